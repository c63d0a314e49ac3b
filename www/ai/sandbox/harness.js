// This runs inside QuickJS, before the bot does. It gets there as text, so it can use nothing from
// outside its own body.

/** @import { Bot, Side, State } from "../../../types/core.js" */

/**
 * Seeds `Math.random`, adds `console`, and locks the built-ins. Returns the way to seat a bot.
 * @param {{ randomSeed: number, side: Side, maxLines: number, slots: Record<string, number> }} terms
 * @param {object} tools
 * @param {(numbers: Float64Array, start: number) => State} tools.readState
 * @param {typeof import("../../core/input.js").readInput} tools.readInput
 * @param {(value: unknown) => string} tools.inspect
 * @param {ArrayBuffer} buffer It is shared with the host.
 * @param {(line: string) => void} print
 */
export function harness({ randomSeed, side, maxLines, slots }, { readState, readInput, inspect }, buffer, print) {
  const numbers = new Float64Array(buffer);
  let linesLeft = maxLines;
  /** @param {unknown[]} values */
  function log(...values) {
    if (linesLeft <= 0) return;
    linesLeft--;
    print(values.map(inspect).join(" ").slice(0, 300));
  }
  /** @type {(isTrue: unknown, ...values: unknown[]) => void} */
  const assert = (isTrue, ...values) => {
    if (!isTrue) log("Assertion failed:", ...values);
  };
  const counts = new Map();
  function count(label = "default") {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  }
  function countReset(label = "default") {
    counts.delete(label);
  }
  const printers = "log info warn error debug table dir dirxml trace group groupCollapsed".split(" ");
  // A bot has no clock, and its log is a plain list.
  const silent = "groupEnd clear time timeLog timeEnd timeStamp profile profileEnd".split(" ");
  const console = {
    assert,
    count,
    countReset,
    ...Object.fromEntries(printers.map((name) => [name, log])),
    ...Object.fromEntries(silent.map((name) => [name, () => {}])),
  };
  Object.assign(globalThis, { console });

  // A Weyl sequence, stirred by multiplying and shifting.
  let counter = randomSeed;
  Math.random = () => {
    counter = (counter + 0x9e3779b9) | 0;
    const mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    const stirred = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((stirred ^ (stirred >>> 16)) >>> 0) / 2 ** 32;
  };

  // A frozen property cannot be assigned to even in an object that only inherits it, but a setter can.
  for (const prototype of [Object.prototype, Error.prototype]) {
    for (const name of ["constructor", "toString", "valueOf", "name", "message"].filter((name) => name in prototype)) {
      const inherited = Reflect.get(prototype, name);
      Object.defineProperty(prototype, name, {
        get: () => inherited,
        set(value) {
          Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
        },
      });
    }
  }

  for (const name of Object.getOwnPropertyNames(globalThis)) {
    const builtIn = Reflect.get(globalThis, name);
    Object.defineProperty(globalThis, name, { writable: false, configurable: false });
    if (builtIn === globalThis) continue;
    Object.freeze(builtIn);
    Object.freeze(builtIn?.prototype);
  }

  const { amount: AMOUNT, isTarget: IS_TARGET, sprint: SPRINT, use: USE, state: STATE } = slots;

  /** @type {Parameters<typeof readInput>[1]} */
  function refuse(fault, field, value) {
    if (fault === "number") throw `Its ${field} must be a number, not ${inspect([value]).slice(1, -1)}`;
    if (fault === "both") throw "It must return move or target, not both";
    if (fault === "sprint") throw `Its sprint must be true or false, not ${inspect(value)}`;
    if (fault === "use") throw `Its use must be 0 or 1, not ${inspect(value)}`;
    throw `Its answer has a field called ${field}. The fields are target, move, sprint, use and thinking`;
  }

  /** Checks an answer, and puts it among the numbers. @param {any} answer */
  function writeAnswer(answer) {
    if (typeof answer !== "object" || answer === null || answer instanceof Promise || Array.isArray(answer)) {
      const found = answer instanceof Promise ? "a promise: remove async" : inspect(answer);
      throw `It must return an object, such as { target: 240 }, but returned ${found}`;
    }
    const { amount, isTarget, sprint, slot } = readInput(answer, refuse, "thinking");
    // The core would refuse it too, but this is the student's commonest mistake, and gets plainer words.
    // biome-ignore lint/suspicious/noSelfCompare: a call to Number.isNaN would slow every answer
    if (amount !== amount) refuse("number", isTarget ? "target" : "move", amount);
    if (!isTarget && answer.move === undefined && ("target" in answer || "move" in answer))
      warnOnce("target" in answer ? "target" : "move");
    numbers[AMOUNT] = amount;
    numbers[IS_TARGET] = isTarget ? 1 : 0;
    numbers[SPRINT] = sprint ? 1 : 0;
    numbers[USE] = slot ?? -1;
  }

  let hasWarned = false;
  /** @param {string} field */
  function warnOnce(field) {
    if (!hasWarned) log(`It returned { ${field}: undefined }, so it stands still.`);
    hasWarned = true;
  }

  /** @param {Bot} bot */
  return function seat(bot) {
    /** @type {ReturnType<Bot>} */
    let answer;
    return {
      call() {
        answer = bot(readState(numbers, STATE), side);
        writeAnswer(answer);
      },
      /** It is asked for only if someone is watching. */
      thinking: () => JSON.stringify(answer.thinking),
    };
  };
}
