"""Joins deeds into actions: a card, its attacks, its damage and who was hurt by it are one thing that somebody did."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from bridge import lexicon
from bridge.chronicle.characters.who_is_who import Character, Characters
from bridge.foundry.deeds import LANDED, Deed, Outcome, Sort, by_face

SECOND = 1000
MINUTE = 60 * SECOND

_ROLLED_TOGETHER = 2 * SECOND
_ONE_BREATH = 45 * SECOND
_NEXT_SWING = 2 * MINUTE
_ONE_TURN = 4 * MINUTE
_AIM_HOLDS = 10 * MINUTE
_NEAREST = 12
_LONGEST_ACTION = 60  # Messages.
_ROLLS = ("attack", "damage", "healing", "save", "check", "roll", "death-save")
_CLUTTER = re.compile(r"\s*(?:[(\[].*?(?:[)\]]|$)|(?<!\S)\+\d\b|\bd\d+\b|\bv?\d+\.\d[\d.]*$)")
_PART_OF_A_USE = re.compile(r"(?::| -) (?:attack|damage|save|use|cast|heal(?:ing)?|midi \w+)$", re.IGNORECASE)
_A_WAY_TO_USE_IT = re.compile(
    r" - (?:sneak|off.?hand|(?:one|two).?hand|thrown|melee|ranged|versatile|bonus|reckless|smite).*", re.IGNORECASE
)
_NO_NAME = re.compile(
    r"(?:melee |ranged |unarmed |extra )?(?:attack|strike)|multiattack|damage|.* spell attack", re.IGNORECASE
)


@dataclass(slots=True)
class Incident:
    """A deed, with the people in it found."""

    deed: Deed
    who: Character | None
    cause: Character | None = None
    marks: Sequence[tuple[Character, Outcome | None]] = ()
    by: "Action | None" = None  # What caused this hurt, healing or fall.

    @property
    def time(self) -> int:
        return self.deed.time


@dataclass(slots=True)
class Swing:
    time: int
    outcome: Outcome | None = None
    target: Character | None = None
    rolled: bool = True
    judged: bool = False
    natural: int | None = None
    veiled: bool = False
    shared: bool = False  # Its message lists other targets too.


@dataclass(eq=False, slots=True)
class Action:
    who: Character
    name: str
    time: int
    end: int
    sort: Sort = ""
    item: str = ""
    ids: list[str] = field(default_factory=list)
    swings: list[Swing] = field(default_factory=list)
    damage: list[float] = field(default_factory=list)  # As rolled.
    healing: float = 0
    element: str = ""
    rider: str = ""  # A spell that added to the blow.
    splashes: bool = False  # It does harm on a miss too, so its damage shows no hit.
    doubled: bool = False  # Some of its damage was rolled as a critical's.
    card: Deed | None = None
    saves: dict[Character, bool | None] = field(default_factory=dict)
    hurt: dict[Character, float] = field(default_factory=dict)
    unharmed: set[Character] = field(default_factory=set)  # It was applied to them, and took nothing off.
    healed: dict[Character, float] = field(default_factory=dict)
    felled: list[Character] = field(default_factory=list)

    @property
    def is_hostile(self) -> bool:
        return bool(self.swings or self.damage or self.saves or self.hurt)

    @property
    def forces_a_save(self) -> bool:
        return bool(self.saves or (self.card and (self.card.difficulty or self.card.veiled)))

    @property
    def targets(self) -> list[Character]:
        aimed = (swing.target for swing in self.swings if swing.target)
        return [target for target in dict.fromkeys((*aimed, *self.saves, *self.hurt)) if target is not self.who]

    @property
    def hits(self) -> int:
        return sum(swing.outcome in LANDED for swing in self.swings)


TimelineEntry = Action | Incident


class Actions:
    """A night's actions in order, which can be searched by time."""

    def __init__(self, actions: list[Action]) -> None:
        self.all = actions
        self._starts = [action.time for action in actions]

    def around(self, time: int, before: int, after: int) -> list[Action]:
        """Those under way near a time, nearest first. The count is capped, so a flood of messages stays linear."""
        middle = bisect_right(self._starts, time)
        first = max(bisect_left(self._starts, time - before - _ONE_TURN), middle - _NEAREST)
        near = (a for a in self.all[first : middle + _NEAREST] if a.time - after <= time <= a.end + before)
        return sorted(near, key=lambda action: (max(action.time - time, time - action.end, 0), -action.time))


def item_name(label: str) -> str:
    """`Attack: Saber Storm (2x)` is `Saber Storm`, and `Grenade, cryo` is `cryo Grenade`."""
    name = _PART_OF_A_USE.sub("", _CLUTTER.sub("", label[:200].replace("´", "’")).partition(" / ")[0])
    name = _A_WAY_TO_USE_IT.sub("", name).rpartition(": ")[2].rpartition(" - ")[2].strip(' -:,."')
    noun, comma, adjective = name.partition(", ")
    if comma and " " not in adjective:
        name = f"{adjective.capitalize()} {noun}"
    return "" if _NO_NAME.fullmatch(name) or lexicon.pattern("unnamed_item").fullmatch(name) or len(name) > 48 else name


def gather(deeds: Sequence[Deed], characters: Characters) -> tuple[Actions, list[Incident], list[Incident]]:
    """The actions, the deeds that are no part of one yet, and every roll of the dice."""
    gatherer, rolls = _Gatherer(characters), []
    for deed in deeds:
        if deed.unseen:
            if (who := characters.known(deed.who)) and who.hero == (deed.kind == "death-save"):
                gatherer.add(Incident(deed, who))
            continue
        who = characters.find(deed.who, deed.scene) or gatherer.wielder(deed)
        if who and deed.author:
            who.deeds += 1
        marks = [(found, mark.outcome) for mark in deed.marks if (found := characters.find(mark.target, deed.scene))]
        gatherer.add(
            incident := Incident(deed, who, characters.find(deed.cause, deed.scene) if deed.cause else None, marks)
        )
        if who and deed.kind in _ROLLS:
            rolls.append(incident)
        elif who and deed.kind == "fall":
            characters.fell(who)
    return Actions(gatherer.actions), gatherer.incidents, rolls


def _mark_senseless(who: Character | None, deed: Deed) -> None:
    if who and deed.kind in ("fall", "rise"):
        is_out = deed.kind == "fall" and deed.detail == "senseless"
        who.senseless = is_out or (deed.undated and who.senseless)


class _Gatherer:
    def __init__(self, characters: Characters) -> None:
        self.actions: list[Action] = []
        self.incidents: list[Incident] = []
        self._names = characters.names
        self._open: dict[tuple[Character, str], Action] = {}
        self._latest: dict[Character, Action] = {}
        self._last_to_fight: Character | None = None
        self._turn_began = 0
        self._aims: dict[str, Incident] = {}
        self._sorts: dict[str, Sort] = {}
        self._latest_from: dict[str, Action] = {}

    def wielder(self, deed: Deed) -> Character | None:
        """Old systems post damage under the user's own name. It belongs to whoever they just used that item for."""
        action = self._latest_from.get(deed.author) if deed.kind in ("attack", "damage", "healing") else None
        same = action and action.name and action.name == item_name(deed.label) and deed.time - action.end <= _ONE_TURN
        return action.who if action and same else None

    def add(self, incident: Incident) -> None:
        deed, who = incident.deed, incident.who
        if deed.kind == "aim":
            self._aims[deed.author] = incident
            return
        _mark_senseless(who, deed)
        if deed.detail == "senseless" and not (deed.undated or (who and who.hero)):
            return  # A foe is marked dead when it is beaten, so this one may only be asleep.
        if deed.kind == "check" and deed.natural and who and self._is_weapon_in_hand(deed, who):
            deed.kind, deed.outcome = "attack", deed.outcome or by_face(deed.natural)
        if who is None or deed.kind not in ("use", "attack", "hits", "damage", "healing"):
            self.incidents.append(incident)
            return
        action = self._action(deed, who)
        action.end, self._latest_from[deed.author] = deed.time, action
        action.ids.append(deed.id)
        action.item = action.item or deed.item
        action.sort = self._sorts[action.name] = deed.sort or action.sort or self._sorts.get(action.name, "")
        action.element = action.element or deed.element
        if deed.kind == "use":
            action.card = deed
            return
        if self._last_to_fight is not who:
            self._last_to_fight, self._turn_began = who, deed.time
        if deed.kind == "damage":
            action.damage.append(deed.total or 0)
            action.splashes |= deed.detail == "splash"
            action.doubled |= deed.outcome == "critical"
            for swing in action.swings[-1:]:
                if incident.marks and swing.target and all(each is not swing.target for each, _ in incident.marks):
                    # The target was changed between the two rolls, so one of them was at the wrong creature.
                    swing.target, swing.veiled, swing.outcome = None, False, by_face(swing.natural)
                # Damage that is rolled along with the attack is rolled for a miss too.
                shows_a_hit = deed.time - swing.time >= _ROLLED_TOGETHER and not action.splashes
                if swing.veiled and swing.outcome is None and shows_a_hit:
                    swing.outcome = "success"
            # Not every critical shows on the die: a helpless foe takes one from any hit.
            outcomes = [swing.outcome for swing in action.swings]
            if deed.outcome == "critical" and "critical" not in outcomes and outcomes[-1:] in ([None], ["success"]):
                action.swings[-1].outcome = "critical"
        elif deed.kind == "healing":
            action.healing += deed.total or 0
        else:
            self._swing(action, incident)
        if action.healing and not action.damage:
            # midi-qol lists whoever is targeted as hit, by a healing too.
            action.swings = [swing for swing in action.swings if swing.rolled]

    def _is_weapon_in_hand(self, deed: Deed, who: Character) -> bool:
        """Macros give an attack roll no flavour but the weapon's name."""
        action = self._latest.get(who)
        return action is not None and self._sorts.get(deed.label) == "weapon" and deed.time - action.end <= _ONE_TURN

    def _action(self, deed: Deed, who: Character) -> Action:
        name = item_name(deed.label)
        # A home-made sheet heads its rolls with a sentence about the hero.
        is_a_sentence = who.hero and any(name.startswith(f"{alias} ") for alias in who.aliases)
        if name in who.aliases or is_a_sentence or not self._names.is_printable(name):
            name = ""
        latest = self._latest.get(who)
        same_item = latest and deed.item and deed.item == latest.item
        action = latest if not name and (deed.kind == "damage" or same_item) else self._open.get((who, name))
        if action is None or not self._goes_on(action, deed):
            action = self._open[who, name] = Action(who, name, deed.time, deed.time)
            self.actions.append(action)
        self._latest[who] = action
        return action

    def _goes_on(self, action: Action, deed: Deed) -> bool:
        if len(action.ids) >= _LONGEST_ACTION or (deed.kind == "healing" and action.healing):
            return False  # Each healing has its own patient.
        latest, pause = self._latest[action.who], deed.time - action.end
        if not action.is_hostile:
            # A mark or a smite is announced before the blow, but its damage comes after it, and belongs there.
            rides = deed.kind == "damage" and latest.swings and not action.forces_a_save and action.sort != "weapon"
            return pause <= _ONE_TURN and not rides
        undisturbed = self._last_to_fight is action.who and action.end >= self._turn_began
        another = deed.kind in ("attack", "hits") and all(swing.rolled for swing in action.swings)
        longest = _NEXT_SWING if another else _ONE_TURN
        return pause <= (longest if undisturbed else _ONE_BREATH)

    def _swing(self, action: Action, incident: Incident) -> None:
        """midi-qol posts a roll and its verdict apart, in either order."""
        deed, rolled = incident.deed, incident.deed.kind == "attack"
        marks: Sequence[tuple[Character | None, Outcome | None]] = incident.marks or [(self._aimed_at(deed), None)]
        for index, (target, verdict) in enumerate(marks):
            waiting = (s for s in action.swings[-_NEAREST:] if not (s.rolled if rolled else s.judged))
            swing = next(waiting, None) if index == 0 else None
            if swing is None:
                action.swings.append(swing := Swing(deed.time, rolled=rolled))
            swing.rolled |= rolled
            swing.veiled |= deed.veiled
            swing.shared |= len(marks) > 1
            swing.natural = swing.natural or deed.natural
            swing.judged |= bool(incident.marks)
            swing.target = target if incident.marks else swing.target or target
            swing.outcome = _agreed(swing.outcome, deed.outcome if rolled else None, verdict)

    def _aimed_at(self, deed: Deed) -> Character | None:
        aim = self._aims.get(deed.author)
        return aim.marks[0][0] if aim and len(aim.marks) == 1 and deed.time - aim.time <= _AIM_HOLDS else None


def _agreed(*said: Outcome | None) -> Outcome | None:
    """The strongest outcome, or none if the roll and the verdict disagree."""
    known = {outcome for outcome in said if outcome}
    if known & {"critical", "success"} and known & {"failure", "fumble"}:
        return None
    strongest: tuple[Outcome, ...] = ("critical", "fumble", "success", "failure")
    return next((outcome for outcome in strongest if outcome in known), None)
