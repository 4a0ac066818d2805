"""Foundry's "Export Chat Log" text file. It has no ids, no time zone and no mark on whispers."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bridge import limits
from bridge.errors import BridgeError
from bridge.foundry.documents import ChatMessage, Roster, read_message
from bridge.foundry.documents.loose_json import Json
from bridge.foundry.worlds.chat_log import ChatLog
from bridge.foundry.worlds.stores import Progress
from bridge.translatable import _

DateOrder = Literal["day-first", "month-first"]

EXPORTED = "text-export"
"""The flag on each message that was made from an entry."""

_DIVIDER = re.compile(r"^-{27}[ \t]*$", re.MULTILINE)
_HEADER = re.compile(
    r"(?m)^[ \t]*\[(?P<a>\d{1,4})[./-] ?(?P<b>\d{1,2})[./-] ?(?P<c>\d{1,4})(?P<between>[^\d\]\n]{1,12})"
    r"(?P<hour>\d{1,2})(?:[:.]| h )(?P<minute>\d\d)(?:(?:[:.]| min )(?P<second>\d\d))?(?P<after>[^\]\n]{0,12})\]"
    r" ?(?P<name>[^\n]*)"
)
_AFTERNOON = re.compile(r"p\.? ?m|下午|오후|午後|μ\.?μ|\bch\b|\bös\b", re.IGNORECASE)
_MORNING = re.compile(r"a\.? ?m|上午|오전|午前|π\.?μ|\bsa\b|\böö\b", re.IGNORECASE)
_ROLL = re.compile(r"(?P<formula>.{1,300}?) = (?P<result>[^=]{1,300}) = (?P<total>-?\d{1,9}(?:\.\d{1,9})?)")
_ONE_D20 = re.compile(r"(?:1?d20|[23]d20k[hl]1?)(?:r\S{0,4})?(?: |$)")
_BUDDHIST_ERA = 543
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_IN_BRACES = re.compile(r"\{[^{}:]{1,40}:[^{}]*\}")
# A symbol that no speech or markup opens with, or else a label.
_OPENING = re.compile(r"""[^\w<*"'“„«‘¿¡]|[^:\d]{1,40}:(?= |$)""")
_CLOCK_OR_YEAR = re.compile(r"\d:\d\d|\b\d{3,4}\b")
_EDGES = range(-3, 3)
_FEWEST_ENTRIES, _SAMPLE, _NEARLY_ALL = 8, 500, 0.9


class AmbiguousDates(BridgeError):
    """Every date reads both ways. Ask the GM, and open the file again with `date_order`."""

    def __init__(self, name: str, example: str) -> None:
        super().__init__(name, example)
        self.name = name
        self.example = example

    def __str__(self) -> str:
        return _(
            "{name} has dates such as {example}, which could put the day or the month first. Give the date "
            "order: day-first or month-first.",
            name=self.name,
            example=self.example,
        )


@dataclass(frozen=True, slots=True)
class _Entry:
    header: re.Match[str]
    body: str

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.body.split("\n") if line.strip()]


def is_export(start: str) -> bool:
    return _HEADER.search(_tidy(start)) is not None


def read_export(text: str, name: str, date_order: DateOrder | None, progress: Progress) -> ChatLog:
    if text.count("\n") > limits.EXPORT_LINES:
        most = limits.EXPORT_LINES
        raise BridgeError(
            _("{name} is over the limit of {most:,} lines. Give the world's folder instead.", name=name, most=most)
        )
    entries = list(_entries(_tidy(text)))
    order = date_order or _date_order(entries, name)
    added = _added_by_modules(entries)
    messages: list[ChatMessage] = []
    at_once = Counter[int]()
    for index, entry in enumerate(entries):
        if (time := _time(entry.header, order)) is None:
            raise BridgeError(
                _(
                    "{name}: {stamp}] is not a date when read {order}. Correct it, or give the other date order.",
                    name=name,
                    stamp=entry.header[0].partition("]")[0],
                    order=order,
                )
            )
        # An entry has the same id in a later export, which may begin elsewhere.
        at_once[time] += 1
        id = f"entry-{time // 1000}-{at_once[time]:07}"
        messages.append(read_message(_document(entry, _own_lines(entry, added), id, time)))
        if index % 2000 == 0:
            progress(index, len(entries))
    progress(len(entries), len(entries))
    messages.sort(key=lambda message: (message.time, message.id))
    return ChatLog(tuple(messages), Roster(), publishable=False, marks_whispers=False)


def _tidy(text: str) -> str:
    """Browsers put narrow spaces and direction marks into times."""
    spaced = re.sub("[\u00a0\u202f]", " ", re.sub("[\ufeff\u200e\u200f]", "", text))
    return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", spaced))


def _entries(text: str) -> Iterator[_Entry]:
    for part in map(str.strip, _DIVIDER.split(text)):
        # Somebody may have typed a title above it.
        if header := _HEADER.search(part):
            yield _Entry(header, part[header.end() :].strip())


def _date_order(entries: list[_Entry], name: str) -> DateOrder:
    headers = [entry.header for entry in entries if len(entry.header["a"]) <= 2]
    # No locale writes the month first with dots or hyphens.
    if any(int(header["a"]) > 12 or "/" not in header[0].lstrip()[:4] for header in headers):
        return "day-first"
    if any(int(header["b"]) > 12 for header in headers):
        return "month-first"
    if unsure := next((header for header in headers if int(header["a"]) != int(header["b"])), None):
        raise AmbiguousDates(name, f"{unsure['a']}/{unsure['b']}/{unsure['c']}")
    return "day-first"


def _time(header: re.Match[str], order: DateOrder) -> int | None:
    a, b, c = int(header["a"]), int(header["b"]), int(header["c"])
    year, month, day = (a, b, c) if len(header["a"]) > 2 else (c, b, a) if order == "day-first" else (c, a, b)
    year += 2000 if year < 100 else -_BUDDHIST_ERA if year > 2500 else 0
    hour, half = int(header["hour"]), f"{header['between']} {header['after']}"
    if _AFTERNOON.search(half):
        hour = hour % 12 + 12
    elif _MORNING.search(half):
        hour %= 12
    try:
        return (
            int(datetime(year, month, day, hour, int(header["minute"]), int(header["second"] or 0)).timestamp()) * 1000
        )
    except (ValueError, OverflowError, OSError):
        return None


def _added_by_modules(entries: list[_Entry]) -> set[tuple[int, str]]:
    """The place and shape of each line that is on every entry, such as the date in the game. No talk is so regular."""
    sample = entries[:: len(entries) // _SAMPLE + 1]
    if len(sample) < _FEWEST_ENTRIES or len({entry.header["name"] for entry in sample}) == 1:
        return set()
    each = (entry.lines for entry in sample)
    counts = Counter((at, _shape(lines[at])) for lines in each for at in _EDGES if -len(lines) <= at < len(lines))
    return {(at, shape) for (at, shape), count in counts.items() if shape and count >= _NEARLY_ALL * len(sample)}


def _shape(line: str) -> str:
    """What would stay the same from one entry to the next. Foundry's own lines for a roll have none."""
    if _NUMBER.fullmatch(line) or _ROLL.fullmatch(line):
        return ""
    if opening := _OPENING.match(line):
        return opening[0]
    return "0:00" if _CLOCK_OR_YEAR.search(line) else _NUMBER.sub("0", line)


def _own_lines(entry: _Entry, added: set[tuple[int, str]]) -> list[str]:
    lines = entry.lines
    extra = {at % len(lines) for at, shape in added if -len(lines) <= at < len(lines) and _shape(lines[at]) == shape}
    # Simple Calendar's line is known even where it is not on every entry, as in two exports that were joined.
    if lines and _IN_BRACES.fullmatch(lines[0]):
        extra.add(0)
    return [line for at, line in enumerate(lines) if at not in extra]


def _document(entry: _Entry, lines: list[str], id: str, time: int) -> Json:
    rolls = []
    while lines and (roll := _ROLL.fullmatch(lines[-1])):
        rolls.append(_roll(roll))
        lines.pop()
    # A bare roll's content is its total. Up to v9 its flavour follows.
    if rolls and len(lines) > 1 and _NUMBER.fullmatch(lines[0]):
        del lines[0]
    name = entry.header["name"].strip()
    return {
        "_id": id,
        "timestamp": time,
        "author": name,
        "speaker": {"alias": name},
        "content": html.escape("\n".join(lines)),
        "rolls": rolls[::-1],
        "flags": {EXPORTED: True},
    }


def _roll(roll: re.Match[str]) -> Json:
    face = roll["result"].split(" ")[0]
    shows_d20 = _ONE_D20.match(roll["formula"]) and face.isdecimal()
    terms = [{"faces": 20, "results": [{"result": int(face)}]}] if shows_d20 else []
    return {"formula": roll["formula"], "total": float(roll["total"]), "terms": terms}
