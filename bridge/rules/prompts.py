"""What each character may do now, and how the duel stands, as data that a panel can draw without knowing a rule."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from bridge.rules.moves import MoveData
from bridge.translatable import _

DiceKind = Literal["narrative", "ring", "2d6"]
ReasonSource = Literal["skill", "difficulty", "talent", "defence", "condition", "environment", "next_check"]
Group = Literal["turn", "spend", "maneuver", "effort", "aid", "more", "exit"]


# These three are not frozen, which would take a tenth of the time of a simulation.
@dataclass(slots=True)
class Choice:
    value: Any
    label: str
    weight: float = 1
    """How much a sensible player likes it, against the other choices."""


@dataclass(slots=True)
class Ask:
    """One field that a prompt leaves open. With no `choices` it is free text."""

    field: str
    label: str
    choices: list[Choice] = dataclasses.field(default_factory=list)
    """The first is the suggestion."""
    optional: bool = False
    """Colour for the story, or a refinement: the move works without it, and any `choices` are only ideas."""
    open: bool = False
    """It must be answered, but with any name: the `choices` are only the likeliest."""
    hint: str | None = None


@dataclass(slots=True)
class Prompt:
    """A move that will be accepted: `move`, plus a value for each ask that is not optional."""

    who: str
    """Whose decision it is: a character's id, or `gm`."""
    move: MoveData
    label: str
    group: Group = "turn"
    owed: bool = False
    """The duel waits for `who` to make this move, or another that they owe."""
    asks: Sequence[Ask] = ()
    rolls: bool = False
    """It takes a `roll`, of the dice that `RuleSet.dice_for` gives."""
    weight: float = 1
    """How much a sensible player likes it, against every other prompt. At 0 a simulation never picks it."""


INTENT = Ask("intent", _("What do you do?"), optional=True)


def waiting_for(prompts: Iterable[Prompt]) -> list[str]:
    """Those who owe a move."""
    return sorted({prompt.who for prompt in prompts if prompt.owed})


@dataclass(frozen=True)
class Reason:
    source: ReasonSource
    why: str
    change: str


@dataclass(frozen=True)
class Dice:
    """The suggested pool of one check."""

    kind: DiceKind
    skill: str
    pool: Mapping[str, int]
    """Dice by name: the seven narrative dice, `ring` and `skill`, or `d6`."""
    reasons: list[Reason] = field(default_factory=list)
    odds: float | None = None
    """The chance of success, where the roll can fail and that chance gives no hidden choice away."""
    modifier: int = 0
    tn: int | None = None
    ring: str | None = None


@dataclass(frozen=True)
class Bar:
    who: str
    label: str
    value: int
    most: int
    rises: bool = True
    """A full bar is bad news, as with wounds. Hit points fall instead."""


@dataclass(frozen=True)
class Pips:
    label: str
    side: Literal["light", "dark", "plain"]
    count: int


@dataclass(frozen=True)
class Score:
    caption: str
    bars: Sequence[Bar] = ()
    pips: Sequence[Pips] = ()


@dataclass(frozen=True)
class Injury:
    who: str
    name: str
    effect: str


@dataclass(frozen=True)
class Briefing:
    """What someone who has not read the rules needs in order to follow. Players see it, so it holds no secret."""

    goal: str
    """How these rules are won, in one line."""
    order: Sequence[str] = ()
    news: Sequence[str] = ()
    """What has just been declared or decided, and the score doesn't show."""
    injuries: Sequence[Injury] = ()
    conditions: Mapping[str, str] = field(default_factory=dict)
    """What each does, where its name doesn't say."""
