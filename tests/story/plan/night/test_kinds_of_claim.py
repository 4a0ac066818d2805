"""A log is hardly ever complete, so totals, superlatives and universals need more than it usually shows."""

import re

import pytest

from bridge.chronicle import Cast
from bridge.foundry.documents import RosterScene, RosterToken
from bridge.story.hiding.redact import Redactor
from tests.foundry.chatter import GHOUL, GM, HEROES, OGRE, OSK, OTHER_GHOUL, ROSTER, TAMSIN, WREN, Who, d20
from tests.story.plan.night.test_saying_less import FERRYMAN, claims, sentences, strike, trade_blows
from tests.support.telling import tell_night

GHOULS = [Who("Ghoul", "aGhoul", f"tGhoul{each}") for each in range(1, 6)]
WOLF = Who("Wolf", "aWolf", "tWolf")


def story(chat, roster=ROSTER, **options):
    return " ".join(each.text for each in tell_night(chat.night(), roster, **options).paragraphs)


def kill(chat, who, foe):
    strike(chat, who, foe)
    chat.card(who, "Maul")
    chat.happen("hit-points", who=foe.live(), change=-8, left=0)


def test_a_hero_who_is_heard_of_after_the_game_announces_their_death_still_died(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.death_save(OSK, 4)
    chat.time -= 3900
    chat.post(OSK, "Osk has died with 3 death save failures!")
    chat.wait(8)
    chat.check(OSK, "rel", 11)
    chat.card(OSK, "Quill", "loot")
    assert [it.who for it in claims(chat, "death") if it.who] == ["Osk"]
    assert claims(chat, "again")


@pytest.mark.parametrize(
    ("words", "dies"),
    [("Osk has died.", True), ("Osk ha muerto", True), ("If Osk dies", False), ("Wren is dead", False)],
)
def test_the_gm_may_announce_the_death_of_a_hero_who_is_down(chat, words, dies):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.death_save(OSK, 4)
    chat.say(None, words, style=1)
    assert bool(claims(chat, "death")) == dies


def test_those_who_failed_a_save_get_no_number(chat):
    chat.initiative(*HEROES, *GHOULS)
    trade_blows(chat, GHOUL)
    chat.card(TAMSIN, "Fireball", "spell", ("dex", 15))
    for ghoul, natural in zip(GHOULS, (2, 3, 9), strict=False):
        chat.save(ghoul, "dex", natural)
    chat.damage(TAMSIN, "Fireball", 30, "Fire")
    assert "some of the ghouls" in " ".join(each.text for each in sentences(chat, "blast")).lower()


@pytest.mark.parametrize("seed", range(3))
def test_no_blow_and_no_hero_is_ranked(chat, seed):
    chat.initiative(*HEROES, OGRE)
    for size in (5, 40, 5, 5):
        for who, target in ((OSK, None), (WREN, OGRE), (OGRE, WREN)):
            chat.wait(1)
            chat.attack(who, "Pike", 15, target)
            chat.damage(who, "Pike", size)
        chat.takes(WREN, size)
    assert claims(chat, "brunt")
    assert not re.search(r"worst|worse|hardest|heaviest|\bmost\b|everyone|\bled\b", story(chat, seed=seed), re.I)


@pytest.mark.parametrize("all_fell", [True, False])
def test_the_ghouls_were_killed_only_if_all_of_the_nights_were(chat, all_fell):
    chat.initiative(*HEROES, GHOUL)
    strike(chat, GHOUL, OSK)
    (kill if all_fell else strike)(chat, OSK, GHOUL)
    chat.wait(40)
    chat.initiative(*HEROES, *GHOULS[2:])
    for who, ghoul in zip(HEROES, GHOULS[2:], strict=True):
        strike(chat, ghoul, who)
        kill(chat, who, ghoul)
    assert any(each.paragraph == "in-short" for each in sentences(chat, "dead")) == all_fell


def test_no_foe_is_the_last_of_its_kind(chat):
    chat.initiative(*HEROES, GHOUL, OTHER_GHOUL)
    trade_blows(chat, GHOUL)
    kill(chat, OSK, GHOUL)
    kill(chat, WREN, OTHER_GHOUL)
    chat.initiative(GHOULS[2])
    kill(chat, TAMSIN, GHOULS[2])
    assert "last ghoul" not in story(chat)


@pytest.mark.parametrize("stranger", [False, True])
def test_a_fall_is_the_last_only_if_nobody_of_unknown_side_is_left(chat, stranger):
    chat.initiative(*HEROES, GHOUL, OTHER_GHOUL, *[FERRYMAN] * stranger)
    kill(chat, OSK, GHOUL)
    kill(chat, WREN, OTHER_GHOUL)
    assert bool(claims(chat, "last-foe")) == (not stranger)


@pytest.mark.parametrize("is_a_race", [True, False])
def test_turns_that_the_heroes_spend_on_skills_are_no_fight(chat, is_a_race):
    chat.initiative(*HEROES, FERRYMAN)
    for who in HEROES * 3:
        chat.post(FERRYMAN, rolls=[d20(12)])
        chat.check(who, "ani", 12) if is_a_race else chat.post(who, rolls=[d20(12)])
    assert bool(chat.fights()) != is_a_race


def test_gms_who_try_out_sheets_with_no_player_there_have_no_fight(chat):
    for who in HEROES * 9:
        strike(chat, Who(who.name, who.actor, who.token, GM), None)
    assert not chat.fights()


@pytest.mark.parametrize(("minutes", "is_a_fight"), [(0, False), (1, True)])
def test_attacks_at_a_gallop_that_nobody_answers_are_no_fight(chat, minutes, is_a_fight):
    chat.initiative(*HEROES, OGRE)
    for who in HEROES * 5:
        chat.wait(minutes)
        chat.attack(who, "Maul", 12)
    assert bool(chat.fights()) == is_a_fight


def test_one_hero_is_never_they(chat):
    scenes = (RosterScene(id="s1", name="Saltmarrow"), RosterScene(id="s2", name="Hollow Mine"))
    chat.say(FERRYMAN, "Nobody crosses after dark.")
    for foe in (OGRE, WOLF, *GHOULS):
        chat.initiative(OSK, foe)
        for who, target in ((OSK, foe), (foe, OSK)) * 2:
            strike(chat, who, target)
        chat.wait(30)
    for _ in range(2):
        chat.check(OSK, "prc", 11)["speaker"]["scene"] = "s2"
    text = story(chat, ROSTER.model_copy(update={"scenes": scenes}))
    assert "Hollow Mine" in text
    assert "Dunstan" in text
    assert not re.search("they|party|heroes", text, re.I)


@pytest.mark.parametrize(("spell", "is_a_foe"), [("Conjure Animals", False), ("Bless", True)])
def test_whatever_answers_a_summons_is_no_foe(chat, spell, is_a_foe):
    chat.initiative(*HEROES)
    chat.wait(6)
    chat.card(TAMSIN, spell, "spell")
    for who in (WOLF, OSK, WREN) * 3:
        strike(chat, who, None)
    assert bool(chat.fights()[0].foes) == is_a_foe


def test_a_token_that_is_marked_friendly_and_left_the_heroes_alone_is_their_ally(chat):
    token = RosterToken(id=FERRYMAN.token, scene="s1", actor=FERRYMAN.actor, name="Dunstan", disposition=1)
    chat.initiative(*HEROES, OGRE, FERRYMAN)
    trade_blows(chat)
    strike(chat, FERRYMAN, None)
    assert [
        len(chat.fights(roster=it)[0].allies) for it in (ROSTER, ROSTER.model_copy(update={"tokens": (token,)}))
    ] == [0, 1]


def test_a_number_before_a_hidden_name_makes_the_stand_in_plural():
    redactor = Redactor(Cast(hide=("Dunstan",)))
    assert redactor.text("They fought the two Dunstan.") == "They fought the two strangers."
    assert redactor.text("At level two Dunstan left.") == "At level two the stranger left."


def test_twins_who_are_renamed_in_mid_fight_are_still_twins(chat):
    chat.initiative(*HEROES, GHOUL, OTHER_GHOUL)
    for ghoul, before, after in ((GHOUL, 4, 1), (OTHER_GHOUL, 1, 5)):
        for name in ["Ghoul"] * before + ["Ghast"] * after:
            strike(chat, Who(name, ghoul.actor, ghoul.token), OSK)
    assert len({*claims(chat, "fight.foes")[0].whom}) == 1


@pytest.mark.parametrize(("fallen", "outcome"), [(1, "unfinished"), (4, "unknown")])
def test_a_rout_may_have_been_called_off(chat, fallen, outcome):
    chat.initiative(*HEROES, *GHOULS[:4], OGRE)
    for ghoul in GHOULS[:fallen]:
        kill(chat, OSK, ghoul)
    trade_blows(chat)
    assert [fight.outcome for fight in chat.fights()] == [outcome]


def test_a_foes_blow_at_another_is_not_told(chat):
    chat.initiative(*HEROES, GHOUL, OTHER_GHOUL)
    trade_blows(chat, GHOUL)
    strike(chat, OTHER_GHOUL, GHOUL, natural=20)
    chat.happen("hit-points", who=GHOUL.live(), change=-8, left=0)
    assert claims(chat, "fall")
    assert not claims(chat, "kill")


def test_a_name_that_hides_everybody_shows_no_old_foe(chat):
    first, second = (Who("Unknown Creature", actor, f"t{actor}") for actor in ("aOne", "aTwo"))
    for foe in (first, second):
        chat.initiative(*HEROES, foe)
        trade_blows(chat, foe)
        chat.wait(40)
    assert story(chat).count("Unknown Creature") == 3
    assert not claims(chat, "again")


@pytest.mark.parametrize(("minutes", "cures"), [(0, 1), (3, 3)])
def test_a_cure_that_is_rolled_again_at_once_is_told_once(chat, minutes, cures):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    for total in (4, 6, 7):
        chat.wait(minutes)
        chat.card(TAMSIN, "Healing Word", "spell")
        chat.damage(TAMSIN, "Healing Word", total, "Healing")
    trade_blows(chat)
    assert len(claims(chat, "heal", length="full")) == cures


def test_a_hero_for_whom_only_initiative_was_rolled_all_night_makes_no_party(chat):
    chat.initiative(OSK, WREN, OGRE)
    for who, target in ((OSK, OGRE), (OGRE, OSK)) * 5:
        strike(chat, who, target)
    assert not re.search("they|party|heroes", story(chat), re.I)


@pytest.mark.parametrize(("scene", "is_told"), [("s1", True), ("s2", False)])
def test_a_check_on_another_scene_is_not_told_under_this_one(chat, scene, is_told):
    scenes = (RosterScene(id="s1", name="Saltmarrow"), RosterScene(id="s2", name="Hollow Mine"))
    for who in (OSK, WREN, TAMSIN, OSK, WREN):
        message = chat.check(who, "ath", 20 if who is TAMSIN else 9, "Athletics")
        message["speaker"]["scene"] = scene if who is TAMSIN else "s1"
    assert bool(sentences(chat, "well", ROSTER.model_copy(update={"scenes": scenes}))) == is_told
