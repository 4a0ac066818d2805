"""What mattered most in a night, for "In short" and "Previously…"."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from bridge.chronicle import Character, Fight
from bridge.story.draft import ToldDuel
from bridge.story.plan.night.fights import lone_hero
from bridge.story.plan.night.ledger import Ledger
from bridge.story.plan.night.material import Material, anchor_of
from bridge.story.plan.night.statements import Passage, Statement, by_time, facts
from bridge.story.plan.night.wording import place_values
from bridge.story.write.values import Listed

_MOST_DEEDS = 5
_MOST_FIGHTS = 2
_MOST_PEOPLE = 3
_MOST_PRIZES = 2
_A_SENTENCE = 3

Clauses = list[Statement]
"""One sentence. Several are things that the party did."""


def outline_summary(
    material: Material,
    passages: Sequence[Passage],
    ledger: Ledger,
    duels: Sequence[tuple[int, ToldDuel]],
    withheld: Collection[str],
) -> list[Clauses]:
    """It has nothing that rests on a `withheld` event."""
    told = {statement: passage.place for passage in passages for statement in passage.statements}
    fights = [*islice(_fights(material, told), _MOST_FIGHTS)]
    private, fights = [each for each in fights if each.who], [each for each in fights if not each.who]
    meetings = _meetings(told, {who for each in fights for who in each.people}, only_if_heard=len(fights) > 1)
    deeds = [*fights, *_news(told), *_prizes(ledger, told), *meetings]
    deeds = sorted([each for each in deeds if not any(id in withheld for id in each.ids)][:_MOST_DEEDS], key=by_time)
    others = [*_final_blow(material, told), *map(_duel, duels), *_cost(material, told), *_left_open(material, told)]
    others = [each for each in (*private, *others) if not any(id in withheld for id in each.ids)]
    deeds, last_named = _with_places(deeds, material, is_alone=not others and material.shows_play)
    size = _A_SENTENCE - (len(deeds) == _A_SENTENCE + 1)
    sentences = [deeds[start : start + size] for start in range(0, len(deeds), size)]
    if (now := material.chapters[-1].place) and now != last_named and (others or material.shows_play):
        if others and others[-1].kind == "stand-off" and others[-1].groups:
            others[-1].values, others[-1].place, others[-1].facts = place_values(now), now, {"place"}
        else:
            others.append(Statement("ended", [], 0, values=place_values(now), about=(now,)))
    sentences += ([each] for each in others)
    if not sentences and not withheld:
        heroes = material.company.heroes or [who for who in material.company.party if who.name and who.deeds]
        rolled = {each.who for each in material.chronicle.rolls} | {each.who for each in told}
        heroes = [who for who in heroes if who in rolled]
        groups = {"cast": sorted(heroes, key=lambda who: who.name)} if heroes else {}
        sentences.append(
            [Statement("company", [], 0, groups=groups, facts=facts(cast=heroes, alone=len(heroes) == 1, more=told))]
        )
    return sentences


def _fights(material: Material, told: Collection[Statement]) -> Iterator[Statement]:
    openings = {tuple(each.ids): each for each in told if each.kind == "fight"}
    fights = [(fight, place) for fight, place in material.fights if tuple(anchor_of(fight)) in openings]
    fights = [each for each in fights if "no-party" not in openings[tuple(anchor_of(each[0]))].facts] or fights
    named: set[str] | None = None
    for fight, place in sorted(fights, key=lambda each: -_worth(each[0])):
        foes = material.foes_in_brief(fight, most=1 if fights[1:] else 2)
        names = {key for who in foes.named for key in (who.kind, who.name)}
        if named is not None and all(named & {who.kind, who.name} for who in foes.named):
            continue
        named = (named or set()) | names
        statement = Statement(fight.outcome, anchor_of(fight), fight.time, place=place, about=(fight.outcome,))
        statement.values["foes"], statement.groups = foes.words, {"named": foes.named}
        opening = openings[tuple(statement.ids)]
        are_dead = fight.is_deadly and material.have_all_fallen(fight, foes.named)
        statement.facts = opening.facts & {"resumed", "again"} | facts(foes=foes.words, dead=are_dead)
        statement.facts -= facts(again=not all(map(material.has_fought, foes.named)))
        if (hero := lone_hero(fight, material)) and material.company.heroes != [hero]:
            statement.who, statement.facts = hero, statement.facts | {"no-party"}
        yield statement


def _worth(fight: Fight) -> int:
    return bool(fight.foes) * len(fight.entries) * (1 + (fight.outcome == "won"))


def _final_blow(material: Material, told: Collection[Statement]) -> Iterator[Statement]:
    """At the lone leader of the night's greatest fight."""
    for fight, _ in sorted(material.fights, key=lambda each: -len(each[0].entries))[:1]:
        chief = material.foes_in_brief(fight, most=1)
        for blow in (each for each in told if each.kind == "kill" and [each.target] == chief.named):
            if fight.outcome == "won" and blow.action in fight.actions:
                yield Statement("kill", blow.ids, 0, 1, blow.who, blow.target, blow.item, values={"chief": chief.words})


def _meetings(told: dict[Statement, str], foes: set[Character], *, only_if_heard: bool) -> Iterator[Statement]:
    meetings = [each for each in told if each.kind == "meeting" and "again" not in each.facts]
    meetings = [each for each in meetings if ("spoke" in each.facts or not only_if_heard) and not foes & {*each.people}]
    meetings = sorted(meetings, key=lambda each: "spoke" not in each.facts)[:_MOST_PEOPLE]
    if own := [each for each in meetings if told[each] == told[meetings[0]]]:
        people, ids = [who for each in own for who in each.people], [id for each in own for id in each.ids]
        yield Statement("meeting", ids, own[0].time, groups={"people": people[:_MOST_PEOPLE]}, place=told[own[0]])


def _news(told: Collection[Statement]) -> Iterator[Statement]:
    quests = [each for each in told if each.kind == "quest"]
    for news in (*quests[-2:], *[each for each in told if each.kind == "level"][-1:]):
        copy = Statement(news.kind, news.ids, news.time, facts=set(news.facts), values=news.values, about=news.about)
        copy.groups = news.groups
        yield copy


def _prizes(ledger: Ledger, told: Collection[Statement]) -> Iterator[Statement]:
    if prizes := [gain for gain in ledger.gains if gain.is_prize][:_MOST_PRIZES]:
        ids = [event for gain in prizes for event in gain.events]
        last = max((each.time for each in told), default=0)
        time = max(gain.haul.time if gain.haul else last for gain in prizes)
        values: dict[str, object] = {"things": Listed(tuple(gain.words for gain in prizes))}
        yield Statement("find", ids, time, values=values, about=tuple(gain.name for gain in prizes))


def _duel(fought: tuple[int, ToldDuel]) -> Statement:
    time, duel = fought
    winners = [who.label for who in duel.duelists if who.won]
    winner = Listed(tuple(winners)) if winners else None
    losers = [who.label for who in duel.duelists if not who.won]
    statement = Statement("duel", [duel.ending] if duel.ending else [], time, about=(*(winners or [""]), *losers))
    everyone = Listed(tuple(who.label for who in duel.duelists))
    statement.values = {"winner": winner, "loser": Listed(tuple(losers)) if losers else None, "everyone": everyone}
    statement.values["billing"] = duel.subtitle.partition(" · ")[0]
    statement.facts = facts(crowd=not duel.is_a_pair, won=winner, over=duel.ending)
    return statement


def _cost(material: Material, told: Collection[Statement]) -> Iterator[Statement]:
    """By name, as a count would claim that no other went down unseen."""
    deaths = [each for each in told if each.kind == "death"]
    if dead := [who for each in deaths for who in each.people]:
        truths = facts(again=any("again" in each.facts for each in deaths))
        yield Statement("death", [id for each in deaths for id in each.ids], 0, groups={"lying": dead}, facts=truths)
    lying = {who for each in told if each.kind == "left" for who in each.groups.get("lying", ())}
    downs = [each for each in told if each.kind == "down" and "destroyed" not in each.facts]
    people = [who for who in dict.fromkeys(who for it in downs for who in it.people) if not who.companion]
    if people and not (lying or dead) and all(each.kind != "lost" for each in told):
        ids = [id for each in downs for id in each.ids]
        is_unknown = any(fight.unaccounted for fight, _ in material.fights) or any("quiet" in it.facts for it in downs)
        truths = facts(unknown=is_unknown, resumed=any("resumed" in each.facts for each in downs))
        yield Statement("down", ids, 0, groups={"lying": people}, facts=truths)


def _left_open(material: Material, told: Collection[Statement]) -> Iterator[Statement]:
    for each in told:
        if each.kind == "stand-off" or (each.kind == "left" and "lying" in each.groups):
            kind = "dying" if each.kind == "left" else each.kind
            yield Statement(kind, each.ids, each.time, groups=each.groups, facts=each.facts & {"nobody"})
    for fight, _ in material.fights[-1:]:
        if fight.outcome == "unfinished" and not fight.left_down and all(each.kind != "stand-off" for each in told):
            yield Statement("broken-off", anchor_of(fight), fight.time, about=(fight.outcome,))


def _with_places(deeds: list[Statement], material: Material, *, is_alone: bool) -> tuple[list[Statement], str]:
    """A place is named when it changes. Gives also the last that was named."""
    named = ""
    for deed in deeds:
        if deed.place not in ("", named):
            deed.values |= place_values(named := deed.place)
    first = next((deed for deed in deeds if deed.place), None)
    # With no earlier night to go by, they may have been where this one began all along.
    began = material.earlier.place or material.chapters[0].place
    if first is not None and first is deeds[0] and first.place != began and len(deeds) < _A_SENTENCE:
        going = Statement("went", [], 0, values=place_values(first.place), place=first.place)
        going.facts = facts(again=first.place in material.earlier.places)
        first.values = {name: value for name, value in first.values.items() if name not in going.values}
        return [going, *deeds], named
    if first is None and (route := material.route) and (deeds or is_alone or route[1:]):
        end = material.chapters[-1].place or route[-1]
        stayed = route == [began]
        if stayed and (not material.earlier.place or any(it.items and not it.place for it in material.chapters[1:])):
            return deeds, named  # They may have gone on to somewhere that has no name.
        left = [each for each in material.chapters if each.place not in ("", end)][-1:]
        since = left[0].start if left else material.chapters[0].start
        arrived = next((it.start for it in material.chapters[1:] if it.place == end and it.start >= since), 0)
        going = Statement("went", [], 0, values=place_values(end), place=end, about=tuple(each.place for each in left))
        going.values["passed"] = Listed(tuple(place_values(each.place)["place"] for each in left))
        going.facts = facts(again=end in material.earlier.places, stayed=stayed, several=left)
        before = (
            sum(deed.time < arrived for deed in deeds) if left or end not in (began, material.chapters[0].place) else 0
        )
        return [*deeds[:before], going, *deeds[before:]], end
    return deeds, named
