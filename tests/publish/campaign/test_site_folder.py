"""The site and the book as files."""

import json
import shutil
from urllib.parse import unquote

import pytest
from selectolax.lexbor import LexborHTMLParser

from bridge.chronicle import Cast
from bridge.publish.campaign.folder import manifest_of
from bridge.publish.layouts import SHIPPED
from bridge.story.own_templates import OwnTemplates
from tests.foundry.chatter import START, Who
from tests.story.nights import WEEK
from tests.support.pages import texts
from tests.support.saga import campaign_in, change, contents, noted, paragraphs_with, past_of, saga, write


def page(path):
    return LexborHTMLParser(path.read_text(encoding="utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize("form", ["site", "vault"])
def test_bringing_it_up_to_date_gives_what_a_fresh_one_would_be(form, tmp_path):
    nights = saga(7)
    write(past_of(nights[1:-1]), form, tmp_path / "kept")
    past = past_of(nights)
    for step, do in enumerate(
        (
            lambda: None,
            lambda: change(past, 3, "title", "rewrite", "Another Title"),
            lambda: change(past, 2, paragraphs_with(past, 2, "Osk")[-1], "rewrite", "Osk thought of Dunstan."),
            lambda: past.set_cast(Cast(hide=["Dunstan", "Wren"], places={"Saltmarrow": "Kessock"})),
        )
    ):
        do()
        write(past, form, tmp_path / "kept")
        write(past, form, tmp_path / str(step))
        kept, fresh = (contents(tmp_path / each) | {manifest_of(form): 0} for each in ("kept", str(step)))
        assert kept == fresh
    assert write(past, form, tmp_path / "kept").written == 0


@pytest.mark.slow
def test_a_new_night_rewrites_only_the_night_before_it(tmp_path):
    nights = saga(6)
    nights[-1] = noted(start=START + 5 * WEEK)
    write(past_of(nights[:-1]), "site", tmp_path)
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("2025*")}
    write(past_of(nights), "site", tmp_path)
    assert [path.name[:10] for path, time in before.items() if path.stat().st_mtime_ns != time] == ["2025-03-29"]


ODD_NAMES = ("CON", "Index", "Ab Cd", "Ab-Cd?", "Ab-Cd*", "Mal & <b>Co", "Q\"uo'te", "Йорик", "50% #1")


def odd_night():
    chat = noted("<script>alert(1)</script> [[Secret]] #tag ==a== %%b%% ends.")
    for number, name in enumerate(ODD_NAMES):
        chat.wait(30)
        chat.say(Who(name, f"a{number}", f"t{number}"), "Nobody crosses after dark.")
    return chat


@pytest.mark.slow
def test_names_stay_text_and_each_has_a_file_that_any_system_takes(tmp_path):
    past = past_of([odd_night()], title='</title><script>x</script> "Salt"')
    write(past, "site", tmp_path)
    write(past, "book", tmp_path / "book")
    names = [name.casefold() for name in contents(tmp_path)]
    assert len({*names}) == len(names) and not {"who/con.html", "who/index.html"} & {*names}
    assert not any(mark in name for name in names for mark in '<>:"\\|?*')
    assert len([*tmp_path.glob("who/*")]) == sum(each.role != "place" for each in campaign_in(past).profiles) > 8
    for path in tmp_path.rglob("*.html"):
        html = page(path)
        assert not html.css("script:not([src]), b")
        for link in (each.attributes["href"] for each in html.css("a")):
            assert html.css(link) if link.startswith("#") else (path.parent / unquote(link)).is_file()


@pytest.mark.slow
def test_no_file_is_touched_that_the_bridge_did_not_write_or_that_has_changed(tmp_path):
    past, site = past_of(saga(3)), tmp_path / "site"
    site.mkdir()
    (site / "nights.html").write_text("Mine.")
    (outside := tmp_path / "outside.txt").write_text("")
    assert write(past, "site", site).behind == [site / "nights.html"]
    (site / "who" / "Osk.html").write_text("Mine.")
    listed = json.loads((site / manifest_of("site")).read_text(encoding="utf-8"))
    listed["files"]["../outside.txt"] = {"digest": "e3b0c44298fc1c14"}
    (site / manifest_of("site")).write_text(json.dumps(listed))
    past.set_cast(Cast(hide=["Osk"]))

    assert {*write(past, "site", site).newly_behind} == {site / "nights.html", site / "who" / "Osk.html"}

    assert (write(past, "site", site).newly_behind, outside.exists()) == ([], True)
    for name in ("nights.html", "who/Osk.html"):
        assert (site / name).read_text() == "Mine."
        (site / name).unlink()
    assert write(past, "site", site).behind == []
    assert b"Osk" not in b"".join(contents(site).values()) and texts(page(site / "nights.html"), ".number")


@pytest.mark.slow
def test_the_gms_layouts_from_before_there_was_a_site_are_still_used(tmp_path):
    (layouts := tmp_path / "own" / "layouts").mkdir(parents=True)
    (layouts / "recap.css").write_text("body { color: teal }")
    (layouts / "campaign.html.j2").write_text(
        "{{ prose(campaign.previously) }}{% for night in campaign.nights %}"
        '<a href="{{ files[night.key] | urlencode }}">{{ worded(night.date) }} {{ night.title }}</a>{% endfor %}'
    )
    (layouts / "recap.html.j2").write_text(
        "<body>{% for each in recap.paragraphs %}<div class=mine>{{ prose(each.text) }}</div>{% endfor %}</body>"
    )
    write(past_of(saga(2)), "site", site := tmp_path / "site", OwnTemplates(layouts.parent, forgiving=False))
    last, first = (site / unquote(each.attributes["href"]) for each in page(site / "index.html").css("a"))
    assert page(first).css(".mine a[href^='who/']") and "teal" in (site / "site.css").read_text(encoding="utf-8")
    assert [unquote(each.attributes["href"]) for each in page(first).css("nav a")] == ["index.html", last.name]


@pytest.mark.slow
def test_the_forms_can_share_a_folder_and_a_book_is_replaced_only_while_it_is_unchanged(tmp_path):
    past, book = past_of(saga(2)), tmp_path / "book.html"
    write(past, "book", tmp_path)
    assert [*contents(tmp_path)] == [book.name]
    past.set_cast(Cast(hide=["Osk"]))
    assert [write(past, form, tmp_path).behind for form in ("site", "vault", "book")] == [[]] * 3
    assert (b"Osk" in book.read_bytes(), len([*tmp_path.glob("index.*")])) == (False, 2)
    book.write_bytes(mine := book.read_bytes().replace(b"Contents", b"Our nights"))
    assert (write(past, "book", tmp_path).behind, book.read_bytes()) == ([book], mine)


@pytest.mark.slow
def test_the_gms_copies_of_the_shipped_layouts_give_the_same_in_their_sandbox(tmp_path):
    shutil.copytree(SHIPPED, tmp_path / "own" / "layouts")
    past = past_of(saga(2))
    for form in ("site", "vault"):
        write(past, form, tmp_path / form / "shipped")
        write(past, form, tmp_path / form / "copied", OwnTemplates(tmp_path / "own"))
        shipped, copied = (contents(tmp_path / form / it) | {manifest_of(form): 0} for it in ("shipped", "copied"))
        assert shipped == copied
