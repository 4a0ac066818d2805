"""An import that a page has begun, from reading the chat to its report. It runs on another thread."""

from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from aiohttp import web

from bridge.errors import BridgeError
from bridge.foundry.worlds import AmbiguousDates, ChatLog, DateOrder, open_chat
from bridge.server.hub import FAULT, log
from bridge.story.old_chat import ImportReport, add_old_chat, is_another_campaign, require_chat
from bridge.table.pictures import WorldPictures
from bridge.table.store import Store
from bridge.translatable import _

_PATIENCE_SECONDS = 20
"""A browser that has sent no picture for so long has been closed."""


def scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="duel-bridge-", ignore_cleanup_errors=True)


class _Stopped(Exception):
    pass


@dataclass
class BrowserPictures:
    """Those of a dropped folder. Which are wanted is known only once its stores are read, so they follow."""

    wanted: list[str] | None = None
    folder: TemporaryDirectory[str] = field(default_factory=scratch_folder)
    is_complete: bool = False
    news: Event = field(default_factory=Event)

    def file(self, number: int) -> Path:
        return Path(self.folder.name) / str(number)

    def wait(self) -> None:
        while not self.is_complete and self.news.wait(_PATIENCE_SECONDS):
            self.news.clear()
        self.is_complete = True

    def read(self, path: str) -> bytes | None:
        self.wait()
        file = self.file(self.wanted.index(path)) if self.wanted and path in self.wanted else None
        return file.read_bytes() if file and file.is_file() else None

    def complete(self) -> None:
        self.is_complete = True
        self.news.set()


@dataclass
class Importing:
    name: str
    path: Path
    scratch: TemporaryDirectory[str] | None = None
    """Holds what was dropped. A world on this computer is read where it lies."""
    left_behind: list[str] = field(default_factory=list)
    """The stores that the browser had no room for."""
    sent: BrowserPictures | None = None
    stage: str | None = field(default_factory=lambda: _("Reading the chat"))
    """None when the work is over, or is waiting for an answer."""
    done: float = 0
    unclear_date: str | None = None
    order: DateOrder | None = None
    is_in_doubt: bool = False
    """It looks like another campaign, and the GM is being asked."""
    is_confirmed: bool = False
    problem: str | None = None
    warnings: tuple[str, ...] = ()
    report: ImportReport | None = None
    is_reported: bool = False
    is_stopped: bool = False

    @property
    def is_asking(self) -> bool:
        return bool(self.unclear_date) or self.is_in_doubt

    def run(self, data: Path, table: int) -> None:
        try:
            self._run(data, table)
        except AmbiguousDates as error:
            self.unclear_date = error.example
        except BridgeError as error:
            self.problem = str(error)
        except _Stopped:
            pass
        except Exception:
            log.exception("Old chat could not be imported.")
            self.problem = FAULT
        if not self.is_asking:
            self._tidy()

    def stop(self) -> None:
        self.is_stopped = True
        if self.sent:
            self.sent.complete()
        if self.stage is None:
            self._tidy()

    def _tidy(self) -> None:
        for folder in filter(None, (self.scratch, self.sent.folder if self.sent else None)):
            folder.cleanup()

    def _run(self, data: Path, table: int) -> None:
        chat = open_chat(self.path, progress=self._progress, date_order=self.order, name=self.name)
        require_chat(chat, self.name)
        self.warnings, pictures = self._warnings(chat), WorldPictures(self.path, chat)
        if self.sent:
            self.sent.wanted = pictures.paths
        with Store(data) as store:
            if not self.is_confirmed and is_another_campaign(store, table, chat):
                if self.sent:
                    self.sent.wait()  # The browser lets go of the dropped folder when it shows the question.
                self.is_in_doubt = True
                return
            self.stage, self.done = _("Writing the recaps"), 0
            self.report = add_old_chat(
                *(store, table, chat, self.name, self._progress),
                pictures=pictures,
                data_folder=None if self.scratch else self.path.parent.parent,
                read=self.sent.read if self.sent else None,
            )

    def _warnings(self, chat: ChatLog) -> tuple[str, ...]:
        left = (
            _(
                "The {store} store was left behind, as it is too large to upload, so these recaps may lack what it "
                "holds. For all of it, take this import back, and choose the world from the list or use the command.",
                store=store,
            )
            for store in self.left_behind
        )
        missed = tuple(f"The {store} store" for store in self.left_behind)
        return *left, *(each for each in chat.warnings if not each.startswith(missed))

    def _progress(self, done: int, total: int) -> None:
        if self.is_stopped:
            raise _Stopped
        self.done = done / max(total, 1)


@dataclass
class Importer:
    """One runs at a time, as years of chat take a good deal of memory."""

    latest: dict[int, Importing] = field(default_factory=dict)
    """By table."""
    is_receiving: bool = False

    @property
    def is_busy(self) -> bool:
        return self.is_receiving or any(each.stage for each in self.latest.values())

    def forget(self, table: int) -> None:
        if importing := self.latest.pop(table, None):
            importing.stop()


IMPORTER = web.AppKey("importer", Importer)


async def stop_importing(app: web.Application) -> None:
    for table in list(app[IMPORTER].latest):
        app[IMPORTER].forget(table)
