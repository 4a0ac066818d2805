/** What a click on a shift's reminder does in Foundry. */

import { isGm, systemId } from "../foundry/core.js";
import { rollers, savesInChat, selected, sheetOf, victims, watchTokens, within } from "../foundry/reminder-tokens.js";
import { describeToken } from "../foundry/tokens.js";
import { termsOf } from "../panel/shift-terms.js";
import { rollForShift, statsOf, systemDice } from "../systems/index.js";

/** @import { Reminding } from "../panel/reminders.js" */
/** @import { Table } from "../link/table.js" */

// Selecting a crowd is one change for each token.
const SETTLE_MS = 50;

/** @param {Table} table @returns {{reminding: Reminding}} */
export const reminderHost = (table) => ({
  reminding: {
    terms: termsOf(systemId()) ?? systemDice(),

    rollers(shift) {
      const duel = table.view?.duel;
      // The referee changes a duelist's dice itself.
      const isHere = duel?.status === "running" && duel.scene === shift.scene;
      const duelists = isHere ? duel.characters.map(({ id }) => id) : [];
      const tokens = rollers(shift).filter(({ id }) => !duelists.includes(id));
      return tokens.map((token) => ({ token, name: token.name, stats: statsOf(token) }));
    },

    victims(shift, harm) {
      const saves = savesInChat(shift);
      return victims(shift, harm).map((token) => {
        const [id, isMine] = [sheetOf(token), !isGm() || !token.actor?.hasPlayerOwner || selected([token]).length > 0];
        return { token, id, name: token.name, save: saves.get(id), isMine };
      });
    },

    async roll(shift, reminder, token) {
      const { kind, check, label, dc, purposes } = /** @type {typeof reminder & {purposes?: string}} */ (reminder);
      // A stat may be rolled for anything, so another shift bears on it if that covers all that this one is about.
      const bears = (/** @type {string} */ other) =>
        purposes?.split("|").every((it) => !other || other.split("|").includes(it)) ?? other === check;
      const bearing = table.view?.shifts.filter((each) => each.scene === shift.scene && within(each).includes(token));
      const changes = (bearing ?? []).flatMap(({ title, reminders }) =>
        reminders.flatMap((it) => (it.kind === "check" && bears(it.check) ? [{ title, change: it.change }] : [])),
      );
      const unseen = token.hidden || shift.hidden;
      const roll = { check, label, dc, unseen, against: kind === "save" ? shift.id : undefined };
      const result = await rollForShift({ ...roll, changes }, token);
      return result && unseen ? result : undefined;
    },

    async hurt(shift, shares) {
      const described = shares.map(({ token, share }) => ({ token: describeToken(token), share }));
      return (await table.request({ type: "apply-harm", shift: shift.id, victims: described })).told;
    },

    onChange(listener) {
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      watchTokens(() => {
        clearTimeout(timer);
        if (table.view?.shifts.some(({ reminders }) => reminders.length)) timer = setTimeout(listener, SETTLE_MS);
      });
    },
  },
});
