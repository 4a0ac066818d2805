"""What the party's sheets show of when things were gained. A store dates only items, and one system's experience."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from bridge.foundry.documents import ChatMessage, Happening, Roster, SeenToken
from bridge.foundry.documents.loose_json import Json, at, dig, id_in, items, mapping, short_line, string, whole
from bridge.foundry.documents.message import server_time
from bridge.foundry.systems import SheetPaths, system_for
from bridge.foundry.worlds.leveldb_files import AnyPath
from bridge.foundry.worlds.world_stores import Parents, documents

_AT_ONCE = 2000
_ONE_SITTING = 10 * 60_000
_UNTOUCHED = 60 * 60_000
_LATELY = 3 * 60 * 60_000
_ENOUGH_POSTS = 5
_A_KIT = 6
_ENDLESS = 99
_PASSING = ("effect", "condition")
_WORN = ("weapon", "equipment", "armor")
_COPY = re.compile(r"\((?:original|copy|copia|cópia|copie|kopie|копия)\)", re.IGNORECASE)
_AWARD_IN_HTML = re.compile(r"<b>(\d{4}-\d\d-\d\d)</b>: GM granted <b>(\d{1,6})</b>")


def stored_gains(data: AnyPath, roster: Roster, messages: Sequence[ChatMessage]) -> Iterator[Happening]:
    paths = system_for(roster.system).paths
    party = {actor.id: actor.type for actor in roster.actors if actor.player_owned or actor.type == "party"}
    players = {user.id for user in roster.users if not user.is_gm}

    def as_sheet(actor: Json, _: Parents) -> tuple[str, int, list[tuple[str, int]]]:
        log = items(at(actor, "flags", roster.system, paths.experience_log))
        return short_line(actor["_id"]), server_time(actor), list(filter(None, map(_award, log)))

    def as_find(item: Json, parents: Parents) -> tuple[str, Json] | None:
        is_find = parents[0] in party and server_time(item) and not _was_the_partys(item, party, players)
        return (parents[0], _as_it_was_found(item, paths)) if is_find else None

    sheets = {id: (made, awards) for id, made, awards in documents(data, "actors", as_sheet) if id in party}

    def change(actor: str, subject: str, time: int, **after: object) -> Happening:
        sheet = {"type": party[actor], "_stats": {"createdTime": sheets[actor][0]}, **after}
        who = SeenToken(actor=actor)
        id = f"sheet:{actor}.{subject}"
        return Happening(id=id, time=time, kind="sheet", who=who, system=roster.system, after=sheet, stored=True)

    finds = defaultdict(list)
    for actor, item in filter(None, documents(data, "actors.items", as_find)):
        finds[actor].append(item)
    posts = [it for it in messages if not it.private and (it.author in players or it.speaker.actor in party)]
    times = [message.time for message in posts]
    for actor in sheets:
        is_stash = party[actor] != "character"
        first_had = {item["name"]: server_time(item) for item in sorted(finds[actor], key=server_time, reverse=True)}
        for sitting in _batches(finds[actor], _ONE_SITTING):
            for batch in _batches(sitting, _AT_ONCE) if is_stash or not _is_building(sitting, paths) else ():
                got, found = server_time(batch[0]), [item for item in batch if not _is_upkeep(item, paths)]
                found = [item for item in found if is_stash or not _is_a_second(item, first_had[item["name"]])]
                lately = posts[bisect(times, got - _LATELY) : bisect(times, got)]
                if found and _is_in_play(lately, None if is_stash else actor):
                    scene = next((each.speaker.scene for each in reversed(lately) if each.speaker.scene), "")
                    yield change(actor, batch[0]["_id"], got, items=found).model_copy(update={"scene": scene})
    # An award has only its day, so it goes after that hero's last message of the day.
    awarded = (message for message in messages if sheets.get(message.speaker.actor, (0, ()))[1])
    last = {(message.speaker.actor, _day(message.time)): message.time for message in awarded}
    for actor, (_, awards) in sheets.items():
        for number, (day, amount) in enumerate(awards):
            if time := last.get((actor, day)):
                yield change(actor, str(number), time + 1, system=_nested(paths.experience, amount))


def _is_in_play(lately: Sequence[ChatMessage], hero: str | None) -> bool:
    """Sheets are kept up before a game and on other days. `lately` has what the players posted before a change."""
    return len(lately) >= _ENOUGH_POSTS and (hero is None or any(each.speaker.actor == hero for each in lately))


def _is_building(sitting: list[Json], paths: SheetPaths) -> bool:
    """A whole kit, or gear that comes with feats and spells, is a character being made or copied."""
    gear = sum(item["type"] in paths.gear for item in sitting)
    return gear >= _A_KIT or sum(item["type"] not in (*paths.gear, *_PASSING) for item in sitting) > 1


def _is_upkeep(item: Json, paths: SheetPaths) -> bool:
    """A copy of something that they had, or a stock that is meant never to run out."""
    quantity = whole(dig(item["system"], paths.quantity)) or 0
    return bool(_COPY.search(item["name"])) or (item["type"] == "consumable" and quantity >= _ENDLESS)


def _is_a_second(item: Json, first_had: int) -> bool:
    """Players add their own arms again, to set them up another way."""
    return item["type"] in _WORN and server_time(item) - first_had > _ONE_SITTING


def _was_the_partys(item: Json, party: dict[str, str], players: set[str]) -> bool:
    """A copy keeps its source, and lists whoever made that ahead of whoever made the copy."""
    sources = at(item, "_stats", "duplicateSource"), at(item, "flags", "core", "sourceId")
    makers = [user for user in mapping(item.get("ownership")) if user != "default"]
    return any(id_in(source, "Actor") in party for source in sources) or not players.isdisjoint(makers[:-1])


def _as_it_was_found(item: Json, paths: SheetPaths) -> Json:
    """How many there were is known only if it has not been changed since."""
    made, system = server_time(item), mapping(item.get("system"))
    unknown = ["description"]
    if (whole(at(item, "_stats", "modifiedTime")) or made) - made > _UNTOUCHED:
        unknown.append(paths.quantity.partition(".")[0])
    return {
        **{key: short_line(item.get(key)) for key in ("_id", "name", "type")},
        "_stats": {"createdTime": made},
        "system": {key: system[key] for key in system if key not in unknown and item.get("type") in paths.gear},
    }


def _batches(finds: list[Json], pause: int) -> Iterator[list[Json]]:
    batch: list[Json] = []
    for item in sorted(finds, key=server_time):
        if batch and server_time(item) - server_time(batch[-1]) > pause:
            yield batch
            batch = []
        batch.append(item)
    if batch:
        yield batch


def _award(entry: object) -> tuple[str, int] | None:
    """Its day in UTC, and how much. Older versions of the system logged HTML."""
    if found := _AWARD_IN_HTML.search(string(entry)):
        return found[1], int(found[2])
    amount = whole(at(entry, "xp", "cost"))
    return (string(at(entry, "date")), amount) if amount and at(entry, "action") == "granted" else None


def _day(time: int) -> str:
    return datetime.fromtimestamp(time / 1000, UTC).date().isoformat()


def _nested(path: str, value: Any) -> Any:
    for key in reversed(path.split(".")):
        value = {key: value}
    return value
