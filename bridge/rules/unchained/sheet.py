"""The characters and options of an Unchained fight, as a script or a game system gives them."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bridge.errors import suggest
from bridge.models import Count, Listed, Model, Name, mistake, tidy_key, tidy_word
from bridge.rules.setup import Character, Setup, Weapon
from bridge.rules.weapons import UNKNOWN, Category, category_in, is_for_training
from bridge.translatable import _

Band = Literal["engaged", "close", "far"]
AttackKind = Literal["melee", "ranged", "force", "class"]
ReactionKind = Literal["defend", "avoid-harm", "resist-influence", "other"]
RollKind = Literal[AttackKind, ReactionKind, "initiative", "defy-death"]
Stat = Annotated[int, Field(ge=-99, le=99)]
DamageType = Annotated[Name, AfterValidator(tidy_word)]

BANDS: dict[str, Band] = {
    "engaged": "engaged",
    **dict.fromkeys(("close", "short"), "close"),
    **dict.fromkeys(("far", "medium", "long", "extreme"), "far"),
}
ARMOR = ("none", "light", "heavy")
"""Each stops as much damage as its place in this list."""

EXPLOSIVE = ("explosive", "explosives")
_BASE_DAMAGE = {"unarmed": 0, "regular": 1, "heavy": 2, "lightsaber": 2, "unwieldy": 3}


class UnchainedWeapon(Weapon):
    category: Category | None = None
    type: DamageType | None = Field(None, description="The kind of damage, which `resist` may name.")
    damage: Count | None = Field(None, description="The base damage, where it isn't the category's.")
    training: bool = False
    explosive: bool = False

    @model_validator(mode="before")
    @classmethod
    def _training_saber(cls, data: Any) -> Any:
        if isinstance(data, dict) and tidy_word(data.get("category")) == "training":
            return {**data, "category": "lightsaber", "training": True}
        return data

    @property
    def rated_as(self) -> Category:
        usual = self.kind.category
        return self.category or (usual == "regular" and category_in(self.name or "")) or usual

    @property
    def base_damage(self) -> int:
        return _BASE_DAMAGE[self.rated_as] if self.damage is None else self.damage

    @property
    def always_lethal(self) -> bool:
        blunted = self.training or self.type == "training" or is_for_training(self.name)
        explodes = self.explosive or self.type in EXPLOSIVE or self.kind.name == "grenade"
        return explodes or (self.rated_as == "lightsaber" and not blunted)

    @property
    def shoots(self) -> bool:
        """A guess, which only decides the attack that is suggested first."""
        return self.kind.shoots or (self.kind is UNKNOWN and self.rated_as == "unwieldy")


FISTS = UnchainedWeapon(category="unarmed")


class Ability(Model):
    name: Name
    damage: Count = 0
    type: DamageType | None = None
    kind: AttackKind | None = None


def _abilities(typed: Any) -> Any:
    """`{claws: 3, roar: 1}` is short for the list, and so is the text `claws 3, roar 1`."""
    if isinstance(typed, str):
        pairs = [part.replace(":", " ").strip().rpartition(" ") for part in typed.split(",") if part.strip()]
        if not all(name and damage.isdecimal() for name, _, damage in pairs):
            raise ValueError(_("give each its name and then its damage, as in 'claws 3, roar 1'"))
        return [{"name": name, "damage": damage} for name, _, damage in pairs]
    if isinstance(typed, dict) and "name" not in map(tidy_key, typed):
        return [{"name": name, **(it if isinstance(it, dict) else {"damage": it})} for name, it in typed.items()]
    return typed


def _armor(typed: Any) -> Any:
    """By its name, or by what it stops."""
    word = tidy_word(typed)
    for stops, armor in enumerate(ARMOR):
        if word in (armor, str(stops)):
            return armor
    raise ValueError(_("it cannot be '{word}'. {hint}", word=word, hint=suggest(word, ARMOR)))


class UnchainedSheet(Character):
    hp: Count | None = None
    max_hp: Count | None = Field(None, description="Healing stops here.")
    finesse: Stat = 0
    melee: Stat = 0
    armor: Annotated[Literal["none", "light", "heavy"], BeforeValidator(_armor)] = "none"
    saber_proof: bool = False
    resist: dict[DamageType, Stat] = Field(default_factory=dict)
    critical_bonus: Count = 0
    modifiers: dict[Annotated[RollKind, BeforeValidator(tidy_word)], Stat] = Field(
        default_factory=dict, description="What a kind of roll adds, in place of Melee or Finesse."
    )
    weapon: UnchainedWeapon | None = None
    enemy: bool = Field(False, description="The GM's: it never rolls, and attacks when the GM says.")
    abilities: Annotated[Listed[Ability], BeforeValidator(_abilities)] = Field(
        (), description="Attacks with a damage of their own, as in: claws 3, roar 1."
    )

    synonyms: ClassVar = {"armour": "armor"}


class UnchainedOptions(Model):
    range: Band | None = Field(None, description="How far apart everyone starts. Else as the tokens stand, or engaged.")
    halves: Literal["up", "down"] = Field("up", description="Which way half damage is rounded.")
    damage_at: Literal["turn", "round"] = Field("turn", description="When damage lands: each turn, or all together.")
    counter_spares: bool = Field(False, description="Whoever strikes back on a tie takes no damage.")


class UnchainedSetup(Setup):
    options: UnchainedOptions = UnchainedOptions()
    duelists: Sequence[UnchainedSheet] = Setup.model_fields["duelists"]  # type: ignore[assignment]
    others: Sequence[UnchainedSheet] = Setup.model_fields["others"]  # type: ignore[assignment]

    @property
    def combatants(self) -> list[UnchainedSheet]:
        """An enemy fights wherever it is listed."""
        return [*self.duelists, *(other for other in self.others if other.enemy)]

    @property
    def sides(self) -> list[list[str]]:
        """Enemies are one side, and with any about, everyone else is the other."""
        kinds = dict.fromkeys(it.enemy for it in self.combatants)
        by_kind = [[it.id for it in self.combatants if it.enemy == enemy] for enemy in kinds]
        return by_kind if len(by_kind) == 2 else super().sides

    @model_validator(mode="after")
    def _a_fight(self) -> Self:
        if len(self.combatants) < 2:
            raise mistake(("duelists",), _("these rules need at least two duelists. Add another."))
        if all(character.enemy for character in self.duelists):
            cause = _("enemies never roll, so at least one duelist must not be an 'enemy'.")
            raise mistake(("duelists",), cause, _("Enemies never roll, so untick “Enemy” for at least one duelist."))
        for group, characters in (("duelists", self.duelists), ("others", self.others)):
            for index, character in enumerate(characters):
                if character.hp is None and (group == "duelists" or character.enemy):
                    cause = _("{character} needs an 'hp'. Add it.", character=character.name)
                    raise mistake((group, index), cause, _("{character} needs HP.", character=character.name))
        return self
