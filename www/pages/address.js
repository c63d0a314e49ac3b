// The address carries a set-up in its query, and a replay in its fragment.

/** @import { PongGame } from "../../types/element.js" */
/** @import { Page } from "../element/pong-game.js" */

import { readSwitch } from "../core/checks.js";
import { findReplayText, fromLinkText } from "../core/link.js";
import { today } from "../ladder/daily.js";
import { ATTRIBUTES, attributeOf, MATCH_OPTIONS } from "../settings/settings.js";

/** @param {string} key */
const nameOf = (key) => key.trim().toLowerCase();

/** @param {PongGame} game */
export function readAddress(game) {
  for (const [key, value] of new URLSearchParams(location.search)) {
    const option = ATTRIBUTES.find((name) => name.toLowerCase() === nameOf(key).replace("-", ""));
    if (nameOf(key) === "embed") document.documentElement.classList.toggle("embed", readSwitch(value) ?? true);
    else if (option) game.setAttribute(attributeOf(option), value);
    // No stylesheet reaches into an iframe, so its address carries its colours.
    else if (/^pong-[a-z]+$/.test(nameOf(key)) && CSS.supports("color", value))
      game.style.setProperty(`--${nameOf(key)}`, value);
  }
}

/** @param {(url: URL) => void} change */
function rewrite(change) {
  const url = new URL(location.href);
  change(url);
  if (url.href !== location.href) history.replaceState(null, "", url);
}

/** Sets or removes a parameter, however its name was typed. Returns whether it was there. @type {(url: URL, name: string, value?: string) => boolean} */
function setParameter({ searchParams }, name, value) {
  const keys = [...searchParams.keys()].filter((key) => nameOf(key) === name);
  for (const key of keys) searchParams.delete(key);
  if (value !== undefined) searchParams.set(name, value);
  return keys.length > 0;
}

/** @param {string} name */
export const parameter = (name) => [...new URLSearchParams(location.search)].find(([key]) => nameOf(key) === name)?.[1];

/** @type {(name: string, value: string) => void} */
export const setInAddress = (name, value) => rewrite((url) => setParameter(url, name, value));

/** Takes a challenge out of the address, with any run that came with it. */
export function challengeInAddress() {
  const date = parameter("challenge");
  if (date === undefined) return undefined;
  const link = { date: date.trim().slice(0, 10) || today(), text: findReplayText(location.hash) };
  rewrite((url) => {
    setParameter(url, "challenge");
    url.hash = "";
  });
  return link;
}

/** A link to the set-up. It always has the difficulty, or whoever opens it would get their own. @param {Page["settings"]} settings */
export function setupLink({ values }) {
  const url = Object.assign(new URL(location.href), { hash: "" });
  setParameter(url, "difficulty", values.difficulty);
  return url.href;
}

/** Keeps the query in step with the player's choices. @param {Page} page */
export function followSetup({ settings }) {
  const { values } = settings;
  if (values.difficulty !== "normal" && !/difficulty/i.test(location.search))
    rewrite((url) => setParameter(url, "difficulty", values.difficulty));
  settings.on("chosen", (name) =>
    rewrite((url) => {
      const value = name === "debug" ? settings.sharedOverlays || "none" : values[name]?.toString();
      // A preference joins the address only to replace one that would undo it on a reload.
      if (setParameter(url, name) || MATCH_OPTIONS.includes(name)) setParameter(url, name, value);
      if (MATCH_OPTIONS.includes(name)) setParameter(url, "difficulty", values.difficulty);
    }),
  );
}

/** Opens the replay in the address, which keeps it only while it is on show. @type {(game: PongGame, page: Page) => void} */
export function followReplay(game, { session, sharing, signal }) {
  /** @type {{ text: string, bytes: Uint8Array } | undefined} */
  let link;
  const update = () =>
    rewrite((url) => {
      const isOnShow = session.isReplay && session.driver?.source === "replay" && session.driver.bytes === link?.bytes;
      setParameter(url, "replay");
      if (isOnShow || findReplayText(url.hash) !== undefined) url.hash = isOnShow ? `replay=${link?.text}` : "";
    });
  const open = async () => {
    const text = findReplayText(location.hash) ?? findReplayText(location.search);
    if (text === undefined) return;
    await game.ready;
    link = { text, bytes: fromLinkText(text) };
    // While the player is asked, the link is out of the address, so that it can be opened again.
    if (session.isInProgress) update();
    sharing.watch(link.bytes);
  };
  session.on("match", () => link && update());
  // A core that fails to load has said so itself.
  addEventListener("hashchange", () => open().catch(() => {}), { signal });
  open().catch(() => {});
}
