"""Prompts that the narrative-dice games share."""

from bridge.rules.narrative.sheet import DIFFICULTIES
from bridge.rules.prompts import Ask, Choice, Group, Prompt
from bridge.rules.setup import GM
from bridge.translatable import _

_STEPS = [Choice(step, _(word.title())) for step, word in enumerate(DIFFICULTIES)]
_DIFFICULTY = Ask("difficulty", _("Difficulty"), [Choice(None, _("As the book has it")), *_STEPS], optional=True)
_OPPOSED = Ask("opposed", _("Opposed"), [Choice(None, _("No")), Choice(True, _("By the foe's skill"))], optional=True)


def plain_prompt(who: str, move: str, label: str, group: Group, weight: float) -> Prompt:
    return Prompt(who, {"move": move, "by": who}, label, group, weight=weight)


def check_prompt(who: str, label: str, *, owed: bool = True, weight: float = 1) -> Prompt:
    """For a check whose skill is already settled."""
    return Prompt(who, {"move": "check", "by": who}, label, owed=owed, rolls=True, weight=weight)


def extra_attack_prompt(who: str, *, owed: bool = False) -> Prompt:
    return check_prompt(who, _("Attack again: the foe is Overpowered"), owed=owed, weight=200)


def difficulty_prompt(who: str, name: str, *, opposable: bool = True) -> Prompt:
    label = _("Set the difficulty for {name}", name=name)
    asks = [_DIFFICULTY, _OPPOSED] if opposable else [_DIFFICULTY]
    return Prompt(GM, {"move": "set-difficulty", "by": who}, label, "more", asks=asks, weight=0)
