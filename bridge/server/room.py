"""A table and everyone connected to it."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

from pydantic import BaseModel

from bridge.protocol.replies import Effect, NewCatalogue, Refused, Relay, View
from bridge.server.connection import Connection
from bridge.table import paired_world, seat_links
from bridge.table.pairing_codes import open_with
from bridge.table.seats import Seat
from bridge.table.start_forms import catalogue
from bridge.table.table import Change, Table
from bridge.table.table_duel import TableDuel
from bridge.table.views import TableViews
from bridge.translatable import _

BAD_CODE = _(
    "That pairing code is wrong, or has been revoked. A player's link ends soon after its duel: ask your "
    "GM for a new one. The GM's code is on the bridge's home page."
)
_FOUNDRY_PLAYERS = Seat("player")


class Room:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.connections: list[Connection] = []
        self.delivering = asyncio.Lock()
        """Held while a receipt is being worked on, so that a click on Publish isn't overwritten."""
        self.editing = asyncio.Lock()
        """Held from reading a story's edits until they are saved, so that two clicks take turns."""

    @property
    def relay(self) -> Connection | None:
        return next((each for each in self.connections if each.may_relay), None)

    def join(self, connection: Connection) -> None:
        self._check_world(connection)
        connection.show(self._frame_for(connection, TableViews(self.table)))
        self.connections.append(connection)
        self._appoint_relay()

    def welcome_guests(self, connection: Connection, languages: Iterable[str]) -> None:
        connection.guest_languages = frozenset(languages)
        connection.send(NewCatalogue(catalogue=catalogue(self.table.arenas)[0]))
        connection.show(self._frame_for(connection, TableViews(self.table)))

    def leave(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self._appoint_relay()

    def announce(self, change: Change) -> None:
        """Passes on a change that is safely stored."""
        if change.alters_views:
            self.redraw()
        for notice in change.notices:
            self.send(notice)
        self._send_effects()

    def redraw(self) -> None:
        seat_links.keep_current(self.table)
        self.check_codes(each for each in self.connections if each.seat.role != "gm")
        views, frames = TableViews(self.table), dict[object, bytes]()
        for connection in self.connections:
            if not connection.closing:
                self._check_world(connection)
                # Each Foundry connection may have a world and guests of its own.
                is_plain = not (connection.is_foundry or connection.world or connection.guest_languages)
                alike = (connection.seat, connection.language) if is_plain else connection
                if alike not in frames:
                    frames[alike] = self._frame_for(connection, views)
                connection.show(frames[alike])
        self._appoint_relay()

    def check_codes(self, connections: Iterable[Connection]) -> None:
        """Cuts off those whose code has ended."""
        for connection in connections:
            if opened := open_with(self.table.store, connection.code):
                connection.seat = opened[1]
            else:
                connection.send(Refused(id=None, code="bad-code", message=BAD_CODE))
                connection.close()

    def send(self, message: BaseModel, *, watching: TableDuel | None = None) -> None:
        """To the GM, and to whoever is `watching` that duel."""
        for connection in self.connections:
            may_hear = connection.seat.role == "gm" or (watching and connection.seat.watches(watching))
            if may_hear and not connection.other_world:
                connection.send(message)

    def _check_world(self, connection: Connection) -> None:
        if connection.world:
            connection.other_world = not paired_world.is_paired(self.table, connection.world)

    def _frame_for(self, connection: Connection, views: TableViews) -> bytes:
        view = views[connection.seat]
        if connection.world and connection.other_world:
            asked = self.table.questions.get(paired_world.topic_of(connection.world))
            questions = [each for each in view.questions if asked and each.id == asked.id]
            view = replace(view, duel=None, last_duel=None, seats=[], shifts=[], questions=questions)
        players = views[_FOUNDRY_PLAYERS] if connection.may_relay else None
        return connection.frame(
            View(seq=self.table.seq, view=view, players=players, other_world=connection.other_world)
        )

    def _appoint_relay(self) -> None:
        """Tells each Foundry connection whether it is the relay, if that is news to it."""
        relay = self.relay
        for connection in self.connections:
            if connection.is_foundry and connection.relaying is not (connection is relay):
                connection.relaying, connection.effects_sent = connection is relay, set()
                connection.send(Relay(active=connection is relay, last_chat=self.table.clock.last_chat))
        self._send_effects()

    def _send_effects(self) -> None:
        if (relay := self.relay) and not relay.owes_roster:
            for effect_id, effect in self.table.effects.items():
                if effect_id not in relay.effects_sent:
                    relay.send(Effect(id=effect_id, do=effect))
            relay.effects_sent = set(self.table.effects)
