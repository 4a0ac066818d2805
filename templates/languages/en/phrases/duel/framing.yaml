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
    {{where}}, {{who.full}} walked up to {{foe.full}} and [proposed|demanded|asked for] a [duel|fight].
    {{where}}, {{who.full}} turned on {{foe.full}} with a challenge.
  not-samurai not-met armed: |
    {{where}}, {{who.full}} pointed {{weapon.name}} at {{foe.full}} and demanded a duel.
    {{where}}, {{who.full}}, {{weapon.bare}} in hand, challenged {{foe.full}}.
  met: |
    {{where}}, {{who.name}} called {{foe.name}} out.
    {{where}}, {{who.name}} [finally|at last] [turned on|challenged|stopped] {{foe.name}}.
    {{who.name}} stopped {{foe.name}} {{where}}, and demanded a duel.
  samurai not-met: |
    {{where}}, {{who.full}} bowed to {{foe.full}} and [asked for|requested|begged the honour of] a duel.
    {{where}}, {{who.full}} recited {{who.own}} lineage to {{foe.full}} and gave the challenge.
    {{who.full}} challenged {{foe.full}} {{where}}.
    {{where}}, {{who.full}} formally challenged {{foe.full}}.
    {{where}}, {{who.full}} stopped [five|seven|ten] paces from {{foe.full}} and demanded satisfaction.
    {{where}}, {{who.full}} called {{foe.full}} out by name.
    {{where}}, {{who.full}} [named|announced|declared] {{who.own}} [school|family|lord] and challenged {{foe.full}}.
    {{who.full}} sought out {{foe.full}} {{where}}, and requested a duel.

opening.challenge:
  not-samurai not-met: |
    {{who.full}} challenged {{foe.full}} to a duel.
    {{who.full}} called out {{foe.full}}.
    {{who.full}} walked up to {{foe.full}} and demanded a fight.
    {{who.full}} stopped {{foe.full}} with a challenge.
    {{who.full}} dared {{foe.full}} to fight.
    It was {{who.full}} who challenged {{foe.full}}.
    {{who.full}} stepped in front of {{foe.full}} and [proposed|demanded|asked for] a [duel|fight].
    The talking ended when {{who.full}} challenged {{foe.full}}.
  not-samurai not-met armed: |
    {{who.full}} pointed {{weapon.name}} at {{foe.full}} and demanded a duel.
    {{who.full}}, {{weapon.bare}} in hand, challenged {{foe.full}}.
  met: |
    It was {{who.name}} who [proposed|demanded|wanted] a [fight|duel].
    {{who.name}} called {{foe.name}} out.
    {{who.name}} [asked for|demanded] a duel, in [very few|plain] words.
    {{who.name}} challenged {{foe.name}}.
  samurai not-met: |
    {{who.full}} bowed to {{foe.full}} and [asked for|requested|begged the honour of] a duel.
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
    {{where}}, {{who.name}} and {{foe.name}} [took|paced out|measured] their distance.
    {{where}}, {{who.name}} and {{foe.name}} [took|chose] their places, [five|eight|ten] paces apart.
    {{who.name}} and {{foe.name}} [came to blows|squared off|had it out] {{where}}.
    {{who.name}} and {{foe.name}} had it out {{where}}.

opening.meeting:
  not-samurai not-met: |
    It came down to {{who.full}} against {{foe.full}}.
    {{who.full}} and {{foe.full}} came to blows.
    {{who.full}} faced {{foe.full}} across [ten|a dozen|a few] yards of open ground.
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
    {{where}}, {{few}} [faced|stood against|took on] {{many}}.
    It was {{many}} against {{few}}, {{where}}.
  alone: |
    {{where}}, {{few}} [stood|was] alone against {{many}}.

opening.sides:
  always: |
    It was {{many}} against {{few}}.
    {{few}} faced {{many}}.
    {{many}} closed in on {{few}}.
  alone: |
    {{few}} stood alone against {{many}}.
    {{few}} had {{many}} to fight at once.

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
  The [fight|business|affair] between {{who.name}} and {{foe.name}} [took|lasted] [seconds|moments|a few breaths].
  The fight between {{who.name}} and {{foe.name}} was [quick|short|soon over].

opening.grind: |
  Nobody who saw {{who.name}} fight {{foe.name}} [called|thought] it [pretty|quick|elegant].
  {{who.name}} and {{foe.name}} had a [long|hard|weary] [fight|struggle] ahead.
  It would be a [long|slow|weary] business between {{who.name}} and {{foe.name}}.

opening.see-saw: |
  Anybody who [bet|laid money] on the fight between {{who.name}} and {{foe.name}} would have wanted to change sides [twice|more than once].

# Both have a weapon that is known by name.
opening.weapons:
  not-matched: |
    It was {{who.names}} {{weapon.bare}} against {{foe.names}} {{foe_weapon.bare}}.
    {{who.name}}, who had [brought|come with] {{weapon.a}}, [eyed|studied|measured] {{foe.names}} {{foe_weapon.bare}}.
    {{who.name}} [loosened|rolled|stretched] [one|each] [shoulder|wrist], [hefted|raised|settled] {{weapon.name}}, and [studied|eyed|considered] {{foe.names}} {{foe_weapon.bare}} [at length|unhurriedly|thoughtfully] while {{foe}} [looked|stared] [straight|calmly] back.
    While {{who.name}} [tried|tested|checked] {{weapon.name}}, {{foe.name}} [scuffed|stamped|prodded] at {{ground}}, {{foe_weapon.bare}} [in hand|ready|lowered].
  not-matched polearm foe-blade: |
    {{who.names}} {{weapon.bare}} had a longer reach than {{foe.names}} {{foe_weapon.bare}}.
  not-matched blade foe-polearm: |
    {{foe.names}} {{foe_weapon.bare}} [outreached|outranged] {{who.names}} {{weapon.bare}} by [a yard|two feet|an arm].
  wields foe-blaster: |
    {{foe.name}} needed room for {{foe_weapon}}, while {{who.name}} needed to get close.
  blaster foe-wields: |
    {{who.name}} needed room for {{weapon}}, while {{foe.name}} needed to get close.
  lightsaber foe-lightsaber: |
    {{who.name}} [lit|ignited|switched on] {{weapon}}, and {{foe.name}} [did the same|followed suit].
    Both lightsabers came alight together.
    {{who.names}} lightsaber [hissed|snapped|sprang] alight, and {{foe.names}} followed.
    {{who.name}} and {{foe.name}} [saluted|stood] with lightsabers lit.
  samurai blade foe-blade: |
    {{who.name}} and {{foe.name}} drew their swords together.
    {{who.name}} loosened {{weapon}}, and {{foe.name}} did the same.

challenge:
  not-crowd: |
    {{who}} called {{foe.him}} out.
    {{who}} challenged {{foe.him}}.
  crowd: |
    It was {{who.name}} who [wanted|asked for|called for] [it|a fight].
    {{who.name}} [issued|called out] the challenge.

accept:
  always: |
    {{who.name}} [needed|required|waited for] no second [invitation|asking].
    {{who.name}} nodded.
    {{who.name}} [took|paced off|walked] [three|five|six] [steps|yards], [turned|faced about], and waited.
    {{who.name}} did not hesitate.
  not-samurai: |
    {{who.name}} [shrugged|sighed], and [cleared|kicked clear] a little space on {{ground}}.
    {{who.name}} [rolled|loosened|squared] {{who.own}} shoulders and [nodded|agreed].
  not-samurai not-it: |
    {{who.name}} [pushed back|rolled up|turned back] {{who.own}} sleeves and [agreed|nodded].
    {{who.name}} [dropped|threw|tossed] {{who.own}} [coat|cloak|hat] on {{ground}}.
  not-samurai not-crowd: |
    {{who.name}} looked {{foe.him}} over and nodded.
  not-samurai armed: |
    {{who.name}} [answered|replied|agreed] by [raising|lifting|showing] {{weapon.name}}.
    {{who.name}} [nodded|shrugged|grunted] and [readied|hefted|raised] {{weapon.name}}.
    {{who.name}} reached for {{weapon.name}}.
    {{who.name}}, who had [expected|foreseen|wanted] [this|as much|no less], [checked|examined|inspected] {{weapon.name}} and [nodded|agreed].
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
    {{who.name}} returned a bow.
    {{who.name}} [silently|calmly] [tied|bound] back {{who.own}} sleeves.
    {{who.name}} [listened|heard {{foe.name}} out] and bowed.
    {{who.name}} thanked {{foe.him}} [gravely|politely].
    {{who.name}} inclined {{who.own}} head.
    {{who.name}} accepted in the [proper|prescribed|old] words, [leaving none out|without hurrying one].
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
    {{foe}} stopped trying to [get up|rise].
    {{foe}} fell back on {{ground}}, beaten.
    {{foe}} stayed down.

# The table's own words have told the blow.
ending.beaten.described: |
  {{foe}} could not go on.
  {{foe}} {{foe.was}} beaten.

# {{wound}} is the one that has just been told.
ending.beaten.leg:
  not-foe-prone: |
    {{foe.names}} leg [buckled|folded], and {{foe}} [fell|went down].
    {{foe}} toppled sideways.
    {{foe}} [crashed|fell|went] [full length|headlong] on {{ground}}.
    {{foe}} [managed|took] [one|another] step and [fell|collapsed].
    {{foe}} [tried|struggled] to stay upright, and [fell|failed].
    {{foe}} [went down|fell|sank down], [clutching|gripping|holding] the leg.
    {{foe}} [pitched|slumped|dropped] onto {{ground}} and [stayed there|did not get up].
    {{foe}} hopped [once|twice] and [fell|toppled].
    {{foe}} put {{foe.own}} weight on that leg, [from habit|without thinking], and [hit|met] {{ground}} all at once.
    {{foe}} fell, [got|struggled|pushed] [halfway|partly] up, and [stuck|stopped|sank back].
    {{foe.names}} leg gave way, and {{foe}} hit {{ground}}.

ending.beaten.arm:
  not-foe-prone not-foe-silent: |
    [Cradling|Nursing] the arm, {{foe}} [knelt|subsided|sat down].
    {{foe}} slumped to {{ground}}.
    {{foe}} reeled [two|three] [steps|paces] and [fell|dropped|toppled].
    {{foe}} crumpled.
    {{foe}} doubled over and fell.
    {{foe}} [looked|stared] at the arm, [tried|made one attempt] to [lift|raise] it, and [sank|slid|went] down on {{ground}} with no colour in {{foe.own}} face.
    {{foe}} knelt, [hugging|nursing|holding] the arm.
    {{foe}} [spun|turned] [half round|aside] and [dropped|fell].
    [Clutching|Gripping] the arm, {{foe}} [collapsed|folded|sank down].
    {{foe}} [managed|kept] {{foe.own}} feet for [two|three] more steps, in no particular direction, before [pitching|toppling] onto {{ground}}.
    {{foe}} went down hard.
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
    {{foe}} [blinked|swayed] and [sat|sank] down.
    {{foe}} toppled backwards.
    {{foe}} [wandered|tottered|reeled] [a step|sideways] and [fell|dropped].
    {{foe}} [crumpled|collapsed], [eyes unfocused|clutching {{foe.own}} head].
    {{foe}} [pitched|slumped] onto {{ground}}.

ending.beaten.last-straw:
  not-foe-prone: |
    It was not much of a wound, but it came on top of [all the others|everything else], and {{foe.name}} [sank|slid|folded] slowly to {{ground}}.
    {{foe.name}} had nothing left, and went down.
    At the start {{foe.name}} would [hardly|scarcely|not] have noticed such a [hit|thing]. Now it put {{foe.him}} on {{foe.own}} knees.
    {{foe.name}} could take no more, and [sat down|knelt] on {{ground}}.
    {{foe.name}} folded.
    {{foe.name}} swayed, then dropped.
    [After so much|On top of the rest], that [finished|felled] {{foe.name}}.
    {{foe.name}} sagged to {{ground}}, exhausted.
    {{foe.names}} tired legs gave way.
    {{foe.name}} tried to [continue|fight on], but [fell|collapsed].
    {{foe.name}} stumbled and stayed down.
    {{foe.name}} stood [a moment|a little] longer, as if [thinking|considering] it over, and then sat down on {{ground}}.
    {{foe.name}} [reeled|tottered] and went down.

ending.beaten.spent:
  not-foe-prone: |
    {{foe}} [sank|slid|fell] to {{foe.own}} knees.
    {{foe}} knelt on {{ground}}.
    {{foe}} knelt, head bowed.
    {{foe.his}} legs folded.
    {{foe}} dropped where {{foe}} stood.
    {{foe}} [sat|sank] [back|down], [beaten|defeated].
    {{foe}} [slid|sagged|crumpled] to {{ground}}.
    {{foe}} knelt, and stayed there.
    {{foe}} [bowed|lowered|hung] {{foe.own}} head and [knelt|sank down].
    {{foe}} [took|tried] one step and [fell|collapsed].
    {{foe}} pitched forward.
    {{foe}} [swayed|tottered], then [knelt|sank down].
    {{foe}} [tried|struggled] to [stand straight|raise a guard], and [fell|sank down] instead.
    {{foe}} [went down on|dropped to|fell to] [one knee|both knees].
    {{foe}} [toppled|slumped] [sideways|forward] onto {{ground}}.
    {{foe}} stayed upright for [a breath|a moment] more, [out of|from] [pure|sheer] [training|pride|habit], and then knelt on {{ground}}.
    {{foe.name}} [stood|swayed|remained] where the blow had left {{foe.him}}, [looking|gazing|frowning] at {{who.name}} as though about to [speak|remark|object], and then [knelt|sank|folded] on {{ground}}, [slowly|carefully|stiffly], one [knee|leg] at a time.
  not-foe-prone foe-armed: |
    {{foe}} laid down {{foe_weapon}} and knelt.
    {{foe}} [sank down|went to one knee|slid to {{ground}}], [leaning|propped] on {{foe_weapon}}.

# No blow of the winner's ended it.
ending.beaten.worn:
  not-foe-prone: |
    {{foe}} sank to {{ground}}, exhausted.
    {{foe}} went down and could not rise.
    {{foe.his}} legs gave way.
    {{foe}} dropped to {{foe.own}} knees.
    {{foe}} collapsed.

ending.beaten.dead: |
  {{foe.name}} was dead before {{foe}} [reached|touched|hit] {{ground}}.
  {{foe.name}} died there on {{ground}}.

ending.beaten.dying: |
  {{foe}} sank to {{ground}}, dying.
  {{foe}} went to {{foe.own}} knees, dying.

ending.beaten.unconscious: |
  {{foe.his}} eyes [closed|rolled up], and {{foe}} [dropped|fell] senseless.
  {{foe.name}} was [unconscious|senseless] before {{foe}} [landed|reached {{ground}}].

victory:
  always: |
    {{who.name}} had won.
    {{who.name}} waited, but it was over.
    {{who.name}} [waited|stayed on guard] until it was [quite|perfectly] [clear|certain] that {{foe.name}} would not be [getting up|going on], and only then [breathed out|let go of the fight].
  not-prone: |
    {{who.name}} was left standing.
    {{who.name}} stood over {{foe.him}}, the winner.
    {{who.name}} stepped back, the winner.
  not-prone not-it: |
    {{who.name}} stood over {{foe.him}}, breathing hard.
  armed: |
    Only then did {{who.name}}, the winner, lower {{weapon}}.
    {{who.name}} had won, and lowered {{weapon}}.
    {{who.name}} kept {{weapon}} ready, but [it was over|had won].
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
    Only then did {{who.name}} [see to|look at] {{who.own}} {{wound}}.
    {{who.name}} [bound up|bandaged|tended] {{who.own}} {{wound}}.
  narrow not-prone not-samurai: |
    Then {{who.names}} own knees gave way.
    Then {{who.name}} sat down, [exhausted|worn out].
  narrow not-it: |
    {{who.names}} hands began to shake.

teaser.steady: |
  {{foe.name}} made a [real|proper|hard] fight of it.

teaser.grind: |
  The fight was long and [exhausting|wearing].
  What followed was a test of who could last longer.

teaser.open: |
  [Blow after blow|Exchange after exchange] failed to settle it.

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
    {{who}} [broke|tore] away and did not come back, leaving the fight unsettled.
    {{who}} got clear and kept going. Nobody had won.
  won: |
    {{foe.name}} [fled|made off], and left the field to {{who.name}}.

ending.yielded:
  won: |
    {{foe}} had had enough, and said so. The fight was {{who.names}}.
    {{foe}} [raised|lifted] an open hand and gave {{who.name}} the victory.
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
    the fall of {{foe.name}}
  won not-crowd: |
    how {{who.name}} beat {{foe.name}}
