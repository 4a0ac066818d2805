import pytest

from bridge.rules.registry import RULE_SETS
from tests.simulate.names_only import by_the_big_button, length_of, simulated


@pytest.mark.sweep
@pytest.mark.parametrize("play", [simulated, by_the_big_button])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_two_names_make_a_duel_of_a_good_length(rules, play):
    duels = play(rules, 30)
    assert all(duel.state.ending and not duel.entries[0].warnings for duel in duels)
    rounds, clicks = length_of(duels)
    assert (1 if rules == "one-check" else 2) <= rounds[0] <= 7
    assert rounds[1] <= 11
    assert clicks[1] <= 70


@pytest.mark.sweep
@pytest.mark.parametrize("weapon", ["katana", "blaster pistol", "Oathkeeper"])
@pytest.mark.parametrize("rules", ["challenge", "cinematic", "unchained", "clash"])
def test_so_do_two_names_and_a_weapon(rules, weapon):
    rounds, clicks = length_of(simulated(rules, 11, weapon))
    assert rounds[0] <= 8
    assert clicks[0] <= 70
