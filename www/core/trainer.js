// Training, which is in a module of its own that only learn.html loads.

/** @import { Score } from "../../build/learn.js" */

import start, { evaluate_network, map_policy, Trainer } from "../../build/learn.js";
import address from "../../build/learn.wasm?url";
import { download } from "../util/download.js";

/**
 * A network at one point in its training: its score, and its `.pongnet` file.
 * @typedef {Score & { network: Uint8Array<ArrayBuffer> }} Moment
 */

export async function loadTrainer() {
  await start({ module_or_path: await download(address) });
  return {
    /** Starts a run. A bad recipe throws. @param {Record<string, string>} recipe */
    begin(recipe) {
      const raw = new Trainer(Object.entries(recipe));
      return {
        /** Trains for one iteration. It is undefined once the run is over. @returns {Moment | undefined} */
        iterate() {
          const score = /** @type {Score} */ ({});
          const network = /** @type {Moment["network"] | undefined} */ (raw.iterate(score));
          return network && { ...score, network };
        },
        free: () => raw.free(),
      };
    },

    /** @type {(network: Moment["network"]) => Moment} */
    evaluate(network) {
      const score = /** @type {Score} */ ({});
      evaluate_network(score, network);
      return { ...score, network };
    },

    mapPolicy: map_policy,
  };
}
