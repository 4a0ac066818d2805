"""Initiative with narrative dice: the roll, the order, and how a tie was broken."""

from collections.abc import Iterator, Sequence
from typing import Any

from bridge.errors import Refusal
from bridge.rules.events import Event
from bridge.rules.narrative.events import Checked, InitiativeRolled
from bridge.rules.narrative.moves import Initiative
from bridge.rules.narrative.pools import Check, simple_check
from bridge.rules.narrative.sheet import NarrativeOptions
from bridge.rules.narrative.skills import checked_skill
from bridge.rules.narrative.state import NarrativeFighter, NarrativeState
from bridge.rules.narrative.suggestions import best_of
from bridge.rules.prompts import Prompt
from bridge.rules.ruling import Ruling
from bridge.translatable import _


def has_standing_initiative(state: NarrativeState, fighter: NarrativeFighter) -> bool:
    options = state.setup.options
    return isinstance(options, NarrativeOptions) and options.standing_initiative and fighter.sheet.pc


def initiative_check(state: NarrativeState, move: Initiative) -> Check:
    fighter = state.fighters[move.by]
    skill = checked_skill(move.skill, fighter.sheet.skills)
    return simple_check(state, move.by, skill, environment=not has_standing_initiative(state, fighter))


def roll_initiative(ruling: Ruling[Any], move: Initiative) -> None:
    fighter = ruling.state.fighters[move.by]
    if fighter not in ruling.state.duelists:
        raise Refusal("not-a-duelist", _("{fighter} is not a duelist, so rolls no initiative.", fighter=fighter.name))
    if fighter.initiative:
        raise Refusal(
            "already-rolled", _("{fighter} already has an initiative. Undo it to roll again.", fighter=fighter.name)
        )
    check = initiative_check(ruling.state, move)
    ruling.emit(InitiativeRolled(who=move.by, skill=check.skill.name, roll=move.roll or check.roll(ruling)))


def initiative_order(state: NarrativeState) -> list[str] | None:
    """Once all have rolled: by net successes, net Advantage, the PC, and then as listed."""
    ranked = []
    for fighter in state.standing:
        if (roll := fighter.initiative) is None:
            return None
        ranked.append(((roll.net_success, roll.net_advantage, fighter.sheet.pc), fighter.id))
    return [who for _, who in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


def initiative_prompts(state: NarrativeState, more_skills: tuple[str, ...] = ()) -> Iterator[Prompt]:
    for fighter in state.standing:
        if not fighter.initiative:
            more = ("Presence", "Willpower") if has_standing_initiative(state, fighter) else more_skills
            move, asks = {"move": "initiative", "by": fighter.id}, [best_of(fighter, ("Vigilance", "Cool", *more))]
            yield Prompt(fighter.id, move, _("Initiative"), owed=True, asks=asks, rolls=True)


def initiative_tie(state: NarrativeState, events: Sequence[Event]) -> Iterator[str]:
    """Until the first check after it."""
    latest = next((event for event in events if isinstance(event, Checked | InitiativeRolled)), None)
    if not isinstance(latest, InitiativeRolled) or (order := initiative_order(state)) is None:
        return
    first, second = (state.fighters[who] for who in order[:2])
    won, lost = first.initiative, second.initiative
    if won and lost and won.net_success == lost.net_success:
        if won.net_advantage != lost.net_advantage:
            why = _("on Advantage")
        else:
            why = _("as the player's character") if first.sheet.pc != second.sheet.pc else _("as the first listed")
        yield _("Initiative is tied on successes. {first} goes first, {why}.", first=first.name, why=why)
