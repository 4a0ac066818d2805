"""Starting and ending rounds and stages."""

from bridge.errors import Refusal
from bridge.rules import planned_stages
from bridge.rules.cinematic.checks import decide_round
from bridge.rules.cinematic.endings import look_for_victory
from bridge.rules.cinematic.events import (
    ChancesLapsed,
    EncounterEnded,
    LeadTaken,
    Recovered,
    RoundBegan,
    StageBegan,
    StageEnded,
    SuddenDeathBegan,
)
from bridge.rules.cinematic.moves import EndRound, Recover, StartStage
from bridge.rules.cinematic.state import CinematicState, Side, wounds_due
from bridge.rules.cinematic.timing import require
from bridge.rules.narrative import force
from bridge.rules.narrative.events import InitiativeRolled
from bridge.rules.narrative.initiative import has_standing_initiative, initiative_order, roll_initiative
from bridge.rules.narrative.injuries import count_down, wear_off
from bridge.rules.narrative.moves import Initiative
from bridge.rules.narrative.pools import Check, simple_check
from bridge.rules.narrative.skills import skill_named
from bridge.rules.narrative.suggestions import best_of
from bridge.rules.ruleset import RuleSet
from bridge.rules.ruling import Ruling
from bridge.rules.shifts import make_shift
from bridge.translatable import _

RECOVERY_SKILLS = ("Discipline", "Cool")
_ENCOUNTER_CONDITIONS = ("staggered", "disoriented", "immobilized")


def start_stage(rules: RuleSet[CinematicState], ruling: Ruling[CinematicState], move: StartStage) -> None:
    state, options = ruling.state, ruling.state.options
    require(state, "between-stages")
    kept = {
        fighter.id: fighter.initiative or fighter.sheet.initiative
        for fighter in state.duelists
        if not state.stage or has_standing_initiative(state, fighter)
    }
    rounds, destiny = move.rounds or options.rounds or _usual_rounds(rules, state), _split(ruling, move.odd_point)
    ruling.emit(StageBegan(stage=state.stage + 1, rounds=rounds, destiny=destiny, spare_destiny=options.spare_destiny))
    planned_stages.enter(rules, ruling, state.stage, move)
    for who, roll in kept.items():
        if roll:
            ruling.emit(InitiativeRolled(who=who, skill=None, roll=roll))


def _usual_rounds(rules: RuleSet[CinematicState], state: CinematicState) -> int:
    """The text advises 4, which is over 100 clicks: too many for two characters with nothing to tell them apart."""
    figures = {key: usual for key, usual in rules.stock.items() if key != "weapon"}
    plain = (sheet.stock and sheet.model_dump(include=set(figures)) == figures for sheet in state.setup.duelists)
    return 2 if all(plain) else 4


def _split(ruling: Ruling[CinematicState], odd_point: Side | None) -> dict[Side, int]:
    thresholds = sum(fighter["wound_threshold"] for fighter in ruling.state.duelists)
    half, odd = divmod(-(-thresholds // ruling.state.options.stages), 2)
    destiny: dict[Side, int] = {"light": half, "dark": half}
    if odd:
        if odd_point is None:
            odd_point = ruling.rolled["odd_point"] = ruling.random("odd_point").choice(list(destiny))
        destiny[odd_point] += 1
    return destiny


def initiative(ruling: Ruling[CinematicState], move: Initiative) -> None:
    require(ruling.state, "initiative")
    roll_initiative(ruling, move)


def end_round(rules: RuleSet[CinematicState], ruling: Ruling[CinematicState], move: EndRound) -> None:
    state = ruling.state
    require(state, "spending")
    ruling.emit(ChancesLapsed())
    _close_round(ruling)
    if move.shift:
        make_shift(rules, ruling, move.shift)
    look_for_victory(ruling)
    if state.ending:
        return
    if state.round < state.rounds:
        ruling.emit(RoundBegan(round=state.round + 1))
        return
    ruling.emit(StageEnded())
    for fighter in state.duelists:
        ruling.change(fighter.id, "wounds", wounds_due(state, fighter), "stage", state.foe_id(fighter.id))


def _close_round(ruling: Ruling[CinematicState]) -> None:
    count_down(ruling)
    ruling.end_shifts(lambda active: active.has_run_out)


def go_on(ruling: Ruling[CinematicState]) -> None:
    """Takes every step that waits for nobody, and looks for an ending after each."""
    state = ruling.state
    while True:
        look_for_victory(ruling)
        if state.ending or state.deadlocked:
            return
        if state.phase == "initiative" and (order := initiative_order(state)):
            ruling.emit(LeadTaken(who=order[0]))
            ruling.emit(RoundBegan(round=1))
        elif state.phase == "checks" and not state.to_check():
            decide_round(ruling)
        elif state.phase == "spending" and state.sudden_death:
            _close_round(ruling)
            ruling.emit(RoundBegan(round=state.sudden_death + 1))
        elif state.phase == "stage-over":
            _end_encounter(ruling)
        else:
            return


def _end_encounter(ruling: Ruling[CinematicState]) -> None:
    state = ruling.state
    ruling.emit(EncounterEnded())
    force.release(ruling)
    for fighter in state.duelists:
        wear_off(ruling, fighter.id, "turn")
        wear_off(ruling, fighter.id, "encounter")
        for condition in _ENCOUNTER_CONDITIONS:
            ruling.condition(fighter.id, condition, False, "recovery")
    if state.stage < state.options.stages:
        ruling.end_shifts(lambda active: active.shift.lasts == "stage")
    else:
        ruling.emit(SuddenDeathBegan())
        ruling.emit(RoundBegan(round=1))


def recovery_check(state: CinematicState, move: Recover) -> Check:
    skill = skill_named(move.skill or best_of(state.duelist(move.by), RECOVERY_SKILLS).choices[0].value)
    if skill.name not in RECOVERY_SKILLS:
        raise Refusal(
            "wrong-skill", _("Strain is recovered with Cool or Discipline, not {skill}.", skill=_(skill.name))
        )
    return simple_check(state, move.by, skill, environment=False)


def recover(ruling: Ruling[CinematicState], move: Recover) -> None:
    state, fighter = ruling.state, ruling.state.duelist(move.by)
    if state.phase != "between-stages" or not state.stage or state.deadlocked:
        raise Refusal("not-now", _("Strain is recovered between two stages."))
    if move.by in state.recovered:
        raise Refusal(
            "already-rolled", _("{fighter} has already recovered since the last stage.", fighter=fighter.name)
        )
    check = recovery_check(state, move)
    roll = move.roll or check.roll(ruling)
    ruling.emit(Recovered(who=move.by, skill=check.skill.name, roll=roll))
    ruling.change(move.by, "strain", -max(0, roll.net_success), "recovery")
