"""What has happened. An event records a decision, so applying it never decides anything again."""

from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from bridge.arenas import Shift
from bridge.rules.beats import Beat, BeatKind, Finish
from bridge.rules.state import ActiveShift, State
from bridge.translatable import Rewordable, Shown


class Event(BaseModel):
    """Stored for ever: a subclass keeps its `event` name, and gains only fields that have defaults."""

    model_config = ConfigDict(frozen=True)

    event: str
    secret: ClassVar[bool] = False
    """A hidden choice, which nobody is shown. Its reveal is another event."""

    def apply(self, state: Any) -> None:
        """Changes the state. Events that only inform leave it alone."""

    def beats(self, state: Any) -> list[Beat]:
        """What the story may tell, given the state just after this event."""
        return []


# For each counter that the story cares about: the beat when it rises, and when it falls.
_TOLD_AS: dict[str, tuple[BeatKind, BeatKind]] = {
    "wounds": ("harm", "heal"),
    "fatigue": ("harm", "heal"),
    "hp": ("heal", "harm"),
    "strain": ("strain", "rally"),
    "strife": ("strain", "rally"),
}


class CounterChanged(Event):
    event: Literal["counter-changed"] = "counter-changed"
    who: str
    counter: str
    amount: int
    total: int
    cause: str
    foe: str | None = None

    def apply(self, state: State[Any]) -> None:
        state.fighters[self.who].counters[self.counter] = self.total

    def beats(self, state: State[Any]) -> list[Beat]:
        kind = _TOLD_AS.get(self.counter, ("tally", "tally"))[self.amount < 0]
        return [Beat(kind, self.who, self.foe, self.counter, amount=self.amount, total=self.total, cause=self.cause)]


class ConditionChanged(Event):
    event: Literal["condition-changed"] = "condition-changed"
    who: str
    condition: str
    gained: bool
    cause: str
    foe: str | None = None

    def apply(self, state: State[Any]) -> None:
        conditions = state.fighters[self.who].conditions
        (conditions.add if self.gained else conditions.discard)(self.condition)

    def beats(self, state: State[Any]) -> list[Beat]:
        return [Beat("condition", self.who, self.foe, self.condition, success=self.gained, cause=self.cause)]


class Said(Event):
    event: Literal["said"] = "said"
    who: str
    text: str

    def beats(self, state: State[Any]) -> list[Beat]:
        return [Beat("say", self.who, text=self.text)]


class Shifted(Event):
    event: Literal["shifted"] = "shifted"
    shift: Shift

    def apply(self, state: State[Any]) -> None:
        lasts = self.shift.lasts
        state.shifts = [active for active in state.shifts if active.shift.name != self.shift.name]
        state.shifts.append(ActiveShift(self.shift, lasts if isinstance(lasts, int) else None))
        state.shifts_so_far.append(self.shift.name)
        state.range = self.shift.range or state.range

    def beats(self, state: State[Any]) -> list[Beat]:
        return [Beat("shift", shift=self.shift, range=self.shift.range)]


class TimePassed(Event):
    event: Literal["time-passed"] = "time-passed"
    rounds: float

    def apply(self, state: State[Any]) -> None:
        for active in state.shifts:
            if active.rounds_left is not None:
                active.rounds_left -= self.rounds


class ShiftEnded(Event):
    event: Literal["shift-ended"] = "shift-ended"
    name: str
    replaced: bool = False

    def apply(self, state: State[Any]) -> None:
        state.shifts = [active for active in state.shifts if active.shift.name != self.name]

    def beats(self, state: State[Any]) -> list[Beat]:
        shift = next((shift for shift in (state.arena.shifts if state.arena else ()) if shift.name == self.name), None)
        return [Beat("shift-end", shift=shift)] if shift and not self.replaced else []


class StageEntered(Event):
    """One of the set-up's planned stages. Nothing of it is in the state before this."""

    event: Literal["stage-entered"] = "stage-entered"
    stage: int

    def apply(self, state: State[Any]) -> None:
        state.stage = self.stage
        state.arena = state.setup.stages[self.stage - 1].within(state.arena)


class NewRound(Event):
    """A rule set that has rounds says in a subclass what one does to its state."""

    event: Literal["round-began"] = "round-began"
    round: int

    def beats(self, state: Any) -> list[Beat]:
        return [Beat("round", amount=self.round)]


class Warned(Event, Rewordable):
    """Advice for the GM alone. It refuses nothing."""

    event: Literal["warned"] = "warned"
    text: Shown


class Ended(Event):
    event: Literal["ended"] = "ended"
    ending: str
    finish: Finish
    winner: str | None = None
    loser: str | None = None

    def apply(self, state: State[Any]) -> None:
        state.ending, state.winner = self.ending, self.winner

    def beats(self, state: State[Any]) -> list[Beat]:
        return [Beat("ending", self.winner, self.loser, self.finish, text=self.ending)]


class AftermathTold(Event):
    event: Literal["aftermath-told"] = "aftermath-told"
    who: str
    text: str

    def apply(self, state: State[Any]) -> None:
        state.aftermath = self.text

    def beats(self, state: State[Any]) -> list[Beat]:
        return [Beat("aftermath", self.who, text=self.text)]


COMMON_EVENTS = (
    *(CounterChanged, ConditionChanged, Said, Shifted, TimePassed, ShiftEnded),
    *(StageEntered, Warned, Ended, AftermathTold),
)
