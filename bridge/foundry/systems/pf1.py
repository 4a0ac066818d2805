"""Pathfinder's first edition, whose cards hold their attacks in the message's data and not in its rolls."""

import re

from bridge.foundry.deeds import Deed, Mark, Outcome, Ref
from bridge.foundry.documents import Body, Roll
from bridge.foundry.documents.loose_json import Json, at, id_in, items, mapping, string
from bridge.foundry.systems.game_system import GameSystem

_SAME_SKILL = {
    "bluff": "deception", "heal": "medicine", "intimidate": "intimidation", "knowledge": "lore",
    "sense-motive": "insight",
}  # fmt: skip
_SORT = re.compile(r"type-(?:(?P<weapon>attack|weapon)|(?P<spell>spell))\b")
# A 20 always hits, but is a critical only if a second roll confirms it against an armour class that isn't recorded.
_BY_FACE: dict[int | None, Outcome] = {1: "fumble", 20: "success"}


def _attack(name: str, attack: Json, data: Json) -> list[Deed]:
    roll, targets = Roll(mapping(attack.get("attack"))), items(data.get("targets"))
    if not roll.data:
        return []
    natural = roll.natural
    deed = Deed("attack", label=name, outcome=_BY_FACE.get(natural), natural=natural, total=roll.total)
    if len(targets) == 1 and (token := id_in(targets[0], "Token")):
        deed.marks = [Mark(Ref(token=token), deed.outcome)]
    harm = sum(Roll(mapping(part)).total or 0 for part in items(attack.get("damage")))
    return [deed, Deed("damage", label=name, total=harm)] if harm and natural != 1 else [deed]


class Pf1(GameSystem):
    id = "pf1"
    same_skill = _SAME_SKILL

    def read_chat(self, body: Body) -> list[Deed] | None:
        if not body.content.source.startswith('<div class="pf1 '):
            return None
        header = body.content.up_to("</header>")
        name = header.text_of(".item-card .item-name")
        if not name:
            return []
        data = mapping(at(body.flags, "pf1", "metadata") or body.document.get("system"))
        sort = _SORT.search(header.source)
        use = Deed("use", label=name, sort="" if not sort else "weapon" if sort["weapon"] else "spell")
        use.unlinked = string(data.get("actor")).startswith("Scene.")
        stored = at(data, "rolls", "attacks")
        attacks = stored.values() if isinstance(stored, dict) else items(stored)
        return [use, *(deed for attack in attacks for deed in _attack(name, mapping(attack), data))]


SYSTEM = Pf1()
