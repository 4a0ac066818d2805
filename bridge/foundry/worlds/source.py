"""Opens whatever a GM has: a world's folder, its zip, a lone store or the text export."""

import re
import zipfile
import zlib
from codecs import BOM_UTF8
from pathlib import Path

from bridge import limits
from bridge.errors import BridgeError
from bridge.foundry.worlds.chat_log import ChatLog
from bridge.foundry.worlds.leveldb_files import STORE_FILE
from bridge.foundry.worlds.stores import ZIP_METHODS, Progress
from bridge.foundry.worlds.text_export import DateOrder, is_export, read_export
from bridge.foundry.worlds.world import read_folder, read_store
from bridge.translatable import _

_DEEPEST = 10
_START = 512  # Bytes, which are enough to tell what a file is.


def is_chat_source(path: Path) -> bool:
    """True for what `open_chat` should be given, an empty file too, and False for a script or a missing path."""
    try:
        return path.is_dir() or _kind(path) is not None
    except (OSError, ValueError):
        return False


def open_chat(
    path: Path, *, progress: Progress | None = None, date_order: DateOrder | None = None, name: str | None = None
) -> ChatLog:
    """Reads a chat log and changes nothing. `progress` gets (done, total). `name` stands for the path in messages."""
    name, progress = name or str(path), progress or (lambda done, total: None)
    try:
        match "folder" if path.is_dir() else _kind(path):
            case "folder":
                return read_folder(path.resolve(), name, progress)
            case "empty":
                raise BridgeError(_("{name} is empty. Save or export it again.", name=name))
            case "manifest":
                return read_folder(path.resolve().parent, name, progress)
            case "zip":
                return _read_zip(path, name, progress)
            case "store":
                return read_store(path.resolve(), name, progress)
            case "export":
                return read_export(_text_of(path, name), name, date_order, progress)
    except OSError as error:
        raise BridgeError(
            _(
                "{name}: {strerror}. Check its name, and close the world in Foundry or use a copy.",
                name=name,
                strerror=error.strerror or error,
            )
        ) from None
    raise BridgeError(
        _(
            "{name} is not a Foundry chat log. Give a world's folder, its zip, its messages.db, or the text file "
            "from Export Chat Log, saved as UTF-8.",
            name=name,
        )
    )


def _kind(path: Path) -> str | None:
    with path.open("rb") as file:
        start = file.read(_START)
    suffix = path.suffix.casefold()
    if len(start) < _START and not start.removeprefix(BOM_UTF8).strip():
        return "empty"
    if path.name.casefold() == "world.json":
        return "manifest"
    if start.startswith(b"PK\x03\x04") or suffix == ".zip":
        return "zip"
    if suffix == ".db" or (start.startswith(b'{"') and b'"_id"' in start and suffix not in (".yaml", ".yml")):
        return "store"
    # Without its NULs a file in UTF-16 is known too, so that it gets the message about encodings.
    return "export" if is_export(start.replace(b"\0", b"").decode("utf-8", "ignore")) else None


def _text_of(path: Path, name: str) -> str:
    if (size := path.stat().st_size) > limits.UPLOAD_BYTES:
        raise BridgeError(
            _(
                "{name} is {size:,} MB, over the limit of {upload_bytes:,} MB. Give the world's folder instead.",
                name=name,
                size=size // limits.MIB,
                upload_bytes=limits.UPLOAD_BYTES // limits.MIB,
            )
        )
    try:
        return path.read_text("utf-8")
    except UnicodeDecodeError:
        raise BridgeError(
            _("{name} is not UTF-8 text. Save it again, with UTF-8 as its encoding.", name=name)
        ) from None


def _read_zip(path: Path, name: str, progress: Progress) -> ChatLog:
    try:
        with zipfile.ZipFile(path) as archive:
            list_only_stores(archive)
            if any(member.compress_type not in ZIP_METHODS for member in archive.filelist):
                raise NotImplementedError
            return read_folder(zipfile.Path(archive), name, progress)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, KeyError):
        raise BridgeError(
            _("{name} is damaged, or is not a zip file. Zip the world's folder again.", name=name)
        ) from None
    except (RuntimeError, NotImplementedError):
        raise BridgeError(
            _("{name} has a password or an unusual format. Unzip it, and give the folder.", name=name)
        ) from None


def list_only_stores(archive: zipfile.ZipFile) -> None:
    """Maps and music are never unpacked. Some Windows tools write a path with backslashes, or with `./` in front."""
    archive.NameToInfo = {}
    for member in archive.filelist:
        *folders, file = re.split(r"[/\\]", member.filename)
        # Listing a zip spells out every folder above each file, and no world is looked for this deep.
        if len(folders) <= _DEEPEST and (file == "world.json" or file.endswith(".db") or STORE_FILE.fullmatch(file)):
            member.filename = "/".join([*(folder for folder in folders if folder not in ("", ".")), file])
            archive.NameToInfo[member.filename] = member
    archive.filelist = list(archive.NameToInfo.values())
