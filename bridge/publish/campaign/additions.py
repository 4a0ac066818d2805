"""Carries what the GM has written in one of the vault's notes over to its next version. No line of theirs is lost."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

import yaml
from pydantic import BaseModel

from bridge.errors import BridgeError
from bridge.models import digest
from bridge.userfiles import check_shape

_FRONT_MATTER = re.compile(r"---\n(.*?\n|)---(?:\n|$)", re.DOTALL)
_PROPERTY = re.compile(r"^(?=[^\s#-])", re.MULTILINE)


class Marks(BaseModel):
    """Digests of a note as the bridge wrote it. Its words aren't kept, as they may become secrets."""

    properties: dict[str, str] = {}
    lines: str = ""


def marks_of(note: str) -> Marks:
    properties, lines = _parts(note)
    return Marks(properties={key: _value(text) for key, text in properties.items()}, lines=" ".join(map(_mark, lines)))


def with_additions(before: Marks, found: str, ours: str) -> tuple[str, bool]:
    """Gives also whether the GM has reworded something of the bridge's that has since changed. Both then stand."""
    (their_properties, their_lines), (properties, lines) = _parts(found), _parts(ours)
    theirs = {key: text for key, text in their_properties.items() if _value(text) != before.properties.get(key)}
    clash = any(before.properties[key] != _value(properties.get(key, "")) for key in theirs.keys() & before.properties)
    kept = {key: text for key, text in properties.items() if key in their_properties or key not in before.properties}
    merged, has_both = _merged(before.lines.split(), their_lines, lines)
    front = f"---\n{''.join((kept | theirs).values())}---\n" if kept or theirs else ""
    text = front + "\n".join(merged).rstrip("\n") + "\n"
    return text.replace("\n", "\r\n") if "\r\n" in found else text, clash or has_both


def _merged(base: Sequence[str], theirs: Sequence[str], ours: Sequence[str]) -> tuple[list[str], bool]:
    """Each side's new lines go where that side put them. An old line stays only if both still have it."""
    (they_added, they_put, they_kept), (we_added, we_put, we_kept) = _changes(base, theirs), _changes(base, ours)
    merged: list[str] = []
    for place in range(len(base) + 1):
        merged += (*we_added[place], *they_added[place], *they_put[place])
        merged += [""] * bool(they_put[place] and we_put[place]) + we_put[place]
        if place in they_kept and (place in we_kept or (not they_kept[place].strip() and merged[-1:] > [""])):
            merged.append(they_kept[place])
    return merged, any(any(they_put[place]) and place not in we_kept for place in range(len(base)))


def _changes(
    base: Sequence[str], lines: Sequence[str]
) -> tuple[dict[int, list[str]], dict[int, list[str]], dict[int, str]]:
    """By place in the base: the lines added before it, those put in its stead, and itself if it is still there."""
    added, put, kept = defaultdict[int, list[str]](list), defaultdict[int, list[str]](list), dict[int, str]()
    matcher = SequenceMatcher(_mark("").__eq__, base, [*map(_mark, lines)], autojunk=False)
    for change, start, end, first, last in matcher.get_opcodes():
        if change == "equal":
            kept |= zip(range(start, end), lines[first:last], strict=True)
        for step, line in enumerate(lines[first:last] if change != "equal" else ()):
            (put[min(start + step, end - 1)] if change == "replace" else added[start]).append(line)
    return added, put, kept


def _parts(note: str) -> tuple[dict[str, str], list[str]]:
    """Each property as it is written, by its key, and the lines below."""
    note = note.removeprefix("\ufeff").replace("\r\n", "\n")
    front, properties = _FRONT_MATTER.match(note), defaultdict[str, str](str)
    for text in filter(None, _PROPERTY.split(front[1] if front else "")):
        properties[text.partition(":")[0].strip("\"' ")] += text
    body = note[front.end() if front else 0 :].rstrip("\n")
    return properties, body.split("\n") if body else []


def _value(written: str) -> str:
    """Obsidian writes every property afresh, in its own style, when one is changed."""
    try:
        check_shape(written.encode(), "")
        return _mark(repr(yaml.safe_load(written)))
    except (yaml.YAMLError, ValueError, BridgeError):
        return _mark(written)


def _mark(line: str) -> str:
    return digest(line.rstrip())[:10]
