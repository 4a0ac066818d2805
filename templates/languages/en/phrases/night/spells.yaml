# What somebody did with a spell or a power. Each "did" phrase is the rest of a sentence, as in blows.yaml.
# A "split" phrase shows the spell alone, and an "-outcome" sentence then says whom it caught.
# A fact such as "as-wall" is the shape that the spell's name shows.

night.did.blast:
  not-aimed not-area not-resisted implement: |
    attacked with {{wielded}}
  not-aimed not-area not-resisted not-thrown not-missile not-implement: |
    [unleashed|let loose] {{wielded}}
    attacked with {{wielded}}
  not-aimed not-area not-resisted thrown: |
    [threw|lobbed] {{wielded}}
  not-aimed not-area not-resisted missile: |
    launched {{wielded}}
  not-aimed not-area heavy not-thrown: |
    attacked hard with {{wielded}}
  not-aimed not-area as-darts: |
    sent the bright darts of {{wielded}} weaving through the fight
  not-aimed not-area as-ball spell: |
    set off {{wielded}} with a roar
  not-aimed not-area as-ray: |
    fired off {{wielded}}
  not-aimed not-area as-guard: |
    called up {{wielded}}
  not-aimed not-area as-stone: |
    set the ground rattling with {{wielded}}
  not-aimed not-area as-wave: |
    sent {{wielded}} surging outward
  not-aimed not-area as-storm: |
    called down {{wielded}}
  not-aimed not-area as-taunt: |
    spat out {{wielded}}
  split thrown: |
    lobbed {{wielded}} into the middle of the fight
  split not-friends-too not-thrown not-as-wall not-as-breath not-as-storm not-as-cry not-as-guard: |
    [unleashed|let loose] {{wielded}}
  split friends-too: |
    dropped {{wielded}} on friend and foe alike
  split as-wall: |
    raised {{wielded}} across the field
  split as-breath: |
    reared back and let out {{wielded}}
    filled the air with {{wielded}}
  split as-storm: |
    called down {{wielded}}
    brought {{wielded}} hammering down
  split as-cry: |
    let out {{wielded}}, loud enough to rattle teeth
  split as-guard: |
    called up {{wielded}}
  split as-ray: |
    sent {{wielded}} ripping across the field
  split as-ball fire spell: |
    set off {{wielded}} with a roar and a wall of heat
  fire split not-thrown not-as-wall: |
    set the air alight with {{wielded}}
  cold split not-as-wall: |
    sent {{wielded}} howling across the field
    turned the air white with {{wielded}}
  lightning split: |
    split the air with {{wielded}}
  thunder split: |
    shook the ground with {{wielded}}
  poison split: |
    sent {{wielded}} billowing out in a choking cloud
  radiant split: |
    flooded the place with the light of {{wielded}}
  necrotic split: |
    sent {{wielded}} spreading outward like a stain
  some-caught not-split: |
    caught {{caught}} [in|with] {{wielded}}
    hit {{caught}} with {{wielded}}
  some-caught not-split as-storm: |
    brought {{wielded}} down on {{caught}}
  some-caught not-split as-stone: |
    battered {{caught}} with {{wielded}}
  some-caught not-split fire: |
    [burned|scorched] {{caught}} with {{wielded}}
  some-caught not-split cold: |
    sent the cold of {{wielded}} biting into {{caught}}
  some-caught not-split lightning: |
    sent {{wielded}} crackling through {{caught}}
  some-spared not-some-caught not-split: |
    tried {{wielded}} on {{spared}}, who escaped the worst
  some-targets not-split: |
    turned {{wielded}} on {{targets}}
    sent {{wielded}} in among {{targets}}
  aimed caught: |
    caught {{foe.him}} [squarely|full on] with {{wielded}}
    [hit|struck] {{foe.him}} with {{wielded}}
  aimed caught as-stone: |
    [battered|pounded] {{foe.him}} with {{wielded}}
  aimed caught as-storm: |
    brought {{wielded}} down on {{foe.him}}
  aimed caught as-taunt: |
    stung {{foe.him}} with {{wielded}}
  aimed caught as-guard: |
    caught {{foe.him}} within reach of {{wielded}}
  aimed caught fire: |
    wrapped {{foe.him}} in the flames of {{wielded}}
    [burned|scorched] {{foe.him}} with {{wielded}}
  aimed caught radiant: |
    seared {{foe.him}} with {{wielded}}
  aimed caught necrotic: |
    withered {{foe.him}} with {{wielded}}
  aimed caught psychic: |
    drove {{wielded}} into {{foe.his}} mind
  aimed caught cold: |
    chilled {{foe.him}} to the marrow with {{wielded}}
  aimed caught lightning: |
    sent {{wielded}} crackling through {{foe.him}}
  aimed caught acid: |
    left {{foe.him}} smoking from {{wielded}}
  aimed caught heavy: |
    hit {{foe.him}} with the full force of {{wielded}}
  aimed spared not-heavy: |
    aimed {{wielded}} at {{foe.name}}, who escaped the worst
  aimed spared heavy: |
    hurt {{foe.him}} badly with {{wielded}}, even at half strength
  aimed not-caught not-spared: |
    turned {{wielded}} on {{foe.him}}
    aimed {{wielded}} at {{foe.him}}

night.blast-outcome:
  others-spared: |
    The worst of it fell on {{caught}}.
    , and {{caught}} bore the brunt.
  some-caught not-some-spared not-others-spared: |
    It caught {{caught}}.
    , and it broke right over {{caught}}.
    , and {{caught}} took the full force of it.
  some-caught not-some-spared not-others-spared fire: |
    , and the flames swallowed {{caught}}.
  some-caught not-some-spared not-others-spared cold: |
    , and the cold bit deep into {{caught}}.
  some-caught not-some-spared not-others-spared lightning: |
    , and it went crackling through {{caught}}.
  some-caught some-spared: |
    , and it caught {{caught}} full on, though {{spared}} escaped the worst.
    {{spared}} got off lightly. {{caught}} did not.
    ; {{spared}} rode it out, but {{caught}} took the full force.
  some-caught some-spared poison: |
    , and {{caught}} got a lungful, though {{spared}} escaped the worst.
  some-caught some-spared fire: |
    ; {{spared}} escaped the worst, but the flames closed over {{caught}}.
  some-caught some-spared cold: |
    ; {{spared}} bore the cold, but it bit deep into {{caught}}.
  some-spared not-some-caught: |
    , but {{spared}} escaped the worst.
    {{spared}} rode it out.
  some-targets: |
    , with {{targets}} right in its path.
    It came straight at {{targets}}.
    , and {{targets}} had to face it.

night.did.hex:
  aimed caught not-mind not-dread not-shove: |
    caught {{foe.him}} with {{wielded}}
    [landed|laid] {{wielded}} on {{foe.him}}
  aimed caught not-mind not-dread not-shove dwelt: |
    tried {{wielded}} on {{foe.him}}. It worked
  aimed caught mind: |
    got into {{foe.his}} head with {{wielded}}
    bent {{foe.his}} mind with {{wielded}}
  aimed caught dread: |
    terrified {{foe.him}} with {{wielded}}
  aimed caught shove: |
    knocked {{foe.him}} off balance with {{wielded}}
    sent {{foe.him}} staggering with {{wielded}}
  aimed spared: |
    tried {{wielded}} on {{foe.him}}, to no effect
    could not make {{wielded}} work on {{foe.him}}
  aimed not-caught not-spared: |
    tried {{wielded}} on {{foe.him}}
  not-aimed not-area caught: |
    found a victim for {{wielded}}
  not-aimed not-area not-caught: |
    tried {{wielded}}
  some-caught not-split not-mind not-dread: |
    caught {{caught}} with {{wielded}}
    [landed|laid] {{wielded}} on {{caught}}
  some-caught not-split mind: |
    drew {{caught}} under the spell of {{wielded}}
  some-caught not-split dread: |
    terrified {{caught}} with {{wielded}}
  some-spared not-some-caught not-split: |
    tried {{wielded}} on {{spared}}, to no effect
  some-targets not-split: |
    tried {{wielded}} on {{targets}}
  split implement: |
    brought out {{wielded}}
  split as-song: |
    struck up {{wielded}}
  split as-cry: |
    let out {{wielded}}
  split spell not-as-song not-as-cry: |
    cast {{wielded}}
  split not-spell not-implement not-as-song not-as-cry: |
    used {{wielded}}

night.hex-outcome:
  some-caught not-some-spared: |
    , and it took hold of {{caught}}.
    {{caught}} could not resist.
  some-caught some-spared: |
    {{spared}} held firm, but {{caught}} gave way.
    , and it took hold of {{caught}}, though not of {{spared}}.
    {{spared}} shook it off. {{caught}} could not.
  some-spared not-some-caught: |
    {{spared}} shook it off.
  some-targets: |
    It was meant for {{targets}}.

# A spell that harms nobody. Its name may show what it was for, but the log doesn't show on whom it was cast.
night.did.spell:
  ward: |
    [raised|put up|threw up] {{wielded}}
  seek quiet: |
    went looking for answers with {{wielded}}
  passage: |
    tried for a way through with {{wielded}}
  summon: |
    called up help with {{wielded}}
  light: |
    pushed back the dark with {{wielded}}
  shelter: |
    raised a shelter with {{wielded}}
  always: |
    cast {{wielded}}

night.did.heal:
  armed not-own not-unknown not-calm not-reached: |
    healed {{patients}} with {{wielded}}
    patched up {{patients}} with {{wielded}}
  armed reached: |
    brought {{patients}} back with {{wielded}}
    got {{patients}} up with {{wielded}}
  armed not-own unknown not-calm: |
    closed some wounds with {{wielded}}
    saw to the wounded with {{wielded}}
    undid some of the harm with {{wielded}}
  not-armed not-own not-unknown: |
    saw to {{patients}}
  not-armed not-own unknown: |
    saw to the wounded
  calm not-own not-unknown: |
    [tended|patched up] {{patients}}
  calm armed not-own not-unknown: |
    healed {{patients}} with {{wielded}}
  calm armed not-own unknown: |
    [saw to|tended] the wounded with {{wielded}}
    closed some wounds with {{wielded}}
  own calm: |
    stopped to nurse a few wounds
    got some strength back
  own ours not-calm: |
    stopped to nurse a few wounds
  own not-ours not-calm: |
    healed

# One who healed others more than once in a fight.
night.did.healer:
  armed: |
    kept the wounded going with {{wielded}}
    patched up the hurt with {{wielded}}
    mended wound after wound with {{wielded}}
    played medic, with {{wielded}}
  not-armed: |
    kept the wounded going
    spent much of it healing
    played medic
