import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { launchChromium } from "../lib/browsers.js";
import { fail, say } from "../lib/run.js";
import { serve } from "../lib/serve.js";
import { measureSizes, sizeReport } from "../lib/sizes.js";
import { benchBoard } from "./board.js";
import { benchClass } from "./class.js";
import { benchCore } from "./core.js";
import { benchLearn } from "./learn.js";
import { benchLoading } from "./loading.js";
import { benchOdds } from "./odds.js";
import { benchOnline } from "./online.js";
import { benchPage } from "./page.js";

const PARTS = {
  core: benchCore,
  odds: benchOdds,
  board: benchBoard,
  page: benchPage,
  loading: benchLoading,
  online: benchOnline,
  learn: benchLearn,
  class: benchClass,
};

const { values, positionals } = parseArgs({ options: { long: { type: "boolean" } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) fail(`There is no part called "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);

const [{ server, url }, browser] = await Promise.all([serve(0), launchChromium()]);
const figures = {};
for (const [name, bench] of Object.entries(PARTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  say(`Timing: ${name}`);
  Object.assign(figures, await bench(browser, url, values.long ? 9 : 3));
}
await browser.close();
server.close();

console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n\n${sizeReport(measureSizes())}\n`);
console.table(figures);
