// Browsers connect to each other only where there is a network. This gives a program one of its
// own, which leads nowhere.

import { ask } from "./run.js";

const SET_UP = [
  "ip link set lo up",
  "ip link add near type veth peer name far",
  // An IPv6 address would appear a second or two later, and Chromium drops its requests when one does.
  "ip link set near addrgenmode none",
  "ip link set far addrgenmode none",
  "ip address add 10.77.0.1/24 dev near",
  "ip link set near up",
  "ip link set far up",
  "ip route add default via 10.77.0.2",
  'OWN_NETWORK=1 exec "$@"',
].join(" && ");

/**
 * The same command in a network namespace, where `OWN_NETWORK` is set; or unchanged, if there can be none.
 * @type {(program: string, args: string[]) => [string, string[]]}
 */
export function inOwnNetwork(program, args) {
  const wrapper = [...(process.getuid?.() === 0 ? [] : ["--map-root-user"]), "--net", "sh", "-c", SET_UP, "sh"];
  return ask("unshare", [...wrapper, "true"]) === null ? [program, args] : ["unshare", [...wrapper, program, ...args]];
}
