// Run: a match to watch, the record over 20 seeds, the log, and what went wrong.

/** @import { Forfeit, Job, Line, Outcome } from "../../sandbox/referee.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Court } from "./screen.js" */

import { catalogue } from "../../core/catalogue.js";
import { formatSteps, STEPS_PER_CALL } from "../../sandbox/budget.js";
import { playAll } from "../../sandbox/pool.js";
import { button, html, write } from "../../ui/dom.js";
import { messageOf } from "../../util/text.js";
import { find, percent } from "../elements.js";
import { jobsFor, SEEDS } from "./exercises.js";
import { describeForfeit } from "./league.js";
import { createScreen } from "./screen.js";
import { spar } from "./sparring.js";

const MAX_LINES = 200;
const HIDDEN_FIELDS = " landing and predictions are hidden: work them out, or tick the box.";

/** @type {(desk: Desk, editor: Editor, court: Court) => void} */
export function createTrial(desk, editor, court) {
  const { game } = court;
  const verdict = find("p", "#verdict");
  const record = find("div", "#record");
  const log = find("pre", "#log");
  const opponent = find("select", "#opponent");
  const foresight = find("input", "#foresight");
  const showOnCourt = createScreen(court);
  let current = new AbortController();
  /** The latest match that was asked for. @type {Job | undefined} */
  let wanted;
  /** The code that was last run. @type {string | undefined} */
  let ranSource;

  /** Stops whatever is running, and clears its results. Returns the signal for what runs next. */
  function reset() {
    ranSource = undefined;
    current.abort();
    current = new AbortController();
    for (const part of [verdict, record, log]) part.replaceChildren();
    showBudget();
    return current.signal;
  }

  function currentJobs() {
    const options = desk.exercise.options ?? { mode: find("select", "#mode").value, right: opponent.value };
    return jobsFor(options, desk.source, foresight.checked);
  }

  /** @param {number} [steps] What the bot takes in a call, once that is known. */
  function showBudget(steps) {
    const budget = `A bot may take ${formatSteps(STEPS_PER_CALL)} steps in a call, on average.`;
    const use = steps ? ` Yours takes ${formatSteps(steps)}, which is ${percent(steps / STEPS_PER_CALL)}.` : "";
    write(find("p", "#budget"), budget + use);
  }

  /** @param {Line} line */
  function print({ tick, text }) {
    if (log.childNodes.length < MAX_LINES) log.append(`tick ${tick}: ${text}\n`);
    else if (log.childNodes.length === MAX_LINES) log.append(`Only the first ${MAX_LINES} lines are shown.`);
  }

  /** @param {Forfeit} forfeit */
  function showForfeit(forfeit) {
    const readsHiddenField = /of null/.test(forfeit.reason) && /\.(landing|predictions)/.test(desk.source);
    const advice = readsHiddenField && !foresight.checked ? HIDDEN_FIELDS : "";
    write(verdict, describeForfeit(forfeit) + advice);
    if (forfeit.line) editor.showLine(forfeit.line);
  }

  /** @param {unknown} error */
  const showError = (error) => write(verdict, messageOf(error));

  /** Plays one match, and puts it on the court. @type {(job: Job, signal: AbortSignal) => Promise<Outcome>} */
  async function watch(job, signal) {
    wanted = job;
    const [outcome] = await playAll([{ ...job, isWatched: true }], signal);
    if (job !== wanted) return outcome;
    log.replaceChildren();
    outcome.recording?.lines.forEach(print);
    outcome.forfeits.forEach(showForfeit);
    showBudget(outcome.meanSteps?.left);
    await showOnCourt(outcome);
    return outcome;
  }

  /** Plays every seed, and fills in a square for each. @type {(jobs: Job[], signal: AbortSignal) => Promise<Outcome[]>} */
  function playRecord(jobs, signal) {
    /** @param {unknown} error */
    function report(error) {
      if (!signal.aborted) showError(error);
    }
    const squares = jobs.map((job) =>
      button("", () => watch(job, signal).catch(report), { disabled: true, "aria-label": `Seed ${job.options.seed}` }),
    );
    record.replaceChildren(...squares);
    return playAll(jobs, signal, (outcome, index) => fillSquare(squares[index], jobs[index], outcome));
  }

  /** @type {(wins: number, job: Job) => void} */
  function judge(wins, { options, hasForesight }) {
    const { goal } = desk.exercise;
    let ruling = "";
    if (goal && wins < goal.wins) ruling = `The goal is ${goal.wins}.`;
    else if (goal && hasForesight) ruling = "Now do it with the box unticked.";
    else if (goal) {
      ruling = "Goal reached!";
      desk.markPassed();
    }
    write(verdict, `It won ${wins} of ${SEEDS} matches against ${options.right}. ${ruling}`);
  }

  /** @param {() => void} [onShown] It is told once the first match is on the court. */
  async function run(onShown) {
    const signal = reset();
    const jobs = currentJobs();
    ranSource = desk.source;
    desk.keepVersion();
    write(verdict, "Playing…");
    game.scrollIntoView({ block: "nearest" });
    try {
      const first = await watch(jobs[0], signal);
      if (first.forfeits.length > 0) return;
      onShown?.();
      const outcomes = await playRecord(jobs, signal);
      const forfeited = outcomes.findIndex(({ forfeits }) => forfeits.length > 0);
      if (forfeited >= 0) await watch(jobs[forfeited], signal);
      else judge(outcomes.filter(({ winner }) => winner === "left").length, jobs[0]);
    } catch (error) {
      if (!signal.aborted) showError(error);
    }
  }

  function inspect() {
    game.debug = "predictions inspector";
    game.pause();
    game.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  function runByKey(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  }

  find("button", "#run").addEventListener("click", () => run());
  // It listens before the editor does, which would add a line too.
  find("div", "#editor").addEventListener("keydown", runByKey, { capture: true });
  find("button", "#step").addEventListener("click", () => {
    if (game.state && ranSource === desk.source) inspect();
    else run(inspect);
  });
  find("button", "#spar").addEventListener("click", () => {
    desk.keepVersion();
    spar(game, currentJobs()[0], reset(), { onLine: print, onForfeit: showForfeit, onError: showError });
  });

  function followExercise() {
    reset();
    game.stop();
    find("div", "#free").hidden = Boolean(desk.exercise.options);
  }
  desk.on("open", followExercise);
  followExercise();
  // The court says so itself if the core fails to load.
  game.ready.then(
    () => opponent.append(...catalogue.opponents.map(({ name }) => html("option", {}, name))),
    () => {},
  );
}

/** @type {(square: HTMLButtonElement, job: Job, outcome: Outcome) => void} */
function fillSquare(square, { options }, { score, winner, forfeits }) {
  const isForfeit = forfeits.length > 0;
  const result = winner === "left" ? "won" : "lost";
  square.disabled = false;
  square.className = isForfeit ? "forfeit" : result;
  square.textContent = isForfeit ? "!" : `${score.left}–${score.right}`;
  square.title = `Seed ${options.seed}: ${square.className} ${square.textContent}`;
  square.ariaLabel = square.title;
}
