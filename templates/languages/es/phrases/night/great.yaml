# The blows that a fight turned on, at more length. They may colour how a weapon moved, but not who was hurt or how badly.

night.great.attack:
  melee aimed not-smite: |
    se plantó ante {{foe.obj}} en dos zancadas y descargó {{wielded.su}} como para partir una puerta
    tomó impulso y se fue hacia {{foe.obj}} con {{wielded.su}} en alto, sin guardarse nada
  gun aimed: |
    afirmó {{wielded.su}}, buscó a {{foe.obj}} con la mira y disparó aguantando el retroceso

night.great.hit:
  edged aimed single not-smite: |
    se metió en la guardia de {{foe.obj}} y le hundió {{wielded.su}} con [todo su peso|todas sus fuerzas]
    trazó con {{wielded.su}} un arco amplio que se detuvo en seco contra {{foe.obj}}
  blunt aimed single not-smite: |
    levantó {{wielded.su}} desde el suelo y alcanzó a {{foe.obj}} con un ruido de portazo
  weapon aimed single: |
    se lanzó sobre {{foe.obj}} con {{wielded.su}} y le dejó una herida muy fea
  fired aimed single: |
    alzó {{wielded.su}}, siguió un instante a {{foe.obj}} y le acertó de lleno
  fired aimed twice: |
    alzó {{wielded.su}} y alcanzó dos veces a {{foe.obj}}, tan deprisa que los dos tiros sonaron como uno
  jaws aimed: |
    se abalanzó sobre {{foe.obj}}, le clavó {{wielded.su}} y tiró con saña
  claws aimed: |
    saltó sobre {{foe.obj}} y le hundió {{wielded.su}} con saña
  as-ray aimed single not-fire not-cold not-radiant: |
    apuntó a {{foe.obj}}, lanzó {{wielded.su}} en línea recta y le dio de lleno
  as-ray aimed single cold: |
    lanzó {{wielded.su}}, y una línea de escarcha alcanzó a {{foe.obj}} como una jabalina
  as-ray aimed single fire: |
    lanzó {{wielded.su}}, que dejó una estela de chispas y estalló sobre {{foe.obj}}
  as-ray aimed single radiant: |
    lanzó {{wielded.su}}, y una luz cegadora estalló sobre {{foe.obj}}

night.great.critical:
  edged aimed not-smite: |
    esperó a que {{foe.obj}} levantara la guardia, entró por debajo y le hundió {{wielded.su}}
    encontró el único hueco en la guardia de {{foe.obj}}, de apenas un palmo, y metió por él {{wielded.su}}
  melee not-edged aimed: |
    esperó a que {{foe.obj}} bajara la guardia y descargó {{wielded.su}} con un crujido de rama rota
  weapon aimed: |
    esperó a que {{foe.obj}} abriera la guardia y, en ese mismo instante, acertó con {{wielded.su}}
    sorprendió a {{foe.obj}} por el lado ciego y le dio con {{wielded.su}} justo donde más dolía
  fired aimed: |
    apuntó con {{wielded.su}}, contuvo el aliento y le dio de lleno a {{foe.obj}}
    siguió a {{foe.obj}} con {{wielded.su}} hasta ver un hueco y le dio justo donde más dolía
    giró {{wielded.su}} hacia {{foe.obj}} y, casi sin apuntar, hizo un tiro perfecto
  bow aimed: |
    apuntó con {{wielded.su}} lo que dura un suspiro y le dio de lleno a {{foe.obj}}
  jaws aimed: |
    se coló bajo la guardia de {{foe.obj}}, le clavó {{wielded.su}} y sacudió la cabeza
  claws aimed: |
    apartó de un zarpazo la guardia de {{foe.obj}} y le hundió {{wielded.su}}
  magic aimed: |
    esperó a tener a {{foe.obj}} al descubierto, atacó con {{wielded.su}} y dio justo en el blanco

night.great.kill:
  edged: |
    avanzó con {{wielded.su}} a ras de suelo y derribó a {{foe.obj}} de un solo tajo
  blunt: |
    descargó {{wielded.su}} desde el hombro y tumbó a {{foe.obj}} como a un fardo
  fired: |
    alzó {{wielded.su}}, aguantó un instante y abatió a {{foe.obj}} en el acto
  destroyed magic: |
    dirigió {{wielded.su}} contra {{foe.obj}}, y cuando se despejó el aire solo quedaban pedazos

night.great.blast:
  aimed caught fire: |
    alcanzó de lleno a {{foe.obj}} con {{wielded.su}}, y por un momento solo se vio una sombra entre las llamas
    envolvió en llamas a {{foe.obj}} con {{wielded.su}}, y el calor llegó como la bocanada de un horno
  aimed caught cold: |
    alcanzó de lleno a {{foe.obj}} con {{wielded.su}}, y hasta el aire crujió de escarcha
  aimed caught lightning: |
    descargó {{wielded.su}} sobre {{foe.obj}} con un fogonazo que se quedó grabado en todas las retinas
  aimed caught radiant: |
    abrasó a {{foe.obj}} con {{wielded.su}}, con una luz tan blanca que dolía mirarla
  aimed caught necrotic: |
    alcanzó a {{foe.obj}} con {{wielded.su}}, y el mal caló como la podredumbre en la madera húmeda
  not-aimed not-area not-resisted as-darts: |
    lanzó {{wielded.su}}, y los dardos de luz serpentearon uno tras otro entre los combatientes
  not-aimed not-area not-resisted as-ball spell: |
    hizo estallar {{wielded.su}}, y el estruendo y el aire ardiente barrieron todo el campo
