"""`doctor`: checks the bridge's side of the set-up, and says what to change. Its report holds no secret."""

import asyncio
import json
import platform
import socket
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from bridge import __version__
from bridge.cli.common import DEFAULT_DATA, Data
from bridge.errors import BridgeError, suggest

if TYPE_CHECKING:
    from pydantic import BaseModel, TypeAdapter

    from bridge.publish.settings import Settings
    from bridge.table.store import Record, Store, TableName

Verdict = tuple[Literal["ok", "note", "FIX"], str]
_RESTORE = "To get it back, put an earlier file from the folder `backups` in the store's place."


def doctor(
    data: Data = DEFAULT_DATA,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The one that the bridge is to use.")] = 8765,
) -> None:
    """Check the set-up, and say what to change."""
    print(f"Duel Bridge {__version__}, Python {platform.python_version()}, {platform.system()} {platform.release()}\n")
    to_fix = 0
    for check in (_store_and_settings(data), _templates(data), _port(port), _foundry()):
        for verdict, text in check:
            print(f"{verdict:<5} {text}", flush=True)
            to_fix += verdict == "FIX"
    print(f"\n{to_fix} to fix." if to_fix else "\nNothing to fix.", "For Foundry's side, use the module's self-check.")
    raise typer.Exit(1 if to_fix else 0)


def _store_and_settings(data: Path) -> Iterator[Verdict]:
    from bridge.publish.settings import read_settings
    from bridge.table.store import FILE_NAME, Store

    yield _writable(data, "The data folder", "Choose another with --data.")
    tables: list[TableName] = []
    try:
        if (data / FILE_NAME).is_file():
            with Store(data) as store:
                store.check()
                tables = store.tables()
                yield from _store(store, tables, data)
    except BridgeError as error:
        yield "FIX", str(error)
    try:
        yield from _settings(read_settings(data), tables, data)
    except BridgeError as error:
        yield "FIX", str(error)


def _store(store: "Store", tables: "list[TableName]", data: Path) -> Iterator[Verdict]:
    from bridge.table.backups import backups
    from bridge.table.damaged_records import described, find_damage
    from bridge.table.night_index import RECAP_FACTS
    from bridge.table.table import Table

    damaged = {table.name: found for table in tables if (found := find_damage(store, table.id, _check_shape))}
    for name, found in damaged.items():
        yield "FIX", f"The table '{name}' has damage, and goes on without {described(found)}. {_RESTORE}"
    if not damaged:
        yield "ok", f"The store is sound. Tables: {', '.join(table.name for table in tables) or 'none yet'}."
    for path in backups(data)[:1]:
        yield "ok", f"The newest backup is {path}."
    for table in tables:
        for topic, question in Table(store, table).questions.items():
            if topic.startswith(RECAP_FACTS):
                yield "note", f"Waiting for you at '{table.name}': {question.text}"


def _check_shape(record: "Record") -> None:
    from bridge.publish.campaign.exports import Export
    from bridge.publish.receipts import read_receipt
    from bridge.publish.settings import DESTINATIONS
    from bridge.story import stored
    from bridge.story.debrief.screen import ASIDE
    from bridge.table.album import CAPTION, PICTURE, Caption, read_picture
    from bridge.table.arrangement import ARRANGED, BY_HAND, Arrangement
    from bridge.table.imports import check_old_chat
    from bridge.table.nights import OwnWords

    about = record.subject.rpartition(":")[2] if record.kind == "fact" else record.kind
    adapters: dict[str, TypeAdapter[Any]] = {
        "recap": stored.STORED,
        "listing": stored.LISTING,
        "paragraphs": stored.EDITS,
        "debrief": stored.DEBRIEF,
        "lines": ASIDE,
    }
    models: dict[str, type[BaseModel]] = {"export": Export, "vault": Export, CAPTION: Caption, ARRANGED: Arrangement}
    if adapter := adapters.get(about):
        adapter.validate_json(record.body)
    elif about in models:
        models[about].model_validate_json(record.body)
    elif about in DESTINATIONS:
        read_receipt(record)
    elif about == PICTURE:
        read_picture(record)
    elif about == BY_HAND:
        OwnWords(**json.loads(record.body))
    else:
        check_old_chat(record)


def _settings(settings: "Settings", tables: "list[TableName]", data: Path) -> Iterator[Verdict]:
    reach = "is open to your network" if settings.open_to_network else "answers only this computer"
    yield "ok", f"The settings are sound. The bridge {reach}."
    names = {table.name.casefold(): table.name for table in tables}
    for name in settings.tables:
        if tables and name.casefold() not in names:
            yield "FIX", f"The settings name a table '{name}', but there is none. {suggest(name, names.values())}"
    if tables:
        yield _writable(
            settings.folder_of(tables[0], data).parent, "The recap folder", "Choose another in the settings."
        )
    for table in tables:
        if address := settings.of(table.name).discord_webhook:
            yield asyncio.run(_webhook(table.name, address))


def _writable(folder: Path, what: str, cure: str) -> Verdict:
    """One that isn't there yet will be made, so the nearest folder above it is tried."""
    try:
        with TemporaryFile(dir=next(each for each in (folder, *folder.resolve().parents) if each.exists())) as file:
            file.write(b"?")
    except (OSError, StopIteration) as error:
        return "FIX", f"{what}, {folder}, cannot be written: {getattr(error, 'strerror', 'no such drive')}. {cure}"
    return "ok", f"{what} is {folder}."


async def _webhook(table: str, address: str) -> Verdict:
    from bridge.publish.webhook import open_webhook

    try:
        async with open_webhook(address) as webhook:
            return "ok", f"Discord knows the webhook of '{table}' as '{await webhook.name()}'."
    except BridgeError as error:
        return "FIX", f"The webhook of '{table}': {error}"


def _templates(data: Path) -> Iterator[Verdict]:
    from bridge.publish.template_faults import passed_over, template_faults
    from bridge.table.store import own_templates

    faults = template_faults(own_templates(data))
    yield from (("FIX", fault) for fault in faults)
    if not faults and own_templates(data).is_dir():
        yield "ok", "Your own templates load."
        yield from (("note", each) for each in passed_over(own_templates(data)))


def _port(port: int) -> Iterator[Verdict]:
    url = f"http://127.0.0.1:{port}"
    try:
        socket.create_server(("127.0.0.1", port)).close()
        yield "note", f"No bridge is running at {url}. Start one with the launcher, or with `duel-bridge serve`."
    except OSError:
        if (version := asyncio.run(running_version(url))) == __version__:
            yield "ok", f"A bridge is running at {url}."
        elif version:
            yield "FIX", f"The bridge at {url} is version {version}. Close its window, and start it again."
        else:
            yield "FIX", f"Another program has port {port}. Close it, or give `serve` another port with --port."


async def running_version(url: str) -> str | None:
    """Of the bridge at that address, if there is one."""
    import aiohttp

    with suppress(aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError):
        async with aiohttp.request("GET", f"{url}/health", timeout=aiohttp.ClientTimeout(total=5)) as response:
            health = await response.json()
            return str(health["version"]) if "protocol" in health else None
    return None


def _foundry() -> Iterator[Verdict]:
    from bridge.server.local_foundry import find_foundry
    from bridge.server.module_install import installed_version

    if (foundry := find_foundry()) is None:
        yield "note", "No Foundry was found on this computer. For a hosted game, upload the module's zip."
    elif (version := installed_version(foundry)) == __version__:
        yield "ok", f"The module is installed in {foundry}."
    elif version:
        yield "FIX", f'The module in Foundry is version {version}. Run: duel-bridge module --install "{foundry}"'
    else:
        yield "note", f'The module is not in the Foundry here. To add it: duel-bridge module --install "{foundry}"'
