// Links to the game's own page. Each is built from nothing, so it carries none of the sender's other settings.

import { toLinkText } from "../../core/link.js";
import { attributeOf } from "../settings/settings.js";

/** In characters. Browsers drop addresses not far beyond this. */
const MAX_LINK_LENGTH = 1_000_000;

const bareAddress = () => new URL(location.pathname, location.href);

/** A link that offers a match with these options. @param {Record<string, unknown>} options */
export function setupLink(options) {
  const url = bareAddress();
  for (const [name, value] of Object.entries(options)) {
    if (value !== null && value !== undefined && value !== "") url.searchParams.set(attributeOf(name), `${value}`);
  }
  return url.href;
}

/** A link that plays a replay. It is undefined if that would be too long. @param {Uint8Array} bytes */
export function replayLink(bytes) {
  const base64Length = bytes.length * (4 / 3);
  return base64Length > MAX_LINK_LENGTH ? undefined : `${bareAddress()}#${toLinkText(bytes)}`;
}
