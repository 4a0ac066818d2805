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
    risked a long {{stroke}}
    aimed a quick {{stroke}} at {{whose}} {{part}}
    drove {{weapon}} straight in
    snapped out a short {{stroke}}
    leaned into a {{stroke}}
    tried a straight {{stroke}}
    punched {{weapon}} forward from the hip
    jabbed hard
    shot {{weapon}} forward
    drove a {{stroke}} at {{whose}} {{part}}
    thrust from the shoulder
    tried a sudden jab
    shoved {{weapon}} at {{whose}} {{part}}
    thrust at arm’s length
    went straight for {{whose}} {{part}}
    angled a {{stroke}} upward
    put {{who.own}} shoulder behind a {{stroke}}
    struck straight out with {{weapon}}
    made a darting {{stroke}}
    pulled {{weapon}} back and thrust
    sent a hard {{stroke}} down the middle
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
    stabbed straight ahead
    aimed the point at {{whose}} {{part}}
    turned {{who.own}} wrist and stabbed
    stabbed underhand
  edged thrusting standing not-lame: |
    lunged for {{whose}} {{part}}
    lunged with {{weapon}}
    lunged at full stretch
    stamped forward and thrust
    sprang in, point first
  edged thrusting not-wounding: |
    drove the point at {{whose}} [throat|heart]
    stabbed upward at {{whose}} ribs
    jabbed {{weapon}} at {{whose}} eyes
    thrust for {{whose}} [belly|breastbone]
  edged foe-edged thrusting: |
    thrust along the other blade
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
    brought {{weapon}} round in a flat arc
    struck backhanded at {{whose}} {{part}}
    swung from the [hips|shoulder|waist]
    swept {{weapon}} up from the hip
    lashed out backhand
    aimed a hard {{stroke}} at {{whose}} {{part}}
    sent {{weapon}} slanting in
    tried a rising {{stroke}}
    hacked at {{whose}} {{part}}
    swung {{weapon}} one-handed
    threw a backhand {{stroke}}
    drew {{weapon}} back and swung
    snapped {{weapon}} across
    tried a short, tight {{stroke}}
    swiped at {{whose}} {{part}}
    swung hard
    struck sideways with {{weapon}}
    whipped {{weapon}} at {{whose}} {{part}}
    took a swing at {{whose}} {{part}}
    attacked with a wide {{stroke}}
    threw {{who.own}} weight behind a {{stroke}}
    tried a looping {{stroke}}
    struck across {{who.own}} own body
    sent a quick {{stroke}} at {{whose}} {{part}}
    grunted and swung
    twisted into a {{stroke}}
    made a sudden sweep with {{weapon}}
    slung {{weapon}} round at {{whose}} {{part}}
    struck upward at a slant
    let loose a long, level {{stroke}}
    swung from close in
    struck without any wind-up
    reached out with a sweeping {{stroke}}
    turned {{who.own}} shoulders and swung
    lashed at {{whose}} {{part}} with {{weapon}}
    gave {{weapon}} a vicious swing
  wields sweeping standing: |
    spun on one heel and swung
    pivoted and swung
    turned full circle and struck
    swung off the back foot
    planted {{who.own}} feet and swung
    leaned in with a {{stroke}}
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
    tried a quick cut
    cut hard with {{weapon}}
    sliced sideways with {{weapon}}
    rolled {{who.own}} wrist and cut
    sliced at {{whose}} {{part}}
    cut backhand
    slashed on the diagonal
    made a wide cut with {{weapon}}
    carved at {{whose}} {{part}}
    whipped the edge across
    cut from the elbow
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
    slid both hands down the shaft and swung
  club sweeping not-one-handed: |
    took a two-handed swipe
  club sweeping: |
    wound up and swung
    swung {{weapon}} like a woodcutter
    heaved {{weapon}} round
  wields overhead: |
    brought {{weapon}} down at {{whose}} head
    chopped down at {{whose}} {{part}}
    struck overhand
    swung {{weapon}} up and over
    chopped at {{whose}} head with {{weapon}}
    slammed {{weapon}} down
    struck from above
    hammered down with {{weapon}}
    aimed a downward blow at {{whose}} shoulder
    swung for the top of {{whose}} head
    heaved {{weapon}} up and chopped
    hacked downward
    brought {{weapon}} over in a high arc
    struck down at {{whose}} [neck|shoulder]
    tried an overhead blow
    whipped {{weapon}} down at a slant
    put {{who.own}} back into a downward blow
    reached over {{whose}} guard with {{weapon}}
    swung down from the [left|right] shoulder
    drove {{weapon}} down towards {{whose}} skull
    cocked {{weapon}} and struck down
    went for {{whose}} head
    made a short chop with {{weapon}}
    attacked high
    swung {{weapon}} steeply downward
    chopped at {{whose}} [arm|wrist|shoulder]
  wields overhead not-paired not-one-handed: |
    brought {{weapon}} down two-handed
  wields overhead not-paired: |
    raised {{weapon}} high and struck
  wields overhead standing not-lame: |
    leapt in and struck downward
  edged overhead: |
    cut down at {{whose}} head
    raised {{weapon}} and slashed downward
    cut down at {{whose}} collarbone
  lightsaber overhead: |
    brought {{weapon}} humming down
  club overhead: |
    brought {{weapon}} down like a sledgehammer
    smashed down with {{weapon}}
  wields low: |
    swept {{weapon}} at {{whose}} legs
    swung at {{whose}} [ankles|calves]
    sent {{weapon}} skimming at {{whose}} [knees|shins]
    struck at {{whose}} front leg
    struck low, at {{whose}} shins
    swung at {{whose}} [knee|shin|ankle]
    aimed low with {{weapon}}
    tried for {{whose}} [near|far] leg
    went for {{whose}} knees
    lashed at {{whose}} [shins|ankles]
    struck below {{whose}} guard
    swung low
    stooped and swung {{weapon}}
    brought {{weapon}} round at knee height
    made a low sweep with {{weapon}}
    attacked {{whose}} legs
    hacked at {{whose}} [thigh|shin]
    dipped one shoulder and struck low
    took a swipe at {{whose}} feet
    looked high and struck low
    aimed a {{stroke}} at {{whose}} [knee|thigh]
    swept {{weapon}} along just above {{ground}}
    reached low with {{weapon}}
    whipped {{weapon}} at {{whose}} [heels|calves]
    bent and struck at {{whose}} ankle
    tried to take {{whose}} legs away
    drove {{weapon}} down at {{whose}} foot
    threatened {{whose}} knee with a quick {{stroke}}
  edged low: |
    cut at {{whose}} [knee|calf]
    scythed {{weapon}} at {{whose}} ankles
    slashed behind {{whose}} knee
  polearm low: |
    swept the shaft round at ankle height
  club low: |
    hooked {{weapon}} at {{whose}} [knee|ankle]
  wields paired sweeping not-one-handed: |
    scissored {{weapon}} at {{whose}} {{part}}
    feinted with the left hand and struck with the right
  samurai blade sweeping: |
    turned {{who.own}} hips and cut
    cut upward from a low guard
    cut once, level
    breathed out and cut
    shouted and cut
    drew {{weapon}} through a long cut
    dropped {{who.own}} hips and cut across
    cut from the [left|right] hip to the far shoulder
    turned the edge and cut back
  samurai blade sweeping standing: |
    stepped through with a level cut
    slid one foot forward and cut
  samurai blade overhead: |
    cut for the head with a shout
    cut on the diagonal
    raised {{weapon}} and cut straight down
    cut down at {{whose}} [left|right] shoulder
    cut down from a high guard
  samurai blade thrusting not-wounding: |
    thrust for the gap under {{whose}} arm
  armed not-wields: |
    clubbed at {{whose}} {{part}} with {{weapon}}
    swung {{weapon}} like a club
    lashed out with {{weapon}}
    whipped {{weapon}} round at {{whose}} {{part}}
    swiped backhanded with {{weapon}}
    battered at {{whose}} guard with {{weapon}}
    flailed out with {{weapon}}
    swung {{weapon}}, too close to shoot
    faked a shot and swung {{weapon}} instead
  blaster: |
    hammered with the butt of {{weapon}}
    reversed {{weapon}} and swung
    chopped at {{whose}} {{part}} with the barrel
  wields thrusting wounding: |
    slipped {{weapon}} past {{whose}} guard
    pushed {{weapon}} inside {{whose}} guard
    sent {{weapon}} in under {{whose}} guard
  wields sweeping wounding: |
    curled {{weapon}} round {{whose}} guard
    hooked {{weapon}} round the guard
  wields thrusting not-same-foe: |
    jabbed behind a feint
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
    drove the point of {{weapon}} at {{whose}} {{part}}
    slid {{weapon}} out to full length
    thrust [high|low] with a shout
    snapped {{weapon}} forward from the hip
    dipped the point and thrust
  samurai polearm sweeping: |
    wheeled {{weapon}} overhead and cut across
    changed grip and swept {{weapon}} round
    swung {{weapon}} in a long arc
  samurai club sweeping: |
    heaved {{weapon}} round with a roar
    turned from the waist and swung {{weapon}}
    swung {{weapon}} up from knee height
  samurai club overhead: |
    lifted {{weapon}} high and let it fall
    aimed {{weapon}} down at {{whose}} [helmet|shoulder]
  samurai blade thrusting: |
    lowered {{weapon}} and thrust
    thrust from a low guard
    drove {{weapon}} straight forward
  samurai blade low: |
    crouched and cut at {{whose}} shins
    cut low, under {{whose}} armour
  edged thrusting wounding: |
    thrust under the guard
    thrust over the guard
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
  wields overhead standing: |
    rose on {{who.own}} toes and struck down
    stood tall and swung downward
    leaned in with an overhead blow
    stamped and brought {{weapon}} down
  club sweeping not-one-handed not-paired: |
    hauled {{weapon}} round with both hands

act.last.melee:
  wields thrusting: |
    drove {{weapon.name}} forward with all {{who.own}} weight
    levelled {{weapon.name}} and thrust
    thrust with all {{who.own}} weight behind {{weapon.name}}
    shouted and drove {{weapon.name}} forward
    thrust {{weapon.name}} out to full reach
    drove {{weapon.name}} at {{whose}} {{part}}
    made one straight {{stroke}} with {{weapon.name}}
    gathered {{who.himself}} and rammed {{weapon.name}} forward
    drew back and drove {{weapon.name}} in
    thrust hard with {{weapon.name}}
    sent {{weapon.name}} straight in
    jabbed {{weapon.name}} at {{whose}} {{part}}
    leaned in behind {{weapon.name}}
    took aim and thrust with {{weapon.name}}
    punched {{weapon.name}} forward
    drove {{weapon.name}} up from the hip
    put {{who.own}} shoulder behind {{weapon.name}} and thrust
    stretched out full length behind {{weapon.name}}
    set {{who.own}} jaw and drove {{weapon.name}} in
  edged thrusting: |
    thrust once with {{weapon.name}}
    stabbed hard with {{weapon.name}}
  edged thrusting standing not-lame: |
    lunged with {{weapon.name}}
    lunged, {{weapon.bare}} first
  wields sweeping not-one-handed: |
  wields sweeping: |
    swung {{weapon.name}} with full force
    swung {{weapon.name}} hard
    wound up and swung {{weapon.name}}
    swung {{weapon.name}} backhanded
    shouted and swung {{weapon.name}}
    swept {{weapon.name}} up from below
    swung {{weapon.name}} at {{whose}} {{part}}
    whirled {{weapon.name}} at {{whose}} {{part}}
    turned and swung {{weapon.name}}
    put everything into one {{stroke}} with {{weapon.name}}
    heaved {{weapon.name}} round in a wide arc
    twisted at the waist and swung {{weapon.name}}
    lashed out with {{weapon.name}}
    swept {{weapon.name}} across
    struck hard with {{weapon.name}}
    whipped {{weapon.name}} round
    threw {{who.own}} weight behind {{weapon.name}}
    took a full swing with {{weapon.name}}
    roared and swung {{weapon.name}}
    sent {{weapon.name}} round in a level arc
    struck backhand with {{weapon.name}}
    set {{who.own}} teeth and swung {{weapon.name}}
    brought {{weapon.name}} across from the shoulder
    drew a breath and swung {{weapon.name}}
    aimed {{weapon.name}} at {{whose}} {{part}}
    let fly with {{weapon.name}}
    made a short, savage {{stroke}} with {{weapon.name}}
    swung {{weapon.name}} from the hips
    gripped {{weapon.name}} tighter and struck
    went for {{whose}} {{part}} with {{weapon.name}}
    brought {{weapon.name}} up in a rising {{stroke}}
    measured the distance and swung {{weapon.name}}
    struck sideways with {{weapon.name}}
    reached out in a long {{stroke}} with {{weapon.name}}
    put {{who.own}} back into a {{stroke}} with {{weapon.name}}
  edged sweeping: |
    slashed across with {{weapon.name}}
    drew {{weapon.name}} through one long cut
    cut once more with {{weapon.name}}
    cut hard with {{weapon.name}}
    slashed at {{whose}} {{part}} with {{weapon.name}}
    made a backhand cut with {{weapon.name}}
    sliced upward with {{weapon.name}}
  samurai blade sweeping: |
    made one level cut with {{weapon.name}}
    cut upward with {{weapon.name}}
  wields thrusting wounding: |
    drove {{weapon.name}} straight through {{whose}} guard
    rammed {{weapon.name}} past {{whose}} guard
  wields sweeping wounding: |
    hooked {{weapon.name}} in behind {{whose}} guard
  wields sweeping not-wounding: |
    brought {{weapon.name}} round from the [left|right]
  edged thrusting wounding: |
    dipped {{weapon.name}} under the guard and thrust
    stabbed over the guard with {{weapon.name}}
  wields sweeping not-edged: |
    slammed {{weapon.name}} across
  wields sweeping not-one-handed not-paired: |
    hauled {{weapon.name}} round two-handed

act.blind.melee:
  armed: |
    swung {{weapon}} in a great wild arc
    lashed about with {{weapon}}
    flailed at the nearest sound with {{weapon}}
    swept {{weapon}} from side to side

act.prone.melee:
  armed not-wounding: |
    swung {{weapon}} upward from {{ground}}
    lashed out with {{weapon}} from {{ground}}
  armed: |
    hacked upward with {{weapon}}
    swung {{weapon}} up at {{whose}} {{part}}
    struck up at {{whose}} {{part}}

act.brawl:
  not-wounding: |
    threw a punch at {{whose}} jaw
    swung an elbow at {{whose}} [face|temple]
    hooked a short punch at {{whose}} ribs
    drove a fist at {{whose}} [stomach|breastbone]
    sent an uppercut at {{whose}} chin
    chopped at {{whose}} throat with the edge of one hand
    snapped a jab at {{whose}} nose
    drove {{who.own}} forehead at {{whose}} face
    looped an overhand punch at {{whose}} ear
    swung a forearm at {{whose}} [throat|jaw]
    drove the heel of one hand at {{whose}} chin
    dug a [left|right] in towards {{whose}} liver
  always: |
    drove a fist at {{whose}} {{part}}
    aimed a backhand at {{whose}} {{part}}
    swung a punch from the hip
    swung a [left|right] at {{whose}} {{part}}
    faked the left and threw the right
    grabbed with one hand and punched with the other
    put {{who.own}} shoulder into one punch
    brought an elbow round at {{whose}} {{part}}
    punched short and hard
    threw a roundhouse punch
    hooked a punch at {{whose}} {{part}}
    threw a punch with no wind-up
    lashed out with the back of one fist
    dipped one shoulder and came up punching
    aimed a stiff jab at {{whose}} {{part}}
    twisted into a hook at {{whose}} {{part}}
    swung a forearm across at {{whose}} {{part}}
    bunched one fist and drove it forward
    reached for a hold and struck with the free hand
    threw a heavy [left|right] hook
    ducked and punched upward
    went for {{whose}} {{part}} with an elbow
    dropped a fist down like a hammer
    flicked out a jab
    punched through the guard at {{whose}} {{part}}
  standing not-lame: |
    snapped a kick at {{whose}} {{part}}
    spun into a back kick
    leapt in with one knee raised
    stamped forward behind a straight [left|right]
    kicked out sideways
    rushed in, fist first
    hopped forward into a kick
    swept a kick at {{whose}} {{part}}
    charged in with a lowered shoulder
    drove a knee up at {{whose}} {{part}}
    swung a kick at {{whose}} {{part}}
  standing: |
    crowded in elbow first
    stepped in behind a hook
  standing not-wounding not-lame: |
    kicked at {{whose}} [knee|shin]
    aimed a high kick at {{whose}} chest
    brought a knee up at {{whose}} [stomach|ribs]
  wields: |
    feinted with {{weapon}} and threw a punch instead
  wounding: |
    punched over {{whose}} guard

act.prone.brawl:
  not-lame: |
    kicked up at {{whose}} {{part}}
  always: |
    lashed out with both feet
  not-wounding: |
    drove a heel at the nearest shin

act.shot:
  always: |
    fired at {{whose}} {{part}}
    took aim and fired
    aimed for {{whose}} {{part}} and shot
    lined up a shot at {{whose}} {{part}}
    tried a quick shot
    loosed a snap shot
    held {{who.own}} aim for a second, then fired
    picked {{who.own}} moment and shot
    risked a hurried shot
    fired
    let off a shot at {{whose}} {{part}}
    aimed low and fired
    shot without seeming to aim
    steadied {{who.own}} breath and shot
    fired at the first chance
    took a shot at {{whose}} {{part}}
    waited for a clear line and fired
    shifted {{who.own}} aim and shot
  not-wounding: |
    sent a shot at {{whose}} [head|chest]
  standing: |
    knelt and fired
    spun round, firing
    crouched and fired
  blaster: |
    brought {{weapon}} up and fired
    fired {{weapon}} from the hip
    squeezed off a shot at {{whose}} {{part}}
    levelled {{weapon}} and fired
    fired {{weapon}} at arm’s length
    opened up with {{weapon}}
    swung the muzzle across, firing
    got {{weapon}} lined up and squeezed
    whipped {{weapon}} round for a snap shot
    braced {{who.own}} wrist and fired
    fired {{weapon}} one-handed
    snapped off a shot
    pointed {{weapon}} and fired
    pulled the trigger
  blaster not-one-handed: |
    steadied {{weapon}} and fired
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
    loosed an arrow from {{weapon}}
    pulled an arrow from the quiver and shot
  standing not-lame not-same-foe: |
    fired on the run
  standing not-same-foe: |
    fired while backing away
    stepped wide and fired
  blaster not-wounding: |
    fired {{weapon}} twice
  armed: |
    raised {{weapon}} and took the shot
    got off a quick shot with {{weapon}}
    aimed {{weapon}} and shot
    chanced a shot with {{weapon}}
    took one careful shot with {{weapon}}
    brought {{weapon}} to bear and shot

act.throw: |
  threw the first thing that came to hand
  snatched up something hard and hurled it
  let fly with a piece of debris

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
    {{act}}, trying to {{aim}}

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
    brought {{using}} round at {{whose}} {{part}}
    aimed {{using}} at {{whose}} {{part}}
    lashed out with {{using}}
    jabbed {{using}} at {{whose}} {{part}}
    heaved {{using}} round
    brought {{using}} down hard
    drove {{using}} forward
  not-one-handed: |
    swung {{using}} two-handed
  standing: |
    came in swinging {{using}}
  standing not-lame: |
    lunged with {{using}}

using.shot: |
  fired {{using}} at {{foe.him}}
  took a shot with {{using}}
  levelled {{using}} and fired

using.throw: |
  hurled {{using}} at {{foe.him}}
  got hold of {{using}} and let fly
  sent {{using}} flying at {{foe.him}}
  snatched up {{using}} and threw

using.scatter:
  always: |
    flung {{using}} in {{foe.his}} face
    sent {{using}} spraying at {{foe.him}}
    let fly with {{using}}
    tossed {{using}} across the gap
    threw {{using}} into the air between them
  not-blind: |
    scooped up {{using}} and flung it at {{foe.his}} eyes
    threw {{using}} straight at {{foe.his}} eyes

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
  hurled {{using}} at {{foe.him}} with the Force
  seized {{using}} with the Force and swung it at {{foe.him}}
