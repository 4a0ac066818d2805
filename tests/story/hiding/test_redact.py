"""The exit for secrets."""

import re
from dataclasses import fields, is_dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.chronicle import Cast
from bridge.publish.discord import to_discord
from bridge.publish.foundry import journal_html
from bridge.publish.html import to_html
from bridge.publish.json import to_json
from bridge.publish.markdown import to_markdown
from bridge.simulate import runs
from bridge.story.draft import CharacterNames, Draft
from bridge.story.editing.edits import Edit
from bridge.story.hiding.redact import KINDS, Redactor
from bridge.story.hiding.secret_names import other_names
from bridge.story.recap import Chart, ChartMark, Grid, Paragraph, Section
from bridge.table.aliases import RENAMED, aliases_in
from bridge.table.nights import NightDuel, split_nights
from tests.foundry.chatter import HEROES, ROSTER, WREN, ordinary_night
from tests.story.casts import start
from tests.support.telling import tell_night, teller

PEOPLE = (
    CharacterNames("Tamsin Vale", ("T. Vale",), ("Tamsin",)),
    CharacterNames("Rowan Vale", (), ("Rowan",)),
    CharacterNames("Hope Stone", (), ("Hope",)),
    CharacterNames("Korr", (), ("the Inquisitor",)),
    CharacterNames("the Barabel"),
    CharacterNames("Zoë d’Arc"),
    CharacterNames("Fire Giant", (), ("giant", "Fire Giants", "giants"), common=True),
    CharacterNames("Goblin Boss", (), ("boss",), common=True),
    CharacterNames("Goblin", (), ("goblin",), common=True),
    CharacterNames("Vasili", ("Strahd",)),
    CharacterNames("光秀"),
)


@pytest.mark.parametrize(
    ("hide", "text", "expected"),
    [
        (
            "Tamsin Vale",
            "Tamsin ran. Ask VALE, or tamsin_vale.",
            "The stranger ran. Ask the stranger, or the stranger.",
        ),
        ("Tamsin", "Rowan Vale took Tamsin Vale’s bow.", "Rowan Vale took the stranger’s bow."),
        ("Barabel", "The Barabel fell, and a Barabel wept.", "The stranger fell, and a stranger wept."),
        ("the barabel", "“The Barabel,” he said.", "“The stranger,” he said."),
        ("Korr", "Korr, the Inquisitor, lunged at Captain Korr.", "The stranger lunged at the stranger."),
        (
            "Korr",
            "They said that Korr fled. At last Korr fell.",
            "They said that the stranger fled. At last the stranger fell.",
        ),
        ("Korr", "Korriban is no name of his.", "Korriban is no name of his."),
        ("Hope Stone", "Hope had no hope, and threw a stone.", "The stranger had no hope, and threw a stone."),
        ("Zoe d'Arc", "Zoe\u0308 is Zoë d’Arc.", "The stranger is the stranger."),
        (
            "Fire Giant",
            "Two Fire Giants and the other giant took a Fire Bolt.",
            "Two strangers and the other stranger took a Fire Bolt.",
        ),
        ("Goblin Boss", "The Goblin Boss hid behind a goblin.", "The stranger hid behind a goblin."),
        ("Goblin Boss", "They fought the two Goblin Boss.", "They fought the two strangers."),
        ("Korr", "The brave Korr met an angry Korr.", "The brave stranger met an angry stranger."),
        ("Tamsin Vale", "TamsinVale", "The stranger"),
        ("Strahd", "Vasili bowed.", "The stranger bowed."),
        ("光秀", "敵は光秀だ", "敵はthe strangerだ"),
        ("Mira Quill", "A letter came from Quill.", "A letter came from the stranger."),
    ],
)
def test_a_hidden_name_goes_in_all_its_forms_and_the_sentence_still_reads(hide, text, expected, monkeypatch):
    # Whichever words the phrases happen to have, these are ordinary ones.
    monkeypatch.setattr("bridge.story.hiding.redact.KINDS", KINDS | {"hope", "stone"})
    assert Redactor(Cast(hide=[hide]), PEOPLE, ["Fire Bolt"]).text(text) == expected


@pytest.mark.parametrize(
    ("cast", "text", "expected"),
    [
        ({"merge": {"Tamsin Vale": "Lark"}}, "Tamsin met Rowan Vale.", "Lark met Rowan Vale."),
        ({"merge": {"Tamsin": "Mira"}}, "Tamsin Vale smiled, and Tamsin left.", "Mira smiled, and Mira left."),
        ({"merge": {"Tamsin": "Tamsin Vale"}}, "Tamsin is Tamsin Vale.", "Tamsin is Tamsin Vale."),
        ({"merge": {"the Barabel": "Skahtul"}}, "The Barabel hit the Barabel.", "Skahtul hit Skahtul."),
        ({"merge": {"Korr": "The Shade"}}, "Korr hid from Korr.", "The Shade hid from the Shade."),
        ({"merge": {"Korr": "Vex", "Vex": "Lark"}, "hide": ["Lark"]}, "Korr is Vex.", "The stranger is the stranger."),
        ({"hide": ["Korr", "Vasili"]}, "Korr hit Vasili.", "The stranger hit the second stranger."),
    ],
)
def test_another_name_is_used_throughout_and_two_strangers_are_told_apart(cast, text, expected):
    assert Redactor(Cast(**cast), PEOPLE).text(text) == expected


def test_a_name_that_two_tokens_share_is_hidden_in_its_parts_too():
    twins = CharacterNames.called("Vesna Drakul", (), (), common=True)
    redactor = Redactor(Cast(hide=["Vesna Drakul"]), [twins])
    assert "Drakul" not in redactor.text("The Fall of Drakul", in_title=True) + redactor.text("They took Drakul Keep.")


def strings_in(value):
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    return (
        [value]
        if isinstance(value, str)
        else [s for each in value for s in strings_in(each)]
        if isinstance(value, list | tuple)
        else []
    )


def test_every_string_of_a_recap_passes_through_it():
    name = "Korr"
    chart = Chart((name,), ((1.0,),), (ChartMark(0, name, "shift"),))
    section = Section(name, (Paragraph("1", name, mechanics=(name,)),), (Grid(name, (name,), ((name,),)),), chart)
    draft = Draft(name, (section,), name, characters=PEOPLE)
    found = strings_in(Redactor(Cast(hide=[name])).recap(draft))
    assert (name in found, sum(each.lower() == "the stranger" for each in found)) == (False, 10)


WORDS = st.from_regex(r"[QXZ][aeiouë][qxz]{1,2}[aeiou][qxz]{0,2}", fullmatch=True)
CASES = (str, str.upper, str.lower)


@pytest.mark.slow
@settings(max_examples=25)
@given(
    st.data(),
    st.lists(WORDS, min_size=3, max_size=3, unique_by=lambda word: word[:3].replace("ë", "e")),
    st.integers(0, 99),
)
def test_any_character_hidden_by_any_of_their_names_is_in_no_byte(data, words, seed):
    first, last, sheet = words
    full, chat, duel = (
        f"{first} {last}",
        ordinary_night(seed, rounds=1),
        next(runs(start("challenge", "sabers"), 1, seed)),
    )
    old = data.draw(st.sampled_from([*(who.name for who in HEROES), "Ogre", "Ghoul", "Ila", "Korr"]))
    typed = [data.draw(st.sampled_from(CASES))(name) for name in (full, first, last)]
    chat.note(f"{typed[0]} kept {typed[1]}’s key from {typed[2]}.")
    chat.say(WREN, f"Ask {typed[2]} where the key went.")
    chat.happen("scene", name=f"{last}’s Tower")
    actors = [it.model_copy(update={"name": sheet}) if it.name == old else it for it in ROSTER.actors]
    for document in chat.documents:
        document["content"] = document["content"].replace(old, full)
        document["speaker"] = {key: (value == old and full) or value for key, value in document["speaker"].items()}
    sheets = [it.model_copy(update={"name": full}) if it.name == old else it for it in duel.setup.duelists]
    duel.setup = duel.setup.model_copy(update={"duelists": sheets, "title": f"The Fall of {last}"})
    (night,) = split_nights(
        chat.messages, chat.happenings, [NightDuel("d", chat.time, chat.time + 1, frozenset(), duel)]
    )
    has_a_sheet = any(it.name == sheet for it in actors)
    cast = Cast(hide=[data.draw(st.sampled_from([*typed, *[sheet] * has_a_sheet]))])

    draft = tell_night(night, ROSTER.model_copy(update={"actors": actors}), cast)
    mine = {next(draft.paragraphs).id: Edit(shows="rewrite", typed=f"We never trusted {typed[1]}, or the {typed[2]}s.")}
    recap = teller(cast=cast).finished(draft, mine)

    assert first in repr(draft)
    output = " ".join(str(form(recap)) for form in (to_markdown, to_html, to_json, journal_html, to_discord))
    assert not re.findall(f".{{,40}}(?:{'|'.join(words)})", output, re.IGNORECASE)
    assert not re.search(r"\b(the|an?) the\b", output, re.IGNORECASE)


ALIASES = [
    *(("a", "Wren Ashdown", True), ("a", "Masked Rider", False), ("a", "Wren", False)),
    *(("b", "Ogre Chieftain", True), ("c", "Commoner", True), ("c", "Oweland", False), ("c", "Bob", False)),
    *(("d", "NPC Maud", True), ("d", "Wyvern", False), ("e", "Osk", True), ("f", "Nela", True)),
    *((f"{RENAMED}{new}", name, False) for new in ("Prince Aldric", "Nela") for name in ("Osk", new)),
]


@pytest.mark.parametrize(
    ("hidden", "others"),
    [
        ("Masked Rider", {"Wren Ashdown", "Wren"}),
        ("wren ashdown", {"Masked Rider", "Wren"}),
        ("Ogre", set()),
        ("Oweland", set()),
        ("Maud", {"NPC Maud"}),
        ("Osk", {"Prince Aldric"}),
    ],
)
def test_a_character_is_hidden_under_the_names_of_other_nights_and_nobody_else_is(hidden, others):
    assert set(other_names(Cast(hide=[hidden]), ALIASES)) == others


@pytest.mark.parametrize(
    ("hidden", "text"),
    [
        ("AT-DP Forastero", "At one point they talked."),
        ("Korr (First Form)", "It took its Third Form."),
        ("Ice Mephit", "She sent an Ice Storm."),
        ("Shield Guardian", "He cast Spirit Guardians."),
        ("Thi Lan", "This is it."),
    ],
)
def test_parts_of_a_name_eat_no_ordinary_words(hidden, text):
    assert Redactor(Cast(hide=[hidden])).text(text) == text


@pytest.mark.parametrize("hidden", ["Quillon", "Masked Zarn", "Vexa", "Yorrik"])
@pytest.mark.parametrize(
    "merge",
    [
        {"Quillon": "Vexa", "Yorrik": "Vexa"},
        {"Quillon": "Vexa", "Vexa": "Yorrik"},
        {"Masked Zarn": "Vexa", "Vexa": "Yorrik"},
        {"Masked Zarn": "Vexa", "Quillon": "Yorrik"},
        {"Vexa": "Quillon", "Yorrik": "Masked Zarn"},
    ],
    ids=str,
)
def test_somebody_who_was_renamed_is_hidden_by_any_name_under_all_of_them(merge, hidden, monkeypatch):
    hiding = teller(cast=Cast(merge=merge, hide=[hidden]))
    aliases = [
        ("q", "Quillon", True),
        ("q", "Masked Zarn", False),
        *aliases_in(hiding.past.latest_of_each("fact")["cast"]),
    ]
    monkeypatch.setattr(hiding.past, "aliases", lambda: aliases)
    told = hiding.redactor().text("Quillon ran. Masked Zarn ran. Vexa ran. Yorrik ran.")
    assert told == " ".join(["The stranger ran."] * 4)
