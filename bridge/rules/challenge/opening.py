"""From the challenge to the first turn."""

from bridge.errors import Refusal
from bridge.rules.challenge.events import Accepted, Challenged, OrderSet, RoundBegan
from bridge.rules.challenge.moves import Accept, CallOut, Refuse
from bridge.rules.challenge.state import ChallengeState, may_challenge
from bridge.rules.moves import Move
from bridge.rules.narrative.events import InitiativeRolled
from bridge.rules.narrative.initiative import initiative_order, roll_initiative
from bridge.rules.narrative.moves import Initiative
from bridge.rules.ruling import Ruling
from bridge.translatable import _, listed


def decide(ruling: Ruling[ChallengeState], move: Move) -> None:
    match move:
        case CallOut():
            _call_out(ruling, move)
        case Accept() | Refuse():
            _answer(ruling, move)
        case Initiative():
            _initiative(ruling, move)


def _call_out(ruling: Ruling[ChallengeState], move: CallOut) -> None:
    state, fighter = ruling.state, ruling.state.fighters[move.by]
    if state.challenger:
        raise Refusal("not-now", _("The challenge has already been made."))
    if fighter not in state.standing or not may_challenge(fighter):
        raise Refusal(
            "cannot-challenge",
            _("Only a duelist who is a PC or a nemesis may challenge, not {fighter}.", fighter=fighter.name),
        )
    if move.range not in (None, "engaged", "short"):
        raise Refusal(
            "too-far",
            _("A challenge is made at engaged or short range, not {range}. Close in first.", range=_(move.range)),
        )
    ruling.emit(Challenged(who=move.by, range=move.range or ("engaged" if state.range == "engaged" else "short")))


def _answer(ruling: Ruling[ChallengeState], move: Accept | Refuse) -> None:
    state = ruling.state
    if state.challenger is None or state.accepted:
        raise Refusal("not-now", _("There is no challenge waiting for an answer."))
    challenged = state.foes(state.challenger)
    if state.fighters[move.by] not in challenged:
        raise Refusal(
            "not-your-turn",
            _("It is for {names} to answer the challenge.", names=listed((it.name for it in challenged), either=True)),
        )
    if isinstance(move, Refuse):
        ruling.end("refused", "refused", loser=move.by)
        return
    ruling.emit(Accepted(who=move.by))
    for fighter in state.standing:
        if fighter.sheet.initiative:
            ruling.emit(InitiativeRolled(who=fighter.id, skill=None, roll=fighter.sheet.initiative))
    begin_if_ready(ruling)


def _initiative(ruling: Ruling[ChallengeState], move: Initiative) -> None:
    require_accepted(ruling.state)
    require_in(ruling.state, move.by)
    roll_initiative(ruling, move)
    begin_if_ready(ruling)


def begin_if_ready(ruling: Ruling[ChallengeState]) -> None:
    state = ruling.state
    if state.accepted and not state.order and (duelists := initiative_order(state)):
        order = [who for duelist in duelists for who in state.fighters if state.joined.get(who, who) == duelist]
        ruling.emit(OrderSet(order=order))
        ruling.emit(RoundBegan(round=1))


def require_in(state: ChallengeState, who: str) -> None:
    if who in state.out:
        raise Refusal("out-of-the-duel", _("{name} is out of the duel.", name=state.fighters[who].name))


def require_accepted(state: ChallengeState) -> None:
    if not state.accepted:
        step = (
            _("{name} must accept", name=state.foe(state.challenger).name)
            if state.challenger
            else _("someone must challenge")
        )
        raise Refusal("not-now", _("The duel has not begun: {step} first.", step=step))
