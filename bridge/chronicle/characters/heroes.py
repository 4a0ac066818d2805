"""Which actors are the players'. A roster settles it; without one, it shows in who speaks for whom."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence

from bridge.foundry.deeds import Deed
from bridge.foundry.documents import Happening, Roster
from bridge.foundry.happening_reader import ref_of

_MINOR_TYPES = ("npc", "familiar", "companion", "minion", "vehicle", "starship", "deployable")
_ACTORS_OF_A_GM = 4
_ATTACKERS_OF_A_FOE = 3
_PEACE = 5 * 60_000
_LONGEST_FIGHT = 90 * 60_000
# Players apply damage to monsters and roll their saves, so these say nothing of whose they are.
_FOR_ANYBODY = ("hurt", "healed", "fall", "save", "loot", "aim")
_FOR_HEROES_ALONE = ("rest", "death-save", "loot")


def find_heroes(deeds: Sequence[Deed], happenings: Sequence[Happening], roster: Roster) -> tuple[set[str], set[str]]:
    """All the actors on the players' side, and those of them that are only companions."""
    voiced: dict[str, Counter[str]] = defaultdict(Counter)
    for deed in deeds:
        if deed.author and deed.who.actor and deed.kind not in _FOR_ANYBODY:
            voiced[deed.author][deed.who.actor] += 1
    monsters = _monsters(deeds)
    known = {user.id for user in roster.users}
    gms = {user.id for user in roster.users if user.is_gm} | (_seeming_gms(voiced, monsters) - known)
    by_players = sum((actors for author, actors in voiced.items() if author not in gms), Counter[str]())
    by_gms = sum((actors for author, actors in voiced.items() if author in gms), Counter[str]())
    minor = {actor.id for actor in roster.actors if actor.type in _MINOR_TYPES} | monsters
    tokens = (token for happening in happenings for token in (happening.who, *happening.tokens) if token)
    # Some players run an NPC's sheet as their character.
    played = {max(actors, key=actors.__getitem__) for author, actors in voiced.items() if author not in gms}
    # A card from a shop's shelf is posted in the shopkeeper's name.
    run = played | {deed.who.actor for deed in deeds if deed.author not in (*gms, "") and deed.kind != "use"}
    heroes = (
        {it for it, count in by_players.items() if it in run and (it not in minor or count >= by_gms[it])}
        | {deed.who.actor for deed in deeds if deed.kind in _FOR_HEROES_ALONE or deed.character} - monsters
        | {actor.id for actor in roster.actors if actor.player_owned}
        | {ref_of(token).actor for token in tokens if token.player_owned}
    )
    return heroes, heroes & minor - played


def heroes_by_name(deeds: Sequence[Deed]) -> set[str]:
    """A text export has only names. Its heroes rest, or are there most of the night, or roll between fights."""
    blows = [deed.time for deed in deeds if deed.kind in ("attack", "damage", "hurt")]
    times: dict[str, list[int]] = defaultdict(list)
    at_peace: Counter[str] = Counter()
    for deed in deeds:
        times[deed.who.name].append(deed.time)
        if deed.detail == "d20":
            at_peace[deed.who.name] += bisect(blows, deed.time - _PEACE) == bisect(blows, deed.time + _PEACE)
    night = deeds[-1].time - deeds[0].time if deeds else 0
    lasting = {name for name, own in times.items() if own[-1] - own[0] > max(0.6 * night, _LONGEST_FIGHT)}
    busy = {name for name, count in at_peace.items() if count > 1 and times[name][-1] - times[name][0] > 0.4 * night}
    return lasting | busy | {deed.who.name for deed in deeds if deed.kind == "rest"}


def _monsters(deeds: Sequence[Deed]) -> set[str]:
    """Actors with unlinked tokens, or with several that roll initiative together, or that several users attack."""
    tokens, attackers = defaultdict(set), defaultdict(set)
    actor_of = {deed.who.token: deed.who.actor for deed in deeds if deed.who.token}
    for deed in deeds:
        for target, _ in deed.marks if deed.kind in ("attack", "hits") else ():
            attackers[target.actor or actor_of.get(target.token, "")].add(deed.author)
        if deed.kind == "initiative" and deed.who.token:
            tokens[deed.who.actor, deed.time // 60_000].add(deed.who.token)
    copied = {actor for (actor, _), copies in tokens.items() if len(copies) > 1}
    hunted = {actor for actor, users in attackers.items() if actor and len(users) >= _ATTACKERS_OF_A_FOE}
    return copied | hunted | {deed.who.actor for deed in deeds if deed.unlinked}


def _seeming_gms(voiced: dict[str, Counter[str]], monsters: set[str]) -> set[str]:
    def for_monsters(author: str) -> int:
        return sum(voiced[author][monster] for monster in monsters & voiced[author].keys())

    if not voiced:
        return set()
    likeliest = max(voiced, key=lambda author: len(voiced[author]) + 2 * len(monsters & voiced[author].keys()))
    actors = voiced[likeliest]
    # A player with a pet still speaks mostly for one character.
    scattered = len(actors) > 2 and 3 * max(actors.values()) < 2 * actors.total()
    sure = len(actors) >= _ACTORS_OF_A_GM or scattered or 2 * for_monsters(likeliest) > actors.total()
    assistants = {
        author for author in voiced if len(voiced[author]) > 1 and for_monsters(author) == voiced[author].total()
    }
    return assistants | ({likeliest} if sure else set())
