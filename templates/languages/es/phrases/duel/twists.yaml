# Luck, falls, lost weapons and injuries. Here {{who}} is the one that it happens to.

hindered:
  by-foe: |
    {{foe.name}} se pegó a {{who.obj}} y no le dejó espacio para responder.
    {{foe.name}} le rompió el ritmo {{who.le}}.
  by-foe dodged: |
    Eso sí, la esquiva había dejado a {{who.obj}} en mala postura.
  by-foe struck: |
    {{who.name}} necesitaba un segundo para rehacerse, y {{foe.name}} no se lo dio.
  by-self: |
    {{who}} empezó a perder el compás.
  by-self standing: |
    {{who}} acabó con los pies cruzados.
  by-self whiffed: |
    El esfuerzo sacó de posición a {{who.obj}}.
  by-self scored: |
    Pero {{who}} había arriesgado demasiado para lograrlo.

helped:
  by-self: |
    {{who}} empezó a tomarle la medida {{foe.le}}.
    {{who}} fue encontrando su ritmo.
  by-self not-blind: |
    {{who}} notó que {{foe.name}} tardaba más en cubrir un lado.
  by-self whiffed: |
    Al menos, el intento le enseñó a {{who.obj}} cómo se defendía {{foe.obj}}.
  by-self scored: |
    {{who}} quedó en la posición ideal para insistir.
  by-foe: |
    {{foe.le}} se le había abierto la guardia.
  by-foe dodged: |
    Al fallar, {{foe.name}} dejó todo un costado al descubierto.
  by-foe struck: |
    Pero, de tanto apretar, {{foe.name}} descuidó su propia guardia.

hindered.as.blinded:
  by-foe: |
    {{foe.name}} le echó tierra en los ojos a {{who.obj}}, que por un momento no vio nada.
  not-by-foe: |
    {{who.le}} se le metió algo en los ojos, y por un momento no vio nada.

hindered.as.blinded.scattered: |
  Aquello se le metió en los ojos a {{who.obj}}, que se echó atrás a ciegas.

hindered.as.blinded.rigged: |
  {{who}} recibió lo peor en plena cara y retrocedió a ciegas.

hindered.as.dazzled:
  always: |
    Un destello le dio a {{who.obj}} de lleno en los ojos.
  by-foe: |
    {{foe.name}} fue girando hasta dejar a {{who.obj}} de cara a la luz.

hindered.as.blow-back: |
  {{who}} levantó una nube de polvo, y parte de ella le fue a parar a los ojos.

hindered.as.blow-back.scattered: |
  Entonces cambió el aire, y buena parte de la nube volvió contra la cara de {{who.obj}}.

hindered.as.cornered:
  by-foe: |
    Paso a paso, {{foe.name}} fue arrinconando a {{who.obj}}.
  not-by-foe: |
    {{who}} comprendió demasiado tarde que se había metido en un rincón.

hindered.as.shaken: |
  {{who.le}} le quedó un temblor en las manos.

hindered.as.off-balance:
  not-standing: |
    {{who}} quedó en muy mala postura.
  by-foe standing: |
    Un empujón de {{foe.obj}} desequilibró a {{who.obj}}.
  struck standing: |
    {{who}} acabó sobre un solo pie, braceando.
  not-by-foe standing: |
    {{who}} se inclinó de más y perdió el equilibrio.

hindered.as.distracted: |
  [Un ruido|Una sombra|Algo] distrajo a {{who.obj}}.
  {{who}} [perdió la concentración|se despistó un instante].

hindered.as.winded:
  by-foe: |
    Al separarse, {{foe.name}} metió un codo y dejó a {{who.obj}} sin aire.
  not-by-foe: |
    El esfuerzo dejó a {{who.obj}} sin aire.

hindered.as.overextended:
  by-foe: |
    {{foe.name}} retrocedió lo justo para que {{who.name}} se estirara de más.
  not-by-foe: |
    {{who}} se estiró de más y quedó al descubierto.

hindered.as.bad-footing:
  not-standing: |
    {{who}} no encontraba dónde apoyarse.
  standing: |
    Algo cedió bajo los pies de {{who.obj}}, que no encontraba dónde pisar firme.

helped.as.opening:
  always: |
    La guardia de {{foe.obj}} se abrió un [instante|momento], y {{who.name}} [tomó nota|lo notó].
    {{foe.name}} [descuidó|dejó abierto] un [flanco|costado], y {{who.le}} no se le escapó.
  not-blind: |
    {{who}} [vio|descubrió] un [hueco|resquicio] en la [guardia|defensa] de {{foe.obj}}.

helped.as.high-ground:
  not-standing: |
    El desnivel del terreno jugaba a favor de {{who.obj}}.
  standing: |
    El forcejeo dejó a {{who.obj}} en terreno más alto.

helped.as.good-footing:
  not-standing: |
    {{who}} encontró un buen punto de apoyo.
  standing: |
    {{who}} [encontró terreno firme|afianzó los pies|se asentó bien].

# A typed look may be a thing or a whole clause, so it follows a colon.
hindered.adjective: |
  {{who.le}} se le complicaron las cosas: {{look}}.

hindered.noun: |
  {{who.le}} se le complicaron las cosas: {{look}}.

helped.adjective: |
  Algo jugó a favor de {{who.obj}}: {{look}}.

helped.noun: |
  Algo jugó a favor de {{who.obj}}: {{look}}.

look.verb: |
  {{who}} acabó por {{look}}.

look.clause: |
  {{look}}.

look.words: |
  Y hubo algo más: {{look.cita}}.
  A eso se sumó otra cosa: {{look.cita}}.

look.sentence: |
  {{look}}

twist.recover-strain:
  not-it: |
    {{who}} aprovechó para [tomar aire|recobrar el aliento|respirar hondo].
  always: |
    {{who}} ganó un respiro.
    {{who}} pudo [serenarse|rehacerse] un poco.

twist.suffer-strain: |
  El esfuerzo le pasó factura a {{who.obj}}.
  {{who}} [acusó|notó] el [esfuerzo|cansancio].
  {{who.le}} empezó a pesarle el cansancio.
  {{who}} empezó a [jadear|sudar|cansarse].

twist.guard: |
  {{who}} cerró la guardia.

twist.out-of-ammo: |
  {{who}} se quedó sin munición.

twist.weapon:
  not-ruined: |
    {{lost.el}} de {{who.obj}} sufri{{lost.eron}} daños en el lance.
  ruined: |
    Entonces a {{who.obj}} se le rompi{{lost.eron}} {{lost.el}}.

gain.prone:
  always: |
    Entonces {{who}} perdió pie y cayó.
  once-more: |
    Entonces {{who}} resbaló y volvió a caer.

gain.prone.by-foe:
  always: |
    En el cruce, {{foe.name}} [le enganchó un tobillo|le puso la zancadilla|le trabó una pierna] a {{who.obj}}, que [fue a dar|acabó] en {{ground}}.
    {{foe.name}} [le barrió los pies|le hizo perder pie] a {{who.obj}}, que [terminó|acabó] en {{ground}}.
    De un [empellón|empujón|tirón], {{foe.name}} [mandó|echó] a {{who.obj}} al suelo.
    {{foe.name}} [derribó|tumbó] a {{who.obj}} con el hombro.
  once-more: |
    {{foe.name}} volvió a tirar al suelo a {{who.obj}}.

gain.prone.dodged: |
  Eso sí, {{who}} [tropezó|resbaló|trastabilló] al [esquivar|apartarse] y [terminó|acabó] en {{ground}}.

gain.prone.struck: |
  {{who.le}} le [fallaron|flaquearon] las piernas, y [acabó|terminó|fue a dar] en {{ground}}.

gain.prone.whiffed: |
  {{who}} se fue al suelo por su propio impulso.

gain.prone.scored: |
  Pero {{who}} resbaló al terminar el golpe y cayó.

gain.prone.injured: |
  {{who}} cayó a plomo.

gain.prone.force: |
  Un peso invisible [aplastó|empujó|lanzó] a {{who.obj}} contra {{ground}}.

gain.prone.described: |
  {{who}} se fue al suelo.

gain.disarmed:
  always: |
    Entonces {{who}} perdió {{lost.su}}, que rod{{lost.aron}} fuera de su alcance.
  once-more: |
    Entonces {{who}} volvió a perder {{lost.su}}.

gain.disarmed.falling: |
  En la caída, {{who}} soltó {{lost.su}}, que qued{{lost.aron}} fuera de su alcance.

gain.disarmed.by-foe:
  always: |
    En el [forcejeo|revuelo], {{foe.name}} le [retorció|torció|dobló] la muñeca a {{who.obj}} hasta [arrancarle|quitarle] {{lost.el}}.
  foe-wields: |
    Con un giro de {{foe_weapon.su}}, {{foe.name}} le arrancó {{lost.el}} {{who.le}}.
    {{foe.name}} trabó {{lost.el}} de {{who.obj}} y dio un tirón que le vació la mano.
    De un golpe seco, {{foe.name}} desarmó a {{who.obj}}.

gain.disarmed.dodged: |
  Eso sí, al esquivar, {{who.le}} se le escap{{lost.aron}} {{lost.el}}.

gain.disarmed.struck: |
  {{who.le}} se le escap{{lost.aron}} {{lost.el}}.
  {{who.name}} perdió {{lost.su}} con el golpe.

gain.disarmed.whiffed: |
  Para colmo, a {{who.obj}} se le escap{{lost.aron}} {{lost.el}}.

gain.disarmed.injured: |
  {{who}} dejó caer {{lost.su}}.

gain.disarmed.force: |
  La Fuerza le arrancó {{lost.el}} a {{who.obj}}.

force-took-hold: |
  Pero {{foe.name}} llevaba todo ese tiempo sirviéndose de la Fuerza.

gain.immobilized: |
  {{who}} descubrió que no podía moverse.

gain.immobilized.force: |
  La Fuerza se cerró sobre {{who.obj}} como un puño.
  La Fuerza [clavó|sujetó] a {{who.obj}} en su sitio.
  {{who.name}} quiso moverse, pero la Fuerza no se lo permitió.

gain.disoriented: |
  {{who}} perdió por completo la orientación.

gain.disoriented.force: |
  {{foe.name}} [nubló|confundió] los sentidos de {{who.obj}} con la Fuerza.
  La Fuerza [aturdió|mareó] a {{who.obj}}, que ya no supo dónde estaba el suelo.

gain.staggered: |
  El aturdimiento no dejaba actuar a {{who.obj}}.

gain.blinded: |
  {{who}} ya no veía nada.

gain.bleeding: |
  La herida sangraba sin parar.

gain.weapon-useless: |
  {{who}} ya no podía contar con {{lost.su}}.

gain.compromised:
  always: |
    Entonces {{who}} perdió la compostura.
  not-it: |
    {{who.le}} se le cortó el aliento, y con él se fue la calma.
  armed: |
    {{who.le}} le fallaron los nervios y empezó a temblarle el pulso.
    {{who.le}} empezó a temblarle la mano.

gain.compromised.as-well: |
  {{who.name}} no estaba mucho mejor.

gain.incapacitated:
  always: |
    {{who.le}} no le quedaron fuerzas ni para cubrirse.
    {{who}} se quedó sin fuerzas.
  armed: |
    {{who}} ya no pudo [levantar|sostener|alzar] {{weapon.su}}.
    {{who.le}} [empez{{weapon.aron}} a pesarle|ya le pesaba{{weapon.n}}] demasiado {{weapon.el}}.
    {{who}} [bajó|dejó caer] los brazos.

gain.down: |
  {{who}} [cayó|se desplomó|se vino abajo] y [ahí|allí] [se quedó|quedó].

gain.unconscious: |
  {{who}} perdió el conocimiento.

gain.dying: |
  {{who}} se estaba muriendo.

gain.dead: |
  {{who}} había muerto.

gain.yielded: |
  {{who}} se rindió y dejó la pelea.

gain.fled: |
  {{who.name}} huyó y dejó la pelea atrás.

lose.prone: |
  {{who}} [volvió a levantarse|se incorporó|se puso en pie].

lose.prone.at-once: |
  {{who}} [rodó y se levantó|se levantó de un salto] enseguida.
  {{who}} no tardó en [levantarse|ponerse en pie].
  Un instante después, {{who}} volvía a estar en pie.

lose.prone.reprieve: |
  El fallo le dio a {{who.obj}} tiempo para levantarse.

lose.prone.respite: |
  Eso le permitió a {{who.obj}} [levantarse|ponerse en pie].

lose.prone.unseen: |
  {{who}} se levantó mientras {{foe.name}} seguía sin ver.

lose.prone.as-well: |
  Luego {{who}} se puso en pie.

lose.prone.lull: |
  {{who}} aprovechó la pausa para levantarse.

lose.disarmed: |
  {{who}} recuperó {{lost.su}}.
  {{who}} pudo recoger {{lost.su}}.

lose.disarmed.at-once: |
  {{who}} [corrió a|logró|consiguió] [recoger|recuperar] el arma.
  {{who}} recuperó {{lost.su}} [enseguida|de un salto|al instante].
  Un segundo después, {{who}} volvía a empuñar {{lost.su}}.

lose.disarmed.unseen: |
  Como {{foe.name}} no veía nada, {{who.name}} tuvo tiempo de recuperar {{lost.su}}.

lose.disarmed.respite: |
  Eso le dio a {{who.obj}} el segundo que necesitaba para recuperar {{lost.su}}.

lose.disarmed.reprieve: |
  {{who}} aprovechó para recoger {{lost.su}}.

lose.disarmed.as-well: |
  Luego {{who}} recogió {{lost.su}}.

lose.disarmed.lull: |
  {{who}} aprovechó la pausa para recoger {{lost.su}}.

lose.immobilized: |
  {{who}} pudo moverse de nuevo.
  {{who}} logró [soltarse|zafarse].

lose.immobilized.at-once: |
  Pero la presa no duró mucho.

lose.blinded: |
  {{who}} recuperó la vista.

lose.weapon-useless: |
  {{who}} logró poner a punto {{lost.su}}.

lose.down: |
  {{who}} se rehízo y volvió a la pelea.

injury.blow:
  follows: |
    Entonces {{who}} coló un golpe limpio.
  follows wields: |
    Entonces {{who}} atravesó con {{weapon.su}} la guardia de {{foe.obj}}.
  not-follows: |
    Aun así, {{who.name}} logró colar un golpe en la guardia de {{foe.obj}}.

injury.parting-blow:
  always: |
    Aun en la derrota, {{who.name}} [sacó fuerzas para|logró soltar] un golpe más.
    Antes de caer, {{who.name}} aún [lanzó|soltó] un golpe.
  wields: |
    Con sus últimas fuerzas, {{who.name}} atravesó con {{weapon.su}} la guardia de {{foe.obj}}.

injury.last-blow:
  not-armed: |
    {{who}} [reunió|juntó|sacó] fuerzas y [atacó|golpeó|acometió] [de nuevo|una vez más].
  wields not-follows: |
    {{who.name}} descargó {{weapon.su}} por última vez.
    {{who.name}} [reunió fuerzas|tomó aire] y golpeó con {{weapon.su}}.
    El último golpe lo dio {{who.name}}, con {{weapon.su}}.
  wields follows: |
    Antes de que {{foe.name}} [se rehiciera|reaccionara], {{who.name}} [atacó|golpeó] con {{weapon.su}}.
    {{who.name}} no [dio tregua|esperó más|aflojó] y [remató|golpeó] con {{weapon.su}}.
    {{who.name}} [aprovechó|vio la ocasión] y [descargó|blandió] {{weapon.su}}.
    Entonces {{who.name}} [entró a fondo|se echó encima|fue a rematar] con {{weapon.su}}.
  armed not-wields: |
    {{who.name}} [alzó|levantó|afirmó] {{weapon.su}} y [disparó|tiró] por última vez.
    {{who.name}} [tomó aire|contuvo el aliento] y disparó.
    {{who.name}} apuntó a {{foe.obj}} con {{weapon.su}} y disparó.

injury.minor-nick: |
  {{blow}} le hizo {{who.le}} un rasguño en {{part}}.

injury.slowed-down: |
  {{blow}} [alcanzó|sorprendió] a {{who.obj}} en {{part}} y le [durmió|entumeció] la pierna.

injury.sudden-jolt: |
  {{blow}} le sacudió {{part}} {{who.le}} y le [durmió|entumeció] la mano.
  {{blow}} le dio {{who.le}} en {{part}} como un calambre.

injury.distracted: |
  {{blow}} alcanzó a {{who.obj}} en {{part}}, y el dolor [no le dejó pensar|le nubló las ideas|lo borró todo].

injury.off-balance: |
  {{blow}} [desequilibró|hizo tambalearse] a {{who.obj}} al darle en {{part}}.

injury.discouraging-wound: |
  {{blow}} le marcó {{part}} {{who.le}} y le [minó|hundió] [el ánimo|la moral].

injury.stunned: |
  {{blow}} aturdió a {{who.obj}} al darle en {{part}}.

injury.stinger: |
  {{blow}} [alcanzó|sorprendió] a {{who.obj}} en {{part}} y le escoció como [un latigazo|una quemadura].

injury.bowled-over: |
  {{blow}} le [dio|pegó|entró] {{who.le}} de lleno en {{part}}.

injury.head-ringer: |
  {{blow}} [alcanzó|sorprendió] a {{who.obj}} en {{part}} y le dejó [la cabeza|los oídos] zumbando.

injury.fearsome-wound: |
  {{blow}} le dejó {{who.le}} en {{part}} una herida [espantosa|que daba miedo].

injury.agonizing-wound: |
  {{blow}} [alcanzó|hirió] a {{who.obj}} en {{part}} y le arrancó un [grito|alarido] de dolor.

injury.slightly-dazed: |
  {{blow}} le [rozó|alcanzó] {{part}} {{who.le}} y le [nubló|enturbió] la vista.

injury.scattered-senses: |
  {{blow}} [alcanzó|sorprendió] a {{who.obj}} en {{part}} y le [nubló|enturbió] los sentidos.

injury.hamstrung:
  always: |
    {{blow}} [alcanzó|hirió] a {{who.obj}} por detrás de {{part}}, y la pierna [dejó de responderle|le falló].
  cut: |
    {{blow}} pasó por detrás de {{part}} de {{who.obj}} y le cortó el tendón.

injury.overpowered: |
  {{blow}} arrolló la guardia de {{who.obj}} y le dio en {{part}}.
  {{blow}} le [rompió|deshizo] la guardia {{who.le}} y acabó en {{part}}.

injury.winded: |
  {{blow}} alcanzó a {{who.obj}} en {{part}} y le [cortó la respiración|quitó el aire|robó el aliento].

injury.compromised: |
  {{blow}} le rompió algo por dentro {{who.le}}, en {{part}}.

injury.at-the-brink: |
  {{blow}} le [dio|entró] {{who.le}} en {{part}} y [casi|por poco] le cuesta la vida.

injury.crippled: |
  {{blow}} le dejó inservible {{part}} {{who.le}}.

injury.maimed:
  not-cut: |
    {{blow}} le destrozó {{part}} {{who.le}} sin remedio.
  cut: |
    {{blow}} le cercenó {{part}} a {{who.obj}}, que tardó en comprenderlo.

injury.horrific-injury: |
  {{blow}} le destrozó {{part}} {{who.le}} de tal modo que tardaría meses en sanar.

injury.temporarily-lame: |
  {{blow}} le dio {{who.le}} en {{part}} y le provocó una fuerte cojera.

injury.blinded: |
  {{blow}} le dio {{who.le}} en {{part}} y en los ojos, y todo se volvió negro.

injury.knocked-senseless: |
  {{blow}} le dio {{who.le}} en {{part}} y le hizo perder el sentido.

injury.gruesome-injury: |
  {{blow}} le hizo {{who.le}} en {{part}} un daño que nunca sanaría del todo.

injury.bleeding-out: |
  {{blow}} entró hondo en {{part}} de {{who.obj}}, y la sangre salió a borbotones.

injury.the-end-is-nigh: |
  {{blow}} entró hondo en {{part}} de {{who.obj}}. Sin ayuda, le quedaban instantes de vida.

injury.dead: |
  {{blow}} le dio {{who.le}} en {{part}} y le causó la muerte en el acto.

injury.close-call: |
  {{blow}} le abrió la armadura {{who.le}}, pero no llegó a la piel.

injury.flesh-wound:
  cut: |
    {{blow}} dejó una fina línea roja en {{part}} de {{who.obj}}.
  not-cut: |
    {{blow}} le levantó la piel de {{part}} {{who.le}}, sin romper nada.

injury.debilitating-gash: |
  {{blow}} le abrió {{part}} {{who.le}} casi hasta el hueso.

injury.permanent-injury: |
  {{blow}} le dejó {{who.le}} una lesión incurable en {{part}}.

injury.maiming-blow: |
  {{blow}} le costó {{part}} {{who.le}}.

injury.agonizing-death: |
  {{blow}} entró hondo en {{part}} de {{who.obj}}. La herida era mortal, y el final no sería rápido.

injury.swift-death: |
  {{blow}} entró hondo en {{part}} de {{who.obj}} y le dejó apenas unos instantes de vida.

injury.instant-death: |
  {{blow}} le atravesó {{part}} {{who.le}} y le causó la muerte entre un latido y el siguiente.

injury.severity-1: |
  {{blow}} hirió a {{who.obj}} en {{part}}.

injury.severity-2: |
  {{blow}} le dejó {{who.le}} una herida fea en {{part}}.

injury.severity-3: |
  {{blow}} le causó {{who.le}} un daño grave en {{part}}.

injury.severity-4: |
  {{who.name}} recibió una herida terrible en {{part}}.

injury.severity-5: |
  {{blow}} le dio {{who.le}} en {{part}}, y la herida era mortal.

reaction.resist: |
  {{who}} se giró en el último instante.

defy-death:
  success: |
    {{who}} estaba muy mal, pero saldría adelante.
  not-success: |
    {{who}} se aferraba a la vida, y estaba perdiendo.

blow:
  not-shot not-cut: |
    el golpe
  cut: |
    el tajo
  cut struck: |
    la hoja
  shot: |
    el disparo
