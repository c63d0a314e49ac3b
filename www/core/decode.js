// Builds objects from the rows of numbers that src/web/numbers.rs writes, in the same order.

/** @import { GameEvent, Paddle, Sight, State } from "../../types/core.js" */

import { catalogue } from "./catalogue.js";
import { SIDES } from "./checks.js";
import { memory } from "./wasm.js";

/** @type {GameEvent["type"][]} */
const EVENT_TYPES = ["serve", "hit", "wall", "point", "ended", "pickup", "use", "damage", "fatigue"];
/** @type {State["phase"][]} */
const PHASES = ["serve", "rally", "over"];
const HASH_LENGTH = 16;

let heap = new Float64Array();
let position = 0;

/** @param {number} address */
function open(address) {
  // The first call to `catalogue`, like any call into the wasm, may make its memory grow.
  catalogue();
  if (memory && heap.length === 0) heap = new Float64Array(memory.buffer);
  position = address / heap.BYTES_PER_ELEMENT;
}

const next = () => heap[position++];
const side = () => SIDES[next()] ?? null;
const item = () => catalogue().items[next()]?.name ?? null;
const prediction = () => (next() ? { estimate: next(), guess: next() } : null);

/** @param {number} length */
function text(length) {
  let text = "";
  while (length-- > 0) text += String.fromCodePoint(next());
  return text;
}

/** @returns {Paddle | null} */
function paddle() {
  if (!next()) return null;
  const [y, height] = [next(), next()];
  return next() ? { y, height, stamina: next(), health: next(), items: [item(), item()] } : { y, height };
}

/** @type {(address: number) => State} */
export function decodeState(address) {
  open(address);
  return {
    tick: next(),
    seed: next(),
    phase: PHASES[next()],
    score: { left: next(), right: next() },
    winner: side(),
    ball: { x: next(), y: next(), dx: next(), dy: next() },
    paddles: { left: /** @type {Paddle} */ (paddle()), right: paddle() },
    landing: next() ? { side: side(), y: next() } : null,
    predictions: { left: prediction(), right: prediction() },
    hash: text(HASH_LENGTH),
    recording: next() === 1,
  };
}

/** @type {(address: number) => GameEvent[]} */
export function decodeEvents(address) {
  open(address);
  return Array.from({ length: next() }, () => {
    const [event, held] = [{ type: EVENT_TYPES[next()], side: side(), tick: next() }, item()];
    return held ? { ...event, item: held } : event;
  });
}

/** @type {(address: number) => Sight} */
export function decodeSight(address) {
  open(address);
  const move = /** @type {Sight["move"]} */ (next());
  return { move, ball: next() ? { x: next(), y: next() } : null, target: next() ? next() : null };
}

const FORMS = /** @type {const} */ (["block", "outline", "line", "dashes", "ring", "text"]);

/**
 * Shapes in canvas pixels.
 * @param {number} address
 */
export function decodeShapes(address) {
  open(address);
  return Array.from({ length: next() }, () => {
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
      text: form === "text" ? text(next()) : "",
    };
  });
}
