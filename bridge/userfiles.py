"""YAML as people type it: read within limits, checked against a model, and faulted by file and line."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from bridge import limits
from bridge.errors import BridgeError
from bridge.models import Place, first_fault, tidy_key
from bridge.translatable import _, joined, noted

M = TypeVar("M", bound=BaseModel)

NOT_UTF_8 = _("this is not UTF-8 text. Save it again, with UTF-8 as its encoding.")
_TOO_DEEP = _("nested past the limit of {most} levels.", most=limits.NESTING)


class _Loader(yaml.CSafeLoader):
    """Leaves every scalar but null as text, so that `No`, `41` and `Null` stay names until a model asks for more."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
        if first != "N"
    }


@dataclass(frozen=True)
class YamlFile:
    """A parsed file that can still say on which line each value stood."""

    name: str
    data: Any
    root: yaml.Node | None

    def line(self, place: Place) -> int:
        node, line = self.root, 0
        for step in place:
            if isinstance(node, yaml.MappingNode):
                found = [(key, value) for key, value in node.value if tidy_key(key.value) == tidy_key(step)]
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                found = [(item, item) for item in node.value[step : step + 1]]
            else:
                break
            if found:
                line, node = found[-1][0].start_mark.line, found[-1][1]
        return line + 1

    def fault(self, place: Place, cause: str) -> BridgeError:
        return BridgeError(at_line(self.name, self.line(place), cause))

    def parse(self, model: type[M], data: object, at: Sequence[str | int] = ()) -> M:
        """Checks `data`, which stood at `at` in this file, against a model."""
        try:
            return model.model_validate(data)
        except ValidationError as error:
            place, cause = first_fault(error)
            raise self.fault((*at, *place), cause) from None


def at_line(file: object, line: int | None, cause: str) -> str:
    return _("{file}, line {line}: {cause}", file=file, line=line, cause=cause)


def read_yaml(path: Path) -> YamlFile:
    return parse_yaml(yaml_bytes(path), str(path))


def yaml_bytes(path: Path) -> bytes:
    """No more than it takes to tell that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limits.YAML_BYTES + 1)
    except OSError as error:
        raise BridgeError(
            _("{path}: {strerror}. Check the file's name and folder.", path=path, strerror=error.strerror)
        ) from None


def parse_yaml(raw: bytes, name: str) -> YamlFile:
    if len(raw) > limits.YAML_BYTES:
        raise BridgeError(
            _(
                "{name} is over the limit of {yaml_bytes} MB for a YAML file.",
                name=name,
                yaml_bytes=limits.YAML_BYTES // limits.MIB,
            )
        )
    if not raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        # Text pasted from a web page or a chat has no-break spaces, which YAML takes for letters.
        raw = raw.replace("\N{NO-BREAK SPACE}".encode(), b" ")
    try:
        check_shape(raw, name)
        loader = _Loader(raw)
        root = loader.get_single_node()
        _check_keys(root, name)
        _check_number_signs(raw, name)
        return YamlFile(name, loader.construct_document(root) if root else None, root)
    except yaml.MarkedYAMLError as error:
        raise BridgeError(_syntax_fault(error, raw, name)) from None
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise BridgeError(at_line(name, line, NOT_UTF_8)) from None
    except (ValueError, KeyError, AttributeError):
        raise BridgeError(_("{name} has a value that doesn't fit its '!!' tag. Remove the tag.", name=name)) from None


def _syntax_fault(error: yaml.MarkedYAMLError, raw: bytes, name: str) -> str:
    mark = error.problem_mark or error.context_mark
    start = error.context_mark
    if "nesting depth" in (error.problem or ""):
        return at_line(name, mark.line + 1 if mark else 1, _TOO_DEEP)
    context = _("{what}, from line {line}", what=error.context, line=start.line + 1) if start and error.context else ""
    if re.search(rb"(?m)^```", raw):
        cure = _("Remove the lines that start with ```.")
    elif re.search("cannot start any token|tab character", error.problem or ""):
        cure = _("Indent with spaces, not tabs, and put quotes round text that starts with a symbol.")
    else:
        cure = _("Check the indents and brackets, and put quotes round text that holds a colon or a comma.")
    return at_line(name, mark.line + 1 if mark else 1, joined(". ", (noted(str(error.problem), context), cure)))


def check_shape(raw: bytes, name: str) -> None:
    """Measures depth and the size after aliases from the event stream, before anything recurses or expands."""
    anchored: dict[str, tuple[int, int]] = {}
    open_nodes: list[tuple[str | None, int]] = []
    deepest: list[int] = [0]
    nodes = 0
    for event in yaml.parse(raw, _Loader):
        if isinstance(event, yaml.AliasEvent):
            # An alias inside its own anchor would never end.
            size, depth = anchored.get(event.anchor or "", (1, 0))
            circular = any(anchor == event.anchor for anchor, _before in open_nodes)
            nodes += limits.YAML_NODES if circular else size
            deepest[-1] = max(deepest[-1], depth)
        elif isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 100
            nodes += size
            if event.anchor:
                anchored[event.anchor] = (size, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, nodes))
            deepest.append(0)
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), depth = open_nodes.pop(), deepest.pop() + 1
            deepest[-1] = max(deepest[-1], depth)
            if anchor:
                anchored[anchor] = (nodes - before, depth)
        line = event.start_mark.line + 1 if event.start_mark else 1
        if len(open_nodes) + deepest[-1] > limits.NESTING:
            raise BridgeError(at_line(name, line, _TOO_DEEP))
        if nodes > limits.YAML_NODES:
            cause = _("over the limit of {most:,} values, with aliases written out.", most=limits.YAML_NODES)
            raise BridgeError(at_line(name, line, cause))


def _check_number_signs(raw: bytes, name: str) -> None:
    """YAML reads `Guard #2` as `Guard` and a comment."""
    text = raw.decode("utf-16" if raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig", "replace")
    if not re.search(r" #\d", text):
        return
    lines = text.splitlines()
    for event in yaml.parse(raw, _Loader):
        is_plain = isinstance(event, yaml.ScalarEvent) and not event.style and re.search(r"[^\W\d]", event.value)
        if is_plain and (end := event.end_mark) and (lost := re.match(r" #\d+", lines[end.line][end.column :])):
            cause = _(
                "'{number}' and all after it would be taken for a comment. Put quotes round the text or, if it is "
                "one, a space after the #.",
                number=lost[0].strip(),
            )
            raise BridgeError(at_line(name, end.line + 1, cause))


def _check_keys(node: yaml.Node | None, name: str) -> None:
    """YAML keeps only the last of two equal keys, which would lose the first in silence."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _check_keys(item, name)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if tidy_key(key.value) in seen:
                    raise BridgeError(
                        at_line(name, key.start_mark.line + 1, _("'{key}' is given twice. Keep one.", key=key.value))
                    )
                seen.add(tidy_key(key.value))
            _check_keys(value, name)
