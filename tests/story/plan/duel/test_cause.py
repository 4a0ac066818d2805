"""One sentence follows from the last: a blow and its result, a miss and its reply, a shift and the next attempt."""

import re
from itertools import pairwise

import pytest

from bridge.rules.script import load_script
from bridge.shipped_files import EXAMPLES
from bridge.simulate import runs
from tests.story.casts import person, simulated, start
from tests.story.plan.duel.contradictions import told, told_once
from tests.support.telling import tell_duel


def phrases():
    """Of each duel, in the order of telling."""
    return [told_once(duel)[1] for duel in simulated(336)]


@pytest.mark.slow
def test_a_blow_at_the_legs_is_never_ducked():
    pairs = [
        (act.text, result.text)
        for heard in phrases()
        for act, _, result in zip(heard, heard[1:], heard[2:], strict=False)
        if act.slot == "act.melee" and re.search(r"knee|ankle|shins|\blegs?\b", act.text)
    ]
    assert len(pairs) > 10
    assert [pair for pair in pairs if re.search("duck|overhead|head back", pair[1])] == []


@pytest.mark.slow
def test_a_wound_is_told_straight_after_the_blow_that_got_through():
    between = [
        later.slot
        for heard in phrases()
        for earlier, later in pairwise(each for each in heard if not each.slot.startswith(("part", "blow")))
        if earlier.slot.startswith(("through.", "nearly"))
    ]
    assert len(between) > 10
    assert {slot for slot in between if not slot.startswith(("injury.", "reaction.resist"))} == set()


def test_a_shift_that_is_told_is_felt():
    felt = 0
    for duel in runs(start("cinematic", "he-he", "lava-works"), 12, 3):
        recap, heard, _, _ = told(duel)
        text = " ".join(paragraph.text for paragraph in recap.paragraphs)
        for moment in (each for each in duel.moments() if each.beat.kind == "shift"):
            shift = moment.beat.shift
            if any(words.replace("'", "’") in text for words in shift.words) and not shift.range:
                suffered = any(each.event == moment.event and each.slot.startswith("shift.") for each in heard)
                assert suffered or any(each.values.get("shift") in shift.called for each in heard), shift.name
                felt += 1
    assert felt > 12


@pytest.mark.parametrize("seed", range(8))
def test_the_winning_blow_names_the_weapon(seed):
    *_, last_blow, _ = tell_duel(load_script(EXAMPLES / "dust-and-steel.yaml").play(), seed=seed).paragraphs
    assert re.search(r"rapier.*behind (the|his|(the Barabel|his opponent)’s) (left|right) knee", last_blow.text)


def test_an_id_that_stands_in_for_a_name_gets_a_capital():
    duelists = [{**person(name, "she"), "id": name, "hp": 6} for name in ("ren", "tace")]
    duel = next(runs(start("unchained", "bare", duelists=duelists), 1, 1))
    text = " ".join(paragraph.text for paragraph in tell_duel(duel).paragraphs)
    assert "Tace" in text and not re.search(r"\b(ren|tace)\b", text)


def test_a_duel_won_by_its_last_blow_turns_there():
    chart = tell_duel(load_script(EXAMPLES / "dust-and-steel.yaml").play()).sections[0].chart
    assert [mark.kind for mark in chart.marks] == ["turning-point"]
