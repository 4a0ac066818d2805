# «En resumen» and «Anteriormente…». The English files say what each heading and value is.
# No word here agrees with a character, so a name can be swapped for any other: ../../grammar.yaml says why.

night.summary:
  single not-further: |
    El grupo {{did}}.
  twice not-further: |
    El grupo {{did}} y {{also}}.
  several not-further: |
    El grupo {{did}}, {{also}} y {{last}}.
  single further: |
    También {{did}}.
    Además, {{did}}.
  twice further: |
    También {{did}} y {{also}}.
    Además, {{did}} y {{also}}.
  several further: |
    También {{did}}, {{also}} y {{last}}.
    Además, {{did}}, {{also}} y {{last}}.

night.summary.alone:
  single: |
    {{who.name}} {{did}}.
  twice: |
    {{who.name}} {{did}} y {{also}}.
  several: |
    {{who.name}} {{did}}, {{also}} y {{last}}.

night.party.at: |
  {{did}} {{at}}

night.party.went:
  not-several not-again not-stayed: |
    llegó a {{place.lugar}}
    fue a {{place.lugar}}
    se trasladó a {{place.lugar}}
  not-several again not-stayed: |
    volvió a {{place.lugar}}
    regresó a {{place.lugar}}
  stayed: |
    se quedó {{at}}
  several: |
    fue de {{passed.lugar}} a {{place.lugar}}
    salió de {{passed.lugar}} rumbo a {{place.lugar}}

night.party.won:
  dead not-resumed: |
    acabó con {{foes.quien}}
    liquidó {{foes.al}}
    dio muerte {{foes.al}}
  dead resumed: |
    acabó por fin con {{foes.quien}}
    logró al fin matar {{foes.al}}
  foes not-dead: |
    venció {{foes.al}}
    derrotó {{foes.al}}
    se impuso {{foes.al}}
  not-foes: |
    ganó un combate
night.party.lost:
  foes: |
    perdió contra {{foes.quien}}
    sucumbió ante {{foes.quien}}
    cayó ante {{foes.quien}}
  not-foes: |
    perdió un combate
night.party.fought:
  foes not-resumed not-again: |
    luchó contra {{foes.quien}}
    se enfrentó {{foes.al}}
    plantó cara {{foes.al}}
    peleó con {{foes.quien}}
    se batió con {{foes.quien}}
    se midió con {{foes.quien}}
  foes resumed: |
    siguió luchando contra {{foes.quien}}
  foes again: |
    se enfrentó de nuevo {{foes.al}}
  not-foes: |
    libró un combate
    tuvo que pelear

night.party.meeting: |
  se encontró con {{people.quien}}
night.party.find: |
  consiguió {{things.botin}}
  obtuvo {{things.botin}}
  se hizo con {{things.botin}}
night.party.level:
  everyone: |
    subió al nivel {{level}}
  not-everyone: |
    vio subir al nivel {{level}} {{risen.al}}
night.party.quest:
  taken: |
    aceptó la misión {{name}}
  finished: |
    completó la misión {{name}}
  failed: |
    fracasó en la misión {{name}}

night.summary.duel:
  won not-crowd: |
    {{winner.quien}} venci{{winner.eron}} {{loser.al}}.
    {{winner.quien}} derrot{{winner.aron}} {{loser.al}}.
  over not-won not-crowd: |
    {{everyone.quien}} se enfrentaron, pero no ganó nadie.
  not-over not-crowd: |
    {{everyone.quien}} se enfrentaron, y el asunto sigue sin decidirse.
  crowd won: |
    Hubo un duelo ({{billing}}), y la victoria fue para {{winner.quien}}.
  crowd not-won: |
    Hubo un duelo: {{billing}}.

night.summary.won:
  no-party foes: |
    {{who.name}} [venció|derrotó] {{foes.al}}.
  no-party not-foes: |
    {{who.name}} ganó un combate.
night.summary.lost:
  no-party foes: |
    {{who.name}} perdió contra {{foes.quien}}.
  no-party not-foes: |
    {{who.name}} perdió un combate.
night.summary.fought:
  no-party foes: |
    {{who.name}} [luchó|peleó] contra {{foes.quien}}.
  no-party not-foes: |
    {{who.name}} tuvo que pelear.

night.summary.kill: |
  {{who.name}} dio el golpe que derribó {{chief.al}}.
  Fue {{who.name}} quien abatió {{chief.al}}.
  {{chief.quien}} cay{{chief.eron}} a manos de {{who.obj}}.

night.summary.death:
  not-again: |
    {{lying.quien}} muri{{lying.eron}}.
  again: |
    {{lying.quien}} muri{{lying.eron}}, pero aquello no fue el final.

night.summary.down:
  unknown resumed: |
    La vida de {{lying}} pendió de un hilo.
  unknown not-resumed: |
    [Por el camino|En algún momento], {{lying.quien}} [qued{{lying.aron}} fuera de combate|mordi{{lying.eron}} el polvo|acab{{lying.aron}} en el suelo].
  not-unknown: |
    {{lying.quien}} estuv{{lying.ieron}} a punto de morir.
    {{lying.quien}} vi{{lying.o_eron}} la muerte de cerca.
    {{lying.quien}} se salv{{lying.aron}} por [poco|los pelos].
    {{lying.quien}} estuv{{lying.ieron}} a un paso de la muerte.

night.summary.dying: |
  Al acabar la sesión, {{lying.quien}} seguía{{lying.n}} en el suelo.
  Al cierre de la partida, {{lying.quien}} aún no se había{{lying.n}} levantado.

night.summary.stand-off:
  place: |
    La sesión terminó {{at}}, frente {{others.al}}.
  not-nobody not-place: |
    La sesión terminó con el grupo frente {{others.al}}.
    Al final de la sesión, el grupo estaba cara a cara con {{others.quien}}.
  nobody: |
    La sesión terminó con las armas en alto.
night.summary.stand-off.alone:
  place: |
    La sesión terminó {{at}}, frente {{others.al}}.
  not-nobody not-place: |
    La sesión terminó frente a {{others.quien}}.

night.summary.broken-off: |
  La sesión terminó en pleno combate.
  La partida se detuvo en mitad de la pelea.
  Quedó un combate a medias.

night.summary.ended: |
  La sesión terminó {{at}}.
  La jornada acabó {{at}}.
  Ahora el grupo está {{at}}.
  El grupo se encuentra ahora {{at}}.
  La historia se quedó {{at}}.
night.summary.ended.alone: |
  La sesión terminó {{at}}.

night.summary.company:
  cast more: |
    A la mesa se sent{{cast.aron}} {{cast.quien}}.
    Según el registro, jug{{cast.aron}} {{cast.quien}}.
  cast not-more: |
    {{cast.quien}} tir{{cast.aron}} algunos dados, pero el registro dice poco de lo que pasó.
  not-cast: |
    El registro dice poco de esta sesión.
