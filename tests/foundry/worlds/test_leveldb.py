"""A LevelDB store is read as its MANIFEST says, or the GM is told."""

import shutil

import pytest

from bridge import limits
from bridge.errors import BridgeError
from bridge.foundry.worlds import open_chat
from tests.foundry.worlds.leveldb_writer import BLOCK, change, framed, log_of, sized, write_store
from tests.foundry.worlds.on_disk import SALTMARSH, line, nedb, texts, zipped

COMPACTED = SALTMARSH.parent / "compacted"
BEFORE = COMPACTED / "before"
LIVE = ["kept", "later", "last"]


def messages(*words):
    return {f"!messages!{word[:9]}": line(word[:9], time, word) for time, word in enumerate(words, 1)}


def only(folder, pattern):
    (file,) = folder.glob(pattern)
    return file


def read(path):
    log = open_chat(path)
    return texts(log), " ".join(log.warnings)


@pytest.fixture
def store(tmp_path):
    return shutil.copytree(COMPACTED / "data" / "messages", tmp_path / "world" / "data" / "messages")


@pytest.fixture
def with_leftover(store):
    shutil.copy(only(BEFORE, "*.ldb"), store)
    return store


def test_a_table_that_was_compacted_away_does_not_bring_back_what_was_deleted(with_leftover, tmp_path):
    assert read(with_leftover) == read(zipped(tmp_path / "world", tmp_path / "world.zip")) == (LIVE, "")


def test_a_table_that_is_still_being_written_is_passed_over(store):
    (store / "000099.ldb").write_bytes(b"half a table")
    assert read(store) == (LIVE, "")


def test_logs_count_from_the_manifests_number_on_and_the_previous_one_too(tmp_path):
    store = write_store(tmp_path / "messages", {})
    (store / "MANIFEST-000002").write_bytes(framed(change(), change(log=7, previous=5, next_file=8)))
    for number in (3, 5, 6, 7, 1_000_000):
        (store / f"{number:06}.log").write_bytes(log_of(messages(str(number)), number))
    assert read(store) == (["1000000", "5", "7"], "")


@pytest.mark.parametrize("filler", [BLOCK - 22, BLOCK - 18, BLOCK - 11, 3 * BLOCK])
def test_a_manifest_may_span_blocks(tmp_path, filler):
    store = write_store(tmp_path / "messages", messages("deleted"))
    (store / "MANIFEST-000002").write_bytes(framed(b"\1" + sized(b"x" * filler), change(), change(log=300)))
    (store / "000300.log").write_bytes(log_of(messages("kept")))
    assert read(store) == (["kept"], "")


@pytest.mark.parametrize(("lost", "left"), [("*.ldb", ["last"]), ("*.log", ["kept", "later"])])
def test_a_missing_file_is_named_and_no_leftover_stands_in_for_it(store, lost, left):
    (file := only(store, lost)).unlink()
    shutil.copy(only(BEFORE, "*.ldb"), store)
    found, warning = read(store)
    assert (found, f"missing 1 of its files ({file.name})" in warning) == (left, True)


def test_a_manifest_copied_before_a_compaction_loses_nothing(store):
    shutil.copy(only(BEFORE, "MANIFEST-*"), store)
    found, warning = read(store)
    assert (found, "copy it again" in warning) == (LIVE, True)


@pytest.mark.parametrize("torn", [3, 7, 12])
def test_a_torn_last_change_was_never_made(with_leftover, torn):
    with only(with_leftover, "MANIFEST-*").open("ab") as manifest:
        manifest.write(framed(change(log=99))[:torn])
    assert read(with_leftover) == (LIVE, "")


@pytest.mark.parametrize("current", [b"MANIFEST-000002\r\n", b"", b"../world.json\n", None])
def test_the_manifest_is_found_without_a_sound_current(with_leftover, current):
    (with_leftover / "CURRENT").unlink()
    if current is not None:
        (with_leftover / "CURRENT").write_bytes(current)
    shutil.copy(only(BEFORE, "MANIFEST-*"), with_leftover / "MANIFEST-000001")
    assert read(with_leftover) == (LIVE, "")


def test_an_old_current_does_not_hide_what_was_written_since(tmp_path):
    store = write_store(tmp_path / "messages", messages("deleted"))
    (store / "MANIFEST-000008").write_bytes(framed(change(log=9, next_file=10, last_write=5)))
    (store / "000009.log").write_bytes(log_of(messages("kept"), start=6))
    assert read(store) == (["kept"], "")


def test_current_wins_over_a_newer_manifest(with_leftover):
    shutil.copy(only(BEFORE, "MANIFEST-*"), with_leftover / "MANIFEST-000099")
    assert read(with_leftover) == (LIVE, "")


@pytest.mark.parametrize(
    "spoil",
    [
        None,
        lambda sound: b"",
        lambda sound: sound[:-9] + b"?" + sound[-8:],
        lambda sound: sound + framed(b"\x63"),
        lambda sound: sound + framed(b"\7\1"),
        lambda sound: sound + bytes(limits.STORE_MANIFEST_BYTES),
    ],
)
def test_with_no_sound_manifest_every_file_is_read_and_the_gm_is_told(store, spoil):
    manifest = only(store, "MANIFEST-*")
    manifest.write_bytes(spoil(manifest.read_bytes())) if spoil else manifest.unlink()
    found, warning = read(store)
    assert (found, "no readable MANIFEST" in warning) == (LIVE, True)


@pytest.mark.parametrize(
    "spoil",
    [lambda log: log[:-5], lambda log: log[: 2 * BLOCK], lambda log: log[:BLOCK] + bytes(BLOCK) + log[2 * BLOCK :]],
)
def test_a_log_that_is_cut_short_or_has_a_hole_is_reported(tmp_path, spoil):
    store = write_store(tmp_path / "messages", messages("first", "x" * 3 * BLOCK))
    assert (len(read(store)[0]), read(store)[1]) == (2, "")
    (store / "000003.log").write_bytes(spoil((store / "000003.log").read_bytes()))
    found, warning = read(store)
    assert (found, "damaged part" in warning) == (["first"], True)


@pytest.mark.parametrize("given", [".", "data/messages", "data/messages.db"])
def test_a_store_that_never_held_a_record_gives_way_to_the_older_file(tmp_path, given):
    write_store(tmp_path / "data" / "messages", {})
    nedb(tmp_path / "data" / "messages.db", line("a", 1, "from before"))
    found, warning = read(tmp_path / given)
    assert (found, "messages.db was read instead" in warning) == (["from before"], True)


def test_a_log_that_was_cleared_stays_empty(tmp_path):
    store = write_store(tmp_path / "data" / "messages", {})
    (store / "MANIFEST-000002").write_bytes(framed(change(last_write=130)))
    nedb(tmp_path / "data" / "messages.db", line("a", 1, "stale"))
    assert read(tmp_path) == ([], "")


def test_a_store_that_lost_its_only_log_is_not_taken_for_an_unused_one(tmp_path):
    (write_store(tmp_path / "data" / "messages", messages("lost")) / "000003.log").unlink()
    nedb(tmp_path / "data" / "messages.db", line("a", 1, "stale"))
    with pytest.raises(BridgeError, match=r"missing 1 of its files \(000003\.log\).*give its messages\.db"):
        open_chat(tmp_path)
