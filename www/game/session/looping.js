/** @import { Settings } from "../settings/settings.js" */
/** @import { Session } from "./session.js" */

/**
 * With `loop`, a match that ends starts again, unless it is on the board. A figure's ball repeats too.
 * @param {Session} session
 * @param {Settings} settings
 */
export function loopMatches(session, settings) {
  session.on("finish", (driver) => {
    const { opener } = session.board;
    if (settings.values.loop && (!opener || opener === "figure")) driver.loop(session);
  });
}
