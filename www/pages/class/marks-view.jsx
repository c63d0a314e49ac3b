// The mark sheet: each entry against each exercise's goal.

/** @import { Mark } from "../../sandbox/referee.js" */
/** @import { MarkSheet, Tournament } from "./tournament.js" */

import { Button } from "../../ui/parts.jsx";
import { watch } from "../../ui/watch.js";
import { saveFile } from "../../util/transfer.js";
import { formatTime } from "../elements.js";
import { Scroller } from "../parts.jsx";
import { describeForfeit } from "../screen.js";
import { toCsv } from "./league.js";

/** @param {Mark} mark */
function wordFor({ isPassed, forfeit }) {
  if (forfeit) return "error";
  return isPassed ? "pass" : "fail";
}

/** The sheet's heading, and a line for each student. @param {MarkSheet} sheet */
function linesOf({ exercises, rows }) {
  const lines = rows.map(({ name, marks }) => {
    const index = marks.findIndex(({ forfeit }) => forfeit);
    const forfeit = marks[index]?.forfeit;
    const firstError = forfeit ? `${exercises[index].title}, on the ${forfeit.side}. ${describeForfeit(forfeit)}` : "";
    return [name, ...marks.map(wordFor), marks.filter(({ isPassed }) => isPassed).length, firstError];
  });
  return [["Student", ...exercises.map(({ title }) => title), "Passed", "First error"], ...lines];
}

/** @param {{ sheets: Tournament["markSheets"] }} props */
export function MarkSheetView({ sheets }) {
  watch(sheets);
  const sheet = sheets.items.at(-1);
  if (!sheet) return null;
  const [heading, ...lines] = linesOf(sheet);
  const rulesLine = ["Rules", ...sheet.exercises.map(({ rules }) => rules), "", ""];

  function remove() {
    if (sheet && confirm("Remove this mark sheet from this computer?")) sheets.remove(sheet.id);
  }

  return (
    <section class="stack ruled" aria-label="Marks">
      <div class="row">
        <h2>Mark sheet</h2>
        <span class="grow about">{formatTime(sheet.time)}</span>
        <Button onClick={() => saveFile("marks.csv", toCsv([heading, ...lines, rulesLine]))}>Export marks</Button>
        <Button onClick={remove}>Remove this sheet</Button>
      </div>
      <Scroller label="Marks by exercise">
        <table aria-label="Mark sheet">
          <tbody>
            <tr>
              {heading.map((text, column) => (
                <th key={text} scope="col" title={`${rulesLine[column]}`}>
                  {text}
                </th>
              ))}
            </tr>
            {lines.map(([name, ...cells]) => (
              <tr key={name}>
                <th scope="row" translate={false}>
                  {name}
                </th>
                {cells.map((cell, column) => (
                  <td key={heading[column + 1]} class={cell === "pass" ? "passed" : ""}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </section>
  );
}
