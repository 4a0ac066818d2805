"""What the GM does to one night, where other nights come after it."""

import pytest

from bridge.table.nights import local_day
from bridge.table.table import now
from tests.foundry.chatter import ordinary_night
from tests.support.debriefs import chapel_night, ended, rows, save
from tests.support.nights import (
    eventually,
    file_text,
    files,
    play_duel,
    published,
    question,
    send_chat,
    stored,
    tonight,
)
from tests.support.old_chat import drop_world, write_world

pytestmark = pytest.mark.slow

IN_2099 = 4_070_908_800_000


async def test_later_nights_follow_a_thread_that_is_dropped_put_back_or_reworded(bridge, gm):
    async with bridge.client() as client:
        first = (await ended(client, chapel_night(400)))["night"]
        await save(client, {"id": "mine", "kind": "open", "text": "Who poisoned the bishop?"})
        await send_chat(client, tonight(1, 200))
        await ended(client, tonight(2))
        await save(client)
        await eventually(lambda: len(files(bridge)) == file_text(bridge).count("bishop") == 3)
        before = file_text(bridge)
        meeting = (await gm.get(f"nights/{first}")).css_first(".passage:not(#in-short)").id

        await gm.post(f"nights/{first}/edit", paragraph=meeting, action="drop")
        await eventually(lambda: "lost boy" not in (text := file_text(bridge)) and text.count("bishop") == 3)
        assert b"lost boy" not in await gm.fetch("site/") + await gm.fetch("site/search/nights.js")

        await gm.post(f"nights/{first}/edit", paragraph=meeting, action="put-back")
        await eventually(lambda: file_text(bridge) == before)

        await save(client, {"id": "mine", "text": "Who rang the bell?"}, night=first)
        await eventually(lambda: file_text(bridge).count("rang the bell") == 3)
        assert "bishop" not in file_text(bridge)


async def test_a_rematch_stops_recalling_an_ending_that_is_dropped(bridge, gm):
    first, second, _ = [await published(bridge, gm) for _ in range(3)]

    def recalled(history):
        teller = history.teller()
        return [bool(each.winners) for each in teller.draft(teller.nights[-1]).earlier.duels]

    assert bridge.read(recalled) == [True, True, True]
    before = await gm.fetch(f"{second}/md")
    for paragraph in [each.id for each in (await gm.get(first)).css(".passage") if "/" in each.id][-2:]:
        await gm.post(f"{first}/edit", paragraph=paragraph, action="drop")

    assert bridge.read(recalled) == [False, True, True]
    after = await gm.fetch(f"{second}/md")
    assert after != before
    await eventually(lambda: after.decode() in file_text(bridge))


async def test_a_rematch_of_the_same_night_forgets_it_too(bridge, gm):
    async with bridge.client() as client:
        await play_duel(client)
    night = await published(bridge, gm)

    def recalled(history):
        teller = history.teller()
        first, second = teller.nights[-1].duels
        rematch = [each.text for each in teller.duel_draft(second).paragraphs]
        return first, [bool(each.winners) for each in teller.before_duel(second).duels], rematch

    first, known, before = bridge.read(recalled)
    assert known == [True]
    for paragraph in [each.id for each in (await gm.get(night)).css(".passage") if each.id.startswith(first)][-2:]:
        await gm.post(f"{night}/edit", paragraph=paragraph, action="drop")

    _, known, after = bridge.read(recalled)
    assert known == [False]
    assert after[0] != before[0]


async def test_a_previously_that_a_drop_outdates_is_named_if_it_was_posted(bridge, gm):
    night = await published(bridge, gm, "The bishop is the killer.")
    note = next(it.id for it in (await gm.get(night)).css(".passage:not(#in-short)") if "killer" in it.text())
    await gm.post(f"{night}/edit", paragraph=note, action="drop")
    assert not stored(bridge).questions
    await gm.post(f"{night}/edit", paragraph=note, action="put-back")
    async with bridge.client() as client:
        assert "killer" in (await client.request("previously"))["text"]

    await gm.post(f"{night}/edit", paragraph=note, action="drop")

    await question(bridge, "“Previously…” that the bridge has posted")


async def test_the_debrief_is_tonights_whatever_is_dated_later(bridge, gm, tmp_path):
    write_world(tmp_path / "world", ordinary_night(3, IN_2099, rounds=1).documents)
    await drop_world(gm, tmp_path / "world")
    async with bridge.client() as client:
        await send_chat(client, chapel_night(1))
        await gm.post("nights", date=local_day(now()).isoformat(), title="Typed", text="In the break.")
        assert not bridge.read(lambda it: it.teller().is_over(next(each for each in it.nights() if each.is_heard)))

        assert (await ended(client, chapel_night(1)))["waiting"]

        assert "Oweland" in (await client.request("previously"))["text"]
        town, _ = await rows(client, "place")
        await save(client, {"id": town["id"], "ticked": False})
    await question(bridge, "1 of the lines that the bridge has posted")
