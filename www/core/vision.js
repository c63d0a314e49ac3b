/** @import * as Public from "../../types/core.js" */

import { RawVision } from "#bindings";
import * as check from "./checks.js";
import { requireLoaded } from "./load.js";

/** @implements {Public.Vision} */
export class Vision {
  /** @type {RawVision | null} */
  #raw;

  /** @param {Public.VisionOptions} options */
  constructor(options) {
    requireLoaded();
    check.record("options", options, ["side", "court"]);
    const raw = new RawVision(check.side(options.side));
    try {
      const { court } = options;
      if (court !== undefined && court !== null) {
        const [x, y] = [check.number("court.x", court.x), check.number("court.y", court.y)];
        raw.set_court(x, y, check.number("court.width", court.width), check.number("court.height", court.height));
      }
    } catch (error) {
      raw.free();
      throw error;
    }
    this.#raw = raw;
  }

  /** @type {Public.Vision["see"]} */
  see(frame) {
    if (!this.#raw) throw new Error("this Vision has been freed");
    if (typeof frame !== "object" || frame === null) check.refuse("a frame", "{ data, width, height }", frame);
    return this.#raw.see(
      check.bytes("data", frame.data),
      check.number("width", frame.width),
      check.number("height", frame.height),
    );
  }

  free() {
    this.#raw?.free();
    this.#raw = null;
  }
}
