import pytest

from bridge.arenas import Arenas
from bridge.errors import BridgeError
from bridge.publish.template_faults import template_faults
from bridge.rules.script import read_script
from bridge.userfiles import parse_yaml

PLACES = {
    **dict.fromkeys(("where", "ground", "openings", "details", "closings"), "favours: Cool\n\n{}"),
    **dict.fromkeys(("words", "called", "ending"), "shifts:\n  - title: A\n    {}\n    name: a"),
    "uses": "features:\n  - name: a lamp\n    {}",
}


def read(folder, key, items):
    (folder / "arenas").mkdir()
    text = "title: Mine\n" + PLACES[key].format(f"{key}: [{items}]")
    (folder / "arenas" / "mine.yaml").write_text(text, encoding="utf-8")
    arena = Arenas(folder).get("mine")
    return getattr((*arena.shifts, *arena.features, arena)[0], key)


@pytest.mark.parametrize(
    ("key", "items"),
    [
        *(
            (key, "The lamp fell, and the oil caught.")
            for key in ("words", "ending", "openings", "details", "closings")
        ),
        ("words", "The lamp fell, the oil caught"),
        ("words", "the lamp fell, and the oil caught"),
        ("words", "When the lamp fell, Korr swore."),
        ("words", "All was well., Then Ila, Korr, Ben and the cat ran."),
        ("words", "Somebody cried “Run!”, and they did."),
        ("words", '"Run", somebody said.'),
        ("words", "Some 1,000 crows rose"),
        ("words", "Die Lampe fiel, und das Öl fing Feuer."),
        ("words", "The lamp fell, Korr swore"),
        ("words", "rain fell, thunder rolled"),
        ("ground", "the mossy, slick, uneven stones"),
        ("ground", "die kalten, nassen Steine"),
        ("called", "die Brücke, die schwankt"),
        ("uses", "agitó la lámpara, derramando aceite"),
        ("where", "in a low, dark room"),
        ("where", "on a bridge, which swayed"),
        ("ground", "the cold, wet stones"),
        ("called", "the fire, and its smoke"),
        ("uses", "swung the lamp, spilling oil"),
        ("uses", "seized the lamp, and threw it"),
        ("uses", "vaulted the bar, one hand on the rail"),
    ],
)
def test_a_cut_is_reported_with_its_file_line_and_cure(tmp_path, key, items):
    with pytest.raises(
        BridgeError, match=rf"mine\.yaml, line 4: in '{key}', a comma cuts .* put quotes round the whole"
    ):
        read(tmp_path, key, items)


@pytest.mark.parametrize(
    ("key", "items", "count"),
    [
        ("words", '"The lamp fell, and the oil caught."', 1),
        ("words", "One sentence. , Another.", 2),
        ("words", "The lamp fell, The oil caught.", 2),
        ("words", "Regen fiel, Der Donner grollte", 2),
        ("words", "rain fell., thunder rolled.", 2),
        ("words", '"The lamp fell", "and the oil caught."', 2),
        ("ground", "the sticky floor, the sawdust", 2),
        ("ground", "the sand, gravel, the broken glass", 3),
        ("ground", "der Sand, nasses Laub, die kalten Steine", 3),
        ("called", "the dark, the cold, smoke", 3),
        ("where", "in the dark, on an old bridge, where the roads meet, three steps down", 4),
        ("where", "in the dark, under a bridge", 2),
        ("uses", "swung the lamp, flung the lamp, hid behind the lamp", 3),
    ],
)
def test_an_honest_list_is_read(tmp_path, key, items, count):
    assert len(read(tmp_path, key, items)) == count


@pytest.mark.parametrize(
    ("line", "cause"), [("epithets: [the tall, dark stranger]", "a comma cuts"), ("name: Guard #2", "'#2' and all")]
)
def test_a_script_loses_no_words_in_silence(line, cause):
    def read(typed):
        script = f"rules: challenge # 1 is ours\nduelists:\n  - id: ila\n  - id: korr\n    {typed}"
        return read_script(parse_yaml(script.encode(), "duel.yaml"))

    with pytest.raises(BridgeError, match=f"duel.yaml, line 5: .*{cause}"):
        read(line)
    assert read('name: "Guard #2"').setup.duelists[1].name == "Guard #2"


def test_the_palette_is_checked_too(tmp_path):
    (tmp_path / "palette.yaml").write_text("title: A\nshifts:\n  - {name: a, title: A, words: [It fell, and broke.]}")
    with pytest.raises(BridgeError, match=r"palette\.yaml, line 3"):
        Arenas(tmp_path).palette()
    assert ["palette.yaml, line 3" in fault for fault in template_faults(tmp_path)] == [True]
