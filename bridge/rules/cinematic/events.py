"""The cinematic duel's own events."""

from typing import Literal

from bridge.dice.narrative import Symbols
from bridge.rules.beats import Beat
from bridge.rules.cinematic.state import OTHER_SIDE, CinematicState, Declaration, HeldCheck, Side
from bridge.rules.events import Event, NewRound
from bridge.rules.narrative.events import NARRATIVE_EVENTS
from bridge.rules.narrative.state import Force


class StageBegan(Event):
    event: Literal["stage-began"] = "stage-began"
    stage: int
    rounds: int
    destiny: dict[Side, int]
    spare_destiny: int

    def apply(self, state: CinematicState) -> None:
        state.phase, state.leader = "initiative", None
        state.stage, state.round, state.rounds = self.stage, 1, self.rounds
        state.destiny, state.split = dict(self.destiny), dict(self.destiny)
        state.spare_destiny = self.spare_destiny
        for fighter in state.duelists:
            fighter.initiative = None

    def beats(self, state: CinematicState) -> list[Beat]:
        return [Beat("stage", amount=self.stage)]


class LeadTaken(Event):
    event: Literal["lead-taken"] = "lead-taken"
    who: str

    def apply(self, state: CinematicState) -> None:
        state.leader = self.who

    def beats(self, state: CinematicState) -> list[Beat]:
        return [Beat("first", self.who, state.foe_id(self.who))]


class RoundBegan(NewRound):
    """In sudden death, `round` counts the tries, and the state keeps the last stage's."""

    def apply(self, state: CinematicState) -> None:
        state.phase, state.actions, state.held = "checks", {}, {}
        if state.sudden_death:
            state.sudden_death = self.round
        else:
            state.round = self.round
        for fighter in state.duelists:
            fighter.maneuvers_made = 0


class Declared(Event):
    event: Literal["declared"] = "declared"
    who: str
    action: Declaration

    def apply(self, state: CinematicState) -> None:
        state.actions[self.who] = self.action


class CheckHeld(Event):
    event: Literal["check-held"] = "check-held"
    who: str
    held: HeldCheck

    def apply(self, state: CinematicState) -> None:
        state.held[self.who] = self.held


class TurnLost(Event):
    event: Literal["turn-lost"] = "turn-lost"
    who: str

    def beats(self, state: CinematicState) -> list[Beat]:
        return [Beat("deed", self.who, state.foe_id(self.who), "lost-turn")]


class RoundDecided(Event):
    """With no `winner` it is a draw."""

    event: Literal["round-decided"] = "round-decided"
    winner: str | None
    margin: int

    def apply(self, state: CinematicState) -> None:
        state.phase = "spending"
        held = state.held.items()
        state.force = {who: Force.of(it.action.power, it.roll, it.dark_used) for who, it in held if it.action.power}

    def beats(self, state: CinematicState) -> list[Beat]:
        who = self.winner or state.order()[0]
        return [Beat("verdict", who, state.foe_id(who), success=self.winner is not None, margin=self.margin)]


class DestinyFlipped(Event):
    """`who` takes points from the foe. Only the GM's `amount` can be other than 1."""

    event: Literal["destiny-flipped"] = "destiny-flipped"
    who: str
    cause: str
    amount: int = 1

    def apply(self, state: CinematicState) -> None:
        side = state.colours[self.who]
        state.destiny[side] += self.amount
        state.destiny[OTHER_SIDE[side]] -= self.amount

    def beats(self, state: CinematicState) -> list[Beat]:
        foe, total = state.foe_id(self.who), state.points_of(self.who)
        return [Beat("tally", self.who, foe, "destiny", amount=self.amount, total=total, cause=self.cause)]


class SpareDestinySpent(Event):
    event: Literal["spare-destiny-spent"] = "spare-destiny-spent"

    def apply(self, state: CinematicState) -> None:
        state.spare_destiny -= 1


class ExtraAttackSet(Event):
    event: Literal["extra-attack-set"] = "extra-attack-set"
    who: str
    due: bool

    def apply(self, state: CinematicState) -> None:
        (state.extra_attacks.add if self.due else state.extra_attacks.discard)(self.who)


class ChancesLapsed(Event):
    """All that the last checks left to use: symbols, Force pips and extra attacks."""

    event: Literal["chances-lapsed"] = "chances-lapsed"

    def apply(self, state: CinematicState) -> None:
        state.force, state.extra_attacks = {}, set()
        for fighter in state.duelists:
            fighter.symbols = {}


class StageEnded(Event):
    event: Literal["stage-ended"] = "stage-ended"

    def apply(self, state: CinematicState) -> None:
        state.phase, state.split = "stage-over", dict(state.destiny)


class EncounterEnded(Event):
    event: Literal["encounter-ended"] = "encounter-ended"

    def apply(self, state: CinematicState) -> None:
        state.phase, state.recovered = "between-stages", set()
        for fighter in state.duelists:
            fighter.bonuses, fighter.efforts = [], []
            fighter.free_maneuvers, fighter.exposed = 0, False


class Recovered(Event):
    event: Literal["recovered"] = "recovered"
    who: str
    skill: str
    roll: Symbols

    def apply(self, state: CinematicState) -> None:
        state.recovered.add(self.who)


class SuddenDeathBegan(Event):
    event: Literal["sudden-death-began"] = "sudden-death-began"

    def apply(self, state: CinematicState) -> None:
        state.sudden_death = 1

    def beats(self, state: CinematicState) -> list[Beat]:
        return [Beat("stage", detail="sudden-death", amount=state.stage + 1)]


class Fell(Event):
    event: Literal["fell"] = "fell"
    who: str

    def apply(self, state: CinematicState) -> None:
        state.fallen.add(self.who)


EVENTS: tuple[type[Event], ...] = (
    *NARRATIVE_EVENTS,
    *(StageBegan, LeadTaken, RoundBegan, Declared, CheckHeld, TurnLost, RoundDecided, DestinyFlipped),
    *(SpareDestinySpent, ExtraAttackSet, ChancesLapsed),
    *(StageEnded, EncounterEnded, Recovered, SuddenDeathBegan, Fell),
)
