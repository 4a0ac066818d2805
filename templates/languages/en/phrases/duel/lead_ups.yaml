# What sets an attempt up. Each is a sentence of its own, and says nothing of how the attempt will go.
link:
  always: |
    {{who}} {{act}}
  struck not-crowd not-last not-same-foe: |
    {{who}} came straight back and {{act}}
  follows not-calm not-watch not-tough: |
    Then {{who}} {{act}}
    That was when {{who}} {{act}}
    Now {{who}} {{act}}

before.prone:
  always: |
    {{who}} {{who.was}} still lying on {{ground}}.
    {{who}} {{who.was}} still down.
  leads-in: |
    Still flat on {{ground}},
    Without getting up,
    Still down,

before.disarmed:
  always: |
    {{lost}} lay out of reach.
    {{who}} {{who.was}} still unarmed.
  leads-in: |
    With {{who.own}} {{lost.bare}} out of reach,
    Empty-handed,
    With no weapon,

before.prone-disarmed:
  foe-wields: |
    {{foe.name}} stood over {{who.him}} with {{foe_weapon}} raised. {{who.name}} lay on {{ground}} with nothing to parry with.
    {{who}} {{who.was}} flat on {{who.own}} back, unarmed, as {{foe}} came on with {{foe_weapon}} held high.
  always: |
    {{who}} {{who.was}} down and unarmed, with {{foe.name}} almost on top of {{who.him}}.

before.foe-prone:
  not-leads-in: |
    {{foe}} {{foe.was}} still down.
  leads-in: |
    With {{foe.name}} still down,
    Before {{foe}} could rise,
    While {{foe}} lay on {{ground}},

before.foe-disarmed:
  not-leads-in: |
    {{foe}} {{foe.was}} still unarmed.
  leads-in: |
    With {{foe.name}} still unarmed,
    While {{foe.his}} hands were empty,

before.alone:
  not-leads-in: |
    With {{ally.name}} down, {{who.name}} was on {{who.own}} own.
  leads-in: |
    With {{ally.name}} down,
    Alone now,

before.finishing-blow:
  always: |
    For an instant {{foe}} forgot to guard.
    {{foe.his}} guard dropped.
    For one breath {{foe}} stood wide open.
    {{foe}} {{foe.was}} off guard for a heartbeat.
  leads-in: |
    Seeing {{foe.him}} falter,
    Before {{foe}} could recover,
    Seeing {{foe.names}} guard drop,
    The instant {{foe.name}} wavered,
    While {{foe.name}} stood unguarded,

before.blinded:
  not-leads-in: |
    {{who}} could still see nothing, and had to find {{foe.him}} by ear.
    Still blind, {{who}} could only guess where {{foe.name}} was.
  leads-in: |
    Still blind, and able only to guess,

before.dazzled: |
  {{who}} {{who.was}} still blinking away spots.
  {{who}} {{who.was}} still half dazzled.

before.cornered: |
  {{who}} had no room left to retreat.
  {{who}} {{who.was}} still boxed in.

before.shaken: |
  {{who.his}} hands were still unsteady.
  {{who}} {{who.was}} still shaken.

before.off-balance: |
  {{who}} {{who.was}} still off balance.
  {{who}} had not got {{who.own}} balance back.

before.distracted: |
  {{who}} {{who.was}} still distracted.
  Half {{who.his}} mind was elsewhere.

before.winded: |
  {{who}} {{who.was}} still short of air.
  {{who}} {{who.was}} still gasping.

before.overextended: |
  {{who}} {{who.was}} still overstretched.

before.bad-footing: |
  {{who.his}} footing was no better.

before.blow-back: |
  {{who.his}} own eyes were still streaming.

before.opening:
  not-leads-in: |
    The gap in {{foe.his}} guard was still there.
  leads-in: |
    Going for that gap,

before.high-ground: |
  {{who}} still had the high ground.

before.good-footing: |
  {{who}} still had firm footing.

# {{wound}} is his own, and has been told.
before.hurt.leg:
  always: |
    {{who.names}} {{wound}} was stiffening.
    {{who.names}} {{wound}} would hardly take any weight.
  standing: |
    {{who}} tried {{who.own}} weight on the {{wound}}, winced, and shifted to the other foot.
    {{who}} {{who.was}} limping badly now.
  leads-in: |
    Favouring {{who.own}} {{wound}},
    Despite {{who.own}} {{wound}},
  standing leads-in: |
    Limping forward on {{who.own}} {{wound}},
    Dragging {{who.own}} {{wound}},

before.hurt.arm:
  always: |
    {{who.names}} {{wound}} had stiffened badly.
    {{who}} flexed the {{wound}}, got very little from it, and turned that side away.
    By now {{who.names}} {{wound}} was almost useless.
  leads-in: |
    With {{who.own}} {{wound}} held close,
    Shielding {{who.own}} {{wound}},
    Making do with one good arm,

before.hurt.body:
  always: |
    Every movement pulled at {{who.names}} {{wound}}.
    {{who.names}} {{wound}} burned.
  leads-in: |
    Hunched over {{who.own}} {{wound}},
    Ignoring {{who.own}} {{wound}},

before.hurt.head: |
  {{who.his}} {{wound}} still throbbed.

before.foe-hurt.leg:
  standing: |
    {{foe.name}} could no longer turn quickly on the {{wound}}, so {{who}} kept circling to that side.
    Each time {{foe.name}} put weight on the {{wound}}, it was slower to answer.
    {{foe.name}} was limping.
  always: |
    The {{wound}} was slowing {{foe.name}} down, and {{who}} had noticed.
    {{foe.names}} {{wound}} had stiffened.
  leads-in: |
    Knowing that {{foe.names}} {{wound}} would be slow,
  standing leads-in: |
    As {{foe.name}} limped round,
    While {{foe.name}} favoured the {{wound}},

before.foe-hurt.arm:
  always: |
    The {{wound}} had left a hole in {{foe.names}} guard, and no amount of turning would hide it.
    {{foe.name}} was carrying the {{wound}} low, and could not raise it quickly.
    {{foe.names}} {{wound}} hung lower and lower.
    Pain from the {{wound}} was making {{foe.name}} clumsy.
  leads-in: |
    Picking the side of {{foe.names}} {{wound}},
    While {{foe.name}} nursed the {{wound}},
    Seeing {{foe.names}} {{wound}} droop,

before.foe-hurt.body:
  always: |
    {{foe.name}} had begun to hunch over the {{wound}}, guarding it at the cost of everything else.
    The {{wound}} made it hard for {{foe.name}} to turn.
  leads-in: |
    As {{foe.name}} winced at the {{wound}},
    Seeing {{foe.name}} clutch the {{wound}},

before.shift:
  success leads-in: |
    While {{shift}} had {{foe.names}} attention,
    Before {{foe.name}} had got used to {{shift}},
    Quicker than {{foe.name}} to allow for {{shift}},
    Counting on {{shift}} to distract {{foe.name}},
    With {{foe.names}} mind still on {{shift}},
    Ignoring {{shift}},
    In the confusion,
    Making use of the distraction,
    While {{foe.name}} was busy with {{shift}},
    Seeing {{foe.name}} thrown by {{shift}},
    Paying no attention to {{shift}},
    Seizing on the distraction,
    Untroubled by {{shift}},
    Despite {{shift}},
    As {{foe.name}} reacted to {{shift}},
    Before {{foe.name}} could adjust,
    Helped by {{shift}},
    While {{foe.name}} was distracted,
  success: |
    {{foe.name}} spared a thought for {{shift}}. {{who.name}} did not.
    Of the two, {{foe.name}} was the more rattled by {{shift}}.
    {{foe.name}} flinched from {{shift}}.
    Anyone might have looked round at {{shift}}, and {{foe.name}} did, for just a little too long.
    For a moment {{foe.name}} paid more attention to {{shift}} than to the fight.
    {{foe.name}} had not bargained for {{shift}}.
    Between {{shift}} and {{who.name}}, {{foe.name}} had one thing too many to watch.
    It took {{foe.name}} a second to adjust to {{shift}}, and a second was more than {{foe}} could spare.
    Thanks to {{shift}}, {{foe.name}} lost track of the fight for a moment.
    {{foe.name}} was still wondering what to do about {{shift}} when {{who.name}} made up {{who.own}} mind.
    {{shift}} broke {{foe.names}} concentration.
    {{who.name}} adapted faster to {{shift}}.
    {{who.name}} coped better with {{shift}}.
    {{foe.name}} was distracted by {{shift}}.
  not-success: |
    With {{shift}} to think about as well, {{who}} hurried.
    {{who}} had half {{who.own}} mind on {{shift}}.
    It was hard to concentrate, with {{shift}} to allow for.
    {{who}} had not yet got used to {{shift}}.
    {{shift}} put {{who.name}} off.

before.desperate:
  long: |
    The fight had gone on too long for {{who.name}}, whose every movement now took an effort of will.
    It dragged on, and {{who.name}} grew slower with each exchange.
  always: |
    {{who}} had strength left for about one more real effort.
    {{who}} {{who.was}} nearly done.
    Time was running out for {{who.name}}.
    {{who.name}} could not take much more.
    Another bad exchange might finish {{who.name}}, and {{who}} knew it.
    Things looked bad for {{who.name}}.
    There was no sense in {{who.name}} saving anything for later.
    {{who.name}} knew that there was not much left to draw on, and that waiting would only make it less.
    Everything had become an effort for {{who.name}}, even keeping up a guard, and the next exchange might easily be the last.
    {{who.name}} had reached the point at which being careful only meant losing more slowly, and so stopped being careful.
    If {{who.name}} was going to do anything, it would have to be soon, while there was still strength to do it with.
    {{who.name}} was failing.
  not-it: |
    Sweat was running into {{who.names}} eyes.
    {{who.names}} breath came in sobs.
    {{who.names}} chest was heaving.
  leads-in: |
    Swaying with fatigue,
    On what little strength {{who}} had left,
    Close to collapse,
    Desperate now,
    With nothing to lose,
    Tired as {{who}} {{who.was}},
  armed: |
    {{who.names}} {{weapon.bare}} felt twice as heavy as at the start.

before.turn: |
  But {{who}} {{who.was}} not finished.
  It did not last.
  Then the fight turned.
  But {{who.name}} had been waiting for one mistake.
  {{who.name}} weathered it, though.
  But {{foe.name}} could not finish the job.
  For all that, {{who.name}} needed only one chance.
  But the effort had cost {{foe.name}} too.
  Still {{who.name}} hung on.

before.closing:
  long: |
    The long fight had told on {{foe.name}}, whose guard came up a little later each time it was tested.
    As the minutes passed, {{foe.name}} slowed.
    {{foe.name}} had been working hard for a long time, and it was beginning to show in every movement.
  always: |
    {{foe.name}} had begun to shake.
    {{foe.name}} was fading.
    There was not much fight left in {{foe.name}}.
    {{who.name}} could tell that the end was near.
    By now {{foe.name}} was only trying to last.
    {{foe.names}} movements had turned ragged.
    {{foe.name}} was still fighting, but more from habit than from any plan, and the gaps were getting easier to see.
    Anyone watching could have told that {{foe.name}} was near the end, from the way each movement was cut a little short.
    {{foe.name}} had stopped trying anything ambitious, and was saving what strength remained for staying out of trouble.
    It was taking {{foe.name}} longer to recover from each exchange, and {{who.name}} had stopped allowing the time.
  not-it: |
    {{foe.name}} was gasping.
    {{who.name}} could hear {{foe.name}} wheezing.
  leads-in: |
    Seeing {{foe.names}} guard sag,
    Sensing the end,
    With {{foe.name}} flagging,
    Now that {{foe.name}} was tiring,
  foe-armed: |
    {{foe.names}} {{foe_weapon.bare}} had begun to droop.

before.both-desperate:
  not-crowd not-it: |
    Neither had any breath to spare.
    For a while the two could only gasp, each hoping that the other would drop first.
    Both were panting hard.
  not-crowd: |
    {{who.name}} was nearly spent. So was {{foe.name}}.
    The fight had slowed to a crawl, and one good hit would be enough to finish either of them.
    {{who.name}} could barely keep going, and {{foe.name}} was no fresher.
    Both were reeling.
    Neither could last much longer.
    Both had taken a beating.
    By now it was a question of who would give out first.
    Both were nearly finished.
    It could not go on much longer, for either of them.
    Each could see how close the other was to falling, and it was all that kept either of them going.
    Both were so worn by now that every exchange was followed by a pause, and the pauses were getting longer.
    There was little skill left on either side, only two battered fighters who each refused to be the first to stop.
    Neither was moving as well as at the start, and each was counting on the other to be in a worse state.
    One of them would have to give out soon.
    Both were badly worn.
    Each was close to the end.
    Both were slowing.
    Neither had much left.
    The two were equally battered.
  crowd: |
    {{who.name}} and {{foe.name}} were both reeling by now.
    {{who.name}} was failing, and so was {{foe.name}}.
    Neither {{who.name}} nor {{foe.name}} had much left.
    {{who.name}} and {{foe.name}} were nearly spent.
    Like {{foe.name}}, {{who.name}} was close to collapse.

# The flaw that a blow is about to find. It takes the same line, and one that ends in a comma leads into the blow.
chance.melee:
  not-first: |
    {{foe.name}} had a habit of dipping one shoulder before every move, and by now {{who.name}} had learned to wait for it.
    {{foe.name}} kept breaking to the [left|right], so this time {{who}} got there first.
    By now {{who.name}} knew to the inch how far {{foe.name}} could reach.
    {{who.name}} held one steady rhythm until {{foe.name}} began to trust it, and then broke it.
    There was a hitch in {{foe.names}} footwork, no longer than a blink, and it came on every turn.
    {{foe.name}} had fallen into a pattern, two steps and a pause, and {{who.name}} had been counting.
    {{foe.name}} was getting predictable.
    {{who.name}} changed tactics.
    The same dodge had served {{foe.name}} well so far, and {{foe}} trusted it once too often.
    Then {{foe.name}} grew careless.
  always: |
    {{who}} gave up a pace, and then another, until {{foe.name}} mistook it for fear and came hurrying after.
    For a long moment nothing moved but {{who.names}} front foot, creeping forward an inch at a time.
    {{foe.name}} glanced down.
    {{foe.names}} heel slid on {{ground}}.
    {{who}} worked round to the [left|right], never hurrying, so that {{foe.name}} had to keep turning and could not get set.
    {{foe.name}} hesitated.
    {{foe.name}} came in too close.
    {{foe.name}} backed off to get a moment’s rest, but {{who.name}} followed.
    {{who}} let {{who.own}} guard sag as if tiring, and {{foe.name}} came closer to see.
    At a stamp from {{who.name}}, {{foe.name}} jerked into a guard against nothing.
    Step by step, and without seeming to plan it, {{who}} steered {{foe.name}} onto the worst footing to be found.
    {{who}} kept so still, and for so long, that {{foe.name}} lost patience and edged into range.
    {{who}} crept closer.
    A feint drew {{foe.name}} out of position.
    {{foe.name}} came forward boldly, expecting {{who.name}} to give way, and found out too late that {{who}} had not moved.
    {{foe.name}} misjudged the distance.
    A gap opened.
    {{foe.name}} stepped the wrong way.
    For a moment {{foe.name}} had both feet in a line, and could not have dodged in either direction.
    {{who}} turned half away, as though to break off, and {{foe.name}} relaxed.
    Something made {{foe.name}} look aside.
    {{foe.name}} started forward, thought better of it, and was caught halfway between one plan and the next.
    One long stride took {{who.name}} inside {{foe.names}} guard.
    {{who}} saw {{who.own}} chance.
    {{foe.name}} stumbled.
    Without any change of expression, {{who}} doubled {{who.own}} pace.
    {{foe.name}} tried to watch everything at once.
    Backing away, {{foe.name}} ran out of room sooner than expected and had to stop and stand.
    There was a pause, of the kind in which both sides usually rest, and {{who.name}} did not take it.
    {{who}} began one attack, slowly enough to be seen, and dropped it as soon as {{foe.name}} moved to answer.
    {{foe.name}} guessed wrong.
    The distance closed.
    {{foe.name}} leaned back when a step would have been safer.
    A sidestep put {{who.name}} where {{foe.name}} could not easily turn to follow.
    {{foe.name}} moved left to get some room, then right when that was blocked, and by the third change of direction was hardly guarding at all.
    {{who.name}} came forward in a series of short steps, each too small to be worth retreating from, until suddenly there was no distance left.
    For a few seconds both hung back, just out of range, each shifting a little whenever the other did, until {{foe.name}} shifted too far.
    {{foe.name}} saw what looked like an opening and leaned in to get a better view of it, which brought {{foe.him}} a few inches too close.
    {{who.name}} made a great show of preparing something on one side, and {{foe.name}}, who could not afford to ignore it, turned to cover that side.
    {{foe.name}} took a quick look behind to see how much room was left, and by the time {{foe}} looked back {{who.name}} had halved the distance.
    {{who.name}} stopped so abruptly that {{foe.name}}, who had been keeping pace step for step, went on for one step more and had to lurch back.
    The safe thing would have been to back away and start again, but {{foe.name}} chose to stand firm and see what was coming.
    {{foe.name}} had been braced for an attack for so long that the muscles began to complain, and for just a moment {{foe}} let them rest.
    {{who.name}} walked straight forward, with no feint and no hurry, and {{foe.name}} wasted a precious second in wondering what the trick was.
    A shuffle of the feet made {{foe.name}} think that the attack was coming at once, and when it did not, {{foe}} relaxed a little.
    {{who.name}} drifted to one side as if looking for better footing, and {{foe.name}} did not notice that the same steps had also closed the range.
    {{foe.name}} wanted to attack, and was so busy working out how to do it that for a moment defence went clean out of {{foe.own}} head.
    They came together, sprang apart without either having struck, and came together again, and this time {{who.name}} was ready a little sooner.
    {{foe.name}} gave a pace, which was sensible, and then a second and a third, which left {{foe.him}} with all {{foe.own}} weight on the heels.
    {{who.name}} leaned in and drew back, leaned in and drew back, until {{foe.name}} no longer troubled to react each time it happened.
    It was only a small patch of bad footing, but {{foe.name}} had to step round it, and {{who.name}} had seen that coming.
    {{foe.name}} tried to keep the fight at a comfortable distance, and {{who.name}}, who did not want it to be comfortable, kept edging in.
    {{who.name}} looked hard at one spot, then at another, and {{foe.name}}, trying to cover both of them, ended by covering neither very well.
    There was a moment when {{foe.name}} could have stepped clear and begun again, but it passed while {{foe}} {{foe.was}} still making up {{foe.own}} mind.
    {{who.name}} slowed down, a little at a time, and {{foe.name}} slowed to match without realising that it was happening.
    {{foe.name}} sidestepped before there was anything to avoid, and so had to come back again, with {{who.name}} waiting at the other end.
    For three or four paces {{who.name}} followed wherever {{foe.name}} led, and then cut across the circle and arrived there first.
    {{foe.names}} guard was a good one, but it had been in the same place for some time, and {{who.name}} had been studying it.
    {{who.name}} took a step back, as anyone might who wanted a rest, and used it as the start of a run.
    {{foe.name}} made a threatening move to buy some space, and {{who.name}}, instead of backing off, came forward into it.
    {{who.name}} kept changing the distance, now a little too far and now a little too near, until {{foe.name}} was no longer sure of it.
    {{foe.name}} blinked.
    {{foe.name}} wavered.
    {{who.name}} edged in.
    {{who.name}} feinted.
    {{foe.name}} turned late.
    The gap narrowed.
    {{foe.names}} attention slipped.
    {{foe.name}} stood ready for a quick attack, and then for a slow one, and had just begun to think that neither was coming.
    {{who.name}} moved in and out at the edge of range so many times that {{foe.name}} stopped believing in any of the advances.
    There was more room on one side than on the other, so {{foe.name}} naturally moved that way, and {{who.name}} had counted on it.
    {{foe.name}} shifted {{foe.own}} feet to get more comfortable, and for the half second that this took {{foe}} could not have moved anywhere else.
    {{who.name}} let {{foe.name}} push forward for a few steps, giving way just fast enough to be encouraging, and then stopped giving way.
    A small movement of {{who.names}} shoulder drew {{foe.names}} guard a few inches to one side, and it was slow in coming back.
    {{foe.name}} had been circling the same way for some time, so {{who.name}} took two quick steps in the other direction and met {{foe.him}} coming round.
    It looked as though {{who.name}} was about to back off, and {{foe.name}} was already starting forward to take up the space.
    {{foe.name}} was keeping a careful distance, but had measured it for a single step, and {{who.name}} meant to take two.
    {{who.name}} crowded forward until {{foe.name}} had to choose between retreating and standing firm, and {{foe.name}} took slightly too long about choosing.
    {{foe.name}} tried a feint, but {{who.name}} ignored it so completely that {{foe.name}} was left out of position with nothing to show for it.
    {{who.name}} swayed one way and then the other without moving {{who.own}} feet at all, and {{foe.name}}, following the movement, began to sway too.
    {{foe.name}} drew back to get a better look at the whole situation, and {{who.name}} came along too, keeping the gap exactly as it was.
    {{who.name}} had been moving at the same easy pace for long enough that {{foe.name}} had come to take it for {{who.own}} best.
    {{foe.name}} hurried to get onto better footing, and in the hurry turned a little further away from {{who.name}} than was wise.
    {{foe.name}} decided to wait and let {{who.name}} make the next mistake, which meant standing in one place for rather too long.
    {{who.name}} gave every sign of being about to attack, and then did nothing, and {{foe.names}} answer was spent on empty air.
  wields: |
    {{who}} lowered {{weapon}} almost to {{ground}}, offering a target too good to refuse.
    {{who}} shifted {{who.own}} grip on {{weapon}}, and gained a few inches of reach that {{foe.name}} knew nothing about.
    {{who.names}} {{weapon.bare}} wove from side to side, and {{foe.name}} made the mistake of following {{weapon.it}} too closely.
  foe-wields: |
    {{foe.name}} was gripping {{foe_weapon}} too tightly, as people do when the wrist begins to ache.
    Two light taps nudged {{foe.names}} {{foe_weapon.bare}} out of line.
    {{foe.names}} {{foe_weapon.bare}} drifted wide.
  foe-blaster: |
    {{foe.name}} needed a few clear yards to use {{foe_weapon}}, and {{who.name}} had already crossed them.
    {{foe.name}} was slow to aim.
  foe-bow: |
    {{foe.name}} was still reaching for an arrow when {{who.name}} arrived.
  thrusting: |
    {{foe.names}} guard had drifted outward, leaving a gap in the middle about as wide as a hand.
    {{who}} settled onto {{who.own}} back heel and let {{foe.name}} come on until the distance was exactly right.
    {{foe.name}} stood too square.
  sweeping: |
    All {{foe.names}} attention was on the centre, and none on the flanks.
    {{who}} dipped one shoulder, and {{foe.names}} whole guard swung after it.
    In turning to keep up, {{foe.name}} crossed {{foe.own}} feet.
  overhead: |
    {{who}} stared so hard at {{foe.names}} knees that the guard sank to cover them.
    {{foe.name}} came in crouching.
    {{foe.names}} guard was too low.
  low: |
    {{who}} threatened the head twice, and each time {{foe.names}} guard climbed a little higher.
    {{foe.name}} had left one leg too far forward.
    {{foe.name}} was guarding high.
  leads-in: |
    Catching {{foe.name}} between two steps,
    Catching {{foe.name}} half turned,
    Without warning,
    Stepping off the line as {{foe.name}} started forward,
    Having backed two steps to draw {{foe.name}} on,
    The moment {{foe.names}} attention strayed,
    Crowding in until there was no room to dodge,
    While {{foe.name}} hunted for a foothold,
    Letting {{foe.name}} commit to one side and going the other way,
    Stealing half a step,
    After two lazy feints,
    Ducking under {{foe.names}} guard,
    With a sudden change of pace,
    As {{foe.name}} backed away,
    Seeing {{foe.names}} weight settle on the wrong foot,
    Shouldering {{foe.name}} aside to make room,
    When {{foe.name}} pushed forward a little too eagerly,
    Before {{foe.name}} could get set,
    From a standstill,
    Closing fast,
    As {{foe.name}} turned,
    Picking {{who.own}} moment,
    Coming in from the side,
    Just as {{foe.name}} began to relax,
    Out of a slow, harmless-looking circle,
    Pretending to stumble,
    As soon as {{foe.name}} came within reach,
    Breaking into a run,
    After a long wait,
  not-crowd: |
    The two circled, each waiting for the other to commit, and it was {{foe.name}} who tired of waiting first.
    Both started forward at the same instant, and {{foe.name}}, who had not expected that, checked for a moment in mid-stride.
    The two stood almost still, each making tiny adjustments, until one of {{foe.names}} turned out to be a little too large.
    Instead of circling any further, {{who.name}} turned sharply inwards, so that the two were suddenly much closer than {{foe.name}} had intended.
    Neither had a clear opening, so {{who.name}} set about making one, pressing on one side until {{foe.name}} leaned that way to resist.

# The foe has just swung and missed.
chance.after-a-miss:
  leads-in: |
    Before {{foe}} could recover,
    While {{foe.name}} was still overstretched,
    Giving {{foe.name}} no time to try again,
    Stepping into the gap,
    As {{foe.name}} stumbled past,
    While the miss was still pulling {{foe.name}} round,
    In the second that {{foe.name}} needed to stop and turn,
    At once,
    Answering instantly,
    With {{foe.name}} off balance,
    Before {{foe.name}} could pull back,
    Seizing the opening,
  always: |
    The miss pulled {{foe.name}} half round.
    The attack had carried {{foe.name}} too far.
    That was a mistake.
    {{foe}} had put too much into it, and needed a full second to get back on guard.
    Now {{foe.name}} was exposed.
    For a moment, with all that weight going the wrong way, {{foe.name}} could neither attack nor defend.
    That left an opening.
    The follow-through left one whole side uncovered.
    {{foe.name}} had been so sure of hitting something that, when there was nothing to hit, it took two extra steps to stop.
    It takes a moment to come back from a failed attack, and {{who.name}} was near enough to make use of that moment.
    {{foe.name}} tried to turn the failed attack into a second one, and only got more tangled.
    {{foe.name}} needed a moment to gather {{foe.himself}} after that, and had ended up much too close to be given one.
    {{who.names}} turn had come.
    {{foe.name}} had overreached.

chance.brawl:
  leads-in: |
    Getting inside {{foe.names}} reach,
    Slapping {{foe.names}} guard aside,
    Bobbing to one side as {{foe.name}} leaned in,
    Catching {{foe.name}} flat-footed,
    Barging in close,
    Head down,
    With a sudden rush,
    Slipping round to one side,
  always: |
    {{foe.name}} let the gap close to arm’s length, which was all that {{who.name}} had been waiting for.
    {{who}} came on with {{who.own}} head low, giving {{foe.name}} very little to aim at.
    {{foe.name}} strayed too near.
    Suddenly the two were chest to chest, with no room for anything clever.
    A quick shove turned {{foe.name}} sideways.
  foe-armed: |
    {{foe.name}} was trusting so much to {{foe_weapon}} that {{foe}} forgot how close an unarmed enemy could get.

chance.shot:
  leads-in: |
    Waiting until {{foe.name}} was well clear of any cover,
    Allowing a step for {{foe.names}} speed,
    Having backed off to get a clear view,
    The moment {{foe.name}} stopped weaving,
    Keeping quite still while {{foe.name}} came on,
    When {{foe.name}} broke to the [left|right],
    Just as {{foe.name}} planted a foot to change direction,
    Taking {{who.own}} time,
    As {{foe.name}} straightened up,
    With a clear line at last,
    Sidestepping for a better angle,
    Before {{foe.name}} could move,
    Catching {{foe.name}} in the open,
    Steadying {{who.himself}},
    As {{foe.name}} turned,
    Guessing which way {{foe.name}} would jump,
  always: |
    {{foe.name}} seemed to favour dodging [left|right], and {{who.name}} gambled on it.
    There was nothing nearby for {{foe.name}} to hide behind.
    {{foe.name}} stood still a moment too long.
    {{who}} backed away, keeping the range, until {{foe.name}} gave up zigzagging and came straight on.
    {{foe.names}} heel slid on {{ground}}, and for a second {{foe}} made a standing target.
    {{who}} ignored the feints and watched {{foe.names}} feet.
    {{foe.name}} slowed.
    The range was just right.
    A twitch of {{who.names}} aim sent {{foe.name}} dodging early, and there was no second dodge to follow it.
    {{foe.name}} looked round for cover, which meant looking away.
    For an instant {{foe.name}} was side on, sharply outlined, and going nowhere.
    {{who}} waited.
    {{foe.name}} changed direction once too often.
    Two quick steps gave {{who.name}} a clear line.
    {{foe.name}} ducked, and came up again in exactly the same place.
    Nothing stood between them.
    {{foe.name}} had to cross a stretch of open space to get anywhere useful, and {{who.name}} had already picked the middle of it.
    {{who.name}} let one chance go because it was not quite good enough, and a moment later {{foe.name}} offered a better one.
    {{foe.name}} kept moving, as anyone would, but had begun to move at an even speed, and that was nearly as good as standing still.
    For a second or two {{foe.name}} was too busy finding the next foothold to think about what kind of target {{foe}} made.
    {{who.name}} backed off three quick paces, which was far enough to aim properly and not so far as to make it difficult.
    {{foe.name}} feinted one way and went the other, but {{who.name}} had not moved for the feint and had no correction to make.
    The range had opened a little, and {{foe.name}} was caught between rushing in and getting further away, and did neither.
    {{who.name}} followed {{foe.names}} movements without hurrying, a little behind at first, and then level, and then just ahead.
    {{foe.name}} broke stride.

chance.other:
  leads-in: |
    While {{foe.name}} braced for something more ordinary,
    Just as {{foe.name}} seemed ready to attack,
    When {{foe.name}} paused,
    While {{foe.name}} circled,
    While {{foe.name}} hesitated,
    Before {{foe.name}} could settle,
    As {{foe.name}} advanced,
    Seeing that {{foe.name}} expected a blow,
    Having drawn {{foe.name}} on a few steps,
    Rather than meet {{foe.name}} head on,
    Giving {{foe.name}} no time to think,
    Changing tactics,
    Thinking fast,
    In a brief lull,
    Keeping just out of reach,
    As {{foe.name}} looked for an opening,
    On an impulse,
    While {{foe.name}} was deciding what to try next,
    With {{foe.name}} watching closely,
    Picking {{who.own}} moment,
    Before {{foe.name}} could close in,
    As the two drew apart,
    When the chance came,
    While {{foe.name}} shifted position,
    Instead of trading blows,
    Trying something different,
    With a second to spare,
    As {{foe.name}} edged nearer,
    Once there was room,
    Between one exchange and the next,
    At a safe distance,
    Just as {{foe.name}} got set,
    Without warning,
    Sizing {{foe.name}} up,
    Finding no gap in {{foe.names}} guard,
    While the two were feeling each other out,
    After a moment’s thought,
    Seeing a chance,
    After a pause,
    Undaunted,
    Switching tactics,
    Stepping back,
  always: |
    {{foe.name}} was ready for a straightforward attack, and had not given much thought to anything else.
    {{who}} had an idea.
    There were other ways to win a fight.
    {{who}} broke away, apparently for a rest, and {{foe.name}} was a little slow to follow.
    For a few seconds neither would commit to an attack, which gave {{who.name}} time to think.
    {{foe.name}} left a pause, and {{who.name}} used it.
    The fight slowed.
    {{foe.name}} had settled into a solid guard and showed no sign of coming out of it, so {{who.name}} looked for another way.
    Going straight at {{foe.name}} was the obvious thing to do, and for that very reason {{who.name}} decided to try something else.
    {{foe.name}} was watching {{who.names}} hands and feet with great care, in the belief that any trouble would have to start there.
    {{who.name}} gave up a little room, more than was strictly needed, for the sake of a second or two in which to plan.
    There was a short gap in the fighting, too short to rest in, but long enough for anyone who already had a plan.
    {{foe.name}} came on slowly, a step at a time, taking no chances, and that left {{who.name}} free to choose what happened next.
    {{who.name}} circled at a safe distance, looking {{foe.name}} up and down, and seemed to come to a decision.
    {{foe.name}} hung back.
    {{who.name}} changed approach.
    {{foe.name}} waited.
    {{foe.name}} seemed content to wait behind a good guard for as long as it took, and {{who.name}} had no wish to go charging into it.
    While {{foe.name}} was choosing between pressing forward and holding back, {{who.name}} had a second or two with nothing to defend against.
    A straight exchange of blows would have suited {{foe.name}} well enough, so {{who.name}} saw no reason to offer one.
    {{foe.name}} edged forward, stopped, and edged forward again, plainly expecting to be attacked at any moment and in the usual way.
    For once {{who.name}} had both the room and the time to choose, and did not mean to waste either of them.
    {{who.name}} drew off a few steps, and {{foe.name}}, suspecting that this was meant as an invitation, declined to follow.
    {{foe.name}} was getting ready for something, shifting from foot to foot, and {{who.name}} decided not to wait and find out what.
    There was no easy way through {{foe.names}} guard just then, but there was more than one way to go about a fight.
    {{who.name}} kept well out of reach for a few seconds, turning over the possibilities, while {{foe.name}} tried to guess what was coming.
    {{foe.name}} came forward looking for a fight at close quarters, and {{who.name}}, backing steadily away, had something else in mind.
    It was a risk to try anything unusual with {{foe.name}} so near, but {{who.name}} judged that it was a risk worth taking.
    {{who.name}} took stock quickly, of the distance, the footing and the way that {{foe.name}} was standing, and made a choice.
    {{foe.names}} eyes never left {{who.name}}, and so far they had seen nothing to suggest that anything was about to change.
  not-crowd: |
    The two had drawn a few paces apart, and while {{foe.name}} used the time to get ready for an attack, {{who.name}} used it to look around.
    For a moment the fight came almost to a stop, with each of them waiting to see what the other had in mind.
    Neither wanted to be the one who walked into the other’s reach, and the longer that lasted, the more {{who.name}} thought about alternatives.
    The two moved round each other, a few paces apart, and it was {{who.name}} who first saw a way to make something happen.
    Both of them paused at the same moment, as sometimes happens in a fight, and {{who.name}} was the first to make use of it.
    The fight had opened out a little, with more space between the two than either could cross in a single step.

# What a highlight cost the foe. {{wound}} is the foe's.
cost.leg:
  standing: |
    The leg nearly gave way.
    {{foe}} tried a step, and learned that there would be no more quick footwork in this fight.
    From then on {{foe}} limped.
    {{foe}} hopped back, keeping off that leg.
    It slowed {{foe.him}} badly.
    After that, every step hurt.
    When {{foe}} put weight on the leg again it held, but only just, and not for long at a time.
    {{foe}} could still stand, but running was out of the question.
    The leg began to drag.
    {{foe}} hobbled back.
    {{foe}} stumbled, and came up limping.
    Walking would be hard now.
    {{foe}} shifted {{foe.own}} weight to the good leg.
    The leg trembled.
    {{foe}} kept {{foe.own}} feet, but from then on every change of direction had to be planned around the bad leg.
    {{foe}} backed away in short, uneven steps, trying to find some way of standing that did not hurt.
  always: |
    Now {{foe.name}} favoured the leg.
    The leg stiffened quickly.

cost.arm: |
  The arm went numb.
  The arm hung slack.
  When {{foe}} tried to close that hand, the fingers would only half obey.
  {{foe}} tucked the arm in and turned that side away.
  {{foe.name}} had one good arm now.
  The strength ran out of that arm.
  {{foe}} shook the arm, hoping to get some feeling back into it, and wished at once that {{foe}} had not.
  After that the arm was little use.
  {{foe}} could hardly lift the arm.
  The arm weakened.
  {{foe}} hugged the arm close.
  The arm throbbed.
  {{foe}} could still move the arm, but only slowly, and had to think about it each time in a way that left little attention for anything else.
  For the next few moments {{foe}} kept glancing down at the arm, as if to make sure that it was still doing as it was told.

cost.body: |
  {{foe}} stayed bent afterwards.
  {{foe}} clamped an arm over the place and kept it there.
  Turning hurt after that.
  {{foe}} could not straighten up.
  From then on {{foe}} moved stiffly, careful not to twist.
  {{foe}} tried to stand tall, found that it pulled at the wound, and settled for a crouch that kept that side covered.
  From then on there was a catch in all {{foe.his}} movements, at the point where each one reached the injured side.
  {{foe}} hunched over.

# He follows up a blow that drew no blood.
cost.ground:
  standing: |
    {{who}} went after {{foe.him}}, striking high and low, and it was ten yards before {{foe.name}} could break away.
    {{who}} gave {{foe.him}} no rest.
    {{who}} kept coming.
    Twice {{foe.name}} tried to circle out of trouble, and twice found the way barred.
    By the time {{foe.name}} was steady again, {{who.name}} had taken the best footing.
    It drew no blood, but {{foe.name}} kept a greater distance afterwards.
    For several seconds {{foe.name}} could only cover up and retreat.
    More blows followed, none of them clean, but enough to keep {{foe.name}} going backwards.
    {{who}} pressed the advantage.
    That made {{foe.name}} warier.
    It was some time before {{foe.name}} thought about attacking again.
    {{foe.name}} backed off in a hurry.
    {{who.name}} stayed close, striking whenever {{foe.name}} tried to turn, and gave up the chase only when it threatened to become a run.
    It took {{foe.name}} half a dozen hurried steps to get out of range, and a few more to feel safe there.
    {{who.name}} followed up at once, not so much to land anything as to make sure that {{foe.name}} had no time to get organised.
    {{who.name}} pressed on.
    {{who.name}} followed up hard.
    {{foe.name}} stayed wary afterwards.
    {{who.name}} allowed no pause.
    {{foe.name}} stayed on the defensive.
    {{who.name}} kept attacking.

cost.failing:
  always: |
    {{foe.name}} needed two tries to raise a guard again.
    {{foe}} {{foe.was}} shaking now.
    {{foe.name}} could take little more.
    {{foe.name}} was in trouble.
    Another like that might end it.
    {{foe}} tried not to let it show, but anyone could see how little {{foe}} had left.
    {{foe.name}} was slow to recover.
    For the first time, {{foe.name}} looked like someone who might lose.
    {{foe}} {{foe.was}} weakening fast.
    That took a lot out of {{foe.name}}.
    {{foe}} {{foe.was}} flagging.
    {{foe.name}} looked shaken.
    {{foe.name}} was wearing down.
    {{foe.name}} faltered.
    {{foe}} winced.
    {{foe.name}} kept going, because there was nothing else to do, but every movement now began a little later than it should have.
    {{foe}} shook {{foe.own}} head as if to clear it, and brought {{foe.own}} guard back up, though not as high as before.
    It would have been a good moment for {{foe.him}} to rest, and there was no prospect of any rest at all.
    Up to then {{foe.name}} had been fighting to win, and now {{foe}} began to think about how long {{foe}} could last.
    {{foe.name}} did {{foe.own}} best to look as fresh as at the start, and it would not have fooled anybody.
    {{foe}} sagged.
    {{foe.name}} was tiring.
  not-it: |
    {{foe}} gulped for air.
    {{foe}} had gone pale.
    Sweat poured off {{foe.name}}.
  standing: |
    {{foe.his}} knees dipped, and only just held.
    {{foe.name}} stayed upright, barely.
    {{foe}} swayed.
    {{foe}} took a step back to steady {{foe.himself}}, and then needed another.
