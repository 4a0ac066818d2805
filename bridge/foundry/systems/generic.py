"""The chat of any other system, from speakers, flavour and totals; and rests and typed lines in every system."""

import re

from bridge.foundry.deeds import Deed, Outcome, skill_slug
from bridge.foundry.documents import Body
from bridge.foundry.documents.loose_json import at, line, string

SAME_SKILL = {"notice": "perception"}

_REST = re.compile(
    r"(?P<long>long rest|lange rast|descanso largo|repos long|well-rested|длинный отдых|продолжительный отдых)"
    r"|short rest|kurze rast|descanso corto|repos court|короткий отдых",
    re.IGNORECASE,
)
_INITIATIVE = re.compile(r"\b(?:initiative|iniciativa|iniziativa|инициатив\w+)\b", re.IGNORECASE)
_ATTACK = re.compile(r"\b(?:attacks?|to hit|angriff|attacke|ataque|attaque|attacco|атака)\b(?: roll)?", re.IGNORECASE)
_DAMAGE = re.compile(r"\b(?:damage|schaden|daño|dégâts|danni|урон)\b(?: roll)?", re.IGNORECASE)
_DEFENCE = re.compile(r"\b(?:d[eé]fen[cs][ea]|defesa|difesa|parry|soak|verteidigung|parade|защита)\b", re.IGNORECASE)
FIGHTING = re.compile(r"(?:fighting|shooting|firearms|brawl(?:ing)?|melee)$", re.IGNORECASE)
SAVE = re.compile(r"\b(?:save|saving throw|rettungswurf|salvación|sauvegarde|salvezza|спасбросок)\b", re.IGNORECASE)
_HOUSEKEEPING = re.compile(
    r"\b(?:hp|hit (?:points?|dice|die)|recharge|recovers|charges|level up|table|tabla|tabelle)\b",
    re.IGNORECASE,
)
_HEADINGS = ":is(h1, h2, h3, h4, [class*='title'], .flavor-text):not(.dice-total)"
_FILLER = re.compile(
    r"\b(?:(?:\w+ando )?(?:prueba|teste?|tirada|jet|prova|tiro) d[ei]|rolls?|rolling|rolled|check|test|skill|with|for"
    r"|probe|wurf|проверка|бросок|ролл)\b|\(.*?\)|\[.*?\]|\S*=\S*",
    re.IGNORECASE,
)
# What is left of "Capacidad de Ataque" names no weapon.
_UNFINISHED = re.compile(r"\b(?:of|de|di|du|d['’]|une?|uma?)$", re.IGNORECASE)
_VERDICTS: tuple[tuple[re.Pattern[str], Outcome], ...] = (
    (re.compile(r"\b(?:critical (?:failure|miss)|fumble|botch)\b", re.IGNORECASE), "fumble"),
    (re.compile(r"\b(?:critical|extreme) (?:success|hit)\b", re.IGNORECASE), "critical"),
    (re.compile(r"\b(?:failure|failed|fehlschlag|misserfolg|fracaso|fallo|échec|falha|провал)\b", re.I), "failure"),
    (re.compile(r"\b(?:success|succeeded|erfolg|éxito|succès|réussite|sucesso|успех)\b", re.I), "success"),
)
_NO_VERDICT = re.compile(
    r"\b(?:no|not|0|kein|sin|sem|pas de|aucune?|mixed) (?:suc|erfolg|éxito|réuss|успех)"
    r"|\bpar[tc]i[ae]l|teilweise|частичн"
    r"|(?:success|erfolg|éxito|succès|sucesso|успех)\w*\s?:? 0\b",
    re.IGNORECASE,
)
_TYPED_MARKUP = re.compile(r"</?(?:p|br|i|em|b|strong)\s*/?>")
_UNLABELLED_LINK = re.compile(r"@\w{1,40}\[[^\[\]]{0,300}\](?!\{[^}])")
_LONGEST_VERDICT = 160
_LONGEST_LABEL = 5


def read(body: Body) -> list[Deed]:
    flavor = body.flavor.text
    source = body.content.source
    if rest := _REST.search(flavor or (source if "well-rested" in source else "")):
        return [Deed("rest", detail="long" if rest["long"] else "short")]
    if body.rolls:
        return _roll(body, flavor)
    if "<" in _TYPED_MARKUP.sub("", source) and "narrator-tools" not in body.flags:
        return _card(body)
    return [Deed("say", label=body.content.text, detail=_manner(body))] if source else []


def _manner(body: Body) -> str:
    if _UNLABELLED_LINK.search(body.content.source):
        return "linked"  # Players read a name there, which the message doesn't hold.
    if "narrator-tools" in body.flags:
        return "narrated"
    if body.style == "other" or body.flavor.source:
        return "macro"
    return "in-tongue" if body.style == "in-character" and at(body.flags, "polyglot", "language") else body.style


def _roll(body: Body, flavor: str) -> list[Deed]:
    roll = body.rolls[0]
    heading = flavor or _heading(body) or line(roll.options.get("flavor"))
    deed = Deed("roll", total=roll.total, label=label_in(heading))
    # A d20 with nothing added may be a game in which low is good.
    if not deed.label or "+" in string(roll.data.get("formula")):
        deed.natural = roll.natural
    if _INITIATIVE.search(heading):
        deed.kind = "initiative"
    elif "other formula" in heading.lower():
        deed.label, deed.natural = "", None  # It may be damage, or anything else.
    elif _HOUSEKEEPING.search(heading):
        return []
    elif SAVE.search(heading):
        deed.kind, deed.label, deed.outcome = "save", "", _verdict(body)
    elif _DAMAGE.search(heading):
        deed.kind = "damage"
    elif _ATTACK.search(heading):
        deed.kind, deed.outcome = "attack", _verdict(body)
    elif FIGHTING.match(deed.label):
        deed.kind, deed.label = "attack", ""
    elif deed.label and not _DEFENCE.search(heading):
        deed.kind, deed.outcome, deed.detail = "check", _verdict(body), skill_slug(deed.label)
    return [deed]


def _card(body: Body) -> list[Deed]:
    """Some systems keep no roll, and print the verdict on a card."""
    if "dice-" not in body.content.source and "roll" not in body.content.source:
        return []
    label = label_in(body.content.text_of("h1, h2, h3, .title, .card-title"))
    outcome = _verdict(body) if label else None
    return [Deed("check", label=label, detail=skill_slug(label), outcome=outcome)] if outcome else []


def _heading(body: Body) -> str:
    """A card's title, or the words that a home-made sheet puts before its dice."""
    if "<" not in body.content.source:
        return ""
    return body.content.text_of(_HEADINGS) or body.content.up_to("<").text


def label_in(heading: str) -> str:
    """The skill or weapon that a heading names, if it is short enough to be just that."""
    label = " ".join(_FILLER.sub(" ", _DAMAGE.sub(" ", _ATTACK.sub(" ", heading[:200]))).split()).strip(" -–:.!,*")
    odd = re.search(r"\d+d\d|^[\W\d]*$|[\\|{}$]", label) or _UNFINISHED.search(label)
    return label if len(label.split()) <= _LONGEST_LABEL and not odd else ""


def _verdict(body: Body) -> Outcome | None:
    """Only from a short text that gives one verdict: rules text lists them all."""
    text = f"{body.flavor.text} {body.content.text}"
    if len(text) > _LONGEST_VERDICT or _NO_VERDICT.search(text):
        return None
    found = [outcome for pattern, outcome in _VERDICTS if pattern.search(text)]
    mixed = {"critical", "success"} & set(found) and {"fumble", "failure"} & set(found)
    return found[0] if found and not mixed else None


def dodgeable_blow(weapon: str, outcome: Outcome | None) -> Deed:
    """A good roll can still be dodged, so it is no hit."""
    return Deed("attack", label=weapon, sort="weapon", outcome=None if outcome == "success" else outcome)
