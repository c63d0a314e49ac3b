/** @import * as Public from "../../types/core.js" */

import { Vision as CoreVision } from "#bindings";
import * as check from "./checks.js";
import { report } from "./report.js";
import { requireLoaded } from "./wasm.js";

const MAX_PIXELS = 4096 * 4096;
/** So that a court's far edge still fits the 16 bits that the core gives it. */
const MAX_SIDE = 32767;

/** @type {(what: string, value: unknown, least: number) => number} */
const length = (what, value, least) => check.wholeNumber(what, value, least, MAX_SIDE);

/** @implements {Public.Vision} */
export class Vision {
  /** @type {CoreVision | null} */
  #raw;
  #court;

  /** @param {Public.VisionOptions} options */
  constructor(options) {
    requireLoaded();
    check.record("options", options, ["side", "court"]);
    const { side, court } = options;
    if (court !== undefined && court !== null) {
      const x = length("court.x", court.x, 0);
      const y = length("court.y", court.y, 0);
      this.#court = [x, y, x + length("court.width", court.width, 1), y + length("court.height", court.height, 1)];
    }
    this.#raw = new CoreVision(check.SIDES.indexOf(check.side(side)));
  }

  /** @type {Public.Vision["see"]} */
  see(frame) {
    const raw = this.#raw;
    if (!raw) throw new Error("this Vision has been freed");
    if (typeof frame !== "object" || frame === null) check.refuse("a frame", "{ data, width, height }", frame);
    const data = check.bytes("data", frame.data);
    const width = length("width", frame.width, 1);
    const height = length("height", frame.height, 1);
    const [left, top, right, bottom] = this.#court ?? [0, 0, width, height];
    const refusal = (/** @type {string} */ why) => new Error(`a frame of ${width} × ${height} ${why}`);
    if (width * height > MAX_PIXELS) throw refusal("is too large: the limit is 4096 × 4096 pixels");
    if (data.length !== 4 * width * height)
      throw refusal(`needs data of length ${4 * width * height} (RGBA), not ${data.length}`);
    if (right > width || bottom > height)
      throw refusal("is too small for the court: the court must lie inside the frame");
    return report((target) => raw.see(target, data, width, height, Uint16Array.of(left, top, right, bottom)));
  }

  free() {
    this.#raw?.free();
    this.#raw = null;
  }
}
