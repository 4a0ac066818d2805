"""A table's nights: those that the bridge heard, with its imports among them, as the GM has arranged them.

An *evening* is all the stretches, heard or imported, that no long silence parts. One that an import or a split touches
must be read to be listed, so its entries are kept until something that they rest on changes.
"""

import json
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from operator import attrgetter

from pydantic import BaseModel

from bridge.foundry.documents import Audience
from bridge.models import digest
from bridge.table.arrangement import BY_HAND, Arrangement, arrangement_of, in_one, split
from bridge.table.imports import OldStretch, deleted_since, imports, read_stretch
from bridge.table.night_index import NightIndex
from bridge.table.nights import SILENCE, Night, NightEntry, OwnWords, Span
from bridge.table.old_nights import ReadNight, with_old_chat
from bridge.table.store import Store

_START = attrgetter("start")


@dataclass
class _Evening:
    start: int
    end: int
    heard: list[NightEntry] = field(default_factory=list)
    old: list[OldStretch] = field(default_factory=list)
    splits: dict[int, bool] = field(default_factory=dict)
    deleted: list[str] = field(default_factory=list)

    @property
    def is_as_heard(self) -> bool:
        return not (self.old or self.splits)


class _Listed(BaseModel):
    entries: list[NightEntry]
    messages: int
    private: int
    """These two count what imports added."""


class NightList:
    def __init__(self, store: Store, table: int, arranged: Arrangement | None = None) -> None:
        """As they would be if so `arranged`, or else as they are."""
        self._store, self._table, self._supposed = store, table, arranged
        self.index = NightIndex(store, table)
        self._evenings: dict[Audience, list[_Evening]] = {}

    def entries(self, audience: Audience) -> list[NightEntry]:
        """Every stretch, oldest first. One that needs approval is among the players' once it has it."""
        arranged = self._arranged()
        is_as_heard = not (arranged.splits or imports(self._store, self._table))
        nights = self.index.entries(audience) if is_as_heard else self._evening_by_evening(audience)
        passed = {"", *arranged.approved}
        # Only what players may read is joined, so that an approval covers all of its night.
        approved = arranged.joined([arranged.marked(each) for each in nights if each.to_approve in passed])
        waiting = (arranged.marked(each) for each in nights if audience == "gm" and each.to_approve not in passed)
        return sorted((*approved, *waiting, *arranged.added()), key=_START)

    def _evening_by_evening(self, audience: Audience) -> list[NightEntry]:
        listed, nights = self._listed(audience), list[NightEntry]()
        keys = sorted(self.index.keys()) if listed else []
        for evening in self._evenings[audience]:
            for entry in evening.heard if evening.is_as_heard else listed[evening.start].entries:
                is_new = entry not in evening.heard or any(time in entry for time in evening.splits)
                nights.append(_keyed(entry, keys, nights[-1].end if nights else 0) if is_new else entry)
        return nights

    def read(self, entry: NightEntry, audience: Audience) -> Night:
        if entry.by_hand:
            words = self._store.read_latest(self._table, BY_HAND, entry.key, lambda it: OwnWords(**json.loads(it.body)))
            return Night(entry.start, entry.end, closed=True, own_words=words)
        if audience not in self._evenings:
            self._find_evenings(audience)
        return (
            in_one([self._read(each, audience) for each in entry.parts]) if entry.parts else self._read(entry, audience)
        )

    def counts(self) -> dict[str, int]:
        listed = self._listed("gm").values()
        return {key: count + sum(getattr(it, key) for it in listed) for key, count in self.index.counts().items()}

    def _arranged(self) -> Arrangement:
        return self._supposed or arrangement_of(self._store, self._table)

    def _read(self, span: Span, audience: Audience) -> Night:
        evenings = self._evenings[audience]
        evening = evenings[bisect_right(evenings, span.end, key=_START) - 1] if evenings else None
        if evening is None or evening.is_as_heard:
            return self.index.read(span, audience)
        nights = (night for _, night in self._read_evening(evening, audience)[1])
        return next((it for it in nights if it.start <= span.end and span.start <= it.end), Night(span.start, span.end))

    def _find_evenings(self, audience: Audience) -> list[_Evening]:
        store, table, evenings = self._store, self._table, list[_Evening]()
        standing = [each for each in imports(store, table) if not each.taken_back]
        old = (OldStretch(*stretch, each) for each in standing for stretch in each.stretches)
        stretches: list[NightEntry | OldStretch] = [*self.index.entries(audience), *old]
        for each in sorted(stretches, key=_START):
            if not evenings or each.start - evenings[-1].end > SILENCE:
                evenings.append(_Evening(each.start, each.end))
            evenings[-1].end = max(evenings[-1].end, each.end)
            evenings[-1].old.append(each) if isinstance(each, OldStretch) else evenings[-1].heard.append(each)

        def around(time: int) -> Iterator[_Evening]:
            place = bisect_right(evenings, time, key=_START)
            return (each for each in evenings[place - 1 : place] if time <= each.end)

        for time, stands in self._arranged().splits.items():
            for evening in around(time):
                evening.splits[time] = stands
        for id, time in deleted_since(store, table).items() if standing else ():
            for evening in around(time):
                evening.deleted.append(id)
        for evening in evenings:
            evening.old.sort(key=lambda each: each.origin.at)
        self._evenings[audience] = evenings
        return evenings

    def _listed(self, audience: Audience) -> dict[int, _Listed]:
        """By its start, each evening that is not just as it was heard."""
        evenings = {each.start: each for each in self._find_evenings(audience) if not each.is_as_heard}
        kept = dict(self._store.query("SELECT inputs, body FROM evenings WHERE table_id = ?", self._table))
        listed: dict[int, _Listed] = {}
        for start, evening in evenings.items():
            old = [(each.subject, each.origin.id) for each in evening.old]
            inputs = digest(repr((evening.heard, old, evening.splits, sorted(evening.deleted))))
            with suppress(KeyError, ValueError):
                listed[start] = _Listed.model_validate_json(kept[inputs])
            if start not in listed:
                listed[start] = _as_listed(*self._read_evening(evening, audience))
                row = self._table, audience, start, inputs, listed[start].model_dump_json(exclude_defaults=True)
                self._store.query("INSERT OR REPLACE INTO evenings VALUES (?, ?, ?, ?, ?)", *row)
        return listed

    def _read_evening(self, evening: _Evening, audience: Audience) -> tuple[list[ReadNight], list[ReadNight]]:
        """As it was heard, and as it stands."""
        heard = [ReadNight(each, self.index.read(each, audience)) for each in evening.heard]
        old = [(each, read_stretch(self._store, self._table, each)) for each in evening.old]
        times = [time for time, stands in evening.splits.items() if stands]
        return heard, [half for whole in with_old_chat(heard, old, evening.deleted) for half in split(whole, times)]


def _as_listed(heard: Sequence[ReadNight], nights: Sequence[ReadNight]) -> _Listed:
    known = {message.id for each in heard for message in each.night.messages}
    added = [message.private for each in nights for message in each.night.messages if message.id not in known]
    return _Listed(entries=[each.entry for each in nights], messages=len(added), private=sum(added))


def _keyed(entry: NightEntry, keys: Sequence[int], last_end: int) -> NightEntry:
    """`keys` are those under which anything is kept. A night that was heard holds on to its own."""
    after = max(entry.start - SILENCE, last_end)
    known = [str(key) for key in keys[bisect_right(keys, after) : bisect_right(keys, entry.end)]]
    may_stay = entry.key in known or (not known and after < int(entry.key or 0) <= entry.end)
    key = entry.key if may_stay else next(iter(known), str(entry.start))
    return replace(entry, key=key, other_keys=tuple(each for each in known if each != key))
