// An engine's error says where it gave up. This looks in the source for the mistake that led there.

import { catalogue } from "../../core/catalogue.js";
import { BotFault } from "./faults.js";

const PYTHON = /^\s*(def \w+\s*\(.*\)\s*(->.*)?:|(el)?if [^(].*:|from \w+ import |import (math|random|numpy)\b|# ?\w)/m;
/** Characters that word processors and East Asian keyboards put in, each with the one that was meant. @type {[RegExp, string, string?][]} */
const LOOK_ALIKES = [
  [/[“”„]/, "a curly quote", '"'],
  [/[‘’]/, "a curly quote", "'"],
  [/[–—−]/, "a long dash", "-"],
  [/。/, "a full-width full stop", "."],
  [/：/, "a full-width colon", ":"],
  [/[！-～]/, "a full-width character"],
];
/** The fields of the objects that students name most. @type {Record<string, string[]>} */
const KNOWN_FIELDS = {
  ball: catalogue.fields.Ball,
  state: catalogue.fields.State,
};

/** @typedef {{ reason: string, line?: number } | undefined} Finding */

/**
 * A fault with a plainer reason and a better line, if the source shows them.
 * @param {BotFault} fault
 * @param {string} source
 * @param {boolean} hasForesight
 */
export function diagnose(fault, source, hasForesight) {
  const lines = codeLines(source);
  const finding = /SyntaxError/.test(fault.message)
    ? syntaxMistake(fault, source, lines)
    : runningMistake(fault, lines, hasForesight);
  return finding ? new BotFault(finding.reason, finding.line ?? fault.line) : fault;
}

/** Each line, with its comments and the insides of its strings blanked out. @param {string} source */
function codeLines(source) {
  const commentsAndStrings = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/g;
  return source.replace(commentsAndStrings, (text) => text.replace(/[^\n]/g, " ")).split("\n");
}

/** The number of the first line that matches. @type {(lines: string[], pattern: RegExp) => number | undefined} */
const lineOf = (lines, pattern) => lines.findIndex((line) => pattern.test(line)) + 1 || undefined;

/** @type {(fault: BotFault, source: string, lines: string[]) => Finding} */
function syntaxMistake(fault, source, lines) {
  if (PYTHON.test(lines.join("\n")) && !source.includes("export default")) {
    return {
      reason:
        "This looks like Python, and this page takes JavaScript. A bot starts with: export default function (state, side) {",
      line: lineOf(lines, PYTHON),
    };
  }
  for (const [pattern, name, meant] of LOOK_ALIKES) {
    const line = lineOf(lines, pattern);
    const found = line && pattern.exec(lines[line - 1])?.[0];
    if (found) return { reason: `It has ${name}, ${found}. Type ${meant ?? found.normalize("NFKC")} instead.`, line };
  }
  const opened = unclosedBraces(lines);
  if (opened.length > 0)
    return { reason: "A } is missing: a { has been opened and never closed.", line: opened.at(-1) };
  const pythonLine = lineOf(lines, /^\s*(elif\b|if [^(].*:\s*$|else:)|\b(and|or|not)\s+[\w(]/);
  if (pythonLine && pythonLine === fault.line)
    return { reason: "This line looks like Python. In JavaScript, write: if (a && !b) { … } else if (c || d) { … }" };
}

/** The lines of the braces that are still open at the end. @param {string[]} lines */
function unclosedBraces(lines) {
  /** @type {{ line: number, indent: number }[]} */
  const open = [];
  const skipped = [];
  for (const [index, text] of lines.entries()) {
    const indent = text.search(/\S/);
    for (const brace of text.match(/[{}]/g) ?? []) {
      if (brace === "{") {
        open.push({ line: index + 1, indent });
        continue;
      }
      const closed = open.pop();
      // A brace that is closed from further left was probably meant for an outer one.
      if (closed && indent < closed.indent) skipped.push(closed.line);
    }
  }
  return open.length > 0 ? [...open.map(({ line }) => line), ...skipped.slice(0, 1)] : [];
}

/** @type {(fault: BotFault, lines: string[], hasForesight: boolean) => Finding} */
function runningMistake({ message }, lines, hasForesight) {
  const constant = /'([\w$]+)' is read-only/.exec(message)?.[1]?.replaceAll("$", "\\$");
  if (constant) {
    // QuickJS keeps no line for such an assignment, and gives that of a later statement.
    const assignment = new RegExp(
      `(?<!(const|let|var)\\s+|[.\\w$])${constant}\\s*(([-+*/%]|\\*\\*|\\|\\||&&|\\?\\?)?=(?![=>])|\\+\\+|--)|(\\+\\+|--)${constant}\\b`,
    );
    return { reason: message, line: lineOf(lines, assignment) };
  }
  const hiddenLine = lineOf(lines, /\.(landing|predictions)\b/);
  if (hiddenLine && !hasForesight && /of null|not null/.test(message)) {
    return {
      reason: "state.landing and state.predictions are hidden, so they are null. Work the landing out from state.ball.",
      line: hiddenLine,
    };
  }
  if (/of null/.test(message) && hiddenLine)
    return { reason: `state.landing is null until the ball is served. Check it first (${message})`, line: hiddenLine };
  if (!/NaN|undefined/.test(message)) return undefined;
  const misspelling = misspeltField(lines);
  if (misspelling || !/not NaN/.test(message)) return misspelling;
  return {
    reason: `${message} NaN comes from 0 / 0, or from a sum with undefined. Before a serve, ball.dx and ball.dy are both 0.`,
  };
}

/** @type {(lines: string[]) => Finding} */
function misspeltField(lines) {
  for (const [index, line] of lines.entries()) {
    for (const [, owner, field] of line.matchAll(/\b(ball|state)(?=\.([A-Za-z_]\w*))/g)) {
      if (KNOWN_FIELDS[owner].includes(field)) continue;
      return {
        reason: `There is no ${owner}.${field}. ${owner} has ${KNOWN_FIELDS[owner].slice(0, 7).join(", ")}.`,
        line: index + 1,
      };
    }
  }
}

/** A likely mistake in a bot that ran without any fault, such as a misspelt field that only made a test false. @param {string} source */
export const suspicionOf = (source) => misspeltField(codeLines(source));
