"""What may be done at each point of a clash. Nothing here reads a bid or a predicted ring."""

from collections.abc import Iterator

from bridge.rules.clash.blows import severity_of
from bridge.rules.clash.honor import MEDDLING_HONOR
from bridge.rules.clash.state import AMID_BLOWS, STAKED_GLORY, STAKED_HONOR, Awaited, ClashState, Samurai
from bridge.rules.clash.turn_prompts import SPEND, SPEND_ON_CRIT, roll_asks, turn
from bridge.rules.moves import MoveData
from bridge.rules.prompts import INTENT, Ask, Choice, Prompt
from bridge.rules.setup import GM
from bridge.translatable import _

_LAST_ROUND = 100
"""A simulation withdraws after so many rounds, as by then neither can hurt the other."""
_STAKES = _("{honor} honor and {glory} glory", honor=STAKED_HONOR, glory=STAKED_GLORY)
_COSTS = [
    Ask(
        what,
        _("Cost in {what}", what=_(what)),
        [Choice(None, _("None")), *(Choice(cost, str(cost), 0) for cost in (1, 3, 5, 10))],
        optional=True,
    )
    for what in ("honor", "glory")
]


def prompts(state: ClashState) -> list[Prompt]:
    step, owing = state.awaited()
    offered = [prompt for who in owing for prompt in _owed(state, state.fighters[who], step)]
    if step == "challenge":
        return offered
    if hit := state.crit_on_offer:
        label = _("Critical strike of severity {severity} (2 Opportunity)", severity=hit.severity)
        offered.append(Prompt(hit.attacker, {"move": "crit", "by": hit.attacker}, label, "spend", weight=20))
    paused = step in AMID_BLOWS
    for fighter in state.duelists:
        who = fighter.id
        if state.round and not paused and fighter.compromised and fighter.may_unmask:
            label = (
                _("Unmask: lose all strife")
                if fighter.opened
                else _("Unmask: lose all strife, and face a finishing blow")
            )
            weight = 2 if fighter.opened and not (fighter.out or state.foe(who).out) else 0
            offered.append(
                Prompt(who, {"move": "unmask", "by": who}, label, "effort", asks=[INTENT, *_COSTS], weight=weight)
            )
        if fighter.staked_honor or fighter.staked_glory:
            label = _("{fighter} forfeits the stakes", fighter=fighter.name)
            offered.append(Prompt(GM, {"move": "forfeit", "by": who}, label, "more", weight=0))
    for who, fighter in state.fighters.items():
        if who not in state.pair and not fighter.out:
            offered += _onlooker(state, fighter, paused)
    return offered


def _owed(state: ClashState, fighter: Samurai, step: Awaited) -> Iterator[Prompt]:
    who = fighter.id
    match step:
        case "act":
            yield from turn(state, fighter)
        case "bid":
            yield _bid(state, fighter)
        case "extend":
            label, hopeless = _("Fight on, and skip your turn in the scene around you"), state.round >= _LAST_ROUND
            yield Prompt(who, {"move": "extend", "by": who}, label, owed=True)
            yield Prompt(who, {"move": "withdraw", "by": who}, _("Withdraw"), owed=True, weight=int(hopeless))
        case "resist":
            label = _("Resist a critical strike of severity {severity}", severity=severity_of(state.hits[0], fighter))
            yield Prompt(
                who, {"move": "resist", "by": who}, label, owed=True, asks=roll_asks(fighter["void_points"]), rolls=True
            )
        case "finishing-blow":
            move = {"move": "finishing-blow", "by": who}
            asks = [
                *roll_asks(fighter["void_points"], SPEND_ON_CRIT if fighter.weapon.razor_edged else SPEND),
                *state.story_asks(),
            ]
            beaten = state.foe(who).out
            yield Prompt(who, move, _("Finishing blow"), owed=True, asks=asks, rolls=True, weight=int(not beaten))
            yield Prompt(who, {**move, "use": False}, _("Stay your hand"), owed=True, weight=int(beaten))
        case "defend":
            move, hit = {"move": "defend", "by": who}, state.hits[0]
            label = _("Defend: take {damage} fatigue, and be Incapacitated", damage=hit.damage)
            yield Prompt(who, move, label, owed=True, weight=0.1)
            if fighter["void_points"]:
                label = _(
                    "Spend a Void point: take a critical strike of severity {severity} instead", severity=hit.severity
                )
                yield Prompt(who, {**move, "use": False}, label, owed=True, weight=int(hit.severity < 12))
        case "challenge":
            move = {"move": "challenge", "by": who}
            yield Prompt(GM, move, _("Challenge from {fighter}", fighter=fighter.name), owed=True)
            yield _with_command(fighter, move, _("Challenge with a Command check, staking {stakes}", stakes=_STAKES))
        case "answer":
            yield Prompt(who, {"move": "accept", "by": who}, _("Accept, staking {stakes}", stakes=_STAKES), owed=True)
            label = _("Refuse, and lose {glory} glory", glory=state.price_of_refusing)
            yield Prompt(who, {"move": "refuse", "by": who}, label, owed=True, weight=0)


def _with_command(fighter: Samurai, move: MoveData, label: str) -> Prompt:
    asks = roll_asks(fighter["void_points"])
    return Prompt(fighter.id, {**move, "check": True}, label, "more", asks=asks, rolls=True, weight=0)


def _bid(state: ClashState, fighter: Samurai) -> Prompt:
    """A simulation keeps composure for its roll and the next staredown, and bids only to get or stay ahead."""
    who, foe = fighter.id, state.foe(fighter.id)
    loses_a_tie = (fighter["honor"], who == state.pair[1]) > (foe["honor"], False)
    behind = foe["initiative"] - fighter["initiative"] + loses_a_tie
    room = 0 if foe.out else fighter["composure"] - fighter["strife"] - state.round - 1
    most = min(behind + 2, room - 2)
    bids = [Choice(0, "0", 1 if behind > 0 else 3)]
    bids += [Choice(bid, str(bid), int(behind <= bid <= most)) for bid in range(1, fighter["focus"] + 1)]
    asks = [Ask("strife", _("Strife to add to initiative"), bids)]
    return Prompt(who, {"move": "bid", "by": who}, _("Bid in secret"), owed=True, asks=asks)


def _onlooker(state: ClashState, fighter: Samurai, paused: bool) -> Iterator[Prompt]:
    who, side, pair = fighter.id, state.sides.get(fighter.id), state.duelists
    for place, duelist in enumerate(pair):
        if side in (None, place) and not paused:
            move = {"move": "cut-in", "by": who, "replaces": duelist.id}
            label = _("Cut in for {duelist}", duelist=duelist.name)
            yield Prompt(who, move, label, "aid", weight=0)
            yield _with_command(fighter, move, _("{label}, with a Command check", label=label))
    helped = [Choice(duelist.id, duelist.name) for duelist in (pair[::-1] if side else pair)]
    helps = Ask("helps", _("To help"), [*helped, Choice(None, _("Nobody"))])
    label = _("Interrupt, and lose {honor} honor", honor=MEDDLING_HONOR)
    yield Prompt(who, {"move": "interrupt", "by": who}, label, "aid", asks=[helps, INTENT], weight=0)
