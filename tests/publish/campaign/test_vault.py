"""The vault opens as it is, and keeps what the GM writes in it."""

import re
from urllib.parse import unquote

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bridge.chronicle import Cast
from bridge.publish.campaign.additions import marks_of, with_additions
from tests.publish.campaign.test_site_folder import odd_night
from tests.support.saga import change, contents, paragraphs_with, past_of, saga, write


@pytest.mark.slow
def test_every_note_has_front_matter_and_every_link_leads_to_one(tmp_path):
    write(past_of([odd_night()], title="No: [[x]] %%\n---"), "vault", tmp_path)
    links = []
    for path in tmp_path.rglob("*.md"):
        source = path.read_text(encoding="utf-8")
        _, front, body = re.split(r"^---\n", source, maxsplit=2, flags=re.MULTILINE)
        assert isinstance(yaml.safe_load(front)["title"], str) and "%%" not in source and "[[" not in front
        # Quartz looks for its own marks in the text that is left once the Markdown has been read.
        for token in (each for block in MarkdownIt().parse(body) for each in block.children or ()):
            assert token.type != "html_inline" and not re.search(r"==|(^| )#\w", token.content)
            links += [f"{each}.md" for each in re.findall(r"\[\[([^|\]]+)", token.content)]
            links += [unquote(token.attrs["href"])] if token.type == "link_open" else []
    assert {*links} == {name for name in contents(tmp_path) if "/" in name}


@pytest.mark.slow
def test_what_the_gm_adds_survives_while_the_rest_is_brought_up_to_date(tmp_path):
    nights = saga(5)[1:]
    write(past_of(nights[:3]), "vault", tmp_path)
    (mine := tmp_path / "Heroes" / "Our patron.md").write_text("Mine.")
    osk, (night,) = tmp_path / "Heroes" / "Osk.md", tmp_path.glob("Nights/2025-03-15*")
    text = osk.read_text(encoding="utf-8").replace("tags:\n- hero", "tags:\n  - hero\nplayer: 'Sam' # ours")
    osk.write_text(text.replace("## Appearances", "Owes [[Our patron]].\n\n## Appearances") + "\nLast.\n", "utf-8")
    night.write_bytes(night.read_bytes().replace(b"***", b"We had pizza.\n\n***").replace(b"\n", b"\r\n"))
    past = past_of(nights)
    change(past, 1, "title", "rewrite", "A New Title")
    change(past, 1, paragraphs_with(past, 1, "Osk")[-1], "rewrite", "Osk sang.")

    assert write(past, "vault", tmp_path).behind == []

    text, renamed = osk.read_text(encoding="utf-8"), night.with_name("2025-03-15 A New Title.md").read_text("utf-8")
    assert yaml.safe_load(text.split("---")[1]) == {"title": "Osk", "nights": 4, "tags": ["hero"], "player": "Sam"}
    assert re.search(r"Owes .*\n\n## Appearances\n\n- Night 1.*\n.*A New Title.*\n.*\n- Night 4.*\n\nLast.\n$", text)
    assert ("We had pizza." in renamed, "sang." in renamed, night.exists()) == (True, True, False)

    past.set_cast(Cast(hide=["Osk"]))

    assert write(past, "vault", tmp_path).newly_behind == [osk]
    assert osk.read_text().split() == "--- player: 'Sam' # ours --- Owes [[Our patron]]. Last.".split()  # noqa: SIM905
    assert (mine.read_text(), write(past, "vault", tmp_path).newly_behind) == ("Mine.", [])
    assert [name for name, content in contents(tmp_path).items() if b"Osk" in content and name.endswith(".md")] == []


def test_a_property_of_the_gms_is_kept_without_its_aliases_being_written_out():
    levels = (f"  a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 10)}]\n" for level in range(1, 12))
    theirs = f"---\nmine:\n  a0: &a0 x\n{''.join(levels)}---\n"
    assert with_additions(marks_of("One.\n"), f"{theirs}One.\n", "Two.\n") == (f"{theirs}Two.\n", False)


def test_a_line_that_both_have_changed_stands_twice_and_is_reported():
    marks = marks_of("One.\n\nTwo.\n\nThree.\n")
    assert with_additions(marks, "One.\n\nTwo, he said.\n\nThree.\n", "One!\n\nTwo.\n\nThree.\n") == (
        "One!\n\nTwo, he said.\n\nThree.\n",
        False,
    )
    assert with_additions(marks, "One.\n\nTwo, he said.\n", "One.\n\nTwo!\n\nThree.\n") == (
        "One.\n\nTwo, he said.\n\nTwo!\n",
        True,
    )


def lines(*words):
    return st.lists(st.sampled_from(["", "", *words]), max_size=8).map("\n".join)


@given(lines("a", "b", "c"), lines("a", "b", "c", "mine", "mine too"), lines("a", "b", "new"))
def test_no_line_of_the_gms_or_of_the_new_note_is_lost(before, found, ours):
    merged, _ = with_additions(marks_of(before), found, ours)
    assert (merged.count("mine"), merged.count("new")) == (found.count("mine"), ours.count("new"))


@pytest.mark.slow
def test_in_another_language_the_old_folders_go_unless_they_hold_a_note_of_the_gms(tmp_path, monkeypatch):
    past = past_of(saga(2)[1:])
    write(past, "vault", tmp_path)
    (tmp_path / "Heroes" / "Our patron.md").write_text("Mine.")
    monkeypatch.setattr(past, "language", lambda: "de")

    write(past, "vault", tmp_path)

    assert {"Heroes", "Helden", "Abende"} <= {path.name for path in tmp_path.iterdir()}
    assert [path for path in tmp_path.iterdir() if path.is_dir() and not any(path.iterdir())] == []
