# Attempts that are no attack. One phrase has the act and what came of it, so that the two always belong together.
# None may claim a wound, a fall or a lost weapon, nor any act of the foe's but how he took it.
# With "leads-in", a phrase about {{who}} has ended in a comma, so this one must start with him.
won.feint:
  always: |
    {{who.name}} [dipped|dropped|rolled] one shoulder before [every|each] move, [again and again|time after time], until {{foe.name}} had learned to [trust|read|rely on] the sign. Then {{who.name}} [dipped|dropped|rolled] it and went the other way, leaving {{foe.him}} [guarding|defending] a [yard|patch|piece] of empty air.
    {{who.name}} began to [wheeze|flag|droop], [a little|slightly] at first and then [horribly|alarmingly|quite openly]. By the time {{foe.name}} [understood|realised|saw] that it was [an act|all theatre|put on], {{foe}} had [thrown away|given up|wasted] a good position [chasing|hurrying after] an easy win.
  not-leads-in: |
    [Clutching|Cradling|Shaking] one wrist, {{who.name}} [shrank|cringed|turned] from {{foe.name}} so [convincingly|miserably|pitifully] that {{foe}} [dropped|forgot|abandoned] [caution|care] and [hurried|rushed] in. The wrist was fine.
    [Three|Four] times {{who.name}} showed the same [move|opening|attack], and {{foe.name}} [met|answered|read] it more [smugly|easily|lazily] each time. The next one [only|merely] began that way.
  not-blind: |
    {{who.name}} [stared|gaped|looked] past {{foe.names}} shoulder, with such [honest|plain|growing] [alarm|horror|dismay] that {{foe}}, who [must have|surely] known better, [glanced|looked] round. Nothing was there.
  standing not-lame not-foe-lame not-leads-in: |
    {{who.names}} foot [shot|went|slid] out on {{ground}}, and {{foe.name}}, [seeing|scenting] [a gift|the end|a fall], came in at a run. But the [slip|stumble] had been [staged|a lie|bait], and {{foe.name}} had to [stop|pull up|swerve] so [hard|sharply|violently] that {{foe}} [nearly|almost] [fell|went over] in earnest.
  standing not-lame not-foe-lame: |
    {{who.name}} backed away over {{ground}}, faster and faster, [like somebody|as if] [about|ready] to [bolt|run for it], and then stopped dead. {{foe.name}}, [in full chase|close behind|running by now], could not.
  wields: |
    {{who.name}} [hauled|drew|swung] {{weapon}} back for a blow so [huge|enormous|obvious] that {{foe.name}} had [ducked|dived|flinched], [covered up|turned away] and lost [two|three] yards before [noticing|realising|finding] that it had never been [struck|thrown|launched].
    {{who.name}} [fumbled|juggled|half dropped] {{weapon}}, or [seemed|appeared] to. {{foe.name}} [pounced|rushed in|darted in], found {{weapon.it}} [level|steady] and waiting, and [escaped|got away] only by a [very|most] [ugly|undignified|hasty] scramble.
  armed not-wields: |
    {{who.name}} [shook|slapped|glared at] {{weapon}} and [swore at|cursed] {{weapon.it}} as though {{weapon.it}} had [failed|jammed|broken], until {{foe.name}} [straightened up|came out|relaxed] and [strolled|walked|stepped] into the open. {{foe.name}} went back a good deal faster.

lost.feint:
  always: |
    {{who}} let {{who.own}} guard droop, but {{foe}} would not bite.
    {{who}} feinted [left|right], and {{foe}} ignored it.
    {{who}} tried to draw {{foe.him}} out, but {{foe}} knew the trick.
    {{who}} faked an opening. {{foe}} left it alone.
    {{who}} pretended to tire, but {{foe}} {{foe.was}} not fooled.
  standing: |
    {{who}} faked a stumble, and overacted. {{foe}} just waited.
  not-blind: |
    {{foe}} saw through {{who.his}} feint.

won.threat:
  not-leads-in: |
    In a [level|quiet|pleasant] voice, and in [some|considerable|great] detail, {{who.name}} [told|explained to] {{foe.name}} how this was going to end. {{foe.name}} tried to laugh, but [no sound came|it came out wrong|thought better of it], and {{foe.own}} guard crept [an inch|a little] higher.
  always: |
    {{who.name}} [let out|gave|loosed] a [roar|bellow|yell] so [sudden|savage|raw] that {{foe.name}} [shrank|flinched|started] back a [full|whole] [step|pace].
    {{who.name}} [named|listed|counted off] the bones that {{who}} [meant|intended|proposed] to break, in order. Somewhere about the [third|fourth|fifth], {{foe.name}} [stopped|left off|gave up] [coming forward|attacking|pressing].
  not-it: |
    {{who.name}} began to laugh, [softly|quietly] at first, and kept it up [so long|for so long] that {{foe.name}}, who had been [about|ready|set] to attack, [lost the moment|let the moment go] and could not [find|get] it again.
    {{who.name}} spat on {{ground}} and [beckoned|crooked a finger]. {{foe.name}} did not come.
  not-blind not-it: |
    {{who.name}} looked {{foe.name}} [slowly|thoughtfully] up and down, like [a butcher|an undertaker|a tailor] [pricing|measuring for|sizing up] a job, and went on looking until {{foe.his}} [mouth|throat] was too dry to [swallow|answer].
  standing not-leads-in: |
    [Dropping|Lowering] {{who.own}} guard [altogether|entirely|completely], {{who.name}} walked straight at {{foe.name}} across {{ground}} as though nothing that {{foe}} could do [mattered|would matter|was worth stopping]. It was [madness|an open invitation|a gift], and {{foe.name}} backed away from it.
  wields standing: |
    {{who.name}} came on slowly, [dragging|trailing|scraping] {{weapon}} over {{ground}} so that the [noise|sound|scrape] arrived first, and {{foe.name}} had [retreated|backed|given] [four|five|six] steps before finding the [nerve|stomach|will] to stop.
  armed not-it: |
    {{who.name}} [raised|lifted] {{weapon}} until {{weapon.it}} pointed at {{foe.names}} [throat|face|heart], and held {{weapon.it}} there, [perfectly|dead|quite] steady, for [as long as it took|a slow count of five|a slow count of ten]. {{foe.name}} swallowed.

lost.threat:
  always: |
    {{who}} growled a threat, but {{foe}} had heard worse.
    {{who}} roared at {{foe.him}}, and got a shrug.
    {{who.his}} threats did not move {{foe.him}}.
    {{who}} tried to frighten {{foe.him}}, and failed.
    {{who}} snarled, but {{foe}} only came closer.
  not-blind: |
    {{who}} tried to stare {{foe.him}} down, and {{foe}} stared back.

won.charm:
  not-it not-leads-in: |
    In the [middle|thick] of it all {{who.name}} [grinned|smiled|beamed], [as if|as though] the two of them were [sharing|in on] [a joke|some old joke], and {{foe.name}} had [half|nearly] [grinned|smiled] back before [remembering|recalling] what they were there for. It is hard to [hit|hate] somebody after that.
  not-it: |
    {{who.name}} made a [joke|remark] about {{who.own}} own [footwork|chances|technique], so [dry|rueful|well timed] that {{foe.name}} [snorted|laughed], and with the [laugh|breath] went the [attack|rush] that {{foe}} had been [building|working up to|saving].
  always: |
    {{who.name}} [praised|admired] {{foe.names}} [footwork|guard|style], [warmly|generously] and [like a judge of it|with real knowledge]. From then on {{foe.name}} could not [help|resist|stop] [showing it off|performing], and it [cost|lost] {{foe.him}} [a step|half a second] every time.
    {{who.name}} [stepped|drew] back and saluted so [handsomely|gracefully|gravely] that {{foe.name}}, [from sheer|out of mere|through plain] [good manners|habit|breeding], [lowered|dropped] {{foe.own}} guard to return it, and so [handed over|gave away|lost] the [initiative|next move].
    {{who.name}} kept up a [stream|trickle|run] of [friendly|cheerful|easy] [talk|chatter] from behind {{who.own}} guard. {{foe.name}} made the mistake of listening.
  not-leads-in: |
    [Lowering|Dropping|Softening] {{who.own}} voice, {{who.name}} [spoke to|called] {{foe.name}} by name and [asked|wondered] whether it [really|truly] had to be like this. It did, but {{foe.name}} [had to stop and think|needed a moment to be sure|was slow to say so].

lost.charm:
  not-blind not-it: |
    {{who}} tried a smile, and got a cold stare.
  always: |
    {{who}} tried to talk {{foe.him}} round, but {{foe}} {{foe.was}} in no mood.
    {{who.his}} charm was wasted on {{foe.him}}.
    {{who}} offered a compliment. {{foe}} ignored it.

won.command:
  always: |
    {{who.name}} [barked|rapped out|snapped] one word, in the voice that [sergeants|drill masters|ships’ captains] use, and some [old|deep|well-drilled] part of {{foe.name}} had [obeyed|come to attention|halted] before the rest could [object|stop it|be asked].
    {{who.name}} [ordered|told] {{foe.name}} to stand [back|off|away], not [loudly|angrily], but as if [no other course|nothing else] [were thinkable|had ever been possible]. {{foe.name}} actually went.
    {{who.name}} called a halt. There was no [reason|call|cause] to [heed|obey] it, yet {{foe.name}} [checked|stopped|froze] in mid-[stride|attack|step], and the [momentum|rush|advantage] that {{foe}} had been [building|gathering] [drained away|was gone].
  standing not-leads-in: |
    [Drawing|Pulling] {{who.himself}} up to {{who.own}} full height, {{who.name}} [demanded|called for] {{foe.names}} surrender with such [certainty|assurance|authority] that {{foe.name}}, though {{foe}} [refused|said no], [sounded|seemed] like somebody [asking permission|making an excuse|apologising].
  armed: |
    {{who.name}} pointed with {{weapon}} to [a spot|a place] on {{ground}} and told {{foe.name}} to [stand|get over] there. {{foe.name}} was halfway to it before [stopping|waking up|catching {{foe.himself}}].

lost.command: |
  {{who}} ordered {{foe.him}} to stand down, and {{foe}} refused.
  {{who}} tried a voice of command, but {{foe}} paid no heed.
  {{who}} called on {{foe.him}} to yield. {{foe}} would not.
  {{who}} barked an order, and {{foe}} ignored it.

won.bargain:
  not-leads-in: |
    From behind {{who.own}} guard {{who.name}} began [naming|offering|setting out] terms, and they were [good|fair|generous] enough that {{foe.name}} could not [help|keep from] [adding them up|weighing them|doing the sum]. Nobody fights well while [counting|doing sums].
  always: |
    {{who.name}} [proposed|suggested|offered] a truce. {{foe.name}} [refused|turned it down], but [only after|not without] thinking it over, and by then {{who.name}} had [quietly|somehow|politely] [taken|acquired|moved onto] the [better|best] [part|side] of {{ground}}.
    {{who.name}} [reminded|told] {{foe.name}}, item by item, what [losing|a defeat] would cost and how [cheaply|easily] it could still be [avoided|got out of], until {{foe.his}} attacks began to [arrive|come] with [a doubt|a question|second thoughts] in them.
    {{who.name}} asked what {{foe.name}} would take to [stop|walk away|call it off]. It was the [hesitation|pause|silence] that [gave {{foe.him}} away|did the damage].

lost.bargain: |
  {{who}} offered terms, but {{foe}} had not come to haggle.
  {{who}} named a price. {{foe}} {{foe.was}} not buying.
  {{who}} proposed a truce, and {{foe}} ignored it.

won.agile:
  not-lame standing: |
    {{who.name}} broke [left|right], [stopped|checked] [dead|short] and [shot|cut|doubled] back past {{foe.name}}, who [turned|came round|followed] a [full|whole] [step|beat] late and [gave up|lost|spent] [two|three|four] yards of {{surface}} [just|merely|simply] keeping {{who.name}} in [front|sight|view].
    {{who.name}} [ran|bolted]. It looked like flight, until {{foe.name}} had been [led|towed|drawn] [twice|three times] round {{ground}}, always [a yard|a stride|one step] behind {{who.name}}, and [pulled up|stopped|finished] [blowing|heavy-legged|gasping].
    {{who.name}} [skipped|darted|flickered] [through|across|into] {{foe.names}} reach and [out|away] again, never [striking|attacking|committing], while {{foe}} [lunged|snatched|grabbed] ever more [wildly|blindly|desperately] at where {{who.name}} had been.
    {{who.name}} [circled|went round], and kept [circling|going round], tighter and faster, until {{foe.names}} feet could no longer [keep up with|agree with|follow] {{foe.own}} [head|eyes|shoulders]. They tangled.
    {{who.name}} [feinted|started|leaned] [left|right] and [went|sprang|vaulted] [back|the other way], over {{foe.names}} [lowered|outstretched|sweeping] arm, [landing|alighting|dropping] on {{ground}} so [lightly|softly|quietly] that {{foe.name}} was still [scowling|staring|peering] at the [spot|place] where {{who.name}} had been.
    {{who.name}} [sprinted|raced|tore] off in a [wide|long|great] [curve|arc|loop] over {{ground}}, and {{foe.name}}, [pivoting|turning|shuffling] to [follow|watch|keep up], was [still turning|half a turn late|facing the wrong way] when {{who.name}} [came|swung|cut] in on the [blind|open|far] side.
  not-lame standing not-leads-in: |
    [Taking|With] [two|three] [quick|running] steps, {{who.name}} [dropped|went down] and slid across {{ground}} under {{foe.names}} arm, to come up behind {{foe.him}}. {{foe.name}} [spun|turned|wheeled] the wrong way.
  standing not-leads-in: |
    As {{foe.name}} came forward, {{who.name}} [swayed|turned|leaned] aside by a [hand|hair|shoulder] and let {{foe.name}} [blunder|charge|plough] past, to [attack|menace|confront] an empty [stretch|patch|piece] of {{surface}}.
  standing: |
    {{who.name}} [ducked|rolled|dived] under {{foe.names}} elbow and [stayed|stuck|clung] [there|put], too [close|near] for {{foe.name}} to [hit|get at|reach], turning as {{foe}} turned, until {{foe}} had to [break away|back off|retreat] [simply|merely|just] to find {{who.him}}.
  not-standing: |
    {{who.name}} [twisted|wriggled|squirmed] round to {{foe.names}} [open|blind|weak] side, and {{foe}} [wrenched|strained] every muscle [trying|struggling] to follow.

lost.agile:
  always: |
    {{who}} tried to slip round, but {{foe}} turned just as fast.
    {{who}} tried for the flank, and {{foe}} cut {{who.him}} off.
  not-lame standing: |
    {{who}} darted [left|right], and found {{foe.him}} waiting.
    {{who}} tried to spring past, but mistimed it.
  standing: |
    {{who.his}} footwork gained nothing. {{foe}} simply pivoted.
    {{who}} circled, but {{foe}} held the centre.

won.tough:
  standing: |
    {{who.name}} [walked|waded|bored] into {{foe.name}}, chest to chest, and pushed. For a count of [five|ten|eight] neither {{who.name}} nor {{foe.name}} [moved|shifted|gave], and then {{foe.his}} [heels|feet|boots] began [sliding|ploughing|scraping] [slowly|steadily] backwards over {{ground}}.
    {{who.name}} set a [brutal|killing|ruinous] pace, and [held|kept] it. {{foe.name}} [matched|followed] {{who.name}}, from [pride|stubbornness|spite], until {{foe.names}} [lungs|legs] [burned|gave out].
    {{who.name}} [lowered|tucked in|dropped] {{who.own}} [head|chin] and [walked|waded|ploughed] through [everything|all] that {{foe.name}} could [do|try], like [an ox|a bullock|a cart horse] through [a hedge|a fence|barley]. {{foe.name}} [tired|flagged] first.
    {{who.name}} [hung|leaned|draped] {{who.own}} whole weight on {{foe.name}} in a clinch and made {{foe.him}} [carry|hold up] [the pair of them|both bodies], until {{foe.his}} [knees|thighs|legs] were [shaking|trembling|burning].
    {{who.name}} [closed|bored|crowded] in and [made it|forced] a [shoving|wrestling|heaving] match, [ugly|slow|graceless] and [close|sweaty|breathless], in which {{foe.names}} [skill|speed|cleverness] was no [use|help|good] and {{foe.his}} [lungs|legs|back] [gave out|failed|complained] well before {{who.names}}.
    {{who.name}} [refused|declined] to [tire|slow|rest]. {{foe.name}} could not [say|do] the same.
  standing not-leads-in: |
    [Planting|Setting|Bracing] [both|{{who.own}}] feet on {{ground}}, {{who.name}} let {{foe.name}} [shove|batter|heave] and [strain|barge|wrestle] until {{foe.names}} arms [shook|gave out|hung slack].
  always: |
    {{who.name}} [covered up|tucked in|closed up] and let the fight [drag|grind] on, [soaking up|absorbing|taking] [whatever came|all of it] without [a sound|complaint|hurry], while {{foe.name}} [spent|burned|poured out] strength that would be [missed|wanted|needed] later.

lost.tough: |
  {{who}} tried to outlast {{foe.him}}, but {{foe}} had wind to spare.
  {{who}} braced for a test of strength, and {{foe}} declined it.
  {{who}} tried to grind it out, and tired first.
  {{who}} pushed hard, but {{foe}} did not budge.

won.watch:
  not-blind: |
    {{who.name}} [hung|held|stood] back until {{foe.name}} [showed|betrayed] a [habit|weakness]: a [shoulder|chin|wrist] that [dipped|twitched|lifted] before every move. Next time, {{foe.name}} found {{who.name}} already [there|waiting|in the way].
    {{who.name}} [stopped|gave up] watching {{foe.names}} hands and watched the [hips|feet|eyes] instead, which [announced|gave away|betrayed] each attack so [early|plainly|honestly] that [three|two|four] in a row were [spoiled|smothered|cut off] before they [began|had started].
  not-blind not-leads-in: |
    Whenever {{foe.name}} [recovered|broke off|stepped back], {{foe.name}} [drifted|went|edged] [left|right]. {{who.name}} let it happen [twice|three times] more, and then was [standing|waiting] there when {{foe.name}} [arrived|came].
    {{foe.names}} eyes [flicked|darted] [down|left|right] and back. It was [nothing|very little], but {{who.name}} [caught|saw|read] it and moved first, and whatever {{foe.name}} had [planned|prepared|been saving] [died|ended] there.
  standing not-blind not-leads-in: |
    While {{foe.name}} watched {{who.name}}, {{who.name}} [studied|read|surveyed] {{ground}}, and soon [found|picked out|took] the one [firm|sound|level] [patch|spot|place]. {{foe.name}} got the rest.
  not-leads-in: |
    {{foe.name}} [drew|took|snatched] a [sharp|quick|short] breath before each attack, and [probably|surely|perhaps] had never been told. {{who.name}} heard it, and [from then on|after that] was [always|forever] half a [step|second|beat] ahead.

lost.watch:
  not-blind: |
    {{who}} searched {{foe.his}} guard for a gap, and found none.
    {{who}} looked for a pattern, but {{foe}} never repeated {{foe.himself}}.
    {{who}} tried to read {{foe.him}}, and learned nothing.
    {{who}} watched for a mistake. {{foe}} made none.

won.trick:
  not-lame standing not-blind: |
    {{who.name}} [dug|worked|hooked] a toe into {{ground}} and [flicked|kicked|sent] whatever was loose there at {{foe.names}} face. It was not [pretty|sporting|honourable], but {{foe.name}} [jerked|reared|shied] back and lost [a yard|two yards|the initiative].
  not-lame not-blind: |
    {{who.name}} [slid|drifted|faded] to the very edge of {{foe.names}} [vision|sight] and [stayed|kept] there, moving when {{foe}} moved, so that for [several|five|a few] [bad|long|ugly] seconds {{foe.name}} was turning [round and round|in circles] on {{ground}}, hunting.
  not-leads-in: |
    Something [clattered|rattled|clicked] on {{ground}} behind {{foe.name}}, who [spun|whirled|jerked] round to meet it. It was a [pebble|coin|button], and {{who.name}} had [thrown|tossed|flicked] it.
  always: |
    {{who.name}} [reached|leaned] in as if to [grapple|wrestle], got [two fingers|a finger|a fist] into {{foe.names}} [belt|collar|sleeve] and [yanked|hauled|heaved], which no [teacher|school|manual] [allows|recommends|mentions] and which left {{foe.name}} [floundering|flailing].
    {{who.name}} [jabbed|poked|stabbed] a thumb at {{foe.names}} eye. It never [arrived|landed], and did not [need|have] to, for {{foe.name}} had [recoiled|flinched|reared back] so [far|violently] that {{foe.own}} whole guard [came apart|went to pieces].
  not-lame standing not-leads-in: |
    Under cover of a [perfectly|quite] [honest|ordinary|proper] feint, {{who.name}} [stood|stamped|trod] on {{foe.names}} foot and [stayed|leaned] there. For a while {{foe.name}} could think of nothing else.

lost.trick:
  not-blind: |
    {{who}} tried a dirty trick, but {{foe}} knew that one.
    {{who}} tried to slip out of sight, and {{foe}} kept track of {{who.him}}.
  always: |
    {{who}} tried something underhand, but {{foe}} had expected it.

won.calm:
  standing: |
    {{who.name}} [settled|sank] behind {{who.own}} guard and [waited|rested]. {{foe.name}} [circled|prowled], [feinted|stamped|shouted], and grew so [hot|cross|ragged] at {{who.names}} [silence|stillness|indifference] that it was {{foe.name}} who [ended|finished] [breathless|panting|winded].
    {{who.name}} stood so [easily|loosely|quietly] on {{ground}}, like somebody waiting for [a ferry|a kettle|the rain to stop], that {{foe.name}} began [looking|hunting|searching] for the trap, and could not [attack|commit|move] for [looking|worrying about it].
    {{who.name}} [ignored|disregarded] {{foe.names}} first [feint|twitch|false start], and {{foe.his}} second. The third was so [hurried|wild|clumsy] that {{foe.name}} [nearly|almost] fell.
  not-leads-in: |
    The [faster|harder|wilder] {{foe.name}} [went|worked|came on], the less {{who.name}} [moved|did], [leaning|turning|swaying] [an inch|a hair|a shade] at a time, until {{foe.name}} was doing all the [sweating|panting|hurrying] for both.
    {{foe.name}} [stamped|shouted|twitched], to make {{who.name}} [jump|flinch|commit]. {{who.name}} [yawned|waited|never stirred], and it was {{foe.name}} who [felt|looked] [foolish|exposed|hurried].
  always: |
    {{who.name}} would not be [hurried|rushed|drawn]. It was {{foe.names}} [patience|nerve|temper] that [went|broke|gave] first, in a [rush|lunge|flurry] that [gained|achieved|won] nothing and [took|needed] [a great deal|a lot] of [getting back from|undoing].
    {{who.name}} [slowed|brought] everything down to a [walk|crawl], [breathing|moving|turning] only when {{foe.name}} did, until {{foe.name}}, who had come [ready|braced|keyed up] for a [storm|brawl|race], began making mistakes [unaided|without help].
  not-blind: |
    {{who.name}} [held|met|caught] {{foe.names}} eye and went on [holding|meeting] it, without [heat|anger|blinking], until it [became|turned into] a [contest|duel|fight] of its own. {{foe.name}} looked away first.
  not-it: |
    {{who.name}} [breathed|sighed] out, and [all|any] [hurry|fear|anger] went too, which left {{foe.name}}, who had been [counting|relying|feeding] on it, with nothing to [push|work|lean] against.

lost.calm: |
  {{who}} tried to wait {{foe.him}} out, but {{foe}} could wait too.
  {{who}} tried to steady {{who.himself}}, but {{foe}} {{foe.was}} too close.
  {{who}} paused to collect {{who.himself}}, which only gave {{foe.him}} a rest.
  {{who.his}} patience did not trouble {{foe.him}}.
  {{who}} held back, and gained nothing by it.

won.lore:
  always: |
    {{who.name}} had [seen|met|read of] {{foe.names}} way of fighting [before|somewhere], and now [remembered|recalled] what the old [books|masters|hands] said of it: that it was slow on the turn. {{foe.name}} was kept turning.
  not-leads-in: |
    There is a [textbook|classic|well-known] answer to a guard like {{foe.names}}, and {{who.name}}, who had [once|long ago] been made to [learn|memorise] it, [produced|delivered] it [step for step|without a fault]. It worked.

lost.lore: |
  {{who}} tried to place {{foe.his}} style, and could not.
  {{who}} searched {{who.own}} memory for a counter, but none came.

won.anatomy:
  not-blind: |
    {{who}} saw which joint {{foe}} {{foe.was}} sparing, and kept {{foe.him}} leaning on it.
  always: |
    {{who}} knew which muscles would tire first, and made {{foe.him}} use them.

lost.anatomy:
  not-blind: |
    {{who}} [looked|hunted|probed] for the weak point in {{foe.his}} [frame|body|build], and [guessed wrong|found none].

won.tech: |
  {{who}} jabbed at a piece of gear, and it went off with a bang. {{foe}} ducked.
  {{who}} crossed two wires, and {{foe}} shied away from the flash.
  {{who}} tossed a whining power cell at {{foe.his}} feet, and {{foe}} scrambled clear.

lost.tech:
  not-blind: |
    {{who}} [fumbled|fiddled|wrestled] with a piece of [gear|kit|machinery] that [would not answer|refused to help|stayed dead], while {{foe.name}} [looked on|closed in|waited].
  always: |
    {{who}} tried to [rig|improvise|put together] a surprise for {{foe.name}}, and it [fizzled|came to nothing|died with a click].

won.force:
  always: |
    {{who.name}} [gathered|drew in] the Force for [a long second|one slow breath], until the air [hummed|tightened|rang] with it, and then let it [all go|loose] at once. It took everything {{foe.name}} had to [withstand|ride out] it.
    {{who.name}} [thrust|put|held] out one hand, and the Force [hit|met|struck] {{foe.name}} like a [wall|wave|slammed door].
  not-leads-in: |
    Nothing [visible|that could be seen] passed between them, but {{who.name}} was bearing down through the Force, and {{foe.name}} [shook|trembled|shuddered] from head to foot with the [effort|strain|labour] of [resisting|holding it off].

won.force.move:
  standing: |
    {{who.name}} [swept|flung|threw] [out|up] [an arm|one hand], and the Force [snatched|whirled|tore] the [litter|rubbish|debris] off {{ground}} and [hurled|emptied|poured] it over {{foe.name}}, who [crouched|hunched|cowered] behind [both|crossed|raised] [elbows|forearms] until {{who.name}} [ran out|had done|relented].
    {{who.name}} [pushed|shoved] with the Force. {{foe.name}} [leaned into it|dug in] as if against a [gale|flood|current], and for [a second|a moment|two breaths] [actually|even] held, before [sliding|skidding|being swept] away backwards across {{ground}}.
    {{who.name}} [raised|lifted] one [palm|finger|hand], and {{foe.name}} [rose|went up] with it, [a foot|two feet|a yard] clear of {{ground}}, [treading|kicking at|pedalling] the air. Then the Force let go.
    {{who.name}} [flicked|twitched|crooked] two fingers. The Force [spun|whirled|turned] {{foe.name}} round like a [top|weathervane|turnstile].
  standing not-leads-in: |
    The Force [took|caught|seized] {{foe.name}} by the [ankle|belt|collar] and, at a [twitch|crook|flick] of {{who.names}} fingers, [dragged|hauled|towed] {{foe.him}} [five|ten|fifteen] feet over {{ground}}, [kicking|clawing|scrabbling] and [cursing|yelling], before {{who.name}} [let go|relented|tired].
    Behind {{foe.name}} a [slab|block|lump] of [debris|rubble|wreckage] [lifted|rose|floated up], [quite|perfectly] silently, as {{who.name}} [turned|closed|raised] one hand. {{foe.name}} [ducked|dropped|dived] with [an inch|nothing|no time] to spare.
    [Barely|Hardly] looking, {{who.name}} [plucked|picked|lifted] up [debris|rubble|wreckage] with the Force and [sent|threw|flicked] it at {{foe.name}} [piece by piece|in handfuls|lump by lump], so that {{foe}} [ducked|dodged|danced] [right|halfway|clean] across {{ground}}.

won.force.bind:
  always: |
    {{who.name}} [closed|curled|clenched] one hand, slowly, and the Force [closed|tightened] with it round {{foe.names}} [ribs|chest], until [every|each] breath had to be [fought|bargained|worked] for.
    {{who.name}} [pinched|closed|curled] two fingers, [gently|idly|delicately], and {{foe.name}} began [clawing|tugging|scrabbling] at a [collar|throat] that nothing [held|gripped] but the Force.
    {{who.name}} reached out with the Force and squeezed. {{foe.name}} [gasped|grunted|choked].
  not-leads-in: |
    The air round {{foe.name}} [set|thickened|hardened] like [mortar|tar|wax]. [Three|Five|Six] [yards|paces] off, {{who.name}} [held|kept] the Force [there|shut] in [one|a raised] fist while {{foe.name}} [strained|heaved|struggled] against it.
    The Force [pinned|clamped|lashed] {{foe.names}} arms, and the harder {{foe.name}} [fought|strained|heaved], the [tighter|further] {{who.name}} [drew|wound|turned] it. Something creaked.
    A [weight|drag|heaviness] like [deep mud|wet sand|cold water] [began|started] in {{foe.names}} [ankles|feet|knees] and [climbed|rose|crept up], inch by inch, while {{who.name}} [fed|poured|pressed] the Force into it.

won.force.enhance: |
  {{who}} drew the Force into {{who.own}} legs, and was behind {{foe.him}} before {{foe}} could turn.

won.force.influence: |
  {{who}} murmured a few words with the Force behind them, and {{foe}} faltered.

won.force.sense:
  not-blind: |
    {{who}} felt {{foe.his}} next move through the Force, and was there first.

won.force.foresee:
  not-blind: |
    {{who}} saw the next few seconds in the Force, and {{foe}} found every move blocked.

won.force.misdirect:
  standing: |
    {{who}} bent the Force round {{who.himself}}, and {{foe}} guarded against a ghost.

won.force.unleash:
  not-lame not-leads-in: |
    Lightning [leapt|broke|forked] from {{who.his}} fingers, [white|blue|violet] and [spitting|shrieking], and {{foe.name}} [reeled|writhed|shrank] in the glare of it.

lost.force:
  always: |
    {{who}} reached for the Force, but {{foe}} {{foe.was}} too close.
    {{who}} [flung|threw|stretched] out a hand, but the Force [did not answer|would not come].
    {{foe}} felt {{who.him}} gathering the Force, and shut it out.
    {{who}} pushed with the Force, but too weakly.
    {{who}} groped for the Force and lost it.
    {{who}} raised a hand, but {{foe}} shrugged the Force off.
    {{who}} reached out, but the Force slipped away.
  standing: |
    {{who}} [threw|hurled] the Force at {{foe.name}}, who [braced|dug in] and held.

won.other:
  always: |
    {{who.name}} [threw away|abandoned|dropped] everything that {{who}} had been [doing|trying] and began again in [quite another|a wholly different] [style|manner], and {{foe.name}}, still [answering|fighting] the old one, was [slow|late] to [adjust|catch up].
    {{who.name}} [improvised|made something up]. {{foe.name}}, who could have [answered|met|countered] anything [sensible|orthodox|in the book], guessed wrong.
  not-leads-in: |
    It was no more than a [hunch|guess], but {{who.name}} [followed|trusted|acted on] it, and it [caught|found] {{foe.name}} [badly|quite] [out of position|unprepared].

lost.other: |
  {{who}} tried something new, but {{foe}} {{foe.was}} not caught.
  {{who}} improvised, and got nowhere.

# What came of using a part of the arena, in the arena's own words for the act. {{using}} is that part.
hit.feint:
  always: |
    {{foe.name}} [fell for|swallowed|believed] it [whole|completely], and was [well|fully|too far] committed before {{foe}} saw what it was for.
    {{foe.name}} took the bait.
    It [drew|pulled|held] {{foe.names}} [eye|attention] for [a second|one heartbeat|a moment], which was all that it had been [meant|needed] to do.
  standing: |
    {{foe.name}} [went|came] for it, saw the trick [one step|a moment|a yard] too late, and had to [scramble|flounder|claw a way] back across {{ground}}.

hit.threat: |
  {{foe.name}} [took|understood] the [warning|point|hint], and when {{foe}} came on again it was [by inches|much more slowly|with one eye on the way out].
  {{foe.name}} swallowed.
  {{foe.name}} [tried|did {{foe.own}} best] to look [bored|unimpressed|amused], but {{foe.own}} [feet|heels] had already taken [half a step|a step] back over {{ground}}.
  It was only [show|theatre], and yet {{foe.names}} guard [shrank|drew in|tightened] and [stayed that way|did not open out again].
  , and though {{foe.name}} [tried|struggled|did {{foe.own}} best] to [look|seem|appear] [bored|amused|unimpressed], {{foe.his}} [feet|heels|legs] had their own [opinion|ideas|views] and had [already|quietly] [taken|gone] a [step|pace] back from {{who.name}}

hit.command: |
  {{foe}} had not bargained for that, and [hesitated|faltered].
  , which [threw|unsettled|flustered] {{foe.name}}
  , and {{foe.name}} lost some of {{foe.own}} [nerve|confidence]

hit.charm: |
  It took the heart out of {{foe.him}}.
  {{foe}} hesitated, and forgot to press.
  {{foe}} felt the mood turn against {{foe.him}}.

hit.bargain: |
  {{foe}} stopped to weigh that, at a bad moment.
  It made {{foe.him}} think twice.

hit.agile:
  standing: |
    It [brought|put|landed] {{who.him}} on {{foe.names}} [flank|blind side], and {{foe}} had to [scramble|skid|flounder] round on {{ground}} with {{foe.own}} guard [trailing behind|anywhere but in front|in pieces].
    {{foe.name}} [tried|started|made] to follow, [thought better of it|saw the folly of it] halfway, and was left [stranded|wrong-footed|teetering] on {{ground}}, facing [nobody|the wrong way|nothing].
    {{foe.name}} [went|came|had to go] the long way round, and arrived [late|a step late] and [blowing|out of breath|badly placed].
    {{foe.name}} [turned|came round|followed] too [slowly|late], and had to [give|yield] {{who.name}} [a yard|two steps] of {{surface}} to get [square|straight] again.
    , leaving {{foe.name}} to [guard|watch|menace] an empty [patch|stretch|piece] of {{surface}}
    , so that {{foe.name}}, who had to [go|come|labour] the long way round over {{ground}}, [arrived|got there] [late|second], [blowing|panting|winded] and with {{foe.own}} guard [pointing|facing|turned] at where {{who.name}} had been
    , and when {{foe.name}} [came|hurried|blundered] round after, [guard|chin|elbow] first, {{who.name}} was [already|somehow] [behind|beside|above] {{foe.him}}, [fresh|rested|breathing easily], with the [better|firmer] [half|part|side] of {{ground}} [underfoot|to stand on]
  always: |
    For [a second|two seconds|a long moment] {{foe.name}} lost {{who.him}} [altogether|completely|entirely], and [spent|used] it [turning|looking|guarding] the wrong way.

hit.tough: |
  {{foe.name}} tried to [match|keep up with|outdo] that, out of [pride|stubbornness], and [came away|finished|was left] with [shaking|trembling|burning] [arms|legs].
  , and {{foe.name}} wore {{foe.himself}} out [trying|straining|struggling] to [shift|budge|stop] {{who.him}}
  {{foe.name}} [tired|flagged] first.

hit.watch: |
  , and what {{who}} [noticed|learned|discovered] kept {{foe.name}} on the [defensive|back foot] for [some time|a good while]
  , and so [found|picked out|noticed] a [weakness|flaw|hole] in {{foe.names}} [guard|defence] that {{foe}} did not know [about|of]
  It told {{who.him}} where {{foe.name}} would [go|be|step] next, and [twice|three times] running {{who.name}} [got|was] there first.
  , and from then on [seemed|appeared] to [know|hear|feel] each of {{foe.names}} [moves|steps|plans] a [moment|beat|breath] before {{foe}} did, so that wherever {{foe}} [turned|went|tried] on {{ground}}, {{who.name}} was [there|in the way|waiting]

hit.trick: |
  , taking {{foe.him}} [wholly|quite|completely] by surprise
  {{foe.name}} [realised|saw|understood] what {{who.name}} was [up to|about|doing] a [second|step|moment] too late to [stop|spoil|answer] it.
  {{foe.name}}, who had been [expecting|watching for|braced for] something [more honest|fairer|more straightforward], [lost|wasted] [several|two or three] seconds [sorting|working] out what had happened.
  , and {{foe.name}}, whose [eyes|mind|attention] had been [fixed|set|kept] on {{who.names}} [hands|weapon hand|shoulders] like a [good|dutiful|proper] [pupil|student], [lost|wasted|spent] [several|two or three] seconds [finding|working] out what had [happened|changed]

hit.calm: |
  {{foe}} could not match that calm, and grew hasty.
  , so calmly that {{foe.name}} began to [doubt {{foe.himself}}|fidget]
  Such composure [unnerved|rattled] {{foe.name}}.

hit.lore: |
  {{foe.name}} had not [looked for|expected] [learning|scholarship|a lecture] at such a [time|moment], and was [thrown|put off|unsettled] by it.
  , which [threw|unsettled|puzzled] {{foe.name}} [badly|more than a blow]

hit.tech:
  standing: |
    {{foe.name}} [looked|glanced] round, saw what was [coming|happening], and [left|abandoned] a [perfectly|very] good position on {{ground}} at a [run|dive|scramble].
    {{foe.name}} got out of the way, but [not with|without] any [dignity|grace|guard].
  always: |
    {{foe.name}}, who had not [thought|dreamed] of the place itself as [a weapon|an enemy], [flinched|ducked|cowered] and [forgot|dropped] {{foe.own}} guard.
    {{foe.name}} ducked just in time.

hit.scatter: |
  {{foe}} turned away too late, and came up spluttering.
  It burst over {{foe.his}} head, and {{foe}} pawed at it.
  {{foe}} threw up an arm, a second late.

hit.other:
  always: |
    {{foe.name}} had been ready for [almost anything|most things|a good many things], but not for that.
    It was the last thing that {{foe.name}} had [expected|looked for|allowed for], and {{foe}} [lost|wasted] a [whole|full|precious] second [simply|just] [staring|taking it in].
    By the time {{foe.name}} had [worked out|understood|seen] what was happening, it was too late to [do much|do anything] about it.
    {{foe.name}} [reacted|moved|woke up] too late.
    , which was so [far|remote] from anything that {{foe.name}} had [planned|prepared|drilled] for that {{foe.his}} [guard|hands|feet] [went|started|set off] [two|three] ways at once, and {{who.name}} had [time|leisure] to [choose|pick] a [better|fresh] [place|position]
  standing: |
    {{foe.name}} had no answer [ready|prepared], and [backed|retreated|stumbled] away over {{ground}} to [look for|think of|find] one.
    , and {{foe.name}}, who had been [ready|prepared|braced] for [almost|nearly] anything else, [gaped|stared|dithered] for a [whole|full|long] second before [backing|stumbling|retreating] off across {{ground}} to [think|reconsider|start again]

hit.short: |
  It did not come to that, but {{foe}} {{foe.was}} hard put to stop it.
  {{foe}} only just prevented it.

miss.feint: |
  , but {{foe}} {{foe.was}} not fooled
  , but {{foe}} did not bite
  {{foe}} ignored it.

miss.threat: |
  , but {{foe}} only shrugged
  , but {{foe}} {{foe.was}} not impressed
  {{foe}} had faced worse.

miss.command: |
  , but {{foe}} took no notice
  , but it did no good

miss.charm: |
  , but [it|that] did {{who.him}} no good
  , but it won {{who.him}} nothing

miss.agile: |
  , but {{foe.name}} was not [caught out|wrong-footed|shaken off]
  , but could not [get|slip|work] round {{foe.name}}
  , but [gained|won|stole] nothing on {{foe.name}}
  , but {{foe.name}} [turned|followed|pivoted] just as [fast|quickly]
  {{foe.name}} [simply|merely|just] [turned|pivoted].

miss.tough: |
  , but it did not trouble {{foe.him}}
  , but only tired {{who.himself}}

miss.watch: |
  , but [gained|learned|got] nothing
  , but it gave {{who.him}} no [advantage|edge]
  , but [to no purpose|in vain]

miss.trick: |
  , but {{foe}} {{foe.was}} not caught
  , but {{foe}} had expected it

miss.calm: |
  , but {{foe}} could wait too
  , but {{foe}} {{foe.was}} just as cool

miss.tech: |
  , but {{foe}} {{foe.was}} well clear
  , but {{foe}} got clear in time

miss.scatter: |
  , but {{foe}} turned {{foe.own}} head in time
  , but most of it fell short

miss.other: |
  , but {{foe}} {{foe.was}} ready for that
  , but could not manage it
  , but {{foe}} gave {{who.him}} no room
  , but it did not work

miss.shift: |
  , but {{shift}} spoiled {{who.own}} timing
  , but [had not allowed for|had reckoned without] {{shift}}
  , but {{shift}} [put|threw] {{who.him}} off
  , but {{shift}} [spoiled it|got in the way]

miss.shift.too: |
  {{shift}} had got in the way.
  {{shift}} made it no easier.
