"""Deeds: what one message or happening says that somebody did, in words that every game system shares."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

# How it went for whoever rolled. None, wherever an outcome is optional, means that the log doesn't say.
Outcome = Literal["critical", "success", "failure", "fumble"]
Sort = Literal["weapon", "spell", "feature", "thing", ""]
DeedKind = Literal[
    "initiative",
    "use",  # An item's card.
    "attack",
    "damage",  # Rolled, which doesn't prove that anybody took it.
    "healing",
    "hits",  # A card of who was hit, apart from the roll.
    "saves",  # A card of who saved.
    "save",
    "check",
    "roll",  # Dice with no meaning that we know.
    "hurt",
    "healed",
    "fall",
    "rise",
    "death-save",
    "death",  # Of a hero.
    "rest",
    "loot",
    "gain",  # An item: `label` is its name as players see it, and `total` how many.
    "money",  # `label` is the coin, and `total` is negative if it was spent. `detail` is "shared" in a stash.
    "level",  # `total` is the new one, and from a sheet `detail` is the old.
    "experience",  # `total` is how much. `detail` is "card" if it is from chat and not from a sheet.
    "handout",  # `label` is its title, and `detail` is "picture" for one.
    "quest",  # `label` is its title, and `detail` is "taken", "finished" or "failed".
    "time",  # `total` seconds passed in the game.
    "shift",  # `label` is its title, and `detail` a sentence that tells it, if it has one.
    "shift-harm",  # `answers` is the shift's id, and `marks` are those whom it hurt.
    "say",
    "narration",  # The GM's own words to the table, in `label`.
    "note",
    "aim",
    "round",
    "fight-over",
    "scene",
]

LANDED = ("critical", "success")
FIGHTING_SKILLS = ("brawl", "gunnery", "lightsaber", "melee", "ranged", "unarmed")

_ELEMENTS = re.compile(
    r"\b(fire|cold|lightning|electricity|thunder|sonic|acid|poison|radiant|vitality|necrotic|void|psychic|mental|force)\b"
)
_SHOUTED = re.compile(r"\b(?=[A-Z]*[AEOU]|[A-Z]+I[A-HJ-UWYZ])[A-Z]{4,}\b(?!-\d)")
_WORD = re.compile(r"\b(?=[A-Z]*[AEIOU])[A-Z]+\b(?!-\d)")
_SAME_ELEMENT = {
    "electricity": "lightning",
    "sonic": "thunder",
    "vitality": "radiant",
    "void": "necrotic",
    "mental": "psychic",
}


class Ref(NamedTuple):
    """Somebody, as one message names them. `secret` means that players were not shown the name."""

    name: str = ""
    token: str = ""
    actor: str = ""
    secret: bool = False

    @property
    def id(self) -> str:
        return self.token or self.actor


SPEAKER = Ref()


class Mark(NamedTuple):
    target: Ref
    outcome: Outcome | None = None


@dataclass(slots=True)
class Deed:
    kind: DeedKind
    # The reader fills in only what it learns. The message's id, time, author and speaker are added for it.
    who: Ref = SPEAKER
    label: str = ""  # The item, skill or scene, or the words said.
    item: str = ""  # The item's id.
    sort: Sort = ""
    detail: str = ""  # A skill's key, a save's ability, a rest's length or the manner of a fall.
    outcome: Outcome | None = None
    natural: int | None = None  # The face of the d20.
    total: float | None = None
    difficulty: int | None = None
    element: str = ""
    marks: Sequence[Mark] = ()
    cause: Ref | None = None  # Who forced the save, dealt the hurt or was looted.
    things: Sequence[tuple[str, int]] = ()  # Each name, and how many.
    unlinked: bool = False  # Its actor is a token's own copy, as monsters' are.
    character: bool = False  # Its actor is of the type that players play.
    answers: str = ""  # The id of the card that asked for this save.
    posting: str = ""  # The same each time that one roll is posted again.
    unseen: bool = False  # A fall, a rise or a death save that only a whisper or a store records.
    veiled: bool = False  # Players weren't shown whether this attack hit, or this card's difficulty.
    dramatic: bool = False  # Of a shift.
    undated: bool = False  # It happened at some time after `time`.
    stored: bool = False  # Of a gain that is read from a sheet as it is today.
    id: str = ""
    time: int = 0
    author: str = ""
    scene: str = ""

    @property
    def refs(self) -> Iterator[Ref]:
        yield self.who
        for mark in self.marks:
            yield mark.target
        if self.cause:
            yield self.cause

    def change_refs(self, change: Callable[[Ref], Ref]) -> None:
        self.who, self.cause = change(self.who), self.cause and change(self.cause)
        self.marks = [mark._replace(target=change(mark.target)) for mark in self.marks]


def by_face(natural: int | None, critical: int = 20) -> Outcome | None:
    return None if natural is None else "fumble" if natural == 1 else "critical" if natural >= critical else None


def skill_slug(label: str) -> str:
    """`Ranged: Light` is `ranged-light`."""
    return "-".join(label.lower().replace(":", " ").split())


def unshouted(name: str) -> str:
    """`ASSAULT RIFLE` is `Assault Rifle`. Initials and codes, such as `MBT` or `HHS-155`, stay as they are."""
    if name.isupper() and _SHOUTED.search(name):
        return _WORD.sub(lambda word: word[0].title(), name)
    return _SHOUTED.sub(lambda word: word[0].title(), name)


def element_in(text: str) -> str:
    """The first kind of harm named that would colour a description."""
    found = _ELEMENTS.search(text.lower())
    return _SAME_ELEMENT.get(found[1], found[1]) if found else ""
