"""Every table that this bridge serves."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from aiohttp import web

from bridge.arenas import Arenas
from bridge.errors import BridgeError
from bridge.protocol.replies import NewCatalogue, Notice
from bridge.protocol.requests import Request
from bridge.server.room import Room
from bridge.story.own_templates import OwnTemplates
from bridge.story.storyteller import AS_PUBLISHED, Storyteller, Style
from bridge.table.history import History
from bridge.table.night_index import RECAP_FACTS
from bridge.table.questions import to_read
from bridge.table.seats import Seat
from bridge.table.start_forms import catalogue
from bridge.table.store import Store, StoreFailed, TableName
from bridge.table.table import Change, Table
from bridge.translatable import _, joined

T = TypeVar("T")
Listener = Callable[[Room, Change], None]
SlowHandler = Callable[[Any, Room, Seat], Awaitable[dict[str, Any]]]

log = logging.getLogger("bridge")

FAULT = _("The bridge hit a fault of its own. Its window has details for a bug report.")
_FAULT_TOPIC = f"{RECAP_FACTS}fault"


@dataclass(frozen=True)
class Address:
    host: str = "127.0.0.1"
    port: int = 8765
    public_url: str | None = None
    """Where a proxy with TLS offers this bridge."""

    @property
    def url(self) -> str:
        """As this computer reaches it."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(self.host, self.host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


class Hub:
    def __init__(self, store: Store, address: Address) -> None:
        self.store, self.address = store, address
        self.rooms: dict[int, Room] = {}
        self.listeners: list[Listener] = []
        """Each hears of every stored change, and must return at once."""
        self.slow_handlers: dict[type[Request], SlowHandler] = {}
        """For requests that take long. Answers to later requests may overtake theirs."""
        self.unread_faults: list[str] = []
        """Those that no table could be given yet, or that the store could not take. The pages show them."""
        self._tasks: dict[asyncio.Task[None], Room | None] = {}
        self._readers = ThreadPoolExecutor(2, "history")

    @property
    def folder(self) -> Path:
        return self.store.folder

    def room(self, name: TableName) -> Room:
        if name.id not in self.rooms:
            room = self.rooms[name.id] = Room(Table(self.store, name))
            for text in list(self.unread_faults):
                self.report(room, _FAULT_TOPIC, text)
        return self.rooms[name.id]

    def close_room(self, room: Room) -> None:
        """Its table has been removed, and its codes with it."""
        room.check_codes(room.connections)
        del self.rooms[room.table.id]
        for task in [task for task, its in self._tasks.items() if its is room]:
            task.cancel()

    @contextmanager
    def changing(self, room: Room, request: str | None = None) -> Iterator[Table]:
        """For a change that `table.requests` doesn't make. Don't await inside."""
        with room.table.changing(request) as change:
            yield room.table
        self.announce(room, change)

    def announce(self, room: Room, change: Change) -> None:
        room.announce(change)
        if change.records:
            for listener in self.listeners:
                listener(room, change)
        if table_duel := room.table.current_duel:
            # Hundreds of tables' prompts, kept until their next moves, would make each sweep of the collector long.
            table_duel.forget_prompts()

    def send_catalogue(self) -> None:
        """To every table's GM, as they share the arenas."""
        news = NewCatalogue(catalogue=catalogue(Arenas(self.store.templates))[0])
        for room in self.rooms.values():
            room.send(news)

    async def tell(
        self,
        room: Room,
        work: Callable[[Storyteller], T],
        templates: OwnTemplates | None = None,
        style: Style = AS_PUBLISHED,
    ) -> T:
        """Runs slow work on a table's past in another thread, with its own connection to the store."""

        def run() -> T:
            with Store(self.folder) as store:
                own = templates or OwnTemplates(store.templates)
                return work(Storyteller(History(store, room.table.id), own, style, keeps=True))

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    def spawn(self, work: Coroutine[Any, Any, None], on_failure: str, room: Room | None = None) -> None:
        """Runs in the background until the bridge stops. A fault is told to the GM, and harms nothing else."""

        def finished(task: asyncio.Task[None]) -> None:
            del self._tasks[task]
            if not task.cancelled() and (error := task.exception()):
                self.failed(on_failure, error, room)

        task = asyncio.create_task(work)
        self._tasks[task] = room
        task.add_done_callback(finished)

    def failed(self, what: str, error: BaseException, room: Room | None = None) -> None:
        """With no `room`, it concerns the whole bridge."""
        is_known = isinstance(error, BridgeError)
        text = joined(" ", (what, str(error) if is_known else FAULT))
        log.error("%s", text, exc_info=None if is_known else error)
        if room is None and text not in self.unread_faults:
            self.unread_faults.append(text)
        for each in [room] if room else list(self.rooms.values()):
            self.report(each, _FAULT_TOPIC, text)

    def report(self, room: Room, topic: str, text: str) -> None:
        """As a question, which waits for the GM in Foundry and on the pages."""
        try:
            with self.changing(room) as table:
                table.ask(to_read(topic, text))
        except StoreFailed:
            room.send(Notice(text=text))
            self.unread_faults += [] if text in self.unread_faults else [text]
        else:
            self.unread_faults = [each for each in self.unread_faults if each != text]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await asyncio.to_thread(self._readers.shutdown, cancel_futures=True)


HUB = web.AppKey("hub", Hub)
