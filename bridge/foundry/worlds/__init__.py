"""Worlds and chat logs on disk. The `stored_` files read what a world holds beside its chat."""

from bridge.foundry.worlds.chat_log import ChatLog
from bridge.foundry.worlds.source import is_chat_source, open_chat
from bridge.foundry.worlds.text_export import AmbiguousDates, DateOrder

__all__ = ["AmbiguousDates", "ChatLog", "DateOrder", "is_chat_source", "open_chat"]
