"""Legend of the Five Rings, fifth edition, as the `l5r5e` system stores it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from random import Random
from typing import Any, ClassVar

from bridge.arenas import Modifiers
from bridge.dice.ring import FACES, Face, Kept, RingDie, RingPool, Shown, choose
from bridge.foundry.deeds import FIGHTING_SKILLS, Deed, Mark, Outcome, Ref
from bridge.foundry.documents import Body
from bridge.foundry.documents.loose_json import Json, at, dig, id_in, items, line, mapping, short_line, whole
from bridge.foundry.documents.tokens import Token
from bridge.foundry.systems import sheet_values
from bridge.foundry.systems.game_system import GameSystem
from bridge.foundry.systems.sheet_paths import SheetPaths
from bridge.foundry.systems.sheet_rolls import SheetRoll, Shortfall
from bridge.foundry.systems.sheet_values import known, owned, points, ranks, threshold
from bridge.foundry.systems.shift_terms import ShiftTerms
from bridge.rules.clash.checks import RING_SKILLS
from bridge.rules.prompts import Dice, DiceKind
from bridge.translatable import _, counted, listed

_SAME_SKILL = {
    "courtesy": "persuasion", "culture": "history", "fitness": "athletics", "meditation": "nerve",
    "sentiment": "insight", "theology": "religion",
}  # fmt: skip
_RINGS = ("air", "earth", "fire", "water", "void")
_TERMS: dict[str, RingDie] = {"RingDie": "ring", "AbilityDie": "skill"}
_PATHS = {
    "fatigue": "system.fatigue.value",
    "strife": "system.strife.value",
    "void_points": "system.void_points.value",
    "honor": "system.social.honor",
    "glory": "system.social.glory",
}
# Compromised and Incapacitated are absent, as the system sets them itself from strife and fatigue.
_STATUSES = {
    status.replace("_", "-"): status
    for status in (
        *("bleeding", "dying", "unconscious", "dead"),
        *(f"{how}_wounded_{ring}" for how in ("lightly", "severely") for ring in _RINGS),
    )
}
_RAZOR_EDGED = "L5RCorePro000001"
_MOST_DICE = 99
_RESOUNDING = 3


@dataclass(frozen=True, slots=True)
class RingCheck:
    """One posting of a roll. Until it is `finished`, `kept` is not yet what the player will keep."""

    kept: Kept
    skill: str
    ring: str | None
    tn: int | None
    """None where the GM hid it."""
    finished: bool
    initiative: bool
    fingerprint: str
    """The same for each posting of one roll, and by chance for a later roll with the same faces."""


def _details(body: Body) -> Json:
    return mapping(body.rolls[0].data.get("l5r5e")) if body.rolls else {}


def _faces(dice: Sequence[tuple[object, object]]) -> list[Face]:
    """From term classes and face numbers."""
    numbered = ((_TERMS.get(line(term)), whole(number) or 0) for term, number in dice[:_MOST_DICE])
    return [FACES[die][number - 1] for die, number in numbered if die and 0 < number <= len(FACES[die])]


def _in_terms(body: Body) -> list[Face]:
    terms = items(body.rolls[0].data.get("terms"))
    return _faces([(at(term, "class"), at(die, "result")) for term in terms for die in items(at(term, "results"))])


def _first_thrown(body: Body) -> list[Face]:
    history = items(_details(body).get("history"))
    return _faces([(at(die, "type"), at(die, "face")) for die in items(history[0])]) if history else _in_terms(body)


def read_check(body: Body) -> RingCheck | None:
    details = _details(body)
    if not details or not (thrown := _first_thrown(body)):
        return None
    success, opportunity, strife = (
        points(at(details, "summary", key)) or 0 for key in ("totalSuccess", "opportunity", "strife")
    )
    shown = tuple(Shown(die=face.die, face=face.number, kept=True) for face in _in_terms(body))
    skill = short_line(details.get("skillId") or details.get("skillCatId"))
    marks = f"{line(dig(details, 'actor.uuid'))} {skill} {sorted((face.die, face.number) for face in thrown)}"
    return RingCheck(
        kept=Kept(success=success, opportunity=opportunity, strife=strife, faces=shown),
        skill=skill,
        ring=stance if (stance := details.get("stance")) in _RINGS else None,
        tn=None if details.get("difficultyHidden") else ranks(details.get("difficulty")),
        finished=details.get("rnkEnded") is True,
        initiative=details.get("isInitiativeRoll") is True,
        fingerprint=blake2b(marks.encode(), digest_size=8).hexdigest(),
    )


def _skills(actor: Json) -> dict[str, int]:
    """A character has ranks in skills, and an NPC in whole groups of them."""
    found: dict[str, object] = {}
    for group, held in mapping(dig(actor, "system.skills")).items():
        found |= held if isinstance(held, dict) else {group: held}
    return {short_line(skill): rank for skill, held in found.items() if short_line(skill) and (rank := ranks(held))}


def _weapon_in_hand(actor: Json) -> Json:
    def fitness(item: Json) -> tuple[bool, ...]:
        skill = dig(item, "system.skill")
        in_use = (dig(item, f"system.{state}") is True for state in ("readied", "equipped"))
        return skill != "unarmed", *in_use, skill == "melee"

    return max(owned(actor, "weapon"), key=fitness, default={})


def _is_razor_edged(quality: object) -> bool:
    return at(quality, "id") == _RAZOR_EDGED or short_line(at(quality, "name")).casefold().startswith("razor")


def _weapon(item: Json) -> dict[str, Any]:
    edged = any(map(_is_razor_edged, items(dig(item, "system.properties"))))
    figures = {key: points(dig(item, f"system.{key}")) for key in ("damage", "deadliness")}
    return known(
        {
            "name": short_line(item.get("name")),
            "skill": short_line(dig(item, "system.skill")),
            **figures,
            "razor_edged": edged or None,
        }
    )


class RingTerms(ShiftTerms):
    skills = RING_SKILLS
    counters: ClassVar = {"wounds": "fatigue", "strain": "strife"}

    def skill_names(self, typed: tuple[str, ...]) -> Sequence[str]:
        names = super().skill_names(typed)
        if sum(name.startswith("Martial Arts") for name in names) < len(("melee", "ranged", "unarmed")):
            return names
        return [*dict.fromkeys(name.partition(" (")[0] for name in names)]

    def change(self, modifiers: Modifiers) -> Mapping[str, int]:
        return {"tn": by} if (by := modifiers.tn_change) else {}

    def change_words(self, modifiers: Modifiers) -> str:
        return _("{by:+} TN for", by=by) if (by := modifiers.tn_change) else ""

    def range_words(self, band: str) -> str:
        """A clash has no ranges."""
        return ""


class L5r5e(GameSystem):
    id = "l5r5e"
    paths = SheetPaths(gear=("weapon", "armor", "item"), money={"zeni": "zeni"}, level="identity.school_rank")
    dice = "ring"
    same_skill = _SAME_SKILL
    statuses = _STATUSES
    terms = RingTerms()

    def read_chat(self, body: Body) -> list[Deed] | None:
        """Each step of keeping dice posts the roll again. Only the last counts."""
        if not body.rolls or "l5r5e" not in body.rolls[0].data:
            return None
        check = read_check(body)
        if check is None or not check.finished:
            return []
        if check.initiative:
            return [Deed("initiative", posting=check.fingerprint)]
        margin = None if check.tn is None else check.kept.success - check.tn
        outcome: Outcome | None = None
        if margin is not None:
            outcome = "failure" if margin < 0 else "critical" if margin >= _RESOUNDING else "success"
        deed = Deed("check", label=check.skill.title(), detail=check.skill, outcome=outcome, posting=check.fingerprint)
        details = _details(body)
        # An NPC rolls its whole martial group, with a weapon or for Fitness.
        if check.skill in FIGHTING_SKILLS or (check.skill == "martial" and details.get("item")):
            token = id_in(at(details, "target", "uuid"), "Token")
            deed.kind, deed.sort, deed.label = "attack", "weapon", line(at(details, "item", "name"))
            deed.marks = [Mark(Ref(token=token), outcome)] if token else []
        return [deed]

    def sheet(self, token: Token, dice: DiceKind) -> dict[str, Any]:
        actor = token.actor
        if dice != self.dice or actor.get("type") not in ("character", "npc"):
            return {}
        system = actor.get("system")
        worn = [item for item in owned(actor, "armor") if dig(item, "system.equipped")]
        return known(
            {
                "pc": actor["type"] == "character",
                "initiative": points(at(system, "focus") if token.initiative is None else token.initiative),
                **{key: threshold(at(system, key)) for key in ("focus", "vigilance", "endurance", "composure")},
                **{counter: points(dig(actor, path)) for counter, path in _PATHS.items()},
                "resistance": max((points(dig(item, "system.armor.physical")) or 0 for item in worn), default=0),
                "school_rank": ranks(dig(system, "identity.school_rank")),
                "stance": stance if (stance := at(system, "stance")) in _RINGS else None,
                "rings": {ring: rank for ring in _RINGS if (rank := ranks(at(system, "rings", ring)))},
                "skills": _skills(actor),
                "weapon": _weapon(_weapon_in_hand(actor)),
                "conditions": sheet_values.conditions_of(actor, _STATUSES),
            }
        )

    def unread(self, token: Token) -> dict[str, list[str]]:
        actor, weapon = token.actor, _weapon_in_hand(token.actor)
        qualities = [each for each in items(dig(weapon, "system.properties")) if not _is_razor_edged(each)]
        applied = ("compromised", "incapacitated", *_STATUSES.values())
        return {
            "Techniques": sheet_values.names_of(actor, "technique"),
            "Advantages and disadvantages": sheet_values.names_of(actor, "peculiarity"),
            "Weapon qualities": [short_line(at(each, "name")) for each in qualities],
            "Other weapons": sheet_values.other_weapons(actor, weapon),
            "Conditions": [short_line(each).title() for each in items(actor.get("statuses")) if each not in applied],
        }

    def notes(self, token: Token) -> dict[str, Any]:
        weapon = _weapon_in_hand(token.actor)
        return {
            "paths": sheet_values.paths_on(token.actor, _PATHS.items()),
            "weapons": known({short_line(dig(weapon, "system.skill")): short_line(weapon.get("id"))}),
        }

    def first_posting(self, body: Body) -> str | None:
        check = read_check(body)
        return check.fingerprint if check and not _details(body).get("history") else None

    def read_roll(self, body: Body, notes: Mapping[str, Any]) -> SheetRoll | None:
        check, details = read_check(body), _details(body)
        if check is None:
            return super().read_roll(body, notes)
        if not check.finished or check.initiative:
            return None
        void = details.get("voidPointUsed") is True
        return SheetRoll(
            "ring",
            check.kept.model_dump(mode="json"),
            # An NPC's sheet rolls a whole group, such as `martial`, which could be any of its skills.
            skill=(check.skill or None) if details.get("skillId") or check.skill != "martial" else None,
            pool=dict(Counter(str(face.die) for face in _first_thrown(body))),
            ring=check.ring,
            choices=known({"void": void or None, "tn": check.tn or None}),
            applied={"strife": points(details.get("strifeApplied")) or 0, "void_points": -void},
            fingerprint=check.fingerprint,
        )

    def shortfall(self, roll: SheetRoll, dice: Dice, random: Random) -> Shortfall | None:
        """The player's own keep stands. New dice fill only the places that it left empty or blank."""
        if roll.kind != self.dice:
            return super().shortfall(roll, dice, random)
        missing = {die: count for die in FACES if (count := dice.pool.get(die, 0) - roll.pool.get(die, 0)) > 0}
        if not missing:
            return None
        kept = Kept.model_validate(roll.roll)
        held = [FACES[shown.die][shown.face - 1] for shown in kept.faces or ()]
        # An explosive success brings a place of its own for the die that it adds.
        taken = sum(face.success or face.opportunity for face in held) - sum(face.explosive for face in held)
        calm = any(reason.source == "condition" and "strife" in reason.change for reason in dice.reasons)
        room = RingPool(dice.pool.get("ring", 0) - taken, compromised=calm)
        new = [random.choice(FACES[die]) for die, count in missing.items() for _ in range(count)]
        added = _kept_from(new, room, max(0, (dice.tn or 1) - kept.success), random)
        squared = {
            symbol: count + sum(getattr(face, symbol) for face in added) for symbol, count in kept.symbols().items()
        }
        lacks = listed(
            counted("{count} Ring die", "{count} Ring dice", count)
            if die == "ring"
            else counted("{count} Skill die", "{count} Skill dice", count)
            for die, count in missing.items()
        )
        return Shortfall(lacks, squared)

    def recipe(self, dice: Dice, notes: Mapping[str, Any]) -> dict[str, Any] | None:
        if dice.kind != self.dice:
            return None
        recipe = {"system": self.id, "skill": dice.skill, "ring": dice.ring, "tn": dice.tn, "pool": dict(dice.pool)}
        return {**recipe, "item": at(notes, "weapons", dice.skill)}


def _kept_from(new: Sequence[Face], room: RingPool, needed: int, random: Random) -> list[Face]:
    places = choose(new, room, needed) if room.ring > 0 else []
    kept = [new[place] for place in places if new[place].success or new[place].opportunity]
    # The list grows as it is read, since a die that an explosion adds may explode too.
    for face in kept:
        if face.explosive and room.may_keep(extra := random.choice(FACES[face.die])):
            kept.append(extra)
    return kept


SYSTEM = L5r5e()
