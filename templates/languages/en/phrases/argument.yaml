# A debate. Nothing here may speak of a fight, nor put words in anybody's mouth. Headings are as a duel's.
argument.opening.challenge.where:
  not-met: |
    {{where}}, {{who.full}} took issue with {{foe.full}}.
    {{who.full}} called {{foe.full}} to account {{where}}.
    {{where}}, {{who.full}} rounded on {{foe.full}}.
    {{where}}, {{who.full}} asked {{foe.full}} for a word.
    {{who.full}} picked a quarrel with {{foe.full}} {{where}}.
    {{where}}, {{who.full}} challenged {{foe.full}} to a debate.
    {{where}}, {{who.full}} stopped {{foe.full}} and demanded a hearing.
  met: |
    {{where}}, {{who.name}} started the argument.
    {{where}}, {{who.name}} confronted {{foe.name}}.
    {{where}}, {{who.name}} raised the subject.

argument.opening.challenge:
  not-met: |
    {{who.full}} picked a quarrel with {{foe.full}}.
    {{who.full}} took issue with {{foe.full}}.
    {{who.full}} called {{foe.full}} to account.
    {{who.full}} stopped {{foe.full}} and demanded a hearing.
    {{who.full}} challenged {{foe.full}} to a debate.
    {{who.full}} had a bone to pick with {{foe.full}}.
  met: |
    {{who.name}} started the argument.
    It was {{who.name}} who forced the issue.
    The challenge came from {{who.name}}.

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
  first not-crowd not-question: |
    {{who.name}} and {{foe.name}} could not agree about {{stakes}}.
    {{who.name}} and {{foe.name}} fell out over {{stakes}}.
    {{who.name}} and {{foe.name}} were at odds over {{stakes}}.
    {{who.name}} had something to say to {{foe.name}} about {{stakes}}.
    The trouble between {{who.name}} and {{foe.name}} was {{stakes}}.
    {{who.name}} disagreed with {{foe.name}} about {{stakes}}.
  first not-crowd question: |
    {{who.name}} and {{foe.name}} could not agree on {{stakes}}.
    {{who.name}} and {{foe.name}} had to settle {{stakes}}.
  not-first not-further not-question: |
    The quarrel was over {{stakes}}.
    It was about {{stakes}}, and neither would give an inch.
    The dispute concerned {{stakes}}.
    Both had plenty to say about {{stakes}}.
    At issue was {{stakes}}.
  not-first not-further question: |
    The question was {{stakes}}.
    They had to settle {{stakes}}.
    At issue was {{stakes}}.
  further not-question: |
    , and now they disagreed about {{stakes}}
    , and now they fell out over {{stakes}}
    , and now they were at odds over {{stakes}}
    , and now {{stakes}} had come between them
    , but they differed over {{stakes}}
    , and the trouble now was {{stakes}}
    , and this quarrel concerned {{stakes}}
  further question: |
    , and now they had to settle {{stakes}}
    , and now they could not agree on {{stakes}}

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
  {{who}} agreed with point after point, so warmly that {{foe}} had nodded along three times before seeing where it led.
  {{who}} sounded so sincerely sorry to disagree that {{foe.his}} anger drained away.
  {{who}} turned the charge into a joke at {{who.own}} own expense, and once {{foe}} had laughed it was hard to go back to being angry.
  {{who}} asked for advice instead of arguing. Caught off guard, {{foe}} gave it.
  {{who}} listened kindly until the complaints ran out, and then asked for one small thing that it seemed rude to refuse.
  {{who}} praised one part of {{foe.his}} case so handsomely that {{foe}} forgot to defend the rest.
  The sharper {{foe}} got, the more gracious {{who}} became, until it was obvious which of them sounded unreasonable.
  {{who}} admitted a fault before it could be pointed out, which left {{foe}} looking petty.
  {{who}} laid on the flattery, and although {{foe}} knew perfectly well what it was, it worked.
  When {{foe}} got stuck for a word, {{who}} helpfully supplied one. It was hard to stay cross after that.
  {{who}} smiled. {{foe}} lost the thread.
  {{who}} offered a graceful way to back down, and made it sound so pleasant that {{foe}} very nearly took it.
  {{who}} thanked {{foe.him}} for being so frank, and seemed to mean it. {{foe}} looked embarrassed.
  {{who}} laughed at the jibe and asked to hear it again. It did not sting twice.
  {{who}} lowered {{who.own}} voice as if between friends, and {{foe}} found it hard to keep up a quarrel in whispers.
  {{who}} appealed to {{foe.his}} sense of fairness, which {{foe}} could hardly deny having.
  {{who}} teased {{foe.him}}, gently, until the scowl began to slip.
  {{who}} apologised beautifully, and conceded nothing.
  {{who}} paid a compliment. It landed.
  {{who}} spoke as though the two of them were on the same side, and for a minute or so {{foe}} forgot that they were not.
  {{who}} made the whole idea sound like {{foe.his}} own.
  {{who}} {{who.was}} all courtesy, and {{foe}} ran out of things to be offended by.
  {{who}} took the objection seriously, admired it from every side, and set it down so gently that {{foe}} never picked it up again.
  {{who}} told a story, and told it well. {{foe}} softened.
  {{who}} dropped the clever talk and simply asked. That was much harder to refuse.
  {{who}} got a laugh out of {{foe.him}} at exactly the right moment.
  {{who}} met every hard word with a friendly one, until keeping up the attack began to feel like bad manners.
  {{who}} looked so pleased to be talking to {{foe.him}} that the next insult never came.
  {{who}} began with everything they agreed on, and by the end of the list the rest hardly seemed worth a quarrel.
  {{who}} coaxed. {{foe}} wavered.
  {{who}} put {{foe.his}} side of it better than {{foe}} had, with real sympathy, and only then explained why it would not do.
  {{who}} made light of the whole thing, and suddenly {{foe}} seemed very pompous.
  {{who}} said something kind. {{foe}} had no answer ready for that.
  With a rueful shrug {{who}} owned up to being difficult, and {{foe}} caught {{foe.himself}} saying that it was quite all right.
  {{who}} turned on the charm, and {{foe}} thawed a little.
  {{who}} spoke from the heart, or close enough to it that {{foe}} had to look away.
  {{who}} gave way on a trifle with such good grace that {{foe}} felt obliged to give way on something larger.
  {{who}} asked how it all looked from the other side, and listened so well that {{foe}} came out with a few doubts.
  {{who}} refused to take offence, and stayed cheerful until {{foe}} gave up trying to give it.
  {{who}} found just the right tone. {{foe}} stopped bristling.
  A little wit from {{who.him}} took the heat out of things, and without the heat {{foe.his}} case did not amount to much.
  {{who}} pleaded, prettily, and {{foe}} weakened.
  {{who}} assumed the very best of {{foe.him}}, out loud, and it proved awkward to live up to.
  {{who}} smoothed every ruffled feather in turn, and slipped {{who.own}} own point in while {{foe}} {{foe.was}} still enjoying the attention.
  {{who}} made no attempt to answer the charge, but was so plainly sorry to have caused any distress that {{foe}} ended up offering comfort instead of pressing it.
  It is difficult to go on shouting at somebody who keeps agreeing that you have every right to, and after a minute of this from {{who.him}}, {{foe}} gave up.
  {{who}} talked easily about nothing much until the mood had lifted, and then mentioned the real point so lightly that {{foe}} agreed to it along with the rest.
  {{who}} treated every objection as a clever contribution, thanked {{foe.him}} for it, and worked it into {{who.own}} own case as though that had been the idea all along.
  Without giving up a single point, {{who}} managed to suggest that nobody else could have argued the other side so well, and {{foe}} {{foe.was}} visibly pleased.
  {{who}} asked, with no edge at all, whether they really had to be enemies over this, and {{foe}} could not quite bring {{foe.himself}} to say yes.
  {{who}} {{who.was}} funny, and then sincere, and then funny again, and somewhere in the middle of it {{foe}} stopped looking for the next thing to say.
  By the time {{who}} had finished being understanding about it, {{foe.his}} great grievance had shrunk to a small misunderstanding that it would be silly to dwell on.
  {{who}} let {{foe.him}} have the last word on three small matters in a row, and in the glow that followed got {{who.own}} own way on a big one.
  {{who}} put it as a favour, one that only somebody unusually generous would grant, and left {{foe.him}} to decide what sort of person to be.
  {{who}} flattered {{foe.him}} outrageously, and got away with it.
  {{who}} made a joke, and {{foe}} laughed before remembering not to.
  {{who}} {{who.was}} so likeable about it that {{foe}} felt mean.
  {{who}} sympathised, and {{foe}} lost the will to attack.
  {{who}} asked nicely. It made a surprising difference.
  {{who}} turned the insult into a compliment, and handed it back.
  {{who}} took {{foe.him}} into {{who.own}} confidence, and {{foe}} {{foe.was}} flattered.
  {{who}} disarmed {{foe.him}} with an apology.
  {{who}} appealed to {{foe.his}} better nature, and found it.
  {{who}} grinned, and the accusation fell apart.
  {{who}} made agreeing sound like fun.
  {{who}} soothed {{foe.him}}, a sentence at a time.
  {{who}} gave credit where it was due, and {{foe}} unbent.
  {{who}} put it so gracefully that {{foe}} forgot to object.
  {{who}} won a reluctant smile, and built on it.
  {{who}} answered with real warmth, and {{foe}} had no defence against that.

argument.lost.charm: |
  {{who}} tried flattery, and {{foe}} waited for it to stop.
  {{who.his}} compliments slid off {{foe.him}}.
  {{who}} laid the charm on too thick.
  {{who}} smiled. {{foe}} did not.
  {{who}} tried a joke, and it fell flat.
  {{who}} appealed to friendship, but {{foe}} {{foe.was}} unmoved.

argument.won.threat: |
  {{who}} dropped {{who.own}} voice and said a very few words. {{foe}} went still.
  Quietly and in detail, {{who}} described what {{foe}} stood to lose, starting with the small things and working up.
  {{who}} stepped in close, and {{foe}} let the point drop.
  {{who}} made a threat, in a tone so flat and ordinary that {{foe}} believed every word.
  {{who}} asked whether {{foe}} had thought about what came afterwards, and allowed plenty of time to think about it.
  {{who}} shouted. {{foe}} flinched.
  {{who}} stared, without a word, for so long that {{foe}} began making excuses.
  {{who}} hinted that things could get much worse, and {{foe}} changed the subject without asking how.
  {{who}} began counting, slowly, and never had to say what would happen at three.
  {{who}} offered to settle things less politely, and looked so keen that {{foe}} took back a whole sentence.
  {{who}} exploded, and for a while afterwards {{foe}} could not remember the point.
  {{who}} promised to remember this. {{foe}} became noticeably more polite.
  {{who}} gave one last warning, so wearily that it was plainly no bluff, and {{foe}} began to hedge.
  {{who}} stopped being pleasant, all at once, and {{foe}} took a step back.
  {{who}} invited {{foe.him}} to say that again. {{foe}} thought better of it.
  {{who}} glared. {{foe}} faltered.
  {{who}} started a threat and left it unfinished, and {{foe}} imagined something worse than any ending it could have had.
  {{who}} spelled out the consequences. {{foe}} had not considered them.
  {{who}} walked slowly round behind {{foe.him}}, still talking, and it proved very hard to argue over one shoulder.
  {{who}} smiled, and there was nothing friendly in it. {{foe.his}} voice shrank.
  {{who}} delivered an ultimatum, and {{foe}} did not dare laugh.
  {{who}} went very quiet, and the longer that lasted, the milder {{foe.his}} argument became.
  {{who}} bore down on {{foe.him}}, louder with every sentence, until the objections stopped coming.
  {{who}} made it clear that {{who.own}} patience had an end, and that {{foe}} {{foe.was}} close to finding it.
  {{who}} snarled a warning. It was heeded.
  {{who}} offered some friendly advice about being careful. {{foe}} understood perfectly.
  {{who}} let a little temper show, just enough to suggest how much more there was, and {{foe}} backed off.
  {{who}} dared {{foe.him}} to go on, and {{foe}} decided against it.
  {{who}} answered with such cold contempt that {{foe}} lost {{foe.own}} nerve halfway through the reply.
  {{who}} looked {{foe.him}} up and down, as if deciding where to start. The next objection was a small one.
  Instead of answering the argument, {{who}} explained what it would cost to keep making it, and {{foe}} fell quiet.
  {{who}} leaned in. {{foe}} leaned away.
  {{who}} bullied {{foe.him}} through one question after another, leaving no time to think and no room to refuse.
  {{who}} never raised {{who.own}} voice, but {{foe}} heard the menace in it and chose the next words with great care.
  {{who}} turned nasty, and {{foe}} {{foe.was}} not ready for it.
  {{who}} repeated the demand, more softly. This time {{foe}} listened.
  {{who}} remarked that it would be a pity if this turned unpleasant, and dwelt for so long on the ways in which it might that {{foe}} lost all appetite for the point.
  For a moment {{who}} seemed about to do something drastic, and although the moment passed, {{foe}} went on arguing like somebody walking on thin ice.
  {{who}} explained that there was an easy way and a hard way, and described the hard way with what sounded very much like longing.
  {{who}} let {{foe.him}} finish, came a step nearer, and asked very gently whether that was really the answer {{foe}} wanted to give.
  Nothing that {{who}} said could have been called a threat, exactly, but by the end of it {{foe}} had stopped making demands and started making suggestions.
  {{who}} broke in with a roar, and followed it with a silence that was worse, and {{foe}} did not care to be the one to end it.
  {{who}} growled something, and {{foe}} dropped the subject.
  {{who}} warned {{foe.him}} not to push it. The warning was taken.
  {{who}} loomed, and {{foe}} lost the thread.
  {{who}} promised trouble, and was believed.
  {{who}} let the mask slip for a second, and {{foe}} saw enough.
  {{who}} shouted {{foe.him}} down.
  {{who}} mentioned, in passing, how easily accidents happen.
  {{who}} frightened {{foe.him}}, and hardly seemed to be trying.
  {{who}} made the price of refusing very clear.
  {{who}} hissed a few words, and {{foe}} stopped short.

argument.lost.threat: |
  {{who}} tried a threat, and {{foe}} dared {{who.him}} to carry it out.
  {{who}} blustered, but {{foe}} had heard worse.
  {{who.his}} warning drew a shrug.
  {{who}} raised {{who.own}} voice. {{foe}} waited.
  {{who}} glowered, and {{foe}} glowered back.

argument.won.feint: |
  {{who}} let {{foe.him}} catch a small lie, and slipped a large one past during the gloating.
  {{who}} hinted at proof, and looked so sure of it that {{foe}} did not ask to see any.
  {{who}} thanked {{foe.him}} for an admission that had never been made, and built two more arguments on it before {{foe}} could protest.
  {{who}} misquoted {{foe.him}} on purpose, and then misquoted the correction, until nobody could have said what the point had been.
  {{who}} asked three harmless questions, waited for a yes to each, and only then showed what they added up to.
  {{who}} played stupid, and {{foe}} explained far more than was wise.
  {{who}} lied, smoothly. {{foe}} could not tell.
  {{who}} argued hard over something that did not matter, and let {{foe.him}} waste several good arguments winning it.
  {{who}} pretended to take offence, so convincingly that {{foe}} stopped to apologise and never got back to the point.
  {{who}} shrugged off the strongest objection as if it had been disproved long ago, and {{foe}} began to wonder whether it had.
  {{who}} summed up {{foe.his}} case, faithfully but for one word, and got a nod before the change was noticed.
  {{who}} gave in on one point so readily that {{foe}} suspected a trap, and backed away from a perfectly good position.
  {{who}} bluffed. {{foe}} believed it.
  {{who}} put on a look of shock, and {{foe}} hurried to take back a remark that had been doing real damage.
  {{who}} acted beaten, which tempted {{foe}} into claiming too much.
  {{who}} told the truth, but only the half of it that helped, and {{foe}} never thought to ask for the other half.
  {{who}} changed the subject so neatly that {{foe}} went along with it.
  {{who}} made something up on the spot, with so much dull detail that it never occurred to {{foe}} to doubt it.
  {{who}} laid a trap, and {{foe}} walked in.
  {{who}} seemed to let something slip. {{foe}} pounced on it, and found too late that it was bait.
  {{who}} answered a slightly different question from the one asked, at length, and got away with it.
  {{who}} denied everything with a perfectly straight face, and {{foe}} began to doubt {{foe.own}} own memory.
  {{who}} behaved like somebody who knew a secret, and {{foe}} grew cautious.
  {{who}} twisted {{foe.his}} words until they seemed to say the opposite.
  {{who}} sent {{foe.him}} chasing after a side issue, and quietly took the main one for granted.
  {{who}} feigned indifference, and {{foe}} fell for it.
  {{who}} exaggerated shamelessly, but so fast that {{foe}} could not stop to challenge one claim without letting two more go by.
  {{who}} passed off a guess as common knowledge, and {{foe}} did not like to admit never having heard it.
  {{who}} looked crushed. It was an act, but {{foe}} eased off.
  {{who}} made a promise that sounded generous and meant nothing, and it took {{foe}} far too long to notice.
  {{who}} wrapped one falsehood in so many true things that {{foe}} swallowed the lot.
  {{who}} offered a choice of two answers, as if there were no third, and {{foe}} picked one.
  {{who}} stalled, dodged and doubled back until {{foe}} {{foe.was}} thoroughly lost.
  {{who}} seemed anxious to avoid one topic, so {{foe}} made straight for it and found nothing there at all.
  {{who}} played innocent, and played it well.
  {{who}} agreed, or seemed to, and {{foe}} had relaxed before the catch came out.
  {{who}} spun a likely tale, and {{foe}} could not find the hole in it.
  {{who}} let a misunderstanding stand, and {{foe}} built a whole argument on top of it.
  {{who}} threw out a red herring. {{foe}} followed it.
  {{who}} claimed to have expected that very objection, which was untrue, but it shook {{foe.his}} faith in it.
  {{who}} led the talk down one side road after another, each of them reasonable at the time, until {{foe}} {{foe.was}} defending a position that nobody in their senses would have chosen.
  With every sign of reluctance, {{who}} allowed a false admission to be dragged out, and {{foe}} spent the next several minutes attacking in quite the wrong direction.
  {{who}} said nothing that was actually untrue, but arranged it all so artfully that {{foe}} drew the wrong conclusion and felt clever for getting there.
  {{who}} pretended to have forgotten the point, let {{foe.him}} explain it again, and made great play with the difference between the two versions.
  There was nothing behind {{who.his}} confidence, but it was so complete that {{foe}} went back over a sound argument looking for the mistake.
  {{who}} used one word in two senses, sliding from the first to the second in the middle of a sentence, and {{foe}} never noticed.
  {{who}} made a show of holding something back out of kindness, and {{foe}}, who could not know that there was nothing to hold back, trod more carefully.
  {{who}} defended the weak end of {{who.own}} case with tremendous energy, so that all {{foe.his}} efforts went there and the part that mattered was never examined.
  When the awkward question came, {{who}} looked so honestly puzzled by it that {{foe}} decided it must have been a foolish thing to ask.
  {{who}} told a lie so large and so calm that {{foe}} could not believe anybody would dare to invent it.
  {{who}} seemed on the very edge of giving in, and stayed there, collecting one small encouragement after another without ever going over.
  {{who}} slipped an assumption into the question, and by answering it at all {{foe}} gave away the very thing in dispute.
  {{who}} put up an argument that was meant to be knocked down, and when {{foe}} had knocked it down, showed what else had fallen with it.
  Halfway through, {{who}} quietly swapped one claim for another that sounded much the same, and {{foe}} went on to concede the wrong one.
  {{who}} invented a reason on the spot, and {{foe}} took it seriously.
  {{who}} misled {{foe.him}} with a well-placed pause.
  {{who}} faked a retreat, and {{foe}} rushed into the gap.
  {{who}} pretended to know more than {{who}} did, and {{foe}} {{foe.was}} taken in.
  {{who}} bent the facts, just a little. It passed.
  {{who}} muddied the water until {{foe}} could no longer see the point.
  {{who}} swore to something doubtful, and was believed.
  {{who}} distracted {{foe.him}} at the crucial step.
  {{who}} acted hurt, and won a concession by it.
  {{who}} left out the awkward part, and {{foe}} never missed it.
  {{who}} told {{foe.him}} exactly what {{foe}} wanted to hear.
  {{who}} made a weak point sound like a strong one.
  {{who}} planted a doubt, and left it to grow.
  {{who}} hid the real demand among several false ones.
  {{who}} professed total ignorance, and {{foe}} gave away too much in explaining.
  {{who}} tricked {{foe.him}} into agreeing.

argument.lost.feint: |
  {{who}} tried a bluff, and {{foe}} called it.
  {{who}} laid a trap, but {{foe}} stepped round it.
  {{who.his}} story had a hole, and {{foe}} found it.
  {{who}} lied, and {{foe}} said so.
  {{who}} hinted at proof. {{foe}} asked to see it.

argument.won.command: |
  {{who}} spoke as if the thing were already agreed and only the details remained, and {{foe}} found {{foe.himself}} discussing the details.
  {{who}} asked coldly whether {{foe}} had quite finished. It seemed so.
  {{who}} raised one hand. {{foe}} stopped.
  {{who}} cut {{foe.him}} short, and used the silence to say exactly how things stood.
  {{who}} offered to take the blame if it all went wrong, and waited for a matching offer. None came.
  {{who}} talked about duty, plainly and without heat, until {{foe}} looked away.
  {{who}} demanded a yes or a no, and when something longer began, demanded it again. {{foe}} could give neither.
  {{who}} laid out a plan, step by step, and beside it {{foe.his}} objections sounded like quibbling.
  {{who}} made a short speech, and it was a good one. The reply sounded small.
  {{who}} staked {{who.own}} own name on it. {{foe}} would not do the same.
  {{who}} declared the point closed, with such assurance that {{foe}} dropped it without asking who had the right to decide.
  Without raising {{who.own}} voice, {{who}} talked straight through the interruption until {{foe}} gave up.
  {{who}} called for silence, and got it.
  {{who}} said in a few plain words what had to be done, and after that any answer would have sounded like an excuse.
  {{who}} summed up for both sides, handing over two small points and keeping the large one, and left no gap for an objection.
  {{who}} gave {{who.own}} word, so gravely that to doubt it would have been an insult, and {{foe}} {{foe.was}} not ready to go that far.
  {{who}} took charge. {{foe}} let it happen.
  {{who}} drew {{who.himself}} up, and {{foe}} suddenly seemed a good deal smaller.
  {{who}} rapped out an order, and {{foe}} had half obeyed before thinking.
  {{who}} spoke with complete conviction, and next to that {{foe}} sounded unsure of everything.
  {{who}} asked what {{foe}} would do instead, and the answer was a long time coming.
  {{who}} called the argument to order, set out what would be discussed and when, and somehow that was how it went.
  {{who}} delivered a rebuke, brief and exact. It stung.
  {{who}} appealed to principle, and left {{foe.him}} the choice of agreeing or seeming to have none.
  {{who}} brushed the details aside and spoke of what really mattered, so stirringly that {{foe}} hardly liked to bring them up again.
  {{who}} would not be interrupted. {{foe}} had to hear it all.
  {{who}} put it as a decision rather than a request, and {{foe}} could not think how to reopen it.
  {{who}} described how things could be, clearly enough that even {{foe}} could see it for a moment.
  {{who}} held {{foe.his}} eye and said no.
  {{who}} spoke like somebody used to being obeyed, and {{foe.his}} protest came out as a question.
  {{who}} challenged {{foe.him}} to do better, and got only a mumble.
  {{who}} started low and built, sentence on sentence, to a finish that left {{foe}} with nothing to add.
  {{who}} laid down the law. {{foe}} subsided.
  {{who}} dealt with each complaint briskly, like so many items of business, and asked if there was anything else.
  {{who}} demanded a straight answer, and got one that did {{foe}} no good.
  {{who}} set the pace from the first word, and {{foe}} could only trail along behind.
  {{who}} dismissed the excuse. {{foe}} had no other.
  {{who}} said that somebody had to take responsibility, and made it very clear which of them was willing to.
  {{who}} answered in a voice that carried, and {{foe}} lowered {{foe.own}} own.
  {{who}} drew a line, firmly, and {{foe}} did not cross it.
  {{who}} waited until there was complete silence, let it last a moment longer than was comfortable, and then spoke so firmly that {{foe}} did not think of interrupting.
  {{who}} made no effort to persuade, but simply said what was going to happen, in what order, and what part {{foe}} would be expected to play.
  In a few sentences {{who}} lifted the whole thing from a squabble to a question of right and wrong, where {{foe}} {{foe.was}} much less at home.
  {{who}} named the difficulty that both of them had been avoiding, faced it squarely, and asked whether {{foe}} {{foe.was}} prepared to do as much.
  Every time {{foe}} tried to wander off the subject, {{who}} called a halt and pointed the way back, until it was clear who was running the discussion.
  {{who}} admitted that it would be hard, promised nothing, and somehow made that sound so much better than the alternative that {{foe}} felt a little ashamed.
  There was such authority in the way {{who}} said it that {{foe}} began by apologising for disagreeing, and never recovered from the apology.
  {{who}} heard the objection out, nodded once, and overruled it, in the manner of somebody who has a great deal else to get through.
  {{who}} spoke about what each of them owed to other people, and went on until {{foe.his}} own reasons had begun to look rather selfish.
  {{who}} refused to discuss it in that tone, and waited, quite immovable, until {{foe}} had found another.
  {{who}} silenced {{foe.him}} with a look.
  {{who}} spoke up, clear and certain, and {{foe}} fell back.
  {{who}} put {{who.own}} foot down.
  {{who}} insisted, and {{foe}} gave way.
  {{who}} told {{foe.him}} to stop wasting time, and was obeyed.
  {{who}} set out what was needed, and made it sound beyond dispute.
  {{who}} shamed {{foe.him}} into listening.
  {{who}} overruled the objection, and it stayed overruled.
  {{who}} spoke of honour, and {{foe}} had no reply to that.
  {{who}} took control of the conversation and did not give it back.
  {{who}} gave a verdict instead of an opinion, and {{foe}} accepted it as one.
  {{who}} called {{foe.him}} to order, sharply.

argument.lost.command: |
  {{who}} tried to pull rank, but {{foe}} would not be ordered.
  {{who}} made a speech, and it rang hollow.
  {{who.his}} appeal to duty left {{foe.him}} cold.
  {{who}} demanded silence, and {{foe}} kept talking.

argument.won.bargain: |
  {{who}} set out two offers, and {{foe}} had nearly chosen one before seeing that both came to the same thing.
  {{who}} proposed a compromise so reasonable that {{foe}}, hunting for the catch, forgot to say no.
  {{who}} asked {{foe.him}} to name a price. It came out too low.
  {{who}} made a small concession, waited until it had been accepted, and then asked pleasantly what {{foe}} would give in return.
  {{who}} split the demand into parts and granted the smallest with a flourish, leaving {{foe}} to haggle for the rest.
  {{who}} asked for far too much, let the protests run their course, and came down just enough to seem generous.
  {{who}} suggested trying it {{who.own}} way for a little while, and {{foe}} could find no decent reason to refuse.
  {{who}} attached a condition to one small point, and while {{foe}} fussed over that, the large ones went through.
  {{who}} turned as if to leave, and had gone three steps when {{foe}} called out a better offer.
  {{who}} asked what {{foe}} really wanted. Unwisely, {{foe}} answered.
  Each time {{foe}} refused, {{who}} made the offer a little worse, until refusing began to look expensive.
  {{who}} added up what a long quarrel would cost them both, and {{foe}} did not like the total.
  {{who}} gave up something worthless with such a show of pain that {{foe}} gave up something real.
  {{who}} held out. {{foe}} blinked.
  {{who}} offered {{foe.him}} all the credit, and asked only for the substance. It was clearly tempting.
  {{who}} put a time limit on the offer, and waited comfortably while {{foe}} tried to think too fast.
  {{who}} politely withdrew the offer, and {{foe}} discovered that it had not been so bad after all.
  {{who}} dangled something that {{foe}} wanted, just once, and then talked of other things.
  {{who}} traded a showy point for a dull one, and it was some time before {{foe}} saw how much hung on the dull one.
  {{who}} drove a hard bargain, and {{foe}} gave ground.
  {{who}} offered to meet halfway, having first taken care to move the middle.
  {{who}} went through the terms one at a time, and came out slightly ahead on every one.
  {{who}} sweetened the deal. {{foe}} hesitated.
  {{who}} showed, patiently, that {{foe}} had more to gain by agreeing than by winning.
  {{who}} got a yes on the principle, and after that {{foe}} could only argue about the amount.
  {{who}} named {{who.own}} terms and then kept quiet. {{foe}} spoke first.
  {{who}} tied two questions together, so that {{foe}} could not have the one without giving up the other.
  {{who}} haggled over every word, tirelessly and with obvious enjoyment, until {{foe}} conceded a point just to move on.
  {{who}} asked for a small favour, then a slightly larger one, and {{foe}} found no good place to stop.
  {{who}} made a fair offer, and {{foe}} looked bad for refusing it.
  {{who}} came back with a counter-offer so quickly that {{foe}} had no time to do the sums.
  {{who}} pointed out who needed a deal more. {{foe}} had hoped that would not come up.
  {{who}} treated the refusal as an opening bid, and before long it had become one.
  {{who}} would not budge on the price, so {{foe}} did.
  {{who}} worked out which half of the demand {{foe}} actually cared about, offered that, and charged for it as though it had been the whole.
  {{who}} kept three different offers in the air at once, improving one whenever another was criticised, until {{foe}} had forgotten that it was possible to refuse them all.
  After some thought {{who}} agreed to everything, subject to one small change, and the small change turned out to be most of what they were arguing about.
  {{who}} asked what it would take, listened to the answer, and then began crossing things off it with such good sense that {{foe}} could not object to any one of them.
  Piece by piece, {{who}} gave away things that cost nothing and asked for things that sounded like nothing, and {{foe}} {{foe.was}} slow to compare the two piles.
  {{who}} described what would happen if they failed to agree, fairly and without threats, and it was plain that {{foe}} would come off worse.
  {{who}} took {{foe.his}} last offer, turned it round, and asked whether it would still seem fair from the receiving end.
  Rather than argue about who was right, {{who}} talked about what each of them could live with, and {{foe}} turned out to be able to live with a good deal.
  {{who}} left the hardest point until last, by which time so much had been agreed that {{foe}} could not face throwing it all away.
  {{who}} winced at the terms, thought about them for a long time, and winced again, and {{foe}} improved them without being asked.
  {{who}} offered something now against something larger later, and the thought of having anything at all in hand was too much for {{foe.him}}.
  Whatever {{foe}} asked for, {{who}} {{who.was}} happy to provide at a price, and the prices mounted until it seemed cheaper to ask for less.
  {{who}} found a way for {{foe.him}} to give ground without appearing to, and it was taken almost gratefully.
  {{who}} insisted on settling the details first, and by the time they reached the main question the details had more or less decided it.
  {{who}} let a poor offer lie there between them, neither defending it nor improving it, until {{foe}} began to see its good points.
  {{who}} pointed out how little now divided them, and what a pity it would be to fail over that, and it was {{foe}} who closed the gap.
  {{who}} offered a trade, and {{foe}} {{foe.was}} tempted.
  {{who}} raised the price, and {{foe}} paid it.
  {{who}} gave an inch and took a yard.
  {{who}} proposed terms that were hard to fault.
  {{who}} knocked {{foe.his}} demand down by half.
  {{who}} made agreeing look cheap and refusing look costly.
  {{who}} bought one objection off with a promise.
  {{who}} held back {{who.own}} best offer until it would count most.
  {{who}} talked {{foe.him}} down, patiently, a little at a time.
  {{who}} found a loophole in {{foe.his}} terms.
  {{who}} suggested a swap, and got the better half.
  {{who}} threw in a small extra, and it tipped the balance.
  {{who}} bargained well, and {{foe}} knew it.
  {{who}} asked for guarantees that {{foe}} could not give.

argument.lost.bargain: |
  {{who}} offered a compromise, and {{foe}} waved it away.
  {{who}} had nothing that {{foe}} wanted.
  {{who.his}} terms were too thin, and {{foe}} said so.
  {{who}} named a price, and {{foe}} laughed.

argument.won.calm: |
  {{who}} let the storm blow over, waited in case there was more, and then mildly asked about the original question.
  {{who}} let a silence grow, and looked so comfortable in it that {{foe}} rushed to fill it and said too much.
  The louder {{foe}} got, the more softly {{who}} answered, until the shouting had to stop so that the answers could be heard.
  {{who}} asked to hear that again, more slowly. It sounded worse.
  {{who}} ignored the insult and answered the small part that was an argument, which left {{foe}} looking spiteful.
  {{who}} waited, politely. {{foe}} trailed off.
  {{who}} made the same point again, in the same even tone, and it had lost nothing by being attacked.
  {{who}} would not be provoked, and in the end it was {{foe.his}} temper that went.
  {{who}} thought for a moment and replied in five words. After that {{foe}} seemed to be babbling.
  {{who}} listened so patiently that {{foe}} reached the end of a good argument and carried on into a bad one.
  {{who}} nodded pleasantly, and conceded nothing. {{foe}} fumed.
  {{who}} sat out the interruption like a shower of rain, and went on from the very same word.
  {{who}} met {{foe.his}} glare calmly, and outlasted it.
  {{who}} kept {{who.own}} head. {{foe}} did not.
  {{who}} seemed to have all the time in the world, and the less that changed, the more {{foe}} hurried.
  {{who}} declined the bait, and {{foe}} had prepared nothing else.
  {{who}} stuck to the point, however often {{foe}} tried to drag the talk away from it.
  {{who}} did not even blink, and {{foe}} began to wonder what had gone wrong.
  {{who}} took a slow breath and answered as if nothing rude had been said at all. {{foe}} {{foe.was}} thrown.
  {{who}} stayed perfectly civil, which {{foe}} found maddening.
  {{who}} gave the outburst all the attention due to a change in the weather, and when it was over {{foe}} {{foe.was}} out of breath and no further forward.
  Insults, sarcasm and appeals all got the same courteous hearing from {{who.him}}, and {{foe}} began to feel like somebody pushing at a wall.
  {{who}} took so long to consider the question, and with so little sign of worry, that {{foe}} started softening it before any answer came.
  {{who}} agreed that it was a serious charge, and then answered it in a voice so level that it stopped sounding like one.
  Where {{foe}} had hoped for anger there was only mild interest, and it is very hard to keep up a tirade against mild interest.
  {{who}} neither advanced nor retreated, but stayed exactly where {{who}} had started while {{foe}} went all round the subject and came back tired.
  {{who}} left the taunt lying where it fell, and after a while {{foe}} seemed to wish that it had never been said.
  However fast the questions came, {{who}} answered them one at a time and at {{who.own}} own pace, until {{foe}} had to slow down too.
  {{who}} shrugged, and the attack slid off.
  {{who}} answered mildly, which spoiled {{foe.his}} whole effect.
  {{who}} let it pass, and {{foe}} {{foe.was}} left swinging at nothing.
  {{who}} took {{who.own}} time, and {{foe}} got flustered.
  {{who}} refused to be hurried into a mistake.
  {{who}} looked faintly amused. {{foe}} could not bear it.
  {{who}} kept {{who.own}} voice level until {{foe}} felt foolish for shouting.
  {{who}} heard it all out, unmoved.

argument.lost.calm: |
  {{who}} tried to look unbothered, but {{foe}} knew better.
  {{who}} held {{who.own}} tongue, which only gave {{foe.him}} the floor.
  {{who}} waited, and {{foe}} kept talking.

argument.won.watch: |
  {{who}} noticed which subject made {{foe.him}} uneasy, and kept coming back to it.
  There was one step that {{foe}} always hurried past, and {{who}} asked to go over it slowly.
  {{who}} set two of {{foe.his}} remarks side by side. They did not match.
  {{who}} saw the next argument coming and answered it first, leaving {{foe}} with nothing to say.
  {{who}} heard the doubt in {{foe.his}} voice, and pressed on it.
  {{who}} picked out the one claim that had been made a little too loudly, and asked for proof.
  {{who}} caught {{foe.him}} exaggerating, and said so.
  {{who}} had been listening closely, and asked which of two versions {{foe}} meant to keep.
  {{who}} watched {{foe.his}} face instead of following the words, and soon knew exactly which questions to ask.
  {{who}} spotted a slip. {{foe}} could not take it back.
  {{who}} noticed what {{foe}} had been careful not to say, and said it.
  {{who}} saw through the bluster at once, and went straight for the worry behind it.
  {{who}} pointed out that the question had still not been answered. {{foe}} squirmed.
  {{who}} let the speech run on until it contradicted itself, and then quietly mentioned the fact.
  {{who}} caught a hesitation, and pounced.
  {{who}} guessed from one glance where {{foe.his}} case was thinnest, and guessed right.
  {{who}} seized on a single careless word, and would not let it be explained away.
  {{who}} could tell that {{foe}} only half believed it, and asked about the other half.
  {{who}} said little and missed nothing, and when at last a question came, it was the one that {{foe}} had been steering away from all along.
  Something in the way {{foe}} skipped over one detail caught {{who.his}} ear, and a little digging showed how much had been resting on it.
  {{who}} remembered exactly how {{foe}} had put it the first time, and wondered aloud why the wording had changed.
  {{who}} tried several lines lightly, watching the effect of each, and then came down hard on the one that had made {{foe.him}} uneasy.
  {{who}} read the answer in {{foe.his}} face before it was spoken.
  {{who}} picked up a false note, and asked about it.
  {{who}} saw where the argument was heading, and blocked the way.
  {{who}} found the sore spot.
  {{who}} noticed an inconsistency, and held it up to the light.
  {{who}} spotted the bluff at once.
  {{who}} knew an evasion when {{who}} heard one, and said so.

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
  {{who}} came at the question from a new side, and {{foe}} had nothing prepared.
  {{who}} would not budge, and went on not budging until {{foe}} {{foe.was}} too tired to push.
  {{who}} took {{foe.his}} best example and showed that it proved the opposite.
  {{who}} answered every point in turn, so doggedly that {{foe}} ran out first.
  {{who}} asked one simple question. {{foe}} floundered.
  {{who}} went back to a claim that had seemed safe, and picked at it until the rest began to come loose.
  {{who}} outlasted the longest speech yet, and looked ready for another. {{foe}} had no other.
  {{who}} found a gap in the reasoning, and widened it until even {{foe}} could not pretend it was not there.
  {{who}} started again in plainer words, and put like that it was hard to see what the objection had been.
  {{who}} changed tack. {{foe}} stumbled.
  {{who}} ploughed on through three interruptions to finish the thought, and it was worth finishing.
  {{who}} asked what one word was supposed to mean, and got three different answers.
  {{who}} granted everything, and followed it step by step to a conclusion so absurd that {{foe}} had to disown it.
  {{who}} had an answer ready, and it was a good one.
  {{who}} turned the question round, and {{foe}} liked it much less from that side.
  {{who}} gave an example, a small and everyday one, and {{foe.his}} fine theory did not cover it.
  {{who}} asked why, and then asked why again, and by the third time {{foe}} had run out of reasons.
  {{who}} stood firm. {{foe}} gave a little.
  {{who}} hit back at once, before {{foe}} had finished looking pleased.
  {{who}} cut through the tangle in a sentence, and left {{foe}} defending something nobody had attacked.
  {{who}} stated the obvious. {{foe}} had overlooked it.
  {{who}} took the argument apart slowly, laid out the pieces, and invited {{foe.him}} to put it together again.
  {{who}} kept pressing, and {{foe}} began to repeat {{foe.himself}}.
  {{who}} raised a practical difficulty, and the more {{foe}} tried to wave it away, the larger it looked.
  {{who}} saw a way through and took it, too quickly for {{foe}} to follow.
  {{who}} let the weak points go and attacked the strongest, which turned out not to be very strong.
  {{who}} tried something unexpected, and it threw {{foe.him}} completely.
  {{who}} held {{foe.him}} to the exact words, and they would not bear the weight.
  {{who}} shrugged that off and came back with something better, and now it was {{foe}} who needed time to think.
  {{who}} made the point stick.
  {{who}} narrowed the whole quarrel down to a single question, and it was the one that {{foe}} least wanted to answer.
  {{who}} refused to let the matter drop, and wore {{foe.him}} down.
  {{who}} drew a comparison that {{foe}} disliked very much and could not fault.
  {{who}} got there first, and {{foe}} had to start over.
  {{who}} asked {{foe.him}} to suppose, just for a moment, that it was the other way round, and the answer that came back undid a good deal of earlier work.
  {{who}} separated what had been proved from what had only been said loudly, and when the sorting was done {{foe}} had very little in the first heap.
  It took {{who.him}} some time to get to the point, but each step on the way was so solid that {{foe}} could find nowhere to break in.
  {{who}} agreed with the first part, agreed with the second, and then showed that they could not both be true at once.
  Instead of meeting the argument head on, {{who}} went round behind it and asked what it was for, and {{foe}} had never thought to wonder.
  {{who}} took everything that was thrown, gave no ground at all, and was still there, saying the same thing, when {{foe}} had nothing more to throw.
  {{who}} picked up a remark that {{foe}} had tossed out in passing, and made so much of it that it became the centre of the whole dispute.
  {{who}} brought up the one case that the argument did not fit, and kept on bringing it up.
  {{who}} carried {{foe.his}} reasoning one step further than it was meant to go, and asked whether that was really where they wanted to end up.
  {{who}} made three points in quick succession, and while {{foe}} {{foe.was}} still wrestling with the first, the other two went unanswered.
  {{who}} found the flaw, and named it.
  {{who}} answered that in one sentence.
  {{who}} produced a better reason, and {{foe}} knew it was better.
  {{who}} turned {{foe.his}} own logic against the rest of the argument.
  {{who}} persisted, and {{foe}} gave ground.
  {{who}} asked for an example. {{foe}} could not think of one.
  {{who}} showed that it did not follow.
  {{who}} moved the argument onto ground where {{foe}} {{foe.was}} less sure.
  {{who}} replied so quickly that {{foe}} {{foe.was}} caught flat.
  {{who}} made a distinction that {{foe}} had missed.
  {{who}} brought it all down to earth with a bump.
  {{who}} had thought of that already, and said why it would not work.
  {{who}} demolished the point, briskly.
  {{who}} came up with something that {{foe}} had not considered.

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
  , but {{foe}} {{foe.was}} unmoved
  , but {{foe}} {{foe.was}} ready for it
  It made no impression on {{foe.him}}.

argument.before.desperate:
  always: |
    By now {{who}} had little left to say.
    {{who}} {{who.was}} losing, and knew it.
    Little was left of {{who.his}} case.
    Things looked bad for {{who.him}}.
    {{who}} {{who.was}} running out of answers.
    One more slip would finish {{who.him}}.
    {{who}} could not afford another mistake.
    {{who.his}} case was in tatters.
    {{who}} {{who.was}} close to giving in.
  long: |
    They had been at it so long that {{who}} could hardly remember what was still left to defend.

argument.before.closing:
  always: |
    {{foe}} {{foe.was}} floundering.
    {{foe}} had nothing new left, and fell back on saying the old things louder.
    {{foe.his}} case was coming apart.
    {{foe}} {{foe.was}} nearly out of arguments.
    By now {{foe}} sounded unsure.
    {{foe}} {{foe.was}} on the defensive.
    There was not much left for {{foe}} to stand on.
    {{foe}} had begun to flag.
    Doubt had crept into {{foe.his}} voice.
    {{foe}} had given up so much already that one more good point would settle it.
    {{foe.his}} answers were getting shorter.
  long: |
    By then {{foe.his}} case had been patched so often that little of the original was left.

argument.before.both-desperate: |
  By now both were hoarse.
  Neither had much patience left.
  Both were exhausted.
  Each was down to a last argument.
  It could go either way.
  Tempers were in shreds.
  Neither case had much left standing.
  One good point would settle it now, and both of them knew it.
  Both were close to giving in.
  There was little left to say on either side.
  Both voices were ragged.
  Neither could afford another slip.
  They had worn each other out, and it was only a question of who would admit it first.
  Nothing separated them.
  Both were running on stubbornness.
  The end was close, one way or the other.
  Everything had been said at least twice.
  Both had taken a mauling.
  Neither sounded confident any more.
  Whoever faltered next would lose.
  It had come down to nerve.
  Each had given up more than either had meant to.
  The pauses were getting longer.
  Both of them looked ready to drop.
  So much had been conceded on both sides that there was hardly anything left to stand on.
  It could not last much longer.
  Courtesy was wearing thin.
  They were both on the brink.

argument.before.alone: |
  With {{ally.name}} silenced, it was all up to {{who.name}}.

argument.before.shift:
  success: |
    {{foe}} let {{shift}} break {{foe.own}} train of thought.
    For a moment {{foe}} {{foe.was}} distracted by {{shift}}.
    {{foe}} lost a sentence to {{shift}}.
  not-success: |
    {{who}} had {{shift}} to compete with as well.

argument.chance.other: |
  {{foe}} had been talking for some time, and was plainly enjoying it.
  {{foe}} counted off objections one by one, and seemed to have plenty more.
  Pacing up and down, {{foe}} went through the whole thing again, slowly, as if to a child.
  {{foe}} demanded an answer.
  {{foe}} scoffed.
  {{foe}} paused for breath.
  {{foe.his}} voice rose.
  {{foe}} began repeating {{foe.himself}}.
  {{foe}} interrupted.
  {{foe}} objected.
  {{foe}} bristled.
  {{foe}} frowned.
  {{foe}} pressed on.
  {{foe}} dug in.
  {{foe}} shook {{foe.own}} head.
  {{foe}} would not listen.
  {{foe}} wanted details.
  {{foe}} looked unconvinced.
  {{foe}} grew sarcastic.
  {{foe}} lost patience.
  {{foe}} snorted.
  {{foe}} tried mockery.
  {{foe}} kept talking.
  {{foe}} turned stubborn.
  {{foe}} started to lecture.
  {{foe}} sounded very sure.
  {{foe}} {{foe.was}} getting heated.
  {{foe}} waited, looking smug.
  {{foe}} had another objection.
  {{foe}} disputed every word.
  {{foe}} raised an eyebrow.
  {{foe}} took offence.
  {{foe}} changed the subject.
  {{foe}} asked for proof.
  {{foe}} dodged the question.
  {{foe}} started splitting hairs.
  {{foe}} pretended not to understand.
  {{foe}} got personal.
  {{foe}} sighed loudly.
  {{foe}} {{foe.was}} in full flow.
  {{foe}} refused outright.
  {{foe}} spoke faster.
  {{foe}} turned frosty.
  {{foe}} rolled {{foe.own}} eyes.
  {{foe}} blustered.
  {{foe}} hedged.
  {{foe}} stalled for time.
  {{foe}} tried to wrap things up.
  {{foe}} demanded an apology for that.
  {{foe}} laughed, not kindly.
  {{foe}} called it all nonsense.
  {{foe}} complained of being misunderstood.
  {{foe}} insisted on finishing.
  {{foe}} denied it flatly.
  {{foe}} played for sympathy.
  {{foe}} began to gloat.
  {{foe}} came back for more.
  {{foe}} tried shouting.
  {{foe}} acted bored.
  {{foe}} {{foe.was}} not done yet.
  {{foe}} stopped to think.
  {{foe}} went on the attack.
  {{foe}} hunted for a word.
  {{foe}} reached for a proverb.
  {{foe}} quibbled.
  {{foe}} threw out a challenge.
  For a moment {{foe}} seemed to have the upper hand, and stopped to enjoy it.
  {{foe}} made a fair point, and then spoiled it by making it twice more.
  {{foe}} summed up, comfortably, like somebody who has already won.
  {{foe}} launched into a speech with three parts and a moral.
  Leaning closer, {{foe}} asked whether anybody was seriously expected to believe all this.
  {{foe}} hammered away at one weak spot, too eagerly to watch for an answer.
  {{foe}} waved the whole thing aside and moved on to the next complaint.
  Piling reason on reason, {{foe}} worked up towards a big finish.
  With insulting patience, {{foe}} explained why the idea was hopeless.
  {{foe}} accused {{who.him}} of dodging.
  {{foe}} came up with a fresh grievance, and made the most of it.
  Sensing weakness, {{foe}} dropped all caution and asked for everything at once.
  {{foe}} appealed to common sense, in the tone of somebody who owned it.
  {{foe}} groaned, and agreed to go over it just once more.
  {{foe}} fastened on a small detail and would not let go.
  {{foe}} turned sorrowful and reasonable, which was worse than anger.
  {{foe}} fired off three questions in a row, and answered them all without waiting.
  {{foe}} announced that there was nothing more to discuss, and went on discussing it.
  {{foe}} professed to be deeply hurt.
  For some minutes {{foe}} had the floor, and showed no sign of giving it up.
  {{foe}} started a sentence, thought of a better one, and started again.
  {{foe}} drew a long breath and began from the beginning.
  {{foe}} conceded a trifle, with a great show of generosity.
  {{foe}} wandered off into a long example that had less and less to do with anything.
  {{foe}} said the same thing as before, only louder.
  {{foe}} offered a choice between agreeing now and agreeing later.
  {{foe}} made a joke, and was the only one to laugh.
  {{foe}} listened with the air of somebody waiting for a turn to speak.
  {{foe}} predicted disaster, in some detail.
  {{foe}} took the high moral line, and seemed to like the view.
  By now {{foe}} {{foe.was}} talking too fast to take much care over the words.
  {{foe}} delivered what was clearly meant to be the last word.
  {{foe}} asked a question with a hook in it, and stood back.
  {{foe}} had found a phrase that sounded good, and kept using it.
  {{foe}} threw in every argument at once, good and bad together.
  {{foe}} retreated into long words.
  {{foe}} protested that none of this was fair.
  Slowly, leaning on each word, {{foe}} restated the demand.
  {{foe}} seemed to think that the worst was over.
  {{foe}} let a pause hang, for effect.
  {{foe}} tried to hurry past an awkward point.
  {{foe}} answered a little too quickly.
  {{foe}} grew lofty, and talked about how these things are properly done.
  {{foe}} poured scorn on the whole idea, and took a long time pouring.
  {{foe}} agreed in principle, and disagreed with everything else.
  {{foe}} circled the point without ever landing on it.
  {{foe}} insisted that it was all perfectly simple.
  {{foe}} answered the easy objections and skipped the hard one.
  {{foe}} buried the question under conditions and exceptions.
  {{foe}} found something new to be indignant about.
  {{foe}} had a list of complaints, fair and unfair.
  {{foe}} built the next argument with great care.
  When reasons failed, {{foe}} tried volume.
  {{foe}} opened a new line of attack.
  {{foe}} promised to be brief, and was not.
  {{foe}} asked what could possibly be wrong with that.
  {{foe}} went back to an earlier grievance.
  {{foe}} tried a softer approach.
  {{foe}} made a show of being patient.
  {{foe}} corrected a trivial mistake, with relish.
  {{foe}} brushed that aside.
  {{foe}} wanted to know who would pay for it all.
  {{foe}} warned against being hasty.
  {{foe}} called the comparison ridiculous.
  {{foe}} claimed to be the injured party.
  {{foe}} set out to have the last word.
  {{foe}} picked holes in everything.
  {{foe}} returned to a favourite theme.
  {{foe}} stood on {{foe.own}} dignity.
  {{foe}} tried to turn it into a joke.
  {{foe}} said that this was beside the point.
  {{foe}} appealed to experience.
  {{foe}} repeated the question, more sharply.
  {{foe}} offered nothing and asked for a great deal.
  {{foe}} talked in circles.
  {{foe}} cut in before the sentence was finished.
  {{foe}} {{foe.was}} ready with a retort.
  {{foe}} made a sweeping claim.
  {{foe}} let the irritation show.
  {{foe}} argued from the worst possible case.
  {{foe}} took the silence for agreement.
  {{foe}} wondered aloud why they were still discussing it.
  {{foe}} began laying blame.
  {{foe}} overstated things badly.
  {{foe}} tried to sound final.
  {{foe}} declined to be convinced.
  {{foe}} smiled as if it were all settled.
  {{foe}} put up a fresh defence.
  {{foe}} went over old ground.
  {{foe}} asked for time to think.
  {{foe}} {{foe.was}} warming to the theme.
  {{foe}} demanded to be taken seriously.
  {{foe}} talked for a long time, circling the point, coming close to it now and then, and always veering off just before it had to be faced.
  {{foe}} took the objections in order, dealt with the easy ones at great length, and seemed to hope that the hard one would be forgotten.
  In the voice of somebody being reasonable against all odds, {{foe}} set out the position once more and asked what could possibly be wrong with it.
  {{foe}} began by promising to be brief, and was still going several minutes later, with no end in sight.
  Having found something to be indignant about, {{foe}} made it last, turning it this way and that so that no side of it would be missed.
  {{foe}} built the next argument carefully, testing each step before putting any weight on it, and looked up at the end to see the effect.
  It was {{foe.his}} turn, and it went on complaints, large and small, fair and unfair, in no particular order.
  {{foe}} agreed that there was something in that, and then spent a good while explaining why there was nothing in it.
  When reasons did not seem to be working, {{foe}} tried volume, and when volume did not, went back to reasons.
  {{foe}} came forward with a new line of argument, a little too pleased with it to have checked it for holes.
  As far as {{foe}} {{foe.was}} concerned the matter was simple, had always been simple, and only wanted saying firmly enough.
  {{foe}} heaped up so many conditions and exceptions that it became hard to tell what was being claimed at all.
  {{foe}} set off on what promised to be a short answer, thought of something else on the way, and was soon a long way from anything that had been asked.
  Speaking slowly and clearly, as though the only possible trouble were that it had not been heard, {{foe}} made the same claim all over again.
  {{foe}} listed the reasons why it could not be done, then the reasons why it should not be, and seemed ready to start on a third list.
  For a while {{foe}} tried being friendly, and when that brought no quick result, dropped it and went back to finding fault.
  {{foe}} took hold of one unlucky phrase, repeated it in several tones of disbelief, and seemed to feel that this was as good as an answer.
  There followed a long speech from {{foe.him}}, fluent and well arranged, which went on for some time after it had made its point.
  {{foe}} allowed that others might see it differently, in a tone that made it clear what sort of people those others would have to be.
  Hardly stopping to breathe, {{foe}} ran one objection into the next, so that there was no gap in which any of them could be answered.
  {{foe}} thought it over, or made a show of thinking it over, and announced that nothing said so far had made the slightest difference.
  With the air of somebody who has been saving the best until last, {{foe}} brought out one more argument and waited for it to sink in.
  {{foe}} wanted to know why this was being raised now, and why in that tone, and why at all, and did not wait to be told.
  Growing more heated as the sentence went on, {{foe}} began with a mild reservation and finished by rejecting the whole idea from top to bottom.

argument.miss.shift.too: |
  {{shift}} had got in the way.
  {{shift}} made it no easier.

argument.cost.failing: |
  {{foe}} opened {{foe.own}} mouth, found nothing useful in it, and shut it again.
  {{foe}} fidgeted.
  {{foe}} swallowed.
  {{foe}} winced.
  When {{foe}} spoke again it was much more quietly, and about something else.
  {{foe}} looked round for help.
  It took {{foe}} two tries to start again.
  {{foe.his}} voice cracked.
  {{foe}} stammered.
  {{foe.his}} confidence was gone.
  {{foe}} looked tired.
  {{foe}} muttered something.
  The strain was showing on {{foe.him}}.
  {{foe}} tried to laugh it off, and the laugh came out wrong.
  {{foe}} needed a moment.
  {{foe.his}} shoulders sagged.
  {{foe}} no longer sounded certain.
  For the first time, {{foe}} seemed to think about losing.
  {{foe}} blinked hard.
  That one had hurt.
  {{foe}} began a retort and let it die.
  {{foe}} {{foe.was}} badly rattled.

argument.fold.gain:
  first: |
    {{foe}} began confidently, but was soon explaining things that nobody had questioned, and the longer that went on the worse it sounded.
    At first {{who}} asked the questions, and {{foe.his}} answers got longer and weaker.
    {{who}} pinned {{foe.him}} to a rash opening claim, and made the most of it.
    {{foe}} never got properly started.
    Before {{foe}} had warmed up, {{who}} had collected two or three useful admissions.
    {{who}} started well.
    The early points went to {{who.him}}.
    {{who}} {{who.was}} quicker off the mark, and for a while {{foe}} could do little but react.
    {{foe}} got off to a bad start.
    From the outset {{who}} sounded the surer of the two.
    {{who}} took an early lead.
    The opening exchanges went badly for {{foe.him}}.
    For the first few minutes {{who}} chose what they would talk about, and {{foe}} followed along, objecting, always about one remark behind.
    {{foe}} came in expecting an easy time, to judge by the tone, and had lost a couple of points before the tone changed.
    It began as a fair exchange, but {{who}} kept coming out of each round with a little more.
    {{who}} wasted no time.
  not-first not-behind: |
    Then {{foe.his}} sentences began to trail off.
    Little by little {{foe}} stopped asking questions and merely answered them.
    {{who}} kept {{foe.him}} busy defending one careless remark until the main point had gone cold.
    {{who}} pulled ahead.
    Point by point, {{who}} took over the argument.
    For a while everything went {{who.his}} way.
    {{foe}} kept having to give ground.
    {{who}} found a rhythm, and {{foe}} could not break it.
  behind: |
    But {{foe}} had used the best arguments early, and they did not work a second time.
    It did not last. {{who}} went patiently back over the lost points, and won several of them.
    Then {{who}} rallied.
    But {{who}} {{who.was}} not finished.
    Slowly {{who}} talked {{who.own}} way back into it.
    Then the argument began to turn {{who.his}} way.
    But {{foe}} could not keep it up, and {{who}} started to win points back.
    {{who}} recovered, a point at a time.
    {{who}} had been losing, but now found a better line, and followed it until much of the lost ground had been made up.
    Then {{foe}} overreached.
    {{who}} found a second wind.

argument.stakes.words: |
  The stakes were plain: {{words}}

argument.stakes.turn.words:
  behind: |
    Had they stopped there, {{who}} would have left with nothing.
    A few more bad answers would cost {{who.him}} everything.
    {{who}} {{who.was}} in danger of losing it all.
    It was slipping away from {{who.him}}.
    {{who}} had too much at stake to stop.
  not-behind: |
    It mattered too much for either to stop.
    Neither could afford to lose.
    Nothing was settled yet.
    Both knew what was at stake.
    A draw was no use to either of them.
    There was still everything to argue for.
    Neither would let it go.
    Too much hung on it.
    The real question was still open.

argument.stakes.end.words:
  not-further: |
    {{foe}} would have to live with it.
    {{who}} would have {{who.own}} way.
    That settled the matter.
    {{who}} had got what {{who}} came for.
    So it was decided.
    There would be no appeal.
    {{who}} had carried the day.
    It had gone {{who.his}} way.
  further: |
    The matter was closed.
    That settled it.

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
  not-further not-question: |
    {{who}} had the last word about {{stakes}}.
    {{who}} had got {{who.own}} way over {{stakes}}.
    That settled the matter of {{stakes}}.
    There was no more argument about {{stakes}}.
    {{who}} had won the dispute over {{stakes}}.
  question: |
    That settled {{stakes}}.
    There was no more argument over {{stakes}}.
  further not-question: |
    {{foe}} said no more about {{stakes}}.
    The dispute over {{stakes}} ended there.
    So ended the quarrel about {{stakes}}.
    That decided the question of {{stakes}}.
    {{who}} had won the argument about {{stakes}}.
    {{who}} would have {{who.own}} way about {{stakes}}.

argument.stakes.turn:
  behind not-question: |
    Had they stopped there, {{foe}} would have won the dispute over {{stakes}}.
    {{who}} {{who.was}} losing the argument about {{stakes}}.
  not-behind not-question: |
    The talk had strayed from {{stakes}}, and {{who}} brought it back.
    It all came back to {{stakes}}.
    {{who}} had not lost sight of {{stakes}}.
    {{who}} kept returning to {{stakes}}.
    Nothing had been decided about {{stakes}}.
    {{who}} steered the talk back to {{stakes}}.
  not-behind not-ahead not-question: |
    Neither would budge over {{stakes}}.
    They were no nearer agreeing about {{stakes}}.
    They still differed over {{stakes}}.
    For all the talk, the matter of {{stakes}} was as open as ever.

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
  By now {{who}} had learned how {{foe}} thought.
  {{who}} {{who.was}} starting to get the measure of {{foe.him}}.

argument.bond.master.end: |
  {{who.name}} had out-argued {{who.own}} old student.
  {{who.name}} had beaten {{who.own}} pupil.

argument.bond.pupil.end: |
  {{who.name}} had beaten {{who.own}} teacher.
  {{who.name}} had out-argued {{who.own}} old master.

argument.bond.rivals.end: |
  {{who.name}} had beaten {{who.own}} rival.
  {{who.name}} had won this round of the rivalry.
  {{who.name}} had silenced {{who.own}} rival.

argument.bond.kin.end: |
  {{who.name}} had won. The next family gathering would be awkward.
  Kin or not, {{who.name}} had won.
  The family quarrel had gone {{who.names}} way.

argument.bond.strangers.end: |
  {{who.name}} had beaten the stranger.
  {{foe}} would remember {{who.him}}.
  They were strangers no longer.

argument.bond.master.turn: |
  {{who.name}} had taught {{foe.him}} to argue, and knew the gaps.
  {{who.name}} knew {{who.own}} pupil’s weak points.

argument.bond.pupil.turn: |
  {{who.name}} knew {{who.own}} old teacher’s arguments by heart.
  {{who.name}} remembered {{foe.names}} lessons.

argument.bond.rivals.turn: |
  {{who}} had heard {{foe.his}} arguments before.
  {{who}} knew {{foe.his}} sore spots of old.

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
  {{who}} {{who.was}} a little dazzled, in spite of {{who.himself}}.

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
  {{who}} had strayed onto shaky ground.
  {{who}} had raised an awkward subject.

argument.hindered.as.blow-back: |
  {{who}} {{who.was}} open to the same charge.
  It was an argument that could be turned round, as {{who}} saw too late.

argument.helped.as.opening:
  by-foe: |
    In doing so, though, {{foe}} left an opening.
    But {{foe}} had given something away.
    It left a gap in {{foe.his}} own case, though.
    {{foe}} had said too much.
    {{foe}} had admitted something along the way, and {{who}} noticed.
  by-self: |
    {{who}} could see now where {{foe.his}} case was thin.
    {{who}} had noticed which word made {{foe.him}} blink.

argument.helped.as.high-ground: |
  {{who}} had the moral high ground now.

argument.helped.as.good-footing: |
  {{who}} {{who.was}} on firm ground here.

argument.twist.recover-strain: |
  {{who}} began to enjoy {{who.himself}}.
  {{who}} relaxed a little.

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
    Both had to start again, which improved neither temper.

argument.shift.felt:
  not-crowd: |
    Both broke off to look, and then both began again at once.

argument.gain.down: |
  {{who.name}} had nothing more to say, and left it to the others.

argument.gain.yielded: |
  {{who.name}} conceded, and took no further part.

argument.aftermath.verb:
  not-spoke: |
    Afterwards {{who.name}} {{words}}.
  spoke: |
    With that, {{who.name}} {{words}}.

argument.ending.beaten: |
  {{foe}} began a reply, and stopped.
  {{foe}} drew breath for one more try, held it, and let it out again with no words in it.
  In the silence that followed, {{foe}} tried out several answers and did not think any of them worth saying.
  {{foe}} stared at {{ground}}, beaten.
  {{foe.his}} shoulders dropped, and {{foe}} gave in.
  {{foe}} turned away, beaten.
  {{foe}} said no more.
  {{foe}} gave in.
  At last {{foe}} conceded.
  {{foe}} could only nod.
  {{foe.his}} case collapsed.
  {{foe}} ran out of words.
  {{foe}} sighed, and yielded.
  {{foe}} looked down for a long moment, and then admitted defeat.
  That finished {{foe.his}} case.
  {{foe}} had no answer.
  {{foe}} gave up, stiffly and with little grace.
  {{foe}} knew it was over.
  {{foe}} had nothing left.
  There was no coming back from that, and {{foe}} did not try.
  {{foe}} threw up {{foe.own}} hands.
  It took a while, and it clearly hurt, but {{foe}} conceded.
  {{foe}} let it go.
  {{foe}} had lost, and said so.
  {{foe}} went over it all once more, looking for a way out, and there was none.
  That was too much for {{foe.him}}.
  {{foe}} backed down.
  {{foe}} managed a shrug, and left it at that.
  The argument had gone out of {{foe.him}}.
  {{foe}} stopped arguing.
  Very quietly, {{foe}} agreed.
  {{foe}} held out for one more breath, and then caved in.
  With the look of somebody swallowing medicine, {{foe}} gave way.
  {{foe}} surrendered the point, and with it the whole argument.
  {{foe.his}} resistance crumbled.
  {{foe}} admitted it was hopeless.
  After a long pause, {{foe}} nodded.
  Whatever {{foe}} had meant to say next, it no longer seemed any use.
  {{foe}} {{foe.was}} beaten.
  Grudgingly, {{foe}} accepted it.
  {{foe}} stood for a while with the look of somebody adding up a bill for the second time, and then, since it came out the same, gave in.
  There were still things that could have been said, but none that would have made any difference, and {{foe}} had the sense to leave them.
  {{foe}} got as far as the first word of an objection, heard how it was going to sound, and conceded instead.
  Little by little the stiffness went out of {{foe.him}}, and when the answer finally came it was a surrender.

argument.victory: |
  {{who.name}} had won.
  The argument was {{who.names}}.
  {{who.name}} had the last word.
  {{who.name}} had carried it.

argument.victory.comeback: |
  {{who.name}} had won from behind.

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
