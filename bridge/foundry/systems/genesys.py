"""Genesys, as the `genesys` system stores it."""

import html
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from bridge.dice.narrative import Symbols
from bridge.foundry.deeds import Deed
from bridge.foundry.documents import Body
from bridge.foundry.documents.loose_json import Json, at, dig, items, short_line
from bridge.foundry.documents.markup import words
from bridge.foundry.documents.tokens import Token
from bridge.foundry.systems.narrative_dice import INJURED, NarrativeCheck, NarrativeSystem, deeds_of, faces_of
from bridge.foundry.systems.narrative_sheets import Talents, duelling_weapon, qualities_of, talents_of, weapon_fields
from bridge.foundry.systems.narrative_terms import NarrativeTerms
from bridge.foundry.systems.sheet_paths import SheetPaths
from bridge.foundry.systems.sheet_rolls import SheetRoll
from bridge.foundry.systems.sheet_values import LostFigure, NewInjury, known, owned, paths_on, points, ranks, threshold
from bridge.foundry.systems.skill_names import in_english
from bridge.rules.narrative.skills import CHARACTERISTICS, skill_named
from bridge.rules.prompts import Dice

# The system has no statuses of its own, so these are Foundry's.
_STATUSES = {
    "prone": "prone",
    "staggered": "stun",
    "immobilized": "restrain",
    "blinded": "blind",
    "bleeding": "bleeding",
    "dead": "dead",
}
_ADDED = {
    "s": ("success",),
    "a": ("advantage",),
    "t": ("triumph", "success"),
    "f": ("failure",),
    "h": ("threat",),
    "d": ("despair", "failure"),
}
_GLYPHS = {"proficiency": "P", "ability": "A", "boost": "B", "challenge": "C", "difficulty": "D", "setback": "S"}
_SEVERITIES = ("-", "easy", "average", "hard", "daunting", "formidable")
_LAST_BRACKETS = re.compile(r" \([^()]*\)$")
_INITIATIVE = re.compile(r"ini[tc]iativ", re.IGNORECASE)
_MOST_ADDED = 100
_MOST_MINION_RANKS = 5


def read_check(body: Body, skills: Sequence[str] = ()) -> NarrativeCheck | None:
    """The roll has only faces. Added symbols and names are in the card. `skills` are those on the roller's sheet."""
    if not body.rolls or (faces := faces_of(body.rolls[0])) is None:
        return None
    glyphs = body.content.all(".dice-row .dice > .symbol")[:_MOST_ADDED]
    symbols = Symbols.from_faces(faces, Counter(symbol for glyph in glyphs for symbol in _ADDED.get(words(glyph), ())))
    # A roll from the duel panel is made with no actor, and the module names its skill in the flavor.
    named = [short_line(node.text()) for node in body.content.all(".roll-description strong")]
    named = named or [short_line(body.flavor.text)]
    initiative = body.initiative or bool(_INITIATIVE.search(body.content.text_of(".roll-description")))
    return NarrativeCheck(symbols, _skill(named[-1], skills), named[0] if len(named) > 1 else "", initiative)


def _skill(named: str, skills: Sequence[str]) -> str:
    """`Melee (Light) (Br)` loses its characteristic, and `Melee (Light)` stays whole."""
    if not named or named in skills or skill_named(named).characteristic:
        return named
    bare = _LAST_BRACKETS.sub("", named)
    return bare if bare in skills else _english(named) if _english(named) != named else _english(bare)


def _english(skill: object) -> str:
    return in_english(short_line(skill), "narrative")


def _qualities(item: Json) -> dict[str, int]:
    return qualities_of(
        (at(each, "name"), at(each, "rating") if at(each, "isRated") else None)
        for each in items(dig(item, "system.qualities"))
    )


def _equipped(item: Json) -> bool:
    return dig(item, "system.state") == "equipped"


def _weapon(item: Json) -> dict[str, Any]:
    skill = _english(next(iter(items(dig(item, "system.skills"))), None))
    return weapon_fields(item.get("name"), skill, dig(item, "system.critical"), _qualities(item))


def _talents(actor: Json) -> Talents:
    return talents_of((item.get("name"), dig(item, "system.rank")) for item in owned(actor, "talent", "ability"))


def _skills(actor: Json) -> dict[str, Json]:
    return {title: item for item in owned(actor, "skill") if (title := _english(item.get("name")))}


def _skill_ranks(actor: Json) -> dict[str, int]:
    if actor.get("type") == "minion":
        helpers = (ranks(dig(actor, "system.remainingMembers")) or 1) - 1
        return dict.fromkeys(_skills(actor), min(helpers, _MOST_MINION_RANKS))
    return {title: ranks(dig(item, "system.rank")) or 0 for title, item in _skills(actor).items()}


class Genesys(NarrativeSystem):
    id = "genesys"
    paths = SheetPaths(
        gear=("weapon", "armor", "consumable", "container", "gear"),
        money={"currency": "currency"},
        experience="experienceJournal.entries",
    )
    statuses = _STATUSES
    injury = "injury"
    terms = NarrativeTerms(
        "Alchemy, Arcana, Astrocartography, Athletics, Brawl, Charm, Coercion, Computers, Cool, Coordination, "
        "Deception, Discipline, Divine, Driving, Gunnery, Knowledge, Leadership, Mechanics, Medicine, Melee, "
        "Melee (Light), Melee (Heavy), Negotiation, Operating, Perception, Piloting, Primal, Ranged, Ranged (Light), "
        "Ranged (Heavy), Resilience, Riding, Skulduggery, Stealth, Streetwise, Survival, Vigilance"
    )

    def read_chat(self, body: Body) -> list[Deed] | None:
        check = read_check(body) if body.rolls and body.rolls[0].kind == "Roll" else None
        return deeds_of(check) if check else None

    def figures(self, actor: Json) -> dict[str, Any]:
        system, pc, is_group = actor.get("system"), actor.get("type") == "character", actor.get("type") == "minion"
        defence = at(system, "totalDefense" if pc else "defense")
        governing = {title: dig(item, "system.characteristic") for title, item in _skills(actor).items()}
        return {
            "wound_threshold": threshold(dig(system, "groupWoundThreshold" if is_group else "wounds.max")),
            "wounds": points(dig(system, "wounds.value")),
            "strain_threshold": threshold(dig(system, "strain.max")),
            "strain": points(dig(system, "strain.value")),
            "soak": points(at(system, "totalSoak" if pc else "soak")),
            "defence": ranks(at(defence, "melee")),
            "ranged_defence": ranks(at(defence, "ranged")),
            "characteristics": known({key: ranks(at(system, "characteristics", key)) for key in CHARACTERISTICS}),
            "skills": {
                title: rank
                for title, rank in _skill_ranks(actor).items()
                if rank or not skill_named(title).characteristic
            },
            "skill_characteristics": {
                title: characteristic
                for title, characteristic in governing.items()
                if characteristic in CHARACTERISTICS and characteristic != skill_named(title).characteristic
            },
            "talents": _talents(actor).ranks,
            "cortosis": any(
                _equipped(item) and bool({"Cortosis", "Reinforced"} & set(_qualities(item)))
                for item in owned(actor, "armor")
            ),
            "weapon": duelling_weapon([(_equipped(item), _weapon(item)) for item in owned(actor, "weapon")]),
        }

    def lost(self, token: Token) -> list[LostFigure]:
        return _talents(token.actor).lost

    def notes(self, token: Token) -> dict[str, Any]:
        actor = token.actor
        paths = paths_on(actor, [("wounds", "system.wounds.value"), ("strain", "system.strain.value")])
        skills = {title: item["name"] for title, item in _skills(actor).items()}
        return {"skills": list(skills), "items": skills, "paths": paths, "takes_injuries": actor.get("type") in INJURED}

    def read_roll(self, body: Body, notes: Mapping[str, Any]) -> SheetRoll | None:
        check = read_check(body, notes.get("skills", ()))
        return check.as_sheet_roll() if check else super().read_roll(body, notes)

    def recipe(self, dice: Dice, notes: Mapping[str, Any]) -> dict[str, Any] | None:
        """The system has no Force die, so the bridge rolls a pool that needs one."""
        if dice.kind != self.dice or dice.pool.get("force") or not any(dice.pool.values()):
            return None
        own = {skill_named(title).key: item for title, item in notes.get("items", {}).items()}
        glyphs = "".join(glyph * dice.pool.get(die, 0) for die, glyph in _GLYPHS.items())
        return {"system": self.id, "skill": dice.skill, "item": own.get(skill_named(dice.skill).key), "glyphs": glyphs}

    def injury_item(self, injury: NewInjury) -> dict[str, Any]:
        system = {"severity": _SEVERITIES[injury.severity], "description": f"<p>{html.escape(injury.description)}</p>"}
        return {"name": injury.name, "type": "injury", "system": system}


SYSTEM = Genesys()
