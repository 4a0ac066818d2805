# How a fight begins, who joins it, who falls, and how it ends.

night.fight:
  foes resumed: |
    Continuó el combate contra {{foes.quien}}.
    La partida se reanudó en plena lucha contra {{foes.quien}}.
    La pelea con {{foes.quien}} aún no había terminado.
    El grupo seguía frente {{foes.al}}.
  not-foes resumed: |
    Continuó el combate de la sesión anterior.
    La partida se reanudó en plena lucha.
  foes again: |
    Otra vez hubo que vérselas con {{foes.quien}}.
    El grupo volvió a luchar contra {{foes.quien}}.
    Una vez más, el grupo plantó cara {{foes.al}}.
  foes unanswered not-resumed not-again: |
    El grupo sufrió el ataque de {{foes.quien}}.
  foes unanswered not-lone not-resumed not-again: |
    {{foes.quien}} la emprendi{{foes.eron}} con el grupo.
    {{foes.quien}} atac{{foes.aron}} al grupo.
  foes arrives not-unanswered not-resumed not-again: |
    Hubo un combate contra {{foes.quien}}.
    El grupo [se topó|tropezó] con {{foes.quien}}.
    Hubo pelea con {{foes.quien}}.
    Hubo que vérselas con {{foes.quien}}.
    Hubo que hacer frente {{foes.al}}.
    Enfrente estaba{{foes.n}} {{foes.quien}}.
    Tocó pelear contra {{foes.quien}}.
    El grupo se [midió|batió] con {{foes.quien}}.
    Hubo que plantar cara {{foes.al}}.
  foes not-arrives not-another not-unanswered not-resumed not-again: |
    Luego el grupo se topó con {{foes.quien}}.
    Entonces apareci{{foes.eron}} {{foes.quien}}.
    Hubo que [luchar|pelear] contra {{foes.quien}}.
    Estalló una pelea con {{foes.quien}}.
    Los problemas llegaron con {{foes.quien}}.
    Pronto tocó vérselas con {{foes.quien}}.
    Se armó una pelea con {{foes.quien}}.
  foes another not-unanswered not-resumed not-again: |
    Después tocó enfrentarse {{foes.al}}.
    Luego vin{{foes.ieron}} {{foes.quien}}.
    [Luego|Más tarde] hubo que luchar contra {{foes.quien}}.
    Siguió otra pelea, con {{foes.quien}}.
    También hubo pelea con {{foes.quien}}.
    Luego fue el turno {{foes.del}}.
  others not-foes not-another not-resumed: |
    Estalló una pelea en la que particip{{others.aron}} {{others.quien}}.
    Hubo un combate, con {{others.quien}} de por medio.
  others not-foes another not-resumed: |
    Hubo más lucha, con {{others.quien}} de por medio.
  not-foes not-others not-another not-resumed: |
    La cosa acabó en pelea.
    Estalló un combate.
    Salieron a relucir las armas.
  not-foes not-others another: |
    Hubo más lucha.
    Volvieron a salir las armas.
night.fight.alone:
  foes: |
    {{who.name}} [luchó|peleó] contra {{foes.quien}}.
    {{who.name}} se midió con {{foes.quien}}.
  not-foes: |
    {{who.name}} tuvo una pelea.

night.fight.parleyed: |
  De las palabras se pasó al combate contra {{foes.quien}}.
  Hubo que luchar contra {{foes.quien}}.

night.fight.unmarked:
  foes not-another: |
    Hubo lucha contra {{foes.quien}}.
    Hubo que vérselas con {{foes.quien}}.
    El grupo [luchó|peleó] contra {{foes.quien}}.
    El grupo se [midió|batió] con {{foes.quien}}.
    Hubo que hacer frente {{foes.al}}.
  foes another: |
    Hubo más lucha, contra {{foes.quien}}.
    También hubo pelea con {{foes.quien}}.
  others not-foes not-another: |
    Hubo una pelea en la que particip{{others.aron}} {{others.quien}}.
  not-foes not-others not-another: |
    Hubo lucha.
    Hablaron las armas.
  not-foes not-others another: |
    Hubo más lucha.

night.arrival.unmarked: |
  También hubo que luchar contra {{newcomers.quien}}.
  El grupo se enfrentó también {{newcomers.al}}.

night.beside:
  allies not-others: |
    Junto al grupo luch{{allies.aron}} {{allies.quien}}.
    El grupo [tuvo|recibió] ayuda {{allies.del}}.
    {{allies.quien}} ech{{allies.aron}} una mano.
    {{allies.quien}} se pus{{allies.ieron}} de parte del grupo.
  others not-allies: |
    También [particip{{others.aron}}|pele{{others.aron}}|intervin{{others.ieron}}] {{others.quien}}.
    En la [refriega|pelea] estuv{{others.ieron}} también {{others.quien}}.
  allies others: |
    {{allies.quien}} ayud{{allies.aron}} al grupo, y también luch{{others.aron}} {{others.quien}}.

night.aftermath:
  resumed: |
    La partida se reanudó donde había quedado el combate anterior.
  not-resumed: |
    Había vidas en juego.
    Era cuestión de vida o muerte.

night.stand-off:
  not-nobody: |
    La sesión terminó con las armas en alto, frente {{others.al}}.
    Entonces apareci{{others.eron}} {{others.quien}}, y ahí quedó la partida.
    La partida se detuvo justo cuando el grupo se encaraba con {{others.quien}}.
  nobody: |
    La sesión terminó con las armas en alto.
    La partida se detuvo justo al empezar un combate.
night.stand-off.alone:
  not-nobody: |
    La sesión terminó frente a {{others.quien}}.

night.arrival:
  not-new-form not-in-waves: |
    {{newcomers.quien}} se sum{{newcomers.aron}} al enemigo.
    Pronto hubo que contar también con {{newcomers.quien}}.
    Entonces entr{{newcomers.aron}} en la pelea {{newcomers.quien}}.
    Para colmo, intervin{{newcomers.ieron}} {{newcomers.quien}}.
  in-waves: |
    Según avanzaba la pelea, se sum{{newcomers.aron}} al enemigo {{newcomers.quien}}.
    Con el tiempo entr{{newcomers.aron}} en liza {{newcomers.quien}}.
  new-form: |
    Pero {{name}} tenía otra forma.
    Entonces {{name}} se alzó con una forma nueva.
    {{name}} volvió a la carga bajo otra forma.

night.fall:
  caused not-last-foe not-every-one not-some-of-them: |
    , y {{fallen.quien}} [cay{{fallen.eron}}|se desplom{{fallen.aron}}].
    , con lo que [derribó|abatió] {{fallen.al}}.
  caused not-last-foe not-every-one not-some-of-them dead: |
    , con lo que mató {{fallen.al}}.
  caused not-last-foe some-of-them: |
    , y [cay{{fallen.eron}}|se desplom{{fallen.aron}}] {{fallen.quien}}.
  caused not-last-foe every-one: |
    , y nadie volvió a levantarse.
    , y nadie aguantó en pie.
  not-caused not-last-foe: |
    Cay{{fallen.eron}} {{fallen.quien}}.
    {{fallen.quien}} se desplom{{fallen.aron}}.
    {{fallen.quien}} qued{{fallen.aron}} fuera de combate.
  not-caused not-last-foe dead: |
    {{fallen.quien}} muri{{fallen.eron}}.
  last-foe: |
    Por fin cay{{fallen.eron}} {{fallen.quien}}.
    Al final, {{fallen.quien}} se desplom{{fallen.aron}}.

night.down.resumed:
  not-several not-destroyed: |
    La vida de {{who.name}} pendía de un hilo.
    {{who.name}} se debatía entre la vida y la muerte.

night.down:
  several resumed: |
    {{lying.quien}} se debatían entre la vida y la muerte.
  several not-resumed: |
    {{lying.quien}} [quedaron|acabaron] [entre la vida y la muerte|con un hilo de vida|al borde de la muerte|agonizando en el suelo].
    {{lying.quien}} cayeron, agonizantes.
    [El precio fue alto|Aquello salió caro|La cosa se torció]: {{lying.quien}} [quedaron agonizando|cayeron casi sin vida|rozaron la muerte].
  destroyed: |
    {{who.name}} [quedó en pedazos|acabó en pedazos].
  caused not-several not-destroyed: |
    Aquello dejó a {{who.obj}} [con un hilo de vida|al borde de la muerte|entre la vida y la muerte].
    {{who.name}} se desplomó, [agonizante|al borde de la muerte].
  not-caused not-another not-several not-destroyed: |
    {{who.name}} cayó, [agonizante|casi sin aliento|al borde de la muerte].
    Poco después, {{who.name}} agonizaba en el suelo.
    {{who.name}} se desplomó, [entre la vida y la muerte|con un hilo de vida].
  not-caused another not-several not-destroyed: |
    También cayó {{who.name}}.
    Luego le tocó caer a {{who.obj}}.

night.death:
  not-again: |
    {{who.name}} no volvió a levantarse: había muerto.
    Allí murió {{who.name}}.
  again: |
    {{who.name}} murió, aunque su historia no acabó ahí.

night.up: |
  Entonces, sin ayuda de nadie, {{who.name}} volvió en sí.
  Pero {{who.name}} se negó a morir y [despertó sin ayuda|recobró el sentido].
  A {{who.obj}} no le había llegado la hora: despertó sin ayuda.
  Contra todo pronóstico, {{who.name}} abrió los ojos.
  De pronto, {{who.name}} recobró el conocimiento.

night.won:
  not-some-fallen after-last: |
    Con eso, el combate estaba ganado.
    Todo había terminado.
    El grupo había vencido.
    Aquello zanjó la pelea.
    La victoria era del grupo.
  not-some-fallen not-after-last: |
    Al final ganó el grupo.
    El combate terminó en victoria.
    El grupo se impuso.
    La victoria fue para el grupo.
    El grupo salió vencedor.
  some-fallen dead: |
    Al final, {{fallen.quien}} yacía{{fallen.n}} sin vida.
    El grupo venció y acabó con {{fallen.quien}}.
    Todo acabó con la muerte {{fallen.del}}.
    El grupo acabó matando {{fallen.al}}.
  some-fallen: |
    Al final cay{{fallen.eron}} {{fallen.quien}}, y el grupo ganó.
    El grupo dejó fuera de combate {{fallen.al}} y venció.
    El grupo derribó {{fallen.al}} y ganó la pelea.
    Cay{{fallen.eron}} {{fallen.quien}}, y la victoria fue para el grupo.

night.won.alone:
  not-some-fallen: |
    {{who.name}} ganó.
  some-fallen: |
    {{who.name}} ganó, con {{fallen.quien}} fuera de combate.
night.lost.alone: |
  {{who.name}} perdió el combate.

night.lost: |
  El grupo perdió el combate.
  El grupo fue derrotado.
  Todo acabó en derrota.

night.left:
  some-lying: |
    Ahí terminó la sesión, con {{lying.quien}} todavía en el suelo.
    La partida se detuvo sin que {{lying.quien}} se hubiera{{lying.n}} levantado.
  some-standing: |
    La sesión terminó con {{standing.quien}} todavía en la pelea.
    Ahí quedó la partida, con {{standing.quien}} aún en pie.
    Cuando se acabó el tiempo, {{standing.quien}} aún no había{{standing.n}} caído.
  ends-night not-some-lying not-some-standing: |
    La sesión se cortó ahí, con las armas todavía en la mano.
    El tiempo se acabó en pleno combate.
    La partida se detuvo en mitad de la pelea.
  some-fallen not-ends-night: |
    [Durante|En] la [lucha|refriega] cay{{fallen.eron}} {{fallen.quien}}.
    La pelea dejó fuera de combate {{fallen.al}}.
    {{fallen.quien}} no lleg{{fallen.aron}} en pie al final.
    Al acabar la pelea, {{fallen.quien}} ya había{{fallen.n}} caído.
    {{fallen.quien}} acab{{fallen.aron}} fuera de combate.
  some-survivors: |
    {{survivors.quien}} sali{{survivors.eron}} adelante.
    {{survivors.quien}} vivi{{survivors.eron}} para contarlo.
    {{survivors.quien}} super{{survivors.aron}} el trance.

night.brunt: |
  Para entonces, {{who.name}} había recibido un buen castigo.
  A esas alturas, {{who.name}} había encajado un golpe tras otro.
  {{who.name}} llevaba ya varias heridas.
