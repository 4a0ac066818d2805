from datetime import datetime, timedelta

import pytest

from bridge.chronicle import Action, Cast, rebuild
from bridge.errors import BridgeError
from bridge.foundry.worlds import AmbiguousDates, open_chat
from tests.support import cli


@pytest.fixture
def export(tmp_path):
    def write(*entries, encoding="utf-8", newline="\n"):
        path = tmp_path / "fvtt-log.txt"
        path.write_text(f"\n{'-' * 27}\n".join(entries), encoding=encoding, newline=newline)
        return path

    return write


def when(log):
    return datetime.fromtimestamp(log.messages[0].time / 1000)


@pytest.mark.parametrize(
    "stamp",
    [
        "1/30/2024, 10:43:07 PM",
        "1/30/2024, 10:43:07\u202fPM",
        "30/01/2024, 22:43:07",
        "30/01/2024 22:43:07",
        "30.1.2024, 22:43:07",
        "30-1-2024, 22:43:07",
        "30.1.2024 klo 22.43.07",
        "30/1/2024, 10:43:07 p.\u00a0m.",
        "2024-01-30, 10:43:07 p.m.",
        "2024-01-30 22 h 43 min 07 s",
        "2024/1/30 下午10:43:07",
        "2024. 1. 30. 오후 10:43:07",
        "30/1/2567 22:43:07",
    ],
)
def test_dates_in_many_locales(export, stamp):
    assert when(open_chat(export(f"[{stamp}] Wren\nHello"))) == datetime(2024, 1, 30, 22, 43, 7)


def test_midnight_in_the_twelve_hour_clock(export):
    assert when(open_chat(export("[1/30/2024, 12:05:00 AM] Wren\nHello"))).hour == 0


def test_ambiguous_dates_are_asked_about(export):
    path = export("[3/4/2024, 8:00:00 PM] Wren\nHello")
    with pytest.raises(AmbiguousDates, match="3/4/2024"):
        open_chat(path)
    assert when(open_chat(path, date_order="day-first")).month == 4
    assert when(open_chat(path, date_order="month-first")).month == 3


def test_one_clear_date_settles_the_rest(export):
    path = export("[3/4/2024, 8:00:00 PM] Wren\nHello", "[3/18/2024, 8:00:00 PM] Wren\nAgain")
    assert when(open_chat(path)).month == 3
    with pytest.raises(BridgeError, match=r"3/18/2024.*not a date when read day-first"):
        open_chat(path, date_order="day-first")


@pytest.mark.slow
def test_an_export_gives_the_gms_edition_until_it_is_approved(export, tmp_path):
    command = "recap", export("[1/30/2024, 8:00:00 PM] Wren\nHello"), "--data", tmp_path
    unread, approved = cli.run(*command), cli.run(*command, "--approved")
    assert (unread.returncode, "GM’s edition" in unread.stdout, "add --approved" in unread.stderr) == (0, True, True)
    assert (approved.returncode, "GM’s edition" in approved.stdout, "whispers" in approved.stderr) == (0, False, False)


PLAY = [
    f"[1/30/2024, 8:{minute:02}:00 PM] {'Wren' if minute % 2 else 'Osk'}\n{text}"
    for minute, text in enumerate(
        3 * ["Battleaxe\nForged in 1492.\nAttack", "17\n1d20 + 5 = 12 + 5 = 17", "*nods*", "Osk takes 5 damage."]
    )
]


@pytest.mark.parametrize("is_last", [False, True])
@pytest.mark.parametrize(
    "added",
    [
        lambda n: f"{{Game Time: Sep {n}, 1492 00:02}}",
        lambda n: "{Game Time: }",
        lambda n: f"Spielzeit: {'Hammer' * (n % 2)}",
        lambda n: f"[{n} Eleint]",
        lambda n: f"Day {n}",
        lambda n: f"{n} {'Eleint' if n < 6 else 'Uktar'} 1492",
        lambda n: f"📅 {'Dawn' if n % 2 else 'Dusk'}\nScene: Hall {n}",
    ],
)
def test_lines_that_a_module_adds_to_every_entry_change_nothing(export, added, is_last):
    clean = open_chat(export(*PLAY))
    marked = (f"{it}\n{added(n)}" if is_last else it.replace("\n", f"\n{added(n)}\n", 1) for n, it in enumerate(PLAY))
    assert open_chat(export(*marked)) == clean


def test_a_calendars_line_is_known_on_one_entry_alone(export):
    assert open_chat(export(PLAY[0].replace("\n", "\n{Game Time: }\n", 1), *PLAY[1:])) == open_chat(export(*PLAY))


def test_what_is_merely_said_often_is_kept(export):
    assert [message.open().content.text for message in open_chat(export(*PLAY)).messages[1:4]] == [
        "17",
        "*nods*",
        "Osk takes 5 damage.",
    ]


def test_notepads_version_reads_the_same(export):
    entries = ("[1/30/2024, 8:00:00 PM] Zoë\n<b>not markup</b>", "[1/30/2024, 8:00:09 PM] Zoë\n2d6 + 1 = 7 + 1 = 8")
    clean = open_chat(export(*entries))
    log = open_chat(export(*entries, encoding="utf-8-sig", newline="\r\n"))
    assert log == clean
    assert (log.messages[0].open().content.text, log.messages[1].open().rolls[0].total) == ("<b>not markup</b>", 8)


def test_a_title_typed_above_the_log_and_old_line_ends_change_nothing(export):
    entries = ("[1/30/2024, 8:00:00 PM] Wren\nHello", "[1/30/2024, 8:00:09 PM] Osk\nAgain")
    assert open_chat(export(*entries)) == open_chat(export(f"Session 12\n\n{entries[0]}", entries[1], newline="\r"))


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_refused_and_not_garbled(export, encoding):
    with pytest.raises(BridgeError, match="not UTF-8 text"):
        open_chat(export("[1/30/2024, 8:00:00 PM] Zoë\nHello", encoding=encoding))


@pytest.fixture
def read(export):
    """Entries are (seconds into the night, speaker, text)."""

    def chronicle(*entries):
        start = datetime(2024, 1, 30, 19)
        stamped = (f"[{start + timedelta(seconds=at):%Y-%m-%d %H:%M:%S}] {who}\n{text}" for at, who, text in entries)
        log = open_chat(export(*stamped))
        return rebuild(log.messages, (), log.roster, Cast(), "players")

    return chronicle


def actions(chronicle):
    return [entry for part in chronicle.parts for entry in part.entries if isinstance(entry, Action)]


def test_bare_rolls_after_a_card_are_its_attack_and_damage(read):
    chronicle = read(
        (0, "Osk", "Battleaxe\nA heavy axe.\nAttack\nDamage\n1 Action"),
        (5, "Osk", "1d20 + 5 = 20 + 5 = 25"),
        (9, "Osk", "2d8 + 3 = 11 + 3 = 14"),
        (20, "Osk", "Osk takes a short rest."),
        (30, "Gamemaster", "1d20 = 20 = 20"),
    )
    told = [(it.who.name, it.name, it.swings[0].outcome, it.damage) for it in actions(chronicle)]
    assert told == [("Osk", "Battleaxe", "critical", [14])]
    assert [(character.name, character.hero) for character in chronicle.characters] == [("Osk", True)]


def test_a_card_that_comes_just_after_its_rolls_names_them(read):
    chronicle = read(
        (0, "Osk", "1d20r1=1 + 5 = 12 + 5 = 17"),
        (4, "Osk", "1d8 + 3 = 4 + 3 = 7"),
        (4, "Osk", "Battleaxe\nA heavy axe.\n1 Action"),
        (60, "Hale", "1d4 + 3 = 2 + 3 = 5"),
        (60, "Hale", "Healing Word\n1st Level\n60 ft"),
        (116, "Wren", "1d20 + 5 = 12 + 5 = 17"),
        (120, "Wren", "2d6 + 3 = 2 + 3 = 5"),
        (120, "Wren", "Obscure Flame\n1st Level\n60 ft"),
    )
    assert [(a.name, len(a.swings), a.damage, a.healing) for a in actions(chronicle)] == [
        ("Battleaxe", 1, [7], 0),
        ("Healing Word", 0, [], 5),
        ("Obscure Flame", 1, [5], 0),
    ]


@pytest.mark.parametrize(
    ("second", "wait", "blows"),
    [("2d6 + 3 = 6 + 3 = 9", 5, 1), ("1d4 = 3 = 3", 5, 0), ("2d6 + 3 = 6 + 3 = 9", 90, 0)],
)
def test_a_d20_and_then_damage_dice_are_an_attack_with_no_card(read, second, wait, blows):
    chronicle = read((0, "Osk", "1d20 + 5 = 12 + 5 = 17"), (wait, "Osk", second))
    assert [swing.outcome for action in actions(chronicle) for swing in action.swings] == [None] * blows


@pytest.mark.parametrize("flavour", ["Battleaxe - Attack Roll", '<h4 class="action">Battleaxe - Attack Roll</h4>'])
def test_up_to_v9_the_flavour_follows_the_total(read, flavour):
    (action,) = actions(read((0, "Osk", f"17\n{flavour}\n1d20 + 5 = 12 + 5 = 17")))
    assert (action.name, len(action.swings)) == ("Battleaxe", 1)


def test_whoever_has_a_fallen_monsters_name_afterwards_is_another(read):
    swing = "1d20 + 4 = 9 + 4 = 13", "1d6 + 2 = 3 + 2 = 5"
    first, blow, second = actions(
        read(
            *((at, "Ghoul", text) for at, text in enumerate(swing)),
            *((60 + at, "Osk", text) for at, text in enumerate(swing)),
            (65, "Ghoul", "Ghoul takes 5 damage. They are destroyed."),
            *((120 + at, "Ghoul", text) for at, text in enumerate(swing)),
        )
    )
    assert blow.felled == [first.who] != [second.who]


def test_heroes_roll_between_fights_and_a_first_name_is_the_same_hero(read):
    check = "1d20 + 2 = 9 + 2 = 11"
    chronicle = read((0, "Wren", check), (900, "Goblin", check), (960, "Goblin Boss", check), (1800, "Wren", check),
                   (1900, "Wren Ashdown", check))  # fmt: skip
    assert [(who.name, who.hero) for who in chronicle.characters] == [
        ("Wren Ashdown", True),
        ("Goblin", False),
        ("Goblin Boss", False),
    ]
