"""Reads the file that a world names as a picture, if it lies within what the GM gave. No address is ever fetched."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import unquote

from bridge import limits
from bridge.foundry.worlds.stores import ZIP_METHODS

SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".avif", ".bmp")
ReadFile = Callable[[str], bytes | None]
"""Takes a path as `plain_path` makes them. One byte past the limit is all that it reads of a larger file."""

WINDOWS_DEVICE = r"(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(?:\..*)?"
"""A name that means a device in every folder."""

# Windows drops the dots and spaces that end a name.
_NO_NAME = re.compile(rf"|.*[. ]|{WINDOWS_DEVICE}", re.I | re.S)
_BARRED = re.compile(r'[\x00-\x1f<>:"\\|?*]')


def plain_path(stored: str) -> str | None:
    """`maps/Old%20Mill.jpg?17` gives `maps/Old Mill.jpg`. None if it is no picture below Foundry's data folder."""
    path = unquote(re.split("[?#]", stored)[0]).removeprefix("./")
    is_plain = not _BARRED.search(path) and not any(map(_NO_NAME.fullmatch, path.split("/")))
    return path if is_plain and len(path) <= limits.TEXT_LENGTH and path.lower().endswith(SUFFIXES) else None


def in_folder(folder: Path) -> ReadFile:
    def read(path: str) -> bytes | None:
        with suppress(OSError, ValueError, RuntimeError):
            file = (folder / path).resolve()
            if file.is_relative_to(folder.resolve()) and file.is_file():
                with file.open("rb") as opened:
                    return opened.read(limits.PICTURE_BYTES + 1)
        return None

    return read


@contextmanager
def files_in(source: Path) -> Iterator[ReadFile]:
    """A folder or a zip."""
    if not source.is_file():
        yield in_folder(source)
        return
    with zipfile.ZipFile(source) as archive:
        safe = (it for it in archive.infolist() if it.compress_type in ZIP_METHODS)
        members = {it.filename.replace("\\", "/").removeprefix("./").casefold(): it for it in safe}

        def read(path: str) -> bytes | None:
            faults = (KeyError, OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)
            with suppress(*faults), archive.open(members[path.casefold()]) as opened:
                return opened.read(limits.PICTURE_BYTES + 1)
            return None

        yield read
