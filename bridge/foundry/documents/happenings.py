"""What chat does not record. The module sees it in a live game, and a world's stores show some of it."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from bridge.foundry.documents.message import LAST_TIME

HappeningKind = Literal[
    "scene",
    "combat-start",
    "combat-round",
    "combat-end",
    "target",
    "hit-points",
    "defeat",
    "token",
    "sheet",
    "journal",
    "shown",
    "clock",
    "shift",
]


class SeenToken(BaseModel):
    """`token` and `actor` are ids or uuids. `name` is the one that players see."""

    model_config = ConfigDict(frozen=True)

    token: str = ""
    actor: str = ""
    name: str = ""
    player_owned: bool = False
    hidden: bool = False


class Happening(BaseModel):
    """
    | kind | fields |
    | --- | --- |
    | `scene` | `scene`: the id of the newly active one, and `name`: what players know it as |
    | `combat-start` | `tokens`: the combatants |
    | `combat-round` | `round` |
    | `combat-end` | |
    | `target` | `tokens`: all that `user` now targets, and `who`: their own token, if it is known |
    | `hit-points` | `who`, `change` (negative when hurt), and `left` if it is known |
    | `defeat` | `who`, and `undone` when the mark is taken off again |
    | `token` | `who`: sent when a token is hidden or revealed, and before a chat message that a hidden token speaks |
    | `sheet` | `who`, the game's `system`, and what changed of their actor, `before` and `after` |
    | `journal` | An entry `before` and `after` `user` changed it, with no text, and the ids of all the `players` |
    | `shown` | `after`: the entry, page or picture that was shown to everyone |
    | `clock` | `change`: seconds in the game |
    | `shift` | `scene`, its title in `name`, `dramatic`, and in `text` a past-tense sentence for it, if it has one |

    A shift's id is `shift:<id>`. One that is `undone`, with the id `shift-undone:<id>`, takes it back. One
    with `tokens`, and the id `shift-harm:<id>/<number>`, says whom it hurt.

    `hidden` keeps it from the players' edition: it concerns a hidden token, or a scene that players don't see.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    id: str
    time: int = Field(ge=0, lt=LAST_TIME, description="Milliseconds since 1970, by Foundry's server.")
    kind: HappeningKind
    hidden: bool = False
    name: str = ""
    text: str = ""
    dramatic: bool = False
    user: str = ""
    who: SeenToken | None = None
    tokens: tuple[SeenToken, ...] = ()
    round: int | None = None
    change: float | None = None
    left: float | None = None
    undone: bool = False
    scene: str = ""
    system: str = ""
    before: dict[str, Any] = {}
    after: dict[str, Any] = {}
    players: tuple[str, ...] = ()
    advancement: bool = Field(False, description="The system changed the sheet as part of a level.")
    stored: bool = Field(False, description="It was read from a world on disk.")
    undated: bool = Field(False, description="A store shows it, but not when it happened.")
    senseless: bool = Field(False, description="A store has the defeated as unconscious, and not as dead.")

    @property
    def is_play(self) -> bool:
        """Whether it shows that a game was going on. The rest may be preparation, and only fall within a night."""
        if self.kind == "shift":
            return not self.undone
        return not self.stored and self.kind not in ("sheet", "journal", "clock")
