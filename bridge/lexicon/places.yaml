# What words in a scene's name mean. None of these is ever written into a recap.

words:
  # A name with no other words is no place.
  junk: >
    ambush attack battle boss chase cutscene epilogue final finale invasion prologue showdown
    a accueil backdrop background begin beginning benvenuti bienvenida bienvenidos bienvenue black blank board break
    buehne bühne campaign card combat copy cover credits display default demo empty encounter escena example fight foundry game
    generic grid home image inicio intro introduction landing leer load loading lobby logo main menu mind misc my neue new
    nueva of outro overview page party pause placeholder player players portada prep random recap region rp sample scene
    scène screen session splash stage standby start starting startseite szene tabletop temp template the theater theatre title
    token tokens totm unnamed untitled virtual vtt waiting welcome white willkommen wip world zero
    launch launcher splashscreen staging загрузка загрузки
    challenge check downtime exploration exterior initiative interior levels minigame round skill stealth travel
    cuadrícula descanso espera exploración exteriores inicial interiores piso planta sigilo tablero viaje
    боевка боёвка встреча глобальная копия локация новый общая ожидание основная перерыв сетка случайная черный чёрный
    batalla campo combate de del ejemplo emboscada encuentro escenario fondo genérica genérico
    imagen jefe mapa mental mente mundo negro nuevo pantalla pausa pelea principal sesión
    teatro título vacía vacío batalha cena encontro início luta nova tela
    bataille carte du écran embuscade fond monde nouvelle rencontre vide
    begegnung hintergrund hinterhalt kampf kampfkarte kampfszene schlacht titel welt
    battaglia combattimento di incontro mappa nuova scena sfondo bitwa nowa walka walki
    битва битвы боевая боевое боевой бой боя главная засада заставка карта меню мира начало новая поле пустая
    сражение старт стартовая страница сцена театр тест фон экран
  # With nothing but junk beside it, one of these names a scene where people wait or try things out.
  backstage: >
    accueil bienvenida bienvenidos bienvenue landing lobby menu portada prueba pruebas sandbox splash standby startseite tabletop
    test teste testing tests title waiting welcome willkommen заставка меню стартовая тест
  # Of those, the ones where nobody plays at all.
  testing: prueba pruebas sandbox test teste testing tests тест
  small: a and at de del der des du in la of on the to und von y
  # Nouns for a place, by whether one is in it, on it or at it.
  inside: >
    abbey alley arena armory armoury attic barracks basement bay bazaar bog building canyon catacomb cathedral cave cavern
    cell cellar cemetery chamber chapel church city corridor court courtyard cove crypt cave den desert district dungeon
    forest garden glade gorge graveyard grotto grove gully hall hallway hangar hideout highland hill hollow house jungle
    kitchen lab laboratory labyrinth lair library marsh maze mine mountain museum palace park passage pit prison quarter
    ravine reliquary room ruin sanctum sewer square street study swamp tavern temple tomb tower town tunnel underdark
    valley vault village warehouse wasteland wild wilderness wood workshop
  upon: beach bridge causeway coast deck floor highway island isle moor path pathway plain river road roof ship shore trail
  around: >
    academy altar cabin camp castle citadel cliff council crossing crossroads dock entrance entry estate falls farm fort
    fortress gate harbor harbour homestead hut inn keep lake lighthouse manor mansion market mill monastery oasis
    observatory outpost outskirts pass port settlement shop shrine spire station stronghold summit well

# Regular expressions, which match in any case.
patterns:
  clutter: >-
    \.(?:webp|jpe?g|png|webm)$|^.*\bmap of (?=\w)|^(?-i:[A-Z]) [-–] |\boptimi[sz]ed\b|^(?:imagen?|img|foto|photo|poster)(?: de| of| :)? |\b\d+ ?[x×] ?\d+\b|\b(?:\d+ ?(?:ppi|dpi|px)|[248]k|v\d[\d.]*)\b|\b(?:chapter|ch|part|act|session|episode|area|level|lvl|floor|map|scene|kapitel|ebene|nivel|capítulo)\.? ?\d[\d.]*[a-z]?\b[:.]?|\b(?:battle ?maps?|maps?|karte|mapa(?: de)?|grid(?:less|ded)?|no ?grid|animated|(?:dm|gm|player)(?:'?s)? version|vistazo general|overview|copy|generic|genéric[oa]|star chart|карта)\b|(?<=[-–,] )(?:day|night|dm|gm|players?|rain|empty|final|old|new|levels|día|noche|день|ночь)$|^encounter (?=[^\W\d])(?!at |in |on |with )|(?<=\w )(?:scene|misión)$|\b(?:этаж|уровень|часть|глава) \d+\b|\b\d+(?:-?й)? этаж\b|\b(?:\d\. ?)?(?-i:[EOU]G)\b|\b(?:piso|etage|parte|teil) \d\b|\blevels \d[\d -]*|(?<=\w )(?:(?-i:inside|outside)|ansicht)$
  no_place: '(?:asd|sad|dsa){2}|sadad|asdf|qwert|\btest(?:s|ing)?(?:\b|\d)|\bprueba|[^\W\d] \d\d?-\d\d? [^\W\d]|\bтест(?:ов\w+)?\b|(?:landing|start|home|title|splash|welcome) ?(?:page|screen)|\btotm\b|of the mind|\b(?:boss|puzzle|ambush|encounter|emboscada|encuentro|embuscade|hinterhalt|засада)[\W\d]*$'
  # In a Journal entry's name: a room's key, a word for preparation, or a numbered part of an adventure.
  prep_label: >-
    ^\W*(?:(?-i:[A-Z]{2,4}) - |[a-z]{1,2}-?\d{1,3}[a-z]?(?:[.:)\s]|$)|\d{1,3}[a-z]?(?:[.:)]| [-–])|[a-z](?:[.:)]| [-–]) |(?:loot|bot[ií]n|butin|beute|combate?|kampf|encounters?|encuentros?|rencontre|begegnung|prep|gm|dm)\b|(?:room|area|sala|habitaci[oó]n|pasillo|zona|raum|salle|corridor|hallway|scene|escena|szene|fight|battle|trap|trampa|treasure|tesoro|handout|(?:new )?journal(?: entry)?) [#(]?(?:\d+[a-z]?|[a-z]\d*)\b(?!['’]))
