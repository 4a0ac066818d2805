"""Which of the players' characters are the night's heroes, and which are ships, pets and things that a spell made."""

from collections import Counter
from dataclasses import dataclass

from bridge import lexicon
from bridge.chronicle import Character, Chronicle, Incident
from bridge.lexicon.items import arm_of

_A_NIGHTS_ROLLS = 10
_SHIPS_ARMS = ("cannon", "missile")


@dataclass(frozen=True)
class Company:
    heroes: list[Character]
    party: set[Character]  # The heroes with their ships and pets or, where no heroes are known, everybody.
    conjured: set[Character]  # A spell may catch these, but nobody thinks of them as victims.


def company_of(chronicle: Chronicle) -> Company:
    active: set[Character | None] = set()
    present: set[Character | None] = set()
    ships: set[Character] = set()
    for entry in chronicle.entries:
        if isinstance(entry, Incident):
            if entry.deed.kind == "check" and entry.deed.label:
                active.add(entry.who)
            elif entry.deed.kind == "initiative":
                present.add(entry.who)
        elif entry.swings and arm_of(entry.name, entry.sort).form in _SHIPS_ARMS:
            ships.add(entry.who)
        elif entry.sort == "spell" or entry.is_hostile:
            active.add(entry.who)
    # A GM rolls initiative for every token, though only one player may have come.
    own = Counter(it.who for it in chronicle.rolls if it.who and it.who.hero)
    is_solo = len(own) == 1 and own.total() >= _A_NIGHTS_ROLLS
    active |= set() if is_solo else present - ships
    conjured = {
        who
        for who in chronicle.characters
        if lexicon.pattern("conjured").search(who.name) or (who.companion and who not in active | ships)
    }
    on_their_side = [who for who in chronicle.characters if who.hero]
    named = [who for who in on_their_side if who.name and not who.companion and who not in conjured]
    return Company(
        [who for who in named if who in active] or named, set(on_their_side or chronicle.characters), conjured
    )
