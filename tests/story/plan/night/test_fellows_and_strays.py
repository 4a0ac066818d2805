"""The GM's own party member, stray rolls, stray scenes and unnamed things are not made into story."""

from dataclasses import replace

import pytest

from bridge.chronicle import Haul
from bridge.foundry.documents import RosterScene
from bridge.lexicon.places import place_in
from tests.foundry.chatter import GHOUL, GM, HEROES, OGRE, OSK, OTHER_GHOUL, ROSTER, TAMSIN, WREN, Chatter, Who, names
from tests.support.telling import tell_night

GUIDE = Who("Dunstan", "aDunstan", "tDunstan")
SCENES = {"s1": "Saltmarrow", "mill": "Old Mill"}
WORLD = ROSTER.model_copy(update={"scenes": tuple(RosterScene(id=id, name=name) for id, name in SCENES.items())})


def brawl(chat, *others):
    """Nobody sets a target."""
    chat.initiative(*HEROES, *others)
    for who in (*HEROES, *others) * 2:
        chat.wait(1)
        chat.attack(who, "Club", 15)
        chat.damage(who, "Club", 6)


def travelling():
    chat = Chatter()
    for who in (*HEROES, GUIDE):
        chat.check(who, "sur", 12)
    chat.wait(30)
    return chat


def claims(draft, *kinds):
    return [claim for each in draft.sentences for claim in each.claims if claim.kind in kinds]


def on(scene, *messages, **speaker):
    for message in messages:
        message["speaker"] |= {"scene": scene, **speaker}


def test_a_fellow_is_not_the_enemy_and_does_not_hide_it():
    alone, beside = travelling(), travelling()
    brawl(alone, GUIDE)
    brawl(beside, GUIDE, GHOUL, OTHER_GHOUL)
    assert [names(chat.fights()[0].foes) for chat in (alone, beside)] == [[], ["Ghoul", "Ghoul"]]
    assert not claims(tell_night(alone.night(), ROSTER), "fight.foes", "fight.others")


def test_a_fellow_is_remembered_until_the_heroes_turn_on_them():
    earlier, chat = tell_night(travelling().night(), ROSTER).earlier, Chatter()
    chat.say(GUIDE, '"The ford is just ahead."')
    brawl(chat, GUIDE)
    assert claims(tell_night(chat.night(), ROSTER), "fight.foes", "met")
    assert not claims(tell_night(chat.night(), ROSTER, earlier=earlier), "fight.foes", "met", "meeting")
    for who in HEROES:
        chat.attack(who, "Club", 15, GUIDE)
    told = tell_night(chat.night(), ROSTER, earlier=earlier)
    assert claims(told, "fight.foes")
    assert GUIDE.actor not in told.earlier.fellows


def test_a_foe_whose_blows_are_checks_like_the_heroes_is_no_fellow():
    chat = Chatter()
    chat.initiative(*HEROES, OGRE)
    for _ in range(3):
        chat.wait(9)
        for who in (*HEROES, OGRE):
            chat.check(who, "ath", 12)
    assert not any(who.fellow for who in chat.chronicle().characters)


@pytest.mark.parametrize("name", ["Friendly Ghoul", "Ghoul (aliado)"])
def test_a_tamed_monster_is_not_counted_with_its_kind(name):
    chat = Chatter()
    brawl(chat, GHOUL, OTHER_GHOUL, replace(GHOUL, name=name, token="tTame"))
    (fight,) = chat.fights()
    assert (names(fight.foes), names(fight.allies)) == (["Ghoul", "Ghoul"], [name])


@pytest.mark.parametrize("rolling", [(GHOUL, OTHER_GHOUL), (GHOUL,)])
def test_a_crowd_is_killed_only_if_all_of_it_was_seen(rolling):
    chat = Chatter()
    chat.initiative(*HEROES, *rolling)
    for who, foe in ((OSK, GHOUL), (WREN, GHOUL), (TAMSIN, OTHER_GHOUL)):
        chat.card(who, "Club")
        chat.attack(who, "Club", 15, foe)
    for foe in (GHOUL, OTHER_GHOUL):
        chat.happen("defeat", who=foe.live())
    (won,) = (it for it in tell_night(chat.night(), ROSTER).sentences[:1] if any(c.kind == "won" for c in it.claims))
    assert any(claim.kind == "dead" for claim in won.claims) == (len(rolling) == 2)


@pytest.mark.parametrize("rolling", [(OGRE,), ()])
def test_a_blow_at_nobody_is_the_only_foes_if_it_rolled_in_the_open(rolling):
    chat = Chatter()
    chat.initiative(*HEROES, *rolling)
    chat.attack(OGRE, "Club", 15, WREN)
    chat.attack(OSK, "Maul", 20)
    (blow,) = claims(tell_night(chat.night(), ROSTER), "critical")
    assert list(blow.whom) == names(rolling)


@pytest.mark.parametrize("blows", [1, 2])
def test_one_late_blow_at_nobody_is_no_part_of_the_fight(blows):
    chat = Chatter()
    brawl(chat, OGRE)
    chat.wait(25)
    for who in HEROES[:blows]:
        chat.attack(who, "Crowbar", 1)
    assert any(action.name == "Crowbar" for action in chat.actions()) == (blows > 1)


@pytest.mark.parametrize("dummy", [None, OGRE])
def test_trying_out_the_sheets_is_no_fight(dummy):
    chat = Chatter()
    for who in HEROES * 5:
        chat.attack(who, "Club", 15, dummy)
    assert not chat.fights()


def test_nor_is_the_tracker_that_is_tried_straight_after():
    chat = Chatter()
    chat.initiative(*HEROES)
    for who in HEROES * 5:
        chat.attack(who, "Club", 15)
    chat.initiative(*HEROES, OGRE)
    chat.attack(OSK, "Club", 15)
    assert not chat.fights()


def test_a_check_among_the_swings_that_open_a_night_is_not_told():
    chat = Chatter()
    for who in HEROES:
        chat.attack(who, "Club", 15)
        chat.check(who, "ste", 20 if who is OSK else 9)
        chat.wait(1)
    chat.wait(40)
    chat.check(WREN, "ath", 20)
    assert {claim.who for claim in claims(tell_night(chat.night(), ROSTER), "well")} == {WREN.name}


def test_heroes_who_fell_before_the_foe_are_told_before_it():
    chat = Chatter()
    brawl(chat, OGRE, GHOUL)
    for who in (OGRE, OGRE):
        chat.attack(who, "Club", 15, OSK)
    for who in (OSK, WREN, OGRE, TAMSIN):
        chat.wait(2)
        chat.happen("defeat", who=who.live(player_owned=who in HEROES))
    told = tell_night(chat.night(), ROSTER).sentences
    order = [
        name
        for it in told
        if it.paragraph != "in-short"
        for c in it.claims
        if c.kind in ("down.lying", "fall.fallen")
        for name in c.whom
    ]
    assert order[:3] == [OSK.name, WREN.name, OGRE.name]


def test_one_player_does_not_move_the_party():
    def route(chat):
        return [chapter.place for chapter in chat.chronicle(roster=WORLD).chapters]

    watched, gone_back = Chatter(), Chatter()
    for chat in (watched, gone_back):
        for who in HEROES:
            chat.check(who, "prc", 10)
    on("mill", watched.check(OSK, "prc", 10), watched.check(OSK, "ath", 10))
    on("mill", watched.say(WREN, "nice"), token=None)
    on("mill", *(gone_back.check(who, "prc", 10) for who in HEROES))
    gone_back.check(OSK, "prc", 10)
    gone_back.check(OSK, "ath", 10)
    assert (route(watched), route(gone_back)) == (["Saltmarrow"], ["Saltmarrow", "Old Mill"])


def test_a_round_trip_ends_where_it_began():
    chat = Chatter()
    chat.check(OSK, "ath", 20)
    for scene in ("s1", "mill", "s1"):
        chat.wait(10)
        on(scene, *(chat.check(who, "prc", 10) for who in HEROES))
    assert claims(tell_night(chat.night(), WORLD), "travel")[-1].what == ("Old Mill", "Saltmarrow")


@pytest.mark.parametrize(
    ("scene", "place"),
    [
        ("Campos de Sal B", "Campos de Sal"),
        ("Cell Block D", "Cell Block D"),
        ("Crypt Generic", "Crypt"),
        ("Tavern Scene", "Tavern"),
        ("Encounter Marsh", "Marsh"),
        ("Башня 2 этаж", "Башня"),
        *((junk, "") for junk in ("Skill Challenge", "Stealth", "Round", "Exteriores", "Elk 11-12 Bears", "Тестовая")),
    ],
)
def test_a_label_is_no_place(scene, place):
    assert place_in(scene, ["Campos de Sal A"]) == place


def test_a_row_that_was_never_named_is_no_gain():
    chat, things = Chatter(), ("New Weapon", "Loot (2)", "Nuevo objeto", "Новый предмет", "New Moon Pendant")
    items = [{"_id": name, "name": name, "type": "loot"} for name in things]
    before, after = ({"type": "character", "system": {}, "items": held} for held in ([], items))
    chat.happen("sheet", who=OSK.live(player_owned=True), system="dnd5e", user=GM, before=before, after=after)
    (haul,) = (item for each in chat.chronicle().chapters for item in each.items if isinstance(item, Haul))
    assert list(haul.things) == ["New Moon Pendant"]


@pytest.mark.parametrize(
    ("who", "typed", "is_told"),
    [
        (OSK, "*as the door opens i grab my axe and duck*", False),
        (OSK, '*lifts the lamp and whispers "I know this place"*', True),
        (GUIDE, "Ребята, давайте сделаем перерыв.", False),
        (GUIDE, "Мост обрушился ещё весной.", True),
    ],
)
def test_only_what_reads_as_story_is_quoted(who, typed, is_told):
    chat = Chatter()
    chat.say(WREN, '"Stay close to the wall."')
    chat.wait(10)
    chat.say(who, typed)
    assert any(it.who == who.name for it in claims(tell_night(chat.night(), ROSTER), "quote", "talk")) == is_told
