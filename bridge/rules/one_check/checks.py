"""A PC's one check, and what each of its symbols brings."""

from bridge.rules.narrative.injuries import injure
from bridge.rules.narrative.pools import Check, full_check
from bridge.rules.narrative.state import LIMITS, NarrativeFighter
from bridge.rules.narrative.suggestions import skill_for
from bridge.rules.one_check.events import PartPlayed, Rewarded
from bridge.rules.one_check.moves import PlayPart
from bridge.rules.one_check.state import OneCheckState
from bridge.rules.ruling import Ruling
from bridge.translatable import _

REWARDS = (
    "a dropped purse",
    "a fine weapon",
    "a fearsome reputation",
    "a strange key",
    "a stolen letter",
    "a grateful friend",
    "some medical supplies",
    "a useful name",
)


def check_for(state: OneCheckState, move: PlayPart) -> Check:
    """An opposed check is against the first of the foes."""
    fighter = state.fighters[move.by]
    skill = skill_for(fighter, move.skill)
    opposed = move.opposed or (move.difficulty is None and fighter.opposed)
    foe = NarrativeFighter(state.setup.foes[0]) if opposed and state.setup.foes else None
    return full_check(state, move.by, skill, foe, difficulty=move.difficulty, opposed=move.opposed)


def check(ruling: Ruling[OneCheckState], move: PlayPart) -> None:
    who, made = move.by, check_for(ruling.state, move)
    roll, skill = move.roll or made.roll(ruling), made.skill
    ruling.emit(
        PartPlayed(
            who=who, foe=None, skill=skill.name, manner=skill.manner, roll=roll, using=move.using, intent=move.intent
        )
    )
    ruling.change(who, "wounds", max(0, -roll.net_success), "roll")
    ruling.change(who, "strain", -roll.net_advantage, "roll")
    for _despair in range(roll.despair):
        injure(ruling, who, None, "roll")
    for place in range(roll.triumph):
        ruling.emit(Rewarded(who=who, text=move.reward[place] if place < len(move.reward) else _suggested(ruling)))
    fighter = ruling.state.fighters[who]
    if any(room < 0 for room in room_left(fighter)):
        ruling.warn(
            _(
                "{fighter} is now past a threshold. The fight is still won, and what follows is up to you.",
                fighter=fighter.name,
            )
        )


def _suggested(ruling: Ruling[OneCheckState]) -> str:
    taken = {text for _, text in ruling.state.rewards}
    return ruling.random("reward").choice([text for text in REWARDS if text not in taken] or REWARDS)


def room_left(fighter: NarrativeFighter) -> list[int]:
    """The wounds and the strain that can still be borne, where the sheet has thresholds."""
    return [fighter[limit] - fighter[counter] for counter, limit in LIMITS.items() if limit in fighter.counters]
