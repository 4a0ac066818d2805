"""The pictures that the GM ticks, on the Cast page and on a night's."""

from typing import Any

from aiohttp import web

from bridge.server.pages.visit import Visit, page
from bridge.story.pictures.choices import art_choices, portrait_choices
from bridge.story.storyteller import Storyteller
from bridge.table.nights import NightEntry


def pictures_of(teller: Storyteller, night: NightEntry) -> dict[str, Any]:
    """For its page: the `art` by heading, and the `pictures` to choose from."""
    if not teller.gallery.album.captions:
        return {}
    recap, (listing,) = teller.night(night), teller.names_in([night])
    named = (name for name, _ in listing.people)
    choices = art_choices(teller, listing.places), portrait_choices(teller, sorted(named))
    art = {each.heading: each.picture for each in recap.sections if each.picture}
    return {"art": art, "pictures": choices if any(choices) else None}


@page("GET", r"pictures/{file:[0-9a-f]{16}\.(?:jpg|webp)}")
async def show_picture(visit: Visit) -> web.Response:
    file = visit.request.match_info["file"]
    if (data := await visit.tell(lambda teller: teller.gallery.album.data(file))) is None:
        raise web.HTTPNotFound(text="This table has no such picture.")
    kind = "image/jpeg" if file.endswith(".jpg") else "image/webp"
    return web.Response(body=data, content_type=kind, headers={"Cache-Control": "private, max-age=3600"})
