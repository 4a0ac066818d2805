"""Which names are characters', and which are players' own and are never printed."""

import re
from collections.abc import Iterable

from bridge import limits
from bridge.foundry.deeds import unshouted
from bridge.foundry.documents import Roster

_PLACEHOLDER = re.compile(
    r".+['’]s(?: (?:character|pc|token))?|new actor.*|importing\W*|default item pile|unknown|(?:party )?token|[\W\d]*"
    r"|(?:(?:non-)?player character|character|npc|actor|nuevo actor|новый (?:акт[её]р|персонаж))(?: \(\d+\))?",
    re.IGNORECASE,
)
# A token that is dropped on the canvas takes the name of its picture's file.
_FILE = re.compile(
    r"\.(?:png|jpe?g|jfif|webp|avif|gif|svg|webm)\b|[\da-f]{8}-[\da-f]{4}-|(?=[a-z]{0,40}\d+[a-z]+\d)[a-z\d]{12}|\d{7}"
    r"|^(?:img|image|dsc|photo|download|untitled|unnamed|token|screen ?shot|pasted image|pngegg)(?:[\W_]*\d|$)",
    re.IGNORECASE,
)
_GM = re.compile(
    r"game ?master\d*|dungeon ?master|[gd]m|spielleite?r(?:in)?|director de juego|mj|игровой мастер|мастер|ведущий|гм",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\s*[(\[][^)\]]*[)\]]")
_MANY_ADJECTIVES = 8


class PrintableNames:
    """`typed_as` are aliases that spoke with no actor. Without a roster, they are the only sign of users' names."""

    def __init__(self, roster: Roster, typed_as: Iterable[str], characters: Iterable[str]) -> None:
        characters = [actor.name for actor in roster.actors] or list(characters)
        # Many players log in under their character's name, which is then no secret.
        shared = {part for name in characters for part in (name.casefold(), name.casefold().split(" ")[0])}
        users = [user.name for user in roster.users] or {*typed_as, *roster.typed_as}
        self._knows_users = bool(roster.users)
        self._users = _any_of(name for name in users if name.casefold() not in shared)

    def hero_in(self, alias: str) -> str:
        """With no list of users, an aside such as `Wren (Sam)` may name one who never typed."""
        return self.character_in(alias if self._knows_users else _ASIDE.sub("", alias).strip() or alias)

    def is_printable(self, text: str) -> bool:
        return not (self._users and self._users.search(text))

    def character_in(self, alias: str) -> str:
        """`Wren (Sam)` gives `Wren`, and `Sam` or `Sam's Character` gives nothing."""
        if self._users and self._users.search(alias):
            users = self._users
            alias = _ASIDE.sub(lambda aside: "" if users.search(aside[0]) else aside[0], alias).strip()
            if users.search(alias):
                return ""
        is_no_name = _PLACEHOLDER.fullmatch(alias) or _GM.fullmatch(alias) or _FILE.search(alias[: limits.NAME_LENGTH])
        return "" if is_no_name else unshouted(alias.replace("_", " "))


def without_adjective(name: str, sheet: str) -> str:
    return sheet if _ASIDE.sub("", name).partition(" ")[2] == sheet else name


def has_adjectives(roster: Roster) -> bool:
    """Whether a module puts one before each token's name, as in `Sleepy Troll`. A GM does so for only a few."""
    sheets = {actor.id: actor.name for actor in roster.actors if not actor.player_owned}
    names = {(token.name, sheets[token.actor]) for token in roster.tokens if token.actor in sheets}
    adjectives = {name.split()[0] for name, sheet in names if sheet and without_adjective(name, sheet) != name}
    return len(adjectives) >= max(_MANY_ADJECTIVES, len(names) / 2)


def _any_of(names: Iterable[str]) -> re.Pattern[str] | None:
    choices = sorted({re.escape(name) for name in names if name}, key=lambda name: (-len(name), name))
    return re.compile(rf"(?<!\w)(?:{'|'.join(choices)})(?!\w)", re.IGNORECASE) if choices else None
