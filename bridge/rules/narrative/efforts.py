"""Destiny Points, talents and strain, spent to change a pool before it is rolled."""

from collections.abc import Iterator
from typing import Any

from bridge.errors import Refusal
from bridge.rules.narrative.events import BonusGiven, EffortMade
from bridge.rules.narrative.moves import MOST_DICE_BOUGHT, PayStrain, UseTalent
from bridge.rules.narrative.state import BonusKind, NarrativeFighter, NarrativeState
from bridge.rules.narrative.talents import PAID, TALENTS, PaidTalent, talent_key
from bridge.rules.prompts import Ask, Choice, Prompt
from bridge.rules.ruling import Ruling
from bridge.translatable import _, counted, noted

_CHANGES: dict[str, tuple[BonusKind, str]] = {
    "upgrade": ("upgrade", _("Upgrade your dice")),
    "boost": ("boost", _("Add Boost dice")),
    "downgrade": ("downgrade", _("Downgrade your difficulty")),
    "upgrade-foe": ("upgrade_difficulty", _("Upgrade the foe's difficulty")),
    "setback-foe": ("setback", _("Give the foe Setback dice")),
}
_OWN = [Choice(change, label) for change, (_kind, label) in _CHANGES.items() if not change.endswith("-foe")]
_FOES = [Choice(change, label) for change, (_kind, label) in _CHANGES.items() if change.endswith("-foe")]
_FEW = [Choice(count, str(count)) for count in range(1, MOST_DICE_BOUGHT + 1)]
_HOW_MUCH = (
    Ask("dice", _("Dice"), _FEW),
    Ask("strain", _("Strain to take"), [Choice(None, _("1 a die")), *_FEW], optional=True),
)


def has_made(checker: NarrativeFighter, effort: str, who: str) -> bool:
    return f"{effort}:{who}" in checker.efforts


def spend_destiny(ruling: Ruling[Any], who: str) -> None:
    """Upgrades one's own check. The rule set sees to the point itself."""
    fighter = ruling.state.fighters[who]
    if has_made(fighter, "destiny", who):
        ruling.warn(
            _("The book allows one Destiny Point a check, and {fighter} has spent another.", fighter=fighter.name)
        )
    ruling.emit(EffortMade(who=who, on=who, effort="destiny"))
    ruling.emit(BonusGiven(who=who, kind="upgrade", why=_("Destiny")))


def require_strain(fighter: NarrativeFighter) -> None:
    if not fighter.may_take_strain:
        raise Refusal("no-strain", _("{fighter} cannot choose to take strain.", fighter=fighter.name))


def use_talent(ruling: Ruling[Any], move: UseTalent, checker: str) -> None:
    """`checker` is whoever is about to roll: the user, or their foe. The rule set sees to any maneuver."""
    fighter: NarrativeFighter = ruling.state.fighters[move.by]
    talent = PAID[move.talent]
    name, ranks = talent.name, fighter.talent(talent.name)
    if move.ranks > ranks:
        has = counted("{count} rank", "{count} ranks", ranks) if ranks else _("no ranks")
        raise Refusal("no-talent", _("{fighter} has {ranks} of {name}.", fighter=fighter.name, ranks=has, name=name))
    require_strain(fighter)
    kind: BonusKind | None = talent.own if checker == move.by else "upgrade_difficulty" if talent.against else None
    if kind is None:
        when = (
            _("the foe is about to attack") if talent.against else _("{fighter} is about to roll", fighter=fighter.name)
        )
        raise Refusal("not-now", _("{name} is used when {when}.", name=name, when=when))
    if has_made(ruling.state.fighters[checker], move.talent, move.by):
        raise Refusal(
            "already-used", _("{fighter} has already used {name} on this check.", fighter=fighter.name, name=name)
        )
    ruling.emit(EffortMade(who=move.by, on=checker, effort=move.talent))
    ruling.emit(BonusGiven(who=checker, kind=kind, amount=move.ranks, why=name))
    ruling.change(move.by, "strain", move.ranks, "effort")


def pay_strain(ruling: Ruling[Any], move: PayStrain, checker: str) -> None:
    fighter: NarrativeFighter = ruling.state.fighters[move.by]
    require_strain(fighter)
    if move.on_foe == (checker == move.by):
        whose = _("the foe's check") if move.on_foe else _("one's own check")
        raise Refusal("not-now", _("That changes {whose}, which is not the coming one.", whose=whose))
    strain = move.strain or move.dice
    why = _(
        "{talent}: {fighter} paid {strain} strain",
        talent=move.talent or _("A talent"),
        fighter=fighter.name,
        strain=strain,
    )
    ruling.emit(EffortMade(who=move.by, on=checker, effort=move.move, talent=move.talent))
    ruling.emit(BonusGiven(who=checker, kind=_CHANGES[move.change][0], amount=move.dice, why=why))
    ruling.change(move.by, "strain", strain, "effort")


def talents_of(fighter: NarrativeFighter) -> list[PaidTalent]:
    return [talent for talent in PAID.values() if fighter.talent(talent.name)] if fighter.talents else []


def talent_prompt(
    state: NarrativeState, who: str, checker: str, talent: PaidTalent, maneuver_cost: int | None = None
) -> Iterator[Prompt]:
    """`maneuver_cost` is None where there is no maneuver to be had."""
    fighter = state.fighters[who]
    suits = (talent.own if checker == who else talent.against) and (maneuver_cost is not None or not talent.maneuver)
    if suits and fighter.may_take_strain and not has_made(state.fighters[checker], talent.word, who):
        ranks = fighter.talent(talent.name)
        fresh = fighter["strain"] + ranks < fighter.counters.get("strain_threshold", 0) / 2
        price = _("a maneuver, for {cost} more strain", cost=maneuver_cost) if maneuver_cost else _("a maneuver")
        yield Prompt(
            who,
            {"move": "use-talent", "by": who, "talent": talent.word},
            noted(_("Use {talent}", talent=talent.name), price if talent.maneuver else None),
            "effort",
            asks=[Ask("ranks", _("Strain to take"), [Choice(count, str(count)) for count in range(ranks, 0, -1)])],
            weight=0.4 if fresh and talent.name == "Dodge" else 0,
        )


def strain_prompt(state: NarrativeState, who: str, *checkers: str) -> Iterator[Prompt]:
    """For any talent that the referee doesn't know. It is offered once for each of these coming checks."""
    fighter = state.fighters[who]
    coming = [checker for checker in checkers if not has_made(state.fighters[checker], "pay-strain", who)]
    if coming and fighter.may_take_strain:
        changes = [change for checker in coming for change in (_OWN if checker == who else _FOES)]
        unknown = [Choice(name, name) for name in fighter.sheet.talents if talent_key(name) not in TALENTS]
        asks = [Ask("change", _("Change"), changes), *_HOW_MUCH, Ask("talent", _("Talent"), unknown, optional=True)]
        label = _("Pay strain to change a pool")
        yield Prompt(who, {"move": "pay-strain", "by": who}, label, "more", asks=asks, weight=0)
