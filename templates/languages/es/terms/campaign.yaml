# The fixed words of the campaign's site, vault and book, and of its pages in the Journal.

site.night: Sesión {{number}}
site.span:
  exactly-1: "{{first}}"
  always: Del {{first}} al {{last}}
site.last-time: La última vez
site.read-on: Leer la sesión
site.from-the-start: Empezar por la primera sesión
site.every-night: Todas las sesiones
site.since: desde la sesión {{number}}
site.previous: La sesión anterior
site.next: La sesión siguiente
site.in-this-night: En esta sesión
site.pages: Páginas
site.contents: Índice

site.list.night: Sesiones
site.list.hero: Protagonistas
site.list.foe: Enemigos
site.list.person: Otros personajes
site.list.place: Lugares
site.pictures: Imágenes
site.kind.night: Sesión
site.kind.hero: Protagonista
site.kind.foe: Rival
site.kind.person: Personaje
site.kind.place: Lugar

site.appears:
  one: "{{count}} sesión"
  always: "{{count}} sesiones"
site.openers: >-
  Pero · Entonces · Luego · Después · Más tarde, · Poco después, · Mientras tanto, · Entretanto, · Por último, · Por
  fin, · Al final, · En el otro bando, · Por parte del grupo, · Por suerte, · Y lo peor:
site.moments: Mejores momentos
site.appearances: Apariciones
site.visits: Visitas
site.duels: Duelos
site.record: "Victorias: {{won}}; derrotas: {{lost}}; empates: {{drawn}}"

site.fate-of.playing: Sigue con el grupo.
site.fate-of.seen: Apareció por última vez en la sesión {{number}}.
site.fate-of.visited: La última visita fue en la sesión {{number}}.
site.fate-of.died: Murió en la sesión {{number}}.
site.fate-of.fell: Cayó{% if by %} a manos de {{by}}{% endif %} en la sesión {{number}}.
site.fate-of.beaten: Sufrió una derrota en la sesión {{number}}.
site.fate-of.prevailed: Derrotó al grupo en la sesión {{number}}.
site.fate-of.unbeaten: Seguía en pie al acabar la sesión {{number}}.
site.fate-of.lying: Quedó en el suelo en la sesión {{number}}.
site.fate-of.won-duel: Ganó un duelo en la sesión {{number}}.
site.fate-of.lost-duel: Perdió un duelo en la sesión {{number}}.

site.search: Buscar
site.search-for: Un nombre, un lugar, unas palabras…
site.nothing-found: Esas palabras no aparecen en la historia.
site.needs-script: La búsqueda necesita JavaScript. Todas las páginas están en las listas de arriba.

journal.nights: Sesiones
journal.names: Personas y lugares
