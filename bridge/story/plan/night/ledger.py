"""The end of a recap, and the lines of its debrief: who was met, what was got and what is still open."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bridge.chronicle import Haul, Incident, Meeting
from bridge.story.debrief import finding_id, typed_event
from bridge.story.draft import Claim, Finding
from bridge.story.earlier_nights import LedgerLine
from bridge.story.naming import items
from bridge.story.plan.night.material import Material, anchor_of, fight_id
from bridge.story.plan.night.statements import Statement, facts
from bridge.story.write.language import Language
from bridge.story.write.values import Listed, Name, Term, game_word

BROKEN_OFF = "open/fight/"
"""Starts the id of a thread that the next night closes by itself."""
_MOST_THINGS = 6


@dataclass(frozen=True)
class Gain:
    id: str
    name: str
    listed: Name
    words: Name
    """For a sentence."""
    events: tuple[str, ...]
    haul: Haul | None = None
    is_prize: bool = False


def level_of(incidents: Sequence[Incident], material: Material) -> Statement | None:
    """The highest that was reached, and by whom."""
    own = [each for each in incidents if each.who and each.who.hero and each.deed.total]
    if not own:
        return None
    level = int(max(each.deed.total or 0 for each in own))
    own = [each for each in own if each.deed.total == level]
    risen = list(dict.fromkeys(each.who for each in own if each.who))
    everyone = len(risen) > 1 and set(risen) >= set(material.company.heroes)
    statement = Statement("level", [each.deed.id for each in own], own[-1].time, about=(str(level),))
    statement.groups, statement.values, statement.facts = {"risen": risen}, {"level": level}, facts(everyone=everyone)
    return statement


class Ledger:
    """`findings` has all that the log gave, and the rest has what stands after the debrief."""

    def __init__(self, material: Material, language: Language) -> None:
        self._material, self._language, self._debrief = material, language, material.debrief
        self._items = [item for chapter in material.chronicle.chapters for item in chapter.items]
        self._people = material.people()
        places = dict.fromkeys(chapter.place for chapter in material.chronicle.chapters if chapter.place)
        self.findings = [Finding(finding_id("place", place), "place", place) for place in places]
        self.met = [*self._met(), *(LedgerLine(it.id, it.text, (typed_event(it.id),)) for it in material.added("met"))]
        self.findings += self._fights()
        self._more: list[tuple[str, Claim]] = []
        self.gains = [*self._standing(self._gains())]
        self.gains += (
            Gain(it.id, it.text, it.text, it.text, (typed_event(it.id),), is_prize=True)
            for it in material.added("gained")
        )
        self.threads = [
            *self._threads(),
            *(LedgerLine(it.id, it.text, (typed_event(it.id),)) for it in material.added("open")),
        ]

    def lines(self) -> Iterator[tuple[str, list[tuple[str, Claim]]]]:
        """Each line's id, and its entries."""
        gains = [LedgerLine(gain.id, self._language.text(gain.listed), gain.events) for gain in self.gains]
        names = {gain.id: gain.name for gain in self.gains}
        for id, entries in (
            ("met", self.met),
            ("gained", gains),
            ("handouts", self._handouts()),
            ("open", self.threads),
        ):
            own = [(it.text, Claim(id, what=(names.get(it.id, it.text),), events=it.events)) for it in entries]
            if own:
                yield id, own + self._more if id == "gained" else own

    def _handouts(self) -> list[LedgerLine]:
        """A picture is told where it was shown."""
        printable = self._material.chronicle.names.is_printable
        deeds = (
            it.deed for it in self._incidents("handout") if it.deed.detail != "picture" and printable(it.deed.label)
        )
        return [*{deed.label: LedgerLine("", deed.label, (deed.id,)) for deed in deeds}.values()]

    def _met(self) -> Iterator[LedgerLine]:
        material = self._material
        for meeting in (it for it in self._items if isinstance(it, Meeting) and material.is_somebody(it)):
            if material.is_news(meeting) and (meeting.lines or not material.has_met(meeting.who)):
                id, events = finding_id("met", meeting.who.name), tuple(meeting.ids)
                self.findings.append(Finding(id, "met", meeting.who.name, events))
                if id not in self._debrief.unticked:
                    yield LedgerLine(id, self._language.text(self._people.called(meeting.who)), events)

    def _fights(self) -> Iterator[Finding]:
        for fight in self._material.chronicle.fights:
            foes = self._language.heading(self._material.people().group(fight.foes) if fight.foes else Term("enemy"))
            yield Finding(fight_id(fight), "fight", foes, tuple(anchor_of(fight)), fight.outcome)

    def _incidents(self, kind: str) -> list[Incident]:
        return [item for item in self._items if isinstance(item, Incident) and item.deed.kind == kind]

    def _gains(self) -> Iterator[Gain]:
        hauls = [item for item in self._items if isinstance(item, Haul)]
        things, money = Counter[str](), Counter[str]()
        for haul in hauls:
            things.update(haul.things)
            money.update(haul.money)
        printable = self._material.chronicle.names.is_printable
        names = sorted(filter(printable, +things), key=items.rank)
        notable = {name for name in names if not items.is_kit(name)}
        # Everyday kit, with nothing better beside it, is somebody tidying their sheet.
        names = names if notable or self._material.is_full or any(haul.searched for haul in hauls) else []
        if len(names) > _MOST_THINGS and not self._material.is_full:
            names, rest = names[:_MOST_THINGS], set(names[_MOST_THINGS:])
            claim = Claim("gained", events=_events([haul for haul in hauls if not rest.isdisjoint(haul.things)]))
            self._more.append((self._language.term("gain.more", count=len(rest)), claim))
        wielded = {action.name for fight in self._material.chronicle.fights for action in fight.actions}
        for name in names:
            listed = name if things[name] == 1 else Term("gain.several", noun=name, count=things[name])
            own, words = [haul for haul in hauls if haul.things[name] > 0], items.found(name, things[name])
            stands_out = name in notable and len(notable) <= 2 and things[name] == 1 and name not in wielded
            told_at, is_prize = own[0] if name in notable else None, items.is_prize(name) or stands_out
            yield Gain(finding_id("gained", name), name, listed, words, _events(own), told_at, is_prize)
        for coin, amount in money.items():
            own = [haul for haul in hauls if haul.money[coin]]
            words = Term("gain.money", total=amount, coin=game_word("coin", coin))
            yield Gain(
                finding_id("gained", coin),
                f"{amount} {coin}",
                words,
                words,
                _events(own),
                own[0] if not own[1:] else None,
            )
        on_cards, on_sheets = Counter[object](), Counter[object]()
        for incident in (awards := self._incidents("experience")):
            (on_cards if incident.deed.detail == "card" else on_sheets)[incident.who] += int(incident.deed.total or 0)
        # Each hero is usually given the same, and a card and a sheet may tell of one award.
        for amount, _ in Counter((on_cards | on_sheets).values()).most_common(1):
            events = tuple(dict.fromkeys(each.deed.id for each in awards))
            words = Term("gain.experience", total=amount)
            yield Gain("gained/experience", f"{amount} xp", words, words, events)
        if level := level_of(self._incidents("level"), self._material):
            names_of = Listed(tuple(self._material.labels[who].short for who in level.people))
            words = Term("gain.level", level.facts, level=level.values["level"], people=names_of)
            yield Gain("gained/level", f"level {level.about[0]}", words, words, tuple(level.ids))

    def _standing(self, gains: Iterator[Gain]) -> Iterator[Gain]:
        for gain in gains:
            self.findings.append(Finding(gain.id, "gained", self._language.text(gain.listed), gain.events))
            if typed := self._debrief.corrected.get(gain.id):
                gain = Gain(gain.id, typed, typed, typed, gain.events, gain.haul, gain.is_prize)
            if gain.id not in self._debrief.unticked:
                yield gain

    def _threads(self) -> Iterator[LedgerLine]:
        threads = {thread.id: thread for thread in self._material.earlier.threads}
        for deed in (incident.deed for incident in self._incidents("quest")):
            id = finding_id("open", deed.label)
            threads.pop(id, None)
            if deed.detail == "taken" and self._material.chronicle.names.is_printable(deed.label):
                threads[id] = LedgerLine(id, deed.label, (deed.id,))
        for fight, _ in self._material.fights:
            if fight.outcome == "unfinished" and (fight.foes or fight.actions):
                id, foes = f"open/{fight_id(fight)}", self._material.foes_in_brief(fight, standing=True).words
                threads[id] = LedgerLine(id, self._language.term("open.fight", foes=foes), tuple(anchor_of(fight)))
        for thread in threads.values():
            self.findings.append(Finding(thread.id, "open", thread.text, thread.events))
            if thread.id not in self._debrief.unticked:
                yield LedgerLine(thread.id, self._debrief.corrected.get(thread.id) or thread.text, thread.events)


def _events(hauls: Sequence[Haul]) -> tuple[str, ...]:
    return tuple(event for haul in hauls for event in haul.ids)
