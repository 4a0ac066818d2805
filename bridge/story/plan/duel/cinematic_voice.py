"""The cinematic voice: walks the outline, and hands each step to whatever tells its kind."""

from collections.abc import Callable, Sequence

from bridge.story.plan.duel import attempts, framing, interludes, lead_ups, quarrel, summaries, twists
from bridge.story.plan.duel.memory import Memory
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.telling import Telling

_TELLERS: dict[str, Callable[[Telling, Memory, Step], None]] = {
    "attempt": attempts.tell_attempt,
    "twist": twists.tell_twist,
    "condition": twists.tell_condition,
    "injury": twists.tell_injury,
    "say": interludes.tell_speech,
    "aftermath": interludes.tell_aftermath,
    "deed": interludes.tell_deed,
    "shift": interludes.tell_shift,
    "shift-end": interludes.tell_shift_end,
    "stage": interludes.tell_stage,
    "staredown": interludes.tell_staredown,
    "ending": framing.tell_ending,
    **dict.fromkeys(("harm", "heal", "strain", "rally"), interludes.tell_counter),
}
_CAME_OF_AN_ATTEMPT = ("twist", "condition", "injury", "reaction")


def _may_come_first(step: Step, memory: Memory) -> bool:
    """Getting up again, or a shift, is told ahead of the stretch in which it happened, so as not to cut that in two."""
    return (step.kind == "condition" and not step.beat.success) or (step.kind == "shift" and memory.attempts > 0)


class CinematicVoice:
    def __init__(self, telling: Telling) -> None:
        self.telling, self.memory = telling, Memory()

    def opening(self, steps: Sequence[Step]) -> None:
        framing.tell_opening(self.telling, [step for step in steps if step.depth != "silent"], self._step)
        self.memory.last = None

    def passage(self, steps: Sequence[Step]) -> None:
        telling, memory = self.telling, self.memory
        if not telling.live:
            telling.narrator.give_parts(quarrel.parts_of(telling))
        memory.passage = [step for step in steps if step.depth != "silent"]
        folded: list[Step] = []
        for step in memory.passage:
            if step.kind not in _CAME_OF_AN_ATTEMPT:
                self._count_the_cost()
            if step.depth == "folded":
                folded.append(step)
                summaries.pass_over(telling, memory, step)
                continue
            if folded and not _may_come_first(step, memory):
                summaries.tell_fold(telling, memory, folded)
                folded, memory.last = [], None
            self._step(step)
        self._count_the_cost()
        if folded:
            summaries.tell_fold(telling, memory, folded)

    def teaser(self) -> None:
        framing.tell_teaser(self.telling)

    def closing(self) -> None:
        framing.tell_closing(self.telling, self.memory)

    def _step(self, step: Step) -> None:
        said, self.memory.favour = self.telling.narrator.said, None
        _TELLERS.get(step.kind, interludes.tell_simple)(self.telling, self.memory, step)
        if self.telling.narrator.said > said:
            self.memory.last, self.memory.favoured = step, self.memory.favour
            if step.kind != "attempt":
                self.memory.attempt = None
        self.telling.narrator.lean()

    def _count_the_cost(self) -> None:
        """Only straight after the highlight, while `that` still means it."""
        memory, said = self.memory, self.telling.narrator.said
        step, memory.owed = memory.owed, None
        if step and memory.last and (memory.last is step or memory.last.kind == "injury"):
            lead_ups.tell_cost(self.telling, memory, step)
        if self.telling.narrator.said > said:
            memory.last = memory.attempt = memory.favoured = None
