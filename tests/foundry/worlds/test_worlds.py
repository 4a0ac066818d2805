import shutil
import zipfile
from pathlib import Path

import pytest

from bridge import limits
from bridge.errors import BridgeError
from bridge.foundry.worlds import is_chat_source, open_chat
from tests.foundry.worlds.on_disk import SALTMARSH, line, nedb, texts, zipped

LIVE = ["in the table", "after the edit", "whispered", "only in the log"]


@pytest.fixture
def world(tmp_path):
    return Path(shutil.copytree(SALTMARSH, tmp_path / "saltmarsh"))


def test_leveldb_gives_the_last_write_of_each_message_in_order_of_time(world):
    log = open_chat(world)
    assert texts(log) == LIVE
    assert (log.counts, log.warnings, log.publishable) == ({"messages": 4, "private": 1}, (), True)


def test_the_roster_names_users_and_actors_and_keeps_no_password(world):
    roster = open_chat(world).roster
    assert (roster.system, roster.title) == ("dnd5e", "Saltmarsh Nights")
    assert [(user.name, user.is_gm) for user in roster.users] == [("Morgan", True), ("Pat", False)]
    assert [(actor.name, actor.player_owned) for actor in roster.actors] == [("Ghoul", False), ("Wren Ashdown", True)]
    assert "invented" not in roster.model_dump_json()


def test_reading_changes_nothing(world):
    def snapshot():
        return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in world.rglob("*")}

    before = snapshot()
    open_chat(world)
    assert snapshot() == before


def test_the_folder_wins_over_a_stale_file_and_a_lost_folder_is_ignored(world):
    stale = nedb(world / "data" / "messages.db", line("old", 1, "stale"))
    shutil.copytree(world / "data" / "users", world / "data" / "messages" / "lost")
    assert texts(open_chat(world)) == LIVE
    assert "leftover" in open_chat(stale).warnings[0]


@pytest.mark.parametrize("part", ["world.json", "data", "data/messages", ".."])
def test_any_nearby_path_finds_the_world(world, part):
    log = open_chat(world / part)
    assert (texts(log), log.roster.title) == (LIVE, "Saltmarsh Nights")


@pytest.mark.parametrize("content", [b"", b'{"system": "dnd5e",}'])
def test_a_damaged_world_json_is_reported(world, content):
    (world / "world.json").write_bytes(content)
    log = open_chat(world)
    assert (texts(log), "world.json is damaged" in log.warnings[0]) == (LIVE, True)


def test_a_world_may_lack_its_manifest_and_users(world):
    (world / "world.json").unlink()
    shutil.rmtree(world / "data" / "users")
    assert texts(open_chat(world)) == LIVE


@pytest.mark.parametrize("inside", ["", "saltmarsh/", "Data/worlds/saltmarsh/", "./", "/saltmarsh/"])
def test_a_zip_reads_as_its_folder(world, tmp_path, inside):
    assert open_chat(zipped(world, tmp_path / "upload", inside)) == open_chat(world)


def test_a_zip_with_backslashes_reads_as_its_folder(world, tmp_path):
    with zipfile.ZipFile(tmp_path / "windows.zip", "w") as archive:
        for file in world.rglob("*"):
            member = zipfile.ZipInfo()
            member.filename = "\\".join(file.relative_to(tmp_path).parts) + "\\" * file.is_dir()
            archive.writestr(member, b"" if file.is_dir() else file.read_bytes())
    assert open_chat(tmp_path / "windows.zip") == open_chat(world)


def test_a_zip_of_a_lone_store(world, tmp_path):
    assert texts(open_chat(zipped(world / "data" / "messages", tmp_path / "m.zip"))) == LIVE


def test_a_zip_that_unpacks_past_the_limit_is_refused_but_maps_do_not_count(world, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNZIPPED_BYTES", limits.MIB)
    (world / "map.webp").write_bytes(bytes(2 * limits.MIB))
    assert texts(open_chat(zipped(world, tmp_path / "maps.zip"))) == LIVE
    (world / "data" / "messages" / "000099.log").write_bytes(bytes(2 * limits.MIB))
    with pytest.raises(BridgeError, match="unpacks to 2 MB, over the limit of 1 MB"):
        open_chat(zipped(world, tmp_path / "large.zip"))


@pytest.mark.parametrize("name", ["messages.db", "chat.db"])
def test_nedb_keeps_the_last_line_for_each_id_and_drops_deletions(tmp_path, name):
    store = nedb(
        tmp_path / "old" / "data" / name,
        line("b", 2, "first try"),
        line("a", 2, "same time"),
        line("c", 1, "gone"),
        {"$$indexCreated": {"fieldName": "name"}},
        line("b", 2, "second try"),
        {"$$deleted": True, "_id": "c"},
        start=b"\xef\xbb\xbf",
        ending=b"\r\n",
    )
    assert texts(open_chat(tmp_path / "old")) == texts(open_chat(store)) == ["same time", "second try"]
    assert open_chat(store).warnings == ()


def test_conflict_markers_are_skipped_and_a_torn_line_is_reported(tmp_path):
    nedb(tmp_path / "data" / "users.db", b"<<<<<<< HEAD", {"_id": "u", "name": "Pat"}, b"=======", b">>>>>>> theirs")
    nedb(tmp_path / "data" / "messages.db", line("a", 1, "whole"), line("b", None, "undated"), b'{"_id":"c","time')
    log = open_chat(tmp_path)
    assert [user.name for user in log.roster.users] == ["Pat"]
    assert ["1 damaged" in log.warnings[0], "1 message(s) have no time" in log.warnings[1]] == [True, True]


def test_a_damaged_table_is_reported_and_the_rest_is_read(world):
    for table in (world / "data" / "messages").glob("*.ldb"):
        table.write_bytes(b"not a table")
    log = open_chat(world)
    assert (texts(log), "damaged" in log.warnings[0]) == (["after the edit", "only in the log"], True)


def test_a_world_may_have_records_but_no_live_message(tmp_path):
    nedb(tmp_path / "data" / "messages.db", line("a", 1, "gone"), {"$$deleted": True, "_id": "a"})
    assert open_chat(tmp_path).messages == ()


def test_a_store_file_or_line_past_its_limit_is_refused(world, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STORE_FILE_BYTES", limits.MIB)
    monkeypatch.setattr(limits, "STORE_LINE_BYTES", limits.MIB)
    (world / "data" / "messages" / "000099.log").write_bytes(bytes(limits.MIB + 1))
    with pytest.raises(BridgeError, match=r"000099\.log.* over the limit of 1 MB"):
        open_chat(world)
    with pytest.raises(BridgeError, match=r"Line 2 of messages\.db is over the limit of 1 MB"):
        open_chat(nedb(tmp_path / "messages.db", line("a", 1, "x"), line("b", 2, "x" * limits.MIB)))


def test_a_world_too_large_to_hold_is_packed_and_reads_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr("bridge.foundry.worlds.world._HELD_UNPACKED", 10_000)
    contents = [letter * 6000 for letter in "abc"]
    log = open_chat(nedb(tmp_path / "messages.db", *(line(text[0], 1, text) for text in contents)))
    assert texts(log) == contents
    assert [len(message._stored) < 1000 for message in log.messages] == [False, True, True]


def test_progress_runs_to_its_total(world):
    reports = []
    open_chat(world, progress=lambda done, total: reports.append(done / total))
    assert reports == sorted(reports)
    assert (len(reports), reports[-1]) == (2, 1)


def test_what_is_not_a_chat_log_says_what_to_do(world, tmp_path):
    def refusal(path):
        with pytest.raises(BridgeError) as caught:
            open_chat(path)
        assert str(path) in str(caught.value)
        return str(caught.value)

    (empty := tmp_path / "photos").mkdir()
    assert "not a Foundry world" in refusal(empty)
    assert "Check its name" in refusal(tmp_path / "missing")
    assert "something other than chat" in refusal(world / "data" / "users")
    assert "something other than chat" in refusal(nedb(tmp_path / "actors.db", {"_id": "a", "name": "Ogre"}))
    assert "damaged" in refusal(nedb(tmp_path / "table.db", b"SQLite format 3"))
    assert "not a zip" in refusal(nedb(tmp_path / "torn.zip", b"PK\x03\x04torn"))
    assert "not a Foundry chat log" in refusal(nedb(tmp_path / "notes.txt", b"Buy milk"))
    shutil.copytree(world, tmp_path / "second")
    assert "several worlds (saltmarsh, second)" in refusal(tmp_path)
    shutil.rmtree(world / "data" / "messages")
    assert "no chat" in refusal(world)


def test_a_script_is_told_from_a_chat_source(world, tmp_path):
    script = nedb(tmp_path / "duel.yaml", b"rules: challenge")
    export = nedb(tmp_path / "log.txt", b"[1/30/2024, 10:43:07 PM] Wren", b"Hello")
    store = nedb(tmp_path / "upload", line("a", 1, "x"))
    assert [is_chat_source(path) for path in (world, export, store, script, tmp_path / "none")] == [True] * 3 + [
        False
    ] * 2


@pytest.mark.parametrize("name", ["log.txt", "messages.db", "world.zip", "world.json", "duel.yaml", "chat"])
@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf\r\n"])
def test_an_empty_file_is_called_empty_whatever_its_name(tmp_path, name, content):
    (file := tmp_path / name).write_bytes(content)
    assert is_chat_source(file)
    with pytest.raises(BridgeError, match=f"{name} is empty"):
        open_chat(file)
