"""Keeps the Journal's entries for heroes, foes and places in step with the nights that are there."""

import json

from bridge.protocol.effects import IndexEntry, WriteJournalIndex
from bridge.publish.campaign.journal import index_entries
from bridge.publish.campaign.sent_nights import revision_of, sent_nights
from bridge.server.hub import Hub
from bridge.server.room import Room
from bridge.story.languages import language_of
from bridge.story.own_templates import OwnTemplates
from bridge.story.storyteller import Storyteller
from bridge.table.table import Table

INDEX = "journal-index"
"""The fact that has the revision of each entry and of the nights that they tell, and the effect that last wrote any."""
_Due = tuple[WriteJournalIndex, dict[str, str], str]


async def next_index(hub: Hub, room: Room, templates: OwnTemplates) -> _Due | None:
    """It also has all that an earlier effect was for, if Foundry has yet to carry that out, or could not."""
    known = room.table.fact(INDEX) or {"revisions": {}, "keys": [], "effect": ""}
    done = room.table.store.latest(room.table.id, "effect-done", known["effect"])
    owed = set() if done and not json.loads(done.body)["problem"] else set(known["keys"])

    def find_due(teller: Storyteller) -> _Due | None:
        # An import gives them other numbers, but must send nothing. Those go with the next change.
        if (nights := revision_of(teller, sent_nights(teller, "journal"))) == known.get("nights"):
            return None
        every = index_entries(teller)
        if (revisions := {key: each.revision for key, each in every.items()}) == known["revisions"]:
            return None
        due = (key for key in every if key in owed or revisions[key] != known["revisions"].get(key))
        entries = [IndexEntry(key=key, title=every[key].title, html=every[key].html()) for key in due]
        gone = sorted({*known["revisions"], *owed} - {*every})
        folder = language_of(teller.style.language).term("journal.names")
        return WriteJournalIndex(entries=entries, gone=gone, folder=folder), revisions, nights

    return await hub.tell(room, find_due, templates)


def send_index(table: Table, effect: WriteJournalIndex, revisions: dict[str, str], nights: str) -> None:
    table.withdraw_effect((table.fact(INDEX) or {}).get("effect", ""))
    keys = [*(each.key for each in effect.entries), *effect.gone]
    table.remember(INDEX, {"revisions": revisions, "nights": nights, "keys": keys, "effect": table.add_effect(effect)})
