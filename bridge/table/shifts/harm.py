"""Applying a scene shift's harm, and taking it back: on the sheets, or through the duel that its victim is in."""

from collections.abc import Mapping
from random import Random

from bridge.arenas.translation import shift_title
from bridge.errors import Refusal
from bridge.foundry.documents.inert_text import inert
from bridge.foundry.documents.loose_json import dig
from bridge.foundry.documents.tokens import Token
from bridge.foundry.systems import GameSystem, SheetChange
from bridge.foundry.systems.sheet_values import points
from bridge.protocol.effects import AnyEffect, DeleteChat, PostChat, WriteSheet
from bridge.protocol.reminders import ApplyHarm
from bridge.table.handlers import Result, handle
from bridge.table.language import language_at
from bridge.table.live.write_back import already_applied
from bridge.table.playing import play
from bridge.table.seats import Seat
from bridge.table.shifts.changes import note_harm
from bridge.table.shifts.scene_shift import Hurt, SceneShift
from bridge.table.shifts.terms import game_of
from bridge.table.table import Table
from bridge.table.table_duel import TableDuel
from bridge.translatable import _, joined, translated

_MOST = 999
_SHARES = {"full": 1, "half": 0.5, "none": 0, "double": 2}


@handle.register
def _apply_harm(request: ApplyHarm, table: Table, seat: Seat) -> Result:
    standing = next((each for each in table.shifts_on() if each.id == request.shift), None)
    if standing is None:
        raise Refusal("unknown-shift", _("That shift is no longer in force, so nobody was hurt."))
    (system, terms), harm = game_of(table.system), standing.shift.harm
    # Its dice fall the same way each time, so that someone who is hurt later takes what the others took.
    if not harm or not (whole := terms.toll(harm, Random(f"{standing.id} {standing.at}"))):
        raise Refusal("no-harm", _("That shift does no harm that can be written to this game's sheets."))
    taking_back: list[AnyEffect] = list(standing.taking_back)
    hurt, told, in_chat, wounded = list(standing.hurt), [], [], []
    table_duel = table.duel_on(standing.scene)
    for token, share in ((victim.token, _SHARES[victim.share]) for victim in request.victims):
        actor = token.actor_id if token.linked else None
        if (sheet := actor or token.uuid.rpartition(".")[2]) in map(_sheet_of, taking_back):
            told.append(_("{name} has taken it already.", name=token.name))
            continue
        if not system.suffer(system.notes(token), whole).add:
            told.append(_("{name} has no place for it on the sheet.", name=token.name))
            continue
        toll = {counter: part for counter, count in whole.items() if (part := int(count * share))}
        words = _("{name} takes {harm}.", name=token.name, harm=terms.toll_words(toll, harm) if toll else _("no harm"))
        taken, change = Hurt(sheet=sheet, toll=toll), _change(system, token, toll)
        if table_duel and (who := _character(table_duel, taken)):
            # The duel writes its own toll to the sheet.
            taken.duel, taken.move, change = table_duel.id, _adjust(table, table_duel, who, toll), SheetChange()
        hurt.append(taken)
        write = WriteSheet(token=token.uuid, actor=actor, change=change, words=words)
        # The module looks for this id among a sheet's stamps, to show who is left.
        table.add_effect(write, again=f"harm-{standing.id}-{sheet[:100]}")
        # Before a change of scene is undone, which removes the tokens that it brought.
        taking_back.insert(0, _reversed(write))
        told.append(words)
        if token.owners and not (token.hidden or standing.hidden):
            in_chat.append(words)
            wounded += [token] if toll else []
    if wounded:
        note_harm(table, standing, wounded)
    if in_chat:
        title, lines = translated((shift_title(standing.shift), joined(" ", in_chat)), language_at(table))
        html = f"<p><strong>{inert(title)}</strong></p><p>{inert(lines)}</p>"
        taking_back.append(DeleteChat(effect=table.add_effect(PostChat(html=html))))
    if hurt != standing.hurt:
        table.keep_shift(standing.model_copy(update={"taking_back": taking_back, "hurt": hurt}))
    return {"told": joined(" ", told)}


def take_back(table: Table, standing: SceneShift) -> None:
    """From the duel. What went straight to a sheet is among the effects that an undo sends."""
    current = table.current_duel and table.current_duel.id
    if any(hurt.duel not in (None, current) for hurt in standing.hurt):
        table.notify(
            _(
                "The harm of “{shift}” stays with those who took it in an earlier duel.",
                shift=shift_title(standing.shift),
            )
        )
    for hurt in (each for each in standing.hurt if each.duel in (None, current)):
        table_duel = table.current_duel if hurt.duel else table.duel_on(standing.scene)
        back = {counter: -by for counter, by in hurt.toll.items()}
        if table_duel is None or (who := _character(table_duel, hurt)) is None:
            continue
        if not hurt.duel:
            # They brought it into the duel, and their sheet is being put back already.
            on_sheet = table_duel.duel.rules.for_sheet(table_duel.duel.state, who)
            already_applied(table, table_duel, who, {key: by for key, by in back.items() if key in on_sheet})
        if not hurt.duel or any(entry.number == hurt.move for entry in table_duel.duel.standing):
            _adjust(table, table_duel, who, back)


def _character(table_duel: TableDuel, hurt: Hurt) -> str | None:
    """Whose sheet it is, if the duel counts that kind of harm."""
    for who, piece in table_duel.board.pieces.items() if table_duel.board and hurt.toll else ():
        is_theirs = hurt.sheet == ((piece.linked and piece.actor_id) or piece.token_id)
        if is_theirs and hurt.toll.keys() <= table_duel.duel.state.fighters[who].counters.keys():
            return who
    return None


def _adjust(table: Table, table_duel: TableDuel, who: str, toll: Mapping[str, int]) -> int:
    """Gives the move's number."""
    counters = table_duel.duel.state.fighters[who].counters
    totals = {key: max(0, min(_MOST, counters[key] + by)) for key, by in toll.items()}
    return play(table, table_duel, {"move": "adjust", "by": who, "set": totals}).number


def _sheet_of(effect: AnyEffect) -> str | None:
    """Linked tokens share their actor's."""
    return effect.actor or effect.token.rpartition(".")[2] if isinstance(effect, WriteSheet) else None


def _change(system: GameSystem, token: Token, toll: Mapping[str, int]) -> SheetChange:
    """It takes no more than is there, so that an undo gives back no more than was taken."""
    change = system.suffer(system.notes(token), toll)
    for addition in change.add:
        if (left := points(dig(token.actor, addition.path), most=abs(addition.by))) is not None:
            addition.by = max(addition.by, -left)
    return change


def _reversed(write: WriteSheet) -> WriteSheet:
    back = SheetChange(add=[each.model_copy(update={"by": -each.by}) for each in write.change.add])
    return write.model_copy(update={"change": back, "words": _("Taken back: {words}", words=write.words)})
