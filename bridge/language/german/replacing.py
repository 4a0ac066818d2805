"""Puts a stand-in where a noun stood: another noun in the same case, or a name, which shows none."""

import re
from dataclasses import replace

from bridge.language.german.bends import genitive
from bridge.language.german.noun_phrases import CONTRACTIONS, NUMBER, noun_phrase
from bridge.language.german.nouns import noun_of
from bridge.language.grammar import capitalised

_BEFORE_A_NOUN = re.compile(
    rf"\b(?:(?P<contracted>{'|'.join(CONTRACTIONS.values())})"
    r"|(?P<article>d(?:e[rnms]|ie|as)|eine[rsmn]? der|ein(?:e[rnms]?)?))"
    r"(?: (?:ander|weiter|letzt|erst|zweit|dritt|jung|alt)e[rnms]?)? $",
    re.IGNORECASE,
)
_OPENS_A_CLAUSE = re.compile(
    r", (?:(?:an|auf|aus|bei|durch|für|gegen|hinter|in|mit|nach|neben|ohne|über|um|unter|von|vor|zu) )?$"
)
_LOOK_BACK = 60
_BEFORE_SEVERAL = re.compile(
    rf"\b(?:(?:{NUMBER}|(?:mehrer|beid|all|übrig)en?)(?: der| weiteren?)?|(?:mit|von|aus|bei|zu) den) $", re.IGNORECASE
)


def follows_an_article(before: str, name: str) -> bool:
    """After a comma, `der` or `mit dem` may begin a clause about somebody else, and stays unless the name is a noun."""
    if not (found := _BEFORE_A_NOUN.search(before := before[-_LOOK_BACK:])):
        return False
    is_alone = found[0].strip() == found["article"] and found[0].startswith("d")
    return bool(noun_of(name)) or not (is_alone and _OPENS_A_CLAUSE.search(before[: found.start()]))


def replaced(before: str, was: str, one: str, several: str) -> str:
    """`vom Ghul` is `von Unbekannt`. The word for `several` keeps its article, as it is the same in every case."""
    if own := re.match(r"(?:(zu[mr])|[ai]m|(?:an|auf|in) de[mnr]) ", was):
        # The place's own preposition is also the sentence's.
        return before + ("nach " if own[1] else "in ") + one
    if own := re.match(r"[dD](?:er|ie|as) ", was):
        before, was = before + own[0], was[own.end() :]
    found = _BEFORE_A_NOUN.search(before)
    article = (found["article"] or "").lower() if found else ""
    is_plural = (phrase := noun_phrase(f"{article} {was}".strip())) and phrase.gender == "plural"
    if one != several and not article.endswith(" der") and (is_plural or _BEFORE_SEVERAL.search(before)):
        return before + several
    if found is None:
        owns = (noun := noun_of(was)) and was == noun.form("gen", plural=False) != noun.singular
        return before + (genitive(one) if owns else one)
    before = before[: found.start()]
    if word := found["contracted"]:
        preposition = next(pair.split()[0] for pair, short in CONTRACTIONS.items() if short == word.lower())
        before += f"{word[0]}{preposition[1:]} "
    elif article in ("des", "eines") or (article in ("der", "einer") and _ends_with_a_thing(before)):
        before += "von "
    if any((noun := noun_of(word)) and noun.at for word in was.split()):
        # One goes `zum Wald` and is `am Tor`, but goes `nach Kessock` and is `in Kessock`.
        before = re.sub(r"\b(?:auf|an) $", "in ", re.sub(r"\bzu $", "nach ", before))
    return before + one


def noun_replaced(before: str, was: str, noun: str) -> str | None:
    """`vom anderen Ghul` is `von der anderen fremden Gestalt`. The `noun` is feminine."""
    found, new = _BEFORE_A_NOUN.search(before), noun_phrase(f"die {noun}")
    if not (found and new):
        return None
    said = (found["contracted"] or found["article"]).lower()
    described = before[found.start() + len(said) :]
    pair = next((pair for pair, short in CONTRACTIONS.items() if short == said), "")
    if said.endswith(" der"):
        old = noun_phrase(f"die {was}")
        # `einer` is a man's nominative, or a woman's dative.
        is_dative = said == "einem der" or (said == "einer der" and old and old.noun.gender == "f")
        words = f"{'einer' if is_dative else 'eine'} {new.in_the_plural().said('gen')}"
    elif old := noun_phrase(f"{pair.split()[-1] if pair else said}{described}{was}"):
        new = replace(new, words=(*old.words[: len(described.split())], *new.words))
        new = new.in_the_plural() if old.gender == "plural" else new
        words = " ".join((*pair.split()[:1], new.said(old.case, old.stem)))
    else:
        return None
    return before[: found.start()] + (capitalised(words) if found[0][0].isupper() else words)


def _ends_with_a_thing(text: str) -> bool:
    """Then `der Hexe` is its owner, and no dative."""
    noun = noun_of(word := text.rstrip().rpartition(" ")[2])
    return bool(noun and word[:1].isupper() and noun.sort in ("things", "others"))
