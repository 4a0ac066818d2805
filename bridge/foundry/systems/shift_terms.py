"""What a shift means in one game: its words, the rolls that it calls for, and what its harm takes from a sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from bridge.arenas import Harm, Modifiers, Shift
from bridge.rules.surroundings import GameSkills
from bridge.translatable import _, capitalised, game_word, joined, listed

_PLAIN = {
    "melee": ("close combat", "melee lightsaber brawl brawn"),
    "ranged": ("shooting", "ranged gunnery agility"),
    "moving": ("moving about", "athletics coordination brawn agility"),
    "noticing": ("noticing things", "perception vigilance survival cunning"),
    "sneaking": ("sneaking", "stealth skulduggery"),
    "persuading": ("persuading", "charm negotiation streetwise presence"),
    "leading": ("giving orders", "leadership presence"),
    "threatening": ("threatening", "coercion"),
    "lying": ("lying", "deception"),
    "nerve": ("keeping calm", "cool discipline willpower"),
    "enduring": ("enduring hardship", "resilience"),
    "knowing": ("recalling facts", "knowledge lore education arcana divine primal intellect"),
    "mending": ("delicate work", "mechanics computers medicine"),
}
_RANGES = {"engaged": _("foes are pressed together")}
_RANGES |= dict.fromkeys(("short", "close"), _("foes end up a few steps apart"))


@dataclass(frozen=True)
class SavingThrow:
    check: str
    name: str
    dc: int


class ShiftTerms:
    """As it stands, plain words for a game that the bridge doesn't know, with nothing to click."""

    skills = GameSkills(_PLAIN)
    every_roll: ClassVar[str] = _("all rolls")
    counters: ClassVar[Mapping[str, str]] = {}
    """The counters of a sheet that take a shift's `wounds` and its `strain`."""

    def effect(self, shift: Shift) -> str:
        parts = [words for modifiers in shift.modifiers if (words := self.dice_words(modifiers))]
        if shift.range and (words := self.range_words(shift.range)):
            parts.append(words)
        if shift.harm and (words := self.harm_words(shift.harm, shift)):
            parts.append(_for_whom(words, shift.harm))
        return capitalised(joined("; ", parts))

    def dice_words(self, modifiers: Modifiers) -> str:
        rolls = listed(map(_, self.skill_names(modifiers.skills))) if modifiers.skills else self.every_roll
        change = self.change_words(modifiers)
        return _for_whom(_("{change} {rolls}", change=change, rolls=rolls), modifiers) if change and rolls else ""

    def skill_names(self, typed: tuple[str, ...]) -> Sequence[str]:
        return [*self.skills.meant_by(typed).values()]

    def change_words(self, modifiers: Modifiers) -> str:
        """What goes before the skills. Empty if this game's dice are left alone."""
        if (by := modifiers.lean) > 0:
            return _("a large penalty to") if by > 1 else _("a penalty to")
        if by < 0:
            return _("a large bonus to") if by < -1 else _("a bonus to")
        return ""

    def range_words(self, band: str) -> str:
        return _RANGES.get(band, _("foes are driven apart"))

    def harm_words(self, harm: Harm, shift: Shift) -> str:
        if self.counters:
            return self.harm_due(harm)
        if harm.wounds:
            return _("{amount} damage", amount=harm.wounds)
        return _("it is exhausting") if harm.strain else ""

    def harm_due(self, harm: Harm) -> str:
        """Before any die is rolled, and with no word of a save. Empty if nothing would be written."""
        return self.toll_words(self._counted(harm), harm)

    def change(self, modifiers: Modifiers) -> Mapping[str, int]:
        """What the system's file in the module adds to a roll. With nothing, no roll is offered."""
        return {}

    def checks(self, modifiers: Modifiers) -> Mapping[str, str]:
        """The names of the rolls that one click can make, by the id that the system's file knows."""
        ids = self.skills.meant_by(modifiers.skills) if modifiers.skills else self.skills.names
        return {id: name for id, name in ids.items() if id in self.skills.names}

    def save(self, harm: Harm, shift: Shift) -> SavingThrow | None:
        return None

    def toll(self, harm: Harm, random: Random) -> Mapping[str, int]:
        """What it costs someone who takes it all, by the counters that `GameSystem.write` knows."""
        return self._counted(harm)

    def toll_words(self, toll: Mapping[str, int], harm: Harm) -> str:
        return listed(map(self.so_much, toll, map(abs, toll.values())))

    def so_much(self, counter: str, count: int) -> str:
        return joined(" ", (str(count), game_word(counter)))

    def _counted(self, harm: Harm) -> dict[str, int]:
        return {counter: count for key, counter in self.counters.items() if (count := getattr(harm, key))}


def _for_whom(words: str, part: Modifiers | Harm) -> str:
    """Players read this, and the name may be a hidden token's."""
    return _("{effect}, for one character", effect=words) if part.who else words
