// learn.html: wires the trainer's worker to the court, the curve, the map and the buttons.

/** @import { Remote } from "comlink" */
/** @import { Recipe } from "./runs.js" */
/** @import { Company, TrainingWorker } from "./worker.js" */

import "./learn.css";
import { signal } from "@preact/signals";
import { wrap } from "comlink";
import { render } from "preact";
import { readAi } from "../../ai/file.js";
import { Button, Checkbox, News, Primary } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { messageOf } from "../../shared/util/text.js";
import { saveFile } from "../../shared/util/transfer.js";
import { authorName, NameDialog } from "../../site/author.jsx";
import { ChallengeDialog } from "../../site/challenge-dialog.jsx";
import { createCourt, Place } from "../../site/court.jsx";
import { fileNameFor, find } from "../../site/elements.js";
import { FileButton, StorageNote, UnsavedWarning } from "../../site/parts.jsx";
import { Curve } from "./curve.jsx";
import experiments from "./experiments.json";
import { PolicyMap } from "./map.jsx";
import { RecipeForm } from "./recipe-form.jsx";
import { labelOf, STANDARD } from "./recipes.js";
import { modeOf, Runs } from "./runs.js";
import BundledWorker from "./worker.js?worker";

const NETWORK_NAME = "Your network";

const worker = new BundledWorker();
/** @type {Remote<TrainingWorker>} */
const trainer = wrap(worker);
const runs = new Runs(trainer);
const { game, app } = createCourt({
  left: "adaptive:0",
  "left-name": "",
  controls: "minimal",
  debug: "predictions",
  difficulty: "normal",
  speed: "2",
  loop: "",
  muted: "",
});
const isReady = signal(false);
const isFast = signal(false);
const isChallenging = signal(false);
const isNaming = signal(false);
const news = signal("");
/** Gives the recipe in the form, and whoever it has chosen. @type {{ current?: () => Promise<{ recipe: Recipe, company: Company, label: string }> }} */
const form = {};

/** Puts the network on show on the court, in its own mode. */
function seatNetwork() {
  const network = runs.moment?.network;
  if (!network || network === app.session.lineup.byHost.right?.network) return;
  game.setNetwork("right", network, { name: NETWORK_NAME });
  const mode = runs.shown ? modeOf(runs.shown) : game.mode;
  const isOtherMode = mode !== game.mode;
  game.mode = mode;
  if (isOtherMode) restartMatch();
}

/** A person's match is left alone. */
function restartMatch() {
  if (app.session.match && app.session.people.length === 0) app.session.start();
}

function togglePlayer() {
  const isPlaying = app.session.people.length === 0;
  game.left = isPlaying ? "human" : "adaptive:0";
  game.speed = isPlaying ? 1 : 2;
  game.loop = !isPlaying;
  game.stop();
  game.play();
}

async function train() {
  try {
    const chosen = await form.current?.();
    if (!chosen) return;
    scrollTo({ top: 0 });
    restartMatch();
    const run = await runs.train(chosen.recipe, chosen.label, () => isFast.value, chosen.company);
    if (run) await runs.rate(run);
  } catch (error) {
    news.value = messageOf(error);
  }
}

/** A finding describes the curves from the standard recipe, whatever is in the form. @param {(typeof experiments)[number]} experiment */
async function tryExperiment({ question, change: [name, value], finding }) {
  const { underWay } = runs;
  if (underWay && !confirm(`Run ${underWay.number} is not finished. Stop it, and try the experiment?`)) return;
  scrollTo({ top: 0 });
  const pair = [];
  for (const recipe of [STANDARD, { ...STANDARD, [name]: value }]) {
    const run = runs.madeBy(recipe) ?? (await runs.train(recipe, labelOf(recipe), () => true));
    if (!run) return;
    pair.push(run);
  }
  runs.compare(pair);
  news.value = `${question} ${finding}`;
}

/** @param {File[]} files */
async function openNetwork([file]) {
  try {
    await game.ready;
    const { name, network, mode } = await readAi(file);
    if (!network) throw new Error("This is not a Pong network, which is a .pongnet file.");
    const moments = [await trainer.evaluate(network)];
    const run = runs.add({ label: name.slice(0, 40), moments, mode, isFromFile: true });
    news.value = "";
    await runs.rate(run);
  } catch (error) {
    news.value = messageOf(error);
  }
}

/** Its name says whose it is, and if it is an earlier self, from which lesson. */
async function saveNetwork() {
  const lesson = runs.isAtEnd ? "" : `-lesson-${runs.index}`;
  const name = fileNameFor(`${authorName()}-run-${runs.shown?.number}${lesson}.pongnet`);
  const file = await runs.file();
  if (file) saveFile(name, file);
}

/** What a friend should not be sent unawares. */
function challengeWarning() {
  const { shown, index } = runs;
  if (runs.isAtEnd) return undefined;
  if (index === 0) return "This network has had no lessons yet. Train it first, for a fair challenge.";
  return `This is the network after only ${index} of its ${shown?.recipe?.lessons} lessons.`;
}

/** @type {(target: { value: boolean }) => (value: boolean) => void} */
const setter = (target) => (value) => {
  target.value = value;
  runs.wake();
};

function Controls() {
  watch(runs, app.session);
  const { moment, status } = runs;
  return (
    <div class="row">
      <h1>Watch it learn</h1>
      <Primary disabled={!isReady.value} onClick={train}>
        {runs.list.length > 0 ? "Train again" : "Train"}
      </Primary>
      <Button disabled={status === "idle"} onClick={() => runs.setStatus(status === "paused" ? "training" : "paused")}>
        {status === "paused" ? "Resume" : "Pause"}
      </Button>
      <Checkbox label="Full speed" checked={isFast.value} onToggle={setter(isFast)} />
      <span class="grow" />
      <Button disabled={!isReady.value} onClick={togglePlayer}>
        {app.session.people.length > 0 ? "Watch it again" : "Play against it"}
      </Button>
      <Button disabled={!isReady.value} onClick={() => setter(isChallenging)(true)}>
        Challenge a friend
      </Button>
      <Button disabled={!moment} onClick={() => (authorName() ? saveNetwork() : setter(isNaming)(true))}>
        Save network
      </Button>
      <FileButton onPick={openNetwork}>Open network</FileButton>
      {isNaming.value && (
        <NameDialog
          title="Whose network is this?"
          action="Save"
          onNamed={saveNetwork}
          onClose={() => setter(isNaming)(false)}
        />
      )}
      {isChallenging.value && moment && (
        <ChallengeDialog
          ai={{ name: "My network", network: moment.network, mode: game.mode }}
          warning={challengeWarning()}
          onClose={() => setter(isChallenging)(false)}
        />
      )}
    </div>
  );
}

function Messages() {
  watch(runs);
  const isNew = runs.list.length === 0 && !news.value;
  return (
    <>
      {isNew && (
        <p class="about">
          The right paddle is a small neural network with random weights. Nobody will tell it how to play. It tries
          moves, and makes more of those that turn out well, all in this tab.
        </p>
      )}
      <News>{news.value}</News>
      <UnsavedWarning>This browser is not keeping your runs. Use Save network before you leave.</UnsavedWarning>
    </>
  );
}

render(
  <>
    <Controls />
    <Messages />
    <div class="columns">
      <Place class="court" element={game} />
      <Curve runs={runs} />
    </div>
    <div class="columns ruled">
      <RecipeForm runs={runs} handle={form} onSubmit={train} />
      <section class="stack">
        <h2>Three experiments</h2>
        <ol id="experiments" class="stack">
          {experiments.map((experiment) => (
            <li key={experiment} class="row">
              <span class="grow">{experiment.question}</span>
              <Button aria-label={`Try it: ${experiment.question}`} onClick={() => tryExperiment(experiment)}>
                Try it
              </Button>
            </li>
          ))}
        </ol>
        <p class="about">
          After each lesson it sits an exam: 50 points against Adaptive at its sharpest. Drag along the curve to put an
          earlier self on the court. <StorageNote what="your runs" advice="Save any network that you want to keep." />
        </p>
      </section>
      <PolicyMap runs={runs} trainer={trainer} />
    </div>
  </>,
  find("main"),
);

/** @param {unknown} error */
function failToStart(error) {
  news.value = `Training could not start. ${messageOf(error)}`;
}
addEventListener("beforeunload", (event) => {
  if (runs.underWay) event.preventDefault();
});
runs.on("change", seatNetwork);
runs.on("news", (text) => {
  news.value = text;
});
worker.addEventListener("error", () => failToStart("Its script could not be fetched."));
Promise.all([runs.load(STANDARD), game.ready]).then(() => {
  game.autoplay = true;
  isReady.value = true;
}, failToStart);
