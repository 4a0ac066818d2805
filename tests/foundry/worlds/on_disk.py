"""Writes stores, worlds and zips."""

import json
import zipfile
from pathlib import Path

from tests.foundry.chatter import ROSTER

SALTMARSH = Path(__file__).parent / "fixtures" / "saltmarsh"
USERS = [{"_id": user.id, "name": user.name, "role": user.role} for user in ROSTER.users]


def texts(log):
    return [message.open().content.text for message in log.messages]


def nedb(path, *lines, start=b"", ending=b"\n"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        start + ending.join(line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines)
    )
    return path


def line(_id, time, content):
    return {"_id": _id, "timestamp": time, "content": content}


def zipped(folder, path, inside=""):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in folder.rglob("*"):
            if file.is_file():
                archive.write(file, inside + file.relative_to(folder).as_posix())
    return path


def save_world(folder, manifest, stores):
    """As Foundry 10 kept one."""
    for name, documents in stores.items():
        nedb(folder / "data" / f"{name}.db", *documents)
    (folder / "world.json").write_text(json.dumps(manifest))
    return folder
