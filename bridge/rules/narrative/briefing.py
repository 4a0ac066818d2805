"""What the narrative-dice games explain alike: conditions and injuries."""

from collections.abc import Sequence

from bridge.rules.events import Event
from bridge.rules.narrative.events import Injured
from bridge.rules.prompts import Injury
from bridge.translatable import _, noted

CONDITIONS = {
    "prone": _("Worse at melee and easier to hit with it, until they stand."),
    "disarmed": _("It takes a maneuver to pick the weapon up."),
    "staggered": _("Makes no check."),
    "disoriented": _("A Setback on every check."),
    "immobilized": _("Makes no maneuver."),
    "blinded": _("Every check's difficulty is upgraded at least twice."),
    "bleeding": _("Takes 1 wound and 1 strain each turn."),
}


def injuries(events: Sequence[Event]) -> list[Injury]:
    return [
        Injury(it.who, noted(_(it.name), _((it.characteristic or "").title())), _(it.description))
        for it in reversed(events)
        if isinstance(it, Injured)
    ]
