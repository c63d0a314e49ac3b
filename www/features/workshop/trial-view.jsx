// The court, the verdict, and the way to step through a match call by call.

/** @import { Court } from "../../site/court.jsx" */
/** @import { Trial } from "./trial.js" */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { formatSteps, STEPS_PER_CALL } from "../../ai/sandbox/budget.js";
import { inspect } from "../../ai/sandbox/inspect.js";
import { catalogue } from "../../core/catalogue.js";
import { Button, Checkbox, classes } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { Place } from "../../site/court.jsx";
import { percent } from "../../site/elements.js";
import { Scroller } from "../../site/parts.jsx";
import { sideOf } from "../course/index.js";

const { ticksPerBotCall } = catalogue;
const MAX_LINES = 200;
/** While the match runs, the slider and the readout follow it this often. */
const TICKS_PER_READING = 24;
const readings = signal(0);

/** @param {{ trial: Trial, court: Court }} props */
export function TrialView({ trial, court }) {
  watch(trial);
  const { session } = court.app;
  useLayoutEffect(() => {
    session.on("frame", () => {
      readings.value = Math.floor((session.match?.tick ?? 0) / TICKS_PER_READING);
    });
  }, [session]);
  return (
    <section class="stack trial" aria-label="Its matches">
      <div class="viewing">
        <Place class="court" element={court.game} />
        <Readout trial={trial} court={court} />
      </div>
      <Transport trial={trial} court={court} />
      <p id="verdict" class={classes({ news: true, passed: trial.isPassed })} role="status">
        {trial.verdict || null}
      </p>
      <div id="record">
        {trial.jobs.map((job, index) => (
          <Square key={job} trial={trial} index={index} />
        ))}
      </div>
    </section>
  );
}

/** One match of the record. Choosing it puts it on the court. @param {{ trial: Trial, index: number }} props */
function Square({ trial, index }) {
  watch(trial);
  const job = trial.jobs[index];
  const outcome = trial.outcomes[index];
  const side = sideOf(job);
  const name = `Seed ${job.options.seed}, ${side}`;
  if (!outcome) return <Button disabled aria-label={name} />;
  const { score, winner, forfeits } = outcome;
  let result = winner === side ? "won" : "lost";
  let text = side === "left" ? `${score.left}–${score.right}` : `${score.right}–${score.left}`;
  if (forfeits.length > 0) {
    result = "forfeit";
    text = "!";
  }
  const label = `${name}: ${result} ${text}`;
  return (
    <Button
      class={result}
      title={label}
      aria-label={label}
      aria-pressed={trial.watched?.job === job}
      onClick={() => trial.watch(job)}
    >
      {text}
    </Button>
  );
}

/** @param {{ trial: Trial, court: Court }} props */
function Transport({ trial, court: { app } }) {
  const { session } = app;
  watch(trial, session);
  const tick = session.isRunning ? readings.value * TICKS_PER_READING : (session.match?.tick ?? 0);

  /** @param {number} calls */
  function step(calls) {
    if (!trial.isCurrent) return trial.run({ isStill: true });
    const now = session.match?.tick ?? 0;
    session.playback.scrub(now - (now % ticksPerBotCall) + calls * ticksPerBotCall);
  }

  return (
    <div class="row">
      <Button disabled={!session.match} onClick={() => session.toggle()}>
        {session.isRunning ? "Pause" : "Play"}
      </Button>
      <Button disabled={!trial.watched} onClick={() => step(-1)}>
        Step back
      </Button>
      <Button onClick={() => step(1)}>Step through</Button>
      <input
        class="grow"
        type="range"
        aria-label="Timeline"
        disabled={!trial.watched}
        min={0}
        max={session.match?.length ?? 0}
        step={ticksPerBotCall}
        value={tick}
        onInput={(event) => session.playback.scrub(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** @type {(value: unknown) => string} */
const brief = (value) => inspect(value).replace(/\d+\.\d{2,}/g, (number) => Number(number).toFixed(1));

/** What the bot was given at the tick on show, and what it returned. @param {{ trial: Trial, court: Court }} props */
function Readout({ trial, court: { app } }) {
  const { session } = app;
  watch(trial, session);
  readings.valueOf();
  const { watched } = trial;
  const state = watched && session.match?.state();
  if (!watched || !state)
    return <p class="readout about">Press Run. What your bot is given, and what it returns, will show here.</p>;
  const side = sideOf(watched.job);
  const call = state.tick - (state.tick % ticksPerBotCall);
  const answer = watched.outcome.recording?.answers.get(call);
  const logged = trial.lines.filter(({ tick }) => tick <= call).at(-1);
  const rows = [
    ["side", `"${side}"`],
    ["state.tick", `${state.tick}`],
    ["state.ball", brief(state.ball)],
    ["state.paddles", brief(state.paddles)],
    ...(watched.job.hasForesight ? [["state.landing", brief(state.landing)]] : []),
    ["return", answer ? brief(answer) : "–"],
    ...(logged ? [["console.log", logged.text]] : []),
  ];
  return (
    <Scroller class="readout" label="This call">
      <dl translate={false}>
        {rows.map(([name, value]) => (
          <>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </>
        ))}
      </dl>
    </Scroller>
  );
}

/** @param {{ trial: Trial }} props */
export function Log({ trial }) {
  watch(trial);
  const { watched, lines } = trial;
  const steps = watched?.outcome.meanSteps?.[sideOf(watched.job)];
  const text = lines.slice(0, MAX_LINES).map(({ tick, text }) => `tick ${tick}: ${text}\n`);
  if (lines.length > MAX_LINES) text.push(`Only the first ${MAX_LINES} lines are shown.`);
  return (
    <section class="stack">
      <h2>Its log</h2>
      <Scroller class="listing" label="Log">
        <pre id="log" translate={false}>
          {text.join("")}
        </pre>
      </Scroller>
      <p id="budget" class="about">
        {`A bot may take ${formatSteps(STEPS_PER_CALL)} steps in a call, on average.`}
        {steps ? ` Yours takes ${formatSteps(steps)}, which is ${percent(steps / STEPS_PER_CALL)}.` : ""}
      </p>
      <Checkbox
        label="Let it see landing and predictions"
        checked={trial.hasForesight}
        onToggle={(hasForesight) => trial.update({ hasForesight })}
      />
    </section>
  );
}
