/** @import { Settings } from "../settings/settings.js" */
/** @import { Session } from "./session.js" */

/**
 * With `loop`, a match that ends starts again, unless someone is inspecting it.
 * @param {Session} session
 * @param {Settings} settings
 */
export function loopMatches(session, settings) {
  session.on("finish", (driver) => {
    if (settings.values.loop && !session.inspector.isOpen) driver.loop(session);
  });
}
