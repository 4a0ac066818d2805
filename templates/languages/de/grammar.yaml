# The tables that every language has. bridge/language/grammar.py says what each is for.

locale: de

# Whoever is neither "he" nor "she" goes by name. \x01 marks an owner, whose ending depends on what is owned.
pronouns:
  he: {er: er, ihn: ihn, ihm: ihm, sein: "sein\x01"}
  she: {er: sie, ihn: sie, ihm: ihr, sein: "ihr\x01"}
  name: {}

# "{{foe.sein}} der Klinge" is "seiner Klinge", "Korrs Klinge" or "der Klinge des Ogers".
person_forms:
  er: {role: subject, bend: nom}
  ihn: {role: object, bend: akk}
  ihm: {role: object, bend: dat}
  sein: {role: possessive, bend: owns}
  name: {role: name, bend: nom}
  owns: {role: names, bend: owns}
  akk: {role: names, bend: akk}
  dat: {role: names, bend: dat}
  gen: {role: names, bend: gen}
  full: {role: full, bend: nom}
  fullakk: {role: full, bend: akk}
# With "der", and then with their owner.
thing_forms:
  der: {role: the, bend: der}
  den: {role: the, bend: den}
  dem: {role: the, bend: dem}
  ein: {role: a, bend: ein}
  einen: {role: a, bend: einen}
  einem: {role: a, bend: einem}
  sein: {role: owned, bend: der}
  seinen: {role: owned, bend: den}
  seinem: {role: owned, bend: dem}
  bare: {role: bare, bend: de}
# akk, dat, gen: that case. der, den, dem, ein: with that article, if the gender is known. de: in German.
# kind, weak, plural, many: a noun that surely has a gender, alone or after "der". wo, woher, wohin, ort: of a place.
# wen, wem: a weapon or a spell, with an article if it is a German noun. cited: as a name, which no case touches.
bends: akk dat gen owns genitive wen wem cited der den dem ein einen einem nom the de kind weak plural many wo woher wohin ort title ordinal grouped
cases: nom akk dat der den dem wen wem wo woher wohin ort
# "fiel{{fallen.en}}", "stürzte{{fallen.n}}" and "{{noun.d}} andere".
agreeing:
  n: {plural: n, always: ""}
  en: {plural: en, always: ""}
  ist: {plural: sind, always: ist}
  d: {m: der, n: das, always: die}
  e: {m: "", n: "", always: e}
  r: {m: r, n: s, always: ""}

numbers: [kein, ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf]
ordinals: [erste, zweite, dritte, vierte, fünfte, sechste, siebte, achte, neunte, zehnte]
quotation_marks: „“‚‘

articles: {der: the, die: the, das: the, ein: a, eine: a}
owning: s|[’'](?= )

verb_comes_second: true
# "Also" would turn the next clause round, so it is no joint.
joints: {and: und, but: doch, so: und}
sharing_a_subject: {and: " und"}
conjunctions: und als bevor doch aber dann obwohl bis während denn dass
stands_alone: und doch aber selbst stattdessen derweil unterdessen nun jetzt trotzdem dennoch dann danach später
concessions: allerdings immerhin aber obwohl zwar trotzdem dennoch jedoch
never_after_but: dann ohne
unnoticed: aber auch dass denn eine einem einen einer hatte mehr nach nicht noch sich über unter waren wieder wurde

capital_nouns: true
