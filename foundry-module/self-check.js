/** Runs every check, and writes a report to paste into a bug. The report holds no secret. */

import { t } from "./foundry/core.js";
import { aboutFoundry, foundryChecks } from "./foundry/self-checks.js";
import { isLoopback } from "./link/address.js";
import { standing } from "./windows/connection-light.js";

const PATIENCE_MS = 20_000;

/** @param {import("./link/table.js").Table} table @returns {SystemCheck[]} */
const browserChecks = (table) => [
  {
    name: t("Check.Names.Bridge"),
    async run() {
      const said = standing(table).lines.join(" ");
      if (!table.online) throw new Error(said);
      return said;
    },
  },
  {
    name: t("Check.Names.Storage"),
    async run() {
      localStorage.setItem("duel-bridge.check", "x".repeat(10_000));
      localStorage.removeItem("duel-bridge.check");
      return t("Check.Notes.Waiting", { count: table.outbox?.size ?? 0 });
    },
  },
];

/** @param {SystemCheck} check */
async function outcome({ name, run }) {
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error(t("Check.Faults.Late"))));
  late.catch(() => {});
  try {
    const note = await Promise.race([run(), late]);
    return `${t("Check.Passed").padEnd(5)} ${name}${note ? `: ${note}` : ""}`;
  } catch (error) {
    return `${t("Check.Failed").padEnd(5)} ${name}: ${error instanceof Error ? error.message : error}`;
  }
}

/**
 * @param {import("./link/table.js").Table} table
 * @param {(report: string) => void} show Called with the report so far.
 */
export async function selfCheck(table, show) {
  const where = isLoopback(location.hostname) ? "Check.PageHere" : "Check.PageElsewhere";
  const page = t(where, { protocol: location.protocol.replace(":", "") });
  const heading = [...aboutFoundry(), page, t("Check.Browser", { name: navigator.userAgent }), ""];
  const checks = [...browserChecks(table), ...foundryChecks()];
  /** @type {string[]} */
  const lines = [];
  for (const check of checks) {
    show([t("Check.Checking", { name: check.name }), ...heading, ...lines].join("\n"));
    lines.push(await outcome(check));
  }
  const failed = lines.filter((line) => line.startsWith(t("Check.Failed"))).length;
  const verdict = t(failed ? "Check.SomeFailed" : "Check.AllPassed", { failed, all: checks.length });
  show([verdict, ...heading, ...lines].join("\n"));
}
