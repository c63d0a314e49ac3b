// Run: a match to watch, the record over 20 seeds, the log, and what went wrong.

/** @import { PongGame } from "../../../types/element.js" */
/** @import { Forfeit, Line, Outcome } from "../../sandbox/referee.js" */
/** @import { Desk } from "./desk.js" */

import { catalogue } from "../../core/catalogue.js";
import { playAll } from "../../sandbox/pool.js";
import { messageOf } from "../../util/text.js";
import { button, html, write } from "../../views/dom.js";
import { find } from "../elements.js";
import { jobsFor, SEEDS } from "./exercises.js";
import { describeForfeit } from "./league.js";
import { screen } from "./screen.js";
import { spar } from "./sparring.js";

const MAX_LINES = 200;

/** @param {Desk} desk */
export function createTrial(desk) {
  const game = /** @type {PongGame} */ (find("pong-game", "#court"));
  const [verdict, record, log] = [find("p", "#verdict"), find("div", "#record"), find("pre", "#log")];
  const [mode, opponent, foresight] = [
    find("select", "#mode"),
    find("select", "#opponent"),
    find("input", "#foresight"),
  ];
  let current = new AbortController();
  /** The latest match that was asked for by its square. */
  let watching = 0;
  /** The code that was last run. @type {string | undefined} */
  let ranSource;

  function reset() {
    ranSource = undefined;
    current.abort();
    current = new AbortController();
    for (const part of [verdict, record, log]) part.replaceChildren();
    return current.signal;
  }

  function jobs() {
    const options = desk.exercise.options ?? { mode: mode.value, right: opponent.value };
    return jobsFor(options, desk.editor.source, foresight.checked);
  }

  /** @param {Line} line */
  function print({ tick, text }) {
    if (log.childNodes.length < MAX_LINES) log.append(`tick ${tick}: ${text}\n`);
    else if (log.childNodes.length === MAX_LINES) log.append(`Only the first ${MAX_LINES} lines are shown.`);
  }

  /** @param {Forfeit} forfeit */
  function showForfeit(forfeit) {
    const isBlind =
      !foresight.checked && /of null/.test(forfeit.reason) && /\.(landing|predictions)/.test(desk.editor.source);
    write(
      verdict,
      describeForfeit(forfeit) +
        (isBlind ? " landing and predictions are hidden: work them out, or tick the box." : ""),
    );
    if (forfeit.line) desk.editor.showLine(forfeit.line);
  }

  /** @param {Outcome} outcome */
  function show(outcome) {
    log.replaceChildren();
    outcome.footage?.lines.forEach(print);
    outcome.forfeits.forEach(showForfeit);
    return screen(game, outcome);
  }

  function inspect() {
    game.debug = "predictions inspector";
    game.pause();
    game.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => void} [onShown] Is told once the first match is on the court. */
  async function run(onShown) {
    const [signal, all, { goal }, hasForesight] = [reset(), jobs(), desk.exercise, foresight.checked];
    ranSource = desk.editor.source;
    /** @param {number} index */
    async function watch(index) {
      const asked = ++watching;
      const [outcome] = await playAll([{ ...all[index], isWatched: true }], signal);
      if (asked === watching) await show(outcome);
      return outcome;
    }
    /** @param {unknown} error */
    const report = (error) => signal.aborted || write(verdict, messageOf(error));
    const squares = all.map((_, index) =>
      button("", () => watch(index).catch(report), { disabled: true, "aria-label": `Seed ${index + 1}` }),
    );
    /** @type {(outcome: Outcome, index: number) => void} */
    function fill({ score, winner, forfeits }, index) {
      const result = forfeits.length > 0 ? "forfeit" : winner === "left" ? "won" : "lost";
      const text = forfeits.length > 0 ? "!" : `${score.left}–${score.right}`;
      Object.assign(squares[index], { disabled: false, className: result, textContent: text });
      squares[index].title = squares[index].ariaLabel = `Seed ${index + 1}: ${result} ${text}`;
    }

    try {
      write(verdict, "Playing…");
      game.scrollIntoView({ block: "nearest" });
      if ((await watch(0)).forfeits.length > 0) return;
      onShown?.();
      record.replaceChildren(...squares);
      const outcomes = await playAll(all, signal, fill);
      const wins = outcomes.filter(({ winner }) => winner === "left").length;
      const forfeited = outcomes.findIndex(({ forfeits }) => forfeits.length > 0);
      if (forfeited >= 0) return await watch(forfeited);
      const isPassed = goal && wins >= goal.wins;
      const ruling = !goal
        ? ""
        : !isPassed
          ? `The goal is ${goal.wins}.`
          : hasForesight
            ? "Now do it with the box unticked."
            : "Goal reached!";
      write(verdict, `It won ${wins} of ${SEEDS} matches against ${all[0].options.right}. ${ruling}`);
      if (isPassed && !hasForesight) desk.markPassed();
    } catch (error) {
      report(error);
    }
  }

  find("button", "#run").addEventListener("click", () => run());
  // Before the editor sees it, or it would add a line too.
  const runByKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  };
  find("div", "#editor").addEventListener("keydown", runByKey, { capture: true });
  find("button", "#step").addEventListener("click", () =>
    game.state && ranSource === desk.editor.source ? inspect() : run(inspect),
  );
  find("button", "#spar").addEventListener("click", () =>
    spar(game, { ...jobs()[0], isWatched: true }, { signal: reset(), onLine: print, onForfeit: showForfeit }),
  );
  desk.on("open", () => {
    reset();
    game.stop();
    find("div", "#free").hidden = Boolean(desk.exercise.options);
  });
  game.ready.then(
    () => opponent.append(...catalogue().opponents.map(({ name }) => html("option", {}, name))),
    () => {},
  );
}
