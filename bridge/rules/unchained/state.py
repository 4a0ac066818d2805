"""Where an Unchained fight stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from bridge.dice.two_d6 import Total
from bridge.rules.state import Fighter, State
from bridge.rules.unchained.sheet import (
    FISTS,
    AttackKind,
    Band,
    ReactionKind,
    UnchainedOptions,
    UnchainedSetup,
    UnchainedSheet,
    UnchainedWeapon,
)

OUT = frozenset({"down", "yielded", "unconscious", "dead"})


@dataclass
class Combatant(Fighter[UnchainedSheet]):
    initiative: list[int] = field(default_factory=list)
    """The first roll, and then each that broke a tie."""
    spared: bool = False
    """The last blow that they took was nonlethal."""
    defied_death: int | None = None

    @property
    def standing(self) -> bool:
        return self.conditions.isdisjoint(OUT)

    @property
    def weapon(self) -> UnchainedWeapon:
        return self.sheet.weapon or FISTS

    @property
    def most_hp(self) -> int:
        return max(self.counters.get("max_hp", self.sheet.hp or 0), self["hp"], 1)


class Blow(NamedTuple):
    """An attack that has been made. `damage` is before halving, armour and resistance."""

    attacker: str
    target: str
    kind: AttackKind
    roll: Total | None
    damage: int
    type: str | None
    cuts_armor: bool
    nonlethal: bool = False
    power: str | None = None
    using: str | None = None
    intent: str | None = None


class Reaction(NamedTuple):
    kind: ReactionKind
    roll: Total


class HpChange(NamedTuple):
    """Hit points that wait for the end of the turn or the round. Damage is negative."""

    who: str
    amount: int
    cause: str
    foe: str | None = None
    nonlethal: bool = False


@dataclass(kw_only=True)
class UnchainedState(State[Combatant]):
    setup: UnchainedSetup
    options: UnchainedOptions
    order: list[str] = field(default_factory=list)
    to_act: list[str] = field(default_factory=list)
    round: int = 0
    common_range: Band = "engaged"
    ranges: dict[frozenset[str], Band] = field(default_factory=dict)
    """The pairs that are not at `common_range`."""
    blow: Blow | None = None
    tie: Reaction | None = None
    due: list[HpChange] = field(default_factory=list)
    enemy_deeds: list[tuple[str, str | None]] = field(default_factory=list)
    """What enemies have done this round: which one, and whom it attacked, if anyone."""
    feuds: set[frozenset[str]] = field(default_factory=set)
    """Pairs that have come to blows, and so are foes whatever their sides."""
    last_striker: str | None = None
    last_fallen: str | None = None
    last_blood: int = 0
    """The latest round in which anyone was hurt."""
    sides: dict[str, int] = field(init=False)

    def __post_init__(self) -> None:
        places = {who: place for place, side in enumerate(self.setup.sides) for who in side}
        self.sides = {sheet.id: places[sheet.id] for sheet in self.setup.combatants}

    @property
    def enemies(self) -> list[Combatant]:
        return [fighter for fighter in self.duelists if fighter.sheet.enemy]

    def standing(self) -> list[Combatant]:
        return [fighter for fighter in self.duelists if fighter.standing]

    def side_of(self, who: str) -> int:
        return self.sides[who]

    def hostile(self, one: str, other: str) -> bool:
        return self.sides[one] != self.sides[other] or frozenset((one, other)) in self.feuds

    def foes(self, who: str) -> list[Combatant]:
        return [other for other in self.duelists if other.standing and self.hostile(who, other.id)]

    def only_foe(self, who: str) -> str | None:
        foes = self.foes(who)
        return foes[0].id if len(foes) == 1 else None

    def _quarrels(self) -> Iterator[tuple[str, str]]:
        left = [who for who in self.sides if self.fighters[who].standing]
        return (pair for pair in combinations(left, 2) if self.hostile(*pair))

    def at_peace(self) -> bool:
        """Nobody left standing has a foe."""
        return not any(self._quarrels())

    def lone_holdouts(self) -> set[str]:
        """Those without whom there would be peace."""
        holdouts = set(self.sides)
        for pair in self._quarrels():
            holdouts.intersection_update(pair)
            if not holdouts:
                break
        return holdouts

    def between(self, one: str, other: str) -> Band:
        return self.ranges.get(frozenset((one, other)), self.common_range)

    def acting(self) -> Combatant | None:
        return next((self.fighters[who] for who in self.to_act if self.fighters[who].standing), None)

    @property
    def round_over(self) -> bool:
        return bool(self.order) and not self.blow and self.acting() is None

    def unplaced(self) -> list[Combatant]:
        """Those who owe an initiative roll: a first, or once all of those are in, one to break a tie."""
        rollers = [fighter for fighter in self.standing() if not fighter.sheet.enemy]
        tied = [
            one
            for one in rollers
            if not one.initiative
            or any(other is not one and other.initiative[: len(one.initiative)] == one.initiative for other in rollers)
        ]
        fewest = min((len(fighter.initiative) for fighter in tied), default=0)
        return [fighter for fighter in tied if len(fighter.initiative) == fewest]

    def halved(self, damage: int) -> int:
        return (damage + (self.options.halves == "up")) // 2
