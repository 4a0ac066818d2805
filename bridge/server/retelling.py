"""Tells stored nights again: one that the GM asks for, and those that recall what the GM has since changed."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from bridge.server.hub import Hub
from bridge.server.room import Room
from bridge.story import stored
from bridge.story.draft import Draft, Finding
from bridge.story.stored import Stored
from bridge.story.storyteller import Storyteller


async def retell(hub: Hub, room: Room, tellings: Callable[[Storyteller], Iterable[Stored]]) -> None:
    def keep(teller: Storyteller) -> list[str]:
        keys = []
        for told in tellings(teller):
            teller.keep(told)
            keys.append(told.night.key)
        return keys

    if keys := await hub.tell(room, keep):
        with hub.changing(room) as table:
            for topic in (stored.topic(key, "retold") for key in keys):
                table.remember(topic, (table.fact(topic) or 0) + 1)
        # The Cast page reads its people and places from there.
        await hub.tell(room, lambda teller: teller.listings([it for it in teller.nights if it.key in keys]))


async def follow_threads(hub: Hub, room: Room, key: str) -> None:
    """After a drop or a debrief on that night, as later ones were stored with its threads as they then stood."""

    def behind(teller: Storyteller) -> Iterator[Stored]:
        place = next((place for place, night in enumerate(teller.nights) if key in night.keys), len(teller.nights))
        for night in teller.nights[place + 1 :]:
            if (kept := teller.kept(night)) is None:
                return
            fresh = teller.tell_to_keep(night)
            was, now = _threads(kept.draft), _threads(fresh.draft)
            # One that it merely lacks is worth new words only if it is that night's, whose drop was taken back.
            if was <= now and _threads(teller.draft(teller.nights[place])).isdisjoint(now - was):
                return
            yield fresh

    await retell(hub, room, behind)


async def forget_dropped_duels(hub: Hub, room: Room, key: str) -> None:
    """After a drop on that night or duel, as a later duel between the same people may say how it went."""

    def behind(teller: Storyteller) -> Iterator[Stored]:
        own = teller.night_with(key)
        for night in (it for it in teller.nights if own and own.duels and it.duels and it.start >= own.start):
            if (kept := teller.kept(night)) and _may_recall(kept.draft, teller.dropped_from_duels(kept.draft.earlier)):
                yield teller.tell_to_keep(night)

    await retell(hub, room, behind)


def _may_recall(draft: Draft, dropped: set[str]) -> bool:
    """Whether one of that night's duels had somebody from an earlier one whose outcome is dropped."""
    spoilt, so_far = set[str](), draft.earlier.duels
    for place, duel in enumerate(so_far):
        people, is_tonights = {*chain(*duel.sides)}, place >= len(so_far) - len(draft.duels)
        # One that settled nothing doesn't say who was in it.
        if is_tonights and spoilt and (not people or spoilt & people):
            return True
        spoilt |= set() if dropped.isdisjoint(duel.events) else people
    return False


def _threads(draft: Draft) -> set[Finding]:
    return {each for each in draft.findings if each.kind == "open"}
