"""Makes one account of an evening from what the bridge heard and what its imports hold, with nothing twice."""

import json
from bisect import bisect_right
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bridge.foundry.documents import ChatMessage
from bridge.models import digest
from bridge.table.imports import OldStretch
from bridge.table.nights import SLACK, Night, NightEntry, play_of


class ReadNight(NamedTuple):
    entry: NightEntry
    night: Night


_Old = Sequence[tuple[OldStretch, Night]]
_Chat = dict[str, tuple[ChatMessage, OldStretch]]


def with_old_chat(heard: Sequence[ReadNight], old: _Old, deleted: Container[str]) -> list[ReadNight]:
    """`old` is in the order imported. A night that gains nothing is given back as it is. Others may lack their key."""
    with_ids = [(stretch, night) for stretch, night in old if stretch.origin.source != "text"]
    is_known = any(each.entry.is_play for each in heard) or any(night.is_play for _, night in with_ids)
    # A text export can't be matched with other chat, and knows less.
    if not is_known and (typed := _from_text_exports(old)):
        only_text = _filled(None, [], typed, old)
        if only_text.entry.is_play or not (heard or with_ids):
            return [only_text]
    chat = {id: each for id, each in _from_worlds(with_ids).items() if id not in deleted}
    rest = [ReadNight(entry, _without_imported(night, chat)) for entry, night in heard]
    chat = _without(chat, (message for each in rest for message in each.night.messages))
    if not chat:
        return list(heard)
    # Games that the bridge heard stay apart, as they may have been published so.
    games = [each for each in rest if each.entry.is_play and each.night.is_play]
    starts = [each.entry.start for each in games[1:]]
    scraps = [each for each in rest if each not in games and (each.night.messages or each.night.happenings)]

    def filled(place: int, game: ReadNight | None) -> ReadNight:
        gained = {id: each for id, each in chat.items() if bisect_right(starts, each[0].time) == place}
        beside = [each for each in scraps if bisect_right(starts, each.entry.start) == place]
        return game if game and not (gained or beside) else _filled(game, beside, gained, old)

    return [filled(place, game) for place, game in enumerate(games)] or [filled(0, None)]


def _from_worlds(old: _Old) -> _Chat:
    """The first import to hold a message decides how it reads, but a whole world goes before a part of one."""
    chat: _Chat = {}
    for stretch, night in sorted(
        old, key=lambda each: (not each[0].origin.publishable, each[0].origin.source != "world")
    ):
        copies = {chat[each.id][1].origin.id: chat[each.id][1].origin for each in night.messages if each.id in chat}
        # What a newer copy of the world lacks was deleted, unless its chat log had been cleared.
        until = min((each.first for each in copies.values() if each.last > stretch.origin.last), default=night.end + 1)
        chat = {each.id: (each, stretch) for each in night.messages if each.time < until} | chat
    return chat


def _from_text_exports(old: _Old) -> _Chat:
    """The newest export of a night replaces the others, so the GM can take a secret out of the file."""
    texts = [each for each in old if each[0].origin.source == "text"]
    kept: list[tuple[OldStretch, Night]] = []
    for stretch, night in sorted(texts, key=lambda each: (each[0].origin.last, each[0].origin.at), reverse=True):
        if all(stretch.end < other.start or other.end < stretch.start for other, _ in kept):
            kept.append((stretch, night))
    return {message.id: (message, stretch) for stretch, night in kept for message in night.messages}


def _without(chat: _Chat, messages: Iterable[ChatMessage]) -> _Chat:
    ids = {message.id for message in messages}
    return {id: each for id, each in chat.items() if id not in ids}


def _without_imported(night: Night, chat: _Chat) -> Night:
    """Foundry hands over its latest chat when it connects. That is no new play, unless it has been edited."""

    def reading(message: ChatMessage) -> list[object]:
        document = message.open("gm").document
        return [message.private, document.get("content") or "", document.get("flavor") or ""]

    new = (each for each in night.messages if each.id not in chat or reading(each) != reading(chat[each.id][0]))
    return replace(night, messages=tuple(new))


def _filled(game: ReadNight | None, scraps: Sequence[ReadNight], gained: _Chat, old: _Old) -> ReadNight:
    heard = [each.night for each in (*filter(None, [game]), *scraps)]
    subjects = {(stretch.origin.id, stretch.subject) for _, stretch in gained.values()}
    sources = [(stretch, night) for stretch, night in old if (stretch.origin.id, stretch.subject) in subjects]
    messages = [*(each for each, _ in gained.values()), *(each for night in heard for each in night.messages)]
    messages.sort(key=lambda each: (each.time, each.id))
    times = [*(each.time for each in messages), *(time for night in heard for time in (night.start, night.end))]
    # While the module was watching, it saw whatever the world's stores show.
    watched = [(night.start, night.end + SLACK) for night in heard if night.happenings]
    stored = {each.id: each for _, night in sources for each in night.happenings}.values()
    unseen = (each for each in stored if not any(start <= each.time <= end for start, end in watched))
    night = Night(
        min(times),
        max(times),
        tuple(messages),
        (*(each for night in heard for each in night.happenings), *unseen),
        game.night.duels if game else (),
        bool(game and game.night.closed),
    )
    worlds = tuple(dict.fromkeys(stretch.origin.world for stretch, _ in sources))
    imported = sorted(stretch.subject for stretch, _ in sources)
    is_text = any(stretch.origin.source == "text" for stretch, _ in sources)
    has_settings = game or any(stretch.origin.publishable for stretch, _ in sources)
    entry = replace(
        game.entry if game else NightEntry(0, 0, "", night.is_play),
        start=night.start,
        end=night.end,
        play=play_of(
            game.entry.play if game else "", imported, worlds, sorted(gained), [it.entry.play for it in scraps]
        ),
        worlds=worlds,
        is_heard=bool(heard),
        to_approve=digest(json.dumps(imported)) if is_text or not has_settings else "",
    )
    return ReadNight(entry, night)
