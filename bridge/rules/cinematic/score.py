"""Who is ahead: for the story, and for the panel."""

from bridge.rules.cinematic.state import CinematicState, over_by, wounds_due
from bridge.rules.narrative.ruleset import bar
from bridge.rules.narrative.state import NarrativeFighter
from bridge.rules.prompts import Pips, Score
from bridge.translatable import _


def footing(state: CinematicState, fighter: NarrativeFighter) -> float:
    """Points lost in this stage count at once, although their wounds come only at its end."""
    if over_by(fighter) > 0:
        return 0
    worn = max(
        fighter["wounds"] / (fighter["wound_threshold"] + 1),
        (fighter["strain"] / (fighter["strain_threshold"] + 1)) ** 2,
    )
    lost = max(0, state.split[state.colours[fighter.id]] - state.points_of(fighter.id))
    return (1 - worn) * (1 - lost / (0.75 * sum(state.destiny.values()) + 1))


def score(state: CinematicState) -> Score:
    in_stage = state.phase in ("initiative", "checks", "spending") and not state.sudden_death and not state.ending
    bars = []
    for fighter in state.duelists:
        due = _("{count} more if the stage ended now", count=wounds_due(state, fighter)) if in_stage else ""
        bars += [bar(fighter, "wounds", due), bar(fighter, "strain")]
    pips = [
        Pips(_("Destiny: {name}", name=state.fighters[who].name), side, state.destiny[side])
        for who, side in state.colours.items()
    ]
    if state.options.spare_destiny:
        pips.append(Pips(_("Spare Destiny"), "plain", state.spare_destiny))
    return Score(_caption(state), bars, pips if state.stage else ())


def _caption(state: CinematicState) -> str:
    stage = _("Stage {stage} of {stages}", stage=state.stage, stages=state.options.stages)
    if state.sudden_death:
        return _("Sudden death")
    if state.ending and state.stage:
        return stage
    if state.phase == "between-stages":
        return (
            _("{stage} is over: once-per-encounter abilities return", stage=stage)
            if state.stage
            else _("Before the first stage")
        )
    if state.leader is None:
        return _("{stage}: initiative", stage=stage)
    return _(
        "{stage}, round {round} of {rounds}, {range} range",
        stage=stage,
        round=state.round,
        rounds=state.rounds,
        range=_(state.range),
    )
