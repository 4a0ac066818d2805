"""The phrase bank: a language's shipped files, then the GM's own. `docs/reference/own-words.md` explains the format."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from bridge.errors import BridgeError, suggest
from bridge.language.grammar import Grammar
from bridge.models import Place, digest, one_line, tidy_word
from bridge.shipped_files import TEMPLATES
from bridge.story.write.sandbox import fault_in
from bridge.translatable import _, joined
from bridge.userfiles import YamlFile, read_yaml

_MEMORABLE = 2
_ALWAYS = "always"
_REPLACE = "replace"
PASSED_OVER = "(passed over)"
"""The slot of the GM's phrases that ask for something retired. No story draws on it."""
_SHOWN = re.compile(r"\{\{-?\s*([a-z_]+)")
_TESTS = re.compile(r"\{%|\{\{[^}]*\s(?:if|or|and)\s")
_NOT_WORDS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")
_EVERYWHERE = frozenset({"who", "foe", "weapon", "foe_weapon", "ground", "surface"})


@dataclass(frozen=True, eq=False)
class Phrase:
    slot: str
    text: str
    needs: frozenset[str]
    bars: frozenset[str]
    source: tuple[YamlFile, Place, int]
    """Its file, its place there, and how many lines below that place it stands."""
    own: bool = False

    @cached_property
    def values(self) -> frozenset[str]:
        """Those that it may show."""
        return frozenset(_SHOWN.findall(self.text))

    @cached_property
    def has_tests(self) -> bool:
        return _TESTS.search(self.text) is not None

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(words_in(_NOT_WORDS.sub(" ", self.text)))

    @cached_property
    def mark(self) -> str:
        """By which a later night knows it. One with few words of its own is never noticed, and has none."""
        return mark_of(self.text) if self.longest_run >= _MEMORABLE else ""

    @cached_property
    def longest_run(self) -> int:
        """Of its own words, with no value between them."""
        return max(len(words_in(part)) for part in _NOT_WORDS.split(re.sub(r"\|[^\]]*\]", "", self.text)))

    @cached_property
    def length(self) -> int:
        """In words, with the first of each choice."""
        return len(re.sub(r"\|[^\]]*\]", "", self.text).split())

    @cached_property
    def neighbours(self) -> tuple[tuple[str, str, str], ...]:
        """Each value that it shows, with its form and a word next to it."""
        before = [(name, form, word) for word, name, form in re.findall(r"(\w+ )\{\{(\w+)(\.his|)", self.text)]
        return (*before, *re.findall(r"\{\{(\w+)(\.his|)\}\}( \w+)", self.text))

    @cached_property
    def foe_namings(self) -> int:
        """How often it may have to print the foe's name."""
        return len(re.findall(r"\{\{foe(?:\.his|\.names?)?\}\}", self.text))

    @cached_property
    def runs_on(self) -> bool:
        """It continues the sentence before it."""
        return self.text[0] in ",;:" or self.text[0].islower()

    @property
    def leads_on(self) -> bool:
        """The next phrase continues it."""
        return self.text[-1] == ","

    @property
    def line(self) -> int:
        file, place, below = self.source
        return file.line(place) + below

    @property
    def where(self) -> str:
        return _("{source}, line {number}", source=self.source[0].name, number=self.line)

    def fault(self, cause: str) -> BridgeError:
        return BridgeError(joined(": ", (self.where, cause)))


PhraseBank = Mapping[str, tuple[Phrase, ...]]
"""Phrases by their slot, which is the part of a story that they can fill."""


def mark_of(text: str) -> str:
    return digest(text)[:8]


def words_in(text: str) -> list[str]:
    return re.findall(r"(?:[^\W\d_]|’)+", text.lower())


def load_phrases(grammar: Grammar, own_templates: Path | None = None) -> PhraseBank:
    """The GM's files are read again when they change, so they need no restart."""
    files = _files(own_templates / "phrases") if own_templates else []
    return _with_own(grammar, tuple((path, path.stat().st_mtime_ns, path.stat().st_size) for path in files))


def _files(folder: Path) -> list[Path]:
    return sorted(
        path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "."
    )


@cache
def shipped_bank(folder: Path) -> PhraseBank:
    bank: dict[str, tuple[Phrase, ...]] = {}
    for file in map(read_yaml, _files(folder)):
        for slot, groups in _slots(file):
            bank[tidy_word(slot)] = (*bank.get(tidy_word(slot), ()), *_phrases(file, slot, groups, own=False))
    return bank


@cache
def words_of_bank(folder: Path) -> frozenset[str]:
    texts = (phrase.text for slot in shipped_bank(folder).values() for phrase in slot)
    return frozenset(words_in(" ".join({*_NOT_WORDS.sub(" ", "\n".join(texts)).split()})))


@cache
def declared_facts() -> frozenset[str]:
    """Those that a phrase may ask for."""
    groups = read_yaml(TEMPLATES / "languages" / "facts.yaml").data
    facts = {name: " ".join(meanings).split() for name, meanings in groups.items()}
    return frozenset(chain(*facts.values(), (f"foe-{fact}" for fact in facts["either duelist"])))


class Retired(NamedTuple):
    """What the phrases of an earlier release could use, and today's can't."""

    headings: frozenset[str]
    facts: frozenset[str]
    values: Mapping[str, frozenset[str]]
    """By heading."""


@cache
def retired() -> Retired:
    data = read_yaml(TEMPLATES / "languages" / "retired.yaml").data
    values = {slot: frozenset(names.split()) for slot, names in data["values"].items()}
    return Retired(frozenset(data["headings"].split()), frozenset(data["facts"].split()), values)


@lru_cache(maxsize=8)
def _with_own(grammar: Grammar, files: tuple[tuple[Path, int, int], ...]) -> PhraseBank:
    shipped = shipped_bank(grammar.folder / "phrases")
    bank = dict(shipped)
    for file in (read_yaml(path) for path, *_version in files):
        for typed, groups in _slots(file):
            if (slot := tidy_word(typed)) not in shipped and slot not in retired().headings:
                nearest = suggest(slot, shipped)
                hint = nearest if nearest.endswith("?") else _("Use a heading from one of the shipped phrase files.")
                raise file.fault((typed,), _("no part of a story is called '{typed}'. {hint}", typed=typed, hint=hint))
            written = tuple(_phrases(file, typed, groups, own=True))
            phrases = tuple(_usable(written, shipped[slot], grammar)) if slot in shipped else ()
            if len(phrases) < len(written):
                bank[PASSED_OVER] = (*bank.get(PASSED_OVER, ()), *(each for each in written if each not in phrases))
            if slot not in shipped or (written and not phrases):
                continue
            replaces = isinstance(groups, dict) and tidy_word(groups.get(_REPLACE)) in ("true", "yes")
            # A stand-in for the shipped phrases leaves them as a last resort, for moments that it doesn't fit.
            if replaces:
                bank[spare(slot)] = shipped[slot]
            bank[slot] = (*(phrase for phrase in bank[slot] if phrase.own or not replaces), *phrases)
    return bank


def spare(slot: str) -> str:
    return f"{slot} (replaced)"


def _slots(file: YamlFile) -> Iterator[tuple[str, object]]:
    if not isinstance(file.data, dict | None):
        raise file.fault(
            (), _("a phrase file is a set of headings, such as 'ending.beaten:', with phrases under each.")
        )
    return ((str(slot), groups) for slot, groups in (file.data or {}).items())


def _phrases(file: YamlFile, slot: str, groups: object, *, own: bool) -> Iterator[Phrase]:
    for when, lines in (groups if isinstance(groups, dict) else {_ALWAYS: groups}).items():
        if when == _REPLACE:
            continue
        facts = [fact for fact in str(when).casefold().replace(",", " ").split() if fact != _ALWAYS]
        needs = frozenset(fact for fact in facts if not fact.startswith("not-"))
        bars = frozenset(fact.removeprefix("not-") for fact in facts if fact.startswith("not-"))
        place: Place = (slot, str(when)) if isinstance(groups, dict) else (slot,)
        if isinstance(lines, str):
            found = [(text, place, below) for below, text in enumerate(lines.split("\n"), "\n" in lines)]
        elif isinstance(lines, list) and all(isinstance(text, str) for text in lines):
            found = [(text, (*place, index), 0) for index, text in enumerate(lines)]
        else:
            raise file.fault(place, _("put a | after the colon, and then one phrase on each line below, indented."))
        for text, at, below in found:
            if line := one_line(text) if own else text.strip():
                yield Phrase(tidy_word(slot), line, needs, bars, (file, at, below), own)


def _usable(phrases: tuple[Phrase, ...], alike: tuple[Phrase, ...], grammar: Grammar) -> Iterator[Phrase]:
    """A mistake is raised, and a phrase that asks for something retired is left out."""
    values = _EVERYWHERE.union(*(phrase.values for phrase in alike))
    facts = declared_facts()
    for phrase in phrases:
        unknown = (phrase.needs | phrase.bars) - facts
        for fact in sorted(unknown - retired().facts):
            file, place, _each = phrase.source
            raise file.fault(
                place[:2], _("the story knows no fact '{fact}'. {hint}", fact=fact, hint=suggest(fact, facts))
            )
        gone = retired().values.get(phrase.slot, frozenset()).intersection(re.findall(r"\w+", phrase.text))
        if cause := fault_in(phrase.text, values | gone, grammar.tables):
            raise phrase.fault(cause)
        if not (unknown or (gone and fault_in(phrase.text, values, grammar.tables))):
            yield phrase
