// What the menus, the legend and the inspector are told, in the order that src/web/reports.rs writes it.

/** @import { Mode } from "../../types/core.js" */
/** @import { Player } from "./match.js" */

import { SIDES } from "./checks.js";
import { list, next, side, text } from "./row.js";

/** `players` are those of the tick on show, `people` steer at the present, and a turn puts `near` at the bottom. */
export function decodeDescription() {
  const [mode, difficulty, near] = [/** @type {Mode} */ (text()), text(), side()];
  const seats = list(() => ({
    player: /** @type {Player} */ ({ kind: text(), name: text() }),
    isSteered: next() === 1,
  }));
  const players = { left: seats[0].player, right: seats.at(1)?.player };
  return { mode, difficulty, near, players, people: SIDES.filter((_, index) => seats[index]?.isSteered) };
}

export function decodeStory() {
  const rally = () => ({ start: next(), end: next(), hits: next(), speedUp: next(), scorer: side() });
  return { hits: next(), streak: next(), isMatchPoint: next() === 1, rallies: list(rally) };
}

export function decodeInspection() {
  const plot = () => ({
    side: side(),
    start: next(),
    end: next(),
    landing: next(),
    guesses: list(() => [next(), next()]),
    trail: list(() => [next(), next()]),
  });
  const thoughts = () => list(() => [text(), ...list(text)]).at(0);
  return {
    points: list(next),
    plot: list(plot).at(0),
    miss: list(() => ({ tick: next(), sentence: text() })).at(0),
    thoughts: { left: thoughts(), right: thoughts() },
  };
}

export function decodeLegend() {
  return list(() => ({ glyph: text(), meaning: text(), owner: side() }));
}
