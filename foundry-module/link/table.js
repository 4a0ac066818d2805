/** This browser's place at the table. A paired GM reaches the bridge, and anyone else reaches it through the relay. */

import { messageData } from "../foundry/chat.js";
import { assumeTime, watchClock } from "../foundry/clock.js";
import { isGm, moduleVersion, newId, notify, t, worldId } from "../foundry/core.js";
import { watchGame } from "../foundry/chat-and-token-hooks.js";
import { watchNight } from "../foundry/happenings.js";
import { savedPairing, savePairing } from "../foundry/settings.js";
import { onBroadcast } from "../foundry/users.js";
import { announcePrepared } from "../panel/prepared-news.js";
import { Guest } from "../relay/guest.js";
import { Relay } from "../relay/relay.js";
import { Link } from "./link.js";
import { Outbox } from "./outbox.js";

// The night's last rolls belong before its end, and past rounds before a shift. The roster names people and scenes.
const AFTER_THE_OUTBOX = ["end-night", "start-from-tokens", "start-plan", "shift"];

const hasWorked = () => Boolean(savedPairing()?.code) && !savedPairing()?.untried;

export class Table {
  /** @type {import("../protocol.js").TableView | null} */
  view = null;
  /** @type {import("../protocol.js").Catalogue | null} */
  catalogue = null;
  /** @type {Link | null} */
  link = null;
  /** @type {Outbox | null} */
  outbox = null;
  /** @type {Link["trouble"]} Why a code that was typed has given way to the saved one. */
  turnedAway = null;

  /** @type {Pairing | undefined} */
  #pairing;
  /** @type {Relay | null} */
  #relay = null;
  /** @type {Data} The latest `view` message. */
  #views = {};
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #guest = new Guest({
    hear: (message) => this.link?.connected || this.#hear(message),
    changed: () => this.#changed(),
  });

  get online() {
    return Boolean(this.link?.connected) || this.#guest.online;
  }

  get relaying() {
    return this.#relay !== null;
  }

  /** The bridge keeps this world out, as the table belongs to another. */
  get otherWorld() {
    return Boolean(this.#views.other_world);
  }

  /** Rises as the table changes. It is the relay's count, so every browser has the same. */
  get seq() {
    return this.#guest.online ? this.#guest.seq : this.#views.seq;
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.add(listener);
  }

  start() {
    this.#guest.start();
    if (!isGm()) return;
    const outbox = (this.outbox = new Outbox(localStorage, `duel-bridge.outbox.${worldId()}.`));
    // Every paired browser keeps what it sees until the relay has sent it, so that a change of relay loses nothing.
    /** @type {Witness} */
    const witness = {
      duel: () => outbox.duel,
      record: (entry) => void (this.link && outbox.add(entry)),
      onStandby: () => this.online && !this.relaying,
      rosterChanged: () => void this.#relay?.caughtUp(),
      logCleared: () => outbox.keepSources(messageData),
    };
    watchClock();
    watchGame(witness);
    watchNight(witness);
    onBroadcast((message, sender) => {
      if (message.type === "sent" && sender.isGM) outbox.remove(message.id);
    });
    // Foundry says nothing of a tab that closes while its user has another open.
    addEventListener("pagehide", () => this.#stopRelaying());
    this.#connect();
  }

  /**
   * A pairing that has worked is replaced only by one that works too.
   * @param {Pairing} pairing With no code, this browser is unpaired.
   */
  async pair(pairing) {
    if (!pairing.code || !hasWorked()) await savePairing({ ...pairing, untried: true });
    this.turnedAway = null;
    this.#connect(pairing);
  }

  /**
   * @param {Data} body A request of the protocol, less its id.
   * @returns {Promise<Data>} The result. A refusal rejects, with a message for the user.
   */
  async request(body, id = newId()) {
    if (AFTER_THE_OUTBOX.includes(body.type)) await this.#relay?.caughtUp();
    if (this.link?.connected) return this.link.request({ ...body, id });
    if (this.#guest.online) return this.#guest.request({ ...body, id });
    throw new Error(t(isGm() ? "Refused.Offline" : "Refused.NoRelay"));
  }

  #connect(pairing = savedPairing()) {
    this.link?.stop();
    this.#pairing = pairing;
    const listener = { hear: this.#hear.bind(this), changed: this.#linkChanged.bind(this) };
    this.link = pairing?.code ? new Link(pairing, moduleVersion(), listener) : null;
    this.#linkChanged();
    this.link?.start();
  }

  #linkChanged() {
    const [link, tried] = [this.link, this.#pairing];
    if (link?.refused && hasWorked() && tried?.code !== savedPairing()?.code) {
      this.turnedAway = link.trouble;
      return this.#connect();
    }
    if (link?.connected && tried) void savePairing({ address: tried.address, code: tried.code });
    else this.#stopRelaying();
    this.#changed();
  }

  /** @param {Data} message */
  #hear(message) {
    switch (message.type) {
      case "welcome":
        assumeTime(message.foundry_now);
        return this.#takeCatalogue(message.catalogue);
      case "catalogue":
        this.#takeCatalogue(message.catalogue);
        this.#relay?.passOn(message);
        return announcePrepared();
      case "view":
        return this.#show(message);
      case "relay":
        return message.active ? this.#startRelaying(message.last_chat) : this.#stopRelaying();
      case "effect":
        return this.#relay?.carryOut(message.id, message.do);
      case "notice":
        notify(message.level, message.text);
        return this.#relay?.passOn(message);
    }
  }

  /** In place, so that the relay has it too. @param {Table["catalogue"]} catalogue */
  #takeCatalogue(catalogue) {
    this.catalogue = catalogue && Object.assign(this.catalogue ?? {}, catalogue);
  }

  /** @param {Data} message */
  #show(message) {
    this.#views = message;
    this.view = message.view;
    this.outbox?.follow(message.view.duel);
    if (this.otherWorld) this.#stopRelaying();
    this.#relay?.show(message);
    this.#changed();
  }

  /** @param {number | null} lastChat */
  #startRelaying(lastChat) {
    if (!this.link || !this.outbox || this.#relay) return;
    // Whoever relayed before has gone, even if Foundry has not said so yet.
    this.#guest.forgetRelay();
    this.#relay = new Relay(this.link, this.outbox, this.catalogue, lastChat);
    this.#relay.show(this.#views);
    this.#changed();
  }

  #stopRelaying() {
    this.#relay?.stop();
    this.#relay = null;
  }

  #changed() {
    for (const listener of this.#listeners) listener();
  }
}
