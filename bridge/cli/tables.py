"""Finds the table that a command is for."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bridge.cli.common import warn
from bridge.errors import BridgeError

if TYPE_CHECKING:
    from bridge.chronicle import Cast
    from bridge.table.store import Store, TableName

TableArgument = Annotated[str, typer.Argument(metavar="TABLE", help="The table's name.")]


def no_tables(table: str, data: Path) -> str:
    return f"There is no table '{table}': {data} holds no tables. Check --data."


def existing_store(data: Path, otherwise: str) -> "Store":
    """For a command that only reads, and so should leave no empty store behind."""
    from bridge.table.store import FILE_NAME
    from bridge.upgrade import open_store

    if not (data / FILE_NAME).is_file():
        raise BridgeError(otherwise)
    return open_store(data)


def warn_of_a_restore(store: "Store", table: "TableName") -> None:
    from bridge.table.held_back import was_restored
    from bridge.table.table import Table

    if was_restored(Table(store, table)):
        warn("a backup was put back, so this may show what you have hidden or dropped since it was made.")


def cast_and_language_of(table: str | None, data: Path) -> tuple["Cast", str]:
    """With no name, the first table's, if there is one."""
    from bridge.chronicle import Cast
    from bridge.story.hiding.secret_names import other_names
    from bridge.table.damaged_records import described
    from bridge.table.history import History
    from bridge.table.store import FILE_NAME, Store

    if not (data / FILE_NAME).is_file():
        if table:
            raise BridgeError(no_tables(table, data))
        return Cast(), ""
    with Store(data) as store:
        found = store.table(table) if table else next(iter(store.tables()), None)
        if found is None:
            return Cast(), ""
        warn_of_a_restore(store, found)
        history = History(store, found.id)
        cast = history.cast()
        hidden = other_names(cast, history.aliases()) if cast.hide else {}
        if damaged := [record for record in store.damaged(found.id) if record.subject == "cast"]:
            warn(f"a name may show that you had hidden, as the store has lost {described(damaged)}.")
        return cast.model_copy(update={"hide": (*cast.hide, *hidden)}), history.language()
