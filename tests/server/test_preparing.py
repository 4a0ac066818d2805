"""The editor's requests, against real files."""

import re
from pathlib import Path

import pytest

from bridge.arenas import Arenas
from bridge.arenas.translation import translation
from bridge.errors import Refusal
from bridge.table.history import History
from bridge.table.past import LANGUAGE
from bridge.table.store import Store
from tests.browser.casts import setup_for
from tests.support.sockets import wire

BY_HAND = b"# Ask Sam about the goats.\r\ntitle: A rope bridge\r\nshifts:\r\n  - {name: sways, title: It sways}\r\n"


def by_hand(bridge, raw=BY_HAND, name="Rope Bridge.yml"):
    path = bridge.data / "templates" / "arenas" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(raw)
    return path


def arenas(bridge):
    return Arenas(bridge.data / "templates")


async def listed(gm):
    return {each["name"]: each for each in (await gm.request("prepared"))["arenas"]}


async def change(gm, name, **changes):
    opened = await gm.request("open-arena", arena=name)
    kind = "save-arena" if name else "save-shifts"
    return await gm.request(kind, arena=name, revision=opened["revision"], form=opened["form"] | changes)


async def test_every_shipped_arena_is_saved_whole_as_a_copy_and_put_back(bridge):
    async with bridge.client() as gm:
        for name in Arenas().files():
            saved = await change(gm, name, title="Mine")
            assert arenas(bridge).get(name).model_dump() == Arenas().get(name).model_dump() | {"title": "Mine"}
            assert (saved["kept"], (await listed(gm))[name]["origin"]) == (None, "changed")
            await gm.request("delete-arena", arena=name, revision=saved["revision"])
            assert arenas(bridge).file(name) == Arenas().file(name)


async def test_text_that_means_something_in_yaml_stays_text(bridge):
    words = ["It fell, and: broke #1", "null", "~", "No", "<<", "- [a]", "*x &y !z", "“Über” 🔥 'it' \"is\"", "007"]
    shift = {"name": "a", "title": "null", "words": words, "called": words, "modifiers": [{"skills": words}]}
    form = {"title": "12", "shifts": [shift | {"look": {"darkness": 0, "lights": [{"id": "1e3", "on": False}]}}]}
    async with bridge.client() as gm:
        assert (await gm.request("save-arena", form=form))["form"] == form


@pytest.mark.parametrize(
    "title", ["CON", "nul", "com¹", "../../up", 'a<b>:"c|?*', "...", "🔥", "x" * 120, "Cantina", "酒場"]
)
async def test_a_files_name_is_safe_on_windows_and_takes_no_others_place(bridge, title):
    async with bridge.client() as gm:
        name = (await gm.request("save-arena", form={"title": title}))["arena"]
    (path,) = (bridge.data / "templates").rglob("*.yaml")
    assert (path.parent.name, path.stem, arenas(bridge).get(name).title) == ("arenas", name, title)
    assert re.fullmatch(r"[\w-]{1,60}", name)
    assert name not in ("con", "nul", "com1", *Arenas().files())


async def test_a_save_sent_twice_makes_one_arena_and_another_of_that_title_a_second(bridge):
    forms = [{"title": "Pit"}, {"title": "Pit"}, {"title": "Pit", "ground": ["the mud"]}]
    async with bridge.client() as gm:
        assert [(await gm.request("save-arena", form=form))["arena"] for form in forms] == ["pit", "pit", "pit-2"]


async def test_a_file_written_by_hand_is_kept_once_and_keeps_its_name(bridge):
    path = by_hand(bridge)
    async with bridge.client() as gm:
        await change(gm, "rope-bridge")
        assert path.read_bytes() == BY_HAND
        first, second = await change(gm, "rope-bridge", title="A gorge"), await change(gm, "rope-bridge", title="Gorge")
        assert (Path(first["kept"]).read_bytes(), second["kept"]) == (BY_HAND, None)
        assert (arenas(bridge).file("rope-bridge"), arenas(bridge).get("rope-bridge").title) == (path, "Gorge")
        path.write_bytes(commented := path.read_bytes() + b"# And the toll.\n")
        assert Path((await change(gm, "rope-bridge", title="Toll"))["kept"]).read_bytes() == commented
        assert Path(first["kept"]).read_bytes() == BY_HAND


async def test_deleting_sets_the_file_aside_and_its_scene_forgets_it(bridge):
    path = by_hand(bridge)
    async with bridge.client() as gm:
        await gm.request("set-arena", scene="yard", arena="rope-bridge")
        revision = (await listed(gm))["rope-bridge"]["revision"]
        kept = (await gm.request("delete-arena", arena="rope-bridge", revision=revision))["kept"]
        assert (Path(kept).read_bytes(), path.exists()) == (BY_HAND, False)
        assert (await gm.request("shifts-on-offer", scene="yard"))["problems"] == []
        assert await gm.request("delete-arena", arena="cantina", revision=revision) == {"kept": None}


async def test_a_file_that_changed_or_has_a_mistake_is_left_alone(bridge):
    path = by_hand(bridge)
    async with bridge.client() as gm:
        opened = await gm.request("open-arena", arena="rope-bridge")
        path.write_bytes(broken := BY_HAND + b"openings: [The lamp fell, and the oil caught.]\r\n")
        for kind in ("save-arena", "delete-arena"):
            with pytest.raises(Refusal, match="changed elsewhere"):
                await gm.request(kind, arena="rope-bridge", form={"title": "B"}, revision=opened["revision"])
        entry = (await listed(gm))["rope-bridge"]
        assert "Rope Bridge.yml, line 5" in entry["problem"]
        with pytest.raises(Refusal, match="line 5"):
            await gm.request("save-arena", arena="rope-bridge", form={"title": "B"}, revision=entry["revision"])
    assert path.read_bytes() == broken


async def test_a_mistake_names_its_shift_and_too_much_is_not_written(bridge):
    shifts = [{"name": "a", "title": "It floods", "lasts": "ages"}]
    async with bridge.client() as gm:
        with pytest.raises(Refusal, match="In “It floods”, 'lasts'"):
            await gm.request("save-arena", form={"title": "A", "shifts": shifts})
        with pytest.raises(Refusal, match="over the limit"):
            await gm.request("save-arena", form={"title": "A", "details": ["x" * 1000] * 1100})
    assert not list(bridge.data.rglob("*.yaml"))


async def test_arenas_are_offered_in_the_gms_order_with_a_new_one_first(bridge):
    backwards = list(Arenas().files())[::-1]
    async with bridge.client() as gm:
        await gm.request("order-arenas", arenas=backwards)
        await gm.request("save-arena", form={"title": "Pit"})
        offered = (await gm.request("shifts-on-offer", scene="yard"))["arenas"]
        assert [each["value"] for each in offered] == list(await listed(gm)) == ["pit", *backwards]


async def test_a_new_name_is_followed_by_after_and_replaces(bridge):
    shifts = [{"name": "x", "title": "Sways"}, {"name": "y", "title": "Snaps", "after": "x", "replaces": "x"}]
    async with bridge.client() as gm:
        saved = await gm.request("save-arena", form={"title": "A", "shifts": shifts}, names={"x": "Y", "y": "Y!"})
    assert saved["form"]["shifts"] == [
        {"name": "y", "title": "Sways"},
        {"name": "y-2", "title": "Snaps", "after": ["y"], "replaces": ["y"]},
    ]


async def test_saved_shifts_are_reordered_retitled_and_deleted_for_good(bridge):
    bridge.write("fact", "shifts", {name: {"name": name, "title": name} for name in ("teh-flood", "b", "c")})
    async with bridge.client() as gm:
        opened = await gm.request("open-arena")
        a, b, c = opened["form"]["shifts"]
        await change(gm, None, shifts=[c, b, a])
        with pytest.raises(Refusal, match="changed elsewhere"):
            await gm.request("save-shifts", form={"shifts": [a]}, revision=opened["revision"])
    bridge.stop()
    bridge.start()
    async with bridge.client() as gm:
        assert (await gm.request("open-arena"))["form"]["shifts"] == [c, b, a]
        await change(gm, None, shifts=[c, a | {"title": "The flood"}])
        await gm.request("save-shift", shift={"title": "Teh flood"})
        await gm.request("save-shift", shift={"title": "The flood", "lasts": 2})
        saved = (await gm.request("open-arena"))["form"]["shifts"]
    assert [(each["title"], each.get("lasts")) for each in saved] == [
        ("c", None),
        ("The flood", 2),
        ("Teh flood", None),
    ]


@pytest.mark.parametrize("words", [[], ["The lamp fell, and the oil caught"]])
async def test_a_preview_has_the_recaps_sentence_and_the_pickers_terms_and_stores_nothing(bridge, words):
    shift = {"title": "The floor gives way", "words": words, "modifiers": {"setback": 1}, "lasts": 2}
    async with bridge.client() as gm:
        await gm.request("save-shift", shift=shift)
        stored = bridge.read(lambda past: past.store.count(past.table))
        preview = await gm.request("preview-shift", shift=shift)
        assert bridge.read(lambda past: past.store.count(past.table)) == stored
        offers = (await gm.request("shifts-on-offer", scene="yard"))["offers"]
        assert [preview["effect"]] == [each["effect"] for each in offers if each["group"] == "saved"]
        assert ("the oil caught." if words else "the floor gave way.") in preview["sentence"]


@pytest.mark.parametrize(("system", "skill"), [("starwarsffg", "Lightsaber"), ("pf2e", "Thievery"), ("", "Melee")])
async def test_the_skills_to_pick_from_are_the_games_own(bridge, system, skill):
    bridge.write("fact", "roster", {"system": system})
    async with bridge.client() as gm:
        assert skill in (await gm.request("prepared"))["skills"]


async def test_every_gm_and_no_player_hears_of_a_new_arena(bridge):
    async with bridge.client() as gm:
        await gm.start(setup_for("challenge"))
        seat = (await gm.request("seat", character="ila"))["code"]
        async with wire(bridge.url, bridge.pair("other")) as other, wire(bridge.url, seat) as player:
            await gm.request("save-arena", form={"title": "Zanzibar"})
            assert "Zanzibar" in [each["label"] for each in (await other.until("catalogue"))["catalogue"]["arenas"]]
            for kind in ("prepared", "open-arena", "preview-shift", "save-shifts", "save-arena", "delete-arena"):
                answer = await player.ask(type=kind, id=kind, arena="zanzibar", shift={}, form={}, revision="")
                assert answer["code"] == "gm-only"
            assert "zanzibar" not in str(player.heard).lower()


@pytest.mark.slow
async def test_a_german_table_edits_our_arenas_in_german(bridge):
    bridge.stop()
    with Store(bridge.data) as store:
        History(store, store.first_table().id).keep("fact", LANGUAGE, '"de"')
    bridge.start()
    async with bridge.client() as gm:
        shown, words = (await gm.request("open-arena", arena="crypt"))["form"], translation("de").arenas["crypt"][1]
        assert (shown["title"], shown["openings"]) == (words.title, [*words.openings])
        await change(gm, "crypt", closings=["Es wurde still."])
    assert arenas(bridge).get("crypt") == Arenas().get("crypt").model_copy(update={"closings": ("Es wurde still.",)})
