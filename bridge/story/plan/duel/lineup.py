"""Who is in a duel, as the story will call them."""

from collections.abc import Iterable, Sequence

from bridge.chronicle import Cast
from bridge.rules.beats import Genre, Moment
from bridge.rules.setup import Character, Setup
from bridge.story import draft
from bridge.story.naming.duelists import people_of
from bridge.story.naming.weapons import HeldWeapon, told_apart, unnamed_weapon, weapon_of
from bridge.story.recap import Audience
from bridge.story.write.language import Language
from bridge.story.write.values import STRANGER, Listed, Name


class Lineup:
    def __init__(
        self, setup: Setup, moments: Sequence[Moment], genre: Genre, audience: Audience, cast: Cast, language: Language
    ) -> None:
        sheets = self.sheets = [_recast(sheet, cast) for sheet in setup.characters]
        if audience == "players":
            sheets = self.sheets = [_masked(sheet, language) for sheet in sheets]
        people = people_of(sheets, language, by_last_name=genre == "samurai")
        self.people = dict(zip((sheet.id for sheet in sheets), people, strict=True))
        self.characters = tuple(
            draft.CharacterNames.called(
                sheet.name,
                (own.name,),
                (person.short or "", *map(language.text, person.epithets), *own.epithets),
                leading=True,
                has_article=not isinstance(person.called, str),
            )
            for own, sheet, person in zip(setup.characters, sheets, self.people.values(), strict=True)
            if not (sheet.hidden and audience == "players")
        )
        self.duelists = [sheet.id for sheet in setup.combatants]
        self.sides = setup.sides
        self.known_as = {sheet.id: sheet.name for sheet in sheets if not sheet.hidden}
        """The names by which a table's other duels know them."""
        self.names = {who: language.text(person.called) for who, person in self.people.items()}
        self.at_first = {sheet.id: frozenset(map(str.casefold, sheet.conditions)) for sheet in sheets}
        self.arms: dict[str, HeldWeapon] = {}
        for sheet in sheets:
            likely = _likely_family(sheet.id, moments, genre)
            if sheet.weapon and (sheet.weapon.name or sheet.weapon.family):
                self.arms[sheet.id] = weapon_of(sheet.weapon, self.people[sheet.id], likely or "other")
            elif likely:
                self.arms[sheet.id] = unnamed_weapon(likely, self.people[sheet.id], _UNNAMED.get(likely))
        self.arms = {
            who: told_apart(arm, (other for other in self.arms.values() if other is not arm), language)
            for who, arm in self.arms.items()
        }
        self.declared = {sheet.id for sheet in sheets if sheet.weapon and sheet.weapon.name}
        """Those whose weapon is known by name, and is no guess from their skills."""

    def name(self, who: str | None) -> Name:
        return self.people[who].called if who in self.people else ""

    def together(self, ids: Iterable[str]) -> Listed:
        return Listed(tuple(map(self.name, ids)))

    def side_of(self, who: str | None) -> list[str]:
        return next((side for side in self.sides if who in side), [])

    def rival(self, who: str | None) -> str | None:
        """Their one foe, if they have only one."""
        others = [each for each in self.duelists if each not in self.side_of(who)]
        return others[0] if len(others) == 1 and who in self.duelists else None


_UNNAMED = {"blade": "sword", "blaster": "other"}


def _masked(sheet: Character, language: Language) -> Character:
    return sheet.masked().model_copy(update={"name": language.text(STRANGER)}) if sheet.hidden else sheet


def _recast(sheet: Character, cast: Cast) -> Character:
    name = cast.merged(sheet.name) or sheet.name
    pronouns = cast.pronouns_of(name, sheet.name, name.split()[0]) or sheet.pronouns
    return sheet.model_copy(update={"name": name, "pronouns": pronouns})


def _likely_family(who: str, moments: Sequence[Moment], genre: Genre) -> str | None:
    """From the first attack that needed a weapon. A samurai has a sword, unless seen to fight without one."""
    for moment in moments:
        beat = moment.beat
        if beat.kind == "attempt" and beat.who == who and not beat.using and beat.manner in ("melee", "ranged"):
            if beat.manner == "ranged":
                return "blaster"
            return "lightsaber" if "lightsaber" in (beat.skill or "").casefold() else _plain_family(genre)
    brawls = any(moment.beat.who == who and moment.beat.manner == "brawl" for moment in moments)
    return "blade" if genre == "samurai" and not brawls else None


def _plain_family(genre: Genre) -> str:
    return "blade" if genre == "samurai" else "other"
