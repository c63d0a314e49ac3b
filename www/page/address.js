// The address carries a set-up in its query, and a replay in its fragment.

/** @import { PongGame } from "../../types/element.js" */
/** @import { Cabinet } from "../element/cabinet.js" */

import { ATTRIBUTES, MATCH_OPTIONS } from "../element/settings.js";

/** @param {PongGame} game */
export function readAddress(game) {
  for (const [key, value] of new URLSearchParams(location.search)) {
    const name = key.trim().toLowerCase();
    if (name === "embed") document.documentElement.classList.toggle("embed", !/^\s*(0|false)\s*$/i.test(value));
    else if (ATTRIBUTES.some((known) => known === name)) game.setAttribute(name, value);
  }
}

/**
 * @param {PongGame} game
 * @param {Cabinet} cabinet
 */
export function followAddress(game, cabinet) {
  const open = () => {
    const { match } = cabinet.session;
    // A match that the player starts while the extras are on their way is not taken from them.
    const isWanted = () => cabinet.session.match === match || cabinet.session.people.length === 0;
    if (location.hash) cabinet.withExtras(({ openLink }) => isWanted() && openLink(cabinet, location.hash));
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
