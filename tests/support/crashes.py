"""Plays duels through a bridge that keeps being killed, over a line that cuts, repeats and delays messages."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from types import SimpleNamespace

from websockets.exceptions import WebSocketException

from bridge.simulate import runs, script_of
from bridge.table.pairing_codes import new_code
from bridge.table.store import Store
from tests.foundry.systems.actors import ffg_actor, token_of
from tests.support.bridge import Whole
from tests.support.cli import serving
from tests.support.discord import discord_server
from tests.support.duels import DUST_AND_STEEL, unplayed
from tests.support.nights import configure, eventually
from tests.support.sockets import wire


def _plan(seed):
    """An endless run of requests: duels in Foundry, so that sheets are written, and each one a night of its own."""
    for number, duel in enumerate(runs(unplayed(DUST_AND_STEEL), 10**6, seed)):
        script = script_of(duel)
        tokens = [
            token_of(ffg_actor(sheet["id"]), uuid=f"{number}.{sheet['id']}", sheet=sheet).model_dump()
            for sheet in script["duelists"]
        ]
        setup = {key: script[key] for key in ("rules", "arena", "options", "seed")}
        yield {
            "type": "start-from-tokens",
            "setup": setup,
            "system": "starwarsffg",
            "scene": "s",
            "tokens": tokens,
            "time": 0,
        }
        yield from ({"type": "move", "move": move} for move in script["moves"])
        yield {"type": "end-night"}


@dataclass
class Game:
    """The module's side: an outbox, and sheets that take an effect only once for each id."""

    plan: object
    random: Random
    sent: list = field(default_factory=list)
    acknowledged: set = field(default_factory=set)
    stamps: set = field(default_factory=set)
    sheets: Counter = field(default_factory=Counter)
    cuts: int = 0
    repeats: int = 0

    def outbox(self):
        return [request for request in self.sent if request["id"] not in self.acknowledged]

    async def hear(self, line):
        message = json.loads(await line.socket.recv())
        assert message["type"] != "refused", message
        if message["type"] == "ack":
            self.acknowledged.add(message["id"])
        elif message["type"] == "effect":
            if message["id"] not in self.stamps and message["do"]["kind"] == "sheet":
                self.stamps.add(message["id"])
                for addition in message["do"]["change"]["add"]:
                    self.sheets[message["do"]["token"], addition["path"].split(".")[2]] += addition["by"]
                self.sheets[message["do"]["token"], "crits"] += len(message["do"]["change"]["create_items"])
            await line.send(type="effect-done", id=f"done-{message['id']}", effect=message["id"])

    async def drain(self, line):
        while self.outbox():
            await self.hear(line)

    async def play(self, url, code):
        """Until the bridge dies."""
        with suppress(OSError, EOFError, WebSocketException):
            while True:
                async with wire(url, code, "foundry") as line:
                    for request in self.outbox():
                        await line.send(**request)
                    await self._misbehave(line)
                    self.cuts += 1
                    line.socket.transport.abort()

    async def _misbehave(self, line):
        while (luck := self.random.random()) > 0.04:
            if luck < 0.2 and self.sent:
                self.repeats += 1
                await line.send(**self.random.choice(self.sent[-20:]))
            elif luck < 0.3:
                await asyncio.sleep(self.random.uniform(0, 0.01))
            elif luck < 0.6:
                await self.drain(line)
            else:
                self.sent.append({**next(self.plan), "id": f"request-{len(self.sent)}"})
                await line.send(**self.sent[-1])

    async def finish(self, url, code):
        async with wire(url, code, "foundry") as line:
            # The duel is played out, so that sheets are written however early the kills came.
            while not self.sent or self.sent[-1]["type"] != "end-night":
                self.sent.append({**next(self.plan), "id": f"request-{len(self.sent)}"})
            self.sent.append({"type": "end-night", "id": "the last"})
            for request in self.outbox():
                await line.send(**request)
            await self.drain(line)


async def play_through_crashes(data, kills, seed):
    """Raises AssertionError if anything is lost or doubled. Gives the game, and what Discord was sent."""
    random = Random(seed)
    game = Game(_plan(seed), random)
    with Store(data) as store:
        table = store.ensure_table("main").id
        code = new_code(store, table)
    async with discord_server() as discord:
        configure(SimpleNamespace(data=data), discord="auto", discord_webhook=discord.url)
        # On a busy machine, a bridge may be killed that often before the line has been cut once.
        while (kills := kills - 1) >= 0 or not (game.cuts and game.repeats):
            with serving(data) as (process, url, _):
                # Most runs are short, and some last long enough to be killed while publishing.
                asyncio.get_running_loop().call_later(0.02 + 2 * random.random() ** 3, process.kill)
                await game.play(url, code)
                process.wait()
            with Store(data) as store:
                stored = {record.request for record in store.records(table)}
            assert {request["id"] for request in game.sent} & game.acknowledged <= stored
        with serving(data) as (_, url, _):
            await game.finish(url, code)
            await eventually(lambda: discord.messages)
    with Store(data) as store:
        store.check()
        _check(game, Whole(store, table).table_duels())
    posts = list(discord.messages.values())
    stories = [post for post in posts if len(post) > 300]
    assert len(set(stories)) == len(stories)
    return game, posts


def _check(game, table_duels):
    moves = [entry.move for table_duel in table_duels for entry in table_duel.duel.entries[1:]]
    assert moves == [request["move"] for request in game.sent if request["type"] == "move"]
    due = Counter(
        {
            (piece.uuid, counter): table_duel.duel.state.fighters[who][counter]
            for table_duel in table_duels
            for who, piece in table_duel.board.pieces.items()
            for counter in ("wounds", "strain", "crits")
        }
    )
    assert game.sheets == due
