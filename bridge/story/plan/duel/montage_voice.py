"""A fight that is already won, told as a glimpse of each of the party."""

from collections.abc import Sequence
from functools import cached_property

from bridge import lexicon
from bridge.lexicon.nouns import is_plural, short_noun
from bridge.story.plan.duel import framing, quarrel
from bridge.story.plan.duel.cinematic_voice import CinematicVoice
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.telling import Cue
from bridge.story.plan.duel.verb_phrases import VerbPhrase, act_of, style_of
from bridge.story.write.values import Mention, Name, Person, Term

_GREAT = 3
_HEAVY = 3
_ATTACKS = ("melee", "brawl", "shot", "throw", "scatter", "attack")


class MontageVoice(CinematicVoice):
    def opening(self, steps: Sequence[Step]) -> None:
        """The party is not listed, since each is about to be named."""
        telling = self.telling
        cue = self._with_foes(framing.cast_scene(telling))
        hero = telling.lineup.people[telling.lineup.duelists[0]]
        cue = cue.given(member=Mention(hero, "full") if telling.narrator.chance("opening", "epithet") < 0.5 else hero)
        # So short a story has room for the place once: in the arena's own sentence, or by name.
        openings = telling.arena.openings if telling.arena and telling.narrator.chance("opening", "arena") < 0.5 else ()
        placed = telling.add_one(openings, "opening")
        telling.say(["montage.opening.where"] * (not placed) + ["montage.opening"], cue)
        quarrel.tell_stakes(telling, cue)
        self.passage(steps)

    def teaser(self) -> None:
        telling = self.telling
        cue = self._with_foes(framing.cast_scene(telling))
        telling.say(["montage.teaser.where", "montage.teaser"], cue)
        telling.narrator.stop()
        end = telling.end
        if end and end.beat.detail == "resolved":
            self._end(end, "montage.teaser.ending")
        elif end:
            self._step(end)
        else:
            telling.say("unfinished", cue)

    def _step(self, step: Step) -> None:
        if step.kind == "attempt":
            self._part(step)
        elif step.kind == "reward" and (prize := self.telling.read(step.beat.text or "")).form == "noun":
            self._reward(step, prize.text)
        elif step.beat.detail == "resolved":
            self._end(step, "montage.ending")
        elif step.kind != "effort" and step.beat.detail != "aim":
            super()._step(step)

    @cached_property
    def _parts(self) -> list[Step]:
        return [step for step in self.telling.steps if step.kind == "attempt"]

    @cached_property
    def _foes(self) -> Name:
        """`the last four debt collectors` and `a pack of wolves` are `the collectors` and `the wolves` once named."""
        foes = framing.opposition(self.telling) or Term("enemy")
        words = self.telling.language.text(foes)
        group = lexicon.pattern("group_of").match(words)
        noun = short_noun(f"the {group[1]}" if group and is_plural(group[1]) else words)
        return Term("the", noun=noun) if noun else foes

    def _with_foes(self, cue: Cue) -> Cue:
        telling = self.telling
        typed = next((step.beat.text for step in self._parts), None) or ""
        several = (
            not typed or lexicon.pattern("band").search(typed) or any(map(is_plural, (typed, *typed.split(" of "))))
        )
        facts = {
            "many": several and not lexicon.pattern("pair").search(typed),
            "alone": len(telling.lineup.duelists) == 1,
        }
        return cue.given(facts, foes=self._foes, opposition=telling.read_foes(typed), foe=None, foe_weapon=None)

    def _part(self, step: Step) -> None:
        telling, beat = self.telling, step.beat
        cue = self._with_foes(telling.cue(step, beat.who, beat.who)).given({"success": beat.success})
        named, wound = self._namings(), telling.wounds.get(step, {}).get(beat.who or "")
        act = self._act(step, cue)
        self._introduce(
            step, cue.given([act.style], act=act.words, **({"foes": None} if self._namings() > named else {}))
        )
        cue = cue.given(
            {
                act.style.replace("other", "general"): True,
                "attack": act.style in _ATTACKS,
                "great": beat.margin >= _GREAT,
            },
            part=wound.place if wound else telling.draft("part", cue),
        )
        hurt = step.hurt(beat.who)
        telling.narrator.lean("and" if beat.success else "but", ";")
        self._sparingly("montage.won" if beat.success else "montage.lost", cue, since=named)
        nerve, said = step.find("strain") or step.find("rally"), telling.narrator.said
        if any(later.kind == "injury" for later in telling.after(step, 1)):
            telling.say("montage.mishap", cue)
        elif hurt:
            telling.narrator.lean("but" if beat.success else "and", ";")
            self._sparingly("montage.hurt", cue.given({"heavy": hurt >= _HEAVY}), since=named)
        elif nerve and (abs(nerve.amount) > 1 or "alone" in cue.facts):
            telling.narrator.lean("and" if bool(beat.success) == (nerve.kind == "rally") else "but")
            telling.say(f"montage.{nerve.kind}", cue)
        self.memory.attempts += 1
        self.memory.last, self.memory.favoured = step, beat.who if telling.narrator.said == said else None

    def _namings(self) -> int:
        return sum(count for phrase, count in self.telling.narrator.used.items() if "foes" in phrase.values)

    def _sparingly(self, slot: str, cue: Cue, *, since: int) -> None:
        """The foes have no pronoun, so one part names them once if it can."""
        if self._namings() == since or not self.telling.say(slot, cue.given(foes=None)):
            self.telling.say(slot, cue)

    def _act(self, step: Step, cue: Cue) -> VerbPhrase:
        beat = step.beat
        if (beat.using or beat.intent) and (
            act := act_of(self.telling, step, beat, cue.given(foe=Person(self._foes, "it")))
        ):
            # Only the broadest results are sure to follow from someone else's words.
            words = act.words or self.telling.draft("montage.act.other", cue)
            is_known = act.using and act.style in ("threat", "watch", "agile")
            return VerbPhrase(words, "attack" if act.style in _ATTACKS else act.style if is_known else "other")
        style = "drive" if lexicon.pattern("drives").search(beat.skill or "") else style_of(beat, cue)
        style = "brawl" if style == "melee" and "wields" not in cue.facts else style
        if words := self.telling.draft(f"montage.act.{style}", cue):
            return VerbPhrase(words, style)
        return VerbPhrase(self.telling.draft("montage.act.other", cue), "other")

    def _introduce(self, step: Step, cue: Cue) -> None:
        """Each follows from the one before, if that was the last thing told."""
        telling, place = self.telling, self._parts.index(step)
        person, last = telling.lineup.people[step.beat.who or ""], self.memory.last
        before = self._parts[place - 1] if place else None
        # What a player typed has its own reasons.
        follows = not step.beat.intent and before and last and last.beat.who == before.beat.who and last.kind != "say"
        spoke = any(
            each.kind == "say" and each.beat.who == step.beat.who for each in telling.steps[: telling.steps.index(step)]
        )
        facts = {
            "first": not place,
            "last": place > 1 and place == len(telling.lineup.duelists) - 1,
            "after-success": follows and before and before.beat.success and last is before,
            "after-harm": follows and before and (before.hurt(before.beat.who) or (last and last.kind == "injury")),
        }
        other = telling.lineup.people[before.beat.who or ""] if before else None
        member = person if spoke or "alone" in cue.facts else Mention(person, "full")
        telling.narrator.stop()
        telling.say("montage.link", cue.given(facts, member=member, other=other and Mention(other, "name")))

    def _reward(self, step: Step, prize: str) -> None:
        part = next(each for each in self._parts if each.beat.who == step.beat.who)
        facts = {
            "bruised": not part.beat.success or (self.memory.last and self.memory.last.kind == "injury"),
            "once-more": not self.memory.once(step.beat.who, "reward"),
        }
        self.telling.say("montage.reward", self.telling.cue(step, step.beat.who).given(facts, words=prize))
        self.memory.last = step

    def _end(self, step: Step, slot: str) -> None:
        telling = self.telling
        parts = self._parts
        cue = self._with_foes(telling.cue(step, parts[0].beat.who if parts else None, done=True))
        facts = {
            "unhurt": not any(each.kind == "injury" or each.find("harm") for each in telling.steps),
            "clinched": self.memory.favoured and self.memory.last is parts[-1] and parts[-1].beat.success,
            "success": parts and parts[-1].beat.success,
            "messy": 2 * sum(bool(each.beat.success) for each in parts) < len(parts),
        }
        telling.narrator.stop()
        telling.say(slot, cue.given(facts))
        if slot == "montage.ending" and telling.setup.stakes:
            telling.say("montage.stakes", quarrel.with_stakes(telling, cue))
