"""What many runs of a duel say about it: who wins, when, how soon, and at what cost."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from bridge.rules.beats import Beat
from bridge.rules.duel import Duel
from bridge.rules.prompts import DiceKind
from bridge.rules.setup import told_apart
from bridge.translatable import _

Side = tuple[str, ...]
"""The ids of duelists who win together."""

_Z = 1.96
_SEVERE = 3
"""On the scale of an `injury` beat."""
_BARS = 12
_MAIMED_MEANS: dict[DiceKind, str] = {
    "narrative": _("a Critical Injury of 91 or more (Hard or worse), or death"),
    "ring": _("a critical strike of severity 5 or more (a Debilitating Gash or worse), or death"),
    "2d6": _("going down and failing to Defy Death"),
}


def sides_of(duel: Duel) -> list[Side]:
    sides = defaultdict(list)
    for fighter in duel.state.duelists:
        sides[duel.state.side_of(fighter.id)].append(fighter.id)
    return [tuple(side) for side in sides.values()]


def margin_of(count: int, runs: int) -> float:
    """How far the true chance may lie from `count / runs`: the far end of Wilson's 95% interval."""
    share, spread = count / runs, _Z**2 / runs
    centre = (share + spread / 2) / (1 + spread)
    half = _Z * sqrt(share * (1 - share) / runs + spread / (4 * runs)) / (1 + spread)
    return abs(centre - share) + half


def chance_in(count: int, runs: int) -> dict[str, float]:
    return {"chance": round(count / runs, 4), "margin": round(margin_of(count, runs), 4)}


@dataclass
class Outlook:
    runs: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """Runs by their number of rolls, which is what takes time at the table."""
    moves: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    stages: Counter[tuple[int, bool, str | None]] = field(default_factory=Counter)
    """Runs by the stage that they ended in, whether that was sudden death, and who won."""
    maimed: Counter[str] = field(default_factory=Counter)

    def add(self, duel: Duel) -> None:
        if not self.runs:
            self.wins.update({fighter.id: 0 for fighter in duel.state.duelists})
        self.runs += 1
        if duel.state.winner:
            self.wins[duel.state.winner] += 1
        self.endings[duel.state.ending or "unfinished"] += 1
        self.lengths[sum([entry.has_roll for entry in duel.standing])] += 1
        self.moves[len(duel.entries)] += 1
        rounds, stage, maimed = 0, (duel.state.stage, False), set()
        for beat in _beats(duel):
            if beat.kind == "round":
                rounds += 1
            elif beat.kind == "stage":
                stage = beat.amount, beat.detail == "sudden-death"
            elif beat.who and _maims(beat):
                maimed.add(beat.who)
        self.rounds[rounds] += 1
        self.maimed.update(maimed)
        if stage[0]:
            self.stages[*stage, duel.state.winner] += 1

    def margin(self, count: int) -> float:
        return margin_of(count, self.runs)

    def wins_of(self, side: Side) -> int:
        return sum(self.wins[who] for who in side)

    def odds(self, start: Duel) -> dict[str, Any]:
        """As `simulate` prints them and the start form draws them. `docs/reference/odds.md` lists the keys."""
        sides, names = sides_of(start), told_apart(start.setup.characters)
        pcs = [fighter.id for fighter in start.state.duelists if fighter.sheet.pc]
        return {
            "runs": self.runs,
            "sides": [
                {"ids": side, "names": [names[who] for who in side], **chance_in(self.wins_of(side), self.runs)}
                for side in sides
            ],
            "no_winner": chance_in(self.runs - self.wins.total(), self.runs),
            "stages": self._by_stage(sides, len(start.setup.stages)),
            "length": {"rolls": _spread(self.lengths), "rounds": _spread(self.rounds) if any(self.rounds) else None},
            "maimed": [{"id": who, "name": names[who], **chance_in(self.maimed[who], self.runs)} for who in pcs],
            "maimed_means": _MAIMED_MEANS[start.rules.dice],
        }

    def _by_stage(self, sides: list[Side], planned: int) -> list[dict[str, Any]]:
        """With the earlier stages, and the planned ones, in which no run ended."""
        rows = []
        for number in range(1, max([planned, *(number for number, *_rest in self.stages)]) + 1):
            ended = [(sudden, who, count) for (stage, sudden, who), count in self.stages.items() if stage == number]
            wins = [sum(count for _, who, count in ended if who in side) for side in sides]
            rows.append(
                {
                    "stage": number,
                    "sudden_death": any(sudden for sudden, _, _ in ended),
                    **chance_in(sum(count for _, _, count in ended), self.runs),
                    "by_side": [round(count / self.runs, 4) for count in wins],
                }
            )
        return rows


def _beats(duel: Duel) -> Iterator[Beat]:
    """With those of the rolls that the fallen still have to make. It skips the rest of what `Duel.moments` builds."""
    if duel.state.ending and (
        last_rolls := [prompt.move for prompt in duel.rules.prompts_after_ending(duel.state) if prompt.rolls]
    ):
        duel = Duel(duel.rules, duel.setup, duel.first_arena, duel.standing)
        for move in last_rolls:
            duel.play(move)
    state = duel.opening()
    for entry in duel.standing:
        for event in entry.events:
            event.apply(state)
            yield from event.beats(state)


def _maims(beat: Beat) -> bool:
    if beat.kind == "injury":
        return beat.amount >= _SEVERE
    if beat.kind == "condition":
        return beat.detail == "dead" and bool(beat.success)
    return beat.kind == "defy-death" and not beat.success


def _spread(lengths: Counter[int]) -> dict[str, Any]:
    """The median, the range of the middle four fifths, and a histogram."""
    ordered = sorted(lengths.elements())
    last, step = len(ordered) - 1, (ordered[-1] - ordered[0]) // _BARS + 1
    return {
        "usual": ordered[last // 2],
        "low": ordered[last // 10],
        "high": ordered[last - last // 10],
        "bars": [
            {"from": first, "to": first + step - 1, "runs": sum(lengths[n] for n in range(first, first + step))}
            for first in range(ordered[0], ordered[-1] + 1, step)
        ],
    }
