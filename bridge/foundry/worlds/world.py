"""Finds the chat in a world's folder, on disk or in a zip, and reads it with the stores beside it."""

from typing import cast

from bridge import limits
from bridge.errors import BridgeError
from bridge.foundry.documents import ChatMessage
from bridge.foundry.documents.loose_json import Json
from bridge.foundry.documents.message import read_stored_message
from bridge.foundry.worlds.chat_log import ChatLog
from bridge.foundry.worlds.leveldb_files import AnyPath, is_leveldb
from bridge.foundry.worlds.stored_falls import stored_falls
from bridge.foundry.worlds.stored_gains import stored_gains
from bridge.foundry.worlds.stored_journal import stored_journal
from bridge.foundry.worlds.stored_roster import stored_roster
from bridge.foundry.worlds.stores import COPY_AGAIN, Keeper, Progress, read_leveldb, read_nedb
from bridge.foundry.worlds.world_stores import nedb_of, reading_stores, store_of
from bridge.translatable import _, joined

_SEARCH_DEPTH = 4
_FOLDERS_SEARCHED = 500
_HELD_UNPACKED = 100 * limits.MIB
_WHERE = _("A world is the folder that holds world.json, inside Data/worlds in Foundry's user data folder.")


def read_folder(folder: AnyPath, name: str, progress: Progress) -> ChatLog:
    """Reads a world, its `data` folder, a LevelDB store, or a folder with just one world somewhere inside."""
    if is_leveldb(folder):
        beside = store_of(cast(AnyPath, folder.parent), "messages") if folder.name == "messages" else None
        return read_store(beside or folder, name, progress)
    worlds = worlds_under(folder)
    if len(worlds) > 1:
        titles = ", ".join(sorted(world.name for world in worlds)[:12])
        raise BridgeError(_("{name} holds several worlds ({titles}). Give just one of them.", name=name, titles=titles))
    if not worlds:
        raise BridgeError(
            _("{name} is not a Foundry world: it has no world.json and no chat. {where}", name=name, where=_WHERE)
        )
    store = _chat_in(worlds[0])
    if store is None:
        raise BridgeError(
            _(
                "{name} is a Foundry world with no chat: data/messages and data/messages.db are both missing. Copy "
                "the whole world folder again.",
                name=name,
            )
        )
    return read_store(store, name, progress)


def read_store(store: AnyPath, name: str, progress: Progress) -> ChatLog:
    """Reads a store of messages. If it still lies in its world, the world gives the names."""
    keep = _message_keeper()
    found = read_leveldb(store, "messages", keep, progress) if store.is_dir() else read_nedb(store, keep, progress)
    messages = [message for message in found.records if message is not None]
    data, fault = cast(AnyPath, store.parent), found.fault
    if not messages and (found.records or found.foreign):
        raise BridgeError(
            _(
                "{name} is a store of something other than chat. Give the world's folder instead. {where}",
                name=name,
                where=_WHERE,
            )
        )
    if not messages and fault:
        older = nedb_of(data, "messages") if store.is_dir() else None
        raise BridgeError(
            joined(
                " ",
                (
                    _("{name} is damaged, or is not a Foundry chat store: it {fault}.", name=name, fault=fault),
                    COPY_AGAIN,
                    _("For chat from before Foundry 11, give its {file}.", file=older.name) if older else None,
                ),
            )
        )
    warnings = []
    if fault:
        cost = (
            _("some messages may be left out") if found.damaged or found.missing else _("deleted messages may be told")
        )
        warnings.append(
            _(
                "{name}: the chat store {fault}, so {cost}. {copy_again}",
                name=name,
                fault=fault,
                cost=cost,
                copy_again=COPY_AGAIN,
            )
        )
    if messages and not store.is_dir() and is_leveldb(data / "messages"):
        warnings.append(
            _(
                "{name} looks like a leftover from before Foundry 11. For newer chat, give the world's folder.",
                name=name,
            )
            if cast(AnyPath, store_of(data, "messages")).is_dir()
            else _(
                "{name}: data/messages has never held a message, so the older {store} was read instead.",
                name=name,
                store=store.name,
            )
        )
    if undated := sum(not message.time for message in messages):
        warnings.append(
            _("{name}: {undated:,} message(s) have no time, so they belong to no night.", name=name, undated=undated)
        )
    messages.sort(key=lambda message: (message.time, message.id))
    with reading_stores() as beside:
        roster = stored_roster(data, messages)
        happenings = (*stored_falls(data, roster), *stored_gains(data, roster, messages), *stored_journal(data, roster))
    if not roster.system and data.name == "data" and (cast(AnyPath, data.parent) / "world.json").is_file():
        warnings.append(
            _("{name}: world.json is damaged or names no game system, so some rolls may be misread.", name=name)
        )
    # Only the settings say whether a module drew other words in place of the names that chat stores.
    lost_its_settings = roster.settings is None and ("settings" in beside.warnings or not roster.actors)
    said = (*warnings, *beside.warnings.values())
    return ChatLog(tuple(messages), roster, said, publishable=not lost_its_settings, happenings=happenings)


def _message_keeper() -> Keeper[ChatMessage | None]:
    """Packing is slow, so it begins only when a world has proved large enough to need it."""
    held = 0

    def keep(stored: bytes, document: Json, _: object) -> ChatMessage | None:
        nonlocal held
        if "timestamp" not in document and "speaker" not in document and "content" not in document:
            return None
        held += len(stored)
        return read_stored_message(stored, document, packed=held > _HELD_UNPACKED)

    return keep


def worlds_under(folder: AnyPath) -> list[AnyPath]:
    level = [folder]
    for _level in range(_SEARCH_DEPTH + 1):
        if worlds := [place for place in level if (place / "world.json").is_file() or _chat_in(place)]:
            return worlds
        level = [inner for place in level for inner in _folders_in(place)][:_FOLDERS_SEARCHED]
    return []


def _folders_in(folder: AnyPath) -> list[AnyPath]:
    try:
        return [entry for entry in folder.iterdir() if entry.is_dir() and not entry.name.startswith((".", "__"))]
    except PermissionError:
        return []


def _chat_in(world: AnyPath) -> AnyPath | None:
    return store_of(world / "data", "messages") or store_of(world, "messages")
