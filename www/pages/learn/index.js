// learn.html: wires the trainer's worker to the court, the curve, the map and the buttons.

/** @import { Remote } from "comlink" */
/** @import { Recipe } from "./runs.js" */
/** @import { School } from "./worker.js" */

import { wrap } from "comlink";
import "../../element/define.js";
import { messageOf } from "../../util/text.js";
import { button, html, write } from "../../views/dom.js";
import { download } from "../../views/download.js";
import { find, pickFiles } from "../elements.js";
import { createCourt } from "./court.js";
import { createCurve } from "./curve.js";
import experiments from "./experiments.json";
import { createMap } from "./map.js";
import { Runs } from "./runs.js";
import workerAddress from "./worker.js?worker";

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

const worker = new Worker(workerAddress, { type: "module" });
/** @type {Remote<School>} */
const school = wrap(worker);
const runs = new Runs(school);
const [form, fast, news] = [find("form"), find("input", "#fast"), find("p", "#news")];
const [train, pause, save] = ["#train", "#pause", "#save"].map((id) => find("button", id));
const court = createCourt(runs);
createCurve(runs);
createMap(runs, school);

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
pause.addEventListener("click", () => runs.enter(runs.status === "paused" ? "training" : "paused"));
fast.addEventListener("change", () => runs.wake());
runs.on("news", (text) => write(news, text));
runs.on("change", () => {
  write(train, runs.list.length > 0 ? "Train again" : "Train");
  write(pause, runs.status === "paused" ? "Resume" : "Pause");
  [pause.disabled, save.disabled] = [runs.status === "idle", !runs.moment];
});

save.addEventListener("click", () => runs.moment && download(`run-${runs.shown?.number}.pongnet`, runs.moment.network));
pickFiles(find("button", "#open"), async ([file]) => {
  train.scrollIntoView();
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error("This file is too large to be a network, which is under 8 KB.");
    const moment = await school.examine(new Uint8Array(await file.arrayBuffer()));
    runs.add({ label: file.name.slice(0, 40), moments: [moment], isFromFile: true });
    write(news, "");
  } catch (error) {
    write(news, messageOf(error));
  }
});

for (const { question, change, finding } of experiments) {
  const answer = html("p", { class: "news" });
  const run = async () => {
    const standard = { ...usual, seed: chosen().seed };
    find("div", "#curve").scrollIntoView({ block: "center" });
    for (const recipe of [standard, { ...standard, [change[0]]: change[1] }])
      if (!(await start(recipe, () => true))) return;
    for (const place of [answer, news]) write(place, finding);
  };
  const label = { "aria-label": `Try it: ${question}` };
  find("ol", "#experiments").append(html("li", {}, html("span", {}, question), button("Try it", run, label), answer));
}

const failToStart = (/** @type {unknown} */ error) => write(news, `Training could not start. ${messageOf(error)}`);
worker.addEventListener("error", () => failToStart("Its script could not be fetched."));
await Promise.all([runs.preview(usual), find("pong-game").ready]).then(() => {
  court.open();
  train.disabled = false;
}, failToStart);
