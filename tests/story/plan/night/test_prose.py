"""How a night sounds sentence by sentence, and the rolls behind it."""

import re

import pytest

from bridge.publish.html import to_html
from bridge.publish.json import to_json
from bridge.publish.markdown import to_markdown
from tests.foundry.chatter import GHOUL, OGRE, OSK, ROSTER, TAMSIN, WREN
from tests.story.plan.night.test_shape import blast, claims, fight_with, strike, text_of, told
from tests.support.telling import tell_night


def test_at_full_length_a_fight_is_told_blow_by_blow_in_order():
    chat = fight_with(OGRE, GHOUL)
    blows = [(OSK, "Maul", OGRE), (OGRE, "Greatclub", OSK), (WREN, "Rapier", GHOUL), (GHOUL, "Spear", WREN)]
    blows += [(OSK, "Dagger", GHOUL), (OGRE, "Javelin", TAMSIN), (WREN, "Sling", OGRE)]
    for who, item, target in blows:
        strike(chat, who, item, 6, target)
    assert [it.what[0] for it in claims(told(chat, length="full"), "hit")] == [item for _, item, _ in blows]


@pytest.mark.parametrize(("spell", "called"), [("Fireball", "a Fireball"), ("Ice Storm", "an Ice Storm")])
def test_a_spell_that_can_be_counted_takes_an_article(spell, called):
    chat = fight_with(OGRE, GHOUL)
    blast(chat, TAMSIN, spell, 30, {OGRE: 2, GHOUL: 2})
    strike(chat, OGRE, "Greatclub", 6, OSK)
    assert called in text_of(told(chat))


def test_each_paragraph_has_its_rolls_and_only_the_page_and_json_show_them():
    chat = fight_with(OGRE, GHOUL)
    strike(chat, OSK, "Battleaxe", 24, OGRE, natural=20)
    blast(chat, TAMSIN, "Fireball", 30, {OGRE: 2, GHOUL: 3})
    recap = tell_night(chat.night(), ROSTER)
    lines = "\n".join(line for paragraph in recap.paragraphs for line in paragraph.mechanics)
    assert re.fullmatch(
        r"Osk, Battleaxe: \d+ \(natural 20\) to hit; 24 damage\nTamsin, Fireball: 30 damage\n"
        r"Saves against Fireball: ogre \d+, ghoul \d+",
        lines,
    )
    shown = ["Tamsin, Fireball: 30 damage" in write(recap) for write in (to_html, to_json, to_markdown)]
    assert shown == [True, True, False]
