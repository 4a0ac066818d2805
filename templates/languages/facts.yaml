# Every fact that a phrase may ask for, in any language, and when it holds. Facts that go together share a line.
# Most hold only under the headings that they concern.

# These are true of `who`. With `foe-` in front, they are true of the foe.
either duelist:
  armed: A weapon is in hand. In a night, the weapon is known.
  blade lightsaber polearm club blaster bow other: It is of that family.
  wields edged paired: It is a hand weapon, it cuts, or there are two.
  prone disarmed weapon-useless staggered disoriented immobilized blinded bleeding: That condition holds.
  down yielded compromised incapacitated unconscious dying dead: That condition holds.
  lightly-wounded-air lightly-wounded-earth lightly-wounded-fire lightly-wounded-water lightly-wounded-void: In a clash.
  severely-wounded-air severely-wounded-earth severely-wounded-fire severely-wounded-water severely-wounded-void: Likewise.
  tired desperate: Under 60% is left, or under 35%.
  lame one-handed: A wound has cost the use of a leg, or of an arm.
  thrusting sweeping overhead low: The blow takes that line.

a duel:
  duel argument samurai montage: It is of that kind.
  crowd alone: More than two take part, or only one does, stands on one side, or is touched by a shift.
  met: An earlier sentence of the opening has named both.
  standing: Neither is on the ground or held fast.
  apart: They are not engaged.
  blind: One of them cannot see.
  it: One of them is called "it".
  ahead behind: '`who` clearly is.'
  matched named-arms: Their weapons are alike, or both are known by name.
  challenged question: It began with a challenge, or the stakes are a question.
  prize: The stakes are something that the winner can have, such as a throne or a map.
  rout comeback see-saw grind ruin swift steady open: The duel had that shape.
  narrow unfought sudden-death: The winner had little left, nothing was tried, or a last exchange decided it.
  beaten fled refused both-fell parted resolved: It ended that way.
  won lost left: Somebody won, the speaker lost, or somebody went away. Of a rematch, `who` won or lost last time.
  foe-silent: The loser cannot speak.
  was-disarmed was-prone: The winner was, at some time.

an attempt:
  success wild: It worked, or it failed badly.
  heavy slight great wounding: It gained a lot, gained little, won by a wide margin, or did bodily harm.
  first last: It opens the duel or its story, or wins it.
  attack: It is an attack.
  melee brawl shot throw scatter force agile tough calm tech anatomy drive: Its style.
  charm threat feint command bargain trick watch lore general: Its style, or an argument's tactic.
  leads-in: The act is told next, so a phrase may end in a comma and lead into it.
  same-foe again: The foe has just been named, or a night’s blow repeats the last.
  answered parried: The foe reacted, or stopped part of it.
  long: Several attempts have gone by untold.

what came of it:
  by-foe by-self: Whose luck it was.
  dodged struck whiffed scored: The foe missed or hit, or `who` missed or hit.
  follows cut ruined: It follows from the last sentence, an edge dealt it, or the weapon is past use.
  once-more: It has been told before.
  dramatic lull both: The shift is dramatic, the harm came with a stage's end, or both were hurt.
  air earth water void: With fire, the stance that was foreseen.

speech and what is done afterwards:
  asks shouts replies fighting: It is a question, a shout or an answer, or is said in mid-fight.
  spoke was: '`who` has just spoken, or the typed verb is passive.'

a montage:
  many: The foes are more than two.
  after-success after-harm bruised: The last part went well or ended in harm, or this one did.
  unhurt clinched messy: Nobody was hurt, the last part worked, or most failed.

a night's weapon or spell:
  axe blunt lash gun cannon missile thrown jaws claws limb touch spell power weapon: Its form.
  ranged fired body magic implement: It is of that sort.
  ownable used: It can follow a name and ’s, or it has been named in these hands already.
  fire cold lightning thunder acid poison radiant necrotic psychic: Its kind of harm.
  as-breath as-wall as-storm as-darts as-ray as-ball as-wave as-song as-cry as-taunt as-stone as-guard: The spell's shape.
  shelter hide ward boon seek move passage summon light mind dread no-purpose: What the spell is for.
  trip shove grapple demoralize disarm tumble-through: The manoeuvre.

a night's blow:
  ours theirs neutral: '`who` is a hero, a foe, or on no known side.'
  aimed area: The target is known, or there were several.
  flurry single twice: It is a run of blows, and how many there were.
  crit smite wild-too destroyed: It was a critical, had a rider, came with a fumble, or destroyed.
  turned: It came between the heroes' last fall and a win, and its victim fell.
  caught spared resisted backfired friends-too: Whom the spell reached.
  some-caught some-spared some-targets others-spared: Which groups there are to tell.
  revenge slow-start: It is by the victim of the foe's worst blow, or by one who had been missing.
  own unknown reached: The healing was for `who`, for nobody known, or for somebody who was down.
  often unequal: It stands for a whole fight's work, or one of two deeds went badly.

a night's fight:
  foes allies others nobody no-party several lone: Who there is to name.
  sudden another resumed: It had no initiative, is not the first in its place, or goes on from the last night.
  unanswered: Only foes are seen to strike.
  unmarked: Nothing shows where it began, or that the newcomers joined the same fight.
  parleyed: The foes were met before the fight.
  new-form in-waves: A foe changed, or the newcomers did not come at once.
  caused last-foe unaided: A told blow felled them, the last foe fell, or a hero got up alone.
  every-one some-of-them: It felled all whom it struck, or some of one kind.
  some-fallen some-standing: Its ending has foes to name who fell, or who did not.
  some-lying some-survivors: It has heroes to name who are down, or who were and lived.
  back-up: The hero has gone down in it, and nothing shows who got them up.
  ends-night: It is unfinished.

between fights:
  superb dreadful mild: How well the check went.
  rolled natural purposeful: Its total is worth giving, the d20 showed 20 or 1, or it has a name of its own.
  known: The skill has phrases of its own.
  searched more: The find came from the fallen, or there was more of it.
  acted asked shouted: The quoted line is an action, a question or a shout.
  taken finished failed picture: What became of a quest, or what the handout was.
  everyone days: All gained the level, or days passed.
  onward detour stayed: They went on last of all, came back to the same place, or never left.
  cast over: The heroes can be named, or a duel has ended.
  fight foe place named: The title has one to go on, and the foe has a name of its own.

a night's sentence:
  opens-night arrives quiet: It is the night's first, the first in its place, or between fights.
  same further: It is about the same person, or goes on from others.
  involved: The sentence before has `who` in it.
  after-arrival after-badly after-last after-ours after-theirs: What was told before it.
  just-named: The fight’s opening has just named `who`, its only foe.
  dwelt split: It ends its sentence, or its outcome gets another.
