"""pf2e's and sf2e's own setting, by which players see a name only if they see the token's nameplate."""

from collections.abc import Sequence

from bridge.foundry.deeds import Deed, Ref
from bridge.foundry.documents import ChatMessage, Roster, RosterActor, RosterToken

_SCOPES = ("pf2e", "sf2e")
_NAME_SHOWN_TO_ALL = (30, 50)


def may_hide_names(roster: Roster, messages: Sequence[ChatMessage]) -> bool:
    hiding = [scope for scope in _SCOPES if roster.setting(f"{scope}.metagame_tokenSetsNameVisibility")]
    if roster.system or not hiding:
        return roster.system in hiding
    return any(scope in flags for flags in (message.open().flags for message in messages) for scope in hiding)


def named_in_public(deed: Deed) -> list[Ref]:
    """The system writes into a card whether players may read its target's name."""
    if deed.kind in ("attack", "check"):
        return [mark.target for mark in deed.marks if mark.target.name]
    return [deed.who] if deed.kind in ("hurt", "healed") and deed.author and not deed.who.secret else []


def shows_name(roster: Roster, actors: Sequence[RosterActor], tokens: Sequence[RosterToken], on_a_card: bool) -> bool:
    """Where `may_hide_names`. A card settles it only if the setting or the token is not known."""
    allied = all(actor.alliance == "party" for actor in actors)
    if not tokens:
        return allied or on_a_card
    shown = (
        it.display_name in _NAME_SHOWN_TO_ALL or (it.alliance == "party" if it.alliance else allied) for it in tokens
    )
    return all(shown) or (on_a_card and roster.settings is None)
