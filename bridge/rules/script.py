"""A duel written down: its set-up and its moves, with every fault traced to a line."""

from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError

from bridge.arenas import Arena, Arenas
from bridge.arenas.cut_sentences import check_commas
from bridge.errors import BridgeError, Refusal
from bridge.models import first_fault, tidy_key
from bridge.rules.duel import Duel
from bridge.rules.moves import MoveData
from bridge.rules.registry import rule_set
from bridge.rules.setup import Setup
from bridge.rules.stage_orders import BadStage, read_whole
from bridge.userfiles import YamlFile, read_yaml


@dataclass(frozen=True)
class Script:
    file: YamlFile
    setup: Setup
    arena: Arena | None
    moves: list[MoveData]

    def play(self, seed: int | None = None) -> Duel:
        """`seed` overrules the script's own, for the dice that it leaves out."""
        duel = Duel(rule_set(self.setup.rules), self.seeded(seed), self.arena)
        for index, move in enumerate(self.moves):
            try:
                duel.play(move)
            except Refusal as refusal:
                raise self.refused(index, refusal) from None
        return duel

    def seeded(self, seed: int | None) -> Setup:
        """A script with no seed still plays the same way each time, so that its later moves stay legal."""
        return self.setup.model_copy(update={"seed": (self.setup.seed or 0) if seed is None else seed})

    def refused(self, index: int, refusal: Refusal) -> BridgeError:
        return self.file.fault(("moves", index), f"move {index + 1} is refused: {refusal}")


def load_script(path: Path, arenas: Arenas | None = None) -> Script:
    return read_script(read_yaml(path), arenas)


def read_script(file: YamlFile, arenas: Arenas | None = None) -> Script:
    if not isinstance(file.data, dict):
        raise BridgeError(f"{file.name} is not a duel script. A script has the keys 'rules', 'duelists' and 'moves'.")
    check_commas(file, file.root)
    data = {tidy_key(key): value for key, value in file.data.items()}
    moves = data.pop("moves", None) or []
    if not isinstance(moves, list):
        raise file.fault(("moves",), "'moves' must be a list. Start each move's line with a dash.")
    try:
        rules = rule_set(data.get("rules"))
    except Refusal as refusal:
        raise file.fault(("rules",), str(refusal)) from None
    for key in data.keys() - rules.setup.model_fields.keys():
        if get_close_matches(key, ["moves"]):
            raise file.fault((key,), f"'{key}' is not known here. Did you mean 'moves'?")
    try:
        setup, arena = read_whole(rules, data, arenas or Arenas())
    except ValidationError as error:
        raise file.fault(*first_fault(error)) from None
    except Refusal as refusal:
        raise file.fault(refusal.place if isinstance(refusal, BadStage) else ("arena",), str(refusal)) from None
    return Script(file, setup, arena, moves)
