"""What the GM has said about a table's nights: which are one, which two, which no game, and which they add."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from pydantic import BaseModel

from bridge.models import digest
from bridge.table.late_additions import without_strays
from bridge.table.nights import Night, NightEntry, Span, heard_in, local_day, play_of
from bridge.table.old_nights import ReadNight
from bridge.table.store import Store

ARRANGED, BY_HAND = "arranged", "night-by-hand"
"""The kinds of record that hold an `Arrangement`, and a night's `OwnWords` under its key."""


class Arrangement(BaseModel):
    """It knows a night by a time in it, since more chat can move both its start and its key."""

    splits: dict[int, bool] = {}
    """By when the later half begins. One that is taken back stays, as that half may have edits under its own key."""
    joins: list[tuple[int, int]] = []
    games: dict[int, bool] = {}
    """Whether it was one, whatever its chat looks like."""
    by_hand: dict[str, int] = {}
    """By its key, when each was."""
    taken_out: list[str] = []
    """The keys of those that the GM has thought better of."""
    approved: list[str] = []
    """The `to_approve` of each night that players may read."""

    def approve(self, chat: Iterable[str]) -> None:
        self.approved = [*dict.fromkeys((*self.approved, *chat))]

    def mark(self, night: NightEntry, *, is_game: bool) -> None:
        if night.by_hand:
            self.taken_out = [key for key in self.taken_out if key != night.key] + ([] if is_game else [night.key])
        for part in () if night.by_hand else night.parts or (night,):
            self.games = {time: it for time, it in self.games.items() if time not in part} | {part.middle: is_game}

    def is_marked(self, night: NightEntry) -> bool:
        return night.by_hand or any(time in night for time in self.games)

    def splits_between(self, first: Span, second: Span) -> list[int]:
        return [time for time, stands in self.splits.items() if stands and first.end < time <= second.start]

    def join(self, first: NightEntry, second: NightEntry) -> None:
        if times := self.splits_between(first, second):
            self.splits |= dict.fromkeys(times, False)
        else:
            self.joins.append(((first.parts or (first,))[-1].middle, (second.parts or (second,))[0].middle))

    def split(self, night: NightEntry, last: int, first: int) -> None:
        """Between the `last` moment of one half and the `first` of the other."""
        parts = night.parts or (night,)
        if any(last in part and first in part for part in parts):
            self.splits[first] = True
        before = [Span(part.start, min(part.end, last)).middle for part in parts if part.start <= last]
        after = [Span(max(part.start, first), part.end).middle for part in parts if part.end >= first]
        others = (pair for pair in self.joins if not any(pair[0] in part for part in parts))
        self.joins = [*others, *pairwise(before), *pairwise(after)]

    def marked(self, entry: NightEntry) -> NightEntry:
        said = [is_game for time, is_game in self.games.items() if time in entry]
        return replace(entry, is_play=said[-1]) if said else entry

    def added(self) -> Iterable[NightEntry]:
        for key, time in self.by_hand.items():
            is_play, play = key not in self.taken_out, play_of("", local_day(time).isoformat())
            yield NightEntry(time, time, key, is_play, closed=True, play=play, is_heard=False, by_hand=True)

    def joined(self, entries: Sequence[NightEntry]) -> list[NightEntry]:
        nights = list(entries)
        for times in self.joins:
            pair = [each for each in nights if any(time in part for part in each.parts or (each,) for time in times)]
            if len(pair) == 2:
                nights = [_as_one(*pair) if each is pair[0] else each for each in nights if each is not pair[1]]
        return nights


def arrangement_of(store: Store, table: int) -> Arrangement:
    return store.read_latest(table, ARRANGED, "", lambda it: Arrangement.model_validate_json(it.body)) or Arrangement()


def _as_one(first: NightEntry, second: NightEntry) -> NightEntry:
    """It keeps the key under which the bridge may have published one of them."""
    heard = [heard_in(each.play) for each in (first, second)]
    main, other = (second, first) if heard[1] and not heard[0] else (first, second)
    return replace(
        main,
        start=first.start,
        end=max(first.end, second.end),
        is_play=first.is_play or second.is_play,
        closed=second.closed,
        play=play_of(digest("".join(heard)) if any(heard) else "", first.play, second.play),
        duels=tuple(dict.fromkeys(first.duels + second.duels)),
        other_keys=(*other.other_keys, other.key, *main.other_keys),
        worlds=tuple(dict.fromkeys(first.worlds + second.worlds)),
        is_heard=first.is_heard or second.is_heard,
        to_approve="",
        parts=tuple(part for each in (first, second) for part in each.parts or (Span(each.start, each.end),)),
    )


def in_one(parts: Sequence[Night]) -> Night:
    """A duel that went on from one to the next is told once, as it last stood."""
    duels = {each.id: each for part in parts for each in part.duels}
    return Night(
        parts[0].start,
        parts[-1].end,
        tuple(each for part in parts for each in part.messages),
        (*{each.id: each for part in parts for each in part.happenings}.values(),),
        (*duels.values(),),
        parts[-1].closed,
    )


def moments_of(night: Night) -> list[int]:
    """When anything was played, in order. A duel goes by its last move."""
    return sorted((*(each.time for each in night.messages), *(each.last for each in night.duels)))


def split(whole: ReadNight, times: Iterable[int]) -> list[ReadNight]:
    entry, night = whole
    moments, cuts = moments_of(night), list[int]()
    for time in sorted(times):
        if moments and time <= moments[-1] and any(max(cuts, default=0) <= each < time for each in moments):
            cuts.append(time)
    if not cuts:
        return [whole]

    def between(start: int, end: int) -> Night:
        own = [time for time in moments if start <= time < end]
        return Night(
            own[0] if start else night.start,
            own[-1] if end <= moments[-1] else night.end,
            tuple(each for each in night.messages if start <= each.time < end),
            tuple(each for each in night.happenings if start <= each.time < end),
            tuple(each for each in night.duels if start <= each.last < end),
            night.closed or end <= moments[-1],
        )

    def entry_of(half: Night, bounds: tuple[int, int]) -> NightEntry:
        heard = heard_in(entry.play) and digest(f"{heard_in(entry.play)} {bounds}")
        duels = tuple(dict.fromkeys(each.id for each in half.duels))
        play = play_of(heard, entry.play, bounds)
        return replace(entry, start=half.start, end=half.end, is_play=True, closed=half.closed, play=play, duels=duels)

    bounds = list(pairwise((0, *cuts, 2**62)))
    halves = without_strays([between(*each) for each in bounds], night.duels)
    return [ReadNight(entry_of(half, each), half) for half, each in zip(halves, bounds, strict=True)]
