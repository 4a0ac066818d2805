"""The bridge's own pages, used by clicks as a GM would."""

import shutil

import pytest
from playwright.async_api import expect

from tests.foundry.worlds.leveldb_writer import write_store
from tests.foundry.worlds.on_disk import SALTMARSH
from tests.support.nights import eventually, file_text, play_duel, send_chat, tonight
from tests.support.pages import foundry_data

__all__ = ["foundry_data"]

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
async def page(browser, bridge, foundry_data):
    """At the width of a phone. A script's error, or anything that the security policy blocks, fails the test."""
    context = await browser.new_context(
        viewport={"width": 360, "height": 740}, permissions=["clipboard-read", "clipboard-write"]
    )
    page, errors = await context.new_page(), []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
    await page.goto(bridge.url)
    yield page
    assert errors == []


@pytest.mark.quick
async def test_from_nothing_to_connected(page, bridge, foundry_data):
    (foundry_data / "Data").mkdir(parents=True)
    await page.reload()
    await page.get_by_role("button", name="Install the module").click()
    await page.get_by_role("button", name="Copy").click()
    await expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert (foundry_data / "Data/modules/duel-bridge/module.json").is_file()
    async with bridge.client(await page.evaluate("navigator.clipboard.readText()"), "foundry"):
        await expect(page.get_by_role("heading", name="Ready for game night")).to_be_visible()
        await expect(page.get_by_text("Foundry is connected")).to_be_visible()
    bridge.stop()
    await expect(page.get_by_text("The bridge has stopped")).to_be_visible()


async def test_rewording_a_night_and_every_page_fits_a_phone(page, bridge):
    async with bridge.client() as client:
        await send_chat(client, tonight())
        await play_duel(client)
        await client.request("end-night")
    for name in ("Cast", "Old chat", "Settings", "Home", "Campaign", "Dust and Steel"):
        await page.get_by_role("link", name=name, exact=True).first.click()
        await page.wait_for_load_state()
        assert await page.evaluate("document.documentElement.scrollWidth") == 360, name
    await page.get_by_role("button", name="Rewrite").first.click()
    await page.get_by_role("textbox", name="Your words").fill("It began badly.")
    await page.get_by_role("button", name="Save", exact=True).click()
    await expect(page.locator(".passage:target > .prose")).to_contain_text("It began badly.")
    await eventually(lambda: "It began badly." in file_text(bridge))
    async with page.expect_popup() as opened:
        await page.get_by_role("link", name="See the finished page").click()
    await expect((await opened.value).get_by_text("It began badly.")).to_be_visible()


@pytest.mark.parametrize("dragged", [True, False])
async def test_a_worlds_folder_is_read_without_its_maps(page, tmp_path, dragged):
    world = shutil.copytree(SALTMARSH, tmp_path / "saltmarsh")
    with (world / "map.webp").open("wb") as map_file:
        map_file.truncate(600 * 2**20)
    await page.get_by_role("link", name="Old chat").click()
    await page.wait_for_load_state()
    if dragged:
        browser = await page.context.new_cdp_session(page)
        held = {"x": 180, "y": 400, "data": {"items": [], "files": [str(world)], "dragOperationsMask": 1}}
        for step in ("dragEnter", "dragOver", "drop"):
            await browser.send("Input.dispatchDragEvent", {"type": step, **held})
    else:
        await page.locator("input[webkitdirectory]").set_input_files(world)
    await expect(page.get_by_role("heading", name="Saltmarsh Nights")).to_be_visible()
    assert page.url.endswith("/campaign")
    title = await page.locator(".nights .title").first.inner_text()
    await page.get_by_role("link", name="Open the site").click()
    await page.get_by_role("link", name="Search").click()
    await page.get_by_role("searchbox").fill(title)
    await page.locator(".found a").first.click()
    await page.get_by_role("link", name="Edit or publish").click()
    await page.get_by_role("link", name="Old chat").click()
    await page.wait_for_load_state()
    await page.get_by_label("Choose a file").set_input_files(world / "map.webp")
    await expect(page.locator("#problem")).to_contain_text("over the limit of 512 MB")


@pytest.mark.parametrize("is_huge", [False, True])
async def test_a_folder_brings_every_store_that_there_is_room_for(page, tmp_path, is_huge):
    data = shutil.copytree(SALTMARSH, tmp_path / "saltmarsh") / "data"
    write_store(data / "settings", {})
    write_store(data / "scenes", {"!scenes!s1": {"name": "The Quay"}})
    (data / "journal.db").touch()
    (data / "combats.db").touch()
    with (data / "scenes" / "000001.ldb").open("wb") as leftover:
        leftover.truncate(600 * 2**20 if is_huge else 10)
    await page.get_by_role("link", name="Old chat").click()
    await page.wait_for_load_state()
    await page.locator("input[webkitdirectory]").set_input_files(data.parent)
    await expect(page.get_by_role("heading", name="Saltmarsh Nights")).to_be_visible()
    assert ("The scenes store was left behind" in await page.locator(".banner").first.inner_text()) == is_huge


async def test_a_text_export_dropped_on_the_home_page_asks_which_day_and_for_approval(page):
    await page.evaluate(DROP, ["Zoë’s log.txt", "[3/4/2024, 10:43:07 PM] Wren\n1d20 + 1 = 17 + 1 = 18\n"])
    await expect(page.get_by_text("Every date in Zoë’s log.txt")).to_be_visible()
    await page.get_by_role("button", name="March 4").click()
    await expect(page.get_by_text("Monday 4 March 2024")).to_be_visible()
    await expect(page.get_by_text("may tell secrets")).to_be_visible()
    await page.get_by_role("link", name="Read and approve").click()
    await expect(page.get_by_role("link", name="Players’ edition")).to_have_count(0)
    await page.get_by_role("button", name="Approve for players").click()
    await expect(page.get_by_text("Every night is approved")).to_be_visible()


async def test_saving_one_paragraph_keeps_what_is_being_typed_in_another(page, bridge):
    async with bridge.client() as client:
        await play_duel(client)
    await page.get_by_role("link", name="Campaign", exact=True).click()
    await page.locator(".nights .title").click()
    first, second = page.locator(".passage").nth(0), page.locator(".passage").nth(1)
    for passage, words in ((first, "Half a thought"), (second, "A whole one.")):
        await passage.get_by_role("button", name="Rewrite").click()
        await passage.get_by_role("textbox").fill(words)

    await second.get_by_role("button", name="Save", exact=True).click()

    await expect(second.locator("> .prose")).to_have_text("A whole one.")
    await expect(first.get_by_role("textbox")).to_have_value("Half a thought")
    await expect(second.get_by_role("textbox")).to_be_hidden()
    await first.get_by_role("button", name="Cancel").click()
    await page.reload()
    await expect(first.get_by_role("button", name="Rewrite")).to_be_visible()


async def test_a_folder_or_a_name_that_is_refused_is_still_in_its_box(page, bridge, tmp_path):
    bridge.pair("friday")
    for path, box, typed in (("", "#folder", str(tmp_path / "nowhere")), ("settings", "#new-name", "Friday")):
        await page.goto(f"{bridge.url}/tables/1/{path}")
        await page.locator(f"details.choice:has({box}) > summary").click()
        await page.fill(box, typed)
        await page.press(box, "Enter")
        await expect(page.get_by_role("alert")).to_be_visible()
        await expect(page.locator(box)).to_be_visible()
        await expect(page.locator(box)).to_have_value(typed)


async def test_a_night_that_is_being_typed_outlasts_a_reload_until_it_is_added(page, bridge):
    await page.goto(nights := f"{bridge.url}/tables/1/nights")
    for box, typed in (("#date", "2024-02-02"), ("#title", "Round the table"), ("#text", "We found the well.")):
        await page.fill(box, typed)
    await page.reload()
    await page.get_by_role("button", name="Add the night").click()
    await expect(page.get_by_role("heading", name="Round the table")).to_be_visible()
    await page.wait_for_load_state()
    await page.goto(nights)
    await expect(page.locator("#text")).to_have_value("")
