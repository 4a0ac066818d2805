"""How a table's log keeps its recaps and the GM's edits. What is stored gains only fields that have defaults."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import TypeAdapter

from bridge.chronicle import Cast
from bridge.models import digest
from bridge.story.debrief import Debrief
from bridge.story.draft import Blurb, Draft
from bridge.story.editing.edits import Edit
from bridge.story.listing import ListedNames, Listing
from bridge.table.night_index import RECAP_FACTS
from bridge.table.nights import NightEntry
from bridge.table.past import REPUBLISHED, Past
from bridge.table.store import Record

T = TypeVar("T")


@dataclass(frozen=True)
class Stored:
    """One night as it was told. When the night grows it is stored again, and this stays for copies that lag behind."""

    night: NightEntry
    draft: Draft
    previously: Blurb
    cast: Cast
    """As much of the Cast as the words depend on."""
    debrief: Debrief = field(default_factory=Debrief)

    def fits(self, cast: Cast, debrief: Debrief) -> bool:
        now = bearing_on(cast, self.draft).model_copy(update={"hide": self.cast.hide})
        return (now, debrief) == (self.cast, self.debrief) and {*self.cast.hide} <= {*cast.hide}


STORED, LISTING, EDITS = TypeAdapter(Stored), TypeAdapter(Listing), TypeAdapter(dict[str, Edit])
DEBRIEF, NAMES = TypeAdapter(Debrief), TypeAdapter(ListedNames)


def bearing_on(cast: Cast, draft: Draft) -> Cast:
    """Hiding a name needs no new telling, so it is not part of this."""
    names = {name.casefold() for who in draft.characters for name in (*who.names, *who.nicknames)}
    names |= {name.partition(" ")[0] for name in names}
    pronouns = {name: chosen for name, chosen in cast.pronouns.items() if name.casefold() in names}
    merge = {name: cast.merged(name) or kept for name, kept in cast.merge.items() if name.casefold() in names}
    places = {each.text: cast.place(each.text) for each in draft.findings if each.kind == "place"}
    renamed = {name: kept for name, kept in places.items() if kept and kept != name}
    hidden = tuple(name for name, kept in places.items() if not kept)
    return Cast(pronouns=pronouns, merge=merge, places=renamed, hide_places=hidden)


def edition(key: str, play: str) -> str:
    """The subject of a stored recap, and of its listing."""
    return f"{key}/{play}"


def topic(key: str, about: str) -> str:
    return f"{RECAP_FACTS}{key}:{about}"


def edits_topic(key: str) -> str:
    return topic(key, "paragraphs")


def debrief_topic(key: str) -> str:
    return topic(key, "debrief")


def duel_key(duel: str) -> str:
    return f"duel-{duel}"


def duel_edits_topic(duel: str) -> str:
    return edits_topic(duel_key(duel))


def edit_topics(night: NightEntry) -> list[str]:
    """A duel's edits are kept with the duel, so that a paragraph reads the same on its page and on its night's."""
    return [edits_topic(key) for key in (*night.other_keys, night.key, *map(duel_key, night.duels))]


def read(past: Past, kind: str, subject: str, shape: TypeAdapter[T]) -> T | None:
    return past.latest(kind, subject, lambda record: shape.validate_json(record.body))


def read_edits(past: Past, topic: str) -> dict[str, Edit]:
    return read(past, "fact", topic, EDITS) or {}


def read_debrief(past: Past, key: str) -> Debrief:
    return read(past, "fact", debrief_topic(key), DEBRIEF) or Debrief()


def keep(past: Past, kind: str, subject: str, shape: TypeAdapter[T], value: T) -> None:
    past.keep(kind, subject, shape.dump_json(value, exclude_defaults=True).decode())


REVISED_BY = ("cast", REPUBLISHED, topic("*", "retold"), debrief_topic("*"), edits_topic("*"))
"""The facts that `revision` needs."""


def revision(night: NightEntry, facts: Mapping[str, Record], other_names: Iterable[str]) -> str:
    """Changes when the GM changes the Cast or this night's words, or republishes, or a hidden name gains another."""
    subjects = ("cast", REPUBLISHED, topic(night.key, "retold"), debrief_topic(night.key), *edit_topics(night))
    return digest("\n".join([*(facts[each].body for each in subjects if each in facts), *sorted(other_names)]))
