// A student's code as a link, which opens it in the workshop.

import { MAX_SOURCE_BYTES } from "../../ai/ai.js";
import { LinkError, linkBytes, packLink, unpackLink } from "../../shared/util/packed-link.js";

const VERSION = 2;

/** @typedef {{ source: string, exercise?: string }} Linked */

/** @param {Linked} linked */
export async function toFragment({ source, exercise }) {
  if (new TextEncoder().encode(source).length > MAX_SOURCE_BYTES)
    throw new Error("This bot is larger than the limit of 64 KB.");
  return `#bot=${await packLink(VERSION, { exercise, source })}`;
}

/** It is undefined if there is no bot in it. @type {(fragment: string) => Promise<Linked | undefined>} */
export async function fromFragment(fragment) {
  const text = /^#bot=(.*)/is.exec(fragment)?.[1];
  if (text === undefined) return undefined;
  const bytes = linkBytes(text);
  if (bytes[0] === 1) return fromVersion1(bytes);
  const content = await unpackLink(bytes, VERSION);
  if (typeof content?.source !== "string") throw new LinkError("altered");
  return { source: content.source, exercise: `${content.exercise}` };
}

/** After its version come two bytes of length, and then the text. @param {Uint8Array} bytes */
function fromVersion1(bytes) {
  const end = 3 + 256 * bytes[1] + bytes[2];
  if (!(bytes.length >= end)) throw new LinkError("cut");
  return { source: new TextDecoder().decode(bytes.subarray(3, end)) };
}
