/** The self-check's part for private previews. Whatever it draws is gone before the screen could show it. */

import { t } from "./core.js";
import { switchesOn, worldChoices } from "./look-choices.js";
import { DRAW } from "./preview.js";

/** @returns {SystemCheck[]} */
export const previewChecks = () => [
  {
    name: t("Check.Names.Preview"),
    async run() {
      const { scene } = canvas;
      if (!scene) return t("Check.Notes.NoScene");
      const stored = JSON.stringify(scene.toObject());
      const darkness = canvas.environment?.darknessLevel === 1 ? 0 : 1;
      try {
        DRAW.darkness(scene, darkness);
        if (canvas.environment?.darknessLevel !== darkness) throw new Error(t("Check.Faults.Darkness"));
        DRAW.weather(scene, "none");
        DRAW.lights(scene, false);
      } finally {
        for (const draw of Object.values(DRAW)) draw(scene);
      }
      if (JSON.stringify(scene.toObject()) !== stored) throw new Error(t("Check.Faults.Preview"));
      const count = Object.values({ ...worldChoices(), ...switchesOn(scene.id) }).flat().length;
      return t("Check.Notes.Choices", { count });
    },
  },
];
