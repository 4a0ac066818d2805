"""A table's past, read for recaps. It is slow beside a move, so the server reads it on another thread."""

from collections.abc import Callable, Mapping
from html import unescape
from typing import TypeVar

from bridge.foundry.documents import Audience, Happening, Roster
from bridge.foundry.documents.roster import combined
from bridge.foundry.happening_reader.handouts import quest_endings
from bridge.protocol.effects import DeleteChat, PostChat
from bridge.table.aliases import Alias
from bridge.table.arrangement import ARRANGED
from bridge.table.damaged_records import read_effect, stored_duel
from bridge.table.imports import IMPORT, Import, OldWorld, imports, read_world
from bridge.table.night_index import PLAY, RECAP_FACTS
from bridge.table.night_list import NightList
from bridge.table.nights import SILENCE, Night, NightEntry, Span
from bridge.table.past import Past
from bridge.table.store import OF_KIND, Record, Store
from bridge.table.table import now
from bridge.table.table_duel import TableDuel

T = TypeVar("T")

UP_TO_DATE = "published"
"""The kind of record which says that nothing before it is waiting to be published."""
REARRANGING = (IMPORT, ARRANGED)
"""The kinds of record that change a table's nights with no play."""
_ROSTERS = f"SELECT seq, at {OF_KIND} = 'fact' AND subject = 'roster' ORDER BY seq"
# The module sends a token again after an hour, so the night's own are never much older than its first record.
_TOKENS = (
    f"seq IN (SELECT seq {OF_KIND} = 'fact' AND subject = 'tokens' "
    f"AND at >= (SELECT at FROM records WHERE seq = ?) - {SILENCE} AND seq < ?) ORDER BY seq"
)
_AHEAD = 60_000


def _read_roster(record: Record) -> Roster:
    return Roster.model_validate_json(record.body)


class History(Past):
    def __init__(self, store: Store, table: int) -> None:
        super().__init__()
        self.store, self.table = store, table
        self._list = NightList(store, table)
        self.index = self._list.index
        self._worlds: dict[str, OldWorld] = {}

    def nights(self, audience: Audience = "players") -> list[NightEntry]:
        return self._list.entries(audience)

    def night(self, entry: NightEntry, audience: Audience = "players") -> Night:
        return self._list.read(entry, audience)

    def quest_endings(self, between: Span) -> list[Happening]:
        imported = (it for each in self.imports() for it in self._world(each.world).quest_endings if it.time in between)
        return [*quest_endings(self.index.happenings_in(between)), *imported]

    def aliases(self) -> set[Alias]:
        return {*self.index.aliases(), *(it for each in self.imports() for it in self._world(each.world).aliases)}

    def counts(self) -> Mapping[str, int]:
        return self._list.counts()

    def roster(self, entry: NightEntry | None = None) -> Roster:
        if entry is None:
            if heard := self.fact("roster"):
                return Roster.model_validate(heard)
            newest = max(self.imports(), key=lambda each: (each.source == "world", each.last), default=None)
            return self._world(newest.world).roster if newest else Roster()
        if not entry.worlds:
            return self._heard_roster(entry) if entry.is_heard else Roster()
        rosters = [self._world(each).roster for each in entry.worlds]
        if entry.is_heard and self.fact("roster"):
            rosters.insert(0, self._heard_roster(entry))
        # A lone store or a text export knows nothing of its world, and has nothing to add.
        known = [each for each in rosters if each.users or each.system] or rosters
        return known[0] if len(known) == 1 else combined(known, known)

    def imports(self) -> list[Import]:
        """Those that stand."""
        return [each for each in imports(self.store, self.table) if not each.taken_back]

    def taken_back(self) -> set[str]:
        return self.latest_of_each(IMPORT).keys() - {each.id for each in self.imports()}

    def _world(self, subject: str) -> OldWorld:
        if subject not in self._worlds:
            self._worlds[subject] = read_world(self.store, self.table, subject)
        return self._worlds[subject]

    def _heard_roster(self, entry: NightEntry) -> Roster:
        first, last = self.index.written_between(entry)
        every = self.store.query(_ROSTERS, self.table)
        # A roster goes just ahead of the first message that it bears on.
        own = [seq for seq, at in every if at < entry.start or (seq < first and at < entry.start + _AHEAD)][-1:]
        own += [
            seq for seq, at in every if entry.start <= at <= entry.end + SILENCE and (at <= entry.end or seq < last)
        ]
        # Chat that was fetched late also needs the roster that came with it, for whoever was new that night.
        late = [seq for seq, _ in every if seq < first][-1:] or [seq for seq, _ in every[:1]]
        records = (next(self.store.where("seq = ?", seq)) for seq in dict.fromkeys((*reversed(own), *late)))
        rosters = list(self.store.readable(self.table, records, _read_roster))
        named = self.store.readable(self.table, self.store.where(_TOKENS, self.table, first, last), _read_roster)
        roster = combined([*rosters, *named], rosters)
        if roster.settings is None:
            # An older module sent none, so a name-hiding module that is on today counts for that night too.
            return roster.model_copy(update={"modules": (*dict.fromkeys((*roster.modules, *self.roster().modules)),)})
        return roster

    def table_duel(self, duel: str) -> TableDuel:
        return stored_duel(self.store, self.table, duel) or super().table_duel(duel)

    def chat_posts(self) -> list[str]:
        records = self.store.records(self.table, ("effect",))
        effects = dict(self.store.readable(self.table, records, lambda record: (record.subject, read_effect(record))))
        deleted = {effect.effect for effect in effects.values() if isinstance(effect, DeleteChat)}
        return [unescape(it.html) for id, it in effects.items() if isinstance(it, PostChat) and id not in deleted]

    def latest(self, kind: str, subject: str, read: Callable[[Record], T]) -> T | None:
        return self.store.read_latest(self.table, kind, subject, read)

    def latest_of_each(self, kind: str, pattern: str = "*") -> dict[str, Record]:
        return self.store.latest_of_each(self.table, kind, pattern)

    def keep(self, kind: str, subject: str, body: str) -> None:
        """Not for a fact while the bridge is running, as its `Table` wouldn't see the change."""
        self.store.append(self.table, [Record(now(), kind, subject, body)])

    def caught_up_to(self) -> int:
        return int(self.store.query(f"SELECT coalesce(max(seq), 0) {OF_KIND} = ?", self.table, UP_TO_DATE)[0][0])

    def left_undone(self) -> tuple[int | None, bool]:
        """Since all was last published: the time of the last play, and whether anything else needs a look."""
        seen = self.caught_up_to()
        newest = f"seq = (SELECT max(seq) {OF_KIND} IN {PLAY} AND seq > ?)"
        played = next(self.store.where(newest, self.table, seen), None)
        others = (
            f"SELECT 1 {OF_KIND} IN {('night-ended', 'answered', 'fact', *REARRANGING)} AND seq > ? "
            f"AND (kind NOT IN ('answered', 'fact') OR subject = 'cast' OR subject GLOB '{RECAP_FACTS}*') LIMIT 1"
        )
        return played.at if played else None, bool(self.store.query(others, self.table, seen))
