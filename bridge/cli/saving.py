"""Writes a command's file where it was asked for, and sets aside what the GM had there."""

from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from bridge.cli.common import warn
from bridge.errors import BridgeError

WRITTEN = user_cache_path("duel-bridge", appauthor=False) / "written"
"""A digest of what was last written at each path. If the system clears it, the worst that follows is a spare copy."""


def write_file(path: Path, content: str | bytes) -> None:
    """Only what a command wrote there last, unchanged, is replaced."""
    from bridge.models import digest
    from bridge.publish.files import numbered

    data = content.encode() if isinstance(content, str) else content
    memo = WRITTEN / digest(bytes(path.absolute()))
    try:
        found = path.read_bytes() if path.is_file() else b""
        if found not in (b"", data) and not (memo.is_file() and memo.read_text() == digest(found)):
            names = (path.with_stem(stem) for stem in numbered(f"{path.stem} (yours)"))
            aside = next(name for name in names if not name.exists())
            aside.write_bytes(found)
            warn(f"{path} wasn't as the bridge last wrote it, so what it held is kept as {aside.name}.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise BridgeError(f"Cannot write {path}: {error.strerror}. Choose another place.") from None
    with suppress(OSError):
        memo.parent.mkdir(parents=True, exist_ok=True)
        memo.write_text(digest(data))
