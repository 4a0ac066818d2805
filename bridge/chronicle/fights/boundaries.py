"""Cuts a night into fights and the downtime between them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile, zip_longest
from typing import Literal

from bridge.chronicle.characters.who_is_who import Character
from bridge.chronicle.fights.actions import MINUTE, Action, Incident, TimelineEntry
from bridge.chronicle.fights.sides import Leanings, join_lairs, sides
from bridge.lexicon.nouns import is_noun

FightOutcome = Literal["won", "lost", "unfinished", "unknown"]

_SILENCE = 10 * MINUTE
_BREAK = 60 * MINUTE
_DYING_BLOW = MINUTE
_ENDINGS = ("rest", "fight-over", "loot")
_UNREMARKED = ("say", "hurt", "healed", "save", "roll", "round")
_SIGNS_OF_A_FIGHT = ("round", "fall", "death-save", "hurt", "save")
_BURST = 16
_A_WHILE = 15 * MINUTE
_ENOUGH_BLOWS = 3
_ENOUGH_BLOWS_AT_NOBODY = 8
_ENOUGH_SWINGS = 8
_ENOUGH_SWINGS_AT_NOBODY = 24
_EXPLORING = 4  # Checks.
_SURPRISE = 3 * MINUTE


@dataclass(eq=False)
class Downtime:
    entries: list[TimelineEntry]


@dataclass(eq=False)
class Fight:
    """`others` took part on a side that the log doesn't show. `over` means that something marks its end."""

    entries: list[TimelineEntry]
    over: bool = False
    heroes: list[Character] = field(default_factory=list)
    foes: list[Character] = field(default_factory=list)
    allies: list[Character] = field(default_factory=list)
    others: list[Character] = field(default_factory=list)
    ends_night: bool = False
    outcome: FightOutcome = "unknown"
    fallen: list[Character] = field(default_factory=list)  # Of the foes.
    left_down: list[Character] = field(default_factory=list)  # Heroes, as the night ended.
    unaccounted: list[Character] = field(default_factory=list)  # Heroes who went down, and may have died.

    @property
    def time(self) -> int:
        return self.entries[0].time

    @property
    def actions(self) -> list[Action]:
        return [entry for entry in self.entries if isinstance(entry, Action)]

    @property
    def active(self) -> set[Character | None]:
        """Those who were more than in the way."""
        return {*(it.who for it in self.actions), *(it.who for it in self.incidents("initiative"))}

    @property
    def uncounted(self) -> set[Character]:
        """Those of whom there may have been more: a log shows only who acted or was aimed at, unless all rolled."""
        rolled = {it.who for it in self.incidents("initiative")}
        strangers = (*self.foes, *self.allies, *self.others)
        doubtful = {who.name for who in strangers if who not in rolled}
        doubtful |= {who.name for it in self.actions for who in it.targets if who not in strangers}
        doubtful = {who.kind for who in strangers if who.name in doubtful}
        return {who for who in strangers if who.kind in doubtful}

    @property
    def is_wiped_out(self) -> bool:
        """Every foe fell, and nobody who may have been one did not."""
        seen = {who for it in self.actions if it.who.hero for who in it.targets if not who.hero} - {*self.allies}
        return bool(self.foes) and {*self.foes, *self.others, *seen} <= {*self.fallen}

    @property
    def is_deadly(self) -> bool:
        """In the d20 games a foe who drops is dead, unless marked unconscious. In others it may only be out of it."""
        is_d20 = any(it.card for it in self.actions) or any(it.deed.natural for it in self.incidents("save"))
        return is_d20 and not any(who.senseless for who in self.fallen)

    def incidents(self, *kinds: str) -> list[Incident]:
        return [entry for entry in self.entries if isinstance(entry, Incident) and entry.deed.kind in kinds]


@dataclass
class _Run:
    first: int
    last: int
    fighters: set[Character] = field(default_factory=set)
    rolled: set[Character] = field(default_factory=set)
    heroes: set[Character] = field(default_factory=set)  # Of those who rolled.
    attackers: set[Character] = field(default_factory=set)
    engaged: set[Character] = field(default_factory=set)  # They gave or took a blow.
    fallen: set[Character] = field(default_factory=set)
    blows: int = 0
    mustered: int = 0  # The blows before its latest round of initiative.
    swings: int = 0  # Quick attacks with one weapon are a single blow.
    unread: int = 0  # Rolls after its initiative that may have been blows.
    lasted: int = 0
    has_falls: bool = False
    fresh: bool = False  # It opened with initiative.
    over: bool = False

    @property
    def is_cleared(self) -> bool:
        return bool(self.fallen) and all(who.hero or who in self.fallen for who in self.engaged)


def bouts(timeline: list[TimelineEntry]) -> Iterator[tuple[list[TimelineEntry], bool]]:
    """Each run of blows, and whether the heroes rolled a round of initiative for it together."""
    for run in _runs(timeline):
        entries = timeline[run.first : run.last + 1]
        between_blows = (
            list(some) for _, some in groupby(entries, lambda it: isinstance(it, Action) and it.is_hostile)
        )
        together = max(len(_rolling(some) & run.heroes) for some in between_blows)
        yield entries, together >= min(2, sum(who.hero for who in run.fighters) or 2)


def split(timeline: list[TimelineEntry]) -> list[Fight | Downtime]:
    parts: list[Fight | Downtime] = []
    told, night = 0, Leanings(timeline)
    runs = list(_fights_among(_runs(timeline)))
    for run, following in zip_longest(runs, runs[1:]):
        # Initiative that is rolled again before any blow was a false start.
        if following and not run.blows and timeline[following.first].time - timeline[run.last].time <= _SILENCE:
            continue
        last = run.last + 1
        while last < len(timeline) and _trails(timeline[last], timeline[run.last]):
            last += 1
        is_unread = run.unread >= _ENOUGH_BLOWS_AT_NOBODY and not _is_a_contest(timeline[run.first : last])
        is_bare = not (run.blows or is_unread or run.has_falls)
        # Initiative is also rolled to take turns at talking. It is a fight only if the night ends on it.
        if is_bare and (
            run.over or following or is_eventful(Downtime(timeline[last:])) or _is_a_contest(timeline[run.first :])
        ):
            continue
        first = told if not parts and _is_resumed(timeline[: run.first], run, timeline[run.first]) else run.first
        first = first if run.heroes else _first_wound(timeline, told, first)
        if first > told:
            parts.append(Downtime(timeline[told:first]))
        entries, told = _without_false_falls(_in_the_open(timeline[first:last])), last
        if following and run.is_cleared:
            # A foe who rolled with the rest, but came out only after they had fallen, belongs to the next fight.
            waiting = {who for who in following.engaged - run.engaged - run.fallen if not who.hero}
            entries = [entry for entry in entries if entry.who not in waiting]
        join_lairs(entries)
        parts.append(Fight(entries, run.over, *sides(entries, night)))
    if told < len(timeline):
        parts.append(Downtime(timeline[told:]))
    return parts


def _is_a_contest(entries: list[TimelineEntry]) -> bool:
    """A race or a debate: more of the heroes' rolls are skills than could be blows."""
    kinds = Counter(it.deed.kind for it in entries if isinstance(it, Incident) and it.who and it.who.hero)
    return kinds["check"] >= max(_EXPLORING, kinds["roll"])


def is_eventful(part: Fight | Downtime) -> bool:
    """Whether play went on in it. A lone spell or check may be somebody tidying their sheet."""
    own = [entry for entry in part.entries if entry.who and entry.who.hero]
    kinds = [entry.deed.kind if isinstance(entry, Incident) else entry.sort for entry in own]
    if isinstance(part, Fight) or "loot" in kinds or kinds.count("roll") >= _ENOUGH_BLOWS_AT_NOBODY:
        return True
    return sum(kind in ("spell", "check", "rest") for kind in kinds) > 1


def _is_resumed(before: list[TimelineEntry], run: _Run, first: TimelineEntry) -> bool:
    """A night that takes up an old fight may start with a spell or two, and has no initiative."""
    acts = [entry for entry in before if isinstance(entry, Action)]
    is_plain = all(isinstance(entry, Action) or entry.deed.kind in ("healed", "hurt", "roll") for entry in before)
    return bool(acts) and is_plain and not run.heroes and first.time - acts[0].time <= _A_WHILE


def _first_wound(timeline: list[TimelineEntry], earliest: int, first: int) -> int:
    """Where the GM rolls in secret, the wounds that foes deal show a fight before any blow does."""
    for index in range(first - 1, earliest - 1, -1):
        entry = timeline[index]
        kind = entry.deed.kind if isinstance(entry, Incident) else ""
        if kind in _ENDINGS or timeline[first].time - entry.time > _SILENCE:
            break
        first = index if kind == "hurt" else first
    return first


def _in_the_open(entries: list[TimelineEntry]) -> list[TimelineEntry]:
    """A fall that only a whisper records was seen by all, if it was of somebody who fought in this fight."""
    seen = [entry for entry in entries if isinstance(entry, Action) or not entry.deed.unseen]
    fighters = {who for entry in seen for who in _involved(entry)}
    return [entry for entry in entries if isinstance(entry, Action) or not entry.deed.unseen or entry.who in fighters]


def _without_false_falls(entries: list[TimelineEntry]) -> list[TimelineEntry]:
    """A foe who acts again, with nothing to say that it got up, never fell: it was a slip, or its twin."""
    kept: list[TimelineEntry] = []
    last_act: dict[Character | None, int] = {}
    for entry in reversed(entries):
        if isinstance(entry, Action):
            if entry.swings and not entry.who.hero:
                last_act.setdefault(entry.who, entry.time)
        elif entry.deed.kind == "check" and entry.who and not entry.who.hero:
            last_act.setdefault(entry.who, entry.time)
        elif entry.deed.kind == "rise":
            last_act.pop(entry.who, None)
        elif entry.deed.kind == "fall" and last_act.get(entry.who, 0) > entry.time + _DYING_BLOW:
            if entry.by:
                entry.by.felled = [who for who in entry.by.felled if who is not entry.who]
            continue
        kept.append(entry)
    return kept[::-1]


def _trails(entry: TimelineEntry, last_blow: TimelineEntry) -> bool:
    """What is said or healed in the same turn as the last blow belongs to the fight."""
    fits = not entry.is_hostile if isinstance(entry, Action) else entry.deed.kind in _UNREMARKED
    return fits and entry.time - last_blow.time <= MINUTE


def _runs(timeline: list[TimelineEntry]) -> list[_Run]:
    runs: list[_Run] = []
    for index, entry in enumerate(timeline):
        run = runs[-1] if runs else None
        kind = entry.deed.kind if isinstance(entry, Incident) else "blow" if _is_blow(entry) else ""
        pause = entry.time - timeline[run.last].time if run else 0
        if run and run.blows and kind in _ENDINGS and _ends_a_fight(entry, timeline[index + 1 : index + 4]):
            run.over |= pause <= 3 * _SILENCE
        elif run and not run.blows and kind == "fight-over":
            run.over = True
        if run and kind == "roll" and run.fresh and not (run.blows or run.over) and pause <= _SILENCE:
            run.last, run.unread = index, run.unread + 1
        if kind not in ("blow", "initiative", "death-save", "round", "fall") or (kind == "fall" and pause > _SILENCE):
            continue
        if _is_no_part(entry, run, pause):
            continue
        if kind == "fall" and run and run.is_cleared and entry.who and entry.who.hero and pause > _DYING_BLOW:
            continue  # No foe of this fight was left to do it.
        involved = _involved(entry)
        explored = run is not None and kind == "blow" and _is_exploring(timeline[run.last : index])
        if run is None or not _continues(run, kind, involved, pause, timeline[index : index + _BURST], explored):
            runs.append(run := _Run(index, index))
        elif kind != "fall":
            run.over = False
        run.last, run.lasted = index, entry.time - timeline[run.first].time
        run.fighters.update(involved)
        run.blows += kind == "blow"
        if isinstance(entry, Action):
            run.attackers.add(entry.who)
            run.engaged.update(involved)
            run.fallen.discard(entry.who)
            run.swings += sum(swing.rolled and not swing.shared for swing in entry.swings)
        elif kind == "fall":
            run.fallen.update(who for who in involved if not who.hero)
        run.has_falls |= kind in ("fall", "death-save")
        if kind == "initiative":
            if not run.heroes or _is_same_foes(run, _rolling(timeline[index : index + _BURST])):
                run.mustered = run.blows
            run.fresh |= run.blows < _ENOUGH_BLOWS
            run.rolled.update(involved)
            run.heroes.update(who for who in involved if who.hero)
    return runs


def _is_blow(action: Action) -> bool:
    """Damage with no card and no target may be a fall or a surgeon's slip."""
    return bool(
        action.swings or action.targets or (action.damage and (action.card or action.sort in ("weapon", "spell")))
    )


def _is_no_part(entry: TimelineEntry, run: _Run | None, pause: int) -> bool:
    if isinstance(entry, Incident):
        return entry.deed.unseen and not (entry.deed.kind == "fall" and run and entry.who in run.fighters)
    # After a silence, a harmless spell by somebody new, such as a scrying, is no more fighting.
    is_harmless = not (entry.swings or entry.damage or entry.hurt or entry.who.hero)
    return is_harmless and run is not None and pause > _SILENCE and entry.who not in run.fighters


def _is_exploring(entries: list[TimelineEntry]) -> bool:
    checks = (it for it in entries if isinstance(it, Incident) and it.deed.kind == "check")
    return sum(bool(it.who and it.who.hero) for it in checks) >= _EXPLORING


def _continues(
    run: _Run, kind: str, involved: list[Character], pause: int, coming: list[TimelineEntry], explored: bool
) -> bool:
    if kind == "initiative":
        rolling = _rolling(coming)
        # A party may creep about for some turns before the first blow, and a straggler roll meanwhile.
        is_late = run.fresh and not run.blows and pause <= 3 * _SILENCE and not _are_the_heroes(run, rolling)
        return (pause <= _SILENCE or is_late) and not run.over and not _roll_again(run, rolling)
    if kind == "blow" and _is_ambush(run, involved, coming):
        return False
    if run.over:
        return pause <= _SILENCE and (kind == "fall" or _has_foe(run, involved))
    # Once the party has gone back to exploring, only the same foes or the next round show that it is the same fight.
    moved_on = explored and run.blows > 0
    if kind == "blow" and pause > _SILENCE and run.blows and _is_stray(involved, coming):
        return False
    if pause <= _SILENCE or (run.fresh and pause <= 3 * _SILENCE and not moved_on):
        return True
    # The first blow after a break is often at nobody, or at a foe who has yet to act.
    resumed = takewhile(lambda entry: isinstance(entry, Action) or entry.deed.kind != "initiative", coming)
    mustering = any(isinstance(entry, Incident) and entry.deed.kind == "initiative" for entry in coming)
    blows = [entry for entry in resumed if isinstance(entry, Action) and _is_blow(entry)][:_ENOUGH_BLOWS]
    is_open = not (run.is_cleared or mustering or moved_on)
    if kind == "blow" and pause <= 2 * _SILENCE and run.blows >= _ENOUGH_BLOWS and is_open:
        return True  # Nothing ended the last one, and nothing begins another.
    # A table may stop for a meal in the middle of a round.
    longest = 3 * _BREAK if run.fresh and is_open else _BREAK
    return pause <= longest and any(_has_foe(run, each) for each in (involved, *map(_involved, blows)))


def _is_stray(involved: list[Character], coming: list[TimelineEntry]) -> bool:
    """A hero's blow at nobody, which nothing follows, may have been at a door."""
    blow = coming[0]
    soon = (it for it in coming[1:] if it.time - blow.time <= 3 * _SILENCE)
    goes_on = any(_is_blow(it) if isinstance(it, Action) else it.deed.kind in _SIGNS_OF_A_FIGHT for it in soon)
    is_one = isinstance(blow, Action) and max(len(blow.swings), len(blow.damage)) == 1
    return is_one and all(who.hero for who in involved) and not goes_on


def _rolling(coming: list[TimelineEntry]) -> set[Character]:
    """Those who roll initiative before the next blow."""
    burst = takewhile(lambda entry: not (isinstance(entry, Action) and entry.is_hostile), coming)
    return {each.who for each in burst if isinstance(each, Incident) and each.deed.kind == "initiative" and each.who}


def _roll_again(run: _Run, rolling: set[Character]) -> bool:
    """Heroes who roll again have met a new fight. Anybody else is joining this one.

    Before another blow has been struck, they are only trying for a better place.
    """
    # A few may roll again to mend a slip in the tracker.
    is_general = 2 * len(rolling & run.heroes) >= len(run.heroes) or any(not it.hero for it in rolling - run.fighters)
    is_a_muster = is_general and _are_the_heroes(run, rolling)
    return run.blows > run.mustered and is_a_muster and not _is_same_foes(run, rolling)


def _are_the_heroes(run: _Run, rolling: set[Character]) -> bool:
    return len(rolling & run.heroes) >= min(2, len(run.heroes) or 2)


def _is_same_foes(run: _Run, rolling: set[Character]) -> bool:
    """Some tables roll every round, and a tracker can be closed by mistake."""
    foes = {who for who in rolling if not who.hero}
    # Where nobody sets targets, the heroes' first blows engage no foe that the log can name.
    engaged = {who for who in run.engaged if not who.hero} or run.rolled
    return _are_the_heroes(run, rolling) and bool(foes & engaged) and foes <= run.fighters - run.fallen


def _is_ambush(run: _Run, involved: list[Character], coming: list[TimelineEntry]) -> bool:
    """A newcomer's blow, just before everybody rolls again, opens the next fight."""

    def is_with_newcomers(who: list[Character]) -> bool:
        return not all(each.hero for each in who) and not _has_foe(run, who)

    if not is_with_newcomers(involved):
        return False
    soon = (entry for entry in coming if entry.time - coming[0].time <= _SURPRISE)
    return _roll_again(
        run, _rolling([e for e in soon if not (isinstance(e, Action) and is_with_newcomers(_involved(e)))])
    )


def _has_foe(run: _Run, involved: list[Character]) -> bool:
    return any(not who.hero and who in run.fighters for who in involved)


def _ends_a_fight(entry: TimelineEntry, following: list[TimelineEntry]) -> bool:
    if not isinstance(entry, Incident):
        return False
    if entry.deed.kind == "rest":
        # One hero resting alone is more often catching up on bookkeeping.
        return any(isinstance(other, Incident) and other.deed.kind == "rest" for other in following)
    return entry.deed.kind == "fight-over" or (entry.deed.kind == "loot" and entry.cause is not None)


def _involved(entry: TimelineEntry) -> list[Character]:
    if isinstance(entry, Action):
        return [entry.who, *entry.targets]
    return [entry.who] if entry.who and entry.deed.kind != "round" else []


def _fights_among(runs: list[_Run]) -> Iterator[_Run]:
    """Blows around the name of a foe who fell earlier, and who neither strikes nor falls again, are no new fight."""
    fallen: set[str] = set()
    for run in runs:
        foes = {who for who in run.fighters if not who.hero}
        is_live = foes & (run.attackers | run.rolled | run.fallen) or {who.name for who in foes} - fallen
        if _is_fight(run) and (is_live or not foes):
            yield run
        fallen |= {who.name for who in run.fallen if who.name and not is_noun(who.name.lower().split())}


def _is_fight(run: _Run) -> bool:
    if len(run.rolled) >= 2:
        return True
    opposed = any(not who.hero for who in run.fighters) and len(run.fighters) >= 2
    if len(run.attackers) >= 2 and run.swings >= (_ENOUGH_SWINGS if opposed else _ENOUGH_SWINGS_AT_NOBODY):
        return True
    if opposed:
        return run.blows >= _ENOUGH_BLOWS
    # Where the GM rolls in secret the heroes seem to fight nobody. Trying out their weapons takes them less time.
    sustained = len(run.fighters) > 2 and run.blows > _ENOUGH_BLOWS and run.lasted >= _SILENCE
    return sustained or (len(run.fighters) >= 2 and run.blows >= _ENOUGH_BLOWS_AT_NOBODY)
