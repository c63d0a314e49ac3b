// Homes on the tests' own network. Each is a computer behind a NAT router, on a line with delay and loss.
//
//   the servers, 10.77.0.1 ── line ── 100.64.n.2 router 192.168.n.1 ── 192.168.n.2 browser

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import { findChromium } from "../../tools/lib/browsers.js";

/** Each way, on each of the two lines. */
const DELAY_MS = 30;
const LOSS_PERCENT = 1;

let homes = 0;

/** Runs shell commands, in a process's network or else in this one. */
function run(owner, ...commands) {
  const shell = ["sh", "-ec", commands.join("\n")];
  const [program, ...args] = owner ? ["nsenter", "-t", owner.pid, "-n", ...shell] : shell;
  execFileSync(program, args);
}

/** A process that holds a new network open. */
async function newNetwork() {
  const owner = spawn("unshare", ["--net", "sh", "-c", "ip link set lo up && echo ready && exec cat"]);
  await once(owner.stdout, "data");
  return owner;
}

/** Makes a pair of devices, `near` and `far`, with a slow and lossy line between them. Returns its processes. */
async function newLine(folder, near, far) {
  const start = (program, ...args) => spawn(program, args, { stdio: ["pipe", "ignore", "ignore"] });
  const nearSocket = join(folder, near);
  const farSocket = join(folder, far);
  const ends = [start("vde_switch", "-s", nearSocket, "-t", near), start("vde_switch", "-s", farSocket, "-t", far)];
  const isUp = (device) =>
    `${execFileSync("ip", ["link"])}`.includes(device) && existsSync(join(folder, device, "ctl"));
  for (let attempt = 0; !(isUp(near) && isUp(far)); attempt++) {
    if (attempt === 400) throw new Error("vde_switch did not start");
    await pause(25);
  }
  return [
    ...ends,
    start("wirefilter", "-v", `${nearSocket}:${farSocket}`, "-d", `${DELAY_MS}`, "-l", `${LOSS_PERCENT}`),
  ];
}

/** `nat` is "ordinary", which keeps ports, or "symmetric". Returns a browser there, and ways to upset its line. */
export async function newHome(t, { nat = "ordinary", blocksUdp = false } = {}) {
  homes++;
  const n = homes;
  const folder = mkdtempSync(join(tmpdir(), "pong-home-"));
  const router = await newNetwork();
  const computer = await newNetwork();
  const line = await newLine(folder, `line${n}`, `wan${n}`);
  /** Chromium drops its requests when an IPv6 address appears, a moment after a device comes up. */
  const bringUp = (device, address) =>
    `ip link set ${device} addrgenmode none; ip address add ${address}/24 dev ${device}; ip link set ${device} up`;
  const forward = "echo 1 > /proc/sys/net/ipv4/ip_forward";
  run(null, forward, bringUp(`line${n}`, `100.64.${n}.1`), `ip link set wan${n} netns ${router.pid}`);
  // A router that took in packets on its outer side would remember them, and so spoil hole punching.
  const rules = `table ip home {
    chain out { type nat hook postrouting priority 100; oifname wan${n} masquerade ${nat === "symmetric" ? "fully-random" : ""}; }
    chain own { type filter hook input priority 0; iifname wan${n} drop; }
    chain through { type filter hook forward priority 0; ${blocksUdp ? "meta l4proto udp drop;" : ""} }
  }`;
  run(
    router,
    forward,
    `ip link add lan type veth peer name eth netns ${computer.pid}`,
    bringUp("lan", `192.168.${n}.1`),
    bringUp(`wan${n}`, `100.64.${n}.2`),
    `ip route add default via 100.64.${n}.1`,
    `nft -f - <<'END'\n${rules}\nEND`,
  );
  run(computer, bringUp("eth", `192.168.${n}.2`), `ip route add default via 192.168.${n}.1`);

  const executablePath = join(folder, "chromium");
  writeFileSync(executablePath, `#!/bin/sh\nexec nsenter -t ${computer.pid} -n "${findChromium()}" "$@"`, {
    mode: 0o755,
  });
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--ignore-certificate-errors"] });
  t.after(async () => {
    await browser.close();
    for (const process of [router, computer, ...line]) process.kill("SIGKILL");
    rmSync(folder, { recursive: true });
  });

  return {
    browser,
    /** Nothing gets through, and nothing tells the browser so. */
    cut: () => run(null, `ip link set line${n} down`),
    mend: () => run(null, `ip link set line${n} up`),
    /** The router gets another public address, which ends every connection through it in silence. */
    move: () =>
      run(
        router,
        `ip address flush dev wan${n}`,
        `ip address add 100.64.${n}.3/24 dev wan${n}`,
        `ip route add default via 100.64.${n}.1`,
      ),
  };
}
