"""Names that a system or a module hides while it draws chat. Each becomes the words that players read, if any."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from bridge.foundry.addons import name_hiders
from bridge.foundry.deeds import Deed, Ref
from bridge.foundry.documents import ChatMessage, Roster, RosterActor, RosterToken
from bridge.foundry.secrets import pf2e_names

_PART_OF_A_NAME = re.compile(r"\b(?!(?i:the|and|of)\b)[^\W\d]{3,}")
_SPOKEN = ("say", "narration")


def hide_names(deeds: Sequence[Deed], messages: Sequence[ChatMessage], roster: Roster, theirs: set[str]) -> None:
    by_system = pf2e_names.may_hide_names(roster, messages)
    if not (by_system or name_hiders.is_any_on(roster)):
        return
    names = _Names(deeds, roster, theirs, by_system=by_system)
    for deed in deeds:
        who = names.meant_by(deed.who)
        if (words := names.words_for(who)) is not None:
            _unsay(deed, names.all_of(who), words)
        deed.change_refs(names.shown)


def name_shown(roster: Roster, token: RosterToken) -> str | None:
    """What players read for one token now: None if it is its name, and empty if they read nothing."""
    placed, by_system = roster.model_copy(update={"tokens": (token,)}), pf2e_names.may_hide_names(roster, ())
    return _Names((), placed, set(), by_system=by_system).words_for(Ref(token=token.id))


class _Names:
    def __init__(self, deeds: Sequence[Deed], roster: Roster, theirs: set[str], *, by_system: bool) -> None:
        self._roster, self._theirs, self._by_system = roster, theirs, by_system
        self._actors: dict[str, list[RosterActor]] = defaultdict(list)
        self._tokens: dict[str, list[RosterToken]] = defaultdict(list)
        """By their own id, and by their actor's."""
        for actor in (*roster.actors, *roster.earlier_actors):
            self._actors[actor.id].append(actor)
        for token in roster.tokens:
            self._tokens[token.id].append(token)
            self._tokens[token.actor].append(token)
        refs = [ref for deed in deeds for ref in deed.refs if ref.id]
        self._actor_of = {it.id: it.actor for it in roster.tokens} | {it.token: it.actor for it in refs if it.actor}
        self._named = {actor.name: Ref(actor.name, actor=actor.id) for actor in roster.actors}
        self._named |= {token.name: Ref(token.name, token.id, token.actor) for token in roster.tokens}
        self._named |= {ref.name: ref for ref in reversed(refs)}
        self._present = {ref.id for ref in refs}
        self._on_cards = {self._actor(ref) or ref.token for deed in deeds for ref in pf2e_names.named_in_public(deed)}
        self.words_for = cache(self._words_for)

    def meant_by(self, ref: Ref) -> Ref:
        """Call it in order of time: a bare name means whoever of that name was last involved."""
        if ref.name and ref.id:
            self._named[ref.name] = ref
        return self._named.get(ref.name, ref) if ref.name else ref

    def shown(self, ref: Ref) -> Ref:
        meant = self.meant_by(ref)
        if (words := self.words_for(meant)) is None:
            return ref
        if meant.id not in self._present:
            return Ref(secret=True)
        return Ref(words, meant.token, meant.actor, secret=not words)

    def all_of(self, ref: Ref) -> list[str]:
        tokens = self._tokens[ref.token] if ref.token else []
        return [ref.name, *(it.name for it in tokens), *(it.name for it in self._actors[self._actor(ref)])]

    def _actor(self, ref: Ref) -> str:
        return ref.actor or self._actor_of.get(ref.token, "")

    def _words_for(self, ref: Ref) -> str | None:
        """None if the name was shown all night, and empty if nothing was drawn in its place."""
        id = self._actor(ref)
        if id in self._theirs or not (id or ref.token):
            return None
        actors, tokens = self._actors[id] or [RosterActor(id=id)], self._tokens[ref.token or id]
        own = tokens if ref.token and tokens else [None]
        for words in (name_hiders.shown_as(self._roster, actor, token) for actor in actors for token in own):
            if words is not None:
                return words
        on_a_card = (id or ref.token) in self._on_cards
        return "" if self._by_system and not pf2e_names.shows_name(self._roster, actors, tokens, on_a_card) else None


def _unsay(deed: Deed, names: Iterable[str], words: str) -> None:
    """The modules also replace a speaker's name, or any part of it, within their own card."""
    parts = {part for name in names for part in _PART_OF_A_NAME.findall(name)}
    if not (parts and deed.label):
        return
    part = "|".join(sorted(parts))
    unsaid, count = re.subn(rf"\b(?:{part})(?: (?:the |of )*(?:{part}))*\b", lambda _: words, deed.label)
    if count and deed.kind not in _SPOKEN:
        deed.label, deed.detail = "", "" if deed.kind == "check" else deed.detail
    elif words:
        deed.label = unsaid
