# What somebody did with one attack. Each phrase is the rest of a sentence whose start comes from turns.yaml.

# Nobody recorded whether these landed, so none of them may say that it did.
night.did.attack:
  armed aimed not-heavy not-touch not-fired: |
    atacó a {{foe.obj}} con {{wielded.su}}
  armed aimed not-heavy not-touch not-fired not-body: |
    [usó|probó] {{wielded.su}} contra {{foe.obj}}
  armed aimed heavy not-touch not-fired: |
    se empleó a fondo contra {{foe.obj}} con {{wielded.su}}
  magic not-aimed not-heavy: |
    atacó con {{wielded.su}}
    recurrió a {{wielded.su}}
  as-ray not-aimed not-flurry: |
    disparó {{wielded.su}}
  magic fire not-aimed: |
    iluminó la pelea con {{wielded.su}}
  magic cold not-aimed: |
    heló el aire con {{wielded.su}}
  magic lightning not-aimed: |
    hizo saltar chispas con {{wielded.su}}
  magic not-aimed heavy: |
    puso toda su fuerza en {{wielded.su}}
    echó el resto con {{wielded.su}}
    no escatimó esfuerzos con {{wielded.su}}
  weapon not-aimed not-heavy: |
    [atacó|probó suerte|peleó] con {{wielded.su}}
  weapon not-aimed not-heavy not-used: |
    echó mano de {{wielded.su}}
  weapon not-aimed heavy: |
    atacó [a fondo|sin piedad|sin contemplaciones] con {{wielded.su}}
    se empleó a fondo con {{wielded.su}}
  melee not-aimed not-heavy: |
    [embistió|arremetió] con {{wielded.su}}
    avanzó blandiendo {{wielded.su}}
    [acortó distancias|se adelantó] con {{wielded.su}} en alto
  blade not-aimed not-heavy: |
    lanzó [un tajo|una estocada] con {{wielded.su}}
  polearm not-aimed not-heavy: |
    embistió con {{wielded.su}}
  melee aimed not-heavy: |
    se echó sobre {{foe.obj}} con {{wielded.su}}
    blandió {{wielded.su}} contra {{foe.obj}}
    [arremetió|cargó] contra {{foe.obj}} con {{wielded.su}}
  melee twice not-aimed not-heavy: |
    lanzó dos golpes seguidos con {{wielded.su}}
  melee flurry not-aimed: |
    encadenó un golpe tras otro con {{wielded.su}}
  melee heavy not-aimed not-smite: |
    atacó [a fondo|sin piedad|sin contemplaciones] con {{wielded.su}}
    se empleó a fondo con {{wielded.su}}
    hizo silbar el aire con {{wielded.su}}
    descargó {{wielded.su}} como para [partir una puerta|talar un roble|hundir un muro]
  melee heavy aimed: |
    blandió {{wielded.su}} contra {{foe.obj}} [con una fuerza brutal|con todas sus fuerzas]
  edged heavy not-aimed not-smite: |
    lanzó un tajo [tremendo|feroz|descomunal] con {{wielded.su}}
  smite armed not-aimed: |
    atacó con {{wielded.su}} y sumó {{rider}} al ataque
    reforzó {{wielded.su}} con {{rider}}
  smite armed aimed: |
    atacó a {{foe.obj}} con {{wielded.su}} y sumó {{rider}} al ataque
  smite not-armed not-aimed: |
    reforzó su golpe con {{rider}}
  bow not-aimed not-heavy: |
    [alzó|preparó] {{wielded.su}} y [disparó|tiró]
    probó un tiro con {{wielded.su}}
  fired aimed: |
    disparó contra {{foe.obj}} con {{wielded.su}}
    apuntó a {{foe.obj}} con {{wielded.su}}
  bow twice not-aimed: |
    hizo dos disparos rápidos con {{wielded.su}}
  bow flurry not-aimed: |
    soltó una andanada con {{wielded.su}}
  bow heavy not-aimed: |
    tensó {{wielded.su}} y disparó con una fuerza tremenda
    soltó un tiro [muy potente|tremendo] con {{wielded.su}}
  shot not-aimed: |
    abrió fuego con {{wielded.su}}
    apuntó con {{wielded.su}} y [disparó|tiró]
    hizo fuego con {{wielded.su}}
    disparó {{wielded.su}}
  shot aimed: |
    giró {{wielded.su}} hacia {{foe.obj}} y disparó
  shot twice not-aimed: |
    hizo dos disparos con {{wielded.su}}
  shot flurry not-aimed: |
    soltó una larga ráfaga con {{wielded.su}}
  shot flurry aimed: |
    soltó una larga ráfaga contra {{foe.obj}} con {{wielded.su}}
  shot heavy not-aimed: |
    hizo [tronar|rugir] {{wielded.su}}
    soltó un disparo [tremendo|brutal] con {{wielded.su}}
  missile not-aimed: |
    [lanzó|disparó] {{wielded.su}}
  thrown not-aimed: |
    [arrojó|lanzó por los aires] {{wielded.su}}
  spell aimed: |
    [lanzó|dirigió] {{wielded.su}} contra {{foe.obj}}
  spell flurry not-aimed: |
    lanzó {{wielded.su}} una y otra vez
  jaws not-aimed: |
    se abalanzó enseñando {{wielded.su}}
    avanzó a dentelladas
  jaws aimed: |
    le lanzó una dentellada a {{foe.obj}}
  claws not-aimed: |
    rasgó el aire con {{wielded.su}}
    [atacó|arremetió] con {{wielded.su}}
  limb not-aimed not-heavy: |
    [atacó|arremetió] con {{wielded.su}}
  limb heavy not-aimed: |
    descargó {{wielded.su}} con el peso de un muro
  touch not-aimed: |
    buscó una víctima a la que tocar
  touch aimed: |
    intentó tocar a {{foe.obj}}
  not-armed aimed: |
    arremetió contra {{foe.obj}}
    atacó a {{foe.obj}}
  not-armed not-aimed not-heavy: |
    atacó
    pasó al ataque
  not-armed not-aimed heavy: |
    atacó con furia

night.did.hit:
  armed aimed single not-heavy: |
    alcanzó a {{foe.obj}} con {{wielded.su}}
  armed aimed single not-heavy not-body: |
    le acertó a {{foe.obj}} con {{wielded.su}}
    le dio a {{foe.obj}} con {{wielded.su}}
  armed aimed twice not-heavy: |
    [alcanzó|hirió] dos veces a {{foe.obj}} con {{wielded.su}}
  armed aimed flurry: |
    alcanzó a {{foe.obj}} una y otra vez con {{wielded.su}}
  armed aimed heavy: |
    le hizo mucho daño a {{foe.obj}} con {{wielded.su}}
    [castigó|hirió] duramente a {{foe.obj}} con {{wielded.su}}
  armed aimed heavy not-fired: |
    [sacudió|hizo tambalearse] a {{foe.obj}} con {{wielded.su}}
  armed aimed not-heavy: |
    hirió a {{foe.obj}} con {{wielded.su}}
  blade aimed: |
    le [abrió un tajo|dio una estocada] a {{foe.obj}} con {{wielded.su}}
  axe aimed: |
    le dio un buen tajo a {{foe.obj}} con {{wielded.su}}
  polearm aimed: |
    [ensartó|pinchó] a {{foe.obj}} con {{wielded.su}}
  blunt aimed heavy: |
    [machacó|aporreó|vapuleó] a {{foe.obj}} con {{wielded.su}}
  fired aimed heavy: |
    le [acertó|dio] de lleno a {{foe.obj}} con {{wielded.su}}
  spell aimed heavy: |
    [sacudió|castigó] a {{foe.obj}} con {{wielded.su}}
  jaws aimed heavy: |
    se ensañó a mordiscos con {{foe.obj}}
  claws aimed heavy: |
    desgarró a {{foe.obj}} con {{wielded.su}}
  melee aimed heavy: |
    estrelló {{wielded.su}} contra {{foe.obj}}
  edged aimed: |
    burló con {{wielded.su}} la guardia de {{foe.obj}}
    le hizo un corte a {{foe.obj}} con {{wielded.su}}
  blunt aimed: |
    descargó {{wielded.su}} sobre {{foe.obj}}
  lash aimed: |
    azotó a {{foe.obj}} con {{wielded.su}}
  fired aimed single: |
    alcanzó a {{foe.obj}} con un disparo de {{wielded.su}}
  fired aimed single used: |
    le acertó un tiro a {{foe.obj}}
  fired aimed twice: |
    alcanzó a {{foe.obj}} con dos disparos de {{wielded.su}}
  fired aimed twice used: |
    le acertó dos tiros a {{foe.obj}}
  fire aimed magic: |
    [chamuscó|quemó] a {{foe.obj}} con {{wielded.su}}
  cold aimed magic: |
    le heló los huesos a {{foe.obj}} con {{wielded.su}}
  radiant aimed magic: |
    bañó de luz a {{foe.obj}} con {{wielded.su}}
  lightning aimed magic: |
    le soltó una descarga a {{foe.obj}} con {{wielded.su}}
  necrotic aimed magic: |
    le robó vida a {{foe.obj}} con {{wielded.su}}
  jaws aimed: |
    le clavó {{wielded.su}} a {{foe.obj}}
  jaws aimed used: |
    mordió a {{foe.obj}}
  claws aimed: |
    arañó a {{foe.obj}} con {{wielded.su}}
  limb aimed: |
    [golpeó|vapuleó] a {{foe.obj}} con {{wielded.su}}
  smite armed aimed: |
    alcanzó a {{foe.obj}} con {{wielded.su}} y sumó {{rider}} al golpe
  armed not-aimed: |
    [acertó|dio en el blanco] con {{wielded.su}}
  melee not-aimed: |
    asestó un buen golpe con {{wielded.su}}
  fired not-aimed: |
    apuntó con {{wielded.su}} y acertó
  armed not-aimed not-single: |
    acertó más de una vez con {{wielded.su}}
  not-armed aimed not-heavy: |
    alcanzó a {{foe.obj}}
    superó la guardia de {{foe.obj}}
  not-armed aimed heavy: |
    le hizo mucho daño a {{foe.obj}}
    castigó duramente a {{foe.obj}}
  not-armed not-aimed: |
    asestó un buen golpe
    dio en el blanco
    acertó con su ataque
    hizo blanco

night.did.critical:
  edged aimed: |
    le hundió {{wielded.su}} a {{foe.obj}}
    apartó la guardia de {{foe.obj}} y le clavó {{wielded.su}}
  armed aimed not-fired: |
    le asestó a {{foe.obj}} un golpe [perfecto|certero|magistral] con {{wielded.su}}
  armed not-aimed: |
    [acertó|dio] de lleno con {{wielded.su}}
    [acertó|dio] donde dolía con {{wielded.su}}
  armed aimed: |
    le dio a {{foe.obj}} con {{wielded.su}} donde más dolía
    alcanzó de lleno a {{foe.obj}} con {{wielded.su}}
  melee aimed: |
    metió {{wielded.su}} por el único hueco de la guardia de {{foe.obj}}
  blunt aimed: |
    descargó {{wielded.su}} sobre {{foe.obj}} con un crujido
  fired aimed: |
    le acertó a {{foe.obj}} un tiro perfecto con {{wielded.su}}
  jaws aimed: |
    le clavó {{wielded.su}} a {{foe.obj}} hasta el fondo
  claws aimed: |
    desgarró a {{foe.obj}} con {{wielded.su}}
  limb aimed: |
    estrelló {{wielded.su}} contra {{foe.obj}}
  armed not-aimed not-melee not-fired: |
    [logró|consiguió] un impacto [perfecto|certero|limpio] con {{wielded.su}}
  melee not-aimed: |
    [asestó|dio|colocó] un golpe [perfecto|certero|magistral] con {{wielded.su}}
    encontró un hueco con {{wielded.su}}
  edged not-aimed dwelt: |
    se tiró a fondo con {{wielded.su}} y abrió una buena herida
    clavó {{wielded.su}} con saña
  fired not-aimed: |
    logró un impacto directo con {{wielded.su}}
    hizo un disparo [perfecto|certero|impecable] con {{wielded.su}}
    hizo diana con {{wielded.su}}
  missile not-aimed: |
    hizo diana con {{wielded.su}}
  body not-aimed: |
    encontró un punto débil con {{wielded.su}}
  smite armed not-aimed: |
    acertó con {{wielded.su}} y remató con {{rider}}
    sumó {{rider}} a un golpe certero de {{wielded.su}}
  not-armed not-aimed not-fired: |
    asestó un golpe [perfecto|certero|magistral]
    golpeó justo donde dolía
  not-armed not-aimed fired: |
    hizo un disparo perfecto
  not-armed aimed: |
    sorprendió a {{foe.obj}} al descubierto
    le dio a {{foe.obj}} donde más dolía

night.did.miss:
  armed aimed: |
    no logró alcanzar a {{foe.obj}} con {{wielded.su}}
    atacó a {{foe.obj}} con {{wielded.su}}, pero falló
  armed aimed not-single: |
    falló más de una vez contra {{foe.obj}} con {{wielded.su}}
  melee aimed: |
    no pudo superar con {{wielded.su}} la guardia de {{foe.obj}}
  ranged aimed: |
    apuntó a {{foe.obj}} con {{wielded.su}} y erró el tiro
  jaws aimed: |
    mordió el aire a un palmo de {{foe.obj}}
  claws aimed: |
    le lanzó un zarpazo a {{foe.obj}} y solo encontró aire
  armed not-aimed: |
    falló con {{wielded.su}}
    atacó con {{wielded.su}}, pero no acertó
  not-armed aimed: |
    atacó a {{foe.obj}}, pero falló
    no logró alcanzar a {{foe.obj}}
  not-armed not-aimed: |
    atacó sin acertar
    falló

night.did.fumble:
  armed aimed not-body not-melee: |
    apuntó a {{foe.obj}} con {{wielded.su}} y falló por mucho
    atacó a {{foe.obj}} con {{wielded.su}}, pero ni se acercó
  melee aimed: |
    blandió {{wielded.su}} contra {{foe.obj}} y solo cortó el aire
    le lanzó a {{foe.obj}} un golpe tremendo con {{wielded.su}} y falló por un metro
  armed not-body not-melee not-aimed: |
    falló estrepitosamente con {{wielded.su}}
  melee not-aimed: |
    se pasó de impulso con {{wielded.su}} y solo golpeó el aire
    falló por un metro con {{wielded.su}}
  shot not-aimed: |
    disparó {{wielded.su}} y solo le dio al paisaje
  spell not-aimed: |
    desperdició {{wielded.su}} en un tiro pésimo
  body not-aimed: |
    arremetió con {{wielded.su}} y falló por un metro
    golpeó el aire con {{wielded.su}}
  body aimed: |
    se abalanzó sobre {{foe.obj}} con {{wielded.su}} y falló por un metro
  not-armed not-aimed: |
    echó a perder un ataque
    falló estrepitosamente
  not-armed aimed: |
    atacó a {{foe.obj}} y falló estrepitosamente

night.did.kill:
  armed: |
    [derribó|abatió] a {{foe.obj}} con {{wielded.su}}
    dejó a {{foe.obj}} fuera de combate con {{wielded.su}}
  edged armed: |
    derribó a {{foe.obj}} con un tajo de {{wielded.su}}
  blunt armed: |
    tumbó a {{foe.obj}} con {{wielded.su}}
  fired armed: |
    abatió a {{foe.obj}} con {{blow}}
  destroyed armed: |
    hizo pedazos a {{foe.obj}} con {{wielded.su}}
    destruyó a {{foe.obj}} con {{wielded.su}}
  destroyed armed magic: |
    hizo saltar en pedazos a {{foe.obj}} con {{wielded.su}}
  dead armed: |
    [mató|despachó|dio muerte] a {{foe.obj}} con {{wielded.su}}
  crit armed: |
    tumbó a {{foe.obj}} con un impacto [perfecto|certero] de {{wielded.su}}
  not-armed: |
    [derribó|abatió] a {{foe.obj}}
    acabó con {{foe.obj}}

night.did.manoeuvre:
  trip: |
    le hizo la zancadilla a {{foe.obj}}
    tiró al suelo a {{foe.obj}}
  shove: |
    apartó a {{foe.obj}} de un empujón
  grapple: |
    logró sujetar a {{foe.obj}}
  demoralize: |
    intimidó a {{foe.obj}} con la mirada
    le metió miedo a {{foe.obj}}
  disarm: |
    le aflojó el arma de un golpe a {{foe.obj}}
  feint: |
    engañó a {{foe.obj}} con una finta
  tumble-through: |
    dejó atrás a {{foe.obj}} con una voltereta

night.did.mainstay:
  armed: |
    atacó una y otra vez con {{wielded.su}}
    no dejó de atacar con {{wielded.su}}
    insistió con {{wielded.su}}
    encadenó ataques con {{wielded.su}}
  fired: |
    no dio tregua con {{wielded.su}}
  not-armed: |
    atacó una y otra vez
    no dejó de atacar
    volvió a la carga varias veces
    encadenó un ataque tras otro
