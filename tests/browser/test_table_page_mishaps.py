"""The table page when a connection drops, a link gets out, or a duel is over."""

import pytest
from playwright.async_api import expect

from tests.browser.casts import ILA, KORR
from tests.browser.table_page import PHONE, click, link_to, play, seat_link, start
from tests.server.test_late_clicks import NEXT_ROUND, OPENING, check

FORMAL = {"options": {"formal": True}}


@pytest.mark.parametrize(
    ("rules", "before", "button", "meanwhile"),
    [
        ("challenge", OPENING, ".db-roll", [check("ila"), check("korr")]),
        ("challenge", OPENING, "[data-do=undo]", [check("ila")]),
        ("clash", [], "[data-move=bid][data-by=ila][data-value='2']", NEXT_ROUND),
    ],
    ids=["roll", "undo", "bid"],
)
async def test_a_click_made_offline_is_not_made_for_a_later_turn(bridge, visit, rules, before, button, meanwhile):
    gm = await visit(await start(bridge, rules, *before, **(FORMAL if rules == "clash" else {}), seated=False))
    port = bridge.port
    bridge.stop()
    await expect(gm.locator(".db-light")).to_have_text("Reconnecting…")
    await gm.click(button)
    bridge.port = 0
    bridge.start()
    await play(bridge, *meanwhile)
    bridge.stop()
    bridge.port = port
    bridge.start()

    await expect(gm.locator(".db-problem")).to_contain_text("moved on")
    assert [entry.move for entry in bridge.duel().entries[1:]] == [*before, *meanwhile]
    await play(bridge, {"move": "undo"})
    await expect(gm.locator(".db-problem")).to_have_count(0)


async def test_a_click_made_offline_outlasts_a_reload(bridge, visit):
    gm = await visit(await start(bridge, "challenge", *OPENING, seated=False))
    address = gm.url
    bridge.stop()
    await expect(gm.locator(".db-light")).to_have_text("Reconnecting…")
    await gm.click(".db-roll")
    await gm.goto("about:blank")
    bridge.start()
    await gm.goto(address)
    await expect(gm.locator("[data-do=undo]")).to_contain_text("Ila")
    assert [entry.move["move"] for entry in bridge.duel().entries[1 + len(OPENING) :]] == ["check"]


async def test_the_code_leaves_the_address_bar_and_a_wrong_one_replaces_nothing(bridge, visit):
    gm = await visit(await start(bridge, "challenge", seated=False))
    assert gm.url == f"{bridge.url}/table"
    await gm.goto(link_to(bridge, "mistyped"))
    await expect(gm.locator(".db-problem")).to_contain_text("wrong")
    await gm.reload()
    await expect(gm.locator(".db-tools")).to_be_visible()
    await gm.get_by_role("link", name="Home").click()
    await expect(gm.get_by_role("link", name="Play a duel here")).to_be_visible()


async def test_the_gm_sees_a_seat_from_any_browser_and_takes_it_back(bridge, visit):
    await start(bridge, "challenge")
    korr = await visit(await seat_link(await visit(link_to(bridge)), "Korr"))
    await expect(korr.get_by_role("link")).to_have_count(0)
    seat = (await visit(link_to(bridge))).locator(".db-seats").get_by_role("group", name="Korr")
    await seat.get_by_role("button", name="Take back").click()
    await expect(korr.locator(".db-light")).to_have_text("Not connected")
    await expect(seat.get_by_role("button")).to_have_text(["Get link"])


async def test_new_duel_warns_of_a_running_one_and_the_recap_outlasts_it(bridge, visit):
    ila = await visit(await start(bridge, "challenge", *OPENING))
    gm = await visit(link_to(bridge))
    for button in ("more", "new-duel"):
        await click(gm, f"[data-do={button}]")
    await expect(gm.locator(".db-drawer")).to_contain_text("still running")
    await expect(gm.locator(".db-start")).to_have_count(0)
    await click(gm, "[data-do=keep-playing]")

    await play(bridge, {"move": "concede", "by": "korr"})
    await expect(gm.locator(".db-duel")).to_have_attribute("data-status", "ended")
    for button in ("more", "put-away"):
        await click(gm, f"[data-do={button}]")
    await gm.reload()
    for page in (gm, ila):
        await click(page, ".db-idle [data-do=read-recap]")
        await expect(page.get_by_role("dialog")).to_contain_text("Korr")


async def test_every_warning_shows_until_it_is_stale_and_lines_and_injuries_reach_a_phone(bridge, visit):
    duelists = [{**ILA, "conditions": ["soggy"]}, {**KORR, "conditions": ["itchy"]}]
    ila = await visit(await start(bridge, "challenge", duelists=duelists), **PHONE)
    gm = await visit(link_to(bridge))
    await expect(gm.locator(".db-warning")).to_contain_text(["soggy", "itchy"])

    crit = [{**check("ila"), "skill": "Lightsaber", "roll": {"success": 1, "advantage": 2}}]
    crit.append({"move": "spend", "by": "ila", "effect": "crit", "d100": 38})
    await play(bridge, *OPENING, *crit, {"move": "say", "by": "korr", "text": "<b>Ow.</b>"}, check("korr"))

    await expect(gm.locator(".db-warning")).to_have_count(0)
    await expect(ila.locator("[data-character=korr] .db-injury")).to_contain_text("Stinger")
    await expect(ila.locator(".db-said")).to_contain_text("<b>Ow.</b>")
    await expect(ila.locator(".db-order")).to_contain_text("Ila Renn, then Korr")


async def test_the_followers_button_names_their_own_skill(bridge, visit):
    opening = [{"move": "start-stage"}, {**OPENING[2], "roll": {}}, OPENING[3]]
    ila = await visit(await start(bridge, "cinematic", *opening, {"move": "declare", "by": "korr", "skill": "Brawl"}))
    await expect(ila.locator(".db-news")).to_contain_text("Korr leads with Brawl")
    await ila.get_by_role("button", name="Athletics").click()
    await expect(ila.locator(".db-big[data-move=declare]")).to_have_text("Answer with Athletics")
    await expect(ila.locator(".db-card")).to_contain_text("Hold back leaves")
