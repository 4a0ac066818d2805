# Fixed words for people and things. The first line that fits is used.
# {{noun}} is "known" if words.yaml gives its gender. One that isn't has no article, and is counted in «ejemplares».
# A token with a plural for a name is «un grupo», so that its verb stays singular.

the:
  su: "{{noun.suyo}}"
  being plural: el grupo de {{noun.uno}}
  several known: l{{noun.o}}s {{noun.varios}}
  several: los {{noun.ejemplares}} de {{noun}}
  crowd not-known: el {{noun.ejemplar}} de {{noun}}
  always: "{{noun.el}}"
a:
  su: "{{noun.suyo}}"
  being plural: un grupo de {{noun.uno}}
  crowd not-known: un {{noun.ejemplar}} de {{noun}}
  always: "{{noun.un}}"
known: "{{noun}}"
quoted: "{{words.cita}}"
owner: de {{name}}
in-a-title: "{{name}}"
whose: su
it: el golpe
who: que
which: que
ground: el suelo
enemy: el enemigo
foe: su rival

# «Figura» is feminine whoever it is.
stranger:
  plural: "{% if place %}otras {% endif %}figuras desconocidas"
  always: "{% if place %}{{place.ordinal}} {% endif %}figura desconocida"
hidden-place: un lugar sin nombre

person.hero: alguien del grupo
person.numbered:
  thing: "{{noun.el}} número {{place}}"
  always: "{{noun}} número {{place}}"
person.form: la nueva forma de {{name}}
person.other:
  plural: el otro grupo de {{noun.uno}}
  m: el otro {{noun.uno}}
  f: la otra {{noun.uno}}
  always: el otro {{noun.ejemplar}} de {{noun}}
person.another:
  plural: otro grupo de {{noun.uno}}
  known: otr{{noun.o}} {{noun.uno}}
  always: otro {{noun.ejemplar}} de {{noun}}
person.yet-another:
  plural: otro grupo más de {{noun.uno}}
  known: otr{{noun.o}} {{noun.uno}} más
  always: otro {{noun.ejemplar}} más de {{noun}}
person.one-of:
  m: uno de los {{noun.varios}}
  f: una de las {{noun.varios}}
  always: un {{noun.ejemplar}} de {{noun}}

people.whole-party: todos los miembros del grupo
people.most-of-party: casi todos los miembros del grupo
people.others: algunos más
people.heroes: "{{count}} miembros del grupo"
people.strangers: "{{count}} figuras desconocidas"
people.some:
  known: vari{{noun.o}}s de l{{noun.o}}s {{noun.varios}}
  always: varios {{noun.ejemplares}} de {{noun}}
people.some-of:
  known: "{{count}} de l{{noun.o}}s {{noun.varios}}"
  always: "{{count}} {{noun.ejemplares}} de {{noun}}"
people.rest:
  known: l{{noun.o}}s demás {{noun.varios}}
  always: los demás {{noun.ejemplares}} de {{noun}}
people.all:
  known: l{{noun.o}}s {{count}} {{noun.varios}}
  always: los {{count}} {{noun.ejemplares}} de {{noun}}
people.new:
  known: "{{count}} {{noun.varios}}"
  always: "{{count}} {{noun.ejemplares}} de {{noun}}"
people.more:
  known: "{{count}} {{noun.varios}} más"
  always: "{{count}} {{noun.ejemplares}} más de {{noun}}"
people.kind:
  met known: l{{noun.o}}s {{noun.varios}}
  known: vari{{noun.o}}s {{noun.varios}}
  met: los {{noun.ejemplares}} de {{noun}}
  always: varios {{noun.ejemplares}} de {{noun}}
people.kinds:
  met known exactly-2: l{{noun.o}}s dos {{noun.varios}}
  met known: l{{noun.o}}s {{noun.varios}}
  known: vari{{noun.o}}s {{noun.varios}}
  met: los {{noun.ejemplares}} de {{noun}}
  always: varios {{noun.ejemplares}} de {{noun}}

place.at: en {{place.lugar}}

thing.pronoun: eso
thing.verb:
  singular: era
  plural: eran
thing.owned:
  su: "{{noun.suyo}}"
  always: "{{noun.suyo}}"
thing.several:
  known: "{{count}} {{noun.varios}}"
  always: "{{count}} unidades de {{noun}}"
thing.named: "{{noun}}"
thing.shot: un disparo de {{noun.su}}

weapon.other: arma
weapon.coloured: "{{noun}}"
weapon.blade: arma
weapon.blades: armas
weapon.sword: espada
weapon.lightsaber: sable de luz
weapon.spear: lanza
weapon.club: garrote
weapon.fists: puños
weapon.blaster: bláster
weapon.bow: arco

body.teeth: dientes
body.claws: garras
body.talons: garras
body.fists: puños
body.great-limbs: extremidades

stroke.blow: el golpe
stroke.cut: el tajo
stroke.jab: la embestida
stroke.shot: el disparo
stroke.stroke: el tajo
stroke.swing: el golpe
stroke.thrust: la estocada

times:
  one: una vez
  always: "{{count}} veces"
