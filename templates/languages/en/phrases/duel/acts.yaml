# Attacks. Each is a past-tense verb phrase that claims no result. "part" is where one that draws no blood is aimed.
part: |
  chest
  ribs
  neck
  collarbone
  stomach
  throat
  face

# A blow is thrusting, sweeping, overhead or low, and its result is picked to match.
# One that wounds names no place. {{whose}} is "her" or "Ila’s".
act.melee:
  wields thrusting: |
    drove {{weapon}} at {{whose}} {{part}}
    jabbed at {{whose}} {{part}} with {{weapon}}
    rammed {{weapon}} forward
    thrust {{weapon}} out at {{whose}} {{part}}
    [tried|risked|chanced] a long {{stroke}}
    aimed a [quick|short|sudden] {{stroke}} at {{whose}} {{part}}
    drove {{weapon}} straight [in|forward]
    [snapped out|tried|threw] a [short|quick|stiff] {{stroke}}
    [leaned|drove] into a {{stroke}}
    [tried|risked|made] a [straight|fast] {{stroke}}
    punched {{weapon}} forward from the hip
  edged thrusting: |
    thrust for {{whose}} {{part}}
    dropped {{who.own}} point and thrust
    stabbed at {{whose}} {{part}}
    stabbed from close in
    stabbed upward with {{weapon}}
    thrust with {{weapon}}
    drove the point in
    flicked the point at {{whose}} {{part}}
    straightened {{who.own}} arm and thrust
  edged thrusting standing not-lame: |
    lunged for {{whose}} {{part}}
    lunged with {{weapon}}
    lunged at full stretch
    [stamped|drove|surged] forward and thrust
    [sprang|darted|leapt] in, point first
  edged thrusting not-wounding: |
    drove the point at {{whose}} [throat|heart]
    stabbed upward at {{whose}} ribs
    jabbed {{weapon}} at {{whose}} eyes
    thrust for {{whose}} [belly|breastbone]
  edged foe-edged thrusting: |
    thrust [along|over|beside] the other blade
  polearm thrusting: |
    jabbed from full reach
    let {{weapon}} shoot through {{who.own}} forward hand
    shortened {{who.own}} grip and jabbed
    levelled {{weapon}} and drove in
    thrust with the whole length of {{weapon}}
    stabbed at {{whose}} {{part}} from two yards off
  club thrusting: |
    rammed the butt of {{weapon}} at {{whose}} {{part}}
    punched the head of {{weapon}} forward
    reversed {{weapon}} and jabbed with the butt
  wields sweeping: |
    swung {{weapon}} at {{whose}} {{part}}
    [brought|swept|sent] {{weapon}} [round|over|across] in a [flat|wide|short] arc
    struck backhanded at {{whose}} {{part}}
    swung from the [hips|shoulder|waist]
    [swept|ripped] {{weapon}} [upward|up from the hip]
    lashed out backhand
    aimed a hard {{stroke}} at {{whose}} {{part}}
    [sent|brought|whipped] {{weapon}} slanting [in|across]
    tried a rising {{stroke}}
    hacked at {{whose}} {{part}}
    swung {{weapon}} one-handed
    threw a backhand {{stroke}}
    [drew|pulled] {{weapon}} back and [swung|struck]
    snapped {{weapon}} across
    [threw|tried|risked] a [short|flat|tight] {{stroke}}
  wields sweeping standing: |
    [spun|whirled] [round|on one heel], {{weapon.bare}} [outstretched|level]
    [pivoted|wheeled|spun] and [swung|struck]
  wields sweeping not-wounding: |
    swung {{weapon}} at head height
    sent {{weapon}} whistling at {{whose}} [neck|temple]
    swung for {{whose}} [ribs|jaw]
    struck from the [left|right]
    whipped {{weapon}} in from the [left|right]
  edged sweeping: |
    cut for {{whose}} {{part}}
    slashed at {{whose}} {{part}}
    flicked a rising cut
    snapped a backhand cut at {{whose}} {{part}}
    drew {{weapon}} across in a level cut
    slashed upward
    slashed left to right
    tried a [quick|light] cut
    cut hard with {{weapon}}
    sliced sideways with {{weapon}}
    rolled {{who.own}} wrist and cut
  edged sweeping not-wounding: |
    slashed at {{whose}} [face|throat]
    cut at {{whose}} [belly|waist]
    flicked {{weapon}} at {{whose}} [wrist|fingers]
  lightsaber sweeping: |
    swept {{weapon}} round in a wheel of light
    whirled {{weapon}} into a cut
    reversed {{who.own}} grip and cut
    spun {{weapon}} once and slashed
  lightsaber foe-lightsaber sweeping: |
    rolled {{weapon}} round the other blade and cut
  polearm sweeping: |
    brought the far end of {{weapon}} round
    whirled the shaft over one shoulder and swung
    swept {{weapon}} across at full reach
  polearm sweeping not-one-handed: |
    [slid|ran] both hands [down|along] the [shaft|haft] and swung
  club sweeping not-one-handed: |
    hauled {{weapon}} round with both hands
    took a [two-handed|huge|full] swipe
  club sweeping: |
    [wound up|hauled off|reared back] and swung
    swung {{weapon}} like a woodcutter
    heaved {{weapon}} round
  wields overhead: |
    brought {{weapon}} down at {{whose}} head
    chopped down at {{whose}} {{part}}
    struck overhand
    swung {{weapon}} up and over
    chopped at {{whose}} head with {{weapon}}
    [slammed|drove] {{weapon}} down
  wields overhead not-paired not-one-handed: |
    brought {{weapon}} down two-handed
  wields overhead not-paired: |
    [raised|heaved|lifted] {{weapon}} [high|up] and struck
  wields overhead standing not-lame: |
    [sprang|leapt|darted] [in|forward], [striking|chopping] down
  edged overhead: |
    cut down at {{whose}} [head|skull|crown]
    [whipped|wheeled|rolled] {{weapon}} over and [cut|chopped] down
    cut down at {{whose}} collarbone
  lightsaber overhead: |
    brought {{weapon}} humming down
  club overhead: |
    brought {{weapon}} down like a sledgehammer
    smashed down with {{weapon}}
  wields low: |
    swept {{weapon}} at {{whose}} [legs|shins]
    swung at {{whose}} [ankles|calves]
    sent {{weapon}} [skimming|whistling] at {{whose}} [knees|shins]
    struck at {{whose}} [front leg|near knee]
    struck low, at {{whose}} shins
    swung at {{whose}} [knee|shin|ankle]
  edged low: |
    cut at {{whose}} [knee|calf]
    scythed {{weapon}} at {{whose}} ankles
    slashed behind {{whose}} knee
  polearm low: |
    [swept|skimmed|swung] the [shaft|butt] along {{ground}} at [ankle|shin] height
  club low: |
    hooked {{weapon}} at {{whose}} [knee|ankle]
  wields paired sweeping not-one-handed: |
    scissored {{weapon}} at {{whose}} {{part}}
    feinted with the left hand and struck with the right
  samurai blade sweeping: |
    turned {{who.own}} hips and cut
    cut upward from a low guard
    cut once, level
    cut on the outward breath
    shouted and cut
    [drew|pulled] {{weapon}} through a [long|rising|level] cut
    [dropped|sank] {{who.own}} hips and cut [across|upward]
    cut from the [left|right] hip to the far shoulder
    [turned|reversed] the edge and cut back
  samurai blade sweeping standing: |
    stepped through with a level cut
    slid one foot forward and cut
  samurai blade overhead: |
    [cut|struck] for the [head|brow|crown] with a [shout|yell]
    cut on the diagonal
    [raised|lifted] {{weapon}} and cut straight down
    cut down at {{whose}} [left|right] shoulder
    cut [down|in] from [a high guard|over one shoulder]
  samurai blade thrusting not-wounding: |
    thrust for the gap under {{whose}} arm
  armed not-wields: |
    clubbed at {{whose}} {{part}} with {{weapon}}
    swung {{weapon}} like a club
    lashed out with {{weapon}}
    whipped {{weapon}} round at {{whose}} {{part}}
    swiped backhanded with {{weapon}}
    battered at the guard with {{weapon}}
    flailed out with {{weapon}}
    swung {{weapon}}, too close to shoot
    faked a shot and swung {{weapon}} instead
  blaster: |
    hammered with the butt of {{weapon}}
    reversed {{weapon}} and swung
    chopped at {{whose}} {{part}} with the barrel
  wields thrusting wounding: |
    slipped {{weapon}} past {{whose}} guard
    pushed {{weapon}} through the gap
    sent {{weapon}} in under {{whose}} guard
  wields sweeping wounding: |
    curled {{weapon}} round {{whose}} guard
    hooked {{weapon}} round the guard
  wields thrusting not-same-foe: |
    feinted and jabbed
  wields sweeping not-same-foe: |
    feinted [left|right] and swung
    faked [left|right], then swung {{weapon}}
  edged foe-edged thrusting not-same-foe: |
    beat {{foe_weapon}} aside and thrust
    dipped under {{foe_weapon}} and thrust
  lightsaber foe-lightsaber sweeping not-same-foe: |
    beat {{foe_weapon}} wide and cut back
  wields sweeping standing not-same-foe: |
    stepped in swinging
    sidestepped and swung {{weapon}}
  edged thrusting standing not-lame not-same-foe: |
    stepped in and stabbed
  samurai polearm thrusting: |
    [drove|sent] the point of {{weapon}} at {{whose}} {{part}}
    [slid|ran] {{weapon}} out to full length
    thrust [high|low] with a [shout|grunt]
    [snapped|shot] {{weapon}} forward from [the hip|a low guard]
    [dipped|circled] the point and thrust
  samurai polearm sweeping: |
    [wheeled|turned] {{weapon}} [overhead|once] and cut across
    [changed|switched] grip and swept {{weapon}} round
    [swung|scythed] {{weapon}} in a [long|wide|rising] arc
  samurai club sweeping: |
    [hurled|drove] {{weapon}} round with a [roar|grunt]
    [turned|twisted] from the waist and swung {{weapon}}
    [dragged|ripped] {{weapon}} up from [the hip|knee height]
  samurai club overhead: |
    [lifted|heaved] {{weapon}} high and let it [fall|drop]
    [aimed|drove] {{weapon}} down at {{whose}} [helmet|shoulder]
  samurai blade thrusting: |
    [lowered|levelled] {{weapon}} and thrust
    thrust from [the middle|a low] guard
    [drove|slid] {{weapon}} straight forward
  samurai blade low: |
    [dropped to|sank into] a crouch and [cut|slashed|swept] at {{whose}} [shins|knees]
    cut [under|beneath] the [skirt|hem|edge] of {{whose}} armour
  edged thrusting wounding: |
    [thrust|stabbed] [under|beneath] the guard
    [thrust|stabbed] [over|inside] the guard
  wields sweeping follows: |
    swung
    struck
    let fly
  edged sweeping follows: |
    cut
    slashed
  wields thrusting follows: |
    thrust
  edged thrusting follows standing not-lame: |
    lunged

act.last.melee:
  wields thrusting: |
    drove {{weapon.name}} [in|forward] with [all {{who.own}} weight|a shout|a straight arm]
    [levelled|lowered] {{weapon.name}} and [drove in|pushed forward|thrust]
    [leaned|drove] in behind {{weapon.name}}
    shouted and drove {{weapon.name}} forward
    [thrust|drove] {{weapon.name}} out [at full reach|to arm’s length]
    drove {{weapon.name}} at {{whose}} {{part}}
    [aimed|made] one [hard|straight|last] {{stroke}} with {{weapon.name}}
    [gathered|braced] {{who.himself}} and [rammed|drove] {{weapon.name}} forward
    [drew|pulled] {{weapon.name}} [back|in|close] and [drove|punched] it in
  edged thrusting: |
    thrust once with {{weapon.name}}
    stabbed hard with {{weapon.name}}
  edged thrusting standing not-lame: |
    [lunged|sprang] [forward|in] with {{weapon.name}}
    lunged, {{weapon.bare}} first
  wields sweeping not-one-handed: |
    hauled {{weapon.name}} round two-handed
  wields sweeping: |
    swung {{weapon.name}} [with full force|savagely|flat out]
    [threw|put] {{who.own}} [weight|shoulders|back] behind {{weapon.name}}
    [wound up|braced|drew back] and [swung|struck with] {{weapon.name}}
    swung {{weapon.name}} backhanded
    [shouted|grunted|roared] and [swung|heaved] {{weapon.name}}
    swept {{weapon.name}} up from below
    swung {{weapon.name}} at {{whose}} {{part}}
    whirled {{weapon.name}} at {{whose}} {{part}}
    turned and swung {{weapon.name}}
    [put|threw] [everything|all {{who.own}} strength] into [one|a last|a hard] {{stroke}}
    [wrenched|heaved|dragged] {{weapon.name}} round in a [flat|rising|wide] arc
    [twisted|turned] [sharply|at the waist|hard] and [swung|whirled] {{weapon.name}}
    [struck|lashed out] [hard|backhand] with {{weapon.name}}
  edged sweeping: |
    slashed across with {{weapon.name}}
    drew {{weapon.name}} through one long cut
    cut once more with {{weapon.name}}
  samurai blade sweeping: |
    made one level cut with {{weapon.name}}
    cut upward with {{weapon.name}}
  wields thrusting wounding: |
    put {{weapon.name}} straight through {{whose}} guard
    rammed {{weapon.name}} past {{whose}} guard
  wields sweeping wounding: |
    [whipped|snaked|hooked] {{weapon.name}} in behind {{whose}} guard
  wields sweeping not-wounding: |
    brought {{weapon.name}} round from the [left|right]
  edged thrusting wounding: |
    dipped {{weapon.name}} under the guard and thrust
    [turned|lifted] {{weapon.name}} over the guard and [stabbed|thrust]
  wields sweeping not-edged: |
    slammed {{weapon.name}} across

act.blind.melee:
  armed: |
    swung {{weapon}} in a great [wild|blundering] arc
    lashed about with {{weapon}}
    [flailed|hacked] at the nearest sound with {{weapon}}
    swept {{weapon}} from side to side

act.prone.melee:
  armed not-wounding: |
    swung {{weapon}} upward from {{ground}}
    lashed out with {{weapon}} from {{ground}}
  armed: |
    hacked upward with {{weapon}}
    [swung|swept] {{weapon}} up at {{whose}} {{part}}
    struck up at {{whose}} {{part}}

act.brawl:
  not-wounding: |
    threw a [punch|straight right] at {{whose}} jaw
    swung an elbow at {{whose}} [face|temple]
    hooked a [short|hard] punch at {{whose}} ribs
    [drove|sent|swung] a fist at {{whose}} [stomach|breastbone]
    sent an uppercut at {{whose}} chin
    chopped at {{whose}} [throat|neck] with the [edge|side] of one hand
    snapped a [jab|left] at {{whose}} nose
    drove {{who.own}} forehead at {{whose}} face
    [looped|threw] an overhand punch at {{whose}} ear
    swung a forearm at {{whose}} [throat|jaw]
    drove the heel of one hand at {{whose}} chin
    dug a [left|right] in towards {{whose}} liver
  always: |
    [drove|sent|swung] a fist at {{whose}} {{part}}
    aimed a [backhand|hammer blow] at {{whose}} {{part}}
    swung from the hip, fist [closed|clenched]
    [swung|threw|drove] a [left|right] at {{whose}} {{part}}
    [faked|showed] the left and threw the right
    caught hold of a [sleeve|collar] and punched
    put {{who.own}} [shoulder|whole back] into one punch
    brought an elbow [round|down] at {{whose}} {{part}}
    punched short and hard
    let go a [roundhouse|wide, heavy] swing
    [hooked|clubbed] at {{whose}} {{part}} with {{who.own}} [left|right]
    threw a [quick|short|straight] punch [with no wind-up|without warning|from nowhere]
    [lashed|struck|hit] out with the back of one fist
    dipped one shoulder and came up punching
    aimed a [stiff|vicious] jab at {{whose}} {{part}}
    [twisted|turned] into a hook at {{whose}} {{part}}
    [swung|whipped] a forearm across at {{whose}} {{part}}
    [bunched|cocked] one fist and [drove|slammed] it forward
    [reached|clawed] for a hold and struck with the free hand
    threw a [left|right] hook with [plenty|real weight] behind it
    [ducked|bobbed] and [fired|shot|let fly] a punch up from below
    went for {{whose}} {{part}} with [an elbow|a closed fist]
    [dropped|brought] a fist down like a [hammer|mallet]
    [shot|flicked] out a [long|quick] jab
    punched [through|round] the guard at {{whose}} {{part}}
  standing not-lame: |
    snapped a kick at {{whose}} {{part}}
    spun into a [back|heel] kick
    [leapt|jumped] in with one knee [raised|forward]
    [stamped|drove|surged] forward behind a straight [left|right]
    [lashed|kicked] out sideways with one [heel|foot]
    [rushed|sprang] in, fist first
    [hopped|skipped] forward into a kick
    [swept|hooked] a kick at {{whose}} {{part}}
    [charged|barged] in with a lowered shoulder
    drove a knee up at {{whose}} {{part}}
    swung a [boot|shin] at {{whose}} {{part}}
  standing: |
    [crowded|bored] in elbow first
    [stepped|shuffled] in behind a [hook|low punch]
  standing not-wounding not-lame: |
    kicked at {{whose}} [knee|shin]
    aimed a [high|flat] kick at the chest
    [brought|drove|jerked] a knee up at {{whose}} [stomach|ribs]
  wields: |
    feinted with {{weapon}} and threw a punch instead
  wounding: |
    punched over {{whose}} guard

act.prone.brawl:
  not-lame: |
    kicked up at {{whose}} {{part}}
  always: |
    [lashed|struck|hit] out with both feet
  not-wounding: |
    drove a heel at the nearest shin

act.shot:
  always: |
    fired at {{whose}} {{part}}
    [took aim|aimed carefully] and [fired|shot]
    shot for {{whose}} {{part}}
    lined up a shot at {{whose}} {{part}}
    tried a quick shot
    loosed a snap shot
    [waited|held {{who.own}} aim] a [second|beat], then fired
    [picked|chose] {{who.own}} [spot|moment] and shot
    risked a hurried shot
    fired
  not-wounding: |
    sent a shot at {{whose}} [head|chest]
  standing: |
    [knelt|dropped to one knee] and [fired|shot]
    [spun|wheeled] round, firing
    crouched and fired
  blaster: |
    brought {{weapon}} up and fired
    fired {{weapon}} from the hip
    squeezed off a shot at {{whose}} {{part}}
    [levelled|trained] {{weapon}} and fired
    fired {{weapon}} at arm’s length
    opened up with {{weapon}}
    [swung|jerked] the muzzle [across|round], firing
    got {{weapon}} lined up and squeezed
    whipped {{weapon}} round for a snap shot
    braced {{who.own}} [wrist|arm|elbow] and [fired|shot]
    fired {{weapon}} one-handed
    [cracked|snapped] off a shot
    pointed {{weapon}} and fired
    pulled the trigger
  blaster not-one-handed: |
    steadied {{weapon}} and [fired|shot]
  blaster not-blind: |
    sighted along {{weapon}} and fired
  bow: |
    drew {{weapon}} and loosed
    loosed from half draw
    raised {{weapon}} and let fly
    bent {{weapon}} and shot
    sent an arrow at {{whose}} {{part}}
    nocked an arrow and loosed
    drew an arrow to the [ear|cheek] and let go
    [loosed|shot] an arrow from {{weapon}}
    [pulled|snatched] an arrow from the quiver and shot
  standing not-lame not-same-foe: |
    fired on the run
  standing not-same-foe: |
    fired while backing away
    stepped wide and fired
  blaster not-wounding: |
    fired {{weapon}} twice
  armed: |
    [raised|lifted] {{weapon}} and took the shot
    [snapped off|got off] a [quick|hasty] shot with {{weapon}}
    [aimed|lined up] {{weapon}} and shot
    [chanced|tried] a shot with {{weapon}}
    took one [careful|steady] shot with {{weapon}}
    [swung|brought] {{weapon}} to bear and shot

act.throw: |
  [threw|hurled|flung] the first thing that came to hand
  [snatched|scooped|grabbed] a stone from {{ground}} and [hurled|threw] it
  let fly with a [piece|lump|chunk] of [debris|rubble]

# Among several foes, an act that names none.
act.at: |
  turned on {{foe.him}} and {{act}}

act.after: |
  {{use}}, then {{act}}

act.ability:
  standing: |
    came at {{foe.him}} with {{ability}}
  always: |
    turned {{ability}} on {{foe.him}}
    let loose with {{ability}}
    used {{ability}}

# From a typed intent, such as "cut the rope": as tried, and as done.
act.aim: |
  tried to {{aim}}

act.aim.with:
  not-lame: |
    {{act}}, [meaning|hoping|trying] to {{aim}}

act.verb: |
  {{words}}

act.verb.with: |
  {{act}}, and {{words}}

act.noun: |
  tried {{words}}
  went for {{words}}
  gambled on {{words}}

act.gerund: |
  tried {{words}}
  took a chance on {{words}}

# For typed words that fit no other frame.
plan: |
  {{who}} had something in mind: {{words}}
  {{who.his}} plan was this: {{words}}
  {{who}} made up {{who.own}} mind: {{words}}
  {{who}} knew what {{who}} wanted: {{words}}
  {{who}} settled on a course: {{words}}

# From a typed or chosen "using". The value has its article.
using: |
  made use of {{using}}
  turned {{using}} against {{foe.him}}
  gambled on {{using}}
  brought {{using}} into the fight
  put {{using}} to work

using.swing:
  always: |
    went at {{foe.him}} with {{using}}
    struck out with {{using}}
    swung {{using}} at {{foe.him}}
    [brought|hauled] {{using}} round at {{whose}} {{part}}
    aimed {{using}} at {{whose}} {{part}}
    lashed out with {{using}}
    [jabbed|thrust] {{using}} at {{whose}} {{part}}
    [heaved|swept] {{using}} round
    brought {{using}} down [hard|from overhead]
    [drove|rammed] {{using}} forward
  not-one-handed: |
    swung {{using}} two-handed
  standing: |
    came in swinging {{using}}
  standing not-lame: |
    lunged with {{using}}

using.shot: |
  fired {{using}} at {{foe.him}}
  took a shot with {{using}}
  levelled {{using}} and [fired|shot|let fly]

using.throw: |
  [hurled|flung|threw] {{using}} at {{foe.him}}
  got hold of {{using}} and let fly
  sent {{using}} flying at {{foe.him}}
  [snatched|grabbed] up {{using}} and threw

using.scatter:
  always: |
    [flung|dashed] {{using}} in {{foe.his}} face
    sent {{using}} [flying|spraying] at {{foe.him}}
    let fly with {{using}}
    [tossed|pitched] {{using}} across the gap
    [swept|threw] {{using}} [into the air|up] between the two
  not-blind: |
    [scooped|snatched] up {{using}} and [flung|hurled] it at {{foe.his}} eyes
    [threw|flung] {{using}} [straight|full] at {{foe.his}} eyes

using.agile: |
  made a dash for {{using}}
  used {{using}} to get round {{foe.him}}

using.watch:
  always: |
    took note of {{using}}
  not-blind: |
    kept one eye on {{using}}

using.tech: |
  went to work on {{using}}
  got {{who.own}} hands on {{using}}

using.force: |
  [hurled|flung|threw] {{using}} at {{foe.him}} with the Force
  seized {{using}} with the Force and swung it at {{foe.him}}
