"""Pictures come through the GM's browser, of what players see and nothing else."""

from io import BytesIO

from PIL import Image

from bridge.table.album import Album
from tests.browser.foundry.duels import ffg_actor, two_fighters
from tests.browser.foundry.test_night import INITIATIVE, creature
from tests.browser.standin.driver import until
from tests.browser.standin.world import ANNA, HALL, World
from tests.support.pictures import painted

WHISPER = """(uuid) => ChatMessage.create(
    {content: "Psst.", whisper: [game.user.id], speaker: ChatMessage.getSpeaker({token: fromUuidSync(uuid)})})"""
ON_THE_CANVAS = """async (src) => {
    const sheet = new OffscreenCanvas(30, 20);
    sheet.getContext("2d").fillRect(0, 0, 30, 20);
    (await import("/standin/core/canvas.js")).textures.set(src, sheet.transferToImageBitmap());
}"""


async def test_what_players_see_is_sent_once_and_the_rest_is_never_read(open_world, bridge):
    world, sheet = World("dnd5e"), {"img": "worlds/w/sheet.png"}
    world.yard |= {"initialLevel": "b", "thumb": "worlds/w/thumb.png"}
    world.yard["levels"] = [{"_id": id, "background": {"src": f"worlds/w/{id}%20map.jpg?1"}} for id in "ab"]
    hall = world.documents["Scene"][1]
    hall |= {"background": {"src": "worlds/w/hall.png"}, "tokens": [{"_id": "Lich", "name": "Lich"}]}
    hall["tokens"][0]["texture"] = {"src": "worlds/w/lich.png"}

    def add(name, src=None, **token):
        return world.add(creature(name, "npc", 9) | sheet, texture={"src": src or f"assets/{name}.png"}, **token)

    wren = world.add(creature("Wren Ashdown", "character", 9) | {"img": "assets/Wren.png"}, ANNA, name="Wren")
    spy, mole = add("Spy"), add("Mole", "assets/x/../Mole.png")
    others = [
        add("Assassin", hidden=True),
        add("Ghost", alpha=0),
        add("Gone"),
        add("Torn"),
        add("Imp", "assets/i.webm"),
    ]
    hosted, far, ogre = add("Harpy"), add("Roc"), add("Ogre")
    foundry = await open_world(world)
    # An address that would answer, so that a fetch would show.
    for token in world.yard["tokens"]:
        if token["name"] in ("Harpy", "Roc"):
            token["texture"]["src"] = f"{foundry.url}/assets/{token['name']}.png"
    names = ("Wren", "Spy", "Mole", "Assassin", "Ghost", "Harpy", "Roc", "Ogre")
    foundry.server.files = {f"assets/{name}.png": painted(name, (400, 800)) for name in names} | {
        "assets/Torn.png": b"\x89PNG",
        "worlds/w/b map.jpg": painted("map", (2560, 1440), "JPEG"),
    }
    gm = await foundry.join_paired()
    await gm.run(ON_THE_CANVAS, f"{foundry.url}/assets/Harpy.png")

    def captions():
        return bridge.read(lambda history: Album(history).captions)

    await gm.run(WHISPER, spy)
    for token in (wren, mole, *others, hosted, far, f"Scene.{HALL}.Token.Lich", wren, ogre):
        await gm.run(INITIATIVE, token)
    await until(lambda: any(each.name == "Ogre" for each in captions()))

    assert {each.name: (each.kind, each.width, each.height) for each in captions()} == {
        **dict.fromkeys(("Wren", "Wren Ashdown", "Ogre"), ("portrait", 160, 320)),
        "Harpy": ("portrait", 30, 20),
        "The Yard": ("art", 1280, 720),
    }
    assert {each.name for each in captions() if each.seen} == {"Wren", "Wren Ashdown"}
    asked = ["assets/Wren.png", "worlds/w/b map.jpg", "assets/Gone.png", "assets/Torn.png", "assets/Ogre.png"]
    assert foundry.server.asked_for == asked
    stored = bridge.read(lambda history: Album(history).data(captions()[-1].file))
    sky = [Image.open(BytesIO(each)).getpixel((1, 1))[:3] for each in (stored, painted("Ogre"))]
    assert all(abs(one - other) < 8 for one, other in zip(*sky, strict=True))
    assert await gm.notifications.locator(".warn, .warning, .error").count() == 0

    check = """async () => (await import("/modules/duel-bridge/foundry/pictures.js")).pictureCheck().run()"""
    assert await gm.run(check) == "3 of 3 read"


async def test_a_duelist_and_a_players_target_need_no_chat_and_version_13_has_art_too(open_world, bridge):
    world, hero, foe = two_fighters("13.351", texture={"src": "assets/Korr.png"})
    world.yard["background"] = {"src": "assets/yard.png"}
    guard = world.add(ffg_actor("Guard", type="minion"), texture={"src": "assets/Guard.png"})
    foundry = await open_world(world)
    foundry.server.files = {f"assets/{name}.png": painted(name) for name in ("Korr", "Guard", "yard")}
    gm, anna = await foundry.join_paired(), await foundry.join(ANNA)
    await anna.run("standin.target", guard)
    await gm.start_duel([hero, foe])
    await gm.type_in_chat("Begin.")
    expected = {"Korr", "Guard", "The Yard"}
    await until(lambda: {each.name for each in bridge.read(lambda past: Album(past).captions)} == expected)
    assert {each.name for each in bridge.read(lambda past: Album(past).captions) if each.seen} == {"Korr", "Guard"}
