"""The set-up of a Duel Challenge, and where one stands."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import Field

from bridge.models import Count, mistake
from bridge.rules.narrative.sheet import NarrativeDuelSetup, NarrativeOptions, NarrativeSheet, Threshold
from bridge.rules.narrative.state import NarrativeFighter, NarrativeState
from bridge.translatable import _


class ChallengeOptions(NarrativeOptions):
    kind: Literal["physical", "social"] = Field("physical", description="A fight, or an argument.")
    threshold: Threshold | None = Field(None, description="Points to lose by: 10, 15 or 20. Else the strain threshold.")
    spare_wounds: bool = Field(False, description="Keep this duel's wounds off the sheets, as for a debate.")
    light_destiny: Count | None = Field(
        None, description="The players' Destiny Points, if the bridge is to count them."
    )
    dark_destiny: Count | None = Field(None, description="The GM's Destiny Points.")


class ChallengeSetup(NarrativeDuelSetup):
    options: ChallengeOptions = ChallengeOptions()

    @property
    def sides(self) -> list[list[str]]:
        """Where `ally_of` leaves more than two, the players' characters stand together."""
        if len(self.duelists) == 2:
            return super().sides
        tied = self.teams
        pcs = {who for side in tied for who in side if any(it.pc and it.id in side for it in self.duelists)}
        ours = [duelist.id in pcs for duelist in self.duelists]
        if len(tied) == 2 or len(set(ours)) == 1:
            return tied
        return [
            [it.id for it, pc in zip(self.duelists, ours, strict=True) if pc == side] for side in (ours[0], not ours[0])
        ]

    def require_two_sides(self) -> None:
        if len(self.sides) != 2:
            raise mistake(
                ("duelists",),
                _("these rules need two sides. Give each ally an 'ally_of', and list any bystanders under 'others'."),
                _("These rules need two sides. Say whose side each duelist is on, or tick “Only watches”."),
            )

    def wound_threshold_of(self, duelist: NarrativeSheet) -> int | None:
        """An argument can do without one."""
        return duelist.wound_threshold or (duelist.strain_threshold if self.options.kind == "social" else None)


class PendingBlow(NamedTuple):
    """Successes that wait to see whether they are parried."""

    attacker: str
    target: str
    points: int
    talent: str


@dataclass(kw_only=True)
class ChallengeState(NarrativeState):
    options: ChallengeOptions
    leaders: dict[str, str]
    """For each duelist, the first on their side."""
    out: set[str] = field(default_factory=set)
    """Duelists who fell or went while their side fought on."""
    challenger: str | None = None
    accepted: bool = False
    order: list[str] = field(default_factory=list)
    to_act: list[str] = field(default_factory=list)
    """Those who still have a turn in this round."""
    round: int = 0
    blow: PendingBlow | None = None
    maneuvered_early: set[str] = field(default_factory=set)
    may_maneuver_late: set[str] = field(default_factory=set)
    extra_attack: str | None = None
    """Who may strike an Overpowered foe again, until anyone makes a check."""
    assisting: set[str] = field(default_factory=set)
    destiny: dict[str, int] | None = None

    @property
    def physical(self) -> bool:
        return self.options.kind == "physical"

    @property
    def standing(self) -> list[NarrativeFighter]:
        return [fighter for fighter in self.duelists if fighter.id not in self.out]

    def side_of(self, who: str) -> str:
        duelist = self.joined.get(who, who)
        return self.leaders.get(duelist, duelist)

    def allies(self, who: str) -> list[str]:
        return [other for other in super().allies(who) if other not in self.out]

    def foes(self, who: str) -> list[NarrativeFighter]:
        """Those who still stand, beginning with the one whom they face."""
        side, facing = self.side_of(who), self.fighters[who].facing
        foes = [fighter for fighter in self.standing if self.leaders[fighter.id] != side]
        return sorted(foes, key=lambda foe: foe.id != facing)

    def foe(self, who: str) -> NarrativeFighter:
        return self.foes(who)[0]

    def targets(self, who: str) -> list[NarrativeFighter]:
        """A foe who has paid to hinder the coming check has drawn it."""
        foes, paid = self.foes(who), {effort.partition(":")[2] for effort in self.fighters[who].efforts}
        return [foe for foe in foes if foe.id in paid] or foes

    def turns(self) -> list[str]:
        """What is left of this round. Anyone who is slowed goes after their allies."""
        turns = list(self.to_act)
        for who in self.to_act:
            if (suffering := self.fighters[who].suffering) and any(each.key == "slowed-down" for each in suffering):
                last = max(place for place, other in enumerate(turns) if self.side_of(other) == self.side_of(who))
                turns.insert(last, turns.pop(turns.index(who)))
        return turns

    def acting(self) -> NarrativeFighter:
        """Whose check is next. The staggered are passed over, unless nobody else is left."""
        coming = self.turns() + self.order
        for who in coming:
            if "staggered" not in self.fighters[who].conditions:
                return self.fighters[who]
        return self.fighters[coming[0]]

    def may_maneuver(self, who: str) -> bool:
        return who in self.may_maneuver_late or (who == self.acting().id and who not in self.maneuvered_early)

    def destiny_side(self, who: str) -> str:
        return "light" if self.fighters[who].sheet.pc else "dark"

    def has_destiny(self, who: str) -> bool:
        return self.destiny is None or self.destiny[self.destiny_side(who)] > 0


def may_challenge(fighter: NarrativeFighter) -> bool:
    """A character whose rank nobody gave is taken for a nemesis."""
    return fighter.sheet.pc or fighter.sheet.rank in ("nemesis", None)


def price_of_leaving(fighter: NarrativeFighter) -> int:
    return (fighter["strain_threshold"] + 1) // 2
