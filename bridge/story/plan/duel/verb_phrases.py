"""The verb phrase for what someone tried: `cut at his ribs`, `flung a handful of dust in his face`."""

from dataclasses import dataclass, replace

from bridge import lexicon
from bridge.arenas import Feature
from bridge.lexicon.nouns import head_noun, without_article
from bridge.rules.beats import Beat
from bridge.rules.narrative.skills import SKILLS, skill_key
from bridge.story.naming.weapons import family_of
from bridge.story.plan.duel.own_words import is_grave, only_tries
from bridge.story.plan.duel.steps import Step
from bridge.story.plan.duel.telling import Cue, Telling
from bridge.story.write.values import Mention, Name, Person, Term, Verbatim, Wording

BLOWS = ("melee", "brawl")
STRIKES = (*BLOWS, "shot", "throw", "attack")

_BY_MANNER = {"social": "charm", "cunning": "trick", "learned": "lore", "ranged": "shot"}


@dataclass(frozen=True)
class VerbPhrase:
    words: Wording | None
    """None if typed words have already been told in a sentence of their own."""
    style: str
    """Which results can follow it."""
    done: bool = False
    """It is the table's own, and says what came of it too."""
    using: Name | None = None


def style_of(beat: Beat, cue: Cue) -> str:
    manner, facts = beat.manner or "other", cue.facts
    if manner == "melee" and "armed" not in facts:
        return "brawl"
    if manner == "ranged" and (facts & {"disarmed", "weapon-useless"} or "wields" in facts):
        return "throw"
    named = lexicon.meaning("styles", beat.skill or "")
    return named if named and manner not in (*BLOWS, "ranged", "force") else _BY_MANNER.get(manner, manner)


def is_loose(using: str | None) -> bool:
    """Stuff that scatters when it is thrown."""
    return bool(using and lexicon.pattern("loose").search(using))


def act_of(telling: Telling, step: Step, beat: Beat, cue: Cue) -> VerbPhrase | None:
    """None for what is neither an attack nor the table's own idea. One phrase tells that together with its result."""
    style, cue = style_of(beat, cue), cue.given(whose=_whose(cue))
    means = _means(telling, beat, cue, style) if beat.using else None
    if beat.intent:
        return _intended(telling, step, beat, cue, means)
    if means or telling.genre == "argument":
        return means
    if beat.power and beat.manner != "force":
        ability = telling.read(beat.power)
        words = telling.draft("act.ability", cue.given(ability=ability.text if ability.form == "noun" else None))
        return VerbPhrase(words, "attack") if words else None
    return _plain_act(telling, cue, style) if style in STRIKES else None


def _whose(cue: Cue) -> Mention | Term:
    foe = cue.values.get("foe")
    return Mention(foe, "possessive") if isinstance(foe, Person) else Term("whose")


def _plain_act(telling: Telling, cue: Cue, style: str) -> VerbPhrase:
    cases = {"prone": "prone" in cue.facts, "blind": cue.who in telling.blinded, "last": "last" in cue.facts}
    slots = [f"act.{case}.{style}" for case, holds in cases.items() if holds]
    words = telling.draft([*slots, f"act.{style}"], cue)
    if (
        words
        and cue.facts & {"several", "same-foe"} == {"several"}
        and not any(_is_of(token, cue.values.get("foe")) for token in words.tokens)
    ):
        words = telling.draft("act.at", cue.given(act=words))
    return VerbPhrase(words, style)


def _is_of(token: object, person: object) -> bool:
    return isinstance(token, Mention) and token.person is person


def _intended(telling: Telling, step: Step, beat: Beat, cue: Cue, means: VerbPhrase | None) -> VerbPhrase:
    """What was typed is told as done if the roll bears it out, and otherwise as tried."""
    typed, words = telling.read(beat.intent or "", "verb", beat.who), beat.intent or ""
    earned = step.landed(beat) and (not is_grave(words) or telling.genre == "montage" or telling.bears_out(step, beat))
    done = earned and not only_tries(words)
    if typed.form == "verb" and (earned or typed.aim):
        slot = ("act.verb" if earned else "act.aim") + ".with" * bool(means and means.words)
        phrase = telling.draft(slot, cue.given(words=typed.text, aim=typed.aim, act=means and means.words))
        return VerbPhrase(phrase, "other" if earned or not step.landed(beat) else "short", done)
    if typed.form in ("noun", "gerund") and not means:
        return VerbPhrase(telling.draft(f"act.{typed.form}", cue.given(words=typed.text)), "other")
    if earned and typed.form == "clause":
        if means and means.words:
            telling.say("link", cue.given(act=means.words))
        telling.say("look.clause", cue.given(look=typed.text), vital=True)
        return VerbPhrase(None, "other", done=True)
    telling.say("plan", cue.given(words=words), vital=True)
    telling.narrator.stop()
    return means or VerbPhrase(None, "other")


def _means(telling: Telling, beat: Beat, cue: Cue, style: str) -> VerbPhrase | None:
    using = beat.using or ""
    before, feature = telling.props[beat.who, using], telling.feature(using) if style != "force" else None
    telling.props[beat.who, using] += 1
    called = telling.language.arenas.feature_name(using)
    if telling.genre == "argument" and feature:
        return _prop(telling, feature, beat, cue)
    its_style = _style_of_feature(telling, feature, cue)
    # An arena's words are written for someone who is standing and whole, and a weapon is picked up only once.
    fits = cue.facts.isdisjoint(("prone", "immobilized")) and before < (1 if its_style in BLOWS else 2)
    # What is loose can be scooped up again and again, and from the ground.
    is_unable = (its_style == "agile" and "lame" in cue.facts) or (its_style in BLOWS and "one-handed" in cue.facts)
    fits = (fits and not is_unable) or (its_style == "throw" and is_loose(using))
    if feature and fits and (use := telling.narrator.fresh(feature.uses, cue.key)):
        act = _feature_act(telling, using, Wording((Verbatim(use),)), cue, style, its_style)
        name = called.replace("'", "’")
        return replace(act, using=name if without_article(name) == name else Term("the", noun=without_article(name)))
    is_fixed = feature and not lexicon.pattern("indefinite").match(using)
    if is_fixed or ((its_style or style) not in STRIKES and (its_style or before > 1)):
        return None
    style = "throw" if is_loose(using) and style in BLOWS else its_style or style
    typed = telling.read(called, "noun", beat.who)
    if typed.form in ("verb", "gerund"):
        return VerbPhrase(
            telling.draft("act.gerund" if typed.form == "gerund" else "act.verb", cue.given(words=typed.text)), "other"
        )
    if typed.form != "noun":
        telling.say("plan", cue.given(words=called), vital=True)
        return None
    # What was thrown is gone, so the next is another.
    known = before and lexicon.pattern("indefinite").match(typed.text) and style not in ("shot", "throw")
    shortened = head_noun(typed.text) if feature and before > 1 and " of " not in using else typed.text
    cue = cue.given(using=Term("known", noun=shortened) if known else typed.text)
    if words := telling.draft("using.swing" if style in BLOWS else f"using.{_style_with(using, style)}", cue):
        return VerbPhrase(words, _style_with(using, style))
    return VerbPhrase(telling.draft("using", cue), "other")


def _prop(telling: Telling, feature: Feature, beat: Beat, cue: Cue) -> VerbPhrase | None:
    """An arena's words make a point only if they were written for a way of talking, and that one was rolled."""
    skill = next(iter(feature.skills), "").casefold()
    fits = skill in lexicon.words("talking_skills") and skill == f"{beat.skill}".casefold()
    fits = fits and telling.props[beat.who, feature.name] == 1
    use = fits and telling.narrator.fresh(telling.fitting(feature.uses), cue.key)
    return VerbPhrase(Wording((Verbatim(use),)), "other") if use else None


def _style_of_feature(telling: Telling, feature: Feature | None, cue: Cue) -> str | None:
    """A feature's words are written for its first skill, whichever was rolled, so the result goes by that skill."""
    fights = telling.genre != "argument"
    skill = SKILLS.get(skill_key(feature.skills[0])) if fights and feature and feature.skills else None
    if skill and skill.manner == "ranged":
        return "throw"
    return style_of(Beat("attempt", skill=skill.name, manner=skill.manner), cue) if skill else None


def _feature_act(telling: Telling, using: str, use: Wording, cue: Cue, style: str, its_style: str | None) -> VerbPhrase:
    if its_style in STRIKES and style not in STRIKES and not is_loose(using):
        return VerbPhrase(use, "other")
    if its_style is None or its_style in STRIKES:
        return VerbPhrase(use, _style_with(using, its_style or style))
    if style not in STRIKES or telling.genre == "montage":
        return VerbPhrase(use, its_style)
    # The wind is no weapon, so a blow that uses it is still struck with the one in hand.
    blow = _plain_act(telling, cue, style)
    return VerbPhrase(telling.draft("act.after", cue.given(use=use, act=blow.words)) or use, blow.style)


def _style_with(using: str, style: str) -> str:
    """Results that still make sense when something else than the usual means was used."""
    if style in ("shot", "throw"):
        return "shot" if family_of(using) in ("blaster", "bow") else "scatter" if is_loose(using) else "throw"
    return "attack" if style in BLOWS else style
