"""What the GM said about one night after it. The planner takes it as true, over anything that the log shows."""

from dataclasses import dataclass, field
from typing import Literal


def finding_id(kind: str, name: str) -> str:
    return f"{kind}/{name.casefold()}"


def typed_event(line: str) -> str:
    """What the words of an added line rest on."""
    return f"debrief/{line}"


@dataclass(frozen=True)
class AddedLine:
    id: str
    kind: Literal["place", "met", "gained", "open", "note", "secret", "voice"]
    """A `secret` is a note for the GM alone. A `voice` is a player's line that the GM has accepted."""
    text: str
    speaker: str = ""
    """The character whose voice it is."""
    at: str = ""
    """The id of the place under which a note is told. Without one it follows the story."""


@dataclass(frozen=True)
class Debrief:
    """The title and the summary are edits, and a new name for a place or a person is the Cast's."""

    unticked: tuple[str, ...] = ()
    """The ids of findings. An open thread that is unticked is closed."""
    corrected: dict[str, str] = field(default_factory=dict)
    """By a finding's id: the GM's words for it or, for a fight, its outcome."""
    added: tuple[AddedLine, ...] = ()
