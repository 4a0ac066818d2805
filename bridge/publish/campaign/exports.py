"""The site and the vault in a table's recap folder. Once the GM has asked for one, it keeps itself up to date."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock
from typing import Literal

from pydantic import BaseModel

from bridge.errors import BridgeError
from bridge.publish.campaign.book import BOOK, book_files, write_book
from bridge.publish.campaign.folder import CampaignFile, FolderReport, manifest_of, read_manifest, write_folder
from bridge.publish.campaign.model import Campaign, campaign_of
from bridge.publish.campaign.sent_nights import revision_of, sent_nights
from bridge.publish.campaign.site import INDEX, site_files
from bridge.publish.campaign.vault import vault_files
from bridge.publish.receipts import read_receipt
from bridge.publish.settings import Mode
from bridge.story.stored import topic
from bridge.story.storyteller import Storyteller
from bridge.table.nights import NightEntry, heard_in
from bridge.translatable import _

Form = Literal["site", "vault", "book"]
FORMS: dict[Form, Callable[[Storyteller, Campaign], dict[str, CampaignFile]]] = {
    "site": site_files,
    "vault": vault_files,
    "book": book_files,
}
FIRST_PAGES: dict[Form, str] = {"site": INDEX, "vault": "index.md", "book": BOOK}
FOLDERS: dict[Form, str] = {"site": "campaign", "vault": "vault"}
_RECORD_KINDS: dict[Form, str] = {"site": "export", "vault": "vault"}
_one_at_a_time = Lock()


class Export(BaseModel):
    """What the GM last asked to have in one folder."""

    nights: list[tuple[str, str]] = []
    """The key and the play of each."""
    grows: bool = False
    """Nights join it as they go to files. One from an earlier release waits until the GM asks again."""
    files: dict[str, str] = {}
    revisions: dict[str, str] = {}
    """These two are an earlier release's list of what it wrote. That is now kept in the folder."""
    lost: bool = False
    """The GM has been told that the list in the folder has gone."""


def write_campaign(
    teller: Storyteller, form: Form, folder: Path, nights: Sequence[NightEntry], known: dict[str, str] | None = None
) -> FolderReport:
    for night in (each for each in nights if not teller.is_over(each)):
        teller.kept(night, now=True)
    files = FORMS[form](teller, campaign_so_far(teller, nights))
    if form == "book":
        return write_book(folder, files[BOOK].content())
    return write_folder(folder, manifest_of(form), files, known or {})


def campaign_so_far(teller: Storyteller, nights: Sequence[NightEntry]) -> Campaign:
    return campaign_of(teller, nights, nights[-1] if nights else None)


def exported_to(teller: Storyteller, form: Form, current: str) -> list[str]:
    """The settings under which an export may lie. The GM may have moved one into the `current` folder."""
    known = teller.past.latest_of_each(_RECORD_KINDS[form])
    return list(dict.fromkeys((*known, current))) if known else []


def _last_export(teller: Storyteller, form: Form, setting: str) -> Export:
    """For a folder that has had none, the latest elsewhere."""
    known = teller.past.latest_of_each(_RECORD_KINDS[form])
    subject = setting if setting in known else max(known, key=lambda each: known[each].seq, default=setting)
    return teller.past.latest(_RECORD_KINDS[form], subject, lambda it: Export.model_validate_json(it.body)) or Export()


def export(teller: Storyteller, form: Form, recaps: Path, setting: str) -> FolderReport:
    """With every night. `setting` is how the settings name the folder of `recaps`."""
    with _one_at_a_time:
        known = _last_export(teller, form, setting).files
        report = write_campaign(teller, form, recaps / FOLDERS[form], teller.nights, known)
        asked = Export(nights=[(night.key, night.play) for night in teller.nights], grows=True, files=known)
        teller.past.keep(_RECORD_KINDS[form], setting, asked.model_dump_json())
        return report


def keep_current(teller: Storyteller, form: Form, recaps: Path, setting: str, files: Mode) -> list[Path]:
    """Gives the files that have just fallen behind. A folder that the GM has deleted doesn't come back."""
    with _one_at_a_time:
        asked, folder = _last_export(teller, form, setting), recaps / FOLDERS[form]
        if not read_manifest(folder / manifest_of(form)) and not any((folder / name).exists() for name in asked.files):
            if asked.lost or not (folder / FIRST_PAGES[form]).exists():
                return []
            teller.past.keep(_RECORD_KINDS[form], setting, asked.model_copy(update={"lost": True}).model_dump_json())
            raise BridgeError(
                _(
                    "{path} is missing or damaged, so that folder no longer keeps itself up to date. Move the folder "
                    "away, and save it again.",
                    path=folder / manifest_of(form),
                )
            )
        nights = sent_nights(teller, "files" if asked.grows else None, asked.nights)
        if asked.grows and files == "auto" and (old := _added_by_the_gm(teller, nights)):
            asked.nights = [*(dict(asked.nights) | {night.key: night.play for night in old}).items()]
            teller.past.keep(_RECORD_KINDS[form], setting, asked.model_dump_json())
            nights = sent_nights(teller, "files", asked.nights)
        if not (folder / manifest_of(form)).exists() and asked.revisions.get(INDEX) == revision_of(teller, nights):
            return []
        return write_campaign(teller, form, folder, nights, asked.files).newly_behind


def _added_by_the_gm(teller: Storyteller, there: Sequence[NightEntry]) -> list[NightEntry]:
    """Nights that are missing, or differ, only by what was imported or typed. That is never offered to files."""
    plays = {it.key: it.play for it in there}
    receipt_at = teller.past.read_each("fact", topic("*", "files"), read_receipt)

    def is_declined(night: NightEntry) -> bool:
        return any((it := receipt_at(topic(key, "files"))) and it.declined for key in night.keys)

    changed = (night for night in teller.nights if night.play != plays.get(night.key))
    return [it for it in changed if heard_in(it.play) == heard_in(plays.get(it.key, "")) and not is_declined(it)]
