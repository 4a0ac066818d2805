"""midi-qol, which records who was hit and who saved, on cards of their own or merged into the item's."""

import re

from selectolax.lexbor import LexborNode

from bridge.foundry.deeds import Deed, Mark, Outcome, Ref, element_in
from bridge.foundry.documents import Body, Markup
from bridge.foundry.documents.loose_json import at, id_in, items, line, mapping, number, whole
from bridge.foundry.documents.markup import classes, words
from bridge.foundry.systems import dnd5e

_ROWS = ".midi-qol.target, .midi-qol-flex-container, li.target"
_LISTED = "midi-qol-target-name"
_NAME = ".midi-qol-playerTokenName, .midi-qol-target-npc-Player, .midi-qol-gmTokenName, .midi-qol-target-npc-GM"
_SIGNS_OF_ATTACK = ("attackTotal", "d20AttackRoll", "isCritical", "isFumble")
_ATTACK_BUTTON = re.compile(r'data-action="(?:attack|rollAttack)"')
_HITS = "midi-qol.ConfigSettings.autoCheckHit"
_SAVES = "midi-qol.ConfigSettings.autoCheckSaves"
_DETAILS = "midi-qol.ConfigSettings.hideRollDetails"
_PLAINLY: dict[Outcome | None, Outcome] = {"critical": "success", "fumble": "failure"}
_NO_NAME = re.compile(r"\W*|unknown.*|unbekannt.*|desconocid.*|inconnu.*", re.IGNORECASE)
_WELL = re.compile(r"\b(?:hits?|succeed(?:s|ed)|success)\b", re.IGNORECASE)
_BADLY = re.compile(r"\b(?:miss(?:es)?|fail(?:s|ed|ure)|fumbles?)\b", re.IGNORECASE)


def read(body: Body) -> list[Deed] | None:
    if undo := at(body.flags, "midiqol", "undoDamage"):
        return [deed for row in items(undo) for deed in _damage_applied(row)] if body.audience == "gm" else []
    source = body.content.source
    if "chat-card" not in source:
        if "midi-qol-single-hit-card" in source:
            item = body.content.text_of(".midi-qol-single-hit-card > div")
            return [] if _is_a_hidden_card(body, _HITS) else [Deed("hits", label=item, marks=_marks(body.content))]
        if "midi-qol-save" in source:
            saves = Deed("saves", item=dnd5e.item_id_in(source), marks=_marks(body.content))
            return [] if _is_a_hidden_card(body, _SAVES) else [saves]
    is_merged = "midi-qol" in body.flags or ("midi-qol" in source and body.rolls)
    if is_merged and (card := dnd5e.read_card(body)):
        use, *rolled = card
        return [use, *_completed(body, use, rolled)]
    return None


def hide_the_gms_figures(body: Body, deeds: list[Deed]) -> None:
    """midi-qol hides them on every roll of a GM's, and not only on its own cards."""
    roster = body.viewing.roster
    is_on = "midi-qol" in roster.modules or (roster.settings is None and "midi-qol" in body.flags)
    hiding = roster.setting(_DETAILS) if is_on else "none"
    hiding = "all" if at(body.flags, "midi-qol", "GMOnlyAttackRoll") else hiding
    if body.audience == "gm" or hiding == "none":
        return
    for deed in deeds:
        is_attack = deed.kind == "attack"
        if hiding == "all" or (hiding == "d20AttackOnly" and deed.kind in ("damage", "healing")):
            deed.total = deed.total if deed.kind in ("hurt", "healed", "round", "money") else None
        elif is_attack and hiding not in ("details", "detailsDSN"):
            deed.total = None
        if not (is_attack and hiding in ("d20Only", "d20AttackOnly")):
            deed.natural = None
        if hiding == "all" or (hiding == "hitDamage" and deed.kind in ("attack", "damage")):
            deed.outcome = None
            deed.marks = [Mark(target, _PLAINLY.get(outcome, outcome)) for target, outcome in deed.marks]


def _is_a_hidden_card(body: Body, setting: str) -> bool:
    """Such a card is whispered if it is secret, so with no settings a public one is taken as seen."""
    return body.viewing.roster.settings is not None and body.is_hidden_by(setting, "whisper")


def _completed(body: Body, use: Deed, rolled: list[Deed]) -> list[Deed]:
    """Adds what a merged card's flags and lists say to what its rolls did."""
    flags = mapping(body.flags.get("midi-qol"))
    hit_list, save_list = _display(body, "hits"), _display(body, "saves")
    signs = any(map(flags.get, _SIGNS_OF_ATTACK))
    is_an_attack = signs or _LISTED in hit_list.source or _ATTACK_BUTTON.search(body.content.source)
    if (use.detail or _LISTED in save_list.source) and not is_an_attack:
        rolled = [deed for deed in rolled if deed.kind != "attack"]  # That d20 was a target's save.
    kinds = {deed.kind for deed in rolled}
    veiled = body.is_hidden_by(_HITS, "whisper")
    hits = [] if veiled else _marks(hit_list)
    # Where it checks no hits, its flags count every target as hit.
    checked = not body.is_hidden_by(_HITS, "whisper", "none")
    if checked and not hits:
        hits = [Mark(Ref(token=id_in(uuid, "Token")), "success") for uuid in items(flags.get("hitTargetUuids"))]
    if "attack" not in kinds and signs:
        outcome: Outcome | None = "critical" if flags.get("isCritical") else "fumble" if flags.get("isFumble") else None
        natural, total = whole(flags.get("d20AttackRoll")), number(flags.get("attackTotal"))
        rolled.insert(0, Deed("attack", label=use.label, outcome=outcome, natural=natural, total=total))
    for attack in (deed for deed in rolled if deed.kind == "attack"):
        attack.marks, attack.veiled = hits, veiled
        attack.outcome = attack.outcome or ("success" if checked and flags.get("isHit") is True else None)
    if not kinds & {"damage", "healing"} and (total := number(flags.get("damageTotal"))):
        harm = " ".join(line(at(part, "type")) for part in items(flags.get("damageDetail")))
        rolled.append(
            Deed("healing" if "healing" in harm else "damage", label=use.label, total=total, element=element_in(harm))
        )
    if not body.is_hidden_by(_SAVES, "whisper") and (saves := _marks(save_list)):
        rolled.append(Deed("saves", item=use.item, marks=saves))
    return rolled


def _display(body: Body, of: str) -> Markup:
    """A list is a small part of a merged card. Its end is marked, except where Better Rolls drew the card."""
    listing = body.content.within(f'<div class="midi-qol-{of}-display', f"end-midi-qol-{of}-display")
    return listing.up_to("midi-qol-saves-display") if of == "hits" else listing


def _marks(listing: Markup) -> list[Mark]:
    marks = {}
    for row in listing.all(_ROWS) if _LISTED in listing.source else ():
        if (holder := row.css_first(".midi-qol-target-name")) is not None:
            name = words(row.css_first(_NAME) or holder)
            token = id_in(holder.attributes.get("data-uuid"), "Token") or holder.id or ""
            unnamed = _NO_NAME.fullmatch(name) is not None
            marks[token or name] = Mark(Ref("" if unnamed else name, token, secret=unnamed), _outcome(row, name))
    return list(marks.values())


def _outcome(row: LexborNode, name: str) -> Outcome | None:
    said = f"{' '.join(classes(row))} {words(row).replace(name, '')}"
    return "failure" if _BADLY.search(said) else "success" if _WELL.search(said) else None


def _damage_applied(row: object) -> list[Deed]:
    old, new = number(at(row, "oldHP")), number(at(row, "newHP"))
    uuid = at(row, "tokenUuid") or at(row, "actorUuid")
    who = Ref("", line(at(row, "tokenId")) or id_in(uuid, "Token"), line(at(row, "actorId")) or id_in(uuid, "Actor"))
    if old is None or new is None:
        return []
    if old == new:
        is_immune = old > 0 and at(row, "totalDamage") and at(row, "oldTempHP") == at(row, "newTempHP")
        return [Deed("hurt", who, total=0)] if is_immune else []
    change = Deed("hurt" if new < old else "healed", who, total=abs(new - old))
    return [change, Deed("fall", who)] if new <= 0 < old else [change]
