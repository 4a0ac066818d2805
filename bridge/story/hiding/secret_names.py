"""Which words stand for somebody whom the Cast hides or renames.

They are all the names that a character has had, a first name or a surname alone, and what a story calls them for short.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from bridge.chronicle import Cast, PrintableNames
from bridge.foundry.documents import Roster
from bridge.lexicon.nouns import is_noun, parts_of
from bridge.story.draft import CharacterNames
from bridge.story.naming.name_search import NameSearch, key_of
from bridge.table.aliases import RENAMED, Alias

_MOST_NAMES = 5


@dataclass(frozen=True)
class Secret:
    new_name: str | None
    """None if it is hidden."""
    person: str
    """The same for all names of one character."""
    common: bool
    has_article: bool


def _is_a_kind(name: str) -> bool:
    return is_noun(key_of(name).split())


def _is_a_pattern(names: dict[str, bool]) -> bool:
    """Whether a sheet serves for many people. `names` says of each whether it is the sheet's own."""
    kinds = [on_sheet for name, on_sheet in names.items() if _is_a_kind(name)]
    return len(names) > _MOST_NAMES or len(kinds) > 1 or any(kinds)


def other_names(cast: Cast, aliases: Collection[Alias]) -> dict[str, str]:
    """The names that hidden characters have had on any night, each with the one that the Cast hides."""
    aliases, seeds = tuple(aliases), {name: name for name in cast.hide}
    kept = {name: key_of(cast.merged(name) or name) for name in (*cast.merge, *cast.merge.values())}
    while True:
        found = _gone_by({key_of(name): seed for name, seed in seeds.items()}, aliases) | seeds
        hidden = {key_of(cast.merged(name) or name): seed for name, seed in found.items()}
        # Whoever the Cast makes one person with them has had other names too.
        if not (more := {name: hidden[key] for name, key in kept.items() if key in hidden and name not in seeds}):
            return {name: seed for name, seed in found.items() if key_of(name) not in map(key_of, cast.hide)}
        seeds |= more


def with_other_names(cast: Cast, others: Mapping[str, str]) -> Cast:
    """Each leads to the name that is hidden, whatever the GM has renamed it to, so that none leads in a circle."""
    keys = {*map(key_of, others)}
    merge = {old: new for old, new in cast.merge.items() if keys.isdisjoint((key_of(old), key_of(new)))}
    return cast.model_copy(update={"merge": {**others, **merge}})


def _gone_by(hidden: Mapping[str, str], aliases: Iterable[Alias]) -> dict[str, str]:
    """`hidden` is by key."""
    found: dict[str, str] = {}
    search, tidy = NameSearch(hidden), PrintableNames(Roster(), (), ()).character_in
    # Most sheets share their names with others, and few have any that is hidden.
    telling = {*filter(search.has_any, {name for _, name, _ in aliases})}
    wanted = {person for person, name, _ in aliases if name in telling or person.startswith(RENAMED)}
    people: dict[str, dict[str, bool]] = defaultdict(dict)
    for person, name, on_sheet in aliases:
        if person in wanted:
            people[person][name] = people[person].get(name) or on_sheet
    in_the_world = {name for person, name, _ in aliases if not person.startswith(RENAMED)}
    # Those renamed by the GM come last, as their old name may be one that is only found here.
    for person in sorted(people, key=lambda person: person.startswith(RENAMED)):
        names = people[person]
        seed = next((found[name] for name in names if name in found), None) if person.startswith(RENAMED) else None
        for key in sorted(search.keys_in("\n".join(names))) if not seed else ():
            is_exact = key in map(key_of, names)
            if not is_exact and _is_a_kind(key):
                continue
            if _is_a_pattern(names):
                found |= {name: hidden[key] for name in names if key in search.keys_in(name) and not _is_a_kind(key)}
            elif person.startswith(RENAMED):
                seed = hidden[key]
            else:
                found |= {name: hidden[key] for name in names if is_exact or not _is_a_kind(name)}
        found |= {name: seed for name in names if name not in in_the_world} if seed else {}
    return {tidy(name): seed for name, seed in found.items() if tidy(name) and key_of(tidy(name)) not in hidden}


class SecretNames:
    """All are keys, as `key_of` makes them."""

    def __init__(
        self, cast: Cast, characters: Sequence[CharacterNames], things: Iterable[str], ordinary: Collection[str]
    ) -> None:
        self.secrets: dict[str, Secret | None] = {}
        """None guards a name that merely overlaps a secret, such as a brother's."""
        self.need_a_capital: set[str] = set()
        """Without one they are ordinary words."""
        self.need_to_stand_alone: set[str] = set()
        """The `Ice` of an Ice Mephit is nobody in `Ice Storm`."""
        derived: dict[str, Secret] = {}
        others, whole_names, nouns = list(characters), set[str](), set[str]()
        for secret, names, theirs in _people(cast, characters):
            others = [who for who in others if who not in theirs]
            kept = key_of(secret.new_name or "")
            self.secrets.setdefault(kept, None)
            self.secrets |= {key_of(name): secret for name in names if key_of(name) not in (kept, *kept.split())}
            keys = [key_of(name) for name in (*names, *(name for who in theirs for name in who.names))]
            called = [*keys, *(key_of(name) for who in theirs for name in who.nicknames)]
            parts = [word for key in keys for word in parts_of(re.sub(r"\(.*?\)", "", key)) if word not in called]
            parts = [word for word in parts if word not in ordinary or (len(word) > 2 and not secret.common)]
            derived = {key: secret for key in (*called, *parts) if key not in (kept, *kept.split())} | derived
            # Two tokens of one villain make a crowd, but no kind of creature.
            is_a_kind = secret.common and any(map(_is_a_kind, keys))
            self.need_to_stand_alone.update(word for word in parts if is_a_kind or word in ordinary)
            self.need_a_capital.update(key for key in called if key in ordinary and not secret.common)
            whole_names.update(keys if not secret.common else ())
            nouns.update(called if secret.common else ())
        # `The droid` is one hidden foe, though the word is also part of another's name.
        self.need_to_stand_alone -= nouns
        self.need_a_capital |= self.need_to_stand_alone
        for who in others:
            # `Wren` is `Wren Ashdown` on a night when her token had one name, but a Goblin is no Goblin Boss.
            own = map(key_of, (*who.names, *who.nicknames) if who.common else who.names)
            guarded = (key for key in own if who.common or not any(f" {key} " in f" {it} " for it in whole_names))
            self.secrets = dict.fromkeys(guarded) | self.secrets
        self.secrets = derived | self.secrets
        plain = NameSearch(key for key, secret in self.secrets.items() if secret and key not in self.need_a_capital)
        self.secrets = dict.fromkeys(key_of(name) for name in things if not plain.keys_in(name)) | self.secrets

    def add_forms(self, names: Iterable[str], forms_of: Callable[[str], Mapping[str, bool]]) -> dict[str, bool]:
        """What a language makes of a name is as secret as the name. Gives those keys, and whether each is a plural."""
        added: dict[str, bool] = {}
        known = [name for name in (*names, *self.secrets) if key_of(name) in self.secrets]
        # A guard's forms come first, as one that is also a secret's is no less the guarded one's own.
        for name in sorted(known, key=lambda name: self.secrets[key_of(name)] is not None):
            key = key_of(name)
            if (secret := self.secrets[key]) is None or secret.common or " " in key:
                for form, plural in forms_of(name).items():
                    if key_of(form) not in self.secrets:
                        self.secrets[key_of(form)], added[key_of(form)] = secret, plural
                        self.need_to_stand_alone.update([key_of(form)] * (key in self.need_to_stand_alone))
                    elif secret and secret.common and key not in self.need_a_capital:
                        # It is also a mere part of another secret.
                        self.need_a_capital.discard(key_of(form))
                        self.need_to_stand_alone.discard(key_of(form))
        return added


def _people(cast: Cast, characters: Sequence[CharacterNames]) -> list[tuple[Secret, list[str], list[CharacterNames]]]:
    """Each with the Cast's names for them, and the characters who go by those. Hidden ones come first."""
    people: dict[str, list[str]] = {}
    for name in (*cast.hide, *cast.merge, *cast.merge.values()):
        people.setdefault(cast.merged(name) or name, []).append(name)
    hidden, found = NameSearch(map(key_of, cast.hide)), []
    for kept, names in sorted(people.items(), key=lambda person: not hidden.keys_in("\n".join(person[1]))):
        is_hidden = bool(hidden.keys_in("\n".join(names)))
        old = [name for name in names if is_hidden or name != kept]
        keys = {*map(key_of, old)}
        matched = {who.name for who in characters if (_is_hidden_by if is_hidden else _is_renamed_by)(keys, who)}
        theirs = [who for who in characters if who.name in matched]
        common = any(who.common for who in theirs) if theirs else all(map(_is_a_kind, old))
        has_article = common or any(name.casefold().startswith("the ") for name in old)
        has_article |= any(who.has_article for who in theirs)
        secret = Secret(None if is_hidden else kept, theirs[0].name if theirs else kept, common, has_article)
        found.append((secret, old, theirs))
    return found


def _is_hidden_by(keys: set[str], who: CharacterNames) -> bool:
    """A wyvern is not Maud for having been made from a copy of her sheet."""
    within = NameSearch(keys).keys_in(who.name if who.common else "\n".join(who.names))
    return bool(within) or not keys.isdisjoint(map(key_of, who.names))


def _is_renamed_by(keys: set[str], who: CharacterNames) -> bool:
    return key_of(who.name) in keys or (not who.common and not keys.isdisjoint(key_of(who.name).split()[:1]))
