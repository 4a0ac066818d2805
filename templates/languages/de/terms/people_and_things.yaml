# Fixed words for people and things, in the nominative: the grammar puts them into the other cases.
# A noun of unknown gender is quoted, as then it needs no article. A spell needs neither.
# One of a crowd is a "Grung-Gestalt".

the:
  crowd not-known not-stuff not-plural: die {{noun.weak}}
  not-somebodys not-known not-stuff not-plural: „{{noun.de}}“
  always: "{{noun.der}}"
a:
  crowd not-known not-stuff not-plural: eine {{noun.kind}}
  lone not-known not-stuff not-plural: eine Gestalt namens {{noun.de}}
  not-spell not-somebodys not-known not-stuff not-plural: „{{noun.de}}“
  always: "{{noun.ein}}"
known: "{{noun.the}}"
quoted: „{{words}}“
owner: "{{name.owns}}"
in-a-title: "{{name}}"
# An owner who is left out.
whose: "\x01\x01"
it: der Schlag
who: der
which: das
ground: der Boden
enemy: die Gegenseite
foe: die Gegenseite

stranger: "{% if place %}{{place.ordinal}} {% endif %}fremde Gestalt"
# For a name that is hidden after the story was told. These are the same in every case.
stand-in:
  plural: Gestalten
  always: "Unbekannt{% if place %} {{place.title}}{% endif %}"
stand-in-owns: "{{name.genitive}}"
hidden-place: Irgendwo

person.hero: jemand aus der Gruppe
person.numbered: "{{noun.d}} {{place.ordinal}} {{noun.weak}}"
person.form: "{{form.der}} {{name.gen}}"
person.other: "{{noun.d}} andere {{noun.weak}}"
person.another: "ein{{noun.e}} andere{{noun.r}} {{noun.kind}}"
person.yet-another: "ein{{noun.e}} weitere{{noun.r}} {{noun.kind}}"
person.one-of: "eine{{noun.r}} der {{noun.many}}"

people.whole-party: die ganze Gruppe
people.most-of-party: der Großteil der Gruppe
people.others: weitere
people.heroes: "{{count}} aus der Gruppe"
people.strangers: "{{count}} fremde Gestalten"
people.some: mehrere der {{noun.many}}
people.some-of: "{{count}} der {{noun.many}}"
people.rest: die übrigen {{noun.many}}
people.all:
  exactly-2: beide {{noun.many}}
  always: alle {{count}} {{noun.many}}
people.new: "{{count}} {{noun.plural}}"
people.more: "{{count}} weitere {{noun.plural}}"
people.kind:
  met: die {{noun.many}}
  always: mehrere {{noun.plural}}
people.kinds:
  met exactly-2: die beiden {{noun.many}}
  exactly-2: zwei {{noun.plural}}
  met: die {{noun.many}}
  always: mehrere {{noun.plural}}

place.at: "{{place.wo}}"

thing.pronoun: "{{noun.der}}"
thing.verb:
  plural: waren
  always: war
thing.owned:
  not-somebodys not-known not-stuff not-plural: „{{noun.de}}“
  always: "{{noun.der}}"
thing.several:
  known: "{{count}} {{noun.plural}}"
  always: "{{count}}mal {{noun.de}}"
thing.named:
  english: „{{noun}}“
  not-known not-stuff not-plural: „{{noun}}“
  always: "{{noun}}"
thing.shot: ein Schuss aus {{noun.wem}}

weapon.other: Waffe
weapon.coloured: "{{colour.de}}e{{noun.r}} {{noun.de}}"
weapon.blade: Klinge
weapon.blades: Klingen
weapon.sword: Schwert
weapon.lightsaber: Lichtschwert
weapon.spear: Speer
weapon.club: Keule
weapon.fists: Fäuste
weapon.blaster: Blaster
weapon.bow: Bogen

body.teeth: Zähne
body.claws: Klauen
body.talons: Krallen
body.fists: Fäuste
body.great-limbs: Gliedmaßen

# All are masculine, so that a phrase can say "der {{stroke}}".
stroke.blow: Schlag
stroke.cut: Hieb
stroke.jab: Stoß
stroke.shot: Schuss
stroke.stroke: Streich
stroke.swing: Schlag
stroke.thrust: Stoß

times: "{{count}}mal"
