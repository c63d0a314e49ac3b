// The address carries a set-up in its query, and a replay in its fragment.

/** @import { Settings } from "../../game/settings/settings.js" */
/** @import { Uses } from "../../game/views/needs.js" */

import { readSwitch } from "../../core/checks.js";
import { findReplayText, fromLinkText } from "../../core/link.js";
import { ATTRIBUTES, attributeOf, MATCH_OPTIONS } from "../../game/settings/settings.js";
import { parameter, parameterName, rewriteAddress, setParameter } from "../../shared/util/address.js";
import { isOnAnotherSite } from "../../site/replay-source.js";

export { closeMenusOnBack } from "./back.js";
export { reportMistakes } from "./mistakes.js";

/** Gives the game the options and colours in the address. Returns what is wrong with any. @param {HTMLElement} game */
export function readAddress(game) {
  const faults = [];
  for (const [key, value] of new URLSearchParams(location.search)) {
    const name = parameterName(key);
    const option = ATTRIBUTES.find((option) => option.toLowerCase() === name.replace("-", ""));
    if (name === "embed") document.documentElement.classList.toggle("embed", readSwitch(value) ?? true);
    else if (option === "src" && isOnAnotherSite(value))
      faults.push("src must be a replay's link, or a file on this site");
    else if (option) game.setAttribute(attributeOf(option), value);
    // No stylesheet reaches into an iframe, so its address carries its colours.
    else if (/^pong-[a-z]+$/.test(name) && CSS.supports("color", value)) game.style.setProperty(`--${name}`, value);
  }
  return faults;
}

/** Keeps the query in step with the player's choices. @param {Settings} settings */
export function followSetup(settings) {
  const { values } = settings;
  if (values.difficulty !== "normal" && parameter("difficulty") === undefined) {
    rewriteAddress((url) => setParameter(url, "difficulty", values.difficulty));
  }
  settings.on("chosen", (name) => {
    const value = name === "debug" ? settings.sharedOverlays || "none" : values[name]?.toString();
    const isMatchOption = MATCH_OPTIONS.includes(name);
    const isOfFigure = settings.isFigure && (name === "compare" || name === "debug");
    rewriteAddress((url) => {
      // A preference joins the address only to replace one that would undo it on a reload.
      const isInAddress = (parameter(name) ?? parameter(attributeOf(name))) !== undefined;
      const isNetwork = name.endsWith("Network");
      if (!isMatchOption && !isInAddress && !isNetwork && !isOfFigure) return;
      setParameter(url, name, undefined);
      setParameter(url, attributeOf(name), value || undefined);
      if (isMatchOption) setParameter(url, "difficulty", values.difficulty);
    });
  });
}

/** Opens the replay in the address, now and whenever its fragment changes. @param {Uses<"session" | "navigation" | "plugins" | "whenLoaded">} needs */
export function followLinks({ session, navigation, plugins, whenLoaded }) {
  /** @param {string} linkText */
  function openReplay(linkText) {
    // While the player is asked about their match, the link is out of the address, so that it can be opened again.
    if (session.isInProgress) showReplayInAddress();
    navigation.watchReplay(fromLinkText(linkText), { kind: "replay", linkText });
  }

  function openLink() {
    if (plugins.some((plugin) => plugin.openAddress?.())) return;
    const linkText = findReplayText(location.hash) ?? findReplayText(location.search);
    if (linkText !== undefined) whenLoaded(() => openReplay(linkText));
  }

  /** A replay's link is in the address only while that replay is on show. */
  function showReplayInAddress() {
    const linkText = session.purpose?.linkText;
    rewriteAddress((url) => {
      setParameter(url, "replay", undefined);
      if (linkText !== undefined) url.hash = `replay=${linkText}`;
      else if (findReplayText(url.hash) !== undefined) url.hash = "";
    });
  }

  session.on("match", () => {
    if (!plugins.some((plugin) => plugin.keepsAddress?.())) showReplayInAddress();
  });
  addEventListener("hashchange", () => {
    if (findReplayText(location.hash) !== undefined) openLink();
  });
  openLink();
}
