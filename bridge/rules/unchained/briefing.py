"""An Unchained fight, explained as it goes."""

from collections.abc import Iterator, Sequence

from bridge.rules.events import Event
from bridge.rules.prompts import Briefing
from bridge.rules.unchained.events import Acted, AttackResolved
from bridge.rules.unchained.state import UnchainedState
from bridge.translatable import _

_GOAL = _("An attack hits if it beats the target's reaction. The last side with hit points left wins.")
_AGAINST_ENEMIES = _("Enemies never roll: 10 or more works fully, and 7 to 9 in part. The last side standing wins.")
_RESULTS = {
    "hit": _("{attacker} hit {target}."),
    "complication": _("{attacker} hit {target}, with a complication."),
    "miss": _("{attacker} missed {target}."),
    "half-damage": _("{target} took half of the blow from {attacker}."),
    "counter": _("A tie: {target} took the blow, and struck back at {attacker}."),
    "countered-unhurt": _("A tie: {target} struck back at {attacker}, unhurt."),
}

HINTS = {
    "initiative": _("The highest goes first, for the whole fight."),
    "defy-death": _("For a character who is down. The GM says what the total means for them."),
}


def briefing(state: UnchainedState, events: Sequence[Event]) -> Briefing:
    order = [who for who in state.order if state.fighters[who].standing]
    return Briefing(_AGAINST_ENEMIES if state.enemies else _GOAL, order, list(_news(state, events)))


def _news(state: UnchainedState, events: Sequence[Event]) -> Iterator[str]:
    names = {fighter.id: fighter.name for fighter in state.duelists}
    last = next((it for it in events if isinstance(it, AttackResolved | Acted)), None)
    if state.ending == "mutual":
        yield _("A tie: nobody is left standing.")
    elif not state.order and (tied := [fighter.name for fighter in state.unplaced() if fighter.initiative]):
        yield _("Initiative is tied. Still to roll again: {names}.", names=", ".join(tied))
    elif state.blow and state.tie:
        yield _(
            "A tie at {total}, so {name} chooses what comes of it.",
            total=state.tie.roll.total,
            name=names[state.blow.target],
        )
    elif blow := state.blow:
        total = _(" with {total}. A higher reaction stops it", total=blow.roll.total) if blow.roll else ""
        yield _("{name} attacks {target}{total}.", name=names[blow.attacker], target=names[blow.target], total=total)
    elif isinstance(last, AttackResolved):
        yield _(_RESULTS[last.result], attacker=names[last.blow.attacker], target=names[last.blow.target])
