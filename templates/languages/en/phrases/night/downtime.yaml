# Between fights: the way there, meetings, finds, news, rests and quoted lines.

# {{passed}} are places with nothing else to tell. They came before {{place}} or, with "onward", last of all.
night.travel:
  first not-place not-several: |
    The night opened on {{passed}}.
  first not-place several: |
    Their way led through {{passed}}.
  first place not-several: |
    They set out from {{passed}}.
    The party started from {{passed}}.
  first place several: |
    Their way here led through {{passed}}.
  detour: |
    They paid a visit to {{passed}}.
    A detour took in {{passed}}.
  onward again: |
    They went back to {{passed}}.
    The party returned to {{passed}}.
  not-first not-onward not-detour: |
    They came by way of {{passed}}.
    The way led through {{passed}}.
    {{passed}} lay on the way.
    They passed {{passed}} on the way.
  onward not-again: |
    From there they went on to {{passed}}.
    They went on to {{passed}}.
    The party moved on to {{passed}}.
    They next reached {{passed}}.
night.travel.alone:
  first not-several: |
    {{who.name}} started from {{passed}}.
  onward: |
    {{who.name}} went on to {{passed}}.
  not-first not-onward: |
    {{who.name}} passed through {{passed}}.
  first several: |
    {{who.name}} came by way of {{passed}}.

# With "spoke", a line of theirs follows.
night.meeting:
  not-again: |
    They met {{people}}.
    They had dealings with {{people}}.
    The party met {{people}}.
  not-again spoke: |
    They heard from {{people}}.
  again: |
    They saw {{people}} again.
    {{people}} had more to say.
    {{people}} reappeared.
    They met {{people}} once more.
night.meeting.alone:
  not-again: |
    {{who.name}} met {{people}}.
  again: |
    {{who.name}} saw {{people}} again.

night.quote:
  not-acted not-asked not-shouted: |
    {{speech.then}} said {{who.name}}.
  asked not-acted: |
    {{speech.then}} asked {{who.name}}.
  shouted not-acted: |
    {{speech.then}} cried {{who.name}}.
    {{speech.then}} {{who.name}} called out.
  acted: |
    ({{speech}})

# The GM's own words in chat.
night.narration: |
  {{speech}}

# Unless it was "searched" out, it may have been bought, made or given.
night.find:
  searched alone: |
    {{who}} searched, and [found|took] {{things}}.
    {{who}} [looted|claimed|salvaged] {{things}}.
    {{who}} came away with {{things}}.
  searched not-alone: |
    A search turned up {{things}}.
    The spoils included {{things}}.
    Looting yielded {{things}}.
    They [looted|salvaged] {{things}}.
    They helped themselves to {{things}}.
  not-searched alone: |
    {{who}} [got|gained|acquired] {{things}}.
    {{things}} went to {{who.name}}.
  not-searched not-alone not-more: |
    The party [gained|came by] {{things}}.
    They [got|acquired] {{things}}.
  not-searched not-alone more: |
    The party got {{things}}, among other things.
    Their gains included {{things}}.
    Among other things, they came by {{things}}.

night.level:
  everyone: |
    Everyone reached level {{level}}.
    The whole party rose to level {{level}}.
  not-everyone: |
    {{risen}} reached level {{level}}.
    {{risen}} rose to level {{level}}.

night.shown:
  picture not-several: |
    They were shown a picture, {{title}}
    A picture went round: {{title}}
  picture several: |
    They were shown pictures: {{name}}.
night.shown.alone: |
  {{who.name}} was shown {{name}}.

night.quest:
  taken: |
    They took on a quest: {{title}}
    A new task began: {{title}}
  finished: |
    One quest was done: {{title}}
    They completed {{title}}
  failed: |
    One quest ended in failure: {{title}}
    They failed at {{title}}
night.quest.alone:
  taken: |
    {{who.name}} took on a quest: {{title}}
  finished: |
    {{who.name}} completed {{title}}
  failed: |
    {{who.name}} failed at {{title}}

# A shift that has no sentence of its own is told by its title. "first" opens a paragraph.
night.shift.clause:
  first: |
    At one point {{words}}.
  not-first: |
    Then {{words}}.
    Just then {{words}}.
  not-first dramatic: |
    And then {{words}}.
night.shift.noun:
  first: |
    There was {{words}} to deal with.
  not-first: |
    Then came {{words}}.
    Then there was {{words}} to deal with.

night.shift.harm: |
  It hurt {{caught}}.
  {{caught}} did not escape unhurt.

night.rest:
  long not-arrives: |
    Then they slept.
    Afterwards they rested.
  long: |
    The party bedded down.
    They got some sleep.
    They rested.
    They slept.

night.time:
  days not-lone: |
    {{count}} days passed.
    {{count}} days went by.
  lone: |
    A day passed.
  not-days: |
    Hours passed.
    Hours went by.

# A blow that came to no fight.
night.scare: |
  At one point {{who}} {{did}}.
  {{who}} {{did}}.

# Spells and healing away from a fight, at full length.
night.magic: |
  {{who}} {{did}}.
night.mend: |
  {{who}} {{did}}.
