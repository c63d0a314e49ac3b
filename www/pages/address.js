// The address carries a set-up in its query, and a replay in its fragment.

/** @import { PongGame } from "../../types/element.js" */
/** @import { Page } from "../element/pong-game.js" */

import { fromBase64 } from "../core/base64.js";
import { ATTRIBUTES, MATCH_OPTIONS } from "../settings/settings.js";

/** @param {PongGame} game */
export function readAddress(game) {
  for (const [key, value] of new URLSearchParams(location.search)) {
    const name = key.trim().toLowerCase();
    if (name === "embed") document.documentElement.classList.toggle("embed", !/^\s*(0|false)\s*$/i.test(value));
    else if (ATTRIBUTES.some((known) => known === name)) game.setAttribute(name, value);
  }
}

/**
 * The replay in a fragment, if it has one. Mail and chat programs add punctuation and spaces to
 * links, and escape their characters.
 * @param {string} fragment
 */
function replayIn(fragment) {
  const letters = /^replay=([\w\s=-]*)/i.exec(new URLSearchParams(`all=${fragment.slice(1)}`).get("all") ?? "")?.[1];
  const base64 = letters?.replace(/[\s=]/g, "").replaceAll("-", "+").replaceAll("_", "/");
  // A link that was cut short can end in half a byte.
  return base64 === undefined ? base64 : fromBase64(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
}

/** @type {(game: PongGame, page: Page) => void} */
export function followAddress(game, { sharing }) {
  const open = () => {
    const bytes = replayIn(location.hash);
    if (bytes)
      game.ready.then(
        () => sharing.watch(bytes),
        () => {},
      );
  };
  addEventListener("hashchange", open);
  open();

  game.addEventListener("change", ({ detail: { name, value } }) => {
    const url = new URL(location.href);
    // A preference joins the address only to replace one that would undo it on a reload.
    if (!MATCH_OPTIONS.some((option) => option === name) && !url.searchParams.has(name)) return;
    url.searchParams.set(name, String(value) || "none");
    url.hash = "";
    history.replaceState(null, "", url);
  });
}
