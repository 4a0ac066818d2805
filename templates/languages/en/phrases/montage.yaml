# A fight that is already won, as a glimpse of each of the party.
# {{opposition}} is the foes as typed, and {{foes}} their short name. Either may be one or several: `many` is three or more.
# `alone` is a party of one, and {{member}} is that one.

montage.opening.where:
  not-alone: |
    {{where}}, the fight with {{opposition}} was nearly over.
    {{where}}, {{opposition}} had begun to lose.
    {{where}}, the tide had turned against {{opposition}}.
    {{where}}, {{opposition}} had little fight left.
    The party cornered {{opposition}} {{where}}.
    {{where}}, {{opposition}} made a last stand.
    The party had {{opposition}} almost beaten {{where}}.
    {{where}}, {{opposition}} had been losing steadily.
    {{where}}, the party closed in on {{opposition}}.
    The party had fought {{opposition}} to a standstill {{where}}, and all that remained was to finish the job.
    {{where}}, {{opposition}} had lost, but had not stopped fighting.
    Time was running out for {{opposition}} {{where}}.
    {{where}}, {{opposition}} still held out, though not for much longer.
    It was going badly for {{opposition}} {{where}}.
    {{where}}, the party gathered for one last push against {{opposition}}.
    {{where}}, {{opposition}} had nowhere left to go.
    The party caught up with {{opposition}} {{where}}.
    {{where}}, only {{opposition}} still stood in the party’s way.
    The end came for {{opposition}} {{where}}.
    {{where}}, {{opposition}} fought on without much hope.
    {{where}}, {{opposition}} had picked the wrong fight.
    The party brought {{opposition}} to bay {{where}}.
    {{where}}, {{opposition}} had started to fall back.
  alone: |
    {{where}}, {{member}} had {{opposition}} nearly beaten.
    {{member}} cornered {{opposition}} {{where}}.
    {{where}}, {{member}} had the measure of {{opposition}}.
    {{where}}, {{opposition}} had been losing to {{member}} for some minutes.
    {{where}}, {{member}} closed in on {{opposition}}.
    {{where}}, {{member}} had worn {{opposition}} down.

montage.opening:
  not-alone: |
    The fight with {{opposition}} was nearly over.
    The party had worn {{opposition}} down.
    By now {{opposition}} had no hope.
    For some minutes {{opposition}} had been giving ground.
    The party had {{opposition}} all but beaten.
    One more push would finish {{opposition}}.
    The party surrounded {{opposition}}.
    Things looked grim for {{opposition}}.
    The day had gone against {{opposition}}.
    The end was near for {{opposition}}.
    By now {{opposition}} had little fight left.
    It only remained to deal with {{opposition}}.
    By now {{opposition}} could barely hold on.
    Step by step, {{opposition}} had been forced back.
    The party had {{opposition}} cornered.
    Already {{opposition}} had begun to waver.
    Hard pressed, {{opposition}} fell back.
    Nobody doubted any longer that {{opposition}} would lose. The question was what it would cost.
    The hard part was over, but {{opposition}} had not quit yet.
    The party was winning, and {{opposition}} knew it.
    Beaten or not, {{opposition}} could still hurt somebody.
    The worst that {{opposition}} could do had been done, and the party was still standing.
    It was time to finish with {{opposition}}.
    Taking on the party had turned out badly for {{opposition}}.
    There was one rush left in {{opposition}}, at most.
    The party had the upper hand, and {{opposition}} had no way of getting it back.
    Against all sense, {{opposition}} fought on.
    The outcome was no longer in doubt, but somebody still had to convince {{opposition}}.
    The party could feel {{opposition}} weakening.
    Defeat was closing in on {{opposition}}.
    By this time {{opposition}} had stopped trying to win.
    All that stood between the party and a rest was {{opposition}}.
    The fight had swung away from {{opposition}} for good.
    Battered and slowing, {{opposition}} kept fighting.
    Nothing was going right for {{opposition}}.
    The party moved in on {{opposition}}.
    A little more pressure, and {{opposition}} would crack.
    It had taken some doing, but {{opposition}} had been brought to the brink.
    Cornered, {{opposition}} turned to fight.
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
    While {{foes}} hesitated, {{member}} {{act}}
    Ahead of the others, {{member}} {{act}}
    Before {{foes}} could regroup, {{member}} {{act}}
    {{member}} went first. {{who}} {{act}}
  not-first: |
    {{member}} {{act}}
    Meanwhile {{member}} {{act}}
    Off to one side, {{member}} {{act}}
    On the other flank, {{member}} {{act}}
    In the confusion {{member}} {{act}}
    Then {{member}} {{act}}
    Close by, {{member}} {{act}}
    While {{other}} was busy, {{member}} {{act}}
    As {{foes}} turned away from {{other}}, {{member}} {{act}}
    {{member}} was next. {{who}} {{act}}
  after-success: |
    While {{other}} had all the attention, {{member}} {{act}}
    Before {{foes}} could recover, {{member}} {{act}}
    While {{other}} kept {{foes}} busy, {{member}} {{act}}
  after-harm: |
    Seeing {{other}} hurt, {{member}} {{act}}
    While {{other}} got clear, {{member}} {{act}}
  last: |
    That left {{member}}, who {{act}}
    Last came {{member}}, who {{act}}
    Finally {{member}} {{act}}
  many not-first: |
    When one of {{foes}} lunged, {{member}} {{act}}
    As two of {{foes}} closed in, {{member}} {{act}}
  many first not-alone: |
    As {{foes}} bunched together, {{member}} {{act}}
  first not-alone not-calm not-watch not-tough not-lore: |
    At once {{member}} {{act}}
    Without waiting, {{member}} {{act}}

montage.act.melee:
  always: |
    waded in with {{weapon}}
    went straight at {{foes}} with {{weapon}}
    met {{foes}} head on with {{weapon}}
    charged, {{weapon.bare}} raised
    closed on {{foes}}, {{weapon.bare}} held low
    drove {{weapon}} at {{foes}}
    came at {{foes}} from the side with {{weapon}}
    pressed {{foes}} hard with {{weapon}}
    laid into {{foes}} with {{weapon}}
    ran at {{foes}}, {{weapon.bare}} first
    shifted {{who.own}} grip on {{weapon}} and attacked
    stepped in behind {{weapon}}
    lunged with {{weapon}}
    brought {{weapon}} round hard
    took {{weapon}} into the thick of it
    feinted high with {{weapon}} and struck low
    sprang forward with {{weapon}}
    set about {{foes}} with {{weapon}}
  many: |
    took on two of {{foes}} with {{weapon}}
    headed off the boldest of {{foes}} with {{weapon}}
    carried {{weapon}} in among {{foes}}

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
    stepped aside for a clear shot
    took careful aim at {{foes}}
  armed: |
    levelled {{weapon}} at {{foes}} and fired
    opened up with {{weapon}}
    snapped off a shot with {{weapon}}
    raised {{weapon}} and let fly
    took aim with {{weapon}}
    circled {{foes}}, shooting as {{who}} went
  many: |
    picked a target among {{foes}}
    shot at the nearest of {{foes}}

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
  called orders to allies who were not there
  played wounded to draw {{foes}} in
  pointed behind {{foes}} and yelled
  faked a fall in front of {{foes}}
  signalled to nobody, behind {{foes}}
  showed {{foes}} a false opening
  made a great show of going left

montage.act.threat:
  always: |
    told {{foes}} what would happen next
    roared at {{foes}} to give up
    walked slowly at {{foes}}
    gave {{foes}} a count of three
    stared {{foes}} down
    bellowed a threat at {{foes}}
    let out a war cry
  armed: |
    gave {{foes}} a good look at {{weapon}}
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
  suggested that everybody calm down
  tried a friendly word
  struck up a conversation with {{foes}}

montage.act.command:
  not-alone: |
    called out positions
    shouted orders
    pointed out where to push
    waved the others round behind {{foes}}
    urged the others on
    called for one more push
    rallied the party
    took charge
  alone: |
    ordered {{foes}} to stand down
    rapped out an order at {{foes}}

montage.act.bargain: |
  offered {{foes}} terms
  asked {{foes}} what there was left to fight for
  named a price for peace
  shouted out an offer
  offered to let {{foes}} walk away
  began haggling with {{foes}}
  proposed a truce
  tried to buy {{foes}} off

montage.act.agile: |
  leapt to get behind {{foes}}
  sprinted to cut {{foes}} off
  darted round {{foes}}
  dived past {{foes}}
  scrambled for a better angle
  ran wide round {{foes}}
  went into a slide
  made a dash for the flank
  ducked and rolled
  broke into a run

montage.act.tough: |
  stood in the way of {{foes}}
  drew {{foes}} onto {{who.himself}}
  blocked the way out
  walked straight into {{foes}}
  planted {{who.himself}} and waited for the rush
  dared {{foes}} to come on
  pushed steadily at {{foes}}
  braced {{who.himself}}

montage.act.watch: |
  looked {{foes}} over for a weak point
  kept watch for surprises
  tracked every move {{foes}} made
  hung back to study {{foes}}
  looked past the noise for the real danger
  studied how {{foes}} moved
  sized {{foes}} up
  watched for the next rush
  took a good look round

montage.act.trick: |
  slipped round behind {{foes}}
  dropped out of sight
  set a trap for {{foes}}
  crept up on {{foes}}
  doubled back on {{foes}}
  sidled away from the fighting
  tried something underhand

montage.act.calm: |
  waited for {{foes}} to move
  held {{who.own}} ground
  let {{foes}} make the mistakes
  kept a level head
  refused to be rushed
  faced {{foes}} without blinking
  stood perfectly still
  took a slow breath
  bided {{who.own}} time
  shut out the noise
  let {{foes}} come
  steadied {{who.himself}}
  watched {{foes}} coolly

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
  took the controls of the nearest thing that would move
  found something with an engine and aimed it at {{foes}}
  came through at the controls of something borrowed

montage.act.other: |
  pitched in against {{foes}}
  improvised
  tried something new on {{foes}}

# By the kind of act. `great` is a wide margin, and `general` an act in the player's or the arena's own words.
montage.won:
  attack: |
    , and {{foes}} buckled
    , and hit home
    , and {{foes}} gave ground
    , catching {{foes}} just as the next rush began
    , and kept up the attack so doggedly that there was never a moment in which to answer it
    , choosing the instant when {{foes}} had turned away, and the first hit landed before anything could be done about it
    , getting in just ahead of the counterattack, which never came
    , hard enough that the whole fight seemed to lurch in the party’s favour
    , finding the one spot that had been left unguarded for a moment too long
    , with a force that {{foes}} had clearly not expected from that direction
    , and followed it up before there was any chance to recover
    , stopping a rush dead and sending it back the way it had come
    , and a defence that had held until then suddenly gave way
    , too fast to be dodged and too hard to be shrugged off
    , leaving {{foes}} with a good deal less fight than a moment before
    , and whatever had been planned in reply was forgotten in the scramble to get clear
    It connected, solidly, and from then on {{foes}} thought more about defence than attack.
    The aim was good and the timing was better, and {{foes}} went reeling.
    There was a moment when it might have been stopped, but {{foes}} let the moment pass.
    , and did real damage
    , and {{foes}} staggered
    , to great effect
    , and caught {{foes}} wide open
    , and the hit was a heavy one
    , putting a stop to the counterattack
    , and {{foes}} lost all momentum
    , and forced a retreat
    , with punishing accuracy
    , and broke the enemy’s rhythm
    , and {{foes}} could not get clear in time
    , scoring a solid hit
    , and gave {{foes}} no time to answer
  attack great: |
    Nothing {{foes}} did could stop it.
    , and {{foes}} never got to answer
    It was over in seconds.
    , and made it look easy
    It was hardly fair.
  attack many: |
    One of them went down, and the next thought better of it.
    , and one of them folded
    The nearest fell.
    , and left one of them lying on {{ground}}
    One toppled into another, and for a moment the rest were too busy keeping their feet to fight.
    , and the one in front went down so suddenly that those behind stopped where they were
    , and a gap opened in the line that none of them cared to fill
    , taking one of them out of the fight and giving the others something to think about
    , and the boldest of them, who had been a step ahead of the rest, paid for it
    Two of them tried to get out of the way in opposite directions, and neither managed it.
    , breaking up the only group that still looked like making a stand
    , and one went over backwards, taking a neighbour along
    The one that took the worst of it did not get up again.
    , which left them one fewer and much less sure of themselves
    , and felled the leader
    , dropping one and scattering the others
    , and thinned them out
    , and one crawled away
    , splitting them into two frightened groups
    , and there was one less to worry about
  attack many great: |
    Two went down.
    , and scattered them
    One dropped, then another.
    , and when it was done there was nobody left standing on that side of the fight
  melee: |
    , knocked the first counter aside, and struck home before a second could follow
    , ducked a wild swing, and came up with an answer that was not wild at all
    , and when the blow came back the other way, {{who}} stepped inside it and struck again
    , and did not let up until {{foes}} had been driven back a good ten paces
    , swerving at the last step to come in where there was no guard at all
    , missing with the first blow but not with the second
    , and landed three blows in the time it took {{foes}} to think of one
    , gave one step to draw the attack, and took back three
    , and for a few seconds it was all too close and quick to follow. Then {{foes}} staggered back.
    , leaning out of the way of one attack and into the opening that it left
    , and each blow came a little sooner than the last, until one arrived before the guard did
    , turned a clumsy rush aside, and made {{foes}} pay for it on the way past
    It was not elegant, but it had all {{who.his}} weight behind it.
    , and struck once, carefully, exactly where it would do the most harm
    , and {{foes}} backed away from it, faster and faster, until backing away was all there was time for
    , slipped, caught {{who.himself}}, and turned the stumble into a blow that nobody could have seen coming
    , crowding in so close that there was no room to hit back
    , and needed only one blow
    , and broke through
    , and kept going forward, a step and a blow, a step and a blow, until nothing stood in the way
  melee many: |
    , and they got in each other’s way so badly that {{who}} only ever had to fight one at a time
    , dropped the first, and turned to find that the second was no longer so keen
    They tried to close round {{who.him}}. That only brought more of them within reach.
    , and came out on the far side with two of them down and the others looking the wrong way
  brawl: |
    , and knocked {{foes}} off balance
    , and hung on through all the thrashing until it turned out that {{who}} could keep it up longer
    , and what followed was short, untidy and entirely one-sided
    , and landed a blow that could be heard over the rest of the fight
    Something crunched.
    , and bore {{foes}} backwards by sheer weight, one sliding step after another
  shot: |
    , and kept shooting until {{foes}} fell back
    , so steadily that {{foes}} could not advance
    , and whenever {{foes}} tried to rally, another shot arrived to spoil it
    , missing with the first shot but not with the second
    , and each shot came closer than the last, until one could come no closer
    , waiting a moment for a clear line and then hitting exactly what {{who}} had meant to hit
    , as calmly as if it were practice
    It was a clean hit.
    , and the shot went through a gap that had been there for less than a second
    , and a charge that had only just started came to a sudden stop
    , moved a few steps, and shot again from a side where there was no cover
  shot many: |
    , dropping one before the rest could duck
    One spun round and fell.
    , and after the first of them fell, none of the others wanted to be in front
  force: |
    , and {{foes}} went tumbling
    It knocked {{foes}} flat.
  threat: |
    , and the attack stalled
    , and {{foes}} shrank back
    , and when {{foes}} hesitated, {{who}} took one more step, and that settled it
    , leaving so little room for doubt that {{foes}} began looking for the quickest way out
    , and looked so eager to be defied that nobody obliged
    , and a rush that had been gathering came apart before it had gone two steps
    It was no bluff, and {{foes}} could tell.
    , and for a moment the whole fight went quiet
    , and it worked
    , with a conviction that made even {{who.own}} friends a little uneasy
    Something about it rang true, and {{foes}} found reasons to be further away.
    , and what was left of the enemy’s courage began to leak away
    The effect was immediate: a step back, and then another, and no more thought of attacking.
    , and got the message across
  threat many: |
    One of them turned and ran.
    , and the ones in front tried to become the ones behind
  charm: |
    , and {{foes}} actually listened
    , so pleasantly that {{foes}} faltered
    For a moment {{foes}} stopped attacking.
    , and kept on in the same easy voice until the moment for attacking had come and gone
    , and {{foes}}, braced for anything but good manners, lost several seconds in plain puzzlement
    , sounding so unlike an enemy that the next blow never quite got started
    Oddly enough, it worked.
    , and it was such a strange thing to hear in the middle of a fight that everything slowed down
    , and some of the fury went out of the fight
    The tone did it, more than the words.
    , and the pause that followed was short, but long enough to be useful
    , and {{foes}} hesitated
    , and seemed to mean it, which was more confusing than any trick
    , with such obvious goodwill that it seemed rude to go on attacking
    Kindness was the last thing Nobody had been nice to {{foes}} all day, and it expected, and it caused a useful moment of confusion.
    , holding the attention of the other side for just as long as it needed holding
    It should have been laughable, but the attack lost its edge and never got it back.
    , gently enough that {{foes}} eased off without quite meaning to
    , and got a puzzled pause
  bargain: |
    , and {{foes}} stopped to think
    , and while that was being considered, nobody on the other side struck a blow
    , adding a little more at every pause, so that there always seemed to be a reason to wait
    , as briskly as if this were a market, and the fighting slackened
    It sounded better than losing.
    , and {{foes}} wavered
    , and although no deal was struck, it is hard to fight well while thinking about one
    , and bought some time
    , making it all sound so sensible that carrying on began to seem like a lot of trouble
    , and kept the talk going for much longer than the offer deserved
    The terms were not generous, but they were a way out, and {{foes}} lost some appetite for the fight.
    , which raised a doubt, and the doubt did more good than a blow would have done
    , and for the first time {{foes}} seemed to see that there was a choice
    Nothing was agreed, but the next attack was a half-hearted one.
    , and got a hearing
  bargain many: |
    , and set them quarrelling among themselves
    Some of them looked tempted.
  feint: |
    , and {{foes}} fell for it
    By the time {{foes}} saw through it, it was too late.
    , and {{foes}} turned the wrong way
    , so convincingly that a whole attack was wasted on a danger that did not exist
    , and had time to pick a much better spot before the truth sank in
    It was an old trick. It still worked.
    , and {{foes}} believed it just long enough to leave one side wide open
    , acting the part with such relish that it would have been a shame if it had failed
    The bait was taken.
    , selling it so well that {{foes}} reacted first and thought about it afterwards
    The mistake lasted only a second or two, but it pulled the whole defence out of shape.
    , and the attack that should have come at the party went charging off at nothing
  command not-alone: |
    , and everybody listened
    , and soon the party had {{foes}} boxed in
    The party moved as one.
    , and what had been a scramble turned, in the space of a few shouts, into something very like a plan
    , so clearly that the others had moved before they thought of arguing
    , and when the others came on together, there was nowhere left to turn
    The ranks closed.
    , and people who had each been fighting a private battle began to fight the same one
    The others were moving before {{who}} had finished.
    , putting everybody where they were needed just before they were needed there
    It was the right call, and {{foes}} found every gap closing at once.
    , and the whole party seemed to find a second wind
    , and was obeyed
  command alone: |
    , and {{foes}} half obeyed
  agile: |
    , and {{foes}} had to face two ways
    By the time {{foes}} turned, {{who}} {{who.was}} elsewhere.
    , and {{foes}} could not keep up
    , leaving {{foes}} swiping at air
    , changed direction twice without slowing, and ended up exactly where {{who}} {{who.was}} least wanted
    , slipping under one attack and over the next as if it had all been rehearsed
    , and every blow aimed at {{who.him}} arrived at a place that {{who}} had just left
    , and was never touched
    , and got there with a step to spare
    , drawing the chase so far out of position that it never got back
    , and for a few seconds it took all the attention that {{foes}} had just to keep {{who.him}} in sight
    , moving so much faster than expected that the way was still open when {{who}} got there
    , and came up on the blind side, where nobody had thought to keep watch
    , with a twist at the end that sent the nearest attack sailing harmlessly by
    For a moment it looked like a fall, but {{who}} came out of it running.
    , never in one place long enough to be hit, and always somewhere inconvenient
    , and in turning to follow, {{foes}} left an opening that anybody could have used
    It took perfect balance, and {{who}} had it.
    , cutting off the only line of retreat that had still looked promising
    , and was clear before {{foes}} could react
    , and outflanked {{foes}}
    , too nimble to be caught
    , and landed perfectly
    , leaving {{foes}} a step behind
  tough: |
    , and could not be shifted
    , and outlasted {{foes}}
    Nothing got past.
    , and {{foes}} wasted a whole rush trying to move {{who.him}}
    , and when the shock came {{who}} slid back half a step, and no further
    , taking everything that came with no more than a grunt, until it was clear that {{who}} could do this all day
    , and held
    , and after a long spell of shoving it was the other side that had to stop for a rest
    The attack broke on {{who.him}} like a wave on a post.
    , soaking up an attack that would have gone straight through anybody less stubborn
    , and was still in the same spot, and still upright, when the rush had spent itself
    , giving {{foes}} something to wear out against
  watch: |
    , and saw a rush coming
    After that {{foes}} had no surprises left.
    , and shouted a warning just in time
    , and soon noticed what always happened just before an attack, so that the next one surprised nobody
    , saying nothing for a long moment, and then pointed straight at the one spot that was not guarded
    There was a gap. {{who}} found it.
    , and caught the small shift of weight that gave the next move away
    , and one shout from {{who.him}} spoiled the last good chance that {{foes}} had
    , and picked out of all that confusion the one thing that mattered
    , and missed nothing
    , and was ready for the next attack a full second before it came
    , and found a blind side
    , taking in more with one look than the others had had time to notice in the whole fight
    There was a pattern to the attacks, and once {{who}} had seen it they were easy to meet.
    , and spotted the danger while it was still far enough off to be dealt with
    It took a few seconds, but after that {{who}} could see every move coming.
    , noticing which side was the slow one, and made good use of it
    , and was not fooled when the attack seemed to be coming from somewhere else
    , and read the next move correctly
    , and saw the trap in time
    , and spotted a weakness
  trick: |
    , and {{foes}} never saw it coming
    , and caught {{foes}} looking the other way
    , so quietly that nobody thought to wonder what {{who}} {{who.was}} doing until it was done
    , and with so much else to watch, {{foes}} noticed a moment too late
    Nobody saw a thing.
    , and from then on {{foes}} had to keep looking round, which is no way to fight
    It was not sporting, but it worked.
    , and by the time anybody looked in that direction the damage had been done
    The first that {{foes}} knew of it was when things started going wrong for no visible reason.
    , picking a moment when every eye was on somebody else
  calm: |
    Soon {{foes}} overreached.
    , and took the first opening that came
    , and {{foes}} lost patience first
    , and when the rush finally came, {{who}} needed only one step to be out of its way
    , and the longer that went on, the wilder the attacks became, until one of them ended in a sprawl
    , looking so untroubled that {{foes}} suspected a trap and wasted precious seconds searching for it
    The opening came. {{who}} {{who.was}} ready.
    , while a feint, and then another, went by without getting so much as a twitch
    , and an attack that had counted on panic found none, and petered out
    It paid off.
    , and in the middle of all that hurry {{who}} seemed to be the only one with time to think
    , until {{foes}} came on too fast and too far
    , and could not be rattled
    , and moved only once, at exactly the right moment
    , and the charge, meeting no sign of fear, slowed to a walk and then stopped
    , letting the worst of it go by before stepping into the space that it left behind
    , giving nothing away, until the strain of waiting told on the other side first
    There was a right moment, and it was later than instinct said, and {{who}} waited for it.
    , with a steadiness that did more to discourage {{foes}} than any amount of shouting
    Everything that was meant to make {{who.him}} flinch went by without effect.
    , and so was in just the right place when the mistake was finally made
    , and kept {{who.own}} nerve
    , and outwaited {{foes}}
    , and the attack faltered
    , until an opening appeared
    , and never wavered
  lore: |
    , and turned out to be right
    After that {{foes}} had no surprises left.
    , and the answer came just in time to be of use
  anatomy: |
    One touch in the right place was enough.
  tech: |
    Something blew right beside {{foes}}.
    There was a whine, a flash and a lot of smoke.
    , and sparks showered over {{foes}}
  drive: |
    , and {{foes}} had to dive clear
  general: |
    , which threw {{foes}} off
    , and {{foes}} lost precious seconds
    , and for a while {{foes}} could do nothing but back away
    , which {{foes}} had not bargained for
    , and it worked
    It came off.
    , and although {{foes}} saw almost at once what was happening, seeing it was no help
    , and whatever {{foes}} had meant to do next, there was no longer room to do it
    It looked like very little, until {{foes}} tried to press on.
    , and {{foes}} faltered
    , and by the time the other side had worked out an answer, the moment for it had passed
    The timing was perfect.
    It was a gamble, and it paid.
    It was just what was needed, and {{foes}} never quite got back into the fight afterwards.
    That took {{foes}} by surprise.
    It bought only a few seconds, but they were the right ones.
    There was no answer to that.
    , and the next attack fell apart before it had properly begun
    It should not have worked as well as it did.
    That cost {{foes}} the initiative.
    , at just the moment when {{foes}} could least afford another problem
    , turning a fight that was being won slowly into one that was being won fast
    , and gained more by it than a blow would have done
    Whatever {{foes}} had been ready for, it was not that.
    , upsetting the one plan that {{foes}} still had
    , leaving the other side a step behind, where it stayed
    The effect was not dramatic, but from then on everything was a little harder for {{foes}}.
    , and the pressure on the party eased at once
    , with results that surprised everybody
    , and pulled it off
    , and it did the trick
    , and it made all the difference
    , to the obvious dismay of {{foes}}
    , and gained the advantage
    , which spoiled the next attack
    , and the odds shifted again
    , and {{foes}} fell into disorder
    , opening up a real chance
    , and made it count
  general great: |
    , and {{foes}} never recovered
    , and threw {{foes}} into confusion
    It left {{foes}} helpless.
    It could hardly have gone better.

montage.lost:
  attack: |
    , but missed
    , but was too eager, and missed
    , but {{foes}} saw it coming
    It missed.
    , but rushed it
    , and hit nothing
    , but did no harm
    , but had been seen getting ready, and by the time the attack came there was nothing there to hit
    , but a foot slipped at the worst moment, and the chance was gone
    , but put so much into it that there was plenty of time to get out of the way
    , but chose the very moment when {{foes}} happened to move
    The idea was sound, but the aim was off by just enough to waste it.
    , but the opening had closed by the time {{who}} got to it
    , without doing anything that {{foes}} would remember
    , but was a beat too slow
    , but could not connect
    , but was driven off
    , but misjudged it
    , but only wasted the effort
    , but {{foes}} got clear
  melee: |
    , but {{foes}} dodged
    , but fell short
    , but {{foes}} gave way so suddenly that {{who}} stumbled three steps through empty air
    , but the first blow was turned aside and there was no room for a second
    , but misjudged the reach by a few inches, and had to scramble back out of the way
    , but could not find a way through, high or low
    The blow glanced off.
    , and spent the next few seconds defending instead
  brawl: |
    , but could not get a grip
    , but was thrown off
  shot: |
    The shot went high.
    , and hit only the scenery
    , but {{foes}} would not keep still
    , but the target moved at the last instant, and the shot went through the place where it had been
  threat: |
    , but {{foes}} had heard worse
    It only angered {{foes}}.
    , but scared nobody
    , but it is hard to frighten anything that is already fighting for its life
    , but it came out less terrible than it had sounded in {{who.own}} head
    , but {{foes}} had too many other things to be afraid of to take much notice
    It might have worked earlier, when there was still something to lose.
    , but was ignored
    , but the threat got lost in the general uproar
  charm: |
    , but {{foes}} had not come to chat
    It was wasted on {{foes}}.
    , but had to duck halfway through a promising sentence, and never got to finish it
    It was the wrong moment.
    , but charm was no use here
    , but nobody on the other side was in a mood to be liked
    It was nicely done, and on a quieter day it might have been noticed.
  bargain: |
    , but nobody was buying
    , but got no answer
    , but things had gone much too far for anybody to stop and talk terms
    , but had nothing to offer that {{foes}} wanted
    The offer was still being explained when the next attack arrived.
  feint: |
    , but fooled nobody
    , but {{foes}} knew that one
    , but overacted so badly that {{foes}} simply waited for the performance to end
  command: |
    , but the noise drowned it out
    Nobody heard.
    , but everybody took it to mean something different, and for a moment it was worse than no plan at all
    , but the others had troubles of their own, and carried on as before
    The plan was a good one, for the fight as it had stood a few seconds earlier.
  agile: |
    , but misjudged the distance
    , but {{foes}} got there first
    , but tripped
    , but the footing was worse than it looked, and {{who}} arrived sideways, in quite the wrong place
    , but found the way blocked, and had to come back the long way round
    , but caught a foot, and spent the next few steps just trying to stay upright
    It needed a little more speed than {{who}} had.
    , but turned too early, and ended up further from the fight than before
    , but {{foes}} had only to turn round to spoil it
    , but lost {{who.own}} balance
    , but slipped
    , but was cut off
    , but ran out of room
  tough: |
    , but could not hold
    , but was shoved aside
    , but {{foes}} had more left than {{who}} thought
    , but the rush was heavier than it looked, and carried {{who.him}} back several yards
  watch: |
    , but learned nothing
    , but missed what mattered
    , but saw nothing useful
    , but noticed too late
    , but everything was moving so fast that whatever {{who}} worked out had already stopped being true
    , but was looking the wrong way when the one useful thing happened
    There was too much going on, and none of it made a pattern.
    , but took a feint for the real thing
  trick: |
    , but {{foes}} noticed
    , but was not quick enough
    , but was spotted
  calm: |
    , but waited too long
    , but got no opening
    , but {{foes}} could be patient too, and the mistake that {{who}} {{who.was}} waiting for never came
    The moment went by.
    , but the fight would not wait
    , but flinched at the last instant
    , but keeping calm was one thing, and finding something useful to do with it was another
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
    , but nothing came of it
    , but it did not work
    , but it achieved nothing
    , but {{foes}} hardly noticed
    , but mistimed it
    , but {{foes}} saw it coming
    It went wrong.
    , but {{foes}} kept coming
    , but it made no difference
    , but {{foes}} moved at exactly the wrong moment, and a good idea went to waste
    , but it took longer than {{who}} had thought, and the fight had moved on
    It might have worked on another day.
    It was worth trying, but all it did was lose time.
    , but it needed more room than {{foes}} would allow
    , but what had seemed a good idea turned out, halfway through, not to be one
    , to no effect
    For a second it looked like working, and then it did not.
    , but was interrupted before it could do any good
    , but the chance had gone
    , but fumbled it
    , but {{foes}} paid no attention
    , but was too late

montage.hurt:
  not-heavy: |
    {{who}} took a knock on the {{part}}.
    {{who}} came away with a sore {{part}}.
    A stray blow caught {{who.his}} {{part}}.
    A blow from {{foes}} found {{who.his}} {{part}}.
    Something clipped {{who.his}} {{part}}.
    {{who}} hurt {{who.own}} {{part}}.
    It cost {{who.him}} a bruised {{part}}.
    {{who}} got a cut on the {{part}} for {{who.own}} trouble.
    {{who.his}} {{part}} took a hit.
    Only afterwards did {{who}} notice that {{who.own}} {{part}} hurt.
    {{who}} paid with a gashed {{part}}.
    {{who}} {{who.was}} slow getting clear, and took a blow on the {{part}}.
  heavy: |
    A bad blow caught {{who.his}} {{part}}.
    Something hit {{who.his}} {{part}} hard.
    A heavy blow slammed into {{who.his}} {{part}}.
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
    The effort left {{who.him}} panting.
    The effort drained {{who.him}}.
    {{who}} came away shaking.
    {{who}} {{who.was}} short of breath afterwards.
    {{who}} needed a moment afterwards.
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
    It earned {{who.him}} {{words}}.
    {{who}} also gained {{words}}.
    For {{who.own}} trouble {{who}} got {{words}}.
    {{who}} got {{words}} out of it.
    That won {{who.him}} {{words}}.
    {{who.his}} reward was {{words}}.
  not-once-more bruised: |
    Still, {{who}} gained {{words}}.
    {{who}} did get {{words}} out of it.
  once-more: |
    {{who}} got {{words}} as well.
    {{who}} also won {{words}}.

# `messy`: most of the party failed. `success`: the last to act did not. `clinched`: nothing has been told since.
montage.ending:
  not-messy: |
    Soon the fighting stopped.
    A minute later {{foes}} gave up.
    So much for {{foes}}.
    When the noise died down, {{foes}} had lost.
    One last push finished {{foes}}.
    After that {{foes}} stopped fighting.
    The rest was tidying up.
    Then it was quiet.
    It was soon over.
    The end came quickly.
    There was a little more scuffling, and then nobody was left to fight.
    Not long afterwards, {{foes}} had had enough.
  not-messy clinched: |
    After that {{foes}} gave no more trouble.
    That finished {{foes}}.
    That settled it.
    That broke {{foes}}.
    And that was that.
  messy: |
    It was not pretty, but {{foes}} lost.
    In the end {{foes}} ran out of strength.
    At last {{foes}} gave up.
    The fight was won anyway.
    In the end {{foes}} broke anyway.
    Sheer stubbornness beat {{foes}}.
    It took far longer than it should have, but the fight was won.
    Nobody would boast about it. Still, it was a win.
  unhurt not-messy: |
    The win cost no blood.
    In the end {{foes}} went down without hurting anyone.
    It was won without a scratch.
    It ended with nobody on the winning side so much as grazed.
    The winners were not even bruised.
    It had been a clean win.
  not-unhurt: |
    The fight was won, at a price.
    It had cost some pain, but {{foes}} had lost.
  messy not-success: |
    Even so, {{foes}} lost.
    For all that, {{foes}} could not hold out.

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
  the finishing touch
