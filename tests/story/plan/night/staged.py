"""Invents nights together with what is true of them, and checks a story's claims against that."""

import random
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from bridge.foundry.documents import RosterScene
from tests.foundry.chatter import GM, HEROES, OSK, ROSTER, START, TAMSIN, WREN, Chatter, Who

PLACES = {"s1": "Saltmarrow", "s2": "Drowned Chapel", "s3": "Kestrel Bridge", "s4": "Hollow Mine"}
SCENES = {"s1": "01 Saltmarrow", "s2": "B4. Drowned Chapel (night)", "s3": "KestrelBridge", "s4": "hollow_mine_30x40"}
WORLD = ROSTER.model_copy(update={"scenes": tuple(RosterScene(id=id, name=name) for id, name in SCENES.items())})
FOES = ("Ogre", "Troll", "Wight", "Harpy", "Ghoul", "Wolf", "Bandit", "Korrigan Vex", "Basilisk", "Cultist")
FOLK = ("Oweland", "Brannoch", "Ilsabet", "Merrow Quill", "Dunstan")
THINGS = ("Silver Key", "Ring of Tides", "Lantern of Dusk", "Iron Crown", "Horn of Embers", "Vellum Map")
ARMS = {WREN: ("Longbow", "Shortsword"), OSK: ("Battleaxe", "Maul"), TAMSIN: ("Fire Bolt", "Dagger")}
FOES_ARMS = ("Claws", "Bite", "Spear", "Greatclub")
SKILLS = {"prc": "Perception", "ste": "Stealth", "ath": "Athletics", "per": "Persuasion"}
NAMES = [*PLACES.values(), *FOES, *FOLK, *THINGS, *(who.name for who in HEROES)]


@dataclass
class Truth:
    """`facts` has, for each event, all that it shows to be so."""

    facts: dict = field(default_factory=lambda: defaultdict(set))
    places: dict = field(default_factory=dict)
    route: list = field(default_factory=list)


class Staged(Chatter):
    def __init__(self, seed, start=START):
        super().__init__(start, f"s{seed}-")
        self.dice, self.truth, self.scene = random.Random(seed), Truth(), ""
        self.foes, self.folk, self.things = (self.dice.sample(each, len(each)) for each in (FOES, FOLK, THINGS))
        scenes = self.dice.sample(list(SCENES), self.dice.randint(1, 3))
        for self.scene in scenes:
            self.truth.route.append(PLACES[self.scene])
            self.explore()
            if self.dice.random() < 0.6:
                self.talk()
            if self.dice.random() < 0.8:
                self.fight(is_last=self.scene == scenes[-1])

    def post(self, who, content="", **fields):
        document = super().post(who, content, **fields)
        document["speaker"] = {**document["speaker"], "scene": self.scene}
        self.truth.places[document["_id"]] = PLACES[self.scene]
        return document

    def so(self, *fact, event=None):
        self.truth.facts[event or self.documents[-1]["_id"]].add(fact)

    def explore(self):
        self.wait(14)
        for who in HEROES:
            key, natural = self.dice.choice(list(SKILLS)), self.dice.choice((1, 7, 11, 14, 20))
            self.test(who, "skill", natural, f"{SKILLS[key]} Skill Check", bonus=3, skillId=key)
            for kind in {1: ("badly", "natural"), 20: ("well", "natural")}.get(natural, ()):
                self.so(kind, who.name, SKILLS[key])
            self.wait(2)

    def talk(self):
        name = self.folk.pop()
        words = self.dice.choice(("Bring my son home.", "Nobody crosses after dark.", "You are expected."))
        self.say(Who(name, f"a{name}", f"t{name}"), words)
        self.so("met", name)
        self.so("said", name, words)

    def fight(self, is_last):
        kinds = [self.foes.pop() for _ in range(self.dice.randint(1, 2))]
        copies = {kind: 1 if " " in kind else self.dice.randint(1, 3) for kind in kinds}
        foes = [Who(kind, f"a{kind}", f"t{kind}{copy}") for kind in kinds for copy in range(copies[kind])]
        life = {who: self.dice.randint(14, 45) for who in (*foes, *HEROES)}
        self.wait(12)
        first = len(self.documents)
        self.initiative(*(order := self.dice.sample(list(life), len(life))))
        anchor = self.documents[first]["_id"]
        rounds = 2 if is_last and self.dice.random() < 0.3 else 30
        for who in order * rounds:
            standing = [each for each in (foes if who in HEROES else HEROES) if life[each] > 0]
            if standing and life[who] > 0:
                self.blow(who, self.dice.choice(standing), life, anchor)
        beaten = [who for who in foes if life[who] <= 0]
        outcome = "won" if beaten == foes else "unfinished" if any(life[who] > 0 for who in HEROES) else "lost"
        self.so("outcome", outcome, event=anchor)
        self.so("foes", *sorted(who.name for who in foes), event=anchor)
        self.so("fallen", *sorted(who.name for who in beaten), event=anchor)
        self.so("lying", *sorted(who.name for who in HEROES if life[who] <= 0), event=anchor)
        if outcome == "won":
            self.loot(self.dice.choice(HEROES), foes[0])

    def blow(self, who, target, life, anchor):
        self.wait(1.5)
        item, natural = self.dice.choice(ARMS.get(who, FOES_ARMS)), self.dice.randint(1, 20)
        kind = {1: "fumble", 20: "critical"}.get(natural, "hit" if natural >= 9 else "miss")
        self.card(who, item, "spell" if item == "Fire Bolt" else "weapon")
        self.attack(who, item, natural, target)
        self.so(kind, who.name, target.name, item)
        blow = self.documents[-1]["_id"]
        if natural >= 9:
            amount = self.dice.randint(2, 9 + 7 * (who in HEROES)) * (1 + (natural == 20))
            self.damage(who, item, amount)
            self.so("harm", anchor, amount)
            self.takes(target, amount)
            self.so("hurt", target.name)
            life[target] -= amount
        if life[target] <= 0 and target in HEROES:
            self.death_save(target, self.dice.randint(2, 19))
            self.so("down", target.name)
        elif life[target] <= 0:
            self.happen("defeat", who=target.live())
            self.so("fell", target.name, event=self.happenings[-1].id)
            self.so("kill", who.name, target.name, item, event=blow)

    def loot(self, who, foe):
        self.wait(3)
        card = f'<div class="loot-item-card"><p class="action-message">{who.name} took items from {foe.name}</p></div>'
        self.post(who, card, flags={"lootsheetnpc5e": {"loot": [{"data": {"name": (thing := self.things.pop())}}]}})
        self.so("gained", thing)
        self.so("took", who.name)
        self.post(None, f"The {self.things[0]} is in the well.", whisper=[GM])


def untruths(draft, truth):
    """Each false claim, each sentence that makes none, and each name in a sentence that is in none of its claims."""
    found = []
    for sentence in draft.sentences:
        found += [(sentence.text, claim) for claim in sentence.claims if not _holds(claim, truth)]
        claimed = " ".join(name for claim in sentence.claims for name in (claim.who, *claim.whom, *claim.what))
        said = (name for name in NAMES if re.search(rf"\b{name.split()[0][:-1]}", sentence.text, re.I))
        found += [(sentence.text, name) for name in said if name[:3].lower() not in claimed.lower()]
        found += [] if sentence.claims else [(sentence.text, "no claim")]
    for section in (each for each in draft.sections if each.heading in PLACES.values()):
        events = {event for each in section.paragraphs for event in each.events if event in truth.places}
        found += [(section.heading, event) for event in events if truth.places[event] != section.heading]
    return found


def _holds(claim, truth):
    facts = {fact for event in claim.events for fact in truth.facts.get(event, ())}
    kind, who, whom, what, many = claim.kind, claim.who, claim.whom, claim.what, Counter(claim.whom)
    foes, fallen, lying, fell = (
        Counter(name for id in claim.events for fact in truth.facts.get(id, ()) if fact[0] == each for name in fact[1:])
        for each in ("foes", "fallen", "lying", "fell")
    )
    outcome = next((fact[1] for fact in facts if fact[0] == "outcome"), None)
    tests = {
        "hit critical miss fumble kill": lambda: (kind, who, *whom, *what) in facts,
        "well badly natural": lambda: (kind, who, *what) in facts,
        "talk quote": lambda: ("said", who, *what) in facts,
        "meeting.people met": lambda: all(("met", name) in facts for name in (*whom, *what)),
        "find gained": lambda: all(("gained", it) in facts for it in what) and (not who or ("took", who) in facts),
        "place": lambda: {truth.places.get(event, what[0]) for event in claim.events} <= {*what} <= {*truth.route},
        "went travel": lambda: {*what} <= {*truth.route},
        "ended": lambda: what == (truth.route[-1],),
        "won lost unfinished": lambda: outcome == kind,
        "broken-off open": lambda: outcome == "unfinished",
        "left unknown": lambda: what in ((outcome,), ("unknown",)),
        "fight.foes": lambda: many == foes,
        "won.named lost.named unfinished.named unknown.named": lambda: many <= foes,
        "left.standing": lambda: many <= foes - fallen,
        "fall.fallen": lambda: many == fell,
        "won.fallen left.fallen lost.fallen": lambda: many <= fallen,
        "down down.lying": lambda: all(("down", name) in facts for name in filter(None, (who, *whom))),
        "left.survivors": lambda: not many & lying,
        "left.lying dying.lying": lambda: many == lying,
        "brunt": lambda: sum(("hurt", who) in truth.facts[event] for event in claim.events) > 2,
        "mainstay": lambda: {fact[1] for fact in facts if fact[0] in ("hit", "critical", "miss", "fumble")} == {who},
        "slow-start revenge heavy turned last-foe": lambda: _stands_so(claim, truth),
        "company.cast": lambda: {*whom} == {hero.name for hero in HEROES},
        # These say no more than the claims that go with them, and every staged foe who falls is dead.
        "fight fall meeting dying company dead searched": lambda: True,
    }
    return any(test() for kinds, test in tests.items() if kind in kinds.split())


def _stands_so(claim, truth):
    """How a blow stood to the rest of its fight."""
    timeline = [(id, fact) for id, facts in sorted(truth.facts.items()) for fact in facts if id[0] == "s"]
    now = min(id for id in claim.events if id[0] == "s") if claim.who else max(claim.events)
    start = max((id for id, fact in timeline if fact[0] == "outcome" and id <= now), default="")
    before = [fact for id, fact in timeline if start <= id < now]
    match claim.kind:
        case "slow-start":
            return not any(fact[:2] in (("hit", claim.who), ("critical", claim.who)) for fact in before)
        case "revenge":
            return any(fact[0] in ("hit", "critical") and fact[1:3] == (*claim.whom, claim.who) for fact in before)
        case "turned":
            return ("outcome", "won") in before and any(fact[0] == "down" for fact in before)
        case "last-foe":
            return ("outcome", "won") in before or not claim.who
    harm = {id: fact for id, fact in timeline if fact[0] == "harm" and fact[1] == start}
    if harm.keys().isdisjoint(claim.events):
        return False
    sizes = sorted(it[2] for it in harm.values())
    return sum(harm[id][2] for id in claim.events if id in harm) > sizes[len(sizes) // 3]
