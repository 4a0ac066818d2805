"""Turns a night's messages and happenings into deeds. For players, it leaves out all that they didn't see."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from bridge.foundry import addons, happening_reader, secrets, systems, text_export_reader
from bridge.foundry.addons import midi_qol, polyglot
from bridge.foundry.deeds import SPEAKER, Deed, Mark, Ref
from bridge.foundry.documents import Audience, Body, ChatMessage, Happening, Roster, Viewing
from bridge.foundry.documents.markup import words
from bridge.foundry.happening_reader.gains import without_undone_levels

_REPOSTED_WITHIN = 5  # Deeds.
_AT_ONCE = 10_000


def read_deeds(
    messages: Iterable[ChatMessage], happenings: Sequence[Happening], roster: Roster, audience: Audience
) -> list[Deed]:
    players = {user.id for user in roster.users if not user.is_gm}
    gms = {user.id for user in roster.users if user.is_gm}
    chat = sorted(messages, key=attrgetter("time"))
    seen = sorted(happening_reader.without_undone_shifts(happenings), key=attrgetter("time"))
    owned = {actor.id for actor in roster.actors if actor.player_owned}
    viewing = Viewing(roster, owned, {message.id for message in chat if message.author in players})
    deeds: list[Deed] = []
    night: list[Happening | ChatMessage] = [*seen, *chat]
    for each in sorted(night, key=attrgetter("time")):
        if isinstance(each, Happening):
            found = happening_reader.read(each) if audience == "gm" or not each.hidden else []
            speaker, author, scene = Ref(), each.user, each.scene
        elif found := _read_message(each, audience, viewing):
            speaker = Ref(each.speaker.alias, each.speaker.token, each.speaker.actor)
            author, scene = ("", "") if found[0].unseen else (each.author, each.speaker.scene)
        for deed in found:
            deed.id, deed.time, deed.scene = each.id, each.time, scene
            if deed.who is SPEAKER or not (deed.who.name or deed.who.id):
                deed.who, deed.author = speaker._replace(secret=True) if deed.who.secret else speaker, author
            elif deed.kind == "aim":
                deed.author = author
            if deed.kind == "say" and author in gms and deed.detail in ("narrated", "out-of-character"):
                deed.kind = "narration"
        if found and found[0].posting:
            deeds[-_REPOSTED_WITHIN:] = [deed for deed in deeds[-_REPOSTED_WITHIN:] if deed.posting != found[0].posting]
        deeds += found
    deeds = _without_money_twice(deeds, {message.id for message in chat})
    deeds = without_undone_levels(deeds)
    _name_targets(deeds, roster)
    if audience == "players":
        deeds = secrets.as_players_saw(deeds, chat, seen, roster)
    text_export_reader.explain_rolls(deeds)
    return deeds


def _read_message(message: ChatMessage, audience: Audience, viewing: Viewing) -> list[Deed]:
    if message.note and message.id not in viewing.by_players:
        return [Deed("note", label=message.note)]
    if message.from_bridge:
        return []
    if message.private and audience == "players":
        # The table saw who was down, if they were fighting in the open. The chronicle settles that.
        told = (deed for deed in _read_body(message.open("gm")) if deed.kind in ("fall", "rise", "death-save"))
        return [Deed(deed.kind, deed.who, unseen=True) for deed in told if deed.detail != "senseless"]
    body = message.open(audience, viewing)
    deeds = _read_body(body)
    if message.id not in viewing.by_players:
        midi_qol.hide_the_gms_figures(body, deeds)
    scrambled = polyglot.is_scrambled(body)
    if scrambled and audience == "players":
        return [deed for deed in deeds if deed.kind != "say"]
    if message.private or scrambled:
        for deed in deeds:
            deed.detail = "whisper" if deed.kind == "say" else deed.detail
    elif audience == "gm" and "secret" in body.content.source:
        deeds += [
            Deed("say", label=words(node), detail="whisper") for node in body.content.all(".secret:not(.revealed)")
        ]
    return deeds


def _read_body(body: Body) -> list[Deed]:
    if body.initiative:
        return [Deed("initiative", total=body.rolls[0].total if body.rolls else None)]
    for read in (text_export_reader.read, *addons.READERS):
        if (deeds := read(body)) is not None:
            return deeds
    return systems.read_chat(body)


def _name_targets(deeds: Sequence[Deed], roster: Roster) -> None:
    """One that nothing names tonight goes by its token's name, though that may have changed since."""
    refs = (ref for deed in deeds if not deed.unseen for ref in deed.refs if ref.name or ref.secret)
    named = {id for ref in refs for id in (ref.token, ref.actor)}
    unnamed = [deed for deed in deeds if any(mark.target.id not in named for mark in deed.marks)]
    names = {(it.scene, id): it.name for it in roster.tokens for id in (it.id, it.actor)} if unnamed else {}
    for deed in unnamed:
        deed.marks = [
            Mark(ref if ref.id in named else ref._replace(name=names.get((deed.scene, ref.id), "")), outcome)
            for ref, outcome in deed.marks
        ]


def _without_money_twice(deeds: list[Deed], chat: set[str]) -> list[Deed]:
    """Live, a card of coins comes with the change to the sheet, and only the change is kept."""
    money = [(deed, (deed.label, deed.total, deed.time // _AT_ONCE)) for deed in deeds if deed.kind == "money"]
    on_sheets = {(*key[:2], key[2] + step) for deed, key in money if deed.id not in chat for step in (-1, 0, 1)}
    twice = {id(deed) for deed, key in money if deed.id in chat and key in on_sheets}
    return [deed for deed in deeds if id(deed) not in twice]
