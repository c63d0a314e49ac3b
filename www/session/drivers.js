// A driver is where a match's ticks come from. The session treats them all alike.

/** @import { Bot, BotOptions, Side } from "../../types/core.js" */

import { Match } from "../core/match.js";

/**
 * @typedef {object} OnlineDriver A match with another device, which www/online/ provides.
 * @property {"online"} source
 * @property {Match} match
 * @property {boolean} hasEnded
 * @property {number} ticksToReview
 * @property {() => void} setBot
 * @property {() => boolean} askToRun Whether both devices are ready. If not, it plays the session once they are.
 * @property {() => void} askForRematch
 *
 * @typedef {LocalDriver | ReplayDriver | OnlineDriver} Driver
 */

/** A match that is being played on this device. */
export class LocalDriver {
  source = /** @type {const} */ ("local");
  /** It stays true while the match is being looked back over. */
  hasEnded = false;

  /** @param {Record<string, unknown>} options */
  constructor(options) {
    this.options = options;
    this.match = Match.start(options);
  }

  /** How many ticks it must show again before anything new can happen. */
  get ticksToReview() {
    return Math.max(0, this.match.raw.length() - this.match.raw.tick());
  }

  /** @type {(side: Side, bot: Bot | null, options?: BotOptions) => void} */
  setBot(side, bot, options) {
    if (this.match.describe().players[side]) this.match.setBot(side, bot, options);
  }
}

/** A match from a file or a link. */
export class ReplayDriver {
  source = /** @type {const} */ ("replay");
  /** Whoever watches a replay is told of every event in it, each time that it is played. */
  ticksToReview = 0;
  hasEnded = true;

  /** @param {unknown} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.match = Match.fromReplay(bytes);
  }

  /** Nobody can take a side in a replay. */
  setBot() {}
}
