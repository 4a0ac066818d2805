"""Initiative, and a turn: an attack with its reaction, or some other action."""

from bridge.errors import Refusal, near_miss, suggest
from bridge.rules.ruling import Ruling
from bridge.rules.unchained import damage
from bridge.rules.unchained.events import (
    Acted,
    Attacked,
    AttackResolved,
    ChangeDue,
    InitiativeRolled,
    RangeSet,
    Tied,
    TurnTaken,
)
from bridge.rules.unchained.moves import Act, Attack, Choose, Initiative, React
from bridge.rules.unchained.rolls import CRITICAL, FULL, PARTIAL, is_clumsy, roll_for
from bridge.rules.unchained.rounds import begin, in_the_fight
from bridge.rules.unchained.sheet import BANDS
from bridge.rules.unchained.state import Blow, Combatant, HpChange, Reaction, UnchainedState
from bridge.translatable import _, listed


def initiative(ruling: Ruling[UnchainedState], move: Initiative) -> None:
    state, fighter = ruling.state, in_the_fight(ruling.state, move.by)
    if fighter.sheet.enemy:
        raise Refusal(
            "enemy-never-rolls",
            _("{fighter} is an enemy, so never rolls, and acts when the GM says.", fighter=fighter.name),
        )
    if state.order or fighter not in state.unplaced():
        raise Refusal(
            "already-rolled",
            _("{fighter} owes no initiative roll now. Undo one to roll it again.", fighter=fighter.name),
        )
    ruling.emit(InitiativeRolled(who=move.by, roll=roll_for(ruling, move, "initiative")))


def _take_turn(ruling: Ruling[UnchainedState], who: str) -> Combatant:
    state, fighter = ruling.state, in_the_fight(ruling.state, who)
    if state.blow:
        owed = _("choose what the tie brings") if state.tie else _("react")
        raise Refusal(
            "not-now",
            _("The fight waits for {name} to {owed}.", name=state.fighters[state.blow.target].name, owed=owed),
        )
    if fighter.sheet.enemy:
        return fighter
    if not state.order:
        if any(other is not fighter and not other.sheet.enemy for other in state.standing()):
            late = listed(other.name for other in state.unplaced())
            raise Refusal("not-now", _("The fight waits for initiative from {late}.", late=late))
        # Alone against enemies, there is nobody to be quicker than.
        begin(ruling)
    if (acting := state.acting()) and acting is not fighter:
        raise Refusal(
            "not-your-turn", _("It is the turn of {acting}, not {fighter}.", acting=acting.name, fighter=fighter.name)
        )
    ruling.emit(TurnTaken(who=who))
    return fighter


def _target(state: UnchainedState, fighter: Combatant, move: Attack) -> Combatant:
    who = move.target or state.only_foe(move.by)
    if who is None or who == move.by:
        raise Refusal("no-target", _("Name someone else as the 'target' of {fighter}.", fighter=fighter.name))
    target = in_the_fight(state, who)
    if fighter.sheet.enemy and target.sheet.enemy:
        raise Refusal("no-target", _("Enemies never roll, so one cannot attack another. Adjust its 'hp' instead."))
    if (move.by, who) in state.enemy_deeds:
        raise Refusal(
            "already-attacked",
            _("{fighter} has already attacked {target} in this round.", fighter=fighter.name, target=target.name),
        )
    return target


def attack(ruling: Ruling[UnchainedState], move: Attack) -> None:
    state, fighter = ruling.state, _take_turn(ruling, move.by)
    target, kind = _target(state, fighter, move), damage.kind_of(fighter, move)
    if fighter.sheet.enemy and move.roll:
        raise Refusal(
            "enemy-never-rolls", _("{fighter} is an enemy, so never rolls. Leave the 'roll' out.", fighter=fighter.name)
        )
    if move.ability and move.damage is None and not damage.ability_of(fighter, move):
        abilities = [ability.name.casefold() for ability in fighter.sheet.abilities]
        if (fighter.sheet.enemy and abilities) or near_miss(move.ability.casefold(), abilities):
            cure = _("{hint} For another, give its 'damage'.", hint=suggest(move.ability, abilities))
            raise Refusal(
                "unknown-ability",
                _(
                    "{fighter} has no ability '{ability}'. {cure}",
                    fighter=fighter.name,
                    ability=move.ability,
                    cure=cure,
                ),
            )
    if move.nonlethal and damage.is_always_lethal(fighter, move):
        raise Refusal(
            "always-lethal", _("Explosives, and lightsabers other than 'training' ones, cannot be nonlethal.")
        )
    if kind == "melee" and state.between(move.by, target.id) == "far":
        raise Refusal(
            "too-far",
            _("{target} is too far for melee. Closing in is an 'act', and takes the turn.", target=target.name),
        )
    if kind == "melee" and state.between(move.by, target.id) == "close":
        ruling.emit(RangeSet(range="engaged", who=move.by, others=(target.id,)))
    roll = None if fighter.sheet.enemy else roll_for(ruling, move, kind)
    blow = damage.blow_of(fighter, move, target.id, roll)
    ruling.emit(Attacked(blow=blow))
    if roll and target.sheet.enemy:
        result = "hit" if roll.total >= FULL else "complication" if roll.total >= PARTIAL else "miss"
        ruling.emit(AttackResolved(blow=blow, answer=None, result=result, margin=roll.total - PARTIAL + 1))
        if result != "miss":
            _hit(ruling, blow)


def _awaited(state: UnchainedState, who: str, *, tie: bool) -> Blow:
    if state.blow is None or state.blow.target != who or tie != (state.tie is not None):
        lacking = _("no tie to settle") if tie else _("no attack to react to")
        raise Refusal("not-now", _("{name} has {lacking}.", name=state.fighters[who].name, lacking=lacking))
    return state.blow


def react(ruling: Ruling[UnchainedState], move: React) -> None:
    blow, fighter = _awaited(ruling.state, move.by, tie=False), ruling.state.fighters[move.by]
    answer = Reaction(move.kind, roll_for(ruling, move, move.kind))
    total = answer.roll.total
    if is_clumsy(fighter, move.kind):
        ruling.warn(
            _(
                "{fighter} is in heavy armour, which usually brings the Clumsy Bane to a movement roll.",
                fighter=fighter.name,
            )
        )
    if blow.roll and blow.roll.total == total:
        ruling.emit(Tied(answer=answer))
        return
    # An enemy's attack stands level with any reaction from 7 to 9.
    margin = (blow.roll.total if blow.roll else max(PARTIAL, min(total, FULL - 1))) - total
    result = "hit" if margin > 0 else "miss" if margin < 0 else "half-damage"
    ruling.emit(AttackResolved(blow=blow, answer=answer, result=result, margin=margin))
    if margin > 0:
        _hit(ruling, blow)
    elif margin == 0:
        _hurt(ruling, blow, damage.gets_through(ruling.state, blow, halved=True))


def choose(ruling: Ruling[UnchainedState], move: Choose) -> None:
    state, blow = ruling.state, _awaited(ruling.state, move.by, tie=True)
    unhurt = move.option == "counter" and state.options.counter_spares
    result = "countered-unhurt" if unhurt else move.option
    ruling.emit(AttackResolved(blow=blow, answer=state.tie, result=result, margin=0))
    if not unhurt:
        _hurt(ruling, blow, damage.gets_through(state, blow, halved=move.option == "half-damage"))
    if move.option == "counter":
        counter = damage.counter_to(state, blow)
        _hurt(ruling, counter, damage.gets_through(state, counter), "reaction")


def _hit(ruling: Ruling[UnchainedState], blow: Blow) -> None:
    critical = blow.roll is not None and blow.roll.total >= CRITICAL
    bonus = ruling.state.fighters[blow.attacker]["critical_bonus"] if critical else 0
    _hurt(ruling, blow, damage.gets_through(ruling.state, blow, bonus=bonus))


def _hurt(ruling: Ruling[UnchainedState], blow: Blow, amount: int, cause: str = "attack") -> None:
    if amount:
        ruling.emit(ChangeDue(change=HpChange(blow.target, -amount, cause, blow.attacker, blow.nonlethal)))


def act(ruling: Ruling[UnchainedState], move: Act) -> None:
    state = ruling.state
    _take_turn(ruling, move.by)
    if move.target and move.target not in state.sides:
        raise Refusal("not-a-duelist", _("{name} is not in the fight.", name=state.fighters[move.target].name))
    target = None if move.target == move.by else move.target
    others = [target] if target else [who for who in state.sides if who != move.by]
    band = move.range and BANDS[move.range]
    moves = any(band not in (None, state.between(move.by, other)) for other in others)
    ruling.emit(
        Acted(who=move.by, foe=target or state.only_foe(move.by), intent=move.intent, idle=not (moves or move.heal))
    )
    if band and moves:
        ruling.emit(RangeSet(range=band, who=move.by, others=others))
    if move.heal:
        # Someone who backs away from a foe and heals is not healing that foe.
        patient = move.by if target is None or (band and state.hostile(move.by, target)) else target
        ruling.emit(ChangeDue(change=HpChange(patient, move.heal, "deed", None if patient == move.by else move.by)))
