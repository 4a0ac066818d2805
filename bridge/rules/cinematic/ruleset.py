"""The cinematic duel as the referee sees it."""

from functools import partial
from typing import Any, ClassVar

from bridge.arenas import Arena
from bridge.errors import Refusal
from bridge.rules.cinematic import checks, declaring, endings, moves, stages
from bridge.rules.cinematic.briefing import briefing, hints
from bridge.rules.cinematic.events import EVENTS, DestinyFlipped
from bridge.rules.cinematic.prompts import prompts
from bridge.rules.cinematic.score import footing, score
from bridge.rules.cinematic.state import CinematicSetup, CinematicState
from bridge.rules.cinematic.timing import not_now
from bridge.rules.moves import Move, MoveData
from bridge.rules.narrative import force
from bridge.rules.narrative.initiative import initiative_check
from bridge.rules.narrative.maneuvers import dragged_to
from bridge.rules.narrative.moves import (
    BANDS,
    Initiative,
    Maneuver,
    PayStrain,
    SetDifficulty,
    Spend,
    SpendDestiny,
    SpendForce,
    UseTalent,
)
from bridge.rules.narrative.ruleset import NarrativeRules, fighters_of
from bridge.rules.narrative.spends import spend
from bridge.rules.narrative.talents import BLOCKING
from bridge.rules.prompts import Dice
from bridge.rules.ruling import Ruling
from bridge.translatable import _


class Cinematic(NarrativeRules[CinematicState]):
    name = "cinematic"
    title = _("Cinematic Duel")
    blurb = _("A lightsaber duel in stages: both roll at once for Destiny Points, while the place changes around them.")
    setup = CinematicSetup
    moves = moves.MOVES
    events = EVENTS
    stock: ClassVar = {**NarrativeRules.stock, "weapon": {"name": "lightsaber"}}
    idle_talents = BLOCKING
    uses_the_force = True
    has_stages = True
    short_form = (
        *("options.stages", "options.rounds", "wound_threshold", "strain_threshold"),
        *("soak", "characteristics", "skills"),
    )

    settle = staticmethod(stages.go_on)
    prompts = staticmethod(prompts)
    briefing = staticmethod(briefing)
    hints = staticmethod(hints)
    score = staticmethod(score)

    def start(self, setup: CinematicSetup, arena: Arena | None) -> CinematicState:
        options = setup.options.model_copy(update={"stages": len(setup.stages)}) if setup.stages else setup.options
        state = CinematicState(
            setup=setup, arena=arena, fighters=fighters_of(setup), options=options, colours=setup.colours()
        )
        for fighter in state.duelists if setup.options.double_wounds else ():
            fighter.counters["wound_threshold"] *= 2
        return state

    def open(self, ruling: Ruling[CinematicState]) -> None:
        super().open(ruling)
        first, second = ruling.state.duelists
        if first.sheet.side and first.sheet.side == second.sheet.side:
            other = ruling.state.colours[second.id]
            ruling.warn(
                _(
                    "Both are of the {side} side, so {second} plays for the {other} points.",
                    side=_(first.sheet.side or ""),
                    second=second.name,
                    other=_(other),
                )
            )

    def decide(self, ruling: Ruling[CinematicState], move: Move) -> None:
        match move:
            case moves.StartStage():
                stages.start_stage(self, ruling, move)
            case Initiative():
                stages.initiative(ruling, move)
            case moves.EndRound():
                stages.end_round(self, ruling, move)
            case moves.Recover():
                stages.recover(ruling, move)
            case moves.NameVictor():
                endings.name_victor(ruling, move.by)
            case moves.Flee():
                endings.flee(ruling, move.by)
            case _:
                _decide_in_round(ruling, move)

    def adjust(self, ruling: Ruling[CinematicState], who: str, key: str, value: object) -> None:
        """`destiny` is how many of the pool's points are on this duelist's side."""
        if key != "destiny":
            super().adjust(ruling, who, key, value)
            return
        state = ruling.state
        state.duelist(who)
        most = sum(state.destiny.values())
        if type(value) is not int or not 0 <= value <= most:
            raise Refusal("bad-move", _("'destiny' must be from 0 to {most}, the points in the pool.", most=most))
        if amount := value - state.points_of(who):
            ruling.emit(DestinyFlipped(who=who, cause="gm", amount=amount))

    def dice_for(self, state: CinematicState, move: Move) -> Dice | None:
        if isinstance(move, Initiative):
            return initiative_check(state, move).dice()
        if isinstance(move, moves.Declare):
            return declaring.foreseen_check(state, move).dice()
        if isinstance(move, moves.Recover):
            return stages.recovery_check(state, move).dice()
        return checks.check_for(state, move).dice() if isinstance(move, moves.RollDeclared) else None

    def footing(self, state: CinematicState) -> dict[str, float]:
        return {fighter.id: footing(state, fighter) for fighter in state.duelists}

    def summary(self, state: CinematicState) -> dict[str, Any]:
        return {
            "stage": state.stage,
            "round": state.round,
            "leader": state.leader,
            "destiny": dict(state.destiny),
            "spare_destiny": state.spare_destiny,
            "sudden_death": state.sudden_death > 0,
        }

    def fighter_summary(self, state: CinematicState, who: str) -> dict[str, Any]:
        side = {"side": state.colours[who]} if who in state.colours else {}
        return {**super().fighter_summary(state, who), **side}

    def mid_exchange(self, state: CinematicState) -> bool:
        return state.phase == "checks" and bool(state.held) and not state.ending

    def for_sheet(self, state: CinematicState, who: str) -> dict[str, int]:
        """Doubled wounds are halved, but never below those brought into the duel: fighting heals nobody."""
        fighter = state.fighters[who]
        if not (state.options.double_wounds and who in state.colours):
            return fighter.counters
        wounds = max((fighter["wounds"] + 1) // 2, min(fighter["wounds"], fighter.sheet.wounds))
        return {**fighter.counters, "wounds": wounds, "wound_threshold": (fighter["wound_threshold"] + 1) // 2}

    def range_move(self, state: CinematicState, who: str, band: str) -> tuple[MoveData, str | None] | None:
        if band == state.range or band not in BANDS or who not in state.colours or state.deadlocked:
            return None
        cost = declaring.maneuver_cost(state, who)
        return None if cost is None else dragged_to(who, band, cost)


def _decide_in_round(ruling: Ruling[CinematicState], move: Move) -> None:
    state = ruling.state
    if state.deadlocked:
        raise not_now(state)
    match move:
        case moves.Declare():
            declaring.declare(ruling, move)
        case moves.RollDeclared():
            checks.check(ruling, move)
        case Spend():
            state.duelist(move.by)
            if state.phase != "spending" and not (state.sudden_death > 1 and not state.held):
                raise Refusal("not-now", _("Symbols are spent once both checks are in, and before the round ends."))
            spend(ruling, move, partial(endings.crit, ruling))
        case Maneuver():
            declaring.maneuver(ruling, move)
        case SpendForce():
            force.spend_force(ruling, move)
        case SpendDestiny():
            declaring.spend_destiny(ruling, move.by)
        case UseTalent():
            declaring.use_talent(ruling, move)
        case PayStrain():
            declaring.pay_strain(ruling, move)
        case SetDifficulty():
            declaring.set_difficulty(ruling, move)
