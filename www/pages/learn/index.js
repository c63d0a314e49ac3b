// learn.html: wires the trainer's worker to the court, the curve, the map and the buttons.

/** @import { Remote } from "comlink" */
/** @import { Recipe } from "./runs.js" */
/** @import { TrainingWorker } from "./worker.js" */

import { wrap } from "comlink";
import { button, html, write } from "../../ui/dom.js";
import { messageOf } from "../../util/text.js";
import { saveFile } from "../../util/transfer.js";
import { find, pickFilesWith } from "../elements.js";
import { createCourt } from "./court.js";
import { createCurve } from "./curve.js";
import experiments from "./experiments.json";
import { createMap } from "./map.js";
import { Runs } from "./runs.js";
import BundledWorker from "./worker.js?worker";

/** The largest network takes 3 KB. */
const MAX_FILE_BYTES = 8192;
/** How a run's label names each choice. @type {Record<string, (value: string) => string>} */
const LABELS = {
  reward: () => "points only",
  teacher: (name) => `taught by ${name}`,
  size: (units) => `${units} units`,
  rate: (rate) => `rate ${rate}`,
  seed: (seed) => `seed ${seed.trim()}`,
};

const worker = new BundledWorker();
/** @type {Remote<TrainingWorker>} */
const trainer = wrap(worker);
const runs = new Runs(trainer);
const form = find("form");
const fast = find("input", "#fast");
const news = find("p", "#news");
const train = find("button", "#train");
const pause = find("button", "#pause");
const save = find("button", "#save");
const court = createCourt(runs);
createCurve(runs);
createMap(runs, trainer);

const chosen = () => /** @type {Recipe} */ (Object.fromEntries(new FormData(form)));
const usual = chosen();

/** @type {(recipe: Recipe, isFast: () => boolean) => Promise<boolean>} */
function start(recipe, isFast) {
  const changes = Object.keys(LABELS).filter((name) => recipe[name].trim() !== usual[name]);
  court.restart();
  return runs.train(recipe, changes.map((name) => LABELS[name](recipe[name])).join(", ") || "standard", isFast);
}

train.addEventListener("click", () => start(chosen(), () => fast.checked));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  train.scrollIntoView();
  train.click();
});
pause.addEventListener("click", () => runs.setStatus(runs.status === "paused" ? "training" : "paused"));
fast.addEventListener("change", () => runs.wake());
runs.on("news", (text) => write(news, text));
runs.on("change", () => {
  write(train, runs.list.length > 0 ? "Train again" : "Train");
  write(pause, runs.status === "paused" ? "Resume" : "Pause");
  pause.disabled = runs.status === "idle";
  save.disabled = !runs.moment;
});
runs.on("failure", () => {
  find("p", "#unsaved").hidden = false;
});

save.addEventListener("click", () => {
  if (runs.moment) saveFile(`run-${runs.shown?.number}.pongnet`, runs.moment.network);
});
pickFilesWith(find("button", "#open"), async ([file]) => {
  train.scrollIntoView();
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error("This file is too large to be a network, which is under 8 KB.");
    const moment = await trainer.evaluate(new Uint8Array(await file.arrayBuffer()));
    runs.add({ label: file.name.slice(0, 40), moments: [moment], isFromFile: true });
    write(news, "");
  } catch (error) {
    write(news, messageOf(error));
  }
});

for (const { question, change, finding } of experiments) {
  const answer = html("p", { class: "news" });
  const run = async () => {
    find("div", "#curve").scrollIntoView({ block: "center" });
    // A finding describes the curves from the usual seed, whichever one is in the form.
    for (const recipe of [usual, { ...usual, [change[0]]: change[1] }]) if (!(await start(recipe, () => true))) return;
    for (const place of [answer, news]) write(place, finding);
  };
  const label = { "aria-label": `Try it: ${question}` };
  find("ol", "#experiments").append(html("li", {}, html("span", {}, question), button("Try it", run, label), answer));
}

const failToStart = (/** @type {unknown} */ error) => write(news, `Training could not start. ${messageOf(error)}`);
worker.addEventListener("error", () => failToStart("Its script could not be fetched."));
await Promise.all([runs.load(usual), find("pong-game").ready]).then(() => {
  court.open();
  train.disabled = false;
}, failToStart);
