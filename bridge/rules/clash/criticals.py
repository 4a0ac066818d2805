"""What a critical strike does, by its severity once it has been resisted."""

from typing import NamedTuple

from bridge.models import tidy_word
from bridge.rules.clash.events import Injured
from bridge.rules.clash.state import WOUND_TN, ClashState, Samurai
from bridge.rules.ruling import Ruling
from bridge.translatable import _, counted, joined


class Critical(NamedTuple):
    least: int
    name: str
    gravity: int
    wounded: str | None = None
    conditions: tuple[str, ...] = ()
    rounds_to_live: int | None = None


_TABLE = (
    Critical(16, _("Instant Death"), 5, conditions=("dead",)),
    Critical(14, _("Swift Death"), 5, "severely", ("bleeding", "dying"), 1),
    Critical(12, _("Agonizing Death"), 5, "severely", ("bleeding", "dying"), 3),
    Critical(9, _("Maiming Blow"), 4, conditions=("bleeding",)),
    Critical(7, _("Permanent Injury"), 4, conditions=("bleeding",)),
    Critical(5, _("Debilitating Gash"), 3, "severely"),
    Critical(3, _("Flesh Wound"), 2, "lightly"),
    Critical(0, _("Close Call"), 1),
)
CLOSE_CALL = 2
_REOPENED = 8


def effect_of(name: str, ring: str) -> str:
    critical = next(row for row in _TABLE if row.name == name)
    effects = []
    if critical.wounded:
        effects.append(_("Checks with {ring} are {tn} TN harder.", ring=_(ring.title()), tn=WOUND_TN[critical.wounded]))
    if "bleeding" in critical.conditions:
        effects.append(_("It bleeds."))
    if critical.gravity == 4:
        effects.append(_("It leaves a scar."))
    if rounds := critical.rounds_to_live:
        effects.append(
            counted("Dead in {count} round, unless treated.", "Dead in {count} rounds, unless treated.", rounds)
        )
    if "dead" in critical.conditions:
        effects.append(_("Dead."))
    return joined(" ", effects) or _("It leaves no wound.")


def suffer(ruling: Ruling[ClashState], victim: Samurai, attacker: Samurai, severity: int) -> None:
    helpless = "incapacitated" in victim.conditions
    _injure(ruling, victim, attacker, severity)
    if helpless and "dead" not in victim.conditions:
        ruling.condition(victim.id, "unconscious", True, "injury", attacker.id)


def _injure(ruling: Ruling[ClashState], victim: Samurai, attacker: Samurai, severity: int) -> None:
    critical = next(row for row in _TABLE if severity >= row.least)
    ruling.emit(
        Injured(
            who=victim.id,
            foe=attacker.id,
            severity=severity,
            injury=tidy_word(critical.name),
            name=critical.name,
            gravity=critical.gravity,
            ring=victim.stance,
            rounds_to_live=critical.rounds_to_live,
        )
    )

    def mark(condition: str, gained: bool = True) -> None:
        ruling.condition(victim.id, condition, gained, "injury", attacker.id)

    light, severe = f"lightly-wounded-{victim.stance}", f"severely-wounded-{victim.stance}"
    if critical.wounded and severe in victim.conditions and not critical.rounds_to_live:
        mark(severe, False)
        _injure(ruling, victim, attacker, _REOPENED)
    elif critical.wounded == "lightly" and light not in victim.conditions:
        mark(light)
    elif critical.wounded:
        mark(light, False)
        mark(severe)
    if critical.wounded and attacker.weapon.razor_edged:
        mark("bleeding")
    for condition in critical.conditions:
        mark(condition)
