"""What to call a weapon, a spell or a find that a chat card names."""

import re

from bridge import lexicon
from bridge.lexicon.items import ItemName, arm_of, is_countable, shape_of
from bridge.lexicon.nouns import head_noun, is_plural
from bridge.story.write.values import Count, Listed, Name, Person, Term

_LATIN = re.compile("[A-Za-z]")
_TREASURE = re.compile(r" of |\w['’]s |\+\d|\bScroll\b")


def called(arm: ItemName) -> Name:
    if arm.bodily:
        return Term("a", noun=arm.name)
    if not arm.of_the_body:
        return arm.name
    parts = filter(None, arm.name.partition(" and ")[::2])
    return Listed(tuple(Term(f"body.{part}") if part in lexicon.meanings("body_parts") else part for part in parts))


def wielded(arm: ItemName, pronouns: str | None, *, used: bool, once: bool) -> Name:
    """`her longbow`. When her pronouns are unknown it is `a longbow`, and once it is `used`, `the longbow`."""
    name, plural = called(arm), is_plural(arm.name)
    owned = Term("thing.owned", who=Person("", pronouns), noun=name) if pronouns else None
    if not arm.common:
        shape = shape_of(arm.name) if arm.form in ("spell", "power") else ""
        if shape == "breath" and owned:
            return owned
        if once and shape and is_countable(arm.name):
            return Term("a", [arm.form], noun=name)
        return name if arm.form == "spell" or arm.bodily else Term("thing.named", noun=name)
    if arm.of_the_body and not pronouns and plural:
        return name
    new = not (pronouns or used or arm.of_the_body) and arm.name.islower()
    if not plural and (new or arm.form in ("thrown", "missile")):
        return Term("a", noun=name)
    return owned or Term("the", noun=name)


def found(name: str, count: int) -> Name:
    arm = arm_of(name, "thing")
    if count > 1 and (": " in name or not name[-1].isalpha()):
        return Term("gain.several", ["found"], noun=name, count=count)  # `Dagger +1` has no plural.
    if count > 1 and not is_plural(arm.name) and head_noun(arm.name).lower() not in lexicon.words("uncounted"):
        return Term("thing.several", noun=called(arm), count=Count(count))
    if not _LATIN.search(name):
        return name
    if arm.bodily or "'s " in name or is_plural(arm.name) or head_noun(arm.name).lower() in lexicon.words("uncounted"):
        return called(arm)
    return Term("the", noun=name) if " of the " in name else Term("a", noun=called(arm))


def is_prize(name: str) -> bool:
    """Its name is of the sort that treasure has."""
    return not is_kit(name) and _TREASURE.search(name) is not None


def is_kit(name: str) -> bool:
    return lexicon.pattern("everyday_kit").search(name) is not None


def rank(name: str) -> tuple[bool, bool, bool]:
    """Treasure comes first, plain weapons late, and everyday kit last."""
    return is_kit(name), not is_prize(name), not is_prize(name) and arm_of(name, "thing").common
