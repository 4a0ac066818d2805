title: Ein staubiger Mond
where: [auf einem kleinen grauen Mond, am Rand eines Kraters]
ground: [der Staub]
openings:
  - Seit einer Million Jahren hatte es hier nicht geregnet.
  - Der Planet füllte den halben Himmel.
  - Grauer Staub bedeckte alles bis zum Horizont.
details:
  - Staub knirschte zwischen den Zähnen.
  - Die Schatten waren tiefschwarz.
closings:
  - Im Krater wurde es wieder still.
  - Die Spuren würden lange bleiben.
  - Langsam sank der Staub zu Boden.

features:
  a handful of dust:
    name: eine Handvoll Staub
    uses:
      - schleuderte eine Handvoll Staub
      - trat einen Fächer aus Staub in die Luft
  a leaning boulder:
    name: ein schiefer Felsblock
    uses: [huschte geduckt um einen schiefen Felsblock]
  the scree slope:
    name: der Geröllhang
    uses: [schlitterte den Geröllhang hinab]
  the wrecked crawler:
    name: das Raupenwrack
    uses: [erweckte das Raupenwrack für einen letzten Ruck zum Leben]
  a marker stake:
    name: ein Messpfahl
    uses: [stieß mit einem Messpfahl zu]
  the crater's echo:
    name: das Echo des Kraters
    uses: ["brüllte, bis die Felsen jedes Wort wiederholten"]
  a patch of thin crust:
    name: eine dünne Kruste
    uses: [hinkte zum Schein am Rand der dünnen Kruste entlang]
  the old drill rig:
    name: der alte Bohrturm
    uses: [ließ das Gegengewicht des Bohrturms fallen]
  the weak gravity:
    name: die geringe Schwerkraft
    uses: [segelte in einem einzigen langsamen Satz durch die Luft]

shifts:
  wind-rises:
    title: Wind kommt auf
    words: [Über den Kraterrand fegte ein Wind voller Sand.]
    called: [der Wind]
    ending: [Nach einer letzten Böe stand die Luft still.]
  sun-clears-the-rim:
    title: Die Sonne steigt über den Rand
    words: [Ohne Vorwarnung gleißte der graue Boden.]
    called: [das grelle Licht]
    ending: [Die Sonne glitt hinter einen Felsen.]
  tremor:
    title: Ein Beben
    words: [Der Boden zuckte wie ein Pferdefell.]
    called: [das Beben]
    ending: [Das Zittern verebbte.]
  gas-vents:
    title: Gas strömt aus dem Boden
    words: [Weißer Dampf zischte zwischen den Steinen hervor.]
    called: [der Dampf]
    ending: [Nach und nach verflog der Dampf.]
  scree-slides:
    title: Das Geröll rutscht
    words: ["Erst rollte ein Stein, dann zehn, dann der ganze Hang."]
    called: [das rutschende Geröll]
    ending: [Das Geröll kam zur Ruhe.]
  beacon-wakes:
    title: Das alte Leuchtfeuer erwacht
    words: [Auf dem Mast über den Hütten begann das alte Leuchtfeuer zu blitzen.]
    called: [das Leuchtfeuer]
    ending: [Das Leuchtfeuer erlosch mit einem Krächzen.]
  dust-storm:
    title: Der Staubsturm bricht los
    words:
      - Eine braune Wand rollte über den Kamm und löschte den Himmel aus.
      - Ein Staubsturm fegte heran und nahm jede Sicht.
    called: [der Sturm]
    ending: ["Der Sturm tobte sich aus, und die Umrisse kehrten zurück."]
  eclipse:
    title: Der Planet verdeckt die Sonne
    words:
      - Die Sonne berührte den Rand des Planeten und erlosch.
      - Der Planet schob sich vor die Sonne, und es wurde Nacht.
    called: [die Finsternis]
    ending: ["Das Tageslicht kam so jäh zurück, wie es gegangen war."]
  ground-opens:
    title: Der Boden reißt auf
    words:
      - Mit einem dumpfen Schlag sackte die Mitte der Ebene weg.
      - Die Kruste brach, und der Boden stürzte ein.
    called: [der Riss]
  meteors:
    title: Meteore schlagen ein
    words:
      - Der erste Meteor riss dem Bohrturm die Spitze ab.
      - Ringsum schlugen Meteore in den Staub.
    called: [der Steinhagel]
    ending: [Die Einschläge wanderten über den Horizont davon.]
