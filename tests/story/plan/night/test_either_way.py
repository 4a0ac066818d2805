"""Kinds of claim that rest on inference are made only on firm evidence, or in words that hold either way."""

import re

import pytest

from bridge.chronicle import Incident
from bridge.chronicle.fights.outcomes import settle
from bridge.foundry.deeds import Deed
from bridge.foundry.documents import RosterScene
from bridge.language.spanish.nouns import noun_of
from bridge.story.earlier_nights import EarlierNights
from tests.foundry.chatter import GHOUL, GM, HEROES, OGRE, OSK, ROSTER, TAMSIN, WREN, Who
from tests.story.plan.night.test_saying_less import claims, sentences, strike, trade_blows
from tests.support.telling import tell_night

NO_START = re.compile(
    r"They (fought|faced|were up|also fought|had)|There was (more )?fighting|The party (ba|did)|Later"
)
TROLL = Who("Troll", "aTroll", "tTroll")


def claims_a_start(chat, kind="fight", **options):
    """In any of several tellings."""
    return any(not NO_START.match(sentences(chat, kind, seed=seed, **options)[-1].text) for seed in range(4))


@pytest.mark.parametrize(
    ("rolling", "lull", "broken_off", "has_a_start"),
    [(HEROES, 0, None, True), ((), 0, None, False), (HEROES, 8, None, False), (HEROES, 0, ("aOgre",), False)],
)
def test_a_fight_is_said_to_begin_only_where_the_log_shows_it(chat, rolling, lull, broken_off, has_a_start):
    chat.initiative(*rolling, OGRE)
    trade_blows(chat)
    chat.wait(lull)
    trade_blows(chat, TROLL)
    assert claims_a_start(chat, earlier=EarlierNights(broken_off=broken_off)) == has_a_start


def test_a_fight_with_the_last_ones_foe_and_another_is_not_told_as_new(chat):
    for foes in ((OGRE,), (OGRE, TROLL)):
        chat.initiative(*HEROES, *foes)
        for foe in foes:
            trade_blows(chat, foe)
    assert len(chat.fights()) == 2
    assert not claims_a_start(chat)


@pytest.mark.parametrize("fights_on", [True, False])
def test_a_late_foe_joins_only_one_who_fights_on(chat, fights_on):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.initiative(TROLL)
    trade_blows(chat, TROLL)
    trade_blows(chat, OGRE, rounds=fights_on)
    assert claims_a_start(chat, "arrival") == fights_on


@pytest.mark.parametrize(("seen_later", "is_told"), [(HEROES, True), ((TAMSIN, WREN), False)])
def test_a_hero_pulled_through_only_if_seen_afterwards(chat, seen_later, is_told):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.death_save(OSK, 12)
    strike(chat, TAMSIN, OGRE)
    chat.wait(15)
    chat.rest(*seen_later)
    assert [it.whom for it in claims(chat, "left.survivors")] == [("Osk",)] * is_told


@pytest.mark.parametrize(("more", "is_counted"), [(0, True), (2, False)])
def test_foes_have_no_number_if_more_of_them_only_saved(chat, more, is_counted):
    foes = [Who("Vorr Ekkat", "aVorr", f"tVorr{copy}") for copy in range(2 + more)]
    chat.initiative(*HEROES, *foes[:2])
    for foe in foes[:2]:
        trade_blows(chat, foe)
    chat.card(TAMSIN, "Burning Hands", "spell", ("dex", 14))
    for foe in foes:
        chat.save(foe, "dex", 19)
    chat.damage(TAMSIN, "Burning Hands", 9, "Fire")
    told = (*sentences(chat, "fight"), tell_night(chat.night(), ROSTER).sentences[0])
    assert ["two Vorr" in each.text for each in told] == [is_counted, False]


@pytest.mark.parametrize(("savers", "whom"), [((), ("Ogre",)), ((TROLL,), ())])
def test_a_blow_at_nobody_is_at_the_only_foe_if_no_other_is_seen(chat, savers, whom):
    chat.initiative(*HEROES, OGRE)
    for who in savers:
        chat.save(who, "dex", 9)
    trade_blows(chat)
    strike(chat, TAMSIN, None, natural=20)
    assert [claim.whom for claim in claims(chat, "critical")] == [whom]


@pytest.mark.parametrize(("whisper", "may_have_died"), [([], False), ([GM], True)])
def test_two_whispered_rolls_against_death_may_have_been_fatal(chat, whisper, may_have_died):
    chat.initiative(*HEROES, OGRE)
    for _ in range(2):
        strike(chat, OGRE, WREN)
        chat.death_save(OSK, 12)["whisper"] = whisper
        strike(chat, WREN, OGRE)
    chat.wait(15)
    chat.rest(*HEROES)
    assert bool(chat.fights()[0].unaccounted) == may_have_died


@pytest.mark.parametrize(("minutes", "outcome"), [(1, "won"), (18, "unknown")])
def test_undated_falls_are_no_win_if_strangers_fought_on_without_the_heroes(chat, minutes, outcome):
    stranger = Who("Red Mask", "aMask", "tMask")
    chat.initiative(*HEROES, OGRE, stranger)
    trade_blows(chat)
    chat.wait(minutes)
    strike(chat, stranger, None)
    (fight,) = chat.fights()
    fight.over = True
    fall = Incident(Deed("fall", undated=True), fight.foes[0])
    settle(fight, [fall], falls_are_recorded=False)
    assert fight.outcome == outcome


def test_a_hero_who_lay_dying_last_time_is_not_said_to_go_down_tonight(chat):
    for who in (OSK, WREN, OSK):
        chat.wait(1)
        chat.death_save(who, 12)
    for who, target in ((TAMSIN, OGRE), (OGRE, TAMSIN)) * 2:
        strike(chat, who, target)
    chat.wait(15)
    for _ in range(2):
        chat.check(TAMSIN, "prc", 12)
    told = sentences(chat, "down", earlier=EarlierNights(broken_off=("aOgre",)))
    assert [re.sub(r" (lay|was) close to death.", "", it.text) for it in told] == [
        "Osk and Wren Ashdown",
        "Osk",
        WREN.name,
    ]


def test_a_skill_goes_by_its_name_where_a_game_has_reused_its_key(chat):
    chat.check(OSK, "arc", 20, "Electronics")
    assert [each.deed.detail for each in chat.incidents("check")] == ["electronics"]


def test_a_name_with_an_epithet_is_no_kind(chat):
    trade_blows(chat, Who("Korrun, lord of tides", "aKorrun", "tKorrun"))
    assert not re.search(r"\b(a|the) Korrun", " ".join(it.text for it in tell_night(chat.night(), ROSTER).sentences))


def test_a_hero_who_played_alone_is_not_the_party(chat):
    chat.happen("scene", name="Kestrel Bridge", scene="s1")
    chat.initiative(OSK, GHOUL)
    for who, target in ((OSK, GHOUL), (GHOUL, OSK)) * 2:
        strike(chat, who, target)
    chat.dead(GHOUL)
    chat.happen("scene", name="Saltmarrow", scene="s2")
    text = " ".join(each.text for each in tell_night(chat.night(), ROSTER).sentences if each.paragraph == "in-short")
    assert "Osk" in text
    assert not re.search("party|heroes", text)


@pytest.mark.parametrize(("there", "places"), [((OSK,), ["Saltmarrow"]), ((OSK, WREN), ["Old Mill", "Saltmarrow"])])
def test_where_one_player_logged_in_is_no_place(chat, there, places):
    fourth = Who("Bram", "aBram", "tBram", "u-kim")
    scenes = (RosterScene(id="mill", name="Old Mill"), RosterScene(id="town", name="Saltmarrow"))
    users = (*ROSTER.users, ROSTER.users[1].model_copy(update={"id": fourth.user}))
    for scene, heroes in (("mill", there * 2), ("town", (*HEROES, fourth))):
        for who in heroes:
            chat.check(who, "prc", 12)["speaker"] |= {"scene": scene}
    roster = ROSTER.model_copy(update={"scenes": scenes, "users": users})
    assert list(tell_night(chat.night(), roster).places) == places


def travelled(chat, *legs):
    """The claims of a night in which each leg's messages are posted on its own scene."""
    for scene, play in zip(("mill", "town"), legs, strict=True):
        before = len(chat.documents)
        play()
        for document in chat.documents[before:]:
            document["speaker"] |= {"scene": scene}
    scenes = (RosterScene(id="mill", name="Old Mill"), RosterScene(id="town", name="Saltmarrow"))
    told = tell_night(chat.night(), ROSTER.model_copy(update={"scenes": scenes})).sentences
    return {claim.kind for each in told for claim in each.claims}


def look_about(chat):
    for who in HEROES:
        chat.check(who, "prc", 12)


@pytest.mark.parametrize(("again", "is_told"), [(OSK, False), (WREN, True)])
def test_a_second_try_replaces_the_first_though_the_scene_changed(chat, again, is_told):
    def fumble():
        look_about(chat)
        chat.test(OSK, "skill", 1, "Athletics Skill Check", skillId="ath", bonus=0)

    def retry():
        chat.check(again, "ath", 12, "Athletics")
        look_about(chat)

    assert ("badly" in travelled(chat, fumble, retry)) == is_told


@pytest.mark.parametrize("fights_on", [True, False])
def test_the_party_does_not_go_on_to_where_its_fight_ended(chat, fights_on):
    def fight():
        chat.initiative(*HEROES, OGRE)
        trade_blows(chat)
        trade_blows(chat)

    def arrive():
        trade_blows(chat, rounds=fights_on)
        chat.wait(15)
        look_about(chat)

    assert ("travel" in travelled(chat, fight, arrive)) != fights_on


@pytest.mark.parametrize(
    ("name", "is_a_kind"), [("ZX-9 Series Vorr", True), ("Hawk-Class Vorr", True), ("Vorr First Class", False)]
)
def test_a_make_of_machine_is_a_kind(chat, name, is_a_kind):
    trade_blows(chat, Who(name, "aVorr", "tVorr"))
    text = " ".join(it.text for it in tell_night(chat.night(), ROSTER).sentences)
    assert bool(re.search(rf"\b(a|the) {name}", text)) == is_a_kind
    assert bool(noun_of(name).gender) == is_a_kind, "Spanish gives no article without a gender."
