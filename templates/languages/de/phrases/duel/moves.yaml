# Attempts that are no attack. "won" and "lost" tell the act with its result, and "hit" and "miss" follow somebody's own act.

won.feint:
  always: |
    {{who}} tat erschöpft, und {{foe}} wurde leichtsinnig.
    {{who}} täuschte links an, und {{foe}} fiel darauf herein.
    {{who}} gab sich zum Schein eine Blöße, und {{foe}} biss an.
    {{who}} deutete einen Angriff nur an und lockte {{foe.ihn}} aus der Deckung.
  standing not-lame not-foe-lame: |
    {{who}} stolperte zum Schein und lockte {{foe.ihn}} ins Leere.
lost.feint: |
  {{who}} gab sich zum Schein eine Blöße, doch {{foe}} ging nicht darauf ein.
  {{who}} versuchte eine Finte, die {{foe}} sofort durchschaute.
  {{who}} täuschte an, doch {{foe}} ließ sich nicht locken.
won.threat:
  always: |
    {{who}} knurrte eine Drohung, und {{foe}} zuckte zurück.
    {{who}} malte {{foe.ihm}} aus, wie das hier enden würde, und traf einen Nerv.
    {{who}} stieß eine so üble Drohung aus, dass {{foe}} ins Stocken kam.
  not-blind not-it: |
    {{who}} starrte {{foe.ihn}} nieder.
  wields: |
    {{who}} ließ {{weapon.den}} langsam kreisen, und {{foe}} zögerte.
lost.threat: |
  {{who}} drohte, doch {{foe}} blieb ungerührt.
  {{who}} versuchte vergeblich, {{foe.ihn}} einzuschüchtern.
  {{who}} versuchte es mit Drohungen, die an {{foe.ihm}} abprallten.
won.charm:
  always: |
    {{who}} fand mitten im Kampf ein freundliches Wort, und {{foe}} kam aus dem Takt.
    {{who}} lobte den letzten Angriff so herzlich, dass {{foe}} den Faden verlor.
    {{who}} machte einen Scherz, und {{foe}} vergaß kurz den Kampf.
    {{who}} schlug einen so herzlichen Ton an, dass {{foe}} zögerte.
  not-it not-blind: |
    {{who}} zwinkerte {{foe.ihm}} zu, und das wirkte.
    {{who}} lächelte entwaffnend, und {{foe}} stutzte.
lost.charm: |
  {{who}} versuchte es mit Charme, doch {{foe}} war dafür nicht zu haben.
  {{who}} schmeichelte {{foe.ihm}} vergeblich.
won.command: |
  {{who}} rief einen scharfen Befehl, und {{foe}} stockte.
  {{who}} forderte {{foe.ihn}} so bestimmt zum Aufgeben auf, dass es Wirkung zeigte.
  {{who}} schlug einen Befehlston an, und {{foe}} hielt unwillkürlich inne.
lost.command: |
  {{who}} bellte einen Befehl, den {{foe}} überhörte.
  {{who}} befahl {{foe.ihm}} aufzugeben und erntete nur Schweigen.
won.bargain: |
  {{who}} begann zu verhandeln, und {{foe}} hörte einen Moment zu lange zu.
  {{who}} machte ein Angebot, das {{foe.ihn}} ins Grübeln brachte.
lost.bargain: |
  {{who}} bot eine Waffenruhe an, doch {{foe}} ging nicht darauf ein.
  {{who}} wollte verhandeln, {{foe}} nicht.
won.agile:
  always: |
    {{who}} drehte sich blitzschnell weg, und {{foe}} kam nicht nach.
    {{who}} wechselte so schnell die Seite, dass {{foe}} ins Leere starrte.
  standing: |
    {{who}} tauchte seitlich durch, und {{foe}} fuhr zu spät herum.
  standing not-lame: |
    {{who}} umkreiste {{foe.ihn}} so lange, bis sich eine Lücke auftat.
    {{who}} tänzelte außer Reichweite und ließ {{foe.ihn}} hinterherlaufen.
    {{who}} rollte sich ab und kam in {{foe.sein}} dem Rücken wieder hoch.
lost.agile:
  always: |
    {{who}} wollte sich vorbeiwinden, doch {{foe}} war ebenso schnell.
  standing not-lame: |
    {{who}} setzte zum Sprung an und verschätzte sich.
  standing: |
    {{who}} suchte die Flanke, doch {{foe}} hielt die Mitte.
won.tough:
  always: |
    {{who}} erhöhte das Tempo, bis {{foe}} nicht mehr mithielt.
    {{who}} ließ einfach nicht nach, und {{foe}} ermüdete zuerst.
  standing: |
    {{who}} stemmte sich gegen {{foe.ihn}} und gewann Boden.
lost.tough: |
  {{who}} setzte auf Ausdauer und ermüdete zuerst.
  {{who}} wollte {{foe.ihn}} müde machen, doch der Plan ging nicht auf.
won.watch:
  always: |
    {{who}} hörte den nächsten Angriff kommen und war {{foe.ihm}} einen Zug voraus.
    {{who}} erkannte ein Muster in {{foe.sein}} den Angriffen und kam dem nächsten zuvor.
    {{who}} achtete auf {{foe.sein}} den Rhythmus und stieß genau in die Pause.
  not-blind: |
    {{who}} entdeckte {{foe.sein}} die schwache Seite und nutzte sie aus.
lost.watch: |
  {{who}} lauerte auf einen Fehler, doch {{foe}} machte keinen.
  {{who}} suchte vergeblich nach einer Schwäche.
won.trick:
  always: |
    {{who}} griff zu einem schmutzigen Trick, und {{foe}} zuckte zurück.
    {{who}} kämpfte auf einmal gar nicht mehr fair, und {{foe}} war darauf nicht gefasst.
    {{who}} zog etwas aus der Trickkiste, und {{foe}} sah es nicht kommen.
    {{who}} pfiff auf die Regeln und überraschte {{foe.ihn}} damit.
  not-blind not-lame: |
    {{who}} verschwand kurz aus dem Blickfeld, und {{foe}} deckte die falsche Seite.
lost.trick: |
  {{who}} versuchte einen schmutzigen Trick, aber den kannte {{foe}} schon.
  {{who}} wollte falschspielen, doch {{foe}} passte auf.
  {{who}} probierte eine List, die nicht verfing.
won.calm:
  always: |
    {{who}} blieb ruhig, während {{foe}} immer hastiger wurde.
    {{who}} ließ sich zu nichts hinreißen, und {{foe}} wurde fahrig.
    {{who}} nahm das Tempo heraus, bis {{foe}} nervös wurde.
  standing: |
    {{who}} stand vollkommen still, und {{foe}} begann zu zweifeln.
    {{who}} wartete ab, bis {{foe}} die Geduld verlor.
  not-it: |
    {{who}} atmete ruhig durch, und diese Ruhe machte {{foe.ihm}} zu schaffen.
  not-blind: |
    {{who}} sah {{foe.ihn}} unverwandt an und gewann das stumme Kräftemessen.
lost.calm: |
  {{who}} wartete ab und gewann nichts damit.
  {{who}} suchte vergeblich die innere Ruhe.
  {{who}} rang um Gelassenheit, doch {{foe}} ließ keine Zeit dazu.
  {{who}} setzte auf Geduld, doch das zahlte sich nicht aus.
won.lore: |
  {{who}} erkannte {{foe.sein}} den Stil und wusste die Antwort darauf.
lost.lore: |
  {{who}} versuchte vergeblich, {{foe.sein}} den Stil einzuordnen.
won.anatomy: |
  {{who}} wusste, welche Muskeln zuerst ermüden, und ließ {{foe.ihn}} genau diese anstrengen.
lost.anatomy: |
  {{who}} suchte bei {{foe.ihm}} eine körperliche Schwäche und fand keine.
won.tech: |
  {{who}} schloss zwei Drähte kurz, und {{foe}} scheute vor dem Blitz zurück.
lost.tech: |
  {{who}} bastelte an einer Überraschung, die nur leise klickte.
won.force: |
  {{who}} sammelte die Macht zu einem Stoß, und {{foe}} geriet ins Wanken.
  {{who}} ließ die Macht gegen {{foe.ihn}} anbranden, und das zeigte Wirkung.
won.force.move:
  standing: |
    {{who}} hob {{foe.ihn}} mit der Macht eine Handbreit an und ließ los.
  always: |
    {{who}} ließ mit der Macht lose Trümmer auf {{foe.ihn}} prasseln.
    {{who}} stieß {{foe.ihn}} mit der Macht von sich.
won.force.bind: |
  {{who}} schloss die Hand, und {{foe}} bewegte sich wie durch tiefes Wasser.
  {{who}} legte die Macht wie eine Fessel um {{foe.ihn}}.
  {{who}} hob die Hand, und {{foe}} stieß auf unsichtbaren Widerstand.
  {{who}} griff mit der Macht zu, und {{foe}} kämpfte gegen die eigenen Glieder an.
won.force.enhance: |
  {{who}} ließ sich von der Macht tragen und war schneller, als {{foe}} folgen konnte.
won.force.influence: |
  {{who}} murmelte ein paar Worte, in denen die Macht mitschwang, und {{foe}} stockte.
won.force.sense: |
  {{who}} spürte {{foe.sein}} den nächsten Schritt in der Macht und war zuerst da.
won.force.foresee: |
  {{who}} sah die nächsten Sekunden voraus, und {{foe}} fand jeden Weg versperrt.
won.force.misdirect: |
  {{who}} schuf mit der Macht ein Trugbild, und {{foe}} fiel darauf herein.
won.force.unleash: |
  {{who}} ließ Blitze aus den Fingern springen, und {{foe}} wand sich im grellen Licht.
lost.force:
  always: |
    {{who}} griff nach der Macht und bekam sie nicht zu fassen.
    {{who}} tastete nach der Macht, doch die Konzentration riss ab.
    {{who}} rief die Macht, doch {{foe}} hielt stand.
    {{who}} hob die Hand, doch nichts geschah.
  standing: |
    {{who}} warf die Macht gegen {{foe.ihn}}, doch ohne Wirkung.
    {{who}} stemmte sich mit der Macht gegen {{foe.ihn}} und kam nicht durch.
won.other: |
  {{who}} improvisierte, und {{foe}} reagierte falsch.
  {{who}} tat etwas Unerwartetes und überrumpelte {{foe.ihn}} damit.
lost.other: |
  {{who}} improvisierte und kam nicht weiter.
  {{who}} versuchte etwas Neues, ohne Erfolg.

hit.feint: |
  {{foe}} fiel darauf herein.
  {{foe}} schluckte den Köder.
hit.threat: |
  Das machte Eindruck auf {{foe.ihn}}.
  {{foe}} wurde merklich vorsichtiger.
hit.command: |
  {{foe}} hielt sich eingeschüchtert zurück.
hit.charm: |
  Das nahm {{foe.ihm}} den Schwung.
hit.bargain: |
  Das gab {{foe.ihm}} zu denken.
hit.agile: |
  {{foe}} kam nicht hinterher.
  {{foe}} verlor kostbare Sekunden.
hit.tough: |
  {{foe}} hielt nicht so lange durch.
  Da konnte {{foe}} nicht mithalten.
hit.watch: |
  Darauf hatte {{foe}} nicht geachtet.
  {{foe}} war nun im Nachteil.
hit.trick: |
  {{foe}} kam aus dem Konzept.
hit.calm: |
  {{foe}} wurde unruhig.
  Das machte {{foe.ihn}} nervös.
hit.lore: |
  Darauf war {{foe}} nicht vorbereitet.
hit.tech: |
  {{foe}} wurde davon kalt erwischt.
hit.scatter: |
  {{foe}} riss den Arm zu spät hoch.
hit.other:
  always: |
    {{foe}} reagierte zu spät.
    Damit hatte {{foe}} nicht gerechnet.
    Das brachte {{foe.ihn}} aus dem Konzept.
    {{foe}} geriet ins Hintertreffen.
    Darauf war {{foe}} nicht gefasst.
  standing: |
    {{foe}} verlor an Boden.
hit.short: |
  {{foe}} konnte es gerade noch verhindern.
miss.feint: |
  {{foe}} ging nicht darauf ein.
miss.threat: |
  {{foe}} hatte schon Schlimmeres erlebt.
  Das ließ {{foe.ihn}} kalt.
miss.command: |
  Es nützte nichts.
miss.charm: |
  Es nützte nichts.
miss.agile: |
  Es brachte keinen Vorteil.
  {{foe}} blieb dran.
miss.watch: |
  Es brachte keinen Vorteil.
  {{foe}} gab sich keine Blöße.
miss.tough: |
  {{foe}} ließ sich nicht darauf ein.
miss.trick: |
  Damit hatte {{foe}} gerechnet.
miss.calm: |
  {{foe}} konnte ebenfalls warten.
miss.tech: |
  {{foe}} war längst außer Reichweite.
miss.scatter: |
  Das meiste ging daneben.
miss.other: |
  Es half nichts.
  Daraus wurde nichts.
  {{foe}} ließ sich nicht überraschen.
  Der Erfolg blieb aus.
  {{foe}} war darauf vorbereitet.
miss.shift: |
  {{shift}} machte{{shift.n}} den Versuch zunichte.
  Der Versuch scheiterte an {{shift.dat}}.
  {{shift}} kam{{shift.en}} dazwischen.
miss.shift.too: |
  {{shift}} machte{{shift.n}} es nicht leichter.
  {{shift}} war{{shift.en}} dabei keine Hilfe.
  Auch {{shift}} störte{{shift.n}}.
argument.miss.shift.too: |
  {{shift}} machte{{shift.n}} es nicht leichter.
