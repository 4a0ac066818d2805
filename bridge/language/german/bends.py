"""Gives a name from the log its article, case, plural or owner. One of unknown gender is left as a name."""

import re

from bridge.language.german.noun_phrases import (
    CONTRACTIONS,
    DETERMINERS,
    NUMBER,
    determiner,
    is_a_listed_adjective,
    is_an_adjective,
    noun_phrase,
)
from bridge.language.german.nouns import adjective_for, noun_of, translated
from bridge.language.german.words import words_for
from bridge.language.grammar import capitalised

OWNER = "\x01"
"""Ends an owner, who waits for what is owned. `grammar.yaml` has it after `sein` and `ihr`."""
ONE_OF = re.compile(r"eine([rs]?)(?= der )|mehrere(?= der )|jemand\b|weitere$")
COUNTED = re.compile(f"(?:{NUMBER}|mehrere|beide|alle) ")
_BETWEEN_ITEMS = re.compile("(, | und )")
_UNCONTRACTED = {short: pair for pair, short in CONTRACTIONS.items()}
_WITH_A_PREPOSITION = re.compile(r"(an|auf|bei|hinter|in|unter|vor|zu) (de[mnr] .+)")
_FIRST_NOUN = re.compile(r" (?:[a-zäöüß]+ )*\w+")


def in_german(name: str) -> str:
    """A noun that a card has in small letters gets its capitals."""
    if words := translated(name) or adjective_for(name):
        return words
    is_small = name.islower() and name.split()[0] not in DETERMINERS
    return " ".join(map(capitalised, name.split(" "))) if is_small else name


def as_a_name(words: str) -> str:
    """`the Barabel` is `Barabel`. Typed words that are neither a name nor a German noun are quoted."""
    if re.match("the [A-Z]", words):
        return words.removeprefix("the ")
    if is_a_listed_adjective(words.partition(" ")[0]) and words[0].isupper() and (phrase := noun_phrase(words)):
        return phrase.said("nom", "d")  # `gegen Roter Falke` would be in the wrong case.
    return f"„{words}“" if words.islower() and words[0].isalnum() and not ONE_OF.match(words) else words


def declined(words: str, case: str) -> str:
    """From the nominative. They may be a list."""
    return "".join(_declined(part, case) for part in _BETWEEN_ITEMS.split(words)) if case != "nom" else words


def _declined(words: str, case: str) -> str:
    if found := ONE_OF.match(words):
        gender = {"r": "m", "s": "n", "": "f"}.get(found[1], "m" if found[0] == "jemand" else "plural")
        return determiner(re.sub("e[rs]?$", "", found[0]), gender, case, strong=True) + words[found.end() :]
    phrase = noun_phrase(words)
    if phrase is None:
        in_doubt = words.partition(" ")[0] in DETERMINERS and (case == "dat" or words.startswith(("ein ", "der ")))
        return f"„{capitalised(words)}“" if in_doubt and " " in words else words
    # `Wolf` with no article is somebody's name.
    is_a_name = not phrase.stem and phrase.gender != "plural" and not words[0].islower()
    return words if is_a_name else phrase.said(case)


def belonging_to(words: str) -> str:
    """`des Ogers`, but `von Korr` and `von drei Ogern`."""
    phrases = map(noun_phrase, _BETWEEN_ITEMS.split(words)[::2])
    # A noun that the lexicon lacks may or may not take an `s`.
    if all(it and it.stem and (it.noun.plural or it.gender == "f" or not it.noun.english) for it in phrases):
        return declined(words, "gen")
    return re.sub("^von dem ", "vom ", f"von {declined(words, 'dat')}")


def with_article(name: str, stem: str, case: str) -> str:
    phrase = noun_phrase(words := in_german(name))
    if phrase is None or phrase.stem or (COUNTED.match(words) and not (stem == "d" and re.match(NUMBER, words))):
        return declined(words, case)
    takes_none = stem == "ein" and (phrase.gender == "plural" or not phrase.noun.plural)
    return phrase.said(case, "" if takes_none else stem)


def as_a_kind(name: str, *, plural: bool, weak: bool) -> str:
    """One of unknown gender is a `Grung-Gestalt`. With `weak` it is ready to follow `der`."""
    phrase = noun_phrase(words := in_german(name))
    if phrase is None or not phrase.noun.plural:
        carrier = "Gestalten" if plural else "Gestalt"
        return f"{carrier} namens {words}" if words.count(" ") > 1 else f"{words.replace(' ', '-')}-{carrier}"
    said = (phrase.in_the_plural() if plural else phrase).said("nom", "d" * weak)
    return said.partition(" ")[2] if weak else said


def wielded(name: str, case: str) -> str:
    """`mit dem Kriegshammer` and `mit einem Feuerball`, where `Chill Touch` is a name."""
    phrase = noun_phrase(in_german(name) if name.islower() else name)
    is_used_up = phrase and re.search("|".join(f"{it}$" for it in words_for("used_up")), phrase.noun.singular.lower())
    is_own = phrase and phrase.noun.sort == "things" and not is_used_up
    if phrase and phrase.stem:
        return declined(phrase.said(stem="d") if is_own else name, case)
    if phrase is None or phrase.noun.english or phrase.noun.sort not in ("things", "others"):
        return cited(name)
    if is_own:
        return declined(phrase.said(stem="d"), case)
    is_plain = phrase.noun.plural and not phrase.rest and all(word.endswith("~") for word in phrase.words)
    return with_article(name, "ein", case) if is_plain else cited(name)


def as_a_place(name: str, bend: str) -> tuple[str, str]:
    """A preposition and its object: `in dem Wald` and `zu dem Wald`, but `in Kessock` and `nach Kessock`."""
    at, to, words = "in", "nach", dict.fromkeys(("akk", "dat"), name)
    first, _, rest = name.partition(" ")
    if found := _WITH_A_PREPOSITION.match(f"{_UNCONTRACTED.get(first.lower(), first.lower())} {rest}"):
        # `Am Fluss`, or the inn `Zum Goldenen Hirsch`, is in the dative already.
        at, to, phrase = found[1].replace("zu", "in"), "zu", noun_phrase(found[2])
        words = {"dat": found[2], "akk": phrase.said("akk") if phrase and phrase.case == "dat" else f"den Ort „{name}“"}
    elif (phrase := noun_phrase(name)) and (phrase.noun.at or phrase.stem):
        at, to = phrase.noun.at or "in", "zu"
        words = {case: phrase.said(case, phrase.stem or "d") for case in words}
    elif first.endswith(("s", "’")) and rest and (noun := noun_of(rest.split()[-1])) and noun.at in ("in", "auf"):
        at, to = noun.at, "zu"  # `Olafs Taverne`, though `Baldurs Tor` may be a town.
    elif rest and is_an_adjective(first):
        words = dict.fromkeys(words, cited(name))
    before = {"wo": f"{at} ", "woher": "von ", "wohin": f"{to} "}.get(bend, "")
    return before, words["dat" if before else "akk"]


def cited(name: str) -> str:
    """`mit Magisches Geschoss` would seem to be in the wrong case."""
    first, *others = name.split() or [""]
    small = {word for word in others if word.islower()} - words_for("english_small_words")
    return f"„{name}“" if others and first[0] != "„" and (small or is_an_adjective(first)) else name


def genitive(name: str) -> str:
    return name + ("’" if name.endswith(("s", "ß", "x", "z", "ce")) else "s")


def as_an_owner(name: str) -> str:
    """A plain name goes before what it owns. Any other goes after, and so starts with a space."""
    is_plain = all(word[0].isupper() and word[-1].isalpha() for word in name.split())
    return OWNER + (genitive(name) if is_plain else f" {belonging_to(name)}") + OWNER


def owned(words: str, pronoun: str | None, owner: str | None) -> str:
    """`words` are what is owned, with its article. If they start with a space, their sentence goes on after it."""
    found = _FIRST_NOUN.match(words)
    thing, rest = (found[0][1:], words[found.end() :]) if found else (words, "")
    if owner is not None and owner[:1] in ("", " "):
        return thing + owner + rest
    phrase = noun_phrase(thing)
    if not (phrase and phrase.stem):
        return (thing if pronoun or thing.split()[0] in DETERMINERS else f"{owner} {thing}") + rest
    return (phrase.said(stem=pronoun) if pronoun else f"{owner} {phrase.said(stem='')}") + rest
