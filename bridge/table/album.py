"""The pictures that a table has stored, and who or what each is of. As records, they are in backups and exports."""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from functools import cached_property

from pydantic import BaseModel, Field

from bridge import limits
from bridge.errors import Refusal
from bridge.models import Name, digest
from bridge.table.past import Past
from bridge.table.picture_shrinking import PictureKind, shrink
from bridge.table.store import Record
from bridge.translatable import _

CAPTION, PICTURE = "caption", "picture"
"""The kinds of record."""


class Caption(BaseModel):
    kind: PictureKind
    name: Name
    """Of a character or a place, as players knew it."""
    hero: bool = False
    seen: bool = False
    """Players are known to have had it before their eyes, as they have their own heroes'."""
    source: str
    """Tells one original from another, and gives away nothing of its path."""
    file: str = Field(pattern=r"^[0-9a-f]{16}\.(jpg|webp)$")
    width: int
    height: int
    imported: str = ""
    """The id of the import that it came with, and goes with."""

    @property
    def subject(self) -> str:
        return f"{self.kind}/{digest(self.name.casefold())}/{self.source}{self.imported}{'/seen' * self.seen}"


class _Bytes(BaseModel):
    base64: str


def read_picture(record: Record) -> bytes:
    data = b64decode(_Bytes.model_validate_json(record.body).base64)
    if not record.subject.startswith(f"{digest(data)}."):
        raise ValueError("this picture is not what its name says")
    return data


def source_of(path: str, size: int) -> str:
    """The same from the disk as from a browser."""
    return digest(f"{size}/{path}".encode(errors="replace"))


class Album:
    """For one request, as it reads the captions once."""

    def __init__(self, past: Past, imported: str = "") -> None:
        """What is added belongs to that import."""
        self._past, self._imported = past, imported

    @cached_property
    def captions(self) -> list[Caption]:
        """Oldest first, and each once."""
        return [*{(it.kind, it.name.casefold(), it.source): it for it in reversed(self._standing)}.values()][::-1]

    @cached_property
    def _standing(self) -> list[Caption]:
        gone = self._past.taken_back()
        read = self._past.read_each(CAPTION, "*", lambda record: Caption.model_validate_json(record.body))
        records = sorted(self._past.latest_of_each(CAPTION).values(), key=lambda record: record.seq)
        return [caption for record in records if (caption := read(record.subject)) and caption.imported not in gone]

    @cached_property
    def _seen(self) -> set[tuple[str, str]]:
        return {(each.name.casefold(), each.file) for each in self._standing if each.seen}

    def was_seen(self, caption: Caption) -> bool:
        """Under that name, then or later. Under another, it could be a disguise."""
        return (caption.name.casefold(), caption.file) in self._seen

    def since(self, time: int) -> list[Caption]:
        records = self._past.latest_of_each(CAPTION)
        return [each for each in self.captions if records[each.subject].at >= time]

    def data(self, file: str) -> bytes | None:
        return self._past.latest(PICTURE, file, read_picture)

    def add(
        self,
        kind: PictureKind,
        names: Iterable[str],
        source: str,
        original: bytes | None,
        *,
        hero: bool,
        seen: bool = False,
    ) -> bool:
        """Without the `original`, it is False unless that was stored before."""
        same = [each for each in self._standing if (each.kind, each.source) == (kind, source)]
        # A hero may go back to an earlier portrait, which is then their newest again.
        newest = {each.name.casefold(): each for each in self._standing if each.hero}
        own = (each for each in same if each.imported == self._imported and (each.seen or not seen))
        known = {it.name.casefold() for it in own if not hero or newest.get(it.name.casefold(), it).source == source}
        if not (names := [name for name in names if name.casefold() not in known]):
            return True
        if len(self.captions) + len(names) > limits.PICTURES_A_TABLE:
            raise Refusal(
                "too-many",
                _("A table may have {pictures_a_table:,} pictures.", pictures_a_table=limits.PICTURES_A_TABLE),
            )
        if same:
            file, width, height = same[0].file, same[0].width, same[0].height
        elif original is None:
            return False
        else:
            file, data, width, height = shrink(original, kind)
            if not self.data(file):
                self._past.keep(PICTURE, file, _Bytes(base64=b64encode(data).decode()).model_dump_json())
        for name in names:
            caption = Caption(kind=kind, name=name, hero=hero, source=source, file=file, width=width, height=height)
            caption.imported, caption.seen = self._imported, hero or seen
            self._past.keep(CAPTION, caption.subject, caption.model_dump_json())
            self._standing.append(caption)
        del self.captions
        vars(self).pop("_seen", None)
        return True
