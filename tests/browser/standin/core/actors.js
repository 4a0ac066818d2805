import { Document, world } from "./document.js";
import { copy, mergeObject } from "./utils.js";
import { call } from "./wire.js";

/** A game system's imitation sets `prepareActor`, to work out derived values. */
export const system = { prepareActor: (/** @type {Actor} */ _actor) => {} };

/** @implements {FoundryUser} */
export class User extends Document {
  static documentName = "User";
  static schema = { name: "", role: 1, character: null, permissions: {} };

  active = false;
  /** @type {string | null} */
  viewedScene = null;
  /** @type {Set<CanvasToken>} */
  targets = new Set();

  /** @returns {number} */
  get role() {
    return this._source.role;
  }
  get isGM() {
    return this.role >= 3;
  }
  get isSelf() {
    return this.id === game.user.id;
  }
  get character() {
    return game.actors.get(this._source.character) ?? null;
  }

  /** @param {string} permission @returns {boolean} */
  hasPermission(permission) {
    return this._source.permissions[permission] ?? (this.isGM || permission === "QUERY_USER");
  }

  /** @param {string} name @param {Data} data @param {{timeout?: number}} options */
  async query(name, data, { timeout } = {}) {
    if (!(name in CONFIG.queries)) throw new Error(`User query "${name}" is not registered`);
    if (!game.user.hasPermission("QUERY_USER")) throw new Error("You do not have permission to query users");
    if (!this.active) throw new Error(`User [${this.id}] is not active`);
    const late = new Promise((_, reject) => timeout && setTimeout(reject, timeout, new Error("The query timed out")));
    return Promise.race([call({ kind: "query", to: this.id, name, data }), late]);
  }
}

/** @implements {FoundryItem} */
export class Item extends Document {
  static documentName = "Item";
  static schema = { name: "", type: "", img: null, system: {}, _stats: {} };
  static required = ["name", "type"];

  /** @type {Data} */
  system = {};

  /** @returns {string} */
  get type() {
    return this._source.type;
  }
  prepareData() {
    this.system = copy(this._source.system);
  }
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";
  static schema = { name: "", statuses: [], changes: [] };

  /** @returns {Set<string>} */
  get statuses() {
    return new Set(this._source.statuses);
  }
}

/** An unlinked token's own actor has that token as its parent, and its base actor's id. @implements {FoundryActor} */
export class Actor extends Document {
  static documentName = "Actor";
  static schema = {
    ...{ name: "", type: "", img: null, system: {}, ownership: { default: 0 }, _stats: {} },
    prototypeToken: { disposition: -1 },
  };
  static embedded = { Item: "items", ActiveEffect: "effects" };
  static required = ["name", "type"];

  /** @type {Data} */
  system = {};
  /** @type {any} */
  sheet = null;

  /** @returns {string} */
  get type() {
    return this._source.type;
  }
  /** @returns {string | null} */
  get img() {
    return this._source.img;
  }
  /** @returns {{disposition: number}} */
  get prototypeToken() {
    return this._source.prototypeToken;
  }
  get items() {
    return this.children.Item;
  }
  get effects() {
    return this.children.ActiveEffect;
  }
  /** @returns {Set<string>} */
  get statuses() {
    return new Set(this.effects.contents.flatMap((effect) => [...effect.statuses]));
  }
  get hasPlayerOwner() {
    return Boolean(game.users.find((user) => !user.isGM && this.testUserPermission(user, "OWNER")));
  }
  get isToken() {
    return this.parent !== null;
  }
  /** @returns {FoundryToken | null} */
  get token() {
    return this.parent;
  }

  /** @param {string} status @param {{active?: boolean}} options */
  async toggleStatusEffect(status, { active } = {}) {
    const known = Object.values(CONFIG.statusEffects).some(({ id }) => id === status);
    if (!known) throw new Error(`Invalid status ID "${status}"`);
    const present = this.effects.filter((effect) => effect.statuses.has(status)).map(({ id }) => id);
    if (!(active ?? !present.length)) return this.deleteEmbeddedDocuments("ActiveEffect", present);
    return present.length || this.createEmbeddedDocuments("ActiveEffect", [{ name: status, statuses: [status] }]);
  }

  /** @param {Data} changes */
  updateSource(changes) {
    if (this.isToken) mergeObject(this.parent._source.delta, this.known(changes));
    super.updateSource(changes);
    if (this.isToken) return;
    // What a token has not overridden still follows its base actor.
    for (const token of world.Scene.contents.flatMap((scene) => scene.tokens.contents)) {
      const copied = token.children.Actor.get(this.id);
      if (!copied) continue;
      copied._source = mergeObject(copy(this._source), token._source.delta);
      copied.prepareData();
    }
  }

  prepareData() {
    this.system = copy(this._source.system);
    for (const item of this.items) item.prepareData();
    system.prepareActor(this);
  }
}
