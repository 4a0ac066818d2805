"""The Nights page: adding one by hand, joining, splitting and no game, each with its way back."""

import pytest

from bridge import limits
from bridge.foundry.documents import RosterScene
from bridge.story.editing.editor import Editor
from tests.foundry.chatter import OSK, ROSTER, START, WREN, Chatter
from tests.support.nights import WEEK, configure, eventually, file_text, files, published, question, stored
from tests.support.old_chat import drop_world, write_world
from tests.support.pages import texts

SCENES = [RosterScene(id=name, name=name) for name in ("Millbrook", "Highfold", "Eastquay", "Greytower")]
FORM = {"date": "2025-03-04", "title": "Round the <table>", "text": "Vexil *fled*.\r\n\r\n- north\r\n- fast"}


def night_of(week, *notes):
    """Each note is in a place, and so a paragraph, of its own."""
    chat = Chatter(START + week * WEEK, f"w{week}-")
    for number, note in enumerate(notes):
        chat.wait(30)
        for turn, who in enumerate((WREN, OSK) * 8):
            chat.check(who, "ath", 10)["speaker"] = who.speaker | {"scene": SCENES[2 * week + number].id}
            if turn == 8:
                chat.note(note)
    return chat.documents


@pytest.fixture
async def keys(bridge, gm, tmp_path):
    documents = night_of(0, "The mill burned.", "The miller lied.") + night_of(1, "A boat came.", "A bell rang.")
    await drop_world(gm, write_world(tmp_path / "salt", documents, ROSTER.model_copy(update={"scenes": SCENES})))
    return listed(bridge)


def listed(bridge):
    return bridge.read(lambda history: [night.key for night in history.teller().nights])


async def stories(bridge, gm):
    return [(await gm.fetch(f"nights/{key}/md")).decode() for key in listed(bridge)]


async def edit(bridge, gm, key, words, **change):
    def find(history):
        teller = history.teller()
        recap = Editor.of_night(teller, next(night for night in teller.nights if night.key == key)).recap()
        return next(each.id for each in recap.paragraphs if words in each.text and each.id != "in-short")

    await gm.post(f"nights/{key}/edit", paragraph=bridge.read(find), **change)


async def click(gm, key, label, page=None):
    """Twice, as an impatient GM would."""
    row = (page or await gm.get("nights")).css_first(f"#night-{key}")
    button = next(each for each in row.css("button") if each.text() == label).attributes
    for _ in range(2):
        address = button.get("formaction") or row.css_first("form").attributes["action"]
        assert not texts(await gm.post(address, **{button["name"]: button["value"]}), ".banner.bad")


@pytest.mark.slow
async def test_edits_and_debriefs_follow_a_join_and_its_taking_back(bridge, gm, keys):
    first, second = keys
    await edit(bridge, gm, first, "miller lied", action="drop")
    await edit(bridge, gm, second, "boat came", action="rewrite", text="A barge came.")
    await gm.post(f"nights/{second}/edit", paragraph="title", action="rewrite", text="Bells")
    async with bridge.client() as client:
        await client.request("save-debrief", night=second, changes=[{"id": "a1", "kind": "gained", "text": "an oar"}])
    apart = await stories(bridge, gm)
    await click(gm, second, "Join to the night before")
    (whole,) = await stories(bridge, gm)
    assert [each in whole for each in ("mill burned", "barge", "an oar", "lied", "boat")] == [True] * 3 + [False] * 2
    await click(gm, first, "Take the join back")
    assert (listed(bridge), await stories(bridge, gm)) == (keys, apart)

    await click(gm, second, "Join to the night before")
    await edit(bridge, gm, first, "bell rang", action="drop")
    await edit(bridge, gm, first, "barge", action="add", text="It leaked.")
    await click(gm, first, "Take the join back")
    assert [("leaked" in each, "bell rang" in each) for each in await stories(bridge, gm)] == [(0, 0), (1, 0)]


@pytest.mark.slow
async def test_each_half_of_a_split_keeps_its_own_edits(bridge, gm, keys):
    first, second = keys
    await edit(bridge, gm, first, "miller lied", action="rewrite", text="The miller spoke.")
    await edit(bridge, gm, first, "miller spoke", action="add", text="Nobody listened.")
    before = await stories(bridge, gm)
    seams = (await gm.get(f"nights/{first}/split")).css(".arranging li")
    at = next(each for each in seams if "miller spoke" in each.text()).css_first("button").attributes["value"]
    assert "changed" in texts(await gm.post(f"nights/{first}/split", at="12"), ".banner.bad")[0]
    for _ in range(2):
        await gm.post(f"nights/{first}/split", at=at)
    assert listed(bridge) == [first, at, second]
    found = [[it in each for it in ("burned", "spoke", "listened", "lied")] for each in await stories(bridge, gm)]
    assert found[:2] == [[True, False, False, False], [False, True, True, False]]
    await click(gm, at, "Take the split back")
    assert await stories(bridge, gm) == before

    await gm.post(f"nights/{first}/split", at=at)
    await edit(bridge, gm, at, "miller spoke", action="rewrite", text="The miller sang.")
    await click(gm, second, "Join to the night before")
    await click(gm, at, "Take the split back")
    (whole,) = await stories(bridge, gm)
    assert [each in whole for each in ("burned", "sang", "bell rang", "spoke")] == [True, True, True, False]
    assert files(bridge) == []


@pytest.mark.slow
async def test_a_split_through_a_rewritten_paragraph_brings_back_none_of_it(bridge, gm, tmp_path):
    await drop_world(gm, write_world(tmp_path / "salt", night_of(0, "The mill burned.", "The miller lied.")))
    (key,) = listed(bridge)
    await edit(bridge, gm, key, "The mill burned. The miller lied.", action="rewrite", text="There was a fire.")
    before = await stories(bridge, gm)
    at = (await gm.get(f"nights/{key}/split")).css("[name=at]")[-1].attributes["value"]
    await gm.post(f"nights/{key}/split", at=at)
    assert [("fire" in each, "lied" in each.lower()) for each in await stories(bridge, gm)] == [(1, 0), (0, 0)]
    await click(gm, at, "Take the split back")
    assert await stories(bridge, gm) == before


@pytest.mark.slow
async def test_a_night_by_hand_takes_its_place_and_is_edited_like_any_other(bridge, gm, keys):
    for _ in range(2):
        page = await gm.post("nights", **FORM)
    assert (texts(page, "h1"), texts(page, ".story em")) == (["Round the <table>"], ["fled"])
    first, added, second = listed(bridge)
    assert [first, second] == keys
    assert "north" in (await gm.get(f"nights/{added}?edition=gm")).text()
    await gm.post("cast", **{"name-1": "Vexil", "hide-1": "on"})
    await edit(bridge, gm, added, "north", action="rewrite", text="South, in fact.")
    await gm.post(f"nights/{added}/date", date="2025-04-01")
    assert listed(bridge) == [*keys, added]
    story = (await stories(bridge, gm))[-1]
    assert [each in story for each in ("1 April 2025", "South", "fled", "Vexil")] == [True, True, True, False]
    assert "fled" in bridge.read(lambda it: (teller := it.teller()).listings(teller.nights))[-1].previously
    await gm.post(f"nights/{added}/edit", paragraph="in-short", action="drop")
    assert bridge.read(lambda it: (teller := it.teller()).listings(teller.nights))[-1].previously == ""
    await click(gm, added, "Take it out")
    assert listed(bridge) == keys
    await click(gm, added, "Count it as a game")
    assert "South" in (await stories(bridge, gm))[-1]
    assert (files(bridge), stored(bridge).effects) == ([], {})


async def test_a_night_that_is_refused_keeps_what_was_typed(bridge, gm):
    for change, cause in (
        ({"date": "4/3/2025"}, "not a date"),
        ({"date": "1492-03-04"}, "real date"),
        ({"date": "2999-03-04"}, "real date"),
        ({"title": " "}, "title"),
        ({"text": "x" * (limits.PARAGRAPH_LENGTH + 1)}, "empty line"),
    ):
        page = await gm.post("nights", 400, **FORM | change)
        assert cause in texts(page, ".banner.bad")[0]
        assert page.css_first("textarea").text().split() == (FORM | change)["text"].split()
    assert listed(bridge) == []


@pytest.mark.slow
async def test_no_game_is_no_longer_asked_about_and_its_files_stay(bridge, gm):
    configure(bridge, journal="ask")
    key = (await published(bridge, gm, "The mill burned.")).rpartition("/")[2]
    await question(bridge, "Journal")
    await click(gm, key, "It was no game")
    assert (listed(bridge), stored(bridge).questions, len(files(bridge))) == ([], {}, 1)
    await click(gm, key, "Count it as a game")
    await question(bridge, "Journal")
    await eventually(lambda: listed(bridge) == [key])


@pytest.mark.slow
async def test_a_published_duel_keeps_its_page_and_its_file_when_an_old_night_is_joined_to_it(bridge, gm, keys):
    played = (await published(bridge, gm)).rpartition("/")[2]
    (duel,) = bridge.read(lambda history: history.nights()[-1].duels)
    told = await gm.fetch(f"duels/{duel}/md")
    await click(gm, played, "Join to the night before")
    assert listed(bridge) == [keys[0], played]
    await eventually(lambda: "bell rang" in file_text(bridge) and len(files(bridge)) == 1)
    await gm.get(f"duels/{duel}")
    await click(gm, played, "Take the join back")
    await eventually(lambda: "bell rang" not in file_text(bridge) and len(files(bridge)) == 1)
    assert (listed(bridge), await gm.fetch(f"duels/{duel}/md")) == ([*keys, played], told)


@pytest.mark.slow
async def test_a_long_campaigns_page_leads_to_its_earlier_nights(gm, keys, monkeypatch):
    monkeypatch.setattr("bridge.server.pages.campaign._LISTED", 1)
    newest = await gm.get("campaign")
    whole = await gm.get(newest.css_first(".nights + p a").attributes["href"])
    assert [len(page.css(".nights .title")) for page in (newest, whole)] == [1, 2]
    assert whole.css_first(".nights + p a") is None
