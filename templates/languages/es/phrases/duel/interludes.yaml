# What happens between attempts: words, deeds, shifts and lulls.

say:
  not-asks not-shouts: |
    {{speech.then}} dijo {{who.name}}.
  not-asks not-shouts fighting not-it: |
    {{speech.then}} dijo {{who.name}} entre jadeos.
  not-asks not-shouts replies: |
    {{speech.then}} [respondió|contestó] {{who.name}}.
  won not-it: |
    {{who}} recobró el aliento y habló: {{speech}}
  lost: |
    {{who.name}} tardó un rato en hablar: {{speech}}
  asks: |
    {{speech.then}} preguntó {{who.name}}.
  shouts: |
    {{speech.then}} [gritó|exclamó] {{who.name}}.

aftermath.verb:
  not-spoke not-beaten: |
    Después, {{who.name}} decidió {{words}}.
  not-spoke beaten: |
    [Tras su victoria|Con la pelea ganada], {{who}} decidió {{words}}.
  spoke: |
    Dicho esto, {{who}} decidió {{words}}.

aftermath.clause: |
  Y después: {{words}}.

aftermath.gerund: |
  {{who}} zanjó el asunto {{words}}.

aftermath.words: |
  Lo demás fue cosa de {{who.obj}}: {{words.cita}}.
  {{who.name}} decidió el final: {{words.cita}}.

deed.close: |
  {{who}} acortó la distancia.
  {{who}} buscó el cuerpo a cuerpo.

deed.move: |
  {{who}} puso distancia de por medio.
  {{who}} se alejó de {{foe.obj}}.
  {{who}} [retrocedió|se apartó] unos pasos.

deed.aim: |
  {{who}} [apuntó con cuidado|se tomó un instante para apuntar].
  {{who}} [afinó|preparó] su siguiente ataque.
  {{who}} [calculó|midió] bien la distancia.
  {{who}} [eligió|estudió] dónde golpear.
  {{who}} [buscó|esperó] el mejor ángulo.

deed.other: |
  {{who}} aprovechó unos segundos para prepararse.

deed.pass: |
  {{who}} se contuvo.

deed.withhold: |
  {{who}} pudo haber golpeado entonces, y prefirió no hacerlo.

deed.lost-turn: |
  {{who}} no pudo hacer más que intentar seguir de una pieza.

deed.center:
  not-it: |
    {{who}} se contuvo, respiró hondo y se quedó inmóvil.
  always: |
    En vez de atacar, {{who}} buscó la quietud en su interior.

deed.predict:
  not-blind: |
    {{who}} estudió los hombros de {{foe.obj}} e intentó adivinar su próxima actitud.
  always: |
    {{who}} retuvo el golpe y trató de pensar como {{foe.obj}}.

deed.foresaw: |
  {{who}} había adivinado la intención de {{foe.obj}} y ya le cerraba el paso.

deed.calming-breath:
  not-it: |
    {{who}} tomó aire y lo soltó despacio.
  always: |
    {{who}} dedicó ese instante a dominarse.

deed.unmask: |
  Entonces {{who}} dejó de fingir calma y mostró toda su rabia.

deed.extend: |
  {{who}} no quiso retirarse.
  {{who}} habría podido retirarse con honor, pero se quedó.
  {{who}} [siguió en su puesto|se mantuvo firme].
  {{who}} no [dio|quiso dar] el duelo por terminado.

stance.air:
  always: |
    {{who}} adoptó la actitud de Aire, sin ofrecerle a {{foe.obj}} un blanco fijo.
  standing: |
    {{who}} aligeró el paso, en actitud de Aire.
    {{who}} se puso de perfil y empezó a mecerse, tan difícil de atrapar como el humo.

stance.earth:
  always: |
    {{who}} se asentó en la paciente actitud de Tierra.
  standing: |
    {{who}} eligió la Tierra y echó raíces.
    {{who}} [separó|plantó] los pies y [bajó|asentó] el cuerpo, [firme|inmóvil] como una [roca|peña].

stance.fire:
  always: |
    {{who}} se entregó a la feroz actitud de Fuego.
  standing: |
    {{who.name}} eligió el Fuego, sin guardarse nada.
    {{who}} echó el peso hacia delante, en actitud de Fuego.

stance.water:
  always: |
    {{who}} pasó con fluidez a la actitud de Agua.
    {{who}} se dejó llevar, en actitud de Agua.
  standing: |
    {{who}} aflojó las rodillas para fluir hacia cualquier lado, como el agua.

stance.void: |
  {{who}} vació la mente, como pide la actitud de Vacío.
  {{who}} vació la mente, en actitud de Vacío.

staredown.still: |
  Durante un largo rato, ni {{who.name}} ni {{foe.name}} movieron un dedo.

staredown.level: |
  En el silencio, la voluntad de {{who.obj}} chocó con la de {{foe.obj}}, y ninguna se dobló.

staredown.eager: |
  {{who.name}} y {{foe.name}} se midieron con la mirada, y la de {{who.obj}} ardía más.
  En el cruce de miradas, {{who.name}} tenía más [prisa|ansia].
  Nadie se movía, pero {{who.name}} ardía por golpear.
  {{foe.name}} [esperaba|aguardaba]; {{who.name}} apenas se contenía.

staredown.still.again: |
  Volvió la quietud, más densa que antes.

staredown.level.again: |
  Las miradas volvieron a cruzarse, esta vez más duras.

staredown.eager.again: |
  De nuevo frente a frente, era {{who.name}} quien tenía más prisa.

effort.destiny: |
  {{who}} se lo jugó todo al siguiente movimiento.
  {{who}} [tentó a|confió en] la suerte.
  {{who}} se encomendó al destino.

effort.void: |
  {{who}} buscó la quietud que hay debajo de todas las cosas.

effort.dodge: |
  {{who}} se preparó para esquivar.

effort.defensive-stance: |
  {{who}} cerró la guardia.

effort.side-step: |
  {{who}} empezó a moverse en zigzag para no ofrecer blanco.

effort.frenzied-attack: |
  {{who}} abandonó toda prudencia.

effort: |
  {{who}} sacó fuerzas de flaqueza.
  {{who}} hizo un esfuerzo más.
  {{who}} [echó el resto|se empleó a fondo].

aid.assist: |
  {{who}} le echó una mano {{foe.le}}.

aid.join: |
  {{who.full}} no quiso quedarse al margen y se puso del lado de {{foe.obj}}.

aid.cut-in: |
  {{who.full}} se interpuso y ocupó el lugar de {{foe.obj}}.

aid.interrupt: |
  {{who.full}} no aguantó más e intervino para ayudar a {{foe.obj}}, con la deshonra que eso suponía.

shift.clause: |
  Entonces algo cambió: {{words.cita}}.
  Hubo un giro: {{words.cita}}.
  Ocurrió algo más: {{words.cita}}.

shift.noun: |
  Entonces entr{{words.aron}} en [escena|juego] {{words}}.
  De pronto apareci{{words.eron}} {{words}}.

shift.again: |
  Hubo que lidiar otra vez con {{shift}}.

shift.hurts-one: |
  {{who}} se llevó la peor parte.

shift.hurts-all:
  not-crowd: |
    Ni {{who.name}} ni {{foe.name}} salieron indemnes.
  crowd: |
    Nadie salió indemne.

shift.apart: |
  Aquello separó a {{who.obj}} de {{foe.obj}}.

shift.together: |
  Aquello echó a {{who.obj}} encima de {{foe.obj}}.

shift.hinders:
  not-alone not-crowd: |
    Desde entonces hubo que [contar|lidiar] con {{shift}}.
    Por un [momento|instante], {{who.name}} y {{foe.name}} se perdieron de vista.
    Con {{shift}}, la pelea era otra cosa.
    Ni {{who.name}} ni {{foe.name}} daban ya un paso sin [pensar en|vigilar] {{shift}}.
  not-alone crowd: |
    Con {{shift}}, cada paso costaba más.
  alone: |
    Aquello le complicó las cosas a {{who.obj}}.

shift.helps:
  not-alone: |
    Era un regalo para quien supiera aprovecharlo.
  alone: |
    Aquello le vino bien a {{who.obj}}.

shift.felt:
  crowd: |
    La pelea siguió a pesar de todo.
    Nadie se detuvo por eso.
  not-crowd: |
    {{who.name}} y {{foe.name}} siguieron [peleando|a lo suyo].
    Ni eso [detuvo|frenó] la pelea.
    El duelo no se detuvo.
    Nadie bajó la guardia.

toll: |
  La herida de {{who.obj}} seguía sangrando.

harm: |
  {{who}} sufrió daño.

heal: |
  {{who}} recuperó algo de fuerza.

strain: |
  La tensión empezaba a pesarle a {{who.obj}}.

rally:
  not-it: |
    {{who}} recobró el aliento.
  always: |
    {{who}} aprovechó la pausa para serenarse.

stage: |
  Luego {{who.name}} y {{foe.name}} volvieron a la carga.

stage.sudden-death: |
  {{who.name}} y {{foe.name}} [seguían|aguantaban] en pie. Un golpe [limpio|certero|más] lo [decidiría|zanjaría].

reward: |
  {{who}} consiguió {{words}}.

reward.words: |
  Además, {{who}} [sacó|ganó] algo: {{words.cita}}.
  Hubo premio para {{who.obj}}: {{words.cita}}.

wear.blow:
  wields: |
    Antes de la tregua, {{who.name}} le [alcanzó|tocó] {{part}} {{foe.le}} con {{weapon.su}}.
    Justo antes de la pausa, {{who.name}} le dejó {{foe.le}} {{mark}} en {{part}}.
    De aquel asalto, {{foe.name}} salió con {{mark}} en {{part}}.
    {{who.name}} cerró el asalto dejándole {{foe.le}} {{mark}} en {{part}}.
    En el último cruce, {{who.name}} alcanzó a {{foe.obj}} en {{part}}.
    Al separarse, {{foe.name}} [tenía|llevaba] {{mark}} en {{part}}.
    Tanto insistió {{who.name}} que {{foe.name}} acabó con {{mark}} en {{part}}.
  armed not-wields: |
    Antes de la pausa, {{who.name}} le acertó un tiro {{foe.le}} en {{part}}.
  not-armed not-disarmed: |
    El asalto acabó en un forcejeo, y {{who.name}} le dio un [codazo|rodillazo] {{foe.le}} en {{part}}.
  disarmed: |
    Ya sin arma, {{who.name}} se echó sobre {{foe.obj}} y le dio un [codazo|puñetazo] en {{part}}.
  wields foe-wields: |
    {{foe.name}} [falló una parada|paró tarde|se cubrió mal], y {{who.name}} le dejó {{mark}} en {{part}}.
    Una [mala parada|parada tardía] le costó {{foe.le}} {{mark}} en {{part}}.

wear.return: |
  {{foe.name}} tampoco salió [indemne|sin daño].
  No [salió|fue] gratis: {{foe.name}} también [sangraba|se dolía|acusaba el castigo].
  Al separarse, también {{foe.name}} se movía con [cuidado|dificultad|rigidez].

wear.lull: |
  Luego {{who.name}} y {{foe.name}} se separaron para [tomar aliento|medir los daños].
  Después llegó un momento de tregua.
  Durante unos segundos solo se oyeron jadeos.

mark:
  lightsaber: |
    una quemadura
  blade: |
    un [corte|buen tajo]
  not-edged: |
    una [magulladura|buena marca]

wear.final: |
  Pero {{foe.name}} había ido desgastando a {{who.obj}}, que ya no [podía más|sostenía la guardia].
  Pero tanto castigo ya le pesaba demasiado a {{who.obj}}.
  Pero {{who}} había encajado demasiados golpes.

wear.final.both: |
  A esas alturas, el castigo era más del que aguanta ningún cuerpo.

wear.final.too-late: |
  Pero {{who.le}} ya no le quedaban fuerzas para rematar.
  Pero aquello llegaba tarde para {{who.obj}}.
  Pero {{who}} había gastado en ello lo último que tenía.
  Pero {{who.name}} ya no daba más de sí.
  Pero el desgaste pudo más que {{who.name}}.
