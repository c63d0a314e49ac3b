// Networks from outside, as the bytes of `.pongnet` files.

import { check_network } from "#bindings";
import * as check from "./checks.js";
import { isLoaded } from "./wasm.js";

/** The largest network takes 3 KB. */
export const MAX_NETWORK_BYTES = 8192;

/** Whether a file is meant to be a network, sound or not. @param {Uint8Array} bytes */
export const looksLikeNetwork = (bytes) => String.fromCharCode(...bytes.subarray(0, 4)) === "PNET";

/** A copy of a network's bytes. It throws if they are bad, as far as can be told before the core has loaded. @param {unknown} given */
export function checkedNetwork(given) {
  // Bytes beyond the limit would be refused too, so they are not copied.
  const bytes = Uint8Array.from(check.bytes("a network", given).subarray(0, MAX_NETWORK_BYTES));
  if (isLoaded()) check_network(bytes);
  return bytes;
}

/** The mode that a sound network was trained in, if its file says. @param {Uint8Array} network */
export const modeOfNetwork = (network) => check_network(network);

/** The seat for the arguments of `setNetwork`. @type {(bytes: unknown, options?: unknown) => import("./seat.js").Seat | undefined} */
export function networkSeat(bytes, options) {
  const name = check.seatName(options);
  return bytes === null ? undefined : { name, network: checkedNetwork(bytes) };
}
