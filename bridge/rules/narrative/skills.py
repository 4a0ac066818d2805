"""The skills of Star Wars FFG and Genesys, matched as loosely as sheets and people spell them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from bridge.errors import Refusal, near_miss
from bridge.rules.beats import Manner
from bridge.translatable import _

CHARACTERISTICS = ("brawn", "agility", "intellect", "cunning", "willpower", "presence")
_SPELLINGS = {"lightsabre": "lightsaber", "skullduggery": "skulduggery", "coerce": "coercion", "deceit": "deception"}
_KIND_OF_ROLL = re.compile(r"(?<=\S) (?:save|saving throw|check|attack|strike)s?$", re.IGNORECASE)
_ROLLED_WITH = re.compile(rf"(?<=\S)\s*\(({'|'.join(CHARACTERISTICS)})\)\s*$", re.IGNORECASE)


class Skill(NamedTuple):
    key: str
    name: str
    characteristic: str | None
    manner: Manner

    @property
    def is_melee(self) -> bool:
        return self.manner in ("melee", "brawl")

    @property
    def is_attack(self) -> bool:
        return self.manner in ("melee", "brawl", "ranged")

    def manner_with(self, power: str | None) -> Manner:
        return "force" if power and not self.is_attack else self.manner

    def among(self, names: tuple[str, ...]) -> bool:
        """`Ranged` stands for both `Ranged (Light)` and `Ranged (Heavy)`, and a characteristic for all its skills."""
        keys = _keys_meant(names)
        return self.key.startswith(keys) or self.characteristic in keys


@lru_cache(maxsize=1024)
def skill_key(name: str) -> str:
    letters = "".join(filter(str.isalnum, _ROLLED_WITH.sub("", name).casefold())) or name
    if letters.startswith("pilot") and not letters.startswith("piloting"):
        return letters.replace("pilot", "piloting", 1)
    return _SPELLINGS.get(letters) or letters.removeprefix("knowledge") or letters


def characteristic_in(name: str) -> str | None:
    """`willpower`, for `Lightsaber (Willpower)`, which is still the skill Lightsaber."""
    found = _ROLLED_WITH.search(name)
    return found[1].casefold() if found else None


_TABLE: list[tuple[str, Manner, str]] = [
    ("brawn", "brawl", "Brawl"),
    ("brawn", "melee", "Melee, Lightsaber, Melee (Light), Melee (Heavy)"),
    ("agility", "ranged", "Ranged (Light), Ranged (Heavy), Gunnery, Ranged"),
    ("presence", "social", "Charm, Leadership, Negotiation"),
    ("willpower", "social", "Coercion"),
    ("cunning", "social", "Deception"),
    ("brawn", "agile", "Athletics"),
    ("agility", "agile", "Coordination"),
    ("brawn", "tough", "Resilience"),
    ("agility", "cunning", "Stealth"),
    ("cunning", "cunning", "Perception, Skulduggery, Streetwise, Survival"),
    ("willpower", "calm", "Discipline, Vigilance"),
    ("presence", "calm", "Cool"),
    ("intellect", "learned", "Computers, Mechanics, Medicine, Astrogation, Alchemy, Astrocartography, Operating"),
    ("intellect", "learned", "Core Worlds, Education, Lore, Outer Rim, Underworld, Warfare, Xenology, Knowledge"),
    ("agility", "other", "Piloting (Planetary), Piloting (Space), Piloting, Driving, Riding"),
    ("intellect", "other", "Arcana"),
    ("willpower", "other", "Divine"),
    ("cunning", "other", "Primal"),
    *((characteristic, "other", characteristic.title()) for characteristic in CHARACTERISTICS),
]
SKILLS = {
    skill_key(name): Skill(skill_key(name), name, characteristic, manner)
    for characteristic, manner, names in _TABLE
    for name in names.split(", ")
}

_IN_OTHER_GAMES = {
    "athletics": "Fitness, Strength, Avoid Harm",
    "coordination": "Acrobatics, Fitness, Dexterity, Reflex, Avoid Harm",
    "resilience": "Constitution, Fortitude, Fitness, Defy Death",
    "melee": "Martial, Martial Arts, Martial Arts (Melee), Attacks, Defend",
    "lightsaber": "Martial, Martial Arts, Martial Arts (Melee), Attacks",
    "brawl": "Martial, Martial Arts, Martial Arts (Unarmed), Unarmed, Attacks",
    "ranged": "Martial, Martial Arts, Martial Arts (Ranged), Attacks",
    "charm": "Persuasion, Diplomacy, Performance, Courtesy, Charisma",
    "negotiation": "Persuasion, Diplomacy, Courtesy",
    "coercion": "Intimidation",
    "leadership": "Command",
    "discipline": "Wisdom, Will, Meditation, Resist Influence",
    "perception": "Investigation",
    "vigilance": "Insight, Sentiment, Tactics, Initiative",
    "skulduggery": "Sleight of Hand, Thievery",
    "survival": "Nature, Animal Handling",
    "mechanics": "Crafting, Technology",
    "education": "History, Society, Culture, Government, Intelligence",
    "lore": "Religion, Occultism, Theology",
    "knowledge": "History, Society, Culture, Government, Intelligence, Religion, Occultism, Theology",
}
_FROM_OTHER_GAMES: dict[str, tuple[str, ...]] = {}
for _key, _names in _IN_OTHER_GAMES.items():
    for _other in map(skill_key, _names.split(", ")):
        _FROM_OTHER_GAMES[_other] = (*_FROM_OTHER_GAMES.get(_other, ()), _key)


def in_narrative_dice(key: str) -> tuple[str, ...]:
    """The keys of the skills that stand for another game's, such as Acrobatics."""
    return _FROM_OTHER_GAMES.get(key, ())


def shift_key(name: str) -> str:
    """As `skill_key`, for what a shift names: `Dexterity saves` is `dexterity`, and `ranged attacks` is `ranged`."""
    return skill_key(_KIND_OF_ROLL.sub("", name))


def _keys_meant(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(meant for key in map(shift_key, names) for meant in (key, *in_narrative_dice(key)))


_RESISTED_BY = {
    "charm": "Cool",
    "coercion": "Discipline",
    "deception": "Discipline",
    "leadership": "Discipline",
    "stealth": "Perception",
    "skulduggery": "Vigilance",
}


@lru_cache(maxsize=1024)
def skill_named(name: str) -> Skill:
    """A table's own skill is welcome, and has no characteristic unless the sheet gives it one."""
    key = skill_key(name)
    return SKILLS.get(key) or Skill(key, name, None, "other")


def checked_skill(name: str, on_sheet: Iterable[str] = ()) -> Skill:
    """Refuses a near miss such as `Meele`, which would quietly lose its ranks and slip past a parry."""
    key = skill_key(name)
    if (nearest := near_miss(key, SKILLS)) and key not in map(skill_key, on_sheet):
        raise Refusal(
            "unknown-skill",
            _(
                "There is no skill '{name}'. Did you mean '{meant}'? "
                "If it is your table's own, list it under the character's skills.",
                name=name,
                meant=SKILLS[nearest].name,
            ),
        )
    return skill_named(name)


def opposing_skill(skill: Skill) -> Skill:
    return skill_named(_RESISTED_BY.get(skill.key, skill.name))
