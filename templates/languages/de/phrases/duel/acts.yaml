# What somebody tried. Each starts with its verb, as the subject may come after that.
# "{{whose}} den Arm" is "seinen Arm", "Korrs Arm" or just "den Arm".

part: |
  den Arm
  die Schulter
  die Rippen
  die Hüfte
  die Brust
  die Seite
act.melee:
  wields thrusting: |
    stieß mit {{weapon.dem}} zu
    zielte mit {{weapon.dem}} auf {{whose}} {{part}}
    stieß {{weapon.den}} geradeaus vor
    ließ {{weapon.den}} vorschnellen
    trieb {{weapon.den}} nach vorn
    suchte mit {{weapon.dem}} den kürzesten Weg
  edged thrusting: |
    stach mit {{weapon.dem}} zu
    setzte einen schnellen Stich auf {{whose}} {{part}} an
    stach [kurz und gerade|blitzschnell|an der Deckung vorbei] zu
  edged thrusting standing not-lame: |
    machte einen Ausfall, {{weapon.den}} voran
  polearm thrusting: |
    nutzte die ganze Länge der Waffe zu einem Stoß
  wields sweeping: |
    schwang {{weapon.den}} in weitem Bogen
    holte mit {{weapon.dem}} seitlich aus
    führte {{weapon.den}} quer gegen {{whose}} {{part}}
    riss {{weapon.den}} [waagrecht|aus der Hüfte|mit Schwung] herum
    ließ {{weapon.den}} von der Seite heranpfeifen
    schlug mit {{weapon.dem}} [aus der Drehung|rückhändig] zu
  edged sweeping: |
    zog {{weapon.den}} flach durch die Luft
    führte einen Hieb gegen {{whose}} {{part}}
    hieb [von links|von rechts|schräg von unten] zu
    ließ einen [flachen|weiten|kurzen] Hieb folgen
  wields overhead: |
    ließ {{weapon.den}} von oben niedersausen
    riss {{weapon.den}} hoch und schlug zu
    führte {{weapon.den}} steil von oben herab
    holte mit {{weapon.dem}} über dem Kopf aus
    hob {{weapon.den}} über die Schulter und schlug zu
    schlug mit {{weapon.dem}} schräg von oben zu
  wields overhead not-one-handed not-paired: |
    hob {{weapon.den}} mit beiden Händen und schlug senkrecht zu
  wields low: |
    schlug mit {{weapon.dem}} tief nach den Beinen
    führte {{weapon.den}} in Kniehöhe herum
    zog {{weapon.den}} dicht über dem Boden durch
    zielte mit {{weapon.dem}} auf die Beine
    fegte mit {{weapon.dem}} nach den Knöcheln
    setzte {{weapon.den}} [tief|auf Schenkelhöhe] an
  lightsaber sweeping: |
    ließ {{weapon.den}} summend herumfahren
  samurai edged sweeping: |
    führte den Schnitt in einer einzigen, fließenden Bewegung
  paired sweeping: |
    ließ {{weapon.den}} kurz nacheinander vorschnellen
  armed not-wields: |
    schwang {{weapon.den}} wie einen Knüppel
    holte mit {{weapon.dem}} zum Schlag aus
  lightsaber overhead: |
    ließ {{weapon.den}} fauchend herabfahren
  lightsaber thrusting: |
    ließ die glühende Spitze vorzucken
  club wields: |
    schlug mit {{weapon.dem}} wuchtig zu
act.last.melee:
  wields thrusting: |
    legte das ganze Gewicht in einen Stoß mit {{weapon.dem}}
    stieß noch einmal mit {{weapon.dem}} zu
    warf sich mit {{weapon.dem}} nach vorn
    trieb {{weapon.den}} mit aller Kraft vor
    stieß ein letztes Mal mit {{weapon.dem}} zu
  wields sweeping: |
    holte mit {{weapon.dem}} ein letztes Mal weit aus
    schwang {{weapon.den}} mit aller [Kraft|Wucht]
    setzte alles auf einen einzigen Schlag mit {{weapon.dem}}
    riss {{weapon.den}} noch einmal herum
  wields overhead: |
    ließ {{weapon.den}} mit voller Wucht niederfahren
    riss {{weapon.den}} ein letztes Mal hoch
act.blind.melee:
  armed: |
    schlug mit {{weapon.dem}} blind um sich
    schwang {{weapon.den}} nach Gehör
act.prone.melee:
  armed: |
    griff vom Boden aus mit {{weapon.dem}} an
    riss {{weapon.den}} im Liegen nach oben
act.brawl:
  always: |
    schlug kurz und hart zu
    holte mit der Faust aus
    zielte mit der Faust auf {{whose}} {{part}}
    riss den Ellbogen herum
    schlug eine [Gerade|schnelle Linke|schwere Rechte]
    setzte zu einem Haken an
  not-wounding: |
    setzte zu einem Kinnhaken an
  standing not-lame: |
    trat aus der Drehung zu
    riss das Knie hoch
    stürmte mit der Schulter voran los
act.prone.brawl:
  not-lame: |
    trat vom Boden aus zu
  always: |
    schlug im Liegen nach oben
act.shot:
  always: |
    zielte kurz und schoss
    schoss aus der Bewegung
    gab einen [schnellen|gezielten] Schuss ab
  armed: |
    riss {{weapon.den}} hoch und schoss
    legte {{weapon.den}} an und schoss
    schwenkte {{weapon.den}} herum und schoss
  not-wounding not-blind: |
    zielte auf {{whose}} {{part}} und schoss
  standing: |
    fuhr herum und schoss
  blaster: |
    drückte ab
    feuerte aus der Hüfte
    jagte einen Schuss hinüber
    zog den Abzug durch
  bow: |
    ließ einen Pfeil von der Sehne
    zog die Sehne bis ans Ohr und ließ los
    spannte die Sehne und schoss
    legte einen neuen Pfeil auf und schoss
act.throw: |
  warf das Erstbeste, was zur Hand war
  packte einen losen Brocken und warf
act.at: |
  wandte sich gegen {{foe.ihn}} und {{act}}
  nahm sich {{foe.akk}} vor und {{act}}
act.after: |
  {{use}}. Dann {{act.verb}} {{who}}{{act.rest}}
act.ability: |
  setzte {{ability.akk}} ein
  griff mit {{ability.dat}} an

# {{words}} are typed, and in the past if they are a verb. An {{aim}} ends with "zu" and its verb.
act.aim: |
  versuchte, {{aim}}
argument.act.aim: |
  versuchte, {{aim}}
act.aim.with: |
  {{act}} und versuchte dabei, {{aim}}
argument.act.aim.with: |
  {{act}} und versuchte dabei, {{aim}}
act.verb: |
  {{words}}
argument.act.verb: |
  {{words}}
act.gerund: |
  schritt zur Tat: „{{words}}“
argument.act.gerund: |
  schritt zur Tat: „{{words}}“
act.verb.with: |
  {{act}} und {{words}}
argument.act.verb.with: |
  {{act}} und {{words}}
act.noun: |
  versuchte es mit {{words.dat}}
argument.act.noun: |
  versuchte es mit {{words.dat}}
plan: |
  {{who}} hatte etwas vor: „{{words}}“
  {{who}} fasste einen Plan: „{{words}}“
  {{who}} wusste, was zu tun war: „{{words}}“
  {{who}} ließ sich etwas einfallen: „{{words}}“

using: |
  versuchte es mit {{using.dat}}
  machte sich {{using.akk}} zunutze
  griff auf {{using.akk}} zurück
using.swing: |
  schlug mit {{using.dat}} zu
  packte {{using.akk}} und holte aus
using.shot: |
  schoss mit {{using.dat}}
using.throw: |
  packte {{using.akk}} und warf
  schleuderte {{using.akk}}
using.scatter:
  always: |
    schleuderte {{using.akk}}
  not-blind: |
    warf {{using.akk}} nach {{foe.ihm}}
using.agile: |
  nutzte {{using.akk}} für ein schnelles Manöver
using.watch:
  always: |
    achtete auf {{using.akk}}
  not-blind: |
    behielt {{using.akk}} im Auge
using.tech: |
  machte sich an {{using.dat}} zu schaffen
using.force: |
  setzte {{using.akk}} mithilfe der Macht gegen {{foe.ihn}} ein
