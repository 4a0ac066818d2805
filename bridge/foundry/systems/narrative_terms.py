"""What a shift means in narrative dice."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from bridge.arenas import Modifiers
from bridge.foundry.systems.shift_terms import ShiftTerms
from bridge.rules.narrative.skills import CHARACTERISTICS, SKILLS, in_narrative_dice, shift_key, skill_named
from bridge.translatable import _, counted, joined

_DICE_WORDS = {
    "boost": _("Boost"), "setback": _("Setback"), "difficulty": _("Difficulty"), "upgrade": _("upgrade"),
    "upgrade_difficulty": _("Difficulty upgrade"),
}  # fmt: skip


class NarrativeTerms(ShiftTerms):
    counters: ClassVar = {"wounds": "wounds", "strain": "strain"}

    def __init__(self, skills: str = "") -> None:
        """With no list of its own, it has every skill that the referee knows."""
        known = map(skill_named, skills.split(", ")) if skills else SKILLS.values()
        self._skills = [skill for skill in known if skill.key not in CHARACTERISTICS]
        self._names = lru_cache(maxsize=1024)(self._names_for)

    def skill_names(self, typed: tuple[str, ...]) -> Sequence[str]:
        return self._names(typed)

    def _names_for(self, typed: tuple[str, ...]) -> list[str]:
        names: list[str] = []
        for word, key in zip(typed, map(shift_key, typed), strict=True):
            if key in CHARACTERISTICS:
                names.append(_("{skill} checks", skill=_(key.title())))
            elif found := [skill.name for skill in self._skills if skill.among((word,))]:
                names += found
            elif key not in SKILLS and not in_narrative_dice(key):
                names.append(word)
        # Melee covers Melee (Light).
        return [name for name in dict.fromkeys(names) if "(" not in name or name.partition(" (")[0] not in names]

    def change(self, modifiers: Modifiers) -> Mapping[str, int]:
        return {key: count for key in _DICE_WORDS if (count := getattr(modifiers, key))}

    def change_words(self, modifiers: Modifiers) -> str:
        dice = [joined(" ", (f"{count:+}", _DICE_WORDS[key])) for key, count in self.change(modifiers).items()]
        return _("{dice} for", dice=joined(", ", dice)) if dice else ""

    def range_words(self, band: str) -> str:
        return _("{band} range", band=_(band))

    def so_much(self, counter: str, count: int) -> str:
        if counter == "wounds":
            return counted("{count} wound", "{count} wounds", count)
        return super().so_much(counter, count)

    def checks(self, modifiers: Modifiers) -> Mapping[str, str]:
        return {it.key: it.name for it in self._skills if not modifiers.skills or it.among(modifiers.skills)}
