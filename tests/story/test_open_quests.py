"""A quest that the GM ticks off between two games, heard live, read from disk or imported."""

import json

import pytest

from bridge.table.table import now
from tests.foundry.chatter import GM, ordinary_night
from tests.support import cli
from tests.support.debriefs import chapel_night, ended, rows
from tests.support.nights import HOUR, WEEK, tonight
from tests.support.old_chat import write_world

pytestmark = pytest.mark.slow

QUEST = "Find the lost boy"


def entry(**quest):
    flags = {"forien-quest-log": {"json": {"name": QUEST, **quest}}}
    return {"_id": "quest", "name": QUEST, "ownership": {"default": 2}, "flags": flags}


async def test_heard_live(bridge):
    async with bridge.client() as client:
        await ended(client, chapel_night(400))
        await ended(client, tonight(1, 200))
        assert [row["text"] for row in await rows(client, "open")] == [QUEST]
        change = {"kind": "journal", "user": GM, "before": entry(status="active"), "after": entry(status="completed")}
        await client.request("happening", happening={"id": "q", "time": now() - 100 * HOUR, **change})
        await ended(client, tonight(2))
        assert QUEST not in [row["text"] for row in await rows(client, "open")]


@pytest.mark.parametrize("status", ["completed", "failed"])
def test_from_disk_and_imported(tmp_path, status):
    start = now() - 5 * WEEK
    nights = [ordinary_night(week, start + week * WEEK, rounds=1) for week in range(3)]
    taken = nights[0].documents[3]["timestamp"]
    quest = entry(status=status, date={"start": taken, "end": start + WEEK + 48 * HOUR})
    world = write_world(tmp_path / "salt", [it for night in nights for it in night.documents], journal=[quest])
    cli.output("import", world)
    for source in (world, "main"):
        told = (cli.output("recap", source, "--night", it) for it in dates(world))
        assert [QUEST in each for each in told] == [True, True, False]


def dates(world):
    return [it["date"] for it in json.loads(cli.output("recap", world, "--night", "all", "--format", "json"))["nights"]]
