"""What the name on a chat card shows of a weapon, a spell or a thing."""

import re
from dataclasses import dataclass

from bridge.lexicon import meaning, pattern, words
from bridge.lexicon.nouns import without_article
from bridge.rules.weapons import kind_of_german_word, kind_of_word

_POSSESSIVE = re.compile("['’]s ")
_OF_THE_BODY = ("jaws", "claws", "limb", "touch")
_FAMILIES = {
    "melee": ("blade", "axe", "blunt", "polearm", "lash"),
    "edged": ("blade", "axe", "polearm"),
    "shot": ("gun", "cannon"),
    "ranged": ("bow", "gun", "cannon", "missile", "thrown", "spell"),
    "body": _OF_THE_BODY,
    "fired": ("bow", "gun", "cannon"),
    "magic": ("spell", "power"),
}


@dataclass(frozen=True)
class ItemName:
    """`name` follows a possessive: "Ika's longbow". A `common` one takes an article, and a spell doesn't."""

    name: str
    form: str
    common: bool
    bodily: bool = False
    """It is a blow with no weapon, such as a kick."""

    @property
    def of_the_body(self) -> bool:
        return self.form in _OF_THE_BODY


def arm_of(name: str, sort: str) -> ItemName:
    if sort == "spell":
        return ItemName(name, "spell", common=False)
    if name.lower() in words("bodily_blows"):
        return ItemName(name.lower(), "weapon", common=False, bodily=True)
    name = without_article(name)
    parts = name.removesuffix(" attack").removesuffix(" Attack").split(" ")
    last = parts[-1].lower()
    kind = kind_of_word(last.rpartition("-")[2])
    form = kind.form if kind else ""
    if name.islower() and " and " in name and (form in _OF_THE_BODY or last == "limbs"):
        return ItemName(name, "limb", common=True)
    if form in _OF_THE_BODY and len(parts) == 1:
        return ItemName(meaning("body_parts", last) or last, form, common=True)
    if form and form not in _OF_THE_BODY:
        plain = parts[-1] == last or all(word.lower() in words("plain_in_an_item") for word in parts[:-1])
        said = " ".join(parts)
        return ItemName(said.lower() if plain else said, form, common=not _POSSESSIVE.search(name))
    if sort == "weapon" and (kind := kind_of_german_word(last)):
        return ItemName(name, kind.form, common=False)
    if pattern("implement").match(name):
        return ItemName(name, "power", common=True)
    return ItemName(name, "weapon" if sort == "weapon" else "power", common=False)


def traits_of(name: str, sort: str) -> frozenset[str]:
    """The facts that hold wherever it is used."""
    arm = arm_of(name, sort)
    traits = {"armed", arm.form, *(family for family, forms in _FAMILIES.items() if arm.form in forms)}
    if "magic" in traits:
        traits.add(purpose_of(name) or "no-purpose")
        if arm.form == "power" and arm.common:
            traits.add("implement")
        elif shape := shape_of(name):
            traits.add(f"as-{shape}")
    # `Osk’s a kick` and `Osk’s Giant’s Bane` can't be said.
    if not (arm.bodily or _POSSESSIVE.search(name)):
        traits.add("ownable")
    return frozenset(traits)


def shape_of(spell: str) -> str:
    """What a spell looks like, if its name shows it."""
    return meaning("shapes", spell)


def is_countable(spell: str) -> bool:
    """One throws `a Fireball`, but not `a Sleep`."""
    return pattern("countable_spell").fullmatch(spell) is not None


def purpose_of(spell: str) -> str:
    """What a spell is for, if its name shows it."""
    return meaning("purposes", spell)
