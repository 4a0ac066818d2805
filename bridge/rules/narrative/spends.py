"""Spending the symbols of a character's latest check."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from bridge.errors import Refusal, suggest
from bridge.models import tidy_word
from bridge.rules.narrative.events import BonusesLost, BonusGiven, ManeuverBought, Spent, WeaponDamaged
from bridge.rules.narrative.moves import Spend
from bridge.rules.narrative.spend_table import AIMED, EFFECTS, Purchase
from bridge.rules.narrative.state import BROKEN, NarrativeFighter, NarrativeState
from bridge.rules.prompts import Ask, Choice, Prompt
from bridge.rules.ruling import Ruling
from bridge.rules.setup import GM
from bridge.translatable import _, capitalised, joined, listed, noted

_SYMBOLS = {True: ("advantage", "triumph"), False: ("threat", "despair")}
_REPEATABLE = ("recover-strain", "suffer-strain")
_BODILY = frozenset({"crit", "disarm", "knock-down", "fall", "drop-weapon", "damage-weapon", "destroy-weapon", "guard"})


def spend(ruling: Ruling[Any], move: Spend, crit: Callable[[str, str], None]) -> None:
    """`crit(victim, attacker)` deals a Critical Injury in the rule set's own way."""
    state: NarrativeState = ruling.state
    fighter, foe = state.fighters[move.by], state.foe(move.by)
    effect = _effect_named(move, fighter)
    target = _target(state, effect, fighter, foe)
    if effect.name == "crit" and not fighter.hit:
        raise Refusal("no-hit", _("A Critical Injury needs a successful combat check."))
    paid = _payment(move, effect, fighter)
    if effect.condition in target.conditions:
        ruling.warn(
            _(
                "{target} was already {condition}, so those symbols changed nothing.",
                target=target.name,
                condition=_(effect.condition or ""),
            )
        )
    ruling.emit(Spent(who=move.by, foe=foe.id, effect=effect.name, paid=paid, lucky=effect.lucky, look=move.look))
    if effect.bonus:
        why = _("Won by the last roll of {fighter}") if effect.lucky else _("Brought on by the last roll of {fighter}")
        why = _(move.look) if move.look else _(why, fighter=fighter.name)
        ruling.emit(BonusGiven(who=target.id, kind=effect.bonus, why=capitalised(why)))
    elif effect.condition:
        ruling.condition(target.id, effect.condition, True, "twist", move.by if effect.on == "foe" else None)
    elif effect.name == "crit":
        crit(foe.id, move.by)
    else:
        _other_effect(ruling, effect.name, target, max(1, sum(paid.values())))


def _other_effect(ruling: Ruling[Any], effect: str, target: NarrativeFighter, symbols: int) -> None:
    match effect:
        case "recover-strain":
            ruling.change(target.id, "strain", -symbols, "twist")
        case "suffer-strain":
            ruling.change(target.id, "strain", symbols, "twist")
        case "free-maneuver" | "foe-maneuver":
            ruling.emit(ManeuverBought(who=target.id))
        case "lose-aim":
            ruling.emit(BonusesLost(who=target.id, why=AIMED))
        case "damage-weapon" | "sunder" | "destroy-weapon" | "out-of-ammo":
            steps = {"damage-weapon": 1, "sunder": symbols}.get(effect, BROKEN)
            ruling.emit(WeaponDamaged(who=target.id, steps=steps))
            ruling.condition(target.id, "weapon-useless", target.weapon_damage >= BROKEN, "twist")


def _effect_named(move: Spend, fighter: NarrativeFighter) -> Purchase:
    name = tidy_word(move.effect)
    found = [effect for effect in EFFECTS if effect.name == name]
    if not found:
        choices = suggest(name, (effect.name for effect in EFFECTS))
        raise Refusal(
            "unknown-effect", _("Symbols cannot buy '{effect}'. {choices}", effect=move.effect, choices=choices)
        )
    if len(found) == 1:
        return found[0]
    # Only `narrate` is both lucky and unlucky, and the symbols decide which.
    offered = dict(move.pay) if move.pay else fighter.symbols
    payable = [effect for effect in found if any(offered.get(symbol) for symbol in _SYMBOLS[effect.lucky])]
    first_choice = [effect for effect in payable if offered.get(_SYMBOLS[effect.lucky][0])]
    return (first_choice or payable or found)[0]


def _target(
    state: NarrativeState, effect: Purchase, fighter: NarrativeFighter, foe: NarrativeFighter
) -> NarrativeFighter:
    if effect.on != "ally":
        return fighter if effect.on == "self" else foe
    if not (allies := state.allies(fighter.id)):
        raise Refusal("no-ally", _("Nobody has joined {fighter} in this duel.", fighter=fighter.name))
    return state.fighters[allies[0]]


def _cost(effect: Purchase, fighter: NarrativeFighter) -> int | None:
    if effect.name == "crit":
        return fighter.struck_with.crit if fighter.struck_with else None
    return effect.cost


def _book_price(effect: Purchase, fighter: NarrativeFighter) -> tuple[str, int] | None:
    """The cheaper way that the roll can pay, if there is one."""
    plain, rare = _SYMBOLS[effect.lucky]
    cost, symbols = _cost(effect, fighter), fighter.symbols
    if cost and symbols.get(plain, 0) >= cost:
        return plain, cost
    return (rare, effect.rare) if symbols.get(rare, 0) >= effect.rare else None


def _payment(move: Spend, effect: Purchase, fighter: NarrativeFighter) -> dict[str, int]:
    plain, rare = _SYMBOLS[effect.lucky]
    if move.pay is None:
        if price := _book_price(effect, fighter):
            return dict([price])
        cost = _cost(effect, fighter)
        prices = listed(
            (_in_words({it: count}) for it, count in ((plain, cost), (rare, effect.rare)) if count), either=True
        )
        raise Refusal(
            "cannot-pay",
            _("{effect} costs {prices}, and {left}.", effect=effect.name, prices=prices, left=_left(fighter)),
        )
    paid = {symbol: count for symbol, count in move.pay if count}
    if set(paid) - {plain, rare}:
        raise Refusal(
            "cannot-pay",
            _(
                "{effect} is paid with {plain} or {rare}.",
                effect=effect.name,
                plain=_(plain.title()),
                rare=_(rare.title()),
            ),
        )
    if not fighter.skills_used or any(count > fighter.symbols.get(symbol, 0) for symbol, count in paid.items()):
        raise Refusal("cannot-pay", _("That price is {price}, and {left}.", price=_in_words(paid), left=_left(fighter)))
    return paid


def _left(fighter: NarrativeFighter) -> str:
    return _("{fighter} has {symbols} left to spend", fighter=fighter.name, symbols=_in_words(fighter.symbols))


def _in_words(symbols: dict[str, int]) -> str:
    return listed(joined(" ", (str(count), _(symbol.title()))) for symbol, count in symbols.items()) or _("nothing")


@cache
def _price(symbol: str, count: int) -> str:
    return _in_words({symbol: count})


def spend_prompts(state: NarrativeState, who: str, *, bodily: bool = True) -> Iterator[Prompt]:
    """Only what the roll can pay for. The roller spends good luck, and the GM bad. An argument is not `bodily`."""
    fighter = state.fighters[who]
    if not fighter.symbols:
        return
    foe = state.foe(who)
    for effect in EFFECTS:
        if (
            (price := _book_price(effect, fighter))
            and (bodily or effect.name not in _BODILY)
            and (effect.name in _REPEATABLE or effect.name not in fighter.spent_on)
            and effect.condition not in (foe if effect.on == "foe" else fighter).conditions
            and effect.worth_offering(state, fighter, foe)
        ):
            symbol, count = price
            needless = effect.name == "free-maneuver" and not fighter.conditions & {"prone", "disarmed"}
            wasteful = symbol in ("triumph", "despair") and effect.cost is not None and effect.cost < 3
            yield _prompt(who, effect, symbol, count, 0.05 if needless or wasteful else 1)


def _prompt(who: str, effect: Purchase, symbol: str, count: int, appeal: float) -> Prompt:
    looks = [Choice(look, look) for look in effect.looks]
    return Prompt(
        who if effect.lucky else GM,
        {"move": "spend", "by": who, "effect": effect.name, "pay": {symbol: count}},
        noted(effect.label, _price(symbol, count)),
        "spend" if effect.common else "more",
        asks=[Ask("as", _("What did it look like?"), looks, optional=effect.name != "narrate")],
        weight=effect.weight * appeal,
    )
