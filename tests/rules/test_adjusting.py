"""What the GM may set by hand, under every rule set."""

from contextlib import suppress

import pytest

from bridge.errors import Refusal
from bridge.rules.registry import RULE_SETS
from tests.rules.shorthand import duel_of, move, refuses

NAMES = [{"id": "ana"}, {"id": "bor"}]


@pytest.mark.parametrize("setting", [{"strain_threshold": 0}, {"wound_threshold": 0}, {"defence": 11}, {"wounds": -1}])
def test_a_counter_keeps_to_the_bounds_of_the_sheet(setting):
    refuses(duel_of("challenge", NAMES), move("adjust", "ana", set=setting), "bad-move")


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("who", ["ana", "bystander"])
def test_whatever_is_set_is_refused_or_leaves_a_duel_that_can_be_shown(rules, who):
    figures = [{**each, **RULE_SETS[rules].stock} for each in NAMES]
    duel = duel_of(rules, figures, others=[{"id": "bystander"}])
    settings = dict.fromkeys(duel.state.fighters[who].counters, 0) | dict.fromkeys(duel.rules.conditions, True)
    for key, value in settings.items():
        with suppress(Refusal):
            duel.play(move("adjust", who, set={key: value}))
            assert bool(duel.summary()["waiting"]) != bool(duel.state.ending)
            assert all(0 <= it <= 1 for it in duel.rules.footing(duel.state).values())
            duel.play({"move": "undo"})
