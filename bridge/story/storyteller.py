"""The one way to ask for a recap: the stored draft or a fresh one, then the GM's edits, then the exit for secrets."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter

from bridge.chronicle import Cast
from bridge.rules.duel import Duel
from bridge.shipped_files import USUAL_LANGUAGE
from bridge.story import stored
from bridge.story.debrief import Debrief
from bridge.story.draft import Blurb, Draft
from bridge.story.earlier_nights import NIGHTS_IN_EARSHOT, EarlierNights
from bridge.story.editing.edits import (
    PREVIOUSLY,
    Edit,
    Edits,
    dropped_events,
    edited,
    for_a_teaser,
    with_room_for,
    without_later_play,
)
from bridge.story.editing.first_release import divided, in_their_order, without_rewritten_notes
from bridge.story.editing.spoilers import Spoilers
from bridge.story.hand_written import in_own_words
from bridge.story.hiding.redact import Redactor
from bridge.story.hiding.secret_names import other_names, with_other_names
from bridge.story.languages import language_of
from bridge.story.listing import ListedNames, Listing
from bridge.story.listing.summing_up import listing_of
from bridge.story.night_summary import night_summary
from bridge.story.own_templates import OwnTemplates
from bridge.story.pictures.gallery import Gallery
from bridge.story.plan.duel import tell_duel, tell_exchange
from bridge.story.plan.night import tell_night
from bridge.story.recap import IN_SHORT, Audience, Length, Paragraph, Recap, Section, Voice
from bridge.story.stored import LISTING, NAMES, STORED, Stored
from bridge.story.write.language import Language
from bridge.table.album import Album
from bridge.table.nights import SILENCE, Night, NightEntry, Span
from bridge.table.past import Past
from bridge.table.store import Record
from bridge.table.table import now

T = TypeVar("T")


@dataclass(frozen=True)
class Style:
    audience: Audience = "players"
    seed: int | None = None
    length: Length = "standard"
    voice: Voice = "cinematic"
    language: str = ""
    """With none, the table's."""


AS_PUBLISHED = Style()


class Storyteller:
    """For one request, as it reads the Cast, phrases and nights once. One that `keeps` stores finished nights."""

    def __init__(
        self, past: Past, templates: OwnTemplates, style: Style = AS_PUBLISHED, *, keeps: bool = False
    ) -> None:
        self._as_published = Style(language=past.language())
        self.past, self.templates = past, templates
        self.style = replace(style, language=style.language or self._as_published.language)
        self.cast = past.cast()
        self._is_in_stored_language = self.style.language == self._as_published.language
        self._keeps = keeps and self._is_in_stored_language
        self._languages: dict[Path | None, Language] = {}
        self._stored: dict[NightEntry, Stored] = {}
        self._last_read: tuple[NightEntry, Night] | None = None
        self._handed_on: dict[NightEntry, EarlierNights] = {}
        self._last_told: tuple[NightEntry, Draft] | None = None

    @cached_property
    def stretches(self) -> list[NightEntry]:
        return self.past.nights(self.style.audience)

    @cached_property
    def nights(self) -> list[NightEntry]:
        """The stretches that were games."""
        return [night for night in self.stretches if night.is_play]

    @cached_property
    def so_far(self) -> list[NightEntry]:
        """For finding the latest, which is no import from a wrong clock, and no night typed in during a game."""
        heard = next((it for it in reversed(self.nights) if it.is_heard), None)

        def is_ahead(it: NightEntry) -> bool:
            return it.start > now() or bool(heard and it.by_hand and heard.start < it.start <= heard.end + SILENCE)

        return [it for it in self.nights if it.is_heard or not is_ahead(it)] or self.nights

    @cached_property
    def _by_key(self) -> dict[str, NightEntry]:
        return {key: night for night in self.stretches for key in (*night.other_keys, night.key)}

    @cached_property
    def _facts(self) -> dict[str, Record]:
        return {
            key: it for pattern in stored.REVISED_BY for key, it in self.past.latest_of_each("fact", pattern).items()
        }

    def _language(self, own: Path | None) -> Language:
        return self._languages.setdefault(own, language_of(self.style.language, own))

    def is_over(self, night: NightEntry) -> bool:
        return night.closed or now() - night.end > SILENCE or any(last.start > night.end for last in self.so_far[-1:])

    def last_finished(self) -> NightEntry | None:
        """The night for "Previously…", which is not tonight's game unless that is the only one."""
        latest = self.so_far[-2:][::-1]
        return next((night for night in latest if self.is_over(night)), latest[0] if latest else None)

    def night(self, night: NightEntry) -> Recap:
        draft = self.draft(night)
        edits = self._edits_for(night, draft) if self.style.audience == "players" else {}
        recap = self.gallery.hung_in(self.finished(draft, edits), draft)
        spoilers = Spoilers(edited(draft, edits), edits)
        return replace(recap, nights=(night_summary(night.date, recap, draft, spoilers, self.redactor(draft)),))

    def duel(self, id: str, night: NightEntry | None = None) -> Recap:
        """Word for word as that night tells it, or else its last."""
        return self.finished(self.duel_draft(id, night), self.duel_edits(id))

    def script(self, duel: Duel) -> Recap:
        return self.finished(self.tell_duel(duel), {})

    def exchange(self, duel: Duel, moves: Sequence[int], earlier: EarlierNights | None = None) -> str | None:
        """One line for chat, while the duel is running."""
        line = self.templates.use(
            lambda own: tell_exchange(duel, moves, self.cast, language=self._language(own), earlier=earlier)
        )
        return next(self.finished(line, {}).paragraphs).text if line else None

    def finished(self, draft: Draft, edits: Edits, *, show_dropped: bool = False) -> Recap:
        """The GM's edition takes no edits, and a teaser only drops."""
        if self.style.audience == "gm":
            edits = {}
        elif self.style.length == "teaser":
            edits = for_a_teaser(edits)
        shown = Spoilers(edited(draft, edits), edits).left_out(show_dropped=show_dropped)
        return self.redactor(draft).recap(shown)

    def redactor(self, draft: Draft | None = None) -> Redactor:
        return _redactor(self._secrets, self.style.language, draft)

    @cached_property
    def gallery(self) -> Gallery:
        # Given `self.redactor`, it would keep this and all that it has read until the collector's next full sweep.
        return Gallery(Album(self.past), self.cast, partial(_redactor, self._secrets, self.style.language))

    @cached_property
    def other_names(self) -> dict[str, str]:
        """Of hidden characters."""
        return other_names(self.cast, self.past.aliases()) if self.cast.hide else {}

    @cached_property
    def _secrets(self) -> Cast:
        return with_other_names(self.cast, self.other_names)

    def edits(self, night: NightEntry) -> dict[str, Edit]:
        topics = stored.edit_topics(self._latest(night))
        return {id: edit for topic in topics for id, edit in self.edits_under(topic).items()}

    def debrief(self, night: NightEntry) -> Debrief:
        return stored.read_debrief(self.past, self._latest(night).key)

    def duel_edits(self, id: str) -> dict[str, Edit]:
        return self.edits_under(stored.duel_edits_topic(id))

    def edits_under(self, topic: str) -> dict[str, Edit]:
        return stored.read_edits(self.past, topic)

    def edits_revision(self, night: NightEntry) -> str:
        return stored.revision(self._latest(night), self._facts, self.other_names)

    def revision(self, night: NightEntry) -> str:
        """Changes whenever its recap may have."""
        return f"{night.play}/{self._words_revision(night)}"

    def _words_revision(self, night: NightEntry) -> str:
        """A new language is no edit, so published copies wait to be asked."""
        language = self._as_published.language
        return self.edits_revision(night) + ("" if language == USUAL_LANGUAGE else f"/{language}")

    def _latest(self, night: NightEntry) -> NightEntry:
        return self._by_key.get(night.key, night)

    def night_with(self, key: str) -> NightEntry | None:
        """By its own key, or the id of a duel in it."""
        return next((night for night in self.nights if key in (*night.keys, *night.duels)), None)

    def _last_night_of(self, duel: str) -> NightEntry | None:
        return next((each for each in reversed(self.stretches) if duel in each.duels), None)

    def _edits_for(self, night: NightEntry, draft: Draft) -> Edits:
        """`night` may be an earlier edition."""
        edits = self.edits(night)
        return edits if night.play == self._latest(night).play else without_later_play(edits, draft)

    def draft(self, night: NightEntry) -> Draft:
        if self.style == self._as_published and (kept := self.kept(night)):
            return kept.draft
        if self._last_told is None or self._last_told[0] != night:
            self._last_told = night, self.tell(night, self.style)
        return self._last_told[1]

    def duel_draft(self, id: str, night: NightEntry | None = None) -> Draft:
        night = night or self._last_night_of(id)
        kept = self.kept(night) if night and self.style == self._as_published else None
        return (kept and kept.draft.of_duel(id)) or self.tell_duel(self.past.table_duel(id).duel, id)

    def kept(self, night: NightEntry, *, now: bool = False) -> Stored | None:
        """The stored recap. A night gets one when it is over, or `now`, and a new one when it no longer fits."""
        if night not in self._stored and self._is_in_stored_language:
            found = self._found(night)
            if found and (self._fits(found, night) or night != self._by_key.get(night.key)):
                self._stored[night] = found
            elif self._keeps and night.is_play and (now or found or self.is_over(night)):
                self.keep(self.tell_to_keep(night))
        return self._stored.get(night)

    def _fits(self, found: Stored, night: NightEntry) -> bool:
        return found.draft.language == self.style.language and found.fits(self.cast, self.debrief(night))

    def edition(self, key: str, play: str) -> NightEntry | None:
        """A night as it once stood, for a copy that has not followed it since."""
        if (current := self._by_key.get(key)) and (current.key, current.play) == (key, play):
            return current
        found = stored.read(self.past, "recap", stored.edition(key, play), STORED)
        return found.night if found else None

    def keep(self, told: Stored) -> None:
        stored.keep(self.past, "recap", stored.edition(told.night.key, told.night.play), STORED, told)
        self._stored[told.night] = told
        self._handed_on.pop(told.night, None)

    def tell_to_keep(self, night: NightEntry) -> Stored:
        draft = self.tell(night, self._as_published)
        return Stored(night, draft, self.teaser(night), stored.bearing_on(self.cast, draft), self.debrief(night))

    def tell(self, entry: NightEntry, style: Style, withheld: Collection[str] | None = None) -> Draft:
        """Afresh, with today's phrases."""
        return self._tell(entry, style, self._before(entry), withheld)

    def _tell(
        self, entry: NightEntry, style: Style, earlier: EarlierNights | None, withheld: Collection[str] | None = None
    ) -> Draft:
        if self._last_read is None or self._last_read[0] != entry:
            self._last_read = entry, self.past.night(entry, style.audience)
        night, roster = self._last_read[1], self.past.roster(entry)
        edits = self.edits(entry) if style.audience == "players" else {}
        if earlier and earlier.threads:
            since = max((it.end for it in self.nights if it.end < entry.start), default=0)
            earlier = earlier.without_quests(self.past.quest_endings(Span(since, entry.start)))
        if withheld is None:
            withheld = dropped_events(edits)
        draft = self.templates.use(
            lambda own: tell_night(
                *(night, roster, self.cast, style.audience, style.seed or 0),
                language=self._language(own),
                length=style.length,
                voice=style.voice,
                withheld=withheld,
                debrief=self.debrief(entry),
                earlier=earlier,
            )
        )
        if night.own_words:
            draft = in_own_words(draft, night.own_words, is_teaser=style.length == "teaser")
        if replace(style, language=self.style.language) == self._remembered:
            self._handed_on[entry] = draft.earlier
        draft = without_rewritten_notes(draft, edits)
        if not edits or style.length == "teaser":
            return draft
        return in_their_order(with_room_for(divided(draft, edits), edits, _times(night)), edits)

    @property
    def _remembered(self) -> Style:
        """That in which earlier nights are told, if they are not stored."""
        return replace(self.style, length="standard") if self.style.length == "teaser" else self.style

    def _before(self, entry: NightEntry) -> EarlierNights:
        """Nights that were never stored are told to find out."""
        earlier, known = [night for night in self.nights if night.end < entry.start][-NIGHTS_IN_EARSHOT:], None
        latest = next((it for it in reversed(earlier) if self._handed_on_by(it) is not None), None)
        for night in earlier[earlier.index(latest) if latest else 0 :]:
            known = self._handed_on_by(night) or self._tell(night, self._remembered, known).earlier
            known = known.without(dropped_events(self.edits(night)))
        keys = (night.key for night in self.nights if night.end < entry.start)
        debriefs = (stored.read_debrief(self.past, key) for key in keys if stored.debrief_topic(key) in self._facts)
        return (known or EarlierNights()).without(self.dropped_from_duels(known)).after(debriefs)

    def dropped_from_duels(self, known: EarlierNights | None) -> set[str]:
        """The nights between may have been stored before the drop, and still hand those duels on."""
        ids = {event.partition("/")[0] for duel in (known.duels if known else ()) for event in duel.events}
        with_edits = (id for id in ids if stored.duel_edits_topic(id) in self._facts)
        return {event for id in with_edits for event in dropped_events(self.duel_edits(id))}

    def _handed_on_by(self, night: NightEntry) -> EarlierNights | None:
        found = None if night in self._handed_on else self._stored.get(night) or self._found(night)
        if found and self._fits(found, night):
            self._handed_on[night] = found.draft.earlier
        return self._handed_on.get(night)

    def _found(self, night: NightEntry) -> Stored | None:
        edition = stored.edition(night.key, night.play)
        return stored.read(self.past, "recap", edition, STORED) if self._is_in_stored_language else None

    def before_duel(self, id: str) -> EarlierNights:
        """What the table had heard when that duel began."""
        night = self._last_night_of(id)
        known = self._before(night) if night else EarlierNights()
        for other in night.duels[: night.duels.index(id)] if night else ():
            known = self.tell_duel(self.past.table_duel(other).duel, other, self._remembered, known).earlier
            known = known.without(self.dropped_from_duels(known))
        return known

    def tell_duel(
        self, duel: Duel, id: str = "", style: Style | None = None, earlier: EarlierNights | None = None
    ) -> Draft:
        how, known = style or self.style, earlier or (self.before_duel(id) if id else None)
        return self.templates.use(
            lambda own: tell_duel(
                *(duel, self.cast, how.audience, how.seed),
                language=self._language(own),
                length=how.length,
                voice=how.voice,
                id=id,
                earlier=known,
            )
        )

    def teaser(self, night: NightEntry, withheld: Collection[str] = (), seed: int | None = None) -> Blurb:
        paragraphs = list(self.tell(night, Style(seed=seed, length="teaser"), withheld).paragraphs)
        return Blurb(" ".join(each.text for each in paragraphs), tuple(id for each in paragraphs for id in each.events))

    def previously(self, night: NightEntry) -> Paragraph:
        """Its text is empty if all that it could tell is dropped."""
        kept, draft, edits = self.kept(night), self.draft(night), self.edits(night)
        spoilers, edit = Spoilers(edited(draft, edits), edits), edits.get(PREVIOUSLY, Edit())
        summary = edits.get(IN_SHORT, Edit())
        if summary.shows == "rewrite" and not (edit.words or summary.dropped):
            paragraph = Paragraph(PREVIOUSLY, "", edit="drop" if edit.dropped else None)
            return self.redactor(draft).paragraph(summary.put_in(paragraph))
        if night.by_hand and summary.dropped and not edit.words:
            return Paragraph(PREVIOUSLY, "")
        if edit.shows == "retell" and spoilers.is_one(edit.words, edit.events):
            edit = replace(edit, shows=None)
        told = Blurb(edit.words, edit.events) if edit.words else kept.previously if kept else self.teaser(night)
        if not edit.words and spoilers.is_one(told.text, told.events):
            told = self.teaser(night, spoilers.events) if night == self._by_key.get(night.key) else Blurb("")
            told = Blurb("") if spoilers.is_one(told.text, told.events) else told
        paragraph = Paragraph(PREVIOUSLY, told.text, told.events, edit="drop" if edit.dropped else edit.shows)
        return self.redactor(draft).paragraph(edit.put_in(paragraph))

    def listings(self, nights: Sequence[NightEntry]) -> list[Listing]:
        return [
            found if found and found.fits(self._words_revision(night)) else self._listing(night)
            for night, found in zip(nights, self._stored_listings(nights, LISTING), strict=True)
        ]

    def names_in(self, nights: Sequence[NightEntry]) -> list[ListedNames | Listing]:
        """Perhaps from before the latest edits, which change no night's people and places."""
        listings = zip(nights, self._stored_listings(nights, NAMES), strict=True)
        return [found or self._listing(night) for night, found in listings]

    def _stored_listings(self, nights: Sequence[NightEntry], shape: TypeAdapter[T]) -> list[T | None]:
        pattern = stored.edition(nights[0].key, "*") if len(nights) == 1 else "*"
        read = self.past.read_each("listing", pattern, lambda record: shape.validate_json(record.body))
        editions = (stored.edition(night.key, night.play) for night in nights)
        return [read(edition) if self._is_in_stored_language else None for edition in editions]

    def _listing(self, night: NightEntry) -> Listing:
        draft = self.draft(night)
        edits = self._edits_for(night, draft)
        previously, redactor = self.previously(night), partial(self.redactor, draft)
        listing = listing_of(self._words_revision(night), draft, edits, previously, redactor, self.cast)
        if self._keeps and night in self._stored:
            stored.keep(self.past, "listing", stored.edition(night.key, night.play), LISTING, listing)
        return listing


def _redactor(secrets: Cast, language: str, draft: Draft | None) -> Redactor:
    characters, things = (draft.characters, draft.things) if draft else ((), ())
    return Redactor(secrets, characters, things, language)


def _times(night: Night) -> dict[str, float]:
    """Of every event that stands. A duel's follow each other from its start."""
    times: dict[str, float] = {each.id: each.time for each in night.messages}
    times |= {each.id: each.time for each in night.happenings}
    for played in night.duels:
        moments = enumerate(played.duel.moments())
        times |= {f"{played.id}/{moment.event}": played.start + place / 10_000 for place, moment in moments}
    return times


def joined(recaps: Sequence[Recap]) -> Recap:
    """Several nights as one document, each under its own title. For pictures, there is the book."""
    if len(recaps) == 1:
        return recaps[0]
    sections = [
        section
        for recap in recaps
        for section in (
            Section(f"{recap.title} ({recap.subtitle})" if recap.subtitle else recap.title),
            *(replace(each, inner=True, picture=None) for each in recap.sections),
        )
    ]
    term = language_of(recaps[0].language).term
    return replace(
        recaps[0],
        title=term("campaign"),
        subtitle=term("campaign.nights", count=len(recaps)),
        sections=tuple(sections),
        nights=tuple(night for recap in recaps for night in recap.nights),
        portraits=(),
    )
