"""What there is to say about one action in a fight."""

from collections.abc import Collection
from math import inf

from bridge import lexicon
from bridge.chronicle import Action, Character, Incident
from bridge.foundry.deeds import LANDED, Outcome, by_face
from bridge.lexicon.items import arm_of, purpose_of, traits_of
from bridge.story.plan.night.statements import Statement, facts

_KINDS: dict[Outcome | None, str] = {
    "critical": "critical",
    "success": "hit",
    "fumble": "fumble",
    None: "attack",
    "failure": "miss",
}
_ORDER = list(_KINDS)
_WEIGHTS = {"critical": 4.5, "hit": 2, "fumble": 0.6, "miss": 0.2, "attack": 1}
_MANY = 3
_MANOEUVRES = ("trip", "shove", "grapple", "demoralize", "disarm", "feint", "tumble-through")


def statement_of(
    action: Action, fighters: Collection[Character], sole_foe: Character | None = None
) -> Statement | None:
    """Only `fighters` can be its victims. With a `sole_foe`, there is no doubt whom heroes attack."""
    if action.swings:
        statement = _swings(action, sole_foe if action.who.hero else None)
    elif (action.healing and not action.damage) or (action.damage and lexicon.pattern("cure").search(action.name)):
        statement = None if lexicon.pattern("ward").search(action.name) else _healing(action)
    elif action.is_hostile and (action.saves or purpose_of(action.name) not in ("boon", "ward")):
        statement = _spell(action, fighters)
    elif action.sort == "spell" and action.name and not lexicon.pattern("rider").search(action.name):
        statement = Statement("spell", [], 0)
    else:
        statement = None
    if statement is None:
        return None
    statement.ids, statement.time, statement.who, statement.action = action.ids, action.time, action.who, action
    statement.item = (action.name, _sort_of(action)) if action.name else None
    if action.element and not lexicon.pattern("flameless").search(action.name):
        statement.facts.add(action.element)
    if statement.kind not in ("miss", "fumble"):
        # A spell that lingers is rolled afresh for each victim, and those rolls don't add up.
        rolled = max(action.damage, default=0) if action.saves and not action.swings else sum(action.damage)
        halved = bool(action.saves) and all(action.saves.values())
        statement.harm = max(action.hurt.values(), default=0 if action.unharmed else rolled / (1 + halved))
    if statement.target:
        statement.aimed_at = [statement.target]
    return statement


def _sort_of(action: Action) -> str:
    """A `Thunder Lance` that only asks for a save is not swung at anybody."""
    is_a_spell = action.saves and not action.swings and action.sort != "weapon"
    return "spell" if is_a_spell and "melee" in traits_of(action.name, action.sort) else action.sort


def manoeuvre_of(incident: Incident) -> Statement | None:
    deed = incident.deed
    if not (incident.who and incident.marks and deed.outcome in LANDED and deed.detail in _MANOEUVRES):
        return None
    target = incident.marks[0][0]
    return Statement(
        "manoeuvre", [deed.id], incident.time, 1.5, incident.who, target, facts={deed.detail}, aimed_at=[target]
    )


def went_badly(blow: Statement) -> bool:
    return blow.kind in ("miss", "fumble") or "resisted" in blow.facts or "backfired" in blow.facts


def hits_a_friend(blow: Statement) -> bool:
    return "backfired" in blow.facts or bool(blow.who and blow.who.hero and blow.target and blow.target.hero)


def is_notable(blow: Statement) -> bool:
    """It can bear a sentence of its own. An ordinary attack whose result nobody recorded cannot."""
    if went_badly(blow) or blow.kind == "manoeuvre":
        return False
    if blow.kind == "attack":
        return "smite" in blow.facts
    telling = blow.kind == "hex" or len(blow.struck) > 1 or "ours" not in blow.facts
    return blow.kind == "critical" or "heavy" in blow.facts or (bool(blow.struck) and telling)


def _swings(action: Action, sole_foe: Character | None) -> Statement | None:
    best = min(
        action.swings,
        key=lambda it: (
            it.target not in action.felled,
            it.shared and it.target not in action.hurt,
            _ORDER.index(it.outcome),
        ),
    )
    target = best.target if best.target is not action.who else None
    outcomes = [swing.outcome for swing in action.swings if swing.target is best.target]
    kind = _KINDS[best.outcome]
    # Lancer, which posts neither a card nor a die, rolls for each target apart.
    if best.shared and (action.card or best.natural) and target not in (*action.hurt, *action.felled):
        # Others were left targeted, and only a wound would show which of them it was for.
        is_agreed = all(swing.outcome == best.outcome for swing in action.swings if swing.shared)
        target, kind = None, kind if is_agreed else _KINDS[by_face(best.natural)]
    if kind in ("hit", "critical") and target in action.unharmed and target not in (*action.hurt, *action.felled):
        kind = "attack"
    if target and action.hurt and target not in action.hurt:
        return None  # Somebody else took it, by some rule that the log doesn't explain.
    if kind == "fumble" and (action.damage or None in outcomes):
        kind = "attack"
    if not target and action.sort == "weapon" and len(action.saves) == 1:
        # Whoever had to resist a weapon's venom was the one that it was aimed at.
        target = next((who for who in action.saves if who.hero != action.who.hero), None)
    statement = Statement(kind, [], 0, _WEIGHTS[kind], target=target or sole_foe)
    told = {"hit": sum(outcome in LANDED for outcome in outcomes), "miss": outcomes.count("failure")}
    count = 1 if kind in ("critical", "fumble") else told.get(kind, len(outcomes))
    # An attack may be rolled twice, for advantage.
    count = min(count, len(action.damage) or count) if kind == "hit" else count
    statement.facts = {"single" if count == 1 else "flurry" if count >= _MANY else "twice"}
    if kind == "critical" and len(outcomes) == 2 and "fumble" in outcomes:
        statement.facts.add("wild-too")
    if statement.target and kind in ("hit", "critical"):
        statement.struck = [statement.target]
    if action.rider and kind in ("critical", "hit", "attack"):
        statement.values["rider"], statement.about = action.rider, (action.rider,)
        statement.facts.add("smite")
    return statement


def _healing(action: Action) -> Statement:
    others = [who for who in action.healed if who is not action.who]
    # A parry or a rally rolls its die as healing too.
    is_a_knack = action.sort == "feature" and not lexicon.pattern("cure").search(action.name)
    recovery = is_a_knack or (not action.who.hero and action.sort != "spell")
    own = not others and (recovery or action.healed or lexicon.pattern("own_cure").match(action.name))
    statement = Statement("heal", [], 0, facts=facts(own=own, unknown=not action.healed), aimed_at=others)
    if others:
        statement.groups["patients"] = others
    return statement


def _spell(action: Action, fighters: Collection[Character]) -> Statement | None:
    """A spell or power that asks for saves, or simply does harm."""
    targets = [who for who in action.targets if who in fighters]
    if len(targets) == 1 and targets[0].hero and action.who.hero and not action.hurt:
        return None  # A friend's roll happened to come next.
    if not action.name or (not targets and lexicon.pattern("rider").search(action.name)):
        return None
    form = arm_of(action.name, _sort_of(action)).form
    if form not in ("spell", "power", "thrown", "missile"):
        volley = "flurry" if form in ("gun", "cannon") else "single"
        if not targets and volley == "single" and action.sort != "weapon":
            return None
        return Statement("attack", [], 0, target=targets[0] if len(targets) == 1 else None, facts={volley})
    whole = max(action.damage, default=inf)
    spared = [who for who in targets if action.saves.get(who) and action.hurt.get(who, 0) < whole]
    caught = [who for who in targets if who not in spared and (action.saves.get(who) is False or who in action.hurt)]
    caught = [who for who in caught if who in action.hurt or who not in action.unharmed]
    harmful = bool(action.damage or action.hurt) or form in ("thrown", "missile")
    if not targets and not harmful:
        return None
    resisted = bool(targets) and len(spared) == len(targets) and not (action.felled or action.hurt)
    weight = 0.2 if resisted else 1 + bool(caught) + 0.6 * min(len(caught), 4) + 0.2 * min(len(targets), 5)
    statement = Statement("blast" if harmful else "hex", [], 0, weight, aimed_at=targets, struck=caught)
    statement.facts = facts(resisted=resisted)
    if len(targets) == 1:
        statement.target = targets[0]
        statement.facts |= facts(caught=caught, spared=spared)
    elif targets:
        names = {who.name for who in caught}
        # Of a crowd of one kind it is enough to hear who was caught. Whoever saved and fell is left to the fall.
        if caught and (action.felled or {who.kind for who in caught} & {who.kind for who in spared}):
            statement.facts |= facts(others_spared=spared and not action.felled)
            spared = []
        statement.groups = {name: group for name, group in (("caught", caught), ("spared", spared)) if group}
        # To name only some of those who may have been caught would pass for all of them.
        is_partial = any(who not in caught and not action.saves.get(who) for who in action.targets if who.name in names)
        if not (caught or resisted) or (is_partial and len(caught) == 1 and not action.felled):
            statement.facts.discard("others-spared")
            statement.groups = {"targets": targets}
        friends = sum(who.hero for who in caught) if action.who.hero else 0
        statement.facts |= {f"some-{name}" for name in statement.groups}
        statement.facts |= facts(area=True, friends_too=friends, backfired=0 < friends == len(caught))
    return statement
