"""Small input that would grow large. Each is just past its limit, so that a failure cannot fill the memory."""

import struct
import zipfile

import pytest

from bridge import limits
from bridge.errors import BridgeError
from bridge.foundry.documents import read_message
from bridge.foundry.worlds import open_chat
from tests.foundry.chatter import d20

LISTS = "[" + "[]," * (limits.RECORD_VALUES // 2) + "[]]"
HTML = {
    "nested too deep": "<div>" * 100_000,
    "tags left open": "".join(f"<p><b id={n}>" for n in range(400)),
    "in capitals, with slashes": "".join(f"<P><FONT/id={n}>" for n in range(400)),
    "a long attribute": f"<p><i title='{'x' * 20_000}'>" + "<p>x" * 1000,
    "a link's many attributes": f"<p><a {' '.join(f'a{n}' for n in range(200))}>" + "<p>x" * 1000,
    "closed only in a quote": "".join(f'<p><b id="{n}></b>">' for n in range(400)),
    "after a quote in a comment": '<!-- <u id=" -->' + "".join(f"<p><b id={n}>" for n in range(400)),
    "one tag's attributes": f"<p {' '.join(f'a{n}' for n in range(limits.HTML_ATTRIBUTES + 1))}>",
}


def zipped(tmp_path, name, content, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(tmp_path / "world.zip", "w", method) as archive:
        archive.writestr(f"world/data/{name}", content)
    return tmp_path / "world.zip"


@pytest.mark.parametrize("html", HTML.values(), ids=HTML)
def test_html_that_would_grow_is_not_parsed_and_its_rolls_are_still_read(html):
    body = read_message({"content": f"{html}words", "rolls": [d20(4)]}).open()
    assert (body.content.text, body.content.all("p"), len(body.rolls)) == ("", [], 1)


def test_a_long_card_with_links_a_picture_and_a_stray_tag_is_read():
    link = '<p><strong><em>See</em></strong> <a class="content-link" data-uuid="Item.{0}"><i class="fa"></i>it</a></p>'
    html = f'<img src="data:image/png;base64,{"A" * 500_000}"><b>' + "".join(map(link.format, range(500)))
    assert read_message({"content": html}).open().content.text == " ".join(["See it"] * 500)


def test_the_json_inside_a_roll_is_counted_too():
    assert read_message({"rolls": [f'{{"terms": {LISTS[: len(LISTS) // 6 * 3 + 1]}[]]}}'] * 3}).open().rolls == ()


def test_a_record_of_too_many_values_is_refused_and_costs_only_its_own_store(tmp_path):
    record = f'{{"_id": "a", "content": "x", "flags": {LISTS}}}'
    with pytest.raises(BridgeError, match=r"A record in messages\.db is over the limit of 500,000 values"):
        open_chat(zipped(tmp_path, "messages.db", record))
    with zipfile.ZipFile(world := zipped(tmp_path, "actors.db", record), "a") as archive:
        archive.writestr("world/data/messages.db", "")
    assert "A record in actors.db is over the limit of 500,000 values" in open_chat(world).warnings[0]


def test_too_many_records_are_refused_in_either_kind_of_store(tmp_path):
    with pytest.raises(BridgeError, match=r"messages\.db.* over the limit of 500,000 records"):
        open_chat(zipped(tmp_path, "messages.db", "\n" * (limits.STORE_RECORDS + 1)))
    deletions = struct.pack("<QI", 1, 10_000) + b"\x00\x01k" * 10_000
    block = (struct.pack("<4xHB", len(deletions), 1) + deletions).ljust(32_768, b"\0")
    with pytest.raises(BridgeError, match=r"000003\.log.* over the limit of 500,000 records"):
        open_chat(zipped(tmp_path, "messages/000003.log", block * 51))


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_whose_unpacking_cannot_be_limited_is_refused(tmp_path, method):
    with pytest.raises(BridgeError, match="Unzip it"):
        open_chat(zipped(tmp_path, "messages.db", '{"_id": "a", "content": "x"}', method))


def test_an_export_of_too_many_lines_is_refused(tmp_path):
    (export := tmp_path / "log.txt").write_text("[1/30/2024, 10:43:07 PM] Wren" + "\nx" * (limits.EXPORT_LINES + 1))
    with pytest.raises(BridgeError, match="over the limit of 2,000,000 lines"):
        open_chat(export)
