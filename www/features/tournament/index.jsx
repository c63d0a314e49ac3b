// class.html: the teacher's page. Work is handed in here, marked, and played off.

/** @import { Rules } from "./league.js" */

import "./class.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { loadSandbox } from "../../ai/sandbox/modules.js";
import { init } from "../../core/load.js";
import { parseOption } from "../../core/options.js";
import { Button, Field, News, Primary } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { messageOf } from "../../shared/util/text.js";
import { find, MODE_CHOICES } from "../../site/elements.js";
import { StorageNote, UnsavedWarning } from "../../site/parts.jsx";
import { Entries } from "./entries.js";
import { EntriesView } from "./entries-view.jsx";
import { DEFAULT_RULES } from "./league.js";
import { MarkSheetView } from "./marks-view.jsx";
import { Results } from "./results-view.jsx";
import { Tournament } from "./tournament.js";

const entries = new Entries();
const tournament = new Tournament(entries);
const news = signal("");

// It loads now, so that the page needs no network later. If this fails, its first use tries again.
loadSandbox().catch(() => {});
// Faces are made by the core, so the lists wait for it.
const ready = init().catch((error) => {
  news.value = messageOf(error);
});
for (const collection of [entries, tournament.results, tournament.markSheets]) {
  ready.then(() => collection.load());
}

/** @param {() => Promise<string>} work It gives what to say when it is done. */
async function report(work) {
  news.value = "";
  try {
    await init();
    news.value = await work();
  } catch (error) {
    news.value = messageOf(error);
  }
}

/** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
function start(event) {
  event.preventDefault();
  if (tournament.progress) return;
  const { format, mode, points, seed, seeds, foresight } = Object.fromEntries(new FormData(event.currentTarget));
  report(async () => {
    const rules = {
      format,
      mode,
      points: Number(points),
      seed: Number(parseOption("seed", seed)),
      seeds: Number(seeds),
      hasForesight: Boolean(foresight),
    };
    const result = await tournament.play(/** @type {Rules} */ (rules));
    return result ? `All ${result.matches.length} matches have been played.` : "Cancelled.";
  });
}

function mark() {
  if (!tournament.progress)
    report(async () => ((await tournament.mark()) ? "Every entry has been marked." : "Cancelled."));
}

/** @param {{ label: string, name: keyof Rules, choices: string[][] }} props */
const Rule = ({ label, name, choices }) => (
  <Field label={label}>
    <select name={name}>
      {choices.map(([value, text = value]) => (
        <option key={value} value={value} selected={value === `${DEFAULT_RULES[name]}`}>
          {text}
        </option>
      ))}
    </select>
  </Field>
);

function Progress() {
  watch(tournament);
  const { progress } = tournament;
  return (
    <>
      <div class="row">
        <Primary type="submit" aria-disabled={Boolean(progress)}>
          Start tournament
        </Primary>
        <Button aria-disabled={Boolean(progress)} onClick={mark}>
          Make mark sheet
        </Button>
      </div>
      {progress && (
        <div class="row" id="progress">
          <progress class="grow" aria-labelledby="count" max={progress.total} value={progress.done} />
          <span id="count">{`${progress.done} of ${progress.total} ${progress.task === "marks" ? "marks" : "matches"}`}</span>
          <Button onClick={() => tournament.cancel()}>Cancel</Button>
        </div>
      )}
      <News>{news.value}</News>
      <UnsavedWarning>
        This browser is not keeping the entries and results. Use Export CSV before you leave.
      </UnsavedWarning>
    </>
  );
}

render(
  <>
    <h1>Class tournament</h1>
    <p class="about">
      Students <a href="workshop.html">write a bot</a> or <a href="learn.html">train a network</a>, and hand in its
      file. Nothing leaves this computer.{" "}
      <StorageNote what="the entries and results" advice="Export whatever you need to keep." />
    </p>
    <div class="columns">
      <EntriesView entries={entries} tournament={tournament} />
      <form class="stack" id="rules" aria-label="Rules" autocomplete="off" onSubmit={start}>
        <Rule
          label="Format"
          name="format"
          choices={[
            ["gauntlet", "Gauntlet: the course's bosses"],
            ["round robin", "Round robin: every pair"],
          ]}
        />
        <Rule label="Mode" name="mode" choices={MODE_CHOICES} />
        <Rule label="Points to win" name="points" choices={[["1"], ["2"], ["3"], ["5"], ["11"]]} />
        <Rule label="Seeds for each side" name="seeds" choices={[["1"], ["2"], ["3"], ["5"]]} />
        <Field label="First seed">
          <input type="text" name="seed" inputMode="numeric" defaultValue={`${DEFAULT_RULES.seed}`} />
        </Field>
        <Field label="Let bots see landing and predictions">
          <input type="checkbox" name="foresight" />
        </Field>
        <Progress />
      </form>
    </div>
    <Results tournament={tournament} />
    <MarkSheetView sheets={tournament.markSheets} />
  </>,
  find("main"),
);
