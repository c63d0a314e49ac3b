// Training, which is in a module of its own that only learn.html loads.

/** @import { Score } from "../../build/learn.js" */
/** @import { Side } from "../../types/core.js" */

import start, {
  Game as CoreGame,
  evaluate_network,
  map_policy,
  network_with_mode,
  Trainer,
} from "../../build/learn.js";
import address from "../../build/learn.wasm?url";
import { download } from "../shared/util/download.js";
import * as check from "./checks.js";
import { Match } from "./match.js";
import { NumberReader } from "./numbers.js";
import { optionEntries } from "./options.js";

/**
 * A network at one point in its training: its score, and its `.pongnet` file.
 * @typedef {Score & { network: Uint8Array<ArrayBuffer> }} Moment
 *
 * @typedef {object} Company
 * @property {Uint8Array} [start] A network to go on from.
 * @property {Uint8Array} [rival] A network to practise against.
 * @property {(environment: number, row: Float64Array) => import("./input.js").WireInput} [teacher] A bot to practise against. It has the right side.
 */

export async function loadTrainer() {
  const { memory } = await start({ module_or_path: await download(address) });
  const reader = new NumberReader(memory);
  return {
    /** Starts a run. A bad recipe throws. @type {(recipe: Record<string, string>, company: Company) => { iterate(): Moment | undefined, free(): void }} */
    begin(recipe, { start, rival, teacher }) {
      const raw = new Trainer(Object.entries(recipe), start, rival);
      /** What the teacher has thrown. It is kept until the wasm has returned. @type {unknown} */
      let failure;
      /** @type {(environment: number, stateAddress: number) => unknown} */
      const ask = (environment, stateAddress) => {
        try {
          return failure ? undefined : teacher?.(environment, reader.row(stateAddress));
        } catch (error) {
          failure = error;
        }
      };
      if (teacher) raw.set_teacher(ask);
      return {
        /** Trains for one iteration. It is undefined once the run is over. */
        iterate() {
          const score = /** @type {Score} */ ({});
          const network = /** @type {Moment["network"] | undefined} */ (raw.iterate(score));
          if (failure) throw failure;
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

    /** Returns whether a network wins a match on one side. @type {(network: Uint8Array, side: Side, options: Record<string, unknown>) => boolean} */
    wins(network, side, options) {
      const seats = check.SIDES.map((each) => (each === side ? { network } : undefined));
      const match = new Match(new CoreGame(optionEntries(options), ...seats), memory);
      match.advance(Number.MAX_SAFE_INTEGER);
      const { winner } = match.state();
      match.free();
      return winner === side;
    },

    mapPolicy: map_policy,
    withMode: network_with_mode,
  };
}
