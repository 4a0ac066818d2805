"""The `duel-bridge` command. Each command imports its heavy parts itself, so that the others start quickly."""

import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from bridge import __version__
from bridge.cli import campaign, demo, doctor, export, import_, module, pair, play, recap, roll, serve, simulate
from bridge.errors import BridgeError

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)

app.command()(demo.demo)
app.command()(serve.serve)
app.command()(pair.pair)
app.command()(play.play)
app.command()(recap.recap)
app.command()(campaign.campaign)
app.command()(simulate.simulate)
app.command()(roll.roll)
app.command()(module.module)
app.command()(export.export)
app.command("import")(import_.import_)
app.command()(doctor.doctor)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"duel-bridge {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Writes the recap of a Foundry VTT game night, shifts the environment, and referees duels."""


def main() -> None:
    # Windows would otherwise pipe a recap out in a code page that lacks half its names.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="duel-bridge")
    except BridgeError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
