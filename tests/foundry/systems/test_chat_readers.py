"""Pathfinder in both editions, Lancer, the games where low is good, and games that nobody has told us about."""

import json

import pytest

from tests.foundry.chatter import GHOUL, OGRE, OSK, TAMSIN, WREN, Chatter, Who, d20, die, names, roll, swings


def told(chat, *kinds):
    return [(incident.deed.label, incident.deed.outcome) for incident in chat.incidents(*kinds)]


def test_old_pf2e_has_no_flags_and_rolls_damage_under_the_users_name(chat):
    chat.post(OSK, '<div class="pf2e chat-card"><header class="card-header"><h3>Maul 1</h3></header></div>')
    damage = {"pf2e": {"damageRoll": {"total": 9}}}
    chat.post(OSK, speaker={"alias": "Sam"}, flavor="<b>Damage Roll: Maul</b>", rolls=[roll(0)], flags=damage)
    chat.post(None, '<div class="dmg-tooltip"></div><p class="action-content">Ogre gets damaged for 9 hit points.</p>')
    (action,) = chat.actions()
    assert (action.who.name, action.name, action.damage, names(action.hurt)) == ("Osk", "Maul", [9], ["Ogre"])


def test_a_pf2e_weapon_goes_by_its_plain_name_and_an_outcome_may_be_absent(chat):
    strike = chat.pf2e_strike(OSK, "+1 Striking Frost War Flail", OGRE, None)
    strike["flags"]["pf2e"]["context"]["options"] = ["item:base:war-flail"]
    assert [(action.name, swings(action)) for action in chat.actions()] == [("War Flail", [(None, "Ogre")])]


def test_pf2e_dice_that_are_no_blow(chat):
    chat.pf2e_damage(OGRE, "Bleed", 4)["flags"]["pf2e"]["origin"]["type"] = "condition"
    chat.post(OSK, rolls=[roll(5, kind="DamageRoll", formula="2d4")], flags={"pf2e": {}})
    recovery = {"context": {"type": "check", "dc": {"label": "Recovery Check DC 11"}, "outcome": "failure"}}
    chat.post(WREN, rolls=[d20(4, 0, "CheckRoll")], flags={"pf2e": recovery})
    chat.pf2e_taken(WREN, 6, TAMSIN, "Heal", isHealing=True)
    assert chat.actions() == []
    assert [incident.deed.kind for incident in chat.incidents("roll", "death-save", "healed", "hurt")] == [
        "roll",
        "death-save",
        "healed",
    ]


@pytest.mark.parametrize(
    ("more", "falls"),
    [
        (" Ihr Schild erleidet 9 Schaden und wird zerstört.", 0),
        (" Son bouclier subit 9 dégâts, ce qui le détruit.", 0),
        (" Dieser Schaden ist anhaltend.", 0),
        (" Their shield takes 9 damage. They are destroyed.", 1),
    ],
)
def test_a_pf2e_shield_that_is_destroyed_is_no_fall(chat, more, falls):
    chat.pf2e_taken(OGRE, 6, OSK, "Maul", more)
    assert len(chat.incidents("fall")) == falls


@pytest.mark.parametrize("in_flags", [False, True])
def test_pf1_keeps_its_attacks_in_data_and_a_twenty_is_only_a_hit(chat, in_flags):
    attacks = [{"attack": json.loads(d20(natural)), "damage": [{"total": 6}, {"total": 2}]} for natural in (20, 12, 1)]
    data = {"rolls": {"attacks": dict(enumerate(attacks)) if in_flags else attacks}, "targets": [OGRE.uuids["token"]]}
    card = (
        '<div class="pf1 chat-card item-card"><header class="type-attack">'
        '<h3 class="item-name">+1 Glaive (Attack)</h3></header></div>'
    )
    chat.post(OSK, card, **{"flags": {"pf1": {"metadata": data}}} if in_flags else {"system": data})
    (action,) = chat.actions()
    assert (action.name, action.sort, action.damage) == ("Glaive", "weapon", [8, 8])
    assert swings(action) == [("success", "Ogre"), (None, "Ogre"), ("fumble", "Ogre")]


def lancer_card(heading, more=""):
    return f'<div class="card"><div class="lancer-header">// {heading} //</div>{more}</div>'


def test_a_lancer_mech_has_no_alias_and_is_known_from_the_cards_about_it():
    chat, mech = Chatter(), Who("", "aMech", "")
    for _ in range(3):
        chat.post(OSK, lancer_card("OSK IS STARTING THEIR TURN"))
        attack = {"attackData": {"targets": [{"uuid": "Scene.s1.Token.tMech", "hit": True, "total": "14"}]}}
        chat.post(OSK, lancer_card("HHS-155 CANNON"), flags={"lancer": attack})
        chat.post(
            OSK, lancer_card("HHS-155 Cannon damage"), rolls=[roll(10)], flags={"lancer": {"damageData": {"x": 1}}}
        )
        chat.post(mech, '<span>Warden took 6, 4 (10 total) damage!</span><a class="lancer-damage-undo"></a>')
        chat.wait(9)
        chat.post(mech, lancer_card("WARDEN IS STARTING THEIR TURN"))
        chat.wait(9)
    chat.post(mech, lancer_card("STRUCTURE DAMAGE", '<div class="struct-stress"><b>Crushing Hit</b></div>'))
    (fight,) = chat.fights()
    assert {(a.name, *swings(a), *a.damage, *a.hurt.values()) for a in fight.actions} == {
        ("HHS-155 Cannon", ("success", "Warden"), 10, 10)
    }
    assert names(incident.who for incident in fight.incidents("fall")) == names(fight.foes) == ["Warden"]


def test_a_lancer_check_is_named_in_full(chat):
    chat.post(OSK, lancer_card("CHECK :: SYS"), rolls=[d20(9, kind="Roll")])
    assert told(chat, "check") == [("Systems", None)]


def cthulhu(chat, flavor, level, marks=""):
    verdict = "success" if level > 0 else "failure"
    card = f'<div class="roll-card" data-success-level="{level}" data-is-{verdict}="true" {marks}></div>'
    chat.post(OSK, card, flavor=flavor, rolls=[roll(4, die(100, 4))], flags={"CoC7": {}})


def test_call_of_cthulhu_gives_results_and_no_totals(chat):
    cthulhu(chat, "Teste de Idiomas (Latim) (40%) - Dificuldade Regular", 3)
    cthulhu(chat, "Listen check (50%)", -99)
    cthulhu(chat, "Psychology check (50%)", 1, 'data-is-blind="true"')
    cthulhu(chat, "Fighting (Brawl) check (50%)", 1)
    assert told(chat, "check") == [("Latim", "critical"), ("Listen", "fumble"), ("Psychology", None)]
    assert chat.incidents("check", audience="gm")[2].deed.outcome == "success"
    assert swings(chat.actions()[0]) == [(None, None)]
    assert {incident.deed.total for incident in chat.chronicle().rolls} == {None}


def test_gurps_tells_a_blow_from_a_skill_and_a_parry(chat):
    def post(prefix, verdict=""):
        result = f'<div class="roll-result"><span class="{verdict}">Made it.</span></div>'
        chat.post(OSK, f'<div class="gga-chat-message"><div class="prefix">{prefix}</div>{result}</div>')

    post("S:Fast*Talk | IQ -5 (12)", "success")
    post("P:Sabre (10)", "success")
    post("M:Sabre (14)", "crit success")
    post("The cut injures Ogre for 5 points of HP")
    (action,) = chat.actions()
    assert told(chat, "check") == [("Fast Talk", "success")]
    assert (action.name, swings(action)[0][0]) == ("Sabre", "critical")
    assert [(incident.who.name, incident.deed.total) for incident in chat.incidents("hurt")] == [("Ogre", 5)]


@pytest.mark.parametrize(
    ("fields", "kind", "label"),
    [
        ({"flavor": "Prueba de Sigilo"}, "check", "Sigilo"),
        ({"flavor": "Prueba de Capacidad de Defensa"}, "roll", "Capacidad de Defensa"),
        ({"flavor": "Reflex Save"}, "save", ""),
        ({"flavor": "Rolling ${stat}$"}, "roll", ""),
        ({"content": '<div class="game-chat-title">Dexterity</div><div>17</div>'}, "check", "Dexterity"),
        ({"content": '<p class="flavor-text">Stealth Check</p><h3 class="dice-total">8 +4</h3>'}, "check", "Stealth"),
        ({"content": "Herb Lore mod=2 <span>11</span>"}, "check", "Herb Lore"),
        ({"rolls": [roll(9, flavor="Climbing")]}, "check", "Climbing"),
    ],
)
def test_an_unknown_systems_roll_is_named_wherever_it_keeps_the_name(chat, fields, kind, label):
    chat.post(OSK, **{"rolls": [roll(9, die(6, 4, 5))], **fields})
    assert [(incident.deed.kind, incident.deed.label) for incident in chat.chronicle().rolls] == [(kind, label)]


@pytest.mark.parametrize("flavor", ["Prueba de Capacidad de Ataque", "Fighting"])
def test_a_fighting_skill_is_an_attack_with_no_weapon(chat, flavor):
    chat.post(GHOUL, flavor=flavor, rolls=[roll(9, die(6, 4, 5))])
    assert [(action.name, swings(action)) for action in chat.actions()] == [("", [(None, None)])]


def test_a_bare_d20_may_be_best_when_low_and_upkeep_is_no_check(chat):
    chat.post(OSK, flavor="Climbing", rolls=[roll(1, die(20, 1), formula="1d20")])
    chat.post(OSK, flavor="Level Up Report", rolls=[roll(8, die(8, 8))])
    assert [(incident.deed.label, incident.deed.natural) for incident in chat.chronicle().rolls] == [("Climbing", None)]
