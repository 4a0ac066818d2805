# What the duel is about, what the two are to each other, and what passed between them before.

stakes:
  crowd not-question: |
    La pelea era por {{stakes.el}}.
    Se luchaba por {{stakes.el}}.
    En juego estaba{{stakes.n}} {{stakes.el}}.
  first not-crowd not-question: |
    {{who.name}} y {{foe.name}} luchaban por {{stakes.el}}.
    {{who.name}} y {{foe.name}} se [jugaban|disputaban] {{stakes.el}}.
  not-first not-crowd not-question: |
    Luchaban por {{stakes.el}}.
    Se [jugaban|disputaban] {{stakes.el}}.
    El motivo era{{stakes.n}} {{stakes.el}}.
    Todo era por {{stakes.el}}.
  question not-first: |
    Había una cuestión por [resolver|decidir]: {{stakes.cita}}.
    La pregunta era esta: {{stakes.cita}}.
  question first not-crowd: |
    {{who.name}} y {{foe.name}} tenían una cuestión por [resolver|decidir]: {{stakes.cita}}.
  question first crowd: |
    Había una cuestión por [resolver|decidir]: {{stakes.cita}}.

stakes.words:
  not-first: |
    [Había|Quedaba] [algo|mucho] [en juego|por decidir]: {{words.cita}}.
    El [motivo|asunto|pleito] era [conocido|sabido|claro]: {{words.cita}}.
    El [asunto|motivo|problema] era este: {{words.cita}}.
  first not-crowd: |
    {{who.name}} y {{foe.name}} tenían [algo|un asunto] que [zanjar|resolver]: {{words.cita}}.
    Entre {{who.obj}} y {{foe.obj}} [había|quedaba] [un asunto|algo|una cuenta] pendiente: {{words.cita}}.
  first crowd: |
    Había algo en juego: {{words.cita}}.

stakes.turn:
  not-question behind not-crowd: |
    De haber [acabado|terminado] ahí, la [disputa|pugna] por {{stakes.el}} habría sido para {{foe.obj}}.
  not-question ahead: |
    A {{who.obj}} le faltaba [poco|muy poco] para [ganar|llevarse] la [disputa|pugna] por {{stakes.el}}.
  not-question not-behind not-ahead: |
    La [disputa|pugna|pelea] por {{stakes.el}} [seguía|continuaba] [en el aire|sin dueño|abierta].

stakes.turn.words:
  behind: |
    [Dos|Tres] [errores|fallos|descuidos] más, y {{who.name}} lo perdería todo.
    {{who.name}} estaba a un [paso|tropiezo] de [perderlo todo|irse sin nada].
  ahead: |
    {{who.name}} ya [rozaba|acariciaba|veía cerca] [la victoria|su objetivo].
  not-behind not-ahead: |
    Ni {{who.name}} ni {{foe.name}} podían permitirse [perder|ceder|fallar].
    Quien [fallara|se descuidara|dudara] primero lo [perdería|pagaría] todo.

stakes.end:
  not-question not-further: |
    Así ganó {{who.name}} la [disputa|pugna|pelea] por {{stakes.el}}.
    {{who.name}} se [impuso|llevó la victoria] en la [disputa|pugna|lucha] por {{stakes.el}}.
    {{who.name}} había [ganado|vencido en] su [duelo|pelea|pulso] por {{stakes.el}}.
    En la [disputa|lucha|pugna] por {{stakes.el}}, ganó {{who.name}}.
    Se había [luchado|peleado] por {{stakes.el}}, y [ganó|venció] {{who.name}}.
  not-question further: |
    Ya no habría [que pelear|más lucha|más disputas] por {{stakes.el}}.
    [Así|Ahí|Con eso] [acabó|terminó|se zanjó|concluyó] la [disputa|pugna|lucha|contienda] por {{stakes.el}}.
    La [pugna|disputa|contienda] por {{stakes.el}} [estaba decidida|había terminado|quedaba zanjada].
    Nadie volvería a [pelear|batirse] ese día por {{stakes.el}}.

stakes.end.words: |
  [La disputa|El asunto|La cuestión] [se resolvió|se cerró|acabó] como quería {{who.name}}.
  {{who.name}} se salió con la suya.
  {{who.name}} [tenía|consiguió] lo que [quería|buscaba].
  {{who.name}} ganó la partida.
  {{who.name}} había [impuesto su voluntad|logrado su propósito].
  Se haría la voluntad de {{who.obj}}.

stakes.open: |
  El asunto tendría que esperar.
  Todo seguía en juego.

bond.master: |
  {{who.name}} había [enseñado a luchar|instruido] a {{foe.obj}}.
  {{foe.name}} [lo había aprendido todo|había aprendido su oficio] de {{who.obj}}.
  Años atrás, {{who.name}} le daba lecciones a {{foe.obj}}.

bond.pupil: |
  En otro tiempo, {{who.name}} había aprendido de {{foe.obj}}.
  {{who.name}} le debía a {{foe.obj}} cuanto sabía.
  {{foe.name}} había [formado|adiestrado] a {{who.obj}}.

bond.rivals:
  first: |
    {{who.name}} y {{foe.name}} eran rivales [de antiguo|de siempre|desde hacía mucho].
    Lo de {{who.obj}} y {{foe.obj}} venía de lejos.
  not-first not-several not-crowd: |
    [Su|Aquella] rivalidad [venía de lejos|era antigua|tenía años].
    Eran rivales [de siempre|desde hacía años].
  not-first crowd: |
    {{who.name}} y {{foe.name}} eran rivales [de antiguo|de siempre|desde hacía mucho].
  not-first several not-crowd: |
    {{who.name}} y {{foe.name}} eran rivales [de antiguo|de siempre|desde hacía mucho].

bond.kin:
  first: |
    {{who.name}} y {{foe.name}} eran [familia|parientes|de la misma sangre].
    Entre {{who.obj}} y {{foe.obj}} había lazos de sangre.
  not-first not-several not-crowd: |
    Eran [familia|parientes], para colmo.
    Llevaban la misma sangre.
  not-first crowd: |
    {{who.name}} y {{foe.name}} eran [familia|parientes|de la misma sangre].
  not-first several not-crowd: |
    {{who.name}} y {{foe.name}} eran [familia|parientes|de la misma sangre].

bond.strangers:
  first: |
    {{who.name}} y {{foe.name}} no se [conocían|habían visto nunca].
    {{who.name}} no sabía nada de {{foe.obj}}.
  not-first not-several not-crowd: |
    No se [conocían de nada|habían visto nunca].
    Era su primer encuentro.
  not-first crowd: |
    {{who.name}} y {{foe.name}} no se [conocían|habían visto nunca].
  not-first several not-crowd: |
    {{who.name}} y {{foe.name}} no se [conocían|habían visto nunca].

bond.master.turn:
  always: |
    {{who.name}} sabía qué lecciones se había saltado {{foe.name}}.
    {{who.name}} recordaba los viejos [vicios|fallos] de {{foe.obj}}.
  leads-in: |
    Recordando los viejos [vicios|fallos] de {{foe.obj}},

bond.pupil.turn:
  always: |
    {{foe.name}} le había enseñado a {{who.obj}} cada golpe, y conocía la respuesta a todos.
    {{who.name}} conocía las [costumbres|manías] de quien le había enseñado.
  leads-in: |
    Recordando las lecciones de {{foe.obj}},

bond.rivals.turn:
  always: |
    {{who.name}} llevaba años estudiando a {{foe.obj}} y conocía sus manías.
  leads-in: |
    Sabiendo de sobra cómo peleaba {{foe.name}},
    Con las mañas de {{foe.obj}} bien aprendidas,

bond.kin.turn:
  always: |
    {{who.le}} le costaba buscarle el punto débil a alguien de su familia.
  leads-in: |
    Sin pensar en el parentesco,
    Pese [al parentesco|a los lazos de sangre],

bond.strangers.turn: |
  {{who.name}} seguía sin saber nada de {{foe.obj}}, pero aprendía deprisa.
  {{who.name}} empezaba a [entender|descifrar] a {{foe.obj}}.

bond.master.end: |
  {{who.name}} aún tenía lecciones que dar.
  La última lección la dio {{who.name}}.
  {{foe.le}} aún le quedaba mucho que aprender de {{who.obj}}.

bond.pupil.end: |
  {{who.name}} [había superado|superaba por fin] a quien le [enseñó|había enseñado].
  {{who.name}} ya no necesitaba lecciones.
  {{foe.name}} le había enseñado demasiado bien a {{who.obj}}.

bond.rivals.end: |
  Esta vez [ganaba|se imponía] {{who.name}}.
  {{who.name}} [se apuntaba|sumaba] [un tanto|una victoria] en [aquella|su] [vieja|larga] rivalidad.
  {{who.name}} había [vencido|derrotado|doblegado] a su rival de [siempre|tantos años].

bond.kin.end: |
  {{who.name}} había [vencido|derrotado] a [su propia sangre|alguien de su familia].
  Ganó {{who.name}}, y [todo quedó en familia|la familia tardaría en olvidarlo].
  {{who.name}} había ganado, pero {{foe.name}} seguía siendo [de la familia|de su sangre].
  Fue una victoria amarga para {{who.obj}}: {{foe.name}} era [de su sangre|de la familia|familia].

bond.strangers.end: |
  {{who.name}} había vencido sin [saber contra quién|conocer a su rival].
  Ganó {{who.name}}, y {{foe.name}} ya no olvidaría su cara.
  Ahora {{foe.name}} ya sabía quién era {{who.name}}.

rematch:
  won: |
    La última vez, {{who.name}} había vencido a {{foe.obj}}.
  lost: |
    La última vez, {{foe.name}} había vencido a {{who.obj}}.
  not-won not-lost: |
    {{who.name}} y {{foe.name}} ya se habían enfrentado antes, sin decidir nada.

rematch.end:
  won: |
    Así, {{who.name}} volvió a ganar.
  lost: |
    Con eso, {{who.name}} se desquitó de la última vez.
  not-won not-lost: |
    Esta vez, {{who.name}} había zanjado la cuestión.

old-wound:
  by-foe: |
    {{who.name}} aún llevaba en {{wound}} la marca de {{foe.obj}}.
  not-by-foe: |
    {{who.le}} todavía le dolía {{wound}} desde su último duelo.

montage.stakes:
  not-question: |
    [Así|Ahí|Con eso] [acabó|terminó|se zanjó|concluyó] la [disputa|pelea|lucha] por {{stakes.el}}.
    La [lucha|disputa] por {{stakes.el}} [estaba decidida|quedaba zanjada].
  question: |
    Así quedó resuelta la cuestión: {{stakes.cita}}.
