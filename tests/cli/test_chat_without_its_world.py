"""Chat whose settings are lost, and chat from another campaign."""

import json
import shutil
import sys
from io import StringIO

import pytest

from bridge.foundry.documents import Roster
from bridge.foundry.worlds import open_chat
from tests.foundry.chatter import GM, WREN, ordinary_night
from tests.support import cli
from tests.support.old_chat import write_world


@pytest.fixture
def world(tmp_path):
    chat = ordinary_night(1, rounds=1)
    chat.say(WREN, '"The password is Zanzibar, so tell nobody."', whisper=[GM])
    return write_world(tmp_path / "salt", chat.documents)


@pytest.mark.slow
def test_a_lone_store_gives_no_players_edition_until_it_is_approved(world, tmp_path):
    store, data = shutil.copy(world / "data/messages.db", tmp_path), ("--data", tmp_path / "own")
    done = cli.run("recap", store, "--format", "json", "--length", "full", *data)
    assert (json.loads(done.stdout)["audience"], "--approved" in done.stderr) == ("gm", True)
    assert "Zanzibar" not in done.stdout
    assert "GM" not in cli.output("recap", store, "--approved", *data)
    cli.output("import", store, *data)
    assert "until you approve" in cli.complaint("recap", "main", *data)
    cli.output("import", world, *data)
    assert "Wren" in cli.output("recap", "main", *data)


def test_lost_settings_need_approval_and_a_modules_flag_shows_that_it_was_on(world):
    assert open_chat(world / "data/messages.db").publishable
    (world / "data/settings.db").unlink()
    assert not open_chat(world).publishable
    with (world / "data/actors.db").open("a", encoding="utf-8") as actors:
        actors.write('\n{"_id": "mayor", "name": "Mayor", "flags": {"anonymous": {"showName": true}}}')
    assert open_chat(world).roster.modules == ("anonymous",)


@pytest.mark.slow
def test_another_campaign_is_not_added_unasked(world, tmp_path, monkeypatch):
    data, others = ("--data", tmp_path / "own"), Roster(users=[{"id": "stranger"}])
    theirs = write_world(tmp_path / "theirs", ordinary_night(2, 1_600_000_000_000, rounds=1).documents, others)
    cli.output("import", world, *data)
    assert "another campaign" in cli.complaint("import", theirs, *data)
    with monkeypatch.context() as at_a_terminal:
        at_a_terminal.setattr(sys, "stdin", type("Terminal", (StringIO,), {"isatty": lambda _: True})("n\n"))
        assert "Nothing was added" in cli.run("import", theirs, "--as", "main", *data).stderr
    assert "1 night was added" in cli.run("import", theirs, "--as", "main", *data).stderr
