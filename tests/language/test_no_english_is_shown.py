"""A user whose language has no Latin letter meets none of our English, on any page or in any message."""

import re

import aiohttp
import pytest

from bridge import translatable
from bridge.protocol import VERSION
from bridge.server.pages import visit
from tests.foundry.systems.actors import ffg_actor, token_of
from tests.language.test_interface import MockCatalogue
from tests.support.nights import configure, play_duel, question
from tests.support.old_chat import finished, text_export, upload
from tests.support.pages import Visitor, foundry_data
from tests.support.sockets import wire
from tests.table.live.game import Game
from tests.table.live.test_reminders import creature

__all__ = ["foundry_data"]
pytestmark = pytest.mark.slow

# The story follows the table's language, and the rest are names, paths and what was typed.
NOT_OURS = (
    "script, style, code, .prose:not(.drop *), article h1, article h2, article table, .subtitle, textarea, .moments, "
    ".nights .title, .nights .hint, .nights p a, .records tbody, .cast strong, #language, .tables a, "
    ".tables strong, .unread li"
)
NAMES = r"Duel Bridge|Foundry|^Deutsch$|^English$|/\S+|\S+\.(txt|zip)|'\w+'|Ila|Korr|\bmain\b|\dd\d"
SAID = {"label", "text", "message", "hint", "effect", "told", "words", "blurb"}


@pytest.fixture
def mock_language(monkeypatch):
    """It stands in for German, and has Russian's dates and lists."""
    english, mock = translatable.catalogue_of("en"), MockCatalogue()
    for module in (translatable, visit):
        monkeypatch.setattr(module, "catalogue_of", lambda code: mock if code == "de" else english)
    monkeypatch.setattr(translatable, "_locale", lambda code: "ru" if code == "de" else "en_GB")
    visit._jinja.cache_clear()
    yield
    visit._jinja.cache_clear()


def english_in(texts, own=()):
    names = "|".join([*map(re.escape, sorted(filter(None, own), key=len, reverse=True)), NAMES])
    return {" ".join(text.split()) for text in texts if re.search("[A-Za-z]{2}", re.sub(names, "", text))}


def words_of(page):
    assert page.css_first("html").attributes["lang"] == "de"
    for node in reversed(page.css(NOT_OURS)):
        node.remove()
    for node in page.root.traverse(include_text=True):
        if node.tag == "-text":
            yield node.text()
        else:
            shown = ("title", "placeholder", "aria-label", "data-hint", "data-copied", "data-sending")
            yield from filter(None, map(node.attributes.get, shown))


async def test_the_gms_pages(bridge, foundry_data, mock_language):
    configure(bridge, files="ask")
    async with aiohttp.ClientSession(bridge.url, headers={"Accept-Language": "fr, de-AT;q=0.9"}) as session:
        gm = Visitor(session)
        pages = [await gm.get(path) for path in ("", "campaign", "cast", "import", "settings", "nights")]
        async with bridge.client(kind="foundry") as client:
            await play_duel(client)
            await client.request("end-night")
            await question(bridge, "Send the recap")
            pages += [await gm.get(""), await gm.get("cast"), await gm.get("nights"), await gm.get("campaign")]
        night = pages[-1].css_first(".nights .title").attributes["href"]
        duel = bridge.duel()
        pages += [await gm.get(night + more) for more in ("", "?edition=gm", "?move=in-short", "/debrief", "/split")]
        own = [it.name for it in duel.setup.characters]
        own += [it.text() for page in pages for it in page.css("article h1, .nights .title, .cast strong")]
        own += [pages[9].css_first("h1").text(), *(it.text() for it in pages[9].css(".card p > a"))]
        own += [it.next.text() for it in pages[9].css(".nights p > a")]
        problems = [await upload(gm, {"notes.txt": b"?"}), await upload(gm, {"salt.zip": b"PK\3\4"})]
        pages.append(await finished(gm))
        await upload(gm, {"log.txt": text_export(14, 21).encode()})
        pages.append(await finished(gm))
        pages.append(await gm.get(pages[-1].css_first("#to-approve a").attributes["href"]))
        own.append(pages[-1].css_first("article h1").text())
        pages += [
            await gm.get("nights/1", 400),
            await gm.get("", 403, headers={"Via": "proxy"}),
            await gm.post("settings", 400, quiet_minutes="999"),
            await gm.post("settings", 400, discord_webhook="?"),
            await gm.post("install", folder="/nowhere"),
            await gm.post("previously"),
            await gm.post("export", form="site"),
            await gm.post(f"{night}/edit", 400, paragraph="title", action="rewrite", text=""),
            await gm.post("revoke"),
        ]
    assert sum(len(page.css(".banner")) for page in pages) > 10
    left = english_in([*filter(None, problems), *(text for page in pages for text in words_of(page))], own)
    assert not left, "\n".join(sorted(left))


def said_in(value, name=""):
    if isinstance(value, dict):
        for key, each in value.items():
            if key not in ("gm", "story", "move", "palette"):
                yield from said_in(each, "label" if name == "labels" else key)
    elif isinstance(value, list):
        yield from (text for each in value for text in said_in(each, name))
    elif isinstance(value, str) and name in SAID:
        yield value


async def test_forms_shifts_questions_and_refusals(bridge, mock_language):
    async with wire(bridge.url) as line, bridge.client(kind="foundry") as client:
        await line.send(type="hello", protocol=VERSION, code=bridge.code, client="page", language="de")
        heard = [(await line.until("welcome"))["catalogue"]["rule_sets"]]
        game, harm = Game(client), {"dice": "2d6", "type": "fire"}
        for system in ("dnd5e", "pf2e", "starwarsffg", "l5r5e", "pbta", "unknown"):
            await game.ask("roster", roster={"system": system})
            parts = {"harm": harm, "range": "short", "lasts": 2, "modifiers": {"setback": 1, "skills": ["Athletics"]}}
            shift = {"title": "Ila", "words": ["Ila"], **parts}
            heard.append(await line.ask(type="preview-shift", id=system, shift=shift))
            assert heard[-1]["type"] == "ack", heard[-1]
        await game.challenge(foe=token_of(ffg_actor("Korr", type="nemesis"), initiative=1), write_back="confirm")
        await game.roll("korr", "Melee")
        await game.roll("ila", "Charm")
        await game.move("adjust", "korr", set={"wounds": 3})
        sheets = [{"name": "Ila", "soak": -1}, {"name": "Korr"}]
        refused = [
            {"type": "answer", "question": "?", "answer": "?"},
            {"type": "start", "setup": {"rules": "challenge", "duelists": sheets}},
            {"type": "preview-shift", "shift": {"title": "Ila", "harm": {"dice": "?"}}},
            {"type": "apply-harm", "shift": "?", "victims": [creature("Ila", 5)]},
            {"type": "debrief", "night": "1"},
            {"type": "unheard-of"},
        ]
        heard += [await line.ask(id=f"r{number}", **each) for number, each in enumerate(refused)]
        assert {it["type"] for it in heard[-len(refused) :]} == {"refused"}
        view = [it["view"] for it in line.heard if it["type"] == "view"][-1]
    assert len(view["questions"]) >= 2
    left = english_in(said_in([heard, view]), ["Rapier"])
    assert not left, "\n".join(sorted(left))
