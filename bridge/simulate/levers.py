"""What a GM could change in a duel's set-up, read off the rule set's own models."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from bridge.errors import Refusal
from bridge.models import Place, bounds_of, parts_of, tidy_key
from bridge.rules.duel import Duel
from bridge.rules.setup import Weapon
from bridge.simulate.runs import script_of
from bridge.translatable import _, game_word, joined

Setting = int | bool | str

_RANKS = 10
"""A figure that stops here or sooner is a rank, of which half is already a master's."""
_USUAL_TOP = 12
"""For a figure that is left out, and so gives no scale."""
_RUNGS = 40
_LABELS = {"hp": "HP", "max hp": "full HP"}


@dataclass(frozen=True)
class Lever:
    """One figure or option, to be moved one way."""

    who: str | None
    """None for one of the rules' options."""
    place: Place
    """In the set-up."""
    label: str
    was: Setting | None
    """None where the set-up leaves it to the rules."""
    ladder: tuple[Setting, ...]
    """What it could become, from the least change to the most."""
    peers: tuple[int, ...] = ()
    """The same figure on the other duelists' sheets."""

    @property
    def key(self) -> str:
        return ".".join(map(str, self.place[2:] if self.who else self.place))

    def oddness(self, value: Setting) -> float:
        """From 0, for a figure that is no further out than some duelist's already is, to 1."""
        known = [*self.peers, *([self.was] if type(self.was) is int else [])]
        if type(value) is not int or not known:
            return 0.5
        nearest = min(max(value, min(known)), max(known))
        return abs(value - nearest) / max(abs(value), abs(nearest), 3)

    def pulled(self, start: Duel, value: Setting) -> Duel | None:
        """The same duel so far, with this change. None if the rules refuse it, or it becomes another kind of story."""
        data = inner = script_of(start)
        moves = data.pop("moves")
        for step in self.place[:-1]:
            inner = inner.setdefault(step, {}) if isinstance(inner, dict) else inner[step]  # type: ignore[arg-type]
        inner[self.place[-1]] = value  # type: ignore[index]
        try:
            duel = Duel(start.rules, start.rules.setup.model_validate(data), start.first_arena)
            duel.surround(start.state.around)
            for move in moves:
                duel.play(move)
        except (ValidationError, Refusal):
            return None
        return duel if duel.genre == start.genre and not duel.state.ending else None


def levers(start: Duel, characters: Sequence[str], played: Sequence[Duel]) -> Iterator[Lever]:
    """Those of these characters, and the options. `played` shows which counters are only the score so far."""
    opening, setup = start.opening(), start.setup
    homes: dict[str, Place] = {
        sheet.id: (group, index)
        for group, sheets in (("duelists", setup.duelists), ("others", setup.others))
        for index, sheet in enumerate(sheets)
    }
    sheets = {fighter.id: {it.place: it for it in _figures(fighter.sheet)} for fighter in start.state.duelists}
    values = {who: {_tidied(place): it.value for place, it in figures.items()} for who, figures in sheets.items()}
    for who in characters:
        # A skill or a talent that only a rival has could be given.
        borrowed = {
            _tidied(place): _Figure(place, it.label, None, it.field)
            for figures in sheets.values()
            for place, it in figures.items()
            if isinstance(getattr(opening.fighters[who].sheet, str(place[0])), dict)
            and _tidied(place) not in values[who]
        }
        counters = opening.fighters[who].counters
        for figure in (*sheets[who].values(), *borrowed.values()):
            key = ".".join(map(str, figure.place))
            was = counters.get(key) if figure.value is None else figure.value
            is_score = was == 0 and any(duel.state.fighters[who].counters.get(key) for duel in played)
            if is_score or not start.rules.uses(key):
                continue
            theirs = (each.get(_tidied(figure.place)) for other, each in values.items() if other != who)
            peers = tuple(value for value in theirs if value is not None)
            # What even a stock character has, nobody should be left without.
            floor = 1 if figure.place[0] in start.rules.stock.keys() - {"weapon"} else 0
            for ladder in _ladders(was, figure.field, peers, floor):
                yield Lever(who, (*homes[who], *figure.place), figure.label, was, ladder, peers)
    for name, field in type(setup.options).model_fields.items():
        option, parts = getattr(setup.options, name), list(parts_of(field))
        choices = [False, True] if bool in parts else [it for it in parts if isinstance(it, str)]
        ladders = _ladders(option, field, (), 0) if int in parts else [(it,) for it in choices if it != option]
        for ladder in ladders:
            yield Lever(None, ("options", name), game_word(name.replace("_", " ")), option, ladder)


@dataclass(frozen=True)
class _Figure:
    place: Place
    label: str
    value: int | None
    field: FieldInfo


def _figures(model: BaseModel, place: Place = (), prefix: str = "") -> Iterator[_Figure]:
    """Every whole number on a sheet, on its weapon, in its lists of ranks, and on its abilities."""
    for name, field in type(model).model_fields.items():
        value, words = getattr(model, name), prefix + name.replace("_", " ")
        if isinstance(value, Weapon):
            yield from _figures(value, (*place, name), f"{words} ")
        elif isinstance(value, Mapping):
            for key, rank in value.items():
                if type(rank) is int:
                    kind = game_word(words.removesuffix("s"))
                    label = _("{name} {kind}", name=game_word(key[0].upper() + key[1:]), kind=kind)
                    yield _Figure((*place, name, key), label, rank, field)
        elif isinstance(value, tuple):
            for index, item in enumerate(value):
                if isinstance(item, BaseModel):
                    yield from _figures(item, (*place, name, index), f"{getattr(item, 'name', words)} ")
        elif type(value) is int or (value is None and int in parts_of(field)):
            is_named = bool(place) and not isinstance(model, Weapon)
            label = (
                joined("", (prefix, game_word(words.removeprefix(prefix))))
                if is_named
                else game_word(_LABELS.get(words, words))
            )
            yield _Figure((*place, name), label, value, field)


def _tidied(place: Place) -> tuple[str, ...]:
    return tuple(map(tidy_key, place))


def _ladders(was: int | None, field: FieldInfo, peers: tuple[int, ...], floor: int) -> list[tuple[Setting, ...]]:
    """Down and up, within the sheet's bounds, and no further than a GM would believe."""
    least, most = bounds_of(field, -sys.maxsize, sys.maxsize)
    if was is None:
        low, high = floor, _RANKS // 2 if most <= _RANKS else _USUAL_TOP
    else:
        low = min(was, max(floor, min(was // 4, was - 4)))
        high = max(was + 1, _RANKS // 2) if most <= _RANKS else max(2 * was, was + 4)
    low, high = max(least, min((low, *peers))), min(most, max((high, *peers)))
    both = (range(high if was is None else was - 1, low - 1, -1), range(low if was is None else was + 1, high + 1))
    # Thinned from the far end, so that the furthest is always tried.
    return [tuple(rungs[::-1][:: len(rungs) // _RUNGS + 1][::-1]) for rungs in both if rungs]
