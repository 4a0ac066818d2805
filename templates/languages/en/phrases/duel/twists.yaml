# Luck, falls, lost weapons and injuries. Here {{who}} is the one that it happens to.
hindered:
  by-foe: |
    {{foe}} stayed close and gave {{who.him}} no room to reply.
    {{foe}} kept {{who.him}} turning, so that {{who}} could never quite get set.
    {{foe}} worked round to {{who.his}} weaker side.
  by-foe standing: |
    {{foe}} crowded in and spoiled {{who.his}} stance.
  by-foe dodged: |
    Getting clear had put {{who.him}} in an awkward spot, though.
  by-foe struck: |
    {{who}} needed a moment to recover, and {{foe}} did not offer one.
  by-self: |
    {{who.his}} timing had begun to slip.
  by-self standing: |
    {{who}} finished with {{who.own}} feet crossed.
  by-self whiffed: |
    The effort dragged {{who.him}} out of position.
    {{who}} had put too much into the attempt, and was slow to recover.
  by-self scored: |
    But {{who}} had overreached to do it.

helped:
  by-self: |
    {{who}} {{who.was}} beginning to get {{foe.his}} measure.
    {{who}} finished with the better angle.
  by-self not-blind: |
    {{who}} noticed that {{foe}} {{foe.was}} slow on one side.
  by-self whiffed: |
    Still, the attempt had shown {{who.him}} how {{foe}} liked to defend.
  by-self scored: |
    {{who}} {{who.was}} left perfectly placed to follow up.
  by-foe: |
    {{foe.his}} guard had drifted wide.
    {{foe}} {{foe.was}} getting careless on one side.
  by-foe dodged: |
    The miss left {{foe.his}} whole side open.
    The effort pulled {{foe.his}} guard out of line.
  by-foe struck: |
    In pressing so hard, though, {{foe}} forgot {{foe.own}} own guard.

# The looks that the panel offers have phrases of their own.
hindered.as.blinded:
  by-foe: |
    {{foe}} flicked a spray of grit into {{who.his}} eyes, and for the moment {{who}} {{who.was}} blind.
    {{foe.his}} fingers raked across {{who.his}} eyes and left {{who.him}} blind.
  not-by-foe: |
    Then grit flew up into {{who.his}} eyes, and {{who}} could not see.
    Something splashed across {{who.his}} eyes, blinding {{who.him}}.

hindered.as.blinded.scattered: |
  It caught {{who.him}} full in the eyes, and {{who}} reared back, blind.
  {{who}} took it in both eyes and staggered away blind, clawing at {{who.own}} face.

hindered.as.blinded.rigged: |
  {{who}} took the worst of it full in the face, and recoiled, blind.
  It caught {{who.him}} across the eyes, and for the moment {{who}} {{who.was}} blind.

hindered.as.dazzled:
  always: |
    A stray gleam of light caught {{who.him}} full in the eyes.
    Then a flash from somewhere left {{who.him}} dazzled, blinking at green spots.
  by-foe: |
    {{foe}} had worked round until the light was in {{who.his}} eyes.
  foe-lightsaber: |
    {{foe_weapon}} flared an inch from {{who.his}} eyes, and for a moment there was only glare.

hindered.as.blow-back: |
  {{who}} had kicked up grit, and it stung {{who.own}} own eyes.

hindered.as.blow-back.scattered: |
  But a gust blew half of it back into {{who.names}} own face.
  But the wind blew the rest straight back, and {{who.name}} came up choking.

hindered.as.cornered:
  by-foe: |
    {{foe}} had been steering {{who.him}} all the while, and now {{who}} {{who.was}} cornered.
    {{foe}} moved across to cut off the only way out.
  not-by-foe: |
    Too late, {{who}} realised that {{who}} had backed into a corner.
    {{who}} had lost track of where {{who}} {{who.was}}, and found {{who.himself}} boxed in.

hindered.as.shaken: |
  The exchange left {{who.him}} shaken.
  {{who}} came away shaken.

hindered.as.off-balance:
  by-foe standing: |
    {{foe}} hooked a heel in passing and tipped {{who.him}} off balance.
    {{foe}} shoved {{who.him}} off balance.
  struck standing: |
    {{who}} ended up on one leg, arms out for balance.
  not-by-foe standing: |
    {{who}} had leaned a little too far to do it, and was left off balance.
    {{who.his}} heel came down crookedly and threw {{who.him}} off balance.

hindered.as.distracted: |
  A noise somewhere behind pulled at {{who.his}} attention.
  A movement to one side distracted {{who.name}}.

hindered.as.winded:
  by-foe: |
    {{foe}} got an elbow in, winding {{who.him}}.
    A shoulder from {{foe.name}} winded {{who.him}}.
  not-by-foe: |
    The effort left {{who.him}} winded.
    The pace had caught up with {{who.name}}, who was suddenly short of air.

hindered.as.overextended:
  by-foe: |
    {{foe}} drew back just far enough to tempt {{who.him}} into overreaching.
  not-by-foe: |
    {{who}} had reached too far, and was left at full stretch.
    {{who}} had overcommitted, and could not pull back in time.

hindered.as.bad-footing:
  standing: |
    Something shifted underfoot, and {{who}} could find nowhere firm to stand.
    The exchange had taken {{who.him}} onto treacherous footing.

helped.as.opening:
  always: |
    For an instant {{foe.his}} guard hung open, and {{who}} marked the place.
    {{foe.names}} guard hung open on one side.
    {{foe.name}} recovered carelessly, leaving one side open.
    A gap showed in {{foe.names}} guard.
    {{foe.name}} had left an opening.
    {{foe.names}} defence had a hole in it now.
    {{foe.name}} was left exposed.
  not-blind: |
    {{who}} saw an opening under {{foe.his}} arm.

helped.as.high-ground:
  standing: |
    The scuffle ended with {{who.him}} on the higher ground.
    {{who}} took the chance to reach higher ground.

helped.as.good-footing:
  standing: |
    {{who.name}} found firmer footing.
    {{who.name}} came out on firmer ground.

# For any other typed look, by its grammatical form.
hindered.adjective: |
  That left {{who.him}} {{look}}.
  {{who}} came out of it {{look}}.
  For the moment {{who}} {{who.was}} {{look}}.

hindered.noun: |
  Now {{who}} had {{look}} to contend with.
  {{who}} had not reckoned on {{look}}.
  On top of that, {{who}} had to cope with {{look}}.

helped.adjective: |
  {{who}} came out of it {{look}}.
  That left {{who.him}} {{look}}.

helped.noun: |
  {{look}} worked in {{who.his}} favour.
  {{who}} made the most of {{look}}.

look.verb: |
  {{who}} {{look}}.

look.clause: |
  {{look}}.
  Then {{look}}.
  Just then {{look}}.

look.words: |
  And there was more: {{look}}

look.sentence: |
  {{look}}

twist.recover-strain:
  not-it: |
    {{who}} snatched a breath.
    {{who.his}} breathing steadied.
  always: |
    The exchange gave {{who.him}} a second’s rest.

twist.suffer-strain:
  always: |
    The effort cost {{who.name}} too.
    It took a lot out of {{who.name}}.
    It was tiring work for {{who.name}}.
  not-it: |
    It left {{who.name}} panting.
    {{who.name}} was breathing hard afterwards.

twist.guard: |
  {{who}} tightened {{who.own}} guard.
  {{who}} tucked in behind a closer defence.

twist.out-of-ammo: |
  {{lost}} had nothing left to fire.
  {{who}} tried for another shot and found {{lost}} empty.
  That was the last shot in {{lost}}.

twist.weapon:
  not-ruined: |
    {{who.names}} {{lost.bare}} {{lost.was}} damaged in the exchange.
    A piece broke off {{who.names}} {{lost.bare}}.
    Something cracked in {{who.names}} {{lost.bare}}.
  ruined by-foe: |
    Then {{foe.name}} smashed {{who.names}} {{lost.bare}} to pieces.
    A blow from {{foe.name}} broke {{who.names}} {{lost.bare}}.
  ruined not-by-foe: |
    Then {{lost.name}} broke.
    {{lost.name}} came apart in {{who.own}} hand.

gain.prone:
  always: |
    Then {{who}} lost {{who.own}} footing and fell.
    Something turned under {{who.names}} heel, and {{who}} hit {{ground}}.
    {{who}} slipped and landed on {{ground}}.
  once-more: |
    Then {{who}} slipped and went down again.

gain.prone.by-foe:
  always: |
    {{foe}} hooked an ankle, dumping {{who.name}} on {{ground}}.
    {{foe}} swept {{who.his}} feet away.
    {{foe}} tripped {{who.him}}.
  once-more: |
    Then {{foe}} put {{who.him}} on {{ground}} again.
  not-foe-prone: |
    {{foe}} barged in and sent {{who.him}} sprawling.
    {{foe}} got a leg behind {{who.his}} knee and threw {{who.him}}.
    {{foe}} knocked {{who.him}} flat in the scuffle.
    {{foe}} shoved {{who.him}} over.
  foe-prone: |
    From {{ground}}, {{foe.name}} caught {{who.names}} ankle and pulled {{who.him}} down.

gain.prone.dodged: |
  In getting clear, {{who}} caught a heel and crashed full length.
  {{who}} had moved too fast, though, and went over onto {{ground}}.
  The dodge cost {{who.him}} {{who.own}} footing, and {{who}} fell.

gain.prone.struck: |
  {{who}} lost {{who.own}} footing and hit {{ground}}.
  {{who}} tripped and went sprawling.
  {{who}} overbalanced and went down.
  {{who.his}} heel caught, and {{who}} landed flat.
  {{who}} toppled onto {{ground}}.

gain.prone.whiffed: |
  {{who.his}} own momentum carried {{who.him}} over onto {{ground}}.
  Worse, {{who}} overbalanced and fell.
  {{who.his}} foot skidded, and {{who}} went down in a heap.

gain.prone.scored: |
  The effort cost {{who.name}} {{who.own}} footing, though, and {{who}} landed on {{ground}}.
  But {{who.name}} then slipped and fell.

gain.prone.injured: |
  {{who}} went down hard.
  {{who}} landed in a heap on {{ground}}.

gain.prone.force: |
  {{foe.name}} slammed {{who.name}} to {{ground}} with the Force.
  {{foe.name}} swept {{who.names}} feet away with the Force.
  {{foe.names}} Force push toppled {{who.name}}.
  {{foe.name}} threw {{who.name}} down with the Force.
  {{foe.name}} floored {{who.name}} with the Force.
  Using the Force, {{foe.name}} knocked {{who.name}} flat.

gain.prone.described: |
  Down {{who}} went.
  {{who}} hit {{ground}}.
  {{who}} landed in a heap.

gain.disarmed:
  always: |
    Then {{lost}} slipped out of {{who.own}} hand and skidded away.
    {{who}} lost {{who.own}} grip, and {{lost}} went tumbling across {{ground}}.
  not-blind: |
    {{who}} fumbled {{lost}} and saw {{lost.it}} bounce out of reach.
  once-more: |
    Then {{who}} lost hold of {{lost}} again.

gain.disarmed.falling: |
  {{lost.name}} jumped from {{who.own}} hand and slid out of reach.
  The fall jarred {{lost.name}} loose and sent {{lost.it}} skittering away.
  {{lost.name}} flew from {{who.own}} grip and landed a yard beyond {{who.own}} fingers.

gain.disarmed.by-foe:
  always: |
    {{foe}} caught {{who.his}} wrist and twisted until {{who}} dropped {{lost}}.
    {{foe}} sent {{who.names}} {{lost.bare}} spinning.
    {{foe}} knocked {{who.names}} {{lost.bare}} loose in the scuffle.
    {{foe}} struck {{who.his}} knuckles, and {{lost}} flew free.
    {{foe}} tore {{who.names}} {{lost.bare}} away and flung {{lost.it}} aside.
    {{foe}} chopped at {{who.his}} wrist, and {{lost}} dropped.
    {{foe}} slapped {{lost.name}} out of {{who.own}} hand.
  foe-wields: |
    {{foe}} levered {{who.names}} {{lost.bare}} loose.
    {{foe}} trapped {{who.names}} {{lost.bare}} and flicked {{lost.it}} away.
    {{foe}} beat {{who.names}} {{lost.bare}} to {{ground}}.

gain.disarmed.dodged: |
  In getting clear, {{who}} dropped {{lost}}.
  The dodge shook {{lost}} loose, though.
  {{who}} dropped {{lost}} while dodging.

gain.disarmed.struck: |
  {{lost.name}} spun out of {{who.own}} hand.
  {{who.his}} fingers opened, and {{lost.name}} dropped.
  {{lost.name}} flew loose.
  {{lost.name}} slipped from {{who.own}} grip.
  {{who}} lost hold of {{lost.name}}.
  {{lost.name}} went skidding across {{ground}}.

gain.disarmed.whiffed: |
  Worse, {{lost}} kept going when {{who.own}} hand stopped.
  {{who}} lost {{who.own}} grip in the attempt, and {{lost}} slid away over {{ground}}.

gain.disarmed.injured: |
  {{lost}} dropped from {{who.own}} fingers.
  {{lost}} fell to {{ground}}.

gain.disarmed.force: |
  {{foe.name}} tore {{who.names}} {{lost.bare}} away with the Force.
  {{foe.name}} used the Force to disarm {{who.name}}.
  {{foe.name}} plucked {{who.names}} {{lost.bare}} away with the Force.
  With the Force, {{foe.name}} sent {{who.names}} {{lost.bare}} flying.

# His power did not win the exchange, and still does something.
force-took-hold: |
  Even so,
  All the same,

gain.immobilized: |
  {{who}} found that {{who}} could not take a step.
  Something held {{who.him}} fast.
  {{who.his}} legs would not obey.
  {{who}} {{who.was}} stuck fast.

gain.immobilized.force: |
  {{foe.name}} used the Force to hold {{who.him}} in place.
  {{foe.name}} locked {{who.names}} legs with the Force.
  The Force pinned {{who.name}} in place.
  The Force rooted {{who.name}} to the spot.
  Gripped by the Force, {{who.name}} could not take a step.
  {{foe.name}} fixed {{who.names}} feet with the Force.

gain.disoriented: |
  {{who}} lost all sense of which way {{who}} {{who.was}} facing.
  Everything swam in front of {{who.him}}.
  {{who}} shook {{who.own}} head and could not clear it.
  {{who.his}} head spun.
  {{who}} lost {{who.own}} bearings.

gain.disoriented.force: |
  {{foe.name}} gripped {{who.him}} with the Force until {{who.own}} head swam.
  {{foe.name}} wrung {{who.name}} with the Force until {{ground}} swam.
  {{foe.name}} sent {{who.names}} senses reeling with the Force.

gain.staggered: |
  {{who}} {{who.was}} too dazed to act.
  For a moment {{who}} could do nothing at all.

gain.blinded: |
  {{who}} could no longer see.
  Suddenly {{who}} {{who.was}} blind.
  {{who.his}} sight failed.

gain.bleeding:
  always: |
    The wound bled freely.
    Red drops pattered onto {{ground}}.
  standing: |
    Blood began to run, and did not stop.

gain.weapon-useless: |
  {{lost}} would be no more use.

gain.compromised:
  always: |
    Then {{who.his}} composure broke.
    {{who.his}} temper broke loose.
    {{who.his}} hands began to tremble.
    {{who}} could no longer hide {{who.own}} anger.
    {{who.his}} nerve broke.
  not-it: |
    {{who.his}} breathing went ragged.
  armed: |
    {{who.his}} nerve was going, and {{weapon}} began to shake.

gain.compromised.as-well: |
  {{who}} {{who.was}} in no better state.
  But {{who.his}} own calm was gone too.
  The same strain had broken {{who.him}} as well.
  Nor could {{who}} keep {{who.own}} own face still any longer.

gain.incapacitated:
  always: |
    {{who.his}} strength was gone.
    That took all {{who}} had.
    {{who.his}} guard dropped.
    {{who.his}} arms dropped.
    {{who}} sagged, exhausted.
    {{who}} {{who.was}} spent.
    {{who}} had nothing left.
    {{who.his}} strength gave out.
    {{who.his}} breath was gone.
    That exhausted {{who.him}}.
    {{who}} {{who.was}} done.
  armed: |
    {{weapon}} hung slack.
    {{weapon}} drooped.

gain.down: |
  {{who}} went down and stayed there.
  {{who}} crumpled onto {{ground}}.
  {{who}} dropped, out of the fight.
  {{who}} fell and lay still.

gain.unconscious: |
  {{who.his}} eyes rolled up, and {{who}} knew nothing more.
  {{who}} passed out.

gain.dying: |
  {{who}} {{who.was}} dying.

gain.dead:
  always: |
    {{who}} {{who.was}} dead.
  not-it: |
    {{who}} did not breathe again.

gain.yielded:
  standing: |
    {{who}} gave up and backed out of it.
  always: |
    {{who}} raised both hands and took no further part.

gain.fled: |
  {{who.name}} broke away and left the rest to it.

lose.prone: |
  {{who}} got up.
  {{who}} scrambled up.
  {{who}} rolled upright.
  {{who}} pushed {{who.himself}} up off {{ground}}.
  {{who}} found {{who.own}} feet.
  {{who}} stood again.

lose.prone.at-once: |
  {{who}} rolled clear and stood.
  {{who}} got up fast.
  {{who}} scrambled up again.
  {{who}} {{who.was}} soon up again.
  {{who}} did not stay down.
  {{who}} picked {{who.himself}} up.
  {{who}} came up in one roll.

lose.prone.reprieve: |
  The miss gave {{who.him}} time to get up.
  That let {{who.him}} scramble to {{who.own}} feet.
  {{who}} rolled clear and came up on {{who.own}} feet.

lose.prone.respite: |
  That bought {{who.him}} time to stand.
  {{who}} {{who.was}} up before {{foe}} could do anything about it.

lose.prone.unseen: |
  {{who}} got up while {{foe}} could not see to stop it.

lose.prone.as-well: |
  Then {{who}} got to {{who.own}} feet.
  A second later {{who}} {{who.was}} upright as well.

lose.prone.lull: |
  {{who}} used the lull to get up.
  In the pause {{who}} climbed to {{who.own}} feet.

lose.disarmed: |
  {{who}} snatched up {{lost.name}}.
  {{who}} recovered {{lost.name}}.
  {{who}} scooped up {{lost.name}}.
  {{who}} got {{lost.name}} back.

lose.disarmed.at-once: |
  {{who.name}} dived and got {{lost.it}} back.
  {{who.name}} scrambled after {{lost.it}} and caught {{lost.it}} up.
  {{who.name}} snatched {{lost.it}} up before {{foe.name}} could get there.
  {{who.name}} soon had {{lost.it}} back.

lose.disarmed.unseen: |
  While {{foe}} blundered about, {{who}} stretched out an arm and dragged {{lost.name}} back.
  {{foe}} could see nothing, and {{who}} used the time to find {{lost.name}}.

lose.disarmed.respite: |
  That bought the second {{who}} needed to get {{lost}} back.
  While {{foe}} {{foe.was}} dealing with that, {{who}} snatched up {{lost}}.
  It gave {{who.him}} just long enough to reach {{lost}}.

lose.disarmed.reprieve: |
  {{who}} took the chance to grab {{lost}}.
  Before {{foe}} could try again, {{who}} had {{lost}} back in hand.

lose.disarmed.as-well: |
  Then {{who}} snatched up {{lost}}.
  {{who}} had {{lost}} back a moment later.

lose.disarmed.lull: |
  {{who}} used the pause to fetch {{lost}}.
  In the lull {{who}} retrieved {{lost}}.

lose.immobilized: |
  {{who}} tore free.
  The hold on {{who.name}} broke.
  {{who}} wrenched free of the hold.
  {{who}} broke the hold.
  {{who}} shook off the grip that held {{who.him}}.

lose.immobilized.at-once: |
  The hold could not be kept up for long, though.
  {{who}} wrenched free in the end.

lose.blinded: |
  {{who.his}} sight came back.
  {{who}} blinked, and could see again.

lose.weapon-useless: |
  {{who}} got {{lost}} working again.

lose.down: |
  {{who}} stirred, and was back in the fight.
  {{who}} dragged {{who.himself}} back into the fight.

# The blow behind an injury, where no attempt has told it. With "follows", his last attempt has just worked.
injury.blow:
  follows wields: |
    Then {{who.name}} got {{weapon}} through {{foe.names}} guard.
  not-follows: |
    {{who.name}} still got one attack through.
    {{who.name}} got one attack past {{foe.names}} guard in return.
  follows not-blaster not-bow: |
    Then {{who.name}} got a clean blow through.
  not-follows not-blaster not-bow: |
    As they parted, though, {{who.name}} got in a backhand.
    Even so, {{who.name}} saw a gap in {{foe.names}} guard and went for it.
  follows armed not-wields: |
    Then {{who.name}} got a clear shot.

# The loser's, in the exchange that ends the duel.
injury.parting-blow:
  always: |
    Before the end {{who.name}} struck once more.
    {{who.name}} got in one parting blow.
  wields: |
    {{who.name}} still got {{weapon}} through.

injury.last-blow:
  not-armed not-prone: |
    Then {{who.name}} came in barehanded and threw one heavy punch.
    With no weapon to use, {{who.name}} kicked.
    Then {{who.name}} charged, fists first.
  not-armed follows not-prone: |
    Before {{foe.name}} could cover up, {{who.name}} drove a fist in.
    {{who.name}} followed up with an elbow.
  not-armed prone: |
    From {{ground}}, {{who.name}} kicked out.
  wields prone: |
    From {{ground}}, {{who.name}} struck up with {{weapon.name}}.
    Still down, {{who.name}} swung {{weapon.name}}.
  wields not-follows not-prone: |
    {{foe.name}} tried to raise a guard one last time, but {{who.name}} beat it aside and swung {{weapon.name}}.
    {{who.name}} walked in with {{weapon.name}}, and did not bother to feint.
    There was no art in the last blow. {{who.name}} simply lifted {{weapon.name}} and swung.
    When {{who.names}} {{weapon.bare}} came round again, {{foe.name}} watched it come and was too tired to move.
    {{who.name}} swung once more.
    {{foe.names}} guard stayed down as {{who.name}} swung {{weapon.name}}.
    {{who.name}} followed step for step, waited until {{foe.names}} arms sank, and struck.
    Then {{who.name}} went in for the finish.
    One last time, {{who.name}} attacked.
    {{who.name}} gathered what strength {{who}} had and put all of it behind {{weapon.name}}.
    Seeing that, {{who.name}} closed in and swung.
    {{foe.name}} was too slow for the next stroke.
    The next time that {{who.name}} swung, nothing came up to meet {{weapon}}.
    {{who.name}} stepped in to finish it.
    A tired dodge took {{foe.name}} straight into the path of {{who.names}} {{weapon.bare}}.
  wields follows not-prone: |
    That left a gap for perhaps a second, and {{who.name}} put {{weapon.name}} through it.
    {{foe.name}} was still recovering when {{who.names}} {{weapon.bare}} came round.
    Before {{foe.name}} understood what had happened, {{who.name}} was already swinging.
    {{who.name}} followed at once with {{weapon.name}}.
    {{who.name}} took the opening and struck.
    {{who.name}} stepped in with {{weapon.name}}.
    Leaving no time to recover, {{who.name}} crossed the last yard and swung with both shoulders.
    While {{foe.name}} floundered, {{who.name}} picked a spot, almost at leisure, and drove {{weapon.name}} at it.
    {{foe.name}} had no guard left, and {{who.name}} saw no reason to be clever. One plain swing would do.
    {{foe.name}} needed one second to recover, and {{who.name}} struck before it was up.
    For once there was nothing at all in the way, and {{who.name}} swung {{weapon.name}}.
    While {{foe.name}} was looking the wrong way, {{who.names}} {{weapon.bare}} came in from the side.
    Then {{who.name}} went in for the finish.
    Now {{who.name}} attacked in earnest.
    That was all the opening {{who.name}} needed.
    {{who.name}} sprang in and swung.
    {{who.name}} did not waste the chance, and brought {{weapon.name}} round hard.
    Two quick steps brought {{who.name}} into range, with {{weapon.name}} already moving.
    {{foe.name}} saw the next stroke coming, and could do nothing about it.
    Before the moment could pass, {{who.name}} lunged.
    {{who.name}} went in to finish it.
    It left {{foe.name}} wide open, and {{who.name}} had time to set {{who.own}} feet before swinging.
    Up came {{who.names}} {{weapon.bare}}.
    {{who.name}} seized the moment and swung.
    {{who.name}} pressed in with {{weapon.name}}.
    Straight away {{who.name}} attacked with {{weapon.name}}, before {{foe.name}} could get set again.
  armed not-wields not-follows: |
    {{foe.name}} was too slow now to get out of the way when {{who.name}} raised {{weapon.name}}.
    {{who.name}} took one more shot.
    Then {{who.name}} steadied {{weapon.name}} and fired.
  armed not-wields follows: |
    That gave {{who.name}} one clear shot.
    Before {{foe.name}} could recover, {{who.name}} levelled {{weapon.name}} and fired.
    Then {{who.name}} fired.
    {{who.name}} had time to aim properly, and used all of it.
    {{who.name}} saw the chance and shot.
    {{who.name}} followed up with a shot.

# Every injury names {{part}}, which has its side.
injury.minor-nick: |
  {{blow}} nicked {{who.his}} {{part}}.
  {{blow}} grazed {{who.his}} {{part}}.
  {{blow}} scratched {{who.his}} {{part}}.
  {{who}} got a nick on the {{part}}.

injury.slowed-down: |
  {{blow}} caught {{who.his}} {{part}}, numbing the leg.
  {{blow}} deadened {{who.his}} {{part}}.
  A hit to the {{part}} slowed {{who.him}}.
  {{blow}} struck {{who.his}} {{part}}, and the leg dragged.
  {{blow}} hurt {{who.his}} {{part}} and cost {{who.him}} speed.

injury.sudden-jolt: |
  {{blow}} jarred {{who.his}} {{part}}, numbing {{who.own}} hand.
  {{blow}} jolted {{who.his}} {{part}}.
  {{blow}} rapped {{who.his}} {{part}} sharply.
  A shock ran through {{who.his}} {{part}} as {{blow}} landed.
  {{blow}} cracked against {{who.his}} {{part}}.

injury.distracted: |
  {{blow}} hit {{who.his}} {{part}} and distracted {{who.him}} badly.
  {{blow}} caught {{who.his}} {{part}}, breaking {{who.own}} concentration.
  {{blow}} stung {{who.his}} {{part}}, and {{who.own}} attention slipped.
  Pain in the {{part}} broke {{who.his}} focus.
  Hit on the {{part}}, {{who}} forgot {{who.own}} next move.
  {{blow}} found {{who.his}} {{part}} and threw {{who.him}} off.
  {{blow}} clipped {{who.his}} {{part}}, and {{who.own}} concentration went.

injury.off-balance: |
  {{blow}} hit {{who.his}} {{part}} and spun {{who.him}} round.
  {{blow}} caught {{who.his}} {{part}}, knocking {{who.him}} sideways.
  A hit on the {{part}} unbalanced {{who.him}}.
  {{blow}} struck {{who.his}} {{part}}, and {{who}} lurched.
  {{blow}} met {{who.his}} {{part}} and rocked {{who.him}}.

injury.discouraging-wound: |
  {{blow}} caught {{who.his}} {{part}}, and {{who}} lost heart.
  {{blow}} hit {{who.his}} {{part}} and shook {{who.own}} nerve.
  {{blow}} found {{who.his}} {{part}}. {{who.his}} confidence went.
  {{blow}} hurt {{who.his}} {{part}}, and {{who.own}} courage wavered.
  Hit in the {{part}}, {{who}} began to doubt.
  {{blow}} reached {{who.his}} {{part}}, which badly discouraged {{who.him}}.
  A wound to the {{part}} sapped {{who.his}} will.
  {{blow}} marked {{who.his}} {{part}} and dented {{who.own}} confidence.

injury.stunned: |
  {{blow}} caught {{who.his}} {{part}}, stunning {{who.him}}.
  {{blow}} clipped {{who.his}} {{part}} and stunned {{who.him}}.
  A hit to the {{part}} stunned {{who.him}}.
  {{blow}} struck {{who.his}} {{part}}. Everything stopped for a second.
  {{blow}} rang off {{who.his}} {{part}}, and {{who}} froze, stunned.

injury.stinger: |
  {{blow}} stung {{who.his}} {{part}}.
  {{blow}} bit sharply into {{who.his}} {{part}}.
  {{blow}} left {{who.his}} {{part}} smarting.
  Pain shot through {{who.his}} {{part}} as {{blow}} landed.
  {{blow}} caught {{who.his}} {{part}}, and {{who}} hissed.

injury.bowled-over: |
  {{blow}} took {{who.him}} full in the {{part}}.
  {{blow}} slammed into {{who.his}} {{part}}.
  {{blow}} rammed {{who.his}} {{part}}.
  {{blow}} landed squarely on {{who.his}} {{part}}.
  {{who}} took {{blow}} hard in the {{part}}.
  {{blow}} hit {{who.his}} {{part}} with tremendous force.

injury.head-ringer: |
  {{blow}} glanced off {{who.his}} {{part}}, and {{who.own}} ears rang.
  {{blow}} caught {{who.his}} {{part}}, dazing {{who.him}}.
  {{blow}} struck {{who.his}} {{part}} and set {{who.own}} head ringing.
  {{blow}} jarred {{who.his}} {{part}}. {{who.his}} skull hummed.
  Hit on the {{part}}, {{who}} heard bells.
  A crack on the {{part}} half deafened {{who.him}}.

injury.fearsome-wound: |
  {{blow}} left an ugly wound in {{who.his}} {{part}}.
  {{blow}} tore {{who.his}} {{part}} horribly.
  {{blow}} made a frightening mess of {{who.his}} {{part}}.
  {{blow}} ripped {{who.his}} {{part}}.
  The wound to {{who.his}} {{part}} looked dreadful.
  {{blow}} struck {{who.his}} {{part}}, and the damage scared {{who.him}}.

injury.agonizing-wound: |
  {{blow}} went into {{who.his}} {{part}}, and {{who}} screamed.
  {{blow}} sent agony through {{who.his}} {{part}}.
  {{blow}} hit {{who.his}} {{part}}. The pain was terrible.
  {{who}} cried out as {{blow}} found {{who.own}} {{part}}.
  {{blow}} caught {{who.his}} {{part}}, and {{who}} howled.
  {{blow}} struck {{who.his}} {{part}}, and {{who}} doubled up in agony.

injury.slightly-dazed: |
  {{blow}} clipped {{who.his}} {{part}}, leaving {{who.him}} dazed.
  {{blow}} glanced off {{who.his}} {{part}}, dazing {{who.him}}.
  {{blow}} caught {{who.his}} {{part}}. {{who}} saw stars.
  {{blow}} grazed {{who.his}} {{part}}, and {{who}} blinked, dizzy.
  {{blow}} met {{who.his}} {{part}} and made {{who.him}} dizzy.
  {{who.his}} head swam from a hit to the {{part}}.
  A knock on the {{part}} made {{who.him}} groggy.

injury.scattered-senses: |
  {{blow}} clipped {{who.his}} {{part}}, and everything blurred.
  {{blow}} struck {{who.his}} {{part}}, blurring everything.
  {{blow}} caught {{who.his}} {{part}} and muddled {{who.him}}.
  {{who.his}} vision swam as {{blow}} met {{who.own}} {{part}}.
  {{blow}} rapped {{who.his}} {{part}}. {{who}} lost {{who.own}} bearings.
  {{blow}} jarred {{who.his}} {{part}}, scattering {{who.own}} wits.
  {{blow}} found {{who.his}} {{part}}, and the world tilted.
  Hit on the {{part}}, {{who}} could hardly think.

injury.hamstrung:
  not-cut: |
    {{blow}} struck behind {{who.his}} {{part}}.
    {{blow}} caught the tendons behind {{who.his}} {{part}}.
    Struck behind the {{part}}, {{who}} began to hobble.
    A hit behind the {{part}} lamed {{who.him}}.
    {{blow}} landed behind {{who.his}} {{part}}.
  cut: |
    {{blow}} cut behind {{who.his}} {{part}}, severing the hamstring.
    {{blow}} sliced the tendon behind {{who.his}} {{part}}.
    A cut behind the {{part}} hamstrung {{who.him}}.
    {{blow}} bit in behind {{who.his}} {{part}}.

injury.overpowered: |
  {{blow}} crashed into {{who.his}} {{part}}.
  {{blow}} hammered {{who.his}} {{part}}.
  {{blow}} smashed through to {{who.his}} {{part}}.
  {{who.his}} {{part}} took the full force of {{blow}}.
  {{blow}} broke {{who.his}} guard and hit {{who.own}} {{part}}.
  {{blow}} drove hard into {{who.his}} {{part}}.
  {{blow}} overwhelmed {{who.him}}, striking {{who.own}} {{part}}.

injury.winded: |
  {{blow}} caught {{who.his}} {{part}} and winded {{who.him}}.
  {{blow}} thudded into {{who.his}} {{part}}, winding {{who.him}}.
  A hit to the {{part}} knocked {{who.his}} breath out.
  {{blow}} struck {{who.his}} {{part}}. {{who}} gasped for air.
  Hit in the {{part}}, {{who}} fought for breath.
  {{blow}} found {{who.his}} {{part}} and left {{who.him}} wheezing.
  {{blow}} met {{who.his}} {{part}}, emptying {{who.own}} lungs.

injury.compromised: |
  {{blow}} tore something deep in {{who.his}} {{part}}.
  {{blow}} hit {{who.his}} {{part}}, and {{who.own}} strength drained away.
  {{blow}} did lasting harm to {{who.his}} {{part}}.
  A bad hit to the {{part}} weakened {{who.him}}.
  {{blow}} damaged something inside {{who.his}} {{part}}.

injury.at-the-brink: |
  {{blow}} sank into {{who.his}} {{part}}, nearly killing {{who.him}}.
  {{blow}} went deep into {{who.his}} {{part}}.
  {{blow}} struck {{who.his}} {{part}} and all but finished {{who.him}}.

injury.crippled: |
  {{blow}} wrecked {{who.his}} {{part}}.
  {{blow}} left {{who.his}} {{part}} useless.
  {{blow}} crippled {{who.his}} {{part}}.
  {{blow}} put {{who.his}} {{part}} out of action.

injury.maimed:
  not-cut: |
    {{blow}} destroyed {{who.his}} {{part}}.
  cut: |
    {{blow}} took off {{who.his}} {{part}}.

injury.horrific-injury: |
  {{blow}} mangled {{who.his}} {{part}}.
  {{blow}} did hideous damage to {{who.his}} {{part}}.
  {{blow}} made a ruin of {{who.his}} {{part}}.

injury.temporarily-lame: |
  {{blow}} caught {{who.his}} {{part}} and lamed {{who.him}}.
  {{blow}} struck {{who.his}} {{part}}, and the leg stopped working.

injury.blinded: |
  {{blow}} took {{who.him}} across the {{part}} and the eyes, and the world went black.

injury.knocked-senseless: |
  {{blow}} met {{who.his}} {{part}} and knocked {{who.him}} senseless.

injury.gruesome-injury: |
  {{blow}} left a wound in {{who.his}} {{part}} that would never heal.

injury.bleeding-out: |
  {{blow}} went deep into {{who.his}} {{part}}, and there was far too much blood.

injury.the-end-is-nigh: |
  {{blow}} went deep into {{who.his}} {{part}}. Without help, {{who}} had moments to live.

injury.dead: |
  {{blow}} took {{who.him}} in the {{part}} and killed {{who.him}} outright.

injury.close-call: |
  {{who.his}} armour split under {{blow}}, but the skin beneath was whole.
  But {{blow}} only sheared through {{who.his}} outer layers and stopped short of flesh.
  {{blow}} ruined {{who.his}} armour and spared the body inside it.
  A piece of {{who.his}} armour cracked and hung loose, but that was all.
  {{who}} lost some armour, and nothing more.
  {{blow}} left a bright scar across {{who.his}} armour, and none on the flesh.
  {{blow}} tore away a strip of {{who.his}} armour and left the skin untouched.
  {{who.his}} armour saved {{who.him}}, and was ruined in doing it.
  No blood came, though {{who.his}} armour hung open.

injury.flesh-wound:
  cut: |
    {{blow}} opened a thin red line along {{who.his}} {{part}}.
    {{blow}} bit into {{who.his}} {{part}}, though not deeply.
    {{blow}} left a shallow cut on {{who.his}} {{part}}.
    {{blow}} nicked {{who.his}} {{part}}.
    {{blow}} drew blood from {{who.his}} {{part}}.
    {{who.his}} {{part}} was cut, but not badly.
    {{blow}} sliced {{who.his}} {{part}}, missing anything vital.
    {{who}} took a flesh wound in the {{part}}.
    {{blow}} scored {{who.his}} {{part}}.
    Blood welled from a slight cut on {{who.his}} {{part}}.
  not-cut: |
    {{blow}} bruised {{who.his}} {{part}}, but broke nothing.
    {{blow}} raised a welt on {{who.his}} {{part}}.
    {{blow}} skinned {{who.his}} {{part}}.
    {{who}} took a painful knock on the {{part}}.

injury.debilitating-gash: |
  {{blow}} opened {{who.his}} {{part}} almost to the bone.
  {{blow}} left a long gash in {{who.his}} {{part}}.
  {{blow}} went deep into {{who.his}} {{part}}.
  {{blow}} laid {{who.his}} {{part}} open.
  {{blow}} tore a wide wound in {{who.his}} {{part}}.
  {{blow}} gashed {{who.his}} {{part}} badly.
  {{who}} took a deep wound in the {{part}}.
  {{blow}} ripped across {{who.his}} {{part}}.

injury.permanent-injury: |
  {{blow}} destroyed something in {{who.his}} {{part}} that would never knit.
  {{blow}} ruined {{who.his}} {{part}} for good.
  {{blow}} left a wound in {{who.his}} {{part}} that no physician would put right.

injury.maiming-blow:
  cut: |
    {{blow}} took off {{who.his}} {{part}}.
  always: |
    {{blow}} maimed {{who.his}} {{part}} for life.

injury.agonizing-death: |
  {{blow}} went deep into {{who.his}} {{part}}. The wound was mortal.
  {{blow}} opened {{who.his}} {{part}} past any mending.

injury.swift-death: |
  {{blow}} sank deep into {{who.his}} {{part}}. {{who.name}} had only moments to live.

injury.instant-death: |
  {{blow}} went through {{who.his}} {{part}} and killed {{who.him}} between one heartbeat and the next.

injury.severity-1: |
  {{blow}} hurt {{who.his}} {{part}}.

injury.severity-2: |
  {{blow}} left a bad wound in {{who.his}} {{part}}.

injury.severity-3: |
  {{blow}} did grave damage to {{who.his}} {{part}}.

injury.severity-4: |
  The wound to {{who.his}} {{part}} was a terrible one.

injury.severity-5: |
  {{blow}} went into {{who.his}} {{part}}, and the wound was mortal.

reaction.resist: |
  {{who}} twisted at the last instant.
  {{who}} turned with the stroke to rob it of its force.
  {{who}} threw {{who.own}} whole body aside.
  Some instinct turned {{who.his}} shoulder.
  {{who}} {{who.was}} already leaning away.
  {{who}} had just time to flinch from the worst.
  {{who}} wrenched {{who.himself}} half out of the way.
  {{who}} rolled with the blow.

defy-death:
  success: |
    {{who}} {{who.was}} badly hurt, but would pull through.
    {{who}} would live.
  success not-it: |
    For all that, {{who}} {{who.was}} still breathing.
  not-success: |
    {{who}} fought to hold on to life, and was losing.
    {{who.his}} grip on life was slipping.

# What an injury's phrase calls its cause.
blow:
  cut: |
    the stroke
  cut struck not-foe-paired: |
    the blade
    the edge
  shot: |
    the shot
  not-shot not-cut not-montage: |
    the blow
  montage not-shot not-cut: |
    a blow
