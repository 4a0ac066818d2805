"""What a shift does, in a few words of this game's dice."""

from bridge.arenas import Shift
from bridge.foundry.systems import GameSystem, ShiftTerms, system_for
from bridge.foundry.systems.l5r5e import RingTerms
from bridge.foundry.systems.narrative_terms import NarrativeTerms
from bridge.foundry.systems.pbta import UnchainedTerms
from bridge.rules.prompts import DiceKind

_REFEREED: dict[DiceKind, ShiftTerms] = {"narrative": NarrativeTerms(), "ring": RingTerms(), "2d6": UnchainedTerms()}


def game_of(system_id: str) -> tuple[GameSystem, ShiftTerms]:
    system = system_for(system_id)
    return system, system.forks.get(system_id, system.terms)


def effect_of(shift: Shift, system: str, dice: DiceKind | None = None) -> str:
    """By the `dice` of a duel or, outside one, by the game `system`."""
    terms = game_of(system)[1]
    # Star Wars and Genesys have the same dice, and each its own skills.
    return (_REFEREED[dice] if dice and not isinstance(terms, type(_REFEREED[dice])) else terms).effect(shift)
