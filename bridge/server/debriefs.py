"""Answers the requests of a night's debrief: the GM's screen, saving it, and the players' lines."""

import asyncio
from collections import defaultdict
from dataclasses import asdict
from typing import Any

from bridge import limits
from bridge.errors import Refusal
from bridge.protocol.requests import GetDebrief, OfferLine, SaveDebrief
from bridge.protocol.views import DebriefView
from bridge.publish.settings import DESTINATIONS
from bridge.server.delivery.delivery import Delivery
from bridge.server.delivery.scheduler import Scheduler
from bridge.server.hub import Hub
from bridge.server.retelling import follow_threads
from bridge.server.room import Room
from bridge.server.troubles import report_chat_posts
from bridge.story.debrief.answers import LONGEST, Answers, edits_for
from bridge.story.debrief.screen import aside_topic, debrief_rows
from bridge.story.draft import Finding
from bridge.story.editing.editor import Changes, Editor, save_changes
from bridge.story.naming.name_search import key_of
from bridge.story.pictures.choices import art_choices, portrait_choices
from bridge.story.storyteller import Storyteller
from bridge.table import debrief_wait
from bridge.table.nights import SILENCE, NightEntry
from bridge.table.questions import to_read
from bridge.table.seats import Seat
from bridge.table.table import Table
from bridge.translatable import _, counted, dated, listed


def _new_pictures(teller: Storyteller, night: NightEntry) -> list[str]:
    """Only on the night that one arrives, as some GMs never want a map shown."""
    if not (arrived := {(each.kind, key_of(each.name)) for each in teller.gallery.album.since(night.start)}):
        return []
    (listing,) = teller.names_in([night])
    art = art_choices(teller, (place for place in listing.places if ("art", key_of(place)) in arrived))
    faces = portrait_choices(teller, (name for name, _leads in listing.people if ("portrait", key_of(name)) in arrived))
    if not (waiting := [each.label for each in (*art, *faces) if each.waits and not each.ticked]):
        return []
    return [_("New pictures wait for your tick on the bridge’s Cast page: {names}.", names=listed(waiting))]


class Debriefs:
    def __init__(self, hub: Hub, scheduler: Scheduler) -> None:
        self._hub, self._scheduler = hub, scheduler
        self._saving: dict[Room, asyncio.Lock] = defaultdict(asyncio.Lock)
        hub.slow_handlers |= {GetDebrief: self._show, SaveDebrief: self._save, OfferLine: self._offer}

    async def _show(self, request: GetDebrief, room: Room, seat: Seat) -> dict[str, Any]:
        def fill_in(teller: Storyteller) -> tuple[NightEntry, DebriefView]:
            night = debriefed(teller, request.night)
            rows, warnings = debrief_rows(teller, night), (*teller.draft(night).warnings, *_new_pictures(teller, night))
            waiting = night == debrief_wait.last_ended(teller.nights)
            return night, DebriefView(night.key, night.date.isoformat(), rows, warnings, LONGEST, waiting)

        night, view = await self._hub.tell(room, fill_in)
        is_unsent = all(Delivery(self._hub, room, night.key, to).receipt.offered != night.play for to in DESTINATIONS)
        view.waiting &= is_unsent and debrief_wait.until(room.table) is not None
        return asdict(view)

    async def _save(self, request: SaveDebrief, room: Room, seat: Seat) -> dict[str, Any]:
        def read(teller: Storyteller) -> tuple[NightEntry, bool, tuple[Finding, ...], Changes]:
            editor = Editor.of_night(teller, night := debriefed(teller, request.night))
            is_last = night == debrief_wait.last_ended(teller.nights)
            return night, is_last, editor.draft.findings, edits_for(editor, request.changes)

        async with self._saving[room]:
            if self._was_done(request.id, room):
                return {}
            night, is_last, findings, edits = await self._hub.tell(room, read)
            with self._hub.changing(room, request.id) as table:
                answers, cast = Answers(table, night), table.cast()
                answers.change(request.changes, findings)
                answers.keep()
                save_changes(table, edits)
                if all(row.id in request.seen for row in answers.unaccepted()):
                    table.close_question(aside_topic(night))
                if is_last:
                    debrief_wait.end(table)
            await follow_threads(self._hub, room, night.key)
        await report_chat_posts(self._hub, room, cast)
        self._scheduler.soon(room)
        return {}

    async def _offer(self, request: OfferLine, room: Room, seat: Seat) -> dict[str, Any]:
        # Only a relay can say whose character is whose.
        own = request.sender.characters if seat.user and request.sender else []
        if not seat.user or (request.text and request.speaker not in own):
            raise Refusal("not-yours", _("A player offers a line in Foundry, as their own character."))
        if len(request.text or "") > limits.OFFER_LENGTH:
            raise Refusal(
                "too-long",
                _("A line for the recap takes at most {offer_length} characters.", offer_length=limits.OFFER_LENGTH),
            )
        night = await self._hub.tell(room, debriefed)
        with self._hub.changing(room, request.id) as table:
            answers = Answers(table, night)
            is_offer = not self._was_done(request.id, room)
            if is_offer and request.text is not None and answers.offer(seat.user, request.speaker, request.text):
                answers.keep()
                _tell_the_gm(table, night, answers)
                self._scheduler.soon(room)
        line = answers.line_of(seat.user)
        said = {"speaker": line.speaker, "text": line.text, "accepted": answers.is_accepted(line)} if line else {}
        unsaid = {"speaker": "", "text": "", "accepted": False}
        return {"night": night.key, "date": night.date.isoformat(), "longest": limits.OFFER_LENGTH} | unsaid | said

    def _was_done(self, request: str, room: Room) -> bool:
        return self._hub.store.result_of(room.table.id, request) is not None


def debriefed(teller: Storyteller, key: str = "last") -> NightEntry:
    """Until something is kept about a night, its key moves with its start, as by late chat or a hidden duel."""
    named = reversed(teller.so_far) if key == "last" else (it for it in reversed(teller.nights) if key in it.keys)
    around = (it for it in teller.nights if key.isdecimal() and it.start - SILENCE <= int(key) <= it.end)
    if found := next(named, None) or next(around, None):
        return found
    raise Refusal(
        "no-night", _("There is no game night to tell of yet.") if key == "last" else _("There is no such night.")
    )


def _tell_the_gm(table: Table, night: NightEntry, answers: Answers) -> None:
    """The question is new each time, which is how an open debrief knows to look again."""
    table.close_question(aside_topic(night))
    if speakers := [row.speaker for row in answers.unaccepted()]:
        text = counted(
            "{names} offers a line for the recap of {day}.",
            "{names} offer lines for the recap of {day}.",
            len(speakers),
            names=listed(speakers),
            day=dated(night.date, _("d MMMM")),
        )
        table.ask(to_read(aside_topic(night), text).model_copy(update={"debrief": night.key}))
