"""Safe reads of JSON that anyone may have written: a value of the wrong shape reads as empty."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import orjson

from bridge import limits
from bridge.models import one_line

Json = Mapping[str, Any]

_LARGEST = 1e15
_LARGEST_IN_JSON = 2**64


def decode(raw: str | bytes) -> object:
    """The JSON's value, or None if it is broken or would fill the memory."""
    if holds_over(limits.RECORD_VALUES, raw):
        return None
    try:
        return orjson.loads(raw)
    except ValueError:
        pass
    try:
        # JavaScript can write half of an emoji, which only Python's own decoder accepts, and no file could hold.
        return json.loads(json.dumps(loads(raw), ensure_ascii=False).encode("utf-8", "ignore"))
    except (ValueError, RecursionError):
        return None


def loads(raw: str | bytes) -> Any:
    """As `json.loads`, but NaN, Infinity and numbers past 64 bits read as null, as JavaScript writes the first two."""
    return json.loads(raw, parse_constant=lambda _: None, parse_float=_fraction, parse_int=_integer)


def _fraction(digits: str) -> float | None:
    return value if abs(value := float(digits)) <= _LARGEST_IN_JSON else None


def _integer(digits: str) -> int | None:
    return None if _fraction(digits) is None else int(digits)


def holds_over(values: int, raw: str | bytes) -> bool:
    """Whether JSON may hold more values than that, told without decoding it."""
    if len(raw) <= values:
        return False
    marks = sum(map(raw.count, ",[{")) if isinstance(raw, str) else sum(map(raw.count, b",[{"))
    return marks > values


def at(value: object, *path: str) -> object:
    for key in path:
        if not isinstance(value, dict):
            return None
        value = value.get(key)
    return value


def dig(value: object, path: str) -> object:
    """As `at`, for a path with dots."""
    return at(value, *path.split("."))


def mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def items(value: object) -> Sequence[object]:
    return value if isinstance(value, list) else ()


def string(value: object) -> str:
    """Without any half of an emoji, which no file could hold."""
    if not isinstance(value, str):
        return ""
    return value if value.isascii() else value.encode("utf-8", "ignore").decode("utf-8")


def line(value: object) -> str:
    """Text on one line, with single spaces."""
    return one_line(string(value)[: limits.MESSAGE_BYTES])


def short_line(value: object) -> str:
    """As long as a name may be."""
    return line(string(value)[: limits.TEXT_LENGTH])[: limits.NAME_LENGTH].rstrip()


def number(value: object) -> float | None:
    if isinstance(value, str):
        try:
            value = float(value)
        except ValueError:
            return None
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return value if -_LARGEST < value < _LARGEST else None


def whole(value: object) -> int | None:
    found = number(value)
    return None if found is None else int(found)


def id_in(uuid: object, kind: str) -> str:
    """The id of the `Token`, `Actor` or `Item` in a uuid such as `Scene.a.Token.b.Actor.c`."""
    return string(uuid).partition(f"{kind}.")[2].partition(".")[0]
