# The tables that every language has. bridge/language/grammar.py says what each is for.

locale: en_GB

pronouns:
  he: {he: he, him: him, his: his, own: his, himself: himself, was: was}
  she: {he: she, him: her, his: her, own: her, himself: herself, was: was}
  they: {he: they, him: them, his: their, own: their, himself: themself, was: were}
  it: {he: it, him: it, his: its, own: its, himself: itself, was: was}
  i: {he: i, him: me, his: my, himself: myself}
  name: {was: was}

person_forms:
  he: {role: subject}
  him: {role: object}
  his: {role: possessive, bend: owns}
  own: {role: own}
  himself: {role: reflexive}
  was: {role: verb}
  name: {role: name}
  names: {role: names, bend: owns}
  full: {role: full}
thing_forms:
  name: {role: named}
  the: {role: the}
  a: {role: a}
  bare: {role: bare}
  it: {role: pronoun}
  was: {role: verb}
bends: owns plural several the title ordinal grouped

numbers: [no, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
quotation_marks: “”‘’

articles: {the: the, a: a, an: a}
describing: '(?:the|an?) (?:other|last|first|second|third|same|young|old|poor|brave|great|good|little|wise|evil|dead|late|angry|mighty|\w+(?:ful|ous|less|ish|ed))|another|each|every|his|its|their|my|our|dear'
counting: both more

joints: {and: and, but: but, so: so}
conjunctions: and as before but so then though until when which while
stands_alone: and even instead meanwhile next now so still with worse yet
concessions: though
never_after_but: then without
fronting: [With, For, In, On, As if, Despite, From, To]
titles: {master: the teacher, pupil: the pupil, challenger: the challenger}
relations: {master: teacher, pupil: pupil, rivals: rival, always: opponent}
the_pair: they them their themselves
unnoticed: been could from have into than that there this were what with would
