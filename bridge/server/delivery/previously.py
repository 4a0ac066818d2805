"""Posts the last game's "Previously…" paragraph to Foundry's chat, and tells the GM when a drop outdates it."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from html import unescape
from typing import Any

from bridge.errors import Refusal
from bridge.protocol.effects import PostChat
from bridge.publish.foundry import chat_html
from bridge.publish.prose import Prose
from bridge.server.hub import Hub
from bridge.server.room import Room
from bridge.server.troubles import report_copies, require_sound_secrets
from bridge.story.languages import language_of
from bridge.story.storyteller import Storyteller
from bridge.table.nights import NightEntry
from bridge.translatable import _


async def post_previously(hub: Hub, room: Room, request: str | None = None) -> dict[str, Any]:
    """A `request` that was answered before posts nothing."""
    heading, text = await hub.tell(room, _previously)
    require_sound_secrets(hub, room)
    if request and (stored := hub.store.result_of(room.table.id, request)):
        result: dict[str, Any] = json.loads(stored)
        return result
    with hub.changing(room, request) as table:
        table.add_effect(PostChat(html=chat_html(text, heading)))
        result = table.change.result = {"text": str(text)}
    return result


def _previously(teller: Storyteller) -> tuple[str, str]:
    if last := teller.last_finished():
        if text := _previously_of(teller, last):
            return language_of(teller.style.language).term("previously"), text
        raise Refusal("nothing-to-tell", _("All that it could tell is dropped. Write your own, on that night's page."))
    raise Refusal("nothing-to-tell", _("There is no earlier game to tell of yet. Try again when your next one starts."))


def _previously_of(teller: Storyteller, night: NightEntry) -> Prose:
    (listing,) = teller.listings([night])
    return Prose(listing.previously, listing.previously_formatted)


@asynccontextmanager
async def naming_outdated_post(hub: Hub, room: Room, key: str) -> AsyncIterator[None]:
    """Round a drop on that night or duel."""

    def words(teller: Storyteller) -> str:
        night = teller.night_with(key)
        return unescape(chat_html(text)) if night and (text := _previously_of(teller, night)) else ""

    def is_outdated(teller: Storyteller) -> bool:
        return before not in ("", words(teller)) and any(before in post for post in teller.past.chat_posts())

    before = await hub.tell(room, words)
    yield
    if await hub.tell(room, is_outdated):
        report_copies(
            hub, room, [_("The “Previously…” that the bridge has posted in Foundry’s chat. Delete it there.")]
        )
