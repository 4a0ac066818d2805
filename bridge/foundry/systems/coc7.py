"""Call of Cthulhu, where a roll must come in under a skill. Low is good, so no total is passed on."""

import re

from bridge.foundry.deeds import Deed, skill_slug
from bridge.foundry.documents import Body
from bridge.foundry.documents.loose_json import whole
from bridge.foundry.systems.game_system import GameSystem
from bridge.foundry.systems.generic import FIGHTING, dodgeable_blow, label_in
from bridge.foundry.systems.skill_names import in_english

_SAME_SKILL = {
    "fast-talk": "deception", "first-aid": "medicine", "listen": "perception", "persuade": "persuasion",
    "psychology": "insight", "sanity": "nerve", "spot-hidden": "perception",
}  # fmt: skip
_EXTREME, _FUMBLE = 3, -99
_NAMED = re.compile(r"(?P<skill>[^()（]*)(?:[(（](?P<speciality>[^()（）%]+)[)）])?")
_CHECK = re.compile(r"^(?:Kontrola:|Tiro|Sprawdź|Перевірка) |(?:检定|檢定|ロール|판정|-slag) ?$")


def _skill(words: str) -> str:
    return in_english(label_in(_CHECK.sub("", words.partition(" - ")[0])), "CoC7")


class Coc7(GameSystem):
    id = "CoC7"
    same_skill = _SAME_SKILL

    def read_chat(self, body: Body) -> list[Deed] | None:
        """The card's attributes give the result in any language."""
        if "CoC7" not in body.flags or "data-success-level" not in body.content.source:
            return None
        cards = body.content.up_to('<div class="dice-roll').all(".roll-card[data-success-level]")
        named = _NAMED.match(body.flavor.text)
        if not cards or not named:
            return []
        card = cards[0].attributes
        label = _skill(named["speciality"] or named["skill"])
        deed = Deed("check", label=label, detail=skill_slug(label))
        level = whole(card.get("data-success-level")) or 0
        if body.audience == "gm" or "true" not in (card.get("data-is-blind"), card.get("data-is-unknown")):
            if card.get("data-is-success") == "true":
                deed.outcome = "critical" if level >= _EXTREME else "success"
            elif card.get("data-is-failure") == "true":
                deed.outcome = "fumble" if level == _FUMBLE else "failure"
        if FIGHTING.match(_skill(named["skill"])) and label.lower() != "dodge":
            return [dodgeable_blow("", deed.outcome)]
        return [deed] if label else []


SYSTEM = Coc7()
