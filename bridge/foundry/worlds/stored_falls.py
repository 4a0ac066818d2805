"""Who a world's stores have as dead."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bridge.foundry.documents import Happening, Roster, SeenToken
from bridge.foundry.documents.loose_json import Json, at, dig, items, mapping, number, short_line, string
from bridge.foundry.documents.message import server_time
from bridge.foundry.systems import SheetPaths, system_for
from bridge.foundry.worlds.leveldb_files import AnyPath
from bridge.foundry.worlds.world_stores import Parents, documents

_UNDATED = 0
_Place = tuple[str, str]
"""A scene and a token. A copy of a scene has the same ids for its tokens."""


class _Placed(NamedTuple):
    place: _Place
    actor: str
    linked: bool
    deaths: list[int]
    statuses: frozenset[str] = frozenset()


def stored_falls(data: AnyPath, roster: Roster) -> Iterator[Happening]:
    """Each one's `tokens` are the other ids that chat may know it by. `table/undated_falls.py` times the undated."""
    paths = system_for(roster.system).paths

    def token(document: Json, parents: Parents) -> _Placed:
        place, own = (parents[0], short_line(document.get("_id"))), document.get("actorData") or document.get("delta")
        linked = document.get("actorLink") is True
        return _Placed(place, short_line(document.get("actorId")), linked, *signs(mapping(own)))

    def signs(actor: Json) -> tuple[list[int], frozenset[str]]:
        effects = map(mapping, items(actor.get("effects")))
        return _deaths(actor, paths), frozenset(status for each in effects for status in _statuses(each))

    def effect(document: Json, parents: Parents) -> tuple[Parents, list[int], frozenset[str]]:
        return parents[:2], *signs({"effects": [document]})

    tokens = {each.place: each for each in documents(data, "scenes.tokens", token)}
    deltas = documents(data, "scenes.tokens.delta", lambda delta, parents: (parents, *signs(delta)))
    dead: dict[Parents, int] = {}
    marks: dict[Parents, set[str]] = defaultdict(set)
    for place, deaths, statuses in (
        *((each.place, each.deaths, each.statuses) for each in tokens.values()),
        *deltas,
        *documents(data, "scenes.tokens.delta.effects", effect),
    ):
        marks[place] |= statuses
        if deaths and place in tokens and not tokens[place[0], place[1]].linked:
            dead[place] = max(dead.get(place, _UNDATED), *deaths)
    actors = {parents[0]: max(times) for parents, times, _ in documents(data, "actors.effects", effect) if times}
    scenes = dict(documents(data, "combats", lambda combat, _: (short_line(combat["_id"]), combat.get("scene"))))
    for combat, combatant in documents(data, "combats.combatants", _as_combatant):
        place = (combatant.place[0] or short_line(scenes.get(combat)), combatant.place[1])
        if combatant.deaths and tokens.setdefault(place, combatant).linked:
            actors.setdefault(tokens[place].actor, _UNDATED)
        elif combatant.deaths:
            dead.setdefault(place, _UNDATED)

    heroes = {actor.id for actor in roster.actors if actor.player_owned}
    linked: dict[str, list[SeenToken]] = defaultdict(list)
    for each in tokens.values():
        linked[each.actor] += [SeenToken(token=each.place[1])] if each.linked else []
    alive = {each.actor for each in tokens.values() if not each.linked and each.place not in dead}
    # Some systems' cards name only the actor, which will do if none of its tokens is left standing.
    for (scene, id), time in dead.items():
        if (actor := tokens[scene, id].actor) not in heroes:
            also = [] if actor in alive or linked[actor] else [SeenToken(actor=actor)]
            senseless = "unconscious" in marks[scene, id] and paths.defeated not in marks[scene, id]
            fall = _fall(time, scene, SeenToken(token=id, actor=actor), also)
            yield fall.model_copy(update={"senseless": senseless})
    for actor, time in actors.items():
        if actor not in heroes:
            also = [] if actor in alive else [SeenToken(actor=actor)]
            yield _fall(time, "", SeenToken(actor=actor), [*linked[actor], *also])


def _fall(time: int, scene: str, who: SeenToken, also: Sequence[SeenToken]) -> Happening:
    fall = Happening(id=f"defeat:{scene}.{who.token or who.actor}", time=time, kind="defeat", who=who, scene=scene)
    return fall.model_copy(update={"tokens": tuple(also), "stored": True, "undated": time == _UNDATED})


def _as_combatant(document: Json, parents: Parents) -> tuple[str, _Placed]:
    place = short_line(document.get("sceneId")), short_line(document.get("tokenId"))
    deaths = [_UNDATED] if document.get("defeated") is True and place[1] else []
    return parents[0], _Placed(place, short_line(document.get("actorId")), False, deaths)


def _deaths(actor: Json, paths: SheetPaths) -> list[int]:
    """The time of each sign that it is dead."""
    times = [server_time(it) for it in map(mapping, items(actor.get("effects"))) if paths.defeated in _statuses(it)]
    left = number(dig(actor.get("system") or actor.get("data"), paths.hit_points))
    return [*times, _UNDATED] if left is not None and left <= 0 else times


def _statuses(effect: Json) -> set[str]:
    statuses = (*items(effect.get("statuses")), at(effect, "flags", "core", "statusId"))
    # Convenient Effects puts its own name first.
    return {string(status).rpartition(": ")[2].casefold() for status in statuses if not effect.get("disabled")}
