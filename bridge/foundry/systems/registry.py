"""The one place that names the game systems."""

from importlib import import_module

from bridge.foundry.deeds import Deed
from bridge.foundry.documents import Body
from bridge.foundry.systems import generic
from bridge.foundry.systems.game_system import GameSystem

SYSTEMS: list[GameSystem] = []


def register(module: str) -> None:
    """A later system is offered each message before an earlier one, as dnd5e also guesses from flavour alone."""
    SYSTEMS.insert(0, import_module(f"bridge.foundry.systems.{module}").SYSTEM)


def system_for(system_id: str) -> GameSystem:
    return next((system for system in SYSTEMS if system_id in (system.id, *system.forks)), GameSystem())


def read_chat(body: Body) -> list[Deed]:
    for system in SYSTEMS:
        if (deeds := system.read_chat(body)) is not None:
            return deeds
    return generic.read(body)


def common_skill(word: str) -> str:
    """Any system's words are tried, since an unknown system may share them."""
    tables = (*(system.same_skill for system in SYSTEMS), generic.SAME_SKILL)
    return next((table[word] for table in tables if word in table), word)


register("gurps")
register("coc7")
register("lancer")
register("dnd5e")
register("genesys")
register("starwarsffg")
register("pbta")
register("l5r5e")
register("pf1")
register("pf2e")
