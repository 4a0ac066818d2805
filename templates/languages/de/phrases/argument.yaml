# A debate. What it shares with a duel, such as its stakes, stands beside that in duel/.

argument.opening.challenge.where:
  not-met: |
    {{who.full}} stellte {{foe.fullakk}} {{where}} zur Rede.
    {{where}} fing {{who.full}} Streit mit {{foe.dat}} an.
  met: |
    {{who.name}} suchte {{where}} die Aussprache.
argument.opening.challenge:
  not-met: |
    {{who.full}} stellte {{foe.fullakk}} zur Rede.
    {{who.full}} legte sich mit {{foe.dat}} an.
  met: |
    {{who.name}} fing damit an.
    {{who.name}} suchte den Streit.
    {{who.name}} nahm kein Blatt vor den Mund.
    {{who.name}} kam gleich zur Sache.
argument.opening.meeting.where:
  not-met: |
    {{where}} gerieten {{who.full}} und {{foe.full}} in Streit.
  met: |
    {{where}} kam es zum Wortgefecht.
argument.opening.meeting:
  not-met: |
    {{who.full}} und {{foe.full}} konnten nicht beide recht haben.
  met: |
    Nun kam es zum Wortgefecht.
argument.challenge: |
  {{who}} stellte {{foe.akk}} zur Rede.
argument.opening.crowd: |
  {{everyone}} hatten alle etwas zu sagen.
argument.opening.grind: |
  {{who.name}} und {{foe.name}} stritten lange.
argument.accept: |
  {{who.name}} ließ sich darauf ein.
  {{who.name}} wich dem Streit nicht aus.
  {{who.name}} war um eine Antwort nicht verlegen.
  {{who.name}} hatte nur darauf gewartet.
  {{who.name}} hielt sofort dagegen.
  {{who.name}} ließ sich nicht lange bitten.
argument.link: |
  {{who}} {{act}}
argument.using: |
  führte {{using.akk}} ins Feld
argument.plan: |
  {{who}} hatte etwas im Sinn: „{{words}}“

argument.won.charm: |
  {{who}} schlug einen warmen Ton an, und {{foe}} wurde unsicher.
  {{who}} gab {{foe.ihm}} so liebenswürdig recht, dass der Widerspruch schwerfiel.
  {{who}} brachte {{foe.ihn}} mit einem Scherz aus dem Konzept.
  {{who}} machte ein Kompliment, auf das {{foe.name}} nicht gefasst war.
  {{who}} warb so freundlich um Verständnis, dass {{foe}} weich wurde.
  {{who}} erinnerte an das Gemeinsame und nahm {{foe.ihm}} den Wind aus den Segeln.
  {{who}} zeigte sich von der besten Seite, und {{foe}} wirkte daneben kleinlich.
argument.lost.charm: |
  {{who}} versuchte es mit Freundlichkeit, doch {{foe}} blieb kühl.
  {{who}} trug zu dick auf, und {{foe}} merkte es.
  {{who}} machte einen Scherz, über den niemand lachte.
  {{who}} gab sich herzlich, doch das verfing nicht.
argument.won.threat: |
  {{who}} wurde laut, und {{foe}} verstummte.
  {{who}} malte die Folgen so deutlich aus, dass {{foe}} ins Stocken geriet.
  {{who}} senkte die Stimme zu einer Drohung, und {{foe}} verstand genau.
  {{who}} fuhr {{foe.ihm}} hart über den Mund.
  {{who}} ließ eine Andeutung fallen, und {{foe}} wurde vorsichtig.
  {{who}} wurde eisig, und {{foe}} ruderte zurück.
argument.lost.threat: |
  {{who}} drohte, doch {{foe}} zuckte nur mit den Schultern.
  {{who}} wurde laut, ohne Eindruck zu machen.
  {{who}} sprach eine Warnung aus, die {{foe}} nicht ernst nahm.
argument.won.feint: |
  {{who}} gab zum Schein nach, und {{foe}} tappte in die Falle.
  {{who}} verdrehte die Tatsachen so geschickt, dass {{foe}} keinen Einwand fand.
  {{who}} bluffte, und {{foe}} wagte nicht nachzufragen.
  {{who}} streute eine Halbwahrheit ein, und {{foe}} schluckte sie.
  {{who}} tat, als wäre längst alles bekannt, und {{foe}} verplapperte sich.
  {{who}} stellte eine Fangfrage, und {{foe}} fiel darauf herein.
argument.lost.feint: |
  {{who}} log und wurde von {{foe.ihm}} prompt ertappt.
  {{who}} legte eine falsche Fährte, der {{foe}} nicht folgte.
  {{who}} bluffte zu durchsichtig.
  {{who}} verstrickte sich in eine Ausrede.
  {{who}} bog sich die Wahrheit zurecht, doch {{foe}} wusste es besser.
argument.won.command: |
  {{who}} sprach mit solcher Autorität, dass {{foe}} zögerte.
  {{who}} erinnerte an Pflicht und Verantwortung, und {{foe}} hatte dem wenig entgegenzusetzen.
  {{who}} riss das Wort an sich und gab es nicht mehr her.
  {{who}} verbat sich jeden Widerspruch, und {{foe}} fügte sich fürs Erste.
  {{who}} sprach ein Machtwort, das {{foe.ihn}} beeindruckte.
  {{who}} hielt eine flammende Rede, gegen die {{foe}} blass aussah.
argument.lost.command: |
  {{who}} hielt eine Rede, die hohl klang.
  {{who}} pochte auf Gehorsam, doch {{foe}} dachte nicht daran.
argument.won.bargain: |
  {{who}} machte ein Angebot, das {{foe}} schlecht ausschlagen konnte.
  {{who}} rechnete {{foe.ihm}} Punkt für Punkt die Kosten vor.
  {{who}} blieb hart, und {{foe}} gab ein Stück nach.
  {{who}} kam {{foe.ihm}} ein Stück entgegen und verlangte dafür das Doppelte.
  {{who}} nannte einen Preis, über den {{foe}} nachdenken musste.
  {{who}} zeigte einen Ausweg auf, und {{foe}} wurde hellhörig.
argument.lost.bargain: |
  {{who}} hatte nichts zu bieten, was {{foe}} wollte.
  {{who}} schlug einen Handel vor, doch {{foe}} winkte ab.
  {{who}} feilschte, doch {{foe}} rückte keinen Fingerbreit ab.
argument.won.calm: |
  {{who}} blieb gelassen, und {{foe}} redete sich in Rage.
  {{who}} schwieg so lange, bis {{foe}} zu viel sagte.
  {{who}} ließ jeden Vorwurf an sich abperlen.
argument.lost.calm: |
  {{who}} wartete ab, und {{foe}} redete einfach weiter.
  {{who}} bemühte sich vergeblich um Gelassenheit.
argument.won.watch: |
  {{who}} hörte den Zweifel in {{foe.sein}} der Stimme und hakte nach.
  {{who}} ertappte {{foe.ihn}} bei einem Widerspruch.
  {{who}} hörte genau hin und fand die Lücke in {{foe.sein}} der Rede.
  {{who}} merkte, welcher Frage {{foe}} auswich, und stellte sie noch einmal.
argument.lost.watch: |
  {{who}} lauerte auf einen Versprecher, doch es kam keiner.
argument.won.lore: |
  {{who}} zitierte die Regel im Wortlaut, und {{foe}} musste passen.
argument.lost.lore: |
  {{who}} berief sich auf einen alten Fall, doch {{foe}} blieb unbeeindruckt.
argument.won.other: |
  {{who}} bohrte so lange nach, bis {{foe}} mürbe wurde.
  {{who}} kam von einer Seite, die {{foe}} nicht bedacht hatte.
  {{who}} stellte die Frage auf den Kopf, und {{foe}} kam nicht mit.
  {{who}} brachte ein Argument vor, auf das {{foe}} keine Antwort wusste.
  {{who}} führte ein Beispiel an, das {{foe}} nicht entkräften konnte.
  {{who}} wechselte geschickt das Thema und ließ {{foe.ihn}} ins Leere reden.
  {{who}} nahm {{foe.ihn}} beim Wort, und das tat weh.
  {{who}} stellte eine einfache Frage, und {{foe}} geriet ins Stottern.
  {{who}} blieb bei der Sache, bis {{foe}} nicht mehr ausweichen konnte.
  {{who}} zerpflückte {{foe.sein}} den letzten Einwand.
  {{who}} brachte es auf den Punkt, und {{foe}} musste schlucken.
argument.lost.other: |
  {{who}} versuchte es anders und machte keinen Eindruck.
  {{who}} nahm einen neuen Anlauf, doch {{foe}} ließ sich nicht beirren.
  {{who}} holte weit aus und verlor sich in Einzelheiten.
  {{who}} wiederholte sich nur.
  {{who}} brachte einen Einwand vor, den {{foe}} beiseitewischte.
argument.hit.other: |
  Das saß.
  Darauf wusste {{foe}} nichts zu sagen.
argument.hit.short: |
  So weit kam es nicht, aber {{foe.name}} war verunsichert.
argument.miss.other: |
  Auf {{foe.akk}} machte das keinen Eindruck.

argument.before.desperate: |
  Allmählich gingen {{who.dat}} die Argumente aus.
  {{who.name}} hatte nicht mehr viel in der Hand.
argument.before.closing: |
  {{foe.name}} geriet ins Schwimmen.
  {{foe.name}} klang längst nicht mehr so sicher.
argument.before.both-desperate: |
  Beide waren schon heiser.
  Beiden gingen die Argumente aus.
  Die Geduld war auf beiden Seiten erschöpft.
argument.before.alone: |
  Seit {{ally.name}} schwieg, hing alles an {{who.dat}}.
argument.cost.failing: |
  Für {{foe.akk}} wurde es eng.
  Von {{foe.owns}} den Argumenten war nicht mehr viel übrig.
  {{foe.name}} stand mit dem Rücken zur Wand.
argument.fold.gain:
  first: |
    {{foe.name}} begann [forsch|selbstsicher], musste aber schon nach wenigen Minuten das erste Wort zurücknehmen.
    Anfangs stellte {{who.name}} die Fragen, und die Antworten wurden immer [länger|dünner].
  not-first not-behind: |
    Dann brachte {{foe.name}} kaum noch einen Satz zu Ende.
    {{who.name}} ritt so lange auf einem [unbedachten|voreiligen] Wort herum, bis {{foe.name}} den Faden verlor.
  behind: |
    Doch {{foe.name}} hatte die besten Argumente früh verschossen, und beim zweiten Mal war {{who.name}} vorbereitet.
    Dann fing sich {{who.name}}, und {{foe.name}} wurde [schrill|fahrig].
argument.hindered:
  by-foe: |
    {{foe}} hatte bei {{who.ihm}} einen wunden Punkt berührt.
    {{foe}} ließ {{who.ihn}} kaum ausreden.
    {{foe}} drängte {{who.ihn}} in die Defensive.
  by-self: |
    {{who}} klang allmählich gereizt.
    {{who}} verhaspelte sich.
    {{who}} hatte sich im Ton vergriffen.
argument.helped:
  by-self: |
    Das brachte {{who.ihn}} auf einen Gedanken.
    {{who}} kam allmählich in Fahrt.
    {{who}} hatte nun den richtigen Ton gefunden.
    {{who}} witterte eine Schwäche.
  by-foe: |
    Dabei hatte {{foe.name}} allerdings etwas verraten.
    Damit hatte {{foe.name}} allerdings ein Stichwort geliefert.
argument.hindered.as.blinded: |
  Der Zorn trübte {{who.ihm}} das Urteil.
argument.hindered.as.dazzled: |
  {{who}} war wider Willen beeindruckt.
argument.hindered.as.cornered: |
  {{who}} war in die Enge getrieben.
argument.hindered.as.shaken: |
  {{who}} war sichtlich erschüttert.
argument.hindered.as.off-balance: |
  {{who}} verlor den Faden.
argument.hindered.as.distracted: |
  Eine beiläufige Bemerkung ließ {{who.ihn}} nicht los.
argument.hindered.as.winded: |
  {{who}} kam kaum noch zu Wort.
argument.hindered.as.overextended: |
  {{who}} hatte mehr behauptet, als sich beweisen ließ.
argument.hindered.as.bad-footing: |
  {{who.name}} hatte sich auf dünnes Eis begeben.
argument.hindered.as.blow-back: |
  Manches davon fiel auf {{who.ihn}} zurück.
argument.helped.as.opening:
  by-foe: |
    Ohne es zu wollen, hatte {{foe}} eine Angriffsfläche geboten.
  by-self: |
    {{who}} sah nun, wo die Gegenseite schwach war.
argument.helped.as.high-ground: |
  {{who}} war nun moralisch im Vorteil.
argument.helped.as.good-footing: |
  Hier stand {{who}} auf festem Boden.
argument.twist.recover-strain: |
  {{who}} entspannte sich ein wenig.
  {{who}} gewann die Ruhe zurück.
  {{who}} wurde wieder gelassener.
argument.twist.suffer-strain: |
  Das kostete {{who.ihn}} Nerven.
  Der Streit setzte {{who.ihm}} zu.
argument.aid.join: |
  Da ergriff {{who.full}} für {{foe.akk}} das Wort.
argument.aid.assist: |
  {{who}} pflichtete {{foe.dat}} bei.
argument.shift.hinders: |
  Das ließ sich nicht überhören.
argument.shift.felt: |
  Der Streit ging trotzdem weiter.
argument.gain.down: |
  {{who.name}} hatte nichts mehr zu sagen und überließ den anderen das Wort.
argument.gain.yielded: |
  {{who.name}} lenkte ein und schwieg fortan.

argument.ending.beaten: |
  {{foe}} musste sich geschlagen geben.
  {{foe}} setzte an und schwieg dann doch.
  Darauf fiel {{foe.ihm}} nichts mehr ein.
  {{foe}} öffnete den Mund und schloss ihn wieder.
  {{foe}} wusste nicht mehr weiter.
  Da gingen {{foe.ihm}} die Worte aus.
argument.victory: |
  {{who.name}} hatte sich durchgesetzt.
  {{who.name}} behielt das letzte Wort.
  Der Streit ging an {{who.akk}}.
argument.victory.comeback: |
  {{who.name}} hatte einen fast verlorenen Streit gewonnen.
argument.ending.yielded:
  won: |
    {{foe}} gab {{who.dat}} recht.
argument.ending.fled: |
  {{who}} ging und ließ die Frage offen.
argument.ending.refused: |
  {{who}} lehnte jedes Gespräch darüber ab.
argument.ending.both-fell: |
  Beide hatten zu viel gesagt, und niemand hatte gewonnen.
argument.ending.parted: |
  Hier brach der Streit ab, ohne Einigung.
argument.closing: |
  Danach blieb es eine Weile still.
  Mehr gab es nicht zu sagen.
  Niemand widersprach mehr.
  Die Worte hingen noch lange in der Luft.
argument.teaser.rout: |
  Eine echte Debatte wurde es nie.
argument.teaser.comeback: |
  Lange hatte {{foe}} die besseren Argumente.
argument.teaser.see-saw: |
  Bald schien die eine Seite gewonnen zu haben, bald die andere.
argument.teaser.grind: |
  Es ging, bis beide heiser waren.
argument.teaser.steady: |
  Beide punkteten, und manches tat weh.
argument.teaser.open: |
  Keine Seite ließ sich niederreden.
argument.teaser.ruin: |
  Es fielen Worte, die sich nicht zurücknehmen ließen.
argument.teaser.beaten: |
  {{who}} gewann den Streit.
argument.teaser.swift: |
  Es dauerte nicht lange.
argument.title:
  always: |
    Harte Worte
    Ein Wortgefecht {{where}}
    Rede und Gegenrede
    Das letzte Wort
  comeback: |
    Die späte Antwort
  rout: |
    Ohne Widerrede
  grind: |
    Bis zur Heiserkeit

argument.chance.other:
  not-leads-in: |
    {{foe}} suchte nach Worten.
  leads-in: |
    Als {{foe}} [die Stimme hob|zu einer Erwiderung ansetzte|sich schon sicher fühlte],
    Während {{foe}} noch [nach Worten suchte|überlegte],
    Nachdem {{foe}} ausgeredet hatte,
    Als kurz Stille eintrat,
  leads-in not-calm not-watch: |
    Kaum dass {{foe}} Luft holte,
    [Ehe|Bevor] {{foe}} [nachlegen|fortfahren] konnte,
