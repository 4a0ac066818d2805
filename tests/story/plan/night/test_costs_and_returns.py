"""Deaths, falls away from a fight, and people, foes and places that come round again."""

import pytest

from bridge.foundry.documents import Happening, Roster, RosterScene
from tests.foundry.chatter import GHOUL, GM, HEROES, OGRE, OSK, ROSTER, TAMSIN, WREN, Chatter, Who, die, names, roll
from tests.story.plan.night.test_saying_less import claims, sentences, strike, trade_blows
from tests.support.telling import tell_night

SCENES = (RosterScene(id="s1", name="Saltmarrow"), RosterScene(id="s2", name="Hollow Mine"))
WORLD = ROSTER.model_copy(update={"scenes": SCENES})


def visit(chat, scene, note=""):
    chat.wait(12)
    for who in HEROES:
        chat.check(who, "sur", 11)["speaker"]["scene"] = scene
    if note:
        chat.note(note)


@pytest.mark.parametrize(
    ("notice", "then", "dies"),
    [
        ("Osk has died with 3 death save failures!", "", True),
        ("Osk ist nach 3 misslungenen Würfen gestorben!", "", True),
        ("", "", False),
        ("Osk has died with 3 death save failures!", "fights on", False),
        ("Osk has died with 3 death save failures!", "Revivify", True),
    ],
)
def test_a_hero_dies_only_if_the_game_says_so_and_they_dont_just_fight_on(chat, notice, then, dies):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    for natural in (4, 5, 6):
        strike(chat, WREN, OGRE)
        chat.death_save(OSK, natural)
    chat.time -= 3900
    chat.post(OSK, notice)
    strike(chat, OSK if then == "fights on" else WREN, OGRE)
    chat.card(TAMSIN, then or "Bless", "spell")
    assert [each.paragraph == "in-short" for each in sentences(chat, "death")] == [True, False] * dies
    assert bool(claims(chat, "again")) == (then == "Revivify")
    assert ("Death of Osk" in tell_night(chat.night(), ROSTER).title) == dies
    assert not (dies and claims(chat, "dying.lying"))


@pytest.mark.parametrize(("sign", "is_told"), [("wound", True), ("two rolls", True), ("one roll", False)])
def test_a_fall_away_from_any_fight_is_told(chat, sign, is_told):
    visit(chat, "s1")
    if sign == "wound":
        chat.happen("hit-points", who=OSK.live(player_owned=True), change=-14, left=0)
    for _ in range({"two rolls": 2, "one roll": 1}.get(sign, 0)):
        chat.death_save(OSK, 12)
    assert not chat.fights()
    assert [claim.whom for claim in claims(chat, "down.lying")] == [("Osk",)] * is_told


def test_a_hero_who_fights_on_after_going_down_is_said_to_be_up(chat):
    chat.initiative(*HEROES, OGRE)
    strike(chat, OGRE, OSK)
    chat.death_save(OSK, 12)
    chat.wait(2)
    strike(chat, OSK, OGRE, natural=20)
    assert [claim.who for claim in claims(chat, "back-up")] == ["Osk"]


def test_a_hero_goes_down_before_the_last_foe_does_though_the_roll_comes_after(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.happen("defeat", who=OGRE.live())
    chat.death_save(OSK, 12)
    told = [each.claims[0].kind for each in tell_night(chat.night(), ROSTER).sentences if each.paragraph != "in-short"]
    assert told.index("down") < told.index("kill")


@pytest.mark.parametrize("is_undone", [False, True])
def test_whom_a_shift_hurt_is_told_with_it(chat, is_undone):
    visit(chat, "s1")
    chat.happenings += [
        Happening(kind="shift", id="shift:a", time=chat.time + 1, name="The roof falls in"),
        Happening(kind="shift", id="shift-harm:a/0", time=chat.time + 2, tokens=[OSK.live(player_owned=True)]),
        *[Happening(kind="shift", id="shift-undone:a", time=chat.time + 3, undone=True)] * is_undone,
    ]
    assert any("Osk" in each.text for each in sentences(chat, "shift.caught")) != is_undone


def test_a_foe_who_tries_something_after_its_fall_never_fell(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.happen("defeat", who=OGRE.live())
    chat.wait(3)
    chat.check(OGRE, "ath", 11)
    strike(chat, OSK, OGRE)
    assert [fight.fallen for fight in chat.fights()] == [[]]


@pytest.mark.parametrize(("name", "again"), [("Korrigan Vex", True), ("Maud Thorne", False)])
def test_a_foe_is_fought_again_only_under_the_same_name(chat, name, again):
    trade_blows(chat, Who("Korrigan Vex", "aThug", "t1"))
    visit(chat, "s1")
    later = Chatter(prefix="n")
    trade_blows(later, Who(name, "aThug", "t2"))
    assert bool(claims(later, "again", earlier=tell_night(chat.night(), ROSTER).earlier)) == again


def test_with_no_list_of_users_a_lone_monster_is_no_hero_and_the_place_is_known(chat):
    roster = Roster(scenes=SCENES, settings=ROSTER.settings)
    chat.initiative(*HEROES, OGRE)
    for who in HEROES:
        strike(chat, who, OGRE)
        strike(chat, OGRE, who)
    for _ in range(2):
        chat.check(OGRE, "ste", 11)["speaker"]["scene"] = "s2"
    assert [names(fight.foes) for fight in chat.fights(roster=roster)] == [["Ogre"]]
    assert tell_night(chat.night(), roster).places == ("Saltmarrow",)


def test_initiative_for_a_contest_is_no_fight(chat):
    chat.initiative(WREN, OSK)
    for who in (WREN, OSK) * 2:
        chat.check(who, "ath", 11)
    chat.post(OSK, rolls=[roll(7, die(20, 7))])
    assert not chat.fights()


def test_a_night_that_ends_somewhere_else_did_not_end_in_mid_fight(chat):
    chat.initiative(*HEROES, OGRE, GHOUL)
    trade_blows(chat)
    strike(chat, OSK, GHOUL)
    chat.happen("defeat", who=GHOUL.live())
    assert claims(chat, "broken-off", roster=WORLD)
    chat.happen("scene", scene="s2", name="Hollow Mine")
    assert not claims(chat, "broken-off", roster=WORLD)


def test_a_place_that_they_come_back_to_has_another_heading(chat):
    for scene in ("s1", "s2", "s1"):
        visit(chat, scene, "The bell rang.")
    headings = [each.heading for each in tell_night(chat.night(), WORLD).sections if each.heading]
    assert len(set(headings)) == 3
    assert "Saltmarrow" in headings[2]


def test_they_set_out_only_from_where_the_night_began(chat):
    for scene, note in (("s1", ""), ("s2", ""), ("s1", "The bell rang.")):
        visit(chat, scene, note)
    (travel,) = sentences(chat, "travel", WORLD)
    assert "from" not in travel.text


def test_nobody_is_said_to_arrive_where_the_first_night_opens(chat):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    assert not claims(chat, "went", roster=WORLD)
    assert "Saltmarrow" in tell_night(chat.night(), WORLD).sentences[0].text


@pytest.mark.parametrize(
    ("words", "fields"), [('"The ice is closing in."', {"author": GM}), ("Osk has no conditions.", {"style": 3})]
)
def test_what_the_gm_or_a_module_posts_under_a_heros_name_is_not_quoted(chat, words, fields):
    chat.say(OSK, words, **fields)
    chat.say(WREN, '"We go on."')
    assert [claim.who for claim in claims(chat, "quote")] == ["Wren Ashdown"]


def test_a_blow_between_two_of_the_gms_creatures_outside_a_fight_is_not_told(chat):
    strike(chat, OGRE, GHOUL)
    visit(chat, "s1")
    assert not claims(chat, "hit")


@pytest.mark.parametrize("fell", [False, True])
def test_a_prisoner_may_speak_after_the_fight_and_a_corpse_may_not(chat, fell):
    trade_blows(chat)
    if fell:
        chat.happen("defeat", who=OGRE.live())
    chat.wait(8)
    chat.say(OGRE, "Send it all north.")
    assert bool(claims(chat, "talk")) != fell


@pytest.mark.parametrize(("name", "sort", "is_told"), [("Turn the Blade", "feat", False), ("Mend", "spell", True)])
def test_a_feature_that_rolls_healing_for_nobody_is_no_care_for_the_wounded(chat, name, sort, is_told):
    trade_blows(chat)
    chat.card(TAMSIN, name, sort)
    chat.damage(TAMSIN, name, 9, "Healing")
    trade_blows(chat)
    assert bool(claims(chat, "heal")) == is_told


@pytest.mark.parametrize("is_over", [False, True])
def test_a_combat_that_was_ended_is_not_resumed(chat, is_over):
    trade_blows(chat)
    if is_over:
        chat.happen("combat-end")
    later = Chatter(prefix="n")
    trade_blows(later)
    assert bool(claims(later, "resumed", earlier=tell_night(chat.night(), ROSTER).earlier)) != is_over


def test_a_foe_with_a_name_of_its_own_is_in_the_summary_beside_the_chief(chat):
    trade_blows(chat, rounds=3)
    for foe in (GHOUL, Who("Korrigan Vex", "aVex", "tVex")):
        strike(chat, foe, OSK)
    assert [claim.whom for claim in claims(chat, "unknown.named")] == [("Ogre", "Korrigan Vex")]


def test_a_power_that_is_named_for_a_weapon_is_not_swung(chat):
    trade_blows(chat)
    chat.card(OGRE, "Thunder Lance", "feat", save=("dex", 15))
    chat.save(OSK, "dex", 2)
    chat.damage(OGRE, "Thunder Lance", 40, "Thunder")
    assert [claim.what for claim in claims(chat, "blast")] == [("Thunder Lance",)]


def test_rolling_up_characters_is_no_game(chat):
    for who in HEROES * 12:
        chat.post(who, "11", rolls=[roll(11, die(6, 4, 4, 3, 1), formula="4d6kh3")])
    assert not chat.night().is_play


@pytest.mark.parametrize(("order", "is_play"), [((WREN, OGRE) * 16, True), ((WREN,) * 16 + (OGRE,) * 16, False)])
def test_two_people_are_playing_only_if_they_take_turns(chat, order, is_play):
    for who in order:
        chat.check(who, "sur", 11)
    assert chat.night().is_play == is_play
