"""Judges how a phrase would sound after what has been said: its echoes, its first word and its length."""

import re
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from bridge.story.write.joining import Joining
from bridge.story.write.language import Language
from bridge.story.write.phrases import Phrase, words_in
from bridge.story.write.values import Fragment, Mention, Person, Thing, Verbatim, Wording

_CURT = 5
_SHORT = 8
_LONG = 24
_AMPLE = 29
_JARRING = 6
_PHRASES_IN_EARSHOT = 9
_PROPS = frozenset({"ground", "surface"})
"""Values that grow tiresome as words do."""

Given = Mapping[str, object]


class Repetition:
    def __init__(self, language: Language, joining: Joining) -> None:
        self._language, self._grammar, self._joining = language, language.grammar, joining
        self._unnoticed = language.grammar.tables.unnoticed
        self._heard: deque[set[str]] = deque(maxlen=_PHRASES_IN_EARSHOT)
        self._runs: set[tuple[str, ...]] = set()
        self._curt: set[str] = set()
        """The words of very short phrases. Two that share one could come out as the same sentence."""
        self._things: deque[set[Thing]] = deque(maxlen=2)

    def hear(self, phrase: Phrase, given: Given) -> None:
        self._heard.append(_stems(phrase, self._unnoticed))
        self._curt |= _curt_words(phrase, self._unnoticed)
        self._things.append(_things(phrase, given))
        self._runs |= _runs(phrase) | self._beside_names(phrase, given)

    def overhear(self, text: str) -> None:
        self._heard.append(_noticeable(words_in(text), self._unnoticed))

    def rest(self) -> None:
        self._heard.clear()
        self._things.clear()

    def is_new(self, words: str) -> bool:
        return all(heard.isdisjoint(word[:6] for word in words.split()) for heard in self._heard)

    def echo(self, phrase: Phrase, given: Given) -> float:
        """How much it repeats: a word just heard, or three in a row from anywhere in the story."""
        words = _stems(phrase, self._unnoticed)
        nearby = sum(len(words & heard) * (0.4 + place / 4) for place, heard in enumerate(self._heard))
        nearby += _JARRING * len(_things(phrase, given).intersection(chain(*self._things)))
        nearby += 2 * _JARRING * bool(self._curt & _curt_words(phrase, self._unnoticed))
        return nearby + 2 * len(self._runs & _runs(phrase)) + len(self._runs & self._beside_names(phrase, given))

    def jar(self, phrase: Phrase, given: Given, before: list[str], *, runs_on: bool) -> float:
        """How badly it follows the last sentence: by stretching it too far, or by starting as it did."""
        joining, and_ = self._joining, self._grammar.and_
        if runs_on:
            return joining.strain_of(before, phrase.text) + (len(before) < _SHORT)
        if phrase.words[:1] == (self._grammar.but,) and joining.but_mark in before:
            return _JARRING
        # `stepped in and heaved it up and brought it down`
        inner = (value for name, value in given.items() if name in phrase.values and isinstance(value, Wording))
        if and_ in phrase.text.split(". ")[-1].split() and any(
            and_ in joining.plain_words(each.tokens) for each in inner
        ):
            return _JARRING
        # `Dann heilte Wren Osk` has two names side by side.
        if (split := re.search(r"\{\{(\w+)\.rest", phrase.text)) and self._starts_with_a_name(given.get(split[1])):
            return _JARRING
        shown = re.match(r"\{\{\s*(\w+)(\.the)?", phrase.text)
        if shown and isinstance(person := given.get(shown[1]), Person):
            # `He` or `she` may yet save it.
            alike = sum(isinstance(each, Person) and each.pronouns == person.pronouns for each in given.values()) > 1
            return (1.5 if person.pronouns in ("he", "she") and not alike else 4) * (
                before[:1] == joining.plain_words([Mention(person, "name")])
            )
        return 4 * (before[:1] == [self._grammar.the if shown and shown[2] else phrase.text.split()[0].casefold()])

    def drone(
        self, phrase: Phrase, given: Given, last: Sequence[Fragment], recent: Sequence[list[str]], *, runs_on: bool
    ) -> float:
        """How much it harps: on a name that no pronoun could stand for, or on `he did this, and she did that`."""
        who, foe = given.get("who"), given.get("foe")
        cost = 0.0
        if isinstance(who, Person) and isinstance(foe, Person) and foe.pronouns in (who.pronouns, "they", "it"):
            named = any(isinstance(token, Mention) and token.person is foe for token in last)
            cost += max(0, phrase.foe_namings - (not named)) * (2.5 if runs_on else 0.8)
        if f"{self._joining.and_mark} " in phrase.text:
            cost += 1.5 * sum(self._joining.and_mark in words for words in recent[-2 - runs_on :])
        return cost

    def plod(self, phrase: Phrase, given: Given, recent: Sequence[list[str]], *, may_join: bool) -> float:
        """After a long sentence a short one is wanted, and after several middling ones a long one."""
        lengths = [len(words) for words in recent]
        length = phrase.length
        inner = (value for name, value in given.items() if name in phrase.values and isinstance(value, Wording))
        # A frame's length lies in what it holds.
        if not lengths or any(len(self._joining.plain_words(draft.tokens)) > 2 for draft in inner):
            return 0
        if lengths[-1] >= _LONG:
            return 0 if phrase.runs_on else min(2.8, 0.5 * max(0, length - _CURT))
        total = length + lengths[-1] * may_join
        if length <= _CURT and not phrase.runs_on:
            return 0.7
        return min(2.6, 0.35 * max(0, _AMPLE - total)) * (max(lengths) < _LONG)

    def _starts_with_a_name(self, deed: object) -> bool:
        """After its verb."""
        if not isinstance(deed, Wording) or len(deed.tokens) < 2 or len(str(deed.tokens[0]).split()) > 1:
            return False
        then = deed.tokens[1]
        return (then.text if isinstance(then, Verbatim) else self._language.text(then))[:1].isupper()

    def _beside_names(self, phrase: Phrase, given: Given) -> set[tuple[str, ...]]:
        """With a name of two words, `at the Barabel’s` is already three in a row."""
        people = ((given.get(name), form, word) for name, form, word in phrase.neighbours)
        return {
            (self._language.text(who.called), form, word)
            for who, form, word in people
            if isinstance(who, Person) and " " in self._language.text(who.short or who.called)
        }


def _stems(phrase: Phrase, unnoticed: frozenset[str]) -> set[str]:
    return _noticeable(phrase.words, unnoticed) | phrase.values & _PROPS


def _curt_words(phrase: Phrase, unnoticed: frozenset[str]) -> set[str]:
    return _noticeable(phrase.words, unnoticed) if phrase.length <= _CURT and phrase.text.endswith(".") else set()


def _things(phrase: Phrase, given: Given) -> set[Thing]:
    return {thing for name in phrase.values if isinstance(thing := given.get(name), Thing)}


def _noticeable(words: Iterable[str], unnoticed: frozenset[str]) -> set[str]:
    """By their first letters, so that `scrambled` echoes `scramble`."""
    return {word[:6] for word in words if len(word) > 3 and word not in unnoticed}


def _runs(phrase: Phrase) -> set[tuple[str, ...]]:
    return set(zip(phrase.words, phrase.words[1:], phrase.words[2:], strict=False))
