"""Building a pool of narrative dice."""

import pytest

from tests.rules.narrative_duels import challenge


@pytest.mark.parametrize(
    ("sheet", "skill", "pool"),
    [
        ({}, "Melee", "ggpp"),
        ({"characteristics": {"brawn": 4}, "skills": {"Melee": 1}}, "melee", "ygggpp"),
        ({"characteristics": {"brawn": 1}, "skills": {"Melee": 3}}, "Melee", "yggpp"),
        ({"skills": {"Ranged (Light)": 1}}, "Ranged: Light", "ygpp"),
        ({"skills": {"Lore": 2}}, "Knowledge (Lore)", "yypp"),
        ({"skills": {"Lightsaber": 2}}, "lightsabre", "yypp"),
        ({"skills": {"Cooking": 3}}, "Cooking", "yygpp"),
        (
            {"characteristics": {"willpower": 4}, "skill_characteristics": {"Lightsaber": "willpower"}},
            "Lightsaber",
            "ggggpp",
        ),
        ({"conditions": "prone"}, "Melee", "ggppk"),
        ({"conditions": "prone"}, "Charm", "ggpp"),
        ({"conditions": "disoriented"}, "Charm", "ggppk"),
        ({"conditions": "blinded"}, "Melee", "ggrr"),
        ({"conditions": "blinded"}, "Perception", "ggrrp"),
    ],
)
def test_the_rollers_own_sheet(sheet, skill, pool):
    assert challenge(ana=sheet).pool("ana", skill) == pool


@pytest.mark.parametrize(
    ("foe", "skill", "pool"),
    [
        ({"defence": 2}, "Melee", "ggppkk"),
        ({"defense": 2, "ranged_defence": 1}, "Ranged (Light)", "ggppk"),
        ({"defence": 2, "talents": {"adversary": 1}}, "Athletics", "ggpp"),
        ({"talents": {"adversary": 3}}, "Melee", "ggrrp"),
        ({"conditions": "prone"}, "Melee", "ggbpp"),
        ({"conditions": "prone"}, "Ranged (Light)", "ggppk"),
    ],
)
def test_the_target(foe, skill, pool):
    assert challenge(bor=foe).pool("ana", skill) == pool


@pytest.mark.parametrize(
    ("band", "light", "heavy"),
    [("engaged", 2, 3), ("short", 1, 1), ("medium", 2, 2), ("long", 3, 3), ("extreme", 4, 4)],
)
def test_shooting_is_as_hard_as_the_range(band, light, heavy):
    table = challenge()
    table.play("shift", text="They are moved.", range=band)
    assert [table.pool("ana", skill).count("p") for skill in ("Ranged (Light)", "Ranged (Heavy)")] == [light, heavy]


def test_shooting_while_engaged_helps_the_foes_next_blow():
    table = challenge()
    assert "no Gunnery" in table.check("ana", "Gunnery").warnings[0]
    assert (table.pool("bor", "Melee"), table.pool("bor", "Charm")) == ("ggbpp", "ggpp")


def test_shooting_into_an_allys_melee_upgrades_the_difficulty():
    table = challenge(others=[{"id": "cy"}])
    table.play("join", "cy", helps="ana")
    assert table.pool("cy", "Ranged (Light)") == "ggrp"


def test_the_gm_sets_the_difficulty_or_makes_it_opposed():
    table = challenge(bor={"characteristics": {"willpower": 3}, "skills": {"Discipline": 1, "Athletics": 2}})
    assert table.pool("ana", "Melee", difficulty="simple") == "gg"
    assert table.pool("ana", "Coercion", opposed=True) == "ggrpp"
    assert table.pool("ana", "Coercion", opposed="Athletics") == "ggrr"


def test_dice_are_added_before_they_are_upgraded_and_downgraded_last():
    table = challenge(ana={"talents": {"intimidating": 1}})
    table.play("shift", text="Smoke.", modifiers={"difficulty": 1, "upgrade_difficulty": 4, "upgrade": 3})
    table.play("use-talent", "ana", talent="intimidating")
    assert table.pool("ana", "Coercion") == "yygrrpp"


def test_a_shift_may_touch_only_some_skills_or_one_character():
    table = challenge()
    modifiers = [{"setback": 1, "skills": ["Ranged", "presence"]}, {"boost": 1, "who": "bor"}]
    table.play("shift", text="Glare.", modifiers=modifiers)
    assert [table.pool("ana", skill) for skill in ("Ranged (Light)", "Charm", "Melee")] == ["ggppk", "ggppk", "ggpp"]
    assert table.pool("bor", "Melee") == "ggbpp"


def test_dodge_costs_strain_and_hinders_only_an_attack():
    table = challenge(bor={"talents": {"dodge": 2}})
    table.refuses("has 2 ranks", "use-talent", "bor", talent="dodge", ranks=3)
    table.play("use-talent", "bor", talent="dodge", ranks=2)
    assert (table.bor["strain"], table.pool("ana", "Melee"), table.pool("ana", "Charm")) == (2, "ggrr", "ggpp")
    table.refuses("already used", "use-talent", "bor", talent="dodge")


def test_every_die_has_its_reason_and_the_odds_are_exact():
    table = challenge(ana={"conditions": "prone"}, bor={"defence": 1, "talents": {"adversary": 1}})
    assert table.dice("ana", "Charm").odds == 891 / 2048
    table.play("shift", text="Rain.", modifiers={"setback": 1})
    table.play("maneuver", "ana", does="aim")
    sources = {reason.source for reason in table.dice("ana", "Melee").reasons}
    assert sources == {"skill", "difficulty", "talent", "defence", "condition", "environment", "next_check"}


def test_with_no_strain_threshold_the_wound_threshold_serves():
    assert challenge(bor={"strain_threshold": None, "wound_threshold": 9}).bor["challenge_threshold"] == 9
