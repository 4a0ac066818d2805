"""The values that a night's phrases show, and the facts about them that choose among phrases."""

from typing import Any

from bridge.chronicle import Character, PrintableNames
from bridge.lexicon.items import ItemName, arm_of, traits_of
from bridge.lexicon.nouns import is_plural, without_article
from bridge.lexicon.places import setting_of
from bridge.story.group_by import grouped
from bridge.story.naming import items
from bridge.story.naming.crowds import People
from bridge.story.plan.night.statements import Statement, facts
from bridge.story.write.values import Listed, Name, Speech, Term, Thing

_BY_NAME = ("lying", "cast", "people", "risen", "survivors")
_BY_THEIR_SAVES = ("caught", "spared", "targets")
"""A save may be whispered, late or never rolled, so these get no number."""


def facts_of(statement: Statement) -> set[str]:
    truths = set(statement.facts)
    if statement.target or "targets" in statement.groups:
        truths.add("aimed")
    if statement.item:
        truths |= traits_of(*statement.item)
    if statement.groups:
        truths |= facts(several=any(len(group) > 1 for group in statement.groups.values()))
    return truths


def values_of(statement: Statement, people: People, names: PrintableNames, *, used: bool) -> dict[str, object]:
    """Call it in reading order, since what somebody is called depends on what has been said."""
    who = statement.who
    values: dict[str, object] = {
        name: it for name, it in statement.values.items() if not isinstance(it, str) or names.is_printable(it)
    }
    if who:
        values["who"] = people.person(who)
        values["which"] = Term("which" if _pronouns(who, statement, people) == "it" else "who")
    if statement.target:
        values["foe"] = people.person(statement.target, falling=statement.kind == "kill", sure=_is_sure(statement))
    for name, group in statement.groups.items():
        if name != "named" and not (name == "risen" and "everyone" in statement.facts):
            is_vague = name in _BY_THEIR_SAVES
            values[name] = people.group(group, by_name=name in _BY_NAME, falling=name == "fallen", vague=is_vague)
    # Last night's foes need no introduction, and a number of those left standing would claim that no fall was missed.
    for name in ("standing", *["foes"] * ("resumed" in statement.facts)):
        if (foes := statement.groups.get(name)) and all(each.name and not people[each].form for each in foes):
            values[name] = Listed(tuple(map(people.kind_name, grouped(foes, lambda it: people[it].full).values())))
    if statement.item:
        arm = arm_of(*statement.item)
        values["weapon"] = Thing(items.called(arm), plural=is_plural(arm.name), proper=not arm.common)
        values["wielded"] = wielded = _wielded(arm, who, statement, people, used) if who else arm.name
        values["blow"] = Term("thing.shot", noun=wielded) if arm.form in ("bow", "gun", "cannon") else wielded
    if statement.kind == "arrival" and (label := people[statement.people[0]]).form:
        values |= {"name": label.short, "form": label.form}
    if statement.kind in ("quote", "talk") and who:
        values["speech"] = Speech(statement.about[0])
    return values


def place_values(place: str) -> dict[str, Any]:
    """`the Study` and `in the Study`, or `Kessock` and `at Kessock`."""
    if not place:
        return {}
    setting = setting_of(place)
    # `Sailors Cove` has lost an apostrophe.
    is_somebodys = " " in place and is_plural(place.partition(" ")[0]) and " of " not in place
    called = Term("known", noun=place) if (setting and not is_somebodys) or without_article(place) != place else place
    return {"place": called, "at": Term("place.at", [setting], place=called)}


def _is_sure(statement: Statement) -> bool:
    """A card names whoever was left targeted, which may be the twin of the one that was meant."""
    action = statement.action
    return not action or statement.target in (*action.hurt, *action.felled, *action.saves, *action.unharmed)


def _pronouns(who: Character, statement: Statement, people: People) -> str | None:
    """A foe with no name of its own who fights with its claws is an `it`, unless the GM has said otherwise."""
    is_a_beast = not who.hero and (people[who].common or not who.name)
    is_clawed = statement.item is not None and arm_of(*statement.item).of_the_body
    return people[who].pronouns or ("it" if is_a_beast and is_clawed else None)


def _wielded(arm: ItemName, who: Character, statement: Statement, people: People, used: bool) -> Name:
    often = statement.kind in ("heal", "spell") or statement.facts & {"twice", "flurry", "often"}
    return items.wielded(arm, _pronouns(who, statement, people), used=used, once=not often)
