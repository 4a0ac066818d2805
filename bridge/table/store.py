"""The append-only log of every table, in one SQLite file."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from pydantic import TypeAdapter, ValidationError

from bridge.errors import BridgeError, Refusal, suggest
from bridge.models import Name
from bridge.translatable import _

T = TypeVar("T")

FORMAT = 2
FILE_NAME = "bridge.sqlite3"
SYNCHRONOUS = "FULL"
"""What has been acknowledged outlives a power cut."""
_BATCH_BYTES = 250_000
_DAMAGED = _(
    "{path} is damaged, and has been left as it is. Put a file from the folder `backups` beside it in "
    "its place, or save what is left with `duel-bridge export`."
)

_NO_DELETE = """
CREATE TRIGGER IF NOT EXISTS no_delete BEFORE DELETE ON records WHEN OLD.table_id IN (SELECT id FROM tables)
BEGIN SELECT RAISE(ABORT, 'append only'); END;
"""
_LOG = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tables (id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE);
CREATE TABLE IF NOT EXISTS codes (
    hash TEXT PRIMARY KEY, table_id INTEGER NOT NULL, role TEXT NOT NULL, duel TEXT, character TEXT
);
CREATE TABLE IF NOT EXISTS records (
    seq INTEGER PRIMARY KEY, table_id INTEGER NOT NULL, at INTEGER NOT NULL,
    kind TEXT NOT NULL, subject TEXT NOT NULL, body TEXT NOT NULL, request TEXT, result TEXT
);
CREATE INDEX IF NOT EXISTS by_subject ON records (table_id, kind, subject);
CREATE UNIQUE INDEX IF NOT EXISTS by_request ON records (table_id, request) WHERE request IS NOT NULL;
CREATE TRIGGER IF NOT EXISTS no_update BEFORE UPDATE ON records BEGIN SELECT RAISE(ABORT, 'append only'); END;
{_NO_DELETE}
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# Worked out from the log. Any of these that is missing is made again, so they belong to no format.
_DERIVED = """
CREATE INDEX IF NOT EXISTS codes_by_table ON codes (table_id);
CREATE TABLE IF NOT EXISTS damaged (seq INTEGER PRIMARY KEY, table_id INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS indexed (table_id INTEGER PRIMARY KEY, seq INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS times (
    seq INTEGER PRIMARY KEY, table_id INTEGER NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL,
    time INTEGER, private INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS by_time ON times (table_id, time);
CREATE INDEX IF NOT EXISTS times_by_subject ON times (table_id, subject);
CREATE TABLE IF NOT EXISTS aliases (
    table_id INTEGER NOT NULL, person TEXT NOT NULL, name TEXT NOT NULL, on_sheet INTEGER NOT NULL,
    PRIMARY KEY (table_id, person, name, on_sheet)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS nights (
    table_id INTEGER NOT NULL, audience TEXT NOT NULL, start INTEGER NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (table_id, audience, start)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS evenings (
    table_id INTEGER NOT NULL, audience TEXT NOT NULL, start INTEGER NOT NULL, inputs TEXT NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (table_id, audience, start)
) WITHOUT ROWID;
"""
_FAULTS = {
    sqlite3.SQLITE_FULL: _(
        "{path} cannot grow, because the disk is full. Free some space: all that was acknowledged is safe."
    ),
    sqlite3.SQLITE_IOERR: _(
        "{path} cannot be written. The disk may be full or unplugged: all that was acknowledged is safe."
    ),
    sqlite3.SQLITE_READONLY: _(
        "{path} is read-only. Allow writing to it and its folder, or choose another with --data."
    ),
    sqlite3.SQLITE_CANTOPEN: _("{path} cannot be opened. Allow writing to its folder, or choose another with --data."),
    sqlite3.SQLITE_BUSY: _("{path} is held by another program. Close that program, and try again."),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class StoreFailed(Refusal):
    """The disk let us down. The same request may work later."""


class Record(NamedTuple):
    """`body` is JSON. The first record of a request carries its id and its result, so that a repeat is known."""

    at: int
    kind: str
    subject: str
    body: str
    request: str | None = None
    result: str | None = None
    seq: int = 0
    """Its place in the store, once it is there."""


class TableName(NamedTuple):
    id: int
    name: str


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None)
    # Bytes that aren't text then spoil their own record, and not the whole query.
    db.text_factory = lambda stored: stored.decode(errors="replace")
    return db


def _give_way() -> None:
    """Between the short writes of a long job, so that a table that is being played gets its turn at the store."""
    time.sleep(0.005)


def own_templates(data: Path) -> Path:
    """The GM's own phrases, arenas and layouts."""
    return data / "templates"


class Store:
    """One connection, for one thread. Any number may be open on the same folder."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / FILE_NAME
        self.templates = own_templates(folder)
        self._damage: set[tuple[int, int]] = set()
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BridgeError(
                _(
                    "Cannot use the folder {folder}: {strerror}. Choose another with --data.",
                    folder=folder,
                    strerror=error.strerror,
                )
            ) from None
        with self._guarded():
            self._db = connect(self.path)
        try:
            self._prepare()
        except BridgeError:
            self.close()
            raise

    def _prepare(self) -> None:
        if (version := self.format) > FORMAT:
            raise BridgeError(
                _(
                    "{path} is from a newer Duel Bridge (format {version}). Update Duel Bridge.",
                    path=self.path,
                    version=version,
                )
            )
        self.query("PRAGMA journal_mode = WAL")
        self.query(f"PRAGMA synchronous = {SYNCHRONOUS}")
        with self._guarded():
            self._db.executescript(_DERIVED if version else _LOG + _DERIVED)

    @property
    def format(self) -> int:
        """That of its records. `bridge.upgrade` brings an older one up to `FORMAT`."""
        return int(self.query("PRAGMA user_version")[0][0])

    def set_format(self, format: int) -> None:
        self.query(f"PRAGMA user_version = {format:d}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_fault: object) -> None:
        self.close()

    def close(self) -> None:
        with closing(self._db), suppress(StoreFailed):
            self._keep_damage()

    def check(self) -> None:
        """Finds damage and a read-only file now, and not in the middle of a game."""
        if self.query("PRAGMA quick_check(1)") != [("ok",)]:
            raise StoreFailed("store-failed", _(_DAMAGED, path=self.path))
        self.set_format(self.format)

    def copy_to(self, path: Path) -> None:
        with self._guarded(), closing(connect(path)) as copy:
            self._db.backup(copy)
            copy.executescript("PRAGMA journal_mode = DELETE; PRAGMA application_id = 1")

    @property
    def is_a_copy(self) -> bool:
        """A backup has been put in its place, and no bridge has run on it since."""
        return bool(self.query("PRAGMA application_id")[0][0])

    def adopt_copy(self) -> None:
        self.query("PRAGMA application_id = 0")

    def outside_changes(self) -> object:
        """Differs once another connection has written, or a code has come or gone."""
        return self.query("PRAGMA data_version"), self.query("SELECT count(*), max(rowid) FROM codes")

    def query(self, sql: str, *values: object) -> list[Any]:
        with self._guarded():
            return self._db.execute(sql, values).fetchall()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if fault := _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise StoreFailed("store-failed", _(fault, path=self.path)) from None
            raise

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self._db.in_transaction:
            yield
            return
        with self._guarded(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def tables(self) -> list[TableName]:
        return [TableName(*row) for row in self.query("SELECT id, name FROM tables ORDER BY id")]

    def first_table(self) -> TableName:
        """A new store gets one, so that the GM has nothing to name."""
        return next(iter(self.tables()), None) or self.ensure_table("main")

    def find_table(self, name: str) -> TableName | None:
        rows = self.query("SELECT id, name FROM tables WHERE folded = ?", table_name(name).casefold())
        return TableName(*rows[0]) if rows else None

    def table(self, name: str) -> TableName:
        if found := self.find_table(name):
            return found
        choices = suggest(name, (table.name for table in self.tables()))
        raise BridgeError(
            _("There is no table '{name}' in {folder}. {choices}", name=name, folder=self.folder, choices=choices)
        )

    def ensure_table(self, name: str) -> TableName:
        name = table_name(name)
        self.query(f"INSERT OR IGNORE INTO tables VALUES (({_NEXT_TABLE}), ?, ?)", name, name.casefold())
        return self.table(name)

    def add_unnamed(self, records: Sequence[Record]) -> int:
        """Gives the id of a log that is no table's until `name_table` makes it one."""
        with self.transaction():
            ((table,),) = self.query(_NEXT_TABLE)
            self.append(table, records[:1])
        self.append_in_batches(table, records[1:])
        return int(table)

    def name_table(self, table: int, name: str) -> None:
        with self.transaction():
            if (other := self.find_table(name)) and other.id != table:
                raise BridgeError(_("There is a table called “{name}” already. Choose another name.", name=other.name))
            self.query("INSERT OR REPLACE INTO tables VALUES (?, ?, ?)", table, name, name.casefold())

    def remove_table(self, table: int, count: int) -> bool:
        """Only if it has just so many records, which `sweep` then deletes. The one that it adds keeps its id taken."""
        with self.transaction():
            if self.count(table) != count:
                return False
            self.query("DELETE FROM tables WHERE id = ?", table)
            self.query("DELETE FROM codes WHERE table_id = ?", table)
            self.append(table, [Record(0, "removed", "", "{}")])
            self.query("DROP TRIGGER IF EXISTS no_delete")
            self.query(_NO_DELETE)
        return True

    def sweep(self) -> None:
        removed = "SELECT table_id FROM records WHERE kind = 'removed' EXCEPT SELECT id FROM tables"
        for (table,) in self.query(removed):
            for name, which in (("records", "kind != 'removed'"), ("times", "1")):
                some = f"SELECT seq FROM {name} WHERE table_id = ? AND {which} LIMIT 200"
                while self.query(some, table):
                    self.query(f"DELETE FROM {name} WHERE seq IN ({some})", table)
                    _give_way()
            for name in ("damaged", "indexed", "aliases", "nights", "evenings"):
                self.query(f"DELETE FROM {name} WHERE table_id = ?", table)

    def append(self, table: int, records: Sequence[Record]) -> None:
        self.query_each(_INSERT, ((table, *record[:-1]) for record in records))

    def append_in_batches(self, table: int, records: Iterable[Record]) -> None:
        """For more than may be written at once while a table is being played. They must count for nothing yet."""
        batch, size = list[Record](), 0
        for record in records:
            batch.append(record)
            if (size := size + len(record.body)) > _BATCH_BYTES:
                self.append(table, batch)
                batch, size = [], 0
                _give_way()
        self.append(table, batch)

    def query_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self._db.executemany(sql, rows)

    def where(self, condition: str, *values: object) -> Iterator[Record]:
        with self._guarded():
            yield from map(Record._make, self._db.execute(f"{SELECT} {condition}", values))

    def records(self, table: int, kinds: Sequence[str] = (), subject: str | None = None) -> Iterator[Record]:
        """In the order written. With no `kinds`, the whole log."""
        where = f" AND kind IN ({', '.join('?' * len(kinds))})" if kinds else ""
        where += "" if subject is None else " AND subject = ?"
        values = (table, *kinds, *(() if subject is None else (subject,)))
        return self.where(f"table_id = ?{where} ORDER BY seq", *values)

    def readable(self, table: int, records: Iterable[Record], read: Callable[[Record], T]) -> Iterator[T]:
        """A record that `read` fails on is left out, and noted for the GM."""
        for record in records:
            try:
                value = read(record)
            except StoreFailed:
                raise
            except Exception:
                self.note_damage(table, record)
            else:
                yield value

    def note_damage(self, table: int, record: Record) -> None:
        self._damage.add((record.seq, table))

    def damaged(self, table: int) -> list[Record]:
        """All that have been met so far."""
        self._keep_damage()
        return list(self.where("seq IN (SELECT seq FROM damaged WHERE table_id = ?) ORDER BY seq", table))

    def _keep_damage(self) -> None:
        # Not at once, as a connection can't write while it is reading an older state of the file.
        if self._damage:
            self.query_each("INSERT OR IGNORE INTO damaged VALUES (?, ?)", self._damage)
            self._damage.clear()

    def latest(self, table: int, kind: str, subject: str | None = None) -> Record | None:
        """The newest whose body is JSON."""
        return self.read_latest(table, kind, subject, lambda record: (record, json.loads(record.body))[0])

    def read_latest(self, table: int, kind: str, subject: str | None, read: Callable[[Record], T]) -> T | None:
        """The newest that can be read."""
        where, values = ("", ()) if subject is None else (" AND subject = ?", (subject,))
        newest = (
            f"SELECT max(seq) FROM records INDEXED BY by_subject WHERE table_id = ? AND kind = ?{where} AND seq < ?"
        )
        before = 2**62
        while found := list(self.where(f"seq = ({newest})", table, kind, *values, before)):
            for value in self.readable(table, found, read):
                return value
            before = found[0].seq
        return None

    def latest_of_each(self, table: int, kind: str, pattern: str) -> dict[str, Record]:
        """By subject, for the subjects that match a pattern with `*` in it."""
        among = "table_id = ? AND kind = ? AND subject GLOB ?"
        newest = f"SELECT max(seq) FROM records INDEXED BY by_subject WHERE {among} GROUP BY subject"
        return {each.subject: each for each in self.where(f"seq IN ({newest})", table, kind, pattern)}

    def unclosed(self, table: int, kind: str, closed_by: str) -> list[Record]:
        """Records of one kind that no later record of the other kind, on the same subject, has answered."""
        closing = "SELECT 1 FROM records c WHERE (c.table_id, c.kind, c.subject) = (o.table_id, ?, o.subject)"
        still_open = (
            f"SELECT seq FROM records o WHERE table_id = ? AND kind = ? AND NOT EXISTS ({closing} AND c.seq > o.seq)"
        )
        return list(self.where(f"seq IN ({still_open}) ORDER BY seq", table, kind, closed_by))

    def result_of(self, table: int, request: str) -> str | None:
        rows = self.query("SELECT result FROM records WHERE table_id = ? AND request = ?", table, request)
        return rows[0][0] if rows else None

    def count(self, table: int) -> int:
        return int(self.query("SELECT count(*) FROM records WHERE table_id = ?", table)[0][0])


_NEXT_TABLE = """
SELECT coalesce(max(id), 0) + 1 FROM (SELECT id FROM tables UNION ALL SELECT max(table_id) FROM records)
"""
_INSERT = "INSERT INTO records (table_id, at, kind, subject, body, request, result) VALUES (?, ?, ?, ?, ?, ?, ?)"
OF_KIND = "FROM records INDEXED BY by_subject WHERE table_id = ?1 AND kind"
SELECT = "SELECT at, kind, subject, CAST(body AS TEXT), request, result, seq FROM records WHERE"
_NAME: TypeAdapter[str] = TypeAdapter(Name)


def table_name(typed: str) -> str:
    try:
        return _NAME.validate_python(typed)
    except ValidationError:
        raise BridgeError(_("A table's name is a few words, such as 'friday'.")) from None
