"""A turn: one check, perhaps a parry, and at most one maneuver."""

from bridge.errors import Refusal
from bridge.rules.challenge.endings import leave, look_for_defeat
from bridge.rules.challenge.events import (
    BlowAnswered,
    BlowPending,
    DestinyFlipped,
    ExtraAttackSet,
    ManeuverUsed,
    PipsRolled,
    RoundBegan,
    TurnTaken,
)
from bridge.rules.challenge.moves import Parry, TakeTurn
from bridge.rules.challenge.opening import require_accepted
from bridge.rules.challenge.state import ChallengeState, PendingBlow
from bridge.rules.narrative import efforts, force, injuries, maneuvers
from bridge.rules.narrative.events import Checked, SymbolsLapsed
from bridge.rules.narrative.moves import DISTANCE, Maneuver, PayStrain, TalentManeuver, UseTalent
from bridge.rules.narrative.pools import Check, full_check, same_check, warn_of_weapon
from bridge.rules.narrative.state import Force, NarrativeFighter
from bridge.rules.narrative.suggestions import skill_for
from bridge.rules.narrative.talents import PAID, PaidTalent
from bridge.rules.ruling import Ruling
from bridge.translatable import _, listed

PARRY_STRAIN = 3


def require_begun(state: ChallengeState) -> None:
    require_accepted(state)
    if not state.order:
        late = listed(fighter.name for fighter in state.standing if not fighter.initiative)
        raise Refusal("not-now", _("The duel waits for initiative from {late}.", late=late))


def check_for(state: ChallengeState, move: TakeTurn) -> Check:
    fighter = state.fighters[move.by]
    if move.by == state.extra_attack:
        return same_check(fighter)
    skill, foe, power = skill_for(fighter, move.skill, move.force_power), _target(state, move), bool(move.force_power)
    return full_check(state, move.by, skill, foe, difficulty=move.difficulty, opposed=move.opposed, force=power)


def _target(state: ChallengeState, move: TakeTurn) -> NarrativeFighter:
    foes = state.foes(move.by)
    if move.target is None:
        return foes[0] if move.by == state.extra_attack else state.targets(move.by)[0]
    if (target := state.fighters[move.target]) not in foes:
        names = listed((foe.name for foe in foes), either=True)
        raise Refusal(
            "not-a-foe",
            _("{target} is not a foe who still stands. The 'target' may be {names}.", target=target.name, names=names),
        )
    return target


def check(ruling: Ruling[ChallengeState], move: TakeTurn) -> None:
    state = ruling.state
    require_begun(state)
    if state.blow:
        raise Refusal(
            "not-now", _("The duel waits for {name} to parry, or not to.", name=state.fighters[state.blow.target].name)
        )
    takes_turn = move.by != state.extra_attack
    if takes_turn and move.by != state.acting().id:
        raise Refusal(
            "not-your-turn",
            _("It is the turn of {name}, not {other}.", name=state.acting().name, other=state.fighters[move.by].name),
        )
    if takes_turn and move.target is None and len(targets := state.targets(move.by)) > 1:
        raise Refusal(
            "no-target",
            _("Say which 'target' it is against: {names}.", names=listed((foe.name for foe in targets), either=True)),
        )
    made, foe, power = check_for(state, move), _target(state, move), move.force_power if takes_turn else None
    skill, roll = made.skill, move.roll or made.roll(ruling)
    dark_used = force.dark_pips_used(ruling, move.dark_used, roll, given=bool(move.roll))
    if state.extra_attack:
        ruling.emit(ExtraAttackSet(who=None))
    if takes_turn:
        _take_turn(ruling, move.by)
    if state.ending or move.by in state.out:
        return
    # Injuries may have felled the target while turns were passed over.
    foe = state.foe(move.by) if foe.id in state.out else foe
    force.warn_of_power(ruling, state.fighters[move.by], power)
    if not (move.using or power):
        warn_of_weapon(ruling, state.fighters[move.by], skill)
    if state.force or any(fighter.symbols for fighter in state.fighters.values()):
        ruling.emit(SymbolsLapsed())
    ruling.emit(
        Checked(
            who=move.by,
            foe=foe.id,
            skill=skill.name,
            manner=skill.manner_with(power),
            power=power,
            roll=roll,
            using=move.using,
            intent=move.intent,
            pool=made.pool,
            again=not takes_turn,
        )
    )
    if power:
        ruling.emit(PipsRolled(who=move.by, **vars(Force.of(power, roll, dark_used))))
    force.pay_for_dark(ruling, move.by, dark_used)
    talent = "parry" if skill.is_melee else "reflect"
    if roll.succeeded and skill.is_attack and foe.talent(talent) and foe.may_take_strain:
        ruling.emit(BlowPending(blow=PendingBlow(move.by, foe.id, roll.net_success, talent)))
    elif roll.succeeded:
        ruling.change(foe.id, "challenge_points", roll.net_success, "attack", move.by)
    look_for_defeat(ruling)
    if takes_turn and not state.ending:
        _close_turn(ruling, move.by, acted=True)


def _take_turn(ruling: Ruling[ChallengeState], who: str) -> None:
    """Passes over the staggered on the way. A round opens with its first check, so that spends stay with their own."""
    state = ruling.state
    while not state.ending and who not in state.out:
        if not state.to_act:
            ruling.emit(RoundBegan(round=state.round + 1))
        coming = state.turns()[0]
        ruling.emit(TurnTaken(who=coming, lost=coming != who))
        if coming == who:
            return
        _close_turn(ruling, coming, acted=False)
        look_for_defeat(ruling)


def _close_turn(ruling: Ruling[ChallengeState], who: str, *, acted: bool) -> None:
    injuries.take_toll(ruling, who, acted=acted)
    force.release(ruling, who)
    ruling.pass_time(1 / len(ruling.state.order))
    if not ruling.state.to_act:
        injuries.count_down(ruling)


def parry(ruling: Ruling[ChallengeState], move: Parry) -> None:
    blow, fighter = ruling.state.blow, ruling.state.fighters[move.by]
    if blow is None or blow.target != move.by:
        raise Refusal("not-now", _("{name} has no blow to parry.", name=fighter.name))
    if move.use:
        efforts.require_strain(fighter)
    removed = min(blow.points, fighter.talent(blow.talent)) if move.use else 0
    ruling.emit(BlowAnswered(blow=blow, removed=removed))
    ruling.change(move.by, "strain", PARRY_STRAIN if move.use else 0, "reaction")
    ruling.change(move.by, "challenge_points", blow.points - removed, "attack", blow.attacker)


def leaves_the_duel(state: ChallengeState, band: str | None) -> bool:
    """Beyond short range, unless a shift threw them further still and this is the way back."""
    return band is not None and DISTANCE[band] > 1 and DISTANCE[band] >= DISTANCE[state.range]


def maneuver(ruling: Ruling[ChallengeState], move: Maneuver) -> None:
    state, fighter = ruling.state, ruling.state.fighters[move.by]
    require_begun(state)
    if not state.may_maneuver(move.by):
        raise Refusal(
            "no-maneuver",
            _("{fighter} has no maneuver left: one a turn, before the check or until the foe's.", fighter=fighter.name),
        )
    if move.range and move.by in state.joined:
        raise Refusal("not-a-duelist", _("Only the duelists change the range between them."))
    leaving = leaves_the_duel(state, move.range)
    ruling.emit(ManeuverUsed(who=move.by, late=move.by in state.may_maneuver_late))
    # The range is that between the sides, and one who walks away doesn't take their allies along.
    goes_alone = leaving and any(state.fighters[ally] in state.standing for ally in state.allies(move.by))
    maneuvers.maneuver(ruling, move.model_copy(update={"range": None, "does": "other"}) if goes_alone else move)
    if leaving:
        leave(ruling, move.by)


def spend_destiny(ruling: Ruling[ChallengeState], who: str) -> None:
    state = ruling.state
    require_begun(state)
    if who not in state.order:
        raise Refusal("not-a-duelist", _("{name} is not in the duel.", name=state.fighters[who].name))
    if not state.has_destiny(who):
        raise Refusal("no-destiny", _("The {side} side has no Destiny Point left.", side=_(state.destiny_side(who))))
    efforts.spend_destiny(ruling, who)
    ruling.emit(DestinyFlipped(side=state.destiny_side(who)))


def _coming_check(state: ChallengeState, who: str) -> str:
    require_begun(state)
    acting = state.acting().id
    if who != acting and state.fighters[who] not in state.targets(acting):
        raise Refusal(
            "not-now", _("The coming check is neither by {name} nor against them.", name=state.fighters[who].name)
        )
    return acting


def checker_after_maneuver(state: ChallengeState, who: str, talent: PaidTalent) -> str:
    """A maneuver is made on one's own turn, and so its talent waits for the next check that it can change."""
    return who if talent.own else state.foe(who).id


def use_talent(ruling: Ruling[ChallengeState], move: UseTalent) -> None:
    state, talent = ruling.state, PAID[move.talent]
    if not talent.maneuver:
        efforts.use_talent(ruling, move, _coming_check(state, move.by))
        return
    efforts.use_talent(ruling, move, checker_after_maneuver(state, move.by, talent))
    maneuver(ruling, TalentManeuver(by=move.by))


def pay_strain(ruling: Ruling[ChallengeState], move: PayStrain) -> None:
    efforts.pay_strain(ruling, move, _coming_check(ruling.state, move.by))


def crit(ruling: Ruling[ChallengeState], victim: str, attacker: str) -> None:
    injury = injuries.injure(ruling, victim, attacker, "twist")
    if injury.key == "overpowered":
        ruling.emit(ExtraAttackSet(who=attacker))
    elif injury.key == "discouraging-wound" and ruling.state.has_destiny(victim):
        ruling.emit(DestinyFlipped(side=ruling.state.destiny_side(victim)))
    elif not ruling.state.to_act:
        injuries.catch_up(ruling, victim)
