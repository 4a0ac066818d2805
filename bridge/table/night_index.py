"""Which nights the bridge has heard. It is worked out from the log as that grows, so one night costs one night's work.

`times` says when each record of play took place. No night reaches beyond its evening, which is all those times that no
long silence parts, so only the evenings that new records touch are read again.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter

from bridge.foundry.documents import Audience, Happening
from bridge.models import digest
from bridge.table.aliases import Alias, aliases_in
from bridge.table.damaged_records import stored_duel
from bridge.table.late_additions import duel_by_night, with_afterthoughts, without_strays
from bridge.table.nights import SILENCE, Night, NightEntry, Span, split_nights
from bridge.table.record_times import end_of, read_chat, read_happening
from bridge.table.store import Record, Store
from bridge.table.table import now

PLAY = ("chat", "chat-deleted", "happening", "duel", "move", "token", "shown", "reposted")
"""The kinds of record that change a night."""
RECAP_FACTS = "recap:"
"""Starts the key of every fact and question about a recap."""

_AUDIENCES: tuple[Audience, ...] = ("players", "gm")
_ENTRY, _ENTRIES = TypeAdapter(NightEntry), TypeAdapter(list[NightEntry])
_BATCH = 1000
_TIMES = "FROM times WHERE table_id = ? AND kind != 'night-ended'"
_NAMED_IN_EVENING = "SELECT subject FROM times WHERE table_id = ?1 AND time BETWEEN ?2 AND ?3 AND kind"
_KEYS = f"""
SELECT CAST(subject AS INTEGER) FROM records INDEXED BY by_subject WHERE table_id = ?1 AND kind = 'recap'
UNION SELECT CAST(substr(subject, {len(RECAP_FACTS) + 1}) AS INTEGER) FROM records INDEXED BY by_subject
WHERE table_id = ?1 AND kind = 'fact' AND subject BETWEEN '{RECAP_FACTS}1' AND '{RECAP_FACTS}:'
EXCEPT SELECT CAST(subject AS INTEGER) FROM records INDEXED BY by_subject WHERE table_id = ?1 AND kind = 'night-by-hand'
"""


class NightIndex:
    def __init__(self, store: Store, table: int) -> None:
        self._store, self._table = store, table

    def entries(self, audience: Audience) -> list[NightEntry]:
        """Every stretch, oldest first. A duel that was hidden from players is not among theirs."""
        try:
            return self._entries(audience)
        except (ValueError, sqlite3.OperationalError):
            # The index is damaged, and the log can make it again.
            with self._store.transaction():
                for derived in ("indexed", "times", "nights", "aliases"):
                    self._query(f"DELETE FROM {derived} WHERE table_id = ?")
            return self._entries(audience)

    def _entries(self, audience: Audience) -> list[NightEntry]:
        self._catch_up()
        bodies = "SELECT body FROM nights WHERE table_id = ? AND audience = ? ORDER BY start"
        ((entries,),) = self._query(f"SELECT json_group_array(json(body)) FROM ({bodies})", audience)
        return _ENTRIES.validate_json(entries, extra="forbid")

    def aliases(self) -> list[Alias]:
        self._catch_up()
        return self._query("SELECT person, name, on_sheet FROM aliases WHERE table_id = ?")

    def keys(self) -> list[int]:
        """Those under which something is kept about a night of chat."""
        return [key for (key,) in self._query(_KEYS)]

    def read(self, span: Span, audience: Audience) -> Night:
        nights = self._split(self._evening_around(span.start))[audience]
        overlapping = (night for night in nights if night.start <= span.end and span.start <= night.end)
        return next(overlapping, Night(span.start, span.end))

    def written_between(self, span: Span) -> tuple[int, int]:
        """The first and last records that made this night."""
        ((first, last),) = self._query(
            f"SELECT coalesce(min(seq), 0), coalesce(max(seq), 0) {_TIMES} AND subject IN "
            f"(SELECT subject {_TIMES} AND time BETWEEN ? AND ?)",
            *(self._table, span.start, span.end),
        )
        return first, last

    def counts(self) -> dict[str, int]:
        """Of the messages that are not deleted."""
        self._catch_up()
        newest = f"SELECT kind, private, max(seq) {_TIMES} AND kind IN ('chat', 'chat-deleted') GROUP BY subject"
        ((messages, private),) = self._query(f"SELECT count(*), total(private) FROM ({newest}) WHERE kind = 'chat'")
        return {"messages": messages, "private": int(private)}

    def _query(self, sql: str, *values: object) -> list[Any]:
        return self._store.query(sql, self._table, *values)

    def _catch_up(self) -> None:
        """Two may do this at once. Whichever ends last says how far it got, and the next call goes on from there."""
        ((done,),) = self._query("SELECT coalesce(max(seq), 0) FROM indexed WHERE table_id = ?")
        reached = done
        while batch := self._records_after(reached):
            known = dict(self._store.readable(self._table, batch, lambda record: (record.seq, _time_of(record))))
            # A damaged version of a message is listed too, so that the one which it replaced stays replaced.
            rows = (
                (it.seq, self._table, it.kind, it.subject, *known.get(it.seq, (None, False)))
                for it in batch
                if it.kind != "fact"
            )
            self._store.query_each("INSERT OR IGNORE INTO times VALUES (?, ?, ?, ?, ?, ?)", rows)
            named = (each for found in self._store.readable(self._table, batch, aliases_in) for each in found)
            aliases = [(self._table, *each) for each in set(named)]
            self._store.query_each("INSERT OR IGNORE INTO aliases VALUES (?, ?, ?, ?)", aliases)
            reached = batch[-1].seq
        if reached == done:
            return
        keys = self.keys()
        changed = [(evening, list(self._entries_in(evening, keys))) for evening in self._evenings_touched(done)]
        with self._store.transaction():
            for evening, entries in changed:
                self._query(
                    "DELETE FROM nights WHERE table_id = ? AND start BETWEEN ? AND ?", evening.start, evening.end
                )
                self._store.query_each("INSERT OR REPLACE INTO nights VALUES (?, ?, ?, ?)", entries)
            self._query("INSERT OR REPLACE INTO indexed VALUES (?, ?)", reached)

    def _records_after(self, seq: int) -> list[Record]:
        # The plus signs keep SQLite to the order of `seq`, and off an index that holds the table's whole past.
        wanted = f"(+kind IN {(*PLAY, 'night-ended')} OR (+kind = 'fact' AND +subject IN ('roster', 'cast')))"
        condition = f"seq > ? AND +table_id = ? AND {wanted} ORDER BY seq LIMIT {_BATCH}"
        return list(self._store.where(condition, seq, self._table))

    def _evenings_touched(self, since: int) -> Iterator[Span]:
        """A record touches wherever its message or duel has ever been, and an End night the play before it."""
        new = "FROM times WHERE +table_id = ?1 AND seq > ?2 AND kind"
        same_subject = (
            "SELECT time FROM times INDEXED BY times_by_subject "
            f"WHERE table_id = ?1 AND subject IN (SELECT subject {new} != 'night-ended')"
        )
        before = "SELECT max(time) FROM times WHERE table_id = ?1 AND kind != 'night-ended' AND time <= ended.time"
        closed = f"SELECT ({before}) FROM (SELECT time {new} = 'night-ended') ended"
        evening, ends = None, self._ends()
        for (time,) in self._query(f"{same_subject} UNION {closed} ORDER BY 1", since):
            if time and (evening is None or time > evening.end):
                evening = self._evening_around(time)
                # An End night that came long after an earlier evening may now close this one instead.
                ((last,),) = self._query(f"SELECT max(time) {_TIMES} AND time < ?", evening.start)
                if last and next((end for end in ends if end >= last), 0) >= evening.start:
                    yield self._evening_around(last)
                yield evening

    def _evening_around(self, time: int) -> Span:
        def furthest(pick: str, step: int) -> int:
            sql, at = f"SELECT {pick}(time) {_TIMES} AND time BETWEEN ? AND ?", time
            while (further := self._query(sql, *sorted((at, at + step)))[0][0]) not in (None, at):
                at = further
            return at

        return Span(furthest("min", -SILENCE), furthest("max", SILENCE))

    def _ends(self) -> list[int]:
        """One from a day when this computer's clock ran ahead would close all that came after it."""
        sql = "SELECT time FROM times INDEXED BY times_by_subject WHERE table_id = ? AND subject = '' AND kind = ?"
        return sorted(time for (time,) in self._query(sql, "night-ended") if time and time <= now() + SILENCE)

    def _newest(self, evening: Span, *kinds: str) -> Iterator[Record]:
        """The last version of each message or happening that has been in this evening, unless it is deleted."""
        newest = (
            f"SELECT max(seq) FROM times INDEXED BY times_by_subject WHERE table_id = ?1 AND kind IN {(*kinds, '')} "
            f"AND subject IN ({_NAMED_IN_EVENING} = ?4) GROUP BY subject"
        )
        return self._store.where(f"seq IN ({newest}) AND kind = ?4", self._table, evening.start, evening.end, kinds[0])

    def happenings_in(self, span: Span) -> list[Happening]:
        seen = self._store.readable(self._table, self._newest(span, "happening"), read_happening)
        return [happening for happening in seen if happening.time in span]

    def _split(self, evening: Span) -> dict[Audience, list[Night]]:
        store, table, ends = self._store, self._table, self._ends()

        def is_within(time: int) -> bool:
            return evening.start <= time <= evening.end

        chat = store.readable(table, self._newest(evening, "chat", "chat-deleted"), read_chat)
        messages = [message for message in chat if is_within(message.time)]
        happenings = self.happenings_in(evening)
        ids = self._query(
            f"{_NAMED_IN_EVENING} IN ('duel', 'move') GROUP BY 1 ORDER BY min(seq)", evening.start, evening.end
        )
        fought = list(filter(None, (stored_duel(store, table, id) for (id,) in ids)))
        ((following,),) = self._query(f"SELECT min(time) {_TIMES} AND time > ?", evening.end)
        own_ends = [end for end in ends if following is None or end < following]

        def nights_for(audience: Audience) -> list[Night]:
            seen_by_them = (it for it in fought if audience == "gm" or not it.hidden)
            duels = [each for it in seen_by_them for each in duel_by_night(it, ends)]
            nights = split_nights(messages, happenings, (each for each in duels if is_within(each.last)), own_ends)
            return with_afterthoughts(without_strays(nights, duels))

        players = nights_for("players")
        return {"players": players, "gm": nights_for("gm") if any(it.hidden for it in fought) else players}

    def _entries_in(self, evening: Span, keys: list[int]) -> Iterator[tuple[object, ...]]:
        nights, ends = self._split(evening), self._ends()
        versions = Counter(id for (id,) in self._query(f"{_NAMED_IN_EVENING} = 'chat'", evening.start, evening.end))
        for audience in _AUDIENCES:
            for night in nights[audience]:
                after = max([night.start - SILENCE, *(end for end in ends if end < night.start)])
                key, *others = map(str, sorted(key for key in keys if after < key <= night.end) or [night.start])
                duels = tuple(dict.fromkeys(each.id for each in night.duels))
                play = _play(night, versions)
                entry = NightEntry(night.start, night.end, key, night.is_play, night.closed, play, duels, (*others,))
                yield self._table, audience, night.start, _ENTRY.dump_json(entry, exclude_defaults=True).decode()


def _time_of(record: Record) -> tuple[int | None, bool]:
    """If it makes or ends a night, and whether it is private."""
    match record.kind:
        case "chat":
            message = read_chat(record)
            return (message.time or None) if message.note or not message.from_bridge else None, message.private
        case "happening":
            return read_happening(record).time, False
        case "night-ended":
            return end_of(record), False
    return record.at if record.kind in ("duel", "move") else None, False


def _play(night: Night, versions: Counter[str]) -> str:
    chat = sorted((message.id, versions[message.id]) for message in night.messages)
    # A duelist whose token is revealed changes the story, and adds no move.
    duels = [
        (each.id, len(each.duel.entries), [sheet.hidden for sheet in each.duel.setup.characters])
        for each in night.duels
    ]
    return digest(json.dumps([chat, sorted(each.id for each in night.happenings), duels]))
