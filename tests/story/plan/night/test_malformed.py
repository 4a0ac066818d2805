"""Real shapes with random parts replaced by junk, and random bytes as stores. Nothing may raise but a BridgeError."""

import copy
import json
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bridge.errors import BridgeError
from bridge.foundry.documents import read_message
from bridge.foundry.worlds import open_chat
from bridge.publish.markdown import to_markdown
from bridge.table.nights import split_nights
from tests.foundry.chatter import GHOUL, HEROES, OGRE, OSK, ROSTER, TAMSIN, WREN, Chatter, d20
from tests.foundry.systems.rolls import ffg_message, genesys_message, l5r_message, pbta_message
from tests.foundry.worlds.on_disk import SALTMARSH, zipped
from tests.support.telling import tell_night

SEEDED = settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
ODD_TEXT = [
    "",
    " ",
    "(",
    "-",
    "of",
    "the",
    "1",
    "\ud83d",
    "\0",
    "<",
    "*",
    "**",
    '"',
    "A of",
    ", ",
    "a - ",
    "İ",
    "de de",
    "+1",
]
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12) | st.sampled_from(ODD_TEXT),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


def every_shape():
    chat = Chatter()
    chat.check(WREN, "prc", 20)
    chat.say(WREN, "*looks at the door for a while*")
    chat.initiative(*HEROES, OGRE, GHOUL)
    chat.card(TAMSIN, "Fireball", "spell", ("dex", 15))["flags"]["midi-qol"] = {"damageTotal": 9, "damageDetail": [{}]}
    chat.save(OGRE, "dex", 3)
    chat.attack(OSK, "Axe", 20, OGRE)
    chat.hit_card(OSK, "Axe", OGRE, "hit")
    chat.damage(OSK, "Axe", 9)
    chat.takes(OGRE, 9)
    chat.dead(OGRE)
    chat.death_save(WREN, 20)
    chat.pf2e_strike(GHOUL, "Claw", WREN, "success")
    chat.pf2e_damage(GHOUL, "Claw", 4)
    chat.pf2e_taken(WREN, 4, GHOUL, "Claw")
    chat.post(OSK, flags={"lancer": {"attackData": {"targets": [{"uuid": "Token.tOgre", "hit": True}]}}})
    chat.post(
        OSK, flags={"betterrolls5e": {"entries": [{"type": "multiroll", "entries": [{"roll": json.loads(d20(3))}]}]}}
    )
    chat.post(None, whisper=["u-gm"], flags={"midiqol": {"undoDamage": [{"tokenId": "tOgre", "oldHP": 3, "newHP": 0}]}})
    for document in (
        ffg_message("Melee", {"ability": [4]}, weapon={"type": "weapon", "name": "Knife"}),
        genesys_message("Melee", {"ability": [4]}, weapon="Club"),
        l5r_message("melee", "fire", {"ring": [5]}, {"ring": [5]}, difficulty=1),
        pbta_message([6, 5], 1, move="Defy Danger"),
    ):
        chat.post(OSK, **{key: document[key] for key in ("content", "flavor", "rolls") if key in document})
    loot = {"lootsheetnpc5e": {"loot": [{"data": {"name": "Lamp"}}]}}
    chat.post(
        OSK, '<div class="loot-item-card"><b class="action-message">Osk took items from Ogre</b></div>', flags=loot
    )
    chat.rest(*HEROES)
    chat.note("A note.")
    return [{**document, "rolls": [json.loads(roll) for roll in document["rolls"]]} for document in chat.documents]


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


DOCUMENTS = every_shape()
PLACES = list(places(DOCUMENTS))


def tell_all(messages):
    for night in split_nights(messages):
        for audience in ("players", "gm"):
            assert to_markdown(tell_night(night, ROSTER, audience=audience)).encode().startswith(b"# ")


@pytest.mark.slow
@SEEDED
@given(st.randoms(use_true_random=False), st.lists(JUNK, min_size=1, max_size=4))
def test_a_night_is_told_whatever_is_wrong_with_its_messages(dice, junk):
    documents = copy.deepcopy(DOCUMENTS)
    for *path, last in dice.sample(PLACES, 25):
        with suppress(LookupError, TypeError):
            holder = documents
            for key in path:
                holder = holder[key]
            holder[last] = copy.deepcopy(dice.choice(junk))
    tell_all(map(read_message, documents))


@pytest.mark.slow
@SEEDED
@given(st.lists(st.sampled_from(ODD_TEXT) | st.text(max_size=6), min_size=1, max_size=3).map(" ".join))
def test_any_name_can_be_told(name):
    text = json.dumps(DOCUMENTS)
    for old in ("Ogre", "Axe", "Fireball", "Wren Ashdown", "Lamp", "looks at"):
        text = text.replace(f'"{old}', f'"{json.dumps(name)[1:-1]}').replace(f">{old}<", f">{json.dumps(name)[1:-1]}<")
    tell_all(map(read_message, json.loads(text)))


@settings(SEEDED, max_examples=40)
@given(st.randoms(use_true_random=False), st.binary(min_size=1, max_size=8), st.booleans())
def test_a_damaged_world_is_read_or_refused_clearly(dice, noise, as_zip):
    with TemporaryDirectory() as scratch:
        world = Path(shutil.copytree(SALTMARSH, Path(scratch, "world")))
        source = zipped(world, Path(scratch, "world.zip")) if as_zip else world
        file = source if as_zip else dice.choice(sorted(world.glob("data/*/0*")))
        whole = file.read_bytes()
        cut = dice.randrange(len(whole))
        file.write_bytes(whole[:cut] + noise + whole[cut + len(noise) :])
        with suppress(BridgeError):
            tell_all(open_chat(source).messages)


PIECES = [
    b"[1/30/2024, 8:00:00 PM] Osk\n",
    b"[99/99/0, 99:99] \n",
    b"\n" + b"-" * 27 + b"\n",
    b"1d20 = 20 = 20\n",
    b"[" * 5000,
    b'{"_id":"a","timestamp":5,"content":"x"}\n',
    b'{"_id":1}\n',
]


@SEEDED
@given(st.sampled_from(["messages.db", "log.txt"]), st.lists(st.binary(max_size=20) | st.sampled_from(PIECES)))
def test_any_file_is_read_or_refused_clearly(name, parts):
    with TemporaryDirectory() as scratch, suppress(BridgeError):
        Path(scratch, name).write_bytes(b"".join(parts))
        tell_all(open_chat(Path(scratch, name)).messages)
