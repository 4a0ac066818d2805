"""Damaged records, a damaged file, backups, and faults in the background."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from bridge.errors import Refusal
from bridge.server.delivery.publish_pass import PublishPass
from bridge.table import backups
from bridge.table.store import FILE_NAME, Record, Store
from tests.support import cli
from tests.support.discord import discord_server
from tests.support.nights import (
    answer,
    configure,
    eventually,
    file_text,
    files,
    play_duel,
    published,
    question,
    send_chat,
    tonight,
)
from tests.support.old_chat import drop_world
from tests.support.pages import texts
from tests.support.pictures import PaintedWorld

GARBAGE = ["{half", b"\xff\xfe\x00", "[]"]


def spoil(bridge, condition, body="{half", place=-1):
    """Gives the record's number."""
    bridge.stop()
    with closing(sqlite3.connect(bridge.data / FILE_NAME)) as db, db:
        (seq,) = db.execute(f"SELECT seq FROM records WHERE {condition} ORDER BY seq").fetchall()[place]
        db.execute("DROP TRIGGER IF EXISTS no_update")
        db.execute("UPDATE records SET body = ? WHERE seq = ?", (body, seq))
    return seq


async def a_night(bridge):
    async with bridge.client() as client:
        await send_chat(client, tonight())
        await play_duel(client)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("condition", "place", "body"),
    [
        *(("kind = 'chat'", -1, body) for body in GARBAGE),
        *(("kind = 'move'", -4, body) for body in GARBAGE),
        ("kind = 'duel'", 0, "{}"),
        ("subject = 'roster'", 0, '{"users": 7}'),
    ],
)
async def test_one_damaged_record_is_skipped_and_named(bridge, gm, condition, place, body):
    await a_night(bridge)
    seq = spoil(bridge, condition, body, place)
    bridge.start()
    async with bridge.client(kind="foundry") as client:
        await client.request("end-night")
    await eventually(lambda: any(hero in file_text(bridge) for hero in ("Wren", "Osk", "Tamsin")))
    await question(bridge, f"record {seq} (")
    night = (await gm.get("campaign")).css_first(".nights .title").attributes["href"]
    for path in ("", "cast", "settings", night, f"{night}?edition=gm"):
        await gm.get(path)
    assert "let the Barabel live" not in file_text(bridge) or "move" not in condition


@pytest.mark.sweep
@pytest.mark.parametrize(
    "condition", ["kind = 'recap'", "kind = 'listing'", "subject LIKE '%:files'", "kind = 'effect'"]
)
async def test_damage_to_what_was_published_loses_no_night(bridge, gm, condition):
    night = await published(bridge, gm)
    before = file_text(bridge)
    seq = spoil(bridge, condition)
    bridge.start()
    assert (await gm.fetch(f"{night}/md")).decode() == before
    assert f"record {seq} (" in (await gm.get("campaign")).text()
    await published(bridge, gm)
    assert len(files(bridge)) == 2


async def test_a_damaged_cast_holds_recaps_back_until_the_gm_has_looked(bridge, gm):
    await gm.post("cast", **{"name-1": "Arcz", "hide-1": "on"})
    await a_night(bridge)
    spoil(bridge, "subject = 'cast'")
    assert "damaged record" in cli.complaint("campaign", "main", "--data", bridge.data, "-o", bridge.data / "recaps")
    bridge.start()
    async with bridge.client() as client:
        await client.request("end-night")
    await question(bridge, "held back")
    assert "held back" in texts(await gm.post("export"), ".banner.bad")[0]
    async with bridge.client() as client:
        with pytest.raises(Refusal, match="held back"):
            await client.request("previously")
    assert not (bridge.data / "recaps").exists()
    await gm.post("cast", **{"name-1": "Arcz", "hide-1": "on"})
    await answer(bridge, "held back", "seen")
    assert "Arcz" not in await eventually(lambda: file_text(bridge))


@pytest.mark.slow
async def test_a_night_that_was_no_game_stays_out_when_that_record_is_damaged(bridge, gm):
    await published(bridge, gm)
    await gm.post("nights", date="2024-01-05", title="Next week", text="The mayor did it.")
    await gm.post(f"nights/{bridge.read(lambda history: history.nights()[0].key)}/game", game="no")
    spoil(bridge, "kind = 'arranged'")
    bridge.start()
    await gm.get("campaign")
    assert "held back" in texts(await gm.post("export"), ".banner.bad")[0]


@pytest.mark.slow
async def test_doctor_names_a_record_of_any_kind_that_is_json_of_another_shape(bridge, gm, tmp_path):
    await drop_world(gm, PaintedWorld(tmp_path / "foundry").write())
    await gm.post("nights", date="2024-01-05", title="Typed", text="By hand.")
    await published(bridge, gm)
    await eventually(lambda: bridge.read(lambda history: history.fact("journal-index")))
    bridge.write("fact", "world", {})
    bridge.write("fact", "plan:p1", {})
    kinds = ("import", "old-world", "old-stretch", "caption", "picture", "night-by-hand", "arranged")
    subjects = ("journal-index", "world", "plan:p1", "%:files")
    conditions = (*(f"kind = '{it}'" for it in kinds), *(f"subject LIKE '{it}'" for it in subjects))
    wrong = json.dumps({"base64": "AAAA", "splits": 7, "state": 7, "users": 7})
    spoilt = {spoil(bridge, condition, wrong) for condition in conditions}

    cli.run("doctor", "--data", bridge.data, "--port", bridge.port)

    assert bridge.read(lambda history: {each.seq for each in history.store.damaged(history.table)}) == spoilt


@pytest.mark.slow
async def test_doctor_names_a_damaged_record_and_export_saves_the_rest(bridge, tmp_path):
    await a_night(bridge)
    seq = spoil(bridge, "kind = 'move'", place=-4)
    assert f"record {seq} (" in (doctor := cli.run("doctor", "--data", bridge.data)).stdout
    assert (doctor.returncode, "store is sound" in doctor.stdout) == (1, False)
    assert f"record {seq} (" in cli.run("export", "main", "--data", bridge.data, "-o", tmp_path / "saved").stderr
    cli.output("import", tmp_path / "saved", "--data", tmp_path / "new", apart=True)
    assert cli.output("recap", "main", "--data", tmp_path / "new") == cli.output("recap", "main", "--data", bridge.data)


@pytest.mark.slow
@pytest.mark.parametrize("harm", ["a page", "cut short"])
async def test_export_saves_all_that_can_be_read_of_a_damaged_file_and_a_backup_has_it_all(bridge, tmp_path, harm):
    await a_night(bridge)
    bridge.stop()
    whole = cli.output("export", "main", "--data", bridge.data).splitlines()[1:]
    content = (path := bridge.data / FILE_NAME).read_bytes()
    page = content.index(json.loads(whole[60])["subject"].encode() + b'{"') // 4096 * 4096
    path.write_bytes(content[:page] + b"\xff" * 4096 + content[page + 4096 :] if harm == "a page" else content[:-8192])
    assert "backups" in cli.complaint("serve", "--data", bridge.data, "--port", 0)

    saved = cli.run("export", "main", "--data", bridge.data, "-o", tmp_path / "saved")

    lines = (tmp_path / "saved").read_text().splitlines()[1:]
    assert (saved.returncode, "can't be read" in saved.stderr) == (0, True)
    assert set(lines) < set(whole) and len(lines) > len(whole) - 25
    cli.output("import", tmp_path / "saved", "--data", tmp_path / "new")
    assert "Wren" in cli.output("recap", "main", "--data", tmp_path / "new")
    shutil.copy(backups.backups(bridge.data)[0], path)
    assert cli.output("export", "main", "--data", bridge.data).splitlines()[1:] == whole


def test_a_few_backups_are_kept_and_none_is_made_of_nothing_new(tmp_path, monkeypatch):
    times = (datetime(2025, 3, 1, 12) + timedelta(days=day, minutes=minute) for day in range(7) for minute in range(3))
    monkeypatch.setattr(backups, "datetime", type("Clock", (), {"now": times.__next__}))
    with Store(tmp_path) as store:
        backups.back_up(store)
        for _ in range(21):
            store.append(store.first_table().id, [Record(0, "published", "", "{}")])
            backups.back_up(store)
            backups.back_up(store)
    assert [path.stem[12:] for path in backups.backups(tmp_path)] == [
        *("03-07 120200", "03-07 120100"),
        *("03-06 120200", "03-05 120200", "03-04 120200"),
    ]


async def test_a_backup_that_fails_is_told(bridge, gm):
    await a_night(bridge)
    (bridge.data / backups.FOLDER).write_text("in the way")
    bridge.stop()
    bridge.start()
    assert "not backed up" in texts(await gm.get(""), ".banner")[0]


async def test_a_fault_in_the_background_is_told_and_the_next_night_goes_out(bridge, gm, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(PublishPass, "run", lambda _: 1 / 0)
        async with bridge.client() as client:
            await client.request("end-night")
        await question(bridge, "Publishing recaps has stopped")
    await published(bridge, gm)


async def test_a_damaged_list_of_nights_is_made_again(bridge, gm):
    night = await published(bridge, gm)
    with Store(bridge.data) as store:
        store.query("UPDATE nights SET body = replace(body, '\"play', '\"plaz')")
    assert texts(await gm.get(night), ".sent .light")[0] == "Up to date"


async def test_after_a_backup_is_put_back_recaps_wait_for_the_gm_and_discord_gets_no_second_copy(bridge, gm):
    async with discord_server() as discord:
        configure(bridge, discord="auto", discord_webhook=discord.url)
        await a_night(bridge)
        bridge.stop()
        earlier = backups.backups(bridge.data)[0].read_bytes()
        bridge.start()
        async with bridge.client() as client:
            await client.request("end-night")
        await eventually(lambda: discord.messages)
        bridge.stop()
        (bridge.data / FILE_NAME).write_bytes(earlier)
        assert "restored backup" in cli.complaint("campaign", "main", "--data", bridge.data, "-o", bridge.data / "site")
        assert "a backup was put back" in cli.run("recap", "main", "--data", bridge.data).stderr
        posted = dict(discord.messages)
        files(bridge)[0].unlink()
        bridge.start()
        async with bridge.client() as client:
            await client.request("end-night")
        assert "held back" in texts(await gm.post("export"), ".banner.bad")[0]
        assert files(bridge) == []
        await answer(bridge, "held back", "seen")
        await question(bridge, "to Discord?")
        assert (discord.messages, len(files(bridge))) == (posted, 1)
        cli.output("campaign", "main", "--data", bridge.data, "-o", bridge.data / "site")
