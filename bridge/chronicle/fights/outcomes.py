"""How a fight ended. The log rarely says so, and it is worked out from who fell and what the party did next."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import inf

from bridge import lexicon
from bridge.chronicle.characters.who_is_who import Character
from bridge.chronicle.fights.actions import MINUTE, SECOND, Action, Incident, TimelineEntry
from bridge.chronicle.fights.boundaries import Fight, FightOutcome
from bridge.lexicon.nouns import is_noun

_LAST_FEW = 8
_SAME_BREATH = MINUTE
_AT_ONCE = 3 * SECOND
_A_SEARCH = 3  # Pieces of gear.
_LONG_AFTER = 15 * MINUTE
_SOON = 30 * MINUTE
_WINDING_DOWN = 5 * MINUTE
_AN_EVENING = 100 * MINUTE
_A_ROUT = 0.7  # Of the foes, fallen.
_FATAL = 3  # Failed rolls against death.
_RAISING = re.compile(
    r"reviv|raise dead|resurr?ec|reincarn|breath of life|wiederbeleb|resucit|alzar a los muertos|воскре|возрожд|оживл",
    re.IGNORECASE,
)


def settle(fight: Fight, after: Sequence[TimelineEntry], *, falls_are_recorded: bool) -> None:
    """`after` is what followed it, up to the next fight."""
    later = [entry for entry in after if isinstance(entry, Incident)]
    fight.fallen = _fallen(fight, later)
    # A wrecked machine is not somebody lying at death's door.
    wrecked = {each.who for each in (*fight.incidents("fall"), *later) if each.deed.detail == "destroyed"}
    down = _left_down([*fight.entries, *after]) if fight.ends_night else []
    # Rolls against death stop with the combat, so then they no longer show who is down.
    marked = {each.who for each in fight.incidents("fall")}
    fight.left_down = [who for who in down if who not in wrecked and (who in marked or not fight.over)]
    looted = any(each.deed.kind == "loot" and each.cause in fight.foes for each in later)
    fight.outcome = _outcome(fight, looted or _is_searched(fight, after), falls_are_recorded)
    if fight.outcome == "unfinished" and _may_have_ended(fight, after):
        fight.outcome = "unknown"


def _may_have_ended(fight: Fight, after: Sequence[TimelineEntry]) -> bool:
    """A GM calls a fight once it is a rout or its objective is met, and the log shows only that the blows stopped."""
    is_rewarded = any(isinstance(it, Incident) and it.deed.kind in ("experience", "level") for it in after)
    last_blow = max((it.end for it in fight.actions if it.is_hostile), default=fight.time)
    stayed_on = max(it.time for it in (*fight.entries, *after)) - last_blow > _WINDING_DOWN
    is_a_rout = len(fight.fallen) > _A_ROUT * len(fight.foes + fight.others)
    return is_rewarded or is_a_rout or (stayed_on and last_blow - fight.time > _AN_EVENING)


def deaths_in(night: Sequence[TimelineEntry]) -> list[Incident]:
    """Heroes whose death was announced. Counting their rolls won't do, as healing goes unseen.

    One who is soon fighting on, with nobody to raise them, never died: the sheet had kept old failures.
    """
    downs = [it for it in night if isinstance(it, Incident) and it.deed.kind in ("fall", "death-save")]
    downs = [it for it in downs if it.who and it.who.hero]
    deaths: dict[Character, Incident] = {}
    for notice in (it for it in night if downs and isinstance(it, Incident) and it.deed.kind in ("say", "narration")):
        who = next((it.who for it in downs if _announces_death(notice, it)), None)
        if who is None or who in deaths:
            continue
        time = notice.time + _AT_ONCE
        signs = [it for it in night if it.who is who and it.time > time and _shows_recovery(it)]
        raised = [each for each in _raisings(night) if each > time]
        if raised or not any(_is_up_and_about(it) for it in signs if it.time - time <= _SOON):
            detail = "heard-of-again" if signs or raised else ""
            deaths[who] = Incident(replace(notice.deed, kind="death", time=time, detail=detail), who)
    return list(deaths.values())


def _is_up_and_about(entry: TimelineEntry) -> bool:
    """The dead may still roll a check or show an item, as they bargain with whatever waits for them."""
    if isinstance(entry, Action):
        return entry.is_hostile or entry.sort == "spell"
    return entry.deed.kind != "check"


def _announces_death(notice: Incident, down: Incident) -> bool:
    """A system's notice is known in any language by its figure and its timing. The GM's must say no more than that."""
    deed = notice.deed
    if deed.kind == "narration":
        found = lexicon.pattern("has_died").fullmatch(deed.label)
        is_named = found and down.who and any(found[1] in (it, it.partition(" ")[0]) for it in down.who.aliases)
        return bool(is_named) and 0 <= notice.time - down.time <= _SOON
    has_failed = down.who is notice.who and down.deed.outcome in ("failure", "fumble")
    is_a_notice = deed.detail == "macro" and str(_FATAL) in deed.label.split()
    return has_failed and is_a_notice and abs(down.time - notice.time) <= _AT_ONCE


def _shows_recovery(entry: TimelineEntry) -> bool:
    if isinstance(entry, Incident) and entry.deed.kind == "death-save":
        return entry.deed.natural == 20
    return shows_life(entry)


def _raisings(night: Sequence[TimelineEntry]) -> list[int]:
    return [it.time for it in night if isinstance(it, Action) and it.sort == "spell" and _RAISING.search(it.name)]


def unaccounted(fight: Fight, night: Sequence[TimelineEntry]) -> list[Character]:
    """The log seldom says that a hero died, so only what they did next shows that they didn't."""
    downs = (each for each in fight.incidents("fall", "death-save") if each.deed.natural != 20)
    last = {each.who: each.time for each in downs if each.who and each.who.hero}
    maybe_dead = _may_have_died(fight, night, last)
    for entry in night if last else ():
        if entry.who in last and entry.time > last[entry.who] and _shows_recovery(entry):
            del last[entry.who]
    return list(dict.fromkeys((*last, *maybe_dead)))


def _may_have_died(fight: Fight, night: Sequence[TimelineEntry], down: dict[Character, int]) -> list[Character]:
    """They failed too often, or somebody raised the dead. Being up again then doesn't show that they survived."""
    failures = Counter[Character | None]()
    fatal = set[Character | None]()
    for entry in fight.entries:
        if isinstance(entry, Incident) and entry.deed.kind == "death-save" and entry.deed.natural != 20:
            failures[entry.who] += (entry.deed.outcome in ("failure", "fumble")) + (entry.deed.natural == 1)
            failures[entry.who] += 2 * entry.deed.unseen  # For all that players know, it was a natural 1.
            fatal |= {entry.who} if failures[entry.who] >= _FATAL else set()
        elif shows_life(entry):
            failures[entry.who] = 0
    raised = max(_raisings(night), default=0)
    return [who for who, time in down.items() if who in fatal or time < raised]


def _is_searched(fight: Fight, after: Sequence[TimelineEntry]) -> bool:
    """A GM shows what the fallen carried by posting it from their sheets."""
    theirs = [each for each in after if isinstance(each, Action) and each.who in fight.foes]
    gear = {each.name for each in theirs if each.sort == "thing" and each.time - fight.entries[-1].time <= _SOON}
    return len(gear) >= _A_SEARCH and not any(each.is_hostile or each.healing for each in theirs)


def _outcome(fight: Fight, looted: bool, falls_are_recorded: bool) -> FightOutcome:
    foes, beaten = set(fight.foes), {*fight.fallen, *earlier_forms(fight.foes)}
    party = {who for who in fight.heroes if not who.companion}
    if party and party <= set(_left_down(fight.entries)) and not foes <= beaten and not looted:
        return "lost"
    blows = [action for action in fight.actions if action.is_hostile][-_LAST_FEW:]
    lately = {who for blow in blows for who in (blow.who, *blow.targets)} & foes
    is_done = fight.over or not fight.ends_night
    chief = chief_of(fight)
    is_broken = beaten.issuperset(chief[:1]) or 2 * len(beaten.intersection(chief)) > len(chief)
    mostly = 2 * len(beaten) > len(foes) and (is_broken if is_done else beaten.issuperset(lately or foes))
    mostly &= not any(_is_a_leader(who, fight) for who in foes - beaten)
    last_fall = max((each.time for each in fight.incidents("fall") if not each.deed.undated), default=inf)
    goes_on = not is_done and any(blow.who in fight.others and blow.time > last_fall + _SAME_BREATH for blow in blows)
    if not looted and _is_left_to_others(fight, beaten):
        return "unknown"
    if looted or (((foes and foes <= beaten) or mostly) and not goes_on):
        return "won"
    if not goes_on and beaten and beaten.issuperset(chief) and not _turns_go_on(fight, foes - beaten):
        return "unknown"
    would_show = (falls_are_recorded and foes) or fight.incidents("round") or not (blows or fight.incidents("roll"))
    return "unfinished" if would_show and not is_done else "unknown"


def _is_left_to_others(fight: Fight, beaten: set[Character]) -> bool:
    """Strangers fought on long after the heroes' last blow, and nothing dates a fall, so anybody may have won."""
    blows = [action for action in fight.actions if action.is_hostile]
    ours = max((blow.end for blow in blows if blow.who.hero), default=inf)
    strangers = {*fight.foes, *fight.others} - beaten
    is_undated = bool(beaten) and not any(it.who in beaten and not it.deed.undated for it in fight.incidents("fall"))
    return is_undated and any(blow.who in strangers and blow.time > ours + _LONG_AFTER for blow in blows)


def _is_a_leader(who: Character, fight: Fight) -> bool:
    """It took part, and has a name of its own."""
    is_alone = sum(each.name == who.name or each.kind == who.kind for each in fight.foes) == 1
    words = who.name.lower().split()
    is_proper = not is_noun(words) or not {"the", "el"}.isdisjoint(words[:2])  # `Korr the Red Knight`
    return bool(words) and is_alone and who in fight.active and is_proper


def _turns_go_on(fight: Fight, standing: set[Character]) -> bool:
    """Foes struck after the last of their side fell, and another turn began after that."""
    fell = max((each.time for each in fight.incidents("fall") if each.who in fight.fallen), default=0)
    turn = max((each.time for each in fight.incidents("round")), default=0)
    return any(each.is_hostile and each.who in standing and fell < each.time < turn for each in fight.actions)


def chief_of(fight: Fight) -> list[Character]:
    """The kind of foe that gave most trouble, the worst of them first. A crowd's trouble is shared out."""
    trouble = Counter[Character | None]()
    for action in fight.actions:
        trouble.update((action.who, action.who, *action.targets) if action.is_hostile else ())
    earlier = earlier_forms(fight.foes)
    foes = sorted((who for who in fight.foes if who not in earlier), key=lambda who: -trouble[who])
    kinds, copies = Counter[str](), Counter(who.kind for who in foes)
    for who in foes:
        kinds[who.kind] += trouble[who] + sum(trouble[it] for it in earlier if _stem(it) == _stem(who))
    worst = max(kinds, key=lambda kind: kinds[kind] / copies[kind] ** 0.5, default="")
    return [who for who in foes if who.kind == worst]


def earlier_forms(foes: Sequence[Character]) -> list[Character]:
    """A foe who has come on in a new form is done with the old one."""
    last = {_stem(who): who for who in foes}
    return [who for who in foes if _stem(who) and last[_stem(who)] is not who]


def _stem(who: Character) -> str:
    """`Korr`, of `Korr (Second Form)`."""
    return who.name[: found.start()] if (found := lexicon.pattern("form").search(who.name)) else ""


def _fallen(fight: Fight, later: Sequence[Incident]) -> list[Character]:
    fallen: dict[Character, None] = {}
    for incident in (*fight.incidents("fall", "rise"), *(each for each in later if each.deed.undated)):
        if incident.who and incident.who in fight.foes:
            fallen.pop(incident.who, None)
            fallen |= {incident.who: None} if incident.deed.kind == "fall" else {}
    return list(fallen)


def _left_down(entries: Sequence[TimelineEntry]) -> list[Character]:
    """Heroes who fell or rolled against death, and were not seen to do or get anything since."""
    down: dict[Character, int] = {}
    for entry in entries:
        if isinstance(entry, Action) and entry.healing and not entry.healed:
            down.clear()  # It may have been for any of them.
        elif entry.who is None or not entry.who.hero:
            continue
        elif isinstance(entry, Incident) and entry.deed.unseen:
            down.pop(entry.who, None)  # Players aren't told how that roll went, and it may have got them up.
        elif isinstance(entry, Incident) and entry.deed.kind in ("fall", "death-save") and entry.deed.natural != 20:
            down[entry.who] = entry.time
        elif shows_life(entry) and entry.time > down.get(entry.who, 0) + _SAME_BREATH * isinstance(entry, Action):
            down.pop(entry.who, None)
    return list(down)


def shows_life(entry: TimelineEntry) -> bool:
    return isinstance(entry, Action) or entry.deed.kind in ("rise", "healed", "death-save", "check", "rest", "loot")
