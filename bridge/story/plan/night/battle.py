"""One fight's actions as statements, weighed against each other, for the parts that choose among them."""

from collections.abc import Collection
from itertools import dropwhile, zip_longest
from math import inf

from bridge.chronicle import Action, Character, Fight
from bridge.chronicle.fights.actions import MINUTE
from bridge.chronicle.fights.outcomes import chief_of
from bridge.story.group_by import grouped
from bridge.story.plan.night.blows import manoeuvre_of, statement_of, went_badly
from bridge.story.plan.night.material import anchor_of
from bridge.story.plan.night.statements import Statement, facts

_FEWEST_TO_COMPARE = 3
_WEIGHT_OF_HARM = 4
_SECOND_TRY = 2 * MINUTE
_HEAVY = 1.45


class Battle:
    """A statement that has a `role` has been chosen already."""

    def __init__(self, fight: Fight, conjured: Collection[Character]) -> None:
        self.fight, self.foes = fight, set(fight.foes)
        self.strangers = fight.foes + fight.allies + fight.others
        # One who only rolled a save may be a bystander, in a fight whose enemy was rolled in secret.
        seen = {*(it.who for it in fight.entries), *(who for it in fight.actions for who in it.targets)}
        is_alone = sum(not who.hero for who in {*seen, *self.strangers} if who) == 1
        # If its initiative or its blows were rolled in secret, so may others' have been.
        is_alone &= any(not it.who.hero for it in fight.actions)
        sole_foe = next((who for who in fight.foes if is_alone and who not in fight.uncounted), None)
        fighters = {*fight.heroes, *self.strangers}.difference(conjured)
        self.statements = [*filter(None, (statement_of(it, fighters, sole_foe) for it in _while_standing(fight)))]
        self.statements += filter(None, map(manoeuvre_of, fight.incidents("check")))
        # A foe's blow at another was at a stale target, or one of the two is really the party's friend.
        self.statements = [it for it in self.statements if not (it.who in self.foes and it.target in self.foes)]
        self.statements.sort(key=lambda statement: statement.time)
        self.statements = _without_first_tries(self.statements)
        self.blows = [statement for statement in self.statements if statement.kind not in ("heal", "spell")]
        self.crowds = {who for kin in grouped(self.strangers, lambda who: who.kind).values() if kin[1:] for who in kin}
        self.fallen, self.chief, self.anchor = set(fight.fallen), chief_of(fight), anchor_of(fight)
        self.ours: list[Statement] = []
        self.theirs: list[Statement] = []
        for blow in self.blows:
            assert blow.who
            if blow.who.hero:
                self.ours.append(blow)
            elif blow.who not in fight.allies:
                self.theirs.append(blow)
        for statement in self.statements:
            assert statement.who
            statement.facts.add("ours" if statement.who.hero else "theirs" if statement.who in self.foes else "neutral")
        harms = sorted(blow.harm for blow in self.blows if blow.harm)
        usual = harms[len(harms) // 2] if len(harms) >= _FEWEST_TO_COMPARE else inf
        for side in (self.ours, self.theirs):
            _weigh(side, usual)


def _without_first_tries(statements: list[Statement]) -> list[Statement]:
    """A cure or a spell that is rolled again at once replaces the first, unless that had a patient of its own."""

    def is_replaced(first: Statement, then: Statement | None) -> bool:
        if then is None or first.kind not in ("heal", "spell") or then.time - first.time > _SECOND_TRY:
            return False
        is_same = (first.kind, first.who, first.item) == (then.kind, then.who, then.item)
        return is_same and {*first.aimed_at} <= {*then.aimed_at}

    return [first for first, then in zip_longest(statements, statements[1:]) if not is_replaced(first, then)]


def _weigh(blows: list[Statement], usual: float) -> None:
    """A blow is `heavy` beside the fight's `usual` harm. None is called the hardest, as the log may lack a harder."""
    top = max((blow.harm for blow in blows), default=0)
    for blow in blows:
        badly = went_badly(blow)
        blow.weight += _WEIGHT_OF_HARM * blow.harm / (top or 1) * (0.4 if badly else 1)
        blow.facts |= facts(heavy=not badly and blow.harm >= _HEAVY * usual)


def _is_at_a_door(action: Action, fight: Fight) -> bool:
    """A hero's blow at nobody, well before initiative, may have been at anything."""
    rolled = [each.time for each in fight.incidents("initiative") if each.who and each.who.hero]
    return action.who.hero and not action.targets and len(rolled) > 1 and action.end < rolled[0] - 2 * MINUTE


def _while_standing(fight: Fight) -> list[Action]:
    """Players' clocks differ, and damage is rolled late, so a foe can seem to act after its fall."""
    fell: dict[Character | None, int] = {}
    for incident in fight.incidents("fall", "rise"):
        if incident.deed.kind == "fall" and not incident.deed.undated:
            fell[incident.who] = incident.by.time if incident.by else incident.time
        else:
            fell.pop(incident.who, None)
    actions = list(dropwhile(lambda action: _is_at_a_door(action, fight), fight.actions))
    # The GM may roll a hero's lingering spell from its victim's token.
    spells = {action.name for action in actions if action.who.hero and action.sort == "spell"}
    return [
        action
        for action in actions
        if action.who.hero
        or (action.time <= fell.get(action.who, action.time) and (action.card or action.name not in spells))
    ]
