"""What recaps are told from. `History` is a table's, and this a world's on disk. A script has an empty one."""

import json
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from typing import Any, TypeVar

from bridge.chronicle import Cast
from bridge.errors import Refusal
from bridge.foundry.documents import Audience, Happening, Roster
from bridge.foundry.happening_reader.handouts import quest_endings
from bridge.foundry.worlds import ChatLog
from bridge.shipped_files import LANGUAGES, USUAL_LANGUAGE
from bridge.table.aliases import Alias, on_sheets, spoken_under
from bridge.table.damaged_records import read_fact
from bridge.table.nights import Night, NightEntry, Span, split_nights
from bridge.table.store import Record
from bridge.table.table_duel import TableDuel
from bridge.table.undated_falls import with_undated_falls
from bridge.translatable import _

T = TypeVar("T")
LANGUAGE = "recap:language"
REPUBLISHED = "recap:republished"
"""How often the GM has asked for every published night to follow the language."""


def nights_of(log: ChatLog) -> list[Night]:
    return with_undated_falls(split_nights(log.messages, log.happenings), log)


class Past:
    """Whatever is kept here lasts only as long as this does."""

    def __init__(self, log: ChatLog | None = None, cast: Cast | None = None) -> None:
        self._log = log
        self._nights = {night.start: night for night in (nights_of(log) if log else ())}
        self._kept: dict[tuple[str, str], Record] = {}
        self.set_cast(cast or Cast())

    def set_cast(self, cast: Cast) -> None:
        self._kept["fact", "cast"] = Record(0, "fact", "cast", cast.model_dump_json())

    def nights(self, audience: Audience = "players") -> list[NightEntry]:
        """Every stretch of chat or duelling, oldest first."""
        return [NightEntry(each.start, each.end, str(each.start), each.is_play) for each in self._nights.values()]

    def night(self, entry: NightEntry, audience: Audience = "players") -> Night:
        return self._nights[entry.start]

    def roster(self, entry: NightEntry | None = None) -> Roster:
        """As it was on that night, or as it is now."""
        return self._log.roster if self._log else Roster()

    def quest_endings(self, between: Span) -> list[Happening]:
        """A GM often ticks a quest off after the game, when no night hears of it."""
        return quest_endings(each for each in (self._log.happenings if self._log else ()) if each.time in between)

    def aliases(self) -> set[Alias]:
        return {*on_sheets(self.roster()), *spoken_under(self._log.messages if self._log else ())}

    def counts(self) -> Mapping[str, int]:
        return self._log.counts if self._log else {}

    def table_duel(self, duel: str) -> TableDuel:
        raise Refusal("no-duel", _("This table has had no such duel."))

    def taken_back(self) -> set[str]:
        """The ids of imports."""
        return set()

    def chat_posts(self) -> list[str]:
        """What the bridge has posted to Foundry's chat, and not taken back."""
        return []

    def fact(self, key: str) -> Any:
        return self.latest("fact", key, read_fact)

    def cast(self) -> Cast:
        return self.latest("fact", "cast", lambda record: Cast.model_validate_json(record.body)) or Cast()

    def language(self) -> str:
        chosen = self.latest("fact", LANGUAGE, lambda record: str(json.loads(record.body)))
        return chosen if chosen in LANGUAGES else USUAL_LANGUAGE

    def latest(self, kind: str, subject: str, read: Callable[[Record], T]) -> T | None:
        return read(record) if (record := self._kept.get((kind, subject))) else None

    def latest_of_each(self, kind: str, pattern: str = "*") -> dict[str, Record]:
        return {it.subject: it for it in self._kept.values() if it.kind == kind and fnmatchcase(it.subject, pattern)}

    def read_each(self, kind: str, pattern: str, read: Callable[[Record], T]) -> Callable[[str], T | None]:
        """As `latest`, for many subjects at the cost of one query."""
        newest = self.latest_of_each(kind, pattern)

        def read_one(subject: str) -> T | None:
            try:
                return read(newest[subject]) if subject in newest else None
            except ValueError:
                return self.latest(kind, subject, read)

        return read_one

    def keep(self, kind: str, subject: str, body: str) -> None:
        self._kept[kind, subject] = Record(0, kind, subject, body)
