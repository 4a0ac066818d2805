"""The files that format 1 wrote. It kept no digest of them, and the GM may have changed any."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from html import unescape
from itertools import chain
from pathlib import Path

from bridge.models import digest
from bridge.publish.campaign import campaign_of
from bridge.publish.campaign.exports import FOLDERS, Export
from bridge.publish.campaign.sent_nights import revision_of
from bridge.publish.campaign.site import INDEX, paths_by_key
from bridge.publish.files import digest_on_disk
from bridge.publish.formats import render
from bridge.publish.layouts import lay_out
from bridge.publish.prose import as_html
from bridge.publish.receipts import FolderCopy
from bridge.publish.settings import Settings, settings_or_defaults
from bridge.story.editing.edits import Edit, edited
from bridge.story.recap import Recap
from bridge.story.storyteller import Storyteller
from bridge.table.nights import NightEntry
from bridge.table.store import Store, TableName
from bridge.upgrade.old_log import OldLog
from bridge.upgrade.published_words import from_markdown, from_page, words_of

_OUR_FOOTER = b"Told by Duel Bridge"
_WORDED_ANEW = re.compile(r'<h2>Previously…</h2>\s*<p>[^<]*</p>\s*|aria-label="[^"]*"')
_FOLDER = FOLDERS["site"]
_ONE_EXPORT = 5  # Seconds.


class OldFiles:
    def __init__(self, store: Store, table: TableName, log: OldLog) -> None:
        settings = settings_or_defaults(store.folder)
        folders = settings.folders_of(table, store.folder)
        # Format 1 didn't note where it wrote, but whatever went before the GM chose a folder is in the usual one.
        self._folders = {each: folders[each] for each in (settings.recap_folder, Settings().recap_folder)}
        self._current, self._log = folders.current, log
        self._own_layouts = {path.name.casefold() for path in (store.templates / "layouts").glob("*")}
        self._ours: set[str] = set()
        """Digests of files as format 1 would have written them."""
        self._in_doubt: set[str] = set()
        """The keys of nights whose words come from a page that nothing vouches for."""

    def can_read(self, layout: str) -> bool:
        return f"{layout}.j2" not in self._own_layouts

    def read_back(self, night: NightEntry, told: str, entry: Recap | None) -> Recap | None:
        """A page is best, as it has the rolls. It needs a witness: the Journal's `entry`, its time, or its twin."""
        receipt, found = self._log.receipts(night.key).get("files"), list[tuple[Recap, bool]]()
        for suffix in ("html", "md") if receipt and receipt.value.get("told") == told else ():
            paths = (self._path(folder, night, suffix) for folder in self._folders.values())
            if (path := next(filter(Path.exists, paths), None)) and (recap := self._read(path)):
                found.append((recap, self._is_older_than_its_receipt(path, night)))
        if entry:
            exported = (it for each in self._folders.values() for it in each.glob(f"{_FOLDER}/{night.date}*.html"))
            pages = chain((recap for recap, _ in found[:1]), filter(None, map(self._read, exported)))
            return next((recap for recap in pages if words_of(recap) == words_of(entry)), entry)
        if (untouched := next((recap for recap, is_old in found if is_old), None)) or len(found) < 2:
            return untouched
        (page, _), (text, _) = found
        one, other = words_of(page), words_of(text)
        # What both have is the bridge's, whatever the GM has added to one.
        if {*one} <= {*other} or {*other} <= {*one}:
            return page if len(one) <= len(other) else text
        # One was reworded, and that is likelier to be the Markdown.
        self._in_doubt.add(night.key)
        return page if len(one) <= len(other) else None

    def _path(self, folder: Path, night: NightEntry, suffix: str) -> Path:
        return folder / f"{self._log.receipts(night.key)['files'].value.get('file', '')}.{suffix}"

    def _read(self, path: Path) -> Recap | None:
        with suppress(OSError, UnicodeError):
            recap = (from_markdown if path.suffix == ".md" else from_page)(path.read_text(encoding="utf-8"))
            return recap if self.can_read(f"recap{path.suffix}") and any(recap.paragraphs) else None
        return None

    def _is_older_than_its_receipt(self, path: Path, night: NightEntry) -> bool:
        versions = self._log.versions(night.key, "files")
        written = (fact.at for fact in versions if fact.value.get("told") == versions[-1].value.get("told"))
        with suppress(OSError):
            return path.stat().st_mtime_ns // 1_000_000 <= next(written)
        return False

    def learn_files_of(self, teller: Storyteller, night: NightEntry) -> None:
        """As they would look if they were unchanged. Format 1 dropped a paragraph, and left the chart beside it."""
        if night.key in self._in_doubt:
            return
        edits = teller.edits(night)
        draft = edited(teller.draft(night), {id: replace(edit, dropped=False) for id, edit in edits.items()})
        sections = (
            replace(it, paragraphs=tuple(each for each in it.paragraphs if not edits.get(each.id, Edit()).dropped))
            for it in draft.sections
        )
        draft = replace(draft, sections=tuple(sections))
        for whole in (draft, *filter(None, map(draft.of_duel, night.duels))):
            for recap in (whole, teller.redactor(whole).recap(whole)):
                self._ours |= {_mark(render(recap, format, teller.templates)) for format in ("md", "html")}

    def copies(self, night: NightEntry, told: str) -> dict[str, FolderCopy]:
        """By setting. A file is known for the bridge's by its time, or by being just what the bridge would write."""

        def ours(path: Path) -> str:
            is_ours = self._is_older_than_its_receipt(path, night) or _is_among(path, self._ours)
            return (digest_on_disk(path) or "") if is_ours else ""

        copies = {}
        for setting, folder in self._folders.items():
            files = {path.name: ours(path) for path in (self._path(folder, night, each) for each in ("md", "html"))}
            if setting == self._current or any(files.values()):
                copies[setting] = FolderCopy(files=files, told=told)
        return copies

    def list_exports(self, teller: Storyteller) -> None:
        for setting, folder in self._folders.items():
            if export := self._export(teller, folder / _FOLDER):
                teller.past.keep("export", setting, export.model_dump_json())

    def _export(self, teller: Storyteller, folder: Path) -> Export | None:
        """A page that can't be shown to be unchanged is treated as the GM's."""
        found = {}
        for path in folder.glob("*.html"):
            with suppress(OSError):
                if _OUR_FOOTER in (content := path.read_bytes()):
                    found[path.name] = digest(content), path.stat().st_mtime
        nights = [night for night in teller.nights if any(name.startswith(str(night.date)) for name in found)]
        if not nights:
            return None
        marks = self._ours | {*map(_mark, self._exported_pages(teller, nights))}
        ours = {name: time for name, (_, time) in found.items() if _is_among(folder / name, marks)}
        # The words of its "Previously…" can't be checked, so the front page must be as old as the rest.
        if ours.get(INDEX, 0) > _ONE_EXPORT + max((ours[it] for it in ours.keys() - {INDEX}), default=0):
            del ours[INDEX]
        return Export(
            nights=[(night.key, night.play) for night in nights],
            files={name: each if name in ours else "" for name, (each, _) in found.items()},
            revisions={INDEX: revision_of(teller, nights)} if INDEX in found else {},
        )

    def _exported_pages(self, teller: Storyteller, nights: list[NightEntry]) -> Iterator[str]:
        campaign = campaign_of(teller, nights, nights[-1])
        duels = (teller.duel(id, it.night.entry) for id, it in campaign.duels.items())
        yield from (render(recap, "html", teller.templates) for recap in (*map(teller.night, nights), *duels))
        files = paths_by_key(campaign)

        def front_page(own: Path | None) -> str:
            layout = "campaign.html.j2" if own and not self.can_read("campaign.html") else "first_export.html.j2"
            return lay_out(layout, own, campaign.language, campaign=campaign, files=files, prose=as_html)

        yield teller.templates.use(front_page)


def _is_among(path: Path, marks: set[str]) -> bool:
    with suppress(OSError, UnicodeError):
        return _mark(path.read_bytes().decode()) in marks
    return False


def _mark(text: str) -> str:
    """The digest of a file, but for what today's pages differ in: escaping, "Previously…" and a chart's label."""
    return digest(unescape(_WORDED_ANEW.sub("", text)))
