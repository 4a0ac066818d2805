"""Who is who in one night. Monsters share an actor and heroes change tokens, so each is known in its own way."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bridge import lexicon
from bridge.chronicle.characters.cast import Cast
from bridge.chronicle.characters.heroes import find_heroes, heroes_by_name
from bridge.chronicle.characters.names import PrintableNames, has_adjectives, without_adjective
from bridge.foundry.deeds import LANDED, Deed, Ref
from bridge.foundry.documents import Happening, Roster
from bridge.lexicon.nouns import is_noun

_NOT_CHARACTERS = ("party", "group", "loot")
_HEROES_TYPES, _NPCS_TYPES = ("character", "acolyte", "pc"), ("npc", "enemy", "creature", "adversary")
_WOUND_FOLLOWS = 3 * 60_000
_FRIENDLY = 1
_ONE_MUSTER = 3 * 60_000
_SOME_ROUNDS = 15 * 60_000


@dataclass(eq=False, slots=True)
class Character:
    """`name` is empty when it may not be printed. Characters of one `kind` are copies of one actor.

    A `companion` is on the heroes' side, and a player runs it, but it is a pet, a summons or a vehicle.
    A `fellow` is the GM's, but has a hero's sheet or goes about with the party, and is seldom its enemy.
    """

    name: str
    kind: str
    hero: bool
    aliases: tuple[str, ...] = ()
    deeds: int = 0
    companion: bool = False
    fellow: bool = False
    is_friendly: bool = False  # The GM has marked its token so, which is not the default.
    senseless: bool = False  # It was last marked unconscious, and not dead.


class Characters:
    def __init__(self, deeds: Sequence[Deed], happenings: Sequence[Happening], roster: Roster, cast: Cast) -> None:
        self._aliases: dict[str, Counter[str]] = defaultdict(Counter)
        self._secret: set[str] = set()
        refs = Counter(ref for deed in deeds for ref in deed.refs)
        self._actor_of = {ref.token: ref.actor for ref in refs if ref.token and ref.actor}
        self._actor_of |= _actors_by_wounds(deeds, self._actor_of)
        for ref, count in refs.items():
            actor = self._actor(ref)
            if ref.secret:
                self._secret.add(actor or ref.token)
            elif ref.name:
                for key in filter(None, (ref.token, actor)):
                    self._aliases[key][ref.name] += count
        self._preferred = _preferred_names(deeds)
        self._roster = {actor.id: actor for actor in roster.actors}
        self._dispositions = {(it.scene, it.id): it.disposition for it in roster.tokens if it.disposition is not None}
        types = Counter(actor.type for actor in roster.actors if not actor.player_owned)
        self._has_npcs = sum(map(types.__getitem__, _NPCS_TYPES)) > sum(map(types.__getitem__, _HEROES_TYPES))
        spoken = {deed.who for deed in deeds if deed.author and deed.author != deed.who.name}
        for who in sorted(spoken):
            # genesys gives only the actor, and Foundry then heads the message with the name on its sheet.
            if who == Ref(actor=who.actor) and who.actor in self._roster and who.actor not in self._aliases:
                self._aliases[who.actor][self._roster[who.actor].name] += 1
        typed_as = {who.name for who in spoken if not (who.actor or who.token)}
        # Some macros speak for an actor under the user's name, which is the character's only if it has no other.
        character_names = {name for aliases in self._aliases.values() for name in aliases.keys() - typed_as or aliases}
        self.names = PrintableNames(roster, typed_as, character_names)
        self._cast = cast
        self._has_adjectives = has_adjectives(roster)
        self._heroes, self._companions = find_heroes(deeds, happenings, roster)
        self._same = self._heroes_with_several_actors(deeds, roster)
        self._by_key: dict[object, Character] = {}
        self._by_id: dict[str, Character] = {}
        self._by_name: dict[str, Character] = {}
        self._in_scene: Counter[tuple[str, str, str]] = Counter()
        # The text export has names and nothing else.
        exported = {deed.author for deed in deeds if deed.author == deed.who.name}
        heroes = heroes_by_name(deeds) if exported else set()
        self._exported = _in_full(exported, heroes)
        self._exported_heroes = set(map(self._exported.get, heroes))
        self._fallen: Counter[str] = Counter()
        self._put_down_again = _put_down_again(deeds)
        self._after_a_fall = _after_a_fall(deeds, self._actor_of)
        # A notice may name somebody before they first speak.
        for who, scene in dict.fromkeys((deed.who, deed.scene) for deed in deeds):
            if (who.token or who.actor) and who.name not in self._by_name:
                self.find(who, scene)

    @property
    def all(self) -> list[Character]:
        return list(self._by_key.values())

    def find(self, ref: Ref, scene: str = "") -> Character | None:
        """Call it in order of time: a bare name means whoever of that name was last involved."""
        actor = self._actor(ref)
        if not (ref.token or actor):
            return self._by_name.get(ref.name) or self._named(ref.name)
        if actor in self._roster and self._roster[actor].type in _NOT_CHARACTERS:
            return None
        character = self._by_id.get(ref.token or actor) or self._new(ref.token, actor, scene)
        self._by_id[ref.token or actor] = self._by_id[actor or ref.token] = character
        for alias in character.aliases:
            self._by_name[alias] = character
        return character

    def known(self, ref: Ref) -> Character | None:
        """As `find`, but only among those who have been seen, and it changes nobody."""
        return self._by_id.get(ref.token or ref.actor) if ref.token or ref.actor else self._by_name.get(ref.name)

    def _actor(self, ref: Ref) -> str:
        return ref.actor or self._actor_of.get(ref.token, "")

    def _heroes_with_several_actors(self, deeds: Sequence[Deed], roster: Roster) -> dict[str, str]:
        """Shapeshifting makes a new actor, `Wren (Brown Bear)`, and a sheet that is imported again has a new id."""
        known = {
            actor: [*self._aliases[actor], *([self._roster[actor].name] if actor in self._roster else [])]
            for actor in self._aliases
        }
        owners: dict[str, str] = {}
        for actor, names in known.items():
            if actor in self._heroes and actor not in self._companions:
                for name in filter(None, map(self.names.character_in, names)):
                    owners.setdefault(name.casefold(), actor)
        players, played = {user.id for user in roster.users if not user.is_gm}, defaultdict(set)
        for deed in (each for each in deeds if each.author in players):
            played[deed.who.actor].add(deed.author)
        same: dict[str, str] = {}
        for actor, names in known.items():
            shapes = [name.partition(" (")[0] for name in names if name.endswith(")")]
            for name in (*shapes, *(names if actor in self._heroes else ())):
                owner = owners.get(name.casefold(), actor)
                # Two players may start from copies of one ready-made hero.
                are_two = played[owner] and played[actor] and played[owner].isdisjoint(played[actor])
                if owner != actor and not are_two:
                    same.setdefault(actor, owner)
        return {actor: same.get(owner, owner) for actor, owner in same.items() if same.get(owner) != actor}

    def _named(self, alias: str) -> Character | None:
        full = self._exported.get(alias, "")
        name = self.names.character_in(full) if full else ""
        key = (name, self._fallen[name] + 1)
        return self._character(key, (alias,), [name], name, hero=full in self._exported_heroes) if name else None

    def fell(self, character: Character) -> None:
        """A text export can't tell twins apart, but whoever has that name after this must be another."""
        self._fallen[character.kind] += not character.hero

    def _new(self, token: str, actor: str, scene: str) -> Character:
        shape, actor = self._aliases.get(actor, ()), self._same.get(actor, actor)
        hero = bool(actor) and actor in self._heroes
        seen = self._aliases.get(actor if hero or not token else token) or self._aliases.get(actor) or Counter()
        printable = self.names.hero_in if hero else self.names.character_in
        preferred = self._preferred[actor if hero else token]
        # Tokens that were renamed together must end up with one name, so their sheet's count settles it.
        counts = self._aliases.get(actor) or seen
        aliases = sorted(seen, key=lambda alias: (alias not in preferred, -counts[alias], alias))
        names = [name for alias in aliases if (name := printable(alias))]
        if self._has_adjectives and actor in self._roster:
            names = [without_adjective(name, self._roster[actor].name) for name in names]
        if hero and not names and actor in self._roster:
            names = [self.names.character_in(self._roster[actor].name)]
        if (actor or token) in self._secret and not hero:
            names = []
        if hero:
            character = self._character(actor, (*seen, *shape), names, actor, hero=True)
            character.companion = actor in self._companions
            return character
        # A new token in the next scene is still the same person, unless one of their kind has fallen.
        place = (scene, actor, names[0] if names else "")
        self._in_scene[place] += bool(token) and token not in self._put_down_again
        is_another = token in self._after_a_fall and is_noun(place[2].lower().split())
        key = (*(place if is_another else place[1:]), max(self._in_scene[place], 1))
        # A `Friendly Troll` shares the trolls' sheet, and is not one of them.
        is_tamed = bool(lexicon.pattern("tamed").search(place[2]))
        kind = (actor or place[2] or token) + "/tamed" * is_tamed
        character = self._character(key, tuple(seen), names, kind, hero=False)
        sheet = self._roster.get(actor)
        character.fellow = bool(self._has_npcs and sheet and sheet.type in _HEROES_TYPES)
        is_marked = self._dispositions.get((scene, token), sheet and sheet.disposition) == _FRIENDLY
        character.is_friendly = is_tamed or is_marked
        return character

    def _character(
        self, key: object, aliases: tuple[str, ...], names: list[str], kind: str, *, hero: bool
    ) -> Character:
        name = _fullest(names)
        if merged := next(filter(None, map(self._cast.merged, names)), None):
            key, name, kind = (merged, key[-1] if isinstance(key, tuple) else 1), merged, merged
        character = self._by_key.setdefault(key, Character(name, kind, hero))
        character.aliases = tuple(dict.fromkeys((*character.aliases, *aliases)))
        character.hero |= hero
        return character


def go_by_signatures(deeds: Sequence[Deed]) -> None:
    """Modules that speak for a portrait sign its name, and leave in whichever token was selected."""
    for deed in deeds:
        if deed.author and deed.who.name and deed.who.token and not (deed.who.actor or deed.scene):
            deed.who = deed.who._replace(token="") if deed.kind == "say" else deed.who._replace(name="")


def _after_a_fall(deeds: Sequence[Deed], actor_of: dict[str, str]) -> set[str]:
    """Tokens that first appear after one of their name or sheet has fallen."""
    fallen, late = set[str](), dict[str, bool]()
    for deed in deeds:
        for ref in deed.refs:
            late.setdefault(ref.token, ref.name in fallen or actor_of.get(ref.token) in fallen)
        if deed.kind == "fall":
            fallen |= {deed.who.name, deed.who.actor or actor_of.get(deed.who.token, "")} - {""}
    return {token for token, is_late in late.items() if token and is_late}


def _put_down_again(deeds: Sequence[Deed]) -> set[str]:
    """Tokens that took the place of another: of one sheet and a name of its own, never two at once, and none fell.

    Any name will do for a pair of which only the first rolled initiative, and did no more or fought long alone.
    """
    times: dict[str, list[int]] = defaultdict(list)
    alike: dict[tuple[str, str, str], dict[str, None]] = defaultdict(dict)
    for deed in deeds:
        for ref in deed.refs:
            times[ref.token].append(deed.time)
        if (who := deed.who).token and who.actor and who.name:
            alike[deed.scene, who.actor, who.name][who.token] = None
    fell = {deed.who.token or deed.who.name for deed in deeds if deed.kind == "fall"}
    rolled = {deed.who.token: deed.time for deed in reversed(deeds) if deed.kind == "initiative"}

    def follows(old: str, new: str) -> bool:
        together = old in rolled and new in rolled and rolled[new] - rolled[old] <= _ONE_MUSTER
        return max(times[old]) < min(times[new]) and old not in fell and not together

    def is_one(name: str, old: str, *later: str) -> bool:
        stands_in = len(later) == 1 and old in rolled and later[0] not in rolled
        if stands_in and times[old] != [rolled[old]]:
            attacks = [deed.time for deed in deeds if deed.kind == "attack" and deed.who.token == old] or [0]
            stands_in = attacks[-1] - attacks[0] > _SOME_ROUNDS > times[later[0]][0] - attacks[-1]
        return stands_in or not is_noun(name.lower().split())

    return {
        token
        for (_, _, name), tokens in alike.items()
        if name not in fell and is_one(name, *tokens) and all(follows(*two) for two in pairwise(tokens))
        for token in list(tokens)[1:]
    }


def _preferred_names(deeds: Sequence[Deed]) -> dict[str, set[str]]:
    """For a token, the names on its own cards, as bare dice go by a name that may be stale.

    For an actor, the names that notices give it. They are its sheet's, so they are the same every night.
    """
    names = defaultdict(set)
    for deed in deeds:
        if deed.who.token and deed.author and deed.kind in ("use", "attack"):
            names[deed.who.token].add(deed.who.name)
        elif deed.who.actor and not deed.who.token and deed.kind in ("round", "hurt"):
            names[deed.who.actor].add(deed.who.name)
    # A crowd goes by the name that it shares in the tracker, though some systems' cards give each its sheet's.
    mustered = {deed.who.token: deed.who.name for deed in deeds if deed.kind == "initiative" and deed.who.token}
    crowds = Counter(mustered.values())
    names |= {token: {name} for token, name in mustered.items() if name and crowds[name] > 1}
    return names


def _fullest(names: list[str]) -> str:
    """The commonest name, or a longer form of it: a token is often `Wren` where the sheet is `Wren Ashdown`."""
    return max((name for name in names if f"{name} ".startswith(f"{names[0]} ")), key=len, default="")


def _in_full(names: set[str], heroes: set[str]) -> dict[str, str]:
    """Each name's full form. `Wren` is `Wren Ashdown` if she is the only Wren, but a Goblin is no Goblin Boss."""
    longer: dict[str, list[str]] = defaultdict(list)
    for name in names:
        longer[name.partition(" ")[0]] += [name] * (" " in name)
    full = {name: longer[name][0] for name in names if len(longer[name]) == 1}
    return {name: full[name] if name in full and heroes & {name, full[name]} else name for name in names}


def _actors_by_wounds(deeds: Sequence[Deed], known: dict[str, str]) -> dict[str, str]:
    """Some systems aim at a token but wound an actor. The actor hurt just after a token is hit is that token's."""
    hurt: dict[str, Counter[str]] = defaultdict(Counter)
    blow = None
    for deed in deeds:
        if deed.kind == "attack":
            blow = deed if len(deed.marks) == 1 and deed.marks[0].outcome in LANDED else None
        elif deed.kind == "hurt" and blow and deed.time - blow.time <= _WOUND_FOLLOWS:
            target, victim = blow.marks[0].target, deed.who
            unknown = target.token and not target.actor and target.token not in known
            if unknown and not victim.token and victim.actor not in ("", blow.who.actor):
                hurt[target.token][victim.actor] += 1
            blow = None
    return {token: actors.most_common(1)[0][0] for token, actors in hurt.items()}
