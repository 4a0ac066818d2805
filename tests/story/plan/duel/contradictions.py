"""Reads each phrase of a telling against the duel's own log, by its words alone and never by the facts that gate it."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile, groupby, pairwise, takewhile

from bridge.story.plan.duel import draft_of
from bridge.story.plan.duel.telling import Telling
from bridge.story.write.values import Person, Term, Thing
from tests.support.telling import ENGLISH

ON_THEIR_FEET = re.compile(
    r"\b(stepped|strode|lunged|charged|circled|sprinted|vaulted|leapt|"
    r"staggered|backed away|gave ground|stood (?:over|still))\b"
)
UPRIGHT = re.compile(r"own\}\} balance|himself\}\} backwards|leapt back")
NIMBLE = re.compile(r"\b(leapt|sprang|vaulted|lunged|darted|kicked)\b")
BLOOD = re.compile(r"\b(drew blood|gash|bleed|laid \S+ \S+ open|seared|scorched deep|came back red|was hit in)\b")
DEATH = re.compile(r"(?:\{\{(?:who|foe)\S*\}\} (?:\S+ )?(?:dead|died|did not breathe|did not survive)|\bkilled)\b")
PAST_THE_GUARD = re.compile(r"\b(?:past|through|round|behind|under) (?:\{\{whose\}\}|the) guard$")
AS_A_PRIZE = re.compile(r"(?:won|with it|take\]) \{\{stakes|stakes\}\} (?:would go|now belonged|\[?at stake)")
NO_PRIZE = re.compile("honour|truth|debt|life|insult|oath|^who ")
ALMOST_BEATEN = re.compile(r"could \S+ stand\b|was\}* tiring, and")
LOW_THEN_HIGH = re.compile(r"\b(?:swept|hooked|struck|swung) low\b[^.]*\b(?:missing \S+ head|ducked)\b")
WALKS_OFF = re.compile(r"\b(?:walked|came) away\W+(?:[\w |]+\] )?with \{\{words")
RESIDUE = re.compile(r"[{}\[\]|\0]|\bNone\b|  | [,.;:]|[,;]\.|\.\.|,,|\.,|^[a-z]|(?<!\.\.)[.!?] [a-z]")
DOUBLED = re.compile(
    r"\ba (?!on[ec]|uni|us[eu])[aeiou]|\b(?!had |that |her her)([\w’]+) \1\b|\b(?:an?|the|his|their|its) (?:an?|the)\b",
    re.IGNORECASE,
)
WRONG_CASE = re.compile(
    r"\b(?<!then )(?:let|left|took|gave|giving|found|made|put|sent|at|to|with|of|on|from) (?:he|she|they)\b"
    r"(?! (?:was|were|had|could|wanted))"
    r"|(?:^|[.;] )(?:him|them)\b|\bthey was\b|\b(?:he|she) were\b",
    re.IGNORECASE,
)
CHAIN = re.compile(r"(?:, (?:and|but) (?:[A-Z]|s?he |it |the )[^.“]*){3}")
SAID_TWICE = re.compile(r"\b(dizzy|dazed|groggy|stunned|winded|exhausted|spent)\b[^.]*\.[^.]*\b\1\.")
POINTS_AT_NOTHING = re.compile(
    r"^(?:That|This|It (?:caught|hit|stung|grazed|missed|landed|struck|hurt|worked|came too))\b"
)
PATTERNS = (RESIDUE, DOUBLED, WRONG_CASE, LOW_THEN_HIGH, CHAIN, SAID_TWICE, POINTS_AT_NOTHING)
AS_A_PLACE = re.compile(
    r"\{\{(?:who|foe)(?:\.name|\.him)?\}\} (?:[a-z]+ ){1,4}(?:across|round|over|along) \{\{ground"
    r"|\b(?:crossed|circled|seized|covered|yielding|won back|took back) \{\{ground"
)
LIMB = re.compile(r"\b(?:[Tt]he|that) (arm|hand|leg)\b")


@dataclass
class Heard:
    """One phrase, as it was used."""

    slot: str
    text: str
    event: str
    values: dict


def told(duel, language=ENGLISH, length="standard", voice="cinematic", seed=None):
    """The recap, and every phrase in it with the event that it tells."""
    telling = Telling(duel, language, duel.setup.seed if seed is None else seed, "players")
    heard, use = [], telling.narrator._use

    def listening(phrase, key, given):
        heard.append(Heard(phrase.slot, phrase.text, key.split(":")[0], dict(given)))
        return use(phrase, key, given)

    telling.narrator._use = listening
    ids = {person: who for who, person in telling.lineup.people.items()}
    return draft_of(telling, length, voice), heard, ids, telling.narrator.used


@cache
def told_once(duel):
    """The standard telling, for the tests that share a duel."""
    return told(duel)


def slips(recap):
    """Faults that show in the text alone."""
    texts = [recap.title, *(paragraph.text for paragraph in recap.paragraphs)]
    found = ((pattern.search(text), text) for text in texts for pattern in PATTERNS)
    return [f"'{slip[0]}' in: {text[max(0, slip.start() - 50) : slip.end() + 30]}" for slip, text in found if slip]


def contradictions(duel, recap, heard, ids):
    moments = list(duel.moments())
    before, conditions = {}, {}
    for moment in moments:
        before.setdefault(moment.event, conditions)
        conditions = moment.conditions
    faults = [
        f"{fault}: {phrase.slot}: {phrase.text}"
        for phrase in heard
        if phrase.event in before
        for fault in _faults(phrase, before[phrase.event], moments, ids)
    ]
    faults += [*_untold(duel, moments, recap, heard, ids), *_summed_up_wrongly(recap, moments, heard, ids)]
    faults += [*_misplaced_falls(moments, heard, ids), *_ill_matched(heard), *_wrongly_framed(duel, recap, heard)]
    faults += [*_stale_stances(moments, heard), *_stray_references(heard), *_either_ones_pronoun(duel, recap)]
    faults += [*(fault for phrase in heard for fault in _overclaimed(phrase)), *_shifts_wrongly(moments, heard)]
    faults += [*_harping(duel, recap, heard), *_unintroduced(recap, heard), *_led_up_wrongly(duel, heard, ids)]
    return faults + list(_wounds_wrongly(heard, ids))


def _faults(phrase, conditions, moments, ids):
    beats = [moment.beat for moment in moments if moment.event == phrase.event]
    who, foe = (ids.get(phrase.values.get(side)) for side in ("who", "foe"))
    recovering = any(beat.kind == "condition" and not beat.success for beat in beats)
    paired = any(getattr(phrase.values.get(name), "plural", False) for name in _wielded_in(phrase.slot))
    if paired and re.search(r"\b[Tt]he (blade|edge)\b", phrase.text):
        yield "two blades are called one"
    for name, value in phrase.values.items():
        shown = name != "lost" and re.search(r"\{\{" + name + r"\b", phrase.text)
        if shown and isinstance(value, Thing) and "disarmed" in conditions.get(ids[value.owner], ()) and not recovering:
            yield "a lost weapon is in use"
    for side, each in (("who", who), ("foe", foe)):
        acts = phrase.slot.startswith(("act.", "link", "won.", "lost.")) and side == "who"
        subject = re.search(r"\{\{" + side + r"(\.name)?\}\} " + ON_THEIR_FEET.pattern, phrase.text)
        if (
            "prone" in conditions.get(each, ())
            and not recovering
            and (subject or (acts and ON_THEIR_FEET.match(phrase.text)))
        ):
            yield "someone prone is on their feet"
    if "prone" in conditions.get(foe, ()) and phrase.slot.startswith(("hit.", "miss.")) and UPRIGHT.search(phrase.text):
        yield "someone prone dodges as if standing"
    doer = foe if phrase.slot == "gain.prone.by-foe" else who if phrase.slot == "wear.blow" else None
    if "prone" in conditions.get(doer, ()) and re.search("barged in|harried|chased|rushed in", phrase.text):
        yield "someone prone gives chase"
    hit = phrase.slot == "miss.attack" and beats[0].kind == "attempt" and beats[0].success
    if hit and any(beat.detail == "parry" for beat in _exchange(phrase.event, moments)):
        yield "a blow that was parried is told as a miss"
    if beats[0].kind == "attempt" and BLOOD.search(phrase.text) and not _was_hurt(foe, phrase.event, moments):
        yield "a blow that did no harm draws blood"
    if phrase.slot.endswith(".reprieve") and not _follows_a_miss(foe, phrase.event, moments):
        yield "a miss is blamed that never was"
    if "parry" in phrase.text and "disarmed" in conditions.get(foe, ()) and phrase.slot.startswith("wear."):
        yield "somebody parries with no weapon"
    if DEATH.search(phrase.text) and not phrase.slot.startswith(("miss", "argument")) and not _anyone_died(moments):
        yield "someone dies who lived"
    done = ("hit.", "wound.", "through.", "won.", "chance.", "cost.", "argument.won", "act.verb.with")
    if phrase.slot.startswith(done) and _missed(who, phrase.event, moments):
        yield "a miss is told as a hit"


def _wielded_in(slot):
    return ["foe_weapon"] if slot == "blow" else ["weapon"] if slot.startswith(("wound.", "hit.")) else []


def _exchange(event, moments):
    """From this event up to the next attempt of another move."""
    start = next(place for place, moment in enumerate(moments) if moment.event == event)
    for moment in moments[start:]:
        if moment.beat.kind == "attempt" and moment.move != moments[start].move:
            return
        yield moment.beat


def _was_hurt(who, event, moments):
    return any(beat.kind in ("harm", "injury") and beat.who == who for beat in _exchange(event, moments))


def _missed(who, event, moments):
    beats = list(_exchange(event, moments))
    if verdict := next((beat for beat in beats if beat.kind == "verdict"), None):
        return not verdict.success or verdict.who != who
    return beats[0].success is False


def _follows_a_miss(who, event, moments):
    before = moments[: next(place for place, moment in enumerate(moments) if moment.event == event)]
    theirs = next(each for each in reversed(before) if each.beat.kind == "attempt" and each.beat.who == who)
    answers = (beat for beat in _exchange(theirs.event, moments) if beat.kind == "reaction")
    return _missed(who, theirs.event, moments) or any(beat.success for beat in answers)


def _anyone_died(moments):
    return any(moment.beat.detail in ("dead", "instant-death") for moment in moments)


def _untold(duel, moments, recap, heard, ids):
    text = " ".join(paragraph.text for paragraph in recap.paragraphs)
    slots, described = {}, False
    for phrase in heard:
        slots.setdefault(phrase.event, []).append(phrase)
    for moment in moments:
        beat, here = moment.beat, slots.get(moment.event, [])
        described = bool(beat.intent) if beat.kind == "attempt" and beat.success else described or bool(beat.look)
        if beat.kind == "injury" and beat.detail != "close-call" and duel.genre != "argument":
            said = any(p.slot.startswith("injury.") and ids.get(p.values["who"]) == beat.who for p in here)
            if not said and not (described and beat.look and _typed_harm(moments)):
                yield f"the injury {beat.text} is not told"
        elif beat.kind == "shift" and beat.shift.scale == "dramatic":
            if not here and not any(words.replace("'", "’") in text for words in beat.shift.words):
                yield f"the shift {beat.shift.name} is not told"
        elif beat.kind == "ending" and not any("ending" in phrase.slot for phrase in here):
            yield "the ending is not told"
    winners = next((side for side in duel.setup.sides if duel.state.winner in side), ())
    for phrase in heard:
        winner = phrase.values.get("who")
        crowns = "victory" in phrase.slot or re.search(r"(stakes|bond\.\w+|rematch)\.end", phrase.slot)
        if crowns and isinstance(winner, Person) and ids[winner] not in winners:
            yield "the wrong one wins"


def _misplaced_falls(moments, heard, ids):
    """The loser falls before whoever struck last, and lies down only after a fall that was told."""
    lying = set()
    for phrase in heard:
        who, foe = (ids.get(phrase.values.get(side)) for side in ("who", "foe"))
        if re.match(r"(gain|lose)\.prone", phrase.slot):
            (lying.add if phrase.slot.startswith("gain") else lying.discard)(who)
        elif phrase.slot.startswith("ending.beaten"):
            last = next((each.beat for each in reversed(moments) if each.beat.kind == "attempt"), None)
            if re.search(r"trying to \[get up|\] back on", phrase.text) and foe not in lying:
                yield "somebody stays down who was not seen to fall"
            elif "{{who" in phrase.text and last and last.success and last.foe == foe and last.who != who:
                yield "the loser falls to the wrong one"


def _ill_matched(heard):
    """An act and its result are told by neighbouring phrases of one event."""
    for event, phrases in groupby(heard, lambda phrase: phrase.event):
        phrases = list(phrases)
        acts = " ".join(it.text for it in phrases if it.slot.startswith("act."))
        results = [it.slot for it in phrases if it.slot.startswith(("miss.", "parried", "hit.blow", "blunted"))]
        strokes = {ENGLISH.text(it.values["stroke"]) for it in phrases if "{{stroke}}" in it.text}
        if strokes & {"thrust", "jab"} and len(results) == 1 and any(it.slot == "act.prone.melee" for it in phrases):
            yield "a swing is called a thrust"
        if (
            results
            and len({it.values["who"] for it in phrases if "who" in it.values}) == 1
            and PAST_THE_GUARD.search(acts)
        ):
            yield f"a blow gets past the guard, and is then stopped: {acts} at {event}"


def _overclaimed(phrase):
    """Whatever the log says."""
    if ALMOST_BEATEN.search(phrase.text) and phrase.slot.startswith(("cost.leg", "argument.won")):
        yield "somebody is called spent on no evidence"
    if phrase.slot == "montage.reward" and WALKS_OFF.search(phrase.text):
        yield "somebody leaves before the fight is over"
    if phrase.slot == "lose.immobilized" and "{{who" not in phrase.text:
        yield "nobody is named as freed"
    if phrase.slot.startswith("gain.immobilized") and re.search(r"limbs|could not \[?move", phrase.text):
        yield "somebody who can still strike is said to be helpless"


def _shifts_wrongly(moments, heard):
    for phrase in heard:
        if phrase.slot == "shift.hurts-one":
            after = dropwhile(lambda it, event=phrase.event: it.event != event, moments)
            beats = takewhile(lambda beat: beat.kind in ("shift", "harm", "condition"), (it.beat for it in after))
            if len({beat.who for beat in beats if beat.kind == "harm" and beat.cause == "shift" and beat.amount}) > 1:
                yield "a shift that hurt several is told of one"


def _stray_references(heard):
    """`That` follows the blow that it means, and `Even so` a failure."""
    for before, phrase in pairwise(heard):
        limb = phrase.slot.startswith(("cost.", "ending.beaten.")) and LIMB.search(phrase.text)
        hurt = ENGLISH.text(before.values.get("part") or "") if "{{part}}" in before.text else ""
        if limb and _limb(hurt)[1] != limb[1].replace("hand", "arm"):
            yield f"a limb is pointed at that was not just hurt: {before.text} {phrase.text}"
        elif before.text.endswith(",") and phrase.slot.startswith("won.") and not phrase.text.startswith("{{who"):
            yield f"a lead-in is left dangling: {before.text} {phrase.text}"
        elif phrase.slot == "montage.ending" and re.match("That (broke|finished) {{foes", phrase.text):
            if before.slot in ("montage.strain", "montage.hurt", "montage.reward"):
                yield f"a mishap is said to win the fight: {phrase.text}"
        elif phrase.slot == "montage.ending" and phrase.text.startswith("Even so") and before.slot == "montage.won":
            yield "a success is said to be overcome"


def _harping(duel, recap, heard):
    """The stakes are named twice at most and never in an aside, and a wound is given its side once."""
    stakes = [phrase for phrase in heard if "{{stakes}}" in phrase.text]
    if len(stakes) > 2 or any(phrase.text.endswith(",") for phrase in stakes):
        yield "the stakes are harped on"
    sided = Counter(
        (phrase.values["who" if re.match("injury|before.hurt|closing|montage", phrase.slot) else "foe"], place)
        for phrase in heard
        for name in ("part", "wound")
        if f"{{{{{name}}}}}" in phrase.text and isinstance(phrase.values[name], Term)
        if re.match("left |right ", place := ENGLISH.text(phrase.values[name]))
    )
    if duel.genre != "montage" and max(sided.values(), default=0) > 1:
        yield "a wound is told as new twice"


def _unintroduced(recap, heard):
    """`The stake` was in this paragraph or the last, and `one last punch` follows another."""
    paragraphs = [paragraph.text for paragraph in recap.paragraphs]
    for place, phrase in enumerate(heard):
        using = phrase.values.get("using")
        if "{{using}}" in phrase.text and phrase.slot.startswith("using") and getattr(using, "key", "") == "known":
            noun = ENGLISH.text(using).split()[-1]
            if not any(f"{one} {other}".count(noun) > 1 for one, other in pairwise(["", *paragraphs])):
                yield f"a thing is used that was not introduced: {noun}"
        elif "last punch" in phrase.text and not any(each.slot.endswith(".brawl") for each in heard[:place]):
            yield "a first punch is called the last"


def _led_up_wrongly(duel, heard, ids):
    """`The ground` is no place, a lead-up is said once, a lost weapon matters, and a win is prepared."""
    if not duel.arena:
        yield from (f"the ground is taken for a place: {it.text}" for it in heard if AS_A_PLACE.search(it.text))
    lead_ups = Counter(it.text for it in heard if it.slot.startswith(("before.", "chance.")))
    yield from (f"a lead-up is said twice: {text}" for text, times in lead_ups.items() if times > 1)
    for lost, then in pairwise(heard):
        is_idle = lost.slot.startswith("gain.disarmed") and then.slot == "lose.disarmed.at-once"
        if is_idle and not any(it.beat.look for it in duel.moments() if it.beat.kind == "twist"):
            yield "a weapon is lost and recovered, to no effect"
    acts = [it for it in heard if re.match(r"link|won\.|lost\.|draw|fold\.gain|wear\.|before\.turn", it.slot)]
    if len(acts) > 1 and acts[-2].slot == "fold.gain" and any(it.slot.startswith("ending.beaten") for it in heard):
        gainer, striker = (ids.get(it.values["who"]) for it in acts[-2:])
        if gainer != striker == duel.state.winner and not _missed(striker, acts[-1].event, list(duel.moments())):
            yield "a win comes straight after the loser's best stretch"


def _stale_stances(moments, heard):
    """Where the stance is followed by a blow, it is the one that the blow was struck in."""
    places = {moment.event: place for place, moment in enumerate(moments)}
    for stance, then in pairwise(heard):
        if stance.slot.startswith("stance.") and then.values.get("who") is stance.values["who"]:
            first, *between = moments[places[stance.event] : places.get(then.event, 0)] or [None]
            if any(it.beat.kind == "stance" and it.beat.who == first.beat.who for it in between):
                yield "a blow is struck from a stance that was left"


def _either_ones_pronoun(duel, recap):
    """A sentence opens with `She`, after one that named two women."""
    for paragraph in recap.paragraphs:
        for before, sentence in pairwise(re.split(r"(?<=[.!?]) ", paragraph.text)):
            alike = (it.name for it in duel.setup.duelists if sentence.startswith(f"{it.pronouns} ".capitalize()))
            if len({name for name in alike if re.search(rf"\b{re.escape(name)}\b", before)}) > 1:
                yield f"a pronoun could be either: {before} {sentence}"


def _wrongly_framed(duel, recap, heard):
    slots = " ".join(phrase.slot for phrase in heard)
    if recap.title in ("Down but Not Out", "Lost and Found") and not re.search(
        "prone|disarmed|ending.beaten.desc", slots
    ):
        yield "the title recalls what was never told"
    if len(duel.setup.duelists) > 2 and any("the two had" in paragraph.text for paragraph in recap.paragraphs):
        yield "a crowd is called a pair"
    for phrase in heard:
        if "stakes" in phrase.slot and AS_A_PRIZE.search(phrase.text) and NO_PRIZE.search(duel.setup.stakes):
            yield f"what cannot be had is won: {phrase.text}"


def _typed_harm(moments):
    """A Critical Injury that the table described."""
    return any(each.beat.detail == "crit" and each.beat.look for each in moments)


def _summed_up_wrongly(recap, moments, heard, ids):
    """A stretch is read from its first attempt up to the next that any phrase tells."""
    spoken = {phrase.event for phrase in heard if not re.match(r"(argument\.)?fold", phrase.slot)}
    # A shift is told in its arena's words, which are no phrase.
    text = " ".join(paragraph.text for paragraph in recap.paragraphs).replace("’", "'")
    shifts = (it for it in moments if it.beat.kind == "shift")
    spoken |= {it.event for it in shifts if any(words in text for words in it.beat.shift.words)}
    for phrase in heard:
        if not phrase.slot.endswith("fold.gain"):
            continue
        start = next(place for place, moment in enumerate(moments) if moment.event == phrase.event)
        points, is_over = Counter(), False
        for moment in moments[start:]:
            beat = moment.beat
            ends_it = beat.kind in ("attempt", "say", "twist", "injury", "aid", "deed", "stance") or beat.success
            is_told = moment.event in spoken and (ends_it or start == _first_attempt(moments))
            is_over |= bool(is_told and moment.event != phrase.event)
            # A parry may hold an attempt's points back until after somebody has spoken.
            if beat.cause == "stage" or (is_over and beat.kind == "attempt"):
                break
            if beat.kind == "verdict" and beat.success:
                points[beat.who] += 1
            elif beat.kind in ("tally", "harm") and beat.cause in ("attack", "reaction") and beat.detail != "destiny":
                points[beat.foe] += abs(beat.amount)
        ours, theirs = (points[ids[phrase.values[side]]] for side in ("who", "foe"))
        if ours <= theirs:
            yield f"a summary disagrees with its rolls: {phrase.slot} of {ours} to {theirs} at {phrase.event}"


def _first_attempt(moments):
    return next(place for place, moment in enumerate(moments) if moment.beat.kind == "attempt")


def _wounds_wrongly(heard, ids, language=ENGLISH):
    """Each has a side and a place, is recalled only once told, and rules out what it should."""
    wounds, lame, gone = set(), set(), set()
    for phrase in heard:
        slot, values = phrase.slot, phrase.values
        who, foe = (ids.get(values.get(side)) for side in ("who", "foe"))
        hurts_foe = slot.startswith(("wound.", "wear.blow")) and slot != "wound.light"
        if hurts_foe or (slot == "counter" and "part" in values) or (slot.startswith("injury.") and "part" in values):
            place = language.text(values["part"]) if "{{part}}" in phrase.text else ""
            bearer = who if slot.startswith("injury.") else foe
            if not re.match("left |right ", place) and (bearer, place) not in wounds:
                yield f"a wound has no side: {slot}: {phrase.text}"
            wounds.add((bearer, re.sub("left|right", "injured", place)))
            if (bearer, _limb(place)) in gone:
                yield f"a lost limb is hurt again: {place}"
            if slot in ("injury.maimed", "injury.maiming-blow"):
                gone.add((bearer, _limb(place)))
                wounds.discard((bearer, re.sub("left|right", "injured", place)))
        elif re.match("before.(foe-)?hurt", slot):
            recalled = (foe if "foe-" in slot else who, language.text(values["wound"]))
            yield from ["a wound is recalled that was never told, or a lost limb is nursed"] * (recalled not in wounds)
        lame |= {foe} if slot == "cost.leg" else {who} if slot == "before.hurt.leg" else set()
        if who in lame and slot.startswith(("act.", "won.", "lost.")) and NIMBLE.search(phrase.text.split(". ")[0]):
            yield f"someone lame is nimble: {slot}: {phrase.text}"


def _limb(place):
    side, _, part = place.partition(" ")
    return side, "arm" if re.search("arm|wrist|hand|shoulder", part) else "leg" if re.search(
        "leg|thigh|knee|hip|calf|foot", part
    ) else part
