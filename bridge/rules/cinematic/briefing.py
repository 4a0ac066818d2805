"""A cinematic duel, explained as it goes."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from bridge.arenas.translation import feature_name
from bridge.rules.cinematic.events import DestinyFlipped, RoundDecided
from bridge.rules.cinematic.state import CinematicState, Declaration
from bridge.rules.events import Event
from bridge.rules.narrative.briefing import CONDITIONS, injuries
from bridge.rules.narrative.initiative import initiative_tie
from bridge.rules.prompts import Briefing
from bridge.translatable import _, joined

_GOAL = _(
    "Win rounds to take Destiny Points. When a stage ends, each is wounded by the points that the foe "
    "holds. Whoever passes a threshold loses."
)
_SUDDEN_DEATH = _("Both are still standing, so the next round that is won decides the duel.")


def briefing(state: CinematicState, events: Sequence[Event]) -> Briefing:
    news = [] if state.ending else [*initiative_tie(state, events), *_round(state, events)]
    goal = _SUDDEN_DEATH if state.sudden_death else _GOAL
    return Briefing(goal, state.order() if state.leader else (), news, injuries(events), CONDITIONS)


def hints(state: CinematicState) -> dict[str, str]:
    lead = _("The leader says first what they will try, and the foe answers. Then both roll.")
    return {
        "start-stage": _("The Destiny Points are shared out evenly, and both roll for the lead."),
        "initiative": _("The winner leads: they declare first in every round of this stage."),
        "declare": _("Pick how you meet it. Then both roll, and more successes win.") if state.actions else lead,
        "flip": _("To flip is to take one of the foe's Destiny Points. Hold back leaves it, to spare them its wound."),
        "recover": _("Each success takes off 1 strain. It is optional, once between stages."),
    }


def _round(state: CinematicState, events: Sequence[Event]) -> Iterator[str]:
    if state.deadlocked:
        yield _("A tie: both are past a threshold by the same amount, so the GM names the victor.")
    elif state.phase == "spending":
        yield _verdict(state, events)
    elif state.phase == "checks":
        if state.sudden_death > 1 and not state.actions:
            yield _("That was a draw, so they go again.")
        for who, action in state.actions.items():
            yield _declared(state.fighters[who].name, action, leads=who == state.leader)


def _declared(name: str, action: Declaration, *, leads: bool) -> str:
    what = _("the Force power {power}", power=action.power) if action.power else _(action.skill)
    what = _("{what}, using {using}", what=what, using=feature_name(action.using)) if action.using else what
    words = (
        _("{name} leads with {what}", name=name, what=what)
        if leads
        else _("{name} answers with {what}", name=name, what=what)
    )
    return _("{words}: “{intent}”", words=words, intent=action.intent) if action.intent else joined("", (words, "."))


def _verdict(state: CinematicState, events: Sequence[Event]) -> str:
    since = list(takewhile(lambda event: not isinstance(event, RoundDecided), events))
    verdict = next(event for event in events if isinstance(event, RoundDecided))
    if verdict.winner is None:
        tied = any(held.roll.succeeded for held in state.held.values())
        why = _("the two rolls tie") if tied else _("neither succeeded")
        return _("A draw: {why}, so no point changes hands.", why=why)
    how = ""
    if not verdict.margin:
        triumphs = {held.roll.triumph for held in state.held.values()}
        how = _(" on {symbol}, the successes being tied", symbol=_("Triumphs") if len(triumphs) > 1 else _("Advantage"))
    flipped = any(isinstance(event, DestinyFlipped) and event.cause == "attack" for event in since)
    outcome = _("takes a Destiny Point") if flipped else _("takes no point")
    return _(
        "{name} wins the round{how}, and {outcome}.", name=state.fighters[verdict.winner].name, how=how, outcome=outcome
    )
