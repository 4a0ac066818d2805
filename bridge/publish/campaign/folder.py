"""Keeps a folder of the campaign up to date, writing only what has changed.

A list in the folder says which files are the bridge's, so that it still knows them when the folder is moved.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from bridge.models import digest
from bridge.publish.campaign.additions import Marks, marks_of, with_additions
from bridge.publish.files import digest_on_disk, is_within, update_files


class CampaignFile(NamedTuple):
    revision: str
    """Changes whenever its content may have."""
    content: Callable[[], str | bytes]
    note: str = ""
    """For a note that the GM may write in: what it is about, by which it is found when its name changes."""


class WrittenFile(BaseModel):
    digest: str = ""
    revision: str = ""
    behind: bool = False
    """The GM had changed it, so it may say what the campaign no longer does."""
    note: str = ""
    marks: Marks | None = None


class Manifest(BaseModel):
    files: dict[str, WrittenFile] = {}


class FolderReport(NamedTuple):
    behind: list[Path]
    newly_behind: list[Path]
    written: int


def manifest_of(form: str) -> str:
    """Each form has its own, so that two can share a folder."""
    return f".duel-bridge-{form}.json"


def read_manifest(path: Path) -> Manifest | None:
    with suppress(OSError, ValidationError):
        return Manifest.model_validate_json(path.read_bytes())
    return None


def write_folder(
    folder: Path, manifest: str, contents: Mapping[str, CampaignFile], known: Mapping[str, str]
) -> FolderReport:
    """`known` has the digests of what a release that kept no list there wrote."""
    before = read_manifest(folder / manifest) or Manifest(
        files={name: WrittenFile(digest=it) for name, it in known.items()}
    )
    files, newly, written = dict(before.files), list[str](), 0
    try:
        _follow_renames(folder, contents, files)
        # Removals come first, as a new name may differ from the old in letter case alone.
        for name in (*(name for name in files if name not in contents), *contents):
            was, wanted = files.get(name), contents.get(name)
            if was and wanted and was.revision == wanted.revision and not was.behind and (folder / name).exists():
                continue
            now = _write(folder, name, was or WrittenFile(), wanted) if is_within(folder, name) else None
            written += 1
            if now and now.behind and not (was and was.behind and was.revision == now.revision):
                newly.append(name)
            if now:
                files[name] = now
            else:
                files.pop(name, None)
        _remove_emptied(folder, before.files.keys() - files.keys())
    finally:
        if files != before.files:
            text = Manifest(files=files).model_dump_json(exclude_defaults=True)
            update_files(folder, {manifest: text}, {manifest: digest_on_disk(folder / manifest) or ""})
    return FolderReport(
        [folder / name for name, it in files.items() if it.behind], [folder / it for it in newly], written
    )


def _remove_emptied(folder: Path, gone: Iterable[str]) -> None:
    """As when a vault's notes have moved to the folders of another language."""
    for parent in {(folder / name).parent for name in gone if is_within(folder, name)} - {folder}:
        with suppress(OSError):
            parent.rmdir()


def _follow_renames(folder: Path, contents: Mapping[str, CampaignFile], files: dict[str, WrittenFile]) -> None:
    """A note takes what the GM wrote in it to its new name."""
    names = {each.note: name for name, each in contents.items() if each.note}
    for old, each in list(files.items()):
        if (new := names.get(each.note, old)) != old and is_within(folder, old) and is_within(folder, new):
            with suppress(OSError):
                if not (folder / new).exists() or (folder / new).samefile(folder / old):
                    (folder / new).parent.mkdir(parents=True, exist_ok=True)
                    (folder / old).rename(folder / new)
                    files[new] = files.pop(old)


def _write(folder: Path, name: str, was: WrittenFile, wanted: CampaignFile | None) -> WrittenFile | None:
    """None if it is no longer the bridge's concern."""
    ours = wanted.content() if wanted else None
    now = WrittenFile(digest=digest(ours or ""), revision=wanted.revision if wanted else "")
    if wanted and wanted.note and isinstance(ours, str):
        now.note, now.marks = wanted.note, marks_of(ours)
    content, replaces = ours, was.digest
    if was.marks and not isinstance(ours, bytes) and (found := _changed_text(folder / name, was.digest)) is not None:
        merged, now.behind = with_additions(was.marks, found, ours or "")
        content, replaces = merged if merged.strip() else None, digest(found)
        # What is left of a note that has gone is the GM's, but its name may be a secret by now.
        now.behind |= ours is None and content is not None
        now.marks = now.marks or Marks()
    _, left = update_files(folder, {} if content is None else {name: content}, {name: replaces} if replaces else {})
    if left or (content is None and (folder / name).exists()):
        return was.model_copy(update={"revision": now.revision, "behind": True})
    return None if content is None else now


def _changed_text(path: Path, ours: str) -> str | None:
    with suppress(OSError, UnicodeError):
        return None if digest(content := path.read_bytes()) == ours else content.decode()
    return None
