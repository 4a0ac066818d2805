"""Rolls as every version of Foundry stores them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bridge import limits
from bridge.foundry.documents.loose_json import Json, decode, holds_over, items, mapping, number, string, whole

# Where a roll or a term keeps its children: `parts` and `dice` in 0.5, `term` and `operands` in pf2e.
_CHILDREN = ("terms", "parts", "term", "operands", "rolls", "roll")


@dataclass(slots=True)
class DiceTerm:
    """One dice term. `kept` leaves out results that were discarded or rerolled."""

    faces: int
    kept: tuple[int, ...]
    options: Json


@dataclass(slots=True)
class Roll:
    """`data` is the roll's whole JSON, decoded."""

    data: Json

    @property
    def kind(self) -> str:
        return string(self.data.get("class"))

    @property
    def total(self) -> float | None:
        return number(self.data["total"] if "total" in self.data else self.data.get("_total"))

    @property
    def options(self) -> Json:
        return mapping(self.data.get("options"))

    @property
    def dice(self) -> list[DiceTerm]:
        return _dice_under(self.data) or _dice_under(self.data.get("dice"))

    @property
    def d20(self) -> DiceTerm | None:
        """The die that decides a d20 test, if this is one."""
        die = next(iter(self.dice), None)
        return die if die and die.faces == 20 and len(die.kept) == 1 else None

    @property
    def natural(self) -> int | None:
        """The face of that die."""
        return die.kept[0] if (die := self.d20) else None


def read_rolls(document: Json) -> tuple[Roll, ...]:
    stored = document.get("rolls") or document.get("roll")
    if not stored:
        return ()
    listed = stored if isinstance(stored, list) else (stored,)
    # Each roll is JSON inside the message's JSON, so its values have not been counted yet.
    if holds_over(limits.RECORD_VALUES, "".join([each for each in listed if isinstance(each, str)])):
        return ()
    decoded = (decode(each) if isinstance(each, str) else each for each in listed)
    return tuple(Roll(roll) for roll in map(mapping, decoded) if roll)


def _dice_under(root: object) -> list[DiceTerm]:
    found, waiting = [], [root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, list):
            waiting.extend(reversed(node))
        elif isinstance(node, dict):
            if "faces" in node and (faces := whole(node["faces"])):
                found.append(_die(node, faces))
            else:
                waiting.extend(node[key] for key in reversed(_CHILDREN) if key in node)
    return found


def _die(term: Json, faces: int) -> DiceTerm:
    return DiceTerm(faces, _kept(items(term.get("results") or term.get("rolls"))), mapping(term.get("options")))


def _kept(results: Sequence[object]) -> tuple[int, ...]:
    faces = (whole(result.get("result") or result.get("roll")) for result in map(mapping, results) if _counts(result))
    return tuple(face for face in faces if face is not None)


def _counts(result: Json) -> bool:
    return bool(result.get("active", True)) and not (result.get("discarded") or result.get("rerolled"))
