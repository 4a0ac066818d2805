"""What the duel is about: its stakes, what the two are to each other, and what passed between them before."""

from bridge import lexicon
from bridge.lexicon.nouns import DETERMINERS
from bridge.story.earlier_nights import EarlierDuel, OldWound
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.telling import Cue, Telling
from bridge.story.plan.duel.wounds import place_term
from bridge.story.write.values import Count, Person, Term


def with_stakes(telling: Telling, cue: Cue, *, again: bool = True) -> Cue:
    """`stakes` can follow `over`, and is shorter when it comes `again`. Typed sentences are only given as `words`."""
    if not (typed := telling.setup.stakes):
        return cue
    read, question = telling.read(typed), lexicon.pattern("question").match(typed)
    stakes = typed[0].lower() + typed[1:].rstrip(".?") if question else read.text if read.form == "noun" else None
    # `Honour` takes no article unless it was given one.
    if stakes and typed.split()[0].casefold() not in DETERMINERS:
        stakes = " ".join(stakes.split()[-len(typed.split()) :])
    stakes = stakes and stakes.replace("'", "’")
    brief = lexicon.pattern("stakes_in_brief").match(stakes) if stakes and again and not question else None
    facts = {"question": question, "prize": stakes and not question and lexicon.pattern("prize").match(stakes)}
    return cue.given(facts, stakes=Term("the", noun=brief[1] or brief[2]) if brief else stakes, words=typed)


def tell_stakes(telling: Telling, cue: Cue) -> None:
    cue = with_stakes(telling, cue, again=False)
    if telling.setup.stakes:
        telling.say("stakes" if cue.values["stakes"] else "stakes.words", cue)


def bonded(telling: Telling, cue: Cue) -> tuple[str, Cue] | None:
    """The bond's name, and the two whom it joins, as near to this cue as they can be."""
    bond, (first, *others) = telling.setup.bond, telling.lineup.sides
    if bond is None or not others:
        return None
    one, other = first[0], others[0][0]
    who, foe = (other, one) if cue.who == other or (cue.foe == one and cue.who != one) else (one, other)
    if bond in ("master-and-pupil", "pupil-and-master"):
        return ("master" if (who == one) == (bond == "master-and-pupil") else "pupil"), _between(telling, cue, who, foe)
    return bond, _between(telling, cue, who, foe)


def parts_of(telling: Telling) -> dict[Person, str]:
    """What each of a pair is to the other, as the opening has told it."""
    if len(telling.lineup.duelists) != 2 or telling.genre == "montage":
        return {}
    caller = next((step.beat.who for step in telling.steps if step.kind == "challenge"), None)
    parts = {}
    for who in telling.lineup.duelists:
        bond = bonded(telling, telling.cue(None, who))
        is_named = bond and bond[0] in ("master", "pupil", "rivals")
        parts[telling.lineup.people[who]] = bond[0] if bond and is_named else "challenger" if who == caller else ""
    return parts


def _between(telling: Telling, cue: Cue, who: str, foe: str) -> Cue:
    return cue if (cue.who, cue.foe) == (who, foe) else telling.cue(None, who, foe)


def _meetings(telling: Telling, cue: Cue) -> list[EarlierDuel]:
    one, other = (telling.lineup.known_as.get(who or "") for who in (cue.who, cue.foe))
    return [duel for duel in telling.earlier.duels if one and other and duel.opposed(one, other)]


def _last_time(telling: Telling, cue: Cue) -> Cue | None:
    if not (meetings := _meetings(telling, cue)):
        return None
    last, name = meetings[-1], telling.lineup.known_as[cue.who or ""]
    facts = {"won": name in last.winners, "lost": last.winners and name not in last.winners}
    return cue.given(facts, times=Count(len(meetings)) if 2 < len(meetings) < 10 else None)


def tell_quarrel(telling: Telling, cue: Cue) -> bool:
    """The stakes go on from the bond. Strangers who have met before are strangers no longer."""
    said, bond, last_time = telling.narrator.said, bonded(telling, cue), _last_time(telling, cue)
    if bond and not (last_time and bond[0] == "strangers"):
        telling.say(f"bond.{bond[0]}", bond[1].given(cue.facts & {"first"}))
    is_bonded = telling.narrator.said > said
    tell_stakes(telling, cue.without("first").given(["further"]) if is_bonded else cue)
    if last_time:
        telling.say("rematch", last_time if telling.narrator.said == said else last_time.without("first"))
    for who, foe in ((cue.who, cue.foe), (cue.foe, cue.who)):
        if telling.genre != "argument" and (old := _old_wound(telling, who)):
            by_foe = old.dealer and old.dealer == telling.lineup.known_as.get(foe or "")
            theirs = telling.cue(None, who, foe).given({"by-foe": by_foe}, wound=place_term(old.side, old.part))
            telling.say("old-wound", theirs)
            break
    return telling.narrator.said > said


def _old_wound(telling: Telling, who: str | None) -> OldWound | None:
    """From their last duel alone, so that it is recalled once."""
    name = telling.lineup.known_as.get(who or "")
    last = next((duel for duel in reversed(telling.earlier.duels) if any(name in side for side in duel.sides)), None)
    return next((wound for wound in last.wounds if wound.who == name), None) if last else None


def tell_what_hangs(telling: Telling, cue: Cue) -> None:
    """At the turning point, which has room for the stakes or for the bond. They are named here or at the end."""
    bond = bonded(telling, cue)
    if telling.setup.stakes:
        cue = with_stakes(telling, cue)
        telling.stakes_recalled = telling.narrator.chance("stakes") < 0.5 and telling.say("stakes.turn", cue)
        if not telling.stakes_recalled:
            telling.say("stakes.turn.words", cue)
    elif bond and bond[1] is cue and not (bond[0] == "strangers" and _meetings(telling, cue)):
        telling.say(f"bond.{bond[0]}.turn", cue)


def tell_what_was_settled(telling: Telling, cue: Cue) -> bool:
    """`cue` is the winner's, if there is one. True if it was said who won."""
    said, bond = telling.narrator.said, bonded(telling, cue)
    if "won" not in cue.facts:
        if telling.setup.stakes and "unfought" not in cue.facts:
            telling.say("stakes.open", with_stakes(telling, cue))
        return False
    last_time = _last_time(telling, cue.without("won"))
    if bond and bond[1] is cue and not (last_time and bond[0] == "strangers"):
        telling.say(f"bond.{bond[0]}.end", cue)
    if last_time and (telling.narrator.said == said or not telling.setup.stakes):
        telling.say("rematch.end", last_time)
    if telling.setup.stakes:
        cue = cue.given({"further": telling.narrator.said > said})
        telling.say(["stakes.end"] * (not telling.stakes_recalled) + ["stakes.end.words"], with_stakes(telling, cue))
    return telling.narrator.said > said


def remembered(telling: Telling, events: tuple[str, ...]) -> EarlierDuel:
    """What later duels at this table will know of this one, but for its wording."""
    names = telling.lineup.known_as
    sides = tuple(tuple(names[who] for who in side if who in names) for side in telling.lineup.sides)
    winners = tuple(names[who] for who in telling.lineup.side_of(telling.winner) if who in names)
    injuries = (each for step, found in telling.wounds.items() for each in found.values() if _lasts(telling, step))
    lasting = (each for each in injuries if 1 < each.gravity < 5 and not each.maims)
    worst = {each.who: each for each in sorted(lasting, key=lambda wound: wound.gravity)}
    wounds = tuple(
        OldWound(names[who], wound.side, wound.part, names.get(wound.dealer or "", ""))
        for who, wound in worst.items()
        if who in names
    )
    fought = telling.end is not None and telling.genre != "montage" and any(step.attempts for step in telling.steps)
    return EarlierDuel(sides, winners, wounds, events) if fought else EarlierDuel()


def _lasts(telling: Telling, step: Step) -> bool:
    """An injury that was told."""
    return step.kind == "injury" and step not in telling.replaced
