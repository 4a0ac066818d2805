"""A hidden or renamed place leaves words that the planner can't tell again."""

import pytest

from bridge.chronicle import Cast
from bridge.publish.json import to_json
from bridge.story.draft import CharacterNames
from bridge.story.editing.edits import TITLE
from bridge.story.hiding.redact import Redactor
from tests.story.editing.test_running_order import Desk, told

CHAPEL = "Drowned Chapel"


@pytest.mark.parametrize(
    ("cast", "text", "expected"),
    [
        ({"hide_places": [CHAPEL]}, "We left the drowned chapel.", "We left an unnamed place."),
        ({"hide_places": [f"The {CHAPEL}"]}, "The Drowned Chapel’s bell", "An unnamed place’s bell"),
        ({"hide_places": [CHAPEL]}, "Osk drowned in a chapel.", None),
        ({"hide_places": [CHAPEL]}, "Drowned men rose at the Chapel.", None),
        ({"hide_places": ["Ruins of Karveth"]}, "Karveth lay ahead.", "An unnamed place lay ahead."),
        ({"hide_places": ["Karveth Spire"]}, "On to Karveth Market", None),
        ({"hide_places": ["Strahd Hall"]}, "Strahd smiled.", None),
        ({"hide_places": ["Oweland’s Cellar"]}, "Oweland smiled.", None),
        ({"hide_places": ["Saltmarrow"]}, "The Reeve of Saltmarrow", "The Reeve of an unnamed place"),
        ({"hide_places": ["Crypt"]}, "No crypt is like the Crypt.", "No crypt is like an unnamed place."),
        ({"hide_places": ["Strahd"]}, "Strahd smiled.", None),
        ({"hide_places": ["Crypt"], "places": {"Crypt": "Korr’s Rest"}}, "In Korr’s Rest", "In an unnamed place"),
        ({"hide_places": ["Saltmarrow"], "hide": ["Reeve of Saltmarrow"]}, "The Reeve of Saltmarrow", "The stranger"),
        ({"places": {"Tavern": "The Eel"}}, "A tavern brawl in the Tavern", "A tavern brawl in the Eel"),
        ({"places": {"Chapel": CHAPEL}}, "The Chapel, or the Drowned Chapel", f"The {CHAPEL}, or the {CHAPEL}"),
        ({"places": {"Crypt": "Kessock"}}, "Down in the Crypt", "Down in Kessock"),
        ({"places": {"Tower": "Keep"}}, "From the Bell Tower", None),
        ({"places": {"North": "South", "South": "North"}}, "North, then South", None),
        ({"places": {"Crypt": "Korr’s Rest"}, "hide": ["Korr"]}, "Crypt", "The stranger’s Rest"),
    ],
)
def test_a_place_is_swapped_by_its_name_or_a_word_that_only_it_has(cast, text, expected):
    people = [CharacterNames("Strahd"), CharacterNames("Reeve of Saltmarrow")]
    assert Redactor(Cast(**cast), people, ["Bell Tower"]).text(text) == (expected or text)


@pytest.mark.parametrize(
    ("cast", "text", "expected"),
    [
        ({"places": {"Karveth": "Brinewick"}}, "Karveths Hafen brennt.", "Brinewicks Hafen brennt."),
        ({"hide_places": ["Ruinen von Karveth"]}, "Vor Karveths Toren", "Vor Irgendwos Toren"),
        ({"hide_places": ["Ruinen von Karveth"]}, "Sie fanden in Karveth Gold.", "Sie fanden in Irgendwo Gold."),
    ],
)
def test_in_german_it_goes_as_an_owner_and_beside_a_noun(cast, text, expected):
    assert Redactor(Cast(**cast), language="de").text(text) == expected


def test_it_leaves_titles_headings_and_the_gms_words_and_comes_back():
    desk = Desk(told((CHAPEL, {"a": "1"})))
    desk.do("change", TITLE, "rewrite", f"The Hag of the {CHAPEL}")
    desk.do("change", "a", "rewrite", "[Down](https://example.org/drowned_chapel) to the **Drowned** Chapel")
    before = desk.recap()
    desk.teller = Desk(cast=Cast(hide_places=[CHAPEL])).teller
    assert "rowned" not in to_json(recap := desk.recap())
    assert (recap.title, recap.sections[0].heading) == ("The Hag of an Unnamed Place", "An Unnamed Place")
    desk.teller = Desk().teller
    assert desk.recap() == before
