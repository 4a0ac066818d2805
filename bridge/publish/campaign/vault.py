"""The campaign as Markdown notes with front matter and wikilinks, for Obsidian and Quartz."""

import re
from functools import partial
from urllib.parse import quote

import yaml

from bridge.publish.campaign.folder import CampaignFile
from bridge.publish.campaign.links import NameLinks
from bridge.publish.campaign.model import Campaign, CampaignDuel, Linkable, ListedNight, Profile
from bridge.publish.campaign.pages import Pages
from bridge.publish.files import safe_name
from bridge.publish.markdown import escaped
from bridge.publish.prose import blocks_of
from bridge.story.formatting import Dialect, markdown_link
from bridge.story.storyteller import Storyteller

# Quartz looks for wikilinks, tags, highlights and comments where a backslash is no help. A word joiner is unseen.
_FOUND_ANYWAY = re.compile(r"(?<=[#^<])(?=\S)|(?<=\[)(?=[\[!])|(?<==)(?==)|(?<=%)(?=%)")
_FITS_A_WIKILINK = re.compile(r"(?:[^\W_]|[ ,.'’()/!-])+")
_INSIDE = "vault:"


def _inert(text: str) -> str:
    return _FOUND_ANYWAY.sub("\u2060", text)


def _link(words: str, address: str) -> str:
    """A wikilink can escape nothing, so one whose name has a mark in it is written the other way."""
    if (path := address.removeprefix(_INSIDE)) == address:
        return markdown_link(words, address)
    is_plain = _FITS_A_WIKILINK.fullmatch(path) and _FITS_A_WIKILINK.fullmatch(words)
    return f"[[{path}|{words}]]" if is_plain else markdown_link(words, f"{quote(path)}.md")


_DIALECT = Dialect(lambda text: escaped(_inert(text)), _link, "  \n")


def _text(text: str) -> str:
    return _DIALECT.write(blocks_of(text))


def vault_files(teller: Storyteller, campaign: Campaign) -> dict[str, CampaignFile]:
    return _Vault(teller, campaign).files()


class _Vault(Pages):
    def files(self) -> dict[str, CampaignFile]:
        campaign = self.campaign
        index = partial(self._note, "vault_index.md.j2", {"title": campaign.title})
        files = {"index.md": self.file(self.front_revision, index, "index")}
        for night in reversed(campaign.nights):
            note = self.file(self.with_neighbours(night), partial(self._night, night), f"night/{night.key}")
            files[f"{self._path(night)}.md"] = note
        for each in campaign.profiles:
            files[f"{self._path(each)}.md"] = self.file(each.stamp, partial(self._profile, each), f"name/{each.key}")
        return files | self.pictures(self.language.term("site.pictures"))

    def _path(self, it: Linkable) -> str:
        it = it.night if isinstance(it, CampaignDuel) else it
        kind = it.role if isinstance(it, Profile) else "night"
        return f"{safe_name(self.language.term(f'site.list.{kind}'))}/{it.stem}"

    def _address(self, it: Linkable) -> str:
        return _INSIDE + self._path(it)

    def _tags(self, kind: str) -> list[str]:
        return [self.language.term(f"site.kind.{kind}").lower().replace(" ", "-")]

    def _night(self, night: ListedNight) -> str:
        number = {self.language.term("site.kind.night").lower(): night.number}
        properties = {"title": night.title, "date": night.date, **number, "tags": self._tags("night")}
        properties |= {"description": str(night.summary)} if night.summary else {}
        links = NameLinks(night, self._address)
        return self._note(
            "vault_night.md.j2", properties, night=night, links=links, recap=links.recap(self.recap(night))
        )

    def _profile(self, profile: Profile) -> str:
        count = {self.language.term("site.list.night").lower(): len(profile.appearances)}
        properties = {"title": profile.name, **count, "tags": self._tags(profile.role)}
        return self._note("vault_profile.md.j2", properties, profile=profile)

    def _note(self, layout: str, properties: dict[str, object], **values: object) -> str:
        def link(it: Linkable, words: str) -> str:
            return _link(_text(words), self._address(it))

        properties = {
            key: _inert(" ".join(it.split())) if isinstance(it, str) else it for key, it in properties.items()
        }
        front = yaml.safe_dump(properties, allow_unicode=True, sort_keys=False, width=10**6)
        body = self.lay_out(layout, self._address, text=_text, link=link, **values)
        return f"---\n{front}---\n" + re.sub(r"\n{3,}", "\n\n", body).strip() + "\n"
