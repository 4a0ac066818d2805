"""The set-up of a cinematic duel, and where one stands."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, Field

from bridge import limits
from bridge.dice.narrative import Pool, Symbols
from bridge.errors import Refusal
from bridge.rules.beats import Manner
from bridge.rules.narrative.sheet import NarrativeDuelSetup, NarrativeOptions
from bridge.rules.narrative.skills import skill_named
from bridge.rules.narrative.state import NarrativeFighter, NarrativeState
from bridge.translatable import _

Side = Literal["light", "dark"]
OTHER_SIDE: dict[Side, Side] = {"light": "dark", "dark": "light"}

Phase = Literal["between-stages", "initiative", "checks", "spending", "stage-over"]

MOST_ROUNDS = 20


class CinematicOptions(NarrativeOptions):
    stages: int = Field(3, ge=1, le=limits.STAGES_A_DUEL, description="How many stages come before sudden death.")
    rounds: int | None = Field(
        None, ge=1, le=MOST_ROUNDS, description="Rounds in a stage. Else 4, or 2 if both duelists are only names."
    )
    double_wounds: bool = Field(False, description="Double both wound thresholds for this duel.")
    gentle_crits: bool = Field(False, description="Take 20 off Critical Injuries before the last stage.")
    spare_destiny: int = Field(0, ge=0, le=3, description="Ordinary Destiny Points to spend in each stage.")


class CinematicSetup(NarrativeDuelSetup):
    options: CinematicOptions = CinematicOptions()

    def colours(self) -> dict[str, Side]:
        """Whose Destiny Points are whose. Where both claim one side, the first listed has it."""
        first, second = self.duelists
        side = first.side or OTHER_SIDE[second.side or "dark"]
        return {first.id: side, second.id: OTHER_SIDE[side]}


class Declaration(BaseModel, frozen=True):
    """What a duelist has declared for this round."""

    skill: str
    intent: str | None = None
    using: str | None = None
    power: str | None = None
    flip: bool = True

    @property
    def manner(self) -> Manner:
        return skill_named(self.skill).manner_with(self.power)


class HeldCheck(BaseModel, frozen=True):
    """A check that is rolled, and waits for the foe's."""

    action: Declaration
    roll: Symbols
    pool: Pool
    dark_used: int = 0


@dataclass(kw_only=True)
class CinematicState(NarrativeState):
    options: CinematicOptions
    colours: dict[str, Side]
    phase: Phase = "between-stages"
    round: int = 0
    rounds: int = 0
    sudden_death: int = 0
    """Which try at sudden death this is, or 0 before it."""
    leader: str | None = None
    destiny: dict[Side, int] = field(default_factory=lambda: {"light": 0, "dark": 0})
    split: dict[Side, int] = field(default_factory=lambda: {"light": 0, "dark": 0})
    """The pool as the stage opened, against which gains and losses show."""
    spare_destiny: int = 0
    actions: dict[str, Declaration] = field(default_factory=dict)
    held: dict[str, HeldCheck] = field(default_factory=dict)
    extra_attacks: set[str] = field(default_factory=set)
    recovered: set[str] = field(default_factory=set)
    fallen: set[str] = field(default_factory=set)
    """Those who have had the Critical Injury for passing a threshold."""

    def duelist(self, who: str) -> NarrativeFighter:
        if who not in self.colours:
            raise Refusal("not-a-duelist", _("{name} is not one of the two duelists.", name=self.fighters[who].name))
        return self.fighters[who]

    def order(self) -> list[str]:
        first, second = self.colours
        return [second, first] if second == self.leader else [first, second]

    def may_act(self, who: str) -> bool:
        """Sudden death has to be decided, so nobody sits it out."""
        return self.sudden_death > 0 or "staggered" not in self.fighters[who].conditions

    def to_declare(self) -> str | None:
        return next((who for who in self.order() if who not in self.actions and self.may_act(who)), None)

    def to_check(self) -> list[str]:
        return [who for who in self.order() if who not in self.held and self.may_act(who)]

    def points_of(self, who: str) -> int:
        return self.destiny[self.colours[who]]

    @property
    def deadlocked(self) -> bool:
        """Both are past a threshold by as much as each other, and the GM must choose."""
        return len(self.fallen) == 2 and all(over_by(fighter) > 0 for fighter in self.duelists)


def over_by(fighter: NarrativeFighter) -> int:
    """Above 0, this duelist is beaten."""
    if "dead" in fighter.conditions:
        return 10**6
    return max(fighter["wounds"] - fighter["wound_threshold"], fighter["strain"] - fighter["strain_threshold"])


def wounds_due(state: CinematicState, fighter: NarrativeFighter) -> int:
    """What the stage would cost this duelist if it ended now."""
    foe = state.foe(fighter.id)
    weapon = foe.sheet.weapon
    cut = 10 * weapon.breach + weapon.pierce if weapon and not fighter.sheet.cortosis else 0
    return max(0, state.points_of(foe.id) - max(0, fighter["soak"] - cut))
