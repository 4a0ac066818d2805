"""What an attack is made with, and how much of it gets through."""

from bridge.dice.two_d6 import Total
from bridge.rules.unchained.moves import Attack
from bridge.rules.unchained.sheet import ARMOR, EXPLOSIVE, Ability, AttackKind
from bridge.rules.unchained.state import Blow, Combatant, UnchainedState


def weapon_damage(fighter: Combatant, kind: AttackKind) -> int:
    """An enemy has no stats, and one with no weapon either still deals 1."""
    weapon = fighter.weapon
    if fighter.sheet.enemy:
        return max(1, weapon.base_damage)
    stat = 0 if weapon.rated_as == "unwieldy" else fighter["melee" if kind == "melee" else "finesse"]
    return max(0, weapon.base_damage + stat)


def ability_of(fighter: Combatant, move: Attack) -> Ability | None:
    """The one named or, for an enemy whose move gives no damage, its first."""
    abilities = fighter.sheet.abilities
    if move.ability:
        return next((ability for ability in abilities if ability.name.casefold() == move.ability.casefold()), None)
    return abilities[0] if abilities and fighter.sheet.enemy and move.damage is None else None


def usual_kind(fighter: Combatant, ability: Ability | None = None) -> AttackKind:
    if ability:
        return ability.kind or "class"
    weapon = fighter.weapon
    either = weapon.rated_as in ("regular", "heavy") and not (weapon.name or weapon.family)
    return "ranged" if weapon.shoots or (either and fighter["finesse"] > fighter["melee"]) else "melee"


def kind_of(fighter: Combatant, move: Attack) -> AttackKind:
    return move.kind or usual_kind(fighter, ability_of(fighter, move))


def with_weapon(fighter: Combatant, move: Attack) -> bool:
    kind = kind_of(fighter, move)
    return not ability_of(fighter, move) and (kind in ("melee", "ranged") or (kind == "class" and move.damage is None))


def is_always_lethal(fighter: Combatant, move: Attack) -> bool:
    ability = ability_of(fighter, move)
    explodes = (move.type or (ability and ability.type)) in EXPLOSIVE
    return explodes or (fighter.weapon.always_lethal and with_weapon(fighter, move))


def blow_of(fighter: Combatant, move: Attack, target: str, roll: Total | None) -> Blow:
    ability, kind, armed = ability_of(fighter, move), kind_of(fighter, move), with_weapon(fighter, move)
    usual = ability.damage if ability else weapon_damage(fighter, kind)
    return Blow(
        fighter.id,
        target,
        kind,
        roll,
        damage=usual if move.damage is None else move.damage,
        type=move.type or (ability.type if ability else fighter.weapon.type if armed else None),
        cuts_armor=armed and fighter.weapon.rated_as == "lightsaber",
        nonlethal=move.nonlethal,
        power=ability.name if ability else move.ability,
        using=move.using,
        intent=move.intent,
    )


def counter_to(state: UnchainedState, blow: Blow) -> Blow:
    fighter = state.fighters[blow.target]
    damage, weapon = state.halved(weapon_damage(fighter, "melee")), fighter.weapon
    return Blow(blow.target, blow.attacker, "melee", None, damage, weapon.type, weapon.rated_as == "lightsaber")


def gets_through(state: UnchainedState, blow: Blow, *, halved: bool = False, bonus: int = 0) -> int:
    sheet = state.fighters[blow.target].sheet
    armor = 0 if blow.cuts_armor and not sheet.saber_proof else ARMOR.index(sheet.armor)
    damage = state.halved(blow.damage) if halved else blow.damage + bonus
    return max(0, damage - armor - sheet.resist.get(blow.type or "", 0))
