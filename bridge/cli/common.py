"""What several commands share: the data folder, warnings and progress."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer
from platformdirs import user_data_path

DEFAULT_DATA = user_data_path("duel-bridge", appauthor=False)

Data = Annotated[
    Path,
    typer.Option(
        "--data", envvar="DUEL_BRIDGE_DATA", metavar="DIR", help="Where tables and your own templates are kept."
    ),
]

DateOrder = Literal["day-first", "month-first"]
DateOrderOption = Annotated[DateOrder | None, typer.Option(help="For a chat export whose dates read both ways.")]
Approved = Annotated[
    bool, typer.Option("--approved", help="For chat without its world: you have read its recap, and players may too.")
]


def typed_path(typed: str) -> Path:
    """Explorer's "Copy as path" adds quotes, and a closing backslash makes Windows keep one of them."""
    return Path(typed.strip('"'))


def warn(*warnings: str | None) -> None:
    for warning in filter(None, warnings):
        print(f"Warning: {warning}", file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function of (done, total). The bar is on stderr, in a terminal only, and goes when the work is done."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(label, total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)
