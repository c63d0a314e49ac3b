// Takes a replay's file from the picker or from a drop. Both must answer their gesture at once,
// so they cannot wait for the extras.

/** @import { Cabinet } from "./cabinet.js" */

import { html } from "./dom.js";

/** @type {(cabinet: Cabinet, file: File | undefined) => void} */
const open = (cabinet, file) => cabinet.withExtras(({ openFile }) => openFile(cabinet, file));

/** @param {Cabinet} cabinet */
export function pickFile(cabinet) {
  // No `accept`: iOS greys out every file whose extension it does not know.
  html("input", { type: "file", change: ({ target }) => open(cabinet, target.files[0]) }).click();
}

/**
 * @param {Cabinet} cabinet
 * @param {HTMLElement} scope
 * @param {AbortSignal} signal
 */
export function acceptDrops(cabinet, scope, signal) {
  /** @param {DragEvent} event */
  const take = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(cabinet, event.dataTransfer.files[0]);
  };
  scope.addEventListener("dragover", take, { signal });
  scope.addEventListener("drop", take, { signal });
}
