// workshop.html: the course, the editor, and a court on which to try a bot.

import "./workshop.css";
import { render } from "preact";
import { loadSandbox } from "../../ai/sandbox/modules.js";
import { migrateChallengeRuns } from "../../shared/storage/challenge-runs.js";
import { Button } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { createCourt } from "../../site/court.jsx";
import { find } from "../../site/elements.js";
import { EXERCISES } from "../course/index.js";
import { Desk } from "./desk.js";
import { createDeskView, Prose } from "./desk-view.jsx";
import { Trial } from "./trial.js";
import { Log, TrialView } from "./trial-view.jsx";

const REFERENCE = [
  ["`state.ball`", "`{ x, y, dx, dy }`. Speeds are per second, and 0 before a serve."],
  ["`state.paddles[side]`", '`{ y, height }`. `side` is `"left"` or `"right"`.'],
  ["`state.tick`, `state.score`", "There are 120 ticks in a second."],
  ["`{ target }` or `{ move }`", "A `y` to head for, or a speed from -1 (up) to 1."],
  [
    "`thinking`",
    "`{ text, target, path, bars }` is drawn on the court. A `path` has up to 64 `{ x, y }`, and `bars` up to 8 `{ label, value }`.",
  ],
  ["`console.log`", "Shows under the court."],
  [
    "Steps",
    "A step is about one operation, such as reading a variable or adding. Steps that a call does not use are saved for a busier one.",
  ],
];

// It loads now, so that the page needs no network later. If this fails, its first use tries again.
loadSandbox().catch(() => {});

// Old runs of the challenge may be taking up the room that a student's code needs.
migrateChallengeRuns();

const court = createCourt({
  id: "court",
  mode: "arcade",
  left: "adaptive",
  controls: "none",
  debug: "predictions",
  difficulty: "normal",
  speed: "1",
  muted: "",
});
const desk = new Desk(() =>
  confirm("This browser could not store your code in History, so replacing it would lose it. Replace it anyway?"),
);
const trial = new Trial(desk, court);
const DeskView = createDeskView(desk, trial);

function Tabs() {
  watch(desk);
  return (
    <div class="row tabs">
      <h1 class="unseen">Write a bot</h1>
      {EXERCISES.map((exercise, index) => (
        <Button key={exercise.id} aria-pressed={exercise === desk.exercise} onClick={() => desk.open(exercise)}>
          {`${exercise.goal ? `${index + 1}. ` : ""}${exercise.title}${desk.hasPassed(exercise) ? " ✓" : ""}`}
        </Button>
      ))}
      <span class="grow" />
      <a id="tournament" href="class.html">
        Class tournament
      </a>
    </div>
  );
}

render(
  <>
    <Tabs />
    <div class="bench">
      <DeskView />
      <TrialView trial={trial} court={court} />
    </div>
    <div class="columns ruled">
      <section class="stack">
        <h2>What a bot gets and gives</h2>
        <dl>
          {REFERENCE.map(([name, meaning]) => (
            <>
              <dt>
                <Prose text={name} />
              </dt>
              <dd>
                <Prose text={meaning} />
              </dd>
            </>
          ))}
        </dl>
      </section>
      <Log trial={trial} />
    </div>
  </>,
  find("main"),
);
