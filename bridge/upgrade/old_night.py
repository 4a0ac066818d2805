"""Makes a draft of a published copy, and ties the GM's edits to its paragraphs. Today's telling gives only events."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from bridge.chronicle import rebuild
from bridge.story.draft import Blurb, Draft, in_a_row
from bridge.story.editing.edits import Edit, Edits, dropped_events, edited, regrouped
from bridge.story.editing.first_release import PUBLISHED
from bridge.story.editing.running_order import SUMMARIES
from bridge.story.naming.name_search import NameSearch, key_of
from bridge.story.recap import Grid, Paragraph, Recap, Section
from bridge.story.storyteller import Storyteller, Style
from bridge.table.nights import NightEntry
from bridge.upgrade.clues import Clues, best_pairs, words_in

_ALIKE = 0.3


@dataclass(frozen=True)
class Copy:
    recap: Recap
    edits: Edits = field(default_factory=dict)
    """As they stood when it was published."""
    before: Mapping[str, Collection[str]] = field(default_factory=dict)
    """For a retold paragraph, the words of the Journal's earlier versions, which it can't have."""
    until: int | None = None
    """When it was published, if the night has gone on since."""


class OldNight:
    def __init__(self, teller: Storyteller, night: NightEntry, edits: Edits) -> None:
        """`edits` are those of its own paragraphs, by the ids that format 1 gave them."""
        self._teller, self._full = teller, teller.tell(night, Style(length="full"))
        self._sentences = [each for each in self._full.sentences if each.paragraph not in SUMMARIES]
        self._duel_edits = {id: edit for duel in night.duels for id, edit in teller.duel_edits(duel).items()}
        played = teller.past.night(night, "players")
        chronicle = rebuild(played.messages, played.happenings, teller.past.roster(night), teller.cast, "players")
        self._clues = Clues(chronicle, self._sentences)
        self._edits = {id: replace(it, events=it.events or self._events_from(id)) for id, it in edits.items()}
        self._ids: dict[str, str] = {}
        """Today's for each of format 1's. They sort in the order of the story."""
        self.retold: dict[str, str] = {}
        """The words in which each of its duels' retold paragraphs was published."""

    def _events_from(self, id: str) -> tuple[str, ...]:
        """An edit that no page sent has none, but its id ends in the first."""
        first, clues = id.partition("/")[2], self._clues
        for paragraph in self._full.paragraphs if first in clues.times else ():
            if later := [it for it in paragraph.events if clues.times.get(it, 0) > clues.times[first]]:
                return first, *later
        return (first,)

    def edits(self) -> dict[str, Edit]:
        """Call it after `draft`, if there is a copy."""
        rest = sorted(self._edits.keys() - self._ids.keys(), key=lambda id: self._clues.middle(self._edits[id].events))
        ids = self._ids | {id: f"{PUBLISHED}{place:03}" for place, id in enumerate(rest, 500 * bool(self._ids))}
        return {ids[id]: self._as_stored(id) for id in ids}

    def _as_stored(self, id: str) -> Edit:
        """A retell whose words are in no copy is no more."""
        edit = self._clues.with_fights(self._edits[id], id) if id not in self._ids else self._edits[id]
        return edit if edit.words else replace(edit, shows=None)

    def draft(self, told: Draft, copy: Copy, *, is_newest: bool) -> Draft:
        """The newest copy comes first, and is the one whose paragraphs the edits are made on."""
        published = list(copy.recap.paragraphs)
        duels = self._duels(told, copy, published, is_newest=is_newest)
        own = [place for place in range(len(published)) if place not in duels]
        adopted = self._adopted([published[place] for place in own], copy, is_newest=is_newest)
        standing = {place: [each] for place, each in duels.items()} | dict(zip(own, adopted, strict=False))
        places, sections = iter(range(len(published))), []
        for section in copy.recap.sections:
            paragraphs = tuple(each for _ in section.paragraphs for each in standing[next(places)])
            tables = tuple(map(self._with_events, section.tables))
            sections.append(self._as_a_duel(replace(section, paragraphs=paragraphs, tables=tables), told))
        if not own and any(adopted):
            sections.insert(0, Section(None, tuple(adopted[0])))
        # What was published beside a drop is no spoiler of it now.
        like = max(told.titles, key=lambda title: len(words_in(title.text) & words_in(copy.recap.title)))
        title = Blurb(copy.recap.title, self._undropped(like.events))
        draft = replace(told, title=title.text, titles=(title, *told.titles), sections=tuple(sections))
        return replace(draft, sentences=(), folded=(), given_away=_given_away(told, copy.recap))

    def _undropped(self, events: tuple[str, ...]) -> tuple[str, ...]:
        dropped = dropped_events(self._edits | self._duel_edits)
        return tuple(event for event in events if event not in dropped)

    def _with_events(self, table: Grid) -> Grid:
        grids = (grid for section in self._full.sections for grid in section.tables)
        events = {row[0]: ids for grid in grids for row, ids in zip(grid.rows, grid.events, strict=True)}
        return replace(table, events=tuple(self._undropped(events.get("".join(row[:1]), ())) for row in table.rows))

    def _duels(self, told: Draft, copy: Copy, published: list[Paragraph], *, is_newest: bool) -> dict[int, Paragraph]:
        """A duel's paragraphs are known by their words. Today's may reach into one that the copy had dropped."""
        stock = {it.id: it for each in regrouped(told, self._duel_edits) if each.duel for it in each.paragraphs}
        shown = {it.id: it.text for it in edited(told, self._duel_edits).paragraphs}
        theirs = [words_in(" ".join((each.text, *each.mechanics))) for each in published]

        def likeness(own: Paragraph) -> Iterator[float]:
            rolls = own.mechanics if any(each.mechanics for each in published) else ()
            versions = [words_in(" ".join((text, *rolls))) for text in (own.text, shown.get(own.id, ""))]
            return (max(len(it & words) / (len(it | words) or 1) for it in versions) for words in theirs)

        scores = {id: [*likeness(it)] for id, it in stock.items() if not copy.edits.get(id, Edit()).dropped}
        found, gone = {}, dropped_events(copy.edits)
        for id, place in best_pairs(scores, [*scores], {}, _ALIKE).items():
            was, text = copy.edits.get(id, Edit()), published[place].text
            if was.shows == "retell" and is_newest and was.take == self._duel_edits.get(id, was).take:
                self.retold[id] = text
            events = tuple(event for event in stock[id].events if event not in gone)
            rolls = published[place].mechanics or stock[id].mechanics * (events == stock[id].events)
            found[place] = replace(
                stock[id], text=stock[id].text if was.shows else text, mechanics=rolls, events=events
            )
        return found

    def _as_a_duel(self, section: Section, told: Draft) -> Section:
        """With its chart, and the paragraphs that were dropped from it."""
        own = {each.id: each for each in section.paragraphs}
        for duel in (each for each in regrouped(told, self._duel_edits) if each.duel):
            if any(each.id in own for each in duel.paragraphs) or (not own and section.heading == duel.heading):
                order = {each.id: place for place, each in enumerate(duel.paragraphs)}
                paragraphs = list(section.paragraphs)
                for each in duel.paragraphs:
                    if each.id not in own and self._duel_edits.get(each.id, Edit()).dropped:
                        paragraphs.insert(sum(order.get(it.id, -1) < order[each.id] for it in paragraphs), each)
                return replace(section, paragraphs=tuple(paragraphs), chart=duel.chart, duel=duel.duel)
        return section

    def _places(self, published: list[Paragraph], copy: Copy, events: set[str]) -> dict[str, int]:
        """Of the edited paragraphs that the copy has."""
        was = {id: copy.edits.get(id, Edit()) for id in self._edits if not copy.edits.get(id, Edit()).dropped}
        places: dict[str, int] = {}
        for id in (order := sorted(was, key=lambda id: self._clues.middle(self._edits[id].events))):
            same = (at for at, it in enumerate(published) if it.text == was[id].typed and at not in places.values())
            if was[id].shows == "rewrite" and (place := next(same, None)) is not None:
                places[id] = place
        shares = self._clues.shared_out(events, self._anchored(published, places))
        weigh, scores = self._clues.weigher(published), {}
        for id in (id for id in was if was[id].shows != "rewrite" and events.intersection(self._edits[id].events)):
            own, before = set(self._edits[id].events), copy.before.get(id, ())
            fits = weigh(own)
            scores[id] = [
                fit / (max(fits) or 1) + len(own.intersection(share)) / len(own) / 2 - 2 * (each.text in before)
                for fit, share, each in zip(fits, shares, published, strict=True)
            ]
        return best_pairs(scores, order, places, 0)

    def _anchored(self, published: list[Paragraph], places: dict[str, int]) -> list[Paragraph]:
        known = {place: self._edits[id].events for id, place in places.items()}
        return [replace(each, events=known.get(place, ())) for place, each in enumerate(published)]

    def _adopted(self, published: list[Paragraph], copy: Copy, *, is_newest: bool) -> list[list[Paragraph]]:
        """Each with its events, and with the dropped ones that stood beside it."""
        clues, edits = self._clues, self._edits
        drops = [id for id in edits if copy.edits.get(id, Edit()).dropped]
        events = {event for event, time in clues.times.items() if copy.until is None or time <= copy.until}
        events -= {event for id in drops for event in edits[id].events}
        places = self._places(published, copy, events)
        shares = clues.shared_out(events, self._anchored(published, places))
        spoken_for = {event for edit in edits.values() for event in edit.events}
        ids, rows = {place: id for id, place in places.items()}, list[list[tuple[str, Paragraph]]]()
        for place, (each, share) in enumerate(zip(published, shares, strict=True)):
            known = edits[ids[place]].events if place in ids else ()
            more = (event for event in share if event not in spoken_for)
            rows.append([(ids.get(place, ""), replace(each, events=(*known, *more)))])
        rows = rows or [[]]
        for id in sorted(drops, key=lambda id: clues.middle(edits[id].events)):
            time = clues.middle(edits[id].events)
            after = [row for row in rows if row and clues.middle(row[0][1].events) <= time]
            row = after[-1] if after else rows[0]
            row.insert(len(row) * bool(after), (id, Paragraph("", "", edits[id].events)))
        numbers = (f"{PUBLISHED if is_newest else 'earlier/'}{number:03}" for number in count())
        adopted = [
            [self._tie(id, replace(each, id=next(numbers)), copy, is_newest=is_newest) for id, each in row]
            for row in rows
        ]
        # Its neighbour's share of a drop would take an untouched paragraph out with it.
        gone = {event for edit in edits.values() if edit.dropped for event in edit.own_events} if is_newest else set()
        kept = {id for old, id in self._ids.items() if edits[old].dropped}
        return [
            [it if it.id in kept else replace(it, events=tuple(e for e in it.events if e not in gone)) for it in row]
            for row in adopted
        ]

    def _tie(self, id: str, paragraph: Paragraph, copy: Copy, *, is_newest: bool) -> Paragraph:
        """Under an edit it has the bridge's words of today, for Restore and Put it back."""
        edit = replace(self._edits.get(id, Edit()), events=paragraph.events)
        edit, was = self._clues.with_fights(edit, id), copy.edits.get(id, Edit())
        if edit.dropped and was.dropped:
            known, hides = words_in(" ".join(it.text for it in copy.recap.paragraphs)), self._teller.redactor().hides
            edit = self._clues.with_people(edit, lambda name: hides(name) or not known.isdisjoint(words_in(name)))
        if id and is_newest:
            is_retold = (edit.shows, edit.take) == (was.shows, was.take) and was.shows == "retell"
            self._edits[id], self._ids[id] = replace(edit, retold=paragraph.text if is_retold else ""), paragraph.id
        elif id in self._ids:
            paragraph = replace(paragraph, id=self._ids[id])
        if was.shows or was.dropped:
            stock = in_a_row([each for each in self._sentences if not {*paragraph.events}.isdisjoint(each.events)])
            paragraph = replace(paragraph, text=stock or paragraph.text or edit.typed)
        return replace(paragraph, events=edit.events)


def _given_away(told: Draft, recap: Recap) -> tuple[str, ...]:
    names = (*told.things, *(name for who in told.characters for name in (*who.names, *who.nicknames)))
    search, story = NameSearch(map(key_of, names)), [each.text for each in recap.paragraphs]
    rows = (" ".join(row) for section in recap.sections for table in section.tables for row in table.rows)
    rolls = (line for each in recap.paragraphs for line in each.mechanics)
    return tuple(
        sorted({*search.keys_in("\n".join((recap.title, *rows, *rolls)))} - {*search.keys_in("\n".join(story))})
    )
