"""Blows that were only a test of the rules: with no player there, at a gallop, or backstage with no initiative."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from math import inf

from bridge.chronicle.fights.actions import MINUTE, SECOND, Action, Incident, TimelineEntry
from bridge.chronicle.fights.boundaries import bouts
from bridge.foundry.documents import ChatMessage, Roster
from bridge.lexicon.places import is_backstage, is_for_tests

_FIGHTING = ("initiative", "round", "save", "roll", "hurt", "healed", "fall", "rise", "death-save", "rest")
_TRIED = ("check", "rest")
_AROUND = 30 * MINUTE
_SETTLING_IN = 10 * MINUTE
_STRAIGHT_AFTER = 3 * MINUTE
_A_DRILL = 12  # Attacks.
_MOST_DEATH_SAVES = 5
_OVER_AND_OVER = 3
_NO_TIME_FOR_A_TURN = 15 * SECOND


def backstage_scenes(roster: Roster) -> set[str]:
    return {scene.id for scene in roster.scenes if is_backstage(scene.name)}


def without_rehearsals(
    timeline: list[TimelineEntry], rolls: list[Incident], messages: Sequence[ChatMessage], roster: Roster
) -> tuple[list[TimelineEntry], list[Incident]]:
    scenes, players = backstage_scenes(roster), {user.id for user in roster.users if not user.is_gm}
    backstage = {each.id: each.speaker.scene in scenes for each in messages if each.speaker.scene}
    # At some tables the GM rolls for everybody, and the players only talk.
    do_players_roll = any(each.deed.author in players for each in rolls)
    heard = sorted(each.time for each in messages if each.author in players)
    by_the_gm = {each.id for each in messages if each.author not in players}
    dropped: list[TimelineEntry] = []
    drilled = -inf
    for run, is_mustered in bouts(timeline):
        # The tracker is tried next, with a last blow or two.
        is_drill = run[0].time - drilled <= _STRAIGHT_AFTER and sum(isinstance(it, Action) for it in run) <= 2
        if is_drill := is_drill or _is_a_drill(run, is_mustered):
            drilled = run[-1].time
        # A player may still be looking at the landing page while the others fight.
        where = [backstage[id] for entry in run for id in _ids(entry) if id in backstage]
        is_unwatched = bisect(heard, run[0].time - _AROUND) == bisect(heard, run[-1].time + _AROUND)
        is_staged = do_players_roll and is_unwatched and any(isinstance(it, Action) and it.who.hero for it in run)
        is_unattended = bool(roster.users) and is_unwatched
        is_unattended = is_unattended and (not (is_mustered or _is_opposed(run)) or _is_restarted(run, timeline))
        if _is_a_warm_up(run, timeline) and not is_mustered:
            dropped += (it for it in run if isinstance(it, Incident) and it.deed.kind == "check")
        is_staged |= do_players_roll and not is_mustered and _is_tried_out(run, by_the_gm)
        is_off_stage = 2 * sum(where) > len(where) and not (is_mustered and _follows_initiative(run))
        dropped += _idle_death_saves(run)
        if is_staged or is_unattended or is_drill or is_off_stage:
            dropped += (entry for entry in run if isinstance(entry, Action) or entry.deed.kind in _FIGHTING)
    tests = {scene.id for scene in roster.scenes if is_for_tests(scene.name)}
    dropped += (it for it in timeline if isinstance(it, Incident) and it.deed.scene in tests and it.deed.kind in _TRIED)
    entries, events = set(map(id, dropped)), {event for entry in dropped for event in _ids(entry)}
    return [each for each in timeline if id(each) not in entries], [it for it in rolls if it.deed.id not in events]


def _is_restarted(run: Sequence[TimelineEntry], night: Sequence[TimelineEntry]) -> bool:
    """After its last blow, initiative is rolled over and over with no other."""
    blow = max((it.time for it in run if isinstance(it, Action)), default=run[0].time)
    idle = takewhile(lambda it: isinstance(it, Incident), (it for it in night if it.time > blow))
    rolled = Counter(it.who for it in idle if isinstance(it, Incident) and it.deed.kind == "initiative")
    return max(rolled.values(), default=0) >= _OVER_AND_OVER


def _follows_initiative(run: Sequence[TimelineEntry]) -> bool:
    """Blows that all come before it were a try of the sheets, and then of the tracker."""
    rolled = min((it.time for it in run if isinstance(it, Incident) and it.deed.kind == "initiative"), default=0)
    return max((it.end for it in run if isinstance(it, Action) and it.is_hostile), default=inf) > rolled


def _is_tried_out(run: Sequence[TimelineEntry], by_the_gm: set[str]) -> bool:
    """The GM takes turns with a player at the sheet of one hero, whose victim never answers."""
    blows = [it for it in run if isinstance(it, Action) and it.is_hostile]
    tried = {it.who for it in blows if by_the_gm.issuperset(it.ids)}
    most = max(Counter(it.who for it in blows if it.who in tried).values(), default=0)
    return all(it.who and it.who.hero for it in run) and 3 * most >= 2 * len(blows) and most > 2


def _idle_death_saves(run: Sequence[TimelineEntry]) -> list[Incident]:
    """Rolled one after another, with nobody hurt."""
    incidents = [it for it in run if isinstance(it, Incident)]
    is_struck = any(isinstance(it, Action) and not it.who.hero and (it.damage or it.hits) for it in run)
    if is_struck or any(it.deed.kind in ("hurt", "fall") for it in incidents):
        return []
    saves = [it for it in incidents if it.deed.kind == "death-save"]
    return saves if len(saves) > _MOST_DEATH_SAVES and saves[-1].time - saves[0].time <= 2 * MINUTE else []


def _is_opposed(run: Sequence[TimelineEntry]) -> bool:
    """Somebody who is no hero gave or took a blow."""
    return any(not who.hero for it in run if isinstance(it, Action) and it.is_hostile for who in (it.who, *it.targets))


def _is_a_warm_up(run: Sequence[TimelineEntry], night: Sequence[TimelineEntry]) -> bool:
    """The night opens with several heroes swinging at nothing, and they try their skills in the same spirit."""
    attackers = {it.who for it in run if isinstance(it, Action) and it.is_hostile}
    return run[0].time - night[0].time <= _SETTLING_IN and len(attackers) > 2 and not _is_opposed(run)


def _is_a_drill(run: Sequence[TimelineEntry], is_mustered: bool) -> bool:
    """Attacks that come faster than turns are taken, and are never answered. A monster may stand in as a dummy."""
    blows = [it for it in run if isinstance(it, Action) and it.is_hostile]
    swings = sorted(swing.time for it in blows for swing in it.swings)
    if len(swings) < _A_DRILL or any((it.targets and is_mustered) or not it.who.hero for it in blows):
        return False
    most = len(swings) if is_mustered else _A_DRILL  # A latecomer may have a go afterwards.
    return any(
        last - first <= most * _NO_TIME_FOR_A_TURN for first, last in zip(swings, swings[most - 1 :], strict=False)
    )


def _ids(entry: TimelineEntry) -> list[str]:
    return entry.ids if isinstance(entry, Action) else [entry.deed.id]
