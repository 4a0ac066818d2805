"""The Campaign page, and the site, the vault and the book: to look at here, and to send to friends."""

import asyncio
import mimetypes
import re
import webbrowser
from pathlib import Path
from typing import Any

from aiohttp import web

from bridge.errors import BridgeError
from bridge.publish.campaign import Campaign, campaign_of, exports
from bridge.publish.campaign.book import BOOK, book_files
from bridge.publish.campaign.folder import manifest_of
from bridge.publish.campaign.site import INDEX, LISTS, address_from, path_of, site_files
from bridge.publish.files import safe_name, update_files
from bridge.publish.settings import read_settings
from bridge.server.delivery.previously import post_previously
from bridge.server.pages.sent_statuses import statuses
from bridge.server.pages.visit import Note, Visit, download, page
from bridge.server.troubles import require_sound_secrets
from bridge.story.storyteller import Storyteller
from bridge.table.nights import SILENCE, NightEntry
from bridge.table.table import now
from bridge.translatable import _

_LISTED = 20
"""Nights, until the GM asks for the earlier ones."""
_IN_DETAIL = 12
"""Nights. Where an older one has gone is on its own page."""
_MOST_NAMED = 8
# A layout may be the GM's own, so a page may run only the search, and send no form.
_POLICY = (
    "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; script-src {scripts}; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
)
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".webp": "image/webp"}


@page("GET", "campaign")
async def show_campaign(visit: Visit) -> web.Response:
    def read(teller: Storyteller) -> tuple[Campaign, NightEntry | None, dict[NightEntry, str]]:
        last, latest = teller.last_finished(), reversed(teller.nights[-_IN_DETAIL:])
        return campaign_of(teller, teller.nights, last), last, {each: teller.edits_revision(each) for each in latest}

    campaign, last, revisions = await visit.tell(read)
    sent = {
        night.key: await statuses(visit, night, revision, ask_discord=place == 0)
        for place, (night, revision) in enumerate(revisions.items())
    }
    values: dict[str, Any] = {
        "unended": any(not night.closed and now() - night.end < SILENCE for night in list(revisions)[:1]),
        "listed": campaign.nights if "all" in visit.request.query else campaign.nights[:_LISTED],
        "address": address_from(f"{visit.base}/site/"),
        "lists": LISTS,
        "written": _written(visit),
    }
    return visit.show("campaign", campaign=campaign, last=last, sent=sent, **values)


def _written(visit: Visit) -> dict[str, Path]:
    """The forms that are keeping themselves up to date, with their folders."""
    try:
        folders = {form: visit.recap_folder / name for form, name in exports.FOLDERS.items()}
        return {form: folder for form, folder in folders.items() if (folder / manifest_of(form)).exists()}
    except (BridgeError, OSError):
        return {}


@page("POST", "previously")
async def previously(visit: Visit) -> web.Response:
    if visit.room.relay is None:
        raise BridgeError(_("Foundry is not connected. Log in to your world as the GM, and try again."))
    await post_previously(visit.hub, visit.room)
    return visit.back(_("Posted to Foundry’s chat."))


async def _require_sound_secrets(visit: Visit) -> None:
    await visit.tell(lambda teller: [teller.edits(night) for night in teller.nights])
    require_sound_secrets(visit.hub, visit.room)


@page("POST", "export")
async def export(visit: Visit) -> web.Response:
    form: exports.Form = "vault" if (await visit.form()).get("form") == "vault" else "site"
    recaps, setting = visit.recap_folder, read_settings(visit.hub.folder).recap_folder
    folder = recaps / exports.FOLDERS[form]
    await _require_sound_secrets(visit)
    if left := (await visit.tell(lambda teller: exports.export(teller, form, recaps, setting))).behind:
        names = ", ".join(path.name for path in left[:_MOST_NAMED]) + "…" * (len(left) > _MOST_NAMED)
        text = _(
            "Saved in {folder}. These have words of yours, which were left alone and may be out of date: "
            "{names}. To get the bridge’s, move yours away and save again.",
            folder=folder,
            names=names,
        )
        return visit.back(Note(text, "waiting"))
    if form == "vault":
        return visit.back(_("Saved in {folder}. Open that folder as a vault in Obsidian.", folder=folder))
    return visit.back(
        _("Saved in {folder}. Open index.html there, or put the whole folder on any web host.", folder=folder)
    )


@page("GET", "site/{file:.*}")
async def site(visit: Visit) -> web.Response:
    """Just what the folder would hold if it had every night, under a bar that leads back."""
    name = visit.request.match_info["file"] or INDEX

    def read(teller: Storyteller) -> tuple[str | bytes, str]:
        if name.startswith("pictures/") and (data := teller.gallery.album.data(name.removeprefix("pictures/"))):
            return data, ""
        campaign = exports.campaign_so_far(teller, teller.nights)
        if (file := site_files(teller, campaign, one_script=True).get(name)) is None:
            raise BridgeError(_("The site has no such page now. It may have been renamed or hidden."))
        editors = {path_of(it): f"nights/{it.key}" for it in campaign.nights}
        editors |= {path_of(it): f"duels/{id}" for id, it in campaign.duels.items()}
        return file.content(), editors.get(name, "")

    content, editor = await visit.tell(read)
    return _shown(visit, name, content, editor)


@page("GET", "book")
async def book(visit: Visit) -> web.Response:
    def read(teller: Storyteller) -> tuple[str, str | bytes]:
        campaign = exports.campaign_so_far(teller, teller.nights)
        return campaign.title, book_files(teller, campaign)[BOOK].content()

    await _require_sound_secrets(visit)
    title, content = await visit.tell(read)
    if "save" in visit.request.query:
        return download(content, f"{safe_name(title)}.html", "text/html")
    return _shown(visit, BOOK, content)


def _shown(visit: Visit, name: str, content: str | bytes, editor: str = "") -> web.Response:
    content = content.encode() if isinstance(content, str) else content
    if name.endswith(".html"):
        bar = visit.fragment("site_bar", editor=editor, is_book=name == BOOK)
        content = re.sub(rb"<body[^>]*>", lambda body: body[0] + bar.encode(), content, count=1)
    policy = _POLICY.format(scripts="'self'" if name == "search.html" else "'none'")
    return web.Response(
        body=content,
        content_type=_TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0],
        charset=None if name.startswith("pictures/") else "utf-8",
        headers={"Content-Security-Policy": policy, "Cache-Control": "no-store"},
    )


@page("POST", "folder")
async def open_folder(visit: Visit) -> web.Response:
    folder = visit.recap_folder
    update_files(folder, {}, {})
    await asyncio.to_thread(webbrowser.open, folder.as_uri())
    return visit.back(_("The recaps are in {folder}.", folder=folder))
