"""The challenge and its stakes, and those who come between the two."""

from bridge.errors import Refusal
from bridge.rules.clash import strife_and_fatigue
from bridge.rules.clash.checks import ClashCheck, check_of, pay_for, roll_for
from bridge.rules.clash.events import Accepted, Challenged, Interrupted, Relieved, StakeSet
from bridge.rules.clash.moves import Accept, CallOut, Commanding, CutIn, Forfeit, Interrupt, Refuse
from bridge.rules.clash.rounds import begin_round, owed, require_between_blows
from bridge.rules.clash.state import STAKED_GLORY, STAKED_HONOR, ClashState, Samurai
from bridge.rules.clash.turns import reveal_prediction
from bridge.rules.moves import Move
from bridge.rules.ruling import Ruling
from bridge.translatable import _

MEDDLING_HONOR = 10
_SHAMED_STRIFE = 2


def decide(ruling: Ruling[ClashState], move: Move) -> None:
    match move:
        case CallOut():
            _call_out(ruling, move)
        case Accept():
            _accept(ruling, move.by)
        case Refuse():
            _refuse(ruling, move.by)
        case CutIn():
            _cut_in(ruling, move)
        case Interrupt():
            _interrupt(ruling, move)
        case Forfeit():
            _forfeit(ruling, move.by)


def command_check(state: ClashState, move: Commanding) -> ClashCheck | None:
    return check_of(state, state.fighters[move.by], "challenge", void=move.void) if move.roll or move.check else None


def _command(ruling: Ruling[ClashState], move: Commanding, foe: str) -> int | None:
    """The bonus successes of the Challenge action, or None if it failed. With no check, it just succeeds."""
    if (check := command_check(ruling.state, move)) is None:
        return 0
    roll = roll_for(ruling, check, move, foe)
    ruling.emit(check.made(foe, roll))
    pay_for(ruling, check, move, roll)
    return check.bonus(roll)


def _stake(ruling: Ruling[ClashState], who: str) -> None:
    ruling.emit(StakeSet(who=who, honor=STAKED_HONOR, glory=STAKED_GLORY))


def _call_out(ruling: Ruling[ClashState], move: CallOut) -> None:
    fighter = owed(ruling.state, move.by, "challenge")
    if (bonus := _command(ruling, move, ruling.state.foe(move.by).id)) is not None:
        ruling.emit(Challenged(who=move.by, price_of_refusing=fighter.sheet.ranks("command") + bonus))
        _stake(ruling, move.by)


def _accept(ruling: Ruling[ClashState], who: str) -> None:
    owed(ruling.state, who, "answer")
    ruling.emit(Accepted(who=who))
    _stake(ruling, who)
    begin_round(ruling)


def _refuse(ruling: Ruling[ClashState], who: str) -> None:
    state = ruling.state
    owed(state, who, "answer")
    challenger = state.foe(who)
    ruling.change(who, "glory", -state.price_of_refusing, "ending")
    for ally in state.allies(who):
        if ally["glory"] < challenger["glory"]:
            strife_and_fatigue.take(ruling, ally.id, "strife", _SHAMED_STRIFE, "ending")
    ruling.change(challenger.id, "void_points", 1, "ending")
    ruling.end("refused", "refused", loser=who)


def _onlooker(state: ClashState, who: str) -> Samurai:
    fighter = state.fighters[who]
    if who in state.pair:
        raise Refusal("already-in", _("{fighter} is already in the clash.", fighter=fighter.name))
    if fighter.out:
        raise Refusal("out-of-the-fight", _("{fighter} is out of the fight.", fighter=fighter.name))
    if not state.round and not state.challenger:
        raise Refusal("not-now", _("There is no clash yet: someone must challenge first."))
    return fighter


def _cut_in(ruling: Ruling[ClashState], move: CutIn) -> None:
    state, fighter = ruling.state, _onlooker(ruling.state, move.by)
    require_between_blows(state)
    ally = state.pair[state.sides[move.by]] if move.by in state.sides else move.replaces
    if ally is None or ally not in state.pair or move.replaces not in (None, ally):
        raise Refusal(
            "not-an-ally", _("'replaces' must name an ally of {fighter} who is in the clash.", fighter=fighter.name)
        )
    if _command(ruling, move, state.foe(ally).id) is None:
        return
    for seer in state.duelists:
        reveal_prediction(ruling, seer)
    ruling.emit(Relieved(who=move.by, replaces=ally))
    if not state.setup.options.formal:
        ruling.emit(StakeSet(who=ally, honor=0, glory=0))
        if state.round or state.challenger == move.by:
            _stake(ruling, move.by)


def _interrupt(ruling: Ruling[ClashState], move: Interrupt) -> None:
    state = ruling.state
    _onlooker(state, move.by)
    if move.helps not in (None, *state.pair):
        raise Refusal("not-a-duelist", _("'helps' must name one of the two who are in the clash."))
    ruling.emit(Interrupted(who=move.by, helps=move.helps, intent=move.intent))
    ruling.change(move.by, "honor", -MEDDLING_HONOR, "deed")
    if move.helps:
        helped = state.fighters[move.helps]
        ruling.change(helped.id, "honor", -helped.staked_honor, "deed", move.by)
        ruling.emit(StakeSet(who=helped.id, honor=0, glory=helped.staked_glory))


def _forfeit(ruling: Ruling[ClashState], who: str) -> None:
    fighter = ruling.state.fighters[who]
    if not (fighter.staked_honor or fighter.staked_glory):
        raise Refusal("no-stake", _("{fighter} has nothing at stake.", fighter=fighter.name))
    ruling.change(who, "honor", -fighter.staked_honor, "deed")
    ruling.change(who, "glory", -fighter.staked_glory, "deed")
    ruling.emit(StakeSet(who=who, honor=0, glory=0))
