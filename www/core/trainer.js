// Training, which is in a module of its own that only learn.html loads.

import start, { examine, map_policy, RawTrainer } from "../../build/learn.js";
import address from "../../build/learn.wasm?url";
import { download } from "../util/download.js";

/**
 * A network at one point in its training.
 * @typedef {object} Moment
 * @property {number} ticks How many it has trained on.
 * @property {number} returned The share of balls that it returned in its evaluation.
 * @property {number} won The share of points that it won there.
 * @property {Uint8Array<ArrayBuffer>} network As a `.pongnet` file.
 */

export async function loadTrainer() {
  await start({ module_or_path: await download(address) });
  return {
    /** Starts a run. A bad recipe throws. @param {Record<string, string>} recipe */
    begin(recipe) {
      const raw = new RawTrainer(Object.entries(recipe).flat().join("\0"));
      return {
        /** Trains for one iteration. It is undefined once the run is over. @returns {Moment | undefined} */
        iterate() {
          const [ticks, returned, won] = raw.lesson() ?? [];
          const network = /** @type {Moment["network"] | undefined} */ (raw.network());
          return network && { ticks, returned, won, network };
        },
        free: () => raw.free(),
      };
    },

    /** @type {(network: Moment["network"]) => Moment} */
    evaluate(network) {
      const [returned, won] = examine(network);
      return { ticks: 0, returned, won, network };
    },

    mapPolicy: map_policy,
  };
}
