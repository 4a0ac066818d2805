"""Finds names in text, whatever their case, accents, apostrophes and hyphens."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_GAP, _ANY_GAP = r"[\s_-]+", r"[\s_-]*"
_LETTER = r"[^\W\d_]"
_FEWEST_FOR_A_PLURAL, _LOOK_BACK = 3, 60
_CAPITAL_AFTER, _CAPITAL_BEFORE = re.compile(r" [A-Z][a-z]"), re.compile(r"[a-z] [A-Z][a-z]+ $")


class Found(NamedTuple):
    start: int
    end: int
    key: str
    plural: bool


def key_of(name: str) -> str:
    """The same for every way to write a name. A leading `the` is no part of it."""
    return " ".join(re.split(_GAP, _folded(unicodedata.normalize("NFC", name)))).strip().removeprefix("the ")


def stands_alone(text: str, found: Found) -> bool:
    """Rather than as part of a longer name."""
    before = text[max(0, found.start - _LOOK_BACK) : found.start]
    return not (_CAPITAL_AFTER.match(text, found.end) or _CAPITAL_BEFORE.search(before))


def _folded(text: str) -> str:
    """As long as the text, so that a place in one is that place in the other."""
    if text.isascii():
        return text.lower()
    return "".join("'" if letter in "’‘" else unicodedata.normalize("NFD", letter.lower())[0] for letter in text)


class NameSearch:
    """Where names overlap, the longest is found."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = sorted(set(keys) - {""}, key=lambda key: (-len(key), key))
        self._pattern = re.compile("|".join(map(_pattern_of, self._keys)) or "(?!)")

    def find(self, text: str) -> Iterator[Found]:
        """The text must be in Unicode's composed form."""
        for match in self._pattern.finditer(_folded(text)):
            group = match.lastindex or 0
            yield Found(*match.span(), self._keys[group - 1], match.end(group) < match.end())

    def has_any(self, text: str) -> bool:
        return self._pattern.search(_folded(unicodedata.normalize("NFC", text))) is not None

    def keys_in(self, text: str) -> set[str]:
        return {found.key for found in self.find(unicodedata.normalize("NFC", text))}


def _pattern_of(key: str) -> str:
    def is_spaced(letter: str) -> bool:
        """A script with no capitals may have no spaces either, so nothing marks where a name starts or ends."""
        return letter.upper() != letter.lower()

    start = f"(?<!{_LETTER})" if is_spaced(key[0]) else r"(?<!\w)" if key[0].isdigit() else ""
    plural = "s?" if len(key) >= _FEWEST_FOR_A_PLURAL else ""
    end = f"{plural}(?!{_LETTER})" if is_spaced(key[-1]) else r"(?!\d)" if key[-1].isdigit() else ""
    return f"{start}({_ANY_GAP.join(map(re.escape, key.split(' ')))}){end}"
