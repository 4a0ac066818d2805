"""One duel: its log of entries, and the state that they add up to."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from bridge import limits
from bridge.arenas import Arena
from bridge.errors import Refusal, suggest
from bridge.rules import common_moves
from bridge.rules.beats import Genre, Moment
from bridge.rules.events import Event, Said, Warned
from bridge.rules.moves import Adjust, CharacterMove, Move, MoveData, Say, Undo
from bridge.rules.prompts import Briefing, Dice, Prompt, waiting_for
from bridge.rules.ruleset import RuleSet
from bridge.rules.ruling import Ruling
from bridge.rules.setup import Setup
from bridge.rules.state import State, Surroundings
from bridge.translatable import _


@dataclass(frozen=True, slots=True)
class Entry:
    """One accepted move and all that followed from it. Entry 0 opens the duel, and has no move."""

    number: int
    move: MoveData
    events: Sequence[Event] = ()
    undoes: int | None = None
    rolled: dict[str, Any] = field(default_factory=dict)

    @property
    def has_roll(self) -> bool:
        return "roll" in self.move or "roll" in self.rolled

    @property
    def is_a_line(self) -> bool:
        """Of dialogue, which changes nothing."""
        return len(self.events) == 1 and isinstance(self.events[0], Said)

    @property
    def warnings(self) -> list[str]:
        return [event.text for event in self.events if isinstance(event, Warned)]


class Duel:
    """With `entries`, a stored duel is replayed. Without, a new one opens. With no seed, the dice are unforeseeable."""

    def __init__(
        self, rules: RuleSet[Any], setup: Setup, arena: Arena | None = None, entries: Iterable[Entry] = ()
    ) -> None:
        self.rules, self.setup, self.first_arena = rules, setup, arena
        self._around = Surroundings()
        self.entries: list[Entry] = []
        self.standing: list[Entry] = []
        """The entries that no undo has taken back."""
        self.lines = Counter[str]()
        """How many each character has said, undone or not."""
        for entry in entries:
            self._record(entry)
        self.state: State[Any] = self._replayed()
        if not self.entries:
            ruling = self._ruling()
            common_moves.begin(rules, ruling)
            self._record(Entry(0, {}, ruling.events))

    @property
    def arena(self) -> Arena | None:
        """With the features and shifts of the stages that have begun, and of no later one."""
        return self.state.arena

    def play(self, data: MoveData) -> Entry:
        """Referees one move. A `Refusal` leaves everything as it was."""
        move = self.read_move(data)
        number = len(self.entries)
        if isinstance(move, Undo):
            return self._undo(number, self.last_play if move.keep_lines else self.standing[-1])
        # Counted apart, so that no amount of talk can stop play.
        if isinstance(move, Say):
            if self.lines.total() >= limits.LINES_A_DUEL:
                raise Refusal(
                    "too-many-lines", _("A duel holds at most {most} lines of dialogue.", most=limits.LINES_A_DUEL)
                )
        elif number - self.lines.total() > limits.MOVES_A_DUEL:
            raise Refusal(
                "too-many-moves", _("A duel holds at most {most} moves. Start another.", most=limits.MOVES_A_DUEL)
            )
        if self.state.ending and not move.after_ending:
            raise Refusal("duel-over", _("The duel is over. Undo its last move to play on, or start another."))
        ruling = self._ruling(move.d100)
        try:
            common_moves.decide(self.rules, ruling, move)
            if self.state.ending is None:
                self.rules.settle(ruling)
        except Exception:
            if ruling.events:
                self.state = self._replayed()
            raise
        return self._record(Entry(number, data, ruling.events, rolled=ruling.rolled))

    def surround(self, around: Surroundings) -> None:
        self._around = self.state.around = around

    def replay(self, entry: Entry) -> None:
        """Adds a move that was refereed before, and is no undo."""
        for event in self._record(entry).events:
            event.apply(self.state)

    @property
    def last_play(self) -> Entry:
        """The last entry that stands and is not a line of dialogue."""
        return next(entry for entry in reversed(self.standing) if not entry.is_a_line)

    def lurking(self) -> set[str]:
        """Hidden bystanders who have taken no part, and of whom players are told nothing at all."""
        hidden = {sheet.id for sheet in self.setup.others if sheet.hidden}
        if not hidden:
            return hidden
        moves = (self.read_move(entry.move) for entry in self.standing[1:])
        acted = {move.by for move in moves if isinstance(move, CharacterMove) and not isinstance(move, Adjust)}
        return hidden - acted - {fighter.id for fighter in self.state.duelists}

    def read_move(self, data: MoveData) -> Move:
        """The typed move, with every character given by id."""
        move = self.rules.read_move(data)
        for key in move.naming:
            typed = getattr(move, key)
            if typed is not None and typed not in self.state.fighters:
                if (who := self.state.find(typed)) is None:
                    choices = suggest(typed, self.state.fighters)
                    raise Refusal(
                        "unknown-character",
                        _("'{typed}' is not one character in this duel. {choices}", typed=typed, choices=choices),
                    )
                move = move.model_copy(update={key: who})
        return move

    def prompts(self) -> list[Prompt]:
        return common_moves.prompts(self.rules, self.state)

    def briefing(self) -> Briefing:
        events = [event for entry in reversed(self.standing) for event in reversed(entry.events) if not event.secret]
        return self.rules.briefing(self.state, events)

    def dice_for(self, data: MoveData) -> Dice | None:
        return self.rules.dice_for(self.state, self.read_move(data))

    @property
    def genre(self) -> Genre:
        return self.rules.genre(self.state)

    def summary(self, prompts: Sequence[Prompt] | None = None) -> dict[str, Any]:
        """The state as `play --json` prints it. Pass the `prompts` if you have them already."""
        state = self.state
        return {
            "rules": self.rules.name,
            "status": "ended" if state.ending else "running",
            "ending": state.ending,
            "winner": state.winner,
            "waiting": waiting_for(prompts or self.prompts()),
            "range": state.range,
            "shifts": [shift.name for shift in state.in_force],
            **({"stage": state.stage} if self.setup.stages else {}),
            **self.rules.summary(state),
            "duelists": {
                who: {
                    "name": fighter.sheet.name,
                    **fighter.counters,
                    "conditions": sorted(fighter.conditions),
                    **self.rules.fighter_summary(state, who),
                }
                for who, fighter in state.fighters.items()
            },
        }

    def moments(self) -> Iterator[Moment]:
        """Every beat that still stands and is no secret, in order."""
        state = self.opening()
        for entry in self.standing:
            for place, event in enumerate(entry.events):
                event.apply(state)
                for beat in () if event.secret else event.beats(state):
                    yield Moment(
                        f"{entry.number}.{place}",
                        entry.number,
                        beat,
                        self.rules.footing(state),
                        {who: frozenset(fighter.conditions) for who, fighter in state.fighters.items()},
                        tuple(active.shift for active in state.shifts),
                        state.range,
                    )

    def opening(self) -> State[Any]:
        """The state before any event."""
        state: State[Any] = self.rules.start(self.setup, self.first_arena)
        state.range = self.setup.range or state.range
        return state

    def _undo(self, number: int, undone: Entry) -> Entry:
        if undone.number == 0:
            raise Refusal("nothing-to-undo", _("There is no move to undo."))
        entry = self._record(Entry(number, {"move": "undo"}, undoes=undone.number))
        self.state = self._replayed()
        return entry

    def _record(self, entry: Entry) -> Entry:
        self.entries.append(entry)
        if entry.undoes is None:
            self.standing.append(entry)
            self.lines.update(event.who for event in entry.events if isinstance(event, Said))
        else:
            del self.standing[bisect_left(self.standing, entry.undoes, key=attrgetter("number"))]
        return entry

    def _replayed(self) -> State[Any]:
        state = self.opening()
        state.around = self._around
        for entry in self.standing:
            for event in entry.events:
                event.apply(state)
        return state

    def _ruling(self, d100: tuple[int, ...] = ()) -> Ruling[Any]:
        seed = self.setup.seed
        return Ruling(self.state, None if seed is None else f"{seed}:{len(self.entries)}", d100)
