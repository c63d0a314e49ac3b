// A replay as the text of a link: `replay=` and its bytes in base64url.

import { replay_size } from "#bindings";
import { fromBase64Url, toBase64Url } from "../shared/util/base64.js";
import { catalogue } from "./catalogue.js";

/** The bytes up to the end of the size, in a header. */
const HEADER_START = 12;

/** @param {Uint8Array} bytes */
export const toLinkText = (bytes) => `replay=${toBase64Url(bytes)}`;

/**
 * The text after `replay=` in an address, or in a part of one. Chat programs may have escaped any of it.
 * @param {string} text
 */
export function findReplayText(text) {
  const unescaped = new URLSearchParams(`all=${text.replace(/[&+]/g, encodeURIComponent)}`).get("all") ?? "";
  return /(?:^|[^a-z])replay\s*=([^&#]*)/i.exec(unescaped)?.[1];
}

/**
 * Mail and chat programs break links up, and add quotes, punctuation and words to them. So
 * whatever cannot be base64 is dropped, and so is whatever follows the end that the header gives.
 * @param {string} text
 */
export function fromLinkText(text) {
  const bytes = fromBase64Url(text.slice(0, 2 * catalogue.replayLimit));
  return bytes.subarray(0, Math.max(HEADER_START, replay_size(bytes.subarray(0, HEADER_START)) ?? bytes.length));
}
