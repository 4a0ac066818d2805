"""What Advantage, Triumph, Threat and Despair can buy, and the book's price for each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from bridge.rules.narrative.qualities import is_active, is_sunder
from bridge.rules.narrative.skills import skill_named
from bridge.rules.narrative.state import BonusKind, NarrativeFighter, NarrativeState
from bridge.translatable import _

AIMED = _("Aimed")

Target = Literal["self", "foe", "ally"]
Test = Callable[[NarrativeState, NarrativeFighter, NarrativeFighter], bool]


@dataclass(frozen=True)
class Purchase:
    name: str
    label: str
    lucky: bool
    """It is paid in Advantage or Triumph, and not in Threat or Despair."""
    cost: int | None
    """In Advantage or Threat. With none, only `rare` Triumphs or Despairs pay."""
    weight: float
    on: Target = "self"
    bonus: BonusKind | None = None
    condition: str | None = None
    looks: tuple[str, ...] = ()
    rare: int = 1
    common: bool = True
    """Shown up front on the panel."""
    worth_offering: Test = lambda state, fighter, foe: True


def _shot(fighter: NarrativeFighter) -> bool:
    return skill_named(fighter.skills_used[-1]).manner == "ranged"


def _has_quality(fighter: NarrativeFighter, wanted: Callable[[str], bool]) -> bool:
    weapon = fighter.sheet.weapon
    return bool(fighter.hit and fighter.armed and weapon and any(map(wanted, weapon.qualities)))


# In the order of offering: dice and the surroundings come before strain.
# fmt: off
EFFECTS = [
    Purchase("upgrade-foe", _("Upgrade the foe's difficulty"), True, None, 30, "foe", "upgrade_difficulty",
             looks=(_("blinded"), _("dazzled"), _("cornered"), _("shaken"))),
    Purchase("upgrade-self", _("Upgrade your next check"), True, None, 30, "self", "upgrade",
             looks=(_("high ground"), _("an opening"))),
    Purchase("setback-foe", _("Setback for the foe"), True, 2, 14, "foe", "setback",
             looks=(_("off balance"), _("distracted"), _("winded"))),
    Purchase("boost-self", _("Boost your next check"), True, 2, 14, "self", "boost",
             looks=(_("an opening"), _("good footing"))),
    Purchase("boost-ally", _("Boost an ally"), True, 1, 10, "ally", "boost",
             worth_offering=lambda state, fighter, foe: bool(state.allies(fighter.id))),
    Purchase("disarm", _("Disarm the foe"), True, 3, 22, "foe", condition="disarmed",
             worth_offering=lambda state, fighter, foe: foe.holds_weapon),
    Purchase("knock-down", _("Knock the foe down"), True, 2, 7, "foe", condition="prone"),
    Purchase("crit", _("Inflict a Critical Injury"), True, None, 24, "foe",
             worth_offering=lambda state, fighter, foe: fighter.hit),
    Purchase("free-maneuver", _("Gain a free maneuver"), True, 2, 25,
             worth_offering=lambda state, fighter, foe: not fighter.free_maneuvers),
    Purchase("quality", _("Use a weapon quality"), True, 2, 5, "foe",
             worth_offering=lambda state, fighter, foe: _has_quality(fighter, is_active)),
    Purchase("sunder", _("Sunder the foe's weapon"), True, 1, 3, "foe",
             worth_offering=lambda state, fighter, foe: foe.holds_weapon and not foe.sheet.cortosis
             and _has_quality(fighter, is_sunder)),
    Purchase("cancel-defence", _("Slip past the foe's defence"), True, 3, 3, "self", "no_defence", common=False,
             worth_offering=lambda state, fighter, foe: foe["defence"] > 0),
    Purchase("ignore-environment", _("Ignore the surroundings"), True, 3, 5, "self", "no_environment", common=False,
             worth_offering=lambda state, fighter, foe: any(m.hindrance > 0 for _, m in state.environment(fighter.id))),
    Purchase("guard", _("Raise your defence"), True, 3, 1, "foe", "setback", common=False),
    Purchase("destroy-weapon", _("Destroy the foe's weapon"), True, None, 20, "foe", rare=2, common=False,
             worth_offering=lambda state, fighter, foe: foe.holds_weapon),
    Purchase("recover-strain", _("Recover 1 strain"), True, 1, 10,
             worth_offering=lambda state, fighter, foe: fighter["strain"] > 0),
    Purchase("narrate", _("Tell a lucky break"), True, 1, 0, common=False),
    Purchase("upgrade-own-difficulty", _("Upgrade their difficulty"), False, None, 30, "self", "upgrade_difficulty",
             looks=(_("overextended"), _("cornered"))),
    Purchase("setback-self", _("Setback on their next check"), False, 2, 16, "self", "setback",
             looks=(_("off balance"), _("bad footing"), _("blow-back"))),
    Purchase("boost-foe", _("Boost for their foe"), False, 2, 14, "foe", "boost", looks=(_("an opening"),)),
    Purchase("fall", _("They fall"), False, 3, 12, condition="prone"),
    Purchase("drop-weapon", _("They drop their weapon"), False, 3, 8, condition="disarmed",
             worth_offering=lambda state, fighter, foe: fighter.holds_weapon),
    Purchase("damage-weapon", _("Their weapon is damaged"), False, None, 12,
             worth_offering=lambda state, fighter, foe: fighter.holds_weapon),
    Purchase("out-of-ammo", _("They run out of ammunition"), False, None, 4, common=False,
             worth_offering=lambda state, fighter, foe: fighter.holds_weapon and _shot(fighter)),
    Purchase("foe-maneuver", _("Their foe gains a free maneuver"), False, 2, 1, "foe", common=False),
    Purchase("lose-aim", _("They lose their aim"), False, 1, 4, common=False,
             worth_offering=lambda state, fighter, foe: any(bonus.why == AIMED for bonus in fighter.bonuses)),
    Purchase("suffer-strain", _("They suffer 1 strain"), False, 1, 2),
    Purchase("narrate", _("Tell a mishap"), False, 1, 0, common=False),
]
# fmt: on
