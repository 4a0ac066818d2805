"""What every part of one duel's telling shares: the narrator, the line-up, and what is true at each moment."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from bridge import lexicon
from bridge.arenas import Feature, Shift
from bridge.chronicle import Cast
from bridge.lexicon.nouns import without_article
from bridge.lexicon.user_text import Form, UserText
from bridge.models import tidy_word
from bridge.rules.beats import Beat, Moment
from bridge.rules.duel import Duel
from bridge.rules.events import StageEntered
from bridge.story.earlier_nights import EarlierNights
from bridge.story.plan.duel.arc import arc_of, lead
from bridge.story.plan.duel.lineup import Lineup
from bridge.story.plan.duel.own_words import replaced_injuries
from bridge.story.plan.duel.steps import Conditions, Step, aftermath_of, steps_of
from bridge.story.plan.duel.wounds import Wound, wounds_of
from bridge.story.recap import Audience
from bridge.story.write.language import Language
from bridge.story.write.narrator import Narrator
from bridge.story.write.values import Name, Person, Term, Thing, Verbatim, Wording, game_word

LOW = 0.35
OUT = frozenset({"down", "unconscious", "dying", "dead"})

_SEEDING_ROLLS = 3
_WIELDED = ("blade", "lightsaber", "polearm", "club", "other")
_EMPTY_HANDED = frozenset({"disarmed", "weapon-useless"})


@dataclass(frozen=True)
class Cue:
    """One thing to put into words, seen from the side of `who`."""

    key: str
    who: str | None
    foe: str | None
    facts: frozenset[str]
    values: Mapping[str, object] = field(default_factory=dict)

    def given(self, facts: Mapping[str, object] | Iterable[str | None] = (), /, **values: object) -> "Cue":
        """With more facts, either listed or each with whether it holds, and more values."""
        true = (fact for fact, holds in facts.items() if holds) if isinstance(facts, Mapping) else filter(None, facts)
        return Cue(self.key, self.who, self.foe, self.facts.union(true), {**self.values, **values})

    def without(self, *facts: str) -> "Cue":
        return Cue(self.key, self.who, self.foe, self.facts.difference(facts), self.values)


def _own_seed(duel: Duel, moments: Sequence[Moment]) -> int | str:
    """A duel played at a table has no seed. Its first rolls stand in, so that it isn't worded as the last one was."""
    rolls = (sorted(moment.beat.roll.items()) for moment in moments if moment.beat.roll)
    return duel.setup.seed or str(list(islice(rolls, _SEEDING_ROLLS)))


def _in_language(moment: Moment, language: Language) -> Moment:
    beat, reworded = moment.beat, language.arenas.shift
    beat = replace(beat, shift=reworded(beat.shift)) if beat.shift else beat
    if beat.kind in ("reward", "injury") and beat.text:
        beat = replace(beat, text=language.text(game_word(beat.kind, beat.text)))
    is_changed = beat is not moment.beat or moment.shifts
    return replace(moment, beat=beat, shifts=tuple(map(reworded, moment.shifts))) if is_changed else moment


class Telling:
    def __init__(
        self,
        duel: Duel,
        language: Language,
        seed: int | None,
        audience: Audience,
        cast: Cast | None = None,
        earlier: EarlierNights | None = None,
    ) -> None:
        lurking = duel.lurking() if audience == "players" else set()
        moments = [_in_language(it, language) for it in duel.moments() if it.beat.who not in lurking]
        others = [it for it in duel.setup.others if it.id not in lurking]
        stakes = language.text(game_word("stakes", duel.setup.stakes or "")) or duel.setup.stakes
        self.setup = duel.setup.model_copy(update={"others": others, "stakes": stakes})
        self.arena, self.genre = duel.arena and language.arenas.arena(duel.arena), duel.genre
        self.audience = audience
        self.lineup = Lineup(self.setup, moments, self.genre, audience, cast or Cast(), language)
        self.winner = duel.state.winner
        self.steps = steps_of(moments, self.lineup.at_first)
        self.end = next((step for step in self.steps if step.kind == "ending"), None)
        self.last_attempt = next((step for step in reversed(self.steps) if step.kind == "attempt"), None)
        self.arc = arc_of(self.steps, self.lineup.sides)
        self.wounds = {} if self.genre == "argument" else wounds_of(self.steps)
        self.replaced = replaced_injuries(self.steps)
        """The injuries that the table's own words tell."""
        self.earlier = earlier or EarlierNights()
        self.language, self.bank = language, language.phrases
        seeded = _own_seed(duel, moments) if seed is None else seed
        self.narrator = Narrator(language, seeded, self.earlier.heard, dwells=True)
        self.blinded: set[str | None] = set()
        """Those who cannot see for the moment, although no rule says so."""
        self.props: Counter[tuple[str | None, str]] = Counter()
        """How often each has been told to use each thing, since anything was last passed over."""
        self.shapes: list[str] = []
        """The line that each blow so far has taken."""
        self.stakes_recalled = False
        """The turning point has named them, so the ending need not."""
        self.live = False
        """It is a line for chat, with no room to linger."""
        self._places = {step: place for place, step in enumerate(self.steps)}
        planned = (entry.number for entry in duel.standing if any(isinstance(it, StageEntered) for it in entry.events))
        self.stages = sorted({*planned, *(step.moment.move for step in self.steps if step.kind == "stage")})
        """The move with which each began."""

    @cached_property
    def decider(self) -> Step | None:
        """The attempt that won the duel, unless it was lost by wear or by the loser's own efforts."""
        end = self.end.beat if self.end and self.end.beat.detail == "beaten" else None
        last = self.last_attempt
        return last if end and last and last.winning and last.winning.foe == self.loser else None

    @cached_property
    def loser(self) -> str | None:
        """The last to go."""
        if self.end is None or self.end.beat.foe or not self.end.beat.who:
            return self.end.beat.foe if self.end else None
        fallen = (each.beat for each in reversed(self.steps) if each.kind == "condition" and each.beat.detail in OUT)
        return next((beat.who for beat in fallen if beat.success), None) or self.lineup.rival(self.end.beat.who)

    @cached_property
    def crux(self) -> Step | None:
        """Where what is at stake comes back: the turning point, or the last attempt if it came too soon for that."""
        attempts = [step for step in self.steps if step.kind == "attempt"]
        turn = self.arc.turning_point
        return turn if turn in attempts[2:] else attempts[-1] if len(attempts) > 2 else None

    @cached_property
    def where(self) -> str | None:
        """The subtitle names the arena, so a table that knows all its phrases goes without."""
        return self.narrator.fresh(self.fitting(self.arena.where) if self.arena else (), "where")

    def place_of(self, step: Step) -> int:
        return self._places[step]

    def stage_of(self, step: Step) -> int:
        """Counted from 1. One move may count a stage's wounds and also begin the next."""
        is_wear = step.beat.cause == "stage" and step.kind == "harm"
        return max(1, bisect_right(self.stages, step.moment.move - is_wear))

    def aftermath(self, step: Step) -> list[Step]:
        return aftermath_of(self.steps, self._places[step])

    def ends_with(self, step: Step, who: str) -> bool:
        """Whether that attempt is the last that they, or anybody, will face."""
        out = any(it.beat.who == who and it.beat.detail in OUT for it in self.aftermath(step) if it.kind == "condition")
        return out or (self.end is not None and all(later.kind != "attempt" for later in self.after(step)))

    def bears_out(self, step: Step, beat: Beat) -> bool:
        """Whether something grave came of it."""
        after = (it.beat for it in self.aftermath(step) if it.kind in ("injury", "condition"))
        return step is self.decider or any(each.who == beat.foe and each.success is not False for each in after)

    def dealt_by(self, step: Step, wound: Wound) -> bool:
        return any(wound in self.wounds.get(each, {}).values() for each in (step, *self.aftermath(step)))

    def hindrance(self, step: Step, beat: Beat) -> Shift | None:
        """The latest shift that made this attempt harder, and has a name to be called by."""
        skill, names = (
            tidy_word(beat.skill or ""),
            {f"{beat.who}".casefold(), self.lineup.names.get(f"{beat.who}", "").casefold()},
        )
        for shift in reversed(step.moment.shifts):
            theirs = (each for each in shift.modifiers if not each.who or each.who.casefold() in names)
            bearing = (it for it in theirs if not it.skills or any(skill.startswith(tidy_word(s)) for s in it.skills))
            if shift.called and not shift.region and sum(each.hindrance for each in bearing) > 0:
                return shift
        return None

    def lead(self, footing: Mapping[str, float], who: str | None) -> float:
        return lead(footing, who, self.lineup.sides) if who in footing else 0

    def fallen_ally(self, who: str | None, step: Step) -> Person | None:
        """The last of their side to have gone down by then, if that has left them alone."""
        allies = [each for each in self.lineup.side_of(who) if each != who]
        alone = allies and all(step.before.get(each, frozenset()) & OUT for each in allies)
        return self.lineup.people[allies[-1]] if alone else None

    def after(self, step: Step, count: int = 40) -> Sequence[Step]:
        start = self._places[step] + 1
        return self.steps[start : start + count]

    def before(self, step: Step) -> Step | None:
        return self.steps[self._places[step] - 1] if self._places[step] else None

    def coming(self, step: Step) -> Step | None:
        """The next step that will be told."""
        return next((later for later in self.after(step) if later.depth != "silent"), None)

    def cue(self, step: Step | None, who: str | None, foe: str | None = None, *, done: bool = False) -> Cue:
        """As things stood when the step began, or once it was `done`. With no step, before anything had happened."""
        foe = foe or self.lineup.rival(who)
        conditions = (step.moments[-1].conditions if done else step.before) if step else self.lineup.at_first
        key = f"{step.id if step else 'opening'}:{who}"
        facts: set[str] = {self.genre}
        ground = self.narrator.one_of(self.arena.ground if self.arena else (), key) or Term("ground")
        values: dict[str, object] = {"ground": ground, "surface": without_article(self.language.text(ground))}
        for side, prefix, each in (("who", "", who), ("foe", "foe-", foe)):
            if each in self.lineup.people:
                values[side] = self.lineup.people[each]
                values[f"{prefix}weapon".replace("-", "_")] = self.held(each, conditions)
                facts |= {prefix + fact for fact in self._facts_of(each, conditions)}
                facts |= {prefix + fact for fact in self._limits(each, step)}
        theirs = frozenset().union(*(conditions.get(each or "", ()) for each in (who, foe)))
        if not theirs & {"prone", "immobilized", *OUT}:
            facts.add("standing")
        if any(getattr(values.get(side), "pronouns", None) == "it" for side in ("who", "foe")):
            facts.add("it")
        if len(self.lineup.duelists) > 2:
            facts.add("crowd")
        if "blinded" in theirs or self.blinded & {who, foe}:
            facts.add("blind")
        if step:
            facts |= self._score(step.footing if done else step.footing_before, who, foe)
            facts |= {"apart"} if step.moment.range != "engaged" else set()
        return Cue(key, who, foe, frozenset(facts), values)

    def held(self, who: str | None, conditions: Conditions) -> Thing | None:
        arm = self.lineup.arms.get(who or "")
        holds = arm and arm.family != "fists" and not conditions.get(who or "", frozenset()) & _EMPTY_HANDED
        return arm.thing if arm and holds else None

    def say(self, slots: str | Sequence[str], cue: Cue, *, vital: bool = False) -> bool:
        """An argument has phrases of its own, and borrows a fight's only for what is `vital` to tell."""
        names = self._slots(slots, vital)
        return self.narrator.say(names, f"{cue.key}:{names[-1]}", cue.facts, **cue.values)

    def say_if_new(self, slots: str | Sequence[str], cue: Cue) -> bool:
        """For what is better left out than said twice in the same words."""
        names = self._slots(slots, vital=False)
        return any(self.narrator.has_new(name, cue.facts, **cue.values) for name in names) and self.say(slots, cue)

    def draft(self, slots: str | Sequence[str], cue: Cue, *, vital: bool = False) -> Wording | None:
        names = self._slots(slots, vital)
        return self.narrator.draft(names, f"{cue.key}:{names[-1]}", cue.facts, **cue.values)

    def add_one(self, sentences: Iterable[str], key: str, *, needed: bool = False) -> bool:
        """Adds one of an arena's own sentences, if any is still unused."""
        if words := self.narrator.fresh(self.fitting(sentences), key, needed=needed):
            self.narrator.add(words)
        return bool(words)

    def by_name(self, ids: Iterable[str]) -> Wording:
        return self.language.by_name([self.lineup.people[who] for who in ids])

    def fitting(self, sentences: Iterable[str]) -> list[str]:
        """An arena's words, without those that would turn an argument into a fight."""
        return [it for it in sentences if self.genre != "argument" or not lexicon.pattern("fighting").search(it)]

    def has_own(self, slot: str) -> bool:
        """The GM wrote phrases for it, and so would miss it."""
        return any(phrase.own for phrase in self.bank.get(self._slots(slot, vital=False)[0], ()))

    def about_the_loser(self, words: str) -> Wording:
        """In `lets them live`, `them` is whoever was beaten."""
        found, loser = lexicon.pattern("the_loser").match(words), self.lineup.people.get(self.loser or "")
        if not (found and loser) or len(self.lineup.side_of(self.loser)) > 1:
            return Wording((Verbatim(words),))
        start, end = found.span(1)
        rest = (Verbatim(words[end:]),) if words[end:] else ()
        return Wording((Verbatim(words[:start]), self.language.mention(loser, "object"), *rest))

    def has(self, slot: str) -> bool:
        return self._slots(slot, vital=False)[0] in self.bank

    def read(self, text: str, expect: Form = "noun", doer: str | None = None) -> UserText:
        """What was clicked on the panel is in English, and another language has its own words for it."""
        loser = self.lineup.people.get(self.loser or "") or Person(Term("foe"))
        if expect == "verb" and (own := self.language.term(game_word("aftermath", text).key, foe=loser)):
            return UserText("verb", own)
        return self.language.read(text, expect, self.lineup.people.get(doer or ""), self.lineup.names.values())

    def read_foes(self, text: str | None) -> Name:
        """A montage's, as they were typed. `The palace guards` is no clause."""
        if not text:
            return Term("enemy")
        typed = self.read(words := self.language.grammar.mid_sentence(text))
        return words if typed.form in ("clause", "verb") else typed.text

    def feature(self, using: str | None) -> Feature | None:
        name = without_article(using or "").casefold()
        features = self.arena.features if self.arena else ()
        return next((each for each in features if without_article(each.name).casefold() == name), None)

    def _slots(self, slots: str | Sequence[str], vital: bool) -> list[str]:
        names = [slots] if isinstance(slots, str) else list(slots)
        if self.genre != "argument":
            return names
        return [f"argument.{name}" for name in names] + (names if vital else [])

    def _facts_of(self, who: str, conditions: Conditions) -> set[str]:
        facts = set(conditions.get(who, ()))
        if self.held(who, conditions):
            arm = self.lineup.arms[who]
            facts |= {"armed", arm.family} | ({"wields"} if arm.family in _WIELDED else set())
            facts |= {"edged"} if arm.family in ("blade", "lightsaber") else set()
            facts |= {"paired"} if arm.thing.plural else set()
        return facts

    def _limits(self, who: str, step: Step | None) -> set[str]:
        """What the wounds taken before this step rule out."""
        place = self._places[step] if step else 0
        before = (found[who] for each, found in self.wounds.items() if who in found and self._places[each] < place)
        regions = {wound.region for wound in before if wound.gravity > 1}
        return {fact for region, fact in (("leg", "lame"), ("arm", "one-handed")) if region in regions}

    def _score(self, footing: Mapping[str, float], who: str | None, foe: str | None) -> set[str]:
        ahead = self.lead(footing, who)
        holds = {
            "ahead": ahead > 0.2,
            "behind": ahead < -0.2,
            "tired": footing.get(who or "", 1) < 0.6,
            "foe-tired": footing.get(foe or "", 1) < 0.6,
            "desperate": footing.get(who or "", 1) < LOW,
            "foe-desperate": footing.get(foe or "", 1) < LOW,
        }
        return {fact for fact, true in holds.items() if true}
