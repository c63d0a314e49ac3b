// The dialog in which a tournament's match is watched. No replay is kept: the same match is played
// again, which also gives its bots' thinking.

/** @import { Job } from "../../sandbox/referee.js" */
/** @import { Court } from "./screen.js" */

import { playAll } from "../../sandbox/pool.js";
import { button, write } from "../../ui/dom.js";
import { messageOf } from "../../util/text.js";
import { find } from "../elements.js";
import { describeForfeit } from "./league.js";
import { createScreen } from "./screen.js";

/** Returns the way to open it on some matches between the same two players. @param {Court} court */
export function createViewer(court) {
  const dialog = find("dialog", "#viewer");
  const note = find("p", "#viewer-news");
  const showOutcome = createScreen(court);
  let watching = new AbortController();

  function stop() {
    watching.abort();
    court.game.stop();
  }

  /** @param {Job} job */
  async function watch(job) {
    stop();
    watching = new AbortController();
    const { signal } = watching;
    write(note, "Playing it again…");
    try {
      const [outcome] = await playAll([{ ...job, isWatched: true }], signal);
      const sentences = outcome.forfeits.map(
        (forfeit) => `${job.bots[forfeit.side]?.name} forfeits. ${describeForfeit(forfeit)}`,
      );
      write(note, sentences.join(" "));
      await showOutcome(outcome);
    } catch (error) {
      if (!signal.aborted) write(note, messageOf(error));
    }
  }

  dialog.addEventListener("close", stop);

  /** @type {(title: string, jobs: Job[]) => void} */
  const open = (title, jobs) => {
    /** @param {number} chosen */
    function choose(chosen) {
      for (const [index, choice] of choices.entries()) choice.setAttribute("aria-pressed", `${index === chosen}`);
      watch(jobs[chosen]);
    }
    const choices = jobs.map(({ options }, index) => button(`Seed ${options.seed}`, () => choose(index)));
    find("div", "#seeds").replaceChildren(...choices);
    write(find("h2", "#viewer-title"), title);
    dialog.showModal();
    choose(0);
  };
  return open;
}
