/** @import { Ai } from "./ai.js" */

import { BotFault } from "./sandbox/faults.js";

/**
 * Loads a bot in the sandbox, and returns why that failed, if it did. A network has been checked as it was read.
 * @param {Ai} ai
 */
export async function loadingFault({ source }) {
  if (source === undefined) return undefined;
  const { startLiveBot } = await import("./sandbox/live.js");
  try {
    await startLiveBot(source, { side: "right", seed: 1, hasForesight: false, isWatched: false, print() {} });
    return undefined;
  } catch (error) {
    // Any other error is the sandbox's own, and no fault of the bot's.
    if (error instanceof BotFault) return error.message;
    throw error;
  }
}
