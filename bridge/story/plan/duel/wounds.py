"""Gives each wound a side and a place. Only the log so far decides them, so every telling of a duel agrees."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bridge.models import digest
from bridge.story.plan.duel.own_words import described_blow, place_in
from bridge.story.plan.duel.steps import Step, aftermath_of
from bridge.story.write.values import Term

REGIONS = {
    **dict.fromkeys(("shoulder", "upper-arm", "forearm", "wrist", "hand", "arm"), "arm"),
    **dict.fromkeys(("thigh", "knee", "hip", "calf", "foot", "leg"), "leg"),
    "side": "body",
    **dict.fromkeys(("temple", "cheek"), "head"),
}
_USUAL = ("shoulder", "upper-arm", "forearm", "wrist", "thigh", "knee", "hip", "side")
_OF_INJURIES = {
    **dict.fromkeys(("head-ringer", "slightly-dazed", "scattered-senses", "knocked-senseless"), ("temple",)),
    **dict.fromkeys(("stunned", "blinded"), ("temple",)),
    **dict.fromkeys(("hamstrung", "temporarily-lame"), ("knee",)),
    **dict.fromkeys(("crippled", "maimed", "maiming-blow"), ("arm", "leg")),
    **dict.fromkeys(("winded", "dead", "the-end-is-nigh", "instant-death", "swift-death"), ("side",)),
    **dict.fromkeys(("agonizing-death", "at-the-brink"), ("side",)),
    **dict.fromkeys(("compromised", "bowled-over", "overpowered"), ("shoulder", "hip", "side")),
    "slowed-down": ("thigh",),
    "sudden-jolt": ("wrist",),
}
_MAIMING = ("maimed", "maiming-blow")
_TELLING_LOSS = 0.27


@dataclass(frozen=True)
class Wound:
    who: str
    side: str
    part: str
    gravity: int
    """From 1 to 5, as an injury's. Above 1 it limits what its bearer can do."""
    dealer: str | None = None
    maims: bool = False
    """The limb is gone, so it is not hurt again, nor nursed."""

    @property
    def place(self) -> Term:
        return place_term(self.side, self.part)

    @property
    def region(self) -> str:
        return REGIONS[self.part]


def place_term(side: str, part: str, *, known: bool = False) -> Term:
    return Term(f"wound.{side}", ["known"] * known, part=Term(f"wound.part.{part}"))


def suits(injury: str | None, wound: Wound) -> bool:
    """Whether the injury's own phrases are true of that place, which the table may have chosen."""
    return wound.part in _OF_INJURIES.get(injury or "", (wound.part,))


def wounds_of(steps: Sequence[Step]) -> dict[Step, dict[str, Wound]]:
    """By step, and by who was hurt. A blow that also dealt an injury leaves the one wound, at the injury's step."""
    wounds: dict[Step, dict[str, Wound]] = {}
    taken: set[tuple[str, str, str]] = set()
    gone: set[tuple[str, str, str]] = set()
    sore: dict[str, tuple[str, str, str]] = {}
    """Each one's first bad wound. The next that can finds the same place, so a reader has few to keep in mind."""
    rolls, aimed_at, typed = "", None, ("", "")
    for place, step in enumerate(steps):
        if step.kind == "attempt":
            blow, attempt = described_blow(steps, place), step.winning
            rolls = str([(each.beat.skill, sorted((each.beat.roll or {}).items())) for each in step.attempts])
            aimed_at = attempt.foe if attempt else None
            typed = place_in((blow and blow.look) or (attempt.intent if attempt else None))
        for who, dealer, gravity in _hurts(steps, place):
            side, part = typed if who == aimed_at and (step.kind in ("attempt", "injury")) else ("", "")
            parts = (part,) if part else _OF_INJURIES.get(step.beat.detail or "", _USUAL)
            places = [(who, each, where) for each in ([side] if side else ["left", "right"]) for where in parts]
            chosen = min(places, key=lambda it: (it in gone, it in taken, digest(f"{step.id}{rolls}{it}")))
            if (gravity > 1 or step.beat.cause == "ending") and sore.get(who) in {*places} - gone:
                chosen = sore.pop(who)
            elif gravity > 1:
                sore.setdefault(who, chosen)
            wound = Wound(*chosen, gravity, dealer, maims=step.kind == "injury" and step.beat.detail in _MAIMING)
            taken.add(chosen)
            gone |= {(who, wound.side, each) for each in REGIONS if wound.maims and REGIONS[each] == wound.region}
            wounds.setdefault(step, {})[who] = wound
    return wounds


def _hurts(steps: Sequence[Step], place: int) -> Iterator[tuple[str, str | None, int]]:
    step = steps[place]
    if step.kind == "injury":
        if step.beat.detail != "close-call":
            yield step.beat.who or "", step.beat.foe, step.beat.amount
        return
    injured = {later.beat.who for later in aftermath_of(steps, place) if later.kind == "injury" and step.attempts}
    for beat in {each.beat.who: each.beat for each in step.moments if each.beat.kind == "harm"}.values():
        bodily = beat.detail != "fatigue" and beat.cause in ("attack", "reaction", "stage", "roll")
        if bodily and beat.amount and (who := beat.who) and who not in injured:
            loss = step.footing_before.get(who, 1) - step.footing.get(who, 1)
            yield who, beat.foe, 1 + (loss >= _TELLING_LOSS or not step.footing.get(who, 1))
