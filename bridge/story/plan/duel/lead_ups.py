"""What sets an attempt up, and what it cost. It claims only what the log bears out."""

from bridge.rules.beats import Beat
from bridge.story.plan.duel import quarrel
from bridge.story.plan.duel.highlights import PLIGHTS
from bridge.story.plan.duel.memory import ATTACKS, Memory
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.telling import LOW, Cue, Telling
from bridge.story.plan.duel.verb_phrases import STRIKES, style_of
from bridge.story.plan.duel.wounds import Wound


def lead_up(telling: Telling, memory: Memory, step: Step, beat: Beat, cue: Cue) -> None:
    """How things stand as a highlight begins, and the shift or the wound that gives it its chance."""
    said, dwelt = telling.narrator.said, step.depth == "dwelt"
    plight = cue.facts.intersection(PLIGHTS) or beat.who in memory.luck or beat.detail == "finishing-blow"
    more = plight or cue.facts & {"foe-prone", "foe-disarmed"} or telling.fallen_ally(beat.who, step)
    cue = cue.given({"leads-in": "success" in cue.facts and not more and _can_be_led_into(telling, beat, cue)})
    is_open = dwelt and not plight and "dodged" not in cue.facts
    if step is telling.decider and memory.pressing == beat.foe:
        telling.say("before.turn", cue)
    # The stakes wait until the reader has seen something of the duel.
    is_late = telling.crux and telling.place_of(step) >= telling.place_of(telling.crux)
    if dwelt and is_late and (memory.shown or step is telling.last_attempt) and memory.once("crux"):
        quarrel.tell_what_hangs(telling, cue.given({"attack": beat.manner in ATTACKS}))
    if not telling.narrator.leads_on and (
        _shift(telling, memory, step, beat, cue)
        or (is_open and _wound(telling, memory, beat, cue))
        or (is_open and telling.narrator.said == said and _pressure(telling, memory, cue))
    ):
        memory.once("set up", step)
    if telling.narrator.said > said:
        memory.attempt = memory.last = None


def last_word(telling: Telling, memory: Memory, step: Step, beat: Beat, cue: Cue, *, style: str | None) -> bool:
    """What leads straight into the act, if anything. `style` is that of a plain attack, whose opening can be shown."""
    if telling.narrator.leads_on:
        return True
    said = telling.narrator.said
    cue = cue.given({"leads-in": (style or "success" in cue.facts) and _can_be_led_into(telling, beat, cue)})
    blind, overshadowed = beat.who in telling.blinded, step.gainer not in (None, beat.who)
    explained = not (blind or overshadowed) and _plight(telling, memory, step, beat, cue)
    explained = explained or _luck(telling, memory, beat, cue, strikes=bool(style))
    explained = explained or not memory.once("set up", step) or bool(memory.last and memory.last.kind == "stance")
    if not explained and step.depth == "dwelt" and {"success", "standing"} <= cue.facts and "blind" not in cue.facts:
        swung = "dodged" in cue.facts and memory.attempt and memory.attempt[0].manner in ("melee", "brawl")
        slot = "chance.after-a-miss" if swung and style not in (None, "shot") else f"chance.{style or 'other'}"
        # Typed words bring their own opening, and so does a phrase that tells a whole attempt.
        if not beat.intent and (style or ("leads-in" in cue.facts and "dodged" not in cue.facts)):
            telling.say_if_new(slot, cue)
    return telling.narrator.said > said


def _can_be_led_into(telling: Telling, beat: Beat, cue: Cue) -> bool:
    """Its sentence will start with the doer, and be about one act."""
    if beat.intent:
        return telling.read(beat.intent, "verb", beat.who).form == "verb"
    return telling.genre == "argument" or style_of(beat, cue) in STRIKES or bool(beat.using and not beat.power)


def _plight(telling: Telling, memory: Memory, step: Step, beat: Beat, cue: Cue) -> bool:
    if beat.detail == "finishing-blow":
        return telling.say_if_new("before.finishing-blow", cue)
    for who, prefix in ((beat.who, ""), (beat.foe, "foe-")):
        plights = [plight for plight in PLIGHTS if prefix + plight in cue.facts]
        just_told = memory.last and memory.last.kind == "condition" and memory.last.beat.who == who
        if [plight for plight in plights if memory.once(who, prefix + plight)]:
            just_told = just_told or (not prefix and (who, f"foe-{plights[0]}") in memory.remarked)
            if just_told and "leads-in" not in cue.facts and len(plights) == 1:
                return True
            arm = telling.lineup.arms.get(who or "")
            cue = cue.given(lost=arm and arm.thing)
            return telling.say_if_new([f"before.{prefix}{'-'.join(plights)}", f"before.{prefix}{plights[0]}"], cue)
    fallen = telling.fallen_ally(beat.who, step)
    return bool(
        fallen and memory.once(beat.who, "alone") and telling.say_if_new("before.alone", cue.given(ally=fallen))
    )


def _luck(telling: Telling, memory: Memory, beat: Beat, cue: Cue, *, strikes: bool) -> bool:
    """Good luck explains only a blow that lands. Bad luck is named either way, as something to fight through."""
    luck = memory.luck.pop(beat.who, None)
    if luck is None or (luck.helps and not (strikes and "success" in cue.facts)):
        return False
    return luck.step is memory.last or telling.say_if_new(f"before.{luck.look}", cue)


def _wound(telling: Telling, memory: Memory, beat: Beat, cue: Cue) -> bool:
    """The foe's is an opening, and one's own is something to fight through."""
    for who, slot in ((beat.foe, "foe-hurt"), (beat.who, "hurt"))["success" not in cue.facts :]:
        wound = memory.wounds.get(who)
        if wound and wound.gravity > 1 and not wound.maims and memory.once("felt", wound.who, wound.place):
            return telling.say_if_new(f"before.{slot}.{wound.region}", cue.given(wound=memory.place(wound)))
    return False


def _shift(telling: Telling, memory: Memory, step: Step, beat: Beat, cue: Cue) -> bool:
    """A failure that it caused will blame it afterwards."""
    shift = memory.unfelt
    if shift is None or (not beat.success and telling.hindrance(step, beat) == shift and not step.gainer):
        return False
    memory.once("felt", shift.name)
    return telling.say_if_new("before.shift", cue.given(shift=telling.narrator.one_of(shift.called, cue.key)))


def _pressure(telling: Telling, memory: Memory, cue: Cue) -> bool:
    facts = cue.facts
    if {"desperate", "foe-desperate"} <= facts:
        state = "both-desperate"
    else:
        state = "desperate" if "desperate" in facts else "closing" if "foe-desperate" in facts else ""
    spent = [who for who, fact in ((cue.who, "desperate"), (cue.foe, "foe-desperate")) if fact in facts]
    return bool([who for who in spent if memory.once(who, "failing")]) and telling.say_if_new(f"before.{state}", cue)


def tell_cost(telling: Telling, memory: Memory, step: Step) -> None:
    """Once all that came of a highlight has been told: where it left the two."""
    beat = step.winning
    if beat is None or beat.foe is None or telling.genre == "montage" or telling.ends_with(step, beat.foe):
        return
    # After a counter, `that arm` could be either one's.
    if step.wounds(beat.who):
        return
    cue, wound = telling.cue(step, beat.who, beat.foe), memory.wounds.get(beat.foe)
    if wound and telling.dealt_by(step, wound) and tell_limit(telling, memory, wound, cue):
        return
    is_gaining = telling.lead(step.footing, beat.who) > telling.lead(step.footing_before, beat.who)
    is_plain = beat.manner == "melee" and not (beat.using or beat.intent or step.wounds()) and memory.last is step
    if is_gaining and 0 < step.footing[beat.foe] < LOW and memory.once(beat.foe, "failing"):
        telling.say_if_new("cost.failing", cue)
    elif is_plain and (step.find("tally") or step.find("verdict")) and memory.once("pressed", beat.who):
        telling.say_if_new("cost.ground", cue)


def tell_limit(telling: Telling, memory: Memory, wound: Wound, cue: Cue) -> bool:
    """What a fresh wound keeps the cue's foe from doing. A worse one speaks for itself, as does one to the head."""
    is_news = wound.gravity == 2 and wound.region != "head" and memory.once("limits", wound.region, wound.who)
    return is_news and telling.say_if_new(f"cost.{wound.region}", cue.given(wound=memory.place(wound)))
