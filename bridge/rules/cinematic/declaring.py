"""What comes before the dice: declarations, maneuvers, Destiny and talents."""

from bridge.errors import Refusal
from bridge.rules.beats import Manner
from bridge.rules.cinematic.events import Declared, SpareDestinySpent
from bridge.rules.cinematic.moves import Declare
from bridge.rules.cinematic.state import CinematicState, Declaration
from bridge.rules.cinematic.timing import not_now, require, require_unrolled
from bridge.rules.narrative import efforts
from bridge.rules.narrative.events import DifficultySet
from bridge.rules.narrative.force import warn_of_power
from bridge.rules.narrative.maneuvers import book_maneuver, next_maneuver_cost
from bridge.rules.narrative.moves import Maneuver, PayStrain, SetDifficulty, TalentManeuver, UseTalent
from bridge.rules.narrative.pools import Check, full_check
from bridge.rules.narrative.skills import skill_named
from bridge.rules.narrative.suggestions import skill_for
from bridge.rules.narrative.talents import PAID, PaidTalent
from bridge.rules.ruling import Ruling
from bridge.translatable import _


def answers(lead: Manner, answer: Manner) -> bool:
    """Words and book learning don't stop a blow, and a blow is no reply to words."""
    if lead in ("melee", "brawl", "ranged"):
        return answer not in ("social", "learned")
    return lead != "social" or answer in ("social", "calm", "cunning", "learned", "force")


def require_able(state: CinematicState, who: str) -> None:
    if not state.may_act(who):
        raise Refusal(
            "staggered", _("{name} is staggered, and has no action in this round.", name=state.fighters[who].name)
        )


def foreseen_check(state: CinematicState, move: Declare) -> Check:
    """The pool that this declaration would bring, so that nobody chooses blind."""
    skill = skill_for(state.duelist(move.by), move.skill, move.force_power)
    foe, power = state.foe(move.by), bool(move.force_power)
    return full_check(state, move.by, skill, foe, difficulty=move.difficulty, opposed=move.opposed, force=power)


def declare(ruling: Ruling[CinematicState], move: Declare) -> None:
    state, fighter = ruling.state, ruling.state.duelist(move.by)
    require(state, "checks")
    require_able(state, move.by)
    if move.by != state.to_declare():
        raise not_now(state)
    skill = skill_for(fighter, move.skill, move.force_power)
    action = Declaration(skill=skill.name, intent=move.intent, using=move.using, power=move.force_power, flip=move.flip)
    lead = state.actions.get(state.foe(move.by).id)
    ruling.emit(Declared(who=move.by, action=action))
    if move.difficulty is not None or move.opposed:
        ruling.emit(DifficultySet(who=move.by, difficulty=move.difficulty, opposed=move.opposed))
    warn_of_power(ruling, fighter, action.power)
    if lead and not answers(lead.manner, action.manner):
        ruling.warn(
            _(
                "{skill} is an odd answer to {lead}. It stands, unless you undo it.",
                skill=_(action.skill),
                lead=_(lead.skill),
            )
        )


def maneuver_cost(state: CinematicState, who: str) -> int | None:
    """None where there is no maneuver to be had. After the checks, only one bought with symbols is left."""
    fighter = state.fighters[who]
    in_time = who not in state.held if state.phase == "checks" else state.phase == "spending" and fighter.free_maneuvers
    return next_maneuver_cost(fighter) if in_time else None


def maneuver(ruling: Ruling[CinematicState], move: Maneuver) -> None:
    state, fighter = ruling.state, ruling.state.duelist(move.by)
    require(state, "checks", "spending")
    if not (move.by not in state.held if state.phase == "checks" else fighter.free_maneuvers):
        raise Refusal(
            "no-maneuver",
            _("A maneuver comes before the check, so {fighter} waits for the next round.", fighter=fighter.name),
        )
    book_maneuver(ruling, move)


def spend_destiny(ruling: Ruling[CinematicState], who: str) -> None:
    state = ruling.state
    state.duelist(who)
    require(state, "initiative", "checks", "spending")
    require_unrolled(state, who)
    if not state.spare_destiny:
        cure = (
            _("They return with the next stage.")
            if state.options.spare_destiny
            else _("Set the option 'spare_destiny'.")
        )
        raise Refusal(
            "no-destiny",
            _("There is no spare Destiny Point, and the duel's own only keep the score. {cure}", cure=cure),
        )
    efforts.spend_destiny(ruling, who)
    ruling.emit(SpareDestinySpent())


def set_difficulty(ruling: Ruling[CinematicState], move: SetDifficulty) -> None:
    ruling.state.duelist(move.by)
    require_unrolled(ruling.state, move.by)
    ruling.emit(DifficultySet(who=move.by, difficulty=move.difficulty, opposed=move.opposed))


def talent_target(state: CinematicState, who: str, talent: PaidTalent) -> str | None:
    """Whose declared and unrolled check the talent bears on. Where it suits both, one's own comes first."""
    suited = ((who, talent.own), (state.foe(who).id, talent.against))
    checkers = [
        each
        for each, suits in suited
        if suits and each in state.actions and each not in state.held
        if talent.bears_on(skill_named(state.actions[each].skill))
    ]
    unused = [checker for checker in checkers if not efforts.has_made(state.fighters[checker], talent.word, who)]
    return next(iter(unused or checkers), None)


def use_talent(ruling: Ruling[CinematicState], move: UseTalent) -> None:
    state, talent = ruling.state, PAID[move.talent]
    state.duelist(move.by)
    require(state, "checks")
    usual = move.by if talent.own else state.foe(move.by).id
    checker = talent_target(state, move.by, talent) or (usual if usual not in state.actions else None)
    if checker is None:
        raise Refusal(
            "not-now", _("{talent} needs {needs} that is still to be rolled.", talent=talent.name, needs=talent.needs)
        )
    efforts.use_talent(ruling, move, checker)
    if talent.maneuver:
        maneuver(ruling, TalentManeuver(by=move.by))


def pay_strain(ruling: Ruling[CinematicState], move: PayStrain) -> None:
    state = ruling.state
    state.duelist(move.by)
    require(state, "checks")
    checker = state.foe(move.by).id if move.on_foe else move.by
    require_unrolled(state, checker)
    efforts.pay_strain(ruling, move, checker)
