"""One moment for each hero whom the story has passed over, if the log has one."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from bridge.chronicle import Character
from bridge.story.group_by import grouped
from bridge.story.plan.night.battle import Battle
from bridge.story.plan.night.blows import hits_a_friend, is_notable, went_badly
from bridge.story.plan.night.falls import mark_kills
from bridge.story.plan.night.statements import Statement, facts

_WORTH_A_WORD = 2
_OFTEN = 3


def hero_moments(heroes: Collection[Character], battles: Sequence[Battle], checks: list[Statement]) -> list[Statement]:
    for battle in battles:
        mark_kills(battle)
        battle.statements += _all_fight_long(battle)
    free = [each for battle in battles for each in battle.statements if not each.role and not hits_a_friend(each)]
    moments: list[Statement] = []
    for hero in heroes:
        # Two moments of one sort make a list.
        sorts = Counter(moment.kind for moment in moments if moment.kind != "kill")
        own = {each: _worth(each) for each in (*free, *checks) if each.who is hero}
        own = {each: worth * 0.75 ** sorts[each.kind] for each, worth in own.items() if worth >= _WORTH_A_WORD}
        moments += sorted(own, key=own.__getitem__)[-1:]
    return moments


def _all_fight_long(battle: Battle) -> Iterator[Statement]:
    """What no one blow shows: who kept attacking, and who kept the others going."""
    attacks = (blow for blow in battle.ours if blow.kind not in ("hex", "manoeuvre") and not hits_a_friend(blow))
    for own in grouped(attacks, lambda blow: blow.who).values():
        if len(own) >= _OFTEN and not all(map(went_badly, own)):
            yield _summed("mainstay", own, _WORTH_A_WORD + 1)
    heals = (
        each for each in battle.statements if each.kind == "heal" and "ours" in each.facts and "own" not in each.facts
    )
    for own in grouped(heals, lambda heal: heal.who).values():
        if len(own) >= _OFTEN:
            yield _summed("healer", own, 4 + len(own))


def _summed(kind: str, own: list[Statement], weight: float) -> Statement:
    ((item, count),) = Counter(each.item for each in own).most_common(1)
    ids = [id for each in own if not each.role for id in each.ids]
    statement = Statement(kind, ids, own[0].time, weight * bool(ids), own[0].who, facts={"ours", "often"})
    statement.item = item if count >= _OFTEN else None
    return statement


def _worth(statement: Statement) -> float:
    if statement.kind == "heal":
        return 0 if "own" in statement.facts else 2.5 + len(statement.aimed_at)
    if "often" in statement.facts:
        return statement.weight
    if statement.role == "check":
        return min(statement.weight, _WORTH_A_WORD + statement.weight / 10)
    if went_badly(statement):
        return _WORTH_A_WORD * (statement.kind == "fumble")
    # An attack whose result nobody recorded is a last resort, unless it was a mighty one.
    is_known = is_notable(statement) or statement.kind in ("hit", "kill", "manoeuvre") or "heavy" in statement.facts
    return 1 + statement.weight if is_known else _WORTH_A_WORD * (statement.kind == "attack" and bool(statement.item))


def in_pairs(told: list[Statement]) -> list[Statement]:
    """Two moments that come together share a sentence."""
    paired: list[Statement] = []
    for statement in told:
        if (
            paired
            and (first := paired[-1]).role == statement.role == "moment"
            and not first.also
            and "back-up" not in first.facts | statement.facts
        ):
            first.also = statement
            first.facts |= facts(paired=True, unequal=went_badly(first) != went_badly(statement))
        else:
            paired.append(statement)
    return paired
