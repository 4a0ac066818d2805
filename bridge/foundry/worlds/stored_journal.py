"""When a world's Journal shows that players got a handout, or took or finished a quest."""

from collections import defaultdict
from collections.abc import Iterator

from bridge.foundry.documents import Happening, Roster
from bridge.foundry.documents.journal import QUEST_LOG, quest_in
from bridge.foundry.documents.loose_json import Json, at, mapping, short_line
from bridge.foundry.documents.message import FLAG_SCOPE, server_time, valid_time
from bridge.foundry.worlds.leveldb_files import AnyPath
from bridge.foundry.worlds.world_stores import Parents, documents

_AT_ONCE = 2000
_CHANGED_BY_USE = ("shop", "loot", "list")
"""Pages of Monk's Enhanced Journal that every purchase or tick rewrites."""


def stored_journal(data: AnyPath, roster: Roster) -> Iterator[Happening]:
    players = tuple(user.id for user in roster.users if user.role and not user.is_gm)
    pages = defaultdict(list)
    for id, page in documents(data, "journal.pages", lambda page, parents: (parents[0], _outline(page, parents))):
        pages[id].append(page)

    def change(entry: Json, step: str, time: int, **after: object) -> Happening:
        id, user = f"journal:{entry['_id']}.{step}", entry["changed_by"]
        return Happening(
            id=id, time=time, kind="journal", after={**entry, **after}, players=players, user=user, stored=True
        )

    for entry in documents(data, "journal", _outline):
        if quest := quest_in(entry):
            # A quest that the GM has put away again is a secret, whatever it once was.
            steps = {"start": "active"} if quest["status"] in ("active", "completed", "failed") else {}
            steps |= {"end": quest["status"]} if quest["status"] in ("completed", "failed") else {}
            for step, status in steps.items():
                if time := valid_time(at(quest, "date", step)):
                    yield change(entry, step, time, flags={QUEST_LOG: {"json": {**quest, "status": status}}})
        elif entry["changed"] and not entry["is_recap"] and _was_shared_by_its_last_change(entry, pages[entry["_id"]]):
            yield change(entry, "shared", entry["changed"], pages=pages[entry["_id"]])


def _was_shared_by_its_last_change(entry: Json, pages: list[Json]) -> bool:
    """A store has only who may read it since then. Sharing rewrites its pages too, which filing it away does not."""
    changed = [page["changed"] for page in pages if page["changed"]]
    if entry["changed"] - entry["made"] <= _AT_ONCE or entry["is_changed_by_use"]:
        return False  # It was only created, or used.
    if any(abs(page["made"] - entry["changed"]) <= _AT_ONCE for page in pages):
        return False  # The GM added a page.
    return not changed or any(abs(time - entry["changed"]) <= _AT_ONCE for time in changed)


def _outline(document: Json, _: Parents) -> Json:
    flags = {}
    if quest := quest_in(document):
        kept = {"name": quest.get("name"), "status": short_line(quest.get("status")), "date": quest.get("date")}
        flags[QUEST_LOG] = {"json": kept}
    return {
        **{key: short_line(document.get(key)) for key in ("_id", "name", "type")},
        "ownership": mapping(document.get("ownership") or document.get("permission")),
        "flags": flags,
        "is_recap": at(document, "flags", FLAG_SCOPE) is not None,
        "is_changed_by_use": at(document, "flags", "monks-enhanced-journal", "pagetype") in _CHANGED_BY_USE,
        "made": server_time(document),
        "changed": valid_time(at(document, "_stats", "modifiedTime")),
        "changed_by": short_line(at(document, "_stats", "lastModifiedBy")),
    }
