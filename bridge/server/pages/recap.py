"""The page of one night or one duel, where the GM reads it, edits its paragraphs and sends it."""

from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, get_args

from aiohttp import web

from bridge.errors import BridgeError
from bridge.publish.campaign import campaign_of
from bridge.publish.campaign.links import NameLinks
from bridge.publish.campaign.site import address_from
from bridge.publish.files import safe_name
from bridge.publish.formats import Format, render
from bridge.publish.settings import DESTINATIONS, settings_or_defaults
from bridge.server.delivery.delivery import Delivery
from bridge.server.delivery.previously import naming_outdated_post
from bridge.server.delivery.scheduler import SETTLING
from bridge.server.pages.pictures import pictures_of
from bridge.server.pages.sent_statuses import statuses
from bridge.server.pages.visit import Note, Visit, download, page
from bridge.server.retelling import follow_threads, forget_dropped_duels, retell
from bridge.story.editing.editor import Changes, EditAction, Editor, save_changes
from bridge.story.editing.edits import PREVIOUSLY, TITLE, Edit
from bridge.story.own_templates import OwnTemplates
from bridge.story.recap import Recap
from bridge.story.storyteller import Storyteller, Style
from bridge.table.nights import NightEntry
from bridge.translatable import _

STORY = "{kind:nights|duels}/{key:[0-9a-zA-Z_-]{1,60}}"
_NIGHT = "nights/{key:[0-9]{1,15}}"
# A recap brings its own style. No script may run, even from a layout of the GM's.
_RECAP_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; sandbox"


def style_of(visit: Visit) -> Style:
    return Style("gm" if visit.request.query.get("edition") == "gm" else "players")


def _night(visit: Visit, teller: Storyteller) -> NightEntry:
    """The GM's edition may start earlier, with a hidden duel, and so have another key."""
    key = visit.request.match_info["key"]
    named = (night for night in teller.nights if key in night.keys)
    around = (night for night in teller.nights if key.isdecimal() and night.start <= int(key) <= night.end)
    if found := next(named, None) or next(around, None):
        return found
    raise BridgeError(_("This table has no such night. Choose one on the Campaign page."))


def _editor(visit: Visit, teller: Storyteller) -> Editor:
    if visit.request.match_info["kind"] == "duels":
        return Editor.of_duel(teller, visit.request.match_info["key"])
    return Editor.of_night(teller, _night(visit, teller))


@dataclass(frozen=True)
class _Tools:
    """What the page offers under one paragraph, or the title."""

    edit: Edit
    box: str
    version: str
    added: int
    is_moved: bool
    moments: dict[str, str]


def _tools(editor: Editor, recap: Recap) -> dict[str, _Tools]:
    moments = editor.moments()
    return {
        id: _Tools(
            *(editor.edit(id), editor.box(id), editor.version(id), editor.added_after(id)),
            *(bool(editor.mover(id)), moments.get(id, {})),
        )
        for id in (TITLE, PREVIOUSLY, *(each.id for each in recap.paragraphs))
    }


@page("GET", STORY)
async def read(visit: Visit, refusal: Note | None = None, refused: dict[str, str] | None = None) -> web.Response:
    """`refused` is a form whose words were not saved."""
    style = style_of(visit)
    editable = style.audience == "players"

    def tell(teller: Storyteller) -> tuple[NightEntry | None, str, dict[str, Any]]:
        editor = _editor(visit, teller)
        night, recap = editor.night if editable else None, editor.recap()
        tools, moving = _tools(editor, recap) if editable else {}, visit.request.query.get("move")
        story: dict[str, Any] = {
            "recap": recap,
            "previously": night and editor.shown[PREVIOUSLY],
            "unused": editor.unused_words() if editable else {},
            "tools": tools,
            "moving": moving if editable and any(each.id == moving for each in recap.paragraphs) else None,
            "not_understood": editor.draft.warnings,
            "debrief": editor.night and f"{visit.base}/nights/{editor.night.key}/debrief",
        }
        if night in teller.nights:
            listed = next(each for each in campaign_of(teller, teller.nights, None).nights if each.entry == night)
            address = address_from(f"{visit.base}/site/")
            story |= {"listed": listed, "links": NameLinks(listed, address), "address": address}
        story |= pictures_of(teller, night) if night else {}
        return night, teller.edits_revision(night) if night else "", story

    night, revision, story = await visit.tell(tell, style)
    has_webhook = settings_or_defaults(visit.hub.folder).of(visit.table.name).discord_webhook is not None
    return visit.show(
        "story",
        status=400 if refusal else 200,
        note=refusal,
        here=visit.request.path.removesuffix("/edit"),
        editable=editable,
        refused=refused,
        sent=await statuses(visit, night, revision, ask_discord=True) if night else None,
        has_webhook=has_webhook,
        up=(_("Campaign"), f"{visit.base}/campaign"),
        **story,
    )


@page("GET", STORY + "/{form:page|md|html}")
async def finished_form(visit: Visit) -> web.Response:
    def answer(teller: Storyteller) -> web.Response:
        kind, key, form = (visit.request.match_info[each] for each in ("kind", "key", "form"))
        return as_file(
            teller.duel(key) if kind == "duels" else teller.night(_night(visit, teller)), teller.templates, form
        )

    return await visit.tell(answer, style_of(visit))


def as_file(recap: Recap, templates: OwnTemplates, form: str) -> web.Response:
    """`page` is shown in the browser, and `md` and `html` are saved."""
    format: Format = "md" if form == "md" else "html"
    text = render(recap, format, templates)
    if form == "page":
        headers = {"Content-Security-Policy": _RECAP_POLICY, "Cache-Control": "no-store"}
        return web.Response(text=text, content_type="text/html", headers=headers)
    name = safe_name(recap.title) + (" (GM)" if recap.audience == "gm" else "")
    return download(text, f"{name}.{format}", "text/markdown" if format == "md" else "text/html")


def _changes(editor: Editor, form: dict[str, str]) -> Changes:
    id, action, words = (form.get(each, "") for each in ("paragraph", "action", "text"))
    if "moment" in form:
        return editor.add_moment(form["moment"])
    if "after" in form or "before" in form:
        return editor.move(id, form.get("after", form.get("before", "")), before="after" not in form)
    if action == "add":
        return editor.add(id, words)
    if action == "split":
        changes = editor.split(id, words, form.get("rest", ""))
    elif known := next((each for each in get_args(EditAction) if each == action), None):
        changes = editor.change(id, known, words)
    else:
        raise BridgeError(_("That is not a change to a paragraph. Reload the page, and try again."))
    is_new = any(edit.words != editor.edit(id).words for each in changes.values() for edit in each.values())
    if words and is_new and editor.version(id) not in ("", form.get("version", editor.version(id))):
        raise BridgeError(_("Other words were saved here meanwhile. Both are below: Save again to replace them."))
    return changes


@page("POST", STORY + "/edit")
async def edit(visit: Visit) -> web.StreamResponse:
    form, key = await visit.form(), visit.request.match_info["key"]
    watching = naming_outdated_post(visit.hub, visit.room, key) if form.get("action") == "drop" else nullcontext()
    try:
        async with visit.room.editing, watching:
            changes = await visit.tell(lambda teller: _changes(_editor(visit, teller), form))
            with visit.hub.changing(visit.room) as table:
                save_changes(table, changes)
            if form.get("action") in ("drop", "put-back"):
                await follow_threads(visit.hub, visit.room, key)
                await forget_dropped_duels(visit.hub, visit.room, key)
    except BridgeError as error:
        return await read(visit, Note(str(error), "bad"), form if form.get("text") else None)
    visit.publish_soon(SETTLING)
    added = next((id for each in changes.values() for id in each), "") if form.get("action", "add") == "add" else ""
    return visit.back(to=visit.request.path.removesuffix("/edit"), anchor=added or form.get("paragraph", ""))


@page("POST", _NIGHT + "/retell")
async def tell_again(visit: Visit) -> web.Response:
    await retell(visit.hub, visit.room, lambda teller: [teller.tell_to_keep(_night(visit, teller))])
    visit.publish_soon(SETTLING)
    return visit.back(
        _("The night has been told again. Your own edits stand."), to=visit.request.path.removesuffix("/retell")
    )


@page("POST", _NIGHT + "/send")
async def send(visit: Visit) -> web.Response:
    def keep(teller: Storyteller) -> NightEntry:
        teller.kept(night := _night(visit, teller), now=True)
        return night

    chosen, night = (await visit.form()).get("to"), await visit.tell(keep)
    for destination in (each for each in DESTINATIONS if each == chosen):
        async with visit.room.delivering:
            delivery = Delivery(visit.hub, visit.room, night.key, destination)
            delivery.approve(night.play, by_hand=True)
            delivery.save()
    visit.publish_soon()
    return visit.back(to=visit.request.path.removesuffix("/send"), anchor="sent")
