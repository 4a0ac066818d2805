# "Kurz gesagt" and "Was bisher geschah". The party is "die Gruppe", so each deed has a verb in the singular.
# None has "sich", as a place is put straight after the verb.

night.summary:
  single not-further: |
    Die Gruppe {{did}}.
  twice not-further: |
    Die Gruppe {{did}} und {{also}}.
  several not-further: |
    Die Gruppe {{did}}, {{also}} und {{last}}.
  single further: |
    Außerdem {{did.verb}} sie{{did.rest}}.
  twice further: |
    Außerdem {{did.verb}} sie{{did.rest}} und {{also}}.
  several further: |
    Außerdem {{did.verb}} sie{{did.rest}}, {{also}} und {{last}}.

night.summary.alone:
  single: |
    {{who.name}} {{did}}.
  twice: |
    {{who.name}} {{did}} und {{also}}.
  several: |
    {{who.name}} {{did}}, {{also}} und {{last}}.

night.party.at: |
  {{did.verb}} {{at}}{{did.rest}}

night.party.went:
  not-several not-again not-stayed: |
    [kam|gelangte] {{place.wohin}}
    erreichte {{place.ort}}
    zog {{place.wohin}}
  not-several again not-stayed: |
    kehrte {{place.wohin}} zurück
    kam wieder {{place.wohin}}
  stayed: |
    blieb {{at}}
  several: |
    [kam|zog] {{passed.woher}} {{place.wohin}}

night.party.won:
  dead not-resumed: |
    tötete {{foes.akk}}
    streckte {{foes.akk}} nieder
    machte {{foes.dat}} den Garaus
  dead resumed: |
    tötete endlich {{foes.akk}}
    machte {{foes.dat}} endlich den Garaus
  foes not-dead: |
    [besiegte|bezwang] {{foes.akk}}
    siegte über {{foes.akk}}
  not-foes: |
    gewann einen Kampf
night.party.lost:
  foes: |
    unterlag {{foes.dat}}
    verlor gegen {{foes.akk}}
  not-foes: |
    verlor einen Kampf
night.party.fought:
  foes not-resumed not-again: |
    kämpfte gegen {{foes.akk}}
    trat gegen {{foes.akk}} an
    bestritt einen Kampf gegen {{foes.akk}}
    geriet an {{foes.akk}}
  foes resumed: |
    kämpfte weiter gegen {{foes.akk}}
  foes again: |
    kämpfte erneut gegen {{foes.akk}}
    geriet wieder an {{foes.akk}}
  not-foes: |
    bestritt einen Kampf
    musste kämpfen

night.party.meeting: |
  [traf|stieß] auf {{people.akk}}
night.party.find: |
  [erhielt|bekam] {{things.akk}}
night.party.level:
  everyone: |
    erreichte Stufe {{level}}
  not-everyone: |
    sah {{risen.akk}} auf Stufe {{level}} aufsteigen
night.party.quest:
  taken: |
    übernahm den Auftrag {{name}}
  finished: |
    erfüllte den Auftrag {{name}}
  failed: |
    scheiterte am Auftrag {{name}}

night.summary.duel:
  won not-crowd: |
    {{winner}} setzte sich gegen {{loser.akk}} durch.
    {{winner}} behielt gegen {{loser.akk}} die Oberhand.
  over not-won not-crowd: |
    {{everyone}} traten gegeneinander an, und niemand gewann.
  not-over not-crowd: |
    {{everyone}} traten gegeneinander an, und eine Entscheidung steht noch aus.
  crowd won: |
    Im Kampf {{billing}} ging der Sieg an {{winner.akk}}.
  crowd not-won: |
    Es kam zum Kampf: {{billing}}.

night.summary.won:
  no-party foes: |
    {{who.name}} [besiegte|bezwang] {{foes.akk}}.
  no-party not-foes: |
    {{who.name}} gewann einen Kampf.
night.summary.lost:
  no-party foes: |
    {{who.name}} verlor gegen {{foes.akk}}.
  no-party not-foes: |
    {{who.name}} verlor einen Kampf.
night.summary.fought:
  no-party foes: |
    {{who.name}} kämpfte gegen {{foes.akk}}.
  no-party not-foes: |
    {{who.name}} musste kämpfen.

night.summary.kill: |
  Den entscheidenden Treffer gegen {{chief.akk}} landete {{who.name}}.
  {{who.name}} gab {{chief.dat}} den Rest.
  Der letzte Treffer gegen {{chief.akk}} ging auf {{who.owns}} das Konto.

night.summary.death:
  not-again: |
    {{lying}} starb{{lying.en}}.
  again: |
    {{lying}} starb{{lying.en}}, doch das war nicht das Ende.

night.summary.down:
  unknown resumed: |
    {{lying}} rang{{lying.en}} mit dem Tod.
  unknown not-resumed: |
    Im Lauf des Abends ging{{lying.en}} {{lying}} zu Boden.
    {{lying}} ging{{lying.en}} im Kampf zu Boden.
  not-unknown: |
    {{lying}} wäre{{lying.n}} beinahe gestorben.
    Für {{lying.akk}} wäre es fast das Ende gewesen.
    {{lying}} entging{{lying.en}} nur knapp dem Tod.
    Um ein Haar hätte es {{lying.akk}} das Leben gekostet.

night.summary.dying: |
  Am Ende des Abends lag{{lying.en}} {{lying}} noch am Boden.
  {{lying}} war{{lying.en}} noch nicht wieder auf den Beinen, als der Abend endete.

night.summary.stand-off:
  place: |
    Der Abend endete {{at}}, Auge in Auge mit {{others.dat}}.
  not-nobody not-place: |
    Zuletzt stand die Gruppe {{others.dat}} gegenüber.
    Zum Schluss sah sich die Gruppe {{others.dat}} gegenüber.
  nobody: |
    Der Abend endete mit gezogenen Waffen.
night.summary.stand-off.alone:
  place: |
    Der Abend endete {{at}}, Auge in Auge mit {{others.dat}}.
  not-nobody not-place: |
    Der Abend endete Auge in Auge mit {{others.dat}}.

night.summary.broken-off: |
  Der Abend endete mitten im Kampf.
  Als die Zeit um war, wurde noch gekämpft.
  Mitten im Gefecht war Schluss.

night.summary.ended: |
  Am Ende war die Gruppe {{at}}.
  Der Abend endete {{at}}.
  Schluss war diesmal {{at}}.
night.summary.ended.alone: |
  Der Abend endete {{at}}.

night.summary.company:
  cast more: |
    Mit dabei: {{cast}}.
  cast not-more: |
    {{cast}} würfelte{{cast.n}} ein paarmal, doch viel mehr gibt der Chat nicht her.
  not-cast: |
    Über diesen Abend verrät der Chat wenig.
