# What came of an attack. Every {{stroke}} is masculine, and {{part}} has its article.

hit.blow:
  not-heavy standing: |
    {{foe}} musste zurückweichen.
    {{foe}} wich einen Schritt zurück.
    Der {{stroke}} trieb {{foe.ihn}} zurück.
    {{foe}} stolperte [zwei|drei] Schritte zurück.
    {{foe}} konnte sich nur durch einen hastigen Rückzug retten.
    {{foe}} musste Boden preisgeben.
  not-heavy: |
    {{foe}} entging dem {{stroke}} nur mit Mühe.
    Der {{stroke}} brachte {{foe.ihn}} in Bedrängnis.
    {{foe}} geriet in die Defensive.
    {{foe}} zuckte im letzten Augenblick weg.
  not-heavy standing not-foe-lame: |
    {{foe}} sprang zurück und kam schlecht auf.
  foe-wields: |
    {{foe}} bekam {{foe_weapon.den}} gerade noch dazwischen.
    Die Parade kostete {{foe.ihn}} viel Kraft.
    Der Aufprall fuhr {{foe.ihm}} bis in die Schulter.
    Der {{stroke}} drückte {{foe_weapon.seinen}} zur Seite.
    {{foe}} parierte [mit knapper Not|spät und schlecht].
    {{foe}} fing den {{stroke}} nur halb ab.
    {{foe}} hielt {{foe_weapon.den}} nur mit Mühe oben.
  heavy: |
    Der {{stroke}} erschütterte {{foe.ihn}} bis ins Mark.
  heavy standing: |
    {{foe}} taumelte mehrere Schritte rückwärts.
    Die Wucht warf {{foe.ihn}} fast um.
    Der {{stroke}} trieb {{foe.ihn}} weit zurück.
  heavy foe-wields: |
    Der {{stroke}} fegte {{foe.sein}} die Deckung beiseite.
  lightsaber foe-lightsaber: |
    Die Klingen kreischten, und {{foe}} musste nachgeben.
  foe-prone: |
    {{foe}} wälzte sich im letzten Moment weg.
hit.brawl:
  always: |
    {{foe}} nahm die Deckung zu spät hoch.
    Der Schlag schüttelte {{foe.ihn}} durch.
    {{foe}} steckte den Schlag nur mit Mühe weg.
  standing: |
    {{foe}} musste zurückweichen.
  heavy: |
    {{foe}} sah Sterne.
hit.shot:
  always: |
    {{foe}} musste den Kopf einziehen.
    Der Schuss ging {{foe.ihm}} gefährlich nah am Ohr vorbei.
    {{foe}} zuckte vor dem Einschlag zurück.
    Der Schuss zwang {{foe.ihn}} in Deckung.
  standing: |
    Der Schuss trieb {{foe.ihn}} zurück.
  standing not-foe-lame: |
    {{foe}} rettete sich mit einem Satz zur Seite.
hit.throw:
  always: |
    {{foe}} musste den Arm hochreißen.
  standing: |
    {{foe}} wich nur mit Mühe aus.
hit.attack:
  always: |
    {{foe}} duckte sich mehr schlecht als recht.
    Das brachte {{foe.ihn}} in Bedrängnis.
  standing: |
    {{foe}} wich hastig zurück.
miss.blow:
  always: |
    Der {{stroke}} ging ins Leere.
    Der {{stroke}} kam zu kurz.
    , traf aber nicht
    {{foe}} hatte den {{stroke}} kommen sehen.
    Der {{stroke}} pfiff [knapp|eine Handbreit] vorbei.
    {{foe}} war darauf gefasst.
    , verschätzte sich aber im Abstand
    , kam aber nicht durch
  standing: |
    {{foe}} trat einfach zur Seite.
    {{foe}} wich aus.
    {{foe}} stand schon nicht mehr dort.
    {{foe}} drehte sich aus der Linie.
  standing not-foe-lame not-low: |
    {{foe}} tauchte darunter weg.
  low standing not-foe-lame: |
    {{foe}} sprang darüber hinweg.
  foe-wields: |
    {{foe}} parierte.
    {{foe}} lenkte den {{stroke}} mit {{foe_weapon.dem}} ab.
    {{foe}} parierte gerade noch rechtzeitig.
    {{foe}} wischte den {{stroke}} beiseite.
    {{foe}} ließ den {{stroke}} an {{foe_weapon.dem}} abgleiten.
  wild: |
    Der {{stroke}} ging weit daneben.
  lightsaber foe-lightsaber: |
    Die Klingen prallten zischend aufeinander.
    Die Klingen kreuzten sich knisternd.
    Klinge traf fauchend auf Klinge.
  foe-prone: |
    {{foe}} rollte sich weg.
miss.brawl:
  always: |
    , traf aber nur Luft
    {{foe}} fing den Schlag ab.
    , kam aber nicht durch
    {{foe}} blockte mit dem Unterarm.
  standing: |
    {{foe}} wich aus.
    {{foe}} war schon außer Reichweite.
miss.shot:
  always: |
    Der Schuss ging daneben.
    , traf aber nicht
    Der Schuss saß zu hoch.
    , verzog aber
    Der Schuss schlug [weit|dicht] neben {{foe.ihm}} ein.
  standing: |
    {{foe}} hatte sich schon geduckt.
miss.throw: |
  Der Wurf ging daneben.
miss.attack: |
  Der Angriff ging ins Leere.
  , traf aber nicht
miss.blind: |
  Dort war nur Luft.
miss.dodged: |
  {{foe}} warf sich Hals über Kopf aus dem Weg.
parried:
  always: |
    {{foe}} blockte den {{stroke}} ab.
    {{foe}} war mit der Deckung schneller.
  foe-wields: |
    {{foe}} parierte.
    {{foe}} fing den {{stroke}} mit {{foe_weapon.dem}} ab.
    {{foe}} hielt mit {{foe_weapon.dem}} dagegen.
  lightsaber foe-lightsaber: |
    {{foe}} parierte in einem Regen aus Funken.
reflected:
  always: |
    {{foe}} schlug den Schuss aus der Luft.
  foe-lightsaber: |
    {{foe}} lenkte den Schuss mit {{foe_weapon.dem}} ab.
blunted.parry:
  always: |
    {{foe}} konnte den Angriff nur halb abfangen.
  standing: |
    {{foe}} parierte und wurde trotzdem zurückgedrängt.
blunted.reflect: |
  {{foe}} konnte nur einen Teil davon ablenken.
soaked:
  not-samurai: |
    Der {{stroke}} glitt wirkungslos ab.
    Der {{stroke}} war zu schwach, um etwas auszurichten.
    {{foe}} spürte den Treffer kaum.
    , richtete aber keinen Schaden an
    {{foe}} steckte den {{stroke}} ohne einen Kratzer weg.
  samurai: |
    Der {{stroke}} ritzte nur den Lack der Rüstung.
wound.melee:
  always: |
    Der {{stroke}} traf {{foe.ihn}} an {{part.dat}}.
    Der {{stroke}} erwischte {{foe.sein}} {{part.akk}}.
    {{foe}} wurde an {{part.dat}} getroffen.
    {{foe}} wich zu spät aus und wurde an {{part.dat}} getroffen.
    {{foe}} trug eine Wunde an {{part.dat}} davon.
  edged not-lightsaber: |
    Der Stahl fuhr {{foe.ihm}} in {{part.akk}}.
    An {{foe.sein}} {{part.dat}} floss Blut.
  edged sweeping not-lightsaber: |
    Der {{stroke}} schlitzte {{foe.ihm}} {{part.akk}} auf.
  lightsaber: |
    Die Klinge brannte sich in {{foe.sein}} {{part.akk}}.
    Die Klinge zog {{foe.ihm}} eine glühende Spur über {{part.akk}}.
    Die Klinge versengte {{foe.ihm}} {{part.akk}}.
    Zischend traf die Klinge {{foe.sein}} {{part.akk}}.
  club: |
    Es krachte dumpf gegen {{foe.sein}} {{part.akk}}.
  slight not-last: |
    Der {{stroke}} streifte {{foe.ihn}} an {{part.dat}}.
  heavy: |
    Der {{stroke}} traf {{foe.sein}} {{part.akk}} mit voller Wucht.
  foe-wields: |
    Die Parade kam zu spät, und {{foe}} wurde an {{part.dat}} getroffen.
  edged thrusting not-lightsaber: |
    Die Spitze bohrte sich in {{foe.sein}} {{part.akk}}.
  not-edged: |
    Der {{stroke}} prallte hart gegen {{foe.sein}} {{part.akk}}.

wound.light:
  not-shot: |
    {{foe.name}} drehte sich weg und kam mit einer Schramme davon.
    Es war nur ein Kratzer, aber {{foe.name}} hatte ihn nicht kommen sehen.
    {{foe.name}} wich einen Wimpernschlag zu spät aus und büßte etwas Haut ein.
    Der {{stroke}} streifte {{foe.akk}} nur.
    {{foe.name}} zuckte zurück, doch für einen [Striemen|Kratzer] reichte es.
    Viel richtete der {{stroke}} nicht an, aber {{foe.name}} [fluchte|zischte] vor Schmerz.
    {{foe.name}} nahm dem {{stroke}} die Wucht und trug nur eine Schürfwunde davon.
  shot: |
    Der Schuss streifte {{foe.akk}} nur.
    {{foe.name}} duckte sich und kam mit einem Streifschuss davon.
    Eine Handbreit weiter, und es wäre für {{foe.akk}} mehr als ein Kratzer gewesen.
wound.brawl:
  always: |
    Der Treffer landete an {{foe.sein}} {{part.dat}}.
    Es erwischte {{foe.ihn}} an {{part.dat}}.
  standing: |
    {{foe}} taumelte zurück und hielt sich {{part.akk}}.
wound.shot:
  always: |
    Der Schuss traf {{foe.ihn}} an {{part.dat}}.
    Der Schuss schlug in {{foe.sein}} {{part.akk}} ein.
    Der Schuss erwischte {{foe.sein}} {{part.akk}}.
    {{foe}} wurde an {{part.dat}} getroffen.
  slight not-last: |
    Der Schuss streifte {{foe.ihn}} an {{part.dat}}.
  standing: |
    {{foe}} zuckte zusammen und hielt sich {{part.akk}}.
  blaster: |
    Der Schuss fuhr {{foe.ihm}} in {{part.akk}}.
wound.attack: |
  Es erwischte {{foe.ihn}} an {{part.dat}}.
  {{foe}} wurde an {{part.dat}} getroffen.
wound.other: |
  Es erwischte {{foe.ihn}} an {{part.dat}}.
  {{foe}} wurde an {{part.dat}} getroffen.
wound.throw: |
  Der Wurf traf {{foe.ihn}} an {{part.dat}}.
wound.glancing: |
  Der {{stroke}} streifte {{foe.ihn}} nur an {{part.dat}}.
  {{foe}} drehte sich weg und wurde nur an {{part.dat}} gestreift.
through.melee:
  always: |
    {{foe}} reagierte zu spät.
    {{foe}} kam nicht mehr weg.
    {{foe}} war einen Herzschlag zu langsam.
    {{foe}} sah es zu spät kommen.
    Zum Ausweichen blieb keine Zeit.
    {{foe}} wich zur falschen Seite aus.
    Diesmal gab es kein Entkommen.
  foe-wields: |
    {{foe}} parierte ins Leere.
    {{foe}} bekam {{foe_weapon.den}} nicht mehr hoch.
through.brawl: |
  {{foe}} bekam die Hände nicht mehr hoch.
through.shot: |
  {{foe}} kam nicht mehr in Deckung.
  {{foe}} reagierte zu spät.
through.attack: |
  {{foe}} war ohne Deckung.
nearly: |
  {{foe}} konnte nicht mehr abwehren.
counter:
  not-wounding: |
    {{who.name}} wehrte sich, ohne Schaden anzurichten.
    {{who.name}} konterte, doch ohne Wirkung.
    {{who.owns}} der Gegenschlag richtete nichts aus.
  wounding: |
    Doch {{who.name}} konterte und traf {{foe.akk}} an {{part.dat}}.
    {{who.name}} schlug sofort zurück und erwischte {{foe.akk}} an {{part.dat}}.
    Im selben Atemzug traf {{who.name}} {{foe.akk}} an {{part.dat}}.
    {{who.owns}} der Konter traf {{foe.akk}} an {{part.dat}}.
    Dafür erwischte {{who.name}} {{foe.akk}} an {{part.dat}}.
  wounding slight: |
    {{who.name}} schlug sofort zurück und verpasste {{foe.dat}} eine Schramme.
    Ganz ungeschoren kam {{foe.name}} allerdings nicht davon.
    Im Gegenzug bekam auch {{foe.name}} einen Kratzer ab.
complication: |
  Dabei gab sich {{who}} allerdings eine Blöße.
  Ganz glatt lief es für {{who.ihn}} allerdings nicht.
dark-side: |
  Dafür hatte {{who}} von der Dunklen Seite gezehrt.
draw:
  always: |
    Schlag traf auf Schlag, und niemand wich.
    Beide griffen zugleich an, und niemand kam durch.
  standing: |
    Die beiden prallten zusammen und lösten sich wieder.
  lightsaber foe-lightsaber: |
    Die Klingen verkeilten sich, und keine gab nach.
