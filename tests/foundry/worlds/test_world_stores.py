"""The stores beside the chat: each is read whichever kind it is, and a bad one costs only itself."""

import shutil
import zipfile

import pytest

from bridge import limits
from bridge.foundry.worlds import open_chat
from bridge.foundry.worlds.world_stores import documents, is_whole, reading_stores
from tests.foundry.worlds.leveldb_writer import log_of, write_store
from tests.foundry.worlds.on_disk import SALTMARSH, line, nedb, texts, zipped

SIDE = ("users", "actors", "scenes", "settings", "journal", "combats")


@pytest.fixture(params=["leveldb", "nedb"])
def data(tmp_path, request):
    data = tmp_path / "world" / "data"
    nedb(data / "messages.db", line("a", 1, "hello") | {"speaker": {"scene": "one"}})
    for name in SIDE:
        records = {f"!{name}!{id}": {"_id": id, "name": f"{name} {id}"} for id in ("one", "two")}
        if request.param == "nedb":
            nedb(data / f"{name}.db", *records.values())
        else:
            write_store(data / name, records)
    return data


def file_of(data, name):
    return data / name / "000003.log" if (data / name).is_dir() else data / f"{name}.db"


def ids(data, path):
    with reading_stores() as read:
        found = documents(data, path, lambda document, _: document["_id"])
    return sorted(found), " ".join(read.warnings.values())


def test_a_zip_brings_every_store(data, tmp_path):
    log = open_chat(zipped(data.parent, tmp_path / "world.zip"))
    assert (log, log.warnings, len(log.roster.scenes)) == (open_chat(data.parent), (), 2)


@pytest.mark.parametrize("name", SIDE)
def test_a_damaged_store_is_named_and_one_that_keeps_secrets_then_gives_nothing(data, name):
    file_of(data, name).write_bytes(file_of(data, name).read_bytes()[:-4])
    found, warning = ids(data, name)
    with reading_stores():
        assert (found, is_whole(data, name)) == ([] if name in ("settings", "users") else ["one"], False)
    assert warning.startswith(f"The {name} store has ")


def test_the_roster_has_no_settings_to_go_by_if_they_are_damaged(data):
    assert open_chat(data.parent).roster.settings is not None
    file_of(data, "settings").write_bytes(file_of(data, "settings").read_bytes()[:-4])
    assert open_chat(data.parent).roster.settings is None


def test_a_missing_store_is_named_once_and_costs_only_itself(data):
    shutil.rmtree(data / "scenes") if (data / "scenes").is_dir() else (data / "scenes.db").unlink()
    log = open_chat(data.parent)
    assert (texts(log), len(log.roster.users), log.roster.scenes) == (["hello"], 2, ())
    assert [warning.partition(",")[0] for warning in log.warnings] == ["The scenes store is missing"]


def test_a_store_too_large_to_unpack_costs_only_itself(data, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNZIPPED_BYTES", limits.MIB)
    file_of(data, "scenes").write_bytes(bytes(2 * limits.MIB))
    log = open_chat(zipped(data.parent, tmp_path / "world.zip"))
    (warning,) = log.warnings
    assert (texts(log), len(log.roster.actors), log.roster.scenes) == (["hello"], 2, ())
    assert warning.startswith("The scenes store is too large")
    assert "over the limit of 1 MB" in warning


def test_a_store_that_is_damaged_inside_the_zip_costs_only_itself(data, tmp_path):
    with zipfile.ZipFile(archive := tmp_path / "world.zip", "w") as writing:
        for file in data.rglob("*"):
            writing.write(file, file.relative_to(tmp_path))
    archive.write_bytes(archive.read_bytes().replace(b"scenes two", b"scenes ???"))
    log = open_chat(archive)
    assert (texts(log), log.roster.scenes) == (["hello"], ())
    assert log.warnings[0].startswith("The scenes store could not be read")


def test_every_store_follows_its_manifest_and_gives_way_if_it_was_never_used(tmp_path):
    store = write_store(tmp_path / "journal", {"!journal!kept": {}})
    (store / "000001.log").write_bytes(log_of({"!journal!deleted": {}}))
    write_store(tmp_path / "combats", {})
    nedb(tmp_path / "combat.db", {"_id": "older"})
    assert (ids(tmp_path, "journal"), ids(tmp_path, "combats")) == ((["kept"], ""), (["older"], ""))


def test_a_table_that_cannot_hold_what_is_wanted_is_not_opened(tmp_path):
    store = shutil.copytree(SALTMARSH / "data" / "messages", tmp_path / "scenes")
    (store / "000005.ldb").write_bytes(b"holds only keys that start with !messages!")
    assert ids(tmp_path, "scenes.tokens") == ([], "")


def test_an_old_scenes_file_is_read_once_for_all_that_is_asked_of_it(tmp_path):
    token = {"_id": "t", "actorData": {"items": [{"_id": "i"}], "effects": [{"_id": "e"}]}}
    file = nedb(tmp_path / "scenes.db", {"_id": "s", "name": "Quay", "walls": [{"_id": "w"}], "tokens": [token]})
    with reading_stores():
        assert documents(tmp_path, "scenes", lambda scene, _: scene["name"]) == ["Quay"]
        file.write_bytes(b"")
        assert documents(tmp_path, "scenes.tokens.actorData.effects", lambda effect, _: effect["_id"]) == ["e"]
