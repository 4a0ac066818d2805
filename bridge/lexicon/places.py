"""What a scene's name says of a place, once the marks that a GM keeps for themself are off it."""

import re
from collections.abc import Collection
from pathlib import Path

from bridge.userfiles import read_yaml

_LISTS = read_yaml(Path(__file__).with_name("places.yaml")).data
_WORDS = {name: frozenset(words.split()) for name, words in _LISTS["words"].items()}
_CLUTTER, _NO_PLACE, _PREP = (
    re.compile(_LISTS["patterns"][name], re.IGNORECASE) for name in ("clutter", "no_place", "prep_label")
)
_INITIALS = 3  # Letters.
_ASIDE = re.compile(r"[(\[{][^)\]}]*[)\]}]?")
_MAP_KEY = re.compile(r"^\W*(?:[A-Za-z]{0,3}-?\d+(?:[.-]\d+)*[A-Za-z]?(?:-[a-z])?(?<!\dst)[.:)]?\s+[-–:|]?\s*)+(?=\S)")
_LAST_NUMBER = re.compile(r"\s#?(?:(\d{1,2})[a-z]?|[A-HА-Д])$")
_INNER_NUMBER = re.compile(r"(?<=[^\W\d] )\d (?=[^\W\d])")
_EDGES = re.compile(r"^[^\w“\"'‘]+|[^\w”\"'’]+$")


def place_in(scene: str, others: Collection[str] = ()) -> str:
    """`B4. SailorsCove (night)` is `Sailors Cove`, and `Starting` is nothing.

    `Kessock 2` and `Kessock B` are `Kessock` if one of the `others` is too, but `Yavin 4` alone stays as it is.
    """
    name = _tidied(scene)
    if number := _LAST_NUMBER.search(name):
        stem = name[: number.start()]
        kin = (_tidied(other) for other in others if stem[:3].casefold() in other.casefold())
        if int(number[1] or 0) == 1 or any(other != name and _LAST_NUMBER.sub("", other) == stem for other in kin):
            name = stem
    if any(f"{name}s".casefold() in other.casefold() and _tidied(other) == f"{name}s" for other in others):
        name += "s"
    if name.isupper() and len(name) <= _INITIALS:
        return ""
    return "" if _words_in(name) <= _WORDS["junk"] or _NO_PLACE.search(scene.replace("_", " ")) else name


def is_prep_label(title: str) -> bool:
    """`Loot Corridor 2`, `B4. Crypt` and `Untitled` are how a GM files a Journal entry, and no title for a story."""
    return bool(_PREP.search(title)) or _words_in(title) <= _WORDS["junk"]


def is_backstage(scene: str) -> bool:
    """`Landing Page` and `Test 2` are. `New Scene` and `King’s Landing` are not."""
    words = _words_in(_tidied(scene))
    return bool(words & _WORDS["backstage"]) and words <= _WORDS["backstage"] | _WORDS["junk"]


def is_for_tests(scene: str) -> bool:
    return is_backstage(scene) and bool(_words_in(_tidied(scene)) & _WORDS["testing"])


def _words_in(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", name.casefold()))


def _tidied(scene: str) -> str:
    name = re.sub(r"(?<=\w)_s\b", "’s", _ASIDE.sub(" ", scene)).replace("_", " ").strip()
    is_run_together = " " not in name
    name = name.replace("-", " ") if is_run_together and name.islower() else name
    name = _MAP_KEY.sub("", _CLUTTER.sub(" ", name).strip())
    name = re.sub(r"(?<=[^\W\d]{3})(?=\d)|(?<=\d)(?=[A-Z][a-z])", " ", name)
    if is_run_together and "-" not in name:
        name = _CLUTTER.sub(" ", _apart(name))
    words = _EDGES.sub("", _INNER_NUMBER.sub("", " ".join(name.split()))).split()
    if name.islower() or (name.isupper() and len(name) > 5):
        words = [word.capitalize() for word in words]
    elif setting_of(" ".join(words)):
        words = [word[0].upper() + word[1:] for word in words]
    return " ".join(
        word.lower() if 0 < place < len(words) - 1 and word.lower() in _WORDS["small"] else word
        for place, word in enumerate([word[0].upper() + word[1:] for word in words[:1]] + words[1:])
    )


def _apart(name: str) -> str:
    """`PathOfOneEye`, but not `McArdle`."""
    letters = zip(f" {name}", name, f"{name[1:]} ", strict=False)
    spaced = "".join(
        f" {letter}" if letter.isupper() and (before.islower() or (before.isupper() and after.islower())) else letter
        for before, letter, after in letters
    )
    return re.sub(r"\b(Mc|Mac) ", r"\1", spaced)


def setting_of(place: str) -> str:
    """`inside`, `upon` or `around`, if its name is a noun such as Crypt, Bridge or Harbour. Else it is empty."""
    words = place.casefold().split() or [""]
    head = words[words.index("of") - 1] if "of" in words[1:] else words[-1]
    return next((each for each in ("inside", "upon", "around") if {head, head.removesuffix("s")} & _WORDS[each]), "")
