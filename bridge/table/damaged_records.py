"""Reads records that may be damaged. One that is gets left out, and is named to the GM."""

import json
from bisect import bisect_left
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import chain
from operator import itemgetter
from typing import Any

from pydantic import TypeAdapter

from bridge.arenas import Shift
from bridge.chronicle import Cast
from bridge.foundry.documents import Roster
from bridge.protocol.effects import EFFECTS, AnyEffect
from bridge.protocol.plans import Plan
from bridge.protocol.requests import World
from bridge.table.questions import Question
from bridge.table.record_times import end_of, read_chat, read_happening
from bridge.table.shifts.scene_shift import SceneShift
from bridge.table.store import Record, Store
from bridge.table.table_duel import KINDS, TableDuel, read_table_duel
from bridge.translatable import _, joined, noted

_FACT_SHAPES: dict[str, Callable[[Any], object]] = {
    "cast": Cast.model_validate,
    "roster": Roster.model_validate,
    "tokens": Roster.model_validate,
    "recap:debrief-wait": TypeAdapter(dict[str, int]).validate_python,
    "shifts": TypeAdapter(dict[str, Shift]).validate_python,
    "world": World.model_validate,
    "journal-index": itemgetter("revisions", "keys", "effect"),
    "plan": Plan.model_validate,
}
_CALLED = {
    "chat": _("a chat message"),
    "duel": _("the start of a duel"),
    "move": _("a move of a duel, which is told only as far as that"),
    "shift": _("a shift"),
    "night-ended": _("an End night"),
    "recap": _("a recap, which is told afresh"),
    "cast": _("a change to the Cast"),
    "paragraphs": _("your edits to a recap"),
    "debrief": _("a debrief"),
    "roster": _("a list of the world's users"),
    "tokens": _("a list of tokens"),
}


def read_question(record: Record) -> Question:
    return Question.model_validate_json(record.body)


def read_effect(record: Record) -> AnyEffect:
    return EFFECTS.validate_json(record.body)


def read_shift(record: Record) -> SceneShift:
    return SceneShift.model_validate_json(record.body)


def read_fact(record: Record) -> Any:
    value = json.loads(record.body)
    if shape := _FACT_SHAPES.get(record.subject) or _FACT_SHAPES.get(record.subject.partition(":")[0]):
        shape(value)
    return value


def stored_duel(store: Store, table: int, duel: str) -> TableDuel | None:
    return sound_part(store, table, list(store.records(table, KINDS, duel)))


def sound_part(store: Store, table: int, records: Sequence[Record]) -> TableDuel | None:
    """One duel, up to its first damaged move. Without its start there is none."""
    while records:
        if table_duel := _replayed(records):
            return table_duel
        culprit = bisect_left(range(len(records)), True, key=lambda last: not _replayed(records[: last + 1]))
        store.note_damage(table, records[culprit])
        later = () if culprit == 0 or records[culprit].kind == "move" else records[culprit + 1 :]
        records = [*records[:culprit], *later]
    return None


def _replayed(records: Sequence[Record]) -> TableDuel | None:
    try:
        return read_table_duel(records)
    except Exception:
        return None


def find_damage(store: Store, table: int, check: Callable[[Record], object] = bool) -> list[Record]:
    """Reads the whole log to find it. `check` fails on a damaged record of a shape that isn't known here."""
    readers: dict[str, Callable[[Record], object]] = {
        "chat": read_chat,
        "happening": read_happening,
        "night-ended": end_of,
        "question": read_question,
        "effect": read_effect,
        "shift": read_shift,
        "fact": read_fact,
    }

    def read(record: Record) -> str | None:
        readers.get(record.kind, lambda it: dict(json.loads(it.body)))(record)
        check(record)
        return record.subject if record.kind in KINDS else None

    duels = set(store.readable(table, store.records(table), read))
    for duel in filter(None, duels):
        stored_duel(store, table, duel)
    return store.damaged(table)


def described(damaged: Sequence[Record], most: int = 5) -> str:
    def one(record: Record) -> str:
        what = _CALLED.get(
            record.subject.rpartition(":")[2] if record.kind == "fact" else record.kind,
            _("a record of '{kind}'", kind=record.kind),
        )
        about = joined(": ", (what, record.subject[:60] or _("no name")))
        if _is_a_time(record.at):
            about = _("{about}, stored on {day}", about=about, day=datetime.fromtimestamp(record.at / 1000).date())
        return noted(_("record {number}", number=record.seq), about)

    more = [_("and {rest} more", rest=len(damaged) - most)] if len(damaged) > most else []
    return joined("; ", chain(map(one, damaged[:most]), more))


def _is_a_time(value: object) -> bool:
    return isinstance(value, int) and 10**8 < value < 10**13
