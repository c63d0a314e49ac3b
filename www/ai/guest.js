/** @import { Bot } from "../../types/core.js" */
/** @import { Guest } from "../core/match.js" */
/** @import { Session } from "../game/session/session.js" */
/** @import { Ai } from "./ai.js" */

import { fileOf } from "./ai.js";

/**
 * An AI as something that can take a side. A bot runs in the sandbox, which is downloaded when its
 * first match begins.
 * @param {Ai} ai
 * @param {Session} session
 * @param {{ hasForesight?: boolean, print?: (line: string) => void }} [terms]
 * @returns {Guest}
 */
export function guestOf(ai, session, { hasForesight = false, print = () => {} } = {}) {
  const { name, network, source = "" } = ai;
  if (network) return { name, network };

  /** @type {Guest["createBot"]} */
  const createBot = (side, seed) => {
    /** @type {Bot} */
    let bot = () => ({});
    async function load() {
      try {
        const { startLiveBot } = await import("./sandbox/live.js");
        bot = await startLiveBot(source, { side, seed, hasForesight, isWatched: true, print });
      } catch (error) {
        bot = () => {
          throw error;
        };
      }
    }
    session.guests.waitFor(load());
    return (state) => bot(state, side);
  };
  return { name, createBot, file: fileOf(ai) };
}
