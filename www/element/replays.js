// Replays as files and as links. No server is involved.

/** @import { Cabinet } from "./cabinet.js" */

import { fromBase64, toBase64 } from "../core/base64.js";
import { catalogue } from "./catalogue.js";
import { html } from "./dom.js";

/** Characters. Browsers drop addresses not far beyond this. */
const LONGEST_LINK = 1_000_000;

/**
 * @param {Cabinet} cabinet
 * @param {Uint8Array | ArrayBuffer} bytes
 */
function watch(cabinet, bytes) {
  try {
    cabinet.session.loadReplay(bytes);
  } catch {
    // The player has been told why.
    return;
  }
  cabinet.notify("");
  cabinet.session.play();
}

/**
 * @param {Cabinet} cabinet
 * @param {File | undefined} file
 */
export function openFile(cabinet, file) {
  if (!file) return;
  // One byte past the limit is enough for the core to refuse it.
  file
    .slice(0, catalogue().replayLimit + 1)
    .arrayBuffer()
    .then(
      (bytes) => cabinet.isOpen && watch(cabinet, bytes),
      () => cabinet.report("replay", "That file could not be read."),
    );
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  html("a", { href, download: `${name}.pong` }).click();
  URL.revokeObjectURL(href);
}

/**
 * @param {Cabinet} cabinet
 * @param {Uint8Array} bytes
 */
export function copyLink(cabinet, bytes) {
  if (bytes.length * (4 / 3) > LONGEST_LINK)
    return cabinet.notify("This match is too long for a link. Save it as a file.");
  const base64url = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return copy(cabinet, `${location.href.split("#")[0]}#replay=${base64url}`, "Link");
}

/**
 * Where the clipboard is out of reach, it shows the text to be copied by hand.
 * @param {Cabinet} cabinet
 * @param {string} text
 * @param {string} what
 */
export async function copy(cabinet, text, what) {
  try {
    await navigator.clipboard.writeText(text);
    cabinet.notify(`${what} copied.`);
  } catch {
    cabinet.session.pause();
    cabinet.menu.show("copy", text);
  }
}

/**
 * Opens the replay in an address's fragment, if it has one. Mail and chat programs add
 * punctuation and spaces to links, and escape their characters.
 * @param {Cabinet} cabinet
 * @param {string} fragment
 */
export function openLink(cabinet, fragment) {
  const text = new URLSearchParams(`all=${fragment.slice(1)}`).get("all") ?? "";
  const letters = /^replay=([\w\s=-]*)/i.exec(text)?.[1];
  if (letters === undefined) return;
  const base64 = letters.replace(/[\s=]/g, "").replaceAll("-", "+").replaceAll("_", "/");
  // A link that was cut short can end in half a byte.
  watch(cabinet, fromBase64(base64.length % 4 === 1 ? base64.slice(0, -1) : base64));
}
