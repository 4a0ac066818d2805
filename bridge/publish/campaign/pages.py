"""What the site, the vault and the book share: the campaign, its recaps and pictures, and the GM's layouts."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bridge.models import digest
from bridge.publish.campaign.folder import CampaignFile
from bridge.publish.campaign.links import NameLinks
from bridge.publish.campaign.model import Campaign, ListedNight, Profile
from bridge.publish.chart import drawn
from bridge.publish.layouts import lay_out, layouts_stamp
from bridge.publish.prose import Prose, as_html
from bridge.story.languages import language_of
from bridge.story.recap import Recap
from bridge.story.storyteller import Storyteller


class Pages:
    def __init__(self, teller: Storyteller, campaign: Campaign) -> None:
        self.teller, self.campaign, self.language = teller, campaign, language_of(campaign.language)
        self._last_read: tuple[ListedNight, Recap] | None = None
        self._stamp = repr(
            (campaign.title, campaign.language, *campaign.by_role, layouts_stamp(teller.templates.folder))
        )

    def file(self, revision: str, content: Callable[[], str | bytes], note: str = "") -> CampaignFile:
        return CampaignFile(digest(self._stamp + revision), content, note and digest(note))

    @property
    def front_revision(self) -> str:
        """That of a page that shows the whole campaign, with its "Previously…"."""
        return f"{self.campaign.stamp}/{digest(self.campaign.previously or '')}"

    @staticmethod
    def with_neighbours(night: ListedNight) -> str:
        """The revision of a page that links to the nights before and after."""
        return repr((night.stamp, *(it and (it.number, it.stem, it.title) for it in (night.previous, night.next))))

    def recap(self, night: ListedNight) -> Recap:
        if self._last_read is None or self._last_read[0] is not night:
            self._last_read = night, self.teller.night(night.entry)
        return self._last_read[1]

    def pictures(self, folder: str = "pictures") -> dict[str, CampaignFile]:
        files = (each.picture.file for each in self.campaign.profiles if each.picture)
        return {f"{folder}/{file}": CampaignFile(file, partial(self.picture, file)) for file in files}

    def picture(self, file: str) -> bytes:
        return self.teller.gallery.album.data(file) or b""

    def lay_out(self, layout: str, address: Callable[[Any], str] = str, **values: object) -> str:
        """`address` gives that of a night, a duel or a profile, and `linked` a night's words with names linked."""

        def linked(night: ListedNight, text: str, here: Profile | None = None) -> Prose:
            return NameLinks(night, address, here).prose(text)

        usual = {"prose": as_html, "drawn": partial(drawn, language=self.campaign.language)}
        values = {**usual, "campaign": self.campaign, "address": address, "linked": linked, **values}
        return self.teller.templates.use(lambda own: lay_out(layout, own, self.campaign.language, **values))
