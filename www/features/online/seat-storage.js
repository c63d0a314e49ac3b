// Keeps each seat, so that a reload leads back into its match, and so does its link once the tab has closed.

/** @import { Seat } from "./seat.js" */

import { write } from "../../shared/storage/writes.js";
import { isSetup } from "./protocol.js";

const VERSION = 2;
/** A tab keeps its own seat under this name in sessionStorage. The names in localStorage start with it. */
const KEY = "pong-wasm-seat";
/** A seat that nobody has come back to for this long is given up. */
const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

/** It names the seat in localStorage, and the lock that a tab holds on it. @param {Seat} seat */
const keyOf = (seat) => `${KEY}-${seat.id}`;

/** In version 1 the players had swapped tokens, which together make a key that both know. @param {any} seat */
function fromVersion1({ token, friendToken, ...rest }) {
  const roomKey = friendToken && [token, friendToken].sort().join("");
  const hasMet = Boolean(friendToken);
  return { ...rest, version: 2, id: token, keys: null, friendKey: null, roomKey, hasMet, sentInputs: "" };
}

/** @type {(text: string | null) => (Seat & { savedAt?: number }) | undefined} */
function parse(text) {
  try {
    const stored = JSON.parse(text ?? "");
    const seat = stored.version === 1 ? fromVersion1(stored) : stored;
    return seat.version === VERSION && isSetup(seat.setup) ? seat : undefined;
  } catch {
    return undefined;
  }
}

/** Every seat that this browser has kept, with its name in localStorage. */
function storedSeats() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY));
  return keys.flatMap((key) => {
    const seat = parse(localStorage.getItem(key));
    return seat ? { key, seat } : [];
  });
}

/** Where storage is blocked, there is no seat to find or to give up. @type {<T>(operation: () => T) => T | undefined} */
function ifStorageWorks(operation) {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

/** @param {Seat} seat */
export function saveSeat(seat) {
  const text = JSON.stringify({ ...seat, version: VERSION, savedAt: Date.now() });
  write(() => sessionStorage.setItem(KEY, text));
  write(() => localStorage.setItem(keyOf(seat), text));
}

/** Gives up a seat, and any that have expired. @param {Seat} seat */
export function forgetSeat({ id }) {
  ifStorageWorks(() => {
    sessionStorage.removeItem(KEY);
    for (const { key, seat } of storedSeats()) {
      const hasExpired = Date.now() - (seat.savedAt ?? Date.now()) > LIFETIME_MS;
      if (seat.id === id || hasExpired) localStorage.removeItem(key);
    }
  });
}

/**
 * This tab's own seat at an invitation, or else one that no open tab holds, or else one whose match is under
 * way in another tab. Until a match has begun, two tabs of one browser can play each other.
 * @param {string} secret
 * @returns {Promise<Seat | undefined>}
 */
export async function findSeat(secret) {
  const own = ifStorageWorks(() => parse(sessionStorage.getItem(KEY)));
  const seats = (ifStorageWorks(storedSeats) ?? []).map(({ seat }) => seat).filter((seat) => seat.secret === secret);
  seats.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  // Another tab may have played on from this tab's copy.
  if (own?.secret === secret) return seats.find(({ id }) => id === own.id) ?? own;
  if (seats.length === 0) return undefined;
  const { held = [] } = await navigator.locks.query();
  const isFree = (/** @type {Seat} */ seat) => !held.some(({ name }) => name === keyOf(seat));
  return seats.find(isFree) ?? seats.find(({ hasMet }) => hasMet);
}

/**
 * Marks a seat as this tab's until it closes, or the signal aborts, or another tab takes the seat over.
 * @type {(seat: Seat, signal: AbortSignal, onTakenOver: () => void) => void}
 */
export function holdSeat(seat, signal, onTakenOver) {
  const released = new Promise((resolve) => signal.addEventListener("abort", resolve));
  navigator.locks
    .request(keyOf(seat), { steal: true }, () => released)
    .catch((error) => {
      if (error.name === "AbortError") onTakenOver();
    });
}
