// Training runs here, a lesson at a time and only when the page asks for one.

import { expose } from "comlink";
import start, { examine, map_policy, RawTrainer } from "../../../build/learn.js";
import address from "../../../build/learn.wasm";

/** @typedef {{ ticks: number, returned: number, won: number, network: Uint8Array<ArrayBuffer> }} Moment */

const ready = fetch(address).then((response) => start({ module_or_path: response.arrayBuffer() }));
/** @type {RawTrainer | undefined} */
let trainer;
let latestRun = 0;

const school = {
  /** Returns the run's number. A bad recipe throws, and leaves the run before alone. @param {Record<string, string>} recipe */
  async begin(recipe) {
    await ready;
    const next = new RawTrainer(Object.entries(recipe).flat().join("\0"));
    trainer?.free();
    trainer = next;
    return ++latestRun;
  },

  /** It is undefined once the run is over, or another has begun. @type {(run: number) => Moment | undefined} */
  lesson(run) {
    if (run !== latestRun) return undefined;
    const [ticks, returned, won] = trainer?.lesson() ?? [];
    const network = /** @type {Moment["network"] | undefined} */ (trainer?.network());
    return network && { ticks, returned, won, network };
  },

  /** @type {(network: Moment["network"]) => Promise<Moment>} */
  async examine(network) {
    await ready;
    const [returned, won] = examine(network);
    return { ticks: 0, returned, won, network };
  },

  map: map_policy,
};

/** @typedef {typeof school} School */

expose(school);
