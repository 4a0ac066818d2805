"""A Duel Challenge, explained as it goes."""

from collections.abc import Sequence

from bridge.rules.challenge.state import ChallengeState
from bridge.rules.events import Event
from bridge.rules.narrative.briefing import CONDITIONS, injuries
from bridge.rules.narrative.initiative import initiative_tie
from bridge.rules.prompts import Briefing
from bridge.translatable import _, counted, joined, listed

_GOAL = _("Each success adds a Challenge point to the foe. Whoever's points or strain fill up first loses.")
_GOAL_OF_SIDES = _(
    "Successes add points to their target. Full points or strain put you out. The last side standing wins."
)

HINTS = {
    "challenge": _("Pick who calls the other out."),
    "initiative": _("More successes go first, for the whole duel."),
    "check": _("Any skill or power will do, if you can say how it wears the foe down."),
}


def briefing(state: ChallengeState, events: Sequence[Event]) -> Briefing:
    news = list(initiative_tie(state, events))
    if (blow := state.blow) and not state.ending:
        points = counted("{count} point", "{count} points", blow.points)
        news.append(
            _(
                "{name} is about to take {points}, and may {talent}.",
                name=state.fighters[blow.target].name,
                points=points,
                talent=_(blow.talent),
            )
        )
    if state.ending == "mutual":
        news.append(_("A tie: both fell at once."))
    return Briefing(_goal(state), list(state.order), news, injuries(events), CONDITIONS)


def _goal(state: ChallengeState) -> str:
    if len(state.leaders) == 2:
        return _GOAL
    sides = (listed(state.fighters[who].name for who in side) for side in state.setup.sides)
    return joined(". ", (joined(_(" against "), sides), _GOAL_OF_SIDES))
