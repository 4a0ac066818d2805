# ruff: noqa: E402
import gc
import os
import sys
from collections import defaultdict
from hashlib import sha256
from itertools import count
from math import ceil

# Containers often set this, and then every run, and every command that a test runs, compiles the whole bridge again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# Tests can spare the memory, and so need not collect garbage as often.
gc.set_threshold(50_000, 20, 20)

import pytest
from hypothesis import HealthCheck, settings

from bridge.cli import saving
from bridge.server import odds
from bridge.table import store
from tests.foundry.chatter import GHOUL, HEROES, OGRE, OTHER_GHOUL, Chatter
from tests.support.bridge import Bridge

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Waiting for the disk matters only in a power cut. A bridge in a process of its own still does.
assert store.SYNCHRONOUS == "FULL"
store.SYNCHRONOUS = "OFF"
# The odds' process starts only for a test that asks, and is not then starved by the other tests.
odds.WARM_UP_SECONDS, odds.NICENESS = 3600, 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    sweeps = defaultdict(list)
    for item in items:
        if item.get_closest_marker("sweep"):
            sweeps[item.path, item.originalname].append(item)
        if "launch_chromium" in item.fixturenames and not item.get_closest_marker("quick"):
            item.add_marker("slow")
    for cases in sweeps.values():
        # Shuffled, always alike, so that sweeps over the same cases don't all leave out the same ones.
        cases.sort(key=lambda case: sha256(case.name.encode()).digest())
        for case in cases[ceil(len(cases) / 4) :]:
            case.add_marker("slow")


def pytest_collection_finish():
    """Spares the garbage collector from sweeping every imported module and collected test, again and again."""
    gc.freeze()


@pytest.fixture
def bridge(tmp_path):
    """A real bridge on a free loopback port, with a table called `main`."""
    running = Bridge(tmp_path / "data")
    running.start()
    yield running
    running.stop()


@pytest.fixture(scope="session")
def _unused_folders(tmp_path_factory):
    """Names alone, since few tests need the folder made."""
    root = tmp_path_factory.mktemp("default-data")
    return (root / str(number) for number in count())


@pytest.fixture(autouse=True)
def _own_data_folder(_unused_folders, monkeypatch):
    """Keeps every test away from the real data folder of whoever runs it."""
    monkeypatch.setenv("DUEL_BRIDGE_DATA", str(next(_unused_folders)))
    monkeypatch.setattr(saving, "WRITTEN", next(_unused_folders))


@pytest.fixture
def chat():
    """A fight that has just begun."""
    chat = Chatter()
    chat.initiative(*HEROES, OGRE, GHOUL, OTHER_GHOUL)
    return chat
