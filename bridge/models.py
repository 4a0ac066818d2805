"""The base of every model that people type: forgiving about case and spacing, exact about what went wrong."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from hashlib import sha256
from typing import Annotated, Any, ClassVar, Literal, TypeVar, get_args, get_origin

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import PydanticCustomError

from bridge import limits
from bridge.errors import suggest
from bridge.translatable import Translatable, _, joined

Place = tuple[str | int, ...]

_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f]+")


def one_line(text: str) -> str:
    return _UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", text)).strip()


def _filled(text: str) -> str:
    if not (line := one_line(text)):
        raise ValueError(_("it must not be empty"))
    return line


Name = Annotated[str, Field(max_length=limits.NAME_LENGTH), AfterValidator(_filled)]
Text = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(_filled)]
Count = Annotated[int, Field(ge=0, le=999)]
Modifier = Annotated[int, Field(ge=-999, le=999)]

T = TypeVar("T")
Listed = Annotated[
    tuple[T, ...],
    Field(fail_fast=True),
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value]),
]
"""A list, of which one item may be written without brackets."""


def tidy_key(key: object) -> str:
    """`Wound Threshold` and `wound-threshold` both mean `wound_threshold`."""
    return _tidy(str(key)[: 2 * limits.NAME_LENGTH])


@lru_cache(maxsize=4096)
def _tidy(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", one_line(key)).casefold())


def tidy_word(word: object) -> str:
    """`Knock Down` and `knock_down` both mean `knock-down`."""
    return tidy_key(word).replace("_", "-")


class Model(BaseModel):
    """Frozen, with no unknown keys. Keys, and words from a fixed list, match in any case. Null is no value."""

    model_config = ConfigDict(frozen=True, extra="forbid", validate_by_name=True, serialize_by_alias=True)

    synonyms: ClassVar[Mapping[str, str]] = {}
    """Other keys that people type, each with the one that it means."""

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fields = _vocabulary(cls)
        tidy = {}
        for typed, value in data.items():
            key = typed if typed in fields else tidy_key(typed)
            if key not in fields and (key := cls.synonyms.get(key, key)) not in fields:
                raise _unknown(
                    typed, _("'{typed}' is not known here. {hint}", typed=typed, hint=suggest(key, _keys(cls))), value
                )
            if key in tidy:
                raise _unknown(typed, _("'{key}' is given twice. Keep one.", key=key), True)
            if value is None:
                continue
            words = fields[key]
            if words and isinstance(value, str) and value not in words:
                if tidy_word(value) not in words:
                    raise _unknown(
                        typed,
                        _("{key} cannot be '{value}'. {hint}", key=key, value=value[:80], hint=suggest(value, words)),
                        value,
                    )
                value = tidy_word(value)
            tidy[key] = value
        return tidy


def _unknown(key: object, cause: str, value: object) -> PydanticCustomError:
    # Between braces, a comma ends a value, and the rest of the sentence turns into a key with none.
    hint = _("If it is part of a text with a comma, put quotes round that text.") if value in (None, "") else ""
    return mistake((str(key),), joined(" ", (cause, hint)))


def mistake(place: Place, cause: str, on_form: str | None = None) -> PydanticCustomError:
    """For a validator to raise, pointing inside the value that it checks. `on_form` says it without naming a key."""
    return PydanticCustomError("typed", "{cause}", {"cause": cause, "place": place, "on_form": on_form})


def _keys(model: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


@cache
def _vocabulary(model: type[BaseModel]) -> dict[str, frozenset[str]]:
    """Each key of a model, with the words it allows if they are a fixed list and it doesn't read them itself."""
    return {
        key: frozenset() if any(isinstance(m, BeforeValidator) for m in field.metadata) else _words(field.annotation)
        for name, field in model.model_fields.items()
        for key in (name, field.alias or name)
    }


def _words(annotation: object) -> frozenset[str]:
    if get_origin(annotation) is Literal:
        return frozenset(word for word in get_args(annotation) if isinstance(word, str))
    options = [option for option in get_args(annotation) if option is not type(None)]
    return _words(options[0]) if len(options) == 1 else frozenset()


def parts_of(annotation: Any) -> Iterator[Any]:
    """The types, constraints and fixed words that an annotation is made of. For a `dict`, those of its values."""
    if isinstance(annotation, FieldInfo):
        yield from annotation.metadata
        yield from parts_of(annotation.annotation)
    elif get_origin(annotation) is Literal:
        yield from get_args(annotation)
    elif arguments := get_args(annotation):
        for argument in arguments[1:] if get_origin(annotation) is dict else arguments:
            yield from parts_of(argument)
    else:
        yield annotation


def bounds_of(field: FieldInfo | None, least: int, most: int) -> tuple[int, int]:
    """Of a whole number. Those given are for where the field sets none."""
    parts = list(parts_of(field))
    return (
        next((it.ge for it in parts if hasattr(it, "ge")), least),
        next((it.le for it in parts if hasattr(it, "le")), most),
    )


_CAUSES = {
    **dict.fromkeys(("int_parsing", "int_type", "int_from_float"), _("a whole number")),
    "float_parsing": _("a number, such as 0.5"),
    **dict.fromkeys(("bool_parsing", "bool_type"), _("true or false")),
    "string_type": _("text"),
    **dict.fromkeys(("model_type", "dict_type"), _("a set of 'key: value' pairs")),
    **dict.fromkeys(("list_type", "tuple_type"), _("a list, such as [one, two]")),
}
# Pydantic's own words, which it has only in English.
_BOUNDS = {
    "greater_than": _("input should be greater than {gt}"),
    "greater_than_equal": _("input should be greater than or equal to {ge}"),
    "less_than_equal": _("input should be less than or equal to {le}"),
    "string_too_long": _("string should have at most {max_length} characters"),
}


def first_fault(error: ValidationError, label: str | None = None) -> tuple[Place, str]:
    """Where the first mistake is, and a sentence that says what it is. A form's `label` stands in for the key."""
    fault = error.errors(include_url=False)[0]
    place, kind, context = fault["loc"], fault["type"], fault.get("ctx", {})
    if kind == "typed":
        return (*place, *context["place"]), context["cause"]
    keys = (f"'{step}'" for step in reversed(place) if isinstance(step, str) and step.isidentifier())
    key, typed = label or next(keys, None), fault["input"]
    if kind == "missing":
        return place, _("{key} is missing. Add it.", key=key or _("this"))
    if kind in _CAUSES and isinstance(typed, str):
        return place, _(
            "{key} must be {kind}, not '{typed}'.", key=key or _("this"), kind=_CAUSES[kind], typed=typed[:80]
        )
    if kind in _CAUSES:
        return place, _("{key} must be {kind}.", key=key or _("this"), kind=_CAUSES[kind])
    if kind in _BOUNDS and key:
        cause = _(
            _BOUNDS[kind],
            **{name: f"{bound:g}" if isinstance(bound, float) else bound for name, bound in context.items()},
        )
    elif not isinstance(cause := str(context.get("error")), Translatable):
        cause = fault["msg"].removeprefix("Value error, ").rstrip(".")
        cause = cause[0].lower() + cause[1:] if key else cause
    return place, joined("", (key, key and ": ", cause, None if cause.endswith((".", "?")) else "."))


def digest(content: str | bytes) -> str:
    """Tells whether something has changed. Digests are stored, so this never does."""
    return sha256(content.encode() if isinstance(content, str) else content).hexdigest()[:16]
