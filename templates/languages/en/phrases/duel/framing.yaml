# Openings, endings, teasers and titles. In an ending, {{who}} is the winner, or else the one who went away.
# With "met", an earlier sentence has named somebody already.
opening.challenge.where:
  not-samurai not-met: |
    {{where}}, {{who.full}} challenged {{foe.full}}.
    {{where}}, {{who.full}} called out {{foe.full}}.
    {{who.full}} challenged {{foe.full}} {{where}}.
    {{where}}, {{who.full}} stepped in front of {{foe.full}} and demanded a duel.
    {{where}}, {{who.full}} stopped {{foe.full}} with a challenge.
    {{where}}, {{who.full}} dared {{foe.full}} to fight.
    {{who.full}} caught up with {{foe.full}} {{where}}, and demanded a fight.
    {{where}}, {{who.full}} walked up to {{foe.full}} and proposed a duel.
    {{where}}, {{who.full}} turned on {{foe.full}} with a challenge.
  not-samurai not-met armed: |
    {{where}}, {{who.full}} pointed {{weapon.name}} at {{foe.full}} and demanded a duel.
    {{where}}, {{who.full}}, {{weapon.bare}} in hand, challenged {{foe.full}}.
  met: |
    {{where}}, {{who.name}} called {{foe.name}} out.
    {{where}}, {{who.name}} turned on {{foe.name}}.
    {{who.name}} stopped {{foe.name}} {{where}}, and demanded a duel.
  samurai not-met: |
    {{where}}, {{who.full}} bowed to {{foe.full}} and asked for a duel.
    {{where}}, {{who.full}} recited {{who.own}} lineage to {{foe.full}} and gave the challenge.
    {{who.full}} challenged {{foe.full}} {{where}}.
    {{where}}, {{who.full}} formally challenged {{foe.full}}.
    {{where}}, {{who.full}} stopped [five|seven|ten] paces from {{foe.full}} and demanded satisfaction.
    {{where}}, {{who.full}} called {{foe.full}} out by name.
    {{where}}, {{who.full}} named {{who.own}} school and challenged {{foe.full}}.
    {{who.full}} sought out {{foe.full}} {{where}}, and requested a duel.

opening.challenge:
  not-samurai not-met: |
    {{who.full}} challenged {{foe.full}} to a duel.
    {{who.full}} called out {{foe.full}}.
    {{who.full}} walked up to {{foe.full}} and demanded a fight.
    {{who.full}} stopped {{foe.full}} with a challenge.
    {{who.full}} dared {{foe.full}} to fight.
    It was {{who.full}} who challenged {{foe.full}}.
    {{who.full}} stepped in front of {{foe.full}} and proposed a duel.
    The talking ended when {{who.full}} challenged {{foe.full}}.
  not-samurai not-met armed: |
    {{who.full}} pointed {{weapon.name}} at {{foe.full}} and demanded a duel.
    {{who.full}}, {{weapon.bare}} in hand, challenged {{foe.full}}.
  met: |
    It was {{who.name}} who proposed a fight.
    {{who.name}} called {{foe.name}} out.
    {{who.name}} asked for a duel, in very few words.
    {{who.name}} challenged {{foe.name}}.
  samurai not-met: |
    {{who.full}} bowed to {{foe.full}} and asked for a duel.
    {{who.full}} recited {{who.own}} lineage to {{foe.full}} and gave the challenge.
    {{who.full}} formally challenged {{foe.full}}.
    {{who.full}} stopped [five|seven|ten] paces from {{foe.full}} and demanded satisfaction.
    {{who.full}} called {{foe.full}} out by name.
    {{who.full}} named {{who.own}} school and challenged {{foe.full}}.

opening.meeting.where:
  not-met: |
    {{who.full}} and {{foe.full}} came to blows {{where}}.
    {{where}}, {{who.full}} faced {{foe.full}}.
    {{who.full}} fought {{foe.full}} {{where}}.
    {{where}}, {{who.full}} confronted {{foe.full}}.
    {{who.full}} met {{foe.full}} {{where}}.
    {{where}}, {{who.full}} and {{foe.full}} squared off.
  met: |
    {{where}}, {{who.name}} and {{foe.name}} faced each other.
    {{where}}, {{who.name}} and {{foe.name}} took their places.
    {{who.name}} and {{foe.name}} came to blows {{where}}.
    {{who.name}} and {{foe.name}} had it out {{where}}.

opening.meeting:
  not-samurai not-met: |
    It came down to {{who.full}} against {{foe.full}}.
    {{who.full}} and {{foe.full}} came to blows.
    {{who.full}} faced {{foe.full}}.
    Neither {{who.full}} nor {{foe.full}} would back down.
    {{who.full}} and {{foe.full}} had finished talking.
    {{who.full}} squared up to {{foe.full}}.
    Talk had settled nothing between {{who.full}} and {{foe.full}}.
    {{who.full}} and {{foe.full}} stood face to face.
  samurai: |
    {{who.full}} and {{foe.full}} exchanged bows.
    [Five|Seven|Ten] paces separated {{who.full}} and {{foe.full}}.
    The witnesses drew back from {{who.full}} and {{foe.full}}.

# Two sides. {{few}} is the smaller.
opening.sides.where:
  always: |
    {{where}}, {{few}} faced {{many}}.
    It was {{many}} against {{few}}, {{where}}.
    {{few}} met {{many}} {{where}}.
    {{many}} closed in on {{few}} {{where}}.
    {{where}}, {{few}} took on {{many}}.
    {{many}} attacked {{few}} {{where}}.
    {{few}} fought {{many}} {{where}}.
    {{where}}, {{many}} advanced on {{few}}.
    {{where}}, {{few}} squared up to {{many}}.
    {{many}} confronted {{few}} {{where}}.
    {{where}}, {{few}} met {{many}}.
    {{many}} took on {{few}} {{where}}.
    {{where}}, {{many}} came at {{few}}.
    {{few}} turned to face {{many}} {{where}}.
  alone: |
    {{where}}, {{few}} stood alone against {{many}}.

opening.sides:
  always: |
    It was {{many}} against {{few}}.
    {{few}} faced {{many}}.
    {{many}} closed in on {{few}}.
    {{few}} took on {{many}}.
    {{many}} advanced on {{few}}.
    {{few}} squared up to {{many}}.
    {{many}} confronted {{few}}.
  alone: |
    {{few}} stood alone against {{many}}.
    {{few}} had {{many}} to fight at once.
    Outnumbered, {{few}} faced {{many}}.
    {{many}} ganged up on {{few}}.
    {{few}} fought alone against {{many}}.

opening.crowd.where: |
  {{where}}, a fight broke out between {{everyone}}.
  {{where}}, {{everyone}} turned on each other.
  {{everyone}} came to blows {{where}}, with no sides taken.

opening.crowd: |
  {{everyone}} turned on each other.
  It was {{everyone}}, each against the rest.
  A fight broke out between {{everyone}}, with no sides taken.

# How long it took, said beforehand. It must not give the winner away.
opening.swift: |
  The fight between {{who.name}} and {{foe.name}} took seconds.
  The fight between {{who.name}} and {{foe.name}} was soon over.
  {{who.name}} and {{foe.name}} did not need long.
  Anyone who looked away would have missed {{who.names}} fight with {{foe.name}}.
  It was a short fight that {{who.name}} had with {{foe.name}}.
  {{who.name}} and {{foe.name}} settled things quickly.
  {{who.names}} fight with {{foe.name}} was brief.
  It was all over between {{who.name}} and {{foe.name}} within a minute.

opening.grind: |
  {{who.name}} and {{foe.name}} had a long fight ahead.
  It would be a slow business between {{who.name}} and {{foe.name}}.
  Neither {{who.name}} nor {{foe.name}} was going to win quickly.
  {{who.name}} and {{foe.name}} were about to wear each other out.
  The fight between {{who.name}} and {{foe.name}} would be long and ugly.
  {{who.name}} and {{foe.name}} would be at it for some time.
  Between {{who.name}} and {{foe.name}} there would be no quick finish.
  {{who.name}} against {{foe.name}} turned out to be a slog.
  {{who.name}} and {{foe.name}} were in for a hard fight.

opening.see-saw: |
  Anybody who bet on the fight between {{who.name}} and {{foe.name}} would have wanted to change sides twice.

# Both have a weapon that is known by name.
opening.weapons:
  not-matched: |
    It was {{who.names}} {{weapon.bare}} against {{foe.names}} {{foe_weapon.bare}}.
    {{who.name}}, who had brought {{weapon.a}}, eyed {{foe.names}} {{foe_weapon.bare}}.
    {{who.name}} rolled one shoulder, hefted {{weapon.name}}, and took a long look at {{foe.names}} {{foe_weapon.bare}}.
    While {{who.name}} checked {{weapon.name}}, {{foe.name}} waited, {{foe_weapon.bare}} in hand.
    {{who.name}} had {{weapon.a}}, and {{foe.name}} {{foe_weapon.a}}.
    {{who.name}} carried {{weapon.a}}. {{foe.name}} had chosen {{foe_weapon.a}}.
    Against {{foe.names}} {{foe_weapon.bare}}, {{who.name}} was trusting to {{weapon.a}}.
    {{who.name}} readied {{weapon.name}}, and {{foe.name}} answered by raising {{foe_weapon}}.
    {{foe.names}} {{foe_weapon.bare}} was already out when {{who.name}} reached for {{weapon.name}}.
    {{who.name}} came armed with {{weapon.a}}, and found {{foe.name}} waiting with {{foe_weapon.a}}.
    One look at {{foe.names}} {{foe_weapon.bare}} made {{who.name}} take a firmer grip on {{weapon.name}}.
    {{who.name}} had brought {{weapon.a}}, {{foe.name}} {{foe_weapon.a}}.
    {{who.names}} {{weapon.bare}} would face {{foe.names}} {{foe_weapon.bare}}.
    {{who.name}} favoured {{weapon.a}}. {{foe.name}} preferred {{foe_weapon.a}}.
    {{who.name}} raised {{weapon.name}}, watching {{foe.names}} {{foe_weapon.bare}}.
    {{foe.name}} held {{foe_weapon.a}}, and {{who.name}} {{weapon.a}}.
    {{who.name}} gripped {{weapon.name}}. {{foe.name}} readied {{foe_weapon}}.
    {{who.name}}, with {{weapon.a}}, faced {{foe.names}} {{foe_weapon.bare}}.
    To {{foe.names}} {{foe_weapon.bare}}, {{who.names}} answer was {{weapon.a}}.
    {{foe.name}} showed {{foe_weapon.a}}, so {{who.name}} brought up {{weapon.name}}.
    {{who.name}} would fight with {{weapon.a}}, {{foe.name}} with {{foe_weapon.a}}.
    Holding {{weapon.name}} low, {{who.name}} studied {{foe.names}} {{foe_weapon.bare}}.
    {{who.name}} relied on {{weapon.a}}, and {{foe.name}} on {{foe_weapon.a}}.
    {{foe.name}} lifted {{foe_weapon}}, and {{who.name}} took up {{weapon.name}}.
    {{who.name}} tested the weight of {{weapon.name}} while {{foe.name}} got {{foe_weapon}} ready.
    {{foe.name}} came forward with {{foe_weapon.a}}, and {{who.name}} met {{foe.him}} with {{weapon.a}}.
    {{who.name}} glanced from {{foe.names}} {{foe_weapon.bare}} to {{who.own}} own {{weapon.bare}}.
    {{who.name}} stood ready with {{weapon.a}}, opposite {{foe.name}} and {{foe_weapon}}.
  not-matched polearm foe-blade: |
    {{who.names}} {{weapon.bare}} had a longer reach than {{foe.names}} {{foe_weapon.bare}}.
  not-matched blade foe-polearm: |
    {{who.name}} would have to get past {{foe.names}} {{foe_weapon.bare}} before {{weapon.name}} could be of any use.
  wields foe-blaster: |
    {{foe.name}} needed room for {{foe_weapon}}, while {{who.name}} needed to get close.
  blaster foe-wields: |
    {{who.name}} needed room for {{weapon}}, while {{foe.name}} needed to get close.
  lightsaber foe-lightsaber: |
    {{who.name}} lit {{weapon}}, and {{foe.name}} did the same.
    Two lightsabers came alight together, {{who.names}} and {{foe.names}}.
    {{who.names}} lightsaber hissed to life, and {{foe.names}} followed.
    {{who.name}} and {{foe.name}} saluted with lightsabers lit.
    {{foe.name}} waited until {{who.names}} lightsaber was burning before lighting {{foe.own}} own.
    The hum of {{who.names}} lightsaber was joined by {{foe.names}}.
    {{who.name}} and {{foe.name}} stood in the glow of their lightsabers.
    {{who.name}} raised {{weapon}}. {{foe.name}} kept {{foe.own}} own low.
    {{who.name}} and {{foe.name}} ignited their lightsabers.
    {{foe.names}} lightsaber flared, and then {{who.names}}.
    Light from {{who.names}} blade fell across {{foe.names}} face.
    {{who.name}} and {{foe.name}} raised humming blades.
    {{who.name}} thumbed {{weapon}} alight. So did {{foe.name}}.
    {{who.names}} lightsaber snapped on. {{foe.names}} answered.
    {{who.name}} and {{foe.name}} lit their blades.
    {{foe.name}} ignited {{foe_weapon}}, and {{who.name}} matched {{foe.him}}.
  samurai blade foe-blade: |
    {{who.name}} and {{foe.name}} drew their swords together.
    {{who.name}} loosened {{weapon}}, and {{foe.name}} did the same.
    {{who.name}} and {{foe.name}} each laid a hand on a hilt.

challenge:
  not-crowd: |
    {{who}} called {{foe.him}} out.
    {{who}} challenged {{foe.him}}.
  crowd: |
    {{who.name}} issued the challenge.
    The challenge came from {{who.name}}.
    {{who.name}} demanded a fight.

accept:
  always: |
    {{who.name}} did not need asking twice.
    {{who.name}} nodded.
    {{who.name}} walked off a few paces, turned, and waited.
    {{who.name}} did not hesitate.
    {{who.name}} accepted.
    {{who.name}} agreed at once.
    {{who.name}} thought it over, and agreed.
    {{who.name}} was willing.
    After a moment {{who.name}} stepped forward.
    {{who.name}} said yes.
    {{who.name}} made no objection.
    {{who.name}} stepped up.
    {{who.name}} took up the challenge.
  not-samurai: |
    {{who.name}} shrugged and got ready.
    {{who.name}} rolled {{who.own}} shoulders and nodded.
    {{who.name}} did not back down.
    That suited {{who.name}}.
  not-samurai not-it: |
    {{who.name}} smiled, and agreed.
    {{who.name}} sighed, but accepted.
  not-samurai not-crowd: |
    {{who.name}} looked {{foe.him}} over and nodded.
  not-samurai armed: |
    {{who.name}} answered by raising {{weapon.name}}.
    {{who.name}} nodded and readied {{weapon.name}}.
    {{who.name}} reached for {{weapon.name}}.
    {{who.name}} checked {{weapon.name}}, without any hurry, and nodded.
    {{who.name}} stepped out, {{weapon.bare}} in hand.
  not-samurai blade: |
    {{who.name}} drew {{weapon.name}}.
  not-samurai lightsaber: |
    {{who.name}} lit {{weapon.name}}.
  polearm: |
    {{who.name}} levelled {{weapon.name}}.
  club: |
    {{who.name}} hefted {{weapon.name}}.
  samurai: |
    {{who.name}} bowed.
    {{who.name}} bowed and accepted.
    {{who.name}} answered with a bow.
    {{who.name}} accepted in silence.
    {{who.name}} heard {{foe.name}} out, and bowed.
    {{who.name}} thanked {{foe.him}} gravely.
    {{who.name}} inclined {{who.own}} head.
    {{who.name}} accepted in the proper words, leaving none out.
    {{who.name}} bowed exactly as low as courtesy required, and no lower.
  samurai armed: |
    {{who.name}} laid a hand on {{weapon.name}}.

ending.beaten:
  not-foe-prone not-foe-silent: |
    {{foe}} sank to {{foe.own}} knees.
    {{foe}} tried to straighten up, and fell instead.
    {{foe}} sat down hard on {{ground}}.
    {{foe}} swayed and went down.
    {{foe}} went down on one knee, then onto {{foe.own}} side.
    {{foe.his}} legs gave way.
  not-foe-prone not-foe-silent foe-armed: |
    {{foe}} tried to lift {{foe_weapon}}, and slumped to {{ground}}.
    {{foe}} dropped {{foe_weapon}} and fell.
  not-foe-prone foe-silent: |
    {{foe}} fell and lay still.
    {{foe}} went down in a heap.
    {{foe}} hit {{ground}} and stayed there.
  foe-prone: |
    {{foe}} stopped trying to get up.
    {{foe}} fell back on {{ground}}, beaten.
    {{foe}} stayed down.

# The table's own words have told the blow.
ending.beaten.described: |
  {{foe}} could not go on.
  {{foe}} {{foe.was}} beaten.

# {{wound}} is the one that has just been told.
ending.beaten.leg:
  not-foe-prone: |
    {{foe.names}} leg buckled, and {{foe}} fell.
    {{foe}} toppled sideways.
    {{foe}} crashed full length on {{ground}}.
    {{foe}} managed one more step and fell.
    {{foe}} tried to stay upright, and could not.
    {{foe}} went down, clutching the leg.
    {{foe}} pitched onto {{ground}} and stayed there.
    {{foe}} hopped once and fell.
    Without thinking, {{foe}} put {{foe.own}} weight on that leg, and hit {{ground}}.
    {{foe}} fell, got halfway up, and sank back.
    The leg folded, and down {{foe}} went.
    That brought {{foe.him}} down.
    {{foe}} went sprawling.
    {{foe}} fell awkwardly and stayed down.
    The leg failed, and {{foe}} dropped.
    {{foe}} lurched and fell.
    {{foe}} sank onto the good knee.

ending.beaten.arm:
  not-foe-prone not-foe-silent: |
    Cradling the arm, {{foe}} knelt.
    {{foe}} slumped to {{ground}}.
    {{foe}} reeled two steps and fell.
    {{foe}} crumpled.
    {{foe}} doubled over and fell.
    {{foe}} stared at the arm, made one attempt to lift it, and sank down on {{ground}}.
    {{foe}} spun half round and dropped.
    Clutching the arm, {{foe}} collapsed.
    {{foe}} kept {{foe.own}} feet for two more steps, in no particular direction, before pitching onto {{ground}}.
    {{foe}} went down hard.
    The pain brought {{foe.him}} down.
    {{foe.his}} knees gave way.
    That was too much, and {{foe}} fell.
    {{foe}} sank down, beaten.
    {{foe}} staggered and fell.
    {{foe}} dropped, holding the arm.
    {{foe}} lurched sideways and collapsed.
    Down {{foe}} went.
    {{foe}} folded over the arm.
  not-foe-prone not-foe-silent foe-armed: |
    {{foe}} let {{foe_weapon}} fall, and followed {{foe_weapon.it}} down.
    {{foe}} dropped {{foe_weapon}} and sank to {{ground}}.

ending.beaten.body:
  not-foe-prone: |
    {{foe}} folded up.
    {{foe}} doubled up and fell.
    Holding the wound, {{foe}} knelt.
    {{foe}} sagged to {{ground}}.
    {{foe}} gasped and toppled.
    {{foe}} sank down, holding {{foe.own}} ribs.
    {{foe}} curled up on {{ground}}.
    {{foe}} bent double and dropped.

ending.beaten.head:
  not-foe-prone: |
    {{foe.his}} knees went, and {{foe}} dropped.
    {{foe}} swayed and keeled over.
    {{foe}} blinked and sat down.
    {{foe}} toppled backwards.
    {{foe}} wandered a step and fell.
    {{foe}} crumpled, eyes unfocused.
    {{foe}} pitched onto {{ground}}.

ending.beaten.last-straw:
  not-foe-prone: |
    It was not much of a wound, but it came on top of everything else, and {{foe.name}} sank to {{ground}}.
    {{foe.name}} had nothing left, and went down.
    At the start {{foe.name}} would hardly have noticed such a hit. Now it put {{foe.him}} on {{foe.own}} knees.
    {{foe.name}} could take no more, and sat down on {{ground}}.
    {{foe.name}} folded.
    {{foe.name}} swayed, then dropped.
    {{foe.name}} sagged to {{ground}}, exhausted.
    {{foe.names}} tired legs gave way.
    {{foe.name}} tried to fight on, but fell.
    {{foe.name}} stumbled, fell, and stayed down.
    {{foe.name}} stood a moment longer, as if thinking it over, and then sat down on {{ground}}.
    {{foe.name}} reeled and went down.
    It was enough. {{foe.name}} fell.
    That was one hit too many, and {{foe.name}} dropped.
    Slowly, {{foe.name}} keeled over.
    Worn out, {{foe.name}} collapsed.
    Battered, {{foe.name}} went down.
    {{foe.names}} strength ran out, and {{foe}} fell.
    {{foe.name}} sank down, beaten.
    At last {{foe.name}} fell.

ending.beaten.spent:
  not-foe-prone: |
    {{foe}} sank to {{foe.own}} knees.
    {{foe}} knelt on {{ground}}.
    {{foe}} knelt, head bowed.
    {{foe.his}} legs folded.
    {{foe}} dropped where {{foe}} stood.
    {{foe}} sat down, beaten.
    {{foe}} slid to {{ground}}.
    {{foe}} knelt, and stayed there.
    {{foe}} took one step and fell.
    {{foe}} pitched forward.
    {{foe}} swayed, then knelt.
    {{foe}} tried to raise a guard, and fell instead.
    {{foe}} went down on one knee.
    {{foe}} toppled sideways onto {{ground}}.
    Pride kept {{foe.him}} upright for one breath more, and then {{foe}} knelt.
    {{foe}} looked up as though about to speak, and then sank down slowly, one knee at a time.
    Then {{foe}} fell.
    A moment later {{foe}} collapsed.
    Slowly {{foe}} folded up.
    Down {{foe}} went.
  not-foe-prone foe-armed: |
    {{foe}} laid down {{foe_weapon}} and knelt.
    {{foe}} sank down, still holding {{foe_weapon}}.

# No blow of the winner's ended it.
ending.beaten.worn:
  not-foe-prone: |
    {{foe}} sank to {{ground}}, exhausted.
    {{foe}} went down and could not rise.
    {{foe.his}} legs gave way.
    {{foe}} dropped to {{foe.own}} knees.
    {{foe}} collapsed.

ending.beaten.dead: |
  {{foe.name}} was dead before {{foe}} reached {{ground}}.
  {{foe.name}} died there on {{ground}}.

ending.beaten.dying: |
  {{foe}} sank to {{ground}}, dying.
  {{foe}} went to {{foe.own}} knees, dying.

ending.beaten.unconscious: |
  {{foe.his}} eyes closed, and {{foe}} dropped senseless.
  {{foe.name}} was unconscious before {{foe}} landed.

victory:
  always: |
    {{who.name}} had won.
    {{who.name}} waited, but it was over.
    {{who.name}} stayed on guard until it was quite clear that {{foe.name}} would not be going on.
    The fight was {{who.names}}.
  not-prone: |
    {{who.name}} was left standing.
    {{who.name}} stood over {{foe.him}}, the winner.
    {{who.name}} stepped back, the winner.
  not-prone not-it: |
    {{who.name}} stood over {{foe.him}}, breathing hard.
  armed: |
    Only then did {{who.name}} lower {{weapon}}.
    {{who.name}} had won, and lowered {{weapon}}.
    {{who.name}} kept {{weapon}} ready, but it was over.
  armed foe-armed not-prone not-lame: |
    {{who.name}} kicked {{foe.names}} {{foe_weapon.bare}} out of reach.
  blade not-prone not-foe-dead not-samurai: |
    {{who.name}} set the point of {{weapon}} at {{foe.his}} throat, and the duel was won.
  lightsaber: |
    {{who.name}} switched off {{weapon}}.
  narrow: |
    {{who.name}} had won, barely.
    {{who.name}} had won, with nothing to spare.
  samurai blade: |
    {{who.name}} sheathed {{weapon}}, the victor.
    {{who.name}} slid {{weapon}} into the scabbard.
  samurai not-prone: |
    {{who.name}} bowed to {{foe.him}}, and the duel was over.
    {{who.name}} took the victory with a bow.

# The winner once had to fight from the ground, or with empty hands.
victory.reversal:
  was-disarmed armed not-was-prone: |
    {{who.name}} had lost {{weapon}} once, and still won.
    {{who.name}} had been disarmed, and had won anyway.
  was-prone not-prone not-was-disarmed: |
    {{who.name}} had been the one on the ground, and now stood over {{foe.him}}.
    {{who.name}} had got up off {{ground}} and won.
  was-disarmed was-prone not-prone armed: |
    Not long before, {{who.name}} had been the one lying there. Now {{who}} stood over {{foe.him}}, {{weapon.bare}} in hand.

victory.rout: |
  {{who.name}} had never been in danger.
  {{who.name}} had won easily.
  It had not been close. {{who.name}} had won.

victory.comeback: |
  {{who.name}} had come from behind to win.
  {{who.name}} had been losing, and had won.
  {{who.name}} had turned the fight round and won.

victory.see-saw: |
  It could have gone either way, but {{who.name}} had won.
  After all that, {{who.name}} had won.

victory.grind: |
  {{who.name}} had worn {{foe.him}} down.
  {{who.name}} had outlasted {{foe.him}}.

victory.swift: |
  {{who.name}} had won in moments.
  {{who.name}} had made short work of it.
  It had not taken {{who.name}} long.

victory.side: |
  {{everyone}} had won.
  {{everyone}} had won together.

# {{ally}} went down on the way.
victory.fallen: |
  {{ally.name}} was down, but {{who.name}} had won for them both.

# The first moments afterwards. {{wound}} is the winner's, and {{shift}} is still going on.
closing:
  always: |
    Only then did {{who.name}} see to {{who.own}} {{wound}}.
    {{who.name}} bound up {{who.own}} {{wound}}.
  narrow not-prone not-samurai: |
    Then {{who.names}} own knees gave way.
    Then {{who.name}} sat down, exhausted.
  narrow not-it: |
    {{who.names}} hands began to shake.

teaser.steady: |
  {{foe.name}} made a real fight of it.

teaser.grind: |
  The fight was long and exhausting.
  What followed was a test of who could last longer.

teaser.open: |
  Blow after blow failed to settle it.

teaser.rout: |
  It soon showed that {{foe}} {{foe.was}} outmatched.
  {{who}} came through with plenty in hand.

teaser.comeback: |
  For a while {{foe}} had much the better of the fight.
  {{who}} fell a long way behind.

teaser.beaten:
  not-foe-dead: |
    In the end it was {{foe.name}} who fell, and {{who.name}} who had won.
    When it was over, {{foe.name}} was down and {{who.name}} had won.
    It ended with {{foe.name}} on {{ground}}, beaten by {{who.name}}.
  not-foe-dead narrow: |
    {{who.name}} won, with nothing to spare.
  foe-dead: |
    {{who}} won, and {{foe}} did not survive it.

ending.fled:
  not-won: |
    {{who}} broke away and did not come back, leaving the fight unsettled.
    {{who}} got clear and kept going. Nobody had won.
  won: |
    {{foe.name}} fled, and left the field to {{who.name}}.

ending.yielded:
  won: |
    {{foe}} had had enough, and said so. The fight was {{who.names}}.
    {{foe}} raised an open hand and gave {{who.name}} the victory.
    {{foe}} gave in, and {{who}} let it end there.
    {{foe}} yielded to {{who.name}} rather than take any more.
  won foe-armed: |
    {{foe}} lowered {{foe_weapon}} and conceded to {{who.name}}.
  not-won: |
    {{who}} gave up the fight.
    {{who}} yielded, and that ended it.

ending.refused:
  not-samurai: |
    {{who}} refused, and there was no fight.
    {{who}} would have none of it, and turned away.
    {{who}} said no, and that was the end of it.
  samurai: |
    {{who}} declined, in front of everyone, and bore what that cost.
    {{who}} refused the duel. It would be remembered.

ending.both-fell:
  not-crowd: |
    {{who}} and {{foe}} went down together, and neither got up.
    Both fell. There was nobody left to call the winner.
    {{foe}} collapsed, and {{who}} had no time to be glad before following.
  not-crowd not-it: |
    Each had finished the other, and the two dropped within a breath.
  crowd: |
    When it ended, nobody was left standing.

ending.parted:
  left not-samurai: |
    {{who}} drew back out of reach and ended it there, with nothing decided.
    {{who}} withdrew, and {{foe}} did not follow. Nobody had won.
  left samurai: |
    Then {{who}} stepped back and bowed. The duel was over, with no winner.
    {{who}} withdrew, undefeated.
    {{who}} lowered {{who.own}} guard and withdrew, and {{foe}} let {{who.him}} go.
    {{who}} broke off with a stiff bow, leaving it undecided.
    {{who}} backed away [three|five] paces, and the duel ended without a victor.
    {{who}} withdrew. Nothing had been settled.
  left samurai armed: |
    {{who}} put up {{weapon}} and stepped away, with nothing decided.
  not-left: |
    The fight broke off there, with no winner.

ending.resolved: |
  That ended the fight.

unfinished: |
  It was not over yet.
  Nothing had been settled so far.
  The end was still to come.

teaser.see-saw: |
  The advantage changed hands again and again.
  First one seemed to have won, and then the other.
  Each in turn was driven back, and each in turn recovered.

teaser.swift: |
  The fight took only moments.
  Only a few blows were struck.

teaser.ruin: |
  Nobody would stop while an enemy could still stand.

teaser.shift: |
  , and in the middle of it all {{words}}
  , and then {{words}}

title:
  not-crowd: |
    {{who.name}} and {{foe.name}}
    {{who.name}} against {{foe.name}}
    {{arm}} and {{foe_arm}}
    {{arm}} against {{foe_arm}}
  always: |
    a reckoning {{where}}
    the duel {{where}}
    {{shift}}
  rout not-crowd: |
    a lesson for {{foe.name}}
    the measure of {{foe.name}}
    no contest
    outmatched
  comeback: |
    the long way back
    not yet beaten
    {{who.name}} comes back
    from the brink
    too soon to cheer
  see-saw: |
    back and forth
    turn and turn about
    anyone’s fight
    blow for blow
  grind: |
    inch by inch
    who tires first
    the hard way
    to the last breath
    worn to the bone
    the slow way down
  swift: |
    a few breaths
    short work
    over in moments
  steady: |
    the better hand
    the upper hand
    hard won
  narrow won: |
    by a hair
    nothing to spare
  was-disarmed won: |
    empty hands
    lost and found
  was-prone won not-prone: |
    down but not out
  sudden-death: |
    the last pass
    one more blow
  foe-dead: |
    the death of {{foe.name}}
    {{foe.names}} last fight
  both-fell: |
    no one left standing
    the ruin of both
  fled: |
    the one who ran
    another day
  refused: |
    the fight that never was
  yielded: |
    enough
  parted: |
    unfinished business
  samurai: |
    five paces
    a matter of honour
    the space between breaths
    the stillness before
  lightsaber foe-lightsaber: |
    crossed blades
    two lights
  won: |
    {{foe.name}} falls
    {{who.names}} victory
    {{who.name}} prevails
    {{who.name}} wins through
  won not-crowd: |
    how {{who.name}} beat {{foe.name}}
    {{who.names}} day
    {{who.name}} overcomes {{foe.name}}
