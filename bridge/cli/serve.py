"""`serve`: runs the bridge until it is stopped."""

import asyncio
import gc
import logging
import signal
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bridge.cli.common import DEFAULT_DATA, Data

if TYPE_CHECKING:
    from bridge.server.hub import Address

_AT_HOME = "Open that address to set up Foundry, to play without it, or to read recaps."
_BEHIND_A_PROXY = "Give Foundry the address {url}. The home page is off, so the settings are in {file}."
_BANNER = """\
Duel Bridge is running at {url}
{next}

Pairing code for the table '{table}': {code}

Leave this window open while you play. Ctrl+C stops the bridge."""


def serve(
    host: Annotated[
        str | None, typer.Option(help="0.0.0.0 opens the bridge to your network. Usually it is 127.0.0.1.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    data: Data = DEFAULT_DATA,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="Its address behind a TLS proxy.")] = None,
    open_page: Annotated[bool, typer.Option("--open", help="Open the home page in a browser.")] = False,
) -> None:
    """Run the bridge."""
    from bridge.cli.doctor import running_version
    from bridge.server.app import AlreadyRunning
    from bridge.server.hub import Address
    from bridge.server.listening import THIS_COMPUTER

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    # Stop as cleanly for a service manager as for Ctrl+C.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    address = Address(THIS_COMPUTER if host is None else host, port, public_url)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(data, address, host_is_fixed=host is not None, open_page=open_page))
    except AlreadyRunning:
        # A second double click on the launcher.
        if not (open_page and asyncio.run(running_version(address.url))):
            raise
        print(f"Duel Bridge is already running at {address.url}, in another window.")
        webbrowser.open(address.url)


async def _serve(data: Path, address: "Address", *, host_is_fixed: bool, open_page: bool) -> None:
    from bridge.publish.settings import FILE_NAME
    from bridge.server.app import running
    from bridge.table.pairing_codes import new_code

    async with running(data, address, host_is_fixed=host_is_fixed) as hub:
        table = hub.store.first_table()
        advice = (
            _BEHIND_A_PROXY.format(url=address.public_url, file=data / FILE_NAME) if address.public_url else _AT_HOME
        )
        code = new_code(hub.store, table.id)
        print(_BANNER.format(url=hub.address.url, next=advice, table=table.name, code=code), flush=True)
        if open_page:
            await asyncio.to_thread(webbrowser.open, hub.address.url)
        # The collector pauses every table. So it skips what start-up built, and lets a move's views come and go
        # between its sweeps. With 300 tables, a full sweep takes as long as a hundred moves.
        gc.freeze()
        gc.set_threshold(2000, 1, 60)
        # A move gives up the interpreter a dozen times, and waits this long each time while a recap is being written.
        sys.setswitchinterval(0.0005)
        await asyncio.Event().wait()
