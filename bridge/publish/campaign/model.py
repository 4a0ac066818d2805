"""A campaign's nights, people and places. It is made from the nights' listings, and reads no recap."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple, get_args

from bridge.models import digest
from bridge.publish.files import night_names, numbered, safe_name
from bridge.publish.prose import Prose
from bridge.story.languages import language_of
from bridge.story.listing import Appearance, ListedDuel, Listing, Role
from bridge.story.listing.summing_up import capitalised_words
from bridge.story.naming.name_search import key_of
from bridge.story.recap import Picture
from bridge.story.storyteller import Storyteller
from bridge.story.write.language import Language
from bridge.table.nights import NightEntry

ROLES: tuple[Role, ...] = get_args(Role)
_MOST_MOMENTS, _WORTH_RETELLING = 5, 2
_MOST_ON_A_COVER, _A_GUESTS_SHARE = 12, 5
_NIGHTS_SO_FAR, _FEW_ENOUGH, _WIDE_ENOUGH = 6, 9, 600


@dataclass(eq=False)
class ListedNight:
    entry: NightEntry
    number: int
    listing: Listing
    date: date
    _language: Language
    stem: str = ""
    """Of its file's name."""
    profiles: dict["Profile", Appearance] = field(default_factory=dict)
    mentioned: list["Profile"] = field(default_factory=list)
    """Those of other nights whose names it may have, as in the GM's own words."""
    previous: "ListedNight | None" = None
    next: "ListedNight | None" = None

    @property
    def key(self) -> str:
        return self.entry.key

    @property
    def revision(self) -> str:
        """Changes whenever its recap may have."""
        return f"{self.entry.play}/{self.listing.revision}"

    @cached_property
    def day(self) -> str:
        """The date in words."""
        return self._language.text(self.date)

    @property
    def title(self) -> str:
        return self.listing.title

    @property
    def duels(self) -> tuple[ListedDuel, ...]:
        return self.listing.duels

    @property
    def summary(self) -> Prose:
        return Prose(self.listing.summary, self.listing.summary_formatted)

    @property
    def company(self) -> list["Profile"]:
        """Heroes first, and places last."""
        return sorted(self.profiles, key=lambda each: each.rank)

    @cached_property
    def stamp(self) -> str:
        """Changes with its words, and with wherever they link to."""
        links = (
            f"{each.role}/{each.stem}/{each.name}/{each.picture and each.picture.file}"
            for each in (*self.profiles, *self.mentioned)
        )
        return digest("\n".join((str(self.number), self.stem, self.revision, *links)))


@dataclass
class Tally:
    """Of finished duels. Only one against one is won or lost: the rest are `group` fights."""

    name: str
    won: int = 0
    lost: int = 0
    drawn: int = 0
    group: int = 0
    profile: "Profile | None" = None


@dataclass(eq=False)
class Profile:
    """A hero, a foe, somebody else or a place, over the whole campaign."""

    key: str
    name: str = ""
    role: Role = "person"
    stem: str = ""
    fate: str = ""
    appearances: dict[ListedNight, Appearance] = field(default_factory=dict)
    """Oldest first."""
    picture: Picture | None = None
    """Without its bytes."""
    record: Tally | None = None
    duels: list["CampaignDuel"] = field(default_factory=list)

    @property
    def rank(self) -> int:
        return ROLES.index(self.role)

    @property
    def initial(self) -> str:
        return next(filter(str.isalnum, self.key.removeprefix("place/")), "?").upper()[0]

    @property
    def hue(self) -> int:
        """Tells apart heroes who have no portrait."""
        return int(digest(self.key), 16) % 360

    @property
    def runs(self) -> list[tuple[ListedNight, ListedNight]]:
        """The first and last of each unbroken run of their nights."""
        firsts = (night for night in self.appearances if night.previous not in self.appearances)
        return list(
            zip(firsts, (night for night in self.appearances if night.next not in self.appearances), strict=True)
        )

    @property
    def moments(self) -> list[tuple[ListedNight, str]]:
        return self.best_moments(_MOST_MOMENTS)

    def best_moments(self, most: int) -> list[tuple[ListedNight, str]]:
        """In the order that they happened."""
        own = {it.moment: (it.worth, night) for night, it in self.appearances.items() if it.worth >= _WORTH_RETELLING}
        best = sorted(own, key=lambda text: own[text][0])[-most:]
        return sorted(((own[text][1], text) for text in best), key=lambda each: each[0].number)

    @property
    def stamp(self) -> str:
        duels = (f"{each.stem}/{each.night.stamp}" for each in self.duels)
        return digest(" ".join((self.stem, self.fate, *(night.stamp for night in self.appearances), *duels)))


@dataclass(eq=False)
class CampaignDuel:
    """One that went on over several nights belongs to the last, which tells all of it."""

    listed: ListedDuel
    night: ListedNight
    stem: str


Linkable = ListedNight | CampaignDuel | Profile


class OpenThread(NamedTuple):
    text: str
    since: ListedNight


@dataclass(frozen=True)
class Campaign:
    title: str
    language: str
    nights: tuple[ListedNight, ...]
    """Newest first."""
    profiles: tuple[Profile, ...]
    """Those of most nights first."""
    duels: dict[str, CampaignDuel]
    records: tuple[Tally, ...]
    previously: str | None

    @cached_property
    def by_role(self) -> dict[Role, list[Profile]]:
        """Only the roles that somebody has."""
        every = {role: [each for each in self.profiles if each.role == role] for role in ROLES}
        return {role: own for role, own in every.items() if own}

    @property
    def picture(self) -> Picture | None:
        """For its cover: the art of the place where most was played."""
        art = (each.picture for each in self.by_role.get("place", ()))
        return next((each for each in art if each and each.width >= _WIDE_ENOUGH), None)

    @property
    def party(self) -> list[Profile]:
        """The heroes of its cover, without those who came only as guests."""
        heroes = self.by_role.get("hero", [])[:_MOST_ON_A_COVER]
        return [each for each in heroes if _A_GUESTS_SHARE * len(each.appearances) > len(heroes[0].appearances)]

    @property
    def so_far(self) -> list[ListedNight]:
        """The nights whose summaries tell the story: the first, the last, and the greatest of each stretch between."""
        told = [night for night in reversed(self.nights) if night.listing.summary]
        if len(told) <= _FEW_ENOUGH:
            return told
        between, count = told[1:-1], _NIGHTS_SO_FAR - 2
        cuts = [len(between) * part // count for part in range(count + 1)]
        return [told[0], *(max(between[start:end], key=_weight) for start, end in pairwise(cuts)), told[-1]]

    @property
    def threads(self) -> list[OpenThread]:
        """What the last night left open."""

        def since(text: str) -> ListedNight:
            return [*takewhile(lambda night: text in night.listing.threads, self.nights)][-1]

        return [OpenThread(text, since(text)) for last in self.nights[:1] for text in last.listing.threads]

    @cached_property
    def stamp(self) -> str:
        return digest(" ".join(night.stamp for night in self.nights))


def campaign_of(teller: Storyteller, nights: Sequence[NightEntry], previous: NightEntry | None) -> Campaign:
    """`nights` may be only some of the table's, oldest first. `previous` is the one that "Previously…" tells."""
    language, taken = language_of(teller.style.language), set[str]()
    numbers = {night.key: number for number, night in enumerate(teller.nights, 1)}
    listed = [
        ListedNight(night, numbers.get(night.key, place), listing, night.date, language)
        for place, (night, listing) in enumerate(zip(nights, teller.listings(nights), strict=True), 1)
    ]
    for before, after in pairwise(listed):
        before.next, after.previous = after, before
    last_night_of, duels = {duel.id: night for night in listed for duel in night.duels}, dict[str, CampaignDuel]()
    for night in listed:
        night.stem = _first_free(night_names(night.date, night.title), taken)
        for duel in (each for each in night.duels if last_night_of[each.id] is night):
            duels[duel.id] = CampaignDuel(duel, night, _first_free(night_names(night.date, duel.title), taken))
    profiles, records = _profiles(listed), _tallies(duel.listed for duel in duels.values())
    for profile in profiles.values():
        night, last = next(reversed(profile.appearances.items()))
        is_playing = profile.role == "hero" and night.number == len(numbers)
        how = last.fate or ("visited" if profile.role == "place" else "playing" if is_playing else "seen")
        profile.fate = language.term(f"site.fate-of.{how}", number=night.number, by=last.by or None)
        find = teller.gallery.art if profile.role == "place" else teller.gallery.portrait
        profile.picture = find(profile.name, with_data=False)
        if record := records.get(profile.key):
            profile.record, record.profile = record, profile
    for each in duels.values():
        for key in profiles.keys() & (key_of(name) for name, _ in each.listed.scores):
            profiles[key].duels.append(each)
    told = next((night.listing for night in listed if night.entry == previous), None)
    return Campaign(
        teller.redactor().text(teller.past.roster().title, in_title=True) or language.term("campaign"),
        language.code,
        tuple(reversed(listed)),
        tuple(sorted(profiles.values(), key=lambda each: -len(each.appearances))),
        duels,
        tuple(sorted(records.values(), key=lambda tally: (-tally.won, tally.lost, tally.name))),
        Prose(told.previously, told.previously_formatted) if told else None,
    )


def _profiles(nights: Sequence[ListedNight]) -> dict[str, Profile]:
    profiles, keys = dict[str, Profile](), dict[tuple[str, bool], str]()
    for night in nights:
        for each in night.listing.appearances:
            name = each.name, each.role == "place"
            key = keys.get(name) or keys.setdefault(name, f"{'place/' * name[1]}{key_of(each.name)}")
            if not (each.named or key in profiles):
                continue
            profile = profiles.get(key) or profiles.setdefault(key, Profile(key))
            profile.appearances[night] = night.profiles[profile] = each
    # A web server and Quartz take `index` for a folder's own page.
    taken, by_word = {"index"}, defaultdict[str, list[tuple[set[str], Profile]]](list)
    for profile in profiles.values():
        own = list(profile.appearances.values())
        profile.name, profile.role = own[-1].name, _role(own)
        profile.stem = _first_free(numbered(safe_name(profile.name)), taken)
        for called in names_everywhere(profile):
            if words := capitalised_words(called):
                by_word[words[0]].append(({*words}, profile))
    for night in nights:
        has = {*night.listing.words}
        found = (profile for word in night.listing.words for words, profile in by_word.get(word, ()) if words <= has)
        night.mentioned = [profile for profile in dict.fromkeys(found) if profile not in night.profiles]
    return profiles


def names_everywhere(profile: Profile) -> tuple[str, ...]:
    """Those that mean them on any night. Next week's ogre is another, and only a hero is known by a first name."""
    last = next(each for each in reversed(profile.appearances.values()) if each.named)
    return () if last.common else (profile.name, *(last.called if profile.role == "hero" else ()))


def _role(appearances: Sequence[Appearance]) -> Role:
    """One brawl doesn't make a foe of an old friend, but a foe may be met before the fight."""
    counts = Counter(each.role for each in appearances)
    if counts["hero"] or counts["place"]:
        return "hero" if counts["hero"] else "place"
    return "foe" if appearances[-1].role == "foe" or counts["foe"] >= counts["person"] else "person"


def _weight(night: ListedNight) -> int:
    """Named people and the GM's own words make a night stand out."""
    named = (each for each in night.listing.appearances if each.role != "hero" and not each.common)
    return sum(1 + 2 * bool(each.fate) for each in named) + 3 * len(night.duels) + len(night.listing.summary) // 60


def _first_free(names: Iterator[str], taken: set[str]) -> str:
    """Windows takes no notice of case, and Quartz makes a hyphen of a space."""
    name, mark = next((it, mark) for it in names if (mark := re.sub(r"\s", "-", it.casefold())) not in taken)
    taken.add(mark)
    return name


def _tallies(duels: Iterable[ListedDuel]) -> dict[str, Tally]:
    tallies: dict[str, Tally] = {}
    for name, how in (score for duel in duels for score in duel.scores):
        tally = tallies.setdefault(key_of(name), Tally(name))
        setattr(tally, how, getattr(tally, how) + 1)
    return tallies
