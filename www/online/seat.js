// A player's place in a pairing.

/** @import { Side } from "../../types/core.js" */
/** @import { Setup } from "./protocol.js" */

/**
 * @typedef {object} Seat
 * @property {string} secret The invitation's.
 * @property {Side} side The inviter has the left.
 * @property {string} token Tells this player from a third, whatever their connection.
 * @property {string | null} friendToken
 * @property {Setup} setup
 * @property {number} round
 * @property {Record<Side, number>} wins Before this round.
 * @property {string} replay This round so far, in base64.
 */

/** 128 random bits, in letters that no chat program takes for punctuation. */
export const randomToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @type {(secret: string, side: Side, choices: Omit<Setup, "seed">) => Seat} */
export const newSeat = (secret, side, choices) => ({
  secret,
  side,
  token: randomToken(),
  friendToken: null,
  setup: { ...choices, seed: crypto.getRandomValues(new Uint32Array(1))[0] },
  round: 0,
  wins: { left: 0, right: 0 },
  replay: "",
});
