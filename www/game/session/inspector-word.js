/** @import { Inspector } from "../session/inspector.js" */
/** @import { Settings } from "../settings/settings.js" */

const WORD = "inspector";

/**
 * A host opens the inspector by a word in `debug`, and sees it there when a player has opened it.
 * @param {Inspector} inspector
 * @param {Settings} settings
 */
export function mirrorInspectorWord(inspector, settings) {
  settings.on("change", () => {
    if (settings.overlays.has(WORD) === inspector.isOpen) return;
    if (inspector.isOpen) inspector.close();
    else inspector.open({ isPlayersOwn: false });
  });
  inspector.on("change", () => {
    if (settings.overlays.has(WORD) !== inspector.isOpen) settings.showOverlay(WORD, inspector.isOpen);
  });
}
