# What sets an attempt up. Each is a sentence of its own, and says nothing of how the attempt will go.
link:
  always: |
    {{who}} {{act}}
  struck not-crowd not-last not-same-foe: |
    {{who}} came straight back and {{act}}
  follows not-calm not-watch not-tough: |
    Then {{who}} {{act}}
    That was when {{who}} {{act}}
    Now {{who}} {{act}}

before.prone:
  always: |
    {{who}} {{who.was}} still lying on {{ground}}.
    {{who}} had not managed to get up.
  leads-in: |
    Still flat on {{ground}},
    Without getting up,
    Still down,

before.disarmed:
  always: |
    {{lost}} lay out of reach.
    {{who}} {{who.was}} still unarmed.
  leads-in: |
    With {{who.own}} {{lost.bare}} out of reach,
    Empty-handed,
    With no weapon,

before.prone-disarmed:
  foe-wields: |
    {{foe.name}} stood over {{who.him}} with {{foe_weapon}} raised. {{who.name}} lay on {{ground}} with nothing to parry with.
    {{who}} {{who.was}} flat on {{who.own}} back, unarmed, as {{foe}} came on with {{foe_weapon}} held high.
  always: |
    {{who}} {{who.was}} down and unarmed, with {{foe.name}} almost on top of {{who.him}}.

before.foe-prone:
  not-leads-in: |
    {{foe}} {{foe.was}} still down.
  leads-in: |
    With {{foe.name}} still down,
    Before {{foe}} could rise,
    While {{foe}} lay on {{ground}},

before.foe-disarmed:
  not-leads-in: |
    {{foe}} {{foe.was}} still unarmed.
  leads-in: |
    With {{foe.name}} still unarmed,
    While {{foe.his}} hands were empty,

before.alone:
  not-leads-in: |
    With {{ally.name}} down, {{who.name}} was on {{who.own}} own.
  leads-in: |
    With {{ally.name}} down,
    Alone now,

before.finishing-blow:
  always: |
    For an instant {{foe}} forgot to guard.
    {{foe.his}} guard dropped.
    For one breath {{foe}} stood wide open.
    {{foe}} {{foe.was}} off guard for a heartbeat.
  leads-in: |
    Seeing {{foe.him}} falter,
    Before {{foe}} could master {{foe.himself}},
    Seeing {{foe.names}} guard [drop|waver],
    The [instant|moment] {{foe.name}} [faltered|wavered],
    While {{foe.name}} stood [open|unguarded],

before.blinded:
  not-leads-in: |
    {{who}} could still see nothing, and had to find {{foe.him}} by ear.
    Still blind, {{who}} could only guess where {{foe.name}} was.
  leads-in: |
    Still blind, and [able only to guess|guessing by ear] where {{foe.name}} was,

before.dazzled: |
  {{who}} {{who.was}} still blinking away spots.
  {{who}} {{who.was}} still half dazzled.

before.cornered: |
  {{who}} had [no|hardly any] room left to [retreat|back into].
  {{who}} {{who.was}} still boxed in.

before.shaken: |
  {{who.his}} hands were still unsteady.
  {{who}} {{who.was}} still shaken.

before.off-balance: |
  {{who}} {{who.was}} still off balance.
  {{who}} had not got {{who.own}} balance back.

before.distracted: |
  {{who}} {{who.was}} still distracted.
  Half {{who.his}} mind was elsewhere.

before.winded: |
  {{who}} {{who.was}} still short of air.
  {{who}} {{who.was}} still gasping.

before.overextended: |
  {{who}} {{who.was}} still overstretched.

before.bad-footing: |
  {{who.his}} footing was no better.

before.blow-back: |
  {{who.his}} own eyes were still streaming.

before.opening:
  not-leads-in: |
    The gap in {{foe.his}} guard was still there.
  leads-in: |
    Going for that gap,

before.high-ground: |
  {{who}} still had the high ground.

before.good-footing: |
  {{who}} still had firm footing.

# {{wound}} is his own, and has been told.
before.hurt.leg:
  always: |
    {{who.name}} [tried|tested] {{who.own}} weight on the {{wound}}, [thought better of it|winced|did not like the answer], and [shifted|changed] to the other foot.
    With {{who.own}} {{wound}} [stiffening|swelling|seizing up] by the [minute|second|step], {{who.name}} could [no longer|not] [chase|run down|follow] anybody, and had to let {{foe.name}} [come|do the walking].
  leads-in: |
    [Sparing|Favouring|Nursing] {{who.own}} {{wound}} as [best|well as] {{who}} could,
  standing leads-in: |
    [Limping|Hobbling|Lurching] forward over {{ground}} on {{who.own}} {{wound}},
    [Dragging|Trailing|Hauling] {{who.own}} {{wound}} [a little|half a step] behind,

before.hurt.arm:
  always: |
    {{who.names}} {{wound}} had [stiffened|swollen|locked] so [badly|much|fast] that {{foe.name}} would have to be [beaten|fought|finished] [one-handed|with the other arm].
    {{who.name}} [flexed|tried|tested] the {{wound}}, got [very little|almost nothing|only pain] back, and [turned|angled] that side away from {{foe.name}}.
  leads-in: |
    With {{who.own}} {{wound}} [tucked|clamped|held] [against {{who.own}} belt|in close|out of the way],
    [Turning|Standing|Twisting] side on to keep {{who.own}} {{wound}} [away from|hidden from|out of reach of] {{foe.name}},
    [Making do|Managing|Working] with {{who.own}} one [good|sound] arm,

before.hurt.body:
  always: |
    Every [breath|turn|step] [pulled|dragged|tore] at {{who.names}} {{wound}}.
  leads-in: |
    [Bent|Hunched|Curled] [a little|slightly|protectively] over {{who.own}} {{wound}},
    With one [elbow|arm] [clamped|pressed|jammed] to {{who.own}} {{wound}},

before.hurt.head: |
  {{who.his}} {{wound}} [still throbbed|was pounding|still ached].

before.foe-hurt.leg:
  standing: |
    {{foe.name}} could [no longer|not|hardly] [turn|pivot] [quickly|cleanly|fast] on the {{wound}}, so {{who.name}} kept [circling|moving|drifting] to that side, [a little wider|a little faster|further] each time.
    {{who.name}} made {{foe.name}} [step|turn|lean] onto the {{wound}}, and then [did it again|again], until it [answered late|was slow to answer|would not be hurried].
  always: |
    {{foe.names}} {{wound}} was [stiffening|slowing {{foe.him}} down|beginning to drag], and {{who.name}} had [noticed|seen it|been watching it].
  leads-in: |
    [Working|Moving|Coming] round to the side where {{foe.names}} {{wound}} [made turning slow|could not follow|would not take the weight],

before.foe-hurt.arm:
  always: |
    The {{wound}} had left [a hole|a gap|an open door] on one side of {{foe.names}} guard, and however {{foe}} [turned|stood|shuffled] to hide it, {{who.name}} [kept finding|came back to|went on circling to] that side.
    {{foe.name}} was [carrying|holding|keeping] the {{wound}} [low|stiffly|close], and could not [raise|lift|move] it [quickly|in a hurry|fast].
    {{foe.names}} {{wound}} [sank|drooped|hung] [lower|heavier] with every [breath|step|pass], and {{who.name}} had been [watching|noting] it.
  leads-in: |
    [Coming|Moving|Working] in on the side that {{foe.names}} {{wound}} could [no longer|not|hardly] [cover|guard|defend],

before.foe-hurt.body:
  always: |
    {{foe.name}} had begun to [lean|hunch|curl] over the {{wound}}, [guarding|covering|protecting] it at the [cost|expense|price] of everything else.
  leads-in: |
    [Seeing|Noticing] how {{foe.name}} [flinched|winced|slowed] whenever the {{wound}} was [stretched|twisted|threatened],

before.shift:
  success leads-in: |
    [Using|Seizing|Taking] the [moment|instant|second] when {{shift}} [drew|pulled|took] {{foe.names}} [attention|mind] [away|elsewhere],
    Before {{foe.name}} had [adjusted to|allowed for|got used to] {{shift}},
    [Quicker|Faster|Readier] than {{foe.name}} to [allow for|adjust to] {{shift}},
    [Counting on|Trusting|Relying on] {{shift}} to [distract|occupy|slow] {{foe.name}} for [a second|one moment|a heartbeat] longer,
    With {{foe.names}} [eyes|mind|attention] [half|still|partly] on {{shift}}, and {{foe.his}} guard [left|abandoned] for the [moment|instant] to [look after|mind] itself,
  success: |
    {{foe.name}} spared [a glance|a thought|a second] for {{shift}}, which was [natural|only natural|understandable], and {{who.name}} did not.
    It was {{foe.name}} whom {{shift}} [distracted|rattled|slowed], and {{who.name}} who [noticed|saw it|was ready].
    {{who.name}} [recovered|came back] from {{shift}} a [second|breath|beat] before {{foe.name}} did.
    {{foe.name}} [flinched from|glanced at|turned towards] {{shift}}. {{who.name}} did not.
    Anyone might have [looked|glanced|turned] round at {{shift}}, and {{foe.name}} did, for about as [long|much time] as it took {{who.name}} to [cross|cover|steal] [two|three|four] [yards|paces] of {{surface}}.
    For [a moment|a second|a breath] {{foe.name}} [paid|gave] more [attention|heed] to {{shift}} than to {{who.name}}.
  not-success: |
    With {{shift}} to [think about|reckon with|allow for] as well as {{foe.name}}, {{who.name}} [hurried|rushed things|grew hasty].
    {{who.name}} had half {{who.own}} mind on {{shift}}.

before.desperate:
  long: |
    By the time the fight had [crossed|been over|wandered across] {{ground}} and [come back|back again], {{who.names}} [arms|legs|shoulders] had [turned to lead|gone heavy|begun to shake], and [there could not be much left in them|each breath had a whistle in it].
    The [fight|duel] had [lasted|gone on] too long for {{who.name}}, who was [breathing|gasping|heaving] [in sobs|like a bellows|open-mouthed] and past [caring|minding] whether {{foe.name}} [heard|saw|knew].
  always: |
    {{who.name}} had [strength|breath|wind] left for [one|perhaps one|about one] more [good|real|proper] [effort|try].
  not-it: |
    Sweat was [running|dripping|pouring] into {{who.names}} eyes, and {{who}} [did not dare|could not spare a hand to] [wipe it away|clear it].
  leads-in: |
    [Swaying|Shaking|Grey] with [fatigue|weariness|exhaustion],
    On what little [breath|strength|wind] {{who}} had left,
  armed: |
    {{who.names}} {{weapon.bare}} had [doubled|trebled] in weight since the fight [began|started].

before.turn: |
  But {{who}} {{who.was}} not finished.

before.closing:
  long: |
    By the time the fight had [crossed|circled|covered] {{ground}} [twice|three times], {{foe.name}} was [lifting|moving|dragging] each foot [separately|by an effort|like a sandbag], and {{who.name}} could [hear|count] every [breath|gasp].
    The minutes had [told on|punished|drained] {{foe.name}}, whose [guard|defence] [came up|answered|returned] [later|more slowly] [whenever|each time] {{who.name}} [tested|threatened|tried] it.
  always: |
    {{foe.names}} [arms|hands|knees] had begun to [shake|tremble].
  not-it: |
    {{who.name}} could hear {{foe.name}} [breathing|panting|wheezing] from [three|four|five] [yards|paces] [off|away].
  leads-in: |
    [Seeing|Watching] {{foe.names}} guard [sag|sink|droop] and [stay down|not come back],
  foe-armed: |
    {{foe.names}} {{foe_weapon.bare}} [drooped|sagged|dipped] now whenever {{foe}} [forgot|neglected] to [think|worry] about {{foe_weapon.it}}.

before.both-desperate:
  not-crowd not-it: |
    By now {{who.name}} and {{foe.name}} [stood|swayed|hung] [three|four|five] [yards|paces|steps] apart on {{ground}}, [gasping|heaving|dripping], and it [seemed|looked] as if {{who.name}} was [only|simply|just] waiting for {{foe.name}} to [drop|fall|topple], and {{foe.name}} for {{who.name}}.
    Neither {{who.name}} nor {{foe.name}} had [breath|wind] left to [speak|curse|swear].
    {{who.name}} was [spent|reeling|nearly done]. So was {{foe.name}}.
  not-crowd: |
    The [fight|duel] had [slowed|sunk|dwindled] so far that {{who.name}} and {{foe.name}} [staggered|trudged|shuffled] after each other, either one a [good|solid|clean] [hit|blow] from [falling|collapse].
    {{who.name}} could [barely|hardly] [see|stand straight|breathe], and {{foe.name}} was no [better|fresher].
    Both were [reeling|staggering].
  crowd: |
    {{who.name}} and {{foe.name}} were both [swaying|reeling|staggering] by now.

# The flaw that a blow is about to find. It takes the same line, and one that ends in a comma leads into the blow.
chance.melee:
  not-first: |
    {{foe.name}} had [a habit|a way|a trick] of [dropping|lowering|dipping] one [shoulder|elbow|hand] before every [step|move|attack], and {{who.name}} had [seen it often enough|learned to wait for it|begun to count on it].
    [Twice|Three times|Four times] now {{foe.name}} had [slipped|broken|stepped] away to the [left|right], so this time {{who.name}} [went there first|was there waiting|cut the corner].
    By now {{who.name}} [knew|had learned|had measured] [exactly|to the inch|just] how far {{foe.name}} could [reach|stretch|lean], and [stood|waited|hovered] [a finger’s width|an inch|a hand’s breadth] beyond it.
    {{who.name}} had been [keeping to|holding|working at] one [steady|even|dull] [rhythm|beat|pace] for so long that {{foe.name}} had [begun to trust|settled into|started moving to] it.
    There was a [hitch|pause|catch] in {{foe.names}} [footwork|step|turn], no longer than a [blink|heartbeat|breath], and it came [every time|whenever] {{foe}} [went|moved|circled] [left|right].
  always: |
    {{who.name}} [gave up|offered|yielded] [a pace|a yard|two steps] of {{surface}}, and then [another|one more|a little more], until {{foe.name}}, [mistaking|taking] it for [fear|weakness|tiredness], [grew|got|turned] [greedy|careless|bold] and came [hurrying|crowding|blundering] after with {{foe.own}} guard [anywhere|half down|adrift].
    For [a breath or two|several seconds|a long moment] nothing moved but {{who.names}} front foot, [creeping|inching|sliding] forward over {{ground}} while {{foe.name}} watched [the hands|the shoulders|the eyes].
    {{foe.name}} [glanced|looked] [down|back], only for [an instant|a heartbeat|a moment], to [see|check|find] what was underfoot.
    {{foe.names}} [heel|boot|back foot] [slid|turned|skidded] on {{ground}}. It was [no more than|barely|only] [an inch|a few inches|half a step].
    {{who.name}} [worked|edged|drifted] [round|over] to the [left|right], [never|not once] hurrying, so that {{foe.name}} had to keep [turning|shuffling round|shifting] on {{ground}} and could never [quite|properly] get set.
    {{foe.name}} [blinked|hesitated|paused].
    {{foe.name}} [came in|stepped|closed] too [close|eagerly|soon].
    {{foe.name}} [wanted|needed] [one more|another|a single] [breath|second|moment], and [backed off|drew away|stepped back] across {{ground}} to get it, but {{who.name}} [went too|kept pace|followed].
    {{who.name}} let {{who.own}} [shoulders|hands|guard] [sag|droop|sink], [as if|as though] [winded|tiring|in trouble], and {{foe.name}} [believed it|came closer to see|took the bait].
    When {{who.name}} [stamped|twitched|barked], {{foe.name}} [jerked|flinched|started] into a guard against nothing, and was [still|just] [coming out of|undoing|relaxing from] it when the [real|true] attack [came|began].
    [Slowly|Patiently|Step by step], and without [seeming|appearing] to [plan|mean|intend] it, {{who.name}} [steered|walked|coaxed] {{foe.name}} onto the [worst|most treacherous|least certain] [patch|stretch|part] of {{surface}}.
    {{who.name}} [stood|kept|stayed] so still, and for so long, that {{foe.name}} [could not bear it|lost patience|had to do something] and [edged|shuffled|leaned] into range.
    {{who.name}} [crept|edged|inched] closer.
    {{who.name}} feinted, and {{foe.name}} [took the bait|fell for it].
    {{who.name}} [circled|prowled|drifted] to the [left|right] over {{ground}}, [slowly|idly|patiently], as though there were [all day|no hurry|hours to spare], until {{foe.name}} [tired|wearied] of [turning|pivoting|following] and [stood|stayed] still for one [breath|beat|second] too many.
    {{foe.name}} [came|started|pushed] forward [boldly|briskly|confidently], [expecting|trusting] {{who.name}} to [retreat|give way|back off], and [found|discovered|learned] at [arm’s length|close quarters|two feet] that {{who}} had not [moved|budged|stirred].
    {{foe.name}} had [settled|fallen|dropped] into a [pattern|habit|routine], so many [steps|paces] and then a [pause|check|feint], and {{who.name}}, [plodding|following|trailing] after over {{ground}}, had been [counting|keeping time].
    There was a [spot|place|patch] on {{ground}} where {{foe.names}} [heel|foot|boot] had [slipped|slid|turned] once already, and {{who.name}} [spent|took|gave up] [half a minute|a dozen steps|some trouble] [herding|steering|coaxing] {{foe.name}} back to it.
  wields: |
    {{who.name}} [lowered|dropped|trailed] {{weapon}} until {{weapon.it}} [almost|nearly|all but] [touched|brushed] {{ground}}, [offering|leaving|showing] {{foe.name}} a [target|chance] too [good|tempting] to [refuse|ignore|pass up].
    {{who.name}} [shifted|changed|slid] {{who.own}} grip on {{weapon}}, [gaining|stealing|finding] [two|three|four] inches of reach that {{foe.name}} knew nothing about.
  foe-wields: |
    {{foe.name}} was holding {{foe_weapon}} [a little|a shade|slightly] too [tightly|stiffly|far out], as [people|fighters] do when the [wrist|forearm|grip] [begins to ache|is tiring], and {{who.name}} [saw|noticed|had seen] it.
    With [two|three] [light|quick|idle] [taps|knocks|prods] {{who.name}} [coaxed|teased|nudged] {{foe.names}} {{foe_weapon.bare}} [out of line|off to one side|away from the centre].
  foe-blaster: |
    {{foe.name}} needed [three|four|five] clear [yards|paces] to use {{foe_weapon}}, and {{who.name}}, [head down|bent low|weaving], [took them away|left barely one|crossed them first].
  foe-bow: |
    {{foe.name}} was [still|just] [feeling|reaching|groping] for an arrow when {{who.name}} [arrived|closed the gap|came across {{ground}}].
  thrusting: |
    {{foe.names}} [guard|elbow] had [drifted|crept|wandered] [wide|outward|high], leaving a gap that {{who.name}} could have [covered|hidden|closed] with [a hand|a playing card|two fingers].
    {{who.name}} [sank|settled|rocked back] onto {{who.own}} [back heel|rear leg] and let {{foe.name}} come on, [one step|a pace], then [two|another], until the [distance|range] was [exactly|just] right.
  sweeping: |
    All {{foe.names}} [attention|care|guard] was on the [centre|middle], where {{who.name}} had [twice|already] [pointed|threatened], and [none|little] on the [left|right|flank].
    {{who.name}} [twitched|dipped|rolled] one [shoulder|wrist] to the [left|right], and {{foe.names}} whole [guard|weight|body] [went|lurched|swung] after it.
    In [turning|wheeling|hurrying] to keep {{who.name}} in [front|view|sight], {{foe.name}} [crossed|tangled] {{foe.own}} feet.
  overhead: |
    {{who.name}} [stared|looked|glanced] so [hard|pointedly|long] at {{foe.names}} [knees|shins|feet] that the guard [sank|crept down|dropped] to cover them.
    {{foe.name}} came in [crouching|low|bent double], [meaning|hoping|trying] to get under {{who.names}} reach.
  low: |
    {{who.name}} [threatened|feinted at|showed a blow at] the [head|face|eyes] [twice|three times], and each time {{foe.names}} guard [climbed|crept|went] [a little|an inch] higher.
    {{foe.name}} had [left|planted|pushed] one [leg|foot] too far [out|forward] on {{ground}}.
  leads-in: |
    [Waiting|Holding back|Keeping still] until {{foe.name}} had one foot [off|clear of] {{ground}},
    [Catching|Taking] {{foe.name}} [between two steps|in mid-step|half turned|flat-footed],
    Without [any|the least|a flicker of] [warning|sign|hint], and before {{foe.name}} had [finished|done] [turning|shifting {{foe.own}} weight|drawing breath],
    [Stepping|Sliding|Slipping] [off the line|to one side|out to the left|out to the right] just as {{foe.name}} [started|came|lurched] forward,
    Having [backed|retreated|drifted] [two|three|four] steps over {{ground}} to [draw|bring|tempt] {{foe.name}} on,
    The [moment|instant] {{foe.names}} [eyes|glance|attention] [strayed|slid away|wandered],
    [Crowding|Pressing|Shouldering] in so [close|tight|far] that {{foe.name}} [had|found] no [room|space] to [dodge|turn|back off],
    While {{foe.name}} was still [hunting|feeling|scraping] for a [foothold|footing|grip] on {{ground}},
    [Letting|Watching] {{foe.name}} [commit|lean|step] to the [left|right], and [going|sliding|cutting] the other way so [late|smoothly|quietly] that {{foe.name}} [hardly|barely|never] saw it,
    [Stealing|Gaining|Taking] [half a step|a few inches|a foot] of {{surface}} while {{foe.name}} [shifted|changed|adjusted] {{foe.own}} [grip|weight|footing],
    After [two|three] [light|lazy|idle] [feints|probes|taps], which {{foe.name}} [answered|met|followed] a [little|shade|touch] more [carelessly|loosely|slowly] each time,
    [Ducking|Dipping|Sinking] under {{foe.names}} [arm|elbow|guard] and [coming|straightening] up [beside|almost behind|close against] {{foe.him}},
    [Changing|Breaking|Doubling] {{who.own}} [rhythm|pace|tempo] just when {{foe.name}} had [learned|got used to] it,
    As {{foe.name}} [backed|drew|edged] away over {{ground}}, [glancing|feeling|looking] behind for [room|space|footing],
    [Seeing|Noticing|Sensing] {{foe.names}} weight [settle|sink|rock] onto the [wrong|back|front] [foot|heel|leg], where {{foe}} would be [stuck|trapped|fixed] for [half|nearly|most of] a second,
    [Shouldering|Barging|Bumping] {{foe.name}} [aside|off line|half round] to make [room|space],
    [Waiting|Holding off] until {{foe.name}} had [stepped|shuffled|slid] to the [left|right] for the [third|fourth] time [running|in a row],
    Having [worked|edged|drifted] round over {{ground}} until {{foe.name}} [stood|was] [side on|cramped|twisted], with the [worse|poorer|weaker] footing and no [room|space|time] to [mend|change|fix] it,
    Just as {{foe.name}}, who had been [expecting|guarding against] something [higher|lower|slower] and [more|far more] [usual|correct|obvious], [shifted|moved|rocked] {{foe.own}} weight to [meet|answer] it,
    When {{foe.name}} [came|pushed|pressed] forward over {{ground}} a [little|shade|step] too [fast|eagerly|boldly], [chin|elbow|shoulder] first, as though {{who.name}} were [already|as good as] [beaten|finished|running],
    In the [half second|instant|heartbeat] that it took {{foe.name}} to [find|feel for|recover] a [foothold|footing] on {{ground}} and [bring|drag|lift] {{foe.own}} [eyes|guard|attention] back up,
    [Seeing|Noticing|Finding] that {{foe.name}} had [grown|become] [ashamed|tired|sick] of [flinching|blinking|jumping] at every [feint|twitch|threat], and [meant|intended] to [stand|hold|keep] [still|firm] for the next,
    When {{foe.name}}, [circling|edging|sliding] to the [left|right] over {{ground}}, [met|struck|found] a [ridge|lump|hollow] with one [heel|toe|foot] and [glanced|looked] down [despite|in spite of] {{foe.himself}},
    At the [very|exact] [moment|instant] when {{foe.name}} had breathed [out|all the way out] and [not yet|hardly] [begun|started] to [fill|refill] {{foe.own}} [lungs|chest] for another [try|go|rush],
    [Coming|Walking|Stalking] on over {{ground}} with a [slow|heavy|dull] [tread|step|rhythm] that {{foe.name}} could [count|time|read], and then [dropping|skipping|halving] one [beat|step|count] of it,
    While {{foe.name}} was [still|busy] [shaking|blinking|wiping] [sweat|hair|grit] from {{foe.own}} eyes,
  leads-in foe-wields: |
    [Slipping|Stepping|Ducking] [past|round|inside] {{foe.names}} {{foe_weapon.bare}}, which had [strayed|drifted|swung] [a foot|a little|an inch] too [wide|high|far],
    Before {{foe.name}} could [bring|drag|haul] {{foe_weapon}} back [into line|to the centre|across],

# The foe has just swung and missed.
chance.after-a-miss:
  leads-in: |
    Before {{foe}} could [recover|draw back|find {{foe.own}} feet],
    While {{foe.name}} was still [overstretched|off balance|half turned] from the [attack|effort|swing],
    [Giving|Leaving|Allowing] {{foe.name}} no [time|chance] to [cover up|turn|try again],
    [Stepping|Moving|Crowding] into the [space|gap|hole] that {{foe.name}} had [left|opened|made],
    As {{foe.name}} [stumbled|skidded|lurched] past,
    While the [weight|force|effort] of the miss was still [pulling|dragging|carrying] {{foe.name}} [round|forward|sideways] over {{ground}}, with {{foe.own}} whole [flank|side|back] [open|bare|uncovered],
    In the [second|instant|moment] that {{foe.name}} [needed|took] to [stop|halt|check] the [stroke|attack|blow] and [gather|collect|find] {{foe.own}} [feet|balance|wits],
  always: |
    The [effort|miss|follow-through] [pulled|carried|dragged] {{foe.name}} [too far|half round|off line], [showing|offering|giving] {{who.name}} an open [flank|side|back].
    The [attack|effort] had carried {{foe.name}} too far.
    The [attack|attempt] had been a mistake.
    {{foe}} had put [too much|everything|a great deal] into it, and needed [a full second|two steps|a moment] to get back [on guard|in balance|into line]. {{who.name}} needed less.
    It was the [miss|mistake|chance] that {{who.name}} had been [waiting|hoping|playing] for.

chance.brawl:
  leads-in: |
    [Getting|Ducking|Barging] inside {{foe.names}} reach, where there was no room for [anything clever|footwork|finesse],
    [Slapping|Dragging|Hooking] {{foe.names}} guard [down|aside|open] with one hand,
    [Bobbing|Dipping|Weaving] to the [left|right] as {{foe.name}} [leaned|came|stepped] in,
    [Catching|Taking] {{foe.name}} [flat-footed|between two steps|half turned],
  always: |
    {{foe.name}} let the gap [close|shrink|narrow] to [arm’s length|a yard|a couple of feet], which was all that {{who.name}} had been [asking|waiting|hoping] for.
    {{who.name}} came [on|forward|in] with {{who.own}} chin [tucked|down] and {{who.own}} [hands|elbows] [high|close], [giving|offering|showing] {{foe.name}} nothing to [hit|aim at] but [bone|forearms].
  foe-armed: |
    {{foe.name}} had the {{foe_weapon.bare}}, and was [trusting|leaning on] {{foe_weapon.it}} [so much|so completely] that {{foe}} [forgot|never thought] to watch {{who.names}} [hands|feet|shoulders].

chance.shot:
  leads-in: |
    [Waiting|Holding off] until {{foe.name}} was [halfway across|well out on|caught on] {{ground}}, [far|yards|a long way] from [cover|shelter],
    Allowing [a step|a yard|a pace] for {{foe.names}} [speed|movement],
    Having [backed off|retreated|circled] until {{foe.name}} [stood|was] in [plain|full|clear] view,
    The [moment|instant] {{foe.name}} [stopped weaving|slowed to turn|straightened up],
    [Breathing out|Exhaling|Keeping still] while {{foe.name}} came on,
    When {{foe.name}} [broke|started|darted] to the [left|right] across {{ground}}, [bent|crouched|doubled] [low|down], with [only|nothing but] [speed|luck|surprise] for [cover|shelter|armour],
    Just as {{foe.name}}, [changing|switching] [direction|course], [planted|set|stamped] one [foot|heel] on {{ground}},
  always: |
    [Twice|Three times] {{foe.name}} had [dodged|broken|swerved] to the [left|right]. {{who.name}} [bet|counted|gambled] on another.
    [Five|Six|Eight|Ten] [yards|paces] of {{surface}} lay between {{who.name}} and {{foe.name}}, with [nothing|no cover] on them, and there was no way for {{foe.name}} to [cross|close] the [gap|distance] except by [running|rushing|coming] straight at {{who.names}} [aim|mark].
    {{foe.name}} [stood still|stopped|paused] [a moment|a second|a heartbeat] too long.
    {{who.name}} [backed|drew|edged] away over {{ground}}, [unhurried|step by step|keeping the range], until {{foe.name}} [tired of|gave up] [weaving|zigzagging|dodging] and came straight on.
    {{foe.names}} [heel|boot|foot] [slid|skidded|turned] on {{ground}}, and for [a second|an instant|one heartbeat] {{foe}} [made|offered] a [standing|perfect|fine] target.
    {{who.name}} [ignored|paid no attention to|looked past] {{foe.names}} [feints|bobbing|weaving] and [watched|followed] {{foe.his}} [hips|belt|feet], which [could not lie|told the truth|moved last].

chance.other:
  leads-in: |
    While {{foe.name}} [waited|watched|braced] for something [ordinary|plainer|simpler],
    Just as {{foe.name}} [seemed|looked] ready to [rush|spring|attack],
    When {{foe.name}} [paused|stopped|slowed] to [breathe|think|look],
    While {{foe.name}} [circled|hesitated],
    While {{foe.name}} [hesitated|dithered|got set],
    Before {{foe.name}} could [close|settle|attack],
    As {{foe.name}} [advanced|came on|edged closer],
    [Seeing|Noticing|Finding] that {{foe.name}} was [expecting|braced for|guarding against] [a blow|a rush|the usual],
    Having [drawn|led|coaxed] {{foe.name}} [a few|three|five] [yards|steps] across {{ground}},
    [Instead of|Rather than] [meeting|facing|taking] {{foe.name}} [head on|squarely|toe to toe],
    [Giving|Leaving|Allowing] {{foe.name}} no time to [get set|settle|think],
    While {{foe.name}}, who had [eyes|attention] only for {{who.names}} [hands|shoulders|guard], [shuffled|circled|edged] over {{ground}} [waiting|looking|hoping] for an [honest|ordinary|orthodox] attack,
    Having [backed|retreated|drifted] across {{ground}} for [some|several] [moments|yards|paces], [apparently|seemingly] [at random|without a plan], with {{foe.name}} [following|pressing|trailing] a [step|yard|pace] behind,
  always: |
    {{who.name}} had been [edging|drifting|working] [sideways|left|right] over {{ground}} for [some time|a while|several passes], and it had not [occurred to|struck] {{foe.name}} to [wonder|ask] what {{who.name}} [wanted|saw|was after] there.
    {{foe.name}} was so busy watching {{who.names}} [hands|shoulders|feet] that {{foe}} had [stopped noticing|no eyes left for|forgotten] what [else was about|lay around them].
    {{who.name}} [broke|backed|pulled] away across {{ground}}, [apparently|seemingly] for [breath|room|a rest], and {{foe.name}} was [a little|a shade|a step] slow to follow.

# What a highlight cost the foe. {{wound}} is the foe's.
cost.leg:
  standing: |
    The leg [nearly|almost] [gave way|buckled|folded].
    {{foe}} [tried|took|risked] a step, and [learned|found|discovered] that there would be no more [running|springing|quick footwork] [today|in this fight|for a while].
    From then on {{foe}} [went|moved|got about] with a [lurch|hitch|limp], [one foot|the toe|a heel] [scraping|dragging|trailing] over {{ground}}.
  always: |
    Now {{foe.name}} [dragged|favoured|nursed] the leg.

cost.arm: |
  The arm went [weak|numb|slack].
  When {{foe}} [tried|went] to [close|clench|flex] that hand, the fingers [would only half obey|barely stirred|took their time].
  {{foe}} [tucked|drew|pulled] the arm [in|close] and [turned|stood|shuffled] [side on|sideways], [keeping|putting|holding] the [good|sound|other] one towards {{who.name}}.
  {{foe.name}} had one [good|sound|useful] arm now.

cost.body: |
  {{foe}} stayed [bent|hunched] afterwards.
  {{foe}} [clamped|pressed|jammed] [an elbow|a hand|an arm] over the place and [kept|left|held] it there, [breathing|sipping air] in [short|shallow|careful] [gasps|pulls].

# He follows up a blow that drew no blood.
cost.ground:
  standing: |
    {{who.name}} went after {{foe.him}}, [striking|swinging|hammering] [high and low|left and right|at every step], and [five|six|ten] yards of {{surface}} had [gone by|changed hands] before {{foe}} could [break away|get clear|stand and face it].
    {{who.name}} gave {{foe.him}} no [rest|peace|air].
    {{who.name}} kept coming.
    [Twice|Three times] {{foe.name}} tried to [circle|slide|slip] back to [open|better|firmer] footing, and each time found {{who.names}} {{weapon.bare}} [already there|in the way|barring it].
    By the time {{foe.name}} had [both feet|{{foe.own}} feet] [under {{foe.him}}|planted|steady] again, the [best|middle|firm part] of {{ground}} [belonged to|was held by] {{who.name}}.
    It [drew no blood|left no mark|broke no skin], but {{foe.name}} [gave|allowed|left] {{who.name}} [more|far more|a yard more] room afterwards.
    For [some|several|ten] seconds {{foe.name}} could only [cover up|duck|fend] and [back|retreat|stumble] over {{ground}}, with {{who.name}} [never|seldom] [more than|over] [a pace|a yard|a step] [away|behind].

cost.failing:
  always: |
    {{foe.name}} [needed|took] [two|three] [tries|attempts|heaves] to [raise|lift|find] a guard again, and {{who.name}} could [see|watch] it [shaking|wavering|sagging].
    {{foe.his}} [arms|hands|shoulders] shook.
    {{foe.name}} could [afford|stand|take] little more.
  not-it: |
    {{foe}} [hung|stood|stayed] there [open-mouthed|gaping|doubled over], [gulping|dragging at|hauling in] air that [did no good|never sufficed], while {{who.name}} [watched|waited|circled].
    {{foe}} had [gone|turned] [grey|white|pale].
  standing: |
    {{foe.his}} knees [dipped|wobbled|sagged], and [only just|barely] [held|locked again].
    {{foe.name}} [stayed|kept|remained] upright, but [only just|not by much].
