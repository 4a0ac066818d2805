"""Going on to a planned stage, under any rule set."""

from typing import Any

from bridge.arenas.translation import shift_title
from bridge.errors import Refusal
from bridge.rules.events import StageEntered
from bridge.rules.moves import NextStage
from bridge.rules.prompts import Prompt
from bridge.rules.ruleset import RuleSet
from bridge.rules.ruling import Ruling, S
from bridge.rules.setup import GM
from bridge.rules.shifts import bring_about, make_shift
from bridge.rules.state import State
from bridge.translatable import _

_EAGERNESS = 0.15
"""Against the duelists' moves, so that a simulated stage lasts a few turns."""


def enter(rules: RuleSet[S], ruling: Ruling[S], number: int, move: NextStage) -> None:
    """With the planned shift, unless the move gives another, or none."""
    state = ruling.state
    stage = state.setup.stage(number)
    if stage:
        scenes = [each.scene for each in state.setup.stages[: number - 1] if each.scene]
        if number > 1 and (stage.arena or (stage.scene and [stage.scene] != scenes[-1:])):
            # They all belong to the place that is left.
            ruling.end_shifts(lambda active: True, replaced=True)
        ruling.emit(StageEntered(stage=number))
    if move.shift:
        make_shift(rules, ruling, move.shift, "dramatic")
    elif stage and stage.shift and "shift" not in move.model_fields_set:
        bring_about(rules, ruling, stage.shift)


def go_on(rules: RuleSet[S], ruling: Ruling[S], move: NextStage) -> None:
    """For rules with no stages of their own, under which the GM says when one is over."""
    state = ruling.state
    if state.setup.stage(state.stage + 1) is None:
        raise Refusal("no-stage", _("No further stage is planned for this duel."))
    ruling.end_shifts(lambda active: active.shift.lasts == "stage")
    enter(rules, ruling, state.stage + 1, move)


def prompts(state: State[Any]) -> list[Prompt]:
    if (stage := state.setup.stage(state.stage + 1)) is None:
        return []
    label = _("Next stage: {title}", title=shift_title(stage.shift)) if stage.shift else _("Next stage")
    return [Prompt(GM, {"move": "start-stage"}, label, weight=_EAGERNESS)]
