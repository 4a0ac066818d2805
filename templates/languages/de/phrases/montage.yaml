# A fight that is already won, as a glimpse of each of the party. The foes are named once, in the accusative.

montage.opening.where:
  not-alone: |
    {{where}} bekam die Gruppe {{opposition.akk}} zu fassen.
    {{where}} ging es gegen {{opposition.akk}}.
  alone: |
    {{member}} nahm sich {{where}} {{opposition.akk}} vor.
montage.opening:
  not-alone: |
    Die Gruppe hatte {{opposition.akk}} in die Enge getrieben.
    Die Gruppe nahm sich {{opposition.akk}} vor.
    Die Gruppe knöpfte sich {{opposition.akk}} vor.
    Diesmal ging es gegen {{opposition.akk}}.
    Die Gruppe stellte {{opposition.akk}} zum Kampf.
    Für {{opposition.akk}} gab es kein Entkommen mehr.
    Die Helden gingen auf {{opposition.akk}} los.
    Die Gruppe griff {{opposition.akk}} an.
    Die Helden stellten {{opposition.akk}}.
    Es ging gegen {{opposition.akk}}.
    Die Helden knöpften sich {{opposition.akk}} vor.
  alone: |
    {{member}} nahm sich {{opposition.akk}} vor.
montage.teaser.where:
  not-alone: |
    {{everyone}} nahmen sich {{where}} {{opposition.akk}} vor.
  alone: |
    {{everyone}} nahm sich {{where}} {{opposition.akk}} vor.
montage.teaser:
  not-alone: |
    {{everyone}} nahmen sich {{opposition.akk}} vor.
  alone: |
    {{everyone}} nahm sich {{opposition.akk}} vor.
montage.teaser.ending:
  unhurt: |
    Der Sieg kostete nicht einen Kratzer.
  not-unhurt: |
    Der Kampf wurde gewonnen, wenn auch nicht umsonst.
montage.link:
  always: |
    {{member}} {{act}}
  first not-alone: |
    {{member}} machte den Anfang und {{act}}
  not-first not-alone: |
    Unterdessen {{act.verb}} {{member}}{{act.rest}}
    [Zugleich|Gleich darauf] {{act.verb}} {{member}}{{act.rest}}
  after-success: |
    {{member}} nutzte die Gelegenheit und {{act}}
  after-harm: |
    {{member}} sprang in die Bresche und {{act}}
  last: |
    Zuletzt {{act.verb}} {{member}}{{act.rest}}

montage.act.melee:
  always: |
    stürzte sich mit {{weapon.dem}} ins Getümmel
    ließ {{weapon.den}} kreisen
    ging mit {{weapon.dem}} auf die Gegner los
    bahnte sich mit {{weapon.dem}} einen Weg
    fuhr mit {{weapon.dem}} dazwischen
  many: |
    nahm es mit {{weapon.dem}} gegen zwei zugleich auf
montage.act.brawl:
  always: |
    ging mit bloßen Fäusten vor
    teilte mit Fäusten und Ellbogen aus
  many: |
    packte sich den nächstbesten Gegner
montage.act.shot:
  always: |
    schoss im Laufen
    suchte Deckung und schoss
    nahm die Gegner unter Beschuss
  armed: |
    legte {{weapon.den}} an und schoss
montage.act.throw: |
  warf das Erstbeste, was zur Hand war
montage.act.force: |
  ließ der Macht freien Lauf
montage.act.feint: |
  täuschte eine Flucht vor
  rief nach Verstärkung, die es nicht gab
  zeigte erschrocken in eine leere Ecke
  gab sich zum Schein geschlagen
  bluffte dreist
montage.act.threat:
  always: |
    baute sich drohend auf
    stieß eine wüste Drohung aus
    knurrte eine letzte Warnung
  armed: |
    ließ {{weapon.den}} deutlich sehen
montage.act.charm: |
  versuchte es mit einem Lächeln
  verwickelte die Gegner in ein Gespräch
  redete den Gegnern gut zu
  setzte die freundlichste Miene auf
  machte den Gegnern Komplimente
  begann munter zu plaudern
  grüßte ausgesucht höflich
montage.act.command:
  not-alone: |
    gab die Kommandos
    rief den anderen knappe Anweisungen zu
    übernahm die Führung
  alone: |
    befahl, die Waffen zu strecken
montage.act.bargain: |
  bot freien Abzug an
  schlug einen Handel vor
montage.act.agile: |
  huschte den Gegnern in den Rücken
  schlug einen Haken nach dem anderen
montage.act.tough: |
  versperrte den Ausweg
  stellte sich breitbeinig in den Weg
montage.act.watch: |
  suchte nach der schwächsten Stelle
  behielt das Ganze im Auge
montage.act.trick: |
  verschwand aus dem Blickfeld
  griff zu einem faulen Trick
  schlich sich seitlich heran
montage.act.calm: |
  behielt die Ruhe und wartete ab
  ließ die Gegner in aller Ruhe kommen
  blieb seelenruhig stehen
  ließ sich nicht aus der Ruhe bringen
  wartete gelassen ab
montage.act.lore: |
  erprobte eine Theorie
montage.act.anatomy: |
  musterte die Gegenseite mit ärztlichem Blick
montage.act.tech: |
  schloss zwei Drähte kurz
montage.act.drive: |
  fand etwas mit Motor und gab Gas
montage.act.other: |
  improvisierte
  ließ sich etwas einfallen
montage.won:
  attack not-great: |
    Der Angriff saß.
    Die Gegenseite wich zurück.
    Die Gegner gerieten ins Wanken.
    Dem hatte niemand viel entgegenzusetzen.
  attack many not-great: |
    Ein Gegner ging zu Boden.
  attack great: |
    Dagegen war kein Kraut gewachsen.
    Die Abwehr brach sofort zusammen.
    Da half keine Deckung mehr.
  not-attack not-great: |
    Es wirkte.
    Das brachte die Gegenseite aus dem Tritt.
    Die Rechnung ging auf.
    Die Gegner wussten nicht, wie ihnen geschah.
    Das stiftete Verwirrung.
    Der Plan ging auf.
    Die Gegner zögerten.
    Das zeigte Wirkung.
    Damit hatte niemand gerechnet.
    Es klappte.
    Das half.
  not-attack great: |
    Besser hätte es nicht laufen können.
    Das warf die Gegenseite völlig aus der Bahn.
    Die Gegner waren völlig überrumpelt.
    Die Wirkung war durchschlagend.
    Das entschied fast schon alles.
    Es gelang glänzend.
    Das saß perfekt.
  charm: |
    Für einen Moment vergaßen die Gegner den Kampf.
  threat: |
    Den Gegnern sank der Mut.
  feint: |
    Die Gegner fielen darauf herein.
  calm: |
    Das machte die Gegner nervös.
  agile: |
    Die Gegner kamen nicht hinterher.
montage.lost:
  attack: |
    Der Angriff ging daneben.
    , traf aber nicht
    Die Gegenseite war schneller.
    Die Gegner wichen aus.
    , kam aber nicht durch
  not-attack: |
    Daraus wurde nichts.
    Es nützte nichts.
    Die Gegenseite ließ sich nicht beirren.
    Der Erfolg blieb aus.
    Das ging schief.
    Die Gegner blieben unbeeindruckt.
    Viel brachte das nicht.
    Der Versuch verpuffte.
    Es misslang.
    Die Wirkung blieb aus.
  charm: |
    Nach Plaudern war niemandem zumute.
  threat: |
    Die Gegner lachten nur.
  feint: |
    Darauf fiel niemand herein.
montage.hurt:
  not-heavy: |
    {{who.name}} bekam dabei etwas ab.
    {{who.name}} trug eine Schramme davon.
    {{who.name}} musste dafür einen Treffer einstecken.
    {{who.name}} holte sich ein paar blaue Flecken.
    Ganz heil kam {{who.name}} nicht davon.
    {{who.name}} wurde leicht verletzt.
    {{who.name}} kassierte einen Treffer.
  heavy: |
    {{who.name}} musste einen bösen Treffer einstecken.
    {{who.name}} wurde übel zugerichtet.
    {{who.name}} zahlte einen hohen Preis dafür.
montage.mishap:
  success: |
    Dann verließ {{who.ihn}} das Glück.
  not-success: |
    Es kam noch schlimmer.
montage.strain:
  success: |
    Das kostete {{who.akk}} viel Kraft.
    {{who}} verausgabte sich dabei.
    {{who}} kam dabei außer Atem.
  not-success: |
    Das kostete {{who.ihn}} Nerven.
    Das machte {{who.ihm}} zu schaffen.
montage.rally:
  success: |
    Das gab {{who.ihm}} Sicherheit.
  not-success: |
    {{who}} kam immerhin kurz zur Ruhe.
montage.reward:
  not-once-more not-bruised: |
    Das brachte {{who.ihm}} {{words.akk}} ein.
  not-once-more bruised: |
    Immerhin gewann {{who}} dabei {{words.akk}}.
  once-more: |
    Außerdem gewann {{who}} {{words.akk}}.
montage.ending:
  not-messy: |
    Dann war es vorbei.
    Mehr brauchte es nicht.
    Damit war der Widerstand gebrochen.
    Kurz darauf war alles vorbei.
    Der Rest war Formsache.
    Damit war der Kampf entschieden.
  not-messy clinched: |
    Das gab den Ausschlag.
  messy: |
    Trotz allem war der Kampf gewonnen.
    Schön war es nicht, aber es reichte.
    Mit Ach und Krach ging es gut aus.
    Es war ein Sieg, wenn auch kein glanzvoller.
    Am Ende reichte es.
    Gewonnen wurde trotzdem.
  unhurt: |
    Am Ende war der Kampf gewonnen, ohne einen Kratzer.
    Die Gruppe hatte gesiegt und keine Schramme abbekommen.
montage.title: |
  Das Aufräumen
  Kehraus {{where}}
  Der letzte Vorstoß
  Kurzer Prozess
  Die Abrechnung {{where}}
