"""What a name shows: whether it is a kind, a title or a plural, and which of its words matters most."""

import re
from itertools import pairwise

from bridge.lexicon import german, words

BEASTS, FOLK, FOREIGN_FOLK = words("beasts"), words("folk"), words("foreign_folk")
KINDS = BEASTS | FOLK
TITLES, JOINERS, DETERMINERS = words("titles"), words("joiners"), words("determiners")
NOT_FIRST_NAMES = TITLES | words("not_first_names")

ENGLISH_PLURALS = dict(pair.split(":") for pair in words("english_plurals"))
_SINGULAR_IN_S = re.compile(r"(ss|us|is|os|as|ics)$")


def head_of(lower: list[str]) -> str:
    """`beast`, of the name `beast of the sky`."""
    return next((before for before, word in pairwise(lower) if word in JOINERS), lower[-1])


def is_noun(lower: list[str]) -> bool:
    head = head_of(lower) if lower else ""
    is_english = head.rpartition("-")[2] in BEASTS or head in FOLK
    return is_english or not FOREIGN_FOLK.isdisjoint(lower[:2]) or german.is_a_kind(lower)


def is_a_model(lower: list[str]) -> bool:
    """`zx-9 series raider` or `hawk-class`, but not `sergeant first class dunn`."""
    coded = (word for code, word in pairwise(lower) if any(map(str.isdigit, code)))
    joined = (word.rpartition("-")[2] for word in lower if "-" in word)
    return not words("models").isdisjoint((*coded, *joined))


def head_noun(thing: str) -> str:
    """`handful` of `a handful of dust`, and `pistol` of `blaster pistol (modified)`."""
    before = re.split(r"\s(?:of|with|from|on|in|at|des|der|von|vom|aus)\s|\s?[(,]", thing)[0].split()
    return before[-1] if before else thing


def short_noun(thing: str) -> str | None:
    """`collectors`, of `the last four debt collectors`."""
    head = head_noun(thing)
    return head if thing.startswith("the ") and " of " not in thing and head.islower() else None


def is_plural(thing: str) -> bool:
    head = head_noun(thing).casefold()
    ends_so = head.endswith("s") and not _SINGULAR_IN_S.search(head)
    return ends_so or " and " in thing or head in words("irregular_plurals")


def english_plural(word: str) -> str:
    """In any language's story. A shaman is no man."""
    for one, several in ENGLISH_PLURALS.items():
        if word.lower() == one or (one != "man" and word.lower().endswith(one)):
            return word[: len(word) - len(one) + 1] + several[1:]
    return re.sub("(?<=[^aeiou])y$", "ie", word) + ("es" if word.endswith(("ch", "sh", "s", "x")) else "s")


def without_article(thing: str) -> str:
    return re.sub(r"(?i)^(?:an?|some|the) (?=\S)", "", thing)


def has_foreign_article(thing: str) -> bool:
    first, _, rest = thing.casefold().partition(" ")
    return bool(rest and first in words("foreign_articles")) or bool(re.match(r"l['’]\w", first))


def parts_of(name: str) -> list[str]:
    """The words of a name, in small letters, that could stand for it alone."""
    *first, last = name.split() or [""]
    kept = [word for word in first if word not in NOT_FIRST_NAMES] + [last]
    stripped = (re.sub(r"^\W+|'s$|\W+$", "", word) for word in kept)
    return [
        word for word in stripped if len(word) > 1 and word not in words("particles") | TITLES and not word.isdigit()
    ]
