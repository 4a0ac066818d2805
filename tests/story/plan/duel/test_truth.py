"""No recap contradicts its log. The planted phrases show that each check can fail."""

import re
from dataclasses import replace

import pytest

from bridge.story.languages import language_of
from bridge.story.plan.duel.telling import Telling
from tests.story.casts import erratic, eventful, simulated, strangers
from tests.story.plan.duel.contradictions import contradictions, slips, told, told_once
from tests.support.telling import ENGLISH


def faults_in(duels, tell=told, **how):
    for duel in duels:
        recap, heard, ids, _ = tell(duel, **how)
        yield from slips(recap) + contradictions(duel, recap, heard, ids)


@pytest.mark.slow
@pytest.mark.parametrize("skip", range(0, 336, 112))
def test_simulated_duels_are_told_truly(skip):
    """Each cast plays each game six times. `python -m tests.story.audit` checks a thousand."""
    assert sorted(set(faults_in(simulated(112, skip=skip), told_once))) == []


@pytest.mark.slow
def test_blow_by_blow_is_told_truly():
    assert sorted(set(faults_in(simulated(56), length="full"))) == []


@pytest.mark.slow
def test_erratic_play_is_told_truly():
    assert sorted(set(faults_in(erratic(147)))) == []


@pytest.mark.slow
def test_typed_words_and_a_meddling_gm_are_told_truly():
    assert sorted(set(faults_in(eventful(70)))) == []


@pytest.mark.parametrize(("length", "voice"), [("teaser", "cinematic"), ("teaser", "plain"), ("standard", "plain")])
@pytest.mark.slow
def test_other_tellings_have_no_slips(length, voice):
    assert [
        slip for duel in (*simulated(28), *erratic(49)) for slip in slips(told(duel, ENGLISH, length, voice)[0])
    ] == []


def planted(slot, text):
    language = language_of()
    bank = language.phrases = dict(language.phrases)
    for name in [name for name in bank if name.startswith(slot)]:
        bank[name] = (replace(bank[name][0], text=text, needs=frozenset(), bars=frozenset()),) if text else ()
    return language


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("slot", "text", "fault"),
    [
        ("link", "{{who}} stepped in and {{act}}", "someone prone is on their feet"),
        ("miss.", "It drew blood.", "a blow that did no harm draws blood"),
        ("ending.beaten", "{{foe}} died.", "someone dies who lived"),
        ("injury.", "", "is not told"),
        ("ending.", "", "the ending is not told"),
        ("ending.beaten", "{{foe}} stopped trying to [get up|rise].", "not seen to fall"),
        ("wear.blow", "{{foe}} missed a parry, and hurt the {{part}}.", "parries with no weapon"),
        ("wound.", "It hurt.", "a wound has no side"),
        ("act.melee", "leapt in", "someone lame is nimble"),
        ("act.melee", "slipped past {{whose}} guard", "gets past the guard, and is then stopped"),
        ("miss.", "{{foe}} threw {{foe.himself}} backwards.", "dodges as if standing"),
        ("wear.blow", "{{who}} chased {{foe.him}} and cut the {{part}}.", "someone prone gives chase"),
        ("cost.leg", "{{foe}} could hardly stand.", "called spent on no evidence"),
        ("lose.immobilized", "The grip let go.", "nobody is named as freed"),
        ("victory", "{{who}} hooked low, just missing his head.", "'hooked low"),
        ("victory", "{{who.name}} had beaten {{foe.name}}. He sat down.", "a pronoun could be either"),
        ("victory", "{{who}} won, and the dust fell, and the crowd left, and it rained.", "', and the dust"),
        ("victory", "{{foe}} was dizzy. {{foe.name}} sat there, dizzy.", "'dizzy"),
        ("before.turn", "", "a win comes straight after"),
        ("fold.gain", "That hurt.", "'That'"),
        ("cost.failing", "The leg gave.", "not just hurt"),
        (("chance.", "won."), "All at once,", "left dangling"),
        ("blow", "the blade", "two blades are called one"),
        ("injury.last-blow", "{{who}} threw one last punch.", "a first punch"),
        ("title", "down but not out", "the title recalls"),
        ("victory", "It was the the end.", "'the the'"),
        ("victory", "It was [over].", "'['"),
        ("victory", "{{who}} won, and that let {{who}} rest.", "'let "),
    ],
)
def test_a_planted_fault_is_found(slot, text, fault):
    assert any(fault in found for found in faults_in(simulated(200), language=planted(slot, text)))


def test_a_lost_weapon_in_use_is_found(monkeypatch):
    def always_held(telling, who, conditions):
        return telling.lineup.arms[who].thing if who in telling.lineup.arms else None

    monkeypatch.setattr("bridge.story.plan.duel.telling.Telling.held", always_held)
    assert any("a lost weapon is in use" in found for found in faults_in(erratic(200)))


def test_a_summary_that_disagrees_with_its_rolls_is_found(monkeypatch):
    monkeypatch.setattr("bridge.story.plan.duel.summaries.gains_in", lambda run: {run[0].beat.who: 1})
    monkeypatch.setattr("bridge.story.plan.duel.summaries._WORTH_TELLING", -1)
    assert any("a summary disagrees" in found for found in faults_in(simulated(50)))


def test_stakes_that_nobody_can_have_are_found():
    language = planted("stakes.end", "{{who}} had won {{stakes}}.")
    assert any("what cannot be had" in found for found in faults_in(strangers(24, 0), language=language))


def test_the_ground_as_a_place_is_found():
    language = planted("ending.beaten", "{{foe}} crawled off across {{ground}}.")
    assert any("taken for a place" in found for found in faults_in(strangers(24, 0), language=language))


def test_a_lead_up_that_is_said_twice_is_found(monkeypatch):
    monkeypatch.setattr(Telling, "say_if_new", Telling.say)
    assert any("said twice" in found for found in faults_in(simulated(50), language=planted("chance.", "Time passed.")))


def test_stakes_in_an_aside_are_found():
    language = planted("stakes.turn", "With {{stakes}} on the table,")
    assert any("harped on" in found for found in faults_in(strangers(24, 0), language=language))


def test_a_wound_that_gets_its_side_twice_is_found(monkeypatch):
    monkeypatch.setattr("bridge.story.plan.duel.memory.Memory.place", lambda memory, wound: wound.place)
    assert any("told as new twice" in found for found in faults_in(simulated(50)))


def test_every_choice_takes_the_article_before_it():
    phrases = (phrase.text for slot in ENGLISH.phrases.values() for phrase in slot)
    choices = (
        (an, words)
        for text in phrases
        for an, all in re.findall(r"\b[Aa](n?) \[(.*?)\]", text)
        for words in all.split("|")
    )
    assert [words for an, words in choices if bool(an) != bool(re.match("(?!uni|us[eu])[aeiou]|hour|hon", words))] == []


def test_a_miss_told_as_a_hit_is_found(monkeypatch):
    monkeypatch.setattr("bridge.story.plan.duel.steps.Step.landed", lambda step, attempt: True)
    assert any("a miss is told as a hit" in found for found in faults_in(simulated(20)))
