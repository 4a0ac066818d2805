"""What every language's grammar does. Most of it is read from the `grammar.yaml` in that language's folder."""

import re
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal
from pydantic import BaseModel, BeforeValidator

from bridge.lexicon.user_text import Form, UserText
from bridge.userfiles import read_yaml

Words = Annotated[frozenset[str], BeforeValidator(str.split)]


class DottedForm(BaseModel):
    role: str
    """What it does in a sentence, which decides between a name and a pronoun. `story/write/values.py` lists them."""
    bend: str = ""
    """What is done to the name."""


class Tables(BaseModel):
    locale: str
    """Babel's, for dates, lists, plurals and figures."""
    pronouns: dict[str, dict[str, str]]
    """By a character's pronouns, and then by form. Whoever has no row goes by name. `name` has their verbs."""
    drops_subjects: bool = False
    """In place of pronouns, a subject or an object that is understood is left out."""
    verb_comes_second: bool = False
    """So after a phrase that ends with a comma, it goes ahead of its subject."""
    person_forms: dict[str, DottedForm]
    thing_forms: dict[str, DottedForm]
    bends: Words
    """What may follow the dot after any other value."""
    cases: Words = frozenset()
    """The bends that each item of a list takes."""
    agreeing: dict[str, dict[str, str]] = {}
    """Forms that show only an ending or a small word: the first for one of the value's traits, or else `always`."""
    numbers: list[str]
    ordinals: list[str]
    quotation_marks: str
    """The outer pair, and then the inner."""
    articles: dict[str, Literal["the", "a"]]
    describing: str = "(?!)"
    """A pattern for the words after which a noun needs no article. So it is with numbers, and with `counting`."""
    counting: Words = frozenset()
    capital_nouns: bool = False
    """Every noun has a capital, so one beside a name is no sign of a longer name."""
    owning: str = "(?!)"
    """A pattern for the end of a name that makes it an owner, if that has no apostrophe before it."""
    joints: dict[Literal["and", "but", "so"], str]
    sharing_a_subject: dict[Literal["and", "but"], str] | None = None
    """The joints after which a subject is left out, each as it is then written. By default both, with their commas."""
    relative: str = ""
    """Goes on about whoever ended the last sentence, in place of their name again: `, who`."""
    conjunctions: Words = frozenset()
    stands_alone: Words = frozenset()
    """A sentence that starts with one is never joined to the last."""
    concessions: Words = frozenset()
    never_after_but: Words = frozenset()
    fronting: tuple[str, ...] = ()
    """After these a pronoun may come ahead of its name."""
    titles: dict[str, str] = {}
    """By somebody's part in a duel, what may stand for a name that was just used: `the pupil`."""
    relations: dict[str, str] = {}
    """The same, after the other's pronoun: `her pupil`. The one under `always` suits any pair."""
    the_pair: Words = frozenset()
    """Words for both duelists, which could also mean one who is called `they`."""
    unnoticed: Words = frozenset()
    """Long words that may be repeated."""


def capitalised(text: str) -> str:
    """The first letter alone changes, and a name such as `d’Artagnan` or `iG-88` not at all."""
    first = text.split(" ", 1)[0]
    return text[:1].upper() + text[1:] if first == first.lower() else text


class Grammar:
    """By itself it bends no word, and leaves what was typed as it is. A language overrides what it can do better."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.code = folder, folder.name
        file = read_yaml(folder / "grammar.yaml")
        self.tables = file.parse(Tables, file.data)
        self.locale = Locale.parse(self.tables.locale)
        self.the = next(word for word, kind in self.tables.articles.items() if kind == "the")
        self.usual_forms = {form.role: name for name, form in reversed(self.tables.person_forms.items())}
        """For each role, the first form that has it."""
        self.and_, self.but = self.tables.joints["and"], self.tables.joints["but"]
        self.any_joint = "|".join(self.tables.joints.values())
        self.new_clause = re.compile(f", (?:{self.any_joint}) |; ")

    def bent(self, words: str, bend: str) -> str:
        """A name in one of the `bends`: with an article, in the plural, or in another case."""
        return words

    def traits(self, words: str) -> frozenset[str]:
        """What other words must agree with, such as a gender or `plural`, if it is known."""
        return frozenset()

    def forms_of(self, name: str) -> Mapping[str, bool]:
        """Whatever else `bent` can make of a name, each with whether it is a plural. They are hidden with it."""
        return {}

    def in_place_of(self, before: str, was: str, one: str, several: str) -> str:
        """`before`, made to agree, and then a stand-in: `one` or `several` for the noun that `was` there."""
        return before + one

    def follows_its_article(self, before: str, name: str) -> bool:
        """Whether a name has an article, which must go with it."""
        return False

    def noun_in_place_of(self, before: str, was: str, noun: str) -> str | None:
        """`before`, and then a common `noun` in the case of the one that `was` there, if its article shows that."""
        return None

    def running_on(self, text: str) -> str:
        """A sentence's first words, in the middle of another."""
        return text[:1].lower() + text[1:]

    def followed_by(self, text: str, words: str) -> str:
        """For a word that changes with the next."""
        return text + words

    def starts_a_clause(self, text: str) -> bool:
        """Whether a new subject is to come."""
        return self.new_clause.search(text) is not None

    def title(self, text: str) -> str:
        return capitalised(text)

    def read(
        self, text: str, expect: Form, doer: str, pronouns: str, names: Collection[str], known: Collection[str]
    ) -> UserText:
        """`expect` settles what could be read two ways. `names` keep their case. `known` words are this language's."""
        return UserText("words", " ".join(text.split()))

    def mid_sentence(self, name: str) -> str:
        """`The Barabel` is `the Barabel` inside a sentence."""
        first, _, rest = name.partition(" ")
        return f"{first.lower()} {rest}" if rest and first.istitle() and first.lower() in self.tables.articles else name

    def number(self, count: int) -> str:
        return self.tables.numbers[count] if 0 <= count < len(self.tables.numbers) else str(count)

    def ordinal(self, place: int) -> str:
        return self.tables.ordinals[place - 1] if 0 < place <= len(self.tables.ordinals) else f"{place}."

    def grouped(self, figure: float) -> str:
        return format_decimal(figure, "#,##0", self.locale)

    def listed(self, items: Iterable[str]) -> str:
        return format_list([item for item in items if item], locale=self.locale)

    def date(self, day: date) -> str:
        return format_date(day, "long", self.locale)

    def quoted(self, speech: str, *, runs_on: bool = False) -> str:
        """In quotation marks, and closed. With `runs_on`, it is ready for `, she said`."""
        opening, closing, inner_opening, inner_closing = list(self.tables.quotation_marks)
        words = speech.strip()
        if len(words) > 2 and words[0] in '"“' and words[-1] in '"”' and not re.search('["“”]', words[1:-1]):
            words = words[1:-1].strip()
        words = re.sub(r'["“]([^"“”]*)["”]', rf"{inner_opening}\1{inner_closing}", words)
        if not words.endswith(("!", "?", "…", "...", "—", "-", "！", "？", "。")):
            words = words.rstrip(".,;:") + ("," if runs_on else ".")
        return opening + capitalised(words) + closing
