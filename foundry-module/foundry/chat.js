import { asFlags, escapeHtml, isGm, notesOn, notify, t } from "./core.js";

const STORY = /^\/story(?:\s+(.*))?$/is;

/** @type {Map<string, FoundryMessage>} What was cleared from the log, which the bridge may have yet to hear. */
const cleared = new Map();

/** @param {FoundryMessage[]} messages */
export const keepCleared = (messages) => messages.forEach((message) => cleared.set(message.id, message));

/** Its source, since a system may rewrite a live roll as it draws the card. @param {string} id */
export const messageData = (id) => (game.messages.get(id) ?? cleared.get(id))?.toObject();

/** By the server's clock. Only a message from an old Foundry goes by its sender's. @param {FoundryMessage} message */
export const postedAt = (message) => message._stats?.createdTime ?? message.timestamp ?? 0;

/**
 * @param {number} since
 * @returns {{message: FoundryMessage, time: number}[]} Oldest first, by the server's clock.
 */
export const chatSince = (since) =>
  [...game.messages, ...[...cleared.values()].filter(({ id }) => !game.messages.get(id))]
    .filter((message) => postedAt(message) >= since && !notesOn(message).check)
    .map((message) => ({ message, time: postedAt(message) }))
    .sort((a, b) => a.time - b.time);

/**
 * Foundry fires the hook for each message, and doesn't say that the log is being cleared. This gathers them.
 * @param {(messages: FoundryMessage[], options: Data, user: string) => void} listener
 * @returns {number} The hook's id.
 */
export function onDeletion(listener) {
  /** @type {FoundryMessage[]} */
  const gone = [];
  return Hooks.on("deleteChatMessage", (message, options, user) => {
    if (gone.push(message) === 1) queueMicrotask(() => listener(gone.splice(0), options, user));
  });
}

/** @param {string} content @param {Data} notes @param {string[]} whisper */
export const post = (content, notes, whisper = []) =>
  ChatMessage.create({ content, whisper, speaker: { alias: t("Title") }, ...asFlags(notes) });

/** @param {string} effect */
const postedBy = (effect) => game.messages.find((message) => notesOn(message).effect === effect);

/** @param {string} _effect @param {Omit<import("../protocol.js").DeleteChat, "kind">} deed */
export const deleteChat = async (_effect, { effect }) => postedBy(effect)?.delete();

/** @param {string} effect @param {Omit<import("../protocol.js").PostChat, "kind">} deed */
export async function postChat(effect, { html }) {
  if (postedBy(effect)) return;
  await post(`<div class="duel-bridge-told">${html}</div>`, { effect });
}

/** Version 14 gives what was typed as HTML, and 13 as it is. @param {string} message */
function typedText(message) {
  if (!message.startsWith("<")) return message.replaceAll("<br>", " ").trim();
  const spaced = message.replace(/<br\s*\/?>|<\/p>/g, " ");
  return (new DOMParser().parseFromString(spaced, "text/html").body.textContent ?? "").trim();
}

/** `/story text` leaves the GM's note in chat, from where it reaches the bridge like any message. */
export function watchStoryCommand() {
  Hooks.on("chatMessage", (_log, message) => {
    const command = STORY.exec(typedText(message));
    if (!command) return true;
    const note = command[1];
    if (!isGm()) notify("warning", t("Story.GmOnly"));
    else if (!note) notify("info", t("Story.Usage"));
    else {
      // A word joiner before each bracket keeps Foundry from reading a roll or a link into the text.
      const text = escapeHtml(t("Story.Noted", { note })).replaceAll("[", "\u2060[");
      const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
      post(`<p>${text}</p>`, { note }, gms);
    }
    return false;
  });
}
