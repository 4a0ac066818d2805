# How a fight begins, who joins it, who falls, and how it ends.

# {{foes}} are known to be enemies. {{others}} took part on a side that the log doesn't show.
# With "arrives" it is the first thing told in its place, and with "another" it is not the first fight there.
# The log seldom shows where one fight ends and the next begins, so no phrase counts them.
night.fight:
  foes resumed: |
    The fight with {{foes}} went on.
    Play resumed mid-fight, against {{foes}}.
    Last time’s battle with {{foes}} was not over.
    The party still faced {{foes}}.
  not-foes resumed: |
    Last time’s fight went on.
    Play resumed in mid-battle.
  foes again: |
    It was {{foes}} again.
    Once again the enemy was {{foes}}.
    Again they fought {{foes}}.
    They faced {{foes}} once more.
  foes unanswered not-resumed not-again: |
    They came under attack from {{foes}}.
    They were set upon by {{foes}}.
  foes arrives not-unanswered not-resumed not-again: |
    There was a fight with {{foes}}.
    They ran into {{foes}}.
    They faced {{foes}}.
    It came to blows with {{foes}}.
    The party clashed with {{foes}}.
    They fought {{foes}}.
    The party took on {{foes}}.
    They came up against {{foes}}.
  foes not-arrives not-another not-unanswered not-resumed not-again: |
    Then they ran into {{foes}}.
    Then came {{foes}}.
    Weapons came out against {{foes}}.
    It came to blows with {{foes}}.
    A fight broke out with {{foes}}.
    Trouble followed: {{foes}}.
    They had to fight {{foes}}.
    Soon they were fighting {{foes}}.
  foes another not-unanswered not-resumed not-again: |
    Next came {{foes}}.
    After that it was {{foes}}.
    They went on to fight {{foes}}.
    Then they faced {{foes}}.
    They also faced {{foes}}.
  others not-foes not-another not-resumed: |
    A fight broke out, involving {{others}}.
    There was a fight involving {{others}}.
  others not-foes another not-resumed: |
    There was more fighting, involving {{others}}.
  not-foes not-others not-another not-resumed: |
    It came to a fight.
    A fight broke out.
    Weapons came out.
  not-foes not-others another: |
    There was more fighting.
    Weapons came out again.
night.fight.alone:
  foes: |
    {{who.name}} [fought|faced|battled] {{foes}}.
    {{who.name}} came up against {{foes}}.
    {{who.name}} took on {{foes}}.
  not-foes: |
    {{who.name}} had a fight.

# The foes have just been met.
night.fight.parleyed: |
  It came to blows with {{foes}}.
  Talk gave way to a fight with {{foes}}.
  Soon they were fighting {{foes}}.

# Nothing shows where it began: it may be the rest of an earlier fight, or two in a row.
night.fight.unmarked:
  foes not-another: |
    They fought {{foes}}.
    They faced {{foes}}.
    There was fighting with {{foes}}.
    The party battled {{foes}}.
    They were up against {{foes}}.
    The party did battle with {{foes}}.
  foes another: |
    There was more fighting, with {{foes}}.
    Later they were fighting {{foes}}.
    They also fought {{foes}}.
  others not-foes not-another: |
    There was fighting, involving {{others}}.
  not-foes not-others not-another: |
    There was fighting.
    Blows were traded.
  not-foes not-others another: |
    There was more fighting.

# Nothing shows that the earlier foes were still fighting.
night.arrival.unmarked: |
  They also fought {{newcomers}}.
  They had {{newcomers}} to deal with too.
  They faced {{newcomers}} as well.

night.beside:
  allies not-others: |
    {{allies}} fought alongside them.
    They had help from {{allies}}.
    {{allies}} took their side.
  others not-allies: |
    ; {{others}} joined the fray.
    , and the fighting drew in {{others}}.
  allies others: |
    They had help from {{allies}}, and {{others}} joined the fray.

# Heroes were down, though nobody struck a blow.
night.aftermath:
  resumed: |
    Play resumed where last time’s fight had stopped.
  not-resumed: |
    Lives hung in the balance.
    It was life or death.

night.stand-off:
  not-nobody: |
    The night ended with weapons drawn, face to face with {{others}}.
    They came up against {{others}}, and there play stopped.
    Play stopped just as they squared up to {{others}}.
  nobody: |
    The night ended with weapons drawn.
    Play stopped as a fight began.
night.stand-off.alone:
  not-nobody: |
    The night ended face to face with {{others}}.

# They rolled initiative late, though they may have been there all along. With "in-waves" they did not all roll at once.
night.arrival:
  not-new-form not-in-waves: |
    {{newcomers}} joined the enemy.
    {{newcomers}} joined in.
    Soon they faced {{newcomers}} as well.
    {{newcomers}} made matters worse.
    Then {{newcomers}} entered the fray.
  in-waves: |
    As it wore on, {{newcomers}} joined the enemy.
    In time they faced {{newcomers}} as well.
  new-form: |
    But {{name}} had a {{form}}.
    Then {{name}} rose in a {{form}}.
    {{name}} came on again in a {{form}}.

# Unless it was "caused" by the spell just told, nothing shows who felled them.
# "dead" holds in games where a foe who drops is dead.
night.fall:
  caused not-last-foe not-every-one not-some-of-them: |
    , and {{fallen}} [fell|went down].
    , [felling|bringing down] {{fallen}}.
  caused not-last-foe not-every-one not-some-of-them dead: |
    , killing {{fallen}}.
  caused not-last-foe some-of-them: |
    , and {{count}} of them [fell|went down].
    , felling {{count}} of them.
  caused not-last-foe every-one: |
    , and not one got up.
    , felling each of them.
  not-caused not-last-foe not-several: |
    {{fallen}} went down.
    {{fallen}} fell.
    Down went {{fallen}}.
  not-caused not-last-foe several: |
    {{fallen}} went down.
    {{fallen}} fell.
  not-caused not-last-foe dead: |
    {{fallen}} died.
  last-foe: |
    At last {{fallen}} fell.
    Finally {{fallen}} went down.

# They may have gone down last time.
night.down.resumed:
  not-several not-destroyed: |
    {{who.name}} lay close to death.
    {{who.name}} was close to death.

night.down:
  several resumed: |
    {{lying}} lay close to death.
  several not-resumed: |
    {{lying}} all went down, [fighting for life|barely alive|close to death].
    It cost them dearly: {{lying}} [fell|dropped], close to death.
  destroyed: |
    {{who.name}} was [wrecked|destroyed].
  caused not-several not-destroyed: |
    It left {{who.name}} [dying|barely alive|close to death].
    {{who}} dropped, [dying|close to death].
  not-caused not-another not-several not-destroyed: |
    {{who.name}} went down, [dying|barely breathing|close to death].
    Soon {{who.name}} lay dying.
    {{who.name}} fell, [fighting for life|barely alive].
  not-caused another not-several not-destroyed: |
    {{who.name}} went down too.
    {{who.name}} fell as well.

# The game or the GM has announced it. With "again", the hero was heard of afterwards.
night.death:
  not-again: |
    {{who.name}} did not get up again, and died.
    There {{who.name}} died.
  again: |
    {{who.name}} died, though that was not the end of the story.

night.up: |
  Then, with no help from anyone, {{who.name}} came round.
  But {{who.name}} refused to die, and came to unaided.
  Against the odds, {{who.name}} woke.

# {{fallen}} are those whose fall has not been told. The log may lack a foe, so no phrase says that none is left.
night.won:
  not-some-fallen after-last: |
    With that, the fight was won.
    It was over.
    The party had won.
    That settled it.
    Victory was theirs.
    The field was theirs.
  not-some-fallen not-after-last: |
    In the end the party won.
    The fight ended in victory.
    They won.
    The heroes prevailed.
    Victory followed.
    The party came out on top.
  some-fallen dead: |
    By the end {{fallen}} lay dead.
    The party won, leaving {{fallen}} dead.
    It ended with {{fallen}} dead.
    When it was over they had killed {{fallen}}.
    Victory came, with {{fallen}} slain.
  some-fallen: |
    In the end {{fallen}} fell, and the party won.
    They won, with {{fallen}} down.
    Before it was done, {{fallen}} had fallen.
    {{fallen}} fell, and the day was theirs.

# One hero fought, without the rest.
night.won.alone:
  not-some-fallen: |
    {{who.name}} won.
  some-fallen: |
    {{who.name}} won, with {{fallen}} down.
night.lost.alone: |
  {{who.name}} was beaten.

night.lost: |
  The fight was lost.
  The party was beaten.
  It ended in defeat.

# Nothing shows who won. With "ends-night" the fight was left unfinished.
night.left:
  some-lying: |
    There the night ended, with {{lying}} still on the ground.
    Play stopped with {{lying}} still down.
  some-standing: |
    The night ended with {{standing}} still in the fight.
    Play stopped there, with {{standing}} unbeaten.
    When the night ran out, {{standing}} had yet to fall.
  ends-night not-some-lying not-some-standing: |
    The night broke off there, with weapons still in hand.
    Time ran out mid-fight.
    Play stopped in mid-fight.
  some-fallen not-ends-night: |
    By the end {{fallen}} had fallen.
    Along the way, {{fallen}} fell.
    Before the fighting stopped, {{fallen}} went down.
  some-survivors: |
    {{survivors}} pulled through.
    {{survivors}} survived it.

# A hero with many wounds on record. Others may have had worse, so no phrase compares.
night.brunt: |
  {{who.name}} had taken a beating.
  {{who.name}} had been hurt again and again.
  It had cost {{who.name}} several wounds.
  {{who.name}} had taken wound after wound.
