"""The rolls behind a paragraph of a night, for the reader who wants the figures."""

from collections.abc import Iterable, Sequence

from bridge.chronicle import Action, Character, Chronicle, Incident
from bridge.chronicle.fights.actions import item_name
from bridge.story.group_by import grouped
from bridge.story.naming.crowds import People
from bridge.story.plan.night.statements import Statement
from bridge.story.write.language import Language
from bridge.story.write.values import Name, Series, Term, game_word, term_for

_A_FEW = 8
_MOST_LINES = 12
_MOST_FIGURES = 8
_COUNTED_APART = ("attack", "damage", "healing")
# These comment on rolls that were told already, or that belong to another paragraph.
_COMMENTS = frozenset({"fight", "stand-off", "won", "lost", "left", "brunt", "up", "fall", "meeting"})


class Rolls:
    """It reads only the `chronicle`, which holds nothing that its audience didn't see."""

    def __init__(self, chronicle: Chronicle, people: People, language: Language) -> None:
        self._people, self._names, self._language = people, chronicle.names, language
        self._rolls = grouped(chronicle.rolls, lambda incident: incident.deed.id)
        actions = (entry for entry in chronicle.entries if isinstance(entry, Action))
        self._actions = {each: action for action in actions for each in action.ids}

    def behind(self, statements: Iterable[Statement]) -> tuple[str, ...]:
        """A line for each roller and weapon or skill, such as `Osk, Battleaxe: 27 to hit; 24 damage`."""
        told = (
            statement for statement in statements if statement.kind not in _COMMENTS or "unaided" in statement.facts
        )
        ids = dict.fromkeys(each for statement in told for each in statement.events)
        incidents = [
            incident for each in ids for incident in self._rolls.get(each, ()) if incident.deed.total is not None
        ]
        saves = [
            incident for incident in incidents if incident.deed.kind == "save" and incident.deed.id in self._actions
        ]
        lines = grouped((incident for incident in incidents if incident not in saves), self._heading)
        shown = [Term("figures", heading=heading, figures=_figures(same)) for heading, same in lines.items()]
        for name, same in grouped(saves, lambda incident: self._actions[incident.deed.id].name).items():
            rolled = _some([Series((self._name(incident.who), _figure(incident)), " ") for incident in same])
            shown.append(Term("figures.saves", against=self._shown(name), figures=rolled))
        if (more := len(shown) - _MOST_LINES) > 1:
            shown[_MOST_LINES:] = [Term("figures.more", count=more)]
        return tuple(map(self._language.text, shown))

    def _heading(self, incident: Incident) -> str:
        action, deed = self._actions.get(incident.deed.id), incident.deed
        label = action.name if action and action.who is incident.who else item_name(deed.label)
        what = term_for("roll", deed.kind) if deed.kind in ("save", "death-save") else self._shown(label)
        what = game_word("skill", label) if what and deed.kind == "check" else what
        name = self._language.heading(self._name(incident.who))
        return self._language.text(Series((name, what))) if what else name

    def _shown(self, label: str) -> str | None:
        return label if label and self._names.is_printable(label) else None

    def _name(self, who: Character | None) -> Name:
        return (who and self._people[who].short) or Term("a", noun=Term("stranger"))


def not_understood(chronicle: Chronicle, language: Language) -> tuple[str, ...]:
    """For the GM. Every table rolls a few dice that mean nothing, so those pass."""
    unread = sum(incident.deed.kind == "roll" for incident in chronicle.rolls)
    blind = any(fight.incidents("roll") and not fight.actions for fight in chronicle.fights)
    if unread < _A_FEW or not (blind or 3 * unread > len(chronicle.rolls)):
        return ()
    return (language.term("unread", ["fight"] if blind else [], count=unread, total=len(chronicle.rolls)),)


def _figures(incidents: list[Incident]) -> Series:
    by_kind = grouped(incidents, lambda incident: incident.deed.kind if incident.deed.kind in _COUNTED_APART else "")
    return Series(
        tuple(Term(f"figures.of.{kind}", figures=_some([*map(_figure, same)])) for kind, same in by_kind.items()), "; "
    )


def _figure(incident: Incident) -> Name:
    deed, total = incident.deed, f"{incident.deed.total:.0f}"
    is_striking = deed.natural in (1, 20) and deed.kind not in ("damage", "healing")
    return Term("figures.natural", total=total, face=deed.natural) if is_striking else total


def _some(figures: Sequence[Name]) -> Series:
    shown = Series(tuple(figures[:_MOST_FIGURES]))
    return Series((shown, "…"), "") if len(figures) > _MOST_FIGURES else shown
