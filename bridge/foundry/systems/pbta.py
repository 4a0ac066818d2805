"""Powered by the Apocalypse, as the `pbta` system stores it. Each world names its own stats, so names are guessed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, NamedTuple

from bridge.arenas import Harm, Modifiers
from bridge.foundry.deeds import Deed, Outcome, skill_slug
from bridge.foundry.documents import Body
from bridge.foundry.documents.loose_json import Json, at, dig, line, mapping, short_line, string, whole
from bridge.foundry.documents.markup import classes
from bridge.foundry.documents.tokens import Token
from bridge.foundry.systems import sheet_values
from bridge.foundry.systems.game_system import GameSystem
from bridge.foundry.systems.sheet_rolls import SheetRoll, read_2d6, shift_in
from bridge.foundry.systems.sheet_values import Addition, known, owned, points
from bridge.foundry.systems.shift_terms import ShiftTerms
from bridge.rules.prompts import Dice, DiceKind
from bridge.rules.unchained.rolls import UNCHAINED_ROLLS
from bridge.rules.unchained.sheet import BANDS
from bridge.rules.weapons import category_in, kind_named, words_of
from bridge.translatable import _

_FALLING = ("hp", "hitpoints", "health", "vitality")
_RISING = ("harm", "wounds")
_FINESSE = ("finesse", "dexterity", "dex", "agility", "quick", "cool")
_MELEE = ("melee", "might", "physique", "strength", "str", "brawn", "hard")
_ARMOR = ("none", "light", "heavy")
_STATUSES = {"unconscious": "unconscious", "dead": "dead"}
_MOST_STAT = 99
_FULL_SUCCESS, _MISS = 10, 6
_BANDS: dict[str, Outcome] = {"critical": "critical", "success": "success", "failure": "failure", "miss": "failure"}


class Health(NamedTuple):
    path: str
    rises: bool
    left: int
    most: int | None


def _key(word: object) -> str:
    return "".join(filter(str.isalnum, short_line(word).casefold()))


def _named(entries: object, names: Sequence[str]) -> tuple[str, str, Json] | None:
    """The first of these names that a stat or attribute with a number has as its key or label, and its key."""
    numbered = {key: mapping(each) for key, each in mapping(entries).items() if whole(at(each, "value")) is not None}
    matches = (
        (wanted, key, each)
        for wanted in names
        for key, each in numbered.items()
        if wanted in (_key(key), _key(each.get("label")))
    )
    return next(matches, None)


def _health(actor: Json) -> Health | None:
    chosen = _key(actor.get("healthAttribute"))
    if not (found := _named(dig(actor, "system.attributes"), [chosen] if chosen else _FALLING + _RISING)):
        return None
    called, key, attribute = found
    guess = called in _RISING or (called not in _FALLING and attribute.get("type") == "Clock")
    rises = {"up": True, "down": False}.get(string(actor.get("healthCounts")), guess)
    value, most = points(attribute.get("value")) or 0, points(attribute.get("max"))
    return Health(f"system.attributes.{key}.value", rises, max(0, (most or 0) - value) if rises else value, most)


def _score(entries: object, names: Sequence[str], least: int, most: int) -> int | None:
    found = _named(entries, names)
    return points(found[2].get("value"), least, most) if found else None


def _weapon(actor: Json) -> dict[str, Any]:
    """A pipe, a scarf or a pair of gloves is a weapon only if it is marked as one."""
    for item in owned(actor, "equipment"):
        words = " ".join(string(dig(item, path)) for path in ("name", "system.equipmentType", "system.tags"))
        kind = kind_named(words)
        evident = kind and kind.family not in ("fists", "other") and kind.name != "club"
        if evident or {"weapon", "weapons"} & set(words_of(words)):
            return known({"name": short_line(item.get("name")), "category": category_in(words)})
    return {}


def _outcome(body: Body) -> Outcome | None:
    """Each game has its own bands. Where the card isn't stored, the usual ones hold only for the usual dice."""
    if results := body.content.all(".row.result"):
        return next((_BANDS[band] for band in classes(results[0]) if band in _BANDS), None)
    usual = read_2d6(body)
    if usual is None or _MISS < usual.roll["total"] < _FULL_SUCCESS:
        return None
    return "success" if usual.roll["total"] >= _FULL_SUCCESS else "failure"


class TwoD6Terms(ShiftTerms):
    """Each game has its own moves and stats, so the words say what a roll is for."""

    counters: ClassVar = {"wounds": "hp"}

    def change(self, modifiers: Modifiers) -> Mapping[str, int]:
        return {"total": by} if (by := modifiers.total_change) else {}

    def change_words(self, modifiers: Modifiers) -> str:
        return _("{by:+} to", by=by) if (by := modifiers.total_change) else ""

    def checks(self, modifiers: Modifiers) -> Mapping[str, str]:
        """The module offers the roller's stats in its place. Its id lists what it is for, or nothing for any roll."""
        return (
            {"|".join(self.skills.meant_by(modifiers.skills)): words} if (words := self.dice_words(modifiers)) else {}
        )

    def toll(self, harm: Harm, random: Random) -> Mapping[str, int]:
        return {"hp": -harm.wounds} if harm.wounds else {}

    def toll_words(self, toll: Mapping[str, int], harm: Harm) -> str:
        return _("{amount} harm", amount=abs(toll["hp"])) if toll else ""


class UnchainedTerms(TwoD6Terms):
    skills = UNCHAINED_ROLLS

    def range_words(self, band: str) -> str:
        return _("{band} range", band=_(BANDS[band]))

    def toll_words(self, toll: Mapping[str, int], harm: Harm) -> str:
        return _("{amount} damage", amount=abs(toll["hp"])) if toll else ""


class Pbta(GameSystem):
    id = "pbta"
    dice = "2d6"
    statuses = _STATUSES
    terms = TwoD6Terms()

    def read_chat(self, body: Body) -> list[Deed] | None:
        if not body.rolls or body.rolls[0].kind != "RollPbtA":
            return None
        roll = body.rolls[0]
        title = line(roll.options.get("title")) or body.flavor.text
        return [Deed("check", label=title, detail=skill_slug(title), outcome=_outcome(body), total=roll.total)]

    def sheet(self, token: Token, dice: DiceKind) -> dict[str, Any]:
        """A combatant's number here counts its moves, so it is no initiative."""
        actor = token.actor
        if dice != self.dice or not actor:
            return {}
        stats, health = dig(actor, "system.stats"), _health(actor)
        armor = _score(dig(actor, "system.attributes"), ("armor", "armour"), 0, len(_ARMOR) - 1)
        return known(
            {
                "pc": actor.get("type") == "character",
                "enemy": actor.get("type") == "npc" and not stats and not token.owners,
                "hp": (health.left or None) if health else None,
                "max_hp": max(health.most, health.left) if health and health.most else None,
                "finesse": _score(stats, _FINESSE, -_MOST_STAT, _MOST_STAT),
                "melee": _score(stats, _MELEE, -_MOST_STAT, _MOST_STAT),
                "armor": None if armor is None else _ARMOR[armor],
                "weapon": _weapon(actor),
            }
        )

    def unread(self, token: Token) -> dict[str, list[str]]:
        actor, stats = token.actor, mapping(dig(token.actor, "system.stats"))
        read = [found[1] for names in (_FINESSE, _MELEE) if (found := _named(stats, names))]
        weapon = _weapon(actor).get("name")
        return {
            "Stats": [short_line(at(stat, "label") or key) for key, stat in stats.items() if key not in read],
            "Moves": sheet_values.names_of(actor, "move", "npcMove"),
            "Equipment": [title for title in sheet_values.names_of(actor, "equipment") if title != weapon],
        }

    def notes(self, token: Token) -> dict[str, Any]:
        health = _health(token.actor)
        return {"path": health.path, "rises": health.rises} if health else {}

    def read_roll(self, body: Body, notes: Mapping[str, Any]) -> SheetRoll | None:
        """A move's name stands for the skill. A bare stat could be rolled for anything."""
        if (roll := read_2d6(body)) is None:
            return None
        options = body.rolls[0].options
        move = "" if options.get("rollType") == "stat" else short_line(options.get("title"))
        return replace(roll, skill=move or None)

    def recipe(self, dice: Dice, notes: Mapping[str, Any]) -> dict[str, Any] | None:
        """The shift is a term of its own, so that it can be seen whatever the dialog adds."""
        if dice.kind != self.dice:
            return None
        shift = shift_in(dice)
        modifiers = [dice.modifier - shift, *([shift] if shift else [])]
        return {"system": self.id, "title": dice.skill.replace("-", " ").title(), "modifiers": modifiers}

    def additions(self, notes: Mapping[str, Any], counters: Mapping[str, int]) -> list[Addition]:
        by = counters.get("hp", 0) * (-1 if notes.get("rises") else 1)
        return [Addition(path=notes["path"], by=by)] if by and notes else []


SYSTEM = Pbta()
