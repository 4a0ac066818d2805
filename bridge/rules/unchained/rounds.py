"""What follows a turn: damage lands, fighters fall, and the round or the fight ends."""

from bridge.errors import Refusal
from bridge.rules.beats import Finish
from bridge.rules.events import ConditionChanged, Shifted
from bridge.rules.ruling import Ruling
from bridge.rules.unchained.events import (
    Acted,
    AttackDropped,
    AttackResolved,
    ChangesLanded,
    Fell,
    OrderSet,
    RangeSet,
    RoundBegan,
)
from bridge.rules.unchained.sheet import BANDS
from bridge.rules.unchained.state import Combatant, UnchainedState
from bridge.translatable import _


def in_the_fight(state: UnchainedState, who: str) -> Combatant:
    fighter = state.fighters[who]
    if who not in state.sides:
        raise Refusal("not-a-duelist", _("{fighter} is not in the fight.", fighter=fighter.name))
    if not fighter.standing:
        raise Refusal("out-of-the-fight", _("{fighter} is out of the fight.", fighter=fighter.name))
    return fighter


def begin(ruling: Ruling[UnchainedState]) -> None:
    rollers = [fighter for fighter in ruling.state.duelists if not fighter.sheet.enemy]
    rollers.sort(key=lambda fighter: fighter.initiative, reverse=True)
    ruling.emit(OrderSet(order=[fighter.id for fighter in rollers]))
    ruling.emit(RoundBegan(round=1))


def settle(ruling: Ruling[UnchainedState]) -> None:
    state, turn_ended = ruling.state, False
    for event in tuple(ruling.events):
        if isinstance(event, Shifted) and event.shift.range:
            ruling.emit(RangeSet(range=BANDS[event.shift.range]))
        elif isinstance(event, ConditionChanged) and event.condition == "down" and event.cause == "gm":
            _follow_the_gm(ruling, event.who, down=event.gained)
        elif isinstance(event, AttackResolved | Acted):
            who = event.who if isinstance(event, Acted) else event.blow.attacker
            turn_ended = not state.fighters[who].sheet.enemy
    for fighter in state.duelists:
        fall_or_rise(ruling, fighter, "gm")
    if state.blow and not (state.fighters[state.blow.attacker].standing and state.fighters[state.blow.target].standing):
        ruling.emit(AttackDropped())
    if state.due and (state.options.damage_at == "turn" or state.round_over or state.at_peace()):
        land(ruling)
    if state.at_peace():
        beaten = [fighter.id for fighter in state.duelists if not fighter.standing]
        end(ruling, "last-standing", "beaten", state.last_fallen if state.last_fallen in beaten else beaten[0])
        return
    if turn_ended:
        ruling.pass_time(1 / max(1, sum(state.fighters[who].standing for who in state.order)))
    if state.round_over:
        ruling.emit(RoundBegan(round=state.round + 1))
    elif not state.order and not state.unplaced():
        begin(ruling)


def _follow_the_gm(ruling: Ruling[UnchainedState], who: str, *, down: bool) -> None:
    """A bystander may have no HP, and is on no side."""
    if who in ruling.state.sides:
        ruling.set(who, "hp", 0 if down else max(1, ruling.state.fighters[who]["hp"]), "gm")
        if down:
            ruling.emit(Fell(who=who))


def land(ruling: Ruling[UnchainedState]) -> None:
    """Healing first, so that what lands together adds up before HP stops at 0."""
    due = ruling.state.due
    if not due:
        return
    ruling.emit(ChangesLanded())
    for who, amount, cause, foe, nonlethal in sorted(due, key=lambda change: change.amount < 0):
        fighter = ruling.state.fighters[who]
        room = max(0, fighter.counters.get("max_hp", 999) - fighter["hp"])
        ruling.change(who, "hp", min(amount, room), cause, foe)
        fall_or_rise(ruling, fighter, cause, foe, nonlethal=nonlethal)


def fall_or_rise(
    ruling: Ruling[UnchainedState], fighter: Combatant, cause: str, foe: str | None = None, *, nonlethal: bool = False
) -> None:
    down = fighter["hp"] == 0
    if down == ("down" in fighter.conditions):
        return
    ruling.condition(fighter.id, "down", down, cause, foe)
    if down:
        ruling.emit(Fell(who=fighter.id, foe=foe, nonlethal=nonlethal))
    else:
        ruling.condition(fighter.id, "unconscious", False, cause)


def end(ruling: Ruling[UnchainedState], ending: str, finish: Finish, loser: str) -> None:
    """Of allies who win together, the winner is whoever struck the last foe down, or else the first listed."""
    state = ruling.state
    left = [fighter.id for fighter in state.standing() if fighter.id != loser]
    if not left:
        ruling.end("mutual", "both-fell")
        return
    winner = state.last_striker if state.last_striker in left else left[0]
    ruling.end(ending, finish, winner, loser)
