"""A character's names, long and short, and whether they are common nouns."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bridge import lexicon
from bridge.chronicle import Cast, Character
from bridge.lexicon import german
from bridge.lexicon.nouns import (
    BEASTS,
    FOLK,
    FOREIGN_FOLK,
    JOINERS,
    KINDS,
    NOT_FIRST_NAMES,
    TITLES,
    head_of,
    is_a_model,
    is_noun,
)
from bridge.story.group_by import grouped

_CLUTTER = re.compile(r'\s*[(\[].*?[)\]]|(?<=\w) ["“].*["”](?= \w)| - .*|["“”,]|\s#?\d{1,2}$')
_NUMBER = re.compile(r"\s#?\d{1,2}$")


@dataclass(frozen=True)
class Label:
    """A `common` name takes an article. `form` is the `second form` of a foe who has several."""

    full: str
    short: str
    common: bool
    pronouns: str | None
    form: str = ""

    @property
    def in_a_crowd(self) -> str:
        """A plain noun needs no capital: `three wolves`."""
        return self.full.lower() if self.full.lower() in KINDS else self.full

    @property
    def has_a_plural(self) -> bool:
        """A name that the lexicon doesn't know may be left as it is, and then only a number shows a crowd."""
        is_one_word = self.full.isascii() and self.full.isalpha()
        return is_one_word or is_noun(self.full.lower().removesuffix("s").split()) or is_noun(self.full.lower().split())


class Labels:
    def __init__(self, characters: Sequence[Character], cast: Cast) -> None:
        self._kin = grouped(characters, lambda character: character.kind)
        self._names = {character: _plain(character) for character in characters}
        # `Reaver 2` is a Reaver if there is another.
        stems = grouped((who for who in characters if not who.hero), lambda who: _NUMBER.sub("", self._names[who]))
        self._names |= {who: stem for stem, alike in stems.items() if alike[1:] for who in alike}
        for kin in self._kin.values():
            # A module gives each copy an adjective, which is a poor thing to read aloud.
            if len(kin) > 1 and not kin[0].hero and (shared := _shared([self._names[who] for who in kin])):
                self._names |= {who: shared for who in kin if not lexicon.pattern("form").search(who.name)}
        self._word_kinds = Counter(
            word for kin in self._kin.values() for word in {w for who in kin for w in self._names[who].lower().split()}
        )
        self._cast = cast
        self._labels = {character: self._label(character) for character in characters}

    def __getitem__(self, character: Character) -> Label:
        return self._labels[character]

    def has_copies(self, character: Character) -> bool:
        return self[character].common and len(self._kin[character.kind]) > 1

    def is_name(self, word: str) -> bool:
        return word.lower() in self._word_kinds

    def _label(self, character: Character) -> Label:
        name = self._names[character]
        lower = name.lower().split()
        if not lower:
            return Label("", "", common=False, pronouns=None)
        head = head_of(lower)
        titled = len(lower) > 1 and lower[0].rstrip(".") in TITLES and head not in KINDS
        many = sum(self._names[who] == name for who in self._kin[character.kind]) > 1 and not character.hero
        graded = len(lower) > 1 and (lower[0] in lexicon.words("grades") or is_a_model(lower)) and not character.hero
        common = {"the", "el"}.isdisjoint(lower[:2]) and not titled and (many or graded or is_noun(lower))
        goes_by_first_name = lower[0] in map(str.lower, character.aliases)
        is_a_surname = head in FOLK or goes_by_first_name or not (character.companion or head in BEASTS)
        if (character.hero and len(lower) == 2 and lower[0] not in KINDS and is_a_surname) or lower[0].endswith(":"):
            common = False  # `Ada Hunter` is somebody's name, and so is `Korr: Lord of Ash`.
        if character.hero and not character.companion and len(lower) == 1 and head in FOLK:
            common = False  # A player has named their hero `Sentinel`.
        if character.name.lower().startswith(f"{lower[0]}, ") and lower[2:] and not (many or is_noun(lower[:1])):
            common = False  # `Korr, lord of ash`
        short = self._short_noun(name, many=many) if common else self._short_name(character, name, titled=titled)
        short = short.lower() if common and short.lower() in KINDS else short
        form = lexicon.pattern("later_form").search(character.name)
        given = self._cast.pronouns_of(character.name, name, short, *character.aliases, lower[0])
        pronouns = given or ("it" if common and head.rpartition("-")[2] in BEASTS else None)
        return Label(name, short, common, pronouns, form[1].lower() if form else "")

    def _short_name(self, character: Character, name: str, *, titled: bool) -> str:
        words = name.split()
        if titled:
            is_theirs_alone = self._word_kinds[words[-1].lower()] == 1
            return words[-1] if is_theirs_alone and (len(words) == 2 or words[-2].istitle()) else name
        first = words[0].lower()
        alone = (
            len(first) > 2
            and not first.endswith(("'s", "’s"))
            and first not in NOT_FIRST_NAMES
            and not german.is_an_adjective(first)
            and self._word_kinds[first] == 1
        )
        # `Korr the Red Knight`
        has_an_epithet = len(words) > 2 and words[1].lower() in ("the", "el", "la") and first not in KINDS | TITLES
        has_an_epithet |= character.name.startswith(f"{words[0]}, ") and len(words) > 2
        is_a_person = len(words) == 2 and self._cast.pronouns_of(character.name, name) in ("he", "she")
        return words[0] if (character.hero or has_an_epithet or is_a_person) and alone else name

    def _short_noun(self, name: str, *, many: bool) -> str:
        """The fewest words that no other kind of character shares: `troll`, `Green Dragon`, `Pirata`."""
        words = name.split()
        lower = name.lower().split()
        if lexicon.pattern("unknown").match(name):
            return lower[-1]
        core = words[: next((place for place, word in enumerate(lower) if place and word in JOINERS), len(words))]
        if lower[0] in FOREIGN_FOLK and self._word_kinds[lower[0]] == 1:
            return words[0]
        if head_of(lower) not in KINDS - lexicon.words("vague_kinds") or (many and len(core) == 2):
            return " ".join(core if any(self._word_kinds[word.lower()] == 1 for word in core) else words)
        for size in range(1, len(core) + 1):
            if self._word_kinds[core[-size].lower()] == 1:
                return core[-1].lower() if size == 1 else " ".join(core[-size:])
        return name


def _plain(character: Character) -> str:
    name = " ".join(_CLUTTER.sub("", character.name).split()) or character.name
    if character.name[-1:].isdigit() and not is_noun(name.lower().split()):
        name = character.name
    words = name.split()
    if len(words) > 2 and words[-2].lower() in TITLES and not is_noun(name.lower().split()):
        name = " ".join(words[-2:])  # Without the adjective that a module gave the token.
    return name.title() if name.islower() else name


def _shared(names: list[str]) -> str:
    """`Harpy`, of `Casual Harpy` and `Heavy Harpy`."""
    shared = names[0].split()
    while shared and not all(name.split()[-len(shared) :] == shared for name in names):
        shared = shared[1:]
    return " ".join(shared)
