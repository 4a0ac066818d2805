"""What the sheets of starwarsffg and genesys share: talents, weapons and their qualities, and initiative."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from string import capwords
from typing import Any, NamedTuple

from bridge.dice.narrative import Symbols
from bridge.foundry.documents.loose_json import short_line
from bridge.foundry.systems.sheet_values import MOST_POINTS, MOST_RANKS, LostFigure, known, ranks
from bridge.rules.narrative.skills import skill_key, skill_named
from bridge.rules.narrative.talents import RANKED, TALENTS, root_of, talent_key
from bridge.rules.weapons import LIGHTSABER, kind_named
from bridge.translatable import _

_RANK_IN_NAME = re.compile(r"[\s:]*\(?(?:\b(?:rank |x))?(?<!\d)(\d{1,3})\)?(?=$| \(| Quality$)", re.IGNORECASE)
_NAMELESS_QUALITY = "Unique Mod"
_USUAL_IMPROVED_RANKS = 3
"""The commonest in published stat blocks."""
_RATED_QUALITIES = ("breach", "pierce", "vicious")


def initiative_of(result: float | None) -> dict[str, int] | None:
    """Both systems keep net successes plus a hundredth of net Advantage, and either may be negative."""
    if result is None or abs(result) > MOST_POINTS:
        return None
    successes = round(result)
    symbols = Symbols.from_faces({}, {"success": successes, "advantage": round((result - successes) * 100)})
    return {"success": 0, **symbols.cancelled()}


def _ranked(entries: Iterable[tuple[object, object]]) -> dict[str, int]:
    """By name, with 0 where no rank is given. One is often typed into the name, as in `Parry 2 (Improved)`."""
    found = Counter[str]()
    for typed, rank in entries:
        title, count = short_line(typed), ranks(rank)
        if (match := _RANK_IN_NAME.search(title)) and match.start():
            title, count = short_line(_RANK_IN_NAME.sub(" ", title, count=1)), int(match[1])
        if title := title.removesuffix(" Quality"):
            found[capwords(title) if title.islower() or title.isupper() else title] += count or 0
    return {title: min(count, MOST_RANKS) for title, count in found.items()}


def qualities_of(entries: Iterable[tuple[object, object]]) -> dict[str, int]:
    return {title.title(): rank or 1 for title, rank in _ranked(entries).items() if title != _NAMELESS_QUALITY}


class Talents(NamedTuple):
    ranks: dict[str, int]
    guessed: list[str]
    """Those that the referee needs the ranks of, and the sheet gives none for."""

    @property
    def lost(self) -> list[LostFigure]:
        return [LostFigure(f"talents.{title}", _("Ranks of {talent}", talent=_(title))) for title in self.guessed]


def talents_of(entries: Iterable[tuple[object, object]]) -> Talents:
    """`Parry (Improved)` alone stands for Parry too, as it does in a stat block."""
    found = Counter[str]()
    for title, rank in _ranked(entries).items():
        found[TALENTS.get(talent_key(title), title)] += rank
    guesses = {title: 1 for title, rank in found.items() if title in RANKED and not rank}
    for title, rank in list(found.items()):
        if (root := root_of(title)) and not found[root]:
            found[root] = rank if rank > 1 else 0
            guesses[root] = _USUAL_IMPROVED_RANKS
    guessed = [title for title in guesses if not found[title]]
    return Talents({title: min(rank or guesses.get(title, 1), MOST_RANKS) for title, rank in found.items()}, guessed)


def weapon_fields(title: object, skill: object, crit: object, qualities: Mapping[str, int]) -> dict[str, Any]:
    """A sheet that lists qualities, and no Breach among them, overrules the Breach that a lightsaber usually has."""
    skill = short_line(skill)
    saber = skill_key(skill) == "lightsaber" or kind_named(short_line(title)) is LIGHTSABER
    qualities = {"Breach": 0, **qualities} if saber and qualities else qualities
    return known(
        {
            "name": short_line(title),
            "skill": skill,
            "family": "lightsaber" if skill_key(skill) == "lightsaber" else None,
            "crit": ranks(crit),
            **{quality: qualities.get(quality.title()) for quality in _RATED_QUALITIES},
            "qualities": [title for title in qualities if title.casefold() not in _RATED_QUALITIES],
        }
    )


def duelling_weapon(weapons: Sequence[tuple[bool, dict[str, Any]]]) -> dict[str, Any] | None:
    """Of weapons and whether each is equipped: an equipped one, and among equals a lightsaber, then a blade."""

    def fitness(carried: tuple[bool, dict[str, Any]]) -> tuple[bool, ...]:
        equipped, weapon = carried
        manner = skill_named(weapon.get("skill", "")).manner
        return equipped, "family" in weapon, manner == "melee", manner == "ranged", manner == "brawl"

    return max(weapons, key=fitness)[1] if weapons else None
