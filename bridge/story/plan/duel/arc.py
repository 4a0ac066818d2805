"""The shape of a whole duel, read from who was ahead."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bridge.rules.beats import Beat
from bridge.story.plan.duel.steps import Step

CLEAR_LEAD = 0.12
_WELL_BEHIND = 0.25
_NEARLY_SPENT = 0.3
_BARELY_TOUCHED = 0.75
_LONG = 14


@dataclass(frozen=True)
class Arc:
    shape: str
    """`rout`, `comeback`, `see-saw`, `grind`, `ruin`, `swift`, `steady`, or `open` while nobody has won."""
    ending: Beat | None
    turning_point: Step | None = None
    narrow: bool = False
    """The winner had almost nothing left."""


Sides = Sequence[Sequence[str]]


def lead(footing: Mapping[str, float], who: str | None, sides: Sides) -> float:
    """Of their side, over the best placed of the others."""
    left = [(who in side, sum(footing.get(each, 0) for each in side) / len(side)) for side in sides]
    return sum(it for own, it in left if own) - max((it for own, it in left if not own), default=0)


def arc_of(steps: Sequence[Step], sides: Sides) -> Arc:
    end = next((step for step in steps if step.kind == "ending"), None)
    attempts = [step for step in steps if step.kind == "attempt"]
    if end is None and attempts:
        # Seen from the side of whoever leads, so that little has to be retold if they go on to win.
        footing = steps[-1].footing
        return Arc("open", None, _turning_point(attempts, max(footing, key=footing.__getitem__), sides))
    if end is None or end.beat.who not in end.footing or not attempts:
        return Arc("ruin" if end and end.beat.detail == "both-fell" else "open", end.beat if end else None)
    winner = end.beat.who or ""
    leads = [lead(step.footing, winner, sides) for step in attempts]
    aheads = [ahead > 0 for ahead in leads if abs(ahead) >= CLEAR_LEAD]
    level = any(step.kind == "stage" and step.beat.detail for step in steps)
    left = end.footing[winner]
    if len(attempts) <= 3:
        return Arc("swift", end.beat, narrow=left <= _NEARLY_SPENT)
    if sum(one != other for one, other in pairwise(aheads)) >= 3:
        shape = "see-saw"
    elif min(leads) <= -_WELL_BEHIND:
        shape = "comeback"
    elif left >= _BARELY_TOUCHED and not level:
        shape = "rout"
    else:
        shape = "grind" if len(attempts) >= _LONG else "steady"
    # The last blow is the ending, and no turn.
    return Arc(shape, end.beat, _turning_point(attempts[:-1], winner, sides), left <= _NEARLY_SPENT or level)


def _turning_point(attempts: Sequence[Step], winner: str, sides: Sides) -> Step | None:
    """The winner's greatest gain since their worst moment."""
    leads = [lead(step.footing, winner, sides) for step in attempts]
    worst = max(place for place, ahead in enumerate(leads) if ahead == min(leads)) if min(leads) < 0 else 0
    gains = {
        step: lead(step.footing, winner, sides) - lead(step.footing_before, winner, sides)
        for step in attempts[worst:]
        if step.gainer == winner
    }
    return max((step for step in gains if gains[step] > 0), key=gains.__getitem__, default=None)
