/** @import { Uses } from "../game/views/needs.js" */
/** @import { Plugin } from "../game/views/plugin.js" */

import { onDemand } from "./on-demand.js";

/**
 * Downloads the board's views when they are first needed, so that nobody waits for them before a match.
 * @param {Uses<"t" | "session" | "navigation" | "whenLoaded" | "addPlugin">} app
 * @param {() => Promise<{ boardFeature: () => Plugin }>} download
 */
export function addBoardOnDemand(app, download) {
  const { session } = app;
  const withBoard = onDemand(app, "error.part", async () => {
    const plugin = (await download()).boardFeature();
    app.addPlugin(plugin);
    return plugin;
  });
  let wasNeeded = false;
  function follow() {
    if (session.hasTransport && !wasNeeded) withBoard(() => {});
    wasNeeded = session.hasTransport;
  }
  session.on("change", follow);
  follow();
}
