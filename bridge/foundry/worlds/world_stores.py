"""The stores in one world's `data` folder, whichever kind they are."""

import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TypeVar

import orjson

from bridge.errors import BridgeError
from bridge.foundry.documents.loose_json import Json, at, decode, items, mapping, short_line
from bridge.foundry.worlds.leveldb_files import AnyPath, files_in_use, is_leveldb
from bridge.foundry.worlds.stores import COPY_AGAIN, WorldRecords, read_leveldb, read_nedb
from bridge.translatable import _

T = TypeVar("T")
Parents = tuple[str, ...]
"""The ids of the documents that hold one, outermost first."""

_OLD_NAMES = {"messages": "chat", "combats": "combat"}
_WITHOUT = {
    "users": _("a player's name may be taken for a character's"),
    "actors": _("heroes may be mistaken, and their gains left out"),
    "scenes": _("places and falls may be left out"),
    "settings": _("the players' edition leaves out whatever a setting may have hidden"),
    "journal": _("handouts and quests may be left out"),
    "combats": _("what only the combat tracker knew may be left out"),
}
# The part that is lost may be the one that keeps a secret, so the rest is not to be trusted.
_ALL_OR_NOTHING = ("settings", "users")
# Foundry makes every store. A copy with none of these was cut down to its chat on purpose.
_BEYOND_CHAT = ("scenes", "settings", "journal", "combats")
_UNREADABLE = (OSError, EOFError, zipfile.BadZipFile, zlib.error)
# Most of a `scenes.db` is these and its tokens' items, which no recap needs.
_MAP = ("walls", "lights", "tiles", "drawings", "sounds", "notes", "templates")


@dataclass
class StoresRead:
    warnings: dict[str, str] = field(default_factory=dict)  # By the name of each store that was not read in full.
    scenes: WorldRecords[bytes] | None = None  # A `scenes.db` without its maps, as it is asked for several times.


_reading: ContextVar[StoresRead] = ContextVar("reading")


@contextmanager
def reading_stores() -> Iterator[StoresRead]:
    """Goes round all the calls of `documents` for one world."""
    token = _reading.set(StoresRead())
    try:
        yield _reading.get()
    finally:
        _reading.reset(token)


def is_whole(data: AnyPath, collection: str) -> bool:
    return store_of(data, collection) is not None and not _read(data, collection, lambda document, parents: None)[1]


def store_of(data: AnyPath, collection: str) -> AnyPath | None:
    """A world that was upgraded to v11 can keep its stale file beside the folder. A failed upgrade leaves only that."""
    folder, file = data / collection, nedb_of(data, collection)
    return folder if is_leveldb(folder) and not (file and files_in_use(folder).was_never_used) else file


def nedb_of(data: AnyPath, collection: str) -> AnyPath | None:
    files = (data / f"{name}.db" for name in (collection, _OLD_NAMES.get(collection, collection)))
    return next((file for file in files if file.is_file()), None)


def documents(data: AnyPath, path: str, keep: Callable[[Json, Parents], T]) -> list[T]:
    """What `keep` makes of each, for a `path` such as `scenes` or `scenes.tokens`. Keep little: a world can be huge.

    A store that can't be read gives nothing, just as one that is absent.
    """
    collection = path.partition(".")[0]
    kept, fault, advice = _read(data, path, keep)
    if fault:
        warning = _(
            "The {collection} store {fault}, so {cost}. {advice}",
            collection=collection,
            fault=fault,
            cost=_WITHOUT[collection],
            advice=advice,
        )
        _reading.get().warnings.setdefault(collection, warning)
    return [] if fault and collection in _ALL_OR_NOTHING else kept


def _read(data: AnyPath, path: str, keep: Callable[[Json, Parents], T]) -> tuple[list[T], str, str]:
    """What could be read, what is wrong with the store, and what to do about it."""
    collection, *inner = path.split(".")

    def keep_within(document: Json) -> list[T]:
        return [keep(*each) for each in _within(document, inner, ())]

    try:
        if (store := store_of(data, collection)) is None:
            return [], _("is missing") if any(store_of(data, name) for name in _BEYOND_CHAT) else "", COPY_AGAIN
        if store.is_dir():
            flat = read_leveldb(store, path, lambda _, document, ids: keep(document, ids[:-1]))
            return flat.records, flat.fault, COPY_AGAIN
        if collection == "scenes":
            reading = _reading.get()
            scenes = reading.scenes = reading.scenes or read_nedb(store, _without_map)
            kept = [each for scene in scenes.records for each in keep_within(mapping(decode(scene)))]
            return kept, scenes.fault, COPY_AGAIN
        nested = read_nedb(store, lambda _, document, ids: keep_within(document))
        return [each for found in nested.records for each in found], nested.fault, COPY_AGAIN
    except BridgeError as error:
        return [], _("is too large"), str(error)
    except _UNREADABLE:
        return [], _("could not be read"), COPY_AGAIN


def _without_map(stored: bytes, scene: Json, _: Parents) -> bytes:
    for token in items(scene.get("tokens")):
        if isinstance(own := at(token, "actorData"), dict):
            own.pop("items", None)
    try:
        return orjson.dumps({key: value for key, value in scene.items() if key not in _MAP})
    except TypeError:  # It is nested too deep for orjson.
        return stored


def _within(document: Json, path: Sequence[str], parents: Parents) -> Iterator[tuple[Json, Parents]]:
    if not path:
        yield document, parents
        return
    held = document.get(path[0])
    for child in [held] if isinstance(held, dict) else items(held):
        if isinstance(child, dict):
            yield from _within(child, path[1:], (*parents, short_line(document.get("_id"))))
