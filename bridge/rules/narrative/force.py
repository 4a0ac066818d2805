"""A Force power's pips: the price of dark ones, and the conditions that they buy."""

import re
from collections.abc import Iterator
from typing import Any

from bridge.dice.narrative import Symbols
from bridge.errors import Refusal
from bridge.rules.narrative.events import ForceSpent, GripsChanged
from bridge.rules.narrative.moves import Grip, SpendForce
from bridge.rules.narrative.state import NarrativeFighter, NarrativeState
from bridge.rules.prompts import Ask, Choice, Prompt
from bridge.rules.ruling import Ruling
from bridge.rules.setup import GM
from bridge.translatable import _, counted, listed, noted

_GRIPS = {
    "immobilized": _("Hold the foe fast"),
    "disoriented": _("Cloud the foe's mind"),
    "prone": _("Throw the foe down"),
    "disarmed": _("Tear the foe's weapon away"),
}
PRICES: dict[Grip, int] = {"immobilized": 1, "disoriented": 2, "prone": 2, "disarmed": 3}
_PASSING = ("immobilized", "disoriented")
_BUYS: dict[str, tuple[Grip, ...]] = {
    **dict.fromkeys(("bind", "choke", "grip"), ("immobilized", "disoriented")),
    **dict.fromkeys(("move", "push", "pull", "throw"), ("prone", "disarmed")),
    **dict.fromkeys(("unleash", "lightning"), ("disoriented", "prone")),
    **dict.fromkeys(("influence", "misdirect", "harm"), ("disoriented",)),
    **dict.fromkeys(("sense", "seek", "foresee", "foresight", "farsight", "enhance", "endure", "imbue"), ()),
    **dict.fromkeys(("heal", "protect", "suppress", "meditation", "ebb", "flow"), ()),
}


def grips_of(power: str) -> list[Grip] | None:
    """The conditions that suit a power. None for one of the table's own, of which the GM is the judge."""
    known = [_BUYS[word] for word in re.findall(r"\w+", power.casefold()) if word in _BUYS]
    return [grip for grip in PRICES if any(grip in grips for grips in known)] if known else None


def power_ask(fighter: NarrativeFighter) -> Ask:
    return Ask("force_power", _("Power"), [Choice(power, power) for power in fighter.sheet.force_powers])


def warn_of_power(ruling: Ruling[Any], fighter: NarrativeFighter, power: str | None) -> None:
    powers = " ".join(fighter.sheet.force_powers).casefold()
    if powers and power and power.casefold() not in powers:
        ruling.warn(
            _(
                "{power} is not among the Force powers of {fighter}. It stands, unless you undo it.",
                power=power,
                fighter=fighter.name,
            )
        )


def dark_pips_used(ruling: Ruling[Any], wanted: int, roll: Symbols, *, given: bool) -> int:
    """Every Force die shows a pip, so a roll with none had its Force dice rolled apart, and is taken on trust."""
    if wanted <= roll.dark or not (roll.light or roll.dark):
        return wanted
    if given:
        raise Refusal(
            "cannot-pay",
            _("'dark_used' is {wanted}, but the roll's dark pips are {dark}.", wanted=wanted, dark=roll.dark),
        )
    ruling.rolled["dark_used"] = roll.dark
    return roll.dark


def pay_for_dark(ruling: Ruling[Any], who: str, pips: int) -> None:
    ruling.change(who, "strain", pips, "roll")
    ruling.change(who, "conflict", pips, "roll")


def spend_force(ruling: Ruling[Any], move: SpendForce) -> None:
    """Light pips go first, and then as many dark ones as the price needs."""
    state, fighter = ruling.state, ruling.state.fighters[move.by]
    force, foe = state.force.get(move.by), state.foe(move.by)
    if force is None:
        raise Refusal(
            "no-force",
            _(
                "{fighter} has no Force pips. They come once a check with a power has taken effect.",
                fighter=fighter.name,
            ),
        )
    if not (move.condition or move.dark_used):
        raise Refusal("bad-move", _("Say which 'condition' the pips buy, or how many are 'dark_used'."))
    if move.condition and not force.worked:
        raise Refusal("no-force", _("The check of {fighter} failed, so the power has no effect.", fighter=fighter.name))
    grips = grips_of(force.power)
    if move.condition and grips is not None and move.condition not in grips:
        buys = _("only {conditions}", conditions=listed(map(_, grips), either=True)) if grips else _("no condition")
        raise Refusal(
            "wrong-power",
            _(
                "{power} cannot leave a foe {condition}. It buys {buys}.",
                power=force.power,
                condition=_(move.condition),
                buys=buys,
            ),
        )
    if move.condition in foe.conditions:
        raise Refusal("no-effect", _("{foe} is already {condition}.", foe=foe.name, condition=_(str(move.condition))))
    price = PRICES[move.condition] if move.condition else 0
    dark = max(move.dark_used, price - force.points)
    if dark > force.dark:
        raise Refusal(
            "cannot-pay",
            counted(
                "That takes {count} dark pip, and {fighter} has {has}.",
                "That takes {count} dark pips, and {fighter} has {has}.",
                dark,
                fighter=fighter.name,
                has=force.dark,
            ),
        )
    ruling.emit(ForceSpent(who=move.by, dark_used=dark, points=price, condition=move.condition))
    if move.condition:
        ruling.condition(foe.id, move.condition, True, "attack", move.by)
        if move.condition in _PASSING:
            ruling.emit(GripsChanged(gripped=[*state.gripped, (foe.id, move.condition)]))
    pay_for_dark(ruling, move.by, dark)


def release(ruling: Ruling[Any], only: str | None = None) -> None:
    state = ruling.state
    freed = [grip for grip in state.gripped if only in (None, grip[0])]
    for who, condition in freed:
        if all(injury.condition != condition for injury in state.fighters[who].effects):
            ruling.condition(who, condition, False, "recovery")
    if freed:
        ruling.emit(GripsChanged(gripped=[grip for grip in state.gripped if grip not in freed]))


def pip_prompts(state: NarrativeState, fighter: NarrativeFighter, *, dark_sider: bool) -> Iterator[Prompt]:
    force, foe, move = state.force[fighter.id], state.foe(fighter.id), {"move": "spend-force", "by": fighter.id}
    grips = grips_of(force.power)
    judge, grips = (GM, list(PRICES)) if grips is None else (fighter.id, grips)
    for condition in grips if force.worked else ():
        price = PRICES[condition]
        dark = max(0, price - force.points)
        if dark <= force.dark and condition not in foe.conditions and (condition != "disarmed" or foe.holds_weapon):
            cost = (
                _("{price} Force, for {dark} strain and {dark} conflict", price=price, dark=dark)
                if dark
                else _("{price} Force", price=price)
            )
            willing = dark_sider and 2 * (fighter["strain"] + dark) < fighter.counters.get("strain_threshold", 0)
            weight = price * (2 if not dark else 1 if willing else 0)
            yield Prompt(
                judge, {**move, "condition": condition}, noted(_GRIPS[condition], cost), "spend", weight=weight
            )
    if force.dark:
        asks = [Ask("dark_used", _("Dark pips"), [Choice(pips, str(pips)) for pips in range(1, force.dark + 1)])]
        yield Prompt(fighter.id, move, _("Use dark pips (1 strain and 1 conflict each)"), "spend", asks=asks, weight=0)
