# Attempts that are no attack. One phrase has the act and what came of it, so that the two always belong together.
# None may claim a wound, a fall or a lost weapon, nor any act of the foe's but how he took it.
# With "leads-in", a phrase about {{who}} has ended in a comma, so this one must start with him.
won.feint:
  always: |
    {{who}} dipped one shoulder before every move until {{foe}} had learned to trust the sign, then dipped it and went the other way.
    {{who}} pretended to tire, and did it so well that {{foe}} threw away a good position to chase an easy win.
    {{who}} left a gap in {{who.own}} guard, just wide enough to look like a mistake, and closed it the moment {{foe}} went for it.
    {{who}} feinted high, and {{foe.his}} guard flew up to meet a blow that never came.
    {{who}} started three attacks and finished none of them, leaving {{foe.him}} flinching at things that never came.
    {{who}} settled into a steady rhythm, let {{foe.him}} get comfortable with it, and then broke it without warning.
    {{who}} glanced at one target and moved towards another, and {{foe}} made the mistake of believing the glance.
    {{who}} threw {{who.own}} whole body into the start of an attack, shoulders, hips and all, and then stood back and watched {{foe.him}} defend with great energy against nothing.
    {{who}} made the same small mistake twice, on purpose, and was ready and waiting when {{foe}} came in to punish it.
    {{who}} began a move to the [left|right], sold it with {{who.own}} whole body, and went the other way as soon as {{foe}} had bought it.
    {{who}} let {{who.own}} guard sink as if from weariness, and snapped it up again just as {{foe}} committed to the opening.
    {{who}} hesitated on purpose, and {{foe}}, taking it for fear, came in too fast and had to scramble out again.
    {{who}} threatened low, then low again, and had {{foe.his}} guard dragged well down before showing any interest in going high.
    {{who}} made a sharp little movement that meant nothing at all, and {{foe}} threw away a good position in answering it.
    {{who}} feinted, and {{foe}} jumped.
  not-leads-in: |
    Nursing one wrist, {{who}} shrank away so miserably that {{foe}} forgot all caution and rushed in. The wrist was fine.
    Three times {{who}} showed the same opening, and each time {{foe}} answered it more lazily. The fourth time, it was a trap.
  not-blind: |
    {{who}} stared past {{foe.his}} shoulder in such honest alarm that {{foe}} glanced round. Nothing was there.
  standing not-lame not-foe-lame: |
    {{who}} seemed to slip on {{ground}}. {{foe.name}} came in at a run, saw the trap, and had to swerve wildly to stay out of it.
    {{who}} backed away faster and faster, as if about to bolt, and then stopped dead. {{foe.name}}, in full chase, could not.
  wields: |
    {{who}} hauled {{weapon}} back for an enormous blow, and {{foe}} had ducked and covered up before noticing that it never came.
    {{who}} pretended to fumble {{weapon}}. {{foe.name}} pounced, found {{weapon.it}} steady and waiting, and barely scrambled away.
  armed not-wields: |
    {{who}} shook {{weapon}} as if something had gone wrong, waited for {{foe.him}} to relax, and took aim again.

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
    In a quiet voice, and in some detail, {{who}} explained how this was going to end. {{foe.name}} tried to laugh, but it came out wrong.
  always: |
    {{who}} let out a roar so sudden and raw that {{foe}} shrank back.
    {{who}} listed the bones that {{who}} meant to break, in order. At about the fourth, {{foe.name}} stopped coming forward.
    {{who}} said something too low for anyone else to hear, and whatever it was, {{foe}} fought more timidly afterwards.
    {{who}} made a sudden, savage start forward, only a few inches, and had the satisfaction of seeing {{foe.him}} jump.
    {{who}} promised to make this slow, and said it so flatly that {{foe}} could not quite manage to disbelieve it.
    {{who}} bellowed a challenge at the top of {{who.own}} voice, and {{foe}} flinched before there was time to hide it.
    {{who}} asked who should be told afterwards. {{foe}} gave no answer, but was much more cautious from then on.
    {{who}} offered {{foe.him}} one chance to run, and for a moment {{foe}} could be seen thinking about it.
    {{who}} went suddenly quiet and began to close in, and {{foe}} liked that far less than any amount of shouting.
    {{who}} described the wound that was coming, and where, and {{foe}} could not help moving to cover the place.
    {{who}} snarled. {{foe}} shrank back.
    {{who}} told {{foe.him}} to pick which arm to lose, in a tone that made it sound like a real question.
  not-it: |
    {{who}} began to laugh, softly, and kept it up for so long that {{foe}} lost the nerve to attack.
    {{who}} spat on {{ground}} and beckoned. {{foe.name}} did not come.
  not-blind not-it: |
    {{who}} looked {{foe.him}} slowly up and down, like an undertaker measuring for a coffin. {{foe.names}} mouth went dry.
  standing: |
    {{who}} dropped {{who.own}} guard and walked straight forward, as though there were nothing to fear. It was an open invitation, and {{foe.name}} backed away from it.
  wields standing: |
    {{who}} came on slowly, letting {{weapon}} scrape along {{ground}}, and {{foe}} had retreated five steps before finding the nerve to stop.
  armed not-it: |
    {{who}} pointed {{weapon}} at {{foe.his}} throat and held {{weapon.it}} there, dead steady, for a slow count of five. {{foe.name}} swallowed.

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
    In the thick of it all {{who}} grinned, as if the two of them were sharing a joke, and {{foe}} had half grinned back before remembering to fight.
  not-it: |
    {{who}} made such a dry joke about {{who.own}} own chances that {{foe}} snorted with laughter and let a good opening go by.
    {{who}} apologised for all this, with what sounded like real regret, and {{foe}} found it suddenly harder to attack.
  always: |
    {{who}} praised {{foe.his}} style so warmly that {{foe}} began showing it off, and lost half a second with every flourish.
    {{who}} saluted so handsomely that {{foe}} paused to return the courtesy, and lost the initiative by it.
    {{who}} kept up a stream of friendly talk from behind {{who.own}} guard. {{foe.name}} made the mistake of listening.
    {{who}} asked gently whether it really had to be like this. {{foe.name}} was slow to answer, and slower to move.

lost.charm:
  not-blind not-it: |
    {{who}} tried a smile, and got a cold stare.
  always: |
    {{who}} tried to talk {{foe.him}} round, but {{foe}} {{foe.was}} in no mood.
    {{who.his}} charm was wasted on {{foe.him}}.
    {{who}} offered a compliment. {{foe}} ignored it.

won.command:
  always: |
    {{who}} barked one word in a drill sergeant’s voice, and {{foe}} had halted before thinking to disobey.
    {{who}} told {{foe.him}} to stand back, not loudly, but as if nothing else were thinkable. {{foe.name}} actually went.
    {{who}} called a halt. There was no reason to obey, yet {{foe.name}} stopped short and lost all {{foe.own}} momentum.
    {{who}} snapped out a correction, like a teacher with a slow pupil, and {{foe}} shifted {{foe.own}} guard without meaning to.
    {{who}} took charge of the fight, setting the distance and the pace with such authority that {{foe}} simply went along.
  standing: |
    {{who}} drew {{who.himself}} up and demanded a surrender. {{foe.name}} refused, but it sounded like an apology.
  armed: |
    {{who}} pointed with {{weapon}} and told {{foe.him}} where to stand. {{foe.name}} had started to obey before catching {{foe.himself}}.

lost.command: |
  {{who}} ordered {{foe.him}} to stand down, and {{foe}} refused.
  {{who}} tried a voice of command, but {{foe}} paid no heed.
  {{who}} called on {{foe.him}} to yield. {{foe}} would not.
  {{who}} barked an order, and {{foe}} ignored it.

won.bargain:
  not-leads-in: |
    From behind {{who.own}} guard {{who}} began naming terms, and they were good enough that {{foe}} could not help adding them up. Nobody fights well while doing sums.
  always: |
    {{who}} proposed a truce. {{foe.name}} refused, but only after thinking it over, and the thinking cost {{foe.him}} the initiative.
    {{who}} spelled out what losing would cost and how cheaply it could still be avoided, until doubt crept into {{foe.his}} attacks.
    {{who}} asked what it would take to call this off. {{foe.name}} hesitated, and they both noticed.
    {{who}} made an offer, then a better one, and {{foe}} eased off a little to hear whether there would be a third.

lost.bargain: |
  {{who}} offered terms, but {{foe}} had not come to haggle.
  {{who}} named a price. {{foe}} {{foe.was}} not buying.
  {{who}} proposed a truce, and {{foe}} ignored it.

won.agile:
  not-lame standing: |
    {{who}} broke [left|right], stopped dead and doubled back, leaving {{foe.him}} a full step behind and turning the wrong way.
    {{who}} ran. It looked like flight, until {{foe.name}} gave chase, gained nothing and pulled up gasping.
    {{who}} darted in and out of reach, never striking, while {{foe}} snatched more and more wildly at empty air.
    {{who}} circled, tighter and faster, until {{foe.his}} feet tangled with the effort of keeping up.
    {{who}} vaulted over {{foe.his}} outstretched arm and landed so lightly that for a moment {{foe}} had no idea where to look.
    {{who}} sprinted off in a wide curve and cut back in on the blind side while {{foe}} {{foe.was}} still turning.
    {{who}} took two running steps, slid feet first under {{foe.his}} arm and came up behind. {{foe.name}} spun the wrong way.
    {{who}} dived into a roll and came out of it on {{who.own}} feet, exactly where {{foe}} least wanted anyone to be.
    {{who}} changed direction three times in as many steps. {{foe.name}} kept up with the first two.
    {{who}} stayed just out of range, light on {{who.own}} toes, and made {{foe.him}} do all the hard work of closing the gap.
    {{who}} went in low, came up on the wrong side of {{foe.his}} guard, and was out again and three yards away before anything could be done about it.
    {{who}} kept moving, a step to this side and two to that, never where {{foe}} had aimed and never still for long enough to aim again.
    {{who}} waited until {{foe}} had committed to a rush, then sprang out of the way and left {{foe.him}} to go charging on past with nothing to hit.
    {{who}} sprang to one side, then straight back again, and {{foe}}, who had followed the first move, was nowhere near the second.
    {{who}} danced backwards until {{foe}} had built up some speed, then turned sharply and let all that speed go to waste.
    {{who}} ran straight at {{foe.him}}, swerved at the last possible moment, and went by close enough to touch.
    {{who}} cut across {{foe.his}} path so suddenly that {{foe}} had to pull up short, arms out, to avoid going over.
    {{who}} led {{foe.him}} round in one wide circle and then another, until the chase had become a heavy, breathless trot.
    {{who}} skipped in close, drew a wild swipe, and was well out of reach again before it was finished.
    {{who}} dropped into a crouch and shot off sideways, leaving {{foe.him}} to guard against someone who was no longer there.
    {{who}} made two quick bounds to the [left|right] and forced {{foe.him}} to turn so fast that {{foe.own}} feet crossed.
    {{who}} quickened the pace a little at a time, until {{foe}} could either keep up or keep a proper guard, but not both.
    {{who}} leapt back out of range and came in again at once from the side, before {{foe}} had finished stepping forward.
    {{who}} spun past {{foe.his}} shoulder and kept going, so that {{foe}} had to turn right round, and did it badly.
    {{who}} closed the distance in one bound, far sooner than {{foe}} had thought possible, and sent {{foe.him}} backing away in alarm.
    {{who}} zigzagged in, too quickly to be followed, and {{foe}} guessed wrong about which side to cover.
    {{who}} sprinted for the better footing and got there first, leaving {{foe.him}} to come on over the worse.
    {{who}} kept to {{foe.his}} weaker side with quick, small steps, and no amount of turning would shake {{who.him}} off.
    {{who}} darted past. {{foe}} turned too late.
    {{who}} moved faster, and {{foe}} kept arriving late.
  standing not-leads-in: |
    As {{foe}} came forward, {{who}} leaned a few inches aside and let the whole attack blunder past.
  standing: |
    {{who}} ducked under {{foe.his}} elbow and stayed there, too close to hit, until {{foe}} had to break away just to find room.
    {{who}} pivoted on one heel, as neatly as a door, and was suddenly on {{foe.his}} open side.
    {{who}} slipped round behind {{foe.him}}.
    {{who}} swayed out of the way of a rush, turned on the spot, and was facing {{foe.his}} back before it had stopped.
    {{who}} took one neat step to the side at just the right moment, and {{foe}} had to begin the whole approach again.
    {{who}} bent almost double to slip under {{foe.his}} guard, and straightened up much too close for comfort.
    {{who}} sidestepped, and left {{foe.him}} facing nothing.
  not-standing: |
    {{who}} squirmed round to {{foe.his}} weak side, faster than {{foe}} could follow.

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
    {{who}} walked into {{foe.him}}, chest to chest, and pushed. For a count of five nothing moved, and then {{foe.names}} heels began to slide.
    {{who}} set a brutal pace and held it. {{foe.name}} kept up out of pride, until {{foe.own}} lungs were burning.
    {{who}} lowered {{who.own}} head and ploughed forward like an ox through a hedge. {{foe.name}} tired first.
    {{who}} leaned {{who.own}} whole weight on {{foe.him}} in a clinch, and stayed there until {{foe.his}} knees were shaking.
    {{who}} crowded in and turned it into a shoving match, slow and ugly, in which skill was no use to {{foe.him}} at all.
    {{who}} refused to tire. {{foe.name}} could not say the same.
    {{who}} planted {{who.own}} feet and let {{foe.him}} heave and strain, with about as much effect as on a tree.
    {{who}} kept coming, never fast and never stopping, so that {{foe}} could not find a single moment to breathe.
    {{who}} set a shoulder against {{foe.him}} and drove with both legs, gaining a yard and then another.
    {{who}} let {{foe.him}} push and barge, and was still breathing steadily when it stopped.
    {{who}} barged into {{foe.him}}, was pushed off, and barged in again, and each time it took longer to push {{who.him}} off.
    {{who}} locked arms with {{foe.him}} and simply held on, until the struggle to get loose had left {{foe.him}} red-faced and panting.
    {{who}} forced the pace, allowing no pauses at all, and {{foe}} soon began snatching breaths wherever they could be had.
    {{who}} dug in {{who.own}} heels and would not be shifted, and {{foe}} wasted a great deal of strength in finding that out.
    {{who}} bore forward behind {{who.own}} guard, step after heavy step, and {{foe}} could find no way to stop it.
    {{who}} hauled {{foe.him}} round by one arm and let go, so that several steps were wasted just in staying upright.
    {{who}} turned it into a test of stamina, and it was {{foe.name}} whose guard began to sag first.
    {{who}} met a shove with a harder one, and {{foe}} went back a yard with the breath knocked out of {{foe.him}}.
    {{who}} stayed close and heavy, making {{foe.him}} work for every inch of room, and the work soon began to show.
    {{who}} shouldered {{foe.him}} aside.
  always: |
    {{who}} covered up and let the fight drag on, while {{foe}} spent strength that would be missed later.
    {{who}} gritted {{who.own}} teeth and outlasted {{foe.him}}.

lost.tough: |
  {{who}} tried to outlast {{foe.him}}, but {{foe}} had wind to spare.
  {{who}} braced for a test of strength, and {{foe}} declined it.
  {{who}} tried to grind it out, and tired first.
  {{who}} pushed hard, but {{foe}} did not budge.

won.watch:
  not-blind: |
    {{who}} hung back until {{foe}} betrayed a habit, a small lift of the chin before every move. After that there were no surprises.
    {{who}} stopped watching {{foe.his}} hands and watched the hips instead, which gave away each attack so early that three in a row came to nothing.
    {{who}} noticed that {{foe}} always drifted [left|right] after an attack, and the next time was there waiting.
    {{who}} saw {{foe.his}} eyes flick to the target, and had it covered before the attack could begin.
    {{who}} measured {{foe.his}} reach to the inch, and from then on stayed exactly one inch outside it.
    {{who}} spotted the trap that {{foe}} had been patiently building, and declined to walk into it.
    {{who}} caught the tiny shift of weight that meant an attack, and moved first.
    {{who}} watched for the place where {{foe.his}} guard was slowest to close, found it, and began to crowd that side.
    {{who}} let two attacks go by without answering, only looking, and by the third knew enough to be out of the way before {{foe}} had fairly started.
    {{who}} saw that {{foe}} needed a moment to get set after every move, and began to fill each of those moments with a threat.
    {{who}} kept {{who.own}} eyes on the middle of {{foe.his}} chest, where no feint shows, and so stayed put through all the tricks and moved only when it mattered.
    {{who}} noticed which side {{foe}} liked to attack from, and kept edging round to the other, so that everything had to be done the awkward way.
    {{who}} picked out the one movement in all {{foe.his}} shifting and swaying that was meant in earnest, and had stopped it before it was half made.
    {{who}} spotted the next attack before it began, and {{foe}} had to think again.
    {{who}} saw that {{foe}} always glanced down before stepping in, and the next time it happened was ready and waiting.
    {{who}} studied {{foe.his}} guard until it was clear where it drifted, and then kept threatening that very spot.
    {{who}} noticed {{foe.his}} grip tighten, knew what that meant, and was out of the way with time to spare.
    {{who}} watched {{foe.his}} feet, which were more honest than the rest, and was never once drawn the wrong way.
    {{who}} saw that {{foe}} leaned a little too far forward, and kept backing off just enough to make it worse.
    {{who}} counted the beats between {{foe.his}} movements, found them always the same, and began to move in the gaps.
    {{who}} noticed a moment of inattention, no longer than a blink, and used it to take the better position.
    {{who}} took in the distance and the angle at a glance, and shifted to the one place where {{foe}} could not easily reach.
    {{who}} saw the attack building in {{foe.his}} shoulders, and spoiled it with one small movement before it could start.
    {{who}} kept a close eye on {{foe.him}}, and was not fooled when a big, showy movement tried to hide a small one.
    {{who}} spotted a gap low in {{foe.his}} guard, and had only to look at it to make {{foe.him}} cover up in a hurry.
    {{who}} read {{foe.his}} next move, and blocked it early.
  standing not-blind: |
    {{who}} took a quick look at the footing and claimed the best of it, leaving {{foe.him}} to make do with the rest.
  always: |
    {{who}} heard the sharp little breath that {{foe}} took before each attack, and from then on was always half a beat ahead.

lost.watch:
  not-blind: |
    {{who}} searched {{foe.his}} guard for a gap, and found none.
    {{who}} looked for a pattern, but {{foe}} never repeated {{foe.himself}}.
    {{who}} tried to read {{foe.him}}, and learned nothing.
    {{who}} watched for a mistake. {{foe}} made none.

won.trick:
  not-lame standing not-blind: |
    {{who}} dug a toe into {{ground}} and kicked whatever was loose there at {{foe.his}} face. It was not sporting, but it bought two yards.
  not-lame not-blind: |
    {{who}} drifted to the very edge of {{foe.his}} vision and stayed there, so that for several seconds {{foe}} {{foe.was}} turning in circles.
  not-leads-in: |
    Something clattered behind {{foe.him}}, and {{foe}} spun to meet it. It was only a pebble that {{who.name}} had tossed.
  always: |
    {{who}} reached in as if to grapple, got a grip on one elbow and yanked, leaving {{foe.him}} floundering.
    {{who}} jabbed a thumb at {{foe.his}} eye. It never landed, but {{foe.name}} recoiled so violently that {{foe.own}} whole guard came apart.
    {{who}} signalled for a pause, and moved in the moment {{foe}} eased off.
  not-lame standing not-leads-in: |
    Under cover of a perfectly honest feint, {{who}} stood on {{foe.his}} foot. For a while {{foe.name}} could think of nothing else.

lost.trick:
  not-blind: |
    {{who}} tried a dirty trick, but {{foe}} knew that one.
    {{who}} tried to slip out of sight, and {{foe}} kept track of {{who.him}}.
  always: |
    {{who}} tried something underhand, but {{foe}} had expected it.

won.calm:
  standing: |
    {{who}} settled behind {{who.own}} guard and waited. {{foe.name}} circled, stamped and feinted, and succeeded only in getting out of breath.
    {{who}} stood there so easily, like someone waiting for a ferry, that {{foe}} began looking for the trap and forgot to attack.
    {{who}} ignored the first feint, and the second. By the third {{foe.name}} was hurrying, and it showed.
    {{who}} gave ground one unhurried step at a time, offering nothing, until {{foe}} overreached from sheer frustration.
  not-leads-in: |
    The harder {{foe}} worked, the less {{who}} moved, leaning an inch here and an inch there and letting the storm blow itself out.
    {{foe.name}} made a sudden start, hoping for a flinch, and felt foolish when {{who}} did not so much as stir.
  always: |
    {{who}} would not be hurried. {{foe.names}} patience broke first, in a rush that gained nothing and left {{foe.him}} badly placed.
    {{who}} slowed everything down to a crawl, until {{foe}} began making mistakes without any help.
    {{who}} let a tempting opening go by, and was proved right when it turned out to be bait. {{foe.name}} had wasted a good trick.
    {{who}} stayed cool. {{foe.name}} grew flustered.
    {{who}} did nothing at all, and did it with such confidence that {{foe}} started to doubt {{foe.own}} own plan.
    {{who}} went back to the simplest guard there is and held it perfectly, and {{foe}} wore {{foe.himself}} out looking for a way in.
    {{who}} took one thing at a time, meeting each threat as it came and chasing none of them, until {{foe}} had run through every idea and had to start repeating them.
    {{who}} let a long pause go by, and it was {{foe.name}} who lost patience and moved too soon.
    {{who}} kept {{who.own}} guard steady and {{who.own}} mind clear, and {{foe}}, finding nothing to work with, began to take foolish risks.
    {{who}} refused every invitation to attack, until {{foe}} grew tired of offering and came on carelessly.
    {{who}} took a moment to get settled, and {{foe}}, who could have used that moment, let it slip by.
    {{who}} answered each threat with the smallest movement that would do, while {{foe}} spent twice the effort for nothing.
    {{who}} showed no sign of worry at all, and the longer that went on, the more worried {{foe}} became.
    {{who}} held perfectly still until {{foe}} could stand it no longer and lunged from much too far away.
    {{who}} waited. {{foe}} blinked first.
  not-blind: |
    {{who}} met {{foe.his}} eye and held it, without anger, until that became a contest of its own. {{foe.name}} looked away first.
  not-it: |
    {{who}} breathed out slowly and let all the tension go, which left {{foe.him}} with nothing to push against.

lost.calm: |
  {{who}} tried to wait {{foe.him}} out, but {{foe}} could wait too.
  {{who}} tried to steady {{who.himself}}, but {{foe}} {{foe.was}} too close.
  {{who}} paused to collect {{who.himself}}, which only gave {{foe.him}} a rest.
  {{who.his}} patience did not trouble {{foe.him}}.
  {{who}} held back, and gained nothing by it.

won.lore:
  always: |
    {{who}} recognised {{foe.his}} way of fighting, remembered that it was slow on the turn, and kept {{foe.him}} turning.
    {{who}} worked out what {{foe}} would do next from what any sound fighter would do, and was ready for it.
  not-leads-in: |
    There is a textbook answer to a guard like {{foe.names}}, and {{who}} produced it step for step. It worked.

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
    {{who}} looked for a weak point in {{foe.his}} build, and found none.

won.tech: |
  {{who}} jabbed at a piece of gear, and it went off with a bang. {{foe}} ducked.
  {{who}} crossed two wires, and {{foe}} shied away from the flash.
  {{who}} tossed a whining power cell at {{foe.his}} feet, and {{foe}} scrambled clear.

lost.tech:
  not-blind: |
    {{who}} fumbled with a piece of gear, but it stayed dead.
  always: |
    {{who}} tried to rig a surprise, and it fizzled.

won.force:
  always: |
    {{who}} gathered the Force until the air hummed with it, then let it all go at once. {{foe.name}} barely withstood it.
    {{who}} thrust out one hand, and the Force hit {{foe.him}} like a wave.
    {{who}} sank into the Force and let it guide each movement, so that wherever {{foe}} tried to go, the way was already shut.
  not-leads-in: |
    Nothing visible passed between them, but {{who}} {{who.was}} bearing down through the Force, and {{foe}} shook with the effort of resisting.

won.force.move:
  standing: |
    {{who}} swept out an arm, and the Force tore up everything loose on {{ground}} and flung it over {{foe.him}} in a stinging cloud.
    {{who}} shoved with the Force. {{foe.name}} leaned into it as if into a gale, held for a moment, and then went sliding backwards.
    {{who}} raised one palm, and the Force lifted {{foe.him}} a yard off {{foe.own}} feet for a long, helpless moment.
    {{who}} flicked two fingers, and the Force spun {{foe.him}} round like a top.
    {{who}} hooked the Force round {{foe.his}} ankle and pulled, so that {{foe}} had to hop and flail to stay upright.
    {{who}} lifted a lump of debris with the Force, quite silently, and brought it in from behind. {{foe.name}} ducked with an inch to spare.
    {{who}} pelted {{foe.him}} with debris, piece after piece, plucking each one up with the Force and hardly troubling to look.
    {{who}} beckoned, and the Force dragged {{foe.him}} three stumbling steps forward with {{foe.own}} guard trailing behind.
    {{who}} let {{foe.him}} start an attack, then nudged it with the Force, just enough to send it wildly astray.
    {{who}} pushed out both palms. The Force stopped {{foe.name}} in mid-stride, like a door slammed in {{foe.own}} face.
    {{who}} pressed down with the Force until {{foe}} {{foe.was}} bent almost double, like a porter under too great a load.
    {{who}} tugged one way with the Force, waited for {{foe.him}} to brace against it, and then pushed the other.
    {{who}} sent a ripple of the Force along {{ground}}, and {{foe}} staggered as it passed underfoot.
    {{who}} slapped {{foe.him}} sideways with the Force.
    {{who}} closed one hand and pulled, and the Force jerked {{foe.him}} forward so sharply that {{foe.own}} head snapped back.
    {{who}} struck out with the Force from several yards away, and {{foe}} reeled as if shouldered by someone twice {{foe.own}} size.
    {{who}} used the Force to drag {{foe.his}} feet a few inches sideways, which was enough to ruin a whole attack.
    {{who}} sent the Force at {{foe.him}} in three quick shoves, each one arriving just as the last had been mastered.
    {{who}} held {{foe.him}} off with the Force, so that every step forward slid back to where it had begun.
    {{who}} gestured, and {{foe}} skidded backwards in the grip of the Force.
    {{who}} chopped one hand sideways, and the Force knocked {{foe.his}} guard wide open and sent {{foe.him}} stumbling after it.
    {{who}} caught {{foe.him}} with the Force in the middle of a step, and sent {{foe.him}} stumbling a yard off course.
    {{who}} hurled a wall of air at {{foe.him}} with the Force, and it took every bit of {{foe.own}} strength to stay upright.
    {{who}} took hold of {{foe.his}} shoulder with the Force and hauled {{foe.him}} round to face the wrong way.
    {{who}} drove {{foe.him}} steadily backwards with the Force, one hand raised, while {{foe.his}} heels scraped for a hold on {{ground}}.
    {{who}} shook {{foe.him}} with the Force, as a dog shakes a rat, and let go only when {{foe.own}} guard had come to pieces.
    {{who}} waited for {{foe.him}} to charge, then added a pull of the Force, so that the charge went hurtling past out of control.
    {{who}} rocked {{foe.him}} back with a short jab of the Force.
    {{who}} threw {{foe.him}} off balance with the Force.

won.force.bind:
  always: |
    {{who}} slowly closed one hand, and the Force closed with it round {{foe.his}} ribs, until every breath had to be fought for.
    {{who}} pinched two fingers together, and {{foe}} began clawing at {{foe.own}} throat, where there was nothing to get hold of but the Force.
    {{who}} reached out with the Force and squeezed. {{foe.name}} gasped.
    {{who}} thickened the air with the Force until {{foe}} seemed to be fighting through tar, every movement slow and costly.
    {{who}} caught {{foe.his}} wrist with the Force and held it for one long second, in the very middle of an attack.
    {{who}} wound the Force round {{foe.him}} like a rope, and drew it tighter at every struggle. Something creaked.
    {{who}} made a fist, and the Force jerked {{foe.him}} to a stop.
    {{who}} bent {{foe.his}} arm back with the Force, a little further than it was meant to go.
    {{who}} locked the Force round {{foe.his}} shoulders and bore down, and {{foe}} could do nothing but endure until it eased.
    {{who}} turned one hand over, as if turning a key, and the Force twisted {{foe.him}} painfully to one side.
    {{who}} took hold of {{foe.his}} arms with the Force and pinned them, and it took a long, straining effort to get them loose.
    {{who}} stretched out a hand, and the Force tightened round {{foe.his}} chest like an iron band, a notch at a time.
    {{who}} held {{foe.him}} fast with the Force, in the middle of a movement, until the sweat stood out on {{foe.own}} face.
    {{who}} curled {{who.own}} fingers, and the Force dragged at {{foe.his}} limbs until even keeping a guard up was hard labour.
    {{who}} gripped {{foe.him}} with the Force and wrenched, once, hard enough to force out a cry.
    {{who}} clamped the Force round {{foe.his}} legs, and {{foe}} wasted a great deal of strength in tearing them free.
    {{who}} pressed on {{foe.his}} throat with the Force, lightly at first and then less lightly, and watched the panic begin.
    {{who}} froze {{foe.him}} with the Force.
  not-leads-in: |
    A heaviness like deep mud began at {{foe.his}} ankles and climbed, inch by inch, as {{who}} fed the Force into it.
    Every muscle in {{foe.his}} body seized at once, and stayed that way for as long as {{who}} could keep hold through the Force.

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
    Lightning leapt from {{who.his}} fingers, white and spitting, and {{foe}} shrank from the glare.

lost.force:
  always: |
    {{who}} reached for the Force, but {{foe}} {{foe.was}} too close.
    {{who}} flung out a hand, but the Force did not answer.
    {{foe}} felt {{who.him}} gathering the Force, and shut it out.
    {{who}} pushed with the Force, but too weakly.
    {{who}} groped for the Force and lost it.
    {{who}} raised a hand, but {{foe}} shrugged the Force off.
    {{who}} reached out, but the Force slipped away.
    {{who}} tried to use the Force, but could not concentrate.
    {{who}} called on the Force. {{foe}} resisted.
    {{who}} strained at the Force, and nothing moved.
    The Force would not come when {{who}} reached for it.
    {{who}} gathered the Force too slowly, and {{foe}} broke {{who.his}} focus.
    {{who}} stretched out a hand, but {{foe}} braced against the Force and held.
    {{who}} tried to draw on the Force, and got only a flicker.
    {{who}} lashed out with the Force, and missed.
    {{who}} sought the Force, but was too distracted to hold it.
    {{foe}} sensed the Force stirring, and was ready for it.
    {{who}} aimed the Force at {{foe.him}}, to no effect.
    {{who.his}} grip on the Force slipped.
    {{who}} turned to the Force, but {{foe}} gave {{who.him}} no time.
    {{who}} frowned in concentration, but the Force barely stirred.
    {{who}} sent a push through the Force, and {{foe}} rode it out.
    {{who}} needed a quiet second for the Force, and did not get one.
  standing: |
    {{who}} threw the Force at {{foe.name}}, who braced and held.

won.other:
  always: |
    {{who}} switched to a completely different style, and {{foe}} went on answering the old one for a moment too long.
    {{who}} improvised. {{foe.name}}, who could have countered anything sensible, guessed wrong.
  not-leads-in: |
    It was no more than a hunch, but {{who}} acted on it, and caught {{foe.him}} badly out of position.

lost.other: |
  {{who}} tried something new, but {{foe}} {{foe.was}} not caught.
  {{who}} improvised, and got nowhere.

# What came of using a part of the arena, in the arena's own words for the act. {{using}} is that part.
hit.feint:
  always: |
    {{foe}} believed it completely, and was fully committed before seeing what it was for.
    {{foe}} took the bait.
    It drew {{foe.his}} attention for one second, which was all that it had been meant to do.
    {{foe}} moved to deal with the wrong danger, and left {{foe.himself}} open to the real one.
    {{foe}} suspected a trick but could not afford to be wrong, and so fell for it anyway.
  standing: |
    {{foe}} went for it, saw the trick one step too late, and had to scramble back.

hit.threat: |
  {{foe}} took the hint, and came on much more slowly after that.
  {{foe}} swallowed.
  {{foe}} did {{foe.own}} best to look bored, but had already drawn back a little without meaning to.
  It was only a show, and yet {{foe.his}} guard tightened and did not open out again.
  {{foe}} could not help picturing what that would do to a body, and the picture was hard to put away.
  , and {{foe.his}} nerve wavered
  {{foe}} had been about to attack, and decided that it could wait.
  {{foe}} understood the message perfectly well, and began leaving a little more room between them.
  {{foe}} knew that it was only meant to frighten, and was frightened all the same.

hit.command: |
  {{foe}} had not bargained for that, and hesitated.
  , which unsettled {{foe.him}}
  {{foe}} lost some of {{foe.own}} nerve.

hit.charm: |
  It took the heart out of {{foe.him}}.
  {{foe}} hesitated, and forgot to press.
  {{foe}} felt the mood turn against {{foe.him}}.

hit.bargain: |
  {{foe}} stopped to weigh that, at a bad moment.
  It made {{foe.him}} think twice.

hit.agile:
  standing: |
    {{foe}} {{foe.was}} outflanked, and had to scramble round with {{foe.own}} guard trailing behind.
    {{foe}} started to follow, thought better of it halfway, and was left stranded and facing the wrong way.
    {{foe}} had to go the long way round, and arrived late and out of breath.
    {{foe}} turned too slowly, and had to give up two steps to get square again.
    , leaving {{foe.him}} to guard an empty space
    {{foe}} moved to cut that off, got there a moment too late, and found the fight now coming from behind.
    {{foe}} tried to keep up, but was heavier on {{foe.own}} feet and lost a little more at every turn.
    {{foe}} had not thought that anyone could go that way, and had left that whole side unguarded.
    {{foe}} wheeled round in a hurry, skidded on {{ground}}, and lost the initiative along with {{foe.own}} footing.
    , and came at {{foe.him}} from a new angle
    {{foe}} {{foe.was}} left flat-footed.
    {{foe}} grabbed, missed, and had to turn right round to find the fight again.
    {{foe}} turned to follow, and kept turning, always a quarter of a circle behind, until it was hard to say which way the next attack would come from.
    {{foe}} had been guarding the direct way in, and had to turn in a hurry.
    {{foe}} swung round to follow, but too late, and had to cover up against an attack that might now come from anywhere.
    {{foe}} had taken up a good position, and it was suddenly no use at all, because it faced the wrong way.
    {{foe}} tried to head that off, misjudged the speed of it, and was left several steps out of place.
    {{foe}} hurried after, stumbled, and had to stop and find {{foe.own}} feet before doing anything else.
    {{foe}} backed away, turning as fast as possible, and only just kept the danger in front.
    {{foe}} had no way to match that, and could only shuffle round and wait to see where the attack would come from.
    {{foe}} lunged to cut it off, caught nothing, and was badly overstretched for a moment afterwards.
    {{foe}} lost a second in turning and another in getting set, and by then the advantage had gone.
    {{foe}} spun round too fast, and had to throw out an arm to keep from falling.
    {{foe}} had to give up {{foe.own}} own attack and turn to meet the new threat, a good deal less tidily than was wise.
    , forcing {{foe.him}} to turn in a hurry
    , and got round {{foe.his}} guard
    , and gained a step on {{foe.him}}
    {{foe}} turned, a beat behind.
  always: |
    For a second {{foe}} lost sight of {{who.him}} altogether, and spent it guarding the wrong side.
    {{foe}} could not follow.

hit.tough: |
  {{foe}} tried to match that, out of pride, and came away with {{foe.own}} arms shaking.
  {{foe}} wore {{foe.himself}} out struggling against it.
  {{foe}} tired first.
  {{foe}} resisted for as long as {{foe.own}} breath lasted, which was not long enough.

hit.watch: |
  , and put {{foe.him}} on the defensive
  , and caught {{foe.him}} out of position
  , and used the advantage to keep {{foe}} on the back foot
  {{foe}} had noticed nothing, and was a step behind from then on.
  , and spoiled {{foe.his}} next attack
  {{foe}} saw the point of that a moment too late, and had to change {{foe.own}} whole plan in a hurry.
  {{foe}} had overlooked that, and was caught in a poor position with no quick way out of it.
  {{foe}} had been too intent on the fight to think of that, and lost the initiative by it.
  {{foe}} had not been paying the same attention, and soon found that every move was harder than it should have been.
  {{foe}} missed the significance of it, and came on just as before, straight into difficulties.
  , and gained the better position by it
  , which left {{foe.him}} at a disadvantage
  , and stayed a move ahead of {{foe.him}}
  {{foe}} noticed too late.

hit.trick: |
  , taking {{foe.him}} completely by surprise
  {{foe}} saw what was going on a second too late to stop it.
  {{foe}} had been expecting something more honest, and lost several seconds working out what had happened.
  {{foe}} had been watching for an attack, and never thought to watch for that.
  {{foe}} {{foe.was}} caught napping.

hit.calm: |
  {{foe}} could not match that calm, and grew hasty.
  , so calmly that {{foe}} began to fidget
  Such composure unnerved {{foe.name}}.

hit.lore: |
  {{foe}} had not expected that, and was thrown by it.
  , which puzzled {{foe.him}} badly

hit.tech:
  standing: |
    {{foe}} looked round, saw what was coming, and abandoned a perfectly good position in a hurry.
    {{foe}} got out of the way, but without any dignity.
    {{foe}} heard it before seeing it, and jumped away without stopping to choose where to land.
    {{foe}} had to break off and get clear, and was some time in finding a good position again.
    {{foe}} backed away from the new danger, and for a moment forgot all about the old one.
    , and sent {{foe.him}} scrambling
  always: |
    {{foe}} had not thought of the place itself as a weapon, and flinched badly.
    {{foe}} ducked just in time.

hit.scatter: |
  {{foe}} turned away too late, and came up spluttering.
  It burst over {{foe.his}} head, and {{foe}} pawed at it.
  {{foe}} threw up an arm, a second late.

hit.other:
  always: |
    {{foe}} had been ready for almost anything, but not for that.
    It was the last thing that {{foe}} had expected, and a precious second went by in simply taking it in.
    By the time {{foe}} had worked out what was happening, it was too late to do much about it.
    {{foe}} reacted too late.
    {{foe}} tried to do three things about it at once, and did none of them well.
  standing: |
    {{foe}} had no answer ready, and backed away to think of one.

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
  , but it did {{who.him}} no good
  , but it won {{who.him}} nothing

miss.agile: |
  , but {{foe}} {{foe.was}} not caught out
  , but could not get round {{foe.him}}
  , but gained nothing by it
  , but {{foe}} followed just as fast
  {{foe}} simply turned.

miss.tough: |
  , but it did not trouble {{foe.him}}
  , but only tired {{who.himself}}

miss.watch: |
  , but gained nothing
  , but it gave {{who.him}} no advantage
  , but to no purpose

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
  , but it came to nothing
  , but {{foe}} gave {{who.him}} no room
  , but it did not work

miss.shift: |
  , but {{shift}} spoiled {{who.own}} timing
  , but had not allowed for {{shift}}
  , but {{shift}} put {{who.him}} off
  , but {{shift}} spoiled it
  , but {{shift}} got in the way
  , but {{shift}} threw {{who.him}} off
  , but was hampered by {{shift}}
  , only to be foiled by {{shift}}
  , but {{shift}} ruined the attempt
  , but failed, thanks to {{shift}}
  , but lost the chance to {{shift}}
  , but {{shift}} made it too hard

miss.shift.too: |
  {{shift}} had got in the way.
  {{shift}} had been no help to {{who.name}}.
