"""The Duel Challenge."""

import pytest

from tests.rules.narrative_duels import Table, challenge

OTHERS = [{"id": "cy", "ally_of": "ana"}, {"id": "dee"}]


def test_the_opening_waits_for_each_in_turn():
    table = Table("challenge")
    assert table["waiting"] == ["gm"]
    table.refuses("someone must challenge", "check", "ana")
    table.refuses("Close in first", "challenge", "ana", range="medium")
    table.play("challenge", "ana", range="short")
    assert (table["waiting"], table["range"]) == (["bor"], "short")
    table.refuses("for bor to answer", "accept", "ana")
    table.play("accept", "bor")
    assert table["waiting"] == ["ana", "bor"]


def test_a_refusal_has_no_winner():
    table = Table("challenge")
    table.play("challenge", "bor")
    table.play("refuse", "ana")
    assert (table["ending"], table["winner"]) == ("refused", None)


@pytest.mark.parametrize(
    ("ana", "bor", "pcs", "first"),
    [
        ({"success": 1, "advantage": 4}, {"success": 2}, "ana", "bor"),
        ({"success": 1, "triumph": 1}, {"success": 1, "advantage": 1}, "ana", "bor"),
        ({"success": 1}, {"success": 1}, "bor", "bor"),
        ({"success": 1}, {"success": 1}, "ana bor", "ana"),
    ],
)
def test_initiative_goes_to_successes_advantage_the_pc_and_the_first_listed(ana, bor, pcs, first):
    table = Table("challenge", {"pc": "ana" in pcs, "initiative": ana}, {"pc": "bor" in pcs, "initiative": bor})
    table.play("challenge", "bor")
    table.play("accept", "ana")
    assert table["waiting"] == [first]


def test_a_standing_initiative_takes_no_dice_from_the_place_and_is_kept():
    table = Table("challenge", {"characteristics": {"presence": 4}}, options={"standing_initiative": True})
    table.play("shift", text="Fog.", modifiers={"setback": 1})
    table.play("challenge", "ana")
    table.play("accept", "bor")
    assert (table.pool("ana", "Presence", move="initiative"), table.pool("bor", move="initiative")) == ("gggg", "ggk")
    table.play("initiative", "ana", roll={"success": 3})
    table.play("initiative", "bor", roll={})
    assert table.duel.rules.kept_for_the_night(table.duel.state) == {"ana": {"initiative": {"success": 3}}}


def test_turns_alternate_and_only_net_successes_count():
    table = challenge()
    table.refuses("turn of ana", "check", "bor")
    table.check("ana", "Knowledge (Lore)", success=4, failure=1)
    table.check("bor", failure=3)
    assert (table.ana["challenge_points"], table.bor["challenge_points"], table.bor["wounds"]) == (0, 3, 0)
    assert table["waiting"] == ["ana"]


def test_one_maneuver_a_turn_before_the_check_or_until_the_foes():
    table = challenge()
    table.refuses("no maneuver left", "maneuver", "bor")
    table.play("maneuver", "ana")
    table.check("ana")
    table.refuses("no maneuver left", "maneuver", "ana")
    table.check("bor")
    table.play("maneuver", "bor", free=True)
    table.refuses("no maneuver left", "maneuver", "bor")
    table.check("ana")
    table.check("bor")
    table.check("ana")
    assert (table.ana["strain"], table.bor["strain"]) == (2, 0)


@pytest.mark.parametrize(
    ("talent", "skill", "waits"),
    [
        ("parry", "Brawl", True),
        ("parry", "Ranged: Light", False),
        ("reflect", "Gunnery", True),
        ("reflect", "Lightsaber", False),
        ("parry", "Coercion", False),
    ],
)
def test_points_wait_for_the_right_talent(talent, skill, waits):
    table = challenge(bor={"talents": {talent: 1}})
    table.check("ana", skill, success=2)
    assert table.bor["challenge_points"] == (0 if waits else 2)
    assert bool(table.offered("parry")) == waits


@pytest.mark.parametrize(("use", "after"), [(True, (0, 3)), (False, (2, 0))])
def test_a_parry_is_a_choice(use, after):
    table = challenge(bor={"talents": {"parry": 3}})
    table.check("ana", success=2)
    table.refuses("to parry", "check", "bor")
    table.play("parry", "bor", use=use)
    assert (table.bor["challenge_points"], table.bor["strain"]) == after


def test_one_who_is_winded_by_the_blow_cannot_parry_it():
    table = challenge(bor={"talents": {"parry": 1}})
    table.check("ana", success=2, advantage=2)
    table.play("spend", "ana", effect="crit", d100=83)
    assert [prompt.move["use"] for prompt in table.offered("parry")] == [False]
    table.refuses("cannot choose to take strain", "parry", "bor")


def test_reaching_the_strain_threshold_loses_and_the_winners_weapon_deals_the_injury():
    table = challenge(ana={"strain": 11}, bor={"weapon": {"name": "axe", "vicious": 2}})
    table.check("ana", threat=1)
    table.play("spend", "ana", effect="suffer-strain", d100=23)
    assert (table["ending"], table["winner"], table.ana["wounds"], table.ana["strain"]) == ("defeat", "bor", 11, 12)
    assert (table.ana["injuries"], table.ana["conditions"]) == (["Bowled Over"], [])


def test_only_the_place_deals_wounds_and_too_many_lose():
    table = challenge(ana={"soak": 5})
    table.play("shift", text="Rocks fall.", harm={"wounds": 12})
    assert (table["status"], table.ana["wounds"]) == ("running", 12)
    table.play("shift", text="One more.", harm={"wounds": 1, "who": "ana"})
    assert (table["winner"], table.ana["wounds"]) == ("bor", 13)


def test_two_who_fall_level_both_lose():
    table = challenge()
    table.play("shift", text="Gas.", harm={"strain": 12})
    assert (table["ending"], table["winner"], table.ana["crits"], table.bor["crits"]) == ("mutual", None, 1, 1)


def test_going_beyond_short_range_costs_the_maneuver_and_the_leaving():
    table = challenge()
    move, question = table.duel.rules.range_move(table.duel.state, "ana", "medium")
    assert "8 strain" in question
    table.duel.play(move)
    assert (table["ending"], table["winner"], table.ana["strain"]) == ("left", None, 8)


def test_being_thrown_apart_by_a_shift_is_not_leaving():
    table = challenge()
    table.play("shift", text="The floor splits.", range="long")
    table.play("maneuver", "ana", does="move", range="medium")
    assert table["status"] == "running"


def test_an_assist_is_a_boost_for_one_check():
    table = challenge(others=OTHERS, options={"kind": "social"})
    table.refuses("Nobody joins a social duel", "join", "cy")
    table.refuses("which of the duelists", "assist", "dee")
    table.play("assist", "cy")
    assert table.pool("ana", "Charm") == "ggbpp"
    table.check("ana", "Charm")
    assert table.ana["next_check"]["boost"] == 0


@pytest.mark.parametrize(
    ("checks", "helps", "turns"),
    [
        (0, "ana", "ana dee bor ana"),
        (0, "bor", "ana bor dee ana"),
        (1, "ana", "dee bor ana dee"),
        (2, "ana", "ana dee bor ana"),
        (2, "bor", "dee ana bor dee"),
    ],
)
def test_one_who_joins_acts_after_their_duelist(checks, helps, turns):
    table = challenge(others=OTHERS)
    for who in ("ana", "bor")[:checks]:
        table.check(who)
    table.play("join", "dee", helps=helps)
    for who in turns.split():
        assert table["waiting"] == [who]
        table.check(who)


def test_an_allys_successes_land_on_the_main_foe():
    table = challenge(others=OTHERS, options={"threshold": 3})
    table.play("join", "cy")
    table.check("ana", success=1)
    table.check("cy", "Brawl", success=2)
    assert (table["winner"], table.bor["challenge_points"]) == ("ana", 3)


def test_counted_destiny_passes_to_the_other_side():
    table = challenge(options={"light_destiny": 1})
    table.play("spend-destiny", "ana")
    assert (table["destiny"], table.pool("ana")) == ({"light": 0, "dark": 1}, "ygpp")
    table.check("ana")
    table.refuses("no Destiny Point left", "spend-destiny", "ana")


def test_the_gm_is_offered_the_difficulty_of_each_check():
    table = challenge()
    (prompt,) = table.offered("set-difficulty")
    table.duel.play({**prompt.move, "difficulty": 4})
    assert table.pool("ana") == "ggpppp"
    table.check("ana")
    assert table.pool("ana") == "ggpp"


def test_a_force_power_scores_as_any_check_and_its_pips_hold_the_foe_for_a_turn():
    table = challenge(ana={"force_rating": 2, "force_powers": ["Bind"]})
    assert table.pool("ana", force_power="Bind").endswith("ww")

    table.play("check", "ana", force_power="Bind", dark_used=1, roll={"success": 2, "dark": 2})
    table.refuses("cannot leave a foe", "spend-force", "ana", condition="disarmed")
    table.play("spend-force", "ana", condition="immobilized")

    assert (table.ana["strain"], table.ana["conflict"]) == (1, 1)
    assert (table.bor["challenge_points"], table.bor["conditions"]) == (2, ["immobilized"])
    assert [(beat.skill, beat.power) for beat in table.beats("attempt")] == [("Discipline", "Bind")]
    table.check("bor", failure=1)
    assert table.bor["conditions"] == []
    table.refuses("no Force pips", "spend-force", "ana", dark_used=1)


def test_an_ally_with_no_thresholds_may_join_and_use_the_force():
    table = challenge(others=[{"id": "cy", "force_powers": "Move"}])
    table.play("join", "cy", helps="ana")
    table.check("ana")
    table.play("check", "cy", force_power="Move", roll={"success": 1, "dark": 2})
    assert "prone" in [prompt.move.get("condition") for prompt in table.offered("spend-force")]
