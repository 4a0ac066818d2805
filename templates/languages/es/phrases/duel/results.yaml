# What came of an attack. A hit only gains the upper hand: blood is drawn under "wound" and "through" alone.
# {{stroke}} and {{part}} have their articles, and nothing agrees with them but a verb.

hit.blow:
  not-heavy standing: |
    , y {{foe.name}} tuvo que ceder [un paso|dos pasos]
    {{foe.name}} se apartó a tiempo, pero perdió terreno.
    , y {{foe.name}} tuvo que [retroceder|recular]
  not-heavy standing not-foe-lame: |
    {{foe.name}} saltó hacia atrás, pisó mal y tuvo que seguir reculando.
  not-heavy: |
    , tan cerca que {{foe.name}} se encogió por instinto
  foe-wields not-heavy standing: |
    {{foe.name}} [detuvo|frenó|paró] {{stroke}} con {{foe_weapon.su}}, pero [la sacudida le llegó al hombro|le tembló el brazo|cedió un paso].
  foe-wields not-heavy: |
    {{foe.name}} paró [tarde|mal] y descompuso la guardia.
    , y {{foe_weapon.el}} de {{foe.obj}} se desvi{{foe_weapon.aron}} con el choque
  thrusting: |
    {{stroke}} atravesó la manga de {{foe.obj}}, a un dedo de la piel.
  thrusting edged: |
    La punta se quedó a un suspiro, y {{foe.name}} ya no se atrevió a acercarse tanto.
  thrusting standing not-foe-lame: |
    {{foe.name}} retrocedió a trompicones, con {{stroke}} siempre a un palmo.
  sweeping: |
    {{foe.name}} echó la cabeza atrás y sintió pasar el aire de {{stroke}}.
  sweeping standing: |
    {{foe.name}} se agachó tanto que tuvo que apoyar una mano en {{ground}}.
  sweeping foe-wields: |
    {{stroke}} apartó {{foe_weapon.el}} de {{foe.obj}}, que tuvo que rehacer la guardia a toda prisa.
  overhead foe-wields standing: |
    {{foe.name}} cruzó {{foe_weapon.su}} por encima de la cabeza, y el peso de {{stroke}} le dobló las rodillas.
  overhead: |
    {{foe.name}} se echó a un lado justo cuando {{stroke}} caía donde había tenido la cabeza.
  low standing not-foe-lame: |
    {{foe.name}} saltó para salvar la pierna y aterrizó con los pies cruzados.
  low standing: |
    {{foe.name}} retiró la pierna de golpe y casi tropezó con la otra.
  low foe-wields: |
    {{foe.name}} tuvo que inclinarse para interponer {{foe_weapon.su}} y tardó una eternidad en enderezarse.
  blade foe-blade standing: |
    Chirrió el acero contra el acero, y fue {{foe.name}} quien cedió.
  lightsaber: |
    , tan cerca que {{foe.name}} olió a tela quemada
  lightsaber foe-lightsaber standing: |
    Las hojas chocaron con un [chasquido|fogonazo], y la de {{foe.obj}} retrocedió hasta alumbrarle la barbilla.
  club foe-wields: |
    {{foe.name}} logró parar, pero el impacto le durmió el brazo hasta el codo.
  heavy standing: |
    , con tal fuerza que {{foe.name}} salió dando tumbos
  heavy: |
    Solo la suerte salvó a {{foe.obj}}, porque {{stroke}} había superado del todo su guardia.
  heavy foe-wields not-foe-one-handed: |
    {{foe.name}} bloqueó con las dos manos y, aun así, apenas aguantó.
  slight standing: |
    , con lo que ganó medio paso
  foe-prone: |
    {{foe.name}} rodó a un lado sin un dedo de margen.
  samurai: |
    [Un cordón|Una placa] saltó de la [hombrera|armadura] de {{foe.obj}}.
    El golpe [descompuso|deshizo|quebró] la postura de {{foe.obj}}.
    {{foe.name}} aguantó, pero [con esfuerzo|se quedó sin aliento].
  always: |
    {{foe.name}} se [libró|salvó] por tan poco que perdió el [ritmo|compás|aplomo].
    {{foe.name}} [esquivó|se apartó] [a duras penas|de mala manera|con apuros].

hit.brawl:
  always: |
    El golpe [hundió|sacudió|abrió] la guardia de {{foe.obj}}.
    {{foe.name}} [encajó mal|acusó] el golpe y no [respondió|supo responder].
  not-foe-one-handed: |
    , y {{foe.name}} tuvo que cubrirse con los dos brazos
  standing: |
    , y {{foe.name}} se tambaleó sobre los talones
    {{foe.name}} reculó tropezando con sus propios pies.
  heavy: |
    {{foe.name}} se dobló con el impacto, y por un momento no pudo hacer más que aguantar.

hit.shot:
  always: |
    El tiro pasó tan cerca que le rozó la ropa {{foe.le}}.
    {{foe.name}} se encogió y perdió la iniciativa.
  not-foe-lame: |
    El disparo dio en {{ground}}, a un palmo de {{foe.obj}}.
  standing: |
    {{foe.name}} tuvo que buscar refugio donde apenas lo había.
  heavy: |
    Solo la suerte apartó a {{foe.obj}} de la línea de tiro.

hit.throw:
  always: |
    {{foe.name}} tuvo que protegerse con un brazo y perdió de vista todo lo demás.
  standing: |
    {{foe.name}} se agachó, trastabilló y cedió dos pasos.

hit.attack:
  always: |
    {{foe.name}} se [zafó|salvó|libró] [por muy poco|por los pelos|de milagro].
    {{foe.name}} [apenas pudo|casi no llegó a|a duras penas logró] cubrirse.
    {{foe.name}} se vio en [apuros|un aprieto].
    {{foe.name}} se defendió [como pudo|de mala manera].
    {{foe.name}} perdió [la iniciativa|el compás].
  foe-wields: |
    {{foe.name}} desvió el golpe con {{foe_weapon.su}}, de cualquier manera.
  standing: |
    , y {{foe.name}} retrocedió a trompicones

miss.blow:
  always: |
    , pero {{foe.name}} ya no estaba allí
    {{foe.name}} esquivó [sin apuros|a tiempo|con soltura].
    , pero solo encontró aire
    , pero {{foe.name}} se [escurrió|apartó|zafó]
  standing: |
    , pero [calculó|midió] mal la distancia
    , pero se quedó a [un palmo|medio paso]
  not-blind standing: |
    , pero {{foe.name}} lo vio venir
  foe-wields: |
    , pero {{foe.name}} interpuso {{foe_weapon.su}}
    {{foe.name}} [desvió|apartó|paró|detuvo] {{stroke}} con {{foe_weapon.su}}.
  thrusting: |
    {{foe.name}} se puso de perfil, y {{stroke}} pasó de largo.
  thrusting foe-wields: |
    {{foe.le}} le bastó un giro de muñeca para desviar {{stroke}}.
  sweeping standing: |
    {{foe.name}} echó el cuerpo atrás y dejó pasar {{stroke}}.
  overhead: |
    , pero {{foe.name}} se apartó y {{stroke}} dio en {{ground}}
  low standing: |
    , pero {{foe.le}} le bastó con levantar el pie
  blade foe-blade: |
    {{stroke}} resbaló por {{foe_weapon.el}} de {{foe.obj}} con un siseo de acero.
  lightsaber foe-lightsaber: |
    Las hojas [chocaron|se cruzaron|se rozaron] [entre chispas|con un chasquido|con un fogonazo].
    {{foe.name}} [recibió|frenó] {{stroke}} con su propia hoja, que [escupió chispas|chisporroteó].
  lightsaber: |
    , pero solo dejó una marca incandescente en {{ground}}
  wild: |
    , con tan poco tino que {{foe.name}} apenas tuvo que moverse
  foe-prone: |
    , pero {{foe.name}} rodó a tiempo
  samurai standing: |
    {{foe.name}} se movió un palmo, y no hizo falta más.

miss.brawl:
  always: |
    , pero {{foe.name}} esquivó el golpe
    , pero se precipitó
    {{foe.name}} se cubrió a tiempo.
  standing: |
    {{foe.name}} se hizo a un lado.
  standing not-foe-lame: |
    , pero {{foe.name}} se puso fuera de su alcance de un salto

miss.shot:
  always: |
    , pero el tiro salió [alto|desviado|corto]
    El disparo se perdió [a lo lejos|en el aire].
    , pero [no acertó|falló|erró]
  standing: |
    {{foe.name}} ni siquiera tuvo que agacharse.

miss.throw: |
  , pero le faltó puntería
  El lanzamiento se fue muy desviado.

miss.attack: |
  , pero {{foe.name}} se apartó [a tiempo|con tiempo de sobra]
  {{foe.name}} esquivó sin [problemas|apuros].
  , pero no llegó a acertar
  , pero le faltó [alcance|tino]

miss.blind: |
  , pero solo encontró aire

miss.dodged: |
  {{foe.name}} se [echó atrás|apartó|tiró a un lado] [a la desesperada|como pudo], y {{stroke}} falló por [un dedo|muy poco|un pelo].

parried:
  always: |
    , pero la guardia de {{foe.obj}} llegó antes
    , pero {{foe.name}} [lo paró|se cubrió] a tiempo
  foe-wields: |
    , pero {{foe.name}} [detuvo|atajó|frenó] {{stroke}}
    {{foe.name}} paró [en seco|justo a tiempo].
    , pero {{foe.name}} [opuso|cruzó] {{foe_weapon.su}}
    {{stroke}} se estrelló contra {{foe_weapon.el}} de {{foe.obj}}.
  lightsaber foe-lightsaber: |
    La hoja de {{foe.obj}} atajó {{stroke}} con una lluvia de chispas.

reflected:
  always: |
    , pero {{foe.name}} desvió el disparo en el aire
  foe-lightsaber: |
    {{foe.name}} mandó el disparo muy lejos con {{foe_weapon.su}}.

blunted.parry:
  always: |
    {{foe.name}} llegó a bloquear, pero solo a medias.
  foe-wields: |
    {{foe.name}} amortiguó {{stroke}} con {{foe_weapon.su}}, aunque no del todo.
  standing: |
    {{foe.name}} paró el golpe y, aun así, tuvo que retroceder.

blunted.reflect: |
  {{foe.name}} desvió lo que pudo y esquivó el resto a duras penas.

soaked:
  not-samurai: |
    {{stroke}} llegó [sin fuerza|ya sin impulso].
    {{foe.name}} apenas notó {{stroke}}.
    {{foe.name}} [encajó|aguantó|recibió] {{stroke}} sin [inmutarse|pestañear|quejarse].
  samurai: |
    {{stroke}} resbaló sobre las placas lacadas.

wound.melee:
  edged: |
    , y el filo [abrió|cortó|mordió|encontró] {{part}} de {{foe.obj}}
    , y el filo hirió a {{foe.obj}} en {{part}}
  edged thrusting: |
    La punta se hundió en {{part}} de {{foe.obj}}.
  edged sweeping: |
    El filo le rasgó {{part}} {{foe.le}}.
  blade not-it: |
    {{foe.le}} se le [empapó|tiñó|manchó] de sangre {{part}}.
    Una línea roja [apareció|se dibujó|se abrió] en {{part}} de {{foe.obj}}.
    {{foe.name}} empezó a sangrar por {{part}}.
  lightsaber: |
    La hoja dejó un surco humeante en {{part}} de {{foe.obj}}.
  not-edged: |
    {{stroke}} [se estrelló contra|sacudió|retumbó en] {{part}} de {{foe.obj}}.
  always: |
    {{foe.name}} [se movió|reaccionó|se cubrió] tarde, y {{stroke}} [le dio en|le alcanzó|encontró] {{part}}.
    {{stroke}} [alcanzó|hirió|sorprendió] a {{foe.obj}} en {{part}}.
    {{foe.name}} no [pudo|logró|llegó a] [apartar|cubrirse|protegerse] {{part}}.
    {{foe.name}} [encajó|recibió|sintió] {{stroke}} en {{part}}.
    {{stroke}} [dio|acabó|impactó] en {{part}} de {{foe.obj}}.
  foe-wields: |
    {{stroke}} [resbaló|se deslizó] por {{foe_weapon.el}} de {{foe.obj}} y [acabó en|encontró] {{part}}.
    {{foe.name}} [interpuso|levantó|cruzó] {{foe_weapon.su}} tarde, y {{stroke}} [le dio en|le alcanzó|encontró] {{part}}.
    {{foe.name}} quiso parar, pero [dejó sin cubrir|expuso] {{part}}.
    La parada de {{foe.obj}} [se quedó corta|no bastó|llegó tarde], y {{stroke}} le [alcanzó|castigó] {{part}}.
  foe-blaster: |
    {{foe.name}} no tenía con qué parar, salvo {{foe_weapon.su}}, y recibió {{stroke}} en {{part}}.
  heavy: |
    Fue un golpe [terrible|brutal|tremendo], y {{foe.name}} lo encajó en {{part}}.
    {{stroke}} le [machacó|castigó de lleno] {{part}} {{foe.le}}.
    {{foe.name}} gritó: {{stroke}} le había dado en {{part}}.
  slight: |
    {{stroke}} apenas le rozó {{part}} {{foe.le}}.
  standing not-foe-lame: |
    {{foe.name}} [saltó hacia atrás|se echó atrás|quiso esquivar], pero no [salvó|libró|retiró] {{part}}.
    {{foe.name}} [reculó|retrocedió|se apartó] [tarde|a destiempo], y lo pagó con un golpe en {{part}}.
  thrusting: |
    {{stroke}} [entró|se coló|pasó] [por un hueco|entre los brazos|bajo la guardia] y alcanzó a {{foe.obj}} en {{part}}.
    {{stroke}} fue a dar en {{part}} de {{foe.obj}}.
  sweeping: |
    {{stroke}} [cruzó|barrió|recorrió] {{part}} de {{foe.obj}}.
    {{foe.name}} se [agachó|giró|encogió] [a destiempo|tarde] y [recibió|encajó] {{stroke}} en {{part}}.
  overhead: |
    {{stroke}} cayó sobre {{part}} de {{foe.obj}}.
  polearm: |
    El asta [llegó más lejos de lo previsto|dio más de sí|salvó la distancia] y alcanzó a {{foe.obj}} en {{part}}.
  club: |
    [Sonó|Se oyó] un [golpe sordo|crujido], y {{foe.name}} se [sujetó|agarró|apretó] {{part}}.

wound.light:
  not-shot: |
    {{foe.name}} [se apartó|giró|se encogió] a tiempo, y todo quedó en un [rasguño|arañazo|roce].
    {{foe.name}} [reaccionó|se apartó] [tarde|a medias] y se llevó un [rasguño|arañazo|raspón].
    Fue solo un [roce|rasguño|arañazo], pero {{foe.name}} [maldijo|gruñó|resopló].
    {{foe.name}} [notó|sintió] el [escozor|roce]. Nada grave.
    {{foe.name}} [salió|escapó] con [poco más que|apenas] un rasguño.
    A {{foe.obj}} [le escoció|le dolió], sin más.
    {{foe.name}} [amortiguó|desvió|frenó] lo peor y [salió|escapó] con un [raspón|verdugón|rasguño].
    {{foe.name}} no [logró|pudo|supo] evitar un [rasguño|roce|arañazo].
    {{foe.name}} [se llevó|recibió] un [arañazo|raspón|roce] más bien leve.
  shot: |
    El [disparo|tiro] solo [rozó|arañó] a {{foe.obj}}.
    {{foe.name}} [se agachó|se ladeó] y [salió|escapó] con un [rasguño|roce].
    Un [palmo|dedo] más, y {{foe.name}} no lo habría contado.

wound.brawl:
  always: |
    El golpe le dio {{foe.le}} en {{part}}.
    {{foe.name}} encajó el impacto en {{part}}.
  standing: |
    {{foe.name}} [se apartó|reculó|retrocedió] [sujetándose|frotándose] {{part}}.

wound.shot:
  always: |
    El [tiro|disparo] [alcanzó|hirió] a {{foe.obj}} en {{part}}.
    , y {{foe.name}} [recibió|encajó|sintió] el [impacto|tiro] en {{part}}
    El tiro [dio en|castigó] {{part}} de {{foe.obj}}.
  slight: |
    El tiro le rozó {{part}} {{foe.le}}.
  standing: |
    {{foe.name}} [se tambaleó|trastabilló|se encogió] al [recibir|encajar] el [impacto|tiro] en {{part}}.
  blaster: |
    El [disparo|tiro] [quemó|abrasó|chamuscó] {{part}} de {{foe.obj}}.

wound.attack: |
  El golpe le dio {{foe.le}} en {{part}}.
  {{foe.name}} recibió el golpe en {{part}}.
  {{foe.name}} no pudo [apartar|protegerse] {{part}}.
  El golpe [alcanzó|sorprendió] a {{foe.obj}} en {{part}}.

wound.throw: |
  El proyectil [alcanzó|golpeó] a {{foe.obj}} en {{part}}.
  {{foe.name}} [recibió|encajó] el impacto en {{part}}.

wound.other: |
  {{foe.name}} salió del lance con [dolor|molestias] en {{part}}.
  {{foe.name}} acabó [sujetándose|frotándose|protegiéndose] {{part}}.
  Aquello le costó {{foe.le}} un golpe en {{part}}.

wound.glancing: |
  {{foe.name}} ya se apartaba cuando {{stroke}} le rozó {{part}}.

through.melee:
  always: |
    {{foe.name}} [reaccionó|se movió|lo vio] [un instante tarde|demasiado tarde|tarde].
    {{foe.name}} no [llegó a|pudo|acertó a] cubrirse.
    {{foe.name}} no lo vio venir.
    La guardia de {{foe.obj}} [falló|no bastó].
  foe-wields: |
    {{foe.name}} levantó {{foe_weapon.su}} demasiado tarde.
  samurai edged: |
    Se oyó un ruido leve, como de seda al rasgarse.

through.brawl: |
  {{foe.name}} no llegó a levantar las manos.

through.shot: |
  {{foe.name}} no tuvo dónde meterse.
  {{foe.name}} no se apartó a tiempo.

through.attack: |
  {{foe.name}} no [pudo|logró] [apartarse|evitarlo].

nearly: |
  {{foe.name}} no llegó a tiempo de parar.

counter:
  not-wounding: |
    {{who}} contraatacó, pero sin hacer daño.
    {{who}} [respondió|replicó] al instante, en vano.
    La [réplica|respuesta] de {{who.obj}} no hizo mella.
  wounding: |
    {{who}} [contraatacó|respondió|se revolvió] y [alcanzó|tocó] a {{foe.obj}} en {{part}}.
    {{who}} [respondió|replicó] con un golpe en {{part}} de {{foe.obj}}.
    {{who}} [devolvió el ataque|pasó al contraataque] y [golpeó|alcanzó] a {{foe.obj}} en {{part}}.
    Sin perder un instante, {{who}} le [marcó|castigó] {{part}} {{foe.le}}.
    La [réplica|respuesta] de {{who.obj}} [alcanzó|hirió] a {{foe.obj}} en {{part}}.
  wounding slight: |
    {{who.name}} [respondió|replicó] al instante y [rozó|arañó] a {{foe.obj}}.
    {{foe.name}} tampoco se [libró|salvó] de un [rasguño|arañazo].
    A cambio, {{foe.name}} se llevó un [roce|raspón].

complication: |
  Pero la jugada dejó a {{who.obj}} en mala posición.

dark-side:
  always: |
    {{who.name}} había echado mano de su ira, y el lado oscuro no se fue del todo.
  success: |
    El lado oscuro había respondido de buena gana, y le dejó a {{who.obj}} un frío por dentro.

draw:
  always: |
    {{who.name}} y {{foe.name}} atacaron a la vez, y los dos golpes se anularon a medio camino.
    {{who.name}} y {{foe.name}} cruzaron varios golpes sin sacar ventaja.
  standing: |
    {{who.name}} y {{foe.name}} chocaron, forcejearon y se separaron de un empujón.
  lightsaber foe-lightsaber: |
    Las hojas se trabaron chisporroteando, y ni {{who.name}} ni {{foe.name}} cedieron un dedo.
