"""What the party came by: items and money, less what was given back."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from bridge import lexicon, limits
from bridge.chronicle.characters.who_is_who import Character
from bridge.chronicle.fights.actions import MINUTE, SECOND, Action, Incident
from bridge.chronicle.fights.boundaries import Fight

_ONE_HALT = 10 * MINUTE
_AT_ONCE = 5 * SECOND
_FILED_BY_NOUN = re.compile(r"([^\W\d][\w ]*), ([^\W\d]+)")


@dataclass(eq=False)
class Haul:
    """What was got at one halt. It was `searched` out if it came from somebody who is no hero."""

    time: int
    ids: list[str] = field(default_factory=list)
    things: Counter[str] = field(default_factory=Counter)
    money: Counter[str] = field(default_factory=Counter)
    takers: list[Character] = field(default_factory=list)
    searched: bool = False


def hauls_of(
    incidents: Sequence[Incident],
    actions: Sequence[Action],
    rolls: Iterable[Incident],
    fights: Iterable[Fight],
    moves: Sequence[int],
) -> list[Haul]:
    """What passes between heroes, is taken back at once, or was dropped and picked up again, comes to nothing.

    `moves` are the times when the party came to another place, which ends a halt.
    """
    first_used = {name: time for time, name in sorted(_uses(actions, rolls), reverse=True)}
    fighting = [*_starts_and_ends(fights)]
    paid = {each.deed.id for each in incidents if each.deed.kind == "money" and (each.deed.total or 0) < 0}
    cards = [each for each in incidents if each.deed.things]
    hauls: list[Haul] = []
    last, in_chat = 0, dict[Haul, Counter[str]]()
    for incident in incidents:
        deed, who, source = incident.deed, incident.who, incident.cause
        is_ours = deed.detail == "shared" or (who and who.hero)
        if deed.kind not in ("loot", "gain", "money") or not is_ours or (source and source.hero):
            continue
        if deed.kind == "money" and deed.id in paid and (deed.total or 0) > 0:
            continue  # It is change.
        if _is_no_news(incident, cards):
            continue
        # In a fight, heroes pick up their own weapons and mend their sheets.
        is_upkeep = source is None and bisect(fighting, incident.time) % 2 == 1
        if is_upkeep and deed.kind == "loot":
            continue
        has_moved = deed.kind == "loot" and bisect(moves, last) != bisect(moves, incident.time)
        if not hauls or incident.time - last > _ONE_HALT or has_moved:
            hauls.append(Haul(incident.time))
        haul, last, amount = hauls[-1], incident.time, round(1 if deed.total is None else deed.total)
        held, name = haul.money if deed.kind == "money" else haul.things, _whole_name(deed.label)
        name = next((each for each in held if each.casefold() == name.casefold()), name)
        if is_upkeep:
            amount = min(amount, max(-held[name], 0))  # It can only make up for a loss.
        haul.ids.append(deed.id)
        haul.searched |= source is not None
        haul.takers += [who] if who and who not in haul.takers and amount > 0 else []
        if deed.kind == "loot":
            for label, count in deed.things:
                in_chat.setdefault(haul, Counter())[_whole_name(label)] += count
        else:
            held[name] += amount
    for haul in hauls:
        # A card in chat and the sheet may tell of the same thing.
        haul.things |= in_chat.get(haul, Counter())
        for name in [name for name in haul.things if _is_unnamed(name) or first_used.get(name, haul.time) < haul.time]:
            del haul.things[name]
        haul.things, haul.money = +haul.things, +haul.money
    return [haul for haul in hauls if haul.things or haul.money]


def _is_unnamed(name: str) -> bool:
    return not name or bool(lexicon.pattern("unnamed_item").fullmatch(name))


def _is_no_news(gain: Incident, cards: Iterable[Incident]) -> bool:
    """Another hero handed it over, or a card tells of it, and the sheet may have another name for it by now."""
    deed = gain.deed
    for card in (each for each in cards if abs(each.time - gain.time) <= _AT_ONCE):
        if card.deed.detail == "handed":
            if card is gain or (card.who and card.who.hero and (deed.stored or deed.id == card.deed.id)):
                return True
        elif deed.stored and card.who is gain.who:
            return True
    return False


def _whole_name(label: str) -> str:
    """`Grenade, cryo` is `Cryo Grenade`. The rest of a name, such as `Spell Scroll:` or `+1`, says what it is."""
    name = label[: limits.NAME_LENGTH].replace("´", "’").strip()
    filed = _FILED_BY_NOUN.fullmatch(name)
    return f"{filed[2].capitalize()} {filed[1]}" if filed else name


def _uses(actions: Iterable[Action], rolls: Iterable[Incident]) -> Iterator[tuple[int, str]]:
    """An action's own name is shortened, so its cards and rolls are asked too."""
    for action in (each for each in actions if each.who.hero):
        yield action.time, action.name
        yield action.time, _whole_name(action.card.label if action.card else "")
    for roll in rolls:
        if roll.deed.kind in ("attack", "damage") and roll.who and roll.who.hero:
            yield roll.time, _whole_name(roll.deed.label)


def _starts_and_ends(fights: Iterable[Fight]) -> Iterator[int]:
    """From its first action to its last blow: a search is often finished while initiative is rolled."""
    end = 0
    for fight in fights:
        if blows := [action.end for action in fight.actions if action.is_hostile]:
            start = max(end, fight.actions[0].time)
            end = max(start, *blows)
            yield from (start, end)
