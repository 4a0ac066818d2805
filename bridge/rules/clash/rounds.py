"""A round from staredown to verdict, and whose move it is."""

from bridge.errors import Refusal
from bridge.rules.beats import Finish
from bridge.rules.clash import strife_and_fatigue
from bridge.rules.clash.events import BidMade, BidsRevealed, Did, HitAnswered, OrderSet, RoundBegan
from bridge.rules.clash.moves import Bid
from bridge.rules.clash.state import AMID_BLOWS, Awaited, ClashState, Samurai
from bridge.rules.ruling import Ruling
from bridge.translatable import _, listed

_ALLIES_STRIFE = 3
_OWING: dict[Awaited, str] = {
    "challenge": _("make the challenge"),
    "answer": _("accept or refuse"),
    "defend": _("defend, or spend a Void point not to"),
    "resist": _("resist a critical strike"),
    "finishing-blow": _("take a finishing blow, or let it go"),
    "bid": _("bid"),
    "act": _("act"),
    "extend": _("extend or withdraw"),
}


def _waiting(state: ClashState, code: str = "not-now") -> Refusal:
    step, owing = state.awaited()
    names = listed((state.fighters[who].name for who in owing), either=step == "challenge")
    return Refusal(code, _("The clash waits for {names} to {owing}.", names=names, owing=_OWING[step]))


def owed(state: ClashState, who: str, step: Awaited) -> Samurai:
    reached, owing = state.awaited()
    if reached != step or who not in owing:
        raise _waiting(state, "not-your-turn" if reached == step else "not-now")
    return state.fighters[who]


def require_between_blows(state: ClashState) -> None:
    if state.awaited()[0] in AMID_BLOWS:
        raise _waiting(state)


def begin_round(ruling: Ruling[ClashState]) -> None:
    state = ruling.state
    ruling.emit(RoundBegan(round=state.round + 1))
    for who in state.pair:
        strife_and_fatigue.take(ruling, who, "strife", state.round, "staredown")


def bid(ruling: Ruling[ClashState], move: Bid) -> None:
    fighter = ruling.state.fighters[move.by]
    if fighter.compromised:
        raise Refusal("compromised", _("{fighter} is Compromised, so cannot bid.", fighter=fighter.name))
    owed(ruling.state, move.by, "bid")
    if move.strife > fighter["focus"]:
        raise Refusal(
            "bid-too-high",
            _(
                "{fighter} may bid from 0 to {focus}, which is their Focus.",
                fighter=fighter.name,
                focus=fighter["focus"],
            ),
        )
    ruling.emit(BidMade(who=move.by, strife=move.strife))


def _reveal_bids(ruling: Ruling[ClashState]) -> None:
    state = ruling.state
    bids = {who: state.bids[who] for who in state.pair if who in state.bids}
    ruling.emit(BidsRevealed(bids=bids))
    for who, strife in bids.items():
        strife_and_fatigue.take(ruling, who, "strife", strife, "staredown")
    order = sorted(state.duelists, key=lambda each: (-each["initiative"] - bids.get(each.id, 0), each["honor"]))
    ruling.emit(OrderSet(order=[fighter.id for fighter in order]))


def extend(ruling: Ruling[ClashState], who: str) -> None:
    owed(ruling.state, who, "extend")
    ruling.emit(Did(who=who, deed="extend"))
    if len(ruling.state.extending) == 2:
        begin_round(ruling)


def withdraw(ruling: Ruling[ClashState], who: str) -> None:
    owed(ruling.state, who, "extend")
    ruling.end("withdrawn", "parted", loser=who)


def settle(ruling: Ruling[ClashState]) -> None:
    state = ruling.state
    strife_and_fatigue.follow_the_gm(ruling)
    while state.hits and "dead" in state.fighters[state.hits[0].victim].conditions:
        ruling.emit(HitAnswered())
    if state.awaited() == ("bid", []):
        _reveal_bids(ruling)
    fallen = [fighter.id for fighter in state.duelists if fighter.out]
    if fallen and state.awaited()[0] == "extend":
        if len(fallen) == 2:
            ruling.end("inconclusive", "both-fell")
        else:
            lose(ruling, fallen[0], "victory", "beaten")


def lose(ruling: Ruling[ClashState], loser: str, ending: str, finish: Finish) -> None:
    state = ruling.state
    for ally in state.allies(loser) if state.round else ():
        strife_and_fatigue.take(ruling, ally.id, "strife", _ALLIES_STRIFE, "ending")
    ruling.end(ending, finish, state.foe(loser).id, loser)
