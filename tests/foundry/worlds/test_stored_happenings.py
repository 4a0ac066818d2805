"""What a world's other stores add to its nights."""

import pytest

from bridge.chronicle import Cast, Haul, rebuild
from bridge.foundry.chat_reader import read_deeds
from bridge.foundry.worlds import open_chat
from bridge.foundry.worlds.stored_pictures import stored_pictures
from bridge.table.past import Past
from tests.foundry.chatter import GHOUL, GM, HEROES, OGRE, OSK, OTHER_GHOUL, START, TAMSIN, WREN, Chatter, Who
from tests.foundry.worlds.on_disk import USERS, save_world

MINUTE, HOUR, WEEK = 60_000, 3_600_000, 7 * 86_400_000
DURING = START + MINUTE
EVERYONE = {"default": 2}


class SavedWorld:
    """Three heroes and a night of small talk, in the stores of a world on disk."""

    def __init__(self, folder):
        self.folder, self.system, self.chat = folder, "dnd5e", Chatter()
        self.tokens, self.journal, self.combats, self.scenes = [], [], [], []
        self.actors = {
            who: {
                "_id": who.actor,
                "name": who.name,
                "type": "character" if who in HEROES else "npc",
                "ownership": {who.user: 3},
                "items": [],
                "_stats": {"createdTime": START - WEEK},
            }
            for who in (*HEROES, OGRE, GHOUL)
        }
        self.talk()

    def talk(self):
        for who in HEROES * 10:
            self.chat.check(who, "prc", 11)

    def next_week(self):
        self.chat.time += WEEK

    def place(self, who, **fields):
        self.tokens.append({"_id": who.token, "name": who.name, "actorId": who.actor, "actorLink": False, **fields})

    def give(self, who, name, type="loot", at=DURING, changed=None, system=None, **fields):
        held = self.actors[who]["items"]
        stats = {"createdTime": at, "modifiedTime": changed or at, **fields.pop("_stats", {})}
        held.append(
            {"_id": f"i{len(held)}", "name": name, "type": type, "system": system or {}, "_stats": stats} | fields
        )

    def write(self, name, ownership=EVERYONE, made=START - WEEK, changed=DURING, by=GM, **fields):
        stats = {"createdTime": made, "modifiedTime": changed, "lastModifiedBy": by}
        self.journal.append(
            {"_id": f"j{len(self.journal)}", "name": name, "ownership": ownership, "_stats": stats} | fields
        )

    def past(self):
        stores = {
            "messages": self.chat.documents,
            "users": USERS,
            "actors": self.actors.values(),
            "scenes": [{"_id": "s1", "name": "Crypt", "tokens": self.tokens}, *self.scenes],
            "journal": self.journal,
            "combats": self.combats,
        }
        return Past(open_chat(save_world(self.folder, {"system": self.system}, stores)))

    def deeds(self):
        """For each night."""
        past = self.past()
        return [read_deeds((), past.night(each).happenings, past.roster(), "players") for each in past.nights()]

    def told(self):
        return [(deed.kind, deed.label, deed.total or deed.detail) for night in self.deeds() for deed in night]


@pytest.fixture
def world(tmp_path):
    return SavedWorld(tmp_path)


def dead(status="dead", at=None, **more):
    return {"effects": [{"_id": "e1", "statuses": [status], "_stats": {"createdTime": at}, **more}]}


def test_a_dated_death_is_at_its_time(world):
    world.place(OGRE, delta=dead(at=DURING))
    ((fall,),) = world.deeds()
    assert (fall.kind, fall.who.token, fall.time, fall.unseen, fall.undated) == (
        "fall",
        OGRE.token,
        DURING,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("system", "token"),
    [
        ("dnd5e", {"delta": dead()}),
        ("starwarsffg", {"delta": dead("starwarsffg-defeated")}),
        ("dnd5e", {"delta": {"system": {"attributes": {"hp": {"value": 0}}}}}),
        ("dnd5e", {"actorData": {"data": {"attributes": {"hp": {"value": -3}}}}}),
        ("dnd5e", {"actorData": {"effects": [{"flags": {"core": {"statusId": "dead"}}}]}}),
    ],
)
def test_an_undated_death_follows_the_last_appearance_in_the_whole_chat(world, system, token):
    world.system = system
    world.place(OGRE, **token)
    world.place(GHOUL, **token)
    world.chat.attack(OGRE, "Club", 12)
    world.next_week()
    world.talk()
    last = world.chat.attack(WREN, "Bow", 18, OGRE)
    world.talk()
    first, (fall,) = world.deeds()
    assert not first
    assert (fall.who.token, fall.time, fall.unseen, fall.undated) == (OGRE.token, last["timestamp"] + 1, True, True)


@pytest.mark.parametrize(
    "token",
    [
        {"delta": dead(disabled=True)},
        {"delta": dead("prone")},
        {"delta": {"system": {"attributes": {"hp": {"value": 1}}}}},
        {"delta": dead(), "actorLink": True},
        {"delta": "nonsense", "actorData": [1]},
    ],
)
def test_the_living_do_not_fall(world, token):
    world.place(OGRE, **token)
    world.chat.attack(OGRE, "Club", 12)
    assert world.deeds() == [[]]


def test_a_leftover_combat_and_a_linked_sheet_show_deaths_too(world):
    world.place(OGRE, actorLink=True)
    world.actors[OGRE] |= dead()
    fighters = [{"tokenId": who.token, "actorId": who.actor, "defeated": who is GHOUL} for who in (GHOUL, OTHER_GHOUL)]
    world.combats.append({"_id": "c1", "scene": "s1", "combatants": fighters})
    world.chat.initiative(GHOUL, OTHER_GHOUL)
    world.chat.hit_card(WREN, "Bow", OGRE, "hit")
    assert [fall.who.token for fall in world.deeds()[0]] == [GHOUL.token, OGRE.token]


def test_a_death_in_a_copy_of_the_scene_is_another_tokens(world):
    world.place(OGRE)
    world.scenes.append({"_id": "s2", "tokens": [{**world.tokens[0], "delta": dead()}]})
    world.chat.attack(OGRE, "Club", 12)
    assert world.deeds() == [[]]


@pytest.mark.parametrize("at", [None, DURING + 2 * MINUTE])
@pytest.mark.parametrize("twin_lives", [False, True])
def test_where_cards_name_only_the_actor_it_falls_once_all_its_tokens_have(world, at, twin_lives):
    world.place(GHOUL, delta=dead(at=at))
    world.place(OTHER_GHOUL, delta={} if twin_lives else dead(at=at))
    world.chat.attack(Who("Ghoul", GHOUL.actor, ""), "Claws", 12)
    assert [fall.who.actor for fall in world.deeds()[0] if not fall.who.token] == ([] if twin_lives else [GHOUL.actor])


@pytest.mark.parametrize(("rounds_after", "new_fight", "falls"), [(0, False, 0), (2, False, 1), (0, True, 1)])
def test_a_death_is_not_put_before_the_night_on_which_its_fight_went_on(world, rounds_after, new_fight, falls):
    world.place(GHOUL, delta=dead())
    world.chat.attack(GHOUL, "Claws", 12)
    for who in (WREN, OGRE) * rounds_after:
        world.chat.attack(who, "Club", 12)
    world.next_week()
    if new_fight:
        world.chat.initiative(*HEROES)
    world.chat.attack(WREN, "Bow", 18)
    world.talk()
    assert [len(night) for night in world.deeds()] == [falls, 0]


def test_nothing_from_a_store_starts_joins_or_prolongs_a_night(world):
    end = world.chat.time
    world.chat.wait(5 * 60)
    world.talk()
    before = world.past().nights()
    for name, at in {
        "Early": START - MINUTE,
        "Late": end + 10 * MINUTE,
        "Later": end + 40 * MINUTE,
        "Between": end + 2 * HOUR,
        "Far": end + WEEK,
    }.items():
        world.give(WREN, name, at=at)
    world.place(OGRE, delta=dead(at=end + 3 * HOUR))
    assert world.past().nights() == before
    assert world.told() == [("gain", "Late", 1)]


def test_only_finds_are_gains(world):
    world.give(WREN, "Silver Key", system={"quantity": 2})
    world.give(WREN, "Arrows", system={"quantity": 3}, changed=DURING + WEEK)
    world.give(WREN, "Ring of Doom", system={"identified": False, "unidentified": {"name": "Plain Ring"}})
    world.give(WREN, "Fireball", "spell")
    world.give(WREN, "Claws", "weapon", system={"type": {"value": "natural"}})
    world.give(WREN, "Osk's Axe", ownership={"default": 0, OSK.user: 3, WREN.user: 3})
    world.give(WREN, "Osk's Rope", _stats={"duplicateSource": f"Actor.{OSK.actor}.Item.i9"})
    world.give(OGRE, "Ogre's Hoard")
    for number in range(10):
        world.give(OSK, f"Imported {number}", at=DURING + 100 * number)
    world.actors[TAMSIN]["_stats"]["createdTime"] = DURING + MINUTE
    world.give(TAMSIN, "Heirloom")
    assert world.told() == [("gain", "Silver Key", 2), ("gain", "Arrows", 1), ("gain", "Plain Ring", 1)]


def test_pf2e_coins_are_money_and_an_unidentified_item_keeps_its_secret(world):
    world.system = "pf2e"
    coins = {"stackGroup": "coins", "quantity": 12, "price": {"value": {"gp": 1}}}
    world.give(WREN, "Gold Pieces", "treasure", system=coins)
    world.give(OSK, "Gold Pieces", "treasure", system=coins, changed=DURING + WEEK)
    for alias in ("Odd Blade", ""):
        hidden = {"identification": {"status": "unidentified", "unidentified": {"name": alias}}}
        world.give(WREN, "Soul Drinker", "weapon", system=hidden)
    assert world.told() == [("money", "gp", 12), ("gain", "Odd Blade", 1)]


def test_starwarsffg_dates_its_experience(world):
    world.system = "starwarsffg"
    entries = (("granted", "2025-03-01"), ("purchased", "2025-03-01"), ("granted", "2025-03-04"))
    log = [{"action": action, "xp": {"cost": 15}, "date": day} for action, day in entries]
    world.actors[WREN]["flags"] = {"starwarsffg": {"xpLog": log}}
    world.actors[OSK]["flags"] = {"starwarsffg": {"xpLog": ["<b>2025-03-01</b>: GM granted <b>20</b> XP", None]}}
    assert world.told() == [("experience", "", 15), ("experience", "", 20)]


def test_a_quest_is_told_only_if_players_can_read_it(world):
    def quest(name, status, start, end=None, ownership=EVERYONE):
        details = {"name": name, "status": status, "date": {"start": start, "end": end}, "gmnotes": "A trap"}
        world.write(name, ownership, flags={"forien-quest-log": {"json": details}})

    quest("Find the Bell", "completed", DURING, START + WEEK)
    quest("Save the Mill", "failed", START - WEEK, DURING + 1)
    quest("Put Away", "inactive", DURING)
    quest("For the GM", "active", DURING, ownership={"default": 0})
    quest("For Pat", "active", DURING, ownership={"default": 0, WREN.user: 2})
    assert world.told() == [("quest", "Find the Bell", "taken"), ("quest", "Save the Mill", "failed")]
    assert "trap" not in repr(open_chat(world.folder).happenings)


def test_a_handout_is_an_entry_that_everyone_could_read_that_night(world):
    def page(changed=DURING, type="text", **more):
        return [{"_id": "p1", "name": "One", "type": type, "_stats": {"modifiedTime": changed}, **more}]

    world.write("The Letter", pages=page())
    world.write("The Map", changed=DURING + 1, pages=page(type="image"))
    world.write("Shared Later", made=DURING, changed=START + WEEK, pages=page())
    world.write("Filed Away", pages=page(START - WEEK))
    world.write("The Plot", {"default": 1}, pages=page())
    world.write("Not For Sam", {"default": 2, OSK.user: 0}, pages=page())
    world.write("Shut Pages", pages=page(ownership={"default": 0}))
    world.write("Pat's Notes", by=WREN.user, pages=page())
    world.write("The Chandler's", flags={"monks-enhanced-journal": {"pagetype": "shop"}}, pages=page())
    world.write("Last Week's Recap", flags={"duel-bridge": {"key": "1"}}, pages=page())
    assert world.told() == [("handout", "The Letter", ""), ("handout", "The Map", "picture")]


def test_odd_values_in_a_store_cost_nothing(world):
    half = "\ud83d"  # Of an emoji.
    world.give(WREN, f"Key{half}", system={"source": half})
    world.write("The Letter", {**EVERYONE, half: 0})
    world.scenes.append({"_id": "s2", "thumb": "mill.png", "levels": [{"_id": []}]})
    assert world.told() == [("gain", "Key", 1), ("handout", "The Letter", "")]
    assert all(each.model_dump_json() for each in open_chat(world.folder).happenings)
    assert stored_pictures(world.folder).scenes["s2"] == ("mill.png",)


def test_an_entry_that_was_only_written_that_night_was_not_shown(world):
    page = {"_id": "p1", "name": "One", "type": "text", "_stats": {"modifiedTime": DURING}}
    world.write("Just Made", made=DURING, pages=[page])
    world.write("Renamed", made=START, changed=DURING + MINUTE, pages=[page])
    world.write("Added To", made=START, pages=[{**page, "_stats": {"createdTime": DURING, "modifiedTime": DURING}}])
    world.write("Made and Shared", made=START, pages=[page])
    assert world.told() == [("handout", "Made and Shared", "")]


@pytest.mark.parametrize(("structure", "falls"), [(0, 1), (1, 0)])
def test_a_mech_falls_with_its_last_structure(world, structure, falls):
    world.system = "lancer"
    world.place(OGRE, delta={"system": {"hp": {"value": 0}, "structure": {"value": structure}}})
    world.chat.attack(OGRE, "Club", 12)
    assert [deed.kind for deed in world.deeds()[0]] == ["fall"] * falls


def test_a_character_being_made_or_copied_gains_nothing(world):
    for number in range(6):
        world.give(WREN, f"Kit {number}", at=DURING + 9000 * number)
    for number, (name, type) in enumerate((("Holy Symbol", "equipment"), ("Devout", "feat"), ("Bless", "spell"))):
        world.give(OSK, name, type, at=DURING + 9000 * number)
    world.give(TAMSIN, "Spear (Copy)", "weapon")
    world.give(TAMSIN, "Tonic", "consumable", system={"quantity": 99})
    world.give(TAMSIN, "Silver Key")
    assert world.told() == [("gain", "Silver Key", 1)]


def test_a_second_of_a_heros_own_weapon_is_no_find_and_a_second_potion_is(world):
    for name, type in (("Thorn", "weapon"), ("Tonic", "consumable")):
        world.give(WREN, name, type, at=START - 600 * MINUTE)
        world.give(WREN, name, type)
    assert world.told() == [("gain", "Tonic", 1)]


def test_a_sheet_that_is_filled_in_before_its_hero_plays_gains_nothing(world):
    world.give(WREN, "Rope", at=START + 9000)
    world.chat.documents = [each for each in world.chat.documents if each["speaker"]["actor"] != OSK.actor]
    world.give(OSK, "Shield")
    world.give(TAMSIN, "Silver Key")
    assert world.told() == [("gain", "Silver Key", 1)]


@pytest.mark.parametrize(("scene", "hauls"), [("Foundry Virtual Tabletop", 0), ("Old Mill", 1)])
def test_what_is_put_on_a_sheet_on_the_landing_page_is_no_haul(world, scene, hauls):
    world.scenes.append({"_id": "s2", "name": scene})
    for document in world.chat.documents:
        document["speaker"]["scene"] = "s2"
    world.give(WREN, "Cloak")
    past = world.past()
    night = past.night(past.nights()[0])
    chapters = rebuild(night.messages, night.happenings, past.roster(), Cast(), "players").chapters
    assert sum(isinstance(item, Haul) for chapter in chapters for item in chapter.items) == hauls
