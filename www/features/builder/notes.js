/** @import { Choices } from "./choices.js" */

import { MAX_NAME_LENGTH } from "../../ai/ai.js";
import { replayTextIn } from "../../game/session/video.js";
import { NAMES } from "./choices.js";

/** A sentence for each way in which the code differs from what was chosen, or needs something more. @param {Choices} choices */
export function notesOn(choices) {
  const { given, attributes, form, bot } = choices;
  const notes = [];
  if (bot)
    notes.push("A bot goes in an iframe, so that it stays in the sandbox. It plays once a visitor presses Play.");
  if (bot && given.get("controls") === "none") notes.push("That needs a Play button, so the controls are minimal.");
  if (choices.ai && choices.isSolo) notes.push(`Solo has no right side, so ${choices.ai.name} is left out.`);
  if (choices.isPicture) notes.push("With no controls and no person playing, nobody can start it, so it has autoplay.");
  if (form === "iframe" && !given.has("lang"))
    notes.push("An iframe cannot see your page's language, so each visitor gets their own. Choose one to fix it.");
  if (choices.kind === "replay" && !given.has("src"))
    notes.push("Open a replay, or give its link or its file's address.");
  if (choices.kind === "replay" && given.has("src") && !replayTextIn(given.get("src") ?? ""))
    notes.push("Put that file on your own site. One on another site must allow yours by CORS.");
  if (choices.kind === "replay" && choices.chosenForm === "iframe") notes.push("A replay goes in as a script.");
  if (form === "react")
    notes.push("The package is not on npm. Install the tarball from one of the project's releases.");
  for (const name of NAMES) {
    const typed = given.get(name)?.trim().replace(/\s+/g, " ") ?? "";
    if (attributes.has(name) && [...typed].length > MAX_NAME_LENGTH)
      notes.push(`A name has at most ${MAX_NAME_LENGTH} characters, so that one is cut to “${attributes.get(name)}”.`);
  }
  return notes;
}
