// One bot in QuickJS, a JavaScript engine compiled to WebAssembly. A cell has its own module and
// memory, and the bot is given nothing but `state` and a way to log.

/** @import { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from "quickjs-emscripten-core" */
/** @import { Side, State } from "../../types/core.js" */

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { DefaultIntrinsics, newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { harness } from "./harness.js";

/** 32 MB. QuickJS's own memory limit does not hold in this build, and a memory that cannot grow does. */
const PAGES = 512;
const MAX_STACK_BYTES = 256 * 1024;
/**
 * Work is counted, not timed, so that a result is the same on any machine. QuickJS asks whether to
 * go on after each 10,000 loops and calls. A bot can save up this many of those, and earns this many with each call.
 */
const [MAX_FUEL, FUEL_PER_CALL] = [100, 0.2];
const MAX_ANSWER_LENGTH = 10_000;
const FILE = "bot.js";
const NO_DEFAULT_EXPORT =
  "It has no default export that is a function. Write: export default function (state, side) { return { target: state.ball.y }; }";

/** Why a bot forfeits. */
export class BotFault extends Error {
  /** @param {string} reason @param {number} [line] */
  constructor(reason, line) {
    super(reason.slice(0, 300));
    this.line = line;
  }
}

/** What QuickJS's own words mean to a student. @type {[RegExp, string][]} */
const ADVICE = [
  [/stack overflow|call stack|too much recursion/i, "It recursed too deeply"],
  [/out of memory/i, "It filled its 32 MB of memory"],
  [
    /read-only|not extensible|not configurable|could not delete/,
    "It tried to change a const, state or a built-in. Declare a variable with let, and copy state, as in { ...state.ball }",
  ],
  [/could not load module/, "A bot is one file, and cannot import"],
  [/'(module|exports)' is not defined/, "Write export default, and not module.exports"],
  [/'(Date|performance|setTimeout)' is not defined/, "A bot has no clock but state.tick"],
];

export class Cell {
  #compiled;
  /** @type {QuickJSWASMModule | undefined} */
  #engine;
  /** @type {{ context: QuickJSContext, handles: QuickJSHandle[] } | undefined} */
  #inmate;
  #fuel = 0;
  #hasFaulted = false;

  /** @param {WebAssembly.Module} compiled QuickJS. */
  constructor(compiled) {
    this.#compiled = compiled;
  }

  /** Forgets the bot before. After a fault, the engine itself may be in any state, so it goes too. */
  async clear() {
    try {
      if (this.#hasFaulted) this.#engine = undefined;
      else for (const part of this.#inmate ? [...this.#inmate.handles, this.#inmate.context] : []) part.dispose();
    } catch {
      this.#engine = undefined;
    }
    [this.#inmate, this.#hasFaulted] = [undefined, false];
    this.#engine ??= await newQuickJSWASMModuleFromVariant(
      newVariant(variant, {
        wasmModule: this.#compiled,
        wasmMemory: new WebAssembly.Memory({ initial: PAGES, maximum: PAGES }),
        emscriptenModule: /** @type {any} */ ({ printErr() {} }),
      }),
    );
  }

  /**
   * Runs a bot's module in a cell that has been cleared. This, and the bot that it returns, throw only a `BotFault`.
   * @param {string} source
   * @param {{ side: Side, seed: number, hasForesight: boolean, maxLines: number, print: (line: string) => void }} terms
   * @returns {(state: State) => any}
   */
  load(source, { side, seed, hasForesight, maxLines, print }) {
    const engine = /** @type {QuickJSWASMModule} */ (this.#engine);
    const context = engine.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    /** @type {QuickJSHandle[]} */
    const handles = [];
    [this.#inmate, this.#fuel] = [{ context, handles }, MAX_FUEL];
    context.runtime.setMaxStackSize(MAX_STACK_BYTES);
    context.runtime.setInterruptHandler(() => --this.#fuel < 0);
    const keep = (/** @type {QuickJSHandle} */ handle) => handles[handles.push(handle) - 1];
    /** @param {ReturnType<QuickJSContext["evalCode"]>} result */
    const unwrap = (result) => {
      if (result.error) throw this.#faultOf(this.#fuel < 0 ? context.getProp(result.error, "stack") : result.error);
      return result.value;
    };

    const call = this.#guard(() => {
      const terms = [2 * seed + Number(side === "right"), seed, maxLines].map((it) => keep(context.newNumber(it)));
      const printer = keep(context.newFunction("print", (line) => print(context.getString(line))));
      const setUp = keep(unwrap(context.evalCode(`(${harness})`, "harness")));
      const seat = keep(unwrap(context.callFunction(setUp, context.undefined, ...terms, printer)));
      const exports = keep(unwrap(context.evalCode(source, FILE, { type: "module" })));
      const bot = keep(context.getProp(exports, "default"));
      if (context.typeof(bot) !== "function")
        throw new BotFault(
          context.getPromiseState(exports).type === "pending" ? "A bot cannot use await." : NO_DEFAULT_EXPORT,
        );
      return keep(unwrap(context.callFunction(seat, context.undefined, bot, keep(context.newString(side)))));
    });

    return (state) =>
      this.#guard(() => {
        this.#fuel = Math.min(MAX_FUEL, this.#fuel + FUEL_PER_CALL);
        const extras = extrasOf(state, hasForesight);
        const given = [
          context.newArrayBuffer(numbersOf(state)),
          extras ? context.newString(extras) : context.undefined,
        ];
        const answer = unwrap(context.callFunction(call, context.undefined, given));
        const text = context.getString(answer);
        for (const handle of [...given, answer]) handle.dispose();
        if (text.length > MAX_ANSWER_LENGTH) throw new BotFault("Its answer is over 10,000 characters long.");
        return JSON.parse(text);
      });
  }

  /** The engine can also fail as a whole, such as when the browser's own stack runs out first. @type {<T>(work: () => T) => T} */
  #guard(work) {
    try {
      return work();
    } catch (error) {
      this.#hasFaulted = true;
      throw error instanceof BotFault ? error : new BotFault(withAdvice(`${error}`));
    }
  }

  /** @param {QuickJSHandle} thrown */
  #faultOf(thrown) {
    const isOutOfFuel = this.#fuel < 0;
    this.#fuel = MAX_FUEL;
    const error = this.#inmate?.context.dump(thrown);
    const line = Number(/bot\.js:(\d+)/.exec(isOutOfFuel ? error : error?.stack)?.[1]) || undefined;
    if (isOutOfFuel) return new BotFault("It did too much work, as an endless loop does.", line);
    // With no memory left, QuickJS cannot even make an error.
    const text =
      error === null || error === "" ? "out of memory" : error?.message ? `${error.name}: ${error.message}` : error;
    return new BotFault(withAdvice(typeof text === "string" ? text : `It threw ${JSON.stringify(text)}`), line);
  }
}

/** @param {string} text */
function withAdvice(text) {
  const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1];
  return advice ? `${advice} (${text}).` : `${text}.`;
}

const numbers = new Float64Array(12);

/** What every call needs crosses as numbers, in the harness's order. JSON takes three times as long. @param {State} state */
function numbersOf({ tick, phase, score, ball, paddles: { left, right } }) {
  const paddles = [left.y, left.height, right?.y ?? 0, right?.height ?? 0];
  numbers.set([tick, Number(phase === "rally"), score.left, score.right, ball.x, ball.y, ball.dx, ball.dy, ...paddles]);
  return numbers.buffer;
}

/** The fields that the numbers leave out, as JSON. @type {(state: State, hasForesight: boolean) => string | undefined} */
function extrasOf({ paddles, pickups, hazards, landing, predictions }, hasForesight) {
  const hasMore = pickups || !paddles.right;
  if (!hasMore && !hasForesight) return undefined;
  return JSON.stringify({
    ...(hasMore && { paddles, pickups, hazards }),
    ...(hasForesight && { landing, predictions }),
  });
}
