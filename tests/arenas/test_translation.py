"""A GM's copy of a shipped arena, at a table that doesn't play in English."""

import pytest

from bridge.arenas.translation import translation

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("language", ["de", "es"])]
LISTS = ("where", "ground", "openings", "details", "closings", "uses", "words", "called", "ending")
OWN = "Irgendwo schrie ein Käuzchen."
RETIRED = "seized the gilded mace by the wrong end"


def lists(part):
    return {name: tuple(getattr(part, name)) for name in LISTS if getattr(part, name, ())}


def with_lines(part, *more):
    return part.model_copy(update={name: (*lines, *more) for name, lines in lists(part).items()})


@pytest.mark.parametrize(("added", "kept"), [((), ()), ((OWN,), (OWN,)), ((RETIRED, OWN), (OWN,))])
def test_every_list_has_the_languages_lines_and_the_gms_own(language, added, kept):
    tongue = translation(language)
    for shipped, words in tongue.arenas.values():
        features = tuple(with_lines(each, *added) for each in shipped.features)
        arena = tongue.arena(with_lines(shipped, *added).model_copy(update={"features": features}))
        pairs = [(arena, words), *((each, words.features[each.name]) for each in arena.features)]
        pairs += ((tongue.shift(with_lines(each, *added)), words.shifts[each.name]) for each in shipped.shifts)
        for told, translated in pairs:
            assert lists(told) == {name: (*lists(translated)[name], *kept) for name in lists(told)}


def test_the_editor_shows_the_language_and_stores_in_english_what_was_left_alone(language):
    tongue = translation(language)
    for shipped, words in tongue.arenas.values():
        shown = tongue.to_edit(shipped)
        assert (shown.title, shown.shifts[0].words) == (words.title, words.shifts[shipped.shifts[0].name].words)
        assert tongue.edited(shown).shifts == shipped.shifts
        if shipped.name != "palette":
            assert tongue.edited(with_lines(shown, OWN)) == with_lines(shipped, OWN)
        reworded = shown.shifts[0].model_copy(update={"title": OWN, "words": (OWN,)})
        assert tongue.to_edit(tongue.edited(reworded)) == reworded
