from fractions import Fraction
from itertools import product
from random import Random

import pytest

from bridge.dice.two_d6 import Total, chance_of_at_least, chance_to_beat

THROWS = [sum(faces) for faces in product(range(1, 7), repeat=2)]


def test_a_contest_has_the_known_odds():
    assert chance_to_beat(2, 1) == Fraction(721, 1296)
    assert chance_to_beat(1, 2) == Fraction(435, 1296)


@pytest.mark.parametrize("modifier", range(-12, 13, 3))
def test_odds_equal_a_count_of_every_throw(modifier):
    assert chance_of_at_least(10, modifier) == Fraction(sum(throw + modifier >= 10 for throw in THROWS), 36)
    wins = sum(mine + modifier > theirs + 1 for mine, theirs in product(THROWS, THROWS))
    assert chance_to_beat(modifier, 1) == Fraction(wins, 1296)


def test_a_roll_records_the_faces_behind_its_total():
    random = Random(3)
    rolls = [Total.rolled(-1, random) for _ in range(400)]
    assert all(roll.total == sum(roll.faces) - 1 for roll in rolls)
    assert {roll.total for roll in rolls} == set(range(1, 12))
