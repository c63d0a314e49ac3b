// A bot as a file, and as a link.

import { fromBase64Url, toBase64Url } from "../../core/base64.js";
import { readText } from "../../util/transfer.js";

export const MAX_SOURCE_BYTES = 64 * 1024;
/** The first of a link's bytes. */
const LINK_VERSION = 1;

/** Throws an error that names the file and the cause. @param {File} file */
export async function readBot(file) {
  if (file.size > MAX_SOURCE_BYTES) throw new Error(`${file.name} is larger than the limit of 64 KB.`);
  const text = await readText(file).catch(() => {
    throw new Error(`${file.name} could not be read. If it is a folder, choose the files inside it.`);
  });
  const source = text.replace(/\r\n?/g, "\n");
  if (source.includes("\0") || source.startsWith("{\\rtf"))
    throw new Error(`${file.name} is not plain text. Save it as a .js or .txt file.`);
  const name = file.name
    .normalize()
    .replace(/(\.(m?js|txt))+$/i, "")
    .trim();
  return { name: name.slice(0, 40) || "bot", source };
}

/** The length goes in too, so that a link that was cut short is known for one. @param {string} source */
export function toFragment(source) {
  const bytes = new TextEncoder().encode(source);
  if (bytes.length >= MAX_SOURCE_BYTES) throw new Error("This bot is larger than the limit of 64 KB.");
  return `#bot=${toBase64Url(Uint8Array.of(LINK_VERSION, bytes.length >> 8, bytes.length & 255, ...bytes))}`;
}

/** It is undefined if there is no bot in it. @param {string} fragment */
export function fromFragment(fragment) {
  const text = /^#bot=(.*)/is.exec(fragment)?.[1];
  if (text === undefined) return undefined;
  const bytes = fromBase64Url(text.slice(0, 2 * MAX_SOURCE_BYTES));
  const [version, high, low] = bytes;
  if (version > LINK_VERSION) throw new Error("This link is damaged, or was made by a newer version of the workshop.");
  const end = 3 + 256 * high + low;
  if (!(bytes.length >= end)) throw new Error("This link is incomplete: its end was cut off.");
  return new TextDecoder().decode(bytes.subarray(3, end));
}
