"""The settings and flags that decide what players see. Nothing else is ever kept, as modules store credentials too."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bridge.foundry.documents.loose_json import dig, short_line

Choice = bool | str | dict[str, str]
Choices = dict[str, Choice]
"""By dotted path: the scope, the key, and any field inside its value."""

_MOST_ACTOR_TYPES = 50


class Setting(NamedTuple):
    default: Choice
    safest: Choice | None = None
    """The value that hides most. A mere wording has none."""


_DISPOSITIONS = ("Hostile", "Neutral", "Friendly")
_UNKNOWN = Setting("Unknown Creature")
SETTINGS = {
    "dnd5e.attackRollVisibility": Setting("none", "none"),
    "dnd5e.challengeVisibility": Setting("player", "none"),
    **{f"{system}.metagame_tokenSetsNameVisibility": Setting(False, True) for system in ("pf2e", "sf2e")},
    **{f"{system}.metagame_showResults": Setting(True, False) for system in ("pf2e", "sf2e")},
    **{f"{system}.metagame_secretChecks": Setting(False, False) for system in ("pf2e", "sf2e")},
    "midi-qol.ConfigSettings.autoCheckHit": Setting("none", "whisper"),
    "midi-qol.ConfigSettings.autoCheckSaves": Setting("none", "whisper"),
    "midi-qol.ConfigSettings.hideRollDetails": Setting("none", "all"),
    "anonymous.names": Setting({}),
    **{f"hide-npc-names.hide{side}Names": Setting(side != "Friendly", True) for side in (*_DISPOSITIONS, "Secret")},
    **{f"hide-npc-names.{side.lower()}NameReplacement": _UNKNOWN for side in (*_DISPOSITIONS, "Secret")},
    "combat-utility-belt.enableHideNPCNames": Setting(False, True),
    **{f"combat-utility-belt.enableHide{side}Names": Setting(False, True) for side in _DISPOSITIONS},
    **{f"combat-utility-belt.{side.lower()}NameReplacement": _UNKNOWN for side in _DISPOSITIONS},
}
FLAGS = (
    "anonymous.showName",
    "hide-npc-names.nameHiddenOverride",
    "hide-npc-names.replacementNameOverride",
    "combat-utility-belt.enableHideName",
    "combat-utility-belt.hideNameReplacement",
)
MODULES = ("anonymous", "combat-utility-belt", "hide-npc-names", "midi-qol")


def allowed(values: Mapping[str, object], paths: Iterable[str]) -> Choices:
    kept: Choices = {}
    for path in paths:
        value = values.get(path)
        if isinstance(value, bool):
            kept[path] = value
        elif isinstance(value, str):
            kept[path] = short_line(value)
        elif isinstance(value, dict):
            kept[path] = {short_line(key): short_line(value[key]) for key in list(value)[:_MOST_ACTOR_TYPES]}
    return kept


def picked(nested: object, paths: Sequence[str]) -> Choices:
    return allowed({path: dig(nested, path) for path in paths}, paths) if nested else {}


def safest_of(key: str, values: Sequence[Choice]) -> Choice:
    """For a setting that has had all of these values."""
    safest = SETTINGS[key].safest
    return values[0] if safest is None or all(value == values[0] for value in values) else safest
