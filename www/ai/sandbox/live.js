// A bot for a match that the page itself plays. It runs on the page's thread, so that it answers in
// the tick in which it is asked, exactly as in a tournament. Its budget keeps each call short.

/** @import { Terms } from "./runtime.js" */

import { loadSandbox } from "./modules.js";
import { BotRuntime, newMemory } from "./runtime.js";

/** @type {(source: string, terms: Terms) => Promise<import("../../core/bots.js").SandboxedBot>} */
export async function startLiveBot(source, terms) {
  const { quickjs } = await loadSandbox();
  const runtime = await BotRuntime.start(quickjs, newMemory(), terms);
  return runtime.load(source);
}
