"""The events of a clash."""

from typing import Literal

from bridge.dice.ring import FACES, Kept
from bridge.rules.beats import Beat, Manner
from bridge.rules.clash.sheet import Element, Ring
from bridge.rules.clash.state import ClashState, Hit
from bridge.rules.events import Event, NewRound

Purpose = Literal["strike", "finishing-blow", "resist", "challenge", "other"]

_MANNERS: dict[str, Manner] = {
    "melee": "melee",
    "unarmed": "brawl",
    "ranged": "ranged",
    "fitness": "agile",
    "meditation": "calm",
    "tactics": "cunning",
    "skulduggery": "cunning",
    **dict.fromkeys(("command", "courtesy", "performance"), "social"),
}


class Challenged(Event):
    event: Literal["challenged"] = "challenged"
    who: str
    price_of_refusing: int

    def apply(self, state: ClashState) -> None:
        state.challenger, state.price_of_refusing = self.who, self.price_of_refusing

    def beats(self, state: ClashState) -> list[Beat]:
        return [Beat("challenge", self.who, state.foe(self.who).id)]


class Accepted(Event):
    event: Literal["accepted"] = "accepted"
    who: str

    def beats(self, state: ClashState) -> list[Beat]:
        return [Beat("accept", self.who, state.foe(self.who).id)]


class StakeSet(Event):
    event: Literal["stake-set"] = "stake-set"
    who: str
    honor: int
    glory: int

    def apply(self, state: ClashState) -> None:
        fighter = state.fighters[self.who]
        fighter.staked_honor, fighter.staked_glory = self.honor, self.glory


class RoundBegan(NewRound):
    def apply(self, state: ClashState) -> None:
        for who in state.extending:
            state.fighters[who].skipped_turns += 1
        state.round, state.staring = self.round, True
        state.bids, state.extending, state.to_act, state.openings = {}, set(), [], []


class BidMade(Event):
    event: Literal["bid-made"] = "bid-made"
    who: str
    strife: int

    secret = True

    def apply(self, state: ClashState) -> None:
        state.bids[self.who] = self.strife


class BidsRevealed(Event):
    event: Literal["bids-revealed"] = "bids-revealed"
    bids: dict[str, int]

    def apply(self, state: ClashState) -> None:
        state.staring = False

    def beats(self, state: ClashState) -> list[Beat]:
        return [Beat("staredown", who, state.foe(who).id, amount=bid) for who, bid in self.bids.items()]


class OrderSet(Event):
    event: Literal["order-set"] = "order-set"
    order: list[str]

    def apply(self, state: ClashState) -> None:
        state.to_act = list(self.order)

    def beats(self, state: ClashState) -> list[Beat]:
        return [] if any(fighter.out for fighter in state.duelists) else [Beat("first", self.order[0], self.order[1])]


class StanceTaken(Event):
    event: Literal["stance-taken"] = "stance-taken"
    who: str
    stance: Ring

    def apply(self, state: ClashState) -> None:
        state.fighters[self.who].stance = self.stance

    def beats(self, state: ClashState) -> list[Beat]:
        return [Beat("stance", self.who, state.foe(self.who).id, self.stance)]


class TurnTaken(Event):
    event: Literal["turn-taken"] = "turn-taken"
    who: str

    def apply(self, state: ClashState) -> None:
        state.to_act = state.to_act[state.to_act.index(self.who) + 1 :]
        state.fighters[self.who].barred = None


class Did(Event):
    """A deed with no check."""

    event: Literal["did"] = "did"
    who: str
    deed: Literal["center", "predict", "calming-breath", "other", "pass", "unmask", "extend"]
    intent: str | None = None

    def apply(self, state: ClashState) -> None:
        if self.deed == "unmask":
            state.fighters[self.who].unmasked = True
        elif self.deed == "extend":
            state.extending.add(self.who)

    def beats(self, state: ClashState) -> list[Beat]:
        return [Beat("deed", self.who, state.foe(self.who).id, self.deed, intent=self.intent)]


class Centered(Event):
    event: Literal["centered"] = "centered"
    who: str
    skill: str
    faces: tuple[int, ...]

    def apply(self, state: ClashState) -> None:
        fighter, dice = state.fighters[self.who], (FACES["skill"][number - 1] for number in self.faces)
        fighter.centered_on = self.skill
        fighter.reserved = tuple(face for face in dice if face.success or face.opportunity)


class Predicted(Event):
    event: Literal["predicted"] = "predicted"
    who: str
    ring: Element

    secret = True

    def apply(self, state: ClashState) -> None:
        state.fighters[self.who].prediction = self.ring


class PredictionRevealed(Event):
    event: Literal["prediction-revealed"] = "prediction-revealed"
    who: str
    ring: Element
    right: bool

    def apply(self, state: ClashState) -> None:
        state.fighters[self.who].prediction = None
        if self.right:
            state.foe(self.who).barred = self.ring

    def beats(self, state: ClashState) -> list[Beat]:
        return [Beat("deed", self.who, state.foe(self.who).id, "foresaw", text=self.ring)] if self.right else []


class VoidSpent(Event):
    event: Literal["void-spent"] = "void-spent"
    who: str
    foe: str

    def beats(self, state: ClashState) -> list[Beat]:
        return [Beat("effort", self.who, self.foe, "void")]


class Checked(Event):
    event: Literal["checked"] = "checked"
    who: str
    foe: str
    purpose: Purpose
    skill: str
    tn: int
    roll: Kept
    bonus: int | None = None
    """Bonus successes, or None where it failed."""
    unhurt: bool = False
    """Resisting left no more than a close call."""
    using: str | None = None
    intent: str | None = None

    def apply(self, state: ClashState) -> None:
        fighter = state.fighters[self.who]
        if fighter.centered_on == self.skill:
            fighter.centered_on, fighter.reserved = None, ()

    def beats(self, state: ClashState) -> list[Beat]:
        margin = self.roll.success - self.tn if self.bonus is None else self.bonus + 1
        skill, roll = self.skill.title(), self.roll.symbols()
        if self.purpose == "resist":
            passed, text = self.bonus is not None, "unhurt" if self.unhurt else None
            return [Beat("reaction", self.who, self.foe, "resist", passed, margin, skill=skill, text=text, roll=roll)]
        return [
            Beat(
                "attempt",
                self.who,
                self.foe,
                "finishing-blow" if self.purpose == "finishing-blow" else None,
                success=self.bonus is not None,
                margin=margin,
                skill=skill,
                manner=_MANNERS.get(self.skill, "other" if self.purpose == "other" else "melee"),
                using=self.using,
                intent=self.intent,
                roll=roll,
            )
        ]


class CritOffered(Event):
    """With no `hit`, the offer is over."""

    event: Literal["crit-offered"] = "crit-offered"
    hit: Hit | None = None

    def apply(self, state: ClashState) -> None:
        state.crit_on_offer = self.hit


class HitPending(Event):
    event: Literal["hit-pending"] = "hit-pending"
    hit: Hit

    def apply(self, state: ClashState) -> None:
        state.hits.append(self.hit)


class HitAnswered(Event):
    event: Literal["hit-answered"] = "hit-answered"

    def apply(self, state: ClashState) -> None:
        del state.hits[0]


class Injured(Event):
    """A critical strike takes effect. `gravity` runs from 1 to 5."""

    event: Literal["injured"] = "injured"
    who: str
    foe: str
    severity: int
    injury: str
    name: str
    gravity: int
    ring: Ring
    rounds_to_live: int | None = None

    def apply(self, state: ClashState) -> None:
        fighter = state.fighters[self.who]
        fighter.injuries.append(f"{self.name} ({self.ring.title()})")
        if self.rounds_to_live:
            fighter.rounds_to_live = min(self.rounds_to_live, fighter.rounds_to_live or self.rounds_to_live)

    def beats(self, state: ClashState) -> list[Beat]:
        gravity, severity = self.gravity, self.severity
        return [
            Beat(
                "injury",
                self.who,
                self.foe,
                self.injury,
                amount=gravity,
                total=severity,
                cause="attack",
                text=self.name,
            )
        ]


class OpeningGiven(Event):
    """`who` lost their composure, and their foe is due a finishing blow."""

    event: Literal["opening-given"] = "opening-given"
    who: str

    def apply(self, state: ClashState) -> None:
        state.fighters[self.who].opened = True
        state.openings.append(state.foe(self.who).id)


class OpeningClosed(Event):
    event: Literal["opening-closed"] = "opening-closed"
    who: str

    def apply(self, state: ClashState) -> None:
        state.openings.remove(self.who)


class Relieved(Event):
    """`who` cut in, and takes the place of `replaces` in all that is still to come."""

    event: Literal["relieved"] = "relieved"
    who: str
    replaces: str

    def apply(self, state: ClashState) -> None:
        place = state.pair.index(self.replaces)
        state.pair[place], state.sides[self.who] = self.who, place
        state.to_act = [self.who if who == self.replaces else who for who in state.to_act]
        state.fought += [self.who] * (self.who not in state.fought)
        state.challenger = self.who if state.challenger == self.replaces else state.challenger
        state.bids.pop(self.replaces, None)
        state.fighters[self.replaces].barred = None
        state.extending, state.openings = set(), []

    def beats(self, state: ClashState) -> list[Beat]:
        return [Beat("aid", self.who, self.replaces, "cut-in")]


class Interrupted(Event):
    event: Literal["interrupted"] = "interrupted"
    who: str
    helps: str | None = None
    intent: str | None = None

    def beats(self, state: ClashState) -> list[Beat]:
        return [Beat("aid", self.who, self.helps, "interrupt", intent=self.intent)]


EVENTS: tuple[type[Event], ...] = (
    *(Challenged, Accepted, StakeSet, RoundBegan, BidMade, BidsRevealed, OrderSet, StanceTaken, TurnTaken, Did),
    *(Centered, Predicted, PredictionRevealed, VoidSpent, Checked, CritOffered, HitPending, HitAnswered, Injured),
    *(OpeningGiven, OpeningClosed, Relieved, Interrupted),
)
