from bridge.lexicon.places import setting_of
from bridge.lexicon.user_text import sentences_of


def test_a_sentence_keeps_its_closing_quote():
    assert sentences_of("She says “Yield.” He won’t. ‘Never!’ It ends") == [
        "She says “Yield.”",
        "He won’t.",
        "‘Never!’",
        "It ends",
    ]


def test_a_place_with_no_name_has_no_setting():
    assert [setting_of(name) for name in ("", " ", "Hall of Bells")] == ["", "", "inside"]
