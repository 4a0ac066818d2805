"""The one move that matters, and those that may change its pool."""

from bridge.models import Listed, Text
from bridge.rules.moves import Move
from bridge.rules.narrative.moves import MakeCheck, Maneuver, PayStrain, SetDifficulty, SpendDestiny, UseTalent


class PlayPart(MakeCheck):
    reward: Listed[Text] = ()


MOVES: tuple[type[Move], ...] = (PlayPart, Maneuver, SpendDestiny, UseTalent, PayStrain, SetDifficulty)
