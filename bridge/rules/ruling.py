"""One move being decided: the rule set reads the state here, rolls here, and says here what happened."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, TypeVar

from bridge.rules.beats import Finish
from bridge.rules.events import ConditionChanged, CounterChanged, Ended, Event, ShiftEnded, TimePassed, Warned
from bridge.rules.state import ActiveShift, State

S = TypeVar("S", bound=State[Any])


class Ruling(Generic[S]):
    """Each event applies as it is emitted. If the move is then refused, the referee takes them all back."""

    def __init__(self, state: S, seed: str | None, d100: tuple[int, ...] = ()) -> None:
        self.state = state
        self.events: list[Event] = []
        self.rolled: dict[str, Any] = {}
        """The move's fields that the bridge had to roll, so that it can be written out as a script."""
        self._seed = seed
        self._streams: dict[str, Random] = {}
        self._given_d100 = d100
        self._d100: list[int] = []

    def emit(self, event: Event) -> None:
        event.apply(self.state)
        self.events.append(event)

    def random(self, purpose: str) -> Random:
        """One stream for each purpose, so that writing one roll into a script changes no other."""
        if purpose not in self._streams:
            self._streams[purpose] = Random(self._seed and f"{self._seed}:{purpose}")
        return self._streams[purpose]

    def d100(self) -> int:
        given = self._given_d100[len(self._d100) :]
        self._d100.append(given[0] if given else self.random("d100").randint(1, 100))
        self.rolled["d100"] = self._d100
        return self._d100[-1]

    def change(self, who: str, counter: str, amount: int, cause: str, foe: str | None = None) -> None:
        """Adds to a counter, which stops at 0."""
        self.set(who, counter, max(0, self.state.fighters[who][counter] + amount), cause, foe)

    def set(self, who: str, counter: str, total: int, cause: str, foe: str | None = None) -> None:
        if amount := total - self.state.fighters[who][counter]:
            self.emit(CounterChanged(who=who, counter=counter, amount=amount, total=total, cause=cause, foe=foe))

    def condition(self, who: str, condition: str, gained: bool, cause: str, foe: str | None = None) -> None:
        if gained != (condition in self.state.fighters[who].conditions):
            self.emit(ConditionChanged(who=who, condition=condition, gained=gained, cause=cause, foe=foe))

    def warn(self, text: str) -> None:
        self.emit(Warned(text=text))

    def end(self, ending: str, finish: Finish, winner: str | None = None, loser: str | None = None) -> None:
        self.emit(Ended(ending=ending, finish=finish, winner=winner, loser=loser))

    def pass_time(self, rounds: float) -> None:
        """Runs the shifts down. Pass a turn's share of a round, and a shift made mid-round falls on all alike."""
        if self.state.counts_rounds:
            self.emit(TimePassed(rounds=rounds))
        self.end_shifts(lambda active: active.has_run_out)

    def end_shifts(self, is_over: Callable[[ActiveShift], bool], *, replaced: bool = False) -> None:
        """Nothing is told of the passing of those that are `replaced`."""
        for active in list(filter(is_over, self.state.shifts)):
            self.emit(ShiftEnded(name=active.shift.name, replaced=replaced))
