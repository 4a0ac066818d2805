# The fixed words of the campaign's site, vault and book, and of its pages in the Journal.
# `number` is a night's place in the campaign, and `date` its day.

site.night: Night {{number}}
site.span:
  exactly-1: "{{first}}"
  always: "{{first}} to {{last}}"
site.last-time: Last time
site.read-on: Read the night
site.from-the-start: Start at the first night
site.every-night: Every night
site.since: since night {{number}}
site.previous: The night before
site.next: The night after
site.in-this-night: In this night
site.pages: Pages
site.contents: Contents

# Lists of pages. In the vault, these also name the folders.
site.list.night: Nights
site.list.hero: Heroes
site.list.foe: Foes
site.list.person: Others
site.list.place: Places
# What one page is about. In the vault, these are also the tags.
site.pictures: pictures
site.kind.night: Night
site.kind.hero: Hero
site.kind.foe: Foe
site.kind.person: Character
site.kind.place: Place

site.appears:
  one: "{{count}} night"
  always: "{{count}} nights"
# They tie a sentence to the one before, and are left off when it is quoted alone.
site.openers: >-
  But · Then · Later · After that · Meanwhile · At last · Finally · Last of all, · On the other side, · For the party,
  · Still hurting, · Up again, · Luckily · Worst of all,
site.moments: Best moments
site.appearances: Appearances
site.visits: Visits
site.duels: Duels
site.record: Won {{won}}, lost {{lost}}, drawn {{drawn}}

# How things stood after the last night that tells of them. `by` is a name, and may be missing.
site.fate-of.playing: Still with the party.
site.fate-of.seen: Last seen on night {{number}}.
site.fate-of.visited: Last visited on night {{number}}.
site.fate-of.died: Died on night {{number}}.
site.fate-of.fell: Fell{% if by %} to {{by}}{% endif %} on night {{number}}.
site.fate-of.beaten: Beaten on night {{number}}.
site.fate-of.prevailed: Defeated the party on night {{number}}.
site.fate-of.unbeaten: Still unbeaten when night {{number}} ended.
site.fate-of.lying: Left lying on night {{number}}.
site.fate-of.won-duel: Won a duel on night {{number}}.
site.fate-of.lost-duel: Lost a duel on night {{number}}.

site.search: Search
site.search-for: A name, a place, a few words…
site.nothing-found: Nothing in the story has those words.
site.needs-script: Search needs JavaScript. The lists above have every page.

# The Journal's two folders.
journal.nights: Game nights
journal.names: People and places
