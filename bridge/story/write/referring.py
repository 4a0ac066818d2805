"""Turns drafts into sentences: name, pronoun or epithet for each mention, then articles, capitals and stops."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from bridge.language.grammar import capitalised
from bridge.story.write.language import Language
from bridge.story.write.values import Fragment, Mention, Name, Person, Term, Thing, ThingMention, Verbatim

_SUBJECTS = ("subject", "name", "full")
_SENTENCES_A_NAME = 2
_SENTENCES_A_STAND_IN = 4
_CLOSED = re.compile(r"[.!?…。！？—-][”“’‘»«\"')]*$")


@dataclass
class _Clause:
    subjects: list[Person] = field(default_factory=list)
    mentioned: set[Person] = field(default_factory=set)
    topic: Person | None = None
    """Whose `knees` or `guard` it opens with."""
    by_pronoun: bool = False
    """Its latest subject is a pronoun."""
    holders: dict[str, Person] = field(default_factory=dict)
    """By pronoun: who has been called by it."""


class Referrer:
    """Remembers what the reader has been told, from one paragraph to the next."""

    def __init__(self, language: Language) -> None:
        self._language, self._grammar, self._tables = language, language.grammar, language.grammar.tables
        self._namings: Counter[Person] = Counter()
        self._introduced: set[Person] = set()
        self._pronouned: set[Person] = set()
        self._things: Counter[Thing] = Counter()
        self._sentence = 0
        self._opening = ""
        self._subjects: list[Person] = []
        self._subjects_before: list[Person] = []
        """Of this sentence and of the last, if that opened with the first of them."""
        self._actors: list[Person] = []
        self._actors_before: list[Person] = []
        """All the subjects of this sentence, and of the last."""
        self._mentions: Counter[Person] = Counter()
        self._unowned = False
        """The thing about to be named has `the` in place of its owner."""
        self.parts: Mapping[Person, str] = {}
        """Of two duelists, as the grammar's `titles` and `relations` have them."""
        self._stood_in = -_SENTENCES_A_STAND_IN
        """The last sentence in which one of those stood for a name."""
        self._start_paragraph()

    def paragraph(self, sentences: Sequence[Sequence[Fragment]], fresh_starts: Collection[int] = ()) -> list[str]:
        """People are named anew in its first sentence, and in those at the `fresh_starts`."""
        written = []
        for place, sentence in enumerate(sentences):
            if not place or place in fresh_starts:
                self._start_paragraph()
                self._subjects = []
            written.append(self._written(sentence))
        return written

    def _start_paragraph(self) -> None:
        self._seen: dict[Person, int] = {}
        self._named: dict[Person, int] = {}
        self._printed: dict[Person, str] = {}
        self._latest: dict[str, Person] = {}
        """By pronoun: who was mentioned last."""
        self._last_he: dict[str, tuple[Person, int]] = {}
        """By pronoun: who was last its subject, and in which sentence."""
        self._clause = self._earlier = _Clause()
        self._left_out = 0
        """How many subjects in a row."""

    def _written(self, tokens: Sequence[Fragment]) -> str:
        # A speech by itself doesn't make the reader forget who spoke.
        if not (
            len(tokens) == 1
            and isinstance(tokens[0], Verbatim)
            and tokens[0].text.startswith(self._tables.quotation_marks[0])
        ):
            self._sentence += 1
            self._earlier, self._clause = self._clause, _Clause()
        self._mentions = Counter(token.person for token in tokens if isinstance(token, Mention))
        text, settled = "", 0
        self._subjects_before, self._subjects = self._subjects, []
        self._actors_before, self._actors = self._actors, []
        for place, token in enumerate(tokens):
            if isinstance(token, str):
                text = self._grammar.followed_by(text, token)
                if token and token == self._tables.relative and (last := self._mentioned_last(tokens[:place])):
                    self._earlier, self._clause, settled = self._clause, _Clause([last], {last}), len(text)
                    self._actors.append(last)
                continue
            if self._grammar.starts_a_clause(text[settled:]):
                # A whole clause about something else has come between.
                _, *clauses = self._grammar.new_clause.split(since := text[settled:])
                is_far = self._tables.drops_subjects and len(clauses) + since.count(self._tables.relative) > 1
                self._earlier, self._clause = _Clause() if is_far else self._clause, _Clause()
            settled = len(text)
            words = (
                token.text
                if isinstance(token, Verbatim)
                else self._words(token, self._rest_of_clause(tokens[place + 1 :]), text)
            )
            text = self._grammar.followed_by(text, words)
        if self._tables.drops_subjects and self._grammar.starts_a_clause(text[settled:]):
            self._clause = _Clause()
        text = re.sub(r"\0(?=[,.;:!?]|\s*$)", "", text).replace("\0", ",").strip()
        self._opening = text.split(" ", 1)[0].casefold()
        return capitalised(text if _CLOSED.search(text) else text.rstrip(",;:") + ".")

    def _mentioned_last(self, tokens: Sequence[Fragment]) -> Person | None:
        return next((token.person for token in reversed(tokens) if isinstance(token, Mention)), None)

    def _rest_of_clause(self, tokens: Sequence[Fragment]) -> list[Fragment]:
        new_clause = self._grammar.new_clause
        return list(takewhile(lambda token: not (isinstance(token, str) and new_clause.search(token)), tokens))

    def _words(self, token: Mention | ThingMention, rest: Sequence[Fragment], text: str) -> str:
        if isinstance(token, ThingMention):
            return self._thing(*token)
        person, role, form = token
        as_subject = self._language.pronoun(self._language.mention(person, "subject"))
        if role == "verb":
            return self._tables.pronouns[person.pronouns if self._printed.get(person) == as_subject else "name"][form]
        if role == "own" and self._clause.subjects[-1:] == [person]:
            self._clause.holders.setdefault(person.pronouns, person)
        if role in ("own", "reflexive") or self._comes_before_the_name(token, rest, text):
            self._pronouned.add(person)
            return self._language.pronoun(token)
        if self._tables.drops_subjects:
            words = "" if self._is_understood(token, rest, text) else self._name(token, opens=not text)
            if role in _SUBJECTS:
                self._left_out = 0 if words else self._left_out + 1
        elif not text and self._goes_on_about(token, rest):
            words, self._named[person] = as_subject, self._sentence - 1
            self._clause.holders[person.pronouns] = person
        elif role in ("subject", "object", "possessive") and self._pronoun_is_clear(token, rest, opens=not text):
            words = self._language.pronoun(token)
            self._pronouned.add(person)
            self._clause.holders[person.pronouns] = person
            self._last_he |= {person.pronouns: (person, self._sentence)} if role == "subject" else {}
        elif self._needs_no_owner(person, rest):
            self._unowned = True
            return self._language.term("whose")
        else:
            words = self._stand_in(token) or self._name(token, opens=not text)
        self._seen[person], self._latest[person.pronouns] = self._sentence, person
        self._clause.mentioned.add(person)
        may_lead = role in ("possessive", "names") or (role == "object" and self._tables.drops_subjects)
        if may_lead and (not text or self._grammar.new_clause.split(text)[-1] == ""):
            self._clause.topic = person
        if role in _SUBJECTS:
            self._clause.subjects.append(person)
            self._actors.append(person)
            self._clause.by_pronoun = words == as_subject
            self._subjects += [person] * bool(self._subjects or (not text and words != as_subject))
            if words != as_subject:
                self._clause.holders.pop(person.pronouns, None)
            self._printed[person] = words
        return words

    def _is_understood(self, mention: Mention, rest: Sequence[Fragment], text: str) -> bool:
        """A verb with no subject is taken to have the last one, and an object to be the only other person about."""
        person, subjects = mention.person, self._clause.subjects or self._earlier.subjects
        # After a sentence with two subjects, a verb by itself could have either.
        is_here = self._seen.get(person) == self._sentence
        rivals = [] if self._actors or is_here else self._actors_before
        leads = not self._grammar.new_clause.split(text)[-1]
        has_a_verb = isinstance(then := next(iter(rest), ""), str) and re.match(rf" (?!{self._grammar.and_} )", then)
        if mention.role == "subject" or (mention.role == "name" and text and leads and has_a_verb and self._actors):
            if is_here and not subjects and self._earlier.mentioned == {self._earlier.topic}:
                subjects = [*self._earlier.mentioned]  # `A Korr le fallaron las piernas, y cayó.`
            # After `la carta, que Korr no leyó, y`, a verb would go back to the main clause's subject.
            if leads and f"{self._tables.relative.lstrip(',')} {self._printed.get(person)} " in text:
                return False
            # A night makes a new `Person` for each mention.
            is_definite = not isinstance(person.called, Term) or person.called.key == "the"
            same = (it is person or (is_definite and it.called == person.called) for it in (*subjects, *rivals))
            return bool(subjects) and all(same) and self._left_out < _SENTENCES_A_NAME
        is_described = next(filter(None, rest), None) == self._tables.relative
        if mention.role != "object" or is_described or self._sentence - self._named.get(person, -9) > 1:
            return False
        if self._clause.subjects:
            return {*self._people_about(rest)} - {*self._clause.subjects} == {person}
        # `Ila atacó a Korr, y el golpe le dio en el brazo.`
        struck = self._earlier.mentioned - {*self._earlier.subjects} if self._actors else set()
        if struck == {person} and not self._clause.mentioned and not leads:
            return True
        return {*self._clause.mentioned, *self._earlier.mentioned, *rivals * leads} == {person}

    def _goes_on_about(self, mention: Mention, rest: Sequence[Fragment]) -> bool:
        """The last sentence opened with this name, ended on them, and had nobody like them."""
        person, before, then = mention.person, self._subjects_before, next(iter(rest), "")
        verb_follows = isinstance(then, str) and then[:1] == " " and then.split()[:1] != [self._grammar.and_]
        alone = all(other is person or other.pronouns != person.pronouns for other in (*before, *self._just_seen()))
        is_subject = mention.role in ("subject", "name")
        # Between two whose pronouns differ and have been heard, it need not have ended on them.
        is_last = before[:1] == [person] and (before[-1] is person or person in self._pronouned & self.parts.keys())
        return is_last and is_subject and verb_follows and alone and person.pronouns in ("he", "she")

    def _comes_before_the_name(self, mention: Mention, rest: Sequence[Fragment], text: str) -> bool:
        """`With his rapier in hand, Arcz`."""
        fronted = "," not in text and any(text.startswith(f"{words} ") for words in self._tables.fronting)
        if mention.role not in ("possessive", "object") or not (fronted and self._language.pronoun(mention)):
            return False
        after_comma = next((two for one, two in pairwise(rest) if isinstance(one, str) and "," in one), None)
        return after_comma == self._language.mention(mention.person, "subject")

    def _needs_no_owner(self, person: Person, rest: Sequence[Fragment]) -> bool:
        owns = any(isinstance(each, Mention) and each[:2] == (person, "own") for each in rest)
        if owns and person not in self._clause.mentioned:
            return False
        owned = (each.thing for each in rest[1:2] if isinstance(each, ThingMention) and each.role == "owned")
        return any(thing.telltale and self._things[thing] for thing in owned)

    def _pronoun_is_clear(self, mention: Mention, rest: Sequence[Fragment], *, opens: bool) -> bool:
        person, role, _ = mention
        subjects, earlier = self._clause.subjects, self._earlier.subjects
        since = self._sentence - self._seen.get(person, -9)
        # Any pronoun might be taken for a subject who has none.
        others = () if person in subjects else (*subjects, *earlier)
        if any(each.pronouns not in self._tables.pronouns for each in (person, *others)):
            return False
        if since > 1 or (since and self._sentence - self._named[person] > _SENTENCES_A_NAME):
            return False
        if opens and self._opening == self._language.pronoun(mention):
            return False
        # `When Ila paused, he`
        if role == "subject" and self._actors and not self._subjects and person not in self._actors:
            return False
        if since and self._is_too_early(mention, opens=opens):
            return False
        if self._named.get(person) != self._sentence and self._could_be_the_other(mention, rest, opens=opens):
            return False
        # `It` and `they` could as well be a weapon or the pair, so they stay close to the name.
        if person.pronouns == "it" and (since or (role != "possessive" and self._clause.mentioned != {person})):
            return False
        if person.pronouns == "they" and since and {*earlier, *subjects} != {person}:
            return False
        if person.pronouns == "they" and role == "subject" and len(self._namings) > 1:
            alone = self._earlier.mentioned | self._clause.mentioned == {person}
            if since or not (alone or subjects == [person]):
                return False
        if any(other is not person and other.pronouns == person.pronouns for other in self._people_about(rest)):
            return self._clear_despite_rival(mention, rest)
        # A change of actor reads better under a name.
        return not (since and role == "subject" and not subjects and person not in earlier[-1:])

    def _is_too_early(self, mention: Mention, *, opens: bool) -> bool:
        """For a pronoun, in a sentence that has not had them yet."""
        person, earlier = mention.person, self._earlier
        if opens:
            return len(earlier.mentioned) > 1 and person not in earlier.subjects
        # `Ila cut at his neck, and Korr ducked`
        follows_another = self._sentence in self._seen.values()
        return follows_another and (mention.role == "subject" or self._mentions[person] > 1)

    def _could_be_the_other(self, mention: Mention, rest: Sequence[Fragment], *, opens: bool) -> bool:
        """Before somebody's name in a sentence. A reader cannot tell from a name which pronoun goes with it."""
        person = mention.person
        if self._actors or person in self._clause.mentioned:
            return False
        # `Ila cut, but Senna ducked. She`, and `As she paused, Senna`
        coming = {it.person for it in rest if isinstance(it, Mention) and it.role in _SUBJECTS and not opens} - {person}
        if mention.role == "subject" and (coming or len({*self._earlier.subjects}) > 1):
            return True
        before = self._just_seen() if mention.role == "subject" else self._actors_before or self._just_seen()
        return any(it is not person and it.pronouns == person.pronouns for it in (*before, *coming))

    def _just_seen(self) -> list[Person]:
        return [person for person, sentence in self._seen.items() if sentence == self._sentence - 1]

    def _people_about(self, rest: Sequence[Fragment]) -> Iterator[Person]:
        yield from (person for person, sentence in self._seen.items() if self._sentence - sentence <= 2)
        yield from (token.person for token in rest if isinstance(token, Mention))

    def _clear_despite_rival(self, mention: Mention, rest: Sequence[Fragment]) -> bool:
        person, role, _ = mention
        here, latest = self._seen[person] == self._sentence, self._latest[person.pronouns] is person
        subject = next(reversed(self._clause.subjects), None)
        holder = self._clause.holders.get(person.pronouns)
        wields = any(isinstance(token, ThingMention) for token in rest[1:2]) and self._clause.subjects[:1] == [person]
        if role == "object" and subject not in (None, person) and person.pronouns != "they":
            # `Ila swung her axe, driving her back`
            is_taken = self._clause.by_pronoun or (holder is subject and not here)
            return not is_taken and self._is_the_other(person, subject, rest)
        if holder not in (None, person):
            return False
        if role == "possessive" and (subject is person or (wields and self._subjects)):
            return True
        if subject is person:
            # `When Ila accused Senna, she`
            if role == "subject" and holder is None and len({*self._clause.subjects}) > 1:
                return False
            return role == "object" or latest or holder is person
        if subject is None:
            return self._carries_over(mention, rest)
        if person.pronouns == "they":
            return False
        return role == "possessive" and here and latest and self._is_the_other(person, subject, rest)

    def _is_the_other(self, person: Person, subject: Person | None, rest: Sequence[Fragment]) -> bool:
        """`Korr hit him` cannot mean Korr, so long as Korr needs no pronoun further on, and no third is as near."""
        if any(isinstance(token, Mention) and token.person is subject for token in rest):
            return False
        thirds = (each for each in self._seen if each not in (person, subject) and each.pronouns == person.pronouns)
        return all(self._seen[each] < self._seen[person] for each in thirds)

    def _carries_over(self, mention: Mention, rest: Sequence[Fragment]) -> bool:
        """Whether a clause with no subject yet is plainly still about the one that the last was about."""
        person, role, _ = mention
        earlier, here = self._earlier, self._seen[person] == self._sentence
        coming = (each for each in rest if isinstance(each, Mention) and each.role in _SUBJECTS)
        if role != "subject" and any(each.person is not person for each in coming):
            return False
        # `With Korr’s pike trapped, he`
        if role == "subject" and any(
            it is not person and it.pronouns == person.pronouns for it in self._clause.mentioned
        ):
            return False
        if (self._clause.topic is person or role == "subject") and self._clause.mentioned == {person}:
            return True
        about = set(earlier.subjects) or (earlier.mentioned if here or earlier.topic or role == "possessive" else set())
        carried = (
            about == {person}
            and earlier.topic in (None, person)
            and earlier.holders.get(person.pronouns, person) is person
        )
        if role == "subject":
            other, sentence = self._last_he.get(person.pronouns, (person, 0))
            goes_on = here or (person in earlier.subjects and (other is person or sentence < self._sentence - 1))
            return carried and goes_on
        return self._latest[person.pronouns] is person and (carried or person in self._clause.mentioned)

    def _stand_in(self, mention: Mention) -> str:
        """`The pupil` or `her opponent`, for a name that was just used and that no pronoun could replace."""
        (person, role, form), tables = mention, self._tables
        is_due = self._sentence - self._stood_in >= _SENTENCES_A_STAND_IN and role in (
            "subject",
            "object",
            "possessive",
        )
        is_alike = person.pronouns == "they" or len({each.pronouns for each in self.parts}) == 1
        if not (is_due and is_alike and person in self.parts and self._sentence - self._named.get(person, -9) <= 1):
            return ""
        part, other = self.parts[person], next(each for each in self.parts if each is not person)
        relation = tables.relations.get(part) or tables.relations.get("always")
        words = ""
        if relation and role != "subject" and self._clause.subjects[-1:] == [other] and other.pronouns in ("he", "she"):
            is_nearest = self._latest[other.pronouns] is other
            if is_nearest and self._clause.holders.setdefault(other.pronouns, other) is other:
                words = f"{self._language.pronoun(self._language.mention(other, 'own'))} {relation}"
        # Beside the name in one sentence, a title would seem to be someone else.
        elif self._mentions[person] == 1 and tables.titles and self._language.text(person.called)[:1].isupper():
            words = (
                self._language.text(person.epithets[0]) if person in self._introduced else tables.titles.get(part, "")
            )
        self._stood_in = self._sentence if words else self._stood_in
        return words and self._language.text(words, tables.person_forms[form].bend)

    def _name(self, mention: Mention, *, opens: bool) -> str:
        (person, role, form), text, the = mention, self._language.text, self._grammar.the
        bend = self._tables.person_forms[form].bend
        formal = not self._namings[person] or (role == "full" and person not in self._named)
        name = self._grammar.mid_sentence(text(person.called if formal else person.short or person.called, bend))
        epithet = text(person.epithets[0], bend) if person.epithets else ""
        self._namings[person] += 1
        if role == "full" and epithet and person not in self._introduced:
            self._introduced.add(person)
            # The closing comma is dropped where other punctuation follows.
            name = f"{name}, {epithet}\0"
        elif role in ("subject", "object") and person in self._introduced and person in self._named:
            repeats = opens and self._opening == name.split()[0].casefold() != the
            # Beside the name in one sentence, an epithet would seem to be someone else.
            alone = self._mentions[person] == 1 or (opens and not self._has_rival(person))
            stands_alone = not self._tables.drops_subjects or epithet.partition(" ")[0] in self._tables.articles
            if repeats and alone and stands_alone and self._printed.get(person) != epithet:
                name = epithet
        self._named[person] = self._sentence
        return name

    def _has_rival(self, person: Person) -> bool:
        return any(other is not person and other.pronouns == person.pronouns for other in self._mentions)

    def _thing(self, thing: Thing, role: str, bend: str) -> str:
        text, number = self._language.text, ["plural" if thing.plural else "singular"]
        if role in ("pronoun", "verb"):
            return text(Term(f"thing.{role}", number, noun=thing.called), bend)
        told, unowned, self._unowned = self._things[thing], self._unowned or role == "the", False
        self._things[thing] += 1
        if thing.proper:
            return self._grammar.mid_sentence(text(thing.called, bend))
        names: tuple[Name, ...] = (*thing.shorter, thing.called)
        if role == "named" and told:
            return text(names[0], bend)
        if unowned and thing.telltale:
            names = tuple(name for name in names if name in thing.telltale)
        noun = names[(told - 1) % len(names)] if told else thing.called
        return text(Term(role, number, noun=noun) if role in ("the", "a") else noun, bend)
