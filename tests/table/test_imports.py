"""Old chat in a table's log: told as from disk, never twice, whole or not at all."""

import json
from copy import deepcopy

import pytest

from bridge.foundry.documents import Roster, read_message
from bridge.foundry.worlds import ChatLog, open_chat
from bridge.table.history import History
from bridge.table.imports import IMPORT, import_chat
from bridge.table.nights import heard_in
from bridge.table.past import Past
from bridge.table.store import Record, Store
from bridge.table.table import now
from tests.foundry.chatter import GM, OGRE, OSK, ROSTER, START, WREN, Chatter, ordinary_night
from tests.support import cli
from tests.support.nights import WEEK
from tests.support.old_chat import text_export, write_world


def game(week, length=40):
    chat = Chatter(START + week * WEEK, f"w{week}-")
    for number in range(length):
        chat.check((WREN, OSK)[number % 2], "ath", 10)
    return chat.documents


@pytest.fixture
def history(tmp_path):
    with Store(tmp_path / "data") as store:
        store.query("PRAGMA synchronous = OFF")
        yield History(store, store.first_table().id)


def bring(history, documents, roster=ROSTER, **options):
    log = documents if isinstance(documents, ChatLog) else ChatLog(tuple(map(read_message, documents)), roster)
    return import_chat(history.store, history.table, log, "old", **options)


def hear(history, documents):
    history.store.append(history.table, [Record(now(), "chat", it["_id"], json.dumps(it)) for it in documents])


def take_back(history, made):
    history.keep(IMPORT, made.id, made.model_copy(update={"taken_back": True}).model_dump_json())


def chat_of(history, audience="players"):
    return [[each.id for each in history.night(night, audience).messages] for night in history.nights(audience)]


def ids(*nights):
    return [[each["_id"] for each in night] for night in nights]


def test_a_second_import_or_a_later_copy_adds_only_what_is_new(history):
    early = bring(history, game(1) + game(2, 35))
    first, second = history.nights()
    count = history.store.count(history.table)
    assert bring(history, game(1) + game(2, 35)) == early
    assert history.store.count(history.table) == count

    later = bring(history, game(1) + game(2) + game(3), ROSTER.model_copy(update={"settings": {}}))
    assert chat_of(history) == ids(game(1), game(2), game(3))
    assert history.nights()[0] == first
    assert [history.roster(night).settings for night in history.nights()[::2]] == [ROSTER.settings, {}]
    assert history.counts()["messages"] == 120

    take_back(history, early)
    assert chat_of(history) == ids(game(1), game(2), game(3))
    history.keep(IMPORT, early.id, early.model_dump_json())
    take_back(history, later)
    assert history.nights() == [first, second]


def test_an_older_copy_brings_back_nothing_that_was_deleted_but_does_fill_in_a_cleared_log(history):
    kept = game(1)[5:20] + game(1)[21:]
    bring(history, kept + game(2))
    bring(history, game(0) + game(1))
    assert chat_of(history) == ids(game(0), game(1)[:5] + kept, game(2))


def test_what_was_heard_live_stays_as_it_was_edited_or_deleted(history):
    hear(history, game(1) + game(2)[5:])
    hear(history, [game(1)[3] | {"whisper": [GM]}])
    history.keep("chat-deleted", "w1-000007", "{}")
    before = history.nights()
    made = bring(history, game(0) + game(1) + game(2))
    _, same, grown = history.nights()
    assert chat_of(history) == ids(game(0), game(1)[:7] + game(1)[8:], game(2))
    assert (same, history.night(same).messages[3].private) == (before[0], True)
    assert (grown.key, heard_in(grown.play)) == (before[1].key, before[1].play)
    take_back(history, made)
    assert history.nights() == before


def test_chat_that_foundry_hands_over_after_an_import_changes_only_what_was_edited(history):
    bring(history, game(1))
    (night,) = history.nights()
    hear(history, game(1)[4:])
    assert history.nights() == [night]
    hear(history, [game(1)[2] | {"whisper": [GM]}])
    history.keep("chat-deleted", "w1-000000", "{}")
    (edited,) = history.nights()
    assert chat_of(history) == ids(game(1)[1:])
    assert [each.id for each in history.night(edited).messages if each.private] == ["w1-000002"]
    assert (edited.play != night.play, heard_in(edited.play)) == (True, "")


def test_a_night_heard_with_no_settings_hides_names_by_todays_modules(history):
    then = ROSTER.model_dump_json(exclude={"settings"})
    history.store.append(history.table, [Record(START - 1, "fact", "roster", then)])
    hear(history, game(1))
    today = ROSTER.model_copy(update={"settings": {}, "modules": ("anonymous",)})
    history.store.append(history.table, [Record(now() + WEEK, "fact", "roster", today.model_dump_json())])
    roster = history.roster(history.nights()[0])
    assert (roster.settings, roster.modules) == (None, ("anonymous",))


def test_an_import_leaves_an_ended_night_ended(history):
    hear(history, game(1, 3))
    history.keep("night-ended", "", json.dumps({"time": START + 5 * WEEK}))
    before = history.nights()
    bring(history, game(2, 3))
    assert [night.is_play for night in history.nights()] == [True, False]
    assert history.nights()[:1] == before


def test_a_whole_world_goes_before_a_lone_store_and_a_text_export(history, tmp_path):
    (tmp_path / "log.txt").write_text(text_export(11), encoding="utf-8")
    log = open_chat(tmp_path / "log.txt")
    bring(history, log)
    assert (history.nights(), len(history.nights("gm"))) == ([], 1)
    documents = [each | {"timestamp": told.time + 250} for each, told in zip(game(0), log.messages, strict=True)]
    bring(history, documents, Roster())
    assert chat_of(history, "gm") == ids(documents)
    bring(history, documents)
    assert [history.roster(night) for night in history.nights()] == [ROSTER]


def test_one_that_is_cut_short_adds_nothing_and_can_be_run_again(history, monkeypatch):
    monkeypatch.setattr("bridge.table.store._BATCH_BYTES", 10_000)

    def stop(done, total):
        if done > 40:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        bring(history, game(1) + game(2) + game(3), progress=stop)
    assert history.store.count(history.table) > 40
    assert (history.nights("gm"), history.roster(), [*history.aliases()]) == ([], Roster(), [])
    bring(history, game(1) + game(2) + game(3))
    assert chat_of(history) == ids(game(1), game(2), game(3))
    assert len(list(history.store.records(history.table, ("old-chat",)))) == 120


@pytest.fixture
def world(tmp_path):
    """The ogre's death is only on its token, and the place only in the scenes' store."""
    nights = [ordinary_night(seed, START + seed * WEEK, rounds=1).documents for seed in (1, 2)]
    documents = [deepcopy(each) for night in nights for each in night if "Dead" not in each["content"]]
    folder = write_world(tmp_path / "salt", documents)
    ogre = {"_id": OGRE.token, "name": "Ogre", "actorId": OGRE.actor}
    dead = {"actorData": {"effects": [{"flags": {"core": {"statusId": "dead"}}}]}}
    scene = {"_id": "s1", "name": "The Drowned Mill", "tokens": [ogre | dead]}
    (folder / "data" / "scenes.db").write_text(json.dumps(scene), encoding="utf-8")
    return folder


def test_its_nights_and_roster_are_those_that_are_read_from_disk(history, world):
    past = Past(log := open_chat(world))
    bring(history, log)
    nights = [history.night(entry) for entry in history.nights()]
    assert nights == [past.night(entry) for entry in past.nights()]
    assert [[each.kind for each in night.happenings] for night in nights] == [[], ["defeat"]]
    assert history.roster(history.nights()[0]) == history.roster() == log.roster


@pytest.mark.slow
async def test_the_command_beside_a_running_bridge_and_through_an_export(bridge, world, tmp_path):
    def told(source, data):
        return cli.output("recap", source, "--night", "all", "--format", "json", "--data", data)

    assert "2 nights were added" in cli.run("import", f'"{world}"', "--as", " MAIN", "--data", bridge.data).stderr
    from_disk = told(world, tmp_path / "none")
    assert "Drowned Mill" in from_disk
    async with bridge.client() as client:
        assert (await client.request("recap", night="all", format="json"))["text"] == from_disk
    cli.output("export", "main", "--data", bridge.data, "-o", tmp_path / "saved.db")
    cli.output("import", tmp_path / "saved.db", "--as", "copy", "--data", bridge.data)
    assert told("copy", bridge.data) == from_disk
    assert "--as: main, copy" in cli.complaint("import", world, "--data", bridge.data)
