"""One client's outgoing messages. Each client has its own queue, so that a slow one holds nobody up."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web
from pydantic import BaseModel

from bridge import limits
from bridge.protocol.replies import ForGuests
from bridge.protocol.requests import World
from bridge.shipped_files import USUAL_LANGUAGE
from bridge.table.seats import Seat
from bridge.translatable import translated

_VIEW = object()


@dataclass(eq=False)
class Connection:
    socket: web.WebSocketResponse
    seat: Seat
    client: str
    code: str = field(repr=False)
    language: str = USUAL_LANGUAGE
    guest_languages: frozenset[str] = frozenset()
    world: World | None = None
    """The Foundry world that it is in, if it has said."""
    other_world: bool = False
    """That is not the table's world."""
    owes_roster: bool = False
    """It is a module whose world only its roster will tell."""
    relaying: bool | None = None
    """What it was last told."""
    effects_sent: set[str] = field(default_factory=set)
    one_slow_request: asyncio.Lock = field(default_factory=asyncio.Lock)
    _queue: deque[object] = field(default_factory=deque)
    _view: bytes | None = None
    _waiting_bytes: int = 0
    closing: bool = False
    _wake: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_foundry(self) -> bool:
        return self.client == "foundry" and self.seat.role == "gm"

    @property
    def may_relay(self) -> bool:
        return self.is_foundry and not self.other_world

    def frame(self, message: BaseModel, language: str | None = None) -> bytes:
        own = translated(message, language or self.language)
        if isinstance(message, ForGuests) and (others := self.guest_languages - {self.language}):
            own = own.model_copy(update={"translations": {each: translated(message, each) for each in others}})
        return own.model_dump_json().encode()

    def send(self, message: BaseModel, language: str | None = None) -> None:
        """In the `language` of whoever asked, if that was a guest."""
        frame = self.frame(message, language)
        self._waiting_bytes += len(frame)
        if self._waiting_bytes > limits.UNREAD_BYTES:
            # It will reconnect, resend and be brought up to date.
            self._queue.clear()
            self.close()
        elif not self.closing:
            self._queue.append(frame)
            self._wake.set()

    def show(self, view: bytes) -> None:
        """A view that is still waiting gives its place in the queue to the newer one."""
        if self._view is None:
            self._queue.append(_VIEW)
        self._view = view
        self._wake.set()

    def close(self) -> None:
        """After what is queued has gone."""
        self.closing = True
        self._wake.set()

    async def write(self) -> None:
        with suppress(ConnectionError):
            while self._queue or not self.closing:
                if not self._queue:
                    self._wake.clear()
                    await self._wake.wait()
                    continue
                frame = self._queue.popleft()
                if isinstance(frame, bytes):
                    self._waiting_bytes -= len(frame)
                else:
                    frame, self._view = self._view or b"", None
                await self.socket.send_frame(frame, web.WSMsgType.TEXT)
            await self.socket.close()
