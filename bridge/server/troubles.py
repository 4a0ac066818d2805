"""Tells the GM what needs their hand: damaged records, and copies of a recap that could not be brought up to date."""

from collections.abc import Sequence
from pathlib import Path

from bridge.chronicle import Cast
from bridge.errors import Refusal
from bridge.server.hub import Hub
from bridge.server.room import Room
from bridge.story.hiding.redact import Redactor
from bridge.story.storyteller import Storyteller
from bridge.table.damaged_records import described
from bridge.table.held_back import DAMAGE, may_hold_secrets, recaps_are_held
from bridge.table.night_index import RECAP_FACTS
from bridge.translatable import _, from_recipe, joined, recipe_of

_COPIES = f"{RECAP_FACTS}copies"
_MOST_NAMED = 8


def report_damage(hub: Hub, room: Room) -> None:
    """Each record is named once."""
    table = room.table
    damaged, named = hub.store.damaged(table.id), table.fact(DAMAGE) or []
    if any(each.seq not in named for each in damaged):
        text = _("The bridge’s store has damage, and is going on without {described}.", described=described(damaged))
        if any(map(may_hold_secrets, damaged)):
            text = joined(
                " ", (text, _("Check the Cast page and your edits: recaps are held back until you click OK."))
            )
        with hub.changing(room):
            table.remember(DAMAGE, [each.seq for each in damaged])
        copies = _("Earlier copies of the store are in {folder}.", folder=hub.folder / "backups")
        hub.report(room, DAMAGE, joined(" ", (text, copies)))


def require_sound_secrets(hub: Hub, room: Room) -> None:
    """Call it after reading the Cast and the edits, and before anything leaves."""
    report_damage(hub, room)
    if recaps_are_held(room.table):
        raise Refusal("held-back", _("Recaps are held back. See the note on the bridge’s home page."))


def changed_file(path: Path) -> str:
    return _("{path}, which is left alone so that your changes to it aren’t lost.", path=path)


async def report_chat_posts(hub: Hub, room: Room, before: Cast) -> None:
    """Those with a name that has been hidden or changed since the Cast was as `before`."""
    now = room.table.cast()
    fresh = Cast(
        merge=dict(now.merge.items() - before.merge.items()),
        places=dict(now.places.items() - before.places.items()),
        hide=tuple({*now.hide} - {*before.hide}),
        hide_places=tuple({*now.hide_places} - {*before.hide_places}),
    )

    def count(teller: Storyteller) -> int:
        redactor = Redactor(fresh, language=teller.style.language)
        return sum(redactor.text(text) != text for text in teller.past.chat_posts())

    if fresh != Cast() and (posts := await hub.tell(room, count)):
        line = _("{posts} of the lines that the bridge has posted in Foundry’s chat. Delete them there.", posts=posts)
        report_copies(hub, room, [line])


def report_copies(hub: Hub, room: Room, copies: Sequence[str]) -> None:
    """They join any that the GM has yet to see."""
    if not copies:
        return
    unseen = from_recipe(room.table.fact(_COPIES)) if _COPIES in room.table.questions else []
    every = list(dict.fromkeys((*(unseen or ()), *copies)))
    rest = len(every) - _MOST_NAMED
    more = _("And {rest} more, each marked on its night’s page.", rest=rest) if rest > 0 else None
    with hub.changing(room) as table:
        table.remember(_COPIES, recipe_of(every))
    lead = _("These were not brought up to date, and may show what you have since hidden or changed:")
    hub.report(room, _COPIES, joined("\n• ", (lead, *every[:_MOST_NAMED], more)))
