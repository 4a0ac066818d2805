"""What someone may do with a turn."""

from collections.abc import Iterator, Sequence
from typing import Any

from bridge.rules.prompts import INTENT, Ask, Choice, Group, Prompt
from bridge.rules.setup import GM
from bridge.rules.unchained import damage
from bridge.rules.unchained.sheet import EXPLOSIVE, AttackKind
from bridge.rules.unchained.state import Combatant, UnchainedState
from bridge.translatable import _, joined

AT_ONCE = 1000.0

_ATTACKS: dict[AttackKind, str] = {
    "melee": _("Attack in melee"),
    "ranged": _("Attack at range"),
    "force": _("Use a Force power"),
    "class": _("Use a class move"),
}


def _numbers(field: str, label: str, usual: str, numbers: Sequence[int], form: str = "") -> Ask:
    return Ask(
        field, label, [Choice(None, usual), *(Choice(each, f"{each:{form}}", 0) for each in numbers)], optional=True
    )


BOONS = _numbers("modifier", _("Boons and Banes"), _("None"), (1, 2, 3, -1, -2, -3), "+")
_DAMAGE = _numbers("damage", _("Damage"), _("As on the sheet"), range(9))
_NONLETHAL = Ask("nonlethal", _("Lethal?"), [Choice(None, _("Lethal")), Choice(True, _("Nonlethal"), 0)], optional=True)
_POWER = (Ask("ability", _("Its name"), optional=True), _DAMAGE, Ask("type", _("Type of damage"), optional=True))
_HEAL = Ask("heal", _("Hit points"), [Choice(amount, str(amount)) for amount in range(1, 9)])


def turn(state: UnchainedState, fighter: Combatant) -> list[Prompt]:
    others = [other for other in state.duelists if other is not fighter]
    # Enemies neither attack nor keep their distance from each other.
    facing = [other for other in others if other.standing and not (fighter.sheet.enemy and other.sheet.enemy)]
    targets = [other for other in facing if (fighter.id, other.id) not in state.enemy_deeds]
    offered = list(_attacks(state, fighter, targets))
    out_of_reach = not any(attack.weight for attack in offered)
    for band, label in (("engaged", _("Close in")), ("close", _("Move to close range")), ("far", _("Get far away"))):
        if apart := [other for other in facing if state.between(fighter.id, other.id) != band]:
            whom = [_whom(state, fighter, apart, _("From") if band == "far" else _("To"))] if len(facing) > 1 else []
            move, needed = {"move": "act", "range": band}, out_of_reach and band == "engaged"
            offered.append(_offer(state, fighter, move, label, "maneuver", [*whom, INTENT], int(needed)))
    patients = Ask("target", _("Whom"), [Choice(each.id, each.name) for each in (fighter, *others)])
    offered.append(_offer(state, fighter, {"move": "act"}, _("Heal"), "more", [_HEAL, patients, INTENT], 0))
    offered.append(_offer(state, fighter, {"move": "act"}, _("Do something else"), "more", [INTENT], 0))
    return offered


def _offer(
    state: UnchainedState,
    fighter: Combatant,
    move: dict[str, Any],
    label: str,
    group: Group,
    asks: Sequence[Ask],
    weight: float,
) -> Prompt:
    move = {"move": move["move"], "by": fighter.id, **move}
    if not fighter.sheet.enemy:
        return Prompt(
            fighter.id, move, label, group, owed=True, asks=asks, rolls=move["move"] == "attack", weight=weight
        )
    # A simulated enemy acts before the players, once for each of its abilities.
    deeds = sum(doer == fighter.id for doer, _ in state.enemy_deeds)
    due = state.order and deeds < max(1, len(fighter.sheet.abilities))
    return Prompt(
        GM, move, joined(": ", (fighter.name, label)), group, asks=asks, weight=weight * AT_ONCE if due else 0
    )


def _appeal(state: UnchainedState, fighter: Combatant, target: Combatant) -> int:
    """To a simulation: 0 for a friend, and more for a foe who is badly hurt."""
    if not state.hostile(fighter.id, target.id):
        return 0
    return 3 if target["hp"] <= 3 else 1


def _whom(state: UnchainedState, fighter: Combatant, others: Sequence[Combatant], label: str) -> Ask:
    choices = [Choice(other.id, other.name, _appeal(state, fighter, other)) for other in others]
    return Ask("target", label, sorted(choices, key=lambda choice: -choice.weight))


def _ways(fighter: Combatant) -> Iterator[tuple[AttackKind, dict[str, str], str, list[Ask], int]]:
    """Each way to attack: its kind, its fields, its label, what it asks, and the damage that a simulation expects."""
    sheet, usual = fighter.sheet, damage.usual_kind(fighter)
    spares = [] if fighter.weapon.always_lethal else [_NONLETHAL]
    for ability in sheet.abilities:
        label = _("{ability} ({damage} damage)", ability=ability.name, damage=ability.damage)
        asks = [] if ability.type in EXPLOSIVE else [_NONLETHAL]
        yield damage.usual_kind(fighter, ability), {"ability": ability.name}, label, asks, ability.damage
    for kind in sorted(_ATTACKS, key=lambda kind: kind != usual):
        if kind in ("melee", "ranged"):
            expected = kind == usual and not (sheet.enemy and sheet.abilities)
            worth = (damage.weapon_damage(fighter, usual) or 1) if expected else 0
            yield kind, {}, _ATTACKS[kind], [*spares, _DAMAGE] if sheet.enemy else spares, worth
        elif not sheet.enemy:
            yield kind, {}, _ATTACKS[kind], [*_POWER, *([_NONLETHAL] if kind == "force" else spares)], 0


def _attacks(state: UnchainedState, fighter: Combatant, targets: Sequence[Combatant]) -> Iterator[Prompt]:
    always = [*([] if fighter.sheet.enemy else [BOONS]), *state.story_asks()]
    for kind, fields, label, asks, worth in _ways(fighter):
        reach = [other for other in targets if kind != "melee" or state.between(fighter.id, other.id) != "far"]
        if not reach:
            continue
        move = {"move": "attack", "kind": kind, **fields}
        if len(reach) > 1:
            asks = [_whom(state, fighter, reach, _("Target")), *asks]
        else:
            move["target"] = reach[0].id
            if len(state.duelists) > 2:
                label = _("{label} on {name}", label=label, name=reach[0].name)
        group: Group = "turn" if worth or kind in ("melee", "ranged") else "more"
        weight = worth**2 if any(state.hostile(fighter.id, other.id) for other in reach) else 0
        yield _offer(state, fighter, move, label, group, [*asks, *always], weight)
