// Keeps a seat, so that a reload leads back into the match, and so does its link once the tab has closed.

/** @import { Seat } from "./seat.js" */

import { isSetup } from "./protocol.js";

const [KEY, VERSION] = ["pong-wasm-seat", 1];
/** One copy outlives the tab for each side, since two tabs of one browser can play each other. @param {string} side */
const lastingKey = (side) => `${KEY}-${side}`;
/** @param {Seat} seat */
const lockName = (seat) => `${KEY}-${seat.token}`;

/** @type {(storage: () => Storage, key: string) => Seat | undefined} */
function read(storage, key) {
  try {
    const { version, ...seat } = JSON.parse(storage().getItem(key) ?? "");
    return version === VERSION && isSetup(seat.setup) ? seat : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Seat | undefined} seat Undefined gives up this tab's. */
export function keepSeat(seat) {
  const before = read(() => sessionStorage, KEY);
  try {
    if (before && read(() => localStorage, lastingKey(before.side))?.token === before.token)
      localStorage.removeItem(lastingKey(before.side));
    if (!seat) return sessionStorage.removeItem(KEY);
    const text = JSON.stringify({ version: VERSION, ...seat });
    sessionStorage.setItem(KEY, text);
    localStorage.setItem(lastingKey(seat.side), text);
  } catch {
    // The match goes on, but will not outlive a reload.
  }
}

/** This tab's own. @type {(secret: string) => Seat | undefined} */
export function keptSeat(secret) {
  const seat = read(() => sessionStorage, KEY);
  return seat?.secret === secret ? seat : undefined;
}

/** Marks a seat as taken until the tab closes, or the function that this returns is called. @param {Seat} seat */
export function holdSeat(seat) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = () => resolve(undefined);
  });
  navigator.locks.request(lockName(seat), () => released).catch(() => {});
  return release;
}

/** One that a closed tab has left. @type {(secret: string) => Promise<Seat | undefined>} */
export async function vacantSeat(secret) {
  const seats = ["left", "right"].map((side) => read(() => localStorage, lastingKey(side)));
  if (!seats.some((seat) => seat?.secret === secret)) return undefined;
  const { held = [] } = await navigator.locks.query();
  return seats.find((seat) => seat?.secret === secret && !held.some(({ name }) => name === lockName(seat)));
}
