// The builder's choices are in its address, so a reload keeps them, and the game's page can hand its set-up over.

/** @import { Choices } from "./choices.js" */

import { fromPlayLink } from "../../ai/link.js";
import { init } from "../../core/load.js";
import { ATTRIBUTES, attributeOf } from "../../game/settings/settings.js";
import { rewriteAddress } from "../../shared/util/address.js";

const SWITCHES = ["muted", "autoplay", "loop"];
const FORMS = /** @type {const} */ (["script", "iframe", "react"]);

/** @param {Choices} choices */
export function readChoices(choices) {
  const names = [...ATTRIBUTES.map(attributeOf), "lang"];
  for (const [name, value] of new URLSearchParams(location.search)) {
    const color = /^pong-([a-z]+)$/.exec(name)?.[1];
    if (names.includes(name)) choices.set(name, SWITCHES.includes(name) ? "" : value);
    else if (color && /^#[\da-f]{6}$/i.test(value)) choices.colors.set(color, value);
    else if (name === "size" && /^\d+x\d+$/.test(value)) choices.size = value.split("x").map(Number);
    else if (name === "form") choices.chosenForm = FORMS.find((form) => form === value) ?? "script";
  }
}

/** The AI comes later than the rest, since reading it needs the core. A bad link throws. @param {Choices} choices */
export async function readChosenAi(choices) {
  const fragment = location.hash;
  if (!fragment) return;
  await init();
  const ai = await fromPlayLink(fragment);
  choices.ai = ai && { ...ai, fragment };
  choices.emit("change");
  choices.emit("setup");
}

/** @param {Choices} choices */
export function writeChoices({ given, colors, size, chosenForm, ai }) {
  const query = new URLSearchParams([...given]);
  for (const [name, color] of colors) query.set(`pong-${name}`, color);
  if (size) query.set("size", size.join("x"));
  if (chosenForm !== "script") query.set("form", chosenForm);
  rewriteAddress((url) => {
    url.search = `${query}`;
    url.hash = ai?.fragment ?? "";
  });
}
