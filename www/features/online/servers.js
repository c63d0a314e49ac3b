// The servers through which two players meet: those in the site's online.json, or else public ones.

import defaults from "./default-servers.json" with { type: "json" };

/**
 * @typedef {object} Servers
 * @property {string[]} relays
 * @property {RTCIceServer[]} iceServers
 * @property {boolean} arePublic Whether any of them is one of the defaults, and so not the site's own.
 * @property {number} clockError The milliseconds by which this device's clock is ahead of the site's.
 */

const FETCH_TIMEOUT_MS = 8000;

/** @param {RTCIceServer[]} iceServers */
export const urlsOf = (iceServers) => iceServers.flatMap(({ urls }) => urls);

/** @param {unknown} url */
function isRelay(url) {
  try {
    return typeof url === "string" && /^wss?:\/\/[^\s/]/i.test(url.trim()) && !new URL(url).href.includes("#");
  } catch {
    return false;
  }
}

/** @param {any} server */
const isIceServer = (server) =>
  [server?.urls].flat().every((url) => typeof url === "string" && /^(stun|turn)s?:\S/i.test(url.trim()));

/** Each field that is missing has its own default. Throws an error that names what is wrong. @type {(text: string) => Omit<Servers, "clockError">} */
export function parseServers(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not JSON (${/** @type {Error} */ (error).message})`);
  }
  if (file?.constructor !== Object) throw new Error("it must be an object, with relays and iceServers");
  // A misspelt field must not be taken for a missing one.
  const { relays = defaults.relays, iceServers = defaults.iceServers, ...others } = file;
  const [unknown] = Object.keys(others);
  if (unknown) throw new Error(`it has an unknown field, "${unknown.slice(0, 40)}"`);
  if (!Array.isArray(relays) || !relays.every(isRelay))
    throw new Error("relays must be a list of ws:// or wss:// addresses");
  if (relays.length === 0) throw new Error("relays is empty, so two players have no way to meet");
  if (!Array.isArray(iceServers) || !iceServers.every(isIceServer)) {
    throw new Error("iceServers must be a list of { urls }, each a stun: or turn: address");
  }
  const publicUrls = [...defaults.relays, ...urlsOf(defaults.iceServers)];
  const arePublic = [...relays, ...urlsOf(iceServers)].some((url) => publicUrls.includes(url));
  return { relays: relays.map((url) => url.trim()), iceServers, arePublic };
}

/**
 * Relays refuse events that are dated too early or too late, so a wrong clock is set by the site's.
 * @param {Headers} headers
 */
export function clockErrorFrom(headers, now = Date.now()) {
  const earliest = Date.parse(headers.get("date") ?? "");
  if (Number.isNaN(earliest)) return 0;
  // The date is in whole seconds, and a cache may have kept it for its `age`.
  const latest = earliest + 1000 * (1 + (Number(headers.get("age")) || 0));
  return now - Math.max(earliest, Math.min(now, latest));
}

/**
 * Only a plain "there is no such file" leads to the defaults. With no connection, it throws a `TypeError`.
 * @returns {Promise<Servers>}
 */
export async function fetchServers() {
  const response = await fetch("online.json", { cache: "no-cache", signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
  const clockError = clockErrorFrom(response.headers);
  if (!response.ok && response.status !== 404) throw new Error(`the server answered ${response.status}`);
  const servers = parseServers(response.ok ? await response.text() : "{}");
  // The browser has the last word, such as on a TURN server with no password.
  new RTCPeerConnection({ iceServers: servers.iceServers }).close();
  const isInsecure = (/** @type {string} */ url) => /^ws:\/\/(?!localhost|127\.)/i.test(url);
  if (location.protocol === "https:" && servers.relays.some(isInsecure))
    throw new Error("a page on https needs relays on wss://");
  return { ...servers, clockError };
}
