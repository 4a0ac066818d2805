"""The Critical Injuries of Star Wars FFG, with what each does to a duel."""

from dataclasses import dataclass
from typing import Literal

from bridge.models import tidy_word
from bridge.translatable import _

_ALL = ("brawn", "agility", "intellect", "cunning", "willpower", "presence", None)


@dataclass(frozen=True)
class CritRow:
    up_to: int
    name: str
    severity: int
    description: str
    lasts: Literal["moment", "turn", "encounter", "healed"] = "moment"
    strain: int = 0
    condition: str | None = None
    harder: tuple[str | None, ...] = ()
    """Checks with these characteristics get one more Difficulty die."""
    setback: int = 0
    no_boost: bool = False
    no_free_maneuver: bool = False
    no_voluntary_strain: bool = False
    one_maneuver: bool = False
    lowers_characteristic: bool = False

    @property
    def key(self) -> str:
        return tidy_word(self.name)


# fmt: off
_ROWS = [
    CritRow(5, _("Minor Nick"), 1, _("A shallow cut that costs 1 strain."), strain=1),
    CritRow(10, _("Slowed Down"), 1, _("Acts after all allies on the next turn."), "turn"),
    CritRow(15, _("Sudden Jolt"), 1, _("The hand opens, and the weapon falls."), condition="disarmed"),
    CritRow(20, _("Distracted"), 1, _("Any maneuver on the next turn must be paid for."), "turn",
            no_free_maneuver=True),
    CritRow(25, _("Off-Balance"), 1, _("The next check takes a Setback die.")),
    CritRow(30, _("Discouraging Wound"), 1, _("Fortune turns: a Destiny Point goes to the other side.")),
    CritRow(35, _("Stunned"), 1, _("Too shaken to act on the next turn."), "turn", condition="staggered"),
    CritRow(40, _("Stinger"), 1, _("The next check is one step harder.")),
    CritRow(45, _("Bowled Over"), 2, _("Thrown to the ground, for 1 strain."), strain=1, condition="prone"),
    CritRow(50, _("Head Ringer"), 2, _("Intellect and Cunning checks are one step harder for this encounter."),
            "encounter", harder=("intellect", "cunning")),
    CritRow(55, _("Fearsome Wound"), 2, _("Presence and Willpower checks are one step harder for this encounter."),
            "encounter", harder=("presence", "willpower")),
    CritRow(60, _("Agonizing Wound"), 2, _("Brawn and Agility checks are one step harder for this encounter."),
            "encounter", harder=("brawn", "agility")),
    CritRow(65, _("Slightly Dazed"), 2, _("Every check takes a Setback die for this encounter."), "encounter",
            condition="disoriented"),
    CritRow(70, _("Scattered Senses"), 2, _("Boost dice do nothing for this encounter."), "encounter", no_boost=True),
    CritRow(75, _("Hamstrung"), 2, _("Every maneuver must be paid for in this encounter."), "encounter",
            no_free_maneuver=True),
    CritRow(80, _("Overpowered"), 2, _("Left wide open: the attacker gets another attack straight away.")),
    CritRow(85, _("Winded"), 2, _("Cannot choose to take strain in this encounter."), "encounter",
            no_voluntary_strain=True),
    CritRow(90, _("Compromised"), 2, _("Every check is one step harder for this encounter."), "encounter", harder=_ALL),
    CritRow(95, _("At the Brink"), 3, _("Every action costs 1 strain."), "healed"),
    CritRow(100, _("Crippled"), 3, _("One limb fails: checks that need it are one step harder until it heals."),
            "healed", harder=("brawn", "agility")),
    CritRow(105, _("Maimed"), 3, _("A limb is gone, and whatever can still be done takes a Setback die."), "healed",
            setback=1),
    CritRow(110, _("Horrific Injury"), 3, _("One characteristic drops by 1 until this heals."), "healed",
            lowers_characteristic=True),
    CritRow(115, _("Temporarily Lame"), 3, _("Never more than one maneuver a turn until this heals."), "healed",
            one_maneuver=True),
    CritRow(120, _("Blinded"), 3, _("Sightless: difficulty is upgraded twice, or three times to notice anything."),
            "healed", condition="blinded"),
    CritRow(125, _("Knocked Senseless"), 3, _("Cannot act again in this encounter."), "encounter",
            condition="staggered"),
    CritRow(130, _("Gruesome Injury"), 4, _("One characteristic drops by 1 for good."), "healed",
            lowers_characteristic=True),
    CritRow(140, _("Bleeding Out"), 4, _("Each turn costs 1 wound and 1 strain."), "healed", condition="bleeding"),
    CritRow(150, _("The End Is Nigh"), 4, _("Death comes when the next round closes."), "healed"),
    CritRow(10**6, _("Dead"), 5, _("Killed outright."), "healed", condition="dead"),
]
# fmt: on

INJURIES = {injury.key: injury for injury in _ROWS}

_LOWERED = ((30, "brawn"), (60, "agility"), (70, "intellect"), (80, "cunning"), (90, "presence"), (100, "willpower"))


def injury_at(total: int) -> CritRow:
    return next(injury for injury in _ROWS if total <= injury.up_to)


def characteristic_at(d100: int) -> str:
    return next(name for up_to, name in _LOWERED if d100 <= up_to)
