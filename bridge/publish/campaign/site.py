"""The campaign as web pages. They need no server, and link to nothing outside their folder."""

import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from urllib.parse import quote

from bridge.publish.campaign.folder import CampaignFile
from bridge.publish.campaign.links import NameLinks
from bridge.publish.campaign.model import Campaign, CampaignDuel, Linkable, ListedNight, Profile
from bridge.publish.campaign.pages import Pages
from bridge.publish.html import to_html
from bridge.publish.layouts import SHIPPED, has_own
from bridge.story.recap import Recap
from bridge.story.storyteller import Storyteller

INDEX = "index.html"
LISTS = {"night": "nights", "hero": "heroes", "foe": "foes", "person": "others", "place": "places"}
"""The page that lists each kind."""
_STYLES = ("recap.css", "formatting.css", "site.css")


def path_of(it: Linkable) -> str:
    """A foe who turns friend keeps their address."""
    folder = "" if not isinstance(it, Profile) else "where/" if it.role == "place" else "who/"
    return f"{folder}{it.stem}.html"


def paths_by_key(campaign: Campaign) -> dict[str, str]:
    """Of its nights and duels."""
    return {it.key: path_of(it) for it in campaign.nights} | {id: path_of(it) for id, it in campaign.duels.items()}


def address_from(root: str) -> Callable[[Linkable], str]:
    return lambda it: root + quote(path_of(it))


def site_files(teller: Storyteller, campaign: Campaign, *, one_script: bool = False) -> dict[str, CampaignFile]:
    """In a folder each night has its own script for the search, so that a new one rewrites no other's."""
    return _Site(teller, campaign).files(one_script=one_script)


class _Site(Pages):
    def files(self, *, one_script: bool) -> dict[str, CampaignFile]:
        campaign = self.campaign
        whole, oldest_first = self.front_revision, campaign.nights[::-1]
        scripts = (
            {"search/nights.js": oldest_first} if one_script else {f"search/{it.stem}.js": (it,) for it in oldest_first}
        )
        files = {
            INDEX: self.file(whole, partial(self._page, "campaign.html.j2", files=paths_by_key(campaign))),
            "nights.html": self.file(whole, partial(self._page, "site_nights.html.j2", kind="night")),
            "search.html": self.file(
                whole, partial(self._page, "site_search.html.j2", scripts=["search/names.js", *scripts])
            ),
            "site.css": self.file("", lambda: "".join(map(self.lay_out, _STYLES))),
            # It is no layout, as the GM's pages show the site too, and must run no script that came with a theme.
            "search.js": self.file("", (SHIPPED / "search.js").read_bytes),
            "search/names.js": self.file(whole, self._names),
        }
        for role, profiles in campaign.by_role.items():
            page = partial(self._page, "site_list.html.j2", kind=role, profiles=profiles)
            files[f"{LISTS[role]}.html"] = self.file(" ".join(each.stamp for each in profiles), page)
        for night in oldest_first:
            files[path_of(night)] = self.file(self.with_neighbours(night), partial(self._night, night))
        for name, nights in scripts.items():
            files[name] = self.file(" ".join(it.stamp for it in nights), partial(self._words, nights))
        for duel in campaign.duels.values():
            files[path_of(duel)] = self.file(duel.listed.id + duel.night.stamp, partial(self._night, duel.night, duel))
        for each in campaign.profiles:
            page = partial(self._page, "site_profile.html.j2", "../", kind=each.role, profile=each)
            files[path_of(each)] = self.file(each.stamp, page)
        return files | self.pictures()

    def _page(self, layout: str, root: str = "", kind: str = "", **values: object) -> str:
        lists = {role: f"{root}{LISTS[role]}.html" for role in ("night", *self.campaign.by_role)}
        return self.lay_out(layout, address_from(root), root=root, kind=kind, lists=lists, **values)

    def _night(self, night: ListedNight, duel: CampaignDuel | None = None) -> str:
        recap = self.teller.duel(duel.listed.id, night.entry) if duel else self.recap(night)
        links, own = NameLinks(night, address_from("")), self.teller.templates.folder
        page = partial(self._page, kind="night", night=night, duel=duel, links=links)
        if has_own("recap.html.j2", own) and not has_own("site_night.html.j2", own):
            return self._in_the_gms_layout(links.recap(recap), page("site_way_on.html.j2"))
        return page("site_night.html.j2", recap=links.recap(recap))

    def _in_the_gms_layout(self, recap: Recap, way_on: str) -> str:
        html = self.teller.templates.use(partial(to_html, recap))
        end = found.start() if (found := re.search("</body", html, re.IGNORECASE)) else len(html)
        return html[:end] + way_on + html[end:]

    def _words(self, nights: Sequence[ListedNight]) -> str:
        return _script([*map(self._searchable, nights)])

    def _searchable(self, night: ListedNight) -> list[str]:
        sections = self.recap(night).sections
        lines = (line for each in sections for line in (each.heading, *(it.text for it in each.paragraphs)) if line)
        about = f"{self.language.term('site.night', number=night.number)} · {night.day}"
        return [quote(path_of(night)), night.title, about, "\n".join(lines)]

    def _names(self) -> str:
        term = self.language.term
        return _script(
            [[quote(path_of(it)), it.name, term(f"site.kind.{it.role}"), it.fate] for it in self.campaign.profiles]
        )


def _script(pages: list[list[str]]) -> str:
    """A page that is opened from a folder may run a script, but may fetch nothing."""
    return f"searchable.push(...{json.dumps(pages, ensure_ascii=False)});\n"
