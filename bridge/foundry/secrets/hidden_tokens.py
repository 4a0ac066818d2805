"""Hidden tokens. Happenings say when each was hidden, but a world on disk has only how it was left."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import merge
from operator import attrgetter

from bridge.foundry.deeds import Deed, Ref
from bridge.foundry.documents import Happening, Roster
from bridge.foundry.happening_reader import ref_of

_FIGHTING = ("attack", "damage", "save", "hurt")


def without_hidden_tokens(
    deeds: list[Deed], happenings: Sequence[Happening], roster: Roster, theirs: set[str]
) -> list[Deed]:
    tokens, kept = _Tokens(deeds, roster, theirs), []
    night: Iterator[Happening | Deed] = merge(happenings, deeds, key=attrgetter("time"))
    for each in night:
        if isinstance(each, Happening):
            tokens.follow(each)
        elif not tokens.hides(each.who, each.scene):
            each.marks = [mark for mark in each.marks if not tokens.hides(mark.target, each.scene)]
            each.cause = None if each.cause and tokens.hides(each.cause, each.scene) else each.cause
            kept.append(each)
    return kept


class _Tokens:
    def __init__(self, deeds: Sequence[Deed], roster: Roster, theirs: set[str]) -> None:
        self._theirs = theirs
        self._scenes = {deed.scene for deed in deeds}
        self._of_actor: dict[str, dict[str, str]] = defaultdict(dict)
        """Each actor's tokens, with the scene of each if it is known."""
        # A copy of a scene has the same ids, and whatever stands on other scenes says nothing of tonight.
        tonight = [token for token in roster.tokens if token.scene in self._scenes]
        placed = {token.actor for token in tonight}
        tonight += [token for token in roster.tokens if token.actor not in placed]
        for token in tonight:
            self._of_actor[token.actor][token.id] = token.scene
        seen = _in_the_open(deeds, theirs) | theirs
        self._hidden = {token.id for token in tonight if token.hidden}
        self._hidden -= {it.id for it in tonight if not it.hidden or it.id in seen or it.actor in seen}

    def follow(self, happening: Happening) -> None:
        for token in () if happening.stored else (happening.who, *happening.tokens):
            if token is not None and (ref := ref_of(token)).token:
                self._of_actor[ref.actor].setdefault(ref.token, "")
                if token.hidden or (happening.hidden and happening.kind == "token"):
                    self._hidden.add(ref.token)
                elif not happening.hidden:
                    self._hidden.discard(ref.token)

    def hides(self, ref: Ref, scene: str) -> bool:
        """A card that names only an actor is hidden if all of that actor's tokens are."""
        if ref.token or not ref.actor or ref.actor in self._theirs or not self._hidden:
            return ref.token in self._hidden
        tokens = self._of_actor[ref.actor]
        here = (token for token, place in tokens.items() if not scene or place in ("", scene))
        first = next(here, None)
        return first in self._hidden and all(token in self._hidden for token in here)


def _in_the_open(deeds: Sequence[Deed], theirs: set[str]) -> set[str]:
    """Tokens, or else actors, that the table saw tonight. GMs also hide the dead, and those who have left.

    Foundry whispers a hidden combatant's initiative, and a player can't target a hidden token.
    """
    fallen = {deed.who.id for deed in deeds if deed.kind == "fall"}
    seen = {deed.who.id for deed in deeds if deed.kind == "initiative"}
    seen |= {deed.who.id for deed in deeds if deed.kind in _FIGHTING} & fallen
    return seen | {it.target.id for deed in deeds if deed.who.actor in theirs for it in deed.marks} - {""}
