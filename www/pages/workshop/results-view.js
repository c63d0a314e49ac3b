// A tournament's table and grid, and the list from which an earlier tournament is chosen.

/** @import { Result } from "./league.js" */
/** @import { Tournament } from "./tournament.js" */

import { button, html } from "../../ui/dom.js";
import { saveFile } from "../../util/transfer.js";
import { find, formatTime } from "../elements.js";
import { COLUMNS, jobOf, scoreOf, standings, toCsv } from "./league.js";

/** @type {(tournament: Tournament, openViewer: ReturnType<typeof import("./viewer.js").createViewer>) => void} */
export function createResultsView({ results }, openViewer) {
  const chooser = find("select", "#which-result");
  const chosen = () => results.items.find(({ id }) => id === chooser.value);

  /** The newest is first, and is the one on show. */
  function listResults() {
    const options = results.items.reverse().map(({ id, time, entrants, rules }) => {
      const label = `${formatTime(time)} · ${entrants.length} players · ${rules.mode}`;
      return html("option", { value: id }, label);
    });
    chooser.replaceChildren(...options);
    showChosen();
  }

  function showChosen() {
    const result = chosen();
    find("section", "#results").hidden = !result;
    if (!result) return;
    const rows = standings(result);
    showTable(rows);
    showGrid(result, rows);
  }

  /** @param {ReturnType<typeof standings>} rows */
  function showTable(rows) {
    const columns = COLUMNS.filter(([field]) => field !== "reason" || rows.some(({ reason }) => reason));
    find("table", "#table").replaceChildren(
      html("tr", {}, ...columns.map(([field, text]) => html("th", { scope: "col", class: field }, text))),
      ...rows.map((row) => html("tr", {}, ...columns.map(([field]) => html("td", { class: field }, `${row[field]}`)))),
    );
  }

  /** @type {(result: Result, rows: ReturnType<typeof standings>) => void} */
  function showGrid(result, rows) {
    const headings = rows.map(({ name }, rank) => html("th", { scope: "col", title: name }, `${rank + 1}`));
    const lines = rows.map(({ name, index }, rank) => {
      const cells = rows.map((other) => cell(result, index, other.index));
      return html("tr", {}, html("th", { scope: "row" }, `${rank + 1}. ${name}`), ...cells);
    });
    const corner = html("th", { scope: "col" }, "Left \\ right");
    find("table", "#grid").replaceChildren(html("tr", {}, corner, ...headings), ...lines);
  }

  /** The matches between two entrants on these sides. @type {(result: Result, left: number, right: number) => HTMLElement} */
  function cell({ entrants, rules, matches }, left, right) {
    const meetings = matches.filter(({ seats }) => seats.left === left && seats.right === right);
    if (meetings.length === 0) return html("td", {});
    const scores = meetings.map((match) => scoreOf(match, rules));
    const leftPoints = scores.reduce((sum, score) => sum + score.left, 0);
    const rightPoints = scores.reduce((sum, score) => sum + score.right, 0);
    const hasForfeit = meetings.some(({ forfeits }) => forfeits.length > 0);
    const text = `${leftPoints}–${rightPoints}${hasForfeit ? "!" : ""}`;
    const title = `${entrants[left].name} v ${entrants[right].name}: ${text}`;
    const jobs = meetings.map((match) => jobOf(match, entrants, rules));
    const attributes = { title, "aria-label": title, class: leftPoints > rightPoints ? "won" : "lost" };
    const watch = button(text, () => openViewer(title, jobs), attributes);
    return html("td", {}, watch);
  }

  chooser.addEventListener("change", showChosen);
  find("button", "#csv").addEventListener("click", () => {
    const result = chosen();
    if (result) saveFile("tournament.csv", toCsv(standings(result)));
  });
  find("button", "#remove-result").addEventListener("click", () => {
    if (confirm("Remove this tournament's results from this computer?")) results.remove(chooser.value);
  });
  results.on("change", listResults);
  results.on("failure", () => {
    find("p", "#class-unsaved").hidden = false;
  });
  results.load();
}
