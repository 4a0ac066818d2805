# What happens between attempts: words, deeds, shifts and lulls.
say:
  not-asks not-shouts: |
    {{speech.then}} {{who}} said.
    {{speech.then}} said {{who.name}}.
  not-asks not-shouts fighting not-it: |
    {{speech.then}} {{who}} said between breaths.
  not-asks not-shouts replies: |
    {{speech.then}} {{who}} answered.
    {{speech.then}} {{who}} replied.
  won not-it: |
    {{who}} stood breathing hard. {{speech}}
  won: |
    {{who.name}} caught {{who.own}} breath. {{speech}}
  lost: |
    It took {{who.name}} a while to speak. {{speech}}
  asks: |
    {{speech.then}} {{who}} asked.
    {{speech.then}} asked {{who.name}}.
  shouts: |
    {{speech.then}} {{who}} shouted.
    {{speech.then}} cried {{who.name}}.
    {{speech.then}} {{who}} called.

# What the winner did with a beaten foe, by the form of what was typed.
aftermath.verb:
  not-spoke not-beaten: |
    Afterwards {{who.name}} {{words}}.
  not-spoke beaten: |
    Then {{who.name}} {{words}}.
    {{who.name}} looked at {{foe.him}} for a moment, and then {{words}}.
  spoke: |
    Then {{who}} {{words}}.

aftermath.clause: |
  Afterwards {{words}}.
  In the end {{words}}.

aftermath.gerund: |
  {{who}} finished the matter by {{words}}.

aftermath.words: |
  The rest was up to {{who.name}}: {{words}}
  What came next was {{who.names}} choice: {{words}}

deed.close:
  standing: |
    {{who}} closed the distance.
    {{who}} came in to arm’s length.
    {{who}} crossed the gap in a rush.
    {{who}} ran in close.
  always: |
    {{who}} got to close quarters.

deed.move:
  standing: |
    {{who}} opened the distance.
    {{who}} shifted ground.
  always: |
    {{who}} put some space between {{who.himself}} and {{foe.name}}.
    {{who}} moved off to a range that suited {{who.him}} better.

deed.aim: |
  {{who}} took a moment to line things up.
  {{who}} slowed down and chose {{who.own}} spot.
  {{who}} measured the next move with care.

deed.other: |
  {{who}} used the next few seconds to prepare.

deed.pass: |
  {{who}} held back.
  {{who}} let the moment go by.
  {{who}} waited, and did nothing.
  {{who}} made no move.

deed.withhold:
  not-blind: |
    {{who}} saw the chance to end it, and let it pass.
  always: |
    {{who}} could have struck then, and chose not to.

deed.lost-turn: |
  {{who}} could do nothing but try to stay in one piece.
  {{who}} {{who.was}} in no state to answer.
  The moment to act came and went, and {{who}} missed it.

deed.center:
  not-it: |
    {{who}} held back and let {{who.own}} breath settle.
  always: |
    Instead of attacking, {{who}} centred {{who.himself}}.
    {{who}} made no attack, but stood still and gathered {{who.himself}}.

deed.predict:
  not-blind: |
    {{who}} studied the set of {{foe.his}} shoulders and made a private guess at the next stance.
    Instead of striking, {{who}} watched {{foe.his}} feet for the first sign of the next stance.
  always: |
    {{who}} held {{who.own}} stroke and tried to think as {{foe}} thought.
    {{who}} held back, and fought the next exchange in {{who.own}} head first.

deed.foresaw:
  standing: |
    {{foe}} began to change stance, and found {{who.him}} already placed to meet it.
    When {{foe}} shifted stance, it was straight into the answer that {{who}} had prepared.
    {{foe}} began a new stance, found {{who.name}} expecting it, and gave it up.
  always: |
    {{who}} had guessed what {{foe}} would try next, and moved to block it before it began.
    {{foe}} gathered for an attack, saw that {{who}} had foreseen it, and faltered.
    Before {{foe}} could begin the next move, {{who}} had taken the guard that answered it.
    {{who}} had predicted {{foe.his}} next stance, and spoiled it before it was made.
    {{foe}} stopped short, realising that {{who.name}} had guessed the next move.
    {{foe}} changed stance, exactly as {{who}} had guessed, and had to change back.
    {{who}} had seen the next move coming, and {{foe}} had to abandon it.

deed.calming-breath:
  not-it: |
    {{who}} took one long breath and let it go.
    {{who}} breathed in through the nose, slowly, until {{who.own}} hands were steady.
    {{who}} counted a breath in and a breath out.
    {{who}} loosened {{who.own}} shoulders and breathed.
    One slow breath steadied {{who.him}}.
    For a moment {{who}} did nothing but breathe.
  always: |
    {{who}} spent the moment mastering {{who.himself}}.

deed.unmask: |
  Then {{who}} stopped pretending to be calm.
  {{who}} threw dignity away and screamed at {{foe.him}}.
  {{who}} gave up on courtesy and cursed {{foe.him}} aloud.
  {{who}} laughed wildly, past caring who heard.
  {{who.his}} face twisted with rage, and {{who}} let it.
  {{who}} spat on {{ground}}.

deed.extend:
  always: |
    {{who}} would not withdraw.
    {{who}} showed no sign of leaving it there.
  standing: |
    {{who}} might have stepped away with honour then, and stayed.

stance.air:
  always: |
    {{who}} turned side on in Air stance, leaving very little to hit.
    {{who}} took the Air stance.
    {{who}} shifted into Air stance.
    {{who}} chose Air stance, and waited to be attacked.
    {{who}} switched to Air stance.
    Warily, {{who}} adopted Air stance.
  standing: |
    {{who}} rose into Air stance and began to circle, never quite where {{foe.name}} expected.
    In Air stance, {{who}} seemed hardly to touch {{ground}}.
    Light on {{who.own}} feet, {{who}} moved into Air stance.
    {{who}} took up Air stance at the very edge of {{foe.names}} reach, drifting back whenever the gap narrowed.
    {{who}} drifted back a step into Air stance.
    Up on {{who.own}} toes in Air stance, {{who}} looked ready to be somewhere else at a moment’s notice.

stance.earth:
  always: |
    {{who}} sank into Earth stance.
    {{who}} took the Earth stance.
    {{who}} braced, in Earth stance.
    {{who}} chose Earth stance.
    {{who}} switched to Earth stance.
    {{who}} adopted Earth stance.
    Patiently {{who}} assumed Earth stance.
    {{who}} hunkered into Earth stance.
    Solid in Earth stance, {{who}} waited.
  standing: |
    {{who}} planted {{who.own}} feet in Earth stance, prepared to stay there all day.
    Dropping {{who.own}} weight into Earth stance, {{who}} stood like a gatepost.
    {{who}} dug in, in Earth stance.
    {{who}} settled into Earth stance, one heel and then the other, and showed no sign of ever moving again.
    Knees bent, {{who}} set {{who.himself}} in Earth stance.
    {{who}} widened {{who.own}} footing into Earth stance, so that {{foe.name}} would have to come and dig {{who.him}} out.

stance.fire:
  always: |
    {{who}} took the Fire stance.
    {{who}} leaned into Fire stance, with no thought of defence.
    {{who}} squared up in Fire stance.
    {{who}} threw caution aside for Fire stance, meaning to be done before {{foe.name}} could answer.
    Eyes blazing, {{who}} switched to Fire stance.
    {{who.name}} went into Fire stance.
    {{who}} chose Fire stance.
    {{who}} switched to Fire stance.
    {{who}} surged into Fire stance.
    {{who}} adopted Fire stance, all attack.
    In Fire stance, {{who}} looked ready to spring.
    Impatient, {{who}} took Fire stance.
    {{who}} committed to Fire stance, leaving {{who.himself}} open.
    Fiercely {{who}} assumed Fire stance.
    {{who}} shifted forward into Fire stance, eager to get at {{foe.name}}.
  armed: |
    {{who}} raised {{weapon}} high in Fire stance, daring {{foe.name}} to strike.

stance.water:
  always: |
    {{who}} eased into Water stance.
    {{who}} took the Water stance.
    {{who}} let {{who.own}} shoulders go loose in Water stance, ready to move either way.
    In Water stance, {{who}} swayed a little whenever {{foe.name}} moved, like a reed in a stream.
    {{who}} flowed into Water stance.
    {{who}} chose Water stance.
    {{who}} slipped into Water stance.
    {{who}} switched to Water stance.
    {{who}} relaxed into Water stance.
    Loose and watchful, {{who}} adopted Water stance.
    {{who}} moved smoothly into Water stance, prepared to follow wherever {{foe.name}} led.
  armed: |
    {{who}} let {{weapon}} trail, in Water stance, giving nothing away.

stance.void: |
  {{who}} took the Void stance.
  {{who}} half closed {{who.own}} eyes in Void stance.
  In Void stance, {{who}} seemed to have forgotten the duel altogether.
  {{who}} went still, in Void stance.
  {{who}} passed into Void stance, and all expression left {{who.own}} face.
  Emptying {{who.own}} mind, {{who}} entered Void stance.
  {{who}} settled into Void stance.
  A calm came over {{who.name}}, who had taken the Void stance.
  {{who}} chose Void stance, and stood as if there were nothing to win or lose.
  {{who}} chose Void stance.
  Quietly {{who}} entered Void stance.
  {{who}} adopted Void stance.
  {{who}} switched to Void stance.
  Calmly {{who}} assumed Void stance.
  {{who}} slipped into Void stance.
  In Void stance, {{who}} waited.

# Neither bid anything.
staredown.still: |
  Neither {{who.name}} nor {{foe.name}} moved.
  For ten slow breaths they watched each other, and neither face gave anything away.
  {{who.name}} waited. So did {{foe.name}}.
  Both stood perfectly still.
  The silence stretched.

staredown.level: |
  {{who.name}} and {{foe.name}} locked eyes, both straining to begin.
  The wait lasted until both were sweating.
  Neither would look away first.
  Each tried to stare the other down, and neither managed it.
  {{who.name}} stared at {{foe.name}}, who stared back.
  Both strained to begin.
  Their eyes met and held.
  Each glared at the other.
  {{who.name}} and {{foe.name}} were equally impatient.
  The two matched stare for stare.

# Here {{who}} bid more.
staredown.eager:
  always: |
    The two watched each other until {{who.names}} foot crept forward.
    In the silence {{foe.name}} breathed slowly, while {{who.name}} trembled like a dog on a leash.
    Neither moved, though {{who.name}} itched to.
    Nothing showed in {{foe.names}} face, and the longer {{who.name}} searched it, the harder it was to keep still.
    A muscle jumped in {{who.names}} cheek.
    They stared. {{who.name}} blinked first.
    {{foe.name}} could have waited all day. {{who.name}} could not.
    A bead of sweat ran down {{who.names}} temple as they waited, and {{foe.name}} watched it fall.
    {{who.name}} glared. {{foe.name}} looked mildly back.
    The wait told on {{who.name}} more than on {{foe.name}}.
    Nothing moved for so long that the smallest sound seemed loud, and {{who.name}} began to grind {{who.own}} teeth.
    {{who.name}} meant to outwait {{foe.name}}, but with each breath {{who.own}} shoulders crept a little higher.
    {{foe.name}} waited. {{who.name}} seethed.
    The longer {{foe.name}} stood there, the harder {{who.names}} pulse beat.
    They took each other’s measure, and {{who.name}} was the first to lean forward.
    Of the two, {{who.name}} was the more impatient.
    Stillness came hard to {{who.name}}.
    For a while the duel was fought with the eyes alone, and {{who.name}} put far more into it than {{foe.name}} did.
    {{who.names}} breathing quickened.
    A long silence followed, which {{foe.name}} seemed to find restful and {{who.name}} did not.
    {{who.name}} fixed {{foe.name}} with a stare.
    Before anyone had moved, {{who.name}} was already going through the first stroke in {{who.own}} head, again and again.
    Everything in {{who.name}} strained towards the first blow.
    {{who.names}} jaw tightened as the seconds passed.
    {{foe.name}} was in no hurry. {{who.name}} was.
    They stood a few paces apart, one calm and one coiled, and the coiled one was {{who.name}}.
    {{who.name}} tried to look bored, and kept it up for about three breaths before starting to fidget.
    Somewhere nearby there was a small noise, and {{who.name}} very nearly attacked it.
    {{foe.name}} let the silence go on, and on, until {{who.name}} was leaning into it like someone walking uphill.
    It was meant to be a time for composing oneself, but {{who.name}} spent it choosing where to strike.
    {{who.name}} shifted, and shifted again.
    {{foe.name}} looked straight through {{who.name}}, who found that harder to bear than any insult.
    {{who.name}} swallowed. {{foe.name}} did not stir.
    With every second that passed, {{who.name}} wanted more badly to have it over with.
    Only {{who.name}} showed any strain.
    Both held still, but {{who.names}} stillness was that of a drawn bow.
    {{who.name}} watched for a blink, a breath, anything that could be called a signal, and {{foe.name}} gave none.
    Colour rose in {{who.names}} face.
    {{who.name}} held still for as long as {{who}} could, which was not nearly as long as {{foe.name}} seemed prepared to.
    Each waited for the other to begin, and the waiting, which cost {{foe.name}} very little, wore visibly on {{who.name}}.
    {{who.name}} stared hard at {{foe.name}}, hoping to see some sign of nerves, and showed several in the attempt.
    Not a word was spoken, but anyone could see from {{who.names}} shoulders which of the two was going to move first.
    {{who.name}} took a slow breath to stay calm, and then needed another, while {{foe.name}} simply stood there.
    {{who.name}} twitched.
    {{who.names}} patience frayed.
    {{foe.name}} looked calm. {{who.name}} did not.
    {{who.name}} tensed.
    {{who.name}} could hardly wait.
  armed: |
    As the silence stretched, {{who.names}} knuckles whitened on {{weapon}}.
    {{who.names}} fingers worked on {{weapon}}, while {{foe.name}} stood as still as a heron.

staredown.still.again: |
  The two drew apart and waited again.
  Both returned to guard.
  A second silence fell.
  Again neither would move first.

staredown.level.again: |
  The two stepped back and locked eyes again, harder this time.
  Once more both stood still, each straining for the first stroke.
  Both returned to guard, and the contest of nerve began again.

staredown.eager.again: |
  The two faced each other again, and {{who}} {{who.was}} the more impatient.
  Another silence fell, and it was {{who.name}} who strained hardest against it.
  Both returned to guard, {{who.name}} trembling with the need to strike first.
  In the stillness that followed, {{who}} could hardly hold {{who.himself}} back.
  When the two drew apart, {{who}} {{who.was}} already gathering for the next stroke.

effort.destiny: |
  {{who}} staked everything on the next move.
  {{who}} trusted to luck.

effort.void:
  always: |
    {{who}} drew on the Void.
    {{who}} called on the Void.
  not-it: |
    For one breath {{who}} thought of nothing at all.

effort.dodge: |
  {{who}} got ready to throw {{who.himself}} aside.
  {{who}} kept moving, to be a harder target.

effort.defensive-stance: |
  {{who}} closed up {{who.own}} guard.
  {{who}} gave up some reach for the sake of a tighter guard.

effort.side-step: |
  {{who}} began to weave, to spoil any aim.
  {{who}} would not stand still to be shot at.

effort.frenzied-attack: |
  {{who}} threw caution away.
  {{who}} let {{who.own}} temper off the leash.

effort: |
  {{who}} dug deep.
  {{who}} called on {{who.own}} training.

aid.assist: |
  {{who}} lent {{foe.name}} a hand from the side.
  {{who}} called out a warning to {{foe.name}}.
  {{who}} did what {{who}} could to help {{foe.name}}.

aid.join:
  standing: |
    {{who.full}} would not stay out of it, and came in on {{foe.names}} side.
  always: |
    Then {{who.full}} joined in beside {{foe.name}}.
    {{foe}} {{foe.was}} no longer alone, for {{who.full}} had joined the fight.

aid.cut-in: |
  {{who.full}} came between the two and took {{foe.names}} place.
  Then {{who.full}} claimed the fight, and {{foe}} gave place.

aid.interrupt: |
  {{who.full}} could bear it no longer and broke in to help {{foe.name}}, to the shame of both.
  Against all custom, {{who.full}} interfered on {{foe.names}} behalf.

# A shift in the GM's own words, and then who suffers it.
shift.clause:
  always: |
    Then {{words}}.
    Just then {{words}}.
    At that moment {{words}}.
  dramatic: |
    And then {{words}}.
    Without warning, {{words}}.

shift.noun: |
  Then came {{words}}.
  Now there was something new to reckon with: {{words}}.
  Then there was {{words}} to deal with.
  On top of everything came {{words}}.

shift.again: |
  Then {{shift}} came again.
  Once more there was {{shift}} to deal with.

shift.hurts-one: |
  {{who.name}} caught the worst of it.
  {{who.name}} was right in the way, and was hurt.
  {{shift}} caught {{who.name}} before {{who}} could get clear.

shift.hurts-all:
  not-crowd: |
    Neither {{who.name}} nor {{foe.name}} escaped unhurt.
    It caught both of them in the open.
    Neither got clear of {{shift}} in time.
    There was nowhere to go, and both came out of it battered.
    Both got hurt.
    Neither escaped injury.
    {{who.name}} and {{foe.name}} were both caught, and both hurt.
    It injured them both.
    Both came away bruised.
    Each of them took a battering.
  crowd: |
    Nobody got clear in time.
    It caught them all.

shift.apart: |
  It forced the two away from each other.
  When it was over, there was open space between {{who.name}} and {{foe.name}}.

shift.together: |
  It threw the two together.
  Suddenly {{who.name}} and {{foe.name}} were within arm’s reach.

shift.hinders:
  not-alone not-crowd: |
    Both broke off, and when they began again it was with half an eye on {{shift}}.
    From then on, neither could move without allowing for {{shift}}.
    For some seconds {{shift}} kept both of them too busy to fight.
    For a moment each forgot the other.
    That made things harder for both.
    Now both had {{shift}} to contend with.
    It hampered them both.
    Both were slowed by {{shift}}.
    Neither could ignore {{shift}}.
    {{who.name}} struggled with {{shift}}, and so did {{foe.name}}.
    The fight got harder for both.
  not-alone crowd: |
    For a few seconds everyone was too busy with {{shift}} to trouble anyone else.
    For a moment the whole fight faltered.
  alone: |
    It was {{who.name}} who had to struggle with it.

shift.helps:
  not-alone not-crowd: |
    {{who.name}} saw at once what might be made of that. So did {{foe.name}}.
  not-alone crowd: |
    More than one of them saw at once what might be made of that.
  alone: |
    Nothing could have suited {{who.name}} better.

shift.felt:
  crowd: |
    Every head turned, though only for a second.
  not-crowd: |
    {{who.name}} looked round. So did {{foe.name}}.
    Both turned to look, and turned back fast.
    The two sprang apart, took in {{shift}}, and came together again more warily.
    Neither could spare it more than a glance.
    The fight paused, but not for long.
    Both noticed, and fought on.
    The fight went on regardless.
    Neither stopped for it.

toll:
  always: |
    {{who.his}} wound was still bleeding.
    {{who}} {{who.was}} losing blood all the while.
  standing: |
    {{who}} lost more blood.

harm: |
  {{who}} {{who.was}} hurt.
  {{who}} took a fresh wound.

heal: |
  Some of {{who.his}} strength came back.
  {{who}} {{who.was}} in better shape for it.
  {{who}} patched up the worst of the damage.

strain: |
  The strain was telling on {{who.him}}.
  {{who}} {{who.was}} wearing down.

rally:
  not-it: |
    {{who}} got {{who.own}} breath back.
    {{who}} wiped {{who.own}} face and breathed.
    A few slow breaths did {{who.him}} some good.
  always: |
    {{who}} used the pause to steady {{who.himself}}.
    {{who}} shook out {{who.own}} arms and felt a little fresher.
    {{who}} made the most of the rest.

stage: |
  Then they went back to it.
  The rest was soon over.

stage.sudden-death: |
  One more exchange would end it.
  Neither {{who.name}} nor {{foe.name}} could last much longer.
  Neither had fallen, so the next pass would decide it.
  {{who.name}} faced {{foe.name}} one last time.
  The next mistake would be the last.
  Battered but unbeaten, the two came together once more.
  After all that, both were hurt and both were still fighting, and everything would rest on a single exchange.
  It came down to one pass.
  Both knew that this was the end.
  One exchange remained.
  Now for the deciding pass.
  Both gathered what strength remained.
  The two closed in to finish it.
  Whoever faltered now would lose.
  Neither had more than one effort left.
  It would end now.
  One pass would settle it.
  Both braced for the finish.
  Neither could afford another hit, and both of them knew it as they came together for the last time.
  The fight had been through everything else, and all that remained was a single exchange to decide it.

reward: |
  {{who}} came away with {{words}}.
  It also earned {{who.him}} {{words}}.
  {{who}} had {{words}} to show for it.
  For {{who.own}} trouble {{who}} got {{words}}.
  It won {{who.him}} {{words}}.

reward.words: |
  {{who}} got something out of it, too: {{words}}

# A stage's wounds are counted at its end. Here {{who}} deals the worse, and {{mark}} is what it leaves.
wear.blow:
  wields standing: |
    For a minute {{foe.name}} held out, until one heel slid on {{ground}} and {{who.names}} {{weapon.bare}} came through to the {{part}}.
    {{foe.name}} ducked one stroke and backed away from a second, but the third caught {{foe.own}} {{part}}.
    Just as {{foe.name}} seemed safe, {{who.name}} lunged and caught {{foe.his}} {{part}} with the very end of {{weapon}}.
    {{who.name}} showed the same stroke three times, changed it halfway through the fourth, and left a {{mark}} on {{foe.names}} {{part}}.
    The two circled until both moved at once, and only afterwards did {{foe.name}} notice the {{mark}} on {{foe.own}} {{part}}.
    When {{foe.name}} paused, {{who.name}} closed the gap in two strides and struck {{foe.his}} {{part}}.
    They ended up locked together, too close for skill, and as they wrenched apart {{who.names}} {{weapon.bare}} dragged across {{foe.names}} {{part}}.
    {{foe.name}} made one small mistake, and paid for it with a {{mark}} on the {{part}}.
    Three times {{foe.name}} broke away, and each time {{who.name}} followed a little closer, until {{weapon}} could reach {{foe.his}} {{part}}.
    Nothing got through until {{foe.name}} trod badly and flailed for balance. Then {{who.name}} hit {{foe.his}} {{part}}.
    It was {{foe.name}} who charged, hoping to finish things, and {{foe.his}} {{part}} that met {{who.names}} waiting {{weapon.bare}}.
    {{who.name}} strung four quick strokes together. The last found {{foe.names}} {{part}}.
    A loose backhand from {{who.name}} did what careful strokes had not, and left a {{mark}} on {{foe.names}} {{part}}.
    {{foe.name}} stumbled, and took a {{mark}} on the {{part}} before {{foe}} could recover.
    Then {{who.name}} got through. {{foe.name}} reeled away with a {{mark}} on {{foe.own}} {{part}}.
    Feinting at the face, {{who.name}} turned {{weapon}} at the last instant and struck {{foe.names}} {{part}} instead.
    {{foe.name}} thought {{foe.himself}} out of range, until one long sliding step from {{who.name}} put a {{mark}} on {{foe.own}} {{part}}.
    Crowded off the good footing, {{foe.name}} was still scrabbling for more when a blow caught {{foe.own}} {{part}}.
    For a dozen strokes {{foe.name}} read everything that {{who.name}} tried, but the thirteenth got through to the {{part}}.
    {{who.name}} gave up three yards, stopped dead, and met the pursuit with a blow to {{foe.names}} {{part}}.
    They crashed together. {{foe.name}} came away with a {{mark}} on {{foe.own}} {{part}}.
    {{who.name}} waited for {{foe.name}} to turn late, and when it happened went straight for the {{part}}.
    Pivoting out of a clinch, {{who.name}} caught {{foe.names}} {{part}} almost by accident.
    {{foe.name}} watched {{who.names}} eyes instead of the {{weapon.bare}}, which came in unseen and struck {{foe.own}} {{part}}.
    The pace told on {{foe.name}} first. One dodge came late, and {{who.names}} {{weapon.bare}} met {{foe.his}} {{part}}.
    After a long chase {{who.name}} doubled back, so abruptly that {{foe.name}} ran into the blow and took it on the {{part}}.
    {{who.name}} swung twice at the head to lift {{foe.names}} guard, and once, in earnest, at the {{part}}.
    {{foe.name}} tried a rush, but {{who.name}} stepped out of its path and struck {{foe.his}} {{part}} in passing.
    Both slipped at once, and it was {{who.name}} who, lashing out for balance, had the luck to catch {{foe.names}} {{part}}.
    {{foe.name}} shoved free of a clinch, which gave {{who.name}} just the room to swing at {{foe.his}} {{part}}. The blow landed.
    However {{foe.name}} twisted, each stroke passed nearer than the last, until one reached {{foe.own}} {{part}}.
    {{foe.name}} stood firm against three heavy blows, and was caught by a light one that left a {{mark}} on {{foe.own}} {{part}}.
    In a lull, from what looked much too far away, {{who.name}} flicked {{weapon}} across {{foe.names}} {{part}}.
    {{who.name}} drove {{foe.name}} back until there was nowhere left to go, and then hit {{foe.his}} {{part}}.
    {{foe.name}} was guarding {{foe.own}} head so carefully that {{who.name}} gave up on it and struck {{foe.his}} {{part}} instead.
    Then {{who.name}} landed one on {{foe.his}} {{part}}.
    A quick stroke from {{who.name}} caught {{foe.names}} {{part}}.
    The next pass left {{foe.name}} with a {{mark}} on the {{part}}.
    {{foe.name}} turned too slowly, and was hit on the {{part}}.
    One blow got through, to {{foe.names}} {{part}}.
    {{who.name}} found a gap and struck {{foe.names}} {{part}}.
    The exchange was too fast to follow, but when it stopped there was a {{mark}} on {{foe.names}} {{part}}.
    {{foe.name}} jumped back, not quite far enough, and {{who.names}} {{weapon.bare}} clipped {{foe.own}} {{part}}.
    Dropping to one knee under a wild attack, {{who.name}} reached out and struck {{foe.names}} {{part}}.
    {{foe.name}} fell for a feint, and it cost {{foe.him}} a {{mark}} on the {{part}}.
    {{who.name}} pretended to tire. When {{foe.name}} came in to take advantage, the answer was a hard blow to the {{part}}.
    Twice they passed each other without a touch. On the third pass {{who.name}} hit {{foe.names}} {{part}}.
    {{foe.name}} overreached. {{who.name}} punished it with a stroke to {{foe.his}} {{part}}.
    A shoulder charge knocked {{foe.name}} sideways, and the stroke that followed it caught {{foe.own}} {{part}}.
    {{who.name}} slipped round to the blind side and left a {{mark}} on {{foe.names}} {{part}}.
    For a moment {{foe.name}} looked down to check {{foe.own}} footing, and that was when the blow reached {{foe.own}} {{part}}.
    Spinning away from an attack, {{who.name}} let {{weapon}} trail behind, and caught {{foe.names}} {{part}}.
    {{foe.name}} saw the stroke coming all the way, but was on the wrong foot, and had to take it on the {{part}}.
    What began as a retreat ended in a lunge, and {{who.name}} scored on {{foe.names}} {{part}}.
    {{who.name}} slowed the fight almost to a walk, then struck at full speed and hit {{foe.names}} {{part}}.
    Both attacked at once. {{who.name}} was a fraction quicker, and reached {{foe.his}} {{part}}.
    {{foe.name}} dodged the stroke itself, but not the backswing, which took {{foe.him}} on the {{part}}.
    It was a clumsy blow, and {{who.name}} nearly fell in making it, but it landed on {{foe.names}} {{part}}.
    {{foe.name}} guessed [left|right], and guessed wrong. The blow struck {{foe.own}} {{part}}.
    A short, sharp flurry ended with {{foe.name}} clutching {{foe.own}} {{part}}.
    {{who.name}} changed {{who.own}} grip in the middle of a stroke, and the new angle brought it home on {{foe.names}} {{part}}.
    Trying to break off, {{foe.name}} turned a little too soon and was caught on the {{part}}.
    With a sudden leap {{who.name}} was inside {{foe.names}} guard, and out again, leaving a {{mark}} on the {{part}}.
    {{foe.name}} was still planning the next attack when {{who.name}} interrupted it with a blow to the {{part}}.
    Sheer persistence got {{who.name}} through at last, to {{foe.his}} {{part}}.
    A rising stroke surprised {{foe.name}} and marked {{foe.own}} {{part}}.
    The two traded blows until {{foe.name}} missed a beat and took one on the {{part}}.
    {{who.name}} made a show of aiming elsewhere, and hit {{foe.names}} {{part}}.
    {{foe.name}} stepped in just as {{who.name}} swung, and got a {{mark}} on the {{part}} for it.
    {{who.name}} pressed high and low until the guard went wide, and then hit {{foe.names}} {{part}}.
    An overhead blow turned into a sideways one, and struck {{foe.names}} {{part}}.
    {{foe.name}} tried to duck and sidestep at once, managed neither, and was hit on the {{part}}.
    The attack that hurt {{foe.name}} was the plainest of the day, a straight blow to the {{part}}.
    {{who.name}} came out of a crouch and caught {{foe.names}} {{part}}.
    Backpedalling, {{foe.name}} left {{foe.own}} {{part}} exposed, and {{who.name}} took it.
    A second’s inattention cost {{foe.name}} a {{mark}} on the {{part}}.
    {{foe.name}} rushed a recovery and got it wrong, which earned {{foe.him}} a {{mark}} on the {{part}}.
    Then {{who.names}} {{weapon.bare}} flicked out and found {{foe.names}} {{part}}.
    They broke apart, and {{foe.name}} discovered a {{mark}} on {{foe.own}} {{part}}.
    {{who.name}} kept attacking one side until {{foe.name}} leaned that way by habit, then switched and struck {{foe.his}} {{part}}.
    At full stretch, {{who.name}} just reached {{foe.names}} {{part}}.
    Stepping on {{foe.names}} foot to hold {{foe.him}} there, {{who.name}} landed a blow on {{foe.his}} {{part}}.
    {{foe.name}} sprang in, {{who.name}} sprang aside, and in crossing {{weapon}} caught {{foe.names}} {{part}}.
    The next stroke hit {{foe.names}} {{part}}.
    {{who.name}} wore down the defence one blow at a time, and the last of them landed on {{foe.names}} {{part}}.
    Too late, {{foe.name}} saw where the attack was going. It struck {{foe.own}} {{part}}.
    A stumble threw {{who.names}} aim off, which fooled {{foe.name}} completely, and the blow landed on {{foe.his}} {{part}}.
    Then a backhand caught {{foe.names}} {{part}}.
    {{who.name}} darted in and hit {{foe.names}} {{part}}.
    A low feint opened the way to {{foe.names}} {{part}}.
    {{foe.name}} mistimed a dodge, and {{who.name}} struck {{foe.his}} {{part}}.
    {{who.names}} next swing connected with {{foe.names}} {{part}}.
    {{foe.name}} flinched, exposing {{foe.own}} {{part}}, and {{who.name}} hit it.
    {{who.name}} circled, sprang, and tagged {{foe.names}} {{part}}.
    {{foe.names}} guard slipped. {{who.name}} hit {{foe.his}} {{part}}.
    Out of nowhere, {{who.name}} struck {{foe.names}} {{part}}.
    {{who.name}} barged {{foe.name}} aside and clipped {{foe.his}} {{part}}.
    One step too many cost {{foe.name}} a {{mark}} on the {{part}}.
    {{foe.name}} lunged, missed, and was struck on the {{part}}.
    {{who.name}} ducked in and marked {{foe.names}} {{part}}.
    A sudden rush carried {{who.name}} through to {{foe.names}} {{part}}.
    {{who.name}} went for {{foe.names}} {{part}}, and got it.
    {{foe.name}} hesitated, and {{who.name}} caught {{foe.his}} {{part}}.
    The pressure told, and {{foe.name}} took a hit to the {{part}}.
    {{who.name}} sidestepped and struck {{foe.names}} {{part}}.
    {{foe.name}} was slow getting away, and {{foe.own}} {{part}} suffered for it.
    {{who.name}} doubled the attack. The second stroke hit {{foe.names}} {{part}}.
    Closing fast, {{who.name}} reached {{foe.names}} {{part}}.
    {{foe.name}} tripped, and {{who.names}} stroke found {{foe.own}} {{part}}.
    A wide swing from {{who.name}} clipped {{foe.names}} {{part}}.
    {{who.name}} broke rhythm and caught {{foe.name}} on the {{part}}.
    {{foe.name}} misread a feint and was hit on the {{part}}.
    From close in, {{who.name}} jabbed {{foe.names}} {{part}}.
    {{who.name}} chased {{foe.name}} down and struck {{foe.his}} {{part}}.
    {{foe.name}} leaned away, but the stroke still reached {{foe.own}} {{part}}.
    {{who.names}} patience paid off with a hit to {{foe.names}} {{part}}.
    A downward stroke caught {{foe.names}} {{part}}.
    {{foe.name}} came on too boldly, and {{who.name}} met {{foe.him}} with a stroke to the {{part}}.
    {{foe.name}} spent most of a minute staying just beyond reach, and might have kept it up longer if a bad step had not let {{who.name}} at {{foe.own}} {{part}}.
    Neither could land anything for a time, until {{who.name}}, who had been attacking in pairs of strokes, added a third and hit {{foe.names}} {{part}}.
    {{who.name}} backed off as if to rest, let {{foe.name}} lower {{foe.own}} guard to do the same, and came straight back in to strike {{foe.his}} {{part}}.
    They went round each other twice, drawing a little closer with every step, and as soon as the gap was small enough {{who.name}} struck {{foe.names}} {{part}}.
    {{foe.name}} had just beaten off one attack and was drawing breath for a reply when a second, from the other side, caught {{foe.own}} {{part}}.
    {{who.name}} attacked so steadily, and from so many angles, that {{foe.name}} at last lost count and left {{foe.own}} {{part}} uncovered for the stroke that hit it.
    {{foe.name}} tried to rush in under the swing, which was the right idea half a second too late, and ran {{foe.own}} {{part}} straight into it.
    For several passes {{who.name}} was content to make {{foe.name}} run, and only when the running slowed did {{who}} step in and strike {{foe.his}} {{part}}.
    A near miss made {{foe.name}} jump sideways without looking, and before {{foe}} had found {{foe.own}} balance the next stroke had found {{foe.own}} {{part}}.
    {{who.name}} aimed at one shoulder, saw the guard already moving to cover it, and turned the stroke in mid-air so that it hit {{foe.names}} {{part}}.
    {{foe.name}} retreated in a straight line, which is always slower than advancing in one, and within five paces {{who.name}} had caught up and hit {{foe.his}} {{part}}.
    The fight drifted one way and then back again, with little to choose between them, until a stroke that looked like all the others reached {{foe.names}} {{part}}.
    {{who.name}} kept {{foe.name}} turning to the same side, a little faster each time round, until {{foe}} fell behind and took a stroke on the {{part}}.
    {{foe.name}} got clear of the first rush, and of the second, but had no room left for the third, which ended with a blow to the {{part}}.
    {{who.name}} came in behind a flurry of light strokes, none of them meant to land, and then put real weight into one at {{foe.names}} {{part}}.
    {{foe.name}} made a grab for {{who.names}} arm, hoping to stop the next stroke before it started, and missed, and was hit on the {{part}}.
    It looked as though the two would part without harm, but {{who.name}} reached out at the last moment and caught {{foe.names}} {{part}}.
    {{foe.name}} stood firm when it would have been wiser to move, and {{who.name}}, who had expected to have to chase, struck {{foe.his}} {{part}} at once.
    After a good deal of circling and several false starts, {{who.name}} went in with a single plain stroke and landed it on {{foe.names}} {{part}}.
    {{who.name}} missed with a big swing, let the force of it carry {{who.him}} all the way round, and hit {{foe.names}} {{part}} on the second attempt.
    {{foe.name}} was so intent on getting a blow in that {{foe}} hardly tried to avoid {{who.names}}, which landed first, on the {{part}}.
    {{who.name}} stepped back to draw {{foe.name}} forward, stepped back once more to make sure, and then reversed direction and struck {{foe.his}} {{part}}.
    A scuffle broke out at close quarters, all elbows and shoving, and somewhere in the middle of it {{who.name}} hit {{foe.names}} {{part}}.
    {{foe.name}} ducked under one stroke and came up smartly, pleased to have escaped, just in time for the next to catch {{foe.own}} {{part}}.
    {{who.name}} gave {{foe.name}} no time to settle between one attack and the next, and the fourth or fifth of them got through to the {{part}}.
    {{foe.name}} swerved away from what looked like the main attack, and so moved straight towards the real one, which struck {{foe.own}} {{part}}.
    For some time {{who.name}} could not get near enough to do any harm, but {{foe.name}} misjudged one retreat, and that cost {{foe.him}} a {{mark}} on the {{part}}.
  wields foe-wields standing: |
    {{foe.names}} parries came later each time, and when one failed altogether {{who.name}} struck {{foe.his}} {{part}}.
    {{who.name}} beat {{foe.names}} {{foe_weapon.bare}} aside and, before {{foe_weapon.it}} could come back, left a {{mark}} on the {{part}}.
    {{foe.name}} blocked, but the blow skidded off {{foe.own}} {{foe_weapon.bare}} and into {{foe.own}} {{part}}.
    {{who.name}} pinned {{foe.names}} {{foe_weapon.bare}} for an instant, tore free, and hit {{foe.his}} {{part}} on the upswing.
    {{foe.name}} parried too early, and the stroke arrived afterwards, on the {{part}}.
    Their weapons locked. {{who.name}} was the first to slip loose, and struck {{foe.names}} {{part}}.
    A heavy blow drove straight through {{foe.names}} parry to the {{part}}.
    {{who.name}} turned an attack aside and answered it in the same movement, catching {{foe.names}} {{part}}.
    {{foe.name}} blocked three in a row, and missed the one aimed at {{foe.own}} {{part}}.
    {{who.name}} rolled {{weapon}} round {{foe.names}} block and reached {{foe.his}} {{part}}.
    {{foe.names}} block came late, and {{who.name}} hit {{foe.his}} {{part}}.
    {{who.name}} slid past a parry to {{foe.names}} {{part}}.
    {{who.name}} knocked {{foe.names}} guard wide and struck {{foe.his}} {{part}}.
    {{foe.name}} parried a feint, and the real stroke hit {{foe.own}} {{part}}.
    {{who.name}} blocked, shoved, and caught {{foe.names}} {{part}}.
    A weak parry only steered the blow onto {{foe.names}} {{part}}.
  lightsaber standing: |
    {{who.names}} {{weapon.bare}} hummed past, reversed in a blur of light, and touched {{foe.names}} {{part}}.
    {{foe.name}} smelled the burn before feeling it. Somewhere in the last flurry, {{who.name}} had reached {{foe.own}} {{part}}.
    Sparks flew from {{ground}} as {{who.name}} swept {{weapon}} upward, scoring {{foe.names}} {{part}}.
    Dazzled by the glare, {{foe.name}} misjudged the range and took a {{mark}} on the {{part}}.
    {{who.name}} spun {{weapon}} once, and while {{foe.names}} eyes followed the light it darted out and burned {{foe.own}} {{part}}.
    There was a hiss, and smoke rose from {{foe.names}} {{part}}.
    The lightest touch of {{who.names}} {{weapon.bare}} was enough to sear {{foe.names}} {{part}}.
  armed not-wields: |
    {{foe.name}} broke from cover once too often, and {{who.name}} put a shot into {{foe.his}} {{part}}.
    {{who.name}} kept firing, patiently, until one shot found {{foe.names}} {{part}}.
    A snap shot from {{who.name}} hit {{foe.names}} {{part}}.
    {{foe.name}} dodged two shots and ran into a third, which took {{foe.him}} in the {{part}}.
    Firing on the move, {{who.name}} caught {{foe.names}} {{part}}.
    {{who.names}} next shot struck {{foe.names}} {{part}}.
    {{foe.name}} stopped moving for a second, and was shot in the {{part}}.
    {{who.name}} led the target and hit {{foe.names}} {{part}}.
    A hurried shot clipped {{foe.names}} {{part}}.
  not-armed not-disarmed: |
    It came to grappling, and in the scramble {{who.name}} drove a knee into {{foe.names}} {{part}}.
    {{who.name}} got in close and landed a heavy blow on {{foe.names}} {{part}}.
    A kick from {{who.name}} caught {{foe.names}} {{part}}.
  wields not-standing: |
    It became a scramble, and before {{foe.name}} could pull free, {{who.name}} had worked {{weapon}} round and into {{foe.his}} {{part}}.
    In the tangle that followed, {{who.names}} {{weapon.bare}} found {{foe.names}} {{part}}.
    With no room to aim, {{who.name}} jabbed at whatever was nearest, and hit {{foe.names}} {{part}}.
    They ended up grappling, and as {{foe.name}} heaved to get loose, {{who.names}} {{weapon.bare}} went into {{foe.his}} {{part}}.
    {{who.name}} fought for room, got a few inches, and used them to strike {{foe.names}} {{part}}.
    {{foe.name}} twisted away too late, and {{who.names}} {{weapon.bare}} scraped across {{foe.own}} {{part}}.
    An awkward, short-armed blow from {{who.name}} caught {{foe.names}} {{part}}.
    Somehow {{who.name}} reached {{foe.names}} {{part}}.
    In the struggle {{who.name}} struck {{foe.names}} {{part}}.
    {{foe.name}} could not roll clear, and was hit on the {{part}}.
    {{who.name}} lashed out and caught {{foe.names}} {{part}}.
    A wild swing found {{foe.names}} {{part}}.
    They thrashed about until {{who.name}} got a blow in on {{foe.names}} {{part}}.
    {{foe.name}} lost track of {{who.names}} {{weapon.bare}} in the scuffle, and took a hit to the {{part}}.
    At close quarters {{who.name}} marked {{foe.names}} {{part}}.
  disarmed once-more: |
    Still empty-handed, {{who.name}} lured {{foe.name}} close and kicked {{foe.his}} {{part}}, hard.
    With nothing to strike with, {{who.name}} dived under {{foe.names}} guard and drove an elbow into {{foe.his}} {{part}}.
    Weapon or no weapon, {{who.name}} got close enough to punch {{foe.names}} {{part}}.
  disarmed not-once-more: |
    {{foe.name}} knocked {{who.names}} weapon away, but {{who.name}} charged in without it and hammered {{foe.names}} {{part}}.
    A hard knock sent {{who.names}} weapon flying. {{who.name}} went in regardless, and drove an elbow into {{foe.names}} {{part}}.
    {{foe.name}} twisted the weapon out of {{who.names}} hand, and got a kick on the {{part}} in return.
    {{who.name}} was disarmed in the next scuffle, but got a knee into {{foe.names}} {{part}} before they parted.
    {{foe.name}} struck {{who.names}} weapon to {{ground}}, and was too pleased about it to see the punch coming at {{foe.own}} {{part}}.
    The weapon was jarred out of {{who.names}} grip, so {{who}} used a fist, on {{foe.names}} {{part}}.

# And here the one who was hurt more hits back.
wear.return: |
  {{who.name}} hit back, though, and {{foe.name}} did not get away unmarked.
  But {{who.name}} struck back almost as hard.
  Before they parted, {{who.name}} landed one in return.
  {{who.name}} answered with a blow that hurt nearly as much.
  But {{foe.name}} had come too close, and took a hit in return.
  {{who.name}} paid most of it back in the next exchange.
  The reply came at once, and {{foe.name}} was hurt in turn.
  Hurt as {{who.name}} was, {{who}} still got one blow home.
  A moment later {{who.name}} caught {{foe.name}} in return.
  But {{who.name}} lashed out, and connected.
  {{foe.name}} stayed a second too long to see the result, and was hit as well.
  {{who.names}} counter landed too.
  {{who.name}} struck back, hard.
  But {{who.names}} answer landed.
  {{who.name}} got one back.
  Then {{who.name}} returned the blow.
  {{who.name}} retaliated, and scored.
  {{foe.name}} was hit in turn.
  {{who.name}} made {{foe.name}} pay for it.
  {{foe.name}} got hurt doing it, though.
  But {{who.name}} hit back.
  {{who.name}} still managed to strike back.

wear.lull: |
  Then they drew apart to breathe.
  Both needed a rest.
  For a moment the two only watched each other.
  {{who.name}} backed off, and {{foe.name}} did not follow.
  The two broke apart.
  That ended the bout.
  {{foe.name}} pulled back, and {{who.name}} let {{foe.him}} go.

# What his weapon leaves. It takes "a".
mark:
  lightsaber: |
    [burn|long burn|deep burn]
  blade: |
    [cut|gash|long cut]
  not-edged: |
    wound

# The duel is about to end, and no attempt has won it. Here {{who}} is the one who loses.
wear.final: |
  But {{who.name}} had been hit too often, and all at once it told.
  By now only stubbornness kept {{who.name}} going.
  {{who.name}} had little left.
  The wounds were catching up with {{who.name}}.
  {{who.name}} was failing.
  But {{who.names}} wounds were too many.
  {{who.name}} had lost too much by now.

wear.final.both: |
  By now both had taken more than any body could carry.

# The loser has just had the better of an exchange.
wear.final.too-late: |
  But {{who.name}} had taken too much already.
  But {{who.name}} was fading.
  But {{who.name}} was too badly hurt to follow it up.
  It came too late to save {{who.name}}.
  But the earlier wounds had done their work, and {{who.name}} was slowing.
  It was not enough, and {{who.name}} had nothing more.
  But {{who.name}} had no strength left after that.
