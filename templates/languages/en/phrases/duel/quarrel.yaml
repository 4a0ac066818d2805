# What the duel is about. {{stakes}} is a noun phrase, or with "question" such as "who would rule".
# With "first", nobody has been named yet.
stakes:
  not-first question not-further: |
    The fight would settle {{stakes}}.
    There was no other way left to decide {{stakes}}.
    Talk had failed to settle {{stakes}}.
  first question not-crowd: |
    {{who.name}} and {{foe.name}} could not agree {{stakes}}, and there was only one other way to find out.
    It would take a fight between {{who.name}} and {{foe.name}} to decide {{stakes}}.
  further question: |
    , and now a fight between them would decide {{stakes}}
    , but it would take a fight to decide {{stakes}}
  not-first not-question not-prize not-montage not-further: |
    The quarrel was over {{stakes}}, and it had gone beyond words.
    It had begun over {{stakes}}, and nobody would give way.
    The dispute was about {{stakes}}.
    They had fallen out over {{stakes}}.
    An argument about {{stakes}} had led to this.
  not-first not-question montage: |
    At stake was {{stakes}}.
    The quarrel concerned {{stakes}}.
    At issue was {{stakes}}.
    It had started with a dispute about {{stakes}}.
    Behind it all lay {{stakes}}.
    The trouble had begun over {{stakes}}.
    It was all about {{stakes}}.
  not-first prize not-montage not-further: |
    They were fighting for {{stakes}}.
    It would be a fight for {{stakes}}.
    The fight was for {{stakes}}.
  not-first prize not-crowd not-montage not-further: |
    Both wanted {{stakes}}, and neither would step aside.
    Neither would give up {{stakes}}.
  first not-question not-prize not-crowd: |
    The quarrel between {{who.name}} and {{foe.name}} was over {{stakes}}, and it had gone beyond words.
    {{who.name}} and {{foe.name}} had fallen out over {{stakes}}.
    It was over {{stakes}} that {{who.name}} and {{foe.name}} came to fight.
    Nothing that {{who.name}} or {{foe.name}} could say about {{stakes}} was going to settle it.
    {{who.name}} and {{foe.name}} had argued about {{stakes}} for long enough.
  first prize not-crowd: |
    {{who.name}} wanted {{stakes}}. So did {{foe.name}}.
    {{who.name}} and {{foe.name}} were about to fight for {{stakes}}.
    Only one thing stood between {{who.name}} and {{stakes}}, and that was {{foe.name}}.
    Neither {{who.name}} nor {{foe.name}} would give up {{stakes}}.
  further prize: |
    , and both wanted {{stakes}}
    , and now they were fighting for {{stakes}}
    , and neither would give up {{stakes}}
    , and each needed {{stakes}}
    , and now both claimed {{stakes}}
  further not-prize not-question: |
    , and now they had fallen out over {{stakes}}
    , and this quarrel was over {{stakes}}
    , and the trouble was about {{stakes}}
    , and they disagreed about {{stakes}}
  not-first prize montage: |
    The prize was {{stakes}}.
    Neither side would give up {{stakes}}.
    Both sides claimed {{stakes}}.
    The winners would get {{stakes}}.
    Both sides wanted {{stakes}}.
    The fight was for {{stakes}}.

stakes.words: |
  The stakes were plain: {{words}}

stakes.turn:
  prize behind not-crowd: |
    Had it stopped there, {{foe.name}} would have won the fight for {{stakes}}.
    {{who.name}} was losing the fight for {{stakes}}.
  prize behind: |
    One more bad minute, and {{who.name}} could forget about {{stakes}}.
    {{who.names}} hopes of {{stakes}} were fading.
  prize ahead: |
    The fight for {{stakes}} was going {{who.names}} way.
    If {{foe.name}} still wanted {{stakes}}, something would have to change soon.
  prize not-behind not-ahead not-crowd: |
    So far nobody could have said how the fight for {{stakes}} would end.
    Neither was ready to give up {{stakes}}.
    The fight for {{stakes}} was still even.
  prize last: |
    The fight for {{stakes}} came down to one exchange.
  not-prize not-question behind not-crowd: |
    Had it stopped there, {{foe.name}} would have had the last word on {{stakes}}.
    The quarrel over {{stakes}} was going badly for {{who.name}}.
  not-prize not-question not-behind not-crowd: |
    It had begun over {{stakes}}, but by now neither was thinking much about that.
    The matter of {{stakes}} was still not settled.
    Neither had forgotten that this was about {{stakes}}.

stakes.turn.words:
  behind: |
    Another mistake or two, and {{who.name}} would lose everything.
    Had it stopped there, {{who.name}} would have left with nothing.
    {{who.name}} could not afford to lose this.
    It was all slipping away from {{who.name}}.
  behind prize: |
    The prize was all but {{foe.names}}.
  ahead: |
    {{who.name}} was close now to what {{who}} had come for.
    What {{foe.name}} had come for was slipping away.
    {{foe.name}} had too much at stake to give up.
  ahead prize: |
    {{foe.name}} could feel the prize going.
  not-behind not-ahead: |
    Either could still have walked away and let the other win. Neither did.
    So much hung on it that neither dared to hurry.
    Whoever slipped next might lose everything.
    Nothing was settled yet.
    There was too much at stake to stop.
  not-behind not-ahead prize: |
    The prize could still go to either.

# With "further", the last sentence has said who won.
stakes.end:
  prize not-further: |
    {{who.name}} had won the fight for {{stakes}}.
    There was nobody left between {{who.name}} and {{stakes}}.
    The fight for {{stakes}} was over, and {{who.name}} had won.
  not-question not-prize not-further: |
    The last word on {{stakes}} was {{who.names}}.
    The quarrel over {{stakes}} had gone {{who.names}} way.
    {{who.name}} had won, and that settled the matter of {{stakes}}.
    {{who.name}} had won the argument about {{stakes}}.
  not-question not-prize further: |
    Nothing more was said about {{stakes}}.
    That ended the quarrel over {{stakes}}.
    That settled the matter of {{stakes}}.
  question not-further: |
    It was for {{who.name}}, now, to say {{stakes}}.
    {{who.name}} had won, and nobody asked again {{stakes}}.
  question further: |
    Nobody asked again {{stakes}}.
    That settled {{stakes}}.
  prize further not-crowd: |
    So ended the fight for {{stakes}}.
    That left nobody between {{who.name}} and {{stakes}}.
    That decided the fight for {{stakes}}.
  prize further crowd: |
    So ended the fight for {{stakes}}.

stakes.end.words:
  not-further not-crowd: |
    {{who.name}} had what {{who}} had come for.
    {{who.name}} would have {{who.own}} way.
    The matter was settled, in {{who.names}} favour.
    {{who.name}} had won the quarrel.
  not-further crowd: |
    {{who.name}} had won, and would have {{who.own}} way.
  not-further prize: |
    The prize was {{who.names}}.
    {{who.name}} had earned the prize, and {{foe.name}} was in no state to dispute it.
  further not-crowd: |
    {{who}} had what {{who}} had come for.
    The matter was settled.
  further prize not-crowd: |
    The prize was {{who.names}}.
  further crowd: |
    That settled the matter.

stakes.open: |
  The matter of {{stakes}} would have to wait.
  The matter of {{stakes}} stayed open.

# What the two are to each other. Under "master" {{who}} taught {{foe}}, and under "pupil" was taught.
bond.master: |
  {{who.name}} had taught {{foe.name}} how to fight.
  Most of what {{foe.name}} knew of fighting had come from {{who.name}}.
  {{foe.name}} had once been {{who.names}} pupil.

bond.pupil: |
  {{who.name}} had learned to fight from {{foe.name}}, one bruise at a time.
  It was {{foe.name}} who had first shown {{who.name}} how to stand.
  {{who.name}} had once been {{foe.names}} pupil.

bond.rivals:
  first: |
    {{who.name}} and {{foe.name}} had been trying to outdo each other for years.
    The rivalry between {{who.name}} and {{foe.name}} was an old one.
    {{who.name}} and {{foe.name}} had long been rivals.
  not-first: |
    They had been rivals for longer than either cared to admit.
    {{who.name}} and {{foe.name}} were old rivals.
    Theirs was an old rivalry.

bond.kin:
  first: |
    {{who.name}} and {{foe.name}} were of one blood.
    {{who.name}} was {{foe.names}} own flesh and blood.
  not-first: |
    The two were of one blood.
    They were family.

bond.strangers:
  first: |
    Until that day {{who.name}} and {{foe.name}} had never met.
    {{who.name}} knew nothing about {{foe.name}}.
    {{who.name}} and {{foe.name}} were strangers.
  not-first: |
    Neither had ever seen the other before.
    They were strangers.
    The two had never met.

bond.master.turn: |
  {{who.name}} had corrected {{foe.name}} often enough to know which faults had never been cured.
  {{who.name}} had not taught {{foe.him}} everything.

bond.pupil.turn: |
  {{who.name}} had spent years watching {{foe.name}}, and had learned more than was in the lessons.
  {{who.name}} had forgotten none of {{foe.names}} teaching.

bond.rivals.turn: |
  {{who.name}} knew {{foe.names}} tricks too well to be surprised by them now.
  {{who.name}} had studied {{foe.name}} for years.
  Losing to {{foe.name}}, of all people, was unthinkable.

bond.kin.turn: |
  Family or not, {{who.name}} was not going to hold back.
  {{foe.name}} was family, and {{who.name}} put that aside.
  Kinship would have to wait.
  {{who.name}} knew {{foe.name}} too well to expect any favours.

bond.strangers.turn: |
  By now the two were hardly strangers, for a fight teaches more than a week of talk.
  {{who.name}} was learning to read {{foe.name}}.
  The stranger’s style was becoming familiar to {{who.name}}.
  {{who.name}} had begun to get the stranger’s measure.

bond.master.end: |
  {{who.name}} still had something to teach {{foe.name}}.
  The teacher had won.
  {{who.name}} had taught {{foe.name}} a great deal, but not enough.

bond.pupil.end: |
  {{foe.name}} had taught {{who.name}} too well.
  The pupil had won.
  There was nothing more for {{who.name}} to learn from {{foe.name}}.

bond.rivals.end: |
  {{who.name}} had won, and {{foe.name}} would be hearing about it for years.
  {{who.name}} had beaten {{who.own}} rival.
  The rivalry was not over, but {{who.name}} had won.
  This round of the rivalry went to {{who.name}}.
  After all those years, {{who.name}} had {{foe.name}} beaten.

bond.kin.end: |
  {{who.name}} had won, and the family would have to be told.
  Kin or not, {{who.name}} had won.
  {{who.name}} had beaten {{who.own}} own kin.

bond.strangers.end: |
  {{who.name}} had beaten a stranger.
  {{foe.name}} would know {{who.name}} next time.
  {{who.name}} had won, against a stranger.
  They had been introduced now, and {{who.name}} had won.

# They have met before at this table. {{who}} won or lost the last time. {{times}} is how often, if more than twice.
rematch:
  won: |
    {{who.name}} had beaten {{foe.name}} last time.
    The last meeting between {{who.name}} and {{foe.name}} had gone {{who.names}} way.
    {{foe.name}} had lost to {{who.name}} before.
    {{who.name}} and {{foe.name}} had met {{times}} times, and {{who.name}} had won the last.
    It was a rematch, and {{foe.name}} had lost last time.
    {{who.name}} had won against {{foe.name}} before.
  lost: |
    {{foe.name}} had beaten {{who.name}} last time.
    The last meeting between {{who.name}} and {{foe.name}} had gone {{foe.his}} way.
    {{who.name}} had lost to {{foe.name}} before.
    {{who.name}} and {{foe.name}} had met {{times}} times, and {{foe}} had won the last.
    It was a rematch, and {{who.name}} had lost last time.
    {{foe.name}} had won against {{who.name}} before.
  not-won not-lost: |
    {{who.name}} and {{foe.name}} had met before, and settled nothing.

rematch.end:
  won: |
    {{who.name}} had won again.
    Once more, {{who.name}} had beaten {{foe.him}}.
    It ended as before, with {{who.name}} the winner.
    {{foe.names}} revenge would have to wait.
    {{who.name}} had beaten {{foe.him}} again.
  lost: |
    {{who.name}} had paid {{foe.him}} back for last time.
    This time {{who.name}} had won.
    That made up for {{who.names}} last defeat.
    {{who.name}} had got even.
  not-won not-lost: |
    This time {{who.name}} had settled it.

# {{wound}} is from his last duel.
old-wound:
  by-foe: |
    {{who.name}} still had a mark from {{foe.name}} on {{who.own}} {{wound}}.
    {{who.names}} {{wound}} still ached from {{foe.names}} last blow.
    {{foe.name}} had left {{who.name}} a scar on the {{wound}}.
  not-by-foe: |
    {{who.names}} {{wound}} still ached from {{who.own}} last duel.
    {{who.name}} had an old wound in the {{wound}}.

montage.stakes:
  prize: |
    Victory secured {{stakes}}.
    The winners claimed {{stakes}}.
    Nobody else would be claiming {{stakes}}.
    That decided the fight for {{stakes}}.
  not-question not-prize: |
    The matter of {{stakes}} ended there.
    That ended the trouble over {{stakes}}.
    Nobody argued about {{stakes}} after that.
    So the dispute over {{stakes}} was closed.
    There was no more to say about {{stakes}}.
    The question of {{stakes}} was settled.
  question: |
    Now it was clear {{stakes}}.
    That settled {{stakes}}.
  prize not-alone: |
    The party had won the fight for {{stakes}}.
    So ended the fight for {{stakes}}.
    {{stakes}} went to the party.
    The party could claim {{stakes}}.
