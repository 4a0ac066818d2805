"""From format 1, which told a night again whenever it was needed, and kept only a digest of what it had published."""

import json
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import Any

from bridge.chronicle import Cast
from bridge.errors import BridgeError
from bridge.lexicon.user_text import sentences_of
from bridge.publish.receipts import Receipt, digest_of, trouble_topic
from bridge.publish.settings import DESTINATIONS
from bridge.story import stored
from bridge.story.draft import Blurb, Draft
from bridge.story.editing.editor import Editor
from bridge.story.editing.edits import PREVIOUSLY, Edit, Edits, dropped_events, edited
from bridge.story.editing.running_order import shared_with
from bridge.story.hiding.redact import Redactor
from bridge.story.own_templates import OwnTemplates
from bridge.story.storyteller import Storyteller
from bridge.table.history import History
from bridge.table.night_index import RECAP_FACTS
from bridge.table.nights import NightEntry
from bridge.table.questions import Question, to_read
from bridge.table.store import Store, TableName
from bridge.table.table import Table
from bridge.upgrade.old_files import OldFiles
from bridge.upgrade.old_log import OldLog
from bridge.upgrade.old_night import Copy, OldNight
from bridge.upgrade.published_words import words_of


def store_what_was_published(store: Store, table: TableName) -> None:
    upgrade = _Upgrade(store, table)
    upgrade.convert_edits_with_no_night()
    for night in upgrade.nights():
        upgrade.convert_night(night)
    upgrade.list_exports()
    upgrade.report_leaks()


class _Upgrade:
    def __init__(self, store: Store, table: TableName) -> None:
        self._history, self._templates = History(store, table.id), OwnTemplates(store.templates)
        self._questions = Table(store, table).questions
        self._caught_up = self._history.caught_up_to()
        self._log = OldLog(self._history)
        self._files = OldFiles(store, table, self._log)
        self._leaks: list[str] = []

    def teller(self) -> Storyteller:
        return Storyteller(self._history, self._templates)

    def _save_edits(self, key: str, edits: dict[str, Edit]) -> None:
        stored.keep(self._history, "fact", stored.edits_topic(key), stored.EDITS, edits)

    def convert_edits_with_no_night(self) -> None:
        """Those of a night wait for its copy, unless the night has gone."""
        nights = {key for night in self.teller().nights for key in (*night.other_keys, night.key)}
        for key in sorted(self._log.keys(":edits") - nights):
            edits = self._log.edits(key)
            with suppress(BridgeError):
                edits = edits if key.isdecimal() else self._of_a_duel(key.partition("-")[2], edits)
            self._save_edits(key, edits)

    def _of_a_duel(self, duel: str, edits: dict[str, Edit]) -> dict[str, Edit]:
        """A Retell was only a number, so it is told once more."""
        editor = Editor.of_duel(self.teller(), duel)
        paragraphs, tied = list(editor.draft.paragraphs), {}
        for id, edit in edits.items():
            own = next((each for each in paragraphs if each.id == id), None)
            again = own and edit.shows == "retell" and (editor.other_words(own, edit.take, paragraphs) or own)
            events, shared = edit.events or (own.events if own else ()), shared_with(own, paragraphs) if own else ()
            tied[id] = replace(edit, events=events, shared=shared, retold=again.text if again else "")
        return tied

    def nights(self) -> list[NightEntry]:
        """With those that were published, and then deleted or joined to another: their copies must follow the Cast."""
        nights = self.teller().nights
        lost = sorted(self._log.keys(*DESTINATIONS).difference(night.key for night in nights))
        return [*nights, *(NightEntry(int(key), int(key), key, is_play=False, play="lost") for key in lost)]

    def convert_night(self, night: NightEntry) -> None:
        receipts = self._log.receipts(night.key)
        last_change = self._history.index.written_between(night)[1]
        sent = [fact for fact in receipts.values() if fact.value.get("state") == "sent" and fact.value.get("told")]
        newest = max(sent, key=lambda fact: fact.seq, default=None)
        has_grown = last_change > max([self._caught_up, *(fact.seq for fact in receipts.values())])
        current = {fact.value["told"] for fact in sent if not has_grown}
        plays: dict[str, str] = {}
        copies: dict[str, Copy | None] = {}
        for told in dict.fromkeys(
            fact.value["told"] for fact in (newest, *receipts.values()) if fact and fact.value.get("told")
        ):
            plays[told] = night.play if told in current else f"earlier-{told}"
            copies[plays[told]] = copies.get(plays[told]) or self._copy(night, told, is_current=told in current)
        self._keep_drafts(night, copies)
        for destination in DESTINATIONS:
            if destination in receipts:
                self._convert_receipt(night, destination, receipts[destination].value, plays, has_grown=has_grown)
            elif not has_grown:
                self._save_receipt(night.key, destination, Receipt(state="skipped", declined=True))

    def _save_receipt(self, key: str, destination: str, receipt: Receipt) -> None:
        self._history.keep("fact", stored.topic(key, destination), receipt.model_dump_json(exclude_defaults=True))

    def _copy(self, night: NightEntry, told: str, *, is_current: bool = True) -> Copy | None:
        log, key = self._log, night.key
        entries = list(log.journal(key)) if self._files.can_read("journal.html") else []
        entry = next((recap for fact, recap in reversed(entries) if fact.value["told"] == told), None)
        if (recap := self._files.read_back(night, told, entry)) is None:
            return None
        own = (fact for each in DESTINATIONS for fact in log.versions(key, each) if fact.value.get("told") == told)
        sent = max(own, key=lambda fact: (fact.value.get("state") == "sent", fact.seq))
        edits = log.edits(key, *map(stored.duel_key, night.duels), before=sent.seq)
        made = {id: log.made_at(key, id) for id, edit in edits.items() if edit.shows == "retell"}
        before = {
            id: {it.text for fact, each in entries if fact.seq < seq for it in each.paragraphs}
            for id, seq in made.items()
            if seq < sent.seq
        }
        return Copy(recap, edits, before, None if is_current else sent.at)

    def _keep_drafts(self, night: NightEntry, copies: dict[str, Copy | None]) -> None:
        """`copies` are by play, the newest first. A night with none is told afresh, under its edits."""
        edits, teller = self._log.edits(*night.other_keys, night.key) if night.is_play else {}, self.teller()
        if not (edits or copies):
            return
        previously = edits.pop(PREVIOUSLY, None)
        old, told = OldNight(teller, night, edits), teller.tell_to_keep(night)
        found = [(play, copy) for play, copy in copies.items() if copy]
        drafts = {play: old.draft(told.draft, copy, is_newest=play == found[0][0]) for play, copy in found}
        if edits := old.edits():
            self._save_edits(night.key, edits)
            told = teller.tell_to_keep(night)
        if previously:
            self._save_edits(night.key, edits | {PREVIOUSLY: self._previously(night, previously, told.previously)})
        for duel in night.duels:
            kept = teller.duel_edits(duel)
            if changed := {id: replace(kept[id], retold=old.retold[id]) for id in kept.keys() & old.retold.keys()}:
                self._save_edits(stored.duel_key(duel), kept | changed)
        if night.is_play and night.play in copies.keys() - drafts.keys():
            teller.keep(told)
        # These words have `the stranger` in them already, so showing a name again needs a new telling.
        cast = told.cast.model_copy(update={"hide": tuple(it for it in teller.cast.hide if _is_about(it, told.draft))})
        for play, draft in drafts.items():
            teller.keep(edition := replace(told, night=replace(night, play=play), draft=draft, cast=cast))
            if play == night.play and not self.teller().previously(night).text:
                teller.keep(replace(edition, previously=_first_words(draft, teller.edits(night))))

    def _previously(self, night: NightEntry, edit: Edit, told: Blurb) -> Edit:
        if edit.shows != "retell":
            return edit
        following = next((each for each in self.teller().nights if each.start > night.end), None)
        until = self._history.index.written_between(following)[1] if following else inf
        words = self._log.retold_previously(night.key, until)
        return replace(edit, retold=words, events=told.events) if words else replace(edit, shows=None)

    def _convert_receipt(
        self, night: NightEntry, destination: str, old: dict[str, Any], plays: dict[str, str], *, has_grown: bool
    ) -> None:
        teller, state, there = self.teller(), old.get("state", "new"), plays.get(old.get("told", ""), "")
        carried = ("by_hand", "tries", "retry_at", "effect", "webhook", "posts", "posting")
        receipt = Receipt.model_validate({name: old[name] for name in carried if name in old})
        receipt.there, receipt.declined, receipt.revision = there, state == "skipped", teller.edits_revision(night)
        receipt.earlier_pages = self._log.journal_checksums(night.key) if destination == "journal" else []
        receipt.approved = night.play if state in ("due", "failed", "unsure") else there
        receipt.offered = there if has_grown and state in ("sent", "new") else night.play
        if state == "asking":
            receipt.state, receipt.approval = "sent" if there else "new", old.get("question")
        else:
            receipt.state, receipt.question = state, old.get("question")
            self._move_question(stored.topic(night.key, destination))
        if edition := there and teller.edition(night.key, there):
            recap, copy = teller.night(edition), self._copy(night, old["told"])
            receipt.told, receipt.behind = digest_of(recap), not copy or words_of(recap) != words_of(copy.recap)
            if copy and any(teller.redactor().hides(str(each)) for each in words_of(copy.recap)):
                # It is mended along with the GM's next change, unless they ask sooner.
                receipt.told = ""
                self._leaks.append(f"{night.date}, {recap.title}")
            if destination != "discord":
                self._files.learn_files_of(teller, edition)
            if destination == "files":
                receipt.folders = self._files.copies(edition, receipt.told)
        self._save_receipt(night.key, destination, receipt)

    def _move_question(self, topic: str) -> None:
        """One about trouble now has a topic of its own."""
        if question := self._questions.get(topic):
            self._history.keep("answered", topic, json.dumps({"question": question.id, "answer": None}))
            self._ask(question.model_copy(update={"topic": trouble_topic(topic)}))

    def _ask(self, question: Question) -> None:
        self._history.keep("question", question.topic, question.model_dump_json())

    def report_leaks(self) -> None:
        if self._leaks:
            lead = "These recaps were published with a name that you had hidden. Open each, and click Publish again:"
            self._ask(to_read(f"{RECAP_FACTS}leaks", "\n• ".join((lead, *dict.fromkeys(self._leaks)))))

    def list_exports(self) -> None:
        self._files.list_exports(Storyteller(self._history, self._templates, keeps=True))


def _first_words(draft: Draft, edits: Edits) -> Blurb:
    """For "Previously…", when all that today's would tell rests on something dropped."""
    gone = dropped_events(edits)
    for first in (each for each in edited(draft, edits).paragraphs if each.edit != "drop"):
        return Blurb(" ".join(sentences_of(first.text)[:2]), tuple(it for it in first.events if it not in gone))
    return Blurb("")


def _is_about(hidden: str, draft: Draft) -> bool:
    redactor = Redactor(Cast(hide=(hidden,)))
    return any(map(redactor.hides, (*(who.name for who in draft.characters), *(it.text for it in draft.paragraphs))))
