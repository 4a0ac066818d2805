"""The Old chat page: importing a world or a chat log, approving its nights, and taking an import back."""

import asyncio
from pathlib import Path
from typing import Any

from aiohttp import web

from bridge.errors import BridgeError
from bridge.foundry.worlds import DateOrder
from bridge.server.delivery.delivery import withdraw_offers
from bridge.server.local_foundry import local_worlds
from bridge.server.pages.old_chat_import import IMPORTER, BrowserPictures, Importing, scratch_folder
from bridge.server.pages.uploads import receive_picture, receive_upload
from bridge.server.pages.visit import NOTES, Note, Visit, page
from bridge.story.old_chat import ImportReport
from bridge.story.storyteller import Storyteller, Style
from bridge.table.arrangement import ARRANGED, arrangement_of
from bridge.table.imports import IMPORT, imports
from bridge.table.language import suggest_language
from bridge.table.nights import NightEntry, local_day
from bridge.translatable import _, joined, translated

_BUSY = _("Another import is still running. Wait for it to finish.")
_NIGHT = "import/{key:[0-9]{1,15}}"
_GM = Style("gm")


@page("GET", "import")
async def show_import(visit: Visit) -> web.Response:
    running, made = _running(visit), imports(visit.hub.store, visit.table.id)
    # It may end while this page is being made. The page's script then finds that out.
    stage = running and running.stage
    if running and not (stage or running.is_asking):
        visit.request.app[IMPORTER].forget(visit.table.id)
        place = _hand_in(visit, running)
        if running.report and "begun" in visit.request.query:
            return visit.back(to=place)
    waiting = await _to_approve(visit) if any(each.source == "text" or not each.publishable for each in made) else []
    return visit.show(
        "import",
        running=running,
        stage=stage,
        imports=[(each, local_day(each.first), local_day(each.last)) for each in reversed(made)],
        to_approve=waiting,
        from_text=_from_text(visit, waiting),
        approved=_approved(visit),
        worlds=await asyncio.to_thread(local_worlds),
    )


def _running(visit: Visit) -> Importing | None:
    return visit.request.app[IMPORTER].latest.get(visit.table.id)


@page("GET", "import/progress")
async def progress(visit: Visit) -> web.Response:
    running = _running(visit)
    if running and running.stage:
        wanted = running.sent.wanted if running.sent and not running.sent.is_complete else None
        stage = translated(running.stage, visit.language)
        return web.json_response({"stage": stage, "done": running.done, "pictures": wanted})
    return web.json_response({"stage": None, "next": _hand_in(visit, running)})


def _hand_in(visit: Visit, ended: Importing | None) -> str:
    """Gives the page to go to, which shows its report."""
    report = ended.report if ended else None
    if ended and report and not ended.is_reported:
        visit.request.app[NOTES][visit.table.id], ended.is_reported = _note(ended, report), True
    place = "import" if not report or report.unapproved else "campaign" if report.has_nights else "nights"
    return f"{visit.base}/{place}"


@page("POST", "import")
async def upload(visit: Visit) -> web.Response:
    importer, query = visit.request.app[IMPORTER], visit.request.query
    if importer.is_busy:
        return web.json_response({"problem": translated(_BUSY, visit.language)}, status=409)
    scratch, importer.is_receiving = scratch_folder(), True
    try:
        path = await receive_upload(visit.request, Path(scratch.name))
    except BridgeError as error:
        scratch.cleanup()
        return web.json_response({"problem": translated(str(error), visit.language)}, status=400)
    finally:
        importer.is_receiving = False
    name = _("What you dropped") if path == Path(scratch.name) else path.name
    sent = BrowserPictures() if "pictures" in query else None
    _begin(visit, Importing(name, path, scratch, query.getall("without", []), sent))
    return web.json_response({})


@page("POST", "import/pictures/{number:[0-9]{1,6}|done}")
async def upload_picture(visit: Visit) -> web.Response:
    running, number = _running(visit), visit.request.match_info["number"]
    if running and (sent := running.sent) and not sent.is_complete:
        if number == "done":
            sent.complete()
        elif int(number) < len(sent.wanted or ()):
            await receive_picture(visit.request, sent.file(int(number)))
            sent.news.set()
    return web.json_response({})


@page("POST", "import/world")
async def import_local_world(visit: Visit) -> web.Response:
    wanted = (await visit.form()).get("world")
    found = [each for each in await asyncio.to_thread(local_worlds) if each[1].name == wanted]
    if not found:
        raise BridgeError(_("Foundry no longer has that world. Choose another, or drop its folder here."))
    running = _running(visit)
    if not visit.request.app[IMPORTER].is_busy:
        _begin(visit, Importing(*found[0]))
    elif not (running and running.path == found[0][1]):
        raise BridgeError(_BUSY)
    return visit.back(to=f"{visit.base}/import?begun")


@page("POST", "import/dates")
async def choose_date_order(visit: Visit) -> web.Response:
    order: DateOrder = "month-first" if (await visit.form()).get("order") == "month-first" else "day-first"
    if (running := _running(visit)) and running.unclear_date:
        running.unclear_date, running.order, running.stage = None, order, _("Reading the chat")
        _begin(visit, running)
    return visit.back(to=f"{visit.base}/import?begun")


@page("POST", "import/campaign")
async def choose_campaign(visit: Visit) -> web.Response:
    is_the_same = (await visit.form()).get("campaign") == "same"
    if (running := _running(visit)) and running.is_in_doubt:
        if not is_the_same:
            visit.request.app[IMPORTER].forget(visit.table.id)
            text = _("Nothing was added. Click “I run a second group” at the foot of this page, and import it there.")
            return visit.back(text, to=f"{visit.base}/settings")
        running.is_in_doubt, running.is_confirmed, running.stage = False, True, _("Reading the chat")
        _begin(visit, running)
    return visit.back(to=f"{visit.base}/import?begun")


def _begin(visit: Visit, importing: Importing) -> None:
    async def run() -> None:
        await asyncio.to_thread(importing.run, visit.hub.folder, visit.table.id)
        importing.stage = None

    if importing is not _running(visit):
        visit.request.app[IMPORTER].forget(visit.table.id)
        visit.request.app[IMPORTER].latest[visit.table.id] = importing
    with visit.hub.changing(visit.room) as table:
        suggest_language(table, visit.language)
    visit.hub.spawn(run(), _("The old chat could not be imported."), visit.room)


def _note(importing: Importing, report: ImportReport) -> Note:
    more = _(
        "Some of its pictures are kept elsewhere. If Foundry is on this computer, choose the world on the Old chat "
        "page to add them."
    )
    lacks_pictures = report.pictures.missing and importing.scratch
    text = joined(" ", (report.text, more if lacks_pictures else None, *importing.warnings))
    return Note(text, "waiting" if importing.warnings or not report.has_games else "good")


@page("POST", "import/take-back")
async def take_back(visit: Visit) -> web.Response:
    form = await visit.form()
    wanted = form.get("action") != "put-back"
    with visit.hub.changing(visit.room) as table:
        for each in imports(visit.hub.store, table.id):
            if each.id == form.get("import") and each.taken_back != wanted:
                table.record(IMPORT, each.id, each.model_copy(update={"taken_back": wanted}))
    await withdraw_offers(visit.hub, visit.room)
    text = _("That import is taken back. Anything that you published from it stays where it is.")
    return visit.back(text if wanted else _("That import is back, with your edits."), to=f"{visit.base}/import")


async def _to_approve(visit: Visit) -> list[NightEntry]:
    return await visit.tell(lambda teller: [night for night in teller.nights if night.to_approve], _GM)


def _from_text(visit: Visit, nights: list[NightEntry]) -> list[NightEntry]:
    """The others lack only their world's settings."""
    texts = {each.world for each in imports(visit.hub.store, visit.table.id) if each.source == "text"}
    return [night for night in nights if not texts.isdisjoint(night.worlds)]


def _approved(visit: Visit) -> list[str]:
    return arrangement_of(visit.hub.store, visit.table.id).approved


def _night(visit: Visit, nights: list[NightEntry]) -> NightEntry:
    key = visit.request.match_info["key"]
    if night := next((each for each in nights if key in each.keys), None):
        return night
    raise BridgeError(_("That night needs no approval. Choose one on the Old chat page."))


def _next_unapproved(nights: list[NightEntry], approved: list[str], night: NightEntry) -> NightEntry | None:
    """After the last come those that were passed over."""
    others = (each for each in nights if each.to_approve not in (*approved, night.to_approve))
    return min(others, key=lambda each: (each.start < night.start, each.start), default=None)


@page("GET", _NIGHT)
async def read_night(visit: Visit) -> web.Response:
    def tell(teller: Storyteller) -> dict[str, Any]:
        return {"recap": teller.night(night), "not_understood": teller.draft(night).warnings}

    nights, approved = await _to_approve(visit), _approved(visit)
    night = _night(visit, nights)
    return visit.show(
        "old_night",
        here=f"{visit.base}/nights/{night.key}",
        previously=None,
        editable=False,
        sent=None,
        unused={},
        entry=night,
        is_text=bool(_from_text(visit, [night])),
        is_approved=night.to_approve in approved,
        following=_next_unapproved(nights, approved, night),
        approvals=(sum(each.to_approve in approved for each in nights), len(nights)),
        up=(_("Old chat"), f"{visit.base}/import"),
        **await visit.tell(tell, _GM),
    )


@page("POST", "import/approve")
async def approve_every_name(visit: Visit) -> web.Response:
    """Only the nights that the page listed, and none from a text export, whose whispers must be read."""
    listed, nights = (await visit.form()).get("chat", "").split(), await _to_approve(visit)
    passed = {each.to_approve for each in nights} - {each.to_approve for each in _from_text(visit, nights)}
    with visit.hub.changing(visit.room) as table:
        arranged = arrangement_of(table.store, table.id)
        arranged.approve(each for each in listed if each in passed)
        table.record(ARRANGED, "", arranged)
    return visit.back(_("Those nights are approved for your players."), to=f"{visit.base}/campaign")


@page("POST", _NIGHT + "/approve")
async def approve(visit: Visit) -> web.Response:
    form, nights, listed = await visit.form(), await _to_approve(visit), f"{visit.base}/import"
    night, withdraws = _night(visit, nights), form.get("action") == "withdraw"
    if form.get("chat") != night.to_approve:
        raise BridgeError(_("Another file has changed that night since you opened it. Read it again, as it is now."))
    with visit.hub.changing(visit.room) as table:
        arranged = arrangement_of(table.store, table.id)
        others = [each for each in arranged.approved if each != night.to_approve]
        arranged.approved = others if withdraws else [*others, night.to_approve]
        table.record(ARRANGED, "", arranged)
    if withdraws:
        return visit.back(_("That night is for you alone again."), to=listed)
    if following := _next_unapproved(nights, arranged.approved, night):
        return visit.back(_("Approved. Here is the next night."), to=f"{listed}/{following.key}")
    return visit.back(_("Every night is approved for your players."), to=f"{visit.base}/campaign")
