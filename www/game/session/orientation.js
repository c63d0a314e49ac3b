/** @import { Side } from "../../../types/core.js" */
/** @import { Translate } from "../../shared/messages/index.js" */

import { Emitter } from "../../shared/util/emitter.js";

/**
 * Which way the court lies on the screen, and what that makes of words such as "left" and "up".
 * @extends {Emitter<Record<"change", []>>}
 */
export class Orientation extends Emitter {
  /** The side at the bottom, if the court is turned a quarter to suit a tall box. @type {Side | undefined} */
  bottom;

  /** @param {Side | undefined} bottom */
  set(bottom) {
    if (bottom === this.bottom) return;
    this.bottom = bottom;
    this.emit("change");
  }

  /** Makes texts name sides and directions as they are on the screen. @type {(t: Translate) => Translate} */
  withTurnedWords(t) {
    return (key, values, fallback) => {
      const [near, far] = this.bottom === "left" ? ["left", "right"] : ["right", "left"];
      const turned = {
        [`side.${near}`]: "side.bottom",
        [`side.${far}`]: "side.top",
        [`handle.${near}`]: "handle.bottom",
        [`handle.${far}`]: "handle.top",
        // With the left side at the bottom, the court's up points to the screen's left.
        "action.up": `action.${near}`,
        "action.down": `action.${far}`,
        "guide.about": `guide.about.${near}`,
      };
      const turnedKey = /** @type {typeof key | undefined} */ (this.bottom && turned[key]);
      return t(turnedKey ?? key, values, fallback);
    };
  }
}
