"""Sides in the Duel Challenge, and that every rule set's sides are the story's too."""

import pytest

from bridge.errors import BridgeError
from bridge.simulate.outlook import sides_of
from tests.rules.narrative_duels import ANA, BOR, Table
from tests.rules.shorthand import duel_of
from tests.support.telling import tell_duel

CY = {**ANA, "id": "cy", "ally_of": "ana", "weapon": {"name": "spear"}}


def two_against_one(bor=(), **setup):
    """Ana, Bor and Cy act in that order."""
    table = Table("challenge", duelists=[ANA, CY, {**BOR, **dict(bor)}], options={"threshold": 5}, **setup)
    table.play("challenge", "bor")
    table.play("accept", "cy")
    for who, success in (("ana", 3), ("bor", 2), ("cy", 1)):
        table.play("initiative", who, roll={"success": success})
    return table


def strike(table, by, target, success):
    table.play("check", by, target=target, roll={"success": success})


def points(table):
    return {who: each["challenge_points"] for who, each in table["duelists"].items()}


def test_each_has_a_track_and_an_ally_wins_after_the_first_has_fallen():
    table = two_against_one()
    table.check("ana", success=2)
    table.refuses("ana or cy", "check", "bor", roll={"success": 1})
    strike(table, "bor", "ana", 5)

    assert (table["status"], table["waiting"], table.ana["conditions"]) == ("running", ["cy"], ["down"])
    assert len(table.ana["injuries"]) == 1
    table.check("cy", success=1)
    assert table["waiting"] == ["bor"]
    table.refuses("not a foe", "check", "bor", target="ana")
    table.check("bor", success=3)
    assert points(table) == {"ana": 5, "cy": 3, "bor": 3}
    table.check("cy", success=2)
    assert (table["ending"], table["winner"]) == ("defeat", "cy")


def test_the_winner_is_the_first_still_standing_and_the_wound_is_from_whoever_struck():
    table = two_against_one()
    table.check("ana", failure=1)
    strike(table, "bor", "ana", 1)
    table.check("cy", success=5)

    assert table["winner"] == "ana"
    assert [(beat.who, beat.foe) for beat in table.beats("injury")] == [("bor", "cy")]


@pytest.mark.parametrize(("move", "ending", "winner"), [("leave", "left", None), ("concede", "conceded", "bor")])
def test_the_duel_goes_on_until_a_side_has_nobody_left(move, ending, winner):
    table = two_against_one()
    table.play(move, "ana")
    assert (table["status"], table["waiting"]) == ("running", ["bor"])
    table.refuses("out of the duel", move, "ana")
    table.play("shift", text="Sparks", harm=2)
    assert (table.ana["wounds"], table.cy["wounds"]) == (0, 2)
    table.play(move, "cy")
    assert (table["ending"], table["winner"]) == (ending, winner)


def test_one_who_walks_away_leaves_the_others_where_they_were():
    table = two_against_one()
    table.play("maneuver", "ana", does="move", range="medium")
    assert (table["status"], table["range"], table.ana["conditions"]) == ("running", "engaged", ["fled"])


def test_symbols_are_spent_on_the_target_of_their_check():
    table = two_against_one()
    table.check("ana", failure=1)
    table.play("check", "bor", target="cy", roll={"advantage": 3})
    table.play("spend", "bor", effect="disarm")
    assert (table.ana["conditions"], table.cy["conditions"]) == ([], ["disarmed"])


@pytest.mark.parametrize(("hurt", "ending", "winner"), [(1, "defeat", "cy"), (0, "mutual", None)])
def test_when_all_fall_at_once_whoever_is_over_by_least_wins(hurt, ending, winner):
    table = two_against_one()
    for who in ("ana", "bor"):
        table.play("adjust", who, set={"wounds": hurt})
    table.play("shift", text="The roof falls", harm=20)
    assert (table["ending"], table["winner"]) == (ending, winner)


def test_players_characters_stand_together_unless_told_otherwise():
    loose = {**CY, "ally_of": None}
    assert Table("challenge", duelists=[ANA, BOR, loose]).duel.setup.sides == [["ana", "cy"], ["bor"]]
    turncoat = {**CY, "ally_of": "bor"}
    assert Table("challenge", duelists=[ANA, BOR, turncoat]).duel.setup.sides == [["ana"], ["bor", "cy"]]
    with pytest.raises(BridgeError, match="two sides"):
        Table("challenge", duelists=[ANA, {**BOR, "pc": True}, loose])
    with pytest.raises(BridgeError, match="two sides"):
        Table("challenge", duelists=[ANA, {**BOR, "ally_of": "ana"}, CY])


PARTY = [{"id": who, "pc": True, "hp": 5} for who in ("ana", "cy")]
OGRE = {"id": "ogre", "enemy": True, "hp": 1}


@pytest.mark.parametrize(
    ("rules", "duelists", "others", "sides"),
    [
        ("unchained", [*PARTY, OGRE], [], [("ana", "cy"), ("ogre",)]),
        ("unchained", PARTY, [OGRE], [("ana", "cy"), ("ogre",)]),
        *(
            (rules, [{"id": "ana"}, {"id": "cy", "ally_of": "ana"}], [], [("ana",), ("cy",)])
            for rules in ("challenge", "cinematic", "unchained", "clash")
        ),
    ],
)
def test_the_story_has_the_referees_sides(rules, duelists, others, sides):
    duel = duel_of(rules, duelists, others=others)
    assert sides_of(duel) == sides
    duel.play({"move": "concede", "by": sides[1][0]})
    [told] = tell_duel(duel).duels
    assert {it.name: it.won for it in told.duelists} == {who: side is sides[0] for side in sides for who in side}
