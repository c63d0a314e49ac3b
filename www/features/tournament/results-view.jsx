// A tournament's table and grid, and the list from which an earlier tournament is chosen.

/** @import { ComponentChildren } from "preact" */
/** @import { Result } from "./league.js" */
/** @import { Tournament } from "./tournament.js" */

import { useSignal } from "@preact/signals";
import { Button, Primary, Select } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { saveFile } from "../../shared/util/transfer.js";
import { formatTime } from "../../site/elements.js";
import { Scroller } from "../../site/parts.jsx";
import { Final } from "./final.jsx";
import { drawLots } from "./knockout.js";
import { COLUMNS, jobOf, rankingLines, scoreOf, standings, toCsv } from "./league.js";
import { useChoiceOf } from "./use-choice.js";
import { Viewer } from "./viewer.jsx";

/** @param {{ tournament: Tournament }} props */
export function Results({ tournament }) {
  const { results, live } = tournament;
  watch(tournament);
  const { all, chosen: result, choose } = useChoiceOf(results);
  const dialog = useSignal(/** @type {ComponentChildren} */ (null));
  const isFinalOpen = useSignal(false);
  if (live) {
    return (
      <section class="stack ruled" id="results" aria-label="Results">
        <h2>Standings so far</h2>
        <Ranking rows={standings(live)} label="Standings so far" />
      </section>
    );
  }
  if (!result) return null;
  const rows = standings(result);
  const labelOf = (/** @type {typeof result} */ { time, entrants, rules }) =>
    [
      formatTime(time),
      `${entrants.filter(({ isBoss }) => !isBoss).length} players`,
      rules.mode,
      rules.format ?? "round robin",
    ].join(" · ");

  /** @param {ComponentChildren} [view] */
  function open(view = null) {
    dialog.value = view;
  }
  /** @param {Result["final"]} final */
  function storeFinal(final) {
    if (result) results.put({ ...result, final });
  }
  function openFinal() {
    if (result && !result.final) storeFinal(drawLots(result));
    isFinalOpen.value = true;
  }
  function closeFinal() {
    isFinalOpen.value = false;
  }
  function remove() {
    if (result && confirm("Remove this tournament's results from this computer?")) results.remove(result.id);
  }

  return (
    <section class="stack ruled" id="results" aria-label="Results">
      <div class="row">
        <h2 class="grow">Results</h2>
        <Select
          label="Tournament on show"
          choices={all.map((each) => [each.id, labelOf(each)])}
          value={result.id}
          onChoose={choose}
        />
        <Primary onClick={openFinal}>Play the final</Primary>
        <Button onClick={() => saveFile("tournament.csv", toCsv(rankingLines(result)))}>Export CSV</Button>
        <Button onClick={remove}>Remove these results</Button>
      </div>
      <Ranking rows={rows} label="Ranking" />
      <p class="about">
        Each cell has the row's points against the column's, from both sides. A ! marks a forfeit. Choose one to watch
        it.
      </p>
      <Grid
        result={result}
        onWatch={(title, jobs) => open(<Viewer title={title} jobs={jobs} onClose={() => open()} />)}
      />
      {dialog.value}
      {isFinalOpen.value && result.final && (
        <Final key={result.id} result={result} record={result.final} onRecord={storeFinal} onClose={closeFinal} />
      )}
    </section>
  );
}

/** @param {{ rows: ReturnType<typeof standings>, label: string }} props */
function Ranking({ rows, label }) {
  const columns = COLUMNS.filter(([field]) => field !== "reason" || rows.some(({ reason }) => reason));
  return (
    <Scroller label={`${label}, as a table`}>
      <table aria-label={label}>
        <tbody>
          <tr>
            {columns.map(([field, text]) => (
              <th key={field} scope="col" class={field}>
                {text}
              </th>
            ))}
          </tr>
          {rows.map((row) => (
            <tr key={row.index}>
              {columns.map(([field]) => (
                <td key={field} class={field}>
                  {row[field]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** @param {{ result: Result, onWatch: (title: string, jobs: import("../../ai/sandbox/referee.js").Job[]) => void }} props */
function Grid({ result, onWatch }) {
  const { entrants, rules, matches } = result;
  const ranked = standings(result).map(({ index }) => index);
  const bosses = [...entrants.keys()].filter((index) => entrants[index].isBoss);
  const columns = bosses.length > 0 ? bosses : ranked;

  /** @param {number} row */
  function cellsOf(row) {
    const own = matches.filter(({ seats }) => seats.left === row || seats.right === row);
    return columns.map((column) => {
      const meetings = own.filter(({ seats }) => column !== row && (seats.left === column || seats.right === column));
      if (meetings.length === 0) return <td key={column} />;
      const pointsOf = (/** @type {number} */ index) =>
        meetings.reduce((sum, match) => sum + scoreOf(match, rules)[match.seats.left === index ? "left" : "right"], 0);
      const hasForfeit = meetings.some(({ forfeits }) => forfeits.length > 0);
      const text = `${pointsOf(row)}–${pointsOf(column)}${hasForfeit ? "!" : ""}`;
      const title = `${entrants[row].name} v ${entrants[column].name}`;
      const watchThem = () =>
        onWatch(
          title,
          meetings.map((match) => jobOf(match, entrants, rules)),
        );
      return (
        <td key={column}>
          <Button
            class={pointsOf(row) > pointsOf(column) ? "passed" : ""}
            aria-label={`${title}: ${text}`}
            onClick={watchThem}
          >
            {text}
          </Button>
        </td>
      );
    });
  }

  return (
    <Scroller label="Pairings, as a table">
      <table id="grid" aria-label="Pairings">
        <tbody>
          <tr>
            <th scope="col">Against</th>
            {columns.map((index, rank) => (
              <th key={index} scope="col" title={entrants[index].name}>
                {entrants[index].isBoss ? entrants[index].name : rank + 1}
              </th>
            ))}
          </tr>
          {ranked.map((index, rank) => (
            <tr key={index}>
              <th scope="row">{`${rank + 1}. ${entrants[index].name}`}</th>
              {cellsOf(index)}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
