"""Game nights: stretches of play between long silences, or whatever the GM closes."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from functools import cached_property
from itertools import filterfalse, islice, pairwise
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Generic, TypeVar

from bridge.errors import BridgeError
from bridge.foundry.documents import ChatMessage, Happening
from bridge.foundry.documents.loose_json import string
from bridge.models import digest

if TYPE_CHECKING:
    from bridge.rules.duel import Duel

MINUTE = 60_000
SILENCE = 4 * 60 * MINUTE
SLACK, STORED_SLACK = 60 * MINUTE, 20 * MINUTE
"""How long after a night's last message its loot may still be handed out. A store's dates prove less."""
ENOUGH_MESSAGES = 30
ENOUGH_PEOPLE = 2

_ONE_IN = 4
"""At least one message in so many is more than chatter."""
_MADE_FOR_THE_GAME = re.compile(r"<(?:div|section|table)\b|inline-roll|^[^a-z].*[.!?…。！？\"”»」*](?:</p>)?\s*$", re.S)
_READ = 2000
_ABILITY_SCORE = re.compile(r"\W*[45]d6\w*\W*$")
_TURNS, _AN_ANSWER = 8, 5 * MINUTE

_TIME = attrgetter("time")


@dataclass(frozen=True)
class NightDuel:
    """`messages` are the chat messages that its moves came from, undone ones too. A night doesn't tell them again."""

    id: str
    start: int
    last: int
    messages: frozenset[str]
    duel: "Duel"


@dataclass(frozen=True)
class Span:
    """Times are milliseconds since 1970."""

    start: int
    end: int

    @property
    def date(self) -> date:
        """The day on which it began, by this computer's clock."""
        return local_day(self.start)

    @property
    def middle(self) -> int:
        return (self.start + self.end) // 2

    def __contains__(self, time: int) -> bool:
        return self.start <= time <= self.end


@dataclass(frozen=True)
class OwnWords:
    """A night as the GM tells it, with no chat."""

    title: str
    markdown: str


@dataclass(frozen=True)
class Night(Span):
    """`closed` means that the GM ended it."""

    messages: tuple[ChatMessage, ...] = ()
    happenings: tuple[Happening, ...] = ()
    duels: tuple[NightDuel, ...] = ()
    closed: bool = False
    own_words: OwnWords | None = None

    @cached_property
    def is_play(self) -> bool:
        """Whether it was a game, and not just preparation."""
        chat = [message for message in self.messages if message.note or not message.from_bridge]
        if self.duels or (self.closed and chat):
            return True
        # People who build their characters drop in and out all day.
        has_a_sitting = any(b.time - a.time <= SILENCE for a, b in zip(chat, chat[ENOUGH_MESSAGES - 1 :], strict=False))
        people = len({message.author for message in chat})
        if not has_a_sitting or people < ENOUGH_PEOPLE:
            return False
        # Two who try out sheets side by side don't answer each other.
        turns = (a for a, b in pairwise(chat) if a.author != b.author and b.time - a.time <= _AN_ANSWER)
        if people == ENOUGH_PEOPLE and len([*islice(turns, _TURNS)]) < _TURNS:
            return False
        needed = min(len(chat) // _ONE_IN, 2 * ENOUGH_MESSAGES)
        return len([*islice(filterfalse(_is_chatter, chat), needed)]) == needed or any(each.note for each in chat)


def _is_chatter(message: ChatMessage) -> bool:
    """Something was typed, and it is no roll, card, emote or written sentence. Nor is rolling up a character play."""
    body = message.open("gm")
    if body.rolls and not body.flavor.source and _ABILITY_SCORE.match(string(body.rolls[0].data.get("formula"))[:40]):
        return True
    typed = body.content.source[:_READ]
    return bool(typed) and not (body.style == "emote" or _MADE_FOR_THE_GAME.search(typed) or body.rolls)


@dataclass(frozen=True)
class NightEntry(Span):
    """What is known of a night without reading it."""

    key: str
    """Its start, as it was when something was first kept about it. Late or deleted chat may have moved it."""
    is_play: bool
    closed: bool = False
    play: str = ""
    """A digest, which changes with its chat and its duels."""
    duels: tuple[str, ...] = ()
    other_keys: tuple[str, ...] = ()
    """Those of nights that late chat or the GM has joined to this one."""
    is_heard: bool = True
    """Whether the bridge heard any of it live."""
    worlds: tuple[str, ...] = ()
    """The rosters that came with its imported chat."""
    to_approve: str = ""
    """A digest of its imported chat, if that can't show what players saw. They may read it once this is approved."""
    parts: tuple[Span, ...] = ()
    """The nights that the GM has joined to make it."""
    by_hand: bool = False

    @property
    def keys(self) -> tuple[str, ...]:
        return self.key, *self.other_keys


def play_of(heard: str, *rest: object) -> str:
    """For a night that is more than what the bridge `heard`, or other than that."""
    return f"{heard}+{digest(json.dumps(rest))}"


def heard_in(play: str) -> str:
    """The part that only a game heard live can change. Nothing else makes the bridge publish unasked."""
    return play.partition("+")[0]


N = TypeVar("N", Night, NightEntry)


@dataclass(frozen=True)
class ChosenNights(Generic[N]):
    nights: tuple[N, ...]
    warning: str | None = None


def split_nights(
    messages: Iterable[ChatMessage],
    happenings: Iterable[Happening] = (),
    duels: Iterable[NightDuel] = (),
    ends: Iterable[int] = (),
) -> list[Night]:
    """Every stretch, oldest first. `ends` are the times of End night. Of two messages with one id, the later wins."""
    # The bridge's own posts, such as a recap on the morning after, must not start a night or prolong one.
    chat = {m.id: m for m in messages if m.time and (m.note or not m.from_bridge)}
    happened = sorted({each.id: each for each in happenings}.values(), key=_TIME)
    moments: list[tuple[int, str, ChatMessage | Happening | NightDuel | None]] = [
        *((message.time, message.id, message) for message in chat.values()),
        *((happening.time, "", happening) for happening in happened if happening.is_play),
    ]
    for duel in duels:
        # A duel left unfinished for a week is told on the night of its last move.
        moments.append((duel.last, "", duel))
        if duel.last - duel.start <= SILENCE:
            moments.append((duel.start, "", None))
    moments.sort(key=itemgetter(0, 1))
    marks = sorted(ends)

    nights, first = [], 0
    for index, (time, _, _) in enumerate(moments):
        following = moments[index + 1][0] if index + 1 < len(moments) else None
        mark = bisect_left(marks, time) if marks else 0
        closed = mark < len(marks) and (following is None or marks[mark] < following)
        if following is None or closed or following - time > SILENCE:
            held = [moment[2] for moment in moments[first : index + 1]]
            start, last = moments[first][0], min(marks[mark], time + SILENCE) if closed else time + SLACK
            within = happened[bisect_left(happened, start, key=_TIME) : bisect_right(happened, last, key=_TIME)]
            night = Night(
                start,
                time,
                tuple(each for each in held if isinstance(each, ChatMessage)),
                tuple(each for each in within if not each.stored or each.time <= time + STORED_SLACK),
                tuple(each for each in held if isinstance(each, NightDuel)),
                closed,
            )
            if any(held):
                nights.append(night)
            first = index + 1
    return nights


def choose_nights(nights: Sequence[N], which: str = "last") -> ChosenNights[N]:
    """`which` is `last`, `all`, or a date such as `2026-01-31`."""
    word = which.strip().casefold()
    day = None if word in ("last", "all") else _parse_day(which)
    if not nights:
        raise BridgeError("There is nothing to tell: this log has no chat and no duel. Play a night, and try again.")
    among = nights if day is None else _on(day, nights)
    if played := tuple(night for night in among if night.is_play):
        return ChosenNights(played[-1:] if word == "last" else played)
    where = f"on {day}" if day else "in this log"
    return ChosenNights(
        (among[-1],),
        f"Nothing {where} looks like a game night, which has a duel or {ENOUGH_MESSAGES} messages from "
        f"{ENOUGH_PEOPLE} people, not all of it chatter. This is the latest stretch of chat, from {among[-1].date}.",
    )


def local_time(time: int, zone: tzinfo | None = None) -> datetime:
    # Windows has no local time for the first day of 1970.
    return datetime.fromtimestamp(max(time / 1000, 86_400), zone)


def local_day(time: int, zone: tzinfo | None = None) -> date:
    return local_time(time, zone).date()


def _parse_day(which: str) -> date:
    try:
        return datetime.strptime(which.strip(), "%Y-%m-%d").date()
    except ValueError:
        raise BridgeError(f"'{which[:80]}' is not a night. Use last, all, or a date such as 2026-01-31.") from None


def _on(day: date, nights: Sequence[N]) -> list[N]:
    """The nights that began on that day or, failing any game among them, that touched it here or in UTC."""
    began = [night for night in nights if night.date == day]
    if any(night.is_play for night in began):
        return began
    touched = [
        night
        for night in nights
        if any(local_day(night.start, zone) <= day <= local_day(night.end, zone) for zone in (None, UTC))
    ]
    if touched:
        return touched
    days = {night.date for night in nights if night.is_play} or {night.date for night in nights}
    nearest = sorted(sorted(days, key=lambda other: abs(other - day))[:8])
    raise BridgeError(f"Nothing was played on {day}. The nearest nights are {', '.join(map(str, nearest))}.")
