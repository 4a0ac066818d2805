"""A whole chat log, from whichever source it came."""

from dataclasses import dataclass

from bridge.foundry.documents import ChatMessage, Happening, Roster


@dataclass(frozen=True)
class ChatLog:
    messages: tuple[ChatMessage, ...]  # In order of time.
    roster: Roster
    warnings: tuple[str, ...] = ()
    publishable: bool = True  # False when it can't show what players saw, so that the GM must approve it first.
    marks_whispers: bool = True
    happenings: tuple[Happening, ...] = ()

    @property
    def counts(self) -> dict[str, int]:
        return {"messages": len(self.messages), "private": sum(message.private for message in self.messages)}
