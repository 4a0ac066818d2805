"""Decides the moves that every rule set has."""

from bridge.errors import Refusal
from bridge.rules import planned_stages
from bridge.rules.adjusting import adjust, warn_of_condition
from bridge.rules.events import AftermathTold, Said
from bridge.rules.moves import Adjust, Aftermath, Concede, EndShift, MakeShift, Move, NextStage, Say
from bridge.rules.prompts import Ask, Choice, Prompt
from bridge.rules.ruleset import RuleSet
from bridge.rules.ruling import Ruling, S
from bridge.rules.shifts import end_shift, make_shift
from bridge.translatable import _, capitalised

_AFTER_A_FIGHT: tuple[str, ...] = (
    _("lets them live"),
    _("takes them prisoner"),
    _("helps them up"),
    _("walks away"),
    _("finishes them"),
)
_AFTER_A_DEBATE = (_("offers them a hand"), _("has the last word"), _("walks away"))


def begin(rules: RuleSet[S], ruling: Ruling[S]) -> None:
    for who, fighter in ruling.state.fighters.items():
        for unknown in sorted(fighter.conditions - rules.conditions):
            warn_of_condition(rules, ruling, who, unknown)
    rules.open(ruling)
    if ruling.state.setup.stages and not rules.has_stages:
        planned_stages.enter(rules, ruling, 1, NextStage())
        if ruling.state.ending is None:
            rules.settle(ruling)


def decide(rules: RuleSet[S], ruling: Ruling[S], move: Move) -> None:
    match move:
        case Say():
            ruling.emit(Said(who=move.by, text=move.text))
        case MakeShift():
            make_shift(rules, ruling, move)
        case EndShift():
            end_shift(ruling, move.name)
        case NextStage() if not rules.has_stages:
            planned_stages.go_on(rules, ruling, move)
        case Adjust():
            for key, value in move.set.items():
                adjust(rules, ruling, move.by, key, value)
        case Concede():
            rules.concede(ruling, move.by)
        case Aftermath():
            if move.by != ruling.state.winner:
                raise Refusal("not-the-winner", _("Only the winner of a finished duel has an aftermath."))
            ruling.emit(AftermathTold(who=move.by, text=move.text))
        case _:
            rules.decide(ruling, move)


def prompts(rules: RuleSet[S], state: S) -> list[Prompt]:
    """The rule set's prompts and the common ones. `say`, `adjust`, `undo` and shifts are always open, and unlisted."""
    if state.ending is None:
        concessions = [
            Prompt(who, {"move": "concede", "by": who}, _("Concede"), "exit", weight=0)
            for who in rules.may_concede(state)
        ]
        return rules.prompts(state) + concessions + ([] if rules.has_stages else planned_stages.prompts(state))
    offered = rules.prompts_after_ending(state)
    if state.winner and state.aftermath is None:
        move, asks = {"move": "aftermath", "by": state.winner}, [_aftermath_ask(rules, state)]
        offered.append(Prompt(state.winner, move, _("Add it to the story"), asks=asks, weight=0))
    return offered


def _aftermath_ask(rules: RuleSet[S], state: S) -> Ask:
    others = [fighter for fighter in state.duelists if fighter.id != state.winner]
    question, ideas = _("What do you do with your beaten foe?"), _AFTER_A_FIGHT
    if rules.genre(state) == "argument":
        question, ideas = _("How do you leave it?"), _AFTER_A_DEBATE
    elif any("dead" in fighter.conditions for fighter in others):
        ideas = (_("walks away"),)
    return Ask("text", question, [Choice(idea, capitalised(idea)) for idea in ideas], open=True)
