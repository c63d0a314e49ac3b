/** @import { Servers } from "./servers.js" */

import { getRelays } from "@trystero-p2p/core";
import { defaultRelayUrls } from "@trystero-p2p/nostr";

export const APP_ID = "pong-wasm";
const PUBLIC_RELAY_COUNT = 5;

/** The site's own relays, or else some of Trystero's public ones, which the app's id picks. @param {Servers} servers */
export const relaysOf = ({ relays }) =>
  relays ?? getRelays({ appId: APP_ID }, defaultRelayUrls, PUBLIC_RELAY_COUNT, true);
