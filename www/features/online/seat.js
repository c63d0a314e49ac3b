// A player's place at an invitation.

/** @import { Side } from "../../../types/core.js" */
/** @import { KeyPair } from "./keys.js" */
/** @import { Setup } from "./protocol.js" */

import { randomId } from "../../shared/util/random.js";

/**
 * @typedef {object} Seat
 * @property {string} id Tells it from this browser's other seats. It is never sent.
 * @property {string} secret The invitation's.
 * @property {Side} side The inviter has the left.
 * @property {KeyPair | null} keys
 * @property {string | null} friendKey The friend's public key.
 * @property {string | null} roomKey What only the two players know.
 * @property {boolean} hasMet Whether the two have ever connected. From then on, the seats are theirs for good.
 * @property {Setup} setup
 * @property {number} round
 * @property {Record<Side, number>} wins Before this round.
 * @property {string} replay This round so far, in base64.
 * @property {string} sentInputs What this player has sent beyond that, in base64.
 */

/** @type {(secret: string, side: Side, choices: Omit<Setup, "seed">) => Seat} */
export const newSeat = (secret, side, choices) => ({
  id: randomId(),
  secret,
  side,
  keys: null,
  friendKey: null,
  roomKey: null,
  hasMet: false,
  setup: { ...choices, seed: crypto.getRandomValues(new Uint32Array(1))[0] },
  round: 0,
  wins: { left: 0, right: 0 },
  replay: "",
  sentInputs: "",
});
