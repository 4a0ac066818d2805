"""Which words stand for a place that the Cast hides or renames: its name, and any word that only it has."""

import re
from collections.abc import Collection, Iterable, Iterator

from bridge.chronicle import Cast
from bridge.language.grammar import Grammar
from bridge.lexicon.places import setting_of
from bridge.story.naming.name_search import Found, NameSearch, key_of, stands_alone

_TELLING_WORD = re.compile(r"(?<![\w'’])[^\W\d_]{4,}(?![\w'’])(?<!ed)(?<!ing)")
"""Neither an owner, who is somebody, nor a word such as Drowned."""


def _forms_of(place: str, grammar: Grammar) -> Iterator[str]:
    """One word counts only in the place's own number, as the plural of a Tavern is any taverns."""
    forms = grammar.forms_of(place)
    return (form for form, plural in forms.items() if " " in form or (" " not in place and plural == forms.get(place)))


class SecretPlaces:
    def __init__(
        self, cast: Cast, people: Iterable[str], things: Iterable[str], ordinary: Collection[str], grammar: Grammar
    ) -> None:
        """`people` are keys that are left whole for the search for people, and `things` any other names."""
        called = {name: cast.place(name) for name in (*cast.places, *cast.hide_places)}
        called |= {new: None for old, new in cast.places.items() if called[old] is None}
        called = {form: new for old, new in called.items() for form in _forms_of(old, grammar)} | called
        new_names = {key_of(name) for name in called.values() if name}
        self.new_names = {key_of(old): new for old, new in called.items() if not new or key_of(old) not in new_names}
        """By key. None if it is hidden."""
        # A single word may be a plain one, and `a tavern brawl` has nothing to do with the Tavern.
        self._need_a_capital = {
            key for key, new in self.new_names.items() if " " not in key and (new or key in ordinary or setting_of(key))
        }
        hidden = NameSearch(key for key, new in self.new_names.items() if not new and key not in self._need_a_capital)
        others = [key for key in (*new_names, *map(key_of, things if called else ())) if not hidden.keys_in(key)]
        self._people = {*people} if called else set()
        in_use = {word for key in (*others, *self._people) for word in key.split()}
        words = (word for old, new in called.items() if not new for word in _TELLING_WORD.findall(old))
        telling = {key_of(word) for word in words if word.istitle() and not setting_of(word)}
        self._short = {key for key in telling - in_use - self.new_names.keys() if key not in ordinary}
        self.new_names |= dict.fromkeys(self._short)
        self._need_a_capital |= self._short
        self._search = NameSearch({*self.new_names, *others, *self._people})
        self._ordinary, self._tables = ordinary, grammar.tables

    def find(self, text: str) -> Iterator[Found]:
        for match in self._search.find(text) if self.new_names else ():
            is_a_name = match.key not in self._ordinary and not setting_of(match.key)
            # `Karveths Tore` is no plural.
            is_owner = match.plural and is_a_name and re.match(self._tables.owning, "s")
            found = match._replace(end=match.end - 1, plural=False) if is_owner else match
            is_plain = found.key in self._need_a_capital and (found.plural or not text[found.start].isupper())
            is_plain |= found.key in self._short and not (self._tables.capital_nouns or stands_alone(text, found))
            if found.key in self.new_names and found.key not in self._people and not is_plain:
                yield found
