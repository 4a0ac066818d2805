"""The two checks of a round, which take effect together."""

from bridge.rules.cinematic.declaring import require_able
from bridge.rules.cinematic.endings import strike_down
from bridge.rules.cinematic.events import (
    ChancesLapsed,
    CheckHeld,
    DestinyFlipped,
    ExtraAttackSet,
    RoundDecided,
    TurnLost,
)
from bridge.rules.cinematic.moves import RollDeclared
from bridge.rules.cinematic.state import CinematicState, Declaration, HeldCheck
from bridge.rules.cinematic.timing import not_now, require, require_unrolled
from bridge.rules.events import TimePassed
from bridge.rules.narrative import force
from bridge.rules.narrative.events import Checked
from bridge.rules.narrative.injuries import take_toll
from bridge.rules.narrative.pools import Check, full_check, same_check, warn_of_weapon
from bridge.rules.narrative.suggestions import skill_for
from bridge.rules.ruling import Ruling


def is_extra_attack(state: CinematicState, who: str) -> bool:
    """In sudden death, the chance goes once the next try is declared."""
    return who in state.extra_attacks and (state.phase == "spending" or not state.actions)


def check_for(state: CinematicState, move: RollDeclared) -> Check:
    fighter, action = state.duelist(move.by), state.actions.get(move.by)
    if is_extra_attack(state, move.by):
        return same_check(fighter)
    skill = skill_for(fighter, move.skill or (action.skill if action else None))
    foe, power = state.foe(move.by), bool(action and action.power)
    return full_check(state, move.by, skill, foe, difficulty=move.difficulty, opposed=move.opposed, force=power)


def check(ruling: Ruling[CinematicState], move: RollDeclared) -> None:
    state, fighter = ruling.state, ruling.state.duelist(move.by)
    if is_extra_attack(state, move.by) and not state.deadlocked:
        _attack_again(ruling, move)
        return
    require(state, "checks")
    require_able(state, move.by)
    require_unrolled(state, move.by)
    if state.to_declare():
        raise not_now(state)
    made, declared = check_for(state, move), state.actions[move.by]
    roll = move.roll or made.roll(ruling)
    dark_used = force.dark_pips_used(ruling, move.dark_used, roll, given=bool(move.roll))
    if state.sudden_death and not state.held:
        ruling.emit(ChancesLapsed())
    action = Declaration(
        skill=made.skill.name,
        intent=move.intent or declared.intent,
        using=move.using or declared.using,
        power=declared.power,
        flip=declared.flip,
    )
    if not (action.using or action.power):
        warn_of_weapon(ruling, fighter, made.skill)
    ruling.emit(CheckHeld(who=move.by, held=HeldCheck(action=action, roll=roll, pool=made.pool, dark_used=dark_used)))


def _merit(held: HeldCheck | None) -> tuple[int, ...]:
    """Every failure is alike, and so is making no check."""
    if held is None or not held.roll.succeeded:
        return (0,)
    return held.roll.net_success, held.roll.triumph, held.roll.net_advantage


def decide_round(ruling: Ruling[CinematicState]) -> None:
    state = ruling.state
    order, held = state.order(), state.held
    for who in order:
        ruling.emit(_checked(state, who, held[who]) if who in held else TurnLost(who=who))
    lead, answer = (_merit(held.get(who)) for who in order)
    winner = None if lead == answer else order[lead < answer]
    ruling.emit(RoundDecided(winner=winner, margin=abs(lead[0] - answer[0])))
    if winner and not state.sudden_death:
        _flip(ruling, winner, held[winner].action)
    for who in order:
        force.pay_for_dark(ruling, who, held[who].dark_used if who in held else 0)
    if winner and state.sudden_death:
        strike_down(ruling, winner)
        return
    for who in order:
        take_toll(ruling, who, acted=who in held)
    force.release(ruling)
    # Time passes with the checks, so that a shift made just after them still touches the next.
    if state.counts_rounds:
        ruling.emit(TimePassed(rounds=1))


def _checked(state: CinematicState, who: str, held: HeldCheck, *, again: bool = False) -> Checked:
    action = held.action
    return Checked(
        who=who,
        foe=state.foe_id(who),
        skill=action.skill,
        manner=action.manner,
        roll=held.roll,
        using=action.using,
        intent=action.intent,
        power=action.power,
        contested=not again,
        pool=held.pool,
        again=again,
    )


def _flip(ruling: Ruling[CinematicState], winner: str, action: Declaration | None) -> None:
    if (action is None or action.flip) and ruling.state.points_of(ruling.state.foe(winner).id):
        ruling.emit(DestinyFlipped(who=winner, cause="attack"))


def _attack_again(ruling: Ruling[CinematicState], move: RollDeclared) -> None:
    """An Overpowered foe has no answer, so success alone wins."""
    state, made = ruling.state, check_for(ruling.state, move)
    action = Declaration(skill=made.skill.name, intent=move.intent, using=move.using)
    held = HeldCheck(action=action, roll=move.roll or made.roll(ruling), pool=made.pool)
    ruling.emit(ExtraAttackSet(who=move.by, due=False))
    ruling.emit(_checked(state, move.by, held, again=True))
    if held.roll.succeeded and state.sudden_death:
        strike_down(ruling, move.by)
    elif held.roll.succeeded:
        _flip(ruling, move.by, state.actions.get(move.by))
