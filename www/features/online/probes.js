// Tries each of a site's servers, as a match would use it.

/** @import { Servers } from "./servers.js" */

import { randomId } from "../../shared/util/random.js";
import { Call } from "./call.js";
import { Relay } from "./relay.js";
import { RelayChannel } from "./relay-channel.js";

const TIMEOUT_MS = 6000;

/**
 * Runs a trial, which calls `succeed` if it does, and cleans up when the signal aborts. Returns whether it succeeded in time.
 * @param {(succeed: () => void, signal: AbortSignal) => void} trial
 * @returns {Promise<boolean>}
 */
function attempt(trial) {
  const lifetime = new AbortController();
  return new Promise((resolve) => {
    const timer = setTimeout(() => end(false), TIMEOUT_MS);
    /** @param {boolean} hasSucceeded */
    function end(hasSucceeded) {
      clearTimeout(timer);
      lifetime.abort();
      resolve(hasSucceeded);
    }
    trial(() => end(true), lifetime.signal);
  });
}

/** Whether a relay passes a message on. If not, `refusal` has its own reason, if it gave one. @type {(url: string, servers: Servers) => Promise<{ works: boolean, refusal?: string, isSwallowing: boolean }>} */
export async function probeRelay(url, { clockError }) {
  /** @type {Relay[]} */
  const relays = [];
  const works = await attempt((succeed, signal) => {
    const relay = new Relay(url, signal);
    relays.push(relay);
    const channel = new RelayChannel({ name: "test", secret: randomId(), relays, clockError, signal });
    channel.on("open", () => channel.ping(relay));
    relay.on("event", succeed);
  });
  return { works, refusal: relays[0].refusal, isSwallowing: relays[0].isSwallowing };
}

/** Whether a STUN server tells this device its address. @param {Servers} servers */
export function probeStun({ iceServers }) {
  return attempt((succeed, signal) => {
    const call = new Call({ iceServers }, true);
    signal.addEventListener("abort", () => call.hangUp());
    call.on("proposal", () => {
      if (call.proposal?.candidates.some(({ candidate }) => candidate?.includes(" typ srflx"))) succeed();
    });
  });
}

/** Whether this device can call itself through the TURN server alone. @param {Servers} servers */
export function probeTurn({ iceServers }) {
  return attempt((succeed, signal) => {
    const ends = [true, false].map((isCaller) => new Call({ iceServers, iceTransportPolicy: "relay" }, isCaller));
    for (const [index, end] of ends.entries()) {
      signal.addEventListener("abort", () => end.hangUp());
      end.on("proposal", () => end.proposal && ends[1 - index].accept(end.proposal));
      end.on("open", succeed);
    }
  });
}
