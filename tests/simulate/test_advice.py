"""Advice on duels whose deciding figure is known, and what happens when a GM follows it."""

from copy import deepcopy

import pytest

from bridge.arenas import Arenas
from bridge.simulate import advise, runs
from bridge.simulate.levers import levers
from bridge.simulate.outlook import margin_of
from bridge.table.start_forms import catalogue
from tests.simulate.outlooks import outlook_over
from tests.support.duels import casts, script_from

JEDI = {
    "wound_threshold": 10,
    "strain_threshold": 12,
    "soak": 3,
    "characteristics": {"brawn": 3},
    "skills": {"Lightsaber": 2},
    "weapon": "lightsaber",
}
FENCER = {"hp": 8, "melee": 1, "weapon": "sword"}
SAMURAI = {"endurance": 8, "composure": 8, "focus": 4, "weapon": {"damage": 4, "deadliness": 5}}


def pair(rules, sheet, edge, **setup):
    duelists = [{"id": "ila", "pc": True, **sheet}, {"id": "korr", **sheet, **edge}]
    return {"rules": rules, "duelists": duelists, **setup}


def outlook_of(script, count, seed):
    start = script_from(script).play()
    return start, outlook_over(runs(start, count, seed))


def advice_on(script, count, seed=1):
    return advise(*outlook_of(script, count, seed), seed)


def following(script, change):
    """As a GM would edit the script."""
    script = deepcopy(script)
    inner = next((it for it in script["duelists"] if it["id"] == change["who"]), script)
    *steps, last = change["key"].split(".")
    for step in steps:
        if step == "weapon" and isinstance(inner[step], str):
            inner[step] = {"name": inner[step]}
        inner = inner[int(step)] if isinstance(inner, list) else inner.setdefault(step, {})
    inner[last] = change["to"]
    return script


def first_chance(start, outlook):
    return outlook.odds(start)["sides"][0]["chance"]


def chance_of(script):
    return first_chance(*outlook_of(script, 200, seed=99))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "key", "was", "even_at"),
    [
        (pair("cinematic", JEDI, {"wound_threshold": 20}), "wound_threshold", 20, range(9, 13)),
        (pair("challenge", JEDI, {"skills": {"Lightsaber": 5}}), "skills.Lightsaber", 5, range(1, 4)),
        (pair("unchained", FENCER, {"hp": 60}), "hp", 60, range(6, 12)),
        (pair("clash", SAMURAI, {"endurance": 30}), "endurance", 30, range(4, 12)),
    ],
    ids=["cinematic", "challenge", "unchained", "clash"],
)
def test_it_finds_the_deciding_figure_and_following_it_evens_the_duel(script, key, was, even_at):
    as_it_is = outlook_of(script, 150, seed=1)
    changes = advise(*as_it_is, seed=1).changes
    (deciding,) = [it for it in changes if (it["who"], it["key"]) == ("korr", key)]
    assert (changes[0]["who"], deciding["was"], deciding["side"]) == ("korr", was, 0)
    assert deciding["to"] in even_at
    assert first_chance(*as_it_is) < 0.3
    after = chance_of(following(script, deciding))
    assert after == pytest.approx(0.5, abs=0.12)
    promised = deciding["sides"][0]
    assert after == pytest.approx(promised["chance"], abs=promised["margin"] + margin_of(100, 200))


@pytest.mark.slow
def test_a_party_that_cannot_lose_gets_a_stronger_enemy():
    party = [{"id": name, "pc": True, **FENCER} for name in ("ana", "bor")]
    ogre = {"id": "ogre", "enemy": True, "hp": 16, "abilities": [{"name": "club", "damage": 3}]}
    script = {"rules": "unchained", "duelists": [*party, ogre]}
    as_it_is = outlook_of(script, 150, seed=1)
    changes = advise(*as_it_is, seed=1).changes
    assert first_chance(*as_it_is) > 0.75
    assert {(it["who"], it["label"]) for it in changes[:2]} == {("ogre", "HP"), ("ogre", "club damage")}
    for change in changes[:2]:
        assert change["to"] > change["was"]
        assert chance_of(following(script, change)) == pytest.approx(0.5, abs=0.15)


@pytest.mark.slow
def test_among_three_it_is_the_favourite_who_is_brought_down():
    duelists = [{"id": "ana", "pc": True, **FENCER}, {"id": "bor", **FENCER}, {"id": "cy", **FENCER, "hp": 30}]
    first, *_ = advice_on({"rules": "unchained", "duelists": duelists}, 150).changes
    assert (first["who"], first["key"]) == ("cy", "hp")
    assert all(0.15 < side["chance"] < 0.55 for side in first["sides"])


@pytest.mark.slow
def test_the_same_seed_gives_the_same_three_changes():
    once, again, other = (advice_on(pair("unchained", FENCER, {"hp": 14}), 100, seed) for seed in (1, 1, 2))
    assert once == again != other
    assert len({(it["who"], it["key"]) for it in once.changes}) == 3


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        (pair("unchained", FENCER, {}), "even"),
        (pair("one-check", JEDI, {}), "no-winner"),
        (pair("challenge", JEDI, {}, moves=[{"move": "concede", "by": "ila"}]), "over"),
    ],
)
def test_some_duels_need_no_advice(script, verdict):
    advice = advice_on(script, 200)
    assert (advice.verdict, advice.changes) == (verdict, [])


def test_a_change_is_made_to_the_duel_so_far_and_never_to_its_kind():
    moves = [{"move": "challenge", "by": "korr"}, {"move": "accept", "by": "ila"}]
    start = script_from(pair("challenge", JEDI, {}, moves=moves, stages=[{"shift": "The floor gave way"}, {}])).play()
    by_key = {lever.key: lever for lever in levers(start, ["korr"], [])}
    changed = by_key["soak"].pulled(start, 5)
    assert changed.summary()["duelists"]["korr"]["soak"] == 5
    assert changed.summary() | {"duelists": None} == start.summary() | {"duelists": None}
    assert by_key["options.kind"].pulled(start, "social") is None


@pytest.mark.sweep
@pytest.mark.parametrize("name", casts())
def test_every_lever_is_a_box_on_the_form_and_stays_within_its_bounds(name):
    start = casts()[name].play()
    (form,) = [it for it in catalogue(Arenas())[0].rule_sets if it.name == start.rules.name]
    found = list(levers(start, [it.id for it in start.state.duelists], list(runs(start, 4, 1))))
    assert len(found) > 10
    for lever in found:
        box = next(it for it in (form.sheet if lever.who else form.setup) if f"{lever.key}.".startswith(f"{it.key}."))
        assert box.key != lever.key or box.label.casefold() == lever.label.casefold()
        assert lever.was not in lever.ladder
        assert lever.key == "options.kind" or lever.ladder[-1] == 0 or lever.pulled(start, lever.ladder[-1]), lever
