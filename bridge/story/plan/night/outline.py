"""The shape of a night: a paragraph or two for each fight, and one for what lay between them, place by place."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby

from bridge.chronicle import Chapter, Fight, Incident
from bridge.chronicle.fights.actions import MINUTE
from bridge.story.plan.night.battle import Battle
from bridge.story.plan.night.checks import telling_checks
from bridge.story.plan.night.downtime import outline_downtime
from bridge.story.plan.night.fights import folded_away, outline_fight, turns_of
from bridge.story.plan.night.hero_moments import hero_moments, in_pairs
from bridge.story.plan.night.ledger import Gain
from bridge.story.plan.night.material import Material
from bridge.story.plan.night.statements import Passage, Statement, by_time, by_weight, facts
from bridge.story.plan.night.wording import place_values
from bridge.story.write.values import Listed

_A_PARAGRAPH = 6
_MOST_FOLDED = 6
_CHECKS, _CHECKS_WITHOUT_A_FIGHT = 1, 3
_BARE_CHECKS = 2
_SETTLING_IN = 30 * MINUTE
_ENDINGS = ("won", "lost", "left", "brunt")
_AMID_A_FIGHT = ("note", "quote", "talk", "narration", "shown", "shift", "death")


def outline_night(material: Material, gains: Sequence[Gain], duels: Sequence[int]) -> list[Passage]:
    """No paragraph runs across the start of one of the `duels`."""
    battles = {fight: Battle(fight, material.company.conjured) for fight, _ in material.fights}
    turns = {fight: turns_of(battle, material) for fight, battle in battles.items()}
    quiet = outline_downtime(material, gains)
    checks = _checks(material)
    told = [*quiet, *(statement for statements in turns.values() for statement in statements)]
    featured = {each.who for each in told if each.role or each.kind in ("up", "death", "quote", "talk")}
    passed_over = [hero for hero in material.company.heroes if hero not in featured]
    moments = hero_moments(passed_over, list(battles.values()), list(checks))
    room = len(checks) if material.is_full else _CHECKS if battles else _CHECKS_WITHOUT_A_FIGHT
    quiet |= {check: checks[check] for check in _best_checks(list(checks), moments, room, is_full=material.is_full)}

    named = {who for statement in told if statement.kind != "meeting" for who in statement.people}
    named.update(who for fight in battles for who in fight.allies)
    quiet = {it: at for it, at in quiet.items() if it.kind != "meeting" or "spoke" in it.facts or {*it.people} - named}

    passages: list[Passage] = []
    for chapter in material.chapters:
        waiting = sorted((each for each, where in quiet.items() if where is chapter), key=by_time)
        for fight in (item for item in chapter.items if isinstance(item, Fight)):
            before = [each for each in waiting if each.time < fight.time]
            amid = [each for each in waiting[len(before) :] if _is_amid(each, fight)]
            waiting = [each for each in waiting[len(before) :] if each not in amid]
            own = [each for each in moments if each in battles[fight].statements]
            for moment in own:
                moment.role = "felling" if moment.kind == "kill" else "moment"
            fought = outline_fight(battles[fight], turns[fight] + own, material)
            passages += _quiet_passages(before, chapter, duels)
            passages += _fight_passages(battles[fight], fought, amid, chapter)
        if (passages or chapter is not material.chapters[-1]) and _only_rested(chapter, waiting):
            continue
        passages += _quiet_passages(waiting, chapter, duels)
    left = [check for check in checks if check not in quiet and check.weight >= 2]
    for check in sorted(left, key=by_weight)[:_MOST_FOLDED] if passages else ():
        min(passages, key=lambda passage: abs(passage.time - check.time)).folded.append(check)
    return _with_travel(passages, material)


def _checks(material: Material) -> dict[Statement, Chapter]:
    """The whole night's at once, since the scene may change between a roll and its second try."""
    found = [(it, chapter) for chapter in material.chapters for it in chapter.items if isinstance(it, Incident)]
    where = {it.deed.id: chapter for it, chapter in found}
    checks = telling_checks(it for it, _ in found if it.who in material.company.party)
    return {check: where[check.ids[0]] for check in checks}


def _best_checks(checks: list[Statement], moments: list[Statement], room: int, *, is_full: bool) -> list[Statement]:
    """Each is by another hero, and at another skill."""
    # A string of lucky dice is no story.
    best = sorted((check for check in checks if check in moments), key=by_weight)
    best = [
        it for place, it in enumerate(best) if is_full or "purposeful" in it.facts or place < min(room, _BARE_CHECKS)
    ]
    for check in sorted(checks, key=by_weight):
        is_new = all(each.who is not check.who and each.about != check.about for each in best)
        has_room = len(best) < (room if "purposeful" in check.facts else _BARE_CHECKS * (room > _CHECKS))
        if check not in best and (is_full or (has_room and is_new)):
            best.append(check)
    return best


def _only_rested(chapter: Chapter, statements: list[Statement]) -> bool:
    return all(each.kind == "rest" for each in statements) and not any(isinstance(it, Fight) for it in chapter.items)


def _is_amid(statement: Statement, fight: Fight) -> bool:
    return statement.time <= fight.entries[-1].time and (statement.kind in _AMID_A_FIGHT or "spoke" in statement.facts)


def _quiet_passages(statements: list[Statement], chapter: Chapter, duels: Sequence[int]) -> Iterator[Passage]:
    for _, run in groupby(statements, lambda statement: bisect_right(duels, statement.time)):
        for some in _in_paragraphs(list(run)):
            for statement in some:
                statement.facts.add("quiet")
            yield Passage(some, chapter.place, min(some[0].time, chapter.end))


def _in_paragraphs(statements: list[Statement]) -> list[list[Statement]]:
    """Of about equal length. What follows from the last statement stays with it."""
    size = _length(statements) / max(1, round(_length(statements) / _A_PARAGRAPH))
    paragraphs: list[list[Statement]] = []
    for statement in statements:
        follows = "caused" in statement.facts or statement.kind in ("talk", *_ENDINGS)
        # The GM's words would read as more of what was just said.
        is_new_voice = statement.kind == "narration" and paragraphs and paragraphs[-1][-1].kind in ("talk", "quote")
        if not paragraphs or is_new_voice or (_length(paragraphs[-1]) >= size and not follows):
            paragraphs.append([])
        paragraphs[-1].append(statement)
    return paragraphs


def _length(statements: list[Statement]) -> int:
    return sum(1 + bool(each.also) for each in statements)


def _fight_passages(battle: Battle, told: list[Statement], amid: list[Statement], at: Chapter) -> list[Passage]:
    fight, summed = battle.fight, {id for each in told if "often" in each.facts for id in each.ids}
    told[0].place = at.place
    for statement in amid:
        told.insert(1 + sum(each.time <= statement.time for each in told[1:]), statement)
    passages = [Passage(some, at.place, some[0].time) for some in _in_paragraphs(in_pairs(told))]
    for passage in passages[1:]:
        passage.continues = passages[0]
    late = {who for each in told if each.kind == "arrival" for who in each.people}
    foes = [*told[0].people, *(who for who in fight.foes if who not in late)]
    passages[0].fighters = [*fight.heroes, *foes, *fight.others, *fight.allies]
    passages[0].uncounted = fight.uncounted
    passages[0].folded = folded_away(battle, summed, _MOST_FOLDED)
    return passages


def _with_travel(passages: list[Passage], material: Material) -> list[Passage]:
    """A place with nothing to tell is named on the way to the next, and the story ends where the party is."""
    now, named = material.chapters[-1].place, {passage.place for passage in passages}
    passed = {chapter.place: chapter.start for chapter in reversed(material.chapters) if chapter.place not in named}
    waiting = sorted((place for place in passed if place not in ("", now)), key=passed.__getitem__)
    for before, passage in zip([None, *passages], passages, strict=False):
        if places := [place for place in waiting if passed[place] <= passage.time]:
            waiting = waiting[len(places) :]
            # They may have begun somewhere that the log can't name.
            began = min((it.time for it in material.chronicle.rolls if it.who and it.who.hero), default=passage.time)
            is_first = not before and places[0] == material.route[0] and passed[places[0]] - began <= _SETTLING_IN
            truths = facts(first=is_first, place=passage.place, several=places[1:])
            truths |= facts(detour=passage.place and passage.place == (before.place if before else material.route[0]))
            passage.statements.insert(0, _travel(places, passage.place, passage.time, truths))
    last = [*waiting, *([now] if now and passages and (waiting or now != passages[-1].place) else [])]
    latest = {chapter.place: chapter for chapter in material.chapters}
    if passages and (last := [place for place in last if not latest[place].reached_fighting]):
        truths = facts(onward=True, again=last == [now] and now in named, several=last[1:])
        passages[-1].statements.append(_travel(last, "", material.chapters[-1].start, truths))
    return passages


def _travel(passed: list[str], to: str, time: int, truths: set[str]) -> Statement:
    statement = Statement("travel", [], time, about=(*passed, *filter(None, [to])), facts=truths)
    statement.values = {"passed": Listed(tuple(place_values(each)["place"] for each in passed)), **place_values(to)}
    return statement
