// "My AI": one named thing, which is a bot or a network, as a file and as a link.

/** @import { Mode } from "../../types/core.js" */

import { init } from "../core/load.js";
import { checkedNetwork, looksLikeNetwork } from "../core/network.js";
import { fromBase64, toBase64 } from "../util/base64.js";
import { LinkError, linkBytes, packLink, unpackLink } from "../util/packed-link.js";
import { messageOf } from "../util/text.js";
import { readText } from "../util/transfer.js";

/**
 * It has a `source` or a `network`, and never both.
 * @typedef {object} Ai
 * @property {string} name
 * @property {string} [source] A bot's JavaScript.
 * @property {Uint8Array<ArrayBuffer>} [network] A `.pongnet` file.
 * @property {Mode} [mode] The one that it was made for.
 */

export const MAX_SOURCE_BYTES = 64 * 1024;
export const MAX_NAME_LENGTH = 24;
const LINK_VERSION = 1;
const MODES = ["classic", "arcade", "power"];
/** The workshop puts this line at the top of a file that it saves. */
const NAME_LINE = /^\/\/ Name: (.*)\n/;

/** The bytes from which its face is made. @param {Ai} ai */
export const fileOf = ({ source, network }) => network ?? new TextEncoder().encode(source);

/** A bot's source with its author's name in the first line. @type {(source: string, author: string) => string} */
export function signed(source, author) {
  const unsigned = source.replace(NAME_LINE, "");
  const name = author.replace(/\s+/g, " ").trim();
  return name ? `// Name: ${name}\n${unsigned}` : unsigned;
}

/** @param {string} source */
export const authorOf = (source) => NAME_LINE.exec(source)?.[1].trim();

/** Throws an error that names the file and the cause. @type {(file: File) => Promise<Ai>} */
export async function readAi(file) {
  if (file.size > MAX_SOURCE_BYTES) throw new Error(`${file.name} is larger than the limit of 64 KB.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. If it is a folder, choose the files inside it.`);
  });
  const name =
    file.name
      .normalize()
      .replace(/(\.(m?js|txt|pongnet))+$/i, "")
      .trim() || "AI";
  if (looksLikeNetwork(new Uint8Array(buffer)) || /\.pongnet$/i.test(file.name)) {
    await init();
    try {
      return { name, network: checkedNetwork(buffer) };
    } catch (error) {
      throw new Error(`${file.name}: ${messageOf(error)}`);
    }
  }
  const source = (await readText(file)).replace(/\r\n?/g, "\n");
  const isPlainText = !source.includes("\0") && !source.startsWith("{\\rtf");
  if (!isPlainText) throw new Error(`${file.name} is not plain text. Save it as a .js or .txt file.`);
  return { name, source };
}

/** @param {Ai} ai */
export async function toPlayFragment({ name, source, network, mode }) {
  if (fileOf({ name, source, network }).length > MAX_SOURCE_BYTES)
    throw new Error("This bot is larger than the limit of 64 KB.");
  return `#play=${await packLink(LINK_VERSION, { name, mode, source, network: network && toBase64(network) })}`;
}

/** It is undefined if the text has no such link in it. A bad link throws a `LinkError`. @type {(text: string) => Promise<Ai | undefined>} */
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
  await init();
  try {
    return { name, mode, network: checkedNetwork(fromBase64(content.network)) };
  } catch {
    throw new LinkError("altered");
  }
}
