"""Tells an attempt: what was tried and what came of it, as one thing."""

from bridge.models import tidy_word
from bridge.rules.beats import Beat
from bridge.story.plan.duel.blow_direction import shape_of, stroke_of
from bridge.story.plan.duel.highlights import PLIGHTS
from bridge.story.plan.duel.lead_ups import last_word, lead_up
from bridge.story.plan.duel.luck import affected
from bridge.story.plan.duel.memory import ATTACKS, Memory
from bridge.story.plan.duel.own_words import described_blow
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.telling import OUT, Cue, Telling
from bridge.story.plan.duel.verb_phrases import STRIKES, VerbPhrase, act_of, is_loose, style_of
from bridge.story.write.values import Term

_HEAVY = 0.4
_LIGHT = 0.13


def tell_attempt(telling: Telling, memory: Memory, step: Step) -> None:
    """In a contest the loser's attempt comes first."""
    beats = sorted((moment.beat for moment in step.attempts), key=step.landed)
    if memory.last and memory.last.kind == "condition" and memory.last.beat.who != beats[0].who:
        telling.narrator.start_afresh()
    plain = not any(beat.using or beat.intent or beat.power or beat.who in memory.luck for beat in beats)
    if len(beats) > 1 and not step.gainer and plain and all(beat.manner in ("melee", "brawl") for beat in beats):
        telling.say("draw", _scene(telling, memory, step, beats[0]))
        memory.attempt = memory.favoured = None
    else:
        for beat in beats[:-1]:
            if _is_worth_a_word(telling, memory, step, beat):
                _tell(telling, memory, step, beat)
        lead_up(telling, memory, step, beats[-1], _scene(telling, memory, step, beats[-1]))
        _tell(telling, memory, step, beats[-1])
    for beat in beats:
        memory.luck.pop(beat.who, None)
        memory.latest[beat.who] = beat, step.landed(beat)
        telling.blinded.discard(beat.who)
    memory.attempts += 1
    memory.shown, memory.passed, memory.unfelt, memory.pressing = True, 0, None, None
    memory.owed = step if step.depth == "dwelt" else None


def _is_worth_a_word(telling: Telling, memory: Memory, step: Step, loser: Beat) -> bool:
    """A power that lost the contest and still took hold is told by what it did."""
    if _took_hold(telling, step, loser):
        return False
    typed = loser.using or loser.intent or loser.power
    answered = loser.manner in ATTACKS and not (step.winning and step.winning.intent)
    return bool(typed or answered or loser.who in memory.luck or not step.gainer or telling.live)


def _took_hold(telling: Telling, step: Step, beat: Beat) -> bool:
    after = (later.beat for later in telling.aftermath(step) if later.kind == "condition" and later.depth != "silent")
    return bool(beat.power) and any(each.cause == "attack" and each.who == beat.foe for each in after)


def _scene(telling: Telling, memory: Memory, step: Step, beat: Beat) -> Cue:
    loss = step.footing_before.get(beat.foe or "", 1) - step.footing.get(beat.foe or "", 1)
    landed, (before, worked) = step.landed(beat), memory.attempt or (None, False)
    answers = before is not None and (before.who, before.foe) == (beat.foe, beat.who) and before.manner in ATTACKS
    decides = landed and step is telling.decider
    return telling.cue(step, beat.who, beat.foe).given(
        {
            "success": landed,
            "first": not memory.attempts and before is None,
            "long": memory.passed > 1,
            "dodged": answers and not worked,
            "struck": answers and worked,
            "heavy": loss >= _HEAVY or (beat.margin >= 3 and loss >= 0.2),
            "slight": loss < _LIGHT and beat.margin <= 1 and not decides,
            "wild": beat.margin <= -2,
            "last": decides,
        }
    )


def _tell(telling: Telling, memory: Memory, step: Step, beat: Beat) -> None:
    landed, injury = step.landed(beat), _injury_from(telling, step, beat)
    wound = telling.wounds.get(step, {}).get(beat.foe or "") if landed else None
    cue = _scene(telling, memory, step, beat).given({"wounding": wound or injury})
    style = style_of(beat, cue)
    cue = _with_stroke(telling, cue, style)
    plain = style in STRIKES and not (beat.using or beat.intent or beat.power) and telling.genre != "argument"
    # A light wound needs no place, unless it is news or the last.
    if wound and style in STRIKES and wound.gravity == 1 and not (telling.live or beat.intent or "last" in cue.facts):
        wound = None
    if last_word(telling, memory, step, beat, cue.given([style]), style=style if plain else None):
        cue = cue.without("dodged", "struck", "first").given(
            {"same-foe": True, "follows": not telling.narrator.leads_on}
        )
    foes = [who for who in telling.lineup.duelists if who not in telling.lineup.side_of(beat.who)]
    cue = cue.given({"several": sum(not step.before.get(who, frozenset()) & OUT for who in foes) > 1})
    # A wound's place is named once, where it lands.
    aim = None if "wounding" in cue.facts or style not in STRIKES else telling.draft("part", cue)
    act = act_of(telling, step, beat, cue.given(part=aim))
    cue = cue.given(part=wound and memory.place(wound))
    blow = described_blow(telling.steps, telling.place_of(step)) if landed else None
    memory.got_through = None
    if act is None:
        _whole(telling, memory, step, beat, cue, style)
    else:
        if act.words:
            telling.say("link", cue.given(act=act.words))
        if not (blow and act.done if blow is beat else blow) and ("wounding" in cue.facts or not act.done):
            _result(telling, memory, step, beat, act, cue.given(using=act.using), injury)
    if wound and not blow:
        memory.note(wound)
    memory.favoured = memory.favour = beat.who if landed else beat.foe
    memory.attempt = beat, landed
    _aftershocks(telling, memory, step, beat, cue)


def _whole(telling: Telling, memory: Memory, step: Step, beat: Beat, cue: Cue, style: str) -> None:
    """One phrase has the act and what came of it."""
    outcome = "won" if step.landed(beat) else "lost"
    if outcome == "lost" and _took_hold(telling, step, beat):
        return
    power = tidy_word(beat.power or "").removeprefix("force-").split("/")[0]
    slots = [f"{outcome}.{style}.{power}"] * bool(power) + [f"{outcome}.{style}"]
    _ = any(
        telling.say(slot, cue.given({"leads-in": telling.narrator.leads_on})) for slot in (*slots, f"{outcome}.other")
    )
    if cue.values["part"]:
        telling.say("wound.other", cue)
    elif not step.landed(beat) and (shift := _shift_to_blame(telling, memory, step, beat, cue)):
        telling.say("miss.shift.too", cue.given(shift=shift))


def _with_stroke(telling: Telling, cue: Cue, style: str) -> Cue:
    if style != "melee":
        return cue.given(stroke=Term("stroke.shot" if style == "shot" else "stroke.blow"))
    shape = shape_of(telling, cue, lands=bool(cue.facts & {"wounding", "last"}))
    return cue.given([shape], stroke=stroke_of(shape, cue))


def _injury_from(telling: Telling, step: Step, beat: Beat) -> Beat | None:
    """The injury that this attempt's own blow dealt."""
    if not step.landed(beat) or beat.manner not in ATTACKS or is_loose(beat.using) or telling.genre == "argument":
        return None
    injuries = (later for later in telling.aftermath(step) if later.kind == "injury" and later not in telling.replaced)
    return next((later.beat for later in injuries if later.beat.who == beat.foe), None)


def _result(
    telling: Telling, memory: Memory, step: Step, beat: Beat, act: VerbPhrase, cue: Cue, injury: Beat | None
) -> None:
    style, landed = act.style, step.landed(beat)
    cue = cue.given({style: style in STRIKES})
    last_words = telling.narrator.words_of(act.words)[-2:] if act.words else []
    if style not in ("melee", "shot"):
        cue = cue.given(stroke=Term("stroke.blow"))
    elif style == "melee" and telling.language.text(cue.values["stroke"]) in last_words:
        cue = cue.given(stroke=stroke_of("overhead", cue))
    if landed:
        slots = _hit(telling, memory, step, beat, act, cue, injury)
    elif shift := _shift_to_blame(telling, memory, step, beat, cue):
        slots, cue = ["miss.shift"], cue.given(shift=shift)
    else:
        slots = _miss(telling, step, beat, style)
    if slots:
        if not landed or slots == ["soaked"]:
            telling.narrator.lean("but")
        elif "follows" in cue.facts or "same-foe" not in cue.facts:  # A lead-in leaves no room for a third subject.
            telling.narrator.lean("and", ";")
        telling.say(slots, cue)


def _under(telling: Telling, outcome: str, style: str) -> list[str]:
    """The style's own heading, or else a broader one."""
    own = f"{outcome}.{'blow' if style == 'melee' and outcome in ('hit', 'miss') else style}"
    return [own] if telling.has(own) else [f"{outcome}.attack"] * (style in STRIKES) + [f"{outcome}.other"]


def _miss(telling: Telling, step: Step, beat: Beat, style: str) -> list[str]:
    answer = reaction.detail if (reaction := step.find("reaction", beat.foe)) else None
    cases = {
        "miss.dodged": style in STRIKES and _brings_a_fall(telling, step, beat),
        "parried": answer in ("parry", "defend") and style in ("melee", "attack"),
        "reflected": answer == "reflect",
        "miss.blind": style in STRIKES and beat.who in telling.blinded,
    }
    return [slot for slot, holds in cases.items() if holds][:1] + _under(telling, "miss", style)


def _hit(
    telling: Telling, memory: Memory, step: Step, beat: Beat, act: VerbPhrase, cue: Cue, injury: Beat | None
) -> list[str]:
    """Empty if what is told next says it better."""
    answer = reaction.detail if (reaction := step.find("reaction", beat.foe)) else None
    style, strikes = act.style, act.style in STRIKES
    if injury and (strikes or beat.intent):
        memory.got_through = beat
        return [] if not strikes else ["nearly"] if injury.detail == "close-call" else _under(telling, "through", style)
    if cue.values["part"]:
        return ["wound.glancing"] if answer == "half-damage" and strikes else _under(telling, "wound", style)
    if "wounding" in cue.facts and strikes:
        return ["wound.light"]
    if answer in ("parry", "reflect") and style in ("melee", "shot"):
        return [f"blunted.{answer}", *_under(telling, "hit", style)]
    if strikes and beat.manner in ATTACKS and _soaked(telling, step, beat):
        return ["soaked"]
    return [] if _look_tells_it(telling, memory, step, beat, act) else _under(telling, "hit", style)


def _shift_to_blame(telling: Telling, memory: Memory, step: Step, beat: Beat, cue: Cue) -> str | None:
    shift = telling.hindrance(step, beat)
    if shift and not beat.success and shift.name in memory.shifts and memory.once("felt", shift.name):
        memory.unfelt = None if memory.unfelt == shift else memory.unfelt
        return telling.narrator.one_of(shift.called, cue.key)
    return None


def _look_tells_it(telling: Telling, memory: Memory, step: Step, beat: Beat, act: VerbPhrase) -> bool:
    """Thrown dust that blinds needs no word between the throw and the blinding."""
    coming = telling.coming(step)
    if coming is None or act.style not in ("scatter", "tech") or coming not in memory.passage:
        return False
    return coming.beat.look == "blinded" and affected(coming.beat) == (beat.foe, False)


def _brings_a_fall(telling: Telling, step: Step, beat: Beat) -> bool:
    then = coming.beat if (coming := telling.coming(step)) else beat
    falls = (then.kind, then.who, then.success) == ("condition", beat.foe, True) and then.detail in PLIGHTS
    return falls and len(step.attempts) == 1


def _soaked(telling: Telling, step: Step, beat: Beat) -> bool:
    """It landed, and armour took it all."""
    counted = any(moment.beat.who == beat.foe and moment.beat.cause == "attack" for moment in step.rest)
    waiting = not telling.after(step) or any(later.kind == "injury" for later in telling.aftermath(step))
    return not (counted or waiting or step.find("verdict") or step.find("tally"))


def _aftershocks(telling: Telling, memory: Memory, step: Step, beat: Beat, cue: Cue) -> None:
    reaction = step.find("reaction", beat.foe)
    wound = telling.wounds.get(step, {}).get(beat.who or "")
    # One that does no harm would only come between a last blow and the fall.
    if reaction and reaction.detail == "counter" and (wound or not telling.ends_with(step, beat.foe or "")):
        grave = wound if wound and (wound.gravity > 1 or telling.live) else None
        facts = {"wounding": wound, "slight": not grave}
        theirs = telling.cue(step, beat.foe, beat.who).given(facts, part=grave and memory.place(grave))
        telling.narrator.stop()
        telling.say("counter", theirs)
        telling.narrator.stop()
        telling.narrator.start_afresh()
        memory.favoured = memory.favour = memory.attempt = None
        if grave:
            memory.note(grave)
    if beat.detail == "complication":
        telling.say("complication", cue)
    if any(moment.beat.detail == "conflict" and moment.beat.who == beat.who for moment in step.rest):
        telling.say("dark-side", cue)
