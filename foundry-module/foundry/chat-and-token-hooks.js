/** Hooks for what the referee needs: chat, and what the duel's tokens do. They run in every GM's browser. */

import { keepCleared, onDeletion } from "./chat.js";
import { newId, notesOn } from "./core.js";
import { hiddenSpeaker } from "./happenings.js";
import { actingToken, cameIntoView, duelTokens, gap, tokenChanges } from "./tokens.js";
import { sender } from "./users.js";

/** @param {Witness} witness */
export function watchGame(witness) {
  // No hook says that a player has gone to a scene. It is checked again before their next roll is passed on.
  for (const hook of ["updateScene", "createChatMessage"]) {
    Hooks.on(hook, () => cameIntoView(witness.duel()).forEach((request) => witness.record({ id: newId(), request })));
  }
  watchChat(witness);
  watchTokens(witness);
  const roster = () => witness.rosterChanged();
  const listed = ["name", "navName", "role", "ownership"];
  for (const kind of ["Actor", "User", "Scene"]) {
    for (const hook of [`create${kind}`, `delete${kind}`]) Hooks.on(hook, roster);
    Hooks.on(`update${kind}`, (_document, changed) => mentions(changed, listed) && roster());
  }
}

/** Version 13 marks a replaced field, as `==ownership`. @param {Data} changed @param {string[]} fields */
const mentions = (changed, fields) => Object.keys(changed).some((key) => fields.includes(key.replace(/^==/, "")));

/** @param {Witness} witness */
function watchChat({ record, logCleared }) {
  // Ids hold the time, because a message can be deleted and restored more than once.
  /** @param {FoundryMessage} message @param {Data} options @param {string} user */
  const forward = (message, { modifiedTime: time }, user) => {
    if (notesOn(message).check) return;
    const id = `chat:${message.id}:${time ?? newId()}`;
    record({ id, time, request: { type: "chat", message: message.id, sender: sender(user) } });
  };

  Hooks.on("createChatMessage", (message, options, user) => {
    hiddenSpeaker(message).forEach(record);
    forward(message, options, user);
  });
  Hooks.on("updateChatMessage", (message, _changed, options, user) => forward(message, options, user));
  onDeletion((messages, { modifiedTime: time }, user) => {
    const [message] = messages;
    // Clearing or pruning the log is housekeeping. It takes back neither the duel's rolls nor the night's story.
    if (messages.length > 1) {
      keepCleared(messages);
      return logCleared();
    }
    if (notesOn(message).check) return;
    const request = { type: "chat-deleted", message: message.id, sender: sender(user) };
    record({ id: `deleted:${message.id}:${time ?? newId()}`, time, request });
  });
}

/** @param {Witness} witness */
function watchTokens({ duel, record, onStandby }) {
  /** @param {FoundryToken} token @param {FoundryToken["movement"]} movement @param {number} [time] */
  const arrived = (token, { id, user }, time) => {
    const tokens = duelTokens(duel());
    if (!tokens.has(token)) return;
    const others = [...tokens].filter(([other]) => other !== token);
    const gaps = Object.fromEntries(others.map(([other, who]) => [who, gap(token, other)]));
    const request = { type: "token-moved", duel: duel()?.id, token: tokens.get(token), gaps, sender: sender(user.id) };
    record({ id: `moved:${token.id}:${id}`, time, request });
  };
  // A path is reported leg by leg. Only its end counts, or the place where a Region or its mover stopped it.
  Hooks.on("moveToken", (token, { id, pending }, { modifiedTime }, user) => {
    if (!pending.waypoints.length) arrived(token, { id, user }, modifiedTime);
  });
  Hooks.on("stopToken", (token) => arrived(token, token.movement));

  /** @param {(token: FoundryToken) => boolean} concerns @param {Data} options */
  const changed = (concerns, { modifiedTime: time }) => {
    const ids = [...duelTokens(duel())].flatMap(([token, who]) => (concerns(token) ? [who] : []));
    for (const request of tokenChanges(duel()).filter(({ token }) => ids.includes(token))) {
      record({ id: `changed:${request.token}:${time ?? newId()}`, time, request });
    }
  };
  Hooks.on("updateToken", (token, changes, options) => {
    if ("hidden" in changes) changed((each) => each === token, options);
  });
  for (const hook of ["createToken", "deleteToken"]) {
    Hooks.on(hook, (token, options) => changed((each) => each.actorId === token.actorId, options));
  }
  Hooks.on("updateActor", (actor, changes, options) => {
    if (mentions(changes, ["ownership"])) changed((each) => each.actorId === actor.id, options);
  });

  // Targeting has no id that browsers share, so one on standby leaves it to the relay.
  Hooks.on("targetToken", (user, { document: token }, targeted) => {
    const tokens = duelTokens(duel());
    if (!targeted || onStandby() || !tokens.has(token)) return;
    const acting = actingToken(user, token.parent);
    const by = acting && (tokens.get(acting) ?? acting.id);
    const request = { type: "targeted", duel: duel()?.id, token: tokens.get(token), by, sender: sender(user.id) };
    record({ id: newId(), request });
  });
}
