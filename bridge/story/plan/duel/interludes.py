"""Tells what happens between attempts: words, deeds, shifts and lulls."""

from itertools import takewhile

from bridge.arenas import Shift
from bridge.lexicon.user_text import sentences_of
from bridge.rules.setup import find_character
from bridge.story.plan.duel.lead_ups import tell_limit
from bridge.story.plan.duel.memory import Memory
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.telling import Telling
from bridge.story.write.values import Speech

_ABOUT_EVEN = 0.75


def tell_speech(telling: Telling, memory: Memory, step: Step) -> None:
    beat, end = step.beat, telling.arc.ending
    over = end is not None and not any(later.kind == "ending" for later in telling.after(step, len(telling.steps)))
    text = (beat.text or "").rstrip("\"”' ")
    facts = {
        "asks": text.endswith("?"),
        "shouts": text.endswith("!"),
        "fighting": memory.attempts and not over and telling.genre in ("duel", "samurai"),
        "won": over and end and end.who == beat.who,
        "lost": over and end and end.foe == beat.who and end.detail == "beaten",
        "replies": memory.last and memory.last.kind == "say" and memory.last.beat.who != beat.who,
    }
    cue = telling.cue(step, beat.who).given(facts, speech=Speech(beat.text or ""))
    telling.narrator.stop()
    telling.say("say", cue, vital=True)


def tell_aftermath(telling: Telling, memory: Memory, step: Step) -> None:
    beat, end = step.beat, telling.arc.ending
    first, *others = sentences_of(beat.text or "")
    typed = telling.read(first, "verb", beat.who)
    cue = telling.cue(step, beat.who, telling.loser if telling.loser != beat.who else None)
    spoke = memory.last and memory.last.kind == "say" and memory.last.beat.who == beat.who
    cue = cue.given({"spoke": spoke, "beaten": end and end.who and end.who in telling.lineup.side_of(beat.who)})
    if typed.form in ("verb", "clause", "gerund"):
        words = telling.about_the_loser(typed.text) if "beaten" in cue.facts else typed.text
        telling.say(f"aftermath.{typed.form}", cue.given({"was": typed.passive}, words=words), vital=True)
        for sentence in others:
            more = telling.read(sentence, "verb", beat.who)
            slot = f"look.{more.form if more.form in ('verb', 'clause') else 'sentence'}"
            telling.say(
                slot,
                cue.given(look=telling.language.heading(sentence) if slot.endswith("sentence") else more.text),
                vital=True,
            )
    else:
        telling.say("aftermath.words", cue.given(words=beat.text), vital=True)


def tell_deed(telling: Telling, memory: Memory, step: Step) -> None:
    beat = step.beat
    cue = telling.cue(step, beat.who, beat.foe, done=True).given([beat.text if beat.detail == "foresaw" else None])
    if beat.intent:
        typed = telling.read(beat.intent, "verb", beat.who)
        slot = f"look.{typed.form}" if typed.form in ("verb", "clause") else "plan"
        telling.say(slot, cue.given(look=typed.text, words=beat.intent), vital=True)
    elif beat.detail == "move":
        telling.say("deed.close" if beat.range == "engaged" else "deed.move", cue)
    else:
        withheld = beat.detail == "pass" and memory.last and memory.last.beat.detail in ("compromised", "unmask")
        telling.say("deed.withhold" if withheld else f"deed.{beat.detail}", cue)
    if (healed := step.find("heal")) and healed.detail != "fatigue":
        telling.say("heal", telling.cue(step, healed.who, done=True))


def tell_shift(telling: Telling, memory: Memory, step: Step) -> None:
    shift = step.beat.shift
    if shift is None:
        return
    memory.shifts.add(shift.name)
    cue = telling.cue(step, None).given({"dramatic": shift.scale == "dramatic"})
    # A shift that has names, or a choice of words, was written as an arena's is: in whole sentences, in the past.
    if shift.words and (shift.called or shift.ending or len(shift.words) > 1):
        if not telling.add_one(shift.words, step.id, needed=True):
            again = not memory.once("shift", shift.name) and shift.called
            slot = "shift.again" if again else "shift.noun"
            telling.say(
                slot, cue.given(shift=(*shift.called, None)[0], words=(*shift.called, shift.title)[0]), vital=True
            )
        memory.once("shift", shift.name)
    else:
        for place, sentence in enumerate(sentences_of(shift.words[0] if shift.words else shift.title)):
            typed = telling.read(sentence, "clause")
            if typed.form in ("clause", "noun") and not place:
                telling.say(f"shift.{typed.form}", cue.given(words=typed.text), vital=True)
            else:
                telling.narrator.add(telling.language.heading(typed.text if typed.form == "clause" else sentence))
    _shift_effects(telling, memory, step, shift)


def _shift_effects(telling: Telling, memory: Memory, step: Step, shift: Shift) -> None:
    """Somebody suffers it here, unless the next attempt to be told will show that."""
    telling.narrator.stop()
    # Harm that is counted after somebody has fallen goes with that fall.
    falls = takewhile(lambda it: it.kind == "condition" and it.moment.move == step.moment.move, telling.after(step))
    steps = [step, *falls]
    hurt = [who for who in telling.lineup.duelists if any(each.hurt(who) for each in steps)]
    pair = telling.lineup.duelists[:2] if len(telling.lineup.duelists) == 2 else [None, None]
    called = telling.narrator.one_of(shift.called, step.id)
    if hurt:
        cue = telling.cue(step, hurt[0] if len(hurt) == 1 else pair[0]).given({"crowd": not pair[0]}, shift=called)
        telling.say("shift.hurts-one" if len(hurt) == 1 else "shift.hurts-all", cue, vital=True)
    elif shift.range and not shift.words and pair[0]:
        telling.say("shift.together" if shift.range == "engaged" else "shift.apart", telling.cue(step, pair[0]))
    elif telling.live or telling.genre == "montage":
        return
    elif called and _comes_into_an_attempt(telling, step, shift):
        memory.unfelt = shift
    else:
        memory.once("felt", shift.name)
        hindrance = sum(each.hindrance for each in shift.modifiers)
        singled = {each.who for each in shift.modifiers}
        who = find_character(f"{next(iter(singled))}", telling.setup.characters) if len(singled) == 1 else None
        cue = telling.cue(step, who or pair[0] or telling.lineup.duelists[0]).given({"alone": who}, shift=called)
        telling.say(["shift.hinders"] * (hindrance > 0) + ["shift.helps"] * (hindrance < 0) + ["shift.felt"], cue)


def _comes_into_an_attempt(telling: Telling, step: Step, shift: Shift) -> bool:
    """One is told while it lasts, before anything else takes the reader's attention."""
    told = (it for it in telling.after(step, 80) if it.depth in ("told", "dwelt"))
    then = next((it for it in told if it.kind in ("attempt", "shift", "ending") or it.beat.cause == "stage"), step)
    return then.kind == "attempt" and shift in then.moment.shifts and bool(then.gainer or len(then.attempts) == 1)


def tell_shift_end(telling: Telling, memory: Memory, step: Step) -> None:
    shift = step.beat.shift
    crowded = memory.last is not None and memory.last.kind in ("shift", "shift-end")
    if shift and not crowded:
        telling.add_one(shift.ending, step.id)


def tell_counter(telling: Telling, memory: Memory, step: Step) -> None:
    """A change that no attempt, deed or shift accounts for."""
    beat = step.beat
    if beat.cause == "stage":
        _wear(telling, memory, step)
    elif beat.kind == "harm":
        telling.say("toll" if beat.cause == "injury" else "harm", telling.cue(step, beat.who, done=True), vital=True)
    elif beat.cause != "gm" or beat.kind == "heal":
        telling.say(beat.kind, telling.cue(step, beat.who, done=True))


def _wear(telling: Telling, memory: Memory, step: Step) -> None:
    """A stage's wounds are counted at its end, and told as its last exchange."""
    memory.luck.clear()
    telling.blinded.clear()
    telling.props.clear()
    telling.narrator.stop()
    if end := next((later.beat for later in telling.aftermath(step) if later.kind == "ending"), None):
        if telling.decider is None:
            kind = (
                "final.both" if end.detail != "beaten" else "final.too-late" if memory.favoured == end.foe else "final"
            )
            telling.say(f"wear.{kind}", telling.cue(step, end.foe or telling.lineup.duelists[0], done=True))
        return
    wounds = sorted(telling.wounds.get(step, {}).values(), key=lambda wound: -step.hurt(wound.who))
    if wounds:
        worst, *others = wounds
        cue = telling.cue(step, worst.dealer or telling.lineup.rival(worst.who), worst.who)
        told = (it.beat for it in reversed(telling.steps[: telling.place_of(step)]) if it.depth != "silent")
        lost = next((it.success for it in told if (it.who, it.detail) == (cue.who, "disarmed")), False)
        cue = cue.given({"heavy": worst.gravity > 1, "once-more": lost}, part=memory.place(worst))
        telling.say("wear.blow", cue.given(mark=telling.draft("mark", cue)))
        memory.note(worst)
        if not telling.live:
            tell_limit(telling, memory, worst, cue)
        # A lesser wound is told only if it was nearly as bad, and has no place.
        for wound in others:
            if telling.live or step.hurt(wound.who) >= _ABOUT_EVEN * step.hurt(worst.who):
                telling.say(
                    "wear.return", telling.cue(step, wound.dealer or telling.lineup.rival(wound.who), wound.who)
                )
    telling.narrator.stop()
    # In a recap, the next stage's heading marks the pause.
    if telling.live or not wounds:
        telling.say("wear.lull", telling.cue(step, wounds[0].who if wounds else telling.lineup.duelists[0], done=True))


def tell_stage(telling: Telling, memory: Memory, step: Step) -> None:
    """Its heading says that it has begun, except in a chat line."""
    if step.beat.detail or telling.live:
        cue = telling.cue(step, telling.lineup.duelists[0])
        telling.say(f"stage.{step.beat.detail}" if step.beat.detail else "stage", cue)


def tell_staredown(telling: Telling, memory: Memory, step: Step) -> None:
    bids = sorted((moment.beat for moment in step.moments if moment.beat.kind == "staredown"), key=lambda b: -b.amount)
    kind = "still" if not bids[0].amount else "level" if bids[0].amount == bids[-1].amount else "eager"
    cue = telling.cue(step, bids[0].who, bids[0].foe)
    telling.say([f"staredown.{kind}.again"] * bool(memory.attempts) + [f"staredown.{kind}"], cue)
    if kind == "still" and telling.arena and memory.once("atmosphere"):
        telling.add_one(telling.arena.details, step.id)


def tell_simple(telling: Telling, memory: Memory, step: Step) -> None:
    """A beat whose kind and detail are all that there is to it."""
    beat = step.beat
    memory.favour = beat.who if beat.kind in ("stance", "effort") else None
    if beat.kind in ("accept", "reward"):
        telling.narrator.lean("and")
    slots = [f"{beat.kind}.{beat.detail}"] * bool(beat.detail) + [beat.kind]
    cue = telling.cue(step, beat.who, beat.foe, done=True).given({"success": beat.success})
    if beat.kind == "reward":
        typed = telling.read(beat.text or "")
        slots, cue = ["reward" if typed.form == "noun" else "reward.words"], cue.given(words=typed.text)
    telling.say(slots, cue, vital=beat.kind not in ("effort", "reaction"))
