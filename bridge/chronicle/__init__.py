"""What happened in a night of play, with no wording: messages, then deeds, then fights and chapters."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

from bridge.chronicle.chapters import Chapter, Item, chapters_of
from bridge.chronicle.characters.cast import Cast
from bridge.chronicle.characters.fellows import fellows_in
from bridge.chronicle.characters.names import PrintableNames
from bridge.chronicle.characters.who_is_who import Character, Characters, go_by_signatures
from bridge.chronicle.fights.actions import Action, Incident, gather
from bridge.chronicle.fights.attribution import tie
from bridge.chronicle.fights.boundaries import Downtime, Fight, is_eventful, split
from bridge.chronicle.fights.outcomes import deaths_in, settle, unaccounted
from bridge.chronicle.fights.rehearsals import backstage_scenes, without_rehearsals
from bridge.chronicle.fights.sides import join_like_kinds
from bridge.chronicle.gains import Haul, hauls_of
from bridge.chronicle.meetings import Meeting, meetings_of
from bridge.chronicle.places import Whereabouts
from bridge.chronicle.speech import SpokenLine, lines_of, without_the_dead
from bridge.foundry.chat_reader import read_deeds
from bridge.foundry.documents import Audience, ChatMessage, Happening, Roster
from bridge.lexicon.places import is_prep_label

__all__ = [
    "Action",
    "Cast",
    "Chapter",
    "Character",
    "Chronicle",
    "Downtime",
    "Fight",
    "Haul",
    "Incident",
    "Item",
    "Meeting",
    "PrintableNames",
    "SpokenLine",
    "rebuild",
]

_MORE_PLAY = 8  # Rolls.
_NEWS = ("note", "level", "experience", "handout", "quest", "shift")
"""These are items even in the middle of a fight."""


@dataclass(frozen=True)
class Chronicle:
    """All that one audience could know of a night."""

    parts: list[Fight | Downtime]
    chapters: list[Chapter]
    characters: list[Character]
    names: PrintableNames
    rolls: list[Incident]

    @property
    def entries(self) -> list[Action | Incident]:
        return [entry for part in self.parts for entry in part.entries]

    @property
    def fights(self) -> list[Fight]:
        return [part for part in self.parts if isinstance(part, Fight)]


def rebuild(
    messages: Sequence[ChatMessage],
    happenings: Sequence[Happening],
    roster: Roster,
    cast: Cast,
    audience: Audience,
    fellows: Collection[str] = (),
) -> Chronicle:
    """`fellows` are the kinds who went about with the party on earlier nights."""
    deeds = read_deeds(messages, happenings, roster, audience)
    go_by_signatures(deeds)
    characters = Characters([deed for deed in deeds if not deed.unseen], happenings, roster, cast)
    actions, incidents, rolls = gather(deeds, characters)
    timeline, rolls = without_rehearsals(tie(actions, incidents), rolls, messages, roster)
    join_like_kinds(timeline)
    fellows = {*fellows, *(who.kind for who in fellows_in(timeline))}
    for who in characters.all:
        who.fellow |= who.kind in fellows
    parts = split(timeline)
    whereabouts, deaths = Whereabouts(messages, deeds, roster, characters.names), deaths_in(timeline)
    _settle_fights(parts, whereabouts, {each.who for each in deaths}, messages)
    gms = {user.id for user in roster.users if user.is_gm} or {
        each.deed.author for each in rolls if each.deed.kind == "attack" and each.who and not each.who.hero
    }
    lines, items = without_the_dead(lines_of(incidents, characters.names, gms), parts), list[Item](deaths)
    for part in parts:
        news: Sequence[Item] = [part, *part.incidents(*_NEWS)] if isinstance(part, Fight) else part.entries
        items += (each for each in news if not (isinstance(each, Incident) and _is_backstage(each)))
    backstage = backstage_scenes(roster)
    in_play = [each for each in incidents if not (each.deed.kind == "gain" and each.deed.scene in backstage)]
    fights = [part for part in parts if isinstance(part, Fight)]
    hauls = hauls_of(in_play, actions.all, rolls, fights, [stay.start for stay in whereabouts.stays[1:]])
    items += (*lines, *hauls, *meetings_of(parts, lines))
    chapters = chapters_of(items, whereabouts)
    return Chronicle(parts, chapters, characters.all, characters.names, rolls)


def _is_backstage(incident: Incident) -> bool:
    deed = incident.deed
    return deed.unseen or (deed.kind == "handout" and is_prep_label(deed.label))


def _settle_fights(
    parts: list[Fight | Downtime],
    whereabouts: Whereabouts,
    dead: set[Character | None],
    messages: Sequence[ChatMessage],
) -> None:
    are_recorded = any(isinstance(part, Fight) and _has_a_dated_fall(part) for part in parts)
    night = [entry for part in parts for entry in part.entries]
    for place, (part, following) in enumerate(zip_longest(parts, parts[1:])):
        if isinstance(part, Fight):
            after = following.entries if isinstance(following, Downtime) else []
            moved_on = any(stay.place and stay.start > part.entries[-1].time for stay in whereabouts.stays[1:])
            part.ends_night = not (moved_on or any(map(is_eventful, parts[place + 1 :])))
            part.ends_night = part.ends_night and not _dice_go_on(part, messages)
            settle(part, after, falls_are_recorded=are_recorded)
            part.left_down = [who for who in part.left_down if who not in dead]
            part.unaccounted = unaccounted(part, night)


def _dice_go_on(fight: Fight, messages: Sequence[ChatMessage]) -> bool:
    """Some systems' cards name no speaker and can't be read, yet they show that play went on."""
    nobodys = (it for it in messages if it.time > fight.entries[-1].time and not (it.private or it.speaker.actor))
    later = (it for it in nobodys if it.open().rolls)
    return len([*islice(later, _MORE_PLAY)]) == _MORE_PLAY


def _has_a_dated_fall(fight: Fight) -> bool:
    return any(not each.deed.undated and each.who in fight.foes for each in fight.incidents("fall"))
