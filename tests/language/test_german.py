"""German’s articles, cases and owners. `test_other_languages.py` has its truth and its secrets."""

import re

import pytest

from bridge.chronicle import Cast
from bridge.language.german.noun_phrases import noun_phrase
from bridge.lexicon.nouns import KINDS
from bridge.rules.common_moves import _AFTER_A_DEBATE, _AFTER_A_FIGHT
from bridge.rules.one_check.checks import REWARDS
from bridge.rules.setup import Character
from bridge.simulate import runs
from bridge.story.hiding.redact import Redactor
from bridge.story.languages import language_of
from bridge.story.naming.duelists import people_of
from bridge.story.naming.items import found
from bridge.story.naming.weapons import family_of
from bridge.story.plan.duel import tell_duel
from bridge.story.plan.night import tell_night
from bridge.story.storyteller import Storyteller, Style
from bridge.story.write.narrator import Narrator
from bridge.story.write.phrases import Phrase
from bridge.story.write.referring import Referrer
from bridge.story.write.values import Count, Listed, Person, Speech, Term, Thing, game_word
from bridge.table.past import Past
from bridge.table.start_forms import _IDEAS
from tests.foundry.chatter import OSK, ROSTER, Chatter, Who
from tests.story.casts import person, start
from tests.support.telling import NO_TEMPLATES

GERMAN = language_of("de")
WREN, KORR, OSS = Person("Wren", "she"), Person("Korr", "he"), Person("Oss")


def written(text, **values):
    wording = GERMAN.wording(Phrase("", text, frozenset(), frozenset(), None), values)
    return Referrer(GERMAN).paragraph([wording.tokens])[0]


def in_every_case(value):
    return " / ".join(GERMAN.text(value, case) for case in ("", "akk", "dat", "gen"))


@pytest.mark.parametrize(
    ("value", "cases"),
    [
        (Term("the", noun="ghoul"), "der Ghul / den Ghul / dem Ghul / des Ghuls"),
        (Term("a", noun="dragon"), "ein Drache / einen Drachen / einem Drachen / eines Drachen"),
        (Term("a", noun="Frost Giant"), "ein Frost Giant / einen Frost Giant / einem Frost Giant / eines Frost Giants"),
        (
            Term("the", noun="Kriegshammer"),
            "der Kriegshammer / den Kriegshammer / dem Kriegshammer / des Kriegshammers",
        ),
        (Term("a", noun="Junger Wolf"), "ein Junger Wolf / einen Jungen Wolf / einem Jungen Wolf / eines Jungen Wolfs"),
        (Term("the", noun="Banditin"), "die Banditin / die Banditin / der Banditin / der Banditin"),
        (Term("people.new", noun="wolf", count=Count(3)), "drei Wölfe / drei Wölfe / drei Wölfen / von drei Wölfen"),
        (
            Term("people.all", noun="knight", count=Count(2)),
            "beide Ritter / beide Ritter / beiden Rittern / beider Ritter",
        ),
        (Term("person.one-of", noun="orc"), "einer der Orks / einen der Orks / einem der Orks / von einem der Orks"),
        (Term("person.other", noun="witch"), "die andere Hexe / die andere Hexe / der anderen Hexe / der anderen Hexe"),
        (Term("a", noun="Adliger"), "ein Adliger / einen Adligen / einem Adligen / eines Adligen"),
        (Term("people.kind", ["met"], noun="Untoter"), "die Untoten / die Untoten / den Untoten / der Untoten"),
        (
            Term("people.some", noun="orc"),
            "mehrere der Orks / mehrere der Orks / mehreren der Orks / von mehreren der Orks",
        ),
        (Term("people.others"), "weitere / weitere / weiteren / von weiteren"),
        ("Roter Falke", "Roter Falke / den Roten Falken / dem Roten Falken / des Roten Falken"),
        (
            "ein loses Scharnier",
            "ein loses Scharnier / ein loses Scharnier / einem losen Scharnier / von einem losen Scharnier",
        ),
        ("der Fremde", "der Fremde / den Fremden / dem Fremden / des Fremden"),
        (
            Listed(("Osk", Term("the", noun="ogre"))),
            "Osk und der Oger / Osk und den Oger / Osk und dem Oger / von Osk und dem Oger",
        ),
    ],
)
def test_a_noun_is_declined(value, cases):
    assert in_every_case(value) == cases


@pytest.mark.parametrize("name", ["Wolf", "Hans Jäger", "Brandseele", "Den Holm", "Herr Bär"])
def test_a_name_is_never_declined(name):
    assert in_every_case(name) == f"{name} / {name} / {name} / von {name}"


def test_a_noun_of_unknown_gender_gets_no_article():
    assert GERMAN.text(Term("a", noun="Grung"), "dat") == GERMAN.text(Term("the", noun="grung"), "akk") == "„Grung“"
    assert GERMAN.text(Term("person.one-of", noun="Grung"), "dat") == "einer der Grung-Gestalten"
    assert GERMAN.text(Term("the", ["crowd"], noun="Grung"), "dat") == "der Grung-Gestalt"
    assert GERMAN.text("die Zorre", "dat") == "„Die Zorre“"
    assert GERMAN.text("Olafs Taverne", "wo") == "in Olafs Taverne"
    assert GERMAN.text("Vergessene Zorre", "wo") == "in „Vergessene Zorre“"
    assert GERMAN.text("Zorrenbau", "wo") == "im Zorrenbau"
    assert GERMAN.text("Moosbedeckter Hof", "wo") == "im Moosbedeckten Hof"


@pytest.mark.parametrize(
    ("owner", "words"),
    [
        (KORR, "Korrs schwerer Armbrust"),
        (Person("Boris"), "Boris’ schwerer Armbrust"),
        (Person("HK-9"), "der schweren Armbrust von HK-9"),
        (Person(Term("the", noun="giant")), "der schweren Armbrust des Riesen"),
    ],
)
def test_an_owner_stands_where_the_name_allows(owner, words):
    assert written("Mit {{weapon.seinem}}", weapon=Thing("heavy crossbow", owner)) == f"Mit {words}."


def test_a_plural_that_looks_like_its_singular_stays_one():
    assert written("Mit {{weapon.dem}}", weapon=Thing("twin knives", plural=True)) == "Mit den Zwillingsmessern."
    assert written("Mit {{weapon.dem}}", weapon=Thing("zwei Dolche")) == "Mit den zwei Dolchen."


def test_sein_and_ihr_follow_the_owner_and_end_as_the_thing_needs():
    text = "{{who}} hob {{weapon.seinen}} aus {{who.sein}} der Deckung"
    said = [written(text, who=who, weapon=Thing("dagger", who)) for who in (KORR, WREN, OSS)]
    assert said[:2] == ["Korr hob seinen Dolch aus seiner Deckung.", "Wren hob ihren Dolch aus ihrer Deckung."]
    assert not re.search("sein|ihr", said[2])


@pytest.mark.parametrize("pronouns", ["they", "it"])
def test_somebody_who_is_neither_he_nor_she_goes_by_name(pronouns):
    narrator, oss = Narrator(GERMAN), Person("Oss", pronouns)
    for slot in ("gain.prone.struck", "lose.prone", "before.shaken", "strain"):
        assert narrator.say(slot, slot, who=oss)
    assert narrator.paragraph().count("Oss") == 4


def test_a_verb_agrees_with_its_subject_and_comes_second():
    subjects = ("Osk", Listed(("Osk", "Wren")), Term("people.whole-party"), Term("people.kind", ["met"], noun="knight"))
    assert [written("{{fallen}} fiel{{fallen.en}}", fallen=it).split()[-1] for it in subjects] == [
        "fiel.",
        "fielen.",
    ] * 2
    did = GERMAN.wording(Phrase("", "griff {{foe.ihn}} an", frozenset(), frozenset(), None), {"foe": KORR})
    assert written("Dann {{did.verb}} {{who}}{{did.rest}}", who=WREN, did=did) == "Dann griff Wren Korr an."


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("Kessock", "in Kessock, nach Kessock"),
        ("Alte Mühle", "in der Alten Mühle, zur Alten Mühle"),
        ("Marktplatz", "auf dem Marktplatz, zum Marktplatz"),
        ("The Citadel", "in der Citadel, zur Citadel"),
        ("Olafs Taverne", "in Olafs Taverne, zu Olafs Taverne"),
        ("Gasthaus Steinhügel", "im Gasthaus Steinhügel, zum Gasthaus Steinhügel"),
        ("Zur Alten Eiche", "in der Alten Eiche, zur Alten Eiche"),
        ("Am Fluss", "am Fluss, zum Fluss"),
        ("Falkenburg", "in Falkenburg, nach Falkenburg"),
    ],
)
def test_a_place_has_its_own_preposition(place, words):
    assert f"{GERMAN.text(place, 'wo')}, {GERMAN.text(place, 'wohin')}" == words


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Kriegshammer", "dem Kriegshammer"),
        ("Guisarme", "der Guisarme"),
        ("Drachentöter", "dem Drachentöter"),
        ("Feuerball", "einem Feuerball"),
        ("Heilendes Wort", "einem Heilenden Wort"),
        ("Untote vertreiben", "„Untote vertreiben“"),
        ("Hold Monster", "Hold Monster"),
    ],
)
def test_a_weapon_or_a_spell_is_declined_or_left_as_a_name(name, words):
    assert GERMAN.text(name, "wem") == words


def test_speech_has_its_comma_outside():
    assert [GERMAN.text(Speech(words), "then") for words in ("halt!", '"Nein."')] == ["„Halt!“,", "„Nein“,"]


@pytest.mark.parametrize(
    ("typed", "noun"),
    [
        ("einen losen Stein", "ein loser Stein"),
        ("Eine Handvoll Sand", "eine Handvoll Sand"),
        ("die Krone des Königs", "die Krone des Königs"),
        ("Stuhl", "der Stuhl"),
        ("Das Feuer verschlingt den Turm", None),
        ("entwaffnet", None),
        ("a chair", None),
    ],
)
def test_only_a_typed_noun_is_taken_into_a_sentence(typed, noun):
    read = GERMAN.read(typed, "noun")
    assert (read.form, read.text) == (("noun", noun) if noun else ("words", typed))


@pytest.mark.parametrize(
    ("typed", "expect", "told"),
    [
        ("tritt die Tür zu", "verb", "trat die Tür zu"),
        ("Ich ziehe meinen Dolch und stürze mich auf ihn.", "verb", "zog ihren Dolch und stürzte sich auf ihn"),
        ("Wren öffnet das Tor und die Tür", "verb", "öffnete das Tor und die Tür"),
        ("Das Dach stürzt ein", "clause", "das Dach stürzte ein"),
        ("Die Fackeln erlöschen!", "clause", "die Fackeln erloschen"),
        ("Plötzlich bebt der Boden", "clause", "Plötzlich bebte der Boden"),
        *[
            (it, "verb", it)
            for it in ("Tritt in den Bauch", "die Tür öffnen", "wartet, bis er fällt", "lacht und quiekt")
        ],
        ("Brücke zerstört", "clause", "Brücke zerstört"),
    ],
)
def test_typed_words_go_into_the_past_whole_or_not_at_all(typed, expect, told):
    read = GERMAN.read(typed, expect, WREN)
    assert (read.form, read.text) == ("words" if told == typed else expect, told)


def test_a_typed_deed_can_be_only_tried_and_its_clause_is_closed():
    aims = [GERMAN.read(it, "verb").aim for it in ("tritt die Tür zu", "Ich stürze mich auf ihn", "versucht es")]
    assert aims == ["die Tür zuzutreten", "sich auf ihn zu stürzen", None]
    assert written("{{who}} versuchte, {{aim}} und fiel", who=OSS, aim=aims[0]).endswith("zuzutreten, und fiel.")
    assert written("{{a}}, {{b}} und Oss", a="Wren", b="der Ork") == "Wren, der Ork und Oss."


def test_three_verbs_are_a_series():
    turned, bow = "{{who}} wandte sich um und {{act}}", Thing("bow")
    told = [
        written(turned, who=OSS, act=GERMAN.wording(Phrase("", act, frozenset(), frozenset(), None), {"bow": bow}))
        for act in ("hob {{bow.den}} und schoss", "schlug kurz und hart zu")
    ]
    assert told == ["Oss wandte sich um, hob den Bogen und schoss.", "Oss wandte sich um und schlug kurz und hart zu."]


def test_a_weapon_or_a_find_of_unknown_gender_is_quoted():
    assert GERMAN.text(Term("thing.named", noun="Zorre de Luz"), "wem") == "„Zorre de Luz“"
    assert [GERMAN.text(found(it, 1), "akk") for it in ("Zorre", "Heiltrank")] == ["„Zorre“", "einen Heiltrank"]


def test_a_duelist_who_is_a_kind_has_an_article():
    sheets = [Character(id=it.lower(), name=it) for it in ("Goblin", "Ork", "Korr")]
    sheets += [Character(id=it.lower(), name=it, pc=True) for it in ("Banditin", "Wolf")]
    called = [GERMAN.text(it.called, "akk") for it in people_of(sheets, GERMAN, by_last_name=False)]
    assert called == ["den Goblin", "den Ork", "Korr", "die Banditin", "Wolf"]


def test_a_hidden_duelist_loses_the_article():
    duel = next(runs(start("unchained", "he-he", None, [person("Ork", "he"), person("Ila", "she")]), 1, 0))
    teller = Storyteller(Past(cast=Cast(hide=["Ork"])), NO_TEMPLATES, Style(language="de"))
    told = repr(teller.script(duel))
    assert "Unbekannt" in told and not re.search(r"(?i)\b(de[rnms]|beim|vom) Unbekannt|\bOrk", told)


def test_a_skill_is_german_beside_its_figures():
    chat = Chatter()
    chat.check(OSK, "ath", 20, "Athletics")
    chat.check(OSK, "ins", 1, "Insight")
    told = repr(tell_night(chat.night(), ROSTER, language=GERMAN, length="full").sections)
    assert "Osk, Athletik: " in told and "Athletik, 2" in told and not re.search("Athletics|Insight", told)


def test_after_a_lead_in_the_verb_comes_first():
    narrator = Narrator(GERMAN)
    assert narrator.say("chance.shot", "a", {"leads-in"}, foe=KORR) and narrator.leads_on
    narrator.say("lost.trick", "b", who=OSS, foe=KORR)
    assert re.search(r", \w+ Oss ", narrator.paragraph())


def test_a_german_weapon_is_known_by_its_last_part():
    families = [
        family_of(it) for it in ("Kurzbogen", "zwei Dolche", "rotes Lichtschwert", "Ellenbogen", "Drachentöter")
    ]
    assert families == ["bow", "blade", "lightsaber", None, None]


def test_every_kind_of_creature_has_a_gender():
    assert [kind for kind in KINDS if not GERMAN.traits(kind)] == []


def test_the_lexicon_knows_every_noun_that_a_phrase_or_an_arena_declines():
    texts = [phrase.text for slot in GERMAN.phrases.values() for phrase in slot]
    nouns = [it for text in texts for it in re.findall(r"\.(?:sein|owns)\}\} (d[a-z]+ (?:[a-zäöü]+ )?\w+)", text)]
    nouns += [it.text for slot, own in GERMAN.phrases.items() if re.match("part$|means", slot) for it in own]
    for _, arena in GERMAN.arenas.arenas.values():
        nouns += [
            *(it.name for it in arena.features.values()),
            *(it for each in arena.shifts.values() for it in each.called),
        ]
    assert len(nouns) > 200
    assert [noun for noun in nouns if not noun_phrase(noun)] == []


@pytest.mark.parametrize(
    ("hidden", "text", "told"),
    [
        ("Osk", "Der Oger, der Osk traf, zerbrach Osks Axt.", "Der Oger, der Unbekannt traf, zerbrach Unbekannts Axt."),
        ("Korr", "Der Korr floh, und Osk lief zum Korr.", "Unbekannt floh, und Osk lief zu Unbekannt."),
        ("Korr", "Der Oger, mit dem Korr rang, fiel.", "Der Oger, mit dem Unbekannt rang, fiel."),
        (
            "Fährmann",
            "Der Fährmann log. Es war das Boot des Fährmanns.",
            "Unbekannt log. Es war das Boot von Unbekannt.",
        ),
        ("Boris", "Es war Boris’ Axt.", "Es war Unbekannts Axt."),
        ("Wolf", "Osk floh vor drei Wölfen.", "Osk floh vor drei Gestalten."),
        ("Giant", "Osk sprach mit dem Riesen.", "Osk sprach mit der fremden Gestalt."),
        ("Ghoul", "Das Ende des Ghuls", "Das Ende der fremden Gestalt"),
        (
            "Ghoul",
            "Einer der Ghule biss einen der Ghule.",
            "Eine der fremden Gestalten biss eine der fremden Gestalten.",
        ),
        ("Witch", "Osk half einer der Hexen.", "Osk half einer der fremden Gestalten."),
        ("Ghoul", "Osk floh vor den Ghulen.", "Osk floh vor den fremden Gestalten."),
        ("Ghoul", "Osk war beim anderen Ghul.", "Osk war bei der anderen fremden Gestalt."),
        ("Der Schwarze Ritter", "Osk traf den Schwarzen Ritter.", "Osk traf Unbekannt."),
        ("Eulenbär", "Osk traf den Eulenbären.", "Osk traf die fremde Gestalt."),
        ("Die Alte", "Der Schuss riss der Alten eine Wunde.", "Der Schuss riss Unbekannt eine Wunde."),
        ("Adliger", "Osk half dem Adligen.", "Osk half Unbekannt."),
        ("Riesenspinne", "Osk floh vor der Riesenspinne.", "Osk floh vor der fremden Gestalt."),
        ("Junger Drache", "Osk floh vor dem Jungen Drachen.", "Osk floh vor der fremden Gestalt."),
    ],
)
def test_a_hidden_name_goes_with_all_that_showed_its_case(hidden, text, told):
    assert Redactor(Cast(hide=[hidden]), language="de").text(text) == told


def test_a_name_or_a_place_that_is_changed_fits_its_sentence():
    cast = Cast(merge={"Osk": "Boris"}, hide_places=["Alte Mühle"])
    told = Redactor(cast, language="de").text("Osks Weg führte zur Alten Mühle.")
    assert told == "Boris’ Weg führte nach Irgendwo."


@pytest.mark.parametrize(
    "place", ["Zur Alten Eiche", "Zum Goldenen Hirsch", "Am Fluss", "Sümpfe", "Gasthaus Steinhügel"]
)
def test_a_hidden_place_is_gone_after_every_preposition(place):
    redactor = Redactor(Cast(hide_places=[place]), language="de")
    told = [redactor.text(f"Es war {GERMAN.text(place, bend)}.") for bend in ("wo", "wohin", "woher", "ort")]
    assert told == [f"Es war {before}Irgendwo." for before in ("in ", "nach ", "von ", "")]


def test_what_was_clicked_in_english_is_told_in_german():
    clicked = [("aftermath", it) for it in (*_AFTER_A_FIGHT, *_AFTER_A_DEBATE)] + [
        ("stakes", it) for it in _IDEAS["stakes"]
    ]
    assert [it for it in REWARDS if not noun_phrase(GERMAN.text(game_word("reward", it)))] == []
    assert [words for kind, words in clicked if not GERMAN.term(game_word(kind, words).key, foe=KORR)] == []
    duel = next(runs(start("challenge", "katanas", stakes="a friend's life"), 1, 0))
    duel.play({"move": "aftermath", "by": duel.state.winner, "text": "helps them up"})
    for voice in ("cinematic", "plain"):
        text = " ".join(it.text for it in tell_duel(duel, language=GERMAN, voice=voice).sections[0].paragraphs)
        assert "das Leben eines Freundes" in text and re.search("half (Hotaru|Sume) auf", text)
        assert not re.search("friend|helps", text)


@pytest.mark.parametrize(
    ("name", "struck"),
    [
        ("Junger grüner Drache", "(einen|den) Jungen grünen Drachen"),
        ("Ausgewachsener Roter Drache", "(einen|den) Ausgewachsenen Roten Drachen"),
        ("Ork Späher", "(einen|den) Ork Späher"),
        ("Höhlenhexe", "(eine|die) Höhlenhexe"),
        ("Lesser Zorre", "(eine|einer) Gestalt namens Lesser Zorre"),
        ("Hans Jäger", "gegen Hans Jäger|mit Hans Jäger|auf Hans Jäger"),
    ],
)
def test_a_german_card_is_a_kind_or_a_name(name, struck):
    chat, foe = Chatter(), Who(name, "aFoe", "tFoe")
    chat.initiative(OSK, foe)
    for who, item, target in ((OSK, "Kriegshammer", foe), (foe, "Biss", OSK)) * 2:
        chat.wait(1)
        chat.attack(who, item, 18, target)
        chat.hit_card(who, item, target, "hit")
        chat.damage(who, item, 9)
    text = " ".join(it.text for it in tell_night(chat.night(), ROSTER, language=GERMAN, length="full").sentences)
    assert re.search(struck, text) and re.search("de[mn] Kriegshammer", text)
    assert not re.search(r"(?i)\b(de[rnm]|ein\w*) Hans", text)
