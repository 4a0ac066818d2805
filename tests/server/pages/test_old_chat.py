import io
import json
import os
import tempfile
import zipfile

import pytest

from bridge import limits
from bridge.foundry.documents import Roster
from tests.foundry.chatter import GM, WREN, ordinary_night
from tests.support.nights import WEEK, files, stored
from tests.support.old_chat import drop_world, finished, text_export, upload, write_world
from tests.support.pages import texts

EXPORT = f"[3/4/2024, 10:43:07 PM] Wren\n1d20 + 1 = 17 + 1 = 18\n{'-' * 27}\n".encode()


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    folder = tmp_path / "temp" / "inner"
    folder.mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def two_nights():
    first = ordinary_night(1, rounds=1)
    second = ordinary_night(2, first.time + WEEK, rounds=1)
    second.say(WREN, "The password is Zanzibar, so tell nobody.", whisper=[GM])
    return "\n".join(map(json.dumps, first.documents + second.documents)).encode()


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


WORLD = {
    "salt/world.json": b'{"title": "Salt <i>"}',
    "salt/data/messages.db": two_nights(),
    "salt/data/settings.db": b'{"_id": "s1", "key": "core.time", "value": "0"}',
}


@pytest.mark.parametrize("dropped", [WORLD, {"salt.zip": zipped(WORLD)}])
async def test_a_dropped_world_joins_the_campaign_and_nothing_is_published(bridge, gm, scratch, dropped):
    assert await upload(gm, dropped) is None
    assert "2 nights were added" in texts(await finished(gm), ".banner")[0]
    latest, _ = await addresses(gm)
    story = (await gm.get(latest)).text()
    assert "Wren" in story
    assert "Zanzibar" not in story
    assert "Zanzibar" in (await gm.get(f"{latest}?edition=gm")).text()
    assert (list(scratch.iterdir()), files(bridge), stored(bridge).effects) == ([], [], {})


async def test_a_lone_store_is_for_the_gm_until_its_names_are_approved(bridge, gm):
    (typed,) = await nights_of(gm, text_export(11))
    await upload(gm, {"messages.db": two_nights()})
    page = await finished(gm)
    assert bridge.read(lambda history: history.nights()) == []
    listed = page.css_first("#every-name [name=chat]").attributes["value"]
    await gm.post("import/approve", chat=f"{listed} {approval(await gm.get(typed))[1]}")
    latest, _ = await addresses(gm)
    story = (await gm.get(latest)).text()
    assert ("Wren" in story, "Zanzibar" in story) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize(("answer", "nights"), [("different", 1), ("same", 2)])
async def test_another_groups_world_is_asked_about_first(gm, tmp_path, scratch, answer, nights):
    first = ordinary_night(1, rounds=1)
    await drop_world(gm, write_world(tmp_path / "ours", first.documents))
    others = Roster(users=[{"id": "stranger"}], actors=[{"id": "a", "name": "Pim", "player_owned": True}])
    theirs = write_world(tmp_path / "theirs", ordinary_night(2, first.time + WEEK, rounds=1).documents, others)
    assert "Is this the same campaign?" in texts(await drop_world(gm, theirs), "h2")
    assert len(await addresses(gm)) == 1
    await gm.post("import/campaign", campaign=answer)
    await finished(gm)
    assert (len(await addresses(gm)), list(scratch.iterdir())) == (nights, [])


async def addresses(gm):
    """Of the campaign's nights, newest first."""
    return [link.attributes["href"] for link in (await gm.get("nights")).css("a.title")]


@pytest.mark.parametrize(("order", "day"), [("day-first", "3 April 2024"), ("month-first", "4 March 2024")])
async def test_a_text_export_asks_about_its_dates_and_warns_about_whispers(gm, order, day):
    await upload(gm, {"fvtt-log.txt": EXPORT})
    assert "Which day is 3/4/2024?" in texts(await finished(gm), "h2")
    page = await gm.post("import/dates", order=order)
    page = await finished(gm) if page.css("[data-busy]") else page
    assert day in texts(page, "#to-approve a")[0]
    assert "Nothing in it looks like a game" in texts(page, ".banner.waiting")[0]
    assert "doesn’t mark whispers" in texts(page, ".banner.waiting")[-1]
    assert await addresses(gm) == []


async def nights_of(gm, text):
    """Where each is approved, oldest first."""
    await upload(gm, {"fvtt-log.txt": text.encode()})
    await finished(gm)
    return [link.attributes["href"] for link in (await gm.get("import")).css("#to-approve a")][::-1]


def approval(page):
    form = page.css_first("#approval")
    return form.attributes["action"], form.css_first("[name=chat]").attributes["value"]


async def statuses(gm, *addresses):
    found = []
    for address in addresses:
        async with gm.session.get(address, allow_redirects=False) as response:
            found.append(response.status)
    return found


@pytest.mark.slow
async def test_nothing_of_an_exported_night_is_for_players_until_the_gm_approves_it(bridge, gm):
    first, second, third = await nights_of(gm, text_export(11, 18, 25))
    night = second.replace("import", "nights")
    for_players = (night, f"{night}/page", f"{night}/md", f"{night}/html")
    assert await statuses(gm, *for_players) == [400] * 4
    assert "GM’s edition" in (await gm.fetch(f"{night}/md?edition=gm")).decode()
    assert bridge.read(lambda history: history.nights()) == []
    assert "40" in texts(await gm.get(second), ".unread li")[0]

    address, chat = approval(await gm.get(second))
    following = await gm.post(address, chat=chat, action="approve")
    assert approval(following)[0] == f"{third}/approve"
    bridge.stop()
    bridge.start()
    assert await addresses(gm) == [night]
    assert "GM’s edition" not in (await gm.fetch(f"{night}/md")).decode()

    last = await gm.post(f"{third}/approve", chat=approval(following)[1], action="approve")
    assert approval(last)[0] == f"{first}/approve"
    await gm.post(address, chat=chat, action="withdraw")
    assert await statuses(gm, *for_players) == [400] * 4
    assert len(await addresses(gm)) == 1
    assert files(bridge) == []


async def test_an_approval_outlasts_a_later_export_unless_that_changes_the_night(gm):
    (night,) = await nights_of(gm, text_export(11))
    address, chat = approval(await gm.get(night))
    await gm.post(address, chat=chat, action="approve")
    assert len(await nights_of(gm, text_export(4, 11, 18))) == 3
    assert await addresses(gm) == [night.replace("import", "nights")]
    assert len(await nights_of(gm, text_export(4, 11, 18, entries=41))) == 3
    assert "Another file" in texts(await gm.post(address, chat=chat, action="approve"), ".banner.bad")[0]
    assert await addresses(gm) == []


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("map.png", b"\x89PNG", "not a Foundry chat log"),
        ("world.zip", b"PK\x03\x04oops", "is damaged"),
        ("log.txt", b"", "is empty"),
    ],
)
async def test_the_wrong_file_is_named_with_its_cause(gm, scratch, name, data, cause):
    await upload(gm, {name: data})
    (problem,) = texts(await finished(gm), "#problem")
    assert problem.startswith(name)
    assert cause in problem
    assert str(scratch) not in problem


async def test_a_files_name_cannot_place_it_outside_the_scratch_folder(gm, scratch):
    await upload(gm, {"../../escaped.db": two_nights(), "/rooted.db": b"", "C:\\..\\drive.db": b""})
    await finished(gm)
    assert [path for path in scratch.parent.rglob("*") if path.is_file()] == []


async def test_too_much_is_refused_and_leaves_nothing_behind(gm, scratch, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 10_000)
    monkeypatch.setattr(limits, "UPLOAD_FILES", 3)

    async def of_unstated_length():
        yield b"x" * 20_000

    assert "over the limit" in await upload(gm, {"big.zip": b"x" * 20_000})
    assert "over the limit" in await upload(gm, {"big.zip": of_unstated_length()})
    assert "3 files" in await upload(gm, {f"{number}.ldb": b"x" for number in range(4)})
    async with gm.session.post("/tables/1/import", data="no form") as response:
        assert response.status == 400
    assert list(scratch.iterdir()) == []


async def test_a_world_on_this_computer_is_offered_and_read_where_it_lies(gm, foundry_data):
    assert not (await gm.get("import")).css("select")
    worlds = foundry_data / "Data" / "worlds"
    others = {"older/world.json": b"{}", "broken/world.json": b"[", "../elsewhere/world.json": b"{}"}
    for name, data in (others | WORLD).items():
        (worlds / name).parent.mkdir(parents=True, exist_ok=True)
        (worlds / name).write_bytes(data)
    os.utime(worlds / "older" / "world.json", (0, 0))
    assert texts(await gm.get("import"), "#world option") == ["Salt <i>", "older"]
    assert "no longer has" in texts(await gm.post("import/world", world="../elsewhere"), ".banner.bad")[0]
    await gm.post("import/world", world="salt")
    await finished(gm)
    assert len(await addresses(gm)) == 2
    pages = await gm.post("import/world", world="older"), await finished(gm)
    assert any("older" in texts(page, "#problem")[0] for page in pages)
    assert {name: (worlds / name).read_bytes() for name in WORLD} == WORLD


async def test_the_cast_page_lists_an_old_worlds_people_and_renames_them_in_it(gm):
    await upload(gm, WORLD)
    await finished(gm)
    night, _ = await addresses(gm)
    name = texts(await gm.get("cast"), ".cast strong")[0]
    assert name in (await gm.get(night)).text()
    await gm.post("cast", **{"name-1": name, "merge-1": "Quillon"})
    told = (await gm.get(night)).text()
    assert "Quillon" in told
    assert name not in told

    imported = (await gm.get("import")).css_first("[name=import]").attributes["value"]
    await gm.post("import/take-back", **{"import": imported, "action": "take-back"})
    assert (await addresses(gm), texts(await gm.get("cast"), ".cast strong")) == ([], [name])
    await gm.post("import/take-back", **{"import": imported, "action": "put-back"})
    assert "Quillon" in (await gm.get(night)).text()
