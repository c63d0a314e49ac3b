// Any JSON as the text of a link: a version, a length, and then a zlib stream, which ends in its own checksum.

import { fromBase64Url, toBase64Url } from "./base64.js";

const HEADER_BYTES = 4;
/** The most that a link may unpack to. A bot is at most 64 KB, and JSON can double that. */
const MAX_UNPACKED_BYTES = 160 * 1024;
const MAX_TEXT_LENGTH = 128 * 1024;

const FAULTS = {
  cut: "This link is incomplete: its end was cut off.",
  altered: "This link is damaged or was altered: its checksum does not match.",
  oversized: "This link holds more than the limit of 64 KB.",
  newer: "This link was made by a newer version of the game.",
};

export class LinkError extends Error {
  /** @param {keyof typeof FAULTS} fault */
  constructor(fault) {
    super(FAULTS[fault]);
    this.fault = fault;
  }
}

/** @type {(version: number, content: object) => Promise<string>} */
export async function packLink(version, content) {
  const stream = new Blob([JSON.stringify(content)]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  const bytes = new Uint8Array(HEADER_BYTES + packed.length);
  // The length takes the three bytes after the version, and tells a cut link from a damaged one.
  new DataView(bytes.buffer).setUint32(0, packed.length);
  bytes[0] = version;
  bytes.set(packed, HEADER_BYTES);
  return toBase64Url(bytes);
}

/** The bytes in a link's text, which mail and chat programs may have escaped or broken up. @param {string} text */
export function linkBytes(text) {
  if (text.length > MAX_TEXT_LENGTH) throw new LinkError("oversized");
  return fromBase64Url(
    text.replace(/%[0-9a-f]{2}/gi, (code) => String.fromCharCode(Number.parseInt(code.slice(1), 16))),
  );
}

/** Throws a `LinkError`. Whatever follows the length in the header is ignored. @type {(bytes: Uint8Array<ArrayBuffer>, version: number) => Promise<any>} */
export async function unpackLink(bytes, version) {
  if (bytes.length < HEADER_BYTES) throw new LinkError("cut");
  if (bytes[0] !== version) throw new LinkError(bytes[0] > version ? "newer" : "altered");
  const end = HEADER_BYTES + (new DataView(bytes.buffer).getUint32(0) & 0xffffff);
  if (bytes.length < end) throw new LinkError("cut");
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw new LinkError("oversized");
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes.subarray(HEADER_BYTES, end)]).stream().pipeThrough(new DecompressionStream("deflate"));
  try {
    return await new Response(stream.pipeThrough(limit)).json();
  } catch {
    throw new LinkError(size > MAX_UNPACKED_BYTES ? "oversized" : "altered");
  }
}
