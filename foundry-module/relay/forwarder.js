/** Sends the roster, the outbox and the chat that no paired browser saw: one at a time, in the order they happened. */

import { chatSince, messageData } from "../foundry/chat.js";
import { serverNow } from "../foundry/clock.js";
import { newId, notify, t } from "../foundry/core.js";
import { hiddenSpeaker } from "../foundry/happenings.js";
import { roster, tokensNamedIn } from "../foundry/roster.js";
import { cameIntoView, tokenChanges } from "../foundry/tokens.js";
import { broadcast } from "../foundry/users.js";
import { MESSAGE_BYTES } from "../limits.js";
import { Refusal } from "../link/link.js";

const MINUTE = 60_000;
// The bridge's clock may be a little ahead of the server's, and it drops what it already has.
const CLOCK_SLACK = 15 * MINUTE;
// A new table starts with tonight. Years of older chat would each be published as a night of their own.
const FIRST_BACKLOG = 6 * 60 * MINUTE;
const RETRY_MS = 2000;
// A night is told from the tokens that were sent shortly before it and during it.
const TOKEN_KEEPS = 60 * MINUTE;

/** A pasted picture can outgrow the limit. The roll, the speaker and the time still count. @param {Data} message */
function withinLimit(message) {
  const fits = new Blob([JSON.stringify(message)]).size < MESSAGE_BYTES - 1024;
  return fits ? message : { ...message, content: "", flags: {}, system: {} };
}

export class Forwarder {
  #link;
  #outbox;
  #backlog;
  #rosterDue = true;
  #lastRoster = "";
  /** @type {Map<string, {text: string, time: number}>} What the bridge was last told of each token, and when. */
  #tokensSent = new Map();
  #stopped = false;
  #lastRefusal = "";
  /** @type {Promise<void> | null} */
  #sending = null;

  /**
   * @param {import("../link/link.js").Link} link
   * @param {import("../link/outbox.js").Outbox} outbox
   * @param {number | null} lastChat
   */
  constructor(link, outbox, lastChat) {
    this.#link = link;
    this.#outbox = outbox;
    const since = lastChat === null ? serverNow() - FIRST_BACKLOG : lastChat - CLOCK_SLACK;
    const seen = new Set(outbox.entries.map(({ request }) => request.message));
    /** @type {OutboxEntry[]} Newest first. */
    this.#backlog = chatSince(since)
      .filter(({ message }) => !seen.has(message.id))
      .flatMap(({ message, time }) => {
        const unheard = time > (lastChat ?? 0);
        const chat = { id: newId(), time, request: { type: "chat", message: message.id, backlog: true } };
        return [...(unheard ? hiddenSpeaker(message) : []), chat];
      })
      .reverse();
    // Tokens may have been hidden or given away while no paired browser was looking.
    for (const request of [...tokenChanges(outbox.duel), ...cameIntoView(outbox.duel)]) {
      outbox.add({ id: newId(), request });
    }
    outbox.onAdd = () => void this.caughtUp();
    this.caughtUp();
  }

  stop() {
    this.#stopped = true;
    this.#outbox.onAdd = null;
  }

  /** Resolves when nothing is left to send, or the connection has gone. */
  caughtUp() {
    // A setting or a flag matters only to what is played under it, so no hook watches those.
    this.#rosterDue = true;
    return (this.#sending ??= this.#sendAll());
  }

  async #sendAll() {
    // Lets the hooks of one update finish, and `#sending` be set, before anything is sent.
    await Promise.resolve();
    try {
      while (!this.#stopped && (await this.#sendNext()));
    } finally {
      this.#sending = null;
    }
  }

  /** @returns {Promise<boolean>} False if there was nothing to send. */
  async #sendNext() {
    const [kept, missed] = [this.#outbox.first, this.#backlog.at(-1)];
    if (this.#rosterDue) {
      this.#rosterDue = false;
      if (!(await this.#sendRoster([]))) this.#rosterDue = true;
    } else if (missed && (!kept || (missed.time ?? 0) <= (kept.time ?? 0))) {
      if (await this.#send(missed)) this.#backlog.pop();
    } else if (kept && (await this.#send(kept))) {
      this.#outbox.remove(kept.id);
      broadcast({ type: "sent", id: kept.id });
    }
    return Boolean(this.#rosterDue || this.#backlog.length || this.#outbox.size);
  }

  /**
   * A world's tokens are too many to send, so each goes ahead of what names it. Nothing goes that is no news.
   * @param {Data[]} named
   * @returns {Promise<boolean>} Whether it is done with.
   */
  async #sendRoster(named) {
    const time = Date.now();
    const keyOf = (/** @type {Data} */ { scene, id }) => `${scene}.${id}`;
    const tokens = named.filter((token) => {
      const sent = this.#tokensSent.get(keyOf(token));
      return sent?.text !== JSON.stringify(token) || Math.abs(time - sent.time) > TOKEN_KEEPS;
    });
    if (named.length && !tokens.length) return true;
    const world = roster();
    const text = JSON.stringify(world);
    if (text === this.#lastRoster && !tokens.length) return true;
    if (!(await this.#send({ id: newId(), request: { type: "roster", roster: { ...world, tokens } } }))) return false;
    this.#lastRoster = text;
    for (const token of tokens) this.#tokensSent.set(keyOf(token), { text: JSON.stringify(token), time });
    return true;
  }

  /**
   * @param {OutboxEntry} entry
   * @returns {Promise<boolean>} Whether it is done with.
   */
  async #send({ id, request, source }) {
    if (request.duel && request.duel !== this.#outbox.duel?.id) return true;
    if (request.type === "chat") {
      const message = messageData(request.message) ?? source;
      if (!message) return true;
      request = { ...request, message: withinLimit(message) };
    }
    const named = ["chat", "happening"].includes(request.type) ? tokensNamedIn(request) : [];
    if (named.length && !(await this.#sendRoster(named))) return false;
    try {
      await this.#link.request({ ...request, id, foundry_now: serverNow() });
      return true;
    } catch (refusal) {
      if (refusal instanceof Refusal && refusal.retry) {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        return false;
      }
      // A backlog could be refused a thousand times over for one reason.
      const { message: reason } = /** @type {Error} */ (refusal);
      if (reason !== this.#lastRefusal) notify("warning", t("Refused.Forwarded", { reason }));
      this.#lastRefusal = reason;
      return true;
    }
  }
}
