import pytest
from pydantic import ValidationError

from bridge.simulate import runs
from tests.rules.shorthand import duel_of, move, outcome, played, refuses, shown, told, waiting

REN = {"id": "ren", "pc": True, "hp": 8, "finesse": 2, "melee": 1, "weapon": {"name": "knife", "category": "regular"}}
TACE = {"id": "tace", "pc": True, "hp": 9, "finesse": 3, "melee": 2, "weapon": {"name": "rifle", "category": "heavy"}}
VEX = {"id": "vex", "pc": True, "hp": 2}
BEAST = {"id": "beast", "enemy": True, "hp": 20, "abilities": {"claws": 3, "roar": 1}}
SABER = {"weapon": "lightsaber"}


def rolled(name, by, total, **fields):
    return move(name, by, roll={"total": total}, **fields)


def fight(*moves, ren=None, tace=None, more=(), **options):
    """Initiative falls in the order listed."""
    cast = [REN | (ren or {}), TACE | (tace or {}), *more]
    rolls = [rolled("initiative", each["id"], 12 - place) for place, each in enumerate(cast) if not each.get("enemy")]
    return duel_of("unchained", cast, [*rolls, *moves], options=options)


def exchange(attack=9, reaction=5, by="ren", target="tace", kind="melee", **fields):
    return rolled("attack", by, attack, target=target, kind=kind, **fields), rolled("react", target, reaction)


def test_only_those_who_tie_roll_again_and_keep_their_place():
    duel = duel_of("unchained", [REN, TACE, VEX], [rolled("initiative", "ren", 7), rolled("initiative", "tace", 7)])
    assert waiting(duel) == ["vex"]
    assert waiting(played(duel, rolled("initiative", "vex", 8))) == ["ren", "tace"]
    refuses(duel, rolled("initiative", "vex", 12), "already-rolled")
    refuses(duel, move("act", "vex"), "not-now")
    assert waiting(played(duel, rolled("initiative", "ren", 9), rolled("initiative", "tace", 9))) == ["ren", "tace"]
    played(duel, rolled("initiative", "ren", 3), rolled("initiative", "tace", 12))
    assert duel.summary()["order"] == ["vex", "tace", "ren"]


def test_turns_go_in_order_and_wait_for_the_reaction():
    duel = fight()
    refuses(duel, move("act", "tace"), "not-your-turn")
    refuses(duel, rolled("react", "tace", 7), "not-now")
    refuses(duel, rolled("attack", "ren", 7, target="ren"), "no-target")
    duel.play(exchange()[0])
    assert (waiting(duel), shown(duel, "tace", "hp"), told(duel, "attempt")) == (["tace"], 9, [])
    refuses(duel, move("act", "tace"), "not-now")
    refuses(duel, move("choose", "tace", option="counter"), "not-now")
    played(duel, rolled("react", "tace", 10), move("act", "tace"))
    assert (waiting(duel), duel.summary()["round"], shown(duel, "tace", "hp")) == (["ren"], 2, 9)
    assert [(beat.kind, beat.success) for beat in told(duel, "attempt", "reaction")] == [
        ("attempt", False),
        ("reaction", True),
    ]


@pytest.mark.parametrize(
    ("weapon", "kind", "target", "fields", "damage"),
    [
        (None, "melee", {}, {}, 1),
        ({"category": "regular"}, "ranged", {}, {}, 3),
        ({"category": "heavy"}, "melee", {"armor": "light"}, {}, 2),
        ({"category": "unarmed"}, "melee", {"armor": "heavy"}, {}, 0),
        ({"category": "unwieldy"}, "ranged", {}, {}, 3),
        ({"category": "unwieldy", "damage": 5}, "ranged", {"armour": 2}, {}, 3),
        ({"category": "lightsaber"}, "melee", {"armor": "heavy"}, {}, 3),
        ({"category": "lightsaber"}, "melee", {"armor": "heavy", "saber_proof": True}, {}, 1),
        ({"category": "lightsaber"}, "force", {"armor": "heavy"}, {"damage": 5}, 3),
        ({"category": "regular", "type": "Ion"}, "melee", {"resist": {"ion": -2}}, {}, 4),
        ({"category": "regular", "type": "ion"}, "melee", {"resist": {"ion": 5, "fire": -1}}, {}, 0),
        ({"category": "regular"}, "force", {"resist": {"shock": -1}}, {"damage": 2, "type": "shock"}, 3),
        ({"category": "heavy"}, "class", {}, {"damage": 0}, 0),
    ],
)
def test_damage_is_base_and_stat_less_armour_and_resistance(weapon, kind, target, fields, damage):
    duel = fight(*exchange(kind=kind, **fields), ren={"weapon": weapon}, tace=target)
    assert shown(duel, "tace", "hp") == 9 - damage


@pytest.mark.parametrize(("attack", "reaction", "hp"), [(12, 5, 7), (13, 5, 4), (13, 14, 9)])
def test_the_critical_bonus_needs_a_hit_of_thirteen(attack, reaction, hp):
    assert shown(fight(*exchange(attack, reaction), ren={"critical_bonus": 3}), "tace", "hp") == hp


@pytest.mark.parametrize(
    ("option", "options", "hp"),
    [
        ("half-damage", {}, (8, 7)),
        ("half-damage", {"halves": "down"}, (8, 8)),
        ("counter", {}, (6, 6)),
        ("counter", {"counter_spares": True}, (6, 9)),
    ],
)
def test_a_tie_is_the_targets_choice_and_never_critical(option, options, hp):
    duel = fight(*exchange(13, 13, kind="ranged"), ren={"critical_bonus": 3}, **options)
    assert waiting(duel) == ["tace"]
    duel.play(move("choose", "tace", option=option))
    assert (shown(duel, "ren", "hp"), shown(duel, "tace", "hp")) == hp


def test_a_counter_can_fell_both():
    duel = fight(*exchange(8, 8), move("choose", "tace", option="counter"), ren={"hp": 1}, tace={"hp": 1})
    assert outcome(duel) == ("mutual", None)


def test_blows_that_land_together_wait_for_the_end_of_the_round():
    duel = fight(*exchange(), ren={"hp": 1}, tace={"hp": 1}, damage_at="round")
    assert (shown(duel, "tace", "hp", "hp_due"), waiting(duel)) == ((1, -2), ["tace"])
    assert outcome(played(duel, *exchange(by="tace", target="ren"))) == ("mutual", None)
    duel = fight(*exchange(), move("act", "tace", heal=2), tace={"hp": 1}, damage_at="round")
    assert (shown(duel, "tace", "hp"), outcome(duel)) == (1, (None, None))


def test_melee_closes_in_from_close_but_not_from_far():
    duel = fight(range="far")
    refuses(duel, exchange()[0], "too-far")
    played(duel, move("act", "ren", range="close"), *exchange(by="tace", target="ren"))
    assert (duel.summary()["range"], shown(duel, "ren", "hp")) == ("engaged", 4)


def test_range_is_kept_for_each_pair_until_a_shift_moves_everyone():
    duel = fight(*exchange(), move("act", "tace", range="far", target="vex"), more=[VEX], range="close")
    assert shown(duel, "tace", "ranges") == {"ren": "engaged", "vex": "far"}
    assert shown(duel, "ren", "ranges") == {"tace": "engaged", "vex": "close"}
    duel.play({"move": "shift", "text": "The floor gives way", "range": "long"})
    assert shown(duel, "ren", "ranges") == {"tace": "far", "vex": "far"}


@pytest.mark.parametrize(("options", "band"), [({}, "close"), ({"range": "far"}, "far")])
def test_the_tokens_distance_opens_the_fight_unless_the_option_is_given(options, band):
    assert duel_of("unchained", [REN, TACE], range="short", options=options).summary()["range"] == band


def test_a_dragged_token_asks_before_it_takes_the_turn():
    duel = fight(range="close")
    assert duel.rules.range_move(duel.state, "ren", "engaged") is None
    assert duel.rules.range_move(duel.state, "tace", "long") is None
    data, question = duel.rules.range_move(duel.state, "ren", "long")
    assert "takes a turn" in question
    assert played(duel, data).summary()["range"] == "far"


def test_healing_stops_at_max_hp_and_can_raise_the_fallen():
    assert shown(fight(move("act", "ren", heal=5), ren={"max_hp": 10}), "ren", "hp") == 10
    duel = fight(*exchange(target="vex"), move("act", "tace", heal=1, target="vex"), more=[VEX])
    assert (shown(duel, "vex", "hp", "conditions"), waiting(duel)) == ((1, []), ["vex"])


def test_the_fallen_take_no_turn_and_cannot_be_attacked():
    duel = fight(*exchange(target="vex"), move("act", "tace"), more=[VEX])
    assert (shown(duel, "vex", "conditions"), waiting(duel), outcome(duel)) == (["down"], ["ren"], (None, None))
    refuses(duel, exchange(target="vex")[0], "out-of-the-fight")


@pytest.mark.parametrize(("nonlethal", "total", "counts_as"), [(False, 4, 4), (True, 4, 7), (True, 11, 11)])
def test_a_fallen_pc_defies_death_once_even_after_the_ending(nonlethal, total, counts_as):
    duel = fight(*exchange(nonlethal=nonlethal), tace={"hp": 1})
    refuses(duel, rolled("defy-death", "ren", 7), "not-now")
    duel.play(rolled("defy-death", "tace", total))
    assert (shown(duel, "tace", "defy_death"), told(duel, "defy-death")[0].success) == (counts_as, counts_as >= 7)
    refuses(duel, rolled("defy-death", "tace", 12), "not-now")


def test_the_gm_says_whether_a_fallen_npc_is_conscious():
    duel = fight(*exchange(), tace={"hp": 1, "pc": False})
    refuses(duel, rolled("defy-death", "tace", 7), "not-now")
    (offer,) = [prompt for prompt in duel.prompts() if prompt.who == "gm"]
    assert shown(played(duel, offer.move), "tace", "conditions") == ["down", "unconscious"]


@pytest.mark.parametrize("weapon", [{"category": "lightsaber"}, {"type": "explosive"}, {"explosive": True}])
def test_some_weapons_cannot_be_nonlethal(weapon):
    refuses(fight(ren={"weapon": weapon}), exchange(nonlethal=True)[0], "always-lethal")


def test_nor_can_an_explosive_ability_and_it_is_not_offered():
    duel = fight(ren={"abilities": {"mine": {"damage": 3, "type": "Explosive"}, "shove": 1}})
    refuses(duel, exchange(nonlethal=True, ability="mine")[0], "always-lethal")
    sparing = [it.move.get("ability") for it in duel.prompts() if "nonlethal" in [ask.field for ask in it.asks]]
    assert ("mine" in sparing, "shove" in sparing) == (False, True)


@pytest.mark.parametrize("weapon", [{"training": True}, {"type": "training"}, {"category": "training"}])
def test_a_training_saber_can(weapon):
    duel = fight(*exchange(nonlethal=True), ren={"weapon": {"category": "lightsaber", **weapon}})
    assert shown(duel, "tace", "hp") == 6


def test_heavy_armour_brings_a_reminder_and_no_penalty():
    duel = fight(exchange()[0], tace={"armor": "heavy"})
    dodge = move("react", "tace", kind="avoid-harm")
    assert (duel.dice_for(dodge).modifier, "Clumsy" in duel.dice_for(dodge).reasons[-1].change) == (3, True)
    assert "Clumsy" in duel.play(dodge).warnings[0]


@pytest.mark.parametrize(
    ("total", "hp", "detail"), [(6, 20, None), (7, 18, "complication"), (9, 18, "complication"), (10, 18, None)]
)
def test_an_attack_on_an_enemy_is_read_by_its_band(total, hp, detail):
    duel = fight(rolled("attack", "ren", total, target="beast", kind="melee"), more=[BEAST])
    assert (shown(duel, "beast", "hp"), waiting(duel), told(duel, "attempt")[0].detail) == (hp, ["tace"], detail)


@pytest.mark.parametrize(("total", "hp"), [(6, 5), (7, 6), (9, 6), (10, 8)])
def test_a_reaction_to_an_enemy_takes_all_half_or_none(total, hp):
    duel = fight(move("attack", "beast", target="ren"), rolled("react", "ren", total), more=[BEAST])
    assert (shown(duel, "ren", "hp"), waiting(duel)) == (hp, ["ren"])


def test_an_enemy_never_rolls_and_attacks_each_pc_once_a_round():
    def mauls(who):
        return move("attack", "beast", target=who, damage=1), rolled("react", who, 3)

    duel = fight(*mauls("ren"), *mauls("tace"), move("act", "ren"), more=[BEAST])
    refuses(duel, mauls("ren")[0], "already-attacked")
    duel.play(move("act", "tace"))
    refuses(duel, rolled("attack", "beast", 9, target="ren"), "enemy-never-rolls")
    refuses(duel, rolled("initiative", "beast", 9), "enemy-never-rolls")
    assert shown(played(duel, *mauls("ren")), "ren", "hp") == 6


def test_a_party_wins_together_unless_it_has_turned_on_itself():
    kill = rolled("attack", "tace", 10, target="beast", damage=20)
    assert outcome(fight(move("act", "ren"), kill, more=[BEAST])) == ("last-standing", "tace")
    assert outcome(fight(*exchange(), kill, more=[BEAST])) == (None, None)


def test_allies_win_together():
    assert outcome(fight(*exchange(target="vex"), tace={"ally_of": "ren"}, more=[VEX])) == ("last-standing", "ren")


def test_one_pc_against_enemies_may_skip_initiative():
    assert shown(duel_of("unchained", [REN, BEAST], [rolled("attack", "ren", 10)]), "beast", "hp") == 18


@pytest.mark.parametrize(
    ("enemy", "words"),
    [
        ({"abilities": "claws 3, roar 1"}, []),
        ({"hp": 16}, ["16 HP"]),
        ({"abilities": {"claws": 1, "roar": 1, "tail": 1}}, ["3 attacks"]),
        ({"abilities": [{"name": "claws", "damage": 4}]}, ["up to 4 damage"]),
    ],
)
def test_set_up_warns_of_a_lone_enemy_outside_the_advice(enemy, words):
    warnings = fight(more=[BEAST | enemy]).entries[0].warnings
    assert len(warnings) == len(words)
    assert all(word in warning for word, warning in zip(words, warnings, strict=True))


def test_conceding_ends_the_fight_and_dropping_out_lets_it_go_on():
    assert outcome(fight(move("concede", "ren"))) == ("conceded", "tace")
    assert outcome(fight(move("concede", "ren"), more=[VEX])) == ("conceded", None)
    duel = fight(exchange()[0], move("drop-out", "tace"), more=[VEX])
    assert (waiting(duel), shown(duel, "tace", "hp", "conditions")) == (["vex"], (9, ["yielded"]))
    assert outcome(played(duel, move("drop-out", "vex"))) == ("conceded", "ren")


@pytest.mark.parametrize(
    "blow",
    [
        move("adjust", "tace", set={"hp": 0}),
        move("adjust", "tace", set={"down": True}),
        {"move": "shift", "text": "The roof falls", "harm": {"wounds": 99, "who": "tace"}},
    ],
)
def test_the_gm_and_the_arena_can_end_it(blow):
    duel = fight(exchange()[0], blow)
    assert (outcome(duel), shown(duel, "tace", "hp", "conditions")) == (("last-standing", "ren"), (0, ["down"]))


def test_dice_carry_reasons_and_odds_and_a_shift_runs_out():
    duel, shot = fight(tace={"finesse": 1, "melee": 0}), move("attack", "ren", kind="ranged")
    dice = duel.dice_for(shot)
    assert (dice.pool, dice.modifier, dice.odds) == ({"d6": 2}, 2, 721 / 1296)
    duel.play({"move": "shift", "text": "Smoke", "lasts": 1, "modifiers": {"setback": 1, "skills": ["Ranged (Light)"]}})
    assert [(reason.why, reason.change) for reason in duel.dice_for(shot).reasons] == [
        ("Finesse", "+2"),
        ("Smoke", "-1"),
    ]
    assert duel.dice_for(shot | {"kind": "melee", "modifier": 2}).modifier == 3
    entry = duel.play(shot)
    roll = entry.events[-1].blow.roll
    assert entry.rolled == {"roll": {"total": sum(roll.faces) + 1}}
    assert played(duel, rolled("react", "tace", 20)).summary()["shifts"] == ["own-1"]
    assert played(duel, move("act", "tace")).summary()["shifts"] == []


@pytest.mark.parametrize("cast", [[REN], [REN, {"id": "tace"}], [BEAST, BEAST | {"id": "other"}]])
def test_a_fight_needs_two_with_hp_and_someone_who_rolls(cast):
    with pytest.raises(ValidationError):
        duel_of("unchained", cast)


@pytest.mark.parametrize(
    ("cast", "options", "endings"),
    [
        ([REN | SABER, TACE], {"range": "far"}, {"last-standing", "mutual"}),
        ([REN, TACE, VEX], {"damage_at": "round"}, {"last-standing", "mutual"}),
        ([REN, TACE, BEAST, {"id": "grunt", "enemy": True, "hp": 2}], {"range": "far"}, {"last-standing"}),
        ([VEX, VEX | {"id": "twin"}], {}, {"called-off"}),
    ],
)
def test_simulated_fights_end(cast, options, endings):
    assert {duel.state.ending for duel in runs(duel_of("unchained", cast, options=options), 20, 1)} <= endings
