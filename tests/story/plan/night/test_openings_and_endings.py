"""Whom a fight's opening names, where a night began, and what settled a fight."""

import pytest

from bridge.chronicle import Cast
from bridge.foundry.documents.roster import RosterActor
from bridge.story.debrief import Debrief
from bridge.story.earlier_nights import EarlierNights
from bridge.story.plan.night.ledger import Ledger
from bridge.story.plan.night.material import Material
from bridge.story.plan.night.outline import outline_night
from bridge.story.plan.night.summary import outline_summary
from tests.chronicle.test_doubtful_fights import fighting, trade_blows
from tests.chronicle.test_places import WORLD, look_round, move
from tests.foundry.chatter import GHOUL, HEROES, OGRE, OSK, OTHER_GHOUL, WREN, Chatter, Who, names
from tests.support.telling import ENGLISH


def material_of(chat, roster=WORLD):
    return Material(chat.chronicle(roster=roster), Cast(), Debrief(), EarlierNights(), is_full=False)


def told(chat, kind, roster=WORLD):
    passages = outline_night(material_of(chat, roster), [], [])
    return next(it for passage in passages for it in passage.statements if it.kind == kind)


def test_a_fight_involves_neither_a_bystander_nor_a_friends_summons():
    friend, wolves = Who("Abbot Hale", "aAbbot", "tAbbot"), Who("Wolves", "aWolf", "tWolf")
    npcs = [RosterActor(id=f"n{n}", name="Extra", type="npc") for n in range(2)]
    sheets = (*WORLD.actors, *npcs, RosterActor(id=friend.actor, name=friend.name, type="character"))
    chat = Chatter()
    chat.initiative(*HEROES, OGRE, GHOUL)
    chat.card(friend, "Summon Wolves", "spell")
    for who in (*HEROES, wolves, OGRE):
        chat.wait(1)
        chat.attack(who, "Club", 15)
    assert names(told(chat, "fight", WORLD.model_copy(update={"actors": sheets})).groups["others"]) == ["Ogre"]


def test_one_who_only_rolled_initiative_is_not_involved():
    chat = Chatter()
    chat.initiative(*HEROES, OGRE, GHOUL)
    for who in (*HEROES, OGRE):
        chat.wait(1)
        chat.attack(who, "Club", 15)
    assert names(told(chat, "fight").people) == ["Ogre"]


@pytest.mark.parametrize(("minutes", "is_first"), [(1, True), (60, False)])
def test_a_night_did_not_open_on_a_place_that_came_long_after_its_first_roll(minutes, is_first):
    chat = Chatter()
    look_round(chat, "gone", OSK)
    chat.wait(minutes)
    since = look_round(chat, "inn", *HEROES)
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    move(chat, "crypt", since)
    assert ("first" in told(chat, "travel").facts) == is_first


@pytest.mark.parametrize("goes_on", [False, True])
def test_a_fall_settles_a_fight_only_if_no_blow_follows(goes_on):
    chat = fighting(OGRE)
    chat.dead(OGRE)
    if goes_on:
        chat.wait(3)
        chat.attack(WREN, "Bow", 2)
    assert ("after-last" in told(chat, "won").facts) != goes_on


@pytest.mark.parametrize(("leader", "kinds"), [("Ghoul Queen", 1), ("Ogre", 2)])
def test_in_brief_a_crowds_leader_is_one_of_the_crowd(leader, kinds):
    chat = fighting(GHOUL, OTHER_GHOUL, chief := Who(leader, "aChief", "tChief"))
    trade_blows(chat, OTHER_GHOUL)
    chat.attack(chief, "Claws", 15, OSK)
    material = material_of(chat)
    assert len({who.kind for who in material.foes_in_brief(material.fights[0][0]).named}) == kinds


def test_in_short_the_last_place_and_who_was_faced_there_share_a_sentence():
    chat = fighting(OGRE)
    chat.dead(OGRE)
    since = move(chat, "inn", 0)
    chat.wait(40)
    look_round(chat, "crypt", *HEROES)
    chat.initiative(*HEROES, Who("Ogre", "aOgre", "tOgre2"))
    move(chat, "crypt", since)
    material = material_of(chat)
    summary = outline_summary(material, outline_night(material, [], []), Ledger(material, ENGLISH), [], ())
    assert (summary[-1][0].kind, summary[-1][0].place) == ("stand-off", "Crypt")
