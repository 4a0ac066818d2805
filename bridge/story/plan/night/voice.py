"""Puts a night's statements into words, one paragraph at a time."""

from collections.abc import Sequence

from bridge.chronicle import Character, PrintableNames
from bridge.lexicon.user_text import sentences_of
from bridge.story.draft import Sentence
from bridge.story.naming.crowds import People
from bridge.story.plan.night.blows import went_badly
from bridge.story.plan.night.falls import fallen_in
from bridge.story.plan.night.statements import Passage, Statement, facts
from bridge.story.plan.night.wording import facts_of, values_of
from bridge.story.write.narrator import Narrator
from bridge.story.write.values import Name, Series, Wording

_DWELT_ON = ("threat", "peak")
_SLOTS = {"talk": "quote", "unknown": "fought", "unfinished": "fought"}
_OF_THE_PARTY = ("travel", "meeting", "shown", "quest", "stand-off")
_NUMBERED = ("did", "also", "last")


class NightVoice:
    def __init__(self, narrator: Narrator, people: People, names: PrintableNames) -> None:
        self._narrator, self._people, self._names = narrator, people, names
        self._before: Statement | None = None
        self._used: set[tuple[str, object]] = set()
        self._last_fought: str | None = None
        self._has_dwelt = False
        self._place: str | None = None

    def tell(self, id: str, passage: Passage, heroes: Sequence[Character] = ()) -> list[Sentence]:
        statements = passage.statements
        if passage.fighters is not None:
            self._people.enter_fight([*heroes, *passage.fighters], passage.uncounted)
            for opening in (statement for statement in statements if statement.kind == "fight"):
                opening.facts |= facts(another=passage.place == self._place == self._last_fought)
            self._last_fought, self._has_dwelt = passage.place, False
        self._people.new_paragraph()
        for statement in statements:
            self._narrator.about = [statement]
            if statement.kind == "note":
                self._narrator.add(statement.about[0])
            elif statement.kind == "shift":
                self._shift(statement, opens=statement is statements[0])
                if hurt := statement.groups.get("caught"):
                    self._narrator.say("night.shift.harm", _key(statement), caught=self._people.group(hurt))
            elif "acted" in statement.facts and statement.who:
                self._gesture(statement, statement.who)
            else:
                self._tell(statement, heroes, opens=statement is statements[0], arrives=passage.place != self._place)
            self._before, self._place = statement, passage.place
        return self._sentences(id)

    def sum_up(self, id: str, sentences: Sequence[Sequence[Statement]], heroes: Sequence[Character]) -> list[Sentence]:
        """Each is one statement with a sentence of its own, or several things that the `heroes` did."""
        narrator, further = self._narrator, False
        for clauses in sentences:
            narrator.about, first = clauses, clauses[0]
            values = [values_of(statement, self._people, self._names, used=False) for statement in clauses]
            own = f"night.summary.{_SLOTS.get(first.kind, first.kind)}"
            slots, alone = [own], dict[str, object]()
            if len(heroes) == 1:
                slots, alone = [f"{own}.alone", own], {"who": self._people.person(heroes[0])}
            if first.kind == "note":
                narrator.add(first.about[0])
            elif not any(narrator.say(each, _key(first), first.facts, **(alone | values[0])) for each in slots):
                deeds = dict(zip(_NUMBERED, map(self._clause, clauses, values), strict=False))
                truths = facts(single=len(deeds) == 1, twice=len(deeds) == 2, several=len(deeds) > 2, further=further)
                slot = "night.summary.alone" if alone else "night.summary"
                further |= narrator.say(slot, _key(first), truths, **deeds, **alone)
            narrator.stop()
        return self._sentences(id)

    def _clause(self, statement: Statement, values: dict[str, object]) -> Wording | None:
        slot, key = f"night.party.{_SLOTS.get(statement.kind, statement.kind)}", f"summary/{_key(statement)}"
        deed = self._narrator.draft(slot, key, statement.facts, **values)
        at = values.get("at") if statement.kind != "went" else None
        return self._narrator.draft("night.party.at", key, did=deed, at=at) or deed

    def _sentences(self, id: str) -> list[Sentence]:
        sentences = []
        for text, about in self._narrator.sentences():
            told = [each for each in about if isinstance(each, Statement)]
            events = tuple(dict.fromkeys(event for each in told for event in each.events))
            sentences.append(Sentence(id, text, events, tuple(claim for each in told for claim in each.claims())))
        return sentences

    def _tell(self, statement: Statement, heroes: Sequence[Character], *, opens: bool, arrives: bool) -> None:
        narrator, key = self._narrator, _key(statement)
        if statement.kind == "arrival":
            self._people.join(statement.people)
        if statement.groups.get("fallen") and (len(statement.people) > 1 or statement.kind != "fall"):
            self._people.new_paragraph()
        truths, values = self._ready(statement)
        if len(heroes) == 1 and statement.kind in _OF_THE_PARTY and not statement.who:
            truths.add("no-party")
            values["who"] = self._people.person(heroes[0])
        truths |= self._standing(statement, opens=opens, arrives=arrives)
        # A felling blow leaves room in its sentence for those whom it felled.
        dwelt = statement.role in _DWELT_ON or statement.kind == "kill"
        # A great spell is told in two steps: what it was like, and then whom it caught.
        truths |= facts(split="area" in truths and dwelt, dwelt=dwelt)
        if dwelt and not self._has_dwelt and ("heavy" in truths or statement.kind in ("critical", "kill")):
            truths.add("great")
            self._has_dwelt = True
        values["did"] = self._deed(statement, key, truths, values) if statement.role else None
        if also := statement.also:
            its_truths, its_values = self._ready(also)
            values |= {"other": its_values["who"], "also": self._deed(also, key, its_truths, its_values)}
        slot = f"night.{statement.role or _SLOTS.get(statement.kind, statement.kind)}"
        if statement.role == "exchange" and self._before and self._before.role == "exchange" and "same" not in truths:
            narrator.lean("and", ";")
        special = {
            "night.back-up": "back-up" in truths,
            **{f"{slot}.{fact}": fact in truths for fact in ("parleyed", "unmarked", "resumed")},
            "night.same": "same" in truths and not also,
        }
        # Asked for by itself, or a phrase about the party would stand in once these had been heard.
        if not ("no-party" in truths and narrator.say(f"{slot}.alone", key, truths, **values)):
            narrator.say([*(each for each, fits in special.items() if fits), slot], key, truths, **values)
        if "split" in truths:
            narrator.say(f"night.{statement.kind}-outcome", key, truths, **values)
        if statement.kind == "fight" and len(statement.groups) > 1:
            narrator.say("night.beside", key, truths, **values)
        for who in fallen_in(statement):
            self._people.fell(who)

    def _gesture(self, statement: Statement, who: Character) -> None:
        """It is set as a stage direction. One that was typed without its doer, as in `*nods*`, is given one."""
        words: Name = (typed := statement.about[0]) + "." * typed[-1].isalnum()
        if not self._people.labels.is_name(typed.split()[0]):
            words = Series((self._people.called(who), words), " " if typed[0].islower() else ": ")
        self._narrator.say("night.quote", _key(statement), statement.facts, speech=words)
        self._narrator.stop()

    def _shift(self, statement: Statement, *, opens: bool) -> None:
        narrator, (title, words) = self._narrator, self._narrator.language.arenas.shift_line(*statement.about)
        if words:
            narrator.add(narrator.language.heading(words))
            return
        for place, sentence in enumerate(sentences_of(title)):
            typed = narrator.language.read(sentence, "clause")
            truths = statement.facts | facts(first=opens)
            if place or not narrator.say(f"night.shift.{typed.form}", _key(statement), truths, words=typed.text):
                narrator.add(narrator.language.heading(typed.text if typed.form == "clause" else sentence))

    def _ready(self, statement: Statement) -> tuple[set[str], dict[str, object]]:
        """A weapon is `used` once the story has named it in that fighter's hands."""
        arm = (statement.who.kind, statement.item) if statement.who and statement.item else None
        used = arm in self._used
        if arm:
            self._used.add(arm)
        values = values_of(statement, self._people, self._names, used=used)
        return facts_of(statement) | facts(used=used), values

    def _standing(self, statement: Statement, *, opens: bool, arrives: bool) -> set[str]:
        """How it stands to the sentence before."""
        if (before := self._before) is None:
            return {"opens-night", "arrives"}
        is_deed = statement.role not in ("", "moment", "check")
        is_named = before.kind == "fight" and before.groups == {"foes": [statement.who]} and not opens
        # Only a blow that told, just before, is something for the other side to answer.
        has_told = not opens and (before.kind in ("hit", "critical", "kill") or bool(before.struck))
        return facts(
            just_named=is_named and before.facts.isdisjoint(("resumed", "again")),
            arrives=arrives or before.kind == "travel",
            same=is_deed and before.role and not before.also and before.who is statement.who and not opens,
            involved=statement.who in before.people,
            after_badly=went_badly(before),
            after_arrival=before.kind in ("arrival", "fight"),
            after_ours=has_told and "ours" in before.facts,
            after_theirs=has_told and "theirs" in before.facts,
            spoke=statement.kind == "talk" and statement.who in before.groups.get("people", ()),
        )

    def _deed(self, statement: Statement, key: str, truths: set[str], values: dict[str, object]) -> Wording | None:
        slot = f"night.{statement.kind}.{statement.skill}"
        # The plainer phrases name the skill, and so does the sentence around one that is known.
        if statement.skill and (deed := self._narrator.draft(slot, key, truths, **values)):
            return deed
        truths.discard("known")
        slots = [*[f"night.great.{statement.kind}"] * ("great" in truths), f"night.did.{statement.kind}"]
        return self._narrator.draft(slots, key, truths, **values)


def _key(statement: Statement) -> str:
    return f"{statement.kind}/{statement.ids[0] if statement.ids else ''}"
