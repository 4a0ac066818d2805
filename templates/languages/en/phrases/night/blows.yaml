# What somebody did with one attack. Each phrase is the rest of a sentence whose start comes from turns.yaml.
# A phrase either names {{foe}} or is marked not-aimed. docs/reference/own-words.md lists the values and facts.
# A blow that is "dwelt" on ends its sentence, so it may add a second.

# Nobody recorded whether these landed, so none of them may say that it did.
night.did.attack:
  armed aimed not-heavy not-touch not-fired: |
    [went for|attacked] {{foe.him}} with {{wielded}}
    turned {{wielded}} on {{foe.him}}
  armed aimed heavy not-touch not-fired: |
    went at {{foe.him}} hard with {{wielded}}
  magic not-aimed not-heavy: |
    [struck out|attacked] with {{wielded}}
    let fly with {{wielded}}
  as-ray not-aimed not-flurry: |
    sent {{wielded}} streaking across the fight
    snapped off {{wielded}}
  magic fire not-aimed: |
    lit up the fight with {{wielded}}
  magic cold not-aimed: |
    put a chill in the air with {{wielded}}
  magic lightning not-aimed: |
    set sparks flying with {{wielded}}
  magic not-aimed heavy: |
    attacked hard with {{wielded}}
  weapon not-aimed not-heavy: |
    [came in|attacked] with {{wielded}}
  weapon not-aimed heavy: |
    attacked furiously with {{wielded}}
  melee not-aimed not-heavy: |
    [waded|charged] in with {{wielded}}
    stepped up swinging {{wielded}}
    closed in with {{wielded}}
  blade not-aimed not-heavy: |
    [slashed out|lunged] with {{wielded}}
  polearm not-aimed not-heavy: |
    thrust with {{wielded}}
  melee aimed not-heavy: |
    closed on {{foe.him}} with {{wielded}}
    swung {{wielded}} at {{foe.him}}
  melee twice not-aimed not-heavy: |
    swung {{wielded}} twice, out and back
  melee flurry not-aimed: |
    whirled {{wielded}} through stroke after stroke
  melee heavy not-aimed not-smite: |
    attacked furiously with {{wielded}}
    brought {{wielded}} round in a whistling arc
    swung {{wielded}} hard enough to split a door
  melee heavy aimed: |
    swung {{wielded}} at {{foe.him}} hard enough to split a door
  edged heavy not-aimed not-smite: |
    brought {{wielded}} down in a great overhand cut
  smite armed ranged not-aimed: |
    put {{rider}} behind {{blow}}
  smite armed not-ranged not-aimed: |
    swung {{wielded}} with {{rider}} behind it
    poured {{rider}} into a swing of {{wielded}}
  smite armed ranged aimed: |
    aimed {{blow}} at {{foe.him}} with {{rider}} behind it
  smite armed not-ranged aimed: |
    swung {{wielded}} at {{foe.him}} with {{rider}} behind it
  smite not-armed not-aimed: |
    poured {{rider}} into the stroke
  bow not-aimed not-heavy: |
    raised {{wielded}} and let fly
    took a shot with {{wielded}}
  fired aimed: |
    shot at {{foe.him}} with {{wielded}}
    took aim at {{foe.him}} with {{wielded}}
  bow twice not-aimed: |
    got off two quick shots with {{wielded}}
  bow flurry not-aimed: |
    sent off a volley from {{wielded}}
  bow heavy not-aimed: |
    let fly with {{wielded}}, hard enough to split a shield
  shot not-aimed: |
    [opened fire|opened up] with {{wielded}}
    [levelled|raised] {{wielded}} and fired
    fired {{wielded}}
  shot aimed: |
    swung {{wielded}} toward {{foe.him}} and fired
  shot twice not-aimed: |
    squeezed off two shots from {{wielded}}
  shot flurry not-aimed: |
    fired a long burst from {{wielded}}
  shot flurry aimed: |
    fired a long burst at {{foe.him}} from {{wielded}}
  shot heavy not-aimed: |
    fired {{wielded}} with a kick that rattled teeth
  missile not-aimed: |
    sent {{wielded}} streaking away
    launched {{wielded}}
  thrown not-aimed: |
    let fly with {{wielded}}
    sent {{wielded}} spinning through the air
  spell aimed: |
    [flung|hurled] {{wielded}} at {{foe.him}}
    sent {{wielded}} streaking toward {{foe.him}}
  spell flurry not-aimed: |
    fired off a volley of {{wielded}}
  jaws not-aimed: |
    lunged with {{wielded}} bared
    came on with {{wielded}} snapping
  jaws aimed: |
    snapped at {{foe.him}} with {{wielded}}
  claws not-aimed: |
    came slashing in with {{wielded}}
    [swiped|lashed out] with {{wielded}}
  limb not-aimed not-heavy: |
    [lashed out|struck out] with {{wielded}}
  limb heavy not-aimed: |
    brought {{wielded}} down like a falling wall
  touch not-aimed: |
    reached out for a victim
  touch aimed: |
    reached out for {{foe.him}}
  not-armed aimed: |
    went after {{foe.him}}
    attacked {{foe.him}}
  not-armed not-aimed not-heavy: |
    attacked
    went on the attack
  not-armed not-aimed heavy: |
    attacked furiously

night.did.hit:
  armed aimed single not-heavy: |
    [caught|hit] {{foe.him}} with {{blow}}
    struck {{foe.him}} with {{blow}}
  armed aimed twice not-heavy: |
    [struck|hit] {{foe.him}} twice with {{wielded}}
  armed aimed flurry: |
    hit {{foe.him}} again and again with {{wielded}}
  armed aimed heavy: |
    [hurt|wounded] {{foe.him}} badly with {{blow}}
    hit {{foe.him}} hard with {{blow}}
  armed aimed heavy not-fired: |
    [punished|staggered|rocked] {{foe.him}} with {{wielded}}
  armed aimed not-heavy: |
    [wounded|hurt|stung] {{foe.him}} with {{blow}}
  blade aimed: |
    [gashed|carved|stabbed] {{foe.him}} with {{wielded}}
  axe aimed heavy: |
    [cleaved|hewed] {{foe.him}} with {{wielded}}
  polearm aimed: |
    [skewered|speared] {{foe.him}} with {{wielded}}
  blunt aimed heavy: |
    [clubbed|hammered|battered] {{foe.him}} with {{wielded}}
  fired aimed heavy: |
    [nailed|drilled] {{foe.him}} with {{wielded}}
  spell aimed heavy: |
    [blasted|rocked] {{foe.him}} with {{wielded}}
  jaws aimed heavy: |
    [savaged|mauled] {{foe.him}} with {{wielded}}
  claws aimed heavy: |
    [mauled|ripped] {{foe.him}} with {{wielded}}
  melee aimed heavy: |
    [slammed|drove] {{wielded}} into {{foe.him}}
  edged aimed: |
    slipped {{wielded}} past {{foe.his}} guard
    [slashed|cut into] {{foe.him}} with {{wielded}}
  axe aimed: |
    [chopped|hacked] into {{foe.him}} with {{wielded}}
  polearm aimed not-heavy: |
    caught {{foe.him}} at the full reach of {{wielded}}
  blunt aimed: |
    brought {{wielded}} down on {{foe.him}}
    sent {{wielded}} thudding into {{foe.him}}
  lash aimed: |
    whipped {{wielded}} across {{foe.him}}
  fired aimed single: |
    shot {{foe.him}} with {{wielded}}
  fired aimed single used: |
    put a shot into {{foe.him}}
    shot {{foe.him}}
  fired aimed twice: |
    put two shots from {{wielded}} into {{foe.him}}
  fired aimed twice used: |
    shot {{foe.him}} twice
  as-ray aimed: |
    sent {{wielded}} straight into {{foe.him}}
  fire aimed magic: |
    [scorched|burned] {{foe.him}} with {{wielded}}
  cold aimed magic: |
    chilled {{foe.him}} to the bone with {{wielded}}
  radiant aimed magic: |
    lit {{foe.him}} up with {{wielded}}
  lightning aimed magic: |
    jolted {{foe.him}} with {{wielded}}
  necrotic aimed magic: |
    withered {{foe.him}} with {{wielded}}
  jaws aimed: |
    sank {{wielded}} into {{foe.him}}
  jaws aimed used: |
    bit {{foe.him}}
  claws aimed: |
    raked {{foe.him}} with {{wielded}}
  limb aimed: |
    [lashed|battered] {{foe.him}} with {{wielded}}
  smite armed aimed: |
    drove {{wielded}} into {{foe.him}} with {{rider}} behind it
  armed not-aimed: |
    [struck home|scored a hit] with {{wielded}}
    landed a hit with {{wielded}}
  melee not-aimed: |
    landed a solid blow with {{wielded}}
  fired not-aimed: |
    took aim with {{wielded}} and hit
  armed not-aimed not-single: |
    hit more than once with {{wielded}}
  not-armed aimed not-heavy: |
    hit {{foe.him}}
    got past {{foe.his}} guard
  not-armed aimed heavy: |
    hurt {{foe.him}} badly
    hit {{foe.him}} hard
  not-armed not-aimed: |
    landed a solid hit
    struck home

night.did.critical:
  armed aimed not-fired: |
    struck {{foe.him}} perfectly with {{wielded}}
  fired aimed single: |
    [nailed|drilled] {{foe.him}} with {{wielded}}
  armed not-aimed: |
    struck true with {{wielded}}
    found the mark with {{wielded}}
  armed aimed: |
    caught {{foe.him}} wide open with {{blow}}
    hit {{foe.him}} square with {{blow}}
  melee aimed: |
    put {{wielded}} through the one gap in {{foe.his}} guard
  edged aimed: |
    beat {{foe.his}} guard aside and drove {{wielded}} in deep
  blunt aimed: |
    brought {{wielded}} down on {{foe.him}} with a crack
  fired aimed: |
    shot {{foe.him}} dead centre with {{wielded}}
  magic aimed: |
    hit {{foe.him}} full on with {{wielded}}
  jaws aimed: |
    sank {{wielded}} deep into {{foe.him}}
  claws aimed: |
    tore {{foe.him}} open with {{wielded}}
  limb aimed: |
    smashed {{wielded}} into {{foe.him}}
  armed not-aimed not-melee not-fired: |
    landed a perfect hit with {{wielded}}
  melee not-aimed: |
    landed a perfect blow with {{wielded}}
  edged not-aimed dwelt: |
    lunged with {{wielded}}. It went in deep
  fired not-aimed: |
    scored a direct hit with {{wielded}}
    shot true with {{wielded}}
    put {{blow}} dead centre
  missile not-aimed: |
    put {{wielded}} dead on target
  body not-aimed: |
    found a soft spot with {{wielded}}
  smite armed not-aimed: |
    struck true with {{wielded}} and sent {{rider}} in after it
  not-armed not-aimed not-fired: |
    landed a perfect blow
    struck exactly where it hurt
  not-armed not-aimed fired: |
    put a shot dead centre
    made a perfect shot
  not-armed aimed: |
    caught {{foe.him}} wide open
    hit {{foe.him}} where it hurt most

night.did.miss:
  armed aimed: |
    missed {{foe.him}} with {{wielded}}
  armed aimed not-ranged: |
    went for {{foe.him}} with {{wielded}} and missed
  armed aimed not-single: |
    kept missing {{foe.him}} with {{wielded}}
  melee aimed: |
    could not get {{wielded}} past {{foe.his}} guard
  melee aimed used: |
    swung at {{foe.him}} and missed
  ranged aimed: |
    sent {{blow}} wide of {{foe.him}}
  jaws aimed: |
    snapped {{wielded}} shut just short of {{foe.him}}
  claws aimed: |
    swiped at {{foe.him}} with {{wielded}} and caught only air
  armed not-aimed: |
    missed with {{wielded}}
    attacked with {{wielded}} and missed
  not-armed aimed: |
    went for {{foe.him}} and missed
    missed {{foe.him}}
  not-armed not-aimed: |
    attacked and missed
    missed

night.did.fumble:
  armed aimed not-body not-melee: |
    aimed {{wielded}} at {{foe.him}} and missed by a mile
    sent {{blow}} nowhere near {{foe.him}}
  armed aimed not-body not-melee dwelt: |
    aimed {{wielded}} at {{foe.him}}. It wasn’t close
  melee aimed: |
    swung {{wielded}} at {{foe.him}} and hit nothing but air
  melee aimed dwelt: |
    took a huge swing at {{foe.him}} with {{wielded}}. It missed by a yard
  armed not-body not-melee not-aimed: |
    sent {{blow}} hopelessly wide
  melee not-aimed: |
    overreached with {{wielded}} and hit nothing but air
    swung {{wielded}} a full yard wide
  shot not-aimed: |
    fired {{wielded}} and hit only scenery
  spell not-aimed: |
    sent {{wielded}} fizzing off into the distance
  body not-aimed: |
    lunged with {{wielded}} and missed by a yard
    flailed at the air with {{wielded}}
  body aimed: |
    lunged at {{foe.him}} with {{wielded}} and missed by a yard
  not-armed not-aimed: |
    bungled an attack
    missed wildly
  not-armed aimed: |
    went for {{foe.him}} and missed wildly

# A blow and the fall that the log shows it caused.
night.did.kill:
  armed: |
    brought {{foe.him}} down with {{wielded}}
    [finished|felled] {{foe.him}} with {{blow}}
  edged armed: |
    cut {{foe.him}} down with {{wielded}}
  blunt armed: |
    beat {{foe.him}} to the ground with {{wielded}}
  fired armed: |
    dropped {{foe.him}} with {{wielded}}
  destroyed armed: |
    left {{foe.him}} in pieces with {{blow}}
    destroyed {{foe.him}} with {{blow}}
  destroyed armed magic: |
    blew {{foe.him}} apart with {{wielded}}
  dead armed: |
    [slew|dispatched] {{foe.him}} with {{blow}}
    killed {{foe.him}} with {{wielded}}
  crit armed: |
    dropped {{foe.him}} with one perfect hit from {{wielded}}
  not-armed: |
    [struck|brought] {{foe.him}} down
    finished {{foe.him}} off

night.did.manoeuvre:
  trip: |
    tripped {{foe.him}}
    sent {{foe.him}} sprawling
  shove: |
    shoved {{foe.him}} back
  grapple: |
    got a grip on {{foe.him}}
  demoralize: |
    stared {{foe.him}} down
    put a scare into {{foe.him}}
  disarm: |
    knocked {{foe.his}} grip loose
  feint: |
    fooled {{foe.him}} with a feint
  tumble-through: |
    tumbled past {{foe.him}}

# A hero who made many attacks. The log may lack others’ blows, so no phrase compares.
night.did.mainstay:
  armed: |
    kept up the attack with {{wielded}}
    attacked again and again with {{wielded}}
    kept attacking with {{wielded}}
    pressed the attack with {{wielded}}
  fired: |
    kept up a steady fire with {{wielded}}
    sent shot after shot from {{wielded}}
  not-armed: |
    kept up the attack
    attacked again and again
