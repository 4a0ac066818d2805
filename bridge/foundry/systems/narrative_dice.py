"""What starwarsffg and genesys share: their rolls, how one is squared with a pool, and a sheet's outline."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar

from bridge import limits
from bridge.dice.narrative import FACES, SYMBOLS, Die, Pool, Symbols
from bridge.foundry.deeds import FIGHTING_SKILLS, Deed, Outcome, skill_slug
from bridge.foundry.documents.loose_json import Json, items, line, mapping, whole
from bridge.foundry.documents.rolls import Roll
from bridge.foundry.documents.tokens import Token
from bridge.foundry.systems.game_system import GameSystem
from bridge.foundry.systems.narrative_sheets import initiative_of
from bridge.foundry.systems.sheet_rolls import SheetRoll, Shortfall
from bridge.foundry.systems.sheet_values import (
    MOST_POINTS,
    SheetChange,
    conditions_of,
    known,
    names_of,
    other_weapons,
    owned,
    points,
)
from bridge.rules.prompts import Dice, DiceKind
from bridge.translatable import _, counted, joined, listed

Faces = dict[Die, list[int]]
STRAINED, INJURED = ("character", "nemesis"), ("character", "nemesis", "rival")
"""The types of actor that have strain, and that take Critical Injuries."""

_SAME_SKILL = {
    "astrogation": "piloting", "charm": "persuasion", "coercion": "intimidation", "computers": "technology",
    "cool": "nerve", "coordination": "acrobatics", "core-worlds": "lore", "discipline": "nerve", "driving": "piloting",
    "education": "lore", "leadership": "persuasion", "mechanics": "technology", "negotiation": "persuasion",
    "outer-rim": "lore", "piloting-planetary": "piloting", "piloting-space": "piloting", "resilience": "constitution",
    "skulduggery": "deception", "underworld": "lore", "vigilance": "perception", "xenology": "lore",
}  # fmt: skip
_TERMS: dict[str, Die] = {f"{die.title()}Die": die for die in FACES}
_SHEETS_DIFFICULTY = 2
_UPGRADES: tuple[tuple[Die, Die], ...] = (("ability", "proficiency"), ("difficulty", "challenge"))
_UNPAIRED: tuple[Die, ...] = ("boost", "setback", "force")


@dataclass(frozen=True, slots=True)
class NarrativeCheck:
    """A roll in chat. `skill` and `weapon` are empty where the message names none."""

    symbols: Symbols
    skill: str = ""
    weapon: str = ""
    initiative: bool = False
    own_dice: Mapping[str, int] = field(default_factory=dict)
    """Those that the weapon or the sheet added of itself, and not the duel. Below 0, those that it took away."""

    def as_sheet_roll(self) -> SheetRoll:
        rolled = {str(die): len(faces) for die, faces in (self.symbols.faces or {}).items()}
        counts = {die: rolled.get(die, 0) - self.own_dice.get(die, 0) for die in FACES}
        pool = {str(die): count for die, count in counts.items() if count > 0}
        roll = self.symbols.model_dump(mode="json", exclude_defaults=True)
        return SheetRoll("narrative", roll, self.skill or None, pool, initiative=self.initiative)


def faces_of(roll: Roll) -> Faces | None:
    """None unless there are narrative dice, showing faces that they have."""
    faces: Faces = {}
    for term in map(mapping, items(roll.data.get("terms"))):
        if die := _TERMS.get(line(term.get("class"))):
            for result in map(mapping, items(term.get("results"))):
                face = whole(result.get("result"))
                if face is None or not 1 <= face <= len(FACES[die]):
                    return None
                if result.get("active", True):
                    faces.setdefault(die, []).append(face)
    return faces if 0 < sum(map(len, faces.values())) <= limits.DICE_A_POOL else None


def with_faces(counts: Mapping[str, int], faces: Faces) -> Symbols:
    """A roll whose symbols are already summed."""
    bounded = {symbol: max(-MOST_POINTS // 3, min(MOST_POINTS // 3, counts.get(symbol, 0))) for symbol in SYMBOLS}
    shown = {die: tuple(numbers) for die, numbers in faces.items() if numbers}
    return Symbols.from_faces({}, bounded).model_copy(update={"faces": shown})


class NarrativeSystem(GameSystem):
    dice = "narrative"
    same_skill = _SAME_SKILL
    injury: ClassVar[str]
    """The type of the item that is a Critical Injury."""

    def figures(self, actor: Json) -> dict[str, Any]:
        """The fields of `sheet` that each system keeps in its own way."""
        raise NotImplementedError

    def sheet(self, token: Token, dice: DiceKind) -> dict[str, Any]:
        actor, kind = token.actor, token.actor.get("type")
        if dice != self.dice or kind not in (*INJURED, "minion"):
            return {}
        shared = {
            "pc": kind == "character",
            "rank": None if kind == "character" else kind,
            "crits": points(len(owned(actor, self.injury))),
            "conditions": conditions_of(actor, self.statuses),
            "initiative": initiative_of(token.initiative),
        }
        unstrained = {} if kind in STRAINED else {"strain": None, "strain_threshold": None}
        return known(shared | self.figures(actor) | unstrained)

    def unread(self, token: Token) -> dict[str, list[str]]:
        return {
            "Other weapons": other_weapons(token.actor, self.figures(token.actor)["weapon"]),
            "Effects of old injuries": names_of(token.actor, self.injury),
        }

    def suffer(self, notes: Mapping[str, Any], toll: Mapping[str, int]) -> SheetChange:
        """A rival or a minion takes strain as wounds."""
        return super().suffer(notes, toll if "strain" in notes.get("paths", ()) else {"wounds": sum(toll.values())})

    def shortfall(self, roll: SheetRoll, dice: Dice, random: Random) -> Shortfall | None:
        """Dice beyond the pool stand: a talent or the GM's word put them there. A sheet's usual difficulty doesn't."""
        if roll.kind != "narrative":
            return super().shortfall(roll, dice, random)
        wanted, had = Counter(dice.pool), Counter(roll.pool)
        missing = Counter[Die]({die: wanted[die] - had[die] for die in _UNPAIRED})
        swaps: list[tuple[Die, Die, int]] = []
        for small, large in _UPGRADES:
            too_few = max(0, wanted[small] + wanted[large] - had[small] - had[large])
            too_small = max(0, wanted[large] - had[large])
            missing[large] = min(too_few, too_small)
            missing[small] = too_few - missing[large]
            if too_small > too_few:
                swaps.append((small, large, too_small - too_few))
        lacks = [joined(" ", (str(missing[die]), _(die.title()))) for die in FACES if missing[die] > 0]
        lacks += [
            counted("{count} upgrade of {die}", "{count} upgrades of {die}", count, die=_(small.title()))
            for small, _large, count in swaps
        ]
        is_as_the_sheet_opens = (had["difficulty"], had["challenge"]) == (_SHEETS_DIFFICULTY, 0)
        spare = max(0, _SHEETS_DIFFICULTY - wanted["difficulty"] - wanted["challenge"]) * is_as_the_sheet_opens
        if not (lacks or spare):
            return None
        taken = Counter[Die]({"difficulty": spare}) + Counter({small: count for small, _large, count in swaps})
        missing.update({large: count for _small, large, count in swaps})
        squared = _squared(Symbols.model_validate(roll.roll), +missing, taken, random)
        short = Shortfall(listed(lacks), squared.model_dump(mode="json", exclude_defaults=True))
        return replace(short, spare=spare, remedy=_("Put the dice right")) if spare else short


def _squared(roll: Symbols, missing: Counter[Die], taken: Counter[Die], random: Random) -> Symbols:
    faces: Faces = {die: list(numbers) for die, numbers in (roll.faces or {}).items()}
    counts = Counter(roll.cancelled())
    for die, count in taken.items():
        # The last dice rolled go, whatever they show: picking by face would bend the odds.
        for face in faces[die][-count:]:
            counts.subtract(FACES[die][face - 1])
        del faces[die][-count:]
    for die, numbers in (Pool(*(missing[die] for die in FACES)).roll(random).faces or {}).items():
        faces.setdefault(die, []).extend(numbers)
        counts.update(symbol for face in numbers for symbol in FACES[die][face - 1])
    return with_faces(counts, faces)


def deeds_of(check: NarrativeCheck) -> list[Deed]:
    symbols = check.symbols
    if check.initiative:
        return [Deed("initiative", total=symbols.net_success)]
    if set(symbols.faces or ()) == {"force"}:
        return []
    outcome: Outcome
    if symbols.net_success > 0:
        outcome = "critical" if symbols.triumph else "success"
    else:
        outcome = "fumble" if symbols.despair else "failure"
    key = skill_slug(re.sub(r"[()]", "", check.skill))
    if check.weapon or key.startswith(FIGHTING_SKILLS):
        weapon = check.weapon or ("Lightsaber" if key == "lightsaber" else "")
        return [Deed("attack", label=weapon, sort="weapon", outcome=outcome)]
    return [Deed("check", label=check.skill, detail=key, outcome=outcome)]
