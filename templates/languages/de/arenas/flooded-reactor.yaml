title: Ein überfluteter Reaktor
where: [in der überfluteten Halle eines Reaktors, tief unten im Reaktor]
ground: [der nasse Boden]
openings:
  - Dort unten roch es nach nassem Beton und Gewitter.
  - Das Wasser war schwarz und merkwürdig warm.
  - Von der Decke tropfte es unablässig.
details:
  - Aus einem versunkenen Spind gluckerte Luft.
  - Ein Zeiger zitterte im roten Bereich.
closings:
  - Bis an die frische Luft waren es neun Treppen.
  - Das Wasser glättete sich wieder.
  - Irgendwo tickte ein Messgerät weiter.

features:
  a hanging cable:
    name: ein hängendes Kabel
    uses: [packte ein hängendes Kabel und schwang sich hinüber]
  the control desk:
    name: das Steuerpult
    uses: ["hieb auf einen roten Knopf, der den Deckel von einem Rohr sprengte"]
  a sluice wheel:
    name: ein Schleusenrad
    uses: [schlug die Sperre von einem Schleusentor]
  the black water:
    name: das schwarze Wasser
    uses: [ließ es links platschen und wich nach rechts aus]
  a floating drum:
    name: ein treibendes Fass
    uses: [packte ein leeres Fass und schwang es herum]
  the inspection catwalk:
    name: der Wartungssteg
    uses: [sprang über das Geländer des Stegs]
  the warning gauges:
    name: die Warnanzeigen
    uses: [zerschlug eine Warnanzeige und lachte]
  the ripples:
    name: die Wellen
    uses: [stand still und achtete auf die Wellen]
  a length of pipe:
    name: ein Rohr
    uses:
      - schwang ein rostiges Rohr
      - schlug mit einem Stück Rohr zu

shifts:
  water-rises:
    title: Das Wasser steigt
    words: [Das Wasser stand nun kniehoch und stieg weiter.]
    called: [die Flut]
  lights-fail:
    title: Das Licht fällt aus
    words: ["Die Lampen wurden braun, flackerten und erloschen."]
    called: [die Dunkelheit]
    ending: [An den Wänden sprang die Notbeleuchtung an.]
  sprinklers:
    title: Die Sprinkler springen an
    words: ["Als wäre es nicht nass genug, ging die Löschanlage los."]
    called: [der Sprühregen]
    ending: [Die Sprinkler liefen leer.]
  coolant-fog:
    title: Kühlmittel verdampft
    words: ["Nebel stieg vom Wasser auf, bis die Pfeiler darin verschwanden."]
    called: [der Nebel]
    ending: [Der Nebel sank auf das Wasser zurück.]
  live-cable:
    title: Ein Stromkabel fällt herab
    words: ["Weiße Funken stoben von der Decke, und eine Leitung kam herunter."]
    called: [der Strom]
    ending: [Die Leitung brannte durch und war tot.]
  pumps-start:
    title: Die Pumpen laufen an
    words: [Viel zu spät sprangen die Notpumpen an.]
    called: [der Sog]
    ending: [Die Pumpen verschluckten sich und standen still.]
  sea-wall-breaks:
    title: Die Ufermauer bricht
    words:
      - Die Mauer riss vom Boden bis zur Decke und ließ das Meer herein.
      - Die Wand gab nach, und das Meer stürzte herein.
    called: [die Sturzflut]
  core-overloads:
    title: Der Kern wird überlastet
    words:
      - Alle Zeiger schlugen an, und die Luft um den Kern begann zu glühen.
      - Sirenen heulten, und der Kern begann zu leuchten.
    called: [die Strahlung]
    ending: ["Eine letzte Sicherung hielt, und das Glühen verblasste."]
  gravity-fails:
    title: Die Schwerkraft fällt aus
    words:
      - Unter dem Boden pochte es, dann war die Schwerkraft fort.
      - Mit einem Mal setzte die Schwerkraft aus.
    called: [die Schwerelosigkeit]
    ending: ["Die Schwerkraft kehrte zurück, und alles schlug zugleich auf."]
