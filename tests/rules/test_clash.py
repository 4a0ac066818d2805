import pytest

from tests.rules.shorthand import duel_of, move, outcome, played, refuses, shown, told, waiting

KATANA = {"name": "katana", "damage": 4, "deadliness": 5}
AIKO = {
    "id": "aiko",
    "pc": True,
    "initiative": 7,
    "honor": 55,
    "glory": 44,
    "focus": 4,
    "vigilance": 3,
    "endurance": 12,
    "composure": 10,
    "skills": {"melee": 2, "command": 2},
    "weapon": KATANA,
}
GORO = {
    "id": "goro",
    "initiative": 5,
    "honor": 40,
    "glory": 39,
    "focus": 3,
    "endurance": 10,
    "composure": 8,
    "resistance": 1,
    "weapon": KATANA,
}
SEN = {"id": "sen", "ally_of": "goro", "honor": 50, "glory": 20, "endurance": 8, "composure": 8, "focus": 2}
BIDS = move("bid", "aiko", strife=0), move("bid", "goro", strife=0)
EXTEND = move("extend", "aiko"), move("extend", "goro")
CHALLENGE = move("challenge", "aiko"), move("accept", "goro")


def clash(*moves, aiko=None, goro=None, formal=True, others=(SEN,)):
    """Aiko is the quicker, and both stand in Water."""
    cast = [AIKO | (aiko or {}), GORO | (goro or {})]
    return duel_of("clash", cast, moves, options={"formal": formal}, others=others)


def kept(success=0, opportunity=0, strife=0):
    return {"success": success, "opportunity": opportunity, "strife": strife}


def act(by, action="pass", **fields):
    return move("act", by, action=action, **fields)


def strike(*roll, by="aiko", **fields):
    return act(by, "strike", roll=kept(*roll), **fields)


def resist(*roll, by="goro"):
    return move("resist", by, roll=kept(*roll))


def test_the_gm_is_waited_for_and_stakes_stay_in_the_score():
    duel = clash(formal=False)
    assert (waiting(duel), duel.summary()["round"]) == (["gm"], 0)
    refuses(duel, BIDS[0], "not-now")
    assert waiting(played(duel, CHALLENGE[0])) == ["goro"]
    refuses(duel, move("accept", "aiko"), "not-your-turn")
    duel.play(CHALLENGE[1])
    assert shown(duel, "goro", "honor", "glory", "staked", "strife") == (40, 39, {"honor": 10, "glory": 5}, 1)
    assert shown(played(duel, move("forfeit", "goro")), "goro", "honor", "glory") == (30, 34)
    refuses(duel, move("forfeit", "goro"), "no-stake")


@pytest.mark.parametrize(("check", "glory"), [({}, 37), ({"roll": kept(3)}, 35)])
def test_refusing_costs_command_ranks_and_bonus_successes(check, glory):
    others = [SEN, SEN | {"id": "lord", "glory": 70}]
    duel = clash(move("challenge", "aiko", **check), move("refuse", "goro"), formal=False, others=others)
    assert (outcome(duel), shown(duel, "goro", "glory"), shown(duel, "aiko", "void_points")) == (
        ("refused", None),
        glory,
        1,
    )
    assert (shown(duel, "sen", "strife"), shown(duel, "lord", "strife")) == (2, 0)


def test_a_failed_command_check_makes_no_challenge():
    assert waiting(clash(move("challenge", "aiko", roll=kept(0)), formal=False)) == ["gm"]


def test_attributes_come_from_the_rings_unless_given():
    rings = {"air": 2, "earth": 3, "fire": 1, "water": 3, "void": 2}
    duel = duel_of("clash", [{"id": "aiko", "rings": rings, "composure": 7}, {"id": "goro", "endurance": 0}])
    assert shown(duel, "aiko", "focus", "vigilance", "endurance", "composure") == (3, 3, 8, 7)
    assert duel.entries[0].warnings == ["goro has no Endurance, so will not last."]


def test_a_bid_counts_for_its_own_round_only():
    duel = clash(BIDS[0], move("bid", "goro", strife=2))
    assert (waiting(duel), shown(duel, "goro", "strife", "bid", "initiative")) == (["goro"], (3, 2, 5))
    played(duel, act("goro"), act("aiko"), *EXTEND, BIDS[0])
    refuses(duel, BIDS[0], "not-your-turn")
    assert (waiting(played(duel, BIDS[1])), shown(duel, "goro", "strife", "skipped_turns")) == (["aiko"], (5, 1))


def test_nobody_leaves_before_both_turns():
    duel = clash(*BIDS, act("aiko"))
    refuses(duel, move("withdraw", "aiko"), "not-now")
    refuses(duel, act("aiko"), "not-your-turn")
    assert outcome(played(duel, act("goro"), move("withdraw", "aiko"))) == ("withdrawn", None)
    assert shown(duel, "sen", "strife") == 0


@pytest.mark.parametrize(
    ("stance", "foe", "roll", "fatigue", "strife"),
    [
        ("water", {}, (1, 0, 1), 0, 2),
        ("water", {}, (3, 0, 2), 4, 3),
        ("water", {"resistance": 9}, (3,), 0, 1),
        ("fire", {}, (2, 0, 2), 5, 3),
        ("fire", {}, (1, 0, 1), 0, 2),
        ("void", {}, (2, 0, 2), 3, 1),
        ("water", {"stance": "air"}, (2,), 0, 1),
        ("water", {"stance": "air"}, (3,), 3, 1),
        ("water", {"stance": "air", "school_rank": 4}, (3,), 0, 1),
    ],
)
def test_a_strike_in_each_stance(stance, foe, roll, fatigue, strife):
    duel = clash(*BIDS, strike(*roll, stance=stance), goro=foe)
    assert (shown(duel, "goro", "fatigue"), shown(duel, "aiko", "strife", "stance")) == (fatigue, (strife, stance))


def test_water_adds_a_calming_breath_which_helps_only_above_half():
    worn = {"strife": 5, "fatigue": 6}
    duel = clash(*BIDS, aiko=worn)
    refuses(duel, strike(2, stance="fire", also="calming-breath"), "wrong-stance")
    refuses(duel, act("aiko", "calming-breath", also="calming-breath"), "wrong-stance")
    assert shown(played(duel, strike(2, also="calming-breath")), "aiko", "strife", "fatigue") == (5, 6)
    duel = clash(*BIDS, act("aiko", "calming-breath"), aiko={"strife": 4, "fatigue": 7})
    assert shown(duel, "aiko", "strife", "fatigue") == (5, 6)


def test_a_critical_strike_takes_a_hit_two_opportunity_and_a_foe_not_in_earth():
    refuses(clash(*BIDS), strike(2, 1, crit=True), "no-crit")
    refuses(clash(*BIDS), strike(1, 2, crit=True), "no-crit")
    refuses(clash(*BIDS, goro={"stance": "earth"}), strike(2, 2, crit=True), "earth-stance")
    duel = clash(*BIDS, strike(2, 2, crit=True))
    refuses(duel, act("goro"), "not-now")
    assert (shown(duel, "goro", "fatigue"), waiting(duel)) == (3, ["goro"])
    refuses(clash(*BIDS, strike(2, 2)), resist(1), "not-now")


def test_a_critical_strike_may_be_bought_after_the_roll_until_play_moves_on():
    buy = move("crit", "aiko")
    duel = clash(*BIDS, strike(2, 2))
    assert buy in [prompt.move for prompt in duel.prompts()]
    assert told(played(duel, buy, resist(1)), "injury")[0].total == 4
    refuses(duel, buy, "no-crit")
    refuses(clash(*BIDS, strike(2, 2), act("goro")), buy, "no-crit")
    refuses(clash(*BIDS, strike(2, 2, 2, spend="strife")), buy, "no-crit")
    refuses(clash(*BIDS, strike(2, 2), goro={"stance": "earth"}), buy, "no-crit")


@pytest.mark.parametrize(
    ("roll", "strife", "crit"), [((2, 3, 2), 2, True), ((2, 1, 2), 2, False), ((1, 2, 2), 1, False)]
)
def test_spending_on_a_crit_falls_back_on_strife(roll, strife, crit):
    duel = clash(*BIDS, strike(*roll, spend="crit"))
    assert (shown(duel, "aiko", "strife"), duel.prompts()[0].move["move"] == "resist") == (strife, crit)


@pytest.mark.parametrize(
    ("severities", "injury", "conditions", "rounds"),
    [
        ((0, 2), "Close Call", [], None),
        ((3, 4), "Flesh Wound", ["lightly-wounded-fire"], None),
        ((5, 6), "Debilitating Gash", ["severely-wounded-fire"], None),
        ((7, 8), "Permanent Injury", ["bleeding"], None),
        ((9, 11), "Maiming Blow", ["bleeding"], None),
        ((12, 13), "Agonizing Death", ["bleeding", "dying", "severely-wounded-fire"], 3),
        ((14, 15), "Swift Death", ["bleeding", "dying", "severely-wounded-fire"], 1),
        ((16, 30), "Instant Death", ["dead"], None),
    ],
)
def test_each_severity(severities, injury, conditions, rounds):
    for severity in severities:
        armed = {"weapon": KATANA | {"deadliness": severity}}
        duel = clash(*BIDS, strike(2, 2, crit=True), resist(0), aiko=armed, goro={"stance": "fire"})
        assert shown(duel, "goro", "injuries", "conditions", "rounds_to_live") == (
            [f"{injury} (Fire)"],
            conditions,
            rounds,
        )
        assert outcome(duel) == (("victory", "aiko") if severity >= 12 else (None, None))


@pytest.mark.parametrize(
    ("goro", "roll", "severity"),
    [
        ({}, (1,), 4),
        ({}, (3,), 2),
        ({}, (9,), 0),
        ({"stance": "fire"}, (1, 0, 2), 2),
        ({"conditions": ["lightly_wounded_water"]}, (1,), 5),
        ({"conditions": ["lightly-wounded-air"]}, (1,), 4),
    ],
)
def test_resisting_lowers_severity(goro, roll, severity):
    assert told(clash(*BIDS, strike(2, 2, crit=True), resist(*roll), goro=goro), "injury")[0].total == severity


@pytest.mark.parametrize(
    ("had", "conditions", "severities"),
    [("lightly", ["severely-wounded-water"], [3]), ("severely", ["bleeding"], [3, 8])],
)
def test_a_second_wound_on_a_ring_is_worse(had, conditions, severities):
    armed, hurt = {"weapon": KATANA | {"deadliness": 3}}, {"conditions": [f"{had}-wounded-water"]}
    duel = clash(*BIDS, strike(2, 2, crit=True), resist(0), aiko=armed, goro=hurt)
    assert (shown(duel, "goro", "conditions"), [beat.total for beat in told(duel, "injury")]) == (
        conditions,
        severities,
    )


def test_a_razor_edge_draws_blood_and_bleeding_costs_fatigue():
    duel = clash(*BIDS, strike(2, 3, crit=True), resist(2), aiko={"weapon": KATANA | {"razor_edged": True}})
    assert (told(duel, "injury")[0].total, shown(duel, "goro", "conditions")) == (
        4,
        ["bleeding", "lightly-wounded-water"],
    )
    duel.play(strike(2, 0, 2, by="goro"))
    assert (shown(duel, "goro", "fatigue"), shown(duel, "aiko", "fatigue")) == (5, 0)


def test_incapacitation_is_strictly_above_endurance_and_the_losers_allies_take_strife():
    assert waiting(clash(*BIDS, strike(9))) == ["goro"]
    duel = clash(*BIDS, strike(10))
    assert (outcome(duel), shown(duel, "sen", "strife")) == (("victory", "aiko"), 3)


def test_the_incapacitated_cannot_defend_and_the_unconscious_fare_worse():
    duel = clash(*BIDS, strike(2, 2, crit=True), resist(3), goro={"fatigue": 11})
    assert shown(duel, "goro", "fatigue", "conditions") == (11, ["incapacitated", "unconscious"])
    duel.play(resist(1))
    assert ([beat.total for beat in told(duel, "injury")], outcome(duel)) == ([2, 14], ("victory", "aiko"))


def test_a_void_point_turns_a_felling_blow_into_a_critical_strike():
    assert shown(clash(*BIDS, strike(2), goro={"void_points": 1}), "goro", "fatigue") == 3
    assert outcome(clash(*BIDS, strike(10), move("defend", "goro"), goro={"void_points": 1})) == ("victory", "aiko")
    duel = clash(*BIDS, strike(10), move("defend", "goro", use=False), resist(1), goro={"void_points": 1})
    assert shown(duel, "goro", "fatigue", "void_points", "conditions") == (0, 0, ["lightly-wounded-water"])


def test_both_out_is_inconclusive():
    duel = clash(*BIDS, strike(10, 0, 1), aiko={"fatigue": 12, "conditions": ["bleeding"]})
    assert (outcome(duel), shown(duel, "sen", "strife")) == (("inconclusive", None), 0)


def test_the_compromised_cannot_bid_and_are_warned_for_keeping_strife():
    duel = clash(aiko={"strife": 10})
    assert (waiting(duel), shown(duel, "aiko", "conditions", "vigilance")) == (["goro"], (["compromised"], 1))
    refuses(duel, BIDS[1], "not-now")
    duel.play(move("finishing-blow", "goro", use=False))
    refuses(duel, BIDS[0], "compromised")
    duel.play(BIDS[1])
    assert "keeps no die that shows strife" in duel.play(strike(2, 0, 1)).warnings[0]
    duel.play({"move": "undo"})
    assert duel.play(act("aiko", "strike")).rolled["roll"]["strife"] == 0


@pytest.mark.parametrize(("stance", "success", "severities"), [("earth", 1, []), ("earth", 3, [11]), ("air", 2, [])])
def test_a_finishing_blow_is_twice_the_deadliness_and_no_damage(stance, success, severities):
    duel = clash(move("finishing-blow", "aiko", roll=kept(success)), goro={"strife": 8, "stance": stance})
    played(duel, *[resist(0)] * len(severities))
    assert [beat.total for beat in told(duel, "injury")] == severities
    assert (shown(duel, "goro", "fatigue"), waiting(duel)) == (0, ["aiko"])


def test_of_two_finishing_blows_lower_honor_goes_first_and_the_fallen_lose_theirs():
    both = {"aiko": {"strife": 10}, "goro": {"strife": 8}}
    assert waiting(clash(**both)) == ["goro"]
    assert clash(move("finishing-blow", "goro", use=False), **both).prompts()[0].move == move("finishing-blow", "aiko")
    duel = clash(move("finishing-blow", "goro", roll=kept(4)), resist(0, by="aiko"), **both)
    assert waiting(duel) == ["goro"]
    assert outcome(played(duel, act("goro"))) == ("victory", "goro")


def test_a_critical_strike_is_resisted_before_the_finishing_blow_that_its_strife_opens():
    duel = clash(*BIDS, strike(2, 2, 2, crit=True), aiko={"strife": 8})
    refuses(duel, move("finishing-blow", "goro"), "not-now")
    played(duel, resist(5), move("finishing-blow", "goro", roll=kept(0)), act("goro"))
    assert waiting(duel) == ["aiko", "goro"]


def test_each_gives_one_finishing_blow_and_unmasks_once():
    assert "only the Compromised" in clash().play(move("unmask", "goro")).warnings[0]
    duel = clash(goro={"strife": 9})
    assert waiting(duel) == ["aiko"]
    played(duel, move("unmask", "goro", glory=3), move("finishing-blow", "aiko", use=False))
    assert (shown(duel, "goro", "strife", "conditions", "glory"), waiting(duel)) == ((0, [], 36), ["aiko", "goro"])
    duel.play(move("adjust", "goro", set={"strife": 9}))
    refuses(duel, move("finishing-blow", "aiko"), "not-now")
    refuses(duel, move("unmask", "goro"), "cannot-unmask")


def test_the_gm_sets_counters_conditions_and_stance():
    duel = clash(
        *BIDS, move("adjust", "goro", set={"strife": 9, "stance": "Air"}), move("finishing-blow", "aiko", use=False)
    )
    assert shown(duel, "goro", "conditions", "stance") == (["compromised"], "air")
    assert shown(played(duel, move("adjust", "goro", set={"composure": 9})), "goro", "conditions") == []
    played(duel, act("aiko"), move("adjust", "goro", set={"incapacitated": True}))
    assert outcome(duel) == ("victory", "aiko")


def test_center_needs_void_and_reserves_dice_for_one_check():
    duel = clash(*BIDS)
    refuses(duel, act("aiko", "center", stance="air"), "wrong-stance")
    refuses(duel, act("aiko", "center", dice=[8, 8, 8]), "too-many-dice")
    played(duel, act("aiko", "center", dice=[8, 9]), act("goro"), *EXTEND, *BIDS)
    assert (shown(duel, "aiko", "stance"), duel.dice_for(act("aiko", "strike")).odds) == ("void", 1)
    assert duel.play(act("aiko", "strike")).rolled["roll"]["success"] >= 2
    assert duel.dice_for(act("aiko", "strike")).odds < 1


def test_a_foreseen_stance_costs_strife_and_must_be_changed():
    duel = clash(*BIDS, act("aiko", "predict", ring="fire"), strike(4, 0, 1, by="goro", stance="fire"))
    assert (shown(duel, "goro", "strife", "stance"), shown(duel, "aiko", "fatigue"), waiting(duel)) == (
        (5, "water"),
        0,
        ["goro"],
    )
    refuses(duel, act("goro", stance="fire"), "stance-foreseen")
    played(duel, act("goro", stance="air"), *EXTEND, *BIDS, act("aiko"), act("goro", stance="fire"))
    assert shown(duel, "goro", "strife", "stance") == (7, "fire")


def test_a_prediction_is_tested_once_and_lapses_after_the_seers_next_turn():
    refuses(clash(*BIDS), act("aiko", "predict", ring="void"), "bad-move")
    refuses(clash(*BIDS), act("aiko", "predict"), "bad-move")
    wrong = clash(*BIDS, act("aiko", "predict", ring="fire"), act("goro"))
    assert (shown(wrong, "goro", "strife"), shown(wrong, "aiko", "predicting")) == (1, False)
    late = clash(
        BIDS[0], move("bid", "goro", strife=3), act("goro"), act("aiko", "predict", ring="water"), *EXTEND, *BIDS
    )
    assert shown(played(late, act("aiko"), act("goro")), "goro", "strife") == 6


def test_an_ally_cuts_in_and_takes_over_the_turn_and_the_stakes():
    duel = clash(*CHALLENGE, *BIDS, act("aiko"), formal=False)
    refuses(duel, move("cut-in", "sen", replaces="aiko"), "not-an-ally")
    duel.play(move("cut-in", "sen", replaces="goro"))
    assert (waiting(duel), shown(duel, "sen", "staked")["honor"], shown(duel, "goro", "staked")["honor"]) == (
        ["sen"],
        10,
        0,
    )
    played(duel, act("sen"), move("extend", "sen"), EXTEND[0], BIDS[0], move("bid", "sen"), strike(7))
    assert (outcome(duel), shown(duel, "sen", "fatigue"), shown(duel, "goro", "strife")) == (("victory", "aiko"), 9, 4)


def test_cutting_in_drops_the_bid_of_the_one_replaced():
    duel = clash(move("bid", "goro", strife=3), move("cut-in", "sen"), BIDS[0])
    assert waiting(duel) == ["sen"]
    assert shown(played(duel, move("bid", "sen")), "goro", "strife", "bid") == (1, None)


@pytest.mark.parametrize(("formal", "honor"), [(False, 30), (True, 40)])
def test_a_stake_is_forfeited_once_and_meddling_costs_each_time(formal, honor):
    meddle = move("interrupt", "sen", helps="goro")
    duel = clash(*CHALLENGE * (not formal), meddle, meddle, formal=formal)
    assert (shown(duel, "sen", "honor"), shown(duel, "goro", "honor", "glory")) == (30, (honor, 39))


def test_the_pool_has_a_reason_for_each_part_and_a_shift_raises_the_tn():
    sheet = {"rings": {"fire": 3}, "void_points": 1, "conditions": ["lightly-wounded-fire"]}
    duel = clash(*BIDS, aiko=sheet, goro={"stance": "air"})
    duel.play(
        {"move": "shift", "text": "Smoke", "lasts": 1, "modifiers": {"setback": 2}, "harm": {"wounds": 1, "strain": 2}}
    )
    dice = duel.dice_for(act("aiko", "strike", stance="fire", void=True))
    assert (dice.pool, dice.tn, dice.ring, dice.skill) == ({"ring": 4, "skill": 2}, 5, "fire", "melee")
    assert [reason.change for reason in dice.reasons if "TN" in reason.change] == ["TN 2", "+1 TN", "+1 TN", "+1 TN"]
    duel.play(strike(4, stance="fire", void=True))
    assert (shown(duel, "goro", "fatigue", "strife"), shown(duel, "aiko", "void_points")) == ((1, 3), 0)
    refuses(duel, strike(2, by="goro", void=True), "no-void")
    assert played(duel, act("goro")).summary()["shifts"] == []
