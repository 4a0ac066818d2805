"""Who went down in a fight, to what, and who got up again."""

from math import inf

from bridge.chronicle import Action, Character, Incident
from bridge.chronicle.chapters import events_of
from bridge.chronicle.fights.actions import MINUTE
from bridge.story.plan.night.battle import Battle
from bridge.story.plan.night.statements import Statement, facts
from bridge.story.write.values import Count

_MOST_DOWNS = 2


def fallen_in(statement: Statement) -> list[Character]:
    return statement.aimed_at if statement.kind == "kill" else statement.groups.get("fallen", [])


def _dated(battle: Battle) -> list[Incident]:
    dated = {each.who: each for each in battle.fight.incidents("fall") if not each.deed.undated}
    return sorted((dated[who] for who in battle.fight.fallen if who in dated), key=lambda each: each.time)


def foes_falling(battle: Battle, room: int | None) -> list[Statement]:
    """The falls that matter most, each with its blow if the log shows one."""
    falls = _dated(battle)
    blows = {blow.action: blow for blow in battle.blows if blow.action}

    def worth(fall: Incident) -> float:
        blow = blows.get(fall.by) if fall.by else None
        is_lone_chief = fall.who in battle.chief and len(battle.chief) == 1
        is_named = fall.who is not None and fall.who not in battle.crowds
        return 9 * is_lone_chief + 2.5 * is_named + (blow.weight / 4 + 3 * (fall is falls[-1]) + 2 if blow else 0)

    told: list[Statement] = []
    for fall in sorted(falls, key=worth, reverse=True)[:room]:
        if (worth(fall) or room is None) and not any(fall.who in fallen_in(each) for each in told):
            told += _falling(battle, [it for it in falls if it is fall or (it.by and it.by is fall.by)], blows)
    return told


def other_falls(battle: Battle, told: list[Statement]) -> list[Statement]:
    """The rest share a sentence. This also marks the fall that ended the fight."""
    falls, named = _dated(battle), {who: statement for statement in told for who in fallen_in(statement)}
    rest = [fall for fall in falls if fall.who not in named]
    statements = [_fall(battle, rest)] if rest else []
    # Some cards are dated by their last change, and nobody may be struck after they are told as fallen.
    for fall in (each for each in (*told, *statements) if each.kind == "fall"):
        blows = (each.time + 1 for each in told if each.action and {*each.aimed_at, each.who} & {*fall.people})
        if (time := max(blows, default=0)) > fall.time:
            fall.time, fall.facts = time, fall.facts - {"caused"}
    if battle.fight.is_wiped_out and len(falls) == len(battle.foes) > 1 and (last := falls[-1].who):
        statement = named.get(last) or statements[0]
        if all(each.time <= statement.time for each in (*told, *statements) if fallen_in(each)):
            statement.facts |= facts(last_foe=len(fallen_in(statement)) == 1)
    return statements


def in_one_breath(told: list[Statement]) -> list[Statement]:
    """Falls that follow each other with no blow between share a sentence."""
    kept: list[Statement] = []
    for statement in told:
        if kept and all(
            each.kind == "fall" and each.facts.isdisjoint(("caused", "last-foe")) for each in (kept[-1], statement)
        ):
            kept[-1].groups["fallen"] += statement.people
            kept[-1].ids = [*kept[-1].ids, *statement.ids]
            kept[-1].facts &= statement.facts
        else:
            kept.append(statement)
    return kept


def mark_kills(battle: Battle) -> None:
    """Turns each blow that felled a foe, and is not told yet, into a kill."""
    falls: dict[tuple[object, object], Incident] = {(each.by, each.who): each for each in _dated(battle)}
    for blow in battle.ours:
        if not blow.role and blow.action and (fall := falls.get((blow.action, blow.target))):
            _as_kill(battle, blow, fall)


def _falling(battle: Battle, falls: list[Incident], blows: dict[Action, Statement]) -> list[Statement]:
    """They have one cause."""
    blow = blows.get(falls[0].by) if falls[0].by else None
    if blow is None or blow.role:
        return [_fall(battle, falls)]
    # A run of attacks is told by one of them, which says nothing of its other victims.
    if own := [fall for fall in falls if fall.who is blow.target]:
        blow.role = "felling"
        return [_as_kill(battle, blow, own[0])]
    fall = _fall(battle, falls)
    if "area" not in blow.facts:
        return [fall]
    # Whoever saved and still fell was caught by it all the same.
    blow.role, blow.struck = "felling", list(dict.fromkeys((*blow.struck, *fall.people)))
    blow.groups, blow.facts = {"caught": blow.struck}, blow.facts - {"some-spared", "some-targets"} | {"some-caught"}
    fall.time, fall.facts = blow.time + 1, fall.facts | {"caused"}
    fallen, struck = {*fall.people}, {*blow.struck}
    fall.facts |= facts(every_one=fallen == struck and len(fallen) > 1)
    fall.facts |= facts(some_of_them=fallen < struck and len({who.kind for who in struck}) == 1)
    fall.values["count"] = Count(len(fallen))
    return [blow, fall]


def _as_kill(battle: Battle, blow: Statement, fall: Incident) -> Statement:
    if blow.kind != "kill":
        blow.facts |= facts(
            crit=blow.kind == "critical", destroyed=fall.deed.detail == "destroyed", dead=battle.fight.is_deadly
        )
        blow.kind, blow.ids, blow.weight = "kill", [*blow.ids, *events_of(fall)], blow.weight + 3
    return blow


def _fall(battle: Battle, falls: list[Incident]) -> Statement:
    ids = [event for fall in falls for event in events_of(fall)] or battle.anchor
    statement = Statement("fall", ids, falls[-1].time, groups={"fallen": [fall.who for fall in falls if fall.who]})
    statement.facts = facts(
        dead=battle.fight.is_deadly, destroyed=all(fall.deed.detail == "destroyed" for fall in falls)
    )
    return statement


def perils(battle: Battle) -> list[Statement]:
    """Heroes going down, and how they got up. A roll against death shows that one is down."""
    downs: dict[Character, Statement] = {}
    statements: list[Statement] = []
    lying: set[Character] = set()
    told = {statement.action: statement for statement in battle.statements if statement.action}
    for entry in battle.fight.entries:
        if (who := entry.who) is None or not who.hero:
            continue
        if isinstance(entry, Action):
            if who in lying and entry.time > downs[who].time + MINUTE:
                lying.remove(who)
            if (patients := [each for each in entry.healed if each in lying]) and (heal := told.get(entry)):
                heal.role, heal.groups, heal.weight = "rescue", {"patients": patients}, 7
                heal.facts.add("reached")
                statements.append(heal)
                lying.difference_update(patients)
        elif entry.deed.kind in ("fall", "death-save"):
            lying.add(who)
            if who not in downs:
                downs[who] = _going_down(battle, entry, who, told.get(entry.by) if entry.by else None, statements)
            if entry.deed.kind == "death-save" and entry.deed.natural == 20:
                if not any(who in each.people and each.role != "threat" for each in statements):
                    statements.append(Statement("up", [entry.deed.id], entry.time + 1, 9, who, facts={"unaided"}))
                lying.remove(who)
        elif entry.deed.kind == "rise":
            lying.discard(who)
    rising = min((each.time for each in statements if each.role != "threat"), default=inf)
    # Those who were down before a foe fell are not told after it, for the sake of one who went down later.
    falls = _dated(battle)
    felled = [(it.by or it).time for it in falls if it.who in battle.chief or it is falls[-1]]
    return statements + _together(list(downs.values()), rising, felled)


def mark_returns(battle: Battle, told: list[Statement]) -> None:
    """A hero who acts after going down is said to be back up, unless the story has told how."""
    lying: set[Character] = set()
    fell = {each.who: each.time for each in reversed(battle.fight.incidents("fall", "death-save"))}
    for statement in told:
        if statement.kind == "down":
            lying.update(statement.people)
        elif statement.kind == "up" or statement.role == "rescue":
            lying.difference_update(statement.people)
        elif statement.role and statement.who in lying and statement.time > fell[statement.who]:
            statement.facts.add("back-up")
            lying.remove(statement.who)


def _going_down(
    battle: Battle, incident: Incident, who: Character, blow: Statement | None, told: list[Statement]
) -> Statement:
    statement = Statement("down", events_of(incident) or battle.anchor, incident.time, 6, who)
    statement.facts = facts(destroyed=incident.deed.detail == "destroyed")
    if blow and who in blow.struck and not blow.role:
        blow.role, statement.time = "threat", blow.time + 1
        statement.facts.add("caused")
        told.append(blow)
    elif incident.deed.kind == "death-save" and len(falls := _dated(battle)) == len(battle.foes) > 0:
        # That roll comes on their next turn, and they fell while a foe was still standing.
        statement.time = min(statement.time, (falls[-1].by or falls[-1]).time - 1)
    return statement


def _together(downs: list[Statement], rising: float, felled: list[int]) -> list[Statement]:
    """In a rout they share a sentence. It comes with the last of them, or before anybody is told as `rising`."""
    unexplained = [down for down in downs if down.facts.isdisjoint(("caused", "destroyed"))]
    unexplained.sort(key=lambda down: down.time)
    turn = min((time for time in felled if unexplained[1:] and time > unexplained[1].time), default=inf)
    unexplained = [down for down in unexplained if down.time < turn]
    for down in downs[1:]:
        down.facts.add("another")
    if len(downs) <= _MOST_DOWNS or len(unexplained) < 2:
        return downs
    ids, lying = [down.ids[0] for down in unexplained], [down.who for down in unexplained if down.who]
    rout = Statement("down", ids, int(min(unexplained[-1].time, rising - 1)), 6, groups={"lying": lying})
    return [*(down for down in downs if down not in unexplained), rout]
