"""Cuts a night into chapters, each in one place."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from bridge.chronicle.fights.actions import MINUTE, Action, Incident
from bridge.chronicle.fights.boundaries import Fight
from bridge.chronicle.gains import Haul
from bridge.chronicle.meetings import Meeting
from bridge.chronicle.places import Whereabouts
from bridge.chronicle.speech import SpokenLine

_LONG_BEFORE = 30 * MINUTE

Item = Fight | Meeting | Haul | SpokenLine | Action | Incident
"""An incident is a note, a level, a handout, a quest, a shift, a rest, time passing or a check, by its deed's kind."""


@dataclass
class Chapter:
    place: str
    """Empty if it is not known."""
    start: int
    items: list[Item] = field(default_factory=list)
    reached_fighting: bool = False
    """The last chapter's fight ended here, so the party may not have come on afterwards."""

    @property
    def end(self) -> int:
        times = (item.entries[-1].time if isinstance(item, Fight) else time_of(item) for item in self.items)
        return max(times, default=self.start)


def time_of(item: Item) -> int:
    return item.incident.time if isinstance(item, SpokenLine) else item.time


def events_of(item: Item) -> list[str]:
    if isinstance(item, Fight):
        return [event for entry in item.entries for event in events_of(entry)]
    deed = item.incident.deed if isinstance(item, SpokenLine) else item.deed if isinstance(item, Incident) else None
    # A whisper's id is no business of the players'.
    return [deed.id] * (not deed.unseen) if deed else getattr(item, "ids", [])


def _is_astray(item: Item, place: str, whereabouts: Whereabouts) -> bool:
    """A check from another scene than the party's may not have been made where the rest were."""
    if not isinstance(item, Incident):
        return False
    if item.deed.kind == "rest":  # Nor need they have slept where they were first seen long afterwards.
        return any(stay.place and stay.start - item.time > _LONG_BEFORE for stay in whereabouts.stays[:1])
    is_elsewhere = bool(place) and whereabouts.of(events_of(item)) not in (None, "", place)
    return item.deed.kind == "check" and (is_elsewhere or whereabouts.is_uncharted(events_of(item)))


def chapters_of(items: Iterable[Item], whereabouts: Whereabouts) -> list[Chapter]:
    """A place where nothing was recorded has one too."""
    stays, items = whereabouts.stays, sorted(items, key=time_of)
    starts = [stay.start for stay in stays]
    fights = [item for item in items if isinstance(item, Fight)]

    def place_of(item: Item) -> str:
        if isinstance(item, Fight) and whereabouts.is_uncharted(events_of(item)):
            return ""
        # A fight's scene may be shown only once its initiative is rolled.
        time = item.entries[len(item.entries) // 2].time if isinstance(item, Fight) else time_of(item)
        now, own = max(bisect_right(starts, time) - 1, 0), whereabouts.of(events_of(item))
        # The GM is in the next scene before any player has shown that they are.
        if own is not None and (isinstance(item, Fight) or own in (stay.place for stay in stays[now : now + 2])):
            return own
        return stays[now].place if stays else ""

    def fight_at(time: int) -> Fight | None:
        return next((fight for fight in fights if fight.time <= time <= fight.entries[-1].time), None)

    fought_in = {fight: place_of(fight) for fight in fights}
    placed: list[tuple[int, str, Item | None]] = []
    for stay, next_start in zip_longest(stays, starts[1:]):
        fight = fight_at(stay.start)
        # Players who are still looking at the last scene as a fight begins have not gone back there.
        if not (fight and next_start and fight is fight_at(next_start)):
            placed.append((fight.entries[-1].time + 1 if fight else stay.start, stay.place, None))
    for item in items:
        fight = fight_at(time_of(item))
        place = fought_in[fight] if fight else place_of(item)
        if not _is_astray(item, place, whereabouts):
            placed.append((time_of(item), place, item))
    ended_in = {fight.entries[-1].time + 1: whereabouts.of(events_of(fight.entries[-1])) for fight in fights}
    chapters = []
    for place, run in groupby(sorted(placed, key=lambda each: each[0]), lambda each: each[1]):
        held = list(run)
        start = held[0][0]
        chapters.append(Chapter(place, start, [item for _, _, item in held if item], ended_in.get(start) == place))
    return chapters
