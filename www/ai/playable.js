/** @import { Ai } from "./ai.js" */

/**
 * The same AI, ready to play a match on the page. A bot runs in the sandbox, which is downloaded when
 * its first match begins.
 * @param {Ai} ai
 * @param {{ hasForesight?: boolean, print?: (line: string) => void }} [terms]
 * @returns {Ai}
 */
export function playable(ai, { hasForesight = false, print = () => {} } = {}) {
  const { source } = ai;
  if (source === undefined) return ai;

  /** Any failure is thrown at its first call, where the match reports it. @type {Ai["start"]} */
  const start = async (side, seed) => {
    try {
      const { startLiveBot } = await import("./sandbox/live.js");
      return await startLiveBot(source, { side, seed, hasForesight, isWatched: true, print });
    } catch (error) {
      return () => {
        throw error;
      };
    }
  };
  return { ...ai, start };
}
