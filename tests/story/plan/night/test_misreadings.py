"""Records that invite a wrong number, a wrong creature, or a fight or a game where there was none."""

import pytest

from bridge.foundry.documents import RosterScene, RosterToken
from bridge.lexicon.places import place_in
from tests.foundry.chatter import (
    GHOUL,
    GM,
    HEROES,
    OGRE,
    OSK,
    OTHER_GHOUL,
    ROSTER,
    TAMSIN,
    WREN,
    Who,
    names,
    roll,
)
from tests.story.plan.night.test_saying_less import FERRYMAN, claims, sentences, strike, trade_blows
from tests.support.telling import tell_night

MORVANE = Who("Morvane", "aMorvane", "tMorvane")


def on(scene):
    return ROSTER.model_copy(update={"scenes": (RosterScene(id="s1", name=scene),)})


def foes_told(chat):
    return [sorted(claim.whom) for claim in claims(chat, "fight.foes")]


def test_a_foe_who_only_rolls_bare_dice_is_counted_with_its_kind(chat):
    chat.initiative(*HEROES, GHOUL)
    chat.post(OTHER_GHOUL, rolls=[roll(14)])
    chat.post(FERRYMAN, rolls=[roll(9)])
    trade_blows(chat, GHOUL)
    assert foes_told(chat) == [["Ghoul", "Ghoul"]]


def test_like_foes_with_a_sheet_each_are_counted_together(chat):
    chat.initiative(*HEROES, GHOUL, Who("Ghoul", "aGhoulCopy", "tGhoul3"), FERRYMAN)
    trade_blows(chat, GHOUL)
    assert foes_told(chat) == [["Ghoul", "Ghoul"]]


def test_a_creature_that_was_attacked_is_named_though_it_rolled_in_secret_and_a_thing_is_not(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    for target in (GHOUL, Who("Winch", "aWinch", "tWinch")):
        strike(chat, OSK, target, natural=2)
    assert foes_told(chat) == [["Ghoul", "Ogre"]]


def test_wounds_from_secret_rolls_before_the_first_open_blow_count_towards_the_cost(chat):
    for _ in range(3):
        chat.wait(3)
        chat.takes(TAMSIN, 15)
    chat.check(TAMSIN, "prc", 8)
    for _ in range(2):
        trade_blows(chat, rounds=1)
        chat.takes(OSK, 8)
        chat.takes(WREN, 1)
    assert [claim.who for claim in claims(chat, "brunt")] == ["Tamsin Vale"]


@pytest.mark.parametrize("is_wounded", [True, False])
def test_only_a_wound_shows_that_a_blow_was_at_the_other_twin(chat, is_wounded):
    chat.initiative(*HEROES, GHOUL, OTHER_GHOUL)
    for who, target in ((OSK, GHOUL), (WREN, OTHER_GHOUL)):
        strike(chat, who, target, natural=20)
        if is_wounded:
            chat.happen("hit-points", who=target.live(), change=-8)
    text = " ".join(each.text for each in sentences(chat, "critical"))
    assert ("the other ghoul" in text.lower()) == is_wounded


@pytest.mark.parametrize(("standing", "outcome"), [(MORVANE, "unknown"), (Who("Wolf", "aWolf", "tWolf"), "won")])
def test_a_fight_is_not_won_while_a_named_leader_stands(chat, standing, outcome):
    chat.initiative(*HEROES, OGRE, GHOUL, standing)
    strike(chat, standing, OSK)
    strike(chat, OSK, GHOUL)
    trade_blows(chat)
    chat.dead(OGRE)
    chat.dead(GHOUL)
    chat.rest(*HEROES)
    assert [fight.outcome for fight in chat.fights()] == [outcome]


@pytest.mark.parametrize(("rises", "fights"), [(False, 1), (True, 2)])
def test_blows_around_a_dead_leader_are_no_second_fight(chat, rises, fights):
    chat.initiative(*HEROES, MORVANE)
    trade_blows(chat, MORVANE)
    chat.dead(MORVANE)
    chat.rest(*HEROES)
    chat.wait(70)
    body = Who(MORVANE.name, MORVANE.actor, "tBody")
    for who in HEROES:
        strike(chat, who, body)
    if rises:
        strike(chat, body, OSK)
    assert len(chat.fights()) == fights


def test_a_bystander_who_rolled_a_save_is_not_the_target_of_every_blow(chat):
    chat.initiative(*HEROES)
    chat.card(TAMSIN, "Gust", "spell", save=("str", 14))
    chat.save(FERRYMAN, "str", 3)
    strike(chat, OSK, None, natural=20)
    assert [claim.whom for claim in claims(chat, "critical")] == [()]


@pytest.mark.parametrize(("minutes", "met"), [(5, []), (60, [("Dunstan",)])])
def test_somebody_seen_just_before_a_fight_with_no_known_enemy_is_not_met(chat, minutes, met):
    chat.check(WREN, "per", 9)
    chat.check(FERRYMAN, "ins", 9)
    chat.wait(minutes)
    chat.initiative(*HEROES)
    for who in HEROES:
        strike(chat, who, None)
    assert [claim.what for claim in claims(chat, "met")] == met


@pytest.mark.parametrize(("scene", "fights"), [("Test", 0), ("Old Mill", 1)])
def test_heroes_who_take_turns_against_a_dummy_on_a_test_scene_had_no_fight(chat, scene, fights):
    for who in (OSK, WREN):
        chat.initiative(OGRE, who)
        for _ in range(2):
            strike(chat, who, OGRE)
            strike(chat, OGRE, who)
    assert len(chat.fights(roster=on(scene))) == fights


@pytest.mark.parametrize(("minutes", "do_players_roll", "fights"), [(90, True, 0), (5, True, 1), (90, False, 1)])
def test_a_bout_that_the_gm_played_alone_is_a_test(chat, minutes, do_players_roll, fights):
    chat.check(OSK, "prc", 9) if do_players_roll else chat.say(OSK, "back soon")
    chat.wait(minutes)
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    for document in chat.documents[1:]:
        document["author"] = GM
    assert len(chat.fights()) == fights


@pytest.mark.parametrize(
    ("typed", "style", "told"),
    [
        ("*Pockets the last of the candles*", 2, "(Osk: Pockets the last of the candles.)"),
        ("Osk kicks the embers into the river", 3, "(Osk kicks the embers into the river.)"),
    ],
)
def test_an_action_is_not_told_as_speech(chat, typed, style, told):
    chat.post(None, "Rain drums on the chapel roof, and the last light drains slowly from its broken windows.", style=1)
    chat.say(OSK, typed, style=style)
    assert [each.text for each in sentences(chat, "quote")] == [told]


def test_the_gms_words_do_not_run_on_from_somebody_elses(chat):
    chat.say(FERRYMAN, "Nobody crosses after dark.")
    chat.post(None, "The river is wide and black here, and a cold mist lies along the whole of the far bank.", style=1)
    (talk,), (narration,) = sentences(chat, "talk"), sentences(chat, "narration")
    assert talk.paragraph != narration.paragraph


@pytest.mark.parametrize(
    ("line", "rolls", "is_play"),
    [("did you pick a subclass yet?", 2, False), ("haha ok", 12, True), ("We follow the river north.", 0, True)],
)
def test_a_day_of_chatter_is_no_game(chat, line, rolls, is_play):
    for who in HEROES * 11:
        chat.say(who, line)
    for _ in range(rolls):
        chat.check(OSK, "prc", 9)
    assert chat.night().is_play == is_play


@pytest.mark.parametrize("has_rolled", [True, False])
def test_chatting_on_a_scene_does_not_take_the_party_there(chat, has_rolled):
    for who in HEROES:
        chat.say(who, "brb")
    if has_rolled:
        chat.check(OSK, "prc", 9)
    draft = tell_night(chat.night(), on("Old Mill"))
    assert ("Old Mill" in " ".join((draft.title, *(each.text for each in draft.sentences)))) == has_rolled


@pytest.mark.parametrize(("count", "name"), [(9, "Ogre"), (2, "Sleepy Ogre")])
def test_adjectives_come_off_where_a_module_gives_them_to_every_token(chat, count, name):
    adjectives = ["Sleepy", "Proud", "Shy", "Lanky", "Merry", "Damp", "Bold", "Idle", "Glum"][:count]
    tokens = [RosterToken(id=f"t{word}", scene="s1", actor=OGRE.actor, name=f"{word} Ogre") for word in adjectives]
    ogre = Who("Sleepy Ogre", OGRE.actor, "tSleepy")
    chat.initiative(*HEROES, ogre)
    trade_blows(chat, ogre)
    (fight,) = chat.fights(roster=ROSTER.model_copy(update={"tokens": tuple(tokens)}))
    assert names(fight.foes) == [name]


def test_a_place_starts_with_a_capital():
    assert place_in("vado de Orlin") == "Vado de Orlin"


@pytest.mark.parametrize(("scene", "told"), [("Test 2", 0), ("Landing Page", 1)])
def test_a_check_on_a_test_scene_is_not_told(chat, scene, told):
    chat.check(OSK, "prc", 20)
    assert len(claims(chat, "well", roster=on(scene))) == told


def test_a_hero_who_goes_by_a_first_name_is_no_beast(chat):
    chat.check(Who("Edda", OSK.actor, OSK.token, OSK.user), "ste", 9)
    chat.check(Who("Edda Wolf", OSK.actor, OSK.token, OSK.user), "prc", 20)
    (told,) = sentences(chat, "well")
    assert ("Edda Wolf" in told.text, "the edda" in told.text.lower()) == (True, False)
