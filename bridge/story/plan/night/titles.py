"""Names a night for what mattered most in it."""

from collections.abc import Iterator, Sequence

from bridge.chronicle import Character
from bridge.lexicon.user_text import sentences_of
from bridge.story.draft import Blurb
from bridge.story.plan.night.material import Material, anchor_of
from bridge.story.plan.night.statements import Passage, Statement, facts
from bridge.story.plan.night.wording import place_values
from bridge.story.write.narrator import Narrator
from bridge.story.write.values import Name, Term

_LONGEST = 52
_A_HEADLINE = range(2, 8)  # Words.

TitleOption = tuple[str, set[str], dict[str, object], list[str]]
"""A slot, its facts and values, and the events that it rests on."""


def titles_of(narrator: Narrator, material: Material, passages: Sequence[Passage]) -> tuple[Blurb, ...]:
    """The best first. The rest are for when the GM drops what a better one tells."""
    told = {statement: passage.place for passage in passages for statement in passage.statements}
    notes = [(each.about[0], tuple(each.ids)) for each in told if each.kind == "note"]
    language, titles = narrator.language, list[Blurb]()
    for note, events in notes:
        if len((words := sentences_of(note)[0].rstrip(".")).split()) in _A_HEADLINE and len(words) <= _LONGEST:
            titles.append(Blurb(language.grammar.title(words), events))
    noted = " ".join(note for note, _ in notes).casefold()

    def is_noted(option: TitleOption) -> bool:
        names = (language.text(value).casefold().split()[-1:] for value in option[2].values() if value)
        return any(len(word) > 3 and word in noted for name in names for word in name)

    for slot, truths, values, ids in sorted(_options(material, told), key=lambda option: not is_noted(option)):
        title = narrator.line(f"night.title{slot}", f"title/{''.join(ids[:1])}", truths, **values)
        titles += [Blurb(title, tuple(ids))] * (0 < len(title) <= _LONGEST)
    return (*titles[:5], Blurb(language.term("night.title")))


def _options(material: Material, told: dict[Statement, str]) -> Iterator[TitleOption]:
    def place(name: str) -> dict[str, object]:
        return {key: _titled(value) for key, value in place_values(name).items() if key == "place"}

    for quest in (each for each in told if each.kind == "quest" and "finished" in each.facts):
        yield ".quest", set(), {"title": quest.about[0]}, quest.ids
    fights = sorted(material.fights, key=lambda each: -len(each[0].entries))
    fights = [
        (fight, at) for fight, at in fights if fight.incidents("roll") or any(it.is_hostile for it in fight.actions)
    ]
    for death in (each for each in told if each.kind == "death"):
        yield ".death", set(), {"name": _name(death.who, material)}, death.ids
    for up in (each for each in told if each.kind == "up"):
        yield ".revival", set(), {"name": _name(up.who, material)}, up.ids
    for fight, at in [each for each in fights if each[0].foes][:2]:
        chief = material.foes_in_brief(fight, most=1)
        if chief.words:
            has_fallen = material.have_all_fallen(fight, chief.named) and not any(who.senseless for who in chief.named)
            is_named = not material.labels[chief.named[0]].common
            truths = facts(foe=True, place=at, beaten=has_fallen, lone=len(chief.named) == 1, named=is_named)
            truths |= facts(resumed=material.resumes(fight), lost=fight.outcome == "lost")
            yield "", truths, {"foe": _titled(chief.words), **place(at)}, anchor_of(fight)
            if at:
                # With its place, the title may be too long.
                yield "", truths - {"place"}, {"foe": _titled(chief.words)}, anchor_of(fight)
    for meeting in (each for each in told if each.kind == "meeting" and ("spoke" in each.facts or not fights)):
        yield (
            ".meeting",
            meeting.facts,
            {"name": _name(meeting.people[0], material), **place(told[meeting])},
            meeting.ids,
        )
    for down in (each for each in told if each.kind == "down" and each.facts.isdisjoint(("resumed", "destroyed"))):
        if down.who in material.company.heroes:
            yield ".down", set(), {"name": _name(down.who, material)}, down.ids
    for fight, at in fights[:1]:
        yield "", facts(fight=True, place=at), place(at), anchor_of(fight)
    # A place where the night only began may be the screen that the players logged in to.
    first, last = material.chapters[0].place, material.chapters[-1].place
    places = [name for name in material.route if name != first or name == last or name in told.values()]
    new = [name for name in places if name not in material.earlier.places]
    for name in (new or places or material.route)[-1:] if material.shows_play else ():
        yield "", facts(place=True, again=name in material.earlier.places, stayed=name == first), place(name), []


def _name(who: Character | None, material: Material) -> Term | None:
    return _titled(material.people().kind_name([who])) if who and who.name else None


def _titled(name: Name) -> Term:
    return Term("in-a-title", name=name)
