"""Popular modules' notices of hit points, conditions, rounds and loot. The rest of what they post is noise."""

import re
from collections.abc import Callable

from bridge.foundry.deeds import Deed, DeedKind, Ref, skill_slug
from bridge.foundry.documents import Body, Roll
from bridge.foundry.documents.loose_json import at, id_in, items, line, mapping, number, whole
from bridge.foundry.documents.markup import words

_HIT_POINTS = re.compile(r"(?P<name>.{1,120}?) (?:takes|heals|loses|\S+) (?P<amount>\d{1,5}) \D*")
_CONDITION = re.compile(r"(?P<state>Dead|Unconscious) - (?P<change>Applied to|Removed from) (?P<name>.+)")
_TOOK_FROM = re.compile(r" took items from (?P<name>.+)")
_MARK_ROUNDS = ("monks-combat-details", "monks-little-details")
_OPENING = 200  # A notice names its kind in its first tag.


def read(body: Body) -> list[Deed] | None:
    source = body.content.source
    if "<" in source:
        opening = source[:_OPENING]
        for sign, reader in _BY_CLASS:
            if sign in opening:
                return reader(body)
    for module in _MARK_ROUNDS:
        if at(body.flags, module, "roundmarker"):
            return _round(body.flavor.text)
    return None


def _health(body: Body) -> list[Deed]:
    source = body.content.source
    found = _HIT_POINTS.fullmatch(body.content.text) if "hp-minus" in source or "hp-plus" in source else None
    if not found or not int(found["amount"]):
        return []
    return [Deed("hurt" if "hp-minus" in source else "healed", Ref(found["name"]), total=int(found["amount"]))]


def _condition(body: Body) -> list[Deed]:
    found = _CONDITION.fullmatch(body.content.text_of(".convenient-effects-chat-header, p"))
    if not found:
        return []
    kind: DeedKind = "fall" if found["change"] == "Applied to" else "rise"
    return [Deed(kind, Ref(found["name"]), detail="senseless" if found["state"] == "Unconscious" else "")]


def _round(flavor: str) -> list[Deed]:
    if found := re.search(r"\d{1,3}", flavor):
        return [Deed("round", total=int(found[0]))]
    return [Deed("fight-over")] if re.search(r"\b(?:end|ende|fin)\b", flavor, re.IGNORECASE) else []


def _item_pile(body: Body) -> list[Deed]:
    data = mapping(at(body.flags, "item-piles", "data"))
    counts = {line(at(row, "name")): _how_many(row) for row in items(data.get("items"))}
    coins = {line(at(row, "name")) for row in items(data.get("currencies"))}
    things = [(name, counts.get(name, 1)) for name in map(words, body.content.all("li label")) if name not in coins]
    if "fa-handshake" in body.content.source:
        return [Deed("gain", detail="handed", things=things)]
    if not data.get("items") or not (actor := id_in(data.get("target"), "Actor")):
        return []
    name, picked_up, _ = body.content.text_of(".item-piles-chat-card-title p:last-child").partition(" picked up")
    loot = Deed("loot", Ref(name if picked_up else "", actor=actor), things=things)
    if line(data.get("source")).startswith("Actor."):
        return [loot, Deed("gain", Ref(actor=id_in(data["source"], "Actor")), detail="handed", things=things)]
    return [loot]


def _loot_sheet(body: Body) -> list[Deed]:
    rows = items(at(body.flags, "lootsheetnpc5e", "loot"))
    things = [(line(at(row, "data", "name")), _how_many(row)) for row in rows]
    source = _TOOK_FROM.search(body.content.text_of(".action-message"))
    return [Deed("loot", things=things, cause=Ref(source["name"]))] if source else []


def _how_many(row: object) -> int:
    """A number that was typed into a loot sheet is stored as text."""
    quantity = at(row, "quantity")
    count = int(quantity) if isinstance(quantity, str) and re.fullmatch(r"\d{1,9}", quantity) else whole(quantity)
    return 1 if count is None else count


def _token_bar(body: Body) -> list[Deed]:
    """The GM's request for rolls. Its saves are posted again by midi-qol, and its experience card ends a fight."""
    flags = mapping(body.flags.get("monks-tokenbar"))
    if "assignxp" in body.content.source:
        awards = (
            Deed("experience", Ref(line(row.get("name")), actor=line(row.get("id"))), detail="card", total=earned)
            for row in map(mapping, items(flags.get("actors")))
            if (earned := whole(row.get("xp")) or 0) > 0 and line(row.get("id"))
        )
        return [Deed("fight-over"), *awards]
    request = mapping(next(iter(items(flags.get("requests"))), None))
    if request.get("type") != "skill" or (
        flags.get("rollmode") not in ("roll", "publicroll") and body.audience != "gm"
    ):
        return []
    label = re.sub(r" Check$", "", line(request.get("name")))
    return [
        Deed(
            "check",
            Ref(line(row.get("name")), line(row.get("id")), line(row.get("actorid"))),
            label=label,
            detail=skill_slug(label),
            natural=Roll(mapping(row.get("roll"))).natural,
            total=whole(total),
        )
        for row in map(mapping, flags.values())
        if (total := number(at(row, "roll", "total"))) is not None and not row.get("npc")
    ]


def _noise(body: Body) -> list[Deed]:
    return []


_BY_CLASS: tuple[tuple[str, Callable[[Body], list[Deed]]], ...] = (
    ("hm-message", _health),
    ("convenient-effects-chat-header", _condition),
    ("</strong> - Applied to ", _condition),
    ("</strong> - Removed from ", _condition),
    ("item-piles-chat-card", _item_pile),
    ("loot-item-card", _loot_sheet),
    ("monks-tokenbar", _token_bar),
    ("table-draw", _noise),
)
