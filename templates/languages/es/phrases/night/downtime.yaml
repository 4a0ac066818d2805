# Between fights: the way there, meetings, finds, news, rests and quoted lines.

night.travel:
  first not-place: |
    La sesión empezó en {{passed.lugar}}.
  first place not-several: |
    El grupo [partió|salió] de {{passed.lugar}}.
    Todo empezó en {{passed.lugar}}.
    El grupo venía de {{passed.lugar}}.
  first place several: |
    El camino hasta aquí pasó por {{passed.lugar}}.
    El grupo venía de pasar por {{passed.lugar}}.
  detour: |
    El grupo se pasó por {{passed.lugar}}.
    Hubo un rodeo por {{passed.lugar}}.
  onward again: |
    El grupo [volvió|regresó] a {{passed.lugar}}.
  not-first not-onward not-detour: |
    El grupo llegó tras pasar por {{passed.lugar}}.
    La ruta pasaba por {{passed.lugar}}.
    De camino, el grupo pasó por {{passed.lugar}}.
    El grupo había dejado atrás {{passed.lugar}}.
  onward not-again: |
    De allí, el grupo siguió hasta {{passed.lugar}}.
    Después, el grupo [continuó|avanzó] hasta {{passed.lugar}}.
    El viaje siguió por {{passed.lugar}}.
  onward not-again not-several: |
    La siguiente parada fue en {{passed.lugar}}.
night.travel.alone:
  first not-several: |
    Todo empezó en {{passed.lugar}}.
  onward: |
    {{who.name}} siguió hasta {{passed.lugar}}.
  not-first not-onward: |
    {{who.name}} pasó por {{passed.lugar}}.
  first several: |
    El camino pasó por {{passed.lugar}}.

night.meeting:
  not-again: |
    El grupo se encontró con {{people.quien}}.
    Hubo un encuentro con {{people.quien}}.
    El grupo trató con {{people.quien}}.
  not-again spoke: |
    El grupo escuchó {{people.al}}.
  again: |
    El grupo volvió a ver {{people.al}}.
    {{people.quien}} tenía{{people.n}} algo más que decir.
    Reapareci{{people.eron}} {{people.quien}}.
    Hubo un nuevo encuentro con {{people.quien}}.
night.meeting.alone:
  not-again: |
    {{who.name}} se encontró con {{people.quien}}.
  again: |
    {{who.name}} volvió a ver {{people.al}}.

night.quote:
  not-acted not-asked not-shouted: |
    {{speech.then}} dijo {{who.name}}.
  asked not-acted: |
    {{speech.then}} preguntó {{who.name}}.
  shouted not-acted: |
    {{speech.then}} [exclamó|gritó] {{who.name}}.
  acted: |
    {{speech.aparte}}

night.narration: |
  {{speech}}

night.find:
  searched alone: |
    Del botín, {{who}} se quedó con {{things.botin}}.
    {{who}} rebuscó y [encontró|se llevó] {{things.botin}}.
    {{who}} se llevó como botín {{things.botin}}.
  searched not-alone: |
    Tras un registro, el grupo encontró {{things.botin}}.
    El botín incluía {{things.botin}}.
    Del saqueo sali{{things.eron}} {{things.botin}}.
    El grupo se llevó como botín {{things.botin}}.
  not-searched alone: |
    {{who}} [consiguió|obtuvo|se hizo con] {{things.botin}}.
  not-searched not-alone not-more: |
    El grupo [consiguió|obtuvo|se hizo con] {{things.botin}}.
  not-searched not-alone more: |
    El grupo consiguió, entre otras cosas, {{things.botin}}.
    Entre lo conseguido había {{things.botin}}.
    Entre otras cosas, el grupo se hizo con {{things.botin}}.

night.level:
  everyone: |
    Todo el mundo alcanzó el nivel {{level}}.
    El grupo entero subió al nivel {{level}}.
  not-everyone: |
    {{risen.quien}} alcanz{{risen.aron}} el nivel {{level}}.
    {{risen.quien}} subi{{risen.eron}} al nivel {{level}}.

night.shown:
  picture not-several: |
    El grupo pudo ver una imagen: {{title}}
    Circuló una imagen: {{title}}
  picture several: |
    El grupo pudo ver varias imágenes: {{name}}.
night.shown.alone: |
  {{who.name}} pudo ver {{name}}.

night.quest:
  taken: |
    El grupo aceptó una misión: {{title}}
    Empezó un nuevo encargo: {{title}}
  finished: |
    Una misión quedó cumplida: {{title}}
    El grupo completó la misión {{title}}
  failed: |
    Una misión acabó en fracaso: {{title}}
    El grupo fracasó en la misión {{title}}
night.quest.alone:
  taken: |
    {{who.name}} aceptó una misión: {{title}}
  finished: |
    {{who.name}} completó una misión: {{title}}
  failed: |
    {{who.name}} fracasó en una misión: {{title}}

night.shift.clause:
  first: |
    En cierto momento, algo cambió: {{words.cita}}.
  not-first: |
    Entonces algo cambió: {{words.cita}}.
night.shift.noun:
  first: |
    Hubo que lidiar con {{words}}.
  not-first: |
    Luego hubo que lidiar con {{words}}.

night.shift.harm: |
  Aquello hizo daño {{caught.al}}.
  {{caught.quien}} no sali{{caught.eron}} indemne{{caught.s}}.

night.rest:
  long not-arrives: |
    Luego el grupo durmió.
    Después llegó el descanso.
    Luego tocó descansar.
  long: |
    El grupo [se acostó|durmió].
    Tocó dormir.
    Llegó la hora de dormir.
    Hubo tiempo para dormir.
    El grupo descansó.

night.time:
  days not-lone: |
    [Pasaron|Transcurrieron] {{count}} días.
  lone: |
    Pasó un día.
  not-days: |
    Pasaron las horas.
    Transcurrieron unas horas.

night.scare: |
  En cierto momento, {{who}} {{did}}.
  {{who}} {{did}}.

night.magic: |
  {{who}} {{did}}.
night.mend: |
  {{who}} {{did}}.
