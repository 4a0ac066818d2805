"""A message is not always from whom, or from where, it seems to be. Each case stands beside a plain one."""

import pytest

from bridge.chronicle import Haul, Meeting, SpokenLine
from bridge.foundry.documents.roster import RosterActor, RosterToken
from tests.chronicle.test_doubtful_fights import fighting, scenes
from tests.chronicle.test_places import WORLD, look_round, move, route
from tests.chronicle.test_thin_evidence import items
from tests.foundry.chatter import GM, HEROES, OGRE, OSK, ROSTER, TAMSIN, WREN, Chatter, Who, d20, names

ABBOT = Who("Abbot Hale", "aAbbot", "tAbbot")


def said(chat):
    return [(line.incident.who.name, line.words) for line in items(chat, SpokenLine)]


def by_portrait(chat, who, selected, words):
    chat.say(who, words, speaker={"alias": who.name, "token": selected.token, "actor": None, "scene": None})


def test_a_portraits_line_is_its_own_whichever_token_was_selected():
    chat = fighting(OGRE)
    chat.check(ABBOT, "ins", 9)
    by_portrait(chat, ABBOT, OGRE, '"Peace, all of you."')
    by_portrait(chat, WREN, ABBOT, '"Stand back."')
    assert said(chat) == [("Abbot Hale", "Peace, all of you."), ("Wren Ashdown", "Stand back.")]
    assert names(it.who for it in items(chat, Meeting)) == ["Abbot Hale"]


def test_a_line_with_no_scene_was_said_where_its_token_stands():
    chat = Chatter()
    look_round(chat, "inn", *HEROES)
    for who in HEROES:
        by_portrait(chat, who, who, '"Mind the steps."')
    tokens = tuple(RosterToken(id=who.token, scene="crypt", name=who.name) for who in HEROES)
    chapters = chat.chronicle(roster=WORLD.model_copy(update={"tokens": tokens})).chapters
    assert [(it.place, sum(isinstance(each, SpokenLine) for each in it.items)) for it in chapters][1:] == [("Crypt", 3)]


@pytest.mark.parametrize(("marked", "is_quoted"), [(1, True), (6, False)])
def test_whoever_marks_speech_does_not_mean_the_rest_as_speech(marked, is_quoted):
    chat = Chatter()
    for _ in range(marked):
        chat.say(ABBOT, "「ようこそ」")
    chat.say(ABBOT, "次の人どうぞ。")
    assert (("Abbot Hale", "次の人どうぞ。") in said(chat)) == is_quoted


@pytest.mark.parametrize(("then", "met"), [("Sit by the fire.", 1), ("get your sheets ready", 0)])
def test_the_gms_greeting_to_the_table_is_no_meeting(then, met):
    chat = Chatter()
    chat.say(ABBOT, "Welcome!")
    chat.say(ABBOT, then)
    assert len(items(chat, Meeting)) == met


@pytest.mark.parametrize(("words", "lines"), [("We should leave this place.", 1), ("Wren stares at the statues.", 0)])
def test_a_hero_does_not_say_what_is_told_of_them(words, lines):
    chat = Chatter()
    chat.say(WREN, words, flags={"polyglot": {"language": "common"}})
    assert len(said(chat)) == lines


def test_one_of_unknown_side_who_shouts_in_a_fight_is_not_met():
    chat = fighting(OGRE, ABBOT)
    chat.say(ABBOT, '"You again!"')
    assert [it.is_hostile for it in items(chat, Meeting)] == [True]


@pytest.mark.parametrize(("user", "count"), [(OSK.user, 1), (WREN.user, 2)])
def test_two_players_tokens_of_one_name_are_two_heroes(user, count):
    chat = Chatter()
    for who in (OSK, Who("Osk", "aCopy", "tCopy", user)):
        chat.check(who, "prc", 10)
    assert sum(who.hero for who in chat.chronicle().characters) == count


def test_a_shopkeeper_whose_wares_a_player_posts_is_no_hero():
    chat = Chatter()
    look_round(chat, "inn", *HEROES, OSK)
    chat.card(ABBOT, "Steel Mirror", "loot", author=OSK.user)
    assert names(who for who in chat.chronicle().characters if who.hero) == names(HEROES)


def test_half_a_sentence_is_no_weapon():
    chat = Chatter()
    chat.post(WREN, flavor="Osk fait un jet de Attaque", rolls=[d20(9, kind="Roll")])
    assert [it.deed.label for it in chat.chronicle().rolls] == [""]


def test_a_crowd_keeps_its_name_though_a_card_gives_one_of_them_its_sheets():
    chat, guards = Chatter(), [Who("Guard", f"aGuard{n}", f"tGuard{n}") for n in range(2)]
    chat.initiative(*HEROES, *guards)
    chat.attack(Who("Spearman Draft", "aGuard1", "tGuard1"), "Spear", 15, OSK)
    assert names(who for who in chat.chronicle().characters if not who.hero) == ["Guard", "Guard"]


@pytest.mark.parametrize(("late", "killer"), [(False, ["Osk"]), (True, [])])
def test_a_hit_stamped_after_the_fall_leaves_the_killer_in_doubt(late, killer):
    chat = fighting(OGRE)
    chat.attack(OSK, "Axe", 15, OGRE)
    chat.damage(OSK, "Axe", 6)
    chat.dead(OGRE)
    chat.wait(2)
    if late:
        chat.attack(WREN, "Bow", 15, OGRE)
    assert [it.by.who.name for it in chat.incidents("fall") if it.by] == killer


def test_target_practice_is_no_fight_though_one_hero_has_another_go_later():
    chat = Chatter()
    for who in (*HEROES * 5, OSK):
        chat.wait(8 * (len(chat.documents) == 15))
        chat.attack(who, "Club", 15, OGRE)
    assert chat.fights() == []


@pytest.mark.parametrize(("starts", "fights"), [(0, 1), (4, 0)])
def test_a_gm_alone_who_starts_the_tracker_over_and_over_is_trying_it(starts, fights):
    chat = fighting(OGRE)
    for _ in range(starts):
        chat.initiative(*HEROES, OGRE)
    for document in chat.documents:
        document["author"] = GM
    assert len(chat.fights()) == fights


@pytest.mark.parametrize(("other", "places"), [(OGRE, ["The Gull"]), (WREN, ["The Gull", "Crypt"])])
def test_the_gm_bears_out_one_players_scene_only_by_rolling_there_for_another_hero(other, places):
    chat = Chatter()
    look_round(chat, "inn", *HEROES)
    since = look_round(chat, "crypt", OSK, OSK)
    chat.initiative(other)
    chat.documents[-1]["author"] = GM
    move(chat, "crypt", since)
    assert route(chat) == places


def test_a_scene_with_the_worlds_file_name_is_no_place():
    chat = Chatter()
    look_round(chat, "s1", *HEROES)
    roster = scenes(s1="grey_marches").model_copy(update={"title": "Grey Marches"})
    assert [it.place for it in chat.chronicle(roster=roster).chapters] == [""]


def test_a_check_is_not_told_under_another_scenes_heading():
    chat = Chatter()
    look_round(chat, "crypt", *HEROES)
    look_round(chat, "inn", *HEROES)
    look_round(chat, "crypt", TAMSIN)
    look_round(chat, "inn", *HEROES)
    assert [(it.place, len(it.items)) for it in chat.chronicle(roster=WORLD).chapters] == [
        ("Crypt", 3),
        ("The Gull", 6),
    ]


@pytest.mark.parametrize(("spell", "foes"), [("Summon Wolves", 1), ("Light", 2)])
def test_a_friends_summons_is_no_foe_though_a_hero_was_left_targeted(spell, foes):
    npcs = [RosterActor(id=f"n{n}", name="Extra", type="npc") for n in range(2)]
    sheets = (*ROSTER.actors, *npcs, RosterActor(id=ABBOT.actor, name=ABBOT.name, type="character"))
    chat = fighting(OGRE)
    chat.card(ABBOT, spell, "spell")
    chat.attack(Who("Wolves", "aWolf", "tWolf"), "Bite", 15, OSK)
    (fight,) = chat.fights(roster=ROSTER.model_copy(update={"actors": sheets}))
    assert len(fight.foes) == foes


def test_coins_on_a_piles_card_are_not_counted_as_things():
    chat = Chatter()
    data = {"target": "Actor.aOsk", "items": [{"name": "Lantern"}], "currencies": [{"name": "Gold", "quantity": 1}]}
    card = "<ul><li><label>Lantern</label></li><li><label>Gold</label></li></ul>"
    chat.check(OSK, "prc", 10)
    chat.post(None, f'<div class="item-piles-chat-card">{card}</div>', flags={"item-piles": {"data": data}})
    assert [dict(it.things) for it in items(chat, Haul)] == [{"Lantern": 1}]
