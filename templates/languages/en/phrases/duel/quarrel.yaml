# What the duel is about. {{stakes}} is a noun phrase or a question, so it must be able to follow "over".
# What the duel is about. {{stakes}} is a noun phrase, or with "question" such as "who would rule".
# With "first", nobody has been named yet.
stakes:
  not-first question not-further: |
    [Whoever|The one who] [walked away|was left standing] would have [settled|decided] {{stakes}}.
    There was no [other|quieter|better] way left to [settle|decide] {{stakes}}.
    [Talk|Argument|Reason] had failed to [settle|decide] {{stakes}}.
  first question not-crowd: |
    {{who.name}} and {{foe.name}} [could not|had failed to|would never] agree {{stakes}}, and [there was|that left] [only|just] one [other|quick] way to find out.
    It would take a [fight|duel] between {{who.name}} and {{foe.name}} to [decide|settle] {{stakes}}.
  further question: |
    , and now a [fight|duel] between them would [decide|settle] {{stakes}}
    , but it would [still|now] take a [fight|duel] to [decide|settle] {{stakes}}
  not-first not-question not-prize not-montage not-further: |
    The [quarrel|trouble|dispute] was [over|about] {{stakes}}, and it had [gone|got] [beyond|past] [words|talking|apology].
    It had [begun|started] over {{stakes}}, and nobody would [give way|yield|back down].
  not-first not-question montage: |
    The [trouble|quarrel|fight|business] had [begun|started|arisen] over {{stakes}}.
    They had [differed|fallen out] [about|over] {{stakes}}.
    [They|The two sides] [fought|clashed|quarrelled] [over|about] {{stakes}}.
  not-first prize not-montage not-further: |
    [Whoever|The one who] [stayed up|lasted|won] would [have|get|take|claim] {{stakes}}.
  not-first prize not-crowd not-montage not-further: |
    [Only one|Just one] of [them|the two] could [have|take|claim] {{stakes}}, and neither [would|meant to|cared to] [step aside|be the other|give way].
    Both [wanted|were after|claimed] {{stakes}}, and neither had [proposed|suggested] [sharing|tossing a coin|drawing lots].
  first not-question not-prize not-crowd: |
    What [lay|stood] between {{who.name}} and {{foe.name}} was {{stakes}}, and it had [gone|got] [beyond|past] [words|talking|apology].
    {{who.name}} and {{foe.name}} had [fallen out|quarrelled|clashed] over {{stakes}}, too [badly|bitterly|deeply] for [anyone|a third party|friends] to [mend|patch up|smooth over].
  first prize not-crowd: |
    {{who.name}} wanted {{stakes}}. So did {{foe.name}}.
    Within the [hour|day] either {{who.name}} or {{foe.name}} would [have|hold] {{stakes}}, and the [other|loser] only [bruises|regrets|scars].
    Only one [thing|obstacle] [stood|lay|remained] between {{who.name}} and {{stakes}}, and that was {{foe.name}}.
  further prize: |
    , and [only|just] one could [have|take|claim|keep] {{stakes}}
    , and each [wanted|needed] {{stakes}}
    , and now both [wanted|were after|claimed] {{stakes}}
    , which [counted for|meant] [little|nothing] now, with {{stakes}} to be [won|had]
  further not-prize not-question: |
    , and now they had [fallen out|quarrelled|come to blows] over {{stakes}}
    , and it [took|needed] {{stakes}} to [bring|drive] them to [this|blows]
  not-first prize montage: |
    Both sides [wanted|claimed|needed|coveted] {{stakes}}.

stakes.words: |
  The stakes were plain: {{words}}

stakes.turn:
  prize behind not-crowd: |
    Had it [stopped|ended] [there|then], {{foe.name}} would have [walked off|gone home|left] with {{stakes}}.
    {{foe.name}} [all but|very nearly|as good as] had {{stakes}} by now, and [needed|had] only to [keep|hold|fend] {{who.name}} off a [little|minute] longer.
  prize behind: |
    One more [bad|careless|unlucky] [minute|exchange], and {{who.name}} could [forget|give up on|stop hoping for] {{stakes}}.
  prize ahead: |
    {{who.name}} was [close|near] enough to {{stakes}} now to [grow careful|fear a slip|taste it].
    If {{foe.name}} [still|really] [wanted|meant to have] {{stakes}}, {{who.name}} would have to be [stopped|checked], and [soon|quickly].
  prize not-behind not-ahead not-crowd: |
    [So far|Until then|Up to now] no [onlooker|judge|gambler] could have [said|told|guessed] whether {{who.name}} or {{foe.name}} would [end up with|get|leave with] {{stakes}}.
    Neither {{who.name}} nor {{foe.name}} had [yet|so far] [deserved|earned] {{stakes}}.
  prize last: |
    [In the end|After all that], {{stakes}} [hung|depended] on one [exchange|move].
  not-prize not-question behind not-crowd: |
    Had it [stopped|ended] [there|then], {{foe.name}} would have had the [last|final] word on {{stakes}}.
  not-prize not-question not-behind not-crowd: |
    It had [begun|started] over {{stakes}}, but by now {{foe.name}} had given {{who.name}} [fresher|newer|sorer] [reasons|grievances].

stakes.turn.words:
  behind: |
    [Two|Three] more [mistakes|slips|errors], and {{who.name}} would [lose|forfeit] what {{who}} had [come|fought] for.
    Had it [stopped|ended] [there|then], {{who.name}} would have [left|gone home|limped off] [empty-handed|with nothing].
  behind prize: |
    The prize was [all but|very nearly|as good as] {{foe.names}}, and {{foe}} had begun to [fight|move|look] as if {{foe}} knew it.
  ahead: |
    Only {{foe.name}}, [tiring|flagging|failing] now, [stood|remained] between {{who.name}} and what {{who}} had [come|fought] for.
    What {{foe.name}} had come for was [slipping|sliding|drifting] [away|out of reach], and {{who.name}} was not [going|about|likely] to [wait|pause|relent].
  ahead prize: |
    {{foe.name}} could [feel|see] the prize [going|slipping|sliding away].
  not-behind not-ahead: |
    {{who.name}} could [still|even now] have [walked away|stepped back|yielded], and let {{foe.name}} [have|take|keep] everything. {{who.name}} stayed.
    So much [hung|depended|rested] on it that {{who.name}} [dared|could] not [rush|hurry|gamble], nor {{foe.name}} [wait|stall|rest].
    Whichever of {{who.name}} and {{foe.name}} [slipped|blinked|erred] next would [lose|forfeit] [everything|the lot].
  not-behind not-ahead prize: |
    The prize still [lay|hung|sat] [halfway|squarely|midway] between {{who.name}} and {{foe.name}}.

# With "further", the last sentence has said who won.
stakes.end:
  prize not-further: |
    {{who.name}} had won {{stakes}}.
    There was nobody [left|now|any longer] between {{who.name}} and {{stakes}}.
    It had [cost|taken] [enough|a good deal|plenty], but {{who.name}} had [won|earned] {{stakes}}.
  not-question not-prize not-further: |
    The [last|final] word [on|about] {{stakes}} was {{who.names}}.
    Whatever was [left|still] to be said about {{stakes}}, it was {{who.name}} who would [say|be saying] it.
    {{foe.name}} would not [raise|bring up|reopen] the [matter|subject|question] of {{stakes}} with {{who.name}} [again|in a hurry|for some time].
  not-question not-prize further: |
    [Nothing more|No more|Little more] was said about {{stakes}}.
    As for {{stakes}}, that was [settled|closed|over] too.
  question not-further: |
    It was for {{who.name}}, now, to say {{stakes}}.
    {{who.name}} had won, and [nobody|no one] [asked|needed to ask] again {{stakes}}.
  question further: |
    [Nobody|No one] [asked|needed to ask] again {{stakes}}.
    That [settled|left no doubt] {{stakes}}.
  prize further not-crowd: |
    With that, {{stakes}} [went|passed|fell] to {{who.name}}.
    That left nobody between {{who.name}} and {{stakes}}.
  prize further crowd: |
    The winners [took|claimed] {{stakes}}.
  prize not-further not-prone: |
    {{who.name}} [waited|stood] [a moment|a little] longer, in case there was more. There was not, and {{who}} had won {{stakes}}.

stakes.end.words:
  not-further not-crowd: |
    {{who.name}} had what {{who}} had [come|fought] for.
    It would be as {{who.name}} [wanted|wished], then.
  not-further crowd: |
    {{who.name}} had won what was being fought [for|over].
  not-further prize: |
    The prize was {{who.names}}.
    {{who.name}} had [paid|worked] [dearly|hard] for the prize, and {{foe.name}} was in no [state|condition] to dispute it.
  further not-crowd: |
    {{who}} had what {{who}} had [come|fought] for.
  further prize not-crowd: |
    The prize was {{who.names}}.
    That left only the prize to [collect|claim|see to].
  further crowd: |
    The winners had what they [wanted|had fought for].

stakes.open: |
  The matter of {{stakes}} would have to wait.
  The matter of {{stakes}} stayed open.

# What the two are to each other. Under "master" {{who}} taught {{foe}}, and under "pupil" was taught.
bond.master: |
  {{who.name}} had taught {{foe.name}} how to [stand|fall|hold a guard], how to [breathe|wait|move] and where to [look|strike].
  [Most|Much|The best] of what {{foe.name}} knew of [fighting|arms|combat], {{who.name}} had taught.
  {{foe.name}} had once been {{who.names}} pupil.

bond.pupil: |
  {{who.name}} had learned to fight from {{foe.name}}, one [bruise|correction|mistake] at a time.
  It was {{foe.name}} who had [first|once] [shown|taught] {{who.name}} how to [stand|hold a guard|take a fall].
  {{who.name}} had once been {{foe.names}} pupil.

bond.rivals:
  first: |
    {{who.name}} and {{foe.name}} had been [measuring themselves against|keeping score against|trying to outdo] each other for years.
    The rivalry between {{who.name}} and {{foe.name}} was an old one.
  not-first: |
    They had been rivals for [longer|more years] than either [cared|liked] to [count|admit|remember].
    {{who.name}} and {{foe.name}} were old rivals.

bond.kin:
  first: |
    {{who.name}} and {{foe.name}} were of one [blood|family].
    {{who.name}} was {{foe.names}} own [flesh and blood|kin].
  not-first: |
    The two were of one [blood|family].
    They were family.

bond.strangers:
  first: |
    Until that [day|hour] {{who.name}} and {{foe.name}} had never [set eyes on|laid eyes on|met] each other.
    {{who.name}} knew nothing [about|of] {{foe.name}} [except|beyond] what [showed|could be seen].
  not-first: |
    Neither had [ever|so much as] [seen|met] the other before.
    They were strangers.

bond.master.turn: |
  {{who.name}} had [corrected|scolded|drilled] {{foe.name}} [a hundred|a thousand|too many] times not to know which [faults|habits|mistakes] had never [quite|really] been cured.
  {{who.name}} had not taught {{foe.him}} everything.

bond.pupil.turn: |
  {{who.name}} had [spent|passed] years [watching|studying|copying] {{foe.name}} from [three|five|six] [feet|paces] away, and had [learned|gathered|stolen] more than {{foe}} [meant|intended|thought] to teach.
  {{who.name}} had [forgotten|wasted] none of {{foe.names}} [lessons|teaching].

bond.rivals.turn: |
  {{who.name}} had [brooded|puzzled|lain awake] over {{foe.names}} [habits|tricks|style] too [often|long] for {{foe.name}} to [surprise|fool] {{who.him}} now.
  {{who.name}} had [studied|watched|resented] {{foe.name}} for [years|too long], and knew {{foe.names}} [weak|soft|slow] [side|spots].

bond.kin.turn: |
  Family or not, {{who.name}} had [finished|done] with [sparing|indulging] {{foe.name}}.
  {{foe.name}} was family, and {{who.name}} [put|set] that [aside|out of mind].

bond.strangers.turn: |
  {{foe.name}} was [hardly|scarcely|no longer] a stranger, for this [fight|duel|hour] had [told|taught|shown] {{who.name}} more about {{foe.name}} than [a week|a month|years] of [talk|acquaintance].
  {{who.name}} was [learning|beginning] to read {{foe.name}}.

bond.master.end: |
  {{who.name}} [still|evidently] had [lessons|something|things] to teach {{foe.name}}.
  {{who.name}} had taught {{foe.name}} [much|plenty|a great deal], but [evidently|clearly] not enough.

bond.pupil.end: |
  {{foe.name}} had taught {{who.name}} too well.
  The pupil had won.
  There was nothing [more|left] for {{who.name}} to learn from {{foe.name}}.

bond.rivals.end: |
  {{who.name}} had won, and {{foe.name}} would [hear|be hearing] [about|of] it for [years|a long time].
  {{who.name}} had [beaten|bested|outfought] {{who.own}} rival.
  It [settled|cured|ended] nothing, but {{who.name}} had won.
  {{foe.name}} would [want|demand|be wanting] another [try|chance|day] at {{who.name}}, and soon.
  After all those years, {{who.name}} had {{foe.name}} beaten.

bond.kin.end: |
  {{who.name}} had won, and the family would [want|need|expect] [telling|an explanation|to know why].
  Kin or not, {{who.name}} had won.
  {{who.name}} had [beaten|felled|defeated] {{who.own}} own [blood|kin].

bond.strangers.end: |
  {{who.name}} had [won|prevailed], and still knew [little|almost nothing] about {{foe.name}}.
  {{who.name}} had [beaten|felled|defeated] a stranger.
  {{foe.name}} would [know|remember] {{who.name}} next time.

# They have met before at this table. {{who}} won or lost the last time. {{times}} is how often, if more than twice.
rematch:
  won: |
    {{who.name}} had beaten {{foe.name}} last time.
    The last meeting between {{who.name}} and {{foe.name}} had gone {{who.names}} way.
    {{foe.name}} had lost to {{who.name}} before.
    {{who.name}} and {{foe.name}} had met {{times}} times, and {{who.name}} had won the last.
    It was a [rematch|return match], and {{foe.name}} had lost [last time|before].
    {{who.name}} had won against {{foe.name}} before.
  lost: |
    {{foe.name}} had beaten {{who.name}} last time.
    The last meeting between {{who.name}} and {{foe.name}} had gone {{foe.his}} way.
    {{who.name}} had lost to {{foe.name}} before.
    {{who.name}} and {{foe.name}} had met {{times}} times, and {{foe}} had won the last.
    It was a [rematch|return match], and {{who.name}} had lost [last time|before].
    {{foe.name}} had won against {{who.name}} before.
  not-won not-lost: |
    {{who.name}} and {{foe.name}} had met before, and settled nothing.

rematch.end:
  won: |
    {{who.name}} had won again.
    Once more, {{who.name}} had beaten {{foe.him}}.
    It ended as before, with {{who.name}} the winner.
    {{foe.names}} revenge would have to wait.
    {{who.name}} had [beaten|defeated|bested] {{foe.him}} again.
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
    {{who.name}} still [had|bore|carried] a [mark|scar] from {{foe.name}} on {{who.own}} {{wound}}.
    {{who.names}} {{wound}} still ached from {{foe.names}} last blow.
    {{foe.name}} had left {{who.name}} a scar on the {{wound}}.
  not-by-foe: |
    {{who.names}} {{wound}} still ached from {{who.own}} last duel.
    {{who.name}} had an old wound in the {{wound}}.

montage.stakes:
  prize: |
    [Victory|The win] [secured|brought] {{stakes}}.
  not-question not-prize: |
    The [matter|business|question] of {{stakes}} [ended|closed] there.
    The [business|affair] of {{stakes}} [ended there|was over].
    The [matter|question] of {{stakes}} was [settled|closed].
  question: |
    Now it was [clear|plain|known] {{stakes}}.
    Victory [settled|left no doubt] {{stakes}}.
  prize not-alone: |
    {{stakes}} [went|fell|belonged] to the [party|winners].
    The party [took|claimed|had won|could claim] {{stakes}}.
