"""The Duel Challenge's own moves."""

from typing import Literal

from bridge.models import Count, Name
from bridge.rules.moves import CharacterMove, Move
from bridge.rules.narrative.moves import DUEL_MOVES, Band, MakeCheck


class CallOut(CharacterMove):
    move: Literal["challenge"] = "challenge"
    range: Band | None = None


class Accept(CharacterMove):
    move: Literal["accept"] = "accept"


class Refuse(CharacterMove):
    move: Literal["refuse"] = "refuse"


class TakeTurn(MakeCheck):
    target: Name | None = None
    force_power: Name | None = None
    dark_used: Count = 0

    naming = ("by", "target")


class Parry(CharacterMove):
    move: Literal["parry"] = "parry"
    use: bool = True


class Leave(CharacterMove):
    move: Literal["leave"] = "leave"


class Aid(CharacterMove):
    helps: Name | None = None

    naming = ("by", "helps")


class Assist(Aid):
    move: Literal["assist"] = "assist"


class Join(Aid):
    move: Literal["join"] = "join"


MOVES: tuple[type[Move], ...] = (CallOut, Accept, Refuse, TakeTurn, Parry, Leave, Assist, Join, *DUEL_MOVES)
