"""`import`: old nights from a world or a chat log, or a table from `export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bridge.cli.common import (
    DEFAULT_DATA,
    Approved,
    Data,
    DateOrder,
    DateOrderOption,
    progress_bar,
    typed_path,
    warn,
)
from bridge.errors import BridgeError


def import_(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE", help="A world's folder or zip, a messages.db, a chat export, or a file from `export`."
        ),
    ],
    data: Data = DEFAULT_DATA,
    name: Annotated[
        str | None,
        typer.Option("--as", metavar="TABLE", help="The table, new or old. For a file from `export`, another name."),
    ] = None,
    date_order: DateOrderOption = None,
    approved: Approved = False,
    pictures: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Foundry's Data folder, for pictures that lie outside the world's own."),
    ] = None,
) -> None:
    """Add old chat's nights to a table, or a table from an exported log."""
    from bridge.foundry.worlds import is_chat_source
    from bridge.table.export_file import is_export

    path = typed_path(source)
    if is_chat_source(path) and not is_export(path):
        _import_chat(path, data, name, date_order, pictures, approved=approved)
    else:
        _import_table(path, data, name)


def _import_chat(
    path: Path, data: Path, name: str | None, order: DateOrder | None, pictures: Path | None, *, approved: bool
) -> None:
    from bridge.foundry.worlds import open_chat
    from bridge.story.old_chat import add_old_chat, is_another_campaign, require_chat
    from bridge.table.pictures import WorldPictures
    from bridge.table.store import table_name
    from bridge.upgrade import open_store

    name = None if name is None else table_name(name)
    if pictures and not (pictures := typed_path(str(pictures))).is_dir():
        raise BridgeError(f"{pictures} is not a folder. Give --pictures the folder called Data, among Foundry's.")
    with progress_bar("Reading the chat") as show:
        log = open_chat(path, progress=show, date_order=order)
        require_chat(log, str(path))
        seen = WorldPictures(path, log)
    warn(*log.warnings)
    with open_store(data) as store:
        if name is None and len(tables := store.tables()) > 1:
            raise BridgeError(f"Say which table it is for, with --as: {', '.join(each.name for each in tables)}.")
        table = store.ensure_table(name) if name else store.first_table()
        if is_another_campaign(store, table.id, log):
            _confirm_other_world(path, table.name, is_named=name is not None)
        with progress_bar("Adding its nights") as show:
            report = add_old_chat(
                store, table.id, log, path.resolve().name, show, approved=approved, pictures=seen, data_folder=pictures
            )
    print(f"Table '{table.name}': {report.text}", file=sys.stderr)
    if report.pictures.missing and not pictures:
        print("For pictures from outside the world's folder, import it again with --pictures.", file=sys.stderr)
    if report.unapproved:
        no_settings = "without its world's settings, chat can't show that a module hid a name"
        cause = no_settings if log.marks_whispers else "a text export doesn't mark whispers"
        warn(
            f"{cause}, so its nights are for the GM alone. Read and approve them on the bridge's Old chat page, or "
            "read `recap --audience gm` and import it again with --approved."
        )


def _confirm_other_world(source: Path, table: str, *, is_named: bool) -> None:
    """With nobody to ask, a table that was named is the answer."""
    doubt = f"{source} has none of the people of the table '{table}', so it looks like another campaign."
    apart = "To give it a table of its own, import it with --as and a new name."
    if sys.stdin.isatty():
        if not typer.confirm(f"{doubt} Add its nights all the same?", err=True):
            raise BridgeError(f"Nothing was added. {apart}")
    elif is_named:
        warn(f"{doubt} If it is, take this import back on the bridge's Old chat page. {apart}")
    else:
        raise BridgeError(f"{doubt} Nothing was added. {apart} To add it all the same, give --as that table's name.")


def _import_table(file: Path, data: Path, name: str | None) -> None:
    from bridge.table.export_file import import_lines, open_export
    from bridge.upgrade import open_store, upgrade_tables

    with open_export(file) as lines, open_store(data) as store:
        table = import_lines(store, lines, str(file), name, upgrade_tables)
    print(f"Imported the table '{table.name}'. Get a code for it with `duel-bridge pair`.", file=sys.stderr)
