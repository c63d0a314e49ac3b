/** @import { Settings } from "../settings/settings.js" */
/** @import { Session } from "./session.js" */

/**
 * Closes the inspector when it has no business being open.
 * @param {Session} session
 * @param {Settings} settings
 */
export function superviseInspector(session, settings) {
  // It would show where the ball lands, and cannot stop the other device's time.
  function closeIfShared() {
    if (!session.canSeek && settings.isOn("inspector")) settings.closeInspector();
  }
  session.on("change", closeIfShared);
  settings.on("change", closeIfShared);

  // An inspector that the player opens goes with its match. One that an attribute asks for stays.
  let hadMatch = false;
  session.on("match", () => {
    const isLeaving = hadMatch;
    hadMatch = Boolean(session.match);
    if (!isLeaving) return;
    settings.set("inspectorSpeed", null);
    if (settings.isInspectorChosen) settings.closeInspector();
  });
}
