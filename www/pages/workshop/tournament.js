// The tournament: its form, its progress, its table and its grid.

/** @import { Mode } from "../../../types/core.js" */
/** @import { PongGame } from "../../../types/element.js" */
/** @import { Outcome } from "../../sandbox/referee.js" */
/** @import { Entrant, Fixture } from "./league.js" */

import { parseOption } from "../../core/match.js";
import { playAll } from "../../sandbox/pool.js";
import { messageOf } from "../../util/text.js";
import { button, html, write } from "../../views/dom.js";
import { download } from "../../views/download.js";
import { find } from "../elements.js";
import { COLUMNS, describeForfeit, fixturesOf, scoreOf, standings, toCsv } from "./league.js";
import { screen } from "./screen.js";

/** @param {() => Entrant[]} entrants */
export function createTournament(entrants) {
  const [form, progress, news] = [find("form", "#rules"), find("progress"), find("p", "#tournament-news")];
  const [start, cancel] = [find("button", "#start"), find("button", "#cancel")];
  const [viewer, game] = [find("dialog"), /** @type {PongGame} */ (find("pong-game", "#replay"))];
  let [playing, watching] = [new AbortController(), new AbortController()];
  let csv = "";

  function rules() {
    const { mode, points, seed, seeds, foresight } = Object.fromEntries(new FormData(form));
    const numbers = { points: Number(points), seed: Number(parseOption("seed", seed)), seeds: Number(seeds) };
    return { mode: /** @type {Mode} */ (mode), ...numbers, hasForesight: Boolean(foresight) };
  }

  async function run() {
    playing = new AbortController();
    const [{ signal }, players] = [playing, entrants()];
    try {
      if (players.length < 2)
        throw new Error("A tournament needs two players or more. Add files, or tick some opponents.");
      const fixtures = fixturesOf(players, rules());
      let played = 0;
      const count = () => {
        Object.assign(progress, { max: fixtures.length, value: played });
        write(find("span", "#count"), `${played++} of ${fixtures.length} matches`);
      };
      count();
      write(news, "");
      setBusy(true);
      showResults(
        players,
        fixtures,
        await playAll(
          fixtures.map(({ job }) => job),
          signal,
          count,
        ),
      );
      write(news, `All ${fixtures.length} matches have been played.`);
    } catch (error) {
      write(news, signal.aborted ? "Cancelled." : messageOf(error));
      playing.abort();
    }
    setBusy(false);
  }

  /** @param {boolean} isBusy */
  function setBusy(isBusy) {
    const hadFocus = [start, cancel].some((control) => control === document.activeElement);
    [start.disabled, find("div", "#progress").hidden] = [isBusy, !isBusy];
    if (hadFocus) (isBusy ? cancel : start).focus({ preventScroll: true });
  }

  /** @type {(players: Entrant[], fixtures: Fixture[], outcomes: Outcome[]) => void} */
  function showResults(players, fixtures, outcomes) {
    const rows = standings(players, fixtures, outcomes);
    csv = toCsv(rows);
    /** @type {(scope: string, text: string, title?: string) => HTMLElement} */
    const heading = (scope, text, title) => html("th", { scope, title }, text);
    const columns = COLUMNS.filter(([field]) => field !== "reason" || rows.some(({ reason }) => reason));
    find("table", "#table").replaceChildren(
      html("tr", {}, ...columns.map(([field, text]) => html("th", { scope: "col", class: field }, text))),
      ...rows.map((row) => html("tr", {}, ...columns.map(([field]) => html("td", { class: field }, `${row[field]}`)))),
    );

    const meetings = players.map(() => players.map(() => /** @type {number[]} */ ([])));
    for (const [index, { seats }] of fixtures.entries()) meetings[seats.left][seats.right].push(index);
    /** @type {(left: number, right: number) => HTMLElement} */
    function cell(left, right) {
      const matches = meetings[left][right];
      if (matches.length === 0) return html("td", {});
      const scores = matches.map((index) => scoreOf(fixtures[index], outcomes[index]));
      const [ours, theirs] = /** @type {const} */ (["left", "right"]).map((side) =>
        scores.reduce((sum, it) => sum + it[side], 0),
      );
      const text = `${ours}–${theirs}${matches.some((index) => outcomes[index].forfeits.length > 0) ? "!" : ""}`;
      const title = `${players[left].name} v ${players[right].name}: ${text}`;
      const open = () =>
        openViewer(
          title,
          matches.map((index) => fixtures[index]),
        );
      return html("td", {}, button(text, open, { title, "aria-label": title, class: ours > theirs ? "won" : "lost" }));
    }
    find("table", "#grid").replaceChildren(
      html(
        "tr",
        {},
        heading("col", "Left \\ right"),
        ...rows.map(({ name }, index) => heading("col", `${index + 1}`, name)),
      ),
      ...rows.map(({ name, place }, index) =>
        html("tr", {}, heading("row", `${index + 1}. ${name}`), ...rows.map((other) => cell(place, other.place))),
      ),
    );
    find("section", "#results").hidden = false;
  }

  /** No replay is kept: the same match is played again, which also gives its thinking. @type {(title: string, fixtures: Fixture[]) => void} */
  function openViewer(title, fixtures) {
    const note = find("p", "#viewer-news");
    /** @param {number} index */
    async function watch(index) {
      watching.abort();
      watching = new AbortController();
      const [{ signal }, { job }] = [watching, fixtures[index]];
      for (const [each, choice] of choices.entries()) choice.setAttribute("aria-pressed", `${each === index}`);
      game.stop();
      write(note, "Playing it again…");
      try {
        const [outcome] = await playAll([{ ...job, isWatched: true }], signal);
        write(
          note,
          outcome.forfeits.map((it) => `${job.bots[it.side]?.name} forfeits. ${describeForfeit(it)}`).join(" "),
        );
        await screen(game, outcome);
      } catch (error) {
        if (!signal.aborted) write(note, messageOf(error));
      }
    }
    const choices = fixtures.map(({ job }, index) => button(`Seed ${job.options.seed}`, () => watch(index)));
    find("div", "#seeds").replaceChildren(...choices);
    write(find("h2", "#viewer-title"), title);
    viewer.showModal();
    watch(0);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run();
  });
  cancel.addEventListener("click", () => playing.abort());
  find("button", "#csv").addEventListener("click", () => download("tournament.csv", csv));
  viewer.addEventListener("close", () => {
    watching.abort();
    game.stop();
  });
}
