# A debate. Nothing here may speak of a fight, nor put words in anybody's mouth. Headings are as a duel's.

argument.opening.challenge.where: |
  {{where}}, {{who.full}} le llevó la contraria a {{foe.full}}.
  {{where}}, {{who.full}} [se encaró con|interpeló a] {{foe.full}}.
  {{who.full}} le pidió [cuentas|explicaciones] a {{foe.full}} {{where}}.
  La discusión [empezó|estalló] {{where}}, cuando {{who.full}} contradijo a {{foe.full}}.

argument.opening.challenge: |
  Fue {{who.full}} quien [abrió el debate|empezó a discutir] con {{foe.full}}.
  {{who.full}} [contradijo|interpeló] a {{foe.full}}.
  {{who.full}} tenía algo que decirle a {{foe.full}}.
  {{who.full}} no quiso callarse ante {{foe.full}}.

argument.opening.meeting.where: |
  {{who.full}} y {{foe.full}} tuvieron unas palabras {{where}}.

argument.opening.meeting: |
  {{who.full}} y {{foe.full}} tenían una diferencia que resolver.

argument.challenge: |
  {{who}} le llevó la contraria {{foe.le}}.

argument.opening.sides: |
  Eran {{many}} contra {{few}}.

argument.opening.crowd: |
  {{everyone}} tenían algo que decir.

argument.opening.grind: |
  La discusión fue larga.
  Aquello iba para largo.
  Se habló durante mucho rato.

argument.accept: |
  {{who.name}} [respondió|contestó] [con gusto|al instante|sin vacilar].
  {{who.name}} no [rehuyó|esquivó] el debate.
  {{who.name}} no se hizo de rogar.
  {{who.name}} no se mordió la lengua.
  {{who.name}} entró al trapo.
  {{who.name}} aceptó el reto.
  {{who.name}} tenía la respuesta preparada.

argument.stakes:
  first not-question: |
    {{who.name}} y {{foe.name}} discutían por {{stakes.el}}.
  not-first not-question: |
    Discutían por {{stakes.el}}.
    Todo era por {{stakes.el}}.
    El motivo era{{stakes.n}} {{stakes.el}}.
  question not-first: |
    Había una cuestión por [resolver|decidir]: {{stakes.cita}}.
    La pregunta era esta: {{stakes.cita}}.
  question first not-crowd: |
    {{who.name}} y {{foe.name}} tenían una cuestión por [resolver|decidir]: {{stakes.cita}}.
  question first crowd: |
    Había una cuestión por [resolver|decidir]: {{stakes.cita}}.

argument.link: |
  {{who}} {{act}}

argument.act.aim: |
  intentó {{aim}}

argument.act.aim.with: |
  {{act}}, con la esperanza de {{aim}}

argument.act.verb: |
  logró {{words}}

argument.act.noun: |
  probó con {{words}}

argument.act.gerund: |
  lo intentó {{words}}

argument.using: |
  sacó a relucir {{using}}

argument.act.verb.with: |
  {{act}}, y así logró {{words}}

argument.plan: |
  {{who}} intentó una jugada: {{words.cita}}.

argument.won.charm: |
  {{who}} empezó dándole la razón {{foe.le}}, con toda cordialidad. {{foe.name}} asintió dos veces antes de ver adónde llevaba aquello.
  {{who}} contó [una anécdota|un chiste|una historia] con tanta gracia que {{foe.name}} [sonrió sin querer|olvidó su enfado].
  {{who}} elogió el buen juicio de {{foe.obj}} y apeló a él. {{foe.name}} no podía discrepar sin quedar mal.
  {{who}} trató a {{foe.obj}} [con toda familiaridad|con un cariño inesperado], y {{foe.name}} [bajó la guardia|se ablandó].
  {{who}} se rio de sus propios defectos, y {{foe.name}} no supo seguir con el enfado.
  {{who}} preguntó con [dulzura|interés] qué quería {{foe.name}} en realidad, y la respuesta le dio la razón.
  {{who}} le agradeció la franqueza {{foe.le}}, que ya no supo cómo atacar.
  {{who}} apeló a la generosidad de {{foe.obj}}, que no supo negarse.
  {{who}} habló con afecto, y {{foe.name}} suavizó el tono.
  {{who}} le pidió consejo {{foe.le}}, que no esperaba tanta humildad.
  {{who}} [pidió perdón|se disculpó] por una minucia, y {{foe.name}} se quedó sin reproches.
  {{who}} [bromeó|soltó una gracia] a tiempo, y {{foe.name}} [perdió|olvidó] su mejor argumento.

argument.lost.charm: |
  {{who}} probó con halagos, y {{foe.name}} esperó, impasible, a que se acabaran.
  {{who}} quiso caer bien, pero a {{foe.obj}} aquella simpatía le sonó a hueco.
  {{who}} sonrió de más, y {{foe.name}} desconfió.

argument.won.threat: |
  {{who}} dejó crecer el silencio y luego detalló lo que pasaría si {{foe.name}} insistía. {{foe.name}} contestó con mucha menos voz.
  {{who}} mencionó, como de pasada, cuánto tenía {{foe.name}} que perder. No hizo falta decir más.
  {{who}} bajó la voz en lugar de subirla, y {{foe.le}} se le secó la boca.
  {{who}} lanzó una advertencia muy clara. {{foe.name}} [tragó saliva|cambió de tono].
  {{who}} se acercó y dijo una sola frase, muy fea. {{foe.name}} se la creyó.
  {{who}} [rugió|soltó un grito], y {{foe.name}} se quedó a media frase.
  {{who}} enumeró, sin prisa, a quiénes podía llamar. {{foe.name}} [palideció|hizo cuentas].
  {{who}} sonrió de un modo que inquietó a {{foe.obj}}.
  {{who}} preguntó por la salud de {{foe.obj}}, y [aquello sonó a amenaza|nadie lo tomó por cortesía].
  {{who}} dio un último aviso, y {{foe.name}} midió más sus palabras.
  {{who}} [apretó|cerró] los puños, y {{foe.name}} [calló|bajó la voz].
  {{who}} habló de [accidentes|desgracias], en general. {{foe.name}} [captó|entendió] la indirecta.

argument.lost.threat: |
  {{who}} probó con una amenaza, y {{foe.name}} le pidió que la cumpliera.
  {{who}} alzó la voz, pero {{foe.name}} ni se inmutó.
  {{who}} insinuó represalias, y {{foe.name}} se [encogió de hombros|echó a reír].

argument.won.feint: |
  {{who}} dejó caer un dato falso, como sin querer. {{foe.name}} se lanzó a rebatirlo y perdió un tiempo precioso.
  {{who}} fingió ceder en un punto, y {{foe.name}}, al celebrarlo, concedió otro mucho mayor.
  {{who}} dio a entender que sabía más de lo que decía, y {{foe.name}} no se atrevió a comprobarlo.
  {{who}} se inventó un testigo con tanto aplomo que {{foe.name}} empezó a [justificarse|dar explicaciones].
  {{who}} hizo una pregunta inocente, y {{foe.name}} vio la trampa cuando ya había contestado.
  {{who}} [citó mal|tergiversó] a propósito las palabras de {{foe.obj}}, y {{foe.name}} se enredó al corregir la cita.
  {{who}} fingió tener pruebas, y {{foe.name}} confesó más de lo que debía.
  {{who}} se hizo de nuevas, y {{foe.name}} se [contradijo|delató] al explicarse.
  {{who}} [exageró|infló] una cifra, y {{foe.name}} [la dio por buena|no supo desmentirla].
  {{who}} desvió la conversación hacia otro asunto, y {{foe.name}} [picó|mordió el anzuelo].
  {{who}} fingió [indignarse|ofenderse], y {{foe.name}} acabó [disculpándose|reculando].
  {{who}} presumió de apoyos que no tenía, y {{foe.name}} [dudó|se lo creyó].

argument.lost.feint: |
  {{who}} probó con una media verdad, y {{foe.name}} la cazó al vuelo.
  {{who}} tendió una trampa, pero {{foe.name}} la vio de lejos.
  {{who}} se tiró un farol, pero {{foe.name}} pidió pruebas.

argument.won.command: |
  {{who}} se irguió y habló como quien tiene derecho a decidir. {{foe.name}} se sorprendió esperando permiso para contestar.
  {{who}} recordó cuál era el deber de cada cual, con tal firmeza que {{foe.name}} bajó el tono.
  {{who}} interrumpió a {{foe.obj}} a media frase y llevó la discusión a su terreno.
  {{who}} pidió silencio con un gesto, y {{foe.name}}, para su sorpresa, calló.
  {{who}} habló en nombre de cuantos dependían de aquello. {{foe.name}} solo hablaba en el suyo.
  {{who}} expuso lo que había que hacer, punto por punto, y {{foe.name}} no tenía un plan mejor.
  {{who}} [exigió|reclamó] una respuesta clara, y {{foe.name}} [no la tenía|balbuceó].
  {{who}} apeló al honor, y {{foe.name}} [bajó los ojos|tuvo que asentir].
  {{who}} asumió toda la responsabilidad, y {{foe.name}} no [quiso|se atrevió a] hacer lo mismo.
  {{who}} [fijó|dictó] los términos del debate, y {{foe.name}} los [aceptó|acató] sin darse cuenta.

argument.lost.command: |
  {{who}} quiso imponer su autoridad, pero {{foe.name}} no le debía obediencia.
  {{who}} dio el asunto por cerrado, y {{foe.name}} lo reabrió sin más.
  {{who}} apeló al deber, pero {{foe.name}} tenía otros deberes.

argument.won.bargain: |
  {{who}} le hizo dos ofertas {{foe.le}}, que tardó en ver que eran la misma.
  {{who}} cedió en algo que no le importaba y pidió a cambio lo que sí. {{foe.name}} no supo negarse.
  {{who}} expuso lo que costaría no llegar a un acuerdo, y {{foe.le}} no le salieron las cuentas.
  {{who}} le puso precio a cada objeción de {{foe.obj}}, y ninguna resultó tan cara.
  {{who}} ofreció una salida [digna|honrosa], y {{foe.name}} cometió el error de considerarla.
  {{who}} hizo ademán de retirar su oferta, y {{foe.name}} se apresuró a pedir tiempo.
  {{who}} [pidió|exigió] el doble para luego conformarse, y {{foe.name}} creyó [haber ganado|salir ganando].
  {{who}} hizo una pequeña concesión, y {{foe.name}} tuvo que ceder en algo.
  {{who}} repasó pérdidas y ganancias, y {{foe.name}} no encontró el error.

argument.lost.bargain: |
  {{who}} propuso un término medio, y {{foe.name}} lo rechazó de plano.
  {{who}} mejoró su oferta, pero {{foe.name}} no estaba en venta.
  {{who}} quiso regatear, pero {{foe.name}} no bajó el precio.

argument.won.calm: |
  {{who}} escuchó hasta el final y no dijo nada. {{foe.name}} quiso llenar el silencio y habló de más.
  {{who}} respondió con tanta calma que la vehemencia de {{foe.obj}} empezó a parecer ridícula.
  {{who}} se limitó a repetir su postura, sin prisa, hasta que {{foe.name}} perdió el hilo.
  {{who}} dejó pasar el [insulto|desplante] sin pestañear, y {{foe.name}} se quedó sin munición.
  {{who}} preguntó si había algo más. {{foe.name}} no encontró qué añadir.
  {{who}} contestó con un monosílabo, y {{foe.name}} perdió los estribos.
  {{who}} esperó a que {{foe.name}} se quedara sin aire y contestó en voz baja.
  {{who}} no mordió ningún anzuelo, y {{foe.name}} acabó [gritando|desbarrando].
  {{who}} pidió que se lo repitieran, y {{foe.name}} sonó [peor|menos convincente] la segunda vez.
  {{who}} [aguantó|soportó] el chaparrón, y {{foe.name}} se [desinfló|cansó] antes.
  {{who}} [se tomó su tiempo|tardó en contestar], y {{foe.name}} se [impacientó|precipitó].

argument.lost.calm: |
  {{who}} quiso aparentar indiferencia, pero no engañó a {{foe.obj}}.
  {{who}} intentó no alterarse, sin mucho éxito.
  {{who}} guardó silencio, y {{foe.name}} lo aprovechó para seguir hablando.

argument.won.watch: |
  {{who}} repitió justo la palabra que más incomodaba a {{foe.obj}}. {{foe.name}} perdió el hilo.
  {{who}} advirtió una contradicción y la señaló con delicadeza. {{foe.name}} no supo salir de ella.
  {{who}} vio qué tema [esquivaba|evitaba] {{foe.name}} y fue directamente a él.
  {{who}} repitió palabra por palabra algo que {{foe.name}} habría preferido olvidar.
  {{who}} notó un temblor en la voz de {{foe.obj}} y apretó por ahí.
  {{who}} [adivinó|entendió] qué temía {{foe.name}} y lo dijo en voz alta.
  {{who}} pilló a {{foe.obj}} en un renuncio.

argument.lost.watch: |
  {{who}} esperó un desliz, pero {{foe.name}} no cometió ninguno.
  {{who}} creyó ver una contradicción, pero {{foe.name}} la explicó enseguida.

argument.won.lore: |
  {{who}} expuso los hechos con nombres y fechas. {{foe.name}} solo tenía opiniones.
  {{who}} citó un precedente del que {{foe.name}} no había oído hablar.
  {{who}} corrigió una fecha, luego otra, y el relato de {{foe.obj}} se [deshizo|vino abajo].
  {{who}} sacó a relucir la letra pequeña, que {{foe.name}} no había leído.
  {{who}} [recitó|citó] la norma de memoria, y {{foe.name}} no pudo [discutirla|objetar nada].
  {{who}} [explicó|contó] cómo acabó un caso parecido, y {{foe.name}} [dudó|se quedó pensando].
  {{who}} [desmontó|rebatió] los datos de {{foe.obj}} uno por uno.

argument.lost.lore: |
  {{who}} buscó un precedente, y el que encontró no impresionó a {{foe.obj}}.
  {{who}} dio un dato, pero {{foe.name}} dio otro mejor.

argument.won.other: |
  {{who}} abordó la cuestión por donde {{foe.name}} no esperaba, y la respuesta tardó demasiado.
  {{who}} cambió de terreno, y {{foe.name}} no supo adaptarse.
  {{who}} le dio la vuelta al argumento de {{foe.obj}}.
  {{who}} puso un ejemplo tan claro que {{foe.name}} no pudo [negarlo|rebatirlo].
  {{who}} hizo la pregunta que {{foe.name}} [temía|no quería oír].
  {{who}} resumió la postura de {{foe.obj}} en una frase [demoledora|lapidaria].
  {{who}} llevó el razonamiento de {{foe.obj}} hasta el absurdo.
  {{who}} [separó|distinguió] dos cosas que {{foe.name}} [mezclaba|confundía].
  {{who}} [encontró|dio con] la palabra justa, y {{foe.name}} [acusó el golpe|tardó en contestar].
  {{who}} [contestó|respondió] con otra pregunta, y {{foe.name}} se [atascó|trabó].

argument.lost.other: |
  {{who}} cambió de táctica, pero {{foe.name}} no perdió el hilo.
  {{who}} se fue por las ramas, y {{foe.name}} no le siguió el juego.
  {{who}} probó otro [enfoque|camino], sin convencer a {{foe.obj}}.
  {{who}} insistió, y {{foe.name}} [bostezó|negó con la cabeza].

argument.hit.other: |
  Aquello hizo mella, y {{foe.name}} se quedó sin respuesta.
  {{foe.name}} no supo qué contestar.

argument.hit.short: |
  No llegó a tanto, pero {{foe.name}} lo acusó.

argument.miss.other: |
  , pero {{foe.name}} ni se inmutó
  Aquello no convenció a {{foe.obj}}.

argument.before.desperate:
  always: |
    {{who.le}} se le acababan los argumentos.
    {{who}} estaba contra las cuerdas.
  leads-in: |
    Casi sin argumentos,
    Con la discusión casi perdida,

argument.before.closing:
  always: |
    {{foe.le}} casi no le quedaban respuestas.
    {{foe.name}} empezaba a [repetirse|titubear].
  leads-in: |
    Viendo [flaquear|titubear] a {{foe.obj}},
    Con {{foe.obj}} casi sin respuestas,

argument.before.both-desperate: |
  Ya apenas quedaba voz.
  Los argumentos se [agotaban|acababan] por ambas partes.
  La siguiente frase podía decidirlo todo.
  Quedaba poco por decir.
  Nadie tenía ya mucho que añadir.
  El siguiente [desliz|tropiezo] sería el último.

argument.before.alone: |
  Con {{ally.obj}} ya sin palabras, todo dependía de {{who.obj}}.

argument.before.shift:
  success: |
    {{foe.name}} perdió el hilo con {{shift}}; {{who.name}}, no.
  not-success: |
    {{who.name}} tenía que competir además con {{shift}}.

argument.miss.shift.too: |
  Tampoco era fácil, con {{shift}} de por medio.

argument.cost.failing: |
  Otro tropiezo, y {{foe.name}} perdería la discusión.
  La postura de {{foe.obj}} empezó a hacer agua.
  {{foe}} [se quedaba|se iba quedando] sin [argumentos|razones|respuestas].
  {{foe}} se vio en apuros.

argument.fold.gain:
  first: |
    {{foe.name}} empezó con [aplomo|brío], pero {{who.name}} no tardó en [arrancarle|sacarle] [dos|tres] concesiones.
    Al principio preguntaba {{who.name}}, y las respuestas de {{foe.obj}} eran cada vez más [largas|flojas].
  not-first not-behind: |
    Luego {{foe.name}} empezó a [dejar las frases a medias|perder el hilo], y {{who.name}} [lo aprovechó|apretó].
    {{who.name}} [se aferró|se agarró] a una palabra [imprudente|desafortunada] de {{foe.obj}} y no la soltó.
  behind: |
    Pero {{foe.name}} había gastado pronto sus mejores bazas, y {{who.name}} ya tenía respuesta.
    Entonces {{who.name}} [se rehízo|reaccionó], y a {{foe.obj}} [empezó a temblarle|se le quebró] la voz.

argument.stakes.words:
  not-first: |
    Había algo en juego: {{words.cita}}.
    El motivo era conocido: {{words.cita}}.
    El asunto era este: {{words.cita}}.
  first not-crowd: |
    {{who.name}} y {{foe.name}} tenían algo que [zanjar|resolver]: {{words.cita}}.
    Entre {{who.obj}} y {{foe.obj}} había un asunto pendiente: {{words.cita}}.
  first crowd: |
    Había algo en juego: {{words.cita}}.

argument.stakes.turn.words:
  always: |
    {{who}} no olvidaba lo que se jugaba.
    Había mucho en juego.
  leads-in: |
    Con tanto en juego,
    Consciente [del riesgo|de lo que arriesgaba],

argument.stakes.end.words: |
  [El asunto|La cuestión] [se resolvió|se cerró|acabó] como quería {{who.name}}.
  {{who.name}} se salió con la suya.
  {{who.name}} consiguió lo que quería.
  Se haría como decía {{who.name}}.

argument.stakes.open: |
  El asunto tendría que esperar.
  Todo seguía en juego.

argument.rematch:
  won: |
    La última vez, {{who.name}} había vencido a {{foe.obj}}.
  lost: |
    La última vez, {{foe.name}} había vencido a {{who.obj}}.
  not-won not-lost: |
    {{who.name}} y {{foe.name}} ya se habían enfrentado antes, sin decidir nada.

argument.rematch.end:
  won: |
    Así, {{who.name}} volvió a ganar.
  lost: |
    Con eso, {{who.name}} se desquitó de la última vez.
  not-won not-lost: |
    Esta vez, {{who.name}} había zanjado la cuestión.

argument.stakes.end:
  not-question not-further: |
    Así ganó {{who.name}} la [discusión|disputa] por {{stakes.el}}.
    La disputa por {{stakes.el}} se resolvió a favor de {{who.obj}}.
  not-question further: |
    Así [acabó|se zanjó] la [discusión|disputa] por {{stakes.el}}.
    No se discutiría más por {{stakes.el}}.

argument.stakes.turn:
  not-question: |
    {{who.name}} pensó en {{stakes.el}}.
    {{who.name}} se jugaba {{stakes.el}} en la siguiente frase.
  not-question leads-in: |
    Pensando en {{stakes.el}},

argument.bond.master: |
  {{who.name}} había formado a {{foe.obj}}.
  {{foe.name}} [lo había aprendido todo|había aprendido su oficio] de {{who.obj}}.
  Años atrás, {{who.name}} le daba lecciones a {{foe.obj}}.

argument.bond.pupil: |
  En otro tiempo, {{who.name}} había aprendido de {{foe.obj}}.
  {{who.name}} le debía a {{foe.obj}} cuanto sabía.

argument.bond.rivals:
  first: |
    {{who.name}} y {{foe.name}} eran rivales desde hacía mucho.
    Lo de {{who.obj}} y {{foe.obj}} venía de lejos.
  not-first not-several not-crowd: |
    [Su|Aquella] rivalidad venía de lejos.
    Eran rivales [de siempre|desde hacía años].
  not-first crowd: |
    {{who.name}} y {{foe.name}} eran rivales desde hacía mucho.
  not-first several not-crowd: |
    {{who.name}} y {{foe.name}} eran rivales desde hacía mucho.

argument.bond.kin:
  first: |
    {{who.name}} y {{foe.name}} eran [familia|parientes].
    Entre {{who.obj}} y {{foe.obj}} había lazos de sangre.
  not-first not-several not-crowd: |
    Eran [familia|parientes], para colmo.
    Era una discusión de familia.
  not-first crowd: |
    {{who.name}} y {{foe.name}} eran [familia|parientes].
  not-first several not-crowd: |
    {{who.name}} y {{foe.name}} eran [familia|parientes].

argument.bond.strangers:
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

argument.bond.kin.turn: |
  {{who.le}} le costaba buscarle el punto débil a alguien de su familia.

argument.bond.strangers.turn: |
  {{who.name}} seguía sin saber nada de {{foe.obj}}, pero aprendía deprisa.

argument.bond.master.end: |
  {{who.name}} aún tenía lecciones que dar.
  La última lección la dio {{who.name}}.

argument.bond.pupil.end: |
  {{who.name}} [había superado|superaba por fin] a quien le [enseñó|había enseñado].
  {{who.name}} ya no necesitaba lecciones.

argument.bond.rivals.end: |
  Esta vez [ganaba|se imponía] {{who.name}}.
  {{who.name}} había hecho callar a su rival de siempre.

argument.bond.kin.end: |
  Ganó {{who.name}}, y todo quedó en familia.
  {{who.name}} había ganado, pero {{foe.name}} seguía siendo de [la familia|su sangre].
  {{who.name}} ganó, aunque la próxima comida familiar sería [tensa|larga].
  Esta vez, en la familia mandaba {{who.name}}.

argument.bond.strangers.end: |
  Ganó {{who.name}}, y {{foe.name}} ya no olvidaría su voz.
  Ahora {{foe.name}} ya sabía quién era {{who.name}}.

argument.bond.master.turn: |
  {{who.name}} le había enseñado a {{foe.obj}} a discutir, y sabía dónde terminaban las lecciones.

argument.bond.pupil.turn: |
  {{who.name}} había escuchado a {{foe.obj}} demasiadas veces como para no saber qué venía ahora.

argument.bond.rivals.turn: |
  {{who.name}} se sabía de memoria los argumentos de {{foe.obj}}, y también sus puntos flacos.

argument.hindered:
  by-foe: |
    Además, {{foe.name}} había logrado irritar a {{who.obj}}.
  by-self: |
    {{who}} dijo algo más de lo que quería.

argument.helped:
  by-self: |
    {{who}} se fijó en qué palabra había hecho parpadear a {{foe.obj}}.
  by-foe: |
    {{foe.le}} se le había escapado algo, y {{who.name}} tomó nota.

argument.hindered.as.blinded: |
  La rabia ofuscó a {{who.obj}}.

argument.hindered.as.dazzled: |
  Muy a su pesar, {{who}} sentía cierta admiración.

argument.hindered.as.cornered: |
  {{who.le}} ya no le quedaba ninguna respuesta que no le costara algo.

argument.hindered.as.shaken: |
  {{who.le}} se le notaban los nervios.

argument.hindered.as.off-balance:
  by-foe: |
    Algo en el tono de {{foe.obj}} desconcertó a {{who.obj}}.
  by-self: |
    {{who}} se enredó en su propio razonamiento.

argument.hindered.as.distracted: |
  Un comentario suelto se quedó rondándole la cabeza a {{who.obj}}.
  {{who}} perdió la concentración.

argument.hindered.as.winded: |
  El ritmo empezó a pesarle a {{who.obj}}.

argument.hindered.as.overextended: |
  {{who}} afirmó más de lo que podía demostrar.

argument.hindered.as.bad-footing: |
  {{who}} se metió en terreno resbaladizo.

argument.hindered.as.blow-back: |
  Aquel argumento también se volvía contra {{who.obj}}.

argument.helped.as.opening:
  by-foe: |
    Sin querer, {{foe.name}} había dejado una puerta abierta.
    {{foe.name}} habló de más.
    En las palabras de {{foe.obj}} había una grieta.
  by-self: |
    {{who}} [empezó a ver|adivinó] por dónde flojeaba {{foe.name}}.
    {{who}} [descubrió|encontró] un punto flaco en [la postura|el discurso] de {{foe.obj}}.

argument.helped.as.high-ground: |
  {{who}} ganó [autoridad|crédito].

argument.helped.as.good-footing: |
  {{who}} [afianzó|reforzó] su [postura|posición].

argument.twist.recover-strain: |
  {{who}} empezó a divertirse.
  {{who}} fue recobrando la calma.

argument.twist.suffer-strain: |
  El esfuerzo le pasó factura a {{who.obj}}.
  {{who}} empezó a [cansarse|perder la paciencia].
  {{who.le}} se le fue quebrando la voz.

argument.say:
  not-asks not-shouts: |
    {{speech.then}} dijo {{who.name}}.
  asks: |
    {{speech.then}} preguntó {{who.name}}.
  shouts: |
    {{speech.then}} exclamó {{who.name}}.

argument.aid.join: |
  {{who.full}} intervino a favor de {{foe.obj}}.

argument.aid.assist: |
  {{who}} le susurró algo útil {{foe.le}}.

argument.shift.hinders:
  not-crowd: |
    Así era difícil [hablar|hacerse oír|pensar].
    Aquello no ayudó a nadie.
    Aquello [molestaba|estorbaba] tanto a {{who.obj}} como a {{foe.obj}}.

argument.shift.felt:
  not-crowd: |
    {{who.name}} y {{foe.name}} siguieron [hablando|discutiendo].
    Ni eso cortó la discusión.

argument.gain.down: |
  {{who.name}} se quedó sin nada que decir y abandonó la discusión.

argument.gain.yielded: |
  {{who.name}} cedió y no volvió a intervenir.

argument.aftermath.verb:
  not-spoke: |
    Después, {{who.name}} decidió {{words}}.
  spoke: |
    Dicho esto, {{who}} decidió {{words}}.

argument.ending.beaten: |
  {{foe}} abrió la boca y [volvió a cerrarla|no le salió nada].
  {{foe}} buscó [una réplica|qué decir|una salida], en vano.
  {{foe}} bajó la [vista|cabeza] y calló.
  {{foe}} se quedó sin [nada que alegar|argumentos|palabras].
  {{foe}} empezó una frase y [no la terminó|la dejó a medias].
  {{foe}} ya no [contestó|tuvo respuesta].
  {{foe}} [suspiró|resopló] y [desistió|no insistió].

argument.victory: |
  Así ganó {{who.name}} la discusión.
  La última palabra fue de {{who.obj}}.
  {{who.name}} había [ganado|impuesto su criterio].

argument.victory.comeback: |
  Así, {{who.name}} ganó una discusión que parecía perdida.

argument.victory.side: |
  Al final, {{everyone}} se salieron con la suya.

argument.ending.yielded:
  won: |
    {{foe.name}} le dio la razón {{who.le}}.

argument.ending.fled: |
  {{who}} se marchó y dejó la cuestión en el aire.

argument.ending.refused: |
  {{who}} se negó a hablar del asunto.

argument.ending.both-fell: |
  Se había dicho demasiado, y ya no quedaba nada por decir. No ganó nadie.

argument.ending.parted: |
  La discusión se cortó ahí, sin acuerdo.

argument.closing: |
  Pasaría un tiempo antes de que {{who.name}} y {{foe.name}} volvieran a tratarse con naturalidad.
  Lo dicho tardaría en olvidarse.

argument.teaser.rout: |
  Apenas hubo debate.

argument.teaser.comeback: |
  Durante un buen rato, {{foe.name}} llevó las de ganar.

argument.teaser.see-saw: |
  La razón pareció cambiar de lado varias veces.

argument.teaser.grind: |
  Aquello duró hasta agotar las voces.

argument.teaser.steady: |
  Hubo aciertos de una y otra parte, y algunos dolieron.

argument.teaser.open: |
  Nadie lograba imponer sus razones.

argument.teaser.ruin: |
  Se dijeron cosas que ya no tenían vuelta atrás.

argument.teaser.beaten: |
  Al final, {{who.name}} tuvo la última palabra.

argument.teaser.swift: |
  No duró mucho.

argument.title:
  always: |
    la última palabra
    palabras mayores
    cuestión de razones
  not-crowd: |
    {{who.name}} y {{foe.name}} se dicen las verdades
  comeback: |
    una réplica tardía
  rout: |
    sin respuesta
  grind: |
    la larga discusión

argument.chance.other:
  not-leads-in: |
    {{who}} midió sus palabras.
  leads-in: |
    Cuando {{foe.name}} [alzó la voz|empezó a repetirse|se atropelló],
    Aprovechando una [duda|vacilación] de {{foe.obj}},
    Al ver [dudar|vacilar|titubear] a {{foe.obj}},
    Mientras {{foe.name}} [buscaba las palabras|ordenaba sus ideas|se lo pensaba],
    Llegado su turno,
  leads-in not-calm not-watch: |
    En cuanto {{foe.name}} [calló|tomó aliento],
    Tras [pensarlo un momento|un breve silencio|aclararse la voz],
    Sin [más rodeos|más preámbulos|esperar turno],
    Apenas [terminó|se calló] {{foe.name}},
  leads-in not-threat not-command not-calm: |
    Sin [levantar la voz|perder la calma|alterarse],
    Con [toda tranquilidad|mucho aplomo|voz serena],
