/** The table page's socket. It reconnects by itself, and sends again whatever had no answer. */

import { PROTOCOL } from "../limits.js";
import { randomId } from "../panel/random-id.js";
import { language } from "./words.js";

/** @import { Reply } from "../protocol.js" */

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;
// After any other refusal of the connection itself, trying again would change nothing.
const PASSING = ["slow-down", "too-fast"];

const UNANSWERED = "duel-bridge.unanswered";

/** Moves outlast a reload. Each says which turn it was for, so a late one does nothing. @param {string} code */
function keptMoves(code) {
  /** @type {{code?: string, moves?: string[]}} */
  const kept = JSON.parse(sessionStorage.getItem(UNANSWERED) ?? "{}");
  return (kept.code === code && kept.moves) || [];
}

/** @param {string} code @param {string[]} requests */
function keepMoves(code, requests) {
  const moves = requests.filter((text) => JSON.parse(text).type === "move");
  sessionStorage.setItem(UNANSWERED, JSON.stringify({ code, moves }));
}

/**
 * @param {string} code
 * @param {object} listeners
 * @param {(message: Reply) => void} listeners.onMessage Everything but the answers to requests.
 * @param {() => void} listeners.onLost
 * @param {(reason: string) => void} listeners.onRefused It will not try again.
 */
export function connect(code, { onMessage, onLost, onRefused }) {
  /** @type {Map<unknown, {text: string, resolve: (result: Data) => void, reject: (error: Error) => void}>} */
  const outbox = new Map(keptMoves(code).map((text) => [JSON.parse(text).id, { text, resolve() {}, reject() {} }]));
  const keep = () => keepMoves(code, [...outbox.values()].map(({ text }) => text));
  const prefix = randomId();
  let sent = 0;
  let wait = FIRST_WAIT_MS;
  let refused = false;
  /** @type {WebSocket | null} */
  let welcomed = null;

  function open() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    const hello = { type: "hello", protocol: PROTOCOL, code, client: "page", language };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => receive(socket, JSON.parse(event.data));
    socket.onclose = () => {
      welcomed = null;
      if (refused) return;
      onLost();
      setTimeout(open, wait);
      wait = Math.min(2 * wait, LONGEST_WAIT_MS);
    };
  }

  /**
   * @param {WebSocket} socket
   * @param {Reply} message
   */
  function receive(socket, message) {
    if (message.type === "welcome") {
      welcomed = socket;
      wait = FIRST_WAIT_MS;
      for (const { text } of outbox.values()) socket.send(text);
    }
    if (message.type !== "ack" && message.type !== "refused") {
      onMessage(message);
    } else if (message.type === "ack" || message.id !== null) {
      // Even a refusal that may be retried is shown: the button is still there to click again.
      const request = outbox.get(message.id);
      outbox.delete(message.id);
      keep();
      if (message.type === "ack") request?.resolve(message.result);
      else request?.reject(new Error(message.message));
    } else if (PASSING.includes(message.code)) {
      wait = LONGEST_WAIT_MS;
    } else {
      refused = true;
      onRefused(message.message);
    }
  }

  open();
  /**
   * @param {Data} body
   * @returns {Promise<any>}
   */
  return (body) =>
    new Promise((resolve, reject) => {
      const id = `${prefix}-${++sent}`;
      const text = JSON.stringify({ ...body, id });
      outbox.set(id, { text, resolve, reject });
      keep();
      welcomed?.send(text);
    });
}
