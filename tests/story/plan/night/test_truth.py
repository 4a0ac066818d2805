"""Every sentence of a night carries its claims, and they hold in nights whose truth is known."""

from functools import cache

import pytest

from bridge.chronicle import chapters
from bridge.chronicle.fights import outcomes
from bridge.story.draft import in_a_row
from bridge.story.plan.night import battle, blows, wording
from tests.story.plan.night.staged import WORLD, Staged, untruths
from tests.support.telling import tell_night


@cache
def staged(seed):
    chat = Staged(seed)
    return chat.night(), chat.truth


def found_in(seeds, length="standard"):
    for seed in seeds:
        night, truth = staged(seed)
        yield from untruths(tell_night(night, WORLD, seed=seed, length=length), truth)


@pytest.mark.sweep
@pytest.mark.parametrize("length", ["teaser", "standard", "full"])
def test_all_that_is_claimed_is_so(length):
    assert [*found_in(range(25), length)] == []


@pytest.mark.slow
def test_all_that_is_claimed_is_so_in_many_nights():
    assert [*found_in(range(25, 200))] == []


@pytest.mark.parametrize("seed", range(8))
def test_the_sentences_are_the_whole_story_and_the_story_has_all_that_matters(seed):
    chat = Staged(seed)
    draft = tell_night(chat.night(), WORLD, seed=seed)
    for paragraph in draft.paragraphs:
        assert paragraph.text == in_a_row([each for each in draft.sentences if each.paragraph == paragraph.id])
    facts = [fact for each in chat.truth.facts.values() for fact in each]
    text = " ".join(paragraph.text for paragraph in draft.paragraphs)
    assert all(fact[1] in text for fact in facts if fact[0] in ("met", "gained"))
    assert list(draft.places) == chat.truth.route
    told = [each.outcome for each in draft.findings if each.kind == "fight"]
    assert [fact[1] for fact in facts if fact[0] == "outcome" and fact[1] != "unfinished"] == [
        outcome for outcome in told if outcome in ("won", "lost")
    ]


def a_miss_told_as_a_hit(patch):
    patch.setitem(blows._KINDS, "failure", "hit")


def every_fight_won(patch):
    patch.setattr(outcomes, "_outcome", lambda *_: "won")


def the_place_before(patch):
    whole = chapters.bisect_right
    patch.setattr(chapters, "bisect_right", lambda *args: whole(*args) - 1)
    patch.setattr(chapters.Whereabouts, "of", lambda *_: None)


def any_blow_a_heavy_one(patch):
    patch.setattr(battle, "_HEAVY", 0)


def words_that_name_somebody_else(patch):
    whole = wording.People.person
    patch.setattr(
        wording.People, "person", lambda self, who, **how: whole(self, next(iter(self.labels._labels)), **how)
    )


@pytest.mark.parametrize(
    "plant",
    [a_miss_told_as_a_hit, every_fight_won, the_place_before, any_blow_a_heavy_one, words_that_name_somebody_else],
)
def test_a_planted_fault_is_found(plant, monkeypatch):
    plant(monkeypatch)
    assert any(found_in(range(12), "full"))
