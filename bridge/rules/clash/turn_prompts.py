"""The actions and stances on offer in a turn, and how much a sensible samurai likes each."""

from bridge.dice.ring import RingPool, chance_of_success
from bridge.rules.clash.checks import ClashCheck, check_of
from bridge.rules.clash.sheet import RINGS, SKILLS, Ring
from bridge.rules.clash.state import ClashState, Samurai
from bridge.rules.clash.turns import FORESEEN_STRIFE, eased_by_breath
from bridge.rules.prompts import INTENT, Ask, Choice, Group, Prompt
from bridge.translatable import _

_STANCES: dict[Ring, str] = {
    "air": _("Air: harder to hit"),
    "earth": _("Earth: safe from bought critical strikes"),
    "fire": _("Fire: strife adds bonus successes"),
    "water": _("Water: you may also take a Calming Breath"),
    "void": _("Void: no strife from dice"),
}
_CALM, _UNSPENT = Choice("strife", _("Cancelling strife")), Choice(None, _("Nothing: the table decides"), 0)
SPEND = Ask("spend", _("Opportunity goes on"), [_CALM, _UNSPENT], optional=True)
SPEND_ON_CRIT = Ask(
    "spend", SPEND.label, [Choice("crit", _("A critical strike if it can"), 9), _CALM, _UNSPENT], optional=True
)
_VOID = Ask(
    "void", _("Void point"), [Choice(None, _("Keep it")), Choice(True, _("Spend one for a die"))], optional=True
)
_TN = Ask("tn", _("TN"), [Choice(tn, str(tn)) for tn in (2, 1, 3, 4, 5, 6)])


def roll_asks(has_void: int, spend: Ask = SPEND) -> list[Ask]:
    return [spend, _VOID] if has_void else [spend]


def turn(state: ClashState, fighter: Samurai) -> list[Prompt]:
    foe, strike = state.foe(fighter.id), check_of(state, fighter, "strike")
    odds, eased, void = _odds(fighter, strike), len(eased_by_breath(fighter)), fighter["void_points"]
    stance, guess, skill = _stance_ask(fighter, odds), _guess_ask(foe), _skill_ask(fighter, strike.skill)
    story = state.story_asks()
    striking = [*roll_asks(void, SPEND if foe.stance == "earth" else SPEND_ON_CRIT), *story]
    offered = []

    def offer(action: str, label: str, asks: list[Ask], weight: float, **fields: str) -> None:
        move = {"move": "act", "by": fighter.id, "action": action, **fields}
        rolls = action == "strike" or (action == "other" and _TN in asks)
        group: Group = "turn" if weight or action in ("center", "calming-breath") else "more"
        # A simulation leaves a beaten foe alone.
        weight *= foe.out == (action == "pass")
        offered.append(Prompt(fighter.id, move, label, group, owed=True, asks=asks, rolls=rolls, weight=weight))

    if foe.out:
        offer("pass", _("Stand back: it is won"), [stance], 1)
    offer("strike", _("Strike"), [stance, *striking], 1)
    for water in (choice for choice in stance.choices if eased and choice.value == "water"):
        both = {"stance": "water", "also": "calming-breath"}
        offer("strike", _("Calming Breath and Strike, in Water"), striking, water.weight, **both)
        offer("predict", _("Calming Breath and Predict, in Water"), [guess], 0, **both)
    # The surer the strike, the less reason to wait.
    doubt = 1 - max(odds.values())
    worth_centering = strike.pool.skill > 1 and state.round == 1
    offer("center", _("Center, in Void"), [skill], 0.4 * doubt * worth_centering, stance="void")
    offer("predict", _("Predict"), [stance, guess], doubt * (0.8 if _frayed(foe) else 0.1))
    offer("calming-breath", _("Calming Breath"), [stance], 0.04 * eased)
    offer("other", _("Something else, with a check"), [stance, skill, _TN, *roll_asks(void), *story], 0)
    offer("other", _("Something else"), [stance, INTENT], 0)
    if not foe.out:
        offer("pass", _("Pass"), [stance], 0)
    return offered


def _frayed(fighter: Samurai) -> bool:
    """One bad turn away from giving the foe a finishing blow."""
    return not fighter.opened and fighter["strife"] + FORESEEN_STRIFE > fighter["composure"]


def _odds(fighter: Samurai, strike: ClashCheck) -> dict[Ring, float]:
    """Of a strike, in each stance that may be taken."""
    unhurt_tn = strike.tn - fighter.wound_tn(fighter.stance)

    def chance(ring: Ring) -> float:
        pool = RingPool(fighter.ring(ring), strike.pool.skill, strike.pool.compromised)
        return float(chance_of_success(pool, unhurt_tn + fighter.wound_tn(ring)))

    return {ring: chance(ring) for ring in RINGS if ring != fighter.barred}


def _stance_ask(fighter: Samurai, odds: dict[Ring, float]) -> Ask:
    """The current stance is first. A simulation favours the ring likeliest to hit, and Void when strife is high."""
    choices = [
        Choice(ring, _STANCES[ring], chance**4 * (4 if ring == "void" and _frayed(fighter) else 1))
        for ring, chance in odds.items()
    ]
    return Ask("stance", _("Stance"), sorted(choices, key=lambda choice: choice.value != fighter.stance))


def _guess_ask(foe: Samurai) -> Ask:
    guesses = [Choice(ring, _(ring.title()), 4 if ring == foe.stance else 1) for ring in RINGS if ring != "void"]
    return Ask("ring", _("The stance that you expect"), guesses)


def _skill_ask(fighter: Samurai, usual: str) -> Ask:
    skills = dict.fromkeys((usual, *fighter.sheet.skills, *SKILLS))
    return Ask("skill", _("Skill"), [Choice(each, _(each.title()), int(each == usual)) for each in skills])
