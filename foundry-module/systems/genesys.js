/** Genesys. */

import { stored } from "./actor-values.js";
import { shiftedPool, skillKey } from "./narrative.js";

const GEAR = ["system.state", ...["name", "isRated", "rating"].map((key) => `system.qualities.*.${key}`)];
const MOST_MINION_RANKS = 5;

/** @typedef {{token: FoundryToken, skill: string, item?: string, glyphs: string}} Wanted */

/**
 * The prompts that the bridge opened.
 * @type {WeakMap<object, Wanted>}
 */
const ownPrompts = new WeakMap();
/** @type {Wanted[]} */
const opening = [];
/**
 * The system's class of prompts, which it doesn't export. It is known once one has opened.
 * @type {any}
 */
let Prompt;

/** @param {Data} dialog */
const isDicePrompt = (dialog) => "rollType" in dialog && "difficulty" in dialog;

/** @param {Data} actor @param {(item: FoundryItem) => boolean} isIt */
function skillOf(actor, isIt) {
  const item = actor.items.find((/** @type {FoundryItem} */ each) => each.type === "skill" && isIt(each));
  const helpers = Math.min(Math.max(actor.system.remainingMembers - 1, 0), MOST_MINION_RANKS);
  const rank = item && actor.type === "minion" ? helpers : item?.system.rank;
  return { name: item?.name ?? "", rank, characteristic: actor.system.characteristics?.[item?.system.characteristic] };
}

/**
 * With its actor, a prompt offers their effects and super-characteristics. It also starts from the sheet's dice, so it
 * is given only the difference.
 * @param {Wanted} wanted
 */
function promptWithActor(wanted) {
  const { token, glyphs } = wanted;
  const skill = skillOf(token.actor ?? {}, ({ name }) => skillKey(name) === skillKey(wanted.item ?? wanted.skill));
  const { proficiency, ability } = shiftedPool(skill.rank, skill.characteristic, {});
  const changes = Object.entries({ P: proficiency, A: ability }).map(([glyph, onSheet]) => {
    const more = glyphs.split(glyph).length - 1 - onSheet;
    return (more < 0 ? `-${glyph}` : glyph).repeat(Math.abs(more));
  });
  const prompt = new Prompt(token.actor, skill.name, { difficulty: changes.join("") + glyphs.replace(/[PA]/g, "") });
  ownPrompts.set(prompt, wanted);
  return prompt.render(true);
}

/** @param {Data} dialog */
function claim(dialog) {
  if (!isDicePrompt(dialog) || ownPrompts.has(dialog)) return;
  if ("promptForRoll" in dialog.constructor) Prompt = dialog.constructor;
  const index = dialog.actor ? -1 : opening.findIndex(({ glyphs }) => glyphs === dialog.difficulty);
  if (index < 0) return;
  const [wanted] = opening.splice(index, 1);
  ownPrompts.set(dialog, wanted);
  // It is still being drawn, and is closed only once the better one has opened.
  if (Prompt) setTimeout(async () => (await promptWithActor(wanted)) && dialog.close());
}

/** @type {DuelSystem} */
export const genesys = {
  dice: "narrative",
  actor: [
    ...["wounds", "strain", "defense", "totalDefense", "characteristics"].map((key) => `system.${key}.*`),
    ...["soak", "totalSoak", "groupWoundThreshold", "remainingMembers"].map((key) => `system.${key}`),
  ],
  items: {
    skill: ["system.rank", "system.characteristic"],
    talent: ["system.rank"],
    ability: [],
    weapon: [...GEAR, "system.critical", "system.skills.*"],
    armor: GEAR,
    injury: [],
  },

  init() {
    Hooks.on("renderApplication", claim);
  },

  rollerIn(dialog, message) {
    if (!isDicePrompt(dialog) || !message.content.includes("roll-skill")) return null;
    return ownPrompts.get(dialog) ?? { token: dialog.actor?.token ?? null };
  },

  // At first the prompt has no way in but its chat command, which starts from the default difficulty.
  async roll({ skill, item, glyphs }, token) {
    if (Prompt) return void (await promptWithActor({ token, skill, item, glyphs }));
    const settings = CONFIG.genesys.settings;
    const usual = settings.defaultDifficulty;
    opening.push({ token, skill, item, glyphs });
    settings.defaultDifficulty = glyphs;
    try {
      if (Hooks.call("chatMessage", ui.chat, "/gendr", { user: game.user.id, speaker: {} })) {
        opening.pop();
        throw new Error("Genesys did not answer /gendr");
      }
    } finally {
      settings.defaultDifficulty = usual;
    }
  },

  async rollForShift({ check, label, sum }, token, actor) {
    const { name: item, rank, characteristic } = skillOf(actor, ({ name }) => skillKey(name) === check);
    const pool = shiftedPool(rank, characteristic, sum);
    const glyphs = Object.entries(pool).map(([die, count]) => die[0].toUpperCase().repeat(count));
    await this.roll({ skill: label, item, glyphs: glyphs.join("") }, token, actor);
  },

  needs: () => ({ "CONFIG.genesys.settings.defaultDifficulty": CONFIG.genesys?.settings?.defaultDifficulty }),

  async diceAreKnown() {
    const { die } = await stored(new Roll("1dp"));
    return die.class === "ProficiencyDie" && die.results.length === 1;
  },
};
