# A fight that is already won, as a glimpse of each of the party.
# The foes are typed words, of unknown number, so they are never a subject: «el enemigo» stands in.

montage.opening.where:
  not-alone: |
    {{where}}, la pelea contra {{opposition}} estaba [casi ganada|prácticamente decidida].
    {{where}}, a la pelea contra {{opposition}} le quedaba poco.
    {{where}}, solo faltaba rematar la pelea contra {{opposition}}.
  alone: |
    {{where}}, {{member}} tenía casi ganada la pelea contra {{opposition}}.

montage.opening:
  not-alone: |
    La [pelea|lucha] contra {{opposition}} estaba [casi ganada|prácticamente decidida|a punto de acabar].
    Solo [faltaba|quedaba] rematar la [pelea|lucha] contra {{opposition}}.
  alone: |
    {{member}} tenía casi ganada la pelea contra {{opposition}}.

montage.teaser.where: |
  {{where}}, la pelea de {{everyone}} contra {{opposition}} estaba casi ganada.

montage.teaser.ending:
  unhurt: |
    Terminarla no costó ni un rasguño.
  not-unhurt: |
    Se ganó, aunque no salió gratis.

montage.teaser: |
  La pelea de {{everyone}} contra {{opposition}} estaba casi ganada.

montage.link:
  alone: |
    {{member}} {{act}}
  first not-alone: |
    Para empezar, {{member}} {{act}}
    {{member}} {{act}}
  not-first: |
    {{member}} {{act}}
    Por su parte, {{member}} {{act}}
  after-success: |
    Eso le abrió paso a {{member}}, que {{act}}
    {{member}} aprovechó la ocasión: {{act}}
  after-harm: |
    Al ver a {{other}} en apuros, {{member}} {{act}}
  last: |
    Faltaba {{member}}, que {{act}}
    Por último, {{member}} {{act}}
    Cerró {{member}}, que {{act}}

montage.act.melee:
  always: |
    [entró|cargó] con {{weapon.su}}
    se abrió paso con {{weapon.su}}
  many: |
    se enfrentó a dos a la vez con {{weapon.su}}

montage.act.brawl:
  always: |
    entró a puñetazo limpio
    se lio a golpes
  many: |
    se echó sobre quien tenía más cerca

montage.act.shot:
  always: |
    abrió fuego
  armed: |
    afirmó {{weapon.su}} y disparó
  many: |
    disparó contra todo lo que asomaba

montage.act.throw: |
  arrojó lo que encontró a mano

montage.act.force: |
  desató la Fuerza
  empujó con la Fuerza

montage.act.feint: |
  anunció a gritos que llegaban refuerzos
  señaló un peligro que no existía

montage.act.threat:
  always: |
    explicó con todo detalle lo que iba a pasar a continuación
  many: |
    buscó la cara más asustada y le dedicó unas palabras

montage.act.charm: |
  sugirió, con mucha amabilidad, que quizá era hora de parar

montage.act.command:
  not-alone: |
    se puso a dar órdenes
  alone: |
    exigió la rendición

montage.act.bargain: |
  ofreció un trato

montage.act.agile: |
  tomó impulso para saltar a la espalda del enemigo

montage.act.tough: |
  se plantó en medio y no se movió

montage.act.watch: |
  buscó el punto débil

montage.act.trick: |
  se escabulló hacia la retaguardia enemiga

montage.act.calm: |
  esperó el momento oportuno
  dejó que el enemigo se impacientara
  aguardó sin inmutarse

montage.act.lore: |
  se puso a deducir qué haría el enemigo

montage.act.anatomy: |
  calculó dónde dolería más un golpe

montage.act.tech: |
  se puso a trastear con la máquina más cercana

montage.act.drive: |
  tomó los mandos de lo primero que podía moverse

montage.act.other: |
  arrimó el hombro a su manera

montage.won:
  attack not-great: |
    , y el enemigo cedió terreno
    No fue elegante, pero sirvió.
  attack many not-great: |
    Cayó un rival, y el siguiente se lo pensó mejor.
  attack great: |
    Nada pudo frenar aquello.
  attack many great: |
    , y pronto no le quedó nadie al alcance
  force: |
    , y el enemigo salió rodando
  threat: |
    , y nadie dudó de que hablaba en serio
  threat many: |
    Un arma cayó sobre {{ground}}, y luego otra.
  charm: |
    Cuesta pegarle a alguien tan agradable, y el enemigo vaciló.
  bargain: |
    , y el enemigo se paró a echar cuentas
  feint: |
    , y el enemigo se lo creyó
  command not-alone: |
    , y por una vez todo el mundo hizo caso
  command alone: |
    , y el enemigo casi obedeció sin pensarlo
  agile: |
    , y [de pronto|enseguida] hubo [dos frentes|otro frente]
  tough: |
    Todo lo que le echaron encima rebotó.
  watch: |
    , y vio venir la última embestida con tiempo de sobra
  trick: |
    Cuando alguien se dio cuenta, ya era tarde.
  calm: |
    El enemigo se precipitó, y lo pagó.
    , y la espera dio fruto
    , y el enemigo acabó cometiendo un error
  lore: |
    Resultó que los libros tenían razón.
  anatomy: |
    Un toque en el sitio justo valió por diez golpes.
  tech: |
    Algo reventó justo donde menos le convenía al enemigo.
  drive: |
    , y el enemigo tuvo que tirarse a un lado
  general not-great: |
    , y el enemigo no supo responder
    El enemigo [vaciló|perdió terreno].
  general great: |
    La cosa no pudo salir mejor.
    Aquello salió de maravilla.

montage.lost:
  attack: |
    , pero falló por mucho
    La idea era buena, pero el enemigo ya estaba en otra parte.
  shot: |
    Todos los tiros salieron altos.
  threat: |
    , pero el enemigo había oído cosas peores
  charm: |
    , pero nadie había venido a charlar
  bargain: |
    , pero nadie estaba para tratos
  feint: |
    , pero no engañó a nadie
  command: |
    , pero sus palabras se perdieron en el ruido
  agile: |
    , pero calculó mal la distancia
  tough: |
    , con más valor que prudencia
  watch: |
    , pero miró hacia donde no era
  trick: |
    , pero alguien se dio la vuelta
  calm: |
    , pero lo dejó pasar
  lore: |
    Por desgracia, el enemigo no había leído los mismos libros.
  anatomy: |
    , pero el enemigo no se estaba quieto
  tech: |
    No pasó nada.
  drive: |
    El motor se ahogó.
  force: |
    , pero no logró nada
  general: |
    , pero no sirvió de nada
    Aquello no dio resultado.

montage.hurt:
  not-heavy: |
    De paso, {{who}} se llevó un golpe en {{part}}.
    {{who}} [recibió|encajó] un golpe en {{part}}.
    Aquello le costó a {{who.obj}} un golpe en {{part}}.
  heavy: |
    {{who}} recibió una buena paliza antes de poder apartarse.

montage.mishap:
  success: |
    Pero aquello tuvo un precio.
  not-success: |
    Y lo peor vino después.

montage.strain:
  success: |
    {{who.le}} le costó más de lo que dejó ver.
    {{who}} acabó sin resuello.
    {{who}} acusó el esfuerzo.
  not-success: |
    {{who}} [acusó|notó] la tensión.

montage.rally:
  success: |
    {{who}} empezó a divertirse.
  not-success: |
    Al menos, {{who}} tuvo un momento de respiro.

montage.reward:
  not-once-more not-bruised: |
    {{who}} consiguió {{words}}.
  not-once-more bruised: |
    Con todo, {{who}} consiguió {{words}}.
  once-more: |
    Además, {{who}} obtuvo {{words}}.

montage.ending:
  not-messy: |
    Después no [quedó|hubo] más [resistencia|pelea].
  not-messy clinched: |
    Y ahí terminó la pelea contra {{foes}}.
  messy: |
    No fue bonito, pero al final el enemigo cayó.
  unhurt not-messy: |
    Todo había acabado, y sin un rasguño.
  not-unhurt: |
    La pelea estaba ganada, aunque no salió gratis.
    Se ganó, con alguna que otra magulladura.

montage.title: |
  el remate
  los últimos golpes
  casi un trámite
