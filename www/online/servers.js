// The servers through which two players meet: those in the site's online.json, or else public ones.

/** @typedef {{ relays?: string[], iceServers?: RTCIceServer[] }} Servers Both are missing if they are the public ones. */

/** @type {(value: unknown, schemes: RegExp) => boolean} */
const isAddress = (value, schemes) => typeof value === "string" && schemes.test(value.trim());

/** Throws an error that names what is wrong. @type {(text: string) => Servers} */
export function parseServers(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not JSON (${/** @type {Error} */ (error).message})`);
  }
  // A misspelt field must not be taken for a missing one.
  const { relays, iceServers = [], ...others } = Object(file);
  const isRelay = (/** @type {any} */ url) => isAddress(url, /^wss?:\/\/[^\s/]/i);
  if (!Array.isArray(relays) || relays.length === 0 || !relays.every(isRelay))
    throw new Error("relays must be a list of one or more ws:// or wss:// addresses");
  const [unknown] = Object.keys(others);
  if (unknown) throw new Error(`it has an unknown field, "${unknown.slice(0, 40)}"`);
  const isIceServer = (/** @type {any} */ server) =>
    [server?.urls].flat().every((url) => isAddress(url, /^(stun|turn)s?:\S/i));
  if (!Array.isArray(iceServers) || !iceServers.every(isIceServer))
    throw new Error("iceServers must be a list of { urls }, each a stun: or turn: address");
  return { relays: relays.map((url) => url.trim()), iceServers };
}

/**
 * Only a plain "there is no such file" leads to the public servers. With no connection, it throws a `TypeError`.
 * @returns {Promise<Servers>}
 */
export async function fetchServers() {
  const response = await fetch("online.json", { cache: "no-cache" });
  if (response.status === 404) return {};
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const servers = parseServers(await response.text());
  // The browser has the last word, such as on a TURN server with no password.
  new RTCPeerConnection({ iceServers: servers.iceServers }).close();
  if (location.protocol === "https:" && servers.relays?.some((url) => /^ws:\/\/(?!localhost|127\.)/i.test(url)))
    throw new Error("a page on https needs relays on wss://");
  return servers;
}
