"""Tells what an attempt brought with it: luck, falls, lost weapons and injuries."""

from bridge import lexicon
from bridge.rules.beats import Beat
from bridge.story.plan.duel.luck import DONE_TO_THE_FOE, WEAPON_HARM, affected, is_typed, look_name
from bridge.story.plan.duel.memory import ATTACKS, Luck, Memory
from bridge.story.plan.duel.own_words import is_grave
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.telling import OUT, Cue, Telling
from bridge.story.plan.duel.verb_phrases import is_loose
from bridge.story.plan.duel.wounds import suits
from bridge.story.write.values import Term, Thing, game_word

_DISARMS = ("disarm", "drop-weapon")
_THROWS_NOTHING = ("agile", "social", "calm", "melee", "brawl")
_UNSEEING = ("blinded", "dazzled")
_TOLD_BY_THE_INJURY = ("staggered", "disoriented", "blinded", "bleeding")
_ALWAYS_TOLD = ("prone", "disarmed")


def _follow(telling: Telling, memory: Memory, who: str | None, *, good: bool) -> None:
    """Joins this to the last sentence: with `and` if fortune still runs the same way, or else with `but`."""
    if memory.favoured is not None:
        telling.narrator.lean("and" if (memory.favoured == who) == good else "but")
    memory.favour = who if good else telling.lineup.rival(who)


def tell_twist(telling: Telling, memory: Memory, step: Step) -> None:
    beat = step.beat
    target, helps = affected(beat) or (None, bool(beat.success))
    if beat.detail in _DISARMS:
        return
    _follow(telling, memory, target or beat.who, good=helps)
    if beat.look:
        _look(telling, memory, step, target, helps)
    elif target:
        telling.say("helped" if helps else "hindered", _aftermath(telling, memory, step, target))
    elif beat.detail not in WEAPON_HARM:
        telling.say(f"twist.{beat.detail}", _aftermath(telling, memory, step, beat.who))
    if beat.detail in WEAPON_HARM:
        owner = beat.foe if beat.success else beat.who
        ruined = any(later.beat.detail == "weapon-useless" for later in telling.after(step, 1))
        cue = _aftermath(telling, memory, step, owner).given({"ruined": ruined}, lost=_weapon(telling, owner))
        telling.say("twist.out-of-ammo" if beat.detail == "out-of-ammo" else "twist.weapon", cue, vital=True)


def _aftermath(telling: Telling, memory: Memory, step: Step, who: str | None, foe: str | None = None) -> Cue:
    """With what the last sentence told, so that this can follow from it."""
    doer = step.beat.who if step.kind == "twist" else step.beat.foe
    cue = telling.cue(step, who, foe).given(["by-foe" if doer and doer != who else "by-self"])
    if memory.attempt is None:
        return cue
    attempt, landed = memory.attempt
    own = attempt.who == who
    if own == ("by-foe" in cue.facts):
        return cue
    how = ("scored" if landed else "whiffed") if own else ("struck" if landed else "dodged")
    physical = attempt.manner in ATTACKS or (attempt.manner, how) in (("force", "struck"), ("agile", "whiffed"))
    return cue.given({how: physical or telling.genre == "argument"})


def _look(telling: Telling, memory: Memory, step: Step, target: str | None, helps: bool) -> None:
    beat = step.beat
    bears = target is not None
    if target is None:
        target, helps = (beat.foe, False) if beat.detail in DONE_TO_THE_FOE else (beat.who, helps)
    name = look_name(beat)
    side, other = ("helped", "hindered") if helps else ("hindered", "helped")
    if f"{other}.as.{name}" in telling.bank:
        # `blinded`, said of one's own good luck, describes the foe.
        target, side = beat.foe if target == beat.who else beat.who, other
    cue = _aftermath(telling, memory, step, target, beat.foe if target == beat.who else beat.who)
    thrown = memory.latest.get(beat.who, (Beat("attempt"), False))[0]
    scattered = thrown.manner == "ranged" and is_loose(thrown.using)
    rigged = bool(thrown.using and memory.attempt == (thrown, True)) and target != beat.who
    cases = ["scattered"] * scattered + ["rigged"] * (rigged and thrown.manner not in _THROWS_NOTHING)
    if not is_typed(beat) and telling.say([*(f"{side}.as.{name}.{case}" for case in cases), f"{side}.as.{name}"], cue):
        telling.blinded |= {target} if name in _UNSEEING else set()
        if bears:
            memory.luck[target] = Luck(side == "helped", name, step)
    elif is_typed(beat) or not telling.has(f"{side}.as.{name}"):
        _own_look(telling, step, cue, side)


def _own_look(telling: Telling, step: Step, cue: Cue, side: str) -> None:
    beat = step.beat
    typed = telling.read(telling.language.text(game_word("look", beat.look or "")), "noun", beat.who)
    if typed.form == "verb" and (
        beat.detail in DONE_TO_THE_FOE or lexicon.pattern("at_somebody").search(typed.text) or is_grave(beat.look)
    ):
        cue = telling.cue(step, beat.who, beat.foe)
    form = "noun" if typed.form == "gerund" else typed.form
    slot = f"{side}.{form}" if form in ("adjective", "noun") else f"look.{form}"
    telling.say(slot, cue.given(look=typed.text), vital=True)


def tell_condition(telling: Telling, memory: Memory, step: Step) -> None:
    beat = step.beat
    name, who = beat.detail or "", beat.who
    if not beat.success:
        _recovery(telling, memory, step)
        return
    if name == "weapon-useless" and beat.cause == "twist":
        return
    if (beat.cause == "injury" and name in _TOLD_BY_THE_INJURY) or _ending_tells(telling, step):
        return
    if telling.genre == "argument" and name not in (*OUT, "yielded", "fled"):
        return
    cue = _aftermath(telling, memory, step, who, beat.foe).given(lost=_weapon(telling, who))
    last = memory.last.beat if memory.last else None
    just = last if last and last.who == who else None
    caster = next((each for each in reversed(telling.steps[: telling.place_of(step)]) if each.attempts), None)
    by_force = beat.cause == "attack" and name in (*_ALWAYS_TOLD, "immobilized", "disoriented")
    # Once the power has been told, only its effect is left. A fall that comes later needs its cause again.
    was_told = by_force and caster and caster.depth != "folded" and caster.gainer == beat.foe
    just_cast = was_told and (caster is memory.last or name not in _ALWAYS_TOLD)
    situations = {
        "described": memory.last and memory.last.kind == "twist" and memory.last.moment.move == step.moment.move,
        "falling": just and just.kind == "condition" and just.detail == "prone" and just.success,
        "as-well": last and last.kind == "condition" and last.who != who and last.detail == name and last.success,
        "injured": beat.cause == "injury" or just_cast,
        "force": by_force and not just_cast,
        **{how: how in cue.facts and beat.cause == "twist" for how in ("dodged", "struck", "whiffed", "scored")},
        "by-foe": beat.cause == "twist" and "by-foe" in cue.facts,
    }
    slots = [f"gain.{name}.{how}" for how, holds in situations.items() if holds]
    cue = cue.given({"once-more": not memory.once(who, "ever", name)})
    if caster and caster.depth == "folded":
        telling.narrator.stop()
        telling.narrator.start_afresh()
        memory.favoured = None
    elif situations["force"] and caster and caster.gainer != beat.foe and memory.once("took hold", caster):
        telling.narrator.stop()
        telling.say("force-took-hold", cue)
        memory.favoured = None
    elif memory.favoured == who and len(caster.attempts if caster else ()) > 1 and "by-foe" in cue.facts:
        # The foe's own deed, after the sentence in which the foe lost the contest.
        telling.narrator.stop()
    _follow(telling, memory, who, good=False)
    telling.say([*slots, f"gain.{name}"], cue, vital=True)
    # What a disarming looked like reads better once the weapon has been named.
    twist = telling.before(step)
    if twist and twist.beat.detail in _DISARMS and twist.beat.look and twist.depth != "silent":
        telling.narrator.lean("and")
        _look(telling, memory, twist, None, bool(twist.beat.success))
    for prefix in ("", "foe-"):
        memory.forget(who, prefix + name)


def _ending_tells(telling: Telling, step: Step) -> bool:
    if step.beat.detail not in (*OUT, "yielded", "fled"):
        return False
    end = next((later for later in telling.after(step) if later.kind in ("attempt", "ending")), None)
    return end is not None and end.kind == "ending" and (telling.loser == step.beat.who or end.beat.who is None)


def _recovery(telling: Telling, memory: Memory, step: Step) -> None:
    beat = step.beat
    if telling.genre == "argument":
        return
    cue = telling.cue(step, beat.who, done=True)
    luck = memory.luck.get(cue.foe)
    just = memory.last.beat if memory.last and memory.last.beat.who == beat.who else None
    situations = {
        "at-once": just and just.kind == "condition" and just.detail == beat.detail,
        "as-well": just and just.kind == "condition" and not just.success and just.detail in _ALWAYS_TOLD,
        "lull": beat.cause == "recovery",
        "unseen": cue.foe in telling.blinded,
        "respite": (luck and not luck.helps) or (memory.attempt and memory.attempt[1] and just),
        "reprieve": memory.attempt and memory.attempt[0].who == cue.foe and not memory.attempt[1],
    }
    slots = [f"lose.{beat.detail}.{how}" for how, holds in situations.items() if holds]
    if situations["at-once"]:
        _follow(telling, memory, beat.who, good=True)
    telling.say([*slots, f"lose.{beat.detail}"], cue.given(lost=_weapon(telling, beat.who)), vital=True)


def _weapon(telling: Telling, who: str | None) -> Thing:
    arm = telling.lineup.arms.get(who or "")
    return (
        arm.thing
        if arm and arm.family != "fists"
        else Thing(Term("weapon.other"), telling.lineup.people.get(who or ""))
    )


def tell_injury(telling: Telling, memory: Memory, step: Step) -> None:
    beat, wound = step.beat, telling.wounds.get(step, {}).get(step.beat.who or "")
    if step in telling.replaced or telling.genre == "argument":
        return
    struck = memory.got_through if memory.got_through and memory.got_through.foe == beat.who else None
    if beat.foe and not struck and wound:
        _untold_blow(telling, memory, step)
    cue = telling.cue(step, beat.who, beat.foe)
    armed = struck.manner != "brawl" and not (struck.using or struck.power) if struck else bool(beat.foe)
    shot = armed and bool(cue.facts & {"foe-blaster", "foe-bow"}) and (not struck or struck.manner == "ranged")
    cut = armed and "foe-edged" in cue.facts and (not struck or struck.manner == "melee")
    cue = cue.given({"shot": shot, "cut": cut}).given(part=wound and memory.place(wound))
    cue = cue.given(blow=telling.draft("blow", cue.given({"struck": struck})) or Term("it"))
    memory.favour, memory.got_through = beat.foe, None
    telling.narrator.lean(";")
    own = [f"injury.{beat.detail}"] * (not wound or suits(beat.detail, wound))
    telling.say([*own, f"injury.severity-{beat.amount}"], cue)
    if wound:
        memory.note(wound)


def _untold_blow(telling: Telling, memory: Memory, step: Step) -> None:
    """It follows from the dealer's last attempt only if that worked, and nothing has come between."""
    beat, before = step.beat, telling.steps[: telling.place_of(step)]
    last = next((each for each in reversed(before) if each.kind == "attempt"), None)
    follows = last and last.winning and (last.gainer, last.winning.foe) == (beat.foe, beat.who)
    between = memory.last and (
        memory.last.kind == "injury" or (memory.last.kind == "condition" and memory.last.beat.who == beat.foe)
    )
    cue = telling.cue(step, beat.foe, beat.who).given({"follows": follows and not between})
    slot = "last-blow" if beat.cause == "ending" else "blow"
    slot = "parting-blow" if beat.foe == telling.loser and telling.end in telling.after(step, 3) else slot
    telling.narrator.stop()
    telling.say(f"injury.{slot}", cue)
