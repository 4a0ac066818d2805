"""The one way out for a table's state: what the GM sees, and what players see."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from bridge.arenas.translation import arena_title, shift_title
from bridge.protocol.views import (
    CharacterView,
    DuelView,
    GmTools,
    PromptView,
    QuestionView,
    RollView,
    SaidView,
    SeatView,
    ShiftView,
    TableView,
)
from bridge.rules.duel import Duel, Entry
from bridge.rules.events import Said
from bridge.rules.moves import MoveData
from bridge.rules.prompts import Choice, Prompt, waiting_for
from bridge.rules.setup import GM
from bridge.table.debrief_wait import invitation
from bridge.table.hidden_ids import disguised
from bridge.table.live.waiting_rolls import waiting
from bridge.table.preparing import saved_shifts
from bridge.table.questions import Question
from bridge.table.seat_links import handed_out
from bridge.table.seats import Seat
from bridge.table.shifts.views import duels_own, in_brief, scene_shifts
from bridge.table.table import Table
from bridge.table.table_duel import TableDuel
from bridge.translatable import _, game_word, joined, labels_of, listed

_RECENT_MOVES = 10
_LINES_SHOWN = 3


class TableViews(dict[Seat, TableView]):
    """The table as it stands now, by seat. Each view is built when it is first asked for."""

    def __init__(self, table: Table) -> None:
        self._table = table

    @cached_property
    def _common(self) -> "_CommonParts | None":
        return _CommonParts(table_duel) if (table_duel := self._table.current_duel) else None

    def __missing__(self, seat: Seat) -> TableView:
        return self.setdefault(seat, _table_view(self._table, seat, self._common))


class _CommonParts:
    """What is the same for every seat that is shown it."""

    def __init__(self, table_duel: TableDuel) -> None:
        self.table_duel, duel = table_duel, table_duel.duel
        self.score, self.briefing, self.arena = duel.rules.score(duel.state), duel.briefing(), _arena_title(duel)
        self.said, self.rolls, hints = _said(duel), _latest_rolls(duel), duel.rules.hints(duel.state)
        self.prompts = [_prompt(duel, prompt, hints) for prompt in table_duel.prompts()]


def _table_view(table: Table, seat: Seat, common: _CommonParts | None) -> TableView:
    """A player's seat that names no character stands for all the players in Foundry, who share one view."""
    is_gm = seat.role == "gm"
    table_duel, last = (each if each and seat.watches(each) else None for each in (table.current_duel, table.put_away))
    lurking = table_duel.duel.lurking() - {seat.character} if table_duel and not is_gm else set()
    sees = _sees(table_duel, seat) - lurking if table_duel else set()
    asked = sorted((each for each in table.questions.values() if is_gm or each.who in sees), key=lambda it: it.place)
    view = TableView(
        duel=_duel_view(table, common, is_gm, sees, lurking) if table_duel and common else None,
        questions=list(map(_question, asked)),
        last_duel=last.id if last else None if table_duel else seat.duel,
        seats=[SeatView(*link) for link in handed_out(table)] if is_gm else [],
        night_ended=invitation(table),
        shifts=scene_shifts(table, is_gm=is_gm) if is_gm or seat == Seat("player") else [],
    )
    return disguised(view, table_duel, seat) if table_duel else view


def _question(question: Question) -> QuestionView:
    answers = [Choice(option.value, option.label) for option in question.options]
    return QuestionView(question.id, question.who, question.text, answers, question.put_off, question.debrief)


def suggested(prompt: Prompt) -> MoveData:
    """A prompt's move, with the first choice for each ask that must be answered."""
    return {
        **prompt.move,
        **{ask.field: ask.choices[0].value for ask in prompt.asks if ask.choices and not ask.optional},
    }


def _sees(table_duel: TableDuel, seat: Seat) -> set[str]:
    """Whose prompts and questions this seat is shown."""
    everyone = table_duel.duel.state.fighters
    if seat.role == "gm":
        return {GM, *everyone}
    if seat.role == "player" and seat.character is None:
        return {who for who in everyone if table_duel.owners(who)}
    return {who for who in everyone if seat.plays(table_duel, who)}


def _duel_view(table: Table, common: _CommonParts, is_gm: bool, sees: set[str], lurking: set[str]) -> DuelView:
    table_duel = common.table_duel
    duel, state, prompts = table_duel.duel, table_duel.duel.state, table_duel.prompts()
    shown = [each for each in common.prompts if each.who in sees]
    if is_gm and (onward := _next_scene(table, table_duel)):
        goes = _("Everyone goes to {scene}.", scene=onward)
        shown = [
            replace(it, hint=joined(" ", (goes, it.hint))) if it.move.get("move") == "start-stage" else it
            for it in shown
        ]
    kept = Counter(held.speakers[0] for held in waiting(table) if len(held.speakers) == 1 and not held.private)
    duelists = {fighter.id for fighter in state.duelists}
    side_by_side = dict.fromkeys([*(who for side in duel.setup.sides for who in side), *state.fighters])
    characters = [_character(table_duel, who, duelists, is_gm, kept[who]) for who in side_by_side if who not in lurking]
    tools = _tools(table, table_duel, prompts) if is_gm else None
    named = {*(name for it in characters for name in it.conditions), *filter(None, [state.ending])}
    if tools:
        counters = (key for it in tools.state["duelists"].values() for key in it if type(it[key]) is int)
        named |= {*tools.conditions, *counters, *(key for it in state.fighters.values() for key in it.counters)}
    return DuelView(
        id=table_duel.id,
        position=table_duel.position,
        title=duel.setup.title or _title(table_duel, characters, is_gm),
        rules=duel.rules.title,
        dice=duel.rules.dice,
        arena=common.arena,
        scene=table_duel.board.scene if table_duel.board else None,
        hidden=table_duel.hidden,
        status="ended" if state.ending else "running",
        ending=state.ending,
        winner=state.winner,
        waiting=waiting_for(prompts),
        score=common.score,
        briefing=common.briefing,
        said=common.said,
        characters=characters,
        prompts=shown,
        shifts=duels_own(table, table_duel, is_gm=is_gm),
        scene_shifts=scene_shifts(table, is_gm=is_gm, scene=table_duel.board.scene) if table_duel.board else [],
        rolls=common.rolls,
        story=table_duel.story(),
        gm=tools,
        labels=labels_of(sorted(named)),
    )


def _title(table_duel: TableDuel, characters: list[CharacterView], is_gm: bool) -> str:
    names = [table_duel.name(character.id, for_gm=is_gm) for character in characters if character.duelist]
    return listed(names) if len(names) <= 2 else table_duel.duel.rules.title


def _next_scene(table: Table, table_duel: TableDuel) -> str | None:
    """Its name, if the coming stage leaves this one."""
    stage = table_duel.duel.setup.stage(table_duel.duel.state.stage + 1)
    if not (stage and stage.scene and table_duel.board) or stage.scene == table_duel.board.scene:
        return None
    return table.scene_names.get(stage.scene)


def _arena_title(duel: Duel) -> str | None:
    entered = [duel.first_arena, *(stage.arena for stage in duel.setup.stages[: duel.state.stage])]
    return next((arena_title(arena.title) for arena in reversed(entered) if arena), None)


def _said(duel: Duel) -> list[SaidView]:
    events = (event for entry in duel.standing[-_RECENT_MOVES:] for event in entry.events)
    return [SaidView(event.who, event.text) for event in events if isinstance(event, Said)][-_LINES_SHOWN:]


def _warnings(duel: Duel) -> list[str]:
    last_roll = next((place for place in range(len(duel.standing))[::-1] if duel.standing[place].has_roll), 0)
    return list(dict.fromkeys(warning for entry in duel.standing[last_roll:] for warning in entry.warnings))


def _latest_rolls(duel: Duel) -> list[RollView]:
    latest: dict[str, RollView] = {}
    for entry in reversed(duel.standing[-_RECENT_MOVES:]):
        if entry.has_roll and len(latest) < len(duel.state.fighters):
            for roll in reversed(_rolls_of(entry, duel)):
                latest.setdefault(roll.who, roll)
    return [*reversed(latest.values())]


def _rolls_of(entry: Entry, duel: Duel) -> list[RollView]:
    beats = (beat for event in entry.events if not event.secret for beat in event.beats(duel.state))
    return [
        RollView(
            beat.who,
            _(beat.skill or (beat.detail or beat.kind).replace("-", " ").capitalize()),
            beat.roll,
            beat.success,
        )
        for beat in beats
        if beat.who and beat.roll is not None and beat.kind in ("attempt", "initiative", "reaction", "defy-death")
    ]


def _character(table_duel: TableDuel, who: str, duelists: set[str], is_gm: bool, waiting_rolls: int) -> CharacterView:
    fighter = table_duel.duel.state.fighters[who]
    piece = table_duel.board.pieces[who] if table_duel.board and (is_gm or not fighter.sheet.hidden) else None
    return CharacterView(
        id=who,
        name=fighter.sheet.name if is_gm else fighter.name,
        duelist=who in duelists,
        conditions=sorted(fighter.conditions),
        portrait=piece.portrait if piece else None,
        token=piece.uuid if piece else None,
        actor=piece.lasting_actor if piece else None,
        owners=table_duel.owners(who),
        unspent=table_duel.duel.rules.unspent(table_duel.duel.state, who),
        waiting_rolls=waiting_rolls,
    )


def _prompt(duel: Duel, prompt: Prompt, hints: Mapping[str, str]) -> PromptView:
    hint = hints.get(prompt.move.get("action") or prompt.move["move"])
    asks = [replace(ask, hint=hints[ask.field]) if ask.field in hints else ask for ask in prompt.asks]
    dice = duel.dice_for(suggested(prompt)) if prompt.rolls else None
    return PromptView(prompt.who, prompt.move, prompt.label, hint, prompt.group, prompt.owed, asks, dice)


def _tools(table: Table, table_duel: TableDuel, prompts: list[Prompt]) -> GmTools:
    duel = table_duel.duel
    return GmTools(
        state=duel.summary(prompts),
        undo=_undo_label(table_duel, duel.standing[-1]),
        undo_past_lines=_undo_label(table_duel, duel.last_play) if duel.standing[-1].is_a_line else None,
        warnings=_warnings(duel),
        conditions=sorted(duel.rules.conditions),
        shifts=[] if duel.state.ending else _offers(table, table_duel),
    )


def _offers(table: Table, table_duel: TableDuel) -> list[ShiftView]:
    """Worded only when they change, which few moves make them do: it is a third of the work of a view."""
    arenas, system = table_duel.duel.state.shifts_on_offer(), table.system
    sources = arenas, system, table.fact("shifts"), table.fact("shift-order")
    if table_duel.offers is None or table_duel.offers[0] != sources:
        moves = [(shift, {"name": shift.name}) for shift in arenas]
        moves += [(shift, shift.model_dump(mode="json", exclude_none=True)) for shift in saved_shifts(table)]
        dice = table_duel.duel.rules.dice
        offers = [
            ShiftView(shift_title(shift), shift.scale, in_brief(shift, system, dice), {"move": "shift", **move})
            for shift, move in moves
        ]
        table_duel.offers = sources, offers
    return table_duel.offers[1]


def _undo_label(table_duel: TableDuel, entry: Entry) -> str | None:
    """Only the move's name and its maker, which give no hidden choice away."""
    duel = table_duel.duel
    if not (move := entry.move):
        return None
    who = duel.state.find(str(move.get("by")))
    name = game_word(str(move.get("move") or duel.read_move(move).move).replace("-", " ").lower(), "move")
    return _("{move} by {name}", move=name, name=table_duel.name(who, for_gm=True)) if who else name
