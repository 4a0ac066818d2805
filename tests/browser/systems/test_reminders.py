"""A shift outside a duel: one click to roll, and one to apply its harm."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.browser.foundry.duels import Game, settled, two_fighters
from tests.browser.foundry.test_canvas import undo
from tests.browser.foundry.test_shifts import PIT, banner, draw_pit, own, pick
from tests.browser.standin.world import ANNA, BEN, SECOND_GM, World
from tests.browser.systems.evening import dialog
from tests.foundry.systems.actors import ffg_actor, genesys_actor, l5r_actor, pbta_actor

LAST_ROLL = (
    "() => { const roll = game.messages.contents.findLast(({rolls}) => rolls.length)?.rolls[0]; return roll?.formula }"
)
STATS = {
    "dnd5e": {"skills": {"prc": {"mod": 3}}, "abilities": {"dex": {"mod": 2}}},
    "pf2e": {"perception": {"value": 3}, "saves": {"reflex": {"value": 2}}},
}
ROOF = {"wounds": 8, "dc": 13}


def creature(system, name, hp, temp=0, kind="character"):
    attributes = {"hp": {"value": hp, "max": hp, "temp": temp}}
    return {"name": name, "type": kind, "system": {"attributes": attributes, **STATS[system]}}


class Party:
    """Anna's Wren stands in the pit. Ben's Osk, a hag and a hidden lurker do not."""

    async def gather(self, open_world, system):
        world = World(system)
        self.wren = world.add(creature(system, "Wren", 20, 3), ANNA)
        self.osk = world.add(creature(system, "Osk", 5), BEN)
        self.hag = world.add(creature(system, "Bog Hag", 30, kind="npc"))
        self.lurker = world.add(creature(system, "Lurker", 30, kind="npc"), hidden=True)
        draw_pit(world, 500)
        self.foundry = await open_world(world)
        self.gm, self.anna = await self.foundry.join_paired(), await self.foundry.join(ANNA)
        return self

    async def has(self, token, hp, temp=0):
        script = """([token, hp, temp]) => {
            const stored = fromUuidSync(token).actor.toObject().system.attributes.hp;
            return stored.value === hp && stored.temp === temp;
        }"""
        await self.gm.until(script, [token, hp, temp])


def button(tab, does):
    return banner(tab).locator(f'[data-do="{does}"]')


async def select(tab, *tokens):
    await tab.run("standin.select", *tokens)


async def faces(tab, *shown):
    await tab.run("(faces) => standinSystem.nextFaces(faces)", shown)


async def rolled(tab, formula):
    await tab.until(f"(formula) => ({LAST_ROLL})() === formula", formula)


@pytest.mark.parametrize(
    ("system", "dark", "both"), [("dnd5e", "2d20kl + 3", "1d20 + 3"), ("pf2e", "1d20+1", "1d20+2")]
)
async def test_a_player_rolls_in_one_click_with_every_shift_that_bears_on_it(open_world, system, dark, both):
    party = await Party().gather(open_world, system)
    perception = banner(party.anna).get_by_role("button", name="Perception")

    await pick(party.gm, "darkness")
    await perception.click()
    await rolled(party.gm, dark)

    await own(party.gm, "A glow", modifiers={"boost": 1, "skills": "Perception"})
    await expect(perception).to_have_count(2)
    await perception.first.click()
    await rolled(party.gm, both)


@pytest.mark.parametrize("system", STATS)
async def test_a_save_counts_two_gms_hurt_nobody_twice_and_undo_gives_it_back(open_world, system):
    party = await Party().gather(open_world, system)
    gm, anna, second = party.gm, party.anna, await party.foundry.join(SECOND_GM)
    await own(gm, "The roof falls", harm=ROOF)

    await faces(anna, 11)
    await button(anna, "save").click()
    await expect(button(anna, "save")).to_have_count(0)
    await expect(button(anna, "apply-harm")).to_have_count(0)
    await gm.reload()
    for tab in (gm, second):
        await expect(banner(tab).get_by_label("How much Wren takes")).to_have_value("half")
        await expect(button(tab, "apply-harm")).to_contain_text("Wren and Osk")
    clicks = [await button(tab, "apply-harm").element_handle() for tab in (gm, second)]
    await asyncio.gather(*(each.evaluate("(it) => { it.click(); it.click(); }") for each in clicks))

    await party.has(party.wren, 19)
    await party.has(party.osk, 0)
    await expect(anna.chat.get_by_text("Wren takes 4 damage")).to_have_count(1)
    await expect(button(second, "apply-harm")).to_have_count(0)

    await gm.run("(token) => fromUuidSync(token).actor.update({'system.attributes.hp.value': 2})", party.osk)
    await button(gm, "undo-shift").click()
    await party.has(party.wren, 20, 3)
    await party.has(party.osk, 5)
    await expect(anna.chat).not_to_contain_text("takes")


@pytest.mark.parametrize(("system", "left"), [("dnd5e", 26), ("pf2e", 30)])
async def test_the_gm_rolls_for_selected_tokens_and_players_hear_nothing_of_a_hidden_one(open_world, system, left):
    party = await Party().gather(open_world, system)
    gm = party.gm
    await own(gm, "The roof falls", harm=ROOF)
    await select(gm, party.hag, party.lurker)
    heard = len(party.foundry.server.heard[ANNA])

    await faces(gm, 5, 20)
    await button(gm, "save").click()
    await expect(banner(gm)).to_contain_text("rolled 22")
    await button(gm, "apply-harm").click()

    await party.has(party.hag, 22)
    await party.has(party.lurker, left)
    await party.has(party.wren, 20, 3)
    assert "Lurker" not in json.dumps(party.foundry.server.heard[ANNA][heard:])


async def test_a_region_holds_its_rolls_and_its_harm(open_world):
    party = await Party().gather(open_world, "dnd5e")
    gm, ben = party.gm, await party.foundry.join(BEN)
    await select(gm, party.hag)
    await own(gm, "Spikes", harm=ROOF, modifiers={"setback": 1, "skills": "Acrobatics"}, region=PIT)

    await expect(banner(party.anna).get_by_role("button")).to_have_count(2)
    await expect(banner(ben)).to_contain_text("Spikes")
    await expect(banner(ben).get_by_role("button")).to_have_count(0)
    await expect(button(gm, "apply-harm")).to_have_text("Apply 8 damage to Wren")

    await gm.update(party.osk, {"x": 500})
    await expect(banner(ben).get_by_role("button")).to_have_count(2)
    await expect(button(gm, "apply-harm")).to_have_text("Apply 8 damage to Wren and Osk")


async def test_without_the_systems_call_plain_dice_are_rolled_and_the_self_check_says_so(open_world):
    party = await Party().gather(open_world, "dnd5e")
    checks = """async (token) => {
        const { systemChecks } = await import("/modules/duel-bridge/systems/index.js");
        const outcomes = await Promise.allSettled(systemChecks(fromUuidSync(token)).map((it) => it.run()));
        return outcomes.map(({ reason }) => reason?.message ?? "ok");
    }"""
    assert await party.anna.run(checks, party.wren) == ["ok"] * 3
    await pick(party.gm, "darkness")
    await party.anna.run("(token) => delete fromUuidSync(token).actor.rollSavingThrow", party.wren)

    await banner(party.anna).get_by_role("button", name="Perception").click()

    await rolled(party.gm, "2d20kl")
    assert await party.anna.run(checks, party.wren) == ["rollSavingThrow not found", "ok", "ok"]


async def test_a_dnd5e_gm_makes_up_a_shift_in_dnd5es_terms(open_world):
    gm = (await Party().gather(open_world, "dnd5e")).gm
    await gm.tool("shift")
    form = gm.window("shifts").locator(".db-own")
    await form.locator("summary").click()
    await expect(form).not_to_contain_text("Setback")
    await form.locator('[name="text"]').fill("Spores burst")
    await form.locator('[name="lean"]').select_option("Disadvantage")
    await form.locator('[name="damage"]').fill("3d8")
    await form.locator('[name="save"]').select_option("constitution")
    await form.locator('[name="dc"]').fill("16")
    await form.locator('[data-do="own-shift"]').click()

    await expect(banner(gm)).to_contain_text(
        "Disadvantage on attacks and ability checks; DC 16 Constitution save or 3d8"
    )


@pytest.mark.parametrize(
    ("system", "actor", "skill", "shown", "path"),
    [
        ("starwarsffg", ffg_actor, "Athletics", "1ds", "stats.wounds.value"),
        ("genesys", genesys_actor, "Athletics", "1ds", "wounds.value"),
        ("l5r5e", l5r_actor, "Fitness", "TN 3", "fatigue.value"),
    ],
)
async def test_a_duels_systems_open_their_own_dialog_and_take_harm(evening, system, actor, skill, shown, path):
    game = await evening(system, actor("Ila"), actor("Korr"))
    await pick(game.gm, "collapse")

    await banner(game.anna).get_by_role("button", name=skill).click()
    await expect(dialog(game.anna)).to_contain_text(shown)
    await button(game.gm, "apply-harm").click()
    await game.sheet_shows(game.ila, path, 2)
    await button(game.gm, "undo-shift").click()
    await game.sheet_shows(game.ila, path, 0)


async def test_a_2d6_player_picks_the_stat(evening):
    game = await evening("pbta", pbta_actor("Ila"), pbta_actor("Korr"))
    stats = await game.gm.run("(token) => Object.values(fromUuidSync(token).actor.system.stats)", game.ila)
    scene = await game.gm.run("() => canvas.scene.id")
    await pick(game.gm, "collapse")

    await banner(game.anna).get_by_role("button", name=stats[0]["label"]).click()

    await rolled(game.gm, f"2d6 + {stats[0]['value']} - 1")

    for title, skills in (("Gloom", []), ("Din", ["Perception"])):
        await game.gm.request(
            {"type": "shift", "scene": scene, "text": title, "modifiers": {"total": -1, "skills": skills}}
        )
    await expect(banner(game.anna)).to_contain_text("Din")
    await banner(game.anna).get_by_role("button", name=stats[0]["label"]).last.click()
    await rolled(game.gm, f"2d6 + {stats[0]['value']} - 2")


@pytest.mark.parametrize("order", ["duel harm", "harm duel", "duel harm undo"])
async def test_a_duel_and_the_sheets_agree_on_a_scenes_harm_and_on_its_undo(open_world, bridge, order):
    world, ila, korr = two_fighters()
    foundry = await open_world(world)
    gm = await foundry.join_paired()
    game = Game(foundry, gm, ila, korr)
    await gm.run("(uuid) => fromUuidSync(uuid).actor.update({'system.stats.wounds.value': 3})", ila)
    await pick(gm, "fire")

    async def wounds():
        await settled(game)
        on_sheet = await gm.run("(uuid) => fromUuidSync(uuid).actor.system.stats.wounds.value", ila)
        return on_sheet, bridge.duel().state.duelists[0]["wounds"]

    for step in order.split():
        if step == "duel":
            await gm.start_duel([ila, korr])
        elif step == "harm":
            await button(gm, "apply-harm").click()
            await expect(button(gm, "apply-harm")).to_have_count(0)
        else:
            for _ in (ila, korr):
                await undo(game)
                await settled(game)
    assert await wounds() == ((3, 3) if "undo" in order else (5, 5))

    await button(gm, "undo-shift").click()
    await expect(banner(gm)).to_be_hidden()
    assert await wounds() == (3, 3)


@pytest.mark.parametrize(
    ("system", "actor", "rules", "counter", "by"),
    [("l5r5e", l5r_actor, "clash", "fatigue", 2), ("pbta", pbta_actor, "unchained", "hp", -2)],
)
async def test_a_scenes_harm_counts_in_other_games_duels(open_world, bridge, system, actor, rules, counter, by):
    world = World(system)
    tokens = [world.add(actor("Ila"), ANNA), world.add(actor("Korr"))]
    gm = await (await open_world(world)).join_paired()
    await pick(gm, "collapse")
    await gm.start_duel(tokens, rules)
    before = bridge.duel().state.duelists[0][counter]

    await button(gm, "apply-harm").click()
    await expect(button(gm, "apply-harm")).to_have_count(0)
    assert bridge.duel().state.duelists[0][counter] == before + by

    await button(gm, "undo-shift").click()
    await expect(banner(gm)).to_be_hidden()
    assert bridge.duel().state.duelists[0][counter] == before
