"""Copies of the store, made with SQLite's own backup. A few are kept."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from bridge.errors import BridgeError
from bridge.table.night_index import RECAP_FACTS
from bridge.table.questions import to_read
from bridge.table.store import Record, Store, connect
from bridge.table.table import now
from bridge.translatable import _

FOLDER = "backups"
RESTORED = "restored"
"""The fact that says when a backup was last put in the store's place."""
AFTER_A_RESTORE = f"{RECAP_FACTS}restored"
_NEWEST, _DAYS = 2, 4
"""The newest few are kept, and the last of each of a few days on which one was made."""
_NAMED = "bridge ????-??-?? ??????.sqlite3"
_LAST_RECORD = "SELECT max(seq) FROM records"


def backups(data: Path) -> list[Path]:
    """Newest first."""
    return sorted((data / FOLDER).glob(_NAMED), reverse=True)


def note_a_restore(store: Store) -> None:
    text = _(
        "A backup was put back, so whatever you have hidden or dropped since then would show again. "
        "Files and Discord posts that were published since then may no longer follow your edits, so look those over "
        "yourself. Check the Cast page and your edits: recaps are held back until you click OK."
    )
    with store.transaction():
        for table in store.tables() if store.is_a_copy else ():
            asked = Record(now(), "question", AFTER_A_RESTORE, to_read(AFTER_A_RESTORE, text).model_dump_json())
            store.append(table.id, [Record(now(), "fact", RESTORED, str(now())), asked])
        store.adopt_copy()


def back_up(store: Store) -> None:
    """Unless the newest copy has all of it. A damaged store never pushes a sound copy out."""
    ((last,),) = store.query(_LAST_RECORD)
    if last is None or last in map(_last_record, backups(store.folder)[:1]):
        return
    copy_as(store, f"bridge {datetime.now():%Y-%m-%d %H%M%S}")
    copies = backups(store.folder)
    last_of_each_day = {path.name.split()[1]: path for path in reversed(copies)}
    for path in set(copies[_NEWEST:]).difference([*last_of_each_day.values()][-_DAYS:]):
        with suppress(OSError):
            path.unlink()


def copy_as(store: Store, name: str) -> None:
    folder = store.folder / FOLDER
    partial = folder / "unfinished.part"
    try:
        folder.mkdir(exist_ok=True)
        partial.unlink(missing_ok=True)
        store.copy_to(partial)
        with closing(connect(partial)) as copy:
            if copy.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise BridgeError(_("The store is damaged. Run `duel-bridge doctor`."))
        partial.replace(folder / f"{name}.sqlite3")
    except (OSError, sqlite3.Error, BridgeError) as error:
        with suppress(OSError):
            partial.unlink()
        raise BridgeError(
            _(
                "Nothing could be written in {folder}: {why}",
                folder=folder,
                why=getattr(error, "strerror", error),
            )
        ) from None


def _last_record(path: Path) -> int | None:
    with suppress(sqlite3.Error), closing(connect(path)) as copy:
        return int(copy.execute(_LAST_RECORD).fetchone()[0] or 0)
    return None
