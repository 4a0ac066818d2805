"""Where a clash stands."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bridge.dice.ring import Face
from bridge.rules.clash.sheet import FISTS, RINGS, USUAL_RING, ClashSetup, ClashSheet, ClashWeapon, Element, Ring
from bridge.rules.state import Fighter, State

Awaited = Literal["challenge", "answer", "defend", "resist", "finishing-blow", "bid", "act", "extend"]

_USUAL_RANKS = 2
STAKED_HONOR, STAKED_GLORY = 10, 5
LIMITS = {"compromised": ("strife", "composure"), "incapacitated": ("fatigue", "endurance")}
"""Conditions that hold while a counter is above its limit."""
WOUND_TN = {"lightly": 1, "severely": 3}
SENSELESS = frozenset({"unconscious", "dead"})
OUT = SENSELESS | {"incapacitated", "dying"}
CONDITIONS = OUT | {"compromised", "bleeding"} | {f"{how}-wounded-{ring}" for how in WOUND_TN for ring in RINGS}
AMID_BLOWS: tuple[Awaited, ...] = ("defend", "resist", "finishing-blow")
"""The steps at which nobody may cut in or unmask."""


@dataclass
class Samurai(Fighter[ClashSheet]):
    stance: Ring = field(init=False)
    staked_honor: int = 0
    staked_glory: int = 0
    opened: bool = False
    """They have already given their foe a finishing blow."""
    unmasked: bool = False
    centered_on: str | None = None
    reserved: tuple[Face, ...] = ()
    prediction: Element | None = None
    """Secret, until it is tested or lapses."""
    barred: Ring | None = None
    """A stance that the foe foresaw, and that they may not take on this turn."""
    injuries: list[str] = field(default_factory=list)
    rounds_to_live: int | None = None
    skipped_turns: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.stance = self.sheet.stance
        self.counters = self.sheet.derived() | self.counters
        self.conditions |= {condition for condition, (count, most) in LIMITS.items() if self[count] > self[most]}

    @property
    def weapon(self) -> ClashWeapon:
        return self.sheet.weapon or FISTS

    def ring(self, ring: Ring) -> int:
        return self.sheet.rings.get(ring, USUAL_RING)

    def skill_dice(self, skill: str) -> int:
        """A sheet that says nothing about dice is taken for a trained warrior's."""
        guessed = not (self.sheet.rings or self.sheet.skills) and skill in (self.weapon.skill, "fitness")
        return _USUAL_RANKS if guessed else self.sheet.ranks(skill)

    def wound_tn(self, ring: Ring) -> int:
        return max((tn for how, tn in WOUND_TN.items() if f"{how}-wounded-{ring}" in self.conditions), default=0)

    @property
    def out(self) -> bool:
        return not self.conditions.isdisjoint(OUT)

    @property
    def compromised(self) -> bool:
        return "compromised" in self.conditions

    @property
    def may_unmask(self) -> bool:
        return not self.unmasked and self.conditions.isdisjoint(SENSELESS)


class Hit(NamedTuple):
    """What waits for its victim: a critical strike to resist, or damage that they may choose not to defend against."""

    victim: str
    attacker: str
    severity: int
    damage: int = 0


@dataclass(kw_only=True)
class ClashState(State[Samurai]):
    setup: ClashSetup
    pair: list[str]
    """The two who are fighting now. Each keeps the place of the duelist whom they relieved."""
    sides: dict[str, int]
    """The place in `pair` of each duelist and ally."""
    fought: list[str]
    challenger: str | None = None
    price_of_refusing: int = 0
    round: int = 0
    bids: dict[str, int] = field(default_factory=dict)
    """Secret, while `staring`."""
    staring: bool = False
    to_act: list[str] = field(default_factory=list)
    extending: set[str] = field(default_factory=set)
    hits: list[Hit] = field(default_factory=list)
    crit_on_offer: Hit | None = None
    """What the last strike's unspent Opportunity can still buy."""
    openings: list[str] = field(default_factory=list)
    """Those who are due a finishing blow."""

    @property
    def duelists(self) -> list[Samurai]:
        return [self.fighters[who] for who in self.pair]

    def foe(self, who: str) -> Samurai:
        return self.fighters[self.pair[self.pair[0] == who]]

    def side_of(self, who: str) -> int:
        return self.sides[who]

    def allies(self, who: str) -> list[Samurai]:
        side = self.sides[who]
        return [self.fighters[ally] for ally, place in self.sides.items() if place == side and ally != who]

    def bidders(self) -> list[str]:
        return [
            fighter.id
            for fighter in self.duelists
            if fighter.id not in self.bids and not fighter.compromised and fighter.conditions.isdisjoint(SENSELESS)
        ]

    def awaited(self) -> tuple[Awaited, list[str]]:
        """The step that the clash has reached, and who owes it."""
        if not self.round:
            return ("answer", [self.foe(self.challenger).id]) if self.challenger else ("challenge", self.pair)
        if self.hits:
            return "defend" if self.hits[0].damage else "resist", [self.hits[0].victim]
        if strikers := [who for who in self.pair if who in self.openings and not self.fighters[who].out]:
            return "finishing-blow", [min(strikers, key=lambda who: self.fighters[who]["honor"])]
        if self.staring:
            return "bid", self.bidders()
        if able := [who for who in self.to_act if not self.fighters[who].out]:
            return "act", able[:1]
        return "extend", [who for who in self.pair if who not in self.extending]
