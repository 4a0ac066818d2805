"""A check: its pool and TN, its odds, and what its kept dice cost."""

from dataclasses import dataclass
from typing import Any

from bridge.arenas.translation import shift_title
from bridge.dice.ring import Kept, RingPool, chance_of_success
from bridge.errors import Refusal
from bridge.rules.clash import strife_and_fatigue
from bridge.rules.clash.events import Checked, Purpose, VoidSpent
from bridge.rules.clash.moves import Rolled
from bridge.rules.clash.sheet import Ring
from bridge.rules.clash.state import ClashState, Samurai
from bridge.rules.prompts import Dice, Reason, ReasonSource
from bridge.rules.ruling import Ruling
from bridge.rules.surroundings import GameSkills, shifts_on
from bridge.translatable import _, capitalised, noted

_GUESSED = _("not on the sheet")
_TNS: dict[Purpose, int] = {"strike": 2, "finishing-blow": 2, "resist": 1, "challenge": 1, "other": 2}
_SKILLS = {"resist": "fitness", "challenge": "command", "other": "fitness"}
RING_SKILLS = GameSkills(
    {
        "melee": ("Martial Arts (Melee)", "melee lightsaber brawn"),
        "ranged": ("Martial Arts (Ranged)", "ranged gunnery agility"),
        "unarmed": ("Martial Arts (Unarmed)", "brawl brawn"),
        "fitness": ("Fitness", "athletics coordination resilience brawn agility"),
        "meditation": ("Meditation", "discipline cool willpower"),
        "tactics": ("Tactics", "perception vigilance warfare"),
        "command": ("Command", "leadership coercion presence"),
        "courtesy": ("Courtesy", "charm negotiation deception presence"),
        "performance": ("Performance", ""),
        "sentiment": ("Sentiment", ""),
        "culture": ("Culture", "education knowledge"),
        "government": ("Government", ""),
        "theology": ("Theology", "lore divine arcana"),
        "medicine": ("Medicine", ""),
        "survival": ("Survival", ""),
    }
)


@dataclass(frozen=True, slots=True)
class ClashCheck:
    fighter: Samurai
    purpose: Purpose
    skill: str
    ring: Ring
    pool: RingPool
    usual_tn: int
    changes: list[tuple[ReasonSource, str, int]]

    @property
    def tn(self) -> int:
        return max(1, self.usual_tn + sum([amount for _, _, amount in self.changes]))

    def bonus(self, roll: Kept) -> int | None:
        """Bonus successes, or None for a failure."""
        spare = roll.success - self.tn
        return None if spare < 0 else spare + roll.strife * (self.ring == "fire")

    def made(self, foe: str, roll: Kept, **told: Any) -> Checked:
        who, bonus = self.fighter.id, self.bonus(roll)
        return Checked(
            who=who, foe=foe, purpose=self.purpose, skill=self.skill, tn=self.tn, roll=roll, bonus=bonus, **told
        )

    def dice(self) -> Dice:
        pool, sheet = self.pool, self.fighter.sheet
        own, guessed = self.fighter.ring(self.ring), None if self.ring in sheet.rings else _GUESSED
        reasons = [
            Reason(
                "skill",
                noted(_("{ring} ring", ring=_(self.ring.title())), guessed),
                _("{count} Ring, keep {count}", count=own),
            ),
            Reason(
                "skill",
                noted(_(self.skill.title()), None if pool.skill == sheet.ranks(self.skill) else _GUESSED),
                _("{count} Skill", count=pool.skill),
            ),
            Reason("difficulty", _(self.purpose.replace("-", " ").capitalize()), _("TN {tn}", tn=self.usual_tn)),
            *(Reason(source, why, _("{amount:+} TN", amount=amount)) for source, why, amount in self.changes),
            *(
                Reason("next_check", _("Center"), _("may swap in a Skill die: {face}", face=face))
                for face in pool.reserved
            ),
        ]
        if pool.ring > own:
            reasons.append(Reason("next_check", _("Void point"), _("+1 Ring, keep 1 more")))
        if pool.compromised:
            reasons.append(Reason("condition", capitalised(_("compromised")), _("keep no die with strife")))
        odds = float(chance_of_success(pool, self.tn))
        return Dice(
            "ring", _(self.skill), {"ring": pool.ring, "skill": pool.skill}, reasons, odds, 0, self.tn, self.ring
        )


def check_of(
    state: ClashState,
    fighter: Samurai,
    purpose: Purpose,
    *,
    ring: Ring | None = None,
    skill: str | None = None,
    tn: int | None = None,
    void: bool = False,
) -> ClashCheck:
    ring, skill = ring or fighter.stance, skill or _SKILLS.get(purpose, fighter.weapon.skill)
    reserved = fighter.reserved if fighter.centered_on == skill else ()
    pool = RingPool(fighter.ring(ring) + void, fighter.skill_dice(skill), fighter.compromised, reserved)
    check = ClashCheck(fighter, purpose, skill, ring, pool, tn or _TNS[purpose], [])
    if purpose in ("strike", "finishing-blow") and (foe := state.foe(fighter.id)).stance == "air":
        check.changes.append(
            ("defence", _("{foe} is in Air stance", foe=foe.name), 2 if foe["school_rank"] >= 4 else 1)
        )
    if wound := fighter.wound_tn(ring):
        check.changes.append(("condition", _("Lightly Wounded") if wound == 1 else _("Severely Wounded"), wound))
    for shift, modifiers in shifts_on(state, fighter.id, RING_SKILLS, "melee" if skill == "martial" else skill):
        if modifiers.tn_change:
            check.changes.append(("environment", shift_title(shift), modifiers.tn_change))
    return check


def require_void(fighter: Samurai) -> None:
    if not fighter["void_points"]:
        raise Refusal("no-void", _("{fighter} has no Void point to spend.", fighter=fighter.name))


def spend_void(ruling: Ruling[ClashState], fighter: Samurai, foe: str) -> None:
    require_void(fighter)
    ruling.emit(VoidSpent(who=fighter.id, foe=foe))
    ruling.change(fighter.id, "void_points", -1, "effort")


def roll_for(ruling: Ruling[ClashState], check: ClashCheck, move: Rolled, foe: str, opportunity: int = 0) -> Kept:
    """`opportunity` is how much the bridge should try to keep, if it is the one to roll."""
    fighter = check.fighter
    if move.void:
        spend_void(ruling, fighter, foe)
    if move.roll:
        if move.roll.strife and fighter.compromised:
            ruling.warn(
                _("{fighter} is Compromised, so by the book keeps no die that shows strife.", fighter=fighter.name)
            )
        return move.roll
    if "bleeding" in fighter.conditions:
        spare = 0
    else:
        # Room is left for the next staredown.
        spare = 99 if check.ring == "void" else fighter["composure"] - fighter["strife"] - ruling.state.round - 1
    roll = check.pool.roll(ruling.random("roll"), check.tn, spare_strife=spare, opportunity=opportunity)
    ruling.rolled["roll"] = roll.symbols()
    return roll


def pay_for(
    ruling: Ruling[ClashState], check: ClashCheck, move: Rolled, roll: Kept, opportunity_spent: int = 0
) -> None:
    """The strife on the kept dice, and the blood that it costs someone who is bleeding."""
    who = check.fighter.id
    cancelled = roll.opportunity - opportunity_spent if move.spend else 0
    if check.ring != "void":
        strife_and_fatigue.take(ruling, who, "strife", max(0, roll.strife - cancelled), "roll")
    if "bleeding" in check.fighter.conditions:
        strife_and_fatigue.take(ruling, who, "fatigue", roll.strife, "roll")
