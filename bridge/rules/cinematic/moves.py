"""The cinematic duel's own moves."""

from typing import Literal

from pydantic import Field

from bridge.dice.narrative import Symbols
from bridge.models import Count, Name
from bridge.rules.cinematic.state import MOST_ROUNDS, Side
from bridge.rules.moves import CharacterMove, Move, NextStage, ShiftField
from bridge.rules.narrative.moves import DUEL_MOVES, Attempt, MakeCheck


class StartStage(NextStage):
    odd_point: Side | None = None
    rounds: int | None = Field(None, ge=1, le=MOST_ROUNDS)


class Declare(Attempt):
    move: Literal["declare"] = "declare"
    force_power: Name | None = None
    flip: bool = True


class RollDeclared(MakeCheck):
    """It may amend what was declared, as a roll from the sheet does when it is of another skill."""

    dark_used: Count = 0


class EndRound(Move):
    move: Literal["end-round"] = "end-round"
    by: Name | None = None
    shift: ShiftField | None = None


class Recover(CharacterMove):
    move: Literal["recover"] = "recover"
    skill: Name | None = None
    roll: Symbols | None = None


class NameVictor(CharacterMove):
    move: Literal["name-victor"] = "name-victor"


class Flee(CharacterMove):
    move: Literal["flee"] = "flee"


MOVES: tuple[type[Move], ...] = (StartStage, Declare, RollDeclared, EndRound, Recover, NameVictor, Flee, *DUEL_MOVES)
