# What the duel is about. {{stakes}} is a noun phrase, or with "question" such as "who would rule".
# With "first", nobody has been named yet.
stakes:
  not-first question not-further: |
    The fight would settle {{stakes}}.
    There was no other way left to decide {{stakes}}.
    Talk had failed to settle {{stakes}}.
    Now they would find out {{stakes}}.
    It remained to be seen {{stakes}}.
    The question was {{stakes}}.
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
    The cause was {{stakes}}.
    They disagreed about {{stakes}}.
    It all went back to {{stakes}}.
    This was about {{stakes}}.
    Tempers had risen over {{stakes}}.
    They were at odds over {{stakes}}.
    Words had failed to settle the matter of {{stakes}}.
    The trouble had started over {{stakes}}.
    Nobody would give an inch over {{stakes}}.
    They meant to have it out over {{stakes}}.
    What divided them was {{stakes}}.
    There was bad blood over {{stakes}}.
    They had quarrelled over {{stakes}}.
    {{stakes}} had brought them to this.
  not-first not-question montage: |
    At stake was {{stakes}}.
    The quarrel concerned {{stakes}}.
    At issue was {{stakes}}.
    It had started with a dispute about {{stakes}}.
    The trouble concerned {{stakes}}.
    The trouble had begun over {{stakes}}.
    The fight was about {{stakes}}.
    This was about {{stakes}}.
    The dispute concerned {{stakes}}.
    The fighting had started over {{stakes}}.
    Blows had been struck over {{stakes}}.
    The two sides disagreed about {{stakes}}.
    Talk about {{stakes}} had failed.
    The two sides had clashed over {{stakes}}.
  not-first prize not-montage not-further: |
    They were fighting for {{stakes}}.
    It would be a fight for {{stakes}}.
    The fight was for {{stakes}}.
    {{stakes}} would go to the winner.
    Whoever won would have {{stakes}}.
    Victory would mean {{stakes}}.
    They were after {{stakes}}.
    Losing would mean giving up {{stakes}}.
    {{stakes}} hung on the result.
    It was all for {{stakes}}.
    Nobody was willing to give up {{stakes}}.
  not-first prize not-crowd not-montage not-further: |
    Both wanted {{stakes}}, and neither would step aside.
    Neither would give up {{stakes}}.
    Both claimed {{stakes}}.
    Each wanted {{stakes}}.
    Only one of them could have {{stakes}}.
    Each meant to have {{stakes}}.
    Both had come for {{stakes}}.
  first not-question not-prize not-crowd: |
    The quarrel between {{who.name}} and {{foe.name}} was over {{stakes}}, and it had gone beyond words.
    {{who.name}} and {{foe.name}} had fallen out over {{stakes}}.
    It was over {{stakes}} that {{who.name}} and {{foe.name}} came to fight.
    Nothing that {{who.name}} or {{foe.name}} could say about {{stakes}} was going to settle it.
    {{who.name}} and {{foe.name}} had argued about {{stakes}} for long enough.
    {{who.name}} and {{foe.name}} were at odds over {{stakes}}.
    {{who.name}} had quarrelled with {{foe.name}} over {{stakes}}.
    {{stakes}} had set {{who.name}} against {{foe.name}}.
    {{who.name}} and {{foe.name}} could not agree about {{stakes}}.
    There was bad blood between {{who.name}} and {{foe.name}} over {{stakes}}.
    The trouble between {{who.name}} and {{foe.name}} began with {{stakes}}.
  first prize not-crowd: |
    {{who.name}} wanted {{stakes}}. So did {{foe.name}}.
    {{who.name}} and {{foe.name}} were about to fight for {{stakes}}.
    Only one thing stood between {{who.name}} and {{stakes}}, and that was {{foe.name}}.
    Neither {{who.name}} nor {{foe.name}} would give up {{stakes}}.
    {{who.name}} and {{foe.name}} both wanted {{stakes}}.
    Either {{who.name}} or {{foe.name}} would have {{stakes}}.
    To get {{stakes}}, {{who.name}} would have to beat {{foe.name}}.
    {{foe.name}} stood between {{who.name}} and {{stakes}}.
    {{who.name}} and {{foe.name}} each meant to have {{stakes}}.
    {{who.name}} was after {{stakes}}, and so was {{foe.name}}.
    Both {{who.name}} and {{foe.name}} had come for {{stakes}}.
  further prize: |
    , and both wanted {{stakes}}
    , and now they were fighting for {{stakes}}
    , and neither would give up {{stakes}}
    , and each needed {{stakes}}
    , and now both claimed {{stakes}}
    , and only one could have {{stakes}}
    , and each was after {{stakes}}
    , and {{stakes}} would go to the winner
    , and both had come for {{stakes}}
    , and this time the prize was {{stakes}}
    , and each meant to have {{stakes}}
    , and both sought {{stakes}}
    , and now they were after {{stakes}}
    , and {{stakes}} hung on the result
    , and the fight was for {{stakes}}
    , and each hoped to win {{stakes}}
  further not-prize not-question: |
    , and now they had fallen out over {{stakes}}
    , and this quarrel was over {{stakes}}
    , and the trouble was about {{stakes}}
    , and they disagreed about {{stakes}}
    , and now they were at odds over {{stakes}}
    , and tempers had risen over {{stakes}}
    , and the quarrel concerned {{stakes}}
    , and neither would give way over {{stakes}}
    , and {{stakes}} had brought them to blows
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
    At this rate {{who.name}} would never have {{stakes}}.
    {{who.name}} could feel {{stakes}} slipping away.
    To have {{stakes}}, {{who.name}} would need to do better.
  prize ahead: |
    The fight for {{stakes}} was going {{who.names}} way.
    If {{foe.name}} still wanted {{stakes}}, something would have to change soon.
    {{who.name}} was closer now to {{stakes}}.
    {{foe.name}} would not give up {{stakes}} so easily.
    At this rate {{who.name}} would have {{stakes}}.
    {{foe.name}} could feel {{stakes}} slipping away.
    {{foe.name}} still wanted {{stakes}}.
    {{foe.name}} was losing the fight for {{stakes}}.
  prize not-behind not-ahead not-crowd: |
    So far nobody could have said how the fight for {{stakes}} would end.
    Neither was ready to give up {{stakes}}.
    The fight for {{stakes}} was still even.
    Both still wanted {{stakes}}.
    {{stakes}} could still go to either.
    Neither was any nearer to {{stakes}}.
    Each still meant to have {{stakes}}.
    It was too soon to say who would get {{stakes}}.
    Winning {{stakes}} was proving hard work.
    All this was for {{stakes}}.
  prize last: |
    The fight for {{stakes}} came down to one exchange.
  not-prize not-question behind not-crowd: |
    Had it stopped there, {{foe.name}} would have had the last word on {{stakes}}.
    The quarrel over {{stakes}} was going badly for {{who.name}}.
  not-prize not-question not-behind not-crowd: |
    It had begun over {{stakes}}, but by now neither was thinking much about that.
    The matter of {{stakes}} was still not settled.
    Neither had forgotten that this was about {{stakes}}.
    All this was over {{stakes}}.
    Neither would give way about {{stakes}}.
    The dispute over {{stakes}} had come a long way from words.

stakes.turn.words:
  behind: |
    Another mistake or two, and {{who.name}} would lose everything.
    Had it stopped there, {{who.name}} would have left with nothing.
    {{who.name}} could not afford to lose this.
    It was all slipping away from {{who.name}}.
    {{who.names}} hopes were fading.
    {{who.name}} knew what defeat would cost.
    Too much depended on this for {{who.name}} to stop.
    {{who.name}} needed something to change.
    {{who.names}} chances looked poor.
  behind prize: |
    The prize was all but {{foe.names}}.
  ahead: |
    {{who.name}} was close now to what {{who}} had come for.
    What {{foe.name}} had come for was slipping away.
    {{foe.name}} had too much at stake to give up.
    Things were going {{who.names}} way.
    {{who.name}} could sense victory.
    {{foe.name}} had a lot to lose.
    {{who.name}} began to hope.
    {{foe.name}} could not afford much more of this.
    Victory was in sight for {{who.name}}.
    {{foe.name}} knew what losing would mean.
    A little more of this, and {{who.name}} would have {{who.own}} way.
    {{foe.name}} refused to think about losing.
    It looked promising for {{who.name}}.
  ahead prize: |
    {{foe.name}} could feel the prize going.
  not-behind not-ahead: |
    Either could still have walked away and let the other win. Neither did.
    So much hung on it that neither dared to hurry.
    Whoever slipped next might lose everything.
    Nothing was settled yet.
    There was too much at stake to stop.
    Neither dared lose.
    It could go either way.
    Nobody was giving in.
    Both knew the stakes.
    Neither had come this far to back down.
  not-behind not-ahead prize: |
    The prize could still go to either.

# With "further", the last sentence has said who won.
stakes.end:
  prize not-further: |
    {{who.name}} had won the fight for {{stakes}}.
    There was nobody left between {{who.name}} and {{stakes}}.
    The fight for {{stakes}} was over, and {{who.name}} had won.
    {{stakes}} went to {{who.name}}.
    {{who.name}} could claim {{stakes}}.
    {{who.name}} had won, and would have {{stakes}}.
    {{who.name}} had secured {{stakes}}.
    {{foe.name}} could no longer keep {{who.name}} from {{stakes}}.
    With that win, {{who.name}} secured {{stakes}}.
    The prize, {{stakes}}, went to {{who.name}}.
  not-question not-prize not-further: |
    The last word on {{stakes}} was {{who.names}}.
    The quarrel over {{stakes}} had gone {{who.names}} way.
    {{who.name}} had won, and that settled the matter of {{stakes}}.
    {{who.name}} had won the argument about {{stakes}}.
    {{who.name}} had prevailed in the matter of {{stakes}}.
    The dispute over {{stakes}} ended in {{who.names}} favour.
    {{foe.name}} had lost the argument about {{stakes}}.
    As for {{stakes}}, {{who.name}} would have {{who.own}} way.
    {{foe.name}} would have to give way over {{stakes}}.
  not-question not-prize further: |
    Nothing more was said about {{stakes}}.
    That ended the quarrel over {{stakes}}.
    That settled the matter of {{stakes}}.
    So much for {{stakes}}.
    The dispute about {{stakes}} was closed.
    There would be no more arguing over {{stakes}}.
    And all over {{stakes}}.
    The question of {{stakes}} had been answered.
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
    That secured {{stakes}}.
    With the win came {{stakes}}.
    {{foe.name}} could forget about {{stakes}}.
    {{foe.name}} would have to give up {{stakes}}.
    The prize was {{stakes}}.
    It had all been for {{stakes}}.
    {{stakes}} went to the winner.
    Now {{who.name}} could claim {{stakes}}.
  prize further crowd: |
    So ended the fight for {{stakes}}.
    Nobody was left to dispute {{stakes}}.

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
  {{foe.name}} had learned from {{who.name}}.
  {{who.name}} had trained {{foe.name}}.
  {{who.name}} was {{foe.names}} old teacher.
  {{foe.name}} had studied under {{who.name}}.

bond.pupil: |
  {{who.name}} had learned to fight from {{foe.name}}, one bruise at a time.
  It was {{foe.name}} who had first shown {{who.name}} how to stand.
  {{who.name}} had once been {{foe.names}} pupil.
  {{who.name}} had learned from {{foe.name}}.
  {{foe.name}} had trained {{who.name}}.
  {{foe.name}} was {{who.names}} old teacher.
  {{who.name}} had studied under {{foe.name}}.

bond.rivals:
  first: |
    {{who.name}} and {{foe.name}} had been trying to outdo each other for years.
    The rivalry between {{who.name}} and {{foe.name}} was an old one.
    {{who.name}} and {{foe.name}} had long been rivals.
  not-first: |
    They had been rivals for longer than either cared to admit.
    {{who.name}} and {{foe.name}} were old rivals.
    Theirs was an old rivalry.
    They were old rivals.
    The two had competed for years.
    Their rivalry went back a long way.
    Each had always wanted to outdo the other.
    They had long been rivals.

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
  {{who.name}} had not taught {{foe.him}} everything.
  {{who.name}} knew {{foe.names}} style, having taught it.
  The teacher had more to show.
  {{who.name}} remembered {{foe.names}} weak points.
  {{who.name}} had corrected {{foe.names}} faults often enough to know them.

bond.pupil.turn: |
  {{who.name}} had spent years watching {{foe.name}}, and had learned more than was in the lessons.
  {{who.name}} had forgotten none of {{foe.names}} teaching.
  {{who.name}} remembered {{who.own}} lessons.
  {{who.name}} knew how {{foe.name}} liked to fight.
  The pupil had been paying attention.

bond.rivals.turn: |
  {{who.name}} knew {{foe.names}} tricks too well to be surprised by them now.
  {{who.name}} had studied {{foe.name}} for years.
  Losing to {{foe.name}}, of all people, was unthinkable.
  {{who.name}} would not be outdone by {{foe.name}}.
  Old rivalry drove {{who.name}} on.
  {{who.name}} hated losing to {{foe.name}}.

bond.kin.turn: |
  Family or not, {{who.name}} was not going to hold back.
  {{foe.name}} was family, and {{who.name}} put that aside.
  Kinship would have to wait.
  {{who.name}} knew {{foe.name}} too well to expect any favours.
  Blood ties counted for little now.
  {{who.name}} fought on, kin or not.

bond.strangers.turn: |
  {{who.name}} was learning to read {{foe.name}}.
  The stranger’s style was becoming familiar to {{who.name}}.
  {{who.name}} had begun to get the stranger’s measure.
  {{who.name}} knew a little more about {{foe.name}} now.
  {{foe.name}} was less of a mystery by now.
  {{who.name}} had started to notice {{foe.names}} habits.
  Strangers or not, each was learning fast.
  Every exchange told {{who.name}} something new about {{foe.name}}.
  {{who.name}} was still working {{foe.name}} out.

bond.master.end: |
  {{who.name}} still had something to teach {{foe.name}}.
  The teacher had won.
  {{who.name}} had taught {{foe.name}} a great deal, but not enough.
  {{who.name}} was still the master.
  {{foe.name}} still had much to learn.
  {{foe.name}} could not beat {{foe.own}} teacher yet.

bond.pupil.end: |
  {{foe.name}} had taught {{who.name}} too well.
  The pupil had won.
  There was nothing more for {{who.name}} to learn from {{foe.name}}.
  {{who.name}} had beaten {{who.own}} teacher.
  {{who.name}} had outgrown {{foe.names}} lessons.
  The student had passed the master.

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
  {{who.name}} had won, and {{foe.name}} was still family.
  {{foe.name}} had lost to {{foe.own}} own blood.
  The family quarrel had gone {{who.names}} way.
  Family or not, {{foe.name}} had lost.

bond.strangers.end: |
  {{who.name}} had beaten a stranger.
  {{who.name}} had won their first meeting.
  {{foe.name}} would remember {{who.name}} now.
  {{who.name}} had won, hardly knowing whom {{who}} had beaten.
  Their first fight had gone to {{who.name}}.
  {{foe.name}} had lost to a stranger.
  {{who.name}} had won. They were strangers no longer.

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
    The victors took {{stakes}}.
    The losers gave up {{stakes}}.
    The win brought {{stakes}} with it.
    The struggle for {{stakes}} had ended.
  not-question not-prize: |
    The matter of {{stakes}} ended there.
    That ended the trouble over {{stakes}}.
    Nobody argued about {{stakes}} after that.
    So the dispute over {{stakes}} was closed.
    There was no more to say about {{stakes}}.
    The question of {{stakes}} was settled.
    The quarrel over {{stakes}} was finished.
    The argument about {{stakes}} was over.
    The losers dropped the matter of {{stakes}}.
    No more blows were struck over {{stakes}}.
  question: |
    Now it was clear {{stakes}}.
    That settled {{stakes}}.
  prize not-alone: |
    The party had won the fight for {{stakes}}.
    So ended the fight for {{stakes}}.
    {{stakes}} went to the party.
    The party could claim {{stakes}}.
    The party had secured {{stakes}}.
    The party had earned {{stakes}}.
