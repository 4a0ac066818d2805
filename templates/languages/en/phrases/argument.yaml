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
    {{where}}, {{who.full}} confronted {{foe.full}}.
    {{where}}, {{who.full}} accosted {{foe.full}}.
    {{where}}, {{who.full}} contradicted {{foe.full}}.
    {{where}}, {{who.full}} started an argument with {{foe.full}}.
  met: |
    {{where}}, {{who.name}} started the argument.
    {{where}}, {{who.name}} confronted {{foe.name}}.
    {{where}}, {{who.name}} raised the subject.
    {{where}}, {{who.name}} spoke first.
    {{where}}, {{who.name}} demanded a hearing.
    {{where}}, {{who.name}} forced the issue.
    {{where}}, {{who.name}} spoke up.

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
    {{who.name}} spoke first.
    {{who.name}} demanded a hearing.
    {{who.name}} began it.
    {{who.name}} brought it up.
    {{who.name}} came straight to the point.
    {{who.name}} spoke up.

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
  {{who.name}} and {{foe.name}} would be hoarse before the end.
  Neither {{who.name}} nor {{foe.name}} would give in quickly.
  {{who.name}} and {{foe.name}} both had plenty to say.
  {{who.name}} and {{foe.name}} were in for a long quarrel.
  It would take {{who.name}} and {{foe.name}} a long time.
  {{who.name}} could argue all day, and so could {{foe.name}}.
  {{who.name}} was stubborn, and {{foe.name}} was no better.
  {{who.name}} and {{foe.name}} were both stubborn.
  Neither {{who.name}} nor {{foe.name}} tired easily.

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
  {{who.name}} turned to listen.
  {{who.name}} did not flinch.
  {{who.name}} accepted at once.
  {{who.name}} took it up.
  {{who.name}} looked unimpressed.
  {{who.name}} was happy to argue.
  {{who.name}} squared up.
  {{who.name}} frowned, but stayed.

argument.stakes:
  first not-crowd not-question: |
    {{who.name}} and {{foe.name}} could not agree about {{stakes}}.
    {{who.name}} and {{foe.name}} fell out over {{stakes}}.
    {{who.name}} and {{foe.name}} were at odds over {{stakes}}.
    {{who.name}} had something to say to {{foe.name}} about {{stakes}}.
    The trouble between {{who.name}} and {{foe.name}} was {{stakes}}.
    {{who.name}} disagreed with {{foe.name}} about {{stakes}}.
    {{who.name}} and {{foe.name}} had different ideas about {{stakes}}.
    {{who.name}} and {{foe.name}} both cared about {{stakes}}.
    {{who.name}} wanted a word with {{foe.name}} about {{stakes}}.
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
    , and they were arguing about {{stakes}}
    , and this quarrel concerned {{stakes}}
    , and now they quarrelled over {{stakes}}
    , and today the subject was {{stakes}}
    , and now they argued about {{stakes}}
    , and {{stakes}} divided them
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
  Without giving up a single point, {{who}} managed to suggest that nobody else could have argued the other side so well, and {{foe}} {{foe.was}} visibly pleased.
  {{who}} asked, with no edge at all, whether they really had to be enemies over this, and {{foe}} could not quite bring {{foe.himself}} to say yes.
  {{who}} {{who.was}} funny, and then sincere, and then funny again, and somewhere in the middle of it {{foe}} stopped looking for the next thing to say.
  By the time {{who}} had finished being understanding about it, {{foe.his}} great grievance had shrunk to a small misunderstanding that it would be silly to dwell on.
  {{who}} flattered {{foe.him}} outrageously, and got away with it.
  {{who}} made a joke, and {{foe}} laughed before remembering not to.
  {{who}} {{who.was}} so likeable about it that {{foe}} felt mean.
  {{who}} sympathised, and {{foe}} lost the will to attack.
  {{who}} asked nicely. It made a surprising difference.
  {{who}} turned the insult into a compliment, and handed it back.
  {{who}} took {{foe.him}} into {{who.own}} confidence, and {{foe}} {{foe.was}} flattered.
  {{who}} disarmed {{foe.him}} with an apology.
  {{who}} appealed to {{foe.his}} better nature, and found it.
  {{who}} grinned, and {{foe}} could not keep frowning.
  {{who}} made agreeing sound like fun.
  {{who}} soothed {{foe.him}}, a sentence at a time.
  {{who}} gave credit where it was due, and {{foe}} unbent.
  {{who}} put it so gracefully that {{foe}} forgot to object.
  {{who}} won a reluctant smile, and built on it.
  {{who}} answered with real warmth, and {{foe}} had no defence against that.
  {{who}} asked {{foe.him}} to explain the hardest part again, listened with real attention, and looked so grateful that the rest came out much more gently.
  {{who}} did a short and very funny imitation of the two of them quarrelling, and {{foe}} laughed too hard to carry on in the same tone.
  {{who}} said that there was nobody whose good opinion mattered more, and {{foe}}, though not quite believing it, did not want to spoil it.
  {{who}} took the whole blame for the bad feeling, asked if they might begin again, and began again from a much better position.
  {{who}} guessed what was really worrying {{foe.him}}, and spoke about it so kindly that half of the objections no longer seemed to be needed.
  {{who}} answered the insult with a compliment, and the next one with another, until {{foe}} grew ashamed and started being polite in return.
  {{who}} told a story against {{who.himself}}, with all the embarrassing parts left in, and {{foe}} found it hard to think of {{who.him}} as an enemy afterwards.
  {{who}} described how well {{foe}} would come out of it all, and how people would admire such generosity, and {{foe}} listened rather wistfully.
  {{who}} admitted to being nervous of arguing with somebody so able, and {{foe}}, much pleased, let the next two weak points go by.
  {{who}} smiled at exactly the moment when {{foe}} expected a scowl, and the cutting remark that had been ready no longer fitted.
  {{who}} spoke simply about why it mattered so much, without any attempt to be clever, and {{foe}} had to stop and clear {{foe.own}} throat.
  {{who}} found the one thing in {{foe.his}} speech that could honestly be admired, and praised it so warmly that {{foe}} lost the wish to argue.
  {{who}} asked for help, openly and with no pride at all, and {{foe}} discovered that it is much harder to refuse help than to refuse a demand.
  {{who}} kept up such a flow of good humour that {{foe}}, who had meant to stay stern, smiled twice in a minute.
  {{who}} said that they would both laugh about this one day, and made that day sound so agreeable that {{foe}} began to look forward to it.
  {{who}} apologised for the way it had been put, though not for any of the meaning, and {{foe}} {{foe.was}} so mollified that the meaning went unchallenged.
  {{who}} picked up one of {{foe.his}} own phrases, repeated it with evident delight, and gently led it round to the opposite conclusion.
  {{who}} seemed so sure that {{foe}} would do the decent thing, and so happy about it, that {{foe}} put off saying otherwise.
  {{who}} let the angry speech run out, and then asked, with what looked like real concern, whether {{foe}} {{foe.was}} all right.
  {{who}} made the request sound like an invitation, and a flattering one, and {{foe}} had begun saying thank you before seeing the difficulty.
  {{who}} agreed that {{foe}} had every reason to be annoyed, and supplied a few more reasons, until there was nothing left to be annoyed with.
  {{who}} {{who.was}} patient, warm and a little bit funny, and under that treatment {{foe.his}} flat refusal softened by degrees into a doubt.
  {{who}} joked, and {{foe}} relaxed.
  {{who}} praised {{foe.his}} good sense, and {{foe}} glowed.
  {{who}} spoke kindly, and {{foe}} softened.
  {{who}} begged pardon, and {{foe}} granted it.
  {{who}} made {{foe.him}} laugh.
  {{who}} coaxed a concession out of {{foe.him}}.
  {{who}} beamed, and {{foe.his}} frown faded.
  {{who}} asked so sweetly that {{foe}} wavered.
  {{who}} confided a worry, and {{foe}} sympathised.
  {{who}} agreed warmly, which disarmed {{foe.him}}.
  {{who}} flattered {{foe.his}} judgement, with success.
  {{who}} calmed {{foe.him}} with a friendly word.
  {{who}} made a graceful apology. {{foe}} thawed.
  {{who}} appealed to {{foe.his}} generosity, and it worked.
  {{who}} laughed at {{who.himself}}, and {{foe}} joined in.
  {{who}} showed real concern, and {{foe}} {{foe.was}} touched.
  {{who}} wheedled, and {{foe}} gave a little.
  {{who}} charmed {{foe.him}} out of an objection.
  {{who}} stayed friendly, and {{foe}} cooled down.
  {{who}} thanked {{foe.him}}, and the tension eased.
  {{who}} offered friendship, and {{foe}} hesitated.
  {{who}} won {{foe.his}} sympathy.
  {{who}} answered with wit, and {{foe}} smiled.
  {{who}} spoke earnestly, and {{foe}} listened.
  {{who}} eased {{foe.his}} fears.
  {{who}} treated {{foe.him}} with respect, and got some back.
  {{who}} made peace sound pleasant.
  {{who}} teased a grin out of {{foe.him}}.
  {{who}} said how much easier this would be if {{foe}} were not so good at arguing, and {{foe}} argued a little less well after that.
  {{who}} spoke of how pleasant things could be once this was behind them, and {{foe}} began to want it over more than to win it.
  {{who}} took the trouble to understand the objection properly, and {{foe}}, who had expected to be brushed off, no longer felt like pressing it.
  {{who}} made one small joke after another, none of them unkind, until {{foe}} gave up trying to be solemn about it.
  {{who}} asked for {{foe.his}} honest opinion, and received it so graciously that {{foe}} felt bound to listen just as graciously in return.
  {{who}} owned up to having been rude, said sorry with a very good grace, and {{foe}} forgave much more than the rudeness.
  {{who}} said that it was a pleasure to argue with somebody who did it so well, and {{foe}}, caught unprepared, said the same.
  {{who}} drew {{foe.him}} into talking about something that they both enjoyed, and it was hard afterwards to get the quarrel going again.
  {{who}} looked so downcast at the refusal, and tried so bravely not to show it, that {{foe}} began to hunt for a softer answer.
  {{who}} explained it all with such warmth and eagerness that {{foe}} {{foe.was}} carried along for several minutes before remembering to object.
  {{who}} promised not to hold any of this against {{foe.him}}, whichever way it went, and {{foe}} felt rather shabby by comparison.
  {{who}} found something funny in the whole situation and invited {{foe.him}} to see it too, and unfortunately for the argument, {{foe}} did.
  {{who}} smiled, and {{foe}} melted a little.
  {{who}} complimented {{foe.him}}, and {{foe}} preened.
  {{who}} pleaded warmly, and {{foe}} relented a little.
  {{who}} amused {{foe.him}}, and gained a point.
  {{who}} reassured {{foe.him}}.
  {{who}} spoke fondly, and {{foe}} blushed.
  {{who}} humoured {{foe.him}} until the scowl went.
  {{who}} cajoled {{foe.him}} skilfully.
  {{who}} chatted about other things until the mood lifted, and when the real subject came up again {{foe}} {{foe.was}} much easier to talk to.
  {{who}} seemed so sorry to have caused any distress that {{foe}} stopped complaining and started saying that it did not really matter.
  {{who}} asked what {{foe.his}} own wishes were, as if nothing could be more important, and {{foe}} grew noticeably less fierce in explaining them.
  {{who}} made a gentle joke about how alike the two of them were, and {{foe}}, after a struggle, had to smile.
  {{who}} spoke up for {{foe.his}} good intentions more warmly than {{foe}} had done, which made it very awkward to go on being hostile.
  {{who}} thanked {{foe.him}} for being so patient, which {{foe}} had not been, and {{foe}} made an effort to deserve it.
  {{who}} put the request so modestly, and with so many apologies for asking, that a refusal would have seemed brutal.
  {{who}} smiled an apology, and {{foe}} accepted it.
  {{who}} spoke gently, and {{foe}} unbent.
  {{who}} paid {{foe.him}} a shrewd compliment.
  {{who}} laughed, and {{foe}} could not stay angry.
  {{who}} asked humbly, and {{foe}} softened.
  {{who}} warmed {{foe.him}} with praise.
  {{who}} appealed to {{foe.his}} kindness, and {{foe}} weakened.
  {{who}} made friends with {{foe.him}}, or nearly.
  {{who}} listened to the whole grievance with a face full of sympathy, and {{foe}}, having been heard at last, had much less to say.
  {{who}} suggested that two such reasonable people could surely work it out, and {{foe}} did not like to be the one to prove otherwise.
  {{who}} met the scowl with such an open, friendly look that {{foe}} felt silly keeping it up, and the argument softened along with it.
  {{who}} took the sting out with a joke.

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
  {{who}} growled something, and {{foe}} dropped the subject.
  {{who}} warned {{foe.him}} not to push it. The warning was taken.
  {{who}} loomed, and {{foe}} lost the thread.
  {{who}} promised trouble, and was believed.
  {{who}} let the mask slip for a second, and {{foe}} saw enough.
  {{who}} shouted {{foe.him}} down.
  {{who}} mentioned, in passing, how easily accidents happen.
  {{who}} growled a warning, and {{foe}} took fright.
  {{who}} made the price of refusing very clear.
  {{who}} hissed a few words, and {{foe}} stopped short.
  {{who}} explained, without any heat, exactly what would be done if the answer stayed the same, and {{foe}} could see that it had all been thought out.
  {{who}} came a step closer with every sentence, and by the fourth {{foe}} had run out of room and very nearly out of voice.
  {{who}} asked how many friends {{foe}} could count on if this turned ugly, and the number, when {{foe}} thought about it, was not large.
  {{who}} let {{foe.him}} finish, and then asked in a soft voice whether that was really the answer that {{foe}} wanted to be remembered for.
  {{who}} described what had become of other people who would not listen, in no great hurry, and {{foe}} lost interest in the next objection.
  {{who}} roared so suddenly that {{foe}} jumped, and the careful argument that had been half delivered was never picked up again.
  {{who}} said that there was an easy way to do this and a hard way, and began describing the hard way with obvious enjoyment.
  {{who}} promised to make it {{who.own}} whole business to see {{foe.him}} regret this, and did not sound like somebody who forgot promises.
  {{who}} stopped blinking, stopped smiling and stopped pretending to listen, and {{foe}} heard how thin the rest of the speech sounded in the silence.
  {{who}} pointed out that they would not always be having this conversation so politely, and {{foe}} began looking for something to agree with.
  {{who}} gave {{foe.him}} until the end of the next sentence to think again, and then spoke that sentence very slowly.
  {{who}} threatened to make the whole affair public, with nothing left out, and {{foe}} went quiet at the thought of how it would sound.
  {{who}} asked whether {{foe}} felt quite safe, and seemed so interested in the answer that {{foe}} took back most of the last remark.
  {{who}} listed the things that could be taken away, one after another, and watched {{foe.his}} face to see which of them mattered most.
  {{who.his}} voice sank almost to a whisper, and {{foe}}, who had to lean in to catch the words, came away looking ill.
  {{who}} made no secret of being ready to go much further than words, and {{foe}}, who had not come prepared for that, gave ground.
  {{who}} laughed at the objection, not at all pleasantly, and advised {{foe.him}} to think very hard before making another one like it.
  {{who}} swore to oppose this for as long as it took, whatever it ruined on either side, and {{foe}} did not have the stomach to match that.
  {{who}} cut across the reply with a single savage word, and then waited, breathing hard, to see whether {{foe}} would dare to go on.
  {{who}} said that this was the last time it would be asked nicely, and something in the tone made {{foe.him}} believe it completely.
  {{who}} circled {{foe.him}} slowly, naming one unpleasant possibility after another, until {{foe}} could no longer keep track of the argument.
  {{who}} observed that it is unwise to make an enemy over so little, and that some enemies are a good deal worse than others.
  {{who}} threatened {{foe.him}} openly, and it worked.
  {{who}} scowled, and {{foe}} trailed off.
  {{who}} promised revenge. {{foe}} believed it.
  {{who}} warned {{foe.him}} off, and {{foe}} retreated.
  {{who}} stared {{foe.him}} down.
  {{who}} bellowed, and {{foe}} quailed.
  {{who}} turned cold, and {{foe}} grew careful.
  {{who}} took one step forward. {{foe}} stopped talking.
  {{who}} hinted at violence, and {{foe}} swallowed.
  {{who}} browbeat {{foe.him}} into silence.
  {{who}} named a punishment, and {{foe}} blanched.
  {{who}} gave {{foe.him}} a look that ended the sentence.
  {{who}} swore an ugly oath, and {{foe}} recoiled.
  {{who}} threatened to expose {{foe.him}}.
  {{who}} spoke softly, and {{foe}} shivered.
  {{who}} set a deadline, and {{foe}} panicked.
  {{who}} raged until {{foe}} gave ground.
  {{who}} told {{foe.him}} to be careful. {{foe}} took the advice.
  {{who}} sneered, and {{foe}} wilted.
  {{who}} crowded {{foe.him}}, and the protest died.
  {{who}} vowed to make trouble, and {{foe}} reconsidered.
  {{who}} cowed {{foe.him}} with a word.
  {{who}} issued a warning that {{foe}} took seriously.
  {{who}} snapped, and {{foe}} jumped.
  {{who}} threatened ruin, and {{foe}} lost {{foe.own}} nerve.
  {{who}} smiled dangerously. {{foe}} hedged.
  {{who}} dared {{foe.him}} to refuse, and {{foe}} stalled.
  {{who}} sounded deadly serious, and {{foe}} noticed.
  {{who}} said that there were people who would be very interested to hear about all this, and {{foe}} hurriedly asked which people.
  {{who}} asked {{foe.him}} to repeat that, a little louder and to {{who.own}} face, and {{foe}} found a much milder way of putting it.
  {{who}} explained that patience was a courtesy which could be withdrawn at any moment, and {{foe}} spoke more respectfully from then on.
  {{who}} flew into such a rage that {{foe}} forgot the argument altogether and thought only about how to make it stop.
  {{who}} promised that if this went badly, it would go badly for both of them, and that only one of them would mind.
  {{who}} went on staring long after {{foe}} had finished speaking, until {{foe}} began adding nervous little apologies to the end of the speech.
  {{who}} spoke of a long memory and a short temper, and of how unlucky it would be to get on the wrong side of both.
  {{who}} asked {{foe.him}} to imagine meeting again some day, somewhere quieter, and {{foe}} evidently imagined it very clearly.
  {{who}} said one short sentence, too low for anybody else to hear, and {{foe}} did not speak again for nearly a minute.
  {{who}} offered {{foe.him}} one chance to take that back, and began to move forward while the offer was still open.
  {{who}} made it clear that losing this argument would be a great deal safer than winning it, and {{foe}} saw the force of that.
  {{who}} stopped answering and simply glowered, and {{foe.his}} voice got higher and faster until it gave out altogether.
  {{who}} promised to leave {{foe.him}} with nothing, not a friend and not a coin, and sounded perfectly capable of arranging it.
  {{who}} menaced {{foe.him}} into silence.
  {{who}} glared until {{foe}} looked down.
  {{who}} snarled, and {{foe}} shrank back.
  {{who}} threatened worse, and {{foe}} paused.
  {{who}} stormed, and {{foe}} cringed.
  {{who}} whispered a threat. {{foe}} froze.
  {{who}} warned {{foe.him}} once. It was enough.
  {{who}} bullied a concession out of {{foe.him}}.
  {{who}} looked murderous, and {{foe}} hesitated.
  {{who}} scared {{foe.him}} off the subject.
  {{who}} hinted darkly, and {{foe}} understood.
  {{who}} lost {{who.own}} temper, and {{foe}} backed away.
  {{who}} wondered aloud how long {{foe}} would last with nobody willing to help, and then explained how easily that could be arranged.
  {{who}} came so close that {{foe}} had to lean back, and said from there, very distinctly, that the subject had better be dropped.
  {{who}} advised {{foe.him}} to enjoy being clever while it lasted, and the next remark that {{foe}} made was not clever at all.
  {{who}} said that there would be a reckoning for every word of this, and {{foe}} began to use a good many fewer words.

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
  {{who}} seemed anxious to avoid one topic, so {{foe}} made straight for it, and wasted a long time on a decoy.
  {{who}} played innocent, and played it well.
  {{who}} agreed, or seemed to, and {{foe}} had relaxed before the catch came out.
  {{who}} spun a likely tale, and {{foe}} could not find the hole in it.
  {{who}} let a misunderstanding stand, and {{foe}} built a whole argument on top of it.
  {{who}} threw out a red herring. {{foe}} followed it.
  {{who}} claimed to have expected that very objection, which was untrue, but it shook {{foe.his}} faith in it.
  {{who}} led the talk down one side road after another, each of them reasonable at the time, until {{foe}} {{foe.was}} defending a position that nobody in their senses would have chosen.
  {{who}} said nothing that was actually untrue, but arranged it all so artfully that {{foe}} drew the wrong conclusion and felt clever for getting there.
  {{who}} pretended to have forgotten the point, let {{foe.him}} explain it again, and made great play with the difference between the two versions.
  There was nothing behind {{who.his}} confidence, but it was so complete that {{foe}} went back over a sound argument looking for the mistake.
  {{who}} used one word in two senses, sliding from the first to the second in the middle of a sentence, and {{foe}} never noticed.
  {{who}} pretended to know something damaging, and to be keeping quiet about it out of kindness, and {{foe}} trod much more carefully after that.
  {{who}} defended the weak end of {{who.own}} case with tremendous energy, so that all {{foe.his}} efforts went there and the part that mattered was never examined.
  When the awkward question came, {{who}} looked so honestly puzzled by it that {{foe}} decided it must have been a foolish thing to ask.
  {{who}} told a lie so large and so calm that {{foe}} could not believe anybody would dare to invent it.
  {{who}} slipped an assumption into the question, and by answering it at all {{foe}} gave away the very thing in dispute.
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
  {{who}} tricked {{foe.him}} into conceding a point.
  {{who}} mentioned, as if it hardly mattered, that there was a witness, and {{foe}}, who had no way of checking, dropped the point at once.
  {{who}} pretended to be persuaded, asked a few eager questions about the details, and used every one of the answers against {{foe.him}} a minute later.
  {{who}} quoted a figure that had been invented that very second, and {{foe}} wasted a long time trying to explain it away.
  {{who}} claimed to have a better offer from somebody else, and sounded so bored by the whole discussion that {{foe}} began to worry.
  {{who}} confessed to a small fault with such shame that {{foe}} took everything else for the truth, including the parts that were not.
  {{who}} acted as though the real worry lay somewhere else entirely, and {{foe}} hurried off to attack a point that did not matter in the least.
  {{who}} told the story in a slightly different order, which changed its whole meaning, and {{foe}} could not find a single fact to dispute.
  {{who}} started to say something, stopped as though it were a secret, and refused to go on, and {{foe}} assumed the worst.
  {{who}} put on a show of losing {{who.own}} temper, and {{foe}}, hurrying to calm things down, offered more than there had been any need to.
  {{who}} swore that this was the very last thing that would be asked, which was not true, and {{foe}} granted it to be finished.
  {{who}} kept a perfectly straight face while saying something outrageous, and after searching that face for some time {{foe}} decided that it must be so.
  {{who}} claimed that {{foe}} had already agreed to this part, and described the moment so exactly that {{foe}} almost seemed to remember it.
  {{who}} pretended not to care how it came out, yawned once or twice, and let {{foe.him}} conclude that there was nothing to be gained by pushing.
  {{who}} buried the one weak point in the middle of a long and tedious explanation, and {{foe}} had stopped listening well before it arrived.
  {{who}} begged {{foe.him}} not to insist on one particular thing, so of course {{foe}} insisted on it, and it was just what {{who}} had wanted.
  {{who}} spoke of rules and customs that did not exist, in such a familiar way that {{foe}} went along with them rather than look ignorant.
  {{who}} fumbled an answer on purpose, and {{foe}}, who thought that the end was in sight, grew careless and said something very foolish.
  {{who}} offered a guess as though it were something known for certain, and {{foe.his}} startled face showed that the guess had been a good one.
  {{who}} warned of a danger that was entirely imaginary, and made it so vivid that {{foe}} gave up a real advantage to be safe from it.
  {{who}} said that time was nearly up and that the chance would not come again, neither of which was so, and {{foe}} rushed into a bad answer.
  {{who}} managed to sound as if the words were being dragged out against {{who.own}} will, and so {{foe}} never thought to doubt them.
  {{who}} denied ever having meant any such thing, supplied a harmless meaning instead, and left {{foe.him}} looking as though the fuss had been about nothing.
  {{who}} dropped two or three hints that pointed the same false way, and let {{foe.him}} have the pleasure of putting them together.
  {{who}} praised the weakest of {{foe.his}} arguments and seemed troubled by it, so that {{foe}} abandoned the good ones and leaned on that.
  {{who}} gave an answer that could be taken in two ways, waited until {{foe}} had taken it the hopeful way, and did nothing to correct the mistake.
  {{who}} put a false admission into {{foe.his}} mouth, so smoothly that {{foe}} spent the next minute defending it instead of denying it.
  {{who}} lied about one small thing, simply and without decoration, and a good part of {{foe.his}} case turned out to depend on it.
  {{who}} bluffed boldly, and {{foe}} backed down.
  {{who}} invented a witness. {{foe}} believed it.
  {{who}} faked surprise, and fooled {{foe.him}}.
  {{who}} led {{foe.him}} down a false trail.
  {{who}} lied outright, and {{foe}} swallowed it.
  {{who}} pretended to agree, and {{foe}} grew careless.
  {{who}} baited {{foe.him}} into a rash claim.
  {{who}} fudged the numbers, and {{foe}} missed it.
  {{who}} hinted at allies, and {{foe}} grew wary.
  {{who}} feigned anger, and {{foe}} retreated.
  {{who}} told a half-truth, and it held.
  {{who}} confused {{foe.him}} on purpose.
  {{who}} shed a false tear. {{foe}} relented.
  {{who}} dodged the question, and {{foe}} never noticed.
  {{who}} made an empty promise, and {{foe}} trusted it.
  {{who}} acted confident, and {{foe}} lost heart.
  {{who}} hid a weak point, and {{foe}} missed it.
  {{who}} misquoted a rule, and {{foe}} accepted it.
  {{who}} lied, and {{foe}} believed it.
  {{who}} claimed to have proof. {{foe}} went quiet.
  {{who}} played dumb, and {{foe}} overexplained.
  {{who}} dangled a false hope, and {{foe}} reached for it.
  {{who}} shifted the blame, and it stuck.
  {{who}} embroidered the truth, and {{foe}} {{foe.was}} impressed.
  {{who}} sprang a trick question, and {{foe}} fell for it.
  {{who}} looked honest, and {{foe}} stopped checking.
  {{who}} talked fast, and {{foe}} lost track.
  {{who}} disguised a demand as a favour.
  {{who}} made up an excuse that satisfied {{foe.him}}.
  {{who}} pretended to waver, and drew {{foe.him}} out.
  {{who}} denied it smoothly, and {{foe}} let it drop.
  {{who}} fed {{foe.him}} a rumour, and it worked.
  {{who}} hid {{who.own}} real aim, and {{foe}} guessed wrong.
  {{who}} cried foul, falsely, and {{foe}} apologised.
  {{who}} understated the cost, and {{foe}} believed it.
  {{who}} lured {{foe.him}} into contradicting {{foe.himself}}.
  {{who}} claimed that everybody else had already agreed, and {{foe}}, not wanting to be the only one holding out, began to look for a compromise.
  {{who}} told a sad and completely untrue story, with a catch in the voice at the right place, and {{foe}} did not have the heart to question it.
  {{who}} pretended to have misheard, answered the easier thing that had not been said, and moved on before {{foe}} could put it right.
  {{who}} said that the point was too obvious to need proving, which saved proving it, and {{foe}} {{foe.was}} too proud to ask.
  {{who}} let {{foe.him}} believe that a great sacrifice was being made, when it was really no loss at all, and {{foe}} even said thank you.
  {{who}} put on a worried face and asked a worried question, and {{foe}}, eager to reassure, made a promise that would be hard to take back.
  {{who}} invented a long history for the idea, with wise people approving of it at every stage, and {{foe}} grew shy of opposing them all.
  {{who}} acted as if {{foe.his}} last remark had been a shocking blunder, and {{foe}}, though unable to see why, hastily withdrew it.
  {{who}} pretended that the idea had come from somebody whom {{foe}} admired, and {{foe}} at once began to find merit in it.
  {{who}} made a great fuss over a point that was already lost, so that giving it up later would look like a handsome concession.
  {{who}} let a doubt show that was not really there, and {{foe}}, rushing to take advantage of it, left the main argument unguarded.
  {{who}} claimed to be speaking in the strictest confidence, and {{foe}} {{foe.was}} so pleased to be trusted that the story went unexamined.
  {{who}} gave a wrong version of events, knowing that {{foe}} would not be able to resist correcting it, and learned a great deal from the correction.
  {{who}} promised that nothing would really change, in a soothing voice and with no intention of keeping to it, and {{foe}} stopped worrying.
  {{who}} agreed heartily with something that {{foe}} had never said, and went on so fast that the moment for denying it was lost.
  {{who}} made the risk sound tiny by comparing it with a much bigger one that had nothing to do with the case, and {{foe}} {{foe.was}} reassured.
  {{who}} swore to have seen it with {{who.own}} own eyes, and {{foe}}, unwilling to call that a lie, had to let it stand.
  {{who}} asked for the opposite of what was really wanted, and {{foe}}, opposing it out of habit, argued the other side’s case very well.
  {{who}} pretended to be on the point of walking out, and did it so well that {{foe}} hastily offered something to prevent it.
  {{who}} expressed amazement that {{foe}} had not heard the news, made up the news, and watched {{foe.him}} try to adjust to it.
  {{who}} faked a doubt, and {{foe}} overreached.
  {{who}} fibbed, and {{foe}} nodded.
  {{who}} spun an excuse, and {{foe}} bought it.
  {{who}} tricked {{foe.him}} into an admission.
  {{who}} misdirected {{foe.him}} neatly.
  {{who}} bluffed again and again, unchallenged.
  {{who}} feigned boredom, and {{foe}} offered more.
  {{who}} invented a deadline. {{foe}} hurried.
  {{who}} twisted a fact, and {{foe}} missed it.
  {{who}} acted shocked, and {{foe}} backtracked.
  {{who}} lied with a smile, and {{foe}} believed it.
  {{who}} strung {{foe.him}} along.
  {{who}} pretended to yield, and {{foe}} relaxed too soon.
  {{who}} bamboozled {{foe.him}} with figures.
  {{who}} concealed the catch, and {{foe}} agreed to a point.
  {{who}} made false claims, and {{foe}} let them stand.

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
  {{who}} named the difficulty that both of them had been avoiding, faced it squarely, and asked whether {{foe}} {{foe.was}} prepared to do as much.
  Every time {{foe}} tried to wander off the subject, {{who}} called a halt and pointed the way back, until it was clear who was running the discussion.
  {{who}} admitted that it would be hard, promised nothing, and somehow made that sound so much better than the alternative that {{foe}} felt a little ashamed.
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
  {{who}} called {{foe.him}} to order, sharply.
  {{who}} told {{foe.him}} to be quiet and listen, and then explained, in short sentences and without a single hesitation, why there was only one thing to do.
  {{who}} spoke of the people who would have to live with the decision, and asked whether {{foe}} would care to explain it to them in person.
  {{who}} said that there had been enough talk, named the three things that still had to be decided, and decided two of them on the spot.
  Standing very straight, {{who}} promised to see the thing through whatever it cost, and {{foe}} could not think of a promise to set against that.
  {{who}} took the complaints one at a time, said what would be done about each and by when, and left {{foe.him}} with nothing to complain of.
  {{who}} did not argue the point so much as announce it, and {{foe}}, who had been ready for an argument, did not know how to begin.
  When {{foe}} tried to break in, {{who}} held up a hand without even turning to look, and finished the sentence in perfect silence.
  {{who}} asked who was going to act if neither of them did, and let the question stand until {{foe}} had to admit that nobody would.
  {{who}} began quietly, but the voice grew as it went on, and by the end it was so full of certainty that {{foe}} had stopped objecting.
  {{who}} told {{foe.him}} frankly that this was unworthy of them both, and said it with such disappointment that the next complaint was never made.
  {{who}} gave {{foe.him}} one minute to state the objection, listened for exactly that long, and then disposed of it in rather less.
  {{who}} made it plain that the work would go ahead with or without help, and {{foe}} suddenly seemed anxious not to be left out.
  In a tone that allowed no discussion, {{who}} ruled half of {{foe.his}} arguments beside the point, and the other half were not enough.
  {{who}} spoke about courage, and about what becomes of people who wait too long, and {{foe.his}} caution began to look a lot like fear.
  {{who}} looked {{foe.him}} in the eye, said exactly what was expected, and asked whether that was understood, and {{foe}} said that it was.
  {{who}} had an answer for who would do it, and how, and what would happen if it failed, while {{foe}} had only a feeling that it was unwise.
  {{who}} accepted the blame for everything that might go wrong, so readily and so firmly that {{foe}} had nothing left to warn against.
  {{who}} stopped {{foe.him}} in the middle of a word, went back to the question that had been asked, and would not move on until it was answered.
  {{who}} described the choice in front of them so starkly that there seemed to be no middle way, and {{foe}} did not dare pick the other side.
  There was no anger in {{who.his}} voice, only a complete certainty of being obeyed, and {{foe}} had given up two points before thinking to resist.
  {{who}} called on {{foe.him}} to rise to the occasion, and made the occasion sound so important that it would have been shameful to refuse.
  {{who}} said that they could stand there finding fault all day or they could get something done, and {{foe}} did not want to be the one finding fault.
  {{who}} spoke for barely a minute, but every word of it was firm and clear, and {{foe.his}} long reply sounded like fretting by comparison.
  {{who}} demanded that the last remark be either proved or withdrawn, and stood waiting, stern and silent, until {{foe}} withdrew it.
  {{who}} made a pledge, simply and solemnly, and then asked for one in return, and {{foe}} hesitated for much too long before answering.
  {{who}} swept the small objections aside with one movement of the arm, and dared {{foe.him}} to name a single one that really mattered.
  {{who}} demanded attention, and {{foe}} gave it.
  {{who}} spoke firmly. {{foe}} fell silent.
  {{who}} overrode {{foe.his}} protest.
  {{who}} rebuked {{foe.him}}, and it told.
  {{who}} appealed to duty, and {{foe}} wavered.
  {{who}} gave an order. {{foe}} hesitated to defy it.
  {{who}} stood tall, and {{foe}} shrank.
  {{who}} cut short {{foe.his}} excuses.
  {{who}} spoke with authority, and {{foe}} listened.
  {{who}} refused flatly, and {{foe}} backed off.
  {{who}} named the next step, and {{foe}} had no better one.
  {{who}} took the lead, and {{foe}} followed.
  {{who}} sounded certain. {{foe}} did not.
  {{who}} reminded {{foe.him}} of {{foe.own}} obligations.
  {{who}} demanded answers, and {{foe}} had none.
  {{who}} made a stirring appeal, and {{foe}} {{foe.was}} moved.
  {{who}} ruled that objection out.
  {{who}} told {{foe.him}} to face facts.
  {{who}} barked one word, and {{foe}} stopped.
  {{who}} vouched for it personally, which impressed {{foe.him}}.
  {{who}} demanded better, and {{foe}} looked ashamed.
  {{who}} set the terms, and {{foe}} accepted them.
  {{who}} talked {{foe.him}} to a standstill.
  {{who}} brought {{foe.him}} back to the point.
  {{who}} spoke bluntly, and {{foe}} took it.
  {{who}} waved {{foe.his}} doubts aside.
  {{who}} called for courage, and {{foe}} stood straighter.
  {{who}} would hear no excuses, and {{foe}} stopped making them.
  {{who}} answered sternly. {{foe}} dropped {{foe.own}} eyes.
  {{who}} took responsibility, which silenced {{foe.him}}.
  {{who}} ordered {{foe.him}} to speak plainly, and the plain version was weak.
  {{who}} made {{foe.his}} worries sound small.
  {{who}} spoke like a leader, and {{foe}} felt it.
  {{who}} closed that subject, and {{foe}} let it close.
  {{who}} explained what was at stake for everybody, not only for the two of them, and {{foe}} could hardly go on talking about private grievances.
  {{who}} said that the decision had to be made now and that delay was a decision too, and {{foe}} stopped asking for more time.
  {{who}} laid out who would do what, in such a brisk and capable way that {{foe}} began asking questions instead of raising objections.
  {{who}} told {{foe.him}} to stand by the claim or give it up, and the tone was so commanding that {{foe}} gave it up.
  {{who}} spoke of what could be achieved if people would only pull together, and {{foe}}, for all {{foe.own}} doubts, {{foe.was}} stirred by it.
  {{who}} took over the discussion, put the questions in a sensible order, and had {{foe}} answering them obediently before a minute was out.
  {{who}} declared that there were things more important than being comfortable, and named them, and {{foe}} could not deny a single one.
  {{who}} gave a short, hard account of what had gone wrong so far, spared nobody, and {{foe}} listened without a murmur.
  {{who}} said that anybody who had a better plan should produce it now, and waited just long enough to make it obvious that {{foe}} had not.
  {{who}} cut through the wrangling with a single clear proposal, and stated it so firmly that {{foe}} found {{foe.himself}} arguing about how instead of whether.
  {{who}} said that there would be time for doubts when the work was done, and {{foe}}, who had plenty of doubts, put them away.
  {{who}} insisted on being heard to the end, and by the end had made so strong an impression that {{foe}} let the reply go.
  {{who}} reminded {{foe.him}} that other people were counting on them both to behave sensibly, and {{foe}} had the grace to look ashamed.
  {{who}} spoke without notes or hesitation about what must be done and why, and {{foe}}, listening, could find no place to interrupt.
  {{who}} refused to hear another word of complaint until something useful had been offered, and {{foe}} had nothing useful to hand.
  {{who}} told {{foe.him}} exactly where the line lay between caution and cowardice, and left no doubt about which side of it they were on.
  {{who}} repeated the decision, a little more slowly, in the tone of somebody who does not expect to have to say it a third time.
  {{who}} took a step forward and spoke out so boldly that {{foe}}, who had been gaining confidence, lost it all again.
  {{who}} asked {{foe.him}} to think how this would look in a year, and whether it was something to be proud of, and {{foe}} looked uncomfortable.
  {{who}} gave the facts like a report and the conclusion like an order, and {{foe}} found no opening between the two.
  {{who}} commanded silence. {{foe}} complied.
  {{who}} pressed {{foe.him}} to decide, and {{foe}} flinched.
  {{who}} spoke grandly, and {{foe}} {{foe.was}} awed.
  {{who}} dismissed {{foe.his}} objections, convincingly.
  {{who}} demanded loyalty, and {{foe}} wavered.
  {{who}} faced {{foe.him}} squarely, and {{foe}} yielded a point.
  {{who}} sounded decisive, and {{foe}} dithered.
  {{who}} quashed {{foe.his}} objection.
  {{who}} gave {{foe.him}} a dressing-down.
  {{who}} asserted {{who.himself}}, and {{foe}} gave room.
  {{who}} spoke out, and {{foe}} quietened.
  {{who}} shamed {{foe.him}} into a concession.
  {{who}} challenged {{foe.his}} conduct, and it stung.
  {{who}} insisted firmly, and {{foe}} gave ground.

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
  {{who}} worked out which half of the demand {{foe}} actually cared about, offered that, and charged for it as though it had been the whole.
  {{who}} kept three different offers in the air at once, improving one whenever another was criticised, until {{foe}} had forgotten that it was possible to refuse them all.
  After some thought {{who}} agreed to everything, subject to one small change, and the small change turned out to be most of what they were arguing about.
  {{who}} asked what it would take, listened to the answer, and then began crossing things off it with such good sense that {{foe}} could not object to any one of them.
  {{who}} described what would happen if they failed to agree, fairly and without threats, and it was plain that {{foe}} would come off worse.
  {{who}} took {{foe.his}} last offer, turned it round, and asked whether it would still seem fair from the receiving end.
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
  {{who}} offered to give up the point that {{foe}} cared about most, in exchange for three that had hardly been mentioned, and {{foe}} agreed too quickly.
  {{who}} went through the demand item by item, asking what each was really worth, and by the end it had shrunk to half its size.
  {{who}} suggested that one of them should divide and the other choose, and {{foe}} could not object without admitting that the first offer had been unfair.
  {{who}} named a figure, said that it would not be improved, and then kept quiet for so long that {{foe}} started arguing the price down unaided.
  {{who}} offered to put the promise in writing if {{foe}} would do the same, and {{foe}} became much more modest about what could be promised.
  {{who}} showed that there was more to be gained from half of an agreement than from the whole of a quarrel, and {{foe}} checked the sum twice.
  {{who}} agreed to the price but not to the date, then to the date but not to the conditions, and gained a little each time round.
  {{who}} asked which of the demands {{foe}} could least do without, and took careful note of all the ones that were not mentioned.
  {{who}} proposed that they split the difference, having first moved {{who.own}} own end of it a long way, and {{foe}} took that for fair dealing.
  {{who}} offered to take on all the trouble of the arrangement in return for having the say in it, and {{foe}} saw only the trouble saved.
  {{who}} made an offer, let {{foe.him}} get used to the idea of having it, and then regretfully began to take it back.
  {{who}} pointed out that a better offer was not likely to come from anybody else, and {{foe}}, after thinking it over, could not name anybody.
  {{who}} tied the thing that {{foe}} wanted to the thing that {{foe}} had refused, and would not discuss either one without the other.
  {{who}} conceded two points quickly and cheerfully, and then remarked that it now seemed to be the other side’s turn to be reasonable.
  {{who}} worked out aloud what each day of delay would cost, and who would be paying, and {{foe}} became noticeably keener to settle.
  {{who}} asked for something enormous, took the refusal with good grace, and then asked for something smaller that {{foe}} felt unable to refuse as well.
  {{who}} offered a favour to be named later, which cost nothing for the present, and got something solid from {{foe.him}} in exchange.
  {{who}} suggested leaving the question to any fair judge that {{foe}} cared to name, and {{foe}} preferred to give a little ground instead.
  {{who}} listened to the terms, accepted the parts that were useful as though they had been offered separately, and went on haggling over the rest.
  {{who}} put the same offer a different way, dwelling on what would be kept instead of what would be lost, and this time {{foe}} liked it.
  {{who}} came down by a large step, then a small one, then a tiny one, and {{foe}} concluded that there was nothing more to be had.
  {{who}} promised that the terms could be looked at again if they turned out badly, and {{foe}}, reassured, stopped examining them so closely.
  {{who}} found something that cost one side very little and mattered greatly to the other, and made {{foe.him}} pay well for it.
  {{who}} gave up the smaller claims without a murmur, and spent all the goodwill that this earned on the one claim that counted.
  {{who}} made a fair offer, and {{foe}} paused.
  {{who}} sweetened the deal. {{foe}} softened.
  {{who}} haggled, and {{foe}} lost ground.
  {{who}} traded a small point for a big one.
  {{who}} named {{who.own}} price, and {{foe}} did not refuse.
  {{who}} offered terms that tempted {{foe.him}}.
  {{who}} held out, and {{foe}} came down.
  {{who}} proposed a middle way, and {{foe}} considered it.
  {{who}} counted the costs, and {{foe}} winced.
  {{who}} added a condition, and {{foe}} accepted it.
  {{who}} offered to pay more if {{foe}} would ask for less elsewhere, and kept the sums moving until it was hard to say who was ahead.
  {{who}} suggested putting aside the one thing that they could not agree on, and quietly got {{who.own}} way on all the others.
  {{who}} asked {{foe.him}} to name a single loss that the offer would not make good, and {{foe}} thought for a long time without naming one.
  {{who}} said that the offer would stand until the end of the conversation and no longer, and {{foe}} began to talk more slowly.
  {{who}} showed how the same thing could be had at half the cost, if only {{foe}} would give up a point of pride.
  {{who}} accepted the demand in full, on one condition, and {{foe}}, who could not possibly meet the condition, had to lower the demand.
  {{who}} put a value on everything that had been asked for and everything that had been offered, and {{foe}} could not dispute the balance.
  {{who}} bargained {{foe.him}} down.
  {{who}} dangled a reward, and {{foe}} bit.
  {{who}} improved the terms, and {{foe}} wavered.
  {{who}} offered a guarantee that satisfied {{foe.him}}.
  {{who}} struck out one of {{foe.his}} conditions.
  {{who}} held firm on price, and {{foe}} blinked.
  {{who}} proposed an exchange. {{foe}} listened.
  {{who}} conceded a trifle, and gained more.
  {{who}} made refusal expensive.
  {{who}} split the difference, to {{who.own}} advantage.
  {{who}} offered a favour, and {{foe}} weakened.
  {{who}} got better terms out of {{foe.him}}.
  {{who}} offered to meet {{foe.him}} halfway, and then argued so ably about where halfway was that it ended up much nearer one end.
  {{who}} asked for nothing now but an option on something later, and {{foe}}, relieved to be let off so lightly, granted it.
  {{who}} pointed out that they both wanted the thing settled today, and that only one of them could afford to wait until tomorrow.
  {{who}} took the offer apart, handed back the pieces that were worthless, and asked what {{foe}} proposed to put in their place.
  {{who}} drove a hard bargain.
  {{who}} offered a share, and {{foe}} grew interested.
  {{who}} threatened to withdraw the offer. {{foe}} hurried.
  {{who}} won a concession from {{foe.him}}.
  {{who}} whittled down {{foe.his}} demands.
  {{who}} offered a safeguard, and {{foe}} relaxed.
  {{who}} made a counter-offer that {{foe}} liked.
  {{who}} met {{foe.him}} less than halfway.
  {{who}} asked for more, and got some.
  {{who}} appealed to {{foe.his}} self-interest, with effect.
  {{who}} pinned {{foe.him}} down to terms.
  {{who}} stood on {{who.own}} offer until {{foe}} moved.
  {{who}} showed {{foe.him}} the profit in agreeing.
  {{who}} exchanged promises with {{foe.him}}, and gained by it.
  {{who}} refused the first offer, and got a better.
  {{who}} suggested a trial, and {{foe}} allowed it.
  {{who}} talked terms, and {{foe}} got drawn in.
  {{who}} gave a little. {{foe}} gave more.
  {{who}} found {{foe.his}} price.
  {{who}} got {{foe.him}} to drop one demand.
  {{who}} offered to share the credit if {{foe}} would share the risk, and {{foe}}, who wanted the credit badly, agreed to more risk than was wise.
  {{who}} asked {{foe.him}} to make the first offer, looked sadly disappointed by it, and waited in silence for the second.
  {{who}} listed everything that had been conceded so far, on each side, and the lists were so unequal that {{foe}} had to add something.
  {{who}} proposed a deal in three stages, with the pleasant one first, and {{foe}} did not look very hard at the other two.
  {{who}} said that half now was better than the chance of everything later, and argued it so sensibly that {{foe}} began to think so too.
  {{who}} offered a way out that would let both of them claim to have won, and {{foe}} gave up a good deal for the sake of it.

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
  {{who}} waited until {{foe}} had quite run down, counted silently to five, and then answered the only sentence in the speech that had mattered.
  {{who}} asked, in a friendly and unhurried way, whether there was anything else, and {{foe}}, who had used everything, had to say that there was not.
  {{who}} refused to answer in kind, and each time that {{foe}} said something wild, simply repeated it back in an ordinary voice.
  {{who}} stood quite relaxed through the worst of it, and {{foe}}, getting nothing back, pushed harder and harder and finally went too far.
  {{who}} admitted calmly that some of the criticism was fair, and that it changed nothing, and {{foe}} had been counting on a denial.
  {{who}} let the first provocation go by, and the second, and by the third it was {{foe}} who looked desperate.
  {{who}} paused before every answer, just long enough to think, and the answers were so much better for it that {{foe}} began to dread the pauses.
  {{who}} showed no more alarm at the worst accusation than at the mildest, and {{foe}} could not tell which of them was worth pursuing.
  {{who}} said that there was no hurry and that they could stay as long as it took, and {{foe}}, who had hoped to be quick, sagged.
  {{who}} would not be drawn into any of the side quarrels on offer, and {{foe}} had to come back to the weak point after all.
  {{who}} listened with folded hands and a quiet face, and the longer the speech went on, the less sure of it the speaker sounded.
  {{who}} suggested, quite kindly, that {{foe}} might like a moment to calm down, and after that nothing {{foe}} said sounded calm.
  {{who}} gave the same short answer four times, in exactly the same voice, and it was {{foe}} who could not stand a fifth.
  {{who}} felt the anger rising, put it firmly aside, and gave a reply so reasonable that {{foe}} had nothing to take hold of.
  {{who}} looked at {{foe.him}} steadily and said nothing at all, until {{foe}} began to qualify the last remark and then to withdraw it.
  {{who}} set aside everything that had been said in temper, restated what was left in one quiet sentence, and showed how little it came to.
  {{who}} stayed calm, and {{foe}} overreached.
  {{who}} ignored the jibe. {{foe}} looked foolish.
  {{who}} answered evenly, and {{foe}} deflated.
  {{who}} waited {{foe.him}} out.
  {{who}} kept {{who.own}} temper, and {{foe}} lost {{foe.own}} own.
  {{who}} would not rise to it, and {{foe}} gave up.
  {{who}} spoke slowly, and {{foe}} had to listen.
  {{who}} smiled, untroubled, and {{foe}} faltered.
  {{who}} said nothing, and {{foe}} blundered on.
  {{who}} held steady until {{foe}} tired.
  {{who}} took it coolly, which annoyed {{foe.him}}.
  {{who}} let {{foe.him}} rant, to no effect.
  {{who}} replied gently, and {{foe}} looked shrill.
  {{who}} showed no fear, and {{foe}} lost confidence.
  {{who}} paused, and {{foe}} rushed into a mistake.
  {{who}} stood unruffled while {{foe}} spluttered.
  {{who}} quietly repeated {{who.own}} point. It held.
  {{who}} outlasted {{foe.his}} temper.
  {{who}} declined to quarrel, and {{foe}} floundered.
  {{who}} kept a straight face, and {{foe}} cracked first.
  {{who}} took the worst that {{foe}} could say with a small nod, and asked whether they might now return to the subject.
  {{who}} answered a furious question as though it had been asked politely, and {{foe}}, thrown by this, asked the next one politely.
  {{who}} let the accusation hang there unanswered, looking neither guilty nor cross, until {{foe}} began to wonder whether it was true.
  {{who}} breathed slowly, kept {{who.own}} hands still and gave short, civil answers, and {{foe}} wore {{foe.himself}} out trying to get something more.
  {{who}} said that they could continue when the shouting had finished, and waited so peacefully that it soon did.
  {{who}} stayed composed. {{foe}} grew frantic.
  {{who}} ignored {{foe.his}} taunts.
  {{who}} answered softly, and {{foe}} subsided.
  {{who}} bore it patiently, and {{foe}} tired.
  {{who}} remained polite, and {{foe}} looked boorish.
  {{who}} stayed steady, and {{foe}} wavered.
  {{who}} heard the worst of it without any change of expression, and {{foe}}, who had nothing worse to follow it with, came to a stop.
  {{who}} took each angry question as a real request for information, and answered it fully and mildly, until {{foe}} ran out of anger.
  {{who}} stayed so quiet and so steady that {{foe}} began to hear how loud the other half of the conversation was.
  {{who}} did not defend {{who.himself}} at all, but only waited, and {{foe}} began to feel that the attack had been overdone.
  {{who}} kept to the same slow, level pace whatever was said, and {{foe}}, trying to force things along, tripped over {{foe.own}} own words.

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
  {{who}} noticed that {{foe}} always looked away at the same point in the story, and asked to hear that part once more.
  {{who}} listened to what was promised and to what was carefully not promised, and then asked about the second kind.
  {{who}} saw {{foe.him}} relax when the talk moved on, and so moved it straight back, and kept it there until the reason came out.
  {{who}} heard a firm claim turn into a probable one in the course of a single speech, and politely asked which it was.
  {{who}} had kept count of the reasons given, and pointed out that the third could only be true if the first was false.
  {{who}} could see that {{foe}} {{foe.was}} leading up to something, worked out what it was, and spoiled it with one early question.
  {{who}} noticed that one answer came much faster than the others, as if it had been rehearsed, and began to take it apart.
  {{who}} caught the small wince that followed one particular word, and found three more occasions to use it in the next minute.
  {{who}} realised that all the noise was meant to cover one small gap in the story, and ignored the noise.
  {{who}} waited for the moment when {{foe}} stopped to hunt for a word, and put in a question that there was no good way to answer.
  {{who}} followed every turn of a long and winding explanation, and at the end of it pointed to the exact place where it had gone wrong.
  {{who}} caught {{foe.him}} in a contradiction.
  {{who}} saw {{foe.his}} doubt, and used it.
  {{who}} spotted the weak link.
  {{who}} noticed {{foe.him}} flinch, and pressed.
  {{who}} heard the evasion, and challenged it.
  {{who}} read {{foe.him}} correctly.
  {{who}} saw the trap, and named it.
  {{who}} quoted {{foe.his}} own words back.
  {{who}} sensed a bluff, and called it.
  {{who}} picked out {{foe.his}} one mistake.
  {{who}} guessed {{foe.his}} real worry.
  {{who}} noticed an omission. {{foe}} squirmed.
  {{who}} anticipated {{foe.his}} next point.
  {{who}} watched {{foe.him}} closely, and saw enough.
  {{who}} caught {{foe.him}} changing {{foe.own}} story.
  {{who}} pounced on a careless phrase.
  {{who}} noticed that {{foe}} had stopped mentioning one of the original reasons, and asked, with interest, what had become of it.
  {{who}} saw that the anger was covering embarrassment, and asked one quiet question that went straight to the cause of it.
  {{who}} pointed out that {{foe}} had now answered the same question in two different ways, and offered to wait while one was chosen.
  {{who}} watched {{foe.his}} hands rather than {{foe.own}} face, and knew from them exactly when the argument had reached its weak point.
  {{who}} remarked that one subject had been avoided three times now, and that it might save time to discuss it.
  {{who}} noticed {{foe.his}} unease, and probed.
  {{who}} saw through {{foe.him}}.
  {{who}} caught {{foe.his}} slip at once.
  {{who}} detected a lie, and said so.
  {{who}} spotted {{foe.his}} mistake, and pointed it out.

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
  {{who}} cut through the tangle in a sentence, and left {{foe}} defending something nobody had attacked.
  {{who}} stated the obvious. {{foe}} had overlooked it.
  {{who}} took the argument apart slowly, laid out the pieces, and invited {{foe.him}} to put it together again.
  {{who}} kept pressing, and {{foe}} began to repeat {{foe.himself}}.
  {{who}} raised a practical difficulty, and the more {{foe}} tried to wave it away, the larger it looked.
  {{who}} let the weak points go and attacked the strongest, which turned out not to be very strong.
  {{who}} tried something unexpected, and it threw {{foe.him}} completely.
  {{who}} held {{foe.him}} to the exact words, and they would not bear the weight.
  {{who}} shrugged that off and came back with something better, and now it was {{foe}} who needed time to think.
  {{who}} made the point stick.
  {{who}} narrowed the whole quarrel down to a single question, and it was the one that {{foe}} least wanted to answer.
  {{who}} refused to let the matter drop, and wore {{foe.him}} down.
  {{who}} drew a comparison that {{foe}} disliked very much and could not fault.
  {{who}} asked {{foe.him}} to suppose, just for a moment, that it was the other way round, and the answer that came back undid a good deal of earlier work.
  It took {{who.him}} some time to get to the point, but each step on the way was so solid that {{foe}} could find nowhere to break in.
  {{who}} agreed with the first part, agreed with the second, and then showed that they could not both be true at once.
  {{who}} took everything that was thrown, gave no ground at all, and kept saying the same thing until {{foe}} had nothing more to throw.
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
  {{who}} asked how {{foe}} could possibly know that, and it turned out that {{foe}} had only heard it from somebody who had heard it somewhere.
  {{who}} offered another explanation that fitted the facts just as well, and {{foe}} could give no reason for preferring the first.
  {{who}} went through what would actually have to happen, day by day, if {{foe}} had {{foe.own}} way, and it fell apart on about the third day.
  {{who}} pointed out that the same reasoning would excuse almost anything, and gave a few examples that {{foe}} did not at all wish to excuse.
  {{who}} asked what it would take to change {{foe.his}} mind, and {{foe}}, unable to think of anything, sounded merely obstinate.
  {{who}} put the case again from the beginning, more slowly and in a better order, and this time {{foe}} could not find the weak place.
  {{who}} let the grand claims alone and asked about one small practical matter, to which {{foe}} had clearly never given any thought.
  {{who}} showed that the two things {{foe}} wanted could not be had together, and asked which of them was to be given up.
  {{who}} met each new objection as it came, without hurry and without tiring, until {{foe}} began bringing out ones that had been answered already.
  {{who}} admitted the strongest point against {{who.him}} straight away, explained why it was not enough, and so took away the best argument that {{foe}} had.
  {{who}} asked who would gain and who would lose by it, and went on asking until the answer was embarrassingly clear.
  {{who}} said that all this might well be true, but that it was an answer to a different question, and repeated the real one.
  {{who}} reduced a long and impressive speech to one plain sentence, and {{foe}} had to agree both that it was accurate and that it sounded foolish.
  {{who}} thought of a simple test that would show which of them was right, and {{foe}} {{foe.was}} oddly unwilling to try it.
  {{who}} traced the whole argument back to a single thing that had been taken for granted, and asked why anybody should grant it.
  {{who}} came back to the same hard fact after every digression, until {{foe}} had run out of ways of walking round it.
  {{who}} pointed out that {{foe}} {{foe.was}} asking for a rule that applied to everybody else, and wondered what the grounds for the exception might be.
  {{who}} dropped a line of argument that was getting nowhere and tried a much simpler one, which {{foe}} had not thought to guard against.
  {{who}} gave a good reason, and {{foe}} had none.
  {{who}} answered sharply, and {{foe}} stumbled.
  {{who}} exposed a gap in {{foe.his}} case.
  {{who}} argued it well. {{foe}} {{foe.was}} stuck.
  {{who}} rebutted {{foe.him}} point by point.
  {{who}} offered an example that {{foe}} could not answer.
  {{who}} pressed on, and {{foe}} gave way a little.
  {{who}} asked for evidence. {{foe}} had little.
  {{who}} turned {{foe.his}} argument around.
  {{who}} put it simply, and {{foe}} could not object.
  {{who}} knocked down {{foe.his}} best reason.
  {{who}} raised a doubt that {{foe}} could not settle.
  {{who}} held {{who.own}} line, and {{foe}} tired.
  {{who}} made a telling point.
  {{who}} outargued {{foe.him}} for a while.
  {{who}} countered neatly, and {{foe}} paused.
  {{who}} found an exception to {{foe.his}} rule.
  {{who}} stuck to the facts, and they told.
  {{who}} challenged {{foe.his}} assumption, and it gave.
  {{who}} proposed something better.
  {{who}} pushed back hard, and {{foe}} wavered.
  {{who}} thought quickly, and found an answer.
  {{who}} showed {{foe.him}} the consequences.
  {{who}} cornered {{foe.him}} with a question.
  {{who}} corrected {{foe.him}}, rightly.
  {{who}} disproved one claim outright.
  {{who}} wore down {{foe.his}} objection.
  {{who}} described a simple case that anybody could picture, asked what ought to be done in it, and got the answer that sank {{foe.his}} argument.
  {{who}} pointed out that {{foe}} had proved something, certainly, but that it was not the thing they had been arguing about.
  {{who}} tried one approach after another, without the least sign of discouragement, until at last one of them found a crack.
  {{who}} showed that the objection, if it was sound, told just as heavily against {{foe.his}} own plan, and {{foe}} dropped it in a hurry.
  {{who}} laid the two proposals side by side and went through them fairly, and {{foe.his}} came out worse on almost every count.
  {{who}} refuted that, and {{foe}} knew it.
  {{who}} reasoned it out, and {{foe}} could not follow up.
  {{who}} unpicked {{foe.his}} logic.
  {{who}} made sense, and {{foe}} had to admit it.
  {{who}} gave {{foe.him}} a hard question.
  {{who}} kept at it, and {{foe}} weakened.
  {{who}} scored a clear point.
  {{who}} left {{foe.him}} groping for an answer.
  {{who}} undercut {{foe.his}} main claim.
  {{who}} found a better argument.
  {{who}} asked for the reason behind the rule, and when {{foe}} had given it, showed that the reason did not apply here.
  {{who}} went back over the ground inch by inch, and found a place where {{foe}} had jumped to a conclusion and hoped not to be seen.
  {{who}} said that the question was not who was to blame but what to do next, and on that question {{foe}} had nothing prepared.
  {{who}} named the price of being wrong in each direction, and it was clear at once that {{foe.his}} way was the bigger gamble.
  {{who}} asked what would have happened if everybody had always reasoned like that, and {{foe}} did not care for the picture.
  {{who}} took the three reasons that had been given, showed that they were really one reason, and then showed that it was a poor one.
  {{who}} said that if {{foe}} {{foe.was}} right, certain things ought to follow, and pointed out that not one of them had.
  {{who}} kept asking for particulars, and every particular that {{foe}} supplied made the general claim look a little less likely.
  {{who}} agreed that the danger was real, and then showed that doing nothing about it was far more dangerous than what was proposed.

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
    {{who}} {{who.was}} nearly beaten.
    {{who.his}} position looked hopeless.
    {{who}} had few arguments left.
    {{who}} needed something good.
    Defeat was close for {{who.him}}.
    {{who}} {{who.was}} in trouble.
  long: |
    The long argument had worn {{who.him}} down.
    {{who}} {{who.was}} tiring badly.
    {{who}} had been arguing too long.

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
    The long argument was telling on {{foe.him}}.
    {{foe}} had lasted well, but {{foe.was}} tiring.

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
  One slip would decide it.
  They had worn each other out.
  Nothing separated them.
  Both were running on stubbornness.
  The end was close, one way or the other.
  Everything had been said at least twice.
  Neither sounded confident now.
  Whoever faltered next would lose.
  It had come down to nerve.
  Both had conceded too much.
  The pauses were getting longer.
  Both of them looked ready to drop.
  So much had been conceded on both sides that there was hardly anything left to stand on.
  It could not last much longer.
  Courtesy was wearing thin.
  They were both on the brink.
  Both were nearly spent.
  Either might crack now.
  Both were tiring.
  The next point mattered.
  Neither had much left.
  Both looked worn out.
  It was desperately close.
  Both cases were crumbling.

argument.before.alone: |
  With {{ally.name}} silenced, it was all up to {{who.name}}.

argument.before.shift:
  success: |
    {{foe}} let {{shift}} break {{foe.own}} train of thought.
    For a moment {{foe}} {{foe.was}} distracted by {{shift}}.
    {{foe}} lost a sentence to {{shift}}.
    {{foe}} glanced at {{shift}}, and lost the thread.
    {{shift}} distracted {{foe.him}}.
    {{shift}} put {{foe.him}} off.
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
  {{foe}} demanded an apology.
  {{foe}} laughed, not kindly.
  {{foe}} called it all nonsense.
  {{foe}} complained of being misunderstood.
  {{foe}} insisted on finishing.
  {{foe}} denied everything.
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
  By now {{foe}} {{foe.was}} talking too fast to take much care over the words.
  {{foe}} delivered what was clearly meant to be the last word.
  {{foe}} had found a phrase that sounded good, and kept using it.
  {{foe}} threw in every argument at once, good and bad together.
  {{foe}} retreated into long words.
  {{foe}} protested that none of this was fair.
  Slowly, leaning on each word, {{foe}} restated the demand.
  {{foe}} looked confident.
  {{foe}} let a pause hang, for effect.
  {{foe}} tried to hurry past an awkward point.
  {{foe}} answered a little too quickly.
  {{foe}} grew lofty, and talked about how these things are properly done.
  {{foe}} agreed in principle, and disagreed with everything else.
  {{foe}} circled the point without ever landing on it.
  {{foe}} insisted that it was all perfectly simple.
  {{foe}} answered the easy objections and skipped the hard one.
  {{foe}} buried the question under conditions and exceptions.
  {{foe}} found something new to be indignant about.
  {{foe}} built the next argument with great care.
  When reasons failed, {{foe}} tried volume.
  {{foe}} opened a new line of attack.
  {{foe}} promised to be brief, and was not.
  {{foe}} saw no difficulty anywhere.
  {{foe}} went back to an earlier grievance.
  {{foe}} tried a softer approach.
  {{foe}} made a show of being patient.
  {{foe}} corrected a trivial mistake, with relish.
  {{foe}} brushed every objection aside.
  {{foe}} wanted to know who would pay for it all.
  {{foe}} warned against being hasty.
  {{foe}} called the idea ridiculous.
  {{foe}} claimed to be the injured party.
  {{foe}} set out to have the last word.
  {{foe}} picked holes in everything.
  {{foe}} returned to a favourite theme.
  {{foe}} stood on {{foe.own}} dignity.
  {{foe}} tried to turn it into a joke.
  {{foe}} shifted the argument.
  {{foe}} appealed to experience.
  {{foe}} repeated the question, more sharply.
  {{foe}} offered nothing and asked for a great deal.
  {{foe}} talked in circles.
  {{foe}} cut in before the sentence was finished.
  {{foe}} {{foe.was}} ready with a retort.
  {{foe}} made a sweeping claim.
  {{foe}} let the irritation show.
  {{foe}} argued from the worst possible case.
  {{foe}} talked as if they already agreed.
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
  {{foe}} began by promising to be brief, and was still going several minutes later, with no end in sight.
  {{foe}} built the next argument carefully, testing each step before putting any weight on it, and looked up at the end to see the effect.
  {{foe}} agreed that there was something in that, and then spent a good while explaining why there was nothing in it.
  {{foe}} came forward with a new line of argument, a little too pleased with it to have checked it for holes.
  As far as {{foe}} {{foe.was}} concerned the matter was simple, had always been simple, and only wanted saying firmly enough.
  {{foe}} heaped up so many conditions and exceptions that it became hard to tell what was being claimed at all.
  {{foe}} set off on what promised to be a short answer, thought of something else on the way, and was soon a long way from anything that had been asked.
  Speaking slowly and clearly, as though the only possible trouble were that it had not been heard, {{foe}} made the same claim all over again.
  {{foe}} listed the reasons why it could not be done, then the reasons why it should not be, and seemed ready to start on a third list.
  For a while {{foe}} tried being friendly, and when that brought no quick result, dropped it and went back to finding fault.
  {{foe}} took hold of one unlucky phrase, repeated it in several tones of disbelief, and seemed to feel that this was as good as an answer.
  There followed a long speech from {{foe.him}}, fluent and well arranged, which went on for some time after it had made its point.
  Hardly stopping to breathe, {{foe}} ran one objection into the next, so that there was no gap in which any of them could be answered.
  {{foe}} thought it over, or made a show of thinking it over, and announced that nothing said so far had made the slightest difference.
  With the air of somebody who has been saving the best until last, {{foe}} brought out one more argument and waited for it to sink in.
  Growing more heated as the sentence went on, {{foe}} began with a mild reservation and finished by rejecting the whole idea from top to bottom.
  {{foe}} went through the proposal from beginning to end, stopping at each part to explain what was wrong with it and who would suffer for it.
  {{foe}} started to answer, broke off to correct a detail, corrected the correction, and then asked irritably where they had got to.
  According to {{foe}}, anybody with a little experience would see the difficulty at once, and it was tiresome to have to spell it out.
  {{foe}} told a long story about somebody who had once made the same mistake, and left nobody in any doubt about the moral.
  {{foe}} asked to be allowed to finish, although nobody had interrupted, and then took several minutes over what could have been said in one.
  Arms folded and chin up, {{foe}} declared that there were some things on which a person could not bend, and that this was one of them.
  {{foe}} claimed to want nothing but a fair hearing, and then described a fair hearing in terms that left room for only one result.
  {{foe}} painted a grim picture of where all this would lead, a year from now and ten years from now, and asked who would answer for it.
  After a short laugh and a shake of the head, {{foe}} said that it would be funny if it were not so serious.
  {{foe}} admitted to one small mistake, made a great deal of having admitted it, and clearly expected something much bigger in return.
  {{foe}} walked a few steps away as though the conversation were over, thought of something else, and came straight back to say it.
  With a finger raised for each, {{foe}} named four separate reasons for refusing, of which the fourth was much the same as the first.
  {{foe}} questioned the facts, then the motives behind them, and finally whether it was anybody else’s business in the first place.
  {{foe}} spoke at length about how much had been put up with already, and how little thanks there had ever been for any of it.
  In a low and very steady voice, {{foe}} explained that this had gone far enough, and that it would be wise to leave it there.
  {{foe}} demanded to know exactly what was being suggested, and looked ready to be offended by the answer, whatever it turned out to be.
  {{foe}} argued that things had always been done this way, that there were good reasons for it, and that this was no time for experiments.
  {{foe}} insisted that everybody sensible was of the same opinion, and mentioned a number of people who would certainly have said so if asked.
  For a minute or two {{foe}} argued really well, keeping to the point and taking one thing at a time, and it began to sound convincing.
  {{foe}} offered to forget the whole business, provided that it was clearly understood who had been right and who had been wrong.
  {{foe}} gave a summary of the other side’s case that made it sound both wicked and silly, and then set about answering the summary.
  Too annoyed to stand still, {{foe}} strode back and forth, throwing out an objection at each turn and never waiting to hear the reply.
  {{foe}} said that it was a matter of principle, and a little later that it was a matter of plain common sense, and seemed to mean both.
  {{foe}} listened to about half a sentence, guessed the rest, guessed it wrongly, and began a heated reply to something that had not been said.
  {{foe}} wanted every word defined before going any further, and then found fault with each definition as soon as it was offered.
  Sounding more tired than angry, {{foe}} asked how many more times they would have to go through this before it was allowed to rest.
  {{foe}} promised that the next point would settle things for good, and spent so long leading up to it that it came as a disappointment.
  {{foe}} turned the talk to the other side’s own conduct, and had a good many things to say about it, few of them polite.
  {{foe}} pointed out that it was easy to criticise, that it was much harder to do better, and that nobody had done better so far.
  Very politely, and with a thin smile, {{foe}} suggested that there might be parts of the question that had not been properly understood.
  {{foe}} kept the answer short at first, but then added a reason, and a reason for the reason, and soon could not find a place to stop.
  {{foe}} swore that there was nothing personal in any of this, and followed that with two or three remarks that were very personal indeed.
  {{foe}} made much of the risks, went quickly over the benefits, and concluded that the only safe course was to leave everything as it was.
  When pressed for a plain answer, {{foe}} said that it depended on a great many things, and started to go through them one by one.
  {{foe}} seemed about to give way, and even nodded once or twice, but then thought of a new difficulty and cheered up at once.
  {{foe}} complained about the tone of the discussion, loudly and for some time, and said nothing at all about the subject of it.
  Taking a step forward, {{foe}} asked for one good reason, just one, and held up a finger to show how many were wanted.
  {{foe}} explained that there was no choice in the matter, that it was all very regrettable, and that anybody else would do just the same.
  {{foe}} tried the same argument from three directions, changing the words a little each time, in the hope that one version would get through.
  {{foe}} refused to discuss the main question until a smaller one had been cleared up, and the smaller one showed no sign of clearing.
  In a mutter, but quite loudly enough to be heard, {{foe}} remarked that some people simply could not be reasoned with.
  {{foe}} brought out an example that seemed to fit perfectly, went over it in loving detail, and asked what there was to say to that.
  {{foe}} took a long look at {{ground}}, sighed, and said that it was a great pity things had been allowed to come to this.
  {{foe}} accepted the facts readily enough, but denied that they meant what they seemed to mean, and had another explanation for every one.
  {{foe}} warned that this would be remembered, that people would talk, and that it was not too late to think better of it.
  By way of reply {{foe}} asked a question, and when that was answered asked another, plainly hoping to find a weak spot sooner or later.
  {{foe}} spoke warmly of trust and good faith, and of how sad it was to find so little of either on the other side.
  {{foe}} got louder and faster together, until the words were tumbling over each other and the end of each sentence was lost in the next.
  {{foe}} proposed putting the whole thing off to another day, when tempers would be cooler and everybody would have had time to think.
  {{foe}} conceded that the idea sounded well enough, as such ideas often do, but doubted that it would last a week in practice.
  Choosing each word with care, {{foe}} gave an answer that sounded complete and promised nothing, and then waited to see if it would do.
  {{foe}} said no, explained why the answer was no, and then, in case any hope had survived the explanation, said no again.
  {{foe}} dismissed the first point as untrue and the second as unimportant, and claimed not to have been able to follow the third.
  It took {{foe}} a while to get going, but the reasons came more easily after the first few, and soon there was no stopping them.
  {{foe}} repeated the last few words in a mocking voice, let them hang for a moment, and asked whether that was really the best on offer.
  {{foe}} made an appeal to fairness, with so much feeling that for a moment it was easy to forget who stood to gain by it.
  {{foe}} had evidently prepared this part, for it came out in whole sentences, with pauses in the right places and a flourish at the end.
  {{foe}} blamed bad luck, bad advice and the times they lived in, and would not hear of any of the fault lying closer to home.
  {{foe}} claimed that they really wanted the same thing, and that it only remained for one of them to stop being difficult about it.
  {{foe}} drew a distinction so fine that it took three attempts to explain, and then rested the whole of the next argument on it.
  {{foe}} raised another difficulty.
  {{foe}} spoke scornfully.
  {{foe}} threw up an excuse.
  {{foe}} stayed obstinate.
  {{foe}} pleaded necessity.
  {{foe}} turned sulky.
  {{foe}} started boasting.
  {{foe}} grew impatient.
  {{foe}} talked over {{who.him}}.
  {{foe}} questioned {{who.his}} motives.
  {{foe}} doubted {{who.his}} word.
  {{foe}} mocked {{who.his}} reasoning.
  {{foe}} called {{who.him}} naive.
  {{foe}} blamed {{who.him}} for everything.
  {{foe}} lectured {{who.him}} on manners.
  {{foe}} glared at {{who.him}}.
  {{foe}} demanded specifics.
  {{foe}} cited custom.
  {{foe}} invoked the rules.
  {{foe}} predicted ruin.
  {{foe}} pleaded ignorance.
  {{foe}} feigned surprise.
  {{foe}} sneered.
  {{foe}} grumbled.
  {{foe}} protested loudly.
  {{foe}} laughed it off.
  {{foe}} wagged a finger.
  {{foe}} crossed {{foe.own}} arms.
  {{foe}} tapped a foot.
  {{foe}} looked sceptical.
  {{foe}} sounded offended.
  {{foe}} became evasive.
  {{foe}} got defensive.
  {{foe}} raised {{foe.own}} voice.
  {{foe}} lowered {{foe.own}} voice.
  {{foe}} chose {{foe.own}} words carefully.
  {{foe}} held {{foe.own}} ground.
  {{foe}} restated {{foe.own}} position.
  {{foe}} doubled {{foe.own}} demands.
  {{foe}} defended {{foe.own}} record.
  {{foe}} listed {{foe.own}} grievances.
  {{foe}} pressed {{foe.own}} case.
  {{foe}} offered no compromise.
  {{foe}} conceded nothing.
  {{foe}} wanted guarantees.
  {{foe}} found fault.
  {{foe}} argued on.
  {{foe}} tried flattery.
  {{foe}} tried reason.
  {{foe}} tried sarcasm.
  {{foe}} hinted at consequences.
  {{foe}} urged caution.
  {{foe}} counselled delay.
  {{foe}} began moralising.
  {{foe}} spoke with feeling.
  {{foe}} spoke at length.
  {{foe}} answered curtly.
  {{foe}} snapped back.
  {{foe}} retorted at once.
  {{foe}} took a new line.
  {{foe}} made excuses.
  {{foe}} shifted the blame.
  {{foe}} played the victim.
  {{foe}} grew pompous.
  {{foe}} waxed indignant.
  {{foe}} turned icy.
  {{foe}} smiled thinly.
  {{foe}} shrugged.
  {{foe}} scowled.
  {{foe}} stiffened.
  {{foe}} leaned forward.
  {{foe}} paced about.
  {{foe}} sounded bitter.
  {{foe}} seemed unworried.
  {{foe}} remained doubtful.
  {{foe}} would not bend.
  {{foe}} would not hear of it.
  {{foe}} stuck to {{foe.own}} story.
  {{foe}} disputed the facts.
  {{foe}} belittled the problem.
  {{foe}} exaggerated the danger.
  {{foe}} ridiculed the notion.
  {{foe}} questioned the cost.
  {{foe}} dismissed the evidence.
  {{foe}} ducked the issue.
  {{foe}} rambled.
  {{foe}} fumed.
  {{foe}} haggled over words.
  {{foe}} asked who would benefit.
  {{foe}} appealed to tradition.
  {{foe}} warned of trouble.
  {{foe}} pleaded for patience.
  {{foe}} insisted on {{foe.own}} rights.
  {{foe}} demanded respect.
  {{foe}} spoke down to {{who.him}}.
  {{foe}} challenged {{who.him}} to prove it.
  {{foe}} accused {{who.him}} of bad faith.
  {{foe}} cut {{who.him}} off.
  {{foe}} waved {{who.him}} to silence.
  {{foe}} eyed {{who.him}} coldly.
  {{foe}} rounded on {{who.him}}.
  {{foe}} told {{who.him}} to be serious.
  {{foe}} asked {{who.him}} to be reasonable.
  {{foe}} had an answer for everything.
  {{foe}} broke in.
  {{foe}} huffed.
  {{foe}} balked.
  {{foe}} demurred politely.
  {{foe}} stonewalled.
  {{foe}} lectured on.
  {{foe}} nitpicked.
  {{foe}} sounded weary.
  {{foe}} sounded triumphant.
  {{foe}} looked scornful.
  {{foe}} looked wary.
  {{foe}} grew shrill.
  {{foe}} grew solemn.
  {{foe}} turned bitter.
  {{foe}} turned pious.
  {{foe}} became very formal.
  {{foe}} became abusive.
  {{foe}} spoke through {{foe.own}} teeth.
  {{foe}} cleared {{foe.own}} throat.
  {{foe}} spread {{foe.own}} hands.
  {{foe}} narrowed {{foe.own}} eyes.
  {{foe}} lifted {{foe.own}} chin.
  {{foe}} gathered {{foe.own}} thoughts.
  {{foe}} renewed {{foe.own}} attack.
  {{foe}} repeated {{foe.own}} refusal.
  {{foe}} aired {{foe.own}} suspicions.
  {{foe}} defended {{foe.own}} honour.
  {{foe}} tried another angle.
  {{foe}} tried a threat.
  {{foe}} tried pleading.
  {{foe}} tried to bargain.
  {{foe}} raised the stakes.
  {{foe}} disputed a detail.
  {{foe}} offered an excuse.
  {{foe}} suspected a trick.
  {{foe}} smelled a rat.
  {{foe}} expected an apology.
  {{foe}} wanted it in writing.
  {{foe}} foresaw difficulties.
  {{foe}} claimed to know better.
  {{foe}} talked of principle.
  {{foe}} talked of consequences.
  {{foe}} dwelt on the risks.
  {{foe}} harped on one point.
  {{foe}} refused to be lectured.
  {{foe}} resented the suggestion.
  {{foe}} contradicted {{who.him}} flatly.
  {{foe}} taunted {{who.him}}.
  {{foe}} reproached {{who.him}}.
  {{foe}} patronised {{who.him}}.
  {{foe}} needled {{who.him}}.
  {{foe}} heckled {{who.him}}.
  {{foe}} pressed {{who.him}} for details.
  {{foe}} called {{who.him}} unreasonable.
  {{foe}} told {{who.him}} to grow up.
  {{foe}} doubted {{who.his}} good faith.
  {{foe}} attacked {{who.his}} reasoning.
  {{foe}} ignored {{who.his}} last point.
  {{foe}} laughed at {{who.his}} earnestness.
  {{foe}} said that others had tried the same thing and been sorry, and asked what made anybody think it would be different this time.
  {{foe}} objected to being rushed, objected to being contradicted, and objected most of all to being called obstinate.
  {{foe}} offered to explain the whole matter in simple terms, and did so in a way that was clearly meant to be insulting.
  {{foe}} thought that the idea might do very well somewhere else, for other people, but was quite sure that it would not do here.
  {{foe}} spoke of sleepless nights and heavy responsibilities, and implied that those who had neither should keep their opinions to themselves.
  {{foe}} said that there were reasons which could not be gone into, and asked to be trusted that they were very good ones.
  {{foe}} seized on an exaggeration, disproved it thoroughly, and behaved as though the rest of the argument had gone down with it.
  {{foe}} asked what people would say, and answered the question in several different voices, none of which had anything kind to offer.
  {{foe}} would have liked to agree, really, and regretted very much that honesty and conscience made it quite out of the question.
  {{foe}} drummed {{foe.own}} fingers through the whole of the reply, and started talking again the instant that it seemed to be over.
  {{foe}} claimed to have heard all this before, from better speakers, and to have been no more impressed by it then than now.
  {{foe}} proposed a compromise in which one side gave up everything and the other graciously accepted, and seemed hurt when it was not welcomed.
  {{foe}} said that the matter had been looked into long ago, by people who understood it, and that there was no need to look again.
  {{foe}} wanted to know who would be blamed if it went wrong, and strongly suspected that it would not be the one proposing it.
  {{foe}} began every sentence by saying that no offence was meant, and finished every sentence by giving some.
  {{foe}} remarked that fine words were cheap, that results were what counted, and that there had not been many results on show.
  {{foe}} held forth on the foolishness of people in general, and came round by slow degrees to the foolishness of one person in particular.
  {{foe}} asked for the last point to be repeated, listened with a pained expression, and said that it was even worse the second time.
  {{foe}} put a case that was all ifs and supposes, each resting on the one before, and arrived at a very alarming conclusion.
  {{foe}} said that it was not a question of winning, not at all, and then went back to trying extremely hard to win.
  {{foe}} declined to answer until the question was put more politely, and when it had been, declined to answer on other grounds.
  {{foe}} asked whether anybody had thought about the ordinary people who would be affected, and seemed to have only just thought of them {{foe.himself}}.
  {{foe}} said that the whole dispute had been stirred up out of nothing, and that a little goodwill on the other side would end it at once.
  {{foe}} answered with a list of names, all of them people who had been wrong in just this way and had come to bad ends.
  {{foe}} refused to be bound by anything said in the heat of the moment, and then said several more things in the heat of the moment.
  {{foe}} went into the history of the question, starting a very long way back, and showed no sign of ever reaching the present day.
  {{foe}} said that it was a pity to spoil a friendly discussion with facts, but that there were one or two which could not be ignored.
  {{foe}} took a long pause before replying, as if weighing something very fine, and then came out with a plain and rather rude refusal.
  {{foe}} demanded a definite promise, and on being asked for one in return, explained that the two cases were not at all alike.
  {{foe}} warned against deciding anything in a hurry, and against deciding anything in anger, and more or less against deciding anything.
  {{foe}} made a neat little joke at the expense of the other side, and then, in case it had been missed, explained it.
  {{foe}} said that the real issue was something else entirely, and tried hard to start a different argument that would be easier to win.
  {{foe}} protested that the words had been taken in the worst possible sense, and that any fair listener would have known what was meant.
  {{foe}} gave a short answer, saw that it had not been enough, and followed it with a much longer one that said the same thing.
  {{foe}} talked about what was owed, and to whom, and for how long, until it sounded as though the whole world were in {{foe.own}} debt.
  {{foe}} offered to be convinced, folded {{foe.own}} hands, and put on the expression of somebody who has no intention of being convinced.
  {{foe}} said that there was a right way and a wrong way to raise such matters, and spent some time describing the right way.
  {{foe}} attacked the plan for going too far, and the planner for not having thought it through, and got more scornful with every word.
  {{foe}} begged leave to doubt it, and having begged leave, doubted it in detail, from the first assumption to the last conclusion.
  {{foe}} spoke low and fast, jabbing a finger at each point, and never once paused for long enough to let an answer in.
  {{foe}} hoped that they could be frank with each other, and took this as permission to be a good deal more than frank.
  {{foe}} asked what the hurry was, and who had been complaining, and why they could not come and do their complaining in person.
  {{foe}} compared the proposal to a leaking boat, and grew so fond of the comparison that the proposal itself was forgotten for a while.
  {{foe}} said that feelings were all very well, but that somebody had to be practical, and that as usual it fell to the same person.
  {{foe}} would accept the main idea, it seemed, so long as it was changed in every particular and put off for a few years.
  {{foe}} threw up a cloud of details, dates and distances and who had said what to whom, in which the main question almost disappeared.
  {{foe}} spoke movingly about trust, paused to let it sink in, and then asked for a great deal to be taken on it.
  {{foe}} said that the timing was wrong, that the plan was worse, and that the whole thing should never have been brought up.
  {{foe}} made three objections in one breath, withdrew the weakest with an air of great fairness, and stood by the other two.
  {{foe}} called the plan reckless, and a minute later called it timid, and did not seem to feel that there was any difficulty in that.
  {{foe}} sighed, rubbed {{foe.own}} eyes, and started to explain it all over again in the voice that people use for the very slow.
  {{foe}} complained of being quoted unfairly, gave the exact words instead, and then had to explain what the exact words had meant.
  {{foe}} said that nobody could be more anxious for a settlement, and proceeded to rule out every settlement that had been mentioned.
  {{foe}} tried to end the discussion by thanking everybody for their time, and looked put out when the discussion carried on.
  {{foe}} argued that if this were allowed, then something worse would have to be allowed next, and there would be no end to it.
  {{foe}} asked why it should always be the same people who had to give way, and dwelt on the injustice of it for some time.
  {{foe}} turned aside and addressed the next few remarks to the air, as though there were nobody present worth saying them to.
  {{foe}} described the sensible, moderate view of the matter, which by a happy chance turned out to be exactly {{foe.own}} own.
  {{foe}} admitted to knowing very little about that side of the question, but did not let this stand in the way of a firm opinion.
  {{foe}} brought the argument down to a single word, repeated the word several times with growing force, and glared.
  {{foe}} accused the other side of twisting everything, and gave two examples, of which one was nearly fair.
  {{foe}} had a theory about what lay behind all this, and set it out with many dark hints and meaningful pauses.
  {{foe}} pleaded for a little realism, and explained that the world was a hard place in which people seldom got what they wanted.
  {{foe}} started off in a reasonable tone, but the subject was a sore one, and by the end of the sentence it was a shout.
  {{foe}} agreed to look at the question afresh, with an open mind, and took about three seconds to reach the same conclusion.
  {{foe}} explained how much work had gone into the present arrangement, and how ungrateful it was to want to change any of it.
  {{foe}} insisted that the burden of proof lay on the other side, and settled down comfortably to wait for the proof.
  {{foe}} pointed out a number of things that nobody had denied, proved each of them at length, and looked round in triumph.
  {{foe}} said that this was neither the time nor the place, and went on to discuss it in that time and place for ten minutes.
  {{foe}} gave a flat denial, then a denial with conditions, and then an explanation of why it would not matter even if it were true.
  {{foe}} snapped.
  {{foe}} groaned.
  {{foe}} tutted.
  {{foe}} pouted.
  {{foe}} bridled.
  {{foe}} persisted.
  {{foe}} scolded.
  {{foe}} boasted.
  {{foe}} preached.
  {{foe}} equivocated.
  {{foe}} stood fast.
  {{foe}} spoke sharply.
  {{foe}} spoke smoothly.
  {{foe}} answered coldly.
  {{foe}} answered hotly.
  {{foe}} objected strongly.
  {{foe}} disagreed entirely.
  {{foe}} looked affronted.
  {{foe}} looked determined.
  {{foe}} looked suspicious.
  {{foe}} seemed amused.
  {{foe}} sounded hurt.
  {{foe}} got angry.
  {{foe}} grew restless.
  {{foe}} grew bolder.
  {{foe}} kept interrupting.
  {{foe}} kept complaining.
  {{foe}} took a breath.
  {{foe}} tried charm.
  {{foe}} tried bluster.
  {{foe}} tried logic.
  {{foe}} demanded reasons.
  {{foe}} demanded justice.
  {{foe}} alleged bias.
  {{foe}} claimed experience.
  {{foe}} claimed the credit.
  {{foe}} denied responsibility.
  {{foe}} rejected the idea.
  {{foe}} raised old complaints.
  {{foe}} made fresh demands.
  {{foe}} found another excuse.
  {{foe}} gave no ground.
  {{foe}} showed no interest.
  {{foe}} took it personally.
  {{foe}} set {{foe.own}} jaw.
  {{foe}} bit {{foe.own}} lip.
  {{foe}} wrinkled {{foe.own}} brow.
  {{foe}} pursed {{foe.own}} lips.
  {{foe}} stamped a foot.
  {{foe}} pointed accusingly.
  {{foe}} stepped closer.
  {{foe}} turned away, muttering.
  {{foe}} mimicked {{who.his}} voice.
  {{foe}} scorned {{who.his}} reasons.
  {{foe}} queried {{who.his}} facts.
  {{foe}} warned {{who.him}} to stop.
  {{foe}} urged {{who.him}} to reconsider.
  {{foe}} defied {{who.him}}.
  {{foe}} goaded {{who.him}}.
  {{foe}} asked for a moment to think, used it to prepare a speech, and delivered the speech without leaving out a word.
  {{foe}} grumbled that nobody ever listened, and then, finding that somebody was listening, went on grumbling about several other things.
  {{foe}} declared that the facts spoke for themselves, and then spoke for them anyway, at length and with a good deal of arm waving.
  {{foe}} tried to make it a question of loyalty, and asked in an injured voice whose side people were supposed to be on.
  {{foe}} had an excuse ready for every failure and a claim on every success, and ran through both lists without a blush.
  {{foe}} said that it was all a misunderstanding, and offered an account of it in which the misunderstanding was entirely on one side.
  {{foe}} challenged the very first step of the reasoning, and refused to look at any of the others until that one had been proved.
  {{foe}} talked about the cost, the trouble and the time that it would take, and made each of them sound worse than the last.
  {{foe}} laughed out loud, apologised for laughing, and explained that it was hard to keep a straight face in front of such ideas.
  {{foe}} asked to have it noted that a warning had been given, so that there could be no complaints when everything went wrong.
  {{foe}} replied with a string of old sayings, some of which contradicted each other, and seemed to consider the subject closed.
  {{foe}} denied being angry, in a voice that shook with anger, and demanded to know why anybody would suggest such a thing.
  {{foe}} suggested that they stick to the facts, and went on to supply a set of facts that had been very carefully chosen.
  {{foe}} admitted that the question was a difficult one, and said that this was exactly why it should be left to wiser heads.
  {{foe}} went quiet for a time, frowning and working something out, and came back with a sharper objection than any so far.
  {{foe}} insisted that a promise was a promise and a rule was a rule, and that making one exception would be the end of both.
  {{foe}} pretended to consider the idea seriously, looked at it from one side and then the other, and pronounced it quite impossible.
  {{foe}} wondered who had been spreading such notions, and hinted that whoever it was could not have had the best of motives.
  {{foe}} made a long, wandering answer that touched on honour, money and the weather, and ended more or less where it had begun.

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
  {{foe}} looked stung.
  {{foe}} began a retort and let it die.
  {{foe}} {{foe.was}} badly rattled.

argument.fold.gain:
  first: |
    {{foe}} began confidently, but was soon explaining things that nobody had questioned, and the longer that went on the worse it sounded.
    At first {{who}} asked the questions, and {{foe.his}} answers got longer and weaker.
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
    It began as a fair exchange, but {{who}} kept coming out of each round with a little more.
    {{who}} wasted no time.
    {{who}} opened strongly.
    {{foe}} began badly.
    {{who}} scored first.
    The first points were {{who.his}}.
    {{foe}} stumbled early.
    {{who}} soon had {{foe.him}} on the defensive.
    {{who}} set the early pace.
    {{foe}} {{foe.was}} slow to start.
    {{who}} gained ground at once.
    Early on, {{who}} did better.
    {{who}} came to the point at once and stayed on it, and {{foe}} spent the first few minutes just trying to catch up.
    The first exchanges were polite enough, but {{who}} got the better of most of them, and {{foe}} began to sound irritated.
    {{foe}} led with a weak argument, had to abandon it, and took some time to recover from the bad start.
  not-first not-behind: |
    Then {{foe.his}} sentences began to trail off.
    Little by little {{foe}} stopped asking questions and merely answered them.
    {{who}} kept {{foe.him}} busy defending one careless remark until the main point had gone cold.
    {{who}} pulled ahead.
    Point by point, {{who}} took over the argument.
    For a while everything went {{who.his}} way.
    {{foe}} kept having to give ground.
    {{who}} found a rhythm, and {{foe}} could not break it.
    {{who}} gained steadily.
    {{foe}} lost several points running.
    {{who}} pressed {{who.own}} advantage.
    {{foe}} slipped behind.
    {{who}} kept scoring.
    The argument tilted {{who.his}} way.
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
    {{who}} began to recover.
    Then {{foe}} faltered.
    {{who}} clawed some points back.
    Gradually {{who}} caught up.
    But {{who}} kept at it.
    Then {{who}} found {{who.own}} voice.

argument.stakes.words: |
  The stakes were plain: {{words}}

argument.stakes.turn.words:
  behind: |
    Had they stopped there, {{who}} would have left with nothing.
    A few more bad answers would cost {{who.him}} everything.
    {{who}} {{who.was}} in danger of losing it all.
    It was slipping away from {{who.him}}.
    {{who}} had too much at stake to stop.
    {{who}} {{who.was}} losing it.
    {{who.his}} hopes were fading.
    {{who}} could not afford this.
  not-behind: |
    It mattered too much for either to stop.
    Neither could afford to lose.
    Nothing was settled yet.
    Both knew what was at stake.
    A draw was no use to either of them.
    There was still everything to argue for.
    Neither would drop it.
    Too much hung on it.
    The real question was still open.
    Neither dared give in.
    The stakes were high.
    Both wanted it badly.
    Everything was still open.
    It was still undecided.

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
    {{who}} had won the quarrel over {{stakes}}.
    {{foe}} gave way over {{stakes}}.
    The argument about {{stakes}} was over.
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
    {{who}} had won the quarrel over {{stakes}}.
    {{foe}} gave way over {{stakes}}.

argument.stakes.turn:
  behind not-question: |
    Had they stopped there, {{foe}} would have won the dispute over {{stakes}}.
    {{who}} {{who.was}} losing the argument about {{stakes}}.
    The dispute over {{stakes}} was going {{foe.his}} way.
    {{who}} could feel the question of {{stakes}} slipping away.
    {{foe}} {{foe.was}} winning the dispute over {{stakes}}.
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
    The matter of {{stakes}} stayed unsettled.
    Both stood firm on {{stakes}}.
    The question of {{stakes}} remained.
    They came round again to {{stakes}}.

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
  {{foe}} {{foe.was}} becoming easier to read.
  {{who}} knew {{foe.him}} better by now.
  {{who}} had learned {{foe.his}} habits.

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
  {{who.name}} had bested {{who.own}} rival.
  This round was {{who.names}}.
  {{who.name}} had out-talked {{who.own}} rival.
  The rivalry would go on, but today {{who.name}} had won.

argument.bond.kin.end: |
  {{who.name}} had won. The next family gathering would be awkward.
  Kin or not, {{who.name}} had won.
  The family quarrel had gone {{who.names}} way.
  {{who.name}} had won, family or not.
  They were still family, but {{who.name}} had won.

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
    {{foe}} had let something slip.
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
  There were still things that could have been said, but none that would have made any difference, and {{foe}} had the sense to leave them.
  {{foe}} got as far as the first word of an objection, heard how it was going to sound, and conceded instead.
  Little by little the stiffness went out of {{foe.him}}, and when the answer finally came it was a surrender.
  {{foe}} thought about it for a long time, looking at nothing in particular, and then said that there was no point in going on.
  {{foe}} tried once more to put the case, but it sounded hollow even to the one making it, and the attempt ended in a shrug.
  For a moment it looked as if {{foe}} would start all over again, but then the breath went out in a long sigh, and it was over.
  {{foe}} asked, without much hope, whether there was any room for compromise, and on learning that there was not, gave in.
  {{foe}} muttered that it was all very unfair, and that time would tell, but made no further attempt to argue the point.
  {{foe}} said that it was a mistake and that everybody would see so in time, but that there was clearly no stopping it now.
  {{foe}} held up both hands, took a step back, and said that enough was enough and the thing could be as {{who}} liked.
  Twice {{foe}} seemed about to speak, and twice thought better of it, and after that it was plain that the argument was lost.
  {{foe}} asked for one small face-saving change, did not get it, and agreed anyway in a voice that could hardly be heard.
  {{foe}} slumped, defeated.
  {{foe}} said no more about it.
  {{foe}} abandoned the case.
  {{foe}} caved in.
  {{foe}} owned {{foe.himself}} beaten.
  {{foe}} had no reply left.
  {{foe}} searched for one more objection, found only the ones that had been answered already, and at last admitted defeat.
  With a stiff little nod, and without meeting anybody’s eye, {{foe}} agreed that it had better be as {{who}} said.
  {{foe}} began to laugh, not very happily, and owned that there was nothing left to be said on that side of the question.
  {{foe}} stood silent for so long that an answer no longer seemed to be coming, and in the end none came.
  {{foe}} relented.
  {{foe}} capitulated.
  {{foe}} bowed {{foe.own}} head.
  {{foe}} dropped the argument.
  {{foe}} admitted defeat.
  {{foe}} fell silent for good.
  {{foe}} gave up.
  {{foe}} yielded at last.
  {{foe.his}} objections were exhausted.
  {{foe}} could argue no further.
  Wearily, {{foe}} conceded.
  {{foe}} withdrew {{foe.own}} objections.
  {{foe}} accepted defeat.
  {{foe.his}} last defence failed.
  {{foe}} closed {{foe.own}} eyes, and nodded.
  {{foe}} protested no more.
  That ended {{foe.his}} resistance.
  {{foe}} gave way completely.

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
