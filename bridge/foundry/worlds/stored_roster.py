"""A world's roster, from its stores."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, cast

from bridge import limits
from bridge.foundry.documents import ChatMessage, Roster, RosterActor, RosterScene, RosterToken, RosterUser
from bridge.foundry.documents.loose_json import Json, at, decode, line, mapping, short_line, whole
from bridge.foundry.documents.roster import HOSTILE
from bridge.foundry.documents.settings import FLAGS, MODULES, SETTINGS, Choices, picked, safest_of
from bridge.foundry.worlds.leveldb_files import AnyPath
from bridge.foundry.worlds.world_stores import Parents, documents, is_whole

_OWNER = 3
_NAMES_OF_A_USER = 3
_MODULES_KEY = "core.moduleConfiguration"
_KEYS = {".".join(path.split(".")[:2]) for path in SETTINGS} | {_MODULES_KEY}


def stored_roster(data: AnyPath, messages: Sequence[ChatMessage]) -> Roster:
    users = sorted(documents(data, "users", _as_user), key=lambda user: user.id)
    players = {"default"} | {user.id for user in users if not user.is_gm}
    actors = documents(data, "actors", lambda document, _: _as_actor(document, players))
    manifest = manifest_in(cast(AnyPath, data.parent)) if data.name == "data" else {}
    stored = [each for each in documents(data, "settings", _as_setting) if each]
    tokens, has_settings = _tokens(data), is_whole(data, "settings")
    # With no settings, a module counts as on if it has left its flag on anybody.
    flags = (*(each.flags for each in actors), *(each.flags for each in tokens))
    flagged = set() if has_settings else {key.partition(".")[0] for each in flags for key in each}
    on = flagged | {id for id in MODULES if any(at(each, "core", "moduleConfiguration", id) for each in stored)}
    return Roster(
        system=line(manifest.get("system")),
        title=line(manifest.get("title")),
        users=tuple(users),
        actors=tuple(sorted(actors, key=lambda actor: actor.id)),
        scenes=tuple(sorted(documents(data, "scenes", _as_scene), key=lambda scene: scene.id)),
        version=short_line(manifest.get("systemVersion")),
        settings=_settings(stored) if has_settings else None,
        modules=tuple(on),
        tokens=tokens,
        typed_as=() if users else _typed_as(messages),
    )


def _typed_as(messages: Sequence[ChatMessage]) -> tuple[str, ...]:
    """Foundry heads a message with its user's name when they speak for nobody."""
    aliases: dict[str, Counter[str]] = defaultdict(Counter)
    for message in messages:
        if message.speaker.alias and not (message.speaker.actor or message.speaker.token):
            aliases[message.author][message.speaker.alias] += 1
    return tuple(sorted({alias for own in aliases.values() for alias, _ in own.most_common(_NAMES_OF_A_USER)}))


def manifest_in(world: AnyPath) -> Json:
    if not (file := world / "world.json").is_file():
        return {}
    with file.open("rb") as opened:
        return mapping(decode(opened.read(limits.MESSAGE_BYTES)))


def _as_user(document: Json, _: Parents) -> RosterUser:
    role = whole(document.get("role", document.get("permission")))
    return RosterUser(
        id=short_line(document["_id"]), name=short_line(document.get("name")), role=1 if role is None else role
    )


def _as_actor(document: Json, players: set[str]) -> RosterActor:
    ownership = mapping(document.get("ownership") or document.get("permission"))
    return RosterActor(
        id=short_line(document["_id"]),
        name=short_line(document.get("name")),
        type=short_line(document.get("type")),
        player_owned=any(level == _OWNER and user in players for user, level in ownership.items()),
        disposition=_disposition(document.get("prototypeToken") or document.get("token")),
        **_own(document),
    )


def _own(actor: Json) -> dict[str, Any]:
    """What an unlinked token can have of its own."""
    alliance = at(actor.get("system") or actor.get("data"), "details", "alliance")
    return {"alliance": short_line(alliance), "flags": picked(actor.get("flags"), FLAGS)}


def _disposition(token: object) -> int:
    disposition = whole(at(token, "disposition"))
    return HOSTILE if disposition is None else disposition


def _tokens(data: AnyPath) -> tuple[RosterToken, ...]:
    deltas = dict(documents(data, "scenes.tokens.delta", lambda delta, parents: (parents, _own(delta))))
    hidden_in_tracker = set(documents(data, "combats.combatants", _token_if_hidden))

    def as_token(document: Json, parents: Parents) -> RosterToken:
        id, scene = short_line(document.get("_id")), "".join(parents)
        own = deltas.get((scene, id)) or _own(mapping(document.get("actorData")))
        return RosterToken(
            id=id,
            scene=scene,
            actor=short_line(document.get("actorId")),
            name=short_line(document.get("name")),
            hidden=document.get("hidden") is True or id in hidden_in_tracker,
            display_name=whole(document.get("displayName")) or 0,
            **{} if document.get("actorLink") else {"disposition": _disposition(document), **own},
        )

    return tuple(sorted(documents(data, "scenes.tokens", as_token), key=lambda token: (token.scene, token.id)))


def _token_if_hidden(combatant: Json, _: Parents) -> str | None:
    return short_line(combatant.get("tokenId")) if combatant.get("hidden") is True else None


def _as_setting(document: Json, _: Parents) -> Json:
    """Its value under its scope and name. No other setting is even decoded."""
    key, value = line(document.get("key")), document.get("value")
    if key not in _KEYS:
        return {}
    decoded = decode(value) if isinstance(value, str) else None
    scope, _dot, name = key.partition(".")
    return {scope: {name: value if decoded is None else decoded}}


def _settings(stored: list[Json]) -> Choices:
    """A key can be stored twice, and nothing says which Foundry uses."""
    found = [picked(each, list(SETTINGS)) for each in stored]
    values = {key: [each[key] for each in found if key in each] for key in SETTINGS}
    return {key: safest_of(key, had) for key, had in values.items() if had}


def _as_scene(document: Json, _: Parents) -> RosterScene:
    name = short_line(document.get("navName")) or short_line(document.get("name"))
    return RosterScene(id=short_line(document["_id"]), name=name)
