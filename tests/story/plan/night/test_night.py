import re
from dataclasses import replace

import pytest

from bridge.chronicle import Cast
from bridge.foundry.documents import Roster
from bridge.publish.json import to_json
from bridge.publish.markdown import to_markdown
from tests.foundry.chatter import (
    GHOUL,
    HEROES,
    OGRE,
    OSK,
    OTHER_GHOUL,
    ROSTER,
    TAMSIN,
    WREN,
    Chatter,
    Who,
    ordinary_night,
    roll,
)
from tests.foundry.systems.rolls import ffg_message, genesys_message, l5r_message, pbta_message
from tests.story.plan.night.test_shape import claims, text_of, told
from tests.support.telling import ENGLISH, finished, tell_night

SEEDS = range(12)
LANDED = re.compile(
    r"\b(?:hit|hits|struck|caught|bit|fell(?! to| quiet| a tree)|felled|down under|wounded|landed|missed|finished)\b"
)


def story(chat, roster=ROSTER, **options):
    return " ".join(paragraph.text for paragraph in tell_night(chat.night(), roster, **options).paragraphs)


def skirmish():
    chat = Chatter()
    chat.initiative(*HEROES, OGRE)
    return chat


@pytest.mark.parametrize("seed", SEEDS)
def test_an_ordinary_night_is_prose_with_its_cast_foes_and_weapons(seed):
    chat = ordinary_night(seed)
    recap = tell_night(chat.night(), ROSTER)
    text = " ".join(paragraph.text for paragraph in recap.paragraphs)
    assert all(name in text for name in ("Wren", "Osk", "Tamsin", "Ogre", "wo ghouls"))
    assert 50 <= len(text.split()) <= 300
    assert not re.search(r"\b(?:Pat|Sam|Lee|Morgan|None)\b|[{}]|  | [,.;]|\b(\w+) \1\b", to_markdown(recap))
    ids = {message.id for message in chat.messages}
    assert all(each.lead or (each.events and ids.issuperset(each.events)) for each in recap.paragraphs)


def test_the_seed_changes_the_words_and_not_the_paragraphs():
    night = ordinary_night(1).night()
    first, again, other = (tell_night(night, ROSTER, seed=seed) for seed in (1, 1, 2))
    ids = [paragraph.id for paragraph in first.paragraphs]
    assert first == again != other
    assert ids == [paragraph.id for paragraph in other.paragraphs]
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize("seed", range(4))
def test_a_night_reads_the_same_with_no_roster(seed):
    night = ordinary_night(seed).night()
    assert tell_night(night, Roster(settings=ROSTER.settings)) == tell_night(night, ROSTER)


def test_lengths():
    night = ordinary_night(3, rounds=9).night()
    teaser, standard, full = (
        sum(len(each.text) for each in tell_night(night, ROSTER, length=length).paragraphs)
        for length in ("teaser", "standard", "full")
    )
    assert 3 * teaser < standard < full / 3
    (paragraph,) = tell_night(night, ROSTER, length="teaser").paragraphs
    assert ("Ogre" in paragraph.text, paragraph.text.count(". ") <= 4) == (True, True)


@pytest.mark.parametrize("seed", SEEDS)
def test_where_the_log_does_not_say_that_a_blow_hit_neither_does_the_story(seed):
    chat = skirmish()
    for turn in range(4):
        for who, item in ((OSK, "Battleaxe"), (OGRE, "Greatclub"), (WREN, "Longbow")):
            chat.wait(1)
            chat.attack(who, item, 15)
            chat.damage(who, item, 30 if turn == seed % 4 and who is OSK else 8)
    text = story(chat, seed=seed)
    assert "battleaxe" in text
    assert not LANDED.search(text)


def test_a_fall_is_told_with_the_blow_that_caused_it():
    chat = Chatter()
    chat.initiative(*HEROES, OGRE, GHOUL)
    chat.pf2e_strike(OSK, "Maul", OGRE, "success")
    chat.pf2e_damage(OSK, "Maul", 12)
    chat.pf2e_taken(OGRE, 12, OSK, "Maul", " They are destroyed.")
    assert [(it.who, it.whom, it.what) for it in claims(told(chat), "kill")] == [("Osk", ("Ogre",), ("Maul",))]


def test_a_foe_who_saved_and_fell_all_the_same_is_among_those_whom_the_spell_reached():
    chat = Chatter()
    chat.initiative(*HEROES, OGRE, GHOUL)
    chat.card(TAMSIN, "Fireball", "spell", ("dex", 15))
    chat.save(OGRE, "dex", 2)
    chat.save(GHOUL, "dex", 19)
    chat.damage(TAMSIN, "Fireball", 20, "Fire")
    chat.happen("hit-points", who=GHOUL.live(), change=-10, left=0)
    assert [it.whom for it in claims(told(chat), "blast.caught", "fall.fallen")] == [("Ogre", "Ghoul"), ("Ghoul",)]


def test_a_hero_who_is_down_and_comes_round():
    chat = skirmish()
    chat.attack(OGRE, "Greatclub", 15)
    chat.death_save(WREN, 20)
    assert [(it.kind, it.who) for it in claims(told(chat), "down", "unaided")] == [
        ("down", WREN.name),
        ("unaided", WREN.name),
    ]


def test_pronouns_are_used_only_once_the_gm_has_set_them():
    nights = [ordinary_night(seed) for seed in range(4)]
    cast = Cast(pronouns={"wren": "she/her", "Osk": "he"})
    assert not any(re.search(r"\b(?:[Ss]he|her|[Hh]e|his|him)\b", story(chat)) for chat in nights)
    text = " ".join(story(chat, cast=cast, length="full") for chat in nights)
    assert ("her longbow" in text, "his battleaxe" in text, "his longbow" in text) == (True, True, False)


def test_a_hidden_name_is_nowhere_and_a_merged_one_is_replaced():
    chat = ordinary_night(2)
    chat.note("Tamsin kept the key.")
    chat.say(OSK, "Ask Tamsin Vale where the key went.")
    recap = finished(chat, Cast(hide=["Tamsin"], merge={"Ogre": "Old Gristle"}))
    page = to_markdown(recap) + to_json(recap)
    assert ("Tamsin" in page, "Vale" in page, "ogre" in page.lower()) == (False, False, False)
    assert ("Old Gristle" in page, "The stranger kept the key." in page) == (True, True)


def test_the_gms_note_is_told_as_typed_but_a_players_forgery_and_the_bridges_posts_are_not():
    chat = ordinary_night(1)
    chat.note("The bell in the drowned tower rang *twice*.")
    chat.note("I am the king now.", author=WREN.user)
    chat.say(WREN, "This is a line that the bridge posted.", flags={"duel-bridge": {"told": True}})
    text = story(chat)
    assert ("rang *twice*." in text, "king now" in text, "bridge posted" in text) == (True, False, False)


@pytest.mark.parametrize(
    ("line", "quoted"),
    [
        ("„Hier ist etwas faul, meine Freunde!“", "Hier ist etwas faul"),
        ('"Who left this gate open?"', "“Who left this gate open?” asked Osk."),
        ("Can I roll for that again?", None),
    ],
)
def test_lines_worth_quoting_and_table_talk(line, quoted):
    chat = Chatter()
    chat.check(OSK, "prc", 20)
    chat.say(OSK, line)
    text = story(chat)
    assert quoted in text if quoted else "“" not in text


def test_repeated_notices_rules_text_and_module_noise_change_nothing():
    chat = ordinary_night(4)
    clean = story(chat)
    for _ in range(50):
        chat.post(WREN, "Wren Ashdown tried to open a locked door.")
    chat.card(WREN, "Rope", "loot", text="A creature that is destroyed falls dead. " * 1400)
    chat.post(None, "<h3>Thanks for updating</h3>", speaker={"alias": "Some Module"}, style=2)
    assert story(chat) == clean


def test_scenes_head_what_was_told_in_them():
    chat = Chatter()
    for scene, who in (("The Salt Docks", OSK), ("Landing Page", None), ("The Old Mill", WREN)):
        chat.happen("scene", name=scene)
        chat.wait(5)
        if who:
            chat.check(who, "prc", 20)
    assert [section.heading for section in tell_night(chat.night()).sections][1:] == ["The Salt Docks", "The Old Mill"]


@pytest.mark.parametrize(
    ("foes", "called"),
    [
        (["Ghoul", "Ghoul", "Ghoul"], "three ghouls"),
        (["Sullen Harpy", "Brisk Harpy"], "two harpies"),
        (["Wolf 1", "Wolf 2"], "two wolves"),
        (["Soldado Imperial", "Soldado Imperial"], "two Soldados Imperial"),
        (["Волк", "Волк"], "two of the Волк"),
        (["Ogre"], "an Ogre"),
        (['Harl "Two Knives" Dunmore'], "Harl Dunmore"),
        (["Captain Harrow"], "Captain Harrow"),
        (["Morwen (Second Form)"], "the second form of Morwen"),
    ],
)
def test_what_foes_are_called(foes, called):
    chat = Chatter()
    tokens = [Who(name, "aFoe", f"tFoe{place}") for place, name in enumerate(foes)]
    chat.initiative(*HEROES, *tokens)
    chat.attack(OSK, "Axe", 12)
    assert called in story(chat).replace("An Ogre", "an Ogre").replace("Two", "two").replace("Three", "three").replace(
        "The s", "the s"
    )


def post_roll(chat, who, document):
    chat.wait(1)
    chat.post(who, **{key: document[key] for key in ("content", "flavor", "rolls") if key in document})


def test_a_fight_in_narrative_dice():
    chat = Chatter()
    post_roll(chat, WREN, ffg_message("Perception", {"proficiency": [12]}))
    post_roll(
        chat,
        WREN,
        ffg_message("Melee", {"proficiency": [12], "ability": [4]}, weapon={"type": "weapon", "name": "Vibroknife"}),
    )
    post_roll(chat, OGRE, genesys_message("Melee", {"challenge": [12]}, weapon="Greatclub"))
    post_roll(chat, OSK, genesys_message("Ranged", {"ability": [4]}, weapon="Musket"))
    assert [(action.name, action.swings[0].outcome) for action in chat.actions()] == [
        ("Vibroknife", "critical"),
        ("Greatclub", "fumble"),
        ("Musket", "success"),
    ]
    assert all(word in story(chat, length="full") for word in ("vibroknife", "greatclub", "musket", "Ogre"))


def test_only_the_last_posting_of_a_finished_ring_roll_counts_and_a_hidden_tn_gives_no_outcome():
    chat = Chatter()
    thrown = {"ring": [5], "skill": [8]}
    post_roll(chat, OSK, l5r_message("melee", "fire", thrown, difficulty=2))
    for _ in range(2):
        post_roll(chat, OSK, l5r_message("melee", "fire", thrown, thrown, difficulty=2))
    post_roll(chat, OGRE, l5r_message("unarmed", "earth", thrown, thrown, difficulty=2, difficultyHidden=True))
    post_roll(chat, WREN, l5r_message("ranged", "air", thrown, {"ring": [5]}, difficulty=2))
    assert [[swing.outcome for swing in action.swings] for action in chat.actions()] == [
        ["success"],
        [None],
        ["failure"],
    ]


def test_any_other_system_gets_a_fair_account():
    chat = Chatter()
    chat.post(WREN, flavor="Library Use", rolls=[roll(34, kind="PercentileRoll")])
    chat.wait(5)
    chat.post(TAMSIN, "<div>Critical Success</div>", flavor="Locksmith check", rolls=[roll(1)])
    post_roll(chat, OSK, pbta_message([6, 5], 1, move="Defy Danger"))
    recap = to_markdown(tell_night(chat.night(), length="full"))
    assert all(words in recap for words in ("Library Use", "Locksmith", "Defy Danger", "Highest roll"))


@pytest.mark.parametrize("in_a_fight", [False, True])
def test_rolls_that_cannot_be_read_are_not_nothing_and_the_gm_is_told(in_a_fight):
    chat = skirmish() if in_a_fight else Chatter()
    for who in (OSK, WREN, OGRE) * 5:
        chat.post(who, rolls=[roll(9)])
    draft = told(chat)
    assert ("15 of" in draft.warnings[0], "Osk" in text_of(draft) or "Ogre" in text_of(draft)) == (True, True)
    assert (len(claims(draft, "fight")), claims(draft, "stand-off"), told(ordinary_night(1)).warnings) == (
        in_a_fight,
        [],
        (),
    )


def test_a_blow_that_has_a_target_names_it():
    bank = ENGLISH.phrases
    for kind in ("attack", "hit", "critical", "miss", "fumble"):
        assert [p.text for p in bank[f"night.did.{kind}"] if "foe" not in p.values and "aimed" not in p.bars] == []


def test_a_crowd_is_told_apart_as_it_thins():
    chat = Chatter()
    chat.initiative(*HEROES, GHOUL, OTHER_GHOUL)
    for who, ghoul in ((OSK, GHOUL), (WREN, OTHER_GHOUL)):
        chat.wait(1)
        chat.pf2e_strike(who, "Maul", ghoul, "success")
        chat.pf2e_taken(ghoul, 9, who, "Maul", " They are destroyed.")
    assert re.search("two ghouls.*one of the ghouls.*another ghoul", story(chat), re.I)


def test_a_name_that_looks_like_a_template_stays_text():
    chat = Chatter()
    chat.check(replace(OSK, name="{{7*7}} [a|b]"), "prc", 20)
    assert "{{7*7}}" in story(chat)
