# "In short" and "Previously…".

# {{did}}, {{also}} and {{last}} are things that the party did. A "further" sentence follows another of these.
night.summary:
  single not-further: |
    The party {{did}}.
  twice not-further: |
    The party {{did}} and {{also}}.
  several not-further: |
    The party {{did}}, {{also}}, and {{last}}.
  single further: |
    They also {{did}}.
    The heroes also {{did}}.
  twice further: |
    They also {{did}}, and {{also}}.
    The heroes also {{did}}, and {{also}}.
  several further: |
    They also {{did}}, {{also}}, and {{last}}.
    The heroes also {{did}}, {{also}}, and {{last}}.

# Only one hero played.
night.summary.alone:
  single: |
    {{who.name}} {{did}}.
  twice: |
    {{who.name}} {{did}} and {{also}}.
  several: |
    {{who.name}} {{did}}, {{also}}, and {{last}}.

night.party.at: |
  {{did}} {{at}}

# With "several", {{passed}} is the place that they were in before.
night.party.went:
  not-several not-again not-stayed: |
    came to {{place}}
    reached {{place}}
    went to {{place}}
  not-several again not-stayed: |
    went back to {{place}}
    returned to {{place}}
  stayed: |
    stayed {{at}}
  several: |
    went from {{passed}} to {{place}}
    left {{passed}} for {{place}}

night.party.won:
  dead not-resumed: |
    killed {{foes}}
    slew {{foes}}
  dead resumed: |
    finally killed {{foes}}
    finished off {{foes}}
  foes not-dead: |
    beat {{foes}}
    defeated {{foes}}
    overcame {{foes}}
  not-foes: |
    won a fight
night.party.lost:
  foes: |
    lost to {{foes}}
    succumbed to {{foes}}
    fell to {{foes}}
  not-foes: |
    lost a fight
night.party.fought:
  foes not-resumed not-again: |
    fought {{foes}}
    faced {{foes}}
    battled {{foes}}
  foes resumed: |
    fought on against {{foes}}
  foes again: |
    fought {{foes}} again
  not-foes: |
    did some fighting
    had a fight

night.party.meeting: |
  met {{people}}
night.party.find: |
  got {{things}}
  gained {{things}}
  acquired {{things}}
night.party.level:
  everyone: |
    reached level {{level}}
  not-everyone: |
    saw {{risen}} reach level {{level}}
night.party.quest:
  taken: |
    took on {{name}}
  finished: |
    completed {{name}}
  failed: |
    failed {{name}}

# The rest have a sentence each.
night.summary.duel:
  won not-crowd: |
    {{winner}} got the better of {{loser}}.
    {{winner}} prevailed over {{loser}}.
  over not-won not-crowd: |
    {{everyone}} met, and neither won.
  not-over not-crowd: |
    {{everyone}} met, and it is not settled yet.
  crowd won: |
    It was {{billing}}, and {{winner}} won.
  crowd not-won: |
    It was {{billing}}.

# With "no-party", {{who}} fought without the rest.
night.summary.won:
  no-party foes: |
    {{who.name}} [beat|defeated] {{foes}}.
  no-party not-foes: |
    {{who.name}} won a fight.
night.summary.lost:
  no-party foes: |
    {{who.name}} lost to {{foes}}.
  no-party not-foes: |
    {{who.name}} lost a fight.
night.summary.fought:
  no-party foes: |
    {{who.name}} [fought|faced] {{foes}}.
  no-party not-foes: |
    {{who.name}} had a fight.

night.summary.kill: |
  {{who.name}} struck the blow that felled {{chief}}.
  It was {{who.name}} who brought {{chief}} down.
  {{chief}} fell to {{who.name}}.

night.summary.death:
  not-again: |
    {{lying}} died.
  again: |
    Death came for {{lying}}, though the story did not end there.

# With "unknown", one of them may have died. With "resumed", one may have gone down last time.
night.summary.down:
  unknown resumed: |
    {{lying}} lay close to death.
  unknown not-resumed: |
    {{lying}} went down along the way.
    At one point {{lying}} went down.
    The night saw {{lying}} laid low.
    {{lying}} lay dying at one point.
  not-unknown: |
    {{lying}} very nearly died.
    It almost cost {{lying}} everything.
    {{lying}} came close to death.

night.summary.dying: |
  The night ended with {{lying}} still down.
  {{lying}} had not got up when play stopped.

night.summary.stand-off:
  place: |
    The night ended {{at}}, face to face with {{others}}.
  not-nobody not-place: |
    They were left facing {{others}}.
    The night ended face to face with {{others}}.
  nobody: |
    The night ended with weapons drawn.
night.summary.stand-off.alone:
  place: |
    The night ended {{at}}, face to face with {{others}}.
  not-nobody not-place: |
    The night ended face to face with {{others}}.

night.summary.broken-off: |
  The night ended mid-fight.
  Play stopped mid-fight.
  A fight was still under way when play stopped.

night.summary.ended: |
  They ended the night {{at}}.
  The night ended {{at}}.
  They are now {{at}}.
  The party is now {{at}}.
night.summary.ended.alone: |
  The night ended {{at}}.
  {{who.name}} is now {{at}}.

# Nothing else is known.
night.summary.company:
  cast more: |
    At the table: {{cast}}.
    The log has {{cast}} at the table.
  cast not-more: |
    {{cast}} rolled some dice, but the log shows little of what happened.
  not-cast: |
    The log shows little of this night.
