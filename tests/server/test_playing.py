"""Duels over the real websocket."""

import json

import pytest

from bridge.errors import Refusal
from bridge.rules.script import load_script
from bridge.table.store import Record, Store
from tests.support.duels import DUST_AND_STEEL, EXAMPLE_PATHS, setup_of
from tests.support.nights import eventually, stored
from tests.support.sockets import wire

SCRIPT = load_script(DUST_AND_STEEL)
SAY = {"move": "say", "by": "arcz", "text": "Again."}


async def begun(client, moves=5):
    duel = await client.start(setup_of(SCRIPT))
    for move in SCRIPT.moves[:moves]:
        await client.move(move)
    return duel


async def refusal(awaitable):
    with pytest.raises(Refusal) as caught:
        await awaitable
    return caught.value.code


@pytest.mark.sweep
@pytest.mark.parametrize("path", EXAMPLE_PATHS, ids=lambda path: path.stem)
async def test_a_script_ends_as_it_does_in_memory_and_is_told_the_same(bridge, path):
    script = load_script(path)
    async with bridge.client() as gm:
        duel = await gm.start(setup_of(script))
        for move in script.moves:
            await gm.move(move)
        assert gm.state == script.play().summary() == bridge.duel().summary()
        assert (await gm.request("recap", duel=duel))["text"] == path.with_suffix(".md").read_text(encoding="utf-8")


async def test_a_restart_loses_nothing_and_the_client_resumes(bridge):
    async with bridge.client() as gm:
        await begun(gm, 8)
        await gm.move({"move": "undo"})
        bridge.stop()
        bridge.start()
        for move in SCRIPT.moves[7:]:
            await gm.move(move)
        assert gm.state == SCRIPT.play().summary()


async def test_a_message_sent_twice_counts_once_even_across_a_restart(bridge):
    async with bridge.client() as gm:
        await begun(gm)
        first = await gm.request("move", id="once", move=SAY)
        assert await gm.request("move", id="once", move=SAY) == first
        bridge.stop()
        bridge.start()
        assert await gm.request("move", id="once", move=SAY) == first
    assert [entry.move for entry in bridge.duel().entries].count(SAY) == 1


async def test_a_refused_move_says_why_and_stores_nothing(bridge):
    async with bridge.client() as gm:
        await begun(gm)
        stored = bridge.read(lambda history: history.store.count(history.table))
        with pytest.raises(Refusal, match="It is the turn of the Barabel"):
            await gm.move({"move": "check", "by": "arcz", "skill": "Melee"})
        assert await refusal(gm.start({"rules": "challenge", "duelists": [{"id": "alone"}]})) == "bad-setup"
        assert await refusal(gm.request("move", duel="an-earlier-one", move=SAY)) == "other-duel"
        assert bridge.read(lambda history: history.store.count(history.table)) == stored


async def test_the_prompt_carries_its_pool_with_reasons_and_odds(bridge):
    async with bridge.client() as gm:
        await begun(gm, 12)
        (dice,) = [prompt["dice"] for prompt in gm.view["duel"]["prompts"] if prompt["move"]["move"] == "check"]
        assert dice["pool"] == {"proficiency": 2, "ability": 1, "boost": 2, "challenge": 1, "difficulty": 1}
        assert "Blinded" in [reason["why"] for reason in dice["reasons"]]
        assert 0.7 < dice["odds"] < 0.8


async def test_a_player_may_send_only_what_their_prompts_offer(bridge):
    async with bridge.client() as gm:
        await begun(gm, 8)
        code = (await gm.request("seat", character="arcz"))["code"]
        async with bridge.client(code) as player:
            assert player.view["duel"]["gm"] is None
            assert {prompt["who"] for prompt in player.view["duel"]["prompts"]} == {"arcz"}
            check = {"move": "check", "by": "arcz", "skill": "Xenology"}
            assert await refusal(player.move({**SAY, "by": "barabel"})) == "not-yours"
            assert await refusal(player.move({"move": "undo"})) == "not-yours"
            assert await refusal(player.move({"move": "adjust", "by": "arcz", "set": {"soak": 9}})) == "not-offered"
            assert await refusal(player.move({**check, "roll": {"success": 9}})) == "not-offered"
            assert await refusal(player.move({**check, "Difficulty": 0})) == "not-offered"
            assert await refusal(player.request("seat", character="barabel")) == "gm-only"
            assert await refusal(player.request("chat", message={"_id": "x"})) == "gm-only"
            assert await refusal(player.request("recap", audience="gm")) == "gm-only"
            assert await refusal(player.request("end-night", sender={"id": "me", "gm": True})) == "gm-only"
            await player.move(check)
            await begun(gm)
            assert await refusal(player.move(SAY)) == "not-yours"


async def test_tables_share_nothing(bridge):
    async with bridge.client() as one, bridge.client(bridge.pair("other")) as other:
        await begun(one)
        await one.request("move", id="same", move=SAY)
        assert await refusal(other.request("move", id="same", move=SAY)) == "no-duel"
        assert other.view["duel"] is None


async def test_the_next_foundry_connection_takes_over_the_relay(bridge):
    async with wire(bridge.url, bridge.code, "foundry") as first, wire(bridge.url, bridge.code, "foundry") as second:
        assert (await first.until("relay"))["active"]
        assert not (await second.until("relay"))["active"]
        await first.ask(type="chat", id="1", message={"_id": "m1", "timestamp": 1234})
        await first.socket.close()
        assert await second.until("relay") == {"type": "relay", "active": True, "last_chat": 1234}


async def test_a_page_is_told_each_exchange_once_its_symbols_are_spent(bridge):
    async with bridge.client() as gm, wire(bridge.url, bridge.code, "page") as page:
        await begun(gm, 8)
        line = (await eventually(lambda: stored(bridge).current_duel.told.get(8))).text
        assert "rapier" in line
        while (await page.until("told"))["text"] != line:
            pass
        assert (await page.until("view"))["view"]["duel"]["story"][-1] == line
        await gm.move({"move": "undo"})
        assert line not in gm.view["duel"]["story"]


async def test_nobody_is_shown_a_bid_until_both_are_in(bridge):
    setup = {"rules": "clash", "options": {"formal": True}, "seed": 1}
    setup["duelists"] = [{"id": name, "focus": 5, "endurance": 8, "composure": 12} for name in ("aiko", "goro")]
    seen = []
    for bid in (1, 4):
        async with wire(bridge.url, bridge.pair(f"bid {bid}"), "foundry") as gm:
            duel = (await gm.ask(type="start", id="start", setup=setup))["result"]["duel"]
            await gm.ask(type="move", id="bid", move={"move": "bid", "by": "aiko", "strife": bid})
            await gm.ask(type="move", id="again", move={"move": "bid", "by": "aiko", "strife": 0})
            await gm.ask(type="recap", id="recap", duel=duel, audience="gm", format="json")
            seen.append(json.dumps(gm.heard[1:]).replace(duel, ""))
    assert seen[0] == seen[1]


async def test_a_standing_initiative_is_rolled_once_a_night(bridge):
    setup = {**setup_of(SCRIPT), "options": {"standing_initiative": True}}

    async def owes_initiative(gm):
        await gm.start(setup)
        for move in SCRIPT.moves[:3]:
            await gm.move(move)
        return gm.state["waiting"]

    async with bridge.client() as gm:
        assert await owes_initiative(gm) == ["arcz", "barabel"]
        await gm.move({"move": "initiative", "by": "arcz", "skill": "Presence"})
        assert await owes_initiative(gm) == ["barabel"]
        await gm.request("put-away")
        assert await owes_initiative(gm) == ["barabel"]
        await gm.request("end-night")
        assert await owes_initiative(gm) == ["arcz", "barabel"]


async def test_a_name_that_the_campaign_hides_is_not_told_live(bridge):
    with Store(bridge.data) as store:
        store.append(store.table("main").id, [Record(0, "fact", "cast", '{"hide": ["Arcz"]}')])
    async with bridge.client() as gm, wire(bridge.url, bridge.code, "page") as page:
        await begun(gm, 8)
        while "stranger" not in (await page.until("told"))["text"]:
            pass
        assert not any("Arcz" in message["text"] for message in page.heard if message["type"] == "told")


async def test_the_story_outlasts_a_restart_which_leaves_no_exchange_untold(bridge):
    async with bridge.client() as gm:
        async with wire(bridge.url, bridge.code, "page") as page:
            await begun(gm, 6)
            await page.until("told")
            story = (await page.until("view"))["view"]["duel"]["story"]
        bridge.stop()
        bridge.start()
        async with wire(bridge.url, bridge.code, "page") as page:
            assert page.heard[-1]["view"]["duel"]["story"][: len(story)] == story != []
            for move in SCRIPT.moves[6:8]:
                await gm.move(move)
            await page.until("told")
            await page.until("view")
    assert any(line.first <= 6 <= line.last for line in bridge.read(lambda past: past.table_duels()[-1]).told.values())
