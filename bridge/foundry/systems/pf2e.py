"""pf2e and sf2e, whose flags record targets, outcomes and damage taken. A flag is used only if its text was shown."""

import re
from collections.abc import Mapping
from typing import ClassVar

from bridge.arenas import Harm, Modifiers, Shift
from bridge.arenas.model import PATHFINDERS_DAMAGE
from bridge.foundry.deeds import Deed, DeedKind, Mark, Outcome, Ref, Sort, element_in, skill_slug
from bridge.foundry.documents import Body
from bridge.foundry.documents.loose_json import Json, at, id_in, items, line, mapping, number, string
from bridge.foundry.documents.markup import words
from bridge.foundry.systems.d20 import D20System, D20Terms
from bridge.foundry.systems.sheet_paths import SheetPaths
from bridge.translatable import _

_SAME_SKILL = {"diplomacy": "persuasion", "occultism": "arcana", "society": "history"}
_OUTCOMES: dict[str, Outcome] = {
    "criticalSuccess": "critical",
    "success": "success",
    "failure": "failure",
    "criticalFailure": "fumble",
}
_SORTS: dict[str, Sort] = {
    "weapon": "weapon",
    "melee": "weapon",
    "spell": "spell",
    "action": "feature",
    "feat": "feature",
}
_PREFIX = re.compile(r"^[^:]{1,30}: ")
_GLYPH = re.compile(r"\s[123AFRD](?: ?[-–/] ?[23])?$")
_DESTROYED = re.compile(r"\b(?:destroyed|dies\b|is dead|zerstört|détruit|destruid)", re.IGNORECASE)
_SHIELD = re.compile(r"shield|schild|bouclier|escudo", re.IGNORECASE)
_RUNES = re.compile(r"\+\d |(?:Greater |Major )?Striking ")
_SLUG = re.compile(r"[\w-]+")
_OLD_WOUND = re.compile(
    r"(?P<name>.{1,120}?) gets (?:damaged|(?P<healed>healed)) for (?P<amount>\d{1,4}) hit points?\."
)
_LOOTS = re.compile(
    r"(?P<who>.{1,120}?) (?:(?P<corpse>loots)|takes) (?:(?P<count>\d{1,9}) × )?(?P<thing>.{1,120}?)"
    r" (?(corpse)off|from) (?P<source>.{1,120})\."
)
_COINS = {"Platinum Pieces": "pp", "Gold Pieces": "gp", "Silver Pieces": "sp", "Copper Pieces": "cp"}


def _scope(body: Body) -> str:
    return "sf2e" if body.flags.get("sf2e") or "pf2e" not in body.flags else "pf2e"


def _unflagged(body: Body) -> list[Deed] | None:
    """Before Foundry 9, cards and wounds had no flags."""
    source = body.content.source
    if source.startswith('<div class="pf2e chat-card'):
        return [Deed("use", label=_card_name(body))]
    if "dmg-tooltip" in source and (change := _OLD_WOUND.fullmatch(body.content.text_of(".action-content"))):
        return [Deed("healed" if change["healed"] else "hurt", Ref(change["name"]), total=int(change["amount"]))]
    return None


def _card_name(body: Body) -> str:
    return _GLYPH.sub("", body.content.up_to("</header>").text_of(".card-header h3"))


def _without_a_roll(kind: str, body: Body, origin: Json) -> list[Deed] | None:
    if "chat-card" in body.content.source and origin:
        return [Deed("use", label=_card_name(body))]
    if kind == "self-effect":
        return [Deed("use", label=_title(body))]
    if "action-content" in body.content.source and (loot := _LOOTS.fullmatch(body.content.text)):
        who, coin = Ref(loot["who"]), _COINS.get(loot["thing"])
        count, corpse = int(loot["count"] or 1), Ref(loot["source"]) if loot["corpse"] else None
        found = Deed("loot", who, cause=corpse, things=[] if coin else [(loot["thing"], count)])
        return [found, Deed("money", who, label=coin, total=count, cause=corpse)] if coin else [found]
    if "participant-conditions" in body.content.source:
        return [Deed("fall", detail="dying")] if _is_dying(body) else []
    return None if "<" not in body.content.source or "well-rested" in body.content.source else []


def _is_dying(body: Body) -> bool:
    """From the card of conditions that opens a turn. Its picture says so in any language."""
    named = any(words(condition).startswith("Dying") for condition in body.content.all("li"))
    return named or bool(body.content.all("li img[src*='/dying.']"))


def _outcome(body: Body, context: Json) -> Outcome | None:
    """A card records whether its result was shown. One with no such line goes by the setting."""
    metagame = f"{_scope(body)}.metagame_"
    if "secret" in _options(context) and body.is_hidden_by(f"{metagame}secretChecks", False):
        return None
    if "degree-of-success" in body.flavor.source:
        shown = any(map(words, body.flavor.all("div.degree-of-success")))
    else:
        shown = not body.is_hidden_by(f"{metagame}showResults", False)
    return _OUTCOMES.get(line(context.get("outcome"))) if shown else None


def _rolled(kind: str, body: Body, context: Json) -> list[Deed] | None:
    roll = body.rolls[0]
    if not kind and not body.flavor.source and "[" not in string(roll.data.get("formula")):
        # Any dice that are typed into chat are stored as damage, healing and all.
        return [Deed("roll", total=roll.total, natural=roll.natural)]
    old_total = number(at(body.flags, _scope(body), "damageRoll", "total"))
    if kind == "damage-roll" or roll.kind == "DamageRoll" or old_total:
        formula = string(roll.data.get("formula"))
        healing = "healing" in formula and "damage" not in formula
        label, total = _weapon(body, context), roll.total or old_total
        dealt = Deed("healing" if healing else "damage", label=label, total=total, element=element_in(formula))
        formulas = str([each.data.get("formula") for each in body.rolls])
        dealt.detail = "splash" if "item:trait:splash" in _options(context) or "splash" in formulas else ""
        return [dealt]
    if not kind:
        return None
    outcome, natural = _outcome(body, context), roll.natural
    # Without its breakdown a roll shows its total, and a colour for a 1 or a 20.
    if roll.options.get("showBreakdown") is False and body.audience == "players" and natural not in (1, 20):
        natural = None
    deed = Deed("check", outcome=outcome, natural=natural, total=roll.total)
    if kind in ("attack-roll", "spell-attack-roll"):
        deed.kind, deed.label, deed.marks = "attack", _weapon(body, context), _target(body, context, outcome)
        deed.veiled = outcome is None and bool(context.get("outcome"))
    elif kind == "saving-throw":
        origin = _ref(context.get("origin"), "")
        deed.kind, deed.cause = "save", origin if origin.actor and origin.token != context.get("token") else None
    elif kind == "flat-check":
        # Shaking off persistent damage is a recovery check too.
        deed.kind = "death-save" if "dying" in str(context.get("domains")) else "roll"
    else:
        actions = (option for option in _options(context) if option.startswith("action:") and option.count(":") == 1)
        action = next(actions, "").removeprefix("action:")
        deed.label = re.sub(r" Check$", "", _title(body))
        deed.marks = _target(body, context, outcome)
        skill = line(at(body.flags, _scope(body), "modifierName"))
        deed.detail = action if action and deed.marks else skill if _SLUG.fullmatch(skill) else skill_slug(deed.label)
    return [deed]


def _options(context: Json) -> list[str]:
    return [option for option in items(context.get("options")) if isinstance(option, str)]


def _title(body: Body) -> str:
    heading = body.flavor.up_to("</h4>")
    title = heading.text_of("h4.action strong") or heading.text_of("strong > b") or heading.text_of("h4, strong, b")
    return _PREFIX.sub("", title)


def _weapon(body: Body, context: Json) -> str:
    """The system names a weapon for all its runes, and nobody says `+1 Striking Frost Cold Iron Longsword` aloud."""
    title = _title(body)
    if not _RUNES.match(title):
        return title
    bases = (option.removeprefix("item:base:") for option in _options(context) if option.startswith("item:base:"))
    base = next(bases, "").replace("-", " ").title()
    return base if base and title.endswith(base) else title


def _ref(uuids: object, name: str, *, secret: bool = False) -> Ref:
    return Ref(name, id_in(at(uuids, "token"), "Token"), id_in(at(uuids, "actor"), "Actor"), secret)


def _target(body: Body, context: Json, outcome: Outcome | None) -> list[Mark]:
    if not mapping(context.get("target")):
        return []
    said = next((text for node in body.flavor.all(".target-dc > span") if ":" in (text := words(node))), "")
    name = said.partition(":")[2].strip() if not said.startswith("(") else ""
    hidden = not name and body.audience == "players" and "target-dc" in body.flavor.source
    return [Mark(_ref(context["target"], name, secret=hidden), outcome)]


def _taken(body: Body, flags: Json) -> list[Deed]:
    applied, origin = mapping(flags.get("appliedDamage")), mapping(flags.get("origin"))
    if applied.get("isReverted"):
        return []
    name = body.content.text_of(".target-name")
    said = (body.content.text_of(".statements") or body.content.text).replace(name, "")
    changes = [
        number(at(update, "value")) or 0
        for update in items(applied.get("updates"))
        if ".hp." in str(at(update, "path"))
    ]
    amount = abs(sum(changes)) if re.search(r"\d", said) else None
    who = Ref(secret=not name and "target-name" in body.content.source)
    cause = Ref("", id_in(origin.get("actor"), "Token"), id_in(origin.get("actor"), "Actor")) if origin else None
    deeds = []
    if changes and amount != 0:
        kind: DeedKind = "healed" if applied.get("isHealing") else "hurt"
        deeds.append(Deed(kind, who, total=amount, cause=cause, item=id_in(origin.get("uuid"), "Item")))
    # What became of a shield has a sentence of its own, with the same word.
    if any(_DESTROYED.search(sentence) and not _SHIELD.search(sentence) for sentence in said.split(".")):
        deeds.append(Deed("fall", who, detail="destroyed"))
    return deeds


_ROLLS = {
    "melee": ("melee Strikes", "melee lightsaber brawl brawn"),
    "ranged": ("ranged Strikes", "ranged gunnery agility"),
    "acrobatics": ("Acrobatics", "coordination agility"),
    "arcana": ("Arcana", ""),
    "athletics": ("Athletics", "brawn"),
    "crafting": ("Crafting", "mechanics alchemy intellect"),
    "deception": ("Deception", ""),
    "diplomacy": ("Diplomacy", "charm negotiation leadership presence"),
    "intimidation": ("Intimidation", "coercion"),
    "medicine": ("Medicine", ""),
    "nature": ("Nature", "primal riding xenology"),
    "occultism": ("Occultism", "lore"),
    "perception": ("Perception", "vigilance cunning"),
    "performance": ("Performance", ""),
    "religion": ("Religion", "divine"),
    "society": ("Society", "education knowledge streetwise underworld"),
    "stealth": ("Stealth", "agility"),
    "survival": ("Survival", "cunning"),
    "thievery": ("Thievery", "skulduggery"),
    "fortitude": ("Fortitude saves", "resilience"),
    "reflex": ("Reflex saves", "dexterity"),
    "will": ("Will saves", "discipline cool willpower"),
}
_STARFINDER = {"computers": ("Computers", ""), "piloting": ("Piloting", "piloting astrogation")}


class Pf2eTerms(D20Terms):
    every_roll = _("attacks, skills and Perception")
    saves: ClassVar = {
        **dict.fromkeys(("strength", "constitution"), ("fortitude", "Fortitude save")),
        "dexterity": ("reflex", "Reflex save"),
        **dict.fromkeys(("intelligence", "wisdom", "charisma"), ("will", "Will save")),
    }
    usual_dc: ClassVar = {"minor": 15, "dramatic": 18}
    damage_kinds = PATHFINDERS_DAMAGE

    def change(self, modifiers: Modifiers) -> Mapping[str, int]:
        return {"total": by} if (by := modifiers.total_change) else {}

    def change_words(self, modifiers: Modifiers) -> str:
        if (by := modifiers.total_change) > 0:
            return _("{by:+} circumstance bonus to", by=by)
        return _("{by:+} circumstance penalty to", by=by) if by else ""

    def harm_words(self, harm: Harm, shift: Shift) -> str:
        save, damage = self.save(harm, shift), self.harm_due(harm)
        return _("{damage} (DC {dc} basic {save})", damage=damage, dc=save.dc, save=_(save.name)) if save else damage


class Pf2e(D20System):
    id = "pf2e"
    paths = SheetPaths(
        gear=("weapon", "armor", "shield", "equipment", "consumable", "ammo", "treasure", "backpack", "book"),
        money={},
        coin_marks={"stackGroup": "coins", "category": "coin"},
        level="details.level.value",
    )
    same_skill = _SAME_SKILL
    terms = Pf2eTerms(_ROLLS)
    forks: ClassVar = {"sf2e": Pf2eTerms(_ROLLS | _STARFINDER)}

    def read_chat(self, body: Body) -> list[Deed] | None:
        if _scope(body) not in body.flags:
            return _unflagged(body)
        flags = mapping(body.flags[_scope(body)])
        context, origin = mapping(flags.get("context")), mapping(flags.get("origin"))
        kind = line(context.get("type"))
        if kind == "damage-taken":
            return _taken(body, flags)
        if kind == "initiative":
            return [Deed("initiative", total=body.rolls[0].total if body.rolls else None)]
        # The list of modifiers is most of a flavour's length, and none of its news.
        body.flavor = body.flavor.up_to('<div class="tags modifiers')
        if origin.get("type") in ("condition", "effect") and kind != "flat-check":
            # Persistent damage is rolled by its victim, and a condition's card is only its rules.
            return []
        if "Recovery Check" in string(at(context, "dc", "label")) and "pd-" not in str(context.get("domains")):
            kind, context = "flat-check", {**context, "domains": "dying"}
        deeds = _rolled(kind, body, context) if body.rolls else _without_a_roll(kind, body, origin)
        for deed in deeds or ():
            deed.item = id_in(origin.get("uuid"), "Item")
            deed.sort = _SORTS.get(line(origin.get("type")), "thing" if origin else "")
            deed.character = "self:type:character" in _options(context)
            deed.unlinked = deed.kind != "save" and string(origin.get("actor")).startswith("Scene.")
        return deeds


SYSTEM = Pf2e()
