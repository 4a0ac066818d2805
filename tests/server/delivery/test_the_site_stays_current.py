"""Once it is saved, the site follows each night that goes to files, and no other."""

import pytest

from tests.server.pages.test_old_chat import WORLD
from tests.support import cli
from tests.support.nights import answer, configure, eventually, published, question, rewrite, states, stored
from tests.support.old_chat import finished, upload
from tests.support.pages import texts
from tests.support.saga import contents

pytestmark = pytest.mark.slow


def has(bridge, words):
    """For the site and the vault."""
    try:
        folders = (contents(bridge.data / "recaps" / "main" / name) for name in ("campaign", "vault"))
        return [any(words.encode() in content for content in each.values()) for each in folders]
    except FileNotFoundError:
        return None


async def test_a_night_reaches_it_only_as_files_are_set(bridge, gm):
    first = await published(bridge, gm, "The gate fell.")
    await gm.post("export")
    await gm.post("export", form="vault")
    configure(bridge, files="ask")
    await published(bridge, gm)
    await question(bridge, "to the recap folder?")
    await rewrite(gm, first, "Later words.")
    await eventually(lambda: has(bridge, "Later words.") == [True, True])
    assert has(bridge, "Arcz") == [False, False]
    assert "Arcz" in str(await gm.fetch("site/search/nights.js"))

    await answer(bridge, "to the recap folder?", "send")

    await eventually(lambda: has(bridge, "Arcz") == [True, True])


async def test_a_declined_night_stays_out_and_keeps_its_number(bridge, gm):
    await published(bridge, gm, "The gate fell.")
    await gm.post("export")
    configure(bridge, files="off")
    await published(bridge, gm)
    configure(bridge)
    await published(bridge, gm)
    await eventually(lambda: has(bridge, "Night 3") == [True, False])
    assert has(bridge, "Night 2") == [False, False]
    assert states(bridge, "files") == ["sent", "skipped", "sent"]


@pytest.mark.parametrize("files", ["auto", "ask"])
async def test_it_follows_an_import_if_files_go_at_once(bridge, gm, files):
    night = await published(bridge, gm)
    await gm.post("export")
    configure(bridge, files=files)
    await upload(gm, WORLD)
    await finished(gm)
    await eventually(lambda: has(bridge, "Night 3") == [True, False])
    assert has(bridge, "Wren") == [files == "auto", False]

    configure(bridge, files="off")
    await rewrite(gm, night, "Later words.")
    await eventually(lambda: has(bridge, "Later words.") == [True, False])
    assert has(bridge, "Wren") == [files == "auto", False]

    imported = (await gm.get("import")).css_first("[name=import]").attributes["value"]
    await gm.post("import/take-back", **{"import": imported, "action": "take-back"})
    await eventually(lambda: has(bridge, "Wren") == has(bridge, "Night 3") == [False, False])


async def test_the_gms_pages_show_the_same_and_the_command_writes_each_form(bridge, gm, tmp_path):
    night = await published(bridge, gm)
    name = (await gm.get(night)).css_first(".prose a.name")
    profile = await gm.get(name.attributes["href"])
    assert texts(profile, "h1") == ["Arcz"] and "Won 1" in profile.text()
    for form, file in (("site", "index.html"), ("vault", "index.md"), ("book", "book.html")):
        printed = cli.output("campaign", "main", "--format", form, "-o", tmp_path / form, "--data", bridge.data)
        assert printed.strip() == str(tmp_path / form / file)
    assert (tmp_path / "book" / "book.html").read_bytes() == await gm.fetch("book?save")
    assert profile.css_first("main").text().split()[1] in (tmp_path / "site/who/Arcz.html").read_text(encoding="utf-8")
    assert "no such page" in texts(await gm.get("site/who/Nobody.html", 400), ".banner.bad")[0]
    assert "main" in cli.complaint("campaign", "mian", "-o", tmp_path, "--data", bridge.data)


async def test_a_hidden_name_leaves_the_journals_index_that_is_still_waiting(bridge, gm):
    def index():
        return [each for each in stored(bridge).effects.values() if each.kind == "journal-index"]

    await published(bridge, gm)
    (before,) = await eventually(index)
    await gm.post("cast", **{"name-new": "Arcz", "hide-new": "on"})
    (after,) = await eventually(lambda: "Arcz" not in str(index()) and index())
    assert after.gone == [each.key for each in before.entries if each.title == "Arcz"] != []


async def test_the_gm_is_told_once_if_a_folder_has_lost_its_list(bridge, gm):
    night = await published(bridge, gm, "The gate fell.")
    await gm.post("export")
    await gm.post("export", form="vault")
    (bridge.data / "recaps/main/campaign/.duel-bridge-site.json").unlink()
    await rewrite(gm, night, "Later words.")
    await answer(bridge, "no longer keeps itself up to date", "seen")

    await rewrite(gm, night, "Last words.")

    await eventually(lambda: has(bridge, "Last words.") == [False, True])
    await gm.post("export", form="vault")
    assert not stored(bridge).questions
