# Attempts that are no attack. One phrase has the act and what came of it. None may claim a wound, a fall or a lost weapon.

won.feint:
  not-foe-lame not-blind: |
    {{who}} dejó caer la guardia, como si ya le pesara. {{foe.name}} mordió el anzuelo y se encontró de pronto fuera de sitio.
  not-lame not-foe-lame standing: |
    {{who}} fingió un tropiezo con tanto arte que {{foe.name}} se precipitó y tuvo que frenar de mala manera.
  always: |
    {{who}} repitió dos veces el mismo amago, hasta que {{foe.name}} se lo aprendió. A la tercera hizo lo contrario, y {{foe.name}} cubrió el lado que no era.
    {{who}} amagó por un lado y se fue por el otro, y {{foe.name}} se quedó defendiendo el aire.
    {{who}} [fingió cansancio|simuló un descuido], y {{foe.name}} [picó|cayó en la trampa].
    {{who}} [miró|apuntó] abajo y [amagó|entró] arriba, y {{foe.name}} se [descolocó|cubrió mal].
  not-blind: |
    {{who}} clavó la vista en algo detrás de {{foe.obj}}. Era un truco viejísimo, pero {{foe.name}} miró.
  wields: |
    {{who}} alzó {{weapon.su}} para un golpe que no pensaba dar, y {{foe.name}} descompuso la guardia para pararlo.

lost.feint:
  always: |
    {{who}} bajó la guardia como cebo, pero {{foe.name}} no picó.
    {{who}} intentó un engaño, y {{foe.name}} no se lo creyó ni por un momento.
  standing: |
    {{who}} fingió un tropiezo, pero sobreactuó. {{foe.name}} se limitó a esperar.

won.threat:
  not-it: |
    {{who}} le explicó {{foe.le}}, sin levantar la voz, cómo iba a terminar aquello. {{foe.name}} quiso reírse y no le salió.
  not-blind: |
    {{who}} soltó un rugido en plena cara de {{foe.obj}}, que se encogió sin poder evitarlo.
  standing: |
    {{who}} avanzó sin molestarse en cubrirse, como quien no teme nada, y {{foe.name}} retrocedió sin haberlo decidido.
  always: |
    {{who}} le hizo {{foe.le}} una [promesa|advertencia] [muy breve|en voz baja]. A {{foe.obj}} le [flaqueó|falló] el [ánimo|valor].
    {{who}} [le recordó|le describió] {{foe.le}} el final de su último rival, y {{foe.name}} [dudó|perdió aplomo].
    {{who}} [se rio|soltó una carcajada] en plena pelea, y {{foe.name}} [se inquietó|perdió confianza].
  wields standing: |
    {{who}} arrastró {{weapon.su}} por {{ground}}, solo por el ruido, y {{foe.le}} se le fue parte del valor.

lost.threat:
  always: |
    {{who}} masculló una amenaza, pero {{foe.name}} las había oído peores.
    {{who}} quiso meterle miedo a {{foe.obj}} y no lo consiguió.
  not-blind: |
    {{who}} intentó intimidar a {{foe.obj}} con la mirada, pero {{foe.name}} se la sostuvo.

won.charm:
  not-it: |
    {{who}} le sonrió {{foe.le}} como si se conocieran de toda la vida, y {{foe.name}} tardó en recordar que aquello era una pelea.
  always: |
    {{who}} le habló {{foe.le}} con suavidad. {{foe.name}} esperaba cualquier cosa menos eso, y vaciló.
    {{who}} elogió el estilo de {{foe.obj}}, y parecía decirlo en serio. {{foe.name}} se distrajo justo lo suficiente.
    {{who}} [bromeó|hizo un chiste] en el peor momento, y {{foe.name}} perdió la concentración.
    {{who}} [saludó|felicitó] a {{foe.obj}} con tanta gracia que le [quitó|restó] ímpetu.

lost.charm: |
  {{who}} probó con una palabra amable y solo obtuvo frialdad.
  {{who}} intentó ablandar a {{foe.obj}}, que no estaba de humor.

won.command: |
  {{who}} dio una orden con voz de mando, y {{foe.name}} estuvo a punto de obedecer.
  {{who}} habló como si todo estuviera ya decidido, con tal autoridad que {{foe.name}} empezó a creerlo.
  {{who}} [gritó|ladró] un alto tan seco que {{foe.name}} [se detuvo|frenó] sin querer.
  {{who}} le [exigió|reclamó] la rendición {{foe.le}} con tal aplomo que {{foe.name}} [titubeó|vaciló].

lost.command: |
  {{who}} le ordenó {{foe.le}} que se detuviera, pero {{foe.name}} no aceptaba órdenes.
  {{who}} [alzó la voz|quiso dar órdenes], pero {{foe.name}} [no hizo caso|ni se inmutó].

won.bargain: |
  {{who}} [ofreció|propuso] un trato [sin bajar la guardia|entre dos golpes]. {{foe.name}} [se puso a echar cuentas|lo consideró un instante] y perdió la iniciativa.
  {{who}} le puso precio a la paz, y {{foe.name}} [se lo pensó|dudó] un instante de más.
  {{who}} propuso [dejarlo en tablas|un arreglo]. {{foe.name}} [bajó un poco la guardia|aflojó] para escuchar.

lost.bargain: |
  {{who}} ofreció un trato, pero {{foe.name}} no había venido a regatear.
  {{who}} [propuso un arreglo|quiso negociar], pero {{foe.name}} no [escuchó|estaba para tratos].

won.agile:
  not-lame standing: |
    {{who}} [arrancó|echó a correr] hacia un lado, [frenó en seco|se detuvo|hizo un quiebro] y [salió|escapó] por el otro. {{foe.name}} [giró|reaccionó|se volvió] tarde y [perdió|cedió] la posición.
    {{who}} [dio vueltas|se movió en círculos] [sin parar|a toda velocidad|cada vez más deprisa], y {{foe.name}} [no supo|ya no supo] [hacia dónde cubrirse|adónde mirar].
    {{who}} [entró y salió|fue y vino] tan deprisa que {{foe.name}} [perdió la distancia|se descolocó].
  standing: |
    {{who}} [pasó rodando|se coló|se deslizó] bajo [el brazo|la guardia] de {{foe.obj}} y [apareció|salió|se irguió] a su espalda.
  always: |
    {{who}} [se escurrió|se deslizó|saltó] a un lado antes de que {{foe.name}} [lo advirtiera|reaccionara] y ganó [el mejor ángulo|la posición].
    {{who}} cambió de [lado|ritmo] dos veces, y {{foe.name}} [llegó tarde a las dos|se quedó atrás].

lost.agile: |
  {{who}} intentó rodear a {{foe.obj}}, que le cortó el paso.
  {{who}} buscó [otro ángulo|el flanco], pero {{foe.name}} giró [a la vez|igual de rápido].

won.tough:
  standing: |
    {{who}} [plantó|afianzó|clavó] los pies y no [cedió|retrocedió] un [palmo|paso]. {{foe.name}} se [agotó|desgastó|estrelló] contra aquel muro.
    {{who}} convirtió la pelea en un pulso, y fue {{foe.name}} quien aflojó primero.
  always: |
    {{who}} apretó los dientes y aguantó, hasta que el cansancio empezó a pesarle más a {{foe.obj}}.
    {{who}} [sostuvo|forzó] el ritmo hasta que {{foe.name}} empezó a [resoplar|jadear].
    {{who}} [resistió|soportó] la presión sin [inmutarse|aflojar], y {{foe.name}} se [desanimó|desgastó].

lost.tough: |
  {{who}} quiso imponerse por puro aguante, pero {{foe.name}} no entró en ese juego.
  {{who}} intentó [cansar|agotar] a {{foe.obj}}, sin [éxito|conseguirlo].

won.watch:
  not-blind: |
    {{who}} estudió a {{foe.obj}} hasta [dar con|descubrir] el [gesto|tic] que [anunciaba|delataba] cada ataque. {{foe.name}} perdió [la iniciativa|el factor sorpresa].
    {{who}} se fijó en los [pies|hombros|ojos] de {{foe.obj}} y empezó a [adelantarse a|adivinar] sus movimientos.
  always: |
    {{who}} [esperó|observó|aguardó] hasta que {{foe.name}} [mostró|delató|reveló] un punto [flaco|débil], y [presionó|apretó] por ahí.
    {{who}} le [tomó|encontró] el ritmo {{foe.le}} y empezó a [anticiparse|adelantarse].

lost.watch: |
  {{who}} buscó un fallo en la guardia de {{foe.obj}} y no encontró ninguno.
  {{who}} [vigiló|observó] a {{foe.obj}}, que no [delató|dejó ver] nada.

won.trick:
  not-lame standing not-blind: |
    {{who}} levantó algo de suciedad con el pie, como sin querer. {{foe.name}} apartó la cara y perdió la iniciativa.
  always: |
    {{who}} le dio un tirón de la ropa {{foe.le}}. Eso no lo enseña ninguna escuela, y {{foe.name}} no supo qué hacer.
    {{who}} recurrió a una [treta|maña] de taberna, y {{foe.name}} [picó|no la vio venir].
  not-lame standing: |
    {{who}} le pisó un pie {{foe.le}}. Fue un truco sucio, y funcionó de maravilla.

lost.trick: |
  {{who}} probó un truco sucio, pero {{foe.name}} ya se lo sabía.
  {{foe.name}} esperaba alguna jugarreta, y la de {{who.obj}} no engañó a nadie.

won.calm:
  standing: |
    {{who}} se [acomodó|parapetó|refugió] tras su guardia y [esperó|aguardó]. {{foe.name}} [acabó|terminó] [perdiendo la paciencia|impacientándose|precipitándose].
  always: |
    {{who}} [se serenó|se tragó la rabia]. Tanta [calma|quietud|frialdad] [desquició|descolocó|puso a prueba] a {{foe.obj}}.
    {{who}} respiró [hondo|despacio] y dejó que {{foe.name}} [se desgastara|gastara fuerzas] en amagos.
    {{who}} [desdeñó|desoyó] cada provocación, y {{foe.name}} empezó a [precipitarse|desesperarse].
  not-blind not-foe-lame: |
    {{who}} le [sostuvo|aguantó] la mirada {{foe.le}} hasta que {{foe.name}} la [apartó|bajó].

lost.calm: |
  {{who}} quiso ganar a fuerza de paciencia, pero {{foe.name}} tenía todavía más.
  {{who}} esperó un error de {{foe.obj}} que no llegó.

won.lore: |
  {{who}} reconoció la escuela de {{foe.obj}} y recordó su defecto más famoso. {{foe.name}} también lo tenía.
  {{who}} repasó cuanto sabía de peleas como aquella y dio con la respuesta justa.
  {{who}} [empleó|probó] una vieja treta que {{foe.name}} no [conocía|esperaba].

lost.lore: |
  {{who}} buscó en su memoria algo que sirviera contra {{foe.obj}}, y no encontró nada.

won.anatomy: |
  {{who}} obligó a {{foe.obj}} a cargar el peso justo donde antes se cansa un cuerpo.

lost.anatomy: |
  {{who}} buscó el punto débil del cuerpo de {{foe.obj}} y se equivocó.

won.tech: |
  {{who}} manipuló un aparato, que reventó justo al lado de {{foe.obj}}. Durante unos segundos, {{foe.name}} tuvo dos problemas en vez de uno.

lost.tech: |
  {{who}} quiso improvisar una sorpresa para {{foe.obj}}, pero el invento no funcionó.

won.force: |
  {{who}} extendió la mano, y la Fuerza salió de ella como una ola. {{foe.name}} resistió cuanto pudo, pero acabó cediendo.
  {{who}} empujó con la Fuerza, y la guardia de {{foe.obj}} se dobló como ante un vendaval.

won.force.move:
  standing: |
    A un [gesto|ademán] de {{who.obj}}, unos [escombros|cascotes] [volaron|salieron disparados] contra {{foe.obj}}, que [perdió|cedió] [terreno|varios pasos] al [esquivarlos|apartarse].
    {{who}} [barrió|cortó] el aire con [el brazo|la mano], y la Fuerza [arrojó|lanzó] contra {{foe.obj}} [cuanto|lo que] [andaba|estaba] suelto.

won.force.bind: |
  {{who}} cerró los dedos, y la Fuerza apretó el pecho de {{foe.obj}}, que se agotó luchando contra la nada.
  La Fuerza, guiada por {{who.obj}}, [atenazó|oprimió] a {{foe.obj}} hasta quitarle el aliento.

won.force.enhance: |
  {{who}} dejó que la Fuerza le llenara los músculos, y {{foe.name}} aún se estaba girando cuando el ataque ya venía por el otro lado.

won.force.influence: |
  {{who}} murmuró unas palabras cargadas de Fuerza. En la mente de {{foe.obj}} brotó una duda que parecía propia.

won.force.sense: |
  {{who}} se abrió a la Fuerza y supo lo que iba a hacer {{foe.name}} antes de que lo hiciera.

won.force.foresee: |
  La Fuerza le mostró {{who.le}} los tres segundos siguientes, y cada plan de {{foe.obj}} llegó tarde.

won.force.misdirect: |
  {{who}} se envolvió en la Fuerza y pareció estar a un paso de donde estaba. {{foe.name}} se cubrió de un espejismo.

won.force.unleash: |
  De los dedos de {{who.obj}} saltaron relámpagos, y {{foe.name}} se retorció bajo su luz.

lost.force:
  always: |
    {{who}} buscó la Fuerza, pero {{foe.name}} estaba demasiado cerca y no hubo tiempo.
  standing: |
    {{who}} lanzó la Fuerza contra {{foe.obj}}, que [plantó los pies y aguantó|resistió el empuje].
    {{who}} empujó con la Fuerza, pero {{foe.name}} no se movió.

won.other: |
  {{who}} [cambió de táctica|probó algo distinto|improvisó]. {{foe.name}} no supo responder y tardó en reponerse.

lost.other: |
  {{who}} probó algo nuevo, pero {{foe.name}} no se dejó sorprender.

# What came of using a part of the arena.
hit.feint: |
  Era puro teatro, y {{foe.name}} se lo creyó.
  {{foe.name}} se [cubrió|protegió] de [un peligro imaginario|una amenaza falsa].

hit.threat: |
  {{foe.name}} entendió el mensaje y [se anduvo con cuidado|perdió aplomo].
  {{foe.name}} tragó saliva.
  {{foe.le}} se le [encogió|enfrió] el ánimo.

hit.command: |
  {{foe.name}} [vaciló|titubeó|dudó], y {{who.name}} [tomó|ganó] la iniciativa.

hit.charm: |
  {{foe.name}} notó que el ambiente se ponía de parte de {{who.obj}}, y eso le quitó ánimos.

hit.bargain: |
  Aquello le dio {{foe.le}} algo en que pensar en el peor momento.

hit.agile:
  standing: |
    Así {{who}} le ganó [el flanco|la espalda] a {{foe.obj}}, que [tuvo que girarse|se volvió tarde|giró a destiempo].
    {{foe.name}} tuvo que [revolverse|recolocarse] [a toda prisa|como pudo].
  always: |
    {{foe.name}} se quedó mirando hacia donde no era.

hit.tough: |
  {{foe.name}} tuvo que [responder a fuerza bruta|medir fuerzas] y [salió perdiendo|no pudo].
  {{foe.name}} no [aguantó|resistió] el [envite|empuje].

hit.watch: |
  Eso le [reveló|descubrió] {{who.le}} las intenciones de {{foe.obj}}.
  Así {{who}} [se anticipó|pudo adelantarse] a {{foe.obj}}.

hit.trick: |
  {{foe.name}} [se despistó|se confió] un [segundo|instante], y [le salió caro|lo pagó].
  {{foe.name}} no [lo vio venir|se lo esperaba] y perdió [terreno|la iniciativa].

hit.calm: |
  {{foe.name}} no supo qué hacer ante tanta serenidad y empezó a precipitarse.

hit.lore: |
  {{foe.name}} sabía [mucho menos|poco] del [asunto|tema], y lo [lamentó|pagó].

hit.tech: |
  Durante unos segundos, {{foe.name}} tuvo [dos problemas en vez de uno|demasiado que atender].
  Aquello [deshizo|descompuso] la guardia de {{foe.obj}}.
  Aquello pilló a {{foe.obj}} [por sorpresa|a contrapié].

hit.scatter: |
  {{foe.name}} acabó [tosiendo|escupiendo|parpadeando], con la guardia deshecha.
  {{foe.name}} no se apartó a tiempo y perdió de vista la pelea.

hit.other:
  always: |
    Aquello [funcionó|surtió efecto|dio resultado], y {{foe.name}} tardó en [reponerse|reaccionar].
    Aquello le [rompió el ritmo|desbarató los planes] {{foe.le}}.
  standing: |
    {{foe.name}} no supo responder y cedió terreno.

hit.short: |
  No llegó a tanto, pero {{foe.name}} se vio en apuros para impedirlo.

miss.feint: |
  , pero {{foe.name}} no se dejó engañar

miss.threat: |
  , pero {{foe.name}} no se dejó impresionar

miss.command: |
  , pero {{foe.name}} no hizo el menor caso

miss.charm: |
  , pero con {{foe.obj}} no le sirvió de nada

miss.agile: |
  , pero {{foe.name}} reaccionó igual de rápido

miss.tough: |
  , pero {{foe.name}} no quiso medir fuerzas

miss.watch: |
  , pero no sacó de ello ninguna ventaja

miss.trick: |
  , pero {{foe.name}} esperaba algo así

miss.calm: |
  , pero {{foe.name}} tampoco tenía prisa

miss.tech: |
  , pero {{foe.name}} ya se había apartado

miss.scatter: |
  , pero {{foe.name}} apartó la cara a tiempo

miss.other: |
  , pero {{foe.name}} no se dejó [sorprender|enredar]
  , pero no le salió bien
  , pero [fue en vano|no sirvió de nada]

miss.shift: |
  , pero [falló|erró|fracasó] por culpa de {{shift}}

miss.shift.too: |
  Tampoco era fácil, con {{shift}} de por medio.
