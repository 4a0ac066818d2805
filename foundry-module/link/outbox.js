/**
 * What the bridge has yet to acknowledge, kept across reloads.
 * Each entry has a storage key of its own, so two tabs never overwrite one another.
 */

// Foundry keeps its own settings in the same five megabytes. Past this, entries wait in memory alone.
const MOST_STORED = 2000;
const MOST_STORED_LETTERS = 3_000_000;
const RECENTLY_SENT = 500;
const DUEL = "duel";

export class Outbox {
  /** @type {FollowedDuel | null} Kept too, so that token moves count after a reload with the bridge down. */
  duel = null;
  /** @type {(() => void) | null} */
  onAdd = null;

  #storage;
  #prefix;
  /** @type {Map<string, OutboxEntry>} */
  #entries = new Map();
  /** @type {Set<string>} The relay's word can come before this browser has seen the event. */
  #sent = new Set();
  #time = 0;
  #place = 0;

  /** @param {Storage} storage @param {string} prefix */
  constructor(storage, prefix) {
    this.#storage = storage;
    this.#prefix = prefix;
    this.duel = this.#read(DUEL);
    const names = Object.keys(storage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
    const stored = names.map((name) => this.#read(name)).filter((entry) => entry?.request);
    for (const entry of stored.sort((a, b) => a.time - b.time || a.place - b.place)) {
      this.#entries.set(entry.id, entry);
      [this.#time, this.#place] = [entry.time, entry.place];
    }
  }

  get size() {
    return this.#entries.size;
  }

  /** @returns {OutboxEntry | undefined} */
  get first() {
    return this.#entries.values().next().value;
  }

  get entries() {
    return [...this.#entries.values()];
  }

  /** @param {OutboxEntry} entry */
  add({ id, time, request }) {
    if (this.#sent.has(id) || this.#entries.has(id)) return;
    this.#time = Math.max(this.#time, time ?? 0);
    const entry = { id, time: this.#time, place: ++this.#place, request };
    this.#entries.set(id, entry);
    if (this.size <= MOST_STORED) this.#write(id, entry);
    this.onAdd?.();
  }

  /** So that chat outlasts a reload after the log is cleared. @param {(id: string) => Data | undefined} sourceOf */
  keepSources(sourceOf) {
    let room = MOST_STORED_LETTERS;
    for (const entry of this.entries.filter(({ request }) => request.type === "chat")) {
      entry.source = sourceOf(entry.request.message) ?? entry.source;
      if ((room -= JSON.stringify(entry).length) > 0) this.#write(entry.id, entry);
    }
  }

  /** @param {string} id */
  remove(id) {
    this.#entries.delete(id);
    this.#storage.removeItem(this.#prefix + id);
    this.#sent.add(id);
    const [oldest] = this.#sent;
    if (this.#sent.size > RECENTLY_SENT) this.#sent.delete(oldest);
  }

  /** @param {import("../protocol.js").DuelView | null} duel */
  follow(duel) {
    const actors = Object.fromEntries(duel?.characters.map(({ id, actor }) => [id, actor]) ?? []);
    const tokens = Object.keys(actors);
    this.duel = duel?.scene ? { id: duel.id, scene: duel.scene, tokens, actors, hidden: duel.hidden } : null;
    this.#write(DUEL, this.duel);
  }

  /** @param {string} name */
  #read(name) {
    try {
      return JSON.parse(this.#storage.getItem(this.#prefix + name) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} name @param {unknown} value */
  #write(name, value) {
    try {
      this.#storage.setItem(this.#prefix + name, JSON.stringify(value));
    } catch {
      // The storage is full. Memory still has it, and after a reload chat is fetched from Foundry's log.
    }
  }
}
