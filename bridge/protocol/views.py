"""What a panel draws. A players' view is built apart from the GM's, and holds only what players may see.

What goes out with every move is typed `list`, as pydantic writes a `Sequence` by way of Python, at twice the cost.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from bridge.protocol.shifts import ShiftInForce
from bridge.rules.moves import MoveData
from bridge.rules.prompts import Ask, Briefing, Choice, Dice, DiceKind, Group, Score


@dataclass
class CharacterView:
    id: str
    name: str
    duelist: bool
    conditions: list[str]
    portrait: str | None
    token: str | None
    """Its uuid in Foundry."""
    actor: str | None
    """Its id, if a token of that actor placed later would be the same character."""
    owners: list[str]
    unspent: Mapping[str, int]
    """Symbols of their latest roll."""
    waiting_rolls: int
    """Those made in the open that are not yet moves."""


@dataclass
class SaidView:
    who: str
    text: str


@dataclass
class RollView:
    who: str
    skill: str
    symbols: Mapping[str, int]
    success: bool | None


@dataclass
class PromptView:
    """Send `move`, with a value for each ask that is not optional. A choice of null leaves its field out."""

    who: str
    move: MoveData
    label: str
    hint: str | None
    group: Group
    owed: bool
    asks: list[Ask]
    dice: Dice | None
    """The pool that it rolls, with the first choice of each ask. `preview` gives it for other choices."""


@dataclass
class ShiftView:
    title: str
    scale: str
    effect: str
    move: MoveData | None
    """For the GM: the move that makes it or, if it is in force, ends it."""
    rounds_left: int | None = None
    ends_with: Literal["stage", "duel"] | None = None
    """At the latest, if it is in force."""
    region: str | None = None


@dataclass
class GmTools:
    state: dict[str, Any]
    """As `play --json` prints it. Each whole number of a character is a counter that `adjust` can set."""
    undo: str | None
    """What an undo would take back."""
    undo_past_lines: str | None
    """Where that is a line of dialogue, what an undo with `keep_lines` would take back."""
    warnings: list[str]
    """The referee's, since the last roll."""
    conditions: list[str]
    shifts: list[ShiftView]
    """Those on offer."""


@dataclass
class DuelView:
    id: str
    position: int
    """Send it with a move, so that a late click is refused and not made for another turn."""
    title: str
    rules: str
    dice: DiceKind
    arena: str | None
    scene: str | None
    hidden: bool
    """Only the GM sees it."""
    status: Literal["running", "ended"]
    ending: str | None
    winner: str | None
    waiting: list[str]
    score: Score
    briefing: Briefing
    said: list[SaidView]
    """The last few lines of dialogue, oldest first."""
    characters: list[CharacterView]
    prompts: list[PromptView]
    shifts: list[ShiftView]
    """Its own that are in force."""
    scene_shifts: list[ShiftInForce]
    """Those of its scene, which bear on its dice too."""
    rolls: list[RollView]
    """Each character's latest, oldest first."""
    story: list[str]
    """The last few `told` lines that still stand."""
    gm: GmTools | None
    labels: Mapping[str, str]
    """The user's words for its conditions, counters and `ending`."""


@dataclass
class QuestionView:
    id: str
    who: str
    """A character, whose owners may answer it as well as the GM, or `gm`."""
    text: str
    answers: list[Choice]
    put_off: bool
    """It can still be answered, and need not catch the eye."""
    debrief: str | None = None
    """The night in whose debrief it is settled."""


@dataclass
class SeatView:
    id: str
    duel: str | None
    character: str | None
    """None for an onlooker."""


@dataclass
class TableView:
    duel: DuelView | None
    questions: list[QuestionView]
    last_duel: str | None
    """With no duel to show, the one whose recap can still be read."""
    seats: list[SeatView]
    """For the GM: the codes from `seat` that still work."""
    night_ended: int | None = None
    """When, while players are invited to offer a line for its recap."""
    shifts: list[ShiftInForce] = field(default_factory=list)
    """On every scene. Players get those of the scenes that they can see."""


@dataclass
class DebriefRow:
    id: str
    kind: Literal["title", "summary", "place", "met", "fight", "gained", "open", "note", "secret", "voice"]
    text: str
    found: str
    """The bridge's own words for it. An added row has none, nor has a title or a summary that was rewritten."""
    ticked: bool = True
    added: bool = False
    outcome: str = ""
    """Of a fight."""
    speaker: str = ""
    """Of a player's line."""
    at: str = ""
    """The id of the place under which a note is told."""
    published: str = ""
    """What players read instead, if it has a name that the Cast hides."""


@dataclass
class DebriefView:
    """The result of `debrief`, which is for the GM alone."""

    night: str
    date: str
    rows: Sequence[DebriefRow]
    warnings: Sequence[str]
    longest: Mapping[str, int]
    """In characters, for each kind of row whose text can be changed."""
    waiting: bool
    """The recap has not gone out, and waits for this."""


@dataclass
class FormField:
    """One field of a set-up form. A dotted `key`, such as `weapon.name`, is a nested one."""

    key: str
    label: str
    kind: Literal["number", "toggle", "text", "choice", "ranks"]
    """`ranks` is a list of names with a number each, sent as an object. Its `choices` are only ideas."""
    default: Any = None
    choices: Sequence[str] = ()
    hint: str | None = None
    required: bool = False
    main: bool = False
    """It belongs on the short form. The rest can fold away."""
    stock: Any = None
    """What a character sent with `stock: true` has in place of `default`."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """The user's words for its `choices` and `stock`."""


@dataclass
class RulesView:
    name: str
    title: str
    blurb: str
    dice: DiceKind
    fewest: int
    most: int
    """Duelists."""
    setup: Sequence[FormField]
    """Keys of the set-up itself, such as `title` and `options.threshold`."""
    sheet: Sequence[FormField]


@dataclass
class Catalogue:
    rule_sets: Sequence[RulesView]
    arenas: Sequence[Choice]
