"""What a chat message means, and what a game night needs beside its chat."""

from bridge.foundry.documents.happenings import Happening, SeenToken
from bridge.foundry.documents.markup import Audience, Markup
from bridge.foundry.documents.message import Body, ChatMessage, Speaker, Viewing, read_message
from bridge.foundry.documents.rolls import Roll
from bridge.foundry.documents.roster import Roster, RosterActor, RosterScene, RosterToken, RosterUser

__all__ = [
    "Audience",
    "Body",
    "ChatMessage",
    "Happening",
    "Markup",
    "Roll",
    "Roster",
    "RosterActor",
    "RosterScene",
    "RosterToken",
    "RosterUser",
    "SeenToken",
    "Speaker",
    "Viewing",
    "read_message",
]
