/** @import { Browser } from "playwright-core" */

import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { ROOT } from "../lib/run.js";
import { pageFiles } from "../lib/sizes.js";
import { median } from "./measure.js";

/** Runs in the page. Gives the milliseconds from the request until Play has been drawn. */
async function timeToPlay() {
  while (!document.querySelector("pong-game")?.shadowRoot?.querySelector(".start .primary"))
    await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now();
}

/** @type {(browser: Browser, url: string, runs: number) => Promise<Record<string, string>>} */
export async function benchLoading(browser, _url, runs) {
  // Any real host compresses what it sends.
  const folder = mkdtempSync(join(tmpdir(), "pong-"));
  cpSync(join(ROOT, "dist"), folder, { recursive: true });
  for (const file of pageFiles()) writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  const server = createServer(sirv(folder, { gzip: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  const times = [];
  while (times.length < runs) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const session = await page.context().newCDPSession(page);
    const network = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", network);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(`http://127.0.0.1:${port}/`, { waitUntil: "commit" });
    times.push(await page.evaluate(timeToPlay));
    await page.close();
  }
  server.close();
  rmSync(folder, { recursive: true });
  return { "From the request to a playable page, throttled": `${(median(times) / 1000).toFixed(2)} s` };
}
