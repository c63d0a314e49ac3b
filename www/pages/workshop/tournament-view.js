// The tournament's form, and its progress.

/** @import { Mode } from "../../../types/core.js" */
/** @import { Entries } from "./entries.js" */
/** @import { Tournament } from "./tournament.js" */

import { init } from "../../core/load.js";
import { parseOption } from "../../core/options.js";
import { write } from "../../ui/dom.js";
import { messageOf } from "../../util/text.js";
import { find } from "../elements.js";

/** @type {(tournament: Tournament, entries: Entries) => void} */
export function createTournamentView(tournament, entries) {
  const form = find("form", "#rules");
  const news = find("p", "#tournament-news");
  const start = find("button", "#start");
  const cancel = find("button", "#cancel");

  function chosenRules() {
    const { mode, points, seed, seeds, foresight } = Object.fromEntries(new FormData(form));
    return {
      mode: /** @type {Mode} */ (mode),
      points: Number(points),
      seed: Number(parseOption("seed", seed)),
      seeds: Number(seeds),
      hasForesight: Boolean(foresight),
    };
  }

  async function play() {
    write(news, "");
    try {
      await init();
      const result = await tournament.play(entries.items, chosenRules());
      write(news, result ? `All ${result.matches.length} matches have been played.` : "Cancelled.");
    } catch (error) {
      write(news, messageOf(error));
    }
  }

  function showProgress() {
    const { progress } = tournament;
    const hadFocus = document.activeElement === start || document.activeElement === cancel;
    start.disabled = Boolean(progress);
    find("div", "#progress").hidden = !progress;
    if (hadFocus) (progress ? cancel : start).focus({ preventScroll: true });
    if (!progress) return;
    find("progress").max = progress.total;
    find("progress").value = progress.played;
    write(find("span", "#count"), `${progress.played} of ${progress.total} matches`);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    play();
  });
  cancel.addEventListener("click", () => tournament.cancel());
  tournament.on("progress", showProgress);
}
