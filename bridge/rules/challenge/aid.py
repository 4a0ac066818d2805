"""Bystanders who assist a duelist, or join in."""

from collections.abc import Iterator

from bridge.errors import Refusal
from bridge.rules.challenge.events import Aided
from bridge.rules.challenge.moves import Assist, Join
from bridge.rules.challenge.opening import require_accepted
from bridge.rules.challenge.state import ChallengeState
from bridge.rules.narrative.events import BonusGiven
from bridge.rules.prompts import Prompt
from bridge.rules.ruling import Ruling
from bridge.translatable import _


def aid(ruling: Ruling[ChallengeState], move: Assist | Join) -> None:
    state, helper = ruling.state, ruling.state.fighters[move.by]
    require_accepted(state)
    if helper in state.duelists or move.by in state.joined:
        raise Refusal("already-in", _("{helper} is already in the duel.", helper=helper.name))
    helps = move.helps or (helper.sheet.ally_of and state.find(helper.sheet.ally_of))
    if not helps or state.fighters[helps] not in state.standing:
        raise Refusal("not-a-duelist", _("Say which of the duelists {helper} 'helps'.", helper=helper.name))
    if isinstance(move, Join) and not state.physical:
        raise Refusal("cannot-join", _("Nobody joins a social duel. They may assist instead."))
    ruling.emit(Aided(who=move.by, helps=helps, how=move.move))
    if isinstance(move, Assist):
        ruling.emit(BonusGiven(who=helps, kind="boost", why=_("Help from {helper}", helper=helper.name)))


def aid_prompts(state: ChallengeState) -> Iterator[Prompt]:
    for other in state.setup.others:
        if other.id in state.joined:
            continue
        ally = other.ally_of and state.find(other.ally_of)
        for duelist in (it for it in state.standing if not ally or state.side_of(it.id) == state.side_of(ally)):
            helping = {"by": other.id, "helps": duelist.id}
            if other.id not in state.assisting:
                label = _("Assist {duelist}", duelist=duelist.name)
                yield Prompt(other.id, {"move": "assist", **helping}, label, "aid", weight=0.1 * bool(ally))
            if state.physical:
                label = _("Join {duelist}", duelist=duelist.name)
                yield Prompt(other.id, {"move": "join", **helping}, label, "aid", weight=0)
