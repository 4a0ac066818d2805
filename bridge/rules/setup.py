"""What is known before the first move: the rules, the place and the characters."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from bridge import limits
from bridge.arenas.model import Arena, Feature, Range, Shift
from bridge.errors import suggest
from bridge.models import Listed, Model, Name, Text, mistake, tidy_key
from bridge.rules.weapons import Family, WeaponKind, kind_of
from bridge.translatable import _

GM = "gm"

_PRONOUNS = {
    **dict.fromkeys(("he", "him", "his"), "he"),
    **dict.fromkeys(("she", "her", "hers"), "she"),
    **dict.fromkeys(("they", "them", "their"), "they"),
    **dict.fromkeys(("it", "its"), "it"),
}


def _first_pronoun(typed: Any) -> str:
    first = re.split(r"\W+", str(typed).strip().casefold())[0]
    if first not in _PRONOUNS:
        raise ValueError(
            _("a recap cannot yet be told with '{typed}'. {hint}", typed=typed, hint=suggest(first, _PRONOUNS.values()))
        )
    return _PRONOUNS[first]


Pronouns = Annotated[Literal["he", "she", "they", "it"], BeforeValidator(_first_pronoun)]


Bond = Literal["master-and-pupil", "pupil-and-master", "rivals", "kin", "strangers"]


class Weapon(Model):
    """A rule set adds its own figures. `family`, `plural` and `proper` overrule what is read from the name."""

    name: Name | None = None
    family: Family | None = None
    plural: bool | None = None
    proper: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _name_alone(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data

    @property
    def kind(self) -> WeaponKind:
        return kind_of(self.name, self.family)

    def with_usual(self, **figures: object) -> Self:
        """With those of these figures that were not given."""
        return self.model_copy(update={key: it for key, it in figures.items() if key not in self.model_fields_set})


class Character(Model):
    """A rule set adds its own stats. Each whole-number field becomes a counter that moves and the GM can change."""

    id: Name
    name: Name
    pronouns: Pronouns = "they"
    epithets: Listed[Name] = ()
    pc: bool = False
    ally_of: Name | None = None
    weapon: Weapon | None = None
    conditions: Listed[Name] = ()
    hidden: bool = Field(False, description="Players have not seen who this is.")
    stock: bool = Field(False, description="What is left out takes the rule set's stock figure.")

    @model_validator(mode="before")
    @classmethod
    def _named(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = {tidy_key(key): value for key, value in data.items() if value is not None}
        known_as = given.get("id", given.get("name"))
        return {**data, **{key: known_as for key in ("id", "name") if key not in given}}

    @property
    def has_figures(self) -> bool:
        return any(type(getattr(self, key)) in (int, dict) for key in self.model_fields_set)

    def with_stock(self, figures: Mapping[str, Any]) -> Self:
        given = self.model_dump(exclude_unset=True)
        for key, usual in figures.items():
            if isinstance(usual, dict) and not (key == "weapon" and self.weapon and self.weapon.family):
                given[key] = usual | given.get(key, {})
            given.setdefault(key, usual)
        return self.model_validate({**given, "stock": True})

    def completed(self) -> Self:
        """With what follows from the rest of the sheet, such as a weapon's usual figures."""
        return self

    def masked(self) -> Self:
        """As players may know this character."""
        if not self.hidden:
            return self
        return self.model_copy(update={"name": _("the stranger"), "epithets": (), "pronouns": "they", "weapon": None})


class Stage(Model):
    """A planned part of a duel, kept whole. `stage_orders.py` reads one as it is typed."""

    scene: Name | None = None
    arena: Arena | None = Field(None, description="Only where it differs from that of the stage before.")
    features: Listed[Feature] = ()
    shift: Shift | None = None

    def within(self, arena: Arena | None) -> Arena | None:
        """The duel's arena once this stage has begun. It keeps the words for what has been used so far."""
        if not (self.arena or self.features or self.shift):
            return arena
        here = self.arena or arena
        parts: dict[str, Any] = {"name": "", "title": ""}
        parts |= {key: getattr(here, key) for key in Arena.model_fields} if here else {}
        if self.arena:
            # The story still opens where it did, and may say nothing that is true of only one of the two places.
            nowhere = {"name": "", "title": "", "where": (), "openings": ()}
            parts |= {key: getattr(arena, key, blank) for key, blank in nowhere.items()}
            parts |= {"ground": (), "details": ()}
        features = (*(arena.features if arena else ()), *parts.get("features", ()), *self.features)
        shifts = (*parts.get("shifts", ()), *filter(None, [self.shift]))
        for key, named in (("features", features), ("shifts", shifts)):
            parts[key] = tuple({each.name: each for each in named}.values())
        return Arena.model_construct(**parts)


class Setup(Model):
    """A rule set narrows `options`, `duelists` and `others` to its own models."""

    rules: Name
    title: Name | None = None
    stakes: Text | None = None
    bond: Bond | None = Field(None, description="What the first duelist and their first foe are to each other.")
    seed: int | None = None
    arena: Name | None = None
    range: Range | None = Field(None, description="How far apart the duelists begin, where the rules don't say.")
    options: Model = Model()
    duelists: Sequence[Character] = Field(min_length=1, max_length=limits.CHARACTERS)
    others: Sequence[Character] = Field([], max_length=limits.CHARACTERS)
    stages: Sequence[Stage] = Field([], max_length=limits.STAGES_A_DUEL)

    def stage(self, number: int) -> Stage | None:
        """Counted from 1."""
        return self.stages[number - 1] if 0 < number <= len(self.stages) else None

    @property
    def characters(self) -> list[Character]:
        return [*self.duelists, *self.others]

    @property
    def combatants(self) -> Sequence[Character]:
        """Those who are in it from the start."""
        return self.duelists

    @property
    def sides(self) -> list[list[str]]:
        """Who win or lose together, for the referee and the story alike. Friends with no foe fight each other."""
        return teams if len(teams := self.teams) > 1 else [[duelist.id] for duelist in self.duelists]

    @property
    def teams(self) -> list[list[str]]:
        """The duelists' ids as listed, with those whom `ally_of` ties together in one list."""
        sides = [[duelist.id] for duelist in self.duelists]
        for duelist in self.duelists:
            pair = {duelist.id, duelist.ally_of and find_character(duelist.ally_of, self.duelists)}
            first, *rest = (side for side in sides if not pair.isdisjoint(side))
            for side in rest:
                sides.remove(side)
                first += side
        return [[duelist.id for duelist in self.duelists if duelist.id in side] for side in sides]

    @field_validator("duelists", "others", mode="before")
    @classmethod
    def _few_enough(cls, typed: Any) -> Any:
        """Counted before any is read, as each could cost an error."""
        if isinstance(typed, list) and len(typed) > limits.CHARACTERS:
            raise ValueError(
                _(
                    "{count:,} characters are over the limit of {characters}",
                    count=len(typed),
                    characters=limits.CHARACTERS,
                )
            )
        return typed

    @field_validator("duelists", "others")
    @classmethod
    def _completed(cls, characters: Sequence[Character], info: ValidationInfo) -> Sequence[Character]:
        """Only for a new duel, whose figures are then stored: a better default never changes an old one."""
        if info.context is None:
            return characters
        if info.field_name == "duelists":
            names_only = not any(character.has_figures for character in characters)
        else:
            names_only = all(duelist.stock for duelist in info.data.get("duelists", ()))
        unasked, stock = names_only or info.context["at_table"], info.context["stock"]
        return [
            (each.with_stock(stock) if each.stock or (unasked and not each.has_figures) else each).completed()
            for each in characters
        ]

    @model_validator(mode="after")
    def _ids_fit(self) -> Self:
        taken = {GM}
        for group, characters in (("duelists", self.duelists), ("others", self.others)):
            for index, character in enumerate(characters):
                if character.id.casefold() in taken:
                    raise mistake(
                        (group, index),
                        _("the id '{id}' is taken. Give each character its own.", id=character.id),
                        _("The name {id} is taken. Give each character its own.", id=character.id),
                    )
                taken.add(character.id.casefold())
                if character.ally_of and not find_character(character.ally_of, self.duelists):
                    choices = suggest(character.ally_of, (duelist.id for duelist in self.duelists))
                    raise mistake(
                        (group, index, "ally_of"),
                        _("no duelist is '{ally_of}'. {choices}", ally_of=character.ally_of, choices=choices),
                        _(
                            "{character} is on the side of {ally_of}, who is not a duelist.",
                            character=character.name,
                            ally_of=character.ally_of,
                        ),
                    )
        return self

    @model_validator(mode="after")
    def _stages_fit(self) -> Self:
        """Found now, and not on the night."""
        for index, stage in enumerate(self.stages):
            for who in named_in(stage.shift) if stage.shift else ():
                if not find_character(who, self.characters):
                    cause = _(
                        "Stage {index}: its shift is for '{who}', who is not in this duel.", index=index + 1, who=who
                    )
                    raise mistake(("stages", index, "shift"), cause, cause)
        return self


def named_in(shift: Shift) -> list[str]:
    """The characters whom it singles out."""
    return [each.who for each in (*shift.modifiers, shift.harm) if each and each.who]


def find_character(typed: str, characters: Iterable[Character]) -> str | None:
    """The id meant by an id or a name in any case, unless two characters share that name."""
    wanted, everyone = typed.casefold(), list(characters)
    found = [each.id for each in everyone if each.id.casefold() == wanted] or [
        each.id for each in everyone if each.name.casefold() == wanted
    ]
    return found[0] if len(found) == 1 else None


def told_apart(characters: Iterable[Character]) -> dict[str, str]:
    """Names by id. Those who share a name are numbered, as the panel numbers them."""
    everyone = list(characters)
    sharing, seen = Counter(each.name.lower() for each in everyone), Counter[str]()
    names = {}
    for each in everyone:
        key = each.name.lower()
        seen[key] += 1
        names[each.id] = f"{each.name} {seen[key]}" if sharing[key] > 1 else each.name
    return names


def exactly_two(setup: Setup) -> None:
    """For the validator of a rule set that is one against one."""
    if len(setup.duelists) != 2:
        raise mistake(
            ("duelists",),
            _("these rules need exactly two duelists. List any bystanders under 'others'."),
            _("These rules need exactly two duelists. Tick “Only watches” for the rest, and for them alone."),
        )
