"""Where a duel stands. Only events change it, so replaying the log rebuilds it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from bridge.arenas import Arena, Feature, Modifiers, Shift
from bridge.arenas.translation import feature_name
from bridge.models import tidy_word
from bridge.rules.prompts import Ask, Choice
from bridge.rules.setup import Character, Setup, find_character
from bridge.translatable import _

C = TypeVar("C", bound=Character, covariant=True)


@dataclass
class Fighter(Generic[C]):
    """A character in play. `fighter["wounds"]` reads a counter; `sheet` stays as it was at the start."""

    sheet: C
    counters: dict[str, int] = field(init=False)
    conditions: set[str] = field(init=False)

    def __post_init__(self) -> None:
        self.counters = {key: value for key, value in vars(self.sheet).items() if type(value) is int}
        self.conditions = {tidy_word(condition) for condition in self.sheet.conditions}

    def __getitem__(self, counter: str) -> int:
        return self.counters[counter]

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        """As players may hear it, since refusals and prompts reach them."""
        return self.sheet.masked().name


@dataclass
class ActiveShift:
    shift: Shift
    rounds_left: float | None

    @property
    def has_run_out(self) -> bool:
        """Turns take fractions of a round, which may not add up exactly."""
        return self.rounds_left is not None and self.rounds_left < 1e-6


def ready(shifts: Iterable[Shift], in_force: Iterable[Shift], so_far: Iterable[str]) -> list[Shift]:
    """Those that are not in force, and whose cause has happened."""
    standing = {shift.name for shift in in_force}
    causes = standing.union(so_far)
    return [it for it in shifts if it.name not in standing and (not it.after or not causes.isdisjoint(it.after))]


@dataclass(frozen=True)
class Surroundings:
    """What a duel's scene brings to it. It bears on moves as they are decided, and is no part of the duel's log."""

    shifts: tuple[Shift, ...] = ()
    inside: Mapping[str, Collection[str]] | None = None
    """Who stands in each Region, by its id and by its name. With no canvas, everyone is everywhere."""

    def touches(self, shift: Shift, who: str) -> bool:
        return shift.region is None or self.inside is None or who in self.inside.get(shift.region, ())


F = TypeVar("F", bound=Fighter[Any])


@dataclass(kw_only=True)
class State(Generic[F]):
    """A rule set adds its own fields. `fighters` holds the duelists and then the others, by id."""

    setup: Setup
    arena: Arena | None
    fighters: dict[str, F]
    range: str = "engaged"
    stage: int = 0
    shifts: list[ActiveShift] = field(default_factory=list)
    shifts_so_far: list[str] = field(default_factory=list)
    around: Surroundings = field(default_factory=Surroundings)
    ending: str | None = None
    winner: str | None = None
    aftermath: str | None = None

    @property
    def duelists(self) -> list[F]:
        return [self.fighters[character.id] for character in self.setup.combatants]

    def side_of(self, who: str) -> str | int:
        """The same for all who win together."""
        return who

    def find(self, typed: str) -> str | None:
        return typed if typed in self.fighters else find_character(typed, self.setup.characters)

    @property
    def in_force(self) -> list[Shift]:
        """The scene's shifts, and then the duel's own."""
        return [*self.around.shifts, *(active.shift for active in self.shifts)]

    @property
    def counts_rounds(self) -> bool:
        return any(isinstance(shift.lasts, int) for shift in self.in_force)

    def environment(self, who: str) -> Iterator[tuple[Shift, Modifiers]]:
        """The shifts' changes to this character's dice. The caller still has to match `skills`."""
        for shift in self.in_force:
            for modifiers in shift.modifiers:
                if (modifiers.who is None or self.find(modifiers.who) == who) and self.around.touches(shift, who):
                    yield shift, modifiers

    def shifts_on_offer(self, scale: str | None = None) -> list[Shift]:
        offered = ready(self.arena.shifts, self.in_force, self.shifts_so_far) if self.arena else []
        return [shift for shift in offered if scale in (None, shift.scale)]

    @property
    def features(self) -> Sequence[Feature]:
        """Those on offer."""
        place = self.setup.stage(self.stage) or self.arena
        return place.features if place else ()

    def story_asks(self) -> list[Ask]:
        """The optional words that a check may carry into the story."""
        features = [Choice(feature.name, feature_name(feature.name)) for feature in self.features]
        return [
            Ask("using", _("Using, for the story"), features, optional=True),
            Ask("intent", _("What do you try?"), optional=True),
        ]
