"""The campaign in Foundry's Journal: its nights, linked to an entry for each name and to one that lists them all."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from bridge.foundry.documents.inert_text import inert
from bridge.models import digest
from bridge.publish.campaign.links import NameLinks
from bridge.publish.campaign.model import CampaignDuel, Linkable, ListedNight, Profile, campaign_of
from bridge.publish.campaign.pages import Pages
from bridge.publish.campaign.sent_nights import sent_nights
from bridge.publish.foundry import as_text, cleaned, journal_html
from bridge.story.recap import Recap
from bridge.story.storyteller import Storyteller
from bridge.table.nights import NightEntry

_CONTENTS = "campaign"
_TO_AN_ENTRY = "#entry-"
"""The module makes a link to Foundry's own entry of an address that starts so."""


class CampaignEntry(NamedTuple):
    revision: str
    title: str
    html: Callable[[], str]


def night_key(key: str) -> str:
    return f"night-{key}"


def _key(it: Linkable) -> str:
    it = it.night if isinstance(it, CampaignDuel) else it
    return f"name-{digest(it.key)}" if isinstance(it, Profile) else night_key(it.key)


def _address(it: Linkable) -> str:
    return _TO_AN_ENTRY + _key(it)


def _link(it: Linkable | None, words: str) -> Markup:
    """To the contents, if to nothing else."""
    return Markup('<a href="{}">{}</a>').format(_address(it) if it else _TO_AN_ENTRY + _CONTENTS, inert(words))


def night_html(teller: Storyteller, night: NightEntry, recap: Recap) -> str:
    """It links only to the names in this night, as their entries are sure to be there for as long as it has them."""
    if all(each.key != night.key for each in teller.nights):
        return teller.templates.use(partial(journal_html, recap))
    before = [each for each in sent_nights(teller, "journal") if each.start < night.start and each.key != night.key]
    pages = Pages(teller, campaign_of(teller, [*before[-1:], night], None))
    listed = pages.campaign.nights[0]
    listed.mentioned = []
    story = teller.templates.use(partial(journal_html, NameLinks(listed, _address).recap(recap)))
    return story + _html(pages, night=listed)


def index_entries(teller: Storyteller) -> dict[str, CampaignEntry]:
    """By key. They tell only of nights that are in the Journal."""
    pages = Pages(teller, campaign := campaign_of(teller, sent_nights(teller, "journal"), None))
    entries = [(_CONTENTS, campaign.stamp, campaign.title, partial(_html, pages))] if campaign.nights else []
    entries += ((_key(it), it.stamp, it.name, partial(_html, pages, profile=it)) for it in campaign.profiles)
    return {key: CampaignEntry(pages.file(stamp, html).revision, title, html) for key, stamp, title, html in entries}


def _html(pages: Pages, night: ListedNight | None = None, profile: Profile | None = None) -> str:
    layout = "journal_campaign.html.j2"
    return cleaned(pages.lay_out(layout, _address, text=as_text, link=_link, night=night, profile=profile))
