"""What may be done at each point of an Unchained fight."""

from collections.abc import Iterator

from bridge.rules.prompts import Prompt
from bridge.rules.setup import GM
from bridge.rules.unchained import damage
from bridge.rules.unchained.endings import may_defy_death
from bridge.rules.unchained.rolls import is_clumsy, own_modifier
from bridge.rules.unchained.state import Blow, UnchainedState
from bridge.rules.unchained.turn_prompts import AT_ONCE, BOONS, turn
from bridge.translatable import _

_BLOODLESS_ROUNDS = 25
"""After so many rounds with nobody hurt, a simulation takes it that nobody can be."""


def prompts(state: UnchainedState) -> list[Prompt]:
    if state.blow:
        offered = list(_tie(state, state.blow) if state.tie else _reactions(state, state.blow))
    else:
        acting = state.acting()
        offered = list(turn(state, acting) if acting else _initiative(state))
        for fighter in state.enemies:
            if fighter.standing:
                offered += turn(state, fighter)
    if len(state.duelists) > 2:
        left = [who for who in state.sides if state.fighters[who].standing]
        if len(left) < len(state.duelists):
            offered += for_the_fallen(state)
        if len(left) > 2:
            holdouts = state.lone_holdouts()
            offered += [_drop_out(who) for who in left if who not in holdouts]
    weight = AT_ONCE if state.round - state.last_blood > _BLOODLESS_ROUNDS else 0
    offered.append(Prompt(GM, {"move": "call-off"}, _("Call the fight off"), "exit", weight=weight))
    return offered


def _drop_out(who: str) -> Prompt:
    return Prompt(who, {"move": "drop-out", "by": who}, _("Drop out of the fight"), "exit", weight=0)


def for_the_fallen(state: UnchainedState) -> Iterator[Prompt]:
    for fighter in state.duelists:
        if may_defy_death(fighter):
            move = {"move": "defy-death", "by": fighter.id}
            yield Prompt(fighter.id, move, _("Defy Death"), asks=[BOONS], rolls=True)
        elif not fighter.sheet.pc and fighter.conditions == {"down"}:
            knock_out = {"move": "adjust", "by": fighter.id, "set": {"unconscious": True}}
            yield Prompt(GM, knock_out, _("{fighter} is unconscious", fighter=fighter.name), "more", weight=0)


def _initiative(state: UnchainedState) -> Iterator[Prompt]:
    for fighter in state.unplaced():
        label = _("Initiative again, to break the tie") if fighter.initiative else _("Initiative")
        yield Prompt(fighter.id, {"move": "initiative", "by": fighter.id}, label, owed=True, asks=[BOONS], rolls=True)


def _reactions(state: UnchainedState, blow: Blow) -> Iterator[Prompt]:
    """The better of Defend and Avoid Harm comes first."""
    who, fighter = blow.target, state.fighters[blow.target]
    nimbler_by = own_modifier(fighter, "avoid-harm")[1] - own_modifier(fighter, "defend")[1]
    avoid = _("Avoid Harm (Clumsy in heavy armour)") if is_clumsy(fighter, "avoid-harm") else _("Avoid Harm")
    reactions = [
        ("defend", _("Defend"), 1 if nimbler_by <= 0 else 0.1),
        ("avoid-harm", avoid, 1 if nimbler_by >= 0 else 0.1),
        ("resist-influence", _("Resist Influence"), 0),
        ("other", _("Another reaction"), 0),
    ]
    for kind, label, weight in sorted(reactions, key=lambda reaction: -reaction[2]):
        move = {"move": "react", "by": who, "kind": kind}
        yield Prompt(who, move, label, "turn" if weight else "more", owed=True, asks=[BOONS], rolls=True, weight=weight)


def _tie(state: UnchainedState, blow: Blow) -> Iterator[Prompt]:
    who, hp = blow.target, state.fighters[blow.target]["hp"]
    half = damage.gets_through(state, blow, halved=True)
    whole = 0 if state.options.counter_spares else damage.gets_through(state, blow)
    dealt = damage.gets_through(state, damage.counter_to(state, blow))
    fells = dealt >= state.fighters[blow.attacker]["hp"]
    strike_back = half >= hp if whole >= hp else fells or dealt >= whole - half
    for option, label, weight in (
        ("half-damage", _("Take half: {half} damage", half=half), 0.05 if strike_back else 1),
        (
            "counter",
            _("Strike back: take {whole} damage and deal {dealt}", whole=whole, dealt=dealt),
            1 if strike_back else 0.05,
        ),
    ):
        yield Prompt(who, {"move": "choose", "by": who, "option": option}, label, owed=True, weight=weight)
