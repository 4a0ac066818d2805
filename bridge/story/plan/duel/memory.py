"""What the reader has been told, and may be reminded of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bridge.arenas import Shift
from bridge.rules.beats import Beat
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.wounds import Wound, place_term
from bridge.story.write.values import Term

ATTACKS = ("melee", "brawl", "ranged")


class Luck(NamedTuple):
    """What bears on somebody's next attempt."""

    helps: bool
    look: str
    step: Step


@dataclass
class Memory:
    luck: dict[str | None, Luck] = field(default_factory=dict)
    wounds: dict[str | None, Wound] = field(default_factory=dict)
    """The worst of each one's that has been told."""
    passage: Sequence[Step] = ()
    """The steps of the paragraph being told."""
    last: Step | None = None
    """The step that the last sentence told, unless something has been passed over since."""
    attempt: tuple[Beat, bool] | None = None
    """The attempt that the last sentence told, and whether it landed."""
    favoured: str | None = None
    """Who came well out of the last sentence."""
    favour: str | None = None
    """The same, for the step being told."""
    shifts: set[str] = field(default_factory=set)
    unfelt: Shift | None = None
    """One that has just been told, and that the next attempt must use or suffer."""
    latest: dict[str | None, tuple[Beat, bool]] = field(default_factory=dict)
    attempts: int = 0
    """With those that were passed over."""
    shown: bool = False
    """An attempt has been told, or summed up."""
    passed: int = 0
    """The attempts that have gone by without a word since the last one that was told."""
    pressing: str | None = None
    """Who gained in the stretch that was summed up, if no attempt has been told since."""
    got_through: Beat | None = None
    """The attempt that was just said to strike home, so that its injury needs no blow of its own."""
    owed: Step | None = None
    """The highlight whose cost is still to be told."""
    remarked: set[object] = field(default_factory=set)

    def once(self, *what: object) -> bool:
        fresh = what not in self.remarked
        self.remarked.add(what)
        return fresh

    def once_down(self, who: str | None) -> bool:
        """Whether they were seen to fight on from the ground, or with empty hands."""
        return not self.remarked.isdisjoint((who, plight) for plight in ("prone", "disarmed"))

    def forget(self, *what: object) -> None:
        self.remarked.discard(what)

    def place(self, wound: Wound) -> Term:
        """`left knee` the first time, and `injured knee` afterwards."""
        return place_term(wound.side, wound.part, known=(wound.who, wound.place) in self.remarked)

    def note(self, wound: Wound) -> None:
        self.once(wound.who, wound.place)
        if wound.gravity >= self.wounds.get(wound.who, wound).gravity:
            self.wounds[wound.who] = wound
