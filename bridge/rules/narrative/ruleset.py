"""The part of the rule-set interface that is the same for every narrative-dice game."""

from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

from bridge.arenas import Harm
from bridge.errors import Refusal, near_miss, suggest
from bridge.models import tidy_key
from bridge.rules.narrative.events import BonusesLost, BonusGiven
from bridge.rules.narrative.initiative import has_standing_initiative
from bridge.rules.narrative.qualities import is_in_defence, is_sunder
from bridge.rules.narrative.sheet import NarrativeSetup, NarrativeSheet
from bridge.rules.narrative.skills import CHARACTERISTICS, SKILLS
from bridge.rules.narrative.state import CONDITIONS, LIMITS, NEXT_CHECK, NarrativeFighter, NarrativeState
from bridge.rules.narrative.talents import TALENTS, root_of, talent_key
from bridge.rules.prompts import Bar
from bridge.rules.ruleset import RuleSet
from bridge.rules.ruling import Ruling
from bridge.translatable import _, noted

N = TypeVar("N", bound=NarrativeState)


class NarrativeRules(RuleSet[N]):
    dice = "narrative"
    conditions = CONDITIONS
    form_ideas: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "skills": tuple(skill.name for key, skill in SKILLS.items() if key not in CHARACTERISTICS),
        "characteristics": CHARACTERISTICS,
        "talents": tuple(TALENTS.values()),
    }
    stock: ClassVar[Mapping[str, Any]] = {
        "wound_threshold": 12,
        "strain_threshold": 10,
        "soak": 3,
        "characteristics": dict.fromkeys(CHARACTERISTICS, 3),
        "weapon": {},
    }
    idle_talents: ClassVar[tuple[str, ...]] = ()
    """Those that the referee knows, but for which these rules have no place."""
    uses_the_force: ClassVar[bool] = False

    def uses(self, key: str) -> bool:
        group, _, name = key.partition(".")
        if group == "talents":
            return TALENTS.get(talent_key(name)) not in (None, *self.idle_talents)
        return self.uses_the_force or group not in ("force_rating", "force_powers")

    def ignored(self, sheet: NarrativeSheet) -> dict[str, list[str]]:
        talents = [
            _("what {name} adds", name=name) if self.uses(f"talents.{root_of(name)}") else name
            for name in sheet.talents
            if not self.uses(f"talents.{name}")
        ]
        qualities = sheet.weapon.qualities if sheet.weapon else ()
        return {
            "Talents and abilities": talents,
            "Weapon qualities": [name for name in qualities if not (is_sunder(name) or is_in_defence(name))],
            "Force powers": [] if self.uses_the_force else list(sheet.force_powers),
        }

    def open(self, ruling: Ruling[N]) -> None:
        """A misspelt skill or talent would otherwise count for nothing, unseen."""
        for fighter in ruling.state.fighters.values():
            graded = {talent_key(name) for name in fighter.sheet.talents if root_of(name)}
            for typed, known in ((fighter.ranks, SKILLS), (fighter.talents, TALENTS)):
                for name in typed:
                    if name not in graded and (meant := near_miss(name, known)):
                        ruling.warn(
                            _(
                                "'{name}' on the sheet of {fighter} is not '{meant}'. Is it misspelt?",
                                name=name,
                                fighter=fighter.name,
                                meant=meant,
                            )
                        )

    def adjust(self, ruling: Ruling[N], who: str, key: str, value: object) -> None:
        if key != "next_check":
            super().adjust(ruling, who, key, value)
            return
        if not isinstance(value, dict):
            raise Refusal("bad-move", _("'next_check' must be dice by kind, such as {boost: 1}."))
        for typed, count in value.items():
            if (kind := next((kind for kind in NEXT_CHECK if kind == tidy_key(typed)), None)) is None:
                raise Refusal(
                    "bad-move", _("'next_check' has no '{typed}'. {hint}", typed=typed, hint=suggest(typed, NEXT_CHECK))
                )
            ruling.emit(BonusesLost(who=who, kind=kind))
            ruling.emit(BonusGiven(who=who, kind=kind, amount=count, why=_("The GM's ruling")))

    def harm(self, ruling: Ruling[N], who: str, harm: Harm) -> None:
        ruling.change(who, "wounds", harm.wounds, "shift")
        ruling.change(who, "strain", harm.strain, "shift")

    def fighter_summary(self, state: N, who: str) -> dict[str, Any]:
        fighter = state.fighters[who]
        return {"next_check": fighter.next_check(), "symbols": fighter.symbols, "injuries": list(fighter.injuries)}

    def unspent(self, state: N, who: str) -> dict[str, int]:
        return state.fighters[who].symbols

    def kept_for_the_night(self, state: N) -> dict[str, dict[str, Any]]:
        return {
            who: {"initiative": fighter.initiative.cancelled()}
            for who, fighter in state.fighters.items()
            if fighter.initiative and has_standing_initiative(state, fighter)
        }


def fighters_of(setup: NarrativeSetup) -> dict[str, NarrativeFighter]:
    return {sheet.id: NarrativeFighter(sheet) for sheet in (*setup.duelists, *setup.others)}


def bar(fighter: NarrativeFighter, counter: str, note: str = "") -> Bar:
    return Bar(fighter.id, noted(_(counter.title()), note), fighter[counter], fighter[LIMITS[counter]])
