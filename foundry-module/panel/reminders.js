/** A shift's one-click rolls and harm, where no duel does the sums. */

import { menu } from "./controls.js";
import { h } from "./elements.js";
import { listed } from "./formats.js";

/** @import { Reminder, ShiftInForce } from "../protocol.js" */
/** @import { Pane } from "./pane.js" */

/** @typedef {{total: number, share?: Share}} Rolled */
/** @typedef {{token: any, name: string, stats?: Record<string, string> | null}} Roller */
/** @typedef {{token: any, id: string, name: string, save?: Rolled, isMine: boolean}} Victim */

/**
 * What a host with a canvas does for reminders.
 * @typedef {object} Reminding
 * @property {string} [terms] The game's kind of dice, or `dnd5e` or `pf2e`.
 * @property {(shift: ShiftInForce) => Roller[]} rollers
 * @property {(shift: ShiftInForce, harm: Reminder) => Victim[]} victims Those who have yet to take it.
 * @property {(shift: ShiftInForce, it: Reminder, token: any) => Promise<Rolled | undefined>} roll
 *   Gives a result that is not in chat.
 * @property {(shift: ShiftInForce, shares: {token: any, share: Share}[]) => Promise<string>} hurt
 * @property {(listener: () => void) => void} onChange
 */

const SHARES = ["full", "half", "none", "double"];
const MOST_BUTTONS = 4;
const BUTTON = "button.db-button.db-small";

/** @type {WeakSet<Pane>} */
const watching = new WeakSet();

/** @param {Pane} pane @returns {Reminding | undefined} */
export const reminding = (pane) => /** @type {Data} */ (pane.host).reminding;

/** @param {Pane} pane @param {ShiftInForce} shift */
export function reminderButtons(pane, shift) {
  const host = reminding(pane);
  if (!host || !shift.reminders.length) return null;
  if (!watching.has(pane)) host.onChange(() => pane.redraw());
  watching.add(pane);
  return h("span.db-reminders", {}, checks(pane, host, shift), harm(pane, host, shift));
}

/** @param {Pane} pane @param {ShiftInForce} shift @param {string} key */
const hint = (pane, { region }, key) => h("small.db-hint", {}, pane.t(`Reminder.${key}${region ? "Inside" : ""}`));

/** @param {Pane} pane @param {{name: string}[]} people */
const names = (pane, people) => listed(pane.host, people.map(({ name }) => name));

/**
 * A result that is not in chat is shown to the GM here.
 * @param {Reminding} host
 * @param {ShiftInForce} shift
 * @param {Reminder} reminder
 * @param {(Roller & Partial<Victim>)[]} rollers
 * @param {Data} unposted Takes those results, by the victim's id.
 */
async function rollEach(host, shift, reminder, rollers, unposted = {}) {
  const told = [];
  for (const { token, name, id } of rollers) {
    const result = await host.roll(shift, reminder, token);
    if (result) told.push(`${name}: ${result.total}`);
    if (result?.share && id) unposted[id] = result;
  }
  return told.join(", ") || undefined;
}

/** @param {Pane} pane @param {Reminding} host @param {ShiftInForce} shift */
function checks(pane, host, shift) {
  const [rollers, all] = [host.rollers(shift), shift.reminders.filter(({ kind }) => kind === "check")];
  if (!all.length) return null;
  if (!rollers.length) return pane.host.gm && hint(pane, shift, "Select");
  const key = `check ${shift.id}`;
  /** @param {string} heading @param {Reminder[]} choices */
  const offer = (heading, choices) => {
    const send = (/** @type {Reminder} */ it) => rollEach(host, shift, it, rollers);
    const buttons = choices.map((it) =>
      pane.button(BUTTON, { key: `${key} ${it.check}`, "data-check": it.check, send: () => send(it) }, it.label),
    );
    // Not a menu, in which an arrow key would roll.
    return choices.length > MOST_BUTTONS
      ? pane.fold("details.db-checks", `${key} ${heading}`, heading, buttons)
      : h("span.db-reminder", { key: heading }, h("small", {}, heading), buttons);
  };
  const [{ stats }, who] = [rollers[0], names(pane, rollers)];
  if (!stats) return offer(pane.t("Reminder.RollFor", { who }), [...new Map(all.map((it) => [it.check, it])).values()]);
  return all.map((it) => {
    const choices = Object.entries(stats).map(([check, label]) => ({ ...it, check, label, purposes: it.check }));
    return offer(pane.t("Reminder.RollWith", { who, change: it.label }), choices);
  });
}

/** @param {Pane} pane @param {Reminding} host @param {ShiftInForce} shift */
function harm(pane, host, shift) {
  const [save, due] = ["save", "harm"].map((wanted) => shift.reminders.find(({ kind }) => kind === wanted));
  if (!due) return null;
  const [unposted, chosen] = [pane.draft(`saves ${shift.id}`), pane.draft(`shares ${shift.id}`)];
  const victims = host.victims(shift, due).map((it) => ({ ...it, save: it.save ?? unposted[it.id] }));
  const savers = victims.filter((it) => it.isMine && !it.save);
  const saveButton =
    save &&
    savers.length > 0 &&
    pane.button(
      BUTTON,
      { key: `save ${shift.id}`, "data-do": "save", send: () => rollEach(host, shift, save, savers, unposted) },
      pane.t("Reminder.Save", { save: save.label, who: names(pane, savers) }),
    );
  if (!pane.host.gm) return h("span.db-reminder", {}, saveButton);
  if (!victims.length) return hint(pane, shift, "Nobody");

  const shares = victims.map((it) => ({ ...it, share: chosen[it.id] ?? it.save?.share ?? "full" }));
  const choices = SHARES.map((value) => ({ value, label: pane.t(`Reminder.Share.${value}`) }));
  const rows = shares.map(({ id, name, share, save: rolled }) => {
    const note = save && (rolled ? pane.t("Reminder.Rolled", { total: rolled.total }) : pane.t("Reminder.NoSave"));
    const props = { value: share, "aria-label": pane.t("Reminder.Takes", { name }) };
    const who = h("span", {}, name, " ", h("small", {}, note));
    return h("span.db-victim", { key: id }, who, menu(pane, chosen, id, choices, props));
  });
  const apply = { key: `harm ${shift.id}`, "data-do": "apply-harm", send: () => host.hurt(shift, shares) };
  const label = pane.t("Reminder.Apply", { harm: due.label, who: names(pane, victims) });
  return [rows, h("span.db-reminder", {}, saveButton, pane.button(`${BUTTON}.db-strong`, apply, label))];
}
