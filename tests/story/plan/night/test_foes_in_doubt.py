"""Who was a foe, how many there were, who did them most harm and whether they died are told only on firm evidence."""

import json
import re

import pytest

from bridge.foundry.worlds.stored_falls import stored_falls
from bridge.foundry.worlds.world_stores import reading_stores
from tests.foundry.chatter import HEROES, OGRE, OSK, ROSTER, TAMSIN, Who
from tests.story.plan.night.test_saying_less import claims, strike, trade_blows
from tests.support.telling import tell_night


def foes(chat):
    return [who.name for who in chat.fights()[0].foes]


@pytest.mark.parametrize(("item", "is_foe"), [("Bowl of Commanding Water Elementals", False), ("Lantern", True)])
def test_what_a_hero_summons_is_no_foe_though_a_hero_was_left_targeted(chat, item, is_foe):
    elemental = Who("Water Elemental", "aWater", "tWater")
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.card(TAMSIN, item, "equipment")
    chat.initiative(elemental)
    for hero in HEROES:
        strike(chat, elemental, hero, "Slam")
    assert (elemental.name in foes(chat)) == is_foe


@pytest.mark.parametrize("does_harm", [True, False])
def test_a_thing_that_only_calls_for_saves_is_not_named_among_the_foes(chat, does_harm):
    obelisk = Who("Obelisk", "aObelisk", "tObelisk")
    chat.initiative(*HEROES, OGRE)
    trade_blows(chat)
    chat.card(obelisk, "Low Hum", "feat", save=("wis", 14))
    for hero in HEROES:
        chat.save(hero, "wis", 12)
    if does_harm:
        chat.damage(obelisk, "Low Hum", 9)
    trade_blows(chat)
    named = {name for kind in ("fight.foes", "fight.others") for it in claims(chat, kind) for name in it.whom}
    assert ("Obelisk" in named) == ("Obelisk" in foes(chat)) == does_harm


@pytest.mark.parametrize("both_roll", [True, False])
def test_a_token_that_only_rolled_initiative_is_the_one_that_fights(chat, both_roll):
    again = Who(OGRE.name, OGRE.actor, "tAgain")
    chat.initiative(*HEROES, OGRE, *[again] * both_roll)
    trade_blows(chat, again)
    assert len(foes(chat)) == 1 + both_roll


@pytest.mark.parametrize(
    ("statuses", "is_dead"), [((), True), (("unconscious",), False), (("unconscious", "dead"), True)]
)
def test_a_foe_left_unconscious_is_beaten_but_not_killed(chat, tmp_path, statuses, is_dead):
    own = {"system": {"attributes": {"hp": {"value": 0}}}, "effects": [{"statuses": [each]} for each in statuses]}
    scene = {"_id": "s1", "tokens": [{"_id": OGRE.token, "actorId": OGRE.actor, "delta": own}]}
    (tmp_path / "scenes.db").write_text(json.dumps(scene) + "\n")
    chat.initiative(*HEROES, OGRE)
    chat.card(OSK, "Maul")
    trade_blows(chat)
    with reading_stores():
        (fall,) = stored_falls(tmp_path, ROSTER)
    chat.happenings.append(fall.model_copy(update={"time": chat.time + 1, "scene": ""}))
    assert chat.fights()[0].outcome == "won"
    assert any(claims(chat, "dead", seed=seed) for seed in range(3)) == is_dead
    assert bool(re.search("End of|Fall of", tell_night(chat.night(), ROSTER).title)) == is_dead
