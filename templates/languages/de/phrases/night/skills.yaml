# How well somebody used a skill, and never what came of it.

night.well.perception:
  always: |
    hielt scharf Ausschau
    behielt jeden Schatten im Auge
    sah sich gründlich um
    hielt Augen und Ohren offen
  not-mild: |
    wachte mit Adleraugen
night.badly.perception:
  always: |
    schaute in die falsche Richtung
    sah sich nur flüchtig um
    träumte vor sich hin
  not-mild: |
    hatte Tomaten auf den Augen

night.well.stealth:
  always: |
    schlich lautlos voran
    bewegte sich wie eine Katze
    hielt sich geduckt und leise
  not-mild: |
    verschmolz mit den Schatten
night.badly.stealth:
  always: |
    machte viel zu viel Lärm
    schlich reichlich ungeschickt
  not-mild: |
    schepperte wie ein Sack Töpfe

night.well.investigation:
  always: |
    suchte alles Zoll für Zoll ab
    prüfte jede Einzelheit
    ging jeder Spur nach
  not-mild: |
    drehte jeden Stein um
night.badly.investigation: |
  stocherte planlos herum
  suchte an den falschen Stellen

night.well.insight:
  always: |
    erfasste die Stimmung genau
    hörte auch das Ungesagte
    studierte aufmerksam die Mienen
  not-mild: |
    las in den Leuten wie in einem Buch
night.badly.insight:
  always: |
    schätzte die Stimmung falsch ein
    wurde aus niemandem schlau
  not-mild: |
    konnte Freund und Schwindler nicht unterscheiden

night.well.persuasion:
  always: |
    fand die richtigen Worte
    brachte gute Gründe vor
  not-mild: |
    sprach mit Charme und Überzeugung
night.badly.persuasion:
  always: |
    vergriff sich im Ton
    redete im Kreis herum
  not-mild: |
    stolperte über jedes Wort

night.well.deception:
  always: |
    log ohne Stocken
    bluffte mit unbewegter Miene
  not-mild: |
    log wie gedruckt
night.badly.deception:
  always: |
    log ungeschickt
    verstrickte sich in Widersprüche
  not-mild: |
    tischte eine allzu durchsichtige Lüge auf

night.well.intimidation: |
  stieß eine üble Drohung aus
  wirkte ausgesprochen gefährlich
night.badly.intimidation: |
  drohte eher kläglich
  wirkte eher beleidigt als gefährlich

night.well.athletics:
  always: |
    zeigte sich in Bestform
    bewies echte Kraft
  not-mild: |
    vollbrachte einen Kraftakt
night.badly.athletics: |
  mühte sich schnaufend ab
  packte mit zu wenig Kraft an

night.well.acrobatics: |
  bewegte sich geschmeidig wie eine Katze
  war flink und trittsicher
night.badly.acrobatics: |
  hatte zwei linke Füße
  bewegte sich wie ein Mehlsack

night.well.arcana: |
  bewies ein sicheres Verständnis von Magie
  kannte sich in arkanen Dingen aus
night.badly.arcana: |
  stand vor einem magischen Rätsel
  grübelte vergeblich über Magie

night.well.history: |
  kannte sich in der Geschichte gut aus
  erinnerte sich an die alten Erzählungen
night.badly.history: |
  wusste wenig über die Vergangenheit
  brachte die alten Erzählungen durcheinander

night.well.religion:
  always: |
    kannte die heiligen Lehren gut
  not-mild: |
    wusste so viel wie ein Priester
night.badly.religion: |
  war in Glaubensfragen unsicher
  hatte die heiligen Lehren vergessen

night.well.nature: |
  deutete die Zeichen der Natur richtig
  wusste viel über Tiere und Pflanzen
night.badly.nature:
  always: |
    wusste wenig über die Natur
  not-mild: |
    konnte eine Eiche nicht von einer Tanne unterscheiden

night.well.survival: |
  fand sich im Gelände bestens zurecht
  bewies ein Auge für Spuren
night.badly.survival: |
  wurde aus dem Gelände nicht schlau
  deutete die Zeichen falsch

night.well.medicine: |
  bewies Geschick in der Heilkunde
  arbeitete mit ruhiger Hand
  zeigte medizinischen Sachverstand
night.badly.medicine: |
  stellte sich in der Heilkunde ungeschickt an
  dokterte hilflos herum

night.well.performance:
  always: |
    lieferte eine gute Vorstellung
    trat mit Schwung auf
  not-mild: |
    gab eine unvergessliche Vorstellung
night.badly.performance: |
  gab eine lahme Vorstellung
  legte einen schwachen Auftritt hin

night.well.sleight-of-hand: |
  hatte flinke Finger
  zeigte Fingerspitzengefühl
night.badly.sleight-of-hand: |
  hatte zwei linke Hände
  verpfuschte eine Feinarbeit

night.well.animal-handling: |
  bewies ein Händchen für Tiere
  zeigte viel Gespür für Tiere
night.badly.animal-handling: |
  hatte kein Händchen für Tiere

night.well.technology:
  always: |
    kam mit der Technik gut zurecht
    leistete saubere technische Arbeit
  not-mild: |
    beherrschte die Technik im Schlaf
night.badly.technology: |
  stand ratlos vor der Technik
  drückte hilflos auf Knöpfen herum

night.well.piloting: |
  flog sauber und ruhig
  hatte das Steuer fest im Griff
night.badly.piloting: |
  flog ziemlich holprig
  kämpfte mit der Steuerung

night.well.lore:
  always: |
    erwies sich als gut unterrichtet
    wusste bestens Bescheid
  not-mild: |
    kannte sich bis ins Kleinste aus
night.badly.lore: |
  musste bei einer Wissensfrage passen
  erinnerte sich an nichts Brauchbares

night.well.constitution: |
  bewies große Ausdauer
  erwies sich als zäh
night.badly.constitution: |
  machte früh schlapp

night.well.nerve: |
  behielt einen kühlen Kopf
  blieb ruhig
night.badly.nerve: |
  verlor die Nerven
  ließ sich aus der Ruhe bringen

night.well.streetwise: |
  kannte sich in den Gassen aus
  bewegte sich auf der Straße wie zu Hause
night.badly.streetwise: |
  fiel als ortsfremd auf
