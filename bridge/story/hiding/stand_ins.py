"""Puts another name, or `the stranger`, where a name stood, and mends the words before it."""

import re
from collections.abc import Callable

from bridge import lexicon
from bridge.language.grammar import capitalised
from bridge.lexicon.nouns import TITLES
from bridge.story.naming.name_search import Found
from bridge.story.write.language import Language
from bridge.story.write.values import Count, Term

_TITLE = re.compile(rf"(?:\b(?=[A-Z])(?i:{'|'.join(TITLES)})\.? )+$")
_OPENS = re.compile(r"(?:^|[.!?…][”’»\"]?\s|[“‘„«\"·] ?)$")


class StandIns:
    """Each method takes the text so far, and gives it back with the stand-in after it."""

    def __init__(self, language: Language) -> None:
        self._language, self._tables = language, language.grammar.tables
        articles = (*self._tables.articles, *lexicon.words("no_part_of_a_name"))
        counts = (*self._tables.numbers[1:], *self._tables.counting, r"\d+")
        self._article, self._described, self._counted = (
            re.compile(rf"\b({words}) $", re.IGNORECASE)
            for words in ("|".join(articles), self._tables.describing, "|".join(counts))
        )

    def without_article(self, text: str) -> str:
        return self._article.sub("", text)

    def with_stranger(self, before: str, place: int, *, plural: bool, common: bool, in_title: bool) -> str:
        """`place` tells several apart, and starts at 1."""
        before = _TITLE.sub("", before)
        count = self._counted.search(before)
        # Before a name, a number counts it only after an article: `the two Wilson`, but not `at level two Wilson`.
        count = count if count and (common or plural or self._article.search(before[: count.start()])) else None
        plural = plural or bool(count and count[1].lower() in self._tables.numbers[2:])
        is_bare = self._described.search(before) or count
        noun = Term("stranger", ["plural"] if plural else [], place=Count(place) if place > 1 and not is_bare else None)
        noun = Term("in-a-title", name=noun) if in_title else noun
        if is_bare:
            return self._followed_by(before, self._language.text(noun))
        found = self._article.search(before)
        article = self._tables.articles.get(found[1].lower(), "the") if found else "the"
        return self._followed_by(self.without_article(before), self._language.term(article, noun=noun))

    def with_hidden_place(self, before: str, *, in_title: bool) -> str:
        words = Term("in-a-title", name=Term("hidden-place")) if in_title else Term("hidden-place")
        return self._followed_by(
            self.without_article(before), self._language.grammar.mid_sentence(self._language.text(words))
        )

    def with_name(self, before: str, name: str, *, took_article: bool) -> str:
        words = self._language.grammar.mid_sentence(name)
        has_its_own = words.startswith(f"{self._language.grammar.the} ")
        return self._followed_by(self.without_article(before) if took_article or has_its_own else before, words)

    def _followed_by(self, before: str, words: str) -> str:
        words = capitalised(words) if _OPENS.search(before[-4:]) else words
        return self._language.grammar.in_place_of(before, "", words, words)


class UnchangingStandIns:
    """Where a noun shows its case, which finished words no longer tell, a stand-in must be a name that shows none."""

    def __init__(self, language: Language) -> None:
        self._language, self._grammar = language, language.grammar
        self._owning = re.compile(self._grammar.tables.owning)

    def stranger(self, place: int) -> tuple[str, str]:
        """For one, and for several."""
        count = Count(place) if place > 1 else None
        return self._language.term("stand-in", place=count), self._language.term("stand-in", ["plural"])

    def noun(self, place: int) -> str:
        """For a kind of creature, of which there may be a crowd."""
        return self._language.term("stranger", place=Count(place) if place > 1 else None)

    def swap(
        self, text: str, found: Found, names: tuple[str, str], *, common: bool, noun: str = ""
    ) -> tuple[int, Callable[[str], str]]:
        """Where the old name ends, and what adds the new one to the text before it. A `noun` is tried first."""
        was, (one, several) = text[found.start : found.end], names
        common = common or self._grammar.follows_its_article(text[: found.start], was)
        owner = None if common else self._owning.match(text, found.end - found.plural)
        one = self._language.term("stand-in-owns", name=one) if owner else one
        if common:
            return (
                found.end,
                lambda before: (
                    (noun and self._grammar.noun_in_place_of(before, was, noun))
                    or self._grammar.in_place_of(before, was, one, several)
                ),
            )
        return owner.end() if owner else found.end, lambda before: before + one
