# The rolls behind a duel, in the words that players use at the table.
# Clauses about the same counter, condition or spending share their first word, so none of those verbs has a particle.

rolls.sentence: |
  {{subject.nom}} {{deeds}}
  {{deeds}}
rolls.crowded: "{{first}} und {{last}}"
rolls.round: Runde {{number}}
rolls.stage: Phase {{number}}
rolls.lull: Blessuren
rolls.gm: von der Spielleitung gesetzt
rolls.symbols: "{{count}}× {{symbol}}"
rolls.no-symbols: keine Symbole
rolls.order: "Initiative:"
rolls.initiative: "{{name.nom}} ({% if skill %}{{skill}}: {% endif %}{{roll}})"
rolls.shift:
  minor: "kleine Wendung:"
  dramatic: "dramatische Wendung:"
rolls.shift-end:
  minor: "kleine Wendung endet:"
  dramatic: "dramatische Wendung endet:"

rolls.attempt:
  contested: |
    würfelt {{what}} ({{roll}})
    würfelt {{what}}
  success: |
    besteht {{what}} ({{roll}})
    besteht {{what}}
  failure: |
    scheitert bei {{what.dat}} ({{roll}})
    scheitert bei {{what.dat}}
rolls.complication: "{{attempt}}, mit einer Komplikation"
rolls.for:
  dat: "einer Probe{% if skill != 'Probe' %} auf {{skill.cited}}{% endif %}{% if power %} mit {{power.cited}}{% endif %}{% if target %} gegen {{target.akk}}{% endif %}{% if using %} (Hilfsmittel: {{using}}){% endif %}"
  always: "eine Probe{% if skill != 'Probe' %} auf {{skill.cited}}{% endif %}{% if power %} mit {{power.cited}}{% endif %}{% if target %} gegen {{target.akk}}{% endif %}{% if using %} (Hilfsmittel: {{using}}){% endif %}"
rolls.finishing-blow:
  dat: "{{what.dat}} für den entscheidenden Schlag"
  always: für den entscheidenden Schlag {{what}}
rolls.check: Probe
rolls.verdict: gewinnt die Runde
rolls.draw: die Runde endet unentschieden

rolls.twist:
  success: |
    nutzt {{roll}} {{what}} ({{look}})
    nutzt {{roll}} {{what}}
  failure: |
    {{what}} ({{roll}}; {{look}})
    {{what}} ({{roll}})
rolls.spend.upgrade-foe: für eine aufgewertete Schwierigkeit bei {{foe.dat}}
rolls.spend.upgrade-self: zum Aufwerten der nächsten Probe
rolls.spend.setback-foe: für einen Komplikationswürfel bei {{foe.dat}}
rolls.spend.boost-self: für einen Verstärkungswürfel
rolls.spend.boost-ally: für einen Verstärkungswürfel bei Verbündeten
rolls.spend.disarm: zum Entwaffnen {{foe.gen}}
rolls.spend.knock-down: zum Niederwerfen {{foe.gen}}
rolls.spend.crit: für eine Kritische Verletzung
rolls.spend.free-maneuver: für ein freies Manöver
rolls.spend.quality: für eine Waffeneigenschaft
rolls.spend.sunder: zum Beschädigen der Waffe {{foe.gen}}
rolls.spend.cancel-defence: zum Umgehen der Verteidigung {{foe.gen}}
rolls.spend.ignore-environment: zum Ignorieren der Umgebung
rolls.spend.guard: für mehr Verteidigung
rolls.spend.destroy-weapon: zum Zerstören der Waffe {{foe.gen}}
rolls.spend.recover-strain: zum Abbau von {% if counted %}{{counted}}{% else %}0 Erschöpfung{% endif %}
rolls.spend: für eine glückliche Fügung
rolls.mishap.upgrade-own-difficulty: erhält eine aufgewertete Schwierigkeit
rolls.mishap.setback-self: erhält einen Komplikationswürfel
rolls.mishap.boost-foe: verschafft {{foe.dat}} einen Verstärkungswürfel
rolls.mishap.fall: stürzt
rolls.mishap.drop-weapon: verliert die Waffe
rolls.mishap.damage-weapon: beschädigt die eigene Waffe
rolls.mishap.out-of-ammo: verbraucht die letzte Munition
rolls.mishap.foe-maneuver: verschafft {{foe.dat}} ein freies Manöver
rolls.mishap.lose-aim: verliert das Ziel
rolls.mishap.suffer-strain: erleidet {% if counted %}{{counted}}{% else %}keine Erschöpfung{% endif %}
rolls.mishap: hat Pech

rolls.challenge: fordert {{foe.akk}} heraus
rolls.accept: nimmt an
rolls.first: beginnt
rolls.staredown: bietet {{amount}}
rolls.stance: wählt die Haltung {{detail}}
rolls.effort: nutzt das Talent „{{detail}}“
rolls.effort.destiny: setzt einen Schicksalspunkt ein
rolls.effort.void: setzt {% if counted %}{{counted}}{% else %}einen Leerepunkt{% endif %} ein
rolls.deed: tut etwas anderes
rolls.deed.stand: steht auf
rolls.deed.recover-weapon: hebt die Waffe auf
rolls.deed.move: wechselt die Reichweite{% if range %} ({{range}}){% endif %}
rolls.deed.aim: zielt
rolls.deed.center: sammelt sich
rolls.deed.predict: sagt die Haltung {{foe.gen}} voraus
rolls.deed.foresaw: rät richtig ({{text}})
rolls.deed.calming-breath: atmet ruhig durch
rolls.deed.unmask: lässt die Maske fallen
rolls.deed.extend: verlängert den Zweikampf
rolls.deed.pass: passt
rolls.deed.lost-turn: verliert den Zug
rolls.aid: unterstützt {{foe.akk}}
rolls.aid.join: greift für {{foe.akk}} ein
rolls.aid.cut-in: springt für {{foe.akk}} ein
rolls.aid.interrupt: geht dazwischen
rolls.reaction: würfelt auf „{{detail}}“{% if roll %} ({{roll}}){% endif %}
rolls.reaction.parry: pariert {{amount}}× Erfolg
rolls.reaction.reflect: reflektiert {{amount}}× Erfolg
rolls.reaction.half-damage: halbiert den Schaden{% if roll %} ({{roll}}){% endif %}
rolls.reaction.counter: kontert{% if roll %} ({{roll}}){% endif %}
rolls.reaction.other: reagiert{% if roll %} ({{roll}}){% endif %}
rolls.reward: erhält eine Belohnung ({{text}})
rolls.effort.pay-strain: nutzt {% if text %}{{text}}{% else %}ein Talent{% endif %}
rolls.deed.other: handelt ({{intent}})
rolls.reaction.resist:
  success: widersteht mit {{skill}}{% if roll %} ({{roll}}){% endif %}
  failure: kann mit {{skill}} nicht widerstehen{% if roll %} ({{roll}}){% endif %}

rolls.counted: |
  {{counted}} (jetzt {{total}})
  {{counted}}
rolls.pays: zahlt für den Rückzug {{counted}}
rolls.takes: kassiert {{counted}}
rolls.gains: erhält {{counted}}
rolls.loses: verliert {{counted}}
rolls.regains: heilt {{counted}}
rolls.recovers: heilt {{counted}}

rolls.condition:
  success: ist {{name}}{% if ring %} ({{ring}}){% endif %}
  failure: ist nicht mehr {{name}}{% if ring %} ({{ring}}){% endif %}
rolls.condition.weapon-useless:
  success: hat keine brauchbare Waffe
  failure: hat wieder eine brauchbare Waffe
rolls.condition.bleeding:
  success: blutet
  failure: blutet nicht mehr
rolls.condition.dying:
  success: liegt im Sterben
  failure: liegt nicht mehr im Sterben
rolls.condition.yielded:
  success: gibt auf
  failure: kämpft weiter
rolls.injury: |
  erleidet die Kritische Verletzung „{{name}}“ ({{rolled}} gewürfelt{% if total %}, zählt als {{total}}{% endif %})
  erleidet einen kritischen Treffer ({{name}}, Schwere {{total}})
rolls.defy-death:
  success: trotzt dem Tod ({{total}})
  failure: trotzt dem Tod nicht ({{total}})

rolls.wins: gewinnt
rolls.leaves.yielded: gibt auf
rolls.leaves.fled: verlässt das Duell
rolls.leaves.refused: lehnt ab
rolls.leaves.parted: zieht sich zurück
rolls.unwon: niemand gewinnt
rolls.unwon.both-fell: niemand steht mehr
rolls.unwon.resolved: der Kampf ist gewonnen
rolls.unwon.parted: das Duell wird abgebrochen
