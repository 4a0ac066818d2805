"""When two clauses make one good sentence, and with which word between them."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from bridge.language.grammar import capitalised
from bridge.story.write.language import Language
from bridge.story.write.values import Fragment, Mention, Person, ThingMention

_LONGEST = 42
_COMFORTABLE = 33
_MOST_JOINTS = 2
_SUBJECTS = ("subject", "name")


class Joining:
    """A planner's joints are `and`, `but`, `so` and `;`, for which the grammar has its own words."""

    def __init__(self, language: Language) -> None:
        self._language, self._grammar, self._tables = language, language.grammar, language.grammar.tables
        self._word = re.compile(rf", (?:{self._grammar.any_joint})\b|[\w’]+|[;:.{self._tables.quotation_marks[0]}]")
        self._marks = {";": ";", **{str(joint): f", {word}" for joint, word in self._tables.joints.items()}}
        self.and_mark, self.but_mark = self._marks["and"], self._marks["but"]
        sharing = self._tables.sharing_a_subject or {"and": self.and_mark, "but": self.but_mark}
        self._sharing = {self._marks[joint]: mark for joint, mark in sharing.items()}

    def plain_words(self, tokens: Iterable[Fragment]) -> list[str]:
        """Roughly as they will read. A conjunction between clauses keeps its comma."""
        words: list[str] = []
        for token in tokens:
            if isinstance(token, Mention):
                words.append(self._language.text(token.person.called).split()[0].casefold())
            elif isinstance(token, ThingMention):
                words.append(self._grammar.the)
            else:
                words += self._word.findall((token if isinstance(token, str) else token.text).casefold())
        return words

    def strain_of(self, before: list[str], addition: str) -> float:
        """How much a phrase that runs on would overload a sentence of these words."""
        added = _first_sentence(self._word.findall(addition))
        again = sum(word in before[1:] for word in added if word.lstrip(", ") in self._tables.conjunctions)
        again += added[:1] == [self._grammar.and_] and self.and_mark in before
        overrun = max(0, len(before) + len(added) - _COMFORTABLE)
        return overrun / 2 + 6 * (again + (":" in before) + max(0, joints_in(before + added) - _MOST_JOINTS))

    def joined(
        self, sentence: Sequence[Fragment], clause: Sequence[Fragment], joints: Sequence[str]
    ) -> list[Fragment] | None:
        """The clause as it would go on from the sentence, after the first of the `joints` that suits both."""
        grammar, tables = self._grammar, self._tables
        before, added = self.plain_words(sentence), _first_sentence(self.plain_words(clause))
        if before[-1:] == ["."]:
            before.pop()
        both, stops = before + added, {*":.;", tables.quotation_marks[0]}
        if not added or len(both) > _LONGEST or added[0] in tables.stands_alone or stops & set(both):
            return None
        if joints_in(both) >= _MOST_JOINTS or self._opens_with_an_aside(clause):
            return None
        if added[0] == grammar.but:
            return None if self.but_mark in both else [", ", *self.running_on(clause)]
        crowded = {
            "and": both.count(grammar.and_) > 1,
            "but": tables.concessions & {*both} or grammar.but in before or added[0] in tables.never_after_but,
            "so": added[0] in tables.never_after_but,
            ";": joints_in(before) > 0,
        }
        marks = (self._marks[joint] for joint in joints if not crowded.get(joint))
        free = [mark for mark in marks if mark not in both]
        shared = next((self._sharing[mark] for mark in free if mark in self._sharing), None)
        subject = _subject_of(clause, grammar.and_)
        last = self._last_clause(sentence)
        # In `Ila spoke until Korr gave way`, one more verb would be Korr's.
        is_alone = not any(isinstance(it, Mention) and it.role in _SUBJECTS and it.person is not subject for it in last)
        is_alone &= not (tables.relative and any(isinstance(it, str) and tables.relative in it for it in last))
        if shared and subject and subject is _subject_of(last, grammar.and_) and is_alone:
            # With no comma to set it off, a second `and` would ramble.
            return None if shared.split() == [grammar.and_] and grammar.and_ in both else [shared, *clause[1:]]
        mark = next(iter(free), None)
        if tables.relative and subject and subject is _last_named(sentence) and mark == self.and_mark:
            return None  # `at Korr, and Korr`, where there was no room for a relative.
        return [f"{mark} ", *self.running_on(clause)] if mark else None

    def _last_clause(self, sentence: Sequence[Fragment]) -> Sequence[Fragment]:
        """Empty if it starts within a token."""
        for place in reversed(range(len(sentence))):
            if isinstance(token := sentence[place], str) and self._grammar.new_clause.search(token):
                return sentence[place + 1 :] if self._grammar.new_clause.split(token)[-1] == "" else ()
        return sentence

    def as_a_relative(self, sentence: Sequence[Fragment], clause: Sequence[Fragment]) -> list[Fragment] | None:
        """`Ila cut at Korr, who gave ground`, if the language has a word for it."""
        relative, last = self._tables.relative, _last_named(sentence)
        clause = clause[1:] if clause[0] == f"{self.and_mark} " else clause
        if not (relative and last and last is _subject_of(clause, self._grammar.and_)):
            return None
        before, added = self.plain_words(sentence), _first_sentence(self.plain_words(clause))
        stops = {":", ";", self._tables.quotation_marks[0], relative.strip(", ")}
        # After `Ila and Korr` it would be about both.
        ends_a_list = any(isinstance(it, str) and it.split() == [self._grammar.and_] for it in sentence[-3:])
        is_crowded = ends_a_list or len(before + added) > _COMFORTABLE or stops & {*before, *added}
        return None if is_crowded or joints_in(before + added) >= _MOST_JOINTS else [relative, *clause[1:]]

    def contrasted(self, sentence: Sequence[Fragment], clause: Sequence[Fragment]) -> tuple[Fragment, ...]:
        """A turn of fortune that stays a sentence of its own starts with `But`, unless it is marked already."""
        but, words = self._grammar.but, {*self.plain_words(sentence), *self.plain_words(clause)}
        marked = words & {but, self.but_mark, *self._tables.concessions}
        return (f"{capitalised(but)} ", *clause) if isinstance(clause[0], Mention) and not marked else tuple(clause)

    def running_on(self, clause: Sequence[Fragment]) -> tuple[Fragment, ...]:
        head, *rest = clause
        return (self._grammar.running_on(head) if isinstance(head, str) else head), *rest

    def _opens_with_an_aside(self, clause: Sequence[Fragment]) -> bool:
        """`Stung, he` cannot follow a comma of its own."""
        if _subject_of(clause, self._grammar.and_) or self.plain_words(clause)[:1] == [self._grammar.the]:
            return False
        lead_in = "".join(token if isinstance(token, str) else "x" for token in clause).split(",")
        joints = tuple(f" {word}" for word in self._tables.joints.values())
        return len(lead_in) > 1 and len(lead_in[0].split()) < 12 and not lead_in[1].startswith(joints)


def _subject_of(clause: Sequence[Fragment], and_: str) -> Person | None:
    """If it opens with one, and then their verb. `Ila and Korr`, or an aside, is no verb."""
    head, rest = next(iter(clause), ""), "".join(map(str, takewhile(lambda it: isinstance(it, str), clause[1:])))
    has_a_verb = rest.startswith(" ") and rest.split()[:1] not in ([], [and_])
    return head.person if isinstance(head, Mention) and head.role in _SUBJECTS and has_a_verb else None


def _last_named(sentence: Sequence[Fragment]) -> Person | None:
    """If the sentence ends on them."""
    last = next((it for it in reversed(sentence) if it != "."), None)
    return last.person if isinstance(last, Mention) else None


def joints_in(words: Sequence[str]) -> int:
    """How many times a new clause starts."""
    return sum(word[0] in ",;" for word in words)


def _first_sentence(words: list[str]) -> list[str]:
    return words[: words.index(".")] if "." in words else words
