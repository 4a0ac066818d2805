"""Builds a check's pool, with a reason for each die."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from bridge import limits
from bridge.arenas.translation import shift_title
from bridge.dice.narrative import Pool, Symbols
from bridge.dice.narrative_odds import chance_of_success
from bridge.rules.narrative.moves import DISTANCE
from bridge.rules.narrative.sheet import DIFFICULTIES
from bridge.rules.narrative.skills import Skill, opposing_skill, skill_named
from bridge.rules.narrative.state import NarrativeFighter, NarrativeState
from bridge.rules.narrative.talents import PAID
from bridge.rules.prompts import Dice, Reason, ReasonSource
from bridge.rules.ruling import Ruling
from bridge.translatable import _, capitalised, joined

Part = tuple[ReasonSource, str, str, int]
"""Where a change comes from, why, which kind it is, and how many."""

_CHANGES = {
    "boost": _("+{count} Boost"),
    "setback": _("+{count} Setback"),
    "upgrade": _("{count} upgraded"),
    "upgrade_difficulty": _("{count} Difficulty upgraded"),
    "difficulty": _("{count:+} Difficulty"),
    "downgrade": _("{count} Difficulty downgraded"),
    "force": _("+{count} Force"),
}
# A talent may be paid for before the check is chosen, and then does nothing to a check of the wrong kind.
_TALENTS = {talent.name: talent.bears_on for talent in PAID.values()}


@dataclass(frozen=True, slots=True)
class Check:
    """A pool and how it came about. The reasons are put into words only when someone looks."""

    skill: Skill
    pool: Pool
    base: Callable[[], list[Reason]]
    """The reasons for the dice that the `parts` change."""
    parts: list[Part]

    def dice(self) -> Dice:
        reasons = [Reason(source, why, _(_CHANGES[kind], count=count)) for source, why, kind, count in self.parts]
        odds = float(chance_of_success(self.pool)) if sum(self.pool) <= limits.DICE_A_POOL else None
        pool: dict[str, int] = {str(die): count for die, count in self.pool.dice().items()}
        return Dice("narrative", _(self.skill.name), pool, self.base() + reasons, odds)

    def roll(self, ruling: Ruling[Any]) -> Symbols:
        roll = self.pool.roll(ruling.random("roll"))
        ruling.rolled["roll"] = roll.cancelled()
        return roll


def simple_check(state: NarrativeState, who: str, skill: Skill, *, environment: bool = True) -> Check:
    """For initiative and recovery: no difficulty, and nothing from `next_check`."""
    fighter = state.fighters[who]
    parts = [*_conditions(fighter, skill), *(_environment(state, who, skill) if environment else ())]
    return _assemble(fighter, skill, Pool(), _("Simple"), parts)


def full_check(
    state: NarrativeState,
    who: str,
    skill: Skill,
    foe: NarrativeFighter | None,
    *,
    difficulty: int | None = None,
    opposed: bool | str = False,
    force: bool = False,
) -> Check:
    fighter = state.fighters[who]
    if difficulty is None and not opposed:
        difficulty, opposed = fighter.difficulty, fighter.opposed
    against, why = _difficulty(state, skill, foe, difficulty, opposed)
    waived = {bonus.kind for bonus in fighter.bonuses}
    parts: list[Part] = [*_conditions(fighter, skill)]
    if foe and skill.is_attack:
        parts += (
            part for part in _target(state, who, foe, skill) if part[0] != "defence" or "no_defence" not in waived
        )
    if foe and skill.key in ("charm", "coercion", "deception"):
        parts.append(("talent", _("Nobody’s Fool"), "upgrade_difficulty", foe.talent("Nobody’s Fool")))
    if "no_environment" not in waived:
        parts += _environment(state, who, skill)
    parts += (
        ("next_check", why, kind, count)
        for kind, count, why in fighter.bonuses
        if kind in _CHANGES and why not in _TALENTS
    )
    parts += (
        ("talent", why, kind, count) for kind, count, why in fighter.bonuses if why in _TALENTS and _TALENTS[why](skill)
    )
    if force:
        parts.append(("skill", _("Force rating"), "force", max(1, fighter["force_rating"])))
    return _assemble(fighter, skill, against, why, parts)


def same_check(fighter: NarrativeFighter) -> Check:
    """For the extra attack on a foe who is Overpowered."""
    pool = fighter.last_pool or Pool()
    reason = Reason("skill", _("The same pool again, as the foe is Overpowered"), _named(pool))
    return Check(skill_named(fighter.skills_used[-1]), pool, lambda: [reason], [])


def warn_of_weapon(ruling: Ruling[Any], fighter: NarrativeFighter, skill: Skill) -> None:
    """For an attack that the book would not allow as things stand. The GM may well have a reason."""
    if skill.manner in ("melee", "ranged") and not fighter.armed:
        ruling.warn(_("{fighter} used {skill} with no weapon in hand.", fighter=fighter.name, skill=_(skill.name)))
    if skill.key == "gunnery" and ruling.state.range == "engaged":
        ruling.warn(_("The book allows no Gunnery check while engaged."))


def own_pool(fighter: NarrativeFighter, skill: Skill) -> Pool:
    return Pool.of_skill(fighter.characteristic(fighter.characteristic_for(skill)), fighter.ranks.get(skill.key, 0))


def _assemble(fighter: NarrativeFighter, skill: Skill, against: Pool, how_hard: str, parts: list[Part]) -> Check:
    own, no_boost = own_pool(fighter, skill), any(injury.no_boost for injury in fighter.effects)
    parts = [part for part in parts if part[3] and not (no_boost and part[2] == "boost")]

    def base() -> list[Reason]:
        characteristic = fighter.characteristic_for(skill)
        trained = joined(" ", (_(skill.name), str(fighter.ranks.get(skill.key, 0))))
        called = _(characteristic.title()) if characteristic else _("Characteristic")
        gifted = joined(" ", (called, str(fighter.characteristic(characteristic))))
        return [
            Reason("skill", joined(", ", (trained, gifted)), _named(own)),
            Reason("difficulty", how_hard, _named(against) or _("no Difficulty")),
        ]

    return Check(skill, _changed(own, against, parts), base, parts)


def _changed(own: Pool, against: Pool, parts: list[Part]) -> Pool:
    """In the book's order: dice are added and removed, then upgraded, then downgraded."""
    total = dict.fromkeys(_CHANGES, 0)
    for _source, _why, kind, count in parts:
        total[kind] += count
    pool = own._replace(
        boost=total["boost"],
        setback=total["setback"],
        challenge=against.challenge,
        difficulty=max(0, against.difficulty + total["difficulty"]),
        force=total["force"],
    )
    pool = pool.upgraded(total["upgrade"]).upgraded_difficulty(total["upgrade_difficulty"])
    return pool.downgraded_difficulty(total["downgrade"])


def _named(pool: Pool) -> str:
    return joined(", ", (joined(" ", (str(count), _(die.title()))) for die, count in pool.dice().items()))


def _difficulty(
    state: NarrativeState, skill: Skill, foe: NarrativeFighter | None, difficulty: int | None, opposed: bool | str
) -> tuple[Pool, str]:
    if opposed and foe:
        answer = skill_named(opposed) if isinstance(opposed, str) else opposing_skill(skill)
        theirs = own_pool(foe, answer)
        why = _("Opposed by {answer}", answer=_(answer.name))
        return Pool(challenge=theirs.proficiency, difficulty=theirs.ability), why
    if difficulty is not None:
        why = _("{difficulty}, by the GM's ruling", difficulty=_(DIFFICULTIES[difficulty].title()))
        return Pool(difficulty=difficulty), why
    if skill.manner == "ranged" and foe:
        if state.range == "engaged":
            return Pool(difficulty=2 if skill.key in ("rangedlight", "ranged") else 3), _("Shooting while engaged")
        return Pool(difficulty=DISTANCE[state.range]), capitalised(_("{range} range", range=_(state.range)))
    return Pool(difficulty=2), _("Average")


def _conditions(fighter: NarrativeFighter, skill: Skill) -> Iterator[Part]:
    if "prone" in fighter.conditions and skill.is_melee:
        yield "condition", _("Prone"), "setback", 1
    if "disoriented" in fighter.conditions:
        yield "condition", _("Disoriented"), "setback", 1
    if "blinded" in fighter.conditions:
        yield "condition", _("Blinded"), "upgrade_difficulty", 3 if skill.key in ("perception", "vigilance") else 2
    if fighter.weapon_damage and fighter.armed and skill.manner in ("melee", "ranged"):
        yield "condition", _("Damaged weapon"), "setback" if fighter.weapon_damage == 1 else "difficulty", 1
    for injury in fighter.effects:
        yield "condition", _(injury.name), "setback", injury.setback
        yield "condition", _(injury.name), "difficulty", int(fighter.characteristic_for(skill) in injury.harder)


def _target(state: NarrativeState, who: str, foe: NarrativeFighter, skill: Skill) -> Iterator[Part]:
    defence = foe["defence"] if skill.is_melee else foe.counters.get("ranged_defence", foe["defence"])
    yield "defence", _("The target's defence"), "setback", defence
    yield "talent", _("Adversary"), "upgrade_difficulty", foe.talent("adversary")
    if not foe.skills_used:
        yield "talent", _("Quick Strike"), "boost", state.fighters[who].talent("Quick Strike")
    if "prone" in foe.conditions:
        yield "condition", _("The target is prone"), "boost" if skill.is_melee else "setback", 1
    if foe.exposed and skill.is_melee:
        yield "condition", _("The target shot while engaged"), "boost", 1
    if who in state.joined and not skill.is_melee and state.range == "engaged":
        yield "difficulty", _("Shooting into an ally's melee"), "upgrade_difficulty", 1


def _environment(state: NarrativeState, who: str, skill: Skill) -> Iterator[Part]:
    for shift, modifiers in state.environment(who):
        if not modifiers.skills or skill.among(modifiers.skills):
            for kind in ("boost", "setback", "upgrade", "upgrade_difficulty", "difficulty"):
                if count := getattr(modifiers, kind):
                    yield "environment", shift_title(shift), kind, count
