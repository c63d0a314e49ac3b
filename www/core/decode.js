// What is asked for in every frame, read in the order that src/web/numbers.rs and painter.rs write it.

/** @import { GameEvent, Item, Paddle, Sight, State } from "../../types/core.js" */

import { catalogue } from "./catalogue.js";
import { list, next, side, text } from "./row.js";

/** @type {GameEvent["type"][]} */
const EVENT_TYPES = ["serve", "hit", "wall", "point", "ended", "pickup", "use", "damage", "fatigue"];
/** @type {State["phase"][]} */
const PHASES = ["serve", "rally", "over"];

const item = () => catalogue().items[next()]?.name ?? null;
/** `toString(16)` takes several times as long. */
const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
/** @param {number} word */
const hex = (word) => BYTES[word >>> 24] + BYTES[(word >>> 16) & 255] + BYTES[(word >>> 8) & 255] + BYTES[word & 255];
const placed = () => ({ item: /** @type {Item} */ (item()), x: next(), y: next() });
const prediction = () => (next() ? { estimate: next(), guess: next() } : null);

/** @returns {Paddle | null} */
function paddle() {
  if (!next()) return null;
  const [y, height] = [next(), next()];
  return next() ? { y, height, stamina: next(), health: next(), items: [item(), item()] } : { y, height };
}

/** @returns {State} */
export function decodeState() {
  /** @type {State} */
  const state = {
    tick: next(),
    seed: next(),
    phase: PHASES[next()],
    score: { left: next(), right: next() },
    winner: side(),
    ball: { x: next(), y: next(), dx: next(), dy: next() },
    paddles: { left: /** @type {Paddle} */ (paddle()), right: paddle() },
    landing: next() ? { side: side(), y: next() } : null,
    predictions: { left: prediction(), right: prediction() },
    hash: hex(next()) + hex(next()),
    recording: next() === 1,
  };
  if (state.paddles.left.items) [state.pickups, state.hazards] = [list(placed), list(placed)];
  return state;
}

/** @returns {GameEvent[]} */
export function decodeEvents() {
  return list(() => {
    const [event, held] = [{ type: EVENT_TYPES[next()], side: side(), tick: next() }, item()];
    return held ? { ...event, item: held } : event;
  });
}

/** @returns {Sight} */
export function decodeSight() {
  const move = /** @type {Sight["move"]} */ (next());
  return { move, ball: next() ? { x: next(), y: next() } : null, target: next() ? next() : null };
}

const FORMS = /** @type {const} */ (["block", "outline", "line", "dashes", "ring", "text"]);

/** Shapes in canvas pixels. */
export function decodeShapes() {
  return list(() => {
    const form = FORMS[next()];
    return {
      form,
      color: next(),
      opacity: next(),
      stroke: next(),
      x: next(),
      y: next(),
      width: next(),
      height: next(),
      text: form === "text" ? text() : "",
    };
  });
}
