# What sets an attempt up, and what it cost.

link:
  always: |
    {{who}} {{act}}
  struck not-crowd not-last not-same-foe: |
    {{who}} no se [achicó|arredró]: {{act}}

before.prone:
  always: |
    {{who}} seguía en {{ground}}, con {{foe.obj}} encima y sin tiempo para levantarse.
    {{who}} no tenía tiempo de levantarse.
  leads-in: |
    Todavía en {{ground}},
    Sin tiempo para levantarse,

before.disarmed: |
  {{who}} había perdido {{lost.su}} y solo contaba con sus manos frente a {{foe.obj}}.

before.prone-disarmed: |
  {{who}} estaba en el suelo, con las manos vacías, y {{foe.name}} se le venía encima.

before.foe-prone:
  always: |
    {{foe.name}} seguía en el suelo.
    {{who}} no iba a tener mejor ocasión: {{foe.name}} seguía por tierra.
  leads-in: |
    Con {{foe.obj}} [por tierra|aún en el suelo],
    Antes de que {{foe.name}} se levantara,

before.foe-disarmed: |
  {{foe.name}} ya no tenía con qué defenderse.

before.alone: |
  Con {{ally.obj}} fuera de combate, {{who.name}} se había quedado a solas frente a {{foe.obj}}.

before.finishing-blow: |
  Por un [instante|momento] {{foe.name}} se quedó sin guardia.
  {{who.name}} [llevaba rato esperando|no dejó pasar] aquella ocasión.
  {{foe.name}} había perdido [el control|el temple], y {{who.name}} lo [vio|notó].
  Bastó aquel [titubeo|temblor] de {{foe.obj}}.

before.blinded: |
  {{who}} seguía sin ver nada y solo podía guiarse por el oído.

before.dazzled: |
  {{who.le}} todavía le bailaban manchas de luz ante los ojos.

before.cornered: |
  {{who}} ya no tenía adónde retroceder, y {{foe.name}} tapaba la única salida.

before.shaken: |
  {{who.le}} todavía le temblaban las manos.

before.off-balance: |
  {{who}} aún no había recuperado el equilibrio, pero {{foe.name}} no iba a esperar.

before.distracted: |
  {{who}} seguía con la cabeza en otra parte.

before.winded: |
  {{who.le}} todavía le faltaba el aire.

before.overextended: |
  {{who}} aún estaba recomponiendo la postura.

before.bad-footing: |
  {{who}} seguía pisando en falso.

before.blow-back: |
  {{who.le}} todavía le lloraban los ojos.

before.opening: |
  El hueco en la guardia de {{foe.obj}} seguía allí, y {{who.name}} no lo había olvidado.

before.high-ground: |
  {{who}} conservaba la altura, y {{foe.name}} tenía que pelear cuesta arriba.

before.good-footing: |
  {{who}} pisaba terreno firme.

before.hurt.leg:
  always: |
    {{who}} cojeaba por la herida en {{wound}}.
    {{who.le}} le fallaba {{wound}} a cada paso.
  leads-in: |
    Cojeando por la herida en {{wound}},
    Pese al dolor en {{wound}},

before.hurt.arm:
  always: |
    {{who}} protegía {{wound}} contra el cuerpo.
    {{who}} ya no podía contar con {{wound}}.
  leads-in: |
    Aun sin poder usar {{wound}},
    Protegiéndose {{wound}},

before.hurt.body:
  always: |
    {{who}} notaba {{wound}} a cada giro.
  leads-in: |
    Pese al dolor en {{wound}},

before.hurt.head: |
  {{who.le}} aún le zumbaba la cabeza por el golpe en {{wound}}.

before.foe-hurt.leg: |
  {{foe.name}} apenas podía [girar|apoyarse] sobre {{wound}}, y {{who.name}} lo [sabía|había notado].
  {{who.name}} [buscó|rondó] el lado en que a {{foe.obj}} le fallaba {{wound}}.

before.foe-hurt.arm: |
  La herida en {{wound}} le [dejaba|abría] a {{foe.obj}} un hueco en la guardia.
  {{foe.name}} [protegía|escondía] {{wound}}, y {{who.name}} [se fijó|tomó nota].

before.foe-hurt.body: |
  Por [cubrirse|protegerse] {{wound}}, {{foe.name}} [descuidaba|olvidaba] todo lo demás.

before.shift:
  success: |
    {{foe.name}} se distrajo un [instante|segundo] con {{shift}}; {{who.name}}, no.
    {{who.name}} [se hizo|se acostumbró] a {{shift}} antes que {{foe.name}}.
  success leads-in: |
    Mientras {{foe.name}} seguía pendiente de {{shift}},
  not-success: |
    {{who.name}} no dejaba de pensar en {{shift}}.

before.desperate:
  always: |
    {{who.le}} le quedaban [pocas|muy pocas] fuerzas, y {{foe.name}} lo [sabía|veía].
    {{who}} estaba al límite.
  leads-in: |
    Casi sin fuerzas,
    [Ya|Aun] al límite,
    Con lo poco que le quedaba,

before.turn: |
  Pero {{who.name}} no había dicho la última palabra.
  Pero {{who.name}} no se rindió.
  Entonces cambiaron las tornas.
  Aquello no duró.

before.closing:
  always: |
    {{foe.name}} estaba en las últimas.
    {{foe.le}} ya le quedaba poco.
  leads-in: |
    Con {{foe.obj}} [en las últimas|contra las cuerdas|al límite],
    Viendo cerca el final,

before.both-desperate: |
  Ni {{who.name}} ni {{foe.name}} [podían más|aguantarían mucho|daban para más].
  [El cansancio|La fatiga] ya [no perdonaba|pesaba en cada golpe].
  Aquello no podía durar.
  El siguiente [error|fallo] [sería el último|lo decidiría todo].
  Solo [quedaba|aguantaba] el orgullo.

chance.melee:
  thrusting: |
    {{foe.name}} llevaba la guardia [demasiado abierta|muy alta|algo caída].
    {{foe.name}} dejaba un [hueco|resquicio] [por el centro|en la guardia].
  thrusting leads-in: |
    En cuanto {{foe.name}} [abrió|separó] los codos,
    Cuando {{foe.name}} [descuidó|destapó] el centro,
    Al ver un [resquicio|hueco|claro],
    Como {{foe.name}} se cubría [mal|tarde|a medias],
  thrusting foe-wields leads-in: |
    Tras [apartar|desviar] {{foe_weapon.el}} de {{foe.obj}},
  sweeping: |
    {{foe.name}} había [olvidado|descuidado] un [flanco|costado].
    {{foe.name}} [tardaba en cubrir|protegía mal] su [izquierda|derecha].
  sweeping leads-in: |
    Cuando {{foe.name}} [cruzó los pies|giró tarde|cambió de pie],
    Mientras {{foe.name}} [se recolocaba|rehacía la guardia],
    [Tras|Aprovechando] un [traspié|mal giro|titubeo] de {{foe.obj}},
    Con {{foe.obj}} mirando al otro lado,
  sweeping foe-wields: |
    {{foe.name}} sostenía {{foe_weapon.su}} con [demasiada rigidez|poca firmeza|el brazo tenso].
  overhead: |
    La guardia de {{foe.obj}} iba [bajando|cayendo].
  overhead leads-in: |
    Cuando {{foe.name}} [se agachó|bajó los brazos|agachó la cabeza],
    Al ver [bajar|caer] la guardia de {{foe.obj}},
  low: |
    {{foe.name}} [descuidaba|se olvidaba de] las piernas.
  low leads-in: |
    Como {{foe.name}} se cubría arriba,
    En cuanto {{foe.name}} [plantó los pies|adelantó la rodilla|subió la guardia],

chance.after-a-miss:
  always: |
    El impulso [llevó|arrastró] a {{foe.obj}} demasiado lejos.
    {{foe.name}} se había [pasado de frenada|estirado de más].
  leads-in: |
    Antes de que {{foe.name}} [se rehiciera|recuperara la guardia|pudiera cubrirse],
    Con {{foe.obj}} aún [al descubierto|fuera de sitio|a medio giro],
    Aprovechando el [fallo|error] de {{foe.obj}},
    Sin [dar respiro|perder tiempo|esperar más],

chance.brawl:
  always: |
    {{who}} se [metió|coló] bajo los brazos de {{foe.obj}}.
  leads-in: |
    Ya [cuerpo a cuerpo|a un palmo],
    Tras [acortar|cerrar] la distancia,
    Pegándose a {{foe.obj}},

chance.shot:
  always: |
    {{foe.name}} tenía que cruzar al descubierto.
  leads-in: |
    Cuando {{foe.name}} [se detuvo|quedó al descubierto|cambió de sitio],
    Con {{foe.obj}} por fin a tiro,

cost.leg:
  standing: |
    {{foe}} [probó a|quiso|intentó] apoyar la pierna y [casi se cayó|trastabilló].
  always: |
    Desde entonces, {{foe}} arrastró esa pierna.

cost.arm: |
  {{foe}} [quiso|intentó|probó a] [levantar|alzar|mover] ese brazo, y [apenas pudo|casi no pudo|desistió].
  A {{foe.obj}} se le [durmió|agarrotó|entumeció] el brazo.
  {{foe.name}} [encogió|recogió|escondió] el brazo.

cost.body: |
  Desde entonces, {{foe.name}} no [pudo|logró] [enderezarse|erguirse].

cost.ground:
  standing: |
    {{foe.name}} quiso tomar distancia, pero {{who.name}} no le dio [respiro|tregua].
    {{foe}} buscó [espacio|aire] y no lo encontró.
    {{who.name}} siguió a {{foe.obj}} paso a paso.

cost.failing: |
  De seguir así, {{foe}} no [aguantaría|duraría|resistiría] mucho.
  {{foe.le}} [empezaron a faltarle|se le iban|le fallaban ya] las fuerzas.
  {{foe}} empezó a [flaquear|venirse abajo|tambalearse].
  {{foe}} quedó [contra las cuerdas|en las últimas|al límite].
  {{foe}} [acusó|notaba ya] el castigo.
  {{foe}} ya [respiraba con dificultad|no daba para mucho].
  Aquello pintaba mal para {{foe.obj}}.

chance.other:
  not-leads-in: |
    {{who}} esperó su [momento|ocasión].
  leads-in: |
    Mientras {{foe.name}} [buscaba un hueco|medía la distancia|se recolocaba],
    Aprovechando una [duda|vacilación|pausa] de {{foe.obj}},
    Al primer [descuido|despiste] de {{foe.obj}},
    En un [respiro|momento] de la [pelea|lucha],
  leads-in not-calm not-watch not-tough not-lore: |
    Antes de que {{foe.name}} [reaccionara|se moviera|se decidiera],
    Sin [previo aviso|perder un segundo|pensarlo dos veces],
    De [pronto|repente|improviso],
    Adelantándose a {{foe.obj}},
