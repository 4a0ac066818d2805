"""What the campaign knows of a night without its recap. It is stored, so it gains only fields that have defaults."""

from dataclasses import dataclass
from typing import Literal

from bridge.story.formatting import Blocks


@dataclass(frozen=True)
class ListedDuel:
    id: str
    title: str
    result: str
    scores: tuple[tuple[str, str], ...] = ()
    """Each known duelist's name, with `won`, `lost`, `drawn` or `group`. An unfinished duel has none."""


Role = Literal["hero", "foe", "person", "place"]
Fate = Literal["", "died", "fell", "beaten", "prevailed", "unbeaten", "lying", "won-duel", "lost-duel"]


@dataclass(frozen=True)
class Appearance:
    """Somebody or somewhere, as one night's recap tells of them."""

    name: str
    role: Role
    called: tuple[str, ...] = ()
    """Its other words for them."""
    common: bool = False
    """The name is a noun, such as Ogre."""
    moment: str = ""
    worth: int = 0
    """Their best sentence, and how good that is."""
    fate: Fate = ""
    by: str = ""
    """Who felled them."""
    named: bool = True
    """A hero may be there and not be named. That counts only once some night has named them."""


@dataclass(frozen=True)
class ListedNames:
    """As much of a stored listing as the Cast page reads."""

    people: tuple[tuple[str, bool], ...]
    places: tuple[str, ...] = ()


LISTING_SHAPE = 2
"""A listing of an earlier shape lacks something, and is made again from its stored recap."""


@dataclass(frozen=True)
class Listing:
    """What a list of nights shows of one, with its secrets out. It is kept so that a list needn't read every recap."""

    revision: str
    title: str
    previously: str
    duels: tuple[ListedDuel, ...]
    people: tuple[tuple[str, bool], ...]
    """For the Cast page alone: every name, and whether it is a hero's or a duelist's."""
    previously_formatted: Blocks = ()
    places: tuple[str, ...] = ()
    """For the Cast page alone, as they were before the GM renamed or hid any."""
    shape: int = 0
    summary: str = ""
    summary_formatted: Blocks = ()
    threads: tuple[str, ...] = ()
    appearances: tuple[Appearance, ...] = ()
    things: tuple[str, ...] = ()
    """Those that have somebody's name in theirs."""
    words: tuple[str, ...] = ()
    """Its capitalised ones, which may be names from other nights."""

    def fits(self, revision: str) -> bool:
        return (self.revision, self.shape) == (revision, LISTING_SHAPE)
