"""Leaving an Unchained fight: giving up, dropping out, and defying death."""

from bridge.errors import Refusal
from bridge.rules.ruling import Ruling
from bridge.rules.unchained.events import DeathDefied
from bridge.rules.unchained.moves import DefyDeath
from bridge.rules.unchained.rolls import PARTIAL, roll_for
from bridge.rules.unchained.rounds import end, in_the_fight, land
from bridge.rules.unchained.state import Combatant, UnchainedState
from bridge.translatable import _


def concede(ruling: Ruling[UnchainedState], who: str) -> None:
    in_the_fight(ruling.state, who)
    if who in ruling.state.lone_holdouts():
        land(ruling)
        if any(fighter.id != who for fighter in ruling.state.standing()):
            end(ruling, "conceded", "yielded", who)
            return
    ruling.end("conceded", "yielded", loser=who)


def drop_out(ruling: Ruling[UnchainedState], who: str) -> None:
    in_the_fight(ruling.state, who)
    if who in ruling.state.lone_holdouts():
        concede(ruling, who)
    else:
        ruling.condition(who, "yielded", True, "deed")


def may_defy_death(fighter: Combatant) -> bool:
    return fighter.sheet.pc and "down" in fighter.conditions and fighter.defied_death is None


def defy_death(ruling: Ruling[UnchainedState], move: DefyDeath) -> None:
    fighter = ruling.state.fighters[move.by]
    if not may_defy_death(fighter):
        raise Refusal(
            "not-now", _("{fighter} cannot Defy Death: it is one roll, for a PC who is down.", fighter=fighter.name)
        )
    roll = roll_for(ruling, move, "defy-death")
    counts_as = max(roll.total, PARTIAL) if fighter.spared else roll.total
    ruling.emit(DeathDefied(who=move.by, roll=roll, counts_as=counts_as, survived=counts_as >= PARTIAL))
