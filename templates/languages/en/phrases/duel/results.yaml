# What came of an attack. One that starts with a comma or a small letter runs on from it.
# A hit only gains the upper hand. Blood is drawn under "wound" and "through" alone, and {{part}} then has its side.
# {{stroke}} is what to call the blow: a cut, a thrust, a swing. After twin knives, an opening "It" would read as the weapon.
hit.blow:
  not-last standing: |
    {{foe}} gave ground fast.
    {{foe}} scrambled clear.
    {{foe}} backed off hastily.
    , forcing {{foe.him}} back [two|three] steps
    , driving {{foe.him}} sideways
    {{foe}} had been about to attack, and had to throw {{foe.himself}} backwards instead, with no thought for where {{foe.own}} feet would land.
    {{foe}} saw it coming and stepped aside, but one heel skidded on {{ground}}, and the neat dodge ended in a scramble.
    {{foe}} got out of the way, at the cost of three yards and most of {{foe.own}} balance.
    {{foe}} retreated, caught a heel, and stayed upright only with a wild swing of one arm.
    {{foe}} took one step back, found that it was not nearly enough, and took three more in a hurry.
    {{foe}} started to dodge one way, changed {{foe.own}} mind halfway, and barely got clear in the other direction.
    {{foe}} spun away from it and came to a stop side on, with {{foe.own}} weight on the wrong foot.
    {{foe}} misjudged the reach by several inches and had to make up the difference with a very ugly lurch.
    {{foe}} went backwards in short, quick steps, too busy staying out of reach to think of hitting back.
    {{foe}} tried to hold {{foe.own}} ground, thought better of it at the last instant, and stumbled out of range.
    {{foe}} leaned away so far that {{foe.own}} feet had to hurry backwards to get under {{foe.him}} again.
    {{foe}} {{foe.was}} caught between one step and the next, and could only lurch aside and hope that it was far enough.
    {{foe}} escaped by a long sideways stagger that left no chance at all of a reply.
    {{foe}} pulled up short, teetering.
    {{foe}} gave up a good position to get away from it, and had to settle for a much worse one.
    {{foe}} slipped it by an inch, and was still backing away well after the danger had passed.
    {{foe}} twisted out of its path with {{foe.own}} ankles crossed, and lost a precious second untangling them.
    {{foe}} meant to give half a pace and counter, but the {{stroke}} came so deep that half a pace turned into four.
    , and kept pressing, so that each step of {{foe.his}} retreat came shorter and wilder than the one before
    , hard enough to send {{foe.him}} scrambling backwards
    , following up so closely that {{foe}} had no room to do anything but back away
    , cutting off the easy way out and leaving {{foe.him}} to flounder clear on the other side
    , just as {{foe}} came forward, and turned the advance into a skidding halt
    The {{stroke}} came in at an awkward angle, and drove {{foe.him}} backwards, fast and off balance.
    There was no time for footwork, so {{foe}} simply flung {{foe.himself}} to one side and sorted out {{foe.own}} legs afterwards.
    {{foe}} took it for a bluff, realised the mistake with the {{stroke}} already on its way, and very nearly tripped in getting clear.
    {{foe}} took one step back in good order, and two more in disorder.
    {{foe}} dodged, landed badly, and lost the chance to reply.
    {{foe}} tried to circle away, found the {{stroke}} cutting off that very path, and had to turn and scramble back the other way.
    {{foe}} threw {{foe.himself}} to one side and staggered for several steps.
    {{foe}} had planted {{foe.own}} feet to attack, and could not get them moving in time for anything better than a backward stumble.
    {{foe}} lost two yards.
    {{foe}} reeled out of range.
    , crowding {{foe.him}} backwards
    , and wrong-footed {{foe.him}}
    {{foe}} sidestepped clumsily.
    {{foe}} backed away, hunting for room.
    {{foe}} missed a step in getting clear.
    {{foe}} swerved, and lost {{foe.own}} stance.
    {{foe}} jumped at the sight of it and came down badly, with one foot turned under and {{foe.own}} guard pointing the wrong way.
    {{foe}} dodged to the [left|right], had to dodge again straight away, and finished several yards from where the exchange had begun.
    {{foe}} backed away with short, choppy steps, trying to open enough distance to think, and never quite getting it.
    {{foe}} got out of range in time, but had to turn half away to do it, and was slow in coming round again.
    {{foe}} rocked back on {{foe.own}} heels to let it pass, and then needed both arms and two quick steps to keep from falling.
    {{foe}} gave up a yard to make it miss, and then a second yard to recover from the first.
    {{foe}} swerved so hard that {{foe.own}} feet slid on {{ground}}, and for a moment it took all {{foe.own}} attention just to stay up.
    {{foe}} broke off in the middle of a step and lurched backwards, unhurt, but in no position to threaten anyone.
    {{foe}} shuffled back as fast as {{foe.own}} feet would go, and the {{stroke}} still came within a hand’s breadth of landing.
    {{foe}} stepped the wrong way at first, and had to wrench {{foe.himself}} back across to get out of its path.
    {{foe}} could find no safe way to stand and meet it, and so gave ground, grudgingly at first and then in a rush.
    {{foe}} escaped with a long backward stride that left {{foe.him}} stretched out, flat-footed and unable to hit back.
    {{foe}} wheeled away from the {{stroke}} and lost sight of the fight for a second, which was a second too long for comfort.
    {{foe}} avoided it with a stumble that carried {{foe.him}} well off to one side, and had to start the approach all over again.
    {{foe}} tried to slip past on the inside, saw that there was no room, and backed out again in a great hurry.
    {{foe}} leaned out of the way, leaned too far, and had to put a hand down on {{ground}} to save {{foe.himself}}.
    {{foe}} had meant to stand firm, but {{foe.own}} feet decided otherwise, and took {{foe.him}} three quick steps to the rear.
    {{foe}} retreated in a straight line, which was the worst way to go, and was hard pressed for every step of it.
    {{foe}} made it miss by a few inches, and paid for those inches with {{foe.own}} balance and a good deal of room.
    {{foe}} gave way to one side, crossing {{foe.own}} feet as no fighter should, and was lucky to stay on them.
    {{foe}} scrambled back out of reach and stayed there for a breath or two, plainly in no hurry to come in again.
    {{foe}} sprang away before the {{stroke}} was halfway there, and gave up far more room than there had been any need to.
    {{foe}} ducked away with {{foe.own}} shoulders hunched, and went several paces like that before daring to straighten up.
    {{foe}} had nowhere to go but backwards, and went, skidding a little, with the {{stroke}} following close behind.
    {{foe}} turned the dodge into a retreat, and the retreat went on for some yards longer than had been intended.
    {{foe}} got {{foe.own}} body out of the way but left {{foe.own}} feet behind, and had to hop twice to avoid a fall.
    The {{stroke}} blocked the way that {{foe}} had meant to go, and there was nothing for it but to stop and back away.
    The {{stroke}} missed, but it drove {{foe.him}} off a good piece of footing and onto a much less certain one.
    The speed of it took {{foe.him}} by surprise, and what should have been a single step back became a stumbling run.
    One step would have been enough if it had come in time, but {{foe}} left it late and needed four.
  not-last standing not-paired: |
    It never landed, but it chased {{foe.him}} back four paces and broke up the attack that had been coming.
  not-last: |
    {{foe}} barely escaped.
    {{foe}} jerked away, shaken.
    , and almost had {{foe.him}}
    , close enough for {{foe.him}} to feel the wind of it
    Only a frantic twist saved {{foe.him}}, and it left {{foe.own}} guard wide open on one side.
    {{foe}} wrenched {{foe.himself}} out of the way so violently that it took a moment to get straight again.
    {{foe}} took it for a feint until almost too late, and got clear with nothing whatever to spare.
    {{foe}} flinched away by pure instinct and ended up unhurt, but badly placed for whatever came next.
    {{foe}} had been watching the wrong side, and knew nothing of the {{stroke}} until it was a few inches away.
    {{foe}} avoided it more by luck than by skill, and seemed to know that it would not work twice.
    {{foe}} had just begun a move of {{foe.own}} own, and had to abandon it halfway to deal with this one.
    {{foe}} read it correctly, moved in good time, and still came within a finger’s width of being hit.
    {{foe}} shrank from it, and for the next few seconds did nothing but cover up and wait for more.
    {{foe}} got away untouched, but so narrowly that all the confidence went out of {{foe.own}} guard.
    {{foe}} froze for an instant, then tore {{foe.himself}} aside just as the {{stroke}} arrived.
    {{foe}} saw it late and made a clumsy job of dodging, all elbows and haste.
    {{foe}} {{foe.was}} so taken up with escaping that the chance to strike back came and went unnoticed.
    , so suddenly that {{foe}} had no time to choose a defence and had to make do with a flinch
    , changing the angle at the last moment, so that a comfortable dodge became a desperate one
    , half a beat sooner than expected, and threw {{foe.his}} timing out completely
    , with so little warning that {{foe}} had hardly moved before it was all but home
    The {{stroke}} found a gap that should not have been there, and {{foe}} closed it only just in time.
    The {{stroke}} passed so near that {{foe}} glanced down afterwards to make sure that it had really missed.
    A little more reach would have ended the fight there and then, and both of them knew it.
    {{foe}} saw the danger, chose a defence, saw that it was the wrong one, and had barely enough time left over to find another.
    {{foe}} escaped with a twist that no teacher would have approved of, and that left {{foe.him}} looking over one shoulder for the next attack.
    {{foe}} kept it out, but had to abandon an attack to do it.
    The {{stroke}} came in so fast that {{foe}} barely saw it go past.
    {{foe}} pulled away so sharply that {{foe.own}} breath caught, and for a moment afterwards could only watch and hope that there would not be another.
    {{foe}} only just escaped.
    {{foe}} recoiled.
    {{foe}} dodged, badly.
    , breaking {{foe.his}} rhythm
    , and rattled {{foe.him}}
    , spoiling {{foe.his}} attack
    , and nearly got through
    , putting {{foe.him}} on the defensive
    {{foe}} covered up in a hurry.
    {{foe}} squirmed clear, breathing hard.
    {{foe}} escaped by the width of a straw.
    {{foe}} lost {{foe.own}} composure getting out of its way.
    {{foe}} guessed right, but only at the last instant.
    The {{stroke}} shaved past {{foe.him}}.
    {{foe}} jerked out of the way with a gasp, and was noticeably more careful about coming within reach afterwards.
    {{foe}} saw it only from the corner of one eye, and escaped with a convulsive twist that pulled {{foe.own}} whole guard out of shape.
    {{foe}} had to break off an attack to avoid it, and by the time the danger was past, so was the opening.
    {{foe}} shrank aside and felt the {{stroke}} brush by, near enough to make the skin prickle all down that side.
    {{foe}} got clear, but only by a movement so large and hurried that it left {{foe.him}} open from head to foot.
    {{foe}} guessed the line of it wrongly, and was saved by nothing better than a lucky lean in the other direction.
    {{foe}} pulled back just far enough, and then spent several seconds defending against a second blow that never came.
    {{foe}} kept out of its way, but it took such an effort that there was nothing left over for a reply.
    {{foe}} hesitated between two defences, and the {{stroke}} had almost landed before either of them was under way.
    {{foe}} twisted, felt it go past, and twisted back to find that the initiative had changed hands in the meantime.
    {{foe}} came out of it without a scratch, but with {{foe.own}} breath coming faster and {{foe.own}} guard held a good deal closer.
    {{foe}} dealt with it in the end, though so untidily that anyone could see who had had the better of the exchange.
    {{foe}} flinched hard, and the flinch did more to save {{foe.him}} than any skill, for the {{stroke}} passed just where {{foe.own}} shoulder had been.
    {{foe}} had expected something slower, and was still getting ready for it when the {{stroke}} came whipping past.
    {{foe}} threw {{foe.own}} head back and sucked in {{foe.own}} stomach, and somehow the {{stroke}} found nothing but the space between.
    {{foe}} made it miss, but had to give it such complete attention that {{foe.own}} own plans were quite forgotten.
    The {{stroke}} came within an inch of doing real harm, and {{foe}} lost a moment in realising just how near it had been.
    The {{stroke}} forced {{foe.his}} guard wide, and although nothing came through the gap, it was a long time closing.
    The attack was too well timed to counter, and {{foe}} had to be content with getting out of it unhurt.
    No blood was drawn, but {{foe}} had been made to hurry, and was still hurrying when the exchange was over.
  not-last not-paired: |
    It missed by an inch. {{foe}} flinched.
    It very nearly landed.
    It did no harm, except to {{foe.his}} nerve, which had been a good deal steadier a moment before.
    It missed, but it showed exactly where {{foe.his}} guard was weak, and from then on {{foe}} had to spend half {{foe.own}} attention covering the place.
    It left {{foe.his}} guard in a tangle.
    It was closer than {{foe}} liked.
  foe-wields standing not-last: |
    {{foe}} got {{foe_weapon}} across in time but had not set {{foe.own}} feet, and the shock sent {{foe.him}} skidding sideways.
    {{foe}} blocked, held for a second against the full weight of it, and then had to break away or be flattened.
    {{foe}} parried on the retreat, badly, and needed several more steps to get {{foe_weapon}} back in line.
    {{foe}} met it squarely with {{foe_weapon}} and was shoved a full yard backwards all the same.
    {{foe}} caught it on {{foe_weapon}}, but {{foe.own}} back knee buckled under the strain and took a moment to straighten.
    {{foe}} beat it aside with a swipe so hurried that it swung {{foe.him}} half round.
    {{foe}} backed away behind {{foe_weapon}}, fending it off at arm’s length like someone keeping a dog from the door.
    The parry held, but the force of it rocked {{foe.him}} onto {{foe.own}} heels and kept {{foe.him}} there.
  foe-wields not-last: |
    {{foe}} parried, barely.
    {{foe}} blocked, and felt it in {{foe.own}} teeth.
    , knocking {{foe.his}} {{foe_weapon.bare}} far out of line
    , jamming {{foe.his}} {{foe_weapon.bare}} back against {{foe.own}} body
    {{foe}} stopped it on {{foe_weapon}} and tried to reply, but {{foe.own}} fingers had gone numb and nothing came.
    {{foe}} parried at a bad angle, and for one long second had to bear the whole weight on a bent wrist.
    {{foe}} turned it aside so late that the two weapons met only a few inches from their target.
    {{foe}} threw {{foe_weapon}} in the way, with no more skill than someone slamming a door, and it just served.
    {{foe}} blocked with {{foe.own}} elbows cramped against {{foe.own}} sides, and could neither push it off nor get out from under it.
    {{foe}} made the parry, but the jolt spoiled {{foe.own}} grip, and there was a nasty moment of fumbling to mend it.
    {{foe}} reached too far to meet it, and had to drag {{foe_weapon}} all the way back to cover the gap.
    {{foe}} needed two tries to push the {{stroke}} away, and the second took far more strength than it should have.
    {{foe}} got {{foe_weapon}} to it and felt the shock run from wrist to shoulder.
    {{foe}} parried too early, met nothing, and snatched {{foe_weapon}} back just in time to catch the real thing.
    {{foe}} held it off with {{foe_weapon}}, arms trembling, while it crept closer inch by inch and finally slid away.
    , and leaned on the parry until {{foe.his}} arms began to fold
    , striking {{foe.his}} {{foe_weapon.bare}} so wide that for a heartbeat there was nothing between them but air
    The weapons met with a crack, and it was {{foe.his}} that gave way.
    The block came in time, but it was a weak one, and the {{stroke}} pushed halfway through before it stopped.
    {{foe}} had to wrestle it aside with {{foe_weapon}}.
    {{foe}} made a small, neat parry where a big one was needed, and had to finish the job with a heave of both shoulders.
    {{foe}} parried too hard, and opened the other side.
    {{foe}} parried, and was jarred to the elbow.
    {{foe}} blocked with a grunt.
    {{foe}} scraped it aside somehow.
    , battering {{foe.his}} {{foe_weapon.bare}} down
    , and almost broke the parry
    {{foe}} caught it awkwardly, close to {{foe.own}} hands.
    {{foe}} shoved {{foe_weapon}} into its path with no time to brace, and the impact drove {{foe.own}} own knuckles back against {{foe.own}} chest.
    {{foe}} parried it an inch from {{foe.own}} body, and had to strain with both shoulders before the pressure came off.
    {{foe}} knocked it away with a wild sweep that went much too far, and left the whole of one side unguarded.
    {{foe}} stopped it, but the jar travelled up {{foe.own}} arm to the neck, and the next few movements were slow and stiff.
    {{foe}} managed a parry of sorts, which slid, caught, slid again, and finally held with very little to spare.
    {{foe}} took the weight of it on {{foe_weapon}} and grunted, and {{foe.own}} guard was a hand lower afterwards than before.
    {{foe}} blocked in a hurry and at the wrong angle, and came very near to being disarmed for it.
    {{foe}} turned the {{stroke}} aside, but was pulled so far round in doing it that there could be no thought of a counter.
    {{foe}} got {{foe_weapon}} up at the last possible moment and stopped it so close that there was no room to push back, only to hang on and wait.
    {{foe}} tried to turn it lightly and slip in a reply, but there was far more weight behind it than expected, and the reply had to be forgotten.
    {{foe}} blocked well, but the blow left {{foe.own}} arms aching.
    {{foe}} chased the {{stroke}} with {{foe_weapon}} and caught up with it only at the very end, when another inch would have been too late.
    {{foe}} parried with a clatter, lost {{foe.own}} grip for an instant, and was still tightening it when the moment for a counter went by.
  thrusting not-last: |
    The {{stroke}} reached a foot further than {{foe}} had allowed for, and stopped barely short.
    {{foe}} arched away like a cat, and stayed that way, not daring to move, until the {{stroke}} had been drawn back.
    {{foe}} turned side on at the last instant and watched the {{stroke}} slide by, far too close for comfort.
    The {{stroke}} went between {{foe.his}} arm and body, touching neither, though that was no thanks to {{foe.him}}.
  thrusting not-last not-paired: |
    It came dead straight, which made it hard to judge, and {{foe}} very nearly judged it wrong.
  sweeping not-last standing: |
    {{foe}} bent back from the waist to let the {{stroke}} go by, and came up again slowly and off balance.
    The {{stroke}} covered so much room that there was no stepping round it, and {{foe}} had to back right off.
    {{foe}} ducked under it, and was stuck in an awkward crouch just when it would have paid to be upright.
  overhead foe-wields standing not-last: |
    {{foe}} caught it overhead on {{foe_weapon}}, and was pressed almost to one knee before managing to tip the weight off.
    {{foe}} flung {{foe_weapon}} up like a roof, and the roof very nearly came in.
  overhead not-last: |
    {{foe}} threw {{foe.himself}} aside, and the {{stroke}} struck {{ground}} hard enough to show what it would have done.
    {{foe}} snatched {{foe.own}} head out of the way and felt the air move as the {{stroke}} went down past one shoulder.
    {{foe}} looked up, saw it already falling, and squirmed out from underneath with no dignity at all.
  low standing not-foe-lame not-last: |
    {{foe}} jumped it, which would have been neat but for a crooked landing.
    {{foe}} skipped backwards with {{foe.own}} knees high, like someone who has trodden on hot coals.
  low standing not-last: |
    {{foe}} snatched the leg away and was left wobbling on the other.
    {{foe}} had been guarding high, and saved {{foe.own}} legs only by shooting them backwards and tipping forward over them.
    {{foe}} dragged {{foe.own}} front foot clear, and with that {{foe.own}} whole stance came apart.
  blade foe-blade standing not-last: |
    The blades ran together to the hilts and stuck there, until {{foe}} gave way and went stumbling back.
    Edge bit on edge, and {{foe}} had to wrench {{foe.own}} blade free and retreat to find room for it.
  lightsaber not-last: |
    , close enough for {{foe.him}} to feel the heat
    The blade hummed past so close that {{foe}} could see nothing for a moment but its afterglow.
    {{foe}} shied from the glare, and the air smelled scorched where the blade had passed.
  lightsaber foe-lightsaber standing not-last: |
    The blades locked with a shriek and hung there, spitting sparks, until {{foe.his}} wrists began to bend.
    {{foe}} parried in a shower of sparks and slid backwards, blinking against the glare.
    The two blades ground together, and {{foe}} had to lean away as both were forced slowly towards {{foe.own}} face.
    {{foe}} caught it with a crackle and a flash, and was driven back three steps with {{foe.own}} blade pinned low.
    Light flared where the blades crossed, and when it faded {{foe}} had lost two yards.
    {{foe}} whirled {{foe.own}} blade across to meet it, and the clash flung the blade straight back again.
  club foe-wields not-last: |
    {{foe}} made the mistake of blocking it head on, and {{foe.own}} arm went dead to the shoulder.
    No parry could stop that much weight, and {{foe}} did well to steer it a few inches to one side.
  polearm standing not-last: |
    {{foe}} could not get past that long shaft to answer, and had no choice but to give way before it.
    {{foe}} had thought {{foe.himself}} safely out of range, and found out otherwise with barely time to move.
  heavy standing not-paired: |
    It burst {{foe.his}} guard like a rotten gate and sent {{foe.him}} reeling back six paces.
  heavy not-paired: |
    It beat {{foe.his}} guard completely. Only luck prevented a wound.
  foe-prone not-last: |
    {{foe}} rolled clear, barely.
    The {{stroke}} struck {{ground}} beside {{foe.his}} head.
  samurai not-last: |
    {{foe.his}} armour rang.
    Lacquer flew. {{foe}} grunted.
    {{foe}} kept it out, teeth bared.
    {{foe}} turned so that the {{stroke}} met armour, but the weight of it still knocked {{foe.own}} breath out.
    The {{stroke}} skidded off a plate, and {{foe}} needed a moment to be sure that it had gone no deeper.
    , tearing a cord from {{foe.his}} armour as {{foe}} twisted away
    {{foe}} escaped it with perfect form, and only {{foe.own}} breathing showed how much that had cost.
    {{foe}} kept {{foe.own}} face perfectly still, but the {{stroke}} had come very close, and a bead of sweat ran down to {{foe.own}} jaw.
    The armour held, though the body inside it felt every ounce of the {{stroke}}.
    , leaving a long white scratch in the lacquer to show how near it had come
    {{foe}} forgot all about good form and got out of the way like a farmer dodging a cart.
    {{foe}} let out a gasp that no amount of discipline could have held in.
    The {{stroke}} caught the edge of a plate and wrenched it askew, dragging {{foe.him}} round with it.
    {{foe}} heaved {{foe.himself}} clear, armour and all, and was breathing through {{foe.own}} mouth afterwards.
    {{foe}} heard a lacing snap somewhere, and did not dare look down to see which.
    , with a shout so fierce that {{foe}} faltered and was almost too late to move
    {{foe}} had been waiting, quite motionless, for just that attack, and even so was nearly too slow for it.
    {{foe}} moved too little, and the {{stroke}} rattled across {{foe.own}} armour.
    {{foe}} took it on the shoulder guard, which did its job, though the arm underneath tingled to the fingertips and was slow to obey afterwards.
    {{foe}} had kept {{foe.own}} breathing slow and even until then, but lost the rhythm of it in getting clear, and could not find it again.
    For the space of one heartbeat {{foe}} {{foe.was}} wide open, and although the {{stroke}} found only armour, neither of them was likely to forget it.
    The {{stroke}} struck the rim of {{foe.his}} helmet and knocked it crooked, and there was no chance to spare a hand and set it straight.
    {{foe}} came back on guard at once, but more stiffly.
    A chip of lacquer spun away, and {{foe}} flinched.
    {{foe}} tried to shout it down, and had to dodge instead.
    , denting a plate
    , and rocked {{foe.him}} inside {{foe.own}} armour
    {{foe.his}} helmet rang.
    The {{stroke}} scored {{foe.his}} shoulder guard.
    {{foe}} held, but {{foe.own}} jaw tightened.
    {{foe}} took the jolt in silence.
    Iron turned it, but {{foe}} felt the bruise beneath.
    The {{stroke}} glanced off the plates with a crack, and {{foe}}, for all {{foe.own}} training, could not keep from flinching.
    {{foe}} let the armour take what could not be avoided, and felt the blow through every layer of iron and padding.
    The {{stroke}} clipped the edge of {{foe.his}} shoulder guard and set it swinging, and it was a moment before the arm would move freely.
    {{foe}} turned it with the plates on one forearm, a desperate defence that worked, but left the hand numb and clumsy.
    The armour kept out the {{stroke}}, but {{foe}} had been fairly beaten to the blow, and the shame of that showed in {{foe.own}} face.
    {{foe}} twisted so that it struck at a slant, and it went screeching across the lacquer instead of through it.
    {{foe}} made no sound when it struck the armour, but {{foe.own}} next breath came short, and the one after it shorter still.
    The {{stroke}} rang on iron, and {{foe}} had to blink several times before the world would hold still again.
    {{foe}} had been watching for the first sign of movement, and saw it, and still could do no better than to take the {{stroke}} on {{foe.own}} armour.
    The {{stroke}} skidded down the front of {{foe.his}} armour, catching on every row of plates, and left a ragged track in the lacing behind it.
    {{foe}} turned just enough to put iron in the way, and was careful to show nothing, though the blow had gone right through to the bone.
    The plates on {{foe.his}} thigh took the force of it with a loud crack, and the leg beneath them ached as if a horse had kicked it.
    {{foe}} escaped the worst by a sharp twist of the hips, but the {{stroke}} caught the armour in passing and dragged {{foe.him}} badly off centre.
    The {{stroke}} passed close enough to flick the cord under {{foe.his}} chin, and it took a deliberate effort not to put up a hand and check.
    {{foe}} had hoped to let it go by and answer at once, but it struck the armour too hard for that, and the answer never came.
    The armour saved {{foe.him}} from a wound, but the blow had been a clean one, and each of them knew what that said about their skill.
    {{foe}} bore the shock without a word, and let out a long breath afterwards that was not quite as steady as it should have been.
    The {{stroke}} beat down on {{foe.his}} shoulder guard and drove the cords into the flesh, and that arm was slow in coming back to its place.
    {{foe}} dipped {{foe.own}} head and let the helmet take it, and was rewarded with a ringing in both ears that would not stop.
    {{foe}} kept {{foe.own}} eyes level and {{foe.own}} mouth shut, but the {{stroke}} had struck the [breastplate|shoulder guard] hard, and it showed in the next breath.
    The {{stroke}} glanced from one plate to the next and came to rest against the lacing, a finger’s width from the gap under {{foe.his}} arm.
    The {{stroke}} split a row of lacing on {{foe.his}} [sleeve|skirt plates], and the loose ends swung there as a reminder of how close it had come.
    {{foe}} turned at the waist and shed the blow off {{foe.own}} armour, but it was done in haste, and left no way to strike back.
    {{foe}} had emptied {{foe.own}} mind as the schools advise, and the crash of the {{stroke}} against {{foe.own}} armour filled it again at once.
    The armour on {{foe.his}} [side|chest] bent and sprang back, and the ribs behind it took longer to recover.
    {{foe}} met the attack with a shout, which broke off short when the {{stroke}} thumped into {{foe.own}} [breastplate|side].
    {{foe}} {{foe.was}} not cut, thanks to good iron, but the blow left a deep ache that made every movement on that side an effort.
    The {{stroke}} knocked a flake of lacquer from {{foe.his}} [helmet|sleeve], and there was a trace of doubt in {{foe.own}} eyes.
    {{foe}} trusted the armour a little too far, and learned that a blow need not go through it to hurt.
    {{foe}} saw the {{stroke}} in time to choose where to take it, and chose the [shoulder|thigh], where the plates were strong, but it was a heavy price.
    The {{stroke}} hit with a clatter like a dropped tray, and {{foe}} had to clench {{foe.own}} teeth to keep a cry from getting out.
    {{foe}} pulled {{foe.own}} chin in, and the {{stroke}} scraped across the throat guard, near enough to make swallowing difficult for a moment.
    The iron held, but the {{stroke}} drove it hard against {{foe.his}} [hip|collarbone], and the pain spread slowly outwards from there.
    {{foe}} recovered so quickly that a careless eye might have missed the hit, but there was a fresh dent in the armour to prove it.
    {{foe}} tried to flow round the {{stroke}} like water, and was caught halfway by a solid knock on the [back plate|shoulder guard].
    The {{stroke}} found armour, as most do, but it found it with such force that {{foe}} lost a breath and a good opening together.
  samurai not-last not-paired: |
    It was over in a single breath, and at the end of it {{foe.his}} calm had a crack in it.
  samurai standing not-last: |
    {{foe}} staggered.
    {{foe}} received it correctly and was moved three feet all the same, heels scraping on {{ground}}.
    {{foe}} began a smooth retreat, and finished it in a scramble.
    The armour took it, but {{foe}} went back four steps, clattering like a pedlar’s cart.
    {{foe}} sank into a deeper stance to withstand it, and was pushed out of that one too.
    {{foe}} slid one foot back, then the other, and then had to give up sliding and simply run.
    {{foe}} yielded a pace, as slowly as pride demanded, and then two more a great deal faster.
    {{foe}} took the {{stroke}} on {{foe.own}} armour and slid back a full pace, still in the same stance, like a statue being moved.
    {{foe}} stepped back with the blow to soften it, and had to step back twice more before the stance would hold.
    The {{stroke}} struck {{foe.his}} shoulder guard and turned {{foe.him}} half round, and it took an undignified shuffle to face front again.
    {{foe}} bent {{foe.own}} knees and rode out the blow, but the armour swung with it and nearly pulled {{foe.him}} over.
    {{foe}} gave ground with small, correct steps, and every one of them was an admission that the {{stroke}} had been too good to answer.
    The weight of the blow on {{foe.his}} breastplate tipped {{foe.him}} back onto one heel, and it was a near thing whether the other would come down in time.
    {{foe}} withdrew out of reach with {{foe.own}} plates still rattling, and took longer than usual to settle back into a stance.
    {{foe}} tried to stand like a rock and take it, and was knocked a yard to the [left|right] for {{foe.own}} pains.
  last: |
    , and escaping it took the last strength that {{foe}} had
    {{foe}} saw it coming and knew exactly how to stop it, but {{foe.own}} arms would no longer do as they were told.
    {{foe}} dragged {{foe.himself}} clear by a hair, and had nothing left for the next one.
    {{foe}} tried to twist aside and managed only a sway.
    {{foe}} hunched {{foe.own}} shoulders and waited for it, too tired to do anything cleverer.
    {{foe}} got out of its way somehow, but had no strength to do so again.
    {{foe}} began to defend a full second late, like someone woken from a deep sleep.
    {{foe}} made one more effort to cover {{foe.himself}}, and felt it fail before it was half made.
    {{foe}} flinched from it with {{foe.own}} guard in pieces, and could not put the pieces back together.
    {{foe}} spent everything on one great wrench to the side, and it was only just enough.
    {{foe}} watched it all the way in, with the dull attention of someone who can do nothing about it.
    {{foe}} chose the right defence, but made it so slowly that it might as well have been the wrong one.
    , and {{foe.his}} guard gave way at the first touch
    , and this time there was no strength behind the guard that rose to meet it
    The {{stroke}} swept away what remained of {{foe.his}} defence and left {{foe.him}} wide open.
    There was nothing subtle about it, but {{foe}} {{foe.was}} past dealing with even a simple attack.
    A fresh fighter might have slipped it easily enough, but {{foe}} {{foe.was}} a long way from fresh.
    The {{stroke}} went through {{foe.his}} guard as if through a curtain, and only chance kept it from doing worse.
    {{foe}} got away from it, but it was the kind of escape that uses up everything and leaves nothing to go on with.
    {{foe}} needed one more quick movement, and had none left.
    {{foe}} saw the opening in {{foe.own}} own guard as clearly as anyone, and could only watch while the {{stroke}} came straight through it.
    {{foe}} struggled to get something in the way, an arm, a shoulder, anything, and the struggle took the very last of {{foe.own}} breath.
    , and {{foe.his}} last defence gave way
    , battering down what was left of {{foe.his}} guard
    {{foe}} twisted clear once more, and that emptied {{foe.him}}.
    {{foe}} covered up, and the shock went through {{foe.him}} regardless.
    {{foe}} reached for a defence, and found nothing there.
    {{foe}} survived it, but had no fight left.
    {{foe}} tried to get out of the way, and found that {{foe.own}} body had simply stopped taking orders.
    {{foe}} warded it off with one last heave, and then could not lift {{foe.own}} arms again, however hard the effort.
    {{foe}} escaped the worst of it, but the jolt that got through was more than enough for someone so tired.
    {{foe}} made a slow, clumsy movement to avoid it, and that small effort used up all the strength that remained.
    {{foe}} saw what had to be done, and started to do it, but was too spent to get more than halfway.
    {{foe}} shrank behind {{foe.own}} guard, and the {{stroke}} broke it down as easily as a boot breaks thin ice.
    {{foe}} wrenched {{foe.himself}} aside, gasping, and knew before the movement was finished that it had been the last.
    The {{stroke}} left no wound, but it knocked out of {{foe.him}} whatever breath and will were still there.
    The force of it went through {{foe.his}} guard and into {{foe.own}} bones, and there was no strength left to absorb it.
    {{foe}} met it as well as anyone so weary could have, which was not nearly well enough.
    {{foe}} put up what guard there was left to put up, and the {{stroke}} knocked it aside as though it had been a branch across a path.
    {{foe}} got clear by an inch, but it took a wrench of the whole body, and when that was over there was no strength left anywhere.
    {{foe}} knew that this one had to be stopped, and did stop it, and found afterwards that {{foe.own}} arms were shaking too much to be of any more use.
    {{foe}} tried to time a dodge, but weariness had spoiled {{foe.own}} judgement, and only a wild, exhausting heave kept the {{stroke}} from going home.
    The {{stroke}} did not need to be fast, because {{foe}} had grown so slow, and it broke through {{foe.own}} guard with hardly any resistance.
    {{foe}} covered up and took it as well as anyone could, but the shock was too much for a body that had no reserves.
    {{foe}} made one last attempt to slip aside and strike back, and had the strength for only the first half of it.
    The blow shook {{foe.him}} from head to foot, and when the shaking stopped, the will to go on had gone with it.
    {{foe}} heaved {{foe.own}} guard into its path and kept it out, but it was like holding up a falling wall, and it could not be done twice.
    {{foe}} ducked, slowly and painfully, and the {{stroke}} went over, but coming up again proved to be more than could be managed.
    {{foe}} had just enough strength to avoid the {{stroke}}, and nothing at all to spare for whatever should have come after.
    The {{stroke}} battered {{foe.his}} guard aside, and when the time came to bring it back, the arms would not answer.
    {{foe}} twisted away with a gasp that was nearly a sob, unwounded, but so drained that the fight could go no further.
    {{foe}} took the shock of it on {{foe.own}} guard, and felt it travel inwards until it reached whatever had been keeping {{foe.him}} going.
    The {{stroke}} missed by very little, and the lurch that made it miss left {{foe.him}} dizzy, breathless and quite unable to continue.
    {{foe}} fought it off with a last burst of effort, and the burst died away as quickly as it had come.
    {{foe}} saw the {{stroke}} clearly, but had no strength to move.
    The attack came on too strongly to be turned, and {{foe.his}} defence bent under it, and went on bending until it broke.
    {{foe}} threw everything into stopping it, and succeeded, and only then discovered that nothing had been kept back.
    {{foe.his}} guard was slow to rise and quick to fall, and the {{stroke}} swept through it with force to spare.
  last not-paired: |
    It drew no blood and did not need to, for {{foe}} had come to the end of {{foe.own}} strength.
  last foe-wields: |
    {{foe.his}} parry crumpled like a paper screen.
    {{foe}} got {{foe_weapon}} in the way, but there was no strength in the arm, and the {{stroke}} brushed the parry aside.
    {{foe}} blocked it, and the shock ran through {{foe.own}} whole body and took the last of the fight with it.
    {{foe}} hauled {{foe_weapon}} up to meet it, held for one shuddering moment, and could hold no longer.
    {{foe}} parried by habit alone, and afterwards could not bring {{foe_weapon}} back on guard.
    {{foe}} tried to lift {{foe_weapon}}, which seemed to have doubled in weight, and got no more than halfway.
    {{foe}} stopped it an inch short, with {{foe.own}} arms shaking so badly that the weapons rattled together.
    , beating {{foe.his}} {{foe_weapon.bare}} down so hard that there was no raising {{foe_weapon.it}} again
    The weapons crashed together, and {{foe.his}} arms gave way from the wrists to the shoulders.
    {{foe}} pushed {{foe_weapon}} out towards it, more in hope than in defence, and was simply overpowered.
    {{foe}} put {{foe_weapon}} in the right place, but was too weak to hold the parry.
    {{foe}} caught it on {{foe_weapon}}, pushed back, and ran out of strength.
    {{foe}} raised {{foe_weapon}} with a groan and took the full weight of it, and felt the last strength leave {{foe.own}} arms.
    {{foe}} made the parry, and it was a good one, but it cost so much that there could be no question of making another.
    {{foe}} met it with {{foe_weapon}} and was slowly forced down and back, until {{foe.own}} elbows buckled and the guard caved in.
    {{foe}} swung {{foe_weapon}} across to block, too tired to judge the distance, and the jolt of the bad parry emptied {{foe.own}} lungs.
  last samurai: |
    The armour held, but {{foe}} could take no more.
    The {{stroke}} landed square on the armour, and though nothing split, the shock went right down to {{foe.his}} heels.
    , driving the breath out of {{foe.him}} through iron and padding
    {{foe}} took it full on the chest plate, and {{foe.own}} mouth opened for air that would not come.
    {{foe}} had hardly stirred when the {{stroke}} crashed against {{foe.own}} armour and shook every bone inside it.
    The plates kept out the {{stroke}} but not its weight, and the weight was enough.
    {{foe}} turned a shoulder to it and let the armour do the work, having no strength left to do it {{foe.himself}}.
    {{foe}} bore it without a sound, but the colour drained from {{foe.own}} face and did not come back.
    Lacquer cracked from edge to edge, and {{foe}} sagged inside {{foe.own}} armour as if it were all that held {{foe.him}} together.
    {{foe}} tried to answer, but had no breath left.
    {{foe}} had been holding on by discipline alone, and the jolt of it against {{foe.own}} armour was more than discipline could bear.
    {{foe}} kept {{foe.own}} back straight and {{foe.own}} face calm, but could do nothing at all to stop it.
    The {{stroke}} crashed into {{foe.his}} side, where the plates overlapped, and although it cut nothing it drove every bit of air from {{foe.own}} lungs.
    {{foe}} tried to move, but {{foe.own}} armour had grown too heavy.
    {{foe}} answered correctly but feebly, and the {{stroke}} slammed into {{foe.own}} armour.
    Cords snapped and a plate swung loose, and {{foe}} looked down at it as though it were some difficult problem that would have to wait.
    The plates held, but {{foe.his}} strength did not.
    {{foe}} rocked under it, armour clashing, all {{foe.own}} breath gone.
    , hammering the last strength out of {{foe.him}} through the armour
    The {{stroke}} struck the breastplate dead centre, and although the iron did not give, {{foe}} felt the strength run out of {{foe.own}} arms like water from a cracked jar.
    {{foe}} tried to turn and take it on the shoulder guard, but was too slow even for that, and it crashed into the ribs with only thin plates between.
    The armour did all that armour can do, and not a drop of blood was spilled, but nobody could have taken such a blow and fought on.
    {{foe}} saw it coming and drew a breath to meet it, and the {{stroke}} drove that breath straight out again through clenched teeth.
    The blow landed just below the collar, where the plates were thickest, and the shock of it still reached all the way to {{foe.his}} knees.
    {{foe}} held {{foe.own}} guard exactly as it is taught, and the {{stroke}} came through it regardless and hit the armour hard enough to split the lacquer.
    There was a crash of iron, and then a silence in which {{foe}} tried to draw breath, and tried again, and could not.
    {{foe}} made no attempt to cry out, but the {{stroke}} had landed with such force that {{foe.own}} sight went grey at the edges.
    The {{stroke}} drove the edge of a plate deep into the padding beneath, and {{foe}} doubled over it with a sound that no discipline could have stopped.
    {{foe}} moved to answer a moment after the {{stroke}} had begun, and so met it with nothing but armour, which saved {{foe.own}} life and no more.
    The helmet turned the {{stroke}}, but it rang so loudly that {{foe}} could no longer tell which way the fight was.
    {{foe}} took it across the body, and every cord and plate of the armour jumped with the force of it.
    The {{stroke}} crashed down on {{foe.his}} shoulder guard, and the arm beneath it went dead, and then the weakness spread to all the rest.
    {{foe}} took it on the [breastplate|side plates] with a grunt, and tried to straighten up afterwards, and found that it could not be done.
    Nothing got through, but the blow shook {{foe.him}} inside the armour like a seed in a dry gourd.
    {{foe}} had the will to go on, and it showed in {{foe.own}} eyes, but the {{stroke}} had hammered the last strength out of {{foe.own}} body.
    The {{stroke}} landed across {{foe.his}} ribs with a noise like an axe in a tree, and the armour could do nothing about the force of it.
    {{foe}} turned {{foe.own}} armour to the blow as training demanded, and it was the last thing that training could do for {{foe.him}}.
    The plates buckled under the {{stroke}} and stayed buckled, pressing so hard on {{foe.his}} chest that there was no room left to breathe.
    {{foe}} began the proper counter, and had made perhaps a third of it when the {{stroke}} struck {{foe.own}} armour and put an end to the rest.
    The blow drove {{foe.his}} helmet down over {{foe.own}} eyes, and the strength to push it up again was no longer there.
    {{foe}} did not bleed and did not cry out, but something in {{foe.own}} bearing gave way when the {{stroke}} hit the armour.
    The {{stroke}} struck iron, and the shock ran down {{foe.his}} spine and took all the stiffness out of it.
    {{foe.his}} armour had been made to stop just such a blow, and did, but the body inside had been made of softer stuff.
    {{foe}} set {{foe.own}} jaw and took the {{stroke}} full on the plates, and for a moment it seemed to have done nothing, until the trembling began.
    The {{stroke}} hit so hard that dust jumped from every joint of {{foe.his}} armour, and all {{foe.own}} breath went with it.
    {{foe}} tried to slip the blow and was a hand’s breadth short, and it slammed into the armour just over the heart.
    The lacing burst along one side, and although the {{stroke}} went no deeper, it had knocked all the fight out of {{foe.him}}.
  last samurai not-paired: |
    It slammed into {{foe.his}} breastplate, which rang like a temple bell.
    It struck the armour with a flat, heavy sound, like a mallet on a post, and {{foe.his}} eyes lost their focus.
    It caught the side of {{foe.his}} helmet with a clang, and for several seconds there was nothing in the world but the noise.
    It hit {{foe.his}} armour like a falling beam.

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
    , bundling {{foe.him}} backwards
    {{foe}} blocked and was shoved a yard sideways.
    {{foe}} had to give ground.
    {{foe}} ducked into a clinch and wrestled free.
    The impact sent {{foe.him}} skidding.
    , knocking {{foe.him}} two steps sideways
    {{foe}} grabbed and hung on until {{foe.own}} head cleared.
    {{foe}} backed away, tripping over {{foe.own}} heels.
  not-it: |
    The blow rattled {{foe.his}} teeth.
    , knocking a grunt out of {{foe.him}}
  heavy: |
    {{foe}} folded round the blow.
    The shock went right through {{foe.him}}.

hit.shot:
  always: |
    , making {{foe.him}} duck
    The shot hissed past {{foe.his}} [ear|cheek].
    , pinning {{foe.him}} down
    {{foe}} felt it go by, and flinched.
    Only a desperate twist saved {{foe.him}}.
    {{foe}} jerked {{foe.own}} head aside just in time.
    The shot tore into {{ground}} beside {{foe.him}}.
    {{foe}} heard it pass, much too close, and for the next few seconds thought only about being a smaller target.
    It missed, barely. {{foe}} kept {{foe.own}} head down.
    The shot went through the very spot where {{foe}} had been a heartbeat earlier.
    {{foe}} jerked aside as the shot went by, and it was some seconds before {{foe.own}} hands were quite steady again.
    The shot passed so close that {{foe}} felt the air move, and whatever had been planned next was forgotten.
    {{foe}} ducked hard, and stayed low for a good while afterwards, waiting for a second shot.
    The shot struck {{ground}} a few inches away, and {{foe}} shrank from the spot as though it might strike again.
  standing: |
    {{foe}} had to throw {{foe.himself}} behind the nearest cover.
    , driving {{foe.him}} back
    {{foe}} scrambled out of the line of fire.
    {{foe}} pulled up short as the shot crossed {{foe.own}} path, and had to go back the way {{foe}} had come.
    {{foe}} ducked and scuttled sideways, bent almost double, giving up a good position to stay in one piece.
  standing not-foe-lame: |
    The shot sent {{foe.him}} running.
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
    , and missed so narrowly that {{foe}} felt it pass
    It was crude, but {{foe}} could only cover up.
    {{foe}} flinched away.
    {{foe}} took it on a raised arm and felt the jolt in every joint.
    {{foe}} got out of the way, late and clumsily.
    {{foe}} wasted an instant wondering how to block it, and in the end could only cringe away.
    {{foe}} hunched up and let it glance off, unhurt but thoroughly rattled.
    {{foe}} twisted clear with an inch to spare, and lost all track of {{foe.own}} own attack in doing it.
    There was no proper defence against that, and the one that {{foe}} made up on the spot only just worked.
    It came from a side that {{foe}} had not thought to guard, and very nearly settled the matter.
    It did no real damage, but it gave {{foe.him}} one more thing to watch, and {{foe.own}} guard suffered for it.
    {{foe}} shoved it away at the last moment, and was left wide open by the effort.
    {{foe}} ducked with {{foe.own}} eyes shut, and lost {{foe.own}} bearings.
    {{foe}} knew a dozen ways to deal with a proper weapon, tried to think which of them might apply, and ran out of time.
    {{foe}} beat it away with a forearm, which hurt, and worse than that, it broke {{foe.own}} concentration just when it was needed.
    , and nearly caught {{foe.him}}
    , startling {{foe.him}} badly
    {{foe}} shied away.
    {{foe}} ducked in alarm.
    {{foe}} barely warded it off.
    {{foe}} cringed, and it whisked past.
    {{foe}} took it on a shoulder, and lost {{foe.own}} rhythm.
    It jolted {{foe.his}} guard open.
    It was ugly, but it worked.
    {{foe}} jerked away as it went past, and was so busy watching for another that {{foe.own}} own attack came to nothing.
    {{foe}} got an arm in the way just in time, and the shock of it left the fingers tingling and slow.
    {{foe}} saw it at the last moment and twisted aside, escaping with nothing worse than a bad fright and a broken rhythm.
    {{foe}} turned a shoulder into it and was not much hurt, but lost the chance to strike and did not soon get another.
    {{foe}} had no idea how to meet it, and settled for covering {{foe.own}} head and waiting until it was over.
    {{foe}} pulled away so sharply that {{foe.own}} guard fell apart, and it took several anxious seconds to put it together again.
    It missed {{foe.him}} by the width of a hand, and came near enough to drive every other thought out of {{foe.own}} head.
    {{foe}} batted at it, half stopped it, and was left shaken and badly placed for whatever might come next.
    {{foe}} flinched, recovered, and flinched again at the next small movement, which showed how much it had rattled {{foe.him}}.
    The blow was an awkward one, but so was the dodge, and it was {{foe}} who came out of the exchange worse off.
  foe-wields: |
    {{foe}} fended it off with {{foe_weapon}}, barely.
    {{foe}} tried an ordinary parry, which was the wrong tool for the job, and had {{foe_weapon}} knocked well out of line.
    {{foe}} put {{foe_weapon}} in the way and was jarred to the shoulder, then lost a second getting untangled.
  standing: |
    , sending {{foe.him}} stumbling back
    {{foe}} lurched clear.
    {{foe}} dodged and thought {{foe.himself}} safe, until a second try sent {{foe.him}} floundering backwards.
    {{foe}} could not parry that, and gave up three yards instead.
    {{foe}} backed away with {{foe.own}} chin tucked in and {{foe.own}} elbows up, looking for room and not finding much.
    {{foe}} ducked, swerved, and finally gave up on dignity and scrambled out of range.
    {{foe}} retreated a good deal further than was needed.
    {{foe}} shied like a startled horse and had gone four paces before stopping to think.
    {{foe}} stepped back from it too quickly, skidded on {{ground}}, and spent a bad moment with {{foe.own}} arms waving.
    , so fiercely that {{foe}} gave way at once and had trouble finding a place to stop
    {{foe}} stepped aside, but not far enough, and had to take a second, clumsier step.
    {{foe}} gave way, one hand out to ward it off.
    , herding {{foe.him}} backwards
    {{foe}} gave it a wide berth.
    {{foe}} backed off, flustered.
    {{foe}} tripped over {{foe.own}} own heels avoiding it.
    {{foe}} scrambled backwards to get out of its way, caught one heel on {{ground}}, and very nearly sat down.
    {{foe}} ducked under it and came up off balance, a good two yards from where there was any chance of hitting back.
    {{foe}} sidestepped in a hurry, found that it was following, and had to keep going for several more steps.
    {{foe}} backed out of range with both shoulders hunched, and gave up all the room that it had taken so long to win.
    {{foe}} swerved away from it and blundered sideways, too busy keeping {{foe.own}} feet to keep up any kind of guard.
    {{foe}} stopped short to let it go by, and lost all the speed that had been meant for an attack.
    {{foe}} took a long step back, then a longer one, and was still not sure of being far enough away.
    {{foe}} spun away from the blow and ended up facing the wrong way.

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
    {{foe}} twisted aside.
    , but {{foe}} {{foe.was}} ready
  not-paired: |
    It missed.
  standing: |
    , but misjudged the distance
    {{foe}} drew back half a step, and it fell short.
    {{foe}} stepped off the line.
    , but {{foe}} sidestepped
    {{foe}} slid out of reach.
    , but {{foe}} circled away
    {{foe}} had already backed off.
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
    The {{stroke}} only stirred the air.
    {{foe}} slid back half a pace.

miss.brawl:
  always: |
    , but {{foe}} slipped the blow
    , and hit nothing but air
    , but the blow fell short
    {{foe}} caught the blow on a forearm and pushed it away.
    {{foe}} leaned back just far enough.
    , only to find an elbow in the way
    {{foe}} slapped the blow aside.
    , too slowly to trouble {{foe.him}}
    The blow skidded off {{foe.his}} shoulder with no force left in it.
    , but {{foe}} smothered the blow before it had properly started
    , but {{foe}} batted the blow away
    The blow sailed wide.
    {{foe}} blocked.
    , but {{foe}} had an arm up
    {{foe}} tucked {{foe.own}} chin and let the blow bounce off a shoulder.
    , an inch too high
    {{foe}} caught the blow halfway and flung it back.
    , but {{foe}} had read it from the turn of the hips
    {{foe}} rolled with the blow until there was nothing left of it.
    , and barely brushed {{foe.him}}
  not-foe-one-handed: |
    {{foe}} had both arms up in good time.
  not-foe-lame: |
    , but mistimed it
  standing: |
    {{foe}} ducked.
    {{foe}} {{foe.was}} already stepping away, and the blow only stirred the air.
    , but {{foe}} circled out of range
    {{foe}} swayed aside and let the blow carry past.
    {{foe}} bobbed under the blow and came up a yard away.
    {{foe}} gave half a step, which was all it took.
  standing not-foe-lame: |
    , but {{foe}} skipped back out of reach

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
    {{foe}} turned the {{stroke}} aside.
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
    {{foe}} caught the bolt on {{foe_weapon}} and flicked it away.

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
    {{foe}} shrugged it off.
    The {{stroke}} thumped home without hurting {{foe.him}}.
    {{foe}} barely noticed the hit.
    , landing square and doing no harm at all
    The {{stroke}} struck where {{foe}} {{foe.was}} best protected.
    , but there was no weight behind the {{stroke}}
    {{foe}} let the {{stroke}} land, and took no harm from it.
    It was a hit, but not one that would leave a mark.
    , but {{foe}} absorbed the {{stroke}} without a sound
  samurai: |
    The {{stroke}} skated off lacquered plates.
    {{foe.his}} armour took the {{stroke}} with a dull clack.
    , but the {{stroke}} spent itself on iron and lacquer
    Chips of lacquer flew, but the plate beneath held.
    The {{stroke}} landed on the [shoulder guard|breastplate], where it could do no harm.
    {{foe}} turned so that the armour took it, and did not so much as blink.
    , but struck only the thickest part of the armour
    The {{stroke}} rang on {{foe.his}} [helmet|shoulder plates] and went no further.
    {{foe}} trusted to {{foe.own}} armour, which held.
    , scoring the lacquer and nothing beneath it
    {{foe.his}} armour turned the {{stroke}}.
    , denting a plate without reaching the flesh
    The lacing creaked and held, and {{foe}} {{foe.was}} unhurt.

wound.melee:
  always: |
    {{foe}} guessed wrong. The {{stroke}} took {{foe.him}} in the {{part}}.
    {{foe}} saw it early, and had almost twisted clear when the {{stroke}} caught {{foe.own}} {{part}}.
    , so fast that {{foe}} {{foe.was}} still turning when the {{stroke}} struck {{foe.own}} {{part}}
    , reaching {{foe.his}} {{part}} at full stretch
    {{foe}} threw {{foe.himself}} aside as hard as anyone could have, and the {{stroke}} found {{foe.own}} {{part}} anyway.
    The {{stroke}} went through a gap no wider than a hand and struck {{foe.his}} {{part}} with all its force.
    {{foe}} had covered the other side, and was still hurrying back when the {{stroke}} landed on {{foe.own}} {{part}}.
    {{foe}} had {{foe.own}} guard in the right place, but the {{stroke}} ploughed straight through it and into {{foe.own}} {{part}}.
    , guessing which way {{foe}} would dodge, and hit {{foe.own}} {{part}}
    {{foe}} had just started an attack of {{foe.own}} own, and ran {{foe.own}} {{part}} straight onto the {{stroke}}.
    {{foe}} took it for a feint and stayed put, and paid for the mistake with a bad wound to the {{part}}.
    {{foe}} moved too soon, could not move again, and had to watch the {{stroke}} come in and strike {{foe.own}} {{part}}.
    {{foe}} felt a thump on the {{part}}, no worse than a shove, and then the pain arrived.
    {{foe}} flinched the wrong way and took the full force of it in the {{part}}.
    {{foe}} lost sight of the {{stroke}} for an instant, and found it again when it hit {{foe.own}} {{part}}.
    The {{stroke}} changed direction at the last moment, too late for anyone to follow, and struck {{foe.his}} {{part}}.
    {{foe}} had just time to see that it was going to land, and to hope that it would not be bad, before it struck {{foe.own}} {{part}}.
    {{foe}} guarded the wrong side, and the {{stroke}} hit {{foe.own}} {{part}} with nothing to slow it.
    {{foe}} {{foe.was}} drawing breath for an attack when the {{stroke}} landed on {{foe.own}} {{part}}, and the breath came out again as a cry.
    {{foe}} twisted to soften it, but twisted too far and took it hard in the {{part}}.
    {{foe}} never saw the {{stroke}} at all, only a shoulder turning, and the next thing was a burst of pain in {{foe.own}} {{part}}.
    , striking {{foe.his}} {{part}} hard
    , and found {{foe.his}} {{part}}
    The {{stroke}} drove into {{foe.his}} {{part}}.
    {{foe}} cried out, hit in the {{part}}.
    {{foe}} dodged late, and {{foe.own}} {{part}} paid for it.
    {{foe}} jerked as it struck {{foe.own}} {{part}}.
    {{foe}} turned, and took it across the {{part}}.
    {{foe}} failed to cover {{foe.own}} {{part}}.
    Pain burst in {{foe.his}} {{part}}.
    {{foe}} tried to turn away from it, but had left the move too late, and the {{stroke}} struck {{foe.own}} {{part}} with its full weight.
    {{foe}} got an arm halfway across before the {{stroke}} went by it and landed, hard, on {{foe.own}} {{part}}.
    {{foe}} misread the angle by a few inches, and those few inches let the {{stroke}} through to {{foe.own}} {{part}}.
    {{foe}} saw the opening in {{foe.own}} own guard and hurried to close it, but the {{stroke}} had already reached {{foe.own}} {{part}}.
    {{foe}} jerked back, thought for an instant that it had been enough, and then felt the pain spread through {{foe.own}} {{part}}.
    {{foe}} had been looking for a chance to attack, and noticed the danger only when the {{stroke}} hit {{foe.own}} {{part}}.
    {{foe}} tensed for it, which was all that there was time to do, and took the {{stroke}} squarely on the {{part}}.
    The {{stroke}} came in behind {{foe.his}} guard, where there was nothing to stop it, and bit into {{foe.own}} {{part}}.
    The blow was quick and well aimed, and {{foe}} had hardly begun to react when it struck {{foe.own}} {{part}}.
    {{foe}} dodged the way that the {{stroke}} was already going, and so was still in its path when it reached {{foe.own}} {{part}}.
    {{foe}} let out a sharp cry as the {{stroke}} found {{foe.own}} {{part}}, and tried too late to pretend that it had not hurt.
    {{foe}} guarded too close to the body, and the {{stroke}} had no trouble in reaching round to {{foe.own}} {{part}}.
    {{foe}} saw the {{stroke}} coming and made up {{foe.own}} mind to dodge, but the deciding took too long, and it struck {{foe.own}} {{part}} before anything had been done.
    {{foe}} pulled {{foe.own}} guard in tight and hoped that it would be enough, but the {{stroke}} came round the edge of it and hit {{foe.own}} {{part}} hard.
    {{foe}} thought that the distance was safe, and so it would have been against a shorter blow, but this one reached {{foe.own}} {{part}} with force to spare.
    The {{stroke}} looked slow until the last foot of its travel, and then it leapt forward and struck {{foe.his}} {{part}} before there was time even to flinch.
    {{foe}} twisted away with all the speed that fear could lend, and the {{stroke}}, which had been meant for somewhere worse, went into {{foe.own}} {{part}} instead.
    {{foe}} heard the blow land on {{foe.own}} {{part}} before feeling it.
    {{foe}} had been holding {{foe.own}} guard a little too wide, and the {{stroke}} went in through the middle of it and found {{foe.own}} {{part}}.
    {{foe}} made a move to counter and thought better of it, and was caught between the two ideas when the {{stroke}} struck {{foe.own}} {{part}}.
    {{foe}} leaned away until there was no further to lean, and the {{stroke}} came on another six inches and hit {{foe.own}} {{part}}.
    The {{stroke}} landed on {{foe.his}} {{part}} with nothing in its way, and the pain was so sudden that for a moment there was no breath to cry out with.
    {{foe}} lost track of the {{stroke}} halfway, and it hit {{foe.own}} {{part}}.
    {{foe}} tried to roll with the blow, but it came too fast and too straight for that, and {{foe.own}} {{part}} took the whole of it.
    {{foe}} threw an arm across to protect {{foe.himself}}, but the {{stroke}} went under it and struck {{foe.own}} {{part}} with a force that made {{foe.him}} gasp.
    {{foe}} had relaxed for a moment, thinking the danger past, and was in no state to do anything when the {{stroke}} hit {{foe.own}} {{part}}.
    {{foe}} swayed away from the first movement, which was only the wind-up, and swayed back just in time to take the {{stroke}} in the {{part}}.
    {{foe}} did everything right except to do it soon enough, and the {{stroke}} went hard into {{foe.own}} {{part}}.
    The {{stroke}} broke through at the weakest point of {{foe.his}} guard and landed on {{foe.own}} {{part}}, and the pain showed plainly in {{foe.own}} face.
    The {{stroke}} was on its way before {{foe}} knew that there was an opening, and it struck {{foe.own}} {{part}} cleanly.
    {{foe}} tried to shrink out of its path, but there was too little room and too little time, and it tore into {{foe.own}} {{part}}.
    {{foe}} took the {{stroke}} on the {{part}}, and the shock of it drove out a shout that was half pain and half anger.
    {{foe}} had {{foe.own}} eyes on the wrong hand, and the first real warning was the {{stroke}} itself, landing on {{foe.own}} {{part}}.
    {{foe}} pushed at it, too weakly to turn it, and it came on through and hit {{foe.own}} {{part}} almost as hard as ever.
    Nothing that {{foe}} did made any difference, for the {{stroke}} had been well aimed and well timed, and it went straight to {{foe.own}} {{part}}.
    {{foe}} escaped the first part of the movement, but the follow-through caught {{foe.own}} {{part}}, and there was plenty of weight still in it.
    {{foe}} went rigid as the {{stroke}} struck {{foe.own}} {{part}}, and it was a second or two before any breath would come.
    {{foe}} had turned a little too far, and the {{stroke}} found {{foe.own}} {{part}} on the side that the guard no longer covered.
    , and caught {{foe.his}} {{part}} with the whole weight of the blow, well before any guard could get there
    , and although {{foe}} saw it and tried to twist away, the {{stroke}} landed solidly on {{foe.own}} {{part}}
    {{foe}} ducked the wrong way, and the {{stroke}} hit {{foe.own}} {{part}} with a force that made {{foe.him}} cry out.
    {{foe}} wrenched {{foe.himself}} aside, but the {{stroke}} had too much reach, and the end of it ripped into {{foe.own}} {{part}}.
    The {{stroke}} slipped between {{foe.his}} arms before they could close, and struck {{foe.own}} {{part}} hard.
    {{foe}} hesitated over which way to go, and the {{stroke}} settled the question by hitting {{foe.own}} {{part}}.
    {{foe}} met the attack too squarely to slip it, and took its whole weight on the {{part}}.
    The blow beat {{foe.his}} guard by a clear foot, and landed on {{foe.own}} {{part}} with a thud.
    {{foe}} had no sooner seen the opening than the {{stroke}} was through it and into {{foe.own}} {{part}}.
    {{foe}} tried to draw back, but the {{stroke}} followed, and did not stop until it had reached {{foe.own}} {{part}}.
    {{foe}} gave a grunt of pain as the {{stroke}} came round {{foe.own}} guard and found {{foe.own}} {{part}}.
    The {{stroke}} rose under {{foe.his}} guard, much faster than expected, and caught {{foe.own}} {{part}}.
    {{foe}} covered up as well as there was time to, but the {{stroke}} found {{foe.own}} {{part}} anyway.
    {{foe}} underrated the speed of it, and paid with a bad wound to the {{part}}.
  not-paired: |
    It caught {{foe.him}} squarely in the {{part}}.
    It landed on {{foe.his}} {{part}} with a sound that made them both wince.
    It looked for a moment as though it would fall short, and {{foe}} must have thought so too, for it hit {{foe.own}} {{part}} quite unopposed.
    It got through to {{foe.his}} {{part}}.
  foe-wields: |
    {{foe}} brought {{foe_weapon}} across in good time, but the {{stroke}} skidded off and went into {{foe.own}} {{part}}.
    {{foe}} parried a shade too high, and the {{stroke}} came in underneath and struck {{foe.own}} {{part}}.
    , beating {{foe.his}} {{foe_weapon.bare}} aside and driving on into the {{part}}
    The two weapons barely clicked as they passed, and then the {{stroke}} was through and into {{foe.his}} {{part}}.
    {{foe}} swept {{foe_weapon}} across to meet it, missed by an inch, and was hit hard in the {{part}}.
    {{foe}} blocked, but with a loose grip, and the {{stroke}} pushed through to {{foe.own}} {{part}} hardly slowed.
    {{foe}} {{foe.was}} still bringing {{foe_weapon}} back on guard when the {{stroke}} caught {{foe.own}} {{part}}.
    {{foe}} caught it on {{foe_weapon}}, but it slid free and struck {{foe.own}} {{part}}.
    {{foe}} had {{foe_weapon}} out too far in front, and could not get {{foe_weapon.it}} back before the {{stroke}} had gone by and struck {{foe.own}} {{part}}.
    {{foe}} tried to hit back instead of parrying, and was struck first, in the {{part}}.
    {{foe}} slowed it with {{foe_weapon}}, but it still struck {{foe.own}} {{part}} hard.
    {{foe}} parried a moment too soon, so that the guard had already swept past when the {{stroke}} came through and struck {{foe.own}} {{part}}.
    {{foe}} tried to beat it down with {{foe_weapon}}, and only succeeded in steering it from one target to another, which was {{foe.own}} {{part}}.
    {{foe}} blocked with all {{foe.own}} strength in the wrong place, and the {{stroke}} passed a few inches from {{foe_weapon}} and went into {{foe.own}} {{part}}.
  foe-blaster: |
    {{foe}} threw up {{foe_weapon}}, which was never made for parrying, and took the {{stroke}} in the {{part}}.
  edged sweeping: |
    , laying {{foe.his}} {{part}} open
    The edge drew across {{foe.his}} {{part}} so smoothly that it seemed at first to have missed.
  edged not-paired: |
    {{foe}} leaned back far enough to save {{foe.own}} throat, but not far enough to keep the blade from {{foe.own}} {{part}}.
  edged thrusting: |
    The point went into {{foe.his}} {{part}} and was out again before the pain began.
    {{foe}} tried to turn side on, but the point was quicker and sank into {{foe.own}} {{part}}.
  blade not-it not-paired: |
    It hardly seemed to touch {{foe.him}}, until a dark stain began to spread over {{foe.own}} {{part}}.
  lightsaber: |
    There was a hiss, a smell of burning, and a smoking line across {{foe.his}} {{part}}.
    , burning a furrow across {{foe.his}} {{part}}
  not-edged: |
    {{foe}} braced for it, but the {{stroke}} was far too heavy for that, and crunched into {{foe.own}} {{part}}.
    , smashing into {{foe.his}} {{part}}
    The whole weight of it came down on {{foe.his}} {{part}}, and the shock travelled through to the other side.
  not-edged not-paired: |
    It met {{foe.his}} {{part}} with a crack that carried thirty yards.
  standing: |
    {{foe}} stepped back promptly, but the {{stroke}} kept coming and caught {{foe.own}} {{part}}.
    {{foe}} reeled away, clutching {{foe.own}} {{part}}.
    {{foe}} {{foe.was}} caught in mid-stride, with no way to stop or turn, and took it hard in the {{part}}.
    {{foe}} tried to sidestep, slipped, and was hit in the {{part}}.
    {{foe}} came forward at just the wrong moment, and the {{stroke}} met {{foe.own}} {{part}} and stopped {{foe.him}} short.
    {{foe}} backed off one step where two were needed, and the end of the {{stroke}} tore into {{foe.own}} {{part}}.
    {{foe}} stepped in to smother the {{stroke}}, too late, and took it in the {{part}}.
    {{foe}} had all {{foe.own}} weight on the front foot and could not get it off again in time, and the {{stroke}} thudded into {{foe.own}} {{part}}.
    {{foe}} ducked, came up too soon, and took it in the {{part}}.
    {{foe}} spun away, but the {{stroke}} caught {{foe.own}} {{part}} in mid-turn.
    {{foe}} tried to back out of range, caught a heel on {{ground}}, and was still off balance when the {{stroke}} struck {{foe.own}} {{part}}.
    {{foe}} stepped to the [left|right] to avoid it, but the {{stroke}} had been aimed to allow for that, and hit {{foe.own}} {{part}} squarely.
    {{foe}} {{foe.was}} coming forward and could not stop, so that the {{stroke}} met {{foe.own}} {{part}} with the speed of both behind it.
    {{foe}} staggered two steps sideways with the force of the blow, which had landed full on {{foe.own}} {{part}}.
  last: |
    {{foe}} moved at last, much too slowly, and took it full in the {{part}}.
    {{foe}} saw it all the way, but {{foe.own}} body answered a beat late, and by then the {{stroke}} had reached {{foe.own}} {{part}}.
    {{foe}} began a weary dodge and was halfway through it when the {{stroke}} went home in {{foe.own}} {{part}}.
    {{foe}} lurched aside with the last of {{foe.own}} strength, but the {{stroke}} followed and found {{foe.own}} {{part}}.
    {{foe}} let {{foe.own}} guard sag for just a moment, and in that moment the {{stroke}} struck {{foe.own}} {{part}}.
    There was nothing clever about it, but {{foe}} {{foe.was}} past dodging, and it drove into {{foe.own}} {{part}}.
    For an instant {{foe}} seemed about to escape, and then the {{stroke}} caught {{foe.own}} {{part}}.
    {{foe}} put out a hand as if that could stop it, and the {{stroke}} went past the hand and into {{foe.own}} {{part}}.
    {{foe}} had nothing left to meet it with, and the {{stroke}} hit {{foe.own}} {{part}} as it might have hit a practice post.
    {{foe}} gathered {{foe.himself}} for one more effort, but the {{stroke}} got there first and struck deep into {{foe.own}} {{part}}.
    {{foe}} knew where it would land and could do nothing but brace {{foe.own}} {{part}} for it.
    {{foe}} turned towards the danger, slow with pain, and was hit in the {{part}} before getting halfway round.
    Nothing came up to stop it, and it struck {{foe.his}} {{part}} with a force that shook {{foe.him}} from head to foot.
    This one landed exactly as it was meant to, hard and clean, on {{foe.his}} {{part}}.
    {{foe}} tried to ride the {{stroke}}, got the timing wrong, and took all of it in the {{part}}.
    {{foe}} barely stirred, and the {{stroke}} went hard into {{foe.own}} {{part}}.
    {{foe}} could no longer cover both sides, and the {{stroke}} found {{foe.own}} {{part}}.
    {{foe}} gritted {{foe.own}} teeth and took it on the {{part}}.
    There was a moment when {{foe}} might still have got away, but it passed, and the {{stroke}} struck {{foe.own}} {{part}} with a dreadful, solid sound.
    {{foe}} raised a feeble guard, and the {{stroke}} went through it into {{foe.own}} {{part}}.
    {{foe}} saw it coming, but was too worn out to save {{foe.own}} {{part}}.
    {{foe}} threw {{foe.himself}} into one last twist, but it was far too little, and the {{stroke}} drove into {{foe.own}} {{part}} all the same.
    {{foe}} dragged {{foe.own}} guard across, but the {{stroke}} had already struck {{foe.own}} {{part}}.
    {{foe}} saw that there was no getting away from this one, and shut {{foe.own}} eyes just before it went into {{foe.own}} {{part}}.
    {{foe}} had strength enough for one more dodge, and spent it on the wrong side, so that the {{stroke}} met {{foe.own}} {{part}} head on.
    The pain had made {{foe.him}} slow, and the {{stroke}} was through {{foe.own}} guard and into {{foe.own}} {{part}} before the first move had been made to stop it.
    {{foe}} turned away, more from instinct than from any hope of escape, and the {{stroke}} landed with its full weight on {{foe.own}} {{part}}.
    {{foe}} started one last attack, and it had hardly begun when the {{stroke}} came in ahead of it and struck {{foe.own}} {{part}}.
    {{foe}} managed to get an arm up, but there was no strength in it, and the {{stroke}} brushed past and drove into {{foe.own}} {{part}}.
    {{foe}} made a tired attempt to lean away, but it moved {{foe.him}} only an inch or two, and the {{stroke}} struck deep into {{foe.own}} {{part}}.
    {{foe}} could no longer move quickly, and the {{stroke}} reached {{foe.own}} {{part}} without meeting any real defence.
    {{foe}} called on {{foe.own}} body for one more quick movement and did not get it, and the {{stroke}} slammed into {{foe.own}} {{part}}.
    {{foe}} covered the wrong place, and had neither the time nor the strength to correct it before the {{stroke}} hit {{foe.own}} {{part}}.
    The {{stroke}} went through what was left of {{foe.his}} guard and struck {{foe.own}} {{part}}, and this time there was no shaking it off.
    {{foe}} groaned as the {{stroke}} landed on {{foe.own}} {{part}}, for it was a harder blow than anyone in that state could stand.
    {{foe}} tried to meet it bravely, but {{foe.own}} guard wavered at the last instant and let the {{stroke}} through to {{foe.own}} {{part}}.
    The {{stroke}} caught {{foe.him}} in the {{part}}, with every ounce of its force.
  last not-paired: |
    It took {{foe.him}} in the {{part}}.
    It went home in {{foe.his}} {{part}}.
    It was a plain, hard blow with no trick in it, and it hit {{foe.his}} {{part}} exactly where it had been aimed.

wound.light:
  melee not-lightsaber edged not-it: |
    , drawing a thin line of blood before {{foe}} could pull away
    Blood welled from a shallow cut.
    The steel barely touched {{foe.him}}, and left a row of red beads to show where it had been.
    {{foe}} felt something cold, then something warm, and glanced down at a cut about as long as a finger.
    {{foe}} pulled away with a nick so fine that it took a moment to start bleeding.
    A few drops of blood spattered on {{ground}}, though the cut that they came from was a small one.
    {{foe}} wiped at the place with the back of one hand, saw a smear of red, and decided that it could wait.
  melee not-lightsaber edged not-it not-paired: |
    It was only a scratch, but it bled freely, and {{foe}} had not even seen it coming.
  not-shot: |
    {{foe}} winced. A graze, no more.
    , nicking {{foe.him}}
    , and just clipped {{foe.him}}
    {{foe}} rolled with the {{stroke}} and got off with a graze, where keeping still would have meant something far worse.
    {{foe}} very nearly got clear, but the last inch of the {{stroke}} caught {{foe.him}} in passing.
    , clipping {{foe.him}} just hard enough to force out a grunt
    {{foe}} twisted away from the worst of it and lost only a little skin.
    {{foe}} flinched away, a fraction too late to come off unmarked.
    {{foe}} read it just soon enough to turn a serious wound into a scrape.
    The {{stroke}} glanced off, but the mark that it left was a fair warning of what a clean hit would do.
    {{foe}} hunched up, and was only grazed.
    {{foe}} had started forward, and checked just in time to take a scratch instead of the whole {{stroke}}.
    {{foe}} caught the movement from the corner of one eye and jerked aside, so that it only skimmed {{foe.him}}.
    {{foe}} came away with nothing worse than a graze, but seemed well aware of how close it had been.
    , so quickly that the first {{foe}} knew of it was the sting
    The {{stroke}} scraped along {{foe.his}} side, doing no great harm but hurting out of all proportion.
    {{foe}} took a small hurt rather than risk a big one, and let the {{stroke}} skid off {{foe.own}} shoulder.
    {{foe}} misjudged it by an inch, and was nicked.
    {{foe}} dodged well, though not quite well enough, and had a fresh scrape to show for the difference.
    {{foe}} {{foe.was}} a little slow in pulling back one arm, and the {{stroke}} clipped it on the way past.
    {{foe}} turned with it, so that the {{stroke}} slid along {{foe.own}} ribs instead of going into them.
    {{foe}} jerked as if stung by a wasp, and was hurt about as badly.
    {{foe}} made light of it, and it was indeed light, but {{foe.own}} guard drew in a little afterwards.
    The {{stroke}} was half spent by the time it arrived, and left only a sore place that would be stiff by morning.
    {{foe}} saw the danger late, squirmed most of the way out of it, and was scraped by the rest.
    , and got through, though only far enough to leave a mark
    , catching {{foe.him}} a glancing blow that was more of an insult than an injury
    {{foe}} tried to slip inside it and almost managed, at the price of a long, shallow graze.
    {{foe}} sucked in a breath, tested the place, and found that everything still worked.
    {{foe}} shook off the sting of it at once, but gave the next movement much closer attention.
    {{foe}} expected it on the other side, and was lucky to get away with a scratch.
    The aim was good but the distance was slightly off, and {{foe}} got away with a sore spot instead of a serious wound.
    {{foe}} feared the worst, but it was only a graze.
    {{foe}} felt it touch, and pulled away so fast that it had no time to do anything worse than break the skin.
    A hand’s breadth closer, and it would have been serious.
    {{foe}} threw up an arm and was scraped below the elbow.
    {{foe}} noticed the graze only afterwards.
    The {{stroke}} clipped {{foe.him}} and skipped off, leaving the sort of mark that anyone might get from pushing through brambles.
    , scraping {{foe.his}} shoulder
    , skinning {{foe.his}} elbow
    , grazing {{foe.his}} hip
    , and clipped {{foe.his}} ear
    , and caught {{foe.him}} lightly
    , scoring {{foe.his}} forearm
    , marking {{foe.his}} cheek
    , and left {{foe.him}} smarting
    , barely breaking the skin
    {{foe}} took a scratch.
    {{foe}} lost some skin.
    {{foe}} grunted, slightly hurt.
    The {{stroke}} grazed {{foe.him}}.
    {{foe}} twisted, and was only nicked.
    {{foe}} pulled back a scraped hand.
    {{foe}} dodged late and paid with a graze.
    {{foe}} felt it scrape past, and flinched.
    {{foe}} took it on the shoulder, lightly.
    {{foe}} jerked back, more startled than hurt.
    {{foe}} shrank aside and took a slight wound.
    {{foe}} bit back a cry, though the hurt was small.
    {{foe}} spoiled its aim, but could not escape it altogether.
    {{foe}} winced and rolled one shoulder, which still worked.
    {{foe}} {{foe.was}} quick, and so the wound was shallow.
    {{foe}} ignored the scratch that it left.
    The tail of the {{stroke}} flicked across {{foe.his}} wrist.
    The {{stroke}} hit at a slant and did little damage.
    The {{stroke}} rode up {{foe.his}} arm and left a long welt.
    {{foe}} saw it just in time to pull away, so that a blow which might have ended the fight did no more than take off a patch of skin.
    {{foe}} felt a sharp sting and looked down, but the mark was a small one.
    {{foe}} twisted as it landed, and most of the force slid off harmlessly, though what remained was enough to make {{foe.own}} eyes water.
    The {{stroke}} reached {{foe.him}}, but only just, and left a shallow scrape that would have been hardly worth mentioning on any other day.
    {{foe}} got an elbow in the way, and came off lightly with a graze and a tingling arm.
    {{foe}} had almost finished dodging when the {{stroke}} clipped {{foe.own}} shoulder.
    {{foe}} hissed through {{foe.own}} teeth as it scraped by, flexed the arm once to be sure of it, and went straight back on guard.
    The {{stroke}} was a little too hurried to land cleanly, and it skidded across {{foe.his}} hip and away without doing any serious harm.
    {{foe}} took a graze on the forearm, and was more annoyed at having been caught than troubled by the wound itself.
    {{foe}} judged the dodge almost perfectly, and the small error that remained cost a scratch across the back of one hand.
    {{foe}} jerked {{foe.own}} head back, and the {{stroke}} that had been meant for it only scuffed the side of {{foe.own}} [jaw|neck] in passing.
    {{foe}} tucked in one arm a moment too late, and the {{stroke}} took a little skin from the [wrist|elbow] before going on its way.
    {{foe}} rolled a shoulder forward to meet it, and got away with a raw patch that smarted badly but hindered nothing.
    {{foe}} saw the {{stroke}} late and did the only thing that there was time for, which was to flinch, and it was nearly enough.
    {{foe}} let out a yelp, more from surprise than from pain, and seemed embarrassed to find how small the damage was.
    {{foe}} turned side on, so that the {{stroke}} ran across {{foe.own}} [chest|stomach] instead of into it, and left no more than a scratch.
    {{foe}} pushed it away with one hand, which saved the rest of {{foe.him}} and cost some skin from the palm.
    {{foe}} felt it catch and drag along {{foe.own}} [side|arm], and pulled free before it could do any more than that.
    {{foe}} {{foe.was}} touched on the [hip|shoulder], lightly enough to ignore, though not so lightly that there could be any doubt about it.
    {{foe}} curled away from the blow, and it passed over {{foe.own}} back with just enough contact to leave a stinging stripe.
    {{foe}} guessed where it was going and was very nearly right, so that only the outside of one [arm|leg] was still in the way.
    {{foe}} had kept {{foe.own}} guard close, and the {{stroke}}, finding no way through the middle, had to settle for a scrape along the edge.
    {{foe}} took the hit without a sound, glanced at the place, and evidently decided that it was not worth a second look.
    {{foe}} swore and snatched back a hand, with the skin gone from two knuckles but all the fingers still in working order.
    {{foe}} leaned out of its path, and it did no more than flick the tip of one ear, which began to throb at once.
    {{foe}} had just time to hunch one shoulder, and the {{stroke}} bounced off the top of it and went harmlessly over {{foe.own}} head.
    {{foe}} pulled in {{foe.own}} stomach as far as it would go, and the {{stroke}} left a faint line across it all the same.
    {{foe}} got off with a small wound above the [knee|elbow], which would need cleaning later but made no difference for now.
    {{foe}} winced as it landed, but it had struck at a poor angle, and the pain was already fading by the next breath.
    {{foe}} moved with the blow rather than against it, and what might have been a bad wound came to little more than a sore [rib|shoulder].
    {{foe}} had been slow to see the danger but was quick to act on it, and escaped with a nick on the [chin|forearm].
    {{foe}} took it high on the arm, where there was muscle to spare, and shook the sting out with a couple of quick movements.
    {{foe}} felt a hot little pain in {{foe.own}} [side|thigh], waited for it to get worse, and was thankful when it did not.
    {{foe}} blinked as the {{stroke}} skimmed {{foe.own}} [brow|cheekbone], doing very little harm but coming a great deal too near the eye.
    {{foe}} squirmed aside, and the {{stroke}} caught only the loose skin over {{foe.own}} ribs, which hurt sharply for a moment and then eased.
    {{foe}} knocked the blow off line, and was only scratched.
    {{foe}} had braced for something much worse, and almost laughed when the {{stroke}} turned out to have left only a graze.
    {{foe}} drew back in good time, but had forgotten about one outstretched hand, and the {{stroke}} clipped it across the fingers.
    {{foe}} gasped and clapped a hand to the spot, then took it away again on finding that there was hardly anything there.
    {{foe}} {{foe.was}} beaten for speed and knew it, and could count {{foe.himself}} lucky that the aim had not been as good as the timing.
    The {{stroke}} came in well but landed badly, sliding off {{foe.his}} [shoulder|hip] and leaving only a patch of broken skin.
    The {{stroke}} was at the limit of its reach when it found {{foe.him}}, and could do no more than scratch.
    The {{stroke}} brushed {{foe.his}} [neck|temple] so lightly that it hardly left a mark, but it was a frightening place to be touched.
    The {{stroke}} got past {{foe.his}} guard and then all but missed, catching one [elbow|wrist] by the narrowest of margins.
    The {{stroke}} struck a rib and skated along it, which was painful, but a great deal better than going between two.
    The {{stroke}} nipped {{foe.his}} [forearm|shoulder] and was gone again, and it was a second or two before the place began to smart.
    The {{stroke}} had lost most of its force in getting through {{foe.his}} guard, and had just enough left to break the skin.
    The blow landed, and {{foe}} felt it, but it was the sort of hurt that is forgotten as soon as something else happens.
    The wound was a slight one, low on {{foe.his}} [side|back], and did more to sharpen {{foe.own}} attention than to weaken {{foe.him}}.
    Only the very end of the {{stroke}} touched {{foe.him}}, but it was moving fast, and it left an angry mark across one [arm|thigh].
    A quick turn of the shoulders saved {{foe.him}} from the worst, and the rest amounted to a scrape a few inches long.
    There was no real damage, only a graze along {{foe.his}} [collarbone|ribs], but it proved that the guard could be beaten.
    , and caught the outside of {{foe.his}} [arm|thigh], where it stung a good deal and did no lasting harm
    , reaching just far enough to scratch {{foe.his}} [wrist|shoulder] before it could be pulled out of the way
    , and landed a light, quick touch that made {{foe.him}} jump but left very little to show for it
    , missing the body but scraping the arm that {{foe}} had thrown out for balance
    , and took a sliver of skin from {{foe.his}} [chin|knuckles] as the rest of {{foe.him}} got clear
    , catching {{foe.him}} on the turn and leaving a shallow mark across one shoulder blade
  not-shot not-paired: |
    It stung. {{foe}} hissed.
    It left a scratch.
    It landed, though not as cleanly as it was meant to, and did little more than sting.
    It looked like a miss, until {{foe}} winced.
    It touched {{foe.him}} at the very end of its reach, with just enough force left to hurt.
    It was the kind of hit that decides nothing by itself, though enough of them will.
    It skimmed {{foe.his}} ribs.
    It got through, but without much behind it.
    It found {{foe.him}}, though not anywhere that mattered.
    It hurt {{foe.his}} pride more than {{foe.own}} body.
  not-shot standing: |
    {{foe}} stumbled back, feeling for the damage, and was relieved to find only a graze.
    The {{stroke}} caught {{foe.him}} going away, with just enough force left to knock {{foe.him}} out of step.
    {{foe}} threw {{foe.himself}} backwards fast enough to spoil the {{stroke}}, though it still took a strip of skin.
    {{foe}} sidestepped, but slipped on {{ground}}, and was grazed after all.
    , driving {{foe.him}} back, scratched and wary
    {{foe}} leaned away as far as balance would allow, which was about an inch short of far enough.
    {{foe}} retreated three quick steps and was clipped on the third, just when it seemed safe to stop.
    {{foe}} spun away from it and came round again with a new scrape and a worse temper.
    {{foe}} gave ground at once, so that the {{stroke}} had to chase {{foe.him}} and arrived with little force.
    {{foe}} stepped into it before it had gathered speed, and so took a knock instead of a wound.
    {{foe}} backed out of range with a slight wound, and stayed there long enough to be sure that it was slight.
    {{foe}} ducked and came up a yard away, smarting where the {{stroke}} had skimmed {{foe.own}} back.
    {{foe}} {{foe.was}} already backing off, and got away with a stinging tap.
    {{foe}} swayed back, not quite far enough to escape a scratch.
    {{foe}} gave a yard and then another, and would have got off untouched if there had been time to give a third.
    {{foe}} hopped back, stung.
    {{foe}} retreated with a scraped shin.
    {{foe}} stepped wide, but it nicked {{foe.own}} trailing leg.
    {{foe}} broke away, rubbing a new graze.
    {{foe}} turned on one heel and was clipped in mid-turn.
    {{foe}} ducked, and it scuffed the top of {{foe.own}} head.
    {{foe}} stepped back smartly and thought that it had missed, and only noticed the graze when the air began to sting it.
    {{foe}} slid to one side, and the {{stroke}} only scraped {{foe.own}} trailing leg.
    {{foe}} gave ground in time to avoid anything serious, and came to a stop a few paces off with one new scratch.
    {{foe}} turned away on one foot, and the {{stroke}}, instead of landing squarely, only drew a long, shallow line across {{foe.own}} back.
    {{foe}} took a quick step back and was grazed on the [thigh|shin], then took another to make sure that it did not happen again.
    {{foe}} dodged to the [left|right] and brushed against the {{stroke}} on the way, picking up a scratch that a wider step would have avoided.
    {{foe}} ducked low and felt it scrape across {{foe.own}} shoulders, and came up again smarting but otherwise none the worse.
    {{foe}} stopped short just in time, so that the {{stroke}} only clipped the knee that had been leading the way.
    {{foe}} circled away with a fresh graze on one [arm|hip], keeping that side turned back until the sting had worn off.
    {{foe}} stumbled in getting clear, and the stumble turned out well, for the {{stroke}} went high and barely touched {{foe.own}} shoulder.
    {{foe}} backed off fast enough to take the force out of it, and was left with a small, sore mark on the [chest|collarbone].
    {{foe}} pivoted out of line, and the {{stroke}} caught the back of {{foe.own}} [calf|arm] as it went by, without doing much damage.
    {{foe}} skidded to a halt and leaned back hard, and the {{stroke}} did no more than nick {{foe.own}} [chin|chest].
    {{foe}} {{foe.was}} clipped while changing feet, and missed half a step, but had found the rhythm again by the next one.
    {{foe}} broke away to one side, scratched across the ribs, and came back on guard a little further off than before.
    {{foe}} rocked back on {{foe.own}} heels and let it go by, all but the last inch, which scored the front of {{foe.own}} [shoulder|thigh].
    {{foe}} had been edging forward, and reversed so smartly that the {{stroke}} could only graze {{foe.him}} on the way out.
    {{foe}} jumped at the sting of it and gave up a couple of yards, though the wound was hardly worth one.
  not-shot foe-wields: |
    {{foe}} blocked late, and enough got past {{foe_weapon}} to sting.
    {{foe.his}} {{foe_weapon.bare}} took most of it. The rest hurt.
    , knocking {{foe.his}} own {{foe_weapon.bare}} painfully back into {{foe.him}}
    The parry slowed the {{stroke}} without quite stopping it, and {{foe}} broke away with a graze.
    The {{stroke}} skated down {{foe.his}} {{foe_weapon.bare}} and skinned {{foe.own}} knuckles.
    {{foe}} nudged it off line with {{foe_weapon}}, and was only scratched.
    {{foe}} parried, relaxed a moment too soon, and was nicked as the weapons came apart.
    {{foe}} knocked it downwards with {{foe_weapon}}, and it scraped {{foe.own}} thigh on the way.
    {{foe}} caught it on {{foe_weapon}}, but too close in, and the end of it reached over and stung {{foe.him}}.
    {{foe}} beat it aside, not quite far enough, and it left a mark on {{foe.own}} upper arm.
    {{foe}} made a hasty parry that saved everything but a patch of skin.
    {{foe}} half parried, and was scratched.
    {{foe}} deflected it into {{foe.own}} own shoulder, where it did little harm.
    {{foe}} blocked, at the cost of a bruised thumb.
    The parry was a shade short, and {{foe}} felt it.
    {{foe}} got {{foe_weapon}} there in time to take most of the force, and the little that came through left a graze on {{foe.own}} [cheek|neck].
    {{foe}} turned it with {{foe_weapon}}, but turned it the wrong way, and it scraped down {{foe.own}} own [leg|side] before it was clear.
    {{foe}} blocked it firmly enough, but had one hand too far forward, and lost some skin from the back of it.
    {{foe}} parried upwards and ducked at the same time, and between the two got off with a scratch on the scalp.
    {{foe}} slowed it with {{foe_weapon}} and twisted away from the rest, so that it reached {{foe.own}} side with only enough force to sting.
    The parry was late, but it pushed the {{stroke}} a few inches off its line, and {{foe}} took a graze instead of a deep wound.
    The {{stroke}} bounced off {{foe.his}} parry and caught {{foe.him}} on the rebound, too weakly to do more than mark the [arm|shoulder].
    {{foe}} caught it on {{foe_weapon}}, and thought that was the end of it, until it slid down and nipped {{foe.own}} [wrist|thumb].
  not-shot foe-wields not-paired: |
    It slipped round the parry and nipped {{foe.his}} arm.
  not-edged melee: |
    {{foe}} took a sharp rap that would be black and blue tomorrow, but nothing was broken.
  not-edged melee not-paired: |
    It was a glancing blow, but there was enough weight behind it to raise a bruise even so.
    It left a bruise.
    It landed with a dull smack, on muscle rather than bone, and {{foe}} shrugged the ache away.
  lightsaber melee: |
    It barely brushed {{foe.him}}, which was enough to leave a burn.
  shot: |
    , grazing {{foe.him}}
    The shot nicked {{foe.him}}.
    It only stung {{foe.him}}.
    The shot only creased {{foe.him}}, and {{foe}} touched the place in some surprise.
    , scoring a shallow line across {{foe.his}} side
    {{foe}} {{foe.was}} already turning, and the shot took no more than a little skin.
    Something plucked at {{foe.his}} arm. Then the graze began to burn.
    An inch to the [left|right] would have been serious, but the shot only cut a shallow furrow.
    {{foe}} ducked too slowly, and was grazed.
    The shot hit {{ground}} beside {{foe.him}} and threw up enough grit to sting.
    {{foe}} twisted away and felt the shot draw a hot line across {{foe.own}} back.
    {{foe}} escaped a clean hit by a finger’s width, with a scratch that hurt far more than it mattered.
    {{foe}} heard the shot and felt it in the same instant, a sharp sting along the top of one shoulder.
    {{foe}} jerked, looked down, and found a small wound where there might easily have been a large one.
    The shot skimmed {{foe.his}} ribs and carried on into the distance, hardly slowed.
    It was a hit, though only just, and {{foe}} did not even stop to look at it.
    {{foe}} took it along the outside of one arm, where it did little harm beyond the fright.
    The aim was a touch high, so that the shot clipped {{foe.him}} on its way over.
    {{foe}} gasped, more from surprise than pain, for the shot had barely broken the skin.
    It was hard to tell whether the shot had hit, until {{foe}} winced.
    {{foe}} felt a tug at one elbow, and then the sting.
    {{foe}} happened to lean aside, and was only scratched.
    {{foe}} waited for the worst, found that it was not coming, and realised that the shot had done no more than skin one shoulder.
    {{foe}} jerked {{foe.own}} head away, and the shot nicked the rim of one ear, which hurt a great deal and mattered very little.
    It was well aimed, but {{foe}} moved just as it was let go, and what arrived was a graze and a warning.
    {{foe}} dodged, and was only just nicked.
    The shot struck at such a shallow angle that it skipped off again, leaving {{foe.him}} with a long, smarting scrape and nothing worse.
    {{foe}} let out a hiss as the shot scraped past {{foe.own}} thigh, then tried the leg and found it as good as ever.
    , clipping {{foe.his}} shoulder
    , creasing {{foe.his}} arm
    , and winged {{foe.him}}
    , skimming {{foe.his}} hip
    The shot scratched {{foe.his}} cheek.
    {{foe}} yelped, barely hit.
    {{foe}} flinched at a graze.
    {{foe}} took a flesh wound.
    {{foe}} ducked, and it parted the skin of {{foe.own}} scalp.
    {{foe}} shook a stinging hand.
    The shot glanced off {{foe.his}} ribs.
    The shot went between {{foe.his}} arm and body, touching both and doing no serious harm to either.
    {{foe}} turned at the right moment by sheer luck, and the shot only scored the skin over one shoulder blade.
    {{foe}} felt a sharp flick at {{foe.own}} [hip|thigh], and needed a glance to be sure that the shot had not gone in.
    The shot caught the very edge of {{foe.his}} [shoulder|calf], and left a shallow groove that looked worse than it was.
    {{foe}} had begun to duck, and the shot passed along the side of {{foe.own}} neck, close enough to take the skin off.
    {{foe}} swore and shook one hand, where the shot had clipped a finger, and then tried the finger and found that it worked.
    The shot was a few inches off, and instead of stopping {{foe.him}} it only laid a stinging line along {{foe.own}} [ribs|forearm].
    {{foe}} jerked as the shot touched {{foe.own}} side, but it had gone by rather than through, and the pain soon dulled.
    {{foe}} threw {{foe.himself}} sideways, and the shot, which had been dead on line, got no more than the skin of one [knee|elbow].
    {{foe}} took a nick on the [jaw|wrist] from it, and was left in no doubt about how good the aim had been.
    The shot skipped off {{ground}} and caught {{foe.him}} on the [shin|ankle] with what little force it had left.
    {{foe}} flinched, and the shot grazed {{foe.own}} [temple|shoulder] so lightly that it might have been a twig in passing.
  shot standing: |
    {{foe}} {{foe.was}} moving too fast to make a good target, and got away with a graze on the hip.
    {{foe}} swerved, and the shot that should have stopped {{foe.him}} only made {{foe.him}} miss a step.
    {{foe}} broke to one side and was nicked in the calf, but not badly enough to limp.

wound.brawl:
  always: |
    The blow thudded into {{foe.his}} {{part}}.
    {{foe}} took it on the {{part}} and grunted.
    , leaving {{foe.him}} clutching {{foe.own}} {{part}}
    , catching {{foe.him}} flush on the {{part}}
    {{foe}} covered the wrong side and took it on the {{part}}.
    Pain flared in {{foe.his}} {{part}}.
    The blow slammed into {{foe.his}} {{part}}.
    {{foe}} dodged the wrong way and took it on the {{part}}.
    , cracking into {{foe.his}} {{part}}
    {{foe}} winced and grabbed {{foe.own}} {{part}}.
    , jarring {{foe.his}} {{part}} badly
    {{foe.his}} block came too late for the {{part}}.
    It caught {{foe.his}} {{part}}.
  standing: |
    {{foe}} staggered away, holding {{foe.own}} {{part}}.

wound.shot:
  always: |
    {{foe}} jerked as the shot struck {{foe.own}} {{part}}.
    The shot punched into {{foe.his}} {{part}}.
    {{foe}} clapped a hand to {{foe.own}} {{part}}.
    The shot tore across {{foe.his}} {{part}}.
    {{foe}} grunted and grabbed {{foe.own}} {{part}}.
    For a moment {{foe}} seemed not to have been hit, and then {{foe.own}} hand crept to {{foe.own}} {{part}}.
    The shot slammed into {{foe.his}} {{part}}.
    , putting a hole in {{foe.his}} {{part}}
    {{foe}} ducked, but was hit in the {{part}}.
    {{foe}} {{foe.was}} still looking round for cover when the shot hit {{foe.own}} {{part}}.
    {{foe}} had already begun to twist away, but the shot caught {{foe.own}} {{part}} and jerked {{foe.him}} half round.
    , hitting {{foe.his}} {{part}} before {{foe}} could move
    {{foe}} saw where it was aimed, and had just time to tense before it struck {{foe.own}} {{part}}.
    {{foe}} dodged to the [left|right], which was where the shot had been sent, and took it in the {{part}}.
    The shot crossed the gap faster than anyone could flinch and buried itself in {{foe.his}} {{part}}.
    {{foe}} felt something like a hammer blow on the {{part}}, and only then understood what it was.
    {{foe}} started to turn, perhaps to make a narrower target, and had got about halfway when the shot went into {{foe.own}} {{part}}.
    {{foe}} thought that it had gone wide, until {{foe.own}} {{part}} began to burn.
    {{foe}} threw up a hand, as people will, and the shot went by it without touching and struck {{foe.own}} {{part}} with a thud.
    {{foe}} {{foe.was}} just about to dodge when the shot struck {{foe.own}} {{part}}.
    {{foe}} twisted at the last instant, which may have saved {{foe.own}} life, but the shot still went deep into {{foe.own}} {{part}}.
    The shot was low and fast and perfectly straight, and {{foe}} knew nothing about it until it had hit {{foe.own}} {{part}}.
    {{foe}} tried to spoil the aim with a sudden swerve, but the aim held, and the shot took {{foe.him}} in the {{part}}.
    {{foe}} flinched before the shot came, and had just straightened up again when it smacked into {{foe.own}} {{part}}.
    There was no time to dodge and nothing to hide behind, and the shot hit {{foe.his}} {{part}} with its full force.
    {{foe}} cried out and twisted round, one hand going to {{foe.own}} {{part}}, where the shot had gone in.
    The shot found {{foe.his}} {{part}}.
  slight not-last: |
    , grazing {{foe.his}} {{part}}
  standing: |
    {{foe}} lurched, holding {{foe.own}} {{part}}.
    The shot caught {{foe.his}} {{part}} in mid-stride.
    The shot hit {{foe.his}} {{part}}, knocking {{foe.him}} back.
  blaster: |
    The shot ripped through {{foe.his}} {{part}}.
  bow: |
    The arrow sank into {{foe.his}} {{part}}.

wound.attack: |
  , catching {{foe.him}} hard on the {{part}}
  {{foe}} took the blow on the {{part}} and gasped.
  {{foe}} could not get clear in time, and came away holding {{foe.own}} {{part}}.
  The blow struck {{foe.his}} {{part}}.
  It hit {{foe.his}} {{part}} with a crack.

wound.throw: |
  The missile cracked against {{foe.his}} {{part}}.
  , hitting {{foe.him}} hard on the {{part}}
  {{foe}} ducked the wrong way and took it on the {{part}}.

wound.other: |
  {{foe}} came away holding {{foe.own}} {{part}}.
  {{foe}} took it in the {{part}}.
  It caught {{foe.his}} {{part}}.

wound.glancing: |
  The {{stroke}} clipped {{foe.his}} {{part}} as {{foe}} pulled away.
  , grazing {{foe.his}} {{part}}

# The blow that deals an injury. The injury itself is told next.
through.melee:
  not-samurai: |
    Though {{foe}} wrenched {{foe.himself}} round at the last instant,
    Before {{foe}} had even begun to move,
  always: |
    {{foe}} guarded [high|low], which was the wrong choice.
    {{foe}} understood a moment too late.
    , faster than {{foe}} could follow
    , straight through the place where {{foe.his}} guard should have been
    {{foe}} dodged right into it.
    {{foe}} moved to meet it in the usual way, and never noticed that the angle had changed.
    {{foe}} had already leaned too far one way, and could not take it back.
    {{foe}} could not decide whether to block or dodge, and did a little of each.
    {{foe}} took it for a feint, and kept admirably still while it came on.
    {{foe}} had time to see exactly where it was going, and no time to do anything about it.
    , inside a guard that had been raised to meet something else
    {{foe}} tried to twist away, and only added {{foe.own}} own speed to the {{stroke}}.
    {{foe}} had let {{foe.own}} guard drift a few inches wide, and a few inches were enough.
    {{foe}} {{foe.was}} thinking about {{foe.own}} own next attack, and saw this one far too late.
    {{foe}} blinked at the wrong moment.
    {{foe}} judged that it would fall short, and was wrong by the length of a hand.
    {{foe}} started to move at once, and it was plain from the start that it would not be soon enough.
    , with a perfect eye for the one spot that {{foe}} had left uncovered
    Everything about it was right, the distance, the timing and the line.
    {{foe}} reacted quickly, but to the shoulder instead of the weapon.
    {{foe}} saw the {{stroke}} begin, and picked the defence that nine times in ten would have been the right one. This was the tenth.
    {{foe}} saw where it was going and brought {{foe.own}} guard across as fast as it would go, but came up two inches short.
    {{foe}} leaned back to let it pass, but had misjudged the reach.
    {{foe}} {{foe.was}} slow by no more than the time that it takes to blink, but the {{stroke}} needed no longer than that.
    {{foe}} tried to beat it with an attack of {{foe.own}} own, and for a moment it was a race, but only for a moment.
    {{foe}} hurried to cover one opening, and left another.
    {{foe}} shrank away, but not far enough.
    {{foe}} put everything into one violent twist, and it would have worked if the {{stroke}} had been aimed where it seemed to be.
    {{foe}} never saw it.
    {{foe}} misread it.
    {{foe}} moved too late.
    {{foe}} went the wrong way.
    , and this one got through
    , catching {{foe.him}} wide open
    {{foe.his}} guard was elsewhere.
    {{foe}} flinched instead of dodging.
    {{foe}} had no room to escape.
    {{foe}} started to turn away, but the {{stroke}} was already inside {{foe.own}} guard and travelling much too fast to be escaped.
    {{foe}} expected it on the [left|right], and had put everything into covering that side when it came in on the other.
    {{foe}} tried to pull back out of reach, and needed just one more moment than the {{stroke}} allowed.
    {{foe}} threw up a guard in the right place, but it was only half formed, and the {{stroke}} went through without slowing.
    {{foe}} had begun an attack at the same instant, and was stretched out and wide open when the {{stroke}} arrived.
    {{foe}} saw the danger and froze, only for a heartbeat, but there was no making up the time afterwards.
    {{foe}} twisted hard to get away from it, and succeeded only in offering a different target.
    {{foe}} watched the eyes when it would have been wiser to watch the hands, and never saw the {{stroke}} start.
    {{foe}} dodged early, and the {{stroke}} had plenty of time to change course and follow.
    {{foe}} had just let out a breath and loosened {{foe.own}} guard, and could not tighten it again quickly enough.
    {{foe}} made a grab at the weapon as it came, which was brave, and missed it by a long way.
    {{foe}} knew at once that this one could not be stopped, and had time only to set {{foe.own}} teeth.
    {{foe}} tried to smother the {{stroke}} before it could gather speed, but had started from too far away.
    {{foe}} braced for a light, testing blow, and understood too late that this one was meant in earnest.
    {{foe}} ducked, but the {{stroke}} had been aimed with exactly that in mind, and did not have to change course at all.
    {{foe}} moved quickly and moved well, and against a slightly slower attack it would have been enough.
    The {{stroke}} slid along the outside of {{foe.his}} guard, found the place where it ended, and turned in.
    The gap in {{foe.his}} guard was open for less than a second, but the {{stroke}} was already on its way there.
    The timing was perfect, for {{foe}} had just finished one movement and had not yet begun the next.
    There was no warning, and {{foe}} had no time to move.
    {{foe.his}} guard came across fast, but the {{stroke}} was faster, and slipped by with an inch to spare.
    {{foe}} lost track of the weapon for a moment, and was still looking for it in the wrong place.
    {{foe}} jerked away from what looked like the real attack, and straight into the path of the one that was.
    {{foe}} tried to ride the blow and take the force out of it, but went the wrong way and met it head on.
    {{foe}} tried to get out of reach, but had left it too late.
    {{foe}} saw a shoulder move and threw {{foe.own}} guard to that side, and could only watch as the {{stroke}} came in on the other.
    {{foe}} had a fraction of a second in which to choose between blocking and dodging, and used all of it in choosing.
    {{foe}} had expected a blow, but not one so fast, and {{foe.own}} guard was still rising when the {{stroke}} went by it.
    {{foe}} tried to knock the {{stroke}} aside with one arm, but it had too much weight behind it to be turned so easily.
    {{foe}} saw it start and went to meet it, but had mistaken the height, and the guard closed on nothing.
    {{foe}} hung back for an instant to be sure of the line, and by the time it was certain the {{stroke}} had arrived.
    {{foe}} leaned away as far as {{foe.own}} spine would bend, and the {{stroke}} still had several inches of reach in hand.
    {{foe}} had covered that side a moment before, and had only just moved {{foe.own}} guard away from it.
    {{foe}} flung {{foe.himself}} to the [left|right], but the {{stroke}} was wider than the dodge.
    The {{stroke}} came in under {{foe.his}} elbow, from an angle that was very hard to see and harder still to stop.
    The attack was so direct that {{foe}} looked for a trick in it, and was still looking when it landed.
    {{foe.his}} guard held for an instant, then slipped, and the whole force of the {{stroke}} came through behind it.
    {{foe}} gasped and tried to turn away, but there was no longer any room to turn in.
    {{foe}} had the right idea and began the right movement, and was beaten purely by speed.
    {{foe}} thought {{foe.himself}} out of range, and saw the mistake too late.
  not-paired: |
    It was not especially fast, but it came at the one moment when {{foe}} {{foe.was}} leaning the wrong way and could do nothing about it.
  foe-wields: |
    {{foe}} swept {{foe_weapon}} across to catch it, and caught nothing but air.
    Against a weaker {{stroke}}, {{foe.his}} parry would have been enough.
    {{foe}} got {{foe_weapon}} there in time, only to have the parry smashed aside.
    {{foe}} parried where the {{stroke}} had been an instant before.
    {{foe}} reached for the parry and felt the weapons touch, but too lightly to turn the {{stroke}} by so much as an inch.
    {{foe}} had {{foe_weapon}} a little too low, and was still lifting when the {{stroke}} passed over the top.
    {{foe}} parried hard at a blow that was not there yet, and had nothing in the way when it came.
    {{foe}} blocked, but {{foe.own}} wrist gave under the weight, and the {{stroke}} carried on almost as if nothing had touched it.
  foe-wields not-samurai: |
    Glancing off a parry that came an inch too late,
  samurai: |
    {{foe}} made exactly the right answer, one heartbeat late.
    {{foe}} trusted {{foe.own}} armour to turn it, but every armour has its gaps.
    {{foe}} saw that it could not be stopped, and did not flinch.

through.brawl: |
  {{foe}} never got a hand up.
  , connecting with a crack
  {{foe}} blocked too late.
  , too fast to be blocked
  {{foe}} moved straight into it.

through.shot: |
  {{foe}} looked round for cover, and there was none near enough.
  {{foe}} had nowhere to go.
  {{foe}} froze.
  {{foe}} threw {{foe.himself}} sideways, straight into the line of fire.
  At that range {{foe}} had time to flinch, and no more.
  {{foe}} moved an instant after the shot did.
  The aim was true.
  {{foe}} saw the aim settle, knew perfectly well what it meant, and had only begun to move when the shot came.
  {{foe}} tried to guess the moment and dodge just before it, but went too early, and the aim simply followed.
  {{foe}} made {{foe.himself}} as small as possible, but at that distance nobody could have been small enough.

through.attack: |
  {{foe}} had an answer for most attacks, but none for that.
  {{foe}} ducked the wrong way.
  , catching {{foe.him}} with {{foe.own}} guard elsewhere
  {{foe}} stared at it for the one second in which it could have been dodged.
  {{foe}} threw up a guard, but the blow came round it.
  {{foe}} tried to pull back, but had let it come too close.
  , so abruptly that {{foe}} never saw what was coming
  {{foe}} had been braced for quite a different attack, and was wide open to this one.
  {{foe}} got an arm halfway up.
  It was clumsy, but it was quick, and {{foe}} {{foe.was}} looking the other way.
  {{foe}} began to dodge, hesitated, and was still in the same place when it arrived.
  There was no art in it at all, only weight and good timing.
  {{foe}} tried to knock it away, and missed.
  {{foe}} hunched {{foe.own}} shoulders and turned away, which protected everything except the place where it was actually going.
  {{foe}} had expected nothing of the kind.
  {{foe}} {{foe.was}} too slow.
  {{foe}} failed to duck.
  {{foe}} misjudged it completely.
  , and it got through
  {{foe}} looked up too late.

# A stroke that should have wounded, and only marks the armour.
nearly: |
  {{foe}} {{foe.was}} too late to parry.
  For an instant the {{stroke}} seemed certain to kill.
  {{foe}} had no time to block.
  , clean past {{foe.his}} guard
  Nothing stood in the way of the {{stroke}}.
  , faster than {{foe}} could answer
  {{foe.his}} guard was hopelessly late.

# Here {{who}} has just been hit, and hits back.
counter:
  not-wounding: |
    {{who.name}} hit back, harmlessly.
    {{who.names}} counter did no harm.
    {{who.name}} gave one back, and {{foe.name}} shrugged it off.
  wounding not-slight: |
    But {{foe.name}} stayed in reach a moment too long, and took a return blow in the {{part}}.
    But in the same instant {{who.name}} struck {{foe.his}} {{part}}.
    {{who.name}} hit straight back and caught {{foe.his}} {{part}}.
    But the attack had left an opening, and {{who.name}} went through it to {{foe.his}} {{part}}.
    But {{foe.name}} was slow to get back on guard, and the answer caught {{foe.own}} {{part}}.
    {{foe.name}} paid for it at once with a wound to the {{part}}.
  wounding slight: |
    But {{who.name}} countered, and grazed {{foe.him}}.
    {{who.name}} hit straight back, leaving {{foe.him}} a scratch to think about.
    But {{foe.name}} lingered too close, and was nicked in return.
    {{who.name}} struck back before {{foe}} could get clear, and took a little skin too.
    But {{who.names}} answer stung as well.
    {{foe.name}} did not get away unmarked either.
    {{who.name}} repaid it at once with a graze.
    It cost {{foe.name}} a scratch, for the counter came instantly.
    {{who.name}} lashed back and just reached {{foe.him}}.
    But {{foe.name}} withdrew too slowly, and was clipped.
    But {{foe.name}} took a scratch in return.
    {{who}} answered at once, and nicked {{foe.him}}.
    But the return blow grazed {{foe.name}}.
    {{foe.name}} paid for it with a scrape.
    But {{foe.name}} was stung in turn.
    But a quick counter caught {{foe.name}} lightly.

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
