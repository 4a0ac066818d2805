# How a fight begins, who joins it, who falls, and how it ends. "fiel{{fallen.en}}" agrees with one or with several.

night.fight:
  foes resumed: |
    Der Kampf gegen {{foes.akk}} ging weiter.
    Noch war der Kampf gegen {{foes.akk}} nicht vorbei.
    Die Gruppe stand noch immer {{foes.dat}} gegenüber.
    Der Abend begann mitten im Gefecht mit {{foes.dat}}.
  not-foes resumed: |
    Der Kampf vom letzten Mal ging weiter.
    Es ging mitten im Gefecht weiter.
  foes again: |
    Wieder ging es gegen {{foes.akk}}.
    Erneut bekam es die Gruppe mit {{foes.dat}} zu tun.
    Einmal mehr kämpfte die Gruppe gegen {{foes.akk}}.
    Schon wieder stand die Gruppe {{foes.dat}} gegenüber.
  foes arrives not-unanswered not-resumed not-again: |
    Es kam zum Kampf gegen {{foes.akk}}.
    Die Gruppe stieß auf {{foes.akk}}.
    Die Gruppe bekam es mit {{foes.dat}} zu tun.
    Die Helden nahmen es mit {{foes.dat}} auf.
    Die Helden standen {{foes.dat}} gegenüber.
    Die Gruppe geriet an {{foes.akk}}.
    Die Helden zogen gegen {{foes.akk}} in den Kampf.
    Nun ging es gegen {{foes.akk}}.
    Mit {{foes.dat}} kam es zum Kampf.
    Den Helden stellte{{foes.n}} sich {{foes}} entgegen.
  foes not-arrives not-another not-unanswered not-resumed not-again: |
    Dann stieß die Gruppe auf {{foes.akk}}.
    Es kam zum Kampf gegen {{foes.akk}}.
    Bald gab es Ärger mit {{foes.dat}}.
    Dann entbrannte ein Kampf mit {{foes.dat}}.
    Dann bekamen es die Helden mit {{foes.dat}} zu tun.
    Bald darauf ging es gegen {{foes.akk}}.
  foes another not-unanswered not-resumed not-again: |
    Als Nächstes ging es gegen {{foes.akk}}.
    Danach bekam es die Gruppe mit {{foes.dat}} zu tun.
    Dann stand die Gruppe {{foes.dat}} gegenüber.
    Später gerieten die Helden an {{foes.akk}}.
    Es folgte ein Kampf gegen {{foes.akk}}.
    Damit nicht genug: Nun ging es gegen {{foes.akk}}.
  foes unanswered not-resumed not-again: |
    Die Gruppe wurde von {{foes.dat}} angegriffen.
    {{foes}} griff{{foes.en}} an.
    {{foes}} fiel{{foes.en}} über die Gruppe her.
  others not-foes not-another not-resumed: |
    Ein Kampf brach aus, an dem {{others}} beteiligt war{{others.en}}.
    Es kam zu einem Kampf, in den {{others}} verwickelt war{{others.en}}.
  others not-foes another not-resumed: |
    Es gab weitere Kämpfe, in die {{others}} verwickelt war{{others.en}}.
  not-foes not-others not-another not-resumed: |
    Es kam zum Kampf.
    Ein Kampf brach aus.
    Die Waffen wurden gezogen.
    Bald sprachen die Waffen.
    Es gab ein Gefecht.
  not-foes not-others another: |
    Es wurde wieder gekämpft.
    Erneut sprachen die Waffen.
night.fight.alone:
  foes: |
    {{who.name}} kämpfte gegen {{foes.akk}}.
    {{who.name}} geriet an {{foes.akk}}.
  not-foes: |
    {{who.name}} geriet in einen Kampf.

night.fight.parleyed: |
  Es kam zum Kampf gegen {{foes.akk}}.
  Auf die Worte folgte ein Kampf gegen {{foes.akk}}.

night.fight.unmarked:
  foes not-another: |
    Die Gruppe kämpfte gegen {{foes.akk}}.
    Die Helden standen {{foes.dat}} gegenüber.
    Die Gruppe hatte es mit {{foes.dat}} zu tun.
    Gekämpft wurde gegen {{foes.akk}}.
    Die Helden schlugen sich mit {{foes.dat}}.
  foes another: |
    Später kämpfte die Gruppe gegen {{foes.akk}}.
    Auch gegen {{foes.akk}} wurde gekämpft.
  others not-foes not-another: |
    Es gab Kämpfe, an denen {{others}} beteiligt war{{others.en}}.
  not-foes not-others not-another: |
    Es wurde gekämpft.
    Die Waffen sprachen.
  not-foes not-others another: |
    Auch später wurde gekämpft.

night.arrival.unmarked: |
  Auch mit {{newcomers.dat}} bekam es die Gruppe zu tun.
  Die Helden kämpften auch gegen {{newcomers.akk}}.

night.beside:
  allies not-others: |
    {{allies}} kämpfte{{allies.n}} an der Seite der Gruppe.
    Hilfe kam von {{allies.dat}}.
    {{allies}} stand{{allies.en}} der Gruppe bei.
    Unterstützt wurde die Gruppe von {{allies.dat}}.
  others not-allies: |
    Auch {{others}} mischte{{others.n}} mit.
    Auch {{others}} war{{others.en}} beteiligt.
    Mit im Getümmel war{{others.en}} {{others}}.
    Außerdem kämpfte{{others.n}} {{others}} mit.
  allies others: |
    Hilfe kam von {{allies.dat}}, und auch {{others}} mischte{{others.n}} mit.

night.aftermath:
  resumed: |
    Es ging dort weiter, wo der Kampf beim letzten Mal geendet hatte.
  not-resumed: |
    Es ging um Leben und Tod.
    Leben standen auf dem Spiel.

night.stand-off:
  not-nobody: |
    Der Abend endete mit gezogenen Waffen, Auge in Auge mit {{others.dat}}.
    Dann tauchte{{others.n}} {{others}} auf, und damit endete der Abend.
    Die Gruppe stellte sich gerade {{others.dat}} entgegen, als der Abend zu Ende ging.
  nobody: |
    Der Abend endete mit gezogenen Waffen.
    Kaum hatte ein Kampf begonnen, war der Abend um.
night.stand-off.alone:
  not-nobody: |
    Der Abend endete Auge in Auge mit {{others.dat}}.

night.arrival:
  not-new-form not-in-waves: |
    {{newcomers}} schloss{{newcomers.en}} sich dem Feind an.
    Bald hatte es die Gruppe auch mit {{newcomers.dat}} zu tun.
    Nun griff{{newcomers.en}} auch {{newcomers}} ein.
    Zu allem Übel mischte{{newcomers.n}} auch {{newcomers}} mit.
    Die Gegenseite bekam Verstärkung durch {{newcomers.akk}}.
    Dann stieß{{newcomers.en}} noch {{newcomers}} dazu.
  in-waves: |
    Mit der Zeit bekam es die Gruppe auch mit {{newcomers.dat}} zu tun.
    Nach und nach griff{{newcomers.en}} auch {{newcomers}} ein.
  new-form: |
    Doch {{name.der}} kehrte in neuer Gestalt zurück.
    Dann erhob sich {{name.der}} in neuer Gestalt.

night.fall:
  caused not-last-foe not-every-one not-some-of-them: |
    , und {{fallen}} ging{{fallen.en}} zu Boden.
    , was {{fallen.akk}} zu Fall brachte.
  caused not-last-foe not-every-one not-some-of-them dead: |
    , und {{fallen}} überlebte{{fallen.n}} es nicht.
  caused not-last-foe some-of-them: |
    , und {{fallen}} [fiel{{fallen.en}}|ging{{fallen.en}} zu Boden].
  caused not-last-foe every-one: |
    , und keiner der Getroffenen stand wieder auf.
    , und alle Getroffenen gingen zu Boden.
  not-caused not-last-foe: |
    {{fallen}} ging{{fallen.en}} zu Boden.
    {{fallen}} fiel{{fallen.en}}.
    {{fallen}} brach{{fallen.en}} zusammen.
    Dann ging{{fallen.en}} {{fallen}} zu Boden.
  not-caused not-last-foe dead: |
    {{fallen}} starb{{fallen.en}}.
    {{fallen}} fand{{fallen.en}} den Tod.
  last-foe: |
    Endlich fiel{{fallen.en}} {{fallen}}.
    Zuletzt ging{{fallen.en}} {{fallen}} zu Boden.

night.down.resumed:
  not-several not-destroyed: |
    {{who.name}} rang mit dem Tod.
    {{who.name}} schwebte in Lebensgefahr.

night.down:
  destroyed: |
    {{who.name}} wurde zerstört.
  caused not-several not-destroyed: |
    Danach rang {{who}} mit dem Tod.
    {{who}} brach zusammen, [dem Tod nahe|mehr tot als lebendig].
  not-caused not-another not-several not-destroyed: |
    {{who.name}} ging zu Boden, [dem Tod nahe|mehr tot als lebendig].
    Bald lag {{who.name}} im Sterben.
    {{who.name}} fiel und rang mit dem Tod.
    {{who.name}} brach [lebensgefährlich verletzt|schwer verwundet] zusammen.
    {{who.name}} sank zu Boden und schwebte in Lebensgefahr.
  not-caused another not-several not-destroyed: |
    Auch {{who.name}} ging zu Boden.
    Dann fiel auch {{who.name}}.
    Dann erwischte es auch {{who.akk}}.
  several resumed: |
    {{lying}} lag{{lying.en}} im Sterben.
  several not-resumed: |
    {{lying}} ging{{lying.en}} zu Boden, [dem Tod nahe|mehr tot als lebendig].
    Der Preis war hoch, denn {{lying}} rang{{lying.en}} mit dem Tod.
    Bald lag{{lying.en}} {{lying}} im Sterben.

night.death:
  not-again: |
    {{who.name}} fand dort den Tod.
    Dort starb {{who.name}}.
  again: |
    {{who.name}} starb, doch damit war die Geschichte nicht zu Ende.

night.up: |
  Dann kam {{who.name}} ganz ohne Hilfe wieder zu sich.
  Doch {{who.name}} wollte nicht sterben und erwachte aus eigener Kraft.
  Wider Erwarten schlug {{who.name}} die Augen auf.

night.won:
  not-some-fallen after-last: |
    Damit war der Kampf gewonnen.
    Es war vorbei.
    Die Gruppe hatte gesiegt.
    Das war die Entscheidung.
    Der Sieg gehörte den Helden.
    Damit war die Sache erledigt.
  not-some-fallen not-after-last: |
    Am Ende siegte die Gruppe.
    Der Kampf endete mit einem Sieg.
    Die Helden behielten die Oberhand.
    Die Gruppe setzte sich durch.
  some-fallen dead: |
    Am Ende war{{fallen.en}} {{fallen}} tot.
    Die Gruppe siegte, und {{fallen}} blieb{{fallen.en}} tot zurück.
    Als es vorbei war, hatte die Gruppe {{fallen.akk}} getötet.
    Zuletzt lag{{fallen.en}} {{fallen}} tot am Boden.
    {{fallen}} überlebte{{fallen.n}} den Kampf nicht, und die Gruppe hatte gewonnen.
  some-fallen: |
    Am Ende fiel{{fallen.en}} {{fallen}}, und die Gruppe hatte gesiegt.
    Als der Sieg feststand, lag{{fallen.en}} {{fallen}} am Boden.
    {{fallen}} fiel{{fallen.en}}, und der Kampf war gewonnen.

night.won.alone:
  not-some-fallen: |
    {{who.name}} siegte.
  some-fallen: |
    {{who.name}} siegte, und {{fallen}} lag{{fallen.en}} am Boden.
night.lost.alone: |
  {{who.name}} unterlag.

night.lost: |
  Der Kampf ging verloren.
  Die Gruppe war geschlagen.
  Es endete mit einer Niederlage.

night.left:
  some-lying: |
    Hier endete der Abend, und {{lying}} lag{{lying.en}} noch immer am Boden.
    Als der Abend um war, lag{{lying.en}} {{lying}} noch am Boden.
  some-standing: |
    Als der Abend endete, war{{standing.en}} {{standing}} noch nicht besiegt.
    Dann war für diesmal Schluss, obwohl {{standing}} noch kämpfte{{standing.n}}.
    {{standing}} war{{standing.en}} noch nicht bezwungen, als die Zeit um war.
  ends-night not-some-lying not-some-standing: |
    Hier endete der Abend, mit den Waffen in der Hand.
    Mitten im Kampf war die Zeit um.
  some-fallen not-ends-night: |
    Am Ende war{{fallen.en}} {{fallen}} gefallen.
    Im Lauf des Kampfes fiel{{fallen.en}} {{fallen}}.
    Ehe die Waffen schwiegen, ging{{fallen.en}} {{fallen}} zu Boden.
    {{fallen}} blieb{{fallen.en}} dabei auf der Strecke.
  some-survivors: |
    {{survivors}} überstand{{survivors.en}} es.
    {{survivors}} kam{{survivors.en}} mit dem Leben davon.
    {{survivors}} überlebte{{survivors.n}} das Gefecht.

night.brunt: |
  {{who.name}} hatte viel abbekommen.
  {{who.name}} hatte einiges eingesteckt.
  {{who.name}} trug mehrere Wunden davon.
  Immer wieder hatte es {{who.akk}} erwischt.
