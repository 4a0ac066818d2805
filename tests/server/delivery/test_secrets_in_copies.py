"""A name that is hidden after a night was published leaves every copy, or the GM is told which it is still in."""

import json

import pytest

from tests.foundry.chatter import GM, ROSTER, TAMSIN
from tests.support.cli import output
from tests.support.discord import discord_server
from tests.support.nights import (
    answer,
    configure,
    eventually,
    file_text,
    journal,
    play_duel,
    published,
    question,
    send_chat,
    states,
    stored,
    told_in_notes,
    tonight,
)
from tests.support.pages import texts


async def hide(gm, name):
    await gm.post("cast", **{"name-new": name, "hide-new": "on"})


def on_disk(bridge):
    found = ((path, path.is_file() and path.read_bytes()) for path in list((bridge.data / "recaps").rglob("[!.]*")))
    return " ".join(f"{path.name} {content}" for path, content in found)


def is_clean(bridge, *names):
    try:
        return not any(name.lower() in on_disk(bridge).lower() for name in names)
    except FileNotFoundError:
        return False


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "names"), [("ashdown", ("Wren", "Ashdown")), ("Arcz", ("Arcz",)), ("Ghoul", ("Ghoul",))]
)
async def test_it_leaves_files_the_journal_discord_the_export_and_previously(bridge, gm, typed, names):
    async with discord_server() as discord, bridge.client() as client:
        configure(bridge, discord="auto", discord_webhook=discord.url)
        await send_chat(client, tonight())
        await play_duel(client)
        await client.request("end-night")
        await eventually(lambda: states(bridge, "discord") == ["sent"])
        await gm.post("export")
        assert not is_clean(bridge, *names)

        await hide(gm, typed)

        await eventually(lambda: is_clean(bridge, *names))
        asked = [await client.request("recap", format="json"), await client.request("previously")]
    others = (
        f"{discord.text} {journal(bridge)} {asked} {output('recap', 'main', '--data', bridge.data, '--length', 'full')}"
    )
    assert [name for name in names if name.lower() in others.lower()] == []
    assert stored(bridge).questions == {}


@pytest.mark.slow
@pytest.mark.parametrize("declined", [False, True])
async def test_it_leaves_discord_while_an_update_waits_and_takes_none_of_that_update_along(bridge, gm, declined):
    async with discord_server() as discord, bridge.client() as client:
        configure(bridge, discord_webhook=discord.url, quiet_minutes=0.005)
        await play_duel(client)
        await answer(bridge, "to Discord?", "send")
        await eventually(lambda: states(bridge, "discord") == ["sent"])
        await send_chat(client, told_in_notes("The gate fell at dawn."))
        await (answer(bridge, "The night went on", "skip") if declined else question(bridge, "The night went on"))

        await hide(gm, "Arcz")

        await eventually(lambda: "Arcz" not in discord.text)
        assert ("Barabel" in discord.text, "gate fell" in discord.text) == (True, False)
        assert any("The night went on" in each.text for each in stored(bridge).questions.values()) != declined


@pytest.mark.slow
async def test_a_new_name_goes_when_the_old_one_is_hidden(bridge, gm):
    await published(bridge, gm)
    await gm.post("cast", **{"name-new": "Arcz", "merge-new": "Quillon"})
    await eventually(lambda: "Quillon" in file_text(bridge))
    await hide(gm, "Arcz")
    await eventually(lambda: "stranger" in file_text(bridge) and is_clean(bridge, "Arcz", "Quillon"))


async def test_copies_that_cannot_be_reached_are_named(bridge, gm):
    async with discord_server() as discord, bridge.client() as client:
        configure(bridge, discord="auto", discord_webhook=discord.url)
        await play_duel(client)
        await client.request("end-night")
        await eventually(lambda: states(bridge, "discord") == ["sent"])
        await client.request("previously")
        configure(bridge)

        await hide(gm, "Arcz")

        assert "1 of the lines that the bridge has posted" in (await question(bridge, "in Discord, which")).text


async def test_a_night_that_has_been_deleted_still_loses_the_name(bridge, gm):
    chat = told_in_notes("Quillon kept the key.")
    async with bridge.client() as client:
        await send_chat(client, chat)
        await client.request("end-night")
        await eventually(lambda: states(bridge, "discord"))
        for document in chat.documents:
            await client.request("chat-deleted", message=document["_id"])
    await hide(gm, "Quillon")
    await eventually(lambda: "stranger kept the key" in file_text(bridge))


@pytest.mark.slow
async def test_a_world_on_disk_takes_the_first_tables_cast_or_the_one_named(bridge, gm, tmp_path):
    world = tmp_path / "messages.db"
    world.write_text("\n".join(map(json.dumps, tonight().documents)))
    bridge.pair("other")
    await hide(gm, "Osk")
    assert "Osk" not in output("recap", world, "--data", bridge.data)
    assert "Osk" in output("recap", world, "--data", bridge.data, "--table", "other")


async def test_a_night_is_told_with_the_roster_of_its_own_time(bridge, gm):
    chat = tonight()
    for document in chat.documents:
        if document["speaker"].get("alias") == "Osk":
            document["speaker"]["alias"] = "Osk (Sam)"
    chat.say(TAMSIN, "Sam owes me a drink for this one.")
    async with bridge.client() as client:
        await send_chat(client, chat)
        await client.request("end-night")
        await client.request(
            "roster", roster={**ROSTER.model_dump(), "users": [{"id": GM, "name": "Morgan", "role": 4}]}
        )
        for told in (await client.request("recap"), await client.request("recap", seed=4)):
            assert ("Osk" in told["text"], "Sam" in told["text"]) == (True, False)


async def test_it_leaves_discord_once_the_same_webhook_is_back(bridge, gm):
    async with discord_server() as discord:
        configure(bridge, discord="auto", discord_webhook=discord.url)
        night = await published(bridge, gm)
        configure(bridge)
        await hide(gm, "Arcz")
        await question(bridge, "in Discord, which")
        configure(bridge, discord="auto", discord_webhook=discord.url)
        await gm.get(night)
        await eventually(lambda: "Arcz" not in discord.text)


async def test_it_leaves_a_folder_that_was_away_once_that_is_back(bridge, gm, tmp_path):
    night = await published(bridge, gm)
    await gm.post("export")
    unplugged = (bridge.data / "recaps").rename(tmp_path / "unplugged")
    await hide(gm, "Arcz")
    await question(bridge, "until that folder is back")
    unplugged.rename(bridge.data / "recaps")
    await gm.get(night)
    await eventually(lambda: is_clean(bridge, "Arcz"))


async def test_it_leaves_recaps_and_an_export_that_have_moved_with_their_folder(bridge, gm):
    night = await published(bridge, gm)
    await gm.post("export")
    moved = (bridge.data / "recaps").rename(bridge.data / "vault")
    (bridge.data / "settings.yaml").write_text("recap_folder: vault")
    assert texts(await gm.get(night), ".sent .light")[0] == "Up to date"
    await hide(gm, "Arcz")
    await eventually(lambda: not any(b"Arcz" in path.read_bytes() for path in moved.rglob("[!.]*.*")))
    assert stored(bridge).questions == {}


async def test_a_name_stays_hidden_after_its_actor_is_deleted(bridge, gm):
    await published(bridge, gm, "Tamsin sent word that she was the spy.")
    await hide(gm, "Vale")
    await eventually(lambda: "stranger sent word" in file_text(bridge))
    async with bridge.client() as client:
        await client.request("roster", roster={**ROSTER.model_dump(), "actors": []})
        assert "Tamsin" not in (await client.request("recap"))["text"]


async def test_a_duel_that_is_wholly_dropped_leaves_no_title_or_page(bridge, gm):
    night = await published(bridge, gm)
    for node in (await gm.get(night)).css(".story .passage"):
        await gm.post(f"{night}/edit", paragraph=node.id, action="drop")
    await gm.post("export")
    await eventually(lambda: is_clean(bridge, "Arcz", "Steel"))
