"""A chat message from any version of Foundry, live or from disk."""

import json
import zlib
from collections.abc import Container
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

from bridge import limits
from bridge.foundry.documents.loose_json import Json, at, decode, line, mapping, short_line, string, whole
from bridge.foundry.documents.markup import Audience, Markup
from bridge.foundry.documents.rolls import Roll, read_rolls
from bridge.foundry.documents.roster import Roster

FLAG_SCOPE = "duel-bridge"

_STYLES = {1: "out-of-character", 2: "in-character", 3: "emote"}
LAST_TIME = 32_000_000_000_000  # Windows has no dates past the year 3000.


class Speaker(NamedTuple):
    """Bare ids, each empty when it is unknown. With no actor or token, `alias` is often a player's own name."""

    alias: str = ""
    actor: str = ""
    token: str = ""
    scene: str = ""


class Viewing(NamedTuple):
    """What Foundry knows of its world while it draws a message. By default nothing is known, which hides the most."""

    roster: Roster = Roster()
    owned: Container[str] = ()  # The ids of the actors that players own.
    by_players: Container[str] = ()  # The ids of the messages that they posted.


_UNKNOWN = Viewing()


class Body:
    """What a message holds, as one audience saw it. Each part is decoded when it is first asked for."""

    def __init__(self, document: Json, audience: Audience, viewing: Viewing = _UNKNOWN) -> None:
        self.document = document
        self.audience = audience
        self.flags = mapping(document.get("flags"))
        self.viewing = viewing
        owned = string(at(document, "speaker", "actor")) in viewing.owned
        self.content = Markup(string(document.get("content")), audience, owned)
        self.flavor = Markup(string(document.get("flavor")), audience, owned)

    def is_hidden_by(self, setting: str, *values: object) -> bool:
        """Whether this is the players' view, and the setting has one of these values."""
        return self.audience == "players" and self.viewing.roster.setting(setting) in values

    @cached_property
    def rolls(self) -> tuple[Roll, ...]:
        return read_rolls(self.document)

    @property
    def style(self) -> str:
        """`in-character`, `out-of-character`, `emote` or `other`. Systems misuse it, so it is only a hint."""
        return _STYLES.get(whole(self.document.get("style", self.document.get("type"))) or 0, "other")

    @property
    def initiative(self) -> bool:
        return bool(at(self.flags, "core", "initiativeRoll"))


@dataclass(frozen=True, slots=True)
class ChatMessage:
    id: str
    time: int  # Milliseconds since 1970, or 0 when the message has no time.
    author: str
    speaker: Speaker
    private: bool  # Whispered or blind.
    from_bridge: bool
    note: str  # The GM's note for the story, which is meant for the players although it is whispered.
    # From disk a message stays as bytes, because a world's decoded chat would not fit in memory.
    _stored: Json | bytes = field(repr=False, compare=False)

    def source(self) -> bytes:
        """Its JSON, to search without decoding it."""
        if not isinstance(stored := self._stored, bytes):
            return json.dumps(stored).encode()
        return zlib.decompress(stored) if stored.startswith(b"x") else stored

    def open(self, audience: Audience = "players", viewing: Viewing = _UNKNOWN) -> Body:
        """The rolls, flags and HTML. For players, the GM-only parts of the HTML are gone. Keep it while you read it."""
        stored = self._stored
        return Body(mapping(decode(self.source())) if isinstance(stored, bytes) else stored, audience, viewing)


def read_message(raw: Json) -> ChatMessage:
    """Reads a ChatMessage document. It never fails: what has the wrong shape is treated as absent."""
    document = mapping(raw)
    return _message(document, document)


def read_stored_message(stored: bytes, document: Json, *, packed: bool = False) -> ChatMessage:
    """As `read_message`, given also the JSON that `document` was decoded from, which is all that is kept."""
    return _message(document, zlib.compress(stored, 1) if packed else stored)


def server_time(document: Json) -> int:
    """When Foundry's server took the message, or 0. It says so from version 12."""
    return valid_time(at(document, "_stats", "createdTime"))


def browser_time(document: Json) -> int:
    """When its sender's own clock says that it was posted, or 0."""
    return valid_time(document.get("timestamp"))


def valid_time(value: object) -> int:
    time = whole(value) or 0
    return time if 0 < time < LAST_TIME else 0


def _message(document: Json, stored: Json | bytes) -> ChatMessage:
    time = server_time(document) or browser_time(document)
    speaker = mapping(document.get("speaker"))
    alias = short_line(speaker.get("alias"))
    ours = mapping(document.get("flags")).get(FLAG_SCOPE)
    author = _id(document.get("author") or document.get("user"))
    return ChatMessage(
        _id(document.get("_id") or document.get("id")) or _made_up_id(document, time, author),
        time,
        author,
        Speaker(alias, _id(speaker.get("actor")), _id(speaker.get("token")), _id(speaker.get("scene"))),
        bool(document.get("whisper") or document.get("blind")),
        ours is not None,
        line(at(ours, "note"))[: limits.TEXT_LENGTH] if ours else "",
        stored,
    )


def _id(value: object) -> str:
    """Some modules store a whole document where its id belongs."""
    if isinstance(value, dict):
        value = value.get("_id") or value.get("id")
    return string(value)[: limits.NAME_LENGTH]


def _made_up_id(document: Json, time: int, author: str) -> str:
    told = f"{time} {author} {string(document.get('flavor'))} {string(document.get('content'))}"
    return blake2b(told.encode(), digest_size=8).hexdigest()
