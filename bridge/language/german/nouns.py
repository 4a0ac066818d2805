"""The nouns in the German folder's `words.yaml`, found by their German or English names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from bridge.language.german.words import entries_of, lists, words_for
from bridge.lexicon.nouns import ENGLISH_PLURALS, english_plural

_SHORTEST_ENDING, _SHORTEST_START = 4, 3
_SHORT_ENDINGS = ("axt", "elf", "ork", "bär", "hof", "weg", "tür", "tau", "rad", "bau", "bow", "axe")
_FEMININE = re.compile(r"...(?:ung|heit|keit|schaft|tät)$")


@dataclass(frozen=True)
class GermanNoun:
    singular: str
    plural: str
    """Empty for stuff, such as sand."""
    gender: str
    weak: bool = False
    english: bool = False
    """It takes no German ending but the `s` of the genitive."""
    sort: str = "others"
    """Its heading in the file."""
    at: str = ""
    """For a place: `in`, `auf` or `an`."""

    def form(self, case: str, *, plural: bool) -> str:
        if plural:
            takes_n = case == "dat" and not self.english and self.plural[-1:] in "elr" and self.plural[-2:] != "ai"
            return self.plural + "n" * takes_n
        if case == "nom" or self.gender == "f":
            return self.singular
        if self.english:
            takes_s = case == "gen" and self.plural and not self.singular.endswith(("s", "x", "z", "~"))
            return self.singular + "s" * bool(takes_s and self.singular)
        if self.weak and self.plural.startswith(self.singular):
            return self.singular + "n" if self.singular.lower().endswith("herr") else self.plural
        if case != "gen" or self.singular.endswith(("us", "os")):
            return self.singular
        return self.singular + ("es" if self.singular.endswith(("s", "ß", "x", "z")) else "s")

    def after(self, start: str) -> "GermanNoun":
        """As the last part of a compound."""
        join = str if start.endswith("-") or not start else str.lower
        return replace(self, singular=start + join(self.singular), plural=self.plural and start + join(self.plural))


@cache
def _from_english(name: str) -> dict[str, str]:
    entries = (entry.partition(":") for entry in entries_of(name))
    return {english: german for german, _, names in entries for english in names.split(",") if english}


def _entries() -> Iterator[tuple[GermanNoun, list[str]]]:
    groups = [(sort, "", lists()[sort]) for sort in ("creatures", "things", "others")]
    groups += [("places", at, genders) for at, genders in lists()["places"].items()]
    for sort, at, genders in groups:
        for gender, entries in genders.items():
            for german, _, english in (entry.partition(":") for entry in entries.split()):
                singular, mark, rest = re.findall(r"(\w+)([+/]?)(\w*)", german)[0]
                plural, weak = singular + rest if mark == "+" else rest, gender == "weak"
                yield GermanNoun(singular, plural, "m" if weak else gender, weak, sort=sort, at=at), english.split(",")


@cache
def _index() -> tuple[dict[str, GermanNoun], dict[str, GermanNoun]]:
    """By every German form, and by English name. All are in small letters."""
    entries = [*_entries()][::-1]
    german = {
        noun.form(case, plural=plural).lower(): noun
        for case, plural in (("gen", False), ("dat", True), ("dat", False), ("nom", True), ("nom", False))
        for noun, _ in entries
    }
    return german, {name: noun for noun, names in entries for name in names if name}


def _english(word: str) -> tuple[GermanNoun, bool] | None:
    """With whether the word is its plural."""
    names = _index()[1]
    singulars = [one for one, many in ENGLISH_PLURALS.items() if many == word]
    singulars += [word[:-1], word[:-2] * word.endswith("es"), re.sub("ies$", "y", word)] * word.endswith("s")
    found = next((name for name in (word, *singulars) if name in names), None)
    return (names[found], found != word) if found else None


def _as_english(word: str, noun: GermanNoun, is_plural: bool) -> GermanNoun:
    if is_plural:
        return replace(noun, singular="", plural=word, english=True)
    return replace(noun, singular=word, plural=english_plural(word), english=True)


def noun_of(word: str) -> GermanNoun | None:
    """From any of its forms, or from the last part of a compound."""
    lower, german = word.lower(), _index()[0]
    cuts = [0, *range(_SHORTEST_START, len(lower) - 2)]
    for start, end in ((word[:cut], lower[cut:]) for cut in cuts):
        if start and len(end) < _SHORTEST_ENDING and end not in _SHORT_ENDINGS and not start.endswith("-"):
            continue
        noun, is_apart = german.get(end), not start or start.endswith("-")
        english = _english(end) if is_apart or start.lower() in _from_english("prefixes") else None
        if english and not (noun and noun.sort == english[0].sort):
            return _as_english(word, *english)
        if noun and not (start and end in words_for("ends_a_name")):
            return noun.after(start)
        if noun:
            return None
        if is_apart and (woman := re.fullmatch(r"(.+)in(?:nen)?", end)) and _is_a_man(woman[1]):
            return GermanNoun(singular := re.sub("nen$", "", word), f"{singular}nen", "f", sort="creatures")
    if re.search("...linge?n?$", word):
        return GermanNoun(singular := re.sub("en?$", "", word), f"{singular}e", "m")
    return GermanNoun(word, f"{word}en", "f") if _FEMININE.search(word) else None


def _is_a_man(word: str) -> bool:
    return bool((noun := noun_of(word)) and noun.sort == "creatures" and noun.gender == "m" and not noun.english)


def translated(name: str) -> str | None:
    """`schwere Armbrust` of `heavy crossbow`. Only a plain noun is, and never `Frost Giant` or `Rockclaw Bow`."""
    prefixes, adjectives = _from_english("prefixes"), _from_english("adjectives")
    *before, last = name.lower().replace("-", " ").split() or [""]
    solid = next((it for it in prefixes if last.startswith(it) and _english(last[len(it) :])), "")
    if solid and not _english(last):
        before, last = [*before, solid], last[len(solid) :]
    if not (found := _english(last)) or found[0].sort == "places" or (" " in name and not name.islower()):
        return None
    (noun, plural), described = found, []
    while before and before[0] in adjectives:
        described.append(adjectives[before.pop(0)] + ("e" if plural else {"m": "er", "f": "e", "n": "es"}[noun.gender]))
    if not all(word in prefixes for word in before):
        return None
    noun = noun.after("".join(prefixes[word] for word in before).capitalize())
    words = " ".join((*described, noun.plural if plural else noun.singular))
    # Only an article shows that `Messer` are several.
    return f"die {words}" if plural and words == noun.singular else words


def adjective_for(english: str) -> str | None:
    """Without its ending."""
    return _from_english("adjectives").get(english)
