"""Lancer, which records hits by token, and damage taken only as text."""

import html
import re
from string import capwords

from bridge.foundry.deeds import Deed, Mark, Outcome, Ref, unshouted
from bridge.foundry.documents import Body
from bridge.foundry.documents.loose_json import Json, at, id_in, items, line, mapping, number
from bridge.foundry.documents.markup import words
from bridge.foundry.systems.game_system import GameSystem
from bridge.foundry.systems.sheet_paths import SheetPaths

_TOOK = re.compile(r"(?P<name>.{1,120}?) took (?:[\d, ]{1,40}\()?(?P<amount>\d{1,4})\b.{0,40}damage", re.IGNORECASE)
_DAMAGE = re.compile(r" damage$", re.IGNORECASE)
_CHECK = re.compile(r"// CHECK :: (\w+) //")
_TURN = re.compile(r"// ([^<>/]{1,120}) IS STARTING THEIR TURN //")
_STATS = {"HULL": "Hull", "AGI": "Agility", "SYS": "Systems", "ENG": "Engineering", "GRIT": "Grit"}
# The result's heading, which is no part of its rules text.
_WRECKED = re.compile(r">\s*Crushing Hit\s*<")


def _attack(body: Body, attack: Json) -> Deed:
    targets = items(attack.get("targets"))
    names = [words(node) for node in body.content.all(".lancer-hit-text-name")] if targets else []
    marks = [_mark(target, names[index] if len(names) == len(targets) else "") for index, target in enumerate(targets)]
    deed = Deed("attack", label=_heading(body), sort="weapon", marks=marks)
    if body.rolls and body.rolls[0].d20:
        deed.natural, deed.total = body.rolls[0].natural, body.rolls[0].total
    elif targets:
        deed.total = number(at(targets[0], "total"))
    return deed


def _heading(body: Body) -> str:
    return unshouted(body.content.up_to("</div>").text_of(".lancer-header").strip("/ "))


def _speaker(body: Body, name: str) -> Ref:
    """A mech speaks with no alias, so notices about it are often all that name it."""
    speaker = mapping(body.document.get("speaker"))
    if actor := line(speaker.get("actor")):
        return Ref(line(speaker.get("alias")) or name, line(speaker.get("token")), actor)
    return Ref(name)


def _mark(target: object, name: str) -> Mark:
    token = id_in(at(target, "uuid") or at(target, "id"), "Token") or line(at(target, "id"))
    outcome: Outcome = "failure" if not at(target, "hit") else "critical" if at(target, "crit") else "success"
    return Mark(Ref(name, token), outcome)


class Lancer(GameSystem):
    id = "lancer"
    paths = SheetPaths(hit_points="structure.value")

    def read_chat(self, body: Body) -> list[Deed] | None:
        if attack := mapping(at(body.flags, "lancer", "attackData")):
            return [_attack(body, attack)]
        if at(body.flags, "lancer", "damageData"):
            total = sum(roll.total or 0 for roll in body.rolls)
            label = _DAMAGE.sub("", _heading(body))
            # Burn is rolled by the mech that is burning.
            return [Deed("damage", label=label, total=total)] if total and label != "Burn" else []
        source = body.content.source
        if "lancer-" not in source:
            return None
        if " took " in source and (took := _TOOK.match(body.content.text)):
            return [Deed("hurt", _speaker(body, took["name"]), total=int(took["amount"]))]
        if turn := _TURN.search(source):
            # Turns are slow here, and only these cards show that the fight is still going on.
            return [Deed("round", _speaker(body, capwords(html.unescape(turn[1]))))]
        if "struct-stress" in source and _WRECKED.search(source):
            return [Deed("fall", detail="destroyed")]
        if body.rolls and (check := _CHECK.search(source)):
            stat, roll = _STATS.get(check[1], check[1].title()), body.rolls[0]
            return [Deed("check", label=stat, detail=stat.lower(), natural=roll.natural, total=roll.total)]
        # Other cards are upkeep or rules text, which says "destroyed" far more often than anything is.
        return []


SYSTEM = Lancer()
