"""Entries of the text export, which keeps a card's words and a roll's total but no flags."""

import html
import re
from collections import defaultdict
from collections.abc import Sequence

from bridge.foundry.deeds import Deed, Ref, by_face
from bridge.foundry.documents import Body
from bridge.foundry.documents.loose_json import line, string
from bridge.foundry.systems import dnd5e, generic
from bridge.foundry.worlds.text_export import EXPORTED

_BUTTON = re.compile(r"\b(?:Attack|Damage|Healing)\b")
_SPELL = re.compile(r"\b(?:Cantrip|\d\w\w Level|At-Will|Spell \d)\b")
_GLYPH = re.compile(r" [123RF]$")
_REST = re.compile(r"takes a (long|short) rest")
_HIT_POINTS = re.compile(
    r"(?P<name>.{1,120}?) (?:takes|(?P<healed>heals|is healed for)) (?P<amount>[1-9]\d{0,4}) (?:damage|HP)\.?"
    r"(?P<destroyed> They are destroyed\.)?"
)
_HEALS = re.compile(r"\b(?:heal|cure|lay on hands|second wind|medpac|balm)", re.IGNORECASE)
# One die with nothing added may be a bonus, a table or a joke.
_HARM = re.compile(r"[2-9]d(?:6|8|10|12)\b|d(?:4|6|8|10|12)\b.*[+\[]")
_LONGEST_TITLE = 5
_AFTER_A_CARD, _BEFORE_A_CARD, _BEFORE_DAMAGE = 90_000, 3_000, 30_000


def read(body: Body) -> list[Deed] | None:
    if EXPORTED not in body.flags:
        return None
    lines = html.unescape(body.content.source).split("\n")
    title = line(lines[0])
    if body.rolls:
        return _roll(body, title)
    if rest := _REST.search(body.content.source):
        return [Deed("rest", detail=rest[1])]
    if len(lines) == 1 and (change := _HIT_POINTS.fullmatch(title)):
        who = Ref(change["name"])
        deed = Deed("healed" if change["healed"] else "hurt", who, total=int(change["amount"]))
        return [deed, Deed("fall", who, detail="destroyed")] if change["destroyed"] else [deed]
    # A card of who was hit gives a target's name twice, and nothing else.
    if len(set(lines)) > 2 and len(title.split()) <= _LONGEST_TITLE:
        footer = "\n".join(short for short in lines[1:] if len(short) < 80)
        buttons = " ".join(_BUTTON.findall(footer)).lower()
        return [Deed("use", label=_GLYPH.sub("", title), sort="spell" if _SPELL.search(footer) else "", detail=buttons)]
    # Nothing tells a line in character from table talk, or from a whisper.
    return []


def _roll(body: Body, title: str) -> list[Deed]:
    # Up to v9 the flavour is there too, as the first line and with its tags.
    flavoured = Body({"flavor": title, "rolls": body.document.get("rolls")}, body.audience)
    deeds = dnd5e.SYSTEM.read_chat(flavoured) or generic.read(flavoured)
    formula = string(body.rolls[0].data.get("formula"))
    for deed in deeds:
        if deed.kind == "roll":
            deed.detail = "d20" if deed.natural else "dice"
            if not deed.natural and "d20" not in formula and _HARM.search(formula):
                deed.detail = "healing" if "healing" in formula else "damage"
    return deeds


def explain_rolls(deeds: Sequence[Deed]) -> None:
    """A bare roll is an attack or its damage if its speaker's card offered that, or if the two come as a pair."""
    by_speaker: dict[str, list[Deed]] = defaultdict(list)
    for deed in deeds:
        if deed.author == deed.who.name and deed.kind in ("use", "roll"):
            by_speaker[deed.author].append(deed)
    for own in by_speaker.values():
        card, last = None, 0
        for index, deed in enumerate(own):
            if deed.kind == "use":
                card, last = deed, deed.time
            elif card and deed.time - last <= _AFTER_A_CARD and _offered(deed, card):
                last = deed.time
            elif deed.detail in ("damage", "healing"):
                _pair(own[index - 1] if index else None, deed, own[index + 1 : index + 2])


def _offered(roll: Deed, card: Deed) -> bool:
    if roll.detail == "d20" and "attack" in card.detail:
        roll.kind, roll.outcome = "attack", by_face(roll.natural)
    elif roll.detail != "d20" and card.detail.endswith(("damage", "healing")):
        roll.kind = "damage" if card.detail.endswith("damage") else "healing"
    else:
        return False
    roll.label = card.label
    return True


def _pair(before: Deed | None, roll: Deed, after: list[Deed]) -> None:
    """midi-qol dates a card from its last change, so there the card comes just after its rolls."""
    cards = (deed for deed in after if deed.kind == "use" and deed.time - roll.time <= _BEFORE_A_CARD)
    label = next((card.label for card in cards), "")
    if roll.detail == "healing" or _HEALS.search(label):
        roll.kind, roll.label = "healing", label
        return
    if before and before.kind == "roll" and before.detail == "d20" and roll.time - before.time <= _BEFORE_DAMAGE:
        before.kind, before.label, before.outcome = "attack", label, by_face(before.natural)
    elif not label:
        return
    roll.kind, roll.label = "damage", label
