/** The running game system: what its actors say, and how to roll its dice. */

import { t } from "../foundry/core.js";
import { plainRoll } from "./d20.js";
import { dnd5e } from "./dnd5e.js";
import { genesys } from "./genesys.js";
import { l5r5e } from "./l5r5e.js";
import { pbta } from "./pbta.js";
import { pf2e } from "./pf2e.js";
import { starwarsffg } from "./starwarsffg.js";
import { asHtml, pick } from "./actor-values.js";

/** @type {Map<string, DuelSystem | D20System>} */
const SYSTEMS = new Map(Object.entries({ starwarsffg, genesys, l5r5e, pbta, dnd5e, sw5e: dnd5e, pf2e, sf2e: pf2e }));

const running = () => SYSTEMS.get(game.system.id);

export const systemDice = () => running()?.dice;

/** Call once at `init`, on every client. */
export function watchRolls() {
  running()?.init?.();
  if (running()?.rollerIn) Hooks.on("preCreateChatMessage", stampSpeaker);
}

/**
 * Some systems name only the actor, which two unlinked tokens share. Their dice dialog is still open, and knows.
 * @param {FoundryMessage} message
 */
function stampSpeaker(message) {
  if (!message.rolls.length || message.speaker.token) return;
  const rolling = Object.values(ui.windows).flatMap((dialog) => {
    const roller = running()?.rollerIn?.(dialog, message);
    return roller ? [{ dialog, ...roller }] : [];
  });
  const { token, skill } = (rolling.length === 1 ? rolling[0] : rolling.find(isInFront)) ?? {};
  if (!token || (message.speaker.actor ?? (skill && token.actorId)) !== token.actorId) return;
  const speaker = { scene: token.parent.id, actor: token.actorId, token: token.id };
  message.updateSource(skill ? { speaker: { ...speaker, alias: token.name }, flavor: asHtml(skill) } : { speaker });
}

/** @param {{dialog: Data}} roller */
const isInFront = ({ dialog }) => dialog === ui.activeWindow;

/**
 * @param {FoundryToken} token
 * @returns {Data} The `actor` of a protocol Token.
 */
export function actorValues({ actor }) {
  const system = running();
  if (!system || !actor) return {};
  const items = actor.items.filter((item) => Object.hasOwn(system.items, item.type));
  return {
    ...pick(actor, ["type", ...system.actor]),
    items: items.map((item) => pick(item, ["id", "name", "type", ...system.items[item.type]])),
    statuses: [...actor.statuses],
    ...system.extras?.(),
  };
}

/**
 * Rolls on this client, through the system's dialog where it has one. The result comes back as ordinary chat.
 * @param {Data | null | undefined} recipe
 * @param {FoundryToken | null | undefined} token
 * @returns {Promise<boolean>} False if the bridge should roll instead.
 */
export async function rollRecipe(recipe, token) {
  const system = running();
  // A system's chat card would show every player who a hidden token is.
  if (!system?.dice || recipe?.system !== game.system.id || !token?.actor?.isOwner || token.hidden) return false;
  await system.roll(recipe, token, token.actor);
  return true;
}

/** @param {FoundryToken} token */
export const statsOf = ({ actor }) => actor && running()?.stats?.(actor);

/** @param {SheetSystem} system @param {FoundryActor | null} [actor] */
const lacking = (system, actor) =>
  Object.entries(system.needs(actor)).flatMap(([name, found]) => (found === undefined ? [name] : []));

/**
 * With the system's own dice or, in a d20 game that lacks the call, with plain ones.
 * @param {Omit<ShiftRoll, "sum">} wanted
 * @param {FoundryToken} token
 */
export async function rollForShift(wanted, token) {
  const [system, { actor }] = [running(), token];
  if (!system || !actor) return;
  /** @type {ShiftRoll} */
  const roll = { ...wanted, sum: {} };
  for (const [key, by] of roll.changes.flatMap(({ change }) => Object.entries(change))) {
    roll.sum[key] = (roll.sum[key] ?? 0) + by;
  }
  const missing = lacking(system, actor).length > 0;
  if (!system.dice) return missing ? plainRoll(roll, token) : system.rollForShift(roll, token, actor);
  // Such a system's dialog posts a card, which would show every player who this is.
  if (roll.unseen || missing) throw new Error(t("Panel.Reminder.FromTheSheet", { name: token.name }));
  return system.rollForShift(roll, token, actor);
}

/** @param {FoundryMessage} message @param {string} against @param {number} dc */
export function saveIn(message, against, dc) {
  const system = running();
  return system && !system.dice ? system.saveIn(message, against, dc) : undefined;
}

/**
 * The game system's part of the self-check. It posts nothing and leaves nothing behind.
 * @param {FoundryToken | null} [token]
 * @returns {SystemCheck[]}
 */
export function systemChecks(token) {
  const system = running();
  if (!system) return [];
  const title = `${game.system.id} ${game.system.version}`;
  /** @type {SystemCheck[]} */
  const checks = [
    {
      name: t("Check.Names.Dialog", { title }),
      async run() {
        const actor = token?.actor ?? game.actors.find(({ type }) => type === "character");
        const missing = lacking(system, actor);
        if (missing.length) throw new Error(t("Check.Faults.Missing", { calls: missing.join(", ") }));
        return system.dice || actor ? undefined : t("Check.Notes.NoCharacter");
      },
    },
    {
      name: t("Check.Names.Dice", { title }),
      async run() {
        if (!(await system.diceAreKnown())) throw new Error(t("Check.Faults.Roll"));
      },
    },
  ];
  if (!token?.actor) return checks;
  const readSheet = async () => {
    const values = actorValues(token);
    if (!Object.keys(values.system ?? {}).length) throw new Error(t("Check.Faults.Sheet", { type: values.type }));
    return `${values.type}: ${Object.keys(values.system).join(", ")}`;
  };
  return [...checks, { name: t("Check.Names.SystemSheet", { title }), run: readSheet }];
}
