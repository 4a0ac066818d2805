"""What was said in character. Foundry marks all that is typed with a token selected as such, and most is table talk."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from bridge import lexicon
from bridge.chronicle.characters.names import PrintableNames
from bridge.chronicle.fights.actions import MINUTE, Incident
from bridge.chronicle.fights.boundaries import Downtime, Fight

Manner = Literal["speech", "action", "narration"]

_QUOTATION = re.compile(r"""["“„«»「『]\s*([^"“”„«»「」『』]+?)\s*["”“»«」』]([.!?]?)""")
_DASHED = re.compile(r"[—―]\s*([^—―]+)")
_STARRED = re.compile(r"\*([^*]+)\*")
_SENTENCE_END = re.compile(r"[.!?…。！？][\"”»“'’]?$")
# Addresses, commands, dice, figures, asides, emoticons, and links that only Foundry can draw.
_NOT_PROSE = re.compile(r"https?:|www\.|^[/!@]|\dd\d|\bd\d|[+-]\d|\d[:/]\d|[][(){}<>=|\\]|[:;]-?[dp]\b|\bxd+\b", re.I)
_ASIDE = re.compile(r"(?:\?|\.\.|…|!!)$|[A-Z]{3}")
_HEADED = re.compile(r"[^.!?:]{1,60}: [A-ZÀ-Ý].{60}")  # An entry from the GM's notes.
_LONGEST_LINE = 60  # Words.
_LONGEST_UNPROMPTED = 30
_SHORTEST_SCENE, _LONGEST_NARRATION = 12, 200
_SHORTEST_UNMARKED = 3
_A_HABIT = 5  # Lines.
_REPLY_WITHIN = 3 * MINUTE


class SpokenLine(NamedTuple):
    """`words` are without the quotation marks or stars that were typed round them."""

    incident: Incident
    words: str
    manner: Manner


def lines_of(incidents: Sequence[Incident], names: PrintableNames, gms: Collection[str]) -> list[SpokenLine]:
    """In order. A hero's bare sentence counts only as part of a conversation with somebody whom the GM plays."""
    typed = [
        incident
        for incident in incidents
        if incident.deed.kind in ("say", "narration")
        and not _NOT_PROSE.search(incident.deed.label)
        and names.is_printable(incident.deed.label)
        # A GM pastes a letter or a riddle under whichever token was last clicked.
        and not (incident.deed.kind == "say" and incident.who and incident.who.hero and incident.deed.author in gms)
    ]
    doubtful = _amid_table_talk([it for it in incidents if it.deed.kind == "say"])
    lines = [_narration(it) if it.deed.kind == "narration" else _marked(it, doubtful) for it in typed]
    cues = sorted(
        line.incident.time
        for line in lines
        if line and line.manner == "speech" and line.incident.who and not line.incident.who.hero
    )
    lines = [line or _reply(it, cues, doubtful) for it, line in zip(typed, lines, strict=True)]
    return [line for line in lines if line and not _is_read_out(line, cues)]


def _amid_table_talk(said: Sequence[Incident]) -> set[str]:
    """Lines that count only if they are marked as speech.

    Their author or the table is in the habit of marking it, or the GM chatters with that token selected, or they
    tell of their own speaker.
    """
    marked = Counter(it.deed.author for it in said if _QUOTATION.fullmatch(it.deed.label))
    habits = {author for author, count in marked.items() if count >= _A_HABIT}
    chatter = Counter[object]()
    for it in (each for each in said if each.who and not each.who.hero):
        chatter[it.who] += -1 if _SENTENCE_END.search(it.deed.label) or _QUOTATION.search(it.deed.label) else 2
    return {
        it.deed.id
        for it in said
        if (habits and (it.deed.author in habits or len(habits) > 1))
        or chatter[it.who] > 0
        or (it.who and it.who.hero and it.deed.label.partition(" ")[0] == it.who.name.partition(" ")[0])
    }


def _is_read_out(line: SpokenLine, cues: Sequence[int]) -> bool:
    """A long passage from a hero, with nobody there to answer it, is a letter or a diary that was pasted."""
    who, is_long = line.incident.who, line.manner == "speech" and len(line.words.split()) > _LONGEST_UNPROMPTED
    return bool(is_long and who and who.hero) and all(abs(cue - line.incident.time) > _REPLY_WITHIN for cue in cues)


def without_the_dead(lines: list[SpokenLine], parts: Sequence[Fight | Downtime]) -> list[SpokenLine]:
    """After a fight the GM may type what was found with a fallen foe still selected."""
    ends: dict[object, int] = {who: it.entries[-1].time for it in parts if isinstance(it, Fight) for who in it.fallen}
    return [
        it
        for it in lines
        if it.manner == "narration" or it.incident.time <= ends.get(it.incident.who, it.incident.time)
    ]


def _narration(incident: Incident) -> SpokenLine | None:
    text = incident.deed.label
    if starred := _STARRED.fullmatch(text):
        text = starred[1].strip()
    count = len(text.split())
    if incident.deed.detail != "narrated":
        # A GM types notices and rulings in the same way, but they are short, or ask, or have figures in them.
        described = count >= _SHORTEST_SCENE and _is_sentence(text) and not re.search(r"[\d?]", text)
        if not described or lexicon.pattern("rules_talk").search(text):
            return None
    return SpokenLine(incident, text, "narration") if 0 < count <= _LONGEST_NARRATION else None


def _marked(incident: Incident, doubtful: set[str]) -> SpokenLine | None:
    """A line whose form, or whose speaker, shows that it is meant for the story."""
    text, style, who = incident.deed.label, incident.deed.detail, incident.who
    if who is None or style not in ("in-character", "in-tongue", "emote", "macro") or not _could_be_said(text):
        return None
    if starred := _STARRED.fullmatch(text):
        return SpokenLine(incident, starred[1].strip(), "action")
    if style == "emote":
        # Modules post their notices in this style.
        return (
            None if ":" in text or lexicon.pattern("rules_talk").search(text) else SpokenLine(incident, text, "action")
        )
    if quoted := _QUOTATION.fullmatch(text):
        return SpokenLine(incident, quoted[1] + quoted[2], "speech")
    if style == "macro":
        # A battle cry. A system's notices name their speaker.
        meant = text.endswith("!") and not any(alias in text for alias in who.aliases)
    elif dashed := _DASHED.fullmatch(text):
        return SpokenLine(incident, dashed[1], "speech")
    elif any(_SENTENCE_END.search(f"{said[1]}{said[2]}".replace(",", ".")) for said in _QUOTATION.finditer(text)):
        return SpokenLine(incident, text, "action")  # Prose with speech in it.
    else:
        # A table that has Polyglot talks in character in chat, though it still asks, muses and shouts there too.
        meant = not who.hero or (style == "in-tongue" and not _ASIDE.search(text))
        meant &= incident.deed.id not in doubtful
    long_enough = not who.hero or len(text.split()) >= _SHORTEST_UNMARKED
    return SpokenLine(incident, text, "speech") if meant and long_enough and _is_bare_line(text) else None


def _reply(incident: Incident, cues: list[int], doubtful: set[str]) -> SpokenLine | None:
    text = incident.deed.label
    if (
        incident.who is None
        or incident.deed.id in doubtful
        or incident.deed.detail not in ("in-character", "in-tongue")
    ):
        return None
    nearest = bisect_left(cues, incident.time - _REPLY_WITHIN)
    cued = nearest < len(cues) and cues[nearest] <= incident.time + _REPLY_WITHIN
    return SpokenLine(incident, text, "speech") if cued and _could_be_said(text) and _is_bare_line(text) else None


def _could_be_said(text: str) -> bool:
    return len(text.split()) <= _LONGEST_LINE and not lexicon.pattern("table_talk").search(text)


def _is_bare_line(text: str) -> bool:
    """With no quotation marks to vouch for it, a line must be a sentence with nothing of the rules in it."""
    is_pasted = "*" in text or _HEADED.match(text)
    return _is_sentence(text) and not is_pasted and not lexicon.pattern("rules_talk").search(text)


def _is_sentence(text: str) -> bool:
    first = text.lstrip("¡¿\"“„«'‘…. ")[:1]
    whole = first.isalpha() and not first.islower() and _SENTENCE_END.search(text) is not None
    return whole and not text.isupper() and not lexicon.pattern("table_talk").search(text)
