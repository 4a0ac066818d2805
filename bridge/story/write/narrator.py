"""Picks phrases by what is true, and joins them into paragraphs without repeating itself."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import blake2b
from math import inf, log
from typing import Self

from bridge.story.write.joining import Joining, joints_in
from bridge.story.write.language import Language
from bridge.story.write.phrases import Phrase, mark_of, spare
from bridge.story.write.referring import Referrer
from bridge.story.write.repetition import Repetition
from bridge.story.write.values import Fragment, Person, Verbatim, Wording

_SHORTLIST = 7
_OWN_WEIGHT = 4
_SHORT = 11
_MIDDLING = range(12, 22)
_JOINS_SHORT = 0.35
"""How often a short sentence is joined by one that leans on it."""
_COST_OF_RANK = (0.7, 1.1)
"""Keeps phrases of small, unnoticeable words from winning every time. The second is for one that dwells."""
_MARKS_TURNS = 0.4
"""How often a turn of fortune that stays a sentence of its own starts with `But`. One that dwells always does."""
_COST_OF_PLODDING = (1, 2)
"""Of a length like that of the sentences before. The second is for one that dwells."""
_AMPLE = 18
_LONGEST = 38
_COST_OF_WEAR = 3
"""For each word of a run that an earlier telling had."""
_MEMORABLE = 2
_TWICE = 100
"""Words that this telling has had count as heard far more than any of an earlier one."""
_STOP = re.compile(r"(?<=[.!?])\s+")


class Narrator:
    """One telling. The same seed, keys and facts give the same words, and nothing later changes anything earlier.

    A `key` is the lasting id of what is being told. `slots` are tried in order, until one has a phrase that fits and is
    still unused. A phrase fits if its facts hold and it would show no value that is missing or None, so it
    cannot speak of a weapon that was lost.
    """

    def __init__(
        self, language: Language, seed: int | str = 0, heard: Mapping[str, int] | None = None, *, dwells: bool = False
    ) -> None:
        """`heard` says how well earlier tellings have made each phrase known, by its mark.

        One that `dwells`, as a duel's does, comes to the same few slots again and again. It leaves more to chance,
        and makes its sentences either long or short.
        """
        self._dwells, self._cost_of_rank = dwells, _COST_OF_RANK[dwells]
        self.language, self._bank, self._seed = language, language.phrases, seed
        self._joining, self._tables = Joining(language), language.grammar.tables
        self.used: Counter[Phrase] = Counter()
        self.leads_on = False
        """The last phrase ended with a comma, so the next one finishes its sentence."""
        self.said = 0
        """How many phrases and sentences have been written."""
        self.about: Sequence[object] = ()
        """What is being told. Each sentence keeps all that went into it."""
        self._heard, self._topics = heard or {}, list[list[object]]()
        self._spent: set[str] = set()
        self._chosen: set[str] = set()
        """The marks of the words taken at each `[this|that]`."""
        self._referrer = Referrer(language)
        self._sentences: list[list[Fragment]] = []
        self._sealed = True
        self._fresh_starts: set[int] = set()
        self._joints: Sequence[str] = ()
        self._repetition = Repetition(language, self._joining)
        self._anyone_they = False
        self._knows_pronouns = False

    def knowing(self, pronouns: Collection[str | None]) -> Self:
        """Those of everybody in the story. `They` may then mean the party, unless somebody goes by it."""
        self._anyone_they, self._knows_pronouns = "they" in pronouns, True
        return self

    def give_parts(self, parts: Mapping[Person, str]) -> None:
        """The reader now knows what these two are to each other, so that may stand in for their names."""
        self._referrer.parts = parts

    def say(self, slots: str | Sequence[str], key: str, facts: Collection[str] = (), /, **values: object) -> bool:
        """Adds a phrase to the paragraph, if one fits. One that starts with a comma or a small letter runs on."""
        picked, joints, self._joints = self._pick(slots, key, facts, values, said=True), self._joints, ()
        if picked is None:
            return False
        phrase, draft = picked
        tokens, may_join = draft.tokens, bool(joints) and not (phrase.runs_on or phrase.own)
        is_open = not (self._sealed or self.leads_on or phrase.leads_on)
        longer = self._joining.as_a_relative(self._sentences[-1], tokens) if is_open else None
        if self.leads_on:
            self._write(self._joining.running_on(self.language.led_in(tokens)), runs_on=True)
        elif longer or (may_join and is_open and (longer := self._joined(draft, joints, key))):
            self._write(longer, runs_on=True)
        else:
            is_marked = self._dwells or self.chance(key, "but") < _MARKS_TURNS
            if may_join and "but" in joints and self._sentences and is_marked:
                tokens = self._joining.contrasted(self._sentences[-1], tokens)
            self._write(tokens, runs_on=phrase.runs_on and not self._sealed)
        self.leads_on = phrase.leads_on
        return True

    def has_new(self, slot: str, facts: Collection[str], /, **values: object) -> bool:
        """Whether a phrase fits that this telling has not used."""
        given = {name: value for name, value in values.items() if value is not None}
        return any(phrase not in self.used for phrase in self._fitting([slot], frozenset(facts), given, True))

    def lean(self, *joints: str) -> None:
        """The next phrase follows from the last, and may join its sentence after `and`, `but`, `so` or `;`."""
        self._joints = joints

    def _joined(self, draft: Wording, joints: Sequence[str], key: str) -> list[Fragment] | None:
        """Short sentences mostly stay short, and semicolons stay rare, so that lengths vary."""
        sentence = self._sentences[-1]
        before, added = self._joining.plain_words(sentence), self._joining.plain_words(draft.tokens)
        if self._dwells:
            length, has_room = len(before + added), len(before) < _AMPLE and not joints_in(before + added)
            fits = {";": length >= _MIDDLING.stop, "and": has_room and length not in _MIDDLING}
            joints = [joint for joint in joints if fits.get(joint, has_room)]
            if not joints:
                return None
        elif len(before) < _SHORT and self.chance(key, "join") > _JOINS_SHORT:
            return None
        if any(";" in self._joining.plain_words(earlier) for earlier in self._sentences[-4:]):
            joints = [joint for joint in joints if joint != ";"]
        return self._joining.joined(sentence, draft.tokens, joints)

    def draft(
        self, slots: str | Sequence[str], key: str, facts: Collection[str] = (), /, **values: object
    ) -> Wording | None:
        """A phrase to pass as a value to another."""
        picked = self._pick(slots, key, facts, values, said=False)
        return picked[1] if picked else None

    def line(self, slots: str | Sequence[str], key: str, facts: Collection[str] = (), /, **values: object) -> str:
        """A phrase by itself and with no full stop, such as a title. It is empty if none fits."""
        self._repetition.rest()
        draft = self.draft(slots, key, facts, **values)
        return Referrer(self.language).paragraph([draft.tokens])[0].removesuffix(".") if draft else ""

    def words_of(self, draft: Wording) -> list[str]:
        """Roughly as they will read, with a full stop as a word."""
        return self._joining.plain_words(draft.tokens)

    def add(self, text: str) -> None:
        """Adds someone's own sentences, as they are."""
        self._write([Verbatim(text)], runs_on=False)
        self._repetition.overhear(text)
        self.stop()

    def stop(self) -> None:
        """What is said next starts a sentence."""
        self._sealed = True

    def start_afresh(self) -> None:
        """What is said next is about somebody else, so no pronoun carries over into it."""
        self._fresh_starts.add(len(self._sentences))

    def one_of(self, options: Iterable[str], key: str) -> str | None:
        """A lasting choice among words from elsewhere, such as an arena's."""
        return max(options, key=lambda option: self.chance(key, option), default=None)

    def fresh(self, options: Iterable[str], key: str, *, needed: bool = False) -> str | None:
        """Like `one_of`, but never the same words twice, nor those of an earlier telling unless some are `needed`."""
        unspent = {option: self._heard.get(mark_of(option), 0) for option in options if option not in self._spent}
        least = min(unspent.values(), default=0) * needed
        if words := self.one_of((option for option in unspent if unspent[option] == least), key):
            self._spent.add(words)
        return words and words.replace("'", "’")

    def chance(self, *keys: str) -> float:
        """Between 0 and 1, and the same whenever it is asked."""
        digest = blake2b("\0".join((str(self._seed), *keys)).encode(errors="replace"), digest_size=6).digest()
        return (int.from_bytes(digest) + 1) / (2**48 + 1)

    def paragraph(self) -> str:
        """Everything said since the last call."""
        return " ".join(text for text, _ in self.sentences())

    def sentences(self) -> list[tuple[str, list[object]]]:
        """As `paragraph`, each with what it was `about`."""
        told = list(zip(self._referrer.paragraph(self._sentences, self._fresh_starts), self._topics, strict=True))
        self._sentences, self._topics, self._sealed, self.leads_on = [], [], True, False
        self._fresh_starts.clear()
        return told

    def marks(self) -> set[str]:
        """Of the phrases used so far that a reader would know again."""
        return {phrase.mark for phrase in self.used if phrase.mark} | {*map(mark_of, self._spent), *self._chosen}

    def _pick(
        self, slots: str | Sequence[str], key: str, facts: Collection[str], values: Mapping[str, object], *, said: bool
    ) -> tuple[Phrase, Wording] | None:
        given = {name: value for name, value in values.items() if value is not None}
        people = (value for value in given.values() if isinstance(value, Person) and not self._knows_pronouns)
        self._anyone_they |= any(person.pronouns == "they" for person in people)
        fitting = self._fitting([slots] if isinstance(slots, str) else slots, frozenset(facts), given, said)
        if not fitting:
            return None
        if len(fitting) == 1:
            return fitting[0], self._use(fitting[0], key, given)
        # The highest hash wins, so a phrase added to the bank displaces few others.
        fitting.sort(
            key=lambda phrase: (self._wear(phrase), -log(self.chance(key, phrase.text)) / self._weight(phrase))
        )
        best: tuple[float, Phrase] = (inf, fitting[0])
        recent = [self._joining.plain_words(sentence) for sentence in self._sentences[-3:]] if said else []
        for rank, phrase in enumerate(fitting[:_SHORTLIST]):
            if best[0] <= rank * self._cost_of_rank:
                break
            cost = rank * self._cost_of_rank + self._repetition.echo(phrase, given)
            cost += _COST_OF_WEAR * self._wear(phrase)
            cost += self._discord(phrase, given, recent) if said else 0
            best = min(best, (cost, phrase), key=lambda option: option[0])
        return best[1], self._use(best[1], key, given)

    def _fitting(
        self, slots: Sequence[str], facts: frozenset[str], given: Mapping[str, object], said: bool
    ) -> list[Phrase]:
        worn: list[Phrase] = []
        for slot in slots:
            for phrases in (self._bank.get(slot, ()), self._bank.get(spare(slot), ())):
                fitting = [
                    phrase
                    for phrase in phrases
                    if phrase.needs <= facts
                    and facts.isdisjoint(phrase.bars)
                    and (self._shows_something(phrase, given) if phrase.has_tests else phrase.values <= given.keys())
                    and not (self._anyone_they and not self._tables.the_pair.isdisjoint(phrase.words))
                    # The GM's own phrase may only have been typed without its capital.
                    and not (said and self._sealed and phrase.runs_on and not (phrase.own and phrase.text[0].isalpha()))
                    and not (said and self._overloads(phrase))
                ]
                fresh = [phrase for phrase in fitting if phrase not in self.used or not phrase.words]
                # A plainer slot's phrase is better than one that was heard last week.
                if fresh and (slot == slots[-1] or not all(map(self._wear, fresh))):
                    return self._least_heard(fresh)
                worn += fitting
                if fitting:
                    break
        least = min((self.used[phrase] for phrase in worn), default=0)
        return self._least_heard([phrase for phrase in worn if self.used[phrase] == least])

    def _least_heard(self, phrases: list[Phrase]) -> list[Phrase]:
        """A memorable line is not heard again while another fits."""
        times = {it: self._heard.get(it.mark, 0) * (self._wear(it) >= _MEMORABLE) for it in phrases}
        least = min(times.values(), default=0)
        return [phrase for phrase in phrases if times[phrase] == least]

    def _weight(self, phrase: Phrase) -> float:
        return (1 + len(phrase.needs) / 2) * (_OWN_WEIGHT if phrase.own else 1)

    def _overloads(self, phrase: Phrase) -> bool:
        """It would run on into a sentence that is too long, or a chain of clauses."""
        if not (self._dwells and phrase.runs_on and phrase.length > _SHORT and self._sentences) or phrase.own:
            return False
        before = self._joining.plain_words(self._sentences[-1])
        chains = joints_in(before) and phrase.text.startswith(self._joining.and_mark)
        return bool(chains) or len(before) + phrase.length > _LONGEST

    def _wear(self, phrase: Phrase) -> int:
        return phrase.longest_run - 1 if self._heard and not phrase.own and phrase.mark in self._heard else 0

    def _shows_something(self, phrase: Phrase, given: Mapping[str, object]) -> bool:
        draft = self.language.wording(phrase, given)
        return bool(draft and draft.tokens)

    def _discord(self, phrase: Phrase, given: Mapping[str, object], recent: Sequence[list[str]]) -> float:
        """`recent` has the words of the last few sentences."""
        last, before = (self._sentences[-1], recent[-1]) if recent else ([], [])
        runs_on = phrase.runs_on and not self._sealed
        may_join = runs_on or bool(self._joints and not self._sealed)
        return (
            self._repetition.jar(phrase, given, before, runs_on=runs_on)
            + self._repetition.drone(phrase, given, last, recent, runs_on=runs_on)
            + self._repetition.plod(phrase, given, recent, may_join=may_join or self.leads_on)
            * _COST_OF_PLODDING[self._dwells]
        )

    def _use(self, phrase: Phrase, key: str, given: Mapping[str, object]) -> Wording:
        self.used[phrase] += 1

        def choose(options: list[str]) -> str:
            """A phrase that has to be used again is at least worded anew."""
            marks = {words: mark_of(f"{phrase.text}|{words}") for words in options}
            heard = {words: self._heard.get(mark, 0) + _TWICE * (mark in self._chosen) for words, mark in marks.items()}
            best = max(options, key=lambda it: (-heard[it], self._repetition.is_new(it), self.chance(key, "|", it)))
            self._chosen.add(marks[best])
            return best

        draft = self.language.wording(phrase, given, choose)
        assert draft, "it was found to fit"
        self._repetition.hear(phrase, given)
        return draft

    def _write(self, tokens: Sequence[Fragment], *, runs_on: bool) -> None:
        self.said, self.leads_on = self.said + 1, False
        began = len(self._sentences) - runs_on
        if runs_on:
            sentence = self._sentences[-1]
            if isinstance(sentence[-1], str):
                sentence[-1] = sentence[-1].removesuffix(".")
            if not (isinstance(tokens[0], str) and tokens[0][0] in ",;: "):
                sentence.append(" ")
        else:
            self._sentences.append([])
        for token in tokens:
            first, *others = _STOP.split(token) if isinstance(token, str) else [token]
            self._sentences[-1].append(first)
            self._sentences += [[part] if part else [] for part in others]
        self._topics += ([] for _ in self._sentences[len(self._topics) :])
        for topics in self._topics[began:]:
            topics += [each for each in self.about if each not in topics]
        last = self._sentences[-1]
        self._sealed = isinstance(last[-1], Verbatim) and last[-1].text.endswith(
            (*".!?", self._tables.quotation_marks[1])
        )
