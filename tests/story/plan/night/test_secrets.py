"""A marker is planted in every private place, and must reach no output for players."""

from dataclasses import replace

import pytest

from bridge.publish.html import to_html
from bridge.publish.json import to_json
from bridge.publish.markdown import to_markdown
from bridge.table.nights import split_nights
from tests.foundry.chatter import GM, HEROES, OGRE, OSK, ROSTER, WREN, Chatter, Who, ordinary_night
from tests.support.telling import tell_night

MARK = "Zyzzyva"
SPY = Who(MARK, "aSpy", "tSpy")


def whispered_line(chat):
    chat.say(WREN, f"The password is {MARK}, tell nobody.", whisper=[GM])


def whisper_to_nobody(chat):
    chat.say(WREN, f"The password is {MARK}, tell nobody.", whisper=[None])


def blind_roll(chat):
    chat.attack(OSK, f"{MARK} Blade", 20, blind=True)


def gm_roll(chat):
    chat.attack(SPY, "Dagger", 20, OSK, whisper=[GM])


def whispered_card(chat):
    chat.card(OGRE, MARK, "spell", whisper=[GM])
    chat.damage(OGRE, MARK, 99, whisper=[GM])


def secret_section(chat):
    chat.card(OSK, "Axe", text=f'<section class="secret">{MARK} lives in the haft.</section>')


def gm_only_part_of_a_title(chat):
    chat.attack(OSK, "x", 20)["flavor"] = f'<span data-visibility="gm">{MARK} </span>Cleaver - Attack Roll'


def midi_qol_name_for_the_gm(chat):
    chat.attack(OSK, "Axe", 20)
    chat.hit_card(OSK, "Axe", SPY, "hit", shown="Unknown")


def pf2e_hidden_target(chat):
    chat.pf2e_strike(OSK, "Maul", SPY, "criticalSuccess", name_seen="gm")


def pf2e_hidden_victim(chat):
    chat.pf2e_strike(SPY, "Maul", OSK, "criticalSuccess")
    chat.pf2e_taken(SPY, 9, OSK, "Maul", " They are destroyed.", name_seen="gm")


def hidden_scene(chat):
    chat.happen("scene", name=f"{MARK} Lair", hidden=True)
    chat.wait(20)
    chat.check(WREN, "prc", 20)
    chat.check(OSK, "ste", 20)
    chat.rest(*HEROES)


def hidden_combatant(chat):
    chat.happen("combat-start", tokens=[SPY.live(hidden=True)])
    chat.happen("hit-points", who=SPY.live(), change=-2, left=7, hidden=True)


def hidden_token_that_attacks(chat):
    chat.happen("token", who=SPY.live(hidden=True))
    chat.attack(SPY, "Dagger", 20, OSK)


def hidden_token_that_falls(chat):
    chat.happen("hit-points", who=SPY.live(), change=-9, left=0, hidden=True)
    chat.happen("defeat", who=SPY.live(hidden=True))


def hidden_target(chat):
    chat.happen("target", user=OSK.user, tokens=[SPY.live(hidden=True)])
    chat.attack(OSK, "Axe", 20)


PLANTS = [
    whispered_line,
    whisper_to_nobody,
    blind_roll,
    gm_roll,
    whispered_card,
    secret_section,
    gm_only_part_of_a_title,
    midi_qol_name_for_the_gm,
    pf2e_hidden_target,
    pf2e_hidden_victim,
    hidden_scene,
    hidden_combatant,
    hidden_token_that_attacks,
    hidden_token_that_falls,
    hidden_target,
]


def outputs(night, audience):
    recaps = (tell_night(night, ROSTER, audience=audience, length=length) for length in ("standard", "full"))
    return " ".join(f"{to_markdown(it)} {to_html(it)} {to_json(it)} {it.folded}" for it in recaps).lower()


@pytest.mark.parametrize("plant", PLANTS)
def test_the_marker_reaches_the_gm_and_not_the_players(plant):
    chat = Chatter()
    chat.initiative(*HEROES, OGRE)
    chat.attack(WREN, "Longbow", 12)
    plant(chat)
    assert MARK.lower() not in outputs(chat.night(), "players")
    assert MARK.lower() in outputs(chat.night(), "gm")


def rolls_told(chat, audience):
    paragraphs = tell_night(chat.night(), ROSTER, audience=audience, length="full").paragraphs
    return "\n".join(line for paragraph in paragraphs for line in paragraph.mechanics)


@pytest.mark.parametrize("plant", [blind_roll, gm_roll, whispered_card, pf2e_hidden_victim, hidden_token_that_attacks])
def test_the_rolls_behind_a_paragraph_keep_the_marker_from_the_players(plant):
    chat = Chatter()
    chat.initiative(*HEROES, OGRE)
    chat.attack(WREN, "Longbow", 12)
    plant(chat)
    assert "Wren, Longbow" in rolls_told(chat, "players")
    assert (MARK in rolls_told(chat, "players"), MARK in rolls_told(chat, "gm")) == (False, True)


@pytest.mark.parametrize("privacy", [{"whisper": [GM]}, {"blind": True}])
def test_private_damage_of_a_public_attack_is_not_among_the_players_rolls(privacy):
    chat = Chatter()
    chat.initiative(*HEROES, OGRE)
    chat.attack(OGRE, "Greatclub", 20, OSK)
    chat.damage(OGRE, "Greatclub", 7351, **privacy)
    assert ("7351" in outputs(chat.night(), "players"), "7351 damage" in rolls_told(chat, "gm")) == (False, True)


def test_sheets_embedded_in_flags_and_names_on_sheets_are_never_told():
    chat = Chatter()
    chat.initiative(*HEROES, OGRE)
    strike = chat.pf2e_strike(OSK, "Maul", OGRE, "success")
    strike["flags"]["pf2e"]["context"]["dc"] = {"parent": {"actor": {"name": MARK}}}
    actors = [actor.model_copy(update={"name": MARK}) if actor.id == OGRE.actor else actor for actor in ROSTER.actors]
    assert MARK not in to_json(tell_night(chat.night(), ROSTER.model_copy(update={"actors": actors})))


@pytest.mark.parametrize("seed", range(4))
def test_private_messages_leave_no_trace_in_words_counts_or_ids(seed):
    """But for a fall, which everyone saw."""
    chat = ordinary_night(seed)
    chat.documents = [each for each in chat.documents if "Dead" not in each["content"]]
    for document in chat.documents[::3]:
        document["whisper"] = [GM]
    night = chat.night()
    (public,) = split_nights(message for message in night.messages if not message.private)
    assert outputs(night, "players") == outputs(replace(public, start=night.start), "players") != outputs(night, "gm")
