"""The Duel Challenge's own events."""

from typing import Literal

from bridge.rules.beats import Beat
from bridge.rules.challenge.state import ChallengeState, PendingBlow
from bridge.rules.events import Event, NewRound
from bridge.rules.narrative.events import NARRATIVE_EVENTS
from bridge.rules.narrative.state import Force


class Challenged(Event):
    event: Literal["challenged"] = "challenged"
    who: str
    range: str

    def apply(self, state: ChallengeState) -> None:
        state.challenger, state.range = self.who, self.range

    def beats(self, state: ChallengeState) -> list[Beat]:
        return [Beat("challenge", self.who, state.foe(self.who).id, range=self.range)]


class Accepted(Event):
    event: Literal["accepted"] = "accepted"
    who: str

    def apply(self, state: ChallengeState) -> None:
        state.accepted = True

    def beats(self, state: ChallengeState) -> list[Beat]:
        return [Beat("accept", self.who, state.foe(self.who).id)]


class OrderSet(Event):
    event: Literal["order-set"] = "order-set"
    order: list[str]

    def apply(self, state: ChallengeState) -> None:
        state.order = list(self.order)

    def beats(self, state: ChallengeState) -> list[Beat]:
        return [Beat("first", self.order[0], state.foe(self.order[0]).id)]


class RoundBegan(NewRound):
    def apply(self, state: ChallengeState) -> None:
        state.round, state.to_act = self.round, list(state.order)


class TurnTaken(Event):
    event: Literal["turn-taken"] = "turn-taken"
    who: str
    lost: bool = False

    def apply(self, state: ChallengeState) -> None:
        state.to_act.remove(self.who)
        if not self.lost:
            state.may_maneuver_late &= set(state.allies(self.who))
            state.may_maneuver_late |= {self.who} - state.maneuvered_early
        state.maneuvered_early.discard(self.who)
        state.assisting.clear()

    def beats(self, state: ChallengeState) -> list[Beat]:
        return [Beat("deed", self.who, state.foe(self.who).id, "lost-turn")] if self.lost else []


class ManeuverUsed(Event):
    event: Literal["maneuver-used"] = "maneuver-used"
    who: str
    late: bool

    def apply(self, state: ChallengeState) -> None:
        if self.late:
            state.may_maneuver_late.discard(self.who)
        else:
            state.maneuvered_early.add(self.who)


class ExtraAttackSet(Event):
    event: Literal["extra-attack-set"] = "extra-attack-set"
    who: str | None

    def apply(self, state: ChallengeState) -> None:
        state.extra_attack = self.who


class BlowPending(Event):
    event: Literal["blow-pending"] = "blow-pending"
    blow: PendingBlow

    def apply(self, state: ChallengeState) -> None:
        state.blow = self.blow


class BlowAnswered(Event):
    event: Literal["blow-answered"] = "blow-answered"
    blow: PendingBlow
    removed: int

    def apply(self, state: ChallengeState) -> None:
        state.blow = None

    def beats(self, state: ChallengeState) -> list[Beat]:
        attacker, target, points, talent = self.blow
        beat = Beat("reaction", target, attacker, talent, success=self.removed >= points, amount=self.removed)
        return [beat] if self.removed else []


class Aided(Event):
    event: Literal["aided"] = "aided"
    who: str
    helps: str
    how: Literal["assist", "join"]

    def apply(self, state: ChallengeState) -> None:
        if self.how == "assist":
            state.assisting.add(self.who)
            return
        state.joined[self.who] = self.helps
        if state.order:
            last = max(place for place, other in enumerate(state.order) if state.joined.get(other, other) == self.helps)
            state.order.insert(last + 1, self.who)
            # They act in this round unless the foe has already followed their side.
            coming = state.order.index(state.to_act[0]) if state.to_act else len(state.order)
            if coming <= last + 2:
                state.to_act = [who for who in state.order if who == self.who or who in state.to_act]

    def beats(self, state: ChallengeState) -> list[Beat]:
        return [Beat("aid", self.who, self.helps, self.how)]


class PipsRolled(Event):
    event: Literal["pips-rolled"] = "pips-rolled"
    who: str
    power: str
    points: int
    dark: int
    worked: bool

    def apply(self, state: ChallengeState) -> None:
        state.force[self.who] = Force(self.power, self.points, self.dark, self.worked)


class DroppedOut(Event):
    """Their side fights on."""

    event: Literal["dropped-out"] = "dropped-out"
    who: str
    how: Literal["down", "fled", "yielded"]
    foe: str | None = None

    def apply(self, state: ChallengeState) -> None:
        state.out.add(self.who)
        state.fighters[self.who].conditions.add(self.how)
        state.order = [who for who in state.order if who != self.who]
        state.to_act = [who for who in state.to_act if who != self.who]
        state.may_maneuver_late.discard(self.who)
        state.extra_attack = None
        if state.blow and state.blow.target == self.who:
            state.blow = None

    def beats(self, state: ChallengeState) -> list[Beat]:
        return [Beat("condition", self.who, self.foe, self.how, success=True, cause="ending")]


class DestinyFlipped(Event):
    event: Literal["destiny-flipped"] = "destiny-flipped"
    side: str

    def apply(self, state: ChallengeState) -> None:
        if state.destiny:
            state.destiny = {side: count + (-1 if side == self.side else 1) for side, count in state.destiny.items()}


EVENTS: tuple[type[Event], ...] = (
    *NARRATIVE_EVENTS,
    *(Challenged, Accepted, OrderSet, RoundBegan, TurnTaken, ManeuverUsed, ExtraAttackSet),
    *(BlowPending, BlowAnswered, Aided, DestinyFlipped, PipsRolled, DroppedOut),
)
