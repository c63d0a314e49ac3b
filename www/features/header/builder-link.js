/** @import { Settings } from "../../game/settings/settings.js" */

import { attributeOf, MATCH_OPTIONS } from "../../game/settings/settings.js";

/** The builder, opened on the game's set-up. @param {Settings} settings */
export function builderLink(settings) {
  const { difficulty } = settings.values;
  // With no difficulty, an embed has each visitor's own.
  const values = {
    ...settings.values,
    debug: settings.sharedOverlays,
    difficulty: difficulty === "normal" ? "" : difficulty,
  };
  const names = [...MATCH_OPTIONS, .../** @type {const} */ (["debug", "speed", "muted"])];
  const chosen = names.filter((name) => values[name] || values[name] === 0);
  return `builder.html?${new URLSearchParams(chosen.map((name) => [attributeOf(name), `${values[name]}`]))}`;
}
