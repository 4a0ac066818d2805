"""Statements: the things that a night's story will say, each still without words, and what each of them claims."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bridge.chronicle import Action, Character
from bridge.story.draft import Claim

_ASSERTED = frozenset(
    {"heavy", "slow-start", "revenge", "turned", "last-foe", "dead", "unaided"}
    | {"resumed", "again", "caught", "spared", "searched", "natural", "back-up", "unanswered"}
)
"""The facts that a phrase may put into words. The rest only choose among ways to say the same."""


@dataclass(eq=False, slots=True)
class Statement:
    """`kind` names a set of phrases, and `facts` says which of them are true here.

    With a `role`, the `kind` gives only what `who` did, and the role gives the sentence that it stands in.
    """

    kind: str
    ids: list[str]
    time: int
    weight: float = 1
    who: Character | None = None
    target: Character | None = None
    item: tuple[str, str] | None = None  # A name, and the sort of thing that it is.
    role: str = ""
    also: "Statement | None" = None  # A second deed in the same sentence.
    facts: set[str] = field(default_factory=set)
    groups: dict[str, list[Character]] = field(default_factory=dict)
    values: dict[str, object] = field(default_factory=dict)
    about: tuple[str, ...] = ()  # The log's own words for what its values show.
    place: str = ""
    skill: str = ""
    action: Action | None = None
    harm: float = 0
    aimed_at: list[Character] = field(default_factory=list)
    struck: list[Character] = field(default_factory=list)  # Those whom the log shows that it reached.

    @property
    def people(self) -> list[Character]:
        named = (self.who, self.target, *(who for group in self.groups.values() for who in group))
        return [who for who in named if who]

    @property
    def events(self) -> list[str]:
        return self.ids + (self.also.ids if self.also else [])

    def claims(self) -> Iterator[Claim]:
        who, events = self.who.name if self.who else "", tuple(self.ids)
        what, whom = (*(self.item or ())[:1], *self.about), (self.target.name,) if self.target else ()
        for kind in (self.kind, *sorted(self.facts & _ASSERTED)):
            yield Claim(kind, who, whom, what, events)
        for name, group in self.groups.items():
            yield Claim(f"{self.kind}.{name}", who, tuple(each.name for each in group), what, events)
        if self.place:
            yield Claim("place", what=(self.place,), events=events)
        if self.also:
            yield from self.also.claims()


@dataclass(eq=False)
class Passage:
    """One paragraph, and the moments that it has no room for."""

    statements: list[Statement]
    place: str
    time: int
    fighters: list[Character] | None = None
    """Set on the first that tells a fight."""
    folded: list[Statement] = field(default_factory=list)
    continues: "Passage | None" = None
    uncounted: set[Character] = field(default_factory=set)


def facts(**truths: object) -> set[str]:
    return {name.replace("_", "-") for name, true in truths.items() if true}


def by_time(statement: Statement) -> int:
    return statement.time


def by_weight(statement: Statement) -> float:
    return -statement.weight
