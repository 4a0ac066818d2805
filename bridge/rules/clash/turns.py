"""A turn: a stance, and one action."""

from bridge.errors import Refusal
from bridge.rules.clash import blows, strife_and_fatigue
from bridge.rules.clash.checks import ClashCheck, check_of, pay_for, require_void
from bridge.rules.clash.events import Centered, Did, Predicted, PredictionRevealed, StanceTaken, TurnTaken
from bridge.rules.clash.moves import Act, Unmask
from bridge.rules.clash.rounds import owed, require_between_blows
from bridge.rules.clash.sheet import Ring
from bridge.rules.clash.state import LIMITS, ClashState, Samurai
from bridge.rules.ruling import Ruling
from bridge.translatable import _

FORESEEN_STRIFE = 4


def _stance(fighter: Samurai, move: Act) -> Ring:
    return move.stance or ("void" if move.action == "center" else "water" if move.also else fighter.stance)


def check_for(state: ClashState, move: Act) -> ClashCheck | None:
    fighter = state.fighters[move.by]
    ring = _stance(fighter, move)
    if move.action == "strike":
        return check_of(state, fighter, "strike", ring=ring, skill=move.skill, void=move.void)
    if move.action == "other" and (move.roll or move.skill or move.tn):
        return check_of(state, fighter, "other", ring=ring, skill=move.skill, tn=move.tn, void=move.void)
    return None


def _vet(state: ClashState, fighter: Samurai, move: Act, stance: Ring) -> None:
    """Every refusal comes before the foe's prediction is tested, or a bad move would be a free look at it."""
    if stance == fighter.barred:
        raise Refusal(
            "stance-foreseen",
            _(
                "{stance} was foreseen, so {fighter} must pick another 'stance'.",
                stance=_(stance.title()),
                fighter=fighter.name,
            ),
        )
    if move.action == "center" and stance != "void":
        raise Refusal("wrong-stance", _("Center is taken in Void stance."))
    if move.also and (stance != "water" or move.action == move.also):
        raise Refusal("wrong-stance", _("Only Water stance gives a second action, and it must differ from the first."))
    if (move.action == "predict") != (move.ring is not None):
        raise Refusal(
            "bad-move", _("'predict' needs a 'ring', and no other action takes one. Your own is the 'stance'.")
        )
    if move.crit and move.action != "strike":
        raise Refusal("no-crit", _("Only a strike can be a critical strike."))
    skill = move.skill or fighter.weapon.skill
    if move.dice and len(move.dice) > (ranks := fighter.skill_dice(skill)):
        raise Refusal(
            "too-many-dice",
            _(
                "Center rolls one die a rank, and {fighter} has {ranks} in {skill}.",
                fighter=fighter.name,
                ranks=ranks,
                skill=_(skill.title()),
            ),
        )
    if move.crit and (check := check_for(state, move)):
        blows.vet_crit(check, state.foe(move.by), move.roll)
    if move.void:
        require_void(fighter)


def act(ruling: Ruling[ClashState], move: Act) -> None:
    state, fighter = ruling.state, owed(ruling.state, move.by, "act")
    foe, stance = state.foe(move.by), _stance(fighter, move)
    _vet(state, fighter, move, stance)
    if foe.prediction == stance:
        reveal_prediction(ruling, foe, right=True)
        strife_and_fatigue.take(ruling, move.by, "strife", FORESEEN_STRIFE, "deed", foe.id)
        return
    if stance != fighter.stance:
        ruling.emit(StanceTaken(who=move.by, stance=stance))
    reveal_prediction(ruling, foe)
    reveal_prediction(ruling, fighter)
    ruling.emit(TurnTaken(who=move.by))
    if move.also:
        ruling.emit(Did(who=move.by, deed=move.also))
        _breathe(ruling, fighter)
    check = check_for(state, move)
    if check and move.action == "strike":
        blows.strike(ruling, check, move)
    elif check:
        pay_for(ruling, check, move, blows.attempt(ruling, check, move))
    elif move.action != "strike":
        ruling.emit(Did(who=move.by, deed=move.action, intent=move.intent))
        _without_a_check(ruling, fighter, move)
    ruling.pass_time(0.5)


def _without_a_check(ruling: Ruling[ClashState], fighter: Samurai, move: Act) -> None:
    if move.roll:
        ruling.warn(_("'{action}' takes no check, so its roll counted for nothing.", action=move.action))
    if move.ring:
        ruling.emit(Predicted(who=move.by, ring=move.ring))
    elif move.action == "calming-breath":
        _breathe(ruling, fighter)
    elif move.action == "center":
        skill, faces = move.skill or fighter.weapon.skill, move.dice
        if faces is None:
            faces = tuple(ruling.random("center").randint(1, 12) for _ in range(fighter.skill_dice(skill)))
            ruling.rolled["dice"] = list(faces)
        ruling.emit(Centered(who=move.by, skill=skill, faces=faces))


def reveal_prediction(ruling: Ruling[ClashState], seer: Samurai, *, right: bool = False) -> None:
    if seer.prediction:
        ruling.emit(PredictionRevealed(who=seer.id, ring=seer.prediction, right=right))


def eased_by_breath(fighter: Samurai) -> list[str]:
    return [counter for counter, limit in LIMITS.values() if 2 * fighter[counter] > fighter[limit]]


def _breathe(ruling: Ruling[ClashState], fighter: Samurai) -> None:
    for counter in eased_by_breath(fighter):
        strife_and_fatigue.take(ruling, fighter.id, counter, -1, "deed")


def unmask(ruling: Ruling[ClashState], move: Unmask) -> None:
    state, fighter = ruling.state, ruling.state.fighters[move.by]
    require_between_blows(state)
    if move.by not in state.pair or not state.round:
        raise Refusal(
            "not-a-duelist",
            _("{fighter} is not fighting a clash. Adjust their 'strife' instead.", fighter=fighter.name),
        )
    if not fighter.may_unmask:
        raise Refusal("cannot-unmask", _("{fighter} may unmask only while awake, and only once.", fighter=fighter.name))
    if not fighter.compromised:
        ruling.warn(_("The book lets only the Compromised unmask, and {fighter} was not.", fighter=fighter.name))
    ruling.emit(Did(who=move.by, deed="unmask", intent=move.intent))
    ruling.change(move.by, "strife", -fighter["strife"], "deed")
    ruling.condition(move.by, "compromised", False, "deed")
    ruling.change(move.by, "honor", -move.honor, "deed")
    ruling.change(move.by, "glory", -move.glory, "deed")
    strife_and_fatigue.give_opening(ruling, move.by)
