"""Where a narrative-dice duel stands."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from bridge.dice.narrative import Pool, Symbols
from bridge.rules.narrative.injury_table import INJURIES, CritRow
from bridge.rules.narrative.sheet import NarrativeSheet, NarrativeWeapon
from bridge.rules.narrative.skills import Skill, characteristic_in, skill_key
from bridge.rules.narrative.talents import TECHNIQUES, by_key
from bridge.rules.state import Fighter, State

CONDITIONS = frozenset(
    {"prone", "disarmed", "weapon-useless", "staggered", "disoriented", "immobilized", "blinded", "bleeding", "dead"}
)
LIMITS = {"wounds": "wound_threshold", "strain": "strain_threshold"}
BROKEN = 3
"""The steps of damage after which a weapon is no use."""

BonusKind = Literal[
    "boost", "setback", "upgrade", "upgrade_difficulty", "difficulty", "downgrade", "no_defence", "no_environment"
]
NEXT_CHECK: tuple[BonusKind, ...] = ("boost", "setback", "upgrade", "upgrade_difficulty")


class Bonus(NamedTuple):
    """Something that waits for a character's next check, for better or worse."""

    kind: BonusKind
    amount: int
    why: str


class Suffered(NamedTuple):
    """A Critical Injury whose effect still holds."""

    key: str
    characteristic: str | None


@dataclass
class NarrativeFighter(Fighter[NarrativeSheet]):
    ranks: dict[str, int] = field(init=False)
    talents: dict[str, int] = field(init=False)
    rolled_with: dict[str, str] = field(init=False)
    """The characteristic of each skill for which the sheet names one."""
    bonuses: list[Bonus] = field(default_factory=list)
    symbols: dict[str, int] = field(default_factory=dict)
    """What is left to spend of the latest check."""
    hit: bool = False
    """The latest check was a successful attack."""
    struck_with: NarrativeWeapon | None = None
    """What was in hand for the latest check, even if it has been lost since."""
    last_pool: Pool | None = None
    facing: str | None = None
    """Whom they last checked against, or who has checked against them since."""
    spent_on: list[str] = field(default_factory=list)
    efforts: list[str] = field(default_factory=list)
    """Destiny and talents that are already used on the coming check."""
    skills_used: list[str] = field(default_factory=list)
    initiative: Symbols | None = None
    difficulty: int | None = None
    opposed: bool | str = False
    free_maneuvers: int = 0
    maneuvers_made: int = 0
    """In this round, where the rules allow two."""
    weapon_damage: int = 0
    exposed: bool = False
    """Shot while engaged, which helps the foe's next melee attack."""
    injuries: list[str] = field(default_factory=list)
    suffering: list[Suffered] = field(default_factory=list)
    rounds_to_live: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.sheet.wound_threshold:
            self.counters.setdefault("strain_threshold", self.sheet.wound_threshold)
        self.ranks = {skill_key(name): rank for name, rank in self.sheet.skills.items()}
        self.talents = by_key(self.sheet.talents)
        self.rolled_with = self._named_characteristics()

    def _named_characteristics(self) -> dict[str, str]:
        sheet = self.sheet
        names = [*sheet.skills, *([sheet.weapon.skill] if sheet.weapon and sheet.weapon.skill else [])]
        named = {skill_key(name): found for name in names if (found := characteristic_in(name))}
        named |= {skill_key(name): characteristic for name, characteristic in sheet.skill_characteristics.items()}
        if techniques := [characteristic for name, characteristic in TECHNIQUES.items() if self.talent(name)]:
            named.setdefault("lightsaber", max(["brawn", *techniques], key=lambda it: sheet.characteristics.get(it, 2)))
        return named

    @property
    def armed(self) -> bool:
        return "disarmed" not in self.conditions and "weapon-useless" not in self.conditions

    @property
    def in_hand(self) -> NarrativeWeapon | None:
        return self.sheet.weapon if self.armed else None

    @property
    def holds_weapon(self) -> bool:
        return self.armed and self.sheet.weapon is not None and self.sheet.weapon.kind.family != "fists"

    @property
    def effects(self) -> list[CritRow]:
        return [INJURIES[suffered.key] for suffered in self.suffering]

    @property
    def may_take_strain(self) -> bool:
        winded = self.suffering and any(injury.no_voluntary_strain for injury in self.effects)
        return self.sheet.rank != "minion" and not winded

    @property
    def may_maneuver_free(self) -> bool:
        return not (self.suffering and any(injury.no_free_maneuver for injury in self.effects))

    def talent(self, name: str) -> int:
        return self.talents.get(skill_key(name), 0)

    def characteristic_for(self, skill: Skill) -> str | None:
        return self.rolled_with.get(skill.key, skill.characteristic)

    def characteristic(self, name: str | None) -> int:
        """One that the sheet leaves out is an ordinary 2."""
        score = self.sheet.characteristics.get(name or "", 2)
        lost = sum(1 for suffered in self.suffering if name and suffered.characteristic == name)
        return max(min(score, 1), score - lost)

    def next_check(self) -> dict[str, int]:
        return {kind: sum(bonus.amount for bonus in self.bonuses if bonus.kind == kind) for kind in NEXT_CHECK}


@dataclass
class Force:
    """What is left of a Force power's pips. Dark ones become `points` only once they are paid for."""

    power: str
    points: int
    dark: int
    worked: bool

    @classmethod
    def of(cls, power: str, roll: Symbols, dark_used: int) -> Self:
        return cls(power, roll.light + dark_used, max(0, roll.dark - dark_used), roll.succeeded)


@dataclass(kw_only=True)
class NarrativeState(State[NarrativeFighter]):
    joined: dict[str, str] = field(default_factory=dict)
    """The duelist for whom each ally who has joined in is fighting."""
    force: dict[str, Force] = field(default_factory=dict)
    gripped: list[tuple[str, str]] = field(default_factory=list)
    """Who has which condition from a Force power, until their next check is in."""

    @property
    def standing(self) -> list[NarrativeFighter]:
        """The duelists who are still in it."""
        return self.duelists

    def side_of(self, who: str) -> str:
        return self.joined.get(who, who)

    def foe(self, who: str) -> NarrativeFighter:
        """The opposing duelist, where it is one against one."""
        first, second = self.setup.duelists
        return self.fighters[second.id if self.side_of(who) == first.id else first.id]

    def foe_id(self, who: str) -> str | None:
        """None where the opposition has no sheet."""
        return self.foe(who).id

    def allies(self, who: str) -> list[str]:
        side = self.side_of(who)
        return [other for other in self.fighters if other != who and self.side_of(other) == side]
