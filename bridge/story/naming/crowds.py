"""What to call each character, in turn: `Wren Ashdown` then `Wren`, `three Ghouls` then `one of the ghouls`."""

from collections import Counter
from collections.abc import Collection, Sequence

from bridge.chronicle import Character
from bridge.lexicon.nouns import is_noun, is_plural
from bridge.story.group_by import grouped
from bridge.story.naming.labels import Label, Labels
from bridge.story.write.values import STRANGER, Count, Listed, Name, Person, Term

_MOST_NAMED = 4


class People:
    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        self._persons: dict[tuple[Character, Name], Person] = {}
        self._met: set[Character] = set()
        self._standing: list[Character] = []
        self._gone: list[Character] = []
        self._in_mind: dict[str, Character] = {}  # By name: the one that `the ghoul` would mean.
        self._bereaved: set[str] = set()
        self._party: set[Character] = set()
        self._uncounted: Collection[Character] = ()
        self._said: Counter[Term] = Counter()

    def __getitem__(self, character: Character) -> Label:
        return self.labels[character]

    def know(self, characters: Sequence[Character]) -> None:
        """They need no introduction."""
        self._met.update(characters)

    def enter_fight(self, fighters: Sequence[Character], uncounted: Collection[Character] = ()) -> None:
        """Of the `uncounted` there may be more, so they get no number, and none is `the other`."""
        self._uncounted = uncounted
        self._met -= {who for who in self._gone if self[who].common}
        self._standing, self._gone, self._bereaved = [], [], set()
        self._party = {who for who in fighters if who.hero and not self[who].common}
        self.join(fighters)

    def join(self, arrivals: Sequence[Character]) -> None:
        # A new fight's soldiers are not the last one's, though they have the same name.
        self._met -= {who for who in arrivals if self.labels.has_copies(who)}
        self._standing = list(dict.fromkeys((*self._standing, *arrivals)))

    def fell(self, character: Character) -> None:
        if character in self._standing and not character.hero:
            self._standing.remove(character)
            self._gone.append(character)
            self._bereaved.add(self[character].full)

    def new_paragraph(self) -> None:
        self._in_mind = {}
        self._said = Counter({term: count for term, count in self._said.items() if term.key == "person.one-of"})

    def person(self, character: Character, *, falling: bool = False, sure: bool = True) -> Person:
        """Without known pronouns it is a new person each time, so the narrator always gives the name.

        Unless it is `sure` which of a crowd is meant, it is neither the same as the last nor another.
        """
        if not sure and self[character].common and self._met.intersection(self._twins(character)):
            self._met.add(character)
            self._in_mind.pop(self[character].full, None)
            noun = self[character].short
            return Person(self._by_turns(Term("person.one-of", noun=noun), Term("a", ["crowd"], noun=noun)))
        called, label = self.called(character, falling=falling), self[character]
        if label.pronouns is None or (isinstance(called, Term) and called.key == "person.one-of"):
            return Person(called)
        return self._persons.setdefault((character, called), Person(called, label.pronouns))

    def called(self, character: Character, *, falling: bool = False) -> Name:
        label, met = self[character], character in self._met
        self._met.add(character)
        if not label.full:
            # Of several, `the stranger` would be whichever was last spoken of.
            told = self._met.intersection((*self._standing, *self._gone))
            is_known = met and sum(not (who.hero or who.name) for who in told) < 2
            return Term("person.hero") if character.hero else STRANGER if is_known else Term("a", noun=Term("stranger"))
        if label.form and (falling or not met):
            return Term("person.form", form=label.form, name=label.short)
        if not label.common:
            return label.short if met else label.full
        last, self._in_mind[self[character].full] = self._in_mind.get(self[character].full), character
        twins = [who for who in self._twins(character) if who in self._met]
        if twins and last is not character:
            if is_plural(label.full):
                return Term("people.some", noun=label.short)  # One token stands for a squad.
            is_a_pair = len(twins) == 1 and character not in self._uncounted and label.full not in self._bereaved
            if is_a_pair and last is twins[0]:
                return Term("person.other", noun=label.short)
            if last or (falling and self[character].full in self._bereaved):
                return self._by_turns(
                    Term("person.another", noun=label.short), Term("person.yet-another", noun=label.short)
                )
            return self._by_turns(Term("person.one-of", noun=label.short), Term("a", ["crowd"], noun=label.short))
        if (
            not self._twins(character)
            and last is not character
            and self[character].full in self._bereaved
            and character in self._standing
        ):
            self._bereaved.remove(self[character].full)
            return Term("person.another", noun=label.short)
        definite = character.hero or is_plural(label.full)
        crowd = ["crowd" if self.labels.has_copies(character) else "lone"]
        return Term("the" if met or definite else "a", crowd, noun=label.short if met else label.full)

    def group(
        self, characters: Sequence[Character], *, by_name: bool = False, falling: bool = False, vague: bool = False
    ) -> Name:
        """`Wren, Osk and two of the Ghouls`, or if `vague`, `some of the Ghouls`."""
        characters = list(dict.fromkeys(characters))
        heroes = self._party.intersection(characters)
        parts: list[Name] = []
        if not by_name and (
            len(heroes) >= max(_MOST_NAMED, 0.6 * len(self._party)) or (len(heroes) > 2 and heroes == self._party)
        ):
            parts.append(Term("people.whole-party" if heroes == self._party else "people.most-of-party"))
            characters = [who for who in characters if not who.hero]
        if (noun := self._one_noun(characters)) and not any(who in self._uncounted for who in characters):
            return Listed((*parts, Term("people.all", noun=noun, count=Count(len(characters)))))
        shown = list(grouped(characters, lambda who: self[who].full or who.hero).values())
        more = len(shown) > _MOST_NAMED + 1 and not by_name
        parts += [self._several(kin, falling, vague) for kin in (shown[-_MOST_NAMED:] if more else shown)]
        return Listed((*parts, Term("people.others")) if more else tuple(parts))

    def kind_name(self, kin: Sequence[Character]) -> Name:
        """Away from the fight itself: `the ghouls`, `the Bog Hag` or `Korr`."""
        label = self[kin[0]]
        if not label.common:
            return label.short if label.form or kin[0].hero else label.full
        if len({self[who].full.split()[-1] for who in kin if who.name}) > 1:
            # Those who share a sheet need not share a name.
            return Listed(
                tuple(map(self.kind_name, grouped((w for w in kin if w.name), lambda w: self[w].full).values()))
            )
        if len({self[who].full for who in kin}) > 1:
            return Term("people.kinds", ["met"], noun=label.full.split()[-1].lower(), count=Count(len(kin)))
        if kin[1:] and not label.has_a_plural:
            return Term("the", ["several"], noun=label.full)
        return Term("people.kind", ["met"], noun=label.in_a_crowd) if len(kin) > 1 else Term("the", noun=label.full)

    def _by_turns(self, usual: Term, other: Term) -> Term:
        self._said[usual] += 1
        return usual if self._said[usual] % 2 else other

    def _twins(self, character: Character) -> list[Character]:
        """A look back at one that has fallen is a look at the whole crowd."""
        among = self._standing + self._gone * (character in self._gone)
        return [who for who in among if self[who].full == self[character].full and who is not character]

    def _one_noun(self, characters: list[Character]) -> str:
        """`dragon`, for all of the dragons at once, though each has its own colour."""
        if len({self[who].full for who in characters}) < 2 or not all(
            self[who].common and who in self._met for who in characters
        ):
            return ""
        noun = self[characters[0]].full.rpartition(" ")[2]
        alike = {who for who in self._standing if self[who].full.rpartition(" ")[2] == noun}
        return noun.lower() if alike == set(characters) and is_noun([noun.lower()]) else ""

    def _several(self, kin: list[Character], falling: bool, vague: bool) -> Name:
        label, count = self[kin[0]], Count(len(kin))
        if not label.full and len(kin) > 1:
            self._met.update(kin)
            return Term("people.heroes" if kin[0].hero else "people.strangers", count=count)
        rest = [who for who in self._twins(kin[0]) if who not in kin and who in self._met]
        met = self._met.issuperset(kin)
        if len(kin) == 1 and rest and not met and label.common:
            self._met.update(kin)
            self._in_mind[label.full] = kin[0]
            return Term("person.another", noun=label.short)
        if len(kin) == 1 or not label.common:
            return self.called(kin[0], falling=falling)
        self._met.update(kin)
        self._in_mind.pop(label.full, None)
        is_uncounted = kin[0] in self._uncounted
        if is_uncounted and not (met or rest or falling):
            return Term("people.kind", [] if label.has_a_plural else ["no-plural"], noun=label.in_a_crowd)
        if vague and (rest or is_uncounted):
            return Term("people.some", noun=label.short)
        if not met:
            is_latin = any(letter.isascii() and letter.isalpha() for letter in label.full)
            key = "people.more" if rest else "people.new"
            return Term(
                key, [] if is_latin else ["other-alphabet"], noun=label.short if rest else label.in_a_crowd, count=count
            )
        if rest or is_uncounted:
            return Term("people.some-of", noun=label.short, count=count)
        if any(self[who].full == label.full for who in self._gone if who not in kin):
            return Term("people.rest", noun=label.short)
        if len(kin) == 2 or not label.has_a_plural:
            return Term("people.all", noun=label.short, count=count)
        return Term("people.kind", ["met"], noun=label.short)
