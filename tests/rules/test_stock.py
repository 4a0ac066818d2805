"""The figures that a sheet or a weapon takes where none is given."""

import pytest

from tests.rules.shorthand import duel_of
from tests.simulate.names_only import names_only


@pytest.mark.parametrize(
    ("weapon", "figures"),
    [
        ("katana", (4, 5, "melee", True)),
        ({"name": "Katana", "deadliness": 7}, (4, 7, "melee", True)),
        ({"name": "katana", "damage": 0, "deadliness": 1}, (0, 1, "melee", False)),
        ("yumi", (5, 3, "ranged", False)),
        ("Oathkeeper", (4, 4, "melee", False)),
    ],
)
def test_a_typed_weapon_has_the_usual_figures_for_those_left_out(weapon, figures):
    duel = duel_of("clash", [{"id": "aiko", "honor": 50, "weapon": weapon}, {"id": "goro"}])
    aiko = duel.state.fighters["aiko"]
    assert (aiko.weapon.damage, aiko.weapon.deadliness, aiko.weapon.skill, aiko.weapon.razor_edged) == figures
    assert (aiko["endurance"], aiko["composure"]) == (8, 8)


def test_one_who_is_given_figures_takes_the_stock_ones_only_on_request():
    typed = {"wound_threshold": 20, "characteristics": {"Brawn": 5}, "weapon": "musket"}
    duel = duel_of("challenge", [{"id": "ana", **typed}, {"id": "bor", **typed, "stock": True}])
    ana, bor = duel.setup.duelists
    assert (ana.characteristics, ana.skills, ana.soak, ana.weapon.crit) == ({"brawn": 5}, {}, 0, 0)
    assert (bor.wound_threshold, bor.characteristics["brawn"], bor.characteristics["agility"]) == (20, 5, 3)
    assert (bor.skills["Ranged (Heavy)"], bor.weapon.crit) == (2, 3)


def test_only_a_cinematic_duel_of_names_has_short_stages():
    typed = duel_of("cinematic", [{"id": "ana", "stock": True}, {"id": "bor", "wound_threshold": 14, "stock": True}])
    duels = [names_only("cinematic"), names_only("cinematic", options={"rounds": 5}), typed]
    for duel in duels:
        duel.play({"move": "start-stage"})
    assert [duel.state.rounds for duel in duels] == [2, 5, 4]
