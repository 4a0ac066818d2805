"""`roll`: rolls a pool of any of the three kinds of dice, or gives its exact odds."""

import re
from fractions import Fraction
from random import Random
from typing import Annotated

import typer

from bridge import limits
from bridge.errors import BridgeError

_HELP = (
    "A letter for each narrative die (yygpp: y, g, b, r, p, k, and w for Force), 2d6+1, or Ring and Skill dice (3r2s)."
)


def roll(
    pool: Annotated[str, typer.Argument(metavar="POOL", help=_HELP)],
    odds: Annotated[bool, typer.Option("--odds", help="Give the exact odds instead of rolling.")] = False,
    tn: Annotated[int, typer.Option(min=1, max=12, help="The target number, for Ring and Skill dice.")] = 2,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same roll.")] = None,
) -> None:
    """Roll a pool, or give its exact odds."""
    typed, random = "".join(pool.lower().split()), None if odds else Random(seed)
    if match := re.fullmatch(r"2d6([+-]\d{1,2})?", typed):
        lines = _two_d6(int(match[1] or 0), random)
    elif match := re.fullmatch(r"([1-9]\d?)d?r(?:\+?(\d\d?)d?s)?", typed):
        lines = _ring_and_skill(int(match[1]), int(match[2] or 0), tn, random)
    else:
        lines = _narrative(pool, random)
    print("\n".join(lines))


def _chance(label: str, chance: Fraction) -> str:
    return f"{label}: {float(chance):.2%} ({chance})"


def _narrative(colours: str, random: Random | None) -> list[str]:
    from bridge.dice.narrative import FACES, Pool
    from bridge.dice.narrative_odds import chance_of, chance_of_success, mean_advantage

    pool = Pool.parse(colours)
    is_a_check = pool.force < sum(pool)
    if random is None:
        rare = {"Triumph": pool.proficiency, "Despair": pool.challenge, "Light": pool.force, "Dark": pool.force}
        lines = [_chance(f"At least one {name}", chance_of(pool, name.lower())) for name, dice in rare.items() if dice]
        if not is_a_check:
            return lines
        mean = mean_advantage(pool)
        return [_chance("Success", chance_of_success(pool)), f"Mean net Advantage: {float(mean):+.2f} ({mean})", *lines]
    rolled = pool.roll(random)
    faces = [
        f"{die.title()}: {', '.join(' + '.join(FACES[die][number - 1]) or 'blank' for number in numbers)}"
        for die, numbers in (rolled.faces or {}).items()
    ]
    left = ", ".join(f"{count} {symbol.title()}" for symbol, count in rolled.cancelled().items()) or "nothing left over"
    return [*faces, f"{'Result' if not is_a_check else 'It succeeds' if rolled.succeeded else 'It fails'}: {left}"]


def _two_d6(modifier: int, random: Random | None) -> list[str]:
    from bridge.dice.two_d6 import Total, chance_of_at_least

    if random is None:
        return [_chance(f"{total} or more", chance_of_at_least(total, modifier)) for total in (7, 10, 13)]
    rolled = Total.rolled(modifier, random)
    return [f"Dice: {', '.join(map(str, rolled.faces or ()))}", f"Total: {rolled.total}"]


def _ring_and_skill(ring: int, skill: int, tn: int, random: Random | None) -> list[str]:
    from bridge.dice.ring import FACES, RingPool, chance_of_success

    if ring + skill > limits.DICE_A_POOL // 2:
        raise BridgeError(
            f"That is {ring + skill} dice, and this kind of pool holds at most {limits.DICE_A_POOL // 2}."
        )
    if random is None:
        return [_chance(f"Success at TN {tn}", chance_of_success(RingPool(ring, skill), tn))]
    kept = RingPool(ring, skill).roll(random, tn)
    faces = [f"{d.die.title()}: {FACES[d.die][d.face - 1]}{' (kept)' * d.kept}" for d in kept.faces or ()]
    symbols = ", ".join(f"{count} {symbol}" for symbol, count in kept.symbols().items())
    return [*faces, f"It {'succeeds' if kept.success >= tn else 'fails'} at TN {tn}: {symbols}"]
