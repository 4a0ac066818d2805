"""What the GM does on one night, at 150 nights and 60,000 messages, beside the same at 15 nights.

Each figure is the processor time of the server's own process, averaged over several tries. The two servers take turns,
and play the same new nights. Both tables have a Cast, and an exported campaign that edits must reach.
"""

import asyncio
import json
import os
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import psutil

from bridge.client import connect
from bridge.table.store import Record, Store
from bridge.table.table import now
from tests.foundry.campaign import WEEK, nights_of_chat
from tests.support import cli
from tests.support.pages import Visitor

SIZES, A_NIGHT, TRIES, VIEWS = (15, 150), 400, 5, 50
TARGETS = {"End night": 2, "An edit": 2, "Previously": 2, "The last night's recap": 2, "`recap TABLE`": 2}
TARGETS |= {"The Campaign page": 3, "The Cast page": 3}
CAST = {"pronouns": {"Osk": "he"}, "hide": ["Ysolde"]}


def nights(count, end, gap, prefix):
    """Of 400 messages each, the last of them just before `end`."""
    chat = chain.from_iterable(nights_of_chat())
    for night in range(count):
        began, step = end - (count - night) * gap, min(gap // 2, 10**7) // A_NIGHT
        yield [
            {**it, "_id": f"{prefix}{night}-{place}", "timestamp": began + place * step, "_stats": {}}
            for place, it in enumerate(islice(chat, A_NIGHT))
        ]


def fill(data, count):
    with Store(data) as store:
        table = store.first_table().id
        store.append(table, [Record(0, "fact", "cast", json.dumps(CAST))])
        for night in nights(count, now() - 2 * WEEK, WEEK, "old"):
            end = night[-1]["timestamp"]
            records = [Record(it["timestamp"], "chat", it["_id"], json.dumps(it)) for it in night]
            store.append(table, [*records, Record(end, "night-ended", "", json.dumps({"time": end}))])


class Server:
    def __init__(self, data, process, client, gm):
        self.data, self.process, self.client, self.gm = data, psutil.Process(process.pid), client, gm
        self.spent, self.memory = Counter(), 0

    def worked(self):
        return sum(self.process.cpu_times()[:2])

    async def until(self, is_done):
        """And then until it has stopped working."""
        before = None
        async with asyncio.timeout(60):
            while not is_done() or before != self.worked():
                before, self.memory = self.worked(), max(self.memory, self.process.memory_info().rss)
                await asyncio.sleep(0.15)

    def files(self):
        return sorted((self.data / "recaps" / "main").glob("*.md"), key=lambda path: path.stat().st_mtime)

    @asynccontextmanager
    async def timing(self, what, is_done=lambda: True, times=1):
        began = self.worked()
        yield
        await self.until(is_done)
        self.spent[what] += (self.worked() - began) / times / TRIES

    async def play(self, chat, number):
        count = len(self.files())
        for document in chat:
            await self.client.request("chat", message={**document, "timestamp": now()})
        async with self.timing("End night", lambda: len(self.files()) > count):
            await self.client.request("end-night")
        night = (await self.gm.get("campaign")).css_first(".nights .title").attributes["href"]
        paragraph, words = (await self.gm.get(night)).css_first(".passage").id, f"Take {number}."
        await self.gm.post("export")
        async with self.timing("An edit", lambda: words in self.files()[-1].read_text(encoding="utf-8")):
            await self.gm.post(f"{night}/edit", paragraph=paragraph, action="rewrite", text=words)
        for what, ask in {
            "Previously": lambda: self.client.request("previously"),
            "The last night's recap": lambda: self.client.request("recap"),
            "The Campaign page": lambda: self.gm.get("campaign"),
            "The Cast page": lambda: self.gm.get("cast"),
        }.items():
            async with self.timing(what, times=VIEWS):
                for _ in range(VIEWS):
                    await ask()
        began = sum(os.times()[2:4])
        cli.output("recap", "main", "--data", self.data, apart=True)
        self.spent["`recap TABLE`"] += (sum(os.times()[2:4]) - began) / TRIES


async def measure(folder):
    async with AsyncExitStack() as stack:
        servers = []
        for size in SIZES:
            fill(data := folder / str(size), size)
            process, url, code = stack.enter_context(cli.serving(data))
            client, session = connect(url, code), aiohttp.ClientSession(url)
            server = Server(data, process, *[await stack.enter_async_context(each) for each in (client, session)])
            server.gm = Visitor(server.gm)
            await server.until(lambda server=server, size=size: len(list(server.data.glob("recaps/*/*.md"))) == size)
            servers.append(server)
        for number, chat in enumerate(nights(TRIES, now(), WEEK, "new")):
            for server in servers:
                await server.play(chat, number)
    small, large = servers
    for what, target in TARGETS.items():
        few, many = small.spent[what], large.spent[what]
        print(f"{what}: {many / few:.2f} times (target: {target}), {many * 1000:.0f} ms against {few * 1000:.0f}")
    print(f"The server's memory: {large.memory / 1e6:.0f} MB at most (target: 200), against {small.memory / 1e6:.0f}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch)))
