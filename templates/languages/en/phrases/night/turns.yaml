# The sentences that a fight's blows stand in. {{did}} is the blow, from blows.yaml or spells.yaml.
# One with words of its own must be true where it is used. {{which}} is "who", or "which" for a beast.

# The last sentence was about the same fighter.
night.same:
  not-last-foe not-turned: |
    Then {{who}} {{did}}.
    After that {{who}} {{did}}.
    Later {{who}} {{did}}.

# They have gone down in this fight, and nothing shows who got them up.
night.back-up: |
  Back in the fight, {{who}} {{did}}.
  Up again, {{who}} {{did}}.
  {{who}} got back up, and {{did}}.

# The other side's worst. If it was "just-named", the last sentence ends with it.
night.threat:
  just-named: |
    , {{which}} {{did}}.
  after-ours: |
    But {{who}} {{did}}.
    On the other side, {{who}} {{did}}.
  not-just-named: |
    {{who}} {{did}}.

# The party's best. With "revenge" it is by the foe's own victim, and it "turned" a fight in which a hero was down.
night.peak:
  turned: |
    The fight turned when {{who}} {{did}}.
    Things changed when {{who}} {{did}}.
    They rallied: {{who}} {{did}}.
  slow-start not-turned: |
    {{who}}, {{which}} had been missing the mark, now {{did}}.
    After a bad start, {{who}} {{did}}.
  revenge not-turned not-slow-start: |
    {{who}} paid that back, and {{did}}.
    In return, {{who}} {{did}}.
  after-theirs not-turned not-slow-start not-revenge: |
    But {{who}} {{did}}.
    Then {{who}} {{did}}.
    For the party, {{who}} {{did}}.
  not-after-theirs not-turned not-slow-start not-revenge: |
    {{who}} {{did}}.

# A blow that brought a foe down.
night.felling:
  last-foe: |
    [At last|Finally] {{who}} {{did}}.
    In the end {{who}} {{did}}.
  slow-start not-last-foe: |
    After a bad start, {{who}} {{did}}.
  revenge not-last-foe: |
    {{who}} paid that back, and {{did}}.
  not-last-foe: |
    {{who}} {{did}}.
  not-last-foe not-after-arrival: |
    Then {{who}} {{did}}.

# Healing for somebody who was down.
night.rescue: |
  {{who}} {{did}}.
  Luckily {{who}} {{did}}.

# A hero whom the story would have passed over. When "paired", {{other}} is a second and {{also}} is that one's part.
night.moment:
  not-paired: |
    {{who}} {{did}}.
  not-paired not-arrives not-after-arrival not-involved: |
    Meanwhile {{who}} {{did}}.
  paired not-unequal: |
    {{who}} {{did}}, and {{other}} {{also}}.
    {{who}} {{did}}. {{other}} {{also}}.
  unequal: |
    {{who}} {{did}}, while {{other}} {{also}}.

# Any other blow or spell.
night.exchange:
  just-named: |
    , {{which}} {{did}}.
  not-just-named: |
    {{who}} {{did}}.
  not-after-arrival not-often: |
    Then {{who}} {{did}}.
