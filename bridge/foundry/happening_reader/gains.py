"""What a change to a sheet won or cost the party: items, money, levels and experience."""

from collections import Counter

from bridge.foundry.deeds import Deed, DeedKind, Ref
from bridge.foundry.documents import Happening
from bridge.foundry.documents.loose_json import Json, at, dig, items, mapping, number, short_line, string, whole
from bridge.foundry.documents.message import server_time
from bridge.foundry.systems import SheetPaths, system_for

_HOLDERS = ("character", "party", "group")
_IMPORT = 10
"""So many items at once are a character being imported."""
_BUILDING = 10 * 60_000
_BUILT_FROM = ("class", "background", "race", "species", "ancestry", "archetype", "career")
_NAMED_WITHIN = 10 * 60_000


def read(happening: Happening, who: Ref) -> list[Deed]:
    before, after, paths = happening.before, happening.after, system_for(happening.system).paths
    if after.get("type") not in _HOLDERS or happening.time - server_time(after) < _BUILDING:
        return []
    old, new = _items(before), _items(after)
    added = [item for id, item in new.items() if id not in old]
    if len(added) >= _IMPORT or len(old.keys() - new.keys()) >= _IMPORT:
        return []
    deeds = []
    if 0 < (was := _level(before, paths)) != (level := _level(after, paths)):
        deeds.append(Deed("level", who, detail=str(was), total=level))
    if happening.advancement or any(item.get("type") in _BUILT_FROM for item in added):
        return deeds
    for id in old.keys() & new.keys():
        # A find is often named just after it is put on the sheet. An old thing's new name is no gain.
        if happening.time - server_time(new[id]) > _NAMED_WITHIN:
            old[id] = {**new[id], "system": _with_quantity_of(old[id], new[id], paths)}
    change = _holdings(after, new, paths)
    change.subtract(_holdings(before, old, paths))
    whose = "" if after["type"] == "character" else "shared"
    return deeds + [Deed(kind, who, label, detail=whose, total=by) for (kind, label), by in change.items() if by]


def without_undone_levels(deeds: list[Deed]) -> list[Deed]:
    """A level stands if its hero began the night below it, and ended it no lower."""
    levels = [deed for deed in deeds if deed.kind == "level" and deed.detail]
    first = {deed.who: int(deed.detail) for deed in reversed(levels)}
    last = {deed.who: deed.total or 0 for deed in levels}
    undone = {id(deed) for deed in levels if not first[deed.who] < (deed.total or 0) <= last[deed.who]}
    return [deed for deed in deeds if id(deed) not in undone]


def _value(document: Json, path: str) -> object:
    return dig(document.get("system"), path) if path else None


def _items(actor: Json) -> dict[str, Json]:
    return {string(item.get("_id")): item for item in map(mapping, items(actor.get("items")))}


def _with_quantity_of(source: Json, item: Json, paths: SheetPaths) -> Json:
    key = paths.quantity.partition(".")[0]
    return {**mapping(item.get("system")), key: _value(source, key)}


def _level(actor: Json, paths: SheetPaths) -> int:
    if paths.level:
        return whole(_value(actor, paths.level)) or 0
    return sum(whole(_value(item, "levels")) or 0 for item in _items(actor).values() if item.get("type") == "class")


def _holdings(actor: Json, carried: dict[str, Json], paths: SheetPaths) -> Counter[tuple[DeedKind, str]]:
    held: Counter[tuple[DeedKind, str]] = Counter()
    for coin, path in paths.money.items():
        held["money", coin] += whole(_value(actor, path)) or 0
    earned = _value(actor, paths.experience)
    held["experience", ""] = whole(earned) or sum(max(whole(at(it, "amount")) or 0, 0) for it in items(earned))
    for item in carried.values():
        if item.get("type") not in paths.gear or _value(item, "type.value") == "natural":
            continue
        quantity = whole(_value(item, paths.quantity))
        if any(_value(item, path) == mark for path, mark in paths.coin_marks.items()):
            for coin, worth in mapping(_value(item, "price.value")).items():
                held["money", short_line(coin)] += int((number(worth) or 0) * (quantity or 0))
        elif name := _name_for_players(item):
            held["gain", name] += 1 if quantity is None else quantity
    return held


def _name_for_players(item: Json) -> str:
    """Told by shape, since other systems borrow both ways to hide one."""
    if _value(item, "identification.status") not in (None, "identified"):
        return short_line(_value(item, "identification.unidentified.name"))
    alias = _value(item, "unidentified.name") if _value(item, "identified") is False else ""
    return short_line(alias) or short_line(item.get("name"))
