"""dnd5e from its first versions to its latest, and the modules that roll for it."""

import json

import pytest

from tests.foundry.chatter import GHOUL, OGRE, OSK, TAMSIN, WREN, d20, die, names, roll, swings

DND5E = {"systemId": "dnd5e"}


def activity_card(chat, who, title, **fields):
    content = (
        '<div class="dnd5e2 chat-card activation-card"><section class="card-header"><header>'
        f'<span class="title">{title}</span><span class="subtitle">Evocation</span></header></section>'
        '<button data-ability="dex" data-action="rollSave">DC 15 Dexterity Saving Throw</button></div>'
    )
    flags = {"activity": {"type": "save"}, "item": {"type": "spell", "id": "i1", "uuid": "Actor.a.Item.i1"}}
    return chat.post(who, content, flags={"dnd5e": flags}, **fields)


@pytest.mark.parametrize("title", ["Fireball", "Fireball - Save", "Fireball / Feuerball"])
def test_an_activitys_card_names_the_spell_and_its_save(chat, title):
    activity_card(chat, TAMSIN, title)
    chat.save(OGRE, "dex", 2)
    (action,) = chat.actions()
    assert (action.name, action.sort, list(action.saves.values())) == ("Fireball", "spell", [False])


def test_a_save_goes_to_the_card_that_asked_for_it_and_may_be_resisted(chat):
    asked = activity_card(chat, TAMSIN, "Fireball")
    activity_card(chat, WREN, "Hail of Thorns")
    flags = chat.save(OGRE, "dex", 2)["flags"]["dnd5e"]
    flags["originatingMessage"], flags["roll"]["forceSuccess"] = asked["_id"], True
    assert [list(action.saves.values()) for action in chat.actions()] == [[True], []]


def test_typed_messages_say_what_flags_used_to(chat):
    def post(who, kind, *rolls, **data):
        return chat.post(who, type=kind, rolls=list(rolls), system=data, _stats=DND5E)

    item = {"id": "i1", "name": "Frost Brand", "type": "weapon"}
    card = post(OSK, "usage", item=item)
    post(OSK, "attack", d20(12), item=item, targets=[{"name": "Ogre", "ac": 14, **OGRE.uuids}])
    post(OSK, "damage", roll(9, kind="DamageRoll", type="cold"), item=item)
    post(GHOUL, "save", d20(3, target=13), ability="con", type="ability", origin=card["_id"])
    post(WREN, "check", d20(11), ability="wis", skill="prc")
    post(WREN, "save", d20(4, 0), type="death")
    post(WREN, "hitDie", roll(6), item=None)
    post(WREN, "rest", type="long")
    (action,) = chat.actions()
    assert (action.name, swings(action), action.damage) == ("Frost Brand", [("success", "Ogre")], [9])
    assert (action.element, list(action.saves.values())) == ("cold", [False])
    assert [
        (incident.deed.kind, incident.deed.detail) for incident in chat.incidents("check", "death-save", "rest", "roll")
    ] == [
        ("check", "perception"),
        ("death-save", ""),
        ("rest", "long"),
    ]


def test_another_systems_typed_message_is_not_taken_for_one(chat):
    chat.post(OSK, type="attack", rolls=[d20(20, kind="Roll")], system={"item": {}}, _stats={"systemId": "other"})
    assert chat.actions() == []


def test_the_parts_of_a_damage_roll_are_added_and_one_may_have_no_total(chat):
    chat.attack(OSK, "Axe", 12)
    chat.damage(OSK, "Axe", 0)["rolls"] = [roll(7), roll(None), roll(4)]
    assert chat.actions()[0].damage == [11]


@pytest.mark.parametrize(
    ("natural", "options", "outcome"),
    [
        (12, {"critical": True}, "critical"),
        (12, {"isCritical": True, "critical": {}}, "critical"),
        (12, {"isCritical": False, "critical": {"multiplier": 2}}, None),
        (1, {"critical": True}, "fumble"),
    ],
)
def test_critical_damage_shows_a_critical_that_the_die_did_not(chat, natural, options, outcome):
    chat.attack(OSK, "Axe", natural)
    chat.damage(OSK, "Axe", 0)["rolls"] = [roll(14, kind="DamageRoll", **options)]
    assert swings(chat.actions()[0]) == [(outcome, None)]


@pytest.mark.parametrize(("harm", "damage"), [("Tempest", [7]), ("temphp", []), ("Temporary HP", []), ("Temp HP", [])])
def test_only_temporary_hit_points_are_no_damage(chat, harm, damage):
    chat.attack(OSK, "Axe", 12)
    chat.damage(OSK, "Axe", 7, harm)
    assert chat.actions()[0].damage == damage


def test_a_tool_check_is_named_for_its_tool(chat):
    chat.test(WREN, "tool", 12, "Herbalism Kit - Tool Check")
    assert chat.incidents("check")[0].deed.label == "Herbalism Kit"


def test_a_macros_roll_named_only_for_a_weapon_just_shown_is_an_attack(chat):
    chat.card(OSK, "Harpoon")
    chat.post(OSK, flavor="Harpoon", rolls=[d20(20, kind="Roll")])
    assert swings(chat.actions()[0]) == [("critical", None)]


@pytest.mark.parametrize("ending", ['<div class="end-midi-qol-hits-display"></div>', ""])
def test_a_merged_cards_saves_are_not_taken_for_hits(chat, ending):
    def row(who, verdict):
        name = f'<div class="midi-qol-target-name" id="{who.token}">{who.name}</div>'
        return f'<div class="midi-qol-flex-container">{verdict} {name}</div>'

    card = chat.card(TAMSIN, "Ice Knife", "spell")
    card["flags"]["midi-qol"] = {"attackTotal": 9}
    card["content"] += (
        f'<div class="midi-qol-hits-display">{row(OGRE, "misses")}{ending}</div>'
        f'<div class="midi-qol-saves-display">{row(GHOUL, "succeeds")}</div>'
    )
    (action,) = chat.actions()
    assert (swings(action), names(action.saves)) == ([("failure", "Ogre")], ["Ghoul"])


def test_early_better_rolls_kept_no_dice_and_its_dummy_total_is_not_a_roll(chat):
    def card(title, marks="", inner=""):
        content = f'<div class="dnd5e red-full chat-card" {marks}><h3 class="item-name">{title}</h3>{inner}</div>'
        chat.post(OSK, content, roll=roll(0))

    card("Axe", 'data-item-id="i1"', '<div class="dice-roll" data-type="attack">20</div>')
    card("Dexterity Save")
    card("Athletics")
    assert [(action.name, swings(action)) for action in chat.actions()] == [("Axe", [(None, None)])]
    assert [(incident.deed.detail, incident.deed.total) for incident in chat.incidents("save", "check")] == [
        ("dex", None),
        ("athletics", None),
    ]


def test_a_better_rolls_save_is_known_by_its_title(chat):
    entries = [
        {"type": "header", "title": "Constitution Save"},
        {"type": "multiroll", "entries": [{"roll": json.loads(d20(6))}]},
    ]
    chat.post(OSK, roll=roll(0), flags={"betterrolls5e": {"entries": entries}})
    assert [(incident.deed.kind, incident.deed.total) for incident in chat.incidents("save", "check")] == [("save", 11)]


def test_beyond20_checks_attacks_and_spells(chat):
    def card(who, inner, *rolls):
        chat.post(who, f'<div class="beyond20-message">{inner}</div>', rolls=list(rolls))

    folded = "<details><summary><a>{}</a></summary>It adds to the attack roll. {}</details>".format
    card(WREN, '<span class="beyond20-title">Survival(+5)</span>', d20(12, kind="Roll"))
    card(OSK, folded("Scimitar", ""), d20(20, kind="Roll"))
    card(WREN, folded("Longbow", ""), d20(20, kind="Roll"), d20(3, kind="Roll"))
    harm = '<div class="beyond20-roll-damage"><b>Fire Damage: </b>7</div>'
    card(TAMSIN, folded("Create Bonfire", "Components") + harm, roll(7, die(8, 7)))
    assert [(incident.deed.detail, incident.deed.total) for incident in chat.incidents("check")] == [("survival", 17)]
    assert [(a.name, swings(a), a.damage, a.element, a.sort) for a in chat.actions()] == [
        ("Scimitar", [("critical", None)], [], "", ""),
        ("Longbow", [(None, None)], [], "", ""),
        ("Create Bonfire", [], [7], "fire", "spell"),
    ]
