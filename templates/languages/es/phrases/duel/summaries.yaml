# The attempts that were passed over, if they put {{who}} ahead, or with "behind" brought them back.
fold.gain:
  first standing: |
    {{foe.name}} [empezó|arrancó] [a remolque|con mal pie] y fue [cediendo|perdiendo] terreno [paso a paso|palmo a palmo].
    Antes de que {{foe.name}} [asentara|plantara] los pies, {{who.name}} ya [ocupaba|dominaba] el centro.
    De [entrada|salida], {{who.name}} no le [dejó|dio] a {{foe.obj}} ni [sitio|espacio] ni [aire|respiro].
  not-first not-behind standing: |
    Luego a {{foe.obj}} [empezaron a pesarle|le fallaron] las piernas, y {{who.name}} [apretó|no aflojó].
    {{foe.name}} fue quien antes [perdió el resuello|se quedó sin aire], y {{who.name}} no [concedió|dio] [tregua|respiro].
    [Poco a poco|Paso a paso], {{who.name}} le fue [comiendo|quitando|robando] a {{foe.obj}} el [terreno|espacio].
  behind standing: |
    Pero {{foe.name}} había [gastado|quemado] [mucho aire|demasiadas fuerzas], y {{who.name}} [recuperó|recobró] [palmo a palmo|paso a paso] lo [perdido|cedido].
    No duró. [Pronto|Enseguida] fue {{foe.name}} quien [retrocedía|reculaba], [tanteando|buscando] el suelo con el talón.
    Entonces {{who.name}} [recobró el aliento|se rehízo], y a {{foe.obj}} le tocó [retroceder|recular|ceder].
  not-standing: |
    En el [forcejeo|revuelo], {{foe.name}} se llevó [casi todos los|los peores] golpes.
