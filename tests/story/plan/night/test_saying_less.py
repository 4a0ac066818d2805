"""Where the record would bear more than one reading, the story keeps to what all of them share."""

import re
from dataclasses import replace

import pytest

from bridge.foundry.documents import RosterScene
from bridge.foundry.worlds import ChatLog
from bridge.publish.html import to_html
from bridge.publish.markdown import to_markdown
from bridge.story.earlier_nights import EarlierNights
from bridge.story.storyteller import Storyteller, joined
from bridge.table.past import Past
from tests.foundry.chatter import (
    GHOUL,
    HEROES,
    OGRE,
    OSK,
    OTHER_GHOUL,
    ROSTER,
    TAMSIN,
    WREN,
    Who,
    roll,
    swings,
)
from tests.support.telling import NO_TEMPLATES, tell_night

FERRYMAN = Who("Dunstan", "aDunstan", "tDunstan")


def strike(chat, who, target, item="Maul", natural=15):
    chat.wait(1)
    chat.attack(who, item, natural, target)
    chat.damage(who, item, 8)


def trade_blows(chat, foe=OGRE, rounds=2):
    for who, target in ((OSK, foe), (foe, OSK), (WREN, foe)) * rounds:
        strike(chat, who, target)


def sentences(chat, kind, roster=ROSTER, **options):
    told = tell_night(chat.night(), roster, **options).sentences
    return [each for each in told if any(claim.kind == kind for claim in each.claims)]


def claims(chat, kind, **options):
    return [claim for each in sentences(chat, kind, **options) for claim in each.claims if claim.kind == kind]


def test_heroes_who_roll_again_for_a_better_place_start_no_second_fight(chat):
    strike(chat, TAMSIN, None)
    chat.initiative(*HEROES, OGRE)
    chat.initiative(WREN, OSK)
    trade_blows(chat)
    assert len(chat.fights()) == 1


@pytest.mark.parametrize(
    ("order", "fights"),
    [((*HEROES, OGRE), 1), ((OGRE, *HEROES), 1), ((*HEROES, GHOUL), 2), ((*HEROES, OGRE, GHOUL), 2)],
)
def test_a_new_round_of_initiative_against_the_same_foes_is_the_same_fight(chat, order, fights):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.initiative(*order)
    trade_blows(chat, GHOUL if GHOUL in order else OGRE)
    assert len(chat.fights()) == fights


@pytest.mark.parametrize(("minutes", "fights"), [(14, 1), (45, 2)])
def test_a_short_lull_in_a_fight_with_no_initiative_does_not_end_it(chat, minutes, fights):
    trade_blows(chat)
    chat.wait(minutes)
    trade_blows(chat, GHOUL)
    assert len(chat.fights()) == fights


def test_a_bout_between_heroes_is_no_fight_of_the_partys(chat):
    chat.initiative(WREN, OSK)
    for who, target in ((WREN, OSK), (OSK, WREN)) * 2:
        strike(chat, who, target)
    assert not claims(chat, "fight")


def test_a_hit_that_rolled_no_damage_among_many_that_did_is_only_an_attack(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.attack(TAMSIN, "Dagger", 15, OGRE)
    assert [swings(action) for action in chat.actions()[-2:]] == [[("success", "Ogre")], [(None, "Ogre")]]


@pytest.mark.parametrize("gets_up", [True, False])
def test_a_hero_survives_only_by_a_sign_of_life(chat, gets_up):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.death_save(OSK, 4)
    chat.wait(40)
    chat.rest(WREN, TAMSIN, *[OSK] * gets_up)
    assert bool(claims(chat, "left")) == gets_up
    (summed,) = [each.text for each in sentences(chat, "down") if each.paragraph == "in-short"]
    assert bool(re.search("nearly|almost|close", summed)) == gets_up


def test_a_fight_of_unknown_end_is_not_said_to_have_ended_the_night(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    assert chat.fights()[0].ends_night
    assert not claims(chat, "left")
    chat.wait(40)
    for who in HEROES * 3:
        chat.post(who, rolls=[roll(40)])
    assert not chat.fights()[0].ends_night


def test_a_foes_fall_alone_puts_no_lives_in_the_balance(chat):
    chat.initiative(*HEROES, OGRE)
    chat.happen("defeat", who=OGRE.live())
    assert claims(chat, "fight")
    assert not claims(chat, "aftermath")


def test_a_fight_in_which_only_the_enemy_struck_says_so_once(chat):
    chat.initiative(*HEROES, OGRE)
    strike(chat, OGRE, None)
    assert [claim.kind for each in sentences(chat, "unanswered") for claim in each.claims][:2] == [
        "fight",
        "unanswered",
    ]
    assert sentences(chat, "attack") == sentences(chat, "unanswered")


def test_two_fights_with_nobody_known_are_summed_up_once(chat):
    for _ in range(2):
        chat.initiative(*HEROES)
        for who in HEROES:
            strike(chat, who, None)
    assert len(claims(chat, "fight")) == 2
    assert len(claims(chat, "unknown")) == 1


def test_a_run_of_attacks_that_felled_two_is_told_by_one_victim(chat):
    chat.initiative(*HEROES, GHOUL, OTHER_GHOUL)
    for foe in (GHOUL, OTHER_GHOUL):
        chat.attack(WREN, "Longbow", 15, foe)
        chat.damage(WREN, "Longbow", 9)
        chat.happen("hit-points", who=foe.live(), change=-9, left=0)
    assert {(it.who, it.whom) for it in claims(chat, "kill")} == {("Wren Ashdown", ("Ghoul",))}
    assert [it.whom for it in claims(chat, "fall.fallen")] == [("Ghoul",)]


def test_one_ogre_is_not_last_weeks_come_back(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    assert not claims(chat, "again", earlier=replace(EarlierNights(), foes=(OGRE.actor,)))


def test_initiative_or_a_save_alone_is_no_meeting(chat):
    chat.check(WREN, "prc", 10)
    chat.save(FERRYMAN, "wis", 10)
    assert not claims(chat, "met")
    chat.check(FERRYMAN, "ins", 10)
    assert [it.what for it in claims(chat, "met")] == [("Dunstan",)]
    chat.initiative(*HEROES, OGRE, FERRYMAN)
    trade_blows(chat)
    assert not claims(chat, "met")


def test_one_long_gesture_is_quoted_in_a_place_where_somebody_speaks_in_character(chat):
    chat.say(TAMSIN, "*claps twice*")
    assert not claims(chat, "quote")
    chat.say(WREN, "Wren lies flat and peers over the edge.", style=3)
    chat.say(OSK, "Osk keeps watch on the road behind them.", style=3)
    assert not claims(chat, "quote")
    chat.wait(10)
    chat.say(FERRYMAN, "Nobody crosses after dark.")
    assert len(claims(chat, "quote")) == 1


def test_those_who_only_chatted_are_not_said_to_have_played(chat):
    chat.say(WREN, "brb")
    chat.say(OSK, "ok")
    assert not claims(chat, "company.cast")


def in_scenes(chat, *names, title=""):
    """An equal share of the chat is posted in each."""
    for place, document in enumerate(chat.documents):
        document["speaker"] = {**document["speaker"], "scene": f"s{place * len(names) // len(chat.documents)}"}
    scenes = tuple(RosterScene(id=f"s{place}", name=name) for place, name in enumerate(names))
    return ROSTER.model_copy(update={"scenes": scenes, "title": title})


def test_a_scene_named_after_the_world_is_no_place(chat):
    for who in HEROES * 2:
        chat.check(who, "prc", 10)
    assert tell_night(chat.night(), in_scenes(chat, "Emberfall", "Old Mill", title="Emberfall")).places == ("Old Mill",)


def test_a_party_that_fought_somewhere_nameless_is_not_said_to_have_stayed(chat):
    for who in HEROES * 5:
        chat.check(who, "prc", 10)
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    earlier = replace(EarlierNights(), place="Old Mill", places=("Old Mill",))
    assert not claims(chat, "went", roster=in_scenes(chat, "Old Mill", "New Scene"), earlier=earlier)


def test_a_place_that_was_reached_after_a_fight_is_summed_up_after_it(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    for who in HEROES * 5:
        chat.wait(2)
        chat.check(who, "prc", 10)
    (summed,) = sentences(chat, "went", in_scenes(chat, "New Scene", "Old Mill"))
    assert summed.text.index("Ogre") < summed.text.index("Old Mill")


def test_among_several_nights_places_come_under_their_nights_title(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    log = ChatLog(roster=in_scenes(chat, "Old Mill"), messages=tuple(chat.messages))
    teller = Storyteller(Past(log), NO_TEMPLATES)
    night = teller.night(teller.stretches[-1])
    assert re.findall(r"^(#+) Old Mill", to_markdown(night), re.M) == ["##"]
    assert re.findall(r"^#+", to_markdown(joined([night, night])), re.M) == ["#", "##", "###", "##", "###"]
    assert re.findall(r"<(h\d)", to_html(joined([night, night]))) == ["h1", "h2", "h3", "h2", "h3"]


def test_a_foe_whom_a_told_blow_struck_has_been_introduced(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    strike(chat, TAMSIN, GHOUL, natural=20)
    assert [sorted(it.whom) for it in claims(chat, "fight.foes")] == [["Ghoul", "Ogre"]]


def test_a_blow_whose_damage_was_rolled_at_somebody_else_has_no_known_target(chat):
    chat.initiative(*HEROES, OGRE, GHOUL)
    for second in (OGRE, GHOUL):
        chat.wait(5)
        chat.attack(OSK, "Maul", 15, OGRE)
        chat.damage(OSK, "Maul", 8)["flags"]["dnd5e"]["targets"] = [
            {"name": second.name, "uuid": second.uuids["actor"]}
        ]
    assert [swings(action) for action in chat.actions()] == [[("success", "Ogre")], [(None, None)]]
