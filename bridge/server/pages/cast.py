"""The cast page: pronouns, other names for people and places, those never to print, and pictures."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from bridge.chronicle import Cast
from bridge.errors import BridgeError
from bridge.models import first_fault, one_line
from bridge.server import troubles
from bridge.server.pages.visit import Note, Visit, page
from bridge.story.naming.similar_names import similar_names
from bridge.story.pictures.choices import art_choices, portrait_choices
from bridge.story.storyteller import Storyteller
from bridge.translatable import _

_DIFFERENT_PEOPLE = "different-people"
"""The fact that holds the pairs of names that the GM has said are not one person's."""
_FIELDS = {
    "name": ("pronouns", "merge", "hide"),
    "place": ("places", "hide_places"),
    "picture": ("art",),
    "portrait": ("hide_portraits", "portraits"),
}
"""For each kind of row, the parts of the Cast that it changes."""

_Changes = dict[tuple[str, str], dict[str, str]]
"""By the kind of row and its name."""


@dataclass(frozen=True)
class _Row:
    name: str
    saved: dict[str, str]
    typed: dict[str, str]
    leading: bool
    """A hero, a duelist, or somebody about whom the GM has said something."""


def _fields_of(cast: Cast) -> dict[str, dict[str, str]]:
    """As the page's inputs have them."""
    parts = cast.model_dump()
    return {field: it if isinstance(it, dict) else dict.fromkeys(it, "on") for field, it in parts.items()}


def _rows(kind: str, seen: Counter[str], leads: Iterable[str], cast: Cast, changes: _Changes) -> list[_Row]:
    """Most often seen first. After a refusal, each shows what was typed in it."""
    fields = {field: it for field, it in _fields_of(cast).items() if field in _FIELDS[kind]}
    typed = {name: changed for (its_kind, name), changed in changes.items() if its_kind == kind}
    leading = {name.casefold(): name for name in (*typed, *(name for it in fields.values() for name in it), *leads)}
    names = leading | {name.casefold(): name for name in seen}
    saved = {field: {name.casefold(): value for name, value in it.items()} for field, it in fields.items()}
    typed = {name.casefold(): changed for name, changed in typed.items()}
    return [
        _Row(name, {field: it.get(key, "") for field, it in saved.items()}, typed.get(key, {}), key in leading)
        for key, name in sorted(names.items(), key=lambda pair: (-seen[pair[1]], pair[0]))
    ]


def _pair(one: str, other: str) -> list[str]:
    return sorted((one.casefold(), other.casefold()))


@page("GET", "cast")
async def show_cast(visit: Visit, refusal: Note | None = None, form: dict[str, str] | None = None) -> web.Response:
    changes = _changes(form or {})
    different = visit.room.table.fact(_DIFFERENT_PEOPLE) or []

    def gather(teller: Storyteller) -> dict[str, Any]:
        """Everyone and everywhere that a players' recap could name."""
        cast, listings = teller.cast, teller.names_in(teller.nights)
        people = [person for each in listings for person in each.people]
        seen = Counter(name for name, _ in people)
        called = {name: cast.merged(name) or name for name in seen}
        nights = [{called[name] for name, _ in each.people} for each in listings]
        hidden = teller.redactor().hides
        leads = (name for name, is_leading in people if is_leading)
        rows = _rows("name", seen, leads, cast, changes)
        places = _rows("place", Counter(name for each in listings for name in each.places), (), cast, changes)
        return {
            "rows": rows,
            "places": places,
            "art": art_choices(teller, (row.name for row in places)),
            "portraits": portrait_choices(teller, (row.name for row in rows)),
            "typed": changes,
            "similar": [it for it in similar_names(nights) if _pair(*it) not in different and not any(map(hidden, it))],
        }

    return visit.show("cast", status=400 if refusal else 200, note=refusal, **await visit.tell(gather))


@page("POST", "cast")
async def save_cast(visit: Visit) -> web.StreamResponse:
    """The answer to a suggestion comes with the rest of the form, so that nothing typed there is lost."""
    form, before = await visit.form(), visit.room.table.cast()
    changes, (answer, _dash, number) = _changes(form), form.get("similar", "").partition("-")
    spare, kept = (one_line(form.get(f"{part}-{number}", "")) for part in ("spare", "kept"))
    if answer in ("merge", "reverse") and spare and kept:
        spare, kept = (spare, kept) if answer == "merge" else (kept, spare)
        changes.setdefault(("name", spare), {})["merge"] = kept
    try:
        with visit.hub.changing(visit.room) as table:
            if (cast := _changed(before, changes)) != before:
                table.remember("cast", cast)
            different = table.fact(_DIFFERENT_PEOPLE) or []
            if answer == "different" and _pair(spare, kept) not in different:
                table.remember(_DIFFERENT_PEOPLE, [*different, _pair(spare, kept)])
    except BridgeError as error:
        return await show_cast(visit, Note(_("Nothing was saved. {error}", error=error), "bad"), form)
    if answer == "different" and cast == before:
        return visit.back(_("{spare} and {kept} stay two people.", spare=spare, kept=kept), to=visit.request.path)
    visit.publish_soon()
    await troubles.report_chat_posts(visit.hub, visit.room, before)
    return visit.back(
        _(
            "Saved. Published recaps and the exported campaign are being brought up to date. The bridge can’t "
            "reach a copy that you have saved or uploaded yourself."
        )
    )


def _changes(form: dict[str, str]) -> _Changes:
    """What was changed on the page. The rest is left as it now is, which an older tab may not know."""
    changes: _Changes = {}
    for key, name in form.items():
        kind, _, row = key.partition("-")
        if kind in _FIELDS and one_line(name):
            values = {field: one_line(form.get(f"{field}-{row}", "")) for field in _FIELDS[kind]}
            if changed := {field: new for field, new in values.items() if new != form.get(f"was-{field}-{row}", "")}:
                changes.setdefault((kind, one_line(name)), {}).update(changed)
    return changes


def _changed(cast: Cast, changes: _Changes) -> Cast:
    fields = _fields_of(cast)
    for (_row, name), changed in changes.items():
        for field, value in changed.items():
            others = {each: kept for each, kept in fields[field].items() if each.casefold() != name.casefold()}
            fields[field] = others | ({name: value} if value not in ("", name) else {})
    _refuse_circles(fields["merge"])
    return _cast_of(fields)


def _cast_of(fields: dict[str, dict[str, str]]) -> Cast:
    try:
        return Cast.model_validate({field: [*it] if field.startswith("hide") else it for field, it in fields.items()})
    except ValidationError as error:
        raise BridgeError(first_fault(error)[1]) from None


def _refuse_circles(merge: dict[str, str]) -> None:
    onward = {name.casefold(): kept.casefold() for name, kept in merge.items() if name.casefold() != kept.casefold()}
    for name, kept in merge.items():
        passed, at = set(), name.casefold()
        while at in onward and at not in passed:
            passed.add(at)
            at = onward[at]
        if passed and at == name.casefold():
            raise BridgeError(
                _("{name} is to be called {kept}, which leads back to {name}. Clear one.", name=name, kept=kept)
            )
