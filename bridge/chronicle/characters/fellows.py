"""Whom the GM plays as one of the party. With no targets in the log, such a fellow looks just like the enemy."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence

from bridge.chronicle.characters.who_is_who import Character
from bridge.chronicle.fights.actions import MINUTE, Action, Incident, TimelineEntry

_AT_PEACE = 10 * MINUTE
_A_LONG_FIGHT = 120 * MINUTE
_NEAREST = 12


def fellows_in(timeline: Sequence[TimelineEntry]) -> set[Character]:
    """They rolled with the party: once in a time of peace, or twice a save that no blow in the log explains.

    In a game whose attacks and parries are only checks, nothing but their own initiative shows that it is no peace.
    """
    incidents = [it for it in timeline if isinstance(it, Incident)]
    musters = [it for it in incidents if it.deed.kind == "initiative"]
    struck = [it.time for it in timeline if isinstance(it, Action) and it.is_hostile]
    blows = sorted([*struck, *(it.time for it in musters)])
    alike: dict[tuple[str, str], list[Incident]] = defaultdict(list)
    for roll in incidents:
        if roll.deed.kind in ("check", "save") and roll.deed.detail:
            alike[roll.deed.kind, roll.deed.detail].append(roll)
    signs = Counter[Character]()
    for (kind, _), rolls in alike.items():
        for place, own in enumerate(rolls):
            near = (
                it for it in rolls[max(place - _NEAREST, 0) : place + _NEAREST] if abs(it.time - own.time) <= MINUTE
            )
            if own.who and not own.who.hero and len({it.who for it in near if it.who and it.who.hero}) > 1:
                is_calm = bisect(blows, own.time - _AT_PEACE) == bisect(blows, own.time + _AT_PEACE)
                is_calm &= not any(it.who is own.who and 0 <= own.time - it.time <= _A_LONG_FIGHT for it in musters)
                signs[own.who] += 2 if is_calm else kind == "save"
    copies = Counter(who.kind for who in {it.who for it in timeline} if who)
    fallen = {it.who for it in incidents if it.deed.kind == "fall"}
    return {who for who, count in signs.items() if count > 1 and copies[who.kind] == 1 and who not in fallen}
