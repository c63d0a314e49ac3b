// Who plays a side. The menus, links, the workshop and the tournament all pass these around, and
// src/setup/seat.rs is what each becomes in the core.

/** @import { Mode, Side } from "../../types/core.js" */
/** @import { AnyBot } from "./bots.js" */

import { face_of } from "#bindings";

/**
 * With no `opponent`, `network`, `source` or `start`, it is a person.
 * @typedef {object} Seat
 * @property {string} name It is empty for the default.
 * @property {string} [opponent] A built-in one, such as `adaptive:3`.
 * @property {string} [difficulty] That opponent's own. With none, it takes the match's.
 * @property {Uint8Array<ArrayBuffer>} [network] A `.pongnet` file.
 * @property {string} [source] A bot's JavaScript.
 * @property {(side: Side, seed: number) => AnyBot | Promise<AnyBot>} [start] Brings a bot to life, once for each match.
 * @property {Mode} [mode] The one that a bot or a network was made for.
 *
 * @typedef {Partial<Record<Side, Seat>>} Seats
 */

/** Whether it is somebody's own bot or network. @param {Omit<Seat, "name">} seat */
export const isOwnAi = ({ network, source, start }) => Boolean(network || start) || source !== undefined;

/** @param {Seat} seat */
export const isPerson = (seat) => !seat.opponent && !isOwnAi(seat);

/** The seat that the `left` or `right` option names. @type {(player: string, name?: string) => Seat} */
export const seatFromOption = (player, name = "") => (player === "human" ? { name } : { name, opponent: player });

/** The rows of a computer's face. The core must have loaded. @param {Omit<Seat, "name">} seat */
export const faceOf = (seat) => [...face_of(seat)];
