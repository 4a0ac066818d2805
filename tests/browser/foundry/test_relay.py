"""Nothing is lost and nothing counts twice, whoever is logged in and whatever goes down."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.foundry.duels import (
    FULL_POOL,
    SIMPLE,
    accepted,
    chat,
    made,
    moves,
    say,
    settled,
    two_fighters,
    under_way,
)
from tests.browser.standin.driver import until
from tests.browser.standin.world import ANNA, GM, SECOND_GM, id_of


@pytest.mark.parametrize("second", ["another GM", "another tab", "another tab, which alone is queried"])
async def test_a_roll_counts_once_and_the_second_browser_takes_over(open_world, bridge, second):
    game = await accepted(open_world, *two_fighters())
    foundry = game.foundry
    foundry.server.asks_every_tab = "alone" not in second
    other = await (foundry.join_paired(SECOND_GM) if second == "another GM" else foundry.join(GM, beside=game.gm))
    anna = await foundry.join(ANNA)
    await expect(other.light).to_have_attribute("title", re.compile("takes over"))

    await anna.roll(game.hero, "Cool", {"success": 3}, pool=SIMPLE)
    await made(bridge, "initiative")
    await say(anna, "Ready.")
    await made(bridge, "say")
    await settled(game)
    assert [move["by"] for move in moves(bridge, "initiative")] == [id_of(game.hero)]
    await expect(other.panel.locator(".db-question")).to_have_count(0)
    await other.until("!Object.keys(localStorage).some((key) => key.includes('.chat:'))")

    await game.gm.page.close()
    await other.roll(game.foe, "Cool", {"success": 1}, pool=SIMPLE)
    await made(bridge, "initiative", 2)
    await say(anna, "Still here.")
    await made(bridge, "say", 2)
    assert [move["move"] for move in moves(bridge)] == ["challenge", "accept", *["initiative", "say"] * 2]
    await expect(anna.button("check", game.hero)).to_be_visible()


async def test_both_duelists_roll_in_the_same_instant(open_world, bridge):
    game = await accepted(open_world, *two_fighters())
    anna = await game.foundry.join(ANNA)

    await asyncio.gather(
        anna.roll(game.hero, "Cool", {"success": 3}, pool=SIMPLE),
        game.gm.roll(game.foe, "Cool", {"success": 1}, pool=SIMPLE),
    )

    await made(bridge, "initiative", 2)
    rolled = {move["by"]: move["roll"]["success"] for move in moves(bridge, "initiative")}
    assert rolled == {id_of(game.hero): 3, id_of(game.foe): 1}


async def test_a_player_who_loads_in_the_middle_sees_the_duel_and_plays(open_world, bridge):
    game = await under_way(open_world, *two_fighters())

    anna = await game.foundry.join(ANNA)

    await expect(anna.panel).to_contain_text("Korr")
    await anna.light_is("on")
    await anna.run("standinSystem.nextRoll", {"success": 2})
    await anna.click("check", game.hero)
    await anna.page.locator(".system-dialog").get_by_role("button", name="Roll").click()
    await made(bridge, "check")
    await expect(anna.panel.locator(".db-status")).to_contain_text("Korr")


async def test_ten_rolls_outlast_a_stopped_bridge_and_a_reload(open_world, bridge):
    game = await under_way(open_world, *two_fighters())
    anna = await game.foundry.join(ANNA)
    await settled(game)
    before, rolled = chat(bridge), []
    bridge.stop()
    await game.gm.light_is("off")
    await anna.light_is("waiting")

    async def roll(number):
        tab, token = (game.gm, game.foe) if number % 2 else (anna, game.hero)
        rolled.append(await tab.roll(token, "Melee", {"failure": number + 1}, pool=FULL_POOL))

    for number in range(4):
        await roll(number)
    # The fifth is made while no GM's page is there to see it.
    address = game.gm.page.url
    await game.gm.page.goto("about:blank")
    await roll(4)
    await game.gm.page.goto(address)
    await game.gm.light_is("off")
    for number in range(5, 10):
        await roll(number)
    await game.gm.until("(id) => game.messages.get(id)", rolled[-2])
    await game.gm.reload()
    bridge.start()

    await made(bridge, "check", 10)
    await settled(game)
    assert [move["roll"]["failure"] for move in moves(bridge, "check")] == list(range(1, 11))
    assert chat(bridge)[len(before) : -1] == rolled
    await anna.light_is("on")


async def test_a_token_move_outlasts_them_too(open_world, bridge):
    game = await under_way(open_world, *two_fighters())
    await expect(game.gm.panel).to_contain_text("Round 1")
    bridge.stop()
    await game.gm.reload()

    await game.gm.update(game.hero, {"x": 200})
    await game.gm.reload()
    bridge.start()

    await expect(game.gm.panel.locator(".db-question")).to_contain_text("Moving to short range")


async def test_a_full_storage_and_a_huge_or_refused_message_hold_nothing_up(open_world, bridge):
    game = await accepted(open_world, *two_fighters())
    fill = """() => {
        for (let size = 1 << 23; size >= 1; size >>= 1) {
            try { localStorage.setItem(`filler${size}`, "x".repeat(size)); } catch {}
        }
    }"""
    await game.gm.run(fill)

    picture = "async () => (await ChatMessage.create({content: `<img alt='${'A'.repeat(9e6)}'>`})).id"
    huge = await game.gm.run(picture)
    too_deep = "() => ChatMessage.create({flags: {world: Array(80).fill().reduce((inner) => ({inner}), {})}})"
    await game.gm.run(too_deep)
    await game.gm.roll(game.hero, "Cool", {"success": 3}, pool=SIMPLE)

    await made(bridge, "initiative")
    assert huge in chat(bridge)
    await expect(game.gm.notifications).to_contain_text("nested past the limit")


async def test_a_gm_with_no_code_plays_through_the_paired_one(open_world, bridge):
    game = await accepted(open_world, *two_fighters())

    assistant = await game.foundry.join(SECOND_GM)

    await assistant.light_is("on")
    await assistant.close_window("connection")
    await assistant.panel.locator('[data-do="undo"]').click()
    await until(lambda: not moves(bridge, "accept"))
    assert not any(bridge.code in message for message in game.foundry.server.heard[SECOND_GM])


async def test_a_deleted_roll_offers_a_rewind_and_clearing_the_log_does_not(open_world, bridge):
    game = await accepted(open_world, *two_fighters())
    first = await game.gm.roll(game.hero, "Cool", {"success": 3}, pool=SIMPLE)
    second = await game.gm.roll(game.foe, "Cool", {"success": 1}, pool=SIMPLE)
    await made(bridge, "initiative", 2)

    await game.gm.run("(id) => game.messages.get(id).delete()", second)
    await game.gm.panel.locator('[data-answer="rewind"]').click()
    await until(lambda: len(moves(bridge, "initiative")) == 1)
    await settled(game)

    await game.gm.run("async () => void (await ChatMessage.deleteDocuments([], {deleteAll: true}))")
    slip = await game.gm.run("async () => (await ChatMessage.create({content: 'The butler did it.'})).id")
    await until(lambda: slip in chat(bridge))
    await game.gm.run("(id) => game.messages.get(id).delete()", slip)

    await settled(game)
    assert {first, second, slip}.intersection(chat(bridge)) == {first}
    await expect(game.gm.panel.locator(".db-question")).to_have_count(0)


async def test_chat_that_is_cleared_while_the_bridge_is_off_still_reaches_it(open_world, bridge):
    gm = await (await open_world(two_fighters()[0])).join_paired()
    bridge.stop()
    await gm.light_is("off")
    say = "async (content) => (await ChatMessage.create({content})).id"
    said = {await gm.run(say, words) for words in ("The door opens.", "It shuts.")}
    await gm.run("async () => void (await ChatMessage.deleteDocuments([], {deleteAll: true}))")
    await gm.page.reload()
    await gm.light_is("off")
    bridge.start()
    await until(lambda: said <= set(chat(bridge)))


async def test_play_goes_on_after_a_connection_to_foundry_drops_and_comes_back(open_world, bridge):
    game = await under_way(open_world, *two_fighters())
    anna, server = await game.foundry.join(ANNA), game.foundry.server
    await settled(game)
    await anna.light_is("on")

    async with server.cut_off(GM):
        await anna.light_is("waiting")
    await anna.light_is("on")
    await say(anna, "Still here.")
    await made(bridge, "say")

    async with server.cut_off(ANNA):
        await game.gm.request({"type": "move", "move": {"move": "concede", "by": id_of(game.foe)}})
        await settled(game)
    await expect(anna.panel.locator('.db-duel[data-status="ended"]')).to_be_visible()
