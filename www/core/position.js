// A position that is given as an object, on its way to the parser, which takes text.

import * as check from "./checks.js";

/** @type {(what: string, part: unknown, fields: string[]) => number[]} */
function numbers(what, part, fields) {
  const record = check.record(`position.${what}`, part);
  return fields.map((field) => check.number(`position.${what}.${field}`, record[field]));
}

/** Takes text, or an object such as a `state`, whose other fields are ignored. @param {unknown} position */
export function positionText(position) {
  if (typeof position === "string") return position;
  const { ball, paddles = {}, score, hits, ...others } = check.record("position", position);
  const parts = [`ball: ${numbers("ball", ball, ["x", "y", "dx", "dy"]).join(" ")}`];
  for (const side of check.SIDES) {
    const paddle = check.record("position.paddles", paddles)[side];
    if (paddle) parts.push(`${side}: ${numbers(`paddles.${side}`, paddle, ["y"])}`);
    if (side in others) parts.push(`${side}: ${check.number(`position.${side}`, others[side])}`);
  }
  if (score !== undefined) parts.push(`score: ${numbers("score", score, check.SIDES).join(" ")}`);
  if (hits !== undefined) parts.push(`hits: ${check.number("position.hits", hits)}`);
  return parts.join("; ");
}
