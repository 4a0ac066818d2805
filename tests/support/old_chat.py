"""Invented old chat, and handing it to a bridge."""

import asyncio
import json

import aiohttp

from tests.foundry.chatter import ROSTER
from tests.foundry.worlds.on_disk import save_world


def write_world(folder, documents, roster=ROSTER, **more_stores):
    players = {user.id: 3 for user in roster.users if not user.is_gm}
    stores = {
        "messages": documents,
        "users": [{"_id": user.id, "name": user.name, "role": user.role} for user in roster.users],
        "actors": [
            {"_id": it.id, "name": it.name, "type": it.type, "ownership": players if it.player_owned else {}}
            for it in roster.actors
        ],
        "scenes": [{"_id": scene.id, "name": scene.name} for scene in roster.scenes],
        "settings": [],
    }
    return save_world(folder, {"title": "Salt", "system": roster.system}, stores | more_stores)


def text_export(*days, entries=40):
    """Of games in March 2024."""
    lines = (
        f"[2024-03-{day:02} 20:{minute:02}:00] {'Wren' if minute % 2 else 'Osk'}\n1d20 + 1 = 17 + 1 = 18"
        for day in days
        for minute in range(entries)
    )
    return f"\n{'-' * 27}\n".join(lines)


async def upload(gm, dropped):
    """Gives the problem, if there is one."""
    form = aiohttp.FormData()
    for name, data in dropped.items():
        form.add_field("file", data, filename=name)
    async with gm.session.post("/tables/1/import", data=form) as response:
        return (await response.json()).get("problem")


async def finished(gm):
    """Gives the page on which the GM lands."""
    while (progress := json.loads(await gm.fetch("import/progress")))["stage"]:
        await asyncio.sleep(0.03)
    return await gm.get(progress["next"])


async def drop_world(gm, folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    await upload(gm, {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in files})
    return await finished(gm)
