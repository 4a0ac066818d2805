"""What to tell of one fight: who it was with, the moment that it turned, what it cost and how it ended."""

from itertools import pairwise
from math import inf

from bridge.chronicle import Action, Character, Fight, Meeting
from bridge.chronicle.fights.actions import MINUTE
from bridge.chronicle.fights.outcomes import shows_life
from bridge.chronicle.fights.sides import scenery, summoned
from bridge.lexicon.nouns import KINDS
from bridge.story.group_by import grouped
from bridge.story.plan.night.battle import Battle
from bridge.story.plan.night.blows import hits_a_friend, is_notable, went_badly
from bridge.story.plan.night.falls import fallen_in, foes_falling, in_one_breath, mark_returns, other_falls, perils
from bridge.story.plan.night.material import Material
from bridge.story.plan.night.statements import Statement, by_time, by_weight, facts

_LONG = 24  # Blows, after which there is room for a second of each thing.
_MOST_ARRIVALS = 2
_MANY_WOUNDS = 3
_A_LULL = 6 * MINUTE


def turns_of(battle: Battle, material: Material) -> list[Statement]:
    """The few things that it hung on. At full length they are all its blows."""
    room = None if material.is_full else 2 + (len(battle.blows) >= _LONG)
    told = [*_arrivals(battle.fight, material), *perils(battle), *foes_falling(battle, room)]
    told += _threats(battle, told)
    told += _peaks(battle, told)
    rest = [each for each in battle.statements if material.is_full and not each.role and not hits_a_friend(each)]
    for statement in rest:
        statement.role = "exchange"
    return told + rest


def outline_fight(battle: Battle, turns: list[Statement], material: Material) -> list[Statement]:
    """In order, from its opening to its ending."""
    opening = _opening(battle, material, turns)
    if opening.kind == "stand-off":
        return [opening]
    told = in_one_breath(sorted([*turns, *other_falls(battle, turns)], key=by_time))
    mark_returns(battle, told)
    # Whoever rolls against death before doing anything else may have been lying there since last time.
    first = {entry.who: entry for entry in reversed(battle.fight.entries)}
    lying = {it.who for it in battle.fight.incidents("death-save") if first[it.who] is it}
    for down in (each for each in told if each.kind == "down" and "caused" not in each.facts):
        if opening.kind == "aftermath" or not lying.isdisjoint(down.people):
            down.facts |= opening.facts & {"resumed"}
    return [opening, *told, *_ending(battle, told, material)]


def _opening(battle: Battle, material: Material, turns: list[Statement]) -> Statement:
    late = {who for each in turns if each.kind == "arrival" for who in each.people}
    fight, start = battle.fight, battle.fight.time - 1
    foes, allies, others = ([w for w in side if w not in late] for side in (fight.foes, fight.allies, fight.others))
    resumed = material.resumes(fight)
    if not battle.blows and not fight.incidents("roll") and not fight.incidents("fall", "death-save"):
        groups = {"others": foes + others} if foes + others else {}
        return Statement("stand-off", battle.anchor, start, facts=facts(nobody=not groups), groups=groups)
    busy, active = {blow.who for blow in battle.blows}, fight.active
    # A thing that was only in the way is no foe to name, and the worst foe comes last, where the ear rests.
    named = {*active, *battle.chief, *battle.fallen, *(who for each in turns for who in each.people)}
    aimed_at = {who for blow in battle.ours if blow.action for who in blow.action.targets}
    named |= {who for who in aimed_at if not KINDS.isdisjoint(who.name.lower().split())}
    named -= _bystanders(battle)
    kinds = {who.name or who.kind for who in foes if who in named}
    foes = [who for who in foes if (who.name or who.kind) in kinds or not kinds]
    # A crowd that has no number comes first, or another's would seem to count it.
    crowds = battle.crowds & fight.uncounted
    foes.sort(key=lambda who: (who not in crowds, who in battle.chief))
    if foes:
        busy -= scenery(fight.entries)
        sides = {
            "foes": foes,
            "allies": [who for who in allies if who in busy],
            "others": [who for who in others if who in busy],
        }
    else:
        # To name the party's own fellows here would make them sound like the enemy.
        called = summoned(material.chronicle.entries)
        others = [who for who in others if not (who.fellow or who in called)]
        others = [who for who in others if not who.is_friendly] or others
        down = {it.who for it in fight.incidents("fall")}
        is_quiet = len(others) < 3 or busy.isdisjoint(others)
        # Initiative is rolled for bystanders too.
        took_part = {it.who for it in fight.entries if isinstance(it, Action) or it.deed.kind != "initiative"}
        took_part |= {who for it in fight.actions for who in it.targets}
        sides = {"others": [who for who in others if who in busy or who in down or (is_quiet and who in took_part)]}
    # One hero's quarrel is not the party's fight.
    if alone := lone_hero(fight, material):
        others, allies = [*allies, *others], []
        sides = {"foes": foes, "others": [who for who in others if who in busy] if foes else []}
    # A number must count all of that name.
    for name, side in (("allies", allies), ("others", others)):
        shown = sides.get(name, [])
        alike = {key for who in shown for key in (who.name, who.kind) if key}
        sides[name] = [who for who in side if alike & {who.name, who.kind}]
    groups = {name: group for name, group in sides.items() if group}
    # These ogres are not the last ones come back.
    is_anybody = any(material.labels[it].common and it.kind not in (material.earlier.broken_off or ()) for it in foes)
    again = not (resumed or is_anybody) and bool(foes) and all(map(material.has_fought, foes))
    # It may be the rest of the last fight, or a new one.
    before = [each for each, _ in material.fights if each.time < fight.time][-1:]
    again |= (
        bool(foes)
        and not any(material.labels[it].common for it in foes)
        and any({*foes} <= {*each.foes} - {*each.fallen} for each in before if not each.over)
    )
    truths = {*groups} | facts(resumed=resumed, again=again, no_party=alone or not fight.heroes)
    met = {it.who for at in material.chapters for it in at.items if isinstance(it, Meeting) and not it.is_hostile}
    truths |= facts(parleyed=bool(foes) and met.issuperset(foes) and not (resumed or again))
    truths |= facts(lone=len(foes) == 1, sudden=not fight.incidents("initiative"))
    truths |= facts(unmarked=not (resumed or again or _has_a_start(fight, before, material)))
    truths |= facts(unanswered=battle.blows and all(blow.who in fight.foes for blow in battle.blows))
    is_dire = any(each.who and each.who.hero for each in fight.incidents("fall", "death-save"))
    kind = "aftermath" if is_dire and not battle.blows else "fight"
    return Statement(kind, battle.anchor, start, who=alone, groups=groups if kind == "fight" else {}, facts=truths)


def _has_a_start(fight: Fight, before: list[Fight], material: Material) -> bool:
    """The heroes rolled initiative for it, it is no part of the last fight, and no lull may hide a second one."""
    blows = [action for action in fight.actions if action.is_hostile]
    rolled = {it.who for it in fight.incidents("initiative") if it.who and it.who.hero}
    if before:
        may_go_on = not before[0].over and any(who in before[0].foes for who in fight.foes)
    else:
        kinds = material.earlier.broken_off
        may_go_on = kinds is not None and (not kinds or not fight.foes or any(it.kind in kinds for it in fight.foes))
    is_unbroken = all(later.time - blow.end <= _A_LULL for blow, later in pairwise(blows))
    return len(rolled) >= min(2, len(fight.heroes)) > 0 and is_unbroken and not may_go_on


def _bystanders(battle: Battle) -> set[Character]:
    """They struck no blow, and were only ever caught in a blast with others, so they may have been friends."""
    actions = [action for action in battle.fight.actions if action.is_hostile]
    caught = {who for action in actions if action.targets[1:] and not action.swings for who in action.targets}
    firm = {who for it in actions for who in (it.who, *(it.targets if it.swings or not it.targets[1:] else ()))}
    nouns = {who.name.rpartition(" ")[2] for who in (*firm, *battle.chief)}
    return {who for who in caught - battle.crowds if who.name.rpartition(" ")[2] not in nouns}


def lone_hero(fight: Fight, material: Material) -> Character | None:
    """Nobody else played that night or, of several who did, none so much as rolled a save in it."""
    last_blow = max((action.end for action in fight.actions if action.is_hostile), default=fight.entries[-1].time)
    seen = {entry.who for entry in fight.entries if entry.time <= last_blow}
    seen |= {who for action in fight.actions for who in action.targets}
    heroes, company = [who for who in seen if who and who.hero], material.company.heroes
    heroes = company if len(company) == 1 and company[0] in seen else heroes
    is_alone = len(heroes) == 1 and (len(company) > 2 or heroes == company)
    return heroes[0] if is_alone and not material.resumes(fight) else None


def _arrivals(fight: Fight, material: Material) -> list[Statement]:
    """Foes who roll initiative once the fight is well under way, or come on in a new form."""
    seen: set[Character] = set()
    arrivals: list[Statement] = []
    blows = 0
    # A surprise can come before anybody has rolled, and those who roll with the heroes were there all along.
    rolled = [incident.time for incident in fight.incidents("initiative") if incident.who and incident.who.hero]
    mustered = max(rolled[:2]) + 2 * MINUTE if rolled else 0
    for entry in fight.entries:
        if isinstance(entry, Action):
            blows += entry.is_hostile
            seen.update((entry.who, *entry.targets))
        elif entry.deed.kind == "initiative" and (who := entry.who):
            is_known = any(each.name == who.name and not material.labels.has_copies(who) for each in seen)
            if blows >= 2 and entry.time > mustered and who in fight.foes and who not in seen and not is_known:
                truths = facts(new_form=material.labels[who].form, theirs=True)
                if (
                    not arrivals
                    or entry.time - arrivals[-1].time > 3 * MINUTE
                    or "new-form" in truths | arrivals[-1].facts
                ):
                    arrivals.append(Statement("arrival", [], entry.time, groups={"newcomers": []}, facts=truths))
                arrivals[-1].groups["newcomers"].append(who)
                arrivals[-1].ids.append(entry.deed.id)
            seen.add(who)
    if arrivals and {*fight.foes} <= {who for arrival in arrivals for who in arrival.people}:
        del arrivals[0]
    waves = [arrival for arrival in arrivals if "new-form" not in arrival.facts]
    for wave in waves[1:] if len(waves) >= _MOST_ARRIVALS and not material.is_full else ():
        waves[0].groups["newcomers"] += wave.people
        waves[0].ids += wave.ids
        waves[0].facts.add("in-waves")
        arrivals.remove(wave)
    for arrival in arrivals:
        # Only an earlier foe who fights on shows that they joined this fight, and did not begin the next.
        last = max(it.time for it in fight.incidents("initiative") if it.deed.id in arrival.ids)
        later = {who for it in fight.actions if it.is_hostile and it.time > last for who in (it.who, *it.targets)}
        is_joined = not later.isdisjoint({*fight.foes} - {*arrival.people})
        arrival.facts |= facts(unmarked=not is_joined and "new-form" not in arrival.facts)
    return arrivals


def _threats(battle: Battle, told: list[Statement]) -> list[Statement]:
    """The enemy's worst, unless the story has it already in a hero's fall."""
    if any(statement.role == "threat" for statement in told):
        return []
    blows = [blow for blow in battle.theirs if not blow.role and "theirs" in blow.facts and is_notable(blow)]
    blows = blows or [blow for blow in battle.theirs if "theirs" in blow.facts and "heavy" in blow.facts]
    if not blows and not battle.ours:
        blows = [blow for blow in battle.theirs if "theirs" in blow.facts and not (blow.role or went_badly(blow))]
    for blow in sorted(blows, key=lambda blow: -blow.weight - 1.5 * (blow.who in battle.chief))[:1]:
        blow.role = "threat"
        return [blow]
    return []


def _peaks(battle: Battle, told: list[Statement]) -> list[Statement]:
    """The party's best. The fight `turned` on it if no hero fell after it, and its victim did."""
    fellings = [statement for statement in told if statement.role == "felling"]
    blows = [blow for blow in battle.ours if not blow.role and is_notable(blow) and not hits_a_friend(blow)]
    blows = [blow for blow in blows if all((blow.who, blow.item) != (it.who, it.item) for it in fellings)]
    if not blows and not fellings:
        blows = [
            blow for blow in battle.ours if blow.item and not (blow.role or went_badly(blow) or hits_a_friend(blow))
        ]
    if len(fellings) > 1 and len(battle.blows) < _LONG:
        blows = []
    threat = next((statement for statement in told if statement.role == "threat"), None)
    featured = {statement.who for statement in fellings}

    def worth(blow: Statement) -> float:
        answers = threat is not None and blow.time > threat.time
        return blow.weight + 2 * any(who in battle.chief for who in blow.struck) + answers - 3 * (blow.who in featured)

    peaks = sorted(blows, key=worth, reverse=True)[:1]
    low = max((it.time for it in battle.fight.incidents("fall", "death-save") if it.who and it.who.hero), default=inf)
    is_won = battle.fight.outcome == "won" and any(statement.kind == "down" for statement in told)
    for blow in (*peaks, *fellings):
        blow.role = blow.role or "peak"
        before = [each for each in battle.ours if each.who is blow.who and each.time < blow.time]
        blow.facts |= facts(
            slow_start=len(before) > 1 and all(each.kind in ("miss", "fumble") for each in before),
            revenge=threat and threat.time < blow.time and blow.who in threat.struck and threat.who in blow.struck,
            turned=blow in peaks and is_won and low < blow.time and not battle.fallen.isdisjoint(blow.struck),
        )
    return peaks


def _ending(battle: Battle, told: list[Statement], material: Material) -> list[Statement]:
    fight, end = battle.fight, battle.fight.entries[-1].time + 1
    has_cost = any(statement.kind == "down" for statement in told)
    kind = {"won": "won", "lost": "lost"}.get(fight.outcome, "left")
    ending = Statement(kind, battle.anchor, end, about=(fight.outcome,))
    named = {who for statement in told for who in fallen_in(statement)}
    if unnamed := [who for who in fight.fallen if who not in named]:
        ending.groups["fallen"] = unnamed
    if fight.left_down and kind == "left":
        ending.groups = {"lying": fight.left_down}
    elif fight.outcome == "unfinished" and (standing := [who for who in battle.chief if who not in battle.fallen]):
        ending.groups = {"standing": standing}
    elif fight.outcome == "unknown" and not ending.groups and (survivors := _survivors(fight, told, material)):
        ending.groups = {"survivors": survivors}
    last = max(told, key=by_time, default=None)
    ending.facts = {f"some-{name}" for name in ending.groups} | facts(
        dead=fight.is_deadly and battle.fallen,
        ends_night=fight.outcome == "unfinished",
        after_last=last and last.kind in ("kill", "fall") and all(it.time <= last.time + MINUTE for it in battle.blows),
    )
    if alone := lone_hero(fight, material):
        ending.who, ending.facts = alone, ending.facts | {"no-party"}
    is_news = kind != "left" or ending.groups or "ends-night" in ending.facts
    return [*([ending] if is_news else []), *([] if has_cost else _brunt(fight, end))]


def _survivors(fight: Fight, told: list[Statement], material: Material) -> list[Character]:
    """Heroes whom the story has left on the ground, and who are seen alive well after the fight."""
    lying = [who for each in told if each.kind == "down" for who in each.people]
    up = {each.who for each in told if each.kind in ("up", "death") or "back-up" in each.facts}
    up |= {who for each in told if each.role == "rescue" for who in each.people}
    end = fight.entries[-1].time + _A_LULL
    seen = {each.who for each in material.chronicle.entries if each.time > end and shows_life(each)}
    lying = [who for who in lying if who not in up]
    # To name only some would say that the others died.
    return lying if seen.issuperset(lying) and not fight.unaccounted else []


def _brunt(fight: Fight, end: int) -> list[Statement]:
    wounds = grouped((it for it in fight.incidents("hurt") if it.who and it.who.hero), lambda it: it.who)
    worst = max(wounds.values(), key=lambda own: sum(it.deed.total or 0 for it in own), default=[])
    if len(worst) < _MANY_WOUNDS:
        return []
    return [Statement("brunt", [it.deed.id for it in worst], end + 1, who=worst[0].who)]


def folded_away(battle: Battle, summed: set[str], most: int) -> list[Statement]:
    """The best of what was not told."""
    left = (each for each in battle.blows if not each.role and each.weight >= 2 and not hits_a_friend(each))
    left = (each for each in left if summed.isdisjoint(each.ids))
    return sorted(sorted(left, key=by_weight)[:most], key=by_time)
