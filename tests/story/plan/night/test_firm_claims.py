"""A number, a fall, a hit, a win or a meeting is told only where the record is firm."""

import re
from dataclasses import replace

import pytest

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
    d20,
    names,
    roll,
    swings,
)
from tests.story.plan.night.test_saying_less import FERRYMAN, claims, sentences, strike, trade_blows
from tests.support.telling import tell_night


def text_of(chat):
    return " ".join(each.text for each in tell_night(chat.night(), ROSTER).sentences)


def explore(chat):
    for who in HEROES * 2:
        chat.wait(2)
        chat.check(who, "sur", 11, "Survival")


@pytest.mark.parametrize("whisper", [[], [GM]])
@pytest.mark.parametrize(("domain", "is_dying"), [("dying-recovery-check", True), ("pd-recovery-check", False)])
def test_shaking_off_a_bleed_is_no_brush_with_death(chat, domain, is_dying, whisper):
    trade_blows(chat)
    context = {"type": "flat-check", "domains": [domain, "flat-check"], "outcome": "failure"}
    chat.post(OSK, rolls=[d20(4, 0, "CheckRoll")], flags={"pf2e": {"context": context}}, whisper=whisper)
    trade_blows(chat)
    assert bool(chat.incidents("death-save")) == is_dying


@pytest.mark.parametrize(("formula", "outcome"), [("{2d8[fire],2[splash,fire]}", None), ("{2d8[fire]}", "success")])
@pytest.mark.parametrize("target", [OGRE, None])
def test_a_wound_from_something_that_splashes_shows_no_hit(chat, formula, outcome, target):
    chat.initiative(*HEROES, OGRE)
    thrown = chat.pf2e_strike(WREN, "Fire Flask", OGRE, "failure" if target else None, result_seen="gm")
    thrown["flags"]["pf2e"]["context"]["target"] = target and target.uuids
    chat.pf2e_damage(WREN, "Fire Flask", 9)["rolls"] = [roll(9, kind="DamageRoll", formula=formula)]
    chat.pf2e_taken(OGRE, 7, WREN, "Fire Flask")
    assert [swings(action)[0][0] for action in chat.actions()] == [outcome]


@pytest.mark.parametrize(("checks", "foe", "fights"), [(True, None, 2), (False, None, 1), (True, OGRE, 1)])
def test_blows_after_a_spell_of_exploring_are_another_fight_unless_at_the_same_foe(chat, checks, foe, fights):
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    explore(chat) if checks else chat.wait(12)
    for who in HEROES * 4:
        strike(chat, who, foe)
    assert len(chat.fights()) == fights


@pytest.mark.parametrize(("order", "kinds"), [((0, 1, 0), 1), ((0, 0, 1), 2)])
def test_two_of_one_name_who_fight_by_turns_are_a_crowd_though_each_has_a_sheet(chat, order, kinds):
    alike = [Who("Rimeclaw", f"aRime{each}", f"tRime{each}") for each in range(2)]
    for each in order:
        trade_blows(chat, alike[each], rounds=1)
    assert len({who.kind for who in chat.fights()[0].foes}) == kinds
    assert ("Rimeclaws" in text_of(chat)) == (kinds == 1)


@pytest.mark.parametrize("have_rolled", [True, False])
def test_foes_are_counted_only_if_all_rolled_initiative(chat, have_rolled):
    chat.initiative(*HEROES, *(GHOUL, OTHER_GHOUL) * have_rolled)
    trade_blows(chat, GHOUL)
    trade_blows(chat, OTHER_GHOUL)
    assert "ghouls" in sentences(chat, "fight.foes")[0].text.lower()
    assert bool(re.search(r"\b(two|the other|the last) ghoul", text_of(chat), re.I)) == have_rolled


@pytest.mark.parametrize(("name", "outcome"), [("Maddoc the Grey Knight", "unknown"), ("Grey Knight", "won")])
def test_no_win_is_claimed_while_a_leader_with_a_byname_stands(chat, name, outcome):
    leader = Who(name, "aLeader", "tLeader")
    chat.initiative(*HEROES, GHOUL, OTHER_GHOUL, leader)
    for ghoul in (GHOUL, OTHER_GHOUL):
        trade_blows(chat, ghoul)
        chat.happen("defeat", who=ghoul.live())
    strike(chat, leader, OSK)
    chat.rest(*HEROES)
    assert chat.fights()[0].outcome == outcome


@pytest.mark.parametrize(("fighters", "is_the_partys"), [((OSK,), False), ((OSK, WREN), True)])
def test_one_heros_quarrel_is_not_the_partys_fight(chat, fighters, is_the_partys):
    explore(chat)
    chat.wait(20)
    chat.initiative(*fighters, OGRE)
    for who, target in ((OSK, OGRE), (OGRE, OSK)) * 2:
        strike(chat, who, target)
    assert [(it.who, it.whom) for it in claims(chat, "fight.foes")] == [("" if is_the_partys else "Osk", ("Ogre",))]


def test_somebody_who_only_saves_against_a_spell_is_not_met(chat):
    explore(chat)
    chat.card(TAMSIN, "Charm Person", "spell", ("wis", 15))
    chat.save(FERRYMAN, "wis", 3)
    assert names(chat.chronicle().entries[-1].targets) == ["Dunstan"]
    assert not claims(chat, "met")


def test_foes_who_share_a_sheet_keep_their_own_names(chat):
    guards = [Who("Guardia Roja", "aGuard", f"tGuard{each}") for each in range(2)]
    foes = [*guards, replace(FERRYMAN, actor="aGuard")]
    chat.initiative(*HEROES, *foes)
    for foe in foes:
        trade_blows(chat, foe, rounds=1)
    (in_short,) = (each.text for each in tell_night(chat.night(), ROSTER).sentences[:1])
    assert "Roja" in in_short
    assert "Dunstan" in in_short


def test_the_fallen_of_an_uncounted_crowd_are_never_all_of_it(chat):
    trade_blows(chat, GHOUL)
    trade_blows(chat, OTHER_GHOUL)
    trade_blows(chat, FERRYMAN)
    for ghoul in (GHOUL, OTHER_GHOUL):
        chat.happen("defeat", who=ghoul.live())
    trade_blows(chat, FERRYMAN)
    (fall,) = sentences(chat, "fall.fallen")
    assert "two of the ghouls" in fall.text.lower()
