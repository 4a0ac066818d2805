"""What may be done at each point of a Duel Challenge."""

from collections.abc import Iterator

from bridge.rules.challenge.aid import aid_prompts
from bridge.rules.challenge.state import ChallengeState, PendingBlow, may_challenge, price_of_leaving
from bridge.rules.challenge.turns import PARRY_STRAIN, checker_after_maneuver
from bridge.rules.narrative.efforts import has_made, strain_prompt, talent_prompt, talents_of
from bridge.rules.narrative.force import pip_prompts, power_ask
from bridge.rules.narrative.initiative import initiative_prompts
from bridge.rules.narrative.maneuvers import maneuver_prompts, other_bands, strain_cost
from bridge.rules.narrative.moves import DISTANCE
from bridge.rules.narrative.prompts import difficulty_prompt, extra_attack_prompt, plain_prompt
from bridge.rules.narrative.skills import skill_named
from bridge.rules.narrative.spends import spend_prompts
from bridge.rules.narrative.state import NarrativeFighter
from bridge.rules.narrative.suggestions import skill_ask
from bridge.rules.narrative.talents import PaidTalent
from bridge.rules.prompts import Ask, Choice, Prompt
from bridge.rules.setup import GM
from bridge.translatable import _

_WORDS = (skill_named("Charm"), skill_named("Coercion"))


def prompts(state: ChallengeState) -> Iterator[Prompt]:
    if state.challenger is None:
        challengers = list(filter(may_challenge, state.standing))
        closing = "" if DISTANCE[state.range] <= 1 else _(", closing to short range")
        for fighter in challengers:
            label = _("Challenge from {fighter}{closing}", fighter=fighter.name, closing=closing)
            yield Prompt(GM, {"move": "challenge", "by": fighter.id}, label, owed=True)
        if not challengers:
            yield Prompt(GM, {"move": "concede", "by": state.standing[-1].id}, _("Call it off"), owed=True, weight=0)
        return
    if not state.accepted:
        for who in (foe.id for foe in state.foes(state.challenger)):
            yield Prompt(who, {"move": "accept", "by": who}, _("Accept the challenge"), owed=True)
            yield Prompt(who, {"move": "refuse", "by": who}, _("Refuse"), owed=True, weight=0)
        return
    yield from _turns(state) if state.order else initiative_prompts(state)
    yield from aid_prompts(state)
    for fighter in state.standing:
        label = _("Leave the duel ({price} strain)", price=price_of_leaving(fighter))
        yield plain_prompt(fighter.id, "leave", label, "exit", 0)


def _turns(state: ChallengeState) -> Iterator[Prompt]:
    acting = state.acting()
    if state.blow:
        yield from _parry(state, state.blow)
    else:
        yield from _check(state, acting)
    physical = state.physical
    for who in state.order:
        fighter = state.fighters[who]
        yield from spend_prompts(state, who, bodily=physical)
        if who in state.force and physical:
            yield from pip_prompts(state, fighter, dark_sider=not fighter.sheet.pc)
        free_to = who in state.may_maneuver_late or (fighter is acting and who not in state.maneuvered_early)
        if free_to and (cost := strain_cost(fighter, free=False)) is not None:
            yield from _maneuvers(state, fighter, cost)


def _maneuvers(state: ChallengeState, fighter: NarrativeFighter, cost: int) -> Iterator[Prompt]:
    who, joined = fighter.id, fighter.id in state.joined
    if state.physical:
        yield from maneuver_prompts(fighter, cost, () if joined else other_bands(state.range, "short"))
    for talent in _talents(state, fighter):
        if talent.maneuver and (talent.own or not joined):
            yield from talent_prompt(state, who, checker_after_maneuver(state, who, talent), talent, cost)


def _check(state: ChallengeState, acting: NarrativeFighter) -> Iterator[Prompt]:
    if state.extra_attack:
        yield extra_attack_prompt(state.extra_attack, owed=state.extra_attack == acting.id)
    if state.extra_attack != acting.id:
        move, more = {"move": "check", "by": acting.id}, [*_target_ask(state, acting.id), *state.story_asks()]
        skills = skill_ask(state, acting.id, "fight" if state.physical else "argument")
        yield Prompt(acting.id, move, _("Check"), owed=True, asks=[skills, *more], rolls=True)
        if acting.sheet.force_powers:
            yield Prompt(
                acting.id, move, _("Use the Force"), owed=True, asks=[power_ask(acting), *more], rolls=True, weight=0.2
            )
        yield difficulty_prompt(acting.id, acting.name)
    if state.has_destiny(acting.id) and not has_made(acting, "destiny", acting.id):
        yield plain_prompt(acting.id, "spend-destiny", _("Spend a Destiny Point to upgrade"), "effort", 0.08)
    for fighter in (acting, *state.targets(acting.id)):
        for talent in _talents(state, fighter):
            yield from talent_prompt(state, fighter.id, acting.id, talent)
        yield from strain_prompt(state, fighter.id, acting.id)


def _target_ask(state: ChallengeState, who: str) -> list[Ask]:
    """A sensible side wears one foe down first."""
    if len(state.foes(who)) == 1:
        return []
    return [
        Ask("target", _("Against"), [Choice(it.id, it.name, 1 + it["challenge_points"]) for it in state.targets(who)])
    ]


def _talents(state: ChallengeState, fighter: NarrativeFighter) -> list[PaidTalent]:
    """An argument has no use for those that only fight."""
    return [talent for talent in talents_of(fighter) if state.physical or any(map(talent.bears_on, _WORDS))]


def _parry(state: ChallengeState, blow: PendingBlow) -> Iterator[Prompt]:
    fighter = state.fighters[blow.target]
    removed = min(blow.points, fighter.talent(blow.talent))
    collapses = fighter["strain"] + PARRY_STRAIN >= fighter["strain_threshold"]
    must = fighter["challenge_points"] + blow.points >= fighter["challenge_threshold"]
    affordable = fighter["strain"] + PARRY_STRAIN <= fighter["strain_threshold"] / 2
    weight = 0 if collapses else 20 if must else 2 if affordable else 0.2
    label = _(
        "{talent}: {strain} strain to stop {removed} of {points}",
        talent=_(blow.talent.title()),
        strain=PARRY_STRAIN,
        removed=removed,
        points=blow.points,
    )
    if fighter.may_take_strain:
        yield Prompt(fighter.id, {"move": "parry", "by": fighter.id, "use": True}, label, owed=True, weight=weight)
    yield Prompt(fighter.id, {"move": "parry", "by": fighter.id, "use": False}, _("Let it through"), owed=True)
