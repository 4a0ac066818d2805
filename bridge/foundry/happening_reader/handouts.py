"""What the Journal gave to the whole table: handouts, pictures, and the quests of Forien's Quest Log."""

from collections.abc import Iterable, Sequence

from bridge.foundry.deeds import Deed
from bridge.foundry.documents import Happening
from bridge.foundry.documents.journal import quest_in
from bridge.foundry.documents.loose_json import Json, at, items, mapping, short_line, string, whole

_INHERIT, _OBSERVER = -1, 2
_QUEST_STEPS = {"active": "taken", "completed": "finished", "failed": "failed"}


def read_change(happening: Happening) -> list[Deed]:
    before, after, players = happening.before, happening.after, happening.players
    if not _all_may_read(players, after):
        return []
    was_open = _all_may_read(players, before)
    if quest := quest_in(after):
        step = _QUEST_STEPS.get(string(quest.get("status")))
        is_news = not was_open or quest_in(before).get("status") != quest.get("status")
        title = short_line(quest.get("name")) or short_line(after.get("name"))
        return [Deed("quest", label=title, detail=step)] if step and is_news and title else []
    if happening.user in players:  # A player's own notes.
        return []
    pages = _open_pages(after, players)
    if not was_open:
        return _handout(after, pages) if pages or not after.get("pages") else []
    seen = {string(page.get("_id")) for page in _open_pages(before, players)}
    known = {string(at(page, "_id")) for page in items(before.get("pages"))}
    # A page that is added to an open entry is only the GM writing.
    opened = [page for page in pages if string(page.get("_id")) in known - seen]
    return [deed for page in opened for deed in _handout(page, [page])]


def quest_endings(happenings: Iterable[Happening]) -> list[Happening]:
    """Those by which a quest was finished or failed."""
    changes = (each for each in happenings if each.kind == "journal")
    return [each for each in changes if any(it.kind == "quest" and it.detail != "taken" for it in read_change(each))]


def read_shown(happening: Happening) -> list[Deed]:
    """`after` is the entry, the page or the picture. The module sends only what every player present was shown."""
    shown = happening.after
    return _handout(shown, list(map(mapping, items(shown.get("pages")))) or [shown])


def _handout(document: Json, pages: Sequence[Json]) -> list[Deed]:
    is_picture = bool(pages) and all(page.get("type") == "image" for page in pages)
    title = short_line(document.get("name"))
    return [Deed("handout", label=title, detail="picture" if is_picture else "")] if title else []


def _open_pages(entry: Json, players: Sequence[str]) -> list[Json]:
    return [page for page in map(mapping, items(entry.get("pages"))) if _all_may_read(players, page, entry)]


def _all_may_read(players: Sequence[str], *documents: Json) -> bool:
    """Each document is held by the next, and may inherit from it."""

    def level(user: str) -> int:
        for document in documents:
            ownership = mapping(document.get("ownership"))
            for found in (whole(ownership.get(user)), whole(ownership.get("default"))):
                if found not in (None, _INHERIT):
                    return found or 0
        return 0

    return all(level(user) >= _OBSERVER for user in players or ("default",))
