"""A night says no more than its log shows, and says it in order."""

from bridge.story.recap import IN_SHORT
from tests.foundry.chatter import GHOUL, GM, HEROES, OGRE, OSK, TAMSIN, WREN, Chatter, Who
from tests.story.plan.night.test_shape import claims, fight_with, seeded, strike, text_of, told, trade_blows


@seeded
def test_a_heros_moment_comes_before_the_end_of_its_fight(seed):
    chat = fight_with(OGRE)
    strike(chat, TAMSIN, "Sling", 2, OGRE)
    trade_blows(chat, 9)
    strike(chat, OSK, "Battleaxe", 30, OGRE)
    chat.dead(OGRE)
    order = [(it.kind, it.who) for it in claims(told(chat, seed), "hit", "kill", "won")]
    assert (order[0], order[-2:]) == (("hit", TAMSIN.name), [("kill", OSK.name), ("won", "")])


def test_in_short_says_who_felled_a_lone_leader():
    chat = fight_with(OGRE)
    trade_blows(chat)
    strike(chat, WREN, "Longbow", 30, OGRE)
    chat.dead(OGRE)
    assert [(it.who, it.whom) for it in claims(told(chat), "kill", in_short=True)] == [(WREN.name, ("Ogre",))]


@seeded
def test_a_hero_who_is_wrecked_is_not_dying(seed):
    chat = fight_with(OGRE)
    trade_blows(chat)
    chat.pf2e_taken(TAMSIN, 30, OGRE, "Greatclub", " They are destroyed.")
    trade_blows(chat, 1)
    draft = told(chat, seed)
    assert [it.who for it in claims(draft, "down")] == [TAMSIN.name]
    assert not claims(draft, "down.lying", in_short=True)
    assert not any(word in text_of(draft) for word in ("dying", "barely", "death"))


def test_somebody_who_fought_on_no_known_side_is_named():
    chat = fight_with(OGRE, GHOUL)
    strike(chat, OSK, "Maul", 9, OGRE)
    trade_blows(chat)
    strike(chat, Who("Captain Silt", "aSilt", "tSilt"), "Sabre", 5)
    trade_blows(chat, 1)
    assert "Silt" in text_of(told(chat))


def test_handouts_are_listed_at_the_end():
    chat = Chatter()
    chat.check(WREN, "prc", 10)
    for name in ("The Salt Road", "A Letter from Home"):
        chat.happen("shown", user=GM, after={"name": name})
    listed = [(each.paragraph, each.text) for each in told(chat).sentences if each.paragraph != IN_SHORT]
    assert listed == [("handouts", "The Salt Road"), ("handouts", "A Letter from Home")]


def test_the_party_rests_only_if_half_of_it_does():
    def rests(resting):
        chat = Chatter()
        for who in party:
            chat.check(who, "prc", 10)
            strike(chat, who, "Sling", 2, OGRE)
        chat.wait(30)
        chat.rest(*party[:resting])
        return len(claims(told(chat), "rest"))

    party = [*HEROES, *(Who(name, f"a{name}", f"t{name}", WREN.user) for name in ("Bram", "Ilse"))]
    assert (rests(2), rests(3)) == (0, 1)
