"""What a night's story knows of those before it. Each draft hands this on, so one night costs one night's work."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from bridge.foundry.documents import Happening
from bridge.foundry.happening_reader.handouts import read_change
from bridge.story.debrief import Debrief, finding_id, typed_event

NIGHTS_IN_EARSHOT = 12
"""For so long a wording is avoided. Nights that were never stored are read back as far, and no further."""
MOST_NAMES = 400
_MOST_DUELS = 60
_HEARD_LIVE = 3
"""For so many duels the wording of their chat lines is avoided too."""
_READ_OR_OVERHEARD = 4
"""How much better a recap's line is remembered than a chat line."""


@dataclass(frozen=True)
class LedgerLine:
    id: str
    text: str
    events: tuple[str, ...] = ()


@dataclass(frozen=True)
class OldWound:
    who: str
    side: str
    part: str
    dealer: str = ""


@dataclass(frozen=True)
class EarlierDuel:
    """Its people go by name. One that settled nothing between them has only its wording."""

    sides: tuple[tuple[str, ...], ...] = ()
    winners: tuple[str, ...] = ()
    wounds: tuple[OldWound, ...] = ()
    events: tuple[str, ...] = ()
    """Those that all this rests on."""
    wording: tuple[str, ...] = ()
    live: tuple[str, ...] = ()
    """The marks of its recap's phrases, and of its chat lines'."""

    def opposed(self, one: str, other: str) -> bool:
        return len({place for place, side in enumerate(self.sides) for who in (one, other) if who in side}) == 2


@dataclass(frozen=True)
class EarlierNights:
    place: str = ""
    """Where the last one ended."""
    places: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    """These two go by kind, since two strangers may share a name that hides them both."""
    broken_off: tuple[str, ...] | None = None
    """The foes of a fight on which the last one ended."""
    threads: tuple[LedgerLine, ...] = ()
    wording: tuple[tuple[str, ...], ...] = ()
    """For each of the last few, the marks of its phrases."""

    duels: tuple[EarlierDuel, ...] = ()
    fellows: tuple[str, ...] = ()
    """The kinds who have gone about with the party, and not turned on it since."""

    @property
    def heard(self) -> Counter[str]:
        """By mark, how well the table knows each phrase."""
        read = (mark for marks in (*self.wording, *(duel.wording for duel in self.duels)) for mark in marks)
        return Counter([*read] * _READ_OR_OVERHEARD + [mark for duel in self.duels for mark in duel.live])

    def with_duel(self, duel: EarlierDuel) -> Self:
        latest_first = enumerate(reversed((*self.duels, duel)[-_MOST_DUELS:]))
        kept = [
            replace(it, wording=it.wording * (age < NIGHTS_IN_EARSHOT), live=it.live * (age < _HEARD_LIVE))
            for age, it in latest_first
        ]
        return replace(self, duels=tuple(reversed(kept)))

    def without(self, dropped: set[str]) -> Self:
        """What the GM has dropped from one night is not brought up on the next."""
        threads = tuple(each for each in self.threads if dropped.isdisjoint(each.events))
        duels = (
            it if dropped.isdisjoint(it.events) else EarlierDuel(wording=it.wording, live=it.live) for it in self.duels
        )
        return replace(self, threads=threads, duels=tuple(duels))

    def without_quests(self, endings: Iterable[Happening]) -> Self:
        ended = {finding_id("open", deed.label) for each in endings for deed in read_change(each)}
        return replace(self, threads=tuple(each for each in self.threads if each.id not in ended))

    def after(self, debriefs: Iterable[Debrief]) -> Self:
        """With the threads as these leave them, since the GM may debrief a night after later ones were told."""
        threads = {each.id: each for each in self.threads if each.events[:1] != (typed_event(each.id),)}
        for debrief in debriefs:
            added = (line for line in debrief.added if line.kind == "open")
            threads |= {line.id: LedgerLine(line.id, line.text, (typed_event(line.id),)) for line in added}
            standing = (each for each in threads.values() if each.id not in debrief.unticked)
            threads = {each.id: replace(each, text=debrief.corrected.get(each.id) or each.text) for each in standing}
        return replace(self, threads=tuple(threads.values()))
