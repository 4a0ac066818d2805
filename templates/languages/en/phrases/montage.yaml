# A fight that is already won, as a glimpse of each of the party.
# {{opposition}} is the foes as typed, and {{foes}} their short name. Either may be one or several: `many` is three or more.
# `alone` is a party of one, and {{member}} is that one.

montage.opening.where:
  not-alone: |
    {{where}}, the fight with {{opposition}} was nearly over.
    {{where}}, {{opposition}} had begun to lose.
    {{where}}, the [fight|battle|tide] had [turned|gone] against {{opposition}}.
    {{where}}, {{opposition}} had [no room|little fight|few chances] left.
    The party cornered {{opposition}} {{where}}.
    {{where}}, {{opposition}} made a last stand.
    The party had {{opposition}} almost beaten {{where}}.
    {{where}}, {{opposition}} had been losing steadily.
    {{where}}, the party [harried|hemmed in|pressed|hounded] {{opposition}} [hard|closely].
  alone: |
    {{where}}, {{member}} had {{opposition}} nearly beaten.
    {{member}} cornered {{opposition}} {{where}}.
    {{where}}, {{member}} had the measure of {{opposition}}.
    {{where}}, {{opposition}} had been losing to {{member}} for some minutes.
    {{where}}, {{member}} closed in on {{opposition}}.
    {{where}}, {{member}} had worn {{opposition}} down.

montage.opening:
  not-alone: |
    The [fight|battle|scrap] with {{opposition}} was [nearly|almost|all but] [over|won].
    The party had [worn|ground] {{opposition}} down.
    By now {{opposition}} had no [escape|way out|hope].
    For [some|several] minutes {{opposition}} had been [giving ground|falling back|losing].
    The party had {{opposition}} [almost|nearly|all but] beaten.
    One more [push|effort|rush] would [break|finish|rout] {{opposition}}.
    The party had [driven|pushed|chased] {{opposition}} back across {{ground}}.
    The party [surrounded|hemmed in] {{opposition}}.
    [Things|Matters] looked [bad|grim|hopeless|bleak] for {{opposition}}.
    The [fight|day|battle] had gone [badly for|against] {{opposition}}.
    The end was [near|close] for {{opposition}}.
    By now {{opposition}} had little [fight|strength|heart] left.
    It [only remained|was time] to [finish off|mop up|rout|break] {{opposition}}.
    By now {{opposition}} could [barely|hardly] [hold on|keep going|hold out].
    Step by step, {{opposition}} had [lost ground|given way|been forced back].
    The party had {{opposition}} [cornered|on the run|reeling].
    Already {{opposition}} had begun to [waver|give way|falter].
    Hard pressed, {{opposition}} [fell back|gave ground|wavered].
  alone: |
    {{member}} had {{opposition}} nearly beaten.
    By now {{member}} had the measure of {{opposition}}.
    For some minutes {{opposition}} had been losing to {{member}}.
    {{member}} had worn {{opposition}} down.
    One more push from {{member}} would finish {{opposition}}.
    {{member}} closed in on {{opposition}}.
    {{member}} had {{opposition}} cornered.

montage.teaser.where: |
  {{where}}, {{everyone}} had {{opposition}} all but beaten.
  {{everyone}} closed in on {{opposition}} {{where}}.
  {{where}}, {{opposition}} made the mistake of standing up to {{everyone}}.

montage.teaser.ending:
  unhurt: |
    Finishing it did not cost a scratch.
    It was soon over, and nobody on the winning side was hurt.
  not-unhurt: |
    The fight was won, though not for free.
    It was soon over, but the winners did not get off unmarked.

montage.teaser: |
  {{everyone}} had {{opposition}} all but beaten.
  {{everyone}} closed in on {{opposition}}.
  It had been a mistake for {{opposition}} to take on {{everyone}}.

# {{member}} is whoever acts now, and {{other}} the one before.
montage.link:
  alone: |
    {{member}} {{act}}
    To finish it, {{member}} {{act}}
    Now {{member}} {{act}}
  first not-alone: |
    {{member}} {{act}}
    First {{member}} {{act}}
    While {{foes}} [wavered|regrouped|hesitated|bunched], {{member}} {{act}}
    [Ahead of|Before] the others, {{member}} {{act}}
    Just as {{foes}} [tried|started|began] to [regroup|rally|recover] on {{ground}}, {{member}} {{act}}
  not-first: |
    {{member}} {{act}}
    Meanwhile {{member}} {{act}}
    [Off|Away] to one side, {{member}} {{act}}
    [A few|Ten|Twenty] [yards|paces] away, {{member}} {{act}}
    On the [other|far] [flank|side], {{member}} {{act}}
    In the [confusion|uproar|crush] {{member}} {{act}}
    Over to the [left|right], {{member}} {{act}}
    Then {{member}} {{act}}
    Close by, {{member}} {{act}}
    While {{other}} was [busy|occupied] [elsewhere|nearby|further off], {{member}} {{act}}
    When {{foes}} [turned|swung|backed] away from {{other}} to [hunt|look|make] for [a gap|an exit|safety], {{member}} {{act}}
  after-success: |
    While {{other}} had all the attention, {{member}} {{act}}
    Before {{foes}} could recover, {{member}} {{act}}
    Straight after {{other}}, {{member}} {{act}}
    While {{other}} kept {{foes}} busy, {{member}} {{act}}
  after-harm: |
    Seeing {{other}} hurt, {{member}} {{act}}
    While {{other}} got clear, {{member}} {{act}}
    Hearing {{other}} yell, {{member}} {{act}}
  after-harm not-calm not-watch not-lore not-anatomy: |
    With {{other}} hurt, {{member}} {{act}}
  last: |
    That left {{member}}, who {{act}}
    Last came {{member}}, who {{act}}
    Finally {{member}} {{act}}
  many not-first: |
    [When|As] [one|another|the biggest] of {{foes}} [lunged|turned|charged], {{member}} {{act}}
    As two of {{foes}} [closed in|charged], {{member}} {{act}}
    While {{foes}} hesitated, {{member}} {{act}}
    Seeing one of {{foes}} break away, {{member}} {{act}}
  many first not-alone: |
    [When|As] {{foes}} [stepped out|charged|advanced], {{member}} {{act}}
  first not-alone not-calm not-watch not-tough not-lore: |
    At once {{member}} {{act}}
    Without waiting, {{member}} {{act}}

montage.act.melee:
  always: |
    [waded|charged|barged] [in|forward] with {{weapon}}
    went straight at {{foes}} with {{weapon}}
    met {{foes}} head on, swinging {{weapon}}
    rushed {{foes}} behind {{weapon}}
    charged across {{ground}} with {{weapon}} raised
    swung {{weapon}} at {{foes}}
    closed on {{foes}}, {{weapon.bare}} low
    hacked at {{foes}} with {{weapon}}
    drove {{weapon}} at {{foes}}
    came at {{foes}} from the side with {{weapon}}
    pressed {{foes}} hard with {{weapon}}
    [laid into|set about|fell on] {{foes}} with {{weapon}}
    [swept|whirled] {{weapon}} at {{foes}}
    [ran|leapt|strode] at {{foes}}, {{weapon.bare}} [first|raised]
  many: |
    took on [two|three] of {{foes}} with {{weapon}}
    [headed off|cut off|met] the [nearest|first|boldest] of {{foes}} with {{weapon}}
    [carried|took] {{weapon}} [in among|straight at] {{foes}}
    chased {{foes}} with {{weapon}} swinging

montage.act.brawl:
  always: |
    went at {{foes}} with both fists
    put {{who.own}} head down and charged {{foes}}
    grappled with {{foes}}
    swung a fist at {{foes}}
    went in with elbows and knees
    barged straight into {{foes}}
    ducked inside and tried an uppercut
    dived into a tackle
    drove a shoulder into {{foes}}
  many: |
    grabbed the nearest of {{foes}}
    went for the biggest of {{foes}} bare-handed

montage.act.shot:
  always: |
    opened fire on {{foes}}
    found cover and shot at {{foes}}
    kept up a steady fire on {{foes}}
    knelt and fired
    fired on the run
    sent shot after shot at {{foes}}
    leaned out for a clear shot
    took careful aim at {{foes}}
  armed: |
    levelled {{weapon}} at {{foes}} and fired
    turned {{weapon}} on {{foes}}
    braced {{weapon}} and fired
    snapped off a shot with {{weapon}}
    [raised|steadied] {{weapon}} and [picked|chose] a target
    shot from [the hip|one knee|behind cover] with {{weapon}}
    [circled|edged] round {{foes}}, shooting with {{weapon}}
  many: |
    picked off targets among {{foes}}
    shot at the [nearest|biggest|boldest] of {{foes}}

montage.act.throw: |
  threw whatever came to hand
  pelted {{foes}} with debris

montage.act.force: |
  turned the Force on {{foes}}
  raised a hand and pushed
  let the Force loose

montage.act.feint: |
  shouted that reinforcements had arrived
  pretended to run from {{foes}}
  [called|shouted] orders to an [imaginary|invisible] [squad|reserve|flank]
  played wounded to draw {{foes}} in
  pointed behind {{foes}} and yelled
  faked a fall in front of {{foes}}
  signalled to nobody, behind {{foes}}
  showed {{foes}} a false opening

montage.act.threat:
  always: |
    told {{foes}} what would happen next
    roared at {{foes}} to give up
    walked slowly at {{foes}}
    gave {{foes}} a count of [three|five]
    stared {{foes}} down
    bellowed a threat at {{foes}}
  armed: |
    showed {{foes}} {{weapon}}
  many: |
    picked the most frightened of {{foes}} and snarled

montage.act.charm: |
  politely asked {{foes}} to stop
  tried talking {{foes}} out of it
  called cheerfully to {{foes}}
  gave {{foes}} a warm smile
  promised {{foes}} no hard feelings
  complimented {{foes}} on a brave effort
  spoke soothingly to {{foes}}

montage.act.command:
  not-alone: |
    [called out|assigned|shouted] [positions|targets]
    [shouted|bawled|snapped] orders
    pointed out where to push
    [waved|sent] [everybody|the others] [round|behind] {{foes}}
    [urged|cheered|waved] [everybody|the others] [on|forward]
    [called for|ordered|led] [a charge|one more push]
    [rallied|steadied|regrouped] the [others|party]
  alone: |
    ordered {{foes}} to stand down
    rapped out an order at {{foes}}

montage.act.bargain: |
  offered {{foes}} terms
  told {{foes}} [how little|what] [fighting|staying|resisting] would [gain|earn]
  [named|offered] [a price|easy terms]
  [shouted|called out] [a deal|an offer]
  offered to let {{foes}} walk away
  began haggling with {{foes}}

montage.act.agile: |
  leapt to get behind {{foes}}
  sprinted to cut {{foes}} off
  [darted|skipped|danced] [round|past|about] {{foes}}
  dived past {{foes}}
  [scrambled|climbed|jumped] for [a better angle|higher ground]
  vaulted over {{foes}}
  ran wide round {{foes}}
  slid across {{ground}} under a swing

montage.act.tough: |
  [blocked|barred|filled] the [path|way|road] of {{foes}}
  drew {{foes}} onto {{who.himself}}
  blocked the way out
  walked straight into {{foes}}
  planted both feet on {{ground}}
  dared {{foes}} to come on
  pushed steadily at {{foes}}

montage.act.watch: |
  looked {{foes}} over for a weak point
  watched {{foes}} for surprises
  tracked every move {{foes}} made
  [hung|stood|held] back to [read|study|size up] {{foes}}
  [checked|scanned] the [ground|space] behind {{foes}}
  studied how {{foes}} moved
  [kept an eye on|sized up] {{foes}}
  [looked|watched] for the [next|first|coming] [move|rush] from {{foes}}

montage.act.trick: |
  slipped round behind {{foes}}
  dropped out of sight
  set {{foes}} a trap
  crept up on {{foes}}
  stuck out a foot for {{foes}}
  [kicked|rolled|tossed] something [at|towards] {{foes}}
  [doubled|circled] back on {{foes}}

montage.act.calm: |
  waited for {{foes}} to move
  held {{who.own}} ground
  let {{foes}} make the mistakes
  kept [a level head|cool|steady]
  calmly awaited {{foes}}
  would not be [rushed|hurried|rattled]
  [watched|faced|met] {{foes}} [coolly|without blinking|steadily]
  [stood|waited] [quite|perfectly] still

montage.act.lore: |
  tried to work out what {{foes}} would do
  recalled what {{who}} knew about {{foes}}
  tested a theory about {{foes}}

montage.act.anatomy: |
  looked for where {{foes}} could be hurt most
  sized {{foes}} up with a surgeon’s eye

montage.act.tech: |
  went to work on the nearest machinery
  rigged a surprise for {{foes}}
  prised a panel open
  crossed two wires

montage.act.drive: |
  [grabbed|took] the controls of the nearest thing that would move
  found something with an engine and aimed it at {{foes}}
  came [round the corner|through] at the controls of something borrowed

montage.act.other: |
  pitched in against {{foes}}
  improvised
  tried something new on {{foes}}

# By the kind of act. `great` is a wide margin, and `general` an act in the player's or the arena's own words.
montage.won:
  attack not-great: |
    , and drove {{foes}} back across {{ground}}
    , and [landed|got in] a [hard|solid|telling] hit
    , until {{foes}} backed off
    , forcing {{foes}} to cover up
    , and {{foes}} reeled
  attack many not-great: |
    One of them [went down|fell], and the next [backed off|thought better of it].
    , and [dropped|felled|brought down] one of them
    , and one of {{foes}} folded
    The [nearest|first] of them [fell|went down].
    , and left one of them lying on {{ground}}
    , and two of them [fell back|retreated]
    One of them [toppled|reeled] into another.
    , and broke the line
    , and sent one of them [sprawling|reeling]
  attack great: |
    Nothing {{foes}} did could stop it.
    , and {{foes}} never got to answer
    , so hard that {{foes}} broke
    , and [got|broke|burst] [straight|clean] through
  attack many great: |
    , and cleared a space
    Two of them [fell|went down].
    , and felled [two|three] in a row
    , and scattered them across {{ground}}
    [One|The first] [dropped|fell], then [another|the next].
    , and cleared that whole side
  force: |
    , and {{foes}} went tumbling
    It knocked {{foes}} flat.
  threat: |
    , and the attack stalled
    , and {{foes}} [shrank back|lost heart]
    , and {{foes}}, still edging forward, [stopped|backed off|thought again]
    , and when {{foes}} hesitated, {{who}} took [one more step|another pace], and {{foes}} backed away
    , and {{foes}} [thought|knew] better than to [argue|come closer]
    , and {{foes}}, who could [see|tell] that {{who.name}} meant [it|every word], [shuffled|edged|backed] [two|three|four] steps across {{ground}} before [stopping|daring to stop]
    , in a [voice|tone|manner] that left so little [doubt|room for doubt|hope] that {{foes}}, with {{who.name}} still [five|six|ten] [yards|paces] off, [began|started] [glancing|looking|peering] about for the [nearest|quickest|safest] way out
    , and when {{foes}} [tried|managed|attempted] a [jeer|laugh|snarl] in [reply|answer], {{who.name}} [took|walked|strolled] [two|three|four] [slow|quiet|heavy] steps over {{ground}}, and {{foes}} [took|scuttled|shuffled] [five|six] the other way
    , and [waited|stood] with such [plain|evident|cheerful] [hope|appetite] of being [defied|refused|tested] that {{foes}}, [one look|a glance] at {{who.name}} being [enough|plenty], [edged|shuffled|backed] off over {{ground}}
    , [quietly|softly|mildly] enough that {{foes}} had to [stop|hush|pause] to [hear|catch] it, and having heard {{who.name}} [out|to the end], did not [start|come on|move] again for [some|several|ten] seconds
    , and {{foes}} [flinched|blanched|stepped back]
  threat many: |
    One of them [turned and ran|lost heart and fled|backed away].
    , and the [nearest|front rank|boldest] [shrank back|quailed|edged away]
  charm: |
    , and {{foes}} actually listened
    , so [warmly|pleasantly|politely] that {{foes}} [faltered|paused|wavered]
    , and [bought|gained] [several|a few] seconds while {{foes}} [listened|wondered]
    For a moment {{foes}} stopped attacking.
    , and went on talking so [easily|pleasantly] that {{foes}} forgot to attack
    , and when {{foes}} paused to listen, {{who}} kept [talking|smiling] until the moment for attacking had gone
    , and {{foes}}, [puzzled|thrown] by such [good manners|friendliness|courtesy], [stood|hung back] listening to {{who.name}} for [several|ten] [precious|costly] seconds before [remembering|resuming] the fight
    , and [kept|went on] [talking|smiling|chatting] so [easily|warmly|pleasantly], as if {{who.name}} and {{foes}} were old [friends|neighbours|acquaintances] who had [met|run into each other] by [chance|luck], that the [attack|rush|charge] [somehow|simply|just] never [came|started|happened]
    , and [seemed|looked|sounded] so [pleased|delighted|glad] to have [met|found] {{foes}} that for [several|ten|some] seconds, which {{who.name}} [stretched|spun out] as [far|long] as they would go, {{foes}} [forgot|omitted|neglected] to be [dangerous|enemies]
    , and {{foes}}, who had [braced|hardened|set] for [curses|threats|blows], had no [defence|guard|answer] [ready|prepared] against {{who.names}} [good humour|manners|smile], and [stood|hung|dawdled] about on {{ground}} [listening|gaping|half grinning]
    , and {{foes}} [hesitated|paused|softened]
  bargain: |
    , and {{foes}} stopped to think
    , and {{foes}} [paused|stopped] to listen
    , and while {{foes}} [weighed|considered|chewed over] {{who.names}} [terms|offer|words], which [sounded|seemed|looked] [better|fairer|sweeter] with every [second|moment|breath] that the fight went on, nobody on that side [struck|landed|tried] a blow
    , [raising|sweetening|improving] the [offer|terms] a little each time that {{foes}} [paused|hesitated|listened], until {{foes}} had [paused|listened|lingered] so [often|long] that {{who.name}} had [won|bought|gained] [half a minute|a breather] for nothing
    , [adding|throwing in|offering] a [little|bit] more whenever {{foes}} [looked|seemed] like [charging|refusing|moving], so that {{foes}}, [greedy|curious|hopeful] to [hear|learn] where {{who.name}} would stop, [stood|stayed|dawdled] on {{ground}} and [did|hurt] nothing
    , in the [brisk|easy|bored] [tone|voice|manner] of a [market|horse fair|counting house], and {{foes}} [caught|heard|found] the [habit|tone|tune] from {{who.name}} and [stopped|paused|hung back] to [haggle|bargain|ask for more]
    , and {{foes}} [wavered|listened|hesitated]
  feint: |
    , and {{foes}} fell for it
    By the time {{foes}} saw through it, it was too late.
    , and {{foes}} turned the wrong way
    , and [drew|pulled|lured] the [attack|rush] [wide|aside]
    , and {{foes}} spent [three|five] precious seconds guarding against nothing
    , and {{foes}} [wasted|threw away] a whole [attack|rush] on the trick
    , and {{foes}} [swallowed|believed] it [whole|completely]
    , so [convincingly|well] that {{foes}} [spent|wasted] [several|the next few] seconds guarding against the wrong thing while {{who.name}} [picked|took] a better [position|spot]
    , and {{foes}} [believed|swallowed|trusted] it so [completely|wholly|thoroughly] that {{who.name}} had [time|leisure] to [stroll|walk|slip] across {{ground}} and [choose|pick|take] a [better|far better] [position|spot|place] while {{foes}} [guarded|braced|fought] against nothing
    , and {{foes}} [turned|wheeled|swung] to [meet|face|guard against] a [danger|threat|peril] that {{who.name}} had just [invented|made up], [showing|offering|presenting] {{who.name}} an [open|unguarded] [flank|side|back] for as long as [anyone|anybody] could [want|ask]
    , [selling|playing|acting] it so [well|heartily|shamelessly] that {{foes}} [wheeled|rushed|scrambled] off across {{ground}} after [nothing|a shadow|a phantom], and [came|trailed] back [blown|ragged|cross] to find {{who.name}} [rested|waiting]
    , and {{foes}} [bit|rose|came] so [hard|greedily|promptly] that {{who.name}} had [time|leisure] to [choose|pick] between [two|three] [openings|gaps|chances], and [took|used] the [cruellest|best|nearest]
    , and {{foes}} [bit|believed it|turned]
  command not-alone: |
    , and everybody listened
    , and soon the party had {{foes}} [surrounded|boxed in]
    [Everybody|The party] [moved|pressed forward|surged in] [together|as one].
    , and the party [closed|tightened] its ranks
    , and when the others [moved|charged] together, {{foes}} had nowhere to turn
    , and once {{who.name}} had [spoken|taken charge] the [scramble|brawl|muddle] [became|turned into] a [line|plan|drill] so [fast|quickly|smoothly] that {{foes}}, who had [been|so far been] [doing|managing] [well|nicely] [out of|from] the [confusion|disorder|mess], [fell|backed|shrank] away across {{ground}}
    , so [clearly|sharply|calmly] that the others had [moved|obeyed|closed up] before [thinking|arguing], and {{foes}}, who had been [facing|fighting] a [crowd|rabble|scramble], [suddenly|now] [faced|met] {{who.names}} [line|wall|wedge]
  command alone: |
    , and {{foes}} half obeyed
  agile: |
    , and {{foes}} had to face two ways
    By the time {{foes}} turned, {{who}} {{who.was}} elsewhere.
    , and {{foes}} could not [follow|keep up]
    , leaving {{foes}} swiping at air
    That left {{foes}} [facing the wrong way|off balance].
    , [dodged|slipped|ducked] a [grab|swing|kick] and [came out|landed|ended up] behind {{foes}}
    , and before {{foes}} could [turn|follow|close up], {{who.name}} was [past|through|behind]
    , and {{foes}} [lost|wasted] [precious|several] seconds [turning|following]
    , and {{foes}}, [turning|wheeling|spinning] to [follow|keep up with] {{who.name}}, [left|showed] [a whole flank|an unguarded side] and [had|needed] to [scramble|hurry] back across {{ground}}
    , [changed|switched] [direction|course] [twice|three times] on {{ground}} without [slowing|pausing|stumbling], and [came out|ended up|landed] so [far|neatly|quietly] behind {{foes}} that {{who.name}} had to [whistle|cough|shout] before {{foes}} [turned|looked] round
    , [skidding|sliding|rolling] under one [grab|swing|lunge] and [hurdling|clearing|jumping] another, and by the time {{foes}} had [finished|stopped|done] [turning|wheeling|colliding], {{who.name}} was [waiting|standing] [exactly|just] where {{foes}} [least|last] wanted
    , [quick|light|slippery] as [a cat|a hare|an eel], and [had|kept] {{foes}} [turning|wheeling|lunging] after {{who.name}} so [often|fast|wildly] that {{foes}} [ended|finished] [dizzy|tangled|blown] in the [middle|centre] of {{ground}}
    , and {{foes}}, [grabbing|snatching|swiping] at where {{who.name}} had just been, [caught|got|hit] only air [twice|three times] [running|over], and [lost|gave up] [five|six] yards of {{surface}} in trying
  tough: |
    , and could not be shifted
    , and outlasted {{foes}}
    [Every blow|Each attack] [bounced off|was wasted].
    Nobody got past.
    , and {{foes}} wasted [blow after blow|a whole rush] trying to shift {{who.him}}
    , and when {{foes}} [charged|struck|pushed], {{who}} hardly moved
    , and {{foes}} [tired|flagged|gave up] first
    , and although {{foes}} [shoved|battered|hammered] at {{who.name}} for [a full|half a|most of a] minute, it was {{foes}} who [finished|ended] [out of breath|worn out|gasping]
    , and though {{foes}} [shoved|battered|hammered] at {{who.name}} for [most|half|the best part] of a minute, {{who.names}} [heels|feet|boots] [moved|slid|shifted] no more than [an inch|a hand|a foot] on {{ground}}, and it was {{foes}} who [stopped|paused|gave up] to breathe
    , and [took|bore|soaked up] whatever {{foes}} [had|sent|threw] without [giving|yielding] [an inch|a toe] of {{surface}}, [grunting|nodding|blinking] now and then, until it [dawned on|came home to] {{foes}} that {{who.name}} could do this all [day|night]
    , and {{foes}}, having [tried|tested] {{who.name}} [twice|three times] with [shoulders|weight|a rush] and once with [abuse|curses|threats], [gave up|drew off|stood back] on {{ground}} [a good deal|much|far] more [tired|blown|bruised] than {{who.name}}
    , and {{foes}} [broke|spent|wasted] one whole [rush|charge|push] on {{who.name}} as [surf|a wave|water] does on a [post|rock|pier], and [slid|drew|washed] back over {{ground}} with [less|little] [stomach|appetite] for another
    , and held
  watch: |
    , and [saw|spotted] a [rush|charge|trick] coming
    , [found|saw|noticed] a [gap|weak flank|blind side] and [pointed it out|used it|went for it]
    After that {{foes}} had no surprises left.
    , and shouted a warning [just in time|before the next rush]
    , and [read|guessed] the next move early
    , saw {{foes}} bunching to the [left|right], and shouted in time
    , and when {{foes}} tried a [rush|feint|flanking move], {{who}} had seen it coming
    , and [worked out|guessed|saw] where {{foes}} [would|meant to] [strike|go] next
    , and [picked out|found] a weak [point|spot] at once
    , [noticed|saw] that {{foes}} always [broke|shifted|moved] to the [left|right] before [a rush|attacking], and the next time {{who.name}} was [ready|waiting] for it
    , and had soon [seen|noticed|worked out] what {{foes}} always did before a [rush|charge|push], so that when the next one [came|began|started] {{who.name}} had [called|named|announced] it [aloud|out loud] a [full|good|clear] [second|breath] [early|ahead]
    , [saying|doing] nothing for so long that {{foes}} [forgot|ignored|overlooked] {{who.name}}, and then [named|shouted|pointed out] the one [spot|place|gap] where {{foes}} had [nobody|no guard|nothing] [watching|ready], [exactly|just] when it [mattered|counted]
    , and soon [knew|saw|understood] more of what {{foes}} [meant|planned|intended] than {{foes}} did, so that the next [rush|push|sally] [met|found] {{who.name}} [squarely|already] in its [path|way], and [broke|stalled|died] there
    , and what {{who.name}} [saw|noticed|picked out] was so [simple|plain|useful] that one [shout|word|gesture] [spoiled|undid|wrecked] the [best|only|last] [plan|trick|chance] that {{foes}} had
    , and learned [enough|plenty]
  trick: |
    , and {{foes}} never saw it coming
    , and caught {{foes}} looking the other way
    , and {{foes}} [noticed|caught on] too late
    , and took {{foes}} unawares
    , and when {{foes}} finally [turned|noticed], it was too late
    , and {{foes}}, [busy|looking] elsewhere, [noticed|understood|saw] what {{who.name}} was [doing|up to] only [when it was done|a second too late]
    , so [quietly|neatly|slyly] that {{foes}}, with [plenty|enough|so much] else to [watch|worry about|think of], [knew|learned|guessed] nothing of {{who.names}} [part|work|doing] until it had [cost|lost] {{foes}} the [best|last good|only firm] [patch|stretch] of {{surface}}
    , and [what|whatever] {{who.name}} [did|managed|arranged] there, [low|close] to {{ground}} and out of [sight|view], {{foes}} [discovered|learned|found out] a [moment|second|step] later by [falling|tripping|stumbling] over it
    , and {{foes}}, who had been [watching|guarding against] the [loud|honest|obvious] part of the [fight|attack], [lost|gave up] [five|six|ten] yards of {{surface}} before [anyone|anybody] [thought|troubled] to [ask|wonder] where {{who.name}} had got to
    , and the first that {{foes}} [knew|heard|saw] of {{who.name}} was a [yelp|crash|curse] from the [wrong|far|safe] [side|end|quarter], after which {{foes}} [kept|went on] [glancing|looking|twisting] [round|behind]
    , [unseen|unnoticed|unheard]
  calm: |
    Soon {{foes}} [overreached|grew careless].
    , and [took|seized] the first opening that {{foes}} [gave|left]
    , and {{foes}} lost patience first
    , let {{foes}} [rush past|overreach], and took the opening
    , and when {{foes}} finally [rushed|lunged|charged], {{who}} {{who.was}} ready
    , until {{foes}} [blundered|rushed] [forward|in] and left a [gap|flank open]
    , and the longer {{who.name}} [waited|held still|kept calm], the [wilder|clumsier|hastier] {{foes}} became, until one [rush|lunge|charge] too many [ended|finished] in a [sprawl|stumble] on {{ground}}
    , and the longer {{who.name}} [waited|stood there|kept still], the less {{foes}} could [bear|stand|endure] it, until [somebody|something] [broke|snapped|gave] and {{foes}} came [blundering|stumbling|rushing] over {{ground}}, [straight|right|exactly] where {{who.name}} wanted
    , [yielding|giving] nothing and [offering|showing] nothing, while {{foes}} [feinted|jeered|stamped] and [circled|fretted|shuffled] on {{ground}}, and when at last {{foes}} [came|rushed|lunged], {{who.name}} [needed|took|used] only one [step|move]
    , so [long|steadily|coolly] that {{foes}} [began|started] to [suspect|fear|smell] a [trap|trick], and [spent|wasted] on [peering|looking] behind {{who.name}} the [time|seconds] in which something might have been [done|tried]
    , and {{foes}}, [expecting|wanting|needing] {{who.name}} to [flinch|run|hurry], [came|rushed|ran] on [too far|too fast] over {{ground}} and [fetched|pulled|ended] up [off balance|in a muddle] [right|just|exactly] where {{who.name}} was [ready|waiting]
  lore: |
    , and turned out to be right
    After that {{foes}} had no surprises left.
  anatomy: |
    One touch in the right place was enough.
  tech: |
    Something blew right beside {{foes}}.
    There was a whine, a flash and a lot of smoke.
    , and sparks showered over {{foes}}
  drive: |
    , and {{foes}} had to dive clear
  general not-great: |
    , which threw {{foes}} off
    , and {{foes}} lost precious seconds
    After that {{foes}} could not regroup.
  general great: |
    , and {{foes}} never [rallied|regrouped]
    , and {{foes}} never recovered
    That broke {{foes}}.
    , and threw {{foes}} into confusion
    It left {{foes}} helpless.
    , and {{foes}} reeled
    , and sent {{foes}} scrambling over {{ground}}
  attack not-shot: |
    , and [knocked|drove] {{foes}} [backwards|sideways|off balance]
    , [beat|knocked] aside the first [counter|lunge|swing] and [drove|forced] {{foes}} [back|sideways] across {{ground}}
    , kept swinging when {{foes}} tried to [close ranks|back away|rally], and broke through
    , [ducked|dodged|slipped] a [wild|late|desperate] [blow|swing] from {{foes}} and landed [two|three] of {{who.own}} own
    , and [did not let up|kept at it|pressed on] until {{foes}} had been [driven|pushed] [five|ten] yards across {{ground}}
    , [took|caught] the answering blow on {{who.own}} guard, and [hit|struck] back so hard that {{foes}} [gave way|lost three yards|scrambled back]
    , and when {{foes}} [swung|struck] back, {{who}} [ducked|stepped inside] and hit again
    , [driving|forcing] {{foes}} [three|five|six] [steps|yards] back, and when {{foes}} tried to [stand|rally|turn], {{who.name}} [struck|hit|swung] again before [anyone|anybody] could [cover|get set]
    , and when {{foes}} [bunched|closed up|braced] to [meet|stop|take] it, {{who.name}} [swerved|dropped|spun] [left|right] at the last [step|instant|moment], [came|burst|broke] in from the [side|flank] and [drove|herded|chased] {{foes}} [five|ten|a dozen] yards over {{ground}}
    , [ducking|slipping|riding] the [first|one] [blow|swing|lunge] that {{foes}} [managed|offered|tried] and [answering|repaying|returning] it so [hard|fast|heartily] that for [several|some] seconds {{who.name}} [stood|was left] in a [clear|wide|bare] [ring|circle|patch] of {{surface}} with nobody [willing|eager|ready] to [enter|share] it
    , [shouldering|barging|cutting] through whatever {{foes}} [put|threw|shoved] in the way, and did not [stop|slow|pause] until {{who.name}} [stood|came out] on the far side with {{foes}} [scattered|strewn|reeling] over {{ground}} behind
    , and kept at {{foes}} so [hard|fast|fiercely] that whenever {{foes}} [tried|began|made] to [answer|rally|regroup] after one [blow|swing], {{who.name}} had [already|just] [struck|landed|started] the next
    , and {{foes}}, [braced|set|ready] for {{who.name}} to [stop|pause|slow] after the first [blow|swing|hit], [took|got|suffered] [three|four|five] more before [scrambling|floundering|backing] off over {{ground}}
    , with a [yell|whoop|roar] that [turned|brought] {{foes}} round just in time to [see|meet|receive] {{who.names}} [second|best|hardest] [blow|swing], and [too late|not in time] to [duck|stop|spoil] it
  attack many not-shot: |
    , [flooring|toppling|dropping] [one|two] and [scattering|routing] {{foes}}
    , and [one|the nearest|the biggest] went down [hard|howling|in a heap]
  shot many: |
    , [dropping|winging] [one|two] before the rest [ducked|scattered]
    , and [the nearest|the leader|one] [spun round|fell|sat down]
  shot: |
    , and kept firing until {{foes}} [took cover|fell back|scattered]
    , so steadily that {{foes}} could not [advance|regroup|look up]
    , and when {{foes}} [ducked|dived|ran] for cover, {{who.name}} [shifted|moved] [a few|three|five] [yards|paces] to the [left|right] and [went on|kept] [shooting|firing] from there
    , and each time {{foes}} [tried|started|began] to [move|rally|advance], {{who.name}} [put|sent|placed] another shot [just|exactly|neatly] where it would [hurt|discourage|matter] most, until {{foes}} [gave up|stopped|left off] and [hugged|pressed into|lay flat on] {{ground}}
    , as [calmly|steadily|coolly] as at a [fair|range|drill], and wherever {{foes}} [showed|offered|risked] [a head|an arm|a shoulder] above {{ground}}, {{who.name}} had a shot [ready|waiting|on the way] for it
    , [taking|spending] [no|little] more [time|trouble] over it than [needed|necessary], and {{foes}}, who had [thought|supposed|hoped] {{who.name}} [too far off|busy|out of it], [dived|scattered|dropped] [flat|for cover] on {{ground}}
    , and [each|every] [shot|one] that {{who.name}} [sent|loosed|put] over {{ground}} [came|landed|struck] [nearer|closer|truer] than the last, until {{foes}} [stopped|quit|gave up] [advancing|answering|pretending]
  general: |
    , and {{foes}}, caught [unready|facing the wrong way], [fell back|gave ground] across {{ground}}
    , and for [several|a few] seconds {{foes}} could [only|do no more than] [cover up|back away]
    , and {{foes}} [gaped|hesitated|dithered] for [a moment|a second] too long
    , and by the time {{foes}} had [turned|recovered|regrouped], {{who}} {{who.was}} [ready again|well clear|already moving]
    , which {{foes}} had not [expected|bargained for|allowed for]
    , and it [cost|lost] {{foes}} the [initiative|last good position]
    , and {{foes}}, having [prepared|braced|planned] for [anything|everything] but {{who.name}}, [stood|milled|dithered] [about|idle] on {{ground}} for so [long|many seconds] that the [chance|moment] to [answer|recover] [passed|went by]
    , and although {{foes}} [saw|understood|guessed] [almost|nearly] at once what {{who.name}} was [doing|about|after], [seeing|knowing] was no [help|use|good], and {{who.name}} [gained|took|won] [five|eight|ten] yards of {{surface}} while {{foes}} [argued|dithered|fumbled]
    , which [cost|lost] {{foes}} a [second|step|heartbeat] that {{who.name}} [used|spent] [well|wisely|at once], and then another, until {{foes}} had been [edged|worked|hustled] off the [good|firm|best] footing [altogether|entirely|for good]
    , and whatever {{foes}} had [meant|hoped|planned] to do next [needed|wanted|required] [room|time|quiet], which {{who.name}} had just [taken|stolen] away, so that {{foes}} [shuffled|milled|bunched] about on {{ground}} [doing|achieving|managing] nothing
    , [much|rather] to the [dismay|confusion|disgust] of {{foes}}, who [backed|edged|stumbled] [three|five|six] [steps|yards] over {{ground}} to [keep|get] {{who.name}} in [sight|view] and [lost|gave up] more by it than by any [blow|hit]
    , and {{foes}} [turned|swung|looked] to [deal with|answer|stop] {{who.name}}, [late|slowly|raggedly] and all [at once|together], [getting|stumbling] so [badly|thoroughly] in the way that {{who.name}} was [done|finished|clear] before [a blow|anything] could be [aimed|tried]
    , which [looked|seemed] like [nothing|very little] until {{foes}} [tried|began|moved] to [press|push|come] on and [found|learned|discovered] what {{who.name}} had [done|changed|managed]
    , and {{foes}} [faltered|wavered|fell back]
    , and [gained|won] ground
  many attack not-shot: |
    , and when one [swung back|lunged|closed], {{who.name}} [ducked|sidestepped|spun] and struck again, [harder|lower]
    , [felling|driving off] [one|two] before {{foes}} could [close ranks|rally|regroup]
  many shot: |
    , and whenever one [broke cover|moved|advanced], {{who.name}} fired again, until none [dared|tried]
  many threat: |
    , and when they hesitated, {{who.name}} took [one more step|another pace], and they [backed away|broke]
  many feint: |
    , and when they [turned|looked round|lunged], {{who.name}} had already [moved|slipped past], leaving them [guarding air|facing nobody]
  many agile: |
    , and [got|slipped|emerged] behind {{foes}}
  many watch: |
    , and [spotted|foresaw|called] the next [rush|feint] before {{foes}} [began|tried] it
  many calm: |
    , and when they [rushed|charged|came on], {{who.name}} [sidestepped|turned aside] and [tripped|floored|toppled] one
  many tough: |
    , and though they [shoved|battered|charged] {{who.name}} again and again, {{who}} [held|never moved|gave nothing]
  many bargain: |
    , and {{who.names}} offer set them [arguing|muttering|squabbling]
    , and [some|two|several] of them [lowered their guard|looked tempted|hung back]
    , and while they [weighed|debated|considered] {{who.names}} terms, their [guard|line] [sagged|fell apart|opened]
  many trick: |
    , and before they [noticed|looked round], {{who.name}} had [tripped|toppled] [one|two]
  many general: |
    , [gaining|winning] [several|five|ten] yards before {{foes}} could [recover|regroup|react]
  attack: |
    , and [caught|hit] {{foes}} [before|just as] the next [rush|charge] [began|started]
    , and {{foes}} [buckled|wavered|staggered] under the [attack|onslaught]
    , [hurting|shaking|rattling] {{foes}} badly
    , and for all that {{foes}} [ducked|scrambled|shifted] and [shouted|cursed|shoved], {{who.name}} [stayed|kept] on [target|the attack] so [doggedly|steadily|grimly] that {{foes}} [ended|finished|fetched] up [huddled|crowded|backed] on the [worst|last|furthest] [patch|corner|stretch] of {{surface}}
    , [choosing|picking|taking] the [moment|instant] when {{foes}} had [turned|looked|swung] away, so that {{who.names}} [first|opening] [blow|hit] [landed|arrived] [unseen|unanswered] and the [second|next] before {{foes}} had [turned|got] back
    , and {{foes}} [gave ground|recoiled|buckled]
    , and [hit|struck] home
  attack many: |
    , and the [first|nearest|boldest] of them [dropped|crumpled|collapsed] on {{ground}}
    , [putting|knocking] [one|two] [down|flat]
    , and those who [stayed|remained] on their feet [backed|edged] away

montage.lost:
  attack: |
    , but missed
    , but was too [eager|hasty|slow], and missed
    , but {{foes}} saw it coming
    It missed.
    , but rushed it
    , and hit nothing
    , but could not [land a hit|get through|hit anything]
    , but did no [harm|damage]
    , but {{foes}} had [seen|watched|spotted] {{who.name}} [coming|getting ready|lining up] from a long way off, and by the time {{who.name}} [committed|let go|struck] there was nothing [there|left] to hit but a [patch|stretch|yard] of {{surface}}
    , but {{who.name}} [trod|stepped|landed] on a [bad|loose|slick] [patch|bit|stretch] of {{surface}} at the [worst|wrong] [moment|instant], and {{foes}}, who had [already|just] [flinched|ducked|braced], [looked|straightened] up [surprised|puzzled|amazed] to be whole
  attack not-shot: |
    , but {{foes}} dodged
    , but slipped on {{ground}}
    , but fell short
    , but {{foes}} [sidestepped|pulled back|ducked], and the [blow|swing] [hit|struck] only {{ground}}
    , but {{foes}} [gave way|drew back|split apart] [just|an instant] before the [blow|swing] [landed|arrived], and {{who.name}} [stumbled|skidded] [two|three] steps across {{ground}} with nothing to show for it
    , but {{foes}} [gave|melted|fell] [back|away] so [suddenly|readily|neatly] that {{who.names}} own [weight|rush|swing] [carried|took|dragged] {{who.him}} [three|four|five] [steps|paces] over {{ground}}, [hitting|hurting|troubling] nothing [whatever|at all]
  shot: |
    Everything went high.
    , and hit only the scenery
    , but [missed|hit nothing|was wide of the mark]
    , but {{foes}} [would not|declined to|refused to] [keep|hold|stand] still, and {{who.name}}, [swinging|shifting|hurrying] from one [mark|target] to a [better|nearer|bigger], [ended|finished] by [punishing|hitting|wounding] only {{ground}}
  threat: |
    , but {{foes}} had heard worse
    It only angered {{foes}}.
    , but scared nobody
    , but {{foes}} had been [threatened|frightened|shouted at] by [experts|worse|bigger people] that [day|week|month] already, and [heard|waited] {{who.name}} out with [something like|what looked like|plain] [boredom|pity|impatience]
  charm: |
    , but {{foes}} had not come to chat
    , but [got|earned|drew] only [a snarl|a glare|jeers]
    It was wasted on {{foes}}.
    , but {{foes}} had not come to [chat|talk|make friends], and {{who.name}}, [halfway|midway|partway] through a [promising|charming|graceful] [sentence|compliment|remark], had to [duck|jump|skip] [smartly|hastily|hard] to be [alive|there|able] to finish it
  bargain: |
    , but nobody was buying
    , but got no answer
  feint: |
    , but fooled nobody
    , but {{foes}} knew that one
    , but overacted
    , but [overdid|overplayed|overacted] it so [badly|grossly|visibly] that {{foes}}, who had [seen|met|used] that one before, [simply|just|merely] [stood|waited] on {{ground}} until {{who.name}} had [finished|done|stopped]
  command: |
    , but the noise drowned it
    Nobody [listened|heard|obeyed].
  agile: |
    , but misjudged the distance
    , and landed badly
    , but {{foes}} got there first
    , but tripped
    , but the [patch|stretch|piece] of {{surface}} that {{who.name}} had [chosen|picked|counted on] was [slicker|looser|worse] than it looked, and {{who.name}} [arrived|landed|fetched up] [sideways|backwards|sprawling], [right|directly|squarely] in front of {{foes}}
  tough: |
    , but could not hold
    , but was shoved aside
    , but {{foes}} had more left than {{who}} thought
    , but {{foes}} [came|pushed|leaned] [harder|heavier|faster] than {{who.name}} had [allowed for|expected|bargained for], and {{who.names}} [heels|feet|boots] [ploughed|scraped|slid] [two|three|four] yards back over {{ground}} before they [found|got] a grip
  watch: |
    , but [learned|gathered] [nothing|too little]
    , but [missed|overlooked] [what mattered|the danger]
    , but saw nothing useful
    , but noticed too late
    , but there was so much [noise|dust|movement], and {{foes}} [kept|went on] [shifting|milling|changing places] so, that by the time {{who.name}} had [made sense of|sorted out|understood] one [thing|move] it had [stopped|ceased] being [true|useful]
  trick: |
    , but {{foes}} noticed
    , but was not quick enough
    , but was spotted
  calm: |
    , but [waited too long|missed the moment|lost the chance]
    , but got no opening
    , but {{foes}} [turned out|proved] to have [just|quite|every bit] as much [patience|time|nerve] as {{who.name}}, and the [chance|opening|mistake] that {{who.name}} was [waiting|hoping|looking] for never [came|arrived|appeared]
  lore: |
    , but guessed wrong
    , but the answer came too late
  anatomy: |
    , but {{foes}} would not keep still
  tech: |
    Nothing happened.
    , and got only sparks
  drive: |
    It stalled.
    , but could not steer it
  force: |
    , but it would not come
  general: |
    , but [nothing came of it|to no effect|in vain]
    It [failed|fell flat|went nowhere].
    , but {{foes}} hardly noticed
    , but [a moment|a second|just] too late
    , but mistimed it
    , but {{foes}} saw it coming
    , but it went wrong
    , but {{foes}} kept coming
    , but {{foes}} had already [moved|seen the danger], and [it gained nothing|the chance was gone]
    , but it [made|seemed to make] no difference to {{foes}}
    , but it [got|won] {{who.him}} nothing
    , but {{foes}} had [guessed|seen] what {{who.name}} was [up to|planning|about], and by the time {{who}} [realised|understood] that, the [chance|moment] had [gone|passed]
    , but {{foes}} [happened|chanced|chose] to [move|turn|look round] at [just|exactly|precisely] the wrong [moment|instant|second], and {{who.name}} was left [standing|stranded] on {{ground}} with a [good|fine|clever] [idea|plan] and nobody to [use|try] it on
    , but it [took|needed] [longer|more time] than {{who.name}} had [allowed|thought|hoped], and {{foes}}, [far|a long way] from [waiting|standing] [politely|about] for the [result|end], had [moved|shifted|gone] off across {{ground}}
  many attack not-shot: |
    , but they [parted|pulled back|scattered] at the last moment, and {{who.name}} [stumbled through|hit only {{ground}}]
  many general: |
    , but they had [seen|expected] it, and {{who.name}} [gained nothing|only lost time]

montage.hurt:
  not-heavy: |
    {{who}} [took|caught|got] a [knock|cut|blow] on the {{part}}.
    {{who}} [came away|ended up|finished] with a [sore|bruised|bleeding] {{part}}.
    A [stray|wild|chance] [blow|swing] [caught|clipped|found] {{who.names}} {{part}}.
    A blow from {{foes}} [caught|struck] {{who.names}} {{part}}.
    Something clipped {{who.names}} {{part}}.
    {{who.names}} {{part}} got [bruised|cut].
    {{who.name}} [bruised|wrenched|hurt] {{who.own}} {{part}}.
    The scuffle [hurt|wrenched] {{who.names}} {{part}}.
  heavy: |
    A bad blow caught {{who.names}} {{part}}.
    Something hit {{who.names}} {{part}} hard.
    A [heavy|hard] blow [crunched|thudded|slammed] into {{who.names}} {{part}}.
    {{who}} came away clutching {{who.own}} {{part}}.

# The injury itself is told next.
montage.mishap:
  success: |
    But {{who}} had left {{who.himself}} open.
    {{who}} did not see the counterattack coming.
    Then {{foes}} hit back.
  not-success: |
    Worse followed.
    That left {{who.him}} wide open.

montage.strain:
  success: |
    {{who}} [came out|ended] [panting|gasping|winded].
    [It|The effort|The strain] [tired|drained|winded] {{who.him}}.
    {{who}} [came away|ended up] [shaking|trembling|dizzy|breathless].
  not-success: |
    {{who}} came away rattled.
    {{who}} {{who.was}} badly shaken.
    It frayed {{who.his}} nerves.

montage.rally:
  success: |
    {{who}} felt better for it.
    It lifted {{who.his}} spirits.
    {{who}} got {{who.own}} breath back.
    It steadied {{who.him}}.
  not-success: |
    {{who}} did get a moment’s rest.

montage.reward:
  not-once-more not-bruised: |
    It [earned|won|brought] {{who.him}} {{words}}.
    {{words}} came {{who.his}} way.
    {{who}} also [earned|won|gained] {{words}}.
    For {{who.own}} [trouble|part] {{who}} [got|gained] {{words}}.
  not-once-more bruised: |
    Still, {{who}} [got|picked up|gained] {{words}}.
    Even so, {{who}} [gained|earned|won] {{words}}.
  once-more: |
    {{who}} got {{words}} as well.
    {{who}} also won {{words}}.

# `messy`: most of the party failed. `success`: the last to act did not. `clinched`: nothing has been told since.
montage.ending:
  not-messy: |
    Soon the [fight|fighting|struggle] [ended|stopped].
    Soon {{foes}} had lost.
    [A minute|Moments] later {{foes}} [gave up|broke].
    So much for {{foes}}.
    When the noise [died down|stopped], {{foes}} had lost.
    One [more|last] [scuffle|push|rush] [finished|broke|beat] {{foes}}.
    After that {{foes}} stopped fighting.
    That [ended|finished] the fight.
    The fight was over.
  not-messy clinched: |
    After that {{foes}} gave no more trouble.
    That finished {{foes}}.
    That [settled|decided] the fight.
    That broke {{foes}}.
    With that, {{foes}} had lost.
  messy: |
    It was [clumsy|untidy|not pretty], but {{foes}} lost.
    In the end {{foes}} ran out of strength.
    At last {{foes}} gave up.
    [Somehow|Untidily|Clumsily], they beat {{foes}}.
    The fight was won anyway.
    In the end {{foes}} [broke|gave way] anyway.
    [Stubbornness|Persistence] beat {{foes}} at last.
  unhurt not-messy: |
    [Victory|Winning] cost no blood.
    In the end {{foes}} [lost|went down] without [drawing blood|hurting anyone].
  not-unhurt: |
    Victory had [cost|taken] [blood|bruises].
    It had cost some [bruises|pain], but {{foes}} had lost.
  messy not-success: |
    Even so, {{foes}} lost.
    For all that, {{foes}} [lost|could not hold out].

montage.title: |
  mopping up
  the last push
  a foregone conclusion
  the end of {{foes}}
  so much for {{foes}}
  a bad day for {{foes}}
  finishing the job
  short work {{where}}
  no way out
  loose ends
  all over but the shouting
