"""Recaps as files, with names that Windows, macOS and Linux all accept. The GM's own files are never touched."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import count
from pathlib import Path

from bridge.errors import BridgeError
from bridge.foundry.worlds.picture_files import WINDOWS_DEVICE
from bridge.models import digest, one_line
from bridge.translatable import _

# Windows bars the first nine. Obsidian and web addresses trip over the rest.
_BARRED = re.compile(r'[<>:"/\\|?*#%^\[\]]')
_DEVICES = re.compile(WINDOWS_DEVICE, re.IGNORECASE)
_LONGEST = 50


def safe_name(text: str) -> str:
    name = _BARRED.sub("-", one_line(text.replace(": ", " - ")))[:_LONGEST].strip(" .") or "untitled"
    return f"_{name}" if _DEVICES.fullmatch(name) else name


def night_names(day: date, title: str) -> Iterator[str]:
    """Names with no suffix, best first."""
    return numbered(f"{day} {safe_name(title)}")


def numbered(name: str) -> Iterator[str]:
    return (name if number == 1 else f"{name} ({number})" for number in count(1))


def is_within(folder: Path, name: str) -> bool:
    """A list of files is itself a file, and anything may be in it."""
    return "\0" not in name and folder.resolve() in (folder / name).resolve().parents


def digest_on_disk(path: Path) -> str | None:
    """None if nothing is there."""
    try:
        return digest(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        return "unreadable"


def update_files(
    folder: Path, texts: Mapping[str, str | bytes], ours: Mapping[str, str]
) -> tuple[dict[str, str], list[str]]:
    """Writes the `texts`, each whole or not at all, and removes the rest of `ours`, which are digests by name.

    No file is touched that the bridge didn't write, or that has changed since. Gives the new `ours`, and the names of
    the files that were left for that reason.
    """
    written, left = dict[str, str](), list[str]()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Removals come first, as a new name may differ from the old in letter case alone.
        for name in (*(name for name in ours if name not in texts and is_within(folder, name)), *texts):
            path, wanted = folder / name, digest(texts[name]) if name in texts else None
            found = digest(path.read_bytes()) if path.exists() else None
            if found not in (None, wanted, ours.get(name)):
                left += [name] if wanted != ours.get(name) else []
                written |= {name: ours[name]} if name in ours else {}
                continue
            if wanted is None:
                path.unlink(missing_ok=True)
                continue
            if found != wanted:
                partial, text = path.with_name(f".{path.name}.part"), texts[name]
                path.parent.mkdir(exist_ok=True)
                partial.write_bytes(text.encode() if isinstance(text, str) else text)
                partial.replace(path)
            written[name] = wanted
    except OSError as error:
        raise BridgeError(
            _(
                "Cannot write in {folder}: {strerror}. Close any recap that is open from there, or choose another "
                "folder in the bridge's settings.",
                folder=folder,
                strerror=error.strerror,
            )
        ) from None
    return written, left
