"""The one move that matters."""

from bridge.models import Listed, Text
from bridge.rules.moves import Move
from bridge.rules.narrative.moves import POOL_MOVES, MakeCheck


class PlayPart(MakeCheck):
    reward: Listed[Text] = ()


MOVES: tuple[type[Move], ...] = (PlayPart, *POOL_MOVES)
