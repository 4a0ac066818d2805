"""What to tell of the time between fights: meetings, finds, news, shifts, rests, and the table's own words."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence

from bridge import lexicon
from bridge.chronicle import Action, Chapter, Fight, Haul, Incident, Meeting, SpokenLine
from bridge.chronicle.fights.actions import MINUTE
from bridge.story.debrief import finding_id, typed_event
from bridge.story.group_by import grouped
from bridge.story.plan.night.blows import statement_of
from bridge.story.plan.night.ledger import Gain, level_of
from bridge.story.plan.night.material import Material
from bridge.story.plan.night.statements import Statement, by_weight, facts
from bridge.story.write.values import Count, Listed, Speech, Term

_ONE_HALT = 10 * MINUTE
_REPLY_WITHIN = 3 * MINUTE
_HOURS, _DAY = 4 * 3600, 86_400
_AT_THE_END = 2**62
_MOST_PRIZES = 3
_SHORTEST_GESTURE = 5  # Words.
_QUOTES = frozenset('"“„«「')
_SAID = re.compile(r'["“„«「][^"”»」]*["”“»」]?')
_MOST = {"quote": 3, "narration": 4, "shown": 4, "rest": 1, "scare": 1, "time": 2, "shift": 12}
"""In a night of the usual length."""


def outline_downtime(material: Material, gains: Sequence[Gain]) -> dict[Statement, Chapter]:
    found = {each: chapter for chapter in material.chapters for each in _in_chapter(chapter, material, gains)}
    for note in material.added("note"):
        found[Statement("note", [typed_event(note.id)], _AT_THE_END, about=(note.text,))] = material.chapter_at(note.at)
    shifts = (each for each in found if each.kind == "shift")
    for same in grouped(shifts, lambda each: (found[each].place, (each.about[0] or each.about[1]).casefold())).values():
        for statement in same[1:]:
            del found[statement]
    for kind, alike in grouped(found, lambda each: each.role or each.kind).items():
        best = sorted(alike, key=by_weight)
        # A hero is quoted once.
        spare = [each for own in grouped(best, lambda each: each.who).values() for each in own[1:] if kind == "quote"]
        spare += [each for each in best if each not in spare][_MOST.get(kind, len(alike)) :]
        for statement in spare if not material.is_full else ():
            del found[statement]
    return found


def _in_chapter(chapter: Chapter, material: Material, gains: Sequence[Gain]) -> Iterator[Statement]:
    incidents = grouped((it for it in chapter.items if isinstance(it, Incident)), lambda it: it.deed.kind)
    yield from _talk(chapter, material)
    fights = [item.time for item in chapter.items if isinstance(item, Fight)]
    hauls = (item for item in chapter.items if isinstance(item, Haul))
    for together in grouped(hauls, lambda haul: bisect(fights, haul.time)).values():
        yield from _find(together, gains)
    for action in (item for item in chapter.items if isinstance(item, Action)):
        yield from _deed(action, material)
    for note in incidents.get("note", ()):
        yield Statement("note", [note.deed.id], note.time, about=(note.deed.label,))
    for deed in (each.deed for each in incidents.get("shift", ())):
        about, truths = (deed.label, deed.detail), facts(dramatic=deed.dramatic)
        shift = Statement("shift", [deed.id], deed.time, 1 + deed.dramatic, about=about, facts=truths)
        for harm in (each for each in material.shifts_harm if each.deed.answers == deed.id and each.marks):
            shift.groups.setdefault("caught", []).extend(who for who, _ in harm.marks)
            shift.ids.append(harm.deed.id)
        yield shift
    yield from _falls([*incidents.get("fall", ()), *incidents.get("death-save", ())], material)
    for death in incidents.get("death", ()):
        truths = facts(again=death.deed.detail == "heard-of-again")
        yield Statement("death", [death.deed.id], death.time, who=death.who, facts=truths)
    printable = material.chronicle.names.is_printable
    quests, handouts = (
        [each for each in incidents.get(kind, ()) if each.deed.label and printable(each.deed.label)]
        for kind in ("quest", "handout")
    )
    for news in quests:
        title = material.debrief.corrected.get(finding_id("open", news.deed.label)) or news.deed.label
        yield _news("quest", [news], [title])
    if pictures := [each for each in handouts if each.deed.detail == "picture"]:
        yield _news("shown", pictures, [*dict.fromkeys(each.deed.label for each in pictures)])
    stands = any(gain.id == "gained/level" for gain in gains) and "gained/level" not in material.debrief.corrected
    if stands and (level := level_of(incidents.get("level", []), material)):
        yield level
    rests = incidents.get("rest", []) if chapter.place or not material.route else []
    yield from _pauses(rests, incidents.get("time", []), len(material.company.heroes))


def _falls(incidents: list[Incident], material: Material) -> Iterator[Statement]:
    """Away from any fight. One roll against death may be a slip of the mouse, and a mark be put on to tidy up."""
    told = {each.who for fight, _ in material.fights for each in fight.incidents("fall", "death-save")}
    wounds = [each for each in material.chronicle.entries if isinstance(each, Incident) and each.deed.kind == "hurt"]
    for who, own in grouped(sorted(incidents, key=lambda each: each.time), lambda each: each.who).items():
        is_wounded = any(it.who is who and 0 <= own[0].time - it.time <= MINUTE for it in wounds)
        is_dying = sum(each.deed.kind == "death-save" for each in own) > 1
        if who in material.company.heroes and who not in told and (is_wounded or is_dying):
            truths = facts(destroyed=own[0].deed.detail == "destroyed")
            yield Statement("down", [own[0].deed.id], own[0].time, who=who, facts=truths)


def _news(kind: str, incidents: list[Incident], titles: list[str]) -> Statement:
    detail, ids = incidents[0].deed.detail, [each.deed.id for each in incidents]
    statement = Statement(kind, ids, incidents[0].time, about=(*titles, detail))
    statement.facts = {detail} - {""} | facts(several=titles[1:])
    quoted = Listed(tuple(Term("quoted", words=title) for title in titles))
    statement.values = {"title": Speech(titles[0]), "name": quoted}
    return statement


def _talk(chapter: Chapter, material: Material) -> Iterator[Statement]:
    """A meeting takes the best that was said in it, and a hero's answer."""
    lines = [item for item in chapter.items if isinstance(item, SpokenLine)]
    heroes = [line for line in lines if line.manner != "narration" and line.incident.who and line.incident.who.hero]
    heroes = [line for line in heroes if material.is_full or _reads_well(line)]
    meetings = [item for item in chapter.items if isinstance(item, Meeting)]
    for meeting in (each for each in meetings if each.lines):
        if material.is_news(meeting):
            yield _meeting([meeting], material)
        own = [_quote(line, "talk") for line in meeting.lines if material.is_full or _reads_well(line)]
        for said in own if material.is_full else sorted(own, key=by_weight)[: 1 + (len(own) > 2)]:
            yield said
            replies = (line for line in heroes if 0 < line.incident.time - said.time <= _REPLY_WITHIN)
            if reply := next(replies, None):
                heroes.remove(reply)
                yield _quote(reply, "talk")
    if silent := [each for each in meetings if not each.lines and not material.has_met(each.who)]:
        yield _meeting(silent, material)
    yield from (_quote(line, "") for line in heroes if line.manner != "action")
    # Two gestures in a row make no story. A short one is mostly a joke, as is any where nobody speaks in character.
    acts = [_quote(line, "") for line in heroes if line.manner == "action"]
    telling = (each for each in acts if len(each.about[0].split()) >= _SHORTEST_GESTURE)
    is_in_character = any(line.manner != "action" or not _QUOTES.isdisjoint(line.words) for line in lines)
    yield from acts if material.is_full else sorted(telling, key=by_weight)[:is_in_character]
    for line in (line for line in lines if line.manner == "narration"):
        values: dict[str, object] = {"speech": Speech(line.words)}
        weight = -abs(len(line.words.split()) - 35)
        yield Statement(
            "narration", [line.incident.deed.id], line.incident.time, weight, values=values, about=(line.words,)
        )


def _reads_well(line: SpokenLine) -> bool:
    """An action is set after its doer's name, where `as she does this, I step back` makes no sentence."""
    return line.manner != "action" or not lexicon.pattern("no_stage_direction").search(_SAID.sub("", line.words))


def _meeting(meetings: list[Meeting], material: Material) -> Statement:
    people, ids = [meeting.who for meeting in meetings], [each for meeting in meetings for each in meeting.ids]
    truths = facts(again=all(map(material.has_met, people)), spoke=meetings[0].lines)
    return Statement("meeting", ids, meetings[0].time - 1, groups={"people": people}, facts=truths)


def _quote(line: SpokenLine, sort: str) -> Statement:
    end, incident = line.words[-1:], line.incident
    truths = facts(acted=line.manner == "action", asked=end == "?", shouted=end == "!")
    weight = min(len(line.words.split()), 14) - len(line.words.split()) / 20
    statement = Statement(sort or "quote", [incident.deed.id], incident.time, weight, incident.who, facts=truths)
    statement.about = (line.words,)
    return statement


def _find(hauls: list[Haul], gains: Sequence[Gain]) -> Iterator[Statement]:
    """Everyday things are left to the ledger, unless they were the enemy's."""
    own_gains = (gain for gain in gains if gain.haul and gain.haul in hauls and (gain.is_prize or gain.haul.searched))
    prizes = [*own_gains][:_MOST_PRIZES]
    if own := [haul for haul in hauls if any(gain.haul is haul for gain in prizes)]:
        takers, ids = {who for haul in own for who in haul.takers}, [id for haul in hauls for id in haul.ids]
        who, count = takers.pop() if len(takers) == 1 else None, sum(len(it.things) + len(it.money) for it in hauls)
        statement = Statement("find", ids, own[-1].time, who=who, about=tuple(gain.name for gain in prizes))
        statement.facts = facts(searched=all(haul.searched for haul in own), alone=who, more=count > len(prizes))
        statement.values["things"] = Listed(tuple(gain.words for gain in prizes))
        yield statement


def _deed(action: Action, material: Material) -> Iterator[Statement]:
    """A blow that came to no fight. Within one side or at nobody, it is somebody trying out a sheet."""
    targets = [who for who in action.targets if who.hero != action.who.hero]
    if (statement := statement_of(action, targets)) is None:
        return
    statement.facts.add("calm")
    # So is one that comes long before anybody else has arrived.
    others = (it for it in material.chronicle.rolls if it.who and it.who.hero and it.who is not action.who)
    is_in_play = not action.who.hero or any(abs(it.time - action.time) <= 3 * _ONE_HALT for it in others)
    if targets and is_in_play and statement.kind != "heal" and (statement.struck or material.is_full):
        statement.role = "scare"
        yield statement
    elif material.is_full and statement.kind in ("spell", "heal") and action.who in material.company.party:
        statement.role = "magic" if statement.kind == "spell" else "mend"
        yield statement


def _pauses(rests: list[Incident], waits: list[Incident], heroes: int) -> Iterator[Statement]:
    """A hero or two resting alone are catching up on bookkeeping."""
    slept = []
    for rest in _together(rests):
        if len({each.who for each in rest}) >= max(2, heroes / 2) and (length := rest[-1].deed.detail) == "long":
            slept.append(rest[-1].time)
            yield Statement("rest", [each.deed.id for each in rest], rest[-1].time, rest[-1].time, facts={length})
    for wait in _together(waits):
        seconds, ids = sum(each.deed.total or 0 for each in wait), [each.deed.id for each in wait]
        is_a_night = any(abs(time - wait[0].time) <= _ONE_HALT for time in slept)
        if seconds >= (2 * _DAY if is_a_night else _HOURS):
            days = round(seconds / _DAY) if seconds >= _DAY else 0
            truths, values = facts(days=days, lone=days == 1), dict[str, object](count=Count(days))
            yield Statement("time", ids, wait[0].time, seconds, facts=truths, values=values, about=(str(days),))


def _together(incidents: list[Incident]) -> list[list[Incident]]:
    runs: list[list[Incident]] = []
    for incident in incidents:
        if not runs or incident.time - runs[-1][-1].time > _ONE_HALT:
            runs.append([])
        runs[-1].append(incident)
    return runs
