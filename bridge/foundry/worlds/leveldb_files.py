"""Which files of a LevelDB folder are in use. Any other is left over, and may hold what has been deleted since."""

import re
import struct
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import IO, Literal

from bridge import limits

AnyPath = Path | zipfile.Path

STORE_FILE = re.compile(r"CURRENT|MANIFEST-\d{1,20}|(\d{1,20})\.(ldb|sst|log)")

_BLOCK = 32_768
_HEADER = struct.Struct("<IHB")
_TORN, _DAMAGED, _WHOLE, _FIRST, _MIDDLE, _LAST = -1, 0, 1, 2, 3, 4
_State = Literal["whole", "damaged", "torn"]
_LOG, _NEXT_FILE, _LAST_WRITE, _DROPPED_TABLE, _NEW_TABLE, _PREVIOUS_LOG = 2, 3, 4, 6, 7, 9
# What follows each tag in a MANIFEST: `n` is a number, and `k` a key.
_FIELDS = {1: "k", 2: "n", 3: "n", 4: "n", 5: "nk", 6: "nn", 7: "nnnkk", 9: "n"}
_KEY_SUFFIX = 8
_MOST_MANIFESTS = 8


@dataclass
class _Manifest:
    numbers: dict[int, int] = field(default_factory=dict)  # By tag.
    tables: dict[int, tuple[bytes, bytes]] = field(default_factory=dict)  # Each one's first and last key.


@dataclass(frozen=True)
class LevelFiles:
    files: list[AnyPath]  # Oldest first.
    keys: dict[str, tuple[bytes, bytes]]  # The first and last in each table, by its file's name.
    missing: list[str]
    has_manifest: bool
    was_never_used: bool

    def may_hold(self, file: AnyPath, prefix: bytes) -> bool:
        first, last = self.keys.get(file.name, (prefix, prefix))
        return first[: len(prefix)] <= prefix <= last


def is_leveldb(folder: AnyPath) -> bool:
    return folder.is_dir() and any(STORE_FILE.fullmatch(entry.name) for entry in folder.iterdir())


def size_of(entry: AnyPath) -> int:
    return entry.stat().st_size if isinstance(entry, Path) else entry.root.getinfo(entry.at).file_size


def files_in_use(folder: AnyPath) -> LevelFiles:
    """With no MANIFEST to go by, all of them."""
    names = ((STORE_FILE.fullmatch(entry.name), entry) for entry in folder.iterdir())
    there = {(int(name[1]), "log" if name[2] == "log" else "ldb"): entry for name, entry in names if name and name[1]}
    if (manifest := _manifest(folder)) is None:
        return LevelFiles([there[each] for each in sorted(there)], {}, [], has_manifest=False, was_never_used=False)
    logs = filter(None, (manifest.numbers[_LOG], manifest.numbers.get(_PREVIOUS_LOG)))
    listed = {(number, "ldb") for number in manifest.tables} | {(number, "log") for number in logs}
    missing = [f"{number:06}.{kind}" for number, kind in sorted(listed - there.keys())]
    # A copy made while Foundry ran can have an older MANIFEST than its tables. What it misses is then in those.
    newer = {"log": manifest.numbers[_LOG], "ldb": manifest.numbers[_NEXT_FILE] if missing else float("inf")}
    files = [there[number, kind] for number, kind in sorted(there) if (number, kind) in listed or number >= newer[kind]]
    keys = {there[number, "ldb"].name: span for number, span in manifest.tables.items() if (number, "ldb") in there}
    was_used = manifest.numbers[_LAST_WRITE] or missing or any(map(size_of, files))
    return LevelFiles(files, keys, missing, has_manifest=True, was_never_used=not was_used)


def _manifest(folder: AnyPath) -> _Manifest | None:
    """The one that CURRENT names, unless a later one has seen more writes: a synced folder can keep an old CURRENT."""
    there = {entry.name: entry for entry in folder.iterdir() if STORE_FILE.fullmatch(entry.name)}
    names = sorted((name for name in there if name.startswith("MANIFEST")), key=lambda name: (len(name), name))
    if not names:
        return None
    current = ""
    if "CURRENT" in there:
        with there["CURRENT"].open("rb") as file:
            current = file.read(limits.NAME_LENGTH).decode("ascii", "ignore").strip()
    since = names[names.index(current) if current in names else -1 :]
    manifests = filter(None, (_read_manifest(there[name]) for name in since[:_MOST_MANIFESTS]))
    return max(manifests, key=lambda manifest: manifest.numbers[_LAST_WRITE], default=None)


def _read_manifest(chosen: AnyPath) -> _Manifest | None:
    if size_of(chosen) > limits.STORE_MANIFEST_BYTES:
        return None
    manifest = _Manifest()
    try:
        with chosen.open("rb") as file:
            for change, state in log_entries(file, checked=True):
                if state == "damaged":
                    return None
                # To LevelDB too, a torn last change was never made.
                if state == "whole":
                    _apply(BytesIO(change), manifest)
    except (KeyError, IndexError):
        return None
    return manifest if manifest.numbers.keys() >= {_LOG, _NEXT_FILE, _LAST_WRITE} else None


def _apply(change: BytesIO, manifest: _Manifest) -> None:
    """A change lists the tables that it drops before those that it adds, so one that only moves is kept."""
    while tag := change.read(1):
        numbers, keys = [], []
        for kind in _FIELDS[tag[0]]:
            numbers.append(_varint(change))
            if kind == "k":
                keys.append(change.read(numbers.pop())[:-_KEY_SUFFIX])
        if tag[0] == _NEW_TABLE:
            manifest.tables[numbers[1]] = keys[0], keys[1]
        elif tag[0] == _DROPPED_TABLE:
            manifest.tables.pop(numbers[1], None)
        elif numbers:
            manifest.numbers[tag[0]] = numbers[0]


def _varint(stream: BytesIO) -> int:
    value = 0
    for shift in range(0, 63, 7):
        byte = stream.read(1)[0]
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
    return value


def log_entries(log: IO[bytes], *, checked: bool = False) -> Iterator[tuple[bytes, _State]]:
    """Of a MANIFEST or a `.log`. Checksums are too slow in Python for more than a MANIFEST."""
    entry: bytearray | None = None
    for kind, piece in _pieces(log, checked):
        if kind in (_MIDDLE, _LAST) and entry is not None:
            entry += piece
        elif kind == _TORN:
            entry = (entry or bytearray()) + piece
        else:
            if entry is not None or kind not in (_WHOLE, _FIRST):
                yield bytes(entry or b"") + piece, "damaged"
            entry = bytearray(piece) if kind in (_WHOLE, _FIRST) else None
        if entry is not None and kind in (_WHOLE, _LAST):
            yield bytes(entry), "whole"
            entry = None
    if entry is not None:
        yield bytes(entry), "torn"


def _pieces(log: IO[bytes], checked: bool) -> Iterator[tuple[int, bytes]]:
    """An entry is cut into pieces where it crosses from one block to the next."""
    while block := log.read(_BLOCK):
        place = 0
        while place < len(block) and place + _HEADER.size <= _BLOCK:
            checksum, length, kind = _HEADER.unpack(block[place : place + _HEADER.size].ljust(_HEADER.size, b"\0"))
            start, place = place + _HEADER.size, place + _HEADER.size + length
            if len(block) < place <= _BLOCK:
                kind = _TORN
            elif place > _BLOCK or (checked and checksum != _checksum(block[start - 1 : place])):
                kind = _DAMAGED
            yield kind, block[start:place]
            if kind == _DAMAGED:
                break


def _crc_of_byte(crc: int) -> int:
    for _ in range(8):
        crc = crc >> 1 ^ (0x82F63B78 if crc & 1 else 0)
    return crc


_CRC_OF_BYTES = [_crc_of_byte(byte) for byte in range(256)]


def _checksum(data: bytes) -> int:
    """CRC-32C, masked as LevelDB stores it."""
    crc = 0xFFFFFFFF
    for byte in data:
        crc = _CRC_OF_BYTES[(crc ^ byte) & 0xFF] ^ crc >> 8
    crc ^= 0xFFFFFFFF
    return ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF
