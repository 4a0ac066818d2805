"""Adds a sixth rule set by running the code in the manual."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest
import yaml

from bridge.arenas import Arenas
from bridge.rules import registry
from bridge.simulate import runs
from bridge.table.start_forms import catalogue
from tests.rules import test_properties as properties
from tests.simulate.outlooks import outlook_over
from tests.support.duels import script_from
from tests.support.telling import tell_duel

PAGE = Path(__file__).parents[2] / "docs" / "code" / "adding-a-rule-set.md"
RULES, REGISTRATION, SCRIPT = re.findall(r"```(?:python|text)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)


@pytest.fixture
def written(monkeypatch):
    """The page's script, once its rule set is in place."""
    module = ModuleType("bridge.rules.first_blood")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(RULES, vars(module))
    exec(REGISTRATION, dict(vars(registry)))
    yield yaml.safe_load(SCRIPT)
    del registry.RULE_SETS["first-blood"]


def test_it_referees_its_script_and_is_told(written):
    duel = script_from(written).play()
    assert (duel.summary()["ending"], duel.summary()["winner"]) == ("first-blood", "lucan")
    story = " ".join(paragraph.text for paragraph in tell_duel(duel).paragraphs)
    assert "Mara" in story
    assert "Lucan" in story


def test_it_is_simulated(written):
    outlook = outlook_over(runs(script_from(written | {"moves": []}).play(), 400, seed=1))
    # Mara hits on 15 throws in 36 and goes first. Lucan hits on 10.
    assert outlook.wins["mara"] / 400 == pytest.approx(15 * 36 / (36 * 36 - 21 * 26), abs=0.06)


def test_it_gets_a_start_form(written):
    (form,) = [rules for rules in catalogue(Arenas())[0].rule_sets if rules.name == "first-blood"]
    assert "skill" in [field.key for field in form.sheet]


def test_its_prompts_and_stored_log_hold(written):
    script = script_from(written | {"moves": []})
    properties.test_every_offered_move_is_accepted_and_its_undo_leaves_the_state_as_it_was(script)
    properties.test_the_stored_log_replays_to_the_same_state_and_story(script)
