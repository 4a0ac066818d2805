"""What dnd5e and pf2e share: damage dice, a save against them, and hit points behind temporary ones."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from bridge.arenas import Harm, Modifiers, Shift
from bridge.arenas.model import DAMAGE_DICE
from bridge.foundry.documents.loose_json import dig, mapping
from bridge.foundry.documents.tokens import Token
from bridge.foundry.systems.game_system import GameSystem
from bridge.foundry.systems.sheet_values import Addition, points
from bridge.foundry.systems.shift_terms import SavingThrow, ShiftTerms
from bridge.rules.surroundings import GameSkills
from bridge.translatable import _, game_word

_HP = "system.attributes.hp"
_MOST_DICE = 20
_MOST_HP = 99_999


class D20Terms(ShiftTerms):
    saves: ClassVar[Mapping[str, tuple[str, str]]]
    """For each ability, the id and the name of its save."""
    usual_dc: ClassVar[Mapping[str, int]]
    """By a shift's scale."""
    damage_kinds: ClassVar[Mapping[str, str]] = {}

    def __init__(self, rolls: Mapping[str, tuple[str, str]]) -> None:
        self.skills = GameSkills(rolls)

    def checks(self, modifiers: Modifiers) -> Mapping[str, str]:
        """An attack needs its weapon, so it is made from the sheet. A shift touches only the saves that it names."""
        saves = dict(self.saves.values())
        return {
            id: saves.get(id, name)
            for id, name in super().checks(modifiers).items()
            if id not in ("melee", "ranged", *(() if modifiers.skills else saves))
        }

    def save(self, harm: Harm, shift: Shift) -> SavingThrow | None:
        ability = harm.save or ("dexterity" if harm.wounds else "constitution")
        if ability == "none" or not _formula(harm):
            return None
        return SavingThrow(*self.saves[ability], harm.dc or self.usual_dc[shift.scale])

    def harm_due(self, harm: Harm) -> str:
        return self._damage(_formula(harm), harm)

    def _damage(self, amount: str, harm: Harm) -> str:
        kind = harm.type and self.damage_kinds.get(harm.type, harm.type)
        if amount and kind:
            return _("{amount} {kind} damage", amount=amount, kind=game_word(kind, "damage"))
        return amount and _("{amount} damage", amount=amount)

    def toll(self, harm: Harm, random: Random) -> Mapping[str, int]:
        if not (dice := DAMAGE_DICE.fullmatch(_formula(harm))):
            return {"damage": harm.wounds} if harm.wounds else {}
        rolled = sum(random.randint(1, int(dice["faces"])) for _ in range(int(dice["count"])))
        return {"damage": rolled + int(dice["plus"] or 0)}

    def toll_words(self, toll: Mapping[str, int], harm: Harm) -> str:
        return self._damage(str(toll["damage"]), harm)


def _formula(harm: Harm) -> str:
    parts = (f"{min(harm.strain, _MOST_DICE)}d4" if harm.strain else "", str(harm.wounds or ""))
    return harm.dice or "+".join(filter(None, parts))


class D20System(GameSystem):
    def notes(self, token: Token) -> dict[str, Any]:
        hp = mapping(dig(token.actor, _HP))
        if points(hp.get("value")) is None:
            return {}
        most = "effectiveMax" if "effectiveMax" in hp else "max"
        return {"temp": points(hp.get("temp"), most=_MOST_HP) or 0, "most": f"{_HP}.{most}"}

    def additions(self, notes: Mapping[str, Any], counters: Mapping[str, int]) -> list[Addition]:
        """Only a shift's `damage`. A duel's own hit points are on another scale."""
        if "temp" not in notes:
            return []
        damage = counters.get("damage", 0)
        soaked = min(damage, notes["temp"])
        both = (
            Addition(path=f"{_HP}.temp", by=-soaked),
            Addition(path=f"{_HP}.value", by=soaked - damage, most=notes["most"]),
        )
        return [each for each in both if each.by]
