# The attempts that were passed over, if they put {{who}} ahead, or with "behind" brought him back.
fold.gain:
  first standing: |
    {{who.name}} set the early pace, and soon had {{foe.name}} going backwards.
    From the first step {{foe.name}} was half a beat behind.
    {{foe.name}} began badly, and within a minute had been turned round twice and driven back ten yards.
    For the first few passes {{foe.name}} was given no time to settle.
    {{who.name}} took the best footing at once and kept it, so that {{foe.name}} had to do all the running.
    The opening exchanges went to {{who.name}}.
    {{who.name}} started at a rush, and {{foe.name}}, who had wanted time to study an opponent, did not get it.
    {{foe.name}} was slow to warm up, and paid for it.
    At first it was all {{who.name}}.
    {{who.name}} started well.
    Early on, nothing that {{foe.name}} tried seemed to work for long, and most of what {{who.name}} tried did.
    The first minute cost {{foe.name}} a good deal.
    Almost at once {{foe.name}} was on the defensive.
    Both began cautiously, but it was {{who.name}} who found the range first and made it count.
    {{who.name}} drew ahead early.
    It took only a few exchanges for {{who.name}} to get on top.
    Nothing decisive happened at first, only a string of small losses, and most of them were {{foe.names}}.
    {{foe.name}} spent the start of the fight reacting.
    Right away {{who.name}} took charge.
    {{who.name}} came out fast and did not let up, and before long {{foe.name}} was looking round for room to retreat.
    For the first half minute the two seemed evenly matched, and then it became clear that {{foe.name}} was working twice as hard to keep it so.
    {{foe.name}} tried one approach after another in the opening exchanges, and came off a little worse from each.
    There was no feeling-out: {{who.name}} attacked from the first second, and {{foe.name}} never quite caught up.
    {{who.name}} took an early lead.
    {{foe.name}} was soon retreating.
    {{who.name}} began the stronger.
    {{foe.name}} struggled from the start.
    The first passes favoured {{who.name}}.
    {{who.name}} seized the initiative.
    The opening was scrappy, with plenty of movement and not much to show for it, but what little there was went to {{who.name}}.
    {{foe.name}} came in with a plan, and had to give it up after three or four exchanges because {{who.name}} would not cooperate.
    {{who.name}} used the first passes to find out what {{foe.name}} disliked most, and from then on did as much of it as possible.
    It took {{foe.name}} some time to get used to {{who.names}} timing, and by then {{who.name}} had built up a useful lead.
    Both tried to take charge at the start, and for a few seconds it could have been either, but it was {{who.name}}.
    Neither gave much away in the first few passes, but what {{foe.name}} did give away, {{who.name}} was quick to take.
    {{who.name}} went to work at once, trying one thing after another, and enough of them succeeded to put {{foe.name}} on the defensive.
    {{foe.name}} would have liked a slow start, with time to get the feel of things, and {{who.name}} made sure that there was nothing of the kind.
    The early exchanges were close, each one taken by itself, but they kept coming out the same way, and it was not {{foe.names}}.
  not-first not-behind standing: |
    Then {{foe.name}} began to give way, a step at a time at first, and soon faster than was safe.
    Somewhere in the next minute {{foe.name}} slowed, and {{who.name}} took charge.
    {{foe.name}} tired first, and was allowed no rest.
    As the fight went on, it was more and more often {{foe.name}} who had to back away.
    Little by little {{who.name}} took away {{foe.names}} room.
    The next few exchanges went to {{who.name}}.
    Then {{who.name}} pulled ahead.
    For a while nothing went right for {{foe.name}}.
    Small mistakes began to creep into {{foe.names}} defence, and {{who.name}} made something of nearly every one.
    Gradually {{who.name}} got the upper hand.
    The pressure on {{foe.name}} grew.
    After that {{who.name}} dictated the pace, speeding up and slowing down at will, and {{foe.name}} could only follow.
    {{foe.name}} began to lose ground.
    Nothing that happened in the next minute was worth a cheer, but at the end of it {{foe.name}} was clearly losing.
    {{who.name}} found something that worked and kept doing it, while {{foe.name}} hunted for an answer.
    Things got worse for {{foe.name}}.
    {{who.name}} stepped up the pace.
    The fight tilted towards {{who.name}}.
    {{foe.name}} fell behind.
    {{foe.name}} kept looking for a moment in which to stop and think, and every time that one seemed to be coming, {{who.name}} attacked again.
    No single thing went badly wrong for {{foe.name}} over the next few exchanges, but a great many small ones did, and they added up.
    {{who.name}} settled down to steady work, taking no risks and wasting no effort, and {{foe.name}} came out of each exchange a little worse off.
    {{foe.name}} tried going faster, and then tried slowing everything down, and found that {{who.name}} was comfortable at either speed.
    It became harder and harder for {{foe.name}} to start anything, because so much effort was going into answering what {{who.name}} had started.
    For the next minute or so the two went at it without a break, and when they paused it was plain that {{who.name}} had gained by it.
    {{foe.name}} still had good moments, but they were coming further apart, and the stretches between them belonged to {{who.name}}.
    The exchanges that followed were short and untidy, and hardly anyone could have described them afterwards, but {{who.name}} won most of them.
    {{foe.name}} began to hurry, and the hurrying led to mistakes, and each mistake made {{foe.him}} hurry a little more.
    {{who.name}} found a range at which {{foe.name}} could do very little, and for some time managed to keep the fight there.
    Every attempt that {{foe.name}} made to turn things round seemed to use up more than it gained, and {{who.name}} only had to keep going.
    For a while they seemed to be trading evenly, but {{foe.name}} was paying a little more each time than {{who.name}} was.
    {{who.name}} grew bolder as one thing after another came off, while {{foe.name}} grew more careful and was no safer for it.
    {{foe.name}} was kept so busy over the next few passes that there was never a chance to think further ahead than the next one.
    The balance shifted so gradually that there was no one moment to point to, but it shifted towards {{who.name}}.
  behind standing: |
    {{foe.name}} had spent a lot of strength getting ahead, though, and over the next minute {{who.name}} made up much of the difference.
    {{who.name}} stopped retreating. Soon it was {{foe.name}} who had to give way.
    But {{foe.name}} began to flag, and {{who.name}} fought back.
    Then {{who.name}} rallied.
    {{who.name}} rode it out. The attacks came further and further apart, and in the gaps between them {{who.name}} edged forward.
    Slowly {{who.name}} clawed {{who.own}} way back into the fight.
    But {{foe.names}} lead began to shrink.
    Then, just when it looked hopeless, {{who.name}} put together several good exchanges in a row.
    {{who.name}} dug in, and began to make up the loss.
    {{who.name}} gave up trying to win everything back at once, and began to recover it a little at a time.
    {{foe.name}} went on doing what had worked so far, but {{who.name}} had started to find answers, and the gap between them narrowed.
    For a while {{who.name}} only held on, and then, as {{foe.names}} attacks lost their edge, began to do rather more than that.
    Things could easily have gone from bad to worse for {{who.name}}, but the next few exchanges were even, and the few after that were better.
    {{foe.name}} eased off a little, perhaps thinking that the hard part was over, and {{who.name}} took back some of what had been lost.
    {{who.name}} changed pace, and then changed it again, and {{foe.name}}, who had been comfortable until then, started to make mistakes.
    It took patience, and several narrow escapes, but {{who.name}} worked {{who.own}} way back towards even terms.
    {{who.name}} steadied, and began to gain.
    {{foe.names}} run of success ended.
  melee wields standing not-behind: |
    {{foe.name}} could find no way past {{who.names}} {{weapon.bare}}, and each try cost another yard.
    {{who.name}} kept {{weapon}} moving without a pause, high and low, until {{foe.name}} had no thought left for anything but defence.
    Blow by blow, {{who.name}} drove {{foe.name}} back.
  shot armed standing not-behind: |
    {{foe.name}} spent the next minute scrambling from one scrap of cover to another.
    Shot after shot kept {{foe.name}} on the move.
  not-standing: |
    In the scramble that followed, {{foe.name}} came off worse.
    It turned into a scuffle, and {{who.name}} had the better of it.
