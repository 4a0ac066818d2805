"""What a maneuver does and what it costs. When one is allowed is each rule set's own business."""

from typing import Any

from bridge.errors import Refusal
from bridge.rules.moves import MoveData
from bridge.rules.narrative.events import BonusGiven, Maneuvered
from bridge.rules.narrative.moves import BANDS, Band, Maneuver, TalentManeuver
from bridge.rules.narrative.spend_table import AIMED
from bridge.rules.narrative.state import NarrativeFighter
from bridge.rules.narrative.suggestions import weapon_skill
from bridge.rules.prompts import Prompt
from bridge.rules.ruling import Ruling
from bridge.translatable import _, noted

STRAIN = 2
_CLEARS = {"stand": "prone", "recover-weapon": "disarmed"}


def strain_cost(fighter: NarrativeFighter, *, free: bool) -> int | None:
    """None where it cannot be paid at all. `free` is the turn's own free maneuver, where the rules give one."""
    if "immobilized" in fighter.conditions:
        return None
    if fighter.free_maneuvers or (free and fighter.may_maneuver_free):
        return 0
    return STRAIN if fighter.may_take_strain else None


def maneuver(ruling: Ruling[Any], move: Maneuver, *, free: bool = False) -> None:
    fighter: NarrativeFighter = ruling.state.fighters[move.by]
    cost = 0 if move.free else strain_cost(fighter, free=free)
    if cost is None:
        raise Refusal(
            "cannot-maneuver",
            _("{fighter} is in no state to maneuver, unless the GM makes it free.", fighter=fighter.name),
        )
    clears = _CLEARS.get(move.does)
    does: str = "talent" if isinstance(move, TalentManeuver) else move.does
    if clears and clears not in fighter.conditions:
        ruling.warn(
            _(
                "{fighter} was not {clears}, so had no need to {does}.",
                fighter=fighter.name,
                clears=_(clears),
                does=_("stand") if does == "stand" else _("recover a weapon"),
            )
        )
        does = "other"
    if does in ("move", "other"):
        does = "move" if move.range else "other"
    bought = bool(fighter.free_maneuvers) and not move.free and not (free and fighter.may_maneuver_free)
    ruling.emit(Maneuvered(who=move.by, does=does, range=move.range, intent=move.intent, bought=bought))
    if clears:
        ruling.condition(move.by, clears, False, "deed")
    if move.does == "aim":
        ruling.emit(BonusGiven(who=move.by, kind="boost", why=AIMED))
    ruling.change(move.by, "strain", cost, "deed")


def maneuvers_left(fighter: NarrativeFighter) -> bool:
    """By the book: two a turn."""
    made = fighter.maneuvers_made
    return not made or (made == 1 and not any(injury.one_maneuver for injury in fighter.effects))


def next_maneuver_cost(fighter: NarrativeFighter) -> int | None:
    return strain_cost(fighter, free=not fighter.maneuvers_made) if maneuvers_left(fighter) else None


def book_maneuver(ruling: Ruling[Any], move: Maneuver) -> None:
    """The first of a turn is free, and the second costs strain."""
    fighter: NarrativeFighter = ruling.state.fighters[move.by]
    if not maneuvers_left(fighter):
        raise Refusal("no-maneuver", _("{fighter} has no maneuver left in this round.", fighter=fighter.name))
    maneuver(ruling, move, free=not fighter.maneuvers_made)


def dragged_to(who: str, band: str, cost: int) -> tuple[MoveData, str | None]:
    """The maneuver that a dragged token stands for, with a question if it costs."""
    question = _("Moving to {band} range costs {cost} strain. Does {{name}} move?", band=_(band), cost=cost)
    return {"move": "maneuver", "by": who, "does": "move", "range": band}, question if cost else None


def other_bands(band: str, farthest: Band) -> tuple[str, ...]:
    return tuple(other for other in BANDS[: BANDS.index(farthest) + 1] if other != band)


def maneuver_prompts(fighter: NarrativeFighter, cost: int, ranges: tuple[str, ...]) -> list[Prompt]:
    """`ranges` are the bands that may be moved to. A sensible player won't maneuver into collapse."""
    appeal = 1 if not cost else 0.25 * (fighter.counters.get("strain_threshold", 99) - fighter["strain"] - cost > 3)
    who, closes = fighter.id, "engaged" in ranges and weapon_skill(fighter).is_melee
    price = _("{cost} strain", cost=cost) if cost else _("free")

    def prompt(label: str, weight: float, **fields: str) -> Prompt:
        return Prompt(who, {"move": "maneuver", "by": who, **fields}, noted(label, price), "maneuver", weight=weight)

    prompts = [prompt(_("Stand up"), 12 * appeal, does="stand")] if "prone" in fighter.conditions else []
    if "disarmed" in fighter.conditions:
        prompts.append(prompt(_("Recover your weapon"), 24 * appeal, does="recover-weapon"))
    prompts.append(prompt(_("Aim, for a Boost"), 0 if cost else 0.2, does="aim"))
    for band in ranges:
        label = _("Close in") if band == "engaged" else _("Move to {band} range", band=_(band))
        prompts.append(prompt(label, appeal * (8 if closes and band == "engaged" else 0.01), does="move", range=band))
    return prompts
