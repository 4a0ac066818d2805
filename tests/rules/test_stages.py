"""Planned stages, under every rule set."""

import pytest
import yaml

from bridge.arenas import Arenas
from bridge.errors import BridgeError, Refusal
from bridge.rules.registry import RULE_SETS
from bridge.rules.script import load_script

STAGES = [
    {"scene": "Yard", "features": ["a water trough"], "shift": {"title": "Rain fell", "modifiers": {"setback": 1}}},
    {"scene": "Yard", "features": ["a rope"]},
    {"scene": "Roof", "features": [], "shift": {"title": "The tiles slid", "lasts": "stage"}},
]
UNSTAGED = [name for name, rules in RULE_SETS.items() if not rules.has_stages]


@pytest.fixture
def script(tmp_path):
    def play(rules="cinematic", stages=STAGES, **keys):
        data = {"rules": rules, "duelists": [{"name": "Ash"}, {"name": "Birch"}], "stages": stages, **keys}
        (path := tmp_path / "duel.yaml").write_text(yaml.safe_dump(data, sort_keys=False))
        return load_script(path).play()

    return play


def features(duel):
    return [choice.value for choice in duel.state.story_asks()[0].choices]


@pytest.mark.parametrize("rules", UNSTAGED)
def test_the_gm_says_when_a_stage_is_over(script, rules):
    duel = script(rules)
    assert (duel.summary()["stage"], duel.summary()["shifts"], features(duel)) == (1, ["rain-fell"], ["a water trough"])
    (onward,) = [prompt for prompt in duel.prompts() if prompt.move == {"move": "start-stage"}]
    assert (onward.who, onward.owed) == ("gm", False)
    duel.play(onward.move)
    assert (duel.summary()["stage"], duel.summary()["shifts"], features(duel)) == (2, ["rain-fell"], ["a rope"])
    duel.play(onward.move)
    assert (duel.summary()["shifts"], features(duel)) == (["the-tiles-slid"], [])
    assert all(prompt.move != onward.move for prompt in duel.prompts())
    with pytest.raises(Refusal, match="No further stage"):
        duel.play(onward.move)
    duel.play({"move": "undo"})
    assert (duel.summary()["stage"], duel.summary()["shifts"], features(duel)) == (2, ["rain-fell"], ["a rope"])
    assert "tiles" not in repr(duel.arena)


def test_a_cinematic_duel_has_as_many_stages_as_its_plan(script):
    duel = script(stages=STAGES[:2], options={"stages": 5})
    duel.play({"move": "start-stage"})
    assert duel.rules.score(duel.state).caption.startswith("Stage 1 of 2")


@pytest.mark.parametrize(("shift", "made"), [(None, ["rain-fell"]), (False, []), ("A wall fell down", ["own-1"])])
def test_the_gm_may_depart_from_the_plan(script, shift, made):
    duel = script()
    duel.play({"move": "start-stage", "shift": shift})
    assert (duel.summary()["shifts"], features(duel)) == (made, ["a water trough"])


def test_names_bring_their_words_from_any_arena(script):
    arenas = Arenas()
    first, second = (arenas.get(name) for name in list(arenas.files())[:2])
    feature, shift = second.features[0], second.shifts[0]
    stages = [{}, {"features": feature.name.upper(), "shift": shift.name, "shift_from": second.name}]
    duel = script("unchained", [*stages, {"arena": second.name}], arena=first.name)
    assert [(it.features, it.shift) for it in duel.setup.stages] == [
        (first.features, None),
        ((feature,), shift),
        (second.features, None),
    ]
    duel.play({"move": "start-stage"})
    duel.play({"move": "start-stage"})
    assert {it.name for it in duel.state.shifts_on_offer()} <= {it.name for it in second.shifts}
    assert (duel.arena.where, duel.arena.closings, duel.arena.ground) == (first.where, second.closings, ())


def test_a_duel_that_began_nowhere_is_not_said_to_begin_in_a_later_arena(script):
    duel = script("clash", [{}, {"arena": "cantina"}])
    duel.play({"move": "start-stage"})
    assert (duel.arena.title, duel.arena.where, duel.arena.openings) == ("", (), ())
    assert "a bar stool" in features(duel)


@pytest.mark.parametrize("leaving_out", ["exclude_none", "exclude_unset"])
def test_a_set_up_that_was_written_out_reads_back_the_same(script, leaving_out):
    stages = [*STAGES, {"arena": "cantina", "shift": "brawl"}, {"shift": {"name": "fog", "title": "Our own fog"}}]
    setup = script(stages=stages, arena="dust-moon").setup

    again = script(**setup.model_dump(mode="json", **{leaving_out: True})).setup

    assert again.model_dump()["stages"] == setup.model_dump()["stages"]


@pytest.mark.parametrize(
    ("stages", "told"),
    [
        (3, "must be a list of stages"),
        ([{}] * 11, "at most 10 stages"),
        ([{}, {"arena": "nowhere"}], "Stage 2: There is no arena 'nowhere'"),
        ([{"shift": "drakness"}], "Stage 1: There is no shift 'drakness'"),
        ([{"shift": {"name": "gone"}, "shift_from": "saved"}], "Stage 1: The shift 'gone' is no longer there"),
        ([{"feature": ["a rope"]}], "Did you mean 'features'"),
        ([{"shift": {"title": "Ouch", "harm": {"cedar": 1}}}], "'cedar', who is not in this duel"),
    ],
)
def test_a_slip_is_found_before_the_duel_begins(script, stages, told):
    with pytest.raises(BridgeError, match=told):
        script(stages=stages)
