"""Adds old chat to a table, with its pictures, and tells its nights. The page and the command both come here."""

from dataclasses import dataclass
from pathlib import Path

from bridge.errors import BridgeError
from bridge.foundry.worlds import ChatLog
from bridge.foundry.worlds.picture_files import ReadFile
from bridge.foundry.worlds.stores import Progress
from bridge.story.own_templates import OwnTemplates
from bridge.story.storyteller import Storyteller
from bridge.table.arrangement import ARRANGED, arrangement_of
from bridge.table.history import History
from bridge.table.imports import import_chat, read_world
from bridge.table.nights import ENOUGH_MESSAGES, ENOUGH_PEOPLE, NightEntry, split_nights
from bridge.table.pictures import Taken, WorldPictures
from bridge.table.store import Store
from bridge.translatable import _, counted, joined

_STEPS = 1000


@dataclass(frozen=True)
class ImportReport:
    """What became of the games in some old chat."""

    new: int
    changed: int
    known: int
    unapproved: int
    pictures: Taken
    has_games: bool
    """Without any, its latest stretch may have been counted as one."""

    @property
    def has_nights(self) -> bool:
        return bool(self.new or self.changed or self.known)

    @property
    def text(self) -> str:
        no_game = _(
            "Nothing in it looks like a game night, which has {messages} messages from {people} people, not all of it "
            "chatter. The Nights page says which stretches count as games.",
            messages=ENOUGH_MESSAGES,
            people=ENOUGH_PEOPLE,
        )
        new, changed, known, (heroes, others, _missing) = self.new, self.changed, self.known, self.pictures
        said = (
            (not self.has_games, no_game),
            (new, counted("{count} night was added.", "{count} nights were added.", new)),
            (changed, counted("{count} night was filled out.", "{count} nights were filled out.", changed)),
            (known, counted("{count} night was there already.", "{count} nights were there already.", known)),
            (True, _("Nothing was posted.")),
            (heroes, counted("{count} character has a portrait.", "{count} characters have portraits.", heroes)),
            (others, _("Pictures of foes and places are shown once you tick them, on the Cast page.")),
        )
        return joined(" ", (words for applies, words in said if applies))


def add_old_chat(
    store: Store,
    table: int,
    log: ChatLog,
    name: str,
    progress: Progress,
    *,
    approved: bool = False,
    pictures: WorldPictures | None = None,
    data_folder: Path | None = None,
    read: ReadFile | None = None,
) -> ImportReport:
    """Its nights are told at once, so that no page has to tell years of them. The last two say where pictures are."""
    history, stretches = History(store, table), split_nights(log.messages)
    games = [each for each in stretches if each.is_play]

    def in_the_log() -> list[NightEntry]:
        wanted = games or stretches[-1:]
        return [it for it in history.nights("gm") if any(it.start <= to.end and to.start <= it.end for to in wanted)]

    def share(start: float, end: float) -> Progress:
        return lambda done, total: progress(int(_STEPS * (start + (end - start) * done / total)), _STEPS)

    before = [each for each in in_the_log() if games or each.is_play]
    made = import_chat(store, table, log, name, share(0, 0.2))
    if made and not games:
        _count_as_a_game(history, in_the_log())
    after = [each for each in in_the_log() if games or each.is_play]
    if approved:
        _approve(history, log)
    taken = Taken(0, 0, 0)
    if pictures:
        taken = pictures.take(
            history, imported=made.id if made else "", data_folder=data_folder, read=read, progress=share(0.2, 0.3)
        )
    teller = Storyteller(history, OwnTemplates(store.templates), keeps=True)
    for done, night in enumerate(nights := [each for each in teller.nights if each.worlds], 1):
        teller.names_in([night])
        share(0.3, 1)(done, len(nights))
    plays = {each.play for each in before}
    known = sum(each.play in plays for each in after)
    changed = sum(it.play not in plays and any(old.is_play and old.middle in it for old in before) for it in after)
    unapproved = {each.to_approve for each in after} - {"", *arrangement_of(store, table).approved}
    return ImportReport(len(after) - known - changed, changed, known, len(unapproved), taken, bool(games))


def require_chat(log: ChatLog, name: str) -> None:
    if not any(message.time for message in log.messages):
        raise BridgeError(_("{name} holds no chat, so nothing was added. Its log may have been cleared.", name=name))


def is_another_campaign(store: Store, table: int, log: ChatLog) -> bool:
    """It shares no user with the table, and no hero. Where either side has no users, any speaker's name will do."""
    history = History(store, table)
    rosters = [history.roster(), *(read_world(store, table, each.world).roster for each in history.imports())]
    if known := {user.id for roster in rosters for user in roster.users}:
        if log.roster.users:
            heroes = {actor.name for roster in rosters for actor in roster.actors if actor.player_owned}
            has_a_hero = any(actor.player_owned and actor.name in heroes for actor in log.roster.actors)
            return not has_a_hero and known.isdisjoint(user.id for user in log.roster.users)
        if not known.isdisjoint(message.author for message in log.messages):
            return False
    names = {name for _id, name, _on_sheet in history.aliases()}
    return bool(names) and names.isdisjoint(message.speaker.alias for message in log.messages)


def _count_as_a_game(history: History, latest: list[NightEntry]) -> None:
    """As `recap` does, so that a table with no other night has something to show."""
    if not any(night.is_play for night in history.nights("gm")):
        with history.store.transaction():
            arranged = arrangement_of(history.store, history.table)
            for night in (each for each in latest if not (each.is_heard or arranged.is_marked(each))):
                arranged.mark(night, is_game=True)
            history.keep(ARRANGED, "", arranged.model_dump_json())


def _approve(history: History, log: ChatLog) -> None:
    """Only the nights that hold nothing but what the GM has read in this file."""
    read = {message.source() for message in log.messages}

    def was_read(night: NightEntry) -> bool:
        return all(message.source() in read for message in history.night(night, "gm").messages)

    passed = [night.to_approve for night in history.nights("gm") if night.to_approve and was_read(night)]
    with history.store.transaction():
        arranged = arrangement_of(history.store, history.table)
        arranged.approve(passed)
        history.keep(ARRANGED, "", arranged.model_dump_json())
