"""A recap as Markdown, HTML and JSON."""

import json
import shutil
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from bridge.errors import BridgeError
from bridge.publish.chart import drawn
from bridge.publish.html import to_html
from bridge.publish.json import to_json
from bridge.publish.markdown import escaped, to_markdown
from bridge.publish.template_faults import template_faults
from bridge.rules.script import load_script
from bridge.shipped_files import EXAMPLES, TEMPLATES
from bridge.simulate import runs
from bridge.story.recap import Chart, ChartMark, Grid, Paragraph, Recap, Section
from tests.story.casts import GAMES, start
from tests.support.telling import tell_duel

AWKWARD = [
    "<script>alert(1)</script> <img src=x>",
    "*a* _b_ `c` ~~d~~ [e](f) ![g](h) a|b \\ &amp; &#35;",
    "# not a heading",
    "1. not a list",
    "- nor this",
    "> nor a quote",
    "---",
    "[[1d6]] #tag ==mark== %%hidden%% $x$ https://example.com",
]


def everywhere(text):
    chart = Chart((text, "b"), ((1, 0.5), (1, 0)), (ChartMark(1, text, "shift"),))
    section = Section(
        text, (Paragraph("p", text, mechanics=(text,)),), (Grid("t", (text,), ((text,),)),), chart, duel=""
    )
    return Recap(text, (section,), text)


@pytest.fixture(scope="module")
def recap():
    return tell_duel(load_script(EXAMPLES / "the-last-lesson.yaml").play())


@pytest.mark.parametrize("text", AWKWARD)
def test_text_stays_text(text):
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(to_markdown(everywhere(text)))
    for page, places in (
        (markdown, "h1, blockquote p, body > p, th, td, li"),
        (to_html(everywhere(text)), "h1, h2, .passage p, th, td, details li"),
    ):
        tree = LexborHTMLParser(page)
        assert [node.text() for node in tree.css(places)] == [text] * 6
        assert not tree.css("script, img, a, em, code, s, hr, ol")


def test_obsidian_and_github_marks_are_escaped():
    assert escaped(AWKWARD[-1]) == r"\[\[1d6\]\] \#tag \==mark\== \%%hidden\%% \$x\$ https\://example.com"


def test_in_markdown_only_the_story_is_plain_paragraphs(recap):
    blocks = to_markdown(recap).strip().split("\n\n")
    assert [block for block in blocks if block[0] not in "#>-|"] == [each.text for each in recap.paragraphs]
    assert "Success" in blocks[-1]


def test_the_page_stands_alone_and_unfolds_to_the_rolls(recap):
    page = to_html(recap)
    tree = LexborHTMLParser(page)
    assert not tree.css("script, link, [src], [href]") and "url(" not in page
    assert len(tree.css("details")) == sum(bool(each.mechanics) for each in recap.paragraphs) > 3
    assert len(tree.css(".plot .pin")) == len(recap.sections[0].chart.marks)


def test_json_gives_the_source_to_the_gm_alone(recap):
    counted = replace(recap, source={"messages": 9, "private": 2})
    data = json.loads(to_json(counted))
    assert [(each["text"], tuple(each["events"])) for each in data["paragraphs"]] == [
        (each.text, each.events) for each in recap.paragraphs
    ]
    assert "source" not in data
    assert json.loads(to_json(replace(counted, audience="gm")))["source"] == {"messages": 9, "private": 2}


def test_a_gms_layout_replaces_the_shipped_one_without_a_restart(recap, tmp_path):
    assert to_html(recap, tmp_path) == to_html(recap)
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts" / "recap.css").write_text("body { color: teal }", encoding="utf-8-sig")
    assert "<style>\nbody { color: teal }" in to_html(recap, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    "mistake",
    [
        *("{{ recap.titel }}", "{% if %}", "{{ recap.__class__.__mro__ }}", "{% include '../x' %}", "{# open"),
        "{% include 'recap.md.j2' %}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
        "{% set n = namespace(s='ab') %}{% for _ in range(60) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
        "{% for _ in range(99999) %}{{ 'x' * 99999 }}{% endfor %}",
        *("{{ 'x' * 99999 * 99999 }}", "{{ 9 ** 999999 }}", "{{ 'x' | center(99999999999) }}"),
        *("{{ range(2000) | join('x' * 900000) }}", "{{ ('x' * 900000).join(['a'] * 2000) }}"),
        *("{{ ('a' * 2000) | replace('a', 'b' * 900000) }}", "{{ ('a' * 2000).replace('a', 'b' * 900000) }}"),
        *("{{ ('a\\n' * 9000) | indent(900000) }}", "{{ ('\\t' * 9000).expandtabs(900000) }}"),
        *("{{ '%9999999999s' | format(1) }}", "{{ '%9999999999s' % 1 }}", "{{ '{:9<9999999999.2f}'.format(1) }}"),
        *("{{ '{:{}{}}'.format(1, 99999, 99999) }}", "{{ 'x' | center('9999999999' | int) }}"),
        *("{{ range(9000) | map('center', 900000) | list }}", "{{ [recap] * 900000 }}", "{{ lipsum(999999) }}"),
        *("{{ [1] | batch(9000, 'x' * 900000) | list }}", "{{ range(9000) | list | tojson(900000) }}"),
        "{{ ('a ' * 9000) | wordwrap(1, wrapstring='x' * 900000) }}",
        "{{ ('a' * 9000).translate({97: 'x' * 900000}) }}",
        "{% set n = namespace(s='x' * 99) %}{% for _ in range(60) %}{% set n.s = [n.s, n.s] %}{% endfor %}{{ n }}",
        "{% for _ in range(99999) %}" + "text " * 9000 + "{% endfor %}",
        "{% set s = 'x' * 900000 %}{% for _ in range(99999) %}{% if s | upper %}{% endif %}{% endfor %}",
    ],
    ids=lambda mistake: mistake[:60],
)
def test_a_mistake_in_a_layout_is_reported_by_file_and_line(recap, tmp_path, mistake):
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts" / "recap.md.j2").write_text(f"# Ours\n\n{mistake}\n", encoding="utf-8")
    with pytest.raises(BridgeError, match=r"recap\.md\.j2, line 3: (?!this needs more memory)"):
        to_markdown(recap, tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_style_sheet_works_as_notepad_saves_it(recap, tmp_path, encoding):
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts" / "Recap.css").write_bytes("/* café */\r\n@media print{#a{color:red}}".encode(encoding))
    assert "<style>\n/* café */\n@media print{#a{color:red}}" in to_html(recap, tmp_path)


def test_a_layout_in_another_encoding_is_reported_by_file_and_line(recap, tmp_path):
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts" / "recap.css").write_bytes("\n/* café */".encode("cp1252"))
    with pytest.raises(BridgeError, match=r"recap\.css, line 2: this is not UTF-8"):
        to_html(recap, tmp_path)


@pytest.mark.slow
def test_copies_of_the_shipped_layouts_lay_out_a_campaigns_worth(recap, tmp_path):
    shutil.copytree(TEMPLATES / "layouts", tmp_path / "layouts")
    long = replace(recap, sections=recap.sections * 300)
    assert (to_html(long, tmp_path), to_markdown(long, tmp_path)) == (to_html(long), to_markdown(long))
    assert template_faults(tmp_path) == []


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("phrases/ours.yaml.txt", "", "Rename it to ours.yaml."),
        ("arenas/pit.txt", "", "rename it to pit.yaml."),
        ("layouts/recap.css.txt", "", "Rename it to recap.css."),
        ("layouts/recap.html", "", "Rename it to recap.html.j2."),
        ("ours.yaml", "", "Move it into"),
        ("phrase/ours.yaml", "", "Move it into"),
        ("layouts/campaign.html.j2", "\n{% if %}", "line 2"),
        ("layouts/site_profile.html.j2", "\n{% if %}", "line 2"),
        ("layouts/vault_night.md.j2", "\n{# open", "line 2"),
    ],
)
def test_a_file_that_would_do_nothing_is_reported(tmp_path, name, text, advice):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(text, encoding="utf-8")
    (fault,) = template_faults(tmp_path)
    assert fault.startswith(str(tmp_path / name)) and advice in fault


def test_pins_that_would_overlap_are_stacked():
    marks = tuple(ChartMark(step, "A shift", "shift") for step in (10, 11, 12, 50))
    drawing = drawn(Chart(("a", "b"), ((1,) * 101, (1,) * 101), marks))
    assert ([pin.row for pin in drawing.pins], drawing.rows) == ([0, 1, 2, 0], 3)


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "names",
    [("<script>x</script>", "[x](y) *a*"), ("# a | b", "1. [[wiki]] $x$"), ("%%c%% ==d==", "- #tag {foe} {{who}}")],
)
def test_a_duelists_name_stays_text_through_a_whole_recap(game, names):
    duelists = [each.model_dump(exclude_defaults=True) for each in start(game, "bare").setup.duelists[:2]]
    duel = start(game, "bare", duelists=[{**each, "name": name} for each, name in zip(duelists, names, strict=True)])
    told = tell_duel(next(runs(duel, 1, 1)))
    texts = [each.text for each in told.paragraphs]
    rolls = [item for each in told.paragraphs for item in each.mechanics]
    assert all(name in " ".join(texts) and name in " ".join(rolls) for name in names)
    markdown = LexborHTMLParser(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(to_markdown(told)))
    assert [node.text() for node in markdown.css("body > p, li")] == texts + rolls
    page = LexborHTMLParser(to_html(told))
    assert [[node.text() for node in page.css(each)] for each in (".passage p", "details li")] == [texts, rolls]
    assert not markdown.css("script, a, em, ol, table") and not page.css("script, a, em, ol")
