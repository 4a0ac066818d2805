"""Reads `die alte Mühle am Fluss`, in any case, and says it in another."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from bridge.language.german.nouns import GermanNoun, noun_of
from bridge.language.german.words import words_for

CASES = ("nom", "akk", "dat", "gen")
CONTRACTIONS = {"an dem": "am", "bei dem": "beim", "in dem": "im", "von dem": "vom", "zu dem": "zum", "zu der": "zur"}
CONTRACTIONS |= {"in das": "ins", "an das": "ans"}
_BY_GENDER = {"m": "er en em en", "f": "e e er er", "n": "es es em en", "plural": "e e en er"}
_STRONG = {gender: dict(zip(CASES, endings.split(), strict=True)) for gender, endings in _BY_GENDER.items()}
_LIKE_EIN = ("ein", "kein", "mein", "sein", "ihr", "unser")
_PLURALS = ("beid", "all", "mehrer", "einig", "viel", "weiter", "ander")
NUMBER = r"\d+|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf"
_NUMBER = re.compile(NUMBER)
_ENDING = re.compile(r"e[rsmn]?$")
_LIKE_AN_ADJECTIVE = re.compile(
    r"...(?:ig|lich|isch|haft|bar|sam|los|voll|fach|farben|e[rl]?nd"
    r"|bedeckt|besetzt|bewachsen|erfüllt|flutet|getränkt|umwoben|verhangen|verseucht|wuchert)e[rsmn]?$"
)
_LIKE_A_PARTICIPLE = re.compile(r"(?:un|ab|an|auf|aus|ein)?(?:ge|be|ver|zer|ent|erw)...+(?:t|en)e[rsmn]?$")
_CAPITALISED = r"[^\W\d_a-zäöüß][\w’'.-]*"
_CORE = re.compile(rf"{_CAPITALISED}(?: (?:(?:{'|'.join(sorted(words_for('adjectives')))})e[rsmn]? )?{_CAPITALISED})*")


def determiner(stem: str, gender: str, case: str, *, strong: bool = False) -> str:
    """`d` is the stem of `der`. A `strong` one stands alone: `eines der Skelette`."""
    ending = "es" if case == "gen" and gender in ("m", "n") else _STRONG[gender][case]
    if stem == "d":
        return {"e": "die", "es": "des" if case == "gen" else "das"}.get(ending, f"d{ending}")
    return stem if stem in _LIKE_EIN and _is_unmarked(gender, case) and not strong else stem and stem + ending


def _is_unmarked(gender: str, case: str) -> bool:
    return (gender, case) in (("m", "nom"), ("n", "nom"), ("n", "akk"))


def _readings() -> dict[str, list[tuple[str, str, str]]]:
    """Each determiner's stems, genders and cases, with the nominative first."""
    stems = {"ein": "m f n", "jed": "m f n", "beid": "plural", "all": "plural"}
    readings = defaultdict(list)
    for case, stem, gender in product(CASES, ("d", *_LIKE_EIN, "dies", "jed", "beid", "all"), _STRONG):
        if gender in stems.get(stem, gender).split():
            readings[determiner(stem, gender, case)].append((stem, gender, case))
    return dict(readings)


_READINGS = _readings()
DETERMINERS = frozenset(_READINGS)


@dataclass(frozen=True)
class NounPhrase:
    stem: str
    """Of its determiner, if it has one."""
    words: tuple[str, ...]
    """Those before the noun. An adjective has `~` for its ending."""
    noun: GermanNoun
    gender: str
    """`m`, `f`, `n` or `plural`."""
    case: str
    rest: str

    def said(self, case: str | None = None, stem: str | None = None) -> str:
        case, stem = case or self.case, self.stem if stem is None else stem
        ending = _STRONG[self.gender][case]
        if stem and not (stem in _LIKE_EIN and _is_unmarked(self.gender, case)):
            ending = (
                "e" if self.gender != "plural" and ending == _STRONG[self.gender]["nom"] and case != "dat" else "en"
            )
        noun = self.noun.form(case, plural=self.gender == "plural")
        words = (determiner(stem, self.gender, case), *self.words, noun)
        return " ".join(re.sub("~$", ending, word) for word in words if word) + self.rest

    def in_the_plural(self) -> "NounPhrase":
        return replace(self, gender="plural") if self.noun.plural else self


@lru_cache(maxsize=4096)
def noun_phrase(text: str) -> NounPhrase | None:
    """None unless the lexicon or its own words show its gender and number."""
    text = re.sub("^[tT]he (?=[A-Z])", "", text)
    first, _, after = text.partition(" ")
    readings = _READINGS.get(first, []) if after else []
    small = re.match(r"(?:(?:[a-zäöüß]+|\d+) )*", body := after if readings else text)
    before, core = small[0].split() if small else [], _CORE.match(body, small.end() if small else 0)
    if not core or not (words_for("prepositions") | DETERMINERS | {"the", "a", "of"}).isdisjoint(before):
        return None
    names, rest = core[0].rstrip(".").split(" "), body[core.start() + len(core[0].rstrip(".")) :]
    if not (readings or before) and has_an_owner(" ".join(names)):
        return None
    if any(map(_NUMBER.fullmatch, before)) or (not readings and before and _ENDING.sub("", before[0]) in _PLURALS):
        readings = [it for it in readings or [("", "plural", "nom")] if it[1] == "plural"] or readings
    if not readings and _ENDING.sub("", names[-1].lower()) in words_for("described_people"):
        readings = [("", "m", "nom"), ("", "f", "nom")]
    # `Gasthaus Steinhügel` goes by its first word. So do `Handvoll Sand` and `König Korr`, if the last won't do.
    head, last = noun_of(names[0]), noun_of(names[-1])
    names_a_place = bool(head and head.at and not head.english and not (last and last.english))
    for place in (*[0] * names_a_place, len(names) - 1, *[0] * bool(readings)):
        if (noun := noun_of(names[place])) and (fits := _agreeing(names[place], noun, readings)):
            break
    else:
        place = len(names) - 1
        noun, fits = _guessed(names[place], [*before, *names[:place]], readings)
    if not (noun and fits):
        return None
    stem, gender, case = fits[0]
    words = (*(_ENDING.sub("~", it) if not _NUMBER.fullmatch(it) else it for it in before), *map(_named, names[:place]))
    return NounPhrase(stem, words, noun, gender, case, " ".join(("", *names[place + 1 :])) + rest)


def has_an_owner(name: str) -> bool:
    """`Olafs Taverne` has one in place of an article."""
    first, _, rest = name.partition(" ")
    return bool(rest[:1].isupper() and re.search("(?<!s)(?<!ou)s$|’$", _named(first)) and not noun_of(first))


def _agreeing(word: str, noun: GermanNoun, readings: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    readings = readings or [("", noun.gender, "nom"), ("", "plural", "nom"), ("", "plural", "dat")]
    return [
        (stem, gender, case)
        for stem, gender, case in readings
        if gender in (noun.gender, "plural") and noun.form(case, plural=gender == "plural").lower() == word.lower()
    ]


def _guessed(
    word: str, before: list[str], readings: list[tuple[str, str, str]]
) -> tuple[GermanNoun | None, list[tuple[str, str, str]]]:
    """A noun that the lexicon lacks, where its article and its adjectives leave no doubt."""
    fits = [it for it in readings if it[2] == "nom"] or [it for it in readings if it[1:] == ("m", "akk")]
    telling = word if is_a_listed_adjective(word) else "".join(before[-1:])
    if fits[1:] and (ending := _ENDING.search(telling)):
        endings = {"m": "er", "n": "es", "f": "e", "plural": "en"}
        fits = [it for it in fits if endings[it[1]] == ending[0]] or fits
    if {gender for _, gender, _ in fits} == {"f", "plural"} and not word.endswith(("e", "er", "el")):
        fits = [it for it in fits if (it[1] == "plural") == word.endswith(("en", "s", "ln", "rn"))]
    # `Der Alte` and `die Fremde` may be adjectives, which change as nouns don't.
    if len(fits) != 1 or (word.endswith("e") and fits[0][1] == "m" and fits[0][0] != "d"):
        return None, []
    if is_an_adjective(word) or (fits[0][1] == "m" and word.endswith("e")):
        return GermanNoun(_ENDING.sub("~", word), _ENDING.sub("~", word), fits[0][1], english=True), fits
    gender = fits[0][1]
    return GermanNoun(word, word if gender == "plural" else "", gender, english=gender != "plural"), fits


def is_a_listed_adjective(word: str) -> bool:
    stem = _ENDING.sub("", word)
    return stem != word and stem.lower() in words_for("adjectives") | words_for("described_people")


def is_an_adjective(word: str) -> bool:
    """With an ending, as in `Großer Wolf`."""
    lower = word.lower()
    return bool(
        is_a_listed_adjective(word)
        or _LIKE_AN_ADJECTIVE.search(lower)
        or (_LIKE_A_PARTICIPLE.match(lower) and not noun_of(word))
    )


def _named(word: str) -> str:
    return _ENDING.sub("~", word) if is_an_adjective(word) else word
