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
    {{where}}, {{opposition}} fought on, beaten.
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
    Though doomed, {{opposition}} fought on.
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
    By now {{opposition}} looked beaten.
    Slowly, {{opposition}} gave way.
    Outmatched, {{opposition}} retreated.
    The party pressed {{opposition}} hard.
    Little could save {{opposition}} now.
    The party had {{opposition}} reeling.
    Tiring fast, {{opposition}} hung on.
    Luck had deserted {{opposition}}.
    At last {{opposition}} showed fear.
    Only {{opposition}} barred the way.
    The party had {{opposition}} trapped.
    Desperate now, {{opposition}} dug in.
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
    Next {{member}} {{act}}
    Nearby, {{member}} {{act}}
    A moment later {{member}} {{act}}
    Further along, {{member}} {{act}}
    Behind {{other}}, {{member}} {{act}}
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
  showed {{foes}} a false opening
  made a great show of going left
  cried out as if badly hurt
  faked a retreat
  pretended to surrender
  feinted to the right
  shouted a false warning
  acted terrified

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
    directed the attack
    called the others together
    signalled the advance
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
  offered {{foes}} a way out
  called for a parley
  promised {{foes}} fair treatment
  tried to strike a deal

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
  vaulted clear of the press
  raced for the gap
  dodged in close
  sprang to one side
  wove through the fighting

montage.act.tough: |
  stood in the way of {{foes}}
  drew {{foes}} onto {{who.himself}}
  blocked the way out
  walked straight into {{foes}}
  planted {{who.himself}} and waited for the rush
  dared {{foes}} to come on
  pushed steadily at {{foes}}
  braced {{who.himself}}
  dug in
  barred the way
  stepped into the gap
  met the charge squarely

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
  scanned the fight
  watched {{foes}} closely
  checked the flanks
  searched for an opening

montage.act.trick: |
  slipped round behind {{foes}}
  dropped out of sight
  set a trap for {{foes}}
  crept up on {{foes}}
  doubled back on {{foes}}
  sidled away from the fighting
  tried something underhand
  sneaked along the edge
  circled quietly
  tried a dirty trick
  stole closer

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
    , choosing the instant when {{foes}} had turned away, and the first hit landed before anything could be done about it
    , getting in just ahead of the counterattack, which never came
    , hard enough that the whole fight seemed to lurch in the party’s favour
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
    , and the attack arrived from a side that {{foes}} had forgotten to guard
    , and hit so hard that the next rush was abandoned before it started
    , and {{foes}}, already tired, had nothing left to meet it with
    , and before {{foes}} had got over the first hit, a second had followed it
    , and it was plain from the cry that went up that the damage was serious
    , timing it well, so that {{foes}} walked straight into the worst of it
    , and for the next few seconds {{foes}} could think of nothing but getting away
    , forcing {{foes}} back into a corner where there was hardly room to move
    , and hurt {{foes}} badly enough to take most of the danger out of the fight
    , and although {{foes}} tried to twist away, the hit went in
    , and the way ahead, which had been blocked a moment earlier, was suddenly clear
    , and kept at it until {{foes}} had lost every yard gained in the last minute
    , and {{foes}} paid dearly for being slow to turn
    , and an attempt to rally ended there and then
    , leaving {{foes}} hurt, off balance and facing the wrong way
    , and struck true
    , and drew a howl
    , and {{foes}} reeled
    , and found the mark
    , with telling effect
    , and hit hard
    , and {{foes}} recoiled
    , and {{foes}} fell back
    , and the hit spun {{foes}} half round and put an end to any thought of advancing
    , and {{foes}}, caught between steps, took the full force of it
    , and it did so much harm that {{foes}} never attacked with the same spirit again
    , and {{foes}} tried to answer, but the answer was slow and weak and went nowhere
    , and the damage was plain to see, even from the far side of the fight
    , and {{foes}} cried out
    , and rocked {{foes}}
    , and hit squarely
    , and {{foes}} gave way
    , and wounded {{foes}}
    , and the hit knocked {{foes}} out of step just as a charge was starting
    , and did enough damage that {{foes}} stopped pressing forward and began to edge away
    , and {{foes}}, who had been looking elsewhere, never saw it coming
    , and struck again before {{foes}} had finished reacting to the first one
    , and {{foes}} took it badly, and was slower in everything afterwards
    , and hit
    , and {{foes}} lurched back
    , and punished {{foes}}
    , and left a mark
    , and {{foes}} scrambled away
    , and halted {{foes}}
    , and did harm
    , and {{foes}} shrank away
    , with real force
    , and {{foes}} faltered
    , and connected
    , and {{foes}} felt it
    , and hurt {{foes}} badly
    , driving {{foes}} back
    , and broke the charge
    , and shook {{foes}} badly
    , and beat {{foes}} to it
    , and the attack told
    , catching {{foes}} off guard
    , and left {{foes}} reeling
    , and scored
    , before {{foes}} could react
    , and stopped {{foes}} short
  attack great: |
    Nothing {{foes}} did could stop it.
    , and {{foes}} never got to answer
    , and made it look easy
    , with devastating effect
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
    , and one of them dropped without a sound while the rest were still turning to look
    , and two of them collided in their hurry to be somewhere else
    , and the biggest of them sat down heavily and took no further part
    , and the one who had been making the most noise suddenly stopped making any
    , and when the nearest fell, the others drew back to a safer distance
    , and one of them limped out of the fight and did not come back
    , cutting one of them off from the others and then bringing that one down
    , and their line bent in the middle and then broke
    , and downed a straggler
    , and one collapsed
    , and one fell
    , and dropped the nearest
    , and they scattered
    , and their line broke
    , and one fled
    , wounding two
    , and one of them fell across the path of the others and held them all up
    , and the one at the end of the line went down before help could arrive
    , and two of {{foes}} went down before the rest could react
    , and one dropped
    , and two backed off
    , and split them up
    , and felled one
  attack many great: |
    Two went down.
    , and scattered them
    One dropped, then another.
    , and when it was done there was nobody left standing on that side of the fight
  melee: |
    , knocked the first counter aside, and struck home before a second could follow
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
    , slipped, caught {{who.himself}}, and turned the stumble into a blow that nobody could have seen coming
    , crowding in so close that there was no room to hit back
    , and needed only one blow
    , and broke through
    , and kept going forward, a step and a blow, a step and a blow, until nothing stood in the way
    , blocked the answering blow, and shoved {{foes}} back hard enough to make room for another
    , struck high, struck low, and got through on the third try
    , sidestepped a lunge, and landed a heavy blow as it went past
    , and beat down the guard by main force, one blow after another, until it gave
    , waited for {{foes}} to commit to an attack, and then hit first
    , and a quick exchange ended with {{foes}} stumbling backwards and {{who.him}} still advancing
    , ducked under the reply, and struck upwards with everything that {{who}} had
    , and drove {{foes}} back so fast that there was no chance to set a proper defence
    , found the first attack blocked, and at once came in again from the other side
    , and landed one short, hard blow that did more than all the wild ones coming back
    , and won the exchange
    , and got through
    , and beat {{foes}} back
    , and landed two blows
    , and overpowered {{foes}}
    , and struck first
    , and forced an opening
  melee many: |
    , and they got in each other’s way so badly that {{who}} only ever had to fight one at a time
    , dropped the first, and turned to find that the second was no longer so keen
    , and when {{foes}} tried to close round {{who.him}}, that only brought more of them within reach
    , and came out on the far side with two of them down and the others looking the wrong way
  brawl: |
    , and knocked {{foes}} off balance
    , and hung on through all the thrashing until it turned out that {{who}} could keep it up longer
    , and what followed was short, untidy and entirely one-sided
    , and landed a blow that could be heard over the rest of the fight
    Something crunched.
    , and bore {{foes}} backwards by sheer weight, one sliding step after another
    , got a good hold, and heaved until something had to give
    , and the impact knocked the wind out of {{foes}}
    , and came out of the tangle on top, with a knee planted and a fist raised
    , and got in three or four hard punches before {{foes}} could pull away
    , and sent {{foes}} sprawling
  shot: |
    , and kept shooting until {{foes}} fell back
    , so steadily that {{foes}} could not advance
    , and whenever {{foes}} tried to rally, another shot arrived to spoil it
    , missing with the first shot but not with the second
    , waiting a moment for a clear line and then hitting exactly what {{who}} had meant to hit
    , as calmly as if it were practice
    It was a clean hit.
    , and a charge that had only just started came to a sudden stop
    , moved a few steps, and shot again from a side where there was no cover
    , and the shot caught {{foes}} in the open, halfway between one bit of cover and the next
    , held the aim for one long breath, and hit
    , and two quick shots sent {{foes}} diving for whatever shelter there was
    , allowing nicely for the movement, so that the shot and the target arrived together
    , and made it so dangerous to move that {{foes}} stayed pinned in one place
    , and the very first shot told
    , and did not miss
    , shooting past a friend’s shoulder with inches to spare, and hitting
    , and pinned {{foes}} down
    , and hit cleanly
    , and {{foes}} ducked too late
    , with deadly aim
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
    , and got the message across
    , and {{foes}} stopped dead
    , and looked so ready to do murder that the attack swerved away to find somebody else
    , and the fight went out of {{foes}} almost visibly
    , and {{foes}} gave up several yards without a blow being struck
    , and from then on {{foes}} kept one eye on the way out
    , with such ferocity that the next charge slowed, wavered and turned back
    , and {{foes}} flinched
    , and fear did the rest
    , and {{foes}} backed off
    , and {{foes}} quailed
    , and was believed
    , and {{foes}} lost nerve
    , and scared {{foes}} badly
    , and {{foes}} took a step back, and then several more
    , and {{foes}} cowered
    , and {{foes}} hung back
    , and was taken seriously
    , and {{foes}} looked round for help, found none, and did not come any closer
    , and {{foes}} froze
    , and {{foes}} retreated
    , and shook {{foes}}
    , and {{foes}} thought again about coming any nearer, and decided against it
  threat many: |
    One of them turned and ran.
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
    It should have been laughable, but the attack lost its edge and never got it back.
    , gently enough that {{foes}} eased off without quite meaning to
    , and got a puzzled pause
    , and {{foes}} paused, unsure what to make of it, while the moment to attack slipped by
    , and the friendly tone was so unexpected that the fighting slackened for several seconds
    , and kept talking, lightly and steadily, until {{foes}} had lost all sense of urgency
    , and for a little while {{foes}} seemed to forget what the fight was about
    , and although it won no friends, it did take the edge off the next attack
    , and {{foes}} eased off
    , in a voice so calm and kind that it was hard to stay furious
    , and {{foes}} softened
    , and the attack slackened
    , and confused {{foes}} nicely
    , and {{foes}} paused
    , and got a hearing
    , and {{foes}}, who had expected anything but that, forgot to attack for a moment
    , and {{foes}} wavered
    , and calmed things
    , and {{foes}} slowed
  bargain: |
    , and {{foes}} stopped to think
    , and while that was being considered, nobody on the other side struck a blow
    , as briskly as if this were a market, and the fighting slackened
    It sounded better than losing.
    , and {{foes}} wavered
    , and although no deal was struck, it is hard to fight well while thinking about one
    , and bought some time
    , and kept the talk going for much longer than the offer deserved
    The terms were not generous, but they were a way out, and {{foes}} lost some appetite for the fight.
    , which raised a doubt, and the doubt did more good than a blow would have done
    , and for the first time {{foes}} seemed to see that there was a choice
    Nothing was agreed, but the next attack was a half-hearted one.
    , and got a hearing
    , and {{foes}} slowed down to listen, which was all that was really needed
    , and the idea of getting out of this alive began to work on {{foes}}
    , and went on improving the terms for as long as it kept {{foes}} from attacking
    , and made peace sound so much cheaper than fighting that the next rush never formed
    , and {{foes}} hesitated just long enough to lose the initiative
    , and the blows came more slowly while the offer hung in the air
    , and {{foes}} seemed tempted
    , and won a pause
    , pointing out how little there was to gain by going on, and the point went home
    , and {{foes}} listened
    , and the fighting eased
    , and gained precious seconds
    , and {{foes}} considered it
    , and {{foes}}, who had little to hope for from fighting on, paid close attention
    , and the mere chance of a way out made {{foes}} fight with much less heart
    , and {{foes}} held off for a few seconds to hear the rest of it
    , and {{foes}} held off
    , and {{foes}} paused
    , and was heard
    , and sowed doubt
    , and slowed the fight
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
    The bait was taken.
    , selling it so well that {{foes}} reacted first and thought about it afterwards
    , and the attack that should have come at the party went charging off at nothing
    , and {{foes}} swung round to meet a threat that was not there
    , and the trick drew {{foes}} several steps out of position before the truth dawned
    , and {{foes}}, too hard pressed to stop and think, took it at face value
    , and while {{foes}} reacted to that, the real danger came from the other side
    , and did it so naturally that there seemed no reason to doubt it
    , and fooled {{foes}} completely
    , and the deception held
    , and {{foes}} wasted the best chance of the whole fight on it
    , and for several valuable seconds {{foes}} guarded against entirely the wrong thing
    , and {{foes}} believed it
    , and drew {{foes}} off
    , and the ruse worked
    , and wrong-footed {{foes}}
    , and {{foes}} took the bait
    , and {{foes}} looked away
    , and {{foes}} rushed to take advantage and found that there was none to take
    , and {{foes}} bit
    , and misled {{foes}}
    , and it worked
  command not-alone: |
    , and everybody listened
    , and soon the party had {{foes}} boxed in
    The party moved as one.
    , and what had been a scramble turned, in the space of a few shouts, into something very like a plan
    , so clearly that the others had moved before they thought of arguing
    , and when the others came on together, there was nowhere left to turn
    The ranks closed.
    The others were moving before {{who}} had finished.
    It was the right call, and {{foes}} found every gap closing at once.
    , and the whole party seemed to find a second wind
    , and was obeyed
    , and the others, glad to have somebody to follow, pushed forward together
    , and within moments the party had formed a line that {{foes}} could not get through
    , and the next attack went in from two sides at once, exactly as intended
    , in a voice that cut through the din, and everybody knew at once what to do
    , and the others took heart and pressed in harder than before
    , and a gap in the party’s line was closed before {{foes}} could use it
    , and the others responded
    , and the party surged forward
    , and for once everybody did the right thing at the same time
    , and the line held
    , and the others followed
    , and order returned
    , and the attack tightened
    , and the scattered fighting drew together into a single push that {{foes}} could not resist
    , and the party rallied
    , and the plan worked
    , and everybody moved
  command alone: |
    , and {{foes}} half obeyed
  agile: |
    , and {{foes}} had to face two ways
    By the time {{foes}} turned, {{who}} {{who.was}} elsewhere.
    , and {{foes}} could not keep up
    , leaving {{foes}} swiping at air
    , slipping under one attack and over the next as if it had all been rehearsed
    , and every blow aimed at {{who.him}} arrived at a place that {{who}} had just left
    , and was never touched
    , and got there with a step to spare
    , drawing the chase so far out of position that it never got back
    , and for a few seconds it took all the attention that {{foes}} had just to keep {{who.him}} in sight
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
    , and got round the side so quickly that {{foes}} had to break off and turn
    , dodged one blow without breaking stride, and got behind the enemy before the next
    , and {{foes}}, trying to follow, got into a hopeless tangle
    , keeping just out of reach the whole way, and drawing attack after attack that hit nothing
    , and reached the gap first, so that {{foes}} had to pull up short
    , jumped clean over a low swipe, and landed ready for the next
    , and {{foes}} lost sight of {{who.him}} for a second, which was a second too long
    , turned sharply at the last moment, and let the pursuit go blundering past
    , and arrived on the far side unhurt, with a clear view of the enemy’s back
    , and outran {{foes}}
    , and got there first
    , and dodged everything
    , and got clean through
    , and left {{foes}} behind
    , without a stumble
    , and {{foes}} grabbed at nothing
    , and gained the flank
    , and was quick enough
    , and {{foes}} turned too late
    , and {{foes}} swung round to follow and nearly fell over doing it
    , and covered the distance so fast that {{foes}} had no time to get set
    , swerved round a clumsy grab, and ended up right behind {{foes}}
    , and two attacks in a row missed {{who.him}} by the width of a hand
    , and {{foes}} had to choose between chasing {{who.him}} and facing the real danger, and chose badly
    , and slipped past
    , and evaded {{foes}}
    , and made it
    , and cut {{foes}} off
    , too fast for {{foes}}
    , and stayed untouched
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
    , and took the full weight of the next rush without giving an inch
    , and {{foes}} pushed, and pushed again, and got nowhere
    , and nothing that {{foes}} could do was enough to get {{who.him}} out of the way
    , and the attack spent all its strength on {{who.him}} and had none left for anybody else
    , staggered once under the impact, straightened up, and held on
    , and kept {{foes}} at bay for as long as it was needed
    , and stood firm
    , and did not budge
    , gritting {{who.own}} teeth and holding on until it was {{foes}} who fell back
    , and stopped {{foes}} cold
    , and took the shock
    , and would not fall
    , and {{foes}} bounced off
  watch: |
    , and saw a rush coming
    After that {{foes}} had no surprises left.
    , and shouted a warning just in time
    There was a gap. {{who}} found it.
    , and caught the small shift of weight that gave the next move away
    , and one shout from {{who.him}} spoiled the last good chance that {{foes}} had
    , and picked out of all that confusion the one thing that mattered
    , and missed nothing
    , and was ready for the next attack a full second before it came
    , and found a blind side
    , and spotted the danger while it was still far enough off to be dealt with
    It took a few seconds, but after that {{who}} could see every move coming.
    , noticing which side was the slow one, and made good use of it
    , and was not fooled when the attack seemed to be coming from somewhere else
    , and read the next move correctly
    , and saw the trap in time
    , and spotted a weakness
    , and saw that one side had been left completely open
    , and called out where the next attack would come from, and it came from just there
    , and noticed {{foes}} edging towards a way out, in good time to block it
    , and soon worked out which attacks were real and which were only for show
    , and saw how tired {{foes}} had become, and that one hard push would be enough
    , and caught a movement at the edge of the fight just in time to head it off
    , and found what {{who}} {{who.was}} looking for, a weak place that nobody had tried yet
    , and guessed the plan
    , and saw an opening
    , and spotted an ambush
    , and after that {{foes}} could not make a move without its being seen and answered
    , and realised that every rush started the same way, with the same half step back
    , and saw the danger
    , and found the gap
    , and noticed a limp
    , and foresaw the rush
    , and learned enough
    , and caught {{foes}} shifting
    , and saw {{foes}} gathering for a rush in plenty of time to spoil it
    , and noticed that {{foes}} always turned the same way when pressed
    , and saw the feint
    , and read {{foes}} easily
    , and found a flaw
    , and saw it all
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
    , and {{foes}} had no idea that anything was wrong until it was much too late
    , moving only when the noise was loudest, and went unnoticed
    , and the surprise, when it came, threw the whole defence into disorder
    , and {{foes}}, busy with the danger in front, never thought about any other kind
    , and got away with it
    , and went unseen
    , taking such care over it that there was no warning at all
    , and the next time {{foes}} moved, it was straight into trouble
    , and surprised {{foes}} completely
    , without a sound
    , and {{foes}} suspected nothing
    , and nobody noticed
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
    , until {{foes}} came on too fast and too far
    , and could not be rattled
    , and moved only once, at exactly the right moment
    , and the charge, meeting no sign of fear, slowed to a walk and then stopped
    , giving nothing away, until the strain of waiting told on the other side first
    , with a steadiness that did more to discourage {{foes}} than any amount of shouting
    Everything that was meant to make {{who.him}} flinch went by without effect.
    , and so was in just the right place when the mistake was finally made
    , and kept {{who.own}} nerve
    , and outwaited {{foes}}
    , and the attack faltered
    , until an opening appeared
    , and never wavered
    , and {{foes}}, expecting some reaction, came on too early and off balance
    , and saw the next attack so clearly that avoiding it took hardly any effort
    , and a wild charge went past on one side and left {{foes}} badly exposed
    , and all the noise and fury that {{foes}} could raise had no effect whatever
    , and in the end it was {{foes}} who made the hasty move, and regretted it
    , and chose the right moment
    , and stayed cool
    , and kept so steady that {{foes}} began to lose confidence instead
    , ignoring two false starts, and was ready when the real attack came
    , and let {{foes}} tire, one useless rush after another
    , and {{foes}} blundered
    , and the chance came
    , and {{foes}} blinked first
    , and held steady
    , and unnerved {{foes}}
    , and {{foes}} rushed in without thinking and ended up badly out of position
    , and when {{foes}} finally ran out of patience, {{who}} had the answer ready
    , and {{foes}} overreached
    , and timed it well
    , and {{foes}} hesitated
    , and stayed unshaken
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
    There was no answer to that.
    , and the next attack fell apart before it had properly begun
    It should not have worked as well as it did.
    That cost {{foes}} the initiative.
    , at just the moment when {{foes}} could least afford another problem
    , turning a fight that was being won slowly into one that was being won fast
    , and gained more by it than a blow would have done
    , upsetting the one plan that {{foes}} still had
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
    , and it worked well enough that {{foes}} had to stop and deal with it
    , and {{foes}} had to think again
    , and the advantage that it gave was small but lasted to the end of the fight
    , and {{foes}} lost a good position trying to respond
    , and it caused just enough confusion to break up the next rush
    , and from that moment {{foes}} could only react
    , and {{foes}} reacted too slowly, and then in the wrong way
    , and it left {{foes}} with one less way of getting out of trouble
    , and the whole fight shifted a few yards in the right direction
    , and while {{foes}} tried to make sense of that, the chance to strike back went by
    , and {{foes}} never found a good way of coping with it
    , which put {{foes}} on the defensive just when an attack might have done some good
    , and it took the last of the confidence out of {{foes}}
    , and for several seconds {{foes}} did not know which way to turn
    , and the distraction cost {{foes}} far more than it had cost {{who.him}}
    , and a rush that might have been dangerous lost its way and came to nothing
    , and {{foes}} gave ground that there would be no chance to win back
    , and it was done so quickly that {{foes}} could do nothing to prevent it
    , and things began to go wrong for {{foes}} almost at once
    , and it forced {{foes}} to break off, turn round and start all over again
    , and the next move that {{foes}} made was hurried and badly judged
    , and it spoiled what had been shaping into a real counterattack
    , and {{foes}}, already struggling, now had that to worry about as well
    , and it paid off
    , and {{foes}} wavered
    , and it helped
    , and unsettled {{foes}}
    , with some success
    , and won some room
    , and {{foes}} lost heart
    , and {{foes}} stumbled
    , and it told
    , and {{foes}} hesitated
    , to good effect
    , and slowed {{foes}} down
    , and {{foes}} lost ground
    , catching {{foes}} unprepared
    , and bought time
    , and rattled {{foes}}
    , and it succeeded
    , and {{foes}} fell back
    , and the attack stalled
    , which distracted {{foes}}
    , and gained an edge
    , and {{foes}} had no answer
    , and hampered {{foes}} badly
    , and it went well
    , surprising {{foes}}
    , and {{foes}} lost the initiative
    , and broke the rush
    , and {{foes}} had to spend precious time on that instead of on fighting back
    , and it upset {{foes}} so badly that the next attack missed everybody
    , and what little order {{foes}} had managed to keep fell apart
    , and {{foes}}, taken by surprise, backed straight into worse trouble
    , and after that {{foes}} could only defend, and not very well
    , and it gave the fight just the push that it needed
    , and {{foes}} lost track of where the real danger was
    , and it worked nicely
    , and {{foes}} floundered
    , and checked {{foes}}
    , and {{foes}} suffered for it
    , and it hindered {{foes}}
    , and {{foes}} broke off
    , and it came off so well that {{foes}} had to give up the attack altogether
    , and {{foes}}, who had not allowed for anything of the kind, lost several yards
    , and {{foes}} spent the next few moments trying to recover instead of fighting
    , and it put {{foes}} at a disadvantage that only grew worse
    , and {{foes}} recoiled
    , and upset {{foes}}
    , and {{foes}} gave way
    , and made progress
    , and stalled {{foes}}
    , and {{foes}} struggled
    , and it worked well
    , and {{foes}} reeled
    , and disrupted {{foes}}
    , and {{foes}} drew back
    , and foiled {{foes}}
    , and baffled {{foes}}
    , and {{foes}} lost time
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
    , but could not land it
    , but rushed it
    , and hit nothing
    , but did no harm
    , but a foot slipped at the worst moment, and the chance was gone
    , but chose the very moment when {{foes}} happened to move
    The idea was sound, but the aim was off by just enough to waste it.
    , but the opening had closed by the time {{who}} got to it
    , but was a beat too slow
    , but could not connect
    , but was driven off
    , but misjudged it
    , but only wasted the effort
    , but {{foes}} got clear
    , but {{foes}} moved first, and the attack went harmlessly wide
    , but had to dodge instead
    , but hurried it, and did no more than make {{foes}} duck
    , but {{foes}} had been watching for exactly that, and had no trouble avoiding it
    , but was jostled, and missed
    , but the angle was bad, and there was no time to find a better one
    , but missed by inches
    , but {{foes}} slipped away
    , but aimed badly
    , but came no closer than a near miss, which {{foes}} hardly seemed to notice
    , but struck nothing
    , but mistimed it
    , but {{foes}} evaded it
    , but went wide
    , but to no effect
    , but was too slow
    , but {{foes}} ducked
    , but {{foes}} shifted at the last instant, and the attack passed a hand’s breadth wide
    , but lost sight of the target in the press, and did not find it again in time
    , but the attack was badly judged, and {{foes}} got out of its way with ease
    , but trod on something loose, and the attack went nowhere near
    , but failed to hurt {{foes}}
    , but missed narrowly
    , but was put off
    , but fumbled
  melee: |
    , but {{foes}} dodged
    , but fell short
    , but {{foes}} gave way so suddenly that {{who}} stumbled three steps through empty air
    , but the first blow was turned aside and there was no room for a second
    , but misjudged the reach by a few inches, and had to scramble back out of the way
    , but could not find a way through, high or low
    The blow glanced off.
    , and spent the next few seconds defending instead
    , but every blow was blocked or dodged, and {{who}} had to step back for breath
    , but overreached, and nearly fell
    , but was beaten back
  brawl: |
    , but could not get a grip
    , but was thrown off
  shot: |
    The shot went high.
    , and hit only the scenery
    , but {{foes}} would not keep still
    , but the target moved at the last instant, and the shot went through the place where it had been
    , but shot wide
    , but could not get a clear line, and the one shot that {{who}} risked went astray
  threat: |
    , but {{foes}} had heard worse
    It only angered {{foes}}.
    , but scared nobody
    , but {{foes}} had grown too desperate to care
    , but it came out less terrible than it had sounded in {{who.own}} head
    , but {{foes}} had too many other things to be afraid of to take much notice
    It might have worked earlier, when there was still something to lose.
    , but was ignored
    , but the threat got lost in the general uproar
    , but {{foes}} had gone past the point of being frightened, and came on regardless
    , but impressed nobody
    , but {{foes}} did not flinch
    , but the effect was spoiled by having to jump out of the way
  charm: |
    , but {{foes}} had not come to chat
    It was wasted on {{foes}}.
    , but had to duck halfway through a promising sentence, and never got to finish it
    It was the wrong moment.
    , but charm was no use here
    , but nobody on the other side was in a mood to be liked
    It was nicely done, and on a quieter day it might have been noticed.
    , but got only a snarl
    , but {{foes}} answered with another attack, and the conversation ended there
    , but won nobody over
  bargain: |
    , but nobody was buying
    , but got no answer
    , but things had gone much too far for anybody to stop and talk terms
    , but had nothing to offer that {{foes}} wanted
    The offer was still being explained when the next attack arrived.
    , but {{foes}} would not deal
    , but could hardly be heard above the fighting, and {{foes}} did not stop to listen
    , but was turned down
  feint: |
    , but fooled nobody
    , but {{foes}} knew that one
    , but overacted so badly that {{foes}} simply waited for the performance to end
    , but {{foes}} did not even glance round, and {{who}} had to give it up
    , but was not believed
    , but the timing was off, and the trick was obvious from the start
    , but {{foes}} ignored it
  command: |
    , but the noise drowned it out
    Nobody heard.
    , but the others had troubles of their own, and carried on as before
    , but went unheard
    , but by the time the words were understood, the moment for them had passed
    , but only caused confusion
    , but was ignored
    , but the shout was lost in the din, and nothing changed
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
    , but {{foes}} cut across and closed the gap before {{who}} could reach it
    , but skidded at the turn, and lost all the speed that the move depended on
    , but stumbled
    , but was too slow
    , but fell short
    , but got boxed in
    , but overbalanced
    , but was headed off
    , but took a bad line, and {{foes}} had plenty of time to get in the way
    , but mistimed it
    , but {{foes}} moved across, and the way was blocked
    , but set off a moment too late, and had to pull up well short
    , but got nowhere
    , but was blocked
    , but lost speed
  tough: |
    , but could not hold
    , but was shoved aside
    , but {{foes}} had more left than {{who}} thought
    , but the rush was heavier than it looked, and carried {{who.him}} back several yards
    , but was pushed back
    , but was knocked off balance by the first rush and could not get set again
    , but had to give way
  watch: |
    , but learned nothing
    , but missed what mattered
    , but saw nothing useful
    , but noticed too late
    , but was looking the wrong way when the one useful thing happened
    There was too much going on, and none of it made a pattern.
    , but took a feint for the real thing
    , but could make nothing of all the rushing and shoving
    , but the view kept being blocked at just the wrong moment
    , but found no weakness
    , but guessed wrong
    , but was kept too busy dodging to take in anything useful
    , but spotted nothing
    , but saw only confusion
    , but was distracted
    , but misread it
  trick: |
    , but {{foes}} noticed
    , but was not quick enough
    , but was spotted
    , but made a noise at the wrong moment, and {{foes}} turned round
    , but was seen
    , but {{foes}} happened to look that way, and the surprise was gone
  calm: |
    , but waited too long
    , but got no opening
    , but {{foes}} could be patient too, and the mistake that {{who}} {{who.was}} waiting for never came
    The moment went by.
    , but the fight would not wait
    , but flinched at the last instant
    , but keeping calm was one thing, and finding something useful to do with it was another
    , but got rattled
    , but {{foes}} came on faster than expected, and {{who}} had to scramble clear like anybody else
    , but lost {{who.own}} nerve
    , but the waiting gained nothing, and {{foes}} used the time to regroup
    , but hesitated too long
    , but was hurried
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
    , but {{foes}} took no notice and carried on exactly as before
    , but was a moment too slow, and {{foes}} had already moved out of the way
    , but had to abandon it halfway when the fighting swung in that direction
    , but it did not have anything like the effect that {{who}} had hoped for
    , but {{foes}} guessed what was intended and had no trouble spoiling it
    , but in all the confusion it went wrong from the start
    , but gained nothing by it except a few wasted seconds
    , but it failed
    , but misjudged it
    , but had no luck
    , but botched it
    , without success
    , but it fell flat
    , but {{foes}} carried on
    , but in vain
    , but it misfired
    , but {{foes}} ignored it
    , but got nowhere
    , but rushed it
    , but lost the chance
    , but {{foes}} pressed on
    , but it flopped
    , but {{foes}} shrugged it off
    , but was thwarted
    , but slipped up
    , but it was useless
    , but could not manage it
    , but the effect was so slight that {{foes}} did not even slow down
    , but achieved little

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
    {{who}} got a grazed {{part}}.
    {{who}} bruised {{who.own}} {{part}}.
    Something struck {{who.his}} {{part}}.
    A glancing blow hurt {{who.his}} {{part}}.
    {{who}} {{who.was}} hit on the {{part}}.
    A wild swipe caught {{who.his}} {{part}}.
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
    It left {{who.him}} breathless.
    It took a lot out of {{who.him}}.
    It left {{who.him}} winded.
    It was tiring work.
    It left {{who.him}} gasping.
    The strain told on {{who.him}}.
    It wore {{who.him}} out.
    The effort told on {{who.him}}.
  not-success: |
    {{who}} came away rattled.
    {{who}} {{who.was}} badly shaken.
    It frayed {{who.his}} nerves.
    It shook {{who.him}}.
    The failure rattled {{who.him}}.
    It left {{who.him}} flustered.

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
    It brought {{who.him}} {{words}}.
    {{who}} came away with {{words}}.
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
    Then it was quiet.
    It was soon over.
    The end came quickly.
    There was a little more scuffling, and then nobody was left to fight.
    Not long afterwards, {{foes}} had had enough.
    Moments later it was finished.
    Before long {{foes}} had been beaten.
    The last resistance soon ended.
    It soon ended.
    The fight ended there.
    Within a minute it was all over.
    What remained was quickly done.
    Soon {{foes}} could fight no more.
    Resistance collapsed.
    Then {{foes}} broke.
    Soon {{foes}} had lost.
    The rest was easy.
    Quiet returned.
    The fighting died away.
    Victory followed quickly.
    Then it was over.
    Shortly afterwards {{foes}} gave in.
    At that, {{foes}} quit.
    Nothing more was needed.
    The fight petered out.
    Soon it was done.
    The rest went quickly.
    Then {{foes}} collapsed.
    The finish was swift.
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
    Somehow the fight was won.
    It was clumsy, but it was a victory.
    Eventually {{foes}} wore out.
    The win was an untidy one.
    Still, {{foes}} lost.
    Luckily, {{foes}} had less left.
    Victory came late.
  unhurt not-messy: |
    The winners were unscathed.
    In the end {{foes}} went down without hurting anyone.
    Nobody on the winning side had a scratch.
    It ended with nobody on the winning side so much as grazed.
    The winners were not even bruised.
    It ended cleanly.
    The winners came through unhurt.
    It was over, and bloodlessly for the winners.
    In the end {{foes}} lost without landing a blow that mattered.
    Victory came without a wound.
    No winner was hurt.
    Victory came cheap.
    The winners walked away unharmed.
    In the end {{foes}} hurt nobody.
    It cost no wounds.
  not-unhurt: |
    The fight was won, at a price.
    It had cost some pain, but {{foes}} had lost.
    Victory had hurt.
    The winners had wounds to tend.
    It was won, painfully.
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
  the last stand
  clearing the way
  the final rush
  all but over
  no contest
  one more push
  the closing blows
