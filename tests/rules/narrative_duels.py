"""Short ways to set up and play the three narrative-dice rule sets."""

import pytest

from bridge.dice.narrative import COLOURS
from bridge.errors import Refusal
from tests.support.duels import script_from

ANA = {"id": "ana", "pc": True, "wound_threshold": 12, "strain_threshold": 12, "weapon": {"name": "sword", "crit": 2}}
BOR = {"id": "bor", "rank": "nemesis", "wound_threshold": 12, "strain_threshold": 12, "weapon": {"name": "axe"}}


class Table:
    """`table.check("ana", success=2)` plays a move, and `table.ana` is that character's printed state."""

    def __init__(self, rules, ana=(), bor=(), **setup):
        duelists = [{**ANA, **dict(ana)}, {**BOR, **dict(bor)}]
        self.duel = script_from({"rules": rules, "duelists": duelists, **setup}).play()

    def play(self, move, by=None, **fields):
        return self.duel.play({"move": move, **({"by": by} if by else {}), **fields})

    def refuses(self, match, move, by=None, **fields):
        with pytest.raises(Refusal, match=match):
            self.play(move, by, **fields)

    def check(self, by, skill=None, **roll):
        return self.play("check", by, skill=skill, roll=roll)

    def dice(self, by, skill=None, move="check", **fields):
        return self.duel.dice_for({"move": move, "by": by, "skill": skill, **fields})

    def pool(self, by, skill=None, **fields):
        """In colours, as in `yggpp`."""
        letters = {die: letter for letter, die in COLOURS.items()}
        return "".join(letters[die] * count for die, count in self.dice(by, skill, **fields).pool.items())

    def offered(self, move):
        return [prompt for prompt in self.duel.prompts() if prompt.move["move"] == move]

    def beats(self, *kinds):
        return [moment.beat for moment in self.duel.moments() if not kinds or moment.beat.kind in kinds]

    def __getitem__(self, key):
        return self.duel.summary()[key]

    def __getattr__(self, who):
        return self["duelists"][who]


def challenge(**setup):
    """Under way, with Ana to act."""
    table = Table("challenge", **setup)
    table.play("challenge", "ana")
    table.play("accept", "bor")
    table.play("initiative", "ana", roll={"success": 2})
    table.play("initiative", "bor", roll={"success": 1})
    return table


class Cinematic(Table):
    """In its first stage, with Ana leading."""

    def __init__(self, **setup):
        super().__init__("cinematic", **setup)
        self.start_stage()

    def start_stage(self, **fields):
        self.play("start-stage", **fields)
        self.play("initiative", "ana", roll={"success": 2})
        self.play("initiative", "bor", roll={"success": 1})

    def declare(self, ana="Melee", bor="Melee", **fields):
        self.play("declare", "ana", skill=ana, **fields)
        return self.play("declare", "bor", skill=bor)

    def exchange(self, ana=(), bor=(), **fields):
        self.declare(**fields)
        self.check("ana", **dict(ana))
        self.check("bor", **dict(bor))

    def round(self, ana=(), bor=(), **fields):
        self.exchange(ana, bor)
        self.play("end-round", **fields)

    def crit(self, d100):
        """Both fail to win, and Ana wounds Bor."""
        self.exchange({"success": 1, "advantage": 2}, {"success": 1, "advantage": 2})
        self.play("spend", "ana", effect="crit", d100=d100)
