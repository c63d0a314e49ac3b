// The browser's Back closes a menu before it leaves the page. A menu adds one entry to the history for that.

/** @import { Uses } from "../../game/views/needs.js" */

import { latestAddress, rewriteAddress } from "../../shared/util/address.js";

/** @param {Uses<"session" | "navigation">} needs */
export function closeMenusOnBack({ session, navigation }) {
  const hasMenu = () => navigation.isOnPage || session.board.opener === "player" || session.purpose?.hasOwnControls;
  let isReturning = false;

  function addEntry() {
    // One that an earlier menu has left is used again.
    if (!hasMenu() || history.state === "menu") return;
    // This notes the address, which a link may have changed since the page last did.
    rewriteAddress(() => {});
    history.replaceState("game", "");
    history.pushState("menu", "");
  }

  /** @param {PopStateEvent} event */
  function followBack({ state }) {
    isReturning = state === "game";
    if (!isReturning) return;
    // The choices that were made in the menu are still in force, so the address keeps them.
    history.replaceState(null, "", latestAddress() ?? location.href);
    if (hasMenu()) navigation.back();
    // The menu was closed by its own button, so this press was meant to leave.
    else history.back();
  }

  /** The older entry's fragment is not a link that someone has just opened. @param {Event} event */
  function hideOldFragment(event) {
    if (isReturning) event.stopImmediatePropagation();
  }

  navigation.on("change", addEntry);
  addEventListener("popstate", followBack);
  addEventListener("hashchange", hideOldFragment, { capture: true });
}
