"""The events of an Unchained fight."""

from typing import Literal

from bridge.dice.two_d6 import Total
from bridge.rules.beats import Beat, Manner
from bridge.rules.events import Event, NewRound
from bridge.rules.unchained.sheet import Band
from bridge.rules.unchained.state import Blow, HpChange, Reaction, UnchainedState
from bridge.translatable import _

_TOLD_AS: dict[str, tuple[str, Manner]] = {
    "melee": (_("Melee"), "melee"),
    "ranged": (_("Ranged"), "ranged"),
    "force": (_("Force"), "force"),
    "class": (_("Class move"), "other"),
}


class InitiativeRolled(Event):
    event: Literal["initiative-rolled"] = "initiative-rolled"
    who: str
    roll: Total

    def apply(self, state: UnchainedState) -> None:
        state.fighters[self.who].initiative.append(self.roll.total)

    def beats(self, state: UnchainedState) -> list[Beat]:
        return [Beat("initiative", self.who, roll={"total": self.roll.total})]


class OrderSet(Event):
    event: Literal["order-set"] = "order-set"
    order: list[str]

    def apply(self, state: UnchainedState) -> None:
        state.order = list(self.order)

    def beats(self, state: UnchainedState) -> list[Beat]:
        outpaced = [who for who in self.order if state.hostile(self.order[0], who)]
        return [Beat("first", self.order[0], outpaced[0])] if outpaced else []


class RoundBegan(NewRound):
    def apply(self, state: UnchainedState) -> None:
        state.round, state.to_act = self.round, list(state.order)
        # What an enemy did before initiative was its turn in the first round.
        if self.round > 1:
            state.enemy_deeds = []


class TurnTaken(Event):
    event: Literal["turn-taken"] = "turn-taken"
    who: str

    def apply(self, state: UnchainedState) -> None:
        state.to_act = state.to_act[state.to_act.index(self.who) + 1 :]


class RangeSet(Event):
    """Between `who` and each of `others`, or with no `who`, between everyone."""

    event: Literal["range-set"] = "range-set"
    range: Band
    who: str | None = None
    others: tuple[str, ...] = ()

    def apply(self, state: UnchainedState) -> None:
        state.range = self.range
        if self.who is None:
            state.common_range, state.ranges = self.range, {}
        else:
            state.ranges.update({frozenset((self.who, other)): self.range for other in self.others})

    def beats(self, state: UnchainedState) -> list[Beat]:
        foe = self.others[0] if len(self.others) == 1 else None
        return [Beat("deed", self.who, foe, "move", range=self.range)] if self.who else []


class Acted(Event):
    event: Literal["acted"] = "acted"
    who: str
    foe: str | None = None
    intent: str | None = None
    idle: bool = False
    """Nothing comes of it: no move and no healing."""

    def apply(self, state: UnchainedState) -> None:
        if state.fighters[self.who].sheet.enemy:
            state.enemy_deeds.append((self.who, None))

    def beats(self, state: UnchainedState) -> list[Beat]:
        deed = Beat("deed", self.who, self.foe, "other" if self.intent else "pass", intent=self.intent)
        return [deed] if self.intent or self.idle else []


class Attacked(Event):
    """It has no beat, as an attack is told only once its result is known."""

    event: Literal["attacked"] = "attacked"
    blow: Blow

    def apply(self, state: UnchainedState) -> None:
        attacker, target = self.blow.attacker, self.blow.target
        state.blow = self.blow
        state.feuds.add(frozenset((attacker, target)))
        if state.fighters[attacker].sheet.enemy:
            state.enemy_deeds.append((attacker, target))


class Tied(Event):
    event: Literal["tied"] = "tied"
    answer: Reaction

    def apply(self, state: UnchainedState) -> None:
        state.tie = self.answer


class AttackResolved(Event):
    event: Literal["attack-resolved"] = "attack-resolved"
    blow: Blow
    answer: Reaction | None = None
    result: Literal["hit", "complication", "miss", "half-damage", "counter", "countered-unhurt"]
    margin: int

    def apply(self, state: UnchainedState) -> None:
        state.blow = state.tie = None

    def beats(self, state: UnchainedState) -> list[Beat]:
        blow, attacker = self.blow, state.fighters[self.blow.attacker]
        skill, manner = _TOLD_AS[blow.kind]
        stopped = self.result in ("miss", "countered-unhurt")
        attempt = Beat(
            "attempt",
            blow.attacker,
            blow.target,
            "complication" if self.result == "complication" else None,
            success=not stopped,
            margin=self.margin,
            skill=skill,
            manner="brawl" if manner == "melee" and attacker.weapon.rated_as == "unarmed" else manner,
            power=blow.power,
            using=blow.using,
            intent=blow.intent,
            roll={"total": blow.roll.total} if blow.roll else None,
        )
        if self.answer is None:
            return [attempt]
        how = {"hit": self.answer.kind, "miss": self.answer.kind, "half-damage": "half-damage"}.get(
            self.result, "counter"
        )
        roll = {"total": self.answer.roll.total}
        return [attempt, Beat("reaction", blow.target, blow.attacker, how, stopped, -self.margin, roll=roll)]


class AttackDropped(Event):
    """One of the two left the fight before the attack was answered."""

    event: Literal["attack-dropped"] = "attack-dropped"

    def apply(self, state: UnchainedState) -> None:
        state.blow = state.tie = None


class ChangeDue(Event):
    event: Literal["change-due"] = "change-due"
    change: HpChange

    def apply(self, state: UnchainedState) -> None:
        state.due.append(self.change)
        if self.change.amount < 0:
            state.last_blood = state.round


class ChangesLanded(Event):
    event: Literal["changes-landed"] = "changes-landed"

    def apply(self, state: UnchainedState) -> None:
        state.due = []


class Fell(Event):
    event: Literal["fell"] = "fell"
    who: str
    foe: str | None = None
    nonlethal: bool = False

    def apply(self, state: UnchainedState) -> None:
        fighter = state.fighters[self.who]
        fighter.spared, fighter.defied_death = self.nonlethal, None
        state.last_fallen, state.last_striker = self.who, self.foe


class DeathDefied(Event):
    event: Literal["death-defied"] = "death-defied"
    who: str
    roll: Total
    counts_as: int
    survived: bool

    def apply(self, state: UnchainedState) -> None:
        state.fighters[self.who].defied_death = self.counts_as

    def beats(self, state: UnchainedState) -> list[Beat]:
        return [
            Beat("defy-death", self.who, success=self.survived, total=self.counts_as, roll={"total": self.roll.total})
        ]


EVENTS: tuple[type[Event], ...] = (
    *(InitiativeRolled, OrderSet, RoundBegan, TurnTaken, RangeSet, Acted),
    *(Attacked, Tied, AttackResolved, AttackDropped, ChangeDue, ChangesLanded, Fell, DeathDefied),
)
