"""The two ends of a story, and what stands for the whole of it: the opening, the ending, the title, the teaser."""

from collections.abc import Callable, Sequence

from bridge import lexicon
from bridge.story.plan.duel import quarrel
from bridge.story.plan.duel.memory import Memory
from bridge.story.plan.duel.own_words import described_blow
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.telling import Cue, Telling
from bridge.story.write.values import Name, Term, Thing

_FATAL = 5
_STARTS = {"word": 0.3, "quarrel": 0.5, "weapons": 1.5, "meeting": 2.5}
"""The smaller, the likelier."""


def cast_scene(telling: Telling) -> Cue:
    """Everyone as they were at the start, from the side of the challenger if there was one."""
    lineup = telling.lineup
    caller = next((step.beat for step in telling.steps[:12] if step.kind == "challenge"), None)
    who = caller.who if caller else lineup.duelists[0]
    foes = [each for each in lineup.duelists if each not in lineup.side_of(who)]
    cue = telling.cue(None, who, (caller and caller.foe) or next(iter(foes), None))
    two_sides = len(lineup.sides) == 2 < len(lineup.duelists) and telling.genre != "montage"
    few, many = sorted(lineup.sides, key=len) if two_sides else ([], [])
    arms = [telling.language.text(lineup.arms[each].thing.called) for each in (cue.who, cue.foe) if each in lineup.arms]
    return cue.given(
        {
            "crowd": len(lineup.duelists) != 2,
            "matched": (len(arms) == 2 and arms[0] == arms[1]) or {"lightsaber", "foe-lightsaber"} <= cue.facts,
            "alone": len(few) == 1,
            "named-arms": {cue.who, cue.foe} <= lineup.declared,
        },
        where=telling.where,
        few=telling.by_name(few) if few else None,
        many=telling.by_name(many) if many else None,
        everyone=telling.by_name(sorted(lineup.duelists, key=lambda who: telling.narrator.chance("order", who))),
    )


def tell_opening(telling: Telling, steps: Sequence[Step], tell: Callable[[Step], None]) -> None:
    """It may start with a word, the place, the quarrel, the weapons, its own length, or the meeting."""
    cue, narrator, steps = cast_scene(telling), telling.narrator, list(steps)
    challenged, is_a_pair = any(step.kind == "challenge" for step in steps), "crowd" not in cue.facts
    speech = next((step for step in steps if step.kind in ("say", "accept")), None)

    def word() -> bool:
        if speech is None or speech.kind != "say" or (challenged and speech.beat.who != cue.who):
            return False
        steps.remove(speech)
        tell(speech)
        return True

    def place() -> bool:
        return bool(telling.arena and telling.add_one(telling.arena.openings, "opening"))

    starts: dict[str, Callable[[], bool]] = {
        "word": word,
        "place": place,
        "quarrel": lambda: quarrel.tell_quarrel(telling, cue.given({"first": not narrator.said})),
        "weapons": lambda: is_a_pair and "named-arms" in cue.facts and telling.say("opening.weapons", cue),
        "length": lambda: is_a_pair and telling.say(f"opening.{telling.arc.shape}", cue),
        "meeting": lambda: True,
    }
    order = sorted(starts, key=lambda name: narrator.chance("start", name) * _STARTS.get(name, 1))
    start = next(name for name in order if starts[name]())
    narrator.stop()
    met = start in ("quarrel", "weapons", "length") and is_a_pair
    kind = "sides" if cue.values["many"] else "crowd" if not is_a_pair else "challenge" if challenged else "meeting"
    # Two who have both been named need no sentence only to say that they met.
    unplaced = [""] * (kind != "meeting" or not met)
    _ = any(telling.say(f"opening.{kind}{more}", cue.given({"met": met})) for more in (".where", *unplaced))
    for step in steps:
        if step.kind != "challenge" or kind != "challenge":
            tell(step)
    narrator.stop()
    if start != "quarrel":
        starts["quarrel"]()
    if start in ("meeting", "length") and narrator.said < 3 and telling.end not in steps:
        _ = (narrator.chance("opening", "arena") < 0.7 and place()) or starts["weapons"]()
    elif start != "weapons" and narrator.said < 3 and not challenged:
        starts["weapons"]()


def outcome_scene(telling: Telling, step: Step, striker: str | None = None) -> Cue:
    """From the winner's side, or from that of whoever went away."""
    beat, arc = step.beat, telling.arc
    who, foe = (striker or beat.who, telling.loser) if beat.who else (beat.foe or telling.lineup.duelists[0], None)
    cue = telling.cue(step, who, foe, done=True)
    injuries = [each.beat for each in telling.steps if each.kind == "injury" and each.beat.who == cue.foe]
    told = (each.beat for each in telling.steps if each.kind == "condition" and each.depth != "silent")
    suffered = {each.detail for each in told if each.who == who}
    dead = "foe-dead" in cue.facts or any(injury.detail == "dead" for injury in injuries)
    grave = any(injury.amount >= _FATAL - 1 or injury.detail == "knocked-senseless" for injury in injuries)
    facts = {
        arc.shape: True,
        "narrow": arc.narrow,
        "foe-dead": dead,
        "foe-silent": dead or grave or cue.facts & {"foe-unconscious", "foe-dying"},
        "won": beat.who,
        "left": beat.foe and not beat.who,
        "crowd": len(telling.lineup.duelists) != 2,
        "was-disarmed": "disarmed" in suffered,
        "was-prone": "prone" in suffered,
        "unfought": not any(each.kind == "attempt" for each in telling.steps),
        "sudden-death": any(each.kind == "stage" and each.beat.detail for each in telling.steps),
    }
    standing = {"standing"} if not cue.facts & {"prone", "foe-prone"} else set()
    return cue.given(facts).given(standing)


def tell_ending(telling: Telling, memory: Memory, step: Step) -> None:
    """The loser's fall grows out of whatever was told last. The table's own words leave no fall to tell."""
    cue, finish = outcome_scene(telling, step), step.beat.detail
    last = memory.last if memory.last and memory.last.beat.who == cue.foe else None
    wound = telling.wounds.get(memory.last, {}).get(cue.foe or "") if memory.last else None
    # After a counter, `the arm` could be either one's.
    if memory.last and memory.last.kind == "attempt" and cue.who in telling.wounds.get(memory.last, {}):
        wound = None
    winning = telling.decider.winning if telling.decider else None
    described = telling.decider and described_blow(telling.steps, telling.place_of(telling.decider))
    states = {
        "described": described,
        **{state: f"foe-{state}" in cue.facts for state in ("dead", "dying", "unconscious")},
        "last-straw": wound and wound.gravity == 1,
        "spent": last and last.beat.detail == "incapacitated",
        wound.region if wound else "worn": wound or not winning,
    }
    slots = [f"ending.{finish}.{state}" for state, holds in states.items() if holds][:1]
    # The loser falls to whoever struck last, who may be the winner's ally.
    fall = outcome_scene(telling, step, winning.who) if winning else cue
    _ = any(telling.say(slot, fall) for slot in slots) or telling.say(f"ending.{finish}", fall, vital=True)
    telling.narrator.stop()
    if telling.live and finish != "beaten":
        return
    ally = telling.fallen_ally(cue.who, step) if finish == "beaten" else None
    settled = bool(ally and telling.say("victory.fallen", cue.given(ally=ally)))
    side = telling.lineup.side_of(cue.who)
    if finish == "beaten" and len(side) > 1 and not settled:
        settled = telling.say("victory.side", cue.given(everyone=telling.by_name(side)))
    settled |= quarrel.tell_what_was_settled(telling, cue.given({"further": settled}))
    typed = any(later.kind == "aftermath" for later in telling.after(step))
    if finish != "beaten" or not cue.foe or (settled and not telling.has_own("victory")):
        return
    if not (memory.once_down(cue.who) and telling.say("victory.reversal", cue)) and (
        not typed or telling.has_own("victory")
    ):
        recalls = telling.narrator.chance("victory") < 0.6 and "crowd" not in cue.facts and not telling.live
        telling.say([f"victory.{telling.arc.shape}"] * recalls + ["victory"], cue)


def tell_closing(telling: Telling, memory: Memory) -> None:
    """What the table said or did afterwards is left as the last word."""
    end = telling.end
    if end is None:
        telling.say("unfinished", cast_scene(telling), vital=True)
        return
    if telling.steps[-1].kind in ("say", "aftermath"):
        return
    own, chance = telling.has_own("closing"), telling.narrator.chance("last word")
    if not own and (telling.setup.stakes or telling.setup.bond):
        return
    if not own and chance < 0.4 and telling.arena and telling.add_one(telling.arena.closings, "closing"):
        return
    if end.beat.detail == "beaten" and (own or chance > 0.6):
        wound = memory.wounds.get(end.beat.who)
        place = memory.place(wound) if wound and not wound.maims else None
        telling.say("closing", outcome_scene(telling, end).given(wound=place))


def tell_teaser(telling: Telling) -> None:
    end = telling.end
    cue = cast_scene(telling)
    kind = "sides" if cue.values["many"] else "crowd" if "crowd" in cue.facts else "meeting"
    telling.say([f"opening.{kind}.where", f"opening.{kind}"], cue)
    telling.narrator.stop()
    if end is None:
        telling.say("unfinished", cue, vital=True)
        return
    cue = outcome_scene(telling, end)
    if "unfought" not in cue.facts:
        telling.say(f"teaser.{telling.arc.shape}", cue, vital=True)
        shifts = (step.beat.shift for step in telling.steps if step.kind == "shift" and step.beat.shift)
        titles = (telling.read(each.title, "clause") for each in shifts if each.scale == "dramatic")
        if words := next((title.text for title in titles if title.form == "clause"), None):
            telling.say("teaser.shift", cue.given(words=words), vital=True)
        telling.narrator.stop()
    telling.say([f"teaser.{end.beat.detail}", f"report.ending.{end.beat.detail}"], cue, vital=True)


def title_of(telling: Telling) -> str:
    if telling.setup.title:
        return telling.setup.title
    end = telling.end
    cue = outcome_scene(telling, end).given([end.beat.detail]) if end else cast_scene(telling)
    opening = cast_scene(telling)
    arms = [telling.lineup.arms.get(who or "") for who in (cue.who, cue.foe)]
    named = "named-arms" in opening.facts and "matched" not in opening.facts and all(arms)
    shifts = [step.beat.shift for step in telling.steps if step.kind == "shift" and step.beat.shift]
    values = {
        **cue.values,
        **dict(
            zip(
                ("arm", "foe_arm"),
                (_briefest(telling, arm.thing) if arm and named else None for arm in arms),
                strict=True,
            )
        ),
        "where": min(telling.arena.where, key=len, default=None) if telling.arena else None,
        "foes": opposition(telling),
        "shift": next((each.title for each in shifts if each.scale == "dramatic" and len(each.title) < 32), None),
        "ground": cue.values["ground"] if telling.arena else None,
    }
    if len(str(values["where"]).split()) > 5:
        values["where"] = None
    slot = "title" if telling.genre in ("duel", "samurai") else f"{telling.genre}.title"
    return telling.language.grammar.title(telling.narrator.line(slot, "title", cue.facts, **values))


def _briefest(telling: Telling, weapon: Thing) -> Name:
    long = telling.language.text(weapon.called).count(" ") > 1 and weapon.shorter
    return weapon.shorter[0] if long else weapon.called


def opposition(telling: Telling) -> Name | None:
    """A montage's foes, as in `the street gangers`."""
    text = next((step.beat.text for step in telling.steps if step.kind == "attempt" and step.beat.text), None)
    if text is None or len(text.split()) > 5 or " and " in text:
        return None
    counted = lexicon.pattern("counted").match(text)
    return Term("the", noun=counted[1]) if counted else telling.read_foes(text)


def billing_of(telling: Telling) -> str:
    """Who fought, and no more."""
    lineup = telling.lineup
    if len(lineup.sides) == 2 and telling.genre != "montage":
        one, other = map(lineup.together, lineup.sides)
        return telling.language.heading(Term("billing", one=one, other=other))
    return telling.language.heading(lineup.together(lineup.duelists))


def subtitle_of(telling: Telling) -> str:
    return " · ".join(filter(None, (billing_of(telling), telling.arena.title if telling.arena else None)))
