/** @import { Board } from "./board.js" */
/** @import { Settings } from "../settings/settings.js" */

const WORD = "inspector";

/**
 * A host opens the board by a word in `debug`, and sees it there when a player has opened it.
 * @param {Board} board
 * @param {Settings} settings
 */
export function mirrorInspectorWord(board, settings) {
  const agrees = () => board.opener === "figure" || settings.overlays.has(WORD) === Boolean(board.opener);
  settings.on("change", (name) => {
    if (name !== "debug" || settings.isFigure || agrees()) return;
    if (board.opener === "player") board.close();
    else if (board.opener) board.dismiss();
    else board.open("host");
  });
  board.on("change", () => {
    if (!agrees()) settings.showOverlay(WORD, Boolean(board.opener));
  });
}
