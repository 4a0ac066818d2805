"""The attempts that are passed over. They get a sentence only if they changed who was winning."""

from collections import Counter
from collections.abc import Sequence

from bridge.story.plan.duel.arc import CLEAR_LEAD
from bridge.story.plan.duel.memory import Memory
from bridge.story.plan.duel.steps import COUNTERS, Step
from bridge.story.plan.duel.telling import Telling
from bridge.story.plan.duel.verb_phrases import style_of

_WORTH_TELLING = 0.2


def gains_in(run: Sequence[Step]) -> Counter[str]:
    """In the rules' own points: a contest that is won counts as one."""
    gains: Counter[str] = Counter()
    for step in run:
        if step.find("verdict"):
            gains.update(filter(None, [step.gainer]))
            continue
        for beat in (moment.beat for moment in step.rest):
            if beat.kind in COUNTERS and beat.cause in ("attack", "reaction") and beat.foe:
                gains[beat.foe] += abs(beat.amount)
    return +gains


def tell_fold(telling: Telling, memory: Memory, run: Sequence[Step]) -> None:
    """Contests need none, since their stage's wounds will show who had the better of it."""
    first, memory.attempts = not memory.attempts, memory.attempts + len(run)
    gains = gains_in(run)
    if not gains or len(telling.lineup.duelists) > 2 or run[0].find("verdict"):
        return
    who = max(gains, key=gains.__getitem__)
    before, after = (telling.lead(footing, who) for footing in (run[0].footing_before, run[-1].footing))
    is_even = 2 * gains[who] == sum(gains.values())
    if is_even or before >= CLEAR_LEAD or after <= -CLEAR_LEAD or after - before < _WORTH_TELLING:
        return
    cue, wins = telling.cue(run[0], who), [step.winning for step in run if step.winning and step.gainer == who]
    styles = {style_of(beat, cue) for beat in wins if not (beat.using or beat.intent)}
    telling.narrator.stop()
    telling.narrator.start_afresh()
    telling.say("fold.gain", cue.given({"first": first, "behind": before <= -CLEAR_LEAD}).given(styles))
    telling.narrator.stop()
    memory.shown, memory.passed, memory.pressing = True, 0, who


def pass_over(telling: Telling, memory: Memory, step: Step) -> None:
    """Nothing that comes next may seem to follow straight from what was told before."""
    for moment in step.attempts:
        memory.luck.pop(moment.beat.who, None)
        memory.latest.pop(moment.beat.who, None)
        telling.blinded.discard(moment.beat.who)
    memory.last = memory.attempt = memory.got_through = memory.favoured = None
    memory.passed += 1
    telling.props.clear()
