"""An Unchained fight as the referee sees it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from bridge import limits
from bridge.arenas import Arena, Harm
from bridge.rules.moves import Move, MoveData
from bridge.rules.prompts import Bar, Dice, Prompt, Score
from bridge.rules.ruleset import RuleSet
from bridge.rules.ruling import Ruling
from bridge.rules.unchained import damage, endings, enemy_strength, moves, rolls, rounds, turns
from bridge.rules.unchained.briefing import HINTS, briefing
from bridge.rules.unchained.events import EVENTS, RangeSet
from bridge.rules.unchained.prompts import for_the_fallen, prompts
from bridge.rules.unchained.sheet import BANDS, UnchainedSetup
from bridge.rules.unchained.state import OUT, Combatant, UnchainedState
from bridge.translatable import _, joined


class Unchained(RuleSet[UnchainedState]):
    name = "unchained"
    title = _("Unchained contest")
    blurb = _(
        "Two or more characters trade 2d6 attacks and reactions, or face the GM's enemies, until one side stands."
    )
    dice = "2d6"
    setup = UnchainedSetup
    moves = moves.MOVES
    events = EVENTS
    conditions = OUT
    duelists = (2, limits.CHARACTERS)
    short_form = ("hp", "finesse", "melee", "armor", "weapon.category", "enemy")
    stock: ClassVar = {"hp": 8, "finesse": 2, "melee": 2, "weapon": {}}

    settle = staticmethod(rounds.settle)
    concede = staticmethod(endings.concede)
    prompts = staticmethod(prompts)
    briefing = staticmethod(briefing)

    def start(self, setup: UnchainedSetup, arena: Arena | None) -> UnchainedState:
        fighters = {sheet.id: Combatant(sheet) for sheet in (*setup.duelists, *setup.others)}
        return UnchainedState(setup=setup, arena=arena, fighters=fighters, options=setup.options)

    def open(self, ruling: Ruling[UnchainedState]) -> None:
        ruling.emit(RangeSet(range=ruling.state.options.range or BANDS[ruling.state.range]))
        for warning in enemy_strength.warnings(ruling.state):
            ruling.warn(warning)
        rounds.settle(ruling)

    def decide(self, ruling: Ruling[UnchainedState], move: Move) -> None:
        match move:
            case moves.Attack():
                turns.attack(ruling, move)
            case moves.React():
                turns.react(ruling, move)
            case moves.Choose():
                turns.choose(ruling, move)
            case moves.Act():
                turns.act(ruling, move)
            case moves.Initiative():
                turns.initiative(ruling, move)
            case moves.DefyDeath():
                endings.defy_death(ruling, move)
            case moves.DropOut():
                endings.drop_out(ruling, move.by)
            case moves.CallOff():
                ruling.end("called-off", "parted")

    def harm(self, ruling: Ruling[UnchainedState], who: str, harm: Harm) -> None:
        if who in ruling.state.sides and "yielded" not in ruling.state.fighters[who].conditions:
            ruling.change(who, "hp", -harm.wounds, "shift")
            rounds.fall_or_rise(ruling, ruling.state.fighters[who], "shift")

    def may_concede(self, state: UnchainedState) -> list[str]:
        """Those whose giving up would settle it. Anyone else is offered `drop-out`, which lets the rest fight on."""
        return sorted(state.lone_holdouts())

    def prompts_after_ending(self, state: UnchainedState) -> list[Prompt]:
        return list(for_the_fallen(state))

    def dice_for(self, state: UnchainedState, move: Move) -> Dice | None:
        if not isinstance(move, moves.Rolled) or move.by not in state.sides or state.fighters[move.by].sheet.enemy:
            return None
        if isinstance(move, moves.Attack):
            target = move.target or state.only_foe(move.by)
            kind = damage.kind_of(state.fighters[move.by], move)
            return rolls.dice(state, move, kind, state.fighters[target] if target else None)
        if isinstance(move, moves.React):
            return rolls.dice(state, move, move.kind)
        return rolls.dice(state, move, "initiative" if isinstance(move, moves.Initiative) else "defy-death")

    def hints(self, state: UnchainedState) -> Mapping[str, str]:
        return HINTS

    def footing(self, state: UnchainedState) -> dict[str, float]:
        return {fighter.id: fighter.standing * fighter["hp"] / fighter.most_hp for fighter in state.duelists}

    def score(self, state: UnchainedState) -> Score:
        bars = [Bar(fighter.id, _("HP"), fighter["hp"], fighter.most_hp, rises=False) for fighter in state.duelists]
        caption = _("Round {round}", round=state.round) if state.order else _("Initiative")
        if len(state.duelists) == 2:
            caption = joined(", ", (caption, _(state.range)))
        return Score(caption, bars)

    def mid_exchange(self, state: UnchainedState) -> bool:
        return state.blow is not None

    def summary(self, state: UnchainedState) -> dict[str, Any]:
        return {"round": state.round, "order": list(state.order)}

    def fighter_summary(self, state: UnchainedState, who: str) -> dict[str, Any]:
        return {
            "ranges": {
                other: state.between(who, other) for other in state.sides if other != who and who in state.sides
            },
            "hp_due": sum(change.amount for change in state.due if change.who == who),
            "defy_death": state.fighters[who].defied_death,
        }

    def range_move(self, state: UnchainedState, who: str, band: str) -> tuple[MoveData, str | None] | None:
        """A drag to engaged from close is left alone, since the melee attack that follows closes in for nothing."""
        fighter, wanted = state.fighters[who], BANDS[band]
        free_to = not state.blow and (state.acting() is fighter or (fighter.sheet.enemy and fighter.standing))
        foe = state.only_foe(who) if free_to and not state.ending else None
        if foe is None or state.between(who, foe) in (wanted, "close" if wanted == "engaged" else wanted):
            return None
        question = (
            None
            if fighter.sheet.enemy
            else _("Moving to {band} range takes a turn. Does {{name}} move?", band=_(wanted))
        )
        return {"move": "act", "by": who, "range": wanted, "target": foe}, question
