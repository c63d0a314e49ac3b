/** @import { Browser, Page } from "playwright-core" */

import { OnlineMatch, startOnlineCore } from "../../www/core/online-match.js";
import { start } from "../../www/core/wasm.js";
import { built, median, repeat, time } from "./measure.js";

/** The milliseconds of a frame that finds a whole window of guesses wrong, in `power`. */
function worstRollback() {
  start(built("pong"));
  startOnlineCore(built("online"));
  const [left, right] = /** @type {const} */ (["left", "right"]).map(
    (side) => new OnlineMatch({ mode: "power", points: 99, seed: 1 }, side),
  );
  /** @type {Uint8Array[]} */
  const held = [];
  left.onFrame = (packets) => {
    for (const packet of packets) right.receive(packet);
  };
  right.onFrame = (packets) => held.push(...packets);
  for (const match of [left, right]) match.beginLeg(1);
  const times = repeat(200, (round) => {
    right.input("right", { move: round % 2 ? 1 : -1 });
    for (let frame = 0; frame < 20; frame++) for (const match of [right, left]) match.step(1 / 60, 1);
    return time(() => {
      for (const packet of held.splice(0)) left.receive(packet);
      left.step(1 / 60, 1);
    });
  });
  return `${median(times.slice(100)).toFixed(2)} ms`;
}

/** Runs in the page. The picture is read, since the state is only what has been confirmed. */
async function framesToDrawnMove() {
  const game = document.querySelector("pong-game");
  const canvas = /** @type {HTMLCanvasElement} */ (game?.shadowRoot?.querySelector("canvas"));
  const column = () => canvas.getContext("2d")?.getImageData(2, 0, 1, canvas.height).data.join();
  await new Promise(requestAnimationFrame);
  const before = column();
  game?.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", bubbles: true }));
  let frames = 0;
  for (; column() === before; frames++) await new Promise(requestAnimationFrame);
  return frames;
}

/** Runs in the page, for two seconds. */
async function bytesASecond() {
  const { send } = RTCDataChannel.prototype;
  let bytes = 0;
  RTCDataChannel.prototype.send = function (/** @type {any} */ data) {
    bytes += data.byteLength;
    send.call(this, data);
  };
  await new Promise((resolve) => setTimeout(resolve, 2000));
  return bytes / 2;
}

/** @type {(browser: Browser, url: string) => Promise<number[]>} */
async function meet(browser, url) {
  const [inviter, guest] = await Promise.all(
    [0, 1].map(() => browser.newPage({ viewport: { width: 640, height: 480 } })),
  );
  /** @type {(page: Page, name: string) => Promise<void>} */
  const press = (page, name) => page.getByRole("button", { name }).click();
  await inviter.goto(url);
  await press(inviter, "Play a friend");
  await guest.goto(await inviter.getByLabel("Invite link").inputValue());
  await guest.getByRole("button", { name: "Join" }).waitFor();
  const pressed = performance.now();
  await press(guest, "Join");
  await guest.waitForFunction(() => document.querySelector("pong-game")?.paused === false);
  const seconds = (performance.now() - pressed) / 1000;
  await inviter.waitForFunction(() => document.querySelector("pong-game")?.state?.tick);
  const figures = [seconds, await inviter.evaluate(framesToDrawnMove), await inviter.evaluate(bytesASecond)];
  await Promise.all([inviter.close(), guest.close()]);
  return figures;
}

/** @type {(browser: Browser, url: string, runs: number) => Promise<Record<string, string | number>>} */
export async function benchOnline(browser, url, runs) {
  const rollback = { "Online: the worst rollback": worstRollback() };
  if (!process.env.OWN_NETWORK) return { ...rollback, "Online: the rest": "skipped, for want of a network namespace" };
  /** @type {number[][]} */
  const meetings = [];
  while (meetings.length < runs) meetings.push(await meet(browser, url));
  const [seconds, frames, bytes] = [0, 1, 2].map((index) => median(meetings.map((figures) => figures[index])));
  return {
    "Online: from Join to the countdown": `${seconds.toFixed(1)} s`,
    "Online: frames from a key to one's own paddle": frames,
    "Online: sent by each player": `${(bytes / 1000).toFixed(1)} KB/s`,
    ...rollback,
  };
}
