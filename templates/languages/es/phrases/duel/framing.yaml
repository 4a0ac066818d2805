# Openings, endings, teasers and titles. Two duelists are never «ambos» or «los dos», which would give them a gender.

opening.challenge.where:
  not-samurai not-met: |
    {{where}}, {{who.full}} [desafió|retó] a {{foe.full}}.
    Todo empezó {{where}}, cuando {{who.full}} desafió a {{foe.full}}.
    {{who.full}} le [buscó pelea|salió al paso] a {{foe.full}} {{where}}.
    {{where}}, {{who.full}} exigió un duelo a {{foe.full}}.
  not-samurai met: |
    {{where}}, {{who.name}} [retó|desafió] a {{foe.full}}.
    El [reto|desafío] lo lanzó {{who.name}}, {{where}}.
    Fue {{who.name}} quien [retó|desafió] a {{foe.full}}, {{where}}.
  samurai: |
    {{where}}, {{who.full}} le pidió a {{foe.full}} el honor de un duelo.
    {{where}}, {{who.full}} [desafió|retó] formalmente a {{foe.full}}.
    {{who.full}} recitó su linaje {{where}} y desafió a {{foe.full}}.
    {{where}}, {{who.full}} retó a duelo a {{foe.full}}.

opening.challenge:
  not-samurai not-met: |
    Se acabaron las palabras cuando {{who.full}} desafió a {{foe.full}}.
    Fue {{who.full}} quien retó a {{foe.full}}.
  not-samurai met: |
    {{who.name}} desafió allí mismo a {{foe.full}}.
  samurai: |
    Con impecable cortesía, {{who.full}} invitó a {{foe.full}} a jugarse la vida.
    {{who.full}} [desafió|retó] a {{foe.full}} según el ritual.
    {{who.full}} se inclinó y desafió a {{foe.full}}.

opening.meeting.where:
  not-met: |
    {{who.full}} y {{foe.full}} se vieron las caras {{where}}.
    {{where}}, {{who.full}} se enfrentó a {{foe.full}}.
    {{who.full}} y {{foe.full}} [se batieron|llegaron a las manos] {{where}}.
    {{where}}, {{who.full}} le plantó cara a {{foe.full}}.
  met: |
    {{where}}, {{who.name}} [se plantó ante|se enfrentó a|le plantó cara a] {{foe.full}}.
    {{who.name}} se [encontró|encaró] con {{foe.full}} {{where}}.
    {{who.name}} y {{foe.full}} [quedaron frente a frente|se midieron] {{where}}.

opening.meeting:
  not-samurai not-met: |
    Al final, todo se redujo a un duelo entre {{who.full}} y {{foe.full}}.
    {{who.full}} y {{foe.full}} quedaron frente a frente.
  not-samurai met: |
    {{who.name}} se [plantó ante|encaró con] {{foe.full}}.
    [Sobraban|Se habían acabado] las palabras entre {{who.obj}} y {{foe.full}}.
    Había llegado la hora, y {{who.name}} fue al encuentro de {{foe.full}}.
  samurai: |
    Cumplidas las formalidades, {{who.full}} se situó frente a {{foe.full}}.

opening.sides.where:
  not-alone: |
    {{where}}, {{few}} se enfrentaron a {{many}}.
  alone: |
    {{where}}, {{few}} [plantó cara|hizo frente|se enfrentó] a {{many}}.

opening.sides:
  not-alone: |
    Eran {{many}} contra {{few}}.
  alone: |
    {{few}} [tenía|vio] enfrente a {{many}}.

opening.crowd.where: |
  {{where}}, [estalló|empezó|se armó] una [pelea|trifulca|refriega] entre {{everyone}}.

opening.crowd: |
  Estalló una pelea entre {{everyone}}.
  {{everyone}} acabaron a golpes.

opening.swift: |
  El duelo entre {{who.obj}} y {{foe.obj}} no duró mucho.

opening.grind: |
  El duelo entre {{who.obj}} y {{foe.obj}} fue largo.
  {{who.name}} y {{foe.name}} tardaron mucho en decidir su duelo.
  {{who.name}} y {{foe.name}} pelearon largo y tendido.

opening.see-saw: |
  Quien hubiera apostado en aquel duelo habría cambiado de idea varias veces.

opening.weapons:
  not-matched: |
    {{who.name}} llevaba {{weapon.su}}; {{foe.name}}, {{foe_weapon.su}}.
    {{who.name}} empuñó {{weapon.su}}, y {{foe.name}} respondió con {{foe_weapon.su}}.
  wields foe-blaster: |
    {{foe.name}}, con {{foe_weapon.su}}, [necesitaba|buscaba|quería] distancia; {{who.name}}, con {{weapon.su}}, no pensaba dársela.
  blaster foe-wields: |
    {{who.name}}, con {{weapon.su}}, [necesitaba|buscaba|quería] distancia; {{foe.name}}, con {{foe_weapon.su}}, no pensaba dársela.
  lightsaber foe-lightsaber: |
    {{who.name}} encendió {{weapon.su}}, y {{foe.name}} hizo lo mismo.
    {{who.name}} y {{foe.name}} encendieron sus sables [a la vez|con un siseo].
    {{who.name}} y {{foe.name}} activaron sus sables.
  samurai blade foe-blade: |
    Las hojas de {{who.obj}} y {{foe.obj}} salieron de sus vainas con un solo sonido.

challenge:
  not-crowd: |
    {{who}} desafió a {{foe.obj}}.
  crowd: |
    {{who}} lanzó el desafío.

accept:
  not-samurai: |
    {{who.name}} no se hizo de rogar.
    {{who.name}} aceptó [sin dudarlo|al instante|de buena gana].
    {{who.name}} recogió el guante.
    {{who.name}} no [se echó atrás|se arrugó|lo rehuyó].
  not-samurai not-crowd: |
    {{who.name}} se lo pensó un momento y asintió.
    {{who.name}} asintió [despacio|en silencio].
  samurai: |
    {{who.name}} se inclinó lo justo.
    {{who.name}} aceptó con una reverencia.
    {{who.name}} [respondió|asintió] con [gélida|perfecta] cortesía.
    {{who.name}} dio un paso al frente.
    {{who.name}} [aceptó|accedió] sin [pestañear|mudar el gesto].
    {{who.name}} no [pudo|quiso] negarse.

ending.beaten:
  not-foe-prone not-foe-silent: |
    {{foe}} cayó de rodillas y ya no pudo levantarse.
    {{foe.le}} le fallaron las piernas, y ahí acabó todo.
  not-foe-prone not-foe-silent foe-armed: |
    {{foe.name}} intentó alzar {{foe_weapon.su}} una vez más, no pudo y se desplomó en {{ground}}.
  not-foe-prone foe-silent: |
    {{foe.name}} cayó y no volvió a moverse.
  foe-prone: |
    {{foe.name}} dejó de intentar levantarse.

ending.beaten.described: |
  {{foe.name}} no pudo seguir.

ending.beaten.leg:
  not-foe-prone: |
    La pierna [cedió|falló|no aguantó], y {{foe.name}} [fue a dar|acabó] en {{ground}}.
    {{foe.le}} se le dobló la pierna, y [ya no se levantó|ahí acabó todo|cayó].
    {{foe}} quiso [dar un paso|avanzar|apoyarse] y [cayó|se desplomó].
    {{foe}} [hincó|clavó] una rodilla en {{ground}} y no pudo [seguir|más].

ending.beaten.arm:
  not-foe-prone not-foe-silent: |
    {{foe}} [se arrodilló|cayó de rodillas|se dejó caer], [sujetándose|apretándose] el brazo.
    {{foe}} se [agarró|apretó] el brazo y [se vino abajo|cayó|no pudo seguir].
    El brazo ya no le [respondía|obedecía] {{foe.le}}, y ahí [acabó|terminó] todo.
    Con [aquel|ese|semejante] brazo, {{foe.name}} no podía [seguir|continuar].

ending.beaten.body:
  not-foe-prone: |
    {{foe}} se [dobló|encogió] y [cayó|se vino abajo].
    {{foe}} se [llevó las manos a|apretó|tapó] la herida y [se desplomó|cayó].
    {{foe}} cayó de [costado|bruces|rodillas] en {{ground}}.
    {{foe}} [boqueó|buscó aire] y se [derrumbó|desplomó].

ending.beaten.head:
  not-foe-prone: |
    {{foe.le}} se le doblaron las rodillas, y acabó en {{ground}}.
    {{foe}} [se tambaleó|dio un traspié] y [se desplomó|cayó|rodó].

ending.beaten.last-straw:
  not-foe-prone: |
    {{foe}} no [lo resistió|pudo con aquello|aguantó más] y [se desplomó|cayó|se vino abajo].
    Aquello fue demasiado para {{foe.obj}}, que [cayó|se vino abajo].
    {{foe}} [aguantó|resistió|vaciló] un [instante|segundo] y [se derrumbó|cayó].

ending.beaten.spent:
  not-foe-prone: |
    {{foe}} cayó de rodillas.
    {{foe}} se [desplomó|vino abajo|derrumbó].
    {{foe}} se dejó caer en {{ground}}.
    {{foe.le}} le fallaron las piernas.

ending.beaten.worn:
  not-foe-prone: |
    {{foe.name}} había gastado hasta sus últimas fuerzas y se dejó caer en {{ground}}.

ending.beaten.dead: |
  {{foe.name}} murió antes de tocar {{ground}}.

ending.beaten.dying: |
  {{foe.name}} se desplomó, agonizante.

ending.beaten.unconscious: |
  {{foe.name}} cerró los ojos y cayó sin sentido.

victory:
  always: |
    {{who.name}} mantuvo la guardia un poco más, pero ya no hacía falta.
    La victoria fue para {{who.obj}}.
  not-prone: |
    Solo {{who.name}} seguía en pie.
  armed: |
    Solo entonces {{who.name}} bajó {{weapon.su}}.
  armed foe-armed not-prone: |
    {{who.name}} apartó con el pie {{foe_weapon.el}} de {{foe.obj}}: el duelo estaba ganado.
  blade not-prone not-foe-dead not-samurai: |
    {{who.name}} detuvo la punta de {{weapon.su}} ante la garganta de {{foe.obj}}: el duelo era suyo.
  lightsaber: |
    No quedó más sonido que un zumbido, hasta que {{who.name}} apagó {{weapon.su}}.
  narrow: |
    Así ganó {{who.name}}, sin fuerzas para un lance más.
  samurai blade: |
    {{who.name}} limpió y envainó {{weapon.su}}: había vencido.
  samurai not-prone: |
    {{who.name}} se inclinó ante {{foe.obj}} con el mismo respeto que antes del primer golpe.

victory.reversal:
  was-disarmed armed not-was-prone: |
    Al final, {{who.name}} ganó con la misma arma que poco antes andaba por los suelos.
  was-prone not-prone not-was-disarmed: |
    Poco antes era {{who.name}} quien estaba en el suelo; ahora le tocaba {{foe.le}}.
  was-disarmed was-prone not-prone armed: |
    Hasta hacía poco, {{who.name}} estaba en el suelo con las manos vacías. Ahora se alzaba sobre {{foe.obj}}, con {{weapon.su}} en la mano.

victory.rout: |
  Así, {{who.name}} ganó sin correr verdadero peligro.

victory.comeback: |
  Hasta hacía muy poco, nadie habría apostado por {{who.obj}}.

victory.see-saw: |
  Al final pudo haber ganado cualquiera, pero ganó {{who.name}}.

victory.grind: |
  Al final, {{who.name}} ganó por puro desgaste.

victory.swift: |
  Para ganar, a {{who.obj}} le habían bastado unos instantes.

victory.side: |
  La victoria fue para {{everyone}}.

victory.fallen: |
  {{who.name}} había terminado lo que {{ally.name}} ayudó a empezar.

closing:
  always: |
    Solo entonces {{who.name}} notó de verdad el dolor en {{wound}}.
  narrow not-prone not-samurai: |
    Luego también a {{who.obj}} le fallaron las rodillas, y se sentó no muy lejos de {{foe.obj}}.
  narrow: |
    Solo entonces le [temblaron|flaquearon] las [manos|piernas] a {{who.obj}}.

teaser.steady: |
  {{foe.name}} no lo puso fácil.

teaser.grind: |
  La lucha fue larga y agotadora.

teaser.open: |
  Se sucedieron los golpes sin que nada se decidiera.

teaser.rout: |
  Pronto se vio que {{foe.name}} no estaba a la altura.

teaser.comeback: |
  Durante un buen rato, {{foe.name}} llevó las de ganar.

teaser.see-saw: |
  La ventaja cambió de manos una y otra vez.

teaser.swift: |
  La lucha duró unos instantes.

teaser.ruin: |
  Nadie quiso parar mientras quedara un enemigo en pie.

teaser.shift: |
  , y en medio de todo algo cambió: {{words.cita}}

teaser.beaten:
  not-foe-dead: |
    Al final cayó {{foe.name}}, y la victoria fue para {{who.obj}}.
  not-foe-dead narrow: |
    Ganó {{who.name}}, por muy poco.
  foe-dead: |
    Ganó {{who.name}}, y {{foe.name}} no vivió para contarlo.

ending.fled:
  not-won: |
    {{who}} se alejó y no volvió: la pelea quedó sin decidir.
  won: |
    {{foe.name}} huyó y le dejó el campo libre {{who.le}}.

ending.yielded:
  won: |
    {{foe.name}} ya había tenido bastante, y lo dijo. La victoria era de {{who.obj}}.
  won foe-armed: |
    {{foe.name}} bajó {{foe_weapon.su}} y se rindió ante {{who.obj}}.
  not-won: |
    {{who}} abandonó la pelea.

ending.refused:
  not-samurai: |
    {{who}} se negó, y no hubo pelea.
  samurai: |
    {{who}} rehusó delante de todo el mundo y cargó con las consecuencias.

ending.both-fell:
  not-crowd: |
    {{who.name}} y {{foe.name}} cayeron a la vez, y nadie se levantó.
  crowd: |
    Cuando todo acabó, no quedaba nadie en pie.

ending.parted:
  left not-samurai: |
    {{who}} se retiró y dio la pelea por terminada, sin que se decidiera nada.
  left samurai: |
    Entonces {{who}} dio un paso atrás y se inclinó. El asunto tendría que esperar a otro día.
  not-left: |
    La pelea se interrumpió ahí, sin que ganara nadie.

ending.resolved: |
  Con eso terminó la pelea.

unfinished: |
  Aquello aún no había terminado.

title:
  not-crowd: |
    {{who.name}} contra {{foe.obj}}
  always: |
    ajuste de cuentas {{where}}
    cuentas pendientes
  rout: |
    un paseo
  rout not-crowd: |
    una lección para {{foe.obj}}
  comeback: |
    la remontada
  see-saw: |
    toma y daca
  grind: |
    palmo a palmo
  swift: |
    visto y no visto
  steady: |
    la mano más firme
  narrow won: |
    por un pelo
  was-disarmed won: |
    con las manos vacías
  was-prone won not-prone: |
    caer y levantarse
  sudden-death: |
    el último lance
  foe-dead: |
    la muerte de {{foe.obj}}
  both-fell: |
    nadie en pie
  fled: |
    la huida
  refused: |
    el duelo que no fue
  yielded: |
    basta
  parted: |
    asunto pendiente
  samurai: |
    a cinco pasos
  lightsaber foe-lightsaber: |
    hojas cruzadas
  won: |
    el día de {{who.obj}}
    la hora de {{who.obj}}
  won not-crowd: |
    de cómo {{who.name}} venció a {{foe.obj}}
