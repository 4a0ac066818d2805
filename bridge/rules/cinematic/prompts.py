"""What may be done at each point of a cinematic duel."""

from collections.abc import Iterator

from bridge.arenas.translation import shift_title
from bridge.rules.cinematic.checks import is_extra_attack
from bridge.rules.cinematic.declaring import answers, maneuver_cost, talent_target
from bridge.rules.cinematic.stages import RECOVERY_SKILLS
from bridge.rules.cinematic.state import CinematicState
from bridge.rules.narrative.efforts import has_made, strain_prompt, talent_prompt, talents_of
from bridge.rules.narrative.force import pip_prompts, power_ask
from bridge.rules.narrative.initiative import initiative_prompts
from bridge.rules.narrative.maneuvers import maneuver_prompts, other_bands
from bridge.rules.narrative.prompts import check_prompt, difficulty_prompt, extra_attack_prompt, plain_prompt
from bridge.rules.narrative.skills import skill_named
from bridge.rules.narrative.spends import spend_prompts
from bridge.rules.narrative.state import NarrativeFighter
from bridge.rules.narrative.suggestions import best_of, skill_ask
from bridge.rules.prompts import Ask, Choice, Prompt
from bridge.rules.setup import GM
from bridge.translatable import _

_FLIP = Ask("flip", _("If you win"), [Choice(None, _("Flip a point")), Choice(False, _("Hold back"), 0)], optional=True)


def prompts(state: CinematicState) -> list[Prompt]:
    if state.deadlocked:
        labels = {it.id: _("{fighter} is the victor", fighter=it.name) for it in state.duelists}
        return [Prompt(GM, {"move": "name-victor", "by": who}, label, owed=True) for who, label in labels.items()]
    offered: list[Prompt] = []
    if state.phase == "checks":
        offered += _before_the_dice(state)
    elif state.phase == "spending":
        offered.append(_end_round(state))
    elif state.phase == "initiative":
        offered += initiative_prompts(state, ("Athletics", "Coordination", "Perception"))
    else:
        offered += _between_stages(state)
    for who in state.colours:
        if state.phase == "spending" or state.sudden_death:
            offered += _after_the_dice(state, who)
        if (cost := maneuver_cost(state, who)) is not None:
            offered += maneuver_prompts(state.fighters[who], cost, other_bands(state.range, "medium"))
        offered.append(plain_prompt(who, "flee", _("Flee"), "exit", 0))
    return offered


def _between_stages(state: CinematicState) -> Iterator[Prompt]:
    yield _start_stage(state)
    for fighter in state.duelists:
        if state.stage and fighter["strain"] and fighter.id not in state.recovered:
            move, asks = {"move": "recover", "by": fighter.id}, [best_of(fighter, RECOVERY_SKILLS)]
            yield Prompt(fighter.id, move, _("Recover strain"), asks=asks, rolls=True, weight=100)


def _start_stage(state: CinematicState) -> Prompt:
    asks = _shift_asks(state, "dramatic", 0.1) if state.stage else []
    if stage := state.setup.stage(state.stage + 1):
        planned = [Choice(None, _("No change"))]
        if stage.shift:
            planned = [
                Choice(None, _("{title} (as planned)", title=shift_title(stage.shift))),
                Choice(False, _("No change"), 0),
            ]
        # The shifts of an arena that is being left are no use.
        instead = state.shifts_on_offer("dramatic") if not stage.arena else []
        others = [
            Choice(it.name, shift_title(it), 0) for it in instead if not stage.shift or it.name != stage.shift.name
        ]
        asks = [Ask("shift", _("What changes?"), [*planned, *others], optional=True)] if stage.shift or others else []
    return Prompt(GM, {"move": "start-stage"}, _("Start stage {stage}", stage=state.stage + 1), owed=True, asks=asks)


def _end_round(state: CinematicState) -> Prompt:
    if state.round < state.rounds:
        return Prompt(GM, {"move": "end-round"}, _("End the round"), owed=True, asks=_shift_asks(state, "minor", 3))
    return Prompt(GM, {"move": "end-round"}, _("End the stage, and deal its wounds"), owed=True)


def _shift_asks(state: CinematicState, scale: str, stillness: float) -> list[Ask]:
    """`stillness` is the weight of leaving the place as it is. Shifts not yet seen come first."""
    choices = [
        Choice(shift.name, shift_title(shift), 0 if shift.name in state.shifts_so_far else 2 if shift.after else 1)
        for shift in state.shifts_on_offer(scale)
    ]
    if not choices:
        return []
    choices.sort(key=lambda choice: -choice.weight)
    return [Ask("shift", _("What changes?"), [Choice(None, _("No change"), stillness), *choices], optional=True)]


def _before_the_dice(state: CinematicState) -> Iterator[Prompt]:
    if who := state.to_declare():
        yield from _declare(state, state.fighters[who])
        return
    for who in state.to_check():
        fighter = state.fighters[who]
        yield check_prompt(who, _("Roll {skill}", skill=_(state.actions[who].skill)))
        yield difficulty_prompt(who, fighter.name)
        if state.spare_destiny and not has_made(fighter, "destiny", who):
            yield plain_prompt(who, "spend-destiny", _("Spend a spare Destiny Point to upgrade"), "effort", 0.4)
    for who in state.colours:
        for talent in talents_of(state.fighters[who]):
            if checker := talent_target(state, who, talent):
                yield from talent_prompt(state, who, checker, talent, maneuver_cost(state, who))
        yield from strain_prompt(state, who, *sorted(state.to_check(), key=lambda checker: checker != who))


def _declare(state: CinematicState, fighter: NarrativeFighter) -> Iterator[Prompt]:
    move, skills = {"move": "declare", "by": fighter.id}, skill_ask(state, fighter.id)
    lead = state.actions.get(state.foe(fighter.id).id)
    label = _("Answer") if lead else _("Lead")
    more = [*state.story_asks(), *(() if state.sudden_death else (_FLIP,))]
    yield Prompt(fighter.id, move, label, owed=True, asks=[_answering(skills, lead.skill) if lead else skills, *more])
    if fighter.sheet.force_powers:
        asks = [power_ask(fighter), *more]
        yield Prompt(fighter.id, move, _("Use the Force"), owed=True, asks=asks, weight=0.2)


def _answering(skills: Ask, lead: str) -> Ask:
    """Those that don't fit go last, and are marked."""
    fitting, odd = [], []
    for choice in skills.choices:
        if answers(skill_named(lead).manner, skill_named(choice.value).manner):
            fitting.append(choice)
        else:
            odd.append(Choice(choice.value, _("{skill} (an odd answer)", skill=_(choice.value)), 0))
    return Ask("skill", _("Skill"), fitting + odd)


def _after_the_dice(state: CinematicState, who: str) -> Iterator[Prompt]:
    if is_extra_attack(state, who):
        yield extra_attack_prompt(who)
    yield from spend_prompts(state, who)
    if who in state.force:
        yield from pip_prompts(state, state.fighters[who], dark_sider=state.colours[who] == "dark")
