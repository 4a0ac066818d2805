"""What one view shares with the last, or with another seat's, is never out of date or out of place."""

SETUP = {
    "rules": "challenge",
    "arena": "cantina",
    "duelists": [{"id": name, "pc": True, "wound_threshold": 12} for name in ("ila", "korr")],
}


async def test_the_shifts_on_offer_follow_the_duel_and_the_saved_ones(bridge):
    async with bridge.client() as gm:

        def offers():
            return {each["move"]["name"]: each["effect"] for each in gm.view["duel"]["gm"]["shifts"]}

        await gm.start(SETUP)
        at_first = offers()
        made = next(iter(at_first))
        await gm.move({"move": "shift", "name": made})
        assert made not in offers()
        await gm.move({"move": "undo"})
        assert offers() == at_first
        for rounds in (2, 3):
            await gm.request("save-shift", shift={"name": "bell", "title": "The bell", "lasts": rounds})
            assert offers() == at_first | {"bell": f"{rounds} rounds"}
