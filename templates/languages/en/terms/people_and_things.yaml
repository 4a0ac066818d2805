# Fixed words for people and things. {{noun}} and {{name}} are the log's, or another term.
# The first line that fits is used. A value's bend, such as "owns", is a fact here, and so is the plural of {{count}}.

the: the {{noun}}
a:
  plural: "{{noun}}"
  always: a {{noun}}
# Typed words, which may have an article already.
known: "{{noun.the}}"
quoted: “{{words}}”
owner: "{{name.owns}}"
in-a-title: "{{name.title}}"
# In place of an owner: "at the ribs".
whose: the
it: it
who: who
which: which
ground: the ground
enemy: the enemy
foe: the foe

# {{place}} tells a later stranger from the first.
stranger:
  plural: "{% if place %}other {% endif %}strangers"
  always: "{% if place %}{{place.ordinal}} {% endif %}stranger"
hidden-place: an unnamed place

person.hero: one of the party
person.numbered: the {{place.ordinal}} {{noun}}
person.form: the {{form}} of {{name}}
person.other: the other {{noun}}
person.another: another {{noun}}
person.yet-another: yet another {{noun}}
person.one-of:
  owns: one {{noun.owns}}
  always: one of the {{noun.plural}}

people.whole-party: the whole party
people.most-of-party: most of the party
people.others: others besides
people.heroes: "{{count}} of the party"
people.strangers: "{{count}} strangers"
people.some: some of the {{noun.plural}}
people.some-of: "{{count}} of the {{noun.plural}}"
people.rest: the other {{noun.plural}}
people.all:
  exactly-2: both {{noun.plural}}
  always: all {{count}} {{noun.plural}}
# A name in another alphabet takes no plural, and "of the" makes up for it.
people.new:
  other-alphabet: "{{count}} of the {{noun.plural}}"
  always: "{{count}} {{noun.plural}}"
people.more:
  other-alphabet: "{{count}} more of the {{noun.plural}}"
  always: "{{count}} more {{noun.plural}}"
people.kind:
  met: the {{noun.plural}}
  no-plural: more than one {{noun}}
  always: "{{noun.plural}}"
# Several kinds that share a noun, such as dragons of two colours.
people.kinds:
  met exactly-2: the two {{noun.plural}}
  exactly-2: two {{noun.plural}}
  met: the {{noun.plural}}
  always: "{{noun.plural}}"

place.at:
  inside: in {{place}}
  upon: on {{place}}
  always: at {{place}}

thing.pronoun:
  singular: it
  plural: them
thing.verb:
  singular: was
  plural: were
thing.owned: "{{who.own}} {{noun}}"
thing.several: "{{count}} {{noun.several}}"
thing.named: "{{noun}}"
thing.shot: a shot from {{noun}}

weapon.other: weapon
weapon.coloured: "{{colour}} {{noun}}"
weapon.blade: blade
weapon.blades: blades
weapon.sword: sword
weapon.lightsaber: lightsaber
weapon.spear: spear
weapon.club: club
weapon.fists: fists
weapon.blaster: blaster
weapon.bow: bow

body.teeth: teeth
body.claws: claws
body.talons: talons
body.fists: fists
body.great-limbs: great limbs

stroke.blow: blow
stroke.cut: cut
stroke.jab: jab
stroke.shot: shot
stroke.stroke: stroke
stroke.swing: swing
stroke.thrust: thrust

times:
  one: once
  exactly-2: twice
  always: "{{count}} times"
