"""What the outlook counts, held against the duels themselves."""

from collections import Counter

import pytest

from bridge.arenas import Shift
from bridge.rules.duel import Duel
from bridge.rules.registry import RULE_SETS
from bridge.rules.state import Surroundings
from bridge.simulate import runs, script_of
from tests.browser.casts import setup_for
from tests.rules.shorthand import duel_of, told
from tests.simulate.outlooks import outlook_over
from tests.support.duels import script_from

STAGES = [
    {"scene": "Yard", "shift": {"title": "Rain fell", "modifiers": {"setback": 1}}},
    {"scene": "Stair"},
    {"scene": "Roof", "shift": {"title": "The tiles slid"}},
]
PARTY = [{"id": name, "pc": True, "hp": 5, "melee": 2, "weapon": "sword"} for name in ("ana", "bor")]
OGRE = {"id": "ogre", "enemy": True, "hp": 20, "abilities": "club 4"}


def opening(rules, **changes):
    return script_from(setup_for(rules, **changes)).play()


def played(start, count):
    duels = list(runs(start, count, 1))
    return duels, outlook_over(duels).odds(start)


@pytest.mark.sweep
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_parts_add_up(rules):
    duels, odds = played(opening(rules), 21)
    winners = Counter(duel.state.winner for duel in duels)
    assert [round(side["chance"] * 21) for side in odds["sides"]] == [winners[it["ids"][0]] for it in odds["sides"]]
    assert round(odds["no_winner"]["chance"] * 21) == winners[None]
    rolls, rounds = odds["length"].values()
    assert rolls["usual"] == sorted(sum(entry.has_roll for entry in duel.entries) for duel in duels)[10]
    assert sum(bar["runs"] for bar in rolls["bars"]) == 21
    assert (rounds["usual"] if rounds else 0) == sorted(len(told(duel, "round")) for duel in duels)[10]
    assert (rounds is None) == (rules == "one-check")
    assert sum(stage["chance"] for stage in odds["stages"]) == pytest.approx(int(rules == "cinematic"), abs=0.001)


def test_sudden_death_is_a_stage_of_its_own():
    duels, odds = played(opening("cinematic", options={"stages": 2, "rounds": 1, "double_wounds": True}), 30)
    assert [stage["sudden_death"] for stage in odds["stages"]] == [False, False, True]
    winners = Counter(duel.state.winner for duel in duels if duel.state.sudden_death)
    assert [round(share * 30) for share in odds["stages"][2]["by_side"]] == [winners["ila"], winners["korr"]]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("rules", "event", "figure", "least"),
    [("challenge", "injured", "total", 91), ("cinematic", "injured", "total", 91), ("clash", "injured", "severity", 5)],
)
def test_maimed_is_what_the_picture_says_it_is(rules, event, figure, least):
    pc, foe = setup_for(rules)["duelists"]
    savage = {"weapon": foe["weapon"] | ({"deadliness": 5} if rules == "clash" else {"vicious": 3})}
    duels, odds = played(opening(rules, duelists=[pc, foe | savage]), 40)
    injuries = [[it for entry in duel.entries for it in entry.events if it.event == event] for duel in duels]
    maimed = sum(any(it.who == "ila" and getattr(it, figure) >= least for it in each) for each in injuries)
    assert 0 < maimed < sum(any(it.who == "ila" for it in each) for each in injuries)
    assert [(pc["id"], round(pc["chance"] * 40)) for pc in odds["maimed"]] == [("ila", maimed)]
    assert str(least) in odds["maimed_means"]


def test_a_pc_who_falls_last_still_has_to_defy_death():
    start = duel_of("unchained", [PARTY[0] | {"hp": 1, "melee": 0}, OGRE | {"hp": 99}])
    duels, odds = played(start, 200)
    assert all(duel.state.winner == "ogre" and not told(duel, "defy-death") for duel in duels)
    assert odds["maimed"][0]["chance"] == pytest.approx(15 / 36, abs=0.1)


def test_allies_win_together_and_an_enemy_fights_wherever_it_is_listed():
    duels, odds = played(duel_of("unchained", PARTY, others=[OGRE]), 40)
    assert [side["ids"] for side in odds["sides"]] == [("ana", "bor"), ("ogre",)]
    assert odds["sides"][0]["chance"] == sum(duel.state.winner in ("ana", "bor") for duel in duels) / 40
    assert [pc["id"] for pc in odds["maimed"]] == ["ana", "bor"]


def test_a_challenge_of_two_against_one_has_two_sides():
    ila, korr = setup_for("challenge")["duelists"]
    _, odds = played(opening("challenge", duelists=[ila, korr, ila | {"id": "pell", "name": "Pell"}]), 10)
    assert [side["names"] for side in odds["sides"]] == [["Ila Renn", "Pell"], ["Korr"]]
    assert sum(it["chance"] for it in (*odds["sides"], odds["no_winner"])) == pytest.approx(1)


@pytest.mark.sweep
@pytest.mark.parametrize("rules", RULE_SETS)
def test_planned_stages_are_played_as_planned(rules):
    duels, odds = played(opening(rules, stages=STAGES), 30)
    assert any(duel.state.stage > 1 for duel in duels)
    for duel in duels:
        planned = ["Rain fell", "The tiles slid"][: 1 + (duel.state.stage == 3)]
        shifts = [beat.shift for beat in told(duel, "shift")]
        assert [it.title for it in shifts if it.scale == "dramatic" or it.title in planned] == planned
    ended = Counter(duel.state.stage + bool(getattr(duel.state, "sudden_death", 0)) for duel in duels)
    assert [round(stage["chance"] * 30) for stage in odds["stages"][:3]] == [ended[1], ended[2], ended[3]]
    assert script_from(script_of(duels[0])).play().summary() == duels[0].summary()


def test_a_run_begins_in_the_first_arena_and_among_the_scenes_shifts():
    start = opening("challenge", stages=[{"features": ["a rope"]}, {}])
    gloom = Shift.model_validate({"name": "gloom", "title": "Gloom", "modifiers": {"setback": 1}})
    start.surround(Surroundings((gloom,)))
    (duel,) = runs(start, 1, 1)
    assert gloom in duel.state.in_force
    assert duel.first_arena is start.first_arena
    assert Duel(duel.rules, duel.setup, duel.first_arena, duel.entries).state.winner == duel.state.winner
