"""Spanish bends only what its lexicon knows, and no sentence depends on a character's gender."""

import re

import pytest

from bridge.chronicle import Cast
from bridge.language.spanish.words import FOLDER
from bridge.lexicon.nouns import KINDS
from bridge.rules.common_moves import _AFTER_A_DEBATE, _AFTER_A_FIGHT
from bridge.rules.one_check.checks import REWARDS
from bridge.rules.weapons import kind_of
from bridge.simulate import runs
from bridge.story.draft import CharacterNames
from bridge.story.hiding.redact import Redactor
from bridge.story.languages import language_of
from bridge.story.write.narrator import Narrator
from bridge.story.write.phrases import Phrase
from bridge.story.write.referring import Referrer
from bridge.story.write.values import Count, Listed, Person, Speech, Term, game_word
from bridge.table.start_forms import _IDEAS
from tests.language.test_other_languages import duel_texts, night_texts, teller
from tests.story.casts import GAMES, person, start
from tests.story.nights import campaign

SPANISH = language_of("es")


@pytest.mark.parametrize(
    ("name", "bend", "words"),
    [
        ("Ogre", "un", "un ogro"),
        ("Harpy", "el", "la arpía"),
        ("Giant Eagle", "el", "el águila gigante"),
        ("Giant Eagle", "varios", "águilas gigantes"),
        ("Young Red Dragon", "varios", "dragones rojos jóvenes"),
        ("Blossom Hag", "un", "una Blossom Hag"),
        ("Potion of Healing", "varios", "Potions of Healing"),
        ("Guerrero Sombrío de Kessock", "varios", "Guerreros Sombríos de Kessock"),
        ("Pirata Sin Piedad", "varios", "Piratas Sin Piedad"),
        ("Gnarl", "un", "Gnarl"),
        ("Gnarl", "varios", "Gnarl"),
        ("Psycho Girl", "el", "Psycho Girl"),
        ("heavy blaster pistol", "su", "su pistola bláster pesada"),
        ("vibro-axe", "arma", "la vibrohacha"),
        ("axe", "arma", "el hacha"),
        ("twin daggers", "suyo", "sus dagas gemelas"),
        ("Oathkeeper", "arma", "el arma"),
        ("Ice Knife", "su", "su Ice Knife"),
        ("Escudo", "su", "Escudo"),
        ("kick", "suyo", "una patada"),
        ("Bodega de suministros", "lugar", "la Bodega de suministros"),
        ("El templo antiguo", "lugar", "el Templo antiguo"),
        ("El Cairo Viejo", "lugar", "El Cairo Viejo"),
        ("Study", "lugar", "Study"),
        ("el inquisidor", "al", "al inquisidor"),
        ("El Cid", "al", "al Cid"),
        ("Capitana Ruiz", "del", "de la Capitana Ruiz"),
        ("Teniente Harken Malor", "al", "a Harken Malor"),
        ("Comandante Imperial", "quien", "Comandante Imperial"),
        ("Knight Of The Wolf", "varios", "Knights Of The Wolf"),
        ("Alpha Werewolf", "varios", "Alpha Werewolves"),
        ("Aberrant Voidspawn", "un", "un Aberrant Voidspawn"),
        ("Caballero Gris", "varios", "caballeros grises"),
        ("+1 Longbow", "un", "un arco largo +1"),
        ("shatter pistol", "su", "su pistola"),
        ("Espada de Aelthar", "su", "la Espada de Aelthar"),
        ("dientes", "suyo", "los dientes"),
        ("Chain Mail", "botin", "una cota de malla"),
        ("Loom of Fortune", "botin", "«Loom of Fortune»"),
        ("tres Potions of Healing", "botin", "tres Potions of Healing"),
        ("Totem corrupto", "al", "al Totem corrupto"),
        ("Cuervo el Negro", "al", "a Cuervo el Negro"),
        ("Una Voss", "al", "a Una Voss"),
    ],
)
def test_a_name_is_bent_as_far_as_it_is_known(name, bend, words):
    assert SPANISH.text(name, bend) == words


def test_every_kind_of_creature_has_a_gender():
    assert {kind for kind in KINDS if "known" not in SPANISH.traits(kind)} == {"series"}


@pytest.mark.parametrize(
    ("key", "harpy", "unknown"),
    [
        ("person.one-of", "una de las arpías", "un ejemplar de Gnarl"),
        ("person.another", "otra arpía", "otro ejemplar de Gnarl"),
        ("people.new", "tres arpías", "tres ejemplares de Gnarl"),
        ("people.all", "las tres arpías", "los tres ejemplares de Gnarl"),
    ],
)
def test_a_crowd_of_unknown_gender_needs_none(key, harpy, unknown):
    assert [SPANISH.term(key, noun=noun, count=Count(3)) for noun in ("Harpy", "Gnarl")] == [harpy, unknown]


@pytest.mark.parametrize(
    ("last", "joint"), [("Iria", "e"), ("Hilda", "e"), ("Ian", "e"), ("Hiedra", "y"), ("Ice Storm", "y"), ("Osk", "y")]
)
def test_and_goes_by_the_next_sound(last, joint):
    assert SPANISH.text(Listed(("Wren", last))) == f"Wren {joint} {last}"


def test_one_of_such_a_crowd_is_no_proper_name():
    assert SPANISH.text(Term("the", ["crowd"], noun="Gnarl"), "al") == "al ejemplar de Gnarl"


def test_several_of_such_a_crowd_are_plural():
    assert SPANISH.text(Term("the", ["several"], noun="Araignée"), "al") == "a los ejemplares de Araignée"


def test_each_of_a_list_takes_the_personal_a():
    assert SPANISH.text(Listed(("Osk", Term("the", noun="Ogre"), "Iria")), "al") == "a Osk, al ogro y a Iria"


def test_a_stop_goes_outside_the_quotation_marks():
    assert SPANISH.text(Speech('di "basta".')) == "«Di “basta”»."
    assert SPANISH.text(Speech("¿Por qué?"), "then") == "«¿Por qué?»,"


@pytest.mark.parametrize(
    ("typed", "expect", "form", "words"),
    [
        ("Cortar la cuerda", "verb", "verb", "cortar la cuerda"),
        ("marcharse", "verb", "verb", "marcharse"),
        ("corta la cuerda", "verb", "words", "corta la cuerda"),
        ("salvar mi honor", "verb", "words", "salvar mi honor"),
        ("offer a deal", "verb", "words", "offer a deal"),
        ("Una silla rota", "noun", "noun", "una silla rota"),
        ("honor", "noun", "noun", "el honor"),
        ("la cuerda se rompe", "noun", "words", "la cuerda se rompe"),
        ("Se apagan las luces", "clause", "clause", "Se apagan las luces"),
        ("Se apagaron las luces.", "clause", "words", "Se apagaron las luces."),
        ("a chair", "noun", "words", "a chair"),
    ],
)
def test_typed_words_stay_as_typed(typed, expect, form, words):
    read = SPANISH.read(typed, expect)
    assert (read.form, read.text) == (form, words)


def test_a_subject_is_left_out_only_if_it_is_the_last_one():
    narrator, ila, korr = Narrator(SPANISH), Person("Ila", "she"), Person("Korr", "he")
    for who in (ila, ila, korr, ila):
        narrator.say("report.counter", "key", who=who)
    assert narrator.paragraph() == "Ila contraatacó. Contraatacó. Korr contraatacó. Ila contraatacó."


@pytest.mark.parametrize(
    ("said", "told"),
    [
        (["{{who}} saltó, y {{foe}} cayó.", "{{foe}} gritó."], "Ila saltó, y Korr cayó. Korr gritó."),
        (["{{who}} saltó, y algo crujió, pero {{who}} siguió."], "Ila saltó, y algo crujió, pero Ila siguió."),
        (["{{who.name}} cayó, pero {{who.name}} siguió."], "Ila cayó, pero siguió."),
        (["{{who}} vio a {{foe.obj}}, que huyó, pero {{who}} siguió."], "Ila vio a Korr, que huyó, pero Ila siguió."),
        (
            ["{{who}} citó algo que {{foe}} ignoraba, y {{foe}} calló."],
            "Ila citó algo que Korr ignoraba, y Korr calló.",
        ),
        (["{{foe.le}} le pesó el brazo, y {{foe}} cayó."], "A Korr le pesó el brazo, y cayó."),
        (["{{who}} atacó a {{foe.obj}}, y el golpe le dio {{foe.le}}."], "Ila atacó a Korr, y el golpe le dio."),
        (["{{who}} atacó a {{foe.obj}}, y {{foe.le}} le dolió."], "Ila atacó a Korr, y a Korr le dolió."),
    ],
)
def test_nobody_is_left_out_where_another_could_be_meant(said, told):
    people = {"who": Person("Ila"), "foe": Person("Korr")}
    phrases = (Phrase("", text, frozenset(), frozenset(), None) for text in said)
    assert " ".join(Referrer(SPANISH).paragraph([SPANISH.wording(it, people).tokens for it in phrases])) == told


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("Wren hirió al ogro.", "Wren hirió a la figura desconocida."),
        ("El otro ogro cayó.", "La otra figura desconocida cayó."),
        ("Uno de los ogros cayó.", "Una de las figuras desconocidas cayó."),
        ("Huyó de los dos ogros.", "Huyó de las dos figuras desconocidas."),
        ("Cayeron los demás ejemplares de Iria.", "Cayeron las demás figuras desconocidas."),
        ("Hirió a otro ejemplar de Iria.", "Hirió a otra figura desconocida."),
        ("Llegó un ogro.", "Llegó una figura desconocida."),
        ("Wren e Iria huyeron.", "Wren y la figura desconocida huyeron."),
        ("Retó a Iria, Iria, que aceptó.", "Retó a la figura desconocida, que aceptó."),
        ("Venció al viejo maestro.", "Venció a la figura desconocida."),
        ("Wren u Oren, y Oren.", "Wren o Inés, e Inés."),
        ("Salió del Pasillo Norte.", "Salió de un lugar sin nombre."),
        ("Llegó a la Bodega.", "Llegó a Kessock."),
    ],
)
def test_the_words_before_a_swapped_name_are_mended(text, redacted):
    cast = Cast(
        hide=["Ogre", "Iria", "El viejo maestro"],
        merge={"Oren": "Inés"},
        hide_places=["Pasillo Norte"],
        places={"Bodega": "Kessock"},
    )
    assert Redactor(cast, [CharacterNames("Ogre", common=True)], language="es").text(text) == redacted


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_duel_has_the_same_words_whatever_the_gender(game):
    def told(one, other):
        people = [person("Ila", one, "espada"), person("Korr", other, "axe")]
        return [*duel_texts("es", next(runs(start(game, "he-he", people=people), 1, 0)))]

    assert told("he", "she") == told("she", "he") or game in ("brawl", "one-check", "sides")
    assert not re.search(r"\b(ambos|los dos|a el|de el)\b|  | [,.;]", " ".join(told("they", "they")))


@pytest.mark.slow
def test_nights_with_hidden_names_have_no_stray_article():
    text = " ".join(night_texts("es", Cast(hide=["Osk", "Ghoul"])))
    assert "figura desconocida" in text
    assert not re.search(r"(?i)\b(el|al|del|los|un|uno de|otro|la la|la una) (la |las |una )?figuras?\b", text)


def test_what_was_clicked_in_english_is_told_in_spanish():
    clicked = {"aftermath": (*_AFTER_A_FIGHT, *_AFTER_A_DEBATE), "stakes": _IDEAS["stakes"]}
    terms = [game_word(kind, words).key for kind, ideas in clicked.items() for words in ideas]
    assert [key for key in terms if not SPANISH.term(key, foe=Person("Korr"))] == []
    duel = next(runs(start("challenge", "katanas", stakes="a friend's life"), 1, 0))
    duel.play({"move": "aftermath", "by": duel.state.winner, "text": "helps them up"})
    text = " ".join(duel_texts("es", duel))
    assert "ser querido" in text and "a levantarse" in text and not re.search("friend|helps", text)


def test_every_reward_is_a_spanish_noun():
    assert {SPANISH.read(SPANISH.text(game_word("reward", words)), "noun").form for words in REWARDS} == {"noun"}


def test_a_weapon_typed_in_spanish_is_handled_as_what_it_is():
    names = ("espada ropera", "Sable de luz rojo", "dagas gemelas", "arco largo", "pistola bláster", "Quitapenas")
    assert [kind_of(name, None).family for name in names] == ["blade", "lightsaber", "blade", "bow", "blaster", "other"]


def test_a_hidden_foes_short_name_goes_though_another_hidden_name_has_that_word():
    cast, who = (
        Cast(hide=["Droide Rojo", "Droide Azul"]),
        CharacterNames("Droide Rojo", common=True, nicknames=("Droide",)),
    )
    assert Redactor(cast, [who], language="es").text("El droide cayó.") == "La figura desconocida cayó."


def test_an_arena_keeps_its_own_words_though_another_shares_a_line():
    for name, (shipped, words) in SPANISH.arenas.arenas.items():
        assert SPANISH.arenas.arena(shipped).ground == (words.ground or shipped.ground), name


def test_no_choice_of_words_breaks_a_joint():
    """Only the words around a value are mended."""
    text = "\n".join(path.read_text("utf-8") for path in FOLDER.glob("phrases/**/*.yaml"))
    option = r"(?:\[(?:[^\]]*\|)?)?"
    assert re.findall(rf"\by {option}h?i[^ae]\w*|\bo {option}h?o\w+|\b(?:a|de) {option}el\b", text) == []


def test_a_name_that_loses_its_rank_is_still_hidden():
    redactor = Redactor(Cast(hide=["Teniente Harken Malor"]), language="es")
    assert redactor.text(f"Hirió {SPANISH.text('Teniente Harken Malor', 'al')}.") == "Hirió a la figura desconocida."


def test_a_hidden_crowd_stays_plural():
    chat = campaign(1)
    telling = teller("es", chat, Cast(hide=["Ghoul"]))
    redactor = telling.redactor(telling.draft(telling.nights[-1]))
    assert redactor.text("Varios necrófagos atacaron.") == "Varias figuras desconocidas atacaron."


def test_a_hero_of_a_house_goes_by_a_given_name_which_is_hidden_too():
    people = [person("Inés de Valcárcel", "she", "espada"), person("Korr", "he", "axe")]
    duel = next(runs(start("challenge", "he-he", people=people), 1, 0))

    def told(cast):
        return " ".join(each.text for each in teller("es", cast=cast).script(duel).paragraphs)

    assert re.search("Inés(?! de Valcárcel)", told(Cast()))
    assert not re.search("Inés|Valcárcel", told(Cast(hide=["Inés de Valcárcel"])))
