"""Which skill a check takes, and which to offer for it, best first."""

from typing import Literal

from bridge.rules.narrative.pools import own_pool
from bridge.rules.narrative.skills import Skill, checked_skill, skill_named
from bridge.rules.narrative.state import NarrativeFighter, NarrativeState
from bridge.rules.prompts import Ask, Choice
from bridge.translatable import _

Occasion = Literal["fight", "argument", "mopping-up"]
"""In mopping up, any skill that the character has trained is as good as a fighter's."""

_IN_A_FIGHT = ("Brawl", "Athletics", "Coordination", "Coercion", "Deception", "Perception", "Resilience", "Discipline")
_IN_AN_ARGUMENT = ("Charm", "Coercion", "Deception", "Negotiation", "Leadership", "Cool", "Education", "Perception")


def weapon_skill(fighter: NarrativeFighter) -> Skill:
    weapon = fighter.sheet.weapon
    if weapon and weapon.skill:
        return skill_named(weapon.skill)
    skills = [skill_named(name) for name in (weapon.kind.skills if weapon else ("Brawl",))]
    return next((skill for skill in skills if fighter.ranks.get(skill.key)), skills[0])


def skill_for(fighter: NarrativeFighter, named: str | None, power: str | None = None) -> Skill:
    """A check that names no skill takes Discipline for a Force power, or else that of what is in hand."""
    if named or power:
        return checked_skill(named or "Discipline", fighter.sheet.skills)
    return weapon_skill(fighter) if fighter.armed else skill_named("Brawl")


def skill_ask(state: NarrativeState, who: str, occasion: Occasion = "fight") -> Ask:
    """Skills that the arena favours and the character has not used yet are marked, and count for more."""
    fighter = state.fighters[who]
    favoured = [skill_named(name) for name in state.arena.favours] if state.arena else []
    weights = _weights(fighter, favoured, occasion, engaged=state.range == "engaged")
    choices = []
    for skill, weight in sorted(weights.items(), key=lambda item: -item[1]):
        name = skill.name
        if skill in favoured and name not in fighter.skills_used:
            choices.append(Choice(name, _("{name} (suits this place)", name=_(name)), 2 * weight))
        else:
            just_used = name in fighter.skills_used[-1:]
            choices.append(Choice(name, _(name), weight / 2 if just_used else weight))
    return Ask("skill", _("Skill"), choices, open=True)


def _weights(
    fighter: NarrativeFighter, favoured: list[Skill], occasion: Occasion, *, engaged: bool
) -> dict[Skill, float]:
    """The skills worth offering, with how well each suits the character and the occasion."""
    main, argument = weapon_skill(fighter), occasion == "argument"
    trained = [skill_named(name) for name, rank in fighter.sheet.skills.items() if rank]
    usual = [skill_named(name) for name in (_IN_AN_ARGUMENT if argument else _IN_A_FIGHT)]
    weights = {}
    for skill in dict.fromkeys([main, *favoured, *usual, *trained]):
        welcome = occasion == "mopping-up" and skill in trained
        in_hand = skill.manner == "brawl" or (fighter.armed and (skill == main or welcome))
        if skill.is_attack and (argument or not in_hand):
            continue
        fit = 8 if skill == main else 3 if argument and skill.manner == "social" else 1 if skill in usual else 0.1
        if welcome or skill in favoured:
            fit = max(fit, 4 if welcome else 1)
        if skill.is_melee and not engaged:
            fit /= 4
        weights[skill] = fit * _strength(fighter, skill)
    return weights


def _strength(fighter: NarrativeFighter, skill: Skill) -> float:
    pool = own_pool(fighter, skill)
    return (0.5 + pool.ability + 1.4 * pool.proficiency) ** 2


def best_of(fighter: NarrativeFighter, names: tuple[str, ...]) -> Ask:
    choices = [Choice(name, _(name), _strength(fighter, skill_named(name))) for name in names]
    return Ask("skill", _("Skill"), sorted(choices, key=lambda choice: -choice.weight))
