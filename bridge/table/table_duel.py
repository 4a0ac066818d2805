"""A duel at a table: the refereed duel, its ties to Foundry, and how both are written to the log and read back."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from bridge.arenas import Arena, Shift
from bridge.foundry.systems import GameSystem, system_for
from bridge.protocol.requests import WriteBack
from bridge.protocol.views import ShiftView
from bridge.rules.duel import Duel, Entry
from bridge.rules.events import Ended
from bridge.rules.prompts import Prompt
from bridge.rules.registry import rule_set
from bridge.rules.setup import told_apart
from bridge.rules.state import Surroundings
from bridge.table.store import Record

KINDS = ("duel", "move", "token", "written", "reposted", "told", "shown", "put-away", "regions", "scene-changed")
"""The records whose subject is a duel's id."""
_LINES_SHOWN = 4


class Piece(BaseModel):
    """What is kept of a character's token."""

    uuid: str
    actor_id: str | None = None
    linked: bool = False
    portrait: str | None = None
    owners: list[str] = []
    notes: dict[str, Any] = {}

    @property
    def scene(self) -> str | None:
        match self.uuid.split("."):
            case ["Scene", scene, "Token", _]:
                return scene
        return None

    @property
    def token_id(self) -> str:
        return self.uuid.rpartition(".")[2]

    @property
    def lasting_actor(self) -> str | None:
        """Its actor, if another token of that actor would be the same character. Another guard would not."""
        return self.actor_id if self.linked or self.owners else None


class Board(BaseModel):
    """Where in Foundry a duel is being fought."""

    system: str
    scene: str
    write_back: WriteBack
    pieces: dict[str, Piece]
    hidden: bool = False
    """Players cannot see the scene, so they are told nothing of the duel."""
    in_view: list[str] = []
    """The scenes that they could see as it began."""


class SourceMessage(BaseModel):
    """The chat message that a move came from."""

    message: str
    roll: dict[str, Any]
    fingerprint: str | None = None
    applied: dict[str, int] = {}


class Written(BaseModel):
    """All that a duel has put on one character's sheet so far."""

    counters: dict[str, int] = {}
    conditions: dict[str, bool] = {}
    injuries: list[str] = []


class Line(BaseModel):
    """The narration of the moves from `first` to `last`."""

    first: int
    last: int
    text: str | None
    """None once it is taken back."""
    effect: str | None = None
    """That which posted it to chat."""


@dataclass
class TableDuel:
    id: str
    duel: Duel
    board: Board | None
    start: int
    times: list[int]
    """Of each entry."""
    rehearsal: bool = False
    """It has no board, and stays hidden."""
    sources: dict[int, SourceMessage] = field(default_factory=dict)
    """By move number."""
    messages: set[str] = field(default_factory=set)
    written: dict[str, Written] = field(default_factory=dict)
    put_away: bool = False
    told: dict[int, Line] = field(default_factory=dict)
    """By the last move that each covers."""
    told_to: int = 0
    settled_to: int = 0
    """The last move after which no roll was waiting for its answer."""
    inside: dict[str, list[str]] = field(default_factory=dict)
    """Who stands in each Region of its scene."""
    offers: tuple[object, list[ShiftView]] | None = None
    """The shifts that the GM was last offered, after all that their words depend on."""
    _prompts: tuple[int, list[Prompt]] | None = None

    @property
    def last(self) -> int:
        return self.times[-1]

    @property
    def position(self) -> int:
        """Rises with every move, an undo included."""
        return len(self.duel.entries)

    @property
    def ended_at(self) -> int | None:
        if self.duel.state.ending is None:
            return None
        endings = (entry for entry in self.duel.standing if any(isinstance(event, Ended) for event in entry.events))
        return self.times[next(endings).number]

    @property
    def hidden(self) -> bool:
        return self.rehearsal or (self.board is not None and self.board.hidden)

    @property
    def system(self) -> GameSystem:
        return system_for(self.board.system if self.board else "")

    def owners(self, who: str) -> list[str]:
        return self.board.pieces[who].owners if self.board and who in self.board.pieces else []

    def name(self, who: str, *, for_gm: bool = False) -> str:
        """Players' numbers leave hidden tokens out, or "Guard 2" would give away that the stranger is a guard."""
        sheets = self.duel.setup.characters
        if not for_gm:
            lurking = self.duel.lurking() - {who}
            sheets = [sheet.masked() for sheet in sheets if sheet.id not in lurking]
        return told_apart(sheets)[who]

    def prompts(self) -> list[Prompt]:
        if self._prompts is None or self._prompts[0] != len(self.duel.entries):
            self._prompts = len(self.duel.entries), self.duel.prompts()
        return self._prompts[1]

    def forget_prompts(self) -> None:
        self._prompts = None

    def surround(self, shifts: Iterable[Shift]) -> None:
        self.duel.surround(Surroundings(tuple(shifts), self.inside))
        self.forget_prompts()

    def go_to(self, scene: str) -> None:
        if self.board:
            self.board.scene, self.inside = scene, {}
            for piece in self.board.pieces.values():
                piece.uuid = f"Scene.{scene}.Token.{piece.token_id}"

    def story(self) -> list[str]:
        return [line.text for line in self.told.values() if line.text][-_LINES_SHOWN:]

    def note_told(self, line: Line) -> None:
        if line.text:
            self.told[line.last], self.told_to = line, max(self.told_to, line.last)
        else:
            del self.told[line.last]
            self.told_to = line.first - 1

    def came_from(self, number: int, source: SourceMessage) -> None:
        self.sources[number] = source
        self.messages.add(source.message)

    def change_token(self, who: str, *, hidden: bool, owners: list[str], uuid: str | None) -> None:
        """A token that players have seen stays known, even if the GM hides it again."""
        if self.board:
            piece = self.board.pieces[who]
            if uuid not in (None, piece.uuid) and not piece.linked:
                # A new token that is not linked has a fresh sheet of its own.
                self.written.pop(who, None)
            piece.owners, piece.uuid = owners, uuid or piece.uuid
        setup = self.duel.setup
        if not hidden and self.duel.state.fighters[who].sheet.hidden:
            revealed = {
                group: [c.model_copy(update={"hidden": False}) if c.id == who else c for c in getattr(setup, group)]
                for group in ("duelists", "others")
            }
            around = self.duel.state.around
            setup = setup.model_copy(update=revealed)
            self.duel = Duel(self.duel.rules, setup, self.duel.first_arena, self.duel.entries)
            self.duel.surround(around)
            self.forget_prompts()


def opening_body(duel: Duel, board: Board | None, *, rehearsal: bool = False) -> str:
    """The arena and the stages go in whole, so that editing a file or a plan never changes an old duel."""
    setup = duel.setup.model_dump(mode="json", exclude_none=True)
    arena = duel.first_arena and duel.first_arena.model_dump(mode="json", exclude_none=True)
    return to_json({"setup": setup, "arena": arena, "board": board, "rehearsal": rehearsal}).decode()


def move_body(entry: Entry, source: SourceMessage | None = None) -> str:
    body = {
        "move": entry.move,
        "events": entry.events,
        "undoes": entry.undoes,
        "rolled": entry.rolled,
        "source": source,
    }
    return to_json(body).decode()


def read_table_duel(records: Iterable[Record]) -> TableDuel:
    """From all the records of one duel, in order."""
    first, *rest = records
    opening, bodies = json.loads(first.body), [(record, json.loads(record.body)) for record in rest]
    rules = rule_set(opening["setup"]["rules"])
    moves = [(record, body) for record, body in bodies if record.kind == "move"]
    entries = [
        Entry(number, body["move"], rules.event_list.validate_python(body["events"]), body["undoes"], body["rolled"])
        for number, (_, body) in enumerate(moves)
    ]
    arena = opening["arena"] and Arena.model_validate(opening["arena"])
    duel = Duel(rules, rules.setup.model_validate(opening["setup"]), arena, entries)
    board = opening["board"] and Board(**opening["board"])
    table_duel = TableDuel(first.subject, duel, board, first.at, [record.at for record, _ in moves])
    table_duel.rehearsal = opening.get("rehearsal", False)
    # With no line stored, nobody was listening, and what is past is not told now.
    table_duel.told_to = 0 if any(record.kind == "told" for record in rest) else len(entries) - 1
    table_duel.settled_to = 0 if rules.mid_exchange(duel.state) else duel.standing[-1].number
    for number, (_, body) in enumerate(moves):
        if body["source"]:
            table_duel.came_from(number, SourceMessage(**body["source"]))
    for record, body in bodies:
        if record.kind == "token":
            table_duel.change_token(body["who"], hidden=body["hidden"], owners=body["owners"], uuid=body.get("uuid"))
        elif record.kind == "written":
            table_duel.written[body["who"]] = Written(**body["written"])
        elif record.kind == "reposted":
            table_duel.came_from(body["number"], SourceMessage(**body["source"]))
        elif record.kind == "told":
            table_duel.note_told(Line(**body))
        elif record.kind == "shown" and board:
            board.hidden = False
        elif record.kind == "regions":
            table_duel.inside = body
        elif record.kind == "scene-changed":
            table_duel.go_to(body["scene"])
        elif record.kind == "put-away":
            table_duel.put_away = True
    return table_duel
