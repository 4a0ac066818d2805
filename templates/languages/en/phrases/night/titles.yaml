# A night's title. A short note of the GM's comes before all of these.

night.title.quest: |
  {{title}}
night.title.revival: |
  {{name}} Refuses to Die
  The Night {{name}} Came Back
night.title.death: |
  The Death of {{name}}
night.title.down: |
  A Hard Night for {{name}}
  {{name}} Goes Down
night.title.meeting:
  spoke: |
    A Word with {{name}}
    What {{name}} Said
  always: |
    {{name}} at {{place}}
  not-spoke: |
    Meeting {{name}}

# {{foe}} is the night's chief foe, who may be "beaten", and "named" if it is no mere kind.
night.title:
  foe beaten lone: |
    The End of {{foe}}
    The Fall of {{foe}}
  foe place not-named not-resumed: |
    {{foe}} of {{place}}
  foe place named not-beaten not-resumed: |
    {{foe}} at {{place}}
  foe not-place not-beaten: |
    The Fight with {{foe}}
    Facing {{foe}}
  foe not-place beaten not-lone: |
    The Night of {{foe}}
    An End to {{foe}}
  foe resumed not-beaten: |
    Still Facing {{foe}}
  foe resumed beaten not-lone: |
    The Last of {{foe}}
  foe lost: |
    Beaten by {{foe}}
  fight place: |
    The Fight at {{place}}
    Battle at {{place}}
  fight not-place: |
    Weapons Drawn
    It Came to Blows
  place not-foe not-fight not-again: |
    A Night at {{place}}
  place not-foe not-fight not-again not-stayed: |
    On to {{place}}
  place not-foe not-fight again: |
    Back at {{place}}
