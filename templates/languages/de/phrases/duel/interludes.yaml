# Between attempts: words, deeds, stances, shifts and lulls.

say:
  not-asks not-shouts: |
    {{speech.then}} sagte {{who}}.
    {{speech.then}} meinte {{who}}.
  not-asks not-shouts fighting not-it: |
    {{speech.then}} stieß {{who}} hervor.
  not-asks not-shouts replies: |
    {{speech.then}} erwiderte {{who}}.
  asks: |
    {{speech.then}} fragte {{who}}.
  shouts: |
    {{speech.then}} rief {{who}}.
argument.say:
  not-asks not-shouts: |
    {{speech.then}} sagte {{who}}.
  not-asks not-shouts fighting not-it: |
    {{speech.then}} stieß {{who}} hervor.
  not-asks not-shouts replies: |
    {{speech.then}} erwiderte {{who}}.
  asks: |
    {{speech.then}} fragte {{who}}.
  shouts: |
    {{speech.then}} rief {{who}}.
aftermath.verb: |
  {{who.name}} {{words}}.
argument.aftermath.verb: |
  {{who.name}} {{words}}.
aftermath.clause: |
  {{words}}.
aftermath.gerund: |
  Was danach kam, entschied {{who.name}}: „{{words}}“
aftermath.words: |
  Was danach kam, entschied {{who.name}}: „{{words}}“

deed.close:
  standing: |
    {{who}} stürmte heran.
    {{who}} verkürzte den Abstand.
  always: |
    {{who}} ging in den Nahkampf.
deed.move:
  always: |
    {{who}} suchte einen günstigeren Abstand.
  standing: |
    {{who}} wechselte die Stellung.
    {{who}} suchte sich einen besseren Platz.
deed.aim: |
  {{who}} nahm sorgfältig Maß.
  {{who}} ließ sich einen Augenblick Zeit.
  {{who}} legte sich den nächsten Zug zurecht.
  {{who}} wählte das Ziel mit Bedacht.
  {{who}} konzentrierte sich.
  {{who}} schätzte den Abstand.
deed.other: |
  {{who}} nutzte die nächsten Sekunden zur Vorbereitung.
deed.pass: |
  {{who}} hielt sich zurück.
deed.withhold: |
  {{who}} hätte jetzt zuschlagen können und tat es nicht.
deed.lost-turn: |
  {{who}} war zu keiner Antwort fähig.
deed.center: |
  {{who}} wurde still und sammelte sich.
  {{who}} ließ jeden Gedanken los bis auf den nächsten Streich.
deed.predict: |
  {{who}} hielt inne und versuchte, {{foe.sein}} die nächste Haltung zu erraten.
deed.foresaw: |
  {{who}} hatte den Wechsel vorausgesehen, und {{foe}} musste umdenken.
deed.calming-breath:
  always: |
    {{who}} nahm sich einen Moment, um zur Ruhe zu kommen.
  not-it: |
    {{who}} atmete einmal langsam aus.
deed.unmask: |
  {{who}} ließ alle Beherrschung fahren.
  {{who}} schrie die Wut hinaus, vor aller Ohren.
deed.extend: |
  {{who}} dachte nicht an Rückzug.
  {{who}} wollte weiterkämpfen.
  {{who}} hatte noch nicht genug.
  Für {{who.ihn}} war es noch nicht vorbei.
stance.air:
  always: |
    {{who}} nahm die Lufthaltung ein.
    {{who}} wechselte in die Lufthaltung.
    {{who}} wählte die Lufthaltung.
  standing: |
    {{who}} begann in der Lufthaltung zu kreisen.
stance.earth:
  always: |
    {{who}} nahm die Erdhaltung ein.
    {{who}} wechselte in die Erdhaltung.
  standing: |
    {{who}} stand in der Erdhaltung wie festgewachsen.
stance.fire:
  always: |
    {{who}} nahm die Feuerhaltung ein.
    {{who}} wechselte in die Feuerhaltung.
    {{who}} wählte die Feuerhaltung.
  armed: |
    {{who}} hob {{weapon.den}} zur Feuerhaltung.
stance.water:
  always: |
    {{who}} nahm die Wasserhaltung ein.
    {{who}} wechselte in die Wasserhaltung.
  armed: |
    {{who}} senkte {{weapon.den}} zur Wasserhaltung.
stance.void: |
  {{who}} nahm die Haltung der Leere ein.
  {{who}} wechselte in die Haltung der Leere.
  {{who}} fand zur Haltung der Leere.
staredown.still: |
  Niemand wollte sich zuerst rühren.
  Lange standen beide reglos da.
  Die beiden musterten einander schweigend.
  Eine Weile bewegte sich nichts.
staredown.level: |
  Das Warten zehrte an beiden gleich.
staredown.eager:
  always: |
    {{who.name}} brannte darauf, den ersten Streich zu führen.
    {{who.name}} hielt das Warten schlechter aus.
    Im stummen Ringen der Blicke drängte {{who.name}} stärker zum Angriff.
    {{who.name}} wollte unbedingt zuerst zuschlagen.
  armed: |
    Während die beiden sich maßen, fasste {{who.name}} {{weapon.den}} fester.
    Noch rührte sich niemand, doch {{who.owns}} die Hand lag schon fest am Griff.
staredown.still.again: |
  Wieder wurde es still.
staredown.level.again: |
  Erneut maßen sich die beiden mit Blicken.
staredown.eager.again: |
  Wieder standen sich die beiden gegenüber, und {{who.name}} hatte weniger Geduld.
effort.destiny: |
  {{who}} vertraute auf das Schicksal.
effort.void: |
  {{who}} schöpfte aus der Leere.
  {{who}} wurde innerlich ganz leer.
effort.dodge: |
  {{who}} blieb in Bewegung, um kein leichtes Ziel zu bieten.
effort.defensive-stance: |
  {{who}} zog die Deckung enger.
effort.side-step: |
  {{who}} hielt für keinen Schuss still.
effort.frenzied-attack: |
  {{who}} ließ alle Vorsicht fahren.
effort: |
  {{who}} nahm alle Kraft zusammen.
aid.assist: |
  {{who}} rief {{foe.dat}} eine Warnung zu.
aid.join: |
  Da griff {{who.full}} ein und stellte sich zu {{foe.dat}}.
aid.cut-in: |
  Da übernahm {{who.full}} den Kampf, und {{foe}} machte Platz.
aid.interrupt: |
  Gegen jede Sitte mischte sich {{who.full}} für {{foe.akk}} ein.

shift.clause: |
  {{words}}.
shift.noun: |
  [Dann|Plötzlich] kam{{words.en}} {{words}} ins Spiel.
shift.again: |
  Dann kam{{shift.en}} {{shift}} zurück.
shift.hurts-one: |
  {{who.name}} bekam am meisten davon ab.
  Am schlimmsten traf es {{who.akk}}.
  {{who.name}} kam nicht rechtzeitig weg.
shift.hurts-all:
  not-crowd: |
    Es erwischte beide.
    Niemand von beiden kam ungeschoren davon.
    Beide bekamen etwas ab.
  crowd: |
    Es erwischte alle.
    Niemand kam ungeschoren davon.
shift.apart: |
  Das trieb die beiden auseinander.
shift.together: |
  Das warf die beiden gegeneinander.
shift.hinders:
  not-alone not-crowd: |
    Von da an mussten {{who.name}} und {{foe.name}} bei jedem Schritt auf {{shift.akk}} achten.
    Für einen Moment verloren {{who.name}} und {{foe.name}} einander aus den Augen.
    {{shift}} machte{{shift.n}} beiden zu schaffen.
    Nun hatten beide auch noch mit {{shift.dat}} zu kämpfen.
  not-alone crowd: |
    Das machte es allen schwerer.
  alone: |
    Das machte es {{who.dat}} schwerer.
shift.helps:
  not-alone: |
    Das ließ sich von beiden Seiten nutzen.
  alone: |
    Das kam {{who.dat}} gelegen.
shift.felt: |
  Der Kampf ging trotzdem weiter.
  Das hielt niemanden auf.
  Ans Aufhören dachte deshalb niemand.
  Gekämpft wurde trotzdem.

toll: |
  {{who}} blutete noch immer.
harm: |
  {{who}} wurde verletzt.
heal: |
  {{who}} kam wieder etwas zu Kräften.
strain: |
  {{who}} ermüdete zusehends.
rally:
  always: |
    {{who}} nutzte die Pause.
    {{who}} sammelte neue Kräfte.
    {{who}} erholte sich ein wenig.
  not-it: |
    {{who}} kam wieder zu Atem.
stage: |
  Die Pause währte nicht lange.
  Dann ging es weiter.
  Bald standen sich die beiden wieder gegenüber.
stage.sudden-death: |
  Noch standen beide. Der nächste Gang musste entscheiden.
  Noch standen beide, also musste ein letzter Gang entscheiden.
  Nun hing alles an einem einzigen Schlagabtausch.
reward: |
  Das brachte {{who.ihm}} {{words.akk}} ein.
reward.words: |
  Für {{who.ihn}} sprang auch etwas heraus: „{{words}}“
wear.blow:
  armed: |
    Schließlich kam {{who.name}} durch und traf {{foe.akk}} an {{part.dat}}.
    Kurz vor der Atempause traf {{who.name}} noch {{foe.owns}} {{part.akk}}.
    In einem letzten Vorstoß erwischte {{who.name}} {{foe.akk}} an {{part.dat}}.
    Bevor die beiden sich trennten, traf {{who.name}} {{foe.akk}} an {{part.dat}}.
    Dann fand {{who.name}} eine Lücke und verwundete {{foe.akk}} an {{part.dat}}.
    Am Ende dieses Gangs traf {{who.name}} {{foe.owns}} {{part.akk}}.
    Einmal kam {{who.name}} noch durch und erwischte {{foe.owns}} {{part.akk}}.
    Dann passte {{foe.name}} nicht auf, und {{who.name}} traf {{part.akk}}.
  not-armed: |
    Zuletzt erwischte {{who.name}} noch {{foe.owns}} {{part.akk}}.
wear.return: |
  Aber auch {{foe.name}} war nicht heil geblieben.
  Umsonst war das nicht zu haben gewesen, denn auch {{foe.name}} war verletzt.
  Als die beiden sich trennten, bewegte sich auch {{foe.name}} [vorsichtiger|steifer] als zuvor.
wear.lull: |
  Beide brauchten eine Pause.
  Für einen Moment ließen die beiden voneinander ab.
  Dann lösten sich die beiden voneinander.
  Eine Weile belauerten sich die beiden nur.
  Dann ruhten die Waffen kurz.
  {{who.name}} wich zurück, und {{foe.name}} setzte nicht nach.
mark: |
  die Wunde
wear.final: |
  {{who.name}} hatte zu viel eingesteckt.
  Doch der lange Kampf hatte {{who.akk}} zermürbt.
  Nun forderten {{who.owns}} die Wunden ihren Tribut.
wear.final.both: |
  Inzwischen hatten beide mehr eingesteckt, als ein Körper verträgt.
wear.final.too-late: |
  Damit waren {{who.owns}} die Kräfte allerdings aufgebraucht.
