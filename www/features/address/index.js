// The address carries a set-up or a challenge in its query, and a replay or a run in its fragment.

/** @import { App } from "../../game/element/app.js" */
/** @import { Challenge } from "../challenge/challenge.js" */
/** @import { Settings } from "../../game/settings/settings.js" */

import { readSwitch } from "../../core/checks.js";
import { findReplayText, fromLinkText } from "../../core/link.js";
import { ATTRIBUTES, attributeOf, MATCH_OPTIONS } from "../../game/settings/settings.js";
import { parameter, parameterName, rewriteAddress, setParameter } from "../../shared/util/address.js";
import { isDate, today } from "../challenge/dates.js";

/** Gives the game the options and colours in the address. @param {HTMLElement} game */
export function readAddress(game) {
  for (const [key, value] of new URLSearchParams(location.search)) {
    const name = parameterName(key);
    const option = ATTRIBUTES.find((option) => option.toLowerCase() === name.replace("-", ""));
    if (name === "embed") document.documentElement.classList.toggle("embed", readSwitch(value) ?? true);
    else if (option) game.setAttribute(attributeOf(option), value);
    // No stylesheet reaches into an iframe, so its address carries its colours.
    else if (/^pong-[a-z]+$/.test(name) && CSS.supports("color", value)) game.style.setProperty(`--${name}`, value);
  }
}

/** The builder, opened on the game's set-up. @param {Settings} settings */
export function builderLink(settings) {
  const { difficulty } = settings.values;
  // With no difficulty, an embed has each visitor's own.
  const values = {
    ...settings.values,
    debug: settings.sharedOverlays,
    difficulty: difficulty === "normal" ? "" : difficulty,
  };
  const names = [...MATCH_OPTIONS, .../** @type {const} */ (["debug", "speed", "muted"])];
  const chosen = names.filter((name) => values[name] || values[name] === 0);
  return `builder.html?${new URLSearchParams(chosen.map((name) => [attributeOf(name), `${values[name]}`]))}`;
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
    rewriteAddress((url) => {
      // A preference joins the address only to replace one that would undo it on a reload.
      if (isMatchOption || parameter(name) !== undefined) setParameter(url, name, value);
      if (isMatchOption) setParameter(url, "difficulty", values.difficulty);
    });
  });
}

/**
 * Opens the challenge or the replay in the address, now and whenever its fragment changes.
 * @param {App} app
 * @param {Challenge} [challenge] An embed has none.
 */
export function followLinks(app, challenge) {
  const { t, session, navigation } = app;
  /** The date of the challenge that the address names. @type {string | undefined} */
  let linkedDate;

  /** @type {(date: string, linkText: string | undefined) => void} */
  function openChallenge(date, linkText) {
    if (!challenge || !isDate(date)) return navigation.notify(t("challenge.badDate"));
    if (date > today()) return navigation.notify(t("challenge.future", { date }));
    linkedDate = date;
    navigation.askFirst(() => {
      challenge.friendsRun = linkText ? { date, linkText } : undefined;
      navigation.interrupt("challenge", { text: date });
    });
  }

  /** @param {string} linkText */
  function openReplay(linkText) {
    // While the player is asked about their match, the link is out of the address, so that it can be opened again.
    if (session.isInProgress) showReplayInAddress();
    navigation.watchReplay(fromLinkText(linkText), { kind: "replay", linkText });
  }

  function openLink() {
    const date = challenge && parameter("challenge");
    const linkText = findReplayText(location.hash) ?? findReplayText(location.search);
    if (date !== undefined) app.whenLoaded(() => openChallenge(date.trim().slice(0, 10) || today(), linkText));
    else if (linkText !== undefined) app.whenLoaded(() => openReplay(linkText));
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
    const { purpose } = session;
    // A challenge's link stays, so that a reload loses nothing, until a match of something else begins.
    if (linkedDate && (!purpose || purpose.id === linkedDate)) return;
    linkedDate = undefined;
    rewriteAddress((url) => setParameter(url, "challenge", undefined));
    showReplayInAddress();
  });
  addEventListener("hashchange", () => {
    if (findReplayText(location.hash) !== undefined) openLink();
  });
  openLink();
}
