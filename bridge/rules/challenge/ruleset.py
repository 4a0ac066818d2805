"""The Duel Challenge as the referee sees it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from bridge import limits
from bridge.arenas import Arena, Harm
from bridge.rules.beats import Genre
from bridge.rules.challenge import aid, endings, moves, opening, turns
from bridge.rules.challenge.briefing import HINTS, briefing
from bridge.rules.challenge.events import EVENTS
from bridge.rules.challenge.prompts import prompts
from bridge.rules.challenge.state import ChallengeSetup, ChallengeState, may_challenge, price_of_leaving
from bridge.rules.moves import Move, MoveData
from bridge.rules.narrative.events import DifficultySet
from bridge.rules.narrative.force import spend_force
from bridge.rules.narrative.initiative import initiative_check
from bridge.rules.narrative.injuries import count_down
from bridge.rules.narrative.maneuvers import dragged_to, strain_cost
from bridge.rules.narrative.moves import (
    Initiative,
    Maneuver,
    PayStrain,
    SetDifficulty,
    Spend,
    SpendDestiny,
    SpendForce,
    UseTalent,
)
from bridge.rules.narrative.ruleset import NarrativeRules, bar, fighters_of
from bridge.rules.narrative.spends import spend
from bridge.rules.narrative.state import NarrativeFighter
from bridge.rules.prompts import Bar, Dice, Pips, Prompt, Score
from bridge.rules.ruling import Ruling
from bridge.translatable import _


class Challenge(NarrativeRules[ChallengeState]):
    name = "challenge"
    title = _("Duel Challenge")
    blurb = _(
        "Two duelists, or two sides, take turns with any skill, in a fight or an argument, until one is worn down."
    )
    duelists = (2, limits.CHARACTERS)
    uses_the_force = True
    setup = ChallengeSetup
    moves = moves.MOVES
    events = EVENTS
    short_form = (
        "options.kind",
        "options.threshold",
        "options.spare_wounds",
        "wound_threshold",
        "strain_threshold",
        "characteristics",
        "skills",
    )

    concede = staticmethod(endings.concede)
    briefing = staticmethod(briefing)

    def start(self, setup: ChallengeSetup, arena: Arena | None) -> ChallengeState:
        options = setup.options
        leaders = {who: side[0] for side in setup.sides for who in side}
        state = ChallengeState(setup=setup, arena=arena, fighters=fighters_of(setup), options=options, leaders=leaders)
        if options.light_destiny is not None or options.dark_destiny is not None:
            state.destiny = {"light": options.light_destiny or 0, "dark": options.dark_destiny or 0}
        for fighter in state.duelists:
            fighter.counters.setdefault("wound_threshold", fighter["strain_threshold"])
            fighter.counters["challenge_points"] = 0
            fighter.counters["challenge_threshold"] = options.threshold or fighter["strain_threshold"]
        return state

    def open(self, ruling: Ruling[ChallengeState]) -> None:
        super().open(ruling)
        if not any(map(may_challenge, ruling.state.duelists)):
            ruling.warn(_("No duelist is a PC or a nemesis, so nobody may challenge. Start again with one who is."))

    def decide(self, ruling: Ruling[ChallengeState], move: Move) -> None:
        match move:
            case moves.TakeTurn():
                turns.check(ruling, move)
            case Spend():
                spend(ruling, move, partial(turns.crit, ruling))
            case SpendForce():
                spend_force(ruling, move)
            case Maneuver():
                turns.maneuver(ruling, move)
            case moves.Parry():
                turns.parry(ruling, move)
            case moves.Leave():
                endings.leave(ruling, move.by)
            case SpendDestiny():
                turns.spend_destiny(ruling, move.by)
            case UseTalent():
                turns.use_talent(ruling, move)
            case PayStrain():
                turns.pay_strain(ruling, move)
            case SetDifficulty():
                ruling.emit(DifficultySet(who=move.by, difficulty=move.difficulty, opposed=move.opposed))
            case moves.Assist() | moves.Join():
                aid.aid(ruling, move)
            case _:
                opening.decide(ruling, move)

    def settle(self, ruling: Ruling[ChallengeState]) -> None:
        state, in_a_round = ruling.state, bool(ruling.state.to_act)
        endings.look_for_defeat(ruling)
        if in_a_round and not state.to_act and not state.ending:
            # The round's last turn was to be that of someone who has just fallen.
            count_down(ruling)
            endings.look_for_defeat(ruling)

    def harm(self, ruling: Ruling[ChallengeState], who: str, harm: Harm) -> None:
        if who not in ruling.state.out:
            super().harm(ruling, who, harm)

    def may_concede(self, state: ChallengeState) -> list[str]:
        return [fighter.id for fighter in state.standing]

    def prompts(self, state: ChallengeState) -> list[Prompt]:
        return list(prompts(state))

    def dice_for(self, state: ChallengeState, move: Move) -> Dice | None:
        if isinstance(move, Initiative):
            return initiative_check(state, move).dice()
        return turns.check_for(state, move).dice() if isinstance(move, moves.TakeTurn) else None

    def hints(self, state: ChallengeState) -> Mapping[str, str]:
        return HINTS

    def footing(self, state: ChallengeState) -> dict[str, float]:
        return {it.id: 0 if it.id in state.out else _footing(it) for it in state.duelists}

    def score(self, state: ChallengeState) -> Score:
        bars = []
        for fighter in state.duelists:
            points = Bar(fighter.id, _("Challenge points"), fighter["challenge_points"], fighter["challenge_threshold"])
            bars += [points, bar(fighter, "strain"), bar(fighter, "wounds")]
        destiny = state.destiny
        pips = (
            [Pips(_("Light"), "light", destiny["light"]), Pips(_("Dark"), "dark", destiny["dark"])] if destiny else []
        )
        coming = state.round + (not state.to_act and not state.blow and not state.ending)
        caption = _("Round {round}, {range} range", round=coming, range=_(state.range))
        return Score(caption if state.order else _("The challenge"), bars, pips)

    def genre(self, state: ChallengeState) -> Genre:
        return "duel" if state.physical else "argument"

    def summary(self, state: ChallengeState) -> dict[str, Any]:
        return {"round": state.round, **({"destiny": state.destiny} if state.destiny else {})}

    def for_sheet(self, state: ChallengeState, who: str) -> dict[str, int]:
        fighter = state.fighters[who]
        return {**fighter.counters, **({"wounds": fighter.sheet.wounds} if state.options.spare_wounds else {})}

    def range_move(self, state: ChallengeState, who: str, band: str) -> tuple[MoveData, str | None] | None:
        fighter = state.fighters[who]
        if band == state.range or not state.order or fighter not in state.standing:
            return None
        cost = strain_cost(fighter, free=False) if state.may_maneuver(who) else None
        dragged = None if cost is None else dragged_to(who, band, cost)
        if not turns.leaves_the_duel(state, band):
            return dragged
        question = _(
            "Going to {band} range {does}, and costs {price} strain. Does {{name}} leave?",
            band=_(band),
            does=_("ends the duel") if len(state.standing) == 2 else _("is leaving the duel"),
            price=price_of_leaving(fighter) + (cost or 0),
        )
        return dragged[0] if dragged else {"move": "leave", "by": who}, question

    def mid_exchange(self, state: ChallengeState) -> bool:
        return state.blow is not None

    def warn_of_target(self, state: ChallengeState) -> str | None:
        return (
            _("Nobody outside a duel may shoot at a duelist while another target is in sight.")
            if state.accepted
            else None
        )


def _footing(fighter: NarrativeFighter) -> float:
    worn = max(
        fighter["challenge_points"] / max(1, fighter["challenge_threshold"]),
        (fighter["strain"] / max(1, fighter["strain_threshold"])) ** 2,
        (fighter["wounds"] / (fighter["wound_threshold"] + 1)) ** 2,
    )
    return 0 if "dead" in fighter.conditions else max(0, 1 - worn)
