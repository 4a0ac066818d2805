"""All that a night is told from: its chronicle, as the GM has corrected it, and the nights before."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, get_args

from bridge import lexicon
from bridge.chronicle import Cast, Chapter, Character, Chronicle, Fight, Incident, Item, Meeting
from bridge.chronicle.chapters import events_of
from bridge.chronicle.fights.boundaries import FightOutcome
from bridge.chronicle.fights.outcomes import chief_of, earlier_forms
from bridge.lexicon.items import arm_of
from bridge.lexicon.nouns import is_noun
from bridge.story.debrief import AddedLine, Debrief, finding_id
from bridge.story.earlier_nights import EarlierNights
from bridge.story.naming.crowds import People
from bridge.story.naming.labels import Labels
from bridge.story.plan.night.company import Company, company_of
from bridge.story.write.values import Listed, Name

_CHECKS_AT_A_RESTART = 3


def anchor_of(fight: Fight) -> list[str]:
    """The events that stand for the whole of it."""
    return events_of(fight)[:1]


def fight_id(fight: Fight) -> str:
    return f"fight/{''.join(anchor_of(fight))}"


class NamedFoes(NamedTuple):
    words: Name | None
    named: list[Character]


@dataclass
class Material:
    chronicle: Chronicle
    cast: Cast
    debrief: Debrief
    earlier: EarlierNights
    is_full: bool

    def __post_init__(self) -> None:
        for fight in self.chronicle.fights:
            said = self.debrief.corrected.get(fight_id(fight))
            fight.outcome = next((each for each in get_args(FightOutcome) if each == said), fight.outcome)

    @cached_property
    def company(self) -> Company:
        return company_of(self.chronicle)

    @cached_property
    def labels(self) -> Labels:
        return Labels(self.chronicle.characters, self.cast)

    @cached_property
    def chapters(self) -> list[Chapter]:
        """Under the GM's names for their places, and without what the GM has unticked."""
        chapters = [
            replace(
                each,
                place=(each.place and self.cast.place(each.place)) or "",
                items=[*filter(self._stands, each.items)],
            )
            for each in self.chronicle.chapters
        ] or [Chapter("", 0)]
        typed = [line.text for line in self.added("place")]
        if len(typed) == 1 and not any(chapter.place for chapter in self.chronicle.chapters):
            return [replace(chapter, place=typed[0]) for chapter in chapters]
        return chapters

    @cached_property
    def route(self) -> list[str]:
        """Each place once."""
        typed = (line.text for line in self.added("place"))
        return list(filter(None, dict.fromkeys((*(chapter.place for chapter in self.chapters), *typed))))

    @property
    def fights(self) -> list[tuple[Fight, str]]:
        """Each with its place."""
        return [(it, chapter.place) for chapter in self.chapters for it in chapter.items if isinstance(it, Fight)]

    @cached_property
    def shifts_harm(self) -> list[Incident]:
        return [it for it in self.chronicle.entries if isinstance(it, Incident) and it.deed.kind == "shift-harm"]

    @cached_property
    def shows_play(self) -> bool:
        """People who only chat on a scene have not taken the party there."""
        rolls = (each for each in self.chronicle.rolls if each.who and each.who.hero)
        items = (item for chapter in self.chapters for item in chapter.items)
        deeds = (item for item in items if not isinstance(item, Incident) or item.deed.kind not in ("say", "roll"))
        return bool(self.route[1:] or self.debrief.added or any(rolls) or any(deeds))

    def chapter_at(self, place: str) -> Chapter:
        """The last in the place that has this finding's id, or else the last of all."""
        pairs = zip(self.chronicle.chapters, self.chapters, strict=False)
        return [self.chapters[-1], *(ours for found, ours in pairs if finding_id("place", found.place) == place)][-1]

    def people(self) -> People:
        """For one stretch of text, since it remembers whom it has named."""
        return People(self.labels)

    def foes_in_brief(self, fight: Fight, most: int = 2, *, standing: bool = False) -> NamedFoes:
        """The worst kind, and one other if there is only one, or only one with a name of its own."""
        left = {who.kind for who in fight.foes if not (standing and who in fight.fallen)}
        fight = replace(fight, foes=[who for who in fight.foes if who.kind in left])
        chief = [who for who in chief_of(fight) if who.name]
        rest = [who for who in fight.foes if who not in (*chief, *earlier_forms(fight.foes))]
        nouns = {self.labels[who].full.lower().rpartition(" ")[2] for who in (*chief, *rest)}
        if len(nouns) == 1 and is_noun([*nouns]) and all(self.labels[who].common for who in (*chief, *rest)):
            chief, rest = chief + rest, []
        active = {who.kind for who in fight.active if who}
        rest = [who for who in rest if who.name and who.kind in active]
        rest = [who for who in rest if not self.labels[who].common] or rest
        # A Harpy Matron is one of the harpies.
        rest = [it for it in rest if not (chief[1:] and self._noun(chief[0]) in it.name.lower().split())]
        is_one_more = most > 1 and len({who.kind for who in rest}) == 1
        kinds = [kin for kin in (chief, rest if is_one_more else []) if kin]
        (people := self.people()).enter_fight([], fight.uncounted)
        words = Listed(tuple(map(people.kind_name, kinds))) if chief else None
        return NamedFoes(words, [who for kin in kinds for who in kin] if chief else [])

    def have_all_fallen(self, fight: Fight, named: Collection[Character]) -> bool:
        """Away from its fight, `the drakes` means every drake of the night, so none may be left."""
        nouns = {self._noun(who) for who in named}
        met = {who for it, _ in self.fights for who in (*it.foes, *it.others) if self._noun(who) in nouns}
        fallen = {who for it, _ in self.fights for who in (*it.fallen, *earlier_forms(it.foes))}
        # One who was rolled for in secret shows that there may have been more.
        if any(who in it.uncounted and self.labels.has_copies(who) for it, _ in self.fights for who in met):
            return False
        return fight.outcome == "won" and bool(named) and {*named} <= {*fight.fallen} and met <= fallen

    def _noun(self, who: Character) -> str:
        label = self.labels[who]
        return label.full.lower().rpartition(" ")[2] if label.common and self.labels.has_copies(who) else label.full

    def added(self, kind: str) -> list[AddedLine]:
        return [line for line in self.debrief.added if line.kind == kind and line.id not in self.debrief.unticked]

    def is_somebody(self, meeting: Meeting) -> bool:
        """A guard who rolled a die is nobody in particular, unless he spoke."""
        label = self.labels[meeting.who]
        is_a_thing = meeting.who in self.company.conjured or arm_of(label.full, "thing").common
        return bool(meeting.lines) or not (label.common or is_a_thing)

    def is_news(self, meeting: Meeting) -> bool:
        """Nobody meets the enemy in mid-fight, or somebody who has been with them all along."""
        return not (meeting.is_hostile or meeting.who.kind in self.earlier.fellows)

    def has_met(self, who: Character) -> bool:
        return any(key in self.earlier.people for key in self.known_as(who))

    def known_as(self, who: Character) -> list[str]:
        """A GM may make a new sheet for somebody, and then only a name of their own shows who it is."""
        return [who.kind, *[who.name] * (bool(who.name) and not self.labels[who].common)]

    def has_fought(self, who: Character) -> bool:
        """One sheet may stand for many people, and one name for many sheets."""
        is_named = bool(who.name) and not lexicon.pattern("unknown").match(who.name)
        return is_named and who.kind in self.earlier.foes and who.name in self.earlier.foes

    def resumes(self, fight: Fight) -> bool:
        broken_off = self.earlier.broken_off
        if broken_off is None or fight is not self.chronicle.fights[0]:
            return False
        rolled = [each for each in fight.incidents("initiative") if each.who and each.who.hero]
        same = [who.kind in broken_off for who in (*fight.foes[:1], *chief_of(fight))]
        is_there = self.earlier.place in ("", *(place for each, place in self.fights if each is fight))
        before = [each for each in self.chronicle.entries if isinstance(each, Incident) and each.time < fight.time]
        has_moved_on = sum(each.deed.kind in ("check", "rest") for each in before) > _CHECKS_AT_A_RESTART
        return len(rolled) < 2 and not has_moved_on and is_there and (any(same) or not same)

    def _stands(self, item: Item) -> bool:
        if isinstance(item, Meeting):
            return self.is_somebody(item) and finding_id("met", item.who.name) not in self.debrief.unticked
        if not isinstance(item, Fight):
            return True
        # One stray blow, while the table was only taking turns, is no fight. Nor is a bout between heroes.
        hostile = [it for it in item.actions if it.is_hostile]
        is_stray = not (item.foes or item.ends_night) and len(hostile) == 1
        is_stray |= not (hostile or item.ends_night or item.incidents("roll", "fall", "death-save"))
        aimed = [it for it in item.actions if it.targets]
        is_sparring = not (item.foes or item.allies or item.others) and 2 * len(aimed) > len(hostile)
        return not (is_stray or is_sparring) and fight_id(item) not in self.debrief.unticked
