"""The shipped arenas' words in another language. What a GM wrote stays as it is."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar

from bridge.arenas.files import Arenas
from bridge.arenas.model import Arena, Feature, Shift
from bridge.models import Listed, Model, Text
from bridge.shipped_files import TEMPLATES
from bridge.translatable import translatable
from bridge.userfiles import read_yaml

Part = TypeVar("Part", Arena, Shift, Feature)
Edited = TypeVar("Edited", Arena, Shift)
PALETTE = "palette"
_LINES = ("where", "ground", "openings", "details", "closings", "uses", "words", "called", "ending")


class FeatureWords(Model):
    name: Text
    uses: Listed[Text] = ()


class ShiftWords(Model):
    title: Text
    words: Listed[Text] = ()
    called: Listed[Text] = ()
    ending: Listed[Text] = ()


class ArenaWords(Model):
    title: Text
    where: Listed[Text] = ()
    ground: Listed[Text] = ()
    openings: Listed[Text] = ()
    details: Listed[Text] = ()
    closings: Listed[Text] = ()
    features: dict[str, FeatureWords] = {}  # noqa: RUF012
    """By their English names."""
    shifts: dict[str, ShiftWords] = {}  # noqa: RUF012


class Translation:
    """A log keeps the English, as the rules know a feature by its name, and so any duel can be told in any language."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def arenas(self) -> dict[str, tuple[Arena, ArenaWords]]:
        shipped, files = Arenas(), {path.stem: read_yaml(path) for path in sorted(self._folder.glob("arenas/*.yaml"))}
        return {
            name: (shipped.palette() if name == PALETTE else shipped.get(name), file.parse(ArenaWords, file.data))
            for name, file in files.items()
        }

    def arena(self, arena: Arena) -> Arena:
        """A GM's copy of one of ours may have any name."""
        # Two of ours may share a line, such as `the marble`, so the one that is most like it comes first.
        lines = _lines_of(arena)
        for shipped, words in sorted(self.arenas.values(), key=lambda pair: -len(lines & _lines_of(pair[0]))):
            arena = _reworded(arena, shipped, words)
        return arena.model_copy(update={"features": tuple(map(self._feature, arena.features))})

    def _feature(self, feature: Feature) -> Feature:
        alike = sorted(self._features(feature.name), key=lambda pair: -len({*pair[0].uses} & {*feature.uses}))
        for shipped, words in alike:
            feature = _reworded(feature, shipped, words)
        return feature

    def feature_name(self, name: str) -> str:
        return next((words.name for _, words in self._features(name)), name)

    def _features(self, name: str) -> Iterator[tuple[Feature, FeatureWords]]:
        for arena, words in self.arenas.values():
            found = (each for each in arena.features if each.name.casefold() == name.casefold())
            yield from ((each, words.features[each.name]) for each in found if each.name in words.features)

    def shift(self, shift: Shift) -> Shift:
        for shipped, words in self._shifts((*shift.words, *shift.ending)):
            shift = _reworded(shift, shipped, words)
        return shift

    def shift_line(self, title: str, sentence: str) -> tuple[str, str]:
        """The same for the same sentence, so that the recap agrees with the chat."""
        for shipped, words in self._shifts([sentence]):
            title = words.title if title == shipped.title else title
            for lines, own in ((shipped.words, words.words), (shipped.ending, words.ending)):
                if sentence in lines:
                    return title, own[lines.index(sentence) % len(own)] if own else ""
        return title, sentence

    def to_edit(self, part: Edited) -> Edited:
        """Every word of ours in this language, for the GM's editor."""
        if isinstance(part, Shift):
            return self.shift(part)
        arena = self.arena(part)
        features = tuple(each.model_copy(update={"name": self.feature_name(each.name)}) for each in arena.features)
        return arena.model_copy(update={"features": features, "shifts": tuple(map(self.shift, arena.shifts))})

    def edited(self, part: Edited) -> Edited:
        """The other way. What the GM left as it was is stored in English, and so still follows the table's language."""
        if isinstance(part, Shift):
            return _restored(part, self._shifts(()), "title")
        ours = self.arenas.values()
        pairs = [(it, words.features[it.name]) for arena, words in ours for it in arena.features]
        features = tuple(_restored(each, pairs, "name") for each in part.features)
        inner = {"features": features, "shifts": tuple(map(self.edited, part.shifts))}
        return _restored(part, ours, "title").model_copy(update=inner)

    def _shifts(self, sentences: Sequence[str]) -> list[tuple[Shift, ShiftWords]]:
        """Two arenas may give a shift one title, so those that have these sentences come first."""
        pairs = (
            (each, words.shifts[each.name])
            for arena, words in self.arenas.values()
            for each in arena.shifts
            if each.name in words.shifts
        )
        return sorted(pairs, key=lambda pair: {*pair[0].words, *pair[0].ending}.isdisjoint(sentences))


def _lines_of(arena: Arena) -> set[str]:
    return {line for name in _LINES for line in vars(arena).get(name, ())}


@cache
def _retired_lines() -> frozenset[str]:
    """Ours in an earlier release. Old duels and the GM's copies still have them."""
    return frozenset(Path(__file__).with_name("retired_lines.txt").read_text("utf-8").splitlines())


def _reworded_lists(
    part: Model, shipped: Model, words: Model, *, whole: bool = False
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Lists aren't translated line for line, so one with any of ours, or the `whole`, gets all and keeps the GM's."""
    for name in _LINES:
        lines, ours = vars(part).get(name, ()), set(vars(shipped).get(name, ()))
        if (ours and ours.issubset(lines)) if whole else not ours.isdisjoint(lines):
            own = (line for line in lines if line not in ours and line not in _retired_lines())
            yield name, (*getattr(words, name), *own)


def _reworded(part: Part, shipped: Part, words: Model) -> Part:
    fields: dict[str, object] = dict(_reworded_lists(part, shipped, words))
    if isinstance(words, ArenaWords | ShiftWords) and getattr(part, "title", "") == getattr(shipped, "title", ""):
        fields["title"] = words.title
    return part.model_copy(update=fields) if fields else part


def _restored(part: Part, pairs: Iterable[tuple[Model, Model]], called: str) -> Part:
    """A list that has all of a translation gets its English back, and then so does what the part is `called`."""

    def restored(shipped: Model, words: Model) -> dict[str, object]:
        fields: dict[str, object] = dict(_reworded_lists(part, words, shipped, whole=True))
        if fields and getattr(part, called) == getattr(words, called):
            fields[called] = getattr(shipped, called)
        return fields

    return part.model_copy(update=max((restored(*pair) for pair in pairs), key=len, default={}))


@cache
def translation(language: str) -> Translation:
    return Translation(TEMPLATES / "languages" / language)


@translatable
def _shift_title(language: str, title: str, sentence: str) -> str:
    return translation(language).shift_line(title, sentence)[0]


def shift_title(shift: Shift) -> str:
    """For a label, as are the next two."""
    return _shift_title(shift.title, shift.words[0] if shift.words else "")


@translatable
def feature_name(language: str, name: str) -> str:
    return translation(language).feature_name(name)


@translatable
def arena_title(language: str, title: str) -> str:
    return next((words.title for arena, words in translation(language).arenas.values() if arena.title == title), title)
