"""Reading an actor whose values anyone may have typed, and the changes that are written back to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field

from bridge.foundry.documents.loose_json import Json, at, dig, items, mapping, short_line, whole

MOST_RANKS = 10
MOST_POINTS = 999


@dataclass(frozen=True)
class NewInjury:
    key: str
    name: str
    severity: int
    description: str
    total: int


@dataclass(frozen=True)
class LostFigure:
    """A figure that a sheet has lost. `key` is dotted, as on the start form, and the sheet may hold a guess."""

    key: str
    label: str
    kind: Literal["number", "text"] = "number"


class Addition(BaseModel):
    path: str
    by: int
    most: str | None = Field(None, description="The path of a maximum, past which it adds nothing.")


class SheetChange(BaseModel):
    """Additions, not totals, so that whatever someone changed by hand in the meantime survives."""

    add: list[Addition] = []
    statuses: dict[str, bool] = {}
    create_items: dict[str, dict[str, Any]] = {}
    """Item data, by a key with which a later change can delete it."""
    delete_items: list[str] = []


def points(value: object, least: int = 0, most: int = MOST_POINTS) -> int | None:
    """The nearest whole number within bounds, or None if it is no number."""
    found = whole(value)
    return None if found is None else max(least, min(most, found))


def ranks(value: object) -> int | None:
    return points(value, most=MOST_RANKS)


def threshold(value: object) -> int | None:
    """A sheet that was never filled in has 0, and then the GM is asked."""
    return points(value) or None


def owned(actor: Json, *kinds: str) -> list[Json]:
    return [item for item in map(mapping, items(actor.get("items"))) if item.get("type") in kinds]


def names_of(actor: Json, *kinds: str) -> list[str]:
    return list(dict.fromkeys(title for item in owned(actor, *kinds) if (title := short_line(item.get("name")))))


def other_weapons(actor: Json, chosen: Json | None) -> list[str]:
    return [title for title in names_of(actor, "weapon") if title != short_line(at(chosen, "name"))]


def known(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Without what the sheet does not say."""
    return {key: value for key, value in fields.items() if key and value not in (None, "", [], {})}


def conditions_of(actor: Json, statuses: Mapping[str, str]) -> list[str]:
    return sorted(condition for condition, status in statuses.items() if status in items(actor.get("statuses")))


def paths_on(actor: Json, paths: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Of these counters' paths, those at which this actor has a number."""
    return {counter: path for counter, path in paths if whole(dig(actor, path)) is not None}
