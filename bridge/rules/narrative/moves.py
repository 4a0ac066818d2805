"""Moves that the narrative-dice duels have in common."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from bridge.dice.narrative import Symbols
from bridge.errors import suggest
from bridge.models import Count, Model, Name, Text, tidy_key, tidy_word
from bridge.rules.moves import CharacterMove, Move
from bridge.rules.narrative.sheet import Difficulty
from bridge.rules.narrative.talents import PAID
from bridge.translatable import _

Band = Literal["engaged", "short", "medium", "long", "extreme"]
BANDS: tuple[Band, ...] = ("engaged", "short", "medium", "long", "extreme")
DISTANCE = {"engaged": 0, "short": 1, "close": 1, "medium": 2, "long": 3, "far": 3, "extreme": 4}
"""With Unchained's bands, which a shift may name."""
Grip = Literal["immobilized", "disoriented", "prone", "disarmed"]
MOST_DICE_BOUGHT = 5

Opposed = Annotated[bool | Name, Field(union_mode="left_to_right")]
"""True for the foe's natural answer, or the skill that the foe resists with."""


class Initiative(CharacterMove):
    move: Literal["initiative"] = "initiative"
    skill: Name = "Vigilance"
    roll: Symbols | None = None


class Price(Model):
    advantage: Count = 0
    triumph: Count = 0
    threat: Count = 0
    despair: Count = 0


class Spend(CharacterMove):
    move: Literal["spend"] = "spend"
    effect: Name
    pay: Price | None = None
    look: Text | None = Field(None, alias="as")


class Maneuver(CharacterMove):
    move: Literal["maneuver"] = "maneuver"
    does: Literal["stand", "recover-weapon", "move", "aim", "other"] = "other"
    range: Band | None = None
    free: bool = False
    intent: Text | None = None


class SpendForce(CharacterMove):
    """Once the pips are seen: draws on dark ones, buys a condition, or both."""

    move: Literal["spend-force"] = "spend-force"
    condition: Grip | None = None
    dark_used: Count = 0


class SpendDestiny(CharacterMove):
    move: Literal["spend-destiny"] = "spend-destiny"


def _paid_talent(typed: Any) -> str:
    if (word := tidy_word(typed)) not in PAID:
        raise ValueError(
            _(
                "it cannot be '{word}'. For another talent, use pay-strain. {hint}",
                word=word[:80],
                hint=suggest(word, PAID),
            )
        )
    return word


class UseTalent(CharacterMove):
    move: Literal["use-talent"] = "use-talent"
    talent: Annotated[str, BeforeValidator(_paid_talent)]
    ranks: Annotated[int, Field(ge=1, le=10)] = 1


class TalentManeuver(Maneuver):
    """The maneuver that a talent takes. The talent is told, so this is not."""


class PayStrain(CharacterMove):
    """For a talent that the referee doesn't know."""

    move: Literal["pay-strain"] = "pay-strain"
    change: Literal["upgrade", "boost", "downgrade", "upgrade-foe", "setback-foe"]
    dice: int = Field(1, ge=1, le=MOST_DICE_BOUGHT)
    strain: int | None = Field(None, ge=1, le=10, description="One a die, unless given.")
    talent: Name | None = None

    @property
    def on_foe(self) -> bool:
        return self.change.endswith("-foe")


class Rated(CharacterMove):
    """A move that may carry the GM's ruling on how hard a check is."""

    difficulty: Difficulty | None = None
    opposed: Opposed = False

    @model_validator(mode="before")
    @classmethod
    def _opposed_as_a_difficulty(cls, data: Any) -> Any:
        if isinstance(data, dict) and "difficulty" in data and tidy_key(data["difficulty"]) == "opposed":
            return {"opposed": True, **data, "difficulty": None}
        return data


class SetDifficulty(Rated):
    """The GM's ruling on a character's next check. With neither field, it is the book's again."""

    move: Literal["set-difficulty"] = "set-difficulty"


class Attempt(Rated):
    skill: Name | None = None
    intent: Text | None = None
    using: Name | None = None


class MakeCheck(Attempt):
    move: Literal["check"] = "check"
    roll: Symbols | None = None


POOL_MOVES: tuple[type[Move], ...] = (Maneuver, SpendDestiny, UseTalent, PayStrain, SetDifficulty)
"""Those that may change a coming check."""
DUEL_MOVES: tuple[type[Move], ...] = (*POOL_MOVES, Initiative, Spend, SpendForce)
