"""`recap`: the story of a table, a script or a Foundry chat log."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bridge.cli.common import (
    DEFAULT_DATA,
    Approved,
    Data,
    DateOrderOption,
    progress_bar,
    typed_path,
    warn,
)
from bridge.cli.play import refereed
from bridge.cli.saving import write_file
from bridge.cli.tables import cast_and_language_of, existing_store, warn_of_a_restore
from bridge.errors import BridgeError, suggest
from bridge.shipped_files import LANGUAGES
from bridge.story.recap import Audience, Length, Recap, Voice

if TYPE_CHECKING:
    from bridge.chronicle import Cast
    from bridge.story.storyteller import Storyteller, Style
    from bridge.table.history import History

Format = Literal["md", "html", "json"]

_UNAPPROVED = (
    "Foundry's text export doesn't mark whispers or blind rolls, so this is the GM's edition, and may tell secrets. "
    "Read it. If your players may know all of it, add --approved to get their edition."
)
_NO_SETTINGS = (
    "without its world's settings, chat can't show that a module such as Anonymous hid a name, so this is marked as "
    "the GM's edition. Give the whole world's folder. Or, if your players may know every name in it, add --approved."
)


def recap(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE", help="A table, a script, a world's folder or zip, a messages.db or a chat export."
        ),
    ],
    format: Annotated[Format, typer.Option(case_sensitive=False)] = "md",
    audience: Annotated[Audience, typer.Option(case_sensitive=False, help="The GM's edition has secrets.")] = "players",
    night: Annotated[str, typer.Option(metavar="last|all|DATE", help="A date is written 2026-01-31.")] = "last",
    seed: Annotated[int | None, typer.Option(help="Tell it in other words.")] = None,
    length: Annotated[Length, typer.Option(case_sensitive=False, help="Full is blow by blow.")] = "standard",
    voice: Annotated[Voice, typer.Option(case_sensitive=False)] = "cinematic",
    language: Annotated[
        str | None,
        typer.Option(metavar="|".join(LANGUAGES), help="If not the table's, which is English until you choose."),
    ] = None,
    date_order: DateOrderOption = None,
    approved: Approved = False,
    table: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="For a world or a script: whose Cast and language apply, if not the first's."
        ),
    ] = None,
    data: Data = DEFAULT_DATA,
    out: Annotated[Path | None, typer.Option("-o", "--out", metavar="FILE", help="Write it to a file.")] = None,
) -> None:
    """Write the recap of a game night or a duel."""
    from bridge.foundry.worlds import is_chat_source, open_chat
    from bridge.publish.formats import render
    from bridge.story.own_templates import OwnTemplates
    from bridge.story.storyteller import Storyteller, Style
    from bridge.table.language import language_called
    from bridge.table.past import Past
    from bridge.table.store import own_templates

    path = typed_path(source)
    templates = OwnTemplates(own_templates(data), forgiving=False)
    style = Style(audience, seed, length, voice, language_called(language) if language else "")
    if not _is_on_disk(path) or (path.is_dir() and _names_a_table(source, data) and not _holds_a_world(path)):
        with _history_of(source, data) as history:
            if not history.nights(audience) and any(each.to_approve for each in history.nights("gm")):
                raise BridgeError(
                    f"The nights of '{source}' are for the GM alone until you approve them, on the bridge's Old chat "
                    "page. Add --audience gm to read them."
                )
            story = _nights(Storyteller(history, templates, style), night)
    elif is_chat_source(path):
        cast, style = _cast_and_style(table, data, style)
        with progress_bar("Reading the chat") as show:
            log = open_chat(path, progress=show, date_order=date_order)
        warn(*log.warnings)
        if not (log.marks_whispers or approved):
            style = replace(style, audience="gm")
            warn(_UNAPPROVED)
        story = _nights(Storyteller(Past(log, cast), templates, style), night)
        if style.audience == "players" and not (log.publishable or approved):
            # Whispers stay out, as whoever asked for the players' edition may post it unread.
            story = replace(story, audience="gm")
            warn(_NO_SETTINGS)
    else:
        # The seed is for the words alone here: other dice would make it another duel.
        cast, style = _cast_and_style(table, data, style)
        story = Storyteller(Past(cast=cast), templates, style).script(refereed(path, data)[1])
    text = render(story, format, templates)
    if out:
        write_file(out, text)
    else:
        print(text, end="")


def _cast_and_style(table: str | None, data: Path, style: "Style") -> tuple["Cast", "Style"]:
    cast, language = cast_and_language_of(table, data)
    return cast, replace(style, language=style.language or language)


def _is_on_disk(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def _holds_a_world(folder: Path) -> bool:
    return any((folder / mark).exists() for mark in ("world.json", "data", "CURRENT"))


def _names_a_table(name: str, data: Path) -> bool:
    try:
        with existing_store(data, "") as store:
            return store.find_table(name) is not None
    except BridgeError:
        return False


@contextmanager
def _history_of(name: str, data: Path) -> "Iterator[History]":
    from bridge.table.damaged_records import described
    from bridge.table.history import History

    unknown = f"'{name}' is not a file, a folder or a table in {data}."
    with existing_store(data, f"{unknown} Check its name, and --data.") as store:
        if (table := store.find_table(name)) is None:
            raise BridgeError(f"{unknown} For a table: {suggest(name, (each.name for each in store.tables()))}")
        warn_of_a_restore(store, table)
        yield History(store, table.id)
        if damaged := store.damaged(table.id):
            warn(f"the store has damage, and this is told without {described(damaged)}.")


def _nights(teller: "Storyteller", which: str) -> Recap:
    from bridge.story.storyteller import joined
    from bridge.table.nights import choose_nights

    choice, told = choose_nights(teller.stretches, which), []
    warn(choice.warning)
    with progress_bar("Writing") as show:
        for night in choice.nights:
            told.append(teller.night(night))
            warn(*(f"{night.date}: {warning}" for warning in teller.draft(night).warnings))
            show(len(told), len(choice.nights))
    return replace(joined(told), source=teller.past.counts() if teller.style.audience == "gm" else None)
