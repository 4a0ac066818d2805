# The fixed words of the campaign's site, vault and book, and of its pages in the Journal.

site.night: Abend {{number}}
site.span:
  exactly-1: "{{first}}"
  always: "{{first}} bis {{last}}"
site.last-time: Beim letzten Mal
site.read-on: Den Abend lesen
site.from-the-start: Beim ersten Abend beginnen
site.every-night: Alle Abende
site.since: seit dem {{number}}. Abend
site.previous: Der Abend davor
site.next: Der Abend danach
site.in-this-night: An diesem Abend
site.pages: Seiten
site.contents: Inhalt

site.list.night: Abende
site.list.hero: Helden
site.list.foe: Gegner
site.list.person: Andere
site.list.place: Orte
# These stand beside one name, so none shows a gender.
site.pictures: Bilder
site.kind.night: Abend
site.kind.hero: Spielercharakter
site.kind.foe: Gegenseite
site.kind.person: Figur
site.kind.place: Ort

site.appears:
  one: "{{count}} Abend"
  always: "{{count}} Abende"
site.openers: >-
  Doch · Aber
site.moments: Die besten Momente
site.appearances: Auftritte
site.visits: Besuche
site.duels: Duelle
site.record: "{{won}} gewonnen, {{lost}} verloren, {{drawn}} unentschieden"

site.fate-of.playing: Noch mit von der Partie.
site.fate-of.seen: Zuletzt am {{number}}. Abend gesehen.
site.fate-of.visited: Zuletzt am {{number}}. Abend besucht.
site.fate-of.died: Starb am {{number}}. Abend.
site.fate-of.fell: Fiel am {{number}}. Abend{% if by %} durch {{by.akk}}{% endif %}.
site.fate-of.beaten: Am {{number}}. Abend besiegt.
site.fate-of.prevailed: Besiegte die Gruppe am {{number}}. Abend.
site.fate-of.unbeaten: Am Ende des {{number}}. Abends noch unbesiegt.
site.fate-of.lying: Blieb am {{number}}. Abend am Boden liegen.
site.fate-of.won-duel: Gewann am {{number}}. Abend ein Duell.
site.fate-of.lost-duel: Verlor am {{number}}. Abend ein Duell.

site.search: Suche
site.search-for: Ein Name, ein Ort, ein paar Worte …
site.nothing-found: Diese Worte kommen in der Geschichte nicht vor.
site.needs-script: Die Suche braucht JavaScript. Die Listen oben enthalten alle Seiten.

journal.nights: Spielabende
journal.names: Personen und Orte
