// Every write to the browser's storage goes through here, so that none can fail unnoticed.

import { Emitter } from "../util/emitter.js";

/**
 * The game's notice and each page's warning watch this.
 * @extends {Emitter<Record<"change", []>>}
 */
class Failures extends Emitter {
  /** How many writes have failed since the page opened. */
  count = 0;

  report() {
    this.count++;
    this.emit("change");
  }
}

export const failedWrites = new Failures();

/** Returns whether it worked. @param {() => void} operation */
export function write(operation) {
  try {
    operation();
    return true;
  } catch {
    failedWrites.report();
    return false;
  }
}

/** The same, for a write that takes time. @param {() => Promise<unknown>} operation */
export async function writeAsync(operation) {
  try {
    await operation();
    return true;
  } catch {
    failedWrites.report();
    return false;
  }
}
