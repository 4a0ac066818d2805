"""Ties saves, wounds, healing and falls to the actions that caused them, where the log leaves no real doubt."""

from bisect import bisect_left
from collections import defaultdict

from bridge.chronicle.characters.who_is_who import Character
from bridge.chronicle.fights import stale_targets
from bridge.chronicle.fights.actions import MINUTE, SECOND, Action, Actions, Incident
from bridge.chronicle.fights.corrections import corrected, falling_once, healers_of
from bridge.chronicle.fights.twins import twins_of, with_falls_shared_out
from bridge.foundry.deeds import LANDED
from bridge.lexicon.items import arm_of

# A save this close to the mark may have been rescued by a bonus that was only spoken.
_SPOKEN_BONUS = 3
_LATE_CARD = 10 * SECOND  # midi-qol dates a card from its last change, which can be after what it caused.
_FAST_CLOCK = 3 * MINUTE
_RECENT = 24
_MARKS = ("mark", "hex", "lock", "curse")

_SaveTimes = dict[tuple[Character | None, str], list[int]]
"""When each creature rolled each kind of save."""


def tie(actions: Actions, incidents: list[Incident]) -> list[Action | Incident]:
    """The night in order: its actions, and the incidents that stand by themselves."""
    saves: _SaveTimes = defaultdict(list)
    for incident in incidents:
        if incident.deed.kind == "save":
            saves[incident.who, incident.deed.detail].append(incident.time)
    loose = [each for each in incidents if not (_tie_save(each, actions, saves) or _is_no_wound(each))]
    loose = corrected(loose, actions)
    told = Actions(_without_riders(actions.all))
    for incident in filter(_is_no_wound, incidents):
        if incident.who and (action := _dealer(incident, incident.who, told)):
            action.unharmed.add(incident.who)
    for incident in loose:
        if incident.who and incident.deed.kind == "hurt":
            _tie_hurt(incident, incident.who, told)
        elif incident.who and incident.deed.kind == "healed":
            _tie_healing(incident, incident.who, told)
    stale_targets.drop_aims_at_own_side(told.all)
    loose = falling_once(with_falls_shared_out(loose, told))
    _tie_falls(loose, told)
    stale_targets.drop_aims_at_the_fallen(told.all, loose)
    stale_targets.doubt_hits_that_rolled_no_damage(told.all)
    stale_targets.doubt_hits_that_left_no_wound(told.all, loose)
    stale_targets.doubt_hits_that_were_parried(told.all)
    stale_targets.doubt_criticals_that_rolled_plain_damage(told.all)
    for action in filter(_only_rolled_a_die, told.all):
        action.damage = []
    everything: list[Action | Incident] = [*told.all, *loose]
    return sorted(everything, key=lambda each: each.time)


def _is_no_wound(incident: Incident) -> bool:
    return incident.deed.kind == "hurt" and incident.deed.total == 0


def _tie_save(incident: Incident, actions: Actions, saves: _SaveTimes) -> bool:
    deed = incident.deed
    if deed.kind == "saves":
        action = next((a for a in actions.around(incident.time, MINUTE, 5 * MINUTE) if a.item == deed.item), None)
        if action:
            action.saves |= {
                who: outcome and outcome in LANDED for who, outcome in incident.marks if who is not action.who
            }
            action.ids.append(deed.id)
        return True
    if deed.kind != "save" or incident.who is None:
        return False
    for action in actions.around(incident.time, 3 * MINUTE, 90 * SECOND):
        if action.who is incident.who:
            continue
        if _forced(action, incident, saves):
            saved = _saved(action, incident)
            # A failed save may be rolled again, by luck or by grit.
            if action.saves.setdefault(incident.who, saved) is False and saved is not False and incident.who.hero:
                action.saves[incident.who] = None
            action.ids.append(deed.id)
            return True
        # A later spell whose card gives no difficulty may be what it was for.
        unexplained = action.sort == "spell" and not (action.is_hostile or action.healing or action.forces_a_save)
        if unexplained and not (deed.answers or incident.cause) and 0 <= deed.time - action.end <= 30 * SECOND:
            break
    return False


def _forced(action: Action, save: Incident, saves: _SaveTimes) -> bool:
    if save.deed.answers:
        return save.deed.answers in action.ids
    if save.cause:
        return save.cause is action.who and (action.item == save.deed.item or bool(action.damage and not action.swings))
    card = action.card
    if card is None or (card.difficulty is None and not card.veiled) or card.detail != save.deed.detail:
        return False
    if _is_plain_gear(action) or _is_spent(action, save, saves[action.who, save.deed.detail]):
        return False
    # midi-qol dates a card from its last change, so there the saves come first.
    return save.time >= action.time or (card.time == action.end and bool(action.damage))


def _is_plain_gear(action: Action) -> bool:
    """The difficulty on the card of a rope or a lock is for breaking it."""
    return action.sort == "thing" and not (action.damage or arm_of(action.name, action.sort).common)


def _is_spent(action: Action, save: Incident, own_saves: list[int]) -> bool:
    """Well after its damage, a save by a friend, or one that its user rolls too, is against something else."""
    if not action.damage or save.time - action.end <= MINUTE:
        return False
    rolls_too = bisect_left(own_saves, save.time - MINUTE) < bisect_left(own_saves, save.time + MINUTE)
    return rolls_too or bool(action.who.hero and save.who and save.who.hero)


def _saved(action: Action, save: Incident) -> bool | None:
    needed, total = action.card.difficulty if action.card else None, save.deed.total
    if save.deed.outcome or needed is None or total is None:
        return save.deed.outcome and save.deed.outcome in LANDED
    return True if total >= needed else False if total <= needed - _SPOKEN_BONUS else None


def _without_riders(actions: list[Action]) -> list[Action]:
    """Folds extra damage, such as a sneak attack, into the blow that carried it, and drops mere bookkeeping."""
    kept: list[Action] = []
    blow: Action | None = None
    for index, action in enumerate(actions):
        if action.name.lower().startswith("legendary resistance"):
            for earlier in actions[max(index - 4, 0) : index]:
                if earlier.saves.get(action.who) is False:
                    earlier.saves[action.who] = True
        elif action.name.lower().startswith("concentration"):
            continue
        elif action.swings:
            blow = action
            kept.append(action)
        elif blow and _rides(action, blow):
            blow.damage += action.damage
            blow.end = max(blow.end, action.end)
            blow.ids += action.ids
            blow.rider = blow.rider or (action.name if _is_worth_naming(action) else "")
        else:
            kept.append(action)
    return kept


def _is_worth_naming(rider: Action) -> bool:
    """A smite is cast into the blow. A mark or a hex was laid long before."""
    name = rider.name.lower()
    return "smite" in name or (rider.sort == "spell" and not name.endswith(_MARKS))


def _rides(action: Action, blow: Action) -> bool:
    follows = action.who is blow.who and action.damage and action.time - blow.end <= MINUTE
    return bool(follows) and action.sort != "weapon" and (not action.saves or "smite" in action.name.lower())


def _only_rolled_a_die(action: Action) -> bool:
    """A parry, a blessing or a mark rolls its die as damage. With no attack, save or wound, it is no blow."""
    if action.swings or action.hurt or action.forces_a_save:
        return False
    if action.sort == "spell":
        return action.name.lower().endswith(_MARKS) or not action.element
    return action.sort == "feature" or (not action.sort and action.card is not None and not action.element)


def _tie_hurt(incident: Incident, victim: Character, actions: Actions) -> None:
    amount = incident.deed.total or 0
    if (action := _dealer(incident, victim, actions)) is None:
        return
    if victim in action.hurt and victim in action.saves:
        victim = incident.who = next(
            (who for who in twins_of(incident, action.targets) if who not in action.hurt), victim
        )
    incident.by = action
    action.hurt[victim] = action.hurt.get(victim, 0) + amount
    action.ids.append(incident.deed.id)
    veiled = [s for s in action.swings if s.veiled and s.target is victim and s.time <= incident.time][-1:]
    # A miss can still splash, for a small part of what was rolled.
    is_slight = 0 < amount < min(action.damage, default=0) // 2
    if veiled and veiled[0].outcome in (None, "success") and is_slight:
        veiled[0].outcome = None
    elif not (is_slight or action.splashes):
        _landed_on(action, victim)


def _landed_on(action: Action, victim: Character) -> None:
    unsure = [swing for swing in action.swings if swing.outcome is None and swing.target in (None, victim)]
    if unsure and not any(swing.outcome in LANDED and swing.target in (None, victim) for swing in action.swings):
        unsure[-1].outcome, unsure[-1].target = "success", victim
    for swing in action.swings:
        swing.target = swing.target or (victim if swing.outcome in LANDED else None)


def _dealer(wound: Incident, victim: Character, actions: Actions) -> Action | None:
    return _dealt_by_its_cause(wound, victim, actions) if wound.cause else _dealt(wound, victim, actions)


def _dealt_by_its_cause(wound: Incident, victim: Character, actions: Actions) -> Action | None:
    own = [a for a in actions.around(wound.time, 6 * MINUTE, 3 * MINUTE) if a.who is wound.cause and a.is_hostile]
    likely = [a for a in own if a.item == wound.deed.item] or own
    likely = [a for a in likely if _could_hurt(a, victim)] or likely
    return next(iter([a for a in likely if wound.deed.total in a.damage] or likely), None)


def _dealt(wound: Incident, victim: Character, actions: Actions) -> Action | None:
    """The blow that has just landed, else one that rolled this very figure, else the nearest that could have."""
    amount = wound.deed.total or 0
    around = [a for a in actions.around(wound.time, 2 * MINUTE, MINUTE) if a.who is not victim]
    near = [a for a in around if a.time <= wound.time + _LATE_CARD]
    able = [a for a in near[:2] if _could_hurt(a, victim) and (a.damage or a.hits)]
    able.sort(key=lambda action: (action.time > wound.time + SECOND, -_last_struck(action, victim, wound.time)))
    exact = [a for a in around if _could_hurt(a, victim) and amount in a.damage and _has_left(a, victim, amount)]
    unaimed = [a for a in near if not a.targets and _explains(a.damage, amount)]
    fresh = [a for a in able[:1] if a.swings and wound.time - _last_struck(a, victim, wound.time) <= _LATE_CARD]
    return next(iter([*fresh, *exact, *able, *unaimed]), None)


def _has_left(action: Action, victim: Character, amount: float) -> bool:
    return action.hurt.get(victim, 0) + amount <= sum(action.damage)


def _could_hurt(action: Action, victim: Character) -> bool:
    struck = any(swing.target is victim and swing.outcome not in ("failure", "fumble") for swing in action.swings)
    return struck or victim in action.saves or victim in action.hurt


def _last_struck(action: Action, victim: Character, by: int) -> int:
    swings = (s for s in action.swings if s.target is victim and s.outcome not in ("failure", "fumble"))
    return max((swing.time for swing in swings if swing.time <= by), default=action.time)


def _explains(damage: list[float], amount: float) -> bool:
    return bool(damage) and (amount in damage or amount in (sum(damage), sum(damage) // 2))


def _tie_falls(incidents: list[Incident], actions: Actions) -> None:
    for index, fall in enumerate(incidents):
        if fall.deed.kind == "fall" and fall.who and not fall.deed.undated:
            fall.by = _felled(fall, fall.who, incidents[max(index - _RECENT, 0) : index], actions)
            if fall.by:
                fall.by.felled.append(fall.who)
                _landed_on(fall.by, fall.who)


def _felled(fall: Incident, victim: Character, before: list[Incident], actions: Actions) -> Action | None:
    """The cause of its last wound, or else the last blow that landed on it, if nothing since could have done it."""
    wounds = [each for each in before if each.who is victim and each.deed.kind == "hurt"]
    if wounds and fall.time - wounds[-1].time <= 20 * SECOND:
        return wounds[-1].by
    near = [a for a in actions.around(fall.time, MINUTE, _LATE_CARD) if a.who is not victim and a.is_hostile]
    blows = {a: _last_struck(a, victim, fall.time) for a in near if _could_hurt(a, victim) and (a.damage or a.hits)}
    if not blows:
        return None
    blow = max(blows, key=lambda action: (blows[action] <= fall.time + SECOND, blows[action]))
    since = blows[blow]
    if blow.swings and since > fall.time + SECOND:
        return None
    rivals = any(a.who is not blow.who and a.end >= since and (a in blows or not a.targets) for a in near)
    # By a player's clock that runs fast, the real last blow comes after the fall.
    later = actions.around(fall.time, 0, _FAST_CLOCK)
    rivals |= any(a.who is not blow.who and a.time > fall.time and _could_hurt(a, victim) for a in later)
    unexplained = any(_could_be_another_cause(each, victim, blow) for each in before if each.time > since)
    return None if rivals or unexplained else blow


def _could_be_another_cause(incident: Incident, victim: Character, blow: Action) -> bool:
    kind = incident.deed.kind
    if incident.who is victim and kind in ("hurt", "save"):
        return incident.by is not blow if kind == "hurt" else victim not in blow.saves
    return kind == "roll" and incident.who is not blow.who


def _tie_healing(incident: Incident, patient: Character, actions: Actions) -> None:
    healers = healers_of(incident, actions)
    if len({action.who for action in healers}) == 1:
        incident.by = action = healers[0]
        action.healed[patient] = action.healed.get(patient, 0) + (incident.deed.total or 0)
        action.ids.append(incident.deed.id)
