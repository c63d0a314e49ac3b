// The mark sheet: each entry against each exercise's goal.

/** @import { Mark } from "../../ai/sandbox/referee.js" */
/** @import { MarkSheet, Tournament } from "./tournament.js" */

import { Button, Select } from "../../shared/ui/parts.jsx";
import { saveFile } from "../../shared/util/transfer.js";
import { formatTime } from "../../site/elements.js";
import { Scroller } from "../../site/parts.jsx";
import { describeForfeit } from "../../site/recording.js";
import { toCsv, withColumn } from "./league.js";
import { useChoiceOf } from "./use-choice.js";

/** @param {Mark} mark */
function wordFor({ isPassed, forfeit }) {
  if (forfeit) return "error";
  return isPassed ? "pass" : "fail";
}

/** The sheet's heading, a line for each student, and a line of rules. @param {MarkSheet} sheet */
function linesOf({ exercises, rows }) {
  const lines = rows.map(({ name, marks, problem }) => {
    if (problem) return [name, ...exercises.map(() => "none"), 0, problem];
    const index = marks.findIndex(({ forfeit }) => forfeit);
    const forfeit = marks[index]?.forfeit;
    const firstError = forfeit ? `${exercises[index].title}, on the ${forfeit.side}. ${describeForfeit(forfeit)}` : "";
    return [name, ...marks.map(wordFor), marks.filter(({ isPassed }) => isPassed).length, firstError];
  });
  const heading = ["Student", ...exercises.map(({ title }) => title), "Passed", "First error"];
  const rulesLine = ["Rules", ...exercises.map(({ rules }) => rules), "", ""];
  const files = rows.map(({ file }) => file);
  const ids = rows.map(({ studentId }) => studentId);
  const withFiles = withColumn([heading, ...lines, rulesLine], heading.length, "Best file", files);
  return withColumn(withFiles, 1, "Id", ids);
}

/** @param {{ sheets: Tournament["markSheets"] }} props */
export function MarkSheetView({ sheets }) {
  const { all, chosen: sheet, choose } = useChoiceOf(sheets);
  if (!sheet) return null;
  const table = linesOf(sheet);
  const [heading, ...lines] = table.slice(0, -1);
  const rulesLine = table[table.length - 1];
  const choices = all.map(({ id, time, rows }) => [id, `${formatTime(time)} · ${rows.length} students`]);

  function remove() {
    if (sheet && confirm("Remove this mark sheet from this computer?")) sheets.remove(sheet.id);
  }

  return (
    <section class="stack ruled" aria-label="Marks">
      <div class="row">
        <h2 class="grow">Mark sheet</h2>
        <Select label="Sheet on show" choices={choices} value={sheet.id} onChoose={choose} />
        <Button onClick={() => saveFile("marks.csv", toCsv(table))}>Export marks</Button>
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
