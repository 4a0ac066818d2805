import pytest
from playwright.async_api import expect

from tests.browser.standin.driver import until
from tests.browser.standin.world import id_of
from tests.browser.systems.evening import answer, dialog, press
from tests.foundry.systems.actors import ffg_actor, ffg_weapon, genesys_actor

ACTORS = {"starwarsffg": ffg_actor, "genesys": genesys_actor}
WOUNDS = {"starwarsffg": "stats.wounds.value", "genesys": "wounds.value"}
in_both_systems = pytest.mark.parametrize("system", ACTORS)
OPENING = 4


async def challenge(evening, system, ila=None):
    """It is Ila's turn, after `OPENING` moves."""
    actor = ACTORS[system]
    table = await evening(system, ila or actor("Ila"), actor("Korr", type="nemesis"))
    await table.begin("challenge")
    await table.move("challenge", table.korr)
    await table.move("accept", table.ila)
    await table.move("initiative", table.ila, roll={"success": 2})
    await table.move("initiative", table.korr, roll={"success": 1})
    return table


@in_both_systems
async def test_the_roll_button_fills_in_the_dialog_and_a_sheet_roll_is_squared(evening, system):
    table = await challenge(evening, system)
    gm, anna = table.gm, table.anna
    await table.move("shift", text="The lights fail", modifiers={"setback": 1})
    await expect(anna.panel).to_contain_text("The lights fail")
    await anna.button("check", table.ila).click()
    await expect(dialog(anna)).to_contain_text("2da+2di+1ds")
    await anna.run("standinSystem.nextRoll", {"success": 1, "triumph": 1})
    await press(anna, "Roll")
    await table.waits_for(table.korr)
    assert table.fighter(table.korr)["challenge_points"] == 1
    speaker = await gm.run("() => game.messages.find((message) => message.rolls.length).speaker")
    assert (speaker["token"], speaker["alias"]) == (id_of(table.ila), "Ila")

    await table.move("spend", table.ila, effect="upgrade-foe")
    await gm.roll(table.korr, "Athletics", {"success": 1})
    await answer(gm, "lacks 1 Setback and 1 upgrade of Difficulty", "Roll the missing dice")
    faces = (await table.moves_stand(OPENING + 4))["roll"]["faces"]
    assert {die: len(each) for die, each in faces.items()} == {
        "ability": 2,
        "difficulty": 1,
        "challenge": 1,
        "setback": 1,
    }

    await anna.roll(table.ila, "Coercion", {"success": 5})
    await answer(anna, "The roll by Ila lacks 1 Setback.", "Roll again")
    await expect(anna.panel).not_to_contain_text("lacks")
    await anna.roll(table.ila, "Coercion", {"success": 2})
    await answer(anna, "The roll by Ila lacks 1 Setback.", "Accept it as it is")
    await table.waits_for(table.korr)
    assert table.fighter(table.korr)["challenge_points"] == 3


async def test_a_genesys_prompt_has_the_actors_effects_and_the_duels_pool(evening):
    blessed = {
        "_id": "blessed000000000",
        "statuses": [],
        "changes": [{"key": "genesys.pool.check.self.", "value": "B"}],
    }
    table = await challenge(evening, "genesys", genesys_actor("Ila") | {"effects": [blessed]})
    await table.anna.run("() => { CONFIG.genesys.settings.autoApplyPoolModifications = true; }")
    await table.move("adjust", table.ila, set={"next_check": {"upgrade": 1}})
    await expect(table.anna.panel).to_contain_text("pgrade")
    await table.anna.button("check", table.ila).click()
    await expect(dialog(table.anna)).to_have_text(["1dp+1da+2di+1dbRoll"])
    await press(table.anna, "Roll")
    faces = (await table.moves_stand(OPENING + 2))["roll"]["faces"]
    assert {die: len(each) for die, each in faces.items()} == {
        "proficiency": 1,
        "ability": 1,
        "boost": 1,
        "difficulty": 2,
    }


@in_both_systems
async def test_stray_edited_and_deleted_rolls(evening, system):
    table = await challenge(evening, system)
    gm, anna = table.gm, table.anna
    await table.has_heard(await anna.run("standinSystem.rollInChat", table.ila, "1d100"))
    early = await gm.roll(table.korr, "Brawl", {"success": 4})
    await answer(gm, "Korr rolled Brawl out of turn.", "Ignore it")
    assert len(table.bridge.duel().standing) - 1 == OPENING

    rolled = await anna.roll(table.ila, "Brawl", {"success": 2})
    await table.waits_for(table.korr)
    edit = """(id, from) => {
        const {rolls, content} = game.messages.get(from).toObject();
        return game.messages.get(id).update({rolls, content});
    }"""
    await gm.run(edit, rolled, early)
    await answer(gm, "A roll by Ila was changed to", "Rewind and use the new roll")
    await until(lambda: table.fighter(table.korr)["challenge_points"] == 4)
    await gm.run("(id) => game.messages.get(id).delete()", rolled)
    await answer(gm, "A roll by Ila was deleted.", "Rewind")
    await table.waits_for(table.ila)
    assert table.fighter(table.korr)["challenge_points"] == 0


@in_both_systems
@pytest.mark.parametrize("write_back", ["auto", "confirm"])
async def test_an_undo_keeps_what_was_changed_by_hand(evening, system, write_back):
    actor = ACTORS[system]
    table = await evening(system, actor("Ila"), actor("Korr", type="nemesis", wounds=2), owner=None)
    gm = table.gm
    await gm.run("(how) => game.settings.set('duel-bridge', 'writeBack', how)", write_back)
    await table.begin("challenge")
    await table.move("challenge", table.korr)
    await table.move("accept", table.ila)
    await gm.roll(table.ila, "Cool", {"success": 2}, pool={"difficulty": 0})
    await gm.roll(table.korr, "Cool", {"success": 1}, pool={"difficulty": 0})
    await table.waits_for(table.ila)
    await table.move("check", table.ila, skill="Brawl", roll={"success": 12}, d100=83)
    injured = "([uuid, is]) => Boolean(fromUuidSync(uuid).actor.items.getName('Winded')) === is"
    if write_back == "confirm":
        await expect(gm.panel).to_contain_text("Write this to the sheets?")
        await table.sheet_shows(table.korr, WOUNDS[system], 2)
        await answer(gm, "Korr: +9 wounds, +12 strain, Winded.", "Write it")
    await table.sheet_shows(table.korr, WOUNDS[system], 11)
    await gm.until(injured, [table.korr, True])

    await table.change_by_hand(table.korr, WOUNDS[system], 14)
    await gm.reload()
    await gm.light_is("on")
    await table.move("undo")
    if write_back == "confirm":
        await answer(gm, "an injury taken back", "Write it")
    await table.sheet_shows(table.korr, WOUNDS[system], 5)
    await gm.until(injured, [table.korr, False])


@in_both_systems
async def test_each_of_two_unlinked_twins_speaks_for_itself(evening, system):
    guard = ACTORS[system]("Guard", type="nemesis")
    table = await evening(system, guard, guard, owner=None)
    gm, left, right = table.gm, table.ila, table.korr
    await table.begin("challenge")
    await table.move("challenge", left)
    await table.move("accept", right)
    await gm.roll(right, "Cool", {"success": 1}, pool={"difficulty": 0})
    await table.waits_for(left)
    await table.move("undo")

    await table.waits_for(left, right)
    for count, token in enumerate((left, right), 1):
        await gm.button("initiative", token).click()
        await expect(dialog(gm)).to_have_count(count)
    await dialog(gm).first.get_by_role("button", name="Roll").click()
    await table.waits_for(right)


async def test_the_roll_button_keeps_what_talents_and_the_weapon_add(evening):
    ila = ffg_actor("Ila", weapon=ffg_weapon("Rapier", qualities={"Accurate Quality": 1}))
    ila["system"]["skills"]["Melee"] |= {"boost": 1, "upgrades": 1}
    table = await challenge(evening, "starwarsffg", ila)
    await table.move("adjust", table.ila, set={"disoriented": True})
    await table.anna.until("(uuid) => fromUuidSync(uuid).actor.statuses.has('starwarsffg-disoriented')", table.ila)
    await table.anna.button("check", table.ila).click()
    await expect(dialog(table.anna)).to_contain_text("Rolling Melee: 1dp+1da+2di+2db+1ds")
    await press(table.anna, "Roll")
    await table.waits_for(table.korr)
