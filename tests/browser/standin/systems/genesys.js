/** An imitation of the genesys system, 0.2. Its rolls keep only faces, and its cards name no token. */

import { SystemDialog } from "./dialog.js";
import { Roll, installDice, takeLoadedResult } from "./dice.js";
import { SYMBOLS, addedToReach, formulaOf, sheetPool, termsFor } from "./narrative.js";

const GLYPHS = { proficiency: "P", ability: "A", boost: "B", challenge: "C", difficulty: "D", setback: "S" };

class DicePrompt extends SystemDialog {
  rollType = 1;
  description = "Rolling...";

  /** @param {FoundryActor} [actor] @param {string} [skillName] */
  static promptForRoll(actor, skillName) {
    return new DicePrompt(actor, skillName).render();
  }

  /**
   * It starts from the sheet's dice. Then come the difficulty's glyphs and the actor's effects, with removals last.
   * @param {FoundryActor} [actor]
   * @param {string} [skillName]
   */
  constructor(actor, skillName, { difficulty = CONFIG.genesys.settings.defaultDifficulty } = {}) {
    super();
    this.actor = actor;
    this.difficulty = difficulty;
    const skill = actor?.items.find(({ type, name }) => type === "skill" && name === skillName);
    const { characteristic, rank = 0 } = skill?.system ?? {};
    /** @type {Data} */
    this.pool = sheetPool(actor?.system.characteristics[characteristic] ?? 0, rank, { difficulty: 0 });
    const short = characteristic && characteristic[0].toUpperCase() + characteristic[1];
    this.using = `<strong>${skillName} (${short}<i class="fas fa-star hide-it"></i>)</strong>`;
    if (skill) this.description = `Rolling ${this.using}...`;
    const keys = ["check.self.", `char.self.${characteristic}`, `skill.self.${skill?.name}`];
    /** @type {{key: string, value: string}[]} */
    const changes = actor?.toObject().effects.flatMap((/** @type {Data} */ effect) => effect.changes ?? []) ?? [];
    const own = changes.filter(({ key }) => keys.includes(key.replace("genesys.pool.", "")));
    const ticked = CONFIG.genesys.settings.autoApplyPoolModifications ? own.map(({ value }) => value) : [];
    for (const glyphs of [difficulty, ticked.join("")]) {
      for (const [die, mark] of Object.entries(GLYPHS)) {
        const [all, removed] = [mark, `-${mark}`].map((each) => glyphs.split(each).length - 1);
        this.pool[die] = Math.max(0, (this.pool[die] ?? 0) + all - 2 * removed);
      }
    }
  }

  get summary() {
    return formulaOf(this.pool);
  }

  async submit() {
    const loaded = takeLoadedResult();
    const roll = await new Roll(formulaOf(this.pool)).evaluate(loaded && (() => 1));
    const added = loaded ? addedToReach(loaded) : this.pool;
    const glyphs = Object.entries(SYMBOLS).map(([glyph, symbol]) =>
      `<div class="symbol">${glyph}</div>`.repeat(added[symbol] ?? 0),
    );
    const content = `<div class="roll roll-skill">
      <div class="results-row"><div class="roll-description">${this.description}</div></div>
      <div class="dice-row"><div class="dice">${glyphs.join("")}</div></div>
    </div>`;
    const speaker = { actor: this.actor?.id };
    return (await ChatMessage.create({ speaker, content, rolls: [JSON.stringify(roll)] }))?.id;
  }
}

/**
 * @param {FoundryToken} token
 * @param {string} name A skill's or a weapon's.
 * @param {{pool?: Data}} options
 */
async function rollFromSheet(token, name, { pool }) {
  const actor = /** @type {FoundryActor} */ (token.actor);
  const weapon = actor.items.find((item) => item.type === "weapon" && item.name === name);
  const skill = /** @type {FoundryItem} */ (actor.items.getName(weapon?.system.skills[0] ?? name));
  const { characteristic, rank } = skill.system;
  const prompt = new DicePrompt(actor, skill.name);
  if (weapon) prompt.description = `Attacking with <strong>${name}</strong> using ${prompt.using}!`;
  prompt.pool = sheetPool(actor.system.characteristics[characteristic], rank, pool);
  return (await prompt.render()).confirm();
}

export function install() {
  installDice(termsFor(Object.keys(GLYPHS)), rollFromSheet);
  CONFIG.genesys = { settings: { defaultDifficulty: "DD" } };
  CONFIG.statusEffects = ["dead", "stun", "prone", "restrain", "blind", "bleeding"].map((id) => ({ id }));
  Hooks.on("chatMessage", (_log, text) => {
    if (!/^\/gendr/i.test(text)) return true;
    DicePrompt.promptForRoll(undefined, "");
    return false;
  });
}

/**
 * These are getters on the system's data models, so no copy of `system` has them.
 * @param {Data} actor
 */
export function prepareActor({ type, system, items }) {
  /** @type {(name: string, get: () => unknown) => unknown} */
  const derive = (name, get) => Object.defineProperty(system, name, { get, configurable: true });
  if (type === "character") {
    const worn = [...items].filter((item) => item.type === "armor" && item.system.state === "equipped");
    const fromArmor = (/** @type {string} */ key) => worn.reduce((sum, item) => sum + item.system[key], 0);
    derive("totalSoak", () => system.characteristics.brawn + system.soak + fromArmor("soak"));
    derive("totalDefense", () => ({
      melee: system.defense.melee + fromArmor("defense"),
      ranged: system.defense.ranged + fromArmor("defense"),
    }));
  } else if (type === "minion") {
    const fallen = () => Math.max(0, Math.ceil(system.wounds.value / system.wounds.threshold) - 1);
    derive("groupWoundThreshold", () => system.groupSize * system.wounds.threshold);
    derive("remainingMembers", () => Math.max(0, system.groupSize - fallen()));
  }
}
