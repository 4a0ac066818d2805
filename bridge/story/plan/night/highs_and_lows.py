"""The figures that stand apart from the story: the night's highs and lows, and what only the GM saw."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bridge.chronicle import Action, Character, Chronicle, Fight, Incident
from bridge.chronicle.fights.actions import item_name
from bridge.story.naming.labels import Labels
from bridge.story.plan.night.company import Company
from bridge.story.recap import Grid
from bridge.story.write.language import Language
from bridge.story.write.values import Name, Term, game_word, term_for

Row = tuple[str, str, Name, list[str]]
"""The key of its title, who, what, and the events that it rests on."""

_MOST_SECRETS = 30
_LONGEST_SECRET = 240
_REAL_HEALING = 15
_HIGH, _LOW = 24, 4


def highs_and_lows(chronicle: Chronicle, company: Company, people: Labels, language: Language) -> Grid | None:
    """A row is there only if somebody stands out."""
    cast = set(company.heroes or company.party)
    rolls = [incident for incident in chronicle.rolls if incident.who in cast and incident.who and incident.who.name]
    rows = (*_blows(chronicle.fights, people), *_rolls(rolls, chronicle, people, language), *_luck(rolls, people))
    cells = tuple((language.term(f"highs.{key}"), who, language.text(what)) for key, who, what, _ in rows)
    columns = tuple(language.term(f"highs.column.{key}") for key in ("title", "who", "what"))
    return Grid(language.term("highs"), columns, cells, tuple(tuple(row[3]) for row in rows)) if rows else None


def behind_the_screen(chronicle: Chronicle, private: set[str], people: Labels, language: Language) -> Grid | None:
    """For the GM's edition: whispers, secret passages and hidden rolls, each once."""
    incidents = {id(incident): incident for incident in chronicle.rolls if incident.deed.id in private}
    for entry in chronicle.entries:
        if isinstance(entry, Incident) and entry.deed.detail == "whisper":
            incidents[id(entry)] = entry
    rows: dict[tuple[str, str], None] = {}
    for incident in sorted(incidents.values(), key=lambda incident: (incident.deed.kind != "say", incident.time)):
        deed = incident.deed
        what = deed.label if deed.kind == "say" else ""
        if deed.kind != "say" and deed.total is not None:
            what = language.term("secrets.roll", roll=language.heading(_rolled(incident)), total=deed.total)
        if what and chronicle.names.is_printable(what):
            who = people[incident.who].full if incident.who else ""
            rows[who or "—", what if len(what) <= _LONGEST_SECRET else f"{what[:_LONGEST_SECRET]}…"] = None
    columns = language.term("highs.column.who"), language.term("secrets.column")
    return Grid(language.term("secrets"), columns, tuple(rows)[:_MOST_SECRETS]) if rows else None


def _blows(fights: list[Fight], people: Labels) -> Iterator[Row]:
    ours = [action for fight in fights for action in fight.actions if action.who.hero and action.who.name]
    theirs = [action for fight in fights for action in fight.actions if action.who in fight.foes and action.who.name]
    least = 0.0  # The enemy is only worth a row beside the party's best.
    for title, side in (("heaviest", ours), ("worst", theirs)):
        blows = [action for action in side if any(action.damage) and not _missed(action)]
        best = max(blows, key=lambda action: max(action.damage), default=None)
        if best and len(blows) > 2 and max(best.damage) >= least:
            least = max(best.damage) / 2
            rolled = Term("highs.damage", item=best.name, total=max(best.damage))
            yield title, people[best.who].full, rolled, best.ids
    felled = Counter(action.who for action in ours for who in action.felled if not who.hero)
    if who := _leader(felled):
        yield (
            "felled",
            people[who].full,
            str(felled[who]),
            _ids(each for each in ours if each.who is who and each.felled),
        )
    healing: Counter[Character] = Counter()
    for action in ours:
        healing[action.who] += int(action.healing)
    if who := _leader(healing, _REAL_HEALING):
        cures = _ids(each for each in ours if each.who is who and each.healing)
        yield "healer", people[who].full, Term("highs.healing", total=healing[who]), cures


def _ids(actions: Iterable[Action]) -> list[str]:
    return [each for action in actions for each in action.ids]


def _missed(action: Action) -> bool:
    return bool(action.swings) and all(swing.outcome in ("failure", "fumble") for swing in action.swings)


def _rolls(rolls: list[Incident], chronicle: Chronicle, people: Labels, language: Language) -> Iterator[Row]:
    """The best and worst of the rolls that have a name. On a d20, only those far from the middle."""
    named = [s for s in rolls if s.deed.kind in ("check", "attack") and s.deed.total is not None and _is_named(s)]
    named = [incident for incident in named if chronicle.names.is_printable(incident.deed.label)]
    d20 = [incident for incident in named if incident.deed.natural]
    tests = [incident for incident in d20 if incident.deed.kind == "check"] if d20 else named
    if len(tests) < 2:
        return
    ranked = sorted(tests, key=lambda incident: incident.deed.total or 0)
    for title, incident, worthy in (
        ("highest", ranked[-1], (ranked[-1].deed.total or 0) >= _HIGH),
        ("lowest", ranked[0], (ranked[0].deed.total or 0) <= _LOW),
    ):
        if incident.who and (worthy or not d20):
            yield (
                title,
                people[incident.who].full,
                Term("highs.roll", roll=language.heading(_rolled(incident)), total=incident.deed.total),
                [incident.deed.id],
            )


def _is_named(incident: Incident) -> bool:
    return bool(item_name(incident.deed.label))


def _luck(rolls: list[Incident], people: Labels) -> Iterator[Row]:
    d20 = any(incident.deed.natural for incident in rolls)
    for title, face, outcome in (("luckiest", 20, "critical"), ("unluckiest", 1, "fumble")):
        such = [s for s in rolls if (s.deed.natural == face if d20 else s.deed.outcome == outcome)]
        if who := _leader(Counter(incident.who for incident in such if incident.who)):
            ids = [incident.deed.id for incident in such if incident.who is who]
            yield (
                title,
                people[who].full,
                Term(f"highs.luck.{'natural' if d20 else outcome}", count=len(ids), face=face),
                ids,
            )


def _leader(counts: Counter[Character], least: int = 2) -> Character | None:
    (first, most), (_, second), *_ = *counts.most_common(2), (None, 0), (None, 0)
    return first if most >= least and most > second else None


def _rolled(incident: Incident) -> Name:
    if not (label := item_name(incident.deed.label)):
        return term_for("roll", incident.deed.kind)
    return game_word("skill", label) if incident.deed.kind == "check" else label
