// A bot or a network as a `#play=` link.

/** @import { Ai } from "./ai.js" */

import { checkedNetwork } from "../core/network.js";
import { fromBase64, toBase64 } from "../shared/util/base64.js";
import { LinkError, linkBytes, packLink, unpackLink } from "../shared/util/packed-link.js";
import { fileOf, MAX_NAME_LENGTH, MAX_SOURCE_BYTES } from "./ai.js";

const LINK_VERSION = 1;
const MODES = ["classic", "arcade", "power"];

/** @param {Ai} ai */
export async function toPlayFragment({ name, source, network, mode }) {
  if (fileOf({ name, source, network }).length > MAX_SOURCE_BYTES)
    throw new Error("This bot is larger than the limit of 64 KB.");
  return `#play=${await packLink(LINK_VERSION, { name, mode, source, network: network && toBase64(network) })}`;
}

/**
 * It is undefined if the text has no such link in it. A bad link throws a `LinkError`. The core must have loaded.
 * @type {(text: string) => Promise<Ai | undefined>}
 */
export async function fromPlayLink(text) {
  const packed = /#play=(.*)/is.exec(text)?.[1];
  if (packed === undefined) return undefined;
  const content = await unpackLink(linkBytes(packed), LINK_VERSION);
  if (typeof content?.name !== "string") throw new LinkError("altered");
  const name = [...content.name].slice(0, MAX_NAME_LENGTH).join("");
  const mode = MODES.includes(content.mode) ? content.mode : undefined;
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
