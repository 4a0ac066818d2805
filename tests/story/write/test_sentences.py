import pytest

from bridge.rules.setup import Weapon
from bridge.story.naming.weapons import told_apart, weapon_of
from bridge.story.write.joining import Joining
from bridge.story.write.phrases import Phrase
from bridge.story.write.referring import Referrer
from bridge.story.write.values import Person, Thing, Wording
from tests.support.telling import ENGLISH


def written(*sentences, **values):
    phrases = (Phrase("", text, frozenset(), frozenset(), None) for text in sentences)
    return " ".join(Referrer(ENGLISH).paragraph([ENGLISH.wording(phrase, values).tokens for phrase in phrases]))


@pytest.mark.parametrize(
    "words",
    ["an hour", "a unique blade", "an 8", "an X-wing", "a DL-44", "an HK-9", "an axe", "a one-handed cut", "an épée"],
)
def test_a_and_an_go_by_sound(words):
    rest = words.partition(" ")[2]
    assert written("It took a {{thing}}", thing=rest) == f"It took {words}."


@pytest.mark.parametrize(
    ("pronouns", "expected"),
    [
        ("he", "Rook fell, and he was alone with his pike. He hated himself."),
        ("she", "Rook fell, and she was alone with her pike. She hated herself."),
        ("they", "Rook fell, and they were alone with their pike. They hated themself."),
        ("it", "Rook fell, and Rook was alone with its pike. Rook hated itself."),
    ],
)
def test_verbs_agree_with_the_word_that_is_printed(pronouns, expected):
    who = Person("Rook", pronouns)
    sentences = ("{{who}} fell, and {{who}} {{who.was}} alone with {{weapon}}", "{{who}} hated {{who.himself}}")
    assert written(*sentences, who=who, weapon=weapon_of(Weapon(name="pike"), who).thing) == expected


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        (
            ["{{who}} struck at {{foe.his}} leg, and {{foe}} fell"],
            "Arcz struck at the Barabel’s leg, and the Barabel fell.",
        ),
        (["{{foe}} swung", "{{who}} hit {{foe.him}}"], "The Barabel swung. Arcz hit him."),
        (
            ["{{foe}} swung", "{{who}} saw {{foe.him}} come at {{who.him}}"],
            "The Barabel swung. Arcz saw the Barabel come at him.",
        ),
        (["{{who}} hit {{foe.him}}, and raised {{who.his}} hand"], "Arcz hit the Barabel, and raised his hand."),
        (
            ["With {{who.his}} back turned, {{who}} ignored {{foe.him}}"],
            "With his back turned, Arcz ignored the Barabel.",
        ),
        (
            ["{{foe}} swung", "Ducking {{foe.his}} arm, {{who}} ran"],
            "The Barabel swung. Ducking the Barabel’s arm, Arcz ran.",
        ),
        (
            ["{{foe}} swung", "It tore {{who.his}} coat", "Stung, {{who}} ran"],
            "The Barabel swung. It tore Arcz’s coat. Stung, Arcz ran.",
        ),
        (
            ["{{who}} guessed where {{foe}} was and swung {{weapon}} at {{foe.his}} arm"],
            "Arcz guessed where the Barabel was and swung his rapier at the Barabel’s arm.",
        ),
        (
            ["{{who}} cut, but {{foe}} ducked", "{{foe}} ran"],
            "Arcz cut, but the Barabel ducked. The Barabel ran.",
        ),
        (["When {{foe}} accused {{who.name}}, {{who}} ran"], "When the Barabel accused Arcz, Arcz ran."),
        (["{{who}} fell", "As {{who}} rose, {{foe}} ran"], "Arcz fell. As Arcz rose, the Barabel ran."),
        (
            ["Before {{who}} could move, {{foe}} broke {{weapon}}"],
            "Before Arcz could move, the Barabel broke Arcz’s rapier.",
        ),
        (["{{who.his}} side burned as {{who}} hit {{foe.him}}"], "Arcz’s side burned as he hit the Barabel."),
    ],
)
def test_a_shared_pronoun_is_used_only_where_it_is_clear(sentences, expected):
    who = Person("Arcz", "he")
    assert written(*sentences, who=who, foe=Person("The Barabel", "he"), weapon=Thing("rapier", who)) == expected


@pytest.mark.parametrize("then", ["When {{foe}} paused, {{who}} fired", "{{foe}} and {{who}} fell. {{who}} fired"])
def test_a_pronoun_never_leans_on_knowing_which_name_is_whose(then):
    sentences = ("{{who}} aimed", *then.split(". "))
    assert written(*sentences, who=Person("Rufus", "he"), foe=Person("Gwil", "she")).endswith("Rufus fired.")


def test_a_subject_is_not_left_out_after_somebody_else_has_acted():
    values = {"who": Person("Arcz", "he"), "foe": Person("Ila", "she")}
    sentence, clause = (
        ENGLISH.wording(Phrase("", text, frozenset(), frozenset(), None), values).tokens
        for text in ("{{foe}} fought, yet {{who}} won.", "{{foe}} fell.")
    )
    assert clause[0] in Joining(ENGLISH).joined(sentence, clause, ["and"])


def test_they_never_opens_a_sentence_where_it_could_mean_the_pair():
    sentences = ("{{who}} hit {{foe.him}}", "{{who}} waited", "{{who}} knew that {{who}} had won")
    text = written(*sentences, who=Person("Tam"), foe=Person("Rook"))
    assert text == "Tam hit Rook. Tam waited. Tam knew that they had won."


@pytest.mark.parametrize(("other", "expected"), [("axe", "the rapier"), ("rapier", "Arcz’s rapier")])
def test_a_weapon_goes_without_its_owner_only_if_nobody_else_has_one(other, expected):
    who, foe = Person("Arcz", "he"), Person("Korr", "he")
    weapon = told_apart(weapon_of(Weapon(name="rapier"), who), [weapon_of(Weapon(name=other), foe)], ENGLISH).thing
    text = written(
        "{{who}} drew {{weapon}}", "{{foe}} raised {{foe.own}} arm to {{weapon}}", who=who, foe=foe, weapon=weapon
    )
    assert text.endswith(f"Korr raised his arm to {expected}.")


def test_an_article_agrees_with_a_phrase_inside_a_phrase():
    assert written("It left a {{mark}}", mark=Wording(("ugly bruise",))) == "It left an ugly bruise."


def test_an_epithet_is_introduced_beside_the_name_before_it_stands_in():
    who = Person("Arcz", "it", ("the young noble",))
    assert "noble" not in written(*["{{who}} won"] * 6, who=who)
    text = written("{{who.full}} waited", *["{{who}} won"] * 3, who=who)
    assert text.startswith("Arcz, the young noble, waited.") and "The young noble won." in text
    assert written("It was {{who.full}}", who=who) == "It was Arcz, the young noble."


@pytest.mark.parametrize(
    ("name", "family", "expected"),
    [
        ("twin daggers", "blade", "The twin daggers were lost, and Ila found them."),
        ("Heavy Blaster Pistol", "blaster", "The heavy blaster pistol was lost, and Ila found it."),
        ("a rusty cutlass", "blade", "The rusty cutlass was lost, and Ila found it."),
        ("Oathkeeper", "other", "Oathkeeper was lost, and Ila found it."),
        ("Blade of Dawn", "blade", "The Blade of Dawn was lost, and Ila found it."),
        ("Lightsaber (modified)", "lightsaber", "The lightsaber was lost, and Ila found it."),
        ("die Axt", "club", "Die Axt was lost, and Ila found it."),
        ("DL-44 blaster", "blaster", "The DL-44 blaster was lost, and Ila found it."),
    ],
)
def test_a_weapon_is_read_from_its_name(name, family, expected):
    who = Person("Ila", "she")
    arm = weapon_of(Weapon(name=name), who)
    assert arm.family == family
    assert written("{{it.the}} {{it.was}} lost, and {{who}} found {{it.it}}", it=arm.thing, who=who) == expected
