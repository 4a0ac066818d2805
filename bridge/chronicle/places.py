"""Where the party was. A scene counts only if a player was there, and goes by its tidied name."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bridge.chronicle.characters.names import PrintableNames
from bridge.chronicle.fights.actions import MINUTE
from bridge.foundry.deeds import Deed
from bridge.foundry.documents import ChatMessage, Roster
from bridge.lexicon.places import place_in

_A_PEEP = 5 * MINUTE
_A_FULL_TABLE = 3  # Players.


@dataclass(frozen=True)
class Stay:
    place: str
    """Empty if the scene has no name worth telling."""
    start: int


def _seeming_players(messages: Sequence[ChatMessage]) -> set[str]:
    """With no list of users: those who each speak for one character, and were on no scene without another."""
    authors, voiced = defaultdict(set), defaultdict(set)
    for message in messages:
        authors[message.speaker.scene].add(message.author)
        voiced[message.author].add(message.speaker.actor)
    alone = {author for there in authors.values() if len(there) == 1 for author in there}
    return {author for author, actors in voiced.items() if len(actors - {""}) == 1} - alone


def _without_peeps(messages: Sequence[ChatMessage], players: set[str]) -> list[ChatMessage]:
    """A message says which scene its sender was looking at, and one player may look at another while the rest stay."""
    theirs = [each for each in messages if each.author in players]
    runs = [list(run) for _, run in groupby(theirs, lambda each: each.speaker.scene)]
    authors: dict[str, set[str]] = defaultdict(set)
    for each in theirs:
        authors[each.speaker.scene].add(each.author)
    scenes = [run[0].speaker.scene for run in runs]
    peeps = {
        place
        for place in range(1, len(runs) - 1)
        if scenes[place - 1] == scenes[place + 1] and len(authors[scenes[place]]) == 1 < len(authors[scenes[place - 1]])
        if runs[place][-1].time - runs[place][0].time <= _A_PEEP
    }
    # Nor has the party gone back because one of them did as the night ended.
    if runs[1:] and scenes[-1] in scenes[:-1] and len({it.author for it in runs[-1]}) == 1:
        followed = any(
            it.speaker.scene == scenes[-1] and it.author not in players and it.time > runs[-2][-1].time
            for it in messages
        )
        peeps |= {len(runs) - 1} if len(authors[scenes[-2]]) >= _A_FULL_TABLE and not followed else set()
    return [each for place, run in enumerate(runs) if place not in peeps for each in run]


def _visited_alone(messages: Sequence[ChatMessage], players: set[str], roster: Roster) -> set[str]:
    """At a full table, a scene that one player had to themself is where they logged in, or went off alone.

    It takes a second player to bear them out, or the GM rolling initiative there for another hero.
    """
    posts: dict[str, Counter[str]] = defaultdict(Counter)
    with_tokens = {each.speaker.scene for each in messages if each.speaker.token}
    whose = {each.speaker.actor: each.author for each in messages if each.author in players}
    heroes = {actor.id for actor in roster.actors if actor.player_owned}
    for each in messages:
        _, actor, token, scene = each.speaker
        if each.author in players:
            # One remark from a player who has no token there is an onlooker's.
            posts[scene][each.author] += 1 + bool(token or scene not in with_tokens)
        elif actor in heroes and each.open().initiative:
            posts[scene][whose.get(actor, actor)] += 2
    alone = {scene for scene, there in posts.items() if sum(count > 1 for count in there.values()) <= 1}
    return alone if len(players) >= _A_FULL_TABLE else set()


class Whereabouts:
    def __init__(
        self, messages: Iterable[ChatMessage], deeds: Sequence[Deed], roster: Roster, names: PrintableNames
    ) -> None:
        scenes = {scene.id: scene.name for scene in roster.scenes}
        shown = [deed for deed in deeds if deed.kind == "scene"]
        players = {user.id for user in roster.users if not user.is_gm}
        in_the_open = [message for message in messages if not message.private]
        # Some modules leave out the scene, but a token is on only one.
        homes = Counter(token.id for token in roster.tokens)
        home = {token.id: token.scene for token in roster.tokens if homes[token.id] == 1}
        public = [
            it if it.speaker.scene else replace(it, speaker=it.speaker._replace(scene=home[it.speaker.token]))
            for it in in_the_open
            if it.speaker.scene or it.speaker.token in home
        ]
        if not roster.users:
            players = _seeming_players(public)
        alone = _visited_alone(public, players & {message.author for message in in_the_open}, roster) - {
            deed.scene for deed in shown
        }
        looks = [(it.time, it.speaker.scene) for it in _without_peeps(public, players) if it.speaker.scene not in alone]
        known = {id: scenes.get(id, "") for _, id in looks if id in scenes or not shown}
        known |= {deed.scene or deed.label: deed.label for deed in shown}
        tidy = {id: place_in(name, scenes.values()) for id, name in known.items()}
        # A scene that is named after the world is its title page, or a map of all of it.
        tidy |= {id: "" for id, name in known.items() if name.replace("_", " ").casefold() == roster.title.casefold()}
        self._places = {id: place if names.is_printable(place) else "" for id, place in tidy.items()}
        self._are_shown_by_id = all(deed.scene for deed in shown)
        self._scene_of = {message.id: message.speaker.scene for message in public}
        self._scene_of |= {deed.id: deed.scene for deed in deeds if deed.kind == "shift"}
        looks += [(deed.time, deed.scene or deed.label) for deed in shown] * 2
        sightings = sorted((time, self._places[id]) for time, id in looks if id in self._places)
        runs = (list(run) for _, run in groupby(sightings, lambda sighting: sighting[1]))
        stays = (Stay(run[0][1], run[0][0]) for run in runs if len(run) > 1)
        self.stays = [next(same) for _, same in groupby(stays, lambda stay: stay.place)]

    def is_uncharted(self, events: Iterable[str]) -> bool:
        """Most of these messages were posted on a scene that is gone, or where no player was seen."""
        scenes = Counter(filter(None, map(self._scene_of.get, events)))
        return self._are_shown_by_id and any(scene not in self._places for scene, _ in scenes.most_common(1))

    def of(self, events: Iterable[str]) -> str | None:
        """Where most of these messages were posted, if a player was ever there."""
        scenes = (self._scene_of.get(event) for event in events)
        places = Counter(self._places[scene] for scene in scenes if scene in self._places)
        return places.most_common(1)[0][0] if places else None
