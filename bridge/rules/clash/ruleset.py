"""A clash as the referee sees it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from bridge.arenas import Arena, Harm
from bridge.errors import Refusal, suggest
from bridge.models import tidy_word
from bridge.rules.beats import Genre
from bridge.rules.clash import blows, honor, moves, rounds, strife_and_fatigue, turns
from bridge.rules.clash.briefing import HINTS, briefing
from bridge.rules.clash.checks import check_of
from bridge.rules.clash.events import EVENTS, CritOffered, StanceTaken
from bridge.rules.clash.prompts import prompts
from bridge.rules.clash.sheet import RINGS, SKILLS, ClashSetup
from bridge.rules.clash.state import CONDITIONS, ClashState, Samurai
from bridge.rules.moves import Move
from bridge.rules.prompts import Bar, Dice, Score
from bridge.rules.ruleset import RuleSet
from bridge.rules.ruling import Ruling
from bridge.rules.setup import find_character
from bridge.translatable import _, joined, listed

_MOVING_ON = (moves.Act, moves.FinishingBlow, moves.Extend, moves.CutIn)
"""After any of these, the last strike's Opportunity can no longer be spent."""


class Clash(RuleSet[ClashState]):
    name = "clash"
    title = _("Clash")
    blurb = _("Two samurai bid their composure in secret for the first cut, while the battle goes on around them.")
    dice = "ring"
    setup = ClashSetup
    moves = moves.MOVES
    events = EVENTS
    conditions = CONDITIONS
    short_form = (
        *("options.formal", "initiative", "honor", "glory", "rings", "skills"),
        *("resistance", "weapon.damage", "weapon.deadliness"),
    )
    stock: ClassVar = {
        "rings": {"air": 3, "earth": 2, "fire": 2, "water": 3, "void": 2},
        "honor": 40,
        "glory": 40,
        "weapon": {"name": "katana"},
    }
    form_ideas: ClassVar = {"rings": RINGS, "skills": SKILLS}

    settle = staticmethod(rounds.settle)
    prompts = staticmethod(prompts)
    briefing = staticmethod(briefing)

    def start(self, setup: ClashSetup, arena: Arena | None) -> ClashState:
        fighters = {sheet.id: Samurai(sheet) for sheet in (*setup.duelists, *setup.others)}
        pair = [sheet.id for sheet in setup.duelists]
        sides = {who: place for place, who in enumerate(pair)}
        for other in setup.others:
            if ally := other.ally_of and find_character(other.ally_of, setup.duelists):
                sides[other.id] = sides[ally]
        return ClashState(setup=setup, arena=arena, fighters=fighters, pair=pair, sides=sides, fought=list(pair))

    def open(self, ruling: Ruling[ClashState]) -> None:
        for fighter in ruling.state.duelists:
            if lacking := [_(limit.title()) for limit in ("endurance", "composure") if not fighter[limit]]:
                ruling.warn(
                    _(
                        "{fighter} has no {lacking}, so will not last.",
                        fighter=fighter.name,
                        lacking=listed(lacking, either=True),
                    )
                )
            if not (fighter.weapon.damage or fighter.weapon.deadliness):
                ruling.warn(
                    _("The weapon of {fighter} has no damage or deadliness, so will hardly hurt.", fighter=fighter.name)
                )
        if ruling.state.setup.options.formal:
            rounds.begin_round(ruling)
            rounds.settle(ruling)

    def move_model(self, data: object) -> type[Move]:
        model = super().move_model(data)
        if model is moves.Act and isinstance(data, Mapping) and any("ring" in str(key).casefold() for key in data):
            return moves.Predict
        return model

    def decide(self, ruling: Ruling[ClashState], move: Move) -> None:
        if ruling.state.crit_on_offer and isinstance(move, _MOVING_ON):
            ruling.emit(CritOffered())
        match move:
            case moves.Crit():
                blows.buy_crit(ruling, move.by)
            case moves.Act():
                turns.act(ruling, move)
            case moves.Bid():
                rounds.bid(ruling, move)
            case moves.Extend():
                rounds.extend(ruling, move.by)
            case moves.Withdraw():
                rounds.withdraw(ruling, move.by)
            case moves.Defend():
                blows.defend(ruling, move)
            case moves.Resist():
                blows.resist(ruling, move)
            case moves.FinishingBlow():
                blows.finishing_blow(ruling, move)
            case moves.Unmask():
                turns.unmask(ruling, move)
            case _:
                honor.decide(ruling, move)

    def harm(self, ruling: Ruling[ClashState], who: str, harm: Harm) -> None:
        strife_and_fatigue.take(ruling, who, "fatigue", harm.wounds, "shift")
        strife_and_fatigue.take(ruling, who, "strife", harm.strain, "shift")

    def concede(self, ruling: Ruling[ClashState], who: str) -> None:
        if who not in ruling.state.pair:
            raise Refusal(
                "not-a-duelist",
                _("{name} is not in the clash, so cannot concede.", name=ruling.state.fighters[who].name),
            )
        rounds.lose(ruling, who, "conceded", "yielded")

    def may_concede(self, state: ClashState) -> list[str]:
        return list(state.pair)

    def adjust(self, ruling: Ruling[ClashState], who: str, key: str, value: object) -> None:
        if key != "stance":
            super().adjust(ruling, who, key, value)
        elif stance := next((ring for ring in RINGS if ring == tidy_word(value)), None):
            ruling.emit(StanceTaken(who=who, stance=stance))
        else:
            raise Refusal("bad-move", _("There is no such stance. {hint}", hint=suggest(value, RINGS)))

    def dice_for(self, state: ClashState, move: Move) -> Dice | None:
        match move:
            case moves.Act():
                check = turns.check_for(state, move)
            case moves.Commanding():
                check = honor.command_check(state, move)
            case moves.Resist():
                check = check_of(state, state.fighters[move.by], "resist", void=move.void)
            case moves.FinishingBlow(use=True):
                check = check_of(state, state.fighters[move.by], "finishing-blow", void=move.void)
            case _:
                check = None
        return check.dice() if check else None

    def hints(self, state: ClashState) -> Mapping[str, str]:
        return HINTS

    def footing(self, state: ClashState) -> dict[str, float]:
        return {who: _footing(state.fighters[who]) for who in state.fought}

    def score(self, state: ClashState) -> Score:
        bars = [
            Bar(fighter.id, _(counter.title()), fighter[counter], fighter[limit])
            for fighter in state.duelists
            for counter, limit in (("fatigue", "endurance"), ("strife", "composure"))
        ]
        stances = joined(_(" against "), (_(fighter.stance.title()) for fighter in state.duelists))
        return Score(
            _("Round {round}, {stances}", round=state.round, stances=stances) if state.round else _("The challenge"),
            bars,
        )

    def genre(self, state: ClashState) -> Genre:
        return "samurai"

    def mid_exchange(self, state: ClashState) -> bool:
        return bool(state.hits)

    def summary(self, state: ClashState) -> dict[str, Any]:
        return {"round": state.round, "clashing": list(state.pair)}

    def fighter_summary(self, state: ClashState, who: str) -> dict[str, Any]:
        fighter = state.fighters[who]
        return {
            "vigilance": 1 if fighter.compromised else fighter["vigilance"],
            "stance": fighter.stance,
            "bid": None if state.staring else state.bids.get(who),
            "predicting": fighter.prediction is not None,
            "staked": {"honor": fighter.staked_honor, "glory": fighter.staked_glory},
            "injuries": list(fighter.injuries),
            "rounds_to_live": fighter.rounds_to_live,
            "skipped_turns": fighter.skipped_turns,
        }

    def warn_of_target(self, state: ClashState) -> str | None:
        if not (state.round or state.challenger):
            return None
        return _("Interrupting a clash costs {honor} honor, unless you cut in.", honor=honor.MEDDLING_HONOR)


def _footing(fighter: Samurai) -> float:
    """Strife and wounds tell on someone without ever beating them."""
    if fighter.out:
        return 0
    breath = 1 - min(1, fighter["fatigue"] / (fighter["endurance"] + 1))
    nerve = 1 - min(1, fighter["strife"] / (fighter["composure"] + 1)) ** 2 / 2
    return breath * nerve * 0.8 ** len(fighter.conditions - {"compromised"})
