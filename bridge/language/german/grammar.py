"""What German does to a name, and to the words on either side of it."""

import re
from collections.abc import Collection, Mapping
from itertools import product

from bridge.language.german import bends, verbs
from bridge.language.german.noun_phrases import CASES, CONTRACTIONS, DETERMINERS, determiner, has_an_owner, noun_phrase
from bridge.language.german.nouns import noun_of
from bridge.language.german.replacing import follows_an_article, noun_replaced, replaced
from bridge.language.german.words import FOLDER, words_for
from bridge.language.grammar import Grammar, capitalised
from bridge.lexicon.user_text import Form, UserText

_ARTICLES = {determiner(stem, "m", case): (stem, case) for stem in ("d", "ein") for case in CASES[:3]}
_OWNER = re.compile(rf"(?:\b(sein|ihr)|{bends.OWNER}([^{bends.OWNER}]*)){bends.OWNER} ?$")
_OPEN_CLAUSE = re.compile(
    r", (?:(?:als|bis|dass|das|den|der|die|was|wie|wo|während) [^,]* [a-zäöüß]+|[^,]*zu ?[a-zäöüß]+n)(?: \(.*\))?$"
)
"""It needs a comma before the main clause goes on."""
_TWO_ANDS = re.compile(r"(?<!,) und (?=(\w+)[^,.;:!?„“]*? und (\w+))")
_SIMPLE_BENDS = {
    "gen": bends.belonging_to,
    "owns": bends.as_an_owner,
    "genitive": bends.genitive,
    "cited": bends.cited,
    "de": bends.in_german,
}


class German(Grammar):
    def __init__(self) -> None:
        super().__init__(FOLDER)

    def traits(self, words: str) -> frozenset[str]:
        if bends.COUNTED.match(words) or " und " in words:
            return frozenset({"plural"})
        phrase = None if bends.ONE_OF.match(words) else noun_phrase(bends.in_german(self.mid_sentence(words)))
        if phrase is None:
            return frozenset({"somebodys"} if has_an_owner(words) else ())
        sort = ["creature"] * (phrase.noun.sort == "creatures") + ["english"] * phrase.noun.english
        return frozenset({phrase.gender, "known" if phrase.noun.plural else "stuff", *sort})

    def bent(self, words: str, bend: str) -> str:
        words = bends.as_a_name(self.mid_sentence(words)) if bend in (*CASES, "owns") else words
        match bend:
            case "akk" | "dat":
                return bends.declined(words, bend)
            case _ if bend in _ARTICLES:
                return bends.with_article(words, *_ARTICLES[bend])
            case "the" if (phrase := noun_phrase(words)) and not phrase.stem:
                return phrase.said("nom", "d")
            case "wen" | "wem":
                return bends.wielded(words, "akk" if bend == "wen" else "dat")
            case "title" if words in self.tables.numbers:
                return capitalised(words)
            case "kind" | "weak" | "plural" | "many":
                return bends.as_a_kind(words, plural=bend in ("plural", "many"), weak=bend in ("weak", "many"))
            case "wo" | "woher" | "wohin" | "ort":
                return self.followed_by(*bends.as_a_place(self.mid_sentence(words), bend))
        return _SIMPLE_BENDS[bend](words) if bend in _SIMPLE_BENDS else words

    def followed_by(self, text: str, words: str) -> str:
        if words.strip() and (owner := _OWNER.search(text)):
            text, words = text[: owner.start()], bends.owned(words, owner[1], owner[2])
        if words.split()[:1] == ["und"] and _OPEN_CLAUSE.search(text.rstrip()):
            text = f"{text.rstrip()}," + " " * (words[0] != " ")
        text = _as_a_series(text, words)
        last, (first, _, rest) = text[:-1].rpartition(" ")[2], words.partition(" ")
        if rest and text.endswith(" ") and (short := CONTRACTIONS.get(f"{last.lower()} {first}")):
            return f"{text[: -len(last) - 1]}{last[0]}{short[1:]} {rest}"
        return text + words

    def running_on(self, text: str) -> str:
        """A noun keeps its capital."""
        noun = noun_of(first := re.split(r"\W", text)[0])
        return text if noun and not noun.english and first.istitle() else super().running_on(text)

    def quoted(self, speech: str, *, runs_on: bool = False) -> str:
        """`„Halt!“, rief sie` has its comma outside."""
        words = re.sub("^[„»](.*)[“«]$", r'"\1"', speech.strip()) if speech.count("„") < 2 else speech
        closed = super().quoted(words.replace("„", '"').replace("“", '"'), runs_on=runs_on)
        return re.sub(",?“$", "“,", closed) if runs_on else closed

    def read(
        self, text: str, expect: Form, doer: str, pronouns: str, names: Collection[str], known: Collection[str]
    ) -> UserText:
        """A known verb goes into the past, and a known noun is declined. The rest is quoted as it was typed."""
        whole = " ".join(text.split())
        bare = self.mid_sentence(whole.rstrip(".!;, "))
        may_be_a_deed = expect == "verb" or (expect == "noun" and not verbs.may_be_a_participle(bare.partition(" ")[0]))
        if may_be_a_deed and (deed := verbs.deed_in_the_past(bare, doer, pronouns)):
            return UserText("verb", deed, verbs.aim_of(deed))
        if event := verbs.event_in_the_past(bare, names):
            return UserText("clause", event)
        phrase = noun_phrase(bare) if expect != "verb" else None
        if not (phrase and (phrase.stem or not phrase.noun.english) and _only_describes(phrase.rest)):
            return UserText("words", whole)
        is_whole = phrase.stem or phrase.gender == "plural" or not phrase.noun.plural
        return UserText("noun", phrase.said("nom", None if is_whole else "d"))

    def forms_of(self, name: str) -> Mapping[str, bool]:
        forms = {bends.as_a_kind(name, plural=plural, weak=False): plural for plural in (False, True)}
        spellings = (self.mid_sentence(name), bends.in_german(name.lower()), bends.in_german(name))
        for phrase in filter(None, map(noun_phrase, spellings)):
            for each, case, stem in product((phrase, phrase.in_the_plural()), CASES, ("", "d")):
                forms[each.said(case, stem).split(" ", bool(stem))[-1]] = each.gender == "plural"
        # `Zur Alten Eiche` is also `in der Alten Eiche` and `die Alte Eiche`.
        places = (bends.as_a_place(self.mid_sentence(name), bend)[1].partition(" ") for bend in ("wo", "ort"))
        return {rest: False for first, _, rest in places if first in DETERMINERS and "„" not in rest} | forms

    def in_place_of(self, before: str, was: str, one: str, several: str) -> str:
        return replaced(before, was, one, several)

    def follows_its_article(self, before: str, name: str) -> bool:
        return follows_an_article(before, name)

    def noun_in_place_of(self, before: str, was: str, noun: str) -> str | None:
        return noun_replaced(before, was, noun)


def _as_a_series(text: str, words: str) -> str:
    """`fuhr herum, zielte und schoss`, once the `words` bring a third verb."""
    for found in _TWO_ANDS.finditer(text + words) if " und " in text else ():
        if found.end() <= len(text) < found.end(2) and all(map(verbs.is_a_past, found.groups())):
            return f"{text[: found.start()]}, {text[found.end() :]}"
    return text


def _only_describes(rest: str) -> bool:
    """What follows a noun has no verb in it, as `des Königs` and `aus altem Holz` have none."""
    small = words_for("prepositions") | DETERMINERS
    words = rest.split()
    return not words or (
        (words[0] in small or words[0][0].isupper())
        and words[-1][0].isupper()
        and not re.search(r"[.!?:,\"„“]", rest)
        and all(
            word in small or word[0].isupper() or (after[0].isupper() and not before[0].isupper())
            for before, word, after in zip(["X", *words], words, words[1:], strict=False)
        )
    )
