"""Page layouts: the GM's own if they have one of that name, else the shipped one. Theirs bring a sandbox for all."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError

from bridge import __version__, limits
from bridge.errors import BridgeError
from bridge.publish.layout_budget import BudgetedEnvironment, budget
from bridge.shipped_files import TEMPLATES
from bridge.story.languages import language_of
from bridge.translatable import _
from bridge.userfiles import NOT_UTF_8, at_line

SHIPPED = TEMPLATES / "layouts"

_Files = tuple[tuple[Path, int, int], ...]
"""Each with its time and size, so that a change needs no restart."""


def lay_out(name: str, own_templates: Path | None, language: str, **values: object) -> str:
    """Every layout has `language`, `term(key)` for that language's fixed words, and `worded(date)`."""
    words = language_of(language)
    own = _own_files(own_templates)
    with _faults_placed(own), budget():
        return _jinja(own).get_template(name).render(values, language=language, term=words.term, worded=words.text)


def check_layout(name: str, own_templates: Path | None) -> None:
    """As far as can be told without a recap to lay out."""
    own = _own_files(own_templates)
    with _faults_placed(own):
        _jinja(own).get_template(name)


def has_own(name: str, own_templates: Path | None) -> bool:
    return any(path.name.casefold() == name for path, *_ in _own_files(own_templates))


def layouts_stamp(own_templates: Path | None) -> str:
    """Changes when any layout does."""
    return repr((__version__, _own_files(own_templates), sum(path.stat().st_size for path in SHIPPED.iterdir())))


def _own_files(own_templates: Path | None) -> _Files:
    paths = sorted((own_templates / "layouts").glob("*")) if own_templates else ()
    return tuple((path, path.stat().st_mtime_ns, path.stat().st_size) for path in paths if path.is_file())


@lru_cache(maxsize=8)
def _jinja(own: _Files) -> Environment:
    paths = {path.name.casefold(): path for path in (*SHIPPED.iterdir(), *(path for path, *_ in own))}

    def source(name: str) -> tuple[str, str, None] | None:
        path = paths.get(name.casefold())
        return (_text_of(path), str(path), None) if path else None

    return (BudgetedEnvironment if own else Environment)(
        loader=FunctionLoader(source),
        autoescape=lambda name: ".html" in (name or ""),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def _text_of(path: Path) -> str:
    if path.stat().st_size > limits.YAML_BYTES:
        raise BridgeError(
            _(
                "{path} is over the limit of {yaml_bytes} MB for a layout.",
                path=path,
                yaml_bytes=limits.YAML_BYTES // limits.MIB,
            )
        )
    raw = path.read_bytes()
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BridgeError(at_line(path, line, NOT_UTF_8)) from None
    # A style sheet is no template, and its `{#id` is no comment.
    return f"{{% raw %}}{text}{{% endraw %}}" if path.suffix.lower() == ".css" else text


@contextmanager
def _faults_placed(own: _Files) -> Iterator[None]:
    try:
        yield
    except BridgeError:
        raise
    except TemplateSyntaxError as error:
        # For an unclosed comment, Jinja2 gives the file as the `name`.
        raise BridgeError(at_line(error.filename or error.name, error.lineno, str(error.message))) from None
    except Exception as error:
        # Jinja2 puts a template's own lines in the traceback.
        paths = {str(path) for path, *_version in own}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in paths]
        if not frames:
            raise
        cause = _("{cause}. Compare it with the shipped layout.", cause=_cause(error))
        raise BridgeError(at_line(frames[-1].filename, frames[-1].lineno, cause)) from None


def _cause(error: Exception) -> str:
    match error:
        case TemplateNotFound():
            return _("there is no layout '{error}'", error=error.name)
        case RecursionError():
            return _("this includes or calls itself without end")
    said = str(error)
    # Any change to a label would lose its translation.
    return (said.rstrip(".") if said.endswith(".") else said) or _("this needs more memory than there is")
