"""What a night leaves for the next one to remember."""

from collections.abc import Iterable

from bridge.chronicle import Meeting
from bridge.story.earlier_nights import MOST_NAMES, NIGHTS_IN_EARSHOT, EarlierDuel, EarlierNights
from bridge.story.plan.night.ledger import BROKEN_OFF, Ledger
from bridge.story.plan.night.material import Material


def handed_on(
    material: Material, ledger: Ledger, marks: Iterable[str], duels: tuple[EarlierDuel, ...]
) -> EarlierNights:
    earlier, fights = material.earlier, material.chronicle.fights
    items = [item for chapter in material.chapters for item in chapter.items]
    seen = [it.who for it in items if isinstance(it, Meeting)]
    seen += (*material.company.heroes, *(who for fight in fights for who in (*fight.allies, *fight.others) if who.name))
    is_open = (
        it.ends_night and (it.outcome == "unfinished" or (it.outcome == "unknown" and not it.over))
        for it in fights[-1:]
    )
    last = fights[-1] if any(is_open) else None
    return EarlierNights(
        material.chapters[-1].place,
        _with(earlier.places, material.route),
        _with(earlier.people, (key for who in seen for key in material.known_as(who))),
        _with(earlier.foes, (key for fight, _ in material.fights for it in fight.foes for key in (it.kind, it.name))),
        _with((), (who.kind for who in last.foes if who not in last.fallen)) if last else None,
        tuple(thread for thread in ledger.threads if not thread.id.startswith(BROKEN_OFF)),
        (*earlier.wording, tuple(sorted(marks)))[1 - NIGHTS_IN_EARSHOT :],
        duels,
        _fellows(material),
    )


def _fellows(material: Material) -> tuple[str, ...]:
    """Only those with a name of their own, as the next guard or wolf may be an enemy."""
    foes = {who.kind for fight, _ in material.fights for who in fight.foes}
    ours = (who for who in material.chronicle.characters if who.fellow or who in material.company.heroes)
    named = (who.kind for who in ours if who.name and not material.labels[who].common)
    return tuple(kind for kind in _with(material.earlier.fellows, named) if kind not in foes)


def _with(known: tuple[str, ...], new: Iterable[str]) -> tuple[str, ...]:
    """The most lately seen come last, and are kept longest."""
    latest = dict.fromkeys(filter(None, new))
    return (*(name for name in known if name not in latest), *latest)[-MOST_NAMES:]
