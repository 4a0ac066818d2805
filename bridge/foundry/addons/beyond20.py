"""Beyond20, which posts dnd5e rolls that were made on a D&D Beyond sheet."""

from bridge.foundry.deeds import Deed
from bridge.foundry.documents import Body, Roll
from bridge.foundry.documents.markup import words
from bridge.foundry.systems import generic
from bridge.foundry.systems.dnd5e import attack_of, damage_of


def read(body: Body) -> list[Deed] | None:
    """An item or a spell has a description that folds away. A check has only its title."""
    if not body.content.source.startswith('<div class="beyond20-message'):
        return None
    title = body.content.text_of("summary")
    if not title:
        return generic.read(body)
    tries = [roll for roll in body.rolls if roll.d20]
    deeds = [Deed("use", label=title, sort="spell" if "Components" in body.content.source else "")]
    if tries:
        deeds.append(attack_of(title, tries[0] if len(tries) == 1 else Roll({}), []))
    harm = " ".join(map(words, body.content.all(".beyond20-roll-damage > b")))
    # Several rolls may be choices, such as one hand or two, and so can't be added up.
    if harm and len(rest := tuple(roll for roll in body.rolls if not roll.d20)) == 1:
        deeds.append(damage_of(title, harm, rest))
    return deeds
