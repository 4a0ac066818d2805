"""`export`: a table's whole log, as a file that `import` reads."""

from pathlib import Path
from typing import Annotated

import typer

from bridge.cli.common import DEFAULT_DATA, Data, warn
from bridge.cli.saving import write_file
from bridge.cli.tables import TableArgument, no_tables
from bridge.errors import BridgeError


def export(
    table: TableArgument,
    data: Data = DEFAULT_DATA,
    out: Annotated[Path | None, typer.Option("-o", "--out", metavar="FILE", help="Write it to a file.")] = None,
) -> None:
    """Print a table's whole log, as JSON Lines."""
    from bridge.table.damaged_records import described
    from bridge.table.export_file import export_lines
    from bridge.table.salvage import salvage
    from bridge.table.store import FILE_NAME

    if not (data / FILE_NAME).is_file():
        raise BridgeError(no_tables(table, data))
    saved = salvage(data / FILE_NAME, table)
    lines, lost = export_lines(saved)
    if out:
        write_file(out, "\n".join((*lines, "")))
    else:
        print(*lines, sep="\n")
    if not saved.is_whole:
        warn(f"part of the store can't be read. This has the {len(lines) - 1:,} records that could.")
    if lost:
        warn(f"the store has damage, and this is without {described(lost)}.")
