"""dnd5e, and sw5e, which has the same shape. Flags say what a roll is in any language; flavour is the fallback."""

import re
from collections.abc import Mapping
from typing import ClassVar

from bridge.arenas import Harm, Modifiers, Shift
from bridge.foundry.deeds import Deed, Mark, Outcome, Ref, Sort, by_face, element_in, skill_slug
from bridge.foundry.documents import Body, Roll
from bridge.foundry.documents.loose_json import Json, at, id_in, items, line, mapping, number, string, whole
from bridge.foundry.documents.markup import classes, words
from bridge.foundry.documents.roster import is_before
from bridge.foundry.systems.d20 import D20System, D20Terms
from bridge.translatable import _

_SAME_SKILL = {"thievery": "sleight-of-hand", "electronics": "technology", "engineering": "technology"}
_SKILLS = {
    "acr": "acrobatics", "ani": "animal-handling", "arc": "arcana", "ath": "athletics", "dec": "deception",
    "his": "history", "ins": "insight", "itm": "intimidation", "inv": "investigation", "lor": "lore",
    "med": "medicine", "nat": "nature", "prc": "perception", "prf": "performance", "per": "persuasion",
    "pil": "piloting", "rel": "religion", "slt": "sleight-of-hand", "ste": "stealth", "sur": "survival",
    "tec": "technology", "thief": "thievery", "str": "strength", "dex": "dexterity", "con": "constitution",
    "int": "intelligence", "wis": "wisdom", "cha": "charisma",
}  # fmt: skip
_SORTS: dict[str, Sort] = {
    "weapon": "weapon",
    "spell": "spell",
    "power": "spell",
    "feat": "feature",
    "maneuver": "feature",
}
_BY_FLAVOUR = re.compile(
    r"(?P<attack> - (?:attack|angriff|tirada de ataque|jet d.attaque|tiro per colpire|бросок атаки))"
    r"|(?P<damage> - (?:damage|schaden|tirada de daño|jet de dégâts|бросок урона))|(?P<healing> - healing)"
    r"|(?P<death>^death sav)|(?P<save>^\w+ saving throw)|(?P<skill> skill check)|(?P<ability>^\w+ ability check)",
    re.IGNORECASE,
)
_HEALING = re.compile(r"\b(?:healing|heilung|curación|soins?)\b", re.IGNORECASE)
_TEMPORARY = re.compile(r"\btemp(?:hp|or|\b)", re.IGNORECASE)
_SKILL_IN_BRACKETS = re.compile(r"\w+ \(([^()]+)\) Check")
_AFTER_LABEL = re.compile(r" ?(?:Skill |Ability |- Tool )?Check\b.*| \(.*|: .*")
_ITEM_ID = re.compile(r'data-item-id="(\w+)"')
_SAVE_BUTTON = re.compile(r'data-ability="(\w{3})"')
_WEAPON_FOOTER = re.compile(r">\s*(?:Natural|(?:Simple|Martial) \w+)\s*<")
_AWARDED = re.compile(r"(.{1,120}?) has been awarded ")
_DEATH_SAVE = 10


def _flags(body: Body) -> Json:
    flags = mapping(body.flags.get("sw5e") or body.flags.get("dnd5e"))
    return {**_as_flags(body.document), **flags} if _is_typed(body) else flags


def _is_typed(body: Body) -> bool:
    return bool(body.document.get("system")) and at(body.document, "_stats", "systemId") == "dnd5e"


def _as_flags(document: Json) -> Json:
    """From dnd5e 6 a message has a type and data of its own, which say what the flags used to."""
    kind, data = document.get("type"), mapping(document.get("system"))
    flags = {"item": data.get("item"), "targets": data.get("targets"), "originatingMessage": data.get("origin")}
    if kind in ("usage", "item"):
        return {**flags, "activity": data.get("activity")}
    if kind not in ("attack", "damage", "healing", "check", "save", "hitDie", "hitPoints"):
        return {}
    roll = {"skillId": data.get("skill"), "toolId": data.get("tool"), "ability": data.get("ability")}
    roll |= {"type": "death" if data.get("type") == "death" else kind, "forceSuccess": data.get("resisted")}
    return {**flags, "roll": roll}


def _kind_by_flavour(flavor: str, roll: Roll) -> str:
    if found := _BY_FLAVOUR.search(flavor):
        return found.lastgroup or ""
    # midi-qol leaves its attack rolls unflagged, in any language.
    return "attack" if roll.kind == "D20Roll" and " - " in flavor else ""


def _roll(kind: str, flavor: str, flags: Json, body: Body) -> Deed | None:
    roll, about = body.rolls[0], mapping(flags.get("roll"))
    item, _, rest = flavor.rpartition(" - ")
    if kind == "attack":
        attack = attack_of(item, roll, [] if "midi-qol" in body.flags else _targets(flags, body))
        attack.veiled = bool(attack.marks) and _hides_hits(body)
        return attack
    if kind in ("damage", "healing"):
        deed = damage_of(item, rest, body.rolls, healing=kind == "healing")
        if deed.kind == "damage" and "midi-qol" not in body.flags:
            deed.marks = [Mark(target) for target, _ in _targets(flags, body)]
        return deed
    natural, first_word = roll.natural, flavor.partition(" ")[0].lower()
    if kind == "death":
        outcome = by_face(natural) or _against(roll.total, _DEATH_SAVE)
        return Deed("death-save", outcome=outcome, natural=natural, total=roll.total)
    key = line(about.get("skillId") or about.get("toolId") or about.get("abilityId") or about.get("ability"))
    needed = number(roll.options.get("targetValue", roll.options.get("target")))
    outcome = None if _hides_challenge(body, flags.get("originatingMessage")) else _against(roll.total, needed)
    if kind == "save":
        deed = Deed("save", detail=key or first_word[:3], natural=natural, total=roll.total)
        deed.outcome = "success" if about.get("forceSuccess") else outcome
        deed.answers = string(flags.get("originatingMessage"))
        return deed
    if kind in ("skill", "ability", "check", "tool"):
        label = named[1] if (named := _SKILL_IN_BRACKETS.match(flavor)) else _AFTER_LABEL.sub("", flavor)
        # A game that is built on this one may keep a skill's key, and give it another meaning.
        slug = skill_slug(label)
        skill = slug if slug in _SAME_SKILL or not key else _SKILLS.get(key, "")
        return Deed("check", label=label, detail=skill, outcome=outcome, natural=natural, total=roll.total)
    return None


def attack_of(item: str, roll: Roll, targets: list[tuple[Ref, float | None]]) -> Deed:
    die = roll.d20
    options = {**roll.options, **die.options} if die else roll.options
    outcome = by_face(roll.natural, whole(options.get("criticalSuccess", options.get("critical"))) or 20)
    marks = [Mark(target, outcome or _against(roll.total, armour)) for target, armour in targets]
    return Deed("attack", label=item, outcome=outcome, natural=roll.natural, total=roll.total, marks=marks)


def _hides_hits(body: Body) -> bool:
    """Before 3.3.1 there was no choice."""
    roster = body.viewing.roster
    shown = roster.setting("dnd5e.attackRollVisibility") in ("all", "hideAC") and not is_before(roster.version, 3, 3, 1)
    return body.audience == "players" and not shown


def _hides_challenge(body: Body, card: object = None) -> bool:
    """A difficulty, and whether a roll met it. It goes by who posted the card that asked for the roll."""
    roster, by_players = body.viewing.roster, body.viewing.by_players
    if body.audience == "gm" or is_before(roster.version, 3):
        return False
    shown_to = roster.setting("dnd5e.challengeVisibility")
    return shown_to != "all" and not (shown_to == "player" and string(card or body.document.get("_id")) in by_players)


def _targets(flags: Json, body: Body) -> list[tuple[Ref, float | None]]:
    """Before 3.3 the list had the name on the sheet, which a token may disguise."""
    written_by, hidden = line(at(body.document, "_stats", "systemVersion")), _hides_hits(body)
    is_a_tokens = not is_before(written_by, 3, 3) if written_by else not hidden
    targets = []
    for each in map(mapping, items(flags.get("targets"))):
        uuid, name = each.get("uuid") or each.get("actor"), line(each.get("name"))
        token, actor = id_in(each.get("token") or uuid, "Token"), id_in(uuid, "Actor")
        target = Ref(name if is_a_tokens or body.audience == "gm" else "", token, actor)
        targets.append((target, None if hidden else number(each.get("ac"))))
    return targets


def damage_of(item: str, harm: str, rolls: tuple[Roll, ...], *, healing: bool = False) -> Deed:
    described = f"{string(rolls[0].options.get('type'))} {harm}"
    total = sum(roll.total or 0 for roll in rolls)
    if _TEMPORARY.search(described):
        return Deed("use", label=item)
    if healing or _HEALING.search(described):
        return Deed("healing", label=item, total=total)
    deed = Deed("damage", label=item, total=total, element=element_in(described))
    if rolls[0].options.get("isCritical", rolls[0].options.get("critical")) is True:
        deed.outcome = "critical"
    return deed


def _against(total: float | None, needed: float | None) -> Outcome | None:
    return None if total is None or needed is None else "success" if total >= needed else "failure"


def read_card(body: Body) -> list[Deed] | None:
    """The use of an item, and then any rolls that were merged into its card."""
    source, flags = body.content.source, _flags(body)
    is_an_activitys = "activity" in flags and "roll" not in flags
    is_an_items = "chat-card" in source and "data-item-id" in source and ("5e" in source or flags)
    if not (is_an_activitys or is_an_items):
        return None
    name = body.content.up_to("</header>").text_of(".card-header .title, .card-header h3, .item-name")
    if not (name := name or line(at(flags, "item", "name"))):
        return []
    sort: Sort = ""
    if kind := line(at(flags, "use", "type") or at(flags, "item", "type")):
        sort = _SORTS.get(kind, "thing")
    elif "data-spell-level" in source or "data-power-level" in source:
        sort = "spell"
    elif _WEAPON_FOOTER.search(source):
        sort = "weapon"
    use = Deed("use", label=name, item=item_id_in(source) or string(at(flags, "item", "id")), sort=sort)
    copied = "data-token-id" in source and "midi-qol" not in body.flags
    use.unlinked = copied or string(at(flags, "item", "uuid")).startswith("Scene.")
    if ability := _SAVE_BUTTON.search(source):
        difficulty = re.search(r"\d{1,2}", body.content.text_of("button[data-ability]"))
        use.detail, use.difficulty = ability[1], int(difficulty[0]) if difficulty else None
        if difficulty and _hides_challenge(body):
            use.difficulty, use.veiled = None, True
    deeds = [use, *(attack_of(name, roll, []) for roll in body.rolls[:1] if roll.d20)]
    if damage := tuple(roll for roll in body.rolls if roll.kind.endswith("DamageRoll")):
        deeds.append(damage_of(name, "", damage))
    return deeds


def _award(body: Body) -> list[Deed]:
    """Its experience is left out, since the game has levels."""
    who = _AWARDED.match(body.content.text)
    coins = (
        (entry.css_first(".currency"), re.sub(r"\D", "", words(entry))) for entry in body.content.all(".award-entry")
    )
    return [
        Deed("money", Ref(who[1]), label=classes(coin)[-1], total=whole(amount))
        for coin, amount in coins
        if who and coin is not None and whole(amount)
    ]


def item_id_in(source: str) -> str:
    found = _ITEM_ID.search(source)
    return found[1] if found else ""


_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_ROLLS = {
    "melee": ("melee attacks", "melee lightsaber brawl brawn"),
    "ranged": ("ranged attacks", "ranged gunnery agility"),
    "acr": ("Acrobatics", "coordination agility"),
    "ani": ("Animal Handling", "riding"),
    "ath": ("Athletics", "brawn"),
    "dec": ("Deception", ""),
    "ins": ("Insight", ""),
    "itm": ("Intimidation", "coercion"),
    "inv": ("Investigation", "intellect"),
    "med": ("Medicine", ""),
    "nat": ("Nature", "primal xenology"),
    "prc": ("Perception", "vigilance cunning"),
    "prf": ("Performance", ""),
    "per": ("Persuasion", "charm negotiation leadership presence"),
    "slt": ("Sleight of Hand", "skulduggery"),
    "ste": ("Stealth", "agility"),
    "sur": ("Survival", "cunning"),
    **{f"save:{ability[:3]}": (f"{ability.title()} saves", "") for ability in _ABILITIES},
    "save:dex": ("Dexterity saves", "reflex"),
    "save:con": ("Constitution saves", "resilience"),
    "save:wis": ("Wisdom saves", "discipline cool willpower"),
}
_FANTASY = {"arc": ("Arcana", ""), "his": ("History", "education knowledge lore"), "rel": ("Religion", "divine")}
_STAR_WARS = {
    "lor": ("Lore", "education knowledge"),
    "pil": ("Piloting", "piloting astrogation"),
    "tec": ("Technology", "computers mechanics"),
}


class Dnd5eTerms(D20Terms):
    every_roll = _("attacks and ability checks")
    saves: ClassVar = {ability: (f"save:{ability[:3]}", f"{ability.title()} save") for ability in _ABILITIES}
    usual_dc: ClassVar = {"minor": 11, "dramatic": 13}

    def change(self, modifiers: Modifiers) -> Mapping[str, int]:
        return {"disadvantage" if by > 0 else "advantage": 1} if (by := modifiers.lean) else {}

    def change_words(self, modifiers: Modifiers) -> str:
        if (by := modifiers.lean) > 0:
            return _("disadvantage on")
        return _("advantage on") if by else ""

    def harm_words(self, harm: Harm, shift: Shift) -> str:
        save, damage = self.save(harm, shift), self.harm_due(harm)
        if not save:
            return damage
        return _("DC {dc} {save} or {damage} (half on a success)", dc=save.dc, save=_(save.name), damage=damage)


class Dnd5e(D20System):
    id = "dnd5e"
    same_skill = _SAME_SKILL
    terms = Dnd5eTerms(_ROLLS | _FANTASY)
    forks: ClassVar = {"sw5e": Dnd5eTerms(_ROLLS | _STAR_WARS)}

    def read_chat(self, body: Body) -> list[Deed] | None:
        if _is_typed(body) and body.document.get("type") == "rest":
            return [Deed("rest", detail="long" if at(body.document, "system", "type") == "long" else "short")]
        if (card := read_card(body)) is not None:
            return card
        if not body.rolls:
            return _award(body) if "award-entry" in body.content.source else None
        flags, flavor = _flags(body), body.flavor.text
        about, item = mapping(flags.get("roll")), mapping(flags.get("item"))
        kind = string(about.get("type")) or _kind_by_flavour(flavor, body.rolls[0])
        if not kind:
            return None
        deed = _roll(kind, flavor, flags, body)
        if deed is None:
            return []
        if item:
            deed.label, deed.sort = deed.label or line(item.get("name")), _SORTS.get(string(item.get("type")), "")
        deed.item = string(about.get("itemId") or item.get("id"))
        deed.unlinked = string(about.get("itemUuid") or item.get("uuid")).startswith("Scene.")
        return [deed]


SYSTEM = Dnd5e()
