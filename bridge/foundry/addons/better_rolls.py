"""Better Rolls, which rolls dnd5e's dice in its own way."""

import re

from bridge.foundry.deeds import Deed, skill_slug
from bridge.foundry.documents import Body, Roll
from bridge.foundry.documents.loose_json import Json, at, items, line, mapping
from bridge.foundry.systems import generic
from bridge.foundry.systems.dnd5e import attack_of, damage_of

_TEST = re.compile(r"^Teste? de | (?:Check|Teste?)$")


def read(body: Body) -> list[Deed] | None:
    if "betterrolls5e" in body.flags:
        return _from_flags(body)
    if body.content.source.startswith('<div class="dnd5e red-full'):
        return _from_early_card(body)
    return None


def _from_flags(body: Body) -> list[Deed]:
    """Better Rolls stores a dummy roll of 0, and the real ones in its flags."""
    entries = [mapping(entry) for entry in items(at(body.flags, "betterrolls5e", "entries"))]
    entries += [mapping(inner) for entry in entries for inner in items(entry.get("entries"))]
    title = next((line(entry.get("title")) for entry in entries if entry.get("type") == "header"), "")
    title = title or body.content.text_of(".item-name")
    deeds = []
    for entry in entries:
        if entry.get("type") == "multiroll":
            deeds.append(_d20(line(entry.get("rollType")), title, _used(entry)))
        elif entry.get("type") == "damage":
            rolls = tuple(Roll(mapping(entry.get(part))) for part in ("baseRoll", "critRoll"))
            deeds.append(damage_of(title, line(entry.get("damageType")), rolls))
    if title and not any(deed.kind in ("check", "save") for deed in deeds):
        deeds.insert(0, _use(title, body))
    return deeds


def _from_early_card(body: Body) -> list[Deed]:
    """Early versions showed two d20s and kept neither, so the log doesn't say which one counted."""
    title, source = body.content.text_of(".item-name"), body.content.source
    if "data-item-id" not in source:
        return [_d20("", title, Roll({}))] if title else []
    return [_use(title, body), *([Deed("attack", label=title)] if 'data-type="attack"' in source else [])]


def _used(entry: Json) -> Roll:
    used = next((each for each in map(mapping, items(entry.get("entries"))) if not each.get("ignored")), {})
    return Roll(mapping(used.get("roll")))


def _use(title: str, body: Body) -> Deed:
    return Deed("use", label=title, sort="spell" if "data-spell-level" in body.content.source else "")


def _d20(kind: str, title: str, roll: Roll) -> Deed:
    if kind == "attack":
        return attack_of(title, roll, [])
    natural, label = roll.natural, _TEST.sub("", title)
    if kind == "save" or generic.SAVE.search(title):
        return Deed("save", detail=title[:3].lower(), natural=natural, total=roll.total)
    return Deed("check", label=label, detail=skill_slug(label), natural=natural, total=roll.total)
