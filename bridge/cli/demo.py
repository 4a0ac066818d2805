"""`demo`: an example duel and its recap, on a throwaway bridge."""

import asyncio
import sys
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Annotated

import typer

from bridge.cli.play import send_script
from bridge.cli.saving import write_file
from bridge.shipped_files import EXAMPLES

_SCRIPT = EXAMPLES / "dust-and-steel.yaml"


def demo(
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Where to write the recap.")] = None,
    open_page: Annotated[bool, typer.Option("--open/--no-open", help="Open the recap in a browser.")] = True,
) -> None:
    """Play an example duel through a throwaway bridge, and show its recap."""
    with TemporaryDirectory() as data:
        recaps = asyncio.run(_play(Path(data)))
    folder = out or Path(mkdtemp(prefix="duel-bridge-"))
    files = {format: folder / f"{_SCRIPT.stem}.{format}" for format in recaps}
    for format, path in files.items():
        write_file(path, recaps[format])
    print(recaps["md"], end="")
    print(f"\nWritten to {files['md']} and {files['html']}", file=sys.stderr)
    if open_page:
        webbrowser.open(files["html"].resolve().as_uri())


async def _play(data: Path) -> dict[str, str]:
    from bridge.client import connect
    from bridge.rules.script import load_script
    from bridge.server.app import running
    from bridge.server.hub import Address
    from bridge.table.pairing_codes import new_code

    async with running(data, Address(port=0)) as hub:
        code = new_code(hub.store, hub.store.ensure_table("demo").id)
        async with connect(hub.address.url, code, "foundry") as client:
            duel = await send_script(client, load_script(_SCRIPT))
            return {each: (await client.request("recap", duel=duel, format=each))["text"] for each in ("md", "html")}
