"""Star Wars FFG, as the `starwarsffg` system stores it."""

import html
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bridge.dice.narrative import SYMBOLS
from bridge.errors import near_miss
from bridge.foundry.deeds import Deed
from bridge.foundry.documents import Body
from bridge.foundry.documents.loose_json import Json, at, dig, items, mapping, short_line, string, whole
from bridge.foundry.documents.markup import Markup
from bridge.foundry.documents.tokens import Token
from bridge.foundry.systems import sheet_values
from bridge.foundry.systems.narrative_dice import (
    INJURED,
    STRAINED,
    NarrativeCheck,
    NarrativeSystem,
    deeds_of,
    faces_of,
    with_faces,
)
from bridge.foundry.systems.narrative_sheets import Talents, duelling_weapon, qualities_of, talents_of, weapon_fields
from bridge.foundry.systems.narrative_terms import NarrativeTerms
from bridge.foundry.systems.sheet_paths import SheetPaths
from bridge.foundry.systems.sheet_rolls import SheetRoll
from bridge.foundry.systems.sheet_values import LostFigure, NewInjury, known, owned, points, ranks, threshold
from bridge.foundry.systems.skill_names import in_english
from bridge.rules.narrative.skills import CHARACTERISTICS, SKILLS, characteristic_in, skill_key, skill_named
from bridge.rules.prompts import Dice
from bridge.translatable import _

_STATUSES = {
    "staggered": "starwarsffg-staggered",
    "disoriented": "starwarsffg-disoriented",
    "immobilized": "starwarsffg-immobilized",
    "dead": "starwarsffg-defeated",
}
_ROLLING = re.compile(r"(?:Rolling|würfelt|Jet en cours|Tirada en curs|Tira|Rolando|Кидок[.…]*) (.+)", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\(([^()]+)\)$")
_FORCE_POWER = re.compile(r"Force Powers?\b[\s:–—-]*(.+)", re.IGNORECASE)
_ATTACKS = [key for key, skill in SKILLS.items() if skill.is_attack]
_FORCE_RATING = "forcerating"
_DARK_SIDER = "darksideforceuser"
_IN_THE_FIGURES = (_FORCE_RATING, _DARK_SIDER, "dedication", "enduring", "grit", "toughened")
"""Talents and abilities that the sheet's figures count already."""
_USUAL_LOST_RANKS = 4
"""The median of the Lightsaber ranks that the Adversaries Importer loses."""


def read_check(body: Body, labels: Mapping[str, str] | None = None) -> NarrativeCheck | None:
    """`labels` gives the skill for each label on the roller's sheet, in whatever language it is."""
    roll = next((roll for roll in body.rolls if roll.data.get("hasFFG")), None)
    if roll is None or (faces := faces_of(roll)) is None:
        return None
    symbols = with_faces({symbol: whole(at(roll.data, "ffg", symbol)) or 0 for symbol in SYMBOLS}, faces)
    item = mapping(roll.data.get("data"))
    if item.get("type") in ("weapon", "shipweapon") and not body.initiative:
        skill = short_line(dig(item, "system.skill.value") or dig(item, "data.skill.value"))
        qualities = _quality_items(item)
        own = {"boost": qualities.get("Accurate", 0), "setback": qualities.get("Inaccurate", 0)}
        return NarrativeCheck(
            symbols, _rules_name(skill) or _skill_in(body, labels or {}), short_line(item.get("name")), own_dice=own
        )
    return NarrativeCheck(symbols, _skill_in(body, labels or {}), initiative=body.initiative)


def _skill_in(body: Body, labels: Mapping[str, str]) -> str:
    flavor = body.flavor.text.rstrip(".… ")
    named = _IN_BRACKETS.search(flavor) if body.initiative else _ROLLING.fullmatch(flavor)
    if named:
        return _rules_name(labels.get(named[1].casefold()) or in_english(short_line(named[1]), "narrative"))
    fitting = [label for label in labels if f" {flavor.casefold()}".endswith(f" {label}")]
    return _rules_name(labels[max(fitting, key=len)]) if fitting else ""


def _rules_name(skill: str) -> str:
    """`Ranged: Light` as the rules spell it."""
    return skill and skill_named(skill).name


def _skills(actor: Json) -> dict[str, Json]:
    skills = mapping(dig(actor, "system.skills"))
    return {title: mapping(skill) for key, skill in skills.items() if (title := short_line(key))}


def _qualities(item: Json) -> dict[str, int]:
    """Quality items overrule the free text that older weapons have instead."""
    typed = re.split(r"[,;]", Markup(string(dig(item, "system.special.value")), "gm").text)
    return {
        **qualities_of((words.strip(". "), None) for words in typed if len(words.split()) <= 3),
        **_quality_items(item),
    }


def _quality_items(item: Json) -> dict[str, int]:
    modifiers = items(dig(item, "system.adjusteditemmodifier"))
    return qualities_of((at(each, "name"), dig(each, "system.rank_current")) for each in modifiers)


def _equipped(item: Json) -> bool:
    return dig(item, "system.equippable.equipped") is True


def _weapon(item: Json, actor: Json) -> dict[str, Any]:
    crit = dig(item, "system.crit.adjusted") or dig(item, "system.crit.value")
    return weapon_fields(item.get("name"), _weapon_skill(item, actor), crit, _qualities(item))


def _weapon_skill(item: Json, actor: Json) -> str:
    """Stat blocks are typed by hand, and the importer keeps their slips."""
    typed = short_line(dig(item, "system.skill.value"))
    own = skill_key(typed) in map(skill_key, _skills(actor))
    return _rules_name(typed if own else near_miss(skill_key(typed), _ATTACKS) or typed)


def _wears_cortosis(actor: Json) -> bool:
    """An imported adversary has nothing equipped, and only the name of its armour."""
    armour = owned(actor, "armour")
    worn = list(filter(_equipped, armour)) or (armour if actor.get("type") != "character" else [])
    return any("Cortosis" in _qualities(item) or "cortosis" in short_line(item.get("name")).casefold() for item in worn)


def _rolled_with(actor: Json) -> dict[str, str]:
    """Each skill's characteristic, where it is not the usual one. A weapon's `Lightsaber (Willpower)` says so too."""
    on_weapons = [short_line(dig(item, "system.skill.value")) for item in owned(actor, "weapon")]
    named = [(typed, characteristic_in(typed)) for typed in on_weapons]
    named += [(key, short_line(skill.get("characteristic")).casefold()) for key, skill in _skills(actor).items()]
    return {
        _rules_name(skill): characteristic
        for skill, characteristic in named
        if characteristic in CHARACTERISTICS and characteristic != skill_named(skill).characteristic
    }


def _lost_skills(actor: Json) -> list[str]:
    """The Adversaries Importer keeps the characteristic of `Lightsaber (Willpower) 4`, and loses the 4."""
    if actor.get("type") not in ("nemesis", "rival"):
        return []
    unranked = {_rules_name(key) for key, skill in _skills(actor).items() if not ranks(skill.get("rank"))}
    return [skill for skill in _rolled_with(actor) if skill in unranked and skill_named(skill).characteristic]


def _talents(actor: Json) -> Talents:
    """A stat block may list a talent among its abilities."""
    listed = [(at(each, "name"), at(each, "rank")) for each in items(actor.get("talentList"))]
    abilities = [title for title in sheet_values.names_of(actor, "ability") if not _FORCE_POWER.match(title)]
    return talents_of([*listed, *((title, None) for title in abilities)])


def _force_powers(actor: Json) -> list[str]:
    """A character's are items of their own, and an imported adversary's are abilities."""
    abilities = [title for title in sheet_values.names_of(actor, "ability") if _FORCE_POWER.match(title)]
    titles = (*sheet_values.names_of(actor, "forcepower"), *abilities)
    return list(dict.fromkeys(found[1] if (found := _FORCE_POWER.match(title)) else title for title in titles))


def _force_rating(actor: Json) -> int:
    """A character's talent is counted in the pool already. An imported adversary has the talent and no pool."""
    talent = (rank for title, rank in _talents(actor).ranks.items() if skill_key(title) == _FORCE_RATING)
    return ranks(dig(actor, "system.stats.forcePool.max")) or max(talent, default=0)


def _own_dice(actor: Json) -> dict[str, dict[str, int]]:
    """Dice that the sheet adds to a skill of itself, which must not pass for those that the duel has added."""
    if any(string(status).startswith("starwarsffg-") for status in items(actor.get("statuses"))):
        return {}  # A status adds dice too, and may be gone by the next roll.
    return known(
        {
            skill_key(key): known({die: ranks(skill.get(die)) or None for die in ("boost", "setback")})
            for key, skill in _skills(actor).items()
        }
    )


class StarWarsFfg(NarrativeSystem):
    id = "starwarsffg"
    paths = SheetPaths(
        defeated="starwarsffg-defeated",
        gear=("weapon", "armour", "gear", "itemattachment"),
        quantity="quantity.value",
        money={"credits": "stats.credits.value"},
        experience="experience.total",
        experience_log="xpLog",
    )
    statuses = _STATUSES
    injury = "criticalinjury"
    terms = NarrativeTerms(
        "Astrogation, Athletics, Brawl, Charm, Coercion, Computers, Cool, Coordination, Core Worlds, Deception, "
        "Discipline, Education, Gunnery, Leadership, Lightsaber, Lore, Mechanics, Medicine, Melee, Negotiation, "
        "Outer Rim, Perception, Piloting (Planetary), Piloting (Space), Ranged (Light), Ranged (Heavy), Resilience, "
        "Skulduggery, Stealth, Streetwise, Survival, Underworld, Vigilance, Warfare, Xenology"
    )

    def read_chat(self, body: Body) -> list[Deed] | None:
        check = read_check(body) if body.rolls and body.rolls[0].kind == "RollFFG" else None
        return deeds_of(check) if check else None

    def figures(self, actor: Json) -> dict[str, Any]:
        stats, skills = dig(actor, "system.stats"), _skills(actor)
        talents = _talents(actor).ranks
        committed = ranks(dig(stats, "forcePool.value")) or 0
        return {
            "wound_threshold": threshold(dig(stats, "wounds.max")),
            "wounds": points(dig(stats, "wounds.value")),
            "strain_threshold": threshold(dig(stats, "strain.max")),
            "strain": points(dig(stats, "strain.value")),
            "soak": points(dig(stats, "soak.value")),
            "defence": ranks(dig(stats, "defence.melee")),
            "ranged_defence": ranks(dig(stats, "defence.ranged")),
            "conflict": points(dig(actor, "system.conflict.value")),
            "force_rating": ranks(_force_rating(actor) - committed),
            "force_powers": _force_powers(actor),
            "side": "dark" if _DARK_SIDER in map(skill_key, talents) else None,
            "characteristics": known(
                {key: ranks(dig(actor, f"system.characteristics.{key.title()}.value")) for key in CHARACTERISTICS}
            ),
            "skills": {
                _rules_name(key): rank or 0
                for key, skill in skills.items()
                if (rank := ranks(skill.get("rank"))) or not skill_named(key).characteristic
            }
            | dict.fromkeys(_lost_skills(actor), _USUAL_LOST_RANKS),
            "skill_characteristics": _rolled_with(actor),
            "talents": {title: rank for title, rank in talents.items() if skill_key(title) not in _IN_THE_FIGURES},
            "cortosis": _wears_cortosis(actor),
            "weapon": duelling_weapon([(_equipped(item), _weapon(item, actor)) for item in owned(actor, "weapon")]),
        }

    def lost(self, token: Token) -> list[LostFigure]:
        actor = token.actor
        lost = [LostFigure(f"skills.{skill}", _("Ranks in {skill}", skill=_(skill))) for skill in _lost_skills(actor)]
        powers, rating = _force_powers(actor), _force_rating(actor)
        if powers and not rating:
            lost.append(LostFigure("force_rating", _("Force rating")))
        if rating and not powers and actor.get("type") != "character":
            lost.append(LostFigure("force_powers", _("Force powers, such as: Move, Bind"), "text"))
        return [*lost, *_talents(actor).lost]

    def unread(self, token: Token) -> dict[str, list[str]]:
        return {"Signature abilities": sheet_values.names_of(token.actor, "signatureability"), **super().unread(token)}

    def notes(self, token: Token) -> dict[str, Any]:
        actor, kind = token.actor, token.actor.get("type")
        paths = [("wounds", "system.stats.wounds.value"), ("conflict", "system.conflict.value")]
        if kind in STRAINED:
            paths.append(("strain", "system.stats.strain.value"))
        # The first weapon of each skill, equipped ones ahead, lends a roll its name and its qualities' dice.
        weapons: dict[str, str] = {}
        for item in sorted(owned(actor, "weapon"), key=_equipped, reverse=True):
            weapons.setdefault(skill_key(_weapon_skill(item, actor)), short_line(item.get("id")))
        return {
            "labels": {short_line(skill.get("label") or key).casefold(): key for key, skill in _skills(actor).items()},
            "own_dice": _own_dice(actor),
            "weapons": weapons,
            "paths": sheet_values.paths_on(actor, paths),
            "takes_injuries": kind in INJURED,
        }

    def read_roll(self, body: Body, notes: Mapping[str, Any]) -> SheetRoll | None:
        check = read_check(body, notes.get("labels"))
        if check is None:
            return super().read_roll(body, notes)
        if set(check.symbols.faces or ()) == {"force"}:
            return None  # Force dice alone are a roll for destiny or for a power's pips, and no check.
        own = Counter(check.own_dice)
        own.update(notes.get("own_dice", {}).get(skill_key(check.skill), {}))
        own["setback"] -= ranks(body.rolls[0].options.get("remsetback")) or 0
        return replace(check, own_dice=own).as_sheet_roll()

    def recipe(self, dice: Dice, notes: Mapping[str, Any]) -> dict[str, Any] | None:
        if dice.kind != self.dice or not any(dice.pool.values()):
            return None
        wanted = skill_key(dice.skill)
        skill = next((key for key in notes.get("labels", {}).values() if skill_key(key) == wanted), dice.skill)
        return {"system": self.id, "skill": skill, "pool": dict(dice.pool), "item": at(notes, "weapons", wanted)}

    def injury_item(self, injury: NewInjury) -> dict[str, Any]:
        description = f"<p>{html.escape(injury.description)}</p>"
        system = {"severity": injury.severity, "min": injury.total, "max": injury.total, "description": description}
        return {"name": injury.name, "type": "criticalinjury", "system": system}


SYSTEM = StarWarsFfg()
