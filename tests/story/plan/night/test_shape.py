"""What a night's story is made of: in short, a section for each place, a paragraph for each fight, and the ledger."""

import re

import pytest

from bridge.chronicle import Cast
from bridge.story.debrief import AddedLine, Debrief
from bridge.story.recap import IN_SHORT
from bridge.story.write.narrator import Narrator
from tests.foundry.chatter import GHOUL, HEROES, OGRE, OSK, ROSTER, TAMSIN, WREN, Chatter, Who, ordinary_night
from tests.story.plan.night.staged import WORLD, Staged
from tests.support.telling import ENGLISH, tell_night

seeded = pytest.mark.parametrize("seed", range(3))


def told(chat, seed=0, roster=ROSTER, **options):
    return tell_night(chat.night(), roster, seed=seed, **options)


def claims(draft, *kinds, in_short=False):
    sentences = (each for each in draft.sentences if (each.paragraph == IN_SHORT) == in_short)
    return [claim for each in sentences for claim in each.claims if claim.kind in kinds]


def text_of(draft):
    return " ".join(paragraph.text for paragraph in draft.paragraphs)


def fight_with(*foes, start=None):
    chat = Chatter(start, f"{start}-") if start else Chatter()
    chat.initiative(*HEROES, *foes)
    return chat


def strike(chat, who, item, harm, target=None, natural=15):
    chat.wait(1)
    chat.attack(who, item, natural, target)
    chat.damage(who, item, harm)
    if target:
        chat.takes(target, harm)


def blast(chat, who, spell, harm, saves):
    chat.wait(1)
    chat.card(who, spell, "spell", ("dex", 15))
    for target, natural in saves.items():
        chat.save(target, "dex", natural)
    chat.damage(who, spell, harm, "Fire")


def trade_blows(chat, rounds=3, foe=OGRE):
    for _ in range(rounds):
        for who, item in ((OSK, "Battleaxe"), (foe, "Greatclub"), (WREN, "Longbow")):
            strike(chat, who, item, 7)


def loot(chat, who, foe, *things):
    card = f'<div class="loot-item-card"><p class="action-message">{who.name} took items from {foe.name}</p></div>'
    chat.post(who, card, flags={"lootsheetnpc5e": {"loot": [{"data": {"name": name}} for name in things]}})


def outcomes(draft):
    return [each.outcome for each in draft.findings if each.kind == "fight"]


@pytest.mark.parametrize("seed", range(6))
def test_it_leads_with_in_short_gives_each_place_a_section_and_ends_with_the_ledger(seed):
    chat = Staged(seed)
    draft = told(chat, seed, WORLD)
    first, *rest = draft.sections
    assert [(each.id, each.lead) for each in first.paragraphs] == [(IN_SHORT, "In short.")]
    assert chat.truth.route[-1] in first.paragraphs[0].text
    headings = [section.heading for section in rest if section.heading]
    assert headings == [place for place in chat.truth.route if place in headings]
    kinds = {fact[0] for facts in chat.truth.facts.values() for fact in facts}
    assert kinds & {"met", "gained"} <= {each.id for each in draft.sections[-1].paragraphs}


@seeded
def test_a_long_fight_is_a_paragraph_or_two_and_full_length_has_the_rest(seed):
    chat = ordinary_night(seed, rounds=12)
    standard, full = (told(chat, seed, length=length) for length in ("standard", "full"))
    blows = ("hit", "critical", "miss", "fumble", "kill", "blast")
    assert len(claims(standard, *blows)) <= 6 and len(claims(full, *blows)) >= 70
    assert len(text_of(standard).split()) < 260
    offered = {moment.events[0] for moment in standard.folded}
    assert offered and offered.isdisjoint(event for each in standard.paragraphs for event in each.events)


@seeded
def test_a_fight_has_its_cost_the_moment_that_it_turned_and_its_outcome(seed):
    chat = fight_with(OGRE, GHOUL)
    for _ in range(3):
        strike(chat, WREN, "Longbow", 6, GHOUL)
    strike(chat, OGRE, "Greatclub", 24, OSK)
    chat.death_save(OSK, 5)
    chat.wait(1)
    chat.damage(TAMSIN, "Healing Word", 9, "Healing")
    chat.heals(OSK, 9)
    strike(chat, OSK, "Battleaxe", 30, OGRE, natural=20)
    strike(chat, WREN, "Longbow", 6, GHOUL)
    chat.wait(3)
    for foe in (OGRE, GHOUL):
        chat.dead(foe)
    draft = told(chat, seed)
    assert [
        (it.kind, it.who)
        for it in claims(draft, "hit", "down", "heal", "critical", "turned", "won")
        if it.who != WREN.name
    ] == [
        *(("hit", "Ogre"), ("down", "Osk"), ("heal", "Tamsin Vale")),
        *(("critical", "Osk"), ("turned", "Osk"), ("won", "")),
    ]
    assert [it.whom for it in claims(draft, "down.lying", in_short=True)] == [("Osk",)]


def test_a_fight_is_won_only_if_its_foes_fell_or_were_searched():
    chat = fight_with(OGRE)
    trade_blows(chat)
    assert outcomes(told(chat)) == ["unknown"]
    loot(chat, OSK, OGRE, "Iron Key")
    assert outcomes(told(chat)) == ["won"]


def test_a_fight_is_not_won_while_somebody_of_no_known_side_fights_on():
    chat = fight_with(OGRE, GHOUL)
    strike(chat, OSK, "Maul", 9, GHOUL)
    chat.dead(GHOUL)
    trade_blows(chat)
    assert outcomes(told(chat)) == ["unfinished"]


def test_a_fight_is_unfinished_if_falls_are_recorded_and_a_foe_still_stands_and_lost_if_no_hero_does():
    chat = fight_with(OGRE, GHOUL)
    strike(chat, OGRE, "Greatclub", 9, OSK)
    strike(chat, OSK, "Maul", 9, GHOUL)
    chat.dead(GHOUL)
    trade_blows(chat)
    assert (outcomes(draft := told(chat)), len(claims(draft, "open"))) == (["unfinished"], 1)
    chat.wait(2)
    for hero in HEROES:
        chat.death_save(hero, 5)
    assert outcomes(told(chat)) == ["lost"]


def test_a_whispered_fall_is_told_only_of_a_foe_who_fought_in_the_open_and_during_that_fight():
    spy = Who("Zyzzyva", "aSpy", "tSpy")
    chat = fight_with(OGRE, GHOUL)
    for foe in (GHOUL, OGRE):
        strike(chat, foe, "Claws", 3, OSK)
    trade_blows(chat)
    whispers = {chat.dead(who)["_id"] for who in (OGRE, spy)}
    chat.wait(40)
    chat.dead(GHOUL)
    draft = told(chat)
    assert [it.whom for it in claims(draft, "fall.fallen", "kill")] == [("Ogre",)]
    assert whispers.isdisjoint(event for each in draft.sentences for event in each.events)


@seeded
def test_two_foes_that_one_noun_names_are_both(seed):
    red, white = Who("Young Red Dragon", "aRed", "tRed"), Who("Young White Dragon", "aWhite", "tWhite")
    chat = fight_with(red, white)
    strike(chat, red, "Bite", 8)
    blast(chat, TAMSIN, "Fireball", 30, {red: 2, white: 2})
    assert "both dragons" in text_of(told(chat, seed)).lower()


def test_a_conjured_weapon_is_no_victim():
    chat = fight_with(OGRE)
    blast(chat, OGRE, "Rockfall", 30, {OSK: 2, Who("Spiritual Weapon (Tamsin)", "aSpirit", "tSpirit", TAMSIN.user): 2})
    trade_blows(chat, 1)
    text = text_of(told(chat, length="full"))
    assert ("Rockfall" in text, "Spiritual" in text) == (True, False)


def test_half_of_a_great_blow_is_still_a_great_blow():
    chat = fight_with(OGRE, GHOUL)
    for _ in range(3):
        strike(chat, WREN, "Longbow", 6, GHOUL)
        strike(chat, GHOUL, "Claws", 4, WREN)
    blast(chat, TAMSIN, "Fireball", 62, {OGRE: 19})
    chat.takes(OGRE, 31)
    assert [it.who for it in claims(told(chat), "heavy")] == ["Tamsin Vale"]


def test_each_hero_has_a_moment_if_the_log_has_one():
    chat = fight_with(OGRE, GHOUL)
    for _ in range(6):
        strike(chat, OSK, "Battleaxe", 20, OGRE, natural=20)
        strike(chat, OGRE, "Greatclub", 7, OSK)
    strike(chat, TAMSIN, "Sling", 2, GHOUL)
    chat.attack(WREN, "Longbow", 4, GHOUL)
    assert {it.who for it in claims(told(chat), "hit", "critical", "miss")} == {"Osk", "Ogre", "Tamsin Vale"}


def test_heroes_left_on_the_ground_end_the_night():
    chat = fight_with(OGRE)
    trade_blows(chat)
    chat.death_save(WREN, 5)
    assert [it.whom for it in claims(told(chat), "dying.lying", in_short=True)] == [("Wren Ashdown",)]


def test_a_check_is_told_only_if_it_was_remarkable_and_says_what_was_tried():
    chat = Chatter()
    for who, natural in ((WREN, 20), (TAMSIN, 16), (OSK, 1)):
        chat.test(who, "skill", natural, "Stealth Skill Check", bonus=2, skillId="ste")
    chat.test(TAMSIN, "ability", 20, "Wisdom Ability Check", abilityId="wis")
    assert [(it.kind, it.who) for it in claims(told(chat), "well", "badly")] == [("well", WREN.name), ("badly", "Osk")]


def test_heroes_trying_their_weapons_on_each_other_are_not_told():
    chat = Chatter()
    chat.check(WREN, "prc", 20)
    chat.attack(OSK, "Maul", 18, WREN)
    assert "maul" not in text_of(told(chat, length="full"))


def test_a_title_and_a_teaser_come_from_what_mattered_and_the_gms_notes_first():
    chat = fight_with(OGRE)
    trade_blows(chat)
    assert "Ogre" in told(chat).title
    chat.death_save(WREN, 20)
    assert "Wren" in told(chat).title
    chat.note("The bell rang twice.")
    assert told(chat).title == "The Bell Rang Twice"
    assert re.match(r"The bell rang twice\. .*Ogre", text_of(told(chat, length="teaser")))


def test_a_row_of_the_table_needs_somebody_who_stands_out():
    def table():
        return {row[0]: row[1:] for row in told(chat, length="full").sections[-1].tables[0].rows}

    chat = fight_with(OGRE)
    trade_blows(chat)
    for who in (WREN, OSK):
        chat.check(who, "prc", 20, "Perception")
    assert {"Luckiest", "Lowest roll", "Best healer"}.isdisjoint(table())
    chat.check(OSK, "ath", 20, "Athletics")
    assert table()["Luckiest"] == ("Osk", "2 natural 20s")


@pytest.mark.sweep
@pytest.mark.parametrize("pronouns", ["she", "they"])
@pytest.mark.parametrize("length", ["standard", "full"])
def test_every_statement_finds_words(pronouns, length, monkeypatch):
    say, unsaid = Narrator.say, []

    def listening(narrator, slots, *more, **values):
        return say(narrator, slots, *more, **values) or unsaid.append((slots, more[1:]))

    monkeypatch.setattr(Narrator, "say", listening)
    for seed in range(15):
        for chat in (Staged(seed), ordinary_night(seed, rounds=2)):
            told(chat, seed, WORLD, cast=Cast(pronouns={"Wren": pronouns}), length=length)
    assert [each for each in unsaid if not re.search(r"night\.summary\.|\.alone$", str(each[0]))] == []


def test_no_phrase_mentions_somebody_twice():
    """The second mention would be a pronoun, and the GM may have given none."""
    night = (phrase for slot, phrases in ENGLISH.phrases.items() if slot.startswith("night.") for phrase in phrases)
    twice = re.compile(r"\{\{(who|foe|other)\b.*\{\{\1\b")
    assert [phrase.text for phrase in night if twice.search(phrase.text)] == []


@pytest.mark.parametrize("goes_on", [True, False])
def test_initiative_that_led_to_nothing_ends_the_night_only_if_nothing_follows(goes_on):
    chat = Chatter()
    chat.check(WREN, "prc", 20)
    for foe in (OGRE, GHOUL, OGRE):
        chat.wait(70)
        chat.initiative(*HEROES, foe)
    for who in HEROES * goes_on:
        chat.wait(30)
        chat.check(who, "ath", 20)
    assert len(claims(told(chat), "stand-off")) == (not goes_on)


def test_the_debrief_overrules_the_log():
    chat = fight_with(OGRE)
    trade_blows(chat)
    loot(chat, OSK, OGRE, "Iron Key", "Ring of Tides")
    chat.say(Who("Oweland", "aMayor", "tMayor"), "Bring my son home.")
    ids = {each.text: each.id for each in told(chat).findings}
    added = [
        AddedLine(kind, kind, f"Typed {kind}", "Osk") for kind in ("place", "met", "gained", "open", "note", "voice")
    ]
    added.append(AddedLine("secret", "secret", "Zyzzyva"))
    corrected = {ids["An Ogre"]: "lost", ids["Ring of Tides"]: "a dull band"}
    debrief = Debrief((ids["Iron Key"], ids["Oweland"]), corrected, tuple(added))
    draft = told(chat, debrief=debrief)
    text = f"{text_of(draft)} {draft.places}"
    assert all(words in text for words in ("a dull band", *(line.text for line in added[:-1])))
    assert not re.search("Iron Key|Oweland|son home|Ring of Tides|Zyzzyva", text)
    assert (outcomes(draft), claims(draft, "won")) == (["lost"], [])
    assert "Zyzzyva" in text_of(told(chat, debrief=debrief, audience="gm"))
    assert {each.id for each in draft.findings} == {*ids.values()}
