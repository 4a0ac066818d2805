"""Strikes and finishing blows, and how their victim meets them."""

from bridge.dice.ring import Kept
from bridge.errors import Refusal
from bridge.rules.clash import criticals, strife_and_fatigue
from bridge.rules.clash.checks import ClashCheck, check_of, pay_for, roll_for, spend_void
from bridge.rules.clash.events import CritOffered, Did, HitAnswered, HitPending, OpeningClosed
from bridge.rules.clash.moves import Act, Defend, FinishingBlow, Resist
from bridge.rules.clash.rounds import owed
from bridge.rules.clash.state import ClashState, Hit, Samurai
from bridge.rules.ruling import Ruling
from bridge.translatable import _

_CRIT_OPPORTUNITY = 2


def attempt(ruling: Ruling[ClashState], check: ClashCheck, move: Act | FinishingBlow, opportunity: int = 0) -> Kept:
    foe = ruling.state.foe(move.by).id
    roll = roll_for(ruling, check, move, foe, opportunity)
    ruling.emit(check.made(foe, roll, using=move.using, intent=move.intent))
    return roll


def vet_crit(check: ClashCheck, foe: Samurai, roll: Kept | None) -> None:
    if foe.stance == "earth":
        raise Refusal(
            "earth-stance", _("{foe} is in Earth stance, so Opportunity cannot buy a critical strike.", foe=foe.name)
        )
    if roll and (roll.success < check.tn or roll.opportunity < _CRIT_OPPORTUNITY):
        raise Refusal(
            "no-crit", _("A critical strike takes {tn} successes and 2 Opportunity on this roll.", tn=check.tn)
        )


def strike(ruling: Ruling[ClashState], check: ClashCheck, move: Act) -> None:
    foe, weapon = ruling.state.foe(move.by), check.fighter.weapon
    hoping = (move.crit or move.spend == "crit") and foe.stance != "earth"
    roll = attempt(ruling, check, move, _CRIT_OPPORTUNITY * hoping)
    bonus = check.bonus(roll)
    could = bonus is not None and roll.opportunity >= _CRIT_OPPORTUNITY and foe.stance != "earth"
    edge = roll.opportunity - _CRIT_OPPORTUNITY if weapon.razor_edged else 0
    crit = Hit(foe.id, move.by, weapon.deadliness + edge)
    if bonus is not None:
        _damage(ruling, Hit(foe.id, move.by, weapon.deadliness, max(0, weapon.damage + bonus - foe["resistance"])))
    if could and hoping:
        ruling.emit(HitPending(hit=crit))
    elif could and not move.spend:
        ruling.emit(CritOffered(hit=crit))
    elif move.crit:
        # The bridge's dice fell short, so a script of this move must not ask for it.
        ruling.rolled["crit"] = False
    pay_for(ruling, check, move, roll, _CRIT_OPPORTUNITY + edge if could and hoping else 0)


def buy_crit(ruling: Ruling[ClashState], who: str) -> None:
    hit = ruling.state.crit_on_offer
    if hit is None or hit.attacker != who:
        raise Refusal(
            "no-crit", _("{name} has no hit with 2 Opportunity left to spend.", name=ruling.state.fighters[who].name)
        )
    ruling.emit(CritOffered())
    ruling.emit(HitPending(hit=hit))


def _damage(ruling: Ruling[ClashState], hit: Hit) -> None:
    """A Void point is worth asking about only when defending would take its owner out of the fight."""
    victim = ruling.state.fighters[hit.victim]
    if not hit.damage:
        return
    if victim.conditions & {"incapacitated", "unconscious", "dead"}:
        ruling.emit(HitPending(hit=hit._replace(damage=0)))
    elif victim["void_points"] and victim["fatigue"] + hit.damage > victim["endurance"]:
        ruling.emit(HitPending(hit=hit))
    else:
        strife_and_fatigue.take(ruling, hit.victim, "fatigue", hit.damage, "attack", hit.attacker)


def defend(ruling: Ruling[ClashState], move: Defend) -> None:
    fighter = owed(ruling.state, move.by, "defend")
    hit = ruling.state.hits[0]
    ruling.emit(HitAnswered())
    if move.use:
        strife_and_fatigue.take(ruling, move.by, "fatigue", hit.damage, "attack", hit.attacker)
    else:
        spend_void(ruling, fighter, hit.attacker)
        ruling.emit(HitPending(hit=hit._replace(damage=0)))


def finishing_blow(ruling: Ruling[ClashState], move: FinishingBlow) -> None:
    fighter, foe = owed(ruling.state, move.by, "finishing-blow"), ruling.state.foe(move.by)
    ruling.emit(OpeningClosed(who=move.by))
    if not move.use:
        ruling.emit(Did(who=move.by, deed="pass", intent=move.intent))
        return
    check = check_of(ruling.state, fighter, "finishing-blow", void=move.void)
    roll = attempt(ruling, check, move)
    bonus = check.bonus(roll)
    edge = roll.opportunity if bonus is not None and move.spend == "crit" and fighter.weapon.razor_edged else 0
    if bonus is not None:
        ruling.emit(HitPending(hit=Hit(foe.id, move.by, 2 * (fighter.weapon.deadliness + edge) + bonus)))
    pay_for(ruling, check, move, roll, edge)


def severity_of(hit: Hit, victim: Samurai) -> int:
    return hit.severity + 10 * ("unconscious" in victim.conditions)


def resist(ruling: Ruling[ClashState], move: Resist) -> None:
    state = ruling.state
    fighter = owed(state, move.by, "resist")
    hit = state.hits[0]
    check = check_of(state, fighter, "resist", void=move.void)
    roll = roll_for(ruling, check, move, hit.attacker)
    bonus = check.bonus(roll)
    severity = max(0, severity_of(hit, fighter) - (0 if bonus is None else 1 + bonus))
    ruling.emit(HitAnswered())
    ruling.emit(check.made(hit.attacker, roll, unhurt=severity <= criticals.CLOSE_CALL))
    pay_for(ruling, check, move, roll)
    criticals.suffer(ruling, fighter, state.fighters[hit.attacker], severity)
