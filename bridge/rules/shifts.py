"""Changing the environment, under any rule set."""

from collections.abc import Sequence

from bridge.arenas import Shift
from bridge.errors import Refusal, near_miss, suggest
from bridge.models import tidy_word
from bridge.rules.events import Shifted, ShiftEnded
from bridge.rules.moves import BareShift, ShiftOrder
from bridge.rules.ruleset import RuleSet
from bridge.rules.ruling import Ruling, S
from bridge.rules.setup import named_in
from bridge.translatable import _


def make_shift(rules: RuleSet[S], ruling: Ruling[S], order: ShiftOrder, scale: str = "minor") -> None:
    """`scale` is for a shift of the GM's own that names none."""
    state = ruling.state
    known, own_name = state.arena.shifts if state.arena else (), f"own-{len(state.shifts_so_far) + 1}"
    bring_about(rules, ruling, shift_ordered(order, known, own_name, scale))


def bring_about(rules: RuleSet[S], ruling: Ruling[S], shift: Shift) -> None:
    state = ruling.state
    for who in named_in(shift):
        if not state.find(who):
            raise Refusal(
                "unknown-character",
                _("Nobody in this duel is '{who}'. {hint}", who=who, hint=suggest(who, state.fighters)),
            )
    ruling.end_shifts(lambda active: active.shift.name in shift.replaces, replaced=True)
    ruling.emit(Shifted(shift=shift))
    if shift.harm:
        chosen = state.find(shift.harm.who) if shift.harm.who else None
        for who in [chosen] if chosen else [fighter.id for fighter in state.duelists]:
            if state.around.touches(shift, who):
                rules.harm(ruling, who, shift.harm)


def end_shift(ruling: Ruling[S], name: str) -> None:
    in_force = [active.shift for active in ruling.state.shifts]
    if (found := by_word(in_force).get(tidy_word(name))) is None:
        raise Refusal(
            "unknown-shift",
            _("No shift '{name}' is in force. {hint}", name=name, hint=suggest(name, (s.name for s in in_force))),
        )
    ruling.emit(ShiftEnded(name=found.name))


def by_word(shifts: Sequence[Shift]) -> dict[str, Shift]:
    """A name comes before another's title."""
    return {tidy_word(shift.title): shift for shift in shifts} | {shift.name: shift for shift in shifts}


def shift_ordered(order: ShiftOrder, shifts: Sequence[Shift], own_name: str, scale: str = "minor") -> Shift:
    """One of `shifts`, or else the GM's own, which takes `own_name` and `scale` if it gives none."""
    overruled = {key: getattr(order, key) for key in order.model_fields_set & (Shift.model_fields.keys() - {"name"})}
    known, typed, text = by_word(shifts), order.name, order.text
    if isinstance(order, BareShift) and known and text:
        word = tidy_word(text)
        if word in known or " " not in text or near_miss(word, known):
            typed, text = text, None
    wanted = tidy_word(typed or "")
    if found := known.get(wanted):
        return found.model_copy(update={**overruled, **({"words": (text,)} if text else {})})
    if not (text or order.title):
        choices = suggest(wanted, (shift.name for shift in shifts)) if shifts else _("This duel has no arena's shifts.")
        raise Refusal(
            "unknown-shift",
            _("There is no shift '{typed}'. {choices} For your own, give its 'text'.", typed=typed, choices=choices),
        )
    told = {"words": text} if text and order.title else {}
    return Shift.model_validate({"name": order.name or own_name, "title": text, "scale": scale, **overruled, **told})
