# The attempts that were passed over, if they put {{who}} ahead, or with "behind" brought him back.
fold.gain:
  first standing: |
    {{who.name}} [made|set] the [early|first] [running|pace], and [soon|before long] {{foe.name}} had been [walked|worked|backed] [halfway|most of the way|clear] across {{ground}}.
    From the [start|outset|first step] {{foe.name}} [was|seemed] [half a beat|a fraction|one move] behind, [giving up|losing|yielding] {{ground}} [a yard|a pace|a little] at a time.
    {{foe.name}} [began|started|opened] badly. Within a minute {{foe}} had [been turned round twice|lost ten yards|been run off the best footing] and [was|looked] [short of|hunting for|fighting for] [breath|air].
    For the first [minute|half minute|few passes] {{foe.name}} [could find|was given|got] no [room|space|time] to [settle|get set|plant a foot], and [went|kept going|was driven] [backwards|sideways|round and round] over {{ground}}.
    {{who.name}} [took|seized|claimed] the [firmest|best|only good] footing on {{ground}} and [kept|held] it, so that {{foe.name}} did all the [running|circling|sweating].
    Before {{foe.name}} had [properly|quite|even] [found|got] {{foe.own}} [feet|distance|bearings], {{who.name}} had [taken|stolen|claimed] the [firm footing|centre|best footing] and left {{foe.name}} the [rest|edges|leavings].
    {{who.name}} [opened|began|started] at a [rush|run|gallop], and {{foe.name}}, who [expected|wanted|needed] [time|leisure|a minute] to [study|measure|size up] {{who.name}}, was [sent|left] [skidding|stumbling|scrambling] [about|round|backwards] on {{ground}}.
    {{foe.name}} [began|started|opened] [stiffly|slowly|cold], and [before|by the time] {{foe.name}} had [warmed up|woken|loosened], {{who.name}} had [walked|pushed|backed] {{foe.him}} [halfway|right|clean] across {{ground}}.
  not-first not-behind standing: |
    Then {{foe.name}} began [going backwards|giving way|backing off], [a step|a foot|half a pace] at a time at first, and soon [faster than was safe|almost at a run|without looking] over {{ground}}.
    [Somewhere|At some point] in the next minute {{foe.names}} feet [slowed|grew heavy|began to drag], and {{who.name}} [herded|walked|steered] {{foe.him}} [halfway|right|steadily] across {{ground}}.
    {{foe.name}} [tired|flagged|slowed] first, and {{who.name}}, who could [see|feel] it, [allowed|offered|granted] no [rest|pause|breather].
    The fight [drifted|moved|wandered] off across {{ground}}, with {{foe.name}} [always|generally|more and more] the one [walking backwards|glancing behind|looking for room].
    [Little by little|Yard by yard|Step by step] {{who.name}} [took away|used up|ate up] {{foe.names}} room, until there was [hardly|barely|scarcely] [a pace|a yard|any] of it left.
    {{foe.names}} [heels|feet|boots] began [catching|dragging|scuffing] on {{ground}}, and each time they did {{who.name}} [took|gained|stole] another [step|pace|yard], until {{foe.name}} had [very little|hardly any|no] [room|space] left to [give|lose|trade].
  behind standing: |
    But {{foe.name}} had [spent|burned|used] a [great deal|lot] of [breath|strength|wind] getting so far, and over the next minute {{who.name}} [took|won|clawed] back {{ground}} [yard by yard|a pace at a time|foot by foot].
    {{who.name}} [stopped|quit] [retreating|backing away|giving ground]. Soon it was {{foe.name}} who [felt|groped|reached] behind, [blindly|anxiously|heel first], for [firm|safe|level] footing.
    But {{foe.name}}, who had done all the [chasing|pushing|hunting], [began|started] to [blow|flag|labour], and {{who.name}} [walked|pushed|worked] {{foe.name}} back over {{ground}} [yard by yard|step by step].
    Then {{who.name}} [rallied|dug in|woke up], and {{foe.name}} had to [hand back|give up|surrender], [slowly|grudgingly|with interest], every [yard|pace|foot] of {{surface}} that {{who.name}} had [lost|yielded|given].
    {{who.name}} [weathered|survived|rode out] it. {{foe.names}} [attacks|rushes|efforts] [came|arrived] [slower|shorter|further apart], and in the [gaps|pauses|lulls] between them {{who.name}} [edged|worked|crept] forward over {{ground}} until it was {{foe.name}} who had the [worse|poorer|bad] footing.
  melee wields standing not-behind: |
    {{foe.name}} could [find|see] no [way|road] [past|round|inside] {{who.names}} {{weapon.bare}}, and each [try|attempt] cost {{foe.name}} another [yard|pace|stretch] of {{surface}}.
    {{who.name}} kept {{weapon}} [moving|working|going] without a pause, [high and low|left and right], until {{foe.name}} had [backed|retreated|stumbled] [halfway|right|clean] across {{ground}}.
  shot armed standing not-behind: |
    {{foe.name}} spent the next [minute|half minute] [ducking|scrambling|dodging] from one [scrap|patch] of cover to another while {{who.names}} {{weapon.bare}} [followed|tracked] {{foe.him}} across {{ground}}.
  not-standing: |
    In the [scramble|tangle|struggle] on {{ground}} it was {{foe.name}} who [took the knocks|lost the skin|ran out of breath].
