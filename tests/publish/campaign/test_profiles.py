"""What the campaign says of each hero, foe and place."""

import pytest

from bridge.chronicle import Cast
from bridge.publish.campaign.exports import campaign_so_far
from tests.foundry.chatter import HEROES, OSK, START, WREN, Who
from tests.story.nights import WEEK
from tests.support.saga import campaign_in, change, noted, paragraphs_with, past_of, saga, teller_of

VEX = Who("Korrigan Vex", "aVex", "tVex")


def profiles(past):
    return {each.name: each for each in campaign_in(past).profiles}


@pytest.mark.slow
def test_roles_appearances_and_fates_are_those_of_the_log():
    nights = saga(14)
    campaign, fates = campaign_in(past := past_of(nights)), set()
    for night, chat in zip(reversed(campaign.nights), nights, strict=True):
        facts = [fact for own in chat.truth.facts.values() for fact in own]
        fights = [{it[0]: it[1:] for it in own} for own in chat.truth.facts.values()]
        fights = [each for each in fights if "outcome" in each]
        told = " ".join(each.text for each in teller_of(past).night(night.entry).paragraphs)
        truth = {name: "foe" for fight in fights for name in fight["foes"]} | dict.fromkeys(chat.truth.route, "place")
        truth |= {it[1]: "person" for it in facts if it[0] == "met"} | {who.name: "hero" for who in HEROES}
        roles = {each.name: each.role for each in night.listing.appearances}
        assert {name: role for name, role in roles.items() if role != "hero"}.items() <= truth.items()
        assert {name for name, role in truth.items() if role in ("foe", "person")} <= {*roles}
        for each in night.listing.appearances:
            assert each.moment[1:] in told and not each.moment.startswith(("But ", "Meanwhile "))
            own = next((fight for fight in fights if each.name in fight["foes"]), {})
            outcome = {"beaten": "won", "prevailed": "lost", "unbeaten": "unfinished"}.get(each.fate)
            assert not outcome or own["outcome"] == (outcome,)
            assert each.fate != "fell" or ("fell", each.name) in facts
            assert each.fate != "lying" or any(each.name in fight["lying"] for fight in fights)
            fates.add(each.fate)
    assert fates >= {"beaten", "prevailed"}


def fight_with_vex(start=START, *, falls):
    chat = noted(start=start)
    chat.wait(12)
    chat.initiative(*HEROES, VEX)
    for who, target in ((VEX, OSK), (OSK, VEX), (VEX, WREN), (WREN, VEX)):
        chat.blow(who, target, {target: 99}, "")
    chat.attack(WREN, "Longbow", 20, VEX)
    chat.damage(WREN, "Longbow", 30)
    chat.takes(VEX, 30)
    if falls:
        chat.happen("defeat", who=VEX.live())
    return chat


def test_a_fate_is_the_last_word_and_goes_with_the_words_that_told_it():
    past = past_of([fight_with_vex(falls=False), fight_with_vex(START + WEEK, falls=True)])
    vex = profiles(past)["Korrigan Vex"]
    assert (vex.role, [(it.fate, it.by) for it in vex.appearances.values()][1]) == ("foe", ("fell", "Wren Ashdown"))
    assert next(iter(vex.appearances.values())).fate in ("", "unbeaten")

    for id in paragraphs_with(past, 1, "Vex"):
        change(past, 1, id, "rewrite", "Korrigan Vex slipped away in the smoke. Nobody followed.")

    vex = profiles(past)["Korrigan Vex"]
    assert (vex.fate.split(), vex.moments[-1][1]) == (
        ["Last", "seen", "on", "night", "2."],
        "Korrigan Vex slipped away in the smoke.",
    )


def test_a_hero_is_still_with_the_party_only_if_they_were_in_the_last_night():
    past = past_of([fight_with_vex(falls=True), noted(start=START + WEEK)])
    teller = teller_of(past)
    for nights, is_playing in ((teller.nights, True), (teller.nights[:1], False)):
        assert {"Still" in each.fate for each in campaign_so_far(teller, nights).by_role["hero"]} == {is_playing}


def test_two_names_that_the_cast_joins_have_one_page():
    past = past_of([fight_with_vex(falls=False)], Cast(merge={"Korrigan Vex": "The Pale Man"}))
    assert {name for name, each in profiles(past).items() if each.role == "foe"} == {"The Pale Man"}
