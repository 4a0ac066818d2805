"""Claims that a log only seems to bear out. Each case stands beside one that it does bear out."""

import pytest

from bridge.chronicle import Incident, SpokenLine
from bridge.lexicon.places import place_in
from bridge.story.naming.items import found
from bridge.story.plan.night.battle import Battle
from tests.chronicle.test_doubtful_fights import fighting, scenes, trade_blows
from tests.chronicle.test_places import WORLD, look_round, move, route
from tests.foundry.chatter import GHOUL, GM, HEROES, OGRE, OSK, OTHER_GHOUL, TAMSIN, WREN, Chatter, Who, d20, names


def items(chat, sort, **options):
    return [it for chapter in chat.chronicle(**options).chapters for it in chapter.items if isinstance(it, sort)]


@pytest.mark.parametrize(
    ("scene", "place"),
    [
        ("LoadingMenu", ""),
        ("OOC", ""),
        ("Bog", "Bog"),
        ("A Fine Old Map of Kessock", "Kessock"),
        ("D - Cellars", "Cellars"),
        ("Tin Mine - Optimized", "Tin Mine"),
        ("Vault", "Vaults"),
    ],
)
def test_a_scenes_name_gives_one_place_or_none(scene, place):
    assert place_in(scene, ["Vaults 2x2"]) == place


@pytest.mark.parametrize(("there", "places"), [((OSK, OSK, OSK), ["The Gull"]), ((OSK, WREN), ["The Gull", "Crypt"])])
def test_one_heros_errand_is_not_the_partys_journey(there, places):
    chat = Chatter()
    look_round(chat, "inn", *HEROES)
    look_round(chat, "crypt", OGRE, *there)
    assert route(chat) == places


@pytest.mark.parametrize(("minutes", "told"), [(2, True), (90, False)])
def test_a_rest_is_not_lent_a_place_that_comes_long_after(minutes, told):
    chat = Chatter()
    chat.rest(*HEROES)
    move(chat, None, 0)
    chat.wait(minutes)
    look_round(chat, "crypt", *HEROES)
    assert any(it.deed.kind == "rest" for it in items(chat, Incident, roster=WORLD)) == told


@pytest.mark.parametrize(("cards", "ends_night"), [(1, True), (12, False)])
def test_dice_with_no_speaker_show_that_play_went_on(cards, ends_night):
    chat = Chatter()
    chat.initiative(*HEROES, OGRE)
    for _ in range(cards):
        chat.wait(11)
        chat.post(None, "<div>Lasgun</div>", rolls=[d20(9, kind="Roll")], author=OSK.user)
    assert any(it.ends_night for it in chat.fights()) == ends_night


def test_falls_in_one_fight_do_not_show_that_a_fight_with_unseen_foes_went_unfinished():
    chat = fighting(OGRE)
    chat.dead(OGRE)
    chat.wait(40)
    chat.initiative(*HEROES)
    for who in HEROES * 2:
        chat.wait(1)
        chat.attack(who, "Club", 15)
    assert [it.outcome for it in chat.fights()] == ["won", "unknown"]


def test_a_spells_token_is_no_foe_though_its_caster_was_left_targeted():
    chat, blade = fighting(OGRE), Who("Dancing Blade", "aBlade", "tBlade")
    chat.card(TAMSIN, "Dancing Blade", "spell")
    chat.attack(blade, "Slash", 15, TAMSIN)
    assert names(chat.fights()[0].foes) == ["Ogre"]


@pytest.mark.parametrize(("victim", "foes"), [(OGRE, ["Ogre"]), (WREN, ["Ogre", "Ghoul"])])
def test_an_earlier_foe_is_one_again_only_if_it_clashes_with_the_party(victim, foes):
    chat = fighting(GHOUL)
    chat.wait(70)
    chat.initiative(*HEROES, OGRE, GHOUL)
    trade_blows(chat)
    chat.attack(GHOUL, "Claws", 15, victim)
    assert names(chat.fights()[-1].foes) == foes


@pytest.mark.parametrize(("rounds", "count"), [(1, 2), (4, 1)])
def test_a_token_that_takes_over_from_a_lone_monster_is_the_same_monster(rounds, count):
    chat = Chatter()
    chat.initiative(*HEROES, GHOUL)
    for foe in (*[GHOUL] * rounds, OTHER_GHOUL):
        trade_blows(chat, foe)
        chat.wait(2)
    assert len(chat.fights()[0].foes) == count


@pytest.mark.parametrize("is_seen_to_act", [True, False])
def test_a_blow_at_nobody_is_not_for_a_foe_who_only_rolled_initiative(is_seen_to_act):
    chat = Chatter()
    chat.initiative(*HEROES, OGRE)
    for who in (*HEROES, *[OGRE] * is_seen_to_act):
        chat.attack(who, "Club", 15)
    assert {bool(it.target) for it in Battle(chat.fights()[0], ()).ours} == {is_seen_to_act}


def test_blows_on_a_landing_page_are_not_vouched_for_by_initiative_afterwards():
    chat = Chatter()
    trade_blows(chat)
    chat.initiative(*HEROES, OGRE)
    assert chat.fights(roster=scenes(s1="Welcome")) == []


@pytest.mark.parametrize(("first", "fights"), [(GM, 0), (OSK.user, 1)])
def test_the_gm_and_a_player_taking_turns_at_one_sheet_are_trying_it_out(first, fights):
    chat = Chatter()
    for author in (first, OSK.user, OSK.user, OSK.user):
        chat.wait(4)
        chat.attack(OSK, "Axe", 15, OGRE)["author"] = author
    assert len(chat.fights()) == fights


@pytest.mark.parametrize("is_hurt", [True, False])
def test_a_burst_of_death_saves_needs_somebody_to_have_been_hurt(is_hurt):
    chat = Chatter()
    chat.initiative(*HEROES, OGRE)
    chat.attack(OGRE, "Maul", 5)
    if is_hurt:
        chat.damage(OGRE, "Maul", 30)
    for who in (OSK, WREN) * 3:
        chat.death_save(who, 4)
    assert bool(chat.incidents("death-save")) == is_hurt


@pytest.mark.parametrize(("before", "lines"), [("talking is a free action", 0), ("You are late.", 2)])
def test_a_question_amid_the_gms_chatter_is_not_their_characters(before, lines):
    chat = Chatter()
    chat.say(OGRE, before)
    chat.say(OGRE, "Where are you standing?")
    assert len(items(chat, SpokenLine)) == lines


def test_a_find_in_another_alphabet_takes_no_article():
    assert found("Медный ключ", 1) == "Медный ключ"
