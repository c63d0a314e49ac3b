// This runs inside QuickJS, before the bot does. It gets there as text, so it can use nothing from
// outside its own body.

/** @import { Bot, Side, State } from "../../types/core.js" */

/**
 * Seeds `Math.random`, adds `console`, and locks the built-ins. Returns the way to seat a bot.
 * @param {number} seed
 * @param {number} matchSeed
 * @param {number} linesLeft How many lines of `console.log` anyone will read.
 * @param {(line: string) => void} print
 */
export function harness(seed, matchSeed, linesLeft, print) {
  const { freeze, keys } = Object;
  /** JSON would turn these numbers into null, which hides what went wrong. @type {(key: string, value: unknown) => unknown} */
  const showOddNumbers = (_, value) => (typeof value === "number" && !Number.isFinite(value) ? `${value}` : value);
  /** @param {unknown[]} values */
  function log(...values) {
    const show = (/** @type {unknown} */ value) => {
      try {
        return typeof value === "object" ? JSON.stringify(value, showOddNumbers) : String(value);
      } catch {
        return String(value);
      }
    };
    if (linesLeft-- > 0) print(values.map(show).join(" ").slice(0, 300));
  }
  Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log, table: log } });

  // A Weyl sequence, stirred by multiplying and shifting.
  let counter = seed;
  Math.random = () => {
    counter = (counter + 0x9e3779b9) | 0;
    const mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    const stirred = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((stirred ^ (stirred >>> 16)) >>> 0) / 2 ** 32;
  };

  // A frozen property cannot be assigned to even in an object that only inherits it, but a setter can.
  for (const prototype of [Object.prototype, Error.prototype])
    for (const name of ["constructor", "toString", "valueOf", "name", "message"].filter((name) => name in prototype)) {
      const inherited = Reflect.get(prototype, name);
      Object.defineProperty(prototype, name, {
        get: () => inherited,
        set(value) {
          Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
        },
      });
    }

  for (const name of Object.getOwnPropertyNames(globalThis)) {
    const builtIn = Reflect.get(globalThis, name);
    Object.defineProperty(globalThis, name, { writable: false, configurable: false });
    if (builtIn !== globalThis) for (const part of [builtIn, builtIn?.prototype]) freeze(part);
  }

  const PHASES = /** @type {const} */ (["serve", "rally"]);
  const NO_PREDICTIONS = freeze({ left: null, right: null });
  /** @type {(numbers: ArrayBuffer, extras: string | undefined) => State} */
  function unpack(numbers, extras) {
    const n = new Float64Array(numbers);
    const state = {
      tick: n[0],
      seed: matchSeed,
      phase: PHASES[n[1]],
      score: freeze({ left: n[2], right: n[3] }),
      winner: null,
      ball: freeze({ x: n[4], y: n[5], dx: n[6], dy: n[7] }),
      paddles: freeze({ left: freeze({ y: n[8], height: n[9] }), right: freeze({ y: n[10], height: n[11] }) }),
      landing: null,
      predictions: NO_PREDICTIONS,
      hash: "",
      recording: true,
    };
    return freeze(extras ? { ...state, ...JSON.parse(extras, (_, value) => freeze(value)) } : state);
  }

  let hasWarned = false;
  /** @type {(bot: Bot, side: Side) => (numbers: ArrayBuffer, extras?: string) => string} */
  const seat = (bot, side) => (numbers, extras) => {
    const answer = bot(unpack(numbers, extras), side);
    if (typeof answer !== "object" || answer === null || answer instanceof Promise) {
      const found = answer instanceof Promise ? "a promise: remove async" : String(answer);
      throw `It must return an object, such as { target: 240 }, but returned ${found}`;
    }
    const text = JSON.stringify(answer);
    if (text === "{}" && !hasWarned && keys(answer).length > 0) {
      hasWarned = true;
      log(`It returned { ${keys(answer)[0]}: undefined }, so it stands still.`);
    }
    return text.includes("null") ? JSON.stringify(answer, showOddNumbers) : text;
  };
  return seat;
}
