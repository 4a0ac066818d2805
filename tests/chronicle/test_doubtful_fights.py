"""What looks like a fight, a blow or an ending, and is not. In doubt, the chronicle says less."""

import pytest

from bridge.chronicle import Action, Fight
from bridge.chronicle.chapters import events_of
from bridge.foundry.documents import RosterScene
from bridge.story.plan.night.battle import Battle
from bridge.story.plan.night.blows import statement_of
from bridge.story.plan.night.falls import perils
from tests.foundry.chatter import GHOUL, GM, HEROES, OGRE, OSK, OTHER_GHOUL, ROSTER, TAMSIN, WREN, Chatter, Who, names


def scenes(**named):
    return ROSTER.model_copy(update={"scenes": tuple(RosterScene(id=id, name=name) for id, name in named.items())})


def trade_blows(chat, foe=OGRE):
    for who, target in ((OSK, foe), (foe, OSK), (WREN, foe), (TAMSIN, foe)):
        chat.wait(1)
        chat.attack(who, "Club", 15, target)
        chat.damage(who, "Club", 6)


def fighting(*foes):
    chat = Chatter()
    chat.initiative(*HEROES, *foes)
    trade_blows(chat, foes[0])
    chat.wait(2)
    return chat


def last_action(chat, audience="players"):
    return [entry for entry in chat.chronicle(audience).entries if isinstance(entry, Action)][-1]


def wrecked(chat, who):
    chat.post(who, '<div class="lancer-header struct-stress">Crushing Hit</div>')


@pytest.mark.parametrize(
    ("scene", "rolling", "is_real"),
    [
        ("Landing Page", (), False),
        ("Test 2", (OSK, OGRE), False),
        ("Landing Page", (*HEROES, OGRE), True),
        ("New Scene", (), True),
        ("Battlemap 3", (), True),
        ("King’s Landing", (), True),
        ("Test of Courage", (), True),
    ],
)
def test_blows_on_a_landing_page_need_a_round_of_initiative(scene, rolling, is_real):
    chat = Chatter()
    chat.initiative(*rolling)
    trade_blows(chat)
    night = chat.chronicle(roster=scenes(s1=scene))
    assert [bool(night.fights), bool(night.entries), bool(night.rolls)] == [is_real] * 3


def test_a_fight_on_a_deleted_scene_is_not_lent_the_place_before_it():
    chat = Chatter()
    chat.happen("scene", name="The Gull", scene="inn")
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chapters = chat.chronicle(roster=scenes(inn="The Gull")).chapters
    assert [(each.place, any(isinstance(it, Fight) for it in each.items)) for each in chapters] == [
        ("The Gull", False),
        ("", True),
    ]


@pytest.mark.parametrize(
    ("savers", "tied"), [((GHOUL,), ["Ogre", "Ghoul"]), ((OSK,), ["Ogre"]), ((GHOUL, TAMSIN), ["Ogre"])]
)
def test_a_late_save_is_not_for_a_spell_if_a_friend_or_its_caster_rolls_it(savers, tied):
    chat = fighting(OGRE, GHOUL)
    chat.card(TAMSIN, "Burning Hands", "spell", ("dex", 14))
    chat.save(OGRE, "dex", 3)
    chat.damage(TAMSIN, "Burning Hands", 9, "Fire")
    chat.wait(2)
    for who in savers:
        chat.save(who, "dex", 3)
    assert names(last_action(chat).saves) == tied


@pytest.mark.parametrize(("item", "tied"), [("Silk Rope", []), ("Wand of Binding", ["Ogre"])])
def test_plain_gear_forces_no_save(item, tied):
    chat = fighting(OGRE)
    chat.card(OSK, item, "consumable", ("str", 17))
    chat.save(OGRE, "str", 3)
    assert names(last_action(chat).saves) == tied


@pytest.mark.parametrize("wounded", [None, OSK, WREN])
def test_one_roll_at_several_targets_names_only_the_wounded(wounded):
    chat = fighting(OGRE)
    targets = chat.attack(OGRE, "Maul", 18, OSK)["flags"]["dnd5e"]["targets"]
    targets.append({"name": WREN.name, "uuid": WREN.uuids["actor"], "ac": 12})
    chat.damage(OGRE, "Maul", 11)
    if wounded:
        chat.takes(wounded, 11)
    blow = statement_of(last_action(chat), ())
    assert (blow.kind, names(blow.struck)) == ("hit", [wounded.name] if wounded else [])


@pytest.mark.parametrize(("left", "told"), [(50, ("attack", 0)), (20, ("hit", 30))])
def test_a_hit_that_took_nothing_off_does_no_harm(left, told):
    chat = fighting(OGRE)
    chat.attack(OSK, "Axe", 18, OGRE)
    chat.damage(OSK, "Axe", 30)
    row = {"tokenId": OGRE.token, "oldHP": 50, "newHP": left, "totalDamage": 30}
    chat.post(None, whisper=[GM], flags={"midiqol": {"undoDamage": [row]}})
    blow = statement_of(last_action(chat, "gm"), ())
    assert (blow.kind, blow.harm) == told


def test_a_newcomers_blow_before_fresh_initiative_opens_the_next_fight():
    chat = fighting(GHOUL)
    chat.dead(GHOUL)
    chat.wait(2)
    chat.attack(OGRE, "Maul", 15, WREN)
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    first, second = chat.fights()
    assert (names(first.foes), first.outcome, second.actions[0].name) == (["Ghoul"], "won", "Maul")


def test_a_hero_who_falls_between_two_fights_does_not_join_them():
    chat = fighting(GHOUL, OGRE)
    chat.dead(GHOUL)
    chat.wait(5)
    chat.dead(WREN)
    chat.wait(7)
    chat.initiative(Who("Troll", "aTroll", "tTroll"))
    trade_blows(chat)
    assert [(names(it.foes), it.outcome) for it in chat.fights(audience="gm")] == [
        (["Ghoul"], "won"),
        (["Ogre"], "unfinished"),
    ]


@pytest.mark.parametrize("natural", [1, 20])
def test_a_whispered_death_save_shows_players_only_that_the_hero_was_down(natural):
    chat = fighting(OGRE)
    whisper = chat.death_save(OSK, natural)
    whisper["whisper"] = [GM]
    chat.wait(1)
    chat.attack(WREN, "Club", 15, OGRE)
    night = chat.chronicle()
    (fight,) = night.fights
    (save,), (down,) = fight.incidents("death-save"), perils(Battle(fight, ()))
    assert (down.kind, down.who.name, fight.left_down) == ("down", "Osk", [])
    assert (save.deed.natural, save.deed.total, save.deed.outcome) == (None, None, None)
    assert whisper["_id"] not in (*down.ids, *events_of(fight), *(each.deed.id for each in night.rolls))


def test_a_whispered_death_save_outside_a_fight_or_by_a_foe_shows_nothing():
    chat = fighting(OGRE)
    chat.death_save(OGRE, 5)["whisper"] = [GM]
    chat.attack(WREN, "Club", 15, OGRE)
    chat.wait(5)
    chat.death_save(OSK, 5)["whisper"] = [GM]
    night = chat.chronicle()
    assert [item for chapter in night.chapters for item in chapter.items] == night.fights
    assert night.fights[0].incidents("death-save") == []


def test_a_wrecked_mech_is_not_left_dying():
    chat = fighting(OGRE)
    wrecked(chat, OSK)
    chat.death_save(WREN, 4)
    (fight,) = chat.fights()
    assert (names(it.who for it in fight.incidents("fall")), names(fight.left_down)) == (["Osk"], [WREN.name])


def test_a_fight_whose_turns_go_on_after_its_chief_fell_is_unfinished():
    chat = fighting(OGRE, GHOUL, OTHER_GHOUL)
    chat.dead(OGRE)
    for who in (GHOUL, OTHER_GHOUL):
        chat.wait(1)
        chat.attack(who, "Claws", 15, OSK)
    assert chat.fights()[0].outcome == "unknown"
    chat.happen("combat-round", round=3)
    assert chat.fights()[0].outcome == "unfinished"


def test_a_thing_that_only_fell_gave_no_battle():
    chat, cart = fighting(OGRE), Who("Cart", "aCart", "tCart")
    chat.attack(OSK, "Axe", 15, cart)
    wrecked(chat, cart)
    (fight,) = chat.fights()
    assert "Cart" in names(fight.fallen)
    assert "Cart" not in names(fight.active)


@pytest.mark.parametrize(("owner", "count", "outcome"), [(OGRE, 3, "won"), (OGRE, 1, "unknown"), (OSK, 3, "unknown")])
def test_a_foes_gear_posted_after_the_last_blow_shows_a_win(owner, count, outcome):
    chat = fighting(OGRE)
    chat.wait(12)
    for item in ("Hourglass", "Tin Cup", "Garnet")[:count]:
        chat.card(owner, item, "loot")
    assert chat.fights()[0].outcome == outcome


@pytest.mark.parametrize(("pair", "each", "fights"), [((WREN, OGRE), 16, 1), ((WREN, OGRE), 2, 0), ((WREN,), 32, 0)])
def test_a_long_run_of_quick_attacks_is_a_fight(pair, each, fights):
    chat = Chatter()
    for who in pair * each:
        chat.attack(who, "Club", 12)
    assert len(chat.fights()) == fights
