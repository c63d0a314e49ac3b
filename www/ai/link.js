// A bot or a network as a `#play=` link.

/** @import { Seats } from "../core/seat.js" */
/** @import { Ai } from "./ai.js" */

import { TWO_SIDED_MODES } from "../core/catalogue.js";
import { SIDES } from "../core/checks.js";
import { checkedNetwork } from "../core/network.js";
import { fromBase64, toBase64 } from "../shared/util/base64.js";
import { LinkError, linkBytes, packLink, unpackLink } from "../shared/util/packed-link.js";
import { fileOf, MAX_NAME_LENGTH, MAX_SOURCE_BYTES } from "./ai.js";

const LINK_VERSION = 1;

/** @param {Ai} ai */
async function pack({ name, source, network, mode }) {
  if (fileOf({ name, source, network }).length > MAX_SOURCE_BYTES)
    throw new Error("This bot is larger than the limit of 64 KB.");
  return packLink(LINK_VERSION, { name, mode, source, network: network && toBase64(network) });
}

/** @param {Ai} ai */
export const toPlayFragment = async (ai) => `#play=${await pack(ai)}`;

/** The part of a set-up's link that carries the player's own AIs. It is empty if there are none. @param {Seats} seats */
export async function toSeatsFragment(seats) {
  const fields = [];
  for (const side of SIDES) {
    if (seats[side]) fields.push(`${side}-ai=${await pack(seats[side])}`);
  }
  return fields.length > 0 ? `#${fields.join("&")}` : "";
}

/** A bad link throws a `LinkError`. The core must have loaded. @type {(fragment: string) => Promise<Seats>} */
export async function fromSeatsFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  /** @type {Seats} */
  const seats = {};
  for (const side of SIDES) {
    const packed = fields.get(`${side}-ai`);
    if (packed !== null) seats[side] = await unpack(packed);
  }
  return seats;
}

/**
 * It is undefined if the text has no such link in it. A bad link throws a `LinkError`. The core must have loaded.
 * @type {(text: string) => Promise<Ai | undefined>}
 */
export async function fromPlayLink(text) {
  const packed = /#play=(.*)/is.exec(text)?.[1];
  return packed === undefined ? undefined : unpack(packed);
}

/** @type {(packed: string) => Promise<Ai>} */
async function unpack(packed) {
  const content = await unpackLink(linkBytes(packed), LINK_VERSION);
  if (typeof content?.name !== "string") throw new LinkError("altered");
  const name = [...content.name].slice(0, MAX_NAME_LENGTH).join("");
  const mode = TWO_SIDED_MODES.includes(content.mode) ? content.mode : undefined;
  if (typeof content.source === "string") {
    const bot = { name, mode, source: content.source };
    if (fileOf(bot).length > MAX_SOURCE_BYTES) throw new LinkError("oversized");
    return bot;
  }
  try {
    return { name, mode, network: checkedNetwork(fromBase64(content.network)) };
  } catch {
    throw new LinkError("altered");
  }
}
