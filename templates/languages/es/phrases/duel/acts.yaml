# Attacks. Each is a verb phrase in the preterite that claims no result. A part of the body has its article.

part: |
  el hombro
  el pecho
  el costado
  las costillas
  el brazo
  el vientre

act.melee:
  wields thrusting: |
    [dirigió|impulsó|adelantó] {{weapon.su}} hacia {{part}} de {{foe.obj}}
    [se lanzó|cargó] [de frente|por el centro] con {{weapon.su}}
    [buscó|tanteó] un [hueco|resquicio] con {{weapon.su}}
    [entró|atacó|embistió] [en línea recta|sin rodeos] con {{weapon.su}}
    [acosó|acometió] a {{foe.obj}} con {{weapon.su}} por delante
  edged thrusting: |
    tiró una estocada [rápida|seca|directa] a {{part}}
    buscó {{part}} de {{foe.obj}} con la punta
    [amagó|fintó] abajo y [tiró|lanzó] una estocada [arriba|alta]
  edged thrusting standing not-lame: |
    [se tiró|entró|se lanzó] a fondo con {{weapon.su}}
    [dio dos pasos|ganó un paso|se adelantó] y [estiró|alargó] el brazo con la punta por delante
    cerró la distancia [de un salto|de una zancada] y tiró una estocada
    se estiró en una [larga|rápida] estocada
  edged thrusting not-wounding: |
    buscó la garganta de {{foe.obj}} con la punta
  edged foe-edged thrusting: |
    apartó de un golpe {{foe_weapon.el}} de {{foe.obj}} y tiró una estocada
  polearm thrusting: |
    [embistió|atacó] desde lejos con {{weapon.su}}
    [deslizó|alargó] el asta para llegar más lejos
    [adelantó|lanzó] la punta de golpe
  club thrusting: |
    embistió con el extremo de {{weapon.su}}
  wields sweeping: |
    [blandió|descargó] {{weapon.su}} contra {{part}} de {{foe.obj}}
    [trazó|dibujó] un [semicírculo|amplio círculo] con {{weapon.su}}
    golpeó de [revés|lado|través] con {{weapon.su}}
    [volteó|hizo silbar] {{weapon.su}}
    buscó el [flanco|costado] de {{foe.obj}} con {{weapon.su}}
    soltó un [revés|golpe cruzado] con {{weapon.su}}
  wields sweeping standing: |
    [giró|se volvió] [sobre un talón|en redondo|de golpe] con {{weapon.su}}
    [se abrió a un lado|dio un paso lateral|ganó el costado] y [blandió|descargó|volteó] {{weapon.su}}
    rodeó a {{foe.obj}} [blandiendo|volteando] {{weapon.su}}
    [cambió de pie|torció la cintura] y [golpeó|atacó] de través
  wields sweeping not-wounding: |
    barrió el aire con {{weapon.su}} a la altura del cuello
  edged sweeping: |
    lanzó un tajo [rápido|cruzado|feroz] a {{part}}
    cortó [de lado a lado|en horizontal|de través] con {{weapon.su}}
    [soltó|tiró|lanzó] un [revés|tajo de revés]
  lightsaber sweeping: |
    dibujó una rueda de luz con {{weapon.su}}
  lightsaber foe-lightsaber sweeping: |
    desvió la hoja de {{foe.obj}} y volvió por la misma línea
  polearm sweeping: |
    volteó {{weapon.su}} para golpear con el otro extremo
  club sweeping not-one-handed: |
    volteó {{weapon.su}} con [todo su peso|todas sus fuerzas]
  club sweeping: |
    [tomó impulso|se echó atrás] y descargó {{weapon.su}} [de costado|de lado]
  wields overhead: |
    [descargó|abatió|dejó caer] {{weapon.su}} sobre {{foe.obj}}
    [alzó|levantó|enarboló] {{weapon.su}} y golpeó [de arriba abajo|desde lo alto|a plomo]
    atacó por arriba con {{weapon.su}}
    amagó abajo y descargó {{weapon.su}} desde [arriba|lo alto]
  wields overhead not-paired not-one-handed: |
    empuñó {{weapon.su}} con las dos manos y golpeó desde arriba
  wields overhead standing not-lame: |
    [saltó|se abalanzó|avanzó] [hacia|sobre|contra] {{foe.obj}} con {{weapon.su}} en alto
  edged overhead: |
    [lanzó|descargó|tiró] un tajo [vertical|descendente|desde arriba]
    [dejó caer|abatió|bajó] el filo sobre {{foe.obj}}
  lightsaber overhead: |
    hizo caer {{weapon.su}} con un zumbido furioso
  wields low: |
    buscó con {{weapon.su}} las [piernas|rodillas|espinillas] de {{foe.obj}}
    [amagó|fintó] arriba y [golpeó|atacó|entró] [abajo|por debajo]
    [atacó|entró|probó] por abajo con {{weapon.su}}
    se agachó y [atacó|golpeó] con {{weapon.su}}
    [dirigió|lanzó] un golpe a las piernas de {{foe.obj}} con {{weapon.su}}
  edged low: |
    [lanzó|tiró|soltó] un tajo [bajo|rasante|a las piernas]
    buscó la [rodilla|pantorrilla|corva] de {{foe.obj}} con el filo
  polearm low: |
    barrió {{ground}} con el asta, a la altura de los tobillos
  wields paired sweeping: |
    cruzó {{weapon.su}} como una tijera
  samurai blade sweeping: |
    giró las caderas y cortó en horizontal
  samurai blade overhead: |
    cortó hacia la coronilla con un grito
  samurai blade thrusting: |
    buscó con la punta una juntura de la armadura
  armed not-wields: |
    usó {{weapon.su}} como garrote
    intentó golpear a {{foe.obj}} con {{weapon.su}}

act.last.melee:
  wields thrusting: |
    se [lanzó|arrojó] contra {{foe.obj}} con {{weapon.su}} [por delante|y todo su peso|sin cubrirse]
    [dirigió|impulsó] {{weapon.su}} hacia {{foe.obj}} con un grito
    [embistió|acometió] a {{foe.obj}} con {{weapon.su}}, [a todo o nada|por última vez]
    cargó de frente contra {{foe.obj}} con {{weapon.su}}
  edged thrusting: |
    se fue de frente contra {{foe.obj}} con la punta por delante
  edged thrusting standing not-lame: |
    se tiró a fondo contra {{foe.obj}}, con {{weapon.su}} por delante
  wields sweeping: |
    descargó {{weapon.su}} contra {{foe.obj}} con [todas sus fuerzas|toda el alma|rabia]
    le soltó {{foe.le}} un [revés|golpe cruzado] con {{weapon.su}}
    [blandió|volteó] {{weapon.su}} contra {{foe.obj}} [sin guardarse nada|a la desesperada|con furia]
    [acometió|golpeó] a {{foe.obj}} de través con {{weapon.su}}
    [tomó impulso|giró el cuerpo|apretó los dientes] y atacó a {{foe.obj}} con {{weapon.su}}
  edged sweeping: |
    le lanzó {{foe.le}} un tajo largo con {{weapon.su}}
  samurai blade sweeping: |
    le dedicó {{foe.le}} un solo corte, [limpio|exacto] como un trazo de pincel

act.blind.melee:
  armed: |
    blandió {{weapon.su}} a ciegas
    lanzó un golpe hacia donde había oído un ruido

act.prone.melee:
  armed: |
    golpeó desde el suelo con {{weapon.su}}
    lanzó un golpe hacia arriba con {{weapon.su}}

act.brawl:
  not-wounding: |
    [lanzó|tiró] un [puñetazo|directo] a la [mandíbula|cara]
    buscó la cara de {{foe.obj}} con el codo
  always: |
    lanzó un [puñetazo|gancho] a {{part}}
    soltó un [derechazo|puñetazo corto]
    atacó con los puños
  standing not-lame: |
    lanzó una patada [baja|seca]
    [embistió a|cargó contra] {{foe.obj}} con el hombro
  standing: |
    [entró|cargó|se metió] con la rodilla [por delante|en alto]
    buscó a {{foe.obj}} con un [rodillazo|cabezazo]
  wields: |
    [amagó|fintó] con {{weapon.su}} y [soltó|coló|lanzó] un [puñetazo|codazo]

act.prone.brawl:
  not-lame: |
    lanzó una patada desde el suelo
  always: |
    golpeó desde el suelo como pudo

act.shot:
  always: |
    disparó [sin pensarlo|casi sin apuntar]
    hizo un disparo rápido
    disparó contra {{foe.obj}}
    [hizo|probó] un disparo
    probó un tiro contra {{foe.obj}}
  not-wounding: |
    apuntó al pecho de {{foe.obj}} y disparó
  standing: |
    [hincó una rodilla|se agachó|se afianzó] para disparar
  standing not-lame: |
    disparó [en movimiento|sin detenerse|a la carrera]
  blaster: |
    alzó {{weapon.su}} y abrió fuego
    apretó el gatillo dos veces
  blaster not-one-handed: |
    [sujetó|afirmó] {{weapon.su}} [con ambas manos|a dos manos] y [disparó|tiró]
  blaster not-blind: |
    apuntó [con calma|despacio|con cuidado] y disparó {{weapon.su}}
  bow: |
    preparó {{weapon.su}} y soltó el tiro

act.throw: |
  [arrojó|lanzó] lo primero que encontró a mano

act.at: |
  se [volvió hacia|centró en] {{foe.obj}}: {{act}}

act.after: |
  {{use}}. [Luego|Enseguida|Acto seguido,] {{who}} {{act}}

act.ability: |
  usó {{ability}} contra {{foe.obj}}

# Typed words that read as a verb are an infinitive, and stay as they are.
act.aim: |
  intentó {{aim}}
  trató de {{aim}}

act.aim.with: |
  {{act}}, con la intención de {{aim}}

act.verb: |
  logró {{words}}
  consiguió {{words}}

act.verb.with: |
  {{act}}, y así logró {{words}}

act.noun: |
  probó con {{words}}

act.gerund: |
  lo intentó {{words}}

plan: |
  {{who}} [intentó|probó] una jugada: {{words.cita}}.
  {{who}} [probó|arriesgó] una maniobra: {{words.cita}}.

using: |
  se valió de {{using}}
  echó mano de {{using}}
  recurrió a {{using}}

using.swing: |
  atacó a {{foe.obj}} con {{using}}
  arremetió con {{using}}
  [embistió|acometió] con {{using}}

using.shot: |
  disparó {{using}} contra {{foe.obj}}

using.throw: |
  le [arrojó|lanzó] {{using}} {{foe.le}}

using.scatter: |
  [arrojó|lanzó] {{using}} a la cara de {{foe.obj}}

using.agile: |
  maniobró valiéndose de {{using}}

using.watch: |
  se fijó en {{using}}

using.tech: |
  se puso a manipular {{using}}

using.force: |
  descargó la Fuerza contra {{foe.obj}}, valiéndose de {{using}}
