"""Says how much of each step is told, and where paragraphs break. Every seed gives the same paragraphs."""

from collections.abc import Sequence
from itertools import pairwise

from bridge.story.plan.duel.highlights import PLIGHTS, highlights_of, with_their_causes
from bridge.story.plan.duel.luck import WEAPON_HARM, affected, is_typed
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.telling import OUT, Telling

_PREAMBLE = ("challenge", "accept", "initiative", "first", "round", "stage", "say", "stance", "strain", "tally")
_NEVER_TOLD = ("initiative", "first", "round", "tally")
_LASTING = (*PLIGHTS, "down", "blinded", "immobilized", "weapon-useless")
"""Whoever is told to gain one of these is told to lose it."""
_ALWAYS_TOLD = ("challenge", "accept", "say", "aftermath", "ending", "injury", "defy-death", "reward", "stage")
_PARAGRAPH = 3
"""In attempts, blow by blow."""


def outline(telling: Telling, *, everything: bool) -> list[list[Step]]:
    """Sets each step's depth, and gives the steps of each paragraph. The first is the opening, and may be empty."""
    for step in telling.steps:
        step.depth = "silent" if _says_nothing(step) else "told"
    _keep_holding(telling.steps)
    highlights = set() if telling.live or telling.genre == "montage" else highlights_of(telling)
    if not everything:
        _keep_to(telling, with_their_causes(telling, highlights))
    for step in highlights:
        step.depth = "dwelt"
    return _paragraphs(telling, everything)


def _says_nothing(step: Step) -> bool:
    beat = step.beat
    match beat.kind:
        case "deed":
            return beat.detail in ("stand", "recover-weapon")
        case "twist":
            told = (*WEAPON_HARM, "recover-strain", "suffer-strain", "guard")
            return not (beat.look or affected(beat) or beat.detail in told)
        case "condition":
            return "wounded" in (beat.detail or "") or not (beat.success or beat.detail in _LASTING)
        case "strain":
            return beat.cause in ("staredown", "leaving")
        case "reaction":
            return beat.text != "unhurt" if beat.detail == "resist" else not beat.success
    return beat.kind in _NEVER_TOLD or (beat.kind == "stage" and beat.amount == 1)


def _keep_holding(steps: Sequence[Step]) -> None:
    """A hold that is renewed in the move in which it ends was never broken."""
    holds = [step for step in steps if step.kind == "condition" and step.beat.detail == "immobilized"]
    for one, other in pairwise(holds):
        renewed = not one.beat.success and other.beat.success and one.beat.who == other.beat.who
        if renewed and one.moment.move == other.moment.move:
            one.depth = other.depth = "silent"


def _keep_to(telling: Telling, told: set[Step]) -> None:
    """The other attempts are folded away, and the rest is told only where it bears on one of these."""
    owner = {later: step for step in told for later in telling.aftermath(step)}
    seen: set[object] = set()
    for step in telling.steps:
        if step.kind == "attempt":
            step.depth = "told" if step in told else "folded"
        elif step.depth == "silent" or step.kind in _ALWAYS_TOLD or step.beat.cause == "stage":
            continue
        elif not _bears(telling, step, told, step in owner, seen):
            step.depth = "silent"


def _bears(telling: Telling, step: Step, told: set[Step], follows_one: bool, seen: set[object]) -> bool:
    beat = step.beat
    coming = [later for later in telling.after(step, 80) if later.kind == "attempt"]
    leads_to_one = bool(coming) and coming[0] in told

    def first(*what: object) -> bool:
        return what not in seen and not seen.add(what)  # type: ignore[func-returns-value]

    match beat.kind:
        case "condition" if beat.detail == "immobilized" and beat.success and not coming and beat.who == telling.winner:
            return False  # It did not keep them from the last blow.
        case "twist" if (luck := affected(beat)) and not is_typed(beat):
            payoff = next((later for later in coming[:3] if later.find("attempt", luck[0])), None)
            felt = payoff in told or (beat.look and payoff and (payoff.gainer == luck[0]) != luck[1])
            return bool(follows_one and beat.look and felt and first("look", beat.look))
        case "twist":
            ruins = any(later.beat.detail == "weapon-useless" for later in telling.after(step, 1))
            return is_typed(beat) or ruins or (follows_one and bool(beat.look or beat.detail in WEAPON_HARM))
        case "condition" if not beat.success:
            was_told = (beat.who, beat.detail) in seen
            seen.discard((beat.who, beat.detail))
            return was_told
        case "condition" if beat.detail in _LASTING:
            ahead = [it for it in telling.after(step, 80) if it.kind == "attempt" or _is_last_exchange(it, beat.detail)]
            felt = any(each in told or each.kind != "attempt" for each in _until(step, ahead))
            felt = felt or (not coming and telling.end and beat.detail in telling.end.before.get(beat.who or "", ()))
            again = beat.cause != "injury" and beat.detail not in OUT and ("ever", beat.who, beat.detail) in seen
            # A weapon that is back in hand before it is missed is no news, unless the table said how it went.
            idle = beat.detail == "disarmed" and not ((before := telling.before(step)) and is_typed(before.beat))
            tell = bool(felt or beat.detail in OUT or (follows_one and not again and not idle))
            seen.update([(beat.who, beat.detail), ("ever", beat.who, beat.detail)] * tell)
            return tell
        case "condition":
            causes = leads_to_one and coming[0].beat.detail == "finishing-blow"
            matters = beat.detail in (*OUT, "yielded", "fled", "incapacitated")
            follows = (follows_one or not coming) and beat.detail != "compromised"
            return matters or causes or (follows and first(beat.who, beat.detail))
        case "shift":
            return _is_felt(telling, step, [each for each in coming if each in told])
        case "deed":
            causes = leads_to_one and coming[0].beat.detail == "finishing-blow" and beat.detail == "unmask"
            return bool(beat.intent) or causes or (beat.detail == "foresaw" and first("foresaw"))
        case "stance":
            own = (it for it in telling.after(step) if it.kind in ("stance", "attempt") and it.beat.who == beat.who)
            return leads_to_one and next(own, None) is coming[0] and first("stance", beat.who)
        case "staredown":
            return not any(each.kind == "attempt" for each in telling.steps[: telling.place_of(step)]) and first(
                "stare"
            )
        case "aid":
            return beat.detail != "assist" or (leads_to_one and first("aid", beat.who))
    return beat.kind == "harm" and beat.cause == "gm"


def _is_last_exchange(step: Step, condition: str | None) -> bool:
    """A stage's wounds are told as one, in which empty hands would show."""
    return condition == "disarmed" and step.kind == "harm" and step.beat.cause == "stage"


def _until(gain: Step, coming: Sequence[Step]) -> Sequence[Step]:
    """Those of the coming steps that are taken before the condition is lost."""
    held = (gain.beat.detail in each.before.get(gain.beat.who or "", ()) for each in coming)
    return coming[: next((place for place, holds in enumerate(held) if not holds), len(coming))]


def _is_felt(telling: Telling, step: Step, told: Sequence[Step]) -> bool:
    """One of an arena's minor shifts is told only if it hurts somebody, or spoils an attempt that is told."""
    shift = step.beat.shift
    if not shift or shift.scale == "dramatic" or not shift.called or step.find("harm"):
        return True
    return any(not each.gainer and telling.hindrance(each, each.beat) == shift for each in told[:1])


def _paragraphs(telling: Telling, everything: bool) -> list[list[Step]]:
    paragraphs: list[list[Step]] = [[]]
    told: list[Step] = []
    """Of the paragraph so far."""
    for step in telling.steps:
        if step.depth == "silent":
            breaks = False
        elif len(paragraphs) == 1 and step.kind != "say":
            breaks = step.kind not in _PREAMBLE and step.beat.detail != "refused"
        else:
            breaks = bool(told) and _breaks(telling, step, told, everything)
        if breaks:
            paragraphs.append([])
            told = []
        paragraphs[-1].append(step)
        told += [step] * (step.depth != "silent")
    return paragraphs


def _breaks(telling: Telling, step: Step, told: Sequence[Step], everything: bool) -> bool:
    last, speaker = told[-1], next((each.beat.who for each in told if each.kind == "say"), None)
    blows = [each for each in told if each.kind == "attempt" and each.depth != "folded"]
    if step.kind == "say":
        return speaker != step.beat.who and bool(speaker or blows or last.kind not in ("challenge", "accept", "stage"))
    if step.kind == "aftermath":
        return last.kind in ("ending", "defy-death") or speaker not in (None, step.beat.who)
    if step.kind in ("accept", "ending", "defy-death") or last.kind == "ending":
        return False
    if telling.stage_of(step) != telling.stage_of(last):
        return True
    if step.kind not in ("attempt", "shift", "stance", "staredown", "deed") and step.beat.cause != "stage":
        return False
    if step.beat.cause == "stage":
        return bool(speaker or blows) and telling.end not in telling.aftermath(step)
    if speaker and not blows:
        return True
    if step.kind != "attempt" or step.depth == "folded":
        return bool(blows) and (step.kind in ("attempt", "shift") or last.depth == "dwelt" or len(blows) >= _PARAGRAPH)
    dwelt = any(each.depth == "dwelt" for each in blows)
    is_full = dwelt or sum(each.depth != "folded" for each in told) >= _PARAGRAPH
    is_a_miss = last.kind == "attempt" and last.depth == "told" and not last.gainer and len(blows) <= _PARAGRAPH
    leads_in = is_a_miss or last.kind in ("shift", "stance", "staredown", "effort")
    if last.depth == "dwelt" and step.depth == "told" and not (step.gainer or everything):
        return True
    return not leads_in and bool(
        len(blows) >= _PARAGRAPH or (step.depth == "dwelt" and blows and is_full) or (dwelt and everything)
    )
