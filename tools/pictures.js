// Remakes every picture in the repository from the built game: npm run pictures

/** @import { Page } from "playwright-core" */
/** @import { PongGame } from "../types/element.js" */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
// @ts-expect-error It has no types.
import gifenc from "gifenc";
import { launchChromium } from "./lib/browsers.js";
import { ROOT } from "./lib/run.js";
import { serve } from "./lib/serve.js";

const TICKS_PER_FRAME = 6;
const FRAMES = 170;
const [{ server, url }, browser] = await Promise.all([serve(0), launchChromium()]);

/** The game alone, with this set-up recorded up to a tick. @type {(width: number, height: number, query: string, ticks: number) => Promise<Page>} */
async function recorded(width, height, query, ticks) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.goto(`${url}?embed=1&debug=predictions&muted&${query}`);
  await page.evaluate(async () => {
    // The picture script is the clock.
    Object.assign(window, {
      requestAnimationFrame: (/** @type {Function} */ next) => Object.assign(window, { next }) && 0,
      now: 0,
    });
    await /** @type {PongGame} */ (document.querySelector("pong-game")).play();
  });
  await page.addStyleTag({ content: "pong-game::part(toolbar) { display: none }" });
  await advance(page, ticks);
  return page;
}

/** @type {(page: Page, ticks: number) => Promise<unknown>} */
const advance = (page, ticks) => page.evaluate(`for (let tick = 0; tick < ${ticks}; tick++) next(now += 1000 / 120)`);

async function animation() {
  const page = await recorded(640, 480, "left=linear&position=ball:60,200,260,250&seed=4", 6);
  const gif = gifenc.GIFEncoder();
  /** @type {number[][] | undefined} */
  let palette;
  let before = new Uint8Array();
  for (let frame = 0; frame < FRAMES; frame++) {
    const { data, width, height, channels } = decode(await page.screenshot());
    const rgba = Uint8Array.from({ length: 4 * width * height }, (_, at) =>
      at % 4 < 3 ? data[(at >> 2) * channels + (at % 4)] : 255,
    );
    palette ??= [...gifenc.quantize(rgba, 60), [92, 200, 255], [255, 180, 84], [45, 41, 42]];
    const indices = gifenc.applyPalette(rgba, palette);
    // A pixel that has not changed is see-through, which compresses to almost nothing.
    const changes = indices.map((/** @type {number} */ index, /** @type {number} */ at) =>
      index === before[at] ? 63 : index,
    );
    gif.writeFrame(changes, width, height, {
      palette: frame ? undefined : [...palette, ...Array(64 - palette.length).fill([0, 0, 0])],
      transparent: true,
      transparentIndex: 63,
      dispose: 1,
      delay: (1000 * TICKS_PER_FRAME) / 120,
    });
    before = indices;
    await advance(page, TICKS_PER_FRAME);
  }
  gif.finish();
  writeFileSync(join(ROOT, "docs/images/game.gif"), gif.bytes());
}

/** @type {(name: string, size: number) => Promise<void>} */
async function icon(name, size) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Everything lies in the middle, which a launcher's mask never cuts.
  await page.setContent(`<body style="margin:0"><svg viewBox="0 0 32 32" style="display:block;background:#0e1424">
    <path d="M7 15h2v8H7z" fill="#5cc8ff"/><path d="M23 9h2v8h-2z" fill="#ffb454"/>
    <path d="M11 19l5 4 6-10" fill="none" stroke="#ffb454" stroke-width=".7" stroke-dasharray="1.4 1"/>
    <path d="M10 18h2v2h-2z" fill="#fff"/></svg>`);
  await page.screenshot({ path: join(ROOT, `www/static/${name}.png`) });
}

await Promise.all([icon("favicon", 32), icon("icon-192", 192), icon("icon-512", 512)]);
await animation();
const vision = await recorded(1280, 580, "mode=arcade&left=champion&right=vision&seed=4", 626);
await vision.screenshot({ path: join(ROOT, "docs/images/vision.png") });
const preview = await recorded(1200, 630, "mode=arcade&left=linear&position=ball:60,200,330,300&seed=4", 64);
await preview.screenshot({ path: join(ROOT, "www/static/preview.png") });
await browser.close();
server.close();
