"""The one-check ending as the referee sees it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bridge import limits
from bridge.arenas import Arena
from bridge.errors import Refusal
from bridge.rules.beats import Genre
from bridge.rules.events import Event
from bridge.rules.moves import CharacterMove, Move
from bridge.rules.narrative import efforts
from bridge.rules.narrative.briefing import CONDITIONS, injuries
from bridge.rules.narrative.events import DifficultySet
from bridge.rules.narrative.maneuvers import book_maneuver, maneuver_prompts, next_maneuver_cost
from bridge.rules.narrative.moves import Maneuver, PayStrain, SetDifficulty, SpendDestiny, TalentManeuver, UseTalent
from bridge.rules.narrative.prompts import difficulty_prompt, plain_prompt
from bridge.rules.narrative.ruleset import NarrativeRules, bar, fighters_of
from bridge.rules.narrative.state import LIMITS, NarrativeFighter
from bridge.rules.narrative.suggestions import skill_ask
from bridge.rules.narrative.talents import BLOCKING, PAID
from bridge.rules.one_check.checks import check, check_for, room_left
from bridge.rules.one_check.events import EVENTS
from bridge.rules.one_check.moves import MOVES, PlayPart
from bridge.rules.one_check.state import OneCheckSetup, OneCheckState
from bridge.rules.prompts import Ask, Briefing, Dice, Prompt, Score
from bridge.rules.ruling import Ruling
from bridge.translatable import _

_WORST_ROLL = 4
"""The most failures, or Threat, that an Average check can show."""
_GOAL = _("The fight is already won. Each makes one check: Failures are wounds, Threat is strain, a Triumph a reward.")
_REWARD = Ask("reward", _("Reward, if there is a Triumph"), optional=True)


class OneCheck(NarrativeRules[OneCheckState]):
    name = "one-check"
    title = _("One-Check Ending")
    blurb = _("Ends a fight that is already won: each PC makes one check, to see what it cost.")
    setup = OneCheckSetup
    moves = MOVES
    events = EVENTS
    duelists = (1, limits.CHARACTERS)
    idle_talents = (
        *(*BLOCKING, _("Adversary"), _("Lethal Blows"), _("Nobody’s Fool"), _("Quick Strike")),
        *(talent.name for talent in PAID.values() if not talent.own),
    )
    short_form = ("foes", "wound_threshold", "strain_threshold", "characteristics", "skills")

    def start(self, setup: OneCheckSetup, arena: Arena | None) -> OneCheckState:
        fighters = fighters_of(setup)
        for fighter in fighters.values():
            fighter.counters["rewards"] = 0
        return OneCheckState(setup=setup, arena=arena, fighters=fighters)

    def open(self, ruling: Ruling[OneCheckState]) -> None:
        super().open(ruling)
        setup = ruling.state.setup
        for foe in (*setup.foes, *(other for other in setup.others if not other.ally_of)):
            if foe.rank == "nemesis" or "nemesis" in foe.name.casefold():
                ruling.warn(
                    _("A nemesis is among the foes ({foe}). This rule is for fights that cannot be lost.", foe=foe.name)
                )
        for fighter in ruling.state.duelists:
            if any(room < _WORST_ROLL for room in room_left(fighter)):
                ruling.warn(
                    _(
                        "{fighter} is close to falling. This rule is for fights that cannot be lost.",
                        fighter=fighter.name,
                    )
                )

    def decide(self, ruling: Ruling[OneCheckState], move: Move) -> None:
        if isinstance(move, CharacterMove):
            _require_unrolled(ruling.state, move.by)
        match move:
            case PlayPart():
                check(ruling, move)
            case Maneuver():
                book_maneuver(ruling, move)
            case SpendDestiny():
                efforts.spend_destiny(ruling, move.by)
            case UseTalent() if not PAID[move.talent].own:
                raise Refusal("not-now", _("The foes make no attack under this rule, so there is nothing to dodge."))
            case UseTalent():
                efforts.use_talent(ruling, move, move.by)
                if PAID[move.talent].maneuver:
                    book_maneuver(ruling, TalentManeuver(by=move.by))
            case PayStrain():
                efforts.pay_strain(ruling, move, move.by)
            case SetDifficulty():
                ruling.emit(DifficultySet(who=move.by, difficulty=move.difficulty, opposed=move.opposed))

    def settle(self, ruling: Ruling[OneCheckState]) -> None:
        if not ruling.state.to_check():
            ruling.end("resolved", "resolved")

    def concede(self, ruling: Ruling[OneCheckState], who: str) -> None:
        """The PCs are on one side, so none of them wins by it."""
        _require_in_party(ruling.state, who)
        ruling.end("conceded", "yielded", loser=who)

    def may_concede(self, state: OneCheckState) -> list[str]:
        return []

    def prompts(self, state: OneCheckState) -> list[Prompt]:
        return [prompt for fighter in state.to_check() for prompt in _prompts(state, fighter)]

    def dice_for(self, state: OneCheckState, move: Move) -> Dice | None:
        return check_for(state, move).dice() if isinstance(move, PlayPart) else None

    def briefing(self, state: OneCheckState, events: Sequence[Event]) -> Briefing:
        return Briefing(_GOAL, injuries=injuries(events), conditions=CONDITIONS)

    def hints(self, state: OneCheckState) -> Mapping[str, str]:
        return {"check": _("Any skill will do, if you can say how it helps to end the fight.")}

    def footing(self, state: OneCheckState) -> dict[str, float]:
        """Never 0, as nobody loses."""
        return {
            fighter.id: max(0.05, 1 - fighter["wounds"] / (fighter.counters.get("wound_threshold", 12) + 1))
            for fighter in state.duelists
        }

    def score(self, state: OneCheckState) -> Score:
        bars = [bar(each, counter) for each in state.duelists for counter in LIMITS if LIMITS[counter] in each.counters]
        party = len(state.duelists)
        against = _(", against {opposition}", opposition=state.setup.opposition) if state.setup.foes else ""
        return Score(
            _(
                "{party} of {everyone} rolled{against}",
                party=party - len(state.to_check()),
                everyone=party,
                against=against,
            ),
            bars,
        )

    def genre(self, state: OneCheckState) -> Genre:
        return "montage"

    def summary(self, state: OneCheckState) -> dict[str, Any]:
        return {"foes": state.setup.opposition}

    def fighter_summary(self, state: OneCheckState, who: str) -> dict[str, Any]:
        return {**super().fighter_summary(state, who), "spoils": [text for each, text in state.rewards if each == who]}


def _require_in_party(state: OneCheckState, who: str) -> None:
    if all(fighter.id != who for fighter in state.duelists):
        raise Refusal(
            "not-a-duelist", _("{name} is not one of the PCs who end this fight.", name=state.fighters[who].name)
        )


def _require_unrolled(state: OneCheckState, who: str) -> None:
    _require_in_party(state, who)
    if state.fighters[who].skills_used:
        raise Refusal(
            "already-rolled", _("{name} has made the one check. Undo it to roll again.", name=state.fighters[who].name)
        )


def _prompts(state: OneCheckState, fighter: NarrativeFighter) -> Iterator[Prompt]:
    who = fighter.id
    asks = [skill_ask(state, who, "mopping-up"), *state.story_asks(), _REWARD]
    yield Prompt(who, {"move": "check", "by": who}, _("Finish the fight"), owed=True, asks=asks, rolls=True)
    yield difficulty_prompt(who, fighter.name, opposable=False)
    if not efforts.has_made(fighter, "destiny", who):
        yield plain_prompt(who, "spend-destiny", _("Spend a Destiny Point to upgrade"), "effort", 0)
    cost = next_maneuver_cost(fighter)
    for talent in efforts.talents_of(fighter):
        yield from efforts.talent_prompt(state, who, who, talent, cost)
    yield from efforts.strain_prompt(state, who, who)
    if cost is not None:
        yield from maneuver_prompts(fighter, cost, ())
