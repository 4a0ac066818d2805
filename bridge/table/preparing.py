"""Building and editing the GM's own arenas and shifts."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import chain
from pathlib import Path

from pydantic_core import to_json

from bridge.arenas import Arena, Arenas, Shift
from bridge.arenas.files import parse_arena
from bridge.arenas.forms import SavedShifts, form_of, names_for, read_form, read_shift_form
from bridge.arenas.own_files import OwnArenas
from bridge.arenas.translation import Translation, arena_title, shift_title, translation
from bridge.errors import BridgeError, Refusal
from bridge.foundry.systems import ShiftTerms
from bridge.models import digest, tidy_word
from bridge.protocol.preparing import (
    DeleteArena,
    GetPrepared,
    ListedArena,
    OpenArena,
    OpenedArena,
    OrderArenas,
    Prepared,
    SaveArena,
    SaveShift,
    SaveShifts,
)
from bridge.rules.narrative.skills import SKILLS
from bridge.rules.prompts import Choice
from bridge.rules.shifts import by_word
from bridge.table.handlers import Result, handle
from bridge.table.language import language_at
from bridge.table.seats import Seat
from bridge.table.shifts.scenes import memory_of, set_arena
from bridge.table.shifts.terms import game_of
from bridge.table.table import Table
from bridge.translatable import _
from bridge.userfiles import yaml_bytes


def saved_shifts(table: Table) -> list[Shift]:
    shifts = table.fact("shifts") or {}
    names = dict.fromkeys((*(table.fact("shift-order") or ()), *shifts))
    return [Shift.model_validate(shifts[name]) for name in names if name in shifts]


def _keep_shifts(table: Table, shifts: Sequence[Shift]) -> None:
    table.remember("shifts", {shift.name: shift for shift in shifts})
    # To `remember`, the same keys in another order are no change.
    table.remember("shift-order", [shift.name for shift in shifts])


def _words(table: Table) -> Translation:
    """The editor shows our arenas in the language that they will be told in."""
    return translation(language_at(table))


def _opened(table: Table, name: str | None, kept: Path | None = None) -> OpenedArena:
    if name is None:
        saved = saved_shifts(table)
        shifts = [form_of(_words(table).to_edit(each)) for each in saved]
        return OpenedArena(None, {"shifts": shifts}, digest(to_json(list(map(form_of, saved)))))
    raw = yaml_bytes(path := table.arenas.file(name))
    arena = parse_arena(raw, path)
    return OpenedArena(arena.name, form_of(_words(table).to_edit(arena)), digest(raw), str(kept) if kept else None)


def _listed(table: Table) -> list[ListedArena]:
    shipped, listed = Arenas().files(), []
    for name, path in table.arenas.files().items():
        entry = ListedArena(name, path.name, "own", 0, "", None)
        if name in shipped:
            entry.origin = "shipped" if shipped[name] == path else "changed"
        try:
            entry.revision = digest(raw := yaml_bytes(path))
            arena = parse_arena(raw, path)
            entry.title, entry.shifts = arena_title(arena.title), len(arena.shifts)
        except BridgeError as error:
            entry.problem = str(error)
        listed.append(entry)
    return listed


def _skills_of(system: str) -> set[str]:
    """A game with no list of its own gets that of narrative dice, which every game understands."""
    skills = game_of(system)[1].skills
    return {skill.name for skill in SKILLS.values()} if skills is ShiftTerms.skills else set(skills.names.values())


@handle.register
def _prepared(request: GetPrepared, table: Table, seat: Seat) -> Result:
    try:
        palette, problems = list(map(_words(table).to_edit, table.arenas.palette().shifts)), []
    except BridgeError as error:
        palette, problems = [], [str(error)]
    saved = _opened(table, None)
    skills = sorted(_skills_of(table.system), key=str.casefold)
    prepared = Prepared(
        arenas=_listed(table),
        scene_arena=memory_of(table, request.scene).arena if request.scene else None,
        saved_shifts=len(saved.form["shifts"]),
        saved_revision=saved.revision,
        palette=list(map(form_of, palette)),
        problems=problems,
        scenes=[Choice(id, name) for id, name in table.scene_names.items() if name],
        skills=skills,
        system=table.system,
        labels={**{skill: _(skill) for skill in skills}, **{shift.title: shift_title(shift) for shift in palette}},
    )
    return asdict(prepared)


@handle.register
def _open(request: OpenArena, table: Table, seat: Seat) -> Result:
    return asdict(_opened(table, request.arena))


def _require_distinct(shifts: Sequence[Shift]) -> None:
    known = by_word(shifts)
    for shift in shifts:
        if (twin := known[shift.name]) is not shift:
            raise Refusal(
                "bad-arena", _("“{twin}” would be taken for an earlier shift. Give it another title.", twin=twin.title)
            )


@handle.register
def _order_arenas(request: OrderArenas, table: Table, seat: Seat) -> Result:
    OwnArenas(table.store.templates).put_in_order(request.arenas)
    return None


@handle.register
def _save_arena(request: SaveArena, table: Table, seat: Seat) -> Result:
    # An arena's name is its file's.
    arena, own = read_form(Arena, {**request.form, "name": "unnamed"}, request.names), OwnArenas(table.store.templates)
    _require_distinct(arena.shifts)
    arena = _words(table).edited(arena)
    if request.arena is None:
        return asdict(_opened(table, own.add(arena)))
    return asdict(_opened(table, request.arena, own.replace(request.arena, arena, request.revision)))


@handle.register
def _delete_arena(request: DeleteArena, table: Table, seat: Seat) -> Result:
    kept, name = OwnArenas(table.store.templates).remove(request.arena, request.revision), tidy_word(request.arena)
    if name not in table.arenas.files():
        for key in table.store.latest_of_each(table.id, "fact", "scene:*"):
            if memory_of(table, scene := key.removeprefix("scene:")).arena == name:
                set_arena(table, scene, None)
    return {"kept": str(kept) if kept else None}


@handle.register
def _save_shifts(request: SaveShifts, table: Table, seat: Seat) -> Result:
    shifts, now = read_form(SavedShifts, request.form, request.names).shifts, _opened(table, None)
    _require_distinct(shifts)
    if request.revision != now.revision and list(map(form_of, shifts)) != now.form["shifts"]:
        raise Refusal(
            "stale", _("The saved shifts have been changed elsewhere since you opened them, so nothing was saved.")
        )
    _keep_shifts(table, list(map(_words(table).edited, shifts)))
    return asdict(_opened(table, None))


@handle.register
def _save_shift(request: SaveShift, table: Table, seat: Seat) -> Result:
    shift, shifts = read_shift_form(request.shift), {each.name: each for each in saved_shifts(table)}
    if shift.name == tidy_word(shift.title):
        # A shift keeps its name when it is retitled, and must not be lost to a new one with its old title.
        same_title = (name for name, each in shifts.items() if tidy_word(each.title) == shift.name)
        free = (name for name in chain([shift.name], names_for(shift.title)) if name not in shifts)
        shift = shift.model_copy(update={"name": next(chain(same_title, free))})
    _keep_shifts(table, list({**shifts, shift.name: shift}.values()))
    return None
