// Shapes that the module's own files share.

/** It stays in one GM's browser. */
interface Pairing {
  address: string;
  code: string;
  /** No bridge has accepted it yet, so nothing is lost by replacing it. */
  untried?: boolean;
}

/** Something seen in Foundry, on its way to the bridge. */
interface OutboxEntry {
  /** The same in every browser that saw it. */
  id: string;
  /** By the clock of Foundry's server, where that is known. */
  time?: number;
  /** A `chat` request holds only its message's id. */
  request: Data;
  /** That message itself, once Foundry's log no longer has it. */
  source?: Data;
}

/** The ids of a duel, its scene and its characters. */
interface FollowedDuel {
  id: string;
  scene: string;
  tokens: string[];
  /** For each character whom a new token of this actor could stand for. */
  actors?: Record<string, string | null>;
  hidden?: boolean;
}

/** Where the hooks of a GM's browser report what they see. */
interface Witness {
  duel(): FollowedDuel | null;
  record(entry: OutboxEntry): void;
  /** Another browser is forwarding the game. */
  onStandby(): boolean;
  rosterChanged(): void;
  logCleared(): void;
}
