import json

import pytest

from bridge.foundry.documents import Roster, read_message
from bridge.foundry.documents.message import read_stored_message
from tests.foundry.chatter import d20, die, roll


@pytest.mark.parametrize(
    ("fields", "private"),
    [
        ({"whisper": [], "blind": False, "type": 4}, False),
        ({"whisper": ["gm"], "type": 0}, True),
        ({"whisper": [], "blind": True}, True),
        ({"whisper": [None]}, True),
        ({"whisper": "gm"}, True),
        ({}, False),
    ],
)
def test_privacy_comes_from_whisper_and_blind_and_never_from_type(fields, private):
    assert read_message({"_id": "m", **fields}).private is private


@pytest.mark.parametrize(
    "fields",
    [
        {"user": "u1", "type": 2},
        {"author": "u1", "type": "base", "style": 2},
        {"user": {"_id": "u1", "name": "Pat"}, "type": 2},
    ],
)
def test_author_and_style_in_every_version(fields):
    message = read_message({"_id": "m", **fields})
    assert (message.author, message.open().style) == ("u1", "in-character")


@pytest.mark.parametrize("fields", [{"roll": d20(17)}, {"rolls": [d20(17)]}, {"rolls": [json.loads(d20(17))]}])
def test_rolls_in_every_version(fields):
    (found,) = read_message({"_id": "m", "type": 0, **fields}).open().rolls
    assert (found.total, found.d20.kept) == (22, (17,))


def test_a_message_of_roll_type_may_have_no_roll_and_a_roll_may_be_broken():
    assert read_message({"type": 5}).open().rolls == ()
    assert [each.total for each in read_message({"rolls": ["{", None, roll(None), d20(3)]}).open().rolls] == [None, 8]


def test_a_roll_from_version_0_5_has_parts_in_place_of_terms():
    old = {"class": "Roll", "parts": ["_d0", "+", "2"], "dice": [{"faces": 20, "rolls": [{"roll": 20}]}], "total": 22}
    assert read_message({"roll": json.dumps(old)}).open().rolls[0].d20.kept == (20,)


def test_discarded_and_rerolled_dice_do_not_count():
    results = ({"result": 1, "active": False, "rerolled": True}, {"result": 20, "discarded": True}, 6)
    assert read_message({"rolls": [roll(6, die(20, *results))]}).open().rolls[0].d20.kept == (6,)


def test_dice_are_found_inside_pools_and_expressions():
    nested = {"class": "InstancePool", "terms": ["x"], "rolls": [{"terms": [{"term": {"operands": [die(8, 7)]}}]}]}
    assert [each.kept for each in read_message({"rolls": [roll(7, nested)]}).open().rolls[0].dice] == [(7,)]


@pytest.mark.parametrize("speaker", [[None], None, "Wren", {"alias": None, "actor": 7}])
def test_a_speaker_of_the_wrong_shape_is_nobody(speaker):
    assert not any(read_message({"_id": "m", "speaker": speaker}).speaker)


@pytest.mark.parametrize(("server", "time"), [(None, 77), (5, 5), ("soon", 77), (1e300, 77), (-4, 77)])
def test_the_senders_clock_counts_only_where_the_server_gave_no_time(server, time):
    assert read_message({"timestamp": 77, "_stats": {"createdTime": server}}).time == time


@pytest.mark.parametrize(
    "secret",
    [
        '<span data-visibility="gm">S</span>',
        "<span data-visibility=owner><b data-visibility='none'>S</b></span>",
        '<section class="secret"><p>S</p></section>',
        '<h3 class="noborder GM-only">S</h3>',
        '<div class="midi-qol-gmTokenName">S</div>',
        '<div class="midi-qol-target-npc-GM">S</div>',
        '<span style="display: none">S</span>',
        "<span hidden>S</span>",
        '<div class="dice hidden">S</div>',
        '<div class="card-range gm-sensitive">S</div>',
        '<span data-gm-sensitive-inner="Actor.a">S</span>',
        '<span class="name some-module-gm-info">S</span>',
        '<div class="owner-only">S</div>',
    ],
)
def test_the_gm_only_part_of_a_public_card_is_split_off(secret):
    message = read_message({"content": f"<p>open</p>{secret}", "flavor": f"open {secret}"})
    assert (message.open().content.text, message.open().flavor.text) == ("open", "open")
    assert message.open().content.text_of("body") == "open"
    assert message.open("gm").flavor.text == "open S"


def test_what_was_revealed_or_meant_for_all_is_kept():
    content = '<p data-visibility="all">a</p><section class="secret revealed">b</section><script>c</script>'
    assert read_message({"content": content}).open().content.text == "a b"


def test_links_are_reduced_to_their_labels():
    assert read_message({"content": "See @UUID[Actor.x]{the map} &amp; go"}).open().content.text == "See the map & go"


def test_the_bridges_own_posts_and_the_gms_notes_are_marked():
    post = read_message({"flags": {"duel-bridge": {}}})
    note = read_message({"whisper": ["gm"], "flags": {"duel-bridge": {"note": " The  bell\nrang. "}}})
    assert (post.from_bridge, post.note, note.note) == (True, "", "The bell rang.")


@pytest.mark.parametrize("packed", [False, True])
def test_a_stored_message_reads_as_a_live_one(packed):
    size = 57_000
    document = {"_id": "m", "timestamp": 9, "content": "é" * size + "\ud83d", "rolls": [d20(4)]}
    stored, live = read_stored_message(json.dumps(document).encode(), document, packed=packed), read_message(document)
    assert stored == live
    assert (stored.open().content.text, stored.open().rolls) == ("é" * size, live.open().rolls)


def test_a_roster_keeps_no_password():
    roster = Roster(users=[{"id": "u", "name": "Pat", "role": 1, "password": "hunter2"}])
    assert "hunter2" not in roster.model_dump_json()
