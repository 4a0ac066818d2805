# What somebody did with a spell or a power. A "split" phrase shows the spell alone, and an outcome says whom it caught.
# A spell's gender and number are unknown, so nothing agrees with it.

night.did.blast:
  not-aimed not-area not-resisted implement: |
    atacó con {{wielded.su}}
  not-aimed not-area not-resisted not-thrown not-missile not-implement: |
    [desató|atacó con] {{wielded.su}}
    recurrió a {{wielded.su}}
  not-aimed not-area not-resisted thrown: |
    [arrojó|lanzó] {{wielded.su}}
  not-aimed not-area not-resisted missile: |
    disparó {{wielded.su}}
  not-aimed not-area heavy not-thrown: |
    puso toda su fuerza en {{wielded.su}}
    echó el resto con {{wielded.su}}
    no escatimó esfuerzos con {{wielded.su}}
  not-aimed not-area as-darts: |
    hizo serpentear por el campo los dardos de luz de {{wielded.su}}
  not-aimed not-area as-ball spell: |
    hizo estallar {{wielded.su}} con gran estruendo
  not-aimed not-area as-ray: |
    disparó {{wielded.su}}
  not-aimed not-area as-guard: |
    invocó {{wielded.su}}
  not-aimed not-area as-stone: |
    hizo temblar el suelo con {{wielded.su}}
  not-aimed not-area as-wave: |
    barrió el campo con {{wielded.su}}
  not-aimed not-area as-storm: |
    hizo caer {{wielded.su}}
  not-aimed not-area as-taunt: |
    soltó {{wielded.su}} con desprecio
  split thrown: |
    arrojó {{wielded.su}} en medio de la pelea
  split not-friends-too not-thrown not-as-wall not-as-breath not-as-storm not-as-cry not-as-guard: |
    [desató|descargó] {{wielded.su}}
  split friends-too: |
    descargó {{wielded.su}} sobre amigos y enemigos por igual
  split as-wall: |
    levantó {{wielded.su}} de lado a lado del campo
  split as-breath: |
    tomó aire y soltó {{wielded.su}}
    llenó el aire con {{wielded.su}}
  split as-storm: |
    hizo caer {{wielded.su}}
  split as-cry: |
    soltó {{wielded.su}} con una fuerza ensordecedora
  split as-guard: |
    invocó {{wielded.su}}
  split as-ray: |
    atravesó el campo con {{wielded.su}}
  split as-ball fire spell: |
    hizo estallar {{wielded.su}} con un rugido y una ola de calor
  fire split not-thrown not-as-wall: |
    incendió el aire con {{wielded.su}}
  cold split not-as-wall: |
    llenó el aire de escarcha con {{wielded.su}}
  lightning split: |
    rasgó el aire con {{wielded.su}}
  thunder split: |
    hizo temblar el suelo con {{wielded.su}}
  poison split: |
    extendió una nube asfixiante con {{wielded.su}}
  radiant split: |
    inundó el lugar de luz con {{wielded.su}}
  necrotic split: |
    extendió {{wielded.su}} como una mancha
  some-caught not-split: |
    [alcanzó|golpeó] {{caught.al}} con {{wielded.su}}
  some-caught not-split as-storm: |
    hizo caer {{wielded.su}} sobre {{caught.quien}}
  some-caught not-split fire: |
    [quemó|chamuscó] {{caught.al}} con {{wielded.su}}
  some-caught not-split cold: |
    heló {{caught.al}} con {{wielded.su}}
  some-caught not-split lightning: |
    sacudió {{caught.al}} con {{wielded.su}}
  some-spared not-some-caught not-split: |
    usó {{wielded.su}} contra {{spared.quien}}, que se libr{{spared.aron}} de lo peor
  some-targets not-split: |
    [dirigió|usó] {{wielded.su}} contra {{targets.quien}}
  aimed caught: |
    alcanzó de lleno a {{foe.obj}} con {{wielded.su}}
    [golpeó|le dio] a {{foe.obj}} con {{wielded.su}}
  aimed caught as-stone: |
    [machacó|vapuleó] a {{foe.obj}} con {{wielded.su}}
  aimed caught as-storm: |
    hizo caer {{wielded.su}} sobre {{foe.obj}}
  aimed caught as-taunt: |
    zahirió a {{foe.obj}} con {{wielded.su}}
  aimed caught fire: |
    envolvió en llamas a {{foe.obj}} con {{wielded.su}}
    [quemó|chamuscó] a {{foe.obj}} con {{wielded.su}}
  aimed caught radiant: |
    abrasó a {{foe.obj}} con {{wielded.su}}
  aimed caught necrotic: |
    le robó vida a {{foe.obj}} con {{wielded.su}}
  aimed caught psychic: |
    hirió la mente de {{foe.obj}} con {{wielded.su}}
  aimed caught cold: |
    le heló los huesos a {{foe.obj}} con {{wielded.su}}
  aimed caught lightning: |
    le soltó una descarga a {{foe.obj}} con {{wielded.su}}
  aimed caught acid: |
    dejó a {{foe.obj}} echando humo con {{wielded.su}}
  aimed caught heavy: |
    descargó sobre {{foe.obj}} toda la fuerza de {{wielded.su}}
  aimed spared not-heavy: |
    usó {{wielded.su}} contra {{foe.obj}}, que se libró de lo peor
  aimed spared heavy: |
    le hizo mucho daño a {{foe.obj}} con {{wielded.su}}, aun a media potencia
  aimed not-caught not-spared: |
    [dirigió|usó] {{wielded.su}} contra {{foe.obj}}

night.blast-outcome:
  others-spared: |
    Hubo quien se libró de lo peor, pero {{caught.quien}} no tuv{{caught.ieron}} esa suerte.
    , y {{caught.quien}} recibi{{caught.eron}} el impacto de lleno, aunque hubo quien evitó lo peor.
  some-caught not-some-spared not-others-spared: |
    El ataque alcanzó {{caught.al}}.
    , y {{caught.quien}} recibi{{caught.eron}} todo el impacto.
  some-caught not-some-spared not-others-spared fire: |
    , y las llamas envolvieron {{caught.al}}.
  some-caught not-some-spared not-others-spared cold: |
    , y el frío se ensañó con {{caught.quien}}.
  some-caught not-some-spared not-others-spared lightning: |
    , y la descarga sacudió {{caught.al}}.
  some-caught some-spared: |
    , y el ataque alcanzó de lleno {{caught.al}}, aunque {{spared.quien}} se libr{{spared.aron}} de lo peor.
    {{spared.quien}} evit{{spared.aron}} lo peor; {{caught.quien}}, no.
    ; {{spared.quien}} aguant{{spared.aron}}, pero {{caught.quien}} recibi{{caught.eron}} todo el impacto.
  some-caught some-spared fire: |
    ; {{spared.quien}} evit{{spared.aron}} lo peor, pero las llamas envolvieron {{caught.al}}.
  some-caught some-spared cold: |
    ; {{spared.quien}} soport{{spared.aron}} el frío, que se ensañó con {{caught.quien}}.
  some-spared not-some-caught: |
    , pero {{spared.quien}} se libr{{spared.aron}} de lo peor.
    {{spared.quien}} aguant{{spared.aron}} el embate.
  some-targets: |
    , con {{targets.quien}} justo en medio.
    , y {{targets.quien}} estaba{{targets.n}} en la zona.

night.did.hex:
  aimed caught not-mind not-dread not-shove: |
    [alcanzó a|hizo mella en] {{foe.obj}} con {{wielded.su}}
  aimed caught not-mind not-dread not-shove dwelt: |
    usó {{wielded.su}} contra {{foe.obj}}, y funcionó
  aimed caught mind: |
    se metió en la cabeza de {{foe.obj}} con {{wielded.su}}
    doblegó la mente de {{foe.obj}} con {{wielded.su}}
  aimed caught dread: |
    aterrorizó a {{foe.obj}} con {{wielded.su}}
  aimed caught shove: |
    desequilibró a {{foe.obj}} con {{wielded.su}}
    hizo trastabillar a {{foe.obj}} con {{wielded.su}}
  aimed spared: |
    usó {{wielded.su}} contra {{foe.obj}}, sin resultado
    no consiguió nada contra {{foe.obj}} con {{wielded.su}}
  aimed not-caught not-spared: |
    usó {{wielded.su}} contra {{foe.obj}}
  not-aimed not-area caught: |
    encontró una víctima para {{wielded.su}}
  not-aimed not-area not-caught: |
    probó con {{wielded.su}}
  some-caught not-split not-mind not-dread: |
    alcanzó {{caught.al}} con {{wielded.su}}
    hizo mella en {{caught.quien}} con {{wielded.su}}
  some-caught not-split mind: |
    puso {{caught.al}} bajo el influjo de {{wielded.su}}
  some-caught not-split dread: |
    aterrorizó {{caught.al}} con {{wielded.su}}
  some-spared not-some-caught not-split: |
    usó {{wielded.su}} contra {{spared.quien}}, sin resultado
  some-targets not-split: |
    usó {{wielded.su}} contra {{targets.quien}}
  split implement: |
    sacó {{wielded.su}}
  split as-song: |
    entonó {{wielded.su}}
  split as-cry: |
    soltó {{wielded.su}}
  split spell not-as-song not-as-cry: |
    lanzó {{wielded.su}}
  split not-spell not-implement not-as-song not-as-cry: |
    usó {{wielded.su}}

night.hex-outcome:
  some-caught not-some-spared: |
    , y el efecto se apoderó {{caught.del}}.
    {{caught.quien}} no pud{{caught.ieron}} resistirse.
  some-caught some-spared: |
    {{spared.quien}} aguant{{spared.aron}}, pero {{caught.quien}} cedi{{caught.eron}}.
    , y el efecto alcanzó {{caught.al}}, aunque no {{spared.al}}.
    {{spared.quien}} resisti{{spared.eron}}; {{caught.quien}}, no.
  some-spared not-some-caught: |
    {{spared.quien}} resisti{{spared.eron}}.
  some-targets: |
    El ataque iba dirigido {{targets.al}}.

night.did.spell:
  ward: |
    [levantó|alzó] una defensa con {{wielded.su}}
  seek quiet: |
    buscó respuestas con {{wielded.su}}
  passage: |
    intentó abrirse paso con {{wielded.su}}
  summon: |
    invocó ayuda con {{wielded.su}}
  light: |
    ahuyentó la oscuridad con {{wielded.su}}
  shelter: |
    levantó un refugio con {{wielded.su}}
  always: |
    lanzó {{wielded.su}}

night.did.heal:
  armed not-own not-unknown not-calm not-reached: |
    [curó|atendió] {{patients.al}} con {{wielded.su}}
  armed reached: |
    [reanimó|puso en pie] {{patients.al}} con {{wielded.su}}
  armed not-own unknown not-calm: |
    [cerró|alivió|sanó] algunas heridas con {{wielded.su}}
    atendió a los heridos con {{wielded.su}}
    [repartió curas|hizo unas curas] con {{wielded.su}}
  not-armed not-own not-unknown: |
    atendió {{patients.al}}
  not-armed not-own unknown: |
    atendió a los heridos
  calm not-own not-unknown: |
    [cuidó|curó] {{patients.al}}
  calm armed not-own not-unknown: |
    curó {{patients.al}} con {{wielded.su}}
  calm armed not-own unknown: |
    [atendió|cuidó] a los heridos con {{wielded.su}}
    [cerró|alivió|sanó] algunas heridas con {{wielded.su}}
  own calm: |
    se detuvo a curarse unas heridas
    recuperó fuerzas
  own ours not-calm: |
    se detuvo a curarse unas heridas
  own not-ours not-calm: |
    se curó

night.did.healer:
  armed: |
    sostuvo a los heridos con {{wielded.su}}
    fue curando a los heridos con {{wielded.su}}
    cerró una herida tras otra con {{wielded.su}}
    se ocupó de las curas con {{wielded.su}}
  not-armed: |
    sostuvo a los heridos
    pasó buena parte del combate curando
    se ocupó de las curas
