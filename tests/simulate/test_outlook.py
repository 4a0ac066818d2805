"""Simulated duels between sparse casts: they end, a mirror match is near even, and strength tells."""

import pytest

from bridge.simulate import runs
from tests.rules.shorthand import duel_of
from tests.simulate.outlooks import outlook_over

FENCER = {"skills": {"Melee": 3}, "characteristics": {"brawn": 4}, "weapon": "sword"}
SAMURAI = {"endurance": 10, "composure": 8, "focus": 4, "weapon": {"damage": 4, "deadliness": 5}}
MASTER = {"rings": {"air": 4, "fire": 4, "water": 3, "earth": 3}, "skills": {"melee": 3, "fitness": 2}}
PAIRINGS = [
    ("challenge", {"wound_threshold": 6}, FENCER),
    ("cinematic", {"wound_threshold": 6}, FENCER),
    ("unchained", {"hp": 6, "melee": 1, "weapon": "knife"}, {"melee": 3}),
    ("clash", SAMURAI, MASTER),
]
every_pairing = pytest.mark.parametrize(("rules", "plain", "edge"), PAIRINGS, ids=[each[0] for each in PAIRINGS])


def outlook_of(rules, first, second, count, seed=1):
    return outlook_over(runs(duel_of(rules, [{"id": "first", **first}, {"id": "second", **second}]), count, seed))


@pytest.mark.slow
@every_pairing
def test_a_mirror_match_always_ends_and_is_near_even(rules, plain, edge):
    outlook = outlook_of(rules, plain, plain, 100)
    assert not outlook.endings.keys() & {"unfinished", "called-off", "withdrawn", "conceded"}
    assert 0.35 < outlook.wins["first"] / outlook.wins.total() < 0.65


@every_pairing
def test_the_stronger_duelist_wins_more(rules, plain, edge):
    wins = outlook_of(rules, plain, plain | edge, 40).wins
    assert wins["second"] > 2 * wins["first"]


def test_the_same_seed_gives_the_same_outlook_and_another_gives_another():
    once, again, other = (outlook_of("clash", SAMURAI, SAMURAI, 20, seed) for seed in (1, 1, 2))
    assert once == again != other


def test_a_nameless_weapon_is_used_with_the_better_stat():
    armed = {"hp": 6, "weapon": {"category": "regular"}}
    wins = outlook_of("unchained", armed | {"melee": 1}, armed | {"finesse": 3}, 40).wins
    assert wins["second"] > 2 * wins["first"]


def test_a_duel_that_nobody_may_start_has_no_winner():
    rival = {"rank": "rival", "wound_threshold": 10}
    outlook = outlook_of("challenge", rival, rival, 3)
    assert (outlook.wins.total(), outlook.endings) == (0, {"unfinished": 3})
