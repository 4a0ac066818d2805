# A debate. Nothing here may speak of a fight, nor put words in anybody's mouth. Headings are as a duel's.
argument.opening.challenge.where:
  not-met: |
    {{where}}, {{who.full}} took issue with {{foe.full}}.
    {{who.full}} called {{foe.full}} to account {{where}}.
    {{where}}, {{who.full}} rounded on {{foe.full}}.
    {{where}}, {{who.full}} asked {{foe.full}} for a word.
    {{who.full}} picked a quarrel with {{foe.full}} {{where}}.
    {{where}}, {{who.full}} challenged {{foe.full}} to a debate.
    {{where}}, {{who.full}} [stopped|cornered] {{foe.full}} and [demanded|asked for] [a hearing|an answer].
  met: |
    {{where}}, {{who.name}} started the argument.
    {{where}}, {{who.name}} confronted {{foe.name}}.
    {{where}}, {{who.name}} spoke first.

argument.opening.challenge:
  not-met: |
    {{who.full}} picked a quarrel with {{foe.full}}.
    {{who.full}} took issue with {{foe.full}}.
    {{who.full}} called {{foe.full}} to account.
    {{who.full}} stopped {{foe.full}} and demanded a hearing.
    {{who.full}} challenged {{foe.full}} to a debate.
    {{who.full}} rounded on {{foe.full}}.
  met: |
    The [first|opening] word was {{who.names}}.
    It was {{who.name}} who spoke first.
    The [complaint|challenge] came from {{who.name}}.

argument.opening.meeting.where: |
  {{who.full}} and {{foe.full}} had words {{where}}.
  {{where}}, {{who.full}} and {{foe.full}} fell to arguing.
  It was {{where}} that {{who.full}} and {{foe.full}} had it out.

argument.opening.meeting: |
  {{who.full}} and {{foe.full}} had a difference to settle.
  {{who.full}} and {{foe.full}} could not both be right.
  It was time for {{who.full}} and {{foe.full}} to have it out.

argument.challenge: |
  {{who}} took issue with {{foe.name}}.
  {{who}} demanded a word with {{foe.name}}.

argument.opening.sides: |
  It was {{many}} against {{few}}.

argument.opening.crowd: |
  {{everyone}} all had something to say.

argument.opening.grind: |
  A long argument awaited {{who.name}} and {{foe.name}}.
  {{who.name}} and {{foe.name}} would argue at length.

argument.accept: |
  {{who.name}} was glad to oblige.
  {{who.name}} folded {{who.own}} arms.
  {{who.name}} did not back down.
  {{who.name}} agreed to listen.
  {{who.name}} was ready.
  {{who.name}} stood {{who.own}} ground.
  {{who.name}} raised an eyebrow.
  {{who.name}} nodded curtly.
  {{who.name}} had answers ready.
  {{who.name}} sighed, and stayed.
  {{who.name}} welcomed the chance to argue.

argument.stakes:
  first not-crowd: |
    {{who.name}} and {{foe.name}} had [circled|skirted|avoided] the [subject|question|matter] of {{stakes}} [long enough|too long|for weeks].
    {{who.name}} and {{foe.name}} [were bound|had been going] to [clash|quarrel|fall out] [about|over] {{stakes}}.
    {{who.name}} [disagreed|differed] with {{foe.name}} about {{stakes}}, and {{foe}} would not [drop it|keep quiet|give way].
  not-first not-further: |
    It was about {{stakes}}, on which neither [meant|intended|was prepared] to [give|yield|budge] an inch.
    The [sore point|trouble] was {{stakes}}.
    Both had [views|opinions|a good deal to say] on {{stakes}}, and had been [saving|storing|bottling] them up.
  further: |
    , and it [took|needed] {{stakes}} to [set|start] them [arguing|quarrelling]
    , and now they [differed|disagreed|clashed|fell out] [over|about] {{stakes}}
    , [and|but] {{stakes}} [had come|stood|lay] between them

argument.link: |
  {{who}} {{act}}

argument.act.aim: |
  tried to {{aim}}
  set out to {{aim}}

argument.act.aim.with: |
  {{act}}, hoping to {{aim}}

argument.act.verb: |
  {{words}}

argument.act.noun: |
  tried {{words}}

argument.act.gerund: |
  tried {{words}}

argument.using: |
  brought up {{using}}
  made {{who.own}} point with {{using}}
  turned to {{using}}
  drew attention to {{using}}

argument.act.verb.with: |
  {{act}}, and {{words}}

argument.plan: |
  {{who}} had something in mind: {{words}}

argument.won.charm: |
  {{who}} [agreed|concurred] with [point after point|everything|each remark] so [warmly|readily|gratefully] that {{foe.name}} had [nodded|smiled] [twice|three times|four times] before [noticing|seeing|realising] where {{who.name}} was [leading|going|heading], when it [seemed|felt] [rude|churlish|late] for {{foe.name}} to stop.
  {{who}} [granted|allowed|agreed] that {{foe.name}} had been [wronged|slighted|ill used], so [sincerely|frankly|simply] that {{foe.his}} [great|whole|fine] [store|stock|head] of [anger|indignation|steam] [leaked|drained|fizzled] [away|off] before {{foe}} could [spend|use|aim] it.
  {{who}} [turned|twisted|spun] {{foe.names}} [angriest|worst|ugliest] charge into a [joke|story] at {{who.names}} own expense, and once {{foe.name}} had [laughed|snorted|smiled] there [was|could be] no [getting|going|climbing] back to [shouting|outrage|fury].
  {{who}} asked for {{foe.names}} [help|advice|opinion], [simply|frankly|humbly], as a [friend|neighbour|colleague] might. {{foe.name}}, who had come [ready|armed|braced] for [insults|abuse|war], gave it.
  {{who}} [listened|attended] so [kindly|patiently|warmly] to {{foe.names}} [complaints|grievances|troubles] that {{foe}} [ran dry|ran down|cooled off] at last, and could [hardly|scarcely|not decently] [refuse|deny] the one [small|modest|little] thing that {{who.name}} [asked|wanted] in return.
  {{who}} [praised|admired|quoted] one [part|corner|detail] of {{foe.names}} case, so [highly|handsomely|intelligently] and so [fully|lovingly|long] that {{foe}} [forgot|neglected|failed] to [defend|guard|mention] the rest.
  The [louder|ruder|sharper] {{foe.name}} [grew|became|got], the more [pleasant|gracious|obliging] {{who.name}} [was|became], until even {{foe.name}} could [hear|tell] which of them [sounded|seemed] [shrill|silly|unreasonable].
  {{who}} [laid|put|rested] a hand on {{foe.names}} [arm|sleeve|shoulder]. {{foe.name}} [stopped|halted|stuck] in mid-[sentence|word].
  {{who}} [confessed|admitted|owned up] to [nerves|a mistake|a bad temper], so [frankly|readily|disarmingly] that {{foe.name}}, who had been [about|ready|waiting] to [point out|allege|prove] [as much|just that|the same], [felt|looked] [petty|mean|small] and [let it go|dropped it].
  {{who}} called {{foe.name}} the [only|one] [sensible|reasonable|honest] person [involved|concerned], and {{foe.name}}, [knowing|seeing] [perfectly|quite|very] well that {{who.name}} [was using|meant] [flattery|butter|a trick], [spent|wasted] [the next|fully|another] [five|ten] [minutes|speeches] [trying|struggling|labouring] to [deserve|justify] it.
  When {{foe.name}} [got stuck|stalled|groped] for a [word|phrase|term], {{who.name}} [supplied|offered|suggested] one, [better|stronger|ruder] than any that {{foe.name}} would have [found|chosen|dared]. {{foe.name}} could [hardly|scarcely] [rage|sneer] after that.
  {{who}} [asked|enquired] after {{foe.names}} [family|home|old teacher], and [seemed|appeared] so [glad|eager|pleased] of the [answer|news] that {{foe.name}} was [deep|well|far] into [an anecdote|a story|a reminiscence] before [remembering|recalling] the [quarrel|argument].
  {{who}} [winked|grinned|beamed]. {{foe.name}} lost the thread.
  {{who}} [showed|offered|opened] {{foe.name}} a [graceful|decent|painless] [exit|retreat|way out], and [described|painted] it so [temptingly|invitingly|well] that {{foe}} [stood|lingered] [looking|gazing] at it while {{who.name}} [quietly|politely|deftly] [took|collected] the point.
  {{who}} [thanked|praised] {{foe.name}} for [being|having been] so [honest|frank|candid], with [such|so much] [evident|simple|apparent] [gratitude|warmth|relief] that {{foe.name}}, who had [meant|intended] to [sting|hurt|insult], [was|felt] too [embarrassed|ashamed|confused] to [continue|go on|try again].
  {{who}} [laughed|roared|chuckled] at {{foe.names}} [best|cruellest|sharpest] [jibe|insult|line], [heartily|delightedly|generously], and [begged|asked] {{foe.name}} to [repeat|say] it. It did not [sting|bite|work] twice.
  {{who}} [quoted|repeated|recited] something [wise|fine|generous] that {{foe.name}} had once said, [admiringly|fondly|word for word], and {{foe}} had to [choose|pick] between [disowning|denying] it and [losing|conceding|yielding] the point.
  {{who}} [wished|regretted] aloud that {{who.name}} and {{foe.name}} had not [met|started|begun] as [friends|allies|partners], and [sketched|described|imagined] so [fondly|vividly|wistfully] what they might have [done|built|managed] that {{foe.his}} next [objection|complaint|demand] came out [sounding|looking] like [an apology|a regret].
  {{who}} [mimicked|mocked|parodied] {{who.own}} own [pomposity|last speech|bad temper], [cruelly|perfectly|exactly], and {{foe.name}}, who had been [saving|preparing|polishing] the same [joke|charge|jibe], [laughed|snorted|choked] too [hard|much|long] to [use|deliver] it.
  {{who}} [trusted|favoured|honoured] {{foe.name}} with a [secret|worry|confidence], a [small|real|shabby] one, and {{foe.name}}, [lowering|dropping] {{foe.own}} voice to [match|answer] {{who.names}}, [found|learned|discovered] that a [quarrel|feud|war] is hard to [run|keep up|conduct] in [whispers|murmurs].
  {{who}} [appealed|turned|spoke] to {{foe.names}} [generosity|good nature|fairness], as to a [thing|quality|fact] [famous|known|proverbial] [everywhere|for miles], and {{foe}} could not [refuse|resist|deny] {{who.name}} without [disowning|spoiling|losing] the [reputation|compliment].
  {{who}} [teased|needled|chaffed] {{foe.name}}, so [lightly|kindly|fondly] that {{foe.his}} [scowl|frown|glare] [slipped|cracked|wobbled] at one [corner|end], and [went|kept] on until {{foe}} had to [look|turn] away to [mend|fix|save] it.

argument.lost.charm: |
  {{who}} tried flattery, and {{foe}} waited for it to stop.
  {{who.his}} compliments slid off {{foe.him}}.
  {{who}} laid the charm on too thick.
  {{who}} smiled. {{foe}} did not.
  {{who}} tried a joke, and it fell flat.
  {{who}} appealed to friendship, but {{foe}} {{foe.was}} unmoved.

argument.won.threat: |
  {{who}} [lowered|dropped] {{who.own}} voice until {{foe.name}} had to [lean|bend|step] [closer|in|forward] to hear, and whatever {{who.name}} [said|whispered|promised] then, in [a dozen|ten|very few] words, {{foe.name}} came away [pale|white|grey].
  [Quietly|Calmly|Patiently], and in [exact|loving|unpleasant] detail, {{who.name}} [described|listed|explained] what {{foe.name}} stood to lose, [beginning|starting] with the [smallest|least|cheapest] [things|items] and [working|going|moving] [up|inward]. {{foe.names}} next [objection|answer] was [polite|tiny|careful].
  {{who}} [stepped|came|leaned] so [close|near] that {{foe.name}} had to [bend|lean|tilt] back, and [said|spoke] [four|five|six] words. The point was dropped.
  {{who}} [promised|assured] {{foe.name}} of [ruin|regret|a bad end], in a [tone|voice] so [flat|ordinary|mild] that {{foe.name}}, who [could|would] have [laughed at|enjoyed|answered] a [shout|rant|tantrum], [believed|felt] every word.
  {{who}} [asked|wondered] whether {{foe.name}} had thought about [tomorrow|the way home|next year], and [waited|watched|stood by] while {{foe}} did.
  {{who}} [named|listed|mentioned] [two|three|four] people who had [crossed|defied|contradicted] {{who.him}} before, and {{foe.name}}, who [knew|remembered|had heard] what [became of|happened to] them, [decided|found|felt] that {{who.names}} point could [stand|pass] after all.
  {{who}} [slammed|banged|brought] a [hand|fist] down. {{foe.name}} [jumped|flinched|started].
  {{who}} [said|answered] nothing, but [stared|looked|gazed] at {{foe.name}} for so long, and with so little [expression|interest|warmth], that {{foe}} [began|started] [making|offering|inventing] excuses for things that {{who.name}} had never [mentioned|raised|heard of].
  {{who}} [hinted|let fall|implied] that certain [facts|stories|papers] about {{foe.name}} were in [safe|careful|friendly] hands for the [present|moment], and {{foe.name}}, without [asking|enquiring] which, [changed|dropped|abandoned] the subject.
  {{who}} [began|started] counting, [slowly|softly|aloud], without [telling|warning] {{foe.name}} what would [happen|follow] at [three|five]. {{foe.name}} [gave way|caved in|yielded] at two.
  {{who}} [asked|enquired], as if from [kindness|concern|curiosity], who would [protect|shelter|stand by] {{foe.name}} afterwards, and {{foe}} [opened|began] with a [name|list] or two before [falling|going|trailing] [silent|quiet].
  {{who}} [offered|proposed] to [settle|finish|continue] things less [politely|verbally|formally], [here|now|outside], and [looked|seemed|sounded] so [hopeful|eager|happy] about it that {{foe.name}} [withdrew|swallowed|retracted] a whole [sentence|speech|accusation].
  {{who}} [roared|bellowed|exploded]. For a [while|moment] afterwards {{foe.name}} could not [remember|think|find] the [point|words|thread].
  {{who}} [smiled|nodded] and [promised|undertook] to remember this, [repeating|saying|trying] {{foe.names}} name as if to [fix|spell|file] it, and {{foe}} [found|discovered|decided] that one [demand|condition] was not [essential|important|needed] after all.
  {{who}} [mentioned|named] some [powerful|important|unforgiving] friends, [lightly|idly|in passing], and went on to [other|pleasanter] things, but {{foe.name}} [stayed|stuck|lingered] behind with the [names|thought] and [missed|lost] {{who.names}} next [two|three] points.
  {{who}} [took|gripped|caught] {{foe.name}} by the [collar|sleeve|lapel], [straightened|smoothed|brushed] it, and let go. {{foe.name}} [went|kept] very still.
  {{who}} [recited|listed|mentioned] where {{foe.names}} [friends|people|cousins] [lived|worked|slept], [street by street|house by house|one by one], like somebody [planning|arranging] a round of [visits|calls], and {{foe}} [lost|dropped|forgot] the [end|rest] of a [sentence|thought].
  {{who}} [gave|allowed|offered] {{foe.name}} one [last|final] chance, and [said|put] it so [wearily|sadly|softly], as if {{who.name}} had [hoped|prayed|tried] to [avoid|be spared] what came [next|after], that {{foe.name}} began to [stammer|sweat|hedge].
  {{who}} [cracked|flexed|counted] {{who.own}} knuckles all through {{foe.names}} [best|longest|main] [argument|speech], which [grew|became|got] [shorter|milder|politer] with each [crack|pop|finger] and [ended|finished] by [suggesting|hinting] that {{who.name}} might be right.

argument.lost.threat: |
  {{who}} tried a threat, and {{foe}} dared {{who.him}} to carry it out.
  {{who}} blustered, but {{foe}} had heard worse.
  {{who.his}} warning drew a shrug.
  {{who}} raised {{who.own}} voice. {{foe}} waited.
  {{who}} glowered, and {{foe}} glowered back.

argument.won.feint: |
  {{who}} [gave up|conceded|surrendered] a [small|side|minor] [point|matter|detail] so [reluctantly|grudgingly|bitterly] that {{foe.name}} [rushed in|pounced|charged], [admitting|revealing|spilling] in {{foe.his}} [haste|glee|triumph] the [one|very] [thing|fact] that {{who.name}} had [wanted|needed].
  {{who}} [claimed|seemed|pretended] to know [far|much] more of {{foe.names}} [affairs|business|past] than was [true|so], and {{foe.name}}, unable to [tell|guess|judge] how much, [stopped|gave up] [denying|disputing] things.
  {{who}} let {{foe.name}} [catch|expose|spot] a [small|clumsy|childish] [lie|fib], and {{foe.name}} was so [pleased|busy|triumphant] over it that {{who.names}} [large|real|important] one [passed|slipped by|went through] [unchallenged|unseen|untouched].
  {{who}} [patted|tapped|touched] [a pocket|a satchel|one sleeve] and [smiled|waited|said nothing]. It was empty, but {{foe.name}} [softened|withdrew|dropped] the [charge|claim].
  {{who}} thanked {{foe.name}} [warmly|gravely|kindly] for an admission that {{foe}} had never [made|dreamed of], and had [built|raised|stacked] [two|three] [further|more] [arguments|conclusions] on it before {{foe}} could [get|fit|force] in a [denial|protest|word].
  {{who}} [garbled|misquoted|muddled] {{foe.names}} [figures|dates|story] [on purpose|deliberately|artfully], and when {{foe}} [corrected|untangled|straightened] that, [garbled|misquoted|muddled] {{foe.his}} correction, until not even {{foe.name}} could [recall|find|say] what {{foe}} had [meant|hoped|set out] to prove.
  {{who}} [mentioned|let slip], as if by [accident|mistake], that {{foe.names}} [closest|oldest|best] [friend|ally] [thought|felt|said] otherwise. It was untrue. {{foe.name}} [heard|took in] [little|nothing] for some minutes.
  {{who}} [led|walked|took] {{foe.name}} through [two|three|four] [innocent|harmless|easy] questions, [nodding|smiling|apologising] at {{foe.his}} [answers|replies], and only when {{foe}} had [agreed|committed|sworn] to them all did {{who.name}} [show|explain|reveal] what they [added up to|meant|proved].
  {{who}} [invented|produced|made up] a [witness|bystander|clerk], with a [name|trade|limp] and a [village|cousin|grudge], so [solid|lifelike|complete] that {{foe.name}} [half|almost|nearly] [remembered|recognised] the [fellow|person] and [began|started] to [hedge|retreat|qualify].
  {{who}} [played|acted] [stupid|slow|deaf], [frowning|blinking|apologising] and [begging|asking] {{foe.name}} to go [slower|back|over it again], until {{foe}} had [explained|spelled out|laid bare] far more than was [wise|safe|prudent].
  {{who}} [lied|bluffed], [smoothly|quickly|beautifully]. {{foe.name}} could not [check|know|tell].
  {{who}} [pressed|argued|pleaded] [hard|furiously|passionately] for [something|a trifle|a point] of no [use|value|interest] to {{who.him}}, and let {{foe.name}} [spend|waste|burn] [three|four|several] [good|fine|irreplaceable] arguments in [winning|refusing|keeping] it.
  {{who}} [took|pretended] [offence|umbrage] at a [harmless|chance|passing] [word|remark], so [deeply|convincingly|tragically] that {{foe.name}} [spent|lost|wasted] [five|ten] minutes [apologising|explaining|soothing] and never [got|found a way] back to the [attack|point].
  {{who}} [yawned|sighed|shrugged] at {{foe.names}} [best|strongest|dearest] argument as though it had been [answered|exploded|disproved] [long ago|years ago|everywhere], and {{foe.name}}, [afraid|fearing|worried] that it had, [dropped|abandoned|buried] it.
  {{who}} [restated|repeated|summed up] {{foe.names}} case, [fairly|generously|faithfully] but for one [word|small word|clause], and {{foe}} had [agreed|assented|said yes] before [hearing|noticing|spotting] which.
  {{who}} [swore|insisted|claimed] that {{foe.name}} had [promised|agreed to|offered] as much [once|long ago|before], [naming|giving|supplying] the [day|place|weather], and {{foe.name}}, who [remembered|recalled] nothing, could not [swear|prove|be sure] otherwise.
  {{who}} [gave in|yielded|conceded] so [readily|cheerfully|quickly] that {{foe.name}} [smelled|suspected|feared] a [trap|trick|snare], and [backed|edged|retreated] away from a [point|claim|position] that {{who.name}} could never have [taken|won|answered].
  {{who}} [wept|sobbed|broke down], on cue. {{foe.name}} [backed off|faltered|retreated].
  {{who}} [quoted|recited|cited] [an imaginary|a fictitious|an invented] [letter|clause|ruling], so [fluently|confidently|exactly] that {{foe.name}}, [ashamed|unwilling|afraid] to [seem|look|sound] [ignorant|unread|slow], [said|claimed|protested] that {{who.name}} had [misread|misunderstood] it.
  {{who}} [assured|told|informed] {{foe.name}}, [regretfully|gently|in confidence], that {{foe.his}} [friends|allies|backers] had [already|privately|all] [given in|come round|agreed], and [watched|let] {{foe.name}} [run|go|hunt] through them [name by name|one by one], [wondering|guessing] which.
  {{who}} [gasped|winced|recoiled] at something [harmless|trivial|ordinary] that {{foe.name}} had said, with such [horror|shock|dismay] that {{foe}} [hurried|rushed|scrambled] to [withdraw|unsay|retract] it, and [withdrew|unsaid|retracted] a [good|sound|useful] [point|argument] along with it.
  {{who}} [sighed|sagged|drooped] like somebody [beaten|finished|about to yield], and {{foe.name}}, [reaching|grabbing|stretching] for [more|extra|the rest] while it was [cheap|going|on offer], [claimed|demanded|asserted] a thing that {{who.name}} could [disprove|demolish|puncture] in a [sentence|breath].
  {{who}} [made up|invented|plucked out] a [figure|number|sum], [odd|exact|untidy] enough to [sound|seem|look] [counted|true|official], and {{foe.name}} [argued|haggled|fretted] over it for [five|ten|several] minutes without [asking|wondering] where {{who.name}} had [got|found] it.

argument.lost.feint: |
  {{who}} tried a bluff, and {{foe}} called it.
  {{who}} laid a trap, but {{foe}} stepped round it.
  {{who.his}} story had a hole, and {{foe}} found it.
  {{who}} lied, and {{foe}} said so.
  {{who}} hinted at proof. {{foe}} asked to see it.

argument.won.command: |
  {{who}} [rose|straightened|stood tall] and [spoke|talked|carried on] as if {{foe.name}} had [agreed|consented|signed] [long ago|already|yesterday], and [only|just|merely] the [details|arrangements|dates] [remained|were left], so that {{foe.name}}, to {{foe.own}} own [annoyance|disgust|surprise], [waited|listened] [meekly|politely|dumbly] until {{who.name}} had [finished|done].
  {{who}} [asked|enquired], [coldly|drily|icily], whether {{foe.name}} had [quite|really] finished. Under {{who.names}} [stare|eye|gaze] the rest [melted|fled|evaporated].
  {{who}} [raised|lifted] one hand. {{foe.name}} stopped.
  {{who}} [cut|stopped] {{foe.name}} short in a [hard|cold|ringing] voice that [seemed|appeared] to [belong to|come from] somebody [larger|older|grander], and [used|spent|filled] the [silence|hush|quiet] that followed [telling|informing|instructing] {{foe.name}} [exactly|precisely|just] [how things stood|what came next].
  {{who}} asked who would [answer|pay|suffer] if [things|matters|it all] went [wrong|badly|ill], and then [volunteered|stepped forward], so [plainly|simply|readily] that {{foe.name}} had either to [offer|promise|say] the same or [keep|stay] [quiet|silent]. {{foe.name}} said nothing.
  {{who}} [set out|listed|recited] {{foe.names}} [duties|obligations|promises], [one by one|in order|without heat], and [those|the people] who [depended|relied|counted] on them, until {{foe}} could [hardly|scarcely|no longer] [meet|hold|bear] {{who.names}} eye.
  {{who}} [demanded|required|wanted] a yes or a no from {{foe.name}}, and when {{foe}} [began|started|tried] on something [longer|subtler|safer], [demanded|asked for|required] it again. {{foe.name}} had neither.
  {{who}} [laid out|unrolled|produced] a plan, [step by step|stage by stage|complete], with [names|dates|numbers] and [costs|places|times], beside which {{foe.names}} [objections|doubts|complaints] [sounded|looked|seemed] like [quibbling|sulking|mere noise], even to {{foe.name}}.
  {{who}} [spoke|talked] for [barely|hardly|under] a minute, about [duty|loyalty|honour] and [home|the future|what was owed], and it was [unfair|shameless|outrageous] how well it [worked|went]. {{foe.names}} [reply|answer|objection] sounded [small|mean|cheap].
  {{who}} [staked|pledged|put] {{who.own}} own name on it, [formally|solemnly|aloud], and [turned|looked|waited] to see whether {{foe.name}} would [match|equal|do] as much. {{foe.name}} [studied|examined|considered] {{ground}}.
  {{who}} [ruled|declared|pronounced] {{foe.names}} [point|objection|question] [out of order|irrelevant|closed], with [such|so much] [assurance|finality|ease] that {{foe}} had [dropped|withdrawn|abandoned] it before [wondering|asking|thinking] who had [made|appointed] {{who.name}} the [judge|chairman|umpire].
  Without [raising|lifting] {{who.own}} voice, {{who.name}} [talked|went|carried] straight [on|ahead] [through|over|across] {{foe.names}} [interruption|protest|objection], like a [barge|cart|plough] through [reeds|weeds|stubble], until {{foe}} [subsided|gave up|fell quiet].
  {{who}} [listed|recited|named] what {{who}} had [done|risked|given] [already|so far], [briefly|drily|without boasting], and [invited|asked] {{foe.name}} to [read|give|offer] a [similar|matching|rival] list. It was short.
  {{who}} [thanked|nodded to] {{foe.name}} [briskly|crisply|kindly], as one [dismisses|releases] a [clerk|servant|messenger], and {{foe}} had [actually|really|even] [half turned|begun] to [go|leave|obey] before [remembering|recalling] that nothing was [settled|decided|over].
  {{who}} [told|ordered] {{foe.name}} to [listen|be quiet|hear the rest]. {{foe.name}} did.
  {{who}} [called|named|addressed] {{foe.name}} by [full name|name and title], and [waited|paused], and [said|stated|announced] in [six|eight|ten] [plain|short|flat] words what {{who.name}} [required|expected], so that anything {{foe.name}} [added|answered] would have [sounded|looked] like [whining|wriggling|excuses].
  {{who}} [spoke|talked] of the [people|families|children] who would [live|have to live] with whatever {{who.name}} and {{foe.name}} [decided|did|settled], [naming|picturing] [two|three] of them, and {{foe.name}}, who had been [enjoying|relishing] the [quarrel|argument], [stopped|left off] enjoying it.
  {{who}} [summed up|concluded|finished] for both sides, [fairly|crisply|briskly], [giving|allowing|granting] {{foe.name}} [two|three] [small|minor] points and [taking|keeping] the [large|main] one, and {{foe.name}}, [listening|waiting] for a [place|gap|chance] to object, [heard|found] none.
  {{who}} [gave|pledged] {{who.own}} [word|oath|promise], so [solemnly|simply|gravely] that {{foe.name}} could [not|hardly|scarcely] [doubt|question|test] it without [openly|flatly|as good as] [calling|naming] {{who.name}} a [liar|cheat|fraud], and {{foe.name}}, after a [long|hard|visible] [think|struggle], [decided|chose|preferred] not to.

argument.lost.command: |
  {{who}} tried to pull rank, but {{foe}} would not be ordered.
  {{who}} made a speech, and it rang hollow.
  {{who.his}} appeal to duty left {{foe.him}} cold.
  {{who}} demanded silence, and {{foe}} kept talking.

argument.won.bargain: |
  {{who}} [set|laid|put] two [bargains|options|offers] before {{foe.name}}, and [praised|recommended|urged] one so [warmly|hard|eagerly] that {{foe}} had [nearly|almost|all but] [seized|chosen|grabbed] the [other|second] before [seeing|noticing|realising] that both suited {{who.name}}.
  {{who}} [sketched|proposed|outlined] [a middle way|a compromise|a division] so [modest|reasonable|fair] that {{foe.name}}, [hunting|searching|digging] for the [catch|trap|hook], [forgot|omitted|neglected] to [refuse|object|say no], and {{who.name}} [took|treated|recorded] {{foe.names}} [silence|pause|frown] as [consent|agreement|a yes].
  {{who}} [asked|invited|begged] {{foe.name}} to name a price. {{foe.name}} named one, [far|much] too low.
  {{who}} [offered|made] a [small|trifling|cheap] concession, [waited|watched] until {{foe.name}} had [taken|pocketed|swallowed] it, [and then|and only then] [asked|wondered], [pleasantly|mildly|sweetly], what {{foe}} [proposed|meant|intended] to [give|offer|do] in return.
  {{who}} [split|cut|carved] {{foe.names}} demand into [three|four|five] [parts|pieces|slices] and [granted|conceded] the [smallest|cheapest|least] with a [flourish|bow|sigh], which left {{foe.name}} [haggling|pleading|begging] for [things|items|scraps] that {{who.name}} had been [prepared|ready|expecting] to lose.
  {{who}} [doubled|trebled] {{who.own}} [demand|price], let {{foe.name}} [protest|splutter|rage] as [long|loudly] as {{foe}} [liked|pleased|could], and then [came down|relented|retreated] by [just|barely|exactly] enough to [leave|send] {{foe.name}} [feeling|looking] [grateful|relieved|clever].
  {{who}} [proposed|suggested] [trying|testing] things {{who.his}} way for [a month|a week|one season], and {{foe.name}}, who [knew|had seen] how such [trials|arrangements|loans] [end|last], could [find|produce|invent] no [polite|decent|good] [reason|excuse] to refuse {{who.name}}.
  {{who}} [accepted|granted] one of {{foe.names}} terms, [conditionally|with a catch|at a price], and {{foe}} [haggled|argued|fussed] over it so [long|happily|fiercely] that {{who.names}} [other|remaining] [demands|clauses] [passed|went through|slid by] [unread|unopposed].
  {{who}} [wondered|mused] aloud what {{foe.names}} [rivals|neighbours|enemies] might [pay|offer|give]. {{foe.name}} [thawed|softened] at once.
  {{who}} [gathered|collected] {{who.own}} things, [thanked|saluted] {{foe.name}} for the [time|trouble|talk], and had [gone|taken|walked] [three|four|five] [steps|paces] across {{ground}} when {{foe.name}}, who had [sworn|resolved|meant] not to [weaken|bend], [called|shouted] out a [better|new|softer] offer.
  {{who}} [asked|enquired] what {{foe.name}} [really|actually|truly] wanted. {{foe.name}}, [foolishly|unwisely|rashly], said.
  Each time {{foe.name}} [refused|balked|said no], {{who.name}} [made|repeated] the offer [again|afresh], a [little|shade|slice] [smaller|thinner|worse], and after the [third|fourth] time {{foe.name}} [saw|grasped|understood] where this was [going|heading|tending] and stopped refusing.
  {{who}} [added|totted|counted] up, [item by item|coin by coin|aloud], what a [long|lasting|real] [quarrel|dispute|feud] would cost {{foe.name}}, and [reached|arrived at|announced] a [total|sum|figure] so [large|ugly|exact] that {{foe}} began [asking|enquiring] about terms.
  {{who}} [dropped|sacrificed|gave up] a [sham|dummy|worthless] [demand|clause|claim] with [such|so much] [pain|anguish|regret] that {{foe.name}}, [unwilling|ashamed] to be [outdone|bettered] by {{who.name}}, [dropped|gave up|surrendered] a [real|genuine|vital] one.
  {{who}} held out. {{foe.name}} blinked.
  {{who}} [offered|promised|left] {{foe.name}} all the [credit|glory|thanks], and [kept|asked|wanted] only the [substance|thing itself|results], and it was [plain|clear|obvious] from {{foe.his}} [face|pause|silence] that {{foe.name}} was [tempted|thinking about it].
  {{who}} [put|set] a [deadline|time limit|clock] on the offer, [a minute|ten breaths|a count of twenty], and [stood|waited] [humming|smiling|gazing about] while {{foe.name}}, who [wanted|needed] [a day|a week|an hour] to [find|spot] {{who.names}} [catch|angle|profit], [sweated|dithered|fumed].
  {{who}} [withdrew|cancelled|took back] the last offer, [politely|regretfully|without fuss], and {{foe.name}}, who had [called|declared|thought] it [an insult|robbery|a joke] [five|ten] minutes [before|earlier], [heard|caught] {{foe.himself}} [asking|begging] {{who.name}} to [put|bring] it back.
  {{who}} [found|guessed|uncovered] the [one|very] [thing|item|scrap] that {{foe.name}} [needed|wanted|craved] and [could|dared|would] not [ask|beg] for, [mentioned|dangled|showed] it [once|in passing|lightly], and then [talked|chatted] about [prices|terms|other matters] while {{foe}} thought of nothing else.
  {{who}} [traded|swapped|sold] {{foe.name}} a [loud|showy|grand] point for a [dull|quiet|small] one, and it was [minutes|some time|a good while] before {{foe}} [saw|noticed|worked out] how much [hung|depended|rested] on the one that {{who.name}} had [kept|taken].

argument.lost.bargain: |
  {{who}} offered a compromise, and {{foe}} waved it away.
  {{who}} had nothing that {{foe}} wanted.
  {{who.his}} terms were too thin, and {{foe}} said so.
  {{who}} named a price, and {{foe}} laughed.

argument.won.calm: |
  {{who}} let {{foe.names}} [storm|temper|speech] blow [over|out], [waited|paused] in case there was more, and then asked [mildly|quietly|gently] whether {{foe}} had [anything|something] to [add|say] about the [actual|original|real] question.
  {{who}} let a [silence|pause|hush] [grow|lengthen|spread], and [seemed|looked] so [comfortable|easy|content] that {{foe.name}} [rushed|hurried|blundered] in to [fill|end|break] it, [saying|admitting|revealing] in {{foe.his}} [haste|hurry|fluster] [exactly|just] what {{who.name}} [needed|wanted].
  The [louder|hotter|wilder] {{foe.name}} [grew|got|became], the more [softly|slowly|mildly] {{who.name}} [answered|spoke|replied], until {{foe.name}} had to [stop|pause|hush] [altogether|entirely] in order to [hear|catch] what {{who.name}} had given {{foe.him}} to be [angry|furious] about.
  {{who}} [asked|begged] {{foe.name}} to [repeat|say] it, [slower|more slowly]. It sounded worse.
  {{who}} [received|heard|took] {{foe.names}} [sharpest|cruellest|best] [remark|insult|thrust] without a [flicker|blink|twitch], and [answered|addressed] only the [small|tiny] [part|grain] of it that was [argument|a question], which left {{foe.name}} looking [spiteful|cheap|foolish].
  {{who}} [examined|studied|inspected] {{who.own}} [nails|cuff|sleeve]. {{foe.name}} [trailed off|ran down|faltered].
  {{who}} [repeated|restated] the same [point|sentence], in the same [words|tone], for the [third|fourth|fifth] time, and {{foe.name}}, who had [met|answered|attacked] it [differently|a new way] [each time|on each occasion], [heard|realised|saw] how that must [look|sound].
  {{who}} would not be [provoked|drawn|baited], though {{foe.name}} tried [sneers|mockery|sarcasm], [shouting|abuse|insults] and [finally|at last] a [remark|word] about {{who.names}} [family|mother|courage], and so it was {{foe.names}} [temper|dignity|composure] that [went|broke|gave].
  {{who}} [breathed|paused|considered], and [replied|answered] in [four|five|six] words. Beside that, {{foe.name}} [seemed|appeared] to [babble|gabble|rave].
  {{who}} [folded|clasped] {{who.own}} hands and [listened|attended] so [politely|closely|gravely]that {{foe.name}} [reached|passed] the [end|bottom] of what {{foe}} had [prepared|rehearsed|planned] and [began|started], [unwisely|fatally|rashly], to improvise.
  {{who}} [thanked|nodded to] {{foe.name}}, [pleasantly|cordially|equably], and [conceded|granted|yielded] nothing. {{foe.name}} [fumed|seethed|spluttered].
  {{who}} [waited|stood by] while {{foe.name}} [shouted|raged|ranted], as one [sits|waits|stands] out a [shower|squall|gale], and [resumed|continued|went on] from the [very|exact] [word|syllable] at which {{foe}} had [broken in|interrupted].
  {{who}} [met|held|returned] {{foe.names}} [glare|stare|scowl] [calmly|mildly|steadily]. {{foe.name}} looked away.

argument.lost.calm: |
  {{who}} tried to look unbothered, but {{foe}} knew better.
  {{who}} held {{who.own}} tongue, which only gave {{foe.him}} the floor.
  {{who}} waited, and {{foe}} kept talking.

argument.won.watch: |
  {{who}} had [noticed|seen|marked] that {{foe.name}} [blinked|hurried|looked down] whenever one [name|date|detail] came up, and so [raised|mentioned|used] it [twice|three times] more, [innocently|casually|idly], until {{foe}} [stumbled|stammered|stuck].
  There was one [point|step|question] that {{foe.name}} kept [hurrying|skating|sliding] past, and {{who.name}} [went|came|strolled] back to it [twice|three times|repeatedly], until {{foe.names}} [answers|excuses|evasions] [ran out|gave out|dried up].
  {{who}} [remembered|recalled] {{foe.names}} [exact|very|own] words [from|of] [ten|five|twenty] minutes [before|earlier], and [laid|set|put] these [beside|next to|against] the [latest|new|present] ones. They did not match.
  {{who}} [saw|spotted|sensed] {{foe.names}} next [argument|objection|point] [coming|forming|rising] and [answered|demolished|met] it first, [leaving|stranding] {{foe.name}} [open-mouthed|in mid-breath|with nothing].
  {{who}} [heard|caught] the [doubt|wobble|crack] in {{foe.names}} voice, and [leaned|pressed] on it.
  Among {{foe.names}} [facts|certainties|figures] [lay|hid|lurked] one [guess|invention|hope], [spoken|said|delivered] a [shade|little|touch] too [loudly|firmly|fast], and {{who.name}} [pounced|fastened|seized] on [it|that] and [demanded|wanted|requested] proof.
  {{who}} [caught|heard] {{foe.name}} [exaggerating|rounding up|embroidering], and [asked|called] for [figures|names|dates]. {{foe.name}} had none.
  {{foe.name}} had [changed|altered|shifted] {{foe.own}} story, by [a day|a name|one word], and {{who.name}}, who had been [listening|waiting|watching] for [just|exactly] that, [asked|wondered] [politely|aloud|gently] which [version|account] {{foe.name}} [preferred|meant to keep].
  {{who}} [watched|studied] {{foe.names}} hands [instead|rather than listening], and [pressed|pushed|worried] each [point|question] that made them [fidget|twitch|tighten]. {{foe.name}} [squirmed|sweated|flushed].

argument.lost.watch: |
  {{who}} listened for a slip, but {{foe}} made none.
  {{who}} tried to read {{foe.his}} face, and got nothing.

argument.won.lore: |
  {{who}} recited the facts, with names and dates, and {{foe}} had only opinions.
  {{who}} cited a precedent that {{foe}} had never heard of.
  {{who}} corrected one small error, then a larger one, and {{foe}} lost confidence.
  {{who}} quoted the rule exactly, and {{foe}} could not.

argument.lost.lore: |
  {{who}} cited a precedent, but {{foe}} {{foe.was}} not impressed.

argument.won.other: |
  {{who}} [approached|attacked|came at] the [question|matter] from [a new side|another angle|behind], and {{foe.name}}, who had [prepared|braced|dug in] for something [else|different|plainer], [groped|hunted|fumbled] for [words|an answer] [so long|so vainly] that {{who.name}} [supplied|offered|suggested] some.
  {{who}} would not [budge|yield|shift], and [told|informed] {{foe.name}} so [again and again|over and over], until {{foe.name}}, who [at first|early on] had [found|thought] this [funny|stupid|pitiful], was too [tired|hoarse|weary] to push {{who.name}} further.
  {{who}} [took|borrowed|seized] {{foe.names}} [best|favourite|own] [example|instance|story] and [turned|worked|twisted] it until it [proved|supported|made] {{who.names}} case instead, while {{foe.name}} [hunted|searched|groped] [vainly|helplessly|crossly] for the [join|trick|switch].
  {{who}} answered {{foe.names}} points in [order|turn], so [slowly|doggedly|thoroughly] that {{foe}} ran out first.
  {{who}} [asked|put] one [unexpected|odd|simple] question. {{foe.name}} [stalled|gaped|floundered].
  {{who}} went back to {{foe.names}} [first|opening] claim, which {{foe}} had [thought|believed|supposed] [safe|settled|forgotten], and [worried|picked|tugged] at it until the [rest|remainder|others] began to [unravel|come loose|slide].
  {{who}} [walked|strolled|paced] [round|about] while [talking|speaking|arguing], and {{foe.name}}, who had to keep [turning|twisting|shuffling] on {{ground}}, [lost|mislaid|dropped] the thread in the [second|third] [circuit|lap].
  {{who}} [outlasted|sat out|survived] {{foe.names}} [longest|best|grandest] speech, [fresh|upright|unwilted] as ever. {{foe.name}} had no other.
  {{who}} [found|spotted|felt] a [loose|weak|frayed] [thread|end|stitch] in {{foe.names}} case and [pulled|tugged|picked] at it, [over|through] {{foe.names}} [protests|objections], until a [hole|gap|rent] [showed|opened|gaped] that even {{foe.name}} could not [ignore|miss|deny].
  {{who}} [started|began] [over|again|afresh], in [shorter|plainer|smaller] words, and put like that it was so [obvious|simple|plain] that {{foe.name}} could [hardly|scarcely|not] [remember|think|say] what the [objection|difficulty] had been.
  {{who}} [changed|switched] [tack|ground]. {{foe.name}} [stammered|lagged|fumbled].
  {{who}} [ignored|overrode|rode out] [three|four|five] [interruptions|protests|objections] from {{foe.name}} and [ploughed|plodded|pressed] on to [finish|complete] the [sentence|thought], which, when it [came|arrived], was [worse|heavier|more awkward] than {{foe}} had [feared|expected|guessed].
  {{who}} [took|picked up|seized] the [one|single] [word|term|phrase] on which {{foe.names}} [case|position|claim] [stood|rested|hung] and [asked|wondered] what it meant, and {{foe}} [gave|offered|tried] [three|four] [answers|meanings|definitions], no two [alike|the same].
  {{who}} [granted|accepted|swallowed] everything that {{foe.name}} had said, and [followed|carried|walked] it [patiently|politely|step by step] to a [conclusion|result|place] so [absurd|monstrous|silly] that {{foe}} had to [go|turn|climb] back and [disown|recall|unsay] the beginning.
  {{who}} kept {{foe.name}} [waiting|standing] for an answer so long that {{foe}} [supplied|guessed|offered] one, a [better|stronger|shrewder] one than {{who.name}} had [ready|thought of], and then had to [argue|struggle] against it.

argument.lost.other: |
  {{who}} tried another tack, but {{foe}} followed easily.
  {{who.his}} next effort made no impression.

argument.hit.other: |
  It went home, and {{foe.name}} had no answer.
  {{foe.name}} started to object, and stopped.
  {{foe.name}} was thrown.
  That shook {{foe.him}}.
  {{foe.name}} lost {{foe.own}} thread.
  {{foe.name}} had not expected that, and stammered.
  {{foe.name}} could not top that.
  {{foe.name}} fell quiet.
  {{foe.names}} reply came out weak.
  {{foe.name}} hesitated too long.
  {{foe.name}} looked uneasy.
  It rattled {{foe.him}} badly.

argument.hit.short: |
  It did not come to that, but {{foe.name}} was shaken.

argument.miss.other: |
  , but {{foe.name}} was [unmoved|not impressed|ready for it]
  It made no [impression|mark] on {{foe.name}}.

argument.before.desperate:
  always: |
    By now {{who.name}} had one [argument|card|good point] left.
    By now {{who.name}} was [hoarse|croaking|rasping], and {{foe.name}} had [taken|stormed|overrun] every [position|trench|redoubt] but one.
    [Little|Not much] was left of {{who.names}} case.
    Things looked [bad|black|hopeless] for {{who.name}}.
  long: |
    So long had {{foe.name}} [kept|held] {{who.name}} [talking|arguing|explaining] that {{who}} could [hardly|barely|no longer] [remember|recall|say] what had been [conceded|admitted|agreed].

argument.before.closing:
  always: |
    {{foe.name}} was [floundering|flagging|sweating].
    {{foe.name}} had [nothing|little] [new|fresh] left, and [tried|offered] {{who.name}} the old [points|arguments|lines] [louder|slower|reversed].
    {{foe.names}} [case|argument|position] was [leaking|fraying|creaking] [badly|everywhere], as {{who.name}} could [hear|see|tell].
  long: |
    After so long, {{foe.names}} case had been [patched|mended|propped] so [often|much|roughly] that {{who.name}} could [hardly|barely|scarcely] [recognise|find] the original.

argument.before.both-desperate: |
  By now {{who.name}} was [hoarse|croaking|red-eyed], and {{foe.name}} was no better.
  Neither {{who.name}} nor {{foe.name}} had much [voice|temper|patience] left.
  Both were [hoarse|exhausted|shaking].
  Each was [down|reduced] to one [argument|card|point].
  By now {{who.name}} could have [finished|mouthed|predicted] {{foe.names}} [sentences|objections|insults], and {{foe.name}} {{who.names}}.

argument.before.alone: |
  With {{ally.name}} silenced, it was [all|now] up to {{who.name}}.

argument.before.shift:
  success: |
    {{foe.name}} let {{shift}} [break|spoil] {{foe.own}} [flow|thread|stride], and {{who.name}} did not.
    For [a moment|a second] {{foe.name}} paid more [attention|heed] to {{shift}} than to {{who.name}}.
  not-success: |
    {{who.name}} had {{shift}} to [compete|contend] with as well as {{foe.name}}.

argument.chance.other: |
  {{foe}} had been [talking|speaking|holding forth|lecturing] for [five|ten|several|some] minutes, [plainly|visibly|obviously|hugely] [enjoying|relishing|savouring] the [sound|exercise|echo].
  {{foe.name}} [counted|ticked|told] off [grievances|objections|reasons|complaints] on [both|{{foe.own}}] [hands|fingers], and [ran|was running] [out|short] of fingers long before {{who.name}} could [answer|interrupt|object to] [one|any].
  [Pacing|Striding|Stamping] [about|to and fro|up and down] on {{ground}}, {{foe.name}} [went|ran|ploughed] [through|over] the [whole|entire] [case|matter|business|story] again, [louder|more slowly|word by word], as if {{who.name}} were [deaf|a child|simple|half asleep].
  {{foe}} [demanded|wanted|required] an answer from {{who.name}}, [immediately|at once|yes or no], and [folded|crossed] {{foe.own}} arms to [wait|await it].
  {{foe}} [scoffed|sneered|snorted].
  {{foe}} [paused|stopped] for breath.
  {{foe.names}} voice [rose|climbed|sharpened].
  {{foe}} began [repeating|quoting] {{foe.himself}}.
  {{foe}} [interrupted|objected].
  For a [while|moment|minute] {{foe.name}} [seemed|appeared] to have {{who.name}} [cornered|pinned|beaten|trapped], and [slowed|paused|stopped] to [savour|enjoy|relish|admire] the [view|sight|position].
  {{foe}} [threw|quoted|flung|read] {{who.names}} own [words|phrases|promises] back, [slowly|singly|sweetly], so that {{who}} could [admire|enjoy|regret] each.
  {{foe}} [made|scored|landed] a [good|fair|neat|shrewd] point and, lest {{who.name}} had [missed|overlooked|survived] it, [made|explained|repeated] it [twice|three times|four times] more.
  [Each|Every] time {{who.name}} [began|started|tried] to [speak|answer|reply], {{foe.name}} [talked|rolled|carried] [straight|right|loudly] on, [wagging|jabbing|raising|shaking] a finger.
  {{foe}} [summed up|concluded|finished] [lazily|airily|comfortably], already [planning|choosing|ordering] [supper|dinner|a celebration], and [invited|asked|allowed] {{who.name}} to [agree|concede|give in].
  {{foe.names}} next [speech|oration|effort] had [three|four|five] [heads|parts|chapters] and a [conclusion|moral|flourish], and {{who.name}}, who could [guess|see|tell] where {{foe.name}} was [going|heading|steering], [heard|sat|waited] {{foe.name}} out [politely|stonily|patiently].
  [Leaning|Bending|Craning] [forward|closer|in], {{foe.name}} [asked|wondered|enquired] whether {{who.name}} [seriously|honestly|really|truly] expected [anyone|anybody] to [believe|swallow|accept] [that|such stuff|a word].
  {{foe.name}} had [found|spotted|reached] the [weakest|softest|thinnest] [place|spot|plank] in {{who.names}} [case|story|position], and [hammered|worried|dug|sawed] [away|at it] so [busily|eagerly|happily] that {{foe.names}} own [went|lay|stood] [unguarded|unwatched|open].
  {{foe}} [waved|brushed|swept|flicked] {{who.names}} [point|objection|protest] [aside|away|off] like a [fly|wasp|crumb|moth], and [proceeded|went on|began] to [explain|list|describe] where else {{who.name}} had [erred|blundered|gone wrong].
  [Piling|Heaping|Stacking] [reason on reason|fact on fact|proof on proof], {{foe.name}} [built|drove|worked|climbed] towards a [finish|climax|peroration] that {{foe}} had [clearly|evidently|obviously] [rehearsed|prepared|polished] for {{who.name}}.
  {{foe}} [called|declared|pronounced] {{who.names}} whole [case|position|argument] [nonsense|childish|absurd], and [waited|paused|looked round] for [applause|agreement|a seconder].
  With [great|enormous|insulting] [patience|gentleness|care], {{foe.name}} [explained|showed|demonstrated] to {{who.name}} why {{who.names}} [idea|notion|position] was [impossible|hopeless|unthinkable].
  {{foe}} accused {{who.name}} of [dodging|bad faith|stalling|cowardice].
  {{foe}} [turned|swung|rounded] on {{who.name}} with a [fresh|new|further] [complaint|objection|grievance], [bigger|louder|older] than any {{who.name}} had [heard|met|faced] yet.
  {{foe.name}}, who [thought|believed|supposed] that {{who.name}} was [weakening|wavering|nearly done], [dropped|abandoned|forgot] [caution|courtesy|all restraint] and [asked|reached|pushed] for [everything|the lot|twice as much].
  {{foe}} [laughed|smiled|chuckled], not [kindly|nicely|pleasantly], and [told|advised|begged] {{who.name}} to be [serious|sensible|reasonable].
  {{foe}} [appealed|turned] to [history|custom|precedent|common sense], [quoting|citing|naming] [two|three|four] [authorities|cases|examples] that {{who.name}} [had|could have] no [means|way|hope] [whatever|at all] of [checking|disputing|looking up].
  {{foe}} [sighed|groaned], [rubbed|closed|covered] {{foe.own}} eyes, and [offered|consented|agreed] to [explain|go over|spell out] things for {{who.name}} [just|only] once more.
  It was {{foe.names}} turn, and {{foe}} [used|spent|filled] it [well|ably|shrewdly], [pinning|tying|holding] {{who.name}} to a [detail|date|figure] that [looked|seemed|sounded] [awkward|damaging|fatal].
  {{foe}} [lowered|dropped|softened] {{foe.own}} voice and [turned|became|grew] [confiding|sorrowful|reasonable], which {{who.name}} [liked|trusted] [even|still] less than [shouting|abuse|anger].
  {{foe}} challenged {{who.name}} to [prove|justify|repeat] it.
  {{foe}} [wanted|demanded] [details|names|figures].
  {{foe}} [stepped|came|moved] so [close|near] that {{who.name}} could have counted {{foe.names}} [eyelashes|teeth|pores], and [repeated|renewed|restated] the [demand|charge|accusation].
  {{foe}} [bristled|stiffened|bridled].
  {{foe}} [laughed|yawned] aloud.
  {{foe}} [refused|declined] to listen.
  {{foe.name}} [told|related|retold] the [whole|entire|long] [history|story|tale], with {{foe.name}} [patient|generous|saintly] [throughout|all along] and {{who.name}} [grasping|pig-headed|impossible] [from birth|for years].
  {{foe}} [asked|put|fired] [three|four|five] questions at {{who.name}} [together|in a row|at once], [answered|settled] them all [unaided|personally|without help], and [stood|leaned] back to [see|watch|hear] what {{who}} could [possibly|conceivably] add.
  {{foe}} [declared|announced|swore] that there was [nothing|no more] to [discuss|say|argue about], and went on [discussing|saying|proving] it to {{who.name}} for [five|ten|several] minutes, [hardly|barely|scarcely] [breathing|pausing].
  {{foe}} [professed|claimed|pretended] to be [hurt|saddened|grieved] that {{who.name}} should [take|hold|press] such a [line|view|position], and [sighed|drooped|sniffed] until {{who}} [nearly|almost] apologised.
  Then {{foe.name}} [lost patience|grew shrill|began to shout].
  Now it was {{foe.names}} turn, and {{foe}} [used|spent] it [picking|poking|sneering] at every [word|slip|hesitation] of {{who.names}}, [great|large] or small, [fair|true] or not.
  For [some|several|ten] minutes the [floor|talk|field] was {{foe.names}}, and {{who.name}} could [only|do no more than] [listen|wait|nod] while {{foe.name}} [built|piled|heaped] up a [case|charge|grievance] as [high|tall|big] as a [haystack|barn|church].

argument.miss.shift.too: |
  {{shift}} had got in the way.
  {{shift}} made it no easier.

argument.cost.failing: |
  {{foe}} [opened|half opened] {{foe.own}} mouth, found nothing [useful|ready|much] in it, and [shut|closed] it again.
  {{foe.his}} [hands|fingers] [fidgeted|wandered|shook].
  {{foe}} [reddened|paled|swallowed].
  When {{foe}} [spoke|went on] again it was [much|a good deal] more quietly, and [about|on] [a side issue|something smaller|a point of detail].
  {{foe}} [looked|glanced] [round|about] for [support|help|an ally], and [found|got] none.
  Sweat [stood|shone|showed] on {{foe.names}} [lip|forehead|neck].
  It took {{foe.name}} [two|three] [tries|attempts] to [begin|start] again.

argument.fold.gain:
  first: |
    {{foe.name}} [began|opened|started] [loudly|briskly|confidently], but within [five|ten|three] minutes {{who.name}} had {{foe.name}} [explaining|qualifying|withdrawing] [things|claims|remarks] that nobody had [questioned|attacked|disputed], and the [longer|harder] {{foe.name}} [explained|talked], the [worse|thinner|lamer] the case [sounded|got].
    For [some|ten|five] minutes {{who.name}} [asked|put|chose] the questions, while {{foe.names}} [answers|replies] [got|grew] [longer|shorter|wilder] and [weaker|worse|lamer].
    {{who.name}} [pinned|held|tied] {{foe.name}} to a [rash|loose|hasty] [opening|first] [claim|boast|promise], and {{foe.name}} [spent|lost|wasted] the [early|first] [going|minutes] [wriggling|squirming] off {{who.names}} hook.
    {{foe.name}} had [brought|prepared|rehearsed] a [speech|list|case], of which {{who.name}} let {{foe.name}} [deliver|finish] [about|barely|perhaps] [a third|a quarter|ten words].
    Before {{foe.name}} had [warmed up|found a rhythm|got properly started], {{who.name}} had [pocketed|extracted|collected] [two|three] [small|useful|awkward] admissions.
  not-first not-behind: |
    Then {{foe.names}} sentences [began|started] to [trail off|wander|fray], and {{who.name}} [took to|began] finishing them.
    [Gradually|Imperceptibly|By degrees] {{foe.name}} stopped [asking|putting] [questions|anything] and [began|started] [merely|only] answering {{who.names}}.
    {{who.name}} kept {{foe.name}} [explaining|excusing|defending] one [careless|hasty|unlucky] [word|remark|phrase] until {{foe.his}} [main|real|best] [point|case] had gone [cold|stale|flat].
  behind: |
    But {{foe.name}} had [spent|used|played] {{foe.own}} best [arguments|points|cards] early, and when {{foe}} [tried|offered|brought out] [them|those] again {{who.name}} was [ready|waiting|prepared], and [took|pulled|picked] {{foe.names}} [case|gains|lead] [apart|to pieces] [piece by piece|at leisure].
    It did not last. {{who.name}} [reopened|revisited|went through] {{foe.names}} [claims|points|gains] [in turn|in order|patiently], and [few|not many] [stood up|survived|held].
    Then {{who.name}} [rallied|woke up|recovered], and {{foe.names}} voice began to [climb|crack|wobble].

argument.stakes.words: |
  The stakes were plain: {{words}}

argument.stakes.turn.words:
  behind: |
    Had they [stopped|broken off|parted] there, {{foe.name}} would have [sent|packed] {{who.name}} [home|off] [empty-handed|with nothing].
    [Two|Three] more [bad|weak|lame] [answers|replies|minutes], and {{foe.name}} would [get|take|have] everything that {{who.name}} had come for.
  not-behind: |
    It mattered too [much|greatly] to {{who.name}} for any [draw|truce|compromise] with {{foe.name}}.
    Neither {{who.name}} nor {{foe.name}} could [afford|bear] to [lose|yield|concede] this one.
    It was not for a [draw|compromise|truce] that {{who.name}} had taken on {{foe.name}}.
    [Half|A draw|A compromise] was no [use|good] to {{who.name}}, or to {{foe.name}}.
    If {{who.name}} [gave way|yielded|faltered] now, {{foe.name}} would [get|take|have] [everything|the lot|it all].

argument.stakes.end.words:
  not-further: |
    {{who.name}} had [won|prevailed], and {{foe.name}} would [have|need] to [live with|swallow|accept] it.
    It would be as {{who.name}} [wanted|wished], then.
  further: |
    The [matter|question] was [closed|settled].

argument.stakes.open: |
  The matter of {{stakes}} would have to wait.
  The matter of {{stakes}} stayed open.

argument.rematch:
  won: |
    {{who.name}} had beaten {{foe.name}} last time.
    The last meeting between {{who.name}} and {{foe.name}} had gone {{who.names}} way.
    {{foe.name}} had lost to {{who.name}} before.
    {{who.name}} and {{foe.name}} had met {{times}} times, and {{who.name}} had won the last.
    It was a rematch, and {{foe.name}} had lost the last to {{who.name}}.
    {{who.name}} had won against {{foe.name}} before.
  lost: |
    {{foe.name}} had beaten {{who.name}} last time.
    The last meeting between {{who.name}} and {{foe.name}} had gone {{foe.his}} way.
    {{who.name}} had lost to {{foe.name}} before.
    {{who.name}} and {{foe.name}} had met {{times}} times, and {{foe}} had won the last.
    It was a rematch, and {{who.name}} had lost the last to {{foe.name}}.
    {{foe.name}} had won against {{who.name}} before.
  not-won not-lost: |
    {{who.name}} and {{foe.name}} had met before, and settled nothing.

argument.rematch.end:
  won: |
    {{who.name}} had won again.
    Once more, {{who.name}} had beaten {{foe.him}}.
    It ended as before, with {{who.name}} the winner.
    {{foe.names}} revenge would have to wait.
    {{who.name}} had beaten {{foe.him}} twice running.
  lost: |
    {{who.name}} had paid {{foe.him}} back for last time.
    This time {{who.name}} had won.
    That made up for {{who.names}} last defeat.
    {{who.name}} had got even.
  not-won not-lost: |
    This time {{who.name}} had settled it.

argument.stakes.end:
  not-further: |
    The [last|final] word [on|about] {{stakes}} was {{who.names}}.
    On {{stakes}}, {{who.name}} had [won|prevailed|carried it].
    Whatever was [done|decided] about {{stakes}} now would be as {{who.name}} [wanted|wished|said].
    {{foe.name}} would not [raise|bring up|reopen] the [matter|subject|question] of {{stakes}} with {{who.name}} [again|in a hurry].
  further: |
    {{foe.name}} [said|had] no more about {{stakes}}.
    On {{stakes}}, too, {{who.name}} had [won|prevailed].

argument.stakes.turn:
  behind not-question: |
    Had they [stopped|broken off|parted] there, {{foe.name}} would have [prevailed|triumphed] [in|on] the [matter|question] of {{stakes}}.
  not-behind not-question: |
    {{foe.name}} had [wandered|strayed|drifted] [far|miles|a long way] from {{stakes}}, and {{who.name}} [brought|dragged|hauled] the [talk|argument|quarrel] back.
  not-behind not-ahead not-question: |
    For all that {{who.name}} and {{foe.name}} had [said|argued|tried], neither would [yield|budge|bend] [over|on] {{stakes}}.

argument.bond.master: |
  {{who.name}} had trained {{foe.name}}.
  {{foe.name}} had once been {{who.names}} pupil.
  {{who.name}} had been {{foe.names}} teacher.
  {{foe.name}} had learned from {{who.name}}.

argument.bond.pupil: |
  {{who.name}} had once been {{foe.names}} pupil.
  {{foe.name}} had trained {{who.name}}.
  {{foe.name}} had been {{who.names}} teacher.
  {{who.name}} had learned from {{foe.name}}.

argument.bond.rivals:
  first: |
    {{who.name}} and {{foe.name}} were old rivals.
    The rivalry between {{who.name}} and {{foe.name}} was an old one.
    {{who.name}} had long been {{foe.names}} rival.
  not-first: |
    They were old rivals.
    The two were rivals.
    The two had long been rivals.

argument.bond.kin:
  first: |
    {{who.name}} and {{foe.name}} were family.
    {{who.name}} and {{foe.name}} were kin.
    {{who.name}} was {{foe.names}} own kin.
  not-first: |
    They were family.
    The two were kin.

argument.bond.strangers:
  first: |
    {{who.name}} and {{foe.name}} had never met.
    {{who.name}} and {{foe.name}} were strangers.
    {{who.name}} had never seen {{foe.name}} before.
  not-first: |
    They had never met.
    The two were strangers.
    Neither knew the other.

argument.bond.kin.turn:
  not-leads-in: |
    {{foe.name}} was family, but {{who.name}} did not let up.

argument.bond.strangers.turn: |
  By now {{who.name}} had learned how {{foe.name}} thought.
  {{who.name}} was [learning|starting] to read {{foe.name}}.

argument.bond.master.end: |
  {{who.name}} had out-argued {{who.own}} old student.
  {{who.name}} had beaten {{who.own}} pupil.

argument.bond.pupil.end: |
  {{who.name}} had beaten {{who.own}} teacher.
  {{who.name}} had [beaten|out-argued] {{who.own}} [old|former] master.

argument.bond.rivals.end: |
  {{who.name}} had beaten {{who.own}} rival.
  {{who.name}} had won, and {{foe.name}} would [hear|be hearing] [about|of] it for [years|months].
  {{who.name}} had [bested|beaten|silenced] {{who.own}} rival.

argument.bond.kin.end: |
  {{who.name}} had won. The next family [dinner|gathering|wedding] would be [quiet|awkward|interesting].
  Kin or not, {{who.name}} had won.
  The family [quarrel|dispute] [went|had gone] {{who.names}} way.

argument.bond.strangers.end: |
  {{who.name}} had beaten the stranger.
  {{foe.name}} would [know|remember|recognise] {{who.name}} next time.

argument.bond.master.turn: |
  {{who.name}} had taught {{foe.him}} to argue, and knew the gaps.
  {{who.name}} knew {{who.own}} pupil’s weak points.

argument.bond.pupil.turn: |
  {{who.name}} knew {{who.own}} old teacher’s arguments by heart.
  {{who.name}} remembered {{foe.names}} lessons.

argument.bond.rivals.turn: |
  {{who.name}} had heard {{foe.names}} arguments before.
  {{who.name}} knew {{foe.names}} [weak|sore|soft] [points|spots] of old.

argument.hindered:
  by-foe: |
    {{foe}} had also got under {{who.his}} skin.
    {{foe}} slipped in a remark that {{who}} could not stop thinking about.
    {{foe}} kept interrupting, and {{who}} lost {{who.own}} place.
    Something in {{foe.his}} tone put {{who.him}} off {{who.own}} stride.
  by-self: |
    {{who}} had said a little more than {{who}} intended.
    {{who}} heard how that had sounded, and winced.
    {{who.his}} temper was starting to show.
    In saying it, {{who}} had tied {{who.himself}} in a knot.

argument.helped:
  by-self: |
    {{who}} noticed which word had made {{foe.him}} blink.
    {{who}} could see now where {{foe.his}} case was thin.
    {{who}} {{who.was}} warming to the subject.
    It gave {{who.him}} an idea.
  by-foe: |
    {{foe}} had let something slip, and {{who}} tucked it away.
    {{foe.name}} had given something away, though.
    {{foe.name}} had overstated things, and {{who}} noticed.

argument.hindered.as.blinded: |
  {{who}} {{who.was}} too angry by now to see straight.
  Temper had begun to cloud {{who.his}} judgement.

argument.hindered.as.dazzled: |
  {{who}} {{who.was}} a little dazzled, [in spite of|despite] {{who.himself}}.

argument.hindered.as.cornered: |
  {{who}} {{who.was}} cornered now, with no answer that would not cost something.
  That left {{who.him}} with very little room to turn.

argument.hindered.as.shaken: |
  {{who}} {{who.was}} visibly shaken.
  It shook {{who.him}} more than it should have.

argument.hindered.as.off-balance:
  by-foe: |
    Something in {{foe.his}} manner threw {{who.him}} off balance.
    {{who}} {{who.was}} thrown off {{who.own}} stride.
  by-self: |
    In making the point, {{who}} had lost {{who.own}} own thread.
    {{who}} had said a little more than {{who}} intended, and it put {{who.him}} off.

argument.hindered.as.distracted: |
  One stray remark went on nagging at {{who.him}}.
  {{who.his}} attention had been pulled elsewhere.

argument.hindered.as.winded: |
  The pace was beginning to tell on {{who.him}}.
  {{who}} could hardly get a word in.

argument.hindered.as.overextended: |
  {{who}} had claimed more than {{who}} could prove.
  {{who}} had gone further than {{who}} could safely defend.

argument.hindered.as.bad-footing: |
  {{who.name}} had strayed onto shaky ground.
  {{who}} had [touched|raised] an awkward subject.

argument.hindered.as.blow-back: |
  {{who.name}} was open to the same charge.
  It was an argument that could be turned round, as {{who}} saw [too late|a beat too late|just too late].

argument.helped.as.opening:
  by-foe: |
    [Unwittingly|Carelessly], {{foe}} had left [an opening|a gap].
    {{foe}} had [said|given away] too much.
    {{foe}} had admitted something along the way, and {{who}} noticed.
  by-self: |
    {{who}} could see now where {{foe.his}} case was thin.
    {{who}} had noticed which word made {{foe.him}} blink.

argument.helped.as.high-ground: |
  {{who}} had the moral high ground now.

argument.helped.as.good-footing: |
  {{who}} {{who.was}} on firm ground here.

argument.twist.recover-strain: |
  {{who}} [began|started] to enjoy {{who.himself}}.
  {{who.his}} shoulders came down a little.

argument.twist.suffer-strain: |
  It wore on {{who.names}} own nerves.
  The effort told on {{who.name}} too.
  It left {{who.name}} tired.

argument.say:
  not-asks not-shouts: |
    {{speech.then}} {{who}} said.
    {{speech.then}} said {{who.name}}.
    {{speech.then}} {{who}} told {{foe.him}}.
  asks: |
    {{speech.then}} {{who}} asked.
  shouts: |
    {{speech.then}} {{who}} snapped.
    {{speech.then}} cried {{who.name}}.

argument.aid.join: |
  {{who.full}} spoke up on {{foe.names}} side.

argument.aid.assist: |
  {{who}} murmured something useful to {{foe.name}}.
  {{who}} backed {{foe.name}} up.

argument.shift.hinders:
  not-crowd: |
    {{who.name}} and {{foe.name}} both had to [raise their voices|start again|repeat themselves], which improved neither temper.

argument.shift.felt:
  not-crowd: |
    {{who.name}} and {{foe.name}} both [broke off|paused] to look, and then both [started|began] again at once.

argument.gain.down: |
  {{who.name}} had nothing more to say, and [left|abandoned] it to the [rest|others].

argument.gain.yielded: |
  {{who.name}} conceded, and took no further part.

argument.aftermath.verb:
  not-spoke: |
    Afterwards {{who.name}} {{words}}.
  spoke: |
    With that, {{who.name}} {{words}}.

argument.ending.beaten: |
  {{foe}} [began|started] [a reply|a sentence], and [stopped|let it die].
  {{foe}} [drew|took] breath for [a reply|one more try], held it for [a while|some time], and let it [out|go] [unused|again with no words in it].
  In the [long|heavy|dreadful] [silence|pause] that followed, {{who.name}} could [see|watch] {{foe.name}} [trying|testing|weighing] [answers|replies|retorts] and [finding|knowing] that {{who.name}} would [demolish|flatten|laugh at] each.
  {{foe}} [stared|gazed|scowled] at {{ground}}, [silent|beaten].
  {{foe}} [fell silent|dried up|subsided].
  {{foe.his}} shoulders dropped, and {{foe}} gave in.
  {{foe}} turned away, beaten.
  {{foe}} said no more.
  {{foe}} gave in.
  At last {{foe}} conceded.
  {{foe}} could only [nod|shrug].
  {{foe.his}} case collapsed.
  {{foe}} ran out of [words|answers].
  {{foe}} [shrugged|sighed], and [yielded|conceded].
  {{foe}} [studied|examined|considered] {{ground}} for [some time|a long moment], and when {{foe}} [looked up|raised {{foe.own}} head] it was to [give in|concede].
  That [finished|ended|sank] {{foe.names}} case.
  No [answer|reply] came from {{foe.name}}.
  After a [long|last|heavy] look at {{who.name}}, {{foe.name}} [conceded|gave in|yielded].
  At that {{foe.name}} [gave up|gave in|surrendered], [slowly|stiffly|sourly] and with [no|little] grace, [looking|staring|scowling] anywhere but at {{who.name}}.

argument.victory: |
  {{who.name}} had won.
  The argument was {{who.names}}.
  {{who.name}} had the last word.
  {{who.name}} had carried it.

argument.victory.comeback: |
  {{who.name}} had [won|carried it|prevailed] from behind.

argument.victory.side: |
  {{everyone}} had carried it.

argument.ending.yielded:
  won: |
    {{foe}} conceded the point to {{who.name}}.
    {{foe}} threw up {{foe.own}} hands and let {{who.him}} have it.

argument.ending.fled: |
  {{who}} walked out, leaving the question open.
  {{who}} turned on {{who.own}} heel and left {{foe.name}} talking to the air.

argument.ending.refused: |
  {{who}} declined to discuss it.
  {{who}} would not be drawn, and that was that.

argument.ending.both-fell: |
  Both had said too much, and neither had anything left. Nobody won.

argument.ending.parted: |
  The argument broke off there, with nothing agreed.

argument.closing: |
  {{who.name}} breathed out.
  {{foe.name}} looked away.

argument.teaser.rout: |
  It was never much of a debate.

argument.teaser.comeback: |
  For a long while {{foe}} had the better of the argument.

argument.teaser.see-saw: |
  Each in turn seemed to have won it.

argument.teaser.grind: |
  It went on until both were hoarse.

argument.teaser.steady: |
  Both scored points, and some of those hurt.

argument.teaser.open: |
  Neither could talk the other down.

argument.teaser.ruin: |
  Both said things that could not be taken back.

argument.teaser.beaten: |
  In the end {{who}} had the last word.
  {{who}} won the argument.

argument.teaser.swift: |
  It did not take long.

argument.title:
  always: |
    the last word
    a war of words
    words {{where}}
    a difference of opinion
    hard words
  not-crowd: |
    {{who.name}} and {{foe.name}} have it out
  comeback: |
    a late reply
  rout: |
    no answer
  grind: |
    the long argument
