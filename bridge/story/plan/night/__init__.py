"""The story of a whole game night: in short, then place by place, and last its ledger."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from bridge.chronicle import Action, Cast, rebuild
from bridge.foundry.documents import Audience, Roster
from bridge.story.debrief import Debrief
from bridge.story.draft import CharacterNames, Draft, FoldedMoment, Sentence
from bridge.story.earlier_nights import EarlierNights
from bridge.story.plan.duel import tell_duel
from bridge.story.plan.night.duels import outside_duels
from bridge.story.plan.night.handing_on import handed_on
from bridge.story.plan.night.highs_and_lows import behind_the_screen, highs_and_lows
from bridge.story.plan.night.ledger import Ledger
from bridge.story.plan.night.material import Material
from bridge.story.plan.night.outline import outline_night
from bridge.story.plan.night.rolls import Rolls, not_understood
from bridge.story.plan.night.sections import Placed, closing_sections, in_sections, paragraph_of
from bridge.story.plan.night.statements import Passage
from bridge.story.plan.night.summary import outline_summary
from bridge.story.plan.night.titles import titles_of
from bridge.story.plan.night.voice import NightVoice
from bridge.story.recap import IN_SHORT, Length, Section, Voice
from bridge.story.write.language import Language
from bridge.story.write.narrator import Narrator
from bridge.table.nights import Night, local_day

__all__ = ["tell_night"]

_NOTES_IN_A_TEASER = 2


def tell_night(
    night: Night,
    roster: Roster | None = None,
    cast: Cast | None = None,
    audience: Audience = "players",
    seed: int = 0,
    *,
    language: Language,
    length: Length = "standard",
    voice: Voice = "cinematic",
    withheld: Collection[str] = (),
    debrief: Debrief | None = None,
    earlier: EarlierNights | None = None,
) -> Draft:
    """It depends on nothing but its arguments, so a night reads the same live as from disk.

    `voice` is for duels. A teaser tells nothing that rests on a `withheld` event, and no later duel recalls one.
    """
    roster, cast, earlier = roster or Roster(), cast or Cast(), earlier or EarlierNights()
    messages = outside_duels(night.messages, night.duels)
    chronicle = rebuild(messages, night.happenings, roster, cast, audience, earlier.fellows)
    material = Material(chronicle, cast, debrief or Debrief(), earlier, is_full=length == "full")
    # The night may have opened with a whisper, whose time is no business of the players'.
    start = next((message.time for message in night.messages if not message.private), night.start)
    narrator = Narrator(language, f"{seed}/{start}", earlier.heard)
    narrator.knowing({material.labels[who].pronouns for who in chronicle.characters})
    fought, so_far = list[tuple[int, Draft]](), earlier
    for each in night.duels:
        duel = tell_duel(
            *(each.duel, cast, audience, seed or None),
            language=language,
            length=length,
            voice=voice,
            id=each.id,
            earlier=so_far,
        )
        fought.append((each.start, duel))
        so_far = so_far if length == "teaser" else duel.earlier.without({*withheld})
    ledger = Ledger(material, language)
    passages = outline_night(material, ledger.gains, sorted(time for time, _ in fought))
    duels = [(time, replace(told.sections[0], heading=told.title)) for time, told in fought]
    results = [(time, duel) for time, told in fought for duel in told.duels if length != "teaser"]
    summary = outline_summary(material, passages, ledger, results, withheld if length == "teaser" else ())
    if length == "teaser":
        notes = [[it] for each in passages for it in each.statements if it.kind == "note" and it.ids[0] not in withheld]
        summary = notes[-_NOTES_IN_A_TEASER:] + [
            each for each in summary if each[0].kind != "company" or not (notes or duels)
        ]
    summing = NightVoice(narrator, material.people(), chronicle.names)
    sentences = summing.sum_up(IN_SHORT, summary, material.company.heroes)
    opening = paragraph_of(IN_SHORT, sentences, lead="" if length == "teaser" else language.term("night.in-short"))
    sections = [Section(None, (opening,))] if sentences else []
    if length == "teaser":
        kept = (each for _, each in duels if not any(id in withheld for it in each.paragraphs for id in it.events))
        sections += (replace(each, heading=None) for each in kept)
    else:
        told = list(_told(passages, material, narrator))
        sections += in_sections(told, duels, language)
        closing, entries = closing_sections(material, ledger, language, audience)
        sections += closing + _grids(material, {each.id for each in messages if each.private}, language, audience)
        sentences += [*(sentence for each in told for sentence in each.sentences), *entries]
    titles = (
        *(title for _, told in reversed(fought) for title in told.titles),
        *titles_of(narrator, material, passages),
    )
    actions = (entry.name for entry in chronicle.entries if isinstance(entry, Action))
    things = (*actions, *material.route, *(gain.name for gain in ledger.gains))
    return Draft(
        titles[0].text,
        tuple(sections),
        language.text(local_day(start)),
        audience,
        language=language.code,
        titles=titles,
        characters=(*_characters(material, roster, language), *(who for _, told in fought for who in told.characters)),
        things=tuple(filter(None, dict.fromkeys((*things, *(name for _, told in fought for name in told.things))))),
        duels=tuple(duel for _, told in fought for duel in told.duels),
        places=tuple(material.route),
        findings=tuple(ledger.findings),
        warnings=not_understood(chronicle, language),
        sentences=tuple(sentences),
        earlier=handed_on(material, ledger, narrator.marks(), so_far.duels),
        folded=tuple(_folded(passages, material, narrator)) if length == "standard" else (),
    )


def _id_of(passage: Passage) -> str:
    first = next((statement for statement in passage.statements if statement.ids), passage.statements[0])
    return f"{'fight' if passage.fighters is not None else first.role or first.kind}/{''.join(first.ids[:1])}"


def _told(passages: Sequence[Passage], material: Material, narrator: Narrator) -> Iterator[Placed]:
    people, chronicle = material.people(), material.chronicle
    voice, rolls = NightVoice(narrator, people, chronicle.names), Rolls(chronicle, people, narrator.language)
    for passage in passages:
        if sentences := voice.tell(id := _id_of(passage), passage, material.company.heroes):
            paragraph = replace(paragraph_of(id, sentences), mechanics=rolls.behind(passage.statements))
            paragraph = replace(paragraph, continues=_id_of(passage.continues)) if passage.continues else paragraph
            yield Placed(passage.time, passage.place, paragraph, sentences)


def _folded(passages: Sequence[Passage], material: Material, narrator: Narrator) -> Iterator[FoldedMoment]:
    """Each must read well alone, wherever the GM puts it."""
    for passage in passages:
        for moment in passage.folded:
            moment.role, people = "check" if moment.role == "check" else "moment", material.people()
            people.know(material.chronicle.characters)
            alone = Passage([moment], passage.place, moment.time, passage.fighters)
            told: list[Sentence] = NightVoice(narrator, people, material.chronicle.names).tell("", alone)
            if told:
                yield FoldedMoment(_id_of(passage), " ".join(each.text for each in told), tuple(moment.ids))


def _grids(material: Material, private: set[str], language: Language, audience: Audience) -> list[Section]:
    chronicle = material.chronicle
    grids = (
        highs_and_lows(chronicle, material.company, material.labels, language) if material.is_full else None,
        behind_the_screen(chronicle, private, material.labels, language) if audience == "gm" else None,
    )
    return [Section(grid.title, tables=(grid,)) for grid in grids if grid]


def _characters(material: Material, roster: Roster, language: Language) -> Iterator[CharacterNames]:
    sheets, chronicle = {actor.id: actor.name for actor in roster.actors}, material.chronicle
    for who in {(each.name, each.kind): each for each in chronicle.characters if each.name}.values():
        label, names = material.labels[who], (*map(chronicle.names.character_in, who.aliases), sheets.get(who.kind, ""))
        # A grammar that lists a name's forms has those hidden with it.
        plain = (name for name in (label.full, label.short) if label.common and not language.grammar.forms_of(name))
        plurals = [language.term("people.kind", noun=name) for name in plain]
        common = label.common and not who.hero
        is_theirs = who.hero and (who.companion or who in material.company.conjured)
        yield CharacterNames.called(
            who.name,
            (label.full, *names),
            (label.short, *plurals),
            common=common,
            leading=who.hero,
            companion=is_theirs,
        )
