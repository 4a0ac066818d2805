"""The rule text's advice on the strength of a lone enemy."""

from collections.abc import Iterator

from bridge.rules.unchained.damage import weapon_damage
from bridge.rules.unchained.state import Combatant, UnchainedState
from bridge.translatable import _


def _hardest_blow(fighter: Combatant) -> int:
    blows = [ability.damage for ability in fighter.sheet.abilities]
    if not (blows and fighter.sheet.enemy):
        blows += [weapon_damage(fighter, "melee"), weapon_damage(fighter, "ranged")]
    return max(blows)


def warnings(state: UnchainedState) -> Iterator[str]:
    party = [fighter for fighter in state.duelists if not fighter.sheet.enemy]
    if len(state.enemies) != 1:
        return
    enemy, hp, best = state.enemies[0], sum(fighter["hp"] for fighter in party), max(map(_hardest_blow, party))
    if enemy["hp"] < hp:
        yield _(
            "{enemy} has {has} HP. A lone enemy should have at least the party's total, {hp}.",
            enemy=enemy.name,
            has=enemy["hp"],
            hp=hp,
        )
    if len(enemy.sheet.abilities) > len(party):
        attacks = len(enemy.sheet.abilities)
        yield _(
            "{enemy} has {attacks} attacks. A lone enemy should have at most one for each player, {count}.",
            enemy=enemy.name,
            attacks=attacks,
            count=len(party),
        )
    if _hardest_blow(enemy) > state.halved(best):
        yield _(
            "{enemy} deals up to {damage} damage. A lone enemy should deal at most half of the strongest "
            "player's {best}.",
            enemy=enemy.name,
            damage=_hardest_blow(enemy),
            best=best,
        )
