"""`campaign`: a table's whole story, as a site, a vault or a book."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from bridge.cli.common import DEFAULT_DATA, Data, warn
from bridge.cli.tables import TableArgument, existing_store, no_tables
from bridge.errors import BridgeError
from bridge.shipped_files import LANGUAGES


def campaign(
    table: TableArgument,
    out: Annotated[Path, typer.Option("-o", "--out", metavar="DIR", help="The folder to write, or bring up to date.")],
    format: Annotated[Literal["site", "vault", "book"], typer.Option(help="Web pages, notes or one file.")] = "site",
    language: Annotated[str | None, typer.Option(metavar="|".join(LANGUAGES), help="If not the table's.")] = None,
    data: Data = DEFAULT_DATA,
) -> None:
    """Write a table's whole campaign, in the players' edition."""
    from bridge.publish.campaign.exports import FIRST_PAGES, write_campaign
    from bridge.story.own_templates import OwnTemplates
    from bridge.story.storyteller import Storyteller, Style
    from bridge.table.damaged_records import described
    from bridge.table.held_back import recaps_are_held
    from bridge.table.history import History
    from bridge.table.language import language_called
    from bridge.table.table import Table

    style = Style(language=language_called(language) if language else "")
    with existing_store(data, no_tables(table, data)) as store:
        found = store.table(table)
        teller = Storyteller(
            History(store, found.id), OwnTemplates(store.templates, forgiving=False), style, keeps=True
        )
        if not teller.nights:
            raise BridgeError(f"The table '{found.name}' has no nights yet. Play one, or add old ones with `import`.")
        for night in teller.nights:
            teller.edits(night), teller.debrief(night)
        if recaps_are_held(Table(store, found)):
            raise BridgeError(
                "Nothing was written, as a restored backup or a damaged record may have lost what you had hidden. "
                "Start the bridge, check its Cast page and your edits, and click OK on its home page."
            )
        report = write_campaign(teller, format, out, teller.nights)
        if damaged := store.damaged(found.id):
            warn(f"the store has damage, and this is without {described(damaged)}. Check it before you share it.")
    warn(*(f"{path} has words of yours, which may be out of date, and were left alone." for path in report.behind))
    print(out / FIRST_PAGES[format])
