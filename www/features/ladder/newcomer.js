// Whether the title's Play should start the ladder.

/** @import { Uses } from "../../game/views/needs.js" */

import { SIDES } from "../../core/checks.js";
import { MATCH_OPTIONS } from "../../game/settings/settings.js";
import { progress } from "../../shared/storage/records.js";
import { isBeaten, RUNGS } from "./ladder.js";

/**
 * Someone is new until they have won a rung, or chosen a match of their own. Returns the way to ask.
 * @param {Uses<"session" | "settings">} needs
 */
export function watchNewcomer({ session, settings }) {
  const hasOwnMatch = () => progress.load("learned").ownMatch === true;
  function noteOwnMatch() {
    if (!hasOwnMatch()) progress.save("learned", "ownMatch", true);
  }
  settings.on("chosen", (name) => MATCH_OPTIONS.includes(name) && noteOwnMatch());
  // A match that a link has set up is somebody else's choice.
  session.on("match", () => session.purpose?.kind === "free" && !settings.hasGivenOptions && noteOwnMatch());
  const hasOwnAi = () => SIDES.some((side) => session.lineup.own[side] || session.lineup.byHost[side]);
  return () => !settings.hasGivenOptions && !hasOwnAi() && !hasOwnMatch() && !RUNGS.some(isBeaten);
}
