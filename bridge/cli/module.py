"""`module`: packs the Foundry module, or installs it."""

from pathlib import Path
from typing import Annotated

import typer

from bridge.cli.saving import write_file
from bridge.errors import BridgeError


def module(
    zip_file: Annotated[Path | None, typer.Option("--zip", metavar="FILE", help="Pack it, for a hosted game.")] = None,
    install: Annotated[
        str | None, typer.Option(metavar="FOUNDRY_DATA", help="Copy it into Foundry's user data folder.")
    ] = None,
) -> None:
    """Pack the Foundry module as a zip, or install it."""
    from bridge.server.local_foundry import find_foundry
    from bridge.server.module_install import install_module, module_zip

    if zip_file is None and install is None:
        foundry = find_foundry()
        found = f' On this computer, that is: --install "{foundry}"' if foundry else ""
        raise BridgeError(f"Give --zip FILE, or --install with Foundry's user data folder.{found}")
    if zip_file is not None:
        write_file(zip_file, module_zip())
        print(f"Packed the module as {zip_file}")
    if install is not None:
        print(f"Installed the module in {install_module(install)}")
        print("Restart Foundry, and turn on Duel Bridge in your world's Manage Modules.")
