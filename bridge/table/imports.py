"""Old chat in a table's log. An import's parts count for nothing until its last record, which lists them.

Each part is named by its content, so two imports share what they have in common, and either stands without the other.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from bridge.foundry.documents import ChatMessage, Happening, Roster
from bridge.foundry.documents.loose_json import decode, loads, mapping
from bridge.foundry.documents.message import read_stored_message
from bridge.foundry.happening_reader.handouts import quest_endings
from bridge.foundry.worlds import ChatLog
from bridge.foundry.worlds.stores import Progress
from bridge.models import digest
from bridge.table.aliases import Alias, on_sheets, spoken_under
from bridge.table.nights import Night
from bridge.table.past import nights_of
from bridge.table.store import OF_KIND, Record, Store
from bridge.table.table import now
from bridge.translatable import Rewordable, Shown

IMPORT = "import"
_MESSAGE, _STRETCH, OLD_WORLD = "old-chat", "old-stretch", "old-world"
_DELETED = f"""
SELECT gone.subject, old.at FROM (SELECT DISTINCT subject {OF_KIND} = 'chat-deleted') gone
CROSS JOIN records old INDEXED BY by_subject
ON old.table_id = ?1 AND old.kind = '{_MESSAGE}' AND old.subject BETWEEN gone.subject || '/' AND gone.subject || '0'
"""


class Import(Rewordable, frozen=True):
    id: str
    name: str
    at: int
    source: Literal["world", "chat", "text"]
    """`chat` is a store of messages without its world."""
    world: str
    """The subject of its roster's record."""
    first: int
    last: int
    """The times of its oldest and newest chat."""
    stretches: tuple[tuple[int, int, str], ...]
    """The start, end and subject of each."""
    warnings: tuple[Shown, ...] = ()
    taken_back: bool = False
    publishable: bool = True
    """False if its nights wait for the GM's approval."""


class OldWorld(BaseModel):
    roster: Roster
    aliases: list[Alias]
    quest_endings: list[Happening] = []


@dataclass(frozen=True)
class OldStretch:
    start: int
    end: int
    subject: str
    origin: Import


def import_chat(store: Store, table: int, log: ChatLog, name: str, progress: Progress | None = None) -> Import | None:
    """All of it or none. A repeat gives the import that stands, and there is none if the table heard all its chat."""
    nights, stretches = nights_of(log), list[tuple[int, int, str]]()
    aliases = sorted({*on_sheets(log.roster), *spoken_under(log.messages)})
    world = OldWorld(roster=log.roster, aliases=aliases, quest_endings=quest_endings(log.happenings))
    roster = _by_content(OLD_WORLD, world.model_dump(exclude_defaults=True))

    def parts() -> Iterator[Record]:
        done = 0
        for night in nights:
            # What the bridge heard is already there as it was last edited, or has been deleted since.
            heard = _among(store, table, "chat", (message.id for message in night.messages))
            if chat := [_as_record(message) for message in night.messages if message.id not in heard]:
                happenings = [each.model_dump(exclude_defaults=True) for each in night.happenings]
                stretch = _by_content(_STRETCH, {"chat": [each.subject for each in chat], "happenings": happenings})
                stretches.append((night.start, night.end, stretch.subject))
                yield from _not_yet_stored(store, table, _MESSAGE, chat)
                yield from _not_yet_stored(store, table, _STRETCH, [stretch])
            if progress:
                progress(done := done + len(night.messages), len(log.messages))
        yield from _not_yet_stored(store, table, OLD_WORLD, [roster] if stretches else [])

    store.append_in_batches(table, parts())
    id = digest(json.dumps([roster.subject, stretches]))
    with store.transaction():
        same = next((each for each in imports(store, table) if each.id == id and not each.taken_back), None)
        if same or not stretches:
            return same
        made = Import(
            id=id,
            name=name,
            at=now(),
            source="text" if not log.marks_whispers else "world" if log.roster.users or log.roster.system else "chat",
            world=roster.subject,
            first=nights[0].start,
            last=nights[-1].end,
            stretches=tuple(stretches),
            warnings=log.warnings,
            publishable=log.publishable,
        )
        store.append(table, [Record(made.at, IMPORT, id, made.model_dump_json())])
    return made


def imports(store: Store, table: int) -> list[Import]:
    """In the order made, with those that were taken back."""
    newest = store.latest_of_each(table, IMPORT, "*").values()
    found = store.readable(table, newest, lambda record: Import.model_validate_json(record.body))
    return sorted(found, key=lambda each: each.at)


def read_stretch(store: Store, table: int, stretch: OldStretch) -> Night:
    def read(record: Record) -> Night:
        body = loads(record.body)
        wanted = f"seq IN (SELECT seq {OF_KIND} = ?2 AND subject IN (SELECT value FROM json_each(?3)))"
        records = store.where(wanted, table, _MESSAGE, json.dumps(body["chat"]))
        chat = {message.id: message for message in store.readable(table, records, _read_message)}
        return Night(
            stretch.start, stretch.end, (*chat.values(),), (*map(Happening.model_validate, body["happenings"]),)
        )

    return store.read_latest(table, _STRETCH, stretch.subject, read) or Night(stretch.start, stretch.end)


def read_world(store: Store, table: int, subject: str) -> OldWorld:
    """If its record is damaged nothing is known of the world, which hides the most."""
    found = store.read_latest(table, OLD_WORLD, subject, lambda record: OldWorld.model_validate(loads(record.body)))
    return found or OldWorld(roster=Roster(), aliases=[])


def check_old_chat(record: Record) -> None:
    """Fails on any part of an import that is damaged."""
    if record.kind == IMPORT:
        Import.model_validate_json(record.body)
    elif record.kind == OLD_WORLD:
        OldWorld.model_validate(loads(record.body))
    elif record.kind == _STRETCH and digest(json.dumps(loads(record.body))) != record.subject:
        raise ValueError("this stretch is not what its name says")


def is_imported(store: Store, table: int, message: str) -> bool:
    sql = f"SELECT 1 {OF_KIND} = ?2 AND subject BETWEEN ?3 || '/' AND ?3 || '0' LIMIT 1"
    return bool(store.query(sql, table, _MESSAGE, message))


def deleted_since(store: Store, table: int) -> dict[str, int]:
    """The time of each imported message that has been deleted in Foundry, by its id."""
    return dict(store.query(_DELETED, table))


def _as_record(message: ChatMessage) -> Record:
    source = message.source()
    return Record(message.time, _MESSAGE, f"{message.id}/{digest(source)}", source.decode("utf-8-sig", "replace"))


def _read_message(record: Record) -> ChatMessage:
    stored = record.body.encode()
    if not (document := mapping(decode(stored))):
        raise ValueError("this is no chat message")
    return read_stored_message(stored, document)


def _by_content(kind: str, value: object) -> Record:
    body = json.dumps(value)
    return Record(now(), kind, digest(body), body)


def _among(store: Store, table: int, kind: str, subjects: Iterable[str]) -> set[str]:
    sql = f"SELECT subject {OF_KIND} = ?2 AND subject IN (SELECT value FROM json_each(?3))"
    return {subject for (subject,) in store.query(sql, table, kind, json.dumps([*subjects]))}


def _not_yet_stored(store: Store, table: int, kind: str, records: list[Record]) -> Iterator[Record]:
    there = _among(store, table, kind, (each.subject for each in records))
    return (each for each in records if each.subject not in there)
