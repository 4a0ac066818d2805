# What came of an attack. One that starts with a comma or a small letter runs on from it.
# A hit only gains the upper hand. Blood is drawn under "wound" and "through" alone, and {{part}} then has its side.
# {{stroke}} is what to call the blow: a cut, a thrust, a swing.
hit.blow:
  not-last standing: |
    , so [suddenly|fast|sharply] that {{foe.name}}, who [was|had been] [about|ready|set] to [attack|strike|close], had to [throw|fling|hurl] {{foe.himself}} [backwards|sideways] over {{ground}} instead
    , [missing|clearing] {{foe.name}} by [an inch|a finger|a hair], for which {{foe}} [paid|gave] {{who.name}} [two|three|four] yards of {{surface}}
    , [driving|sending|chasing] {{foe.him}} back over {{ground}} with [arms flailing|heels skidding|no guard to speak of]
    {{foe.name}} got [clear|away|out from under], but so [late|narrowly|clumsily] that the {{stroke}} [took|tore|ripped] a [strip|piece|scrap] from {{foe.own}} [sleeve|collar|coat] [in passing|on its way].
    {{foe.name}} [saw|read|spotted] it [coming|early|in time] and [dodged|stepped aside|swayed away], [straight|right|only to step] onto a [bad|treacherous|loose] patch of {{surface}}, where [staying upright|keeping {{foe.own}} feet] [took|needed] all {{foe.his}} [skill|luck].
    {{foe.name}} had [room|time|space] to spare, until the {{stroke}} [arrived|lengthened|came through] and {{foe.name}} [scrambled|lurched|dived].
    , and although it never [touched|reached] {{foe.name}}, [escaping|avoiding|dodging] it cost {{foe.him}} [three|four|five] [steps|yards|paces] of {{surface}} and [most|all|much] of {{foe.his}} [balance|dignity|composure]
    {{foe}} [gave ground|backpedalled|retreated] fast.
    , [forcing|driving|sending] {{foe.name}} [back|sideways] [two|three|four] [steps|paces]
    {{foe.name}} [scrambled|lurched|stumbled] clear.
    , and {{foe.name}}, who had [expected|braced for|guarded against] a [feint|probe|lighter blow], went [skidding|reeling|floundering] [away|off|backwards] over {{ground}} with {{foe.own}} arms [flailing|spread|wide] and {{foe.own}} [guard|stance|plan] in [ruins|pieces|tatters]
    , so [low|flat|late|close] that {{foe.name}} could neither [block|meet|turn] nor [slip|ride] the {{stroke}}, and had to [save|rescue] {{foe.himself}} by [bolting|scrambling|diving] [three|four|five] [yards|paces] across {{ground}}
    {{foe.name}} [backed|retreated|gave way], [tripped|caught a heel|skidded], [recovered|saved {{foe.himself}}] with a [wild|great|desperate] [swing|flail|sweep] of one arm, and [fetched|ended|pulled] up [panting|gasping|shaken] a [long|good] way from {{who.name}}.
  not-last: |
    , [close|near] enough for {{foe.name}} to [feel|hear] the [wind|air|draught] of it on {{foe.own}} [teeth|cheek|eyelids]
    Only a [frantic|violent|desperate] [twist|jerk|wrench] saved {{foe.name}}, who [ended|finished|came up] [shaken|breathless|wide open] and facing away from {{who.name}}.
    {{foe.name}} [wrenched|jerked|snatched] {{foe.himself}} away, and [heard|felt] [cloth|a seam|a strap] [tear|rip|part].
    It missed by [an inch|a hair|a finger]. {{foe.name}} [flinched|blanched|gasped].
    , [tearing|ripping|slitting] {{foe.names}} [sleeve|collar|coat] wide open
    {{foe.name}} [bent|arched|twisted] away so [far|sharply|violently] that something [clicked|pulled|twinged] in {{foe.own}} [spine|back|neck], and the {{stroke}} still [stirred|brushed|lifted] {{foe.own}} [hair|collar].
    , so [smoothly|quietly|casually] that {{foe.name}} [took|mistook] it for a [feint|probe|threat] until [almost|very nearly] too late, and [saved|rescued] {{foe.own}} [skin|neck|ribs] only with a [wrench|jerk|convulsion] that {{who.name}} could [hear|see|almost feel]
    , and {{foe.names}} whole [body|frame|spine] [flinched|jackknifed|folded] away from it, [quicker|faster] than [thought|judgement|sense], leaving {{foe.name}} [unhurt|untouched|whole] but [twisted|cramped|bent] and [badly|hopelessly] placed for whatever {{who.name}} [did|tried|chose] next
  foe-wields standing not-last: |
    {{foe.name}} got {{foe_weapon}} [there|across|up] in [time|good time], but not {{foe.own}} [feet|weight|hips], and the [shock|impact|force] sent {{foe.him}} [skating|skidding|stumbling] [sideways|backwards] over {{ground}}.
    , and for a [moment|second|breath] {{foe.names}} [parry|block] held, until {{who.name}} [leaned|bore down|heaved] and {{foe.name}} had to [choose|pick] between [breaking away|giving way|spinning off] and being [flattened|floored|crushed] on {{ground}}
    {{foe.name}} [caught|stopped|met] it on {{foe_weapon}} and [began|started|tried] a [reply|counter|riposte], but the {{stroke}} had [numbed|deadened|jarred] {{foe.names}} [fingers|wrist|arm], and nothing came.
  foe-wields not-last: |
    , [knocking|beating|slamming] {{foe.names}} {{foe_weapon.bare}} so far [out of line|to one side|wide] that {{foe}} had to [chase|snatch at|lunge after] {{foe_weapon.it}}
    , [jamming|driving|forcing] {{foe.names}} {{foe_weapon.bare}} back against {{foe.own}} own [chest|shoulder|ribs]
    {{foe.name}} [blocked|parried], and felt it in {{foe.own}} [teeth|spine|back teeth].
    Though {{foe.name}} [turned|stopped|caught] the {{stroke}}, it came so [late|close|near] that {{foe.own}} {{foe_weapon.bare}} was still [shivering|shaking|quivering] [afterwards|a second later].
    {{foe.name}} [parried|blocked], barely.
    , [landing|falling|arriving] on {{foe.names}} {{foe_weapon.bare}} with such [weight|force|violence] that {{foe.his}} [wrists|elbows|fingers] [buckled|folded|gave] and the [next|following] [parry|block] had to be made [by guess|blind|with numb hands]
    , and though {{foe.name}} [met|caught|stopped] it with {{foe_weapon}}, the [angle|grip|footing] was [bad|wrong|cramped], and for a [long|slow|nasty] [second|breath|moment] {{foe.name}} had to [hold|bear|carry] {{who.names}} whole weight on one [wrist|elbow|heel]
    , and though {{foe.names}} {{foe_weapon.bare}} [arrived|got there|came across] in time, {{who.name}} [kept|went on] [pushing|bearing|leaning], [inch by inch|steadily|grimly], until {{foe.name}} was [looking|squinting|staring] at both [weapons|hands|grips] from [a finger|an inch|a hand] away
    , [catching|hitting|striking] {{foe.names}} {{foe_weapon.bare}} near the [tip|end|grip] and [flinging|slapping|wrenching] {{foe_weapon.it}} so [wide|far out] that {{foe.name}} [stood|hung|was left] for a [breath|second|heartbeat] with [nothing|only air] between {{who.name}} and {{foe.own}} [chest|throat|ribs]
  thrusting not-last: |
    The {{stroke}} [reached|went|travelled] [a foot|six inches|a hand’s length] further than {{foe.name}} had [allowed for|thought possible|bargained for], through {{foe.own}} [sleeve|coat|collar] and out the other side.
    {{foe.name}} [sucked in|pulled in] {{foe.own}} stomach and [arched|folded|bent] away, and the {{stroke}} [plucked|scraped|picked] at {{foe.own}} [belt|buckle|coat] as it [stopped|passed].
  sweeping not-last: |
    {{foe.name}} [swayed|bent|leaned] back [until|till] {{foe}} [nearly|almost] [fell|toppled|sat down], and watched the {{stroke}} take a [button|buckle|strap] off {{foe.own}} [chest|coat|front].
  overhead foe-wields standing not-last: |
    {{foe.name}} caught it [overhead|above {{foe.own}} head] on {{foe_weapon}}, and was [driven|pressed|borne] down [almost|nearly] to one knee before {{foe}} could [tip|slide|shrug] the weight off.
  overhead not-last: |
    {{foe.name}} [flung|threw|hurled] {{foe.himself}} aside, and the {{stroke}} [struck|hit|bit] {{ground}} [exactly|just] where {{foe}} had been.
  low standing not-foe-lame not-last: |
    {{foe.name}} [jumped|hopped|skipped] it, which [would have been|was] [neat|clever|pretty] if {{foe}} had not [landed|come down] [crooked|on one heel|with {{foe.own}} ankles crossed].
  low standing not-last: |
    {{foe.name}} [snatched|jerked|pulled] the leg away and was left [hopping|wobbling|teetering] on the other, [arms out|guard forgotten].
  blade foe-blade standing not-last: |
    Steel [shrieked|scraped|ran] [down|along|on] steel until the [hilts|guards] [locked|met|jammed], and there the two [hung|strained|stood], nose to nose, until {{who.name}} [threw|heaved|shoved] {{foe.him}} off.
  lightsaber not-last: |
    , so close that {{foe.name}} [smelled|could smell] {{foe.own}} own [sleeve|hair|collar] [scorching|burning|singeing]
  lightsaber foe-lightsaber standing not-last: |
    The blades [met|locked|crossed] with a [crack|shriek|snarl] and [stuck|hung|ground] there, [spitting|dripping|throwing] [sparks|light] on {{ground}}, until {{foe.names}} [wrists|arms|elbows] began to [bend|give|fold].
    {{foe.name}} [parried|blocked] in a [shower|spray|burst] of sparks and went [sliding|skidding] back over {{ground}}, half blind with the glare.
  club foe-wields not-last: |
    {{foe.name}} made the mistake of [blocking|meeting] it [squarely|head on], and {{foe.own}} arm went dead to the [shoulder|elbow].
  heavy standing: |
    It [burst|went through|broke] {{foe.names}} guard like a [door|gate|rotten fence] and sent {{foe.him}} [reeling|staggering|floundering] [five|six|seven] paces across {{ground}}.
  heavy: |
    It [beat|passed] {{foe.names}} guard [completely|altogether|entirely]. Only luck [prevented|averted] a wound.
  foe-prone not-last: |
    {{foe}} [rolled|squirmed] clear, barely.
    The {{stroke}} struck {{ground}} beside {{foe.his}} head.
  samurai not-last: |
    {{foe.name}} [turned|twisted|rolled] so that the {{stroke}} [met|struck|found] [armour|iron|plate], but its [weight|shock|force] still [emptied|flattened|jolted] {{foe.names}} lungs.
    The {{stroke}} [rang|skidded|boomed] off {{foe.names}} [helmet|shoulder guard|breastplate], [hard|heavily] enough to [blur|shake|dim] the [world|whole world] for a [breath|moment].
    {{foe.name}} kept it out, [teeth bared|breathing hard|arms trembling].
    , [shearing|tearing|ripping] a [tassel|cord|ribbon] from {{foe.names}} armour as {{foe}} [strained|wrenched|twisted] out of the way
    {{foe.names}} armour [rang|boomed|creaked].
    Lacquer flew. {{foe.name}} [grunted|staggered|gasped].
    {{foe.name}} [turned|deflected|put aside] the {{stroke}}, but it took both [arms|shoulders|hips] and a [grunt|shout|gasp], and {{foe.names}} [hands|wrists|fingers] were [trembling|buzzing|numb] afterwards.
    , and although {{foe.names}} [shoulder guard|breastplate|helmet] [held|turned it|took it], the [plates|cords|rivets] [groaned|creaked|bit] and the [body|flesh|bones] inside [felt|took|got] every [ounce|pound]
    The {{stroke}} [drove|hammered|pressed] {{foe.names}} [helmet|helmet rim|neck guard] [down|askew|sideways], and for a [breath|moment|heartbeat] {{foe.name}} [fought|stood|guarded] by [guesswork|ear|feel].
    , [cracking|splitting|starring] the lacquer on {{foe.names}} [breastplate|sleeve|thigh guard]
    {{foe.name}} [swayed|slid|drew] out of its [path|way|line] with [perfect|faultless|textbook] [form|manners|calm], but the [effort|speed|haste] [showed|told] in {{foe.his}} [breathing|face|neck].
    , and for all that {{foe.name}} [met|caught|received] it [squarely|properly|in time], the {{stroke}} [bent|bowed|pressed] {{foe.him}} [backwards|sideways] over {{ground}} until [plates|cords|lacing] [creaked|groaned|strained] and {{foe}} had to [wrench|tear|throw] {{foe.himself}} [loose|free|clear]
    , so [close|near|exactly] that a [severed|cut|loose] [cord|tassel|lace] from {{foe.names}} [helmet|sleeve|shoulder] was still [falling|drifting|turning in the air] when {{foe.name}}, [three|four|five] [hasty|ugly|stumbling] [steps|paces] away, [found|regained|recovered] a guard
    , and {{foe.name}}, with no [time|room|leisure] for [form|elegance|schooling], [threw|thrust|put] an armoured [forearm|shoulder|elbow] into its [path|way|line] and was [spun|knocked|swung] [half|right|clean] round by the [weight|force|shock] that {{who.name}} had put there
    {{foe.name}} [staggered|reeled|buckled].
    {{foe.name}} [held|endured], barely.
    {{foe.names}} sandals [slid|scraped|skidded].
    , and {{foe.name}}, whose [armour|breastplate|shoulder guard] [caught|took|met] it [flat|square|full], [heard|felt] a [rivet|cord|plate] [go|give|part] [somewhere|inside] and [spent|wasted|needed] a [precious|long|whole] [breath|moment] finding out that {{who.name}} had [cut|broken|reached] nothing else
    , [forcing|obliging|compelling] {{foe.name}} to [turn|wrench|swing] [thirty|forty] pounds of [iron|lacquer|armour] out of {{who.names}} [line|path|way] in a [single|sudden] [heave|lurch|movement], which {{foe.name}} [managed|did|achieved], and [paid|suffered] for in [breath|wind|sweat]
    , with a [shout|cry|yell] that {{foe.name}} felt [through|inside] the [helmet|breastplate|mask], and though the {{stroke}} [stopped|died|ended] on [iron|lacquer|plate], it was some [breaths|moments|time] before {{foe.names}} [arms|lungs|knees] would [believe|accept|admit] it
    , and {{foe.name}} [put|threw] so much into [turning|stopping|escaping] it, [hips|back|legs] and [shoulders|arms|neck] together, that when {{who.name}} [drew|stepped|eased] back {{foe.name}} [nearly|almost] [followed|toppled after], for [want|lack] of anything to [push|lean] against
  samurai standing not-last: |
    {{foe.name}} [met|took|received] it [correctly|as taught|in good form] and was [moved|shifted|pushed] [two|three] feet [all the same|nonetheless|anyway], sandals [ploughing|scraping|dragging] over {{ground}}.
    , and {{foe.name}}, [sliding|gliding|slipping] back over {{ground}} in the [approved|correct|classical] [manner|way|form], [found|learned|discovered] that {{who.name}} had [studied|learned|read] the same [manner|lessons|book], and [finished|ended] the retreat in a [scramble|stagger|flounder] that no [school|master|teacher] would own
    , so [heavily|squarely|hard] that although {{foe.names}} armour [held|lasted|stood it], {{foe.name}} was [walked|driven|knocked] [three|four|five] [steps|paces] across {{ground}}, [clattering|rattling|ringing] like a [cart|peddler|kitchen], before {{who.name}} [ran out of|lost] [reach|momentum]
  last: |
    , and [stopping|escaping|avoiding] it took the last [strength|effort|breath] that {{foe.name}} had
    {{foe.name}} [saw|watched] it [come|coming], and [knew|understood] [exactly|perfectly|quite well] how to stop {{who.name}}, but {{foe.names}} [arms|hands|legs] [refused|would not].
    {{foe.name}} [dragged|wrenched|hauled] {{foe.himself}} clear, and that [emptied|finished|drained] {{foe.him}}.
    It [broke|burst|swept] through {{foe.names}} [failing|ruined|last] guard.
    , and {{foe.name}}, who had [already|so far] [dodged|escaped|survived] so [many|much], [found|discovered] that {{foe.own}} [legs|feet|knees] had [stopped|finished|quit] [listening|obeying|answering]
    {{foe.name}} [tried|started|meant] to [step|slip|twist] [aside|away|clear], and [managed|achieved|made] only a [sway|lurch|shuffle].
    , and {{foe.name}}, [swaying|reeling|sagging] on {{ground}} with [nothing|little] [left|in hand], [simply|merely|just] [hunched|braced|flinched] and let the {{stroke}} [arrive|land|come]
    , and the [step|twist|parry] that would have [saved|served|cleared] {{foe.name}} [earlier|before] never got further than {{foe.names}} [head|intention|eyes]
    , [pressing|driving|bearing] it home through {{foe.names}} [guard|defence], which [sagged|opened|fell apart] at {{who.names}} first [touch|push]
    , and {{foe.name}}, whose [guard|defence] had [stopped|turned|cheated] {{who.name}} so [often|long], [felt|saw] it [sag|open|give] and could not [mend|lift|close] it
  last foe-wields: |
    , and though {{foe.name}} [got|put|dragged] {{foe_weapon}} [up|across|there], the {{stroke}} [found|met] no [strength|arm|weight] behind the {{foe_weapon.bare}}
    {{foe.names}} [parry|block] [folded|crumpled|collapsed] like [wet paper|a reed|straw].
  last samurai: |
    {{foe.names}} armour [held|served|stood it], but {{foe}} had [taken|borne|absorbed] too many [shocks|blows|jolts].
    It [crashed|slammed|drove] into {{foe.names}} [breastplate|armour], which [rang|boomed|tolled] like a [dropped|cracked|temple] bell.
    The {{stroke}} [landed|fell|broke] [square|full|flat] on {{foe.names}} [breastplate|helmet|shoulder plates], and though [nothing|no plate] [pierced|parted|split], the [shock|weight|blow] [went|travelled|ran] down to {{foe.his}} [heels|knees|sandals].
    , [driving|knocking|punching] the [breath|wind|air] out of {{foe.name}} through [iron|lacquer|plate] and [silk|padding|cord]
    {{foe.name}} [kept|held|fended] it off, [somehow|barely|just], with a [twist|heave|wrench] that [used|spent|took] {{foe.his}} last strength.
    , and although {{foe.names}} [armour|breastplate|plates] [turned|stopped|defeated] the {{stroke}} [once more|yet again|as before], the [blow|shock|weight] [lifted|rocked|drove] {{foe.name}} onto {{foe.own}} heels and [left|held|hung] {{foe.him}} there, [mouth|eyes|hands] open
    , and {{foe.name}}, who [saw|watched|followed] it [all the way|from the start], [raised|lifted|made] a [guard|defence] so [slowly|feebly|late] that the {{stroke}} [carried|swept|took] it [along|away|aside] and [crashed|slammed|thudded] into {{foe.names}} [breastplate|ribs|armour] [regardless|anyway]
    , and where {{foe.name}} had [turned|ridden|shed] {{who.names}} [earlier|other] blows, this one [went|sank|travelled] in through [iron|lacquer|plate] and [silk|padding] without [cutting|piercing] either, and [took|drove|knocked] what [breath|wind] {{foe.name}} had left
    , so [fast|cleanly|simply] that {{foe.name}}, [grey|blind|stupid] with [fatigue|weariness|effort], had [hardly|barely|scarcely] [stirred|moved|begun] when the {{stroke}} [struck|rang on|slammed into] the [breastplate|helmet|armour]
    , and {{foe.names}} [armour|breastplate], [heavier|hotter|tighter] with every [pass|breath|step], [caught|stopped] the {{stroke}} and [passed|handed|sent] the [shock|weight|jolt] to {{foe.name}}
    , [striking|catching|meeting] {{foe.name}} [square|full|flat] on the [breastplate|helmet|shoulder guard] with a [clang|boom|crack] that [emptied|loosened|unstrung] {{foe.names}} [lungs|knees|arms]
  samurai foe-wields not-last: |
    {{foe.names}} {{foe_weapon.bare}} [stopped|caught|met] it a [hand|finger|thumb] from {{foe.own}} [neck|face|throat], and there the two [strained|leaned|trembled] until {{foe.name}}, [sweating|groaning|purple], [forced|heaved|threw] {{who.name}} off.
    , [beating|pressing|driving] {{foe.names}} {{foe_weapon.bare}} back until {{foe_weapon.it}} [clicked|grated|knocked] against {{foe.own}} own [armour|helmet|breastplate]
    {{foe.name}} [received|took|caught] it on {{foe_weapon}}, as [taught|trained|drilled], but [no|never a] [teacher|school|drill] had [struck|hit] as [hard|heavily] as {{who.name}}.
  standing not-last: |
    , [hard|fast|low] enough that {{foe.name}}, [abandoning|forgetting|dropping] whatever {{foe}} had [planned|intended|had in mind], [bolted|scuttled|plunged] [sideways|backwards|away] over {{ground}} with one [hand|elbow|knee] [brushing|scraping|touching] it and {{who.names}} {{weapon.bare}} [close|hard|right] behind
    , and {{foe.name}} [escaped|survived|got away] only by [giving|handing|leaving] {{who.name}} the [best|firmest|only level] [patch|stretch|piece] of {{surface}}, and [taking|accepting|getting] in [exchange|return|its place] a [corner|spot|strip] where {{foe.names}} [heels|feet|boots] would not [grip|hold|stay put]
    , [following|chasing|hounding] {{foe.name}} so [closely|tightly|hard] over {{ground}} that each [step|pace|stride] of {{foe.his}} retreat came [shorter|quicker|wilder] than the last, and the [fifth|fourth|sixth] was [nearly|almost|all but] a [fall|sprawl|tumble]
    , and what {{foe.name}} [meant|intended|began] as a [neat|tidy|small] [sidestep|dodge|half turn] [became|turned into|ended as] a [long|wild|windmilling] [stagger|stumble|skid] across {{ground}}, with {{who.name}} [walking|strolling|pacing] after
    , which {{foe.name}} [avoided|escaped|cheated] by so [little|narrow a margin|few inches] that for [some|several] [steps|seconds|breaths] afterwards, [backing|reeling|edging] away from {{who.name}} over {{ground}}, {{foe.name}} kept [touching|feeling|checking] the place

hit.brawl:
  always: |
    The blow thudded into {{foe.his}} guard.
    {{foe}} rode the blow, and still had to blink.
    {{foe}} covered up too late.
    , jolting {{foe.him}} from head to heel
    {{foe}} took it on the arms and felt them go dead.
    , so fast that {{foe}} could only flinch
    The blow spun {{foe.him}} half round.
    {{foe}} blocked, and the block was driven into {{foe.own}} face.
    {{foe}} jerked away, rattled.
    , forcing {{foe.him}} to cover up
    The blow broke {{foe.his}} rhythm.
    , jarring {{foe.him}} to the spine
  standing: |
    , rocking {{foe.him}} back on {{foe.own}} heels
    {{foe}} stumbled back [two|three] paces.
    , bundling {{foe.him}} across {{ground}}
    {{foe}} blocked and was shoved a yard sideways.
    {{foe}} had to give ground.
    {{foe}} ducked into a clinch and wrestled free.
    The impact sent {{foe.him}} skidding.
    , knocking {{foe.him}} two steps sideways
    {{foe}} grabbed and hung on until {{foe.own}} head cleared.
    {{foe}} backed away, tripping over {{foe.own}} heels.
  not-it: |
    {{foe.his}} teeth clicked together.
    , knocking a grunt out of {{foe.him}}
  heavy: |
    {{foe}} folded round the blow.
    The shock went right through {{foe.him}}.

hit.shot:
  always: |
    , close enough to tug {{foe.his}} [sleeve|collar]
    , making {{foe.him}} duck
    The shot [hissed|whipped|flew] past {{foe.his}} [ear|cheek].
    , pinning {{foe.him}} down
    The shot took a piece out of {{foe.his}} [sleeve|collar|cuff].
    {{foe}} felt it go by, and flinched.
    Only a desperate twist saved {{foe.him}}.
    {{foe}} jerked {{foe.own}} head aside just in time.
    , clipping a [button|buckle] from {{foe.his}} clothes
    The shot tore into {{ground}} beside {{foe.him}}.
  standing: |
    {{foe}} had to throw {{foe.himself}} behind the nearest cover.
    {{foe}} ducked so fast that {{foe}} nearly fell.
    , driving {{foe.him}} back
    {{foe}} scrambled out of the line of fire.
  standing not-foe-lame: |
    The shot sent {{foe.him}} running across {{ground}}.
    {{foe}} dived aside.
  heavy: |
    It missed by a hair, and left {{foe.him}} badly shaken.

hit.throw:
  always: |
    {{foe}} had to throw up an arm.
    {{foe}} flinched away just in time.
    {{foe}} knocked it aside, opening {{foe.own}} guard.
    , missing {{foe.his}} head by an inch
  standing: |
    {{foe}} ducked, stumbled, and lost two yards.
    , breaking {{foe.his}} stride
    {{foe}} had to dive clear.

hit.attack:
  always: |
    , [missing|clearing] {{foe.names}} [head|ear|jaw] so [narrowly|closely] that {{foe}} [felt|heard] it pass
    , and {{foe.name}}, who had [expected|guarded against|braced for] [a feint|the usual|something else], [blocked|ducked|covered] so [late|clumsily] that {{who.name}} [nearly|almost|all but] [finished|ended|settled] things there
    It was [inelegant|hardly fencing|crude], but {{foe.name}} could only [cover up|duck|flinch].
    {{foe.name}} [ducked|flinched], [swearing|cursing|yelping].
    , so [hard|fiercely|heavily] that {{foe.name}}, [catching|taking|stopping] it on [an arm|a forearm|a shoulder], felt it in every [tooth|joint|bone]
  foe-wields: |
    {{foe.name}} [fended|warded|beat] it off with {{foe_weapon}}, [barely|clumsily|just in time].
  standing: |
    , [sending|driving|chasing] {{foe.name}} back over {{ground}}, all [elbows|knees|heels]
    {{foe.name}} [dodged|swerved|sidestepped], and thought {{foe.himself}} [clear|safe], until {{who.names}} [backswing|return|second try] sent {{foe.him}} [stumbling|skidding|floundering] across {{ground}}.
    {{foe.name}} could not [parry|block] that, and [gave|yielded|surrendered] {{who.name}} [two|three|four] yards of {{surface}}.
    {{foe.name}} [scrambled|dived|lurched] clear, and [lost|gave up|left] [two|three|four] yards of {{surface}} to {{who.name}} in doing it.
    , and [since|as] no [school|teacher|drill] had [shown|taught] {{foe.name}} how to [meet|parry|answer] [that|such things], {{foe.name}} [settled for|resorted to|fell back on] [running|scrambling|floundering] [backwards|away|sideways] across {{ground}} with {{who.name}} [close|hard|just] behind
    , and {{foe.name}}, who had [trained|drilled|practised] against [most|many|all the usual] weapons but never that, [backed|skipped|stumbled] away from {{who.name}} over {{ground}} with {{foe.own}} [head|chin] [pulled|tucked] in and [both|{{foe.own}}] [elbows|forearms] up
    , [missing|clearing] {{foe.name}} but [coming|passing|landing] so [close|near], and with such a [noise|wind|clatter], that {{foe}} had [put|opened|left] [four|five|six] yards of {{surface}} between them before [thinking|stopping to think|deciding to]
    , which [sent|set] {{foe.name}} [ducking|stooping|diving], then [jumping|hopping|skipping], and [finally|at last] [running|scrambling|bolting] from {{who.name}} for a [clearer|safer|quieter] [patch|stretch|piece] of {{surface}}
    , and {{foe.name}}, [unsure|uncertain] what such a thing could [do|reach|break], [gave|allowed|yielded] {{who.name}} [far|much] more [room|space] than it [needed|deserved], and [lost|left] the [best|firm] footing on {{ground}}

miss.blow:
  always: |
    , but {{foe}} {{foe.was}} gone
    , but the {{stroke}} fell short
    , and hit only air
    , a fraction too slowly
    The {{stroke}} went wide.
    {{foe}} leaned away from it.
    , but started too far out
    {{foe}} slipped the {{stroke}} easily.
    , but missed
    , but {{foe}} saw it coming
    {{foe}} had time to dodge.
    , but mistimed it
    It missed.
    {{foe}} twisted aside.
    , but {{foe}} {{foe.was}} ready
  standing: |
    , but misjudged the distance
    {{foe}} [gave|drew back] half a [step|pace], so that it [fell short|missed].
    {{foe}} stepped off the line.
    , but {{foe}} sidestepped
    {{foe}} [backed|drew|slid] out of [range|reach].
    , but {{foe}} circled away
    {{foe}} had already [backed off|pulled away|retreated].
  foe-wields: |
    , only to meet {{foe_weapon}}
    , but {{foe}} had {{foe_weapon}} there first
    {{foe}} caught the {{stroke}} on {{foe_weapon}}.
    {{foe}} stopped the {{stroke}} dead.
    {{foe}} parried.
    {{foe}} knocked it aside.
    , but {{foe}} turned it with {{foe_weapon}}
    {{foe}} blocked without effort.
    , but the {{stroke}} glanced off {{foe_weapon}}
  thrusting: |
    {{foe}} turned side on, and it slid past.
    , but the {{stroke}} passed under {{foe.his}} arm
  thrusting foe-wields: |
    A twitch of {{foe_weapon}} sent it wide.
  sweeping standing: |
    {{foe}} swayed back and let it pass.
  overhead: |
    , but hit only {{ground}}
  overhead foe-wields: |
    {{foe}} slanted {{foe_weapon}}, and the {{stroke}} skated off.
  low standing: |
    , but {{foe}} lifted that foot
  low standing not-foe-lame: |
    {{foe}} hopped over the {{stroke}}.
  blade foe-blade: |
    The {{stroke}} slid off {{foe_weapon}}.
    Steel rang, and nothing got through.
  lightsaber foe-lightsaber: |
    The blades cracked together and parted.
    {{foe_weapon}} caught it, spitting sparks.
    , but the blades only crackled and slid
  lightsaber: |
    , but only scorched {{ground}}
  wild: |
    , so wildly that {{foe}} hardly had to move
  foe-prone: |
    , but {{foe}} rolled away
  samurai standing: |
    {{foe}} barely moved, and it missed.
    The {{stroke}} only stirred {{foe.his}} sleeve.
    {{foe}} slid back half a pace.

miss.brawl:
  always: |
    , but {{foe}} [slipped|dodged] the blow
    , and hit nothing but air
    , but the blow fell [short|inches short]
    {{foe}} [caught|took] the blow on a forearm and pushed it away.
    {{foe}} leaned back just far enough.
    , only to find an elbow in the way
    {{foe}} slapped the blow aside.
    , too slowly to trouble {{foe.him}}
    The blow [skidded|slid] off {{foe.his}} shoulder with no force left in it.
    , but {{foe}} smothered the blow before it had properly started
    , but {{foe}} [batted|brushed] the blow away
    The blow [sailed|whistled] [wide|past].
    {{foe}} [blocked|covered up].
    , but {{foe}} {{foe.was}} [ready|waiting] with a [raised|lifted] [arm|elbow]
    {{foe}} [tucked|dropped] {{foe.own}} chin and let the blow [bounce|slide] off a shoulder.
    , [reaching|swinging] an inch [short|too high]
    {{foe}} [caught|trapped] the blow halfway and [flung|shoved] it back.
    , but {{foe}} had [read|guessed] the move from the [set|turn] of the hips
    {{foe}} [rolled|turned] with the blow until there was nothing left [of|in] it.
    , only [brushing|ruffling] {{foe.his}} [hair|sleeve]
  not-foe-one-handed: |
    {{foe}} had both arms up in good time.
  not-foe-lame: |
    , but [mistimed|rushed] it
  standing: |
    {{foe}} [ducked|sidestepped].
    {{foe}} {{foe.was}} already stepping away, and the blow only stirred the air.
    , but {{foe}} circled out of range
    {{foe}} [swayed|stepped] aside, and the [weight|force] of the blow carried {{who.him}} past.
    {{foe}} [bobbed|dipped] under the blow and came up [unhurt|a yard away].
    {{foe}} gave [half a step|one pace], which was all it took.
  standing not-foe-lame: |
    , but {{foe}} [skipped|hopped] back out of [reach|range]

miss.shot:
  always: |
    , but the shot went [wide|high]
    , a foot too high
    , but {{foe}} {{foe.was}} already moving
    The shot smacked into {{ground}}.
    The shot went past {{foe.his}} shoulder.
    , too hastily to hit anything
    , but pulled it to the [left|right]
    , but missed
  standing: |
    {{foe}} did not even duck.
    , but {{foe}} had ducked
    {{foe}} leaned aside in time.

miss.throw: |
  , but the throw went wide
  {{foe}} batted the missile out of the air.
  {{foe}} had only to lean aside.

miss.attack: |
  , but {{foe}} got clear
  , and hit nothing
  {{foe}} saw it coming.
  , but it was too clumsy
  {{foe}} moved out of reach.
  {{foe}} dodged easily.
  , but it fell short
  , but it went wide
  , hitting only {{ground}}
  {{foe}} let it go by.

miss.blind: |
  , hitting nothing but air
  {{foe}} kept still and let the {{stroke}} pass.
  , a yard from where {{foe}} really {{foe.was}}

miss.dodged:
  not-foe-lame not-foe-prone: |
    {{foe}} threw {{foe.himself}} backwards, and the {{stroke}} just missed.
    , missing only because {{foe}} leapt back
  not-foe-prone: |
    {{foe}} flung {{foe.himself}} clear.
  foe-prone: |
    {{foe}} rolled clear.

parried:
  always: |
    , but {{foe.his}} guard was there first
    {{foe}} blocked it.
    , but {{foe}} covered in time
    {{foe}} [turned|put|swept] the {{stroke}} aside.
    , straight into a block
  foe-wields: |
    , but {{foe}} stopped it on {{foe_weapon}}
    {{foe}} caught the {{stroke}} on {{foe_weapon}} and shoved it off.
    , only to jar against {{foe_weapon}}
    {{foe}} parried and pushed {{who.him}} away.
    , but {{foe}} parried
    {{foe}} beat the {{stroke}} down with {{foe_weapon}}.
  lightsaber foe-lightsaber: |
    {{foe_weapon}} met it in a spray of sparks.

reflected:
  always: |
    , but {{foe}} swatted the shot out of the air
  foe-lightsaber: |
    {{foe_weapon}} sent the shot whining off into the distance.
    {{foe}} [caught|met] the bolt on {{foe_weapon}} and flicked it away.

blunted.parry:
  always: |
    {{foe}} blocked, but only half stopped the {{stroke}}.
    {{foe}} parried, but the shock ran through {{foe.own}} wrists.
    {{foe}} blocked, and wrenched {{foe.own}} shoulder.
  foe-wields: |
    {{foe}} got {{foe_weapon}} there, but the weight came through.
    , bearing {{foe.names}} {{foe_weapon.bare}} back despite the parry
    {{foe}} held it on {{foe_weapon}}, arms shaking.
  standing foe-wields: |
    {{foe}} parried, and was driven back anyway.
    {{foe}} parried, but lost [a step|two steps].

blunted.reflect: |
  {{foe}} deflected what {{foe}} could and dodged the rest, badly.
  {{foe}} only half turned the shot, and had to duck what was left.

# It landed, and armour or toughness took it all.
soaked:
  not-samurai: |
    The {{stroke}} landed, but too lightly to do harm.
    {{foe}} took the {{stroke}} without a mark.
    , but the {{stroke}} glanced off
    {{foe}} hardly felt it.
    , connecting with too little force to matter
    {{foe}} [shrugged|shook] off the [hit|blow].
    The {{stroke}} [thumped|bumped] home without [hurting|troubling] {{foe.him}}.
    {{foe}} [barely|hardly] noticed the hit.
    , landing [square|true] and doing no harm at all
    The {{stroke}} [hit|struck] where {{foe}} {{foe.was}} best [protected|padded].
    , but there was no [weight|power] behind the {{stroke}}
    {{foe}} let the {{stroke}} land, and took no harm from it.
    It was a hit, but not one that would [leave a mark|slow anyone down].
    , but {{foe}} [absorbed|took] the {{stroke}} without [a sound|blinking]
  samurai: |
    The {{stroke}} [skated|slid] off lacquered plates.
    {{foe.his}} armour took the {{stroke}} with a dull [clack|knock].
    , but the {{stroke}} spent itself on [iron and lacquer|armour]
    Chips of lacquer flew, but the plate beneath held.
    The {{stroke}} landed on the [shoulder guard|breastplate], where it could do no harm.
    {{foe}} turned so that the armour took it, and did not so much as blink.
    , but struck only the [thickest|strongest] part of the armour
    The {{stroke}} [rang|rattled] on {{foe.his}} [helmet|shoulder plates] and went no further.
    {{foe}} trusted to {{foe.own}} armour, which held.
    , scoring the lacquer and nothing beneath it
    {{foe.his}} armour [turned|shed] the {{stroke}}.
    , [jarring|denting] a plate without [reaching|touching] the flesh
    The [lacing|cords] creaked and held, and {{foe}} {{foe.was}} unhurt.

wound.melee:
  always: |
    {{foe.name}} [guessed|covered|moved] [left|right|high], and [guessed|chose] wrong. The {{stroke}} took {{foe.him}} in the {{part}}.
    , and {{foe.name}}, who [saw|read] it [early|coming], had [almost|nearly|all but] [twisted|turned|pulled] [clear|away|aside] when the {{stroke}} [caught|found|reached] {{foe.own}} {{part}}
    , so [fast|suddenly|smoothly] that {{foe.name}} was still [turning|deciding|breathing in] when the {{stroke}} [struck|hit|reached] {{foe.own}} {{part}}
    , [finding|catching|reaching] {{foe.names}} {{part}} at [full|extreme] [stretch|reach]
    It [caught|took|hit] {{foe.him}} [squarely|hard|full] in the {{part}}.
    , and although {{foe.name}} [saw|read|guessed] where it was [going|aimed|meant] and [wrenched|twisted|threw] {{foe.himself}} [round|aside|back] as [fast|hard|far] as {{foe}} could, the {{stroke}} [found|caught|reached] {{foe.own}} {{part}}
    , [straight|clean|right] through a [gap|hole|chink] that {{foe.name}} had [left|forgotten|overlooked], and [struck|met|took] {{foe.his}} {{part}} with [full|undiminished] [speed|force|weight]
    , and {{foe.name}}, who had [guessed|gambled on|chosen] the [other|wrong] side, was still [turning|hurrying|swinging] back when {{who.names}} {{weapon.bare}} [arrived|came in|landed] and [took|caught|struck] {{foe.names}} {{part}} with a [sound|noise|jolt] that both of them [felt|winced at]
    , with so much [weight|muscle|force] behind it that {{foe.names}} guard, though [rightly|properly|well] [placed|set], was [carried|swept|borne] [along|away|aside] with it into {{foe.his}} {{part}}
    , [guessing|foreseeing] which way {{foe.name}} would [step|move|dodge], and [hit|caught] {{foe.his}} {{part}}
    , and {{foe.name}} [had|found] no [room|space|time] to [dodge|twist|give] before the {{stroke}} [ended|finished|stopped] in {{foe.names}} {{part}}
  foe-wields: |
    {{foe.name}} [brought|swung|got] {{foe_weapon}} [across|round|up] in [good|ample] time, but the {{stroke}} [skidded|slid|glanced] off the {{foe_weapon.bare}} into {{foe.names}} {{part}}.
    {{foe.names}} [parry|block] [came|arrived] [slightly|just|a shade] too [high|low|wide], leaving the {{stroke}} to [land|fall|finish] on {{foe.names}} {{part}}.
    , [beating|knocking|brushing] {{foe.names}} {{foe_weapon.bare}} [aside|down|away] and [going|carrying|driving] on into the {{part}}
    , [slipping|sliding|passing] so [close|near] to {{foe.names}} {{foe_weapon.bare}} that the two weapons [ticked|clicked|whispered], and [going|driving|carrying] on into {{foe.his}} {{part}}
  foe-blaster: |
    {{foe.name}} [threw|put|jerked] up {{foe_weapon}}, which was never [made|meant|built] for [parrying|blocking|fencing], and the {{stroke}} went [past|by] into {{foe.names}} {{part}}.
  edged: |
    , [laying|slicing|ripping] {{foe.names}} {{part}} open [as|just as] {{foe}} [turned|twisted|pulled] away
  edged not-paired: |
    {{foe.name}} [leaned|swayed|drew] back far enough to [save|spare] {{foe.own}} [throat|face|neck], and so [gave|offered|left] the blade {{foe.own}} {{part}} instead.
  edged thrusting: |
    The point went into {{foe.names}} {{part}} and [came out|came back|was out] again before {{foe}} had [felt|noticed] [anything|it].
  blade not-it: |
    It [hardly|scarcely|barely] [seemed|appeared] to touch {{foe.name}}, until a [dark|red|wet] [stain|patch|line] [spread|widened|crept] over {{foe.own}} {{part}}.
  lightsaber: |
    There was a [hiss|spit|sizzle], a [smell|stink|reek] of [burnt|scorched] cloth, and a [smoking|glowing|black] line across {{foe.names}} {{part}}.
    , [burning|scoring|searing] a [furrow|groove|track] across {{foe.names}} {{part}} before {{foe}} could [flinch|pull back|turn]
  not-edged: |
    It [landed on|met|struck] {{foe.names}} {{part}} with a [crack|thud|crunch] that [carried|could be heard for] [twenty|thirty|fifty] [yards|paces].
    {{foe.name}} [hunched|braced|turned] to [ride|take|soften] it, but the {{stroke}} was too [heavy|hard], and [sank|drove|crunched] into {{foe.own}} {{part}}.
    , [smashing|crunching|thudding] into {{foe.names}} {{part}} with [all|the whole of] that [weight|swing] behind it
  standing: |
    , and though {{foe.name}} [stepped|went|swayed] back [promptly|correctly|smartly], the {{stroke}} [followed|stretched after|kept coming] and [caught|found|hit] {{foe.names}} {{part}}
    , and {{foe.name}} went [reeling|stumbling|lurching] away over {{ground}}, [clutching|gripping|holding] {{foe.own}} {{part}}
    , [catching|taking|meeting] {{foe.name}} in [mid-step|mid-stride|mid-turn], so that the {{stroke}} [bit|sank|drove] [hard|deep|solidly] into {{foe.names}} {{part}}
  last: |
    , and {{foe.name}}, who had [slipped|ridden|survived] [worse|better|cleverer] [blows|attacks] from {{who.name}}, [moved|turned] too [slowly|late] and took this one in the {{part}}
    , and though {{foe.name}} [saw|watched|followed] it [all the way|from the start], {{foe.own}} [feet|legs|arms] [answered|obeyed|moved] a [beat|breath|moment] after {{foe.name}} had [asked|told|begged] them, by which time the {{stroke}} had [found|reached|struck] {{foe.own}} {{part}}
    {{foe.name}} [began|started|tried] a [dodge|sidestep|retreat], [wearily|heavily|late], and was [halfway|partway|midway] through when the {{stroke}} [arrived|landed|came home] in {{foe.names}} {{part}}.
    , and when {{foe.name}} [stumbled|lurched|sagged] [aside|back|away], [spending|using] the last [step|effort] that {{foe.name}} had, the {{stroke}} [followed|went too] and [found|took|caught] {{foe.names}} {{part}}
    , [timing|aiming|saving] it for the [moment|instant] when {{foe.names}} [knees|shoulders|elbows] [sagged|dipped|loosened], and nothing [stood|came|rose] between {{who.names}} {{weapon.bare}} and {{foe.names}} {{part}}
    , with no [cleverness|subtlety|disguise] [at all|whatever], but {{foe.name}} was [past|beyond] [dodging|running], and the {{stroke}} [sank|drove] into {{foe.names}} {{part}}
    For [an instant|a heartbeat|a moment] {{foe.name}} [seemed|looked] [likely|about|sure] to [escape|get clear], [and then|until] the {{stroke}} [caught|overtook|found] {{foe.names}} {{part}} and stopped {{foe.him}} [dead|short].

wound.light:
  melee not-lightsaber edged not-it: |
    It was [only|barely|merely] a [scratch|nick|shallow cut], but {{foe.name}} [bled|was bleeding], and had not [seen|felt|sensed] the {{stroke}} coming.
    , [drawing|opening|leaving] a [thin|fine|bright|short] [line|thread|bead|smear] of blood before {{foe.name}} could [pull|twist|lean|jerk] [away|back|clear]
    Blood [showed|welled|beaded] through {{foe.names}} [sleeve|shirt|coat].
    The [edge|tip|point] [snagged|slit|parted] {{foe.names}} [sleeve|coat|collar] and [a little|some] of the [skin|flesh] [beneath|under it].
  not-shot: |
    {{foe.name}} [rolled|turned|went|swayed] with the {{stroke}}, [escaping|getting off|coming away] with a [graze|scrape|scratch|weal].
    {{foe.name}} [very nearly|almost|all but] [got clear|escaped|made it], but the [last|final] [inch|finger] of the {{stroke}} [stung|marked|caught|clipped] {{foe.him}} in passing.
    , [clipping|grazing|catching|stinging] {{foe.name}} just [hard|sharply|deeply] enough to [fetch|draw|force|earn] a [hiss|grunt|curse|yelp]
    Though {{foe.name}} [twisted|swung|shrank|leaned] [away|aside|back] from the worst, the {{stroke}} [took|scraped|stripped] [some|a little] skin.
    {{foe.name}} [flinched|jerked|ducked|shied] away, a [shade|fraction|hair|blink] too [late|slowly] to [stay|escape|come off] [unmarked|untouched|whole].
    , and it [bit|told|landed|connected], less [deeply|heavily|cleanly|squarely] than {{who.name}} had [meant|hoped|intended|wanted]
    It stung. {{foe.name}} [swore|hissed|spat].
    {{foe.name}} [yelped|grunted|winced]. A graze, no more.
    , [nicking|grazing|scraping] {{foe.name}}
    {{foe.name}} [saw|read|sensed] it just [soon|early] enough, and {{who.name}} got only a [scratch|graze|nick] in.
    , and though it [glanced|skidded|skipped] off {{foe.names}} [belt|buckle|strap|gear], the [welt|weal|graze] that the {{stroke}} [raised|left|made] was [painful|sore|angry] enough to [remind|warn|teach] {{foe.name}} what a [clean|square|fair] one from {{who.name}} would do
    {{who.name}} [thought|believed|feared] it had missed, until {{foe.name}} [winced|hissed|flinched].
    , [catching|reaching|touching] {{foe.name}} [lightly|barely|glancingly] with the [very|extreme] [end|tip] of the {{weapon.bare}}
    {{foe.name}} [hunched|ducked|curled], and was only [grazed|clipped|stung].
    {{foe.name}}, [starting|coming|leaning] forward, [checked|stopped|recoiled] so that {{who.name}} only [grazed|nicked|scraped] {{foe.him}}.
    , and {{foe.name}}, who [saw|caught|read] it from the [corner|edge|tail] of [one|an] eye, [twisted|spun|jerked] just [far|fast|early] enough that the {{stroke}} [glanced|skidded|slid] off, [leaving|raising] [only|just|merely] a [graze|weal|scrape]
    , [touching|finding|catching] {{foe.name}} at [full|extreme] [reach|stretch], with [just|barely] [strength|force|weight] enough to [sting|graze|mark] {{foe.him}} and [spoil|break|check] {{foe.his}} next [step|move|attack]
    , and although {{foe.name}} [came|got|broke] away with [no more|nothing worse] than a [graze|scrape|weal], {{foe.his}} [face|eyes|glance] [showed|said|admitted] how [near|close] {{who.name}} had come to [something|a wound] that would not [wash off|heal by morning|be laughed off]
    , so [quickly|sharply|suddenly] that {{foe.name}} [knew|learned|heard] of it [only|first] from the [sting|smart|burn], and [looked|glanced|stared] down to [find|see] a [shallow|thin|short] [graze|scratch|score] where {{who.names}} {{weapon.bare}} had [been|passed]
    , [glancing|skipping|skidding] off {{foe.names}} [shoulder strap|belt|collar] and [taking|carrying|scraping] a [little|shred of] skin with it, at which {{foe}} [hissed|swore|spat] and [gave|allowed|showed] {{who.names}} {{weapon.bare}} [rather|a good deal|much] more [room|respect]
  not-shot standing: |
    {{foe.name}} [skidded|stumbled|hopped|lurched] back over {{ground}}, [feeling|groping|patting|checking] for the [damage|wound|hurt], and found [only|just|merely] a [graze|scrape|scratch].
    The {{stroke}} [caught|clipped|touched] {{foe.name}} going away, with [force|weight|bite] enough [left|over] to [spin|turn|knock] {{foe.name}} [half|partly] round.
    , and though {{foe.name}} [threw|flung|hurled] {{foe.himself}} [back|sideways|aside] across {{ground}}, [fast|quickly|hard] enough to [spoil|cheat|beat] [the worst|most|half] of the {{stroke}}, it still [took|tore|carried off] [a strip|a patch|an inch] of {{foe.names}} [sleeve|coat|shirt] and some skin
    {{foe.name}} [sidestepped|swerved|spun], but [slid|skidded|slipped] on {{ground}}, and the {{stroke}} [grazed|scratched|marked] {{foe.him}} after all.
    , [chasing|driving|sending] {{foe.name}} back over {{ground}}, [grazed|scratched|stung] and [swearing|angry|wary]
    , and though {{foe.name}} [leaned|bent|swayed] [back|away] over {{ground}} as far as [balance|two heels|gravity] would [allow|permit|bear], {{who.name}} could [reach|stretch] [an inch|a finger|a hair] further, and [grazed|stung|marked] {{foe.him}}
    , [chasing|driving|hurrying] {{foe.name}} [three|four|five] [steps|paces] over {{ground}} and [catching|clipping|nicking] {{foe.him}} [lightly|barely|shallowly] just when {{foe.name}} [felt|seemed|looked] [clear|safe]
  not-shot foe-wields: |
    {{foe.name}} [blocked|parried] [late|crookedly|weakly], and enough [came|slid|leaked|got] past {{foe.names}} {{foe_weapon.bare}} to [sting|hurt|draw a gasp].
    {{foe.names}} {{foe_weapon.bare}} [took|soaked up|stopped] [most|the worst|nine tenths] of it. The rest [hurt|stung|smarted].
    , [knocking|driving|jamming] {{foe.names}} own {{foe_weapon.bare}} [painfully|hard|sharply] into {{foe.him}}
    The [parry|block] [slowed|bent|deflected] the {{stroke}} without [stopping|quite stopping] it, and {{foe.name}} [came|got|broke] away [grazed|smarting|stung].
    {{who.names}} {{weapon.bare}} [skated|ran|slid] down {{foe.names}} {{foe_weapon.bare}} and [skinned|barked|rapped] {{foe.own}} knuckles.
    , and {{foe.names}} {{foe_weapon.bare}}, [coming|swinging|hurrying] across [late|slowly], could only [nudge|push|steer] the {{stroke}} [aside|off its line|askew], so that it [stung|grazed|scraped] {{foe.name}} where it might have [crippled|maimed|felled] {{foe.him}}
    , and {{who.names}} {{weapon.bare}} [slid|rattled|grated] [down|along] {{foe.names}} {{foe_weapon.bare}}, [biting|nipping|catching] {{foe.his}} [knuckles|fingers|thumb] [sharply|hard|painfully] enough that {{foe}} had to [shift|change|mend] {{foe.own}} [grip|hold]
  not-edged melee: |
    It was a [glancing|slanting|half-spent] blow, but {{who.names}} {{weapon.bare}} was [heavy|solid|hard] enough to [bruise|hurt|jar] {{foe.name}} [even so|anyway|regardless].
    It [left|gave] {{foe.name}} a bruise.
  lightsaber melee: |
    It [barely|hardly|scarcely] [touched|brushed|kissed] {{foe.name}}, which was [enough|plenty] to [raise|leave] a [blister|burn].
  shot: |
    The shot [only|merely|barely] [grazed|creased|skinned] {{foe.name}}, who [felt|patted|pressed] the [place|spot] and [looked|seemed] [surprised|relieved|puzzled].
    , [creasing|grazing|nicking] {{foe.name}}
    , [scoring|grazing|nicking] {{foe.name}} as {{foe}} [twisted|ducked|dived|spun] [away|aside|clear]
    {{foe.name}} was [already|just] [turning|moving|ducking], so that {{who.names}} shot [took|removed|scraped off] [only|just] [a little|some] skin.
    Something [plucked|tugged|snatched] at {{foe.names}} [sleeve|coat|collar]. Then the graze [stung|burned|smarted].
    [An inch|A finger] to the [left|right] and {{foe.name}} would have [dropped|fallen|been down], but {{who.names}} shot only [ploughed|cut|drew] a [shallow|thin|short] [furrow|groove|line] in the skin.
    {{foe.name}} [ducked|flinched|dodged] too [little|slowly], and {{who.names}} shot [grazed|stung|creased] {{foe.him}}.
    The shot [struck|hit|tore into] {{ground}} beside {{foe.name}} and [stung|peppered|sprayed] {{foe.him}} with [splinters|fragments|chips].
    , and {{foe.name}}, [diving|twisting|ducking] for [cover|shelter], [felt|took] {{who.names}} shot as a [stinging|hot|thin] [line|weal|furrow] across the [skin|flesh]
    , missing a [clean|square|proper] hit by a [thumb|finger|hair] and [leaving|giving] {{foe.name}} a [graze|furrow|scratch] that [bled|stung|smarted] far more than it [mattered|deserved], as {{who.name}} could [see|tell] from the way {{foe.name}} kept [coming|moving]

wound.brawl:
  always: |
    The blow thudded into {{foe.his}} {{part}}.
    {{foe}} took it on the {{part}} and grunted.
    , leaving {{foe.him}} clutching {{foe.own}} {{part}}
    , catching {{foe.him}} flush on the {{part}}
    {{foe}} covered the wrong side and took it on the {{part}}.
    Pain flared in {{foe.his}} {{part}}.
    The blow slammed into {{foe.his}} {{part}}.
    {{foe}} dodged into it, {{part}} first.
    , cracking into {{foe.his}} {{part}}
    {{foe}} winced and grabbed {{foe.own}} {{part}}.
    , jarring {{foe.his}} {{part}} badly
    {{foe.his}} block came too late for the {{part}}.
    It caught {{foe.his}} {{part}}.
  standing: |
    {{foe}} staggered away, holding {{foe.own}} {{part}}.

wound.shot:
  always: |
    {{foe}} [jerked|yelped|gasped] as the shot [struck|hit] {{foe.own}} {{part}}.
    The shot [punched|bit|drove] into {{foe.names}} {{part}}.
    {{foe}} [clapped|pressed] a hand to {{foe.own}} {{part}}.
    The shot tore across {{foe.names}} {{part}}.
    {{foe}} [grunted|yelled] and grabbed {{foe.own}} {{part}}.
    For [a moment|a second|an instant] {{foe.name}} [seemed|appeared] not to have been hit, and then {{foe.own}} hand [crept|went|strayed] to {{foe.own}} {{part}}.
    The shot found {{foe.names}} {{part}}, and {{foe}} [gasped|cried out].
    The shot [slammed|smacked] into {{foe.names}} {{part}}.
    The shot gouged {{foe.names}} {{part}}.
    , putting a hole in {{foe.names}} {{part}}
    {{foe}} [ducked|twisted|turned], but was [hit|shot] in the {{part}}.
    {{foe.name}} had [just|nearly] reached [cover|shelter] when the shot [hit|found|caught] {{foe.own}} {{part}}.
    Although {{foe.name}} was [already|by then] [turning|ducking|twisting] away, the shot [found|struck|caught] {{foe.own}} {{part}} and [spun|jerked|knocked] {{foe.him}} half round.
    , hitting {{foe.names}} {{part}} before {{foe}} could [move|duck|turn]
    , and {{foe.name}} [spun|jerked] round, [clutching|gripping] {{foe.own}} {{part}}
  slight not-last: |
    , grazing {{foe.his}} {{part}}
  standing: |
    {{foe}} lurched, holding {{foe.own}} {{part}}.
    The shot caught {{foe.names}} {{part}} in mid-stride.
    The shot hit {{foe.names}} {{part}}, knocking {{foe.him}} back.
  blaster: |
    The shot [tore|ripped|went] through {{foe.names}} {{part}}.
  bow: |
    The arrow sank into {{foe.names}} {{part}}.

wound.attack: |
  , catching {{foe.him}} hard on the {{part}}
  {{foe}} took the blow on the {{part}} and [gasped|cried out].
  {{foe}} could not get clear in time, and came away holding {{foe.own}} {{part}}.
  The blow [struck|crunched into] {{foe.his}} {{part}}.
  The [crack|thud] of it on {{foe.his}} {{part}} carried a long way.

wound.throw: |
  The missile [cracked against|bounced off] {{foe.his}} {{part}}, and hurt.
  , hitting {{foe.him}} hard on the {{part}}
  {{foe}} ducked the wrong way and took it on the {{part}}.

wound.other: |
  {{foe}} came away holding {{foe.own}} {{part}}.
  {{foe}} took it in the {{part}}.
  It caught {{foe.his}} {{part}}.

wound.glancing: |
  The {{stroke}} clipped {{foe.his}} {{part}} as {{foe}} pulled away.
  , [grazing|clipping|skimming] {{foe.his}} {{part}}

# The blow that deals an injury. The injury itself is told next.
through.melee:
  not-samurai: |
    Though {{foe.name}} [wrenched|threw|flung] {{foe.himself}} [round|aside|back] at the last [instant|moment],
    Before {{foe.name}} had [even|so much as] [begun|started] to [turn|move|duck],
  always: |
    {{foe.name}} [guarded|covered|went] [high|low|left|right], which was [exactly|just] what {{who.name}} had [wanted|hoped for|been counting on].
    {{foe.name}} [saw|understood|recognised] what {{who.name}} was [doing|about], [a moment|an instant|a heartbeat] too late.
    , [quicker|faster|harder] than anything that {{foe.name}} had [seen|met|faced] [so far|yet|all day]
    , straight through the [place|spot|space] where {{foe.names}} guard [should|ought to] have been
    {{foe.name}} [dodged|ducked|twisted], [straight|right|squarely] into it.
    , and {{foe.name}}, who had [stopped|turned|escaped] so many like it, [moved|reached|leaned] to [meet|stop|slip] this one in [just|exactly] the same way, [not|never] [seeing|noticing|guessing] that {{who.name}} had [changed|shifted|shortened] the [angle|line|grip]
    , [waiting|holding it back] until {{foe.name}} had [committed|leaned|stepped] too far to [change|undo|take back] anything, and then [letting|sending] it [go|in|through] with all the [weight|speed|spite] that {{who.name}} had [left|saved]
    , and {{foe.name}}, [caught|stuck|trapped] between [ducking|blocking|closing] and [backing off|stepping wide|twisting away], did a [little|bit] of each and got nowhere
    {{foe.name}} [read|took|mistook] it for another [feint|probe|bluff], and [stood|waited|held] [still|firm|steady] with [admirable|perfect|great] [nerve|coolness|discipline] while the {{stroke}} came on.
    {{foe.name}} had [time|leisure] to [see|understand|know] [exactly|precisely|just] where {{who.name}} was [aiming|going|sending it], and none at all to [be|get|move] [elsewhere|out of the way].
    , [under|past|inside] a guard that {{foe.name}} had [lifted|moved|swung] [promptly|smartly|correctly] to [meet|stop] something [else|different]
    , and the [half step|lean|twist] with which {{foe.name}} [tried|meant|hoped] to [escape|cheat|spoil] it only [lent|added|gave] {{foe.own}} own [weight|speed] to {{who.names}}
  foe-wields: |
    {{foe.name}} [brought|swept|snatched] {{foe_weapon}} across to [meet|stop|catch] it, and met [only|nothing but] air.
    Against a [weaker|slower|lighter] {{stroke}}, {{foe.names}} [parry|block] would have [served|done|been enough].
  foe-wields not-samurai: |
    [Sliding|Skidding|Glancing] off {{foe.names}} {{foe_weapon.bare}}, which had [come|arrived] [an inch|a fraction|a shade] [late|short],
  samurai: |
    , and {{foe.name}}, who had [drilled|trained|practised] against it since [childhood|youth|the age of six], [answered|met|countered] the {{stroke}} [perfectly|faultlessly|correctly], a [blink|heartbeat|breath] [late|too late]

through.brawl: |
  {{foe}} never got a hand up.
  , connecting with a [crack|thud]
  {{foe}} blocked [too high|too low|late].
  , too fast to be [blocked|ducked]
  {{foe}} moved straight into it.

through.shot: |
  {{foe.name}} [looked|glanced] [about|round] for cover, and there was none [nearer|closer] than [five|ten|six] [yards|paces].
  {{foe}} had nowhere to go.
  {{foe}} froze.
  {{foe.name}} [threw|flung|hurled] {{foe.himself}} [sideways|to the left|to the right], [exactly|just|right] where {{who.name}} had [aimed|expected|guessed].
  At that [range|distance] {{foe.name}} had time to [flinch|blink|draw breath], and no more.

through.attack: |
  {{foe.name}} had [a guard|an answer|a parry] for [most things|every proper attack|a great many attacks], but [not|none] for that.
  {{foe.name}} [ducked|dodged|turned] the wrong way.
  , [catching|taking] {{foe.name}} [with {{foe.own}} guard elsewhere|quite unprepared|looking the other way]
  {{foe.name}} [stared|gaped|looked] at it for [the one|just the] [instant|moment|second] in which {{foe}} [might|could] have [moved|ducked|got clear].
  , and {{foe.name}}, who had [time|a second|an instant] to [duck|block|jump], [spent|used|wasted] it [staring|gaping|looking] at what {{who.name}} had [found|picked up|got hold of]
  {{foe.name}} [threw|flung|put] up a guard [fit|meant|good] for any [proper|decent|ordinary] weapon, and what {{who.name}} [held|swung|used] came [straight|right|clean] [round|through|over] it.
  {{foe.name}} [ducked|dodged|swerved], but had [misjudged|mistaken|underrated] the [length|reach] of what {{who.name}} had [found|picked up|seized].
  , so [abruptly|rudely|suddenly] that {{foe.name}} had not yet [seen|noticed|grasped] what {{who.name}} was [holding|using|swinging]
  , and {{foe.name}}, [watching|guarding against|braced for] {{who.names}} [usual|proper|ordinary] attack, [met|took|got] this one [unprepared|wide open|flat-footed]

# A stroke that should have wounded, and only marks the armour.
nearly: |
  {{foe}} {{foe.was}} too late to parry.
  For an instant the {{stroke}} seemed certain to kill.
  {{foe}} had no time to block.
  , clean past {{foe.his}} guard
  Nothing stood in the way of the {{stroke}}.
  , faster than {{foe}} could [answer|follow]
  {{foe.his}} guard was [hopelessly|a full beat] late.

# Here {{who}} has just been hit, and hits back.
counter:
  not-wounding: |
    {{who.name}} hit back, harmlessly.
    {{who.names}} counter did no harm.
    {{who.name}} gave one back, and {{foe.name}} shrugged it off.
  wounding not-slight: |
    But {{foe.name}} [stayed|lingered] in reach [a moment|a second|a beat] too long, and {{who.names}} [answer|reply|counter] [caught|found|struck] {{foe.own}} {{part}}.
    But in the same [instant|breath|movement] {{who.name}} [struck|hit|reached] {{foe.names}} {{part}}.
    [Hurt|Stung|Shaken] as {{who}} {{who.was}}, {{who.name}} [hit|struck] straight back and [caught|found] {{foe.names}} {{part}}.
  wounding slight: |
    But {{who.name}} [answered|replied|countered], and [stung|grazed|nicked] {{foe.name}}.
    {{who.name}} [hit|struck|lashed] [straight|right] back, leaving {{foe.name}} a [graze|scratch|scrape] to [nurse|consider|remember].
    But {{foe.name}} [lingered|dawdled|stayed close], and {{who.name}} [nicked|stung|clipped] {{foe.him}} in return.
    [Stung|Angered|Shaken], {{who.name}} [swung|struck|hit] back before {{foe.name}} could [withdraw|get clear|cover], and [drew|got|took] a little [blood|skin] too.
    But {{who.names}} [answer|reply|counter] [nicked|grazed|stung] {{foe.name}} too.

complication: |
  But the move left {{who.him}} exposed.
  {{who}} had given up a good position to do it.

dark-side: |
  {{who}} had drawn on the dark side for that.
  {{who.name}} had called on the dark side.

# Both struck, and neither gained.
draw:
  always: |
    {{who.name}} and {{foe.name}} struck together, and neither got through.
    Blow met blow, and neither gave an inch.
    Both attacked at once, and both were blocked.
  standing: |
    They crashed together, strained, and sprang apart.
  lightsaber foe-lightsaber: |
    The blades locked, and neither could shift the other.
