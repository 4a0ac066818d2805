"""Whom the party met: those who spoke to the table, or rolled dice in a conversation with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bridge.chronicle.characters.who_is_who import Character
from bridge.chronicle.fights.actions import MINUTE, Action, Incident
from bridge.chronicle.fights.boundaries import Downtime, Fight
from bridge.chronicle.speech import SpokenLine
from bridge.foundry.systems import common_skill

_JUST_BEFORE = 20 * MINUTE
_ONE_EXCHANGE = 3 * MINUTE
_TALKING = ("deception", "insight", "intimidation", "persuasion")


@dataclass(eq=False)
class Meeting:
    who: Character
    time: int
    ids: list[str]
    lines: list[SpokenLine] = field(default_factory=list)
    is_hostile: bool = False  # They first spoke once a fight had begun, and not as a friend.


def meetings_of(parts: Sequence[Fight | Downtime], lines: Sequence[SpokenLine]) -> list[Meeting]:
    """One for each person, from when they were first seen or, if they spoke, first heard."""
    met: dict[str, Meeting] = {}
    for line in lines:
        if (who := line.incident.who) and who.name and not who.hero and line.manner != "narration":
            meeting = met.setdefault(who.name, Meeting(who, line.incident.time, [line.incident.deed.id]))
            meeting.lines.append(line)
    fights = [part for part in parts if isinstance(part, Fight)]
    for meeting in met.values():
        meeting.is_hostile = any(meeting.who in (*it.foes, *it.others) and it.time <= meeting.time for it in fights)
    # Somebody of no known side in a fight may have been an enemy.
    doubtful = {who.kind for fight in fights for who in (*fight.foes, *fight.others)}
    against_nobody = [fight for fight in fights if not fight.foes]
    quiet = [entry for part in parts if isinstance(part, Downtime) for entry in part.entries]
    doubtful |= {it.who.kind for it in quiet if isinstance(it, Action) and it.is_hostile}
    checks = [it for it in quiet if isinstance(it, Incident) and it.deed.kind == "check"]
    ours = [it for it in checks if it.who and it.who.hero]
    for check in checks:
        who = check.who
        if who and who.name and not who.hero and who.kind not in doubtful and who.name not in met:
            # The enemy in a fight that shows none may be whoever was seen just before it.
            is_suspect = any(0 <= fight.time - check.time <= _JUST_BEFORE for fight in against_nobody)
            is_suspect |= who.fellow or _goes_along(who, checks, ours)
            if not is_suspect and any(_is_a_conversation(check, each) for each in ours):
                met[who.name] = Meeting(who, check.time, [check.deed.id])
    return list(met.values())


def _goes_along(who: Character, checks: Sequence[Incident], ours: Sequence[Incident]) -> bool:
    """Whoever makes a check with the party travels with it."""
    theirs = (each for each in checks if each.who is who and each.deed.detail)
    alike = (
        [it for it in ours if it.deed.detail == own.deed.detail and abs(it.time - own.time) <= MINUTE] for own in theirs
    )
    return any(len({it.who for it in together}) > 1 for together in alike)


def _is_a_conversation(theirs: Incident, ours: Incident) -> bool:
    """Any other roll may be a companion's, a fish's on a line, or from whichever sheet the GM had at hand."""
    is_talk = any(common_skill(each.deed.detail) in _TALKING for each in (theirs, ours))
    return is_talk and abs(theirs.time - ours.time) <= _ONE_EXCHANGE
