"""Labels, refusals and questions in each user's language. The story's words are in `language/`.

A `Translatable` is its English, which is what is stored, compared and logged. It is reworded only on its way to a
browser. An f-string, `+` or `join` leaves plain English, so put pieces together with the functions here.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from datetime import date
from functools import cache, lru_cache, partial
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any, Concatenate, ParamSpec, Self, TypeVar

import yaml
from pydantic import BaseModel, SkipValidation, model_validator

from bridge.shipped_files import TEMPLATES, USUAL_LANGUAGE

T = TypeVar("T")
P = ParamSpec("P")
Shown = Annotated[str, SkipValidation]
"""For a model's field, where `str` would make a `Translatable` plain."""

_WAYS: dict[str, Callable[..., str]] = {}
_NAMED = ("skill.", "injury.", "effort.", "stance.")
_SENT_BACK = frozenset({"id", "value", "move", "state", "field", "code"})
"""Fields that a client returns to the bridge, or that programs read."""


class Translatable(str):
    __slots__ = ("parts", "way")
    way: str
    parts: tuple[Any, ...]

    def __str__(self) -> str:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _made, (self.way, *self.parts)


def _made(way: str, *parts: Any) -> Translatable:
    text = Translatable(_WAYS[way](USUAL_LANGUAGE, *parts))
    text.way, text.parts = way, parts
    return text


def translatable(word: Callable[Concatenate[str, P], str]) -> Callable[P, str]:
    """For a function of a language and of parts that JSON can hold. Its name is stored in the log."""
    _WAYS[word.__name__] = word
    return partial(_made, word.__name__)


class GameNames(NullTranslations):
    """Skills, injuries and the like go by the story's names for them, so that the panel and the recap agree."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        terms: dict[str, str] = yaml.safe_load((folder / "terms" / "game_words.yaml").read_bytes())
        self._names = {key.partition(".")[2]: name for key, name in terms.items() if key.startswith(_NAMED)}

    def gettext(self, message: str) -> str:
        return self.name_of(message) or message

    def name_of(self, english: str) -> str | None:
        return self._names.get("-".join(re.findall(r"\w+", english.lower()))) if english[:1].isupper() else None


@cache
def catalogue_of(language: str) -> NullTranslations:
    if language == USUAL_LANGUAGE:
        return NullTranslations()
    from babel.messages import mofile, pofile

    # As one file, whose header has the rule for plurals: Babel's own changes between its releases.
    parts = sorted((TEMPLATES / "languages" / language).glob("interface/*.po"))
    compiled = BytesIO()
    mofile.write_mo(compiled, pofile.read_po(BytesIO(b"\n".join(map(Path.read_bytes, parts))), language))
    catalogue = GNUTranslations(BytesIO(compiled.getvalue()))
    catalogue.add_fallback(GameNames(TEMPLATES / "languages" / language))
    return catalogue


@translatable
def _message(language: str, text: str, values: Mapping[str, object]) -> str:
    if text and language != USUAL_LANGUAGE:
        text = catalogue_of(language).gettext(text)
    return text.format_map(values) if values else text


@translatable
def _game_word(language: str, word: str, sense: str) -> str:
    if not word or language == USUAL_LANGUAGE:
        return word
    tries = (f"{sense}|{word}", word, word[:1].upper() + word[1:])
    return next((found for it in tries if (found := catalogue_of(language).gettext(it)) != it), word)


@translatable
def _counted(language: str, one: str, many: str, count: int, values: Mapping[str, object]) -> str:
    return catalogue_of(language).ngettext(one, many, count).format(count=count, **values)


@translatable
def _joined(language: str, mark: str, items: Sequence[str]) -> str:
    return mark.join(items)


@translatable
def _listed(language: str, items: Sequence[str], style: Any) -> str:
    from babel.lists import format_list

    return format_list(items, style, _locale(language))


@translatable
def capitalised(language: str, text: str) -> str:
    return text[:1].upper() + text[1:]


@translatable
def _dated(language: str, day: str, pattern: str) -> str:
    from babel.dates import format_date

    return format_date(date.fromisoformat(day), catalogue_of(language).gettext(pattern), _locale(language))


@cache
def _locale(language: str) -> Any:
    from babel import Locale

    return Locale.parse("en_GB" if language == USUAL_LANGUAGE else language)


def _(text: str, /, **values: object) -> str:
    """With `values` in its braces. Given a name from the log, it finds that name's translation, if there is one."""
    if values:
        return _message(text, _plain(values))
    return text if type(text) is Translatable else _bare(text)


@lru_cache(maxsize=4096)
def _bare(text: str) -> str:
    """A simulation asks for the same few labels at every move."""
    return _message(text, {})


def game_word(word: str, sense: str = "") -> str:
    """For a word made from a key. Where English has one for two things, a language has it under `sense|word` too."""
    return _game_word(word, sense)


def labels_of(ids: Iterable[str], sense: str = "") -> dict[str, str]:
    """`wound_threshold` is shown as "Wound threshold"."""
    return {id: _game_word(id[:1].upper() + id[1:].replace("-", " ").replace("_", " "), sense) for id in ids}


def counted(one: str, many: str, count: int, /, **values: object) -> str:
    """Either may show `{count}`."""
    return _counted(one, many, count, _plain(values))


def joined(mark: str, items: Iterable[str | None]) -> str:
    """Those that aren't empty."""
    return _joined(mark, [item for item in items if item])


def listed(items: Iterable[str], *, either: bool = False) -> str:
    return _listed([*items], "or" if either else "standard")


def noted(text: str, note: str | None) -> str:
    """With the note in brackets, if there is one."""
    return joined("", (text, " (", note, ")")) if note else text


def dated(day: date, pattern: str) -> str:
    """The `pattern` is Babel's, such as `_("d MMMM")`."""
    return _dated(day.isoformat(), pattern)


def _plain(values: dict[str, object]) -> dict[str, object]:
    for name, it in values.items():
        if not isinstance(it, (str, int, float)):
            values[name] = str(it)
    return values


def translated(value: T, language: str) -> T:
    """A copy of any text, list, view or message."""
    if language == USUAL_LANGUAGE:
        return value
    return _changed(value, lambda text: _worded(text, language))  # type: ignore[no-any-return]


def _worded(text: Translatable, language: str) -> str:
    return _WAYS[text.way](language, *_changed(text.parts, lambda part: _worded(part, language), frozenset()))


def _changed(value: Any, change: Callable[[Translatable], Any], kept: frozenset[str] = _SENT_BACK) -> Any:
    def each_of(items: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        return {key: new for key, old in items if key not in kept and (new := _changed(old, change, kept)) is not old}

    if isinstance(value, Translatable):
        return change(value)
    if type(value) in (list, tuple):
        items = [_changed(item, change, kept) for item in value]
        return value if all(new is old for new, old in zip(items, value, strict=True)) else type(value)(items)
    if isinstance(value, dict):
        return value | news if (news := each_of(value.items())) else value
    if isinstance(value, BaseModel):
        return value.model_copy(update=news) if (news := each_of(value)) else value
    # One that is equal only to itself has no copy, and may lead round in a circle.
    if is_dataclass(value) and not isinstance(value, type) and type(value).__eq__ is not object.__eq__:
        return (
            replace(value, **news)
            if (news := each_of((it.name, getattr(value, it.name)) for it in fields(value)))
            else value
        )
    return value


class Rewordable(BaseModel):
    """A record of the log whose `Shown` fields can still be reworded after a restart."""

    recipes: dict[str, Any] = {}

    @model_validator(mode="after")
    def _keeps_its_recipes(self) -> Self:
        made = {name: recipe_of(text) for name, text in self if any(type(it) is Translatable for it in _each(text))}
        for name, recipe in self.recipes.items():
            # A later release may have no such way, or other words.
            with suppress(LookupError, TypeError, ValueError):
                text = tuple(from_recipe(recipe)) if isinstance(recipe, list | tuple) else from_recipe(recipe)
                vars(self)[name] = text if text == vars(self)[name] else vars(self)[name]
        vars(self)["recipes"] = self.recipes | made
        return self


def _each(value: Any) -> tuple[Any, ...]:
    return value if type(value) is tuple else (value,)


def recipe_of(value: Any) -> Any:
    """As JSON can hold it, for `from_recipe`."""
    return _changed(value, lambda text: {"@": text.way, "parts": recipe_of(text.parts)}, frozenset())


def from_recipe(recipe: Any) -> Any:
    if isinstance(recipe, dict):
        parts = {key: from_recipe(part) for key, part in recipe.items()}
        return _made(parts["@"], *parts["parts"]) if "@" in parts else parts
    return [*map(from_recipe, recipe)] if isinstance(recipe, list | tuple) else recipe
