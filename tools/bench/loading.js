/** @import { Browser } from "playwright-core" */

import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { ROOT } from "../lib/run.js";
import { pageFiles } from "../lib/sizes.js";
import { median } from "./measure.js";

const ROUND_TRIP_MS = 150;
/** 1.6 Mbit/s. */
const BYTES_PER_MS = 200;
const PACKET_BYTES = 4000;

/** Runs in the page. Gives the milliseconds from the request until the title, until its buttons, and until a match can start. */
async function timesToPlay() {
  const findPlay = () => document.querySelector("pong-game")?.shadowRoot?.querySelector(".start .primary");
  while (!findPlay()) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const buttons = performance.now();
  await document.querySelector("pong-game")?.ready;
  await new Promise(requestAnimationFrame);
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return [paint.startTime, buttons, performance.now()];
}

/**
 * Makes a server slow. The browser's own throttling would miss what its service worker fetches.
 * @type {(answer: import("node:http").RequestListener) => import("node:http").RequestListener}
 */
function throttled(answer) {
  let lineFreeAt = 0;
  return async (request, response) => {
    await pause(ROUND_TRIP_MS);
    const write = response.write.bind(response);
    const end = response.end.bind(response);
    let sending = Promise.resolve();
    /** Answers share the line, a packet each in turn. @param {Buffer} bytes */
    async function send(bytes) {
      for (let start = 0; start < bytes.length; start += PACKET_BYTES) {
        const packet = bytes.subarray(start, start + PACKET_BYTES);
        lineFreeAt = Math.max(lineFreeAt, performance.now()) + packet.length / BYTES_PER_MS;
        await pause(lineFreeAt - performance.now());
        write(packet);
      }
    }
    Object.assign(response, {
      write(/** @type {Buffer} */ bytes) {
        sending = sending.then(() => send(bytes));
        return true;
      },
      end: () => sending.then(() => end()),
    });
    answer(request, response);
  };
}

/** @type {(browser: Browser, url: string, runs: number) => Promise<Record<string, string>>} */
export async function benchLoading(browser, _url, runs) {
  // Any real host compresses what it sends.
  const folder = mkdtempSync(join(tmpdir(), "pong-"));
  cpSync(join(ROOT, "dist"), folder, { recursive: true });
  for (const file of pageFiles()) writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  const server = createServer(throttled(sirv(folder, { gzip: true }))).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  /** @type {number[][]} */
  const times = [];
  while (times.length < runs) {
    const page = await browser.newPage();
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const load = async () => {
      await page.goto(`http://127.0.0.1:${port}/`, { waitUntil: "commit" });
      return page.evaluate(timesToPlay);
    };
    const first = await load();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await page.goto("about:blank");
    const [, , again] = await load();
    times.push([...first, again]);
    await page.close();
  }
  server.close();
  rmSync(folder, { recursive: true });
  const secondsTo = (/** @type {number} */ mark) =>
    `${(median(times.map((marks) => marks[mark])) / 1000).toFixed(2)} s`;
  return {
    "Throttled: the title painted": secondsTo(0),
    "Throttled: its buttons": secondsTo(1),
    "Throttled: playable": secondsTo(2),
    "Throttled: playable at a second visit": secondsTo(3),
  };
}
