"""Who was on which side. The GM also runs the party's friends, so a side is taken from who struck whom."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from bridge.chronicle.characters.who_is_who import Character
from bridge.chronicle.fights.actions import MINUTE, Action, Incident, TimelineEntry

_FIGHTING = ("initiative", "fall", "death-save")
_TAKING_PART = ("roll", "hurt")
_BETRAYAL = 3
_CARE = 2  # Being healed by a hero says as much as two blows at the enemy.
_SUMMONING = re.compile(
    r"\b(?:summon|conjur|controlling|commanding|animate|find (?:steed|familiar)|invoca|convoca|beschwör|призыв|вызов)",
    re.IGNORECASE,
)
_ANSWERS_A_CALL = 5 * MINUTE


class Leanings:
    """How often each kind of creature clashed with the heroes, and how often it took their part."""

    def __init__(self, entries: Sequence[TimelineEntry]) -> None:
        self.against: Counter[str] = Counter()
        self.beside: Counter[str] = Counter()
        self.attacked: set[str] = set()  # By a hero.
        self.summoned = summoned(entries)
        self.has_fellows = any(isinstance(it, Action) and it.swings and it.who.fellow for it in entries)
        clashes = []
        for entry in entries:
            if isinstance(entry, Action):
                for target in entry.targets:
                    clashes += [(entry.who, target), (target, entry.who)]
                self.attacked.update(target.kind for target in entry.targets if entry.who.hero)
                for patient in entry.healed if entry.who.hero else ():
                    self.beside[patient.kind] += _CARE
            elif entry.deed.kind == "loot" and entry.cause:
                self.against[entry.cause.kind] += 1
        against = self.against
        against.update(who.kind for who, other in clashes if other.hero and not who.hero)
        self.beside.update(who.kind for who, other in clashes if against[other.kind] > against[who.kind])


def summoned(entries: Sequence[TimelineEntry]) -> set[Character]:
    """They first appeared just after a hero's summons, and no hero attacked them.

    One whose name is not in the spell's must also have come with no general initiative, and have left the heroes alone.
    """
    seen, attacked, hostile = set[Character | None](), set[Character | None](), set[Character]()
    named, unnamed = set[Character](), set[Character]()
    musters = [it.time for it in entries if isinstance(it, Incident) and it.deed.kind == "initiative" and _is_ours(it)]
    call: Action | None = None
    spells = set[str]()
    for entry in entries:
        if entry.who and entry.who not in seen and entry.who.name.lower().rpartition(" - ")[2] in spells:
            named.add(entry.who)  # A spell that has a token of its own.
        if call and (who := entry.who) and who not in seen and entry.time - call.end <= _ANSWERS_A_CALL:
            noun = who.name.lower().rpartition(" ")[2]
            if {noun, f"{noun}s"} & {*call.name.lower().split()}:
                named.add(who)
            elif call.sort == "spell" and all(abs(time - entry.time) > _ANSWERS_A_CALL for time in musters):
                unnamed.add(who)
        seen.add(entry.who)
        if isinstance(entry, Action):
            seen.update(entry.targets)
            if entry.who.hero:
                attacked.update(swing.target for swing in entry.swings)
            elif any(who.hero for who in entry.targets):
                hostile.add(entry.who)
            if entry.who.hero or entry.who.fellow:
                call = entry if _SUMMONING.search(entry.name) else call
                spells |= {entry.name.lower()} if entry.name and entry.sort == "spell" else set()
    old = {who.kind for who in seen - unnamed if who}
    return (named | {who for who in unnamed - hostile if who.kind not in old}) - attacked


def _is_ours(entry: TimelineEntry) -> bool:
    return bool(entry.who and entry.who.hero)


def scenery(entries: Sequence[TimelineEntry]) -> set[Character]:
    """Each only called for saves, with a feature that did no harm, and nothing happened to its kind."""
    actions = [entry for entry in entries if isinstance(entry, Action)]
    real = {it.who for it in actions if it.swings or it.damage or it.hurt or it.sort != "feature"}
    real |= {who for it in actions for who in it.targets}
    real |= {entry.who for entry in entries if isinstance(entry, Incident) and entry.who}
    kinds = {who.kind for who in real}
    return {it.who for it in actions if not it.who.hero and it.who.kind not in kinds}


def join_like_kinds(timeline: Sequence[TimelineEntry]) -> None:
    """Like creatures may have a sheet each. Two of one name who are on the field by turns are no single person."""
    turns: dict[str, list[Character]] = defaultdict(list)
    for who in (who for entry in timeline for who in _fighting_in(entry) if who.name and not who.hero):
        turns[who.name] += [who] * (turns[who.name][-1:] != [who])
    for alike in turns.values():
        if len(alike) > len(set(alike)):
            for who in alike:
                who.kind = alike[0].kind


def join_lairs(entries: Sequence[TimelineEntry]) -> None:
    """A GM may keep a second token for what a monster's lair does. It never strikes, and nothing happens to it."""
    actions = [entry for entry in entries if isinstance(entry, Action)]
    real = {it.who for it in actions if it.swings or it.sort != "feature"} | {w for it in actions for w in it.targets}
    real |= {entry.who for entry in entries if isinstance(entry, Incident) and entry.who}
    for action in (each for each in actions if each.who not in real and each.who.name and not each.who.hero):
        if len(owners := [who for who in real if who.name == action.who.name]) == 1:
            action.who = owners[0]


def sides(
    entries: Sequence[TimelineEntry], night: Leanings
) -> tuple[list[Character], list[Character], list[Character], list[Character]]:
    """Heroes, foes, allies, and those whose side the log doesn't show."""
    present = list(dict.fromkeys(who for entry in entries for who in _fighting_in(entry)))
    # One that only rolls bare dice, or is only wounded, is in it too if another of its name is.
    fighting = {who.name for who in present if who.name and not who.hero}
    present += dict.fromkeys(
        who
        for entry in entries
        if isinstance(entry, Incident) and entry.deed.kind in _TAKING_PART
        if (who := entry.who) and not who.hero and who.name in fighting and who not in present
    )
    heroes, rest = [who for who in present if who.hero], [who for who in present if not who.hero]
    if rest:
        _drop_stray_aims(entries)
    here = Leanings(entries)
    sole = _sole_enemy(entries, rest, night) if heroes else ""
    foes, allies, others = [], [], []
    for who in rest:
        against, beside = here.against[who.kind], here.beside[who.kind]
        # One stray blow doesn't undo a night of friendship.
        friend = night.beside[who.kind] > night.against[who.kind] and against < _BETRAYAL
        enemy = night.against[who.kind] >= _BETRAYAL and not night.beside[who.kind]
        # The last one left of an earlier fight may have been won over.
        enemy &= bool(against) or not here.against or sum(it.kind == who.kind for it in rest) > 1
        # The GM's last target is often still a hero when their friend's turn comes.
        is_doubtful = (who.fellow or beside > 0) and who.kind not in night.attacked
        is_doubtful &= against < _BETRAYAL * (beside + 1)
        if not (friend or is_doubtful or who in night.summoned) and (who.kind == sole or enemy or against > beside):
            foes.append(who)
        elif (beside >= 2 and not against) or (friend and is_doubtful and who.fellow):
            allies.append(who)
        else:
            others.append(who)
    # Like creatures often have a sheet each, and nobody may have been seen to aim at some of them.
    enemies = {who.name for who in foes if who.name}
    alike = [who for who in others if who.name in enemies and not night.beside[who.kind]]
    alike = [who for who in alike if who not in night.summoned]
    if foes:
        friends = [who for who in others if who.is_friendly and not night.against[who.kind] and who not in alike]
        allies, others = allies + friends, [who for who in others if who not in friends]
    if (idle := scenery(entries)) and not idle.issuperset(foes):
        foes, others = [who for who in foes if who not in idle], others + [who for who in foes if who in idle]
    return heroes, [who for who in rest if who in foes or who in alike], allies, [w for w in others if w not in alike]


def _sole_enemy(entries: Sequence[TimelineEntry], strangers: Sequence[Character], night: Leanings) -> str:
    """The only kind that the heroes can have been fighting, if there is one.

    Where the GM plays their friends too, it must have rolled initiative or fallen, or it may be a friend's summons.
    """
    marks = [it for it in entries if isinstance(it, Incident) and it.deed.kind in _FIGHTING]
    fallen = {it.who for it in marks if it.deed.kind == "fall"}
    everyone = {who.kind for who in strangers}
    friends = {who for who in strangers if who.fellow or (who.is_friendly and (who not in fallen or len(everyone) > 1))}
    kinds = {who.kind for who in strangers if who not in friends or who.kind in night.attacked}
    if kinds != everyone or night.has_fellows:
        kinds = kinds if any(it.who and it.who.kind in kinds for it in marks) else set()
    return kinds.pop() if len(kinds) == 1 else ""


def _fighting_in(entry: TimelineEntry) -> list[Character]:
    """A spell's area also catches furniture, so a save alone doesn't make a fighter."""
    if isinstance(entry, Incident):
        return [entry.who] if entry.who and entry.deed.kind in _FIGHTING else []
    if not entry.is_hostile:
        return []
    targets = entry.targets
    return [entry.who, *(who for who in targets if who.hero or len(targets) == 1 or who in entry.hurt or entry.swings)]


def _drop_stray_aims(entries: Sequence[TimelineEntry]) -> None:
    """With an enemy on the field, a harmless attack on a friend means that the friend was still targeted."""
    for action in entries:
        if isinstance(action, Action) and action.who.hero:
            for swing in action.swings:
                if swing.target and swing.target.hero and swing.target not in action.hurt:
                    swing.target = None
                    swing.outcome = swing.outcome if swing.outcome in ("critical", "fumble") else None
