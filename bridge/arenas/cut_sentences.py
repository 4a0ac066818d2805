"""Finds words that a comma may have cut in two: between square brackets, YAML begins a new item at every comma."""

import re
from collections.abc import Callable
from itertools import pairwise, takewhile

import yaml

from bridge.errors import BridgeError
from bridge.models import tidy_key
from bridge.translatable import _
from bridge.userfiles import YamlFile, at_line


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


def _begins(words: str) -> Callable[[str], object]:
    return re.compile(rf"{_any_of(words)}(?!\S)").match


_GERMAN_ARTICLES = "de[rnms] die das ein(?:e[rnms]?)?"
_ARTICLES = f"the an? {_GERMAN_ARTICLES} el la l[oa]s un(?:a|os|as)?"
_ends_a_sentence = re.compile(r"[.!?…。！？]$").search
_begins_a_sentence = _begins(
    "The A An It There Then Something Somebody Nothing Nobody "
    "Der Die Das Ein Eine Es Dann El La Los Las Un Una Entonces"
)
_carries_on = _begins(
    "and but or nor yet then which who whose whom while although though because "
    "und aber oder doch denn dann weil während dass um y e o pero luego que cuy[oa]s? mientras aunque porque"
)
_opens_a_phrase = _begins(
    f"{_ARTICLES} his her its their one both as so not with without in on at to from by near over under above below "
    "among beside behind between [ai]m auf unter über vor hinter neben zwischen bei mit ohne "
    "en sobre bajo entre ante tras junto con sin"
)
_is_a_participle = _begins(r"\w+ing \w+ndo")
_ends_after_one_word = re.compile(rf"\b{_any_of(_ARTICLES)} [^\W\dA-ZÄÖÜ][\w-]*$").search
_lacks_its_noun = re.compile(rf"(?:^| ){_any_of(_GERMAN_ARTICLES)}(?: [a-zäöüß]+)+$").search


def _cut_sentence(first: str, second: str, _later: list[str]) -> bool:
    """Only a full stop, or a capital that no name explains, shows that there are two."""
    if _ends_a_sentence(first):
        return second[0].islower() and not first[0].islower()
    return not _begins_a_sentence(second)


def _cut_phrase(first: str, second: str, later: list[str]) -> bool:
    """Where a half may not stand alone. Nothing tells `the mossy, wet stones` from `the sand, broken glass`."""
    if _carries_on(second) or (_lacks_its_noun(first) and second[0].islower() and not second.islower()):
        return True
    if _lacks_its_noun(second) and not first.islower():
        return True
    bare = takewhile(lambda text: text[0].islower() and not _opens_a_phrase(text), later)
    return bool(_ends_after_one_word(first)) and any(" " in text for text in bare)


def _cut_use(first: str, second: str, later: list[str]) -> bool:
    """Each begins with a verb in the past tense."""
    has_a_verb = [not (_opens_a_phrase(text) or _is_a_participle(text)) for text in (first, second)]
    ends_in_an_adjective = _ends_after_one_word(first) and re.fullmatch(r"[\w-]+ \w+", second)
    return has_a_verb == [True, False] or bool(_carries_on(second) or ends_in_an_adjective)


_IS_CUT = {
    **dict.fromkeys(("words", "ending", "openings", "details", "closings"), _cut_sentence),
    **dict.fromkeys(("where", "ground", "called", "epithets", "features"), _cut_phrase),
    "uses": _cut_use,
}


def check_commas(file: YamlFile, node: yaml.Node | None, key: str = "") -> None:
    if isinstance(node, yaml.MappingNode):
        for name, value in node.value:
            check_commas(file, value, tidy_key(name.value))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            check_commas(file, item)
        if not (node.flow_style and key in _IS_CUT):
            return
        items = [item for item in node.value if isinstance(item, yaml.ScalarNode) and item.value]
        texts = [item.value for item in items]
        for place, (first, second) in enumerate(pairwise(texts), 1):
            is_a_number = first[-1].isdigit() and re.match(r"\d{3}\b", second)
            if not items[place].style and (is_a_number or _IS_CUT[key](first, second, texts[place : place + 8])):
                cause = _(
                    "in '{key}', a comma cuts '{first}' off from '{second}'. If they belong together, put quotes "
                    "round the whole. If they are two, put quotes round each.",
                    key=key,
                    first=first[-60:],
                    second=second[:60].rstrip("."),
                )
                raise BridgeError(at_line(file.name, items[place - 1].end_mark.line + 1, cause))
