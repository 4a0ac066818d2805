"""A story keeps to a few moments, has something at stake, and gives way to the table's own words."""

import re

import pytest

from bridge.publish.formats import render
from bridge.rules.duel import Duel
from bridge.rules.script import load_script
from bridge.shipped_files import EXAMPLES
from bridge.simulate import runs
from tests.story.casts import person, start, strangers
from tests.story.plan.duel.contradictions import told
from tests.support.telling import NO_TEMPLATES, tell_duel, tell_exchange

PLACE = re.compile(r"(?:left|right) (?:upper arm|shoulder|forearm|wrist|arm|thigh|knee|hip|leg|side|temple)\b(?! open)")


def text_of(recap):
    return " ".join(paragraph.text for paragraph in recap.paragraphs)


def story(duel, **how):
    return text_of(tell_duel(duel, **how))


def example(name):
    return load_script(EXAMPLES / f"{name}.yaml").play()


def fought(*moves, **more):
    """Ila goes first, and ten points beat either."""
    duel = start("challenge", "sabers", options={"threshold": 10}, **more)
    duel.play({"move": "challenge", "by": "d0", "range": "engaged"})
    duel.play({"move": "accept", "by": "d1"})
    for who, successes in (("d0", 3), ("d1", 1)):
        duel.play({"move": "initiative", "by": who, "skill": "Cool", "roll": {"success": successes}})
    for move in moves:
        duel.play({"move": "check", "skill": "Lightsaber", **move} if "move" not in move else move)
        if any(prompt.move.get("move") == "parry" for prompt in duel.prompts()):
            duel.play({"move": "parry", "by": "d1", "use": False})
    return duel


def test_a_long_duel_is_told_by_a_few_of_its_rolls():
    for duel in runs(start("challenge", "he-he", options={"threshold": 20}), 8, 1):
        attempts = {moment.event for moment in duel.moments() if moment.beat.kind == "attempt"}
        acts = {each.event for each in told(duel)[1] if each.slot.startswith(("link", "won.", "lost."))}
        assert 2 <= len(acts) <= 8 < len(attempts) / 1.5
        assert {each.event for each in told(duel, length="full")[1]} >= attempts


@pytest.mark.slow
def test_stories_start_in_several_ways():
    firsts = [told(duel)[1][0].slot for duel in strangers(30, 1, ("challenge", "cinematic", "unchained"))]
    assert len(set(firsts)) >= 6 and max(map(firsts.count, firsts)) <= 15


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["unchained", "cinematic", "challenge"])
def test_a_wound_is_where_the_chat_line_put_it_whatever_the_seed(game):
    placed = 0
    for duel in runs(start(game, "sabers"), 2, 2):
        lines = []
        for count in range(1, len(duel.entries) + 1):
            harms = any(
                "injur" in it.event or "harm" in it.event or "ended" in it.event
                for it in duel.entries[count - 1].events
            )
            moved = any(it.move == count - 1 and it.beat.kind in ("harm", "injury") for it in duel.moments())
            if harms or moved:
                so_far = Duel(duel.rules, duel.setup, duel.arena, duel.entries[:count])
                lines += filter(None, [tell_exchange(so_far, range(count - 3, count))])
        live = set(PLACE.findall(" ".join(each.text for line in lines for each in line.paragraphs)))
        for seed in (1, 2):
            assert set(PLACE.findall(story(duel, seed=seed))) <= live
        placed += len(live)
    assert placed >= 2


@pytest.mark.parametrize("seed", range(4))
def test_what_was_typed_replaces_the_stroke_and_the_injury(seed):
    blow = {"by": "d0", "intent": "takes off both his legs and his left arm", "roll": {"success": 10}, "d100": 98}
    last = list(tell_duel(fought(blow), seed=seed).paragraphs)[-1].text
    assert "took off both his legs and his left arm" in last
    assert len(re.findall(r"\b(legs?|arms?|knees?|stroke|blade)\b", last)) == 2


def test_a_typed_act_that_failed_or_claims_too_much_is_only_tried():
    failed = {"by": "d0", "intent": "leaps the rail and cuts the rope", "roll": {"failure": 1}}
    too_much = {"by": "d1", "intent": "kills her", "roll": {"success": 1}}
    worked = {"by": "d0", "skill": "Athletics", "intent": "kicks the door shut", "roll": {"success": 1}}
    text = story(fought(failed, too_much, worked))
    assert re.search("tried to leap the rail and cut the rope.*tried to kill her.*kicked the door shut", text)


def test_a_typed_aim_says_where_the_injury_is():
    text = story(fought({"by": "d0", "intent": "lunges at his right shoulder", "roll": {"success": 10}, "d100": 72}))
    assert set(PLACE.findall(text)) == {"right shoulder"} and "hamstring" not in text


@pytest.mark.parametrize("voice", ["cinematic", "plain"])
def test_them_in_an_aftermath_is_the_loser(voice):
    duel = fought({"by": "d0", "roll": {"success": 10}}, {"move": "aftermath", "by": "d0", "text": "lets them live"})
    assert re.search("let (him|Korr) live", story(duel, voice=voice))


@pytest.mark.parametrize("stakes", ["honour", "a friend's life", "who would rule", None])
def test_the_stakes_and_the_bond_come_back(stakes):
    """The turning point has room for one of them."""
    for duel in runs(start("challenge", "he-he", stakes=stakes, bond="master-and-pupil"), 3, 1):
        recap, heard, _, _ = told(duel)
        text, slots = text_of(recap), [each.slot for each in heard if each.slot.startswith("bond.")]
        if stakes:
            told_at = [each.slot.removesuffix(".words") for each in heard if "stakes" in each.slot]
            assert told_at == ["stakes", "stakes.turn", "stakes.end"]
            assert text.casefold().count(stakes.replace("'", "’").removeprefix("a ")) == 2 and "the honour" not in text
        assert slots[-1] == ("bond.master.end" if duel.state.winner == "d0" else "bond.pupil.end")
        assert len(slots) == (2 if stakes else 3)


def test_a_stretch_is_summed_up_only_if_it_changed_who_was_winning():
    """Korr scores 1 three times between Ila's two big blows, or 3 three times."""
    for points, bridges in ((1, 0), (3, 1)):
        missed, scored = {"by": "d0", "roll": {"failure": 1}}, {"by": "d1", "roll": {"success": points}}
        turns = [{"by": "d0", "roll": {"success": 5}}, scored, missed, scored, missed, scored]
        _, heard, ids, _ = told(fought(*turns, {"by": "d0", "roll": {"success": 5}}))
        assert sum(each.slot == "fold.gain" and ids[each.values["who"]] == "d1" for each in heard) == bridges


def test_two_who_share_a_pronoun_are_also_called_by_what_they_are_to_each_other():
    text = " ".join(map(story, runs(start("challenge", "he-he", bond="master-and-pupil"), 4, 1)))
    assert len(re.findall(r"[Tt]he (?:pupil|teacher)|his (?:pupil|teacher)’s", text)) >= 4


def test_long_stakes_are_given_in_full_once():
    text = story(example("the-last-lesson"))
    assert (text.count("last shuttle off the mountain"), text.lower().count("the shuttle")) == (1, 1)


def test_a_long_name_is_given_once():
    people = [person("Anakin Skywalker", "he", "sword"), person("Imperial Guard", "he", "pike")]
    duel = next(runs(start("unchained", "he-he", people=people), 1, 1))
    assert story(duel).count("Skywalker") == 1 and not re.search("Imperial(?! Guard)", story(duel))


@pytest.mark.parametrize("name", ["the-last-lesson", "the-toll", "one-berth", "the-ford-at-dawn"])
def test_no_paragraph_has_two_speakers(name):
    duel = example(name)
    speakers = {moment.event: moment.beat.who for moment in duel.moments() if moment.beat.kind == "say"}
    for paragraph in tell_duel(duel).paragraphs:
        assert len({speakers[event] for event in paragraph.events if event in speakers}) <= 1


def test_each_stage_has_a_heading():
    recap = tell_duel(example("the-last-lesson"))
    headings = re.findall("^## (Part.*)", render(recap, "md", NO_TEMPLATES).split("## Behind")[0], re.MULTILINE)
    assert headings == ["Part one", "Part two: The gantry tears loose", "Part three: The mountain erupts"]
    assert "<h2>Part one</h2>" in render(recap, "html", NO_TEMPLATES)


def test_planned_stages_have_headings_and_their_own_words_under_any_rules():
    shift = {"name": "flood", "title": "The flood", "words": ["Water rises, they say."], "called": ["the water"]}
    feature = {"name": "a rope", "skills": ["Athletics"], "uses": ["went up the bell rope"]}
    duel = fought(
        {"by": "d0", "roll": {"success": 1}},
        {"move": "start-stage"},
        {"by": "d1", "skill": "Athletics", "using": "a rope", "roll": {"success": 2}},
        stages=[{}, {"features": [feature], "shift": {**shift, "scale": "dramatic"}}],
    )
    assert [each.heading for each in tell_duel(duel).paragraphs if each.heading] == ["Part one", "Part two: The flood"]
    assert re.search("Water rises, they say.*went up the bell rope", story(duel))


@pytest.mark.parametrize("seed", range(4))
def test_an_ally_falls_and_the_other_wins(seed):
    recap, heard, ids, _ = told(example("the-toll"), seed=seed)
    slots = [(each.slot, ids.get(each.values.get("who"))) for each in heard]
    order = [("gain.down", "dovan"), ("before.alone", "ishka"), ("victory.fallen", "ishka")]
    assert [each for each in slots if each in order] == order
    assert recap.subtitle.startswith("Ishka Renn and Dovan against the Warden")
