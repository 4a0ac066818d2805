"""Where a world's stores say that its pictures are."""

import zipfile
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from bridge.foundry.documents.loose_json import Json, at, number, short_line, string
from bridge.foundry.worlds.leveldb_files import AnyPath
from bridge.foundry.worlds.picture_files import plain_path
from bridge.foundry.worlds.source import list_only_stores
from bridge.foundry.worlds.stored_roster import manifest_in
from bridge.foundry.worlds.world import worlds_under
from bridge.foundry.worlds.world_stores import Parents, documents, reading_stores

Paths = tuple[str, ...]
"""Below Foundry's data folder, best first."""


@dataclass(frozen=True)
class StoredPictures:
    tokens: dict[tuple[str, str], Paths] = field(default_factory=dict)
    """By the ids of the scene and the token."""
    actors: dict[str, Paths] = field(default_factory=dict)
    scenes: dict[str, Paths] = field(default_factory=dict)
    world: PurePosixPath = field(default_factory=PurePosixPath)
    """Its folder, within what was given."""
    ids: tuple[str, ...] = ()
    """What Foundry may call that folder."""

    def within_the_source(self, path: str) -> str | None:
        """A world's own files go with it. The rest are there only if the GM gave the whole data folder."""
        for id in self.ids:
            if path.casefold().startswith(start := f"worlds/{id}/".casefold()):
                return str(self.world / path[len(start) :])
        return str(self.world.parent.parent / path) if self.world.parent.name == "worlds" else None


def stored_pictures(source: Path) -> StoredPictures:
    """Of a folder or a zip that `open_chat` has read. Anything else has none."""
    if source.is_dir():
        return _under(source.resolve())
    if not zipfile.is_zipfile(source):
        return StoredPictures()
    with zipfile.ZipFile(source) as archive:
        list_only_stores(archive)
        return _under(zipfile.Path(archive))


def _under(top: AnyPath) -> StoredPictures:
    if len(worlds := worlds_under(top)) != 1:
        return StoredPictures()
    world, data = worlds[0], worlds[0] / "data"
    manifest = manifest_in(world)
    with reading_stores():
        levels = dict(documents(data, "scenes.levels", _as_level))

        def as_scene(scene: Json, _: Parents) -> tuple[str, Paths]:
            first = levels.get((id := short_line(scene["_id"]), string(scene.get("initialLevel"))), "")
            return id, _paths(first or _picture(scene), scene.get("thumb"))

        return StoredPictures(
            dict(documents(data, "scenes.tokens", _as_token)),
            dict(documents(data, "actors", _as_actor)),
            dict(documents(data, "scenes", as_scene)),
            PurePosixPath(world.at if isinstance(world, zipfile.Path) else world.relative_to(str(top)).as_posix()),
            tuple(filter(None, (short_line(manifest.get("id") or manifest.get("name")), world.name))),
        )


def _picture(document: object) -> str:
    """Up to version 9 each was `img`."""
    return string(at(document, "texture", "src") or at(document, "background", "src") or at(document, "img"))


def _paths(*stored: object) -> Paths:
    return tuple(filter(None, (plain_path(string(each)) for each in stored)))


def _as_level(level: Json, parents: Parents) -> tuple[Parents, str]:
    return (*parents, short_line(level.get("_id"))), _picture(level)


def _as_token(token: Json, parents: Parents) -> tuple[tuple[str, str], Paths]:
    paths = () if number(token.get("alpha")) == 0 else _paths(_picture(token))
    return ("".join(parents), short_line(token.get("_id"))), paths


def _as_actor(actor: Json, _: Parents) -> tuple[str, Paths]:
    return short_line(actor["_id"]), _paths(actor.get("img"))
