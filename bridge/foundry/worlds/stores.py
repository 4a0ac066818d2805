"""Foundry's two kinds of store, read without changing a byte: LevelDB folders from v11, NeDB files before."""

import struct
import zipfile
from codecs import BOM_UTF8
from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Generic, TypeVar

import rleveldb  # type: ignore[import-untyped]

from bridge import limits
from bridge.errors import BridgeError
from bridge.foundry.documents.loose_json import Json, decode, holds_over, string
from bridge.foundry.worlds.leveldb_files import AnyPath, files_in_use, log_entries, size_of
from bridge.translatable import _, joined, listed

T = TypeVar("T")
Progress = Callable[[int, int], None]
Keeper = Callable[[bytes, Json, tuple[str, ...]], T]
"""It gets a record as it is stored, the same decoded, and the ids in its key."""

# Python unpacks a zip's other methods with no limit on size, whatever the zip declares.
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
COPY_AGAIN = _("Close the world in Foundry, and copy it again.")

_CONFLICT_MARKS = (b"<<<<<<<", b"=======", b">>>>>>>")
_LINES_A_REPORT = 2000
_BATCH_HEADER = struct.Struct("<8xI")
_HOLE = bytes(512)  # A power cut or a broken download leaves these, and no sound file has one.
_MISSING_NAMED = 3


@dataclass
class WorldRecords(Generic[T]):
    """The newest version of each record that is not deleted."""

    records: list[T] = field(default_factory=list)
    damaged: int = 0
    foreign: int = 0  # Records of some other collection.
    missing: list[str] = field(default_factory=list)  # The names of files.
    has_no_manifest: bool = False

    @property
    def fault(self) -> str:
        """To follow the store's name in a sentence."""
        named = ", ".join(self.missing[:_MISSING_NAMED])
        faults = (
            (self.missing, _("is missing {count:,} of its files ({named})", count=len(self.missing), named=named)),
            (self.damaged, _("has {damaged:,} damaged part(s)", damaged=self.damaged)),
            (self.has_no_manifest, _("has no readable MANIFEST file to say what was deleted")),
        )
        return listed(text for holds, text in faults if holds)


def read_leveldb(
    folder: AnyPath, collection: str, keep: Keeper[T], progress: Progress = lambda done, total: None
) -> WorldRecords[T]:
    in_use = files_in_use(folder)
    store: WorldRecords[T] = WorldRecords(missing=in_use.missing, has_no_manifest=not in_use.has_manifest)
    prefix = f"!{collection}!".encode()
    newest: dict[bytes, tuple[int, T | None]] = {}
    # Most of a scenes store is walls, in tables that need never be opened.
    files = [file for file in in_use.files if in_use.may_hold(file, prefix)]
    store.foreign = len(in_use.files) - len(files)
    done, count, total = 0, 0, _size_within_limit(files, folder)
    for file in reversed(files):
        records, is_whole = _records(file)
        store.damaged += not is_whole
        for record in records:
            key, count = record.user_key, count + 1
            _check_count(count, folder)
            if not key.startswith(prefix) or len(key) > len(prefix) + limits.NAME_LENGTH:
                store.foreign += 1
            elif key not in newest or newest[key][0] < record.seq:
                kept = None
                if record.state != rleveldb.KeyState.Deleted:
                    value = record.value
                    if isinstance(document := _decoded(value, file), dict):
                        ids = tuple(key[len(prefix) :].decode("utf-8", "replace").split("."))
                        document.setdefault("_id", ids[-1])
                        kept = keep(value, document, ids)
                    else:
                        store.damaged += 1
                newest[key] = (record.seq, kept)
        del records
        done += size_of(file)
        progress(done, total)
    store.records = [kept for _, kept in newest.values() if kept is not None]
    return store


def _records(file: AnyPath) -> tuple[list[Any], bool]:
    """And whether that is all of them: the library passes over damage in silence.

    It reads a copy, one file at a time, as the library holds a whole folder in memory, and Foundry may be writing.
    """
    if size_of(file) > limits.STORE_FILE_BYTES:
        raise _too_large(_("{store}, in the world's data folder, is", store=file.name), limits.STORE_FILE_BYTES)
    with file.open("rb") as source:
        content = source.read(size_of(file))
    writes, is_whole = _writes_in_log(content, file) if file.suffix == ".log" else (1, _HOLE not in content)
    with TemporaryDirectory(prefix="duel-bridge-", ignore_cleanup_errors=True) as scratch:
        Path(scratch, f"000001{file.suffix}").write_bytes(content)
        del content
        try:
            with rleveldb.RawLevelDb(scratch) as database:
                records = database.iterate_records_raw()
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException:  # A panic in Rust is not an Exception.
            return [], False
    return records, is_whole and len(records) >= writes


def _writes_in_log(log: bytes, file: AnyPath) -> tuple[int, bool]:
    """And whether it is whole. A write can be three bytes on disk and hundreds in the library, so they are counted."""
    writes, is_whole = 0, True
    for count, (batch, state) in enumerate(log_entries(BytesIO(log))):
        is_whole &= state == "whole"
        if len(batch) >= _BATCH_HEADER.size:
            # A damaged header may declare more than there is room for.
            writes += min(_BATCH_HEADER.unpack_from(batch)[0], len(batch) // 2)
        _check_count(max(writes, count), file)
    return writes, is_whole


def read_nedb(file: AnyPath, keep: Keeper[T], progress: Progress = lambda done, total: None) -> WorldRecords[T]:
    store: WorldRecords[T] = WorldRecords()
    newest: dict[str, T] = {}
    done, total = 0, _size_within_limit([file], file)
    with file.open("rb") as lines:
        for count, raw in enumerate(iter(lambda: lines.readline(limits.STORE_LINE_BYTES + 1), b""), 1):
            if len(raw) > limits.STORE_LINE_BYTES:
                raise _too_large(_("Line {count:,} of {file} is", count=count, file=file.name), limits.STORE_LINE_BYTES)
            _check_count(count, file)
            done += len(raw)
            if count % _LINES_A_REPORT == 0:
                progress(done, total)
            stored = raw.removeprefix(BOM_UTF8).strip()
            if not stored or stored.startswith(_CONFLICT_MARKS):
                continue
            document = _decoded(stored, file)
            if not isinstance(document, dict):
                store.damaged += 1
            elif document.get("$$deleted"):
                newest.pop(_id_of(document), None)
            elif record_id := _id_of(document):
                newest[record_id] = keep(stored, document, (record_id,))
    progress(total, total)
    store.records = list(newest.values())
    return store


def _id_of(document: Json) -> str:
    return string(document.get("_id"))[: limits.NAME_LENGTH]


def _decoded(stored: bytes, file: AnyPath) -> object:
    document = decode(stored)
    if document is None and holds_over(limits.RECORD_VALUES, stored):
        most = _("{count:,} values", count=limits.RECORD_VALUES)
        raise _over_the_limit(_("A record in {file} is", file=file.name), most)
    return document


def _size_within_limit(files: list[AnyPath], store: AnyPath) -> int:
    size = sum(map(size_of, files))
    if not isinstance(store, Path) and size > limits.UNZIPPED_BYTES:
        raise BridgeError(
            _(
                "{store}, in the zip, unpacks to {size:,} MB, over the limit of {limit:,} MB. Give the "
                "world's folder instead.",
                store=store.name,
                size=size // limits.MIB,
                limit=limits.UNZIPPED_BYTES // limits.MIB,
            )
        )
    return size


def _check_count(records: int, store: AnyPath) -> None:
    if records > limits.STORE_RECORDS:
        most = _("{count:,} records", count=limits.STORE_RECORDS)
        raise _over_the_limit(_("{store}, in the world's data folder, is", store=store.name), most)


def _too_large(what: str, limit: int) -> BridgeError:
    return _over_the_limit(what, _("{limit:,} MB", limit=limit // limits.MIB))


def _over_the_limit(what: str, limit: str) -> BridgeError:
    fault = _("{what} over the limit of {limit}, so it is probably damaged.", what=what, limit=limit)
    return BridgeError(joined(" ", (fault, COPY_AGAIN)))
