// The builder's choices are in its address, so a reload keeps them, and the game's page can hand its set-up over.

/** @import { Choices } from "./choices.js" */

import { fromPlayLink } from "../../ai/link.js";
import { init } from "../../core/load.js";
import { replayTextIn } from "../../game/session/video.js";
import { ATTRIBUTES, attributeOf } from "../../game/settings/settings.js";
import { rewriteAddress } from "../../shared/util/address.js";
import { isOnAnotherSite } from "../../site/replay-source.js";

const SWITCHES = ["muted", "autoplay", "loop"];
const FORMS = /** @type {const} */ (["script", "iframe", "react"]);

/** @param {Choices} choices */
export function readChoices(choices) {
  const names = [...ATTRIBUTES.map(attributeOf), "lang"];
  for (const [name, value] of new URLSearchParams(location.search)) {
    const color = /^pong-([a-z]+)$/.exec(name)?.[1];
    if (name === "src" && isOnAnotherSite(value)) choices.heldBackSource = value;
    else if (names.includes(name)) choices.set(name, SWITCHES.includes(name) ? "" : value);
    else if (color && /^(#[\da-f]{6}|transparent)$/i.test(value)) choices.colors.set(color, value);
    else if (name === "size" && /^\d+x\d+$/.test(value)) choices.size = value.split("x").map(Number);
    else if (name === "form") choices.chosenForm = FORMS.find((form) => form === value) ?? "script";
  }
  if (replayTextIn(location.hash)) choices.set("src", location.hash);
  const { given } = choices;
  if (given.has("src") || choices.heldBackSource) choices.kind = "replay";
  else if (given.get("controls") === "board" || given.has("handles")) choices.kind = "figure";
}

/** The AI comes later than the rest, since reading it needs the core. A bad link throws. @param {Choices} choices */
export async function readChosenAi(choices) {
  const fragment = location.hash;
  if (!fragment || choices.kind === "replay") return;
  await init();
  const ai = await fromPlayLink(fragment);
  choices.ai = ai && { ...ai, fragment };
  choices.emit("change");
  choices.emit("setup");
}

/** @param {Choices} choices */
export function writeChoices(choices) {
  const { given, colors, size, chosenForm, ai, kind } = choices;
  const query = new URLSearchParams([...given]);
  // They would bring their own kind back at a reload.
  if (kind !== "replay") query.delete("src");
  if (kind !== "figure") query.delete("handles");
  // A whole replay is too long for a query, which goes to the server.
  const replayText = replayTextIn(query.get("src") ?? "");
  if (replayText) query.delete("src");
  for (const [name, color] of colors) query.set(`pong-${name}`, color);
  if (size) query.set("size", size.join("x"));
  if (chosenForm !== "script") query.set("form", chosenForm);
  rewriteAddress((url) => {
    url.search = `${query}`;
    url.hash = replayText ? `replay=${replayText}` : (ai?.fragment ?? "");
  });
}
