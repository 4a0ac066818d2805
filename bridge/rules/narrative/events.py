"""Events that the narrative-dice duels have in common."""

from collections import Counter
from typing import Literal

from bridge.dice.narrative import Pool, Symbols
from bridge.rules.beats import Beat, Manner
from bridge.rules.events import Event
from bridge.rules.narrative.state import Bonus, BonusKind, NarrativeState, Suffered
from bridge.translatable import Rewordable, Shown

_SPENDABLE = ("advantage", "triumph", "threat", "despair")


class InitiativeRolled(Event):
    event: Literal["initiative-rolled"] = "initiative-rolled"
    who: str
    skill: str | None
    roll: Symbols

    def apply(self, state: NarrativeState) -> None:
        state.fighters[self.who].initiative = self.roll

    def beats(self, state: NarrativeState) -> list[Beat]:
        return [Beat("initiative", self.who, skill=self.skill, roll=self.roll.cancelled())]


class Checked(Event):
    """A check takes effect: what waited for it is gone, and its symbols may be spent."""

    event: Literal["checked"] = "checked"
    who: str
    foe: str | None
    skill: str
    manner: Manner
    roll: Symbols
    using: str | None = None
    intent: str | None = None
    power: str | None = None
    contested: bool = False
    pool: Pool | None = None
    again: bool = False
    """An extra attack with the last one's pool, which leaves alone what waits for the next check."""

    def apply(self, state: NarrativeState) -> None:
        fighter = state.fighters[self.who]
        symbols = {symbol: count for symbol, count in self.roll.cancelled().items() if symbol in _SPENDABLE}
        fighter.symbols = dict(Counter(fighter.symbols) + Counter(symbols)) if self.again else symbols
        fighter.hit = self.roll.succeeded and self.manner in ("melee", "brawl", "ranged")
        fighter.struck_with, fighter.last_pool, fighter.spent_on = fighter.in_hand, self.pool, []
        if not self.again:
            fighter.bonuses, fighter.efforts = [], []
            fighter.difficulty, fighter.opposed = None, False
        fighter.exposed = self.manner == "ranged" and state.range == "engaged"
        fighter.skills_used.append(self.skill)
        if self.foe:
            fighter.facing, state.fighters[self.foe].facing = self.foe, self.who

    def beats(self, state: NarrativeState) -> list[Beat]:
        return [
            Beat(
                "attempt",
                self.who,
                self.foe,
                "contested" if self.contested else None,
                success=self.roll.succeeded,
                margin=self.roll.net_success,
                skill=self.skill,
                manner=self.manner,
                power=self.power,
                using=self.using,
                intent=self.intent,
                roll=self.roll.cancelled(),
            )
        ]


class SymbolsLapsed(Event):
    event: Literal["symbols-lapsed"] = "symbols-lapsed"

    def apply(self, state: NarrativeState) -> None:
        state.force = {}
        for fighter in state.fighters.values():
            fighter.symbols = {}


class Spent(Event):
    event: Literal["spent"] = "spent"
    who: str
    foe: str
    effect: str
    paid: dict[str, int]
    lucky: bool
    look: str | None = None

    def apply(self, state: NarrativeState) -> None:
        fighter = state.fighters[self.who]
        left = {symbol: count - self.paid.get(symbol, 0) for symbol, count in fighter.symbols.items()}
        fighter.symbols = {symbol: count for symbol, count in left.items() if count}
        fighter.spent_on.append(self.effect)

    def beats(self, state: NarrativeState) -> list[Beat]:
        return [Beat("twist", self.who, self.foe, self.effect, success=self.lucky, look=self.look, roll=self.paid)]


class BonusGiven(Event, Rewordable):
    event: Literal["bonus-given"] = "bonus-given"
    who: str
    kind: BonusKind
    amount: int = 1
    why: Shown

    def apply(self, state: NarrativeState) -> None:
        state.fighters[self.who].bonuses.append(Bonus(self.kind, self.amount, self.why))


class BonusesLost(Event):
    """Those with this reason, those of this kind, or all of them."""

    event: Literal["bonuses-lost"] = "bonuses-lost"
    who: str
    why: str | None = None
    kind: BonusKind | None = None

    def apply(self, state: NarrativeState) -> None:
        fighter = state.fighters[self.who]
        fighter.bonuses = [
            bonus
            for bonus in fighter.bonuses
            if self.why not in (None, bonus.why) or self.kind not in (None, bonus.kind)
        ]


class ForceSpent(Event):
    event: Literal["force-spent"] = "force-spent"
    who: str
    dark_used: int
    points: int
    condition: str | None

    def apply(self, state: NarrativeState) -> None:
        force = state.force[self.who]
        force.dark -= self.dark_used
        force.points += self.dark_used - self.points


class GripsChanged(Event):
    event: Literal["grips-changed"] = "grips-changed"
    gripped: list[tuple[str, str]]

    def apply(self, state: NarrativeState) -> None:
        state.gripped = list(self.gripped)


class ManeuverBought(Event):
    event: Literal["maneuver-bought"] = "maneuver-bought"
    who: str

    def apply(self, state: NarrativeState) -> None:
        state.fighters[self.who].free_maneuvers += 1


class Maneuvered(Event):
    event: Literal["maneuvered"] = "maneuvered"
    who: str
    does: str
    range: str | None = None
    intent: str | None = None
    bought: bool = False

    def apply(self, state: NarrativeState) -> None:
        state.fighters[self.who].free_maneuvers -= self.bought
        state.fighters[self.who].maneuvers_made += 1
        state.range = self.range or state.range

    def beats(self, state: NarrativeState) -> list[Beat]:
        if self.does == "talent":
            return []
        return [Beat("deed", self.who, state.foe_id(self.who), self.does, range=self.range, intent=self.intent)]


class EffortMade(Event):
    """`who` spent Destiny or a talent on the coming check of `on`."""

    event: Literal["effort-made"] = "effort-made"
    who: str
    on: str
    effort: str
    talent: str | None = None
    """What the strain was paid for, where the referee doesn't know it."""

    def apply(self, state: NarrativeState) -> None:
        state.fighters[self.on].efforts.append(f"{self.effort}:{self.who}")

    def beats(self, state: NarrativeState) -> list[Beat]:
        return [Beat("effort", self.who, state.foe_id(self.who), self.effort, text=self.talent)]


class DifficultySet(Event):
    event: Literal["difficulty-set"] = "difficulty-set"
    who: str
    difficulty: int | None
    opposed: bool | str

    def apply(self, state: NarrativeState) -> None:
        fighter = state.fighters[self.who]
        fighter.difficulty, fighter.opposed = self.difficulty, self.opposed


class WeaponDamaged(Event):
    event: Literal["weapon-damaged"] = "weapon-damaged"
    who: str
    steps: int

    def apply(self, state: NarrativeState) -> None:
        state.fighters[self.who].weapon_damage += self.steps


class Injured(Event):
    """A Critical Injury. `lingers` is false for one with no lasting effect, or one that came with the ending."""

    event: Literal["injured"] = "injured"
    who: str
    foe: str | None
    d100: int
    total: int
    injury: str
    name: str
    severity: int
    description: str
    cause: str
    lingers: bool = False
    characteristic: str | None = None

    def apply(self, state: NarrativeState) -> None:
        fighter = state.fighters[self.who]
        fighter.counters["crits"] += 1
        fighter.injuries.append(self.name)
        if self.lingers:
            fighter.suffering.append(Suffered(self.injury, self.characteristic))

    def beats(self, state: NarrativeState) -> list[Beat]:
        return [
            Beat(
                "injury",
                self.who,
                self.foe,
                self.injury,
                amount=self.severity,
                total=self.total,
                cause=self.cause,
                text=self.name,
                look=self.description,
                roll={"d100": self.d100},
            )
        ]


class InjuryFaded(Event):
    event: Literal["injury-faded"] = "injury-faded"
    who: str
    injury: str

    def apply(self, state: NarrativeState) -> None:
        fighter = state.fighters[self.who]
        fighter.suffering = [suffered for suffered in fighter.suffering if suffered.key != self.injury]


class DeathNeared(Event):
    event: Literal["death-neared"] = "death-neared"
    who: str
    rounds_to_live: int

    def apply(self, state: NarrativeState) -> None:
        state.fighters[self.who].rounds_to_live = self.rounds_to_live


NARRATIVE_EVENTS: tuple[type[Event], ...] = (
    *(InitiativeRolled, Checked, SymbolsLapsed, Spent, BonusGiven, BonusesLost, ForceSpent, GripsChanged),
    *(ManeuverBought, Maneuvered, EffortMade, DifficultySet, WeaponDamaged, Injured, InjuryFaded, DeathNeared),
)
